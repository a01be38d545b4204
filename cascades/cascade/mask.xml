<?xml version="1.0"?>
<opencv_storage>
 <cascade>
  <stageType>BOOST</stageType>
  <featureType>HAAR</featureType>
  <height>20</height>
  <width>20</width>
  <stageParams>
   <maxWeakCount>312</maxWeakCount>
  </stageParams>
  <featureParams>
   <maxCatCount>0</maxCatCount>
   <featSize>1</featSize>
  </featureParams>
  <stageNum>14</stageNum>
  <stages>
   <_>
    <maxWeakCount>3</maxWeakCount>
    <stageThreshold>0.03167312</stageThreshold>
    <weakClassifiers>
     <_>
      <internalNodes>1 2 0 0.019096475 0 -1 1 0.022929925 -2 -3 2 0.009262134</internalNodes>
      <leafValues>-0.091096535 0.64468944 0.7126117 0.95439</leafValues>
     </_>
     <_>
      <internalNodes>1 2 3 0.013627497 0 -1 4 0.15933743 -2 -3 5 0.1684885</internalNodes>
      <leafValues>-0.23921046 0.43516424 0.41621995 0.8726452</leafValues>
     </_>
     <_>
      <internalNodes>1 2 6 0.007671767 0 -1 7 0.10580439 -2 -3 8 -0.0073318956</internalNodes>
      <leafValues>-0.2934503 0.19535089 0.6284551 0.13181756</leafValues>
     </_>
    </weakClassifiers>
   </_>
   <_>
    <maxWeakCount>7</maxWeakCount>
    <stageThreshold>0.13225457</stageThreshold>
    <weakClassifiers>
     <_>
      <internalNodes>1 2 0 0.019096475 0 -1 1 0.022929925 -2 -3 2 0.009262134</internalNodes>
      <leafValues>-0.091096535 0.64468944 0.7126117 0.95439</leafValues>
     </_>
     <_>
      <internalNodes>1 2 3 0.013627497 0 -1 4 0.15933743 -2 -3 5 0.1684885</internalNodes>
      <leafValues>-0.23921046 0.43516424 0.41621995 0.8726452</leafValues>
     </_>
     <_>
      <internalNodes>1 2 6 0.007671767 0 -1 7 0.10580439 -2 -3 8 -0.0073318956</internalNodes>
      <leafValues>-0.2934503 0.19535089 0.6284551 0.13181756</leafValues>
     </_>
     <_>
      <internalNodes>1 2 9 0.0038353389 0 -1 10 0.101338595 -2 -3 11 -0.03991389</internalNodes>
      <leafValues>-0.28147244 0.35808524 0.58348733 0.12396328</leafValues>
     </_>
     <_>
      <internalNodes>1 2 12 0.006894539 0 -1 7 -0.13538724 -2 -3 13 0.004598332</internalNodes>
      <leafValues>0.34355813 -0.2311212 0.3999276 -0.1673966</leafValues>
     </_>
     <_>
      <internalNodes>1 2 14 0.015378425 0 -1 15 -0.0015178558 -2 -3 16 -0.0014173121</internalNodes>
      <leafValues>0.11294346 -0.26607844 -0.3494694 0.40691862</leafValues>
     </_>
     <_>
      <internalNodes>1 2 17 0.0027102884 0 -1 18 -3.576374e-05 -2 -3 19 0.7051115</internalNodes>
      <leafValues>0.16784918 -0.12378282 -0.5508925 0.354146</leafValues>
     </_>
    </weakClassifiers>
   </_>
   <_>
    <maxWeakCount>13</maxWeakCount>
    <stageThreshold>0.42977247</stageThreshold>
    <weakClassifiers>
     <_>
      <internalNodes>1 2 0 0.019096475 0 -1 1 0.022929925 -2 -3 2 0.009262134</internalNodes>
      <leafValues>-0.091096535 0.64468944 0.7126117 0.95439</leafValues>
     </_>
     <_>
      <internalNodes>1 2 3 0.013627497 0 -1 4 0.15933743 -2 -3 5 0.1684885</internalNodes>
      <leafValues>-0.23921046 0.43516424 0.41621995 0.8726452</leafValues>
     </_>
     <_>
      <internalNodes>1 2 6 0.007671767 0 -1 7 0.10580439 -2 -3 8 -0.0073318956</internalNodes>
      <leafValues>-0.2934503 0.19535089 0.6284551 0.13181756</leafValues>
     </_>
     <_>
      <internalNodes>1 2 9 0.0038353389 0 -1 10 0.101338595 -2 -3 11 -0.03991389</internalNodes>
      <leafValues>-0.28147244 0.35808524 0.58348733 0.12396328</leafValues>
     </_>
     <_>
      <internalNodes>1 2 12 0.006894539 0 -1 7 -0.13538724 -2 -3 13 0.004598332</internalNodes>
      <leafValues>0.34355813 -0.2311212 0.3999276 -0.1673966</leafValues>
     </_>
     <_>
      <internalNodes>1 2 14 0.015378425 0 -1 15 -0.0015178558 -2 -3 16 -0.0014173121</internalNodes>
      <leafValues>0.11294346 -0.26607844 -0.3494694 0.40691862</leafValues>
     </_>
     <_>
      <internalNodes>1 2 17 0.0027102884 0 -1 18 -3.576374e-05 -2 -3 19 0.7051115</internalNodes>
      <leafValues>0.16784918 -0.12378282 -0.5508925 0.354146</leafValues>
     </_>
     <_>
      <internalNodes>1 2 20 -0.000852628 0 -1 21 0.000584373 -2 -3 22 -0.005774265</internalNodes>
      <leafValues>-0.08136775 0.4522008 0.07334644 -0.3467533</leafValues>
     </_>
     <_>
      <internalNodes>1 2 23 -0.004592673 0 -1 24 0.0082848575 -2 -3 25 0.0032064412</internalNodes>
      <leafValues>-0.53892124 -0.9445647 -0.09425611 0.18914826</leafValues>
     </_>
     <_>
      <internalNodes>1 2 26 -0.0071324883 0 -1 27 0.14850178 -2 -3 28 0.76411235</internalNodes>
      <leafValues>-0.50378543 -0.16350599 0.011030237 0.5359751</leafValues>
     </_>
     <_>
      <internalNodes>1 2 29 0.0047906805 0 -1 30 -0.0029231207 -2 -3 31 -0.21793137</internalNodes>
      <leafValues>-0.47262457 0.08129366 0.6473204 -0.4931432</leafValues>
     </_>
     <_>
      <internalNodes>1 2 32 -0.0100744255 0 -1 33 -0.014747448 -2 -3 34 0.0066846022</internalNodes>
      <leafValues>-0.42332992 0.26358005 -0.19179109 0.20445476</leafValues>
     </_>
     <_>
      <internalNodes>1 2 35 0.011514977 0 -1 36 -0.010517573 -2 -3 37 -0.027906425</internalNodes>
      <leafValues>0.14805122 -0.22901791 -0.7076605 0.24322152</leafValues>
     </_>
    </weakClassifiers>
   </_>
   <_>
    <maxWeakCount>23</maxWeakCount>
    <stageThreshold>0.74852467</stageThreshold>
    <weakClassifiers>
     <_>
      <internalNodes>1 2 0 0.019096475 0 -1 1 0.022929925 -2 -3 2 0.009262134</internalNodes>
      <leafValues>-0.091096535 0.64468944 0.7126117 0.95439</leafValues>
     </_>
     <_>
      <internalNodes>1 2 3 0.013627497 0 -1 4 0.15933743 -2 -3 5 0.1684885</internalNodes>
      <leafValues>-0.23921046 0.43516424 0.41621995 0.8726452</leafValues>
     </_>
     <_>
      <internalNodes>1 2 6 0.007671767 0 -1 7 0.10580439 -2 -3 8 -0.0073318956</internalNodes>
      <leafValues>-0.2934503 0.19535089 0.6284551 0.13181756</leafValues>
     </_>
     <_>
      <internalNodes>1 2 9 0.0038353389 0 -1 10 0.101338595 -2 -3 11 -0.03991389</internalNodes>
      <leafValues>-0.28147244 0.35808524 0.58348733 0.12396328</leafValues>
     </_>
     <_>
      <internalNodes>1 2 12 0.006894539 0 -1 7 -0.13538724 -2 -3 13 0.004598332</internalNodes>
      <leafValues>0.34355813 -0.2311212 0.3999276 -0.1673966</leafValues>
     </_>
     <_>
      <internalNodes>1 2 14 0.015378425 0 -1 15 -0.0015178558 -2 -3 16 -0.0014173121</internalNodes>
      <leafValues>0.11294346 -0.26607844 -0.3494694 0.40691862</leafValues>
     </_>
     <_>
      <internalNodes>1 2 17 0.0027102884 0 -1 18 -3.576374e-05 -2 -3 19 0.7051115</internalNodes>
      <leafValues>0.16784918 -0.12378282 -0.5508925 0.354146</leafValues>
     </_>
     <_>
      <internalNodes>1 2 20 -0.000852628 0 -1 21 0.000584373 -2 -3 22 -0.005774265</internalNodes>
      <leafValues>-0.08136775 0.4522008 0.07334644 -0.3467533</leafValues>
     </_>
     <_>
      <internalNodes>1 2 23 -0.004592673 0 -1 24 0.0082848575 -2 -3 25 0.0032064412</internalNodes>
      <leafValues>-0.53892124 -0.9445647 -0.09425611 0.18914826</leafValues>
     </_>
     <_>
      <internalNodes>1 2 26 -0.0071324883 0 -1 27 0.14850178 -2 -3 28 0.76411235</internalNodes>
      <leafValues>-0.50378543 -0.16350599 0.011030237 0.5359751</leafValues>
     </_>
     <_>
      <internalNodes>1 2 29 0.0047906805 0 -1 30 -0.0029231207 -2 -3 31 -0.21793137</internalNodes>
      <leafValues>-0.47262457 0.08129366 0.6473204 -0.4931432</leafValues>
     </_>
     <_>
      <internalNodes>1 2 32 -0.0100744255 0 -1 33 -0.014747448 -2 -3 34 0.0066846022</internalNodes>
      <leafValues>-0.42332992 0.26358005 -0.19179109 0.20445476</leafValues>
     </_>
     <_>
      <internalNodes>1 2 35 0.011514977 0 -1 36 -0.010517573 -2 -3 37 -0.027906425</internalNodes>
      <leafValues>0.14805122 -0.22901791 -0.7076605 0.24322152</leafValues>
     </_>
     <_>
      <internalNodes>1 2 38 0.0038190507 0 -1 39 -0.17495233 -2 -3 40 0.000709507</internalNodes>
      <leafValues>0.5262923 0.007462498 -0.5001664 -0.11356699</leafValues>
     </_>
     <_>
      <internalNodes>1 2 41 0.00059328636 0 -1 42 0.0072652493 -2 -3 43 -0.022469465</internalNodes>
      <leafValues>-0.28300118 0.022040311 0.36472607 0.0034766812</leafValues>
     </_>
     <_>
      <internalNodes>1 2 44 -0.0048529264 0 -1 45 -0.013564104 -2 -3 46 -0.0074567776</internalNodes>
      <leafValues>-0.69515836 -0.2935444 -0.4468466 0.08805472</leafValues>
     </_>
     <_>
      <internalNodes>1 2 47 0.0060052713 0 -1 48 -0.0027063307 -2 -3 49 -0.040535767</internalNodes>
      <leafValues>-0.4631852 0.06410105 0.15760036 -0.49900317</leafValues>
     </_>
     <_>
      <internalNodes>1 2 50 -0.0010587785 0 -1 51 -0.0020386777 -2 -3 52 -0.008539809</internalNodes>
      <leafValues>0.4168091 -0.0018641807 0.096293926 -0.19920774</leafValues>
     </_>
     <_>
      <internalNodes>1 2 53 -0.0024011321 0 -1 54 0.007933734 -2 -3 55 0.0018797109</internalNodes>
      <leafValues>-0.4644192 -0.04023359 -0.04637693 0.1933307</leafValues>
     </_>
     <_>
      <internalNodes>1 2 56 -0.019359287 0 -1 57 -0.07845847 -2 -3 58 0.028609645</internalNodes>
      <leafValues>-0.1434438 -0.68311155 -0.0049911356 0.35910535</leafValues>
     </_>
     <_>
      <internalNodes>1 2 59 0.0012319542 0 -1 60 0.0023270678 -2 -3 61 -0.03350994</internalNodes>
      <leafValues>-0.18930013 0.11745691 -0.44651198 0.23664226</leafValues>
     </_>
     <_>
      <internalNodes>1 2 62 0.0024142433 0 -1 63 -0.0008269694 -2 -3 64 -0.034829833</internalNodes>
      <leafValues>0.18725055 -0.048002616 -0.02139855 -0.38580024</leafValues>
     </_>
     <_>
      <internalNodes>1 2 65 -0.0073166545 0 -1 66 0.016549125 -2 -3 67 -0.0031380528</internalNodes>
      <leafValues>-0.61245835 -0.16834374 0.24680299 -0.024602758</leafValues>
     </_>
    </weakClassifiers>
   </_>
   <_>
    <maxWeakCount>37</maxWeakCount>
    <stageThreshold>0.99048406</stageThreshold>
    <weakClassifiers>
     <_>
      <internalNodes>1 2 0 0.019096475 0 -1 1 0.022929925 -2 -3 2 0.009262134</internalNodes>
      <leafValues>-0.091096535 0.64468944 0.7126117 0.95439</leafValues>
     </_>
     <_>
      <internalNodes>1 2 3 0.013627497 0 -1 4 0.15933743 -2 -3 5 0.1684885</internalNodes>
      <leafValues>-0.23921046 0.43516424 0.41621995 0.8726452</leafValues>
     </_>
     <_>
      <internalNodes>1 2 6 0.007671767 0 -1 7 0.10580439 -2 -3 8 -0.0073318956</internalNodes>
      <leafValues>-0.2934503 0.19535089 0.6284551 0.13181756</leafValues>
     </_>
     <_>
      <internalNodes>1 2 9 0.0038353389 0 -1 10 0.101338595 -2 -3 11 -0.03991389</internalNodes>
      <leafValues>-0.28147244 0.35808524 0.58348733 0.12396328</leafValues>
     </_>
     <_>
      <internalNodes>1 2 12 0.006894539 0 -1 7 -0.13538724 -2 -3 13 0.004598332</internalNodes>
      <leafValues>0.34355813 -0.2311212 0.3999276 -0.1673966</leafValues>
     </_>
     <_>
      <internalNodes>1 2 14 0.015378425 0 -1 15 -0.0015178558 -2 -3 16 -0.0014173121</internalNodes>
      <leafValues>0.11294346 -0.26607844 -0.3494694 0.40691862</leafValues>
     </_>
     <_>
      <internalNodes>1 2 17 0.0027102884 0 -1 18 -3.576374e-05 -2 -3 19 0.7051115</internalNodes>
      <leafValues>0.16784918 -0.12378282 -0.5508925 0.354146</leafValues>
     </_>
     <_>
      <internalNodes>1 2 20 -0.000852628 0 -1 21 0.000584373 -2 -3 22 -0.005774265</internalNodes>
      <leafValues>-0.08136775 0.4522008 0.07334644 -0.3467533</leafValues>
     </_>
     <_>
      <internalNodes>1 2 23 -0.004592673 0 -1 24 0.0082848575 -2 -3 25 0.0032064412</internalNodes>
      <leafValues>-0.53892124 -0.9445647 -0.09425611 0.18914826</leafValues>
     </_>
     <_>
      <internalNodes>1 2 26 -0.0071324883 0 -1 27 0.14850178 -2 -3 28 0.76411235</internalNodes>
      <leafValues>-0.50378543 -0.16350599 0.011030237 0.5359751</leafValues>
     </_>
     <_>
      <internalNodes>1 2 29 0.0047906805 0 -1 30 -0.0029231207 -2 -3 31 -0.21793137</internalNodes>
      <leafValues>-0.47262457 0.08129366 0.6473204 -0.4931432</leafValues>
     </_>
     <_>
      <internalNodes>1 2 32 -0.0100744255 0 -1 33 -0.014747448 -2 -3 34 0.0066846022</internalNodes>
      <leafValues>-0.42332992 0.26358005 -0.19179109 0.20445476</leafValues>
     </_>
     <_>
      <internalNodes>1 2 35 0.011514977 0 -1 36 -0.010517573 -2 -3 37 -0.027906425</internalNodes>
      <leafValues>0.14805122 -0.22901791 -0.7076605 0.24322152</leafValues>
     </_>
     <_>
      <internalNodes>1 2 38 0.0038190507 0 -1 39 -0.17495233 -2 -3 40 0.000709507</internalNodes>
      <leafValues>0.5262923 0.007462498 -0.5001664 -0.11356699</leafValues>
     </_>
     <_>
      <internalNodes>1 2 41 0.00059328636 0 -1 42 0.0072652493 -2 -3 43 -0.022469465</internalNodes>
      <leafValues>-0.28300118 0.022040311 0.36472607 0.0034766812</leafValues>
     </_>
     <_>
      <internalNodes>1 2 44 -0.0048529264 0 -1 45 -0.013564104 -2 -3 46 -0.0074567776</internalNodes>
      <leafValues>-0.69515836 -0.2935444 -0.4468466 0.08805472</leafValues>
     </_>
     <_>
      <internalNodes>1 2 47 0.0060052713 0 -1 48 -0.0027063307 -2 -3 49 -0.040535767</internalNodes>
      <leafValues>-0.4631852 0.06410105 0.15760036 -0.49900317</leafValues>
     </_>
     <_>
      <internalNodes>1 2 50 -0.0010587785 0 -1 51 -0.0020386777 -2 -3 52 -0.008539809</internalNodes>
      <leafValues>0.4168091 -0.0018641807 0.096293926 -0.19920774</leafValues>
     </_>
     <_>
      <internalNodes>1 2 53 -0.0024011321 0 -1 54 0.007933734 -2 -3 55 0.0018797109</internalNodes>
      <leafValues>-0.4644192 -0.04023359 -0.04637693 0.1933307</leafValues>
     </_>
     <_>
      <internalNodes>1 2 56 -0.019359287 0 -1 57 -0.07845847 -2 -3 58 0.028609645</internalNodes>
      <leafValues>-0.1434438 -0.68311155 -0.0049911356 0.35910535</leafValues>
     </_>
     <_>
      <internalNodes>1 2 59 0.0012319542 0 -1 60 0.0023270678 -2 -3 61 -0.03350994</internalNodes>
      <leafValues>-0.18930013 0.11745691 -0.44651198 0.23664226</leafValues>
     </_>
     <_>
      <internalNodes>1 2 62 0.0024142433 0 -1 63 -0.0008269694 -2 -3 64 -0.034829833</internalNodes>
      <leafValues>0.18725055 -0.048002616 -0.02139855 -0.38580024</leafValues>
     </_>
     <_>
      <internalNodes>1 2 65 -0.0073166545 0 -1 66 0.016549125 -2 -3 67 -0.0031380528</internalNodes>
      <leafValues>-0.61245835 -0.16834374 0.24680299 -0.024602758</leafValues>
     </_>
     <_>
      <internalNodes>1 2 68 -0.001976783 0 -1 69 0.0051301206 -2 -3 70 0.05111695</internalNodes>
      <leafValues>-0.433221 -0.15413287 0.1023813 -0.2525265</leafValues>
     </_>
     <_>
      <internalNodes>1 2 71 0.090762585 0 -1 72 -0.011005433 -2 -3 73 -0.0018428055</internalNodes>
      <leafValues>-0.47443268 0.070308395 0.24187344 -0.39141953</leafValues>
     </_>
     <_>
      <internalNodes>1 2 74 -0.00033598742 0 -1 75 0.00052549865 -2 -3 76 0.00061702554</internalNodes>
      <leafValues>-0.12869841 0.30018613 -0.21737546 0.09890106</leafValues>
     </_>
     <_>
      <internalNodes>1 2 77 -0.0014222339 0 -1 78 0.0002975812 -2 -3 79 0.0022755126</internalNodes>
      <leafValues>0.27082348 -0.17357999 -0.20094886 0.15396968</leafValues>
     </_>
     <_>
      <internalNodes>1 2 80 0.0010142566 0 -1 81 0.024790293 -2 -3 82 0.011080263</internalNodes>
      <leafValues>-0.024018625 0.22846095 -0.49471802 -0.14072803</leafValues>
     </_>
     <_>
      <internalNodes>1 2 83 -0.011010179 0 -1 84 0.06902315 -2 -3 85 0.0019682907</internalNodes>
      <leafValues>-0.5416426 0.37136248 -0.03598131 0.19987294</leafValues>
     </_>
     <_>
      <internalNodes>1 2 86 0.00020903052 0 -1 87 0.015883727 -2 -3 88 -0.0036154548</internalNodes>
      <leafValues>0.031831704 0.37216285 -0.005665847 -0.31166506</leafValues>
     </_>
     <_>
      <internalNodes>1 2 89 0.0019441985 0 -1 90 0.008109605 -2 -3 91 0.025446922</internalNodes>
      <leafValues>0.054496177 -0.33755893 -0.5932916 -0.00018456277</leafValues>
     </_>
     <_>
      <internalNodes>1 2 92 -0.0041948925 0 -1 93 -0.0007710365 -2 -3 94 -0.0019755529</internalNodes>
      <leafValues>-0.03358987 -0.5177321 -0.40431696 0.056662127</leafValues>
     </_>
     <_>
      <internalNodes>1 2 95 0.012206506 0 -1 96 0.0057579465 -2 -3 97 -0.005529236</internalNodes>
      <leafValues>-0.18939346 0.14115809 0.30516306 -0.024321655</leafValues>
     </_>
     <_>
      <internalNodes>1 2 98 -0.06217906 0 -1 99 -0.06398006 -2 -3 100 -0.004877532</internalNodes>
      <leafValues>0.3759943 -0.2464053 0.24747635 -0.0014036606</leafValues>
     </_>
     <_>
      <internalNodes>1 2 101 0.0015659248 0 -1 102 0.0053089983 -2 -3 103 0.08837101</internalNodes>
      <leafValues>0.0627059 -0.4028578 -0.5117779 -0.18517584</leafValues>
     </_>
     <_>
      <internalNodes>1 2 104 -0.0027119084 0 -1 105 -0.000979525 -2 -3 106 -0.004818627</internalNodes>
      <leafValues>0.3919232 0.009046856 0.07546809 -0.22027662</leafValues>
     </_>
     <_>
      <internalNodes>1 2 107 -0.027676318 0 -1 108 0.09060983 -2 -3 109 0.0675191</internalNodes>
      <leafValues>-0.5684779 0.104032256 0.0739566 -0.21475647</leafValues>
     </_>
    </weakClassifiers>
   </_>
   <_>
    <maxWeakCount>51</maxWeakCount>
    <stageThreshold>1.4072444</stageThreshold>
    <weakClassifiers>
     <_>
      <internalNodes>1 2 0 0.019096475 0 -1 1 0.022929925 -2 -3 2 0.009262134</internalNodes>
      <leafValues>-0.091096535 0.64468944 0.7126117 0.95439</leafValues>
     </_>
     <_>
      <internalNodes>1 2 3 0.013627497 0 -1 4 0.15933743 -2 -3 5 0.1684885</internalNodes>
      <leafValues>-0.23921046 0.43516424 0.41621995 0.8726452</leafValues>
     </_>
     <_>
      <internalNodes>1 2 6 0.007671767 0 -1 7 0.10580439 -2 -3 8 -0.0073318956</internalNodes>
      <leafValues>-0.2934503 0.19535089 0.6284551 0.13181756</leafValues>
     </_>
     <_>
      <internalNodes>1 2 9 0.0038353389 0 -1 10 0.101338595 -2 -3 11 -0.03991389</internalNodes>
      <leafValues>-0.28147244 0.35808524 0.58348733 0.12396328</leafValues>
     </_>
     <_>
      <internalNodes>1 2 12 0.006894539 0 -1 7 -0.13538724 -2 -3 13 0.004598332</internalNodes>
      <leafValues>0.34355813 -0.2311212 0.3999276 -0.1673966</leafValues>
     </_>
     <_>
      <internalNodes>1 2 14 0.015378425 0 -1 15 -0.0015178558 -2 -3 16 -0.0014173121</internalNodes>
      <leafValues>0.11294346 -0.26607844 -0.3494694 0.40691862</leafValues>
     </_>
     <_>
      <internalNodes>1 2 17 0.0027102884 0 -1 18 -3.576374e-05 -2 -3 19 0.7051115</internalNodes>
      <leafValues>0.16784918 -0.12378282 -0.5508925 0.354146</leafValues>
     </_>
     <_>
      <internalNodes>1 2 20 -0.000852628 0 -1 21 0.000584373 -2 -3 22 -0.005774265</internalNodes>
      <leafValues>-0.08136775 0.4522008 0.07334644 -0.3467533</leafValues>
     </_>
     <_>
      <internalNodes>1 2 23 -0.004592673 0 -1 24 0.0082848575 -2 -3 25 0.0032064412</internalNodes>
      <leafValues>-0.53892124 -0.9445647 -0.09425611 0.18914826</leafValues>
     </_>
     <_>
      <internalNodes>1 2 26 -0.0071324883 0 -1 27 0.14850178 -2 -3 28 0.76411235</internalNodes>
      <leafValues>-0.50378543 -0.16350599 0.011030237 0.5359751</leafValues>
     </_>
     <_>
      <internalNodes>1 2 29 0.0047906805 0 -1 30 -0.0029231207 -2 -3 31 -0.21793137</internalNodes>
      <leafValues>-0.47262457 0.08129366 0.6473204 -0.4931432</leafValues>
     </_>
     <_>
      <internalNodes>1 2 32 -0.0100744255 0 -1 33 -0.014747448 -2 -3 34 0.0066846022</internalNodes>
      <leafValues>-0.42332992 0.26358005 -0.19179109 0.20445476</leafValues>
     </_>
     <_>
      <internalNodes>1 2 35 0.011514977 0 -1 36 -0.010517573 -2 -3 37 -0.027906425</internalNodes>
      <leafValues>0.14805122 -0.22901791 -0.7076605 0.24322152</leafValues>
     </_>
     <_>
      <internalNodes>1 2 38 0.0038190507 0 -1 39 -0.17495233 -2 -3 40 0.000709507</internalNodes>
      <leafValues>0.5262923 0.007462498 -0.5001664 -0.11356699</leafValues>
     </_>
     <_>
      <internalNodes>1 2 41 0.00059328636 0 -1 42 0.0072652493 -2 -3 43 -0.022469465</internalNodes>
      <leafValues>-0.28300118 0.022040311 0.36472607 0.0034766812</leafValues>
     </_>
     <_>
      <internalNodes>1 2 44 -0.0048529264 0 -1 45 -0.013564104 -2 -3 46 -0.0074567776</internalNodes>
      <leafValues>-0.69515836 -0.2935444 -0.4468466 0.08805472</leafValues>
     </_>
     <_>
      <internalNodes>1 2 47 0.0060052713 0 -1 48 -0.0027063307 -2 -3 49 -0.040535767</internalNodes>
      <leafValues>-0.4631852 0.06410105 0.15760036 -0.49900317</leafValues>
     </_>
     <_>
      <internalNodes>1 2 50 -0.0010587785 0 -1 51 -0.0020386777 -2 -3 52 -0.008539809</internalNodes>
      <leafValues>0.4168091 -0.0018641807 0.096293926 -0.19920774</leafValues>
     </_>
     <_>
      <internalNodes>1 2 53 -0.0024011321 0 -1 54 0.007933734 -2 -3 55 0.0018797109</internalNodes>
      <leafValues>-0.4644192 -0.04023359 -0.04637693 0.1933307</leafValues>
     </_>
     <_>
      <internalNodes>1 2 56 -0.019359287 0 -1 57 -0.07845847 -2 -3 58 0.028609645</internalNodes>
      <leafValues>-0.1434438 -0.68311155 -0.0049911356 0.35910535</leafValues>
     </_>
     <_>
      <internalNodes>1 2 59 0.0012319542 0 -1 60 0.0023270678 -2 -3 61 -0.03350994</internalNodes>
      <leafValues>-0.18930013 0.11745691 -0.44651198 0.23664226</leafValues>
     </_>
     <_>
      <internalNodes>1 2 62 0.0024142433 0 -1 63 -0.0008269694 -2 -3 64 -0.034829833</internalNodes>
      <leafValues>0.18725055 -0.048002616 -0.02139855 -0.38580024</leafValues>
     </_>
     <_>
      <internalNodes>1 2 65 -0.0073166545 0 -1 66 0.016549125 -2 -3 67 -0.0031380528</internalNodes>
      <leafValues>-0.61245835 -0.16834374 0.24680299 -0.024602758</leafValues>
     </_>
     <_>
      <internalNodes>1 2 68 -0.001976783 0 -1 69 0.0051301206 -2 -3 70 0.05111695</internalNodes>
      <leafValues>-0.433221 -0.15413287 0.1023813 -0.2525265</leafValues>
     </_>
     <_>
      <internalNodes>1 2 71 0.090762585 0 -1 72 -0.011005433 -2 -3 73 -0.0018428055</internalNodes>
      <leafValues>-0.47443268 0.070308395 0.24187344 -0.39141953</leafValues>
     </_>
     <_>
      <internalNodes>1 2 74 -0.00033598742 0 -1 75 0.00052549865 -2 -3 76 0.00061702554</internalNodes>
      <leafValues>-0.12869841 0.30018613 -0.21737546 0.09890106</leafValues>
     </_>
     <_>
      <internalNodes>1 2 77 -0.0014222339 0 -1 78 0.0002975812 -2 -3 79 0.0022755126</internalNodes>
      <leafValues>0.27082348 -0.17357999 -0.20094886 0.15396968</leafValues>
     </_>
     <_>
      <internalNodes>1 2 80 0.0010142566 0 -1 81 0.024790293 -2 -3 82 0.011080263</internalNodes>
      <leafValues>-0.024018625 0.22846095 -0.49471802 -0.14072803</leafValues>
     </_>
     <_>
      <internalNodes>1 2 83 -0.011010179 0 -1 84 0.06902315 -2 -3 85 0.0019682907</internalNodes>
      <leafValues>-0.5416426 0.37136248 -0.03598131 0.19987294</leafValues>
     </_>
     <_>
      <internalNodes>1 2 86 0.00020903052 0 -1 87 0.015883727 -2 -3 88 -0.0036154548</internalNodes>
      <leafValues>0.031831704 0.37216285 -0.005665847 -0.31166506</leafValues>
     </_>
     <_>
      <internalNodes>1 2 89 0.0019441985 0 -1 90 0.008109605 -2 -3 91 0.025446922</internalNodes>
      <leafValues>0.054496177 -0.33755893 -0.5932916 -0.00018456277</leafValues>
     </_>
     <_>
      <internalNodes>1 2 92 -0.0041948925 0 -1 93 -0.0007710365 -2 -3 94 -0.0019755529</internalNodes>
      <leafValues>-0.03358987 -0.5177321 -0.40431696 0.056662127</leafValues>
     </_>
     <_>
      <internalNodes>1 2 95 0.012206506 0 -1 96 0.0057579465 -2 -3 97 -0.005529236</internalNodes>
      <leafValues>-0.18939346 0.14115809 0.30516306 -0.024321655</leafValues>
     </_>
     <_>
      <internalNodes>1 2 98 -0.06217906 0 -1 99 -0.06398006 -2 -3 100 -0.004877532</internalNodes>
      <leafValues>0.3759943 -0.2464053 0.24747635 -0.0014036606</leafValues>
     </_>
     <_>
      <internalNodes>1 2 101 0.0015659248 0 -1 102 0.0053089983 -2 -3 103 0.08837101</internalNodes>
      <leafValues>0.0627059 -0.4028578 -0.5117779 -0.18517584</leafValues>
     </_>
     <_>
      <internalNodes>1 2 104 -0.0027119084 0 -1 105 -0.000979525 -2 -3 106 -0.004818627</internalNodes>
      <leafValues>0.3919232 0.009046856 0.07546809 -0.22027662</leafValues>
     </_>
     <_>
      <internalNodes>1 2 107 -0.027676318 0 -1 108 0.09060983 -2 -3 109 0.0675191</internalNodes>
      <leafValues>-0.5684779 0.104032256 0.0739566 -0.21475647</leafValues>
     </_>
     <_>
      <internalNodes>1 2 110 0.14749306 0 -1 111 0.0025665662 -2 -3 112 -0.1603131</internalNodes>
      <leafValues>0.05221245 -0.3140915 0.41429994 -0.6831147</leafValues>
     </_>
     <_>
      <internalNodes>1 2 113 -0.0019400555 0 -1 114 -0.010070407 -2 -3 115 -0.032711193</internalNodes>
      <leafValues>0.023585316 -0.4658686 -0.5551453 0.04842074</leafValues>
     </_>
     <_>
      <internalNodes>1 2 116 0.061854444 0 -1 117 -0.008828701 -2 -3 118 -0.0029586763</internalNodes>
      <leafValues>0.15322167 -0.04783747 0.25561106 -0.63060844</leafValues>
     </_>
     <_>
      <internalNodes>1 2 119 0.0008695979 0 -1 120 -0.0009711328 -2 -3 121 0.0038018813</internalNodes>
      <leafValues>0.041297093 -0.2253025 0.023390595 0.371217</leafValues>
     </_>
     <_>
      <internalNodes>1 2 122 -0.0013725425 0 -1 123 0.0020263726 -2 -3 124 -0.018429812</internalNodes>
      <leafValues>-0.29307562 -0.79636216 -0.3335678 0.0517814</leafValues>
     </_>
     <_>
      <internalNodes>1 2 125 0.025058232 0 -1 126 0.0048950543 -2 -3 127 0.035405386</internalNodes>
      <leafValues>0.036202423 -0.30214185 -0.62511414 0.42880827</leafValues>
     </_>
     <_>
      <internalNodes>1 2 128 0.0031393166 0 -1 129 0.003313709 -2 -3 130 -0.028811928</internalNodes>
      <leafValues>-0.08534446 0.1175921 -0.053925402 -0.62531954</leafValues>
     </_>
     <_>
      <internalNodes>1 2 131 -0.004557013 0 -1 132 -0.007290899 -2 -3 133 -0.0023514896</internalNodes>
      <leafValues>-0.0785189 0.34947914 0.13390598 -0.10448504</leafValues>
     </_>
     <_>
      <internalNodes>1 2 134 7.751739e-05 0 -1 135 0.0017322497 -2 -3 136 0.0147271585</internalNodes>
      <leafValues>0.0026508353 0.2895791 -0.19549252 0.11998185</leafValues>
     </_>
     <_>
      <internalNodes>1 2 137 0.0023177813 0 -1 138 -0.0029980852 -2 -3 139 0.056217782</internalNodes>
      <leafValues>0.07380755 -0.14352065 0.14344725 -0.61253947</leafValues>
     </_>
     <_>
      <internalNodes>1 2 140 -0.01428036 0 -1 141 -0.146388 -2 -3 142 8.317209e-05</internalNodes>
      <leafValues>0.5137182 -0.22940399 0.099790655 -0.08559411</leafValues>
     </_>
     <_>
      <internalNodes>1 2 143 0.041367758 0 -1 144 -0.013410126 -2 -3 145 -0.0100895725</internalNodes>
      <leafValues>0.20888384 -0.10049391 0.24197266 -0.14307675</leafValues>
     </_>
     <_>
      <internalNodes>1 2 146 0.002803783 0 -1 147 0.0008675937 -2 -3 148 -0.0258213</internalNodes>
      <leafValues>-0.13797043 0.07688446 -0.23813094 0.18036175</leafValues>
     </_>
     <_>
      <internalNodes>1 2 149 4.6814766e-05 0 -1 150 0.003914519 -2 -3 151 -0.0017868485</internalNodes>
      <leafValues>-0.16748382 0.062544286 -0.1808019 0.14760487</leafValues>
     </_>
    </weakClassifiers>
   </_>
   <_>
    <maxWeakCount>76</maxWeakCount>
    <stageThreshold>1.7250506</stageThreshold>
    <weakClassifiers>
     <_>
      <internalNodes>1 2 0 0.019096475 0 -1 1 0.022929925 -2 -3 2 0.009262134</internalNodes>
      <leafValues>-0.091096535 0.64468944 0.7126117 0.95439</leafValues>
     </_>
     <_>
      <internalNodes>1 2 3 0.013627497 0 -1 4 0.15933743 -2 -3 5 0.1684885</internalNodes>
      <leafValues>-0.23921046 0.43516424 0.41621995 0.8726452</leafValues>
     </_>
     <_>
      <internalNodes>1 2 6 0.007671767 0 -1 7 0.10580439 -2 -3 8 -0.0073318956</internalNodes>
      <leafValues>-0.2934503 0.19535089 0.6284551 0.13181756</leafValues>
     </_>
     <_>
      <internalNodes>1 2 9 0.0038353389 0 -1 10 0.101338595 -2 -3 11 -0.03991389</internalNodes>
      <leafValues>-0.28147244 0.35808524 0.58348733 0.12396328</leafValues>
     </_>
     <_>
      <internalNodes>1 2 12 0.006894539 0 -1 7 -0.13538724 -2 -3 13 0.004598332</internalNodes>
      <leafValues>0.34355813 -0.2311212 0.3999276 -0.1673966</leafValues>
     </_>
     <_>
      <internalNodes>1 2 14 0.015378425 0 -1 15 -0.0015178558 -2 -3 16 -0.0014173121</internalNodes>
      <leafValues>0.11294346 -0.26607844 -0.3494694 0.40691862</leafValues>
     </_>
     <_>
      <internalNodes>1 2 17 0.0027102884 0 -1 18 -3.576374e-05 -2 -3 19 0.7051115</internalNodes>
      <leafValues>0.16784918 -0.12378282 -0.5508925 0.354146</leafValues>
     </_>
     <_>
      <internalNodes>1 2 20 -0.000852628 0 -1 21 0.000584373 -2 -3 22 -0.005774265</internalNodes>
      <leafValues>-0.08136775 0.4522008 0.07334644 -0.3467533</leafValues>
     </_>
     <_>
      <internalNodes>1 2 23 -0.004592673 0 -1 24 0.0082848575 -2 -3 25 0.0032064412</internalNodes>
      <leafValues>-0.53892124 -0.9445647 -0.09425611 0.18914826</leafValues>
     </_>
     <_>
      <internalNodes>1 2 26 -0.0071324883 0 -1 27 0.14850178 -2 -3 28 0.76411235</internalNodes>
      <leafValues>-0.50378543 -0.16350599 0.011030237 0.5359751</leafValues>
     </_>
     <_>
      <internalNodes>1 2 29 0.0047906805 0 -1 30 -0.0029231207 -2 -3 31 -0.21793137</internalNodes>
      <leafValues>-0.47262457 0.08129366 0.6473204 -0.4931432</leafValues>
     </_>
     <_>
      <internalNodes>1 2 32 -0.0100744255 0 -1 33 -0.014747448 -2 -3 34 0.0066846022</internalNodes>
      <leafValues>-0.42332992 0.26358005 -0.19179109 0.20445476</leafValues>
     </_>
     <_>
      <internalNodes>1 2 35 0.011514977 0 -1 36 -0.010517573 -2 -3 37 -0.027906425</internalNodes>
      <leafValues>0.14805122 -0.22901791 -0.7076605 0.24322152</leafValues>
     </_>
     <_>
      <internalNodes>1 2 38 0.0038190507 0 -1 39 -0.17495233 -2 -3 40 0.000709507</internalNodes>
      <leafValues>0.5262923 0.007462498 -0.5001664 -0.11356699</leafValues>
     </_>
     <_>
      <internalNodes>1 2 41 0.00059328636 0 -1 42 0.0072652493 -2 -3 43 -0.022469465</internalNodes>
      <leafValues>-0.28300118 0.022040311 0.36472607 0.0034766812</leafValues>
     </_>
     <_>
      <internalNodes>1 2 44 -0.0048529264 0 -1 45 -0.013564104 -2 -3 46 -0.0074567776</internalNodes>
      <leafValues>-0.69515836 -0.2935444 -0.4468466 0.08805472</leafValues>
     </_>
     <_>
      <internalNodes>1 2 47 0.0060052713 0 -1 48 -0.0027063307 -2 -3 49 -0.040535767</internalNodes>
      <leafValues>-0.4631852 0.06410105 0.15760036 -0.49900317</leafValues>
     </_>
     <_>
      <internalNodes>1 2 50 -0.0010587785 0 -1 51 -0.0020386777 -2 -3 52 -0.008539809</internalNodes>
      <leafValues>0.4168091 -0.0018641807 0.096293926 -0.19920774</leafValues>
     </_>
     <_>
      <internalNodes>1 2 53 -0.0024011321 0 -1 54 0.007933734 -2 -3 55 0.0018797109</internalNodes>
      <leafValues>-0.4644192 -0.04023359 -0.04637693 0.1933307</leafValues>
     </_>
     <_>
      <internalNodes>1 2 56 -0.019359287 0 -1 57 -0.07845847 -2 -3 58 0.028609645</internalNodes>
      <leafValues>-0.1434438 -0.68311155 -0.0049911356 0.35910535</leafValues>
     </_>
     <_>
      <internalNodes>1 2 59 0.0012319542 0 -1 60 0.0023270678 -2 -3 61 -0.03350994</internalNodes>
      <leafValues>-0.18930013 0.11745691 -0.44651198 0.23664226</leafValues>
     </_>
     <_>
      <internalNodes>1 2 62 0.0024142433 0 -1 63 -0.0008269694 -2 -3 64 -0.034829833</internalNodes>
      <leafValues>0.18725055 -0.048002616 -0.02139855 -0.38580024</leafValues>
     </_>
     <_>
      <internalNodes>1 2 65 -0.0073166545 0 -1 66 0.016549125 -2 -3 67 -0.0031380528</internalNodes>
      <leafValues>-0.61245835 -0.16834374 0.24680299 -0.024602758</leafValues>
     </_>
     <_>
      <internalNodes>1 2 68 -0.001976783 0 -1 69 0.0051301206 -2 -3 70 0.05111695</internalNodes>
      <leafValues>-0.433221 -0.15413287 0.1023813 -0.2525265</leafValues>
     </_>
     <_>
      <internalNodes>1 2 71 0.090762585 0 -1 72 -0.011005433 -2 -3 73 -0.0018428055</internalNodes>
      <leafValues>-0.47443268 0.070308395 0.24187344 -0.39141953</leafValues>
     </_>
     <_>
      <internalNodes>1 2 74 -0.00033598742 0 -1 75 0.00052549865 -2 -3 76 0.00061702554</internalNodes>
      <leafValues>-0.12869841 0.30018613 -0.21737546 0.09890106</leafValues>
     </_>
     <_>
      <internalNodes>1 2 77 -0.0014222339 0 -1 78 0.0002975812 -2 -3 79 0.0022755126</internalNodes>
      <leafValues>0.27082348 -0.17357999 -0.20094886 0.15396968</leafValues>
     </_>
     <_>
      <internalNodes>1 2 80 0.0010142566 0 -1 81 0.024790293 -2 -3 82 0.011080263</internalNodes>
      <leafValues>-0.024018625 0.22846095 -0.49471802 -0.14072803</leafValues>
     </_>
     <_>
      <internalNodes>1 2 83 -0.011010179 0 -1 84 0.06902315 -2 -3 85 0.0019682907</internalNodes>
      <leafValues>-0.5416426 0.37136248 -0.03598131 0.19987294</leafValues>
     </_>
     <_>
      <internalNodes>1 2 86 0.00020903052 0 -1 87 0.015883727 -2 -3 88 -0.0036154548</internalNodes>
      <leafValues>0.031831704 0.37216285 -0.005665847 -0.31166506</leafValues>
     </_>
     <_>
      <internalNodes>1 2 89 0.0019441985 0 -1 90 0.008109605 -2 -3 91 0.025446922</internalNodes>
      <leafValues>0.054496177 -0.33755893 -0.5932916 -0.00018456277</leafValues>
     </_>
     <_>
      <internalNodes>1 2 92 -0.0041948925 0 -1 93 -0.0007710365 -2 -3 94 -0.0019755529</internalNodes>
      <leafValues>-0.03358987 -0.5177321 -0.40431696 0.056662127</leafValues>
     </_>
     <_>
      <internalNodes>1 2 95 0.012206506 0 -1 96 0.0057579465 -2 -3 97 -0.005529236</internalNodes>
      <leafValues>-0.18939346 0.14115809 0.30516306 -0.024321655</leafValues>
     </_>
     <_>
      <internalNodes>1 2 98 -0.06217906 0 -1 99 -0.06398006 -2 -3 100 -0.004877532</internalNodes>
      <leafValues>0.3759943 -0.2464053 0.24747635 -0.0014036606</leafValues>
     </_>
     <_>
      <internalNodes>1 2 101 0.0015659248 0 -1 102 0.0053089983 -2 -3 103 0.08837101</internalNodes>
      <leafValues>0.0627059 -0.4028578 -0.5117779 -0.18517584</leafValues>
     </_>
     <_>
      <internalNodes>1 2 104 -0.0027119084 0 -1 105 -0.000979525 -2 -3 106 -0.004818627</internalNodes>
      <leafValues>0.3919232 0.009046856 0.07546809 -0.22027662</leafValues>
     </_>
     <_>
      <internalNodes>1 2 107 -0.027676318 0 -1 108 0.09060983 -2 -3 109 0.0675191</internalNodes>
      <leafValues>-0.5684779 0.104032256 0.0739566 -0.21475647</leafValues>
     </_>
     <_>
      <internalNodes>1 2 110 0.14749306 0 -1 111 0.0025665662 -2 -3 112 -0.1603131</internalNodes>
      <leafValues>0.05221245 -0.3140915 0.41429994 -0.6831147</leafValues>
     </_>
     <_>
      <internalNodes>1 2 113 -0.0019400555 0 -1 114 -0.010070407 -2 -3 115 -0.032711193</internalNodes>
      <leafValues>0.023585316 -0.4658686 -0.5551453 0.04842074</leafValues>
     </_>
     <_>
      <internalNodes>1 2 116 0.061854444 0 -1 117 -0.008828701 -2 -3 118 -0.0029586763</internalNodes>
      <leafValues>0.15322167 -0.04783747 0.25561106 -0.63060844</leafValues>
     </_>
     <_>
      <internalNodes>1 2 119 0.0008695979 0 -1 120 -0.0009711328 -2 -3 121 0.0038018813</internalNodes>
      <leafValues>0.041297093 -0.2253025 0.023390595 0.371217</leafValues>
     </_>
     <_>
      <internalNodes>1 2 122 -0.0013725425 0 -1 123 0.0020263726 -2 -3 124 -0.018429812</internalNodes>
      <leafValues>-0.29307562 -0.79636216 -0.3335678 0.0517814</leafValues>
     </_>
     <_>
      <internalNodes>1 2 125 0.025058232 0 -1 126 0.0048950543 -2 -3 127 0.035405386</internalNodes>
      <leafValues>0.036202423 -0.30214185 -0.62511414 0.42880827</leafValues>
     </_>
     <_>
      <internalNodes>1 2 128 0.0031393166 0 -1 129 0.003313709 -2 -3 130 -0.028811928</internalNodes>
      <leafValues>-0.08534446 0.1175921 -0.053925402 -0.62531954</leafValues>
     </_>
     <_>
      <internalNodes>1 2 131 -0.004557013 0 -1 132 -0.007290899 -2 -3 133 -0.0023514896</internalNodes>
      <leafValues>-0.0785189 0.34947914 0.13390598 -0.10448504</leafValues>
     </_>
     <_>
      <internalNodes>1 2 134 7.751739e-05 0 -1 135 0.0017322497 -2 -3 136 0.0147271585</internalNodes>
      <leafValues>0.0026508353 0.2895791 -0.19549252 0.11998185</leafValues>
     </_>
     <_>
      <internalNodes>1 2 137 0.0023177813 0 -1 138 -0.0029980852 -2 -3 139 0.056217782</internalNodes>
      <leafValues>0.07380755 -0.14352065 0.14344725 -0.61253947</leafValues>
     </_>
     <_>
      <internalNodes>1 2 140 -0.01428036 0 -1 141 -0.146388 -2 -3 142 8.317209e-05</internalNodes>
      <leafValues>0.5137182 -0.22940399 0.099790655 -0.08559411</leafValues>
     </_>
     <_>
      <internalNodes>1 2 143 0.041367758 0 -1 144 -0.013410126 -2 -3 145 -0.0100895725</internalNodes>
      <leafValues>0.20888384 -0.10049391 0.24197266 -0.14307675</leafValues>
     </_>
     <_>
      <internalNodes>1 2 146 0.002803783 0 -1 147 0.0008675937 -2 -3 148 -0.0258213</internalNodes>
      <leafValues>-0.13797043 0.07688446 -0.23813094 0.18036175</leafValues>
     </_>
     <_>
      <internalNodes>1 2 149 4.6814766e-05 0 -1 150 0.003914519 -2 -3 151 -0.0017868485</internalNodes>
      <leafValues>-0.16748382 0.062544286 -0.1808019 0.14760487</leafValues>
     </_>
     <_>
      <internalNodes>1 2 152 -0.0267708 0 -1 153 -0.00558176 -2 -3 154 0.007231406</internalNodes>
      <leafValues>0.020522667 -0.6954255 0.05789602 -0.22295897</leafValues>
     </_>
     <_>
      <internalNodes>1 2 155 0.02258899 0 -1 156 -0.007485794 -2 -3 157 -0.012767203</internalNodes>
      <leafValues>-0.4925718 0.033572737 0.00082494045 -0.5445418</leafValues>
     </_>
     <_>
      <internalNodes>1 2 158 -0.01100142 0 -1 159 -0.017460458 -2 -3 160 -0.004663446</internalNodes>
      <leafValues>0.7302044 -0.4397718 -0.3295772 0.04323819</leafValues>
     </_>
     <_>
      <internalNodes>1 2 161 -0.00391691 0 -1 162 -0.07880921 -2 -3 163 0.001374887</internalNodes>
      <leafValues>-0.1920259 0.13320637 -0.22338074 0.13268957</leafValues>
     </_>
     <_>
      <internalNodes>1 2 164 -0.004153744 0 -1 165 0.48098236 -2 -3 166 0.0073239636</internalNodes>
      <leafValues>-0.28745818 0.49485958 -0.05375391 0.13086565</leafValues>
     </_>
     <_>
      <internalNodes>1 2 167 0.017626792 0 -1 168 -0.0012848361 -2 -3 169 -0.05153428</internalNodes>
      <leafValues>-0.15854603 0.050688114 0.7224712 -0.40566096</leafValues>
     </_>
     <_>
      <internalNodes>1 2 170 -0.0014176979 0 -1 171 0.00306108 -2 -3 172 -0.006304916</internalNodes>
      <leafValues>-0.034069143 0.28630486 0.08133563 -0.17783427</leafValues>
     </_>
     <_>
      <internalNodes>1 2 173 -0.021527123 0 -1 174 -0.6654098 -2 -3 175 -0.0066452357</internalNodes>
      <leafValues>0.44517836 -0.21093944 -0.34808007 0.050339013</leafValues>
     </_>
     <_>
      <internalNodes>1 2 176 0.0075565726 0 -1 177 0.016074784 -2 -3 178 -0.0006056009</internalNodes>
      <leafValues>-0.03558404 0.1532072 0.098511405 -0.47363257</leafValues>
     </_>
     <_>
      <internalNodes>1 2 179 -0.018726483 0 -1 180 0.0030982257 -2 -3 181 0.0027035058</internalNodes>
      <leafValues>0.6436692 -0.07237629 0.0046947687 -0.33622178</leafValues>
     </_>
     <_>
      <internalNodes>1 2 182 -0.07291576 0 -1 183 -0.22724414 -2 -3 184 0.00643389</internalNodes>
      <leafValues>0.90366465 -0.4657565 0.055119615 -0.23153463</leafValues>
     </_>
     <_>
      <internalNodes>1 2 185 0.00023921716 0 -1 186 0.00085217186 -2 -3 187 -0.028917238</internalNodes>
      <leafValues>-0.1274068 0.16635439 -0.57298404 0.15885814</leafValues>
     </_>
     <_>
      <internalNodes>1 2 188 0.005354264 0 -1 189 0.0057690153 -2 -3 190 0.056840394</internalNodes>
      <leafValues>-0.14313784 0.14769351 0.11419062 -0.19955143</leafValues>
     </_>
     <_>
      <internalNodes>1 2 191 -0.0032736086 0 -1 192 0.003079195 -2 -3 193 -0.0012080392</internalNodes>
      <leafValues>-0.055599358 0.2617636 0.053260114 -0.13932554</leafValues>
     </_>
     <_>
      <internalNodes>1 2 194 0.0018251697 0 -1 195 -0.0023480533 -2 -3 196 -0.00834259</internalNodes>
      <leafValues>-0.135926 0.08741827 0.12503284 -0.2269717</leafValues>
     </_>
     <_>
      <internalNodes>1 2 197 -0.0009927647 0 -1 198 0.006139657 -2 -3 199 -0.028149731</internalNodes>
      <leafValues>-0.33564 0.096839555 -0.17376916 0.07504211</leafValues>
     </_>
     <_>
      <internalNodes>1 2 200 -0.02054652 0 -1 201 0.005788151 -2 -3 202 0.02007699</internalNodes>
      <leafValues>0.23773298 -0.10077936 -0.014907835 -0.27816996</leafValues>
     </_>
     <_>
      <internalNodes>1 2 203 -0.0058343527 0 -1 204 0.015648542 -2 -3 205 0.009266511</internalNodes>
      <leafValues>-0.018127287 0.22477162 -0.15930119 0.08740134</leafValues>
     </_>
     <_>
      <internalNodes>1 2 206 -0.009155531 0 -1 207 -0.0011729607 -2 -3 208 0.0042486656</internalNodes>
      <leafValues>0.32818457 -0.10090318 -0.13436387 0.083723545</leafValues>
     </_>
     <_>
      <internalNodes>1 2 209 -0.00259392 0 -1 210 0.005562258 -2 -3 211 0.008639667</internalNodes>
      <leafValues>-0.49727747 -0.022779465 -0.018403135 0.08237752</leafValues>
     </_>
     <_>
      <internalNodes>1 2 212 -0.015339015 0 -1 213 0.0008824748 -2 -3 214 0.04207694</internalNodes>
      <leafValues>0.19619577 -0.17684038 0.07281245 -0.14254628</leafValues>
     </_>
     <_>
      <internalNodes>1 2 215 0.0028962004 0 -1 216 0.08265036 -2 -3 217 0.00509804</internalNodes>
      <leafValues>-0.13592947 0.019675141 0.031008132 0.35719332</leafValues>
     </_>
     <_>
      <internalNodes>1 2 218 0.0029588996 0 -1 219 0.059210643 -2 -3 220 -0.20744464</internalNodes>
      <leafValues>-0.009957673 -0.35346144 -0.10957576 0.16002826</leafValues>
     </_>
     <_>
      <internalNodes>1 2 221 -0.04246232 0 -1 222 0.0013134405 -2 -3 223 -0.14624663</internalNodes>
      <leafValues>0.291349 -0.33892807 -0.1894429 -0.007373576</leafValues>
     </_>
     <_>
      <internalNodes>1 2 224 -0.0033428147 0 -1 225 0.0051702964 -2 -3 226 0.0040451605</internalNodes>
      <leafValues>-0.4762628 -0.0013364605 -0.03379671 0.12109071</leafValues>
     </_>
    </weakClassifiers>
   </_>
   <_>
    <maxWeakCount>99</maxWeakCount>
    <stageThreshold>2.1757197</stageThreshold>
    <weakClassifiers>
     <_>
      <internalNodes>1 2 0 0.019096475 0 -1 1 0.022929925 -2 -3 2 0.009262134</internalNodes>
      <leafValues>-0.091096535 0.64468944 0.7126117 0.95439</leafValues>
     </_>
     <_>
      <internalNodes>1 2 3 0.013627497 0 -1 4 0.15933743 -2 -3 5 0.1684885</internalNodes>
      <leafValues>-0.23921046 0.43516424 0.41621995 0.8726452</leafValues>
     </_>
     <_>
      <internalNodes>1 2 6 0.007671767 0 -1 7 0.10580439 -2 -3 8 -0.0073318956</internalNodes>
      <leafValues>-0.2934503 0.19535089 0.6284551 0.13181756</leafValues>
     </_>
     <_>
      <internalNodes>1 2 9 0.0038353389 0 -1 10 0.101338595 -2 -3 11 -0.03991389</internalNodes>
      <leafValues>-0.28147244 0.35808524 0.58348733 0.12396328</leafValues>
     </_>
     <_>
      <internalNodes>1 2 12 0.006894539 0 -1 7 -0.13538724 -2 -3 13 0.004598332</internalNodes>
      <leafValues>0.34355813 -0.2311212 0.3999276 -0.1673966</leafValues>
     </_>
     <_>
      <internalNodes>1 2 14 0.015378425 0 -1 15 -0.0015178558 -2 -3 16 -0.0014173121</internalNodes>
      <leafValues>0.11294346 -0.26607844 -0.3494694 0.40691862</leafValues>
     </_>
     <_>
      <internalNodes>1 2 17 0.0027102884 0 -1 18 -3.576374e-05 -2 -3 19 0.7051115</internalNodes>
      <leafValues>0.16784918 -0.12378282 -0.5508925 0.354146</leafValues>
     </_>
     <_>
      <internalNodes>1 2 20 -0.000852628 0 -1 21 0.000584373 -2 -3 22 -0.005774265</internalNodes>
      <leafValues>-0.08136775 0.4522008 0.07334644 -0.3467533</leafValues>
     </_>
     <_>
      <internalNodes>1 2 23 -0.004592673 0 -1 24 0.0082848575 -2 -3 25 0.0032064412</internalNodes>
      <leafValues>-0.53892124 -0.9445647 -0.09425611 0.18914826</leafValues>
     </_>
     <_>
      <internalNodes>1 2 26 -0.0071324883 0 -1 27 0.14850178 -2 -3 28 0.76411235</internalNodes>
      <leafValues>-0.50378543 -0.16350599 0.011030237 0.5359751</leafValues>
     </_>
     <_>
      <internalNodes>1 2 29 0.0047906805 0 -1 30 -0.0029231207 -2 -3 31 -0.21793137</internalNodes>
      <leafValues>-0.47262457 0.08129366 0.6473204 -0.4931432</leafValues>
     </_>
     <_>
      <internalNodes>1 2 32 -0.0100744255 0 -1 33 -0.014747448 -2 -3 34 0.0066846022</internalNodes>
      <leafValues>-0.42332992 0.26358005 -0.19179109 0.20445476</leafValues>
     </_>
     <_>
      <internalNodes>1 2 35 0.011514977 0 -1 36 -0.010517573 -2 -3 37 -0.027906425</internalNodes>
      <leafValues>0.14805122 -0.22901791 -0.7076605 0.24322152</leafValues>
     </_>
     <_>
      <internalNodes>1 2 38 0.0038190507 0 -1 39 -0.17495233 -2 -3 40 0.000709507</internalNodes>
      <leafValues>0.5262923 0.007462498 -0.5001664 -0.11356699</leafValues>
     </_>
     <_>
      <internalNodes>1 2 41 0.00059328636 0 -1 42 0.0072652493 -2 -3 43 -0.022469465</internalNodes>
      <leafValues>-0.28300118 0.022040311 0.36472607 0.0034766812</leafValues>
     </_>
     <_>
      <internalNodes>1 2 44 -0.0048529264 0 -1 45 -0.013564104 -2 -3 46 -0.0074567776</internalNodes>
      <leafValues>-0.69515836 -0.2935444 -0.4468466 0.08805472</leafValues>
     </_>
     <_>
      <internalNodes>1 2 47 0.0060052713 0 -1 48 -0.0027063307 -2 -3 49 -0.040535767</internalNodes>
      <leafValues>-0.4631852 0.06410105 0.15760036 -0.49900317</leafValues>
     </_>
     <_>
      <internalNodes>1 2 50 -0.0010587785 0 -1 51 -0.0020386777 -2 -3 52 -0.008539809</internalNodes>
      <leafValues>0.4168091 -0.0018641807 0.096293926 -0.19920774</leafValues>
     </_>
     <_>
      <internalNodes>1 2 53 -0.0024011321 0 -1 54 0.007933734 -2 -3 55 0.0018797109</internalNodes>
      <leafValues>-0.4644192 -0.04023359 -0.04637693 0.1933307</leafValues>
     </_>
     <_>
      <internalNodes>1 2 56 -0.019359287 0 -1 57 -0.07845847 -2 -3 58 0.028609645</internalNodes>
      <leafValues>-0.1434438 -0.68311155 -0.0049911356 0.35910535</leafValues>
     </_>
     <_>
      <internalNodes>1 2 59 0.0012319542 0 -1 60 0.0023270678 -2 -3 61 -0.03350994</internalNodes>
      <leafValues>-0.18930013 0.11745691 -0.44651198 0.23664226</leafValues>
     </_>
     <_>
      <internalNodes>1 2 62 0.0024142433 0 -1 63 -0.0008269694 -2 -3 64 -0.034829833</internalNodes>
      <leafValues>0.18725055 -0.048002616 -0.02139855 -0.38580024</leafValues>
     </_>
     <_>
      <internalNodes>1 2 65 -0.0073166545 0 -1 66 0.016549125 -2 -3 67 -0.0031380528</internalNodes>
      <leafValues>-0.61245835 -0.16834374 0.24680299 -0.024602758</leafValues>
     </_>
     <_>
      <internalNodes>1 2 68 -0.001976783 0 -1 69 0.0051301206 -2 -3 70 0.05111695</internalNodes>
      <leafValues>-0.433221 -0.15413287 0.1023813 -0.2525265</leafValues>
     </_>
     <_>
      <internalNodes>1 2 71 0.090762585 0 -1 72 -0.011005433 -2 -3 73 -0.0018428055</internalNodes>
      <leafValues>-0.47443268 0.070308395 0.24187344 -0.39141953</leafValues>
     </_>
     <_>
      <internalNodes>1 2 74 -0.00033598742 0 -1 75 0.00052549865 -2 -3 76 0.00061702554</internalNodes>
      <leafValues>-0.12869841 0.30018613 -0.21737546 0.09890106</leafValues>
     </_>
     <_>
      <internalNodes>1 2 77 -0.0014222339 0 -1 78 0.0002975812 -2 -3 79 0.0022755126</internalNodes>
      <leafValues>0.27082348 -0.17357999 -0.20094886 0.15396968</leafValues>
     </_>
     <_>
      <internalNodes>1 2 80 0.0010142566 0 -1 81 0.024790293 -2 -3 82 0.011080263</internalNodes>
      <leafValues>-0.024018625 0.22846095 -0.49471802 -0.14072803</leafValues>
     </_>
     <_>
      <internalNodes>1 2 83 -0.011010179 0 -1 84 0.06902315 -2 -3 85 0.0019682907</internalNodes>
      <leafValues>-0.5416426 0.37136248 -0.03598131 0.19987294</leafValues>
     </_>
     <_>
      <internalNodes>1 2 86 0.00020903052 0 -1 87 0.015883727 -2 -3 88 -0.0036154548</internalNodes>
      <leafValues>0.031831704 0.37216285 -0.005665847 -0.31166506</leafValues>
     </_>
     <_>
      <internalNodes>1 2 89 0.0019441985 0 -1 90 0.008109605 -2 -3 91 0.025446922</internalNodes>
      <leafValues>0.054496177 -0.33755893 -0.5932916 -0.00018456277</leafValues>
     </_>
     <_>
      <internalNodes>1 2 92 -0.0041948925 0 -1 93 -0.0007710365 -2 -3 94 -0.0019755529</internalNodes>
      <leafValues>-0.03358987 -0.5177321 -0.40431696 0.056662127</leafValues>
     </_>
     <_>
      <internalNodes>1 2 95 0.012206506 0 -1 96 0.0057579465 -2 -3 97 -0.005529236</internalNodes>
      <leafValues>-0.18939346 0.14115809 0.30516306 -0.024321655</leafValues>
     </_>
     <_>
      <internalNodes>1 2 98 -0.06217906 0 -1 99 -0.06398006 -2 -3 100 -0.004877532</internalNodes>
      <leafValues>0.3759943 -0.2464053 0.24747635 -0.0014036606</leafValues>
     </_>
     <_>
      <internalNodes>1 2 101 0.0015659248 0 -1 102 0.0053089983 -2 -3 103 0.08837101</internalNodes>
      <leafValues>0.0627059 -0.4028578 -0.5117779 -0.18517584</leafValues>
     </_>
     <_>
      <internalNodes>1 2 104 -0.0027119084 0 -1 105 -0.000979525 -2 -3 106 -0.004818627</internalNodes>
      <leafValues>0.3919232 0.009046856 0.07546809 -0.22027662</leafValues>
     </_>
     <_>
      <internalNodes>1 2 107 -0.027676318 0 -1 108 0.09060983 -2 -3 109 0.0675191</internalNodes>
      <leafValues>-0.5684779 0.104032256 0.0739566 -0.21475647</leafValues>
     </_>
     <_>
      <internalNodes>1 2 110 0.14749306 0 -1 111 0.0025665662 -2 -3 112 -0.1603131</internalNodes>
      <leafValues>0.05221245 -0.3140915 0.41429994 -0.6831147</leafValues>
     </_>
     <_>
      <internalNodes>1 2 113 -0.0019400555 0 -1 114 -0.010070407 -2 -3 115 -0.032711193</internalNodes>
      <leafValues>0.023585316 -0.4658686 -0.5551453 0.04842074</leafValues>
     </_>
     <_>
      <internalNodes>1 2 116 0.061854444 0 -1 117 -0.008828701 -2 -3 118 -0.0029586763</internalNodes>
      <leafValues>0.15322167 -0.04783747 0.25561106 -0.63060844</leafValues>
     </_>
     <_>
      <internalNodes>1 2 119 0.0008695979 0 -1 120 -0.0009711328 -2 -3 121 0.0038018813</internalNodes>
      <leafValues>0.041297093 -0.2253025 0.023390595 0.371217</leafValues>
     </_>
     <_>
      <internalNodes>1 2 122 -0.0013725425 0 -1 123 0.0020263726 -2 -3 124 -0.018429812</internalNodes>
      <leafValues>-0.29307562 -0.79636216 -0.3335678 0.0517814</leafValues>
     </_>
     <_>
      <internalNodes>1 2 125 0.025058232 0 -1 126 0.0048950543 -2 -3 127 0.035405386</internalNodes>
      <leafValues>0.036202423 -0.30214185 -0.62511414 0.42880827</leafValues>
     </_>
     <_>
      <internalNodes>1 2 128 0.0031393166 0 -1 129 0.003313709 -2 -3 130 -0.028811928</internalNodes>
      <leafValues>-0.08534446 0.1175921 -0.053925402 -0.62531954</leafValues>
     </_>
     <_>
      <internalNodes>1 2 131 -0.004557013 0 -1 132 -0.007290899 -2 -3 133 -0.0023514896</internalNodes>
      <leafValues>-0.0785189 0.34947914 0.13390598 -0.10448504</leafValues>
     </_>
     <_>
      <internalNodes>1 2 134 7.751739e-05 0 -1 135 0.0017322497 -2 -3 136 0.0147271585</internalNodes>
      <leafValues>0.0026508353 0.2895791 -0.19549252 0.11998185</leafValues>
     </_>
     <_>
      <internalNodes>1 2 137 0.0023177813 0 -1 138 -0.0029980852 -2 -3 139 0.056217782</internalNodes>
      <leafValues>0.07380755 -0.14352065 0.14344725 -0.61253947</leafValues>
     </_>
     <_>
      <internalNodes>1 2 140 -0.01428036 0 -1 141 -0.146388 -2 -3 142 8.317209e-05</internalNodes>
      <leafValues>0.5137182 -0.22940399 0.099790655 -0.08559411</leafValues>
     </_>
     <_>
      <internalNodes>1 2 143 0.041367758 0 -1 144 -0.013410126 -2 -3 145 -0.0100895725</internalNodes>
      <leafValues>0.20888384 -0.10049391 0.24197266 -0.14307675</leafValues>
     </_>
     <_>
      <internalNodes>1 2 146 0.002803783 0 -1 147 0.0008675937 -2 -3 148 -0.0258213</internalNodes>
      <leafValues>-0.13797043 0.07688446 -0.23813094 0.18036175</leafValues>
     </_>
     <_>
      <internalNodes>1 2 149 4.6814766e-05 0 -1 150 0.003914519 -2 -3 151 -0.0017868485</internalNodes>
      <leafValues>-0.16748382 0.062544286 -0.1808019 0.14760487</leafValues>
     </_>
     <_>
      <internalNodes>1 2 152 -0.0267708 0 -1 153 -0.00558176 -2 -3 154 0.007231406</internalNodes>
      <leafValues>0.020522667 -0.6954255 0.05789602 -0.22295897</leafValues>
     </_>
     <_>
      <internalNodes>1 2 155 0.02258899 0 -1 156 -0.007485794 -2 -3 157 -0.012767203</internalNodes>
      <leafValues>-0.4925718 0.033572737 0.00082494045 -0.5445418</leafValues>
     </_>
     <_>
      <internalNodes>1 2 158 -0.01100142 0 -1 159 -0.017460458 -2 -3 160 -0.004663446</internalNodes>
      <leafValues>0.7302044 -0.4397718 -0.3295772 0.04323819</leafValues>
     </_>
     <_>
      <internalNodes>1 2 161 -0.00391691 0 -1 162 -0.07880921 -2 -3 163 0.001374887</internalNodes>
      <leafValues>-0.1920259 0.13320637 -0.22338074 0.13268957</leafValues>
     </_>
     <_>
      <internalNodes>1 2 164 -0.004153744 0 -1 165 0.48098236 -2 -3 166 0.0073239636</internalNodes>
      <leafValues>-0.28745818 0.49485958 -0.05375391 0.13086565</leafValues>
     </_>
     <_>
      <internalNodes>1 2 167 0.017626792 0 -1 168 -0.0012848361 -2 -3 169 -0.05153428</internalNodes>
      <leafValues>-0.15854603 0.050688114 0.7224712 -0.40566096</leafValues>
     </_>
     <_>
      <internalNodes>1 2 170 -0.0014176979 0 -1 171 0.00306108 -2 -3 172 -0.006304916</internalNodes>
      <leafValues>-0.034069143 0.28630486 0.08133563 -0.17783427</leafValues>
     </_>
     <_>
      <internalNodes>1 2 173 -0.021527123 0 -1 174 -0.6654098 -2 -3 175 -0.0066452357</internalNodes>
      <leafValues>0.44517836 -0.21093944 -0.34808007 0.050339013</leafValues>
     </_>
     <_>
      <internalNodes>1 2 176 0.0075565726 0 -1 177 0.016074784 -2 -3 178 -0.0006056009</internalNodes>
      <leafValues>-0.03558404 0.1532072 0.098511405 -0.47363257</leafValues>
     </_>
     <_>
      <internalNodes>1 2 179 -0.018726483 0 -1 180 0.0030982257 -2 -3 181 0.0027035058</internalNodes>
      <leafValues>0.6436692 -0.07237629 0.0046947687 -0.33622178</leafValues>
     </_>
     <_>
      <internalNodes>1 2 182 -0.07291576 0 -1 183 -0.22724414 -2 -3 184 0.00643389</internalNodes>
      <leafValues>0.90366465 -0.4657565 0.055119615 -0.23153463</leafValues>
     </_>
     <_>
      <internalNodes>1 2 185 0.00023921716 0 -1 186 0.00085217186 -2 -3 187 -0.028917238</internalNodes>
      <leafValues>-0.1274068 0.16635439 -0.57298404 0.15885814</leafValues>
     </_>
     <_>
      <internalNodes>1 2 188 0.005354264 0 -1 189 0.0057690153 -2 -3 190 0.056840394</internalNodes>
      <leafValues>-0.14313784 0.14769351 0.11419062 -0.19955143</leafValues>
     </_>
     <_>
      <internalNodes>1 2 191 -0.0032736086 0 -1 192 0.003079195 -2 -3 193 -0.0012080392</internalNodes>
      <leafValues>-0.055599358 0.2617636 0.053260114 -0.13932554</leafValues>
     </_>
     <_>
      <internalNodes>1 2 194 0.0018251697 0 -1 195 -0.0023480533 -2 -3 196 -0.00834259</internalNodes>
      <leafValues>-0.135926 0.08741827 0.12503284 -0.2269717</leafValues>
     </_>
     <_>
      <internalNodes>1 2 197 -0.0009927647 0 -1 198 0.006139657 -2 -3 199 -0.028149731</internalNodes>
      <leafValues>-0.33564 0.096839555 -0.17376916 0.07504211</leafValues>
     </_>
     <_>
      <internalNodes>1 2 200 -0.02054652 0 -1 201 0.005788151 -2 -3 202 0.02007699</internalNodes>
      <leafValues>0.23773298 -0.10077936 -0.014907835 -0.27816996</leafValues>
     </_>
     <_>
      <internalNodes>1 2 203 -0.0058343527 0 -1 204 0.015648542 -2 -3 205 0.009266511</internalNodes>
      <leafValues>-0.018127287 0.22477162 -0.15930119 0.08740134</leafValues>
     </_>
     <_>
      <internalNodes>1 2 206 -0.009155531 0 -1 207 -0.0011729607 -2 -3 208 0.0042486656</internalNodes>
      <leafValues>0.32818457 -0.10090318 -0.13436387 0.083723545</leafValues>
     </_>
     <_>
      <internalNodes>1 2 209 -0.00259392 0 -1 210 0.005562258 -2 -3 211 0.008639667</internalNodes>
      <leafValues>-0.49727747 -0.022779465 -0.018403135 0.08237752</leafValues>
     </_>
     <_>
      <internalNodes>1 2 212 -0.015339015 0 -1 213 0.0008824748 -2 -3 214 0.04207694</internalNodes>
      <leafValues>0.19619577 -0.17684038 0.07281245 -0.14254628</leafValues>
     </_>
     <_>
      <internalNodes>1 2 215 0.0028962004 0 -1 216 0.08265036 -2 -3 217 0.00509804</internalNodes>
      <leafValues>-0.13592947 0.019675141 0.031008132 0.35719332</leafValues>
     </_>
     <_>
      <internalNodes>1 2 218 0.0029588996 0 -1 219 0.059210643 -2 -3 220 -0.20744464</internalNodes>
      <leafValues>-0.009957673 -0.35346144 -0.10957576 0.16002826</leafValues>
     </_>
     <_>
      <internalNodes>1 2 221 -0.04246232 0 -1 222 0.0013134405 -2 -3 223 -0.14624663</internalNodes>
      <leafValues>0.291349 -0.33892807 -0.1894429 -0.007373576</leafValues>
     </_>
     <_>
      <internalNodes>1 2 224 -0.0033428147 0 -1 225 0.0051702964 -2 -3 226 0.0040451605</internalNodes>
      <leafValues>-0.4762628 -0.0013364605 -0.03379671 0.12109071</leafValues>
     </_>
     <_>
      <internalNodes>1 2 227 -0.0013717536 0 -1 228 0.002065719 -2 -3 229 0.0031070337</internalNodes>
      <leafValues>-0.0034874002 0.26105672 -0.021421863 -0.39224082</leafValues>
     </_>
     <_>
      <internalNodes>1 2 101 -0.00096023123 0 -1 230 0.0024670302 -2 -3 231 -0.013918828</internalNodes>
      <leafValues>-0.22313893 -0.85501903 -0.2674479 0.055827435</leafValues>
     </_>
     <_>
      <internalNodes>1 2 232 -0.033775225 0 -1 233 0.014956434 -2 -3 234 0.012139775</internalNodes>
      <leafValues>-0.47849154 0.4823447 0.031018594 -0.49626416</leafValues>
     </_>
     <_>
      <internalNodes>1 2 235 0.014418507 0 -1 236 0.0011646682 -2 -3 237 0.013435436</internalNodes>
      <leafValues>-0.13203509 0.087560296 -0.01164337 0.23342618</leafValues>
     </_>
     <_>
      <internalNodes>1 2 238 -0.0023225374 0 -1 239 0.009360259 -2 -3 240 -0.0093616955</internalNodes>
      <leafValues>0.17293376 -0.32336056 -0.28597364 -0.01544802</leafValues>
     </_>
     <_>
      <internalNodes>1 2 241 0.0001047562 0 -1 242 -0.0049346536 -2 -3 243 0.33657902</internalNodes>
      <leafValues>0.28683043 0.008919438 -0.14495735 0.43504196</leafValues>
     </_>
     <_>
      <internalNodes>1 2 244 0.002492174 0 -1 245 -0.008486249 -2 -3 246 0.03565424</internalNodes>
      <leafValues>0.16336009 -0.0152597 -0.40038022 0.28459448</leafValues>
     </_>
     <_>
      <internalNodes>1 2 247 0.10893092 0 -1 248 -3.920292e-05 -2 -3 249 -0.14977288</internalNodes>
      <leafValues>0.09697374 -0.074455515 0.8732798 -0.58914226</leafValues>
     </_>
     <_>
      <internalNodes>1 2 250 0.010464558 0 -1 251 0.076605946 -2 -3 252 0.0015960026</internalNodes>
      <leafValues>-0.09717419 0.14761138 0.14300033 -0.29487067</leafValues>
     </_>
     <_>
      <internalNodes>1 2 253 0.009109336 0 -1 254 -0.012024559 -2 -3 255 0.06319946</internalNodes>
      <leafValues>-0.4350438 -0.031480975 0.15930411 -0.1727092</leafValues>
     </_>
     <_>
      <internalNodes>1 2 256 0.0062950123 0 -1 257 -0.0014508262 -2 -3 258 -0.020615716</internalNodes>
      <leafValues>-0.33298045 0.03645979 0.014761343 -0.5272255</leafValues>
     </_>
     <_>
      <internalNodes>1 2 259 0.0018268335 0 -1 260 0.0015862542 -2 -3 261 0.0019712208</internalNodes>
      <leafValues>-0.11617095 0.1353082 0.2010238 -0.053973097</leafValues>
     </_>
     <_>
      <internalNodes>1 2 262 0.1670138 0 -1 263 -0.097008996 -2 -3 264 -0.0020997936</internalNodes>
      <leafValues>-0.1518596 0.032654237 0.5499455 -0.91858655</leafValues>
     </_>
     <_>
      <internalNodes>1 2 265 -0.20849982 0 -1 266 0.0024887742 -2 -3 267 0.009801235</internalNodes>
      <leafValues>0.40463445 -0.34525284 -0.0825261 0.06376117</leafValues>
     </_>
     <_>
      <internalNodes>1 2 268 -0.109826796 0 -1 269 -0.072287545 -2 -3 270 0.0050514615</internalNodes>
      <leafValues>0.79938954 -0.54466754 0.029110486 -0.2273061</leafValues>
     </_>
     <_>
      <internalNodes>1 2 271 0.02673268 0 -1 272 0.0030856407 -2 -3 273 0.008656228</internalNodes>
      <leafValues>-0.0018546956 -0.30564633 0.29975268 -0.16829328</leafValues>
     </_>
     <_>
      <internalNodes>1 2 274 0.0018795588 0 -1 275 0.055402387 -2 -3 276 -0.0021170927</internalNodes>
      <leafValues>-0.033638455 -0.37215346 0.22846751 0.008687154</leafValues>
     </_>
     <_>
      <internalNodes>1 2 277 -0.0050174687 0 -1 278 0.1206564 -2 -3 279 0.0025952328</internalNodes>
      <leafValues>-0.51488465 0.162398 -0.031517617 0.11822014</leafValues>
     </_>
     <_>
      <internalNodes>1 2 280 -0.0018433576 0 -1 281 -0.0044538323 -2 -3 282 0.0027875756</internalNodes>
      <leafValues>0.2758185 -0.035728008 -0.092997946 0.13267246</leafValues>
     </_>
     <_>
      <internalNodes>1 2 283 0.0017934908 0 -1 284 -0.0064727105 -2 -3 285 -0.076391555</internalNodes>
      <leafValues>0.14551555 -0.039988853 0.30761912 -0.3132786</leafValues>
     </_>
     <_>
      <internalNodes>1 2 286 0.006101845 0 -1 287 0.00045420352 -2 -3 288 0.054601572</internalNodes>
      <leafValues>-0.0967059 0.06995566 -0.008176841 0.28776154</leafValues>
     </_>
     <_>
      <internalNodes>1 2 289 4.7387046e-05 0 -1 290 0.0006027047 -2 -3 291 -0.024239255</internalNodes>
      <leafValues>-0.01244592 -0.19298792 -0.111017 0.096745685</leafValues>
     </_>
     <_>
      <internalNodes>1 2 292 -0.0005024798 0 -1 293 0.011163158 -2 -3 294 -0.015883096</internalNodes>
      <leafValues>-0.09534879 -0.5519339 0.25763792 0.009295828</leafValues>
     </_>
    </weakClassifiers>
   </_>
   <_>
    <maxWeakCount>128</maxWeakCount>
    <stageThreshold>2.5972905</stageThreshold>
    <weakClassifiers>
     <_>
      <internalNodes>1 2 0 0.019096475 0 -1 1 0.022929925 -2 -3 2 0.009262134</internalNodes>
      <leafValues>-0.091096535 0.64468944 0.7126117 0.95439</leafValues>
     </_>
     <_>
      <internalNodes>1 2 3 0.013627497 0 -1 4 0.15933743 -2 -3 5 0.1684885</internalNodes>
      <leafValues>-0.23921046 0.43516424 0.41621995 0.8726452</leafValues>
     </_>
     <_>
      <internalNodes>1 2 6 0.007671767 0 -1 7 0.10580439 -2 -3 8 -0.0073318956</internalNodes>
      <leafValues>-0.2934503 0.19535089 0.6284551 0.13181756</leafValues>
     </_>
     <_>
      <internalNodes>1 2 9 0.0038353389 0 -1 10 0.101338595 -2 -3 11 -0.03991389</internalNodes>
      <leafValues>-0.28147244 0.35808524 0.58348733 0.12396328</leafValues>
     </_>
     <_>
      <internalNodes>1 2 12 0.006894539 0 -1 7 -0.13538724 -2 -3 13 0.004598332</internalNodes>
      <leafValues>0.34355813 -0.2311212 0.3999276 -0.1673966</leafValues>
     </_>
     <_>
      <internalNodes>1 2 14 0.015378425 0 -1 15 -0.0015178558 -2 -3 16 -0.0014173121</internalNodes>
      <leafValues>0.11294346 -0.26607844 -0.3494694 0.40691862</leafValues>
     </_>
     <_>
      <internalNodes>1 2 17 0.0027102884 0 -1 18 -3.576374e-05 -2 -3 19 0.7051115</internalNodes>
      <leafValues>0.16784918 -0.12378282 -0.5508925 0.354146</leafValues>
     </_>
     <_>
      <internalNodes>1 2 20 -0.000852628 0 -1 21 0.000584373 -2 -3 22 -0.005774265</internalNodes>
      <leafValues>-0.08136775 0.4522008 0.07334644 -0.3467533</leafValues>
     </_>
     <_>
      <internalNodes>1 2 23 -0.004592673 0 -1 24 0.0082848575 -2 -3 25 0.0032064412</internalNodes>
      <leafValues>-0.53892124 -0.9445647 -0.09425611 0.18914826</leafValues>
     </_>
     <_>
      <internalNodes>1 2 26 -0.0071324883 0 -1 27 0.14850178 -2 -3 28 0.76411235</internalNodes>
      <leafValues>-0.50378543 -0.16350599 0.011030237 0.5359751</leafValues>
     </_>
     <_>
      <internalNodes>1 2 29 0.0047906805 0 -1 30 -0.0029231207 -2 -3 31 -0.21793137</internalNodes>
      <leafValues>-0.47262457 0.08129366 0.6473204 -0.4931432</leafValues>
     </_>
     <_>
      <internalNodes>1 2 32 -0.0100744255 0 -1 33 -0.014747448 -2 -3 34 0.0066846022</internalNodes>
      <leafValues>-0.42332992 0.26358005 -0.19179109 0.20445476</leafValues>
     </_>
     <_>
      <internalNodes>1 2 35 0.011514977 0 -1 36 -0.010517573 -2 -3 37 -0.027906425</internalNodes>
      <leafValues>0.14805122 -0.22901791 -0.7076605 0.24322152</leafValues>
     </_>
     <_>
      <internalNodes>1 2 38 0.0038190507 0 -1 39 -0.17495233 -2 -3 40 0.000709507</internalNodes>
      <leafValues>0.5262923 0.007462498 -0.5001664 -0.11356699</leafValues>
     </_>
     <_>
      <internalNodes>1 2 41 0.00059328636 0 -1 42 0.0072652493 -2 -3 43 -0.022469465</internalNodes>
      <leafValues>-0.28300118 0.022040311 0.36472607 0.0034766812</leafValues>
     </_>
     <_>
      <internalNodes>1 2 44 -0.0048529264 0 -1 45 -0.013564104 -2 -3 46 -0.0074567776</internalNodes>
      <leafValues>-0.69515836 -0.2935444 -0.4468466 0.08805472</leafValues>
     </_>
     <_>
      <internalNodes>1 2 47 0.0060052713 0 -1 48 -0.0027063307 -2 -3 49 -0.040535767</internalNodes>
      <leafValues>-0.4631852 0.06410105 0.15760036 -0.49900317</leafValues>
     </_>
     <_>
      <internalNodes>1 2 50 -0.0010587785 0 -1 51 -0.0020386777 -2 -3 52 -0.008539809</internalNodes>
      <leafValues>0.4168091 -0.0018641807 0.096293926 -0.19920774</leafValues>
     </_>
     <_>
      <internalNodes>1 2 53 -0.0024011321 0 -1 54 0.007933734 -2 -3 55 0.0018797109</internalNodes>
      <leafValues>-0.4644192 -0.04023359 -0.04637693 0.1933307</leafValues>
     </_>
     <_>
      <internalNodes>1 2 56 -0.019359287 0 -1 57 -0.07845847 -2 -3 58 0.028609645</internalNodes>
      <leafValues>-0.1434438 -0.68311155 -0.0049911356 0.35910535</leafValues>
     </_>
     <_>
      <internalNodes>1 2 59 0.0012319542 0 -1 60 0.0023270678 -2 -3 61 -0.03350994</internalNodes>
      <leafValues>-0.18930013 0.11745691 -0.44651198 0.23664226</leafValues>
     </_>
     <_>
      <internalNodes>1 2 62 0.0024142433 0 -1 63 -0.0008269694 -2 -3 64 -0.034829833</internalNodes>
      <leafValues>0.18725055 -0.048002616 -0.02139855 -0.38580024</leafValues>
     </_>
     <_>
      <internalNodes>1 2 65 -0.0073166545 0 -1 66 0.016549125 -2 -3 67 -0.0031380528</internalNodes>
      <leafValues>-0.61245835 -0.16834374 0.24680299 -0.024602758</leafValues>
     </_>
     <_>
      <internalNodes>1 2 68 -0.001976783 0 -1 69 0.0051301206 -2 -3 70 0.05111695</internalNodes>
      <leafValues>-0.433221 -0.15413287 0.1023813 -0.2525265</leafValues>
     </_>
     <_>
      <internalNodes>1 2 71 0.090762585 0 -1 72 -0.011005433 -2 -3 73 -0.0018428055</internalNodes>
      <leafValues>-0.47443268 0.070308395 0.24187344 -0.39141953</leafValues>
     </_>
     <_>
      <internalNodes>1 2 74 -0.00033598742 0 -1 75 0.00052549865 -2 -3 76 0.00061702554</internalNodes>
      <leafValues>-0.12869841 0.30018613 -0.21737546 0.09890106</leafValues>
     </_>
     <_>
      <internalNodes>1 2 77 -0.0014222339 0 -1 78 0.0002975812 -2 -3 79 0.0022755126</internalNodes>
      <leafValues>0.27082348 -0.17357999 -0.20094886 0.15396968</leafValues>
     </_>
     <_>
      <internalNodes>1 2 80 0.0010142566 0 -1 81 0.024790293 -2 -3 82 0.011080263</internalNodes>
      <leafValues>-0.024018625 0.22846095 -0.49471802 -0.14072803</leafValues>
     </_>
     <_>
      <internalNodes>1 2 83 -0.011010179 0 -1 84 0.06902315 -2 -3 85 0.0019682907</internalNodes>
      <leafValues>-0.5416426 0.37136248 -0.03598131 0.19987294</leafValues>
     </_>
     <_>
      <internalNodes>1 2 86 0.00020903052 0 -1 87 0.015883727 -2 -3 88 -0.0036154548</internalNodes>
      <leafValues>0.031831704 0.37216285 -0.005665847 -0.31166506</leafValues>
     </_>
     <_>
      <internalNodes>1 2 89 0.0019441985 0 -1 90 0.008109605 -2 -3 91 0.025446922</internalNodes>
      <leafValues>0.054496177 -0.33755893 -0.5932916 -0.00018456277</leafValues>
     </_>
     <_>
      <internalNodes>1 2 92 -0.0041948925 0 -1 93 -0.0007710365 -2 -3 94 -0.0019755529</internalNodes>
      <leafValues>-0.03358987 -0.5177321 -0.40431696 0.056662127</leafValues>
     </_>
     <_>
      <internalNodes>1 2 95 0.012206506 0 -1 96 0.0057579465 -2 -3 97 -0.005529236</internalNodes>
      <leafValues>-0.18939346 0.14115809 0.30516306 -0.024321655</leafValues>
     </_>
     <_>
      <internalNodes>1 2 98 -0.06217906 0 -1 99 -0.06398006 -2 -3 100 -0.004877532</internalNodes>
      <leafValues>0.3759943 -0.2464053 0.24747635 -0.0014036606</leafValues>
     </_>
     <_>
      <internalNodes>1 2 101 0.0015659248 0 -1 102 0.0053089983 -2 -3 103 0.08837101</internalNodes>
      <leafValues>0.0627059 -0.4028578 -0.5117779 -0.18517584</leafValues>
     </_>
     <_>
      <internalNodes>1 2 104 -0.0027119084 0 -1 105 -0.000979525 -2 -3 106 -0.004818627</internalNodes>
      <leafValues>0.3919232 0.009046856 0.07546809 -0.22027662</leafValues>
     </_>
     <_>
      <internalNodes>1 2 107 -0.027676318 0 -1 108 0.09060983 -2 -3 109 0.0675191</internalNodes>
      <leafValues>-0.5684779 0.104032256 0.0739566 -0.21475647</leafValues>
     </_>
     <_>
      <internalNodes>1 2 110 0.14749306 0 -1 111 0.0025665662 -2 -3 112 -0.1603131</internalNodes>
      <leafValues>0.05221245 -0.3140915 0.41429994 -0.6831147</leafValues>
     </_>
     <_>
      <internalNodes>1 2 113 -0.0019400555 0 -1 114 -0.010070407 -2 -3 115 -0.032711193</internalNodes>
      <leafValues>0.023585316 -0.4658686 -0.5551453 0.04842074</leafValues>
     </_>
     <_>
      <internalNodes>1 2 116 0.061854444 0 -1 117 -0.008828701 -2 -3 118 -0.0029586763</internalNodes>
      <leafValues>0.15322167 -0.04783747 0.25561106 -0.63060844</leafValues>
     </_>
     <_>
      <internalNodes>1 2 119 0.0008695979 0 -1 120 -0.0009711328 -2 -3 121 0.0038018813</internalNodes>
      <leafValues>0.041297093 -0.2253025 0.023390595 0.371217</leafValues>
     </_>
     <_>
      <internalNodes>1 2 122 -0.0013725425 0 -1 123 0.0020263726 -2 -3 124 -0.018429812</internalNodes>
      <leafValues>-0.29307562 -0.79636216 -0.3335678 0.0517814</leafValues>
     </_>
     <_>
      <internalNodes>1 2 125 0.025058232 0 -1 126 0.0048950543 -2 -3 127 0.035405386</internalNodes>
      <leafValues>0.036202423 -0.30214185 -0.62511414 0.42880827</leafValues>
     </_>
     <_>
      <internalNodes>1 2 128 0.0031393166 0 -1 129 0.003313709 -2 -3 130 -0.028811928</internalNodes>
      <leafValues>-0.08534446 0.1175921 -0.053925402 -0.62531954</leafValues>
     </_>
     <_>
      <internalNodes>1 2 131 -0.004557013 0 -1 132 -0.007290899 -2 -3 133 -0.0023514896</internalNodes>
      <leafValues>-0.0785189 0.34947914 0.13390598 -0.10448504</leafValues>
     </_>
     <_>
      <internalNodes>1 2 134 7.751739e-05 0 -1 135 0.0017322497 -2 -3 136 0.0147271585</internalNodes>
      <leafValues>0.0026508353 0.2895791 -0.19549252 0.11998185</leafValues>
     </_>
     <_>
      <internalNodes>1 2 137 0.0023177813 0 -1 138 -0.0029980852 -2 -3 139 0.056217782</internalNodes>
      <leafValues>0.07380755 -0.14352065 0.14344725 -0.61253947</leafValues>
     </_>
     <_>
      <internalNodes>1 2 140 -0.01428036 0 -1 141 -0.146388 -2 -3 142 8.317209e-05</internalNodes>
      <leafValues>0.5137182 -0.22940399 0.099790655 -0.08559411</leafValues>
     </_>
     <_>
      <internalNodes>1 2 143 0.041367758 0 -1 144 -0.013410126 -2 -3 145 -0.0100895725</internalNodes>
      <leafValues>0.20888384 -0.10049391 0.24197266 -0.14307675</leafValues>
     </_>
     <_>
      <internalNodes>1 2 146 0.002803783 0 -1 147 0.0008675937 -2 -3 148 -0.0258213</internalNodes>
      <leafValues>-0.13797043 0.07688446 -0.23813094 0.18036175</leafValues>
     </_>
     <_>
      <internalNodes>1 2 149 4.6814766e-05 0 -1 150 0.003914519 -2 -3 151 -0.0017868485</internalNodes>
      <leafValues>-0.16748382 0.062544286 -0.1808019 0.14760487</leafValues>
     </_>
     <_>
      <internalNodes>1 2 152 -0.0267708 0 -1 153 -0.00558176 -2 -3 154 0.007231406</internalNodes>
      <leafValues>0.020522667 -0.6954255 0.05789602 -0.22295897</leafValues>
     </_>
     <_>
      <internalNodes>1 2 155 0.02258899 0 -1 156 -0.007485794 -2 -3 157 -0.012767203</internalNodes>
      <leafValues>-0.4925718 0.033572737 0.00082494045 -0.5445418</leafValues>
     </_>
     <_>
      <internalNodes>1 2 158 -0.01100142 0 -1 159 -0.017460458 -2 -3 160 -0.004663446</internalNodes>
      <leafValues>0.7302044 -0.4397718 -0.3295772 0.04323819</leafValues>
     </_>
     <_>
      <internalNodes>1 2 161 -0.00391691 0 -1 162 -0.07880921 -2 -3 163 0.001374887</internalNodes>
      <leafValues>-0.1920259 0.13320637 -0.22338074 0.13268957</leafValues>
     </_>
     <_>
      <internalNodes>1 2 164 -0.004153744 0 -1 165 0.48098236 -2 -3 166 0.0073239636</internalNodes>
      <leafValues>-0.28745818 0.49485958 -0.05375391 0.13086565</leafValues>
     </_>
     <_>
      <internalNodes>1 2 167 0.017626792 0 -1 168 -0.0012848361 -2 -3 169 -0.05153428</internalNodes>
      <leafValues>-0.15854603 0.050688114 0.7224712 -0.40566096</leafValues>
     </_>
     <_>
      <internalNodes>1 2 170 -0.0014176979 0 -1 171 0.00306108 -2 -3 172 -0.006304916</internalNodes>
      <leafValues>-0.034069143 0.28630486 0.08133563 -0.17783427</leafValues>
     </_>
     <_>
      <internalNodes>1 2 173 -0.021527123 0 -1 174 -0.6654098 -2 -3 175 -0.0066452357</internalNodes>
      <leafValues>0.44517836 -0.21093944 -0.34808007 0.050339013</leafValues>
     </_>
     <_>
      <internalNodes>1 2 176 0.0075565726 0 -1 177 0.016074784 -2 -3 178 -0.0006056009</internalNodes>
      <leafValues>-0.03558404 0.1532072 0.098511405 -0.47363257</leafValues>
     </_>
     <_>
      <internalNodes>1 2 179 -0.018726483 0 -1 180 0.0030982257 -2 -3 181 0.0027035058</internalNodes>
      <leafValues>0.6436692 -0.07237629 0.0046947687 -0.33622178</leafValues>
     </_>
     <_>
      <internalNodes>1 2 182 -0.07291576 0 -1 183 -0.22724414 -2 -3 184 0.00643389</internalNodes>
      <leafValues>0.90366465 -0.4657565 0.055119615 -0.23153463</leafValues>
     </_>
     <_>
      <internalNodes>1 2 185 0.00023921716 0 -1 186 0.00085217186 -2 -3 187 -0.028917238</internalNodes>
      <leafValues>-0.1274068 0.16635439 -0.57298404 0.15885814</leafValues>
     </_>
     <_>
      <internalNodes>1 2 188 0.005354264 0 -1 189 0.0057690153 -2 -3 190 0.056840394</internalNodes>
      <leafValues>-0.14313784 0.14769351 0.11419062 -0.19955143</leafValues>
     </_>
     <_>
      <internalNodes>1 2 191 -0.0032736086 0 -1 192 0.003079195 -2 -3 193 -0.0012080392</internalNodes>
      <leafValues>-0.055599358 0.2617636 0.053260114 -0.13932554</leafValues>
     </_>
     <_>
      <internalNodes>1 2 194 0.0018251697 0 -1 195 -0.0023480533 -2 -3 196 -0.00834259</internalNodes>
      <leafValues>-0.135926 0.08741827 0.12503284 -0.2269717</leafValues>
     </_>
     <_>
      <internalNodes>1 2 197 -0.0009927647 0 -1 198 0.006139657 -2 -3 199 -0.028149731</internalNodes>
      <leafValues>-0.33564 0.096839555 -0.17376916 0.07504211</leafValues>
     </_>
     <_>
      <internalNodes>1 2 200 -0.02054652 0 -1 201 0.005788151 -2 -3 202 0.02007699</internalNodes>
      <leafValues>0.23773298 -0.10077936 -0.014907835 -0.27816996</leafValues>
     </_>
     <_>
      <internalNodes>1 2 203 -0.0058343527 0 -1 204 0.015648542 -2 -3 205 0.009266511</internalNodes>
      <leafValues>-0.018127287 0.22477162 -0.15930119 0.08740134</leafValues>
     </_>
     <_>
      <internalNodes>1 2 206 -0.009155531 0 -1 207 -0.0011729607 -2 -3 208 0.0042486656</internalNodes>
      <leafValues>0.32818457 -0.10090318 -0.13436387 0.083723545</leafValues>
     </_>
     <_>
      <internalNodes>1 2 209 -0.00259392 0 -1 210 0.005562258 -2 -3 211 0.008639667</internalNodes>
      <leafValues>-0.49727747 -0.022779465 -0.018403135 0.08237752</leafValues>
     </_>
     <_>
      <internalNodes>1 2 212 -0.015339015 0 -1 213 0.0008824748 -2 -3 214 0.04207694</internalNodes>
      <leafValues>0.19619577 -0.17684038 0.07281245 -0.14254628</leafValues>
     </_>
     <_>
      <internalNodes>1 2 215 0.0028962004 0 -1 216 0.08265036 -2 -3 217 0.00509804</internalNodes>
      <leafValues>-0.13592947 0.019675141 0.031008132 0.35719332</leafValues>
     </_>
     <_>
      <internalNodes>1 2 218 0.0029588996 0 -1 219 0.059210643 -2 -3 220 -0.20744464</internalNodes>
      <leafValues>-0.009957673 -0.35346144 -0.10957576 0.16002826</leafValues>
     </_>
     <_>
      <internalNodes>1 2 221 -0.04246232 0 -1 222 0.0013134405 -2 -3 223 -0.14624663</internalNodes>
      <leafValues>0.291349 -0.33892807 -0.1894429 -0.007373576</leafValues>
     </_>
     <_>
      <internalNodes>1 2 224 -0.0033428147 0 -1 225 0.0051702964 -2 -3 226 0.0040451605</internalNodes>
      <leafValues>-0.4762628 -0.0013364605 -0.03379671 0.12109071</leafValues>
     </_>
     <_>
      <internalNodes>1 2 227 -0.0013717536 0 -1 228 0.002065719 -2 -3 229 0.0031070337</internalNodes>
      <leafValues>-0.0034874002 0.26105672 -0.021421863 -0.39224082</leafValues>
     </_>
     <_>
      <internalNodes>1 2 101 -0.00096023123 0 -1 230 0.0024670302 -2 -3 231 -0.013918828</internalNodes>
      <leafValues>-0.22313893 -0.85501903 -0.2674479 0.055827435</leafValues>
     </_>
     <_>
      <internalNodes>1 2 232 -0.033775225 0 -1 233 0.014956434 -2 -3 234 0.012139775</internalNodes>
      <leafValues>-0.47849154 0.4823447 0.031018594 -0.49626416</leafValues>
     </_>
     <_>
      <internalNodes>1 2 235 0.014418507 0 -1 236 0.0011646682 -2 -3 237 0.013435436</internalNodes>
      <leafValues>-0.13203509 0.087560296 -0.01164337 0.23342618</leafValues>
     </_>
     <_>
      <internalNodes>1 2 238 -0.0023225374 0 -1 239 0.009360259 -2 -3 240 -0.0093616955</internalNodes>
      <leafValues>0.17293376 -0.32336056 -0.28597364 -0.01544802</leafValues>
     </_>
     <_>
      <internalNodes>1 2 241 0.0001047562 0 -1 242 -0.0049346536 -2 -3 243 0.33657902</internalNodes>
      <leafValues>0.28683043 0.008919438 -0.14495735 0.43504196</leafValues>
     </_>
     <_>
      <internalNodes>1 2 244 0.002492174 0 -1 245 -0.008486249 -2 -3 246 0.03565424</internalNodes>
      <leafValues>0.16336009 -0.0152597 -0.40038022 0.28459448</leafValues>
     </_>
     <_>
      <internalNodes>1 2 247 0.10893092 0 -1 248 -3.920292e-05 -2 -3 249 -0.14977288</internalNodes>
      <leafValues>0.09697374 -0.074455515 0.8732798 -0.58914226</leafValues>
     </_>
     <_>
      <internalNodes>1 2 250 0.010464558 0 -1 251 0.076605946 -2 -3 252 0.0015960026</internalNodes>
      <leafValues>-0.09717419 0.14761138 0.14300033 -0.29487067</leafValues>
     </_>
     <_>
      <internalNodes>1 2 253 0.009109336 0 -1 254 -0.012024559 -2 -3 255 0.06319946</internalNodes>
      <leafValues>-0.4350438 -0.031480975 0.15930411 -0.1727092</leafValues>
     </_>
     <_>
      <internalNodes>1 2 256 0.0062950123 0 -1 257 -0.0014508262 -2 -3 258 -0.020615716</internalNodes>
      <leafValues>-0.33298045 0.03645979 0.014761343 -0.5272255</leafValues>
     </_>
     <_>
      <internalNodes>1 2 259 0.0018268335 0 -1 260 0.0015862542 -2 -3 261 0.0019712208</internalNodes>
      <leafValues>-0.11617095 0.1353082 0.2010238 -0.053973097</leafValues>
     </_>
     <_>
      <internalNodes>1 2 262 0.1670138 0 -1 263 -0.097008996 -2 -3 264 -0.0020997936</internalNodes>
      <leafValues>-0.1518596 0.032654237 0.5499455 -0.91858655</leafValues>
     </_>
     <_>
      <internalNodes>1 2 265 -0.20849982 0 -1 266 0.0024887742 -2 -3 267 0.009801235</internalNodes>
      <leafValues>0.40463445 -0.34525284 -0.0825261 0.06376117</leafValues>
     </_>
     <_>
      <internalNodes>1 2 268 -0.109826796 0 -1 269 -0.072287545 -2 -3 270 0.0050514615</internalNodes>
      <leafValues>0.79938954 -0.54466754 0.029110486 -0.2273061</leafValues>
     </_>
     <_>
      <internalNodes>1 2 271 0.02673268 0 -1 272 0.0030856407 -2 -3 273 0.008656228</internalNodes>
      <leafValues>-0.0018546956 -0.30564633 0.29975268 -0.16829328</leafValues>
     </_>
     <_>
      <internalNodes>1 2 274 0.0018795588 0 -1 275 0.055402387 -2 -3 276 -0.0021170927</internalNodes>
      <leafValues>-0.033638455 -0.37215346 0.22846751 0.008687154</leafValues>
     </_>
     <_>
      <internalNodes>1 2 277 -0.0050174687 0 -1 278 0.1206564 -2 -3 279 0.0025952328</internalNodes>
      <leafValues>-0.51488465 0.162398 -0.031517617 0.11822014</leafValues>
     </_>
     <_>
      <internalNodes>1 2 280 -0.0018433576 0 -1 281 -0.0044538323 -2 -3 282 0.0027875756</internalNodes>
      <leafValues>0.2758185 -0.035728008 -0.092997946 0.13267246</leafValues>
     </_>
     <_>
      <internalNodes>1 2 283 0.0017934908 0 -1 284 -0.0064727105 -2 -3 285 -0.076391555</internalNodes>
      <leafValues>0.14551555 -0.039988853 0.30761912 -0.3132786</leafValues>
     </_>
     <_>
      <internalNodes>1 2 286 0.006101845 0 -1 287 0.00045420352 -2 -3 288 0.054601572</internalNodes>
      <leafValues>-0.0967059 0.06995566 -0.008176841 0.28776154</leafValues>
     </_>
     <_>
      <internalNodes>1 2 289 4.7387046e-05 0 -1 290 0.0006027047 -2 -3 291 -0.024239255</internalNodes>
      <leafValues>-0.01244592 -0.19298792 -0.111017 0.096745685</leafValues>
     </_>
     <_>
      <internalNodes>1 2 292 -0.0005024798 0 -1 293 0.011163158 -2 -3 294 -0.015883096</internalNodes>
      <leafValues>-0.09534879 -0.5519339 0.25763792 0.009295828</leafValues>
     </_>
     <_>
      <internalNodes>1 2 295 0.00022177893 0 -1 296 -0.019053511 -2 -3 297 0.0013051849</internalNodes>
      <leafValues>-0.43747476 0.07654893 -0.045848288 -0.41585872</leafValues>
     </_>
     <_>
      <internalNodes>1 2 298 -0.020098452 0 -1 299 0.03195941 -2 -3 300 -0.025547832</internalNodes>
      <leafValues>-0.7038565 0.5132048 -0.2591184 0.03885956</leafValues>
     </_>
     <_>
      <internalNodes>1 2 301 -0.0010183237 0 -1 302 0.0040765656 -2 -3 303 0.012181965</internalNodes>
      <leafValues>-0.004169043 -0.4872483 0.03231308 -0.4854717</leafValues>
     </_>
     <_>
      <internalNodes>1 2 304 0.02863814 0 -1 305 -0.021740202 -2 -3 306 0.0016736243</internalNodes>
      <leafValues>0.134901 -0.05068425 0.4823153 -0.13197024</leafValues>
     </_>
     <_>
      <internalNodes>1 2 307 0.002902457 0 -1 308 0.00013102617 -2 -3 309 0.00080602994</internalNodes>
      <leafValues>0.0721697 -0.10020786 -0.59318364 -0.04529017</leafValues>
     </_>
     <_>
      <internalNodes>1 2 310 0.0072066113 0 -1 311 0.0011334366 -2 -3 312 -0.01118826</internalNodes>
      <leafValues>-0.055293303 0.09091637 0.030418517 -0.47115782</leafValues>
     </_>
     <_>
      <internalNodes>1 2 313 3.6187077e-05 0 -1 314 -0.20062819 -2 -3 315 -0.007896442</internalNodes>
      <leafValues>-0.44563222 -0.05637216 -0.18151903 0.15204589</leafValues>
     </_>
     <_>
      <internalNodes>1 2 316 -0.14728004 0 -1 317 0.001436282 -2 -3 318 -0.0018150515</internalNodes>
      <leafValues>-0.74360126 -0.01623662 -0.19397557 0.03340095</leafValues>
     </_>
     <_>
      <internalNodes>1 2 319 0.0027691363 0 -1 320 0.0025686694 -2 -3 321 0.013421199</internalNodes>
      <leafValues>0.021607203 -0.28536084 -0.71602535 0.42032075</leafValues>
     </_>
     <_>
      <internalNodes>1 2 322 0.001974937 0 -1 323 -0.0012718419 -2 -3 324 -0.010736208</internalNodes>
      <leafValues>0.13461882 -0.11067093 -0.22501424 0.1876905</leafValues>
     </_>
     <_>
      <internalNodes>1 2 325 -0.0028804636 0 -1 326 -0.004592343 -2 -3 327 -0.0025754927</internalNodes>
      <leafValues>-0.208402 0.15507445 0.078071594 -0.14495541</leafValues>
     </_>
     <_>
      <internalNodes>1 2 328 -0.013489227 0 -1 329 0.23414111 -2 -3 330 0.0055750106</internalNodes>
      <leafValues>0.28745314 -0.6772843 -0.05158284 0.11525679</leafValues>
     </_>
     <_>
      <internalNodes>1 2 331 -0.0008525718 0 -1 332 -0.03829536 -2 -3 333 -0.010176705</internalNodes>
      <leafValues>0.35413113 -0.24048617 -0.22301006 0.047908224</leafValues>
     </_>
     <_>
      <internalNodes>1 2 334 0.0030402108 0 -1 335 0.0009731814 -2 -3 336 -0.0012276049</internalNodes>
      <leafValues>-0.16344957 0.11372411 0.1513478 -0.07719378</leafValues>
     </_>
     <_>
      <internalNodes>1 2 337 0.17970458 0 -1 338 0.005745486 -2 -3 339 -0.0035688283</internalNodes>
      <leafValues>-0.039245706 0.12784213 -0.049858183 -0.51524734</leafValues>
     </_>
     <_>
      <internalNodes>1 2 340 0.00072387134 0 -1 341 0.003798272 -2 -3 342 0.009691101</internalNodes>
      <leafValues>0.08002705 -0.36246133 -0.028126162 -0.4329084</leafValues>
     </_>
     <_>
      <internalNodes>1 2 343 0.0021352079 0 -1 344 0.050689638 -2 -3 345 -0.0030332115</internalNodes>
      <leafValues>0.033215888 -0.28177738 0.09970555 -0.4445886</leafValues>
     </_>
     <_>
      <internalNodes>1 2 346 0.07418825 0 -1 347 -0.006984804 -2 -3 348 -0.0025666016</internalNodes>
      <leafValues>0.19462775 -0.017140208 -0.020389264 -0.41040334</leafValues>
     </_>
     <_>
      <internalNodes>1 2 349 0.0054129427 0 -1 350 -0.018989641 -2 -3 351 0.008259861</internalNodes>
      <leafValues>-0.24808867 0.026167365 -0.65146893 0.24963373</leafValues>
     </_>
     <_>
      <internalNodes>1 2 352 -0.0028673955 0 -1 353 -0.017923258 -2 -3 354 0.0068884217</internalNodes>
      <leafValues>0.3390412 -0.45640653 -0.034830566 0.070197575</leafValues>
     </_>
     <_>
      <internalNodes>1 2 355 -0.0030985498 0 -1 356 -0.0063065058 -2 -3 357 0.00079485495</internalNodes>
      <leafValues>0.33930162 0.044764634 -0.16353229 0.07226884</leafValues>
     </_>
     <_>
      <internalNodes>1 2 358 0.072837375 0 -1 359 -0.005370118 -2 -3 360 0.096905634</internalNodes>
      <leafValues>0.16741806 -0.016011853 -0.6400262 0.10071247</leafValues>
     </_>
     <_>
      <internalNodes>1 2 361 -0.007545218 0 -1 362 0.010769405 -2 -3 363 4.1098458e-05</internalNodes>
      <leafValues>0.29075828 -0.07947613 -0.0848518 0.061736852</leafValues>
     </_>
     <_>
      <internalNodes>1 2 364 4.4779852e-05 0 -1 365 -0.0011303956 -2 -3 366 0.0039234357</internalNodes>
      <leafValues>0.041458216 -0.17984569 -0.022188233 0.14661632</leafValues>
     </_>
     <_>
      <internalNodes>1 2 367 0.009215107 0 -1 368 0.0080832355 -2 -3 369 -0.002460378</internalNodes>
      <leafValues>-0.14482056 0.10330453 -0.07130243 0.1998948</leafValues>
     </_>
     <_>
      <internalNodes>1 2 370 -0.0010029831 0 -1 371 0.006280277 -2 -3 372 -0.0060845762</internalNodes>
      <leafValues>0.09601445 -0.40118366 0.027009876 -0.106751814</leafValues>
     </_>
     <_>
      <internalNodes>1 2 373 0.00928941 0 -1 374 -0.09577195 -2 -3 375 -0.054701358</internalNodes>
      <leafValues>0.23181784 0.0017553171 0.42142653 -0.4521162</leafValues>
     </_>
     <_>
      <internalNodes>1 2 376 -0.008469986 0 -1 377 -0.0018545899 -2 -3 378 -0.11204071</internalNodes>
      <leafValues>-0.61762846 -0.024857135 -0.36407033 0.019956993</leafValues>
     </_>
     <_>
      <internalNodes>1 2 379 0.00014441909 0 -1 380 0.00013664259 -2 -3 381 0.002410542</internalNodes>
      <leafValues>0.15837388 -0.014105225 -0.19572736 0.1296688</leafValues>
     </_>
    </weakClassifiers>
   </_>
   <_>
    <maxWeakCount>158</maxWeakCount>
    <stageThreshold>3.0448453</stageThreshold>
    <weakClassifiers>
     <_>
      <internalNodes>1 2 0 0.019096475 0 -1 1 0.022929925 -2 -3 2 0.009262134</internalNodes>
      <leafValues>-0.091096535 0.64468944 0.7126117 0.95439</leafValues>
     </_>
     <_>
      <internalNodes>1 2 3 0.013627497 0 -1 4 0.15933743 -2 -3 5 0.1684885</internalNodes>
      <leafValues>-0.23921046 0.43516424 0.41621995 0.8726452</leafValues>
     </_>
     <_>
      <internalNodes>1 2 6 0.007671767 0 -1 7 0.10580439 -2 -3 8 -0.0073318956</internalNodes>
      <leafValues>-0.2934503 0.19535089 0.6284551 0.13181756</leafValues>
     </_>
     <_>
      <internalNodes>1 2 9 0.0038353389 0 -1 10 0.101338595 -2 -3 11 -0.03991389</internalNodes>
      <leafValues>-0.28147244 0.35808524 0.58348733 0.12396328</leafValues>
     </_>
     <_>
      <internalNodes>1 2 12 0.006894539 0 -1 7 -0.13538724 -2 -3 13 0.004598332</internalNodes>
      <leafValues>0.34355813 -0.2311212 0.3999276 -0.1673966</leafValues>
     </_>
     <_>
      <internalNodes>1 2 14 0.015378425 0 -1 15 -0.0015178558 -2 -3 16 -0.0014173121</internalNodes>
      <leafValues>0.11294346 -0.26607844 -0.3494694 0.40691862</leafValues>
     </_>
     <_>
      <internalNodes>1 2 17 0.0027102884 0 -1 18 -3.576374e-05 -2 -3 19 0.7051115</internalNodes>
      <leafValues>0.16784918 -0.12378282 -0.5508925 0.354146</leafValues>
     </_>
     <_>
      <internalNodes>1 2 20 -0.000852628 0 -1 21 0.000584373 -2 -3 22 -0.005774265</internalNodes>
      <leafValues>-0.08136775 0.4522008 0.07334644 -0.3467533</leafValues>
     </_>
     <_>
      <internalNodes>1 2 23 -0.004592673 0 -1 24 0.0082848575 -2 -3 25 0.0032064412</internalNodes>
      <leafValues>-0.53892124 -0.9445647 -0.09425611 0.18914826</leafValues>
     </_>
     <_>
      <internalNodes>1 2 26 -0.0071324883 0 -1 27 0.14850178 -2 -3 28 0.76411235</internalNodes>
      <leafValues>-0.50378543 -0.16350599 0.011030237 0.5359751</leafValues>
     </_>
     <_>
      <internalNodes>1 2 29 0.0047906805 0 -1 30 -0.0029231207 -2 -3 31 -0.21793137</internalNodes>
      <leafValues>-0.47262457 0.08129366 0.6473204 -0.4931432</leafValues>
     </_>
     <_>
      <internalNodes>1 2 32 -0.0100744255 0 -1 33 -0.014747448 -2 -3 34 0.0066846022</internalNodes>
      <leafValues>-0.42332992 0.26358005 -0.19179109 0.20445476</leafValues>
     </_>
     <_>
      <internalNodes>1 2 35 0.011514977 0 -1 36 -0.010517573 -2 -3 37 -0.027906425</internalNodes>
      <leafValues>0.14805122 -0.22901791 -0.7076605 0.24322152</leafValues>
     </_>
     <_>
      <internalNodes>1 2 38 0.0038190507 0 -1 39 -0.17495233 -2 -3 40 0.000709507</internalNodes>
      <leafValues>0.5262923 0.007462498 -0.5001664 -0.11356699</leafValues>
     </_>
     <_>
      <internalNodes>1 2 41 0.00059328636 0 -1 42 0.0072652493 -2 -3 43 -0.022469465</internalNodes>
      <leafValues>-0.28300118 0.022040311 0.36472607 0.0034766812</leafValues>
     </_>
     <_>
      <internalNodes>1 2 44 -0.0048529264 0 -1 45 -0.013564104 -2 -3 46 -0.0074567776</internalNodes>
      <leafValues>-0.69515836 -0.2935444 -0.4468466 0.08805472</leafValues>
     </_>
     <_>
      <internalNodes>1 2 47 0.0060052713 0 -1 48 -0.0027063307 -2 -3 49 -0.040535767</internalNodes>
      <leafValues>-0.4631852 0.06410105 0.15760036 -0.49900317</leafValues>
     </_>
     <_>
      <internalNodes>1 2 50 -0.0010587785 0 -1 51 -0.0020386777 -2 -3 52 -0.008539809</internalNodes>
      <leafValues>0.4168091 -0.0018641807 0.096293926 -0.19920774</leafValues>
     </_>
     <_>
      <internalNodes>1 2 53 -0.0024011321 0 -1 54 0.007933734 -2 -3 55 0.0018797109</internalNodes>
      <leafValues>-0.4644192 -0.04023359 -0.04637693 0.1933307</leafValues>
     </_>
     <_>
      <internalNodes>1 2 56 -0.019359287 0 -1 57 -0.07845847 -2 -3 58 0.028609645</internalNodes>
      <leafValues>-0.1434438 -0.68311155 -0.0049911356 0.35910535</leafValues>
     </_>
     <_>
      <internalNodes>1 2 59 0.0012319542 0 -1 60 0.0023270678 -2 -3 61 -0.03350994</internalNodes>
      <leafValues>-0.18930013 0.11745691 -0.44651198 0.23664226</leafValues>
     </_>
     <_>
      <internalNodes>1 2 62 0.0024142433 0 -1 63 -0.0008269694 -2 -3 64 -0.034829833</internalNodes>
      <leafValues>0.18725055 -0.048002616 -0.02139855 -0.38580024</leafValues>
     </_>
     <_>
      <internalNodes>1 2 65 -0.0073166545 0 -1 66 0.016549125 -2 -3 67 -0.0031380528</internalNodes>
      <leafValues>-0.61245835 -0.16834374 0.24680299 -0.024602758</leafValues>
     </_>
     <_>
      <internalNodes>1 2 68 -0.001976783 0 -1 69 0.0051301206 -2 -3 70 0.05111695</internalNodes>
      <leafValues>-0.433221 -0.15413287 0.1023813 -0.2525265</leafValues>
     </_>
     <_>
      <internalNodes>1 2 71 0.090762585 0 -1 72 -0.011005433 -2 -3 73 -0.0018428055</internalNodes>
      <leafValues>-0.47443268 0.070308395 0.24187344 -0.39141953</leafValues>
     </_>
     <_>
      <internalNodes>1 2 74 -0.00033598742 0 -1 75 0.00052549865 -2 -3 76 0.00061702554</internalNodes>
      <leafValues>-0.12869841 0.30018613 -0.21737546 0.09890106</leafValues>
     </_>
     <_>
      <internalNodes>1 2 77 -0.0014222339 0 -1 78 0.0002975812 -2 -3 79 0.0022755126</internalNodes>
      <leafValues>0.27082348 -0.17357999 -0.20094886 0.15396968</leafValues>
     </_>
     <_>
      <internalNodes>1 2 80 0.0010142566 0 -1 81 0.024790293 -2 -3 82 0.011080263</internalNodes>
      <leafValues>-0.024018625 0.22846095 -0.49471802 -0.14072803</leafValues>
     </_>
     <_>
      <internalNodes>1 2 83 -0.011010179 0 -1 84 0.06902315 -2 -3 85 0.0019682907</internalNodes>
      <leafValues>-0.5416426 0.37136248 -0.03598131 0.19987294</leafValues>
     </_>
     <_>
      <internalNodes>1 2 86 0.00020903052 0 -1 87 0.015883727 -2 -3 88 -0.0036154548</internalNodes>
      <leafValues>0.031831704 0.37216285 -0.005665847 -0.31166506</leafValues>
     </_>
     <_>
      <internalNodes>1 2 89 0.0019441985 0 -1 90 0.008109605 -2 -3 91 0.025446922</internalNodes>
      <leafValues>0.054496177 -0.33755893 -0.5932916 -0.00018456277</leafValues>
     </_>
     <_>
      <internalNodes>1 2 92 -0.0041948925 0 -1 93 -0.0007710365 -2 -3 94 -0.0019755529</internalNodes>
      <leafValues>-0.03358987 -0.5177321 -0.40431696 0.056662127</leafValues>
     </_>
     <_>
      <internalNodes>1 2 95 0.012206506 0 -1 96 0.0057579465 -2 -3 97 -0.005529236</internalNodes>
      <leafValues>-0.18939346 0.14115809 0.30516306 -0.024321655</leafValues>
     </_>
     <_>
      <internalNodes>1 2 98 -0.06217906 0 -1 99 -0.06398006 -2 -3 100 -0.004877532</internalNodes>
      <leafValues>0.3759943 -0.2464053 0.24747635 -0.0014036606</leafValues>
     </_>
     <_>
      <internalNodes>1 2 101 0.0015659248 0 -1 102 0.0053089983 -2 -3 103 0.08837101</internalNodes>
      <leafValues>0.0627059 -0.4028578 -0.5117779 -0.18517584</leafValues>
     </_>
     <_>
      <internalNodes>1 2 104 -0.0027119084 0 -1 105 -0.000979525 -2 -3 106 -0.004818627</internalNodes>
      <leafValues>0.3919232 0.009046856 0.07546809 -0.22027662</leafValues>
     </_>
     <_>
      <internalNodes>1 2 107 -0.027676318 0 -1 108 0.09060983 -2 -3 109 0.0675191</internalNodes>
      <leafValues>-0.5684779 0.104032256 0.0739566 -0.21475647</leafValues>
     </_>
     <_>
      <internalNodes>1 2 110 0.14749306 0 -1 111 0.0025665662 -2 -3 112 -0.1603131</internalNodes>
      <leafValues>0.05221245 -0.3140915 0.41429994 -0.6831147</leafValues>
     </_>
     <_>
      <internalNodes>1 2 113 -0.0019400555 0 -1 114 -0.010070407 -2 -3 115 -0.032711193</internalNodes>
      <leafValues>0.023585316 -0.4658686 -0.5551453 0.04842074</leafValues>
     </_>
     <_>
      <internalNodes>1 2 116 0.061854444 0 -1 117 -0.008828701 -2 -3 118 -0.0029586763</internalNodes>
      <leafValues>0.15322167 -0.04783747 0.25561106 -0.63060844</leafValues>
     </_>
     <_>
      <internalNodes>1 2 119 0.0008695979 0 -1 120 -0.0009711328 -2 -3 121 0.0038018813</internalNodes>
      <leafValues>0.041297093 -0.2253025 0.023390595 0.371217</leafValues>
     </_>
     <_>
      <internalNodes>1 2 122 -0.0013725425 0 -1 123 0.0020263726 -2 -3 124 -0.018429812</internalNodes>
      <leafValues>-0.29307562 -0.79636216 -0.3335678 0.0517814</leafValues>
     </_>
     <_>
      <internalNodes>1 2 125 0.025058232 0 -1 126 0.0048950543 -2 -3 127 0.035405386</internalNodes>
      <leafValues>0.036202423 -0.30214185 -0.62511414 0.42880827</leafValues>
     </_>
     <_>
      <internalNodes>1 2 128 0.0031393166 0 -1 129 0.003313709 -2 -3 130 -0.028811928</internalNodes>
      <leafValues>-0.08534446 0.1175921 -0.053925402 -0.62531954</leafValues>
     </_>
     <_>
      <internalNodes>1 2 131 -0.004557013 0 -1 132 -0.007290899 -2 -3 133 -0.0023514896</internalNodes>
      <leafValues>-0.0785189 0.34947914 0.13390598 -0.10448504</leafValues>
     </_>
     <_>
      <internalNodes>1 2 134 7.751739e-05 0 -1 135 0.0017322497 -2 -3 136 0.0147271585</internalNodes>
      <leafValues>0.0026508353 0.2895791 -0.19549252 0.11998185</leafValues>
     </_>
     <_>
      <internalNodes>1 2 137 0.0023177813 0 -1 138 -0.0029980852 -2 -3 139 0.056217782</internalNodes>
      <leafValues>0.07380755 -0.14352065 0.14344725 -0.61253947</leafValues>
     </_>
     <_>
      <internalNodes>1 2 140 -0.01428036 0 -1 141 -0.146388 -2 -3 142 8.317209e-05</internalNodes>
      <leafValues>0.5137182 -0.22940399 0.099790655 -0.08559411</leafValues>
     </_>
     <_>
      <internalNodes>1 2 143 0.041367758 0 -1 144 -0.013410126 -2 -3 145 -0.0100895725</internalNodes>
      <leafValues>0.20888384 -0.10049391 0.24197266 -0.14307675</leafValues>
     </_>
     <_>
      <internalNodes>1 2 146 0.002803783 0 -1 147 0.0008675937 -2 -3 148 -0.0258213</internalNodes>
      <leafValues>-0.13797043 0.07688446 -0.23813094 0.18036175</leafValues>
     </_>
     <_>
      <internalNodes>1 2 149 4.6814766e-05 0 -1 150 0.003914519 -2 -3 151 -0.0017868485</internalNodes>
      <leafValues>-0.16748382 0.062544286 -0.1808019 0.14760487</leafValues>
     </_>
     <_>
      <internalNodes>1 2 152 -0.0267708 0 -1 153 -0.00558176 -2 -3 154 0.007231406</internalNodes>
      <leafValues>0.020522667 -0.6954255 0.05789602 -0.22295897</leafValues>
     </_>
     <_>
      <internalNodes>1 2 155 0.02258899 0 -1 156 -0.007485794 -2 -3 157 -0.012767203</internalNodes>
      <leafValues>-0.4925718 0.033572737 0.00082494045 -0.5445418</leafValues>
     </_>
     <_>
      <internalNodes>1 2 158 -0.01100142 0 -1 159 -0.017460458 -2 -3 160 -0.004663446</internalNodes>
      <leafValues>0.7302044 -0.4397718 -0.3295772 0.04323819</leafValues>
     </_>
     <_>
      <internalNodes>1 2 161 -0.00391691 0 -1 162 -0.07880921 -2 -3 163 0.001374887</internalNodes>
      <leafValues>-0.1920259 0.13320637 -0.22338074 0.13268957</leafValues>
     </_>
     <_>
      <internalNodes>1 2 164 -0.004153744 0 -1 165 0.48098236 -2 -3 166 0.0073239636</internalNodes>
      <leafValues>-0.28745818 0.49485958 -0.05375391 0.13086565</leafValues>
     </_>
     <_>
      <internalNodes>1 2 167 0.017626792 0 -1 168 -0.0012848361 -2 -3 169 -0.05153428</internalNodes>
      <leafValues>-0.15854603 0.050688114 0.7224712 -0.40566096</leafValues>
     </_>
     <_>
      <internalNodes>1 2 170 -0.0014176979 0 -1 171 0.00306108 -2 -3 172 -0.006304916</internalNodes>
      <leafValues>-0.034069143 0.28630486 0.08133563 -0.17783427</leafValues>
     </_>
     <_>
      <internalNodes>1 2 173 -0.021527123 0 -1 174 -0.6654098 -2 -3 175 -0.0066452357</internalNodes>
      <leafValues>0.44517836 -0.21093944 -0.34808007 0.050339013</leafValues>
     </_>
     <_>
      <internalNodes>1 2 176 0.0075565726 0 -1 177 0.016074784 -2 -3 178 -0.0006056009</internalNodes>
      <leafValues>-0.03558404 0.1532072 0.098511405 -0.47363257</leafValues>
     </_>
     <_>
      <internalNodes>1 2 179 -0.018726483 0 -1 180 0.0030982257 -2 -3 181 0.0027035058</internalNodes>
      <leafValues>0.6436692 -0.07237629 0.0046947687 -0.33622178</leafValues>
     </_>
     <_>
      <internalNodes>1 2 182 -0.07291576 0 -1 183 -0.22724414 -2 -3 184 0.00643389</internalNodes>
      <leafValues>0.90366465 -0.4657565 0.055119615 -0.23153463</leafValues>
     </_>
     <_>
      <internalNodes>1 2 185 0.00023921716 0 -1 186 0.00085217186 -2 -3 187 -0.028917238</internalNodes>
      <leafValues>-0.1274068 0.16635439 -0.57298404 0.15885814</leafValues>
     </_>
     <_>
      <internalNodes>1 2 188 0.005354264 0 -1 189 0.0057690153 -2 -3 190 0.056840394</internalNodes>
      <leafValues>-0.14313784 0.14769351 0.11419062 -0.19955143</leafValues>
     </_>
     <_>
      <internalNodes>1 2 191 -0.0032736086 0 -1 192 0.003079195 -2 -3 193 -0.0012080392</internalNodes>
      <leafValues>-0.055599358 0.2617636 0.053260114 -0.13932554</leafValues>
     </_>
     <_>
      <internalNodes>1 2 194 0.0018251697 0 -1 195 -0.0023480533 -2 -3 196 -0.00834259</internalNodes>
      <leafValues>-0.135926 0.08741827 0.12503284 -0.2269717</leafValues>
     </_>
     <_>
      <internalNodes>1 2 197 -0.0009927647 0 -1 198 0.006139657 -2 -3 199 -0.028149731</internalNodes>
      <leafValues>-0.33564 0.096839555 -0.17376916 0.07504211</leafValues>
     </_>
     <_>
      <internalNodes>1 2 200 -0.02054652 0 -1 201 0.005788151 -2 -3 202 0.02007699</internalNodes>
      <leafValues>0.23773298 -0.10077936 -0.014907835 -0.27816996</leafValues>
     </_>
     <_>
      <internalNodes>1 2 203 -0.0058343527 0 -1 204 0.015648542 -2 -3 205 0.009266511</internalNodes>
      <leafValues>-0.018127287 0.22477162 -0.15930119 0.08740134</leafValues>
     </_>
     <_>
      <internalNodes>1 2 206 -0.009155531 0 -1 207 -0.0011729607 -2 -3 208 0.0042486656</internalNodes>
      <leafValues>0.32818457 -0.10090318 -0.13436387 0.083723545</leafValues>
     </_>
     <_>
      <internalNodes>1 2 209 -0.00259392 0 -1 210 0.005562258 -2 -3 211 0.008639667</internalNodes>
      <leafValues>-0.49727747 -0.022779465 -0.018403135 0.08237752</leafValues>
     </_>
     <_>
      <internalNodes>1 2 212 -0.015339015 0 -1 213 0.0008824748 -2 -3 214 0.04207694</internalNodes>
      <leafValues>0.19619577 -0.17684038 0.07281245 -0.14254628</leafValues>
     </_>
     <_>
      <internalNodes>1 2 215 0.0028962004 0 -1 216 0.08265036 -2 -3 217 0.00509804</internalNodes>
      <leafValues>-0.13592947 0.019675141 0.031008132 0.35719332</leafValues>
     </_>
     <_>
      <internalNodes>1 2 218 0.0029588996 0 -1 219 0.059210643 -2 -3 220 -0.20744464</internalNodes>
      <leafValues>-0.009957673 -0.35346144 -0.10957576 0.16002826</leafValues>
     </_>
     <_>
      <internalNodes>1 2 221 -0.04246232 0 -1 222 0.0013134405 -2 -3 223 -0.14624663</internalNodes>
      <leafValues>0.291349 -0.33892807 -0.1894429 -0.007373576</leafValues>
     </_>
     <_>
      <internalNodes>1 2 224 -0.0033428147 0 -1 225 0.0051702964 -2 -3 226 0.0040451605</internalNodes>
      <leafValues>-0.4762628 -0.0013364605 -0.03379671 0.12109071</leafValues>
     </_>
     <_>
      <internalNodes>1 2 227 -0.0013717536 0 -1 228 0.002065719 -2 -3 229 0.0031070337</internalNodes>
      <leafValues>-0.0034874002 0.26105672 -0.021421863 -0.39224082</leafValues>
     </_>
     <_>
      <internalNodes>1 2 101 -0.00096023123 0 -1 230 0.0024670302 -2 -3 231 -0.013918828</internalNodes>
      <leafValues>-0.22313893 -0.85501903 -0.2674479 0.055827435</leafValues>
     </_>
     <_>
      <internalNodes>1 2 232 -0.033775225 0 -1 233 0.014956434 -2 -3 234 0.012139775</internalNodes>
      <leafValues>-0.47849154 0.4823447 0.031018594 -0.49626416</leafValues>
     </_>
     <_>
      <internalNodes>1 2 235 0.014418507 0 -1 236 0.0011646682 -2 -3 237 0.013435436</internalNodes>
      <leafValues>-0.13203509 0.087560296 -0.01164337 0.23342618</leafValues>
     </_>
     <_>
      <internalNodes>1 2 238 -0.0023225374 0 -1 239 0.009360259 -2 -3 240 -0.0093616955</internalNodes>
      <leafValues>0.17293376 -0.32336056 -0.28597364 -0.01544802</leafValues>
     </_>
     <_>
      <internalNodes>1 2 241 0.0001047562 0 -1 242 -0.0049346536 -2 -3 243 0.33657902</internalNodes>
      <leafValues>0.28683043 0.008919438 -0.14495735 0.43504196</leafValues>
     </_>
     <_>
      <internalNodes>1 2 244 0.002492174 0 -1 245 -0.008486249 -2 -3 246 0.03565424</internalNodes>
      <leafValues>0.16336009 -0.0152597 -0.40038022 0.28459448</leafValues>
     </_>
     <_>
      <internalNodes>1 2 247 0.10893092 0 -1 248 -3.920292e-05 -2 -3 249 -0.14977288</internalNodes>
      <leafValues>0.09697374 -0.074455515 0.8732798 -0.58914226</leafValues>
     </_>
     <_>
      <internalNodes>1 2 250 0.010464558 0 -1 251 0.076605946 -2 -3 252 0.0015960026</internalNodes>
      <leafValues>-0.09717419 0.14761138 0.14300033 -0.29487067</leafValues>
     </_>
     <_>
      <internalNodes>1 2 253 0.009109336 0 -1 254 -0.012024559 -2 -3 255 0.06319946</internalNodes>
      <leafValues>-0.4350438 -0.031480975 0.15930411 -0.1727092</leafValues>
     </_>
     <_>
      <internalNodes>1 2 256 0.0062950123 0 -1 257 -0.0014508262 -2 -3 258 -0.020615716</internalNodes>
      <leafValues>-0.33298045 0.03645979 0.014761343 -0.5272255</leafValues>
     </_>
     <_>
      <internalNodes>1 2 259 0.0018268335 0 -1 260 0.0015862542 -2 -3 261 0.0019712208</internalNodes>
      <leafValues>-0.11617095 0.1353082 0.2010238 -0.053973097</leafValues>
     </_>
     <_>
      <internalNodes>1 2 262 0.1670138 0 -1 263 -0.097008996 -2 -3 264 -0.0020997936</internalNodes>
      <leafValues>-0.1518596 0.032654237 0.5499455 -0.91858655</leafValues>
     </_>
     <_>
      <internalNodes>1 2 265 -0.20849982 0 -1 266 0.0024887742 -2 -3 267 0.009801235</internalNodes>
      <leafValues>0.40463445 -0.34525284 -0.0825261 0.06376117</leafValues>
     </_>
     <_>
      <internalNodes>1 2 268 -0.109826796 0 -1 269 -0.072287545 -2 -3 270 0.0050514615</internalNodes>
      <leafValues>0.79938954 -0.54466754 0.029110486 -0.2273061</leafValues>
     </_>
     <_>
      <internalNodes>1 2 271 0.02673268 0 -1 272 0.0030856407 -2 -3 273 0.008656228</internalNodes>
      <leafValues>-0.0018546956 -0.30564633 0.29975268 -0.16829328</leafValues>
     </_>
     <_>
      <internalNodes>1 2 274 0.0018795588 0 -1 275 0.055402387 -2 -3 276 -0.0021170927</internalNodes>
      <leafValues>-0.033638455 -0.37215346 0.22846751 0.008687154</leafValues>
     </_>
     <_>
      <internalNodes>1 2 277 -0.0050174687 0 -1 278 0.1206564 -2 -3 279 0.0025952328</internalNodes>
      <leafValues>-0.51488465 0.162398 -0.031517617 0.11822014</leafValues>
     </_>
     <_>
      <internalNodes>1 2 280 -0.0018433576 0 -1 281 -0.0044538323 -2 -3 282 0.0027875756</internalNodes>
      <leafValues>0.2758185 -0.035728008 -0.092997946 0.13267246</leafValues>
     </_>
     <_>
      <internalNodes>1 2 283 0.0017934908 0 -1 284 -0.0064727105 -2 -3 285 -0.076391555</internalNodes>
      <leafValues>0.14551555 -0.039988853 0.30761912 -0.3132786</leafValues>
     </_>
     <_>
      <internalNodes>1 2 286 0.006101845 0 -1 287 0.00045420352 -2 -3 288 0.054601572</internalNodes>
      <leafValues>-0.0967059 0.06995566 -0.008176841 0.28776154</leafValues>
     </_>
     <_>
      <internalNodes>1 2 289 4.7387046e-05 0 -1 290 0.0006027047 -2 -3 291 -0.024239255</internalNodes>
      <leafValues>-0.01244592 -0.19298792 -0.111017 0.096745685</leafValues>
     </_>
     <_>
      <internalNodes>1 2 292 -0.0005024798 0 -1 293 0.011163158 -2 -3 294 -0.015883096</internalNodes>
      <leafValues>-0.09534879 -0.5519339 0.25763792 0.009295828</leafValues>
     </_>
     <_>
      <internalNodes>1 2 295 0.00022177893 0 -1 296 -0.019053511 -2 -3 297 0.0013051849</internalNodes>
      <leafValues>-0.43747476 0.07654893 -0.045848288 -0.41585872</leafValues>
     </_>
     <_>
      <internalNodes>1 2 298 -0.020098452 0 -1 299 0.03195941 -2 -3 300 -0.025547832</internalNodes>
      <leafValues>-0.7038565 0.5132048 -0.2591184 0.03885956</leafValues>
     </_>
     <_>
      <internalNodes>1 2 301 -0.0010183237 0 -1 302 0.0040765656 -2 -3 303 0.012181965</internalNodes>
      <leafValues>-0.004169043 -0.4872483 0.03231308 -0.4854717</leafValues>
     </_>
     <_>
      <internalNodes>1 2 304 0.02863814 0 -1 305 -0.021740202 -2 -3 306 0.0016736243</internalNodes>
      <leafValues>0.134901 -0.05068425 0.4823153 -0.13197024</leafValues>
     </_>
     <_>
      <internalNodes>1 2 307 0.002902457 0 -1 308 0.00013102617 -2 -3 309 0.00080602994</internalNodes>
      <leafValues>0.0721697 -0.10020786 -0.59318364 -0.04529017</leafValues>
     </_>
     <_>
      <internalNodes>1 2 310 0.0072066113 0 -1 311 0.0011334366 -2 -3 312 -0.01118826</internalNodes>
      <leafValues>-0.055293303 0.09091637 0.030418517 -0.47115782</leafValues>
     </_>
     <_>
      <internalNodes>1 2 313 3.6187077e-05 0 -1 314 -0.20062819 -2 -3 315 -0.007896442</internalNodes>
      <leafValues>-0.44563222 -0.05637216 -0.18151903 0.15204589</leafValues>
     </_>
     <_>
      <internalNodes>1 2 316 -0.14728004 0 -1 317 0.001436282 -2 -3 318 -0.0018150515</internalNodes>
      <leafValues>-0.74360126 -0.01623662 -0.19397557 0.03340095</leafValues>
     </_>
     <_>
      <internalNodes>1 2 319 0.0027691363 0 -1 320 0.0025686694 -2 -3 321 0.013421199</internalNodes>
      <leafValues>0.021607203 -0.28536084 -0.71602535 0.42032075</leafValues>
     </_>
     <_>
      <internalNodes>1 2 322 0.001974937 0 -1 323 -0.0012718419 -2 -3 324 -0.010736208</internalNodes>
      <leafValues>0.13461882 -0.11067093 -0.22501424 0.1876905</leafValues>
     </_>
     <_>
      <internalNodes>1 2 325 -0.0028804636 0 -1 326 -0.004592343 -2 -3 327 -0.0025754927</internalNodes>
      <leafValues>-0.208402 0.15507445 0.078071594 -0.14495541</leafValues>
     </_>
     <_>
      <internalNodes>1 2 328 -0.013489227 0 -1 329 0.23414111 -2 -3 330 0.0055750106</internalNodes>
      <leafValues>0.28745314 -0.6772843 -0.05158284 0.11525679</leafValues>
     </_>
     <_>
      <internalNodes>1 2 331 -0.0008525718 0 -1 332 -0.03829536 -2 -3 333 -0.010176705</internalNodes>
      <leafValues>0.35413113 -0.24048617 -0.22301006 0.047908224</leafValues>
     </_>
     <_>
      <internalNodes>1 2 334 0.0030402108 0 -1 335 0.0009731814 -2 -3 336 -0.0012276049</internalNodes>
      <leafValues>-0.16344957 0.11372411 0.1513478 -0.07719378</leafValues>
     </_>
     <_>
      <internalNodes>1 2 337 0.17970458 0 -1 338 0.005745486 -2 -3 339 -0.0035688283</internalNodes>
      <leafValues>-0.039245706 0.12784213 -0.049858183 -0.51524734</leafValues>
     </_>
     <_>
      <internalNodes>1 2 340 0.00072387134 0 -1 341 0.003798272 -2 -3 342 0.009691101</internalNodes>
      <leafValues>0.08002705 -0.36246133 -0.028126162 -0.4329084</leafValues>
     </_>
     <_>
      <internalNodes>1 2 343 0.0021352079 0 -1 344 0.050689638 -2 -3 345 -0.0030332115</internalNodes>
      <leafValues>0.033215888 -0.28177738 0.09970555 -0.4445886</leafValues>
     </_>
     <_>
      <internalNodes>1 2 346 0.07418825 0 -1 347 -0.006984804 -2 -3 348 -0.0025666016</internalNodes>
      <leafValues>0.19462775 -0.017140208 -0.020389264 -0.41040334</leafValues>
     </_>
     <_>
      <internalNodes>1 2 349 0.0054129427 0 -1 350 -0.018989641 -2 -3 351 0.008259861</internalNodes>
      <leafValues>-0.24808867 0.026167365 -0.65146893 0.24963373</leafValues>
     </_>
     <_>
      <internalNodes>1 2 352 -0.0028673955 0 -1 353 -0.017923258 -2 -3 354 0.0068884217</internalNodes>
      <leafValues>0.3390412 -0.45640653 -0.034830566 0.070197575</leafValues>
     </_>
     <_>
      <internalNodes>1 2 355 -0.0030985498 0 -1 356 -0.0063065058 -2 -3 357 0.00079485495</internalNodes>
      <leafValues>0.33930162 0.044764634 -0.16353229 0.07226884</leafValues>
     </_>
     <_>
      <internalNodes>1 2 358 0.072837375 0 -1 359 -0.005370118 -2 -3 360 0.096905634</internalNodes>
      <leafValues>0.16741806 -0.016011853 -0.6400262 0.10071247</leafValues>
     </_>
     <_>
      <internalNodes>1 2 361 -0.007545218 0 -1 362 0.010769405 -2 -3 363 4.1098458e-05</internalNodes>
      <leafValues>0.29075828 -0.07947613 -0.0848518 0.061736852</leafValues>
     </_>
     <_>
      <internalNodes>1 2 364 4.4779852e-05 0 -1 365 -0.0011303956 -2 -3 366 0.0039234357</internalNodes>
      <leafValues>0.041458216 -0.17984569 -0.022188233 0.14661632</leafValues>
     </_>
     <_>
      <internalNodes>1 2 367 0.009215107 0 -1 368 0.0080832355 -2 -3 369 -0.002460378</internalNodes>
      <leafValues>-0.14482056 0.10330453 -0.07130243 0.1998948</leafValues>
     </_>
     <_>
      <internalNodes>1 2 370 -0.0010029831 0 -1 371 0.006280277 -2 -3 372 -0.0060845762</internalNodes>
      <leafValues>0.09601445 -0.40118366 0.027009876 -0.106751814</leafValues>
     </_>
     <_>
      <internalNodes>1 2 373 0.00928941 0 -1 374 -0.09577195 -2 -3 375 -0.054701358</internalNodes>
      <leafValues>0.23181784 0.0017553171 0.42142653 -0.4521162</leafValues>
     </_>
     <_>
      <internalNodes>1 2 376 -0.008469986 0 -1 377 -0.0018545899 -2 -3 378 -0.11204071</internalNodes>
      <leafValues>-0.61762846 -0.024857135 -0.36407033 0.019956993</leafValues>
     </_>
     <_>
      <internalNodes>1 2 379 0.00014441909 0 -1 380 0.00013664259 -2 -3 381 0.002410542</internalNodes>
      <leafValues>0.15837388 -0.014105225 -0.19572736 0.1296688</leafValues>
     </_>
     <_>
      <internalNodes>1 2 382 -0.0048004533 0 -1 383 -0.046927974 -2 -3 384 -0.0020614592</internalNodes>
      <leafValues>0.35377708 -0.4568804 -0.2024652 0.0500531</leafValues>
     </_>
     <_>
      <internalNodes>1 2 385 -0.008105185 0 -1 386 -0.0057313377 -2 -3 387 0.0028991327</internalNodes>
      <leafValues>0.38251668 -0.57622105 -0.053610396 0.122669116</leafValues>
     </_>
     <_>
      <internalNodes>1 2 388 -0.005180859 0 -1 389 0.016981205 -2 -3 390 0.07691656</internalNodes>
      <leafValues>-0.09862521 -0.7958423 -0.0155242905 0.14366817</leafValues>
     </_>
     <_>
      <internalNodes>1 2 391 0.31042486 0 -1 392 -0.004421546 -2 -3 393 0.008767724</internalNodes>
      <leafValues>0.052492592 -0.08094583 0.649598 -0.99262047</leafValues>
     </_>
     <_>
      <internalNodes>1 2 394 -0.010444778 0 -1 395 0.02451351 -2 -3 396 -0.07482686</internalNodes>
      <leafValues>-0.40028673 0.18584903 -0.54285157 0.033592198</leafValues>
     </_>
     <_>
      <internalNodes>1 2 397 0.17681038 0 -1 398 0.00020480878 -2 -3 399 -0.015206646</internalNodes>
      <leafValues>0.0765658 -0.11099292 0.20060554 -0.31156218</leafValues>
     </_>
     <_>
      <internalNodes>1 2 400 -0.021224082 0 -1 401 -0.019049628 -2 -3 402 0.15628536</internalNodes>
      <leafValues>0.30146998 -0.51893187 0.022960456 -0.22221929</leafValues>
     </_>
     <_>
      <internalNodes>1 2 197 0.0010221966 0 -1 403 -0.041410767 -2 -3 404 0.22843097</internalNodes>
      <leafValues>-0.36190513 0.036727104 -0.27200848 0.108704284</leafValues>
     </_>
     <_>
      <internalNodes>1 2 405 0.011231894 0 -1 406 -0.005326481 -2 -3 407 0.00014380031</internalNodes>
      <leafValues>-0.26620975 -0.017294701 0.3397083 0.03535613</leafValues>
     </_>
     <_>
      <internalNodes>1 2 408 -0.00766566 0 -1 110 0.07653548 -2 -3 409 -0.0014385395</internalNodes>
      <leafValues>0.14741178 -0.15188228 -0.17359221 -0.009065814</leafValues>
     </_>
     <_>
      <internalNodes>1 2 410 0.014129781 0 -1 411 0.0006751116 -2 -3 412 -0.21443856</internalNodes>
      <leafValues>-0.093014896 0.105225496 0.3810752 0.0065526003</leafValues>
     </_>
     <_>
      <internalNodes>1 2 413 0.0010985467 0 -1 414 0.016535081 -2 -3 415 0.015770204</internalNodes>
      <leafValues>-0.02687777 -0.3292947 0.12919138 -0.34388545</leafValues>
     </_>
     <_>
      <internalNodes>1 2 416 1.7359904e-05 0 -1 417 0.57061374 -2 -3 418 0.010775678</internalNodes>
      <leafValues>-0.07141089 0.19307871 0.1496591 -0.10629114</leafValues>
     </_>
     <_>
      <internalNodes>1 2 419 -0.2478237 0 -1 420 -0.018608494 -2 -3 421 -0.019962378</internalNodes>
      <leafValues>0.3986949 -0.71685904 0.16144592 -0.01290069</leafValues>
     </_>
     <_>
      <internalNodes>1 2 422 0.0024048807 0 -1 423 -0.0011706036 -2 -3 424 0.014646197</internalNodes>
      <leafValues>0.07631104 -0.105648674 -0.008681639 0.28151187</leafValues>
     </_>
     <_>
      <internalNodes>1 2 425 0.0010233215 0 -1 426 0.007248124 -2 -3 427 0.12935993</internalNodes>
      <leafValues>-0.042150915 0.11827858 -0.090953246 -0.50622296</leafValues>
     </_>
     <_>
      <internalNodes>1 2 428 -0.008523701 0 -1 429 -0.032128975 -2 -3 430 -0.0013206403</internalNodes>
      <leafValues>0.26094154 -0.09127853 -0.18463631 0.00010726775</leafValues>
     </_>
     <_>
      <internalNodes>1 2 431 -0.0022787757 0 -1 432 0.041901235 -2 -3 433 -0.022263836</internalNodes>
      <leafValues>-0.1705558 0.09682962 -0.19138718 0.05934899</leafValues>
     </_>
     <_>
      <internalNodes>1 2 434 0.033232555 0 -1 435 -0.0066243783 -2 -3 436 0.003957394</internalNodes>
      <leafValues>0.09318951 -0.037758764 -0.43100882 0.37766597</leafValues>
     </_>
     <_>
      <internalNodes>1 2 437 -0.0099658 0 -1 438 0.06119565 -2 -3 439 -0.0013322812</internalNodes>
      <leafValues>-0.54289514 0.601395 -0.16996358 0.03499782</leafValues>
     </_>
     <_>
      <internalNodes>1 2 440 -0.0002895507 0 -1 441 0.017396748 -2 -3 442 -0.00090682984</internalNodes>
      <leafValues>-0.011632378 0.2103891 0.023692917 -0.15243998</leafValues>
     </_>
     <_>
      <internalNodes>1 2 443 -0.043404434 0 -1 444 -0.008714976 -2 -3 445 -0.09191999</internalNodes>
      <leafValues>-0.43484798 0.14499573 -0.40145683 -0.01592466</leafValues>
     </_>
     <_>
      <internalNodes>1 2 446 -0.0022325176 0 -1 447 0.006939172 -2 -3 448 -0.008524362</internalNodes>
      <leafValues>-0.32863548 0.3925885 -0.268353 0.029087037</leafValues>
     </_>
     <_>
      <internalNodes>1 2 449 -0.0029994776 0 -1 450 0.061437495 -2 -3 451 0.019288559</internalNodes>
      <leafValues>-0.16172267 0.10784851 0.00428818 0.23434883</leafValues>
     </_>
     <_>
      <internalNodes>1 2 452 -0.065283686 0 -1 453 -0.03700906 -2 -3 454 0.01598214</internalNodes>
      <leafValues>-0.5014324 0.2179502 -0.10002535 0.06756717</leafValues>
     </_>
     <_>
      <internalNodes>1 2 455 -0.0014430247 0 -1 456 0.0008364118 -2 -3 457 0.050653715</internalNodes>
      <leafValues>-0.17610016 0.04688375 0.038829926 -0.5918425</leafValues>
     </_>
     <_>
      <internalNodes>1 2 458 -0.0044648615 0 -1 459 0.012000431 -2 -3 460 0.004482307</internalNodes>
      <leafValues>-0.6691815 0.1766223 -0.01823489 0.1623438</leafValues>
     </_>
     <_>
      <internalNodes>1 2 461 -0.51913786 0 -1 462 0.013383454 -2 -3 463 0.00091629644</internalNodes>
      <leafValues>0.83774245 -0.9875949 -0.049621146 0.059409052</leafValues>
     </_>
     <_>
      <internalNodes>1 2 464 -0.0054933806 0 -1 465 0.014415048 -2 -3 466 -0.00965367</internalNodes>
      <leafValues>-0.14679699 0.16419168 0.17008011 -0.012749207</leafValues>
     </_>
     <_>
      <internalNodes>1 2 467 0.00024224355 0 -1 468 0.0035011705 -2 -3 469 0.0081981225</internalNodes>
      <leafValues>-0.029082404 0.16623405 -0.1643547 0.067207605</leafValues>
     </_>
    </weakClassifiers>
   </_>
   <_>
    <maxWeakCount>192</maxWeakCount>
    <stageThreshold>3.5087357</stageThreshold>
    <weakClassifiers>
     <_>
      <internalNodes>1 2 0 0.019096475 0 -1 1 0.022929925 -2 -3 2 0.009262134</internalNodes>
      <leafValues>-0.091096535 0.64468944 0.7126117 0.95439</leafValues>
     </_>
     <_>
      <internalNodes>1 2 3 0.013627497 0 -1 4 0.15933743 -2 -3 5 0.1684885</internalNodes>
      <leafValues>-0.23921046 0.43516424 0.41621995 0.8726452</leafValues>
     </_>
     <_>
      <internalNodes>1 2 6 0.007671767 0 -1 7 0.10580439 -2 -3 8 -0.0073318956</internalNodes>
      <leafValues>-0.2934503 0.19535089 0.6284551 0.13181756</leafValues>
     </_>
     <_>
      <internalNodes>1 2 9 0.0038353389 0 -1 10 0.101338595 -2 -3 11 -0.03991389</internalNodes>
      <leafValues>-0.28147244 0.35808524 0.58348733 0.12396328</leafValues>
     </_>
     <_>
      <internalNodes>1 2 12 0.006894539 0 -1 7 -0.13538724 -2 -3 13 0.004598332</internalNodes>
      <leafValues>0.34355813 -0.2311212 0.3999276 -0.1673966</leafValues>
     </_>
     <_>
      <internalNodes>1 2 14 0.015378425 0 -1 15 -0.0015178558 -2 -3 16 -0.0014173121</internalNodes>
      <leafValues>0.11294346 -0.26607844 -0.3494694 0.40691862</leafValues>
     </_>
     <_>
      <internalNodes>1 2 17 0.0027102884 0 -1 18 -3.576374e-05 -2 -3 19 0.7051115</internalNodes>
      <leafValues>0.16784918 -0.12378282 -0.5508925 0.354146</leafValues>
     </_>
     <_>
      <internalNodes>1 2 20 -0.000852628 0 -1 21 0.000584373 -2 -3 22 -0.005774265</internalNodes>
      <leafValues>-0.08136775 0.4522008 0.07334644 -0.3467533</leafValues>
     </_>
     <_>
      <internalNodes>1 2 23 -0.004592673 0 -1 24 0.0082848575 -2 -3 25 0.0032064412</internalNodes>
      <leafValues>-0.53892124 -0.9445647 -0.09425611 0.18914826</leafValues>
     </_>
     <_>
      <internalNodes>1 2 26 -0.0071324883 0 -1 27 0.14850178 -2 -3 28 0.76411235</internalNodes>
      <leafValues>-0.50378543 -0.16350599 0.011030237 0.5359751</leafValues>
     </_>
     <_>
      <internalNodes>1 2 29 0.0047906805 0 -1 30 -0.0029231207 -2 -3 31 -0.21793137</internalNodes>
      <leafValues>-0.47262457 0.08129366 0.6473204 -0.4931432</leafValues>
     </_>
     <_>
      <internalNodes>1 2 32 -0.0100744255 0 -1 33 -0.014747448 -2 -3 34 0.0066846022</internalNodes>
      <leafValues>-0.42332992 0.26358005 -0.19179109 0.20445476</leafValues>
     </_>
     <_>
      <internalNodes>1 2 35 0.011514977 0 -1 36 -0.010517573 -2 -3 37 -0.027906425</internalNodes>
      <leafValues>0.14805122 -0.22901791 -0.7076605 0.24322152</leafValues>
     </_>
     <_>
      <internalNodes>1 2 38 0.0038190507 0 -1 39 -0.17495233 -2 -3 40 0.000709507</internalNodes>
      <leafValues>0.5262923 0.007462498 -0.5001664 -0.11356699</leafValues>
     </_>
     <_>
      <internalNodes>1 2 41 0.00059328636 0 -1 42 0.0072652493 -2 -3 43 -0.022469465</internalNodes>
      <leafValues>-0.28300118 0.022040311 0.36472607 0.0034766812</leafValues>
     </_>
     <_>
      <internalNodes>1 2 44 -0.0048529264 0 -1 45 -0.013564104 -2 -3 46 -0.0074567776</internalNodes>
      <leafValues>-0.69515836 -0.2935444 -0.4468466 0.08805472</leafValues>
     </_>
     <_>
      <internalNodes>1 2 47 0.0060052713 0 -1 48 -0.0027063307 -2 -3 49 -0.040535767</internalNodes>
      <leafValues>-0.4631852 0.06410105 0.15760036 -0.49900317</leafValues>
     </_>
     <_>
      <internalNodes>1 2 50 -0.0010587785 0 -1 51 -0.0020386777 -2 -3 52 -0.008539809</internalNodes>
      <leafValues>0.4168091 -0.0018641807 0.096293926 -0.19920774</leafValues>
     </_>
     <_>
      <internalNodes>1 2 53 -0.0024011321 0 -1 54 0.007933734 -2 -3 55 0.0018797109</internalNodes>
      <leafValues>-0.4644192 -0.04023359 -0.04637693 0.1933307</leafValues>
     </_>
     <_>
      <internalNodes>1 2 56 -0.019359287 0 -1 57 -0.07845847 -2 -3 58 0.028609645</internalNodes>
      <leafValues>-0.1434438 -0.68311155 -0.0049911356 0.35910535</leafValues>
     </_>
     <_>
      <internalNodes>1 2 59 0.0012319542 0 -1 60 0.0023270678 -2 -3 61 -0.03350994</internalNodes>
      <leafValues>-0.18930013 0.11745691 -0.44651198 0.23664226</leafValues>
     </_>
     <_>
      <internalNodes>1 2 62 0.0024142433 0 -1 63 -0.0008269694 -2 -3 64 -0.034829833</internalNodes>
      <leafValues>0.18725055 -0.048002616 -0.02139855 -0.38580024</leafValues>
     </_>
     <_>
      <internalNodes>1 2 65 -0.0073166545 0 -1 66 0.016549125 -2 -3 67 -0.0031380528</internalNodes>
      <leafValues>-0.61245835 -0.16834374 0.24680299 -0.024602758</leafValues>
     </_>
     <_>
      <internalNodes>1 2 68 -0.001976783 0 -1 69 0.0051301206 -2 -3 70 0.05111695</internalNodes>
      <leafValues>-0.433221 -0.15413287 0.1023813 -0.2525265</leafValues>
     </_>
     <_>
      <internalNodes>1 2 71 0.090762585 0 -1 72 -0.011005433 -2 -3 73 -0.0018428055</internalNodes>
      <leafValues>-0.47443268 0.070308395 0.24187344 -0.39141953</leafValues>
     </_>
     <_>
      <internalNodes>1 2 74 -0.00033598742 0 -1 75 0.00052549865 -2 -3 76 0.00061702554</internalNodes>
      <leafValues>-0.12869841 0.30018613 -0.21737546 0.09890106</leafValues>
     </_>
     <_>
      <internalNodes>1 2 77 -0.0014222339 0 -1 78 0.0002975812 -2 -3 79 0.0022755126</internalNodes>
      <leafValues>0.27082348 -0.17357999 -0.20094886 0.15396968</leafValues>
     </_>
     <_>
      <internalNodes>1 2 80 0.0010142566 0 -1 81 0.024790293 -2 -3 82 0.011080263</internalNodes>
      <leafValues>-0.024018625 0.22846095 -0.49471802 -0.14072803</leafValues>
     </_>
     <_>
      <internalNodes>1 2 83 -0.011010179 0 -1 84 0.06902315 -2 -3 85 0.0019682907</internalNodes>
      <leafValues>-0.5416426 0.37136248 -0.03598131 0.19987294</leafValues>
     </_>
     <_>
      <internalNodes>1 2 86 0.00020903052 0 -1 87 0.015883727 -2 -3 88 -0.0036154548</internalNodes>
      <leafValues>0.031831704 0.37216285 -0.005665847 -0.31166506</leafValues>
     </_>
     <_>
      <internalNodes>1 2 89 0.0019441985 0 -1 90 0.008109605 -2 -3 91 0.025446922</internalNodes>
      <leafValues>0.054496177 -0.33755893 -0.5932916 -0.00018456277</leafValues>
     </_>
     <_>
      <internalNodes>1 2 92 -0.0041948925 0 -1 93 -0.0007710365 -2 -3 94 -0.0019755529</internalNodes>
      <leafValues>-0.03358987 -0.5177321 -0.40431696 0.056662127</leafValues>
     </_>
     <_>
      <internalNodes>1 2 95 0.012206506 0 -1 96 0.0057579465 -2 -3 97 -0.005529236</internalNodes>
      <leafValues>-0.18939346 0.14115809 0.30516306 -0.024321655</leafValues>
     </_>
     <_>
      <internalNodes>1 2 98 -0.06217906 0 -1 99 -0.06398006 -2 -3 100 -0.004877532</internalNodes>
      <leafValues>0.3759943 -0.2464053 0.24747635 -0.0014036606</leafValues>
     </_>
     <_>
      <internalNodes>1 2 101 0.0015659248 0 -1 102 0.0053089983 -2 -3 103 0.08837101</internalNodes>
      <leafValues>0.0627059 -0.4028578 -0.5117779 -0.18517584</leafValues>
     </_>
     <_>
      <internalNodes>1 2 104 -0.0027119084 0 -1 105 -0.000979525 -2 -3 106 -0.004818627</internalNodes>
      <leafValues>0.3919232 0.009046856 0.07546809 -0.22027662</leafValues>
     </_>
     <_>
      <internalNodes>1 2 107 -0.027676318 0 -1 108 0.09060983 -2 -3 109 0.0675191</internalNodes>
      <leafValues>-0.5684779 0.104032256 0.0739566 -0.21475647</leafValues>
     </_>
     <_>
      <internalNodes>1 2 110 0.14749306 0 -1 111 0.0025665662 -2 -3 112 -0.1603131</internalNodes>
      <leafValues>0.05221245 -0.3140915 0.41429994 -0.6831147</leafValues>
     </_>
     <_>
      <internalNodes>1 2 113 -0.0019400555 0 -1 114 -0.010070407 -2 -3 115 -0.032711193</internalNodes>
      <leafValues>0.023585316 -0.4658686 -0.5551453 0.04842074</leafValues>
     </_>
     <_>
      <internalNodes>1 2 116 0.061854444 0 -1 117 -0.008828701 -2 -3 118 -0.0029586763</internalNodes>
      <leafValues>0.15322167 -0.04783747 0.25561106 -0.63060844</leafValues>
     </_>
     <_>
      <internalNodes>1 2 119 0.0008695979 0 -1 120 -0.0009711328 -2 -3 121 0.0038018813</internalNodes>
      <leafValues>0.041297093 -0.2253025 0.023390595 0.371217</leafValues>
     </_>
     <_>
      <internalNodes>1 2 122 -0.0013725425 0 -1 123 0.0020263726 -2 -3 124 -0.018429812</internalNodes>
      <leafValues>-0.29307562 -0.79636216 -0.3335678 0.0517814</leafValues>
     </_>
     <_>
      <internalNodes>1 2 125 0.025058232 0 -1 126 0.0048950543 -2 -3 127 0.035405386</internalNodes>
      <leafValues>0.036202423 -0.30214185 -0.62511414 0.42880827</leafValues>
     </_>
     <_>
      <internalNodes>1 2 128 0.0031393166 0 -1 129 0.003313709 -2 -3 130 -0.028811928</internalNodes>
      <leafValues>-0.08534446 0.1175921 -0.053925402 -0.62531954</leafValues>
     </_>
     <_>
      <internalNodes>1 2 131 -0.004557013 0 -1 132 -0.007290899 -2 -3 133 -0.0023514896</internalNodes>
      <leafValues>-0.0785189 0.34947914 0.13390598 -0.10448504</leafValues>
     </_>
     <_>
      <internalNodes>1 2 134 7.751739e-05 0 -1 135 0.0017322497 -2 -3 136 0.0147271585</internalNodes>
      <leafValues>0.0026508353 0.2895791 -0.19549252 0.11998185</leafValues>
     </_>
     <_>
      <internalNodes>1 2 137 0.0023177813 0 -1 138 -0.0029980852 -2 -3 139 0.056217782</internalNodes>
      <leafValues>0.07380755 -0.14352065 0.14344725 -0.61253947</leafValues>
     </_>
     <_>
      <internalNodes>1 2 140 -0.01428036 0 -1 141 -0.146388 -2 -3 142 8.317209e-05</internalNodes>
      <leafValues>0.5137182 -0.22940399 0.099790655 -0.08559411</leafValues>
     </_>
     <_>
      <internalNodes>1 2 143 0.041367758 0 -1 144 -0.013410126 -2 -3 145 -0.0100895725</internalNodes>
      <leafValues>0.20888384 -0.10049391 0.24197266 -0.14307675</leafValues>
     </_>
     <_>
      <internalNodes>1 2 146 0.002803783 0 -1 147 0.0008675937 -2 -3 148 -0.0258213</internalNodes>
      <leafValues>-0.13797043 0.07688446 -0.23813094 0.18036175</leafValues>
     </_>
     <_>
      <internalNodes>1 2 149 4.6814766e-05 0 -1 150 0.003914519 -2 -3 151 -0.0017868485</internalNodes>
      <leafValues>-0.16748382 0.062544286 -0.1808019 0.14760487</leafValues>
     </_>
     <_>
      <internalNodes>1 2 152 -0.0267708 0 -1 153 -0.00558176 -2 -3 154 0.007231406</internalNodes>
      <leafValues>0.020522667 -0.6954255 0.05789602 -0.22295897</leafValues>
     </_>
     <_>
      <internalNodes>1 2 155 0.02258899 0 -1 156 -0.007485794 -2 -3 157 -0.012767203</internalNodes>
      <leafValues>-0.4925718 0.033572737 0.00082494045 -0.5445418</leafValues>
     </_>
     <_>
      <internalNodes>1 2 158 -0.01100142 0 -1 159 -0.017460458 -2 -3 160 -0.004663446</internalNodes>
      <leafValues>0.7302044 -0.4397718 -0.3295772 0.04323819</leafValues>
     </_>
     <_>
      <internalNodes>1 2 161 -0.00391691 0 -1 162 -0.07880921 -2 -3 163 0.001374887</internalNodes>
      <leafValues>-0.1920259 0.13320637 -0.22338074 0.13268957</leafValues>
     </_>
     <_>
      <internalNodes>1 2 164 -0.004153744 0 -1 165 0.48098236 -2 -3 166 0.0073239636</internalNodes>
      <leafValues>-0.28745818 0.49485958 -0.05375391 0.13086565</leafValues>
     </_>
     <_>
      <internalNodes>1 2 167 0.017626792 0 -1 168 -0.0012848361 -2 -3 169 -0.05153428</internalNodes>
      <leafValues>-0.15854603 0.050688114 0.7224712 -0.40566096</leafValues>
     </_>
     <_>
      <internalNodes>1 2 170 -0.0014176979 0 -1 171 0.00306108 -2 -3 172 -0.006304916</internalNodes>
      <leafValues>-0.034069143 0.28630486 0.08133563 -0.17783427</leafValues>
     </_>
     <_>
      <internalNodes>1 2 173 -0.021527123 0 -1 174 -0.6654098 -2 -3 175 -0.0066452357</internalNodes>
      <leafValues>0.44517836 -0.21093944 -0.34808007 0.050339013</leafValues>
     </_>
     <_>
      <internalNodes>1 2 176 0.0075565726 0 -1 177 0.016074784 -2 -3 178 -0.0006056009</internalNodes>
      <leafValues>-0.03558404 0.1532072 0.098511405 -0.47363257</leafValues>
     </_>
     <_>
      <internalNodes>1 2 179 -0.018726483 0 -1 180 0.0030982257 -2 -3 181 0.0027035058</internalNodes>
      <leafValues>0.6436692 -0.07237629 0.0046947687 -0.33622178</leafValues>
     </_>
     <_>
      <internalNodes>1 2 182 -0.07291576 0 -1 183 -0.22724414 -2 -3 184 0.00643389</internalNodes>
      <leafValues>0.90366465 -0.4657565 0.055119615 -0.23153463</leafValues>
     </_>
     <_>
      <internalNodes>1 2 185 0.00023921716 0 -1 186 0.00085217186 -2 -3 187 -0.028917238</internalNodes>
      <leafValues>-0.1274068 0.16635439 -0.57298404 0.15885814</leafValues>
     </_>
     <_>
      <internalNodes>1 2 188 0.005354264 0 -1 189 0.0057690153 -2 -3 190 0.056840394</internalNodes>
      <leafValues>-0.14313784 0.14769351 0.11419062 -0.19955143</leafValues>
     </_>
     <_>
      <internalNodes>1 2 191 -0.0032736086 0 -1 192 0.003079195 -2 -3 193 -0.0012080392</internalNodes>
      <leafValues>-0.055599358 0.2617636 0.053260114 -0.13932554</leafValues>
     </_>
     <_>
      <internalNodes>1 2 194 0.0018251697 0 -1 195 -0.0023480533 -2 -3 196 -0.00834259</internalNodes>
      <leafValues>-0.135926 0.08741827 0.12503284 -0.2269717</leafValues>
     </_>
     <_>
      <internalNodes>1 2 197 -0.0009927647 0 -1 198 0.006139657 -2 -3 199 -0.028149731</internalNodes>
      <leafValues>-0.33564 0.096839555 -0.17376916 0.07504211</leafValues>
     </_>
     <_>
      <internalNodes>1 2 200 -0.02054652 0 -1 201 0.005788151 -2 -3 202 0.02007699</internalNodes>
      <leafValues>0.23773298 -0.10077936 -0.014907835 -0.27816996</leafValues>
     </_>
     <_>
      <internalNodes>1 2 203 -0.0058343527 0 -1 204 0.015648542 -2 -3 205 0.009266511</internalNodes>
      <leafValues>-0.018127287 0.22477162 -0.15930119 0.08740134</leafValues>
     </_>
     <_>
      <internalNodes>1 2 206 -0.009155531 0 -1 207 -0.0011729607 -2 -3 208 0.0042486656</internalNodes>
      <leafValues>0.32818457 -0.10090318 -0.13436387 0.083723545</leafValues>
     </_>
     <_>
      <internalNodes>1 2 209 -0.00259392 0 -1 210 0.005562258 -2 -3 211 0.008639667</internalNodes>
      <leafValues>-0.49727747 -0.022779465 -0.018403135 0.08237752</leafValues>
     </_>
     <_>
      <internalNodes>1 2 212 -0.015339015 0 -1 213 0.0008824748 -2 -3 214 0.04207694</internalNodes>
      <leafValues>0.19619577 -0.17684038 0.07281245 -0.14254628</leafValues>
     </_>
     <_>
      <internalNodes>1 2 215 0.0028962004 0 -1 216 0.08265036 -2 -3 217 0.00509804</internalNodes>
      <leafValues>-0.13592947 0.019675141 0.031008132 0.35719332</leafValues>
     </_>
     <_>
      <internalNodes>1 2 218 0.0029588996 0 -1 219 0.059210643 -2 -3 220 -0.20744464</internalNodes>
      <leafValues>-0.009957673 -0.35346144 -0.10957576 0.16002826</leafValues>
     </_>
     <_>
      <internalNodes>1 2 221 -0.04246232 0 -1 222 0.0013134405 -2 -3 223 -0.14624663</internalNodes>
      <leafValues>0.291349 -0.33892807 -0.1894429 -0.007373576</leafValues>
     </_>
     <_>
      <internalNodes>1 2 224 -0.0033428147 0 -1 225 0.0051702964 -2 -3 226 0.0040451605</internalNodes>
      <leafValues>-0.4762628 -0.0013364605 -0.03379671 0.12109071</leafValues>
     </_>
     <_>
      <internalNodes>1 2 227 -0.0013717536 0 -1 228 0.002065719 -2 -3 229 0.0031070337</internalNodes>
      <leafValues>-0.0034874002 0.26105672 -0.021421863 -0.39224082</leafValues>
     </_>
     <_>
      <internalNodes>1 2 101 -0.00096023123 0 -1 230 0.0024670302 -2 -3 231 -0.013918828</internalNodes>
      <leafValues>-0.22313893 -0.85501903 -0.2674479 0.055827435</leafValues>
     </_>
     <_>
      <internalNodes>1 2 232 -0.033775225 0 -1 233 0.014956434 -2 -3 234 0.012139775</internalNodes>
      <leafValues>-0.47849154 0.4823447 0.031018594 -0.49626416</leafValues>
     </_>
     <_>
      <internalNodes>1 2 235 0.014418507 0 -1 236 0.0011646682 -2 -3 237 0.013435436</internalNodes>
      <leafValues>-0.13203509 0.087560296 -0.01164337 0.23342618</leafValues>
     </_>
     <_>
      <internalNodes>1 2 238 -0.0023225374 0 -1 239 0.009360259 -2 -3 240 -0.0093616955</internalNodes>
      <leafValues>0.17293376 -0.32336056 -0.28597364 -0.01544802</leafValues>
     </_>
     <_>
      <internalNodes>1 2 241 0.0001047562 0 -1 242 -0.0049346536 -2 -3 243 0.33657902</internalNodes>
      <leafValues>0.28683043 0.008919438 -0.14495735 0.43504196</leafValues>
     </_>
     <_>
      <internalNodes>1 2 244 0.002492174 0 -1 245 -0.008486249 -2 -3 246 0.03565424</internalNodes>
      <leafValues>0.16336009 -0.0152597 -0.40038022 0.28459448</leafValues>
     </_>
     <_>
      <internalNodes>1 2 247 0.10893092 0 -1 248 -3.920292e-05 -2 -3 249 -0.14977288</internalNodes>
      <leafValues>0.09697374 -0.074455515 0.8732798 -0.58914226</leafValues>
     </_>
     <_>
      <internalNodes>1 2 250 0.010464558 0 -1 251 0.076605946 -2 -3 252 0.0015960026</internalNodes>
      <leafValues>-0.09717419 0.14761138 0.14300033 -0.29487067</leafValues>
     </_>
     <_>
      <internalNodes>1 2 253 0.009109336 0 -1 254 -0.012024559 -2 -3 255 0.06319946</internalNodes>
      <leafValues>-0.4350438 -0.031480975 0.15930411 -0.1727092</leafValues>
     </_>
     <_>
      <internalNodes>1 2 256 0.0062950123 0 -1 257 -0.0014508262 -2 -3 258 -0.020615716</internalNodes>
      <leafValues>-0.33298045 0.03645979 0.014761343 -0.5272255</leafValues>
     </_>
     <_>
      <internalNodes>1 2 259 0.0018268335 0 -1 260 0.0015862542 -2 -3 261 0.0019712208</internalNodes>
      <leafValues>-0.11617095 0.1353082 0.2010238 -0.053973097</leafValues>
     </_>
     <_>
      <internalNodes>1 2 262 0.1670138 0 -1 263 -0.097008996 -2 -3 264 -0.0020997936</internalNodes>
      <leafValues>-0.1518596 0.032654237 0.5499455 -0.91858655</leafValues>
     </_>
     <_>
      <internalNodes>1 2 265 -0.20849982 0 -1 266 0.0024887742 -2 -3 267 0.009801235</internalNodes>
      <leafValues>0.40463445 -0.34525284 -0.0825261 0.06376117</leafValues>
     </_>
     <_>
      <internalNodes>1 2 268 -0.109826796 0 -1 269 -0.072287545 -2 -3 270 0.0050514615</internalNodes>
      <leafValues>0.79938954 -0.54466754 0.029110486 -0.2273061</leafValues>
     </_>
     <_>
      <internalNodes>1 2 271 0.02673268 0 -1 272 0.0030856407 -2 -3 273 0.008656228</internalNodes>
      <leafValues>-0.0018546956 -0.30564633 0.29975268 -0.16829328</leafValues>
     </_>
     <_>
      <internalNodes>1 2 274 0.0018795588 0 -1 275 0.055402387 -2 -3 276 -0.0021170927</internalNodes>
      <leafValues>-0.033638455 -0.37215346 0.22846751 0.008687154</leafValues>
     </_>
     <_>
      <internalNodes>1 2 277 -0.0050174687 0 -1 278 0.1206564 -2 -3 279 0.0025952328</internalNodes>
      <leafValues>-0.51488465 0.162398 -0.031517617 0.11822014</leafValues>
     </_>
     <_>
      <internalNodes>1 2 280 -0.0018433576 0 -1 281 -0.0044538323 -2 -3 282 0.0027875756</internalNodes>
      <leafValues>0.2758185 -0.035728008 -0.092997946 0.13267246</leafValues>
     </_>
     <_>
      <internalNodes>1 2 283 0.0017934908 0 -1 284 -0.0064727105 -2 -3 285 -0.076391555</internalNodes>
      <leafValues>0.14551555 -0.039988853 0.30761912 -0.3132786</leafValues>
     </_>
     <_>
      <internalNodes>1 2 286 0.006101845 0 -1 287 0.00045420352 -2 -3 288 0.054601572</internalNodes>
      <leafValues>-0.0967059 0.06995566 -0.008176841 0.28776154</leafValues>
     </_>
     <_>
      <internalNodes>1 2 289 4.7387046e-05 0 -1 290 0.0006027047 -2 -3 291 -0.024239255</internalNodes>
      <leafValues>-0.01244592 -0.19298792 -0.111017 0.096745685</leafValues>
     </_>
     <_>
      <internalNodes>1 2 292 -0.0005024798 0 -1 293 0.011163158 -2 -3 294 -0.015883096</internalNodes>
      <leafValues>-0.09534879 -0.5519339 0.25763792 0.009295828</leafValues>
     </_>
     <_>
      <internalNodes>1 2 295 0.00022177893 0 -1 296 -0.019053511 -2 -3 297 0.0013051849</internalNodes>
      <leafValues>-0.43747476 0.07654893 -0.045848288 -0.41585872</leafValues>
     </_>
     <_>
      <internalNodes>1 2 298 -0.020098452 0 -1 299 0.03195941 -2 -3 300 -0.025547832</internalNodes>
      <leafValues>-0.7038565 0.5132048 -0.2591184 0.03885956</leafValues>
     </_>
     <_>
      <internalNodes>1 2 301 -0.0010183237 0 -1 302 0.0040765656 -2 -3 303 0.012181965</internalNodes>
      <leafValues>-0.004169043 -0.4872483 0.03231308 -0.4854717</leafValues>
     </_>
     <_>
      <internalNodes>1 2 304 0.02863814 0 -1 305 -0.021740202 -2 -3 306 0.0016736243</internalNodes>
      <leafValues>0.134901 -0.05068425 0.4823153 -0.13197024</leafValues>
     </_>
     <_>
      <internalNodes>1 2 307 0.002902457 0 -1 308 0.00013102617 -2 -3 309 0.00080602994</internalNodes>
      <leafValues>0.0721697 -0.10020786 -0.59318364 -0.04529017</leafValues>
     </_>
     <_>
      <internalNodes>1 2 310 0.0072066113 0 -1 311 0.0011334366 -2 -3 312 -0.01118826</internalNodes>
      <leafValues>-0.055293303 0.09091637 0.030418517 -0.47115782</leafValues>
     </_>
     <_>
      <internalNodes>1 2 313 3.6187077e-05 0 -1 314 -0.20062819 -2 -3 315 -0.007896442</internalNodes>
      <leafValues>-0.44563222 -0.05637216 -0.18151903 0.15204589</leafValues>
     </_>
     <_>
      <internalNodes>1 2 316 -0.14728004 0 -1 317 0.001436282 -2 -3 318 -0.0018150515</internalNodes>
      <leafValues>-0.74360126 -0.01623662 -0.19397557 0.03340095</leafValues>
     </_>
     <_>
      <internalNodes>1 2 319 0.0027691363 0 -1 320 0.0025686694 -2 -3 321 0.013421199</internalNodes>
      <leafValues>0.021607203 -0.28536084 -0.71602535 0.42032075</leafValues>
     </_>
     <_>
      <internalNodes>1 2 322 0.001974937 0 -1 323 -0.0012718419 -2 -3 324 -0.010736208</internalNodes>
      <leafValues>0.13461882 -0.11067093 -0.22501424 0.1876905</leafValues>
     </_>
     <_>
      <internalNodes>1 2 325 -0.0028804636 0 -1 326 -0.004592343 -2 -3 327 -0.0025754927</internalNodes>
      <leafValues>-0.208402 0.15507445 0.078071594 -0.14495541</leafValues>
     </_>
     <_>
      <internalNodes>1 2 328 -0.013489227 0 -1 329 0.23414111 -2 -3 330 0.0055750106</internalNodes>
      <leafValues>0.28745314 -0.6772843 -0.05158284 0.11525679</leafValues>
     </_>
     <_>
      <internalNodes>1 2 331 -0.0008525718 0 -1 332 -0.03829536 -2 -3 333 -0.010176705</internalNodes>
      <leafValues>0.35413113 -0.24048617 -0.22301006 0.047908224</leafValues>
     </_>
     <_>
      <internalNodes>1 2 334 0.0030402108 0 -1 335 0.0009731814 -2 -3 336 -0.0012276049</internalNodes>
      <leafValues>-0.16344957 0.11372411 0.1513478 -0.07719378</leafValues>
     </_>
     <_>
      <internalNodes>1 2 337 0.17970458 0 -1 338 0.005745486 -2 -3 339 -0.0035688283</internalNodes>
      <leafValues>-0.039245706 0.12784213 -0.049858183 -0.51524734</leafValues>
     </_>
     <_>
      <internalNodes>1 2 340 0.00072387134 0 -1 341 0.003798272 -2 -3 342 0.009691101</internalNodes>
      <leafValues>0.08002705 -0.36246133 -0.028126162 -0.4329084</leafValues>
     </_>
     <_>
      <internalNodes>1 2 343 0.0021352079 0 -1 344 0.050689638 -2 -3 345 -0.0030332115</internalNodes>
      <leafValues>0.033215888 -0.28177738 0.09970555 -0.4445886</leafValues>
     </_>
     <_>
      <internalNodes>1 2 346 0.07418825 0 -1 347 -0.006984804 -2 -3 348 -0.0025666016</internalNodes>
      <leafValues>0.19462775 -0.017140208 -0.020389264 -0.41040334</leafValues>
     </_>
     <_>
      <internalNodes>1 2 349 0.0054129427 0 -1 350 -0.018989641 -2 -3 351 0.008259861</internalNodes>
      <leafValues>-0.24808867 0.026167365 -0.65146893 0.24963373</leafValues>
     </_>
     <_>
      <internalNodes>1 2 352 -0.0028673955 0 -1 353 -0.017923258 -2 -3 354 0.0068884217</internalNodes>
      <leafValues>0.3390412 -0.45640653 -0.034830566 0.070197575</leafValues>
     </_>
     <_>
      <internalNodes>1 2 355 -0.0030985498 0 -1 356 -0.0063065058 -2 -3 357 0.00079485495</internalNodes>
      <leafValues>0.33930162 0.044764634 -0.16353229 0.07226884</leafValues>
     </_>
     <_>
      <internalNodes>1 2 358 0.072837375 0 -1 359 -0.005370118 -2 -3 360 0.096905634</internalNodes>
      <leafValues>0.16741806 -0.016011853 -0.6400262 0.10071247</leafValues>
     </_>
     <_>
      <internalNodes>1 2 361 -0.007545218 0 -1 362 0.010769405 -2 -3 363 4.1098458e-05</internalNodes>
      <leafValues>0.29075828 -0.07947613 -0.0848518 0.061736852</leafValues>
     </_>
     <_>
      <internalNodes>1 2 364 4.4779852e-05 0 -1 365 -0.0011303956 -2 -3 366 0.0039234357</internalNodes>
      <leafValues>0.041458216 -0.17984569 -0.022188233 0.14661632</leafValues>
     </_>
     <_>
      <internalNodes>1 2 367 0.009215107 0 -1 368 0.0080832355 -2 -3 369 -0.002460378</internalNodes>
      <leafValues>-0.14482056 0.10330453 -0.07130243 0.1998948</leafValues>
     </_>
     <_>
      <internalNodes>1 2 370 -0.0010029831 0 -1 371 0.006280277 -2 -3 372 -0.0060845762</internalNodes>
      <leafValues>0.09601445 -0.40118366 0.027009876 -0.106751814</leafValues>
     </_>
     <_>
      <internalNodes>1 2 373 0.00928941 0 -1 374 -0.09577195 -2 -3 375 -0.054701358</internalNodes>
      <leafValues>0.23181784 0.0017553171 0.42142653 -0.4521162</leafValues>
     </_>
     <_>
      <internalNodes>1 2 376 -0.008469986 0 -1 377 -0.0018545899 -2 -3 378 -0.11204071</internalNodes>
      <leafValues>-0.61762846 -0.024857135 -0.36407033 0.019956993</leafValues>
     </_>
     <_>
      <internalNodes>1 2 379 0.00014441909 0 -1 380 0.00013664259 -2 -3 381 0.002410542</internalNodes>
      <leafValues>0.15837388 -0.014105225 -0.19572736 0.1296688</leafValues>
     </_>
     <_>
      <internalNodes>1 2 382 -0.0048004533 0 -1 383 -0.046927974 -2 -3 384 -0.0020614592</internalNodes>
      <leafValues>0.35377708 -0.4568804 -0.2024652 0.0500531</leafValues>
     </_>
     <_>
      <internalNodes>1 2 385 -0.008105185 0 -1 386 -0.0057313377 -2 -3 387 0.0028991327</internalNodes>
      <leafValues>0.38251668 -0.57622105 -0.053610396 0.122669116</leafValues>
     </_>
     <_>
      <internalNodes>1 2 388 -0.005180859 0 -1 389 0.016981205 -2 -3 390 0.07691656</internalNodes>
      <leafValues>-0.09862521 -0.7958423 -0.0155242905 0.14366817</leafValues>
     </_>
     <_>
      <internalNodes>1 2 391 0.31042486 0 -1 392 -0.004421546 -2 -3 393 0.008767724</internalNodes>
      <leafValues>0.052492592 -0.08094583 0.649598 -0.99262047</leafValues>
     </_>
     <_>
      <internalNodes>1 2 394 -0.010444778 0 -1 395 0.02451351 -2 -3 396 -0.07482686</internalNodes>
      <leafValues>-0.40028673 0.18584903 -0.54285157 0.033592198</leafValues>
     </_>
     <_>
      <internalNodes>1 2 397 0.17681038 0 -1 398 0.00020480878 -2 -3 399 -0.015206646</internalNodes>
      <leafValues>0.0765658 -0.11099292 0.20060554 -0.31156218</leafValues>
     </_>
     <_>
      <internalNodes>1 2 400 -0.021224082 0 -1 401 -0.019049628 -2 -3 402 0.15628536</internalNodes>
      <leafValues>0.30146998 -0.51893187 0.022960456 -0.22221929</leafValues>
     </_>
     <_>
      <internalNodes>1 2 197 0.0010221966 0 -1 403 -0.041410767 -2 -3 404 0.22843097</internalNodes>
      <leafValues>-0.36190513 0.036727104 -0.27200848 0.108704284</leafValues>
     </_>
     <_>
      <internalNodes>1 2 405 0.011231894 0 -1 406 -0.005326481 -2 -3 407 0.00014380031</internalNodes>
      <leafValues>-0.26620975 -0.017294701 0.3397083 0.03535613</leafValues>
     </_>
     <_>
      <internalNodes>1 2 408 -0.00766566 0 -1 110 0.07653548 -2 -3 409 -0.0014385395</internalNodes>
      <leafValues>0.14741178 -0.15188228 -0.17359221 -0.009065814</leafValues>
     </_>
     <_>
      <internalNodes>1 2 410 0.014129781 0 -1 411 0.0006751116 -2 -3 412 -0.21443856</internalNodes>
      <leafValues>-0.093014896 0.105225496 0.3810752 0.0065526003</leafValues>
     </_>
     <_>
      <internalNodes>1 2 413 0.0010985467 0 -1 414 0.016535081 -2 -3 415 0.015770204</internalNodes>
      <leafValues>-0.02687777 -0.3292947 0.12919138 -0.34388545</leafValues>
     </_>
     <_>
      <internalNodes>1 2 416 1.7359904e-05 0 -1 417 0.57061374 -2 -3 418 0.010775678</internalNodes>
      <leafValues>-0.07141089 0.19307871 0.1496591 -0.10629114</leafValues>
     </_>
     <_>
      <internalNodes>1 2 419 -0.2478237 0 -1 420 -0.018608494 -2 -3 421 -0.019962378</internalNodes>
      <leafValues>0.3986949 -0.71685904 0.16144592 -0.01290069</leafValues>
     </_>
     <_>
      <internalNodes>1 2 422 0.0024048807 0 -1 423 -0.0011706036 -2 -3 424 0.014646197</internalNodes>
      <leafValues>0.07631104 -0.105648674 -0.008681639 0.28151187</leafValues>
     </_>
     <_>
      <internalNodes>1 2 425 0.0010233215 0 -1 426 0.007248124 -2 -3 427 0.12935993</internalNodes>
      <leafValues>-0.042150915 0.11827858 -0.090953246 -0.50622296</leafValues>
     </_>
     <_>
      <internalNodes>1 2 428 -0.008523701 0 -1 429 -0.032128975 -2 -3 430 -0.0013206403</internalNodes>
      <leafValues>0.26094154 -0.09127853 -0.18463631 0.00010726775</leafValues>
     </_>
     <_>
      <internalNodes>1 2 431 -0.0022787757 0 -1 432 0.041901235 -2 -3 433 -0.022263836</internalNodes>
      <leafValues>-0.1705558 0.09682962 -0.19138718 0.05934899</leafValues>
     </_>
     <_>
      <internalNodes>1 2 434 0.033232555 0 -1 435 -0.0066243783 -2 -3 436 0.003957394</internalNodes>
      <leafValues>0.09318951 -0.037758764 -0.43100882 0.37766597</leafValues>
     </_>
     <_>
      <internalNodes>1 2 437 -0.0099658 0 -1 438 0.06119565 -2 -3 439 -0.0013322812</internalNodes>
      <leafValues>-0.54289514 0.601395 -0.16996358 0.03499782</leafValues>
     </_>
     <_>
      <internalNodes>1 2 440 -0.0002895507 0 -1 441 0.017396748 -2 -3 442 -0.00090682984</internalNodes>
      <leafValues>-0.011632378 0.2103891 0.023692917 -0.15243998</leafValues>
     </_>
     <_>
      <internalNodes>1 2 443 -0.043404434 0 -1 444 -0.008714976 -2 -3 445 -0.09191999</internalNodes>
      <leafValues>-0.43484798 0.14499573 -0.40145683 -0.01592466</leafValues>
     </_>
     <_>
      <internalNodes>1 2 446 -0.0022325176 0 -1 447 0.006939172 -2 -3 448 -0.008524362</internalNodes>
      <leafValues>-0.32863548 0.3925885 -0.268353 0.029087037</leafValues>
     </_>
     <_>
      <internalNodes>1 2 449 -0.0029994776 0 -1 450 0.061437495 -2 -3 451 0.019288559</internalNodes>
      <leafValues>-0.16172267 0.10784851 0.00428818 0.23434883</leafValues>
     </_>
     <_>
      <internalNodes>1 2 452 -0.065283686 0 -1 453 -0.03700906 -2 -3 454 0.01598214</internalNodes>
      <leafValues>-0.5014324 0.2179502 -0.10002535 0.06756717</leafValues>
     </_>
     <_>
      <internalNodes>1 2 455 -0.0014430247 0 -1 456 0.0008364118 -2 -3 457 0.050653715</internalNodes>
      <leafValues>-0.17610016 0.04688375 0.038829926 -0.5918425</leafValues>
     </_>
     <_>
      <internalNodes>1 2 458 -0.0044648615 0 -1 459 0.012000431 -2 -3 460 0.004482307</internalNodes>
      <leafValues>-0.6691815 0.1766223 -0.01823489 0.1623438</leafValues>
     </_>
     <_>
      <internalNodes>1 2 461 -0.51913786 0 -1 462 0.013383454 -2 -3 463 0.00091629644</internalNodes>
      <leafValues>0.83774245 -0.9875949 -0.049621146 0.059409052</leafValues>
     </_>
     <_>
      <internalNodes>1 2 464 -0.0054933806 0 -1 465 0.014415048 -2 -3 466 -0.00965367</internalNodes>
      <leafValues>-0.14679699 0.16419168 0.17008011 -0.012749207</leafValues>
     </_>
     <_>
      <internalNodes>1 2 467 0.00024224355 0 -1 468 0.0035011705 -2 -3 469 0.0081981225</internalNodes>
      <leafValues>-0.029082404 0.16623405 -0.1643547 0.067207605</leafValues>
     </_>
     <_>
      <internalNodes>1 2 470 0.0062388424 0 -1 471 -0.0044200923 -2 -3 472 0.03142406</internalNodes>
      <leafValues>0.16690971 -0.023524737 -0.098639905 -0.8999799</leafValues>
     </_>
     <_>
      <internalNodes>1 2 473 0.047202457 0 -1 474 -0.0014751051 -2 -3 475 -0.16372047</internalNodes>
      <leafValues>-0.38753906 0.040031686 -0.729414 -0.1400459</leafValues>
     </_>
     <_>
      <internalNodes>1 2 476 -0.035862982 0 -1 477 -0.022359569 -2 -3 478 -0.13947755</internalNodes>
      <leafValues>-0.23978291 0.14302027 -0.18149176 0.0074687763</leafValues>
     </_>
     <_>
      <internalNodes>1 2 479 -0.12466341 0 -1 480 -0.1411381 -2 -3 481 0.00041096102</internalNodes>
      <leafValues>0.15543824 -0.5141609 0.047040768 -0.13292277</leafValues>
     </_>
     <_>
      <internalNodes>1 2 482 -0.0018776079 0 -1 483 0.01744836 -2 -3 484 0.08780283</internalNodes>
      <leafValues>0.14036733 -0.124554366 -0.07912804 0.07379151</leafValues>
     </_>
     <_>
      <internalNodes>1 2 485 -0.0037966585 0 -1 486 -0.0064358423 -2 -3 487 -0.0056296266</internalNodes>
      <leafValues>0.2891393 -0.45441738 -0.46047005 0.02387428</leafValues>
     </_>
     <_>
      <internalNodes>1 2 488 0.02618774 0 -1 489 0.02123187 -2 -3 490 0.0018596041</internalNodes>
      <leafValues>0.036341228 -0.12007835 -0.04152753 -0.509137</leafValues>
     </_>
     <_>
      <internalNodes>1 2 491 -0.012266694 0 -1 492 -0.33675757 -2 -3 493 0.017518751</internalNodes>
      <leafValues>-0.25823468 0.24166454 -0.016995395 -0.37735757</leafValues>
     </_>
     <_>
      <internalNodes>1 2 494 -4.196386e-05 0 -1 440 0.00013280325 -2 -3 495 0.0035455162</internalNodes>
      <leafValues>-0.025092827 0.19240688 -0.108280435 0.15166187</leafValues>
     </_>
     <_>
      <internalNodes>1 2 496 -0.054796144 0 -1 497 0.05244418 -2 -3 498 0.31250492</internalNodes>
      <leafValues>0.11173322 -0.08180587 -0.031709768 -0.40540263</leafValues>
     </_>
     <_>
      <internalNodes>1 2 499 0.0010584387 0 -1 500 0.39291802 -2 -3 501 -0.009985598</internalNodes>
      <leafValues>0.005096945 0.29056713 -0.54160273 -0.12813577</leafValues>
     </_>
     <_>
      <internalNodes>1 2 502 -0.15659298 0 -1 503 -0.0048009623 -2 -3 504 0.10578161</internalNodes>
      <leafValues>-0.77408445 0.70087045 -0.03329963 0.071641944</leafValues>
     </_>
     <_>
      <internalNodes>1 2 505 0.0017928354 0 -1 506 -0.00044637296 -2 -3 507 -0.0005413566</internalNodes>
      <leafValues>0.047458865 -0.13996503 0.19898927 -0.06144368</leafValues>
     </_>
     <_>
      <internalNodes>1 2 508 0.078660466 0 -1 509 0.0016099778 -2 -3 510 0.0006668258</internalNodes>
      <leafValues>0.013499469 -0.21086161 0.444345 -0.35847536</leafValues>
     </_>
     <_>
      <internalNodes>1 2 511 -0.0055275094 0 -1 512 0.0009823055 -2 -3 513 -0.003154425</internalNodes>
      <leafValues>0.12778169 -0.28004932 -0.35607526 -0.013633893</leafValues>
     </_>
     <_>
      <internalNodes>1 2 514 0.0043336917 0 -1 515 -3.800367e-05 -2 -3 516 -0.0020231197</internalNodes>
      <leafValues>0.054073837 -0.14653951 -0.02576994 0.20541994</leafValues>
     </_>
     <_>
      <internalNodes>1 2 517 0.0022783629 0 -1 252 -0.002883709 -2 -3 518 -2.3051913e-05</internalNodes>
      <leafValues>-0.23982291 -0.005980222 0.31546685 0.0081415605</leafValues>
     </_>
     <_>
      <internalNodes>1 2 519 0.0018317611 0 -1 520 0.00097493257 -2 -3 521 -0.015859388</internalNodes>
      <leafValues>0.03028741 -0.18844908 -0.14725277 0.11062026</leafValues>
     </_>
     <_>
      <internalNodes>1 2 522 0.00028900476 0 -1 523 -0.049700193 -2 -3 524 0.02876331</internalNodes>
      <leafValues>-0.31129786 0.049994487 -0.20382227 0.15682967</leafValues>
     </_>
     <_>
      <internalNodes>1 2 525 -0.009395976 0 -1 526 0.001384554 -2 -3 527 -0.003804042</internalNodes>
      <leafValues>-0.44926307 0.2978291 -0.18158913 0.032211874</leafValues>
     </_>
     <_>
      <internalNodes>1 2 528 0.0011070704 0 -1 529 -0.0035681082 -2 -3 530 0.00034098834</internalNodes>
      <leafValues>0.085144326 -0.11245717 0.25960582 -0.0038872128</leafValues>
     </_>
     <_>
      <internalNodes>1 2 531 0.026170786 0 -1 532 0.0026442069 -2 -3 533 0.014688345</internalNodes>
      <leafValues>0.022692597 -0.14494176 -0.030433139 -0.6315321</leafValues>
     </_>
     <_>
      <internalNodes>1 2 534 -0.0029742906 0 -1 535 -0.006026349 -2 -3 536 4.2888558e-05</internalNodes>
      <leafValues>0.30287218 -0.04145533 -0.11650929 0.054254256</leafValues>
     </_>
     <_>
      <internalNodes>1 2 537 0.001930031 0 -1 538 0.011368998 -2 -3 539 0.0033187536</internalNodes>
      <leafValues>0.012571399 0.259595 -0.19945152 0.14378889</leafValues>
     </_>
     <_>
      <internalNodes>1 2 540 -0.0047309063 0 -1 541 -0.037564695 -2 -3 542 3.493946e-05</internalNodes>
      <leafValues>-0.2788467 0.120849006 -0.12920266 0.08975897</leafValues>
     </_>
     <_>
      <internalNodes>1 2 543 0.30156487 0 -1 544 -0.034617413 -2 -3 545 0.026243128</internalNodes>
      <leafValues>-0.18193366 0.008899499 0.055882607 0.65810895</leafValues>
     </_>
     <_>
      <internalNodes>1 2 546 0.00022796835 0 -1 547 0.0025744569 -2 -3 548 -0.0008605044</internalNodes>
      <leafValues>-0.010077243 -0.2034987 -0.113022014 0.17449202</leafValues>
     </_>
     <_>
      <internalNodes>1 2 549 0.0015309937 0 -1 550 3.8671446e-05 -2 -3 551 -0.0009330899</internalNodes>
      <leafValues>-0.15323675 0.021498935 0.17545561 0.00029853685</leafValues>
     </_>
     <_>
      <internalNodes>1 2 552 0.010099096 0 -1 553 0.08450097 -2 -3 554 -0.005797778</internalNodes>
      <leafValues>0.027119493 -0.48952037 0.39281902 -0.2962829</leafValues>
     </_>
     <_>
      <internalNodes>1 2 555 -0.002447086 0 -1 556 -0.14528924 -2 -3 557 0.0038826447</internalNodes>
      <leafValues>0.38694105 0.027559785 -0.0068271207 -0.19601333</leafValues>
     </_>
     <_>
      <internalNodes>1 2 558 0.0013367159 0 -1 559 0.02338039 -2 -3 560 0.013044322</internalNodes>
      <leafValues>-0.04327792 -0.3884028 -0.13120899 0.18982105</leafValues>
     </_>
     <_>
      <internalNodes>1 2 561 0.0011804852 0 -1 562 0.005100573 -2 -3 563 -0.42672542</internalNodes>
      <leafValues>-0.021520276 0.09879812 0.6079698 -0.115666576</leafValues>
     </_>
     <_>
      <internalNodes>1 2 564 0.002356297 0 -1 565 -0.0009311817 -2 -3 566 0.007885059</internalNodes>
      <leafValues>0.0649242 -0.058870688 -0.0095984675 0.33678457</leafValues>
     </_>
     <_>
      <internalNodes>1 2 567 -0.032386556 0 -1 568 0.009319959 -2 -3 569 0.0018178006</internalNodes>
      <leafValues>-0.048481673 0.32904744 -0.075936414 0.06287065</leafValues>
     </_>
    </weakClassifiers>
   </_>
   <_>
    <maxWeakCount>232</maxWeakCount>
    <stageThreshold>3.980455</stageThreshold>
    <weakClassifiers>
     <_>
      <internalNodes>1 2 0 0.019096475 0 -1 1 0.022929925 -2 -3 2 0.009262134</internalNodes>
      <leafValues>-0.091096535 0.64468944 0.7126117 0.95439</leafValues>
     </_>
     <_>
      <internalNodes>1 2 3 0.013627497 0 -1 4 0.15933743 -2 -3 5 0.1684885</internalNodes>
      <leafValues>-0.23921046 0.43516424 0.41621995 0.8726452</leafValues>
     </_>
     <_>
      <internalNodes>1 2 6 0.007671767 0 -1 7 0.10580439 -2 -3 8 -0.0073318956</internalNodes>
      <leafValues>-0.2934503 0.19535089 0.6284551 0.13181756</leafValues>
     </_>
     <_>
      <internalNodes>1 2 9 0.0038353389 0 -1 10 0.101338595 -2 -3 11 -0.03991389</internalNodes>
      <leafValues>-0.28147244 0.35808524 0.58348733 0.12396328</leafValues>
     </_>
     <_>
      <internalNodes>1 2 12 0.006894539 0 -1 7 -0.13538724 -2 -3 13 0.004598332</internalNodes>
      <leafValues>0.34355813 -0.2311212 0.3999276 -0.1673966</leafValues>
     </_>
     <_>
      <internalNodes>1 2 14 0.015378425 0 -1 15 -0.0015178558 -2 -3 16 -0.0014173121</internalNodes>
      <leafValues>0.11294346 -0.26607844 -0.3494694 0.40691862</leafValues>
     </_>
     <_>
      <internalNodes>1 2 17 0.0027102884 0 -1 18 -3.576374e-05 -2 -3 19 0.7051115</internalNodes>
      <leafValues>0.16784918 -0.12378282 -0.5508925 0.354146</leafValues>
     </_>
     <_>
      <internalNodes>1 2 20 -0.000852628 0 -1 21 0.000584373 -2 -3 22 -0.005774265</internalNodes>
      <leafValues>-0.08136775 0.4522008 0.07334644 -0.3467533</leafValues>
     </_>
     <_>
      <internalNodes>1 2 23 -0.004592673 0 -1 24 0.0082848575 -2 -3 25 0.0032064412</internalNodes>
      <leafValues>-0.53892124 -0.9445647 -0.09425611 0.18914826</leafValues>
     </_>
     <_>
      <internalNodes>1 2 26 -0.0071324883 0 -1 27 0.14850178 -2 -3 28 0.76411235</internalNodes>
      <leafValues>-0.50378543 -0.16350599 0.011030237 0.5359751</leafValues>
     </_>
     <_>
      <internalNodes>1 2 29 0.0047906805 0 -1 30 -0.0029231207 -2 -3 31 -0.21793137</internalNodes>
      <leafValues>-0.47262457 0.08129366 0.6473204 -0.4931432</leafValues>
     </_>
     <_>
      <internalNodes>1 2 32 -0.0100744255 0 -1 33 -0.014747448 -2 -3 34 0.0066846022</internalNodes>
      <leafValues>-0.42332992 0.26358005 -0.19179109 0.20445476</leafValues>
     </_>
     <_>
      <internalNodes>1 2 35 0.011514977 0 -1 36 -0.010517573 -2 -3 37 -0.027906425</internalNodes>
      <leafValues>0.14805122 -0.22901791 -0.7076605 0.24322152</leafValues>
     </_>
     <_>
      <internalNodes>1 2 38 0.0038190507 0 -1 39 -0.17495233 -2 -3 40 0.000709507</internalNodes>
      <leafValues>0.5262923 0.007462498 -0.5001664 -0.11356699</leafValues>
     </_>
     <_>
      <internalNodes>1 2 41 0.00059328636 0 -1 42 0.0072652493 -2 -3 43 -0.022469465</internalNodes>
      <leafValues>-0.28300118 0.022040311 0.36472607 0.0034766812</leafValues>
     </_>
     <_>
      <internalNodes>1 2 44 -0.0048529264 0 -1 45 -0.013564104 -2 -3 46 -0.0074567776</internalNodes>
      <leafValues>-0.69515836 -0.2935444 -0.4468466 0.08805472</leafValues>
     </_>
     <_>
      <internalNodes>1 2 47 0.0060052713 0 -1 48 -0.0027063307 -2 -3 49 -0.040535767</internalNodes>
      <leafValues>-0.4631852 0.06410105 0.15760036 -0.49900317</leafValues>
     </_>
     <_>
      <internalNodes>1 2 50 -0.0010587785 0 -1 51 -0.0020386777 -2 -3 52 -0.008539809</internalNodes>
      <leafValues>0.4168091 -0.0018641807 0.096293926 -0.19920774</leafValues>
     </_>
     <_>
      <internalNodes>1 2 53 -0.0024011321 0 -1 54 0.007933734 -2 -3 55 0.0018797109</internalNodes>
      <leafValues>-0.4644192 -0.04023359 -0.04637693 0.1933307</leafValues>
     </_>
     <_>
      <internalNodes>1 2 56 -0.019359287 0 -1 57 -0.07845847 -2 -3 58 0.028609645</internalNodes>
      <leafValues>-0.1434438 -0.68311155 -0.0049911356 0.35910535</leafValues>
     </_>
     <_>
      <internalNodes>1 2 59 0.0012319542 0 -1 60 0.0023270678 -2 -3 61 -0.03350994</internalNodes>
      <leafValues>-0.18930013 0.11745691 -0.44651198 0.23664226</leafValues>
     </_>
     <_>
      <internalNodes>1 2 62 0.0024142433 0 -1 63 -0.0008269694 -2 -3 64 -0.034829833</internalNodes>
      <leafValues>0.18725055 -0.048002616 -0.02139855 -0.38580024</leafValues>
     </_>
     <_>
      <internalNodes>1 2 65 -0.0073166545 0 -1 66 0.016549125 -2 -3 67 -0.0031380528</internalNodes>
      <leafValues>-0.61245835 -0.16834374 0.24680299 -0.024602758</leafValues>
     </_>
     <_>
      <internalNodes>1 2 68 -0.001976783 0 -1 69 0.0051301206 -2 -3 70 0.05111695</internalNodes>
      <leafValues>-0.433221 -0.15413287 0.1023813 -0.2525265</leafValues>
     </_>
     <_>
      <internalNodes>1 2 71 0.090762585 0 -1 72 -0.011005433 -2 -3 73 -0.0018428055</internalNodes>
      <leafValues>-0.47443268 0.070308395 0.24187344 -0.39141953</leafValues>
     </_>
     <_>
      <internalNodes>1 2 74 -0.00033598742 0 -1 75 0.00052549865 -2 -3 76 0.00061702554</internalNodes>
      <leafValues>-0.12869841 0.30018613 -0.21737546 0.09890106</leafValues>
     </_>
     <_>
      <internalNodes>1 2 77 -0.0014222339 0 -1 78 0.0002975812 -2 -3 79 0.0022755126</internalNodes>
      <leafValues>0.27082348 -0.17357999 -0.20094886 0.15396968</leafValues>
     </_>
     <_>
      <internalNodes>1 2 80 0.0010142566 0 -1 81 0.024790293 -2 -3 82 0.011080263</internalNodes>
      <leafValues>-0.024018625 0.22846095 -0.49471802 -0.14072803</leafValues>
     </_>
     <_>
      <internalNodes>1 2 83 -0.011010179 0 -1 84 0.06902315 -2 -3 85 0.0019682907</internalNodes>
      <leafValues>-0.5416426 0.37136248 -0.03598131 0.19987294</leafValues>
     </_>
     <_>
      <internalNodes>1 2 86 0.00020903052 0 -1 87 0.015883727 -2 -3 88 -0.0036154548</internalNodes>
      <leafValues>0.031831704 0.37216285 -0.005665847 -0.31166506</leafValues>
     </_>
     <_>
      <internalNodes>1 2 89 0.0019441985 0 -1 90 0.008109605 -2 -3 91 0.025446922</internalNodes>
      <leafValues>0.054496177 -0.33755893 -0.5932916 -0.00018456277</leafValues>
     </_>
     <_>
      <internalNodes>1 2 92 -0.0041948925 0 -1 93 -0.0007710365 -2 -3 94 -0.0019755529</internalNodes>
      <leafValues>-0.03358987 -0.5177321 -0.40431696 0.056662127</leafValues>
     </_>
     <_>
      <internalNodes>1 2 95 0.012206506 0 -1 96 0.0057579465 -2 -3 97 -0.005529236</internalNodes>
      <leafValues>-0.18939346 0.14115809 0.30516306 -0.024321655</leafValues>
     </_>
     <_>
      <internalNodes>1 2 98 -0.06217906 0 -1 99 -0.06398006 -2 -3 100 -0.004877532</internalNodes>
      <leafValues>0.3759943 -0.2464053 0.24747635 -0.0014036606</leafValues>
     </_>
     <_>
      <internalNodes>1 2 101 0.0015659248 0 -1 102 0.0053089983 -2 -3 103 0.08837101</internalNodes>
      <leafValues>0.0627059 -0.4028578 -0.5117779 -0.18517584</leafValues>
     </_>
     <_>
      <internalNodes>1 2 104 -0.0027119084 0 -1 105 -0.000979525 -2 -3 106 -0.004818627</internalNodes>
      <leafValues>0.3919232 0.009046856 0.07546809 -0.22027662</leafValues>
     </_>
     <_>
      <internalNodes>1 2 107 -0.027676318 0 -1 108 0.09060983 -2 -3 109 0.0675191</internalNodes>
      <leafValues>-0.5684779 0.104032256 0.0739566 -0.21475647</leafValues>
     </_>
     <_>
      <internalNodes>1 2 110 0.14749306 0 -1 111 0.0025665662 -2 -3 112 -0.1603131</internalNodes>
      <leafValues>0.05221245 -0.3140915 0.41429994 -0.6831147</leafValues>
     </_>
     <_>
      <internalNodes>1 2 113 -0.0019400555 0 -1 114 -0.010070407 -2 -3 115 -0.032711193</internalNodes>
      <leafValues>0.023585316 -0.4658686 -0.5551453 0.04842074</leafValues>
     </_>
     <_>
      <internalNodes>1 2 116 0.061854444 0 -1 117 -0.008828701 -2 -3 118 -0.0029586763</internalNodes>
      <leafValues>0.15322167 -0.04783747 0.25561106 -0.63060844</leafValues>
     </_>
     <_>
      <internalNodes>1 2 119 0.0008695979 0 -1 120 -0.0009711328 -2 -3 121 0.0038018813</internalNodes>
      <leafValues>0.041297093 -0.2253025 0.023390595 0.371217</leafValues>
     </_>
     <_>
      <internalNodes>1 2 122 -0.0013725425 0 -1 123 0.0020263726 -2 -3 124 -0.018429812</internalNodes>
      <leafValues>-0.29307562 -0.79636216 -0.3335678 0.0517814</leafValues>
     </_>
     <_>
      <internalNodes>1 2 125 0.025058232 0 -1 126 0.0048950543 -2 -3 127 0.035405386</internalNodes>
      <leafValues>0.036202423 -0.30214185 -0.62511414 0.42880827</leafValues>
     </_>
     <_>
      <internalNodes>1 2 128 0.0031393166 0 -1 129 0.003313709 -2 -3 130 -0.028811928</internalNodes>
      <leafValues>-0.08534446 0.1175921 -0.053925402 -0.62531954</leafValues>
     </_>
     <_>
      <internalNodes>1 2 131 -0.004557013 0 -1 132 -0.007290899 -2 -3 133 -0.0023514896</internalNodes>
      <leafValues>-0.0785189 0.34947914 0.13390598 -0.10448504</leafValues>
     </_>
     <_>
      <internalNodes>1 2 134 7.751739e-05 0 -1 135 0.0017322497 -2 -3 136 0.0147271585</internalNodes>
      <leafValues>0.0026508353 0.2895791 -0.19549252 0.11998185</leafValues>
     </_>
     <_>
      <internalNodes>1 2 137 0.0023177813 0 -1 138 -0.0029980852 -2 -3 139 0.056217782</internalNodes>
      <leafValues>0.07380755 -0.14352065 0.14344725 -0.61253947</leafValues>
     </_>
     <_>
      <internalNodes>1 2 140 -0.01428036 0 -1 141 -0.146388 -2 -3 142 8.317209e-05</internalNodes>
      <leafValues>0.5137182 -0.22940399 0.099790655 -0.08559411</leafValues>
     </_>
     <_>
      <internalNodes>1 2 143 0.041367758 0 -1 144 -0.013410126 -2 -3 145 -0.0100895725</internalNodes>
      <leafValues>0.20888384 -0.10049391 0.24197266 -0.14307675</leafValues>
     </_>
     <_>
      <internalNodes>1 2 146 0.002803783 0 -1 147 0.0008675937 -2 -3 148 -0.0258213</internalNodes>
      <leafValues>-0.13797043 0.07688446 -0.23813094 0.18036175</leafValues>
     </_>
     <_>
      <internalNodes>1 2 149 4.6814766e-05 0 -1 150 0.003914519 -2 -3 151 -0.0017868485</internalNodes>
      <leafValues>-0.16748382 0.062544286 -0.1808019 0.14760487</leafValues>
     </_>
     <_>
      <internalNodes>1 2 152 -0.0267708 0 -1 153 -0.00558176 -2 -3 154 0.007231406</internalNodes>
      <leafValues>0.020522667 -0.6954255 0.05789602 -0.22295897</leafValues>
     </_>
     <_>
      <internalNodes>1 2 155 0.02258899 0 -1 156 -0.007485794 -2 -3 157 -0.012767203</internalNodes>
      <leafValues>-0.4925718 0.033572737 0.00082494045 -0.5445418</leafValues>
     </_>
     <_>
      <internalNodes>1 2 158 -0.01100142 0 -1 159 -0.017460458 -2 -3 160 -0.004663446</internalNodes>
      <leafValues>0.7302044 -0.4397718 -0.3295772 0.04323819</leafValues>
     </_>
     <_>
      <internalNodes>1 2 161 -0.00391691 0 -1 162 -0.07880921 -2 -3 163 0.001374887</internalNodes>
      <leafValues>-0.1920259 0.13320637 -0.22338074 0.13268957</leafValues>
     </_>
     <_>
      <internalNodes>1 2 164 -0.004153744 0 -1 165 0.48098236 -2 -3 166 0.0073239636</internalNodes>
      <leafValues>-0.28745818 0.49485958 -0.05375391 0.13086565</leafValues>
     </_>
     <_>
      <internalNodes>1 2 167 0.017626792 0 -1 168 -0.0012848361 -2 -3 169 -0.05153428</internalNodes>
      <leafValues>-0.15854603 0.050688114 0.7224712 -0.40566096</leafValues>
     </_>
     <_>
      <internalNodes>1 2 170 -0.0014176979 0 -1 171 0.00306108 -2 -3 172 -0.006304916</internalNodes>
      <leafValues>-0.034069143 0.28630486 0.08133563 -0.17783427</leafValues>
     </_>
     <_>
      <internalNodes>1 2 173 -0.021527123 0 -1 174 -0.6654098 -2 -3 175 -0.0066452357</internalNodes>
      <leafValues>0.44517836 -0.21093944 -0.34808007 0.050339013</leafValues>
     </_>
     <_>
      <internalNodes>1 2 176 0.0075565726 0 -1 177 0.016074784 -2 -3 178 -0.0006056009</internalNodes>
      <leafValues>-0.03558404 0.1532072 0.098511405 -0.47363257</leafValues>
     </_>
     <_>
      <internalNodes>1 2 179 -0.018726483 0 -1 180 0.0030982257 -2 -3 181 0.0027035058</internalNodes>
      <leafValues>0.6436692 -0.07237629 0.0046947687 -0.33622178</leafValues>
     </_>
     <_>
      <internalNodes>1 2 182 -0.07291576 0 -1 183 -0.22724414 -2 -3 184 0.00643389</internalNodes>
      <leafValues>0.90366465 -0.4657565 0.055119615 -0.23153463</leafValues>
     </_>
     <_>
      <internalNodes>1 2 185 0.00023921716 0 -1 186 0.00085217186 -2 -3 187 -0.028917238</internalNodes>
      <leafValues>-0.1274068 0.16635439 -0.57298404 0.15885814</leafValues>
     </_>
     <_>
      <internalNodes>1 2 188 0.005354264 0 -1 189 0.0057690153 -2 -3 190 0.056840394</internalNodes>
      <leafValues>-0.14313784 0.14769351 0.11419062 -0.19955143</leafValues>
     </_>
     <_>
      <internalNodes>1 2 191 -0.0032736086 0 -1 192 0.003079195 -2 -3 193 -0.0012080392</internalNodes>
      <leafValues>-0.055599358 0.2617636 0.053260114 -0.13932554</leafValues>
     </_>
     <_>
      <internalNodes>1 2 194 0.0018251697 0 -1 195 -0.0023480533 -2 -3 196 -0.00834259</internalNodes>
      <leafValues>-0.135926 0.08741827 0.12503284 -0.2269717</leafValues>
     </_>
     <_>
      <internalNodes>1 2 197 -0.0009927647 0 -1 198 0.006139657 -2 -3 199 -0.028149731</internalNodes>
      <leafValues>-0.33564 0.096839555 -0.17376916 0.07504211</leafValues>
     </_>
     <_>
      <internalNodes>1 2 200 -0.02054652 0 -1 201 0.005788151 -2 -3 202 0.02007699</internalNodes>
      <leafValues>0.23773298 -0.10077936 -0.014907835 -0.27816996</leafValues>
     </_>
     <_>
      <internalNodes>1 2 203 -0.0058343527 0 -1 204 0.015648542 -2 -3 205 0.009266511</internalNodes>
      <leafValues>-0.018127287 0.22477162 -0.15930119 0.08740134</leafValues>
     </_>
     <_>
      <internalNodes>1 2 206 -0.009155531 0 -1 207 -0.0011729607 -2 -3 208 0.0042486656</internalNodes>
      <leafValues>0.32818457 -0.10090318 -0.13436387 0.083723545</leafValues>
     </_>
     <_>
      <internalNodes>1 2 209 -0.00259392 0 -1 210 0.005562258 -2 -3 211 0.008639667</internalNodes>
      <leafValues>-0.49727747 -0.022779465 -0.018403135 0.08237752</leafValues>
     </_>
     <_>
      <internalNodes>1 2 212 -0.015339015 0 -1 213 0.0008824748 -2 -3 214 0.04207694</internalNodes>
      <leafValues>0.19619577 -0.17684038 0.07281245 -0.14254628</leafValues>
     </_>
     <_>
      <internalNodes>1 2 215 0.0028962004 0 -1 216 0.08265036 -2 -3 217 0.00509804</internalNodes>
      <leafValues>-0.13592947 0.019675141 0.031008132 0.35719332</leafValues>
     </_>
     <_>
      <internalNodes>1 2 218 0.0029588996 0 -1 219 0.059210643 -2 -3 220 -0.20744464</internalNodes>
      <leafValues>-0.009957673 -0.35346144 -0.10957576 0.16002826</leafValues>
     </_>
     <_>
      <internalNodes>1 2 221 -0.04246232 0 -1 222 0.0013134405 -2 -3 223 -0.14624663</internalNodes>
      <leafValues>0.291349 -0.33892807 -0.1894429 -0.007373576</leafValues>
     </_>
     <_>
      <internalNodes>1 2 224 -0.0033428147 0 -1 225 0.0051702964 -2 -3 226 0.0040451605</internalNodes>
      <leafValues>-0.4762628 -0.0013364605 -0.03379671 0.12109071</leafValues>
     </_>
     <_>
      <internalNodes>1 2 227 -0.0013717536 0 -1 228 0.002065719 -2 -3 229 0.0031070337</internalNodes>
      <leafValues>-0.0034874002 0.26105672 -0.021421863 -0.39224082</leafValues>
     </_>
     <_>
      <internalNodes>1 2 101 -0.00096023123 0 -1 230 0.0024670302 -2 -3 231 -0.013918828</internalNodes>
      <leafValues>-0.22313893 -0.85501903 -0.2674479 0.055827435</leafValues>
     </_>
     <_>
      <internalNodes>1 2 232 -0.033775225 0 -1 233 0.014956434 -2 -3 234 0.012139775</internalNodes>
      <leafValues>-0.47849154 0.4823447 0.031018594 -0.49626416</leafValues>
     </_>
     <_>
      <internalNodes>1 2 235 0.014418507 0 -1 236 0.0011646682 -2 -3 237 0.013435436</internalNodes>
      <leafValues>-0.13203509 0.087560296 -0.01164337 0.23342618</leafValues>
     </_>
     <_>
      <internalNodes>1 2 238 -0.0023225374 0 -1 239 0.009360259 -2 -3 240 -0.0093616955</internalNodes>
      <leafValues>0.17293376 -0.32336056 -0.28597364 -0.01544802</leafValues>
     </_>
     <_>
      <internalNodes>1 2 241 0.0001047562 0 -1 242 -0.0049346536 -2 -3 243 0.33657902</internalNodes>
      <leafValues>0.28683043 0.008919438 -0.14495735 0.43504196</leafValues>
     </_>
     <_>
      <internalNodes>1 2 244 0.002492174 0 -1 245 -0.008486249 -2 -3 246 0.03565424</internalNodes>
      <leafValues>0.16336009 -0.0152597 -0.40038022 0.28459448</leafValues>
     </_>
     <_>
      <internalNodes>1 2 247 0.10893092 0 -1 248 -3.920292e-05 -2 -3 249 -0.14977288</internalNodes>
      <leafValues>0.09697374 -0.074455515 0.8732798 -0.58914226</leafValues>
     </_>
     <_>
      <internalNodes>1 2 250 0.010464558 0 -1 251 0.076605946 -2 -3 252 0.0015960026</internalNodes>
      <leafValues>-0.09717419 0.14761138 0.14300033 -0.29487067</leafValues>
     </_>
     <_>
      <internalNodes>1 2 253 0.009109336 0 -1 254 -0.012024559 -2 -3 255 0.06319946</internalNodes>
      <leafValues>-0.4350438 -0.031480975 0.15930411 -0.1727092</leafValues>
     </_>
     <_>
      <internalNodes>1 2 256 0.0062950123 0 -1 257 -0.0014508262 -2 -3 258 -0.020615716</internalNodes>
      <leafValues>-0.33298045 0.03645979 0.014761343 -0.5272255</leafValues>
     </_>
     <_>
      <internalNodes>1 2 259 0.0018268335 0 -1 260 0.0015862542 -2 -3 261 0.0019712208</internalNodes>
      <leafValues>-0.11617095 0.1353082 0.2010238 -0.053973097</leafValues>
     </_>
     <_>
      <internalNodes>1 2 262 0.1670138 0 -1 263 -0.097008996 -2 -3 264 -0.0020997936</internalNodes>
      <leafValues>-0.1518596 0.032654237 0.5499455 -0.91858655</leafValues>
     </_>
     <_>
      <internalNodes>1 2 265 -0.20849982 0 -1 266 0.0024887742 -2 -3 267 0.009801235</internalNodes>
      <leafValues>0.40463445 -0.34525284 -0.0825261 0.06376117</leafValues>
     </_>
     <_>
      <internalNodes>1 2 268 -0.109826796 0 -1 269 -0.072287545 -2 -3 270 0.0050514615</internalNodes>
      <leafValues>0.79938954 -0.54466754 0.029110486 -0.2273061</leafValues>
     </_>
     <_>
      <internalNodes>1 2 271 0.02673268 0 -1 272 0.0030856407 -2 -3 273 0.008656228</internalNodes>
      <leafValues>-0.0018546956 -0.30564633 0.29975268 -0.16829328</leafValues>
     </_>
     <_>
      <internalNodes>1 2 274 0.0018795588 0 -1 275 0.055402387 -2 -3 276 -0.0021170927</internalNodes>
      <leafValues>-0.033638455 -0.37215346 0.22846751 0.008687154</leafValues>
     </_>
     <_>
      <internalNodes>1 2 277 -0.0050174687 0 -1 278 0.1206564 -2 -3 279 0.0025952328</internalNodes>
      <leafValues>-0.51488465 0.162398 -0.031517617 0.11822014</leafValues>
     </_>
     <_>
      <internalNodes>1 2 280 -0.0018433576 0 -1 281 -0.0044538323 -2 -3 282 0.0027875756</internalNodes>
      <leafValues>0.2758185 -0.035728008 -0.092997946 0.13267246</leafValues>
     </_>
     <_>
      <internalNodes>1 2 283 0.0017934908 0 -1 284 -0.0064727105 -2 -3 285 -0.076391555</internalNodes>
      <leafValues>0.14551555 -0.039988853 0.30761912 -0.3132786</leafValues>
     </_>
     <_>
      <internalNodes>1 2 286 0.006101845 0 -1 287 0.00045420352 -2 -3 288 0.054601572</internalNodes>
      <leafValues>-0.0967059 0.06995566 -0.008176841 0.28776154</leafValues>
     </_>
     <_>
      <internalNodes>1 2 289 4.7387046e-05 0 -1 290 0.0006027047 -2 -3 291 -0.024239255</internalNodes>
      <leafValues>-0.01244592 -0.19298792 -0.111017 0.096745685</leafValues>
     </_>
     <_>
      <internalNodes>1 2 292 -0.0005024798 0 -1 293 0.011163158 -2 -3 294 -0.015883096</internalNodes>
      <leafValues>-0.09534879 -0.5519339 0.25763792 0.009295828</leafValues>
     </_>
     <_>
      <internalNodes>1 2 295 0.00022177893 0 -1 296 -0.019053511 -2 -3 297 0.0013051849</internalNodes>
      <leafValues>-0.43747476 0.07654893 -0.045848288 -0.41585872</leafValues>
     </_>
     <_>
      <internalNodes>1 2 298 -0.020098452 0 -1 299 0.03195941 -2 -3 300 -0.025547832</internalNodes>
      <leafValues>-0.7038565 0.5132048 -0.2591184 0.03885956</leafValues>
     </_>
     <_>
      <internalNodes>1 2 301 -0.0010183237 0 -1 302 0.0040765656 -2 -3 303 0.012181965</internalNodes>
      <leafValues>-0.004169043 -0.4872483 0.03231308 -0.4854717</leafValues>
     </_>
     <_>
      <internalNodes>1 2 304 0.02863814 0 -1 305 -0.021740202 -2 -3 306 0.0016736243</internalNodes>
      <leafValues>0.134901 -0.05068425 0.4823153 -0.13197024</leafValues>
     </_>
     <_>
      <internalNodes>1 2 307 0.002902457 0 -1 308 0.00013102617 -2 -3 309 0.00080602994</internalNodes>
      <leafValues>0.0721697 -0.10020786 -0.59318364 -0.04529017</leafValues>
     </_>
     <_>
      <internalNodes>1 2 310 0.0072066113 0 -1 311 0.0011334366 -2 -3 312 -0.01118826</internalNodes>
      <leafValues>-0.055293303 0.09091637 0.030418517 -0.47115782</leafValues>
     </_>
     <_>
      <internalNodes>1 2 313 3.6187077e-05 0 -1 314 -0.20062819 -2 -3 315 -0.007896442</internalNodes>
      <leafValues>-0.44563222 -0.05637216 -0.18151903 0.15204589</leafValues>
     </_>
     <_>
      <internalNodes>1 2 316 -0.14728004 0 -1 317 0.001436282 -2 -3 318 -0.0018150515</internalNodes>
      <leafValues>-0.74360126 -0.01623662 -0.19397557 0.03340095</leafValues>
     </_>
     <_>
      <internalNodes>1 2 319 0.0027691363 0 -1 320 0.0025686694 -2 -3 321 0.013421199</internalNodes>
      <leafValues>0.021607203 -0.28536084 -0.71602535 0.42032075</leafValues>
     </_>
     <_>
      <internalNodes>1 2 322 0.001974937 0 -1 323 -0.0012718419 -2 -3 324 -0.010736208</internalNodes>
      <leafValues>0.13461882 -0.11067093 -0.22501424 0.1876905</leafValues>
     </_>
     <_>
      <internalNodes>1 2 325 -0.0028804636 0 -1 326 -0.004592343 -2 -3 327 -0.0025754927</internalNodes>
      <leafValues>-0.208402 0.15507445 0.078071594 -0.14495541</leafValues>
     </_>
     <_>
      <internalNodes>1 2 328 -0.013489227 0 -1 329 0.23414111 -2 -3 330 0.0055750106</internalNodes>
      <leafValues>0.28745314 -0.6772843 -0.05158284 0.11525679</leafValues>
     </_>
     <_>
      <internalNodes>1 2 331 -0.0008525718 0 -1 332 -0.03829536 -2 -3 333 -0.010176705</internalNodes>
      <leafValues>0.35413113 -0.24048617 -0.22301006 0.047908224</leafValues>
     </_>
     <_>
      <internalNodes>1 2 334 0.0030402108 0 -1 335 0.0009731814 -2 -3 336 -0.0012276049</internalNodes>
      <leafValues>-0.16344957 0.11372411 0.1513478 -0.07719378</leafValues>
     </_>
     <_>
      <internalNodes>1 2 337 0.17970458 0 -1 338 0.005745486 -2 -3 339 -0.0035688283</internalNodes>
      <leafValues>-0.039245706 0.12784213 -0.049858183 -0.51524734</leafValues>
     </_>
     <_>
      <internalNodes>1 2 340 0.00072387134 0 -1 341 0.003798272 -2 -3 342 0.009691101</internalNodes>
      <leafValues>0.08002705 -0.36246133 -0.028126162 -0.4329084</leafValues>
     </_>
     <_>
      <internalNodes>1 2 343 0.0021352079 0 -1 344 0.050689638 -2 -3 345 -0.0030332115</internalNodes>
      <leafValues>0.033215888 -0.28177738 0.09970555 -0.4445886</leafValues>
     </_>
     <_>
      <internalNodes>1 2 346 0.07418825 0 -1 347 -0.006984804 -2 -3 348 -0.0025666016</internalNodes>
      <leafValues>0.19462775 -0.017140208 -0.020389264 -0.41040334</leafValues>
     </_>
     <_>
      <internalNodes>1 2 349 0.0054129427 0 -1 350 -0.018989641 -2 -3 351 0.008259861</internalNodes>
      <leafValues>-0.24808867 0.026167365 -0.65146893 0.24963373</leafValues>
     </_>
     <_>
      <internalNodes>1 2 352 -0.0028673955 0 -1 353 -0.017923258 -2 -3 354 0.0068884217</internalNodes>
      <leafValues>0.3390412 -0.45640653 -0.034830566 0.070197575</leafValues>
     </_>
     <_>
      <internalNodes>1 2 355 -0.0030985498 0 -1 356 -0.0063065058 -2 -3 357 0.00079485495</internalNodes>
      <leafValues>0.33930162 0.044764634 -0.16353229 0.07226884</leafValues>
     </_>
     <_>
      <internalNodes>1 2 358 0.072837375 0 -1 359 -0.005370118 -2 -3 360 0.096905634</internalNodes>
      <leafValues>0.16741806 -0.016011853 -0.6400262 0.10071247</leafValues>
     </_>
     <_>
      <internalNodes>1 2 361 -0.007545218 0 -1 362 0.010769405 -2 -3 363 4.1098458e-05</internalNodes>
      <leafValues>0.29075828 -0.07947613 -0.0848518 0.061736852</leafValues>
     </_>
     <_>
      <internalNodes>1 2 364 4.4779852e-05 0 -1 365 -0.0011303956 -2 -3 366 0.0039234357</internalNodes>
      <leafValues>0.041458216 -0.17984569 -0.022188233 0.14661632</leafValues>
     </_>
     <_>
      <internalNodes>1 2 367 0.009215107 0 -1 368 0.0080832355 -2 -3 369 -0.002460378</internalNodes>
      <leafValues>-0.14482056 0.10330453 -0.07130243 0.1998948</leafValues>
     </_>
     <_>
      <internalNodes>1 2 370 -0.0010029831 0 -1 371 0.006280277 -2 -3 372 -0.0060845762</internalNodes>
      <leafValues>0.09601445 -0.40118366 0.027009876 -0.106751814</leafValues>
     </_>
     <_>
      <internalNodes>1 2 373 0.00928941 0 -1 374 -0.09577195 -2 -3 375 -0.054701358</internalNodes>
      <leafValues>0.23181784 0.0017553171 0.42142653 -0.4521162</leafValues>
     </_>
     <_>
      <internalNodes>1 2 376 -0.008469986 0 -1 377 -0.0018545899 -2 -3 378 -0.11204071</internalNodes>
      <leafValues>-0.61762846 -0.024857135 -0.36407033 0.019956993</leafValues>
     </_>
     <_>
      <internalNodes>1 2 379 0.00014441909 0 -1 380 0.00013664259 -2 -3 381 0.002410542</internalNodes>
      <leafValues>0.15837388 -0.014105225 -0.19572736 0.1296688</leafValues>
     </_>
     <_>
      <internalNodes>1 2 382 -0.0048004533 0 -1 383 -0.046927974 -2 -3 384 -0.0020614592</internalNodes>
      <leafValues>0.35377708 -0.4568804 -0.2024652 0.0500531</leafValues>
     </_>
     <_>
      <internalNodes>1 2 385 -0.008105185 0 -1 386 -0.0057313377 -2 -3 387 0.0028991327</internalNodes>
      <leafValues>0.38251668 -0.57622105 -0.053610396 0.122669116</leafValues>
     </_>
     <_>
      <internalNodes>1 2 388 -0.005180859 0 -1 389 0.016981205 -2 -3 390 0.07691656</internalNodes>
      <leafValues>-0.09862521 -0.7958423 -0.0155242905 0.14366817</leafValues>
     </_>
     <_>
      <internalNodes>1 2 391 0.31042486 0 -1 392 -0.004421546 -2 -3 393 0.008767724</internalNodes>
      <leafValues>0.052492592 -0.08094583 0.649598 -0.99262047</leafValues>
     </_>
     <_>
      <internalNodes>1 2 394 -0.010444778 0 -1 395 0.02451351 -2 -3 396 -0.07482686</internalNodes>
      <leafValues>-0.40028673 0.18584903 -0.54285157 0.033592198</leafValues>
     </_>
     <_>
      <internalNodes>1 2 397 0.17681038 0 -1 398 0.00020480878 -2 -3 399 -0.015206646</internalNodes>
      <leafValues>0.0765658 -0.11099292 0.20060554 -0.31156218</leafValues>
     </_>
     <_>
      <internalNodes>1 2 400 -0.021224082 0 -1 401 -0.019049628 -2 -3 402 0.15628536</internalNodes>
      <leafValues>0.30146998 -0.51893187 0.022960456 -0.22221929</leafValues>
     </_>
     <_>
      <internalNodes>1 2 197 0.0010221966 0 -1 403 -0.041410767 -2 -3 404 0.22843097</internalNodes>
      <leafValues>-0.36190513 0.036727104 -0.27200848 0.108704284</leafValues>
     </_>
     <_>
      <internalNodes>1 2 405 0.011231894 0 -1 406 -0.005326481 -2 -3 407 0.00014380031</internalNodes>
      <leafValues>-0.26620975 -0.017294701 0.3397083 0.03535613</leafValues>
     </_>
     <_>
      <internalNodes>1 2 408 -0.00766566 0 -1 110 0.07653548 -2 -3 409 -0.0014385395</internalNodes>
      <leafValues>0.14741178 -0.15188228 -0.17359221 -0.009065814</leafValues>
     </_>
     <_>
      <internalNodes>1 2 410 0.014129781 0 -1 411 0.0006751116 -2 -3 412 -0.21443856</internalNodes>
      <leafValues>-0.093014896 0.105225496 0.3810752 0.0065526003</leafValues>
     </_>
     <_>
      <internalNodes>1 2 413 0.0010985467 0 -1 414 0.016535081 -2 -3 415 0.015770204</internalNodes>
      <leafValues>-0.02687777 -0.3292947 0.12919138 -0.34388545</leafValues>
     </_>
     <_>
      <internalNodes>1 2 416 1.7359904e-05 0 -1 417 0.57061374 -2 -3 418 0.010775678</internalNodes>
      <leafValues>-0.07141089 0.19307871 0.1496591 -0.10629114</leafValues>
     </_>
     <_>
      <internalNodes>1 2 419 -0.2478237 0 -1 420 -0.018608494 -2 -3 421 -0.019962378</internalNodes>
      <leafValues>0.3986949 -0.71685904 0.16144592 -0.01290069</leafValues>
     </_>
     <_>
      <internalNodes>1 2 422 0.0024048807 0 -1 423 -0.0011706036 -2 -3 424 0.014646197</internalNodes>
      <leafValues>0.07631104 -0.105648674 -0.008681639 0.28151187</leafValues>
     </_>
     <_>
      <internalNodes>1 2 425 0.0010233215 0 -1 426 0.007248124 -2 -3 427 0.12935993</internalNodes>
      <leafValues>-0.042150915 0.11827858 -0.090953246 -0.50622296</leafValues>
     </_>
     <_>
      <internalNodes>1 2 428 -0.008523701 0 -1 429 -0.032128975 -2 -3 430 -0.0013206403</internalNodes>
      <leafValues>0.26094154 -0.09127853 -0.18463631 0.00010726775</leafValues>
     </_>
     <_>
      <internalNodes>1 2 431 -0.0022787757 0 -1 432 0.041901235 -2 -3 433 -0.022263836</internalNodes>
      <leafValues>-0.1705558 0.09682962 -0.19138718 0.05934899</leafValues>
     </_>
     <_>
      <internalNodes>1 2 434 0.033232555 0 -1 435 -0.0066243783 -2 -3 436 0.003957394</internalNodes>
      <leafValues>0.09318951 -0.037758764 -0.43100882 0.37766597</leafValues>
     </_>
     <_>
      <internalNodes>1 2 437 -0.0099658 0 -1 438 0.06119565 -2 -3 439 -0.0013322812</internalNodes>
      <leafValues>-0.54289514 0.601395 -0.16996358 0.03499782</leafValues>
     </_>
     <_>
      <internalNodes>1 2 440 -0.0002895507 0 -1 441 0.017396748 -2 -3 442 -0.00090682984</internalNodes>
      <leafValues>-0.011632378 0.2103891 0.023692917 -0.15243998</leafValues>
     </_>
     <_>
      <internalNodes>1 2 443 -0.043404434 0 -1 444 -0.008714976 -2 -3 445 -0.09191999</internalNodes>
      <leafValues>-0.43484798 0.14499573 -0.40145683 -0.01592466</leafValues>
     </_>
     <_>
      <internalNodes>1 2 446 -0.0022325176 0 -1 447 0.006939172 -2 -3 448 -0.008524362</internalNodes>
      <leafValues>-0.32863548 0.3925885 -0.268353 0.029087037</leafValues>
     </_>
     <_>
      <internalNodes>1 2 449 -0.0029994776 0 -1 450 0.061437495 -2 -3 451 0.019288559</internalNodes>
      <leafValues>-0.16172267 0.10784851 0.00428818 0.23434883</leafValues>
     </_>
     <_>
      <internalNodes>1 2 452 -0.065283686 0 -1 453 -0.03700906 -2 -3 454 0.01598214</internalNodes>
      <leafValues>-0.5014324 0.2179502 -0.10002535 0.06756717</leafValues>
     </_>
     <_>
      <internalNodes>1 2 455 -0.0014430247 0 -1 456 0.0008364118 -2 -3 457 0.050653715</internalNodes>
      <leafValues>-0.17610016 0.04688375 0.038829926 -0.5918425</leafValues>
     </_>
     <_>
      <internalNodes>1 2 458 -0.0044648615 0 -1 459 0.012000431 -2 -3 460 0.004482307</internalNodes>
      <leafValues>-0.6691815 0.1766223 -0.01823489 0.1623438</leafValues>
     </_>
     <_>
      <internalNodes>1 2 461 -0.51913786 0 -1 462 0.013383454 -2 -3 463 0.00091629644</internalNodes>
      <leafValues>0.83774245 -0.9875949 -0.049621146 0.059409052</leafValues>
     </_>
     <_>
      <internalNodes>1 2 464 -0.0054933806 0 -1 465 0.014415048 -2 -3 466 -0.00965367</internalNodes>
      <leafValues>-0.14679699 0.16419168 0.17008011 -0.012749207</leafValues>
     </_>
     <_>
      <internalNodes>1 2 467 0.00024224355 0 -1 468 0.0035011705 -2 -3 469 0.0081981225</internalNodes>
      <leafValues>-0.029082404 0.16623405 -0.1643547 0.067207605</leafValues>
     </_>
     <_>
      <internalNodes>1 2 470 0.0062388424 0 -1 471 -0.0044200923 -2 -3 472 0.03142406</internalNodes>
      <leafValues>0.16690971 -0.023524737 -0.098639905 -0.8999799</leafValues>
     </_>
     <_>
      <internalNodes>1 2 473 0.047202457 0 -1 474 -0.0014751051 -2 -3 475 -0.16372047</internalNodes>
      <leafValues>-0.38753906 0.040031686 -0.729414 -0.1400459</leafValues>
     </_>
     <_>
      <internalNodes>1 2 476 -0.035862982 0 -1 477 -0.022359569 -2 -3 478 -0.13947755</internalNodes>
      <leafValues>-0.23978291 0.14302027 -0.18149176 0.0074687763</leafValues>
     </_>
     <_>
      <internalNodes>1 2 479 -0.12466341 0 -1 480 -0.1411381 -2 -3 481 0.00041096102</internalNodes>
      <leafValues>0.15543824 -0.5141609 0.047040768 -0.13292277</leafValues>
     </_>
     <_>
      <internalNodes>1 2 482 -0.0018776079 0 -1 483 0.01744836 -2 -3 484 0.08780283</internalNodes>
      <leafValues>0.14036733 -0.124554366 -0.07912804 0.07379151</leafValues>
     </_>
     <_>
      <internalNodes>1 2 485 -0.0037966585 0 -1 486 -0.0064358423 -2 -3 487 -0.0056296266</internalNodes>
      <leafValues>0.2891393 -0.45441738 -0.46047005 0.02387428</leafValues>
     </_>
     <_>
      <internalNodes>1 2 488 0.02618774 0 -1 489 0.02123187 -2 -3 490 0.0018596041</internalNodes>
      <leafValues>0.036341228 -0.12007835 -0.04152753 -0.509137</leafValues>
     </_>
     <_>
      <internalNodes>1 2 491 -0.012266694 0 -1 492 -0.33675757 -2 -3 493 0.017518751</internalNodes>
      <leafValues>-0.25823468 0.24166454 -0.016995395 -0.37735757</leafValues>
     </_>
     <_>
      <internalNodes>1 2 494 -4.196386e-05 0 -1 440 0.00013280325 -2 -3 495 0.0035455162</internalNodes>
      <leafValues>-0.025092827 0.19240688 -0.108280435 0.15166187</leafValues>
     </_>
     <_>
      <internalNodes>1 2 496 -0.054796144 0 -1 497 0.05244418 -2 -3 498 0.31250492</internalNodes>
      <leafValues>0.11173322 -0.08180587 -0.031709768 -0.40540263</leafValues>
     </_>
     <_>
      <internalNodes>1 2 499 0.0010584387 0 -1 500 0.39291802 -2 -3 501 -0.009985598</internalNodes>
      <leafValues>0.005096945 0.29056713 -0.54160273 -0.12813577</leafValues>
     </_>
     <_>
      <internalNodes>1 2 502 -0.15659298 0 -1 503 -0.0048009623 -2 -3 504 0.10578161</internalNodes>
      <leafValues>-0.77408445 0.70087045 -0.03329963 0.071641944</leafValues>
     </_>
     <_>
      <internalNodes>1 2 505 0.0017928354 0 -1 506 -0.00044637296 -2 -3 507 -0.0005413566</internalNodes>
      <leafValues>0.047458865 -0.13996503 0.19898927 -0.06144368</leafValues>
     </_>
     <_>
      <internalNodes>1 2 508 0.078660466 0 -1 509 0.0016099778 -2 -3 510 0.0006668258</internalNodes>
      <leafValues>0.013499469 -0.21086161 0.444345 -0.35847536</leafValues>
     </_>
     <_>
      <internalNodes>1 2 511 -0.0055275094 0 -1 512 0.0009823055 -2 -3 513 -0.003154425</internalNodes>
      <leafValues>0.12778169 -0.28004932 -0.35607526 -0.013633893</leafValues>
     </_>
     <_>
      <internalNodes>1 2 514 0.0043336917 0 -1 515 -3.800367e-05 -2 -3 516 -0.0020231197</internalNodes>
      <leafValues>0.054073837 -0.14653951 -0.02576994 0.20541994</leafValues>
     </_>
     <_>
      <internalNodes>1 2 517 0.0022783629 0 -1 252 -0.002883709 -2 -3 518 -2.3051913e-05</internalNodes>
      <leafValues>-0.23982291 -0.005980222 0.31546685 0.0081415605</leafValues>
     </_>
     <_>
      <internalNodes>1 2 519 0.0018317611 0 -1 520 0.00097493257 -2 -3 521 -0.015859388</internalNodes>
      <leafValues>0.03028741 -0.18844908 -0.14725277 0.11062026</leafValues>
     </_>
     <_>
      <internalNodes>1 2 522 0.00028900476 0 -1 523 -0.049700193 -2 -3 524 0.02876331</internalNodes>
      <leafValues>-0.31129786 0.049994487 -0.20382227 0.15682967</leafValues>
     </_>
     <_>
      <internalNodes>1 2 525 -0.009395976 0 -1 526 0.001384554 -2 -3 527 -0.003804042</internalNodes>
      <leafValues>-0.44926307 0.2978291 -0.18158913 0.032211874</leafValues>
     </_>
     <_>
      <internalNodes>1 2 528 0.0011070704 0 -1 529 -0.0035681082 -2 -3 530 0.00034098834</internalNodes>
      <leafValues>0.085144326 -0.11245717 0.25960582 -0.0038872128</leafValues>
     </_>
     <_>
      <internalNodes>1 2 531 0.026170786 0 -1 532 0.0026442069 -2 -3 533 0.014688345</internalNodes>
      <leafValues>0.022692597 -0.14494176 -0.030433139 -0.6315321</leafValues>
     </_>
     <_>
      <internalNodes>1 2 534 -0.0029742906 0 -1 535 -0.006026349 -2 -3 536 4.2888558e-05</internalNodes>
      <leafValues>0.30287218 -0.04145533 -0.11650929 0.054254256</leafValues>
     </_>
     <_>
      <internalNodes>1 2 537 0.001930031 0 -1 538 0.011368998 -2 -3 539 0.0033187536</internalNodes>
      <leafValues>0.012571399 0.259595 -0.19945152 0.14378889</leafValues>
     </_>
     <_>
      <internalNodes>1 2 540 -0.0047309063 0 -1 541 -0.037564695 -2 -3 542 3.493946e-05</internalNodes>
      <leafValues>-0.2788467 0.120849006 -0.12920266 0.08975897</leafValues>
     </_>
     <_>
      <internalNodes>1 2 543 0.30156487 0 -1 544 -0.034617413 -2 -3 545 0.026243128</internalNodes>
      <leafValues>-0.18193366 0.008899499 0.055882607 0.65810895</leafValues>
     </_>
     <_>
      <internalNodes>1 2 546 0.00022796835 0 -1 547 0.0025744569 -2 -3 548 -0.0008605044</internalNodes>
      <leafValues>-0.010077243 -0.2034987 -0.113022014 0.17449202</leafValues>
     </_>
     <_>
      <internalNodes>1 2 549 0.0015309937 0 -1 550 3.8671446e-05 -2 -3 551 -0.0009330899</internalNodes>
      <leafValues>-0.15323675 0.021498935 0.17545561 0.00029853685</leafValues>
     </_>
     <_>
      <internalNodes>1 2 552 0.010099096 0 -1 553 0.08450097 -2 -3 554 -0.005797778</internalNodes>
      <leafValues>0.027119493 -0.48952037 0.39281902 -0.2962829</leafValues>
     </_>
     <_>
      <internalNodes>1 2 555 -0.002447086 0 -1 556 -0.14528924 -2 -3 557 0.0038826447</internalNodes>
      <leafValues>0.38694105 0.027559785 -0.0068271207 -0.19601333</leafValues>
     </_>
     <_>
      <internalNodes>1 2 558 0.0013367159 0 -1 559 0.02338039 -2 -3 560 0.013044322</internalNodes>
      <leafValues>-0.04327792 -0.3884028 -0.13120899 0.18982105</leafValues>
     </_>
     <_>
      <internalNodes>1 2 561 0.0011804852 0 -1 562 0.005100573 -2 -3 563 -0.42672542</internalNodes>
      <leafValues>-0.021520276 0.09879812 0.6079698 -0.115666576</leafValues>
     </_>
     <_>
      <internalNodes>1 2 564 0.002356297 0 -1 565 -0.0009311817 -2 -3 566 0.007885059</internalNodes>
      <leafValues>0.0649242 -0.058870688 -0.0095984675 0.33678457</leafValues>
     </_>
     <_>
      <internalNodes>1 2 567 -0.032386556 0 -1 568 0.009319959 -2 -3 569 0.0018178006</internalNodes>
      <leafValues>-0.048481673 0.32904744 -0.075936414 0.06287065</leafValues>
     </_>
     <_>
      <internalNodes>1 2 570 -0.3515761 0 -1 571 0.0011573527 -2 -3 572 -0.0012138997</internalNodes>
      <leafValues>-0.86020243 0.030396357 -0.09202887 0.099429786</leafValues>
     </_>
     <_>
      <internalNodes>1 2 573 -0.1309025 0 -1 574 -0.032983392 -2 -3 575 0.00894826</internalNodes>
      <leafValues>-0.76694894 -0.094664656 0.09150772 -0.13936971</leafValues>
     </_>
     <_>
      <internalNodes>1 2 576 -0.39952195 0 -1 577 -0.01971785 -2 -3 578 0.05808575</internalNodes>
      <leafValues>-0.73327005 0.4071016 -0.03135049 0.2850169</leafValues>
     </_>
     <_>
      <internalNodes>1 2 579 -0.031166097 0 -1 580 0.9519546 -2 -3 581 -0.0036032929</internalNodes>
      <leafValues>-0.21207486 0.15000685 0.19255112 -0.02163303</leafValues>
     </_>
     <_>
      <internalNodes>1 2 582 -0.0007834353 0 -1 583 -0.008941002 -2 -3 584 0.07542153</internalNodes>
      <leafValues>-0.09295391 0.12446567 -0.036876787 -0.33100432</leafValues>
     </_>
     <_>
      <internalNodes>1 2 585 0.04931873 0 -1 586 -0.012015492 -2 -3 587 0.059114948</internalNodes>
      <leafValues>-0.075194664 0.037265457 -0.97614866 1.0</leafValues>
     </_>
     <_>
      <internalNodes>1 2 588 0.0018437202 0 -1 589 -0.001002457 -2 -3 590 0.022774871</internalNodes>
      <leafValues>-0.120600455 0.03370105 -0.4080262 0.13477726</leafValues>
     </_>
     <_>
      <internalNodes>1 2 591 0.0072965203 0 -1 592 -0.084916346 -2 -3 593 -0.030716447</internalNodes>
      <leafValues>-0.46015602 0.022688307 0.7053411 -0.5115994</leafValues>
     </_>
     <_>
      <internalNodes>1 2 594 0.12718257 0 -1 595 -0.0035778917 -2 -3 596 0.22348668</internalNodes>
      <leafValues>-0.20520805 0.02493435 -0.65463185 0.89839107</leafValues>
     </_>
     <_>
      <internalNodes>1 2 597 0.00022680609 0 -1 598 0.0011594016 -2 -3 599 0.025553185</internalNodes>
      <leafValues>0.015731605 0.13029939 -0.09456729 -0.625998</leafValues>
     </_>
     <_>
      <internalNodes>1 2 600 0.039103836 0 -1 601 -0.0014540203 -2 -3 602 0.011709832</internalNodes>
      <leafValues>-0.117779054 0.026361024 0.05173362 0.46265262</leafValues>
     </_>
     <_>
      <internalNodes>1 2 603 -0.004518927 0 -1 604 -0.0018417784 -2 -3 605 0.16640945</internalNodes>
      <leafValues>-0.1060586 0.105004676 -0.060846753 0.3019712</leafValues>
     </_>
     <_>
      <internalNodes>1 2 606 0.045388028 0 -1 607 -4.487136e-05 -2 -3 608 0.0013695697</internalNodes>
      <leafValues>0.054910295 -0.07859519 -0.26911017 0.3070544</leafValues>
     </_>
     <_>
      <internalNodes>1 2 609 3.8426126e-05 0 -1 610 -0.0026199974 -2 -3 611 -0.0065553817</internalNodes>
      <leafValues>0.079776734 -0.12544836 -0.51891965 0.07560124</leafValues>
     </_>
     <_>
      <internalNodes>1 2 612 -0.007601628 0 -1 41 0.002841495 -2 -3 613 0.002290509</internalNodes>
      <leafValues>-0.88625324 0.91488934 -0.022805143 0.16661637</leafValues>
     </_>
     <_>
      <internalNodes>1 2 614 0.017272424 0 -1 615 0.00046775478 -2 -3 616 -0.06293732</internalNodes>
      <leafValues>0.018704146 -0.21860737 -0.32938874 0.306751</leafValues>
     </_>
     <_>
      <internalNodes>1 2 617 -0.034965374 0 -1 618 -0.015639193 -2 -3 619 -0.00789256</internalNodes>
      <leafValues>0.7926675 -0.5563086 -0.15374187 0.025260879</leafValues>
     </_>
     <_>
      <internalNodes>1 2 620 -0.00084223505 0 -1 621 0.0057447096 -2 -3 622 -0.00072862185</internalNodes>
      <leafValues>-0.0272813 0.19732428 0.08860285 -0.15122114</leafValues>
     </_>
     <_>
      <internalNodes>1 2 623 0.004679649 0 -1 624 0.044685606 -2 -3 625 0.0043111905</internalNodes>
      <leafValues>-0.008139398 0.21007378 -0.51301336 0.40325737</leafValues>
     </_>
     <_>
      <internalNodes>1 2 626 0.0006789224 0 -1 627 0.00014178145 -2 -3 628 0.021205273</internalNodes>
      <leafValues>0.020049166 -0.14195922 0.07974239 -0.20797373</leafValues>
     </_>
     <_>
      <internalNodes>1 2 629 -0.2686996 0 -1 630 0.05177714 -2 -3 631 0.0011536863</internalNodes>
      <leafValues>0.818832 -0.76450163 -0.069542 0.042890552</leafValues>
     </_>
     <_>
      <internalNodes>1 2 632 -0.015626159 0 -1 633 0.002396481 -2 -3 634 -0.0007722783</internalNodes>
      <leafValues>-0.4262102 0.104901135 0.11222485 -0.030812401</leafValues>
     </_>
     <_>
      <internalNodes>1 2 635 -0.10612994 0 -1 636 -0.0071370318 -2 -3 637 0.01073597</internalNodes>
      <leafValues>0.18670511 -0.579257 0.021884128 -0.22001189</leafValues>
     </_>
     <_>
      <internalNodes>1 2 638 0.008186564 0 -1 639 -0.0010912052 -2 -3 640 0.004702375</internalNodes>
      <leafValues>0.076698184 -0.043805353 -0.36015788 0.80085444</leafValues>
     </_>
     <_>
      <internalNodes>1 2 641 -0.0015059044 0 -1 642 0.008227078 -2 -3 618 0.007926691</internalNodes>
      <leafValues>-0.10373449 0.0987527 0.020643745 0.22793895</leafValues>
     </_>
     <_>
      <internalNodes>1 2 643 3.1335585e-05 0 -1 644 -0.010194028 -2 -3 645 -0.0008968222</internalNodes>
      <leafValues>0.06947574 -0.118963994 0.14021859 -0.04435569</leafValues>
     </_>
     <_>
      <internalNodes>1 2 646 0.1763913 0 -1 647 -0.009750472 -2 -3 648 0.07441415</internalNodes>
      <leafValues>-0.09483885 0.027236018 -0.8942062 0.6138691</leafValues>
     </_>
     <_>
      <internalNodes>1 2 649 -0.137261 0 -1 650 0.005590249 -2 -3 651 0.064703144</internalNodes>
      <leafValues>-0.7353876 0.031248981 -0.0754456 0.04376776</leafValues>
     </_>
     <_>
      <internalNodes>1 2 652 -0.00048317038 0 -1 653 -0.007334194 -2 -3 654 0.035056747</internalNodes>
      <leafValues>0.3339521 -0.17023598 0.013095212 0.4766405</leafValues>
     </_>
     <_>
      <internalNodes>1 2 655 0.11047296 0 -1 656 -0.006651393 -2 -3 657 0.0054544494</internalNodes>
      <leafValues>-0.5627297 0.020800006 -0.30184653 0.34695756</leafValues>
     </_>
     <_>
      <internalNodes>1 2 658 0.0011807741 0 -1 659 0.00035207253 -2 -3 660 -0.0007158587</internalNodes>
      <leafValues>0.000583568 -0.19354159 -0.09374742 0.24080114</leafValues>
     </_>
     <_>
      <internalNodes>1 2 661 0.029604077 0 -1 662 0.00991867 -2 -3 663 -0.01791275</internalNodes>
      <leafValues>-0.01475926 0.18295997 0.4396931 -0.6277617</leafValues>
     </_>
     <_>
      <internalNodes>1 2 664 0.0028723697 0 -1 665 -0.0017527812 -2 -3 666 -0.0025119255</internalNodes>
      <leafValues>0.075749636 -0.030110646 0.10898373 -0.35332093</leafValues>
     </_>
     <_>
      <internalNodes>1 2 667 0.0001774646 0 -1 668 -0.0034503054 -2 -3 669 -0.013870167</internalNodes>
      <leafValues>-0.06373481 0.092091404 -0.42104915 -0.052443687</leafValues>
     </_>
     <_>
      <internalNodes>1 2 670 0.00011866368 0 -1 671 -0.0010184286 -2 -3 672 -0.08496013</internalNodes>
      <leafValues>0.1789871 -0.05202907 -0.33886752 0.09344463</leafValues>
     </_>
     <_>
      <internalNodes>1 2 673 0.6443511 0 -1 674 -0.19663642 -2 -3 675 0.0010167942</internalNodes>
      <leafValues>0.37394902 -0.019236518 0.42663825 -0.6777256</leafValues>
     </_>
     <_>
      <internalNodes>1 2 676 -0.010599405 0 -1 677 0.00426214 -2 -3 678 -0.0010448864</internalNodes>
      <leafValues>0.42584702 -0.32325545 0.111461334 -0.05098795</leafValues>
     </_>
     <_>
      <internalNodes>1 2 679 -0.0107756145 0 -1 680 0.03977376 -2 -3 681 -0.006870336</internalNodes>
      <leafValues>-0.37798586 0.59863293 -0.10594631 0.0413209</leafValues>
     </_>
     <_>
      <internalNodes>1 2 682 0.13160086 0 -1 683 0.19798306 -2 -3 684 -0.019456662</internalNodes>
      <leafValues>0.010314594 -0.44215745 1.0 -0.8828439</leafValues>
     </_>
     <_>
      <internalNodes>1 2 685 -0.026618943 0 -1 686 -0.0017566355 -2 -3 687 0.055530954</internalNodes>
      <leafValues>0.077127285 -0.6165112 -0.009837661 0.20408154</leafValues>
     </_>
    </weakClassifiers>
   </_>
   <_>
    <maxWeakCount>272</maxWeakCount>
    <stageThreshold>4.4646416</stageThreshold>
    <weakClassifiers>
     <_>
      <internalNodes>1 2 0 0.019096475 0 -1 1 0.022929925 -2 -3 2 0.009262134</internalNodes>
      <leafValues>-0.091096535 0.64468944 0.7126117 0.95439</leafValues>
     </_>
     <_>
      <internalNodes>1 2 3 0.013627497 0 -1 4 0.15933743 -2 -3 5 0.1684885</internalNodes>
      <leafValues>-0.23921046 0.43516424 0.41621995 0.8726452</leafValues>
     </_>
     <_>
      <internalNodes>1 2 6 0.007671767 0 -1 7 0.10580439 -2 -3 8 -0.0073318956</internalNodes>
      <leafValues>-0.2934503 0.19535089 0.6284551 0.13181756</leafValues>
     </_>
     <_>
      <internalNodes>1 2 9 0.0038353389 0 -1 10 0.101338595 -2 -3 11 -0.03991389</internalNodes>
      <leafValues>-0.28147244 0.35808524 0.58348733 0.12396328</leafValues>
     </_>
     <_>
      <internalNodes>1 2 12 0.006894539 0 -1 7 -0.13538724 -2 -3 13 0.004598332</internalNodes>
      <leafValues>0.34355813 -0.2311212 0.3999276 -0.1673966</leafValues>
     </_>
     <_>
      <internalNodes>1 2 14 0.015378425 0 -1 15 -0.0015178558 -2 -3 16 -0.0014173121</internalNodes>
      <leafValues>0.11294346 -0.26607844 -0.3494694 0.40691862</leafValues>
     </_>
     <_>
      <internalNodes>1 2 17 0.0027102884 0 -1 18 -3.576374e-05 -2 -3 19 0.7051115</internalNodes>
      <leafValues>0.16784918 -0.12378282 -0.5508925 0.354146</leafValues>
     </_>
     <_>
      <internalNodes>1 2 20 -0.000852628 0 -1 21 0.000584373 -2 -3 22 -0.005774265</internalNodes>
      <leafValues>-0.08136775 0.4522008 0.07334644 -0.3467533</leafValues>
     </_>
     <_>
      <internalNodes>1 2 23 -0.004592673 0 -1 24 0.0082848575 -2 -3 25 0.0032064412</internalNodes>
      <leafValues>-0.53892124 -0.9445647 -0.09425611 0.18914826</leafValues>
     </_>
     <_>
      <internalNodes>1 2 26 -0.0071324883 0 -1 27 0.14850178 -2 -3 28 0.76411235</internalNodes>
      <leafValues>-0.50378543 -0.16350599 0.011030237 0.5359751</leafValues>
     </_>
     <_>
      <internalNodes>1 2 29 0.0047906805 0 -1 30 -0.0029231207 -2 -3 31 -0.21793137</internalNodes>
      <leafValues>-0.47262457 0.08129366 0.6473204 -0.4931432</leafValues>
     </_>
     <_>
      <internalNodes>1 2 32 -0.0100744255 0 -1 33 -0.014747448 -2 -3 34 0.0066846022</internalNodes>
      <leafValues>-0.42332992 0.26358005 -0.19179109 0.20445476</leafValues>
     </_>
     <_>
      <internalNodes>1 2 35 0.011514977 0 -1 36 -0.010517573 -2 -3 37 -0.027906425</internalNodes>
      <leafValues>0.14805122 -0.22901791 -0.7076605 0.24322152</leafValues>
     </_>
     <_>
      <internalNodes>1 2 38 0.0038190507 0 -1 39 -0.17495233 -2 -3 40 0.000709507</internalNodes>
      <leafValues>0.5262923 0.007462498 -0.5001664 -0.11356699</leafValues>
     </_>
     <_>
      <internalNodes>1 2 41 0.00059328636 0 -1 42 0.0072652493 -2 -3 43 -0.022469465</internalNodes>
      <leafValues>-0.28300118 0.022040311 0.36472607 0.0034766812</leafValues>
     </_>
     <_>
      <internalNodes>1 2 44 -0.0048529264 0 -1 45 -0.013564104 -2 -3 46 -0.0074567776</internalNodes>
      <leafValues>-0.69515836 -0.2935444 -0.4468466 0.08805472</leafValues>
     </_>
     <_>
      <internalNodes>1 2 47 0.0060052713 0 -1 48 -0.0027063307 -2 -3 49 -0.040535767</internalNodes>
      <leafValues>-0.4631852 0.06410105 0.15760036 -0.49900317</leafValues>
     </_>
     <_>
      <internalNodes>1 2 50 -0.0010587785 0 -1 51 -0.0020386777 -2 -3 52 -0.008539809</internalNodes>
      <leafValues>0.4168091 -0.0018641807 0.096293926 -0.19920774</leafValues>
     </_>
     <_>
      <internalNodes>1 2 53 -0.0024011321 0 -1 54 0.007933734 -2 -3 55 0.0018797109</internalNodes>
      <leafValues>-0.4644192 -0.04023359 -0.04637693 0.1933307</leafValues>
     </_>
     <_>
      <internalNodes>1 2 56 -0.019359287 0 -1 57 -0.07845847 -2 -3 58 0.028609645</internalNodes>
      <leafValues>-0.1434438 -0.68311155 -0.0049911356 0.35910535</leafValues>
     </_>
     <_>
      <internalNodes>1 2 59 0.0012319542 0 -1 60 0.0023270678 -2 -3 61 -0.03350994</internalNodes>
      <leafValues>-0.18930013 0.11745691 -0.44651198 0.23664226</leafValues>
     </_>
     <_>
      <internalNodes>1 2 62 0.0024142433 0 -1 63 -0.0008269694 -2 -3 64 -0.034829833</internalNodes>
      <leafValues>0.18725055 -0.048002616 -0.02139855 -0.38580024</leafValues>
     </_>
     <_>
      <internalNodes>1 2 65 -0.0073166545 0 -1 66 0.016549125 -2 -3 67 -0.0031380528</internalNodes>
      <leafValues>-0.61245835 -0.16834374 0.24680299 -0.024602758</leafValues>
     </_>
     <_>
      <internalNodes>1 2 68 -0.001976783 0 -1 69 0.0051301206 -2 -3 70 0.05111695</internalNodes>
      <leafValues>-0.433221 -0.15413287 0.1023813 -0.2525265</leafValues>
     </_>
     <_>
      <internalNodes>1 2 71 0.090762585 0 -1 72 -0.011005433 -2 -3 73 -0.0018428055</internalNodes>
      <leafValues>-0.47443268 0.070308395 0.24187344 -0.39141953</leafValues>
     </_>
     <_>
      <internalNodes>1 2 74 -0.00033598742 0 -1 75 0.00052549865 -2 -3 76 0.00061702554</internalNodes>
      <leafValues>-0.12869841 0.30018613 -0.21737546 0.09890106</leafValues>
     </_>
     <_>
      <internalNodes>1 2 77 -0.0014222339 0 -1 78 0.0002975812 -2 -3 79 0.0022755126</internalNodes>
      <leafValues>0.27082348 -0.17357999 -0.20094886 0.15396968</leafValues>
     </_>
     <_>
      <internalNodes>1 2 80 0.0010142566 0 -1 81 0.024790293 -2 -3 82 0.011080263</internalNodes>
      <leafValues>-0.024018625 0.22846095 -0.49471802 -0.14072803</leafValues>
     </_>
     <_>
      <internalNodes>1 2 83 -0.011010179 0 -1 84 0.06902315 -2 -3 85 0.0019682907</internalNodes>
      <leafValues>-0.5416426 0.37136248 -0.03598131 0.19987294</leafValues>
     </_>
     <_>
      <internalNodes>1 2 86 0.00020903052 0 -1 87 0.015883727 -2 -3 88 -0.0036154548</internalNodes>
      <leafValues>0.031831704 0.37216285 -0.005665847 -0.31166506</leafValues>
     </_>
     <_>
      <internalNodes>1 2 89 0.0019441985 0 -1 90 0.008109605 -2 -3 91 0.025446922</internalNodes>
      <leafValues>0.054496177 -0.33755893 -0.5932916 -0.00018456277</leafValues>
     </_>
     <_>
      <internalNodes>1 2 92 -0.0041948925 0 -1 93 -0.0007710365 -2 -3 94 -0.0019755529</internalNodes>
      <leafValues>-0.03358987 -0.5177321 -0.40431696 0.056662127</leafValues>
     </_>
     <_>
      <internalNodes>1 2 95 0.012206506 0 -1 96 0.0057579465 -2 -3 97 -0.005529236</internalNodes>
      <leafValues>-0.18939346 0.14115809 0.30516306 -0.024321655</leafValues>
     </_>
     <_>
      <internalNodes>1 2 98 -0.06217906 0 -1 99 -0.06398006 -2 -3 100 -0.004877532</internalNodes>
      <leafValues>0.3759943 -0.2464053 0.24747635 -0.0014036606</leafValues>
     </_>
     <_>
      <internalNodes>1 2 101 0.0015659248 0 -1 102 0.0053089983 -2 -3 103 0.08837101</internalNodes>
      <leafValues>0.0627059 -0.4028578 -0.5117779 -0.18517584</leafValues>
     </_>
     <_>
      <internalNodes>1 2 104 -0.0027119084 0 -1 105 -0.000979525 -2 -3 106 -0.004818627</internalNodes>
      <leafValues>0.3919232 0.009046856 0.07546809 -0.22027662</leafValues>
     </_>
     <_>
      <internalNodes>1 2 107 -0.027676318 0 -1 108 0.09060983 -2 -3 109 0.0675191</internalNodes>
      <leafValues>-0.5684779 0.104032256 0.0739566 -0.21475647</leafValues>
     </_>
     <_>
      <internalNodes>1 2 110 0.14749306 0 -1 111 0.0025665662 -2 -3 112 -0.1603131</internalNodes>
      <leafValues>0.05221245 -0.3140915 0.41429994 -0.6831147</leafValues>
     </_>
     <_>
      <internalNodes>1 2 113 -0.0019400555 0 -1 114 -0.010070407 -2 -3 115 -0.032711193</internalNodes>
      <leafValues>0.023585316 -0.4658686 -0.5551453 0.04842074</leafValues>
     </_>
     <_>
      <internalNodes>1 2 116 0.061854444 0 -1 117 -0.008828701 -2 -3 118 -0.0029586763</internalNodes>
      <leafValues>0.15322167 -0.04783747 0.25561106 -0.63060844</leafValues>
     </_>
     <_>
      <internalNodes>1 2 119 0.0008695979 0 -1 120 -0.0009711328 -2 -3 121 0.0038018813</internalNodes>
      <leafValues>0.041297093 -0.2253025 0.023390595 0.371217</leafValues>
     </_>
     <_>
      <internalNodes>1 2 122 -0.0013725425 0 -1 123 0.0020263726 -2 -3 124 -0.018429812</internalNodes>
      <leafValues>-0.29307562 -0.79636216 -0.3335678 0.0517814</leafValues>
     </_>
     <_>
      <internalNodes>1 2 125 0.025058232 0 -1 126 0.0048950543 -2 -3 127 0.035405386</internalNodes>
      <leafValues>0.036202423 -0.30214185 -0.62511414 0.42880827</leafValues>
     </_>
     <_>
      <internalNodes>1 2 128 0.0031393166 0 -1 129 0.003313709 -2 -3 130 -0.028811928</internalNodes>
      <leafValues>-0.08534446 0.1175921 -0.053925402 -0.62531954</leafValues>
     </_>
     <_>
      <internalNodes>1 2 131 -0.004557013 0 -1 132 -0.007290899 -2 -3 133 -0.0023514896</internalNodes>
      <leafValues>-0.0785189 0.34947914 0.13390598 -0.10448504</leafValues>
     </_>
     <_>
      <internalNodes>1 2 134 7.751739e-05 0 -1 135 0.0017322497 -2 -3 136 0.0147271585</internalNodes>
      <leafValues>0.0026508353 0.2895791 -0.19549252 0.11998185</leafValues>
     </_>
     <_>
      <internalNodes>1 2 137 0.0023177813 0 -1 138 -0.0029980852 -2 -3 139 0.056217782</internalNodes>
      <leafValues>0.07380755 -0.14352065 0.14344725 -0.61253947</leafValues>
     </_>
     <_>
      <internalNodes>1 2 140 -0.01428036 0 -1 141 -0.146388 -2 -3 142 8.317209e-05</internalNodes>
      <leafValues>0.5137182 -0.22940399 0.099790655 -0.08559411</leafValues>
     </_>
     <_>
      <internalNodes>1 2 143 0.041367758 0 -1 144 -0.013410126 -2 -3 145 -0.0100895725</internalNodes>
      <leafValues>0.20888384 -0.10049391 0.24197266 -0.14307675</leafValues>
     </_>
     <_>
      <internalNodes>1 2 146 0.002803783 0 -1 147 0.0008675937 -2 -3 148 -0.0258213</internalNodes>
      <leafValues>-0.13797043 0.07688446 -0.23813094 0.18036175</leafValues>
     </_>
     <_>
      <internalNodes>1 2 149 4.6814766e-05 0 -1 150 0.003914519 -2 -3 151 -0.0017868485</internalNodes>
      <leafValues>-0.16748382 0.062544286 -0.1808019 0.14760487</leafValues>
     </_>
     <_>
      <internalNodes>1 2 152 -0.0267708 0 -1 153 -0.00558176 -2 -3 154 0.007231406</internalNodes>
      <leafValues>0.020522667 -0.6954255 0.05789602 -0.22295897</leafValues>
     </_>
     <_>
      <internalNodes>1 2 155 0.02258899 0 -1 156 -0.007485794 -2 -3 157 -0.012767203</internalNodes>
      <leafValues>-0.4925718 0.033572737 0.00082494045 -0.5445418</leafValues>
     </_>
     <_>
      <internalNodes>1 2 158 -0.01100142 0 -1 159 -0.017460458 -2 -3 160 -0.004663446</internalNodes>
      <leafValues>0.7302044 -0.4397718 -0.3295772 0.04323819</leafValues>
     </_>
     <_>
      <internalNodes>1 2 161 -0.00391691 0 -1 162 -0.07880921 -2 -3 163 0.001374887</internalNodes>
      <leafValues>-0.1920259 0.13320637 -0.22338074 0.13268957</leafValues>
     </_>
     <_>
      <internalNodes>1 2 164 -0.004153744 0 -1 165 0.48098236 -2 -3 166 0.0073239636</internalNodes>
      <leafValues>-0.28745818 0.49485958 -0.05375391 0.13086565</leafValues>
     </_>
     <_>
      <internalNodes>1 2 167 0.017626792 0 -1 168 -0.0012848361 -2 -3 169 -0.05153428</internalNodes>
      <leafValues>-0.15854603 0.050688114 0.7224712 -0.40566096</leafValues>
     </_>
     <_>
      <internalNodes>1 2 170 -0.0014176979 0 -1 171 0.00306108 -2 -3 172 -0.006304916</internalNodes>
      <leafValues>-0.034069143 0.28630486 0.08133563 -0.17783427</leafValues>
     </_>
     <_>
      <internalNodes>1 2 173 -0.021527123 0 -1 174 -0.6654098 -2 -3 175 -0.0066452357</internalNodes>
      <leafValues>0.44517836 -0.21093944 -0.34808007 0.050339013</leafValues>
     </_>
     <_>
      <internalNodes>1 2 176 0.0075565726 0 -1 177 0.016074784 -2 -3 178 -0.0006056009</internalNodes>
      <leafValues>-0.03558404 0.1532072 0.098511405 -0.47363257</leafValues>
     </_>
     <_>
      <internalNodes>1 2 179 -0.018726483 0 -1 180 0.0030982257 -2 -3 181 0.0027035058</internalNodes>
      <leafValues>0.6436692 -0.07237629 0.0046947687 -0.33622178</leafValues>
     </_>
     <_>
      <internalNodes>1 2 182 -0.07291576 0 -1 183 -0.22724414 -2 -3 184 0.00643389</internalNodes>
      <leafValues>0.90366465 -0.4657565 0.055119615 -0.23153463</leafValues>
     </_>
     <_>
      <internalNodes>1 2 185 0.00023921716 0 -1 186 0.00085217186 -2 -3 187 -0.028917238</internalNodes>
      <leafValues>-0.1274068 0.16635439 -0.57298404 0.15885814</leafValues>
     </_>
     <_>
      <internalNodes>1 2 188 0.005354264 0 -1 189 0.0057690153 -2 -3 190 0.056840394</internalNodes>
      <leafValues>-0.14313784 0.14769351 0.11419062 -0.19955143</leafValues>
     </_>
     <_>
      <internalNodes>1 2 191 -0.0032736086 0 -1 192 0.003079195 -2 -3 193 -0.0012080392</internalNodes>
      <leafValues>-0.055599358 0.2617636 0.053260114 -0.13932554</leafValues>
     </_>
     <_>
      <internalNodes>1 2 194 0.0018251697 0 -1 195 -0.0023480533 -2 -3 196 -0.00834259</internalNodes>
      <leafValues>-0.135926 0.08741827 0.12503284 -0.2269717</leafValues>
     </_>
     <_>
      <internalNodes>1 2 197 -0.0009927647 0 -1 198 0.006139657 -2 -3 199 -0.028149731</internalNodes>
      <leafValues>-0.33564 0.096839555 -0.17376916 0.07504211</leafValues>
     </_>
     <_>
      <internalNodes>1 2 200 -0.02054652 0 -1 201 0.005788151 -2 -3 202 0.02007699</internalNodes>
      <leafValues>0.23773298 -0.10077936 -0.014907835 -0.27816996</leafValues>
     </_>
     <_>
      <internalNodes>1 2 203 -0.0058343527 0 -1 204 0.015648542 -2 -3 205 0.009266511</internalNodes>
      <leafValues>-0.018127287 0.22477162 -0.15930119 0.08740134</leafValues>
     </_>
     <_>
      <internalNodes>1 2 206 -0.009155531 0 -1 207 -0.0011729607 -2 -3 208 0.0042486656</internalNodes>
      <leafValues>0.32818457 -0.10090318 -0.13436387 0.083723545</leafValues>
     </_>
     <_>
      <internalNodes>1 2 209 -0.00259392 0 -1 210 0.005562258 -2 -3 211 0.008639667</internalNodes>
      <leafValues>-0.49727747 -0.022779465 -0.018403135 0.08237752</leafValues>
     </_>
     <_>
      <internalNodes>1 2 212 -0.015339015 0 -1 213 0.0008824748 -2 -3 214 0.04207694</internalNodes>
      <leafValues>0.19619577 -0.17684038 0.07281245 -0.14254628</leafValues>
     </_>
     <_>
      <internalNodes>1 2 215 0.0028962004 0 -1 216 0.08265036 -2 -3 217 0.00509804</internalNodes>
      <leafValues>-0.13592947 0.019675141 0.031008132 0.35719332</leafValues>
     </_>
     <_>
      <internalNodes>1 2 218 0.0029588996 0 -1 219 0.059210643 -2 -3 220 -0.20744464</internalNodes>
      <leafValues>-0.009957673 -0.35346144 -0.10957576 0.16002826</leafValues>
     </_>
     <_>
      <internalNodes>1 2 221 -0.04246232 0 -1 222 0.0013134405 -2 -3 223 -0.14624663</internalNodes>
      <leafValues>0.291349 -0.33892807 -0.1894429 -0.007373576</leafValues>
     </_>
     <_>
      <internalNodes>1 2 224 -0.0033428147 0 -1 225 0.0051702964 -2 -3 226 0.0040451605</internalNodes>
      <leafValues>-0.4762628 -0.0013364605 -0.03379671 0.12109071</leafValues>
     </_>
     <_>
      <internalNodes>1 2 227 -0.0013717536 0 -1 228 0.002065719 -2 -3 229 0.0031070337</internalNodes>
      <leafValues>-0.0034874002 0.26105672 -0.021421863 -0.39224082</leafValues>
     </_>
     <_>
      <internalNodes>1 2 101 -0.00096023123 0 -1 230 0.0024670302 -2 -3 231 -0.013918828</internalNodes>
      <leafValues>-0.22313893 -0.85501903 -0.2674479 0.055827435</leafValues>
     </_>
     <_>
      <internalNodes>1 2 232 -0.033775225 0 -1 233 0.014956434 -2 -3 234 0.012139775</internalNodes>
      <leafValues>-0.47849154 0.4823447 0.031018594 -0.49626416</leafValues>
     </_>
     <_>
      <internalNodes>1 2 235 0.014418507 0 -1 236 0.0011646682 -2 -3 237 0.013435436</internalNodes>
      <leafValues>-0.13203509 0.087560296 -0.01164337 0.23342618</leafValues>
     </_>
     <_>
      <internalNodes>1 2 238 -0.0023225374 0 -1 239 0.009360259 -2 -3 240 -0.0093616955</internalNodes>
      <leafValues>0.17293376 -0.32336056 -0.28597364 -0.01544802</leafValues>
     </_>
     <_>
      <internalNodes>1 2 241 0.0001047562 0 -1 242 -0.0049346536 -2 -3 243 0.33657902</internalNodes>
      <leafValues>0.28683043 0.008919438 -0.14495735 0.43504196</leafValues>
     </_>
     <_>
      <internalNodes>1 2 244 0.002492174 0 -1 245 -0.008486249 -2 -3 246 0.03565424</internalNodes>
      <leafValues>0.16336009 -0.0152597 -0.40038022 0.28459448</leafValues>
     </_>
     <_>
      <internalNodes>1 2 247 0.10893092 0 -1 248 -3.920292e-05 -2 -3 249 -0.14977288</internalNodes>
      <leafValues>0.09697374 -0.074455515 0.8732798 -0.58914226</leafValues>
     </_>
     <_>
      <internalNodes>1 2 250 0.010464558 0 -1 251 0.076605946 -2 -3 252 0.0015960026</internalNodes>
      <leafValues>-0.09717419 0.14761138 0.14300033 -0.29487067</leafValues>
     </_>
     <_>
      <internalNodes>1 2 253 0.009109336 0 -1 254 -0.012024559 -2 -3 255 0.06319946</internalNodes>
      <leafValues>-0.4350438 -0.031480975 0.15930411 -0.1727092</leafValues>
     </_>
     <_>
      <internalNodes>1 2 256 0.0062950123 0 -1 257 -0.0014508262 -2 -3 258 -0.020615716</internalNodes>
      <leafValues>-0.33298045 0.03645979 0.014761343 -0.5272255</leafValues>
     </_>
     <_>
      <internalNodes>1 2 259 0.0018268335 0 -1 260 0.0015862542 -2 -3 261 0.0019712208</internalNodes>
      <leafValues>-0.11617095 0.1353082 0.2010238 -0.053973097</leafValues>
     </_>
     <_>
      <internalNodes>1 2 262 0.1670138 0 -1 263 -0.097008996 -2 -3 264 -0.0020997936</internalNodes>
      <leafValues>-0.1518596 0.032654237 0.5499455 -0.91858655</leafValues>
     </_>
     <_>
      <internalNodes>1 2 265 -0.20849982 0 -1 266 0.0024887742 -2 -3 267 0.009801235</internalNodes>
      <leafValues>0.40463445 -0.34525284 -0.0825261 0.06376117</leafValues>
     </_>
     <_>
      <internalNodes>1 2 268 -0.109826796 0 -1 269 -0.072287545 -2 -3 270 0.0050514615</internalNodes>
      <leafValues>0.79938954 -0.54466754 0.029110486 -0.2273061</leafValues>
     </_>
     <_>
      <internalNodes>1 2 271 0.02673268 0 -1 272 0.0030856407 -2 -3 273 0.008656228</internalNodes>
      <leafValues>-0.0018546956 -0.30564633 0.29975268 -0.16829328</leafValues>
     </_>
     <_>
      <internalNodes>1 2 274 0.0018795588 0 -1 275 0.055402387 -2 -3 276 -0.0021170927</internalNodes>
      <leafValues>-0.033638455 -0.37215346 0.22846751 0.008687154</leafValues>
     </_>
     <_>
      <internalNodes>1 2 277 -0.0050174687 0 -1 278 0.1206564 -2 -3 279 0.0025952328</internalNodes>
      <leafValues>-0.51488465 0.162398 -0.031517617 0.11822014</leafValues>
     </_>
     <_>
      <internalNodes>1 2 280 -0.0018433576 0 -1 281 -0.0044538323 -2 -3 282 0.0027875756</internalNodes>
      <leafValues>0.2758185 -0.035728008 -0.092997946 0.13267246</leafValues>
     </_>
     <_>
      <internalNodes>1 2 283 0.0017934908 0 -1 284 -0.0064727105 -2 -3 285 -0.076391555</internalNodes>
      <leafValues>0.14551555 -0.039988853 0.30761912 -0.3132786</leafValues>
     </_>
     <_>
      <internalNodes>1 2 286 0.006101845 0 -1 287 0.00045420352 -2 -3 288 0.054601572</internalNodes>
      <leafValues>-0.0967059 0.06995566 -0.008176841 0.28776154</leafValues>
     </_>
     <_>
      <internalNodes>1 2 289 4.7387046e-05 0 -1 290 0.0006027047 -2 -3 291 -0.024239255</internalNodes>
      <leafValues>-0.01244592 -0.19298792 -0.111017 0.096745685</leafValues>
     </_>
     <_>
      <internalNodes>1 2 292 -0.0005024798 0 -1 293 0.011163158 -2 -3 294 -0.015883096</internalNodes>
      <leafValues>-0.09534879 -0.5519339 0.25763792 0.009295828</leafValues>
     </_>
     <_>
      <internalNodes>1 2 295 0.00022177893 0 -1 296 -0.019053511 -2 -3 297 0.0013051849</internalNodes>
      <leafValues>-0.43747476 0.07654893 -0.045848288 -0.41585872</leafValues>
     </_>
     <_>
      <internalNodes>1 2 298 -0.020098452 0 -1 299 0.03195941 -2 -3 300 -0.025547832</internalNodes>
      <leafValues>-0.7038565 0.5132048 -0.2591184 0.03885956</leafValues>
     </_>
     <_>
      <internalNodes>1 2 301 -0.0010183237 0 -1 302 0.0040765656 -2 -3 303 0.012181965</internalNodes>
      <leafValues>-0.004169043 -0.4872483 0.03231308 -0.4854717</leafValues>
     </_>
     <_>
      <internalNodes>1 2 304 0.02863814 0 -1 305 -0.021740202 -2 -3 306 0.0016736243</internalNodes>
      <leafValues>0.134901 -0.05068425 0.4823153 -0.13197024</leafValues>
     </_>
     <_>
      <internalNodes>1 2 307 0.002902457 0 -1 308 0.00013102617 -2 -3 309 0.00080602994</internalNodes>
      <leafValues>0.0721697 -0.10020786 -0.59318364 -0.04529017</leafValues>
     </_>
     <_>
      <internalNodes>1 2 310 0.0072066113 0 -1 311 0.0011334366 -2 -3 312 -0.01118826</internalNodes>
      <leafValues>-0.055293303 0.09091637 0.030418517 -0.47115782</leafValues>
     </_>
     <_>
      <internalNodes>1 2 313 3.6187077e-05 0 -1 314 -0.20062819 -2 -3 315 -0.007896442</internalNodes>
      <leafValues>-0.44563222 -0.05637216 -0.18151903 0.15204589</leafValues>
     </_>
     <_>
      <internalNodes>1 2 316 -0.14728004 0 -1 317 0.001436282 -2 -3 318 -0.0018150515</internalNodes>
      <leafValues>-0.74360126 -0.01623662 -0.19397557 0.03340095</leafValues>
     </_>
     <_>
      <internalNodes>1 2 319 0.0027691363 0 -1 320 0.0025686694 -2 -3 321 0.013421199</internalNodes>
      <leafValues>0.021607203 -0.28536084 -0.71602535 0.42032075</leafValues>
     </_>
     <_>
      <internalNodes>1 2 322 0.001974937 0 -1 323 -0.0012718419 -2 -3 324 -0.010736208</internalNodes>
      <leafValues>0.13461882 -0.11067093 -0.22501424 0.1876905</leafValues>
     </_>
     <_>
      <internalNodes>1 2 325 -0.0028804636 0 -1 326 -0.004592343 -2 -3 327 -0.0025754927</internalNodes>
      <leafValues>-0.208402 0.15507445 0.078071594 -0.14495541</leafValues>
     </_>
     <_>
      <internalNodes>1 2 328 -0.013489227 0 -1 329 0.23414111 -2 -3 330 0.0055750106</internalNodes>
      <leafValues>0.28745314 -0.6772843 -0.05158284 0.11525679</leafValues>
     </_>
     <_>
      <internalNodes>1 2 331 -0.0008525718 0 -1 332 -0.03829536 -2 -3 333 -0.010176705</internalNodes>
      <leafValues>0.35413113 -0.24048617 -0.22301006 0.047908224</leafValues>
     </_>
     <_>
      <internalNodes>1 2 334 0.0030402108 0 -1 335 0.0009731814 -2 -3 336 -0.0012276049</internalNodes>
      <leafValues>-0.16344957 0.11372411 0.1513478 -0.07719378</leafValues>
     </_>
     <_>
      <internalNodes>1 2 337 0.17970458 0 -1 338 0.005745486 -2 -3 339 -0.0035688283</internalNodes>
      <leafValues>-0.039245706 0.12784213 -0.049858183 -0.51524734</leafValues>
     </_>
     <_>
      <internalNodes>1 2 340 0.00072387134 0 -1 341 0.003798272 -2 -3 342 0.009691101</internalNodes>
      <leafValues>0.08002705 -0.36246133 -0.028126162 -0.4329084</leafValues>
     </_>
     <_>
      <internalNodes>1 2 343 0.0021352079 0 -1 344 0.050689638 -2 -3 345 -0.0030332115</internalNodes>
      <leafValues>0.033215888 -0.28177738 0.09970555 -0.4445886</leafValues>
     </_>
     <_>
      <internalNodes>1 2 346 0.07418825 0 -1 347 -0.006984804 -2 -3 348 -0.0025666016</internalNodes>
      <leafValues>0.19462775 -0.017140208 -0.020389264 -0.41040334</leafValues>
     </_>
     <_>
      <internalNodes>1 2 349 0.0054129427 0 -1 350 -0.018989641 -2 -3 351 0.008259861</internalNodes>
      <leafValues>-0.24808867 0.026167365 -0.65146893 0.24963373</leafValues>
     </_>
     <_>
      <internalNodes>1 2 352 -0.0028673955 0 -1 353 -0.017923258 -2 -3 354 0.0068884217</internalNodes>
      <leafValues>0.3390412 -0.45640653 -0.034830566 0.070197575</leafValues>
     </_>
     <_>
      <internalNodes>1 2 355 -0.0030985498 0 -1 356 -0.0063065058 -2 -3 357 0.00079485495</internalNodes>
      <leafValues>0.33930162 0.044764634 -0.16353229 0.07226884</leafValues>
     </_>
     <_>
      <internalNodes>1 2 358 0.072837375 0 -1 359 -0.005370118 -2 -3 360 0.096905634</internalNodes>
      <leafValues>0.16741806 -0.016011853 -0.6400262 0.10071247</leafValues>
     </_>
     <_>
      <internalNodes>1 2 361 -0.007545218 0 -1 362 0.010769405 -2 -3 363 4.1098458e-05</internalNodes>
      <leafValues>0.29075828 -0.07947613 -0.0848518 0.061736852</leafValues>
     </_>
     <_>
      <internalNodes>1 2 364 4.4779852e-05 0 -1 365 -0.0011303956 -2 -3 366 0.0039234357</internalNodes>
      <leafValues>0.041458216 -0.17984569 -0.022188233 0.14661632</leafValues>
     </_>
     <_>
      <internalNodes>1 2 367 0.009215107 0 -1 368 0.0080832355 -2 -3 369 -0.002460378</internalNodes>
      <leafValues>-0.14482056 0.10330453 -0.07130243 0.1998948</leafValues>
     </_>
     <_>
      <internalNodes>1 2 370 -0.0010029831 0 -1 371 0.006280277 -2 -3 372 -0.0060845762</internalNodes>
      <leafValues>0.09601445 -0.40118366 0.027009876 -0.106751814</leafValues>
     </_>
     <_>
      <internalNodes>1 2 373 0.00928941 0 -1 374 -0.09577195 -2 -3 375 -0.054701358</internalNodes>
      <leafValues>0.23181784 0.0017553171 0.42142653 -0.4521162</leafValues>
     </_>
     <_>
      <internalNodes>1 2 376 -0.008469986 0 -1 377 -0.0018545899 -2 -3 378 -0.11204071</internalNodes>
      <leafValues>-0.61762846 -0.024857135 -0.36407033 0.019956993</leafValues>
     </_>
     <_>
      <internalNodes>1 2 379 0.00014441909 0 -1 380 0.00013664259 -2 -3 381 0.002410542</internalNodes>
      <leafValues>0.15837388 -0.014105225 -0.19572736 0.1296688</leafValues>
     </_>
     <_>
      <internalNodes>1 2 382 -0.0048004533 0 -1 383 -0.046927974 -2 -3 384 -0.0020614592</internalNodes>
      <leafValues>0.35377708 -0.4568804 -0.2024652 0.0500531</leafValues>
     </_>
     <_>
      <internalNodes>1 2 385 -0.008105185 0 -1 386 -0.0057313377 -2 -3 387 0.0028991327</internalNodes>
      <leafValues>0.38251668 -0.57622105 -0.053610396 0.122669116</leafValues>
     </_>
     <_>
      <internalNodes>1 2 388 -0.005180859 0 -1 389 0.016981205 -2 -3 390 0.07691656</internalNodes>
      <leafValues>-0.09862521 -0.7958423 -0.0155242905 0.14366817</leafValues>
     </_>
     <_>
      <internalNodes>1 2 391 0.31042486 0 -1 392 -0.004421546 -2 -3 393 0.008767724</internalNodes>
      <leafValues>0.052492592 -0.08094583 0.649598 -0.99262047</leafValues>
     </_>
     <_>
      <internalNodes>1 2 394 -0.010444778 0 -1 395 0.02451351 -2 -3 396 -0.07482686</internalNodes>
      <leafValues>-0.40028673 0.18584903 -0.54285157 0.033592198</leafValues>
     </_>
     <_>
      <internalNodes>1 2 397 0.17681038 0 -1 398 0.00020480878 -2 -3 399 -0.015206646</internalNodes>
      <leafValues>0.0765658 -0.11099292 0.20060554 -0.31156218</leafValues>
     </_>
     <_>
      <internalNodes>1 2 400 -0.021224082 0 -1 401 -0.019049628 -2 -3 402 0.15628536</internalNodes>
      <leafValues>0.30146998 -0.51893187 0.022960456 -0.22221929</leafValues>
     </_>
     <_>
      <internalNodes>1 2 197 0.0010221966 0 -1 403 -0.041410767 -2 -3 404 0.22843097</internalNodes>
      <leafValues>-0.36190513 0.036727104 -0.27200848 0.108704284</leafValues>
     </_>
     <_>
      <internalNodes>1 2 405 0.011231894 0 -1 406 -0.005326481 -2 -3 407 0.00014380031</internalNodes>
      <leafValues>-0.26620975 -0.017294701 0.3397083 0.03535613</leafValues>
     </_>
     <_>
      <internalNodes>1 2 408 -0.00766566 0 -1 110 0.07653548 -2 -3 409 -0.0014385395</internalNodes>
      <leafValues>0.14741178 -0.15188228 -0.17359221 -0.009065814</leafValues>
     </_>
     <_>
      <internalNodes>1 2 410 0.014129781 0 -1 411 0.0006751116 -2 -3 412 -0.21443856</internalNodes>
      <leafValues>-0.093014896 0.105225496 0.3810752 0.0065526003</leafValues>
     </_>
     <_>
      <internalNodes>1 2 413 0.0010985467 0 -1 414 0.016535081 -2 -3 415 0.015770204</internalNodes>
      <leafValues>-0.02687777 -0.3292947 0.12919138 -0.34388545</leafValues>
     </_>
     <_>
      <internalNodes>1 2 416 1.7359904e-05 0 -1 417 0.57061374 -2 -3 418 0.010775678</internalNodes>
      <leafValues>-0.07141089 0.19307871 0.1496591 -0.10629114</leafValues>
     </_>
     <_>
      <internalNodes>1 2 419 -0.2478237 0 -1 420 -0.018608494 -2 -3 421 -0.019962378</internalNodes>
      <leafValues>0.3986949 -0.71685904 0.16144592 -0.01290069</leafValues>
     </_>
     <_>
      <internalNodes>1 2 422 0.0024048807 0 -1 423 -0.0011706036 -2 -3 424 0.014646197</internalNodes>
      <leafValues>0.07631104 -0.105648674 -0.008681639 0.28151187</leafValues>
     </_>
     <_>
      <internalNodes>1 2 425 0.0010233215 0 -1 426 0.007248124 -2 -3 427 0.12935993</internalNodes>
      <leafValues>-0.042150915 0.11827858 -0.090953246 -0.50622296</leafValues>
     </_>
     <_>
      <internalNodes>1 2 428 -0.008523701 0 -1 429 -0.032128975 -2 -3 430 -0.0013206403</internalNodes>
      <leafValues>0.26094154 -0.09127853 -0.18463631 0.00010726775</leafValues>
     </_>
     <_>
      <internalNodes>1 2 431 -0.0022787757 0 -1 432 0.041901235 -2 -3 433 -0.022263836</internalNodes>
      <leafValues>-0.1705558 0.09682962 -0.19138718 0.05934899</leafValues>
     </_>
     <_>
      <internalNodes>1 2 434 0.033232555 0 -1 435 -0.0066243783 -2 -3 436 0.003957394</internalNodes>
      <leafValues>0.09318951 -0.037758764 -0.43100882 0.37766597</leafValues>
     </_>
     <_>
      <internalNodes>1 2 437 -0.0099658 0 -1 438 0.06119565 -2 -3 439 -0.0013322812</internalNodes>
      <leafValues>-0.54289514 0.601395 -0.16996358 0.03499782</leafValues>
     </_>
     <_>
      <internalNodes>1 2 440 -0.0002895507 0 -1 441 0.017396748 -2 -3 442 -0.00090682984</internalNodes>
      <leafValues>-0.011632378 0.2103891 0.023692917 -0.15243998</leafValues>
     </_>
     <_>
      <internalNodes>1 2 443 -0.043404434 0 -1 444 -0.008714976 -2 -3 445 -0.09191999</internalNodes>
      <leafValues>-0.43484798 0.14499573 -0.40145683 -0.01592466</leafValues>
     </_>
     <_>
      <internalNodes>1 2 446 -0.0022325176 0 -1 447 0.006939172 -2 -3 448 -0.008524362</internalNodes>
      <leafValues>-0.32863548 0.3925885 -0.268353 0.029087037</leafValues>
     </_>
     <_>
      <internalNodes>1 2 449 -0.0029994776 0 -1 450 0.061437495 -2 -3 451 0.019288559</internalNodes>
      <leafValues>-0.16172267 0.10784851 0.00428818 0.23434883</leafValues>
     </_>
     <_>
      <internalNodes>1 2 452 -0.065283686 0 -1 453 -0.03700906 -2 -3 454 0.01598214</internalNodes>
      <leafValues>-0.5014324 0.2179502 -0.10002535 0.06756717</leafValues>
     </_>
     <_>
      <internalNodes>1 2 455 -0.0014430247 0 -1 456 0.0008364118 -2 -3 457 0.050653715</internalNodes>
      <leafValues>-0.17610016 0.04688375 0.038829926 -0.5918425</leafValues>
     </_>
     <_>
      <internalNodes>1 2 458 -0.0044648615 0 -1 459 0.012000431 -2 -3 460 0.004482307</internalNodes>
      <leafValues>-0.6691815 0.1766223 -0.01823489 0.1623438</leafValues>
     </_>
     <_>
      <internalNodes>1 2 461 -0.51913786 0 -1 462 0.013383454 -2 -3 463 0.00091629644</internalNodes>
      <leafValues>0.83774245 -0.9875949 -0.049621146 0.059409052</leafValues>
     </_>
     <_>
      <internalNodes>1 2 464 -0.0054933806 0 -1 465 0.014415048 -2 -3 466 -0.00965367</internalNodes>
      <leafValues>-0.14679699 0.16419168 0.17008011 -0.012749207</leafValues>
     </_>
     <_>
      <internalNodes>1 2 467 0.00024224355 0 -1 468 0.0035011705 -2 -3 469 0.0081981225</internalNodes>
      <leafValues>-0.029082404 0.16623405 -0.1643547 0.067207605</leafValues>
     </_>
     <_>
      <internalNodes>1 2 470 0.0062388424 0 -1 471 -0.0044200923 -2 -3 472 0.03142406</internalNodes>
      <leafValues>0.16690971 -0.023524737 -0.098639905 -0.8999799</leafValues>
     </_>
     <_>
      <internalNodes>1 2 473 0.047202457 0 -1 474 -0.0014751051 -2 -3 475 -0.16372047</internalNodes>
      <leafValues>-0.38753906 0.040031686 -0.729414 -0.1400459</leafValues>
     </_>
     <_>
      <internalNodes>1 2 476 -0.035862982 0 -1 477 -0.022359569 -2 -3 478 -0.13947755</internalNodes>
      <leafValues>-0.23978291 0.14302027 -0.18149176 0.0074687763</leafValues>
     </_>
     <_>
      <internalNodes>1 2 479 -0.12466341 0 -1 480 -0.1411381 -2 -3 481 0.00041096102</internalNodes>
      <leafValues>0.15543824 -0.5141609 0.047040768 -0.13292277</leafValues>
     </_>
     <_>
      <internalNodes>1 2 482 -0.0018776079 0 -1 483 0.01744836 -2 -3 484 0.08780283</internalNodes>
      <leafValues>0.14036733 -0.124554366 -0.07912804 0.07379151</leafValues>
     </_>
     <_>
      <internalNodes>1 2 485 -0.0037966585 0 -1 486 -0.0064358423 -2 -3 487 -0.0056296266</internalNodes>
      <leafValues>0.2891393 -0.45441738 -0.46047005 0.02387428</leafValues>
     </_>
     <_>
      <internalNodes>1 2 488 0.02618774 0 -1 489 0.02123187 -2 -3 490 0.0018596041</internalNodes>
      <leafValues>0.036341228 -0.12007835 -0.04152753 -0.509137</leafValues>
     </_>
     <_>
      <internalNodes>1 2 491 -0.012266694 0 -1 492 -0.33675757 -2 -3 493 0.017518751</internalNodes>
      <leafValues>-0.25823468 0.24166454 -0.016995395 -0.37735757</leafValues>
     </_>
     <_>
      <internalNodes>1 2 494 -4.196386e-05 0 -1 440 0.00013280325 -2 -3 495 0.0035455162</internalNodes>
      <leafValues>-0.025092827 0.19240688 -0.108280435 0.15166187</leafValues>
     </_>
     <_>
      <internalNodes>1 2 496 -0.054796144 0 -1 497 0.05244418 -2 -3 498 0.31250492</internalNodes>
      <leafValues>0.11173322 -0.08180587 -0.031709768 -0.40540263</leafValues>
     </_>
     <_>
      <internalNodes>1 2 499 0.0010584387 0 -1 500 0.39291802 -2 -3 501 -0.009985598</internalNodes>
      <leafValues>0.005096945 0.29056713 -0.54160273 -0.12813577</leafValues>
     </_>
     <_>
      <internalNodes>1 2 502 -0.15659298 0 -1 503 -0.0048009623 -2 -3 504 0.10578161</internalNodes>
      <leafValues>-0.77408445 0.70087045 -0.03329963 0.071641944</leafValues>
     </_>
     <_>
      <internalNodes>1 2 505 0.0017928354 0 -1 506 -0.00044637296 -2 -3 507 -0.0005413566</internalNodes>
      <leafValues>0.047458865 -0.13996503 0.19898927 -0.06144368</leafValues>
     </_>
     <_>
      <internalNodes>1 2 508 0.078660466 0 -1 509 0.0016099778 -2 -3 510 0.0006668258</internalNodes>
      <leafValues>0.013499469 -0.21086161 0.444345 -0.35847536</leafValues>
     </_>
     <_>
      <internalNodes>1 2 511 -0.0055275094 0 -1 512 0.0009823055 -2 -3 513 -0.003154425</internalNodes>
      <leafValues>0.12778169 -0.28004932 -0.35607526 -0.013633893</leafValues>
     </_>
     <_>
      <internalNodes>1 2 514 0.0043336917 0 -1 515 -3.800367e-05 -2 -3 516 -0.0020231197</internalNodes>
      <leafValues>0.054073837 -0.14653951 -0.02576994 0.20541994</leafValues>
     </_>
     <_>
      <internalNodes>1 2 517 0.0022783629 0 -1 252 -0.002883709 -2 -3 518 -2.3051913e-05</internalNodes>
      <leafValues>-0.23982291 -0.005980222 0.31546685 0.0081415605</leafValues>
     </_>
     <_>
      <internalNodes>1 2 519 0.0018317611 0 -1 520 0.00097493257 -2 -3 521 -0.015859388</internalNodes>
      <leafValues>0.03028741 -0.18844908 -0.14725277 0.11062026</leafValues>
     </_>
     <_>
      <internalNodes>1 2 522 0.00028900476 0 -1 523 -0.049700193 -2 -3 524 0.02876331</internalNodes>
      <leafValues>-0.31129786 0.049994487 -0.20382227 0.15682967</leafValues>
     </_>
     <_>
      <internalNodes>1 2 525 -0.009395976 0 -1 526 0.001384554 -2 -3 527 -0.003804042</internalNodes>
      <leafValues>-0.44926307 0.2978291 -0.18158913 0.032211874</leafValues>
     </_>
     <_>
      <internalNodes>1 2 528 0.0011070704 0 -1 529 -0.0035681082 -2 -3 530 0.00034098834</internalNodes>
      <leafValues>0.085144326 -0.11245717 0.25960582 -0.0038872128</leafValues>
     </_>
     <_>
      <internalNodes>1 2 531 0.026170786 0 -1 532 0.0026442069 -2 -3 533 0.014688345</internalNodes>
      <leafValues>0.022692597 -0.14494176 -0.030433139 -0.6315321</leafValues>
     </_>
     <_>
      <internalNodes>1 2 534 -0.0029742906 0 -1 535 -0.006026349 -2 -3 536 4.2888558e-05</internalNodes>
      <leafValues>0.30287218 -0.04145533 -0.11650929 0.054254256</leafValues>
     </_>
     <_>
      <internalNodes>1 2 537 0.001930031 0 -1 538 0.011368998 -2 -3 539 0.0033187536</internalNodes>
      <leafValues>0.012571399 0.259595 -0.19945152 0.14378889</leafValues>
     </_>
     <_>
      <internalNodes>1 2 540 -0.0047309063 0 -1 541 -0.037564695 -2 -3 542 3.493946e-05</internalNodes>
      <leafValues>-0.2788467 0.120849006 -0.12920266 0.08975897</leafValues>
     </_>
     <_>
      <internalNodes>1 2 543 0.30156487 0 -1 544 -0.034617413 -2 -3 545 0.026243128</internalNodes>
      <leafValues>-0.18193366 0.008899499 0.055882607 0.65810895</leafValues>
     </_>
     <_>
      <internalNodes>1 2 546 0.00022796835 0 -1 547 0.0025744569 -2 -3 548 -0.0008605044</internalNodes>
      <leafValues>-0.010077243 -0.2034987 -0.113022014 0.17449202</leafValues>
     </_>
     <_>
      <internalNodes>1 2 549 0.0015309937 0 -1 550 3.8671446e-05 -2 -3 551 -0.0009330899</internalNodes>
      <leafValues>-0.15323675 0.021498935 0.17545561 0.00029853685</leafValues>
     </_>
     <_>
      <internalNodes>1 2 552 0.010099096 0 -1 553 0.08450097 -2 -3 554 -0.005797778</internalNodes>
      <leafValues>0.027119493 -0.48952037 0.39281902 -0.2962829</leafValues>
     </_>
     <_>
      <internalNodes>1 2 555 -0.002447086 0 -1 556 -0.14528924 -2 -3 557 0.0038826447</internalNodes>
      <leafValues>0.38694105 0.027559785 -0.0068271207 -0.19601333</leafValues>
     </_>
     <_>
      <internalNodes>1 2 558 0.0013367159 0 -1 559 0.02338039 -2 -3 560 0.013044322</internalNodes>
      <leafValues>-0.04327792 -0.3884028 -0.13120899 0.18982105</leafValues>
     </_>
     <_>
      <internalNodes>1 2 561 0.0011804852 0 -1 562 0.005100573 -2 -3 563 -0.42672542</internalNodes>
      <leafValues>-0.021520276 0.09879812 0.6079698 -0.115666576</leafValues>
     </_>
     <_>
      <internalNodes>1 2 564 0.002356297 0 -1 565 -0.0009311817 -2 -3 566 0.007885059</internalNodes>
      <leafValues>0.0649242 -0.058870688 -0.0095984675 0.33678457</leafValues>
     </_>
     <_>
      <internalNodes>1 2 567 -0.032386556 0 -1 568 0.009319959 -2 -3 569 0.0018178006</internalNodes>
      <leafValues>-0.048481673 0.32904744 -0.075936414 0.06287065</leafValues>
     </_>
     <_>
      <internalNodes>1 2 570 -0.3515761 0 -1 571 0.0011573527 -2 -3 572 -0.0012138997</internalNodes>
      <leafValues>-0.86020243 0.030396357 -0.09202887 0.099429786</leafValues>
     </_>
     <_>
      <internalNodes>1 2 573 -0.1309025 0 -1 574 -0.032983392 -2 -3 575 0.00894826</internalNodes>
      <leafValues>-0.76694894 -0.094664656 0.09150772 -0.13936971</leafValues>
     </_>
     <_>
      <internalNodes>1 2 576 -0.39952195 0 -1 577 -0.01971785 -2 -3 578 0.05808575</internalNodes>
      <leafValues>-0.73327005 0.4071016 -0.03135049 0.2850169</leafValues>
     </_>
     <_>
      <internalNodes>1 2 579 -0.031166097 0 -1 580 0.9519546 -2 -3 581 -0.0036032929</internalNodes>
      <leafValues>-0.21207486 0.15000685 0.19255112 -0.02163303</leafValues>
     </_>
     <_>
      <internalNodes>1 2 582 -0.0007834353 0 -1 583 -0.008941002 -2 -3 584 0.07542153</internalNodes>
      <leafValues>-0.09295391 0.12446567 -0.036876787 -0.33100432</leafValues>
     </_>
     <_>
      <internalNodes>1 2 585 0.04931873 0 -1 586 -0.012015492 -2 -3 587 0.059114948</internalNodes>
      <leafValues>-0.075194664 0.037265457 -0.97614866 1.0</leafValues>
     </_>
     <_>
      <internalNodes>1 2 588 0.0018437202 0 -1 589 -0.001002457 -2 -3 590 0.022774871</internalNodes>
      <leafValues>-0.120600455 0.03370105 -0.4080262 0.13477726</leafValues>
     </_>
     <_>
      <internalNodes>1 2 591 0.0072965203 0 -1 592 -0.084916346 -2 -3 593 -0.030716447</internalNodes>
      <leafValues>-0.46015602 0.022688307 0.7053411 -0.5115994</leafValues>
     </_>
     <_>
      <internalNodes>1 2 594 0.12718257 0 -1 595 -0.0035778917 -2 -3 596 0.22348668</internalNodes>
      <leafValues>-0.20520805 0.02493435 -0.65463185 0.89839107</leafValues>
     </_>
     <_>
      <internalNodes>1 2 597 0.00022680609 0 -1 598 0.0011594016 -2 -3 599 0.025553185</internalNodes>
      <leafValues>0.015731605 0.13029939 -0.09456729 -0.625998</leafValues>
     </_>
     <_>
      <internalNodes>1 2 600 0.039103836 0 -1 601 -0.0014540203 -2 -3 602 0.011709832</internalNodes>
      <leafValues>-0.117779054 0.026361024 0.05173362 0.46265262</leafValues>
     </_>
     <_>
      <internalNodes>1 2 603 -0.004518927 0 -1 604 -0.0018417784 -2 -3 605 0.16640945</internalNodes>
      <leafValues>-0.1060586 0.105004676 -0.060846753 0.3019712</leafValues>
     </_>
     <_>
      <internalNodes>1 2 606 0.045388028 0 -1 607 -4.487136e-05 -2 -3 608 0.0013695697</internalNodes>
      <leafValues>0.054910295 -0.07859519 -0.26911017 0.3070544</leafValues>
     </_>
     <_>
      <internalNodes>1 2 609 3.8426126e-05 0 -1 610 -0.0026199974 -2 -3 611 -0.0065553817</internalNodes>
      <leafValues>0.079776734 -0.12544836 -0.51891965 0.07560124</leafValues>
     </_>
     <_>
      <internalNodes>1 2 612 -0.007601628 0 -1 41 0.002841495 -2 -3 613 0.002290509</internalNodes>
      <leafValues>-0.88625324 0.91488934 -0.022805143 0.16661637</leafValues>
     </_>
     <_>
      <internalNodes>1 2 614 0.017272424 0 -1 615 0.00046775478 -2 -3 616 -0.06293732</internalNodes>
      <leafValues>0.018704146 -0.21860737 -0.32938874 0.306751</leafValues>
     </_>
     <_>
      <internalNodes>1 2 617 -0.034965374 0 -1 618 -0.015639193 -2 -3 619 -0.00789256</internalNodes>
      <leafValues>0.7926675 -0.5563086 -0.15374187 0.025260879</leafValues>
     </_>
     <_>
      <internalNodes>1 2 620 -0.00084223505 0 -1 621 0.0057447096 -2 -3 622 -0.00072862185</internalNodes>
      <leafValues>-0.0272813 0.19732428 0.08860285 -0.15122114</leafValues>
     </_>
     <_>
      <internalNodes>1 2 623 0.004679649 0 -1 624 0.044685606 -2 -3 625 0.0043111905</internalNodes>
      <leafValues>-0.008139398 0.21007378 -0.51301336 0.40325737</leafValues>
     </_>
     <_>
      <internalNodes>1 2 626 0.0006789224 0 -1 627 0.00014178145 -2 -3 628 0.021205273</internalNodes>
      <leafValues>0.020049166 -0.14195922 0.07974239 -0.20797373</leafValues>
     </_>
     <_>
      <internalNodes>1 2 629 -0.2686996 0 -1 630 0.05177714 -2 -3 631 0.0011536863</internalNodes>
      <leafValues>0.818832 -0.76450163 -0.069542 0.042890552</leafValues>
     </_>
     <_>
      <internalNodes>1 2 632 -0.015626159 0 -1 633 0.002396481 -2 -3 634 -0.0007722783</internalNodes>
      <leafValues>-0.4262102 0.104901135 0.11222485 -0.030812401</leafValues>
     </_>
     <_>
      <internalNodes>1 2 635 -0.10612994 0 -1 636 -0.0071370318 -2 -3 637 0.01073597</internalNodes>
      <leafValues>0.18670511 -0.579257 0.021884128 -0.22001189</leafValues>
     </_>
     <_>
      <internalNodes>1 2 638 0.008186564 0 -1 639 -0.0010912052 -2 -3 640 0.004702375</internalNodes>
      <leafValues>0.076698184 -0.043805353 -0.36015788 0.80085444</leafValues>
     </_>
     <_>
      <internalNodes>1 2 641 -0.0015059044 0 -1 642 0.008227078 -2 -3 618 0.007926691</internalNodes>
      <leafValues>-0.10373449 0.0987527 0.020643745 0.22793895</leafValues>
     </_>
     <_>
      <internalNodes>1 2 643 3.1335585e-05 0 -1 644 -0.010194028 -2 -3 645 -0.0008968222</internalNodes>
      <leafValues>0.06947574 -0.118963994 0.14021859 -0.04435569</leafValues>
     </_>
     <_>
      <internalNodes>1 2 646 0.1763913 0 -1 647 -0.009750472 -2 -3 648 0.07441415</internalNodes>
      <leafValues>-0.09483885 0.027236018 -0.8942062 0.6138691</leafValues>
     </_>
     <_>
      <internalNodes>1 2 649 -0.137261 0 -1 650 0.005590249 -2 -3 651 0.064703144</internalNodes>
      <leafValues>-0.7353876 0.031248981 -0.0754456 0.04376776</leafValues>
     </_>
     <_>
      <internalNodes>1 2 652 -0.00048317038 0 -1 653 -0.007334194 -2 -3 654 0.035056747</internalNodes>
      <leafValues>0.3339521 -0.17023598 0.013095212 0.4766405</leafValues>
     </_>
     <_>
      <internalNodes>1 2 655 0.11047296 0 -1 656 -0.006651393 -2 -3 657 0.0054544494</internalNodes>
      <leafValues>-0.5627297 0.020800006 -0.30184653 0.34695756</leafValues>
     </_>
     <_>
      <internalNodes>1 2 658 0.0011807741 0 -1 659 0.00035207253 -2 -3 660 -0.0007158587</internalNodes>
      <leafValues>0.000583568 -0.19354159 -0.09374742 0.24080114</leafValues>
     </_>
     <_>
      <internalNodes>1 2 661 0.029604077 0 -1 662 0.00991867 -2 -3 663 -0.01791275</internalNodes>
      <leafValues>-0.01475926 0.18295997 0.4396931 -0.6277617</leafValues>
     </_>
     <_>
      <internalNodes>1 2 664 0.0028723697 0 -1 665 -0.0017527812 -2 -3 666 -0.0025119255</internalNodes>
      <leafValues>0.075749636 -0.030110646 0.10898373 -0.35332093</leafValues>
     </_>
     <_>
      <internalNodes>1 2 667 0.0001774646 0 -1 668 -0.0034503054 -2 -3 669 -0.013870167</internalNodes>
      <leafValues>-0.06373481 0.092091404 -0.42104915 -0.052443687</leafValues>
     </_>
     <_>
      <internalNodes>1 2 670 0.00011866368 0 -1 671 -0.0010184286 -2 -3 672 -0.08496013</internalNodes>
      <leafValues>0.1789871 -0.05202907 -0.33886752 0.09344463</leafValues>
     </_>
     <_>
      <internalNodes>1 2 673 0.6443511 0 -1 674 -0.19663642 -2 -3 675 0.0010167942</internalNodes>
      <leafValues>0.37394902 -0.019236518 0.42663825 -0.6777256</leafValues>
     </_>
     <_>
      <internalNodes>1 2 676 -0.010599405 0 -1 677 0.00426214 -2 -3 678 -0.0010448864</internalNodes>
      <leafValues>0.42584702 -0.32325545 0.111461334 -0.05098795</leafValues>
     </_>
     <_>
      <internalNodes>1 2 679 -0.0107756145 0 -1 680 0.03977376 -2 -3 681 -0.006870336</internalNodes>
      <leafValues>-0.37798586 0.59863293 -0.10594631 0.0413209</leafValues>
     </_>
     <_>
      <internalNodes>1 2 682 0.13160086 0 -1 683 0.19798306 -2 -3 684 -0.019456662</internalNodes>
      <leafValues>0.010314594 -0.44215745 1.0 -0.8828439</leafValues>
     </_>
     <_>
      <internalNodes>1 2 685 -0.026618943 0 -1 686 -0.0017566355 -2 -3 687 0.055530954</internalNodes>
      <leafValues>0.077127285 -0.6165112 -0.009837661 0.20408154</leafValues>
     </_>
     <_>
      <internalNodes>1 2 688 -0.32890737 0 -1 689 -0.009532686 -2 -3 690 -0.0034922096</internalNodes>
      <leafValues>0.70132583 -0.9718368 -0.3059477 0.028522294</leafValues>
     </_>
     <_>
      <internalNodes>1 2 691 -0.0020834578 0 -1 692 -0.12053842 -2 -3 693 4.445066e-05</internalNodes>
      <leafValues>0.013118605 -0.489839 0.067043394 -0.10572245</leafValues>
     </_>
     <_>
      <internalNodes>1 2 694 0.0028006565 0 -1 695 -9.411464e-05 -2 -3 696 0.03301987</internalNodes>
      <leafValues>0.10459882 -0.055161923 -0.10920103 -0.63246644</leafValues>
     </_>
     <_>
      <internalNodes>1 2 260 0.0051145703 0 -1 697 -0.06800784 -2 -3 698 0.009565906</internalNodes>
      <leafValues>0.1707091 -0.040995017 -0.015843088 0.47894827</leafValues>
     </_>
     <_>
      <internalNodes>1 2 699 0.0009574428 0 -1 700 0.00814641 -2 -3 701 -0.0022112173</internalNodes>
      <leafValues>-0.06672621 0.26865134 0.2261189 -0.06726605</leafValues>
     </_>
     <_>
      <internalNodes>1 2 702 0.012927502 0 -1 703 0.0005999056 -2 -3 704 0.0010872541</internalNodes>
      <leafValues>0.11135142 -0.104936846 -0.00059127767 -0.35834315</leafValues>
     </_>
     <_>
      <internalNodes>1 2 705 4.2372667e-05 0 -1 706 4.522365e-05 -2 -3 707 0.007242444</internalNodes>
      <leafValues>-0.16716091 0.04149009 0.025970714 0.31478345</leafValues>
     </_>
     <_>
      <internalNodes>1 2 708 0.21786205 0 -1 709 -0.0025284775 -2 -3 710 -0.0054479213</internalNodes>
      <leafValues>-0.20669751 0.0327229 0.30505517 -0.5198847</leafValues>
     </_>
     <_>
      <internalNodes>1 2 711 -0.003038444 0 -1 712 -0.003955546 -2 -3 713 0.028754845</internalNodes>
      <leafValues>-0.3637177 -0.054007594 0.013265204 0.1947422</leafValues>
     </_>
     <_>
      <internalNodes>1 2 714 0.01103301 0 -1 715 -0.023211667 -2 -3 716 -0.029463517</internalNodes>
      <leafValues>-0.26120073 0.038862955 -0.38823688 -0.015351115</leafValues>
     </_>
     <_>
      <internalNodes>1 2 717 0.011763914 0 -1 718 0.0027137145 -2 -3 719 0.07437733</internalNodes>
      <leafValues>0.01927814 -0.13973707 0.16384658 -0.32314795</leafValues>
     </_>
     <_>
      <internalNodes>1 2 720 -0.20793916 0 -1 721 -0.009781363 -2 -3 722 0.0084876185</internalNodes>
      <leafValues>-0.6701972 0.020255923 0.02442619 -0.3962614</leafValues>
     </_>
     <_>
      <internalNodes>1 2 723 0.0028345524 0 -1 724 0.0116921775 -2 -3 725 -0.002600723</internalNodes>
      <leafValues>-0.07488159 0.062043156 -0.12202794 0.2585592</leafValues>
     </_>
     <_>
      <internalNodes>1 2 726 -0.014054859 0 -1 727 0.011950665 -2 -3 728 -0.0041321428</internalNodes>
      <leafValues>0.04818103 0.57554466 0.12582691 -0.042226113</leafValues>
     </_>
     <_>
      <internalNodes>1 2 729 1.029335 0 -1 730 0.23625225 -2 -3 731 -0.004991347</internalNodes>
      <leafValues>-0.025859307 0.27063036 0.46138486 0.0043104524</leafValues>
     </_>
     <_>
      <internalNodes>1 2 732 0.0015345844 0 -1 733 -0.0043135714 -2 -3 734 -0.0031289407</internalNodes>
      <leafValues>0.10879006 -0.082961984 -0.115908764 0.12484198</leafValues>
     </_>
     <_>
      <internalNodes>1 2 474 -1.6546077e-05 0 -1 735 3.9457533e-05 -2 -3 736 -0.00048779105</internalNodes>
      <leafValues>-0.07306697 0.24316616 -0.14847374 0.02090583</leafValues>
     </_>
     <_>
      <internalNodes>1 2 737 0.11808665 0 -1 738 0.0011033218 -2 -3 739 -0.3283388</internalNodes>
      <leafValues>0.036091026 -0.17051484 0.68039036 -0.20704363</leafValues>
     </_>
     <_>
      <internalNodes>1 2 740 -0.35589945 0 -1 741 -0.034999035 -2 -3 742 0.060362805</internalNodes>
      <leafValues>0.6469996 -0.40931928 -0.01828637 0.18338849</leafValues>
     </_>
     <_>
      <internalNodes>1 2 361 0.009473589 0 -1 743 -0.020552304 -2 -3 744 0.008637183</internalNodes>
      <leafValues>-0.57743347 -0.04951326 0.037898045 0.44718477</leafValues>
     </_>
     <_>
      <internalNodes>1 2 745 -0.0014045888 0 -1 746 0.040974915 -2 -3 747 -0.000544159</internalNodes>
      <leafValues>0.076331586 -0.4928784 0.028516876 -0.12243517</leafValues>
     </_>
     <_>
      <internalNodes>1 2 748 0.13830554 0 -1 749 -0.023367357 -2 -3 750 0.011989694</internalNodes>
      <leafValues>0.14867534 -0.024508685 -0.49660692 0.4621288</leafValues>
     </_>
     <_>
      <internalNodes>1 2 751 -0.020495428 0 -1 752 -0.009236299 -2 -3 753 4.200069e-05</internalNodes>
      <leafValues>-0.8223032 0.13401565 -0.06344046 0.06748398</leafValues>
     </_>
     <_>
      <internalNodes>1 2 754 0.0010856899 0 -1 755 -0.029229136 -2 -3 756 0.14962047</internalNodes>
      <leafValues>-0.19928262 0.02996624 -0.39054266 0.07111023</leafValues>
     </_>
     <_>
      <internalNodes>1 2 757 -0.0007015362 0 -1 758 -0.0046060416 -2 -3 759 -0.0064264787</internalNodes>
      <leafValues>0.22237739 -0.20074618 -0.13406584 0.06452004</leafValues>
     </_>
     <_>
      <internalNodes>1 2 760 3.8252372e-05 0 -1 761 0.00029024258 -2 -3 762 3.9486447e-05</internalNodes>
      <leafValues>0.016921133 -0.19837996 -0.03284036 0.19556393</leafValues>
     </_>
     <_>
      <internalNodes>1 2 763 -0.0012901141 0 -1 764 0.02933309 -2 -3 765 0.0016276652</internalNodes>
      <leafValues>0.20288762 -0.11202665 -0.106393196 0.04119524</leafValues>
     </_>
     <_>
      <internalNodes>1 2 766 -0.0007636602 0 -1 767 -0.010833936 -2 -3 768 -0.0050239214</internalNodes>
      <leafValues>-0.094432324 0.12512279 -0.11611935 0.041793223</leafValues>
     </_>
     <_>
      <internalNodes>1 2 769 0.001595487 0 -1 770 0.0009412913 -2 -3 771 -0.0042692805</internalNodes>
      <leafValues>-0.010275417 -0.18591411 -0.30399695 0.15374136</leafValues>
     </_>
     <_>
      <internalNodes>1 2 772 -0.051117428 0 -1 773 0.00048075133 -2 -3 774 -0.0251495</internalNodes>
      <leafValues>-0.0069809644 -0.24063526 -0.058708478 0.083854325</leafValues>
     </_>
     <_>
      <internalNodes>1 2 775 -0.018755022 0 -1 776 0.009611321 -2 -3 777 0.00013632706</internalNodes>
      <leafValues>-0.45141894 0.36800084 0.07788322 -0.09426722</leafValues>
     </_>
     <_>
      <internalNodes>1 2 778 0.003571725 0 -1 779 0.008273482 -2 -3 780 -0.00039430644</internalNodes>
      <leafValues>-0.05667855 0.055256035 -0.62064767 -0.03557737</leafValues>
     </_>
     <_>
      <internalNodes>1 2 781 -0.028409794 0 -1 782 -0.011626515 -2 -3 783 -0.0049275737</internalNodes>
      <leafValues>-0.5229899 -0.06212259 -0.12094333 0.05028307</leafValues>
     </_>
     <_>
      <internalNodes>1 2 784 0.0011152674 0 -1 785 -0.00013098627 -2 -3 786 -0.0025307755</internalNodes>
      <leafValues>0.050706804 -0.11039036 0.20299093 0.011219899</leafValues>
     </_>
     <_>
      <internalNodes>1 2 787 0.003679761 0 -1 788 -0.21493238 -2 -3 789 -0.0021506078</internalNodes>
      <leafValues>0.19707789 -0.05806436 0.28378102 0.047972884</leafValues>
     </_>
     <_>
      <internalNodes>1 2 790 -0.14742327 0 -1 791 0.0011121752 -2 -3 792 0.00028227625</internalNodes>
      <leafValues>0.43380806 -0.05889232 -0.058381326 0.04620981</leafValues>
     </_>
     <_>
      <internalNodes>1 2 699 -0.0008920514 0 -1 793 0.01172 -2 -3 794 0.002578251</internalNodes>
      <leafValues>0.15346944 -0.2074014 -0.118088424 0.08472141</leafValues>
     </_>
     <_>
      <internalNodes>1 2 795 -0.0014838971 0 -1 796 -0.04308387 -2 -3 797 0.31897777</internalNodes>
      <leafValues>0.35306102 -0.2646315 -0.004352182 0.1653225</leafValues>
     </_>
     <_>
      <internalNodes>1 2 798 0.42954814 0 -1 80 0.0034221825 -2 -3 799 0.011306388</internalNodes>
      <leafValues>0.02443712 -0.5122823 -0.49916944 0.010317695</leafValues>
     </_>
     <_>
      <internalNodes>1 2 800 -0.0072827376 0 -1 801 0.08839174 -2 -3 802 0.0015966343</internalNodes>
      <leafValues>-0.35100612 0.31542224 -0.03170396 0.14942066</leafValues>
     </_>
    </weakClassifiers>
   </_>
   <_>
    <maxWeakCount>312</maxWeakCount>
    <stageThreshold>4.9784703</stageThreshold>
    <weakClassifiers>
     <_>
      <internalNodes>1 2 0 0.019096475 0 -1 1 0.022929925 -2 -3 2 0.009262134</internalNodes>
      <leafValues>-0.091096535 0.64468944 0.7126117 0.95439</leafValues>
     </_>
     <_>
      <internalNodes>1 2 3 0.013627497 0 -1 4 0.15933743 -2 -3 5 0.1684885</internalNodes>
      <leafValues>-0.23921046 0.43516424 0.41621995 0.8726452</leafValues>
     </_>
     <_>
      <internalNodes>1 2 6 0.007671767 0 -1 7 0.10580439 -2 -3 8 -0.0073318956</internalNodes>
      <leafValues>-0.2934503 0.19535089 0.6284551 0.13181756</leafValues>
     </_>
     <_>
      <internalNodes>1 2 9 0.0038353389 0 -1 10 0.101338595 -2 -3 11 -0.03991389</internalNodes>
      <leafValues>-0.28147244 0.35808524 0.58348733 0.12396328</leafValues>
     </_>
     <_>
      <internalNodes>1 2 12 0.006894539 0 -1 7 -0.13538724 -2 -3 13 0.004598332</internalNodes>
      <leafValues>0.34355813 -0.2311212 0.3999276 -0.1673966</leafValues>
     </_>
     <_>
      <internalNodes>1 2 14 0.015378425 0 -1 15 -0.0015178558 -2 -3 16 -0.0014173121</internalNodes>
      <leafValues>0.11294346 -0.26607844 -0.3494694 0.40691862</leafValues>
     </_>
     <_>
      <internalNodes>1 2 17 0.0027102884 0 -1 18 -3.576374e-05 -2 -3 19 0.7051115</internalNodes>
      <leafValues>0.16784918 -0.12378282 -0.5508925 0.354146</leafValues>
     </_>
     <_>
      <internalNodes>1 2 20 -0.000852628 0 -1 21 0.000584373 -2 -3 22 -0.005774265</internalNodes>
      <leafValues>-0.08136775 0.4522008 0.07334644 -0.3467533</leafValues>
     </_>
     <_>
      <internalNodes>1 2 23 -0.004592673 0 -1 24 0.0082848575 -2 -3 25 0.0032064412</internalNodes>
      <leafValues>-0.53892124 -0.9445647 -0.09425611 0.18914826</leafValues>
     </_>
     <_>
      <internalNodes>1 2 26 -0.0071324883 0 -1 27 0.14850178 -2 -3 28 0.76411235</internalNodes>
      <leafValues>-0.50378543 -0.16350599 0.011030237 0.5359751</leafValues>
     </_>
     <_>
      <internalNodes>1 2 29 0.0047906805 0 -1 30 -0.0029231207 -2 -3 31 -0.21793137</internalNodes>
      <leafValues>-0.47262457 0.08129366 0.6473204 -0.4931432</leafValues>
     </_>
     <_>
      <internalNodes>1 2 32 -0.0100744255 0 -1 33 -0.014747448 -2 -3 34 0.0066846022</internalNodes>
      <leafValues>-0.42332992 0.26358005 -0.19179109 0.20445476</leafValues>
     </_>
     <_>
      <internalNodes>1 2 35 0.011514977 0 -1 36 -0.010517573 -2 -3 37 -0.027906425</internalNodes>
      <leafValues>0.14805122 -0.22901791 -0.7076605 0.24322152</leafValues>
     </_>
     <_>
      <internalNodes>1 2 38 0.0038190507 0 -1 39 -0.17495233 -2 -3 40 0.000709507</internalNodes>
      <leafValues>0.5262923 0.007462498 -0.5001664 -0.11356699</leafValues>
     </_>
     <_>
      <internalNodes>1 2 41 0.00059328636 0 -1 42 0.0072652493 -2 -3 43 -0.022469465</internalNodes>
      <leafValues>-0.28300118 0.022040311 0.36472607 0.0034766812</leafValues>
     </_>
     <_>
      <internalNodes>1 2 44 -0.0048529264 0 -1 45 -0.013564104 -2 -3 46 -0.0074567776</internalNodes>
      <leafValues>-0.69515836 -0.2935444 -0.4468466 0.08805472</leafValues>
     </_>
     <_>
      <internalNodes>1 2 47 0.0060052713 0 -1 48 -0.0027063307 -2 -3 49 -0.040535767</internalNodes>
      <leafValues>-0.4631852 0.06410105 0.15760036 -0.49900317</leafValues>
     </_>
     <_>
      <internalNodes>1 2 50 -0.0010587785 0 -1 51 -0.0020386777 -2 -3 52 -0.008539809</internalNodes>
      <leafValues>0.4168091 -0.0018641807 0.096293926 -0.19920774</leafValues>
     </_>
     <_>
      <internalNodes>1 2 53 -0.0024011321 0 -1 54 0.007933734 -2 -3 55 0.0018797109</internalNodes>
      <leafValues>-0.4644192 -0.04023359 -0.04637693 0.1933307</leafValues>
     </_>
     <_>
      <internalNodes>1 2 56 -0.019359287 0 -1 57 -0.07845847 -2 -3 58 0.028609645</internalNodes>
      <leafValues>-0.1434438 -0.68311155 -0.0049911356 0.35910535</leafValues>
     </_>
     <_>
      <internalNodes>1 2 59 0.0012319542 0 -1 60 0.0023270678 -2 -3 61 -0.03350994</internalNodes>
      <leafValues>-0.18930013 0.11745691 -0.44651198 0.23664226</leafValues>
     </_>
     <_>
      <internalNodes>1 2 62 0.0024142433 0 -1 63 -0.0008269694 -2 -3 64 -0.034829833</internalNodes>
      <leafValues>0.18725055 -0.048002616 -0.02139855 -0.38580024</leafValues>
     </_>
     <_>
      <internalNodes>1 2 65 -0.0073166545 0 -1 66 0.016549125 -2 -3 67 -0.0031380528</internalNodes>
      <leafValues>-0.61245835 -0.16834374 0.24680299 -0.024602758</leafValues>
     </_>
     <_>
      <internalNodes>1 2 68 -0.001976783 0 -1 69 0.0051301206 -2 -3 70 0.05111695</internalNodes>
      <leafValues>-0.433221 -0.15413287 0.1023813 -0.2525265</leafValues>
     </_>
     <_>
      <internalNodes>1 2 71 0.090762585 0 -1 72 -0.011005433 -2 -3 73 -0.0018428055</internalNodes>
      <leafValues>-0.47443268 0.070308395 0.24187344 -0.39141953</leafValues>
     </_>
     <_>
      <internalNodes>1 2 74 -0.00033598742 0 -1 75 0.00052549865 -2 -3 76 0.00061702554</internalNodes>
      <leafValues>-0.12869841 0.30018613 -0.21737546 0.09890106</leafValues>
     </_>
     <_>
      <internalNodes>1 2 77 -0.0014222339 0 -1 78 0.0002975812 -2 -3 79 0.0022755126</internalNodes>
      <leafValues>0.27082348 -0.17357999 -0.20094886 0.15396968</leafValues>
     </_>
     <_>
      <internalNodes>1 2 80 0.0010142566 0 -1 81 0.024790293 -2 -3 82 0.011080263</internalNodes>
      <leafValues>-0.024018625 0.22846095 -0.49471802 -0.14072803</leafValues>
     </_>
     <_>
      <internalNodes>1 2 83 -0.011010179 0 -1 84 0.06902315 -2 -3 85 0.0019682907</internalNodes>
      <leafValues>-0.5416426 0.37136248 -0.03598131 0.19987294</leafValues>
     </_>
     <_>
      <internalNodes>1 2 86 0.00020903052 0 -1 87 0.015883727 -2 -3 88 -0.0036154548</internalNodes>
      <leafValues>0.031831704 0.37216285 -0.005665847 -0.31166506</leafValues>
     </_>
     <_>
      <internalNodes>1 2 89 0.0019441985 0 -1 90 0.008109605 -2 -3 91 0.025446922</internalNodes>
      <leafValues>0.054496177 -0.33755893 -0.5932916 -0.00018456277</leafValues>
     </_>
     <_>
      <internalNodes>1 2 92 -0.0041948925 0 -1 93 -0.0007710365 -2 -3 94 -0.0019755529</internalNodes>
      <leafValues>-0.03358987 -0.5177321 -0.40431696 0.056662127</leafValues>
     </_>
     <_>
      <internalNodes>1 2 95 0.012206506 0 -1 96 0.0057579465 -2 -3 97 -0.005529236</internalNodes>
      <leafValues>-0.18939346 0.14115809 0.30516306 -0.024321655</leafValues>
     </_>
     <_>
      <internalNodes>1 2 98 -0.06217906 0 -1 99 -0.06398006 -2 -3 100 -0.004877532</internalNodes>
      <leafValues>0.3759943 -0.2464053 0.24747635 -0.0014036606</leafValues>
     </_>
     <_>
      <internalNodes>1 2 101 0.0015659248 0 -1 102 0.0053089983 -2 -3 103 0.08837101</internalNodes>
      <leafValues>0.0627059 -0.4028578 -0.5117779 -0.18517584</leafValues>
     </_>
     <_>
      <internalNodes>1 2 104 -0.0027119084 0 -1 105 -0.000979525 -2 -3 106 -0.004818627</internalNodes>
      <leafValues>0.3919232 0.009046856 0.07546809 -0.22027662</leafValues>
     </_>
     <_>
      <internalNodes>1 2 107 -0.027676318 0 -1 108 0.09060983 -2 -3 109 0.0675191</internalNodes>
      <leafValues>-0.5684779 0.104032256 0.0739566 -0.21475647</leafValues>
     </_>
     <_>
      <internalNodes>1 2 110 0.14749306 0 -1 111 0.0025665662 -2 -3 112 -0.1603131</internalNodes>
      <leafValues>0.05221245 -0.3140915 0.41429994 -0.6831147</leafValues>
     </_>
     <_>
      <internalNodes>1 2 113 -0.0019400555 0 -1 114 -0.010070407 -2 -3 115 -0.032711193</internalNodes>
      <leafValues>0.023585316 -0.4658686 -0.5551453 0.04842074</leafValues>
     </_>
     <_>
      <internalNodes>1 2 116 0.061854444 0 -1 117 -0.008828701 -2 -3 118 -0.0029586763</internalNodes>
      <leafValues>0.15322167 -0.04783747 0.25561106 -0.63060844</leafValues>
     </_>
     <_>
      <internalNodes>1 2 119 0.0008695979 0 -1 120 -0.0009711328 -2 -3 121 0.0038018813</internalNodes>
      <leafValues>0.041297093 -0.2253025 0.023390595 0.371217</leafValues>
     </_>
     <_>
      <internalNodes>1 2 122 -0.0013725425 0 -1 123 0.0020263726 -2 -3 124 -0.018429812</internalNodes>
      <leafValues>-0.29307562 -0.79636216 -0.3335678 0.0517814</leafValues>
     </_>
     <_>
      <internalNodes>1 2 125 0.025058232 0 -1 126 0.0048950543 -2 -3 127 0.035405386</internalNodes>
      <leafValues>0.036202423 -0.30214185 -0.62511414 0.42880827</leafValues>
     </_>
     <_>
      <internalNodes>1 2 128 0.0031393166 0 -1 129 0.003313709 -2 -3 130 -0.028811928</internalNodes>
      <leafValues>-0.08534446 0.1175921 -0.053925402 -0.62531954</leafValues>
     </_>
     <_>
      <internalNodes>1 2 131 -0.004557013 0 -1 132 -0.007290899 -2 -3 133 -0.0023514896</internalNodes>
      <leafValues>-0.0785189 0.34947914 0.13390598 -0.10448504</leafValues>
     </_>
     <_>
      <internalNodes>1 2 134 7.751739e-05 0 -1 135 0.0017322497 -2 -3 136 0.0147271585</internalNodes>
      <leafValues>0.0026508353 0.2895791 -0.19549252 0.11998185</leafValues>
     </_>
     <_>
      <internalNodes>1 2 137 0.0023177813 0 -1 138 -0.0029980852 -2 -3 139 0.056217782</internalNodes>
      <leafValues>0.07380755 -0.14352065 0.14344725 -0.61253947</leafValues>
     </_>
     <_>
      <internalNodes>1 2 140 -0.01428036 0 -1 141 -0.146388 -2 -3 142 8.317209e-05</internalNodes>
      <leafValues>0.5137182 -0.22940399 0.099790655 -0.08559411</leafValues>
     </_>
     <_>
      <internalNodes>1 2 143 0.041367758 0 -1 144 -0.013410126 -2 -3 145 -0.0100895725</internalNodes>
      <leafValues>0.20888384 -0.10049391 0.24197266 -0.14307675</leafValues>
     </_>
     <_>
      <internalNodes>1 2 146 0.002803783 0 -1 147 0.0008675937 -2 -3 148 -0.0258213</internalNodes>
      <leafValues>-0.13797043 0.07688446 -0.23813094 0.18036175</leafValues>
     </_>
     <_>
      <internalNodes>1 2 149 4.6814766e-05 0 -1 150 0.003914519 -2 -3 151 -0.0017868485</internalNodes>
      <leafValues>-0.16748382 0.062544286 -0.1808019 0.14760487</leafValues>
     </_>
     <_>
      <internalNodes>1 2 152 -0.0267708 0 -1 153 -0.00558176 -2 -3 154 0.007231406</internalNodes>
      <leafValues>0.020522667 -0.6954255 0.05789602 -0.22295897</leafValues>
     </_>
     <_>
      <internalNodes>1 2 155 0.02258899 0 -1 156 -0.007485794 -2 -3 157 -0.012767203</internalNodes>
      <leafValues>-0.4925718 0.033572737 0.00082494045 -0.5445418</leafValues>
     </_>
     <_>
      <internalNodes>1 2 158 -0.01100142 0 -1 159 -0.017460458 -2 -3 160 -0.004663446</internalNodes>
      <leafValues>0.7302044 -0.4397718 -0.3295772 0.04323819</leafValues>
     </_>
     <_>
      <internalNodes>1 2 161 -0.00391691 0 -1 162 -0.07880921 -2 -3 163 0.001374887</internalNodes>
      <leafValues>-0.1920259 0.13320637 -0.22338074 0.13268957</leafValues>
     </_>
     <_>
      <internalNodes>1 2 164 -0.004153744 0 -1 165 0.48098236 -2 -3 166 0.0073239636</internalNodes>
      <leafValues>-0.28745818 0.49485958 -0.05375391 0.13086565</leafValues>
     </_>
     <_>
      <internalNodes>1 2 167 0.017626792 0 -1 168 -0.0012848361 -2 -3 169 -0.05153428</internalNodes>
      <leafValues>-0.15854603 0.050688114 0.7224712 -0.40566096</leafValues>
     </_>
     <_>
      <internalNodes>1 2 170 -0.0014176979 0 -1 171 0.00306108 -2 -3 172 -0.006304916</internalNodes>
      <leafValues>-0.034069143 0.28630486 0.08133563 -0.17783427</leafValues>
     </_>
     <_>
      <internalNodes>1 2 173 -0.021527123 0 -1 174 -0.6654098 -2 -3 175 -0.0066452357</internalNodes>
      <leafValues>0.44517836 -0.21093944 -0.34808007 0.050339013</leafValues>
     </_>
     <_>
      <internalNodes>1 2 176 0.0075565726 0 -1 177 0.016074784 -2 -3 178 -0.0006056009</internalNodes>
      <leafValues>-0.03558404 0.1532072 0.098511405 -0.47363257</leafValues>
     </_>
     <_>
      <internalNodes>1 2 179 -0.018726483 0 -1 180 0.0030982257 -2 -3 181 0.0027035058</internalNodes>
      <leafValues>0.6436692 -0.07237629 0.0046947687 -0.33622178</leafValues>
     </_>
     <_>
      <internalNodes>1 2 182 -0.07291576 0 -1 183 -0.22724414 -2 -3 184 0.00643389</internalNodes>
      <leafValues>0.90366465 -0.4657565 0.055119615 -0.23153463</leafValues>
     </_>
     <_>
      <internalNodes>1 2 185 0.00023921716 0 -1 186 0.00085217186 -2 -3 187 -0.028917238</internalNodes>
      <leafValues>-0.1274068 0.16635439 -0.57298404 0.15885814</leafValues>
     </_>
     <_>
      <internalNodes>1 2 188 0.005354264 0 -1 189 0.0057690153 -2 -3 190 0.056840394</internalNodes>
      <leafValues>-0.14313784 0.14769351 0.11419062 -0.19955143</leafValues>
     </_>
     <_>
      <internalNodes>1 2 191 -0.0032736086 0 -1 192 0.003079195 -2 -3 193 -0.0012080392</internalNodes>
      <leafValues>-0.055599358 0.2617636 0.053260114 -0.13932554</leafValues>
     </_>
     <_>
      <internalNodes>1 2 194 0.0018251697 0 -1 195 -0.0023480533 -2 -3 196 -0.00834259</internalNodes>
      <leafValues>-0.135926 0.08741827 0.12503284 -0.2269717</leafValues>
     </_>
     <_>
      <internalNodes>1 2 197 -0.0009927647 0 -1 198 0.006139657 -2 -3 199 -0.028149731</internalNodes>
      <leafValues>-0.33564 0.096839555 -0.17376916 0.07504211</leafValues>
     </_>
     <_>
      <internalNodes>1 2 200 -0.02054652 0 -1 201 0.005788151 -2 -3 202 0.02007699</internalNodes>
      <leafValues>0.23773298 -0.10077936 -0.014907835 -0.27816996</leafValues>
     </_>
     <_>
      <internalNodes>1 2 203 -0.0058343527 0 -1 204 0.015648542 -2 -3 205 0.009266511</internalNodes>
      <leafValues>-0.018127287 0.22477162 -0.15930119 0.08740134</leafValues>
     </_>
     <_>
      <internalNodes>1 2 206 -0.009155531 0 -1 207 -0.0011729607 -2 -3 208 0.0042486656</internalNodes>
      <leafValues>0.32818457 -0.10090318 -0.13436387 0.083723545</leafValues>
     </_>
     <_>
      <internalNodes>1 2 209 -0.00259392 0 -1 210 0.005562258 -2 -3 211 0.008639667</internalNodes>
      <leafValues>-0.49727747 -0.022779465 -0.018403135 0.08237752</leafValues>
     </_>
     <_>
      <internalNodes>1 2 212 -0.015339015 0 -1 213 0.0008824748 -2 -3 214 0.04207694</internalNodes>
      <leafValues>0.19619577 -0.17684038 0.07281245 -0.14254628</leafValues>
     </_>
     <_>
      <internalNodes>1 2 215 0.0028962004 0 -1 216 0.08265036 -2 -3 217 0.00509804</internalNodes>
      <leafValues>-0.13592947 0.019675141 0.031008132 0.35719332</leafValues>
     </_>
     <_>
      <internalNodes>1 2 218 0.0029588996 0 -1 219 0.059210643 -2 -3 220 -0.20744464</internalNodes>
      <leafValues>-0.009957673 -0.35346144 -0.10957576 0.16002826</leafValues>
     </_>
     <_>
      <internalNodes>1 2 221 -0.04246232 0 -1 222 0.0013134405 -2 -3 223 -0.14624663</internalNodes>
      <leafValues>0.291349 -0.33892807 -0.1894429 -0.007373576</leafValues>
     </_>
     <_>
      <internalNodes>1 2 224 -0.0033428147 0 -1 225 0.0051702964 -2 -3 226 0.0040451605</internalNodes>
      <leafValues>-0.4762628 -0.0013364605 -0.03379671 0.12109071</leafValues>
     </_>
     <_>
      <internalNodes>1 2 227 -0.0013717536 0 -1 228 0.002065719 -2 -3 229 0.0031070337</internalNodes>
      <leafValues>-0.0034874002 0.26105672 -0.021421863 -0.39224082</leafValues>
     </_>
     <_>
      <internalNodes>1 2 101 -0.00096023123 0 -1 230 0.0024670302 -2 -3 231 -0.013918828</internalNodes>
      <leafValues>-0.22313893 -0.85501903 -0.2674479 0.055827435</leafValues>
     </_>
     <_>
      <internalNodes>1 2 232 -0.033775225 0 -1 233 0.014956434 -2 -3 234 0.012139775</internalNodes>
      <leafValues>-0.47849154 0.4823447 0.031018594 -0.49626416</leafValues>
     </_>
     <_>
      <internalNodes>1 2 235 0.014418507 0 -1 236 0.0011646682 -2 -3 237 0.013435436</internalNodes>
      <leafValues>-0.13203509 0.087560296 -0.01164337 0.23342618</leafValues>
     </_>
     <_>
      <internalNodes>1 2 238 -0.0023225374 0 -1 239 0.009360259 -2 -3 240 -0.0093616955</internalNodes>
      <leafValues>0.17293376 -0.32336056 -0.28597364 -0.01544802</leafValues>
     </_>
     <_>
      <internalNodes>1 2 241 0.0001047562 0 -1 242 -0.0049346536 -2 -3 243 0.33657902</internalNodes>
      <leafValues>0.28683043 0.008919438 -0.14495735 0.43504196</leafValues>
     </_>
     <_>
      <internalNodes>1 2 244 0.002492174 0 -1 245 -0.008486249 -2 -3 246 0.03565424</internalNodes>
      <leafValues>0.16336009 -0.0152597 -0.40038022 0.28459448</leafValues>
     </_>
     <_>
      <internalNodes>1 2 247 0.10893092 0 -1 248 -3.920292e-05 -2 -3 249 -0.14977288</internalNodes>
      <leafValues>0.09697374 -0.074455515 0.8732798 -0.58914226</leafValues>
     </_>
     <_>
      <internalNodes>1 2 250 0.010464558 0 -1 251 0.076605946 -2 -3 252 0.0015960026</internalNodes>
      <leafValues>-0.09717419 0.14761138 0.14300033 -0.29487067</leafValues>
     </_>
     <_>
      <internalNodes>1 2 253 0.009109336 0 -1 254 -0.012024559 -2 -3 255 0.06319946</internalNodes>
      <leafValues>-0.4350438 -0.031480975 0.15930411 -0.1727092</leafValues>
     </_>
     <_>
      <internalNodes>1 2 256 0.0062950123 0 -1 257 -0.0014508262 -2 -3 258 -0.020615716</internalNodes>
      <leafValues>-0.33298045 0.03645979 0.014761343 -0.5272255</leafValues>
     </_>
     <_>
      <internalNodes>1 2 259 0.0018268335 0 -1 260 0.0015862542 -2 -3 261 0.0019712208</internalNodes>
      <leafValues>-0.11617095 0.1353082 0.2010238 -0.053973097</leafValues>
     </_>
     <_>
      <internalNodes>1 2 262 0.1670138 0 -1 263 -0.097008996 -2 -3 264 -0.0020997936</internalNodes>
      <leafValues>-0.1518596 0.032654237 0.5499455 -0.91858655</leafValues>
     </_>
     <_>
      <internalNodes>1 2 265 -0.20849982 0 -1 266 0.0024887742 -2 -3 267 0.009801235</internalNodes>
      <leafValues>0.40463445 -0.34525284 -0.0825261 0.06376117</leafValues>
     </_>
     <_>
      <internalNodes>1 2 268 -0.109826796 0 -1 269 -0.072287545 -2 -3 270 0.0050514615</internalNodes>
      <leafValues>0.79938954 -0.54466754 0.029110486 -0.2273061</leafValues>
     </_>
     <_>
      <internalNodes>1 2 271 0.02673268 0 -1 272 0.0030856407 -2 -3 273 0.008656228</internalNodes>
      <leafValues>-0.0018546956 -0.30564633 0.29975268 -0.16829328</leafValues>
     </_>
     <_>
      <internalNodes>1 2 274 0.0018795588 0 -1 275 0.055402387 -2 -3 276 -0.0021170927</internalNodes>
      <leafValues>-0.033638455 -0.37215346 0.22846751 0.008687154</leafValues>
     </_>
     <_>
      <internalNodes>1 2 277 -0.0050174687 0 -1 278 0.1206564 -2 -3 279 0.0025952328</internalNodes>
      <leafValues>-0.51488465 0.162398 -0.031517617 0.11822014</leafValues>
     </_>
     <_>
      <internalNodes>1 2 280 -0.0018433576 0 -1 281 -0.0044538323 -2 -3 282 0.0027875756</internalNodes>
      <leafValues>0.2758185 -0.035728008 -0.092997946 0.13267246</leafValues>
     </_>
     <_>
      <internalNodes>1 2 283 0.0017934908 0 -1 284 -0.0064727105 -2 -3 285 -0.076391555</internalNodes>
      <leafValues>0.14551555 -0.039988853 0.30761912 -0.3132786</leafValues>
     </_>
     <_>
      <internalNodes>1 2 286 0.006101845 0 -1 287 0.00045420352 -2 -3 288 0.054601572</internalNodes>
      <leafValues>-0.0967059 0.06995566 -0.008176841 0.28776154</leafValues>
     </_>
     <_>
      <internalNodes>1 2 289 4.7387046e-05 0 -1 290 0.0006027047 -2 -3 291 -0.024239255</internalNodes>
      <leafValues>-0.01244592 -0.19298792 -0.111017 0.096745685</leafValues>
     </_>
     <_>
      <internalNodes>1 2 292 -0.0005024798 0 -1 293 0.011163158 -2 -3 294 -0.015883096</internalNodes>
      <leafValues>-0.09534879 -0.5519339 0.25763792 0.009295828</leafValues>
     </_>
     <_>
      <internalNodes>1 2 295 0.00022177893 0 -1 296 -0.019053511 -2 -3 297 0.0013051849</internalNodes>
      <leafValues>-0.43747476 0.07654893 -0.045848288 -0.41585872</leafValues>
     </_>
     <_>
      <internalNodes>1 2 298 -0.020098452 0 -1 299 0.03195941 -2 -3 300 -0.025547832</internalNodes>
      <leafValues>-0.7038565 0.5132048 -0.2591184 0.03885956</leafValues>
     </_>
     <_>
      <internalNodes>1 2 301 -0.0010183237 0 -1 302 0.0040765656 -2 -3 303 0.012181965</internalNodes>
      <leafValues>-0.004169043 -0.4872483 0.03231308 -0.4854717</leafValues>
     </_>
     <_>
      <internalNodes>1 2 304 0.02863814 0 -1 305 -0.021740202 -2 -3 306 0.0016736243</internalNodes>
      <leafValues>0.134901 -0.05068425 0.4823153 -0.13197024</leafValues>
     </_>
     <_>
      <internalNodes>1 2 307 0.002902457 0 -1 308 0.00013102617 -2 -3 309 0.00080602994</internalNodes>
      <leafValues>0.0721697 -0.10020786 -0.59318364 -0.04529017</leafValues>
     </_>
     <_>
      <internalNodes>1 2 310 0.0072066113 0 -1 311 0.0011334366 -2 -3 312 -0.01118826</internalNodes>
      <leafValues>-0.055293303 0.09091637 0.030418517 -0.47115782</leafValues>
     </_>
     <_>
      <internalNodes>1 2 313 3.6187077e-05 0 -1 314 -0.20062819 -2 -3 315 -0.007896442</internalNodes>
      <leafValues>-0.44563222 -0.05637216 -0.18151903 0.15204589</leafValues>
     </_>
     <_>
      <internalNodes>1 2 316 -0.14728004 0 -1 317 0.001436282 -2 -3 318 -0.0018150515</internalNodes>
      <leafValues>-0.74360126 -0.01623662 -0.19397557 0.03340095</leafValues>
     </_>
     <_>
      <internalNodes>1 2 319 0.0027691363 0 -1 320 0.0025686694 -2 -3 321 0.013421199</internalNodes>
      <leafValues>0.021607203 -0.28536084 -0.71602535 0.42032075</leafValues>
     </_>
     <_>
      <internalNodes>1 2 322 0.001974937 0 -1 323 -0.0012718419 -2 -3 324 -0.010736208</internalNodes>
      <leafValues>0.13461882 -0.11067093 -0.22501424 0.1876905</leafValues>
     </_>
     <_>
      <internalNodes>1 2 325 -0.0028804636 0 -1 326 -0.004592343 -2 -3 327 -0.0025754927</internalNodes>
      <leafValues>-0.208402 0.15507445 0.078071594 -0.14495541</leafValues>
     </_>
     <_>
      <internalNodes>1 2 328 -0.013489227 0 -1 329 0.23414111 -2 -3 330 0.0055750106</internalNodes>
      <leafValues>0.28745314 -0.6772843 -0.05158284 0.11525679</leafValues>
     </_>
     <_>
      <internalNodes>1 2 331 -0.0008525718 0 -1 332 -0.03829536 -2 -3 333 -0.010176705</internalNodes>
      <leafValues>0.35413113 -0.24048617 -0.22301006 0.047908224</leafValues>
     </_>
     <_>
      <internalNodes>1 2 334 0.0030402108 0 -1 335 0.0009731814 -2 -3 336 -0.0012276049</internalNodes>
      <leafValues>-0.16344957 0.11372411 0.1513478 -0.07719378</leafValues>
     </_>
     <_>
      <internalNodes>1 2 337 0.17970458 0 -1 338 0.005745486 -2 -3 339 -0.0035688283</internalNodes>
      <leafValues>-0.039245706 0.12784213 -0.049858183 -0.51524734</leafValues>
     </_>
     <_>
      <internalNodes>1 2 340 0.00072387134 0 -1 341 0.003798272 -2 -3 342 0.009691101</internalNodes>
      <leafValues>0.08002705 -0.36246133 -0.028126162 -0.4329084</leafValues>
     </_>
     <_>
      <internalNodes>1 2 343 0.0021352079 0 -1 344 0.050689638 -2 -3 345 -0.0030332115</internalNodes>
      <leafValues>0.033215888 -0.28177738 0.09970555 -0.4445886</leafValues>
     </_>
     <_>
      <internalNodes>1 2 346 0.07418825 0 -1 347 -0.006984804 -2 -3 348 -0.0025666016</internalNodes>
      <leafValues>0.19462775 -0.017140208 -0.020389264 -0.41040334</leafValues>
     </_>
     <_>
      <internalNodes>1 2 349 0.0054129427 0 -1 350 -0.018989641 -2 -3 351 0.008259861</internalNodes>
      <leafValues>-0.24808867 0.026167365 -0.65146893 0.24963373</leafValues>
     </_>
     <_>
      <internalNodes>1 2 352 -0.0028673955 0 -1 353 -0.017923258 -2 -3 354 0.0068884217</internalNodes>
      <leafValues>0.3390412 -0.45640653 -0.034830566 0.070197575</leafValues>
     </_>
     <_>
      <internalNodes>1 2 355 -0.0030985498 0 -1 356 -0.0063065058 -2 -3 357 0.00079485495</internalNodes>
      <leafValues>0.33930162 0.044764634 -0.16353229 0.07226884</leafValues>
     </_>
     <_>
      <internalNodes>1 2 358 0.072837375 0 -1 359 -0.005370118 -2 -3 360 0.096905634</internalNodes>
      <leafValues>0.16741806 -0.016011853 -0.6400262 0.10071247</leafValues>
     </_>
     <_>
      <internalNodes>1 2 361 -0.007545218 0 -1 362 0.010769405 -2 -3 363 4.1098458e-05</internalNodes>
      <leafValues>0.29075828 -0.07947613 -0.0848518 0.061736852</leafValues>
     </_>
     <_>
      <internalNodes>1 2 364 4.4779852e-05 0 -1 365 -0.0011303956 -2 -3 366 0.0039234357</internalNodes>
      <leafValues>0.041458216 -0.17984569 -0.022188233 0.14661632</leafValues>
     </_>
     <_>
      <internalNodes>1 2 367 0.009215107 0 -1 368 0.0080832355 -2 -3 369 -0.002460378</internalNodes>
      <leafValues>-0.14482056 0.10330453 -0.07130243 0.1998948</leafValues>
     </_>
     <_>
      <internalNodes>1 2 370 -0.0010029831 0 -1 371 0.006280277 -2 -3 372 -0.0060845762</internalNodes>
      <leafValues>0.09601445 -0.40118366 0.027009876 -0.106751814</leafValues>
     </_>
     <_>
      <internalNodes>1 2 373 0.00928941 0 -1 374 -0.09577195 -2 -3 375 -0.054701358</internalNodes>
      <leafValues>0.23181784 0.0017553171 0.42142653 -0.4521162</leafValues>
     </_>
     <_>
      <internalNodes>1 2 376 -0.008469986 0 -1 377 -0.0018545899 -2 -3 378 -0.11204071</internalNodes>
      <leafValues>-0.61762846 -0.024857135 -0.36407033 0.019956993</leafValues>
     </_>
     <_>
      <internalNodes>1 2 379 0.00014441909 0 -1 380 0.00013664259 -2 -3 381 0.002410542</internalNodes>
      <leafValues>0.15837388 -0.014105225 -0.19572736 0.1296688</leafValues>
     </_>
     <_>
      <internalNodes>1 2 382 -0.0048004533 0 -1 383 -0.046927974 -2 -3 384 -0.0020614592</internalNodes>
      <leafValues>0.35377708 -0.4568804 -0.2024652 0.0500531</leafValues>
     </_>
     <_>
      <internalNodes>1 2 385 -0.008105185 0 -1 386 -0.0057313377 -2 -3 387 0.0028991327</internalNodes>
      <leafValues>0.38251668 -0.57622105 -0.053610396 0.122669116</leafValues>
     </_>
     <_>
      <internalNodes>1 2 388 -0.005180859 0 -1 389 0.016981205 -2 -3 390 0.07691656</internalNodes>
      <leafValues>-0.09862521 -0.7958423 -0.0155242905 0.14366817</leafValues>
     </_>
     <_>
      <internalNodes>1 2 391 0.31042486 0 -1 392 -0.004421546 -2 -3 393 0.008767724</internalNodes>
      <leafValues>0.052492592 -0.08094583 0.649598 -0.99262047</leafValues>
     </_>
     <_>
      <internalNodes>1 2 394 -0.010444778 0 -1 395 0.02451351 -2 -3 396 -0.07482686</internalNodes>
      <leafValues>-0.40028673 0.18584903 -0.54285157 0.033592198</leafValues>
     </_>
     <_>
      <internalNodes>1 2 397 0.17681038 0 -1 398 0.00020480878 -2 -3 399 -0.015206646</internalNodes>
      <leafValues>0.0765658 -0.11099292 0.20060554 -0.31156218</leafValues>
     </_>
     <_>
      <internalNodes>1 2 400 -0.021224082 0 -1 401 -0.019049628 -2 -3 402 0.15628536</internalNodes>
      <leafValues>0.30146998 -0.51893187 0.022960456 -0.22221929</leafValues>
     </_>
     <_>
      <internalNodes>1 2 197 0.0010221966 0 -1 403 -0.041410767 -2 -3 404 0.22843097</internalNodes>
      <leafValues>-0.36190513 0.036727104 -0.27200848 0.108704284</leafValues>
     </_>
     <_>
      <internalNodes>1 2 405 0.011231894 0 -1 406 -0.005326481 -2 -3 407 0.00014380031</internalNodes>
      <leafValues>-0.26620975 -0.017294701 0.3397083 0.03535613</leafValues>
     </_>
     <_>
      <internalNodes>1 2 408 -0.00766566 0 -1 110 0.07653548 -2 -3 409 -0.0014385395</internalNodes>
      <leafValues>0.14741178 -0.15188228 -0.17359221 -0.009065814</leafValues>
     </_>
     <_>
      <internalNodes>1 2 410 0.014129781 0 -1 411 0.0006751116 -2 -3 412 -0.21443856</internalNodes>
      <leafValues>-0.093014896 0.105225496 0.3810752 0.0065526003</leafValues>
     </_>
     <_>
      <internalNodes>1 2 413 0.0010985467 0 -1 414 0.016535081 -2 -3 415 0.015770204</internalNodes>
      <leafValues>-0.02687777 -0.3292947 0.12919138 -0.34388545</leafValues>
     </_>
     <_>
      <internalNodes>1 2 416 1.7359904e-05 0 -1 417 0.57061374 -2 -3 418 0.010775678</internalNodes>
      <leafValues>-0.07141089 0.19307871 0.1496591 -0.10629114</leafValues>
     </_>
     <_>
      <internalNodes>1 2 419 -0.2478237 0 -1 420 -0.018608494 -2 -3 421 -0.019962378</internalNodes>
      <leafValues>0.3986949 -0.71685904 0.16144592 -0.01290069</leafValues>
     </_>
     <_>
      <internalNodes>1 2 422 0.0024048807 0 -1 423 -0.0011706036 -2 -3 424 0.014646197</internalNodes>
      <leafValues>0.07631104 -0.105648674 -0.008681639 0.28151187</leafValues>
     </_>
     <_>
      <internalNodes>1 2 425 0.0010233215 0 -1 426 0.007248124 -2 -3 427 0.12935993</internalNodes>
      <leafValues>-0.042150915 0.11827858 -0.090953246 -0.50622296</leafValues>
     </_>
     <_>
      <internalNodes>1 2 428 -0.008523701 0 -1 429 -0.032128975 -2 -3 430 -0.0013206403</internalNodes>
      <leafValues>0.26094154 -0.09127853 -0.18463631 0.00010726775</leafValues>
     </_>
     <_>
      <internalNodes>1 2 431 -0.0022787757 0 -1 432 0.041901235 -2 -3 433 -0.022263836</internalNodes>
      <leafValues>-0.1705558 0.09682962 -0.19138718 0.05934899</leafValues>
     </_>
     <_>
      <internalNodes>1 2 434 0.033232555 0 -1 435 -0.0066243783 -2 -3 436 0.003957394</internalNodes>
      <leafValues>0.09318951 -0.037758764 -0.43100882 0.37766597</leafValues>
     </_>
     <_>
      <internalNodes>1 2 437 -0.0099658 0 -1 438 0.06119565 -2 -3 439 -0.0013322812</internalNodes>
      <leafValues>-0.54289514 0.601395 -0.16996358 0.03499782</leafValues>
     </_>
     <_>
      <internalNodes>1 2 440 -0.0002895507 0 -1 441 0.017396748 -2 -3 442 -0.00090682984</internalNodes>
      <leafValues>-0.011632378 0.2103891 0.023692917 -0.15243998</leafValues>
     </_>
     <_>
      <internalNodes>1 2 443 -0.043404434 0 -1 444 -0.008714976 -2 -3 445 -0.09191999</internalNodes>
      <leafValues>-0.43484798 0.14499573 -0.40145683 -0.01592466</leafValues>
     </_>
     <_>
      <internalNodes>1 2 446 -0.0022325176 0 -1 447 0.006939172 -2 -3 448 -0.008524362</internalNodes>
      <leafValues>-0.32863548 0.3925885 -0.268353 0.029087037</leafValues>
     </_>
     <_>
      <internalNodes>1 2 449 -0.0029994776 0 -1 450 0.061437495 -2 -3 451 0.019288559</internalNodes>
      <leafValues>-0.16172267 0.10784851 0.00428818 0.23434883</leafValues>
     </_>
     <_>
      <internalNodes>1 2 452 -0.065283686 0 -1 453 -0.03700906 -2 -3 454 0.01598214</internalNodes>
      <leafValues>-0.5014324 0.2179502 -0.10002535 0.06756717</leafValues>
     </_>
     <_>
      <internalNodes>1 2 455 -0.0014430247 0 -1 456 0.0008364118 -2 -3 457 0.050653715</internalNodes>
      <leafValues>-0.17610016 0.04688375 0.038829926 -0.5918425</leafValues>
     </_>
     <_>
      <internalNodes>1 2 458 -0.0044648615 0 -1 459 0.012000431 -2 -3 460 0.004482307</internalNodes>
      <leafValues>-0.6691815 0.1766223 -0.01823489 0.1623438</leafValues>
     </_>
     <_>
      <internalNodes>1 2 461 -0.51913786 0 -1 462 0.013383454 -2 -3 463 0.00091629644</internalNodes>
      <leafValues>0.83774245 -0.9875949 -0.049621146 0.059409052</leafValues>
     </_>
     <_>
      <internalNodes>1 2 464 -0.0054933806 0 -1 465 0.014415048 -2 -3 466 -0.00965367</internalNodes>
      <leafValues>-0.14679699 0.16419168 0.17008011 -0.012749207</leafValues>
     </_>
     <_>
      <internalNodes>1 2 467 0.00024224355 0 -1 468 0.0035011705 -2 -3 469 0.0081981225</internalNodes>
      <leafValues>-0.029082404 0.16623405 -0.1643547 0.067207605</leafValues>
     </_>
     <_>
      <internalNodes>1 2 470 0.0062388424 0 -1 471 -0.0044200923 -2 -3 472 0.03142406</internalNodes>
      <leafValues>0.16690971 -0.023524737 -0.098639905 -0.8999799</leafValues>
     </_>
     <_>
      <internalNodes>1 2 473 0.047202457 0 -1 474 -0.0014751051 -2 -3 475 -0.16372047</internalNodes>
      <leafValues>-0.38753906 0.040031686 -0.729414 -0.1400459</leafValues>
     </_>
     <_>
      <internalNodes>1 2 476 -0.035862982 0 -1 477 -0.022359569 -2 -3 478 -0.13947755</internalNodes>
      <leafValues>-0.23978291 0.14302027 -0.18149176 0.0074687763</leafValues>
     </_>
     <_>
      <internalNodes>1 2 479 -0.12466341 0 -1 480 -0.1411381 -2 -3 481 0.00041096102</internalNodes>
      <leafValues>0.15543824 -0.5141609 0.047040768 -0.13292277</leafValues>
     </_>
     <_>
      <internalNodes>1 2 482 -0.0018776079 0 -1 483 0.01744836 -2 -3 484 0.08780283</internalNodes>
      <leafValues>0.14036733 -0.124554366 -0.07912804 0.07379151</leafValues>
     </_>
     <_>
      <internalNodes>1 2 485 -0.0037966585 0 -1 486 -0.0064358423 -2 -3 487 -0.0056296266</internalNodes>
      <leafValues>0.2891393 -0.45441738 -0.46047005 0.02387428</leafValues>
     </_>
     <_>
      <internalNodes>1 2 488 0.02618774 0 -1 489 0.02123187 -2 -3 490 0.0018596041</internalNodes>
      <leafValues>0.036341228 -0.12007835 -0.04152753 -0.509137</leafValues>
     </_>
     <_>
      <internalNodes>1 2 491 -0.012266694 0 -1 492 -0.33675757 -2 -3 493 0.017518751</internalNodes>
      <leafValues>-0.25823468 0.24166454 -0.016995395 -0.37735757</leafValues>
     </_>
     <_>
      <internalNodes>1 2 494 -4.196386e-05 0 -1 440 0.00013280325 -2 -3 495 0.0035455162</internalNodes>
      <leafValues>-0.025092827 0.19240688 -0.108280435 0.15166187</leafValues>
     </_>
     <_>
      <internalNodes>1 2 496 -0.054796144 0 -1 497 0.05244418 -2 -3 498 0.31250492</internalNodes>
      <leafValues>0.11173322 -0.08180587 -0.031709768 -0.40540263</leafValues>
     </_>
     <_>
      <internalNodes>1 2 499 0.0010584387 0 -1 500 0.39291802 -2 -3 501 -0.009985598</internalNodes>
      <leafValues>0.005096945 0.29056713 -0.54160273 -0.12813577</leafValues>
     </_>
     <_>
      <internalNodes>1 2 502 -0.15659298 0 -1 503 -0.0048009623 -2 -3 504 0.10578161</internalNodes>
      <leafValues>-0.77408445 0.70087045 -0.03329963 0.071641944</leafValues>
     </_>
     <_>
      <internalNodes>1 2 505 0.0017928354 0 -1 506 -0.00044637296 -2 -3 507 -0.0005413566</internalNodes>
      <leafValues>0.047458865 -0.13996503 0.19898927 -0.06144368</leafValues>
     </_>
     <_>
      <internalNodes>1 2 508 0.078660466 0 -1 509 0.0016099778 -2 -3 510 0.0006668258</internalNodes>
      <leafValues>0.013499469 -0.21086161 0.444345 -0.35847536</leafValues>
     </_>
     <_>
      <internalNodes>1 2 511 -0.0055275094 0 -1 512 0.0009823055 -2 -3 513 -0.003154425</internalNodes>
      <leafValues>0.12778169 -0.28004932 -0.35607526 -0.013633893</leafValues>
     </_>
     <_>
      <internalNodes>1 2 514 0.0043336917 0 -1 515 -3.800367e-05 -2 -3 516 -0.0020231197</internalNodes>
      <leafValues>0.054073837 -0.14653951 -0.02576994 0.20541994</leafValues>
     </_>
     <_>
      <internalNodes>1 2 517 0.0022783629 0 -1 252 -0.002883709 -2 -3 518 -2.3051913e-05</internalNodes>
      <leafValues>-0.23982291 -0.005980222 0.31546685 0.0081415605</leafValues>
     </_>
     <_>
      <internalNodes>1 2 519 0.0018317611 0 -1 520 0.00097493257 -2 -3 521 -0.015859388</internalNodes>
      <leafValues>0.03028741 -0.18844908 -0.14725277 0.11062026</leafValues>
     </_>
     <_>
      <internalNodes>1 2 522 0.00028900476 0 -1 523 -0.049700193 -2 -3 524 0.02876331</internalNodes>
      <leafValues>-0.31129786 0.049994487 -0.20382227 0.15682967</leafValues>
     </_>
     <_>
      <internalNodes>1 2 525 -0.009395976 0 -1 526 0.001384554 -2 -3 527 -0.003804042</internalNodes>
      <leafValues>-0.44926307 0.2978291 -0.18158913 0.032211874</leafValues>
     </_>
     <_>
      <internalNodes>1 2 528 0.0011070704 0 -1 529 -0.0035681082 -2 -3 530 0.00034098834</internalNodes>
      <leafValues>0.085144326 -0.11245717 0.25960582 -0.0038872128</leafValues>
     </_>
     <_>
      <internalNodes>1 2 531 0.026170786 0 -1 532 0.0026442069 -2 -3 533 0.014688345</internalNodes>
      <leafValues>0.022692597 -0.14494176 -0.030433139 -0.6315321</leafValues>
     </_>
     <_>
      <internalNodes>1 2 534 -0.0029742906 0 -1 535 -0.006026349 -2 -3 536 4.2888558e-05</internalNodes>
      <leafValues>0.30287218 -0.04145533 -0.11650929 0.054254256</leafValues>
     </_>
     <_>
      <internalNodes>1 2 537 0.001930031 0 -1 538 0.011368998 -2 -3 539 0.0033187536</internalNodes>
      <leafValues>0.012571399 0.259595 -0.19945152 0.14378889</leafValues>
     </_>
     <_>
      <internalNodes>1 2 540 -0.0047309063 0 -1 541 -0.037564695 -2 -3 542 3.493946e-05</internalNodes>
      <leafValues>-0.2788467 0.120849006 -0.12920266 0.08975897</leafValues>
     </_>
     <_>
      <internalNodes>1 2 543 0.30156487 0 -1 544 -0.034617413 -2 -3 545 0.026243128</internalNodes>
      <leafValues>-0.18193366 0.008899499 0.055882607 0.65810895</leafValues>
     </_>
     <_>
      <internalNodes>1 2 546 0.00022796835 0 -1 547 0.0025744569 -2 -3 548 -0.0008605044</internalNodes>
      <leafValues>-0.010077243 -0.2034987 -0.113022014 0.17449202</leafValues>
     </_>
     <_>
      <internalNodes>1 2 549 0.0015309937 0 -1 550 3.8671446e-05 -2 -3 551 -0.0009330899</internalNodes>
      <leafValues>-0.15323675 0.021498935 0.17545561 0.00029853685</leafValues>
     </_>
     <_>
      <internalNodes>1 2 552 0.010099096 0 -1 553 0.08450097 -2 -3 554 -0.005797778</internalNodes>
      <leafValues>0.027119493 -0.48952037 0.39281902 -0.2962829</leafValues>
     </_>
     <_>
      <internalNodes>1 2 555 -0.002447086 0 -1 556 -0.14528924 -2 -3 557 0.0038826447</internalNodes>
      <leafValues>0.38694105 0.027559785 -0.0068271207 -0.19601333</leafValues>
     </_>
     <_>
      <internalNodes>1 2 558 0.0013367159 0 -1 559 0.02338039 -2 -3 560 0.013044322</internalNodes>
      <leafValues>-0.04327792 -0.3884028 -0.13120899 0.18982105</leafValues>
     </_>
     <_>
      <internalNodes>1 2 561 0.0011804852 0 -1 562 0.005100573 -2 -3 563 -0.42672542</internalNodes>
      <leafValues>-0.021520276 0.09879812 0.6079698 -0.115666576</leafValues>
     </_>
     <_>
      <internalNodes>1 2 564 0.002356297 0 -1 565 -0.0009311817 -2 -3 566 0.007885059</internalNodes>
      <leafValues>0.0649242 -0.058870688 -0.0095984675 0.33678457</leafValues>
     </_>
     <_>
      <internalNodes>1 2 567 -0.032386556 0 -1 568 0.009319959 -2 -3 569 0.0018178006</internalNodes>
      <leafValues>-0.048481673 0.32904744 -0.075936414 0.06287065</leafValues>
     </_>
     <_>
      <internalNodes>1 2 570 -0.3515761 0 -1 571 0.0011573527 -2 -3 572 -0.0012138997</internalNodes>
      <leafValues>-0.86020243 0.030396357 -0.09202887 0.099429786</leafValues>
     </_>
     <_>
      <internalNodes>1 2 573 -0.1309025 0 -1 574 -0.032983392 -2 -3 575 0.00894826</internalNodes>
      <leafValues>-0.76694894 -0.094664656 0.09150772 -0.13936971</leafValues>
     </_>
     <_>
      <internalNodes>1 2 576 -0.39952195 0 -1 577 -0.01971785 -2 -3 578 0.05808575</internalNodes>
      <leafValues>-0.73327005 0.4071016 -0.03135049 0.2850169</leafValues>
     </_>
     <_>
      <internalNodes>1 2 579 -0.031166097 0 -1 580 0.9519546 -2 -3 581 -0.0036032929</internalNodes>
      <leafValues>-0.21207486 0.15000685 0.19255112 -0.02163303</leafValues>
     </_>
     <_>
      <internalNodes>1 2 582 -0.0007834353 0 -1 583 -0.008941002 -2 -3 584 0.07542153</internalNodes>
      <leafValues>-0.09295391 0.12446567 -0.036876787 -0.33100432</leafValues>
     </_>
     <_>
      <internalNodes>1 2 585 0.04931873 0 -1 586 -0.012015492 -2 -3 587 0.059114948</internalNodes>
      <leafValues>-0.075194664 0.037265457 -0.97614866 1.0</leafValues>
     </_>
     <_>
      <internalNodes>1 2 588 0.0018437202 0 -1 589 -0.001002457 -2 -3 590 0.022774871</internalNodes>
      <leafValues>-0.120600455 0.03370105 -0.4080262 0.13477726</leafValues>
     </_>
     <_>
      <internalNodes>1 2 591 0.0072965203 0 -1 592 -0.084916346 -2 -3 593 -0.030716447</internalNodes>
      <leafValues>-0.46015602 0.022688307 0.7053411 -0.5115994</leafValues>
     </_>
     <_>
      <internalNodes>1 2 594 0.12718257 0 -1 595 -0.0035778917 -2 -3 596 0.22348668</internalNodes>
      <leafValues>-0.20520805 0.02493435 -0.65463185 0.89839107</leafValues>
     </_>
     <_>
      <internalNodes>1 2 597 0.00022680609 0 -1 598 0.0011594016 -2 -3 599 0.025553185</internalNodes>
      <leafValues>0.015731605 0.13029939 -0.09456729 -0.625998</leafValues>
     </_>
     <_>
      <internalNodes>1 2 600 0.039103836 0 -1 601 -0.0014540203 -2 -3 602 0.011709832</internalNodes>
      <leafValues>-0.117779054 0.026361024 0.05173362 0.46265262</leafValues>
     </_>
     <_>
      <internalNodes>1 2 603 -0.004518927 0 -1 604 -0.0018417784 -2 -3 605 0.16640945</internalNodes>
      <leafValues>-0.1060586 0.105004676 -0.060846753 0.3019712</leafValues>
     </_>
     <_>
      <internalNodes>1 2 606 0.045388028 0 -1 607 -4.487136e-05 -2 -3 608 0.0013695697</internalNodes>
      <leafValues>0.054910295 -0.07859519 -0.26911017 0.3070544</leafValues>
     </_>
     <_>
      <internalNodes>1 2 609 3.8426126e-05 0 -1 610 -0.0026199974 -2 -3 611 -0.0065553817</internalNodes>
      <leafValues>0.079776734 -0.12544836 -0.51891965 0.07560124</leafValues>
     </_>
     <_>
      <internalNodes>1 2 612 -0.007601628 0 -1 41 0.002841495 -2 -3 613 0.002290509</internalNodes>
      <leafValues>-0.88625324 0.91488934 -0.022805143 0.16661637</leafValues>
     </_>
     <_>
      <internalNodes>1 2 614 0.017272424 0 -1 615 0.00046775478 -2 -3 616 -0.06293732</internalNodes>
      <leafValues>0.018704146 -0.21860737 -0.32938874 0.306751</leafValues>
     </_>
     <_>
      <internalNodes>1 2 617 -0.034965374 0 -1 618 -0.015639193 -2 -3 619 -0.00789256</internalNodes>
      <leafValues>0.7926675 -0.5563086 -0.15374187 0.025260879</leafValues>
     </_>
     <_>
      <internalNodes>1 2 620 -0.00084223505 0 -1 621 0.0057447096 -2 -3 622 -0.00072862185</internalNodes>
      <leafValues>-0.0272813 0.19732428 0.08860285 -0.15122114</leafValues>
     </_>
     <_>
      <internalNodes>1 2 623 0.004679649 0 -1 624 0.044685606 -2 -3 625 0.0043111905</internalNodes>
      <leafValues>-0.008139398 0.21007378 -0.51301336 0.40325737</leafValues>
     </_>
     <_>
      <internalNodes>1 2 626 0.0006789224 0 -1 627 0.00014178145 -2 -3 628 0.021205273</internalNodes>
      <leafValues>0.020049166 -0.14195922 0.07974239 -0.20797373</leafValues>
     </_>
     <_>
      <internalNodes>1 2 629 -0.2686996 0 -1 630 0.05177714 -2 -3 631 0.0011536863</internalNodes>
      <leafValues>0.818832 -0.76450163 -0.069542 0.042890552</leafValues>
     </_>
     <_>
      <internalNodes>1 2 632 -0.015626159 0 -1 633 0.002396481 -2 -3 634 -0.0007722783</internalNodes>
      <leafValues>-0.4262102 0.104901135 0.11222485 -0.030812401</leafValues>
     </_>
     <_>
      <internalNodes>1 2 635 -0.10612994 0 -1 636 -0.0071370318 -2 -3 637 0.01073597</internalNodes>
      <leafValues>0.18670511 -0.579257 0.021884128 -0.22001189</leafValues>
     </_>
     <_>
      <internalNodes>1 2 638 0.008186564 0 -1 639 -0.0010912052 -2 -3 640 0.004702375</internalNodes>
      <leafValues>0.076698184 -0.043805353 -0.36015788 0.80085444</leafValues>
     </_>
     <_>
      <internalNodes>1 2 641 -0.0015059044 0 -1 642 0.008227078 -2 -3 618 0.007926691</internalNodes>
      <leafValues>-0.10373449 0.0987527 0.020643745 0.22793895</leafValues>
     </_>
     <_>
      <internalNodes>1 2 643 3.1335585e-05 0 -1 644 -0.010194028 -2 -3 645 -0.0008968222</internalNodes>
      <leafValues>0.06947574 -0.118963994 0.14021859 -0.04435569</leafValues>
     </_>
     <_>
      <internalNodes>1 2 646 0.1763913 0 -1 647 -0.009750472 -2 -3 648 0.07441415</internalNodes>
      <leafValues>-0.09483885 0.027236018 -0.8942062 0.6138691</leafValues>
     </_>
     <_>
      <internalNodes>1 2 649 -0.137261 0 -1 650 0.005590249 -2 -3 651 0.064703144</internalNodes>
      <leafValues>-0.7353876 0.031248981 -0.0754456 0.04376776</leafValues>
     </_>
     <_>
      <internalNodes>1 2 652 -0.00048317038 0 -1 653 -0.007334194 -2 -3 654 0.035056747</internalNodes>
      <leafValues>0.3339521 -0.17023598 0.013095212 0.4766405</leafValues>
     </_>
     <_>
      <internalNodes>1 2 655 0.11047296 0 -1 656 -0.006651393 -2 -3 657 0.0054544494</internalNodes>
      <leafValues>-0.5627297 0.020800006 -0.30184653 0.34695756</leafValues>
     </_>
     <_>
      <internalNodes>1 2 658 0.0011807741 0 -1 659 0.00035207253 -2 -3 660 -0.0007158587</internalNodes>
      <leafValues>0.000583568 -0.19354159 -0.09374742 0.24080114</leafValues>
     </_>
     <_>
      <internalNodes>1 2 661 0.029604077 0 -1 662 0.00991867 -2 -3 663 -0.01791275</internalNodes>
      <leafValues>-0.01475926 0.18295997 0.4396931 -0.6277617</leafValues>
     </_>
     <_>
      <internalNodes>1 2 664 0.0028723697 0 -1 665 -0.0017527812 -2 -3 666 -0.0025119255</internalNodes>
      <leafValues>0.075749636 -0.030110646 0.10898373 -0.35332093</leafValues>
     </_>
     <_>
      <internalNodes>1 2 667 0.0001774646 0 -1 668 -0.0034503054 -2 -3 669 -0.013870167</internalNodes>
      <leafValues>-0.06373481 0.092091404 -0.42104915 -0.052443687</leafValues>
     </_>
     <_>
      <internalNodes>1 2 670 0.00011866368 0 -1 671 -0.0010184286 -2 -3 672 -0.08496013</internalNodes>
      <leafValues>0.1789871 -0.05202907 -0.33886752 0.09344463</leafValues>
     </_>
     <_>
      <internalNodes>1 2 673 0.6443511 0 -1 674 -0.19663642 -2 -3 675 0.0010167942</internalNodes>
      <leafValues>0.37394902 -0.019236518 0.42663825 -0.6777256</leafValues>
     </_>
     <_>
      <internalNodes>1 2 676 -0.010599405 0 -1 677 0.00426214 -2 -3 678 -0.0010448864</internalNodes>
      <leafValues>0.42584702 -0.32325545 0.111461334 -0.05098795</leafValues>
     </_>
     <_>
      <internalNodes>1 2 679 -0.0107756145 0 -1 680 0.03977376 -2 -3 681 -0.006870336</internalNodes>
      <leafValues>-0.37798586 0.59863293 -0.10594631 0.0413209</leafValues>
     </_>
     <_>
      <internalNodes>1 2 682 0.13160086 0 -1 683 0.19798306 -2 -3 684 -0.019456662</internalNodes>
      <leafValues>0.010314594 -0.44215745 1.0 -0.8828439</leafValues>
     </_>
     <_>
      <internalNodes>1 2 685 -0.026618943 0 -1 686 -0.0017566355 -2 -3 687 0.055530954</internalNodes>
      <leafValues>0.077127285 -0.6165112 -0.009837661 0.20408154</leafValues>
     </_>
     <_>
      <internalNodes>1 2 688 -0.32890737 0 -1 689 -0.009532686 -2 -3 690 -0.0034922096</internalNodes>
      <leafValues>0.70132583 -0.9718368 -0.3059477 0.028522294</leafValues>
     </_>
     <_>
      <internalNodes>1 2 691 -0.0020834578 0 -1 692 -0.12053842 -2 -3 693 4.445066e-05</internalNodes>
      <leafValues>0.013118605 -0.489839 0.067043394 -0.10572245</leafValues>
     </_>
     <_>
      <internalNodes>1 2 694 0.0028006565 0 -1 695 -9.411464e-05 -2 -3 696 0.03301987</internalNodes>
      <leafValues>0.10459882 -0.055161923 -0.10920103 -0.63246644</leafValues>
     </_>
     <_>
      <internalNodes>1 2 260 0.0051145703 0 -1 697 -0.06800784 -2 -3 698 0.009565906</internalNodes>
      <leafValues>0.1707091 -0.040995017 -0.015843088 0.47894827</leafValues>
     </_>
     <_>
      <internalNodes>1 2 699 0.0009574428 0 -1 700 0.00814641 -2 -3 701 -0.0022112173</internalNodes>
      <leafValues>-0.06672621 0.26865134 0.2261189 -0.06726605</leafValues>
     </_>
     <_>
      <internalNodes>1 2 702 0.012927502 0 -1 703 0.0005999056 -2 -3 704 0.0010872541</internalNodes>
      <leafValues>0.11135142 -0.104936846 -0.00059127767 -0.35834315</leafValues>
     </_>
     <_>
      <internalNodes>1 2 705 4.2372667e-05 0 -1 706 4.522365e-05 -2 -3 707 0.007242444</internalNodes>
      <leafValues>-0.16716091 0.04149009 0.025970714 0.31478345</leafValues>
     </_>
     <_>
      <internalNodes>1 2 708 0.21786205 0 -1 709 -0.0025284775 -2 -3 710 -0.0054479213</internalNodes>
      <leafValues>-0.20669751 0.0327229 0.30505517 -0.5198847</leafValues>
     </_>
     <_>
      <internalNodes>1 2 711 -0.003038444 0 -1 712 -0.003955546 -2 -3 713 0.028754845</internalNodes>
      <leafValues>-0.3637177 -0.054007594 0.013265204 0.1947422</leafValues>
     </_>
     <_>
      <internalNodes>1 2 714 0.01103301 0 -1 715 -0.023211667 -2 -3 716 -0.029463517</internalNodes>
      <leafValues>-0.26120073 0.038862955 -0.38823688 -0.015351115</leafValues>
     </_>
     <_>
      <internalNodes>1 2 717 0.011763914 0 -1 718 0.0027137145 -2 -3 719 0.07437733</internalNodes>
      <leafValues>0.01927814 -0.13973707 0.16384658 -0.32314795</leafValues>
     </_>
     <_>
      <internalNodes>1 2 720 -0.20793916 0 -1 721 -0.009781363 -2 -3 722 0.0084876185</internalNodes>
      <leafValues>-0.6701972 0.020255923 0.02442619 -0.3962614</leafValues>
     </_>
     <_>
      <internalNodes>1 2 723 0.0028345524 0 -1 724 0.0116921775 -2 -3 725 -0.002600723</internalNodes>
      <leafValues>-0.07488159 0.062043156 -0.12202794 0.2585592</leafValues>
     </_>
     <_>
      <internalNodes>1 2 726 -0.014054859 0 -1 727 0.011950665 -2 -3 728 -0.0041321428</internalNodes>
      <leafValues>0.04818103 0.57554466 0.12582691 -0.042226113</leafValues>
     </_>
     <_>
      <internalNodes>1 2 729 1.029335 0 -1 730 0.23625225 -2 -3 731 -0.004991347</internalNodes>
      <leafValues>-0.025859307 0.27063036 0.46138486 0.0043104524</leafValues>
     </_>
     <_>
      <internalNodes>1 2 732 0.0015345844 0 -1 733 -0.0043135714 -2 -3 734 -0.0031289407</internalNodes>
      <leafValues>0.10879006 -0.082961984 -0.115908764 0.12484198</leafValues>
     </_>
     <_>
      <internalNodes>1 2 474 -1.6546077e-05 0 -1 735 3.9457533e-05 -2 -3 736 -0.00048779105</internalNodes>
      <leafValues>-0.07306697 0.24316616 -0.14847374 0.02090583</leafValues>
     </_>
     <_>
      <internalNodes>1 2 737 0.11808665 0 -1 738 0.0011033218 -2 -3 739 -0.3283388</internalNodes>
      <leafValues>0.036091026 -0.17051484 0.68039036 -0.20704363</leafValues>
     </_>
     <_>
      <internalNodes>1 2 740 -0.35589945 0 -1 741 -0.034999035 -2 -3 742 0.060362805</internalNodes>
      <leafValues>0.6469996 -0.40931928 -0.01828637 0.18338849</leafValues>
     </_>
     <_>
      <internalNodes>1 2 361 0.009473589 0 -1 743 -0.020552304 -2 -3 744 0.008637183</internalNodes>
      <leafValues>-0.57743347 -0.04951326 0.037898045 0.44718477</leafValues>
     </_>
     <_>
      <internalNodes>1 2 745 -0.0014045888 0 -1 746 0.040974915 -2 -3 747 -0.000544159</internalNodes>
      <leafValues>0.076331586 -0.4928784 0.028516876 -0.12243517</leafValues>
     </_>
     <_>
      <internalNodes>1 2 748 0.13830554 0 -1 749 -0.023367357 -2 -3 750 0.011989694</internalNodes>
      <leafValues>0.14867534 -0.024508685 -0.49660692 0.4621288</leafValues>
     </_>
     <_>
      <internalNodes>1 2 751 -0.020495428 0 -1 752 -0.009236299 -2 -3 753 4.200069e-05</internalNodes>
      <leafValues>-0.8223032 0.13401565 -0.06344046 0.06748398</leafValues>
     </_>
     <_>
      <internalNodes>1 2 754 0.0010856899 0 -1 755 -0.029229136 -2 -3 756 0.14962047</internalNodes>
      <leafValues>-0.19928262 0.02996624 -0.39054266 0.07111023</leafValues>
     </_>
     <_>
      <internalNodes>1 2 757 -0.0007015362 0 -1 758 -0.0046060416 -2 -3 759 -0.0064264787</internalNodes>
      <leafValues>0.22237739 -0.20074618 -0.13406584 0.06452004</leafValues>
     </_>
     <_>
      <internalNodes>1 2 760 3.8252372e-05 0 -1 761 0.00029024258 -2 -3 762 3.9486447e-05</internalNodes>
      <leafValues>0.016921133 -0.19837996 -0.03284036 0.19556393</leafValues>
     </_>
     <_>
      <internalNodes>1 2 763 -0.0012901141 0 -1 764 0.02933309 -2 -3 765 0.0016276652</internalNodes>
      <leafValues>0.20288762 -0.11202665 -0.106393196 0.04119524</leafValues>
     </_>
     <_>
      <internalNodes>1 2 766 -0.0007636602 0 -1 767 -0.010833936 -2 -3 768 -0.0050239214</internalNodes>
      <leafValues>-0.094432324 0.12512279 -0.11611935 0.041793223</leafValues>
     </_>
     <_>
      <internalNodes>1 2 769 0.001595487 0 -1 770 0.0009412913 -2 -3 771 -0.0042692805</internalNodes>
      <leafValues>-0.010275417 -0.18591411 -0.30399695 0.15374136</leafValues>
     </_>
     <_>
      <internalNodes>1 2 772 -0.051117428 0 -1 773 0.00048075133 -2 -3 774 -0.0251495</internalNodes>
      <leafValues>-0.0069809644 -0.24063526 -0.058708478 0.083854325</leafValues>
     </_>
     <_>
      <internalNodes>1 2 775 -0.018755022 0 -1 776 0.009611321 -2 -3 777 0.00013632706</internalNodes>
      <leafValues>-0.45141894 0.36800084 0.07788322 -0.09426722</leafValues>
     </_>
     <_>
      <internalNodes>1 2 778 0.003571725 0 -1 779 0.008273482 -2 -3 780 -0.00039430644</internalNodes>
      <leafValues>-0.05667855 0.055256035 -0.62064767 -0.03557737</leafValues>
     </_>
     <_>
      <internalNodes>1 2 781 -0.028409794 0 -1 782 -0.011626515 -2 -3 783 -0.0049275737</internalNodes>
      <leafValues>-0.5229899 -0.06212259 -0.12094333 0.05028307</leafValues>
     </_>
     <_>
      <internalNodes>1 2 784 0.0011152674 0 -1 785 -0.00013098627 -2 -3 786 -0.0025307755</internalNodes>
      <leafValues>0.050706804 -0.11039036 0.20299093 0.011219899</leafValues>
     </_>
     <_>
      <internalNodes>1 2 787 0.003679761 0 -1 788 -0.21493238 -2 -3 789 -0.0021506078</internalNodes>
      <leafValues>0.19707789 -0.05806436 0.28378102 0.047972884</leafValues>
     </_>
     <_>
      <internalNodes>1 2 790 -0.14742327 0 -1 791 0.0011121752 -2 -3 792 0.00028227625</internalNodes>
      <leafValues>0.43380806 -0.05889232 -0.058381326 0.04620981</leafValues>
     </_>
     <_>
      <internalNodes>1 2 699 -0.0008920514 0 -1 793 0.01172 -2 -3 794 0.002578251</internalNodes>
      <leafValues>0.15346944 -0.2074014 -0.118088424 0.08472141</leafValues>
     </_>
     <_>
      <internalNodes>1 2 795 -0.0014838971 0 -1 796 -0.04308387 -2 -3 797 0.31897777</internalNodes>
      <leafValues>0.35306102 -0.2646315 -0.004352182 0.1653225</leafValues>
     </_>
     <_>
      <internalNodes>1 2 798 0.42954814 0 -1 80 0.0034221825 -2 -3 799 0.011306388</internalNodes>
      <leafValues>0.02443712 -0.5122823 -0.49916944 0.010317695</leafValues>
     </_>
     <_>
      <internalNodes>1 2 800 -0.0072827376 0 -1 801 0.08839174 -2 -3 802 0.0015966343</internalNodes>
      <leafValues>-0.35100612 0.31542224 -0.03170396 0.14942066</leafValues>
     </_>
     <_>
      <internalNodes>1 2 803 0.00917423 0 -1 804 -0.00166431 -2 -3 805 -0.07168093</internalNodes>
      <leafValues>-0.14137733 0.06742708 -0.7823834 -0.04140827</leafValues>
     </_>
     <_>
      <internalNodes>1 2 806 0.011900961 0 -1 807 -0.009840716 -2 -3 808 0.025773246</internalNodes>
      <leafValues>-0.14977731 0.06072618 0.12042164 -0.6964068</leafValues>
     </_>
     <_>
      <internalNodes>1 2 809 0.04532171 0 -1 810 -0.0044509936 -2 -3 811 -0.0014164132</internalNodes>
      <leafValues>-0.26104185 0.028950093 0.31657678 -0.59520465</leafValues>
     </_>
     <_>
      <internalNodes>1 2 812 0.003478833 0 -1 813 -0.06571056 -2 -3 814 -0.05652129</internalNodes>
      <leafValues>0.1670036 -0.012228493 0.5951479 -0.5544146</leafValues>
     </_>
     <_>
      <internalNodes>1 2 815 0.01568935 0 -1 816 -0.001908333 -2 -3 817 -0.0026266202</internalNodes>
      <leafValues>0.14797652 -0.020515442 -0.6268165 0.019699747</leafValues>
     </_>
     <_>
      <internalNodes>1 2 818 0.0012761302 0 -1 819 -0.015869582 -2 -3 820 0.41796213</internalNodes>
      <leafValues>-0.33516148 0.038010284 -0.011648292 -0.44108936</leafValues>
     </_>
     <_>
      <internalNodes>1 2 821 0.055552483 0 -1 822 -0.00024539314 -2 -3 823 0.0055339383</internalNodes>
      <leafValues>0.067444935 -0.08186475 0.5574496 -0.21888442</leafValues>
     </_>
     <_>
      <internalNodes>1 2 824 -0.008162696 0 -1 825 0.017311007 -2 -3 826 -0.027257409</internalNodes>
      <leafValues>0.07250896 0.44780502 -0.36021164 -0.009867196</leafValues>
     </_>
     <_>
      <internalNodes>1 2 827 -0.01071172 0 -1 828 0.003731215 -2 -3 829 -0.0030979558</internalNodes>
      <leafValues>0.072089724 -0.44415405 0.09820417 -0.13385986</leafValues>
     </_>
     <_>
      <internalNodes>1 2 830 3.9939303e-05 0 -1 831 0.31657436 -2 -3 832 -0.023166645</internalNodes>
      <leafValues>-0.04462736 -0.2997434 -0.08348067 0.12277196</leafValues>
     </_>
     <_>
      <internalNodes>1 2 833 -0.014455527 0 -1 834 0.04721193 -2 -3 835 -0.011824902</internalNodes>
      <leafValues>0.16167454 -0.20672157 0.17540097 -0.05982162</leafValues>
     </_>
     <_>
      <internalNodes>1 2 836 0.01230715 0 -1 837 0.0014060109 -2 -3 838 -0.034441397</internalNodes>
      <leafValues>-0.11184051 0.030974863 0.399494 0.038362045</leafValues>
     </_>
     <_>
      <internalNodes>1 2 839 -0.0013933883 0 -1 840 0.16984653 -2 -3 841 -0.008328756</internalNodes>
      <leafValues>0.1520994 -0.9172941 -0.2483295 -0.015359755</leafValues>
     </_>
     <_>
      <internalNodes>1 2 842 -0.00047884078 0 -1 843 -0.001084285 -2 -3 844 0.0111121815</internalNodes>
      <leafValues>-0.0787074 0.15447162 -0.07472554 0.20557767</leafValues>
     </_>
     <_>
      <internalNodes>1 2 845 0.00015895843 0 -1 846 -0.03494566 -2 -3 847 0.060111485</internalNodes>
      <leafValues>-0.20948687 -0.0010682009 0.15573095 -0.035438944</leafValues>
     </_>
     <_>
      <internalNodes>1 2 848 -4.0800056e-05 0 -1 849 -0.009520198 -2 -3 850 0.033908643</internalNodes>
      <leafValues>-0.4404612 0.12329281 -0.07878263 0.3965201</leafValues>
     </_>
     <_>
      <internalNodes>1 2 851 -0.00255926 0 -1 852 0.03929799 -2 -3 853 3.4889155e-05</internalNodes>
      <leafValues>-0.3472631 0.23118994 -0.054776218 0.10683958</leafValues>
     </_>
     <_>
      <internalNodes>1 2 854 0.012425996 0 -1 855 -0.017575841 -2 -3 856 -0.006286257</internalNodes>
      <leafValues>-0.39513016 0.042076785 -0.4457319 -0.014525866</leafValues>
     </_>
     <_>
      <internalNodes>1 2 857 -0.034587152 0 -1 858 0.010829545 -2 -3 859 0.0018980824</internalNodes>
      <leafValues>0.384235 -0.31131673 -0.12192302 0.041474104</leafValues>
     </_>
     <_>
      <internalNodes>1 2 860 0.0063601676 0 -1 861 0.024323866 -2 -3 862 0.0027685065</internalNodes>
      <leafValues>0.026177581 -0.10105536 -0.06559413 0.27626988</leafValues>
     </_>
     <_>
      <internalNodes>1 2 863 0.0023295654 0 -1 864 0.013938684 -2 -3 865 0.052510746</internalNodes>
      <leafValues>0.03460375 -0.13600616 -0.081577115 -0.5975713</leafValues>
     </_>
     <_>
      <internalNodes>1 2 866 -6.508212e-05 0 -1 867 0.0013138081 -2 -3 868 0.001495328</internalNodes>
      <leafValues>0.13979809 -0.029862551 -0.028235355 -0.29157004</leafValues>
     </_>
     <_>
      <internalNodes>1 2 869 0.043247804 0 -1 870 -0.045289367 -2 -3 871 0.0017014958</internalNodes>
      <leafValues>-0.2654114 -0.0021972412 -0.07247919 0.38613537</leafValues>
     </_>
     <_>
      <internalNodes>1 2 872 0.00023442863 0 -1 873 0.10637175 -2 -3 874 -0.008907875</internalNodes>
      <leafValues>0.061816506 -0.4213053 0.09666958 -0.11082192</leafValues>
     </_>
     <_>
      <internalNodes>1 2 875 -0.016241021 0 -1 876 -0.002744569 -2 -3 877 -0.111331165</internalNodes>
      <leafValues>0.38414 -0.600396 -0.18301423 0.022648187</leafValues>
     </_>
     <_>
      <internalNodes>1 2 878 0.4383459 0 -1 343 -0.0017251333 -2 -3 879 -0.00079830433</internalNodes>
      <leafValues>-0.22314714 0.04150916 0.14603461 -0.24265775</leafValues>
     </_>
     <_>
      <internalNodes>1 2 880 -0.0004814518 0 -1 881 -0.0007710788 -2 -3 882 0.12829944</internalNodes>
      <leafValues>0.07822556 -0.15130357 0.052421175 -0.27664256</leafValues>
     </_>
     <_>
      <internalNodes>1 2 883 0.027980078 0 -1 884 -0.005441084 -2 -3 885 0.01053524</internalNodes>
      <leafValues>-0.06356692 0.02633835 -0.44344398 0.5199474</leafValues>
     </_>
     <_>
      <internalNodes>1 2 886 3.448209e-05 0 -1 887 0.00046025647 -2 -3 888 0.08115296</internalNodes>
      <leafValues>-0.16247524 0.077361174 0.006930184 0.19877294</leafValues>
     </_>
     <_>
      <internalNodes>1 2 889 0.06736491 0 -1 890 0.014520926 -2 -3 891 -4.9466587e-05</internalNodes>
      <leafValues>-0.018677844 0.57767224 0.29367065 -0.10390249</leafValues>
     </_>
     <_>
      <internalNodes>1 2 892 0.0037732925 0 -1 893 0.016713448 -2 -3 894 0.01699305</internalNodes>
      <leafValues>0.006815682 0.18439561 -0.03629591 -0.51477796</leafValues>
     </_>
     <_>
      <internalNodes>1 2 895 0.014855536 0 -1 896 -0.0037344364 -2 -3 897 0.003222765</internalNodes>
      <leafValues>-0.14633305 0.052327193 -0.36141697 0.101663634</leafValues>
     </_>
     <_>
      <internalNodes>1 2 898 -0.00184374 0 -1 899 0.25923073 -2 -3 900 0.23111945</internalNodes>
      <leafValues>0.015612491 0.35325348 -0.040184602 0.25824663</leafValues>
     </_>
     <_>
      <internalNodes>1 2 901 0.100180395 0 -1 902 0.066070706 -2 -3 903 -0.00012658781</internalNodes>
      <leafValues>0.020774966 -0.12700723 -0.12236045 0.5530655</leafValues>
     </_>
     <_>
      <internalNodes>1 2 904 0.009074351 0 -1 905 0.0006566924 -2 -3 906 -0.00094101613</internalNodes>
      <leafValues>-0.1535946 0.0102159595 -0.0762908 0.10501844</leafValues>
     </_>
     <_>
      <internalNodes>1 2 907 0.004143089 0 -1 908 -0.0008457592 -2 -3 909 0.0024292301</internalNodes>
      <leafValues>0.10253941 -0.017751608 0.06418257 -0.44544154</leafValues>
     </_>
     <_>
      <internalNodes>1 2 910 0.0025613387 0 -1 911 0.0057854154 -2 -3 912 -0.0043684416</internalNodes>
      <leafValues>-0.01424939 -0.7621746 -0.53461117 0.20599513</leafValues>
     </_>
     <_>
      <internalNodes>1 2 913 -0.019204043 0 -1 914 3.969069e-05 -2 -3 915 0.00010205203</internalNodes>
      <leafValues>-0.18492243 0.092886485 0.13791668 -0.04835472</leafValues>
     </_>
     <_>
      <internalNodes>1 2 916 3.478569e-05 0 -1 917 1.6920652e-05 -2 -3 918 -0.0033086461</internalNodes>
      <leafValues>-0.1400894 0.06025533 0.19046432 -0.016892504</leafValues>
     </_>
     <_>
      <internalNodes>1 2 919 0.0028578779 0 -1 920 -0.0054224445 -2 -3 840 0.047024667</internalNodes>
      <leafValues>0.024978416 -0.17347695 -0.030025182 0.18133564</leafValues>
     </_>
    </weakClassifiers>
   </_>
  </stages>
  <features>
   <_>
    <rects>
     <_>5 7 11 4 -1.0</_>
     <_>5 9 11 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 6 10 6 -1.0</_>
     <_>4 8 10 2 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 4 8 8 -1.0</_>
     <_>8 4 4 8 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 1 9 6 -1.0</_>
     <_>6 3 9 2 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 4 13 16 -1.0</_>
     <_>4 8 13 8 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 5 13 15 -1.0</_>
     <_>3 10 13 5 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 0 6 10 -1.0</_>
     <_>9 0 2 10 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 11 20 7 -1.0</_>
     <_>5 11 10 7 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 1 4 8 -1.0</_>
     <_>3 1 2 4 2.0</_>
     <_>5 5 2 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>13 2 4 6 -1.0</_>
     <_>13 2 2 3 2.0</_>
     <_>15 5 2 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 16 20 3 -1.0</_>
     <_>5 16 10 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>14 1 6 12 -1.0</_>
     <_>17 1 3 12 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 7 9 2 -1.0</_>
     <_>4 8 9 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 10 11 6 -1.0</_>
     <_>4 13 11 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 3 4 8 -1.0</_>
     <_>2 3 2 8 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 18 6 2 -1.0</_>
     <_>8 19 6 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 2 3 1 -1.0</_>
     <_>7 2 1 1 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 1 3 2 -1.0</_>
     <_>10 1 1 2 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>11 13 1 6 -1.0</_>
     <_>11 16 1 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 5 18 15 -1.0</_>
     <_>7 10 6 5 9.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>11 1 2 7 -1.0</_>
     <_>12 1 1 7 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 6 2 2 -1.0</_>
     <_>9 6 1 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 5 6 4 -1.0</_>
     <_>10 5 2 4 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 1 3 3 -1.0</_>
     <_>10 1 1 3 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 11 4 9 -1.0</_>
     <_>8 11 2 9 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 0 3 6 -1.0</_>
     <_>9 2 3 2 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 12 1 6 -1.0</_>
     <_>10 15 1 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 0 13 18 -1.0</_>
     <_>2 9 13 9 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 5 18 15 -1.0</_>
     <_>8 10 6 5 9.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 15 3 4 -1.0</_>
     <_>10 15 1 4 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 1 3 2 -1.0</_>
     <_>8 1 1 2 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 6 9 12 -1.0</_>
     <_>6 10 9 4 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 2 4 17 -1.0</_>
     <_>1 2 2 17 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 0 3 16 -1.0</_>
     <_>5 0 1 16 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 5 4 8 -1.0</_>
     <_>1 5 2 8 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>14 3 6 8 -1.0</_>
     <_>16 3 2 8 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>14 8 6 5 -1.0</_>
     <_>16 8 2 5 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>11 1 3 18 -1.0</_>
     <_>12 1 1 18 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 0 5 3 -1.0</_>
     <_>0 1 5 1 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 5 13 10 -1.0</_>
     <_>4 10 13 5 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 7 2 4 -1.0</_>
     <_>4 7 1 2 2.0</_>
     <_>5 9 1 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 8 1 2 -1.0</_>
     <_>6 9 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 5 3 6 -1.0</_>
     <_>6 7 1 2 9.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 16 17 4 -1.0</_>
     <_>2 18 17 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 13 3 6 -1.0</_>
     <_>10 13 1 6 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 13 3 7 -1.0</_>
     <_>10 13 1 7 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 6 4 3 -1.0</_>
     <_>0 7 4 1 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>16 2 4 3 -1.0</_>
     <_>16 3 4 1 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 1 3 2 -1.0</_>
     <_>9 1 1 2 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>16 10 4 6 -1.0</_>
     <_>18 10 2 6 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 6 3 3 -1.0</_>
     <_>6 6 1 3 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 6 2 4 -1.0</_>
     <_>10 6 1 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 5 9 4 -1.0</_>
     <_>7 5 3 4 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>11 2 3 2 -1.0</_>
     <_>12 2 1 2 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 3 10 1 -1.0</_>
     <_>15 3 5 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 0 9 3 -1.0</_>
     <_>6 1 9 1 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 0 3 19 -1.0</_>
     <_>7 0 1 19 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 0 12 9 -1.0</_>
     <_>7 0 6 9 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>16 1 4 6 -1.0</_>
     <_>18 1 2 6 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>12 4 2 3 -1.0</_>
     <_>12 5 2 1 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>12 8 5 3 -1.0</_>
     <_>12 9 5 1 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>14 4 6 4 -1.0</_>
     <_>14 6 6 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>17 0 3 3 -1.0</_>
     <_>17 1 3 1 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 6 3 6 -1.0</_>
     <_>7 6 1 6 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 5 12 8 -1.0</_>
     <_>4 7 12 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 0 6 3 -1.0</_>
     <_>0 1 6 1 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 0 5 8 -1.0</_>
     <_>1 4 5 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 5 4 6 -1.0</_>
     <_>9 5 2 6 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 13 2 6 -1.0</_>
     <_>9 13 1 3 2.0</_>
     <_>10 16 1 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 1 1 18 -1.0</_>
     <_>5 10 1 9 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 11 18 6 -1.0</_>
     <_>1 11 9 3 2.0</_>
     <_>10 14 9 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 0 18 8 -1.0</_>
     <_>2 0 9 4 2.0</_>
     <_>11 4 9 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 10 3 9 -1.0</_>
     <_>9 10 1 9 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 1 6 6 -1.0</_>
     <_>7 1 3 3 2.0</_>
     <_>10 4 3 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 6 2 1 -1.0</_>
     <_>11 6 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 3 2 6 -1.0</_>
     <_>8 3 1 6 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 6 2 1 -1.0</_>
     <_>10 6 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 18 6 2 -1.0</_>
     <_>2 18 3 1 2.0</_>
     <_>5 19 3 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 14 1 6 -1.0</_>
     <_>6 17 1 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 16 4 4 -1.0</_>
     <_>2 16 2 2 2.0</_>
     <_>4 18 2 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 3 3 1 -1.0</_>
     <_>10 3 1 1 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>13 2 6 16 -1.0</_>
     <_>15 2 2 16 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 3 11 8 -1.0</_>
     <_>9 7 11 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>14 13 6 2 -1.0</_>
     <_>14 14 6 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 7 4 10 -1.0</_>
     <_>5 12 4 5 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 5 4 1 -1.0</_>
     <_>5 5 2 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 11 2 4 -1.0</_>
     <_>6 13 2 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>15 14 4 6 -1.0</_>
     <_>17 14 2 6 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 18 12 2 -1.0</_>
     <_>2 19 12 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 2 3 1 -1.0</_>
     <_>9 2 1 1 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 6 3 4 -1.0</_>
     <_>0 7 3 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 0 4 6 -1.0</_>
     <_>8 3 4 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>18 5 2 3 -1.0</_>
     <_>18 6 2 1 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>14 3 2 4 -1.0</_>
     <_>14 3 1 2 2.0</_>
     <_>15 5 1 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 12 3 1 -1.0</_>
     <_>11 12 1 1 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 0 9 6 -1.0</_>
     <_>3 2 9 2 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 3 9 2 -1.0</_>
     <_>6 4 9 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 0 6 6 -1.0</_>
     <_>3 0 3 3 2.0</_>
     <_>6 3 3 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>11 0 9 20 -1.0</_>
     <_>11 10 9 10 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 18 20 2 -1.0</_>
     <_>5 18 10 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>13 17 6 1 -1.0</_>
     <_>16 17 3 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 2 3 1 -1.0</_>
     <_>11 2 1 1 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 3 3 3 -1.0</_>
     <_>1 4 3 1 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 0 12 20 -1.0</_>
     <_>8 0 4 20 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 3 4 7 -1.0</_>
     <_>8 3 2 7 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>11 7 2 2 -1.0</_>
     <_>12 7 1 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 5 6 6 -1.0</_>
     <_>11 5 2 6 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 17 17 2 -1.0</_>
     <_>1 18 17 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 7 11 6 -1.0</_>
     <_>4 10 11 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 6 12 12 -1.0</_>
     <_>4 6 6 6 2.0</_>
     <_>10 12 6 6 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 6 12 6 -1.0</_>
     <_>8 6 4 6 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 13 3 2 -1.0</_>
     <_>9 13 1 2 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 2 12 9 -1.0</_>
     <_>6 5 12 3 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 7 1 3 -1.0</_>
     <_>1 8 1 1 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 2 6 4 -1.0</_>
     <_>0 2 3 2 2.0</_>
     <_>3 4 3 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 9 8 3 -1.0</_>
     <_>10 9 4 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 5 12 2 -1.0</_>
     <_>10 5 6 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 18 14 2 -1.0</_>
     <_>0 19 14 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 4 2 15 -1.0</_>
     <_>11 4 1 15 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 3 2 4 -1.0</_>
     <_>7 3 1 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 4 2 7 -1.0</_>
     <_>6 4 1 7 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>12 6 4 4 -1.0</_>
     <_>12 7 4 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 0 2 2 -1.0</_>
     <_>9 0 1 1 2.0</_>
     <_>10 1 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 9 2 6 -1.0</_>
     <_>6 9 1 3 2.0</_>
     <_>7 12 1 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 1 3 19 -1.0</_>
     <_>6 1 1 19 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 17 14 3 -1.0</_>
     <_>5 18 14 1 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 1 3 4 -1.0</_>
     <_>8 1 1 4 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 16 8 3 -1.0</_>
     <_>14 16 4 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>18 5 1 3 -1.0</_>
     <_>18 6 1 1 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 8 5 4 -1.0</_>
     <_>10 9 5 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>11 4 6 8 -1.0</_>
     <_>11 4 3 4 2.0</_>
     <_>14 8 3 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 8 6 4 -1.0</_>
     <_>9 9 6 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 10 4 9 -1.0</_>
     <_>9 13 4 3 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 18 10 2 -1.0</_>
     <_>8 18 5 1 2.0</_>
     <_>13 19 5 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 10 5 2 -1.0</_>
     <_>7 11 5 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 18 6 2 -1.0</_>
     <_>10 18 3 1 2.0</_>
     <_>13 19 3 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 9 15 2 -1.0</_>
     <_>1 10 15 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>17 4 3 6 -1.0</_>
     <_>18 4 1 6 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>16 3 4 8 -1.0</_>
     <_>17 3 2 8 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>16 4 4 12 -1.0</_>
     <_>17 4 2 12 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 12 10 4 -1.0</_>
     <_>4 12 5 2 2.0</_>
     <_>9 14 5 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 7 11 8 -1.0</_>
     <_>7 11 11 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 11 2 4 -1.0</_>
     <_>10 13 2 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 16 16 4 -1.0</_>
     <_>6 16 8 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 0 8 1 -1.0</_>
     <_>4 0 4 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 16 16 4 -1.0</_>
     <_>2 18 16 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>16 6 3 9 -1.0</_>
     <_>17 6 1 9 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 4 3 3 -1.0</_>
     <_>5 5 3 1 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 13 12 1 -1.0</_>
     <_>14 13 6 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 0 2 1 -1.0</_>
     <_>5 0 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 4 4 9 -1.0</_>
     <_>8 4 2 9 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 0 4 2 -1.0</_>
     <_>2 1 4 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 18 11 2 -1.0</_>
     <_>0 19 11 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>17 12 2 8 -1.0</_>
     <_>17 14 2 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 13 6 4 -1.0</_>
     <_>7 13 3 2 2.0</_>
     <_>10 15 3 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 1 18 3 -1.0</_>
     <_>0 2 18 1 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>17 8 2 4 -1.0</_>
     <_>17 9 2 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 1 8 4 -1.0</_>
     <_>0 1 4 2 2.0</_>
     <_>4 3 4 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 3 2 10 -1.0</_>
     <_>6 3 1 5 2.0</_>
     <_>7 8 1 5 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 0 9 1 -1.0</_>
     <_>6 0 3 1 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 8 3 3 -1.0</_>
     <_>0 9 3 1 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 5 9 3 -1.0</_>
     <_>3 6 9 1 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 1 5 8 -1.0</_>
     <_>7 5 5 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 5 3 3 -1.0</_>
     <_>5 6 3 1 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 0 4 4 -1.0</_>
     <_>10 0 2 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 1 20 13 -1.0</_>
     <_>10 1 10 13 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>13 2 6 8 -1.0</_>
     <_>13 2 3 4 2.0</_>
     <_>16 6 3 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 16 18 2 -1.0</_>
     <_>0 16 9 1 2.0</_>
     <_>9 17 9 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>18 0 2 3 -1.0</_>
     <_>18 1 2 1 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 3 4 16 -1.0</_>
     <_>2 3 2 8 2.0</_>
     <_>4 11 2 8 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 5 3 5 -1.0</_>
     <_>10 5 1 5 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 3 4 8 -1.0</_>
     <_>7 3 2 8 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 4 6 8 -1.0</_>
     <_>7 4 2 8 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 7 12 3 -1.0</_>
     <_>7 7 6 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 0 20 20 -1.0</_>
     <_>10 0 10 20 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 9 3 3 -1.0</_>
     <_>6 9 1 3 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 2 4 3 -1.0</_>
     <_>1 3 4 1 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>12 14 8 6 -1.0</_>
     <_>12 14 4 3 2.0</_>
     <_>16 17 4 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 17 2 2 -1.0</_>
     <_>3 17 1 1 2.0</_>
     <_>4 18 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 8 14 2 -1.0</_>
     <_>4 9 14 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 8 12 3 -1.0</_>
     <_>9 9 4 1 9.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 6 1 3 -1.0</_>
     <_>10 7 1 1 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 5 8 5 -1.0</_>
     <_>11 5 4 5 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 3 8 12 -1.0</_>
     <_>13 3 4 12 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>11 10 3 10 -1.0</_>
     <_>12 10 1 10 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 18 2 2 -1.0</_>
     <_>4 18 1 1 2.0</_>
     <_>5 19 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 16 2 4 -1.0</_>
     <_>5 16 1 2 2.0</_>
     <_>6 18 1 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 17 17 3 -1.0</_>
     <_>2 18 17 1 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>13 6 1 6 -1.0</_>
     <_>13 9 1 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 6 6 4 -1.0</_>
     <_>3 7 6 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>13 5 2 12 -1.0</_>
     <_>13 9 2 4 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 3 3 10 -1.0</_>
     <_>11 3 1 10 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 3 3 12 -1.0</_>
     <_>9 3 1 12 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>12 5 3 7 -1.0</_>
     <_>13 5 1 7 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 13 7 4 -1.0</_>
     <_>4 15 7 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 10 3 7 -1.0</_>
     <_>7 10 1 7 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 11 4 6 -1.0</_>
     <_>6 11 2 6 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 3 3 1 -1.0</_>
     <_>8 3 1 1 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 6 4 2 -1.0</_>
     <_>6 7 4 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 6 10 3 -1.0</_>
     <_>10 6 5 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 0 4 18 -1.0</_>
     <_>0 0 2 9 2.0</_>
     <_>2 9 2 9 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>11 10 4 8 -1.0</_>
     <_>11 12 4 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>17 6 3 6 -1.0</_>
     <_>17 8 3 2 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>11 0 6 8 -1.0</_>
     <_>14 0 3 8 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 0 16 4 -1.0</_>
     <_>3 2 16 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>14 1 4 8 -1.0</_>
     <_>14 1 2 4 2.0</_>
     <_>16 5 2 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 16 6 4 -1.0</_>
     <_>3 16 3 2 2.0</_>
     <_>6 18 3 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 17 9 1 -1.0</_>
     <_>4 17 3 1 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 15 9 2 -1.0</_>
     <_>3 15 3 2 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>18 7 1 3 -1.0</_>
     <_>18 8 1 1 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>12 8 6 4 -1.0</_>
     <_>14 8 2 4 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 8 6 7 -1.0</_>
     <_>2 8 2 7 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 13 6 6 -1.0</_>
     <_>2 13 2 6 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 18 3 1 -1.0</_>
     <_>10 18 1 1 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 0 15 6 -1.0</_>
     <_>8 2 5 2 9.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 7 2 2 -1.0</_>
     <_>5 8 2 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 2 13 16 -1.0</_>
     <_>2 10 13 8 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 4 2 12 -1.0</_>
     <_>10 4 1 6 2.0</_>
     <_>11 10 1 6 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 1 4 4 -1.0</_>
     <_>7 2 4 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 6 12 3 -1.0</_>
     <_>8 7 4 1 9.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 0 12 15 -1.0</_>
     <_>1 5 12 5 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>11 11 8 8 -1.0</_>
     <_>13 11 4 8 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 11 3 1 -1.0</_>
     <_>6 11 1 1 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 0 16 14 -1.0</_>
     <_>2 0 8 7 2.0</_>
     <_>10 7 8 7 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>17 1 2 3 -1.0</_>
     <_>17 2 2 1 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>12 5 4 5 -1.0</_>
     <_>14 5 2 5 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 3 9 3 -1.0</_>
     <_>4 4 9 1 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 5 3 5 -1.0</_>
     <_>8 5 1 5 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>11 7 2 8 -1.0</_>
     <_>11 7 1 4 2.0</_>
     <_>12 11 1 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 1 3 3 -1.0</_>
     <_>0 2 3 1 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 15 2 1 -1.0</_>
     <_>7 15 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 17 18 2 -1.0</_>
     <_>2 17 9 1 2.0</_>
     <_>11 18 9 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 6 12 3 -1.0</_>
     <_>4 7 12 1 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 7 6 2 -1.0</_>
     <_>9 7 2 2 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 0 4 3 -1.0</_>
     <_>4 1 4 1 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 8 17 4 -1.0</_>
     <_>3 9 17 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>13 6 1 4 -1.0</_>
     <_>13 7 1 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 7 12 3 -1.0</_>
     <_>8 7 4 3 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>12 7 3 3 -1.0</_>
     <_>12 8 3 1 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 16 9 3 -1.0</_>
     <_>0 17 9 1 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 1 3 18 -1.0</_>
     <_>8 1 1 18 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>13 12 1 4 -1.0</_>
     <_>13 14 1 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 5 4 5 -1.0</_>
     <_>9 5 2 5 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 0 14 19 -1.0</_>
     <_>11 0 7 19 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 10 1 3 -1.0</_>
     <_>2 11 1 1 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>12 1 6 6 -1.0</_>
     <_>12 1 3 3 2.0</_>
     <_>15 4 3 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 4 9 6 -1.0</_>
     <_>6 4 3 6 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 6 12 4 -1.0</_>
     <_>9 6 4 4 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>13 1 2 1 -1.0</_>
     <_>14 1 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 2 6 12 -1.0</_>
     <_>2 6 2 4 9.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 5 6 4 -1.0</_>
     <_>9 5 2 4 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 8 10 6 -1.0</_>
     <_>7 11 10 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 5 1 3 -1.0</_>
     <_>9 6 1 1 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>13 1 6 7 -1.0</_>
     <_>15 1 2 7 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 16 7 2 -1.0</_>
     <_>0 17 7 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>13 1 6 10 -1.0</_>
     <_>15 1 2 10 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 15 3 4 -1.0</_>
     <_>9 15 1 4 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 0 3 1 -1.0</_>
     <_>8 0 1 1 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>12 0 8 4 -1.0</_>
     <_>16 0 4 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>13 7 3 3 -1.0</_>
     <_>13 8 3 1 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>12 5 3 3 -1.0</_>
     <_>12 6 3 1 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>11 8 1 4 -1.0</_>
     <_>11 10 1 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 7 4 13 -1.0</_>
     <_>2 7 2 13 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>12 8 8 10 -1.0</_>
     <_>12 13 8 5 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 11 4 3 -1.0</_>
     <_>10 11 2 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 0 10 13 -1.0</_>
     <_>5 0 5 13 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>17 3 2 3 -1.0</_>
     <_>18 3 1 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 9 20 4 -1.0</_>
     <_>0 10 20 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 8 12 6 -1.0</_>
     <_>7 8 4 6 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>16 3 3 14 -1.0</_>
     <_>16 10 3 7 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>16 5 2 4 -1.0</_>
     <_>16 6 2 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>16 1 4 12 -1.0</_>
     <_>16 1 2 6 2.0</_>
     <_>18 7 2 6 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 3 1 3 -1.0</_>
     <_>10 4 1 1 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>11 9 4 6 -1.0</_>
     <_>11 9 2 3 2.0</_>
     <_>13 12 2 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 8 12 3 -1.0</_>
     <_>11 9 4 1 9.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 6 12 3 -1.0</_>
     <_>7 7 4 1 9.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 4 2 5 -1.0</_>
     <_>9 4 1 5 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>18 2 2 3 -1.0</_>
     <_>18 3 2 1 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 10 15 10 -1.0</_>
     <_>5 10 5 10 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 12 4 7 -1.0</_>
     <_>1 12 2 7 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>16 14 4 3 -1.0</_>
     <_>17 14 2 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>12 18 8 2 -1.0</_>
     <_>14 18 4 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>14 13 2 6 -1.0</_>
     <_>14 13 1 3 2.0</_>
     <_>15 16 1 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 3 1 3 -1.0</_>
     <_>0 4 1 1 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>12 12 6 8 -1.0</_>
     <_>12 12 3 4 2.0</_>
     <_>15 16 3 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 0 12 6 -1.0</_>
     <_>5 3 12 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 6 4 5 -1.0</_>
     <_>10 6 2 5 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>12 7 2 1 -1.0</_>
     <_>13 7 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 0 8 20 -1.0</_>
     <_>4 0 4 20 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 4 4 1 -1.0</_>
     <_>9 4 2 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 10 4 4 -1.0</_>
     <_>8 12 4 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 7 6 10 -1.0</_>
     <_>7 7 3 5 2.0</_>
     <_>10 12 3 5 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>11 3 3 1 -1.0</_>
     <_>12 3 1 1 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 13 6 2 -1.0</_>
     <_>11 13 2 2 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 7 8 6 -1.0</_>
     <_>5 9 8 2 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 16 3 1 -1.0</_>
     <_>10 16 1 1 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 17 12 3 -1.0</_>
     <_>0 18 12 1 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 8 2 2 -1.0</_>
     <_>5 8 1 1 2.0</_>
     <_>6 9 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 17 6 2 -1.0</_>
     <_>9 18 6 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 9 8 8 -1.0</_>
     <_>3 9 4 4 2.0</_>
     <_>7 13 4 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 4 4 4 -1.0</_>
     <_>9 6 4 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 2 2 2 -1.0</_>
     <_>9 2 1 1 2.0</_>
     <_>10 3 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 6 16 14 -1.0</_>
     <_>4 6 8 7 2.0</_>
     <_>12 13 8 7 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>14 14 5 3 -1.0</_>
     <_>14 15 5 1 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 2 6 6 -1.0</_>
     <_>0 2 3 3 2.0</_>
     <_>3 5 3 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>13 3 6 7 -1.0</_>
     <_>15 3 2 7 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 3 6 3 -1.0</_>
     <_>2 3 2 3 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>13 8 3 1 -1.0</_>
     <_>14 8 1 1 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 12 1 4 -1.0</_>
     <_>10 14 1 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 2 2 13 -1.0</_>
     <_>1 2 1 13 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>17 9 3 3 -1.0</_>
     <_>17 10 3 1 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 3 4 3 -1.0</_>
     <_>6 4 4 1 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>12 13 8 5 -1.0</_>
     <_>14 13 4 5 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>12 0 2 2 -1.0</_>
     <_>12 0 1 1 2.0</_>
     <_>13 1 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 6 6 14 -1.0</_>
     <_>0 13 6 7 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 0 12 3 -1.0</_>
     <_>8 1 12 1 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 2 6 12 -1.0</_>
     <_>5 5 6 6 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 11 15 1 -1.0</_>
     <_>8 11 5 1 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>14 10 3 1 -1.0</_>
     <_>15 10 1 1 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>15 11 2 2 -1.0</_>
     <_>15 11 1 1 2.0</_>
     <_>16 12 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>16 13 1 3 -1.0</_>
     <_>16 14 1 1 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 3 4 2 -1.0</_>
     <_>2 3 2 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>11 16 6 2 -1.0</_>
     <_>11 16 3 1 2.0</_>
     <_>14 17 3 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 17 6 2 -1.0</_>
     <_>9 17 3 1 2.0</_>
     <_>12 18 3 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 0 3 17 -1.0</_>
     <_>5 0 1 17 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 6 4 7 -1.0</_>
     <_>11 6 2 7 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 3 3 17 -1.0</_>
     <_>9 3 1 17 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 5 4 8 -1.0</_>
     <_>8 5 2 8 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 0 4 2 -1.0</_>
     <_>2 0 2 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 2 20 6 -1.0</_>
     <_>10 2 10 6 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 4 4 7 -1.0</_>
     <_>7 4 2 7 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 1 4 1 -1.0</_>
     <_>9 1 2 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 0 6 6 -1.0</_>
     <_>5 3 6 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 15 8 4 -1.0</_>
     <_>3 16 8 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>11 7 4 2 -1.0</_>
     <_>11 8 4 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>13 6 2 3 -1.0</_>
     <_>13 7 2 1 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 10 8 4 -1.0</_>
     <_>9 12 8 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 3 20 10 -1.0</_>
     <_>0 3 10 5 2.0</_>
     <_>10 8 10 5 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 19 12 1 -1.0</_>
     <_>9 19 6 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>16 14 4 4 -1.0</_>
     <_>18 14 2 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>11 1 6 15 -1.0</_>
     <_>11 6 6 5 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 5 2 2 -1.0</_>
     <_>9 6 2 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 0 16 2 -1.0</_>
     <_>3 0 8 1 2.0</_>
     <_>11 1 8 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 10 3 1 -1.0</_>
     <_>5 10 1 1 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 5 3 9 -1.0</_>
     <_>0 8 3 3 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>18 2 2 6 -1.0</_>
     <_>19 2 1 6 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 4 10 10 -1.0</_>
     <_>5 4 5 5 2.0</_>
     <_>10 9 5 5 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 8 3 6 -1.0</_>
     <_>8 10 3 2 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 3 1 10 -1.0</_>
     <_>6 8 1 5 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 7 1 3 -1.0</_>
     <_>10 8 1 1 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>11 0 3 19 -1.0</_>
     <_>12 0 1 19 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 0 1 9 -1.0</_>
     <_>1 3 1 3 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>19 4 1 3 -1.0</_>
     <_>19 5 1 1 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 5 6 7 -1.0</_>
     <_>9 5 2 7 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 3 4 8 -1.0</_>
     <_>9 3 2 8 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 6 5 3 -1.0</_>
     <_>4 7 5 1 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 2 2 12 -1.0</_>
     <_>9 2 1 12 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 6 1 2 -1.0</_>
     <_>5 7 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>11 11 9 3 -1.0</_>
     <_>14 12 3 1 9.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 2 6 4 -1.0</_>
     <_>7 3 6 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 14 14 5 -1.0</_>
     <_>7 14 7 5 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 7 3 6 -1.0</_>
     <_>5 9 3 2 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 4 8 11 -1.0</_>
     <_>12 4 4 11 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 16 2 2 -1.0</_>
     <_>1 16 1 1 2.0</_>
     <_>2 17 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>14 5 2 2 -1.0</_>
     <_>14 5 1 1 2.0</_>
     <_>15 6 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>12 4 4 3 -1.0</_>
     <_>12 5 4 1 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 2 20 6 -1.0</_>
     <_>0 4 20 2 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>11 15 9 4 -1.0</_>
     <_>14 15 3 4 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>12 14 6 6 -1.0</_>
     <_>12 14 3 3 2.0</_>
     <_>15 17 3 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>15 12 2 5 -1.0</_>
     <_>16 12 1 5 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 12 10 3 -1.0</_>
     <_>0 13 10 1 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 9 2 3 -1.0</_>
     <_>2 10 2 1 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>13 15 7 4 -1.0</_>
     <_>13 17 7 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>12 0 4 3 -1.0</_>
     <_>12 1 4 1 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 0 6 18 -1.0</_>
     <_>7 0 3 18 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 3 9 8 -1.0</_>
     <_>7 7 9 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 12 4 3 -1.0</_>
     <_>0 13 4 1 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 2 8 14 -1.0</_>
     <_>7 2 4 7 2.0</_>
     <_>11 9 4 7 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 4 12 10 -1.0</_>
     <_>2 4 6 5 2.0</_>
     <_>8 9 6 5 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 13 2 4 -1.0</_>
     <_>7 15 2 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 10 6 4 -1.0</_>
     <_>5 11 6 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 11 4 3 -1.0</_>
     <_>7 12 4 1 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 3 3 3 -1.0</_>
     <_>9 3 1 3 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 7 16 2 -1.0</_>
     <_>10 7 8 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 5 1 2 -1.0</_>
     <_>9 6 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 4 2 3 -1.0</_>
     <_>9 5 2 1 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 1 2 7 -1.0</_>
     <_>9 1 1 7 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 2 7 3 -1.0</_>
     <_>6 3 7 1 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 11 3 9 -1.0</_>
     <_>9 14 1 3 9.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 11 3 7 -1.0</_>
     <_>7 11 1 7 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>14 0 4 16 -1.0</_>
     <_>14 8 4 8 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 0 14 9 -1.0</_>
     <_>13 0 7 9 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 6 17 4 -1.0</_>
     <_>2 7 17 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 7 3 11 -1.0</_>
     <_>6 7 1 11 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 16 6 2 -1.0</_>
     <_>10 17 6 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 5 9 6 -1.0</_>
     <_>4 5 3 6 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 7 12 5 -1.0</_>
     <_>8 7 6 5 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 9 12 10 -1.0</_>
     <_>5 9 4 10 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>12 10 2 6 -1.0</_>
     <_>12 13 2 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>12 8 8 6 -1.0</_>
     <_>12 8 4 3 2.0</_>
     <_>16 11 4 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 7 6 3 -1.0</_>
     <_>9 8 6 1 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 1 4 18 -1.0</_>
     <_>6 1 2 9 2.0</_>
     <_>8 10 2 9 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 6 12 11 -1.0</_>
     <_>7 6 6 11 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>18 1 2 17 -1.0</_>
     <_>19 1 1 17 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 4 20 10 -1.0</_>
     <_>5 4 10 10 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 10 4 8 -1.0</_>
     <_>0 10 2 4 2.0</_>
     <_>2 14 2 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 4 3 3 -1.0</_>
     <_>8 4 1 3 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 13 3 3 -1.0</_>
     <_>4 14 1 1 9.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 17 8 3 -1.0</_>
     <_>2 17 4 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 9 3 2 -1.0</_>
     <_>2 10 3 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 7 6 3 -1.0</_>
     <_>9 7 2 3 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 6 4 1 -1.0</_>
     <_>11 6 2 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 3 18 9 -1.0</_>
     <_>7 6 6 3 9.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 5 4 2 -1.0</_>
     <_>8 5 2 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 5 6 4 -1.0</_>
     <_>5 5 3 2 2.0</_>
     <_>8 7 3 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>12 0 3 14 -1.0</_>
     <_>13 0 1 14 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 6 3 3 -1.0</_>
     <_>6 7 1 1 9.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 5 12 15 -1.0</_>
     <_>8 10 4 5 9.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 5 8 5 -1.0</_>
     <_>12 5 4 5 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 10 9 10 -1.0</_>
     <_>0 15 9 5 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>14 11 4 7 -1.0</_>
     <_>16 11 2 7 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 4 6 5 -1.0</_>
     <_>8 4 2 5 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 15 4 4 -1.0</_>
     <_>2 15 2 2 2.0</_>
     <_>4 17 2 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 17 6 2 -1.0</_>
     <_>3 17 3 1 2.0</_>
     <_>6 18 3 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 4 1 14 -1.0</_>
     <_>4 11 1 7 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 5 1 3 -1.0</_>
     <_>10 6 1 1 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 3 6 6 -1.0</_>
     <_>2 3 2 6 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 4 5 16 -1.0</_>
     <_>6 12 5 8 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 2 6 14 -1.0</_>
     <_>10 2 2 14 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 0 12 19 -1.0</_>
     <_>13 0 6 19 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 10 3 2 -1.0</_>
     <_>5 10 1 2 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>13 9 2 5 -1.0</_>
     <_>14 9 1 5 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 0 8 9 -1.0</_>
     <_>4 0 4 9 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 11 8 3 -1.0</_>
     <_>12 11 4 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 0 2 16 -1.0</_>
     <_>3 0 1 16 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 6 7 4 -1.0</_>
     <_>4 7 7 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 0 6 1 -1.0</_>
     <_>12 0 2 1 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 0 3 5 -1.0</_>
     <_>11 0 1 5 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 2 4 8 -1.0</_>
     <_>1 6 4 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>17 6 1 3 -1.0</_>
     <_>17 7 1 1 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>12 6 2 2 -1.0</_>
     <_>12 6 1 1 2.0</_>
     <_>13 7 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 0 16 5 -1.0</_>
     <_>8 0 8 5 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 5 2 12 -1.0</_>
     <_>11 5 1 12 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 10 9 8 -1.0</_>
     <_>3 10 3 8 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>12 0 2 6 -1.0</_>
     <_>13 0 1 6 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 0 4 12 -1.0</_>
     <_>1 6 4 6 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>15 14 1 3 -1.0</_>
     <_>15 15 1 1 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 0 6 3 -1.0</_>
     <_>8 1 6 1 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 10 3 10 -1.0</_>
     <_>8 10 1 10 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 13 4 4 -1.0</_>
     <_>10 13 2 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 7 18 12 -1.0</_>
     <_>2 13 18 6 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 6 4 8 -1.0</_>
     <_>0 6 2 4 2.0</_>
     <_>2 10 2 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 8 15 12 -1.0</_>
     <_>2 11 15 6 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 7 18 1 -1.0</_>
     <_>6 7 6 1 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 0 6 17 -1.0</_>
     <_>3 0 2 17 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 6 4 4 -1.0</_>
     <_>1 8 4 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>11 0 7 3 -1.0</_>
     <_>11 1 7 1 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 4 2 14 -1.0</_>
     <_>1 4 1 14 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 3 1 3 -1.0</_>
     <_>3 4 1 1 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 0 2 13 -1.0</_>
     <_>4 0 1 13 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 12 6 3 -1.0</_>
     <_>7 13 6 1 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 2 14 15 -1.0</_>
     <_>12 2 7 15 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>16 1 2 10 -1.0</_>
     <_>16 6 2 5 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 15 6 1 -1.0</_>
     <_>5 15 2 1 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>15 2 1 8 -1.0</_>
     <_>15 4 1 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 4 4 9 -1.0</_>
     <_>10 4 2 9 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>16 1 4 8 -1.0</_>
     <_>16 3 4 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>12 10 2 4 -1.0</_>
     <_>12 12 2 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 0 13 4 -1.0</_>
     <_>3 1 13 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 10 11 4 -1.0</_>
     <_>7 11 11 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 3 3 2 -1.0</_>
     <_>9 3 1 2 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 7 5 4 -1.0</_>
     <_>4 8 5 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 8 13 8 -1.0</_>
     <_>5 10 13 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>19 0 1 20 -1.0</_>
     <_>19 10 1 10 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 1 2 2 -1.0</_>
     <_>7 1 1 1 2.0</_>
     <_>8 2 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>14 0 6 19 -1.0</_>
     <_>17 0 3 19 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 2 12 4 -1.0</_>
     <_>10 2 6 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 10 18 4 -1.0</_>
     <_>0 10 9 2 2.0</_>
     <_>9 12 9 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 4 10 16 -1.0</_>
     <_>0 12 10 8 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 2 6 16 -1.0</_>
     <_>3 6 6 8 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 1 12 9 -1.0</_>
     <_>10 4 4 3 9.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>19 0 1 2 -1.0</_>
     <_>19 1 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 11 17 3 -1.0</_>
     <_>1 12 17 1 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 11 8 8 -1.0</_>
     <_>8 11 4 4 2.0</_>
     <_>12 15 4 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 5 12 9 -1.0</_>
     <_>7 8 12 3 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 2 1 4 -1.0</_>
     <_>9 3 1 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>17 2 2 6 -1.0</_>
     <_>17 5 2 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>17 15 3 1 -1.0</_>
     <_>18 15 1 1 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 13 12 4 -1.0</_>
     <_>4 13 6 2 2.0</_>
     <_>10 15 6 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 14 6 3 -1.0</_>
     <_>7 14 3 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 6 1 12 -1.0</_>
     <_>9 12 1 6 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>18 1 2 18 -1.0</_>
     <_>18 1 1 9 2.0</_>
     <_>19 10 1 9 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 3 20 15 -1.0</_>
     <_>10 3 10 15 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 0 3 7 -1.0</_>
     <_>2 0 1 7 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 5 6 2 -1.0</_>
     <_>9 5 3 1 2.0</_>
     <_>12 6 3 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>11 3 3 3 -1.0</_>
     <_>11 4 3 1 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 10 12 10 -1.0</_>
     <_>14 10 6 10 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 9 12 4 -1.0</_>
     <_>10 9 4 4 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 5 15 10 -1.0</_>
     <_>1 10 15 5 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 0 1 3 -1.0</_>
     <_>0 1 1 1 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 4 9 15 -1.0</_>
     <_>11 9 3 5 9.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 15 12 1 -1.0</_>
     <_>7 15 6 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 12 10 6 -1.0</_>
     <_>11 12 5 6 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 0 3 13 -1.0</_>
     <_>4 0 1 13 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 7 15 10 -1.0</_>
     <_>4 12 15 5 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 5 2 3 -1.0</_>
     <_>9 5 1 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 7 3 4 -1.0</_>
     <_>10 7 1 4 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 6 2 2 -1.0</_>
     <_>11 6 1 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 12 10 3 -1.0</_>
     <_>7 12 5 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 13 2 2 -1.0</_>
     <_>8 13 1 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 18 2 1 -1.0</_>
     <_>4 18 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 3 4 6 -1.0</_>
     <_>1 3 2 3 2.0</_>
     <_>3 6 2 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 3 2 2 -1.0</_>
     <_>4 3 1 1 2.0</_>
     <_>5 4 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 4 3 2 -1.0</_>
     <_>11 4 1 2 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 0 8 4 -1.0</_>
     <_>6 1 8 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 0 3 4 -1.0</_>
     <_>2 2 3 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 0 10 2 -1.0</_>
     <_>8 0 5 1 2.0</_>
     <_>13 1 5 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 13 4 3 -1.0</_>
     <_>8 14 4 1 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 12 2 3 -1.0</_>
     <_>9 13 2 1 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 0 15 6 -1.0</_>
     <_>1 3 15 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 9 4 4 -1.0</_>
     <_>8 11 4 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 2 6 6 -1.0</_>
     <_>8 2 3 3 2.0</_>
     <_>11 5 3 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>11 15 1 4 -1.0</_>
     <_>11 17 1 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 6 6 10 -1.0</_>
     <_>6 6 3 5 2.0</_>
     <_>9 11 3 5 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 15 9 3 -1.0</_>
     <_>13 16 3 1 9.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>14 16 4 2 -1.0</_>
     <_>14 17 4 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>15 16 4 1 -1.0</_>
     <_>17 16 2 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 0 3 2 -1.0</_>
     <_>0 1 3 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 4 1 3 -1.0</_>
     <_>6 5 1 1 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 4 6 3 -1.0</_>
     <_>5 5 6 1 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 3 5 3 -1.0</_>
     <_>3 4 5 1 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 3 3 6 -1.0</_>
     <_>8 5 1 2 9.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 10 2 4 -1.0</_>
     <_>6 10 1 2 2.0</_>
     <_>7 12 1 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 11 12 6 -1.0</_>
     <_>5 13 12 2 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 6 3 6 -1.0</_>
     <_>9 6 1 6 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 4 8 4 -1.0</_>
     <_>3 4 4 2 2.0</_>
     <_>7 6 4 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 4 3 3 -1.0</_>
     <_>8 5 1 1 9.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 10 3 5 -1.0</_>
     <_>11 10 1 5 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 2 1 6 -1.0</_>
     <_>9 5 1 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 11 9 3 -1.0</_>
     <_>5 12 9 1 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 18 9 2 -1.0</_>
     <_>7 18 3 2 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 2 8 16 -1.0</_>
     <_>8 2 4 16 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 18 2 2 -1.0</_>
     <_>6 18 1 1 2.0</_>
     <_>7 19 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 4 14 14 -1.0</_>
     <_>10 4 7 14 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>16 7 4 5 -1.0</_>
     <_>18 7 2 5 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>14 7 2 12 -1.0</_>
     <_>14 11 2 4 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>13 0 3 2 -1.0</_>
     <_>14 0 1 2 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>11 0 6 3 -1.0</_>
     <_>11 1 6 1 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>11 0 6 2 -1.0</_>
     <_>11 0 3 1 2.0</_>
     <_>14 1 3 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 10 5 3 -1.0</_>
     <_>5 11 5 1 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 7 2 2 -1.0</_>
     <_>4 7 1 1 2.0</_>
     <_>5 8 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>11 6 3 6 -1.0</_>
     <_>12 6 1 6 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 4 3 3 -1.0</_>
     <_>10 5 1 1 9.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 5 9 4 -1.0</_>
     <_>1 7 9 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 2 3 12 -1.0</_>
     <_>10 2 1 12 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 8 9 6 -1.0</_>
     <_>4 10 9 2 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 3 20 12 -1.0</_>
     <_>5 3 10 12 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 11 3 6 -1.0</_>
     <_>10 14 3 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 17 4 3 -1.0</_>
     <_>7 18 4 1 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>13 7 3 13 -1.0</_>
     <_>14 7 1 13 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>12 4 3 10 -1.0</_>
     <_>12 9 3 5 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>11 10 2 8 -1.0</_>
     <_>12 10 1 8 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 12 8 6 -1.0</_>
     <_>10 12 4 6 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 0 13 12 -1.0</_>
     <_>3 4 13 4 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 6 2 3 -1.0</_>
     <_>5 7 2 1 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 10 3 4 -1.0</_>
     <_>6 11 3 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 5 9 3 -1.0</_>
     <_>8 6 3 1 9.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>16 4 4 12 -1.0</_>
     <_>16 4 2 6 2.0</_>
     <_>18 10 2 6 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>16 6 1 12 -1.0</_>
     <_>16 9 1 6 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>16 7 3 3 -1.0</_>
     <_>17 8 1 1 9.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 3 20 10 -1.0</_>
     <_>5 3 10 10 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>16 4 4 2 -1.0</_>
     <_>17 4 2 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>19 5 1 12 -1.0</_>
     <_>19 11 1 6 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 0 10 15 -1.0</_>
     <_>10 5 10 5 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 18 11 2 -1.0</_>
     <_>6 19 11 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 15 19 3 -1.0</_>
     <_>1 16 19 1 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 0 14 20 -1.0</_>
     <_>10 0 7 20 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>12 1 3 12 -1.0</_>
     <_>13 1 1 12 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>14 12 6 8 -1.0</_>
     <_>14 12 3 4 2.0</_>
     <_>17 16 3 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>13 10 4 8 -1.0</_>
     <_>13 14 4 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 2 18 18 -1.0</_>
     <_>7 8 6 6 9.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>12 16 6 4 -1.0</_>
     <_>12 16 3 2 2.0</_>
     <_>15 18 3 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 3 2 4 -1.0</_>
     <_>8 5 2 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 1 4 4 -1.0</_>
     <_>4 3 4 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 3 12 11 -1.0</_>
     <_>8 3 6 11 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 12 20 3 -1.0</_>
     <_>0 13 20 1 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 9 6 10 -1.0</_>
     <_>4 9 3 5 2.0</_>
     <_>7 14 3 5 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>12 4 2 12 -1.0</_>
     <_>12 10 2 6 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 9 2 2 -1.0</_>
     <_>4 9 1 1 2.0</_>
     <_>5 10 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 6 1 3 -1.0</_>
     <_>0 7 1 1 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 7 8 6 -1.0</_>
     <_>7 7 4 6 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 17 2 2 -1.0</_>
     <_>6 17 1 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 5 12 6 -1.0</_>
     <_>6 5 6 6 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 4 9 15 -1.0</_>
     <_>6 9 9 5 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>14 0 3 12 -1.0</_>
     <_>14 6 3 6 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 6 1 3 -1.0</_>
     <_>9 7 1 1 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 7 17 12 -1.0</_>
     <_>0 11 17 4 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 12 5 4 -1.0</_>
     <_>7 14 5 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 4 3 4 -1.0</_>
     <_>4 5 3 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 10 18 3 -1.0</_>
     <_>1 11 18 1 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 6 9 6 -1.0</_>
     <_>3 8 9 2 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 6 5 14 -1.0</_>
     <_>6 13 5 7 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 1 3 8 -1.0</_>
     <_>10 1 1 8 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>16 9 1 10 -1.0</_>
     <_>16 14 1 5 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>11 14 6 4 -1.0</_>
     <_>13 14 2 4 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 0 12 12 -1.0</_>
     <_>12 0 6 12 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 1 18 1 -1.0</_>
     <_>8 1 6 1 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>14 0 4 2 -1.0</_>
     <_>14 1 4 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 0 12 2 -1.0</_>
     <_>7 1 12 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 4 3 1 -1.0</_>
     <_>10 4 1 1 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 19 6 1 -1.0</_>
     <_>4 19 2 1 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>17 0 2 3 -1.0</_>
     <_>17 1 2 1 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 15 2 1 -1.0</_>
     <_>1 15 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>15 16 1 4 -1.0</_>
     <_>15 18 1 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 3 4 6 -1.0</_>
     <_>12 3 2 6 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 1 2 2 -1.0</_>
     <_>10 1 1 1 2.0</_>
     <_>11 2 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 2 9 17 -1.0</_>
     <_>7 2 3 17 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 13 16 4 -1.0</_>
     <_>1 14 16 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 14 4 6 -1.0</_>
     <_>0 14 2 3 2.0</_>
     <_>2 17 2 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>15 2 5 4 -1.0</_>
     <_>15 3 5 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 1 3 11 -1.0</_>
     <_>10 1 1 11 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 1 3 16 -1.0</_>
     <_>8 1 1 16 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 3 3 8 -1.0</_>
     <_>8 3 1 8 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>15 11 3 1 -1.0</_>
     <_>16 11 1 1 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>14 10 6 8 -1.0</_>
     <_>14 10 3 4 2.0</_>
     <_>17 14 3 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 14 14 2 -1.0</_>
     <_>6 15 14 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 13 3 4 -1.0</_>
     <_>3 13 1 4 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 11 3 4 -1.0</_>
     <_>4 13 3 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 12 14 1 -1.0</_>
     <_>9 12 7 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 8 12 8 -1.0</_>
     <_>5 12 12 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 6 8 4 -1.0</_>
     <_>3 8 8 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 15 8 2 -1.0</_>
     <_>6 15 4 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 9 8 1 -1.0</_>
     <_>10 9 4 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 6 1 8 -1.0</_>
     <_>2 8 1 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 8 2 1 -1.0</_>
     <_>11 8 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 6 16 4 -1.0</_>
     <_>4 6 8 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 11 12 6 -1.0</_>
     <_>1 11 6 3 2.0</_>
     <_>7 14 6 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 6 1 4 -1.0</_>
     <_>5 8 1 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>12 0 3 5 -1.0</_>
     <_>13 0 1 5 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>12 6 4 8 -1.0</_>
     <_>13 6 2 8 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>12 14 4 1 -1.0</_>
     <_>14 14 2 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>11 4 6 3 -1.0</_>
     <_>13 5 2 1 9.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 0 14 4 -1.0</_>
     <_>6 0 7 2 2.0</_>
     <_>13 2 7 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>14 3 2 2 -1.0</_>
     <_>14 3 1 1 2.0</_>
     <_>15 4 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 4 12 1 -1.0</_>
     <_>13 4 6 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 6 4 4 -1.0</_>
     <_>5 6 2 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 4 6 10 -1.0</_>
     <_>4 4 3 10 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 6 10 1 -1.0</_>
     <_>10 6 5 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 4 6 16 -1.0</_>
     <_>1 8 6 8 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>12 15 8 5 -1.0</_>
     <_>16 15 4 5 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 6 6 8 -1.0</_>
     <_>10 6 3 8 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 0 12 18 -1.0</_>
     <_>2 9 12 9 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 3 3 1 -1.0</_>
     <_>11 3 1 1 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 13 8 3 -1.0</_>
     <_>9 14 8 1 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>13 0 6 2 -1.0</_>
     <_>16 0 3 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 6 9 6 -1.0</_>
     <_>0 9 9 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 3 3 2 -1.0</_>
     <_>8 3 1 2 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 13 2 4 -1.0</_>
     <_>1 13 1 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>16 2 2 4 -1.0</_>
     <_>16 2 1 2 2.0</_>
     <_>17 4 1 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 16 2 4 -1.0</_>
     <_>9 18 2 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>15 2 4 3 -1.0</_>
     <_>16 2 2 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 11 3 7 -1.0</_>
     <_>1 11 1 7 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>18 8 2 8 -1.0</_>
     <_>19 8 1 8 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 9 12 1 -1.0</_>
     <_>4 9 4 1 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>17 3 2 3 -1.0</_>
     <_>17 4 2 1 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 2 4 8 -1.0</_>
     <_>11 2 2 8 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 3 12 11 -1.0</_>
     <_>6 3 6 11 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 11 2 4 -1.0</_>
     <_>8 13 2 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 11 2 4 -1.0</_>
     <_>5 13 2 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 0 18 3 -1.0</_>
     <_>1 1 18 1 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 17 7 2 -1.0</_>
     <_>2 18 7 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 14 1 3 -1.0</_>
     <_>9 15 1 1 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 14 18 6 -1.0</_>
     <_>0 16 18 2 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 0 14 18 -1.0</_>
     <_>1 9 14 9 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 0 6 18 -1.0</_>
     <_>5 0 3 18 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 1 1 2 -1.0</_>
     <_>1 2 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 12 10 2 -1.0</_>
     <_>8 12 5 1 2.0</_>
     <_>13 13 5 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 11 6 2 -1.0</_>
     <_>7 11 3 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 6 3 3 -1.0</_>
     <_>9 6 1 3 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>14 0 6 3 -1.0</_>
     <_>14 1 6 1 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>12 0 2 9 -1.0</_>
     <_>12 3 2 3 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 0 3 20 -1.0</_>
     <_>6 0 1 20 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>16 3 4 9 -1.0</_>
     <_>18 3 2 9 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 4 9 16 -1.0</_>
     <_>9 4 3 16 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>17 13 2 6 -1.0</_>
     <_>17 16 2 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 1 18 2 -1.0</_>
     <_>0 2 18 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>11 1 4 10 -1.0</_>
     <_>11 1 2 5 2.0</_>
     <_>13 6 2 5 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 3 6 13 -1.0</_>
     <_>8 3 2 13 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>14 0 6 17 -1.0</_>
     <_>17 0 3 17 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>19 3 1 15 -1.0</_>
     <_>19 8 1 5 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>17 11 2 1 -1.0</_>
     <_>18 11 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>11 12 2 2 -1.0</_>
     <_>12 12 1 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 1 18 19 -1.0</_>
     <_>11 1 9 19 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 14 7 4 -1.0</_>
     <_>6 16 7 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 1 3 3 -1.0</_>
     <_>7 1 1 3 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>12 1 2 1 -1.0</_>
     <_>13 1 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 5 10 4 -1.0</_>
     <_>11 5 5 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 6 9 12 -1.0</_>
     <_>8 10 9 4 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 0 6 8 -1.0</_>
     <_>8 0 3 8 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>14 18 4 2 -1.0</_>
     <_>14 18 2 1 2.0</_>
     <_>16 19 2 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>16 1 4 1 -1.0</_>
     <_>18 1 2 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>12 18 4 2 -1.0</_>
     <_>14 18 2 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 0 18 1 -1.0</_>
     <_>8 0 6 1 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>14 0 3 2 -1.0</_>
     <_>14 1 3 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 3 6 4 -1.0</_>
     <_>10 5 6 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 5 3 1 -1.0</_>
     <_>11 5 1 1 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>13 3 2 2 -1.0</_>
     <_>13 3 1 1 2.0</_>
     <_>14 4 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 6 4 3 -1.0</_>
     <_>11 6 2 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 5 6 15 -1.0</_>
     <_>3 5 3 15 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 4 1 4 -1.0</_>
     <_>2 5 1 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 5 3 7 -1.0</_>
     <_>7 5 1 7 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 0 4 19 -1.0</_>
     <_>4 0 2 19 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>11 0 3 6 -1.0</_>
     <_>12 0 1 6 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 0 4 14 -1.0</_>
     <_>0 0 2 7 2.0</_>
     <_>2 7 2 7 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 6 8 2 -1.0</_>
     <_>10 6 4 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>14 5 2 8 -1.0</_>
     <_>14 7 2 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 4 8 11 -1.0</_>
     <_>5 4 4 11 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 13 6 6 -1.0</_>
     <_>0 13 3 3 2.0</_>
     <_>3 16 3 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>17 0 2 20 -1.0</_>
     <_>18 0 1 20 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 8 9 8 -1.0</_>
     <_>6 8 3 8 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 4 10 16 -1.0</_>
     <_>10 4 5 8 2.0</_>
     <_>15 12 5 8 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>18 6 2 12 -1.0</_>
     <_>19 6 1 12 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 5 3 2 -1.0</_>
     <_>2 6 3 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>13 4 2 3 -1.0</_>
     <_>13 5 2 1 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 2 1 10 -1.0</_>
     <_>1 7 1 5 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>14 8 2 4 -1.0</_>
     <_>15 8 1 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 1 12 1 -1.0</_>
     <_>6 1 6 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>14 0 6 6 -1.0</_>
     <_>14 3 6 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 5 4 4 -1.0</_>
     <_>2 5 2 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 4 18 15 -1.0</_>
     <_>8 9 6 5 9.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 3 12 11 -1.0</_>
     <_>14 3 6 11 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 16 10 2 -1.0</_>
     <_>3 17 10 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 15 6 3 -1.0</_>
     <_>9 15 2 3 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 13 6 4 -1.0</_>
     <_>9 14 6 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 10 5 9 -1.0</_>
     <_>8 13 5 3 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 0 1 3 -1.0</_>
     <_>7 1 1 1 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 2 3 15 -1.0</_>
     <_>2 2 1 15 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 4 10 16 -1.0</_>
     <_>3 4 5 8 2.0</_>
     <_>8 12 5 8 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 16 3 1 -1.0</_>
     <_>11 16 1 1 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 0 20 7 -1.0</_>
     <_>10 0 10 7 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 4 11 14 -1.0</_>
     <_>7 11 11 7 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 2 10 14 -1.0</_>
     <_>1 2 5 7 2.0</_>
     <_>6 9 5 7 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 16 12 2 -1.0</_>
     <_>8 16 6 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>12 0 2 9 -1.0</_>
     <_>13 0 1 9 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>12 6 5 3 -1.0</_>
     <_>12 7 5 1 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>13 6 2 6 -1.0</_>
     <_>13 6 1 3 2.0</_>
     <_>14 9 1 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>11 6 2 8 -1.0</_>
     <_>11 8 2 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 16 6 2 -1.0</_>
     <_>0 16 3 1 2.0</_>
     <_>3 17 3 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>11 5 9 6 -1.0</_>
     <_>11 8 9 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 7 18 1 -1.0</_>
     <_>11 7 9 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 3 4 17 -1.0</_>
     <_>11 3 2 17 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>13 14 6 4 -1.0</_>
     <_>13 15 6 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>12 13 3 4 -1.0</_>
     <_>12 15 3 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 0 2 1 -1.0</_>
     <_>6 0 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 0 2 1 -1.0</_>
     <_>10 0 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 14 14 4 -1.0</_>
     <_>3 14 7 2 2.0</_>
     <_>10 16 7 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 0 15 6 -1.0</_>
     <_>10 2 5 2 9.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>13 6 6 6 -1.0</_>
     <_>13 9 6 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 7 6 3 -1.0</_>
     <_>2 8 6 1 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 0 2 20 -1.0</_>
     <_>5 0 1 10 2.0</_>
     <_>6 10 1 10 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>14 1 3 1 -1.0</_>
     <_>15 1 1 1 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>17 1 2 2 -1.0</_>
     <_>17 2 2 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>14 1 2 2 -1.0</_>
     <_>14 1 1 1 2.0</_>
     <_>15 2 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>12 2 2 3 -1.0</_>
     <_>12 3 2 1 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 3 12 6 -1.0</_>
     <_>12 5 4 2 9.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 1 4 4 -1.0</_>
     <_>8 2 4 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 4 4 2 -1.0</_>
     <_>4 4 2 1 2.0</_>
     <_>6 5 2 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 0 16 4 -1.0</_>
     <_>2 0 8 2 2.0</_>
     <_>10 2 8 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 1 3 9 -1.0</_>
     <_>7 4 1 3 9.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>13 5 3 3 -1.0</_>
     <_>13 6 3 1 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 15 2 1 -1.0</_>
     <_>8 15 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 5 6 2 -1.0</_>
     <_>8 5 3 1 2.0</_>
     <_>11 6 3 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 6 16 7 -1.0</_>
     <_>12 6 8 7 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 1 2 2 -1.0</_>
     <_>9 1 1 1 2.0</_>
     <_>10 2 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 1 3 9 -1.0</_>
     <_>6 4 1 3 9.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>12 18 8 2 -1.0</_>
     <_>12 19 8 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>15 11 3 6 -1.0</_>
     <_>15 14 3 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 10 2 4 -1.0</_>
     <_>7 12 2 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>14 8 3 1 -1.0</_>
     <_>15 8 1 1 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 3 1 16 -1.0</_>
     <_>7 11 1 8 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 3 2 13 -1.0</_>
     <_>1 3 1 13 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 5 8 6 -1.0</_>
     <_>9 5 4 6 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>18 6 1 10 -1.0</_>
     <_>18 11 1 5 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 6 2 3 -1.0</_>
     <_>8 7 2 1 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>12 3 2 3 -1.0</_>
     <_>12 4 2 1 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>14 4 2 2 -1.0</_>
     <_>14 4 1 1 2.0</_>
     <_>15 5 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>16 6 2 8 -1.0</_>
     <_>16 6 1 4 2.0</_>
     <_>17 10 1 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 7 4 3 -1.0</_>
     <_>4 8 4 1 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 7 18 10 -1.0</_>
     <_>2 12 18 5 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>11 4 2 3 -1.0</_>
     <_>12 4 1 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 13 12 7 -1.0</_>
     <_>10 13 6 7 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 9 1 10 -1.0</_>
     <_>3 14 1 5 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 0 9 1 -1.0</_>
     <_>4 0 3 1 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 18 14 2 -1.0</_>
     <_>3 18 7 1 2.0</_>
     <_>10 19 7 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>11 18 8 2 -1.0</_>
     <_>11 18 4 1 2.0</_>
     <_>15 19 4 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 6 2 2 -1.0</_>
     <_>9 6 1 1 2.0</_>
     <_>10 7 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 7 6 5 -1.0</_>
     <_>10 7 3 5 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 4 15 16 -1.0</_>
     <_>3 12 15 8 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 4 18 12 -1.0</_>
     <_>0 10 18 6 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 9 15 3 -1.0</_>
     <_>7 9 5 3 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 16 4 3 -1.0</_>
     <_>3 17 4 1 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 1 9 6 -1.0</_>
     <_>7 3 3 2 9.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 12 3 3 -1.0</_>
     <_>7 13 3 1 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 15 3 3 -1.0</_>
     <_>3 15 1 3 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 16 2 3 -1.0</_>
     <_>11 16 1 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 6 18 12 -1.0</_>
     <_>2 6 9 6 2.0</_>
     <_>11 12 9 6 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>18 14 2 4 -1.0</_>
     <_>19 14 1 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 1 4 9 -1.0</_>
     <_>6 1 2 9 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 10 16 3 -1.0</_>
     <_>6 10 8 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 12 7 6 -1.0</_>
     <_>1 14 7 2 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>18 8 2 4 -1.0</_>
     <_>18 9 2 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 12 16 3 -1.0</_>
     <_>4 12 8 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>17 4 1 3 -1.0</_>
     <_>17 5 1 1 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 1 6 17 -1.0</_>
     <_>5 1 3 17 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 3 6 6 -1.0</_>
     <_>2 5 6 2 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>14 1 2 14 -1.0</_>
     <_>14 1 1 7 2.0</_>
     <_>15 8 1 7 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 9 4 3 -1.0</_>
     <_>4 10 4 1 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 11 3 9 -1.0</_>
     <_>7 14 3 3 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 1 3 1 -1.0</_>
     <_>6 1 1 1 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 1 5 4 -1.0</_>
     <_>9 2 5 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 2 15 18 -1.0</_>
     <_>5 8 5 6 9.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 0 4 14 -1.0</_>
     <_>3 0 2 7 2.0</_>
     <_>5 7 2 7 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 5 6 2 -1.0</_>
     <_>5 5 3 1 2.0</_>
     <_>8 6 3 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>12 6 6 8 -1.0</_>
     <_>12 6 3 4 2.0</_>
     <_>15 10 3 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 9 12 2 -1.0</_>
     <_>4 9 6 1 2.0</_>
     <_>10 10 6 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 3 6 8 -1.0</_>
     <_>8 3 2 8 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 8 8 6 -1.0</_>
     <_>6 8 4 3 2.0</_>
     <_>10 11 4 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>12 12 8 5 -1.0</_>
     <_>16 12 4 5 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 9 1 2 -1.0</_>
     <_>4 10 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 19 8 1 -1.0</_>
     <_>9 19 4 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 19 2 1 -1.0</_>
     <_>8 19 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 3 14 15 -1.0</_>
     <_>7 3 7 15 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 4 16 4 -1.0</_>
     <_>0 5 16 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>14 1 6 8 -1.0</_>
     <_>14 1 3 4 2.0</_>
     <_>17 5 3 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>14 1 6 12 -1.0</_>
     <_>14 4 6 6 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 3 2 16 -1.0</_>
     <_>6 3 1 16 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 0 6 8 -1.0</_>
     <_>6 0 3 8 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 3 3 5 -1.0</_>
     <_>2 3 1 5 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>13 5 6 6 -1.0</_>
     <_>15 5 2 6 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>12 18 4 2 -1.0</_>
     <_>12 18 2 1 2.0</_>
     <_>14 19 2 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>11 0 8 16 -1.0</_>
     <_>13 0 4 16 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 5 2 14 -1.0</_>
     <_>8 5 1 14 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 7 2 1 -1.0</_>
     <_>7 7 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 6 2 5 -1.0</_>
     <_>3 6 1 5 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>11 6 5 4 -1.0</_>
     <_>11 7 5 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 8 2 2 -1.0</_>
     <_>10 8 1 1 2.0</_>
     <_>11 9 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 3 12 11 -1.0</_>
     <_>4 3 6 11 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 0 15 6 -1.0</_>
     <_>5 2 5 2 9.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 0 2 2 -1.0</_>
     <_>6 0 1 1 2.0</_>
     <_>7 1 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 0 5 3 -1.0</_>
     <_>5 1 5 1 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 0 8 4 -1.0</_>
     <_>1 0 4 2 2.0</_>
     <_>5 2 4 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 1 3 4 -1.0</_>
     <_>10 1 1 4 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 0 9 6 -1.0</_>
     <_>5 2 9 2 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 0 2 1 -1.0</_>
     <_>3 0 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 1 5 12 -1.0</_>
     <_>1 4 5 6 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 0 3 4 -1.0</_>
     <_>2 0 1 4 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 7 2 12 -1.0</_>
     <_>7 7 1 12 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 0 4 6 -1.0</_>
     <_>3 0 2 6 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>14 4 3 16 -1.0</_>
     <_>15 4 1 16 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 7 4 6 -1.0</_>
     <_>3 7 2 3 2.0</_>
     <_>5 10 2 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>14 0 1 6 -1.0</_>
     <_>14 3 1 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 1 12 3 -1.0</_>
     <_>8 2 4 1 9.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 1 6 3 -1.0</_>
     <_>12 1 2 3 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 0 3 1 -1.0</_>
     <_>5 0 1 1 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 2 2 16 -1.0</_>
     <_>4 2 1 8 2.0</_>
     <_>5 10 1 8 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 1 13 16 -1.0</_>
     <_>2 5 13 8 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>15 0 2 4 -1.0</_>
     <_>16 0 1 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 5 2 11 -1.0</_>
     <_>2 5 1 11 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 9 4 1 -1.0</_>
     <_>5 9 2 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 4 6 8 -1.0</_>
     <_>10 4 2 8 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>12 1 8 2 -1.0</_>
     <_>16 1 4 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 2 4 6 -1.0</_>
     <_>3 2 2 6 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 8 1 10 -1.0</_>
     <_>4 13 1 5 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 0 8 14 -1.0</_>
     <_>8 0 4 7 2.0</_>
     <_>12 7 4 7 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 4 12 1 -1.0</_>
     <_>10 4 6 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 4 4 2 -1.0</_>
     <_>8 5 4 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>14 8 5 4 -1.0</_>
     <_>14 10 5 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 5 15 5 -1.0</_>
     <_>5 5 5 5 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 3 12 15 -1.0</_>
     <_>11 8 4 5 9.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 13 7 3 -1.0</_>
     <_>4 14 7 1 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 12 2 8 -1.0</_>
     <_>7 12 1 4 2.0</_>
     <_>8 16 1 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 15 6 1 -1.0</_>
     <_>6 15 2 1 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 10 16 10 -1.0</_>
     <_>1 10 8 5 2.0</_>
     <_>9 15 8 5 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 7 9 1 -1.0</_>
     <_>9 7 3 1 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 11 1 8 -1.0</_>
     <_>7 15 1 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>13 3 1 12 -1.0</_>
     <_>13 9 1 6 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 4 2 2 -1.0</_>
     <_>8 4 1 1 2.0</_>
     <_>9 5 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 6 3 1 -1.0</_>
     <_>8 6 1 1 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 4 4 16 -1.0</_>
     <_>8 8 4 8 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 8 6 8 -1.0</_>
     <_>3 12 6 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 5 4 3 -1.0</_>
     <_>5 6 4 1 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 0 3 4 -1.0</_>
     <_>0 2 3 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 4 2 4 -1.0</_>
     <_>7 5 2 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>12 12 8 1 -1.0</_>
     <_>16 12 4 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 4 6 3 -1.0</_>
     <_>7 4 2 3 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 17 18 3 -1.0</_>
     <_>2 18 18 1 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>12 3 3 4 -1.0</_>
     <_>13 3 1 4 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 17 10 2 -1.0</_>
     <_>2 17 5 1 2.0</_>
     <_>7 18 5 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 12 6 3 -1.0</_>
     <_>8 13 6 1 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 5 12 15 -1.0</_>
     <_>6 10 12 5 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 1 12 16 -1.0</_>
     <_>7 1 6 16 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 6 10 6 -1.0</_>
     <_>12 6 5 6 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>13 4 4 8 -1.0</_>
     <_>13 8 4 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 8 10 3 -1.0</_>
     <_>0 9 10 1 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 0 11 6 -1.0</_>
     <_>8 2 11 2 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>14 7 2 2 -1.0</_>
     <_>14 8 2 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 3 3 2 -1.0</_>
     <_>2 4 3 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 5 2 3 -1.0</_>
     <_>0 6 2 1 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>16 14 4 2 -1.0</_>
     <_>16 14 2 1 2.0</_>
     <_>18 15 2 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 4 1 12 -1.0</_>
     <_>4 10 1 6 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 17 4 2 -1.0</_>
     <_>5 17 2 1 2.0</_>
     <_>7 18 2 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 4 1 3 -1.0</_>
     <_>10 5 1 1 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>12 17 3 2 -1.0</_>
     <_>13 17 1 2 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 9 3 8 -1.0</_>
     <_>9 13 3 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 12 2 2 -1.0</_>
     <_>6 12 1 1 2.0</_>
     <_>7 13 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 9 3 4 -1.0</_>
     <_>7 11 3 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 15 3 5 -1.0</_>
     <_>11 15 1 5 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 17 2 2 -1.0</_>
     <_>9 17 1 1 2.0</_>
     <_>10 18 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>11 18 3 2 -1.0</_>
     <_>11 19 3 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>12 5 4 7 -1.0</_>
     <_>14 5 2 7 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>11 2 4 9 -1.0</_>
     <_>13 2 2 9 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
  </features>
 </cascade>
</opencv_storage>
