name: stripe rust
kind: disease
category: fungus
aliases: [yellow rust, rust, wheat rust, peela ratua, pila ratua, पीला रतुआ, 条锈病, peeli kungi, pili kungi]
hosts: [{text: wheat, credit: Plant Stress Ontology}, barley, triticale]
facts:
  description: Stripe rust, or yellow rust, is a fungal disease of wheat in cool, moist weather.
  symptoms:
    - Bright yellow, powdery pustules run in stripes along the leaves and leave yellow dust on fingers.
    - The yellowing starts in patches of the field.
    - Leaves dry early and the grain shrivels.
    - The first signs are yellow flecks, and on seedlings the pustules form clusters instead of stripes.
    - Spores also form inside the husks (glumes), and the stripes turn black late in the season.
  cause: Stripe rust is caused by the fungus Puccinia striiformis, whose wind-borne spores infect damp leaves at about 7–15 °C.
  prevention: Grow a currently resistant variety, destroy volunteer wheat and avoid excess nitrogen.
  treatment:
    - At the first yellow stripes, spray a locally approved fungicide, following its label, aiming to keep the flag leaf clean.
    - To control yellow rust in wheat, spray propiconazole (Tilt), tebuconazole or tebuconazole plus trifloxystrobin as soon as the first patch of yellow, powdery stripes appears, and repeat if it spreads, following the label. Check fields weekly in cool, damp weather, especially near trees. Change to a resistant variety next season.
  life_cycle:
    - The fungus survives between crops on living wheat and grasses.
    - Spores blow long distances and land on leaves wet with dew.
    - The spores germinate and infect the leaves.
    - New spores form in yellow pustules in about two weeks.
relations:
  caused_by: [{text: Puccinia striiformis, credit: Plant Stress Ontology}]
  controlled_by: [resistant varieties]
