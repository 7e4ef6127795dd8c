## Starting

running-at = Parlor 실행 중: { $url }
tcpcom-at = tcpcom 클라이언트 접속 주소: { $address }
open-to-network = 이 네트워크의 누구나 열 수 있는 주소: { $url }
other-addresses = 열리지 않으면 다음 옵션으로 다시 시작하세요: { $flags }
or = 또는
only-this-computer = 이 컴퓨터에서만 접속할 수 있습니다. 같은 네트워크에 열려면 --lan을 붙이세요.
only-this-computer-without = 이 컴퓨터에서만 접속할 수 있습니다. 같은 네트워크에 열려면 이 창을 닫고 { $launcher } 파일을 실행하세요.
pupils-set = 학생은 tcpcom 클라이언트에서 이렇게 설정합니다:
kept-in = 게임 저장 위치: { $file }
how-to-stop = 게임하는 동안 이 창을 열어 두세요. Ctrl+C를 누르면 Parlor가 종료됩니다.
enter-closes = Enter를 누르면 이 창이 닫힙니다.
cannot-listen = { $address } 주소를 열 수 없습니다 (--listen으로 다른 주소를 고르세요)
cannot-listen-for-tcpcom = { $address } 주소를 열 수 없습니다 (--tcpcom PORT로 다른 포트를 고르세요)
no-network = --lan에는 네트워크가 필요한데, 이 컴퓨터에 IPv4 주소가 없습니다
cannot-open = { $file } 파일을 열 수 없습니다

## The frame of --help

heading-usage = 사용법
heading-commands = 명령
heading-arguments = 인수
heading-options = 옵션
heading-common = 공통 옵션
heading-discord = Discord (DISCORD_TOKEN 또는 토큰 파일 필요)
note-variable = 환경 변수
note-default = 기본값
note-values = 가능한 값
flag-help = 도움말 보기
flag-version = 버전 보기

## Commands, by their whole names

parlor = 브라우저, 터미널, Discord, TCP로 즐기는 게임방입니다. 명령이 없으면 서버를 시작하고 브라우저를 엽니다.
parlor-help = 이 도움말이나 명령의 도움말 보기
parlor-serve = 게임 서버 열기
parlor-play = 서버 없이 이 터미널에서 플레이
parlor-join = 이 터미널로 서버에서 플레이하거나 관전
parlor-matches = 이 터미널에서 한 게임 목록 보기
parlor-resume = 저장된 게임 이어 하기
parlor-gomoku = 오목과 렌주의 국면 및 기보 도구
parlor-gomoku-analyse = 국면에서 최선의 수 찾기
parlor-gomoku-bench = 이 컴퓨터에서 엔진 속도 측정
parlor-gomoku-convert = 기보(SGF, RenLib, RenjuNet, PlayOK, Piskvork, Yixin, pos)를 다른 형식으로 출력
parlor-gomoku-forbidden = 렌주에서 흑의 금수 자리 보기
parlor-gomoku-puzzles = 컴퓨터끼리 둔 대국에서 승리가 증명된 문제 만들기
parlor-matchsticks = 성냥개비 퍼즐 풀기, 세기, 만들기와 학습지 인쇄
parlor-matchsticks-solve = 퍼즐의 모든 답 보기
parlor-matchsticks-count = 풀 수 있는 틀린 식 a±b=c 세기
parlor-matchsticks-generate = 한 단계의 퍼즐이나 QA.json 형식의 문제집 만들기
parlor-matchsticks-sheet = 정답이 딸린 학습지를 인쇄용 HTML로 만들기
parlor-matchsticks-check = QA.json 문제집에서 풀이기와 어긋나는 항목 찾기
parlor-matchsticks-play = QA.json 문제집의 퍼즐로 한 판 하기
parlor-dungeon = 던전의 밸런스 측정
parlor-dungeon-simulate = 가상 플레이어가 여러 번 도전하게 하고, 패배 없이 깬 횟수 세기
parlor-players = 플레이어 찾기, 이름 변경, 차단, 기기를 잃은 플레이어의 로그인
parlor-players-list = 최근 플레이어 100명의 ID와 이름 보기
parlor-players-rename = 플레이어에게 본인이 바꿀 수 없는 새 이름 주기
parlor-players-ban = 플레이어를 차단하고, 게임을 기권 처리하고, 이름 숨기기
parlor-players-unban = 차단한 플레이어를 다시 들이기
parlor-players-link = 기기 하나를 그 플레이어로 로그인시키는 링크 출력 (하루 안에 한 번)
parlor-operator = 브라우저에서 플레이어와 그룹을 관리하는 서버 운영 페이지의 링크 출력
parlor-db = SQLite 파일 백업, 검사, PostgreSQL로 복사
parlor-db-backup = --db의 SQLite 파일을 새 파일로 복사 (서버가 쓰는 중에도 가능)
parlor-db-check = --db의 SQLite 파일에서 손상을 찾고 아직 읽을 수 있는 게임 알리기. 아무것도 바꾸지 않음
parlor-db-copy = 사용 중이 아닌 --db의 SQLite 파일을 아직 플레이어가 없는 PostgreSQL 데이터베이스로 복사

## Flags of several commands

flag-db = SQLite 파일 또는 postgres:// URL [기본값: 데이터 폴더의 parlor.db]
flag-lang = en, de, ko, ja, zh-Hant, zh-Hans [기본값: 시스템 언어]
flag-json = 출력 형식: { $form }
flag-think-ms = 컴퓨터가 한 수를 생각하는 최대 시간 (밀리초)
flag-public-url = 플레이어가 서버에 접속하는 주소 (링크에 쓰임)
flag-plain = 터미널이 아닐 때처럼 한 줄에 한 수씩 읽고 국면마다 출력
flag-set = 게임 옵션 (예: size=19). 여러 번 줄 수 있음
flag-seat = 0은 먼저, 1은 나중에 둠. 또는 random
flag-clock = 각자의 시간(분)과 수마다 더할 초 (예: 5+3)
flag-seed = 퍼즐, 던전, 컴퓨터의 선택을 재현 가능하게 함
flag-daily = 오늘의 도전 (있는 게임에서 하루 한 번)
flag-puzzle-seed = 시드와 옵션이 같으면 같은 문제가 나옴 [기본값: 새 시드]
flag-puzzle-count = 개수 (최대 10000)

## serve

serve-listen = 접속을 받을 주소. 포트 0은 빈 포트를 고름 [기본값: 127.0.0.1:8080]
serve-lan = 같은 네트워크에 열고 이 컴퓨터의 주소 보이기
serve-games = 이 게임들만 제공
serve-trusted-proxy = 이 주소나 네트워크의 X-Forwarded-For 신뢰
serve-metrics-token = 이 Bearer 토큰으로 다른 컴퓨터에서 /metrics 읽기 허용
serve-no-rate-limit = 부하 테스트를 위해 클라이언트별 제한 해제
serve-tcpcom = TigerJython 틱택토 클라이언트도 받기. HOST:PORT 또는 --listen 주소의 포트 [없으면 5000]
serve-tcpcom-opponent = 그들의 상대: open (자리에 앉는 사람), pair (서로), tournament (가장 최근 공개 대회), bot:1~bot:5
serve-log = 로그 수준: error, warn, info, debug
serve-log-format = 로그 형식
serve-discord-token-file = 봇 토큰이 든 파일
serve-discord-prefix = 입력 명령의 접두사
serve-discord-remind-after = 플레이어에게 알리기까지의 시간. 0이면 알리지 않음
serve-discord-challenge-lasts = 도전이나 빈자리가 기다리는 시간
serve-discord-api = Discord API 또는 그 대역의 주소

## play, join, matches and resume

play-game = 예: tictactoe, gomoku [기본값: 게임과 저장된 게임의 메뉴]
play-vs = 한 키보드로 둘이면 local, 컴퓨터는 bot:1~bot:5 또는 bot:adaptive, 학생의 서버는 tcpcom://HOST:PORT
play-name = 이름 (저장됨). 한 키보드로 둘이면 두 번 지정
join-address = 게임이나 대회의 링크, 서버 주소, 로그인 링크, 또는 학생 카드의 주소
join-watch = 빈자리가 있거나 접수 중이어도 관전만 하기
join-name = 이 서버에서 쓸 이름 (저장됨). 학생은 카드에 적힌 이름
join-code = 이 코드의 학급에 학생으로 로그인. 이름과 PIN을 물어봄
join-player-file = 내 플레이어를 저장할 곳. 파일이 다르면 다른 플레이어가 됨 [기본값: 데이터 폴더의 players.json]
join-game = 서버에서 이 게임 시작 [기본값: 게임과 열린 게임의 메뉴]
join-vs = 링크를 받은 사람은 invite, 누구나는 open, 그 밖에 bot:1~bot:5, bot:adaptive, local, player:ID
matches-json = HTTP API와 같은 뷰의 배열 출력
matches-all = 이 터미널에서 하지 않은 것까지 데이터베이스의 모든 게임
resume-id = `parlor matches`에 나오는 ID [기본값: 끝나지 않은 가장 최근 게임]

## gomoku

gomoku-source = h8i9j10 같은 수순, 수순이 든 링크, 기보 파일, 저장된 게임의 ID, 또는 표준 입력을 뜻하는 -
gomoku-size = 입력에 없을 때 쓸 판의 크기
gomoku-game = 여러 대국이 든 파일에서 이 대국만 (1부터)
gomoku-moves = 이 수까지만
gomoku-charset = 파일의 문자 집합 (예: gbk, shift_jis) [기본값: 파일에 적힌 것, 없으면 UTF-8. RenLib은 내 언어에서 흔한 것]
gomoku-threads = 탐색에 쓸 스레드 수
analyse-rule = 규칙 [기본값: 기보의 규칙, 없으면 freestyle]
analyse-time = 생각할 시간 (밀리초). 증명되면 일찍 멈춤
analyse-lines = 살펴볼 최선의 수의 개수
bench-nodes = 국면마다 탐색할 노드 수
convert-to = 출력 형식. sgf는 모두 보존하고, lib은 RenLib 형식
convert-all-lines = pos나 json에서 주 수순뿐 아니라 모든 변화 출력
convert-to-charset = RenLib 파일의 문자 집합 [기본값: --charset, 없으면 내 언어에서 흔한 것]
convert-rule = 입력에 없을 때 쓸 규칙. 결과가 없는 대국의 승자를 정함
puzzles-rule = 규칙
puzzles-level = 1 (4 두 번으로 승리)부터 5 (3으로 이어 가는 긴 공격)까지 [기본값: 고르게]

## matchsticks

sticks-moves = 정확히 이만큼의 성냥개비 (1~3)
sticks-task = 성냥개비로 할 일
sticks-movable-equals = = 기호도 성냥개비를 주고받게 함
sticks-times-divide = × (엇갈린 두 개)와 ÷ (비스듬한 한 개) 허용
sticks-level = 퍼즐의 난이도 (1~5)
sticks-one-answer = 답이 하나인 퍼즐만
solve-equation = 예: 6+4=4 (최대 24자)
count-max = a, b, c의 최댓값 (최대 999)
generate-max = 퍼즐이나 답에 나오는 가장 큰 수 (최대 999) [기본값: 99, --all이면 9]
generate-all = 난이도와 상관없이 --max (최대 99)까지의 풀 수 있는 모든 a±b=c
generate-qa = QA.json 형식의 문제집 출력
set-file = 답마다 문제 목록이 딸린 JSON 객체
set-count = 뽑을 퍼즐 수 (최대 20)
set-link = 여기서 하지 않고, 이 주소의 서버에서 시작하는 링크 출력
sheet-count = 퍼즐 수 (최대 60). 열 개면 첫 쪽이 참
sheet-max = 퍼즐이나 답에 나오는 가장 큰 수 (5~999)
sheet-paper = 용지 크기
sheet-output = 저장할 HTML 파일 [기본값: 표준 출력]
sheet-force = 그 파일이 있으면 덮어쓰기

## dungeon

simulate-class = 영웅의 직업
simulate-policy = 플레이 방식: 아무 수, 기본 공격만, 한 라운드 앞 보기, 초보자처럼, 계획적으로
simulate-runs = 출발할 새 영웅의 수
simulate-difficulty = 몬스터의 강함
simulate-forbid = 가치를 알아보려고 플레이어에게서 뺄 것. 여러 번 가능
simulate-build = 제시되는 것과 상관없이 이 기술을 이 순서로 배움 (예: roar,verdict)
simulate-seed = 첫 도전의 시드. 이후에는 하나씩 늘어남

## players, operator and db

players-part = 이름에 이것이 들어간 플레이어만
players-id = `parlor players list`에 나오는 ID
players-name = 새 이름
players-unlock = 본인이 바꿀 수 있게 함
operator-public-url = 내가 서버에 접속하는 주소
backup-file = 아직 없는 파일
copy-url = postgres:// URL. 비밀번호는 PGPASSWORD에 두어도 됨
