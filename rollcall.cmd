@echo off
rem Runs Rollcall. In a checkout it first builds the jar, if that is missing or older than a source file.
setlocal
set "ROLLCALL_ROOT=%~dp0"
set "JAVA=java"
if defined JAVA_HOME set "JAVA=%JAVA_HOME%\bin\java"
"%JAVA%" -version >nul 2>&1
if errorlevel 1 goto no_java

set "ROLLCALL_JAR=%ROLLCALL_ROOT%rollcall.jar"
if not exist "%ROLLCALL_ROOT%pom.xml" goto run
set "ROLLCALL_JAR=%ROLLCALL_ROOT%app\target\rollcall.jar"
if not exist "%ROLLCALL_JAR%" goto build
powershell -NoProfile -Command "Set-Location -LiteralPath $env:ROLLCALL_ROOT; $built = (Get-Item -LiteralPath $env:ROLLCALL_JAR).LastWriteTime; $files = @(Get-Item pom.xml, *\pom.xml) + @(Get-Item *\src\main | Get-ChildItem -Recurse); if ($files | Where-Object { $_.LastWriteTime -gt $built }) { exit 1 }" <nul
if not errorlevel 1 goto run

:build
"%JAVA%c" -version >nul 2>&1
if errorlevel 1 goto no_java
where mvn >nul 2>&1
if errorlevel 1 goto no_maven
>&2 echo Building Rollcall. The first time takes a minute or two.
pushd "%ROLLCALL_ROOT%"
call mvn -B -q -Dquick -Dmaven.test.skip -pl app -am package <nul 1>&2
set "BUILT=%ERRORLEVEL%"
popd
if not "%BUILT%"=="0" goto build_failed

:run
"%JAVA%" -XX:+UseSerialGC %JAVA_OPTS% "-Drollcall.launcher=%~0" -jar "%ROLLCALL_JAR%" %*
exit /b %ERRORLEVEL%

:no_java
>&2 echo Rollcall needs a JDK, version 17 or later, and none was found. Install one, or point JAVA_HOME at it.
exit /b 2

:no_maven
>&2 echo Building Rollcall needs Maven 3.8 or later, and mvn was not found. Install Maven.
exit /b 2

:build_failed
>&2 echo The build failed. Maven's reasons are above.
exit /b 2
