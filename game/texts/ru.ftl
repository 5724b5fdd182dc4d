### Stackstone's texts in Russian. They are model-translated: no native speaker has checked them.
### The notes for translators are in en.ftl.
###
### Font: Noto Sans CJK SC
### Alphabet: 0410-044F,0401,0451

## The colours' cases, for the messages below

loser_gen = { $loser ->
    [black] чёрных
   *[white] белых
}
other_dat = { $other ->
    [black] чёрным
   *[white] белым
}
other_gen = { $other ->
    [black] чёрных
   *[white] белых
}
other_nom = { $other ->
    [black] чёрные
   *[white] белые
}
side_gen = { $side ->
    [black] чёрных
   *[white] белых
}
side_ins = { $side ->
    [black] чёрными
   *[white] белыми
}
side_nom = { $side ->
    [black] чёрные
   *[white] белые
}

## The language

language_name = Русский
language_origin = Русский перевод сделан ИИ-моделью и не проверен носителем языка.
two_sentences = { $first } { $second }

## Words that many screens share

common_close = Закрыть
common_cancel = Отмена
common_black = Чёрные
common_white = Белые
common_done = Готово
common_rule = Правила
common_undo = Вернуть
common_hint = Совет
common_menu = Меню
common_help = Справка
common_ok = ОК
common_run = Пуск
common_pause = Пауза
common_thinking = Думает...

## The game's terms

term_win_length = { $length } { $length ->
    [one] ход
    [few] хода
   *[many] ходов
}
term_to_move = Ход { side_gen }
term_wins = Победа { side_gen }
term_draw = Ничья
term_resigned = { $loser } сдались
term_ran_out_time = Просрочка { loser_gen }
term_played_a_foul = Фол { loser_gen }
term_win_in = выигрыш в { $moves }
term_loss_in = проигрыш в { $moves }
term_rule_freestyle = Свободные
term_rule_standard = Гомоку
term_rule_renju = Рэндзю
term_rule_caro = Каро
term_rule_caro_overline = Каро, 6+
term_rule_freestyle_meaning = Выигрывают пять или больше камней в ряд.
term_rule_standard_meaning = Выигрывают ровно пять в ряд. Длинный ряд не в счёт.
term_rule_renju_meaning = Чёрным нужно ровно пять, а вилки 3×3, 4×4 и длинный ряд для них — фол. Белым годятся пять и больше.
term_rule_caro_meaning = Выигрывают ровно пять, если соперник не закрыл оба конца.
term_rule_caro_overline_meaning = Как в каро, но шесть и больше в ряд выигрывают всегда.
term_won_lost = { $won } { $won ->
    [one] победа
    [few] победы
   *[many] побед
}, { $lost } { $lost ->
    [one] поражение
    [few] поражения
   *[many] поражений
}
term_level = Уровень { $level } · { $name }
term_level_1 = Новичок
term_level_2 = Ученик
term_level_3 = Любитель
term_level_4 = Знаток
term_level_5 = Разрядник
term_level_6 = Эксперт
term_level_7 = Мастер
term_level_8 = Гроссмейстер
term_level_9 = Полная сила
term_foul_overline = длинный ряд
term_foul_double_four = вилка 4×4
term_foul_double_three = вилка 3×3
term_occupied = Пункт { $at } уже занят.
term_renju_forbids_black = Ход { $at } для чёрных — фол: { $foul }.
term_game_over_undo = Партия окончена. Верните ход или начните новую.
term_too_many_passes = В партии слишком много пасов.

## Opening rules and named openings

opening_rule_pro = Про
opening_rule_long_pro = Лонг-про
opening_rule_swap = Своп
opening_rule_swap2 = Своп-2
opening_rule_swap_after_first_move = Своп-1
opening_rule_rif = RIF
opening_rule_yamaguchi = Ямагути
opening_rule_soosorv8 = Соосырв-8
opening_rule_taraguchi10 = Тарагути-10
opening_rule_pro_meaning = Первый ход — в центр, третий — вне центрального квадрата 5×5.
opening_rule_long_pro_meaning = Первый ход — в центр, третий — вне центрального квадрата 7×7.
opening_rule_swap_meaning = Один ставит три камня, другой выбирает цвет.
opening_rule_swap2_meaning = Один ставит три камня. Другой выбирает цвет или добавляет два.
opening_rule_swap_after_first_move_meaning = Один ставит один камень, другой выбирает цвет.
opening_rule_rif_meaning = Для рэндзю: три камня, смена цвета и две альтернативы 5-го хода.
opening_rule_yamaguchi_meaning = Для рэндзю: три камня и число альтернатив, затем смена цвета.
opening_rule_soosorv8_meaning = Для рэндзю: смена после 3-го и 4-го ходов, до восьми альтернатив.
opening_rule_taraguchi10_meaning = Для рэндзю: смена после каждого из пяти ходов или десять альтернатив.
opening_first_player = Первый игрок
opening_second_player = Второй игрок
opening_board_too_small = Этому регламенту нужна доска не меньше 9×9.
opening_outside_zone = Регламент не разрешает сделать этот ход в { $at }.
opening_on_offer_already = Ход { $at } уже предложен.
opening_mirrored_offer = { $at } и { $twin } симметричны, это одна альтернатива.
opening_not_one_offers = { $at } нет среди альтернатив.
opening_make_choice_buttons = Сначала сделайте выбор кнопками.
opening_named = { $code ->
    [D1] Кансэй
    [D2] Кэйгэцу
    [D3] Сосэй
    [D4] Кагэцу
    [D5] Дзангэцу
    [D6] Угэцу
    [D7] Кинсэй
    [D8] Сёгэцу
    [D9] Кюгэцу
    [D10] Сингэцу
    [D11] Дзуйсэй
    [D12] Сангэцу
    [D13] Юсэй
    [I1] Тёсэй
    [I2] Кёгэцу
    [I3] Косэй
    [I4] Суйгэцу
    [I5] Рюсэй
    [I6] Унгэцу
    [I7] Хогэцу
    [I8] Рангэцу
    [I9] Гингэцу
    [I10] Мёдзё
    [I11] Сягэцу
    [I12] Мэйгэцу
   *[I13] Суйсэй
}

## The tabs

tab_play = Игра
tab_analyse = Анализ
tab_review = Разбор
tab_puzzles = Задачи

## Around the board

board_confirm = Сыграть { $point }
board_six_more_row = Шесть или больше в ряд.
board_five_row = Пять в ряд.
board_black_foul = Ход чёрных { $at } — фол: { $foul }.
board_board_full = Доска заполнена.
board_swapped = со сменой
board_tap_again = Коснитесь { $point } ещё раз
board_graph = График

## For screen readers

reader_passes = пас
reader_move = Ход { $number }: { side_nom }, { $point }
reader_previous = { $stepper }: назад
reader_next = { $stepper }: дальше
reader_foul = фол для чёрных: { $foul }
reader_ghost = ход { side_gen } в показанном варианте
reader_board = Доска { $size } на { $size }

## Play

play_level = Уровень { $level }: { $score }.
play_try_level = На уровень { $next }
play_opening_stones_must = Дебютные камни надо поставить.
play_computer_turn = Сейчас ход компьютера.
play_computer_turn_here = Здесь ход компьютера. Выберите «Играть отсюда».
play_black_passes_since = Чёрные пасуют: все свободные пункты — фолы.
play_review_game = Разобрать
play_resign = Сдаться
play_play_on_from = Играть отсюда
play_play_on = Играть
play_redo = Повтор
play_new_game = Новая партия
play_new = Новая
play_back_game = Назад к партии
play_computer = Компьютер
play_level_level = Уровень { $level }
play_you = Вы
play_cause = { $cause }.
play_by_agreement = По соглашению.
play_record_says = Так указано в записи.
play_you_win = Вы победили
play_you_lose = Вы проиграли
play_second_try_game = Вторая попытка. Сама партия не меняется.
play_the_computer_waits = Компьютер ждёт
play_your_move = Ваш ход
play_looking_hint = Ищу совет...
play_choose_level_just = Выберите уровень или просто играйте.
play_rematch = Реванш
play_name_wins = Побеждает { $name }
play_name_to_move = Ходит { $name }
play_computer_resigned = Компьютер сдался.
play_score = Счёт
play_score_is = Счёт { $score }.
play_opening_is = { $name }.
play_move_of = Ход { $ply } из { $moves }
play_long_comment = { $start }... (Остальное — в анализе.)
play_you_resigned = Вы сдались.
play_your_time_ran_out = Ваше время вышло.

## Play: the steps of an opening rule

step_moves_next = Следующий ход — { side_gen }.
step_how_many_offers = Сколько альтернатив?
step_black_must_offer = Столько пятых ходов предложат чёрные: чем больше, тем им хуже.
step_or_add_two = Или добавьте два камня и отдайте выбор сопернику.
step_stay_black_offer = Или останьтесь чёрными и предложите десять пятых ходов.
step_offers_move_5 = Альтернатив 5-го хода: { $count }.
step_choose_a_colour = Выберите цвет
step_offer_move_5 = Пятые ходы: ещё { $left }
step_white_keep_one = Белые оставят один. Симметричные ходы считаются за один.
step_keep_one_offer = Оставьте один ход
step_choose_black_move = Выберите 5-й ход чёрных: { $named }
step_lay_three_stones = Поставьте три камня
step_lay_two_more = Поставьте ещё два
step_play_move = Сделайте ход { $number }
step_in_the_centre = { $side }, в центр.
step_within_the_green = { $side }, в зелёном квадрате { $across }×{ $across }.
step_outside_the_red = { $side }, вне красного квадрата { $across }×{ $across }.
step_anywhere = { $side }, куда угодно.
step_keep_even_other = Держите равенство: цвет выберет соперник.
step_the_computer_takes = Компьютер играет { side_ins }.
step_computer_sets_number = Компьютер заявляет { $count } { $count ->
    [one] альтернативу
    [few] альтернативы
   *[many] альтернатив
}.
step_computer_adds_two = Компьютер добавляет два камня.
step_computer_stays_black = Компьютер остаётся чёрными и предлагает десять ходов.
step_take_black = Взять чёрные
step_take_white = Взять белые
step_add_two = Ещё два камня
step_offer_ten = Десять ходов
step_computer_keeps = Компьютер оставляет ваш ход { $point }.
step_more_offers = Ещё

## Hints

hint_hint_pass_from =
    Совет: спасуйте через меню.
    Все свободные пункты — фолы.
hint_hint_try =
    Совет: попробуйте { $point }.
    { $why }
hint_keep =
    Совет: оставьте { $point }.
    Так у чёрных меньше всего шансов: { $percent }%.
hint_even_stone =
    Совет: попробуйте { $point }.
    Это самый ровный ход: у { side_gen } { $percent }%.
hint_opening_stone =
    Совет: попробуйте { $point }.
    Он учитывает следующие шаги регламента.
hint_offer =
    Совет: предложите { $point }.
    Это лучший из оставшихся ходов.
hint_take = Совет: играйте { side_ins }.
hint_declare = Совет: заявите { $count } { $count ->
    [one] альтернативу
    [few] альтернативы
   *[many] альтернатив
}.
hint_add_two = Совет: добавьте два камня, позиция равная.
hint_offer_ten = Совет: предложите десять, даже десятый ход хорош для чёрных.

## Why a hinted move is good

why_too_late_open_four = У { other_gen } открытая четвёрка, её не остановить.
why_too_late_several_fours = У { other_gen } несколько четвёрок, все не закрыть.
why_too_late_block_is_foul = Четвёрку { other_gen } не закрыть: это был бы фол.
why_makes_five_row = Он ставит пять в ряд.
why_deed_blocks_four = закрывает четвёрку
why_deed_open_four = ставит неотразимую четвёрку
why_deed_four_three = ставит вилку 4×3
why_deed_two_threes = ставит две открытые тройки
why_deed_blocks_three = закрывает открытую тройку
why_deed_four = ставит четвёрку
why_deed_three = ставит открытую тройку
why_deed_forestalls = занимает пункт атаки { other_gen }
why_deed_and_win = Он { $deed } и выигрывает в { term_win_length }.
why_deed_but_loss = Он { $deed }, но у { other_gen } есть выигрыш.
why_deed_alone = Он { $deed }.
why_starts_win = Он начинает выигрыш в { term_win_length }.
why_force_win_but = У { other_gen } есть выигрыш, но так упорнее всего.
why_gives_best_chance = Он даёт лучшие найденные шансы, около { $percent }%.
why_best_move_found = Это лучший найденный ход.

## New game

new_game_computer = Компьютер
new_game_engine = Движок
new_game_for_teaching = Простой учебный движок
new_game_board = Доска
new_game_opening = Регламент
new_game_free = Без регламента
new_game_the_empty_board = Пустая доска
new_game_start_from = Начало
new_game_time_control = { $minutes } мин + { $gain } с на ход
new_game_none = Без часов
new_game_clock = Часы
new_game_new_game = Новая партия
new_game_start = Начать
new_game_friend = Друг
new_game_by_lot = Жребий
new_game_draw_lots = Первый ход по жребию
new_game_one_player = Один игрок
new_game_other_player = Другой
new_game_name = Имя, если хотите
new_game_free_meaning = С первого хода обе стороны ходят куда угодно.
new_game_this_position = Эта позиция
new_game_direct = Вертикальные дебюты
new_game_indirect = Диагональные дебюты
new_game_named_need = Именному дебюту нужна доска нечётного размера и любой регламент, кроме про и лонг-про.
new_game_sizes = Чаще всего играют на доске 15×15.
new_game_clock_short = { $minutes } мин + { $gain } с
new_game_untimed = Думайте сколько угодно.
new_game_bullet = Пуля
new_game_blitz = Блиц
new_game_rapid = Рапид
new_game_classical = Классика
new_game_usual = Обычный
new_game_watching = Играет сам
new_game_watch = Компьютер играет за обоих
new_game_strongest = Основной движок, девять уровней

## Confirmations

question_ends_second_try = На этом вторая попытка закончится.
question_lose_game = Вы проиграете эту партию.
question_loser_will_lose_this_game = { $loser } проиграют эту партию.
question_resign_title = Сдаться?
question_resign = Сдаться
question_game_ends_here = Партия закончится без победителя.
question_end_draw = Закончить вничью?
question_draw = Ничья
question_delete_this_game = Удалить партию?
question_can_be_restored = Её можно будет вернуть из удалённых.
question_delete_for_good = Удалить навсегда?
question_cannot_undone = Отменить это нельзя.
question_delete = Удалить
question_changes_not_stored = Последние изменения не сохранились и пропадут. Чтобы сберечь их, нажмите «Отмена» и сохраните партию или копию в другое место.
question_quit_anyway = Всё равно выйти?
question_quit = Выйти

## The menu

menu_new_game = Новая партия...
menu_my_games = Мои партии...
menu_backup = Резервная копия...
menu_open = Открыть...
menu_save = Сохранить...
menu_export_a_picture = Экспорт картинки...
menu_copy_the_moves = Копировать ходы
menu_paste_a_game = Вставить партию
menu_games_file = Партии в файле...
menu_copy_a_link = Копировать ссылку
menu_quit = Выйти
menu_encoding = Кодировка...
menu_game_details = О партии...
menu_pass = Пас
menu_end_draw = Закончить вничью
menu_rotate = Повернуть
menu_mirror = Отразить
menu_language = Язык · Language
menu_sound = Звук
menu_move_numbers = Номера ходов
menu_threes_and_fours = Тройки и четвёрки
menu_full_screen = Во весь экран
menu_files = Файлы и обмен
menu_record = Сведения и доска
menu_settings = Настройки
menu_theme = Тема
menu_theme_system = Системная
menu_theme_light = Светлая
menu_theme_dark = Тёмная
menu_computer_resigns = Компьютер может сдаться

## Help

help_how_to_play = Как играть
help_rules = Правила
help_keys = Клавиши
help_controller = Геймпад
help_the_aim = Цель
help_black_white_take = Чёрные и белые по очереди ставят камни на пересечения, начинают чёрные. Выигрывают пять в ряд: по горизонтали, вертикали или диагонали.
help_threes_and_fours = Тройки и четвёрки
help_four_must_blocked = Четвёрку надо закрывать сразу. Тройку, открытую с двух концов, тоже. Чтобы выиграть, создайте одним камнем две такие угрозы.
help_seeing_them = Как их увидеть
help_getting_better = Как расти
help_games_are_kept = Партии хранятся
help_opening_rules = Регламенты
help_swap2_eight_others = Своп-2 и ещё восемь регламентов уравнивают преимущество чёрных. Выберите один в новой партии, и панель проведёт по шагам.
help_arrows = Стрелки
help_move_over_board = Двигаться по доске; за её краем — панель
help_enter_space = Enter, пробел
help_put_down_stone = Поставить камень или нажать кнопку
help_tab = Tab
help_go_next_button = К следующей кнопке
help_u_r = U, R
help_undo_redo = Вернуть ход, повторить
help_step_through_moves = Листать ходы; Home и End — в начало и в конец
help_new_game_my = Новая партия, мои партии
help_v_c_del = V, C, Del
help_next_variation_comment = Следующий вариант, комментарий, удалить отсюда
help_m_t = M, T
help_move_numbers_threes = Номера ходов, тройки и четвёрки
help_keys_screens = 1, 2, 3, 4
help_play_analyse_review = Игра, анализ, разбор, задачи
help_keys_files = Ctrl+O, S, E
help_open_save_export = Открыть, сохранить, экспорт картинки
help_ctrl_c_v = Ctrl+C, V
help_copy_moves_paste = Копировать ходы, вставить партию
help_esc_f1_f11 = Esc, F1, F11
help_menu_close_help = Меню или закрыть, справка, во весь экран
help_d_pad_left = Крестовина, левый стик
help_move_over_board_buttons = Двигаться по доске и кнопкам
help_a = A
help_put_down_stone_press = Поставить камень, нажать кнопку или ввести текст
help_b = B
help_close_open_menu = Закрыть или открыть меню
help_x = X
help_y = Y
help_l_r = L, R
help_step_through_the_moves = Листать ходы
help_select = Select
help_hop_between_board = Между доской и панелью
help_start = Start
help_touch = Касания
help_marks_meaning = Включите в настройках «Тройки и четвёрки», и их соединят линии: синие у чёрных, оранжевые у белых. 5 выигрывает, 4 даёт неотразимую четвёрку, а точка — отразимую.
help_hint_and_review = «Совет» предлагает ход и объясняет его. «Вернуть» отменяет ваш ход. После партии «Разбор» покажет, где она решилась.
help_placing = Как ставить камень
help_placing_text = Коснитесь пункта, чтобы увидеть на нём камень, и ещё раз — чтобы сходить.
help_kept_on_disk = Закройте окно когда угодно: партия продолжится с того же места. Остальные — в меню, в «Моих партиях». Чтобы открыть запись, перетащите её в окно.
help_kept_in_browser = Уходите со страницы когда угодно: партия продолжится с того же места. Остальные — в меню, в «Моих партиях». Они есть только в этом браузере, так что иногда делайте копию.
help_best_moves = Лучшие ходы
help_best_moves_text = Движок показывает лучшие ходы и шансы после каждого. Он продолжает думать и помнит найденное.
help_own_moves = Ваши ходы
help_own_moves_text = Ходите за любую сторону. Ход из прежней позиции начинает вариант, а сыгранная партия не меняется.
help_forced_wins = Форсированный выигрыш
help_forced_wins_text = Решатель ищет выигрыш, от которого нет защиты. «Выигрыш в 3» считает ходы победителя, включая пятёрку.
help_win_in_text = «Выигрыш в 3» считает ходы победителя, включая пятёрку.
help_graph = График
help_graph_text = Тёмная область — шансы чёрных ход за ходом. Нажмите, чтобы перейти к ходу.
help_mistakes = Ошибки
help_mistakes_text = Красным отмечен упущенный или допущенный выигрыш, оранжевым — ход, сильно снизивший шансы. Можно увидеть, что было лучше, и переиграть оттуда.
help_solving = Как решать
help_solving_text = Панель говорит, за кого вы играете и надо атаковать или защищаться. Сделайте ход на доске, и компьютер ответит.
help_stuck = Если не выходит
help_stuck_text = Каждый совет открывает чуть больше. Задача, решённая с советами, не считается решённой без помощи.
help_tap = Коснуться пункта
help_tap_text = Показывает там камень. Сдвиньте палец, чтобы переместить его, или уведите с доски, чтобы отменить.
help_tap_again = Коснуться ещё раз
help_tap_again_text = Ставит камень, как и кнопка «Сыграть».
help_drag = Тянуть вверх и вниз
help_drag_text = Прокручивает панель или список.
help_hold = Удерживать значок
help_hold_text = Показывает его название.
help_h = H
help_n_g = N, G
help_left_right = Влево, вправо
help_up_down = Вверх, вниз
help_other_variation = К другому варианту
help_shift_arrows = Shift+стрелки
help_move_cursor = Двигаться по доске

## My games

games_unreadable = Нечитаемая партия
games_version = { $players } (версия { $number })
games_moves = { $moves } { $moves ->
    [one] ход
    [few] хода
   *[many] ходов
}
games_deleted_games = Удалённые
games_my_games = Мои партии
games_search = Поиск
games_back_list = К списку
games_backup = Копия...
games_no_game_deleted = Удалённых партий нет
games_none_yet = Здесь хранятся сыгранные партии
games_none_found = Ничего не найдено
games_open_to_restore = Откройте партию, чтобы вернуть её
games_count = { $all } { $all ->
    [one] партия
    [few] партии
   *[many] партий
}
games_count_found = { $found } из { $all } { $all ->
    [one] партии
   *[other] партий
}
games_delete = Удалить № { $number }
games_search_prompt = Игрок, дебют, дата, комментарий
games_computer = Компьютер, уровень { $level }
games_won = Победа
games_lost = Поражение
games_unfinished = Не окончена
games_no_result = Без итога
games_library = Библиотека
games_tab_played = Мои
games_tab_opened = Открытые
games_tab_libraries = Библиотеки

## The list of moves

moves_no_moves_yet = Ходов пока нет
moves_pass = пас
moves_no_move = без хода
moves_back = Назад
moves_forward = Вперёд
moves_move_numbers = Номера ходов
moves_threes_and_fours = Тройки и четвёрки
moves_make_main_line = Сделать главным вариантом
moves_delete_from_move = Удалить с этого хода
moves_undo_the_deletion = Отменить удаление
moves_enter_foul_which = Записать фол { $point } (проигрыш)
moves_moves = Ходы
moves_first = Начало
moves_last = Конец
moves_other = иное
moves_variation_from = Вариант { $first }
moves_make_main = Сделать главным
moves_delete_from_here = Удалить отсюда
moves_fold_all = Свернуть все варианты
moves_unfold_all = Развернуть все варианты

## Changing the tree of moves

tree_now_main_line = Теперь это главный вариант.
tree_moves_were_played = Сыгранные ходы остаются главным вариантом. Этот стал первым из побочных.
tree_finished_game_keeps = Ходы оконченной партии не удаляются. Всю её можно удалить в «Моих партиях».
tree_deleted_moves_undo = { $moves ->
    [one] Удалён
   *[other] Удалено
} { $moves } { $moves ->
    [one] ход
    [few] хода
   *[many] ходов
}. Удаление можно отменить.
tree_game_ends_here = Партия окончена вничью.

## Analyse

analyse_another_line = Как в другом варианте.
analyse_any_other_move = Любой другой ход.
analyse_tools = Ещё
analyse_add_proof_tree = Добавить доказательство в дерево
analyse_add_tree = Добавить № { $number } в дерево
analyse_win = Выигр.
analyse_loss = Проигр.
analyse_proof_too_large = Доказательство слишком велико, добавлен лишь главный вариант.
analyse_tree_already = Это уже есть в дереве.
analyse_added_moves_tree = В дерево { $added ->
    [one] добавлен
   *[other] добавлено
} { $added } { $added ->
    [one] ход
    [few] хода
   *[many] ходов
}.
analyse_stop_looking = Остановить поиск
analyse_stop = Стоп
analyse_the_best_lines = Лучшие варианты
analyse_lines = Варианты
analyse_find_forced_win = Найти выигрыш
analyse_find_win = Решить
analyse_edit_position = Расставить
analyse_play_from_here = Играть отсюда
analyse_watch_the_search = Смотреть поиск
analyse_looking_forced_win = Ищу форсированный выигрыш...
analyse_forced_win_starting = У { side_gen } выигрыш в { term_win_length }, начиная с { $first }.
analyse_wins_fours_starting = { $side } выигрывают четвёрками в { term_win_length }, начиная с { $first }.
analyse_threatens_win_starting = { $other } грозят выиграть в { term_win_length }, начиная с { $first }.
analyse_chance_each_sensible = Шансы { side_gen } в каждом разумном пункте, глубина { $depth }.
analyse_weighing_the_moves = Сравниваю ходы.
analyse_most_balanced_move = Самый ровный из найденных ходов — { $point }.
analyse_choose_point_leave = Выберите пункт, чтобы исключить его, и ещё раз — чтобы вернуть.
analyse_wins_against_every = { $other } выигрывают после любого хода из списка.
analyse_threatens_no_forced = { $other } не грозят форсированным выигрышем.
analyse_no_threat_found = Угроза { other_gen } не найдена, но она может быть.
analyse_wins_not_by_fours = { $side } выигрывают в { term_win_length }, но не одними четвёрками.
analyse_search_proves_wins = Поиск доказал выигрыш { side_gen } в { term_win_length }.
analyse_no_proof_to_add = Доказательство для дерева не найдено.
analyse_no_win_fours = У { side_gen } нет выигрыша одними четвёрками.
analyse_no_forced_win = У { side_gen } нет выигрыша тройками, четвёрками и угрозами серии четвёрок.
analyse_no_forced_win_found = Выигрыш не найден, но он может быть.
analyse_depth_paused = Глубина { $depth } · пауза
analyse_depth_positions = Глубина { $depth } · { $nodes } { $nodes ->
    [one] позиция
    [few] позиции
   *[many] позиций
}
analyse_depth_million_positions = Глубина { $depth } · { $millions },{ $tenth } млн позиций
analyse_add = Внести
analyse_go_on = Дальше
analyse_depth_resting = Глубина { $depth } · бережём батарею
analyse_depth_remembered = Глубина { $depth } · из памяти
analyse_within_the_rule = Лучшие ходы, которые разрешает регламент.
analyse_weakest_offer = { $count ->
    [1] Чёрные предложили бы { $point }, с шансами { $percent }%.
    [one] Из { $count } альтернативы белые оставили бы { $point }: у чёрных { $percent }%.
   *[other] Из { $count } альтернатив белые оставили бы { $point }: у чёрных { $percent }%.
}
analyse_offer_to_keep = Шансы чёрных после каждой альтернативы. Белым стоит оставить { $point }: { $percent }%.
analyse_colour_to_take = Здесь выбирают цвет. Шансы лучше у { side_gen }: { $percent }%.
analyse_most_even_first = Дальше соперник выбирает цвет, поэтому первыми идут самые ровные ходы.

## Analyse: the tools

tools_threat = Чем грозит соперник?
tools_find_win_fours = Найти выигрыш четвёрками
tools_survey = Оценить все разумные пункты
tools_find_most_balanced = Найти самый ровный ход
tools_leave_moves_out = Исключить ходы
tools_analysis_tools = Инструменты анализа
tools_lines = Варианты
tools_engine = Движок
tools_engine_settings = Настройки движка...
tools_position = Эта позиция
tools_on_the_board = На доске
engine_settings = Настройки движка
engine_threads = Потоки
engine_table = Хеш-таблица, МиБ
engine_battery = Беречь батарею
engine_battery_meaning = Тогда анализ замирает после 20 секунд в каждой позиции, пока вы его не продолжите.
engine_memory = Память анализа
engine_memory_size = { $positions } { $positions ->
    [one] позиция
    [few] позиции
   *[many] позиций
}, { $used } из { $limit } МиБ.
engine_clear_memory = Очистить память...
engine_clear_title = Очистить память?
engine_clear_warning = Движок забудет всё, что посчитал. Ваши партии, варианты и разборы останутся.
engine_clear = Очистить
engine_memory_cleared = Память очищена.

## Review

review_how_wins = Как выигрывают { side_nom }
review_better_line = Что могли { side_nom }
review_line_step = { $mover } играют { $point }. Шаг { $shown } из { $all }.
review_back = Назад
review_forward = Вперёд
review_moves_entered_play = Ходы вводятся в игре и в анализе.
review_play_game_open = Сыграйте или откройте партию, и разбор покажет, где она была выиграна и проиграна.
review_nothing_review_yet = Разбирать пока нечего
review_show_the_line = Вариант
review_next_mistake = К ошибке
review_next_mistake_short = Ошибка
review_try_again_from = Переиграть
review_retry = Заново
review_the_start = Начало
review_move = Ход { $number }
review_forced_win = У { side_gen } выигрыш в { term_win_length }.
review_chances_black_white = Шансы: чёрные { $black }%, белые { $white }%.
review_mistakes_black_white = Ошибки: чёрные { $black }, белые { $white }
review_continue = Дальше
review_checking_the_mistakes = Проверка ошибок
review_reviewed_of_moves = Разобрано { $done } из { $all } { $all ->
    [one] хода
   *[other] ходов
}
review_show_the_line_short = Вариант
review_mistakes_count = Ошибки: { $count }
review_deeper_chance = Более глубокий анализ даёт чёрным { $black }%.
review_deeper_win = Более глубокий анализ находит выигрыш { side_gen } в { term_win_length }.
review_overruled = Более глубокий анализ этого не подтверждает.

## Review: the verdicts

verdict_missed_five = { $side } упустили пятёрку в { $better }.
verdict_missed_win = { $side } упустили выигрыш в { term_win_length }, начиная с { $better }.
verdict_foul = Это фол, и он проигрывает. Лучше было { $better }.
verdict_unblocked_four = { $side } должны были закрыть четвёрку в { $better }.
verdict_left_key_point = Теперь { other_nom } выигрывают в { term_win_length }. { $side } должны были первыми занять { $better }.
verdict_allowed_win = Теперь { other_nom } выигрывают в { term_win_length }, начиная с { $reply }. Лучше было { $better }.
verdict_hastened_loss = Теперь { other_nom } выигрывают в { term_win_length }, начиная с { $reply }. После { $better } { side_nom } держатся дольше.
verdict_lost_ground = Шансы { side_gen } упали с { $from }% до { $to }%. Лучше было { $better }.
verdict_unbalanced = Соперник может взять цвет с шансами { $lead }%. Ровнее было { $better }.

## Review: the list of mistakes

mistakes_look_deeper = Глубже
mistakes_save_the_review = Сохранить разбор...
mistakes_no_mistake_found = Ошибок не найдено
mistakes_missed_win = упущен выигрыш
mistakes_allowed_win = проигрывает
mistakes_hastened_loss = ускоряет проигрыш
mistakes_unbalanced = неровно
mistakes_overruled = под вопросом

## Comments and labels

notes_comment_on_move = Комментарий к ходу { $number }
notes_comment_on_game = Комментарий к партии
notes_comment = Комментарий
notes_text = Текст
notes_label_on = Подпись на { $point }
notes_no_label = Без подписи

## Labels and marks

marks_choose_point_label = Выберите пункт, чтобы подписать его. Пустая подпись убирается.
marks_choose_point_mark = Выберите пункт, чтобы пометить его, и ещё раз — чтобы снять пометку.
marks_labels_and_marks = Подписи и пометки
marks_circle = Круг
marks_square = Квадрат
marks_triangle = Треугольник
marks_cross = Крест
marks_label = Подпись

## Game details

details_event = Турнир
details_date = Дата
details_title = Название
details_none = Нет
details_game_details = О партии
details_result = Результат

## The position editor

edit_black = Чёрный
edit_white = Белый
edit_eraser = Ластик
edit_stones = Камни
edit_turn = Очередь
edit_board = Доска
edit_edit_position = Расстановка
edit_lay_stones_any = Ставьте камни в любом порядке. Повторный выбор убирает камень.
edit_start_again_from = Вернуть позицию партии
edit_undo = Вернуть
edit_clear_board = Очистить доску
edit_clear = Очистить
edit_position_starts_new = С этой позиции начата новая партия. Прежняя — в «Моих партиях».

## Puzzles

puzzles_puzzle_needs_legal = Для задачи нужны допустимые ходы и неоконченная партия.
puzzles_review_game_played = Разберите свою партию по этим правилам. Каждый упущенный или допущенный выигрыш станет здесь задачей.
puzzles_lessons = Уроки
puzzles_attack = Атака
puzzles_defence = Защита
puzzles_mine = Мои
puzzles_of_solved = Решено { $solved } из { $all }
puzzles_of_solved_and_helped = Решено { $solved } из { $all }, ещё { $helped } с помощью
puzzles_your_rating = Ваш рейтинг
puzzles_difficulty = Эта задача
puzzles_options = Настройки
puzzles_challenge = Сложность
puzzles_easier = Легче
puzzles_even = Обычная
puzzles_harder = Труднее
puzzles_name_attack = Атака { $number }
puzzles_name_defence = Защита { $number }
puzzles_name_missed = { $number }. Упущенный выигрыш
puzzles_name_allowed = { $number }. Допущенный проигрыш
puzzles_name_linked = { $number }. По ссылке
puzzles_untried = Новая
puzzles_unsolved = Не решена
puzzles_solved_alone = Решена без помощи
puzzles_solved_with_help = Решена с помощью
puzzles_next_puzzle = Следующая
puzzles_next = Дальше
puzzles_restart = Заново
puzzles_solution = Решение
puzzles_try_again = Ещё раз
puzzles_back = Назад
puzzles_forward = Вперёд
puzzles_play_win = { $side } выигрывают
puzzles_to_defend = { $side } защищаются
puzzles_done_threats_must = Есть выигрыш в { term_win_length } угрозами, на которые надо отвечать.
puzzles_game_missed_win = В партии вы упустили здесь выигрыш в { term_win_length }.
puzzles_threatens_win = { $other } грозят выиграть в { term_win_length }. Найдите защиту.
puzzles_game_move_here = В партии ваш ход дал { other_dat } выигрыш в { term_win_length }.
puzzles_leave_no_win = Найдите ход, не оставляющий { other_dat } выигрыша.
puzzles_no_forced_win = Отсюда форсированный выигрыш не найден.
puzzles_no_defence_here = Отсюда защита не найдена. Верните ход.
puzzles_good_keep_going = Хорошо. Дальше
puzzles_keep_going = Продолжайте
puzzles_still_winning = Выигрыш есть, но не ближе
puzzles_defend_on = Защищайтесь снова
puzzles_solved = Решено!
puzzles_not_the_move = Не тот ход
puzzles_the_solution = Решение
puzzles_win_step = Выигрыш { side_gen }: ход { $number } из { $length }
puzzles_threat_step = Угроза { side_gen }: ход { $number } из { $length }
puzzles_hint_idea = Совет: что искать
puzzles_hint_area = Совет: где искать
puzzles_hint_move = Совет: попробуйте { $point }
puzzles_area = Ход в квадрате от { $from } до { $to }.
puzzles_idea_five = Есть ход, дающий пятёрку.
puzzles_idea_block_four = Надо закрыть четвёрку.
puzzles_idea_trap = Есть четвёрка, которую закроет только фол.
puzzles_idea_open_four = Есть четвёрка, которую не закрыть.
puzzles_idea_four_three = Есть ход, дающий сразу четвёрку и открытую тройку.
puzzles_idea_two_threes = Есть ход, дающий сразу две открытые тройки.
puzzles_idea_block_three = Ход закрывает открытую тройку.
puzzles_idea_four = Ход ставит четвёрку.
puzzles_idea_three = Ход ставит открытую тройку.
puzzles_idea_forestall = Ход занимает пункт атаки соперника.
puzzles_idea_threat = Ход ставит четвёрку или открытую тройку.
puzzles_idea_quiet = Ход не ставит ни четвёрки, ни открытой тройки.
puzzles_move_five = Ход { side_gen } { $point } даёт пятёрку.
puzzles_move_too_late = { $side } играют { $point }, но пятёрку не остановить.
puzzles_move_blocks_four = Ход { side_gen } { $point } закрывает четвёрку.
puzzles_move_open_four = Ход { side_gen } { $point } даёт неотразимую четвёрку.
puzzles_move_trap = Ход белых { $point } даёт четвёрку, а закрытие в { $at } — фол.
puzzles_move_four_three = Ход { side_gen } { $point } даёт вилку 4×3.
puzzles_move_two_threes = Ход { side_gen } { $point } даёт две открытые тройки.
puzzles_move_blocks_three = Ход { side_gen } { $point } закрывает тройку.
puzzles_move_four = Ход { side_gen } { $point } даёт четвёрку.
puzzles_move_three = Ход { side_gen } { $point } даёт открытую тройку.
puzzles_move_forestalls = Ход { side_gen } { $point } занимает пункт атаки { other_gen }.
puzzles_move_plain = { $side } играют { $point }.
puzzles_no_five = Ваш ход { $point } не даёт пятёрки.
puzzles_no_four = Ваш ход { $point } не даёт четвёрки.
puzzles_no_three = Ваш ход { $point } не даёт открытой тройки.
puzzles_no_four_or_three = Ваш ход { $point } не даёт ни четвёрки, ни тройки.
puzzles_stoppable_four = Четвёрку после { $point } закроет один камень.
puzzles_four_alone = Ваш ход { $point } даёт четвёрку, но не тройку.
puzzles_three_alone = Ваш ход { $point } даёт тройку, но не четвёрку.
puzzles_leaves_four = Ваш ход { $point } не закрывает четвёрку.
puzzles_leaves_three = Ваш ход { $point } не закрывает тройку.
puzzles_leaves_attack = Ваш ход { $point } не останавливает атаку.
puzzles_block_fails = Ваш ход { $point } закрывает тройку, но этого мало.
puzzles_still_five = { $side } всё равно ставят пятёрку в { $point }.
puzzles_wins_by_force = { $side } форсированно выигрывают в { term_win_length }.
puzzles_wins_sooner_here = { $side } выигрывают самое большее в { term_win_length }, а здесь в { $shown }.
puzzles_slower_win = Теперь кратчайший найденный выигрыш { side_gen } — в { term_win_length }.
puzzles_can_win_in = { $side } могут выиграть в { term_win_length }.
puzzles_threatened = { $side } грозили выиграть, начиная с { $point }.
puzzles_no_win_left = У { side_gen } больше нет выигрыша угрозами.
puzzles_no_win_found = Решатель больше не находит выигрыша { side_gen }.
puzzles_point_right = верный ход
puzzles_point_wrong = неверный ход

## Lessons

lesson_make_five = Поставьте пятёрку
lesson_make_five_text = Четыре в ряд — это четвёрка: ещё камень, и победа. У чёрных она есть.
lesson_make_five_moral = Пять в ряд выигрывают партию.
lesson_block_a_four = Закройте четвёрку
lesson_block_a_four_text = У белых четвёрка. Если её не закрыть, они выиграют следующим ходом.
lesson_block_a_four_moral = Теперь белым негде поставить пятёрку.
lesson_make_open_four = Открытая четвёрка
lesson_make_open_four_text = Четвёрку, открытую с обоих концов, не остановить. Поставьте её за чёрных.
lesson_make_open_four_moral = Белые закроют один конец, а чёрные поставят пятёрку с другого.
lesson_make_open_three = Открытая тройка
lesson_make_open_three_text = Открытой тройке не хватает камня до открытой четвёрки. Поставьте её за чёрных.
lesson_make_open_three_moral = Если её не закрыть, она станет открытой четвёркой и выиграет.
lesson_block_open_three = Закройте тройку
lesson_block_open_three_text = Закройте тройку белых сейчас, пока она не стала открытой четвёркой.
lesson_block_open_three_moral = Белым больше не поставить открытую четвёрку.
lesson_make_four_three = Вилка 4×3
lesson_make_four_three_text = Один чёрный камень даёт четвёрку и открытую тройку. Обе белым не закрыть.
lesson_make_four_three_moral = Белые закрывают четвёрку, и тройка становится открытой четвёркой.
lesson_six_foul = Длинный ряд — фол
lesson_six_foul_text = Чёрным нельзя ставить шесть в ряд. Выиграйте ровно пятью.
lesson_six_foul_moral = Камней ровно пять, это победа.
lesson_two_threes_foul = Вилка 3×3 — фол
lesson_two_threes_foul_text = Чёрным нельзя ставить две открытые тройки или две четвёрки. Поставьте вилку 4×3.
lesson_two_threes_foul_moral = Это не фол, и обе угрозы белым не закрыть.
lesson_force_a_foul = Игра на фол
lesson_force_a_foul_text = Белые выигрывают четвёркой, которую чёрные закрыли бы лишь на красном крестике.
lesson_force_a_foul_moral = Чёрным туда нельзя, и белые ставят пятёрку.

## The keyboard for controllers

keypad_type = Ввод
keypad_text = Текст
keypad_capitals_y = Регистр (Y)
keypad_space = Пробел
keypad_delete_x = Стереть (X)

## The file chooser

files_open_a_game = Открыть партию
files_open = Открыть
files_save_the_game = Сохранить партию
files_save = Сохранить
files_export_a_picture = Экспорт картинки
files_export = Экспорт
files_save_the_review = Сохранить разбор
files_save_a_backup = Сохранить копию
files_name = Имя
files_type_name_path = Введите имя или путь
files_encoding = Кодировка
files_automatic = Авто
files_board = Доска
files_diagram_png = Схема PNG
files_diagram_svg = Схема SVG
files_up = Вверх
files_this_pc = Этот компьютер
files_folder_empty = Папка пуста

## Saving from the web page

download_export_a_picture = Экспорт картинки
download_save_the_game = Сохранить партию
download_sgf_with_everything = SGF, со всем
download_renlib_library = Библиотека RenLib
download_psq_for_piskvork = psq, для Piskvork
download_pos_moves_alone = pos, только ходы
download_sgf_review = SGF, с разбором
download_backup = Резервная копия
download_board = Доска
download_diagram_png = Диаграмма PNG
download_diagram_svg = Диаграмма SVG

## Opening files

open_games = Партии
open_games_too_many = В нём { $count } { $count ->
    [one] партия
    [few] партии
   *[many] партий
}, для «Моих партий» это слишком много. Откройте его отдельно.
open_games_added = В «Мои партии» добавлено: { $games }.
open_opened = Открыто
open_could_not_open = Не удалось открыть
open_could_not_open_link = Ссылка не открылась
open_the_clipboard = Буфер обмена
open_opened_at_move = Открыто на ходе { $moves }.
open_cannot_read = В кодировке { $encoding } это не читается.
open_encoding_advice = Откройте партию, чтобы выбрать кодировку.
open_opening = Чтение файла
open_game_too_large = Партия слишком велика для правки. Откройте её файл отдельно или как базу.
open_larger_on_desktop = Stackstone для компьютера открывает файлы намного больше.
open_list_unchanged = Список партий файла остаётся в прежней кодировке.

## The reference: a library or a collection of games that stands beside the user's game

menu_reference = Открыть базу...
reference_search_prompt = Игрок, турнир, дата, итог, дебют
reference_encoding_advice = Если текст выглядит неверно, откройте базу снова и укажите кодировку.
reference_tab = База
reference_engine_tab = Движок
reference_choose = Открыть библиотеку или сборник
reference_reading = Чтение: { $name }
reference_stands_beside = Файл { $name } слишком велик для правки и открыт как база.
reference_could_not_reopen = Не удалось снова открыть базу
reference_close = Закрыть базу
reference_unknown = Этой позиции нет в базе.
reference_other_size = В базе нет ничего для доски такого размера.
reference_no_moves = Отсюда в базе нет ходов.
reference_turned_comment = Это написано для повёрнутой доски, поэтому пункты другие.
reference_games_here = Здесь { $games } { $games ->
    [one] партия
    [few] партии
   *[many] партий
}
reference_games_title = Партии с этой позицией
reference_scores = { $side } набирают { $score }%
reference_other_rule = Её правила: { $rule }
reference_move = есть в базе
reference_back_to_my_game = К моей партии

## Saving files

save_exists_already = Файл { $name } уже есть.
save_other_games_stay = В нём останется ещё { $others_kept } { $others_kept ->
    [one] партия
    [few] партии
   *[many] партий
}.
save_holds_other_games = В нём есть другие партии, варианты или сведения, и они пропадут.
save_replace_the_file = Заменить файл?
save_replace = Заменить
save_copied_as_sgf = Скопировано как SGF.
save_copied_pos_string = Скопировано строкой ходов.

## Saving and links

exchange_is_a_folder = Это папка.
exchange_game_too_large = Партия слишком велика для ссылки. Сохраните её в файл.
exchange_link_copied = Ссылка скопирована.
exchange_saved = Сохранено: { $name }
exchange_saved_text = Сохранено: { $name }, текст в { $page }
exchange_saved_with_losses = Сохранено не всё
exchange_could_not_save = Не удалось сохранить

## Pictures

picture_pass = пас

## What was assumed of a file

assumed_no_rule_stated = Правила не указаны. Взяты: { $rule }.
assumed_encoding = Кодировка...
assumed_encoding_in_doubt = Возможно, текст не в { $name }.
assumed_renju = Рэндзю
assumed_caro_overline = Каро, 6+

## Choosing an encoding

encodings_choose_the_encoding = Выбор кодировки
encodings_before_saving = Перед сохранением: что читается верно?
encodings_which_one_reads = Что читается верно?

## What is said of records

record_obstacle = Этот вариант записи нельзя продолжить.
record_at_line_and_move = Строка { $line }, ход { $number }. { $cause }
record_at_line = Строка { $line }. { $cause }
record_at_move = Ход { $number }. { $cause }

## Records: why one is refused

flaw_too_large = Запись не может быть больше { $most } МиБ.
flaw_too_deep = Глубина вложения вариантов — не больше { $most }.
flaw_empty = Запись пуста.
flaw_unknown_format = Это не SGF, lib, psq, rec, sav и не строка ходов вроде h8i9.
flaw_unclosed = Запись оборвана: скобка не закрыта.
flaw_unexpected = «{ $text }» недопустимо в SGF.
flaw_not_a_move = «{ $text }» — не ход.
flaw_size = Доска должна быть квадратной, размером от { $least } до { $most }, а не «{ $text }».
flaw_occupied = Пункт { $point } занят.
flaw_off_board = Пункт { $point } вне доски { $size }×{ $size }.
flaw_move_count = В записи указано ходов: { $stated }, а на деле их { $found }.
flaw_too_many_passes = В партии слишком много пасов.
flaw_too_many_games = За раз можно открыть не больше { $most } { $most ->
    [one] партии
   *[other] партий
}.
flaw_damaged_library = Библиотека повреждена на байте { $offset }.
flaw_library_version = Версия библиотеки — { $major }.{ $minor }, а последняя известная — 3.4.
flaw_bare_table = По таблице чисел не видно, от какого угла идёт счёт и с 0 или с 1. Пишите пункты как h8.
flaw_too_many_lines = В партии слишком много строк текста.
flaw_no_such_game = Здесь всего { $count } { $count ->
    [one] партия
    [few] партии
   *[many] партий
}.
flaw_unknown_encoding = «{ $name }» — не кодировка вроде utf-8 или windows-1251.
flaw_out_of_turn = Сейчас не ход { side_gen }.
flaw_not_text = Это не запись партии или это UTF-16 без метки порядка байтов: тогда укажите кодировку.
flaw_stones_or_moves = Неясно, ходы это или камни сторон. Ходы пишите как h8i9, а камни — как F6,G6/F7.
flaw_two_boards = В списке могут быть только одни правила и один размер.
flaw_cut_link = Ссылка повреждена или оборвана.
flaw_long_link = Ссылка слишком длинная.
flaw_link_without_moves = В ссылке нет ходов: сохраните партию на сайте и откройте файл.
flaw_link_field = В ссылке не может быть { $field }.
flaw_database = XML, db и сжатые файлы здесь не открываются: откройте их в Stackstone для компьютера.
flaw_damaged_xml = XML повреждён или оборван.
flaw_damaged_packing = Сжатый файл повреждён или оборван.
flaw_too_large_unpacked = После распаковки запись не может быть больше { $most } МиБ.
flaw_too_many_nodes = За раз можно распаковать не больше { $most } млн ходов.
flaw_stopped = Чтение остановлено.

## Records: what was assumed or left out in reading

notice_games = Открыта первая из { $count } { $count ->
    [one] партии
   *[other] партий
}.
notice_unknown_rule = Правила «{ $name }» неизвестны.
notice_own_size = Оставлена доска из записи: { $size }×{ $size }.
notice_skipped_line = Строка { $line } принята за текст, а не за ходы.
notice_guessed_encoding = Текст прочитан в кодировке { $encoding }.
notice_damaged_text = Заменены байты, недопустимые в { $encoding }.
notice_unknown_result = Результат «{ $text }» не распознан.
notice_trailing_text = Пропущен текст после партии, со строки { $line }.
notice_swallowed_move = Строка { $line }: ход принят за текст. Возможно, не хватает скобки.
notice_joined_lines = Ходы со строки { $line } приняты за продолжение той же партии.
notice_bracketed_moves = Строка { $line }: пункты в скобках приняты за ходы.
notice_think_times = Время на обдумывание пропущено.
notice_trailing_bytes = Пропущен конец библиотеки, с байта { $offset }.
notice_broken_game = Партия { $number } пропущена. { $error }
notice_unknown_turn = PL[{ $text }] не называет сторону, поэтому очередь хода определена по камням.
notice_assumed_turn = В коде не сказано, чей ход, поэтому ходят { side_nom }.
notice_assumed_size = В списке нет размера, поэтому доска — { $size }×{ $size }.
notice_game_a_line = Каждая строка принята за партию. Если партия одна, запишите ходы в одну строку.
notice_illegal_end = Партия проиграна невозможным ходом, он пропущен. { $error }
notice_unsure_verdict = По «{ $text }» победителя не определить: судья считает от конца дебюта, а в файле не видно, где он.
notice_seat_or_colour = По «{ $text }» победителя не определить: игроки менялись цветом, и счёт может идти по местам или по цветам.
notice_transpositions = Вариантов, которые продолжаются лишь при другом порядке ходов: { $count }.
notice_more = И ещё { $count } { $count ->
    [one] замечание
    [few] замечания
   *[many] замечаний
}.

## Records: what is lost in saving

loss_rule = Этот формат не хранит правила ({ $rule }).
loss_size = Этот формат не хранит размер доски ({ $size }).
loss_set_up = Этот формат не хранит расстановку, поэтому её камни записаны как ходы.
loss_passes = Этот формат не хранит пасы, поэтому ходы переставлены по очереди.
loss_stones = Этот формат не хранит камни вне очереди. Пропущено: { $count }.
loss_turn = Этот формат не хранит того, что сейчас ход { side_gen }.
loss_names = Этот формат не хранит имена игроков.
loss_comments = Этот формат не хранит комментарии.
loss_result = Этот формат не хранит результат.
loss_games = Этот формат хранит только одну партию. Пропущено: { $count }.
loss_merged = Этот формат не хранит партии порознь. Объединено партий: { $count }.
loss_variations = Этот формат не хранит варианты. Пропущено: { $count }.
loss_moves = Этот формат не хранит варианты вне доски 15×15 или со снятием камней. Пропущено ходов: { $count }.
loss_labels = Этот формат не хранит подписи.
loss_marks = Этот формат не хранит пометки.
loss_details = Этот формат не хранит турнир, дату и другие сведения о партии.
loss_opening = Этот формат не хранит дебютный регламент, смены цвета и альтернативы.
loss_properties = Этот формат не хранит прочие свойства SGF.
loss_characters = Этот формат не хранит символы, которых нет в { $encoding }.
loss_length = Файл больше { $most } МиБ, и открыть его здесь снова не получится.
loss_code_page = Текст не укладывается в одну кодовую страницу Windows и записан в UTF-8, который RenLib не покажет.

## Backups

backup_only_in_browser = Ваши партии, счёт и задачи есть только в этом браузере. Они пропадут при очистке данных сайта, а Safari делает это сам через неделю без посещений.
backup_only_on_computer = Ваши партии, счёт и задачи есть только на этом компьютере.
backup_purpose = Резервная копия — один файл со всем этим. Восстановление, здесь или на другом устройстве, добавляет недостающее и ничего не удаляет.
backup_title = Резервная копия
backup_restore_a_backup = Восстановить
backup_save_a_backup = Сохранить копию

## Stored files

store_stored_files = Сохранённые файлы
store_damaged_cut_short = Файл повреждён или оборван.
store_from_newer_stackstone = Файл из более новой версии Stackstone.
store_could_not_restore = Не удалось восстановить
store_another_window_changed = Эту партию изменило другое окно. Обе версии есть в «Моих партиях».
store_game_gone_on = Эта партия продолжилась в другом окне.
store_restored_count = Новых партий: { $new } из { $games }. Счёт и задачи из копии добавлены к вашим.
store_backup_restored = Копия восстановлена
store_from_newer_stackstone_kept = Файл { $name } из более новой версии Stackstone. Он сохранён без изменений как { $kept_as }
store_damaged_kept_unchanged = Файл { $name } повреждён. Он сохранён без изменений как { $kept_as }
store_could_not_write = Не удалось записать { $place }: { $cause }. Играть можно, но после закрытия окна сюда не вернуться.
store_could_not_use = Не удалось использовать { $place }: { $cause }. Содержимое не потеряно.

## The web page

loading_waiting = Движок ещё загружается...
loading_failed = Часть Stackstone не загрузилась. Пробуем снова...
loading_outdated = Части этой версии уже нет на сайте. Обновите страницу: партия сохранится.
page_storage_full = хранилище браузера заполнено
page_storage_refused = браузер не разрешает ничего сохранять
page_no_copy = Браузер не разрешил копирование.
page_no_paste = Браузер не разрешил вставку. Попробуйте Ctrl+V.
page_no_full_screen = Браузер не разрешил полноэкранный режим.
page_unreadable = Браузер не смог прочитать этот файл:
page_too_old = Для Stackstone нужен браузер поновее, с WebAssembly SIMD.
page_turned_off = Для Stackstone нужен WebAssembly, а в этом браузере он отключён. Если включён режим блокировки, отключите его для этого сайта.
page_stopped = Stackstone остановился. Чтобы продолжить, обновите страницу.
page_no_script = Для этой игры нужен JavaScript.

## The search view

search_used_of_all = { $used } из { $all }
search_in_use = Занято
search_used_of_all_bytes = { $used } из { $all } · { $bytes }
search_node_stack = Стек узлов
search_move_arena = Арена
search_table = Таблица
search_the_rest = Прочее
search_board_and_more = доска и др. · { $rest }
search_all_kept_tree = Всего { $ours }. Всё дерево: { $tree }
search_stack = Стек
search_depths = Глубины
search_memory = Память
search_parts = Части
search_profile = Профиль
search_engine_built_machine = Движок в сборке для машины такого размера.
search_frames = Кадры
search_node_stack_room = Размер стека узлов, он ограничивает глубину.
search_arena = Арена
search_room_moves_wait = Место для ходов, ждущих своей очереди.
search_depth = Глубина
search_move = Ход
search_score = Оценка
search_nodes = Узлы
search_speed = Скорость
search_best = Лучш.
search_mean = Средн.
search_left = Ост.
search_proof = Доказ.
search_disproof = Опров.
search_after = Ход
search_turn = Чей
search_more_frames = ещё { $hidden } { $hidden ->
    [one] кадр
    [few] кадра
   *[many] кадров
}
search_back_analysis = Назад к анализу
search_about_greedy = Ходит в пункт с лучшим баллом, без перебора.
search_about_minimax = Пробует все ходы на заданную глубину.
search_about_alpha_beta = Минимакс, пропускающий ходы, которые не важны.
search_about_classic = Поиск исходной программы, с её баллами.
search_about_monte_carlo = Доигрывает много партий и судит по среднему.
search_about_modern = Настоящий движок, части которого отключаются.
search_about_solver = Ищет выигрыш по числам доказательства.
search_next = Далее
search_skip = Хватит
search_close_the_list = Закрыть список
search_run_on_stop = Идти до события
search_next_cut_off = К отсечению
search_cut_off = Отсечь
search_next_stop = К остановке
search_next_short = Далее
search_step = Шаг
search_step_over = Через узел
search_over = Через
search_start_again = Сначала
search_step_back = Шаг назад
search_back = Назад
search_finish = В конец
search_rate = { $rate }/с
search_full = Макс.
search_solver = решатель
search_player = Алгоритм
search_stop_at = Стоп на
search_breadth = Ширина
search_tour = Обзор
search_nodes_cut_offs = Узлы { $nodes } · отсечения { $cut_offs }
search_scores = { $point }: балл { $score }
search_point_score = Балл пункта
search_root = кор.
search_pass = пас
search_again = ещё

## The search view: its tour

tour_board = Компьютер считает вперёд, пробуя ходы на одной доске и возвращая их. Эти ходы видны как камни с номерами. Синим отмечены самые вероятные.
tour_stack = В стеке узлов по строке на каждый пробуемый ход. MAX хочет оценку повыше, и ему обеспечена α. MIN хочет пониже, и ему обеспечена β.
tour_tree = Дерево показывает, где побывал поиск. Сам он хранит лишь путь до текущего узла, поэтому памяти ему нужно мало.
tour_buttons = «Шаг» показывает следующее событие и его причину. «Пуск» идёт сам. Ножницы ведут к следующему отсечению, где ходы пропускаются.
tour_settings = Здесь выбирают алгоритм и глубину. Начните с minimax и alpha-beta. А modern — настоящий движок, части которого можно отключать.
tour_heading = Обзор { $place }/{ $all }

## The search view: what each step does

story_max_wants_highest = { $max } — это MAX, им нужна наибольшая оценка. { $min } — MIN, им нужна наименьшая.
story_at_the_root = В корне
story_iteration = Итерация { $depth }
story_root_searched_depth = Корень считается на глубину { $depth }. { $sides }
story_max_needs_one = { $max } — MAX, им нужна одна выигрывающая угроза. { $min } — MIN, им нужна одна надёжная защита.
story_tree_moves_chosen = Ходы в дереве выбираются по средним, а за его пределами — случайно.
story_enter = В стек кладётся кадр. Ходит { $side }.
story_enter_beyond_horizon = В стек кладётся кадр. Он за горизонтом, где пробуются лишь четвёрки и их закрытия. Ходит { $side }.
story_enter_null_window = В стек кладётся кадр, осталась глубина { $left }. Нулевое окно лишь проверяет, выше ли оценка, чем { $alpha }. Ходит { $side }.
story_enter_window = В стек кладётся кадр: осталась глубина { $left }, окно родителя от { $alpha } до { $beta }. Ходит { $side }.
story_enter_bounds = В стек кладётся кадр с границами из предыдущего. Ходит { $side }.
story_try = Пробуем { $name }
story_cause = { $cause }.
story_a_leaf = Лист: { $value }
story_leaf_why = Глубже поиск не идёт. Столько позиция стоит для MAX.
story_back_from = Возврат из { $name }
story_move_taken_back = { $cause }. Ход возвращается.
story_alpha_rises_to = α растёт до { $alpha }
story_alpha_why = Ходом { $by } MAX обеспечивает себе не меньше этого.
story_beta_falls_to = β падает до { $beta }
story_beta_why = Ходом { $by } MIN отдаёт не больше этого.
story_cut_off = Отсечение
story_cut_off_pruned = Отсечение: { $pruned } { $pruned ->
    [one] ход
    [few] хода
   *[many] ходов
}
story_cut_off_why = После { $by } β ≤ α. У { $other } есть выбор не хуже, так что остальные ходы не важны.
story_value_pass_root = Это оценка данного прохода. Корень будет посчитан снова.
story_return_to_mean = Ход возвращается. Узел дерева учитывает результат в своём среднем.
story_return_to_min = Ход возвращается, и { $parent } хранит наименьшую из встреченных оценок.
story_return_to_max = Ход возвращается, и { $parent } хранит наибольшую из встреченных оценок.
story_returns = { $name } возвращает { $value }
story_done_no_forced = Итог: выигрыша нет
story_full_buffer_hid = Из-за полного буфера часть дерева не просмотрена.
story_done_no_answer = Итог: ответа нет
story_value_board_shows = Его оценка — { $value }. На доске вариант, которого ждёт поиск.
story_done_play = Итог: ход { $best }

## The search view: the engine's reasons, each a heading and its explanation

reason_aspiration = Окно стремления
reason_aspiration_why = Оценка должна быть близка к прошлой, поэтому корень смотрит лишь между { $alpha } и { $beta }. Узкое окно отсекает раньше.
reason_window_missed = Мимо окна
reason_window_missed_why = Корень смотрел лишь между { $alpha } и { $beta }. { $value } вне окна, так что это только граница. Поиск повторяется с окном пошире.
reason_win_at_sight = Очевидный выигрыш
reason_win_at_sight_why = Угрозы на доске уже дают { $side } выигрыш за { $plies } { $plies ->
    [one] полуход
    [few] полухода
   *[many] полуходов
}, и пробовать ходы незачем.
reason_board_full = Доска заполнена
reason_board_full_why = Ходов не осталось, это ничья.
reason_quicker_win_known = Есть выигрыш быстрее
reason_quicker_win_known_why = Отсюда пятёрка не получится раньше уже найденной.
reason_table_hit = Найдено в таблице
reason_table_hit_why = Позиция уже встречалась. В таблице её оценка с глубины { $stored }; здесь нужна { $left }, а доказательство годится всегда.
reason_evaluation = Оценка: { $value }
reason_evaluation_why = Столько позиция стоит для MAX на вид, до перебора ходов. Осталась глубина { $left }.
reason_network = Нейросеть: { $correction }
reason_network_why = Оценка позиции — { $value }, из них { $correction } даёт нейросеть. Она видит, где стоят фигуры, и работает лишь вблизи окна.
reason_reverse_futility = Отсев по оценке
reason_reverse_futility_why = В другом месте { $other } обеспечено { $other_bound }. Здесь будет около { $estimate }, хуже на запас { $margin } или больше, так что сюда он вряд ли пойдёт.
reason_horizon = Горизонт
reason_horizon_why = Глубина исчерпана. Если оценка ещё не устраивает { $side }, пробуются его четвёрки.
reason_four = Четвёрка в { $point }
reason_four_why = На четвёрку один ответ, поэтому их серию дёшево досчитать до конца.
reason_block = Закрытие в { $point }
reason_block_why = Любой другой ход пропускает пятёрку.
reason_no_win_by_fours = Нет выигрыша четвёрками
reason_no_win_by_fours_why = У { $side } нет четвёрки, ведущей к выигрышу, и оценка остаётся.
reason_table_move = Ход из таблицы: { $point }
reason_table_move_why = В прошлый раз он был здесь лучшим, поэтому идёт первым.
reason_history = История: { $point }
reason_history_why = Ход { $point } давал отсечения в других местах дерева. Это добавляет { $bonus } к баллу, по которому сортируются ходы.
reason_killer = Ход-убийца: { $point }
reason_killer_why = Ход { $point } опроверг здесь другой ход { $other }. Это добавляет { $bonus } к баллу, по которому сортируются ходы.
reason_extension = Продление
reason_extension_why = Ход { $point } отражает угрозу, а таких ходов мало. Он тратит лишь { $cost } глубины, а прочие — 1.
reason_null_window = Нулевое окно
reason_null_window_why = Ход { $point } не первый. Проверяется лишь, лучше ли он, чем { $own_bound }: это быстрее, чем узнавать, насколько.
reason_reduction = Сокращение
reason_reduction_why = Ход { $point } лишь { $rank }-й по порядку и вряд ли лучший. Сначала он считается на { $by } мельче.
reason_full_depth = Снова, на всю глубину
reason_full_depth_why = Сокращённый поиск дал ходу { $point } оценку { $value }, лучше, чем { $own_bound }. Это проверяется на всю глубину.
reason_full_window = Снова, с полным окном
reason_full_window_why = Нулевое окно говорит, что { $point } лучше, чем { $own_bound }. Повторный поиск покажет, насколько.
reason_move_count = Ходов достаточно
reason_move_count_why = Узел попробовал { $tried } { $tried ->
    [one] ход
    [few] хода
   *[many] ходов
} и пропускает остальные. Предел растёт с оставшейся глубиной (здесь { $left }) и выше на лучшем варианте.
reason_unlikely_moves = Маловероятные ходы
reason_unlikely_moves_why = Балл следующего хода ниже первого на { $gap }, а предел на этой глубине — { $limit }. Остальные пропускаются.
reason_only_answers = Других защит нет
reason_only_answers_why = Все ходы, отражающие угрозу, испробованы. Прочие проигрывают.
reason_stack_full = Стек заполнен
reason_stack_full_why = Заняты все кадры ({ $frames }), и пробовать ходы здесь нельзя. Берётся оценка, и поиск идёт дальше, но мельче.
reason_arena_full = Арена заполнена
reason_arena_full_why = В список узла помещается лишь { $listed } { $listed ->
    [one] ход
    [few] хода
   *[many] ходов
}. Поиск сужается и берёт остальные, только если все эти проигрывают.
reason_proof_numbers = Дешевле всего: { $point }
reason_proof_numbers_why = Доказать выигрыш после него стоит примерно { $proof }, опровергнуть — { $disproof }. MAX идёт за наименьшим числом доказательства, MIN — опровержения.
reason_postponed = Отложено
reason_postponed_why = Теперь доказательство стоит { $proof }, опровержение — { $disproof }, и другой узел дешевле. Числа остаются в таблице.
reason_pass = MIN пасует
reason_pass_why = Тихий ход — угроза, если теперь MAX выигрывает четвёрками.
reason_proven = Доказано
reason_proven_why = Отсюда MAX выигрывает при любой защите.
reason_disproven = Опровергнуто
reason_disproven_why = Отсюда у MAX нет форсированного выигрыша: защита держит или угрозы кончились.
reason_out_of_reach = Вне досягаемости
reason_out_of_reach_why = В нынешних пределах глубины, ходов и памяти выигрыша отсюда нет.
reason_restart = Снова, но шире
reason_restart_why = Выигрыш не найден. Решатель начинает заново, глубже или с новыми тихими ходами, и ищет выигрыш за { $plies } { $plies ->
    [one] полуход
    [few] полухода
   *[many] полуходов
}.

## The search view: the techniques

technique_table = Таблица
technique_aspiration = Окно стремления
technique_null_windows = Нулевые окна
technique_history = История
technique_killer = Ход-убийца
technique_extensions = Продления
technique_fours = Четвёрки
technique_reverse_futility = Отсев по оценке
technique_reductions = Сокращения
technique_move_count = Число ходов
technique_unlikely_moves = Слабые ходы
technique_network = Нейросеть
technique_table_meaning = Помнит позиции, чтобы не считать их повторно.
technique_aspiration_meaning = С глубины 5 смотрит лишь около прошлой оценки.
technique_null_windows_meaning = О поздних ходах узнаёт лишь, лучше ли они.
technique_history_meaning = Раньше пробует пункты, дававшие отсечения.
technique_killer_meaning = Раньше пробует ответ, опровергший прошлый ход.
technique_extensions_meaning = Считает дальше там, где надо отражать угрозу.
technique_fours_meaning = За пределом глубины считает четвёрки и закрытия.
technique_reverse_futility_meaning = Сразу покидает узел со слишком хорошей оценкой.
technique_reductions_meaning = Поздние по порядку ходы считает мельче.
technique_move_count_meaning = Чем меньше глубины, тем меньше ходов пробует.
technique_unlikely_moves_meaning = Пропускает ходы с баллом много ниже первого.
technique_network_meaning = Нейросеть уточняет оценку и ставит ходам баллы.

## The search view: where a run stops

stop_cut_off = Отсечение
stop_win_at_sight = Явный выигрыш
stop_full_stack = Полный стек
stop_full_arena = Полная арена
stop_proof = Доказательство
stop_cut_off_meaning = Остальные ходы узла не важны и пропускаются.
stop_win_at_sight_meaning = Угрозы на доске выигрывают без перебора.
stop_full_stack_meaning = Для нового хода не осталось кадра.
stop_full_arena_meaning = Для списка ходов узла не осталось места.
stop_proof_meaning = Узел выигрывает при любой защите.
stop_not_again = Остановка «{ $name }» больше не встретилась.
stop_never_came = Остановка «{ $name }» не встретилась. { $advice }
stop_player_makes_none = Этот алгоритм не отсекает, а alpha-beta — да.
stop_switched_off_under = Это отключено в разделе «Части».
stop_only_profile_desktop = Она есть только в профиле desktop.
stop_needs_depth_5 = Нужна глубина не меньше 5.
stop_full_stack_advice = Уменьшите число кадров в разделе «Память».
stop_full_arena_advice = Уменьшите арену в разделе «Память».
stop_proof_advice = Возьмите позицию, где больше угроз.
stop_try_greater_depth = Увеличьте глубину или возьмите другую позицию.
