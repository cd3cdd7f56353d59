@echo off
rem Starts Igroteka. In a checkout it first builds whatever is missing or stale.
setlocal
set "home=%~dp0"
set "jar=%home%igroteka.jar"

set "java=java"
if defined JAVA_HOME set "java=%JAVA_HOME%\bin\java.exe"
if defined IGROTEKA_JAVA_HOME set "java=%IGROTEKA_JAVA_HOME%\bin\java.exe"
"%java%" --list-modules 2>nul | findstr /r /c:"^java.base@1[7-9]" /c:"^java.base@[2-9][0-9]" >nul
if errorlevel 1 (
    echo igroteka: Java 17 or later is needed: install a JDK, or name one in IGROTEKA_JAVA_HOME 1>&2
    exit /b 1
)

if not exist "%home%pom.xml" goto run
set "jar=%home%app\target\igroteka.jar"
set "stamp=%home%app\target\build.stamp"
if not exist "%stamp%" goto build
powershell -NoProfile -Command "$built = (Get-Item -LiteralPath $env:stamp).LastWriteTime; function Stale($folder) { foreach ($item in Get-ChildItem -LiteralPath $folder) { if ($item.PSIsContainer) { if ($item.Name -notmatch '^(target|node_modules|\.git|lab-data|docs)$' -and (Stale $item.FullName)) { return $true } } elseif ($item.LastWriteTime -gt $built -and $item.FullName -match '\\src\\|\\web\\|pom\.xml$') { return $true } } }; if (Stale $env:home) { exit 1 }" <nul
if not errorlevel 1 goto run

:build
where /q mvn || (
    echo igroteka: Maven is needed to build: install it and put it on the PATH 1>&2
    exit /b 1
)
where /q npm || (
    echo igroteka: Node.js and npm are needed to build: install Node.js 20.19 or later 1>&2
    exit /b 1
)
echo Building Igroteka. The first build downloads its libraries and takes a few minutes. 1>&2
call mvn -B -q -ntp -Dquick -Dteavm=full -Dmaven.test.skip -f "%home%pom.xml" package <nul 1>&2 || exit /b 1
echo built> "%stamp%"

:run
rem Java reads its arguments in the system's code page, which may lack the folder's letters. Its short name is ASCII.
for %%j in ("%jar%") do set "jar=%%~sj"
rem The JVM warns of the vector module on standard error, so only commands that search hard get it.
set "flags="
for %%c in ("uhp" "uci" "ugi" "match" "bot" "analyse" "bench" "lab") do if "%~1"==%%c set "flags=--add-modules=jdk.incubator.vector"
rem An engine's garbage would otherwise fill a share of the machine's memory before it was collected.
for %%c in ("uhp" "uci" "ugi") do if "%~1"==%%c set "flags=%flags% -Xmn16m"
if "%~1"=="archive" set "flags=%flags% -Xmx256m -Xmn64m"
rem Inlined into a large search, the network's vector loops can pass the compiler's limits, and then allocate at every step.
set "flags=%flags% -XX:CompileCommand=quiet -XX:CompileCommand=dontinline,org.igroteka.search.network.VectorKernels::*"
rem The JVM's own warnings would go to standard output, which belongs to results and protocols.
set "flags=%flags% -Xlog:disable -Xlog:all=warning:stderr"
"%java%" %flags% --enable-native-access=ALL-UNNAMED %IGROTEKA_JAVA_OPTS% -jar "%jar%" %*
exit /b %errorlevel%
