name: kufri jyoti
kind: crop
category: root
facts:
  description: {text: "Kufri Jyoti is a white, oval potato grown in India's hills, including Meghalaya, and on the eastern plains. The variety takes 90–120 days and now needs spraying against late blight.", conditions: [South Asia]}
relations:
  is_a: [potato]
