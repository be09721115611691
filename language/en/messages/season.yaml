plant: "In {place}, the time to plant {name} is {times:or}."
unsuited: "{name:capital} is not usually grown outdoors in {place}: the climate does not suit it."
indoors: To raise your own seedlings, sow under cover from {time}.
harvest: Expect to harvest in about {times:or}.
can_plant: "In {place}, you can plant these {time}: {names:all}."
nothing: In {place}, little is planted outdoors {time}.
can_water: With irrigation you can also plant {names:all}.
can_start: Under cover, you can start {names}.
coming: From {time} you can plant {names}.
calendar: "Planting times for {place}:"
entry: "{name:capital}: {times:or}."
frosts: In {place}, the last frost usually comes in {last}, and the first in {first}.
rains: In {place}, the rains usually fall in {times}.

# Verdicts on the time that was asked about
in_time: Yes, you can plant {name} {time}.
not_late: No, it is not too late to plant {name} {time}.
not_early: No, it is not too early to plant {name} {time}.
closing: "Only just: the time for planting {name} ends {time}, so plant at the very start of it."
opening: "Only just: the time for planting {name} opens {time}, so wait until the end of it."
late: It is late to plant {name} {time}. If you do, plant at once, choose a quick variety where there is one, and expect a poorer result.
too_late: It is too late to plant {name} {time}.
too_early: It is too early to plant {name} {time}.
wait: It is between seasons for planting {name} {time}, so wait for the next.
out_of_season: It is the wrong season to plant {name} {time}.
with_water: You can plant {name} {time} only if you can irrigate.

typical: (These times are approximate, and typical of {region}. Altitude and the year’s weather shift them.)
worked_out: (These times are approximate, worked out from the seasons of {region} and what each crop needs.)
rough: Seasons differ widely across {place}, so name your state, province or nearest town for a closer answer.
where: That depends on where you are. Which country, state or town are you in, or which hardiness zone?
in_general: "In general: {advice}"
where_hint: Tell me where you are, and I will give the months for your place.
where_after: The months depend on where you are, so without a place I can only advise in general. Which country, state or town are you in?

month: "{month}"
early_part: early {month}
mid_part: mid-{month}
late_part: late {month}
to: "{first} to {last}"
labelled: "{time} ({label})"
all_year: any month
in: in {time}
now: now, in {time}
for_season: in the {name} ({time})
row_plant: Plant {name}
row_indoors: Sow {name} under cover
row_harvest: Harvest {name}
