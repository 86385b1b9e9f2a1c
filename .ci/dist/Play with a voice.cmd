@echo off
"%~dp0jogos.exe" --voice --language en
if errorlevel 1 if not errorlevel 130 pause
