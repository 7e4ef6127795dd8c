## Every page

language = 语言
leaderboards = 排行榜
analysis = 分析
your-name = 你的名字
needs-scripts = 游玩需要启用 JavaScript。
to-lobby = 回到大厅
cancel = 取消
link = 链接
copy = 复制
js-copied = 已复制。
js-renamed = 你现在叫 { $name }。
js-unreachable = 无法连接服务器。

## The lobby

welcome = 想玩什么？
play = 开始玩
play-daily = 每日挑战
play-computer = 和电脑对战
invite-friend = 邀请朋友
quick-pairing = 快速匹配
more-options = 更多选项
more-options-for-two = 选项、计时、两人共用设备
your-matches = 你的对局
open-seats = 等待对手
no-open-seats = 目前没有人在等。用快速匹配开一局吧。
to-watch = 进行中的对局
daily = 每日挑战
entry-invited = 邀请你
entry-waiting = 等待中
entry-your-turn = 轮到你
entry-their-turn = 轮到对手
entry-watch = 观战
entry-draw = 和局
entry-void = 已取消
entry-over = 已结束
entry-won = 胜
entry-lost = 负
js-via-browser = 浏览器
js-via-terminal = 终端
js-via-discord = Discord
js-via-tcpcom = tcpcom
js-via-api = 程序

## A new match

opponent = 对手
vs-computer = 电脑
vs-friend = 用链接邀请朋友
vs-anyone = 任何人
vs-local = 两人共用这台设备
computer-level = 电脑等级
level = 等级 { $number }
player-number = 玩家 { $number }
who-starts = 先手
starts-random = 随机
starts-me = 我
starts-other = 对手
clock = 计时（分钟＋每步秒数）
no-clock = 不计时
friendly = 友谊赛（不计分）
start = 开始

## At the table

reconnecting = 连接中断，正在重新连接…
send-link = 把这个链接发给对手。
only-here = 这个链接只能在这台电脑上打开。要让别人连接，请用 --lan 启动 Parlor。
sound = 轮到我时发出声音
moves = 棋谱
step-first = 回到开头
step-back = 上一步
step-on = 下一步
step-last = 跳到最后
js-join = 入座
js-board = 棋盘
js-mark-x = X
js-mark-o = O
js-mark-black = 黑
js-mark-white = 白
js-mark-red = 红
js-mark-yellow = 黄
js-tap-again = 再点一次 { $move } 即可落子。
js-played = { $name } 下了 { $move }。
js-empty-seat = 空位
js-you = 你
js-connected = 在线
js-away = 离线
js-ranked = 计分
js-unranked = 不计分
js-earlier = 第 { $number } 步之后
js-hint = 提示
js-hint-is = 试试 { $move }。
js-undo = 悔棋
js-takeback = 请求悔棋
js-draw = 提和
js-abort = 取消对局
js-resign = 认输
js-give-up = 放弃
js-resign-sure = 确定要放弃这局吗？
js-rematch = 再来一局
js-again = 再玩一次
js-to-rematch = 前往下一局
js-to-lobby = 大厅
js-accept = 接受
js-decline = 拒绝
js-withdraw = 撤回
js-declined = 你的提议被拒绝了。
js-offers-draw = { $name } 提议和局。
js-offers-takeback = { $name } 请求悔棋，同意后这局不计分。
js-offers-rematch = { $name } 想再来一局。
js-claim = 判对手弃局
js-claim-in = { $name } 已离开。{ $other } 后可判对手弃局。
js-has-left = { $name } 已离开。

## Review and analysis

review = 复盘
review-progress = 已分析的局面
open-analysis = 分析这个局面
download-as = 保存 { $format }
js-graph = 形势图：上方为 { $name }，下方为 { $other }
js-remark-losing = 第 { $number } 步：{ $name } 的 { $move } 是败着，{ $other } 更好。
js-remark-missed_win = 第 { $number } 步：{ $name } 下了 { $move }，错过 { $other } 的必胜。
js-no-remarks = 没有哪一步单独决定了胜负。
best-lines = 轮到的一方的最佳变化
js-thinking = 思考中…
js-to-match = 前往对局
js-wins-in = { $number } 步胜
js-loses-in = { $number } 步负
play-on = 从这里开始下
copy-link = 复制链接
clear-board = 清空棋盘
set-up = 规则与摆子
one-side = 连续摆同色棋子
paste-position = 粘贴局面
load = 载入
open-file = 打开文件

## Players and leaderboards

ratings = 等级分
ratings-explained = 依次为胜、和、负与等级分。问号表示对局数少，稳定之前排名较低。
today = 今天
daily-explained = 一天在 UTC 午夜结束。任何人都能另建玩家，因此这些榜单全凭诚信。
nobody-yet = 还没有人。
wins-draws-losses = 胜 / 和 / 负
public-matches = 公开对局
no-matches = 没有对局。
no-ratings = 还没有与人进行的计分对局。
against-computer = 对电脑的战绩
against-computer-explained = 胜、和、负。用过提示或悔棋的胜局与和局不计入。
older = 更早的对局
account = 账号
sign-in-device = 在其他设备登录
link-explained = 请在十分钟内用另一台设备打开这个链接。它只能用一次，拿到的人就能以你的身份登录。
download-matches = 下载我的对局
js-sign-out = 退出登录
js-sign-out-sure = 这里没有密码。要再以该玩家登录，需要其他设备或服务器管理员提供的链接。
js-delete = 删除我的账号
js-delete-sure = 你的名字和等级分将永久删除，进行中的对局视为认输。
sign-in = 登录
sign-in-as = 要以 { $name } 的身份登录吗？
sign-in-replaces = 这个浏览器将不再是 { $name }。

## Refusals, by code

error-malformed = 无法读取请求：{ $cause }
error-too_large = 太大了，上限是 { $kb } KiB。
error-no_such_page = 找不到这个页面。
error-wrong_method = 这个地址不接受该 HTTP 方法。
error-too_slow = 请求耗时太久。
error-too_fast = 请求太频繁，请稍候。
error-too_many_sockets = 连接数太多，请关闭一些标签页。
error-foreign_origin = 这个请求不是来自 Parlor 的页面。
error-no_records = 这个游戏没有这种棋谱格式。

## The signpost for a room

signpost = 从这个网络加入
signpost-code = 这个网址的二维码
signpost-tcpcom = 在 tcpcom 客户端中设置：

## Sticks

js-sticks-next = 下一题
js-sticks-replay = 再看一次
js-sticks-share = 分享这道题
js-sticks-type = 或输入答案
js-sticks-check = 检查
js-sticks-tip-drag = 拖动火柴，或先点火柴再点空位。
js-sticks-tip-chosen = 现在请选一个空位。
js-sticks-tip-turn = 双击火柴即可旋转。
js-sticks-tip-locked = 把移动过的火柴放回原位后，才能动这一根。
js-sticks-tip-fixed = 这道题中，这根火柴不能移动。
js-sticks-keys = 方向键移动 · Enter 拿起／放下 · R 旋转 · Delete 放到旁边 · Backspace 放回 · Esc 取消
js-sticks-aside = 桌上
js-sticks-empty = 空位
js-sticks-free = 火柴
js-sticks-moved = 从 { $move } 移来的火柴
js-sticks-locked = 锁定的火柴
js-sticks-fixed = 固定的火柴

## Worksheets

sheet = 练习单
sheet-paper = 纸张
sheet-seed = 练习单编号（种子）
sheet-bad-seed = 练习单编号是整数，例如 42。
sheet-apply = 生成练习单
sheet-shuffle = 换一批题目
sheet-print = 打印
