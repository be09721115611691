"""More for the small farm: a family of crops with its diseases, a long list, and a leaflet with sections."""

from agriqa import Agriqa

SHEET = """
name: citrus
kind: crop
facts: {light: Citrus trees need full sun., toxicity: Citrus peel is toxic to cats., optimal_ph: 6–7}
relations: {has_disease: citrus canker}
---
name: lemon
kind: crop
facts: {optimal_ph: 5.5–6.5}
relations: {is_a: citrus}
---
name: jalapeno
kind: crop
facts: {light: Jalapenos need full sun.}
---
name: tomato
kind: crop
relations: {has_disease: [early blight, septoria leaf spot]}
---
name: early blight
kind: disease
facts:
  symptoms: Early blight makes brown spots with rings on the lower leaves, which turn yellow.
  control: Pick off the leaves that have early blight, and mulch the soil.
---
name: septoria leaf spot
kind: disease
facts:
  symptoms: Septoria makes many small brown spots on the lower leaves, which turn yellow.
  control: Against septoria, water at the base and clear the old vines.
"""
HERBS = "name,kind,category,soil pH\n" + "".join(f"{a}{b}wort,crop,herb,6-7\n" for a in "bcdfg" for b in "aeiou")
LEAFLET = """# Growing okra

Okra is a vegetable crop that is grown for its pods.

## Harvesting

Okra pods are ready about two months after sowing. Cut the pods every second day, while they are still tender.

Wear gloves, since the hairs of okra sting.

## Pest control

Pick caterpillars off okra by hand in the morning. Spray cypermethrin at 3 ml per litre of water. Burn the bored pods.
"""


def plant_orchard(settings, folder):
    files = {"orchard.yaml": SHEET, "herbs.csv": HERBS, "okra.md": LEAFLET}
    for name, text in files.items():
        (folder / name).write_text(text, encoding="utf-8")
    with Agriqa(settings) as app:
        app.import_files(folder / name for name in files)
    return settings
