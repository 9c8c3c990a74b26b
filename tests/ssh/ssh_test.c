/* Plays through the real ssh client and a throwaway sshd that listens on loopback only. */
#include "support/test.h"

#include <arpa/inet.h>
#include <signal.h>
#include <unistd.h>

#include "match/tempo.h"
#include "support/pty.h"

#define SSH "ssh -F ssh_config"

static Pty *server;

static int free_port(void)
{
    struct sockaddr_in address = {.sin_family = AF_INET, .sin_addr = {htonl(INADDR_LOOPBACK)}};
    socklen_t size = sizeof address;
    int probe = socket(AF_INET, SOCK_STREAM, 0);
    assert_int_equal(bind(probe, (struct sockaddr *)&address, size), 0);
    assert_int_equal(getsockname(probe, (struct sockaddr *)&address, &size), 0);
    close(probe);
    return ntohs(address.sin_port);
}

static void start_server(const char *more_config)
{
    int port = free_port();
    run_ok("rm -rf .local key* host_key*\n"
           "ssh-keygen -q -t ed25519 -N '' -f key && ssh-keygen -q -t ed25519 -N '' -f host_key\n"
           "echo \"island $(cat host_key.pub)\" >known_hosts\n"
           "ln -sf \"$(command -v skerry)\" .\n"
           "[ \"$(id -u)\" != 0 ] || mkdir -p /run/sshd");
    run_ok("cat >ssh_config <<END\n"
           "HostName 127.0.0.1\nPort %d\nHostKeyAlias island\nUserKnownHostsFile $PWD/known_hosts\n"
           "IdentityFile $PWD/key\nIdentitiesOnly yes\nIdentityAgent none\nBatchMode yes\n"
           "LogLevel QUIET\nEND",
           port);
    run_ok("cat >sshd_config <<END\n"
           "ListenAddress 127.0.0.1:%d\nHostKey $PWD/host_key\nAuthorizedKeysFile $PWD/key.pub\n"
           "AuthenticationMethods publickey\nStrictModes no\nPidFile none\nPermitUserRC no\n"
           "SetEnv HOME=$PWD\n%sEND",
           port, more_config);
    server = pty_start("/usr/sbin/sshd -D -e -f \"$PWD/sshd_config\"");
    pty_expect(server, "listening");
}

static int start_plain_server(void **state)
{
    (void)state;
    start_server("DisableForwarding yes\n");
    return 0;
}

/* The manual's recipe for hosting the game. */
static int start_hosting_server(void **state)
{
    (void)state;
    start_server("Match User $(id -un)\n"
                 "    ForceCommand exec $PWD/skerry\n"
                 "    DisableForwarding yes\n"
                 "    PermitUserRC no\n"
                 "    ClientAliveInterval 30\n");
    return 0;
}

static int stop_server(void **state)
{
    (void)state;
    pty_free(server);
    return 0;
}

static Pty *log_in(const char *options)
{
    Pty *pty = pty_start(SSH " -t island 'exec ~/skerry %s'", options);
    pty_expect(pty, "Wave 1/");
    return pty;
}

/* Returns the turn on the screen, with the wave running. */
static int32_t start_wave(Pty *pty)
{
    pty_press(pty, "\t\rn");
    while (pty_number_after(pty, "Turn ") < 5)
        pty_press(pty, "");
    return pty_number_after(pty, "Turn ");
}

/* The turns that go unseen may all be hurried ones. */
static void assert_same_game(Pty *pty, int32_t turn, int32_t milliseconds_unseen)
{
    int32_t turns_unseen = milliseconds_unseen / tempo_milliseconds(TEMPO_HURRIED);
    pty_press(pty, "");
    assert_in_range(pty_number_after(pty, "Turn "), turn, turn + turns_unseen);
    assert_true(pty_shows(pty, "Paused"));
    run_ok("jq -e '[.notes, .game.battle.towers[0] | [.x, .y]] | .[0] == .[1]' "
           ".local/state/skerry/*.json"); /* the cursor is still on the tower */
}

static void a_cut_link_saves_and_the_next_login_resumes(void **state)
{
    (void)state;
    Pty *first = log_in("--skirmish --seed 1");
    int32_t turn = start_wave(first);
    pty_free(first);
    Pty *second = log_in("--continue");
    assert_same_game(second, turn, 1000);
    pty_resize(second, (Point){120, 40});
    assert_same_game(second, turn, 1000);
    pty_finish(second, "q");
}

/* With the client stopped the server sees no hangup, and goes on taking output for minutes. */
static void a_silent_link_pauses_and_the_next_login_takes_over(void **state)
{
    (void)state;
    Pty *first = log_in("--skirmish --seed 1");
    int32_t turn = start_wave(first);
    kill(first->pid, SIGSTOP);
    sleep(5);
    Pty *second = log_in("--continue");
    pty_free(first);
    assert_same_game(second, turn, 3500);
    pty_finish(second, "q");
}

static void without_a_terminal_it_says_what_to_do(void **state)
{
    (void)state;
    assert_refused(SSH " island '~/skerry'", 1, "ssh -t");
    assert_contains(run_ok(SSH " island '~/skerry --dump'"), "skerry map 1");
}

static void a_hosted_game_is_all_that_a_login_gets(void **state)
{
    (void)state;
    Pty *pty = pty_start(SSH " -t island 'touch ~/escaped'");
    pty_expect(pty, "New voyage");
    pty_type(pty, "\032\r");
    pty_expect(pty, "Wave 1/");
    int32_t turn = start_wave(pty);
    pty_free(pty);
    pty = pty_start(SSH " island");
    pty_expect(pty, "Continue");
    pty_type(pty, "\r");
    pty_expect(pty, "Wave 1/");
    assert_same_game(pty, turn, 1000);
    pty_finish(pty, "q");
    run_ok("test ! -e escaped");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_setup_teardown(a_cut_link_saves_and_the_next_login_resumes,
                                        start_plain_server, stop_server),
        cmocka_unit_test_setup_teardown(a_silent_link_pauses_and_the_next_login_takes_over,
                                        start_plain_server, stop_server),
        cmocka_unit_test_setup_teardown(without_a_terminal_it_says_what_to_do, start_plain_server,
                                        stop_server),
        cmocka_unit_test_setup_teardown(a_hosted_game_is_all_that_a_login_gets,
                                        start_hosting_server, stop_server),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
