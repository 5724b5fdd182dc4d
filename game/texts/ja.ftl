### Stackstone's texts in Japanese. They are model-translated: no native speaker has checked them.
### The notes for translators are in en.ftl.
###
### Font: Noto Sans CJK JP

## The language

language_name = 日本語
language_origin = 日本語は AI モデルによる翻訳で、母語話者の確認を経ていません。
two_sentences = { $first }{ $second }

## Words that many screens share

common_close = 閉じる
common_cancel = キャンセル
common_black = 黒
common_white = 白
common_done = 完了
common_rule = ルール
common_undo = 待った
common_hint = ヒント
common_menu = メニュー
common_help = ヘルプ
common_ok = OK
common_run = 実行
common_pause = 一時停止
common_thinking = 考え中…

## The game's terms

term_win_length = { $length }手
term_to_move = { $side }番
term_wins = { $side }の勝ち
term_draw = 引き分け
term_resigned = { $loser }の投了
term_ran_out_time = { $loser }の時間切れ
term_played_a_foul = { $loser }の禁手
term_win_in = { $moves }手で勝ち
term_loss_in = { $moves }手で負け
term_rule_freestyle = 五目並べ
term_rule_standard = 五目（長連なし）
term_rule_renju = 連珠
term_rule_caro = カロ
term_rule_caro_overline = カロ（長連あり）
term_rule_freestyle_meaning = 五つ以上並べれば勝ちです。
term_rule_standard_meaning = ちょうど五つ並べれば勝ちです。長連は勝ちになりません。
term_rule_renju_meaning = 黒は五連でのみ勝ち、三三・四四・長連は禁手です。白は五連でも長連でも勝ちです。
term_rule_caro_meaning = 五連で勝ちですが、両端を相手に止められていると勝ちになりません。
term_rule_caro_overline_meaning = カロと同じですが、長連は常に勝ちです。
term_won_lost = { $won }勝{ $lost }敗
term_level = レベル{ $level } · { $name }
term_level_1 = 入門
term_level_2 = 初心者
term_level_3 = 初級
term_level_4 = 中級
term_level_5 = 上級
term_level_6 = 有段者
term_level_7 = 高段者
term_level_8 = 名人
term_level_9 = 全力
term_foul_overline = 長連
term_foul_double_four = 四四
term_foul_double_three = 三三
term_occupied = { $at } にはもう石があります。
term_renju_forbids_black = { $at } は黒の禁手（{ $foul }）です。
term_game_over_undo = 対局は終了しました。待ったをするか、新しく始めてください。
term_too_many_passes = パスが多すぎます。

## Opening rules and named openings

opening_rule_pro = プロ
opening_rule_long_pro = ロングプロ
opening_rule_swap = スワップ
opening_rule_swap2 = スワップ2
opening_rule_swap_after_first_move = 一手交替
opening_rule_rif = RIF（二題打ち）
opening_rule_yamaguchi = 題数指定打ち
opening_rule_soosorv8 = 四珠交替打ち
opening_rule_taraguchi10 = 五珠交替打ち
opening_rule_pro_meaning = 1手目は天元、3手目は中央 5×5 の外に打ちます。
opening_rule_long_pro_meaning = 1手目は天元、3手目は中央 7×7 の外に打ちます。
opening_rule_swap_meaning = 一方が三つ石を置き、もう一方が黒か白を選びます。
opening_rule_swap2_meaning = 一方が三つ置き、もう一方は色を選ぶか、二つ置き足します。
opening_rule_swap_after_first_move_meaning = 一方が一つ石を置き、もう一方が黒か白を選びます。
opening_rule_rif_meaning = 連珠用。珠型を提示して交替を選び、五珠は二題です。
opening_rule_yamaguchi_meaning = 連珠用（山口ルール）。珠型と題数を提示し、交替を選びます。
opening_rule_soosorv8_meaning = 連珠用（Soosorv-8）。3手目と4手目の後に交替でき、最大八題です。
opening_rule_taraguchi10_meaning = 連珠用（タラグチ-10）。5手目まで毎手交替できるか、十題打ちです。
opening_first_player = 仮先
opening_second_player = 仮後
opening_board_too_small = この開局規定には 9×9 以上の盤が必要です。
opening_outside_zone = 開局規定により、この手は { $at } には打てません。
opening_on_offer_already = { $at } はすでに提示されています。
opening_mirrored_offer = { $at } は { $twin } と対称なので、同じ一題と数えます。
opening_not_one_offers = { $at } は提示された五珠ではありません。
opening_make_choice_buttons = 先にボタンで選んでください。
opening_named = { $code ->
    [D1] 寒星
    [D2] 渓月
    [D3] 疎星
    [D4] 花月
    [D5] 残月
    [D6] 雨月
    [D7] 金星
    [D8] 松月
    [D9] 丘月
    [D10] 新月
    [D11] 瑞星
    [D12] 山月
    [D13] 遊星
    [I1] 長星
    [I2] 峡月
    [I3] 恒星
    [I4] 水月
    [I5] 流星
    [I6] 雲月
    [I7] 浦月
    [I8] 嵐月
    [I9] 銀月
    [I10] 明星
    [I11] 斜月
    [I12] 名月
   *[I13] 彗星
}

## The tabs

tab_play = 対局
tab_analyse = 検討
tab_review = 振り返り
tab_puzzles = 問題

## Around the board

board_confirm = { $point } に打つ
board_six_more_row = 長連です。
board_five_row = 五連です。
board_black_foul = 黒の { $at } は禁手（{ $foul }）です。
board_board_full = 満局です。
board_swapped = 交替あり
board_tap_again = もう一度 { $point } をタップ
board_graph = グラフ

## For screen readers

reader_passes = パス
reader_move = { $number }手目：{ $side } { $point }
reader_previous = { $stepper }：前へ
reader_next = { $stepper }：次へ
reader_foul = 黒の禁手：{ $foul }
reader_ghost = 表示中の手順の{ $side }石
reader_board = { $size }路盤

## Play

play_level = レベル{ $level }：{ $score }。
play_try_level = レベル{ $next }に挑戦
play_opening_stones_must = 開局の石は必ず置きます。
play_computer_turn = コンピュータの手番です。
play_computer_turn_here = ここはコンピュータの手番です。「ここから続ける」を選んでください。
play_black_passes_since = 空点がすべて禁手なので、黒はパスします。
play_review_game = 振り返る
play_resign = 投了
play_play_on_from = ここから続ける
play_play_on = 続ける
play_redo = やり直す
play_new_game = 新しい対局
play_new = 新規
play_back_game = 対局に戻る
play_computer = コンピュータ
play_level_level = レベル{ $level }
play_you = あなた
play_cause = { $cause }。
play_by_agreement = 合意による引き分けです。
play_record_says = 棋譜の記載によります。
play_you_win = あなたの勝ち
play_you_lose = あなたの負け
play_second_try_game = 打ち直しです。元の対局はそのままです。
play_the_computer_waits = コンピュータは待機中
play_your_move = あなたの番
play_looking_hint = ヒントを探しています…
play_choose_level_just = レベルを選ぶか、そのまま打ってください。
play_rematch = もう一局
play_name_wins = { $name }の勝ち
play_name_to_move = { $name }の番
play_computer_resigned = コンピュータが投了しました。
play_score = 成績
play_score_is = 成績は { $score } です。
play_opening_is = { $name }。
play_move_of = { $moves }手中{ $ply }手目
play_long_comment = { $start }…（続きは「検討」で）
play_you_resigned = 投了しました。
play_your_time_ran_out = 時間切れです。

## Play: the steps of an opening rule

step_moves_next = 次は{ $side }番です。
step_how_many_offers = 題数はいくつ？
step_black_must_offer = 黒はこの数だけ五珠を示します。多いほど黒に不利です。
step_or_add_two = 二つ置き足して相手に選ばせることもできます。
step_stay_black_offer = 黒のまま五珠を十題示すこともできます。
step_offers_move_5 = 五珠は{ $count }題です。
step_choose_a_colour = 黒か白を選ぶ
step_offer_move_5 = 五珠を提示：あと{ $left }題
step_white_keep_one = 白が一つを残します。対称の点は同じ一題です。
step_keep_one_offer = 五珠を一つ残す
step_choose_black_move = 黒の五珠を選んでください：{ $named }
step_lay_three_stones = 石を三つ置く
step_lay_two_more = 石をあと二つ置く
step_play_move = { $number }手目を打つ
step_in_the_centre = { $side }石を天元に。
step_within_the_green = { $side }石を緑の { $across }×{ $across } の中に。
step_outside_the_red = { $side }石を赤の { $across }×{ $across } の外に。
step_anywhere = { $side }石を好きな所に。
step_keep_even_other = 相手が色を選ぶので、互角にしましょう。
step_the_computer_takes = コンピュータは{ $side }を選びました。
step_computer_sets_number = コンピュータは{ $count }題を指定しました。
step_computer_adds_two = コンピュータは石を二つ置き足します。
step_computer_stays_black = コンピュータは黒のまま十題を示します。
step_take_black = 黒を持つ
step_take_white = 白を持つ
step_add_two = 二つ置き足す
step_offer_ten = 十題打ち
step_computer_keeps = コンピュータは五珠に { $point } を残しました。
step_more_offers = もっと

## Hints

hint_hint_pass_from =
    ヒント：メニューからパスしてください。
    空点はすべて禁手です。
hint_hint_try =
    ヒント：{ $point } はどうでしょう。
    { $why }
hint_keep =
    ヒント：{ $point } を残しましょう。
    黒の勝率が最も低く、{ $percent }% です。
hint_even_stone =
    ヒント：{ $point } はどうでしょう。
    最も互角で、{ $side }の勝率は { $percent }% です。
hint_opening_stone =
    ヒント：{ $point } はどうでしょう。
    開局の後の手順も考えた手です。
hint_offer =
    ヒント：{ $point } を提示しましょう。
    残りの中で最善の手です。
hint_take = ヒント：{ $side }を持ちましょう。
hint_declare = ヒント：{ $count }題にしましょう。
hint_add_two = ヒント：互角なので、二つ置き足しましょう。
hint_offer_ten = ヒント：十番目の手でも黒が良いので、十題打ちにしましょう。

## Why a hinted move is good

why_too_late_open_four = { $other }に達四があり、止められません。
why_too_late_several_fours = { $other }に四が複数あり、すべては止められません。
why_too_late_block_is_foul = 止める点が禁手なので、{ $other }の四は止められません。
why_makes_five_row = 五連になります。
why_deed_blocks_four = 四を止める手
why_deed_open_four = 止められない四を作る手
why_deed_four_three = 四三を作る手
why_deed_two_threes = 三三を作る手
why_deed_blocks_three = 活三を止める手
why_deed_four = 四を作る手
why_deed_three = 活三を作る手
why_deed_forestalls = { $other }の攻めの急所を占める手
why_deed_and_win = { $deed }で、{ term_win_length }で勝てます。
why_deed_but_loss = { $deed }ですが、{ $other }に必勝手順があります。
why_deed_alone = { $deed }です。
why_starts_win = ここから{ term_win_length }で勝てます。
why_force_win_but = { $other }に必勝手順がありますが、最も粘れる手です。
why_gives_best_chance = 見つかった中で最も勝率が高く、約 { $percent }% です。
why_best_move_found = 見つかった中で最善の手です。

## New game

new_game_computer = コンピュータ
new_game_engine = エンジン
new_game_for_teaching = 学習用の単純なエンジン
new_game_board = 盤
new_game_opening = 開局規定
new_game_free = 自由打ち
new_game_the_empty_board = 空の盤
new_game_start_from = 開始局面
new_game_time_control = { $minutes }分 + 1手{ $gain }秒
new_game_none = なし
new_game_clock = 持ち時間
new_game_new_game = 新しい対局
new_game_start = 開始
new_game_friend = 友だち
new_game_by_lot = おまかせ
new_game_draw_lots = 先手をくじで決める
new_game_one_player = 一人目
new_game_other_player = 二人目
new_game_name = 名前（任意）
new_game_free_meaning = 初手から双方とも好きな所に打てます。
new_game_this_position = この局面
new_game_direct = 直接打ち
new_game_indirect = 間接打ち
new_game_named_need = 珠型には奇数路の盤と、プロ・ロングプロ以外の開局規定が必要です。
new_game_sizes = ふつうは 15×15 で打ちます。
new_game_clock_short = { $minutes }分 + { $gain }秒
new_game_untimed = 好きなだけ考えられます。
new_game_bullet = 超早打ち
new_game_blitz = 早打ち
new_game_rapid = 短時間
new_game_classical = 長時間
new_game_usual = 標準
new_game_watching = 自動対局
new_game_watch = コンピュータが両方を持つ
new_game_strongest = 九つのレベルがある標準エンジン

## Confirmations

question_ends_second_try = 打ち直しはここで終わります。
question_lose_game = この対局はあなたの負けになります。
question_loser_will_lose_this_game = この対局は{ $loser }の負けになります。
question_resign_title = 投了しますか？
question_resign = 投了
question_game_ends_here = 対局はここで終わり、勝敗はつきません。
question_end_draw = 引き分けにしますか？
question_draw = 引き分け
question_delete_this_game = この対局を削除しますか？
question_can_be_restored = 「削除した対局」から戻せます。
question_delete_for_good = 完全に削除しますか？
question_cannot_undone = 元には戻せません。
question_delete = 削除
question_changes_not_stored = 最近の変更を保存できておらず、失われます。残すにはキャンセルして、棋譜かバックアップを別の場所に保存してください。
question_quit_anyway = それでも終了しますか？
question_quit = 終了

## The menu

menu_new_game = 新しい対局…
menu_my_games = 対局一覧…
menu_backup = バックアップ…
menu_open = 開く…
menu_save = 保存…
menu_export_a_picture = 画像を書き出す…
menu_copy_the_moves = 手順をコピー
menu_paste_a_game = 棋譜を貼り付け
menu_games_file = ファイル内の対局…
menu_copy_a_link = リンクをコピー
menu_quit = 終了
menu_encoding = 文字コード…
menu_game_details = 対局情報…
menu_pass = パス
menu_end_draw = 引き分けにする
menu_rotate = 回転
menu_mirror = 反転
menu_language = 言語 · Language
menu_sound = 効果音
menu_move_numbers = 手順番号
menu_threes_and_fours = 三と四の表示
menu_full_screen = 全画面
menu_files = ファイルと共有
menu_record = 対局情報と盤
menu_settings = 設定
menu_theme = テーマ
menu_theme_system = 自動
menu_theme_light = ライト
menu_theme_dark = ダーク
menu_computer_resigns = コンピュータも投了する

## Help

help_how_to_play = 遊び方
help_rules = ルール
help_keys = キー
help_controller = パッド
help_the_aim = 目的
help_black_white_take = 黒から交互に、線の交点へ石を置きます。縦・横・斜めに五つ並べれば勝ちです。
help_threes_and_fours = 三と四
help_four_must_blocked = 四はすぐ止めなければなりません。両端の空いた三も同じです。一手で二つ同時に作れば勝てます。
help_seeing_them = 表示する
help_getting_better = 上達するには
help_games_are_kept = 自動保存
help_opening_rules = 開局規定
help_swap2_eight_others = スワップ2など九種類の規定が、黒の先手の利を打ち消します。「新しい対局」で選ぶと、パネルが手順を案内します。
help_arrows = 矢印キー
help_move_over_board = 盤上を移動。端からパネルへ
help_enter_space = Enter、Space
help_put_down_stone = 石を置く、ボタンを押す
help_tab = Tab
help_go_next_button = 次のボタンへ
help_u_r = U、R
help_undo_redo = 待った、やり直す
help_step_through_moves = 一手ずつ移動。Home と End で最初と最後へ
help_new_game_my = 新しい対局、対局一覧
help_v_c_del = V、C、Del
help_next_variation_comment = 次の変化、コメント、ここから削除
help_m_t = M、T
help_move_numbers_threes = 手順番号、三と四の表示
help_keys_screens = 1、2、3、4
help_play_analyse_review = 対局、検討、振り返り、問題
help_keys_files = Ctrl+O、S、E
help_open_save_export = 開く、保存、画像を書き出す
help_ctrl_c_v = Ctrl+C、V
help_copy_moves_paste = 手順をコピー、棋譜を貼り付け
help_esc_f1_f11 = Esc、F1、F11
help_menu_close_help = メニューまたは閉じる、ヘルプ、全画面
help_d_pad_left = 十字キー、左スティック
help_move_over_board_buttons = 盤上とボタンの間を移動
help_a = A
help_put_down_stone_press = 石を置く、ボタンを押す、文字を入力
help_b = B
help_close_open_menu = 閉じる、メニューを開く
help_x = X
help_y = Y
help_l_r = L、R
help_step_through_the_moves = 一手ずつ移動
help_select = Select
help_hop_between_board = 盤とパネルを行き来
help_start = Start
help_touch = タッチ
help_marks_meaning = 設定で「三と四の表示」を入れると、黒は青、白はオレンジの線で結ばれます。5 は勝ちの点、4 は止められない四、小さな点は止められる四です。
help_hint_and_review = 「ヒント」は手とその理由を示します。「待った」で自分の手を戻せます。終局後は「振り返り」で勝負の分かれ目が分かります。
help_placing = 石の置き方
help_placing_text = 点をタップすると石が仮に置かれ、もう一度タップすると着手します。
help_kept_on_disk = いつ閉じても、次回は続きから始まります。他の対局はメニューの「対局一覧」にあります。棋譜はウィンドウにドロップすると開けます。
help_kept_in_browser = いつページを離れても、次回は続きから始まります。他の対局はメニューの「対局一覧」にあります。このブラウザにしかないので、時々バックアップしてください。
help_best_moves = 最善手
help_best_moves_text = エンジンが有力な手を勝率とともに並べます。考え続け、分かったことは覚えています。
help_own_moves = 自分で打つ
help_own_moves_text = どちらの側でも打てます。前の局面から打つと変化になり、実戦の手順はそのまま残ります。
help_forced_wins = 追い勝ち
help_forced_wins_text = どう受けても防げない勝ちを探します。「3手で勝ち」は、五連を含めて勝つ側の手だけを数えます。
help_win_in_text = 「3手で勝ち」は、五連を含めて勝つ側の手だけを数えます。
help_graph = グラフ
help_graph_text = 濃い部分は一手ごとの黒の勝率です。押すとその手へ移動します。
help_mistakes = 悪手
help_mistakes_text = 赤は追い勝ちを逃した手や許した手、オレンジは勝率を大きく落とした手です。より良い手を見て、そこから打ち直せます。
help_solving = 解き方
help_solving_text = どちらの側で、攻めるか受けるかはパネルに出ます。盤に打つとコンピュータが応じます。
help_stuck = 困ったら
help_stuck_text = ヒントは押すたびに詳しくなります。ヒントを使った問題は自力正解になりません。
help_tap = 点をタップ
help_tap_text = 石を仮に置きます。滑らせて動かし、盤の外で取り消します。
help_tap_again = もう一度タップ
help_tap_again_text = 着手します。確定のボタンと同じです。
help_drag = 上下にドラッグ
help_drag_text = パネルや一覧をスクロールします。
help_hold = アイコンを長押し
help_hold_text = 名前を表示します。
help_h = H
help_n_g = N、G
help_left_right = 左、右
help_up_down = 上、下
help_other_variation = 別の変化へ移動
help_shift_arrows = Shift+矢印
help_move_cursor = 盤上を移動

## My games

games_unreadable = 読めない対局
games_version = { $players }（第{ $number }版）
games_moves = { $moves }手
games_deleted_games = 削除した対局
games_my_games = 対局一覧
games_search = 検索
games_back_list = 一覧に戻る
games_backup = バックアップ…
games_no_game_deleted = 削除した対局はありません
games_none_yet = 打った対局はここに残ります
games_none_found = 該当する対局はありません
games_open_to_restore = 開くと元に戻ります
games_count = { $all }局
games_count_found = { $all }局中{ $found }局
games_delete = #{ $number } を削除
games_search_prompt = 対局者、珠型、日付、コメント
games_computer = コンピュータ レベル{ $level }
games_won = 勝ち
games_lost = 負け
games_unfinished = 対局中
games_no_result = 結果なし
games_library = ライブラリ
games_tab_played = 自分
games_tab_opened = 閲覧
games_tab_libraries = ライブラリ

## The list of moves

moves_no_moves_yet = まだ着手がありません
moves_pass = パス
moves_no_move = 着手なし
moves_back = 戻る
moves_forward = 進む
moves_move_numbers = 手順番号
moves_threes_and_fours = 三と四の表示
moves_make_main_line = この手順を本譜にする
moves_delete_from_move = この手以降を削除
moves_undo_the_deletion = 削除を取り消す
moves_enter_foul_which = { $point } の禁手を記入（負け）
moves_moves = 手順
moves_first = 最初
moves_last = 最後
moves_other = 他
moves_variation_from = 変化 { $first }
moves_make_main = 本譜にする
moves_delete_from_here = ここから削除
moves_fold_all = 変化をすべてたたむ
moves_unfold_all = 変化をすべて開く

## Changing the tree of moves

tree_now_main_line = 本譜にしました。
tree_moves_were_played = 実戦の手順は本譜のままです。これを最初の変化にしました。
tree_finished_game_keeps = 終局した対局の手は消せません。対局ごとなら「対局一覧」で削除できます。
tree_deleted_moves_undo = { $moves }手を削除しました。取り消すこともできます。
tree_game_ends_here = 対局はここで引き分けです。

## Analyse

analyse_another_line = 別の変化と同じです。
analyse_any_other_move = その他の手。
analyse_tools = ツール
analyse_add_proof_tree = 証明を棋譜に加える
analyse_add_tree = #{ $number } を棋譜に加える
analyse_win = 勝
analyse_loss = 負
analyse_proof_too_large = 証明全体は大きすぎるため、主な手順だけを加えました。
analyse_tree_already = すでに棋譜にあります。
analyse_added_moves_tree = { $added }手を棋譜に加えました。
analyse_stop_looking = 探索をやめる
analyse_stop = 停止
analyse_the_best_lines = 最善手順
analyse_lines = 候補手
analyse_find_forced_win = 追い勝ちを探す
analyse_find_win = 詰み探索
analyse_edit_position = 局面を編集
analyse_play_from_here = ここから対局
analyse_watch_the_search = 探索を見る
analyse_looking_forced_win = 追い勝ちを探しています…
analyse_forced_win_starting = { $side }は { $first } から{ term_win_length }で追い勝ちです。
analyse_wins_fours_starting = { $side }は { $first } から{ term_win_length }で四追い勝ちです。
analyse_threatens_win_starting = { $other }は { $first } から{ term_win_length }の勝ちを狙っています。
analyse_chance_each_sensible = 有力な各点での{ $side }の勝率です（深さ { $depth }）。
analyse_weighing_the_moves = 手を比べています。
analyse_most_balanced_move = 最も互角な手は { $point } です。
analyse_choose_point_leave = 点を選ぶと除外し、もう一度選ぶと戻します。
analyse_wins_against_every = 一覧のどの手にも{ $other }が勝ちます。
analyse_threatens_no_forced = { $other }に追い勝ちの狙いはありません。
analyse_no_threat_found = { $other }の狙いは見つかりませんが、ないとは限りません。
analyse_wins_not_by_fours = { $side }は{ term_win_length }で勝ちますが、四追いだけでは勝てません。
analyse_search_proves_wins = 探索により{ $side }の{ term_win_length }の勝ちが証明されました。
analyse_no_proof_to_add = 棋譜に加える証明は見つかりません。
analyse_no_win_fours = { $side }に四追い勝ちはありません。
analyse_no_forced_win = { $side }に、三・四・フクミ手による追い勝ちはありません。
analyse_no_forced_win_found = 追い勝ちは見つかりませんが、ないとは限りません。
analyse_depth_paused = 深さ { $depth } · 一時停止
analyse_depth_positions = 深さ { $depth } · { $nodes }局面
analyse_depth_million_positions = 深さ { $depth } · { $myriads }万局面
analyse_add = 追加
analyse_go_on = 続ける
analyse_depth_resting = 深さ { $depth } · 節電のため休止中
analyse_depth_remembered = 深さ { $depth } · 記憶から
analyse_within_the_rule = 開局規定で打てる中での最善手です。
analyse_weakest_offer = { $count ->
    [1] 黒は { $point } を示し、勝率は { $percent }% です。
   *[other] { $count }題なら白は { $point } を残し、黒の勝率は { $percent }% です。
}
analyse_offer_to_keep = 各五珠の後の黒の勝率です。白は { $point }（{ $percent }%）を残すべきです。
analyse_colour_to_take = ここで色を選びます。{ $side }が有利で、勝率は { $percent }% です。
analyse_most_even_first = 次に相手が色を選ぶので、互角な手から並べています。

## Analyse: the tools

tools_threat = 相手の狙いは？
tools_find_win_fours = 四追い勝ちを探す
tools_survey = 有力な点をすべて評価
tools_find_most_balanced = 最も互角な手を探す
tools_leave_moves_out = 手を除外する
tools_analysis_tools = 検討ツール
tools_lines = 候補手の数
tools_engine = エンジン
tools_engine_settings = エンジンの設定…
tools_position = この局面
tools_on_the_board = 盤上の表示
engine_settings = エンジンの設定
engine_threads = スレッド数
engine_table = 置換表（MiB）
engine_battery = 節電する
engine_battery_meaning = 各局面で20秒たつと、「続ける」を押すまで検討を休みます。
engine_memory = 記憶した検討
engine_memory_size = { $positions }局面、最大 { $limit } MiB のうち { $used } MiB。
engine_clear_memory = 記憶を消去…
engine_clear_title = 記憶を消去しますか？
engine_clear_warning = エンジンは読んだことをすべて忘れます。対局、変化、振り返りは残ります。
engine_clear = 消去
engine_memory_cleared = 記憶を消去しました。

## Review

review_how_wins = { $side }の勝ち方
review_better_line = { $side }の打つべきだった手順
review_line_step = { $mover } { $point }。{ $all }手中{ $shown }手目。
review_back = 戻る
review_forward = 進む
review_moves_entered_play = 着手は「対局」か「検討」で入力します。
review_play_game_open = 対局するか棋譜を開くと、勝負の分かれ目がここに出ます。
review_nothing_review_yet = 振り返る対局がありません
review_show_the_line = 手順を見る
review_next_mistake = 次の悪手
review_next_mistake_short = 悪手
review_try_again_from = 打ち直す
review_retry = 打ち直す
review_the_start = 開始局面
review_move = { $number }手目
review_forced_win = { $side }は{ term_win_length }で追い勝ちです。
review_chances_black_white = 勝率：黒 { $black }%、白 { $white }%。
review_mistakes_black_white = 悪手：黒 { $black }、白 { $white }
review_continue = 続ける
review_checking_the_mistakes = 悪手を確認中
review_reviewed_of_moves = { $all }手中{ $done }手を確認
review_show_the_line_short = 手順
review_mistakes_count = 悪手：{ $count }
review_deeper_chance = 深く読むと黒の勝率は { $black }% です。
review_deeper_win = 深く読むと{ $side }の{ term_win_length }の勝ちです。
review_overruled = 深く読むと、そうとは言えません。

## Review: the verdicts

verdict_missed_five = { $side }は { $better } の五連を見逃しました。
verdict_missed_win = { $side }は { $better } からの{ term_win_length }の勝ちを逃しました。
verdict_foul = 禁手で負けになります。{ $better } が勝りました。
verdict_unblocked_four = { $side }は { $better } で四を止める必要がありました。
verdict_left_key_point = { $other }に{ term_win_length }の勝ちを許しました。{ $side }は先に { $better } を占めるべきでした。
verdict_allowed_win = { $other }に { $reply } からの{ term_win_length }の勝ちを許しました。{ $better } が勝りました。
verdict_hastened_loss = { $other }に { $reply } からの{ term_win_length }の勝ちを許しました。{ $side }は { $better } ならもっと粘れました。
verdict_lost_ground = { $side }の勝率が { $from }% から { $to }% に下がりました。{ $better } が勝りました。
verdict_unbalanced = 相手は勝率 { $lead }% の側を選べます。{ $better } のほうが互角でした。

## Review: the list of mistakes

mistakes_look_deeper = さらに深く
mistakes_save_the_review = 振り返りを保存…
mistakes_no_mistake_found = 悪手は見つかりません
mistakes_missed_win = 勝ちを逃す
mistakes_allowed_win = 敗着
mistakes_hastened_loss = 負けを早める
mistakes_unbalanced = 互角でない
mistakes_overruled = 要確認

## Comments and labels

notes_comment_on_move = { $number }手目のコメント
notes_comment_on_game = 対局へのコメント
notes_comment = コメント
notes_text = 文字
notes_label_on = { $point } のラベル
notes_no_label = ラベルなし

## Labels and marks

marks_choose_point_label = 点を選んでラベルを付けます。空にすると消えます。
marks_choose_point_mark = 点を選ぶと印が付き、もう一度選ぶと消えます。
marks_labels_and_marks = ラベルと印
marks_circle = 丸
marks_square = 四角
marks_triangle = 三角
marks_cross = バツ
marks_label = ラベル

## Game details

details_event = 棋戦
details_date = 日付
details_title = 題名
details_none = なし
details_game_details = 対局情報
details_result = 結果

## The position editor

edit_black = 黒石
edit_white = 白石
edit_eraser = 消す
edit_stones = 石
edit_turn = 手番
edit_board = 盤
edit_edit_position = 局面を編集
edit_lay_stones_any = 好きな順に石を置けます。もう一度選ぶと取り除きます。
edit_start_again_from = 対局の局面に戻す
edit_undo = 元に戻す
edit_clear_board = 盤を空にする
edit_clear = 全消去
edit_position_starts_new = この局面から新しい対局になります。前の対局は「対局一覧」にあります。

## Puzzles

puzzles_puzzle_needs_legal = 問題には、正しい着手と終局前の局面が必要です。
puzzles_review_game_played = このルールで打った対局を振り返ってください。逃した勝ちや許した勝ちがここで問題になります。
puzzles_lessons = 入門
puzzles_attack = 詰め
puzzles_defence = 受け
puzzles_mine = 自分の対局
puzzles_of_solved = { $all }問中{ $solved }問正解
puzzles_of_solved_and_helped = { $all }問中、自力で{ $solved }問、ヒント付きで{ $helped }問
puzzles_your_rating = あなたのレート
puzzles_difficulty = この問題
puzzles_options = 設定
puzzles_challenge = 難しさ
puzzles_easier = やさしめ
puzzles_even = ふつう
puzzles_harder = 難しめ
puzzles_name_attack = 詰め { $number }
puzzles_name_defence = 受け { $number }
puzzles_name_missed = { $number }. 逃した勝ち
puzzles_name_allowed = { $number }. 許した勝ち
puzzles_name_linked = { $number }. リンクから
puzzles_untried = 未挑戦
puzzles_unsolved = 未正解
puzzles_solved_alone = 自力で正解
puzzles_solved_with_help = ヒントで正解
puzzles_next_puzzle = 次の問題
puzzles_next = 次へ
puzzles_restart = 最初から
puzzles_solution = 解答
puzzles_try_again = もう一度
puzzles_back = 戻る
puzzles_forward = 進む
puzzles_play_win = { $side }先勝ち
puzzles_to_defend = { $side }番で受ける
puzzles_done_threats_must = 追い手を続けて{ term_win_length }で勝てます。
puzzles_game_missed_win = 対局ではここで{ term_win_length }の勝ちを逃しました。
puzzles_threatens_win = { $other }が{ term_win_length }の勝ちを狙っています。防ぐ手を見つけてください。
puzzles_game_move_here = 対局ではここで{ $other }に{ term_win_length }の勝ちを許しました。
puzzles_leave_no_win = { $other }の追い勝ちをなくす手を見つけてください。
puzzles_no_forced_win = ここからの追い勝ちは見つかりません。
puzzles_no_defence_here = ここからの受けは見つかりません。一手戻してください。
puzzles_good_keep_going = いいですね。続けて
puzzles_keep_going = 続けてください
puzzles_still_winning = 勝ちはあるが進展なし
puzzles_defend_on = もう一度受ける
puzzles_solved = 正解！
puzzles_not_the_move = その手ではありません
puzzles_the_solution = 解答
puzzles_win_step = { $side }の勝ち筋：{ $length }手中{ $number }手目
puzzles_threat_step = { $side }の狙い：{ $length }手中{ $number }手目
puzzles_hint_idea = ヒント：狙い
puzzles_hint_area = ヒント：場所
puzzles_hint_move = ヒント：{ $point }
puzzles_area = { $from } から { $to } の四角の中にあります。
puzzles_idea_five = 五連になる手があります。
puzzles_idea_block_four = 四を止める必要があります。
puzzles_idea_trap = 禁手でしか止められない四があります。
puzzles_idea_open_four = 止められない四を作る手があります。
puzzles_idea_four_three = 四三を作る手があります。
puzzles_idea_two_threes = 活三を二つ同時に作る手があります。
puzzles_idea_block_three = 活三を止める手です。
puzzles_idea_four = 四を作る手です。
puzzles_idea_three = 活三を作る手です。
puzzles_idea_forestall = 相手の攻めの急所を占める手です。
puzzles_idea_threat = 四か活三を作る手です。
puzzles_idea_quiet = 四でも活三でもない手です。
puzzles_move_five = { $side } { $point } で五連です。
puzzles_move_too_late = { $side }は { $point } に打ちますが、五連は防げません。
puzzles_move_blocks_four = { $side } { $point } で四を止めます。
puzzles_move_open_four = { $side } { $point } で止められない四です。
puzzles_move_trap = 白 { $point } で四になり、止める点 { $at } は禁手です。
puzzles_move_four_three = { $side } { $point } で四三です。
puzzles_move_two_threes = { $side } { $point } で三三です。
puzzles_move_blocks_three = { $side } { $point } で活三を止めます。
puzzles_move_four = { $side } { $point } で四です。
puzzles_move_three = { $side } { $point } で活三です。
puzzles_move_forestalls = { $side } { $point } で{ $other }の攻めの急所を占めます。
puzzles_move_plain = { $side }は { $point } に打ちます。
puzzles_no_five = { $point } では五連になりません。
puzzles_no_four = { $point } では四になりません。
puzzles_no_three = { $point } では活三になりません。
puzzles_no_four_or_three = { $point } では四にも活三にもなりません。
puzzles_stoppable_four = { $point } の四は一手で止められます。
puzzles_four_alone = { $point } は四ですが、活三がありません。
puzzles_three_alone = { $point } は活三ですが、四がありません。
puzzles_leaves_four = { $point } では四が止まりません。
puzzles_leaves_three = { $point } では三が止まりません。
puzzles_leaves_attack = { $point } では攻めが止まりません。
puzzles_block_fails = { $point } は活三を止めますが、それでは足りません。
puzzles_still_five = { $side }は { $point } で五連を作れます。
puzzles_wins_by_force = { $side }は{ term_win_length }で追い勝ちです。
puzzles_wins_sooner_here = { $side }は長くても{ term_win_length }、この手順では{ $shown }手で勝ちます。
puzzles_slower_win = 今見つかる{ $side }の最短の勝ちは{ term_win_length }です。
puzzles_can_win_in = { $side }は{ term_win_length }で勝てます。
puzzles_threatened = { $side }は { $point } からの勝ちを狙っていました。
puzzles_no_win_left = { $side }の追い勝ちはなくなりました。
puzzles_no_win_found = { $side }の追い勝ちはもう見つかりません。
puzzles_point_right = 正解の手
puzzles_point_wrong = 不正解の手

## Lessons

lesson_make_five = 五連を作る
lesson_make_five_text = 四つ並んだ形が「四」で、あと一つで勝ちです。黒に四があります。
lesson_make_five_moral = 五つ並べば勝ちです。
lesson_block_a_four = 四を止める
lesson_block_a_four_text = 白に四があります。黒が止めないと次の手で負けます。
lesson_block_a_four_moral = これで白が五連を作る点はありません。
lesson_make_open_four = 達四を作る
lesson_make_open_four_text = 両端の空いた四（達四）は止められません。黒で作ってください。
lesson_make_open_four_moral = 白は片側しか止められず、黒は反対側で五連です。
lesson_make_open_three = 活三を作る
lesson_make_open_three_text = 活三は、あと一つで達四になる形です。黒で作ってください。
lesson_make_open_three_moral = 放っておけば達四になり、勝ちです。
lesson_block_open_three = 活三を止める
lesson_block_open_three_text = 達四になる前に、黒は今すぐ白の三を止めます。
lesson_block_open_three_moral = 白はもう達四を作れません。
lesson_make_four_three = 四三を作る
lesson_make_four_three_text = 黒は一手で四と活三を作れます。白は両方は止められません。
lesson_make_four_three_moral = 白は四を止めるしかなく、三が達四になります。
lesson_six_foul = 長連は禁手
lesson_six_foul_text = 黒は六つ並べてはいけません。ちょうど五つで勝ってください。
lesson_six_foul_moral = ちょうど五つなので勝ちです。
lesson_two_threes_foul = 三三は禁手
lesson_two_threes_foul_text = 黒は三三も四四も打てません。四三を作ってください。
lesson_two_threes_foul_moral = これは禁手ではなく、白は両方を止められません。
lesson_force_a_foul = 禁手にはめる
lesson_force_a_foul_text = 黒が赤い×印でしか止められない四を作れば、白の勝ちです。
lesson_force_a_foul_moral = 黒はそこに打てないので、白が五連を作ります。

## The keyboard for controllers

keypad_type = 入力
keypad_text = 文字
keypad_capitals_y = 大文字 (Y)
keypad_space = 空白
keypad_delete_x = 削除 (X)

## The file chooser

files_open_a_game = 棋譜を開く
files_open = 開く
files_save_the_game = 棋譜を保存
files_save = 保存
files_export_a_picture = 画像を書き出す
files_export = 書き出す
files_save_the_review = 振り返りを保存
files_save_a_backup = バックアップを保存
files_name = 名前
files_type_name_path = 名前かパスを入力
files_encoding = 文字コード
files_automatic = 自動
files_board = 盤面
files_diagram_png = 図面 PNG
files_diagram_svg = 図面 SVG
files_up = 上へ
files_this_pc = PC
files_folder_empty = このフォルダは空です

## Saving from the web page

download_export_a_picture = 画像を書き出す
download_save_the_game = 棋譜を保存
download_sgf_with_everything = SGF（すべて）
download_renlib_library = RenLib ライブラリ
download_psq_for_piskvork = psq（Piskvork 用）
download_pos_moves_alone = pos（手順のみ）
download_sgf_review = SGF（振り返り付き）
download_backup = バックアップ
download_board = 盤面
download_diagram_png = 図面 PNG
download_diagram_svg = 図面 SVG

## Opening files

open_games = 対局
open_games_too_many = { $count }局は「対局一覧」には多すぎます。単独で開くと一覧できます。
open_games_added = { $games }局を「対局一覧」に加えました。
open_opened = 開きました
open_could_not_open = 開けませんでした
open_could_not_open_link = リンクを開けませんでした
open_the_clipboard = クリップボード
open_opened_at_move = { $moves }手目で開きました。
open_cannot_read = { $encoding } としては読めません。
open_encoding_advice = 対局を開くと文字コードを選べます。
open_opening = ファイルを読み込み中
open_game_too_large = この棋譜は大きすぎて編集できません。ファイルを単独で開くか、参照用に開いてください。
open_larger_on_desktop = デスクトップ版の Stackstone なら、ずっと大きなファイルも開けます。
open_list_unchanged = ファイル内の対局の一覧は、元の文字コードのままです。

## The reference: a library or a collection of games that stands beside the user's game

menu_reference = 参照棋譜を開く…
reference_search_prompt = 対局者、棋戦、日付、結果、珠型
reference_encoding_advice = 文字化けしていたら、文字コードを指定して開き直してください。
reference_tab = 参照
reference_engine_tab = エンジン
reference_choose = ライブラリか棋譜集を開く
reference_reading = { $name } を読み込み中
reference_stands_beside = { $name } は大きすぎて編集できないため、参照用に開きました。
reference_could_not_reopen = 参照棋譜を開き直せませんでした
reference_close = 参照棋譜を閉じる
reference_unknown = この局面は参照棋譜にありません。
reference_other_size = この大きさの盤は参照棋譜にありません。
reference_no_moves = ここからの手は参照棋譜にありません。
reference_turned_comment = 向きの違う盤のコメントなので、座標がずれています。
reference_games_here = この局面は{ $games }局
reference_games_title = この局面の対局
reference_scores = { $side }の得点率 { $score }%
reference_other_rule = ルールは{ $rule }
reference_move = 参照棋譜にある手
reference_back_to_my_game = 自分の対局に戻る

## Saving files

save_exists_already = { $name } はすでにあります。
save_other_games_stay = 中にある他の{ $others_kept }局は残ります。
save_holds_other_games = 中にある他の対局、変化、情報は失われます。
save_replace_the_file = 上書きしますか？
save_replace = 上書き
save_copied_as_sgf = SGF でコピーしました。
save_copied_pos_string = 座標列でコピーしました。

## Saving and links

exchange_is_a_folder = フォルダです。
exchange_game_too_large = この棋譜はリンクには大きすぎます。ファイルに保存してください。
exchange_link_copied = リンクをコピーしました。
exchange_saved = { $name } を保存しました
exchange_saved_text = { $name } を保存しました（文字コード { $page }）
exchange_saved_with_losses = 一部を除いて保存しました
exchange_could_not_save = 保存できませんでした

## Pictures

picture_pass = パス

## What was assumed of a file

assumed_no_rule_stated = ルールの記載がないため、{ $rule }とします。
assumed_encoding = 文字コード…
assumed_encoding_in_doubt = { $name } ではないかもしれません。
assumed_renju = 連珠
assumed_caro_overline = カロ長連

## Choosing an encoding

encodings_choose_the_encoding = 文字コードを選ぶ
encodings_before_saving = 保存の前に、正しく読める行を選んでください。
encodings_which_one_reads = 正しく読めるのはどれですか？

## What is said of records

record_obstacle = 棋譜のこの手順は先へ進められません。
record_at_line_and_move = { $line }行目、{ $number }手目：{ $cause }
record_at_line = { $line }行目：{ $cause }
record_at_move = { $number }手目：{ $cause }

## Records: why one is refused

flaw_too_large = 棋譜の大きさは { $most } MiB までです。
flaw_too_deep = 変化の入れ子は { $most } 段までです。
flaw_empty = 棋譜が空です。
flaw_unknown_format = SGF、lib、psq、rec、sav、h8i9 のような座標列のどれでもありません。
flaw_unclosed = 棋譜が途中で切れています。括弧が閉じていません。
flaw_unexpected = SGF に「{ $text }」は書けません。
flaw_not_a_move = 「{ $text }」は着手ではありません。
flaw_size = 盤は { $least }～{ $most } 路の正方形に限ります。「{ $text }」は使えません。
flaw_occupied = { $point } にはもう石があります。
flaw_off_board = { $point } は { $size }×{ $size } の盤の外です。
flaw_move_count = 棋譜には{ $stated }手とありますが、実際は{ $found }手です。
flaw_too_many_passes = パスが多すぎます。
flaw_too_many_games = 一度に開けるのは{ $most }局までです。
flaw_damaged_library = ライブラリが { $offset } バイト目で壊れています。
flaw_library_version = ライブラリの版は { $major }.{ $minor } ですが、対応は 3.4 までです。
flaw_bare_table = 数字だけの表では、どの隅から、0 と 1 のどちらから数えるか分かりません。h8 のように書いてください。
flaw_too_many_lines = 一局の行数が多すぎます。
flaw_no_such_game = 対局は{ $count }局しかありません。
flaw_unknown_encoding = 「{ $name }」は utf-8 や shift_jis のような文字コードではありません。
flaw_out_of_turn = { $side }の手番ではありません。
flaw_not_text = 棋譜ではないか、BOM のない UTF-16 です。その場合は文字コードを指定してください。
flaw_stones_or_moves = 手順か置き石か分かりません。手順は h8i9、置き石は F6,G6/F7 と書いてください。
flaw_two_boards = 一つのリストに書けるルールと盤の大きさは一つだけです。
flaw_cut_link = リンクが壊れているか、途中で切れています。
flaw_long_link = リンクが長すぎます。
flaw_link_without_moves = このリンクには手順がありません。元のサイトで棋譜を保存してから開いてください。
flaw_link_field = リンクの { $field } が正しくありません。
flaw_database = XML、db、圧縮ファイルはここでは開けません。デスクトップ版の Stackstone で開いてください。
flaw_damaged_xml = XML が壊れているか、途中で切れています。
flaw_damaged_packing = 圧縮ファイルが壊れているか、途中で切れています。
flaw_too_large_unpacked = 展開後の大きさは { $most } MiB までです。
flaw_too_many_nodes = 一度に展開できるのは{ $most }00万手までです。
flaw_stopped = 読み込みを中止しました。

## Records: what was assumed or left out in reading

notice_games = { $count }局のうち最初の対局を開きました。
notice_unknown_rule = ルール「{ $name }」は不明です。
notice_own_size = 棋譜どおり { $size }×{ $size } の盤にしました。
notice_skipped_line = { $line }行目は着手ではなく文章とみなしました。
notice_guessed_encoding = 文字コードを { $encoding } とみなしました。
notice_damaged_text = { $encoding } として読めないバイトを置き換えました。
notice_unknown_result = 結果「{ $text }」を解釈できません。
notice_trailing_text = 対局の後の文章（{ $line }行目以降）を省きました。
notice_swallowed_move = { $line }行目：着手を文章とみなしました。括弧が抜けているかもしれません。
notice_joined_lines = { $line }行目以降の着手を同じ対局の続きとみなしました。
notice_bracketed_moves = { $line }行目：括弧内の座標を着手とみなしました。
notice_think_times = 消費時間を省きました。
notice_trailing_bytes = ライブラリの末尾（{ $offset } バイト目以降）を省きました。
notice_broken_game = 第{ $number }局を省きました。{ $error }
notice_unknown_turn = PL[{ $text }] が不明なため、石の数で手番を決めました。
notice_assumed_turn = コードに手番がないため、{ $side }番としました。
notice_assumed_size = リストに盤の大きさがないため、{ $size }×{ $size } としました。
notice_game_a_line = 各行を一局とみなしました。一局にするには一行に書いてください。
notice_illegal_end = 反則手で負けた対局です。その手は省きました。{ $error }
notice_unsure_verdict = 「{ $text }」からは勝者が分かりません。判定は開局の終わりから数えますが、その位置がファイルにありません。
notice_seat_or_colour = 「{ $text }」からは勝者が分かりません。交替があり、席順と石の色のどちらを指すか不明です。
notice_transpositions = 別の手順でのみ続く変化が{ $count }個あります。
notice_more = ほかに{ $count }件あります。

## Records: what is lost in saving

loss_rule = この形式にはルール（{ $rule }）を保存できません。
loss_size = この形式には盤の大きさ（{ $size }）を保存できません。
loss_set_up = この形式には置き石を保存できないため、着手として書きました。
loss_passes = この形式にはパスを保存できないため、交互になるよう並べ替えました。
loss_stones = この形式には交互でない石を保存できません。{ $count }個を省きました。
loss_turn = この形式には{ $side }番であることを保存できません。
loss_names = この形式には対局者名を保存できません。
loss_comments = この形式にはコメントを保存できません。
loss_result = この形式には結果を保存できません。
loss_games = この形式には一局しか保存できません。{ $count }局を省きました。
loss_merged = この形式では対局を分けられないため、{ $count }局を一つにまとめました。
loss_variations = この形式には変化を保存できません。{ $count }個を省きました。
loss_moves = この形式には 15×15 を出る変化や石を取り除く変化を保存できません。{ $count }手を省きました。
loss_labels = この形式にはラベルを保存できません。
loss_marks = この形式には印を保存できません。
loss_details = この形式には棋戦名や日付などの対局情報を保存できません。
loss_opening = この形式には開局規定と、その交替や五珠の提示を保存できません。
loss_properties = この形式には SGF のその他のプロパティを保存できません。
loss_characters = この形式には { $encoding } にない文字を保存できません。
loss_length = ファイルが { $most } MiB を超えるため、ここでは再び開けません。
loss_code_page = どの Windows コードページにも収まらないため UTF-8 にしました。RenLib では文字化けします。

## Backups

backup_only_in_browser = 対局、成績、問題の記録はこのブラウザにしかありません。サイトのデータを消すと失われます。Safari は一週間開かないと自動で消します。
backup_only_on_computer = 対局、成績、問題の記録はこのコンピュータにしかありません。
backup_purpose = バックアップは、すべてを収めた一つのファイルです。ここや別の端末で復元すると、足りないものが加わり、何も消えません。
backup_title = バックアップ
backup_restore_a_backup = 復元する
backup_save_a_backup = 保存する

## Stored files

store_stored_files = 保存データ
store_damaged_cut_short = 壊れているか、途中で切れています。
store_from_newer_stackstone = 新しい版の Stackstone のものです。
store_could_not_restore = 復元できませんでした
store_another_window_changed = 別のウィンドウがこの対局を変更しました。両方の版が「対局一覧」にあります。
store_game_gone_on = この対局は別の場所で進んでいます。
store_restored_count = { $games }局のうち{ $new }局が新しく加わりました。成績と問題の記録も統合しました。
store_backup_restored = 復元しました
store_from_newer_stackstone_kept = { $name } は新しい版の Stackstone のものです。そのまま { $kept_as } として残しました。
store_damaged_kept_unchanged = { $name } は壊れています。そのまま { $kept_as } として残しました。
store_could_not_write = { $place } に書き込めません：{ $cause }。対局は続けられますが、ウィンドウを閉じるとここには戻れません。
store_could_not_use = { $place } を使えません：{ $cause }。中身は失われていません。

## The web page

loading_waiting = エンジンのダウンロードを待っています…
loading_failed = Stackstone の一部をダウンロードできませんでした。再試行しています…
loading_outdated = この版の一部はもうサイトにありません。ページを再読み込みしてください。対局は残ります。
page_storage_full = ブラウザの保存領域がいっぱいです
page_storage_refused = ブラウザが保存を拒否しています
page_no_copy = ブラウザがコピーを許可しませんでした。
page_no_paste = ブラウザが貼り付けを許可しませんでした。Ctrl+V を試してください。
page_no_full_screen = ブラウザが全画面表示を許可しませんでした。
page_unreadable = ブラウザがこのファイルを読めませんでした：
page_too_old = Stackstone には WebAssembly SIMD に対応した新しいブラウザが必要です。
page_turned_off = Stackstone には WebAssembly が必要ですが、このブラウザでは無効です。ロックダウンモードの場合は、このサイトで解除してください。
page_stopped = Stackstone が停止しました。ページを再読み込みしてください。
page_no_script = このゲームには JavaScript が必要です。

## The search view

search_used_of_all = { $used } / { $all }
search_in_use = 使用中
search_used_of_all_bytes = { $used } / { $all } · { $bytes }
search_node_stack = スタック
search_move_arena = アリーナ
search_table = 置換表
search_the_rest = その他
search_board_and_more = 盤など · { $rest }
search_all_kept_tree = 合計 { $ours }。木を保持すると { $tree }
search_stack = スタック
search_depths = 深さ別
search_memory = メモリ
search_parts = 技法
search_profile = 構成
search_engine_built_machine = その大きさの機器向けに作ったエンジンです。
search_frames = フレーム
search_node_stack_room = ノードスタックの大きさで、深さを制限します。
search_arena = アリーナ
search_room_moves_wait = まだ試していない手の置き場です。
search_depth = 深さ
search_move = 手
search_score = 評価値
search_nodes = ノード
search_speed = 速さ
search_best = 最善
search_mean = 平均
search_left = 残り
search_proof = 証明数
search_disproof = 反証数
search_after = 手
search_turn = 手番
search_more_frames = ほか{ $hidden }フレーム
search_back_analysis = 検討に戻る
search_about_greedy = 探索せず、最も点数の高い点に打ちます。
search_about_minimax = 決まった深さまで全部の手を試します。
search_about_alpha_beta = 結果に影響しない手を飛ばす minimax です。
search_about_classic = 元のプログラムの探索と点数です。
search_about_monte_carlo = 何局も最後まで打ち、その平均で決めます。
search_about_modern = 本物のエンジンです。各技法を切れます。
search_about_solver = 証明数を使って追い勝ちを探します。
search_next = 次へ
search_skip = やめる
search_close_the_list = 一覧を閉じる
search_run_on_stop = 止める場所
search_next_cut_off = 次の枝刈り
search_cut_off = 枝刈り
search_next_stop = 次の停止点
search_next_short = 次へ
search_step = 一歩
search_step_over = 飛ばす
search_over = 飛ばす
search_start_again = 最初から
search_step_back = 一歩戻る
search_back = 戻る
search_finish = 最後まで
search_rate = { $rate }/秒
search_full = 全速
search_solver = 詰め探索
search_player = 探索法
search_stop_at = 停止点
search_breadth = 幅
search_tour = 案内
search_nodes_cut_offs = ノード { $nodes } · 枝刈り { $cut_offs }
search_scores = { $point } は { $score } 点
search_point_score = 点の得点
search_root = 根
search_pass = パス
search_again = 再

## The search view: its tour

tour_board = コンピュータは一つの盤に手を打っては戻して先を読みます。その手は番号付きの石で表示されます。青は有力な手です。
tour_stack = ノードスタックには、試している手ごとに一行あります。MAX は高い値を望み、α は確保済みです。MIN は低い値を望み、β は確保済みです。
tour_tree = 木は探索が通った跡です。探索自体は現在地までの道筋しか持たないので、メモリはわずかで済みます。
tour_buttons = 「一歩」は次の出来事と理由を示し、「実行」は自動で進みます。はさみは、手を読み飛ばす次の枝刈りへ進みます。
tour_settings = ここで探索法と深さを選びます。まず minimax と alpha-beta をどうぞ。modern は本物のエンジンで、各技法を切ることができます。
tour_heading = 案内 { $place }/{ $all }

## The search view: what each step does

story_max_wants_highest = { $max }は MAX で最大の値を、{ $min }は MIN で最小の値を目指します。
story_at_the_root = ルートから
story_iteration = 反復 { $depth }
story_root_searched_depth = ルートを深さ { $depth } まで探索します。{ $sides }
story_max_needs_one = { $max }は MAX で、勝てる追い手が一つあれば十分です。{ $min }は MIN で、成立する受けが一つあれば十分です。
story_tree_moves_chosen = 木の中の手は平均値で、その先の手は無作為に選びます。
story_enter = フレームを積みます。{ $side } の手番です。
story_enter_beyond_horizon = フレームを積みます。水平線の先なので、四とその止めだけを試します。{ $side } の手番です。
story_enter_null_window = 残り深さ { $left } でフレームを積みます。ヌルウィンドウは値が { $alpha } を超えるかだけを調べます。{ $side } の手番です。
story_enter_window = 残り深さ { $left }、親と同じ { $alpha } から { $beta } の窓でフレームを積みます。{ $side } の手番です。
story_enter_bounds = 前のフレームの上下限を引き継いでフレームを積みます。{ $side } の手番です。
story_try = { $name } を試す
story_cause = { $cause }。
story_a_leaf = 葉：{ $value }
story_leaf_why = 探索はここまでです。これが MAX から見た局面の値です。
story_back_from = { $name } から戻る
story_move_taken_back = { $cause }。手を戻します。
story_alpha_rises_to = α が { $alpha } に上昇
story_alpha_why = { $by } と打てば、MAX は少なくともこの値を得られます。
story_beta_falls_to = β が { $beta } に低下
story_beta_why = { $by } と打てば、MIN はこの値までに抑えられます。
story_cut_off = 枝刈り
story_cut_off_pruned = 枝刈り：{ $pruned }手を省略
story_cut_off_why = { $by } の後は β ≤ α です。{ $other } には他に同等以上の手があるので、残りの手は結果に影響しません。
story_value_pass_root = これが今回の値です。ルートをもう一度探索します。
story_return_to_mean = 手を戻します。木のノードは結果を平均に加えます。
story_return_to_min = 手を戻し、{ $parent } はこれまでの最小値を保ちます。
story_return_to_max = 手を戻し、{ $parent } はこれまでの最大値を保ちます。
story_returns = { $name } は { $value } を返す
story_done_no_forced = 完了：追い勝ちなし
story_full_buffer_hid = バッファが満杯で、木の一部を読めませんでした。
story_done_no_answer = 完了：結論なし
story_value_board_shows = 値は { $value } です。盤上は探索が予想する手順です。
story_done_play = 完了：{ $best } に打つ

## The search view: the engine's reasons, each a heading and its explanation

reason_aspiration = アスピレーション窓
reason_aspiration_why = 値は前回の反復に近いはずなので、ルートは { $alpha } から { $beta } の間だけを見ます。窓が狭いほど早く枝刈りできます。
reason_window_missed = 窓を外れた
reason_window_missed_why = ルートは { $alpha } から { $beta } の間だけを見ました。{ $value } は範囲外なので限界値にすぎません。窓を広げて再探索します。
reason_win_at_sight = 一目で勝ち
reason_win_at_sight_why = 盤上の狙いだけで { $side } は{ $plies }手以内に勝てるので、手を試す必要はありません。
reason_board_full = 満局
reason_board_full_why = 打つ場所がないので引き分けです。
reason_quicker_win_known = より早い勝ちが既知
reason_quicker_win_known_why = ここからの五連は、すでに見つけた勝ちより早くはなりません。
reason_table_hit = 置換表にヒット
reason_table_hit_why = 前に現れた局面です。置換表に深さ { $stored } の値があります。必要な深さは { $left } で、証明済みの値は常に使えます。
reason_evaluation = 評価：{ $value }
reason_evaluation_why = 手を試す前の、MAX から見た局面の見積もりです。残り深さは { $left } です。
reason_network = ネットワーク：{ $correction }
reason_network_why = 局面の評価は { $value } で、うち { $correction } はネットワークによります。形の位置関係を見るもので、窓の近くでだけ動きます。
reason_reverse_futility = 静的枝刈り
reason_reverse_futility_why = { $other } は他で { $other_bound } を確保しています。ここは約 { $estimate } で、マージン { $margin } 以上悪いため、まずこちらへは来ません。
reason_horizon = 水平線
reason_horizon_why = 深さが尽きました。評価が { $side } にとって十分でなければ、四だけはさらに試します。
reason_four = { $point } で四
reason_four_why = 四への応手は一つなので、四追いは安く最後まで読めます。
reason_block = { $point } で止める
reason_block_why = 他の手では五連を作られて負けます。
reason_no_win_by_fours = 四追い勝ちなし
reason_no_win_by_fours_why = { $side } には勝ちにつながる四がないので、評価はそのままです。
reason_table_move = 置換表の手：{ $point }
reason_table_move_why = 前回この局面で最善だったので、最初に試します。
reason_history = ヒストリー：{ $point }
reason_history_why = { $point } は木の他の場所で枝刈りを起こしました。手を並べる点数に { $bonus } が加わります。
reason_killer = キラー手：{ $point }
reason_killer_why = { $point } はここで { $other } の別の手を咎めました。手を並べる点数に { $bonus } が加わります。
reason_extension = 延長
reason_extension_why = { $point } は数少ない受けの一つです。他の手は深さを 1 使いますが、この手は { $cost } で済みます。
reason_null_window = ヌルウィンドウ
reason_null_window_why = { $point } は最初の手ではありません。{ $own_bound } より良いかだけを調べます。差を求めるより速く済みます。
reason_reduction = 深さの削減
reason_reduction_why = { $point } は{ $rank }番目の手で、最善の見込みは薄いです。まず { $by } だけ浅く探索します。
reason_full_depth = 元の深さで再探索
reason_full_depth_why = 浅い探索で { $point } は { $value } となり、{ $own_bound } を上回りました。元の深さで確かめます。
reason_full_window = 元の窓で再探索
reason_full_window_why = ヌルウィンドウによれば { $point } は { $own_bound } を上回ります。その差を知るため再探索します。
reason_move_count = 手数で打ち切り
reason_move_count_why = このノードは{ $tried }手を試し、残りを飛ばします。上限は残り深さ（ここでは { $left }）とともに増え、最善手順上のノードでは高くなります。
reason_unlikely_moves = 見込みの薄い手
reason_unlikely_moves_why = 次の手の点数は最初の手より { $gap } 低く、この深さでの上限は { $limit } です。残りは飛ばします。
reason_only_answers = 他に受けなし
reason_only_answers_why = 狙いを受ける手はすべて試しました。他の手は負けです。
reason_stack_full = スタックが満杯
reason_stack_full_why = { $frames }個のフレームをすべて使っており、ここでは手を試せません。評価で代用し、探索は浅くなって続きます。
reason_arena_full = アリーナが満杯
reason_arena_full_why = このノードには{ $listed }手分の場所しかありません。探索は狭くなって続き、全部負けのときだけ残りを試します。
reason_proof_numbers = 最も安い手：{ $point }
reason_proof_numbers_why = この後の証明数は { $proof }、反証数は { $disproof } です。MAX は証明数、MIN は反証数が最小の手を選びます。
reason_postponed = 後回し
reason_postponed_why = 証明数が { $proof }、反証数が { $disproof } になり、別のノードのほうが安くなりました。値は置換表に残します。
reason_pass = MIN がパス
reason_pass_why = ここで MAX に四追い勝ちがあれば、直前の手はフクミ手です。
reason_proven = 証明済み
reason_proven_why = ここからはどう受けても MAX の勝ちです。
reason_disproven = 反証済み
reason_disproven_why = ここから MAX に追い勝ちはありません。受けが成立するか、追い手が尽きました。
reason_out_of_reach = 範囲外
reason_out_of_reach_why = 今許されている手数、候補手、メモリの範囲では、ここからの勝ちはありません。
reason_restart = 広げてやり直し
reason_restart_why = 勝ちは見つかりませんでした。手数かフクミ手を増やし、{ $plies }手以内の勝ちを探し直します。

## The search view: the techniques

technique_table = 置換表
technique_aspiration = アスピレーション
technique_null_windows = ヌルウィンドウ
technique_history = ヒストリー
technique_killer = キラー手
technique_extensions = 延長
technique_fours = 四追い
technique_reverse_futility = 静的枝刈り
technique_reductions = 深さの削減
technique_move_count = 手数制限
technique_unlikely_moves = 低得点の手
technique_network = ネットワーク
technique_table_meaning = 局面を覚え、再び現れたときの探索を省きます。
technique_aspiration_meaning = 深さ 5 から、前回の値の近くだけを見ます。
technique_null_windows_meaning = 後の手には、より良いかどうかだけを問います。
technique_history_meaning = 枝刈りを起こした点を先に試します。
technique_killer_meaning = 前の手を咎めた応手を先に試します。
technique_extensions_meaning = 受けが必要な所を深く読みます。
technique_fours_meaning = 深さが尽きた後も四と止めを読みます。
technique_reverse_futility_meaning = 形勢が良すぎるノードをすぐ離れます。
technique_reductions_meaning = 順位の低い手を浅く探索します。
technique_move_count_meaning = 残り深さが少ないほど試す手を減らします。
technique_unlikely_moves_meaning = 最初の手より点数がずっと低い手を飛ばします。
technique_network_meaning = ニューラルネットが評価を補正し、手を採点します。

## The search view: where a run stops

stop_cut_off = 枝刈り
stop_win_at_sight = 一目で勝ち
stop_full_stack = スタック満杯
stop_full_arena = アリーナ満杯
stop_proof = 証明
stop_cut_off_meaning = ノードの残りの手は影響しないので飛ばします。
stop_win_at_sight_meaning = 盤上の狙いだけで、探索なしに勝てます。
stop_full_stack_meaning = 次の手のためのフレームがありません。
stop_full_arena_meaning = ノードの候補手を置く場所がありません。
stop_proof_meaning = どう受けても勝ちになるノードです。
stop_not_again = 「{ $name }」はその後現れませんでした。
stop_never_came = 「{ $name }」は一度も現れませんでした。{ $advice }
stop_player_makes_none = この探索法は枝刈りをしません。alpha-beta はします。
stop_switched_off_under = 「技法」で切ってあります。
stop_only_profile_desktop = desktop 構成にしかありません。
stop_needs_depth_5 = 深さ 5 以上が必要です。
stop_full_stack_advice = 「メモリ」でフレームを減らしてください。
stop_full_arena_advice = 「メモリ」でアリーナを小さくしてください。
stop_proof_advice = 狙いの多い局面で試してください。
stop_try_greater_depth = 深さを増やすか、別の局面で試してください。
