## Starting

running-at = Parlor 已啟動：{ $url }
tcpcom-at = tcpcom 用戶端的連線位址：{ $address }
open-to-network = 這個網路上的所有人都能開啟 { $url }
other-addresses = 如果開不了，請用這些選項重新啟動：{ $flags }
or = 或
only-this-computer = 只有這台電腦能連線。加上 --lan 可開放給區域網路。
only-this-computer-without = 只有這台電腦能連線。要開放給區域網路，請關閉這個視窗並執行 { $launcher }。
pupils-set = 學生在 tcpcom 用戶端中設定：
kept-in = 對局儲存在 { $file }
how-to-stop = 有人在玩時請不要關閉這個視窗。按 Ctrl+C 可結束 Parlor。
enter-closes = 按 Enter 關閉這個視窗。
cannot-listen = 無法監聽 { $address }（請用 --listen 選擇其他位址）
cannot-listen-for-tcpcom = 無法監聽 { $address }（請用 --tcpcom PORT 選擇其他連接埠）
no-network = --lan 需要網路，但這台電腦沒有 IPv4 位址
cannot-open = 無法開啟 { $file }

## The frame of --help

heading-usage = 用法
heading-commands = 指令
heading-arguments = 引數
heading-options = 選項
heading-common = 通用選項
heading-discord = Discord（設定 DISCORD_TOKEN 或權杖檔案後啟用）
note-variable = 環境變數
note-default = 預設
note-values = 可用的值
flag-help = 顯示說明
flag-version = 顯示版本

## Commands, by their whole names

parlor = 可用瀏覽器、終端機、Discord 和 TCP 遊玩的遊戲室。 不加指令時會啟動伺服器並開啟瀏覽器。
parlor-help = 顯示這份說明或某個指令的說明
parlor-serve = 架設遊戲伺服器
parlor-play = 不用伺服器，在這個終端機裡玩
parlor-join = 從這個終端機連到伺服器遊玩或觀戰
parlor-matches = 列出在這個終端機玩過的對局
parlor-resume = 繼續已儲存的對局
parlor-gomoku = 五子棋與連珠的局面和棋譜工具
parlor-gomoku-analyse = 搜尋局面的最佳著法
parlor-gomoku-bench = 測量引擎在這台電腦上的速度
parlor-gomoku-convert = 把棋譜（SGF, RenLib, RenjuNet, PlayOK, Piskvork, Yixin 或 pos）輸出成另一種格式
parlor-gomoku-forbidden = 列出連珠規則下黑棋的禁手點
parlor-gomoku-puzzles = 從電腦的自我對弈中產生必勝的習題
parlor-matchsticks = 解答、計數、產生火柴棒謎題，並列印學習單
parlor-matchsticks-solve = 列出謎題的所有答案
parlor-matchsticks-count = 計算有解的錯誤算式 a±b=c 有幾個
parlor-matchsticks-generate = 產生某個等級的謎題，或 QA.json 格式的題庫
parlor-matchsticks-sheet = 把附解答的學習單寫成可列印的 HTML
parlor-matchsticks-check = 指出 QA.json 題庫中與解題器不符的項目
parlor-matchsticks-play = 用 QA.json 題庫玩一輪
parlor-dungeon = 測量地下城的平衡
parlor-dungeon-simulate = 讓模擬玩家挑戰多次，計算未曾戰敗就通關的次數
parlor-players = 尋找、改名或封鎖玩家，或讓遺失裝置的玩家登入
parlor-players-list = 列出最新 100 位玩家的 ID 和名字
parlor-players-rename = 替玩家改名，且本人不能更改
parlor-players-ban = 封鎖玩家，判其對局認輸並隱藏名字
parlor-players-unban = 解除對玩家的封鎖
parlor-players-link = 輸出讓一台裝置以該玩家登入的連結， 一天內可用一次
parlor-operator = 輸出伺服器管理頁面的連結，用來管理玩家和群組
parlor-db = 備份或檢查 SQLite 檔案，或複製到 PostgreSQL
parlor-db-backup = 把 --db 的 SQLite 檔案複製成新檔案， 伺服器使用中也可以
parlor-db-check = 檢查 --db 的 SQLite 檔案是否損壞， 並指出哪些對局還能讀取。不會改動任何東西
parlor-db-copy = 把未在使用的 --db SQLite 檔案， 複製到還沒有玩家的 PostgreSQL 資料庫

## Flags of several commands

flag-db = SQLite 檔案或 postgres:// 網址 [預設: 資料夾中的 parlor.db]
flag-lang = en, de, ko, ja, zh-Hant 或 zh-Hans [預設: 系統語言]
flag-json = 輸出 { $form }
flag-think-ms = 電腦每一步最多思考多久（毫秒）
flag-public-url = 玩家連到伺服器的網址，用於連結
flag-plain = 像不在終端機時一樣， 每行讀一步並輸出每個局面
flag-set = 遊戲的選項，例如 size=19。可以給多次
flag-seat = 0 先走，1 後走，或 random
flag-clock = 每人的分鐘數加上每步的加秒，例如 5+3
flag-seed = 讓謎題、地下城和電腦的選擇可以重現
flag-daily = 每日挑戰（限有此模式的遊戲，一天一次）
flag-puzzle-seed = 相同的種子和選項會得到相同的題目 [預設: 新的種子]
flag-puzzle-count = 數量，最多 10000

## serve

serve-listen = 監聽的位址；連接埠 0 會自動挑選 [預設: 127.0.0.1:8080]
serve-lan = 開放給區域網路，並顯示這台電腦的位址
serve-games = 只提供這些遊戲
serve-trusted-proxy = 信任來自這個位址或網路的 X-Forwarded-For
serve-metrics-token = 讓其他電腦能用這個 Bearer 權杖讀取 /metrics
serve-no-rate-limit = 解除每個用戶端的限制，供負載測試使用
serve-tcpcom = 也接受 TigerJython 井字棋的用戶端， 可給 HOST:PORT 或 --listen 位址上的連接埠 [未給時為 5000]
serve-tcpcom-opponent = 他們的對手：open（入座的人）、 pair（彼此）、 tournament（列表中最新的比賽） 或 bot:1 到 bot:5
serve-log = 記錄的詳細程度：error, warn, info 或 debug
serve-log-format = 記錄的格式
serve-discord-token-file = 存有機器人權杖的檔案
serve-discord-prefix = 文字指令的前綴
serve-discord-remind-after = 多久之後提醒玩家；0 表示不提醒
serve-discord-challenge-lasts = 挑戰或空位等待多久
serve-discord-api = Discord API 或其替身的網址

## play, join, matches and resume

play-game = 例如 tictactoe 或 gomoku [預設: 遊戲與已存對局的選單]
play-vs = 兩人共用鍵盤用 local， 電腦用 bot:1 到 bot:5 或 bot:adaptive， 學生的伺服器用 tcpcom://HOST:PORT
play-name = 你的名字，會被記住。 兩人共用鍵盤時給兩次
join-address = 對局或比賽的連結、伺服器網址、 登入連結，或學生卡上的網址
join-watch = 只觀戰，即使有空位或仍可報名
join-name = 你在這個伺服器的名字，會被記住； 學生請用卡上的名字
join-code = 以這個代碼的班級學生身分登入。 會詢問名字和 PIN
join-player-file = 存放你的玩家的檔案。 換一個檔案就是另一位玩家 [預設: 資料夾中的 players.json]
join-game = 在伺服器上開一局這個遊戲 [預設: 遊戲與開放對局的選單]
join-vs = 給拿到連結的人用 invite， 任何人用 open， 另有 bot:1 到 bot:5, bot:adaptive, local, player:ID
matches-json = 輸出與 HTTP API 相同的檢視陣列
matches-all = 資料庫中的所有對局， 包括不是在這個終端機玩的
resume-id = `parlor matches` 列出的 ID [預設: 最新的未結束對局]

## gomoku

gomoku-source = h8i9j10 這樣的著法、含著法的連結、 棋譜檔、已存對局的 ID， 或用 - 表示標準輸入
gomoku-size = 輸入未註明時的棋盤大小
gomoku-game = 只取多局檔案中的這一局，從 1 起算
gomoku-moves = 只到第幾手為止
gomoku-charset = 檔案的字元編碼，例如 gbk 或 shift_jis [預設: 檔案註明的，否則為 UTF-8； RenLib 用你的語言常用的]
gomoku-threads = 搜尋用的執行緒數
analyse-rule = 規則 [預設: 棋譜的規則，否則為 freestyle]
analyse-time = 思考的毫秒數。得到證明就提早停止
analyse-lines = 要追蹤幾個最佳著法
bench-nodes = 每個局面搜尋的節點數
convert-to = 輸出的格式。sgf 保留一切， lib 是 RenLib 的格式
convert-all-lines = 用 pos 或 json 時輸出所有變化， 而不只是主線
convert-to-charset = RenLib 檔案的字元編碼 [預設: --charset，否則用你的語言常用的]
convert-rule = 輸入未註明時的規則。 用來判定沒有結果的對局由誰獲勝
puzzles-rule = 規則
puzzles-level = 從 1（兩次衝四取勝） 到 5（連續活三的長攻） [預設: 各級一樣多]

## matchsticks

sticks-moves = 恰好幾根火柴，1 到 3
sticks-task = 對火柴做什麼
sticks-movable-equals = 讓 = 也能增減火柴
sticks-times-divide = 允許 ×（兩根交叉）和 ÷（一根斜放）
sticks-level = 謎題的難度，1 到 5
sticks-one-answer = 只要答案唯一的謎題
solve-equation = 例如 6+4=4，最多 24 個字元
count-max = a, b, c 的上限，最多 999
generate-max = 謎題或答案中最大的數，最多 999 [預設: 99，加 --all 時為 9]
generate-all = 不論等級，數字不超過 --max（最多 99） 的所有有解 a±b=c
generate-qa = 輸出 QA.json 格式的題庫
set-file = JSON 物件，每個答案各有一份題目清單
set-count = 抽幾道謎題，最多 20
set-link = 不在這裡玩， 改為輸出在這個網址的伺服器上開始的連結
sheet-count = 幾道謎題，最多 60；十道剛好排滿第一頁
sheet-max = 謎題或答案中最大的數，5 到 999
sheet-paper = 紙張大小
sheet-output = 要寫入的 HTML 檔案 [預設: 標準輸出]
sheet-force = 檔案已存在時取代它

## dungeon

simulate-class = 英雄的職業
simulate-policy = 玩法：任意合法行動、只用普通攻擊、 預想一回合、像新手，或有計畫
simulate-runs = 有多少位新英雄出發
simulate-difficulty = 怪物的強度
simulate-forbid = 拿走玩家的某樣東西以看出它的價值； 可以給多次
simulate-build = 不論出現哪些選項，都依序學這些技能， 例如 roar,verdict
simulate-seed = 第一次挑戰的種子；之後依序遞增

## players, operator and db

players-part = 只列出名字含有這段文字的玩家
players-id = `parlor players list` 列出的 ID
players-name = 新的名字
players-unlock = 讓本人可以更改
operator-public-url = 你連到伺服器的網址
backup-file = 尚不存在的檔案
copy-url = postgres:// 網址。密碼也可以放在 PGPASSWORD
