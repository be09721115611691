name: arka rakshak
kind: crop
category: vegetable
facts:
  description: {text: "Arka Rakshak is an Indian tomato hybrid that resists leaf curl, bacterial wilt and early blight. The firm fruit travels well, and a staked crop yields about 75 tonnes per hectare in 140 days.", conditions: [South Asia]}
relations:
  is_a: [tomato]
