name: farm pond
kind: practice
category: irrigation
aliases: [wetland, dugout pond]
facts:
  description: To turn a dirty man-made pond into a healthy wetland, first stop manure and fertiliser washing in, fence out stock and leave a rough grass buffer. Remove rubbish and some sludge, shape shallow shelving edges and plant native rushes, sedges and submerged plants. Leave out carp and ducks, and check whether you need a permit.
  toxicity: Pond water with a blue-green scum like spilt paint can kill cattle, sheep and dogs within hours. Fence it off, give other water and call a vet at once for any animal that drank it.
