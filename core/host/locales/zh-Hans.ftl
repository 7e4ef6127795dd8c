## Who plays, and whose turn it is

computer = 电脑（等级 { $level }）
adaptive-computer = 电脑 { $step }/{ $steps }
former-player = 已注销的玩家
program = { $name }（程序）
programs = 程序
animals = 水獭 白鹭 狐狸 山猫 松鼠 喜鹊 海象 壁虎 熊猫 麻雀 野牛 考拉
waiting = 正在等待对手
your-turn = 轮到你了
their-turn = 轮到 { $name }

## Endings

end-resigned = { $loser } 认输，{ $winner } 获胜。
end-time = { $loser } 超时，{ $winner } 获胜。
end-time-up = 时间到。
end-left = { $loser } 已离开，{ $winner } 获胜。
end-no-show = { $loser } 未按时下第一步，{ $winner } 获胜。
end-gave-up = { $name } 放弃了。
end-gave-up-with = { $name } 放弃了，得 { $score } 分。
end-agreed = 双方同意和局。
end-aborted = 这局已取消。
end-declined = 邀请已被拒绝。
end-expired = 这局尚未开始就已过期。
end-voided = 对局已作废，不计成绩。

## What a client sent in vain

slip-unreadable = { $name } 发送的“{ $sent }”不是一步棋。
slip-off-board = { $name } 发送的“{ $sent }”超出棋盘。
slip-taken = { $name } 发送的“{ $sent }”已经有棋子了。
slip-out-of-turn = { $name } 在未轮到时发送了“{ $sent }”。
slip-unfinished = { $name } 发送了“{ $sent }”，但没有用来结束消息的 NUL 或换行。
slip-too-much = { $name } 发送的内容过多，连接已断开。最后的内容是“{ $sent }”。

## Refusals, by code

error-unauthenticated = 你尚未登录，或令牌已失效。
error-banned = 该玩家已被封禁。
error-not_operator = 此处仅供服务器管理员使用。命令“parlor operator”会给出通往这里的链接。
error-managed = 在班级里，这由老师决定。
error-members_only = 只有发起此对局的社区的成员才能参加。
error-kept_out = 这里的管理员已禁止你参加。
error-name_locked = 服务器管理员已锁定你的名字。
error-outside_home = 学生只能在自己的班级里对局。
error-game_off = 你的群组目前关闭了这个游戏。
error-hints_off = 你的群组目前关闭了提示。
error-analysis_off = 你的群组目前关闭了分析。
error-sole_organiser = 这样会有群组没有组织者。请先添加另一位组织者，或删除该群组。
error-not_allowed = 你没有权限这样做。
error-not_seated = 你不是这局的玩家。
error-seat_reserved = 这个座位已留给别人。
error-not_started = 对手入座后才会开始。
error-not_your_turn = 还没轮到你。
error-daily_private = 在当天或竞速结束之前，只有本人能看到这一局。
error-not_found = 找不到这局。
error-no_such_player = 找不到该玩家。
error-no_such_circle = 没有这个群组。
error-bad_link = 这个登录链接已用过或已过期。
error-wrong_key = 这里没有玩家使用这把密钥。请逐字核对。生成新密钥后，旧密钥即失效。
error-not_a_key = 密钥由 { $length } 个字母和数字组成，你输入了 { $found } 个。
error-no_such_device = 没有这台设备。
error-match_over = 这局已经结束。
error-stale_step = 这一步不是针对当前的局面。
error-match_full = 座位已满。
error-match_too_long = 这局已达长度上限，只能认输。
error-not_possible = 这局目前无法这么做。
error-no_offer = 该提议已失效。
error-unknown_game = 这里没有这个游戏。现有的是：{ $known }。
error-bad_opponent = 对手必须是 invite、open、local、bot:1 到 bot:5、bot:adaptive，或 player: 加上另一位玩家的 ID。
error-no_computer = 这个游戏没有电脑对手。
error-no_daily = 这个游戏没有每日挑战。
error-bad_seat = 座位必须是 0、1 或 random。
error-bad_clock = 基本时间须为 1 到 { $base } 秒，加秒须为 0 到 { $increment } 秒。
error-bad_names = 两人共用一台设备时需要两个名字。
error-bad_title = 名称或标题须为 1 至 { $max } 个字符。
error-bad_name = 名字须为 1 到 { $max } 个字。
name-reserved = 这个名字是 Parlor 自己用的，请换一个。
name-overloaded = 一个字最多只能带 { $max } 个附加符号。
error-too_many_matches = 你与其他人还有 { $max } 局尚未结束，请先完成或放弃一局。
error-busy = 电脑正忙，请稍后再试。
error-internal = 服务器出错了。
error-store_damaged = 数据库的这一部分已损坏，请告知服务器管理员。
error-store_unavailable = 无法连接或写入数据库，请再试一次。

## Analysis

error-no_such_position = 这局没有那么多步。
error-own_ranked_match = 这会帮到你正在进行的一局正式对局。请先下完：{ $link }
error-study_too_long = 局面最多 { $max } 步。
at-move = 第 { $number } 步：{ $why }
