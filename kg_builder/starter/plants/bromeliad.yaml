name: bromeliad
kind: plant
category: houseplant
facts:
  description: Bromeliads like bright, indirect light, a little fresh water in the central cup and barely moist soil. Each plant flowers once and slowly dies, so pot up its pups when they are a third of its size.
  symptoms: A bromeliad flowers once, then the bloom browns and the rosette slowly dies, which is normal. Cut off the spike and keep watering so that it makes pups. A soft, smelly centre is rot from stale water or soggy mix.
  propagation: Cut bromeliad pups from the mother when they are a third to half her size, and pot them shallowly in bark mix. Pups flower in one to three years; a week in a bag with a ripe apple can trigger a mature one.
  water: Water a bromeliad by keeping a little rainwater in its central cup and flushing it weekly. Moisten the potting mix only when it is dry, as the small roots rot easily.
  toxicity: Common bromeliads are not poisonous to cats or dogs, though some have spiny leaves. Flush the central cups weekly outdoors, as mosquitoes breed in them.
