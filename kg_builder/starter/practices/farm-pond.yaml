name: farm pond
kind: practice
category: irrigation
aliases: [dugout pond, khet talab, rainwater harvesting pond]
facts:
  description:
    - To turn a dirty man-made pond into a healthy wetland, first stop manure and fertiliser washing in, fence out stock and leave a rough grass buffer. Remove rubbish and some sludge, shape shallow shelving edges and plant native rushes, sedges and submerged plants. Leave out carp and ducks, and check whether you need a permit.
    - A farm pond stores monsoon run-off for one or two life-saving irrigations.
  toxicity: Pond water with a blue-green scum like spilt paint can kill cattle, sheep and dogs within hours. Fence it off, give other water and call a vet at once for any animal that drank it.
  uses: Dig a farm pond at the low point of the field, about 3 m deep with sloping sides, a silt trap at the inlet and a spillway. Line it with plastic on sandy soil, and fence it to keep out children and animals.
  housing: Site a farm pond in a natural hollow with clay subsoil and a clean catchment, and dig test holes first. Make it at least 2–3 m deep with gentle banks and a wide, grassed spillway. Keep trees off the dam, and check whether you need a permit.
  weeds: Algae and duckweed on a farm pond mean too many nutrients. Keep out stock and fertiliser run-off, rake off the growth for compost, plant the margins and aerate. Killing it all at once uses up oxygen and kills fish.
