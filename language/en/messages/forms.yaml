# The phrases that say a logical form back. Those for relations and classes are in ../logic/farming.yaml.
count: the number of {of}
values: the {key} of {of}
whether_exceeds: whether {subject} has {excess}
whether_best: whether {subject} is {rest}
whether_among: whether {subject} is among the {rest}
whether_any: whether there are any {of}
whether_any_of: whether there are any among {of}
facts: the facts about {of}

highest: highest
lowest: lowest
higher: higher
lower: lower
ranking: "{of}, by {key} from the {extreme}"
best: the one with the {extreme} {key} among {of}
best_few: the {count} with the {extreme} {key} among {of}
exceeding: "{of} with {excess}"
excess: a {key} that goes {way} than that of {standard}
excess_count: a {way} {key} than {standard}
tally: number of {among} {link} it

last_list: those of the last list
any: those
those: those {clause}
kinds: kinds of {of}
also: "{first} that are also {second}"
described: "{first} {second}"
both: "{first} and {second}"
either: "{first} or {second}"

link: "{link} {of}"
has: recorded as {quality}
lacks: recorded as not {quality}
may_have: that may be {quality}
stated: whose {label} is {text}
other_than: other than {noun}
except: except those {clause}
that_are: that are {of}

range: "{low:g} to {high:g}"
covers: whose {label} includes {amount}
not_covers: whose {label} does not include {amount}
between: whose {label} lies within {amount}
under: whose {label} is under {amount}
at_most: whose {label} is at most {amount}
over: whose {label} is over {amount}
at_least: whose {label} is at least {amount}
reaches_below: whose {label} reaches below {amount}
reaches_down_to: whose {label} reaches down to {amount}
reaches_above: whose {label} reaches above {amount}
reaches_up_to: whose {label} reaches up to {amount}
