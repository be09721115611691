# The results of logical forms.
"yes": Yes.
"no": No.
yes_these: "Yes: {names:20}."
none: None recorded.
none_spared: "None: all {count:,} are {having}."
few: "{names:capital}."
many: "{count:,} recorded: {names:20}."
part: "{first:,}–{last:,} of the {count:,} recorded: {names:20}."
no_more: There are no more on that list.
with_figures: "{name} ({figures:;})"
ph: pH {figure}
compared_with: "Compared with: {others:;}."
recorded: "Recorded: {others:;}."
runners_up: "Next: {others}."
reading: "I read this as: {form}."

no_figure: "I cannot compare them: I have no figure for {names}."
no_data: I have no data on {label} for these.
gap: "{lacking:,} of the {total:,} had no data on {label}, and so could not qualify."
being: being {quality}
counted: what was counted
went_by: The {lacking} is not recorded for all of them, so I went by the {instead}.
stand_in: Where no {lacking} is recorded, I used the {instead}.
by_high: Ranges are compared by their high end.
by_low: Ranges are compared by their low end.
not_means: “Not” here means none recorded, which does not rule it out.
inherited: "A kind inherits what it has no record of itself: {heirs:4}."
heir: "{name} from {parent}"

untestable: I cannot test {words:4}, and an answer that ignored it could mislead you.
quoted: “{words}”
testable: >-
  I can list, count and rank by recorded figures such as pH, temperature, rainfall, height and time to harvest; by shade,
  drought and frost tolerance; and by pests, diseases and their controls.
without_it: "Without it, I would read this as: {form}."
answer_without: Answer without it

row: "{label:capital}: {cells:;}."
cell: "{name} {figure}"
inherited_cell: "{name} {figure} (inherited from {parent})"
empty_cell: "{name} not recorded"
inherited_statement: "{name:capital}, as a kind of {parent}: {statement}"
nothing_on: "{name:capital}: no data on {subject}."
shared_figures: the figures that they share
side_by_side: "I read this as: {names} side by side, on {subject}."
cannot_rank: I cannot rank them on that, but here is what is recorded for each.
