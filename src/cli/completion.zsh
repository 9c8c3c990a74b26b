#compdef skerry
# Completion for skerry(6) in zsh.

_arguments \
    '--continue[resume the newest save]' \
    '--restore=[resume a game that was set aside]:number:' \
    '--saves[list the unfinished games]' \
    '--plain[play in lines of text]' \
    '--watch[watch the planner bot play]' \
    '--bot=[let a bot play unseen]:bot:(random shopper greedy planner camper)' \
    '--replay=[play a recording back]:recording:_files' \
    '--verify[check the recording, with no screen]' \
    '--dump[print maps]' \
    '--check[print the figures, faults and par of a map]' \
    '--edit=[paint a map]:map:_files' \
    '(-)--scores[print the best games]' \
    '(-)--help[print help]' \
    '(-)--version[print the version]' \
    '(--daily)--seed=[any word or number]:seed:' \
    '(--seed)--daily[take the UTC date as the seed]' \
    '--skirmish[one island, not a voyage]' \
    '--map=[a text map or a PNG level]:map:_files' \
    '--level=[how hard]:level:(easy normal 1 2 3 4 5 6 7 8 9 10)' \
    '--ship=[the ship]:ship:(sloop fireship dredger merchantman whaler ghost)' \
    '--without=[deny the planner one mechanic]:mechanic:(drafts port powder spades dares)' \
    '--count=[how many seeds in a row]:count:' \
    '--hoard=[where the hoard lies]:place, or X,Y:(centre far)' \
    '--ground-cost=[the cost of a step off the lane]:cost:' \
    '--scatter=[how much scenery]:percent:' \
    '--size=[tiles across and down]:WxH:' \
    '--biome=[the kind of island]:biome:(tropic atoll volcano marsh skerries mainland)' \
    '--lanes=[how the lane is laid]:style:(spelunky rooms walk astar dfs cellular bezier waypoint)' \
    '--length=[tiles from dock to hoard]:tiles:' \
    '--docks=[how many landing places]:docks:(1 2 3)' \
    '--branches=[other ways to the hoard]:branches:(none split ford both)' \
    '--chunk=[tiles across a cell of the lane grid]:tiles:' \
    '--lane-width=[tiles across the lane]:tiles:' \
    '--reroll=[other lanes over the same terrain]:number:' \
    '--scale=[tiles across the largest hills]:tiles:' \
    '--octaves=[layers of noise]:layers:' \
    '--persistence=[the strength of each layer against the last]:fraction:' \
    '--lacunarity=[the fineness of each layer against the last]:multiple:' \
    '--relief=[how high the land stands]:multiple:' \
    '--sea-level=[the share under water]:fraction:' \
    '--smooth=[passes of smoothing]:passes:' \
    '--format=[the form of a dump, or of plain play]:format:(text json png)' \
    '--view=[what a dump draws]:view:(map flow routes iso)' \
    '--color=[when to use colour]:when:(auto always never)' \
    '--theme=[the palette]:theme:(day night colorblind)' \
    '--low-bandwidth[send few enough bytes for 9600 baud]' \
    '--mouse[take clicks]'
