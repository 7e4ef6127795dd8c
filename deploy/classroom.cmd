@rem Starts Parlor for the local network, in a window of its own. This file belongs beside parlor.exe.
@start "Parlor" "%~dp0parlor.exe" --lan
