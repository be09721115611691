name: forget-me-not
kind: plant
category: flower
scientific_name: Myosotis sylvatica
facts:
  description: Forget-me-nots are biennials for moist part shade. Plants make leaves in their first year and bloom only the next spring, after a cold winter outdoors, then seed themselves.
  transplanting: Move forget-me-not seedlings when they have three or four true leaves, teasing them apart and setting them 15 cm (6 in) apart or one to a small pot.
  pruning: Forget-me-nots turn grey with mildew and die after flowering, which is normal. Pull them up, and shake them where you want seedlings for next spring.
