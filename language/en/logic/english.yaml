# The words that a parser needs for any graph. A subject's lexicon adds to each list.

# May be passed over. Any other word must take part in the logical form, or the question is declined.
filler: >-
  a, all, also, am, among, amongst, an, and, are, around, about, approximately, as, as well as, at, be, been, but, by,
  can, could, did, do, does, each, every, for, from, had, has, have, having, here, i, i'm, i'd, i've, in, is, it,
  its, known, me, might, of, on, one, ones, out of, our, please, recorded, roughly, should, so, some, still, that,
  thanks, the, their, them, there, they, those, through, to, us, was, we, were, whose, will, with, would,
  yet, you, your, between, when it comes to, in terms of, in the database, in the graph, in the table, you know, know of,
  on record, total, overall, altogether, different, hi, hello, if, while, either, do you know, listed, able,
  advice, idea, suggestion, recommendation, anyone, hey, thank, nice, that's, what's, it's, we're, able to, capable of, would be,
  actually, generally, usually, typically, normally, naturally, commonly, currently, really, happily, comfortably, fine, either,
  then, since, because, given, got, gets, getting, being, may i, may be, shall, must, kindly, wonder, wondering, know, known to, said to,
  reported, on file, listed as, considered, classed as, entries, data, database, records, according to, i'm after, i am after,
  interested in, choose, pick out, choice, candidates, example, plenty, exist, available, distinct, separate, in all, in total,
  out there, okay, ok, comes to, come to, turns out, sits at, stands at, measured, averaging, average of, typical, upon, onto, into,
  where the, where it, where there, where soil, when it, when the, always, often, sometimes, ever, regularly,
  include, possible, end up, come back, came back

operators:
  and: and, as well as, plus
  or: or, nor, versus, vs
  not: >-
    not, no, never, without, except, except for, excluding, besides, apart from, other than, neither, cannot, free of,
    free from, don't, dont, doesn't, doesnt, aren't, arent, isn't, isnt, can't, cant, won't, wont, haven't, hasn't,
    no record of, unaffected by, untouched by, avoid, escape, fail to, unable to, aside from, rather than, leaving out
  than: than, compared to, compared with, than that of
  most: most, highest, greatest, largest, biggest, longest, maximum, top, most number of, highest number of, largest number of, greatest number of
  least: least, lowest, smallest, shortest, fewest, minimum, least number of, smallest number of, fewest number of
  more: more, higher, greater, larger, bigger, longer
  less: less, lower, smaller, shorter, fewer
  merely: only, just, barely, exactly, a mere  # harmless before a figure, and nowhere else
  rank: rank, sort, order
  under: under, below, beneath, short of, <
  over: over, above, beyond, exceed, exceeding, in excess of, >
  at_most: at most, inside, tops out at, max out at, within, no more than, not more than, a maximum of, max, ≤, <=
  at_least: at least, no less than, not less than, a minimum of, min, ≥, >=
  up_to: up to, upto, as high as, as much as
  down_to: down to, as low as, as little as
  or_less: or less, or under, or below, or fewer, or lower, or shorter, at most, max, and under, and below
  or_more: or more, or over, or above, or higher, or taller, at least, and over, and above, plus

# Words that bear on the whole question, wherever they stand.
cues:
  asks: >-
    what, which, who, whom, list, name, show, give, find, tell, suggest, recommend, any, anything, something, can you,
    could you, would you, do you know, do you have, can i have, i want, i need, looking for, i would like, options
  lists: list, name, show, which
  opens: what, which, who, list, name, show, give, find, tell, can you, could you
  how: how
  which: which, what
  count: how many, number of, count the, count how many, count of
  both: both, alike, common to, in common, share, shared, all of, same
  other: other, else, share, same, also, another
  any: any, there, anything
  whether: is, are, does, do, can, will, would, did, has, have, was, were
  kinds: kind, type, sort of, sorts of
  compare: compare, comparison, versus, vs, difference, differ, contrast
  differs: difference, differ  # asks what each is, besides its figures

universals: all, every, each
numbers: one, two, three, four, five, six, seven, eight, nine, ten
