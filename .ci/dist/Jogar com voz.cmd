@echo off
"%~dp0jogos.exe" --voz
if errorlevel 1 if not errorlevel 130 pause
