## Who plays, and whose turn it is

computer = 컴퓨터 (레벨 { $level })
adaptive-computer = 컴퓨터 { $step }/{ $steps }
former-player = 탈퇴한 플레이어
program = { $name } (프로그램)
programs = 프로그램
animals = 수달 왜가리 오소리 스라소니 담비 까치 다람쥐 고래 판다 참새 들소 코알라
waiting = 상대를 기다리는 중
your-turn = 내 차례입니다
their-turn = { $name } 차례입니다

## Endings

end-resigned = { $loser } 님이 기권하여 { $winner } 님이 이겼습니다.
end-time = { $loser } 님의 시간이 다 되어 { $winner } 님이 이겼습니다.
end-time-up = 시간이 다 되었습니다.
end-left = { $loser } 님이 자리를 떠나 { $winner } 님이 이겼습니다.
end-no-show = { $loser } 님이 제때 첫 수를 두지 않아 { $winner } 님이 이겼습니다.
end-gave-up = { $name } 님이 포기했습니다.
end-gave-up-with = { $name } 님이 포기했습니다. 점수: { $score }
end-agreed = 합의로 비겼습니다.
end-aborted = 게임이 취소되었습니다.
end-declined = 초대가 거절되었습니다.
end-expired = 시작되지 않은 채 게임이 만료되었습니다.
end-voided = 게임이 무효 처리되어 기록에 반영되지 않습니다.

## What a client sent in vain

slip-unreadable = { $name } 님이 보낸 “{ $sent }”은(는) 올바른 수가 아닙니다.
slip-off-board = { $name } 님이 보낸 “{ $sent }”은(는) 판을 벗어납니다.
slip-taken = { $name } 님이 보낸 “{ $sent }”은(는) 이미 놓인 자리입니다.
slip-out-of-turn = { $name } 님이 차례가 아닐 때 “{ $sent }”을(를) 보냈습니다.
slip-unfinished = { $name } 님이 보낸 “{ $sent }” 뒤에 메시지를 끝내는 NUL이나 줄바꿈이 없습니다.
slip-too-much = { $name } 님이 너무 많이 보내서 연결을 끊었습니다. 마지막 내용: “{ $sent }”

## Refusals, by code

error-unauthenticated = 로그인되어 있지 않거나 토큰이 더 이상 유효하지 않습니다.
error-banned = 이용이 정지된 플레이어입니다.
error-not_operator = 서버 운영자 전용입니다. ‘parlor operator’ 명령이 이곳으로 오는 링크를 출력합니다.
error-managed = 학급에서는 선생님만 할 수 있습니다.
error-members_only = 이것을 연 커뮤니티의 멤버만 참가할 수 있습니다.
error-kept_out = 이곳의 운영자가 참가를 막았습니다.
error-name_locked = 서버 운영자가 이름을 잠갔습니다.
error-outside_home = 학생은 자기 학급 안에서만 게임할 수 있습니다.
error-game_off = 지금은 그룹에서 이 게임이 꺼져 있습니다.
error-hints_off = 지금은 그룹에서 힌트가 꺼져 있습니다.
error-analysis_off = 지금은 그룹에서 분석이 꺼져 있습니다.
error-sole_organiser = 관리자가 없는 그룹이 생깁니다. 다른 관리자를 추가하거나 그룹을 먼저 삭제하세요.
error-not_allowed = 그럴 권한이 없습니다.
error-not_seated = 이 게임의 참가자가 아닙니다.
error-seat_reserved = 다른 사람을 위해 예약된 자리입니다.
error-not_started = 상대가 들어오면 게임이 시작됩니다.
error-not_your_turn = 지금은 내 차례가 아닙니다.
error-daily_private = 그날 또는 경주가 끝날 때까지는 본인만 볼 수 있습니다.
error-not_found = 해당 게임이 없습니다.
error-no_such_player = 해당 플레이어가 없습니다.
error-no_such_circle = 그런 그룹이 없습니다.
error-bad_link = 이미 사용되었거나 만료된 로그인 링크입니다.
error-wrong_key = 그 열쇠를 가진 플레이어가 없습니다. 글자를 하나씩 확인하세요. 새 열쇠를 만들면 이전 열쇠는 쓸 수 없습니다.
error-not_a_key = 열쇠는 영문자와 숫자 { $length }자인데, 입력한 것은 { $found }자입니다.
error-no_such_device = 그런 기기가 없습니다.
error-match_over = 이미 끝난 게임입니다.
error-stale_step = 현재 상황과 맞지 않는 수입니다. 판을 다시 확인하세요.
error-match_full = 빈자리가 없습니다.
error-match_too_long = 게임이 최대 길이에 도달하여 기권만 할 수 있습니다.
error-not_possible = 지금 이 게임에서는 할 수 없습니다.
error-no_offer = 그 제안은 더 이상 유효하지 않습니다.
error-unknown_game = 그런 게임은 없습니다. 할 수 있는 게임: { $known }
error-bad_opponent = 상대는 invite, open, local, bot:1~bot:5, bot:adaptive 또는 player:와 다른 플레이어의 ID여야 합니다.
error-no_computer = 이 게임에는 컴퓨터 상대가 없습니다.
error-no_daily = 이 게임에는 오늘의 게임이 없습니다.
error-bad_seat = 자리는 0, 1, random 중 하나여야 합니다.
error-bad_clock = 기본 시간은 1~{ $base }초, 추가 시간은 0~{ $increment }초여야 합니다.
error-bad_names = 한 기기에서 둘이 하려면 이름이 두 개 필요합니다.
error-bad_title = 이름이나 제목은 1~{ $max }자여야 합니다.
error-bad_name = 이름은 1~{ $max }자여야 합니다.
name-reserved = Parlor가 쓰는 이름입니다. 다른 이름을 골라 주세요.
name-overloaded = 한 글자에 붙는 부호는 { $max }개까지입니다.
error-too_many_matches = 다른 사람과 끝내지 않은 게임이 { $max }개 있습니다. 먼저 하나를 끝내거나 기권하세요.
error-busy = 컴퓨터가 바쁩니다. 잠시 후 다시 시도하세요.
error-internal = 서버에서 문제가 발생했습니다.
error-store_damaged = 데이터베이스의 해당 부분이 손상되었습니다. 서버 운영자에게 알려 주세요.
error-store_unavailable = 데이터베이스에 접근하거나 저장할 수 없습니다. 다시 시도하세요.

## Analysis

error-no_such_position = 이 게임에는 그만큼의 수가 없습니다.
error-own_ranked_match = 진행 중인 공식 대국에 도움이 될 수 있습니다. 먼저 끝내세요: { $link }
error-study_too_long = 국면은 최대 { $max }수까지입니다.
at-move = { $number }수째: { $why }
