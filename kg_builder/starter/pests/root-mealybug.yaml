name: root mealybug
kind: pest
category: insect
hosts: [succulent, cactus, african violet, hoya, pothos, fern, orchid, echeveria, jade plant]
facts:
  description: Root mealybugs are tiny, white, waxy insects that feed on the roots of potted plants.
  symptoms:
    - Root mealybugs cause unexplained wilting and stalled growth, with white, powdery patches on the roots and inside the pot.
    - Tiny white insects and waxy fluff like mould line the root ball of a yellowing pot plant.
  control: Wash all the soil off the roots, dip them in insecticidal soap, following the label, and repot in fresh mix and a clean pot. Check plants that shared a tray, and discard badly infested ones.
