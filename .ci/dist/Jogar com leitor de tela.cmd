@echo off
"%~dp0jogos.exe" --acessivel
if errorlevel 1 if not errorlevel 130 pause
