### Stackstone's texts in Vietnamese. They are model-translated: no native speaker has checked them.
### The notes for translators are in en.ftl.
###
### Font: Noto Sans CJK SC
### Alphabet: 0102,0103,0110,0111,0128,0129,0168,0169,01A0,01A1,01AF,01B0,1EA0-1EF9

## The language

language_name = Tiếng Việt
language_origin = Bản tiếng Việt do mô hình AI dịch, chưa được người bản ngữ kiểm tra.
two_sentences = { $first } { $second }

## Words that many screens share

common_close = Đóng
common_cancel = Hủy
common_black = Đen
common_white = Trắng
common_done = Xong
common_rule = Luật
common_undo = Đi lại
common_hint = Gợi ý
common_menu = Menu
common_help = Trợ giúp
common_ok = OK
common_run = Chạy
common_pause = Dừng
common_thinking = Đang nghĩ...

## The game's terms

term_win_length = { $length } nước
term_to_move = { $side } đi
term_wins = { $side } thắng
term_draw = Hòa
term_resigned = { $loser } xin thua
term_ran_out_time = { $loser } hết giờ
term_played_a_foul = { $loser } đi nước cấm
term_win_in = thắng sau { $moves }
term_loss_in = thua sau { $moves }
term_rule_freestyle = Tự do
term_rule_standard = Tiêu chuẩn
term_rule_renju = Renju
term_rule_caro = Caro
term_rule_caro_overline = Caro, 6 vẫn thắng
term_rule_freestyle_meaning = Năm quân liên tiếp trở lên là thắng.
term_rule_standard_meaning = Đúng năm quân liên tiếp mới thắng. Sáu trở lên không tính.
term_rule_renju_meaning = Đen cần đúng năm quân, và bị cấm đôi ba, đôi bốn, hàng sáu. Trắng thắng với năm quân trở lên.
term_rule_caro_meaning = Đúng năm quân là thắng, trừ khi bị chặn hai đầu.
term_rule_caro_overline_meaning = Như caro, nhưng sáu quân trở lên luôn thắng.
term_won_lost = { $won } thắng, { $lost } thua
term_level = Cấp { $level } · { $name }
term_level_1 = Nhập môn
term_level_2 = Tập sự
term_level_3 = Giải trí
term_level_4 = Khá
term_level_5 = Giỏi
term_level_6 = Cao thủ
term_level_7 = Kiện tướng
term_level_8 = Đại kiện tướng
term_level_9 = Hết sức
term_foul_overline = hàng sáu trở lên
term_foul_double_four = đôi bốn
term_foul_double_three = đôi ba
term_occupied = { $at } đã có quân.
term_renju_forbids_black = Luật renju cấm Đen đi { $at } vì tạo { $foul }.
term_game_over_undo = Ván đã kết thúc. Hãy đi lại hoặc chơi ván mới.
term_too_many_passes = Ván có quá nhiều lần bỏ lượt.

## Opening rules and named openings

opening_rule_pro = Pro
opening_rule_long_pro = Long Pro
opening_rule_swap = Swap
opening_rule_swap2 = Swap2
opening_rule_swap_after_first_move = Đổi sau nước đầu
opening_rule_rif = RIF
opening_rule_yamaguchi = Yamaguchi
opening_rule_soosorv8 = Soosorv-8
opening_rule_taraguchi10 = Taraguchi-10
opening_rule_pro_meaning = Nước 1 ở tâm, nước 3 nằm ngoài vùng 5×5 trung tâm.
opening_rule_long_pro_meaning = Nước 1 ở tâm, nước 3 nằm ngoài vùng 7×7 trung tâm.
opening_rule_swap_meaning = Một bên đặt ba quân, bên kia chọn màu.
opening_rule_swap2_meaning = Một bên đặt ba quân. Bên kia chọn màu hoặc đặt thêm hai.
opening_rule_swap_after_first_move_meaning = Một bên đặt một quân, bên kia chọn màu.
opening_rule_rif_meaning = Cho renju: ba quân, một lần đổi, hai phương án cho nước 5.
opening_rule_yamaguchi_meaning = Cho renju: ba quân và số phương án, rồi một lần đổi.
opening_rule_soosorv8_meaning = Cho renju: được đổi sau nước 3 và 4, tối đa tám phương án.
opening_rule_taraguchi10_meaning = Cho renju: được đổi sau mỗi nước trong năm nước, hoặc mười phương án.
opening_first_player = Người đi trước
opening_second_player = Người đi sau
opening_board_too_small = Luật khai cuộc này cần bàn từ 9×9 trở lên.
opening_outside_zone = Luật khai cuộc không cho đi nước này ở { $at }.
opening_on_offer_already = { $at } đã là một phương án.
opening_mirrored_offer = { $at } đối xứng với { $twin } nên chỉ tính là một phương án.
opening_not_one_offers = { $at } không thuộc các phương án.
opening_make_choice_buttons = Hãy chọn bằng các nút trước đã.
opening_named = { $code ->
    [D1] Hàn Tinh
    [D2] Khê Nguyệt
    [D3] Sơ Tinh
    [D4] Hoa Nguyệt
    [D5] Tàn Nguyệt
    [D6] Vũ Nguyệt
    [D7] Kim Tinh
    [D8] Tùng Nguyệt
    [D9] Khâu Nguyệt
    [D10] Tân Nguyệt
    [D11] Thụy Tinh
    [D12] Sơn Nguyệt
    [D13] Du Tinh
    [I1] Trường Tinh
    [I2] Hiệp Nguyệt
    [I3] Hằng Tinh
    [I4] Thủy Nguyệt
    [I5] Lưu Tinh
    [I6] Vân Nguyệt
    [I7] Phố Nguyệt
    [I8] Lam Nguyệt
    [I9] Ngân Nguyệt
    [I10] Minh Tinh
    [I11] Tà Nguyệt
    [I12] Danh Nguyệt
   *[I13] Tuệ Tinh
}

## The tabs

tab_play = Chơi
tab_analyse = Phân tích
tab_review = Xem lại
tab_puzzles = Cờ thế

## Around the board

board_confirm = Đi { $point }
board_six_more_row = Sáu quân liên tiếp trở lên.
board_five_row = Năm quân liên tiếp.
board_black_foul = Nước { $at } của Đen bị cấm: { $foul }.
board_board_full = Bàn đã đầy.
board_swapped = đã đổi màu
board_tap_again = Chạm lại { $point }
board_graph = Biểu đồ

## For screen readers

reader_passes = bỏ lượt
reader_move = Nước { $number }: { $side } { $point }
reader_previous = { $stepper }: trước
reader_next = { $stepper }: sau
reader_foul = cấm với Đen: { $foul }
reader_ghost = { $side } trong biến đang xem
reader_board = Bàn cờ, { $size } nhân { $size }

## Play

play_level = Cấp { $level }: { $score }.
play_try_level = Thử cấp { $next }
play_opening_stones_must = Phải đặt đủ các quân khai cuộc.
play_computer_turn = Đang đến lượt máy.
play_computer_turn_here = Ở đây là lượt của máy. Hãy chọn "Chơi tiếp từ đây".
play_black_passes_since = Đen bỏ lượt vì mọi điểm trống đều bị cấm.
play_review_game = Xem lại ván
play_resign = Xin thua
play_play_on_from = Chơi tiếp từ đây
play_play_on = Chơi tiếp
play_redo = Làm lại
play_new_game = Ván mới
play_new = Ván mới
play_back_game = Về ván cờ
play_computer = Máy
play_level_level = Cấp { $level }
play_you = Bạn
play_cause = { $cause }.
play_by_agreement = Hai bên đồng ý.
play_record_says = Theo kỳ phổ.
play_you_win = Bạn thắng
play_you_lose = Bạn thua
play_second_try_game = Đây là lần thử lại. Ván gốc vẫn giữ nguyên.
play_the_computer_waits = Máy đang chờ
play_your_move = Đến lượt bạn
play_looking_hint = Đang tìm gợi ý...
play_choose_level_just = Chọn cấp độ, hoặc cứ chơi luôn.
play_rematch = Đấu lại
play_name_wins = { $name } thắng
play_name_to_move = Đến lượt { $name }
play_computer_resigned = Máy đã xin thua.
play_score = Tỉ số
play_score_is = Tỉ số là { $score }.
play_opening_is = { $name }.
play_move_of = Nước { $ply }/{ $moves }
play_long_comment = { $start }... (Xem tiếp ở Phân tích.)
play_you_resigned = Bạn đã xin thua.
play_your_time_ran_out = Bạn đã hết giờ.

## Play: the steps of an opening rule

step_moves_next = Tiếp theo { $side } đi.
step_how_many_offers = Bao nhiêu phương án?
step_black_must_offer = Đen phải nêu chừng ấy nước 5, nên càng nhiều càng bất lợi cho Đen.
step_or_add_two = Hoặc thêm hai quân và để bên kia chọn.
step_stay_black_offer = Hoặc giữ Đen và nêu mười nước 5.
step_offers_move_5 = Số phương án cho nước 5: { $count }.
step_choose_a_colour = Chọn màu quân
step_offer_move_5 = Nêu nước 5: còn { $left }
step_white_keep_one = Trắng sẽ giữ một. Các điểm đối xứng chỉ tính là một.
step_keep_one_offer = Giữ một phương án
step_choose_black_move = Chọn nước 5 của Đen: { $named }
step_lay_three_stones = Đặt ba quân
step_lay_two_more = Đặt thêm hai quân
step_play_move = Đi nước { $number }
step_in_the_centre = Quân { $side }, ở tâm.
step_within_the_green = Quân { $side }, trong vùng xanh { $across }×{ $across }.
step_outside_the_red = Quân { $side }, ngoài vùng đỏ { $across }×{ $across }.
step_anywhere = Quân { $side }, ở đâu cũng được.
step_keep_even_other = Hãy giữ cân bằng: bên kia sẽ chọn màu.
step_the_computer_takes = Máy chọn { $side }.
step_computer_sets_number = Máy chọn số phương án là { $count }.
step_computer_adds_two = Máy đặt thêm hai quân.
step_computer_stays_black = Máy giữ Đen và nêu mười phương án.
step_take_black = Cầm Đen
step_take_white = Cầm Trắng
step_add_two = Thêm hai quân
step_offer_ten = Nêu mười nước
step_computer_keeps = Máy giữ phương án { $point } của bạn.
step_more_offers = Thêm

## Hints

hint_hint_pass_from =
    Gợi ý: bỏ lượt từ menu.
    Mọi điểm trống đều bị cấm.
hint_hint_try =
    Gợi ý: thử { $point }.
    { $why }
hint_keep =
    Gợi ý: giữ { $point }.
    Đen sẽ còn ít cơ hội nhất, { $percent }%.
hint_even_stone =
    Gợi ý: thử { $point }.
    Đây là nước cân bằng nhất: { $side } có { $percent }%.
hint_opening_stone =
    Gợi ý: thử { $point }.
    Nước này đã tính các bước khai cuộc sau.
hint_offer =
    Gợi ý: nêu { $point }.
    Đây là nước tốt nhất còn lại.
hint_take = Gợi ý: cầm { $side }.
hint_declare = Gợi ý: chọn { $count } phương án.
hint_add_two = Gợi ý: thêm hai quân, vì thế cờ cân bằng.
hint_offer_ten = Gợi ý: nêu mười nước, vì cả nước thứ mười cũng tốt cho Đen.

## Why a hinted move is good

why_too_late_open_four = { $other } có bốn thoáng, không chặn được.
why_too_late_several_fours = { $other } có nhiều hàng bốn, không chặn hết được.
why_too_late_block_is_foul = Không chặn được hàng bốn của { $other } vì điểm chặn bị cấm.
why_makes_five_row = Nước này tạo hàng năm.
why_deed_blocks_four = chặn hàng bốn
why_deed_open_four = tạo hàng bốn không chặn được
why_deed_four_three = tạo nước đôi bốn-ba
why_deed_two_threes = tạo hai hàng ba thoáng
why_deed_blocks_three = chặn hàng ba thoáng
why_deed_four = tạo hàng bốn
why_deed_three = tạo hàng ba thoáng
why_deed_forestalls = chiếm điểm { $other } có thể tấn công
why_deed_and_win = Nước này { $deed } và thắng sau { term_win_length }.
why_deed_but_loss = Nước này { $deed }, nhưng { $other } có đường thắng ép.
why_deed_alone = Nước này { $deed }.
why_starts_win = Nước này mở đầu đường thắng { term_win_length }.
why_force_win_but = { $other } có đường thắng ép, nhưng đây là cách chống tốt nhất.
why_gives_best_chance = Nước này cho cơ hội tốt nhất tìm được, khoảng { $percent }%.
why_best_move_found = Đây là nước tốt nhất tìm được.

## New game

new_game_computer = Máy
new_game_engine = Máy cờ
new_game_for_teaching = Máy cờ đơn giản, để học
new_game_board = Bàn cờ
new_game_opening = Luật khai cuộc
new_game_free = Tự do
new_game_the_empty_board = Bàn trống
new_game_start_from = Bắt đầu từ
new_game_time_control = { $minutes } phút + { $gain } giây mỗi nước
new_game_none = Không
new_game_clock = Đồng hồ
new_game_new_game = Ván mới
new_game_start = Bắt đầu
new_game_friend = Bạn bè
new_game_by_lot = Bốc thăm
new_game_draw_lots = Bốc thăm người đi trước
new_game_one_player = Người thứ nhất
new_game_other_player = Người thứ hai
new_game_name = Tên, nếu muốn
new_game_free_meaning = Hai bên đi tùy ý ngay từ nước đầu.
new_game_this_position = Thế cờ này
new_game_direct = Khai cuộc trực tiếp
new_game_indirect = Khai cuộc gián tiếp
new_game_named_need = Khai cuộc có tên cần bàn cỡ lẻ, và luật khai cuộc khác Pro và Long Pro.
new_game_sizes = Phần lớn các ván chơi trên bàn 15×15.
new_game_clock_short = { $minutes } phút + { $gain } giây
new_game_untimed = Nghĩ bao lâu tùy thích.
new_game_bullet = Siêu chớp
new_game_blitz = Cờ chớp
new_game_rapid = Cờ nhanh
new_game_classical = Tiêu chuẩn
new_game_usual = Mặc định
new_game_watching = Tự đấu
new_game_watch = Máy chơi cả hai bên
new_game_strongest = Máy cờ chuẩn, có chín cấp

## Confirmations

question_ends_second_try = Lần thử lại sẽ kết thúc.
question_lose_game = Bạn sẽ thua ván này.
question_loser_will_lose_this_game = { $loser } sẽ thua ván này.
question_resign_title = Xin thua?
question_resign = Xin thua
question_game_ends_here = Ván kết thúc ở đây, không ai thắng.
question_end_draw = Kết thúc hòa?
question_draw = Hòa
question_delete_this_game = Xóa ván này?
question_can_be_restored = Bạn có thể lấy lại từ Ván đã xóa.
question_delete_for_good = Xóa vĩnh viễn?
question_cannot_undone = Không thể hoàn tác.
question_delete = Xóa
question_changes_not_stored = Các thay đổi mới nhất chưa lưu được và sẽ mất. Để giữ lại, hãy hủy rồi lưu ván hoặc bản sao lưu ở nơi khác.
question_quit_anyway = Vẫn thoát?
question_quit = Thoát

## The menu

menu_new_game = Ván mới...
menu_my_games = Ván của tôi...
menu_backup = Sao lưu...
menu_open = Mở...
menu_save = Lưu...
menu_export_a_picture = Xuất ảnh...
menu_copy_the_moves = Sao chép nước đi
menu_paste_a_game = Dán ván cờ
menu_games_file = Các ván trong tệp...
menu_copy_a_link = Sao chép liên kết
menu_quit = Thoát
menu_encoding = Bảng mã...
menu_game_details = Thông tin ván...
menu_pass = Bỏ lượt
menu_end_draw = Kết thúc hòa
menu_rotate = Xoay
menu_mirror = Lật
menu_language = Ngôn ngữ · Language
menu_sound = Âm thanh
menu_move_numbers = Số thứ tự nước
menu_threes_and_fours = Hàng ba và bốn
menu_full_screen = Toàn màn hình
menu_files = Tệp và chia sẻ
menu_record = Thông tin và bàn cờ
menu_settings = Cài đặt
menu_theme = Giao diện
menu_theme_system = Hệ thống
menu_theme_light = Sáng
menu_theme_dark = Tối
menu_computer_resigns = Máy xin thua khi hết hy vọng

## Help

help_how_to_play = Cách chơi
help_rules = Luật
help_keys = Phím
help_controller = Tay cầm
help_the_aim = Mục tiêu
help_black_white_take = Đen và Trắng lần lượt đặt quân lên giao điểm, Đen đi trước. Năm quân liên tiếp theo hàng ngang, dọc hoặc chéo là thắng.
help_threes_and_fours = Hàng ba và bốn
help_four_must_blocked = Hàng bốn phải chặn ngay. Hàng ba thoáng hai đầu cũng vậy. Muốn thắng, hãy tạo hai đòn như thế bằng một quân.
help_seeing_them = Nhìn ra chúng
help_getting_better = Chơi giỏi hơn
help_games_are_kept = Ván được tự lưu
help_opening_rules = Luật khai cuộc
help_swap2_eight_others = Swap2 và tám luật khác cân bằng lợi thế đi trước của Đen. Chọn một luật trong Ván mới, bảng bên sẽ hướng dẫn từng bước.
help_arrows = Mũi tên
help_move_over_board = Di chuyển trên bàn; qua mép là sang bảng bên
help_enter_space = Enter, Space
help_put_down_stone = Đặt quân hoặc bấm nút
help_tab = Tab
help_go_next_button = Sang nút tiếp theo
help_u_r = U, R
help_undo_redo = Đi lại, làm lại
help_step_through_moves = Xem từng nước; Home và End về đầu và cuối
help_new_game_my = Ván mới, Ván của tôi
help_v_c_del = V, C, Del
help_next_variation_comment = Biến tiếp, lời bình, xóa từ đây
help_m_t = M, T
help_move_numbers_threes = Số thứ tự nước, hàng ba và bốn
help_keys_screens = 1, 2, 3, 4
help_play_analyse_review = Chơi, phân tích, xem lại, cờ thế
help_keys_files = Ctrl+O, S, E
help_open_save_export = Mở, lưu, xuất ảnh
help_ctrl_c_v = Ctrl+C, V
help_copy_moves_paste = Sao chép nước đi, dán ván cờ
help_esc_f1_f11 = Esc, F1, F11
help_menu_close_help = Menu hoặc đóng, trợ giúp, toàn màn hình
help_d_pad_left = D-pad, cần trái
help_move_over_board_buttons = Di chuyển trên bàn và các nút
help_a = A
help_put_down_stone_press = Đặt quân, bấm nút hoặc nhập chữ
help_b = B
help_close_open_menu = Đóng, hoặc mở menu
help_x = X
help_y = Y
help_l_r = L, R
help_step_through_the_moves = Xem từng nước
help_select = Select
help_hop_between_board = Chuyển giữa bàn cờ và bảng bên
help_start = Start
help_touch = Cảm ứng
help_marks_meaning = Bật Hàng ba và bốn trong Cài đặt để thấy chúng được nối lại, của Đen màu xanh, của Trắng màu cam. Số 5 là thắng, số 4 tạo hàng bốn không chặn được, dấu chấm là hàng bốn chặn được.
help_hint_and_review = Gợi ý đề xuất một nước và nêu lý do. Đi lại rút nước của bạn. Sau ván, Xem lại chỉ ra bước ngoặt.
help_placing = Đặt quân
help_placing_text = Chạm một điểm để xem thử quân, chạm lần nữa để đi.
help_kept_on_disk = Đóng cửa sổ lúc nào cũng được, ván sẽ trở lại đúng chỗ cũ. Các ván khác ở Ván của tôi trong menu. Để mở kỳ phổ, hãy thả tệp vào cửa sổ.
help_kept_in_browser = Rời trang lúc nào cũng được, ván sẽ trở lại đúng chỗ cũ. Các ván khác ở Ván của tôi trong menu. Chúng chỉ có trong trình duyệt này, nên thỉnh thoảng hãy sao lưu.
help_best_moves = Nước tốt nhất
help_best_moves_text = Máy liệt kê các nước tốt nhất cùng cơ hội thắng. Nó nghĩ tiếp và nhớ những gì đã tìm ra.
help_own_moves = Nước của bạn
help_own_moves_text = Đi cho bên nào cũng được. Đi từ thế cờ trước đó sẽ mở một biến, còn ván đã chơi vẫn giữ nguyên.
help_forced_wins = Thắng ép
help_forced_wins_text = Bộ giải tìm đường thắng không cách nào đỡ được. "Thắng sau 3" chỉ đếm nước của bên thắng, kể cả nước thành năm.
help_win_in_text = "Thắng sau 3" chỉ đếm nước của bên thắng, kể cả nước thành năm.
help_graph = Biểu đồ
help_graph_text = Vùng tối là cơ hội của Đen qua từng nước. Bấm vào để đến một nước.
help_mistakes = Sai lầm
help_mistakes_text = Màu đỏ là đường thắng ép bị bỏ lỡ hoặc để lọt, màu cam là nước làm giảm nhiều cơ hội. Bạn có thể xem nước tốt hơn và thử lại từ đó.
help_solving = Cách giải
help_solving_text = Bảng bên cho biết bạn cầm quân nào, công hay thủ. Hãy đi trên bàn, máy sẽ đáp lại.
help_stuck = Khi bí nước
help_stuck_text = Mỗi gợi ý hé lộ thêm một chút. Bài giải nhờ gợi ý không tính là tự giải.
help_tap = Chạm một điểm
help_tap_text = Hiện quân ở đó. Trượt để dời, hoặc trượt ra ngoài bàn để hủy.
help_tap_again = Chạm lần nữa
help_tap_again_text = Đi quân đó, giống nút xác nhận.
help_drag = Kéo lên xuống
help_drag_text = Cuộn bảng hoặc danh sách.
help_hold = Giữ biểu tượng
help_hold_text = Hiện tên của nó.
help_h = H
help_n_g = N, G
help_left_right = Trái, Phải
help_up_down = Lên, Xuống
help_other_variation = Sang biến khác
help_shift_arrows = Shift+mũi tên
help_move_cursor = Di chuyển trên bàn

## My games

games_unreadable = Ván không đọc được
games_version = { $players } (bản { $number })
games_moves = { $moves } nước
games_deleted_games = Ván đã xóa
games_my_games = Ván của tôi
games_search = Tìm
games_back_list = Về danh sách
games_backup = Sao lưu...
games_no_game_deleted = Không có ván nào bị xóa
games_none_yet = Các ván bạn chơi được lưu ở đây
games_none_found = Không có ván nào khớp
games_open_to_restore = Mở một ván để lấy lại
games_count = { $all } ván
games_count_found = { $found }/{ $all } ván
games_delete = Xóa #{ $number }
games_search_prompt = Tên, khai cuộc, ngày, lời bình
games_computer = Máy, cấp { $level }
games_won = Thắng
games_lost = Thua
games_unfinished = Chưa xong
games_no_result = Không kết quả
games_library = Thư viện
games_tab_played = Của tôi
games_tab_opened = Đã mở
games_tab_libraries = Thư viện

## The list of moves

moves_no_moves_yet = Chưa có nước nào
moves_pass = bỏ
moves_no_move = không đi
moves_back = Lùi
moves_forward = Tiến
moves_move_numbers = Số thứ tự nước
moves_threes_and_fours = Hàng ba và bốn
moves_make_main_line = Đặt làm biến chính
moves_delete_from_move = Xóa từ nước này trở đi
moves_undo_the_deletion = Hoàn tác xóa
moves_enter_foul_which = Ghi nước cấm { $point } (bị thua)
moves_moves = Nước đi
moves_first = Đầu
moves_last = Cuối
moves_other = khác
moves_variation_from = Biến { $first }
moves_make_main = Làm biến chính
moves_delete_from_here = Xóa từ đây
moves_fold_all = Thu gọn mọi biến
moves_unfold_all = Mở mọi biến

## Changing the tree of moves

tree_now_main_line = Đây giờ là biến chính.
tree_moves_were_played = Các nước đã chơi vẫn là biến chính. Đây giờ là biến phụ đầu tiên.
tree_finished_game_keeps = Ván đã xong giữ nguyên các nước. Có thể xóa cả ván trong Ván của tôi.
tree_deleted_moves_undo = Đã xóa { $moves } nước. Có thể hoàn tác.
tree_game_ends_here = Ván kết thúc hòa ở đây.

## Analyse

analyse_another_line = Như ở biến khác.
analyse_any_other_move = Bất kỳ nước nào khác.
analyse_tools = Công cụ
analyse_add_proof_tree = Thêm chứng minh vào cây
analyse_add_tree = Thêm #{ $number } vào cây
analyse_win = Thắng
analyse_loss = Thua
analyse_proof_too_large = Toàn bộ chứng minh quá lớn, nên chỉ thêm biến chính.
analyse_tree_already = Cây đã có sẵn biến này.
analyse_added_moves_tree = Đã thêm { $added } nước vào cây.
analyse_stop_looking = Ngừng tìm
analyse_stop = Ngừng
analyse_the_best_lines = Các biến tốt nhất
analyse_lines = Các biến
analyse_find_forced_win = Tìm đường thắng
analyse_find_win = Tìm thắng
analyse_edit_position = Xếp thế cờ
analyse_play_from_here = Chơi từ đây
analyse_watch_the_search = Xem máy tìm
analyse_looking_forced_win = Đang tìm đường thắng ép...
analyse_forced_win_starting = { $side } thắng ép sau { term_win_length }, bắt đầu từ { $first }.
analyse_wins_fours_starting = { $side } thắng bằng các nước bốn sau { term_win_length }, bắt đầu từ { $first }.
analyse_threatens_win_starting = { $other } dọa thắng sau { term_win_length }, bắt đầu từ { $first }.
analyse_chance_each_sensible = Cơ hội của { $side } ở mỗi điểm hợp lý, độ sâu { $depth }.
analyse_weighing_the_moves = Đang cân nhắc các nước.
analyse_most_balanced_move = Nước cân bằng nhất tìm được là { $point }.
analyse_choose_point_leave = Chọn một điểm để loại ra, chọn lại để đưa vào.
analyse_wins_against_every = { $other } thắng trước mọi nước trong danh sách.
analyse_threatens_no_forced = { $other } không dọa thắng ép.
analyse_no_threat_found = Không thấy đòn dọa của { $other }, nhưng vẫn có thể có.
analyse_wins_not_by_fours = { $side } thắng sau { term_win_length }, nhưng không chỉ bằng nước bốn.
analyse_search_proves_wins = Phép tìm chứng minh { $side } thắng sau { term_win_length }.
analyse_no_proof_to_add = Không thấy chứng minh để thêm vào cây.
analyse_no_win_fours = { $side } không thắng được chỉ bằng nước bốn.
analyse_no_forced_win = { $side } không thắng ép được bằng nước ba, nước bốn hay dọa chuỗi bốn.
analyse_no_forced_win_found = Không thấy đường thắng ép, nhưng vẫn có thể có.
analyse_depth_paused = Độ sâu { $depth } · tạm dừng
analyse_depth_positions = Độ sâu { $depth } · { $nodes } thế cờ
analyse_depth_million_positions = Độ sâu { $depth } · { $millions },{ $tenth } triệu thế cờ
analyse_add = Thêm
analyse_go_on = Tiếp
analyse_depth_resting = Độ sâu { $depth } · nghỉ để đỡ tốn pin
analyse_depth_remembered = Độ sâu { $depth } · đã nhớ
analyse_within_the_rule = Các nước tốt nhất mà luật khai cuộc cho phép.
analyse_weakest_offer = { $count ->
    [1] Đen sẽ nêu { $point }, với cơ hội { $percent }%.
   *[other] Trong { $count } phương án, Trắng sẽ giữ { $point }, Đen còn { $percent }%.
}
analyse_offer_to_keep = Cơ hội của Đen sau mỗi phương án. Trắng nên giữ { $point }, ở mức { $percent }%.
analyse_colour_to_take = Ở đây phải chọn màu. { $side } có cơ hội cao hơn, { $percent }%.
analyse_most_even_first = Tiếp theo bên kia chọn màu, nên các nước cân bằng nhất đứng đầu.

## Analyse: the tools

tools_threat = Đối thủ đang dọa gì?
tools_find_win_fours = Tìm đường thắng bằng nước bốn
tools_survey = Đánh giá mọi điểm hợp lý
tools_find_most_balanced = Tìm nước cân bằng nhất
tools_leave_moves_out = Loại bớt nước
tools_analysis_tools = Công cụ phân tích
tools_lines = Số biến
tools_engine = Máy cờ
tools_engine_settings = Cài đặt máy cờ...
tools_position = Thế cờ này
tools_on_the_board = Trên bàn cờ
engine_settings = Cài đặt máy cờ
engine_threads = Số luồng
engine_table = Bảng băm, MiB
engine_battery = Tiết kiệm pin
engine_battery_meaning = Khi đó phân tích sẽ nghỉ sau 20 giây ở mỗi thế cờ, đến khi bạn cho chạy tiếp.
engine_memory = Phân tích đã nhớ
engine_memory_size = { $positions } thế cờ, dùng { $used } trên tối đa { $limit } MiB.
engine_clear_memory = Xóa bộ nhớ...
engine_clear_title = Xóa bộ nhớ?
engine_clear_warning = Máy sẽ quên mọi điều đã tính. Các ván, biến và bản xem lại của bạn vẫn còn.
engine_clear = Xóa
engine_memory_cleared = Đã xóa bộ nhớ.

## Review

review_how_wins = { $side } thắng thế nào
review_better_line = Lẽ ra { $side } nên đi
review_line_step = { $mover } đi { $point }. Bước { $shown }/{ $all }.
review_back = Lùi
review_forward = Tiến
review_moves_entered_play = Hãy đi quân trong Chơi hoặc Phân tích.
review_play_game_open = Hãy chơi hoặc mở một ván, phần xem lại sẽ chỉ ra chỗ thắng thua ở đây.
review_nothing_review_yet = Chưa có gì để xem lại
review_show_the_line = Xem biến
review_next_mistake = Lỗi tiếp
review_next_mistake_short = Lỗi
review_try_again_from = Thử lại
review_retry = Thử lại
review_the_start = Bắt đầu
review_move = Nước { $number }
review_forced_win = { $side } thắng ép sau { term_win_length }.
review_chances_black_white = Cơ hội: Đen { $black }%, Trắng { $white }%.
review_mistakes_black_white = Lỗi: Đen { $black }, Trắng { $white }
review_continue = Tiếp tục
review_checking_the_mistakes = Đang kiểm tra lỗi
review_reviewed_of_moves = Đã xem { $done }/{ $all } nước
review_show_the_line_short = Biến
review_mistakes_count = Lỗi: { $count }
review_deeper_chance = Phân tích sâu hơn cho Đen { $black }%.
review_deeper_win = Phân tích sâu hơn thấy { $side } thắng sau { term_win_length }.
review_overruled = Phân tích sâu hơn không xác nhận điều này.

## Review: the verdicts

verdict_missed_five = { $side } bỏ lỡ hàng năm ở { $better }.
verdict_missed_win = { $side } bỏ lỡ đường thắng { term_win_length }, bắt đầu từ { $better }.
verdict_foul = Nước cấm, bị xử thua. Nên đi { $better }.
verdict_unblocked_four = { $side } phải chặn hàng bốn ở { $better }.
verdict_left_key_point = Nước này để { $other } thắng sau { term_win_length }. { $side } nên chiếm { $better } trước.
verdict_allowed_win = Nước này để { $other } thắng sau { term_win_length }, bắt đầu từ { $reply }. Nên đi { $better }.
verdict_hastened_loss = Nước này để { $other } thắng sau { term_win_length }, bắt đầu từ { $reply }. Đi { $better } thì { $side } cầm cự lâu hơn.
verdict_lost_ground = Cơ hội của { $side } giảm từ { $from }% xuống { $to }%. Nên đi { $better }.
verdict_unbalanced = Đối thủ có thể chọn màu có cơ hội { $lead }%. Đi { $better } cân bằng hơn.

## Review: the list of mistakes

mistakes_look_deeper = Xem sâu hơn
mistakes_save_the_review = Lưu bản xem lại...
mistakes_no_mistake_found = Không thấy lỗi nào
mistakes_missed_win = lỡ thắng
mistakes_allowed_win = để thua
mistakes_hastened_loss = thua sớm hơn
mistakes_unbalanced = thiếu cân bằng
mistakes_overruled = chưa chắc

## Comments and labels

notes_comment_on_move = Lời bình nước { $number }
notes_comment_on_game = Lời bình cho ván
notes_comment = Lời bình
notes_text = Chữ
notes_label_on = Nhãn ở { $point }
notes_no_label = Không có nhãn

## Labels and marks

marks_choose_point_label = Chọn một điểm để gắn nhãn. Để trống là gỡ nhãn.
marks_choose_point_mark = Chọn một điểm để đánh dấu, chọn lại để gỡ.
marks_labels_and_marks = Nhãn và dấu
marks_circle = Tròn
marks_square = Vuông
marks_triangle = Tam giác
marks_cross = Chéo
marks_label = Nhãn

## Game details

details_event = Giải đấu
details_date = Ngày
details_title = Tiêu đề
details_none = Không có
details_game_details = Thông tin ván
details_result = Kết quả

## The position editor

edit_black = Đen
edit_white = Trắng
edit_eraser = Tẩy
edit_stones = Quân
edit_turn = Lượt
edit_board = Bàn cờ
edit_edit_position = Xếp thế cờ
edit_lay_stones_any = Đặt quân theo thứ tự tùy ý. Chọn lại một quân để bỏ nó.
edit_start_again_from = Lấy lại thế cờ của ván
edit_undo = Hoàn tác
edit_clear_board = Xóa bàn cờ
edit_clear = Xóa hết
edit_position_starts_new = Thế cờ này mở một ván mới. Ván trước nằm trong Ván của tôi.

## Puzzles

puzzles_puzzle_needs_legal = Cờ thế cần các nước hợp lệ và ván chưa kết thúc.
puzzles_review_game_played = Hãy xem lại một ván bạn chơi theo luật này. Mỗi đường thắng bạn bỏ lỡ hay để lọt sẽ thành một bài ở đây.
puzzles_lessons = Bài học
puzzles_attack = Tấn công
puzzles_defence = Phòng thủ
puzzles_mine = Của tôi
puzzles_of_solved = Đã giải { $solved }/{ $all }
puzzles_of_solved_and_helped = Tự giải { $solved }/{ $all }, { $helped } có trợ giúp
puzzles_your_rating = Hệ số của bạn
puzzles_difficulty = Bài này
puzzles_options = Tùy chọn
puzzles_challenge = Độ khó
puzzles_easier = Dễ hơn
puzzles_even = Vừa
puzzles_harder = Khó hơn
puzzles_name_attack = Tấn công { $number }
puzzles_name_defence = Phòng thủ { $number }
puzzles_name_missed = { $number }. Bỏ lỡ đường thắng
puzzles_name_allowed = { $number }. Để đối thủ thắng
puzzles_name_linked = { $number }. Từ liên kết
puzzles_untried = Mới
puzzles_unsolved = Chưa giải
puzzles_solved_alone = Tự giải được
puzzles_solved_with_help = Giải có trợ giúp
puzzles_next_puzzle = Bài tiếp
puzzles_next = Tiếp
puzzles_restart = Làm lại
puzzles_solution = Lời giải
puzzles_try_again = Thử lại
puzzles_back = Lùi
puzzles_forward = Tiến
puzzles_play_win = { $side } đi trước và thắng
puzzles_to_defend = { $side } phòng thủ
puzzles_done_threats_must = Có thể thắng sau { term_win_length }, bằng các đòn buộc phải đỡ.
puzzles_game_missed_win = Trong ván, bạn đã bỏ lỡ đường thắng { term_win_length } ở đây.
puzzles_threatens_win = { $other } dọa thắng sau { term_win_length }. Hãy tìm nước đỡ.
puzzles_game_move_here = Trong ván, nước của bạn ở đây để { $other } thắng sau { term_win_length }.
puzzles_leave_no_win = Hãy tìm nước khiến { $other } hết đường thắng ép.
puzzles_no_forced_win = Không tìm thấy đường thắng ép từ đây.
puzzles_no_defence_here = Không tìm thấy cách đỡ từ đây. Hãy lùi một nước.
puzzles_good_keep_going = Tốt. Đi tiếp
puzzles_keep_going = Đi tiếp
puzzles_still_winning = Vẫn thắng, nhưng chưa gần hơn
puzzles_defend_on = Đỡ tiếp
puzzles_solved = Đã giải!
puzzles_not_the_move = Chưa đúng
puzzles_the_solution = Lời giải
puzzles_win_step = { $side } thắng: nước { $number }/{ $length }
puzzles_threat_step = { $side } dọa: nước { $number }/{ $length }
puzzles_hint_idea = Gợi ý: tìm gì
puzzles_hint_area = Gợi ý: tìm ở đâu
puzzles_hint_move = Gợi ý: thử { $point }
puzzles_area = Nó nằm trong ô vuông từ { $from } đến { $to }.
puzzles_idea_five = Có nước tạo hàng năm.
puzzles_idea_block_four = Phải chặn một hàng bốn.
puzzles_idea_trap = Có nước tạo hàng bốn chỉ chặn được ở điểm cấm.
puzzles_idea_open_four = Có nước tạo hàng bốn không chặn được.
puzzles_idea_four_three = Có nước tạo cùng lúc hàng bốn và ba thoáng.
puzzles_idea_two_threes = Có nước tạo cùng lúc hai hàng ba thoáng.
puzzles_idea_block_three = Nước đó chặn một hàng ba thoáng.
puzzles_idea_four = Nước đó tạo hàng bốn.
puzzles_idea_three = Nước đó tạo hàng ba thoáng.
puzzles_idea_forestall = Nước đó chiếm điểm đối thủ có thể tấn công.
puzzles_idea_threat = Nước đó tạo hàng bốn hoặc ba thoáng.
puzzles_idea_quiet = Nước đó không tạo hàng bốn hay ba thoáng.
puzzles_move_five = { $side } đi { $point } tạo hàng năm.
puzzles_move_too_late = { $side } đi { $point }, nhưng không cản được hàng năm.
puzzles_move_blocks_four = { $side } đi { $point } chặn hàng bốn.
puzzles_move_open_four = { $side } đi { $point } tạo hàng bốn không chặn được.
puzzles_move_trap = Trắng đi { $point } tạo hàng bốn, mà điểm chặn { $at } bị cấm.
puzzles_move_four_three = { $side } đi { $point } tạo nước đôi bốn-ba.
puzzles_move_two_threes = { $side } đi { $point } tạo hai hàng ba thoáng.
puzzles_move_blocks_three = { $side } đi { $point } chặn hàng ba thoáng.
puzzles_move_four = { $side } đi { $point } tạo hàng bốn.
puzzles_move_three = { $side } đi { $point } tạo hàng ba thoáng.
puzzles_move_forestalls = { $side } đi { $point } chiếm điểm tấn công của { $other }.
puzzles_move_plain = { $side } đi { $point }.
puzzles_no_five = Nước { $point } của bạn không tạo hàng năm.
puzzles_no_four = Nước { $point } của bạn không tạo hàng bốn.
puzzles_no_three = Nước { $point } của bạn không tạo ba thoáng.
puzzles_no_four_or_three = Nước { $point } của bạn không tạo hàng bốn hay ba thoáng.
puzzles_stoppable_four = Hàng bốn từ { $point } của bạn chỉ cần một quân là chặn được.
puzzles_four_alone = Nước { $point } của bạn tạo hàng bốn, nhưng thiếu ba thoáng.
puzzles_three_alone = Nước { $point } của bạn tạo ba thoáng, nhưng thiếu hàng bốn.
puzzles_leaves_four = Nước { $point } của bạn không chặn hàng bốn.
puzzles_leaves_three = Nước { $point } của bạn không chặn hàng ba.
puzzles_leaves_attack = Nước { $point } của bạn không cản được đòn công.
puzzles_block_fails = Nước { $point } của bạn chặn ba thoáng, nhưng chưa đủ.
puzzles_still_five = { $side } vẫn tạo được hàng năm ở { $point }.
puzzles_wins_by_force = { $side } thắng ép sau { term_win_length }.
puzzles_wins_sooner_here = { $side } thắng ép sau nhiều nhất { term_win_length }, ở đây là { $shown }.
puzzles_slower_win = Đường thắng nhanh nhất hiện thấy cho { $side } mất { term_win_length }.
puzzles_can_win_in = { $side } có thể thắng sau { term_win_length }.
puzzles_threatened = { $side } đã dọa thắng, bắt đầu từ { $point }.
puzzles_no_win_left = { $side } không còn đường thắng bằng đòn dọa.
puzzles_no_win_found = Bộ giải không còn thấy đường thắng ép cho { $side }.
puzzles_point_right = nước đúng
puzzles_point_wrong = nước sai

## Lessons

lesson_make_five = Tạo hàng năm
lesson_make_five_text = Bốn quân liền nhau là hàng bốn: thêm một quân là thắng. Đen đang có một hàng.
lesson_make_five_moral = Năm quân liên tiếp là thắng.
lesson_block_a_four = Chặn hàng bốn
lesson_block_a_four_text = Trắng có hàng bốn và sẽ thắng ngay nếu Đen không chặn.
lesson_block_a_four_moral = Giờ Trắng không còn điểm nào tạo hàng năm.
lesson_make_open_four = Tạo bốn thoáng
lesson_make_open_four_text = Hàng bốn thoáng hai đầu thì không chặn được. Hãy tạo một hàng cho Đen.
lesson_make_open_four_moral = Trắng chỉ chặn được một đầu, Đen tạo hàng năm ở đầu kia.
lesson_make_open_three = Tạo ba thoáng
lesson_make_open_three_text = Ba thoáng chỉ thiếu một quân là thành bốn thoáng. Hãy tạo một hàng cho Đen.
lesson_make_open_three_moral = Nếu không bị chặn, nó thành bốn thoáng và thắng.
lesson_block_open_three = Chặn ba thoáng
lesson_block_open_three_text = Đen phải chặn ngay hàng ba của Trắng, trước khi nó thành bốn thoáng.
lesson_block_open_three_moral = Trắng không còn tạo được bốn thoáng.
lesson_make_four_three = Tạo đôi bốn-ba
lesson_make_four_three_text = Một quân đen có thể tạo cả hàng bốn và ba thoáng. Trắng không chặn được cả hai.
lesson_make_four_three_moral = Trắng phải chặn hàng bốn, rồi hàng ba thành bốn thoáng.
lesson_six_foul = Hàng sáu bị cấm
lesson_six_foul_text = Đen không được tạo hàng sáu. Hãy thắng bằng đúng năm quân.
lesson_six_foul_moral = Đúng năm quân, nên thắng.
lesson_two_threes_foul = Đôi ba bị cấm
lesson_two_threes_foul_text = Đen không được tạo đôi ba thoáng hay đôi bốn. Hãy tạo đôi bốn-ba.
lesson_two_threes_foul_moral = Nước đó không bị cấm, và Trắng không chặn được cả hai.
lesson_force_a_foul = Ép vào điểm cấm
lesson_force_a_foul_text = Trắng thắng bằng hàng bốn mà Đen chỉ chặn được ở dấu chéo đỏ.
lesson_force_a_foul_moral = Đen không được đi ở đó, nên Trắng tạo hàng năm.

## The keyboard for controllers

keypad_type = Nhập
keypad_text = Chữ
keypad_capitals_y = Chữ hoa (Y)
keypad_space = Dấu cách
keypad_delete_x = Xóa (X)

## The file chooser

files_open_a_game = Mở ván cờ
files_open = Mở
files_save_the_game = Lưu ván cờ
files_save = Lưu
files_export_a_picture = Xuất ảnh
files_export = Xuất
files_save_the_review = Lưu bản xem lại
files_save_a_backup = Lưu bản sao lưu
files_name = Tên
files_type_name_path = Nhập tên hoặc đường dẫn
files_encoding = Bảng mã
files_automatic = Tự động
files_board = Bàn cờ
files_diagram_png = Sơ đồ PNG
files_diagram_svg = Sơ đồ SVG
files_up = Lên
files_this_pc = Máy tính này
files_folder_empty = Thư mục này trống

## Saving from the web page

download_export_a_picture = Xuất ảnh
download_save_the_game = Lưu ván cờ
download_sgf_with_everything = SGF, đầy đủ
download_renlib_library = Thư viện RenLib
download_psq_for_piskvork = psq, cho Piskvork
download_pos_moves_alone = pos, chỉ các nước đi
download_sgf_review = SGF, kèm nhận xét
download_backup = Bản sao lưu
download_board = Bàn cờ
download_diagram_png = Sơ đồ PNG
download_diagram_svg = Sơ đồ SVG

## Opening files

open_games = Các ván
open_games_too_many = { $count } ván là quá nhiều cho Ván của tôi. Hãy mở riêng tệp để xem danh sách.
open_games_added = Số ván đã thêm vào Ván của tôi: { $games }.
open_opened = Đã mở
open_could_not_open = Không mở được
open_could_not_open_link = Không mở được liên kết
open_the_clipboard = Bảng nhớ tạm
open_opened_at_move = Đã mở ở nước { $moves }.
open_cannot_read = Không đọc được theo { $encoding }.
open_encoding_advice = Hãy mở một ván để chọn bảng mã.
open_opening = Đang đọc tệp
open_game_too_large = Ván đó quá lớn để sửa. Hãy mở riêng tệp, hoặc mở làm tài liệu tra cứu.
open_larger_on_desktop = Stackstone trên máy tính mở được tệp lớn hơn nhiều.
open_list_unchanged = Danh sách ván của tệp vẫn theo bảng mã cũ.

## The reference: a library or a collection of games that stands beside the user's game

menu_reference = Mở tài liệu tra cứu...
reference_search_prompt = Tên, giải, ngày, kết quả, khai cuộc
reference_encoding_advice = Nếu chữ hiện sai, hãy mở lại tài liệu và chọn bảng mã.
reference_tab = Tra cứu
reference_engine_tab = Máy cờ
reference_choose = Mở thư viện hoặc tuyển tập
reference_reading = Đang đọc { $name }
reference_stands_beside = { $name } quá lớn để sửa, nên được mở để tra cứu.
reference_could_not_reopen = Không mở lại được tài liệu tra cứu
reference_close = Đóng tài liệu tra cứu
reference_unknown = Thế cờ này không có trong tài liệu.
reference_other_size = Tài liệu không có gì cho bàn cỡ này.
reference_no_moves = Tài liệu không có nước nào từ đây.
reference_turned_comment = Lời này viết cho bàn đã xoay, nên các điểm nằm ở chỗ khác.
reference_games_here = { $games } ván ở đây
reference_games_title = Các ván có thế cờ này
reference_scores = { $side } đạt { $score }%
reference_other_rule = Luật của nó là { $rule }
reference_move = có trong tài liệu
reference_back_to_my_game = Về ván của tôi

## Saving files

save_exists_already = { $name } đã tồn tại.
save_other_games_stay = { $others_kept } ván khác trong tệp vẫn được giữ.
save_holds_other_games = Tệp có ván, biến hoặc thông tin khác, và chúng sẽ bị mất.
save_replace_the_file = Thay thế tệp?
save_replace = Thay thế
save_copied_as_sgf = Đã sao chép dạng SGF.
save_copied_pos_string = Đã sao chép chuỗi nước đi.

## Saving and links

exchange_is_a_folder = Đây là thư mục.
exchange_game_too_large = Ván này quá lớn để tạo liên kết. Hãy lưu thành tệp.
exchange_link_copied = Đã sao chép liên kết.
exchange_saved = Đã lưu { $name }
exchange_saved_text = Đã lưu { $name }, chữ theo bảng mã { $page }
exchange_saved_with_losses = Đã lưu, nhưng không đủ
exchange_could_not_save = Không lưu được

## Pictures

picture_pass = bỏ lượt

## What was assumed of a file

assumed_no_rule_stated = Không ghi luật. Đang dùng { $rule }.
assumed_encoding = Bảng mã...
assumed_encoding_in_doubt = Chữ có thể không phải { $name }.
assumed_renju = Renju
assumed_caro_overline = Caro 6+

## Choosing an encoding

encodings_choose_the_encoding = Chọn bảng mã
encodings_before_saving = Trước khi lưu: dòng nào đọc đúng?
encodings_which_one_reads = Dòng nào đọc đúng?

## What is said of records

record_obstacle = Không thể đi tiếp biến này của kỳ phổ.
record_at_line_and_move = Dòng { $line }, nước { $number }: { $cause }
record_at_line = Dòng { $line }: { $cause }
record_at_move = Nước { $number }: { $cause }

## Records: why one is refused

flaw_too_large = Kỳ phổ chỉ được tối đa { $most } MiB.
flaw_too_deep = Các biến chỉ được lồng tối đa { $most } tầng.
flaw_empty = Kỳ phổ trống.
flaw_unknown_format = Đây không phải SGF, lib, psq, rec, sav hay chuỗi nước đi như h8i9.
flaw_unclosed = Kỳ phổ bị cụt: có dấu ngoặc chưa đóng.
flaw_unexpected = "{ $text }" không hợp lệ trong SGF.
flaw_not_a_move = "{ $text }" không phải nước đi.
flaw_size = Bàn phải vuông, cỡ từ { $least } đến { $most }, không phải "{ $text }".
flaw_occupied = { $point } đã có quân.
flaw_off_board = { $point } nằm ngoài bàn { $size }×{ $size }.
flaw_move_count = Kỳ phổ ghi { $stated } nước nhưng thực có { $found }.
flaw_too_many_passes = Ván có quá nhiều lần bỏ lượt.
flaw_too_many_games = Mỗi lần chỉ mở được tối đa { $most } ván.
flaw_damaged_library = Thư viện bị hỏng ở byte { $offset }.
flaw_library_version = Thư viện có phiên bản { $major }.{ $minor }, mà chỉ hỗ trợ đến 3.4.
flaw_bare_table = Bảng chỉ có số không cho biết đếm từ góc nào, từ 0 hay 1: hãy ghi điểm như h8.
flaw_too_many_lines = Ván có quá nhiều dòng chữ.
flaw_no_such_game = Chỉ có { $count } ván.
flaw_unknown_encoding = "{ $name }" không phải bảng mã như utf-8 hay windows-1258.
flaw_out_of_turn = Chưa đến lượt { $side }.
flaw_not_text = Đây không phải kỳ phổ, hoặc là UTF-16 không có BOM: khi đó hãy chọn bảng mã.
flaw_stones_or_moves = Không rõ đây là nước đi hay quân của mỗi bên: ghi nước đi như h8i9, và quân như F6,G6/F7.
flaw_two_boards = Một danh sách chỉ được có một luật và một cỡ bàn.
flaw_cut_link = Liên kết bị hỏng hoặc bị cụt.
flaw_long_link = Liên kết quá dài.
flaw_link_without_moves = Liên kết này không có nước đi: hãy lưu ván từ trang đó rồi mở tệp.
flaw_link_field = Liên kết không thể có { $field }.
flaw_database = Không mở được XML, db và tệp nén ở đây: hãy dùng Stackstone trên máy tính.
flaw_damaged_xml = XML bị hỏng hoặc bị cụt.
flaw_damaged_packing = Tệp nén bị hỏng hoặc bị cụt.
flaw_too_large_unpacked = Kỳ phổ sau khi giải nén chỉ được tối đa { $most } MiB.
flaw_too_many_nodes = Mỗi lần chỉ giải nén được tối đa { $most } triệu nước.
flaw_stopped = Đã dừng đọc.

## Records: what was assumed or left out in reading

notice_games = Đã mở ván đầu trong { $count } ván.
notice_unknown_rule = Không rõ luật "{ $name }".
notice_own_size = Đã giữ bàn { $size }×{ $size } của kỳ phổ.
notice_skipped_line = Đã coi dòng { $line } là chữ, không phải nước đi.
notice_guessed_encoding = Đã đọc chữ theo bảng mã { $encoding }.
notice_damaged_text = Đã thay một số byte không hợp lệ trong { $encoding }.
notice_unknown_result = Không hiểu kết quả "{ $text }".
notice_trailing_text = Đã bỏ phần chữ sau ván, từ dòng { $line }.
notice_swallowed_move = Dòng { $line }: một nước đi bị coi là chữ, có thể thiếu dấu ngoặc.
notice_joined_lines = Đã coi các nước từ dòng { $line } là phần tiếp của cùng ván.
notice_bracketed_moves = Dòng { $line }: đã coi các điểm trong ngoặc là nước đi.
notice_think_times = Đã bỏ thời gian suy nghĩ.
notice_trailing_bytes = Đã bỏ phần cuối thư viện, từ byte { $offset }.
notice_broken_game = Đã bỏ ván { $number }. { $error }
notice_unknown_turn = PL[{ $text }] không chỉ bên nào, nên lượt đi tính theo số quân.
notice_assumed_turn = Mã không ghi lượt đi, nên đến lượt { $side }.
notice_assumed_size = Danh sách không ghi cỡ bàn, nên dùng { $size }×{ $size }.
notice_game_a_line = Đã coi mỗi dòng là một ván; nếu là một ván, hãy ghi trên một dòng.
notice_illegal_end = Ván thua do nước phạm luật, nước đó đã bị bỏ. { $error }
notice_unsure_verdict = Không xác định được bên thắng từ "{ $text }": trọng tài đếm từ cuối khai cuộc, mà tệp không ghi chỗ đó.
notice_seat_or_colour = Không xác định được bên thắng từ "{ $text }": hai bên đã đổi màu, không rõ tính theo chỗ hay theo màu.
notice_transpositions = Số biến chỉ tiếp tục theo thứ tự nước đi khác: { $count }.
notice_more = Và { $count } lưu ý khác.

## Records: what is lost in saving

loss_rule = Định dạng này không lưu được luật ({ $rule }).
loss_size = Định dạng này không lưu được cỡ bàn ({ $size }).
loss_set_up = Định dạng này không lưu được thế xếp sẵn, nên các quân được ghi thành nước đi.
loss_passes = Định dạng này không lưu được bỏ lượt, nên các nước được xếp lại xen kẽ.
loss_stones = Định dạng này không lưu được quân không xen kẽ: đã bỏ { $count }.
loss_turn = Định dạng này không lưu được việc đến lượt { $side }.
loss_names = Định dạng này không lưu được tên người chơi.
loss_comments = Định dạng này không lưu được lời bình.
loss_result = Định dạng này không lưu được kết quả.
loss_games = Định dạng này chỉ lưu được một ván: đã bỏ { $count }.
loss_merged = Định dạng này không lưu riêng từng ván, nên { $count } ván được gộp lại.
loss_variations = Định dạng này không lưu được các biến: đã bỏ { $count }.
loss_moves = Định dạng này không lưu được biến ra ngoài bàn 15×15 hoặc bỏ quân: đã bỏ { $count } nước.
loss_labels = Định dạng này không lưu được nhãn.
loss_marks = Định dạng này không lưu được dấu.
loss_details = Định dạng này không lưu được giải đấu, ngày và các thông tin khác của ván.
loss_opening = Định dạng này không lưu được luật khai cuộc cùng các lần đổi và phương án.
loss_properties = Định dạng này không lưu được các thuộc tính khác của SGF.
loss_characters = Định dạng này không lưu được ký tự không có trong { $encoding }.
loss_length = Tệp lớn hơn { $most } MiB nên không mở lại được ở đây.
loss_code_page = Chữ không vừa bảng mã Windows nào nên được lưu bằng UTF-8, RenLib sẽ không hiển thị được.

## Backups

backup_only_in_browser = Các ván, thành tích và cờ thế của bạn chỉ có trong trình duyệt này. Chúng sẽ mất nếu dữ liệu trang bị xóa; Safari tự xóa sau một tuần không truy cập.
backup_only_on_computer = Các ván, thành tích và cờ thế của bạn chỉ có trên máy tính này.
backup_purpose = Bản sao lưu là một tệp chứa tất cả. Khôi phục ở đây hay trên thiết bị khác chỉ thêm phần còn thiếu, không xóa gì.
backup_title = Sao lưu
backup_restore_a_backup = Khôi phục
backup_save_a_backup = Lưu bản sao

## Stored files

store_stored_files = Tệp đã lưu
store_damaged_cut_short = Tệp bị hỏng hoặc bị cụt.
store_from_newer_stackstone = Tệp thuộc bản Stackstone mới hơn.
store_could_not_restore = Không khôi phục được
store_another_window_changed = Cửa sổ khác đã sửa ván này. Cả hai bản đều có trong Ván của tôi.
store_game_gone_on = Ván này đã được chơi tiếp ở nơi khác.
store_restored_count = Số ván mới: { $new } trên { $games }. Thành tích và cờ thế trong bản sao lưu đã được gộp vào.
store_backup_restored = Đã khôi phục
store_from_newer_stackstone_kept = { $name } thuộc bản Stackstone mới hơn. Tệp được giữ nguyên với tên { $kept_as }
store_damaged_kept_unchanged = { $name } bị hỏng. Tệp được giữ nguyên với tên { $kept_as }
store_could_not_write = Không ghi được { $place }: { $cause }. Bạn vẫn chơi tiếp được, nhưng sẽ không trở lại đây sau khi đóng cửa sổ.
store_could_not_use = Không dùng được { $place }: { $cause }. Nội dung không bị mất.

## The web page

loading_waiting = Đang chờ tải xong máy cờ...
loading_failed = Không tải được một phần Stackstone. Đang thử lại...
loading_outdated = Một phần của bản này không còn trên trang. Hãy tải lại trang: ván của bạn vẫn được giữ.
page_storage_full = bộ nhớ của trình duyệt đã đầy
page_storage_refused = trình duyệt không cho lưu dữ liệu
page_no_copy = Trình duyệt không cho sao chép.
page_no_paste = Trình duyệt không cho dán. Hãy thử Ctrl+V.
page_no_full_screen = Trình duyệt không cho mở toàn màn hình.
page_unreadable = Trình duyệt không đọc được tệp này:
page_too_old = Stackstone cần trình duyệt mới hơn, có WebAssembly SIMD.
page_turned_off = Stackstone cần WebAssembly, nhưng trình duyệt này đã tắt nó. Nếu đang ở Chế độ phong tỏa, hãy tắt chế độ đó cho trang này.
page_stopped = Stackstone đã dừng. Hãy tải lại trang để tiếp tục.
page_no_script = Trò chơi này cần JavaScript.

## The search view

search_used_of_all = { $used } / { $all }
search_in_use = Đang dùng
search_used_of_all_bytes = { $used } / { $all } · { $bytes }
search_node_stack = Ngăn xếp
search_move_arena = Vùng nước
search_table = Bảng băm
search_the_rest = Còn lại
search_board_and_more = bàn cờ v.v. · { $rest }
search_all_kept_tree = Tổng { $ours }. Nếu giữ cả cây: { $tree }
search_stack = Ngăn xếp
search_depths = Độ sâu
search_memory = Bộ nhớ
search_parts = Kỹ thuật
search_profile = Cấu hình
search_engine_built_machine = Máy cờ được dựng cho thiết bị cỡ đó.
search_frames = Khung
search_node_stack_room = Sức chứa của ngăn xếp, giới hạn độ sâu.
search_arena = Vùng nước
search_room_moves_wait = Chỗ cho các nước đang chờ thử.
search_depth = Độ sâu
search_move = Nước
search_score = Điểm
search_nodes = Số nút
search_speed = Tốc độ
search_best = Tốt
search_mean = TB
search_left = Còn
search_proof = C.minh
search_disproof = Bác bỏ
search_after = Sau
search_turn = Lượt
search_more_frames = còn { $hidden } khung nữa
search_back_analysis = Về phân tích
search_about_greedy = Đi điểm có điểm số cao nhất, không tìm kiếm.
search_about_minimax = Thử mọi nước đến một độ sâu cố định.
search_about_alpha_beta = Minimax có bỏ qua các nước vô ích.
search_about_classic = Phép tìm và cách chấm điểm của chương trình gốc.
search_about_monte_carlo = Chơi thử nhiều ván đến hết và lấy trung bình.
search_about_modern = Máy cờ thật, có thể tắt từng phần.
search_about_solver = Tìm đường thắng ép bằng số chứng minh.
search_next = Tiếp
search_skip = Bỏ qua
search_close_the_list = Đóng danh sách
search_run_on_stop = Chạy tiếp, dừng ở
search_next_cut_off = Lần cắt tỉa sau
search_cut_off = Cắt tỉa
search_next_stop = Điểm dừng sau
search_next_short = Tiếp
search_step = Bước
search_step_over = Bước qua
search_over = Qua
search_start_again = Từ đầu
search_step_back = Lùi một bước
search_back = Lùi
search_finish = Đến cuối
search_rate = { $rate }/giây
search_full = Tối đa
search_solver = bộ giải
search_player = Thuật toán
search_stop_at = Dừng ở
search_breadth = Độ rộng
search_tour = Giới thiệu
search_nodes_cut_offs = Nút { $nodes } · cắt tỉa { $cut_offs }
search_scores = { $point } được { $score } điểm
search_point_score = Điểm số
search_root = gốc
search_pass = bỏ
search_again = lại

## The search view: its tour

tour_board = Máy tính trước bằng cách thử các nước trên một bàn cờ rồi rút lại. Các nước đó hiện thành quân có số. Màu xanh là những nước khả dĩ nhất.
tour_stack = Ngăn xếp nút có một hàng cho mỗi nước đang thử. MAX muốn giá trị cao và chắc có α. MIN muốn giá trị thấp và chắc có β.
tour_tree = Cây cho thấy những nơi đã tìm qua. Phép tìm chỉ giữ đường đến vị trí hiện tại, nên cần rất ít bộ nhớ.
tour_buttons = Bước cho xem việc kế tiếp và lý do. Chạy thì tự tiếp tục. Cái kéo nhảy đến lần cắt tỉa sau, nơi các nước bị bỏ qua.
tour_settings = Ở đây bạn chọn thuật toán và độ sâu. Hãy bắt đầu với minimax và alpha-beta. Còn modern là máy thật, có thể tắt từng phần.
tour_heading = Phần { $place }/{ $all }

## The search view: what each step does

story_max_wants_highest = { $max } là MAX, muốn giá trị cao nhất. { $min } là MIN, muốn thấp nhất.
story_at_the_root = Ở gốc
story_iteration = Vòng lặp { $depth }
story_root_searched_depth = Gốc được tìm đến độ sâu { $depth }. { $sides }
story_max_needs_one = { $max } là MAX, cần một đòn dọa thắng. { $min } là MIN, cần một cách đỡ được.
story_tree_moves_chosen = Nước trong cây được chọn theo trung bình; ngoài cây thì ngẫu nhiên.
story_enter = Một khung vào ngăn xếp. Đến lượt { $side }.
story_enter_beyond_horizon = Một khung vào ngăn xếp. Nó ở sau chân trời, nơi chỉ thử nước bốn và nước chặn. Đến lượt { $side }.
story_enter_null_window = Một khung vào ngăn xếp, còn độ sâu { $left }. Cửa sổ rỗng chỉ hỏi giá trị có trên { $alpha } không. Đến lượt { $side }.
story_enter_window = Một khung vào ngăn xếp, còn độ sâu { $left }, với cửa sổ của nút cha từ { $alpha } đến { $beta }. Đến lượt { $side }.
story_enter_bounds = Một khung vào ngăn xếp, lấy các cận từ khung trước. Đến lượt { $side }.
story_try = Thử { $name }
story_cause = { $cause }.
story_a_leaf = Nút lá: { $value }
story_leaf_why = Phép tìm không đi sâu hơn. Đây là giá trị thế cờ đối với MAX.
story_back_from = Trở về từ { $name }
story_move_taken_back = { $cause }. Nước đi được rút lại.
story_alpha_rises_to = α tăng lên { $alpha }
story_alpha_why = Đi { $by }, MAX chắc được ít nhất chừng này.
story_beta_falls_to = β giảm xuống { $beta }
story_beta_why = Đi { $by }, MIN không phải nhường hơn chừng này.
story_cut_off = Cắt tỉa
story_cut_off_pruned = Cắt tỉa: bỏ { $pruned } nước
story_cut_off_why = Sau { $by }, β ≤ α. { $other } có lựa chọn không kém ở chỗ khác, nên các nước còn lại không quan trọng.
story_value_pass_root = Đó là giá trị của lượt tìm này. Gốc sẽ được tìm lại.
story_return_to_mean = Nước đi được rút lại. Nút của cây cộng kết quả vào trung bình.
story_return_to_min = Nước đi được rút lại, và { $parent } giữ giá trị thấp nhất đã thấy.
story_return_to_max = Nước đi được rút lại, và { $parent } giữ giá trị cao nhất đã thấy.
story_returns = { $name } trả về { $value }
story_done_no_forced = Xong: không thắng ép
story_full_buffer_hid = Bộ đệm đầy đã che mất một phần cây.
story_done_no_answer = Xong: chưa có lời giải
story_value_board_shows = Giá trị là { $value }. Bàn cờ cho thấy diễn biến dự kiến.
story_done_play = Xong: đi { $best }

## The search view: the engine's reasons, each a heading and its explanation

reason_aspiration = Cửa sổ kỳ vọng
reason_aspiration_why = Giá trị hẳn gần với vòng trước, nên gốc chỉ xét từ { $alpha } đến { $beta }. Cửa sổ hẹp cắt tỉa sớm hơn.
reason_window_missed = Trượt cửa sổ
reason_window_missed_why = Gốc chỉ xét từ { $alpha } đến { $beta }. { $value } nằm ngoài nên chỉ là một cận. Gốc được tìm lại với cửa sổ rộng hơn.
reason_win_at_sight = Thấy ngay thắng
reason_win_at_sight_why = Các đòn dọa trên bàn đã giúp { $side } thắng trong { $plies } lượt, nên không cần thử nước nào.
reason_board_full = Bàn đã đầy
reason_board_full_why = Không còn nước đi, nên hòa.
reason_quicker_win_known = Đã có đường thắng nhanh hơn
reason_quicker_win_known_why = Từ đây không thể có hàng năm sớm hơn đường đã tìm thấy.
reason_table_hit = Có trong bảng
reason_table_hit_why = Thế cờ này đã gặp. Bảng có giá trị ở độ sâu { $stored }; ở đây cần { $left }, còn kết quả đã chứng minh thì luôn dùng được.
reason_evaluation = Lượng giá: { $value }
reason_evaluation_why = Đây là giá trị ước tính của thế cờ với MAX, trước khi thử nước nào. Còn độ sâu { $left }.
reason_network = Mạng nơ-ron: { $correction }
reason_network_why = Thế cờ được lượng giá { $value }, trong đó { $correction } là của mạng. Mạng thấy vị trí các hình cờ, và chỉ chạy khi gần cửa sổ.
reason_reverse_futility = Cắt tỉa tĩnh
reason_reverse_futility_why = { $other } chắc có { $other_bound } ở chỗ khác. Ở đây chỉ được khoảng { $estimate }, kém ít nhất { $margin }, nên khó mà đi lối này.
reason_horizon = Chân trời
reason_horizon_why = Đã hết độ sâu. Nếu lượng giá chưa đủ tốt cho { $side }, các nước bốn vẫn được thử.
reason_four = Nước bốn ở { $point }
reason_four_why = Nước bốn chỉ có một cách đỡ, nên dễ tính cả chuỗi đến cùng.
reason_block = Chặn ở { $point }
reason_block_why = Đi nước khác sẽ thua vì hàng năm.
reason_no_win_by_fours = Không thắng bằng nước bốn
reason_no_win_by_fours_why = { $side } không còn nước bốn nào dẫn đến thắng, nên giữ nguyên lượng giá.
reason_table_move = Nước trong bảng: { $point }
reason_table_move_why = Lần trước nó tốt nhất ở thế cờ này, nên được thử đầu tiên.
reason_history = Lịch sử: { $point }
reason_history_why = { $point } đã gây cắt tỉa ở chỗ khác trong cây. Điểm xếp thứ tự của nó được cộng { $bonus }.
reason_killer = Nước sát thủ: { $point }
reason_killer_why = { $point } đã bác một nước khác của { $other } ở đây. Điểm xếp thứ tự của nó được cộng { $bonus }.
reason_extension = Kéo dài
reason_extension_why = { $point } là một trong ít cách đỡ đòn dọa. Nên nó chỉ tốn { $cost } độ sâu, còn nước khác tốn 1.
reason_null_window = Cửa sổ rỗng
reason_null_window_why = { $point } không phải nước đầu. Chỉ hỏi nó có hơn { $own_bound } không, nhanh hơn là hỏi hơn bao nhiêu.
reason_reduction = Giảm độ sâu
reason_reduction_why = { $point } chỉ xếp thứ { $rank }, khó là tốt nhất. Trước hết nó được tìm nông hơn { $by }.
reason_full_depth = Tìm lại, đủ độ sâu
reason_full_depth_why = Lần tìm nông cho { $point } giá trị { $value }, hơn { $own_bound }. Điều đó được kiểm tra ở đủ độ sâu.
reason_full_window = Tìm lại, đủ cửa sổ
reason_full_window_why = Cửa sổ rỗng cho biết { $point } hơn { $own_bound }. Nó được tìm lại để biết hơn bao nhiêu.
reason_move_count = Đã đủ nước
reason_move_count_why = Nút này đã thử { $tried } nước và bỏ qua phần còn lại. Giới hạn tăng theo độ sâu còn lại (ở đây là { $left }), và cao hơn với nút trên biến tốt nhất.
reason_unlikely_moves = Nước ít triển vọng
reason_unlikely_moves_why = Điểm của nước kế kém nước đầu { $gap }, mà giới hạn ở độ sâu này là { $limit }. Phần còn lại bị bỏ qua.
reason_only_answers = Hết cách đỡ
reason_only_answers_why = Mọi nước đỡ đòn dọa đã được thử. Nước khác đều thua.
reason_stack_full = Ngăn xếp đầy
reason_stack_full_why = Cả { $frames } khung đều đang dùng, nên không thể thử nước ở đây. Lượng giá được dùng thay, và phép tìm tiếp tục nông hơn.
reason_arena_full = Vùng nước đi đầy
reason_arena_full_why = Danh sách của nút này chỉ chứa được { $listed } nước. Phép tìm hẹp lại, và chỉ thử các nước khác nếu tất cả đều thua.
reason_proof_numbers = Rẻ nhất: { $point }
reason_proof_numbers_why = Sau nước này, số chứng minh là { $proof }, số bác bỏ là { $disproof }. MAX theo số chứng minh nhỏ nhất, MIN theo số bác bỏ nhỏ nhất.
reason_postponed = Để sau
reason_postponed_why = Số chứng minh đã thành { $proof }, số bác bỏ { $disproof }, nên nút khác rẻ hơn. Bảng giữ lại hai số này.
reason_pass = MIN bỏ lượt
reason_pass_why = Một nước êm là đòn dọa nếu giờ MAX thắng được bằng các nước bốn.
reason_proven = Đã chứng minh
reason_proven_why = Từ đây MAX thắng trước mọi cách đỡ.
reason_disproven = Đã bác bỏ
reason_disproven_why = Từ đây MAX không có đường thắng ép: có cách đỡ được, hoặc đã hết đòn dọa.
reason_out_of_reach = Ngoài tầm
reason_out_of_reach_why = Không có đường thắng từ đây trong giới hạn hiện tại về số lượt, số nước và bộ nhớ.
reason_restart = Tìm lại, rộng hơn
reason_restart_why = Chưa thấy đường thắng. Bộ giải làm lại với nhiều lượt hoặc nhiều nước êm hơn, tìm đường thắng trong { $plies } lượt.

## The search view: the techniques

technique_table = Bảng băm
technique_aspiration = Cửa sổ kỳ vọng
technique_null_windows = Cửa sổ rỗng
technique_history = Lịch sử
technique_killer = Sát thủ
technique_extensions = Kéo dài
technique_fours = Nước bốn
technique_reverse_futility = Cắt tỉa tĩnh
technique_reductions = Giảm độ sâu
technique_move_count = Số nước
technique_unlikely_moves = Nước yếu
technique_network = Mạng nơ-ron
technique_table_meaning = Nhớ các thế cờ để gặp lại thì khỏi tìm.
technique_aspiration_meaning = Từ độ sâu 5, chỉ xét gần giá trị vòng trước.
technique_null_windows_meaning = Chỉ hỏi các nước sau có tốt hơn không.
technique_history_meaning = Thử sớm các điểm từng gây cắt tỉa.
technique_killer_meaning = Thử sớm nước đã bác nước trước đó.
technique_extensions_meaning = Tính xa hơn khi phải đỡ đòn dọa.
technique_fours_meaning = Tính tiếp nước bốn và nước chặn khi hết độ sâu.
technique_reverse_futility_meaning = Rời ngay nút có thế quá tốt.
technique_reductions_meaning = Tìm nông hơn với các nước xếp sau.
technique_move_count_meaning = Càng ít độ sâu càng thử ít nước.
technique_unlikely_moves_meaning = Bỏ các nước có điểm kém xa nước đầu.
technique_network_meaning = Mạng nơ-ron chỉnh lượng giá và chấm điểm nước đi.

## The search view: where a run stops

stop_cut_off = Cắt tỉa
stop_win_at_sight = Thấy ngay thắng
stop_full_stack = Ngăn xếp đầy
stop_full_arena = Vùng nước đầy
stop_proof = Chứng minh
stop_cut_off_meaning = Các nước còn lại của nút bị bỏ qua vì vô ích.
stop_win_at_sight_meaning = Đòn dọa trên bàn đủ thắng, khỏi cần tìm.
stop_full_stack_meaning = Không còn khung cho nước khác.
stop_full_arena_meaning = Không còn chỗ cho danh sách nước của nút.
stop_proof_meaning = Một nút thắng trước mọi cách đỡ.
stop_not_again = Điểm dừng "{ $name }" không xuất hiện nữa.
stop_never_came = Điểm dừng "{ $name }" không hề xuất hiện. { $advice }
stop_player_makes_none = Thuật toán này không cắt tỉa, nhưng alpha-beta thì có.
stop_switched_off_under = Nó đang tắt trong mục Kỹ thuật.
stop_only_profile_desktop = Chỉ cấu hình desktop mới có.
stop_needs_depth_5 = Cần độ sâu từ 5 trở lên.
stop_full_stack_advice = Hãy giảm số khung trong mục Bộ nhớ.
stop_full_arena_advice = Hãy thu nhỏ vùng nước trong mục Bộ nhớ.
stop_proof_advice = Hãy thử thế cờ có nhiều đòn dọa hơn.
stop_try_greater_depth = Hãy tăng độ sâu hoặc thử thế cờ khác.
