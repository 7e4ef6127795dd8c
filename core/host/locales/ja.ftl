## Who plays, and whose turn it is

computer = コンピューター（レベル{ $level }）
adaptive-computer = CPU { $step }/{ $steps }
former-player = 退会したプレイヤー
program = { $name }（プログラム）
programs = プログラム
animals = カワウソ サギ タヌキ ヤマネコ テン コマドリ セイウチ ヤモリ パンダ スズメ ウサギ コアラ
waiting = 対戦相手を待っています
your-turn = あなたの番です
their-turn = { $name }の番です

## Endings

end-resigned = { $loser }が投了し、{ $winner }の勝ちです。
end-time = { $loser }が時間切れで、{ $winner }の勝ちです。
end-time-up = 時間切れです。
end-left = { $loser }が退席したため、{ $winner }の勝ちです。
end-no-show = { $loser }が時間内に初手を打たなかったため、{ $winner }の勝ちです。
end-gave-up = { $name }はあきらめました。
end-gave-up-with = { $name }はあきらめました。得点は{ $score }です。
end-agreed = 合意により引き分けです。
end-aborted = ゲームは中止されました。
end-declined = 招待は辞退されました。
end-expired = 対局されないまま期限が切れました。
end-voided = この対局は無効とされ、記録されません。

## What a client sent in vain

slip-unreadable = { $name }が送った「{ $sent }」は着手として読めません。
slip-off-board = { $name }が送った「{ $sent }」は盤の外です。
slip-taken = { $name }が送った「{ $sent }」はすでに埋まっています。
slip-out-of-turn = { $name }が手番でないときに「{ $sent }」を送りました。
slip-unfinished = { $name } が送った「{ $sent }」には、メッセージを終える NUL も改行もありません。
slip-too-much = { $name } は送信が多すぎるため切断されました。最後の内容は「{ $sent }」です。

## Refusals, by code

error-unauthenticated = サインインしていないか、トークンが無効です。
error-banned = このプレイヤーは利用停止中です。
error-not_operator = サーバーの管理者用です。コマンド「parlor operator」がここへのリンクを表示します。
error-managed = クラスでは先生だけができます。
error-members_only = ここで対局できるのは、主催したコミュニティのメンバーだけです。
error-kept_out = ここの管理者により、参加が禁止されています。
error-name_locked = サーバーの管理者が名前を固定しています。
error-outside_home = 生徒は自分のクラスの中でだけ対局できます。
error-game_off = このゲームは現在グループでオフになっています。
error-hints_off = ヒントは現在グループでオフになっています。
error-analysis_off = 解析は現在グループでオフになっています。
error-sole_organiser = 主催者のいないグループができてしまいます。別の主催者を加えるか、先にグループを削除してください。
error-not_allowed = その操作は許可されていません。
error-not_seated = このゲームの参加者ではありません。
error-seat_reserved = この席は別の人のために予約されています。
error-not_started = 相手が着席するとゲームが始まります。
error-not_your_turn = あなたの番ではありません。
error-daily_private = その日またはレースが終わるまで、本人だけが見られます。
error-not_found = そのゲームは見つかりません。
error-no_such_player = そのプレイヤーは見つかりません。
error-no_such_circle = そのグループはありません。
error-bad_link = このサインインリンクは使用済みか期限切れです。
error-wrong_key = そのキーのプレイヤーはいません。1文字ずつ確かめてください。新しいキーを作ると前のキーは使えなくなります。
error-not_a_key = キーは英数字{ $length }文字ですが、入力は{ $found }文字です。
error-no_such_device = そのような端末はありません。
error-match_over = このゲームは終了しました。
error-stale_step = その手は現在の局面に対するものではありません。
error-match_full = 席はすべて埋まっています。
error-match_too_long = このゲームは長さの上限に達したため、投了しかできません。
error-not_possible = 今このゲームではできません。
error-no_offer = その申し出はもうありません。
error-unknown_game = そのゲームはありません。遊べるゲーム：{ $known }
error-bad_opponent = 相手には invite、open、local、bot:1〜bot:5、bot:adaptive、または player: と他のプレイヤーのIDを指定してください。
error-no_computer = このゲームにコンピューターの相手はいません。
error-no_daily = このゲームに「今日のゲーム」はありません。
error-bad_seat = 席は 0、1、random のいずれかです。
error-bad_clock = 持ち時間は1〜{ $base }秒、加算は0〜{ $increment }秒です。
error-bad_names = 1台で2人対戦するには名前が2つ必要です。
error-bad_title = 名前やタイトルは1～{ $max }文字です。
error-bad_name = 名前は1〜{ $max }文字にしてください。
name-reserved = その名前はParlorが使っています。別の名前にしてください。
name-overloaded = 1文字に付けられる記号は{ $max }個までです。
error-too_many_matches = 人との対局が{ $max }件終わっていません。先にどれかを終えるか投了してください。
error-busy = コンピューターが混み合っています。少し待ってからお試しください。
error-internal = サーバーで問題が発生しました。
error-store_damaged = データベースのその部分が壊れています。サーバーの管理者に知らせてください。
error-store_unavailable = データベースに接続または保存できません。もう一度お試しください。

## Analysis

error-no_such_position = このゲームにはそれほどの手数がありません。
error-own_ranked_match = 進行中の正式な対局の助けになってしまいます。先に終えてください：{ $link }
error-study_too_long = 局面は最大{ $max }手までです。
at-move = { $number }手目：{ $why }
