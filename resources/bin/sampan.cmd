@echo off
rem The command line of the packaged app, on Windows.
setlocal
set ELECTRON_RUN_AS_NODE=1
"%~dp0..\..\Sampan.exe" "%~dp0..\app.asar\out\main\cli.js" %*
exit /b %errorlevel%
