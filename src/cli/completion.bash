# Completion for skerry(6) in bash.

_skerry() {
    local word=${COMP_WORDS[COMP_CWORD]} option=${COMP_WORDS[COMP_CWORD - 1]} choices
    # Bash splits --option=value into three words.
    if [[ $word == = ]]; then
        word=
    elif [[ $option == = ]]; then
        option=${COMP_WORDS[COMP_CWORD - 2]}
    fi

    # Offering nothing leaves bash to complete a file name. A redirection is a word of its own.
    COMPREPLY=()
    case $option in
    --map | --edit | --replay | *[\<\>] | '>|') return ;;
    esac
    [[ $word == *[\<\>] ]] && return

    # Bash 3 has no compopt, and so offers files wherever there is nothing else.
    compopt +o default 2>/dev/null
    case $option in
    --bot) choices='random shopper greedy planner camper' ;;
    --level) choices='easy normal 1 2 3 4 5 6 7 8 9 10' ;;
    --ship) choices='sloop fireship dredger merchantman whaler ghost' ;;
    --without) choices='drafts port powder spades dares' ;;
    --hoard) choices='centre far' ;;
    --biome) choices='tropic atoll volcano marsh skerries mainland' ;;
    --lanes) choices='spelunky rooms walk astar dfs cellular bezier waypoint' ;;
    --docks) choices='1 2 3' ;;
    --branches) choices='none split ford both' ;;
    --format) choices='text json png' ;;
    --view) choices='map flow routes iso' ;;
    --color) choices='auto always never' ;;
    --theme) choices='day night colorblind' ;;
    --seed | --count | --ground-cost | --scatter | --size | --length | --chunk | --lane-width) ;;
    --reroll | --scale | --octaves | --persistence | --lacunarity | --relief | --sea-level) ;;
    --smooth | --restore) ;;
    *)
        choices='--continue --restore --saves --plain --watch --bot --replay --verify --dump --check
            --edit --scores --help --version --seed --daily --skirmish --map --level --ship --without
            --count --hoard --ground-cost --scatter --size --biome --lanes --length --docks
            --branches --chunk --lane-width --reroll --scale --octaves --persistence --lacunarity
            --relief --sea-level --smooth --format --view --color --theme --low-bandwidth --mouse'
        ;;
    esac
    COMPREPLY=($(compgen -W "$choices" -- "$word"))
}

complete -o default -F _skerry skerry
