## Starting

running-at = Parlor を起動しました: { $url }
tcpcom-at = tcpcom クライアントの接続先: { $address }
open-to-network = このネットワークの全員が開けるアドレス: { $url }
other-addresses = 開けないときは、次のオプションで起動し直してください: { $flags }
or = または
only-this-computer = 接続できるのはこのコンピューターだけです。同じネットワークに公開するには --lan を付けてください。
only-this-computer-without = 接続できるのはこのコンピューターだけです。同じネットワークに公開するには、このウィンドウを閉じて { $launcher } を起動してください。
pupils-set = 生徒は tcpcom クライアントで次のように設定します:
kept-in = 対局の保存先: { $file }
how-to-stop = 遊んでいる間はこのウィンドウを開いたままにしてください。Ctrl+C で終了します。
enter-closes = Enter キーを押すと、このウィンドウを閉じます。
cannot-listen = { $address } で待ち受けできません（--listen で別のアドレスを選んでください）
cannot-listen-for-tcpcom = { $address } で待ち受けできません（--tcpcom PORT で別のポートを選んでください）
no-network = --lan にはネットワークが必要ですが、このコンピューターには IPv4 アドレスがありません
cannot-open = { $file } を開けません

## The frame of --help

heading-usage = 使い方
heading-commands = コマンド
heading-arguments = 引数
heading-options = オプション
heading-common = 共通のオプション
heading-discord = Discord（DISCORD_TOKEN かトークンファイル）
note-variable = 環境変数
note-default = 既定
note-values = 指定できる値
flag-help = ヘルプを表示する
flag-version = バージョンを表示する

## Commands, by their whole names

parlor = ブラウザー、端末、Discord、TCP で遊べるゲームルームです。 コマンドを省くと、サーバーを起動してブラウザーを開きます。
parlor-help = このヘルプか、コマンドのヘルプを表示する
parlor-serve = ゲームのサーバーを動かす
parlor-play = サーバーなしで、この端末で遊ぶ
parlor-join = この端末からサーバーで遊ぶ、または観戦する
parlor-matches = この端末で遊んだ対局を一覧にする
parlor-resume = 保存した対局を再開する
parlor-gomoku = 五目並べと連珠の局面や棋譜のツール
parlor-gomoku-analyse = 局面の最善手を探す
parlor-gomoku-bench = このコンピューターでのエンジンの速さを測る
parlor-gomoku-convert = 棋譜（SGF, RenLib, RenjuNet, PlayOK, Piskvork, Yixin, pos）を別の形式で出力する
parlor-gomoku-forbidden = 連珠での黒の禁手を一覧にする
parlor-gomoku-puzzles = コンピューター同士の対局から、勝ちが証明された問題を作る
parlor-matchsticks = マッチ棒パズルを解く、数える、作る。ワークシートも印刷する
parlor-matchsticks-solve = パズルの答えをすべて挙げる
parlor-matchsticks-count = 解ける誤った式 a±b=c を数える
parlor-matchsticks-generate = あるレベルのパズルか、QA.json 形式の問題集を作る
parlor-matchsticks-sheet = 解答付きのワークシートを印刷用の HTML にする
parlor-matchsticks-check = QA.json の問題集で、ソルバーと食い違う項目を挙げる
parlor-matchsticks-play = QA.json の問題集で 1 ラウンド遊ぶ
parlor-dungeon = ダンジョンのバランスを測る
parlor-dungeon-simulate = 模擬プレイヤーに何度も挑ませ、負けずにクリアした回数を数える
parlor-players = プレイヤーの検索、改名、追放と、端末をなくした人のログイン
parlor-players-list = 新しい順に 100 人の ID と名前を表示する
parlor-players-rename = 本人が変えられない名前をプレイヤーに付ける
parlor-players-ban = プレイヤーを締め出し、対局を投了にして、名前を隠す
parlor-players-unban = 追放を解除する
parlor-players-link = 端末 1 台をそのプレイヤーでログインさせるリンクを出す （1 日以内に 1 回限り）
parlor-operator = プレイヤーとグループを扱う、サーバー管理ページへのリンクを出す
parlor-db = SQLite ファイルのバックアップ、検査、 PostgreSQL へのコピー
parlor-db-backup = --db の SQLite ファイルを新しいファイルにコピーする （サーバーの使用中でもよい）
parlor-db-check = --db の SQLite ファイルの破損を調べ、 まだ読める対局を示す。何も変更しない
parlor-db-copy = 使用中でない --db の SQLite ファイルを、 プレイヤーのいない PostgreSQL にコピーする

## Flags of several commands

flag-db = SQLite ファイルか postgres:// の URL [既定: データフォルダーの parlor.db]
flag-lang = en, de, ko, ja, zh-Hant, zh-Hans [既定: システムの言語]
flag-json = 出力の形式: { $form }
flag-think-ms = コンピューターが 1 手に使う最長の時間 （ミリ秒）
flag-public-url = プレイヤーがサーバーに接続するアドレス （リンク用）
flag-plain = 端末以外のときと同じく、 1 行に 1 手を読んで局面を毎回出力する
flag-set = ゲームのオプション（例: size=19）。 何度でも指定できる
flag-seat = 0 は先手、1 は後手。または random
flag-clock = 持ち時間（分）と 1 手ごとの加算（秒）。 例: 5+3
flag-seed = パズル、ダンジョン、 コンピューターの選択を再現できるようにする
flag-daily = 今日のチャレンジ （あるゲームのみ、1 日 1 回）
flag-puzzle-seed = シードとオプションが同じなら同じ問題になる [既定: 新しいシード]
flag-puzzle-count = 個数（最大 10000）

## serve

serve-listen = 待ち受けるアドレス。 ポート 0 なら空きを選ぶ [既定: 127.0.0.1:8080]
serve-lan = 同じネットワークに公開し、 このコンピューターのアドレスを示す
serve-games = これらのゲームだけを出す
serve-trusted-proxy = このアドレスやネットワークからの X-Forwarded-For を信頼する
serve-metrics-token = この Bearer トークンで、 ほかのマシンから /metrics を読めるようにする
serve-no-rate-limit = 負荷試験のため、 クライアントごとの制限を外す
serve-tcpcom = TigerJython の三目並べのクライアントも受け付ける。 HOST:PORT か --listen のアドレスのポート [省略時は 5000]
serve-tcpcom-opponent = その相手: open（席に着いた人）、 pair（互いに）、 tournament（一覧で最新の大会）、 bot:1～bot:5
serve-log = ログの詳しさ: error, warn, info, debug
serve-log-format = ログの形式
serve-discord-token-file = ボットのトークンが入ったファイル
serve-discord-prefix = 入力するコマンドの接頭辞
serve-discord-remind-after = プレイヤーに通知するまでの時間。 0 なら通知しない
serve-discord-challenge-lasts = 挑戦や空席が待つ時間
serve-discord-api = Discord の API か、その代役のアドレス

## play, join, matches and resume

play-game = 例: tictactoe, gomoku [既定: ゲームと保存した対局のメニュー]
play-vs = このキーボードで 2 人なら local、 コンピューターは bot:1～bot:5 か bot:adaptive、 生徒のサーバーは tcpcom://HOST:PORT
play-name = あなたの名前（保存される）。 2 人で遊ぶなら 2 回指定する
join-address = 対局や大会のリンク、サーバーのアドレス、 ログイン用リンク、生徒のカードのアドレス
join-watch = 空席があっても受付中でも、観戦だけする
join-name = このサーバーでの名前（保存される）。 生徒はカードの名前
join-code = このコードのクラスの生徒としてログインする。 名前と PIN を尋ねる
join-player-file = プレイヤーの保存先。 別のファイルなら別のプレイヤーになる [既定: データフォルダーの players.json]
join-game = サーバーでこのゲームの対局を始める [既定: ゲームと募集中の対局のメニュー]
join-vs = リンクを渡す相手は invite、 誰でもなら open、 ほかに bot:1～bot:5, bot:adaptive, local, player:ID
matches-json = HTTP API と同じビューの配列を出力する
matches-all = この端末以外のものも含め、 データベースのすべての対局
resume-id = `parlor matches` に出る ID [既定: 終わっていない最新の対局]

## gomoku

gomoku-source = h8i9j10 のような手順、手順を含むリンク、 棋譜ファイル、保存した対局の ID、 標準入力なら -
gomoku-size = 入力にないときの盤の大きさ
gomoku-game = 複数の対局があるファイルから、 この対局だけを取る（1 から）
gomoku-moves = この手数で止める
gomoku-charset = ファイルの文字コード（例: gbk, shift_jis） [既定: ファイルの記載、なければ UTF-8。 RenLib は言語ごとの一般的なもの]
gomoku-threads = 探索に使うスレッドの数
analyse-rule = ルール [既定: 棋譜のもの、なければ freestyle]
analyse-time = 考える時間（ミリ秒）。 証明できれば早く止まる
analyse-lines = 追う候補手の数
bench-nodes = 局面ごとに探索するノードの数
convert-to = 出力の形式。sgf はすべてを保ち、 lib は RenLib の形式
convert-all-lines = pos や json で、本譜だけでなく すべての変化を出力する
convert-to-charset = RenLib ファイルの文字コード [既定: --charset、 なければ言語ごとの一般的なもの]
convert-rule = 入力にないときのルール。 結果のない対局の勝者を決める
puzzles-rule = ルール
puzzles-level = 1（四 2 回での勝ち）から 5（三を使う長い攻め）まで [既定: 均等]

## matchsticks

sticks-moves = 使う棒のちょうどの本数（1～3）
sticks-task = 棒をどうするか
sticks-movable-equals = = の棒も動かせるようにする
sticks-times-divide = ×（交差した 2 本）と ÷（斜めの 1 本）を使う
sticks-level = パズルの難しさ（1～5）
sticks-one-answer = 答えが 1 つのパズルだけ
solve-equation = 例: 6+4=4（24 文字まで）
count-max = a, b, c の上限（最大 999）
generate-max = 問題や答えに出る最大の数（999 まで） [既定: 99、--all なら 9]
generate-all = レベルを問わず、--max（最大 99）までの 解ける a±b=c すべて
generate-qa = QA.json 形式の問題集を出力する
set-file = 答えごとに問題のリストを持つ JSON オブジェクト
set-count = 出題する数（最大 20）
set-link = ここで遊ぶ代わりに、 このアドレスのサーバーで始めるリンクを出す
sheet-count = 問題の数（最大 60）。 10 問で最初のページが埋まる
sheet-max = 問題や答えに出る最大の数（5～999）
sheet-paper = 用紙の大きさ
sheet-output = 書き出す HTML ファイル [既定: 標準出力]
sheet-force = そのファイルがあれば置き換える

## dungeon

simulate-class = 勇者の職業
simulate-policy = 遊び方: でたらめ、通常攻撃のみ、 1 ラウンド先読み、初心者風、計画的
simulate-runs = 出発する新しい勇者の数
simulate-difficulty = モンスターの強さ
simulate-forbid = 価値を調べるためにプレイヤーから奪うもの。 何度でも指定できる
simulate-build = 候補にかかわらず、この順にスキルを覚える （例: roar,verdict）
simulate-seed = 最初の挑戦のシード。以降は 1 ずつ増える

## players, operator and db

players-part = 名前にこれを含む人だけ
players-id = `parlor players list` に出る ID
players-name = 新しい名前
players-unlock = 本人が変えられるようにする
operator-public-url = あなたがサーバーに接続するアドレス
backup-file = まだ存在しないファイル
copy-url = postgres:// の URL。 パスワードは PGPASSWORD に置いてもよい
