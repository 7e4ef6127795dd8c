## Who plays, and whose turn it is

computer = 電腦（等級 { $level }）
adaptive-computer = 電腦 { $step }/{ $steps }
former-player = 已離開的玩家
program = { $name }（程式）
programs = 程式
animals = 水獺 白鷺 石虎 山貓 松鼠 喜鵲 海象 壁虎 熊貓 麻雀 野牛 無尾熊
waiting = 正在等待對手
your-turn = 輪到你了
their-turn = 輪到 { $name }

## Endings

end-resigned = { $loser } 認輸，{ $winner } 獲勝。
end-time = { $loser } 超時，{ $winner } 獲勝。
end-time-up = 時間到。
end-left = { $loser } 已離開，{ $winner } 獲勝。
end-no-show = { $loser } 未按時下第一步，{ $winner } 獲勝。
end-gave-up = { $name } 放棄了。
end-gave-up-with = { $name } 放棄了，得 { $score } 分。
end-agreed = 雙方同意和局。
end-aborted = 這局已取消。
end-declined = 邀請已被婉拒。
end-expired = 這局尚未開始就已過期。
end-voided = 對局已作廢，不計成績。

## What a client sent in vain

slip-unreadable = { $name } 送出的「{ $sent }」不是一步棋。
slip-off-board = { $name } 送出的「{ $sent }」超出棋盤。
slip-taken = { $name } 送出的「{ $sent }」已經有棋子了。
slip-out-of-turn = { $name } 在未輪到時送出了「{ $sent }」。
slip-unfinished = { $name } 傳送了「{ $sent }」，但沒有用來結束訊息的 NUL 或換行。
slip-too-much = { $name } 傳送的內容過多，連線已中斷。最後的內容是「{ $sent }」。

## Refusals, by code

error-unauthenticated = 你尚未登入，或權杖已失效。
error-banned = 這位玩家已被停權。
error-not_operator = 此處僅供伺服器管理者使用。指令「parlor operator」會顯示通往這裡的連結。
error-managed = 在班級裡，這由老師決定。
error-members_only = 只有發起此對局的社群的成員才能參加。
error-kept_out = 這裡的管理員已禁止你參加。
error-name_locked = 伺服器管理者已鎖定你的名字。
error-outside_home = 學生只能在自己的班級裡對局。
error-game_off = 你的群組目前關閉了這個遊戲。
error-hints_off = 你的群組目前關閉了提示。
error-analysis_off = 你的群組目前關閉了分析。
error-sole_organiser = 這樣會有群組沒有主辦人。請先加入另一位主辦人，或刪除該群組。
error-not_allowed = 你沒有權限這樣做。
error-not_seated = 你不是這局的玩家。
error-seat_reserved = 這個座位已保留給別人。
error-not_started = 對手入座後才會開始。
error-not_your_turn = 還沒輪到你。
error-daily_private = 在當天或競速結束之前，只有本人能看到這一局。
error-not_found = 找不到這局。
error-no_such_player = 找不到這位玩家。
error-no_such_circle = 沒有這個群組。
error-bad_link = 這個登入連結已用過或已過期。
error-wrong_key = 這裡沒有玩家使用這把金鑰。請逐字核對。產生新金鑰後，舊金鑰即失效。
error-not_a_key = 金鑰由 { $length } 個字母和數字組成，你輸入了 { $found } 個。
error-no_such_device = 沒有這部裝置。
error-match_over = 這局已經結束。
error-stale_step = 這一步不是針對目前的局面。
error-match_full = 座位已滿。
error-match_too_long = 這局已達長度上限，只能認輸。
error-not_possible = 這局目前無法這麼做。
error-no_offer = 該提議已失效。
error-unknown_game = 這裡沒有這個遊戲。現有的是：{ $known }。
error-bad_opponent = 對手必須是 invite、open、local、bot:1 到 bot:5、bot:adaptive，或 player: 加上另一位玩家的 ID。
error-no_computer = 這個遊戲沒有電腦對手。
error-no_daily = 這個遊戲沒有每日挑戰。
error-bad_seat = 座位必須是 0、1 或 random。
error-bad_clock = 基本時間須為 1 到 { $base } 秒，加秒須為 0 到 { $increment } 秒。
error-bad_names = 兩人共用一台裝置時需要兩個名字。
error-bad_title = 名稱或標題須為 1 至 { $max } 個字元。
error-bad_name = 名字須為 1 到 { $max } 個字。
name-reserved = 這個名字是 Parlor 自己用的，請換一個。
name-overloaded = 一個字最多只能帶 { $max } 個附加符號。
error-too_many_matches = 你與其他人還有 { $max } 局尚未結束，請先完成或放棄一局。
error-busy = 電腦忙碌中，請稍後再試。
error-internal = 伺服器發生錯誤。
error-store_damaged = 資料庫的這一部分已損毀，請告知伺服器管理員。
error-store_unavailable = 無法連線或寫入資料庫，請再試一次。

## Analysis

error-no_such_position = 這局沒有那麼多步。
error-own_ranked_match = 這會幫到你正在進行的一局正式對局。請先下完：{ $link }
error-study_too_long = 局面最多 { $max } 步。
at-move = 第 { $number } 步：{ $why }
