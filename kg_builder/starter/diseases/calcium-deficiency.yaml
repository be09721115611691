name: calcium deficiency
kind: disease
category: deficiency
aliases: [lack of calcium, tipburn, tip burn, bitter pit]
hosts: [plants]
facts:
  description: Calcium deficiency damages growing tips and fruit, usually because the plant cannot move calcium fast enough.
  symptoms:
    - The youngest leaves are hooked or distorted, with brown, dead tips and edges.
    - Lettuce and cabbage get brown edges on their inner leaves.
    - Tomatoes get blossom end rot and apples get small, sunken, bitter pits.
    - Growing points die back, young leaves cup downwards, and root tips are short and brown.
    - Celery hearts turn black, and new strawberry leaves are puckered with burnt tips.
  cause: Calcium runs short through uneven watering, very fast growth, acid soil or too much ammonium, potassium or magnesium.
  prevention: Water evenly, avoid overfeeding and lime acid soil by a soil test.
  treatment: Even out the watering first; if the soil is low in calcium, add lime to acid soil or gypsum where the pH is right.
relations:
  controlled_by: [watering, liming, gypsum, soil testing]
