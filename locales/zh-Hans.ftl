## Starting

running-at = Parlor 已启动：{ $url }
tcpcom-at = tcpcom 客户端的连接地址：{ $address }
open-to-network = 这个网络上的所有人都能打开 { $url }
other-addresses = 如果打不开，请用这些选项重新启动：{ $flags }
or = 或
only-this-computer = 只有这台电脑能连接。加上 --lan 可开放给局域网。
only-this-computer-without = 只有这台电脑能连接。要开放给局域网，请关闭这个窗口并运行 { $launcher }。
pupils-set = 学生在 tcpcom 客户端中设置：
kept-in = 对局保存在 { $file }
how-to-stop = 有人在玩时请不要关闭这个窗口。按 Ctrl+C 可退出 Parlor。
enter-closes = 按 Enter 关闭这个窗口。
cannot-listen = 无法监听 { $address }（请用 --listen 选择其他地址）
cannot-listen-for-tcpcom = 无法监听 { $address }（请用 --tcpcom PORT 选择其他端口）
no-network = --lan 需要网络，但这台电脑没有 IPv4 地址
cannot-open = 无法打开 { $file }

## The frame of --help

heading-usage = 用法
heading-commands = 命令
heading-arguments = 参数
heading-options = 选项
heading-common = 通用选项
heading-discord = Discord（设置 DISCORD_TOKEN 或令牌文件后启用）
note-variable = 环境变量
note-default = 默认
note-values = 可用的值
flag-help = 显示帮助
flag-version = 显示版本

## Commands, by their whole names

parlor = 可用浏览器、终端、Discord 和 TCP 游玩的游戏室。 不加命令时会启动服务器并打开浏览器。
parlor-help = 显示这份帮助或某个命令的帮助
parlor-serve = 运行游戏服务器
parlor-play = 不用服务器，在这个终端里玩
parlor-join = 从这个终端连到服务器游玩或观战
parlor-matches = 列出在这个终端玩过的对局
parlor-resume = 继续已保存的对局
parlor-gomoku = 五子棋与连珠的局面和棋谱工具
parlor-gomoku-analyse = 搜索局面的最佳着法
parlor-gomoku-bench = 测量引擎在这台电脑上的速度
parlor-gomoku-convert = 把棋谱（SGF, RenLib, RenjuNet, PlayOK, Piskvork, Yixin 或 pos）输出成另一种格式
parlor-gomoku-forbidden = 列出连珠规则下黑棋的禁手点
parlor-gomoku-puzzles = 从电脑的自我对弈中生成必胜的习题
parlor-matchsticks = 解答、计数、生成火柴棒谜题，并打印练习单
parlor-matchsticks-solve = 列出谜题的所有答案
parlor-matchsticks-count = 统计有解的错误算式 a±b=c 有几个
parlor-matchsticks-generate = 生成某个等级的谜题，或 QA.json 格式的题库
parlor-matchsticks-sheet = 把附答案的练习单写成可打印的 HTML
parlor-matchsticks-check = 指出 QA.json 题库中与求解器不符的条目
parlor-matchsticks-play = 用 QA.json 题库玩一轮
parlor-dungeon = 测量地下城的平衡
parlor-dungeon-simulate = 让模拟玩家挑战多次，统计未曾战败就通关的次数
parlor-players = 查找、改名或封禁玩家，或让丢失设备的玩家登录
parlor-players-list = 列出最新 100 位玩家的 ID 和名字
parlor-players-rename = 给玩家改名，且本人不能更改
parlor-players-ban = 封禁玩家，判其对局认输并隐藏名字
parlor-players-unban = 解除对玩家的封禁
parlor-players-link = 输出让一台设备以该玩家登录的链接， 一天内可用一次
parlor-operator = 输出服务器管理页面的链接，用来管理玩家和群组
parlor-db = 备份或检查 SQLite 文件，或复制到 PostgreSQL
parlor-db-backup = 把 --db 的 SQLite 文件复制成新文件， 服务器使用中也可以
parlor-db-check = 检查 --db 的 SQLite 文件是否损坏， 并指出哪些对局还能读取。不会改动任何东西
parlor-db-copy = 把未在使用的 --db SQLite 文件， 复制到还没有玩家的 PostgreSQL 数据库

## Flags of several commands

flag-db = SQLite 文件或 postgres:// 网址 [默认: 数据文件夹中的 parlor.db]
flag-lang = en, de, ko, ja, zh-Hant 或 zh-Hans [默认: 系统语言]
flag-json = 输出 { $form }
flag-think-ms = 电脑每一步最多思考多久（毫秒）
flag-public-url = 玩家访问服务器的网址，用于链接
flag-plain = 像不在终端时一样， 每行读一步并输出每个局面
flag-set = 游戏的选项，例如 size=19。可以给多次
flag-seat = 0 先走，1 后走，或 random
flag-clock = 每人的分钟数加上每步的加秒，例如 5+3
flag-seed = 让谜题、地下城和电脑的选择可以重现
flag-daily = 每日挑战（限有此模式的游戏，一天一次）
flag-puzzle-seed = 相同的种子和选项会得到相同的题目 [默认: 新的种子]
flag-puzzle-count = 数量，最多 10000

## serve

serve-listen = 监听的地址；端口 0 会自动挑选 [默认: 127.0.0.1:8080]
serve-lan = 开放给局域网，并显示这台电脑的地址
serve-games = 只提供这些游戏
serve-trusted-proxy = 信任来自这个地址或网络的 X-Forwarded-For
serve-metrics-token = 让其他电脑能用这个 Bearer 令牌读取 /metrics
serve-no-rate-limit = 解除每个客户端的限制，供负载测试使用
serve-tcpcom = 也接受 TigerJython 井字棋的客户端， 可给 HOST:PORT 或 --listen 地址上的端口 [未给时为 5000]
serve-tcpcom-opponent = 他们的对手：open（入座的人）、 pair（彼此）、 tournament（列表中最新的比赛） 或 bot:1 到 bot:5
serve-log = 日志的详细程度：error, warn, info 或 debug
serve-log-format = 日志的格式
serve-discord-token-file = 存有机器人令牌的文件
serve-discord-prefix = 文字命令的前缀
serve-discord-remind-after = 多久之后提醒玩家；0 表示不提醒
serve-discord-challenge-lasts = 挑战或空位等待多久
serve-discord-api = Discord API 或其替身的网址

## play, join, matches and resume

play-game = 例如 tictactoe 或 gomoku [默认: 游戏与已存对局的菜单]
play-vs = 两人共用键盘用 local， 电脑用 bot:1 到 bot:5 或 bot:adaptive， 学生的服务器用 tcpcom://HOST:PORT
play-name = 你的名字，会被记住。 两人共用键盘时给两次
join-address = 对局或比赛的链接、服务器网址、 登录链接，或学生卡上的网址
join-watch = 只观战，即使有空位或仍可报名
join-name = 你在这个服务器的名字，会被记住； 学生请用卡上的名字
join-code = 以这个代码的班级学生身份登录。 会询问名字和 PIN
join-player-file = 存放你的玩家的文件。 换一个文件就是另一位玩家 [默认: 数据文件夹中的 players.json]
join-game = 在服务器上开一局这个游戏 [默认: 游戏与开放对局的菜单]
join-vs = 给拿到链接的人用 invite， 任何人用 open， 另有 bot:1 到 bot:5, bot:adaptive, local, player:ID
matches-json = 输出与 HTTP API 相同的视图数组
matches-all = 数据库中的所有对局， 包括不是在这个终端玩的
resume-id = `parlor matches` 列出的 ID [默认: 最新的未结束对局]

## gomoku

gomoku-source = h8i9j10 这样的着法、含着法的链接、 棋谱文件、已存对局的 ID， 或用 - 表示标准输入
gomoku-size = 输入未注明时的棋盘大小
gomoku-game = 只取多局文件中的这一局，从 1 起算
gomoku-moves = 只到第几手为止
gomoku-charset = 文件的字符编码，例如 gbk 或 shift_jis [默认: 文件注明的，否则为 UTF-8； RenLib 用你的语言常用的]
gomoku-threads = 搜索用的线程数
analyse-rule = 规则 [默认: 棋谱的规则，否则为 freestyle]
analyse-time = 思考的毫秒数。得到证明就提前停止
analyse-lines = 要跟踪几个最佳着法
bench-nodes = 每个局面搜索的节点数
convert-to = 输出的格式。sgf 保留一切， lib 是 RenLib 的格式
convert-all-lines = 用 pos 或 json 时输出所有变化， 而不只是主线
convert-to-charset = RenLib 文件的字符编码 [默认: --charset，否则用你的语言常用的]
convert-rule = 输入未注明时的规则。 用来判定没有结果的对局由谁获胜
puzzles-rule = 规则
puzzles-level = 从 1（两次冲四取胜） 到 5（连续活三的长攻） [默认: 各级一样多]

## matchsticks

sticks-moves = 恰好几根火柴，1 到 3
sticks-task = 对火柴做什么
sticks-movable-equals = 让 = 也能增减火柴
sticks-times-divide = 允许 ×（两根交叉）和 ÷（一根斜放）
sticks-level = 谜题的难度，1 到 5
sticks-one-answer = 只要答案唯一的谜题
solve-equation = 例如 6+4=4，最多 24 个字符
count-max = a, b, c 的上限，最多 999
generate-max = 谜题或答案中最大的数，最多 999 [默认: 99，加 --all 时为 9]
generate-all = 不论等级，数字不超过 --max（最多 99） 的所有有解 a±b=c
generate-qa = 输出 QA.json 格式的题库
set-file = JSON 对象，每个答案各有一份题目列表
set-count = 抽几道谜题，最多 20
set-link = 不在这里玩， 改为输出在这个网址的服务器上开始的链接
sheet-count = 几道谜题，最多 60；十道刚好排满第一页
sheet-max = 谜题或答案中最大的数，5 到 999
sheet-paper = 纸张大小
sheet-output = 要写入的 HTML 文件 [默认: 标准输出]
sheet-force = 文件已存在时替换它

## dungeon

simulate-class = 英雄的职业
simulate-policy = 玩法：任意合法行动、只用普通攻击、 预想一回合、像新手，或有计划
simulate-runs = 有多少位新英雄出发
simulate-difficulty = 怪物的强度
simulate-forbid = 拿走玩家的某样东西以看出它的价值； 可以给多次
simulate-build = 不论出现哪些选项，都依次学这些技能， 例如 roar,verdict
simulate-seed = 第一次挑战的种子；之后依次递增

## players, operator and db

players-part = 只列出名字含有这段文字的玩家
players-id = `parlor players list` 列出的 ID
players-name = 新的名字
players-unlock = 让本人可以更改
operator-public-url = 你访问服务器的网址
backup-file = 尚不存在的文件
copy-url = postgres:// 网址。密码也可以放在 PGPASSWORD
