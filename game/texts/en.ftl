### Stackstone's texts in English, from which the other languages are translated.
###
### $side, $other, $mover and $loser are a colour. They show as common_black or common_white, and can
### select [black] or [white] where a language must decline them. In the search view's reasons and
### steps, $side and $other are "MAX" or "MIN". $point and $at are points, such as h8.
### Any number can select a plural form. Buttons and tabs have little room, so keep them short.
###
### Font: Noto Sans CJK SC

## The language

# In the language itself. The list of languages shows it.
language_name = English
# Under the list of languages: who made this file. Change it when a person has checked the file.
language_origin = The languages other than English are model-translated.
# How one sentence follows another.
two_sentences = { $first } { $second }

## Words that many screens share

common_close = Close
common_cancel = Cancel
common_black = Black
common_white = White
common_done = Done
common_rule = Rule
common_undo = Undo
common_hint = Hint
common_menu = Menu
common_help = Help
common_ok = OK
common_run = Run
common_pause = Pause
common_thinking = Thinking...

## The game's terms

# Only other messages use it. $length counts the winner's own moves, the five included.
term_win_length = { $length ->
    [one] { $length } move
   *[other] { $length } moves
}
term_to_move = { $side } to move
term_wins = { $side } wins
term_draw = Draw
term_resigned = { $loser } resigned
term_ran_out_time = { $loser } ran out of time
term_played_a_foul = { $loser } played a foul
# Very short. $moves counts the winner's own moves.
term_win_in = win in { $moves }
term_loss_in = loss in { $moves }
term_rule_freestyle = Freestyle
term_rule_standard = Standard
term_rule_renju = Renju
term_rule_caro = Caro
term_rule_caro_overline = Caro, overline
term_rule_freestyle_meaning = Five or more in a row wins.
term_rule_standard_meaning = Exactly five in a row wins. Six or more does not.
term_rule_renju_meaning = Black needs exactly five, and may not make two threes, two fours or six in a row. White wins with five or more.
term_rule_caro_meaning = Exactly five wins, unless the opponent has closed both ends.
term_rule_caro_overline_meaning = As caro, but six or more in a row always wins.
term_won_lost = { $won } won, { $lost } lost
term_level = Level { $level } · { $name }
term_level_1 = Beginner
term_level_2 = Novice
term_level_3 = Casual
term_level_4 = Keen
term_level_5 = Club
term_level_6 = Expert
term_level_7 = Master
term_level_8 = Grandmaster
term_level_9 = Full strength
# The fouls complete the sentences that name a foul.
term_foul_overline = six or more in a row
term_foul_double_four = two fours at once
term_foul_double_three = two open threes at once
term_occupied = { $at } already has a stone.
term_renju_forbids_black = Renju forbids Black { $at }: it would make { $foul }.
term_game_over_undo = The game is over. Undo, or start a new one.
term_too_many_passes = The game has too many passes.

## Opening rules and named openings

opening_rule_pro = Pro
opening_rule_long_pro = Long Pro
opening_rule_swap = Swap
opening_rule_swap2 = Swap2
opening_rule_swap_after_first_move = Swap after first move
opening_rule_rif = RIF
opening_rule_yamaguchi = Yamaguchi
opening_rule_soosorv8 = Soosorv-8
opening_rule_taraguchi10 = Taraguchi-10
opening_rule_pro_meaning = Move 1 is the centre, and move 3 lies outside the central 5×5.
opening_rule_long_pro_meaning = Move 1 is the centre, and move 3 lies outside the central 7×7.
opening_rule_swap_meaning = One player lays three stones, and the other picks a colour.
opening_rule_swap2_meaning = One player lays three stones. The other picks a colour, or adds two.
opening_rule_swap_after_first_move_meaning = One player lays one stone, and the other picks a colour.
opening_rule_rif_meaning = For renju: three stones, a swap, and two offers for move 5.
opening_rule_yamaguchi_meaning = For renju: three stones and a number of offers, then a swap.
opening_rule_soosorv8_meaning = For renju: swaps after moves 3 and 4, and up to eight offers.
opening_rule_taraguchi10_meaning = For renju: a swap after each of five moves, or ten offers.
opening_first_player = First player
opening_second_player = Second player
opening_board_too_small = This opening rule needs a board of at least 9×9.
opening_outside_zone = The opening rule does not allow { $at } for this move.
opening_on_offer_already = { $at } is on offer already.
opening_mirrored_offer = { $at } mirrors { $twin }, so they count as one offer.
opening_not_one_offers = { $at } is not one of the offers.
opening_make_choice_buttons = Make your choice with the buttons first.
# Renju's 26 openings: D for direct, and I for indirect.
opening_named = { $code ->
    [D1] Kansei
    [D2] Keigetsu
    [D3] Sosei
    [D4] Kagetsu
    [D5] Zangetsu
    [D6] Ugetsu
    [D7] Kinsei
    [D8] Shogetsu
    [D9] Kyugetsu
    [D10] Shingetsu
    [D11] Zuisei
    [D12] Sangetsu
    [D13] Yusei
    [I1] Chosei
    [I2] Kyogetsu
    [I3] Kosei
    [I4] Suigetsu
    [I5] Ryusei
    [I6] Ungetsu
    [I7] Hogetsu
    [I8] Rangetsu
    [I9] Gingetsu
    [I10] Myojo
    [I11] Shagetsu
    [I12] Meigetsu
   *[I13] Suisei
}

## The tabs

tab_play = Play
tab_analyse = Analyse
tab_review = Review
tab_puzzles = Puzzles

## Around the board

board_confirm = Confirm { $point }
board_six_more_row = Six or more in a row.
board_five_row = Five in a row.
board_black_foul = Black's { $at } is a foul: { $foul }.
board_board_full = The board is full.
board_swapped = swapped
board_tap_again = Tap { $point } again
board_graph = Graph

## For screen readers

reader_passes = passes
reader_move = Move { $number }: { $side } { $point }
reader_previous = { $stepper }: previous
reader_next = { $stepper }: next
# Said of a point where Black may not play.
reader_foul = foul for Black: { $foul }
# Said of a stone that is only being thought of.
reader_ghost = { $side } in the line on show
reader_board = Board, { $size } by { $size }

## Play

play_level = Level { $level }: { $score }.
play_try_level = Try level { $next }
play_opening_stones_must = The opening's stones must be laid.
play_computer_turn = It is the computer's turn.
play_computer_turn_here = It is the computer's turn here. Choose "Play on from here".
play_black_passes_since = Black passes, since every empty point is a foul.
play_review_game = Review game
play_resign = Resign
play_play_on_from = Play on from here
play_play_on = Play on
play_redo = Redo
play_new_game = New game
play_new = New
play_back_game = Back to the game
play_computer = Computer
play_level_level = Level { $level }
play_you = You
play_cause = { $cause }.
play_by_agreement = By agreement.
play_record_says = So the record says.
play_you_win = You win
play_you_lose = You lose
play_second_try_game = A second try. The game stays as it was.
play_the_computer_waits = The computer waits
play_your_move = Your move
play_looking_hint = Looking for a hint...
play_choose_level_just = Choose a level, or just play.
play_rematch = Rematch
play_name_wins = { $name } wins
play_name_to_move = { $name } to move
play_computer_resigned = The computer resigned.
# Under figures such as 2 – 1. Very short.
play_score = Score
play_score_is = The score is { $score }.
# A named opening, such as D4 Kagetsu, as a sentence.
play_opening_is = { $name }.
play_move_of = Move { $ply } of { $moves }
play_long_comment = { $start }… (Analyse has the rest.)
play_you_resigned = You resigned.
play_your_time_ran_out = Your time ran out.

## Play: the steps of an opening rule

step_moves_next = { $side } moves next.
step_how_many_offers = How many offers?
step_black_must_offer = Black must offer so many fifth moves, so more is worse for Black.
step_or_add_two = Or add two stones, and let the other choose.
step_stay_black_offer = Or stay Black, and offer ten fifth moves.
step_offers_move_5 = Offers for move 5: { $count }.
step_choose_a_colour = Choose a colour
step_offer_move_5 = Offer move 5: { $left } to go
step_white_keep_one = White will keep one. Mirror images count as the same offer.
step_keep_one_offer = Keep one offer
step_choose_black_move = Choose Black's move 5: { $named }
step_lay_three_stones = Lay three stones
step_lay_two_more = Lay two more stones
step_play_move = Play move { $number }
step_in_the_centre = { $side }, in the centre.
step_within_the_green = { $side }, within the green { $across }×{ $across }.
step_outside_the_red = { $side }, outside the red { $across }×{ $across }.
step_anywhere = { $side }, anywhere.
step_keep_even_other = Keep it even: the other player picks a colour.
step_the_computer_takes = The computer takes { $side }.
step_computer_sets_number = The computer sets the number of offers at { $count }.
step_computer_adds_two = The computer adds two stones.
step_computer_stays_black = The computer stays Black, and offers ten.
step_take_black = Take Black
step_take_white = Take White
step_add_two = Add two stones
step_offer_ten = Offer ten
step_computer_keeps = The computer keeps your offer { $point }.
# Shows higher numbers of offers.
step_more_offers = More

## Hints

hint_hint_pass_from =
    Hint: pass, from the menu.
    Every empty point is a foul.
hint_hint_try =
    Hint: try { $point }.
    { $why }
hint_keep =
    Hint: keep { $point }.
    It leaves Black the least chance, { $percent }%.
hint_even_stone =
    Hint: try { $point }.
    It is the most even found: { $side } has { $percent }%.
hint_opening_stone =
    Hint: try { $point }.
    It allows for the opening's later steps.
hint_offer =
    Hint: offer { $point }.
    It is the best move that is left.
hint_take = Hint: take { $side }.
hint_declare = { $count ->
    [one] Hint: declare { $count } offer.
   *[other] Hint: declare { $count } offers.
}
hint_add_two = Hint: add two stones, since the position is even.
hint_offer_ten = Hint: offer ten, since even the tenth best move is good for Black.

## Why a hinted move is good

why_too_late_open_four = { $other } has an open four, which cannot be stopped.
why_too_late_several_fours = { $other } has more than one four, and they cannot all be stopped.
why_too_late_block_is_foul = { $other }'s four cannot be stopped, since the block is a foul.
why_makes_five_row = It makes five in a row.
# Each deed completes the three sentences that have a deed in them. Word them so that all fit together.
why_deed_blocks_four = blocks a four
why_deed_open_four = makes a four that cannot be stopped
why_deed_four_three = makes a four and an open three
why_deed_two_threes = makes two open threes
why_deed_blocks_three = blocks an open three
why_deed_four = makes a four
why_deed_three = makes an open three
why_deed_forestalls = takes a point where { $other } could attack
why_deed_and_win = It { $deed }, and wins in { term_win_length }.
why_deed_but_loss = It { $deed }, but { $other } can force a win.
why_deed_alone = It { $deed }.
why_starts_win = It starts a win in { term_win_length }.
why_force_win_but = { $other } can force a win, but this is the best try.
why_gives_best_chance = It gives the best chance found, about { $percent }%.
why_best_move_found = It is the best move found.

## New game

new_game_computer = Computer
new_game_engine = Engine
new_game_for_teaching = A simple engine, for teaching
new_game_board = Board
new_game_opening = Opening rule
# No opening rule.
new_game_free = Free
new_game_the_empty_board = Empty board
new_game_start_from = Start from
new_game_time_control = { $minutes } min + { $gain } s a move
# No clock.
new_game_none = None
new_game_clock = Clock
new_game_new_game = New game
new_game_start = Start
new_game_friend = Friend
# Chance decides who has which colour.
new_game_by_lot = By lot
new_game_draw_lots = Draw lots for who begins
new_game_one_player = One player
new_game_other_player = The other
new_game_name = Name, if you like
new_game_free_meaning = Both sides play anywhere from the first move.
new_game_this_position = This position
new_game_direct = Direct openings
new_game_indirect = Indirect openings
new_game_named_need = A named opening needs a board of odd size, and any opening rule but Pro and Long Pro.
new_game_sizes = Most games are played on 15×15.
new_game_clock_short = { $minutes } min + { $gain } s
new_game_untimed = Take as long as you like.
# This and the next three name kinds of time control, from the fastest.
new_game_bullet = Bullet
new_game_blitz = Blitz
new_game_rapid = Rapid
new_game_classical = Classical
# The engine that the game normally plays with.
new_game_usual = Default
new_game_watching = Plays itself
new_game_watch = The computer plays both sides
new_game_strongest = The standard engine, with nine levels

## Confirmations

question_ends_second_try = This ends the second try.
question_lose_game = You will lose this game.
question_loser_will_lose_this_game = { $loser } will lose this game.
question_resign_title = Resign?
question_resign = Resign
question_game_ends_here = The game ends here, and nobody wins.
question_end_draw = End in a draw?
# A button that ends the game in a draw.
question_draw = Draw
question_delete_this_game = Delete this game?
question_can_be_restored = You can bring it back from Deleted games.
question_delete_for_good = Delete it for good?
question_cannot_undone = This cannot be undone.
question_delete = Delete
question_changes_not_stored = Your latest changes could not be stored, and will be lost. To keep them, cancel, and save the game or a backup somewhere else.
question_quit_anyway = Quit anyway?
question_quit = Quit

## The menu

menu_new_game = New game...
menu_my_games = My games...
menu_backup = Backup...
menu_open = Open...
menu_save = Save...
menu_export_a_picture = Export a picture...
menu_copy_the_moves = Copy the moves
menu_paste_a_game = Paste a game
menu_games_file = Games in the file...
menu_copy_a_link = Copy a link
menu_quit = Quit
menu_encoding = Encoding...
menu_game_details = Game details...
menu_pass = Pass
menu_end_draw = End in a draw
menu_rotate = Rotate
menu_mirror = Mirror
# Keep the English word beside yours, for someone who has landed in the wrong language.
menu_language = Language
menu_sound = Sound
menu_move_numbers = Move numbers
menu_threes_and_fours = Threes and fours
menu_full_screen = Full screen
menu_files = Files and sharing
# A page of the menu, with the game's details, Rotate and Mirror.
menu_record = Details and board
menu_settings = Settings
menu_theme = Theme
menu_theme_system = System
menu_theme_light = Light
menu_theme_dark = Dark
menu_computer_resigns = The computer resigns lost games

## Help

help_how_to_play = How to play
help_rules = Rules
help_keys = Keys
help_controller = Controller
help_the_aim = The aim
help_black_white_take = Black and White take turns to put a stone on a crossing, Black first. Five in a row wins: across, down or slanting.
help_threes_and_fours = Threes and fours
help_four_must_blocked = A four must be blocked at once. So must a three that is open at both ends. To win, make two such threats with one stone.
help_seeing_them = Seeing them
help_getting_better = Getting better
help_games_are_kept = Games are kept
help_opening_rules = Opening rules
help_swap2_eight_others = Swap2 and eight others even out Black's head start. Choose one in New game, and the panel leads you through each step.
help_arrows = Arrows
help_move_over_board = Move over the board; its edge leads to the panel
help_enter_space = Enter, Space
help_put_down_stone = Put down a stone, or press a button
help_tab = Tab
help_go_next_button = Go to the next button
help_u_r = U, R
help_undo_redo = Undo, redo
help_step_through_moves = Step through the moves; Home and End go all the way
help_new_game_my = New game, My games
help_v_c_del = V, C, Del
help_next_variation_comment = Next variation, comment, delete from here on
help_m_t = M, T
help_move_numbers_threes = Move numbers, threes and fours
help_keys_screens = 1, 2, 3, 4
help_play_analyse_review = Play, analyse, review, puzzles
help_keys_files = Ctrl+O, S, E
help_open_save_export = Open, save, export a picture
help_ctrl_c_v = Ctrl+C, V
help_copy_moves_paste = Copy the moves, paste a game
help_esc_f1_f11 = Esc, F1, F11
help_menu_close_help = Menu or close, help, full screen
help_d_pad_left = D-pad, left stick
help_move_over_board_buttons = Move over the board and the buttons
help_a = A
help_put_down_stone_press = Put down a stone, press a button, or type in a field
help_b = B
help_close_open_menu = Close, or open the menu
help_x = X
help_y = Y
help_l_r = L, R
help_step_through_the_moves = Step through the moves
help_select = Select
help_hop_between_board = Hop between the board and the panel
help_start = Start
help_touch = Touch
help_marks_meaning = Switch on Threes and fours in Settings to see them joined up, Black's in blue and White's in orange. A 5 wins, a 4 makes a four that cannot be stopped, and a dot one that can.
help_hint_and_review = Hint suggests a move and says why. Undo takes yours back. After the game, Review shows where it turned.
help_placing = Putting down a stone
help_placing_text = Tap a point to see the stone there, and tap it again to play it.
help_kept_on_disk = Close the window at any time, and the game comes back where it was. My games, in the menu, has the others. To open a record, drop it on the window.
help_kept_in_browser = Leave the page at any time, and the game comes back where it was. My games, in the menu, has the others. They are in this browser alone, so make a backup now and then.
help_best_moves = The best moves
help_best_moves_text = The engine lists its best moves, each with the chance that it gives. It goes on thinking, and remembers what it has found.
help_own_moves = Your own moves
help_own_moves_text = Play for either side. A move from an earlier position starts a variation, and the game that was played stays as it is.
help_forced_wins = Forced wins
help_forced_wins_text = The solver looks for a win that no defence stops. "Win in 3" counts the winner's own moves, the five included.
help_win_in_text = "Win in 3" counts the winner's own moves, the five included.
help_graph = The graph
help_graph_text = Its dark area is Black's chance, move by move. Press it to go to a move.
help_mistakes = Mistakes
help_mistakes_text = Red marks a forced win that was missed or allowed, and orange a move that lost much of the chance. You can see what was better, and try again from there.
help_solving = Solving
help_solving_text = The panel says which side you have, and whether to attack or defend. Play your move on the board, and the computer answers.
help_stuck = If you are stuck
help_stuck_text = Each hint gives away a little more. A puzzle that you solve with hints does not count as solved alone.
help_tap = Tap a point
help_tap_text = Shows the stone there. Slide to move it, or off the board to call it off.
help_tap_again = Tap it again
help_tap_again_text = Plays the stone, as the Confirm button does.
help_drag = Drag up and down
help_drag_text = Scrolls the panel or a list.
help_hold = Hold an icon
help_hold_text = Shows its name.
help_h = H
help_n_g = N, G
help_left_right = Left, Right
help_up_down = Up, Down
help_other_variation = Go to another variation
help_shift_arrows = Shift+arrows
help_move_cursor = Move over the board

## My games

games_unreadable = A game that cannot be read
games_version = { $players } (version { $number })
games_moves = { $moves ->
    [one] { $moves } move
   *[other] { $moves } moves
}
games_deleted_games = Deleted games
games_my_games = My games
games_search = Search
games_back_list = Back to the list
games_backup = Backup...
games_no_game_deleted = No game is deleted
games_none_yet = The games that you play are kept here
games_none_found = No game has these words
games_open_to_restore = Open one to bring it back
games_count = { $all ->
    [one] { $all } game
   *[other] { $all } games
}
games_count_found = { $all ->
    [one] { $found } of { $all } game
   *[other] { $found } of { $all } games
}
games_delete = Delete #{ $number }
games_search_prompt = Player, opening, date or comment
games_computer = Computer, level { $level }
games_won = Won
games_lost = Lost
games_unfinished = Unfinished
games_no_result = No result
games_library = Library
# The three tabs are followed by a number. Mine has the games that the user played or worked on.
games_tab_played = Mine
# Records that were only looked at.
games_tab_opened = Opened
games_tab_libraries = Libraries

## The list of moves

moves_no_moves_yet = No moves yet
moves_pass = pass
moves_no_move = no move
moves_back = Back
moves_forward = Forward
moves_move_numbers = Move numbers
moves_threes_and_fours = Threes and fours
moves_make_main_line = Make this the main line
moves_delete_from_move = Delete from this move on
moves_undo_the_deletion = Undo the deletion
moves_enter_foul_which = Enter the foul at { $point }, which loses
moves_moves = Moves
moves_first = Start
moves_last = End
# Very short. In a proof, it stands for every reply that is not listed.
moves_other = other
# Names the arrow that folds a variation. Its first move is given as in "9. j8".
moves_variation_from = Variation { $first }
moves_make_main = Make main line
moves_delete_from_here = Delete from here
moves_fold_all = Fold all variations
moves_unfold_all = Unfold all variations

## Changing the tree of moves

tree_now_main_line = This is now the main line.
tree_moves_were_played = The moves that were played stay the main line. This is now the first variation.
tree_finished_game_keeps = A finished game keeps its moves. My games can delete all of it.
tree_deleted_moves_undo = { $moves ->
    [one] Deleted the move. Undo brings it back.
   *[other] Deleted { $moves } moves. Undo brings them back.
}
tree_game_ends_here = The game ends here in a draw.

## Analyse

analyse_another_line = As in another line.
analyse_any_other_move = Any other move.
analyse_tools = Tools
analyse_add_proof_tree = Add the proof to the tree
analyse_add_tree = Add #{ $number } to the tree
analyse_win = Win
analyse_loss = Loss
analyse_proof_too_large = The whole proof is too large, so only its main line was added.
analyse_tree_already = The tree has that already.
analyse_added_moves_tree = { $added ->
    [one] Added the move to the tree.
   *[other] Added { $added } moves to the tree.
}
analyse_stop_looking = Stop looking
analyse_stop = Stop
analyse_the_best_lines = The best lines
analyse_lines = Lines
analyse_find_forced_win = Find a forced win
analyse_find_win = Find win
analyse_edit_position = Edit position
analyse_play_from_here = Play from here
analyse_watch_the_search = Watch the search
analyse_looking_forced_win = Looking for a forced win...
analyse_forced_win_starting = { $side } has a forced win in { term_win_length }, starting at { $first }.
analyse_wins_fours_starting = { $side } wins by fours in { term_win_length }, starting at { $first }.
analyse_threatens_win_starting = { $other } threatens to win in { term_win_length }, starting at { $first }.
analyse_chance_each_sensible = { $side }'s chance at each sensible point, to depth { $depth }.
analyse_weighing_the_moves = Weighing the moves.
analyse_most_balanced_move = The most balanced move found is { $point }.
analyse_choose_point_leave = Choose a point to leave it out, and again to let it in.
analyse_wins_against_every = { $other } wins against every move that is listed.
analyse_threatens_no_forced = { $other } threatens no forced win.
analyse_no_threat_found = No threat of { $other }'s was found, but there may be one.
analyse_wins_not_by_fours = { $side } wins in { term_win_length }, but not by fours alone.
analyse_search_proves_wins = The search proves that { $side } wins in { term_win_length }.
analyse_no_proof_to_add = The solver found no proof to add.
analyse_no_win_fours = { $side } has no win by fours alone.
analyse_no_forced_win = { $side } has no forced win by threes, fours or threats to win by fours.
analyse_no_forced_win_found = No forced win was found, but there may be one.
analyse_depth_paused = Depth { $depth } · paused
analyse_depth_positions = { $nodes ->
    [one] Depth { $depth } · { $nodes } position
   *[other] Depth { $depth } · { $nodes } positions
}
# For languages that count in tens of thousands, there is also $myriads.
analyse_depth_million_positions = Depth { $depth } · { $millions }.{ $tenth } million positions
# Very short: it stands at the end of a line of moves, and adds them to the tree.
analyse_add = Add
analyse_go_on = Go on
analyse_depth_resting = Depth { $depth } · resting to spare the battery
analyse_depth_remembered = Depth { $depth } · remembered
analyse_within_the_rule = The best moves that the opening rule allows.
analyse_weakest_offer = { $count ->
    [one] Black would offer { $point }, with a chance of { $percent }%.
   *[other] Of { $count } offers White would keep { $point }, which leaves Black { $percent }%.
}
analyse_offer_to_keep = Black's chance after each offer. White should keep { $point }, at { $percent }%.
analyse_colour_to_take = A colour is chosen here. { $side } has the better chance, { $percent }%.
analyse_most_even_first = The other player picks a colour next, so the most even moves come first.

## Analyse: the tools

tools_threat = What does the opponent threaten?
tools_find_win_fours = Find a win by fours alone
tools_survey = Value every sensible point
tools_find_most_balanced = Find the most balanced move
tools_leave_moves_out = Leave moves out
tools_analysis_tools = Analysis tools
tools_lines = Lines
tools_engine = The engine
tools_engine_settings = Engine settings...
tools_position = This position
tools_on_the_board = On the board
engine_settings = Engine settings
engine_threads = Threads
engine_table = Hash table, in MiB
engine_battery = Spare the battery
engine_battery_meaning = The analysis then rests after 20 seconds in each position, until you tell it to go on.
engine_memory = Remembered analysis
engine_memory_size = { $positions ->
    [one] { $positions } position, in { $used } of at most { $limit } MiB.
   *[other] { $positions } positions, in { $used } of at most { $limit } MiB.
}
engine_clear_memory = Clear the memory...
engine_clear_title = Clear the memory?
engine_clear_warning = The engine forgets all that it has worked out. Your games, variations and reviews stay.
engine_clear = Clear
engine_memory_cleared = The memory has been cleared.

## Review

review_how_wins = How { $side } wins
review_better_line = What { $side } could have done
review_line_step = { $mover } plays { $point }. Step { $shown } of { $all }.
review_back = Back
review_forward = Forward
review_moves_entered_play = Moves are entered in Play and Analyse.
review_play_game_open = Play a game or open one, and its review will show here where it was won and lost.
review_nothing_review_yet = Nothing to review yet
review_show_the_line = Show the line
review_next_mistake = Next mistake
review_next_mistake_short = Mistake
review_try_again_from = Try again
review_retry = Retry
review_the_start = The start
review_move = Move { $number }
review_forced_win = { $side } has a forced win in { term_win_length }.
review_chances_black_white = Chances: Black { $black }%, White { $white }%.
review_mistakes_black_white = Mistakes: Black { $black }, White { $white }
review_continue = Continue
review_checking_the_mistakes = Checking the mistakes
review_reviewed_of_moves = { $all ->
    [one] Reviewed { $done } of { $all } move
   *[other] Reviewed { $done } of { $all } moves
}
review_show_the_line_short = Line
review_mistakes_count = Mistakes: { $count }
review_deeper_chance = Deeper analysis gives Black { $black }%.
review_deeper_win = Deeper analysis finds that { $side } wins in { term_win_length }.
review_overruled = Deeper analysis does not bear this out.

## Review: the verdicts

verdict_missed_five = { $side } missed five in a row at { $better }.
verdict_missed_win = { $side } missed a win in { term_win_length }, starting at { $better }.
verdict_foul = A foul, which loses. Better was { $better }.
verdict_unblocked_four = { $side } had to block the four at { $better }.
verdict_left_key_point = This lets { $other } win in { term_win_length }. { $side } should have taken { $better } first.
verdict_allowed_win = This lets { $other } win in { term_win_length }, starting at { $reply }. Better was { $better }.
verdict_hastened_loss = This lets { $other } win in { term_win_length }, starting at { $reply }. { $side } holds out longer with { $better }.
verdict_lost_ground = { $side }'s chances fell from { $from }% to { $to }%. Better was { $better }.
verdict_unbalanced = The other player can now take the colour with a chance of { $lead }%. More even was { $better }.

## Review: the list of mistakes

mistakes_look_deeper = Look deeper
mistakes_save_the_review = Save the review...
mistakes_no_mistake_found = No mistake was found
# The next five stand at the end of a mistake's row, so keep them short.
mistakes_missed_win = missed a win
mistakes_allowed_win = allowed a win
mistakes_hastened_loss = lost sooner
mistakes_unbalanced = uneven
mistakes_overruled = in doubt

## Comments and labels

notes_comment_on_move = Comment on move { $number }
notes_comment_on_game = Comment on the game
notes_comment = Comment
notes_text = Text
notes_label_on = Label on { $point }
notes_no_label = No label

## Labels and marks

marks_choose_point_label = Choose a point to label it. An empty label takes it off.
marks_choose_point_mark = Choose a point to mark it, and again to take the mark off.
marks_labels_and_marks = Labels and marks
marks_circle = Circle
marks_square = Square
marks_triangle = Triangle
marks_cross = Cross
marks_label = Label

## Game details

details_event = Event
details_date = Date
details_title = Title
details_none = None
details_game_details = Game details
details_result = Result

## The position editor

# A black stone, as a tool.
edit_black = Black
edit_white = White
edit_eraser = Eraser
edit_stones = Stones
# Whose turn it is.
edit_turn = Turn
edit_board = Board
edit_edit_position = Edit position
edit_lay_stones_any = Lay stones in any order. Choose a stone again to take it off.
edit_start_again_from = Start again from the game
edit_undo = Undo
edit_clear_board = Clear board
edit_clear = Clear
edit_position_starts_new = The position starts a new game. The one before is in My games.

## Puzzles

puzzles_puzzle_needs_legal = A puzzle needs legal moves, and a game that is not over.
puzzles_review_game_played = Review a game that you played under this rule. Each win that you missed or allowed becomes a puzzle here.
puzzles_lessons = Lessons
puzzles_attack = Attack
puzzles_defence = Defence
# Puzzles from the user's own games.
puzzles_mine = Mine
puzzles_of_solved = { $solved } of { $all } solved
puzzles_of_solved_and_helped = { $solved } of { $all } solved alone, { $helped } with help
puzzles_your_rating = Your rating
puzzles_difficulty = This puzzle
puzzles_options = Options
puzzles_challenge = Difficulty
puzzles_easier = Easier
# Puzzles as hard as the user's rating.
puzzles_even = Normal
puzzles_harder = Harder
puzzles_name_attack = Attack { $number }
puzzles_name_defence = Defence { $number }
puzzles_name_missed = { $number }. A win missed
puzzles_name_allowed = { $number }. A win allowed
puzzles_name_linked = { $number }. From a link
puzzles_untried = New
puzzles_unsolved = Not solved
puzzles_solved_alone = Solved alone
puzzles_solved_with_help = Solved with help
puzzles_next_puzzle = Next puzzle
puzzles_next = Next
puzzles_restart = Restart
puzzles_solution = Solution
puzzles_try_again = Try again
# These two step through a line of moves.
puzzles_back = Back
puzzles_forward = Forward

# The task.
puzzles_play_win = { $side } to play and win
puzzles_to_defend = { $side } to defend
puzzles_done_threats_must = It can be done in { term_win_length }, by threats that must be answered.
puzzles_game_missed_win = In your game you missed a win in { term_win_length } here.
puzzles_threatens_win = { $other } threatens to win in { term_win_length }. Find a move that stops it.
puzzles_game_move_here = In your game, your move here let { $other } win in { term_win_length }.
puzzles_leave_no_win = Find a move that leaves { $other } no forced win.
puzzles_no_forced_win = No forced win was found from here.
puzzles_no_defence_here = No defence was found from here. Take a move back.

# Headlines.
puzzles_good_keep_going = Good. Keep going
puzzles_keep_going = Keep going
puzzles_still_winning = Still winning, but no closer
puzzles_defend_on = Defend again
puzzles_solved = Solved!
puzzles_not_the_move = Not the move
puzzles_the_solution = The solution
puzzles_win_step = { $side }'s win: move { $number } of { $length }
puzzles_threat_step = { $side }'s threat: move { $number } of { $length }

# Hints, in three stages.
puzzles_hint_idea = Hint: what to look for
puzzles_hint_area = Hint: where to look
puzzles_hint_move = Hint: try { $point }
puzzles_area = It lies in the square from { $from } to { $to }.
puzzles_idea_five = A move makes five.
puzzles_idea_block_four = A four must be blocked.
puzzles_idea_trap = A move makes a four that only a foul would block.
puzzles_idea_open_four = A move makes a four that cannot be stopped.
puzzles_idea_four_three = A move makes a four and an open three at once.
puzzles_idea_two_threes = A move makes two open threes at once.
puzzles_idea_block_three = The move blocks an open three.
puzzles_idea_four = The move makes a four.
puzzles_idea_three = The move makes an open three.
puzzles_idea_forestall = The move takes a point where the opponent could attack.
puzzles_idea_threat = The move makes a four or an open three.
puzzles_idea_quiet = The move makes neither a four nor an open three.

# What a move does. Each is a sentence of an explanation.
puzzles_move_five = { $side }'s { $point } makes five.
puzzles_move_too_late = { $side } plays { $point }, but no move stops the five.
puzzles_move_blocks_four = { $side }'s { $point } blocks a four.
puzzles_move_open_four = { $side }'s { $point } makes a four that cannot be stopped.
puzzles_move_trap = White's { $point } makes a four, and the block at { $at } is a foul.
puzzles_move_four_three = { $side }'s { $point } makes a four and an open three.
puzzles_move_two_threes = { $side }'s { $point } makes two open threes.
puzzles_move_blocks_three = { $side }'s { $point } blocks an open three.
puzzles_move_four = { $side }'s { $point } makes a four.
puzzles_move_three = { $side }'s { $point } makes an open three.
puzzles_move_forestalls = { $side }'s { $point } takes a point where { $other } could attack.
puzzles_move_plain = { $side } plays { $point }.

# What is wrong with the user's move.
puzzles_no_five = Your { $point } does not make five.
puzzles_no_four = Your { $point } makes no four.
puzzles_no_three = Your { $point } makes no open three.
puzzles_no_four_or_three = Your { $point } makes neither a four nor an open three.
puzzles_stoppable_four = Your { $point } makes a four that one stone can stop.
puzzles_four_alone = Your { $point } makes a four, but no open three.
puzzles_three_alone = Your { $point } makes an open three, but no four.
puzzles_leaves_four = Your { $point } does not block the four.
puzzles_leaves_three = Your { $point } does not stop the three.
puzzles_leaves_attack = Your { $point } does not stop the attack.
puzzles_block_fails = Your { $point } blocks an open three, but that is not enough.

# How things stand after it.
puzzles_still_five = { $side } still makes five at { $point }.
puzzles_wins_by_force = { $side } wins by force in { term_win_length }.
# The line that the user can step through is shorter, since its defence is not the longest.
puzzles_wins_sooner_here = { $side } wins by force in { term_win_length } at most, and here in { $shown }.
puzzles_slower_win = The quickest win now found for { $side } takes { term_win_length }.
puzzles_can_win_in = { $side } can win in { term_win_length }.
puzzles_threatened = { $side } was threatening a win that starts at { $point }.
puzzles_no_win_left = { $side } has no win by threats left.
puzzles_no_win_found = The solver now finds no forced win for { $side }.

# What a screen reader says of a point.
puzzles_point_right = right move
puzzles_point_wrong = wrong try

## Lessons

lesson_make_five = Make five
lesson_make_five_text = Four in a row is a four: one more stone wins. Black has one.
lesson_make_five_moral = Five in a row wins the game.
lesson_block_a_four = Block a four
lesson_block_a_four_text = White has a four, and wins next move unless Black blocks it.
lesson_block_a_four_moral = White now has no point that makes five.
lesson_make_open_four = Make an open four
lesson_make_open_four_text = A four with both ends open cannot be stopped. Make one for Black.
lesson_make_open_four_moral = White can block only one end, and Black makes five at the other.
lesson_make_open_three = Make an open three
lesson_make_open_three_text = An open three is one stone short of an open four. Make one for Black.
lesson_make_open_three_moral = Left alone, it becomes an open four, and that wins.
lesson_block_open_three = Block an open three
lesson_block_open_three_text = Black must stop White's three now, before it is an open four.
lesson_block_open_three_moral = White can no longer make an open four.
lesson_make_four_three = Make a four-three
lesson_make_four_three_text = One black stone can make a four and an open three. White cannot block both.
lesson_make_four_three_moral = White must block the four, and then the three becomes an open four.
lesson_six_foul = Six is a foul
lesson_six_foul_text = Black may not make six in a row. Win with exactly five.
lesson_six_foul_moral = It is exactly five, so it wins.
lesson_two_threes_foul = Two threes are a foul
lesson_two_threes_foul_text = Black may not make two open threes, or two fours. Make a four-three.
lesson_two_threes_foul_moral = That is no foul, and White cannot block both.
lesson_force_a_foul = Force a foul
lesson_force_a_foul_text = White wins with a four that Black could block only at the red cross.
lesson_force_a_foul_moral = Black may not play there, so White makes five.

## The keyboard for controllers

# The title of the keyboard on the screen.
keypad_type = Type
keypad_text = Text
keypad_capitals_y = Capitals (Y)
keypad_space = Space
keypad_delete_x = Delete (X)

## The file chooser

files_open_a_game = Open a game
files_open = Open
files_save_the_game = Save the game
files_save = Save
files_export_a_picture = Export a picture
files_export = Export
files_save_the_review = Save the review
files_save_a_backup = Save a backup
files_name = Name
files_type_name_path = Type a name or a path
files_encoding = Encoding
files_automatic = Automatic
files_board = Board
files_diagram_png = Diagram PNG
files_diagram_svg = Diagram SVG
files_up = Up
files_this_pc = This PC
files_folder_empty = This folder is empty

## Saving from the web page

download_export_a_picture = Export a picture
download_save_the_game = Save the game
download_sgf_with_everything = SGF, with everything
download_renlib_library = RenLib library
download_psq_for_piskvork = psq, for Piskvork
download_pos_moves_alone = pos, the moves alone
download_sgf_review = SGF, with the review
download_backup = Backup
download_board = Board
download_diagram_png = Diagram PNG
download_diagram_svg = Diagram SVG

## Opening files

open_games = Games
open_games_too_many = Its { $count } games are too many for My games. Open it alone to list them.
open_games_added = Games now in My games: { $games }.
open_opened = Opened
open_could_not_open = Could not open it
open_could_not_open_link = Could not open the link
open_the_clipboard = The clipboard
open_opened_at_move = Opened at move { $moves }.
open_cannot_read = It cannot be read as { $encoding }.
open_encoding_advice = Open a game to choose the encoding.
open_opening = Reading the file
open_game_too_large = That game is too large to edit. Open its file alone, or as a reference.
open_larger_on_desktop = The desktop's Stackstone opens much larger files.
open_list_unchanged = The list of the file's games stays in the old encoding.

## The reference: a library or a collection of games that stands beside the user's game

menu_reference = Open a reference...
reference_search_prompt = Player, event, date, result or opening
reference_encoding_advice = If it looks wrong, open the reference again and name its encoding.
reference_tab = Reference
reference_engine_tab = Engine
reference_choose = Open a library or collection
reference_reading = Reading { $name }
reference_stands_beside = { $name } is too large to edit, so it is open as a reference.
reference_could_not_reopen = Could not open the reference again
reference_close = Close the reference
reference_unknown = This position is not in the reference.
reference_other_size = The reference has nothing on a board of this size.
reference_no_moves = The reference has no moves from here.
reference_turned_comment = This was written for a turned board, so its points lie elsewhere.
reference_games_here = { $games ->
    [one] { $games } game here
   *[other] { $games } games here
}
reference_games_title = Games with this position
# The share of the points that the side to move has won.
reference_scores = { $side } scores { $score }%
reference_other_rule = Its rule is { $rule }
# What a screen reader says of a point.
reference_move = in the reference
reference_back_to_my_game = Back to my game

## Saving files

save_exists_already = { $name } exists already.
save_other_games_stay = { $others_kept ->
    [one] The other game in it stays.
   *[other] The { $others_kept } other games in it stay.
}
save_holds_other_games = It holds other games, variations or details, which would be lost.
save_replace_the_file = Replace the file?
save_replace = Replace
save_copied_as_sgf = Copied as SGF.
save_copied_pos_string = Copied as a pos string.

## Saving and links

exchange_is_a_folder = It is a folder.
exchange_game_too_large = This game is too large for a link. Save it as a file.
exchange_link_copied = The link is copied.
exchange_saved = Saved { $name }
exchange_saved_text = Saved { $name }, with its text in { $page }
exchange_saved_with_losses = Saved, but not everything
exchange_could_not_save = Could not save

## Pictures

# A move that places no stone, in a diagram.
picture_pass = pass

## What was assumed of a file

assumed_no_rule_stated = No rule is stated. { $rule } is used.
assumed_encoding = Encoding...
assumed_encoding_in_doubt = The text may not be { $name }.
# Short forms of the rules' names.
assumed_renju = Renju
assumed_caro_overline = Caro, overline

## Choosing an encoding

encodings_choose_the_encoding = Choose the encoding
encodings_before_saving = Before you save: which one reads right?
encodings_which_one_reads = Which one reads right?

## What is said of records

record_obstacle = The record's line cannot be played on.
# $cause is one of the flaws below.
record_at_line_and_move = Line { $line }, move { $number }: { $cause }
record_at_line = Line { $line }: { $cause }
record_at_move = Move { $number }: { $cause }

## Records: why one is refused

flaw_too_large = A record may be at most { $most } MiB.
flaw_too_deep = Variations may nest at most { $most } deep.
flaw_empty = The record is empty.
flaw_unknown_format = This is not SGF, lib, psq, rec, sav or a pos string such as h8i9.
flaw_unclosed = The record is cut short: a bracket is never closed.
flaw_unexpected = "{ $text }" has no place in SGF.
flaw_not_a_move = "{ $text }" is not a move.
flaw_size = The board must be square and of size { $least } to { $most }, not "{ $text }".
flaw_occupied = { $point } is occupied.
flaw_off_board = { $point } is off the { $size }×{ $size } board.
flaw_move_count = { $stated ->
    [one] The record says that it has { $stated } move, but has { $found }.
   *[other] The record says that it has { $stated } moves, but has { $found }.
}
flaw_too_many_passes = The game has too many passes.
flaw_too_many_games = At most { $most } games can be opened at once.
flaw_damaged_library = The library is damaged at byte { $offset }.
flaw_library_version = The library is of version { $major }.{ $minor }, and 3.4 is the last known.
flaw_bare_table = A table of numbers does not show which corner it counts from, nor whether from 0 or 1: give points such as h8.
flaw_too_many_lines = The game has too many lines of text.
flaw_no_such_game = { $count ->
    [one] There is only { $count } game.
   *[other] There are only { $count } games.
}
flaw_unknown_encoding = "{ $name }" is not an encoding such as utf-8, gbk or windows-1250.
flaw_out_of_turn = It is not { $side }'s turn.
flaw_not_text = This is no record, or is UTF-16 with no byte-order mark: name the encoding then.
flaw_stones_or_moves = These points may be moves or each side's stones: write moves as h8i9, and stones as F6,G6/F7.
flaw_two_boards = A list may name only one rule and one size.
flaw_cut_link = The link is damaged, or was cut short.
flaw_long_link = The link is too long.
flaw_link_without_moves = This link holds no moves: save the game from its site, and open that.
flaw_link_field = A link cannot have { $field }.
flaw_database = XML, db and compressed files do not open here: open it in the desktop's Stackstone.
flaw_damaged_xml = The XML is damaged, or was cut short.
flaw_damaged_packing = The compressed file is damaged, or was cut short.
flaw_too_large_unpacked = A record may unpack to at most { $most } MiB.
flaw_too_many_nodes = At most { $most } million moves can be unpacked at once.
flaw_stopped = The reading was stopped.

## Records: what was assumed or left out in reading

notice_games = Opened the first of { $count } games.
notice_unknown_rule = The rule "{ $name }" is not known.
notice_own_size = Kept the record's own board of { $size }×{ $size }.
notice_skipped_line = Took line { $line } for words, not moves.
notice_guessed_encoding = Took the text to be in { $encoding }.
notice_damaged_text = Replaced some bytes that are not text in { $encoding }.
notice_unknown_result = The result "{ $text }" is not understood.
notice_trailing_text = Left out the text after the game, from line { $line }.
notice_swallowed_move = Line { $line }: took a move for text, so a bracket may be missing.
notice_joined_lines = Took the moves from line { $line } for more of the same game.
notice_bracketed_moves = Line { $line }: took the points in brackets for moves.
notice_think_times = Left out the think times.
notice_trailing_bytes = Left out the end of the library, from byte { $offset }.
notice_broken_game = Left out game { $number }. { $error }
notice_unknown_turn = PL[{ $text }] names no side, so the stones decide whose turn it is.
notice_assumed_turn = The code does not say whose turn it is, so it is { $side }'s.
notice_assumed_size = The list states no size, so the board is { $size }×{ $size }.
notice_game_a_line = Took each line for a game; put the moves on one line to have one game.
notice_illegal_end = The game was lost by an illegal move, which is left out. { $error }
notice_unsure_verdict = The winner cannot be told from "{ $text }": the judge counts from the end of the opening, and the file does not show where that is.
notice_seat_or_colour = The winner cannot be told from "{ $text }": the players swapped, and it may count by seat or by colour.
notice_transpositions = Lines that go on only under another order of the same moves: { $count }.
notice_more = { $count ->
    [one] And { $count } more note.
   *[other] And { $count } more notes.
}

## Records: what is lost in saving

loss_rule = This format cannot hold the rule, { $rule }.
loss_size = This format cannot hold the size, { $size }.
loss_set_up = This format cannot hold a set-up, so its stones are written as moves.
loss_passes = This format cannot hold passes, so the moves are reordered to alternate.
loss_stones = This format cannot hold stones that do not alternate: { $count } left out.
loss_turn = This format cannot hold that { $side } is to move.
loss_names = This format cannot hold the players' names.
loss_comments = This format cannot hold comments.
loss_result = This format cannot hold the result.
loss_games = This format cannot hold more than one game: { $count } left out.
loss_merged = This format cannot hold separate games, so the { $count } are merged.
loss_variations = This format cannot hold variations: { $count } left out.
loss_moves = { $count ->
    [one] This format cannot hold lines that leave a 15×15 board or remove stones: { $count } move left out.
   *[other] This format cannot hold lines that leave a 15×15 board or remove stones: { $count } moves left out.
}
loss_labels = This format cannot hold labels.
loss_marks = This format cannot hold marks.
loss_details = This format cannot hold the event, the date and other details of the game.
loss_opening = This format cannot hold the opening rule, with its swaps and offers.
loss_properties = This format cannot hold SGF's other properties.
loss_characters = This format cannot hold characters that { $encoding } lacks.
loss_length = The file is over { $most } MiB, too long to open here again.
loss_code_page = The text fits no one Windows code page, so it is UTF-8, which RenLib cannot show.

## Backups

backup_only_in_browser = Only this browser has your games, scores and puzzles. They go if the site's data is cleared, which Safari does after a week without a visit.
backup_only_on_computer = Only this computer has your games, scores and puzzles.
backup_purpose = A backup is one file with all of them. Restoring it, here or on another device, adds what is missing and removes nothing.
backup_title = Backup
backup_restore_a_backup = Restore a backup
backup_save_a_backup = Save a backup

## Stored files

store_stored_files = Stored files
store_damaged_cut_short = It is damaged, or was cut short.
store_from_newer_stackstone = It is from a newer Stackstone.
store_could_not_restore = Could not restore the backup
store_another_window_changed = Another window has changed this game. Both versions are in My games.
store_game_gone_on = This game has gone on elsewhere.
store_restored_count = Games that were new here: { $new } of { $games }. The backup's scores and puzzles have joined yours.
store_backup_restored = Backup restored
store_from_newer_stackstone_kept = { $name } is from a newer Stackstone. It is kept, unchanged, as { $kept_as }
store_damaged_kept_unchanged = { $name } is damaged. It is kept, unchanged, as { $kept_as }
store_could_not_write = Could not write { $place }: { $cause }. You can play on, but will not come back to here after closing the window.
store_could_not_use = Could not use { $place }: { $cause }. Nothing in it is lost.

## The web page

# The page gets the larger part of its engine, and some fonts, after it has started.
loading_waiting = Waiting for the engine, which is still being downloaded...
loading_failed = Part of Stackstone could not be downloaded. Trying again...
loading_outdated = Part of this version is no longer on the site. Reload the page: your game is kept.

# The page shows these itself, so they must be plain text. The first two are causes, as in store_could_not_write.
page_storage_full = the browser's storage is full
page_storage_refused = the browser refuses to store anything
page_no_copy = The browser did not allow copying.
page_no_paste = The browser did not allow pasting. Try Ctrl+V.
page_no_full_screen = The browser did not allow full screen.
page_unreadable = The browser could not read this file:
page_too_old = Stackstone needs a newer browser, one with WebAssembly SIMD.
page_turned_off = Stackstone needs WebAssembly, which this browser has turned off. In Lockdown Mode, turn that mode off for this site.
page_stopped = Stackstone has stopped. Reload the page to go on.
page_no_script = This game needs JavaScript.

## The search view

search_used_of_all = { $used } of { $all }
search_in_use = In use
search_used_of_all_bytes = { $used } of { $all } · { $bytes }
search_node_stack = Node stack
search_move_arena = Move arena
search_table = Table
search_the_rest = The rest
search_board_and_more = board and more · { $rest }
search_all_kept_tree = { $ours } in all. As a kept tree: { $tree }
search_stack = Stack
search_depths = Depths
search_memory = Memory
search_parts = Parts
search_profile = Profile
search_engine_built_machine = The engine as it is built for a machine of that size.
search_frames = Frames
search_node_stack_room = The node stack's room, which limits the depth.
search_arena = Arena
search_room_moves_wait = Room for the moves that wait to be tried.
search_depth = Depth
search_move = Move
search_score = Score
search_nodes = Nodes
search_speed = Speed
search_best = Best
search_mean = Mean
# A column: the depth that is left.
search_left = Left
search_proof = Proof
search_disproof = Disproof
# A column: the move that led to the node.
search_after = After
search_turn = Turn
search_more_frames = { $hidden ->
    [one] { $hidden } more frame
   *[other] { $hidden } more frames
}
search_back_analysis = Back to the analysis
search_about_greedy = Plays the point that scores best, with no search.
search_about_minimax = Tries every move to a fixed depth.
search_about_alpha_beta = Minimax that skips the moves which cannot matter.
search_about_classic = The search of the original program, with its scores.
search_about_monte_carlo = Plays many games out, and goes by their mean.
search_about_modern = The real engine, whose parts you can switch off.
search_about_solver = Looks for a forced win, by proof numbers.
search_next = Next
search_skip = Skip
search_close_the_list = Close the list
search_run_on_stop = Run on, and stop at
search_next_cut_off = Next cut-off
search_cut_off = Cut-off
search_next_stop = Next stop
search_next_short = Next
search_step = Step
search_step_over = Step over
search_over = Over
search_start_again = Start again
search_step_back = Step back
search_back = Back
search_finish = Finish
search_rate = { $rate }/s
# Full speed.
search_full = Full
search_solver = solver
search_player = Player
search_stop_at = Stop at
search_breadth = Breadth
search_tour = Tour
search_nodes_cut_offs = Nodes { $nodes } · cut-offs { $cut_offs }
search_scores = { $point } scores { $score }
search_point_score = Point score
search_root = root
search_pass = pass
search_again = again

## The search view: its tour

tour_board = The computer looks ahead by trying moves on one board and taking them back. Those moves will show as numbered stones. Blue marks the likeliest ones.
tour_stack = The node stack has a row for each move being tried. MAX wants a high value, and is sure of α. MIN wants a low one, and is sure of β.
tour_tree = The tree shows where the search has been. The search itself keeps only the path to where it is now, so it needs little memory.
tour_buttons = Step shows the next thing that happens, and why. Run goes on by itself. The scissors jump to the next cut-off, where moves are skipped.
tour_settings = Here you choose the player and its depth. Begin with minimax and alpha-beta. Then modern is the real engine, whose parts you can switch off.
tour_heading = Tour { $place }/{ $all }

## The search view: what each step does

story_max_wants_highest = { $max } is MAX and wants the highest value. { $min } is MIN and wants the lowest.
story_at_the_root = At the root
story_iteration = Iteration { $depth }
story_root_searched_depth = The root is searched to depth { $depth }. { $sides }
story_max_needs_one = { $max } is MAX, and needs one threat that wins. { $min } is MIN, and needs one defence that holds.
story_tree_moves_chosen = The tree's moves are chosen by their means; those beyond it, by chance.
story_enter = A frame goes on the stack. { $side } is to move.
story_enter_beyond_horizon = A frame goes on the stack. It is beyond the horizon, where only fours and blocks are tried. { $side } is to move.
story_enter_null_window = A frame goes on the stack, with depth { $left } left. Its null window asks only whether the value is above { $alpha }. { $side } is to move.
story_enter_window = A frame goes on the stack, with depth { $left } left and its parent's window, from { $alpha } to { $beta }. { $side } is to move.
story_enter_bounds = A frame goes on the stack, with its bounds from the frame before. { $side } is to move.
story_try = Try { $name }
# $cause is the heading of a reason, made a sentence.
story_cause = { $cause }.
story_a_leaf = A leaf: { $value }
story_leaf_why = The search goes no deeper here. This is what the board is worth to MAX.
story_back_from = Back from { $name }
story_move_taken_back = { $cause }. The move is taken back.
story_alpha_rises_to = α rises to { $alpha }
story_alpha_why = By playing { $by }, MAX is sure of at least this much.
story_beta_falls_to = β falls to { $beta }
story_beta_why = By playing { $by }, MIN need allow no more than this.
story_cut_off = Cut-off
story_cut_off_pruned = Cut-off: { $pruned } pruned
story_cut_off_why = After { $by }, β ≤ α. { $other } has as good a choice elsewhere, so the other moves cannot matter.
story_value_pass_root = That is the value of this pass. The root will be searched again.
story_return_to_mean = The move is taken back. A node of the tree adds the result to its mean.
story_return_to_min = The move is taken back, and { $parent } keeps the lowest value that it has seen.
story_return_to_max = The move is taken back, and { $parent } keeps the highest value that it has seen.
story_returns = { $name } returns { $value }
story_done_no_forced = Done: no forced win
story_full_buffer_hid = A full buffer hid part of the tree.
story_done_no_answer = Done: no answer
story_value_board_shows = Its value is { $value }. The board shows the play that the search expects.
story_done_play = Done: play { $best }

## The search view: the engine's reasons, each a heading and its explanation

reason_aspiration = Aspiration window
reason_aspiration_why = The value should be near the last iteration's, so the root looks only between { $alpha } and { $beta }. A narrow window cuts off sooner.
reason_window_missed = The window was missed
reason_window_missed_why = The root looked only between { $alpha } and { $beta }. { $value } is not in between, so it is only a bound. It is searched again with a wider window.
reason_win_at_sight = A win at sight
reason_win_at_sight_why = The threats on the board already win for { $side } within { $plies } plies, so no move need be tried.
reason_board_full = The board is full
reason_board_full_why = There is no move left, so this is a draw.
reason_quicker_win_known = A quicker win is known
reason_quicker_win_known_why = No five from here could come sooner than one that the search has found already.
reason_table_hit = A table hit
reason_table_hit_why = This position was met before. The table has its value from depth { $stored }; { $left } is needed here, and a proof always serves.
reason_evaluation = Evaluation: { $value }
reason_evaluation_why = This is what the board looks to be worth to MAX, before any move is tried. Depth { $left } is left.
reason_network = The network: { $correction }
reason_network_why = The board's evaluation is { $value }, of which { $correction } comes from the point network. It sees where the shapes lie, and runs only near the window.
reason_reverse_futility = Reverse futility
reason_reverse_futility_why = { $other } is sure of { $other_bound } elsewhere. Here it would get about { $estimate }, worse by the margin of { $margin } or more, so it will hardly come this way.
reason_horizon = The horizon
reason_horizon_why = No depth is left. Unless the evaluation is good enough for { $side } already, its fours are still tried.
reason_four = A four at { $point }
reason_four_why = A four leaves one reply, so a series of them is cheap to follow to its end.
reason_block = A block at { $point }
reason_block_why = Any other move would lose to the five.
reason_no_win_by_fours = No win by fours
reason_no_win_by_fours_why = { $side } has no four left that leads to a win, so the evaluation stands.
reason_table_move = The table's move: { $point }
reason_table_move_why = It was best when this position was last searched, so it is tried first.
reason_history = History: { $point }
reason_history_why = { $point } has caused cut-offs elsewhere in the tree. That adds { $bonus } to its score, by which the moves are ordered.
reason_killer = A killer: { $point }
reason_killer_why = { $point } refuted another move of { $other }'s here. That adds { $bonus } to its score, by which the moves are ordered.
reason_extension = An extension
reason_extension_why = { $point } meets a threat, and there are few ways to. So it takes only { $cost } from the depth, where other moves take 1.
reason_null_window = A null window
reason_null_window_why = { $point } is not the first move. It is only asked whether it beats { $own_bound }, which is quicker than asking by how much.
reason_reduction = A reduction
reason_reduction_why = { $point } is only move { $rank } in the order, and unlikely to be best. It is first searched { $by } less deep.
reason_full_depth = Again, at full depth
reason_full_depth_why = The reduced search gave { $point } { $value }, which beats { $own_bound }. That is checked at its full depth.
reason_full_window = Again, with the window
reason_full_window_why = The null window says that { $point } beats { $own_bound }. It is searched again to learn by how much.
reason_move_count = Enough moves
reason_move_count_why = This node has tried { $tried } moves, and skips the rest. The limit grows with the depth that is left, here { $left }, and is higher for a node on the best line so far.
reason_unlikely_moves = Unlikely moves
reason_unlikely_moves_why = The next move's score is { $gap } behind the first's, and the limit at this depth is { $limit }. The rest are skipped.
reason_only_answers = No other answer
reason_only_answers_why = Every move that meets the threat has been tried. Any other loses to it.
reason_stack_full = The stack is full
reason_stack_full_why = All { $frames } frames are in use, so no move can be tried here. The evaluation stands in, and the search goes on less deeply.
reason_arena_full = The arena is full
reason_arena_full_why = This node's list has room for only { $listed } of its moves. The search goes on more narrowly, and tries the others only if all so far lose.
reason_proof_numbers = The cheapest: { $point }
reason_proof_numbers_why = Proving a win after it looks to cost { $proof }, and disproving one { $disproof }. MAX follows the least proof number, and MIN the least disproof number.
reason_postponed = Left for later
reason_postponed_why = Its numbers have become { $proof } to prove and { $disproof } to disprove, so another node is now cheaper. The table keeps them.
reason_pass = MIN passes
reason_pass_why = A quiet move is a threat if MAX could now win by fours.
reason_proven = Proven
reason_proven_why = MAX wins from here against every defence.
reason_disproven = Disproven
reason_disproven_why = MAX has no forced win from here: a defence holds, or its threats have run out.
reason_out_of_reach = Out of reach
reason_out_of_reach_why = No win from here lies within the plies, the moves and the memory that are allowed just now.
reason_restart = Again, more widely
reason_restart_why = No win was found. The solver begins again with more plies or more quiet moves, for a win within { $plies } plies.

## The search view: the techniques

technique_table = Table
technique_aspiration = Aspiration
technique_null_windows = Null windows
technique_history = History
technique_killer = Killer
technique_extensions = Extensions
technique_fours = Fours
technique_reverse_futility = Reverse futility
technique_reductions = Reductions
technique_move_count = Move count
technique_unlikely_moves = Unlikely moves
technique_network = Network
technique_table_meaning = Remembers positions, so that one met again needs no search.
technique_aspiration_meaning = From depth 5, looks only near the last iteration's value.
technique_null_windows_meaning = Asks of each later move only whether it is better.
technique_history_meaning = Tries sooner the points that have caused cut-offs.
technique_killer_meaning = Tries sooner the reply that refuted the move before.
technique_extensions_meaning = Looks further where a threat must be answered.
technique_fours_meaning = Follows fours and their blocks after the depth has run out.
technique_reverse_futility_meaning = Leaves at once a node that stands far too well.
technique_reductions_meaning = Searches moves that are late in the order less deeply.
technique_move_count_meaning = Tries fewer moves the less depth is left.
technique_unlikely_moves_meaning = Skips moves that score far less than the first.
technique_network_meaning = A neural network corrects the evaluation and scores the moves.

## The search view: where a run stops

stop_cut_off = Cut-off
stop_win_at_sight = Win at sight
stop_full_stack = Full stack
stop_full_arena = Full arena
stop_proof = Proof
stop_cut_off_meaning = A node's other moves cannot matter, and are skipped.
stop_win_at_sight_meaning = The threats on the board win with no search.
stop_full_stack_meaning = No frame is left for another move.
stop_full_arena_meaning = No room is left for a node's list of moves.
stop_proof_meaning = A node wins against every defence.
stop_not_again = The stop "{ $name }" did not come again.
stop_never_came = The stop "{ $name }" never came. { $advice }
stop_player_makes_none = This player makes none, but alpha-beta does.
stop_switched_off_under = It is switched off under Parts.
stop_only_profile_desktop = Only the profile desktop has one.
stop_needs_depth_5 = It needs a depth of 5 or more.
stop_full_stack_advice = Choose fewer frames under Memory.
stop_full_arena_advice = Choose a smaller arena under Memory.
stop_proof_advice = Try a position with more threats.
stop_try_greater_depth = Try a greater depth, or another position.
