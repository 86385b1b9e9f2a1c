@echo off
"%~dp0jogos.exe" --accessible --language en
if errorlevel 1 if not errorlevel 130 pause
