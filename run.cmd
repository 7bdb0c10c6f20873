@echo off
rem run.cmd [ARGS] runs babyshark; run.cmd test [ARGS] runs pytest. Both set up what they need.
rem Keep this file ASCII: cmd reads it in the console's code page.
setlocal DisableDelayedExpansion
set "root=%~dp0."
if not exist "%root%\pyproject.toml" goto not_unpacked

set "uv="
for %%U in (uv.exe) do set "uv=%%~$PATH:U"
if not defined uv set "uv=%root%\.uv\Scripts\uv.exe"
if exist "%uv%" goto have_uv

rem Each is run, not looked for: the Microsoft Store leaves a python.exe that is no Python.
rem It is run by a cmd of its own, since pyenv's python is a batch file and would not return.
set "python="
for %%P in (py python python3) do if not defined python call :try_python %%P
if not defined python goto no_python
echo Setting up. This takes a minute, the first time only. 1>&2
cmd /d /c %python% -m venv "%root%\.uv" 1>&2
if not "%errorlevel%"=="0" goto setup_failed
"%root%\.uv\Scripts\python.exe" -m pip install --quiet --disable-pip-version-check uv 1>&2
if not "%errorlevel%"=="0" goto setup_failed

:have_uv
if "%~1"=="test" goto test

rem Python before 3.12.4 dies on an editable install in a Korean folder, so a copy is installed.
rem The checkout goes ahead of that copy on sys.path, so that a git pull takes effect.
"%uv%" sync --quiet --frozen --inexact --no-editable --no-dev --project "%root%"
if not "%errorlevel%"=="0" goto setup_failed
set "start=import sys; sys.path.insert(0, sys.argv.pop(1)); from webapp.cli import main; main()"
"%uv%" run --quiet --no-sync --project "%root%" python -P -c "%start%" "%root%" %*
set "status=%errorlevel%"
goto finish

:test
cd /d "%root%"
"%uv%" sync --frozen --inexact --no-editable --reinstall-package babyshark
if not "%errorlevel%"=="0" goto setup_failed
if not defined CHROMIUM "%uv%" run --no-sync playwright install chromium
if not "%errorlevel%"=="0" goto setup_failed
rem Shift does not change the whole argument list, so Python drops the word "test".
"%uv%" run --no-sync python -c "import sys, pytest; sys.exit(pytest.main(sys.argv[2:]))" %*
exit /b %errorlevel%

:try_python
cmd /d /c %1 -c "import sys, venv; sys.exit(42)" >nul 2>nul
if "%errorlevel%"=="42" set "python=%1"
exit /b 0

:not_unpacked
echo Unpack the whole zip file first, then start run.cmd in the unpacked folder. 1>&2
goto setup_failed

:no_python
echo Baby Shark needs uv or Python, and found neither. Install one of them: 1>&2
echo     winget install astral-sh.uv 1>&2
echo     https://www.python.org/downloads/ 1>&2
echo Then start run.cmd again, in a new window. In Korean: docs\README.ko.md 1>&2

:setup_failed
rem Status 1 is kept for a wrong program.
set "status=2"

:finish
rem A double click gives no arguments, and its window would close before the error is read.
if "%~1"=="" if "%status%"=="2" pause
exit /b %status%
