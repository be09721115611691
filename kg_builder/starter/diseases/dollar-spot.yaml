name: dollar spot
kind: disease
category: fungus
aliases: [lawn fungus]
hosts: [lawn grass]
facts:
  description: Dollar spot is a fungal disease of underfed lawns.
  symptoms:
    - Straw-coloured spots 2–15 cm across dot the lawn.
    - Blades have bleached bands with reddish-brown edges.
    - Cobwebby threads show in morning dew.
    - Many small, sunken, coin-sized dead spots merge in an underfed lawn, and blades are pinched like an hourglass.
  cause: Dollar spot is caused by Clarireedia fungi, favoured by low nitrogen, dry soil and heavy dew.
  prevention: Feed the lawn adequately and water deeply in the early morning.
  treatment: A light nitrogen feed usually lets the grass outgrow dollar spot.
relations:
  caused_by: [Clarireedia jacksonii]
  controlled_by: [fertilizer, watering]
