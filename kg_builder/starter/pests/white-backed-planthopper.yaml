name: white-backed planthopper
kind: pest
category: insect
scientific_name: Sogatella furcifera
aliases: [WBPH, white backed plant hopper, planthopper, plant hopper, hopper]
hosts: [rice]
facts:
  description: The white-backed planthopper is a sap sucker of young rice.
  symptoms:
    - Small hoppers with a white stripe down the back gather on the stems.
    - Leaves turn orange-yellow from the tips and dry.
    - Plants are stunted, with few tillers.
    - Young paddy turns rusty and dries in patches, with whitish nymphs near the waterline.
  prevention: Avoid close planting, excess nitrogen and needless early sprays.
  treatment:
    - Drain the field for a few days, and if numbers pass the local threshold use a locally approved insecticide, following its label.
    - To manage white-backed planthopper in rice, avoid close planting and excess urea, and let the field dry for a few days. When five or more hoppers a hill float off on tapping, spray pymetrozine, triflumezopyrim or dinotefuran towards the stem bases, following the label.
  cause: White-backed planthopper migrates on the wind, and thrives on young, dense, heavily fertilised rice in humid weather.
relations:
  controlled_by: [resistant varieties, drainage, integrated pest management]
