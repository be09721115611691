name: rose chafer
kind: pest
category: insect
scientific_name: Macrodactylus subspinosus
hosts: [rose, peony, grape, apple, raspberry, strawberry, cherry]
facts:
  description: The American rose chafer is a slim, tan, long-legged beetle of sandy soils, active for about a month in early summer. Eating them can poison chickens.
  symptoms:
    - Rose chafers eat holes in flowers and skeletonise the leaves of roses, peonies and grapes.
    - Slender, tan, long-legged beetles swarm on blossoms in early summer, mostly on sandy land.
  control: Knock rose chafers into soapy water daily, or cover valued plants with fine mesh until they have gone.
