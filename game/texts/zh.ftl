### Stackstone's texts in Simplified Chinese. They are model-translated: no native speaker has checked them.
### The notes for translators are in en.ftl.
###
### Font: Noto Sans CJK SC

## The language

language_name = 简体中文
language_origin = 中文由 AI 模型翻译，未经母语者校对。
two_sentences = { $first }{ $second }

## Words that many screens share

common_close = 关闭
common_cancel = 取消
common_black = 黑方
common_white = 白方
common_done = 完成
common_rule = 规则
common_undo = 悔棋
common_hint = 提示
common_menu = 菜单
common_help = 帮助
common_ok = 好
common_run = 运行
common_pause = 暂停
common_thinking = 思考中…

## The game's terms

term_win_length = { $length } 步
term_to_move = 轮到{ $side }
term_wins = { $side }获胜
term_draw = 和棋
term_resigned = { $loser }认输
term_ran_out_time = { $loser }超时
term_played_a_foul = { $loser }禁手
term_win_in = { $moves } 步胜
term_loss_in = { $moves } 步负
term_rule_freestyle = 无禁手
term_rule_standard = 标准
term_rule_renju = 连珠（有禁手）
term_rule_caro = 越南规则
term_rule_caro_overline = 越南规则（长连胜）
term_rule_freestyle_meaning = 五子或更多连成一线即胜。
term_rule_standard_meaning = 恰好五子连成一线才算胜，长连不算。
term_rule_renju_meaning = 黑方须恰好五连，且不得下三三、四四或长连。白方五连或长连均胜。
term_rule_caro_meaning = 恰好五连即胜，但两端都被对方堵住则不算。
term_rule_caro_overline_meaning = 同越南规则，但六子或更多连成一线总是获胜。
term_won_lost = { $won } 胜 { $lost } 负
term_level = { $level } 级 · { $name }
term_level_1 = 入门
term_level_2 = 新手
term_level_3 = 休闲
term_level_4 = 进阶
term_level_5 = 业余高手
term_level_6 = 专家
term_level_7 = 大师
term_level_8 = 特级大师
term_level_9 = 全力
term_foul_overline = 长连
term_foul_double_four = 四四
term_foul_double_three = 三三
term_occupied = { $at } 已有棋子。
term_renju_forbids_black = { $at } 是黑方的{ $foul }禁手。
term_game_over_undo = 对局已结束。可以悔棋或开始新对局。
term_too_many_passes = 停着次数过多。

## Opening rules and named openings

opening_rule_pro = Pro
opening_rule_long_pro = Long Pro
opening_rule_swap = 三手交换
opening_rule_swap2 = Swap2
opening_rule_swap_after_first_move = 一手交换
opening_rule_rif = 五手两打
opening_rule_yamaguchi = 山口
opening_rule_soosorv8 = 索索夫-8
opening_rule_taraguchi10 = 塔拉山口-10
opening_rule_pro_meaning = 第 1 手下在天元，第 3 手须在中央 5×5 之外。
opening_rule_long_pro_meaning = 第 1 手下在天元，第 3 手须在中央 7×7 之外。
opening_rule_swap_meaning = 一方先摆三子，另一方选色。
opening_rule_swap2_meaning = 一方先摆三子，另一方选色或再下两子。
opening_rule_swap_after_first_move_meaning = 一方先下一子，另一方选色。
opening_rule_rif_meaning = 用于连珠：三手交换，第 5 手两个打点。
opening_rule_yamaguchi_meaning = 用于连珠：摆三子并声明打点数，然后可交换。
opening_rule_soosorv8_meaning = 用于连珠：第 3、4 手后可交换，最多八个打点。
opening_rule_taraguchi10_meaning = 用于连珠：前五手每手后可交换，或给出十个打点。
opening_first_player = 先手方
opening_second_player = 后手方
opening_board_too_small = 此开局规则需要至少 9×9 的棋盘。
opening_outside_zone = 开局规则不允许这手棋下在 { $at }。
opening_on_offer_already = { $at } 已经是打点。
opening_mirrored_offer = { $at } 与 { $twin } 对称，只算一个打点。
opening_not_one_offers = { $at } 不是打点。
opening_make_choice_buttons = 请先用按钮做出选择。
opening_named = { $code ->
    [D1] 寒星
    [D2] 溪月
    [D3] 疏星
    [D4] 花月
    [D5] 残月
    [D6] 雨月
    [D7] 金星
    [D8] 松月
    [D9] 丘月
    [D10] 新月
    [D11] 瑞星
    [D12] 山月
    [D13] 游星
    [I1] 长星
    [I2] 峡月
    [I3] 恒星
    [I4] 水月
    [I5] 流星
    [I6] 云月
    [I7] 浦月
    [I8] 岚月
    [I9] 银月
    [I10] 明星
    [I11] 斜月
    [I12] 名月
   *[I13] 彗星
}

## The tabs

tab_play = 对局
tab_analyse = 分析
tab_review = 复盘
tab_puzzles = 习题

## Around the board

board_confirm = 确认 { $point }
board_six_more_row = 长连。
board_five_row = 五子连珠。
board_black_foul = 黑方 { $at } 是{ $foul }禁手。
board_board_full = 棋盘已下满。
board_swapped = 已交换
board_tap_again = 再点一次 { $point }
board_graph = 走势图

## For screen readers

reader_passes = 停着
reader_move = 第 { $number } 手：{ $side } { $point }
reader_previous = { $stepper }：上一个
reader_next = { $stepper }：下一个
reader_foul = 黑方禁手：{ $foul }
reader_ghost = 所示变化中的{ $side }
reader_board = 棋盘，{ $size } 路

## Play

play_level = { $level } 级战绩：{ $score }。
play_try_level = 试试 { $next } 级
play_opening_stones_must = 开局的棋子必须摆完。
play_computer_turn = 现在轮到电脑。
play_computer_turn_here = 此处轮到电脑，请选择“从这里继续”。
play_black_passes_since = 所有空点都是禁手，黑方停一手。
play_review_game = 复盘本局
play_resign = 认输
play_play_on_from = 从这里继续
play_play_on = 继续
play_redo = 重做
play_new_game = 新对局
play_new = 新对局
play_back_game = 回到对局
play_computer = 电脑
play_level_level = { $level } 级
play_you = 你
play_cause = { $cause }。
play_by_agreement = 双方同意和棋。
play_record_says = 据棋谱记载。
play_you_win = 你赢了
play_you_lose = 你输了
play_second_try_game = 这是重下，原对局保持不变。
play_the_computer_waits = 电脑已暂停
play_your_move = 轮到你了
play_looking_hint = 正在寻找提示…
play_choose_level_just = 可以先选择棋力，也可以直接落子。
play_rematch = 再来一局
play_name_wins = { $name } 获胜
play_name_to_move = 轮到 { $name }
play_computer_resigned = 电脑认输了。
play_score = 比分
play_score_is = 比分 { $score }。
play_opening_is = { $name }。
play_move_of = 第 { $ply } 手，共 { $moves } 手
play_long_comment = { $start }……（全文见“分析”。）
play_you_resigned = 你认输了。
play_your_time_ran_out = 你超时了。

## Play: the steps of an opening rule

step_moves_next = 接下来轮到{ $side }。
step_how_many_offers = 请声明打点数
step_black_must_offer = 黑方须给出这么多个第 5 手打点，越多对黑方越不利。
step_or_add_two = 也可以再下两子，让对方选色。
step_stay_black_offer = 也可以继续执黑，给出十个打点。
step_offers_move_5 = 第 5 手有 { $count } 个打点。
step_choose_a_colour = 请选择颜色
step_offer_move_5 = 请给出打点，还差 { $left } 个
step_white_keep_one = 白方将留下其中一个。对称的点只算一个。
step_keep_one_offer = 请留下一个打点
step_choose_black_move = 选择黑方的第 5 手：{ $named }
step_lay_three_stones = 请摆三子
step_lay_two_more = 请再摆两子
step_play_move = 请下第 { $number } 手
step_in_the_centre = { $side }的棋子，下在天元。
step_within_the_green = { $side }的棋子，下在绿色的 { $across }×{ $across } 之内。
step_outside_the_red = { $side }的棋子，下在红色的 { $across }×{ $across } 之外。
step_anywhere = { $side }的棋子，位置不限。
step_keep_even_other = 局面要均衡，因为由对方选色。
step_the_computer_takes = 电脑选择了{ $side }。
step_computer_sets_number = 电脑声明 { $count } 个打点。
step_computer_adds_two = 电脑再下两子。
step_computer_stays_black = 电脑继续执黑，给出十个打点。
step_take_black = 执黑
step_take_white = 执白
step_add_two = 再下两子
step_offer_ten = 十个打点
step_computer_keeps = 电脑留下了你的打点 { $point }。
step_more_offers = 更多

## Hints

hint_hint_pass_from =
    提示：可以在菜单中停一手。
    所有空点都是禁手。
hint_hint_try =
    提示：可以下在 { $point }。
    { $why }
hint_keep =
    提示：留下 { $point }。
    黑方胜率最低，为 { $percent }%。
hint_even_stone =
    提示：可以下在 { $point }。
    这是找到的最均衡的一手，{ $side }胜率 { $percent }%。
hint_opening_stone =
    提示：可以下在 { $point }。
    已考虑开局的后续步骤。
hint_offer =
    提示：打点 { $point }。
    这是剩下的最佳着法。
hint_take = 提示：选择{ $side }。
hint_declare = 提示：声明 { $count } 个打点。
hint_add_two = 提示：局面均衡，可以再下两子。
hint_offer_ten = 提示：给出十个打点，第十好的点也对黑方有利。

## Why a hinted move is good

why_too_late_open_four = { $other }已有活四，挡不住了。
why_too_late_several_fours = { $other }有不止一个四，无法都挡住。
why_too_late_block_is_foul = { $other }的冲四挡不住，因为挡点是禁手。
why_makes_five_row = 这手棋连成五子。
why_deed_blocks_four = 挡住冲四
why_deed_open_four = 做成挡不住的四
why_deed_four_three = 做成四三
why_deed_two_threes = 做成双活三
why_deed_blocks_three = 挡住活三
why_deed_four = 做成冲四
why_deed_three = 做成活三
why_deed_forestalls = 抢占{ $other }的进攻点
why_deed_and_win = 这手棋{ $deed }，{ term_win_length }可胜。
why_deed_but_loss = 这手棋{ $deed }，但{ $other }已有必胜。
why_deed_alone = 这手棋{ $deed }。
why_starts_win = 从这手棋起，{ term_win_length }可胜。
why_force_win_but = { $other }已有必胜，这是最顽强的一手。
why_gives_best_chance = 这是找到的胜率最高的一手，约 { $percent }%。
why_best_move_found = 这是找到的最佳着法。

## New game

new_game_computer = 电脑
new_game_engine = 引擎
new_game_for_teaching = 教学用的简单引擎
new_game_board = 棋盘
new_game_opening = 开局规则
new_game_free = 自由开局
new_game_the_empty_board = 空棋盘
new_game_start_from = 起始局面
new_game_time_control = { $minutes } 分钟，每手加 { $gain } 秒
new_game_none = 不计时
new_game_clock = 计时
new_game_new_game = 新对局
new_game_start = 开始
new_game_friend = 朋友
new_game_by_lot = 猜先
new_game_draw_lots = 猜先决定谁先下
new_game_one_player = 一方
new_game_other_player = 另一方
new_game_name = 姓名（可不填）
new_game_free_meaning = 从第一手起，双方都可以随意落子。
new_game_this_position = 当前局面
new_game_direct = 直指开局
new_game_indirect = 斜指开局
new_game_named_need = 指定开局需要奇数路的棋盘，且开局规则不能是 Pro 或 Long Pro。
new_game_sizes = 通常使用 15×15 的棋盘。
new_game_clock_short = { $minutes } 分 + { $gain } 秒
new_game_untimed = 想多久都可以。
new_game_bullet = 超快棋
new_game_blitz = 快棋
new_game_rapid = 中速
new_game_classical = 慢棋
new_game_usual = 默认
new_game_watching = 自己对弈
new_game_watch = 电脑执双方
new_game_strongest = 默认引擎，有九个等级

## Confirmations

question_ends_second_try = 这次重下到此结束。
question_lose_game = 本局将判你负。
question_loser_will_lose_this_game = 本局将判{ $loser }负。
question_resign_title = 认输？
question_resign = 认输
question_game_ends_here = 本局到此结束，不分胜负。
question_end_draw = 和棋结束？
question_draw = 和棋
question_delete_this_game = 删除这局棋？
question_can_be_restored = 可以从“已删除的对局”中恢复。
question_delete_for_good = 永久删除？
question_cannot_undone = 删除后无法恢复。
question_delete = 删除
question_changes_not_stored = 最近的修改未能保存，退出后将会丢失。如需保留，请取消，并把棋谱或备份另存到别处。
question_quit_anyway = 仍要退出？
question_quit = 退出

## The menu

menu_new_game = 新对局…
menu_my_games = 我的对局…
menu_backup = 备份…
menu_open = 打开棋谱…
menu_save = 保存棋谱…
menu_export_a_picture = 导出图片…
menu_copy_the_moves = 复制坐标串
menu_paste_a_game = 粘贴棋谱
menu_games_file = 文件中的对局…
menu_copy_a_link = 复制链接
menu_quit = 退出
menu_encoding = 编码...
menu_game_details = 对局信息…
menu_pass = 停一手
menu_end_draw = 和棋结束
menu_rotate = 旋转
menu_mirror = 镜像
menu_language = 语言 · Language
menu_sound = 声音
menu_move_numbers = 显示手数
menu_threes_and_fours = 显示三和四
menu_full_screen = 全屏
menu_files = 文件与分享
menu_record = 对局信息与棋盘
menu_settings = 设置
menu_theme = 主题
menu_theme_system = 跟随系统
menu_theme_light = 浅色
menu_theme_dark = 深色
menu_computer_resigns = 电脑必败时认输

## Help

help_how_to_play = 玩法
help_rules = 规则
help_keys = 键盘
help_controller = 手柄
help_the_aim = 目标
help_black_white_take = 黑白双方轮流在交叉点上落子，黑方先行。横、竖或斜向连成五子即胜。
help_threes_and_fours = 三和四
help_four_must_blocked = 冲四必须立刻挡住，两端都没被堵的活三也一样。一子同时做出两个威胁，就能取胜。
help_seeing_them = 标记
help_getting_better = 提高
help_games_are_kept = 自动保存
help_opening_rules = 开局规则
help_swap2_eight_others = Swap2 等九种开局规则可以抵消黑方的先行优势。在“新对局”中选择一种，面板会逐步提示。
help_arrows = 方向键
help_move_over_board = 在棋盘上移动，越过边缘即进入面板
help_enter_space = Enter、空格
help_put_down_stone = 落子或按下按钮
help_tab = Tab
help_go_next_button = 移到下一个按钮
help_u_r = U、R
help_undo_redo = 悔棋、重做
help_step_through_moves = 逐手浏览，Home 和 End 跳到两端
help_new_game_my = 新对局、我的对局
help_v_c_del = V、C、Del
help_next_variation_comment = 下一个变化、注释、删除此手及之后的着法
help_m_t = M、T
help_move_numbers_threes = 显示手数、显示三和四
help_keys_screens = 1、2、3、4
help_play_analyse_review = 对局、分析、复盘、习题
help_keys_files = Ctrl+O、S、E
help_open_save_export = 打开、保存、导出图片
help_ctrl_c_v = Ctrl+C、V
help_copy_moves_paste = 复制坐标串、粘贴棋谱
help_esc_f1_f11 = Esc、F1、F11
help_menu_close_help = 菜单或关闭、帮助、全屏
help_d_pad_left = 方向键、左摇杆
help_move_over_board_buttons = 在棋盘和按钮之间移动
help_a = A
help_put_down_stone_press = 落子、按下按钮或输入文字
help_b = B
help_close_open_menu = 关闭，或打开菜单
help_x = X
help_y = Y
help_l_r = L、R
help_step_through_the_moves = 逐手浏览
help_select = Select
help_hop_between_board = 在棋盘和面板之间切换
help_start = Start
help_touch = 触屏
help_marks_meaning = 在“设置”中打开“显示三和四”，就会连线标出，黑方为蓝色，白方为橙色。5 表示成五，4 表示挡不住的四，小点表示可以挡住的四。
help_hint_and_review = “提示”会推荐一手并说明理由，“悔棋”可以收回你的着法。对局结束后，“复盘”会指出转折点。
help_placing = 落子
help_placing_text = 点一下棋盘可预览落子位置，再点一次才会落子。
help_kept_on_disk = 随时可以关闭窗口，下次会回到原处。其他对局都在菜单的“我的对局”中。把棋谱文件拖到窗口上即可打开。
help_kept_in_browser = 随时可以离开页面，下次会回到原处。其他对局都在菜单的“我的对局”中。对局只保存在这个浏览器里，请不时备份。
help_best_moves = 最佳着法
help_best_moves_text = 引擎列出最好的几手及各自的胜率。它会持续思考，并记住算出的结果。
help_own_moves = 自己试下
help_own_moves_text = 可以替任何一方落子。在之前的局面落子会另起一个变化，实际的对局保持不变。
help_forced_wins = 必胜
help_forced_wins_text = 求解器会寻找无法防守的胜法。“3 步胜”只计胜方的步数，包括成五的一手。
help_win_in_text = “3 步胜”只计胜方的步数，包括成五的一手。
help_graph = 走势图
help_graph_text = 深色部分是黑方每一手之后的胜率。点按可以跳到那一手。
help_mistakes = 失误
help_mistakes_text = 红色表示错过或放任了必胜，橙色表示胜率大幅下降。可以查看更好的下法，也可以从那里重下。
help_solving = 解题
help_solving_text = 面板会说明你执哪一方，是进攻还是防守。在棋盘上落子，电脑会应对。
help_stuck = 没有思路时
help_stuck_text = 每次提示都会多透露一点。靠提示解出的题不算独立完成。
help_tap = 点一下棋盘
help_tap_text = 预览落子位置。滑动可以调整，滑出棋盘即取消。
help_tap_again = 再点一次
help_tap_again_text = 落子，与“确认”按钮相同。
help_drag = 上下拖动
help_drag_text = 滚动面板或列表。
help_hold = 按住图标
help_hold_text = 显示它的名称。
help_h = H
help_n_g = N、G
help_left_right = 左、右方向键
help_up_down = 上、下方向键
help_other_variation = 切换变化
help_shift_arrows = Shift+方向键
help_move_cursor = 在棋盘上移动光标

## My games

games_unreadable = 无法读取的对局
games_version = { $players }（版本 { $number }）
games_moves = { $moves } 手
games_deleted_games = 已删除的对局
games_my_games = 我的对局
games_search = 搜索
games_back_list = 返回列表
games_backup = 备份…
games_no_game_deleted = 没有已删除的对局
games_none_yet = 下过的对局都会保存在这里
games_none_found = 没有符合条件的对局
games_open_to_restore = 打开即可恢复
games_count = 共 { $all } 局
games_count_found = { $found } / { $all } 局
games_delete = 删除 #{ $number }
games_search_prompt = 棋手、开局、日期或注释
games_computer = 电脑 { $level } 级
games_won = 胜
games_lost = 负
games_unfinished = 未下完
games_no_result = 无结果
games_library = 棋谱库
games_tab_played = 我的
games_tab_opened = 打开过
games_tab_libraries = 棋谱库

## The list of moves

moves_no_moves_yet = 尚未落子
moves_pass = 停着
moves_no_move = 无着法
moves_back = 上一手
moves_forward = 下一手
moves_move_numbers = 显示手数
moves_threes_and_fours = 显示三和四
moves_make_main_line = 设为主线
moves_delete_from_move = 删除此手及之后的着法
moves_undo_the_deletion = 撤销删除
moves_enter_foul_which = 记入 { $point } 的禁手（判负）
moves_moves = 着法
moves_first = 开头
moves_last = 末尾
moves_other = 其他
moves_variation_from = 变化 { $first }
moves_make_main = 设为主线
moves_delete_from_here = 从此手删除
moves_fold_all = 折叠所有变化
moves_unfold_all = 展开所有变化

## Changing the tree of moves

tree_now_main_line = 已设为主线。
tree_moves_were_played = 实际下过的着法仍是主线，这是第一个变化。
tree_finished_game_keeps = 已结束的对局不能删除着法。可以在“我的对局”中删除整局。
tree_deleted_moves_undo = { $moves ->
    [1] 已删除这一手，可以撤销。
   *[other] 已删除 { $moves } 手，可以撤销。
}
tree_game_ends_here = 本局到此和棋。

## Analyse

analyse_another_line = 同另一个变化。
analyse_any_other_move = 其他任何着法。
analyse_tools = 工具
analyse_add_proof_tree = 把证明加入棋谱
analyse_add_tree = 把 #{ $number } 加入棋谱
analyse_win = 胜
analyse_loss = 负
analyse_proof_too_large = 完整的证明太大，只加入了主线。
analyse_tree_already = 棋谱中已有这些着法。
analyse_added_moves_tree = { $added ->
    [1] 已把这一手加入棋谱。
   *[other] 已把 { $added } 手加入棋谱。
}
analyse_stop_looking = 停止寻找
analyse_stop = 停止
analyse_the_best_lines = 返回最佳变化
analyse_lines = 返回
analyse_find_forced_win = 寻找必胜
analyse_find_win = 找必胜
analyse_edit_position = 编辑局面
analyse_play_from_here = 从这里对局
analyse_watch_the_search = 观看搜索过程
analyse_looking_forced_win = 正在寻找必胜…
analyse_forced_win_starting = { $side }可在 { term_win_length }内必胜，从 { $first } 开始。
analyse_wins_fours_starting = { $side }可从 { $first } 起连续冲四，{ term_win_length }取胜。
analyse_threatens_win_starting = { $other }威胁从 { $first } 起 { term_win_length }取胜。
analyse_chance_each_sensible = { $side }在各个可行点的胜率，深度 { $depth }。
analyse_weighing_the_moves = 正在比较各个着法。
analyse_most_balanced_move = 找到的最均衡的一手是 { $point }。
analyse_choose_point_leave = 选择一个点即可排除，再选一次即可恢复。
analyse_wins_against_every = 对列出的每一手，{ $other }都能取胜。
analyse_threatens_no_forced = { $other }没有必胜的威胁。
analyse_no_threat_found = 未发现{ $other }的威胁，但不排除存在。
analyse_wins_not_by_fours = { $side }可在 { term_win_length }内取胜，但只靠冲四不行。
analyse_search_proves_wins = 搜索证明{ $side }可在 { term_win_length }内取胜。
analyse_no_proof_to_add = 未找到可加入的证明。
analyse_no_win_fours = { $side }无法只靠连续冲四取胜。
analyse_no_forced_win = { $side }无法靠连续的三、四和做杀取胜。
analyse_no_forced_win_found = 未找到必胜，但不排除存在。
analyse_depth_paused = 深度 { $depth } · 已暂停
analyse_depth_positions = 深度 { $depth } · { $nodes } 个局面
analyse_depth_million_positions = 深度 { $depth } · { $myriads } 万个局面
analyse_add = 加入
analyse_go_on = 继续
analyse_depth_resting = 深度 { $depth } · 为省电已暂停
analyse_depth_remembered = 深度 { $depth } · 来自记忆
analyse_within_the_rule = 开局规则允许的最佳着法。
analyse_weakest_offer = { $count } 个打点中白方会留下 { $point }，黑方胜率 { $percent }%。
analyse_offer_to_keep = 黑方在各打点的胜率。白方应留下 { $point }（{ $percent }%）。
analyse_colour_to_take = 此处选色。{ $side }胜率较高，为 { $percent }%。
analyse_most_even_first = 接下来由对方选色，因此最均衡的着法排在前面。

## Analyse: the tools

tools_threat = 对方有什么威胁？
tools_find_win_fours = 只用连续冲四找必胜
tools_survey = 评估所有可行的点
tools_find_most_balanced = 寻找最均衡的一手
tools_leave_moves_out = 排除一些着法
tools_analysis_tools = 分析工具
tools_lines = 变化数
tools_engine = 引擎
tools_engine_settings = 引擎设置…
tools_position = 当前局面
tools_on_the_board = 棋盘显示
engine_settings = 引擎设置
engine_threads = 线程数
engine_table = 置换表（MiB）
engine_battery = 省电
engine_battery_meaning = 开启后，每个局面分析 20 秒即暂停，直到你选择继续。
engine_memory = 记住的分析
engine_memory_size = { $positions } 个局面，占用 { $used } MiB，上限 { $limit } MiB。
engine_clear_memory = 清除记忆…
engine_clear_title = 清除记忆？
engine_clear_warning = 引擎将忘记所有分析结果。你的对局、变化和复盘不受影响。
engine_clear = 清除
engine_memory_cleared = 记忆已清除。

## Review

review_how_wins = { $side }如何取胜
review_better_line = { $side }本可以这样下
review_line_step = { $mover }下 { $point }。{ $shown } / { $all }
review_back = 上一手
review_forward = 下一手
review_moves_entered_play = 请在“对局”或“分析”中落子。
review_play_game_open = 下一局棋或打开棋谱后，这里会指出胜负的关键。
review_nothing_review_yet = 还没有可复盘的对局
review_show_the_line = 演示变化
review_next_mistake = 下一个失误
review_next_mistake_short = 下一失误
review_try_again_from = 从这里重下
review_retry = 重下
review_the_start = 开局
review_move = 第 { $number } 手
review_forced_win = { $side }可在 { term_win_length }内必胜。
review_chances_black_white = 胜率：黑方 { $black }%，白方 { $white }%。
review_mistakes_black_white = 失误：黑方 { $black } 次，白方 { $white } 次
review_continue = 继续
review_checking_the_mistakes = 正在核对失误
review_reviewed_of_moves = 已复盘 { $done } / { $all } 手
review_show_the_line_short = 演示
review_mistakes_count = 失误：{ $count }
review_deeper_chance = 更深的分析：黑方胜率 { $black }%。
review_deeper_win = 更深的分析：{ $side } { term_win_length }必胜。
review_overruled = 更深的分析不支持这一判断。

## Review: the verdicts

verdict_missed_five = { $side }错过了 { $better } 的五连。
verdict_missed_win = { $side }错过了从 { $better } 开始的 { term_win_length }必胜。
verdict_foul = 禁手判负。应下 { $better }。
verdict_unblocked_four = { $side }必须在 { $better } 挡住冲四。
verdict_left_key_point = 这手棋让{ $other } { term_win_length }必胜。{ $side }应先占 { $better }。
verdict_allowed_win = 这手棋让{ $other }从 { $reply } 起 { term_win_length }必胜。应下 { $better }。
verdict_hastened_loss = 这手棋让{ $other }从 { $reply } 起 { term_win_length }必胜。下 { $better } 可以坚持更久。
verdict_lost_ground = { $side }的胜率从 { $from }% 降到 { $to }%。应下 { $better }。
verdict_unbalanced = 对方可以选择胜率 { $lead }% 的一方。下 { $better } 更均衡。

## Review: the list of mistakes

mistakes_look_deeper = 更深入地复盘
mistakes_save_the_review = 保存复盘…
mistakes_no_mistake_found = 没有发现失误
mistakes_missed_win = 错过必胜
mistakes_allowed_win = 让对方必胜
mistakes_hastened_loss = 加速失败
mistakes_unbalanced = 不均衡
mistakes_overruled = 存疑

## Comments and labels

notes_comment_on_move = 第 { $number } 手的注释
notes_comment_on_game = 对局注释
notes_comment = 注释
notes_text = 文字
notes_label_on = { $point } 的标签
notes_no_label = 无标签

## Labels and marks

marks_choose_point_label = 选择一个点来添加标签，清空标签即可取下。
marks_choose_point_mark = 选择一个点来添加标记，再选一次即可取下。
marks_labels_and_marks = 标签和标记
marks_circle = 圆圈
marks_square = 方块
marks_triangle = 三角
marks_cross = 叉号
marks_label = 标签

## Game details

details_event = 赛事
details_date = 日期
details_title = 标题
details_none = 无
details_game_details = 对局信息
details_result = 结果

## The position editor

edit_black = 黑子
edit_white = 白子
edit_eraser = 擦除
edit_stones = 摆放
edit_turn = 行棋方
edit_board = 棋盘
edit_edit_position = 编辑局面
edit_lay_stones_any = 可按任意顺序摆子，再点一次即可取下。
edit_start_again_from = 回到对局的局面
edit_undo = 撤销
edit_clear_board = 清空棋盘
edit_clear = 清空
edit_position_starts_new = 已从这个局面另起一局，之前的对局在“我的对局”中。

## Puzzles

puzzles_puzzle_needs_legal = 习题的着法必须合法，且对局尚未结束。
puzzles_review_game_played = 请先复盘你在此规则下的对局。错过的必胜和没防住的必胜都会成为这里的习题。
puzzles_lessons = 入门
puzzles_attack = 进攻
puzzles_defence = 防守
puzzles_mine = 错题
puzzles_of_solved = 已解 { $solved } / { $all } 题
puzzles_of_solved_and_helped = 独立解出 { $solved } / { $all } 题，借助提示 { $helped } 题
puzzles_your_rating = 你的等级分
puzzles_difficulty = 本题难度
puzzles_options = 选项
puzzles_challenge = 难度
puzzles_easier = 较易
puzzles_even = 适中
puzzles_harder = 较难
puzzles_name_attack = 进攻第 { $number } 题
puzzles_name_defence = 防守第 { $number } 题
puzzles_name_missed = { $number }. 错过的必胜
puzzles_name_allowed = { $number }. 没防住的必胜
puzzles_name_linked = { $number }. 来自链接
puzzles_untried = 未做
puzzles_unsolved = 未解出
puzzles_solved_alone = 独立解出
puzzles_solved_with_help = 借助提示解出
puzzles_next_puzzle = 下一题
puzzles_next = 下一题
puzzles_restart = 重来
puzzles_solution = 答案
puzzles_try_again = 再试
puzzles_back = 上一手
puzzles_forward = 下一手

puzzles_play_win = { $side }先行取胜
puzzles_to_defend = { $side }防守
puzzles_done_threats_must = 用对方必须应对的先手，{ term_win_length }即可取胜。
puzzles_game_missed_win = 你在对局中错过了这里的 { term_win_length }必胜。
puzzles_threatens_win = { $other }威胁在 { term_win_length }内取胜，请找出化解的一手。
puzzles_game_move_here = 你在对局中的这手棋让{ $other } { term_win_length }必胜。
puzzles_leave_no_win = 请找出让{ $other }没有必胜的一手。
puzzles_no_forced_win = 从这里没有找到必胜。
puzzles_no_defence_here = 从这里没有找到防守的办法，请悔棋。

puzzles_good_keep_going = 很好，继续
puzzles_keep_going = 请继续
puzzles_still_winning = 仍是必胜，但没有进展
puzzles_defend_on = 请继续防守
puzzles_solved = 解开了！
puzzles_not_the_move = 这手不对
puzzles_the_solution = 答案
puzzles_win_step = { $side }取胜：第 { $number } / { $length } 步
puzzles_threat_step = { $side }的威胁：第 { $number } / { $length } 步

puzzles_hint_idea = 提示：思路
puzzles_hint_area = 提示：范围
puzzles_hint_move = 提示：可以下在 { $point }
puzzles_area = 它在 { $from } 到 { $to } 的方框内。
puzzles_idea_five = 有一手棋能连成五子。
puzzles_idea_block_four = 必须先挡住冲四。
puzzles_idea_trap = 有一手冲四，对方只能挡在禁手点上。
puzzles_idea_open_four = 有一手棋能做成挡不住的四。
puzzles_idea_four_three = 有一手棋能做成四三。
puzzles_idea_two_threes = 有一手棋能做成双活三。
puzzles_idea_block_three = 这手棋要挡住活三。
puzzles_idea_four = 这手棋是冲四。
puzzles_idea_three = 这手棋是活三。
puzzles_idea_forestall = 这手棋要抢占对方的进攻点。
puzzles_idea_threat = 这手棋是冲四或活三。
puzzles_idea_quiet = 这手棋既不是四，也不是活三。

puzzles_move_five = { $side } { $point } 连成五子。
puzzles_move_too_late = { $side }下 { $point }，但已挡不住连五。
puzzles_move_blocks_four = { $side } { $point } 挡住冲四。
puzzles_move_open_four = { $side } { $point } 做成挡不住的四。
puzzles_move_trap = 白方 { $point } 冲四，而挡点 { $at } 是禁手。
puzzles_move_four_three = { $side } { $point } 做成四三。
puzzles_move_two_threes = { $side } { $point } 做成双活三。
puzzles_move_blocks_three = { $side } { $point } 挡住活三。
puzzles_move_four = { $side } { $point } 冲四。
puzzles_move_three = { $side } { $point } 做成活三。
puzzles_move_forestalls = { $side } { $point } 抢占{ $other }的进攻点。
puzzles_move_plain = { $side }下 { $point }。

puzzles_no_five = 你的 { $point } 没有连成五子。
puzzles_no_four = 你的 { $point } 没有做成四。
puzzles_no_three = 你的 { $point } 没有做成活三。
puzzles_no_four_or_three = 你的 { $point } 既不是四，也不是活三。
puzzles_stoppable_four = 你的 { $point } 只是一子就能挡住的冲四。
puzzles_four_alone = 你的 { $point } 是冲四，但没有活三。
puzzles_three_alone = 你的 { $point } 是活三，但没有冲四。
puzzles_leaves_four = 你的 { $point } 没有挡住冲四。
puzzles_leaves_three = 你的 { $point } 没有挡住活三。
puzzles_leaves_attack = 你的 { $point } 没有化解进攻。
puzzles_block_fails = 你的 { $point } 挡住了活三，但还不够。

puzzles_still_five = { $side }仍能在 { $point } 连成五子。
puzzles_wins_by_force = { $side } { term_win_length }必胜。
puzzles_wins_sooner_here = { $side }至多 { term_win_length }必胜，这条变化用 { $shown } 步。
puzzles_slower_win = 现在找到的{ $side }最快胜法要 { term_win_length }。
puzzles_can_win_in = { $side } { term_win_length }可胜。
puzzles_threatened = { $side }原本威胁从 { $point } 起取胜。
puzzles_no_win_left = { $side }已无法靠先手取胜。
puzzles_no_win_found = 现在已找不到{ $side }的必胜。

puzzles_point_right = 正解
puzzles_point_wrong = 错着

## Lessons

lesson_make_five = 连成五子
lesson_make_five_text = 四子相连叫作“四”，再下一子即胜。黑方已有一个。
lesson_make_five_moral = 连成五子即获胜。
lesson_block_a_four = 挡住冲四
lesson_block_a_four_text = 白方已经冲四，黑方不挡就会输。
lesson_block_a_four_moral = 白方已没有能连五的点。
lesson_make_open_four = 做成活四
lesson_make_open_four_text = 两端都没被堵的四是挡不住的。请为黑方做一个。
lesson_make_open_four_moral = 白方只能挡一端，黑方在另一端连五。
lesson_make_open_three = 做成活三
lesson_make_open_three_text = 活三再下一子就是活四。请为黑方做一个。
lesson_make_open_three_moral = 白方若不理会，它就会变成活四而取胜。
lesson_block_open_three = 挡住活三
lesson_block_open_three_text = 黑方必须现在挡住白方的活三，否则它会变成活四。
lesson_block_open_three_moral = 白方已做不成活四。
lesson_make_four_three = 做成四三
lesson_make_four_three_text = 黑方一子可以同时做出冲四和活三，白方无法兼顾。
lesson_make_four_three_moral = 白方必须挡冲四，随后活三就变成活四。
lesson_six_foul = 长连是禁手
lesson_six_foul_text = 黑方不得下出长连。请恰好连成五子。
lesson_six_foul_moral = 恰好五子，所以获胜。
lesson_two_threes_foul = 三三是禁手
lesson_two_threes_foul_text = 黑方不得下三三或四四，但可以下四三。请做一个。
lesson_two_threes_foul_moral = 四三不是禁手，而白方无法兼顾。
lesson_force_a_foul = 抓禁手
lesson_force_a_foul_text = 白方冲四，让黑方只能挡在红叉的禁手点上，即可取胜。
lesson_force_a_foul_moral = 黑方不能下在那里，白方即可连五。

## The keyboard for controllers

keypad_type = 输入
keypad_text = 文字
keypad_capitals_y = 大写 (Y)
keypad_space = 空格
keypad_delete_x = 删除 (X)

## The file chooser

files_open_a_game = 打开棋谱
files_open = 打开
files_save_the_game = 保存棋谱
files_save = 保存
files_export_a_picture = 导出图片
files_export = 导出
files_save_the_review = 保存复盘
files_save_a_backup = 保存备份
files_name = 文件名
files_type_name_path = 输入文件名或路径
files_encoding = 编码
files_automatic = 自动
files_board = 棋盘图
files_diagram_png = 棋谱图 PNG
files_diagram_svg = 棋谱图 SVG
files_up = 上一级
files_this_pc = 此电脑
files_folder_empty = 此文件夹是空的

## Saving from the web page

download_export_a_picture = 导出图片
download_save_the_game = 保存棋谱
download_sgf_with_everything = SGF（完整内容）
download_renlib_library = RenLib 棋库
download_psq_for_piskvork = psq（Piskvork）
download_pos_moves_alone = pos（坐标串）
download_sgf_review = SGF（含复盘）
download_backup = 备份
download_board = 棋盘图
download_diagram_png = 棋谱图 PNG
download_diagram_svg = 棋谱图 SVG

## Opening files

open_games = 对局列表
open_games_too_many = 其中有 { $count } 局，太多了，没有加入“我的对局”。请单独打开。
open_games_added = 已将 { $games } 局加入“我的对局”。
open_opened = 已打开
open_could_not_open = 无法打开
open_could_not_open_link = 无法打开链接
open_the_clipboard = 剪贴板
open_opened_at_move = 已打开，停在第 { $moves } 手。
open_cannot_read = 无法按 { $encoding } 读取。
open_encoding_advice = 打开一局后可以选择编码。
open_opening = 正在打开
open_game_too_large = 该棋谱太大，无法编辑。请单独打开它的文件，或用作参考谱。
open_larger_on_desktop = 电脑上的 Stackstone 可以打开大得多的文件。
open_list_unchanged = 文件的对局列表仍用原来的编码。

## The reference: a library or a collection of games that stands beside the user's game

menu_reference = 打开参考谱…
reference_search_prompt = 棋手、赛事、日期、结果或开局
reference_encoding_advice = 如有乱码，请重新打开参考谱并指定编码。
reference_tab = 参考谱
reference_engine_tab = 引擎
reference_choose = 打开棋库或对局集
reference_reading = 正在读取 { $name }
reference_stands_beside = { $name } 太大，无法编辑，已作为参考谱打开。
reference_could_not_reopen = 无法再次打开参考谱
reference_close = 关闭参考谱
reference_unknown = 参考谱中没有此局面。
reference_other_size = 参考谱中没有这种大小的棋盘。
reference_no_moves = 参考谱中此局面没有后续着法。
reference_turned_comment = 此注释是按另一方向的棋盘写的，其中的坐标与当前不同。
reference_games_here = { $games } 局到过此局面
reference_games_title = 到过此局面的对局
reference_scores = { $side }得分率 { $score }%
reference_other_rule = 规则为{ $rule }
reference_move = 参考谱中的着法
reference_back_to_my_game = 返回我的对局

## Saving files

save_exists_already = { $name } 已存在。
save_other_games_stay = { $others_kept ->
    [1] 其中的另一局棋会保留。
   *[other] 其中的另外 { $others_kept } 局棋会保留。
}
save_holds_other_games = 其中还有其他对局、变化或信息，替换后将会丢失。
save_replace_the_file = 替换文件？
save_replace = 替换
save_copied_as_sgf = 已复制为 SGF。
save_copied_pos_string = 已复制为坐标串。

## Saving and links

exchange_is_a_folder = 这是文件夹。
exchange_game_too_large = 此棋谱太大，无法生成链接。请另存为文件。
exchange_link_copied = 已复制链接。
exchange_saved = 已保存 { $name }
exchange_saved_text = 已保存 { $name }，文字为 { $page } 编码
exchange_saved_with_losses = 已保存，但不完整
exchange_could_not_save = 无法保存

## Pictures

picture_pass = 停着

## What was assumed of a file

assumed_no_rule_stated = 棋谱没有标明规则，现按{ $rule }。
assumed_encoding = 编码...
assumed_encoding_in_doubt = 文字可能不是 { $name } 编码。
assumed_renju = 连珠
assumed_caro_overline = 越南长连

## Choosing an encoding

encodings_choose_the_encoding = 选择编码
encodings_before_saving = 保存之前，请选择文字正确的一行。
encodings_which_one_reads = 请选择文字正确的一行。

## What is said of records

record_obstacle = 棋谱的这个变化无法继续。
record_at_line_and_move = 第 { $line } 行，第 { $number } 手，{ $cause }
record_at_line = 第 { $line } 行，{ $cause }
record_at_move = 第 { $number } 手，{ $cause }

## Records: why one is refused

flaw_too_large = 棋谱最大为 { $most } MiB。
flaw_too_deep = 变化最多嵌套 { $most } 层。
flaw_empty = 棋谱是空的。
flaw_unknown_format = 这不是 SGF、lib、psq、rec、sav 或 h8i9 这样的坐标串。
flaw_unclosed = 棋谱不完整，有括号没有闭合。
flaw_unexpected = SGF 中不应出现“{ $text }”。
flaw_not_a_move = “{ $text }”不是着法。
flaw_size = 棋盘须为 { $least } 至 { $most } 路的正方形，而不是“{ $text }”。
flaw_occupied = { $point } 已有棋子。
flaw_off_board = { $point } 在 { $size }×{ $size } 棋盘之外。
flaw_move_count = 棋谱标明 { $stated } 手，实有 { $found } 手。
flaw_too_many_passes = 停着次数过多。
flaw_too_many_games = 一次最多打开 { $most } 局。
flaw_damaged_library = 棋库在第 { $offset } 字节处损坏。
flaw_library_version = 棋库的版本是 { $major }.{ $minor }，目前最高支持 3.4。
flaw_bare_table = 只有数字的表格看不出坐标从哪里算起，请使用 h8 这样的坐标。
flaw_too_many_lines = 一局棋的行数过多。
flaw_no_such_game = 只有 { $count } 局棋。
flaw_unknown_encoding = 无法识别编码“{ $name }”。
flaw_out_of_turn = 现在没有轮到{ $side }。
flaw_not_text = 这不是棋谱，或是没有 BOM 的 UTF-16 文件。
flaw_stones_or_moves = 看不出这些坐标是着法还是摆子。着法请写成 h8i9，摆子请写成 F6,G6/F7。
flaw_two_boards = 一个列表只能有一种规则和棋盘大小。
flaw_cut_link = 链接已损坏或不完整。
flaw_long_link = 链接过长。
flaw_link_without_moves = 链接中没有着法，请先保存棋谱再打开。
flaw_link_field = 链接中的 { $field } 无效。
flaw_database = 这里无法打开 XML、db 和 gzip 等文件，请用电脑上的 Stackstone 打开。
flaw_damaged_xml = XML 文件已损坏或不完整。
flaw_damaged_packing = 压缩文件已损坏或不完整。
flaw_too_large_unpacked = 棋谱解开后最大为 { $most } MiB。
flaw_too_many_nodes = 一次最多解开 { $most } 百万手。
flaw_stopped = 已停止读取。

## Records: what was assumed or left out in reading

notice_games = 文件中有 { $count } 局棋，已打开第一局。
notice_unknown_rule = 无法识别规则“{ $name }”。
notice_own_size = 沿用了棋谱自己的 { $size }×{ $size } 棋盘。
notice_skipped_line = 第 { $line } 行被当作文字，而不是着法。
notice_guessed_encoding = 已按 { $encoding } 编码读取，可能有乱码。
notice_damaged_text = 有些字节不符合 { $encoding } 编码。
notice_unknown_result = 无法识别结果“{ $text }”。
notice_trailing_text = 略去了最后一局之后的文字，从第 { $line } 行起。
notice_swallowed_move = 第 { $line } 行的一手棋被当作文字，可能缺少括号。
notice_joined_lines = 第 { $line } 行起的着法被当作同一局棋。
notice_bracketed_moves = 第 { $line } 行括号中的坐标被当作着法。
notice_think_times = 略去了每手用时。
notice_trailing_bytes = 略去了棋库的末尾，从第 { $offset } 字节起。
notice_broken_game = 略去了第 { $number } 局：{ $error }
notice_unknown_turn = 无法识别 PL[{ $text }]，先手方已按棋子数计算。
notice_assumed_turn = 代码没有标明先手方，已按棋子数当作“轮到{ $side }”。
notice_assumed_size = 列表没有标明棋盘大小，已按 { $size }×{ $size } 打开。
notice_game_a_line = 每行被当作一局棋。如果是同一局，请写在一行。
notice_illegal_end = 最后一手不合法，判负，已略去：{ $error }
notice_unsure_verdict = 无法从“{ $text }”看出胜方：它从开局结束算起，而文件没有标明开局的手数。
notice_seat_or_colour = 无法从“{ $text }”看出胜方：双方交换过，看不出它指的是先手方还是黑方。
notice_transpositions = 有 { $count } 个变化只在另一种次序下继续。
notice_more = 另有 { $count } 条提示。

## Records: what is lost in saving

loss_rule = 此格式无法保存规则：{ $rule }。
loss_size = 此格式无法保存棋盘大小 { $size }。
loss_set_up = 此格式无法保存摆子，已改写为着法。
loss_passes = 此格式无法保存停着，着法已重新排序。
loss_stones = 此格式无法保存不交替的棋子，略去了 { $count } 子。
loss_turn = 此格式无法保存“轮到{ $side }”。
loss_names = 此格式无法保存棋手姓名。
loss_comments = 此格式无法保存注释。
loss_result = 此格式无法保存对局结果。
loss_games = 此格式无法保存多局棋，略去了 { $count } 局。
loss_merged = 此格式无法保存各自独立的对局，{ $count } 局已合并。
loss_variations = 此格式无法保存变化，略去了 { $count } 个。
loss_moves = 此格式无法保存超出 15×15 棋盘或取走棋子的变化，略去了 { $count } 手。
loss_labels = 此格式无法保存标签。
loss_marks = 此格式无法保存标记。
loss_details = 此格式无法保存赛事、日期等对局信息。
loss_opening = 此格式无法保存开局规则及交换和打点。
loss_properties = 此格式无法保存 SGF 的其他属性。
loss_characters = 此格式无法保存 { $encoding } 编码中没有的字符。
loss_length = 文件超过 { $most } MiB，无法再在这里打开。
loss_code_page = 没有可用的 Windows 编码，已用 UTF-8 保存，RenLib 会显示乱码。

## Backups

backup_only_in_browser = 你的对局、战绩和习题进度只保存在这个浏览器中。清除网站数据后就会丢失，Safari 在一周未访问后会自动清除。
backup_only_on_computer = 你的对局、战绩和习题进度只保存在这台电脑上。
backup_purpose = 备份文件包含全部内容。在这里或其他设备上恢复时，只会加入缺少的内容，不会删除任何内容。
backup_title = 备份
backup_restore_a_backup = 恢复备份
backup_save_a_backup = 保存备份

## Stored files

store_stored_files = 存档
store_damaged_cut_short = 文件已损坏或不完整。
store_from_newer_stackstone = 它来自更新的版本。
store_could_not_restore = 无法恢复备份
store_another_window_changed = 另一个窗口修改了这局棋，两个版本都在“我的对局”中。
store_game_gone_on = 这局棋已在别处更新。
store_restored_count = 备份中的 { $games } 局里有 { $new } 局是新的。战绩和习题进度已合并。
store_backup_restored = 已恢复备份
store_from_newer_stackstone_kept = { $name } 来自更新的版本，已原样保留为 { $kept_as }
store_damaged_kept_unchanged = { $name } 已损坏，已原样保留为 { $kept_as }
store_could_not_write = 无法写入 { $place }：{ $cause }。可以继续下棋，但关闭窗口后进度不会保留。
store_could_not_use = 无法使用 { $place }：{ $cause }。其中的内容没有丢失。

## The web page

loading_waiting = 引擎仍在下载，请稍候...
loading_failed = Stackstone 的部分内容下载失败，正在重试...
loading_outdated = 网站上已没有此版本的部分内容。请重新加载页面，对局不会丢失。

page_storage_full = 浏览器的存储空间已满
page_storage_refused = 浏览器拒绝存储数据
page_no_copy = 浏览器不允许复制。
page_no_paste = 浏览器不允许粘贴。请试试 Ctrl+V。
page_no_full_screen = 浏览器不允许全屏。
page_unreadable = 浏览器无法读取此文件：
page_too_old = Stackstone 需要更新的浏览器（支持 WebAssembly SIMD）。
page_turned_off = Stackstone 需要 WebAssembly，但此浏览器已将其关闭。如果使用锁定模式，请对本网站关闭该模式。
page_stopped = Stackstone 已停止运行。请重新加载页面。
page_no_script = 本游戏需要启用 JavaScript。

## The search view

search_used_of_all = { $used } / { $all }
search_in_use = 实际占用
search_used_of_all_bytes = { $used } / { $all } · { $bytes }
search_node_stack = 节点栈
search_move_arena = 着法池
search_table = 置换表
search_the_rest = 其余
search_board_and_more = 棋盘等 · { $rest }
search_all_kept_tree = 共 { $ours }。若保留整棵树：{ $tree }
search_stack = 栈
search_depths = 各深度
search_memory = 内存
search_parts = 技术
search_profile = 规格
search_engine_built_machine = 按不同大小的内存生成的引擎。
search_frames = 栈帧
search_node_stack_room = 节点栈的大小，它限制深度。
search_arena = 着法池
search_room_moves_wait = 存放还没有试下的着法。
search_depth = 深度
search_move = 着法
search_score = 分值
search_nodes = 节点
search_speed = 速度
search_best = 最佳
search_mean = 平均
search_left = 余深
search_proof = 证明数
search_disproof = 反证数
search_after = 着法
search_turn = 轮到
search_more_frames = 另有 { $hidden } 帧
search_back_analysis = 返回分析
search_about_greedy = 不搜索，直接下得分最高的点。
search_about_minimax = 把每一手都搜索到固定深度。
search_about_alpha_beta = 跳过无关着法的极小化极大搜索。
search_about_classic = 原程序的搜索和评分。
search_about_monte_carlo = 模拟许多对局，按平均结果选择。
search_about_modern = 真正的引擎，各项技术可以关闭。
search_about_solver = 用证明数寻找必胜。
search_next = 继续
search_skip = 略过
search_close_the_list = 关闭列表
search_run_on_stop = 继续运行，停在
search_next_cut_off = 下一次剪枝
search_cut_off = 剪枝
search_next_stop = 下一个停点
search_next_short = 下一处
search_step = 单步
search_step_over = 跳过
search_over = 跳过
search_start_again = 从头开始
search_step_back = 退一步
search_back = 退一步
search_finish = 跳到结束
search_rate = { $rate }/秒
search_full = 全速
search_solver = 算杀
search_player = 算法
search_stop_at = 停在
search_breadth = 宽度
search_tour = 入门
search_nodes_cut_offs = 节点 { $nodes } · 剪枝 { $cut_offs }
search_scores = { $point } 得 { $score } 分
search_point_score = 落点分
search_root = 根
search_pass = 停
search_again = 再看

## The search view: its tour

tour_board = 电脑在同一个棋盘上试下着法再收回，以此向前看。有数字的棋子是正在试的着法，色块是最可能的下一手。
tour_stack = 这是节点栈，每个正在试的着法占一行。MAX 要高分，至少能得到 α；MIN 要低分，至多让出 β。
tour_tree = 这里显示搜索走过的树。搜索时只保留从根到当前节点的一条线，所以只需很少的内存。
tour_buttons = “单步”显示下一步和它的原因，“运行”自动继续。“剪枝”跳到下一次省去着法之处。
tour_settings = 在这里选择算法和深度。先看 minimax 和 alpha-beta，再看完整的引擎 modern，它的每种技术都可以关闭。
tour_heading = 入门 { $place }/{ $all }

## The search view: what each step does

story_max_wants_highest = { $max }是 MAX，要最高的分值；{ $min }是 MIN，要最低的分值。
story_at_the_root = 从根节点开始
story_iteration = 第 { $depth } 轮
story_root_searched_depth = 把根节点搜索到深度 { $depth }。{ $sides }
story_max_needs_one = { $max }是 MAX，只需一个能取胜的威胁；{ $min }是 MIN，只需一个成立的防守。
story_tree_moves_chosen = 树内的着法按平均值选择，树外的着法随机选择。
story_enter = 新的一帧入栈。现在轮到 { $side }。
story_enter_beyond_horizon = 新的一帧入栈。它在水平线之外，只试冲四和挡四。现在轮到 { $side }。
story_enter_null_window = 新的一帧入栈，剩余深度 { $left }。它的零窗口只问分值是否高于 { $alpha }。现在轮到 { $side }。
story_enter_window = 新的一帧入栈，剩余深度 { $left }，沿用上一帧的窗口 { $alpha } 到 { $beta }。现在轮到 { $side }。
story_enter_bounds = 新的一帧入栈，上下界来自前一帧。现在轮到 { $side }。
story_try = 试下 { $name }
story_cause = { $cause }。
story_a_leaf = 叶节点：{ $value }
story_leaf_why = 搜索到此为止。这是当前局面对 MAX 的价值。
story_back_from = 从 { $name } 返回
story_move_taken_back = { $cause }。收回这一手。
story_alpha_rises_to = α 升至 { $alpha }
story_alpha_why = 只要下 { $by }，MAX 至少能得到这个分值。
story_beta_falls_to = β 降至 { $beta }
story_beta_why = 只要下 { $by }，MIN 至多让出这个分值。
story_cut_off = 剪枝
story_cut_off_pruned = 剪枝：省去 { $pruned } 个着法
story_cut_off_why = 下 { $by } 之后 β ≤ α。{ $other } 在别处有不差的选择，其余着法无须再看。
story_value_pass_root = 这是这一轮的分值。根节点还要再搜索。
story_return_to_mean = 收回这一手。树上的节点把结果计入平均值。
story_return_to_min = 收回这一手，{ $parent } 保留见过的最低分值。
story_return_to_max = 收回这一手，{ $parent } 保留见过的最高分值。
story_returns = { $name } 返回 { $value }
story_done_no_forced = 搜索完毕：没有必胜
story_full_buffer_hid = 缓冲区已满，有一部分树没有看到。
story_done_no_answer = 搜索完毕：没有结论
story_value_board_shows = 分值为 { $value }。棋盘上是搜索预期的变化。
story_done_play = 搜索完毕：下 { $best }

## The search view: the engine's reasons, each a heading and its explanation

reason_aspiration = 期望窗口
reason_aspiration_why = 分值应与上一轮相近，所以根节点只看 { $alpha } 到 { $beta } 之间。窗口越窄，剪枝越早。
reason_window_missed = 落在窗口之外
reason_window_missed_why = 根节点只看了 { $alpha } 到 { $beta } 之间。{ $value } 不在其中，只是一个界限。放宽窗口，重新搜索根节点。
reason_win_at_sight = 一望即胜
reason_win_at_sight_why = 棋盘上的威胁已能让 { $side } 在 { $plies } 层之内获胜，无须再试任何着法。
reason_board_full = 棋盘已满
reason_board_full_why = 已无处可下，这是和棋。
reason_quicker_win_known = 已有更快的胜法
reason_quicker_win_known_why = 从这里连五，不会比已经找到的胜法更快。
reason_table_hit = 置换表命中
reason_table_hit_why = 这个局面以前遇到过。置换表里有深度 { $stored } 的分值；这里需要 { $left }，而已证明的胜负总是可用。
reason_evaluation = 静态评估：{ $value }
reason_evaluation_why = 这是试下任何着法之前，局面对 MAX 的估值。剩余深度 { $left }。
reason_network = 神经网络：{ $correction }
reason_network_why = 局面的估值是 { $value }，其中 { $correction } 来自神经网络。它能看出棋形的位置，只在估值接近窗口时运行。
reason_reverse_futility = 静态剪枝
reason_reverse_futility_why = { $other } 在别处已有 { $other_bound }，这里只有 { $estimate }，差距不小于余量 { $margin }。再搜索也难以改变。
reason_horizon = 到达水平线
reason_horizon_why = 深度已经用完。除非估值对 { $side } 已经足够好，否则还要试它的冲四。
reason_four = 在 { $point } 冲四
reason_four_why = 冲四只有一种应法，所以连续冲四很容易算到底。
reason_block = 在 { $point } 挡住
reason_block_why = 下在别处就会被连五。
reason_no_win_by_fours = 冲四不能取胜
reason_no_win_by_fours_why = { $side } 没有能取胜的冲四，估值不变。
reason_table_move = 置换表着法：{ $point }
reason_table_move_why = 上次搜索这个局面时它最好，所以先试它。
reason_history = 历史启发：{ $point }
reason_history_why = { $point } 在别处引起过剪枝，排序用的分数因此加 { $bonus }。
reason_killer = 杀手启发：{ $point }
reason_killer_why = { $point } 驳倒过 { $other } 在这里的另一手，排序用的分数因此加 { $bonus }。
reason_extension = 延伸
reason_extension_why = { $point } 是应对威胁的少数着法之一，所以只消耗深度 { $cost }，其他着法消耗 1。
reason_null_window = 零窗口
reason_null_window_why = { $point } 不是第一个着法。只问它是否好于 { $own_bound }，这比问好多少要快。
reason_reduction = 后序缩减
reason_reduction_why = { $point } 排在第 { $rank } 位，不太可能最好。先少搜 { $by } 的深度。
reason_full_depth = 按原深度重搜
reason_full_depth_why = 缩减的搜索给了 { $point } { $value }，好于 { $own_bound }。按原深度再验证一次。
reason_full_window = 按原窗口重搜
reason_full_window_why = 零窗口表明 { $point } 好于 { $own_bound }。再搜一次，看好多少。
reason_move_count = 着法数剪枝
reason_move_count_why = 这个节点已试了 { $tried } 个着法，其余跳过。剩余深度（这里是 { $left }）越大，上限越高；最佳变化上的节点上限更高。
reason_unlikely_moves = 低分着法剪枝
reason_unlikely_moves_why = 下一个着法的分数比第一个低 { $gap }，而这个深度的上限是 { $limit }。其余跳过。
reason_only_answers = 别无应法
reason_only_answers_why = 能应对威胁的着法都已试过，其他着法都会输。
reason_stack_full = 节点栈已满
reason_stack_full_why = { $frames } 帧全部占用，这里不能再试着法。以估值代替，搜索变浅但照常进行。
reason_arena_full = 着法池已满
reason_arena_full_why = 这个节点只放得下 { $listed } 个着法。搜索变窄但照常进行，只有已试的着法全输时才试其余的。
reason_proof_numbers = 代价最小：{ $point }
reason_proof_numbers_why = 其后的证明数为 { $proof }，反证数为 { $disproof }。MAX 选证明数最小的，MIN 选反证数最小的。
reason_postponed = 暂且搁置
reason_postponed_why = 它的证明数已是 { $proof }，反证数已是 { $disproof }，别的节点代价更小。置换表记下这两个数。
reason_pass = MIN 停一手
reason_pass_why = 如果 MAX 此时能连续冲四取胜，上一手就是做杀。
reason_proven = 得证
reason_proven_why = 从这里起，无论怎样防守 MAX 都能取胜。
reason_disproven = 已否证
reason_disproven_why = 从这里起 MAX 没有必胜：有防守成立，或者威胁已用尽。
reason_out_of_reach = 暂不可及
reason_out_of_reach_why = 在目前允许的层数、着法和内存之内，从这里找不到胜法。
reason_restart = 放宽后重来
reason_restart_why = 没有找到胜法。增加层数或做杀的着法后重来，寻找 { $plies } 层之内的胜法。

## The search view: the techniques

technique_table = 置换表
technique_aspiration = 期望窗口
technique_null_windows = 零窗口
technique_history = 历史启发
technique_killer = 杀手启发
technique_extensions = 延伸
technique_fours = 连续冲四
technique_reverse_futility = 静态剪枝
technique_reductions = 后序缩减
technique_move_count = 着法数剪枝
technique_unlikely_moves = 低分着法剪枝
technique_network = 神经网络
technique_table_meaning = 记下搜索过的局面，再次遇到时无须重搜。
technique_aspiration_meaning = 从深度 5 起，只看接近上一轮的分值。
technique_null_windows_meaning = 对后面的着法只问是否更好。
technique_history_meaning = 先试引起过剪枝的落点。
technique_killer_meaning = 先试驳倒过上一个着法的应手。
technique_extensions_meaning = 必须应对威胁时看得更远。
technique_fours_meaning = 深度用完后继续试冲四和挡四。
technique_reverse_futility_meaning = 局面好得过多时直接返回。
technique_reductions_meaning = 排在后面的着法搜得浅一些。
technique_move_count_meaning = 剩余深度越少，试的着法越少。
technique_unlikely_moves_meaning = 跳过分数远低于第一个的着法。
technique_network_meaning = 用神经网络改正估值，并给着法打分。

## The search view: where a run stops

stop_cut_off = 剪枝
stop_win_at_sight = 一望即胜
stop_full_stack = 节点栈已满
stop_full_arena = 着法池已满
stop_proof = 得证
stop_cut_off_meaning = 一个节点的其余着法无须再看。
stop_win_at_sight_meaning = 棋盘上的威胁无须搜索就能取胜。
stop_full_stack_meaning = 没有空的栈帧再试着法。
stop_full_arena_meaning = 放不下一个节点的全部着法。
stop_proof_meaning = 一个节点无论怎样防守都能取胜。
stop_not_again = 之后没有再出现“{ $name }”。
stop_never_came = 这次搜索没有出现“{ $name }”。{ $advice }
stop_player_makes_none = 这个算法不剪枝，请选 alpha-beta。
stop_switched_off_under = 它已在“技术”中关闭。
stop_only_profile_desktop = 只有 desktop 规格才有。
stop_needs_depth_5 = 深度至少要到 5。
stop_full_stack_advice = 请在“内存”中减少栈帧。
stop_full_arena_advice = 请在“内存”中缩小着法池。
stop_proof_advice = 请换一个威胁更多的局面。
stop_try_greater_depth = 请加大深度，或者换一个局面。
