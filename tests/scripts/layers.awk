# Checks that includes run one way, and that the rules use no floats, clocks, I/O or mutable globals.
BEGIN {
    split("base map gen,content rules effects battle bot voyage format recording match view term screens editor cli main.c", order, " ")
    for (place in order)
        for (i = split(order[place], names, ","); i > 0; i--)
            rank[names[i]] = place + 0
}

function fault(cause) {
    printf "%s:%d: %s\n", FILENAME, FNR, cause
    failed = 1
}

FNR == 1 {
    split(FILENAME, parts, "/")
    layer = parts[2]
    if (!(layer in rank))
        fault("there is no layer called " layer)
}

/^#include "/ {
    split($2, parts, "[\"/]")
    other = parts[2]
    if (other != layer && !(other in rank && rank[other] < rank[layer]))
        fault(layer " cannot include " other)
}

# Running out of memory is the one thing that the rules may print.
rank[layer] <= rank["voyage"] && FILENAME != "src/base/mem.c" {
    code = " " $0 " "
    gsub(/"([^"\\]|\\.)*"|\/\*.*\*\/|\/\*.*|^ +\* .*/, " ", code)
    if (code ~ /[^a-z_](float|double)[^a-z_]|[^a-z_0-9.][0-9]+\.[0-9]|<math\.h>/)
        fault("floating point in " layer)
    if (code ~ /<(time|unistd|fcntl|signal|sys\/.*)\.h>|[^a-z_](FILE|stdout|stderr|(printf|puts|getenv|rand)\()/)
        fault("a clock or I/O in " layer)
    if (code ~ /^ +static [^(]*[=;]/ && code !~ /const /)
        fault("a mutable global in " layer)
}

END {
    exit failed
}
