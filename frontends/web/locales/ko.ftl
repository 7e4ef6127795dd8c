## Every page

language = 언어
leaderboards = 순위표
analysis = 분석
your-name = 내 이름
needs-scripts = 게임을 하려면 JavaScript가 필요합니다.
to-lobby = 로비로 가기
cancel = 취소
link = 링크
copy = 복사
js-copied = 복사했습니다.
js-renamed = 이름을 바꿨습니다: { $name }
js-unreachable = 서버에 연결할 수 없습니다.

## The lobby

welcome = 무엇을 할까요?
play = 시작하기
play-daily = 오늘의 도전
play-computer = 컴퓨터와 두기
invite-friend = 친구 초대
quick-pairing = 빠른 대전
more-options = 옵션 더 보기
more-options-for-two = 옵션, 제한 시간, 한 기기에서 둘이
your-matches = 내 게임
open-seats = 빈자리
no-open-seats = 기다리는 사람이 없습니다. 빠른 대전으로 자리를 열어 보세요.
to-watch = 진행 중인 게임
daily = 오늘의 도전
entry-invited = 초대받음
entry-waiting = 대기 중
entry-your-turn = 내 차례
entry-their-turn = 상대 차례
entry-watch = 관전
entry-draw = 무승부
entry-void = 취소됨
entry-over = 종료
entry-won = 승리
entry-lost = 패배
js-via-browser = 브라우저
js-via-terminal = 터미널
js-via-discord = Discord
js-via-tcpcom = tcpcom
js-via-api = 프로그램

## A new match

opponent = 상대
vs-computer = 컴퓨터
vs-friend = 링크로 초대한 친구
vs-anyone = 누구나
vs-local = 이 기기에서 둘이
computer-level = 컴퓨터 레벨
level = 레벨 { $number }
player-number = 플레이어 { $number }
who-starts = 선공
starts-random = 무작위
starts-me = 나
starts-other = 상대
clock = 제한 시간 (분 + 수당 초)
no-clock = 없음
friendly = 친선 게임 (레이팅 변동 없음)
start = 시작

## At the table

reconnecting = 연결이 끊겼습니다. 다시 연결하는 중…
send-link = 이 링크를 상대에게 보내세요.
only-here = 이 링크는 이 컴퓨터에서만 열립니다. 다른 기기에서 쓰려면 Parlor를 --lan으로 실행하세요.
sound = 내 차례에 소리 내기
moves = 기보
step-first = 처음으로
step-back = 한 수 뒤로
step-on = 한 수 앞으로
step-last = 마지막으로
js-join = 참가하기
js-board = 게임판
js-mark-x = X
js-mark-o = O
js-mark-black = 흑
js-mark-white = 백
js-mark-red = 빨강
js-mark-yellow = 노랑
js-tap-again = { $move } 자리를 한 번 더 누르면 둡니다.
js-played = { $name } 님의 수: { $move }
js-empty-seat = 빈자리
js-you = 나
js-connected = 접속 중
js-away = 자리 비움
js-ranked = 랭크 게임
js-unranked = 친선 게임
js-earlier = { $number }수 뒤의 국면
js-hint = 힌트
js-hint-is = 추천 수: { $move }
js-undo = 무르기
js-takeback = 무르기 요청
js-draw = 무승부 제안
js-abort = 게임 취소
js-resign = 기권
js-give-up = 포기
js-resign-sure = 이 게임을 포기할까요?
js-rematch = 재대결
js-again = 다시 하기
js-to-rematch = 다음 게임으로
js-to-lobby = 로비
js-accept = 수락
js-decline = 거절
js-withdraw = 철회
js-declined = 제안이 거절되었습니다.
js-offers-draw = { $name } 님이 무승부를 제안합니다.
js-offers-takeback = { $name } 님이 무르기를 요청합니다. 수락하면 친선 게임이 됩니다.
js-offers-rematch = { $name } 님이 재대결을 제안합니다.
js-claim = 부재 판정 요청
js-claim-in = { $name } 님이 자리를 비웠습니다. { $other } 뒤에 부재 판정을 요청할 수 있습니다.
js-has-left = { $name } 님이 자리를 비웠습니다.

## Review and analysis

review = 복기
review-progress = 분석한 국면
open-analysis = 이 국면 분석하기
download-as = { $format } 저장
js-graph = 형세 그래프: 위쪽은 { $name }, 아래쪽은 { $other }
js-remark-losing = { $number }수: { $name } 님의 패착은 { $move }입니다. 더 좋은 수: { $other }
js-remark-missed_win = { $number }수: { $name } 님이 { $move }에 두어 필승수({ $other })를 놓쳤습니다.
js-no-remarks = 승부를 가른 한 수는 찾지 못했습니다.
best-lines = 둘 차례인 쪽의 최선 수순
js-thinking = 생각하는 중…
js-to-match = 게임으로 가기
js-wins-in = { $number }수 승
js-loses-in = { $number }수 패
play-on = 여기서부터 두기
copy-link = 링크 복사
clear-board = 판 비우기
set-up = 규칙과 배치
one-side = 같은 색 돌을 계속 놓기
paste-position = 국면 붙여넣기
load = 불러오기
open-file = 파일 열기

## Players and leaderboards

ratings = 레이팅
ratings-explained = 승, 무, 패와 레이팅입니다. 물음표는 대국 수가 적다는 뜻이며, 안정될 때까지 순위가 낮게 매겨집니다.
today = 오늘
daily-explained = 하루는 UTC 자정에 끝납니다. 누구나 플레이어를 새로 만들 수 있으므로 이 순위는 서로의 신뢰에 기대고 있습니다.
nobody-yet = 아직 아무도 없습니다.
wins-draws-losses = 승 / 무 / 패
public-matches = 공개 게임
no-matches = 게임이 없습니다.
no-ratings = 아직 다른 사람과 둔 랭크 게임이 없습니다.
against-computer = 컴퓨터 상대 전적
against-computer-explained = 승, 무, 패. 힌트나 무르기를 쓴 승리와 무승부는 세지 않습니다.
older = 이전 게임
account = 계정
sign-in-device = 다른 기기에서 로그인
link-explained = 10분 안에 다른 기기에서 이 링크를 여세요. 한 번만 쓸 수 있으며, 링크를 가진 사람은 누구나 내 계정으로 로그인됩니다.
download-matches = 내 게임 내려받기
js-sign-out = 로그아웃
js-sign-out-sure = 비밀번호가 없습니다. 이 플레이어로 다시 들어오려면 다른 기기나 서버 운영자에게서 링크를 받아야 합니다.
js-delete = 계정 삭제
js-delete-sure = 이름과 레이팅이 영구히 지워지고 진행 중인 게임은 기권 처리됩니다.
sign-in = 로그인
sign-in-as = { $name } 님으로 로그인할까요?
sign-in-replaces = 이 브라우저에서 { $name } 님은 로그아웃됩니다.

## Refusals, by code

error-malformed = 요청을 읽을 수 없습니다: { $cause }
error-too_large = 너무 큽니다. 한도는 { $kb } KiB입니다.
error-no_such_page = 없는 페이지입니다.
error-wrong_method = 이 주소는 해당 HTTP 메서드를 받지 않습니다.
error-too_slow = 요청에 시간이 너무 오래 걸렸습니다.
error-too_fast = 요청이 너무 많습니다. 잠시 기다리세요.
error-too_many_sockets = 열린 연결이 너무 많습니다. 탭을 몇 개 닫으세요.
error-foreign_origin = Parlor 페이지에서 보낸 요청이 아닙니다.
error-no_records = 이 게임에는 그런 기보 형식이 없습니다.

## The signpost for a room

signpost = 이 네트워크에서 참가하기
signpost-code = 이 주소의 QR 코드
signpost-tcpcom = tcpcom 클라이언트에 이렇게 적으세요:

## Sticks

js-sticks-next = 다음 문제
js-sticks-replay = 다시 보기
js-sticks-share = 이 문제 공유
js-sticks-type = 또는 답을 입력
js-sticks-check = 확인
js-sticks-tip-drag = 성냥개비를 끌거나, 누른 다음 빈자리를 누르세요.
js-sticks-tip-chosen = 이제 빈자리를 고르세요.
js-sticks-tip-turn = 성냥개비를 두 번 누르면 돌아갑니다.
js-sticks-tip-locked = 옮긴 성냥개비를 제자리에 놓기 전에는 움직일 수 없습니다.
js-sticks-tip-fixed = 이 문제에서 그 성냥개비는 움직일 수 없습니다.
js-sticks-keys = 방향키 이동 · Enter 집기/놓기 · R 돌리기 · Delete 치우기 · Backspace 제자리로 · Esc 취소
js-sticks-aside = 탁자 위
js-sticks-empty = 빈자리
js-sticks-free = 성냥개비
js-sticks-moved = { $move }에서 옮긴 성냥개비
js-sticks-locked = 잠긴 성냥개비
js-sticks-fixed = 고정된 성냥개비

## Worksheets

sheet = 학습지
sheet-paper = 용지
sheet-seed = 학습지 번호(시드)
sheet-bad-seed = 학습지 번호는 42 같은 정수입니다.
sheet-apply = 학습지 만들기
sheet-shuffle = 다른 문제
sheet-print = 인쇄
