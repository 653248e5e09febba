"""What a group's admins can do, through the built binary."""

from playing import play_moves, start_game


def test_people_are_paired_with_or_without_a_username(tg, bot, club, ada, bo):
    cy = tg.user("Cy | black")
    cy.joins(club)
    ada.says(club, ["/pair@chatmate_bot ", bo, " ", cy, " white"])
    proposal = club.hears("Ada proposes")
    cy.presses(proposal, "Accept")
    club.hears("accepted")
    bo.presses(proposal, "Accept")
    club.hears("Bo has White, Cy | black has Black")


def test_results_come_in_pages_and_as_a_file(bot, club, ada, bo):
    for _ in range(2):
        start_game(club, ada, bo)
        play_moves(club, ada, bo, "f3 e5 g4 Qh4#")
    ada.says(club, "/void@chatmate_bot #1")
    club.hears("Ada annulled game 1")
    ada.says(club, "/results@chatmate_bot pgn")
    lines = club.hears("finished games of this group (2)").document.decode().splitlines()
    assert [line for line in lines if line.startswith("[Result")] == [
        '[Result "*"]', '[Result "0-1"]']
    assert bot.stop() == 0
    for number in range(3, 23):
        bot.query(f"INSERT INTO game (id, start_fen, started_at, result, ending, ended_at) SELECT"
                  f" {number}, start_fen, 0, '1-0', 'forfeit', ended_at + 9 FROM game WHERE id = 2")
        bot.query(f"INSERT INTO seat (game, colour, person, chat, is_live)"
                  f" SELECT {number}, colour, person, chat, 0 FROM seat WHERE game = 2")
    bot.start()
    ada.says(club, "/results@chatmate_bot")
    assert club.hears("/results", "Older games").text.count("(1-0)") == 20
    ada.says(club, "/results@chatmate_bot 2")
    page = club.hears("(0-1)", "(Called off)").text
    assert "(1-0)" not in page and "Older" not in page
