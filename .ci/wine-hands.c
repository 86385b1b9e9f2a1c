// What a terminal cannot send through Wine. It starts a program in its own console, then
//   click ROW COLUMN COMMAND    clicks there, counted from 0;
//   shrink ROWS COLUMNS COMMAND makes the window that small;
//   keys 0 0 COMMAND            types Alt 135 and Enter, and then Ctrl-C under Caps Lock.
// Named powershell.exe, it is instead a voice that notes each start and each line, and never ends.
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <windows.h>

static void note(const char *text) {
    FILE *log = fopen("voice.log", "a");
    fputs(text, log);
    fclose(log);
}

static void be_a_voice(void) {
    char line[4096];
    note("started\n");
    while (fgets(line, sizeof line, stdin)) {
        if (line[0] == '\n') continue;
        note(line);
        puts("done");
        fflush(stdout);
    }
    Sleep(INFINITE);
}

static void post(INPUT_RECORD event) {
    DWORD written;
    WriteConsoleInputW(GetStdHandle(STD_INPUT_HANDLE), &event, 1, &written);
}

static void post_key(BOOL is_down, WORD key, WCHAR letter, DWORD state) {
    post((INPUT_RECORD){KEY_EVENT, {.KeyEvent = {is_down, 1, key, MapVirtualKey(key, MAPVK_VK_TO_VSC), {letter}, state}}});
}

int main(int count, char **words) {
    if (strstr(words[0], "powershell")) be_a_voice();
    COORD place = {atoi(words[3]), atoi(words[2])};
    STARTUPINFO startup = {sizeof startup};
    PROCESS_INFORMATION game;
    CreateProcess(NULL, words[4], NULL, NULL, TRUE, 0, NULL, NULL, &startup, &game);
    Sleep(3000);
    if (strcmp(words[1], "click") == 0) {
        post((INPUT_RECORD){MOUSE_EVENT, {.MouseEvent = {place, FROM_LEFT_1ST_BUTTON_PRESSED}}});
        post((INPUT_RECORD){MOUSE_EVENT, {.MouseEvent = {place, 0}}});
    } else if (strcmp(words[1], "keys") == 0) {
        post_key(FALSE, VK_MENU, 0xE7, 0);
        post_key(TRUE, VK_RETURN, '\r', 0);
        Sleep(1000);
        post_key(TRUE, 'C', 3, LEFT_CTRL_PRESSED | CAPSLOCK_ON);
    } else {
        SetConsoleWindowInfo(GetStdHandle(STD_OUTPUT_HANDLE), TRUE, &(SMALL_RECT){0, 0, place.X - 1, place.Y - 1});
        post((INPUT_RECORD){WINDOW_BUFFER_SIZE_EVENT, {.WindowBufferSizeEvent = {place}}});
    }
    DWORD status;
    WaitForSingleObject(game.hProcess, INFINITE);
    GetExitCodeProcess(game.hProcess, &status);
    return status;
}
