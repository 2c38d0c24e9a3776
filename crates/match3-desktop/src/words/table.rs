//! Each phrase in English and in Spanish, side by side so that neither can lack one.

use super::teaching::{self, Teaching};

/// Defines a table of phrases, with an `ENGLISH` and a `SPANISH` one. The fields in braces hold
/// something other than a phrase.
macro_rules! phrases {
    (
        $table:ident { $($field:ident: $type:ty = [$first:expr, $second:expr];)* }
        $($name:ident: $english:literal, $spanish:literal;)*
    ) => {
        /// The phrases of one language. `{}` marks the place for a value.
        #[derive(Debug)]
        pub struct $table {
            $(pub $name: &'static str,)*
            $(pub $field: $type,)*
        }

        pub const ENGLISH: $table = $table { $($name: $english,)* $($field: $first,)* };
        pub const SPANISH: $table = $table { $($name: $spanish,)* $($field: $second,)* };
        #[cfg(test)]
        pub const PAIRS: &[[&str; 2]] = &[$([$english, $spanish],)*];
    };
}

pub(super) use phrases;

phrases! {
    Words {
        // Each English name of a level, with its translation.
        level_names: &'static [(&'static str, &'static str)] = [&[], super::levels::SPANISH];
        teaching: &'static Teaching = [&teaching::ENGLISH, &teaching::SPANISH];
        // Its place in a table that has a column for each language.
        column: usize = [0, 1];
    }
    tag: "en", "es";
    own_name: "English", "Español";
    thousands: ",", ".";

    // Signing in
    who_is_playing: "Who is playing?", "¿Quién juega?";
    your_name: "Your name", "Tu nombre";
    start: "Start", "Empezar";
    or_come_back: "Or come back as", "O vuelve como";
    more_players: "More players", "Más jugadores";
    bad_name: "A name is 1 to {} characters on one line.", "Un nombre tiene de 1 a {} caracteres en una línea.";

    // Menus
    continue_game: "Continue", "Continuar";
    play: "Play", "Jugar";
    levels: "Levels", "Niveles";
    level_modes: "Level modes", "Modos de juego";
    highest_scores: "Highest scores", "Récords";
    settings: "Settings", "Ajustes";
    quit: "Quit", "Salir";
    all_games: "All games", "Todos los juegos";
    back: "Back", "Volver";
    earlier: "Earlier levels", "Niveles anteriores";
    later: "Later levels", "Niveles siguientes";
    level_number: "Level {}", "Nivel {}";
    completed: "Completed", "Completado";
    open: "Open", "Disponible";
    locked: "Locked", "Bloqueado";
    normal: "Normal", "Normal";
    time_trial: "Time Trial", "Contrarreloj";
    puzzle: "Puzzle", "Puzle";
    about_normal: "Take your time. Points fill the bar, and a full bar is the next level.",
        "Sin prisas. Los puntos llenan la barra y, al llenarla, subes de nivel.";
    about_time_trial: "The bar drains as you think. Fill it before it runs dry.",
        "La barra se vacía mientras piensas. Llénala antes de que se agote.";
    about_puzzle: "Meet each level's goals before your moves run out, and earn up to three stars.",
        "Cumple los objetivos antes de quedarte sin movimientos y gana hasta tres estrellas.";
    replace_game: "Start a new game?", "¿Empezar otra partida?";
    about_replace_game: "This ends your game in progress: {}.", "Terminará tu partida en curso: {}.";
    new_game: "New game", "Nueva partida";
    costs_a_life: "Giving it up costs a life.", "Abandonarla cuesta una vida.";
    play_level: "Play level {}", "Jugar nivel {}";
    about_special_gems: "Line gems and bombs in new Normal and Time Trial games too",
        "Gemas de línea y bombas también en partidas nuevas Normal y Contrarreloj";
    next_life: "Next life in {}", "Próxima vida en {}";
    no_lives: "No lives left", "No quedan vidas";

    // Settings and the profile
    music: "Music", "Música";
    sound: "Sound", "Sonido";
    volume_of: "{} volume", "Volumen: {}";
    reduced_motion: "Reduced motion", "Reducir movimiento";
    about_reduced_motion: "Gems fade instead of flying.", "Las gemas se funden en vez de volar.";
    language: "Language", "Idioma";
    how_to_play: "How to play", "Cómo jugar";
    profile: "Profile", "Perfil";
    change_player: "Change player", "Cambiar de jugador";
    levels_completed: "Levels completed", "Niveles completados";
    highest_level: "Highest level", "Nivel más alto";
    completion_rate: "Completion rate", "Tasa de niveles completados";
    go_back_to: "Back to level {}", "Volver al nivel {}";

    // Playing
    score: "Score", "Puntos";
    moves: "Moves", "Movimientos";
    goals: "Goals", "Objetivos";
    points_to_go: "Points to go", "Puntos que faltan";
    gems: "Gems", "Gemas";
    stars: "Stars: {}", "Estrellas: {}";
    lives: "Lives", "Vidas";
    best: "Best", "Récord";
    time_left: "Time left", "Tiempo";
    boosters: "Boosters", "Ayudas";
    remove_a_gem: "Remove a gem", "Quitar una gema";
    shuffle: "Shuffle", "Mezclar";
    free_swap: "Free swap", "Cambio libre";
    clear_a_row: "Clear a row", "Despejar una fila";
    clear_a_column: "Clear a column", "Despejar una columna";
    to_make: "Make: {}", "Crea: {}";
    to_fire: "Fire: {}", "Dispara: {}";
    extra_moves: "+{} moves", "+{} movimientos";
    progress: "Progress", "Progreso";
    board: "Board", "Tablero";
    seed: "Seed {}", "Semilla {}";
    hint: "Hint", "Pista";
    hint_tap: "Hint: tap {}", "Pista: toca {}";
    hint_too_dear: "No time for a hint!", "¡No hay tiempo para pistas!";
    pause: "Pause", "Pausa";
    paused: "Paused", "En pausa";
    resume: "Resume", "Reanudar";
    music_on: "Music on", "Música: sí";
    music_off: "Music off", "Música: no";
    menu: "Menu", "Menú";
    long_run: "{} in a row!", "¡{} en línea!";
    square: "Square!", "¡Cuadrado!";
    double_run: "Double run!", "¡Doble línea!";
    many_runs: "{} runs at once!", "¡{} líneas a la vez!";
    cascade: "Cascade ×{}", "Cascada ×{}";
    spare_moves: "Spare moves!", "¡Movimientos de sobra!";
    shuffling: "Shuffling…", "Mezclando…";
    level_up: "Level {}!", "¡Nivel {}!";
    level_complete: "Level complete!", "¡Nivel superado!";
    time_is_up: "Time is up", "Se acabó el tiempo";
    out_of_moves: "Out of moves", "Sin movimientos";
    no_swap_left: "No swap is left", "No queda ninguna jugada";
    count_ran_out: "A countdown ran out", "Se agotó una cuenta atrás";
    level_lost: "Level lost", "Nivel perdido";
    life_lost: "You lost a life.", "Has perdido una vida.";
    next_level: "Next level", "Siguiente nivel";
    revive: "Play on with +{} moves", "Seguir con +{} movimientos";
    try_again: "Try again", "Reintentar";

    // Files
    file_damaged: "A saved file cannot be read", "No se puede leer un archivo guardado";
    file_newer: "A saved file is from a newer version", "Un archivo es de una versión más reciente";
    about_unreadable: "It has been left as it is. Your progress is saved in a new file beside it.",
        "Se ha dejado tal cual. Tu progreso se guarda en un archivo nuevo a su lado.";
    not_saved: "Your progress cannot be saved", "No se puede guardar tu progreso";
    about_not_saved: "The disk may be full or read-only. You can play on, and each move tries again.",
        "Puede que el disco esté lleno o sea de solo lectura. Puedes seguir: se reintentará en cada jugada.";
    about_not_stored: "The browser's storage may be full or blocked. You can play on, and each move tries again.",
        "Puede que el almacenamiento del navegador esté lleno o bloqueado. Puedes seguir: se reintentará en cada jugada.";
    play_on: "Play on", "Seguir jugando";

    // How to play
    basics: "Basics", "Lo básico";
    modes: "Modes", "Modos";
    special_gems: "Special gems", "Gemas especiales";
    obstacles: "Obstacles", "Obstáculos";
    swap: "Swap", "Intercambia";
    about_swap: "Drag a gem onto its neighbour, or pick one and then the other, to line up three alike.",
        "Arrastra una gema sobre su vecina, o elige una y luego otra, para alinear tres iguales.";
    long_runs: "Go longer", "Líneas largas";
    about_long_runs: "Runs of four and five pay far more, and two runs at once earn a bonus.",
        "Las líneas de cuatro y cinco valen mucho más, y dos líneas a la vez dan un extra.";
    cascades: "Cascades", "Cascadas";
    about_cascades: "Falling gems can make new runs. The second wave pays double, the third triple, and so on.",
        "Al caer, las gemas pueden formar más líneas. La segunda oleada vale el doble; la tercera, el triple.";
    about_hint: "Stuck? A hint lights up a good swap, but it takes from your score and your bar.",
        "¿Sin ideas? Una pista ilumina una buena jugada, pero resta puntos y barra.";
    about_lives: "A failed puzzle costs a life. One comes back every ten minutes, and one with each Normal or Time Trial level.",
        "Fallar un puzle cuesta una vida. Vuelve una cada diez minutos y otra con cada nivel Normal o Contrarreloj.";
    line_gem: "Line gem", "Gema de línea";
    about_line_gem: "Made by four in a row. Match it to clear the row or column that its arrows point along.",
        "Sale de cuatro en línea. Combínala para despejar la fila o columna que marcan sus flechas.";
    bomb: "Bomb", "Bomba";
    about_bomb: "Made by an L, a T or a cross. Match it to blow up everything next to it.",
        "Sale de una L, una T o una cruz. Combínala para volar todo lo que la rodea.";
    colour_bomb: "Colour bomb", "Bomba de color";
    about_colour_bomb: "Made by five in a row. Swap it with a gem to clear every gem of that colour.",
        "Sale de cinco en línea. Cámbiala por una gema para despejar todas las de ese color.";
    pairs: "Pairs", "Parejas";
    about_pairs: "Swap two special gems with each other for a far bigger blast.",
        "Intercambia dos gemas especiales entre sí para lograr una explosión mucho mayor.";
    crates: "Crates", "Cajas";
    about_crates: "Match beside a crate, or blast it, to break a layer. Its number is the layers left.",
        "Combina junto a una caja, o vuélala, para romper una capa. El número indica cuántas quedan.";
    locks: "Locks", "Candados";
    about_locks: "A chained gem cannot move. Line up its colour with it, or catch it in a blast.",
        "Una gema encadenada no se mueve. Alinéala con otras de su color o alcánzala con una explosión.";
    jelly: "Jelly", "Gelatina";
    about_jelly: "Clear a gem that lies on jelly to wipe away one layer.",
        "Despeja una gema que esté sobre gelatina para quitar una capa.";
    crowns: "Crowns", "Coronas";
    about_crowns: "Clear the gems under a crown to bring it down to a green arrow.",
        "Despeja las gemas bajo una corona para bajarla hasta una flecha verde.";
}
