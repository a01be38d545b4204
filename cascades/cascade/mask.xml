<?xml version="1.0"?>
<opencv_storage>
 <cascade>
  <stageType>BOOST</stageType>
  <featureType>HAAR</featureType>
  <height>20</height>
  <width>20</width>
  <stageParams>
   <maxWeakCount>509</maxWeakCount>
  </stageParams>
  <featureParams>
   <maxCatCount>0</maxCatCount>
   <featSize>1</featSize>
  </featureParams>
  <stageNum>20</stageNum>
  <stages>
   <_>
    <maxWeakCount>2</maxWeakCount>
    <stageThreshold>0.12905477</stageThreshold>
    <weakClassifiers>
     <_>
      <internalNodes>1 2 0 0.017862739 0 -1 1 0.0042979917 -2 -3 2 0.07487184</internalNodes>
      <leafValues>-0.16612236 0.5718805 0.61189187 0.9271005</leafValues>
     </_>
     <_>
      <internalNodes>1 2 3 0.013459582 0 -1 4 0.13687044 -2 -3 5 0.013325939</internalNodes>
      <leafValues>-0.30774695 0.27369773 0.29517713 0.8118941</leafValues>
     </_>
    </weakClassifiers>
   </_>
   <_>
    <maxWeakCount>5</maxWeakCount>
    <stageThreshold>0.12111989</stageThreshold>
    <weakClassifiers>
     <_>
      <internalNodes>1 2 0 0.017862739 0 -1 1 0.0042979917 -2 -3 2 0.07487184</internalNodes>
      <leafValues>-0.16612236 0.5718805 0.61189187 0.9271005</leafValues>
     </_>
     <_>
      <internalNodes>1 2 3 0.013459582 0 -1 4 0.13687044 -2 -3 5 0.013325939</internalNodes>
      <leafValues>-0.30774695 0.27369773 0.29517713 0.8118941</leafValues>
     </_>
     <_>
      <internalNodes>1 2 6 0.18022545 0 -1 7 0.0054596923 -2 -3 8 -0.016887236</internalNodes>
      <leafValues>-0.41585642 0.20795701 0.75624245 -0.15627971</leafValues>
     </_>
     <_>
      <internalNodes>1 2 9 -0.007344694 0 -1 10 -0.0011910708 -2 -3 11 0.023118146</internalNodes>
      <leafValues>-0.43381616 0.43477738 -0.33606532 0.09463012</leafValues>
     </_>
     <_>
      <internalNodes>1 2 12 0.023155164 0 -1 13 -0.18197799 -2 -3 14 0.009000819</internalNodes>
      <leafValues>0.3447541 -0.23000574 -0.018765632 0.5912199</leafValues>
     </_>
    </weakClassifiers>
   </_>
   <_>
    <maxWeakCount>9</maxWeakCount>
    <stageThreshold>0.343944</stageThreshold>
    <weakClassifiers>
     <_>
      <internalNodes>1 2 0 0.017862739 0 -1 1 0.0042979917 -2 -3 2 0.07487184</internalNodes>
      <leafValues>-0.16612236 0.5718805 0.61189187 0.9271005</leafValues>
     </_>
     <_>
      <internalNodes>1 2 3 0.013459582 0 -1 4 0.13687044 -2 -3 5 0.013325939</internalNodes>
      <leafValues>-0.30774695 0.27369773 0.29517713 0.8118941</leafValues>
     </_>
     <_>
      <internalNodes>1 2 6 0.18022545 0 -1 7 0.0054596923 -2 -3 8 -0.016887236</internalNodes>
      <leafValues>-0.41585642 0.20795701 0.75624245 -0.15627971</leafValues>
     </_>
     <_>
      <internalNodes>1 2 9 -0.007344694 0 -1 10 -0.0011910708 -2 -3 11 0.023118146</internalNodes>
      <leafValues>-0.43381616 0.43477738 -0.33606532 0.09463012</leafValues>
     </_>
     <_>
      <internalNodes>1 2 12 0.023155164 0 -1 13 -0.18197799 -2 -3 14 0.009000819</internalNodes>
      <leafValues>0.3447541 -0.23000574 -0.018765632 0.5912199</leafValues>
     </_>
     <_>
      <internalNodes>1 2 15 -0.0050969077 0 -1 16 0.070245706 -2 -3 17 -0.10316191</internalNodes>
      <leafValues>-0.027307268 0.52155733 0.30390495 -0.26944762</leafValues>
     </_>
     <_>
      <internalNodes>1 2 18 -0.017279712 0 -1 19 -0.06593824 -2 -3 20 0.0029760501</internalNodes>
      <leafValues>-0.3575987 0.4033512 -0.24462196 0.1427325</leafValues>
     </_>
     <_>
      <internalNodes>1 2 21 0.039383553 0 -1 22 -0.0016756987 -2 -3 23 -0.0022355632</internalNodes>
      <leafValues>-0.7555439 -0.07817247 -0.4191664 0.32975182</leafValues>
     </_>
     <_>
      <internalNodes>1 2 24 0.0029526232 0 -1 25 0.0051905797 -2 -3 26 0.11187024</internalNodes>
      <leafValues>-0.31339765 0.026072044 0.047542464 0.42666438</leafValues>
     </_>
    </weakClassifiers>
   </_>
   <_>
    <maxWeakCount>19</maxWeakCount>
    <stageThreshold>0.5970512</stageThreshold>
    <weakClassifiers>
     <_>
      <internalNodes>1 2 0 0.017862739 0 -1 1 0.0042979917 -2 -3 2 0.07487184</internalNodes>
      <leafValues>-0.16612236 0.5718805 0.61189187 0.9271005</leafValues>
     </_>
     <_>
      <internalNodes>1 2 3 0.013459582 0 -1 4 0.13687044 -2 -3 5 0.013325939</internalNodes>
      <leafValues>-0.30774695 0.27369773 0.29517713 0.8118941</leafValues>
     </_>
     <_>
      <internalNodes>1 2 6 0.18022545 0 -1 7 0.0054596923 -2 -3 8 -0.016887236</internalNodes>
      <leafValues>-0.41585642 0.20795701 0.75624245 -0.15627971</leafValues>
     </_>
     <_>
      <internalNodes>1 2 9 -0.007344694 0 -1 10 -0.0011910708 -2 -3 11 0.023118146</internalNodes>
      <leafValues>-0.43381616 0.43477738 -0.33606532 0.09463012</leafValues>
     </_>
     <_>
      <internalNodes>1 2 12 0.023155164 0 -1 13 -0.18197799 -2 -3 14 0.009000819</internalNodes>
      <leafValues>0.3447541 -0.23000574 -0.018765632 0.5912199</leafValues>
     </_>
     <_>
      <internalNodes>1 2 15 -0.0050969077 0 -1 16 0.070245706 -2 -3 17 -0.10316191</internalNodes>
      <leafValues>-0.027307268 0.52155733 0.30390495 -0.26944762</leafValues>
     </_>
     <_>
      <internalNodes>1 2 18 -0.017279712 0 -1 19 -0.06593824 -2 -3 20 0.0029760501</internalNodes>
      <leafValues>-0.3575987 0.4033512 -0.24462196 0.1427325</leafValues>
     </_>
     <_>
      <internalNodes>1 2 21 0.039383553 0 -1 22 -0.0016756987 -2 -3 23 -0.0022355632</internalNodes>
      <leafValues>-0.7555439 -0.07817247 -0.4191664 0.32975182</leafValues>
     </_>
     <_>
      <internalNodes>1 2 24 0.0029526232 0 -1 25 0.0051905797 -2 -3 26 0.11187024</internalNodes>
      <leafValues>-0.31339765 0.026072044 0.047542464 0.42666438</leafValues>
     </_>
     <_>
      <internalNodes>1 2 27 -0.0010002337 0 -1 28 0.0015035605 -2 -3 29 0.0053522056</internalNodes>
      <leafValues>-0.09062351 0.4111304 -0.20548269 0.20636077</leafValues>
     </_>
     <_>
      <internalNodes>1 2 30 0.0015291322 0 -1 31 0.0541049 -2 -3 32 -0.014832317</internalNodes>
      <leafValues>-0.2334872 0.22347735 0.34334153 -0.044913027</leafValues>
     </_>
     <_>
      <internalNodes>1 2 22 0.0014122576 0 -1 33 -0.0033009336 -2 -3 34 0.006002157</internalNodes>
      <leafValues>-0.4607025 0.11475882 -0.57961047 -0.17140017</leafValues>
     </_>
     <_>
      <internalNodes>1 2 35 0.00064059347 0 -1 36 -0.026922747 -2 -3 37 0.036586523</internalNodes>
      <leafValues>-0.30126953 0.1747375 -0.28352892 0.2081238</leafValues>
     </_>
     <_>
      <internalNodes>1 2 38 -0.011470312 0 -1 39 0.031695165 -2 -3 40 -0.0027784887</internalNodes>
      <leafValues>-0.55685353 0.1645409 0.2580233 -0.059526894</leafValues>
     </_>
     <_>
      <internalNodes>1 2 41 -0.0016657778 0 -1 42 0.00070489984 -2 -3 42 -0.00093854195</internalNodes>
      <leafValues>-0.08603339 0.35515717 0.16240008 -0.20760766</leafValues>
     </_>
     <_>
      <internalNodes>1 2 43 0.0067154337 0 -1 44 0.006078244 -2 -3 45 0.011255886</internalNodes>
      <leafValues>0.06552554 -0.5729852 -0.36524403 -0.84723675</leafValues>
     </_>
     <_>
      <internalNodes>1 2 46 -0.015188009 0 -1 47 0.025968099 -2 -3 48 0.021708213</internalNodes>
      <leafValues>-0.61145556 -0.094941676 -0.02636209 0.3021076</leafValues>
     </_>
     <_>
      <internalNodes>1 2 49 0.0043549715 0 -1 50 -0.0011037355 -2 -3 51 -0.013352366</internalNodes>
      <leafValues>-0.3492497 0.07610644 0.14921981 -0.4674244</leafValues>
     </_>
     <_>
      <internalNodes>1 2 52 -0.05352458 0 -1 53 -0.012214404 -2 -3 54 0.021211028</internalNodes>
      <leafValues>-0.5231619 0.4530073 -0.1305062 0.16252506</leafValues>
     </_>
    </weakClassifiers>
   </_>
   <_>
    <maxWeakCount>30</maxWeakCount>
    <stageThreshold>0.89145744</stageThreshold>
    <weakClassifiers>
     <_>
      <internalNodes>1 2 0 0.017862739 0 -1 1 0.0042979917 -2 -3 2 0.07487184</internalNodes>
      <leafValues>-0.16612236 0.5718805 0.61189187 0.9271005</leafValues>
     </_>
     <_>
      <internalNodes>1 2 3 0.013459582 0 -1 4 0.13687044 -2 -3 5 0.013325939</internalNodes>
      <leafValues>-0.30774695 0.27369773 0.29517713 0.8118941</leafValues>
     </_>
     <_>
      <internalNodes>1 2 6 0.18022545 0 -1 7 0.0054596923 -2 -3 8 -0.016887236</internalNodes>
      <leafValues>-0.41585642 0.20795701 0.75624245 -0.15627971</leafValues>
     </_>
     <_>
      <internalNodes>1 2 9 -0.007344694 0 -1 10 -0.0011910708 -2 -3 11 0.023118146</internalNodes>
      <leafValues>-0.43381616 0.43477738 -0.33606532 0.09463012</leafValues>
     </_>
     <_>
      <internalNodes>1 2 12 0.023155164 0 -1 13 -0.18197799 -2 -3 14 0.009000819</internalNodes>
      <leafValues>0.3447541 -0.23000574 -0.018765632 0.5912199</leafValues>
     </_>
     <_>
      <internalNodes>1 2 15 -0.0050969077 0 -1 16 0.070245706 -2 -3 17 -0.10316191</internalNodes>
      <leafValues>-0.027307268 0.52155733 0.30390495 -0.26944762</leafValues>
     </_>
     <_>
      <internalNodes>1 2 18 -0.017279712 0 -1 19 -0.06593824 -2 -3 20 0.0029760501</internalNodes>
      <leafValues>-0.3575987 0.4033512 -0.24462196 0.1427325</leafValues>
     </_>
     <_>
      <internalNodes>1 2 21 0.039383553 0 -1 22 -0.0016756987 -2 -3 23 -0.0022355632</internalNodes>
      <leafValues>-0.7555439 -0.07817247 -0.4191664 0.32975182</leafValues>
     </_>
     <_>
      <internalNodes>1 2 24 0.0029526232 0 -1 25 0.0051905797 -2 -3 26 0.11187024</internalNodes>
      <leafValues>-0.31339765 0.026072044 0.047542464 0.42666438</leafValues>
     </_>
     <_>
      <internalNodes>1 2 27 -0.0010002337 0 -1 28 0.0015035605 -2 -3 29 0.0053522056</internalNodes>
      <leafValues>-0.09062351 0.4111304 -0.20548269 0.20636077</leafValues>
     </_>
     <_>
      <internalNodes>1 2 30 0.0015291322 0 -1 31 0.0541049 -2 -3 32 -0.014832317</internalNodes>
      <leafValues>-0.2334872 0.22347735 0.34334153 -0.044913027</leafValues>
     </_>
     <_>
      <internalNodes>1 2 22 0.0014122576 0 -1 33 -0.0033009336 -2 -3 34 0.006002157</internalNodes>
      <leafValues>-0.4607025 0.11475882 -0.57961047 -0.17140017</leafValues>
     </_>
     <_>
      <internalNodes>1 2 35 0.00064059347 0 -1 36 -0.026922747 -2 -3 37 0.036586523</internalNodes>
      <leafValues>-0.30126953 0.1747375 -0.28352892 0.2081238</leafValues>
     </_>
     <_>
      <internalNodes>1 2 38 -0.011470312 0 -1 39 0.031695165 -2 -3 40 -0.0027784887</internalNodes>
      <leafValues>-0.55685353 0.1645409 0.2580233 -0.059526894</leafValues>
     </_>
     <_>
      <internalNodes>1 2 41 -0.0016657778 0 -1 42 0.00070489984 -2 -3 42 -0.00093854195</internalNodes>
      <leafValues>-0.08603339 0.35515717 0.16240008 -0.20760766</leafValues>
     </_>
     <_>
      <internalNodes>1 2 43 0.0067154337 0 -1 44 0.006078244 -2 -3 45 0.011255886</internalNodes>
      <leafValues>0.06552554 -0.5729852 -0.36524403 -0.84723675</leafValues>
     </_>
     <_>
      <internalNodes>1 2 46 -0.015188009 0 -1 47 0.025968099 -2 -3 48 0.021708213</internalNodes>
      <leafValues>-0.61145556 -0.094941676 -0.02636209 0.3021076</leafValues>
     </_>
     <_>
      <internalNodes>1 2 49 0.0043549715 0 -1 50 -0.0011037355 -2 -3 51 -0.013352366</internalNodes>
      <leafValues>-0.3492497 0.07610644 0.14921981 -0.4674244</leafValues>
     </_>
     <_>
      <internalNodes>1 2 52 -0.05352458 0 -1 53 -0.012214404 -2 -3 54 0.021211028</internalNodes>
      <leafValues>-0.5231619 0.4530073 -0.1305062 0.16252506</leafValues>
     </_>
     <_>
      <internalNodes>1 2 55 -0.005317632 0 -1 56 -0.009163117 -2 -3 57 0.00031405102</internalNodes>
      <leafValues>-0.80716366 -0.30718073 0.10204224 -0.17344186</leafValues>
     </_>
     <_>
      <internalNodes>1 2 58 0.014280237 0 -1 59 0.0004208999 -2 -3 60 0.012064761</internalNodes>
      <leafValues>-0.1986903 0.047126137 -0.03383601 0.4067665</leafValues>
     </_>
     <_>
      <internalNodes>1 2 61 -0.0011546656 0 -1 62 0.0006926019 -2 -3 63 -0.0022986173</internalNodes>
      <leafValues>-0.11910081 0.30423042 0.14994286 -0.24986424</leafValues>
     </_>
     <_>
      <internalNodes>1 2 64 0.10143529 0 -1 65 0.0016170366 -2 -3 66 0.045119323</internalNodes>
      <leafValues>0.07980129 -0.3665091 -0.6083811 -0.13196611</leafValues>
     </_>
     <_>
      <internalNodes>1 2 65 -0.002277606 0 -1 67 0.048358776 -2 -3 68 -0.0016160025</internalNodes>
      <leafValues>-0.40672123 -0.91806006 0.22423592 -0.040689353</leafValues>
     </_>
     <_>
      <internalNodes>1 2 69 0.005128084 0 -1 70 -0.038970545 -2 -3 71 -0.057340153</internalNodes>
      <leafValues>0.4060791 -0.15268317 -0.22703014 0.19155627</leafValues>
     </_>
     <_>
      <internalNodes>1 2 72 0.006155649 0 -1 73 -0.004130932 -2 -3 74 0.0050103283</internalNodes>
      <leafValues>-0.392556 0.07195077 -0.6227024 -0.2970437</leafValues>
     </_>
     <_>
      <internalNodes>1 2 75 0.0014924286 0 -1 76 -0.04668925 -2 -3 77 -0.005048417</internalNodes>
      <leafValues>-0.47691646 0.042349517 -0.6095069 -0.13490371</leafValues>
     </_>
     <_>
      <internalNodes>1 2 78 0.004983821 0 -1 79 0.013760647 -2 -3 64 -0.071013674</internalNodes>
      <leafValues>-0.16454092 0.07713509 -0.32779023 0.19475825</leafValues>
     </_>
     <_>
      <internalNodes>1 2 80 0.007803655 0 -1 81 -0.05525206 -2 -3 82 0.0029130708</internalNodes>
      <leafValues>0.2809177 -0.22640668 -0.23306653 0.12257107</leafValues>
     </_>
     <_>
      <internalNodes>1 2 83 -0.004328471 0 -1 84 -0.0020167315 -2 -3 85 -0.023896897</internalNodes>
      <leafValues>0.30784056 -0.053047124 0.10252265 -0.17438859</leafValues>
     </_>
    </weakClassifiers>
   </_>
   <_>
    <maxWeakCount>42</maxWeakCount>
    <stageThreshold>1.2832686</stageThreshold>
    <weakClassifiers>
     <_>
      <internalNodes>1 2 0 0.017862739 0 -1 1 0.0042979917 -2 -3 2 0.07487184</internalNodes>
      <leafValues>-0.16612236 0.5718805 0.61189187 0.9271005</leafValues>
     </_>
     <_>
      <internalNodes>1 2 3 0.013459582 0 -1 4 0.13687044 -2 -3 5 0.013325939</internalNodes>
      <leafValues>-0.30774695 0.27369773 0.29517713 0.8118941</leafValues>
     </_>
     <_>
      <internalNodes>1 2 6 0.18022545 0 -1 7 0.0054596923 -2 -3 8 -0.016887236</internalNodes>
      <leafValues>-0.41585642 0.20795701 0.75624245 -0.15627971</leafValues>
     </_>
     <_>
      <internalNodes>1 2 9 -0.007344694 0 -1 10 -0.0011910708 -2 -3 11 0.023118146</internalNodes>
      <leafValues>-0.43381616 0.43477738 -0.33606532 0.09463012</leafValues>
     </_>
     <_>
      <internalNodes>1 2 12 0.023155164 0 -1 13 -0.18197799 -2 -3 14 0.009000819</internalNodes>
      <leafValues>0.3447541 -0.23000574 -0.018765632 0.5912199</leafValues>
     </_>
     <_>
      <internalNodes>1 2 15 -0.0050969077 0 -1 16 0.070245706 -2 -3 17 -0.10316191</internalNodes>
      <leafValues>-0.027307268 0.52155733 0.30390495 -0.26944762</leafValues>
     </_>
     <_>
      <internalNodes>1 2 18 -0.017279712 0 -1 19 -0.06593824 -2 -3 20 0.0029760501</internalNodes>
      <leafValues>-0.3575987 0.4033512 -0.24462196 0.1427325</leafValues>
     </_>
     <_>
      <internalNodes>1 2 21 0.039383553 0 -1 22 -0.0016756987 -2 -3 23 -0.0022355632</internalNodes>
      <leafValues>-0.7555439 -0.07817247 -0.4191664 0.32975182</leafValues>
     </_>
     <_>
      <internalNodes>1 2 24 0.0029526232 0 -1 25 0.0051905797 -2 -3 26 0.11187024</internalNodes>
      <leafValues>-0.31339765 0.026072044 0.047542464 0.42666438</leafValues>
     </_>
     <_>
      <internalNodes>1 2 27 -0.0010002337 0 -1 28 0.0015035605 -2 -3 29 0.0053522056</internalNodes>
      <leafValues>-0.09062351 0.4111304 -0.20548269 0.20636077</leafValues>
     </_>
     <_>
      <internalNodes>1 2 30 0.0015291322 0 -1 31 0.0541049 -2 -3 32 -0.014832317</internalNodes>
      <leafValues>-0.2334872 0.22347735 0.34334153 -0.044913027</leafValues>
     </_>
     <_>
      <internalNodes>1 2 22 0.0014122576 0 -1 33 -0.0033009336 -2 -3 34 0.006002157</internalNodes>
      <leafValues>-0.4607025 0.11475882 -0.57961047 -0.17140017</leafValues>
     </_>
     <_>
      <internalNodes>1 2 35 0.00064059347 0 -1 36 -0.026922747 -2 -3 37 0.036586523</internalNodes>
      <leafValues>-0.30126953 0.1747375 -0.28352892 0.2081238</leafValues>
     </_>
     <_>
      <internalNodes>1 2 38 -0.011470312 0 -1 39 0.031695165 -2 -3 40 -0.0027784887</internalNodes>
      <leafValues>-0.55685353 0.1645409 0.2580233 -0.059526894</leafValues>
     </_>
     <_>
      <internalNodes>1 2 41 -0.0016657778 0 -1 42 0.00070489984 -2 -3 42 -0.00093854195</internalNodes>
      <leafValues>-0.08603339 0.35515717 0.16240008 -0.20760766</leafValues>
     </_>
     <_>
      <internalNodes>1 2 43 0.0067154337 0 -1 44 0.006078244 -2 -3 45 0.011255886</internalNodes>
      <leafValues>0.06552554 -0.5729852 -0.36524403 -0.84723675</leafValues>
     </_>
     <_>
      <internalNodes>1 2 46 -0.015188009 0 -1 47 0.025968099 -2 -3 48 0.021708213</internalNodes>
      <leafValues>-0.61145556 -0.094941676 -0.02636209 0.3021076</leafValues>
     </_>
     <_>
      <internalNodes>1 2 49 0.0043549715 0 -1 50 -0.0011037355 -2 -3 51 -0.013352366</internalNodes>
      <leafValues>-0.3492497 0.07610644 0.14921981 -0.4674244</leafValues>
     </_>
     <_>
      <internalNodes>1 2 52 -0.05352458 0 -1 53 -0.012214404 -2 -3 54 0.021211028</internalNodes>
      <leafValues>-0.5231619 0.4530073 -0.1305062 0.16252506</leafValues>
     </_>
     <_>
      <internalNodes>1 2 55 -0.005317632 0 -1 56 -0.009163117 -2 -3 57 0.00031405102</internalNodes>
      <leafValues>-0.80716366 -0.30718073 0.10204224 -0.17344186</leafValues>
     </_>
     <_>
      <internalNodes>1 2 58 0.014280237 0 -1 59 0.0004208999 -2 -3 60 0.012064761</internalNodes>
      <leafValues>-0.1986903 0.047126137 -0.03383601 0.4067665</leafValues>
     </_>
     <_>
      <internalNodes>1 2 61 -0.0011546656 0 -1 62 0.0006926019 -2 -3 63 -0.0022986173</internalNodes>
      <leafValues>-0.11910081 0.30423042 0.14994286 -0.24986424</leafValues>
     </_>
     <_>
      <internalNodes>1 2 64 0.10143529 0 -1 65 0.0016170366 -2 -3 66 0.045119323</internalNodes>
      <leafValues>0.07980129 -0.3665091 -0.6083811 -0.13196611</leafValues>
     </_>
     <_>
      <internalNodes>1 2 65 -0.002277606 0 -1 67 0.048358776 -2 -3 68 -0.0016160025</internalNodes>
      <leafValues>-0.40672123 -0.91806006 0.22423592 -0.040689353</leafValues>
     </_>
     <_>
      <internalNodes>1 2 69 0.005128084 0 -1 70 -0.038970545 -2 -3 71 -0.057340153</internalNodes>
      <leafValues>0.4060791 -0.15268317 -0.22703014 0.19155627</leafValues>
     </_>
     <_>
      <internalNodes>1 2 72 0.006155649 0 -1 73 -0.004130932 -2 -3 74 0.0050103283</internalNodes>
      <leafValues>-0.392556 0.07195077 -0.6227024 -0.2970437</leafValues>
     </_>
     <_>
      <internalNodes>1 2 75 0.0014924286 0 -1 76 -0.04668925 -2 -3 77 -0.005048417</internalNodes>
      <leafValues>-0.47691646 0.042349517 -0.6095069 -0.13490371</leafValues>
     </_>
     <_>
      <internalNodes>1 2 78 0.004983821 0 -1 79 0.013760647 -2 -3 64 -0.071013674</internalNodes>
      <leafValues>-0.16454092 0.07713509 -0.32779023 0.19475825</leafValues>
     </_>
     <_>
      <internalNodes>1 2 80 0.007803655 0 -1 81 -0.05525206 -2 -3 82 0.0029130708</internalNodes>
      <leafValues>0.2809177 -0.22640668 -0.23306653 0.12257107</leafValues>
     </_>
     <_>
      <internalNodes>1 2 83 -0.004328471 0 -1 84 -0.0020167315 -2 -3 85 -0.023896897</internalNodes>
      <leafValues>0.30784056 -0.053047124 0.10252265 -0.17438859</leafValues>
     </_>
     <_>
      <internalNodes>1 2 86 0.0018250651 0 -1 87 0.02593907 -2 -3 88 0.0120918825</internalNodes>
      <leafValues>0.054792646 -0.57187015 -0.34864697 -0.77258605</leafValues>
     </_>
     <_>
      <internalNodes>1 2 89 0.0012533693 0 -1 90 0.00026765087 -2 -3 91 -0.0025956766</internalNodes>
      <leafValues>-0.03235425 -0.32199705 -0.37318683 0.18174645</leafValues>
     </_>
     <_>
      <internalNodes>1 2 92 0.004822058 0 -1 93 -0.006505563 -2 -3 94 0.001433148</internalNodes>
      <leafValues>-0.4077733 0.052027475 -0.58666986 -0.21603362</leafValues>
     </_>
     <_>
      <internalNodes>1 2 95 0.0033365898 0 -1 96 -0.0046232175 -2 -3 97 0.016984897</internalNodes>
      <leafValues>0.046178132 -0.18827875 0.27577963 -0.13247283</leafValues>
     </_>
     <_>
      <internalNodes>1 2 98 0.0035850205 0 -1 99 -0.0070041823 -2 -3 100 -0.0040464336</internalNodes>
      <leafValues>0.17349066 -0.13178928 -0.06457939 0.3356088</leafValues>
     </_>
     <_>
      <internalNodes>1 2 101 0.08641808 0 -1 102 -0.0049563227 -2 -3 103 0.0019243697</internalNodes>
      <leafValues>-0.4957425 0.05568795 -0.58016413 -0.12919153</leafValues>
     </_>
     <_>
      <internalNodes>1 2 104 0.0006605177 0 -1 105 -0.34755087 -2 -3 106 -0.0010421767</internalNodes>
      <leafValues>0.5393145 0.02986155 -0.45600888 -0.14499542</leafValues>
     </_>
     <_>
      <internalNodes>1 2 107 -0.039690055 0 -1 108 -0.04543846 -2 -3 109 0.0008860255</internalNodes>
      <leafValues>0.5037844 -0.7080399 -0.05281526 0.17266104</leafValues>
     </_>
     <_>
      <internalNodes>1 2 110 0.008837539 0 -1 111 -0.09531649 -2 -3 112 0.0063326117</internalNodes>
      <leafValues>-0.25767145 0.078677446 -0.32342446 0.015799586</leafValues>
     </_>
     <_>
      <internalNodes>1 2 113 0.0014542195 0 -1 114 -0.0017044418 -2 -3 115 -0.00089052063</internalNodes>
      <leafValues>0.061703753 -0.22774196 -0.18536118 0.22203502</leafValues>
     </_>
     <_>
      <internalNodes>1 2 116 0.007897338 0 -1 117 -0.01681057 -2 -3 118 -0.050360367</internalNodes>
      <leafValues>-0.36532503 0.03877823 0.32267734 -0.6474798</leafValues>
     </_>
     <_>
      <internalNodes>1 2 119 0.00941743 0 -1 120 -0.002971441 -2 -3 121 -0.0039336868</internalNodes>
      <leafValues>0.08062013 -0.15979083 -0.20351785 0.22091897</leafValues>
     </_>
    </weakClassifiers>
   </_>
   <_>
    <maxWeakCount>63</maxWeakCount>
    <stageThreshold>1.615641</stageThreshold>
    <weakClassifiers>
     <_>
      <internalNodes>1 2 0 0.017862739 0 -1 1 0.0042979917 -2 -3 2 0.07487184</internalNodes>
      <leafValues>-0.16612236 0.5718805 0.61189187 0.9271005</leafValues>
     </_>
     <_>
      <internalNodes>1 2 3 0.013459582 0 -1 4 0.13687044 -2 -3 5 0.013325939</internalNodes>
      <leafValues>-0.30774695 0.27369773 0.29517713 0.8118941</leafValues>
     </_>
     <_>
      <internalNodes>1 2 6 0.18022545 0 -1 7 0.0054596923 -2 -3 8 -0.016887236</internalNodes>
      <leafValues>-0.41585642 0.20795701 0.75624245 -0.15627971</leafValues>
     </_>
     <_>
      <internalNodes>1 2 9 -0.007344694 0 -1 10 -0.0011910708 -2 -3 11 0.023118146</internalNodes>
      <leafValues>-0.43381616 0.43477738 -0.33606532 0.09463012</leafValues>
     </_>
     <_>
      <internalNodes>1 2 12 0.023155164 0 -1 13 -0.18197799 -2 -3 14 0.009000819</internalNodes>
      <leafValues>0.3447541 -0.23000574 -0.018765632 0.5912199</leafValues>
     </_>
     <_>
      <internalNodes>1 2 15 -0.0050969077 0 -1 16 0.070245706 -2 -3 17 -0.10316191</internalNodes>
      <leafValues>-0.027307268 0.52155733 0.30390495 -0.26944762</leafValues>
     </_>
     <_>
      <internalNodes>1 2 18 -0.017279712 0 -1 19 -0.06593824 -2 -3 20 0.0029760501</internalNodes>
      <leafValues>-0.3575987 0.4033512 -0.24462196 0.1427325</leafValues>
     </_>
     <_>
      <internalNodes>1 2 21 0.039383553 0 -1 22 -0.0016756987 -2 -3 23 -0.0022355632</internalNodes>
      <leafValues>-0.7555439 -0.07817247 -0.4191664 0.32975182</leafValues>
     </_>
     <_>
      <internalNodes>1 2 24 0.0029526232 0 -1 25 0.0051905797 -2 -3 26 0.11187024</internalNodes>
      <leafValues>-0.31339765 0.026072044 0.047542464 0.42666438</leafValues>
     </_>
     <_>
      <internalNodes>1 2 27 -0.0010002337 0 -1 28 0.0015035605 -2 -3 29 0.0053522056</internalNodes>
      <leafValues>-0.09062351 0.4111304 -0.20548269 0.20636077</leafValues>
     </_>
     <_>
      <internalNodes>1 2 30 0.0015291322 0 -1 31 0.0541049 -2 -3 32 -0.014832317</internalNodes>
      <leafValues>-0.2334872 0.22347735 0.34334153 -0.044913027</leafValues>
     </_>
     <_>
      <internalNodes>1 2 22 0.0014122576 0 -1 33 -0.0033009336 -2 -3 34 0.006002157</internalNodes>
      <leafValues>-0.4607025 0.11475882 -0.57961047 -0.17140017</leafValues>
     </_>
     <_>
      <internalNodes>1 2 35 0.00064059347 0 -1 36 -0.026922747 -2 -3 37 0.036586523</internalNodes>
      <leafValues>-0.30126953 0.1747375 -0.28352892 0.2081238</leafValues>
     </_>
     <_>
      <internalNodes>1 2 38 -0.011470312 0 -1 39 0.031695165 -2 -3 40 -0.0027784887</internalNodes>
      <leafValues>-0.55685353 0.1645409 0.2580233 -0.059526894</leafValues>
     </_>
     <_>
      <internalNodes>1 2 41 -0.0016657778 0 -1 42 0.00070489984 -2 -3 42 -0.00093854195</internalNodes>
      <leafValues>-0.08603339 0.35515717 0.16240008 -0.20760766</leafValues>
     </_>
     <_>
      <internalNodes>1 2 43 0.0067154337 0 -1 44 0.006078244 -2 -3 45 0.011255886</internalNodes>
      <leafValues>0.06552554 -0.5729852 -0.36524403 -0.84723675</leafValues>
     </_>
     <_>
      <internalNodes>1 2 46 -0.015188009 0 -1 47 0.025968099 -2 -3 48 0.021708213</internalNodes>
      <leafValues>-0.61145556 -0.094941676 -0.02636209 0.3021076</leafValues>
     </_>
     <_>
      <internalNodes>1 2 49 0.0043549715 0 -1 50 -0.0011037355 -2 -3 51 -0.013352366</internalNodes>
      <leafValues>-0.3492497 0.07610644 0.14921981 -0.4674244</leafValues>
     </_>
     <_>
      <internalNodes>1 2 52 -0.05352458 0 -1 53 -0.012214404 -2 -3 54 0.021211028</internalNodes>
      <leafValues>-0.5231619 0.4530073 -0.1305062 0.16252506</leafValues>
     </_>
     <_>
      <internalNodes>1 2 55 -0.005317632 0 -1 56 -0.009163117 -2 -3 57 0.00031405102</internalNodes>
      <leafValues>-0.80716366 -0.30718073 0.10204224 -0.17344186</leafValues>
     </_>
     <_>
      <internalNodes>1 2 58 0.014280237 0 -1 59 0.0004208999 -2 -3 60 0.012064761</internalNodes>
      <leafValues>-0.1986903 0.047126137 -0.03383601 0.4067665</leafValues>
     </_>
     <_>
      <internalNodes>1 2 61 -0.0011546656 0 -1 62 0.0006926019 -2 -3 63 -0.0022986173</internalNodes>
      <leafValues>-0.11910081 0.30423042 0.14994286 -0.24986424</leafValues>
     </_>
     <_>
      <internalNodes>1 2 64 0.10143529 0 -1 65 0.0016170366 -2 -3 66 0.045119323</internalNodes>
      <leafValues>0.07980129 -0.3665091 -0.6083811 -0.13196611</leafValues>
     </_>
     <_>
      <internalNodes>1 2 65 -0.002277606 0 -1 67 0.048358776 -2 -3 68 -0.0016160025</internalNodes>
      <leafValues>-0.40672123 -0.91806006 0.22423592 -0.040689353</leafValues>
     </_>
     <_>
      <internalNodes>1 2 69 0.005128084 0 -1 70 -0.038970545 -2 -3 71 -0.057340153</internalNodes>
      <leafValues>0.4060791 -0.15268317 -0.22703014 0.19155627</leafValues>
     </_>
     <_>
      <internalNodes>1 2 72 0.006155649 0 -1 73 -0.004130932 -2 -3 74 0.0050103283</internalNodes>
      <leafValues>-0.392556 0.07195077 -0.6227024 -0.2970437</leafValues>
     </_>
     <_>
      <internalNodes>1 2 75 0.0014924286 0 -1 76 -0.04668925 -2 -3 77 -0.005048417</internalNodes>
      <leafValues>-0.47691646 0.042349517 -0.6095069 -0.13490371</leafValues>
     </_>
     <_>
      <internalNodes>1 2 78 0.004983821 0 -1 79 0.013760647 -2 -3 64 -0.071013674</internalNodes>
      <leafValues>-0.16454092 0.07713509 -0.32779023 0.19475825</leafValues>
     </_>
     <_>
      <internalNodes>1 2 80 0.007803655 0 -1 81 -0.05525206 -2 -3 82 0.0029130708</internalNodes>
      <leafValues>0.2809177 -0.22640668 -0.23306653 0.12257107</leafValues>
     </_>
     <_>
      <internalNodes>1 2 83 -0.004328471 0 -1 84 -0.0020167315 -2 -3 85 -0.023896897</internalNodes>
      <leafValues>0.30784056 -0.053047124 0.10252265 -0.17438859</leafValues>
     </_>
     <_>
      <internalNodes>1 2 86 0.0018250651 0 -1 87 0.02593907 -2 -3 88 0.0120918825</internalNodes>
      <leafValues>0.054792646 -0.57187015 -0.34864697 -0.77258605</leafValues>
     </_>
     <_>
      <internalNodes>1 2 89 0.0012533693 0 -1 90 0.00026765087 -2 -3 91 -0.0025956766</internalNodes>
      <leafValues>-0.03235425 -0.32199705 -0.37318683 0.18174645</leafValues>
     </_>
     <_>
      <internalNodes>1 2 92 0.004822058 0 -1 93 -0.006505563 -2 -3 94 0.001433148</internalNodes>
      <leafValues>-0.4077733 0.052027475 -0.58666986 -0.21603362</leafValues>
     </_>
     <_>
      <internalNodes>1 2 95 0.0033365898 0 -1 96 -0.0046232175 -2 -3 97 0.016984897</internalNodes>
      <leafValues>0.046178132 -0.18827875 0.27577963 -0.13247283</leafValues>
     </_>
     <_>
      <internalNodes>1 2 98 0.0035850205 0 -1 99 -0.0070041823 -2 -3 100 -0.0040464336</internalNodes>
      <leafValues>0.17349066 -0.13178928 -0.06457939 0.3356088</leafValues>
     </_>
     <_>
      <internalNodes>1 2 101 0.08641808 0 -1 102 -0.0049563227 -2 -3 103 0.0019243697</internalNodes>
      <leafValues>-0.4957425 0.05568795 -0.58016413 -0.12919153</leafValues>
     </_>
     <_>
      <internalNodes>1 2 104 0.0006605177 0 -1 105 -0.34755087 -2 -3 106 -0.0010421767</internalNodes>
      <leafValues>0.5393145 0.02986155 -0.45600888 -0.14499542</leafValues>
     </_>
     <_>
      <internalNodes>1 2 107 -0.039690055 0 -1 108 -0.04543846 -2 -3 109 0.0008860255</internalNodes>
      <leafValues>0.5037844 -0.7080399 -0.05281526 0.17266104</leafValues>
     </_>
     <_>
      <internalNodes>1 2 110 0.008837539 0 -1 111 -0.09531649 -2 -3 112 0.0063326117</internalNodes>
      <leafValues>-0.25767145 0.078677446 -0.32342446 0.015799586</leafValues>
     </_>
     <_>
      <internalNodes>1 2 113 0.0014542195 0 -1 114 -0.0017044418 -2 -3 115 -0.00089052063</internalNodes>
      <leafValues>0.061703753 -0.22774196 -0.18536118 0.22203502</leafValues>
     </_>
     <_>
      <internalNodes>1 2 116 0.007897338 0 -1 117 -0.01681057 -2 -3 118 -0.050360367</internalNodes>
      <leafValues>-0.36532503 0.03877823 0.32267734 -0.6474798</leafValues>
     </_>
     <_>
      <internalNodes>1 2 119 0.00941743 0 -1 120 -0.002971441 -2 -3 121 -0.0039336868</internalNodes>
      <leafValues>0.08062013 -0.15979083 -0.20351785 0.22091897</leafValues>
     </_>
     <_>
      <internalNodes>1 2 122 -0.005010817 0 -1 123 -0.002419244 -2 -3 124 0.0101627335</internalNodes>
      <leafValues>-0.6356806 -0.16206104 0.06581149 -0.30136836</leafValues>
     </_>
     <_>
      <internalNodes>1 2 125 0.036815472 0 -1 126 0.030928615 -2 -3 127 0.006948325</internalNodes>
      <leafValues>-0.017932491 -0.63619655 0.01994097 0.529914</leafValues>
     </_>
     <_>
      <internalNodes>1 2 128 0.000334692 0 -1 129 0.0003645449 -2 -3 130 -0.02599338</internalNodes>
      <leafValues>-0.0039323824 0.19699836 -0.50694335 -0.10085603</leafValues>
     </_>
     <_>
      <internalNodes>1 2 131 -0.0105244415 0 -1 132 -0.0022850838 -2 -3 133 -0.036285482</internalNodes>
      <leafValues>0.3647725 -0.09313907 -0.28614682 -0.0034492412</leafValues>
     </_>
     <_>
      <internalNodes>1 2 134 -0.009929647 0 -1 135 0.00081133447 -2 -3 136 0.04798387</internalNodes>
      <leafValues>-0.55860037 0.046471473 0.044505402 -0.2945533</leafValues>
     </_>
     <_>
      <internalNodes>1 2 137 0.0025892907 0 -1 138 -0.0010743754 -2 -3 139 0.2538243</internalNodes>
      <leafValues>0.1230293 -0.20790148 0.058697894 0.44704732</leafValues>
     </_>
     <_>
      <internalNodes>1 2 140 0.004529819 0 -1 141 0.05749859 -2 -3 142 -0.0072281235</internalNodes>
      <leafValues>-0.15318944 0.06160196 0.33217642 -0.029378003</leafValues>
     </_>
     <_>
      <internalNodes>1 2 143 -0.00095665804 0 -1 144 0.17906322 -2 -3 145 0.013580784</internalNodes>
      <leafValues>-0.29142588 0.5089657 -0.04493818 0.15548845</leafValues>
     </_>
     <_>
      <internalNodes>1 2 146 0.00017186144 0 -1 147 -0.0023234743 -2 -3 148 0.0033914377</internalNodes>
      <leafValues>0.07250118 -0.19852501 0.092022255 -0.56188715</leafValues>
     </_>
     <_>
      <internalNodes>1 2 149 -0.01488515 0 -1 150 0.0034793946 -2 -3 151 -0.0030312361</internalNodes>
      <leafValues>-0.7962537 -0.2158843 0.16321917 -0.037095055</leafValues>
     </_>
     <_>
      <internalNodes>1 2 152 -0.02736759 0 -1 153 -0.0020961785 -2 -3 154 0.1873389</internalNodes>
      <leafValues>0.36900958 -0.12381962 -0.009793699 -0.4277637</leafValues>
     </_>
     <_>
      <internalNodes>1 2 155 0.003497501 0 -1 156 -0.0017763964 -2 -3 157 0.0025778064</internalNodes>
      <leafValues>-0.4081711 -0.04699976 0.19497813 -0.30394474</leafValues>
     </_>
     <_>
      <internalNodes>1 2 158 0.0039333566 0 -1 159 -0.04664301 -2 -3 160 0.044020712</internalNodes>
      <leafValues>-0.5010453 0.031951856 -0.18361111 -0.68667173</leafValues>
     </_>
     <_>
      <internalNodes>1 2 161 -0.00205273 0 -1 162 -0.0104012955 -2 -3 163 -0.0011509669</internalNodes>
      <leafValues>0.1409817 -0.40873522 0.120845795 -0.067241</leafValues>
     </_>
     <_>
      <internalNodes>1 2 164 0.026272377 0 -1 165 0.01592176 -2 -3 166 0.04329367</internalNodes>
      <leafValues>-0.16945602 0.10696417 0.14924178 -0.34733805</leafValues>
     </_>
     <_>
      <internalNodes>1 2 167 -0.00070172164 0 -1 168 0.06037067 -2 -3 169 -0.017993081</internalNodes>
      <leafValues>-0.32351398 0.1980809 0.2584614 0.0047632363</leafValues>
     </_>
     <_>
      <internalNodes>1 2 170 0.0022512865 0 -1 171 -0.0306206 -2 -3 172 0.021121737</internalNodes>
      <leafValues>-0.14373352 0.04911351 -0.4463168 0.2884886</leafValues>
     </_>
     <_>
      <internalNodes>1 2 173 -0.0006670365 0 -1 174 -0.025064837 -2 -3 175 -5.261137e-05</internalNodes>
      <leafValues>-0.029502872 0.25943485 0.029404964 -0.20515603</leafValues>
     </_>
     <_>
      <internalNodes>1 2 176 -0.20660934 0 -1 177 -0.011919158 -2 -3 178 0.00038582063</internalNodes>
      <leafValues>0.0541573 -0.6130037 -0.06969358 0.096535765</leafValues>
     </_>
     <_>
      <internalNodes>1 2 179 0.003756404 0 -1 180 -0.01499809 -2 -3 181 0.009798123</internalNodes>
      <leafValues>-0.2802932 0.044153914 -0.41752228 0.14114928</leafValues>
     </_>
     <_>
      <internalNodes>1 2 182 0.012961067 0 -1 183 -0.01078016 -2 -3 184 0.028224641</internalNodes>
      <leafValues>0.12481726 -0.02999571 -0.55638695 0.25562033</leafValues>
     </_>
    </weakClassifiers>
   </_>
   <_>
    <maxWeakCount>84</maxWeakCount>
    <stageThreshold>2.030138</stageThreshold>
    <weakClassifiers>
     <_>
      <internalNodes>1 2 0 0.017862739 0 -1 1 0.0042979917 -2 -3 2 0.07487184</internalNodes>
      <leafValues>-0.16612236 0.5718805 0.61189187 0.9271005</leafValues>
     </_>
     <_>
      <internalNodes>1 2 3 0.013459582 0 -1 4 0.13687044 -2 -3 5 0.013325939</internalNodes>
      <leafValues>-0.30774695 0.27369773 0.29517713 0.8118941</leafValues>
     </_>
     <_>
      <internalNodes>1 2 6 0.18022545 0 -1 7 0.0054596923 -2 -3 8 -0.016887236</internalNodes>
      <leafValues>-0.41585642 0.20795701 0.75624245 -0.15627971</leafValues>
     </_>
     <_>
      <internalNodes>1 2 9 -0.007344694 0 -1 10 -0.0011910708 -2 -3 11 0.023118146</internalNodes>
      <leafValues>-0.43381616 0.43477738 -0.33606532 0.09463012</leafValues>
     </_>
     <_>
      <internalNodes>1 2 12 0.023155164 0 -1 13 -0.18197799 -2 -3 14 0.009000819</internalNodes>
      <leafValues>0.3447541 -0.23000574 -0.018765632 0.5912199</leafValues>
     </_>
     <_>
      <internalNodes>1 2 15 -0.0050969077 0 -1 16 0.070245706 -2 -3 17 -0.10316191</internalNodes>
      <leafValues>-0.027307268 0.52155733 0.30390495 -0.26944762</leafValues>
     </_>
     <_>
      <internalNodes>1 2 18 -0.017279712 0 -1 19 -0.06593824 -2 -3 20 0.0029760501</internalNodes>
      <leafValues>-0.3575987 0.4033512 -0.24462196 0.1427325</leafValues>
     </_>
     <_>
      <internalNodes>1 2 21 0.039383553 0 -1 22 -0.0016756987 -2 -3 23 -0.0022355632</internalNodes>
      <leafValues>-0.7555439 -0.07817247 -0.4191664 0.32975182</leafValues>
     </_>
     <_>
      <internalNodes>1 2 24 0.0029526232 0 -1 25 0.0051905797 -2 -3 26 0.11187024</internalNodes>
      <leafValues>-0.31339765 0.026072044 0.047542464 0.42666438</leafValues>
     </_>
     <_>
      <internalNodes>1 2 27 -0.0010002337 0 -1 28 0.0015035605 -2 -3 29 0.0053522056</internalNodes>
      <leafValues>-0.09062351 0.4111304 -0.20548269 0.20636077</leafValues>
     </_>
     <_>
      <internalNodes>1 2 30 0.0015291322 0 -1 31 0.0541049 -2 -3 32 -0.014832317</internalNodes>
      <leafValues>-0.2334872 0.22347735 0.34334153 -0.044913027</leafValues>
     </_>
     <_>
      <internalNodes>1 2 22 0.0014122576 0 -1 33 -0.0033009336 -2 -3 34 0.006002157</internalNodes>
      <leafValues>-0.4607025 0.11475882 -0.57961047 -0.17140017</leafValues>
     </_>
     <_>
      <internalNodes>1 2 35 0.00064059347 0 -1 36 -0.026922747 -2 -3 37 0.036586523</internalNodes>
      <leafValues>-0.30126953 0.1747375 -0.28352892 0.2081238</leafValues>
     </_>
     <_>
      <internalNodes>1 2 38 -0.011470312 0 -1 39 0.031695165 -2 -3 40 -0.0027784887</internalNodes>
      <leafValues>-0.55685353 0.1645409 0.2580233 -0.059526894</leafValues>
     </_>
     <_>
      <internalNodes>1 2 41 -0.0016657778 0 -1 42 0.00070489984 -2 -3 42 -0.00093854195</internalNodes>
      <leafValues>-0.08603339 0.35515717 0.16240008 -0.20760766</leafValues>
     </_>
     <_>
      <internalNodes>1 2 43 0.0067154337 0 -1 44 0.006078244 -2 -3 45 0.011255886</internalNodes>
      <leafValues>0.06552554 -0.5729852 -0.36524403 -0.84723675</leafValues>
     </_>
     <_>
      <internalNodes>1 2 46 -0.015188009 0 -1 47 0.025968099 -2 -3 48 0.021708213</internalNodes>
      <leafValues>-0.61145556 -0.094941676 -0.02636209 0.3021076</leafValues>
     </_>
     <_>
      <internalNodes>1 2 49 0.0043549715 0 -1 50 -0.0011037355 -2 -3 51 -0.013352366</internalNodes>
      <leafValues>-0.3492497 0.07610644 0.14921981 -0.4674244</leafValues>
     </_>
     <_>
      <internalNodes>1 2 52 -0.05352458 0 -1 53 -0.012214404 -2 -3 54 0.021211028</internalNodes>
      <leafValues>-0.5231619 0.4530073 -0.1305062 0.16252506</leafValues>
     </_>
     <_>
      <internalNodes>1 2 55 -0.005317632 0 -1 56 -0.009163117 -2 -3 57 0.00031405102</internalNodes>
      <leafValues>-0.80716366 -0.30718073 0.10204224 -0.17344186</leafValues>
     </_>
     <_>
      <internalNodes>1 2 58 0.014280237 0 -1 59 0.0004208999 -2 -3 60 0.012064761</internalNodes>
      <leafValues>-0.1986903 0.047126137 -0.03383601 0.4067665</leafValues>
     </_>
     <_>
      <internalNodes>1 2 61 -0.0011546656 0 -1 62 0.0006926019 -2 -3 63 -0.0022986173</internalNodes>
      <leafValues>-0.11910081 0.30423042 0.14994286 -0.24986424</leafValues>
     </_>
     <_>
      <internalNodes>1 2 64 0.10143529 0 -1 65 0.0016170366 -2 -3 66 0.045119323</internalNodes>
      <leafValues>0.07980129 -0.3665091 -0.6083811 -0.13196611</leafValues>
     </_>
     <_>
      <internalNodes>1 2 65 -0.002277606 0 -1 67 0.048358776 -2 -3 68 -0.0016160025</internalNodes>
      <leafValues>-0.40672123 -0.91806006 0.22423592 -0.040689353</leafValues>
     </_>
     <_>
      <internalNodes>1 2 69 0.005128084 0 -1 70 -0.038970545 -2 -3 71 -0.057340153</internalNodes>
      <leafValues>0.4060791 -0.15268317 -0.22703014 0.19155627</leafValues>
     </_>
     <_>
      <internalNodes>1 2 72 0.006155649 0 -1 73 -0.004130932 -2 -3 74 0.0050103283</internalNodes>
      <leafValues>-0.392556 0.07195077 -0.6227024 -0.2970437</leafValues>
     </_>
     <_>
      <internalNodes>1 2 75 0.0014924286 0 -1 76 -0.04668925 -2 -3 77 -0.005048417</internalNodes>
      <leafValues>-0.47691646 0.042349517 -0.6095069 -0.13490371</leafValues>
     </_>
     <_>
      <internalNodes>1 2 78 0.004983821 0 -1 79 0.013760647 -2 -3 64 -0.071013674</internalNodes>
      <leafValues>-0.16454092 0.07713509 -0.32779023 0.19475825</leafValues>
     </_>
     <_>
      <internalNodes>1 2 80 0.007803655 0 -1 81 -0.05525206 -2 -3 82 0.0029130708</internalNodes>
      <leafValues>0.2809177 -0.22640668 -0.23306653 0.12257107</leafValues>
     </_>
     <_>
      <internalNodes>1 2 83 -0.004328471 0 -1 84 -0.0020167315 -2 -3 85 -0.023896897</internalNodes>
      <leafValues>0.30784056 -0.053047124 0.10252265 -0.17438859</leafValues>
     </_>
     <_>
      <internalNodes>1 2 86 0.0018250651 0 -1 87 0.02593907 -2 -3 88 0.0120918825</internalNodes>
      <leafValues>0.054792646 -0.57187015 -0.34864697 -0.77258605</leafValues>
     </_>
     <_>
      <internalNodes>1 2 89 0.0012533693 0 -1 90 0.00026765087 -2 -3 91 -0.0025956766</internalNodes>
      <leafValues>-0.03235425 -0.32199705 -0.37318683 0.18174645</leafValues>
     </_>
     <_>
      <internalNodes>1 2 92 0.004822058 0 -1 93 -0.006505563 -2 -3 94 0.001433148</internalNodes>
      <leafValues>-0.4077733 0.052027475 -0.58666986 -0.21603362</leafValues>
     </_>
     <_>
      <internalNodes>1 2 95 0.0033365898 0 -1 96 -0.0046232175 -2 -3 97 0.016984897</internalNodes>
      <leafValues>0.046178132 -0.18827875 0.27577963 -0.13247283</leafValues>
     </_>
     <_>
      <internalNodes>1 2 98 0.0035850205 0 -1 99 -0.0070041823 -2 -3 100 -0.0040464336</internalNodes>
      <leafValues>0.17349066 -0.13178928 -0.06457939 0.3356088</leafValues>
     </_>
     <_>
      <internalNodes>1 2 101 0.08641808 0 -1 102 -0.0049563227 -2 -3 103 0.0019243697</internalNodes>
      <leafValues>-0.4957425 0.05568795 -0.58016413 -0.12919153</leafValues>
     </_>
     <_>
      <internalNodes>1 2 104 0.0006605177 0 -1 105 -0.34755087 -2 -3 106 -0.0010421767</internalNodes>
      <leafValues>0.5393145 0.02986155 -0.45600888 -0.14499542</leafValues>
     </_>
     <_>
      <internalNodes>1 2 107 -0.039690055 0 -1 108 -0.04543846 -2 -3 109 0.0008860255</internalNodes>
      <leafValues>0.5037844 -0.7080399 -0.05281526 0.17266104</leafValues>
     </_>
     <_>
      <internalNodes>1 2 110 0.008837539 0 -1 111 -0.09531649 -2 -3 112 0.0063326117</internalNodes>
      <leafValues>-0.25767145 0.078677446 -0.32342446 0.015799586</leafValues>
     </_>
     <_>
      <internalNodes>1 2 113 0.0014542195 0 -1 114 -0.0017044418 -2 -3 115 -0.00089052063</internalNodes>
      <leafValues>0.061703753 -0.22774196 -0.18536118 0.22203502</leafValues>
     </_>
     <_>
      <internalNodes>1 2 116 0.007897338 0 -1 117 -0.01681057 -2 -3 118 -0.050360367</internalNodes>
      <leafValues>-0.36532503 0.03877823 0.32267734 -0.6474798</leafValues>
     </_>
     <_>
      <internalNodes>1 2 119 0.00941743 0 -1 120 -0.002971441 -2 -3 121 -0.0039336868</internalNodes>
      <leafValues>0.08062013 -0.15979083 -0.20351785 0.22091897</leafValues>
     </_>
     <_>
      <internalNodes>1 2 122 -0.005010817 0 -1 123 -0.002419244 -2 -3 124 0.0101627335</internalNodes>
      <leafValues>-0.6356806 -0.16206104 0.06581149 -0.30136836</leafValues>
     </_>
     <_>
      <internalNodes>1 2 125 0.036815472 0 -1 126 0.030928615 -2 -3 127 0.006948325</internalNodes>
      <leafValues>-0.017932491 -0.63619655 0.01994097 0.529914</leafValues>
     </_>
     <_>
      <internalNodes>1 2 128 0.000334692 0 -1 129 0.0003645449 -2 -3 130 -0.02599338</internalNodes>
      <leafValues>-0.0039323824 0.19699836 -0.50694335 -0.10085603</leafValues>
     </_>
     <_>
      <internalNodes>1 2 131 -0.0105244415 0 -1 132 -0.0022850838 -2 -3 133 -0.036285482</internalNodes>
      <leafValues>0.3647725 -0.09313907 -0.28614682 -0.0034492412</leafValues>
     </_>
     <_>
      <internalNodes>1 2 134 -0.009929647 0 -1 135 0.00081133447 -2 -3 136 0.04798387</internalNodes>
      <leafValues>-0.55860037 0.046471473 0.044505402 -0.2945533</leafValues>
     </_>
     <_>
      <internalNodes>1 2 137 0.0025892907 0 -1 138 -0.0010743754 -2 -3 139 0.2538243</internalNodes>
      <leafValues>0.1230293 -0.20790148 0.058697894 0.44704732</leafValues>
     </_>
     <_>
      <internalNodes>1 2 140 0.004529819 0 -1 141 0.05749859 -2 -3 142 -0.0072281235</internalNodes>
      <leafValues>-0.15318944 0.06160196 0.33217642 -0.029378003</leafValues>
     </_>
     <_>
      <internalNodes>1 2 143 -0.00095665804 0 -1 144 0.17906322 -2 -3 145 0.013580784</internalNodes>
      <leafValues>-0.29142588 0.5089657 -0.04493818 0.15548845</leafValues>
     </_>
     <_>
      <internalNodes>1 2 146 0.00017186144 0 -1 147 -0.0023234743 -2 -3 148 0.0033914377</internalNodes>
      <leafValues>0.07250118 -0.19852501 0.092022255 -0.56188715</leafValues>
     </_>
     <_>
      <internalNodes>1 2 149 -0.01488515 0 -1 150 0.0034793946 -2 -3 151 -0.0030312361</internalNodes>
      <leafValues>-0.7962537 -0.2158843 0.16321917 -0.037095055</leafValues>
     </_>
     <_>
      <internalNodes>1 2 152 -0.02736759 0 -1 153 -0.0020961785 -2 -3 154 0.1873389</internalNodes>
      <leafValues>0.36900958 -0.12381962 -0.009793699 -0.4277637</leafValues>
     </_>
     <_>
      <internalNodes>1 2 155 0.003497501 0 -1 156 -0.0017763964 -2 -3 157 0.0025778064</internalNodes>
      <leafValues>-0.4081711 -0.04699976 0.19497813 -0.30394474</leafValues>
     </_>
     <_>
      <internalNodes>1 2 158 0.0039333566 0 -1 159 -0.04664301 -2 -3 160 0.044020712</internalNodes>
      <leafValues>-0.5010453 0.031951856 -0.18361111 -0.68667173</leafValues>
     </_>
     <_>
      <internalNodes>1 2 161 -0.00205273 0 -1 162 -0.0104012955 -2 -3 163 -0.0011509669</internalNodes>
      <leafValues>0.1409817 -0.40873522 0.120845795 -0.067241</leafValues>
     </_>
     <_>
      <internalNodes>1 2 164 0.026272377 0 -1 165 0.01592176 -2 -3 166 0.04329367</internalNodes>
      <leafValues>-0.16945602 0.10696417 0.14924178 -0.34733805</leafValues>
     </_>
     <_>
      <internalNodes>1 2 167 -0.00070172164 0 -1 168 0.06037067 -2 -3 169 -0.017993081</internalNodes>
      <leafValues>-0.32351398 0.1980809 0.2584614 0.0047632363</leafValues>
     </_>
     <_>
      <internalNodes>1 2 170 0.0022512865 0 -1 171 -0.0306206 -2 -3 172 0.021121737</internalNodes>
      <leafValues>-0.14373352 0.04911351 -0.4463168 0.2884886</leafValues>
     </_>
     <_>
      <internalNodes>1 2 173 -0.0006670365 0 -1 174 -0.025064837 -2 -3 175 -5.261137e-05</internalNodes>
      <leafValues>-0.029502872 0.25943485 0.029404964 -0.20515603</leafValues>
     </_>
     <_>
      <internalNodes>1 2 176 -0.20660934 0 -1 177 -0.011919158 -2 -3 178 0.00038582063</internalNodes>
      <leafValues>0.0541573 -0.6130037 -0.06969358 0.096535765</leafValues>
     </_>
     <_>
      <internalNodes>1 2 179 0.003756404 0 -1 180 -0.01499809 -2 -3 181 0.009798123</internalNodes>
      <leafValues>-0.2802932 0.044153914 -0.41752228 0.14114928</leafValues>
     </_>
     <_>
      <internalNodes>1 2 182 0.012961067 0 -1 183 -0.01078016 -2 -3 184 0.028224641</internalNodes>
      <leafValues>0.12481726 -0.02999571 -0.55638695 0.25562033</leafValues>
     </_>
     <_>
      <internalNodes>1 2 185 0.0007822097 0 -1 186 0.0006458516 -2 -3 187 0.041862503</internalNodes>
      <leafValues>-0.0584251 0.14693417 -0.28638956 0.029571718</leafValues>
     </_>
     <_>
      <internalNodes>1 2 188 -0.003528014 0 -1 189 2.3115772e-05 -2 -3 190 -0.018266365</internalNodes>
      <leafValues>-0.48620114 -0.08068444 -0.55884403 0.049587138</leafValues>
     </_>
     <_>
      <internalNodes>1 2 191 -0.0049118428 0 -1 192 -0.37932658 -2 -3 193 0.011403081</internalNodes>
      <leafValues>0.23591407 -0.5187756 0.04623901 -0.34728017</leafValues>
     </_>
     <_>
      <internalNodes>1 2 194 0.0068869223 0 -1 195 4.3329233e-05 -2 -3 196 -0.09466632</internalNodes>
      <leafValues>-0.046909988 0.11718275 0.20299976 -0.3877403</leafValues>
     </_>
     <_>
      <internalNodes>1 2 197 -0.00073970284 0 -1 198 0.05621577 -2 -3 199 0.002142152</internalNodes>
      <leafValues>-0.31411794 0.22182798 0.062086005 -0.22905847</leafValues>
     </_>
     <_>
      <internalNodes>1 2 200 0.0039929054 0 -1 201 -0.012195211 -2 -3 202 0.055323817</internalNodes>
      <leafValues>0.1553995 -0.04393406 -0.48382786 0.14793684</leafValues>
     </_>
     <_>
      <internalNodes>1 2 203 -0.0024229437 0 -1 204 -0.0049718395 -2 -3 205 -0.0017958623</internalNodes>
      <leafValues>0.39893556 0.0068436507 0.10601753 -0.18061405</leafValues>
     </_>
     <_>
      <internalNodes>1 2 206 -0.008566992 0 -1 207 -0.002695289 -2 -3 208 -0.021595286</internalNodes>
      <leafValues>-0.065090425 0.389254 0.13830267 -0.095043376</leafValues>
     </_>
     <_>
      <internalNodes>1 2 209 0.25822544 0 -1 210 0.0008068776 -2 -3 211 0.011809455</internalNodes>
      <leafValues>-0.11698317 0.099345684 0.2883907 -0.7361646</leafValues>
     </_>
     <_>
      <internalNodes>1 2 212 -0.0016925733 0 -1 213 -0.0016948848 -2 -3 214 -0.00053350255</internalNodes>
      <leafValues>-0.29551637 0.14279127 0.10164228 -0.13489325</leafValues>
     </_>
     <_>
      <internalNodes>1 2 215 -0.0061065974 0 -1 216 -0.24208346 -2 -3 217 -0.10198212</internalNodes>
      <leafValues>0.7892773 -0.54937625 -0.23599966 0.036318216</leafValues>
     </_>
     <_>
      <internalNodes>1 2 218 -0.004008071 0 -1 219 -0.13529891 -2 -3 220 -0.008575572</internalNodes>
      <leafValues>-0.29104605 0.13501078 0.19409531 -0.12972414</leafValues>
     </_>
     <_>
      <internalNodes>1 2 221 -0.0018969185 0 -1 222 0.016941547 -2 -3 223 0.0032043504</internalNodes>
      <leafValues>-0.4270119 0.11508978 -0.018434241 0.28345683</leafValues>
     </_>
     <_>
      <internalNodes>1 2 224 0.0029639425 0 -1 225 -0.0027621589 -2 -3 226 -0.010052575</internalNodes>
      <leafValues>-0.2701009 0.03471629 0.0060302024 -0.6059073</leafValues>
     </_>
     <_>
      <internalNodes>1 2 227 0.00064753636 0 -1 228 -0.0018481049 -2 -3 229 0.03396944</internalNodes>
      <leafValues>0.11339265 -0.08068768 -0.29409066 0.26883355</leafValues>
     </_>
     <_>
      <internalNodes>1 2 230 0.00014413995 0 -1 231 -0.016886944 -2 -3 232 -0.012884483</internalNodes>
      <leafValues>0.3131543 0.026308263 0.18089145 -0.15722024</leafValues>
     </_>
     <_>
      <internalNodes>1 2 233 -0.0009860356 0 -1 234 -0.019011466 -2 -3 235 0.60460067</internalNodes>
      <leafValues>-0.34262457 0.16897008 -0.069134414 0.24582778</leafValues>
     </_>
     <_>
      <internalNodes>1 2 236 -0.004704512 0 -1 237 0.0041012364 -2 -3 238 0.00771866</internalNodes>
      <leafValues>-0.48998427 0.078187615 -0.03578567 0.1379852</leafValues>
     </_>
     <_>
      <internalNodes>1 2 239 0.012547683 0 -1 240 0.00340858 -2 -3 241 -0.10770629</internalNodes>
      <leafValues>-0.028104214 0.18820196 0.24826364 -0.5606114</leafValues>
     </_>
     <_>
      <internalNodes>1 2 242 0.016930517 0 -1 243 -0.0034261479 -2 -3 244 0.07762633</internalNodes>
      <leafValues>0.17508084 -0.02645215 -0.11116992 -0.723573</leafValues>
     </_>
     <_>
      <internalNodes>1 2 245 -0.004595534 0 -1 246 -0.02172624 -2 -3 247 0.0005130427</internalNodes>
      <leafValues>0.33138025 -0.4620505 -0.0666947 0.08684071</leafValues>
     </_>
    </weakClassifiers>
   </_>
   <_>
    <maxWeakCount>108</maxWeakCount>
    <stageThreshold>2.4624138</stageThreshold>
    <weakClassifiers>
     <_>
      <internalNodes>1 2 0 0.017862739 0 -1 1 0.0042979917 -2 -3 2 0.07487184</internalNodes>
      <leafValues>-0.16612236 0.5718805 0.61189187 0.9271005</leafValues>
     </_>
     <_>
      <internalNodes>1 2 3 0.013459582 0 -1 4 0.13687044 -2 -3 5 0.013325939</internalNodes>
      <leafValues>-0.30774695 0.27369773 0.29517713 0.8118941</leafValues>
     </_>
     <_>
      <internalNodes>1 2 6 0.18022545 0 -1 7 0.0054596923 -2 -3 8 -0.016887236</internalNodes>
      <leafValues>-0.41585642 0.20795701 0.75624245 -0.15627971</leafValues>
     </_>
     <_>
      <internalNodes>1 2 9 -0.007344694 0 -1 10 -0.0011910708 -2 -3 11 0.023118146</internalNodes>
      <leafValues>-0.43381616 0.43477738 -0.33606532 0.09463012</leafValues>
     </_>
     <_>
      <internalNodes>1 2 12 0.023155164 0 -1 13 -0.18197799 -2 -3 14 0.009000819</internalNodes>
      <leafValues>0.3447541 -0.23000574 -0.018765632 0.5912199</leafValues>
     </_>
     <_>
      <internalNodes>1 2 15 -0.0050969077 0 -1 16 0.070245706 -2 -3 17 -0.10316191</internalNodes>
      <leafValues>-0.027307268 0.52155733 0.30390495 -0.26944762</leafValues>
     </_>
     <_>
      <internalNodes>1 2 18 -0.017279712 0 -1 19 -0.06593824 -2 -3 20 0.0029760501</internalNodes>
      <leafValues>-0.3575987 0.4033512 -0.24462196 0.1427325</leafValues>
     </_>
     <_>
      <internalNodes>1 2 21 0.039383553 0 -1 22 -0.0016756987 -2 -3 23 -0.0022355632</internalNodes>
      <leafValues>-0.7555439 -0.07817247 -0.4191664 0.32975182</leafValues>
     </_>
     <_>
      <internalNodes>1 2 24 0.0029526232 0 -1 25 0.0051905797 -2 -3 26 0.11187024</internalNodes>
      <leafValues>-0.31339765 0.026072044 0.047542464 0.42666438</leafValues>
     </_>
     <_>
      <internalNodes>1 2 27 -0.0010002337 0 -1 28 0.0015035605 -2 -3 29 0.0053522056</internalNodes>
      <leafValues>-0.09062351 0.4111304 -0.20548269 0.20636077</leafValues>
     </_>
     <_>
      <internalNodes>1 2 30 0.0015291322 0 -1 31 0.0541049 -2 -3 32 -0.014832317</internalNodes>
      <leafValues>-0.2334872 0.22347735 0.34334153 -0.044913027</leafValues>
     </_>
     <_>
      <internalNodes>1 2 22 0.0014122576 0 -1 33 -0.0033009336 -2 -3 34 0.006002157</internalNodes>
      <leafValues>-0.4607025 0.11475882 -0.57961047 -0.17140017</leafValues>
     </_>
     <_>
      <internalNodes>1 2 35 0.00064059347 0 -1 36 -0.026922747 -2 -3 37 0.036586523</internalNodes>
      <leafValues>-0.30126953 0.1747375 -0.28352892 0.2081238</leafValues>
     </_>
     <_>
      <internalNodes>1 2 38 -0.011470312 0 -1 39 0.031695165 -2 -3 40 -0.0027784887</internalNodes>
      <leafValues>-0.55685353 0.1645409 0.2580233 -0.059526894</leafValues>
     </_>
     <_>
      <internalNodes>1 2 41 -0.0016657778 0 -1 42 0.00070489984 -2 -3 42 -0.00093854195</internalNodes>
      <leafValues>-0.08603339 0.35515717 0.16240008 -0.20760766</leafValues>
     </_>
     <_>
      <internalNodes>1 2 43 0.0067154337 0 -1 44 0.006078244 -2 -3 45 0.011255886</internalNodes>
      <leafValues>0.06552554 -0.5729852 -0.36524403 -0.84723675</leafValues>
     </_>
     <_>
      <internalNodes>1 2 46 -0.015188009 0 -1 47 0.025968099 -2 -3 48 0.021708213</internalNodes>
      <leafValues>-0.61145556 -0.094941676 -0.02636209 0.3021076</leafValues>
     </_>
     <_>
      <internalNodes>1 2 49 0.0043549715 0 -1 50 -0.0011037355 -2 -3 51 -0.013352366</internalNodes>
      <leafValues>-0.3492497 0.07610644 0.14921981 -0.4674244</leafValues>
     </_>
     <_>
      <internalNodes>1 2 52 -0.05352458 0 -1 53 -0.012214404 -2 -3 54 0.021211028</internalNodes>
      <leafValues>-0.5231619 0.4530073 -0.1305062 0.16252506</leafValues>
     </_>
     <_>
      <internalNodes>1 2 55 -0.005317632 0 -1 56 -0.009163117 -2 -3 57 0.00031405102</internalNodes>
      <leafValues>-0.80716366 -0.30718073 0.10204224 -0.17344186</leafValues>
     </_>
     <_>
      <internalNodes>1 2 58 0.014280237 0 -1 59 0.0004208999 -2 -3 60 0.012064761</internalNodes>
      <leafValues>-0.1986903 0.047126137 -0.03383601 0.4067665</leafValues>
     </_>
     <_>
      <internalNodes>1 2 61 -0.0011546656 0 -1 62 0.0006926019 -2 -3 63 -0.0022986173</internalNodes>
      <leafValues>-0.11910081 0.30423042 0.14994286 -0.24986424</leafValues>
     </_>
     <_>
      <internalNodes>1 2 64 0.10143529 0 -1 65 0.0016170366 -2 -3 66 0.045119323</internalNodes>
      <leafValues>0.07980129 -0.3665091 -0.6083811 -0.13196611</leafValues>
     </_>
     <_>
      <internalNodes>1 2 65 -0.002277606 0 -1 67 0.048358776 -2 -3 68 -0.0016160025</internalNodes>
      <leafValues>-0.40672123 -0.91806006 0.22423592 -0.040689353</leafValues>
     </_>
     <_>
      <internalNodes>1 2 69 0.005128084 0 -1 70 -0.038970545 -2 -3 71 -0.057340153</internalNodes>
      <leafValues>0.4060791 -0.15268317 -0.22703014 0.19155627</leafValues>
     </_>
     <_>
      <internalNodes>1 2 72 0.006155649 0 -1 73 -0.004130932 -2 -3 74 0.0050103283</internalNodes>
      <leafValues>-0.392556 0.07195077 -0.6227024 -0.2970437</leafValues>
     </_>
     <_>
      <internalNodes>1 2 75 0.0014924286 0 -1 76 -0.04668925 -2 -3 77 -0.005048417</internalNodes>
      <leafValues>-0.47691646 0.042349517 -0.6095069 -0.13490371</leafValues>
     </_>
     <_>
      <internalNodes>1 2 78 0.004983821 0 -1 79 0.013760647 -2 -3 64 -0.071013674</internalNodes>
      <leafValues>-0.16454092 0.07713509 -0.32779023 0.19475825</leafValues>
     </_>
     <_>
      <internalNodes>1 2 80 0.007803655 0 -1 81 -0.05525206 -2 -3 82 0.0029130708</internalNodes>
      <leafValues>0.2809177 -0.22640668 -0.23306653 0.12257107</leafValues>
     </_>
     <_>
      <internalNodes>1 2 83 -0.004328471 0 -1 84 -0.0020167315 -2 -3 85 -0.023896897</internalNodes>
      <leafValues>0.30784056 -0.053047124 0.10252265 -0.17438859</leafValues>
     </_>
     <_>
      <internalNodes>1 2 86 0.0018250651 0 -1 87 0.02593907 -2 -3 88 0.0120918825</internalNodes>
      <leafValues>0.054792646 -0.57187015 -0.34864697 -0.77258605</leafValues>
     </_>
     <_>
      <internalNodes>1 2 89 0.0012533693 0 -1 90 0.00026765087 -2 -3 91 -0.0025956766</internalNodes>
      <leafValues>-0.03235425 -0.32199705 -0.37318683 0.18174645</leafValues>
     </_>
     <_>
      <internalNodes>1 2 92 0.004822058 0 -1 93 -0.006505563 -2 -3 94 0.001433148</internalNodes>
      <leafValues>-0.4077733 0.052027475 -0.58666986 -0.21603362</leafValues>
     </_>
     <_>
      <internalNodes>1 2 95 0.0033365898 0 -1 96 -0.0046232175 -2 -3 97 0.016984897</internalNodes>
      <leafValues>0.046178132 -0.18827875 0.27577963 -0.13247283</leafValues>
     </_>
     <_>
      <internalNodes>1 2 98 0.0035850205 0 -1 99 -0.0070041823 -2 -3 100 -0.0040464336</internalNodes>
      <leafValues>0.17349066 -0.13178928 -0.06457939 0.3356088</leafValues>
     </_>
     <_>
      <internalNodes>1 2 101 0.08641808 0 -1 102 -0.0049563227 -2 -3 103 0.0019243697</internalNodes>
      <leafValues>-0.4957425 0.05568795 -0.58016413 -0.12919153</leafValues>
     </_>
     <_>
      <internalNodes>1 2 104 0.0006605177 0 -1 105 -0.34755087 -2 -3 106 -0.0010421767</internalNodes>
      <leafValues>0.5393145 0.02986155 -0.45600888 -0.14499542</leafValues>
     </_>
     <_>
      <internalNodes>1 2 107 -0.039690055 0 -1 108 -0.04543846 -2 -3 109 0.0008860255</internalNodes>
      <leafValues>0.5037844 -0.7080399 -0.05281526 0.17266104</leafValues>
     </_>
     <_>
      <internalNodes>1 2 110 0.008837539 0 -1 111 -0.09531649 -2 -3 112 0.0063326117</internalNodes>
      <leafValues>-0.25767145 0.078677446 -0.32342446 0.015799586</leafValues>
     </_>
     <_>
      <internalNodes>1 2 113 0.0014542195 0 -1 114 -0.0017044418 -2 -3 115 -0.00089052063</internalNodes>
      <leafValues>0.061703753 -0.22774196 -0.18536118 0.22203502</leafValues>
     </_>
     <_>
      <internalNodes>1 2 116 0.007897338 0 -1 117 -0.01681057 -2 -3 118 -0.050360367</internalNodes>
      <leafValues>-0.36532503 0.03877823 0.32267734 -0.6474798</leafValues>
     </_>
     <_>
      <internalNodes>1 2 119 0.00941743 0 -1 120 -0.002971441 -2 -3 121 -0.0039336868</internalNodes>
      <leafValues>0.08062013 -0.15979083 -0.20351785 0.22091897</leafValues>
     </_>
     <_>
      <internalNodes>1 2 122 -0.005010817 0 -1 123 -0.002419244 -2 -3 124 0.0101627335</internalNodes>
      <leafValues>-0.6356806 -0.16206104 0.06581149 -0.30136836</leafValues>
     </_>
     <_>
      <internalNodes>1 2 125 0.036815472 0 -1 126 0.030928615 -2 -3 127 0.006948325</internalNodes>
      <leafValues>-0.017932491 -0.63619655 0.01994097 0.529914</leafValues>
     </_>
     <_>
      <internalNodes>1 2 128 0.000334692 0 -1 129 0.0003645449 -2 -3 130 -0.02599338</internalNodes>
      <leafValues>-0.0039323824 0.19699836 -0.50694335 -0.10085603</leafValues>
     </_>
     <_>
      <internalNodes>1 2 131 -0.0105244415 0 -1 132 -0.0022850838 -2 -3 133 -0.036285482</internalNodes>
      <leafValues>0.3647725 -0.09313907 -0.28614682 -0.0034492412</leafValues>
     </_>
     <_>
      <internalNodes>1 2 134 -0.009929647 0 -1 135 0.00081133447 -2 -3 136 0.04798387</internalNodes>
      <leafValues>-0.55860037 0.046471473 0.044505402 -0.2945533</leafValues>
     </_>
     <_>
      <internalNodes>1 2 137 0.0025892907 0 -1 138 -0.0010743754 -2 -3 139 0.2538243</internalNodes>
      <leafValues>0.1230293 -0.20790148 0.058697894 0.44704732</leafValues>
     </_>
     <_>
      <internalNodes>1 2 140 0.004529819 0 -1 141 0.05749859 -2 -3 142 -0.0072281235</internalNodes>
      <leafValues>-0.15318944 0.06160196 0.33217642 -0.029378003</leafValues>
     </_>
     <_>
      <internalNodes>1 2 143 -0.00095665804 0 -1 144 0.17906322 -2 -3 145 0.013580784</internalNodes>
      <leafValues>-0.29142588 0.5089657 -0.04493818 0.15548845</leafValues>
     </_>
     <_>
      <internalNodes>1 2 146 0.00017186144 0 -1 147 -0.0023234743 -2 -3 148 0.0033914377</internalNodes>
      <leafValues>0.07250118 -0.19852501 0.092022255 -0.56188715</leafValues>
     </_>
     <_>
      <internalNodes>1 2 149 -0.01488515 0 -1 150 0.0034793946 -2 -3 151 -0.0030312361</internalNodes>
      <leafValues>-0.7962537 -0.2158843 0.16321917 -0.037095055</leafValues>
     </_>
     <_>
      <internalNodes>1 2 152 -0.02736759 0 -1 153 -0.0020961785 -2 -3 154 0.1873389</internalNodes>
      <leafValues>0.36900958 -0.12381962 -0.009793699 -0.4277637</leafValues>
     </_>
     <_>
      <internalNodes>1 2 155 0.003497501 0 -1 156 -0.0017763964 -2 -3 157 0.0025778064</internalNodes>
      <leafValues>-0.4081711 -0.04699976 0.19497813 -0.30394474</leafValues>
     </_>
     <_>
      <internalNodes>1 2 158 0.0039333566 0 -1 159 -0.04664301 -2 -3 160 0.044020712</internalNodes>
      <leafValues>-0.5010453 0.031951856 -0.18361111 -0.68667173</leafValues>
     </_>
     <_>
      <internalNodes>1 2 161 -0.00205273 0 -1 162 -0.0104012955 -2 -3 163 -0.0011509669</internalNodes>
      <leafValues>0.1409817 -0.40873522 0.120845795 -0.067241</leafValues>
     </_>
     <_>
      <internalNodes>1 2 164 0.026272377 0 -1 165 0.01592176 -2 -3 166 0.04329367</internalNodes>
      <leafValues>-0.16945602 0.10696417 0.14924178 -0.34733805</leafValues>
     </_>
     <_>
      <internalNodes>1 2 167 -0.00070172164 0 -1 168 0.06037067 -2 -3 169 -0.017993081</internalNodes>
      <leafValues>-0.32351398 0.1980809 0.2584614 0.0047632363</leafValues>
     </_>
     <_>
      <internalNodes>1 2 170 0.0022512865 0 -1 171 -0.0306206 -2 -3 172 0.021121737</internalNodes>
      <leafValues>-0.14373352 0.04911351 -0.4463168 0.2884886</leafValues>
     </_>
     <_>
      <internalNodes>1 2 173 -0.0006670365 0 -1 174 -0.025064837 -2 -3 175 -5.261137e-05</internalNodes>
      <leafValues>-0.029502872 0.25943485 0.029404964 -0.20515603</leafValues>
     </_>
     <_>
      <internalNodes>1 2 176 -0.20660934 0 -1 177 -0.011919158 -2 -3 178 0.00038582063</internalNodes>
      <leafValues>0.0541573 -0.6130037 -0.06969358 0.096535765</leafValues>
     </_>
     <_>
      <internalNodes>1 2 179 0.003756404 0 -1 180 -0.01499809 -2 -3 181 0.009798123</internalNodes>
      <leafValues>-0.2802932 0.044153914 -0.41752228 0.14114928</leafValues>
     </_>
     <_>
      <internalNodes>1 2 182 0.012961067 0 -1 183 -0.01078016 -2 -3 184 0.028224641</internalNodes>
      <leafValues>0.12481726 -0.02999571 -0.55638695 0.25562033</leafValues>
     </_>
     <_>
      <internalNodes>1 2 185 0.0007822097 0 -1 186 0.0006458516 -2 -3 187 0.041862503</internalNodes>
      <leafValues>-0.0584251 0.14693417 -0.28638956 0.029571718</leafValues>
     </_>
     <_>
      <internalNodes>1 2 188 -0.003528014 0 -1 189 2.3115772e-05 -2 -3 190 -0.018266365</internalNodes>
      <leafValues>-0.48620114 -0.08068444 -0.55884403 0.049587138</leafValues>
     </_>
     <_>
      <internalNodes>1 2 191 -0.0049118428 0 -1 192 -0.37932658 -2 -3 193 0.011403081</internalNodes>
      <leafValues>0.23591407 -0.5187756 0.04623901 -0.34728017</leafValues>
     </_>
     <_>
      <internalNodes>1 2 194 0.0068869223 0 -1 195 4.3329233e-05 -2 -3 196 -0.09466632</internalNodes>
      <leafValues>-0.046909988 0.11718275 0.20299976 -0.3877403</leafValues>
     </_>
     <_>
      <internalNodes>1 2 197 -0.00073970284 0 -1 198 0.05621577 -2 -3 199 0.002142152</internalNodes>
      <leafValues>-0.31411794 0.22182798 0.062086005 -0.22905847</leafValues>
     </_>
     <_>
      <internalNodes>1 2 200 0.0039929054 0 -1 201 -0.012195211 -2 -3 202 0.055323817</internalNodes>
      <leafValues>0.1553995 -0.04393406 -0.48382786 0.14793684</leafValues>
     </_>
     <_>
      <internalNodes>1 2 203 -0.0024229437 0 -1 204 -0.0049718395 -2 -3 205 -0.0017958623</internalNodes>
      <leafValues>0.39893556 0.0068436507 0.10601753 -0.18061405</leafValues>
     </_>
     <_>
      <internalNodes>1 2 206 -0.008566992 0 -1 207 -0.002695289 -2 -3 208 -0.021595286</internalNodes>
      <leafValues>-0.065090425 0.389254 0.13830267 -0.095043376</leafValues>
     </_>
     <_>
      <internalNodes>1 2 209 0.25822544 0 -1 210 0.0008068776 -2 -3 211 0.011809455</internalNodes>
      <leafValues>-0.11698317 0.099345684 0.2883907 -0.7361646</leafValues>
     </_>
     <_>
      <internalNodes>1 2 212 -0.0016925733 0 -1 213 -0.0016948848 -2 -3 214 -0.00053350255</internalNodes>
      <leafValues>-0.29551637 0.14279127 0.10164228 -0.13489325</leafValues>
     </_>
     <_>
      <internalNodes>1 2 215 -0.0061065974 0 -1 216 -0.24208346 -2 -3 217 -0.10198212</internalNodes>
      <leafValues>0.7892773 -0.54937625 -0.23599966 0.036318216</leafValues>
     </_>
     <_>
      <internalNodes>1 2 218 -0.004008071 0 -1 219 -0.13529891 -2 -3 220 -0.008575572</internalNodes>
      <leafValues>-0.29104605 0.13501078 0.19409531 -0.12972414</leafValues>
     </_>
     <_>
      <internalNodes>1 2 221 -0.0018969185 0 -1 222 0.016941547 -2 -3 223 0.0032043504</internalNodes>
      <leafValues>-0.4270119 0.11508978 -0.018434241 0.28345683</leafValues>
     </_>
     <_>
      <internalNodes>1 2 224 0.0029639425 0 -1 225 -0.0027621589 -2 -3 226 -0.010052575</internalNodes>
      <leafValues>-0.2701009 0.03471629 0.0060302024 -0.6059073</leafValues>
     </_>
     <_>
      <internalNodes>1 2 227 0.00064753636 0 -1 228 -0.0018481049 -2 -3 229 0.03396944</internalNodes>
      <leafValues>0.11339265 -0.08068768 -0.29409066 0.26883355</leafValues>
     </_>
     <_>
      <internalNodes>1 2 230 0.00014413995 0 -1 231 -0.016886944 -2 -3 232 -0.012884483</internalNodes>
      <leafValues>0.3131543 0.026308263 0.18089145 -0.15722024</leafValues>
     </_>
     <_>
      <internalNodes>1 2 233 -0.0009860356 0 -1 234 -0.019011466 -2 -3 235 0.60460067</internalNodes>
      <leafValues>-0.34262457 0.16897008 -0.069134414 0.24582778</leafValues>
     </_>
     <_>
      <internalNodes>1 2 236 -0.004704512 0 -1 237 0.0041012364 -2 -3 238 0.00771866</internalNodes>
      <leafValues>-0.48998427 0.078187615 -0.03578567 0.1379852</leafValues>
     </_>
     <_>
      <internalNodes>1 2 239 0.012547683 0 -1 240 0.00340858 -2 -3 241 -0.10770629</internalNodes>
      <leafValues>-0.028104214 0.18820196 0.24826364 -0.5606114</leafValues>
     </_>
     <_>
      <internalNodes>1 2 242 0.016930517 0 -1 243 -0.0034261479 -2 -3 244 0.07762633</internalNodes>
      <leafValues>0.17508084 -0.02645215 -0.11116992 -0.723573</leafValues>
     </_>
     <_>
      <internalNodes>1 2 245 -0.004595534 0 -1 246 -0.02172624 -2 -3 247 0.0005130427</internalNodes>
      <leafValues>0.33138025 -0.4620505 -0.0666947 0.08684071</leafValues>
     </_>
     <_>
      <internalNodes>1 2 248 0.99210566 0 -1 249 0.26824343 -2 -3 250 0.1859784</internalNodes>
      <leafValues>-0.0068653547 -0.60225517 0.4485048 -0.5362995</leafValues>
     </_>
     <_>
      <internalNodes>1 2 251 0.0022492 0 -1 252 -0.13386181 -2 -3 253 0.0060309377</internalNodes>
      <leafValues>-0.5740638 0.040519085 -0.30331355 -0.860857</leafValues>
     </_>
     <_>
      <internalNodes>1 2 254 0.0010729788 0 -1 255 -0.0025543035 -2 -3 256 -0.0032779912</internalNodes>
      <leafValues>0.106850766 -0.16320509 0.28347963 0.015416574</leafValues>
     </_>
     <_>
      <internalNodes>1 2 257 0.3637037 0 -1 258 -0.031201273 -2 -3 259 -0.027788883</internalNodes>
      <leafValues>0.17864943 -0.054218713 0.033952903 0.5517278</leafValues>
     </_>
     <_>
      <internalNodes>1 2 260 0.052900642 0 -1 261 -0.014211373 -2 -3 262 -0.0028947508</internalNodes>
      <leafValues>-0.5256425 -0.008611926 -0.37696886 0.29414746</leafValues>
     </_>
     <_>
      <internalNodes>1 2 263 -0.04479293 0 -1 264 -0.055348497 -2 -3 265 -0.013547833</internalNodes>
      <leafValues>-0.7215451 -0.11849223 0.1199443 -0.04846802</leafValues>
     </_>
     <_>
      <internalNodes>1 2 266 0.0006091775 0 -1 267 0.004985946 -2 -3 268 -0.0010581976</internalNodes>
      <leafValues>0.06053294 -0.25183937 -0.5893989 -0.12067656</leafValues>
     </_>
     <_>
      <internalNodes>1 2 214 0.001480191 0 -1 269 -0.016022228 -2 -3 270 0.00023289787</internalNodes>
      <leafValues>0.066188015 -0.12355238 0.24228385 -0.0886196</leafValues>
     </_>
     <_>
      <internalNodes>1 2 271 0.0016411069 0 -1 272 0.00013368038 -2 -3 273 0.07499336</internalNodes>
      <leafValues>0.0845923 -0.10344583 -0.1556956 -0.64545953</leafValues>
     </_>
     <_>
      <internalNodes>1 2 274 -0.010337589 0 -1 275 -0.006378929 -2 -3 276 0.002744364</internalNodes>
      <leafValues>0.023105023 -0.4162557 -0.022228973 0.13062769</leafValues>
     </_>
     <_>
      <internalNodes>1 2 277 0.08861694 0 -1 278 0.0028379993 -2 -3 275 -0.0028637317</internalNodes>
      <leafValues>0.00665431 0.24618784 0.036067 -0.13585976</leafValues>
     </_>
     <_>
      <internalNodes>1 2 279 -0.0024475986 0 -1 280 -0.0064831795 -2 -3 281 0.00043218312</internalNodes>
      <leafValues>0.010940664 -0.21744712 -0.00470321 0.17084724</leafValues>
     </_>
     <_>
      <internalNodes>1 2 243 0.0046459464 0 -1 282 -0.019956313 -2 -3 283 -0.000212641</internalNodes>
      <leafValues>0.23178521 -0.07763404 0.27437973 -0.0908208</leafValues>
     </_>
     <_>
      <internalNodes>1 2 284 0.07047133 0 -1 285 0.036004454 -2 -3 286 -0.007436393</internalNodes>
      <leafValues>0.044081356 -0.20773599 0.18246947 -0.53680944</leafValues>
     </_>
     <_>
      <internalNodes>1 2 287 0.35683757 0 -1 288 -0.0009916954 -2 -3 289 -0.031803086</internalNodes>
      <leafValues>0.056839637 -0.095989436 -0.27705538 0.2806266</leafValues>
     </_>
     <_>
      <internalNodes>1 2 290 0.07026748 0 -1 291 0.004284827 -2 -3 292 0.048343584</internalNodes>
      <leafValues>-0.037546244 0.10198102 -0.506047 0.521565</leafValues>
     </_>
     <_>
      <internalNodes>1 2 293 0.0017215684 0 -1 294 -0.002171968 -2 -3 295 0.022628373</internalNodes>
      <leafValues>0.19107579 0.0006330339 -0.3674698 -0.024749616</leafValues>
     </_>
     <_>
      <internalNodes>1 2 296 -0.2367681 0 -1 297 -0.00691939 -2 -3 298 -0.005639581</internalNodes>
      <leafValues>0.4602031 -0.00060343323 0.07265783 -0.08080613</leafValues>
     </_>
     <_>
      <internalNodes>1 2 299 0.0019225553 0 -1 300 0.00230137 -2 -3 301 0.05298145</internalNodes>
      <leafValues>0.038577776 -0.2678174 -0.37549925 0.03838336</leafValues>
     </_>
     <_>
      <internalNodes>1 2 302 0.036280014 0 -1 303 -0.021886762 -2 -3 304 0.011630408</internalNodes>
      <leafValues>0.091494836 -0.094715215 0.026039438 0.3175764</leafValues>
     </_>
     <_>
      <internalNodes>1 2 305 0.0071402774 0 -1 306 -0.009696529 -2 -3 307 0.0020782477</internalNodes>
      <leafValues>0.07470608 -0.10685196 0.18945819 -0.083278514</leafValues>
     </_>
     <_>
      <internalNodes>1 2 308 -0.00060400023 0 -1 309 0.047086105 -2 -3 310 0.0077242358</internalNodes>
      <leafValues>0.0072317636 -0.3376892 0.061159868 -0.2904529</leafValues>
     </_>
     <_>
      <internalNodes>1 2 311 0.0008348846 0 -1 312 0.0006151551 -2 -3 313 0.008068589</internalNodes>
      <leafValues>-0.1589773 0.121190585 0.1703994 -0.12051466</leafValues>
     </_>
     <_>
      <internalNodes>1 2 314 -0.16355509 0 -1 315 -0.0013464268 -2 -3 316 0.005381313</internalNodes>
      <leafValues>-0.4183482 -0.011855491 -0.038308166 0.108085886</leafValues>
     </_>
    </weakClassifiers>
   </_>
   <_>
    <maxWeakCount>138</maxWeakCount>
    <stageThreshold>2.9214044</stageThreshold>
    <weakClassifiers>
     <_>
      <internalNodes>1 2 0 0.017862739 0 -1 1 0.0042979917 -2 -3 2 0.07487184</internalNodes>
      <leafValues>-0.16612236 0.5718805 0.61189187 0.9271005</leafValues>
     </_>
     <_>
      <internalNodes>1 2 3 0.013459582 0 -1 4 0.13687044 -2 -3 5 0.013325939</internalNodes>
      <leafValues>-0.30774695 0.27369773 0.29517713 0.8118941</leafValues>
     </_>
     <_>
      <internalNodes>1 2 6 0.18022545 0 -1 7 0.0054596923 -2 -3 8 -0.016887236</internalNodes>
      <leafValues>-0.41585642 0.20795701 0.75624245 -0.15627971</leafValues>
     </_>
     <_>
      <internalNodes>1 2 9 -0.007344694 0 -1 10 -0.0011910708 -2 -3 11 0.023118146</internalNodes>
      <leafValues>-0.43381616 0.43477738 -0.33606532 0.09463012</leafValues>
     </_>
     <_>
      <internalNodes>1 2 12 0.023155164 0 -1 13 -0.18197799 -2 -3 14 0.009000819</internalNodes>
      <leafValues>0.3447541 -0.23000574 -0.018765632 0.5912199</leafValues>
     </_>
     <_>
      <internalNodes>1 2 15 -0.0050969077 0 -1 16 0.070245706 -2 -3 17 -0.10316191</internalNodes>
      <leafValues>-0.027307268 0.52155733 0.30390495 -0.26944762</leafValues>
     </_>
     <_>
      <internalNodes>1 2 18 -0.017279712 0 -1 19 -0.06593824 -2 -3 20 0.0029760501</internalNodes>
      <leafValues>-0.3575987 0.4033512 -0.24462196 0.1427325</leafValues>
     </_>
     <_>
      <internalNodes>1 2 21 0.039383553 0 -1 22 -0.0016756987 -2 -3 23 -0.0022355632</internalNodes>
      <leafValues>-0.7555439 -0.07817247 -0.4191664 0.32975182</leafValues>
     </_>
     <_>
      <internalNodes>1 2 24 0.0029526232 0 -1 25 0.0051905797 -2 -3 26 0.11187024</internalNodes>
      <leafValues>-0.31339765 0.026072044 0.047542464 0.42666438</leafValues>
     </_>
     <_>
      <internalNodes>1 2 27 -0.0010002337 0 -1 28 0.0015035605 -2 -3 29 0.0053522056</internalNodes>
      <leafValues>-0.09062351 0.4111304 -0.20548269 0.20636077</leafValues>
     </_>
     <_>
      <internalNodes>1 2 30 0.0015291322 0 -1 31 0.0541049 -2 -3 32 -0.014832317</internalNodes>
      <leafValues>-0.2334872 0.22347735 0.34334153 -0.044913027</leafValues>
     </_>
     <_>
      <internalNodes>1 2 22 0.0014122576 0 -1 33 -0.0033009336 -2 -3 34 0.006002157</internalNodes>
      <leafValues>-0.4607025 0.11475882 -0.57961047 -0.17140017</leafValues>
     </_>
     <_>
      <internalNodes>1 2 35 0.00064059347 0 -1 36 -0.026922747 -2 -3 37 0.036586523</internalNodes>
      <leafValues>-0.30126953 0.1747375 -0.28352892 0.2081238</leafValues>
     </_>
     <_>
      <internalNodes>1 2 38 -0.011470312 0 -1 39 0.031695165 -2 -3 40 -0.0027784887</internalNodes>
      <leafValues>-0.55685353 0.1645409 0.2580233 -0.059526894</leafValues>
     </_>
     <_>
      <internalNodes>1 2 41 -0.0016657778 0 -1 42 0.00070489984 -2 -3 42 -0.00093854195</internalNodes>
      <leafValues>-0.08603339 0.35515717 0.16240008 -0.20760766</leafValues>
     </_>
     <_>
      <internalNodes>1 2 43 0.0067154337 0 -1 44 0.006078244 -2 -3 45 0.011255886</internalNodes>
      <leafValues>0.06552554 -0.5729852 -0.36524403 -0.84723675</leafValues>
     </_>
     <_>
      <internalNodes>1 2 46 -0.015188009 0 -1 47 0.025968099 -2 -3 48 0.021708213</internalNodes>
      <leafValues>-0.61145556 -0.094941676 -0.02636209 0.3021076</leafValues>
     </_>
     <_>
      <internalNodes>1 2 49 0.0043549715 0 -1 50 -0.0011037355 -2 -3 51 -0.013352366</internalNodes>
      <leafValues>-0.3492497 0.07610644 0.14921981 -0.4674244</leafValues>
     </_>
     <_>
      <internalNodes>1 2 52 -0.05352458 0 -1 53 -0.012214404 -2 -3 54 0.021211028</internalNodes>
      <leafValues>-0.5231619 0.4530073 -0.1305062 0.16252506</leafValues>
     </_>
     <_>
      <internalNodes>1 2 55 -0.005317632 0 -1 56 -0.009163117 -2 -3 57 0.00031405102</internalNodes>
      <leafValues>-0.80716366 -0.30718073 0.10204224 -0.17344186</leafValues>
     </_>
     <_>
      <internalNodes>1 2 58 0.014280237 0 -1 59 0.0004208999 -2 -3 60 0.012064761</internalNodes>
      <leafValues>-0.1986903 0.047126137 -0.03383601 0.4067665</leafValues>
     </_>
     <_>
      <internalNodes>1 2 61 -0.0011546656 0 -1 62 0.0006926019 -2 -3 63 -0.0022986173</internalNodes>
      <leafValues>-0.11910081 0.30423042 0.14994286 -0.24986424</leafValues>
     </_>
     <_>
      <internalNodes>1 2 64 0.10143529 0 -1 65 0.0016170366 -2 -3 66 0.045119323</internalNodes>
      <leafValues>0.07980129 -0.3665091 -0.6083811 -0.13196611</leafValues>
     </_>
     <_>
      <internalNodes>1 2 65 -0.002277606 0 -1 67 0.048358776 -2 -3 68 -0.0016160025</internalNodes>
      <leafValues>-0.40672123 -0.91806006 0.22423592 -0.040689353</leafValues>
     </_>
     <_>
      <internalNodes>1 2 69 0.005128084 0 -1 70 -0.038970545 -2 -3 71 -0.057340153</internalNodes>
      <leafValues>0.4060791 -0.15268317 -0.22703014 0.19155627</leafValues>
     </_>
     <_>
      <internalNodes>1 2 72 0.006155649 0 -1 73 -0.004130932 -2 -3 74 0.0050103283</internalNodes>
      <leafValues>-0.392556 0.07195077 -0.6227024 -0.2970437</leafValues>
     </_>
     <_>
      <internalNodes>1 2 75 0.0014924286 0 -1 76 -0.04668925 -2 -3 77 -0.005048417</internalNodes>
      <leafValues>-0.47691646 0.042349517 -0.6095069 -0.13490371</leafValues>
     </_>
     <_>
      <internalNodes>1 2 78 0.004983821 0 -1 79 0.013760647 -2 -3 64 -0.071013674</internalNodes>
      <leafValues>-0.16454092 0.07713509 -0.32779023 0.19475825</leafValues>
     </_>
     <_>
      <internalNodes>1 2 80 0.007803655 0 -1 81 -0.05525206 -2 -3 82 0.0029130708</internalNodes>
      <leafValues>0.2809177 -0.22640668 -0.23306653 0.12257107</leafValues>
     </_>
     <_>
      <internalNodes>1 2 83 -0.004328471 0 -1 84 -0.0020167315 -2 -3 85 -0.023896897</internalNodes>
      <leafValues>0.30784056 -0.053047124 0.10252265 -0.17438859</leafValues>
     </_>
     <_>
      <internalNodes>1 2 86 0.0018250651 0 -1 87 0.02593907 -2 -3 88 0.0120918825</internalNodes>
      <leafValues>0.054792646 -0.57187015 -0.34864697 -0.77258605</leafValues>
     </_>
     <_>
      <internalNodes>1 2 89 0.0012533693 0 -1 90 0.00026765087 -2 -3 91 -0.0025956766</internalNodes>
      <leafValues>-0.03235425 -0.32199705 -0.37318683 0.18174645</leafValues>
     </_>
     <_>
      <internalNodes>1 2 92 0.004822058 0 -1 93 -0.006505563 -2 -3 94 0.001433148</internalNodes>
      <leafValues>-0.4077733 0.052027475 -0.58666986 -0.21603362</leafValues>
     </_>
     <_>
      <internalNodes>1 2 95 0.0033365898 0 -1 96 -0.0046232175 -2 -3 97 0.016984897</internalNodes>
      <leafValues>0.046178132 -0.18827875 0.27577963 -0.13247283</leafValues>
     </_>
     <_>
      <internalNodes>1 2 98 0.0035850205 0 -1 99 -0.0070041823 -2 -3 100 -0.0040464336</internalNodes>
      <leafValues>0.17349066 -0.13178928 -0.06457939 0.3356088</leafValues>
     </_>
     <_>
      <internalNodes>1 2 101 0.08641808 0 -1 102 -0.0049563227 -2 -3 103 0.0019243697</internalNodes>
      <leafValues>-0.4957425 0.05568795 -0.58016413 -0.12919153</leafValues>
     </_>
     <_>
      <internalNodes>1 2 104 0.0006605177 0 -1 105 -0.34755087 -2 -3 106 -0.0010421767</internalNodes>
      <leafValues>0.5393145 0.02986155 -0.45600888 -0.14499542</leafValues>
     </_>
     <_>
      <internalNodes>1 2 107 -0.039690055 0 -1 108 -0.04543846 -2 -3 109 0.0008860255</internalNodes>
      <leafValues>0.5037844 -0.7080399 -0.05281526 0.17266104</leafValues>
     </_>
     <_>
      <internalNodes>1 2 110 0.008837539 0 -1 111 -0.09531649 -2 -3 112 0.0063326117</internalNodes>
      <leafValues>-0.25767145 0.078677446 -0.32342446 0.015799586</leafValues>
     </_>
     <_>
      <internalNodes>1 2 113 0.0014542195 0 -1 114 -0.0017044418 -2 -3 115 -0.00089052063</internalNodes>
      <leafValues>0.061703753 -0.22774196 -0.18536118 0.22203502</leafValues>
     </_>
     <_>
      <internalNodes>1 2 116 0.007897338 0 -1 117 -0.01681057 -2 -3 118 -0.050360367</internalNodes>
      <leafValues>-0.36532503 0.03877823 0.32267734 -0.6474798</leafValues>
     </_>
     <_>
      <internalNodes>1 2 119 0.00941743 0 -1 120 -0.002971441 -2 -3 121 -0.0039336868</internalNodes>
      <leafValues>0.08062013 -0.15979083 -0.20351785 0.22091897</leafValues>
     </_>
     <_>
      <internalNodes>1 2 122 -0.005010817 0 -1 123 -0.002419244 -2 -3 124 0.0101627335</internalNodes>
      <leafValues>-0.6356806 -0.16206104 0.06581149 -0.30136836</leafValues>
     </_>
     <_>
      <internalNodes>1 2 125 0.036815472 0 -1 126 0.030928615 -2 -3 127 0.006948325</internalNodes>
      <leafValues>-0.017932491 -0.63619655 0.01994097 0.529914</leafValues>
     </_>
     <_>
      <internalNodes>1 2 128 0.000334692 0 -1 129 0.0003645449 -2 -3 130 -0.02599338</internalNodes>
      <leafValues>-0.0039323824 0.19699836 -0.50694335 -0.10085603</leafValues>
     </_>
     <_>
      <internalNodes>1 2 131 -0.0105244415 0 -1 132 -0.0022850838 -2 -3 133 -0.036285482</internalNodes>
      <leafValues>0.3647725 -0.09313907 -0.28614682 -0.0034492412</leafValues>
     </_>
     <_>
      <internalNodes>1 2 134 -0.009929647 0 -1 135 0.00081133447 -2 -3 136 0.04798387</internalNodes>
      <leafValues>-0.55860037 0.046471473 0.044505402 -0.2945533</leafValues>
     </_>
     <_>
      <internalNodes>1 2 137 0.0025892907 0 -1 138 -0.0010743754 -2 -3 139 0.2538243</internalNodes>
      <leafValues>0.1230293 -0.20790148 0.058697894 0.44704732</leafValues>
     </_>
     <_>
      <internalNodes>1 2 140 0.004529819 0 -1 141 0.05749859 -2 -3 142 -0.0072281235</internalNodes>
      <leafValues>-0.15318944 0.06160196 0.33217642 -0.029378003</leafValues>
     </_>
     <_>
      <internalNodes>1 2 143 -0.00095665804 0 -1 144 0.17906322 -2 -3 145 0.013580784</internalNodes>
      <leafValues>-0.29142588 0.5089657 -0.04493818 0.15548845</leafValues>
     </_>
     <_>
      <internalNodes>1 2 146 0.00017186144 0 -1 147 -0.0023234743 -2 -3 148 0.0033914377</internalNodes>
      <leafValues>0.07250118 -0.19852501 0.092022255 -0.56188715</leafValues>
     </_>
     <_>
      <internalNodes>1 2 149 -0.01488515 0 -1 150 0.0034793946 -2 -3 151 -0.0030312361</internalNodes>
      <leafValues>-0.7962537 -0.2158843 0.16321917 -0.037095055</leafValues>
     </_>
     <_>
      <internalNodes>1 2 152 -0.02736759 0 -1 153 -0.0020961785 -2 -3 154 0.1873389</internalNodes>
      <leafValues>0.36900958 -0.12381962 -0.009793699 -0.4277637</leafValues>
     </_>
     <_>
      <internalNodes>1 2 155 0.003497501 0 -1 156 -0.0017763964 -2 -3 157 0.0025778064</internalNodes>
      <leafValues>-0.4081711 -0.04699976 0.19497813 -0.30394474</leafValues>
     </_>
     <_>
      <internalNodes>1 2 158 0.0039333566 0 -1 159 -0.04664301 -2 -3 160 0.044020712</internalNodes>
      <leafValues>-0.5010453 0.031951856 -0.18361111 -0.68667173</leafValues>
     </_>
     <_>
      <internalNodes>1 2 161 -0.00205273 0 -1 162 -0.0104012955 -2 -3 163 -0.0011509669</internalNodes>
      <leafValues>0.1409817 -0.40873522 0.120845795 -0.067241</leafValues>
     </_>
     <_>
      <internalNodes>1 2 164 0.026272377 0 -1 165 0.01592176 -2 -3 166 0.04329367</internalNodes>
      <leafValues>-0.16945602 0.10696417 0.14924178 -0.34733805</leafValues>
     </_>
     <_>
      <internalNodes>1 2 167 -0.00070172164 0 -1 168 0.06037067 -2 -3 169 -0.017993081</internalNodes>
      <leafValues>-0.32351398 0.1980809 0.2584614 0.0047632363</leafValues>
     </_>
     <_>
      <internalNodes>1 2 170 0.0022512865 0 -1 171 -0.0306206 -2 -3 172 0.021121737</internalNodes>
      <leafValues>-0.14373352 0.04911351 -0.4463168 0.2884886</leafValues>
     </_>
     <_>
      <internalNodes>1 2 173 -0.0006670365 0 -1 174 -0.025064837 -2 -3 175 -5.261137e-05</internalNodes>
      <leafValues>-0.029502872 0.25943485 0.029404964 -0.20515603</leafValues>
     </_>
     <_>
      <internalNodes>1 2 176 -0.20660934 0 -1 177 -0.011919158 -2 -3 178 0.00038582063</internalNodes>
      <leafValues>0.0541573 -0.6130037 -0.06969358 0.096535765</leafValues>
     </_>
     <_>
      <internalNodes>1 2 179 0.003756404 0 -1 180 -0.01499809 -2 -3 181 0.009798123</internalNodes>
      <leafValues>-0.2802932 0.044153914 -0.41752228 0.14114928</leafValues>
     </_>
     <_>
      <internalNodes>1 2 182 0.012961067 0 -1 183 -0.01078016 -2 -3 184 0.028224641</internalNodes>
      <leafValues>0.12481726 -0.02999571 -0.55638695 0.25562033</leafValues>
     </_>
     <_>
      <internalNodes>1 2 185 0.0007822097 0 -1 186 0.0006458516 -2 -3 187 0.041862503</internalNodes>
      <leafValues>-0.0584251 0.14693417 -0.28638956 0.029571718</leafValues>
     </_>
     <_>
      <internalNodes>1 2 188 -0.003528014 0 -1 189 2.3115772e-05 -2 -3 190 -0.018266365</internalNodes>
      <leafValues>-0.48620114 -0.08068444 -0.55884403 0.049587138</leafValues>
     </_>
     <_>
      <internalNodes>1 2 191 -0.0049118428 0 -1 192 -0.37932658 -2 -3 193 0.011403081</internalNodes>
      <leafValues>0.23591407 -0.5187756 0.04623901 -0.34728017</leafValues>
     </_>
     <_>
      <internalNodes>1 2 194 0.0068869223 0 -1 195 4.3329233e-05 -2 -3 196 -0.09466632</internalNodes>
      <leafValues>-0.046909988 0.11718275 0.20299976 -0.3877403</leafValues>
     </_>
     <_>
      <internalNodes>1 2 197 -0.00073970284 0 -1 198 0.05621577 -2 -3 199 0.002142152</internalNodes>
      <leafValues>-0.31411794 0.22182798 0.062086005 -0.22905847</leafValues>
     </_>
     <_>
      <internalNodes>1 2 200 0.0039929054 0 -1 201 -0.012195211 -2 -3 202 0.055323817</internalNodes>
      <leafValues>0.1553995 -0.04393406 -0.48382786 0.14793684</leafValues>
     </_>
     <_>
      <internalNodes>1 2 203 -0.0024229437 0 -1 204 -0.0049718395 -2 -3 205 -0.0017958623</internalNodes>
      <leafValues>0.39893556 0.0068436507 0.10601753 -0.18061405</leafValues>
     </_>
     <_>
      <internalNodes>1 2 206 -0.008566992 0 -1 207 -0.002695289 -2 -3 208 -0.021595286</internalNodes>
      <leafValues>-0.065090425 0.389254 0.13830267 -0.095043376</leafValues>
     </_>
     <_>
      <internalNodes>1 2 209 0.25822544 0 -1 210 0.0008068776 -2 -3 211 0.011809455</internalNodes>
      <leafValues>-0.11698317 0.099345684 0.2883907 -0.7361646</leafValues>
     </_>
     <_>
      <internalNodes>1 2 212 -0.0016925733 0 -1 213 -0.0016948848 -2 -3 214 -0.00053350255</internalNodes>
      <leafValues>-0.29551637 0.14279127 0.10164228 -0.13489325</leafValues>
     </_>
     <_>
      <internalNodes>1 2 215 -0.0061065974 0 -1 216 -0.24208346 -2 -3 217 -0.10198212</internalNodes>
      <leafValues>0.7892773 -0.54937625 -0.23599966 0.036318216</leafValues>
     </_>
     <_>
      <internalNodes>1 2 218 -0.004008071 0 -1 219 -0.13529891 -2 -3 220 -0.008575572</internalNodes>
      <leafValues>-0.29104605 0.13501078 0.19409531 -0.12972414</leafValues>
     </_>
     <_>
      <internalNodes>1 2 221 -0.0018969185 0 -1 222 0.016941547 -2 -3 223 0.0032043504</internalNodes>
      <leafValues>-0.4270119 0.11508978 -0.018434241 0.28345683</leafValues>
     </_>
     <_>
      <internalNodes>1 2 224 0.0029639425 0 -1 225 -0.0027621589 -2 -3 226 -0.010052575</internalNodes>
      <leafValues>-0.2701009 0.03471629 0.0060302024 -0.6059073</leafValues>
     </_>
     <_>
      <internalNodes>1 2 227 0.00064753636 0 -1 228 -0.0018481049 -2 -3 229 0.03396944</internalNodes>
      <leafValues>0.11339265 -0.08068768 -0.29409066 0.26883355</leafValues>
     </_>
     <_>
      <internalNodes>1 2 230 0.00014413995 0 -1 231 -0.016886944 -2 -3 232 -0.012884483</internalNodes>
      <leafValues>0.3131543 0.026308263 0.18089145 -0.15722024</leafValues>
     </_>
     <_>
      <internalNodes>1 2 233 -0.0009860356 0 -1 234 -0.019011466 -2 -3 235 0.60460067</internalNodes>
      <leafValues>-0.34262457 0.16897008 -0.069134414 0.24582778</leafValues>
     </_>
     <_>
      <internalNodes>1 2 236 -0.004704512 0 -1 237 0.0041012364 -2 -3 238 0.00771866</internalNodes>
      <leafValues>-0.48998427 0.078187615 -0.03578567 0.1379852</leafValues>
     </_>
     <_>
      <internalNodes>1 2 239 0.012547683 0 -1 240 0.00340858 -2 -3 241 -0.10770629</internalNodes>
      <leafValues>-0.028104214 0.18820196 0.24826364 -0.5606114</leafValues>
     </_>
     <_>
      <internalNodes>1 2 242 0.016930517 0 -1 243 -0.0034261479 -2 -3 244 0.07762633</internalNodes>
      <leafValues>0.17508084 -0.02645215 -0.11116992 -0.723573</leafValues>
     </_>
     <_>
      <internalNodes>1 2 245 -0.004595534 0 -1 246 -0.02172624 -2 -3 247 0.0005130427</internalNodes>
      <leafValues>0.33138025 -0.4620505 -0.0666947 0.08684071</leafValues>
     </_>
     <_>
      <internalNodes>1 2 248 0.99210566 0 -1 249 0.26824343 -2 -3 250 0.1859784</internalNodes>
      <leafValues>-0.0068653547 -0.60225517 0.4485048 -0.5362995</leafValues>
     </_>
     <_>
      <internalNodes>1 2 251 0.0022492 0 -1 252 -0.13386181 -2 -3 253 0.0060309377</internalNodes>
      <leafValues>-0.5740638 0.040519085 -0.30331355 -0.860857</leafValues>
     </_>
     <_>
      <internalNodes>1 2 254 0.0010729788 0 -1 255 -0.0025543035 -2 -3 256 -0.0032779912</internalNodes>
      <leafValues>0.106850766 -0.16320509 0.28347963 0.015416574</leafValues>
     </_>
     <_>
      <internalNodes>1 2 257 0.3637037 0 -1 258 -0.031201273 -2 -3 259 -0.027788883</internalNodes>
      <leafValues>0.17864943 -0.054218713 0.033952903 0.5517278</leafValues>
     </_>
     <_>
      <internalNodes>1 2 260 0.052900642 0 -1 261 -0.014211373 -2 -3 262 -0.0028947508</internalNodes>
      <leafValues>-0.5256425 -0.008611926 -0.37696886 0.29414746</leafValues>
     </_>
     <_>
      <internalNodes>1 2 263 -0.04479293 0 -1 264 -0.055348497 -2 -3 265 -0.013547833</internalNodes>
      <leafValues>-0.7215451 -0.11849223 0.1199443 -0.04846802</leafValues>
     </_>
     <_>
      <internalNodes>1 2 266 0.0006091775 0 -1 267 0.004985946 -2 -3 268 -0.0010581976</internalNodes>
      <leafValues>0.06053294 -0.25183937 -0.5893989 -0.12067656</leafValues>
     </_>
     <_>
      <internalNodes>1 2 214 0.001480191 0 -1 269 -0.016022228 -2 -3 270 0.00023289787</internalNodes>
      <leafValues>0.066188015 -0.12355238 0.24228385 -0.0886196</leafValues>
     </_>
     <_>
      <internalNodes>1 2 271 0.0016411069 0 -1 272 0.00013368038 -2 -3 273 0.07499336</internalNodes>
      <leafValues>0.0845923 -0.10344583 -0.1556956 -0.64545953</leafValues>
     </_>
     <_>
      <internalNodes>1 2 274 -0.010337589 0 -1 275 -0.006378929 -2 -3 276 0.002744364</internalNodes>
      <leafValues>0.023105023 -0.4162557 -0.022228973 0.13062769</leafValues>
     </_>
     <_>
      <internalNodes>1 2 277 0.08861694 0 -1 278 0.0028379993 -2 -3 275 -0.0028637317</internalNodes>
      <leafValues>0.00665431 0.24618784 0.036067 -0.13585976</leafValues>
     </_>
     <_>
      <internalNodes>1 2 279 -0.0024475986 0 -1 280 -0.0064831795 -2 -3 281 0.00043218312</internalNodes>
      <leafValues>0.010940664 -0.21744712 -0.00470321 0.17084724</leafValues>
     </_>
     <_>
      <internalNodes>1 2 243 0.0046459464 0 -1 282 -0.019956313 -2 -3 283 -0.000212641</internalNodes>
      <leafValues>0.23178521 -0.07763404 0.27437973 -0.0908208</leafValues>
     </_>
     <_>
      <internalNodes>1 2 284 0.07047133 0 -1 285 0.036004454 -2 -3 286 -0.007436393</internalNodes>
      <leafValues>0.044081356 -0.20773599 0.18246947 -0.53680944</leafValues>
     </_>
     <_>
      <internalNodes>1 2 287 0.35683757 0 -1 288 -0.0009916954 -2 -3 289 -0.031803086</internalNodes>
      <leafValues>0.056839637 -0.095989436 -0.27705538 0.2806266</leafValues>
     </_>
     <_>
      <internalNodes>1 2 290 0.07026748 0 -1 291 0.004284827 -2 -3 292 0.048343584</internalNodes>
      <leafValues>-0.037546244 0.10198102 -0.506047 0.521565</leafValues>
     </_>
     <_>
      <internalNodes>1 2 293 0.0017215684 0 -1 294 -0.002171968 -2 -3 295 0.022628373</internalNodes>
      <leafValues>0.19107579 0.0006330339 -0.3674698 -0.024749616</leafValues>
     </_>
     <_>
      <internalNodes>1 2 296 -0.2367681 0 -1 297 -0.00691939 -2 -3 298 -0.005639581</internalNodes>
      <leafValues>0.4602031 -0.00060343323 0.07265783 -0.08080613</leafValues>
     </_>
     <_>
      <internalNodes>1 2 299 0.0019225553 0 -1 300 0.00230137 -2 -3 301 0.05298145</internalNodes>
      <leafValues>0.038577776 -0.2678174 -0.37549925 0.03838336</leafValues>
     </_>
     <_>
      <internalNodes>1 2 302 0.036280014 0 -1 303 -0.021886762 -2 -3 304 0.011630408</internalNodes>
      <leafValues>0.091494836 -0.094715215 0.026039438 0.3175764</leafValues>
     </_>
     <_>
      <internalNodes>1 2 305 0.0071402774 0 -1 306 -0.009696529 -2 -3 307 0.0020782477</internalNodes>
      <leafValues>0.07470608 -0.10685196 0.18945819 -0.083278514</leafValues>
     </_>
     <_>
      <internalNodes>1 2 308 -0.00060400023 0 -1 309 0.047086105 -2 -3 310 0.0077242358</internalNodes>
      <leafValues>0.0072317636 -0.3376892 0.061159868 -0.2904529</leafValues>
     </_>
     <_>
      <internalNodes>1 2 311 0.0008348846 0 -1 312 0.0006151551 -2 -3 313 0.008068589</internalNodes>
      <leafValues>-0.1589773 0.121190585 0.1703994 -0.12051466</leafValues>
     </_>
     <_>
      <internalNodes>1 2 314 -0.16355509 0 -1 315 -0.0013464268 -2 -3 316 0.005381313</internalNodes>
      <leafValues>-0.4183482 -0.011855491 -0.038308166 0.108085886</leafValues>
     </_>
     <_>
      <internalNodes>1 2 317 0.012825748 0 -1 318 -0.011698592 -2 -3 319 -0.016150555</internalNodes>
      <leafValues>-0.29776922 0.05387753 -0.92226404 -0.22475965</leafValues>
     </_>
     <_>
      <internalNodes>1 2 320 -0.0064693633 0 -1 321 -0.082718365 -2 -3 322 -0.11304353</internalNodes>
      <leafValues>0.08488318 -0.30853775 -0.40292943 0.047192477</leafValues>
     </_>
     <_>
      <internalNodes>1 2 323 0.0017382896 0 -1 324 0.003033963 -2 -3 325 0.000867437</internalNodes>
      <leafValues>-0.025851391 -0.7543924 -0.10741452 0.22262286</leafValues>
     </_>
     <_>
      <internalNodes>1 2 326 0.040780276 0 -1 327 -0.0022400946 -2 -3 328 0.010267062</internalNodes>
      <leafValues>-0.2637397 0.024153925 -0.64512587 0.48604843</leafValues>
     </_>
     <_>
      <internalNodes>1 2 329 -0.022325505 0 -1 330 0.009750407 -2 -3 331 0.0023956462</internalNodes>
      <leafValues>-0.6226395 0.007371694 -0.027016213 0.14810051</leafValues>
     </_>
     <_>
      <internalNodes>1 2 332 0.0012726497 0 -1 333 0.04937054 -2 -3 334 -0.029204948</internalNodes>
      <leafValues>-0.012916647 0.14493358 0.20821673 -0.23924488</leafValues>
     </_>
     <_>
      <internalNodes>1 2 335 0.004796039 0 -1 336 0.00406079 -2 -3 337 0.040311247</internalNodes>
      <leafValues>-0.12372049 0.08151393 0.22626318 -0.011400541</leafValues>
     </_>
     <_>
      <internalNodes>1 2 338 0.004281274 0 -1 339 -0.027909756 -2 -3 340 0.009312628</internalNodes>
      <leafValues>-0.17471747 0.034601398 -0.5384373 0.1615067</leafValues>
     </_>
     <_>
      <internalNodes>1 2 341 0.118410856 0 -1 342 0.006118715 -2 -3 343 0.58763564</internalNodes>
      <leafValues>0.025432128 -0.27015325 -0.75868607 -0.097356156</leafValues>
     </_>
     <_>
      <internalNodes>1 2 344 0.04096505 0 -1 345 -0.0182084 -2 -3 346 -0.0012228615</internalNodes>
      <leafValues>-0.32228947 -0.0053312536 0.5245948 0.10830363</leafValues>
     </_>
     <_>
      <internalNodes>1 2 347 -0.0025492278 0 -1 348 0.0010534147 -2 -3 349 -0.0010291308</internalNodes>
      <leafValues>0.036402885 0.29830003 0.11279447 -0.1703543</leafValues>
     </_>
     <_>
      <internalNodes>1 2 350 0.00088768254 0 -1 351 -0.04357069 -2 -3 352 0.019096714</internalNodes>
      <leafValues>-0.12063098 0.06429179 -0.4634978 -0.071205616</leafValues>
     </_>
     <_>
      <internalNodes>1 2 353 0.0020009312 0 -1 354 0.0025042463 -2 -3 355 -0.0145569015</internalNodes>
      <leafValues>-0.066986635 0.09203758 0.13232377 -0.3551447</leafValues>
     </_>
     <_>
      <internalNodes>1 2 356 -0.05221196 0 -1 357 -0.002241007 -2 -3 358 -4.0703955e-05</internalNodes>
      <leafValues>-0.11473277 0.523337 0.055419262 -0.09363036</leafValues>
     </_>
     <_>
      <internalNodes>1 2 359 0.01661044 0 -1 360 -0.0010386743 -2 -3 361 -0.00080818293</internalNodes>
      <leafValues>0.10024464 -0.06009854 0.63720125 -0.102126926</leafValues>
     </_>
     <_>
      <internalNodes>1 2 362 0.03496275 0 -1 363 -0.0045236535 -2 -3 364 0.0010252154</internalNodes>
      <leafValues>-0.10397386 0.04898048 -0.57528085 0.43735883</leafValues>
     </_>
     <_>
      <internalNodes>1 2 365 -0.004513856 0 -1 366 -0.021951262 -2 -3 367 0.44548118</internalNodes>
      <leafValues>0.18623415 -0.21233028 0.037872996 -0.3419362</leafValues>
     </_>
     <_>
      <internalNodes>1 2 368 0.0051337406 0 -1 369 0.00070118404 -2 -3 370 -0.02950471</internalNodes>
      <leafValues>0.025488863 -0.18262468 0.43611407 0.022192381</leafValues>
     </_>
     <_>
      <internalNodes>1 2 371 0.21042505 0 -1 372 0.10805035 -2 -3 373 0.38817775</internalNodes>
      <leafValues>0.008848594 -0.20895687 0.53036624 -0.20397307</leafValues>
     </_>
     <_>
      <internalNodes>1 2 374 0.0045988467 0 -1 375 0.0025334354 -2 -3 376 0.0022988878</internalNodes>
      <leafValues>-0.020965444 0.15820628 -0.38342386 0.09932983</leafValues>
     </_>
     <_>
      <internalNodes>1 2 377 0.0020955727 0 -1 378 0.21816462 -2 -3 379 0.013497473</internalNodes>
      <leafValues>-0.0323177 -0.3964479 0.019644603 0.38504085</leafValues>
     </_>
     <_>
      <internalNodes>1 2 380 -4.2339427e-05 0 -1 381 2.1414213e-05 -2 -3 382 5.256039e-05</internalNodes>
      <leafValues>-0.012572356 0.17163168 -0.27852306 0.0046010255</leafValues>
     </_>
     <_>
      <internalNodes>1 2 383 0.0028107478 0 -1 384 0.0003261704 -2 -3 385 0.002090435</internalNodes>
      <leafValues>-0.14992982 0.10584854 -0.0016620737 0.2580238</leafValues>
     </_>
     <_>
      <internalNodes>1 2 386 0.015360967 0 -1 387 -0.0019469047 -2 -3 388 0.006085724</internalNodes>
      <leafValues>0.08602691 -0.07969479 -0.27278316 0.40416414</leafValues>
     </_>
     <_>
      <internalNodes>1 2 389 -1.6389067e-05 0 -1 390 -0.0031245006 -2 -3 391 -0.013763405</internalNodes>
      <leafValues>0.28173554 -0.014828879 -0.38452718 -0.028961515</leafValues>
     </_>
     <_>
      <internalNodes>1 2 392 -0.07372257 0 -1 393 0.00839395 -2 -3 394 0.0009369856</internalNodes>
      <leafValues>-0.9402275 1.0 0.025930488 -0.23169936</leafValues>
     </_>
     <_>
      <internalNodes>1 2 395 -0.0020863977 0 -1 396 -0.004002751 -2 -3 397 -0.034362625</internalNodes>
      <leafValues>-0.26978314 0.1203461 0.065156244 -0.10729646</leafValues>
     </_>
     <_>
      <internalNodes>1 2 398 0.031561933 0 -1 399 -0.017687673 -2 -3 400 0.060850818</internalNodes>
      <leafValues>-0.116524994 0.057726476 -0.30280992 0.033730745</leafValues>
     </_>
     <_>
      <internalNodes>1 2 401 -0.10718617 0 -1 402 0.0143453935 -2 -3 403 -0.0049757063</internalNodes>
      <leafValues>-0.60433286 0.48550537 -0.09830352 0.04551277</leafValues>
     </_>
     <_>
      <internalNodes>1 2 404 0.00014855004 0 -1 405 0.056363784 -2 -3 406 0.0027554277</internalNodes>
      <leafValues>-0.2176832 -0.0033310954 0.15298328 -0.041103005</leafValues>
     </_>
    </weakClassifiers>
   </_>
   <_>
    <maxWeakCount>168</maxWeakCount>
    <stageThreshold>3.3780117</stageThreshold>
    <weakClassifiers>
     <_>
      <internalNodes>1 2 0 0.017862739 0 -1 1 0.0042979917 -2 -3 2 0.07487184</internalNodes>
      <leafValues>-0.16612236 0.5718805 0.61189187 0.9271005</leafValues>
     </_>
     <_>
      <internalNodes>1 2 3 0.013459582 0 -1 4 0.13687044 -2 -3 5 0.013325939</internalNodes>
      <leafValues>-0.30774695 0.27369773 0.29517713 0.8118941</leafValues>
     </_>
     <_>
      <internalNodes>1 2 6 0.18022545 0 -1 7 0.0054596923 -2 -3 8 -0.016887236</internalNodes>
      <leafValues>-0.41585642 0.20795701 0.75624245 -0.15627971</leafValues>
     </_>
     <_>
      <internalNodes>1 2 9 -0.007344694 0 -1 10 -0.0011910708 -2 -3 11 0.023118146</internalNodes>
      <leafValues>-0.43381616 0.43477738 -0.33606532 0.09463012</leafValues>
     </_>
     <_>
      <internalNodes>1 2 12 0.023155164 0 -1 13 -0.18197799 -2 -3 14 0.009000819</internalNodes>
      <leafValues>0.3447541 -0.23000574 -0.018765632 0.5912199</leafValues>
     </_>
     <_>
      <internalNodes>1 2 15 -0.0050969077 0 -1 16 0.070245706 -2 -3 17 -0.10316191</internalNodes>
      <leafValues>-0.027307268 0.52155733 0.30390495 -0.26944762</leafValues>
     </_>
     <_>
      <internalNodes>1 2 18 -0.017279712 0 -1 19 -0.06593824 -2 -3 20 0.0029760501</internalNodes>
      <leafValues>-0.3575987 0.4033512 -0.24462196 0.1427325</leafValues>
     </_>
     <_>
      <internalNodes>1 2 21 0.039383553 0 -1 22 -0.0016756987 -2 -3 23 -0.0022355632</internalNodes>
      <leafValues>-0.7555439 -0.07817247 -0.4191664 0.32975182</leafValues>
     </_>
     <_>
      <internalNodes>1 2 24 0.0029526232 0 -1 25 0.0051905797 -2 -3 26 0.11187024</internalNodes>
      <leafValues>-0.31339765 0.026072044 0.047542464 0.42666438</leafValues>
     </_>
     <_>
      <internalNodes>1 2 27 -0.0010002337 0 -1 28 0.0015035605 -2 -3 29 0.0053522056</internalNodes>
      <leafValues>-0.09062351 0.4111304 -0.20548269 0.20636077</leafValues>
     </_>
     <_>
      <internalNodes>1 2 30 0.0015291322 0 -1 31 0.0541049 -2 -3 32 -0.014832317</internalNodes>
      <leafValues>-0.2334872 0.22347735 0.34334153 -0.044913027</leafValues>
     </_>
     <_>
      <internalNodes>1 2 22 0.0014122576 0 -1 33 -0.0033009336 -2 -3 34 0.006002157</internalNodes>
      <leafValues>-0.4607025 0.11475882 -0.57961047 -0.17140017</leafValues>
     </_>
     <_>
      <internalNodes>1 2 35 0.00064059347 0 -1 36 -0.026922747 -2 -3 37 0.036586523</internalNodes>
      <leafValues>-0.30126953 0.1747375 -0.28352892 0.2081238</leafValues>
     </_>
     <_>
      <internalNodes>1 2 38 -0.011470312 0 -1 39 0.031695165 -2 -3 40 -0.0027784887</internalNodes>
      <leafValues>-0.55685353 0.1645409 0.2580233 -0.059526894</leafValues>
     </_>
     <_>
      <internalNodes>1 2 41 -0.0016657778 0 -1 42 0.00070489984 -2 -3 42 -0.00093854195</internalNodes>
      <leafValues>-0.08603339 0.35515717 0.16240008 -0.20760766</leafValues>
     </_>
     <_>
      <internalNodes>1 2 43 0.0067154337 0 -1 44 0.006078244 -2 -3 45 0.011255886</internalNodes>
      <leafValues>0.06552554 -0.5729852 -0.36524403 -0.84723675</leafValues>
     </_>
     <_>
      <internalNodes>1 2 46 -0.015188009 0 -1 47 0.025968099 -2 -3 48 0.021708213</internalNodes>
      <leafValues>-0.61145556 -0.094941676 -0.02636209 0.3021076</leafValues>
     </_>
     <_>
      <internalNodes>1 2 49 0.0043549715 0 -1 50 -0.0011037355 -2 -3 51 -0.013352366</internalNodes>
      <leafValues>-0.3492497 0.07610644 0.14921981 -0.4674244</leafValues>
     </_>
     <_>
      <internalNodes>1 2 52 -0.05352458 0 -1 53 -0.012214404 -2 -3 54 0.021211028</internalNodes>
      <leafValues>-0.5231619 0.4530073 -0.1305062 0.16252506</leafValues>
     </_>
     <_>
      <internalNodes>1 2 55 -0.005317632 0 -1 56 -0.009163117 -2 -3 57 0.00031405102</internalNodes>
      <leafValues>-0.80716366 -0.30718073 0.10204224 -0.17344186</leafValues>
     </_>
     <_>
      <internalNodes>1 2 58 0.014280237 0 -1 59 0.0004208999 -2 -3 60 0.012064761</internalNodes>
      <leafValues>-0.1986903 0.047126137 -0.03383601 0.4067665</leafValues>
     </_>
     <_>
      <internalNodes>1 2 61 -0.0011546656 0 -1 62 0.0006926019 -2 -3 63 -0.0022986173</internalNodes>
      <leafValues>-0.11910081 0.30423042 0.14994286 -0.24986424</leafValues>
     </_>
     <_>
      <internalNodes>1 2 64 0.10143529 0 -1 65 0.0016170366 -2 -3 66 0.045119323</internalNodes>
      <leafValues>0.07980129 -0.3665091 -0.6083811 -0.13196611</leafValues>
     </_>
     <_>
      <internalNodes>1 2 65 -0.002277606 0 -1 67 0.048358776 -2 -3 68 -0.0016160025</internalNodes>
      <leafValues>-0.40672123 -0.91806006 0.22423592 -0.040689353</leafValues>
     </_>
     <_>
      <internalNodes>1 2 69 0.005128084 0 -1 70 -0.038970545 -2 -3 71 -0.057340153</internalNodes>
      <leafValues>0.4060791 -0.15268317 -0.22703014 0.19155627</leafValues>
     </_>
     <_>
      <internalNodes>1 2 72 0.006155649 0 -1 73 -0.004130932 -2 -3 74 0.0050103283</internalNodes>
      <leafValues>-0.392556 0.07195077 -0.6227024 -0.2970437</leafValues>
     </_>
     <_>
      <internalNodes>1 2 75 0.0014924286 0 -1 76 -0.04668925 -2 -3 77 -0.005048417</internalNodes>
      <leafValues>-0.47691646 0.042349517 -0.6095069 -0.13490371</leafValues>
     </_>
     <_>
      <internalNodes>1 2 78 0.004983821 0 -1 79 0.013760647 -2 -3 64 -0.071013674</internalNodes>
      <leafValues>-0.16454092 0.07713509 -0.32779023 0.19475825</leafValues>
     </_>
     <_>
      <internalNodes>1 2 80 0.007803655 0 -1 81 -0.05525206 -2 -3 82 0.0029130708</internalNodes>
      <leafValues>0.2809177 -0.22640668 -0.23306653 0.12257107</leafValues>
     </_>
     <_>
      <internalNodes>1 2 83 -0.004328471 0 -1 84 -0.0020167315 -2 -3 85 -0.023896897</internalNodes>
      <leafValues>0.30784056 -0.053047124 0.10252265 -0.17438859</leafValues>
     </_>
     <_>
      <internalNodes>1 2 86 0.0018250651 0 -1 87 0.02593907 -2 -3 88 0.0120918825</internalNodes>
      <leafValues>0.054792646 -0.57187015 -0.34864697 -0.77258605</leafValues>
     </_>
     <_>
      <internalNodes>1 2 89 0.0012533693 0 -1 90 0.00026765087 -2 -3 91 -0.0025956766</internalNodes>
      <leafValues>-0.03235425 -0.32199705 -0.37318683 0.18174645</leafValues>
     </_>
     <_>
      <internalNodes>1 2 92 0.004822058 0 -1 93 -0.006505563 -2 -3 94 0.001433148</internalNodes>
      <leafValues>-0.4077733 0.052027475 -0.58666986 -0.21603362</leafValues>
     </_>
     <_>
      <internalNodes>1 2 95 0.0033365898 0 -1 96 -0.0046232175 -2 -3 97 0.016984897</internalNodes>
      <leafValues>0.046178132 -0.18827875 0.27577963 -0.13247283</leafValues>
     </_>
     <_>
      <internalNodes>1 2 98 0.0035850205 0 -1 99 -0.0070041823 -2 -3 100 -0.0040464336</internalNodes>
      <leafValues>0.17349066 -0.13178928 -0.06457939 0.3356088</leafValues>
     </_>
     <_>
      <internalNodes>1 2 101 0.08641808 0 -1 102 -0.0049563227 -2 -3 103 0.0019243697</internalNodes>
      <leafValues>-0.4957425 0.05568795 -0.58016413 -0.12919153</leafValues>
     </_>
     <_>
      <internalNodes>1 2 104 0.0006605177 0 -1 105 -0.34755087 -2 -3 106 -0.0010421767</internalNodes>
      <leafValues>0.5393145 0.02986155 -0.45600888 -0.14499542</leafValues>
     </_>
     <_>
      <internalNodes>1 2 107 -0.039690055 0 -1 108 -0.04543846 -2 -3 109 0.0008860255</internalNodes>
      <leafValues>0.5037844 -0.7080399 -0.05281526 0.17266104</leafValues>
     </_>
     <_>
      <internalNodes>1 2 110 0.008837539 0 -1 111 -0.09531649 -2 -3 112 0.0063326117</internalNodes>
      <leafValues>-0.25767145 0.078677446 -0.32342446 0.015799586</leafValues>
     </_>
     <_>
      <internalNodes>1 2 113 0.0014542195 0 -1 114 -0.0017044418 -2 -3 115 -0.00089052063</internalNodes>
      <leafValues>0.061703753 -0.22774196 -0.18536118 0.22203502</leafValues>
     </_>
     <_>
      <internalNodes>1 2 116 0.007897338 0 -1 117 -0.01681057 -2 -3 118 -0.050360367</internalNodes>
      <leafValues>-0.36532503 0.03877823 0.32267734 -0.6474798</leafValues>
     </_>
     <_>
      <internalNodes>1 2 119 0.00941743 0 -1 120 -0.002971441 -2 -3 121 -0.0039336868</internalNodes>
      <leafValues>0.08062013 -0.15979083 -0.20351785 0.22091897</leafValues>
     </_>
     <_>
      <internalNodes>1 2 122 -0.005010817 0 -1 123 -0.002419244 -2 -3 124 0.0101627335</internalNodes>
      <leafValues>-0.6356806 -0.16206104 0.06581149 -0.30136836</leafValues>
     </_>
     <_>
      <internalNodes>1 2 125 0.036815472 0 -1 126 0.030928615 -2 -3 127 0.006948325</internalNodes>
      <leafValues>-0.017932491 -0.63619655 0.01994097 0.529914</leafValues>
     </_>
     <_>
      <internalNodes>1 2 128 0.000334692 0 -1 129 0.0003645449 -2 -3 130 -0.02599338</internalNodes>
      <leafValues>-0.0039323824 0.19699836 -0.50694335 -0.10085603</leafValues>
     </_>
     <_>
      <internalNodes>1 2 131 -0.0105244415 0 -1 132 -0.0022850838 -2 -3 133 -0.036285482</internalNodes>
      <leafValues>0.3647725 -0.09313907 -0.28614682 -0.0034492412</leafValues>
     </_>
     <_>
      <internalNodes>1 2 134 -0.009929647 0 -1 135 0.00081133447 -2 -3 136 0.04798387</internalNodes>
      <leafValues>-0.55860037 0.046471473 0.044505402 -0.2945533</leafValues>
     </_>
     <_>
      <internalNodes>1 2 137 0.0025892907 0 -1 138 -0.0010743754 -2 -3 139 0.2538243</internalNodes>
      <leafValues>0.1230293 -0.20790148 0.058697894 0.44704732</leafValues>
     </_>
     <_>
      <internalNodes>1 2 140 0.004529819 0 -1 141 0.05749859 -2 -3 142 -0.0072281235</internalNodes>
      <leafValues>-0.15318944 0.06160196 0.33217642 -0.029378003</leafValues>
     </_>
     <_>
      <internalNodes>1 2 143 -0.00095665804 0 -1 144 0.17906322 -2 -3 145 0.013580784</internalNodes>
      <leafValues>-0.29142588 0.5089657 -0.04493818 0.15548845</leafValues>
     </_>
     <_>
      <internalNodes>1 2 146 0.00017186144 0 -1 147 -0.0023234743 -2 -3 148 0.0033914377</internalNodes>
      <leafValues>0.07250118 -0.19852501 0.092022255 -0.56188715</leafValues>
     </_>
     <_>
      <internalNodes>1 2 149 -0.01488515 0 -1 150 0.0034793946 -2 -3 151 -0.0030312361</internalNodes>
      <leafValues>-0.7962537 -0.2158843 0.16321917 -0.037095055</leafValues>
     </_>
     <_>
      <internalNodes>1 2 152 -0.02736759 0 -1 153 -0.0020961785 -2 -3 154 0.1873389</internalNodes>
      <leafValues>0.36900958 -0.12381962 -0.009793699 -0.4277637</leafValues>
     </_>
     <_>
      <internalNodes>1 2 155 0.003497501 0 -1 156 -0.0017763964 -2 -3 157 0.0025778064</internalNodes>
      <leafValues>-0.4081711 -0.04699976 0.19497813 -0.30394474</leafValues>
     </_>
     <_>
      <internalNodes>1 2 158 0.0039333566 0 -1 159 -0.04664301 -2 -3 160 0.044020712</internalNodes>
      <leafValues>-0.5010453 0.031951856 -0.18361111 -0.68667173</leafValues>
     </_>
     <_>
      <internalNodes>1 2 161 -0.00205273 0 -1 162 -0.0104012955 -2 -3 163 -0.0011509669</internalNodes>
      <leafValues>0.1409817 -0.40873522 0.120845795 -0.067241</leafValues>
     </_>
     <_>
      <internalNodes>1 2 164 0.026272377 0 -1 165 0.01592176 -2 -3 166 0.04329367</internalNodes>
      <leafValues>-0.16945602 0.10696417 0.14924178 -0.34733805</leafValues>
     </_>
     <_>
      <internalNodes>1 2 167 -0.00070172164 0 -1 168 0.06037067 -2 -3 169 -0.017993081</internalNodes>
      <leafValues>-0.32351398 0.1980809 0.2584614 0.0047632363</leafValues>
     </_>
     <_>
      <internalNodes>1 2 170 0.0022512865 0 -1 171 -0.0306206 -2 -3 172 0.021121737</internalNodes>
      <leafValues>-0.14373352 0.04911351 -0.4463168 0.2884886</leafValues>
     </_>
     <_>
      <internalNodes>1 2 173 -0.0006670365 0 -1 174 -0.025064837 -2 -3 175 -5.261137e-05</internalNodes>
      <leafValues>-0.029502872 0.25943485 0.029404964 -0.20515603</leafValues>
     </_>
     <_>
      <internalNodes>1 2 176 -0.20660934 0 -1 177 -0.011919158 -2 -3 178 0.00038582063</internalNodes>
      <leafValues>0.0541573 -0.6130037 -0.06969358 0.096535765</leafValues>
     </_>
     <_>
      <internalNodes>1 2 179 0.003756404 0 -1 180 -0.01499809 -2 -3 181 0.009798123</internalNodes>
      <leafValues>-0.2802932 0.044153914 -0.41752228 0.14114928</leafValues>
     </_>
     <_>
      <internalNodes>1 2 182 0.012961067 0 -1 183 -0.01078016 -2 -3 184 0.028224641</internalNodes>
      <leafValues>0.12481726 -0.02999571 -0.55638695 0.25562033</leafValues>
     </_>
     <_>
      <internalNodes>1 2 185 0.0007822097 0 -1 186 0.0006458516 -2 -3 187 0.041862503</internalNodes>
      <leafValues>-0.0584251 0.14693417 -0.28638956 0.029571718</leafValues>
     </_>
     <_>
      <internalNodes>1 2 188 -0.003528014 0 -1 189 2.3115772e-05 -2 -3 190 -0.018266365</internalNodes>
      <leafValues>-0.48620114 -0.08068444 -0.55884403 0.049587138</leafValues>
     </_>
     <_>
      <internalNodes>1 2 191 -0.0049118428 0 -1 192 -0.37932658 -2 -3 193 0.011403081</internalNodes>
      <leafValues>0.23591407 -0.5187756 0.04623901 -0.34728017</leafValues>
     </_>
     <_>
      <internalNodes>1 2 194 0.0068869223 0 -1 195 4.3329233e-05 -2 -3 196 -0.09466632</internalNodes>
      <leafValues>-0.046909988 0.11718275 0.20299976 -0.3877403</leafValues>
     </_>
     <_>
      <internalNodes>1 2 197 -0.00073970284 0 -1 198 0.05621577 -2 -3 199 0.002142152</internalNodes>
      <leafValues>-0.31411794 0.22182798 0.062086005 -0.22905847</leafValues>
     </_>
     <_>
      <internalNodes>1 2 200 0.0039929054 0 -1 201 -0.012195211 -2 -3 202 0.055323817</internalNodes>
      <leafValues>0.1553995 -0.04393406 -0.48382786 0.14793684</leafValues>
     </_>
     <_>
      <internalNodes>1 2 203 -0.0024229437 0 -1 204 -0.0049718395 -2 -3 205 -0.0017958623</internalNodes>
      <leafValues>0.39893556 0.0068436507 0.10601753 -0.18061405</leafValues>
     </_>
     <_>
      <internalNodes>1 2 206 -0.008566992 0 -1 207 -0.002695289 -2 -3 208 -0.021595286</internalNodes>
      <leafValues>-0.065090425 0.389254 0.13830267 -0.095043376</leafValues>
     </_>
     <_>
      <internalNodes>1 2 209 0.25822544 0 -1 210 0.0008068776 -2 -3 211 0.011809455</internalNodes>
      <leafValues>-0.11698317 0.099345684 0.2883907 -0.7361646</leafValues>
     </_>
     <_>
      <internalNodes>1 2 212 -0.0016925733 0 -1 213 -0.0016948848 -2 -3 214 -0.00053350255</internalNodes>
      <leafValues>-0.29551637 0.14279127 0.10164228 -0.13489325</leafValues>
     </_>
     <_>
      <internalNodes>1 2 215 -0.0061065974 0 -1 216 -0.24208346 -2 -3 217 -0.10198212</internalNodes>
      <leafValues>0.7892773 -0.54937625 -0.23599966 0.036318216</leafValues>
     </_>
     <_>
      <internalNodes>1 2 218 -0.004008071 0 -1 219 -0.13529891 -2 -3 220 -0.008575572</internalNodes>
      <leafValues>-0.29104605 0.13501078 0.19409531 -0.12972414</leafValues>
     </_>
     <_>
      <internalNodes>1 2 221 -0.0018969185 0 -1 222 0.016941547 -2 -3 223 0.0032043504</internalNodes>
      <leafValues>-0.4270119 0.11508978 -0.018434241 0.28345683</leafValues>
     </_>
     <_>
      <internalNodes>1 2 224 0.0029639425 0 -1 225 -0.0027621589 -2 -3 226 -0.010052575</internalNodes>
      <leafValues>-0.2701009 0.03471629 0.0060302024 -0.6059073</leafValues>
     </_>
     <_>
      <internalNodes>1 2 227 0.00064753636 0 -1 228 -0.0018481049 -2 -3 229 0.03396944</internalNodes>
      <leafValues>0.11339265 -0.08068768 -0.29409066 0.26883355</leafValues>
     </_>
     <_>
      <internalNodes>1 2 230 0.00014413995 0 -1 231 -0.016886944 -2 -3 232 -0.012884483</internalNodes>
      <leafValues>0.3131543 0.026308263 0.18089145 -0.15722024</leafValues>
     </_>
     <_>
      <internalNodes>1 2 233 -0.0009860356 0 -1 234 -0.019011466 -2 -3 235 0.60460067</internalNodes>
      <leafValues>-0.34262457 0.16897008 -0.069134414 0.24582778</leafValues>
     </_>
     <_>
      <internalNodes>1 2 236 -0.004704512 0 -1 237 0.0041012364 -2 -3 238 0.00771866</internalNodes>
      <leafValues>-0.48998427 0.078187615 -0.03578567 0.1379852</leafValues>
     </_>
     <_>
      <internalNodes>1 2 239 0.012547683 0 -1 240 0.00340858 -2 -3 241 -0.10770629</internalNodes>
      <leafValues>-0.028104214 0.18820196 0.24826364 -0.5606114</leafValues>
     </_>
     <_>
      <internalNodes>1 2 242 0.016930517 0 -1 243 -0.0034261479 -2 -3 244 0.07762633</internalNodes>
      <leafValues>0.17508084 -0.02645215 -0.11116992 -0.723573</leafValues>
     </_>
     <_>
      <internalNodes>1 2 245 -0.004595534 0 -1 246 -0.02172624 -2 -3 247 0.0005130427</internalNodes>
      <leafValues>0.33138025 -0.4620505 -0.0666947 0.08684071</leafValues>
     </_>
     <_>
      <internalNodes>1 2 248 0.99210566 0 -1 249 0.26824343 -2 -3 250 0.1859784</internalNodes>
      <leafValues>-0.0068653547 -0.60225517 0.4485048 -0.5362995</leafValues>
     </_>
     <_>
      <internalNodes>1 2 251 0.0022492 0 -1 252 -0.13386181 -2 -3 253 0.0060309377</internalNodes>
      <leafValues>-0.5740638 0.040519085 -0.30331355 -0.860857</leafValues>
     </_>
     <_>
      <internalNodes>1 2 254 0.0010729788 0 -1 255 -0.0025543035 -2 -3 256 -0.0032779912</internalNodes>
      <leafValues>0.106850766 -0.16320509 0.28347963 0.015416574</leafValues>
     </_>
     <_>
      <internalNodes>1 2 257 0.3637037 0 -1 258 -0.031201273 -2 -3 259 -0.027788883</internalNodes>
      <leafValues>0.17864943 -0.054218713 0.033952903 0.5517278</leafValues>
     </_>
     <_>
      <internalNodes>1 2 260 0.052900642 0 -1 261 -0.014211373 -2 -3 262 -0.0028947508</internalNodes>
      <leafValues>-0.5256425 -0.008611926 -0.37696886 0.29414746</leafValues>
     </_>
     <_>
      <internalNodes>1 2 263 -0.04479293 0 -1 264 -0.055348497 -2 -3 265 -0.013547833</internalNodes>
      <leafValues>-0.7215451 -0.11849223 0.1199443 -0.04846802</leafValues>
     </_>
     <_>
      <internalNodes>1 2 266 0.0006091775 0 -1 267 0.004985946 -2 -3 268 -0.0010581976</internalNodes>
      <leafValues>0.06053294 -0.25183937 -0.5893989 -0.12067656</leafValues>
     </_>
     <_>
      <internalNodes>1 2 214 0.001480191 0 -1 269 -0.016022228 -2 -3 270 0.00023289787</internalNodes>
      <leafValues>0.066188015 -0.12355238 0.24228385 -0.0886196</leafValues>
     </_>
     <_>
      <internalNodes>1 2 271 0.0016411069 0 -1 272 0.00013368038 -2 -3 273 0.07499336</internalNodes>
      <leafValues>0.0845923 -0.10344583 -0.1556956 -0.64545953</leafValues>
     </_>
     <_>
      <internalNodes>1 2 274 -0.010337589 0 -1 275 -0.006378929 -2 -3 276 0.002744364</internalNodes>
      <leafValues>0.023105023 -0.4162557 -0.022228973 0.13062769</leafValues>
     </_>
     <_>
      <internalNodes>1 2 277 0.08861694 0 -1 278 0.0028379993 -2 -3 275 -0.0028637317</internalNodes>
      <leafValues>0.00665431 0.24618784 0.036067 -0.13585976</leafValues>
     </_>
     <_>
      <internalNodes>1 2 279 -0.0024475986 0 -1 280 -0.0064831795 -2 -3 281 0.00043218312</internalNodes>
      <leafValues>0.010940664 -0.21744712 -0.00470321 0.17084724</leafValues>
     </_>
     <_>
      <internalNodes>1 2 243 0.0046459464 0 -1 282 -0.019956313 -2 -3 283 -0.000212641</internalNodes>
      <leafValues>0.23178521 -0.07763404 0.27437973 -0.0908208</leafValues>
     </_>
     <_>
      <internalNodes>1 2 284 0.07047133 0 -1 285 0.036004454 -2 -3 286 -0.007436393</internalNodes>
      <leafValues>0.044081356 -0.20773599 0.18246947 -0.53680944</leafValues>
     </_>
     <_>
      <internalNodes>1 2 287 0.35683757 0 -1 288 -0.0009916954 -2 -3 289 -0.031803086</internalNodes>
      <leafValues>0.056839637 -0.095989436 -0.27705538 0.2806266</leafValues>
     </_>
     <_>
      <internalNodes>1 2 290 0.07026748 0 -1 291 0.004284827 -2 -3 292 0.048343584</internalNodes>
      <leafValues>-0.037546244 0.10198102 -0.506047 0.521565</leafValues>
     </_>
     <_>
      <internalNodes>1 2 293 0.0017215684 0 -1 294 -0.002171968 -2 -3 295 0.022628373</internalNodes>
      <leafValues>0.19107579 0.0006330339 -0.3674698 -0.024749616</leafValues>
     </_>
     <_>
      <internalNodes>1 2 296 -0.2367681 0 -1 297 -0.00691939 -2 -3 298 -0.005639581</internalNodes>
      <leafValues>0.4602031 -0.00060343323 0.07265783 -0.08080613</leafValues>
     </_>
     <_>
      <internalNodes>1 2 299 0.0019225553 0 -1 300 0.00230137 -2 -3 301 0.05298145</internalNodes>
      <leafValues>0.038577776 -0.2678174 -0.37549925 0.03838336</leafValues>
     </_>
     <_>
      <internalNodes>1 2 302 0.036280014 0 -1 303 -0.021886762 -2 -3 304 0.011630408</internalNodes>
      <leafValues>0.091494836 -0.094715215 0.026039438 0.3175764</leafValues>
     </_>
     <_>
      <internalNodes>1 2 305 0.0071402774 0 -1 306 -0.009696529 -2 -3 307 0.0020782477</internalNodes>
      <leafValues>0.07470608 -0.10685196 0.18945819 -0.083278514</leafValues>
     </_>
     <_>
      <internalNodes>1 2 308 -0.00060400023 0 -1 309 0.047086105 -2 -3 310 0.0077242358</internalNodes>
      <leafValues>0.0072317636 -0.3376892 0.061159868 -0.2904529</leafValues>
     </_>
     <_>
      <internalNodes>1 2 311 0.0008348846 0 -1 312 0.0006151551 -2 -3 313 0.008068589</internalNodes>
      <leafValues>-0.1589773 0.121190585 0.1703994 -0.12051466</leafValues>
     </_>
     <_>
      <internalNodes>1 2 314 -0.16355509 0 -1 315 -0.0013464268 -2 -3 316 0.005381313</internalNodes>
      <leafValues>-0.4183482 -0.011855491 -0.038308166 0.108085886</leafValues>
     </_>
     <_>
      <internalNodes>1 2 317 0.012825748 0 -1 318 -0.011698592 -2 -3 319 -0.016150555</internalNodes>
      <leafValues>-0.29776922 0.05387753 -0.92226404 -0.22475965</leafValues>
     </_>
     <_>
      <internalNodes>1 2 320 -0.0064693633 0 -1 321 -0.082718365 -2 -3 322 -0.11304353</internalNodes>
      <leafValues>0.08488318 -0.30853775 -0.40292943 0.047192477</leafValues>
     </_>
     <_>
      <internalNodes>1 2 323 0.0017382896 0 -1 324 0.003033963 -2 -3 325 0.000867437</internalNodes>
      <leafValues>-0.025851391 -0.7543924 -0.10741452 0.22262286</leafValues>
     </_>
     <_>
      <internalNodes>1 2 326 0.040780276 0 -1 327 -0.0022400946 -2 -3 328 0.010267062</internalNodes>
      <leafValues>-0.2637397 0.024153925 -0.64512587 0.48604843</leafValues>
     </_>
     <_>
      <internalNodes>1 2 329 -0.022325505 0 -1 330 0.009750407 -2 -3 331 0.0023956462</internalNodes>
      <leafValues>-0.6226395 0.007371694 -0.027016213 0.14810051</leafValues>
     </_>
     <_>
      <internalNodes>1 2 332 0.0012726497 0 -1 333 0.04937054 -2 -3 334 -0.029204948</internalNodes>
      <leafValues>-0.012916647 0.14493358 0.20821673 -0.23924488</leafValues>
     </_>
     <_>
      <internalNodes>1 2 335 0.004796039 0 -1 336 0.00406079 -2 -3 337 0.040311247</internalNodes>
      <leafValues>-0.12372049 0.08151393 0.22626318 -0.011400541</leafValues>
     </_>
     <_>
      <internalNodes>1 2 338 0.004281274 0 -1 339 -0.027909756 -2 -3 340 0.009312628</internalNodes>
      <leafValues>-0.17471747 0.034601398 -0.5384373 0.1615067</leafValues>
     </_>
     <_>
      <internalNodes>1 2 341 0.118410856 0 -1 342 0.006118715 -2 -3 343 0.58763564</internalNodes>
      <leafValues>0.025432128 -0.27015325 -0.75868607 -0.097356156</leafValues>
     </_>
     <_>
      <internalNodes>1 2 344 0.04096505 0 -1 345 -0.0182084 -2 -3 346 -0.0012228615</internalNodes>
      <leafValues>-0.32228947 -0.0053312536 0.5245948 0.10830363</leafValues>
     </_>
     <_>
      <internalNodes>1 2 347 -0.0025492278 0 -1 348 0.0010534147 -2 -3 349 -0.0010291308</internalNodes>
      <leafValues>0.036402885 0.29830003 0.11279447 -0.1703543</leafValues>
     </_>
     <_>
      <internalNodes>1 2 350 0.00088768254 0 -1 351 -0.04357069 -2 -3 352 0.019096714</internalNodes>
      <leafValues>-0.12063098 0.06429179 -0.4634978 -0.071205616</leafValues>
     </_>
     <_>
      <internalNodes>1 2 353 0.0020009312 0 -1 354 0.0025042463 -2 -3 355 -0.0145569015</internalNodes>
      <leafValues>-0.066986635 0.09203758 0.13232377 -0.3551447</leafValues>
     </_>
     <_>
      <internalNodes>1 2 356 -0.05221196 0 -1 357 -0.002241007 -2 -3 358 -4.0703955e-05</internalNodes>
      <leafValues>-0.11473277 0.523337 0.055419262 -0.09363036</leafValues>
     </_>
     <_>
      <internalNodes>1 2 359 0.01661044 0 -1 360 -0.0010386743 -2 -3 361 -0.00080818293</internalNodes>
      <leafValues>0.10024464 -0.06009854 0.63720125 -0.102126926</leafValues>
     </_>
     <_>
      <internalNodes>1 2 362 0.03496275 0 -1 363 -0.0045236535 -2 -3 364 0.0010252154</internalNodes>
      <leafValues>-0.10397386 0.04898048 -0.57528085 0.43735883</leafValues>
     </_>
     <_>
      <internalNodes>1 2 365 -0.004513856 0 -1 366 -0.021951262 -2 -3 367 0.44548118</internalNodes>
      <leafValues>0.18623415 -0.21233028 0.037872996 -0.3419362</leafValues>
     </_>
     <_>
      <internalNodes>1 2 368 0.0051337406 0 -1 369 0.00070118404 -2 -3 370 -0.02950471</internalNodes>
      <leafValues>0.025488863 -0.18262468 0.43611407 0.022192381</leafValues>
     </_>
     <_>
      <internalNodes>1 2 371 0.21042505 0 -1 372 0.10805035 -2 -3 373 0.38817775</internalNodes>
      <leafValues>0.008848594 -0.20895687 0.53036624 -0.20397307</leafValues>
     </_>
     <_>
      <internalNodes>1 2 374 0.0045988467 0 -1 375 0.0025334354 -2 -3 376 0.0022988878</internalNodes>
      <leafValues>-0.020965444 0.15820628 -0.38342386 0.09932983</leafValues>
     </_>
     <_>
      <internalNodes>1 2 377 0.0020955727 0 -1 378 0.21816462 -2 -3 379 0.013497473</internalNodes>
      <leafValues>-0.0323177 -0.3964479 0.019644603 0.38504085</leafValues>
     </_>
     <_>
      <internalNodes>1 2 380 -4.2339427e-05 0 -1 381 2.1414213e-05 -2 -3 382 5.256039e-05</internalNodes>
      <leafValues>-0.012572356 0.17163168 -0.27852306 0.0046010255</leafValues>
     </_>
     <_>
      <internalNodes>1 2 383 0.0028107478 0 -1 384 0.0003261704 -2 -3 385 0.002090435</internalNodes>
      <leafValues>-0.14992982 0.10584854 -0.0016620737 0.2580238</leafValues>
     </_>
     <_>
      <internalNodes>1 2 386 0.015360967 0 -1 387 -0.0019469047 -2 -3 388 0.006085724</internalNodes>
      <leafValues>0.08602691 -0.07969479 -0.27278316 0.40416414</leafValues>
     </_>
     <_>
      <internalNodes>1 2 389 -1.6389067e-05 0 -1 390 -0.0031245006 -2 -3 391 -0.013763405</internalNodes>
      <leafValues>0.28173554 -0.014828879 -0.38452718 -0.028961515</leafValues>
     </_>
     <_>
      <internalNodes>1 2 392 -0.07372257 0 -1 393 0.00839395 -2 -3 394 0.0009369856</internalNodes>
      <leafValues>-0.9402275 1.0 0.025930488 -0.23169936</leafValues>
     </_>
     <_>
      <internalNodes>1 2 395 -0.0020863977 0 -1 396 -0.004002751 -2 -3 397 -0.034362625</internalNodes>
      <leafValues>-0.26978314 0.1203461 0.065156244 -0.10729646</leafValues>
     </_>
     <_>
      <internalNodes>1 2 398 0.031561933 0 -1 399 -0.017687673 -2 -3 400 0.060850818</internalNodes>
      <leafValues>-0.116524994 0.057726476 -0.30280992 0.033730745</leafValues>
     </_>
     <_>
      <internalNodes>1 2 401 -0.10718617 0 -1 402 0.0143453935 -2 -3 403 -0.0049757063</internalNodes>
      <leafValues>-0.60433286 0.48550537 -0.09830352 0.04551277</leafValues>
     </_>
     <_>
      <internalNodes>1 2 404 0.00014855004 0 -1 405 0.056363784 -2 -3 406 0.0027554277</internalNodes>
      <leafValues>-0.2176832 -0.0033310954 0.15298328 -0.041103005</leafValues>
     </_>
     <_>
      <internalNodes>1 2 407 0.045883633 0 -1 408 0.022933768 -2 -3 409 -0.009602538</internalNodes>
      <leafValues>-0.042637333 -0.6099328 -0.30411682 0.13890527</leafValues>
     </_>
     <_>
      <internalNodes>1 2 410 0.19336618 0 -1 411 -0.003293824 -2 -3 412 -0.20095311</internalNodes>
      <leafValues>-0.1907886 0.055496726 0.16218229 -0.33815235</leafValues>
     </_>
     <_>
      <internalNodes>1 2 413 -0.0038075908 0 -1 414 -0.022022657 -2 -3 45 0.0024125916</internalNodes>
      <leafValues>0.09397604 -0.53495437 0.047600158 -0.17115906</leafValues>
     </_>
     <_>
      <internalNodes>1 2 415 -0.0076457704 0 -1 416 -0.043094695 -2 -3 417 -0.031050645</internalNodes>
      <leafValues>-0.80270183 -0.2169465 -0.2992544 0.03885695</leafValues>
     </_>
     <_>
      <internalNodes>1 2 418 0.01800057 0 -1 419 0.001455843 -2 -3 420 0.0014509369</internalNodes>
      <leafValues>-0.01127583 -0.33455715 0.028610865 0.2822808</leafValues>
     </_>
     <_>
      <internalNodes>1 2 421 0.0020115862 0 -1 422 0.00026130374 -2 -3 423 0.0077091027</internalNodes>
      <leafValues>0.058827233 -0.096854836 -0.37127563 0.2888191</leafValues>
     </_>
     <_>
      <internalNodes>1 2 424 -0.0019644275 0 -1 425 0.027685493 -2 -3 426 -0.00056259544</internalNodes>
      <leafValues>-0.2427276 0.23563159 0.09930019 -0.027589787</leafValues>
     </_>
     <_>
      <internalNodes>1 2 427 0.039912432 0 -1 428 -0.0025326028 -2 -3 429 -0.023334952</internalNodes>
      <leafValues>0.16251105 -0.018382777 0.18917474 -0.27114516</leafValues>
     </_>
     <_>
      <internalNodes>1 2 430 0.0029482585 0 -1 431 0.030028688 -2 -3 432 0.021888966</internalNodes>
      <leafValues>-0.008572388 0.17912939 -0.47999924 0.23770846</leafValues>
     </_>
     <_>
      <internalNodes>1 2 433 0.002234199 0 -1 434 0.0033349134 -2 -3 435 0.023165401</internalNodes>
      <leafValues>-0.05614547 0.08797737 -0.09932875 -0.7780021</leafValues>
     </_>
     <_>
      <internalNodes>1 2 436 -0.0019239192 0 -1 437 0.0076936623 -2 -3 438 -5.849975e-05</internalNodes>
      <leafValues>0.16471697 -0.19551352 0.069222264 -0.09947383</leafValues>
     </_>
     <_>
      <internalNodes>1 2 439 -0.000693381 0 -1 440 0.00019057066 -2 -3 441 1.0887071</internalNodes>
      <leafValues>-0.25202703 0.021848317 0.017983932 0.37653792</leafValues>
     </_>
     <_>
      <internalNodes>1 2 442 0.00056880474 0 -1 443 -0.015179284 -2 -3 444 -0.010951245</internalNodes>
      <leafValues>0.30723193 0.02075023 0.03164762 -0.13758686</leafValues>
     </_>
     <_>
      <internalNodes>1 2 445 0.3518394 0 -1 446 0.008980264 -2 -3 447 -0.054219417</internalNodes>
      <leafValues>-0.021168182 0.21591192 -0.5399544 0.7162621</leafValues>
     </_>
     <_>
      <internalNodes>1 2 448 -0.054615565 0 -1 449 -0.08943401 -2 -3 450 0.00046282992</internalNodes>
      <leafValues>-0.36268005 0.33340025 -0.07787102 0.07570321</leafValues>
     </_>
     <_>
      <internalNodes>1 2 451 0.009148687 0 -1 452 -0.0014639894 -2 -3 453 0.0018486982</internalNodes>
      <leafValues>-0.18207557 0.063163236 -0.002610897 -0.42781126</leafValues>
     </_>
     <_>
      <internalNodes>1 2 454 -0.0012545526 0 -1 455 0.013320666 -2 -3 456 -0.0007282707</internalNodes>
      <leafValues>0.14865328 -0.077428244 -0.23436134 -0.03164117</leafValues>
     </_>
     <_>
      <internalNodes>1 2 457 0.0174193 0 -1 458 -3.8736616e-05 -2 -3 459 0.01133763</internalNodes>
      <leafValues>0.077757105 -0.08156487 -0.11255218 -0.89317644</leafValues>
     </_>
     <_>
      <internalNodes>1 2 460 3.5256395e-05 0 -1 461 0.002112071 -2 -3 462 0.002915273</internalNodes>
      <leafValues>-0.19965719 0.048718266 -0.012383701 0.1949766</leafValues>
     </_>
     <_>
      <internalNodes>1 2 463 0.000108444576 0 -1 464 0.0037019225 -2 -3 465 -0.0074746525</internalNodes>
      <leafValues>0.008394611 0.3444743 0.1639553 -0.1413517</leafValues>
     </_>
     <_>
      <internalNodes>1 2 466 -0.023472898 0 -1 467 0.082168 -2 -3 468 -0.004018792</internalNodes>
      <leafValues>0.32987395 -0.7903141 0.17123657 -0.04765329</leafValues>
     </_>
     <_>
      <internalNodes>1 2 469 -0.08580999 0 -1 470 -0.28481504 -2 -3 471 -0.0031203742</internalNodes>
      <leafValues>0.7272246 -0.39291918 -0.20188119 0.02821884</leafValues>
     </_>
     <_>
      <internalNodes>1 2 472 0.016978094 0 -1 473 -0.099499315 -2 -3 474 0.03613875</internalNodes>
      <leafValues>-0.4013574 -0.012022015 0.16368814 -0.20395733</leafValues>
     </_>
     <_>
      <internalNodes>1 2 475 -0.006950262 0 -1 476 -0.0038865055 -2 -3 477 0.0010721564</internalNodes>
      <leafValues>-0.46091807 -0.0597682 -0.096730955 0.068481</leafValues>
     </_>
     <_>
      <internalNodes>1 2 478 -0.021940142 0 -1 479 0.003867643 -2 -3 480 0.001000876</internalNodes>
      <leafValues>0.21652862 -0.32545057 -0.08902346 0.05084264</leafValues>
     </_>
     <_>
      <internalNodes>1 2 481 0.0068367245 0 -1 482 0.12714571 -2 -3 483 -0.0053553134</internalNodes>
      <leafValues>-0.03479858 -0.31873313 0.2324725 -0.02123124</leafValues>
     </_>
     <_>
      <internalNodes>1 2 484 0.0042414404 0 -1 485 -0.15352303 -2 -3 486 -0.14552453</internalNodes>
      <leafValues>-0.12974232 0.030839797 0.5033716 -0.55911684</leafValues>
     </_>
     <_>
      <internalNodes>1 2 487 0.39384767 0 -1 488 0.0145924445 -2 -3 489 0.0032677567</internalNodes>
      <leafValues>-0.039886594 0.11975848 0.40681058 -0.42870095</leafValues>
     </_>
     <_>
      <internalNodes>1 2 490 0.007419495 0 -1 491 -0.0021029226 -2 -3 492 -0.00750886</internalNodes>
      <leafValues>-0.15035406 0.028783904 0.33566967 -0.06003058</leafValues>
     </_>
     <_>
      <internalNodes>1 2 493 -0.0018350862 0 -1 494 0.022861436 -2 -3 495 -0.00088204123</internalNodes>
      <leafValues>-0.4516819 0.5991117 -0.19839257 0.037033197</leafValues>
     </_>
    </weakClassifiers>
   </_>
   <_>
    <maxWeakCount>200</maxWeakCount>
    <stageThreshold>3.85458</stageThreshold>
    <weakClassifiers>
     <_>
      <internalNodes>1 2 0 0.017862739 0 -1 1 0.0042979917 -2 -3 2 0.07487184</internalNodes>
      <leafValues>-0.16612236 0.5718805 0.61189187 0.9271005</leafValues>
     </_>
     <_>
      <internalNodes>1 2 3 0.013459582 0 -1 4 0.13687044 -2 -3 5 0.013325939</internalNodes>
      <leafValues>-0.30774695 0.27369773 0.29517713 0.8118941</leafValues>
     </_>
     <_>
      <internalNodes>1 2 6 0.18022545 0 -1 7 0.0054596923 -2 -3 8 -0.016887236</internalNodes>
      <leafValues>-0.41585642 0.20795701 0.75624245 -0.15627971</leafValues>
     </_>
     <_>
      <internalNodes>1 2 9 -0.007344694 0 -1 10 -0.0011910708 -2 -3 11 0.023118146</internalNodes>
      <leafValues>-0.43381616 0.43477738 -0.33606532 0.09463012</leafValues>
     </_>
     <_>
      <internalNodes>1 2 12 0.023155164 0 -1 13 -0.18197799 -2 -3 14 0.009000819</internalNodes>
      <leafValues>0.3447541 -0.23000574 -0.018765632 0.5912199</leafValues>
     </_>
     <_>
      <internalNodes>1 2 15 -0.0050969077 0 -1 16 0.070245706 -2 -3 17 -0.10316191</internalNodes>
      <leafValues>-0.027307268 0.52155733 0.30390495 -0.26944762</leafValues>
     </_>
     <_>
      <internalNodes>1 2 18 -0.017279712 0 -1 19 -0.06593824 -2 -3 20 0.0029760501</internalNodes>
      <leafValues>-0.3575987 0.4033512 -0.24462196 0.1427325</leafValues>
     </_>
     <_>
      <internalNodes>1 2 21 0.039383553 0 -1 22 -0.0016756987 -2 -3 23 -0.0022355632</internalNodes>
      <leafValues>-0.7555439 -0.07817247 -0.4191664 0.32975182</leafValues>
     </_>
     <_>
      <internalNodes>1 2 24 0.0029526232 0 -1 25 0.0051905797 -2 -3 26 0.11187024</internalNodes>
      <leafValues>-0.31339765 0.026072044 0.047542464 0.42666438</leafValues>
     </_>
     <_>
      <internalNodes>1 2 27 -0.0010002337 0 -1 28 0.0015035605 -2 -3 29 0.0053522056</internalNodes>
      <leafValues>-0.09062351 0.4111304 -0.20548269 0.20636077</leafValues>
     </_>
     <_>
      <internalNodes>1 2 30 0.0015291322 0 -1 31 0.0541049 -2 -3 32 -0.014832317</internalNodes>
      <leafValues>-0.2334872 0.22347735 0.34334153 -0.044913027</leafValues>
     </_>
     <_>
      <internalNodes>1 2 22 0.0014122576 0 -1 33 -0.0033009336 -2 -3 34 0.006002157</internalNodes>
      <leafValues>-0.4607025 0.11475882 -0.57961047 -0.17140017</leafValues>
     </_>
     <_>
      <internalNodes>1 2 35 0.00064059347 0 -1 36 -0.026922747 -2 -3 37 0.036586523</internalNodes>
      <leafValues>-0.30126953 0.1747375 -0.28352892 0.2081238</leafValues>
     </_>
     <_>
      <internalNodes>1 2 38 -0.011470312 0 -1 39 0.031695165 -2 -3 40 -0.0027784887</internalNodes>
      <leafValues>-0.55685353 0.1645409 0.2580233 -0.059526894</leafValues>
     </_>
     <_>
      <internalNodes>1 2 41 -0.0016657778 0 -1 42 0.00070489984 -2 -3 42 -0.00093854195</internalNodes>
      <leafValues>-0.08603339 0.35515717 0.16240008 -0.20760766</leafValues>
     </_>
     <_>
      <internalNodes>1 2 43 0.0067154337 0 -1 44 0.006078244 -2 -3 45 0.011255886</internalNodes>
      <leafValues>0.06552554 -0.5729852 -0.36524403 -0.84723675</leafValues>
     </_>
     <_>
      <internalNodes>1 2 46 -0.015188009 0 -1 47 0.025968099 -2 -3 48 0.021708213</internalNodes>
      <leafValues>-0.61145556 -0.094941676 -0.02636209 0.3021076</leafValues>
     </_>
     <_>
      <internalNodes>1 2 49 0.0043549715 0 -1 50 -0.0011037355 -2 -3 51 -0.013352366</internalNodes>
      <leafValues>-0.3492497 0.07610644 0.14921981 -0.4674244</leafValues>
     </_>
     <_>
      <internalNodes>1 2 52 -0.05352458 0 -1 53 -0.012214404 -2 -3 54 0.021211028</internalNodes>
      <leafValues>-0.5231619 0.4530073 -0.1305062 0.16252506</leafValues>
     </_>
     <_>
      <internalNodes>1 2 55 -0.005317632 0 -1 56 -0.009163117 -2 -3 57 0.00031405102</internalNodes>
      <leafValues>-0.80716366 -0.30718073 0.10204224 -0.17344186</leafValues>
     </_>
     <_>
      <internalNodes>1 2 58 0.014280237 0 -1 59 0.0004208999 -2 -3 60 0.012064761</internalNodes>
      <leafValues>-0.1986903 0.047126137 -0.03383601 0.4067665</leafValues>
     </_>
     <_>
      <internalNodes>1 2 61 -0.0011546656 0 -1 62 0.0006926019 -2 -3 63 -0.0022986173</internalNodes>
      <leafValues>-0.11910081 0.30423042 0.14994286 -0.24986424</leafValues>
     </_>
     <_>
      <internalNodes>1 2 64 0.10143529 0 -1 65 0.0016170366 -2 -3 66 0.045119323</internalNodes>
      <leafValues>0.07980129 -0.3665091 -0.6083811 -0.13196611</leafValues>
     </_>
     <_>
      <internalNodes>1 2 65 -0.002277606 0 -1 67 0.048358776 -2 -3 68 -0.0016160025</internalNodes>
      <leafValues>-0.40672123 -0.91806006 0.22423592 -0.040689353</leafValues>
     </_>
     <_>
      <internalNodes>1 2 69 0.005128084 0 -1 70 -0.038970545 -2 -3 71 -0.057340153</internalNodes>
      <leafValues>0.4060791 -0.15268317 -0.22703014 0.19155627</leafValues>
     </_>
     <_>
      <internalNodes>1 2 72 0.006155649 0 -1 73 -0.004130932 -2 -3 74 0.0050103283</internalNodes>
      <leafValues>-0.392556 0.07195077 -0.6227024 -0.2970437</leafValues>
     </_>
     <_>
      <internalNodes>1 2 75 0.0014924286 0 -1 76 -0.04668925 -2 -3 77 -0.005048417</internalNodes>
      <leafValues>-0.47691646 0.042349517 -0.6095069 -0.13490371</leafValues>
     </_>
     <_>
      <internalNodes>1 2 78 0.004983821 0 -1 79 0.013760647 -2 -3 64 -0.071013674</internalNodes>
      <leafValues>-0.16454092 0.07713509 -0.32779023 0.19475825</leafValues>
     </_>
     <_>
      <internalNodes>1 2 80 0.007803655 0 -1 81 -0.05525206 -2 -3 82 0.0029130708</internalNodes>
      <leafValues>0.2809177 -0.22640668 -0.23306653 0.12257107</leafValues>
     </_>
     <_>
      <internalNodes>1 2 83 -0.004328471 0 -1 84 -0.0020167315 -2 -3 85 -0.023896897</internalNodes>
      <leafValues>0.30784056 -0.053047124 0.10252265 -0.17438859</leafValues>
     </_>
     <_>
      <internalNodes>1 2 86 0.0018250651 0 -1 87 0.02593907 -2 -3 88 0.0120918825</internalNodes>
      <leafValues>0.054792646 -0.57187015 -0.34864697 -0.77258605</leafValues>
     </_>
     <_>
      <internalNodes>1 2 89 0.0012533693 0 -1 90 0.00026765087 -2 -3 91 -0.0025956766</internalNodes>
      <leafValues>-0.03235425 -0.32199705 -0.37318683 0.18174645</leafValues>
     </_>
     <_>
      <internalNodes>1 2 92 0.004822058 0 -1 93 -0.006505563 -2 -3 94 0.001433148</internalNodes>
      <leafValues>-0.4077733 0.052027475 -0.58666986 -0.21603362</leafValues>
     </_>
     <_>
      <internalNodes>1 2 95 0.0033365898 0 -1 96 -0.0046232175 -2 -3 97 0.016984897</internalNodes>
      <leafValues>0.046178132 -0.18827875 0.27577963 -0.13247283</leafValues>
     </_>
     <_>
      <internalNodes>1 2 98 0.0035850205 0 -1 99 -0.0070041823 -2 -3 100 -0.0040464336</internalNodes>
      <leafValues>0.17349066 -0.13178928 -0.06457939 0.3356088</leafValues>
     </_>
     <_>
      <internalNodes>1 2 101 0.08641808 0 -1 102 -0.0049563227 -2 -3 103 0.0019243697</internalNodes>
      <leafValues>-0.4957425 0.05568795 -0.58016413 -0.12919153</leafValues>
     </_>
     <_>
      <internalNodes>1 2 104 0.0006605177 0 -1 105 -0.34755087 -2 -3 106 -0.0010421767</internalNodes>
      <leafValues>0.5393145 0.02986155 -0.45600888 -0.14499542</leafValues>
     </_>
     <_>
      <internalNodes>1 2 107 -0.039690055 0 -1 108 -0.04543846 -2 -3 109 0.0008860255</internalNodes>
      <leafValues>0.5037844 -0.7080399 -0.05281526 0.17266104</leafValues>
     </_>
     <_>
      <internalNodes>1 2 110 0.008837539 0 -1 111 -0.09531649 -2 -3 112 0.0063326117</internalNodes>
      <leafValues>-0.25767145 0.078677446 -0.32342446 0.015799586</leafValues>
     </_>
     <_>
      <internalNodes>1 2 113 0.0014542195 0 -1 114 -0.0017044418 -2 -3 115 -0.00089052063</internalNodes>
      <leafValues>0.061703753 -0.22774196 -0.18536118 0.22203502</leafValues>
     </_>
     <_>
      <internalNodes>1 2 116 0.007897338 0 -1 117 -0.01681057 -2 -3 118 -0.050360367</internalNodes>
      <leafValues>-0.36532503 0.03877823 0.32267734 -0.6474798</leafValues>
     </_>
     <_>
      <internalNodes>1 2 119 0.00941743 0 -1 120 -0.002971441 -2 -3 121 -0.0039336868</internalNodes>
      <leafValues>0.08062013 -0.15979083 -0.20351785 0.22091897</leafValues>
     </_>
     <_>
      <internalNodes>1 2 122 -0.005010817 0 -1 123 -0.002419244 -2 -3 124 0.0101627335</internalNodes>
      <leafValues>-0.6356806 -0.16206104 0.06581149 -0.30136836</leafValues>
     </_>
     <_>
      <internalNodes>1 2 125 0.036815472 0 -1 126 0.030928615 -2 -3 127 0.006948325</internalNodes>
      <leafValues>-0.017932491 -0.63619655 0.01994097 0.529914</leafValues>
     </_>
     <_>
      <internalNodes>1 2 128 0.000334692 0 -1 129 0.0003645449 -2 -3 130 -0.02599338</internalNodes>
      <leafValues>-0.0039323824 0.19699836 -0.50694335 -0.10085603</leafValues>
     </_>
     <_>
      <internalNodes>1 2 131 -0.0105244415 0 -1 132 -0.0022850838 -2 -3 133 -0.036285482</internalNodes>
      <leafValues>0.3647725 -0.09313907 -0.28614682 -0.0034492412</leafValues>
     </_>
     <_>
      <internalNodes>1 2 134 -0.009929647 0 -1 135 0.00081133447 -2 -3 136 0.04798387</internalNodes>
      <leafValues>-0.55860037 0.046471473 0.044505402 -0.2945533</leafValues>
     </_>
     <_>
      <internalNodes>1 2 137 0.0025892907 0 -1 138 -0.0010743754 -2 -3 139 0.2538243</internalNodes>
      <leafValues>0.1230293 -0.20790148 0.058697894 0.44704732</leafValues>
     </_>
     <_>
      <internalNodes>1 2 140 0.004529819 0 -1 141 0.05749859 -2 -3 142 -0.0072281235</internalNodes>
      <leafValues>-0.15318944 0.06160196 0.33217642 -0.029378003</leafValues>
     </_>
     <_>
      <internalNodes>1 2 143 -0.00095665804 0 -1 144 0.17906322 -2 -3 145 0.013580784</internalNodes>
      <leafValues>-0.29142588 0.5089657 -0.04493818 0.15548845</leafValues>
     </_>
     <_>
      <internalNodes>1 2 146 0.00017186144 0 -1 147 -0.0023234743 -2 -3 148 0.0033914377</internalNodes>
      <leafValues>0.07250118 -0.19852501 0.092022255 -0.56188715</leafValues>
     </_>
     <_>
      <internalNodes>1 2 149 -0.01488515 0 -1 150 0.0034793946 -2 -3 151 -0.0030312361</internalNodes>
      <leafValues>-0.7962537 -0.2158843 0.16321917 -0.037095055</leafValues>
     </_>
     <_>
      <internalNodes>1 2 152 -0.02736759 0 -1 153 -0.0020961785 -2 -3 154 0.1873389</internalNodes>
      <leafValues>0.36900958 -0.12381962 -0.009793699 -0.4277637</leafValues>
     </_>
     <_>
      <internalNodes>1 2 155 0.003497501 0 -1 156 -0.0017763964 -2 -3 157 0.0025778064</internalNodes>
      <leafValues>-0.4081711 -0.04699976 0.19497813 -0.30394474</leafValues>
     </_>
     <_>
      <internalNodes>1 2 158 0.0039333566 0 -1 159 -0.04664301 -2 -3 160 0.044020712</internalNodes>
      <leafValues>-0.5010453 0.031951856 -0.18361111 -0.68667173</leafValues>
     </_>
     <_>
      <internalNodes>1 2 161 -0.00205273 0 -1 162 -0.0104012955 -2 -3 163 -0.0011509669</internalNodes>
      <leafValues>0.1409817 -0.40873522 0.120845795 -0.067241</leafValues>
     </_>
     <_>
      <internalNodes>1 2 164 0.026272377 0 -1 165 0.01592176 -2 -3 166 0.04329367</internalNodes>
      <leafValues>-0.16945602 0.10696417 0.14924178 -0.34733805</leafValues>
     </_>
     <_>
      <internalNodes>1 2 167 -0.00070172164 0 -1 168 0.06037067 -2 -3 169 -0.017993081</internalNodes>
      <leafValues>-0.32351398 0.1980809 0.2584614 0.0047632363</leafValues>
     </_>
     <_>
      <internalNodes>1 2 170 0.0022512865 0 -1 171 -0.0306206 -2 -3 172 0.021121737</internalNodes>
      <leafValues>-0.14373352 0.04911351 -0.4463168 0.2884886</leafValues>
     </_>
     <_>
      <internalNodes>1 2 173 -0.0006670365 0 -1 174 -0.025064837 -2 -3 175 -5.261137e-05</internalNodes>
      <leafValues>-0.029502872 0.25943485 0.029404964 -0.20515603</leafValues>
     </_>
     <_>
      <internalNodes>1 2 176 -0.20660934 0 -1 177 -0.011919158 -2 -3 178 0.00038582063</internalNodes>
      <leafValues>0.0541573 -0.6130037 -0.06969358 0.096535765</leafValues>
     </_>
     <_>
      <internalNodes>1 2 179 0.003756404 0 -1 180 -0.01499809 -2 -3 181 0.009798123</internalNodes>
      <leafValues>-0.2802932 0.044153914 -0.41752228 0.14114928</leafValues>
     </_>
     <_>
      <internalNodes>1 2 182 0.012961067 0 -1 183 -0.01078016 -2 -3 184 0.028224641</internalNodes>
      <leafValues>0.12481726 -0.02999571 -0.55638695 0.25562033</leafValues>
     </_>
     <_>
      <internalNodes>1 2 185 0.0007822097 0 -1 186 0.0006458516 -2 -3 187 0.041862503</internalNodes>
      <leafValues>-0.0584251 0.14693417 -0.28638956 0.029571718</leafValues>
     </_>
     <_>
      <internalNodes>1 2 188 -0.003528014 0 -1 189 2.3115772e-05 -2 -3 190 -0.018266365</internalNodes>
      <leafValues>-0.48620114 -0.08068444 -0.55884403 0.049587138</leafValues>
     </_>
     <_>
      <internalNodes>1 2 191 -0.0049118428 0 -1 192 -0.37932658 -2 -3 193 0.011403081</internalNodes>
      <leafValues>0.23591407 -0.5187756 0.04623901 -0.34728017</leafValues>
     </_>
     <_>
      <internalNodes>1 2 194 0.0068869223 0 -1 195 4.3329233e-05 -2 -3 196 -0.09466632</internalNodes>
      <leafValues>-0.046909988 0.11718275 0.20299976 -0.3877403</leafValues>
     </_>
     <_>
      <internalNodes>1 2 197 -0.00073970284 0 -1 198 0.05621577 -2 -3 199 0.002142152</internalNodes>
      <leafValues>-0.31411794 0.22182798 0.062086005 -0.22905847</leafValues>
     </_>
     <_>
      <internalNodes>1 2 200 0.0039929054 0 -1 201 -0.012195211 -2 -3 202 0.055323817</internalNodes>
      <leafValues>0.1553995 -0.04393406 -0.48382786 0.14793684</leafValues>
     </_>
     <_>
      <internalNodes>1 2 203 -0.0024229437 0 -1 204 -0.0049718395 -2 -3 205 -0.0017958623</internalNodes>
      <leafValues>0.39893556 0.0068436507 0.10601753 -0.18061405</leafValues>
     </_>
     <_>
      <internalNodes>1 2 206 -0.008566992 0 -1 207 -0.002695289 -2 -3 208 -0.021595286</internalNodes>
      <leafValues>-0.065090425 0.389254 0.13830267 -0.095043376</leafValues>
     </_>
     <_>
      <internalNodes>1 2 209 0.25822544 0 -1 210 0.0008068776 -2 -3 211 0.011809455</internalNodes>
      <leafValues>-0.11698317 0.099345684 0.2883907 -0.7361646</leafValues>
     </_>
     <_>
      <internalNodes>1 2 212 -0.0016925733 0 -1 213 -0.0016948848 -2 -3 214 -0.00053350255</internalNodes>
      <leafValues>-0.29551637 0.14279127 0.10164228 -0.13489325</leafValues>
     </_>
     <_>
      <internalNodes>1 2 215 -0.0061065974 0 -1 216 -0.24208346 -2 -3 217 -0.10198212</internalNodes>
      <leafValues>0.7892773 -0.54937625 -0.23599966 0.036318216</leafValues>
     </_>
     <_>
      <internalNodes>1 2 218 -0.004008071 0 -1 219 -0.13529891 -2 -3 220 -0.008575572</internalNodes>
      <leafValues>-0.29104605 0.13501078 0.19409531 -0.12972414</leafValues>
     </_>
     <_>
      <internalNodes>1 2 221 -0.0018969185 0 -1 222 0.016941547 -2 -3 223 0.0032043504</internalNodes>
      <leafValues>-0.4270119 0.11508978 -0.018434241 0.28345683</leafValues>
     </_>
     <_>
      <internalNodes>1 2 224 0.0029639425 0 -1 225 -0.0027621589 -2 -3 226 -0.010052575</internalNodes>
      <leafValues>-0.2701009 0.03471629 0.0060302024 -0.6059073</leafValues>
     </_>
     <_>
      <internalNodes>1 2 227 0.00064753636 0 -1 228 -0.0018481049 -2 -3 229 0.03396944</internalNodes>
      <leafValues>0.11339265 -0.08068768 -0.29409066 0.26883355</leafValues>
     </_>
     <_>
      <internalNodes>1 2 230 0.00014413995 0 -1 231 -0.016886944 -2 -3 232 -0.012884483</internalNodes>
      <leafValues>0.3131543 0.026308263 0.18089145 -0.15722024</leafValues>
     </_>
     <_>
      <internalNodes>1 2 233 -0.0009860356 0 -1 234 -0.019011466 -2 -3 235 0.60460067</internalNodes>
      <leafValues>-0.34262457 0.16897008 -0.069134414 0.24582778</leafValues>
     </_>
     <_>
      <internalNodes>1 2 236 -0.004704512 0 -1 237 0.0041012364 -2 -3 238 0.00771866</internalNodes>
      <leafValues>-0.48998427 0.078187615 -0.03578567 0.1379852</leafValues>
     </_>
     <_>
      <internalNodes>1 2 239 0.012547683 0 -1 240 0.00340858 -2 -3 241 -0.10770629</internalNodes>
      <leafValues>-0.028104214 0.18820196 0.24826364 -0.5606114</leafValues>
     </_>
     <_>
      <internalNodes>1 2 242 0.016930517 0 -1 243 -0.0034261479 -2 -3 244 0.07762633</internalNodes>
      <leafValues>0.17508084 -0.02645215 -0.11116992 -0.723573</leafValues>
     </_>
     <_>
      <internalNodes>1 2 245 -0.004595534 0 -1 246 -0.02172624 -2 -3 247 0.0005130427</internalNodes>
      <leafValues>0.33138025 -0.4620505 -0.0666947 0.08684071</leafValues>
     </_>
     <_>
      <internalNodes>1 2 248 0.99210566 0 -1 249 0.26824343 -2 -3 250 0.1859784</internalNodes>
      <leafValues>-0.0068653547 -0.60225517 0.4485048 -0.5362995</leafValues>
     </_>
     <_>
      <internalNodes>1 2 251 0.0022492 0 -1 252 -0.13386181 -2 -3 253 0.0060309377</internalNodes>
      <leafValues>-0.5740638 0.040519085 -0.30331355 -0.860857</leafValues>
     </_>
     <_>
      <internalNodes>1 2 254 0.0010729788 0 -1 255 -0.0025543035 -2 -3 256 -0.0032779912</internalNodes>
      <leafValues>0.106850766 -0.16320509 0.28347963 0.015416574</leafValues>
     </_>
     <_>
      <internalNodes>1 2 257 0.3637037 0 -1 258 -0.031201273 -2 -3 259 -0.027788883</internalNodes>
      <leafValues>0.17864943 -0.054218713 0.033952903 0.5517278</leafValues>
     </_>
     <_>
      <internalNodes>1 2 260 0.052900642 0 -1 261 -0.014211373 -2 -3 262 -0.0028947508</internalNodes>
      <leafValues>-0.5256425 -0.008611926 -0.37696886 0.29414746</leafValues>
     </_>
     <_>
      <internalNodes>1 2 263 -0.04479293 0 -1 264 -0.055348497 -2 -3 265 -0.013547833</internalNodes>
      <leafValues>-0.7215451 -0.11849223 0.1199443 -0.04846802</leafValues>
     </_>
     <_>
      <internalNodes>1 2 266 0.0006091775 0 -1 267 0.004985946 -2 -3 268 -0.0010581976</internalNodes>
      <leafValues>0.06053294 -0.25183937 -0.5893989 -0.12067656</leafValues>
     </_>
     <_>
      <internalNodes>1 2 214 0.001480191 0 -1 269 -0.016022228 -2 -3 270 0.00023289787</internalNodes>
      <leafValues>0.066188015 -0.12355238 0.24228385 -0.0886196</leafValues>
     </_>
     <_>
      <internalNodes>1 2 271 0.0016411069 0 -1 272 0.00013368038 -2 -3 273 0.07499336</internalNodes>
      <leafValues>0.0845923 -0.10344583 -0.1556956 -0.64545953</leafValues>
     </_>
     <_>
      <internalNodes>1 2 274 -0.010337589 0 -1 275 -0.006378929 -2 -3 276 0.002744364</internalNodes>
      <leafValues>0.023105023 -0.4162557 -0.022228973 0.13062769</leafValues>
     </_>
     <_>
      <internalNodes>1 2 277 0.08861694 0 -1 278 0.0028379993 -2 -3 275 -0.0028637317</internalNodes>
      <leafValues>0.00665431 0.24618784 0.036067 -0.13585976</leafValues>
     </_>
     <_>
      <internalNodes>1 2 279 -0.0024475986 0 -1 280 -0.0064831795 -2 -3 281 0.00043218312</internalNodes>
      <leafValues>0.010940664 -0.21744712 -0.00470321 0.17084724</leafValues>
     </_>
     <_>
      <internalNodes>1 2 243 0.0046459464 0 -1 282 -0.019956313 -2 -3 283 -0.000212641</internalNodes>
      <leafValues>0.23178521 -0.07763404 0.27437973 -0.0908208</leafValues>
     </_>
     <_>
      <internalNodes>1 2 284 0.07047133 0 -1 285 0.036004454 -2 -3 286 -0.007436393</internalNodes>
      <leafValues>0.044081356 -0.20773599 0.18246947 -0.53680944</leafValues>
     </_>
     <_>
      <internalNodes>1 2 287 0.35683757 0 -1 288 -0.0009916954 -2 -3 289 -0.031803086</internalNodes>
      <leafValues>0.056839637 -0.095989436 -0.27705538 0.2806266</leafValues>
     </_>
     <_>
      <internalNodes>1 2 290 0.07026748 0 -1 291 0.004284827 -2 -3 292 0.048343584</internalNodes>
      <leafValues>-0.037546244 0.10198102 -0.506047 0.521565</leafValues>
     </_>
     <_>
      <internalNodes>1 2 293 0.0017215684 0 -1 294 -0.002171968 -2 -3 295 0.022628373</internalNodes>
      <leafValues>0.19107579 0.0006330339 -0.3674698 -0.024749616</leafValues>
     </_>
     <_>
      <internalNodes>1 2 296 -0.2367681 0 -1 297 -0.00691939 -2 -3 298 -0.005639581</internalNodes>
      <leafValues>0.4602031 -0.00060343323 0.07265783 -0.08080613</leafValues>
     </_>
     <_>
      <internalNodes>1 2 299 0.0019225553 0 -1 300 0.00230137 -2 -3 301 0.05298145</internalNodes>
      <leafValues>0.038577776 -0.2678174 -0.37549925 0.03838336</leafValues>
     </_>
     <_>
      <internalNodes>1 2 302 0.036280014 0 -1 303 -0.021886762 -2 -3 304 0.011630408</internalNodes>
      <leafValues>0.091494836 -0.094715215 0.026039438 0.3175764</leafValues>
     </_>
     <_>
      <internalNodes>1 2 305 0.0071402774 0 -1 306 -0.009696529 -2 -3 307 0.0020782477</internalNodes>
      <leafValues>0.07470608 -0.10685196 0.18945819 -0.083278514</leafValues>
     </_>
     <_>
      <internalNodes>1 2 308 -0.00060400023 0 -1 309 0.047086105 -2 -3 310 0.0077242358</internalNodes>
      <leafValues>0.0072317636 -0.3376892 0.061159868 -0.2904529</leafValues>
     </_>
     <_>
      <internalNodes>1 2 311 0.0008348846 0 -1 312 0.0006151551 -2 -3 313 0.008068589</internalNodes>
      <leafValues>-0.1589773 0.121190585 0.1703994 -0.12051466</leafValues>
     </_>
     <_>
      <internalNodes>1 2 314 -0.16355509 0 -1 315 -0.0013464268 -2 -3 316 0.005381313</internalNodes>
      <leafValues>-0.4183482 -0.011855491 -0.038308166 0.108085886</leafValues>
     </_>
     <_>
      <internalNodes>1 2 317 0.012825748 0 -1 318 -0.011698592 -2 -3 319 -0.016150555</internalNodes>
      <leafValues>-0.29776922 0.05387753 -0.92226404 -0.22475965</leafValues>
     </_>
     <_>
      <internalNodes>1 2 320 -0.0064693633 0 -1 321 -0.082718365 -2 -3 322 -0.11304353</internalNodes>
      <leafValues>0.08488318 -0.30853775 -0.40292943 0.047192477</leafValues>
     </_>
     <_>
      <internalNodes>1 2 323 0.0017382896 0 -1 324 0.003033963 -2 -3 325 0.000867437</internalNodes>
      <leafValues>-0.025851391 -0.7543924 -0.10741452 0.22262286</leafValues>
     </_>
     <_>
      <internalNodes>1 2 326 0.040780276 0 -1 327 -0.0022400946 -2 -3 328 0.010267062</internalNodes>
      <leafValues>-0.2637397 0.024153925 -0.64512587 0.48604843</leafValues>
     </_>
     <_>
      <internalNodes>1 2 329 -0.022325505 0 -1 330 0.009750407 -2 -3 331 0.0023956462</internalNodes>
      <leafValues>-0.6226395 0.007371694 -0.027016213 0.14810051</leafValues>
     </_>
     <_>
      <internalNodes>1 2 332 0.0012726497 0 -1 333 0.04937054 -2 -3 334 -0.029204948</internalNodes>
      <leafValues>-0.012916647 0.14493358 0.20821673 -0.23924488</leafValues>
     </_>
     <_>
      <internalNodes>1 2 335 0.004796039 0 -1 336 0.00406079 -2 -3 337 0.040311247</internalNodes>
      <leafValues>-0.12372049 0.08151393 0.22626318 -0.011400541</leafValues>
     </_>
     <_>
      <internalNodes>1 2 338 0.004281274 0 -1 339 -0.027909756 -2 -3 340 0.009312628</internalNodes>
      <leafValues>-0.17471747 0.034601398 -0.5384373 0.1615067</leafValues>
     </_>
     <_>
      <internalNodes>1 2 341 0.118410856 0 -1 342 0.006118715 -2 -3 343 0.58763564</internalNodes>
      <leafValues>0.025432128 -0.27015325 -0.75868607 -0.097356156</leafValues>
     </_>
     <_>
      <internalNodes>1 2 344 0.04096505 0 -1 345 -0.0182084 -2 -3 346 -0.0012228615</internalNodes>
      <leafValues>-0.32228947 -0.0053312536 0.5245948 0.10830363</leafValues>
     </_>
     <_>
      <internalNodes>1 2 347 -0.0025492278 0 -1 348 0.0010534147 -2 -3 349 -0.0010291308</internalNodes>
      <leafValues>0.036402885 0.29830003 0.11279447 -0.1703543</leafValues>
     </_>
     <_>
      <internalNodes>1 2 350 0.00088768254 0 -1 351 -0.04357069 -2 -3 352 0.019096714</internalNodes>
      <leafValues>-0.12063098 0.06429179 -0.4634978 -0.071205616</leafValues>
     </_>
     <_>
      <internalNodes>1 2 353 0.0020009312 0 -1 354 0.0025042463 -2 -3 355 -0.0145569015</internalNodes>
      <leafValues>-0.066986635 0.09203758 0.13232377 -0.3551447</leafValues>
     </_>
     <_>
      <internalNodes>1 2 356 -0.05221196 0 -1 357 -0.002241007 -2 -3 358 -4.0703955e-05</internalNodes>
      <leafValues>-0.11473277 0.523337 0.055419262 -0.09363036</leafValues>
     </_>
     <_>
      <internalNodes>1 2 359 0.01661044 0 -1 360 -0.0010386743 -2 -3 361 -0.00080818293</internalNodes>
      <leafValues>0.10024464 -0.06009854 0.63720125 -0.102126926</leafValues>
     </_>
     <_>
      <internalNodes>1 2 362 0.03496275 0 -1 363 -0.0045236535 -2 -3 364 0.0010252154</internalNodes>
      <leafValues>-0.10397386 0.04898048 -0.57528085 0.43735883</leafValues>
     </_>
     <_>
      <internalNodes>1 2 365 -0.004513856 0 -1 366 -0.021951262 -2 -3 367 0.44548118</internalNodes>
      <leafValues>0.18623415 -0.21233028 0.037872996 -0.3419362</leafValues>
     </_>
     <_>
      <internalNodes>1 2 368 0.0051337406 0 -1 369 0.00070118404 -2 -3 370 -0.02950471</internalNodes>
      <leafValues>0.025488863 -0.18262468 0.43611407 0.022192381</leafValues>
     </_>
     <_>
      <internalNodes>1 2 371 0.21042505 0 -1 372 0.10805035 -2 -3 373 0.38817775</internalNodes>
      <leafValues>0.008848594 -0.20895687 0.53036624 -0.20397307</leafValues>
     </_>
     <_>
      <internalNodes>1 2 374 0.0045988467 0 -1 375 0.0025334354 -2 -3 376 0.0022988878</internalNodes>
      <leafValues>-0.020965444 0.15820628 -0.38342386 0.09932983</leafValues>
     </_>
     <_>
      <internalNodes>1 2 377 0.0020955727 0 -1 378 0.21816462 -2 -3 379 0.013497473</internalNodes>
      <leafValues>-0.0323177 -0.3964479 0.019644603 0.38504085</leafValues>
     </_>
     <_>
      <internalNodes>1 2 380 -4.2339427e-05 0 -1 381 2.1414213e-05 -2 -3 382 5.256039e-05</internalNodes>
      <leafValues>-0.012572356 0.17163168 -0.27852306 0.0046010255</leafValues>
     </_>
     <_>
      <internalNodes>1 2 383 0.0028107478 0 -1 384 0.0003261704 -2 -3 385 0.002090435</internalNodes>
      <leafValues>-0.14992982 0.10584854 -0.0016620737 0.2580238</leafValues>
     </_>
     <_>
      <internalNodes>1 2 386 0.015360967 0 -1 387 -0.0019469047 -2 -3 388 0.006085724</internalNodes>
      <leafValues>0.08602691 -0.07969479 -0.27278316 0.40416414</leafValues>
     </_>
     <_>
      <internalNodes>1 2 389 -1.6389067e-05 0 -1 390 -0.0031245006 -2 -3 391 -0.013763405</internalNodes>
      <leafValues>0.28173554 -0.014828879 -0.38452718 -0.028961515</leafValues>
     </_>
     <_>
      <internalNodes>1 2 392 -0.07372257 0 -1 393 0.00839395 -2 -3 394 0.0009369856</internalNodes>
      <leafValues>-0.9402275 1.0 0.025930488 -0.23169936</leafValues>
     </_>
     <_>
      <internalNodes>1 2 395 -0.0020863977 0 -1 396 -0.004002751 -2 -3 397 -0.034362625</internalNodes>
      <leafValues>-0.26978314 0.1203461 0.065156244 -0.10729646</leafValues>
     </_>
     <_>
      <internalNodes>1 2 398 0.031561933 0 -1 399 -0.017687673 -2 -3 400 0.060850818</internalNodes>
      <leafValues>-0.116524994 0.057726476 -0.30280992 0.033730745</leafValues>
     </_>
     <_>
      <internalNodes>1 2 401 -0.10718617 0 -1 402 0.0143453935 -2 -3 403 -0.0049757063</internalNodes>
      <leafValues>-0.60433286 0.48550537 -0.09830352 0.04551277</leafValues>
     </_>
     <_>
      <internalNodes>1 2 404 0.00014855004 0 -1 405 0.056363784 -2 -3 406 0.0027554277</internalNodes>
      <leafValues>-0.2176832 -0.0033310954 0.15298328 -0.041103005</leafValues>
     </_>
     <_>
      <internalNodes>1 2 407 0.045883633 0 -1 408 0.022933768 -2 -3 409 -0.009602538</internalNodes>
      <leafValues>-0.042637333 -0.6099328 -0.30411682 0.13890527</leafValues>
     </_>
     <_>
      <internalNodes>1 2 410 0.19336618 0 -1 411 -0.003293824 -2 -3 412 -0.20095311</internalNodes>
      <leafValues>-0.1907886 0.055496726 0.16218229 -0.33815235</leafValues>
     </_>
     <_>
      <internalNodes>1 2 413 -0.0038075908 0 -1 414 -0.022022657 -2 -3 45 0.0024125916</internalNodes>
      <leafValues>0.09397604 -0.53495437 0.047600158 -0.17115906</leafValues>
     </_>
     <_>
      <internalNodes>1 2 415 -0.0076457704 0 -1 416 -0.043094695 -2 -3 417 -0.031050645</internalNodes>
      <leafValues>-0.80270183 -0.2169465 -0.2992544 0.03885695</leafValues>
     </_>
     <_>
      <internalNodes>1 2 418 0.01800057 0 -1 419 0.001455843 -2 -3 420 0.0014509369</internalNodes>
      <leafValues>-0.01127583 -0.33455715 0.028610865 0.2822808</leafValues>
     </_>
     <_>
      <internalNodes>1 2 421 0.0020115862 0 -1 422 0.00026130374 -2 -3 423 0.0077091027</internalNodes>
      <leafValues>0.058827233 -0.096854836 -0.37127563 0.2888191</leafValues>
     </_>
     <_>
      <internalNodes>1 2 424 -0.0019644275 0 -1 425 0.027685493 -2 -3 426 -0.00056259544</internalNodes>
      <leafValues>-0.2427276 0.23563159 0.09930019 -0.027589787</leafValues>
     </_>
     <_>
      <internalNodes>1 2 427 0.039912432 0 -1 428 -0.0025326028 -2 -3 429 -0.023334952</internalNodes>
      <leafValues>0.16251105 -0.018382777 0.18917474 -0.27114516</leafValues>
     </_>
     <_>
      <internalNodes>1 2 430 0.0029482585 0 -1 431 0.030028688 -2 -3 432 0.021888966</internalNodes>
      <leafValues>-0.008572388 0.17912939 -0.47999924 0.23770846</leafValues>
     </_>
     <_>
      <internalNodes>1 2 433 0.002234199 0 -1 434 0.0033349134 -2 -3 435 0.023165401</internalNodes>
      <leafValues>-0.05614547 0.08797737 -0.09932875 -0.7780021</leafValues>
     </_>
     <_>
      <internalNodes>1 2 436 -0.0019239192 0 -1 437 0.0076936623 -2 -3 438 -5.849975e-05</internalNodes>
      <leafValues>0.16471697 -0.19551352 0.069222264 -0.09947383</leafValues>
     </_>
     <_>
      <internalNodes>1 2 439 -0.000693381 0 -1 440 0.00019057066 -2 -3 441 1.0887071</internalNodes>
      <leafValues>-0.25202703 0.021848317 0.017983932 0.37653792</leafValues>
     </_>
     <_>
      <internalNodes>1 2 442 0.00056880474 0 -1 443 -0.015179284 -2 -3 444 -0.010951245</internalNodes>
      <leafValues>0.30723193 0.02075023 0.03164762 -0.13758686</leafValues>
     </_>
     <_>
      <internalNodes>1 2 445 0.3518394 0 -1 446 0.008980264 -2 -3 447 -0.054219417</internalNodes>
      <leafValues>-0.021168182 0.21591192 -0.5399544 0.7162621</leafValues>
     </_>
     <_>
      <internalNodes>1 2 448 -0.054615565 0 -1 449 -0.08943401 -2 -3 450 0.00046282992</internalNodes>
      <leafValues>-0.36268005 0.33340025 -0.07787102 0.07570321</leafValues>
     </_>
     <_>
      <internalNodes>1 2 451 0.009148687 0 -1 452 -0.0014639894 -2 -3 453 0.0018486982</internalNodes>
      <leafValues>-0.18207557 0.063163236 -0.002610897 -0.42781126</leafValues>
     </_>
     <_>
      <internalNodes>1 2 454 -0.0012545526 0 -1 455 0.013320666 -2 -3 456 -0.0007282707</internalNodes>
      <leafValues>0.14865328 -0.077428244 -0.23436134 -0.03164117</leafValues>
     </_>
     <_>
      <internalNodes>1 2 457 0.0174193 0 -1 458 -3.8736616e-05 -2 -3 459 0.01133763</internalNodes>
      <leafValues>0.077757105 -0.08156487 -0.11255218 -0.89317644</leafValues>
     </_>
     <_>
      <internalNodes>1 2 460 3.5256395e-05 0 -1 461 0.002112071 -2 -3 462 0.002915273</internalNodes>
      <leafValues>-0.19965719 0.048718266 -0.012383701 0.1949766</leafValues>
     </_>
     <_>
      <internalNodes>1 2 463 0.000108444576 0 -1 464 0.0037019225 -2 -3 465 -0.0074746525</internalNodes>
      <leafValues>0.008394611 0.3444743 0.1639553 -0.1413517</leafValues>
     </_>
     <_>
      <internalNodes>1 2 466 -0.023472898 0 -1 467 0.082168 -2 -3 468 -0.004018792</internalNodes>
      <leafValues>0.32987395 -0.7903141 0.17123657 -0.04765329</leafValues>
     </_>
     <_>
      <internalNodes>1 2 469 -0.08580999 0 -1 470 -0.28481504 -2 -3 471 -0.0031203742</internalNodes>
      <leafValues>0.7272246 -0.39291918 -0.20188119 0.02821884</leafValues>
     </_>
     <_>
      <internalNodes>1 2 472 0.016978094 0 -1 473 -0.099499315 -2 -3 474 0.03613875</internalNodes>
      <leafValues>-0.4013574 -0.012022015 0.16368814 -0.20395733</leafValues>
     </_>
     <_>
      <internalNodes>1 2 475 -0.006950262 0 -1 476 -0.0038865055 -2 -3 477 0.0010721564</internalNodes>
      <leafValues>-0.46091807 -0.0597682 -0.096730955 0.068481</leafValues>
     </_>
     <_>
      <internalNodes>1 2 478 -0.021940142 0 -1 479 0.003867643 -2 -3 480 0.001000876</internalNodes>
      <leafValues>0.21652862 -0.32545057 -0.08902346 0.05084264</leafValues>
     </_>
     <_>
      <internalNodes>1 2 481 0.0068367245 0 -1 482 0.12714571 -2 -3 483 -0.0053553134</internalNodes>
      <leafValues>-0.03479858 -0.31873313 0.2324725 -0.02123124</leafValues>
     </_>
     <_>
      <internalNodes>1 2 484 0.0042414404 0 -1 485 -0.15352303 -2 -3 486 -0.14552453</internalNodes>
      <leafValues>-0.12974232 0.030839797 0.5033716 -0.55911684</leafValues>
     </_>
     <_>
      <internalNodes>1 2 487 0.39384767 0 -1 488 0.0145924445 -2 -3 489 0.0032677567</internalNodes>
      <leafValues>-0.039886594 0.11975848 0.40681058 -0.42870095</leafValues>
     </_>
     <_>
      <internalNodes>1 2 490 0.007419495 0 -1 491 -0.0021029226 -2 -3 492 -0.00750886</internalNodes>
      <leafValues>-0.15035406 0.028783904 0.33566967 -0.06003058</leafValues>
     </_>
     <_>
      <internalNodes>1 2 493 -0.0018350862 0 -1 494 0.022861436 -2 -3 495 -0.00088204123</internalNodes>
      <leafValues>-0.4516819 0.5991117 -0.19839257 0.037033197</leafValues>
     </_>
     <_>
      <internalNodes>1 2 496 0.0034490544 0 -1 497 -0.098977566 -2 -3 498 -0.058710195</internalNodes>
      <leafValues>-0.43156245 0.030429484 -0.8256573 -0.08416479</leafValues>
     </_>
     <_>
      <internalNodes>1 2 499 -0.07437877 0 -1 500 -0.002336604 -2 -3 501 0.0020591966</internalNodes>
      <leafValues>0.053887814 -0.25959745 0.092324086 -0.12819149</leafValues>
     </_>
     <_>
      <internalNodes>1 2 502 3.4632678e-05 0 -1 503 -1.7656563e-05 -2 -3 504 0.0032123341</internalNodes>
      <leafValues>0.009582842 -0.2008474 -0.054843698 0.14125659</leafValues>
     </_>
     <_>
      <internalNodes>1 2 505 -0.3527909 0 -1 506 -0.004003851 -2 -3 507 0.00013668399</internalNodes>
      <leafValues>-0.71123546 0.7196502 0.06547379 -0.053821344</leafValues>
     </_>
     <_>
      <internalNodes>1 2 6 0.18098441 0 -1 508 0.02686872 -2 -3 509 -0.0059258193</internalNodes>
      <leafValues>-0.004397112 0.21229163 0.13092695 -0.15942994</leafValues>
     </_>
     <_>
      <internalNodes>1 2 510 0.00971132 0 -1 511 -0.05584524 -2 -3 512 -0.0023479313</internalNodes>
      <leafValues>-0.3141564 -0.028123958 0.26078328 -0.069729805</leafValues>
     </_>
     <_>
      <internalNodes>1 2 513 0.0037313658 0 -1 514 0.032826114 -2 -3 515 -0.03454081</internalNodes>
      <leafValues>-0.016297238 -0.27076247 -0.23669825 0.21411462</leafValues>
     </_>
     <_>
      <internalNodes>1 2 516 0.0011046847 0 -1 517 0.00034346033 -2 -3 518 0.060516175</internalNodes>
      <leafValues>-0.038200248 0.13404328 -0.14878507 0.34142685</leafValues>
     </_>
     <_>
      <internalNodes>1 2 519 0.0024692784 0 -1 520 0.00063361577 -2 -3 521 0.2933734</internalNodes>
      <leafValues>0.072026156 -0.14546499 -0.17936939 0.48862004</leafValues>
     </_>
     <_>
      <internalNodes>1 2 522 0.106900126 0 -1 523 0.0006384393 -2 -3 524 -0.01689164</internalNodes>
      <leafValues>0.07377147 -0.042958047 1.0 -0.84457445</leafValues>
     </_>
     <_>
      <internalNodes>1 2 525 0.021899316 0 -1 526 -0.04302513 -2 -3 527 0.0047720443</internalNodes>
      <leafValues>-0.5466624 -0.07927421 -0.0068690097 0.17601047</leafValues>
     </_>
     <_>
      <internalNodes>1 2 528 -0.22053383 0 -1 529 -0.036179114 -2 -3 530 0.00083205313</internalNodes>
      <leafValues>-0.069784984 -0.66873026 -0.035258736 0.11211778</leafValues>
     </_>
     <_>
      <internalNodes>1 2 531 0.0018969907 0 -1 532 3.1231186e-05 -2 -3 533 -0.005046186</internalNodes>
      <leafValues>-0.04664539 0.08431931 0.21182759 -0.46345788</leafValues>
     </_>
     <_>
      <internalNodes>1 2 534 0.0022966154 0 -1 201 0.014008777 -2 -3 535 -0.03186509</internalNodes>
      <leafValues>-0.093605004 0.091611184 0.35819173 0.015887786</leafValues>
     </_>
     <_>
      <internalNodes>1 2 536 0.006473394 0 -1 537 -0.0001384019 -2 -3 538 0.044614773</internalNodes>
      <leafValues>-0.06204854 0.13624579 -0.15098159 0.065362565</leafValues>
     </_>
     <_>
      <internalNodes>1 2 539 0.21579039 0 -1 540 -0.032377385 -2 -3 541 -0.010282874</internalNodes>
      <leafValues>-0.21137297 0.026971526 0.4562928 -0.324748</leafValues>
     </_>
     <_>
      <internalNodes>1 2 542 0.008059671 0 -1 543 0.0043284884 -2 -3 544 0.002295982</internalNodes>
      <leafValues>-0.052424625 0.17146023 -0.08507403 0.23888347</leafValues>
     </_>
     <_>
      <internalNodes>1 2 545 -0.06224096 0 -1 546 0.015566066 -2 -3 547 -0.0021457002</internalNodes>
      <leafValues>-0.44173262 0.7272509 -0.27521363 0.026592907</leafValues>
     </_>
     <_>
      <internalNodes>1 2 548 0.004708262 0 -1 549 -0.0070100604 -2 -3 550 0.11157243</internalNodes>
      <leafValues>0.058746945 -0.073290594 0.21123317 -0.34107497</leafValues>
     </_>
     <_>
      <internalNodes>1 2 551 -0.15055591 0 -1 552 0.019967848 -2 -3 553 0.014989426</internalNodes>
      <leafValues>-0.60230774 0.2378687 0.033934463 -0.13031322</leafValues>
     </_>
     <_>
      <internalNodes>1 2 554 -1.49574225e-05 0 -1 555 -3.6392878e-05 -2 -3 556 -0.11083178</internalNodes>
      <leafValues>0.1640602 -0.01509738 0.20742033 -0.12212114</leafValues>
     </_>
     <_>
      <internalNodes>1 2 557 0.03151028 0 -1 558 0.0070419014 -2 -3 559 -0.0009270801</internalNodes>
      <leafValues>-0.023839975 0.08102648 -0.101713866 -0.6966357</leafValues>
     </_>
     <_>
      <internalNodes>1 2 560 -0.03485581 0 -1 561 0.0018127016 -2 -3 562 -0.0031626252</internalNodes>
      <leafValues>-0.3488287 0.12466701 0.13554882 -0.031688973</leafValues>
     </_>
     <_>
      <internalNodes>1 2 563 -0.08635076 0 -1 564 -0.063613266 -2 -3 565 0.0067546554</internalNodes>
      <leafValues>0.5736457 -0.29427806 -0.065198265 0.0870617</leafValues>
     </_>
     <_>
      <internalNodes>1 2 566 -0.0071302145 0 -1 567 -0.038344607 -2 -3 568 0.010777099</internalNodes>
      <leafValues>0.3260183 -0.4567599 -0.026114475 0.1760048</leafValues>
     </_>
     <_>
      <internalNodes>1 2 569 -0.006639966 0 -1 570 0.10736187 -2 -3 571 -0.002603474</internalNodes>
      <leafValues>-0.10740393 -0.77538764 0.10145291 -0.039886177</leafValues>
     </_>
     <_>
      <internalNodes>1 2 572 -0.03311444 0 -1 573 0.05416543 -2 -3 574 0.017182522</internalNodes>
      <leafValues>-0.5507712 0.2707579 0.01999761 -0.26993388</leafValues>
     </_>
     <_>
      <internalNodes>1 2 575 0.04823599 0 -1 576 0.005476114 -2 -3 577 0.019120475</internalNodes>
      <leafValues>-0.030627327 0.08633966 -0.56032515 0.13418494</leafValues>
     </_>
     <_>
      <internalNodes>1 2 578 -0.012331181 0 -1 579 -0.0017342503 -2 -3 580 0.013427391</internalNodes>
      <leafValues>0.08764893 -0.4127034 0.030942429 -0.33705288</leafValues>
     </_>
     <_>
      <internalNodes>1 2 581 0.03927797 0 -1 582 -0.001080961 -2 -3 583 0.030352822</internalNodes>
      <leafValues>0.09581916 -0.045032036 0.52637607 -0.72648895</leafValues>
     </_>
     <_>
      <internalNodes>1 2 584 -0.002896744 0 -1 585 0.0007436868 -2 -3 586 0.4826079</internalNodes>
      <leafValues>-0.0894862 0.15864944 -0.016513253 -0.5400841</leafValues>
     </_>
     <_>
      <internalNodes>1 2 587 -0.00905817 0 -1 588 -0.0005206709 -2 -3 589 -3.9298076e-05</internalNodes>
      <leafValues>-0.2628033 0.31538147 0.06442315 -0.07134152</leafValues>
     </_>
    </weakClassifiers>
   </_>
   <_>
    <maxWeakCount>234</maxWeakCount>
    <stageThreshold>4.350047</stageThreshold>
    <weakClassifiers>
     <_>
      <internalNodes>1 2 0 0.017862739 0 -1 1 0.0042979917 -2 -3 2 0.07487184</internalNodes>
      <leafValues>-0.16612236 0.5718805 0.61189187 0.9271005</leafValues>
     </_>
     <_>
      <internalNodes>1 2 3 0.013459582 0 -1 4 0.13687044 -2 -3 5 0.013325939</internalNodes>
      <leafValues>-0.30774695 0.27369773 0.29517713 0.8118941</leafValues>
     </_>
     <_>
      <internalNodes>1 2 6 0.18022545 0 -1 7 0.0054596923 -2 -3 8 -0.016887236</internalNodes>
      <leafValues>-0.41585642 0.20795701 0.75624245 -0.15627971</leafValues>
     </_>
     <_>
      <internalNodes>1 2 9 -0.007344694 0 -1 10 -0.0011910708 -2 -3 11 0.023118146</internalNodes>
      <leafValues>-0.43381616 0.43477738 -0.33606532 0.09463012</leafValues>
     </_>
     <_>
      <internalNodes>1 2 12 0.023155164 0 -1 13 -0.18197799 -2 -3 14 0.009000819</internalNodes>
      <leafValues>0.3447541 -0.23000574 -0.018765632 0.5912199</leafValues>
     </_>
     <_>
      <internalNodes>1 2 15 -0.0050969077 0 -1 16 0.070245706 -2 -3 17 -0.10316191</internalNodes>
      <leafValues>-0.027307268 0.52155733 0.30390495 -0.26944762</leafValues>
     </_>
     <_>
      <internalNodes>1 2 18 -0.017279712 0 -1 19 -0.06593824 -2 -3 20 0.0029760501</internalNodes>
      <leafValues>-0.3575987 0.4033512 -0.24462196 0.1427325</leafValues>
     </_>
     <_>
      <internalNodes>1 2 21 0.039383553 0 -1 22 -0.0016756987 -2 -3 23 -0.0022355632</internalNodes>
      <leafValues>-0.7555439 -0.07817247 -0.4191664 0.32975182</leafValues>
     </_>
     <_>
      <internalNodes>1 2 24 0.0029526232 0 -1 25 0.0051905797 -2 -3 26 0.11187024</internalNodes>
      <leafValues>-0.31339765 0.026072044 0.047542464 0.42666438</leafValues>
     </_>
     <_>
      <internalNodes>1 2 27 -0.0010002337 0 -1 28 0.0015035605 -2 -3 29 0.0053522056</internalNodes>
      <leafValues>-0.09062351 0.4111304 -0.20548269 0.20636077</leafValues>
     </_>
     <_>
      <internalNodes>1 2 30 0.0015291322 0 -1 31 0.0541049 -2 -3 32 -0.014832317</internalNodes>
      <leafValues>-0.2334872 0.22347735 0.34334153 -0.044913027</leafValues>
     </_>
     <_>
      <internalNodes>1 2 22 0.0014122576 0 -1 33 -0.0033009336 -2 -3 34 0.006002157</internalNodes>
      <leafValues>-0.4607025 0.11475882 -0.57961047 -0.17140017</leafValues>
     </_>
     <_>
      <internalNodes>1 2 35 0.00064059347 0 -1 36 -0.026922747 -2 -3 37 0.036586523</internalNodes>
      <leafValues>-0.30126953 0.1747375 -0.28352892 0.2081238</leafValues>
     </_>
     <_>
      <internalNodes>1 2 38 -0.011470312 0 -1 39 0.031695165 -2 -3 40 -0.0027784887</internalNodes>
      <leafValues>-0.55685353 0.1645409 0.2580233 -0.059526894</leafValues>
     </_>
     <_>
      <internalNodes>1 2 41 -0.0016657778 0 -1 42 0.00070489984 -2 -3 42 -0.00093854195</internalNodes>
      <leafValues>-0.08603339 0.35515717 0.16240008 -0.20760766</leafValues>
     </_>
     <_>
      <internalNodes>1 2 43 0.0067154337 0 -1 44 0.006078244 -2 -3 45 0.011255886</internalNodes>
      <leafValues>0.06552554 -0.5729852 -0.36524403 -0.84723675</leafValues>
     </_>
     <_>
      <internalNodes>1 2 46 -0.015188009 0 -1 47 0.025968099 -2 -3 48 0.021708213</internalNodes>
      <leafValues>-0.61145556 -0.094941676 -0.02636209 0.3021076</leafValues>
     </_>
     <_>
      <internalNodes>1 2 49 0.0043549715 0 -1 50 -0.0011037355 -2 -3 51 -0.013352366</internalNodes>
      <leafValues>-0.3492497 0.07610644 0.14921981 -0.4674244</leafValues>
     </_>
     <_>
      <internalNodes>1 2 52 -0.05352458 0 -1 53 -0.012214404 -2 -3 54 0.021211028</internalNodes>
      <leafValues>-0.5231619 0.4530073 -0.1305062 0.16252506</leafValues>
     </_>
     <_>
      <internalNodes>1 2 55 -0.005317632 0 -1 56 -0.009163117 -2 -3 57 0.00031405102</internalNodes>
      <leafValues>-0.80716366 -0.30718073 0.10204224 -0.17344186</leafValues>
     </_>
     <_>
      <internalNodes>1 2 58 0.014280237 0 -1 59 0.0004208999 -2 -3 60 0.012064761</internalNodes>
      <leafValues>-0.1986903 0.047126137 -0.03383601 0.4067665</leafValues>
     </_>
     <_>
      <internalNodes>1 2 61 -0.0011546656 0 -1 62 0.0006926019 -2 -3 63 -0.0022986173</internalNodes>
      <leafValues>-0.11910081 0.30423042 0.14994286 -0.24986424</leafValues>
     </_>
     <_>
      <internalNodes>1 2 64 0.10143529 0 -1 65 0.0016170366 -2 -3 66 0.045119323</internalNodes>
      <leafValues>0.07980129 -0.3665091 -0.6083811 -0.13196611</leafValues>
     </_>
     <_>
      <internalNodes>1 2 65 -0.002277606 0 -1 67 0.048358776 -2 -3 68 -0.0016160025</internalNodes>
      <leafValues>-0.40672123 -0.91806006 0.22423592 -0.040689353</leafValues>
     </_>
     <_>
      <internalNodes>1 2 69 0.005128084 0 -1 70 -0.038970545 -2 -3 71 -0.057340153</internalNodes>
      <leafValues>0.4060791 -0.15268317 -0.22703014 0.19155627</leafValues>
     </_>
     <_>
      <internalNodes>1 2 72 0.006155649 0 -1 73 -0.004130932 -2 -3 74 0.0050103283</internalNodes>
      <leafValues>-0.392556 0.07195077 -0.6227024 -0.2970437</leafValues>
     </_>
     <_>
      <internalNodes>1 2 75 0.0014924286 0 -1 76 -0.04668925 -2 -3 77 -0.005048417</internalNodes>
      <leafValues>-0.47691646 0.042349517 -0.6095069 -0.13490371</leafValues>
     </_>
     <_>
      <internalNodes>1 2 78 0.004983821 0 -1 79 0.013760647 -2 -3 64 -0.071013674</internalNodes>
      <leafValues>-0.16454092 0.07713509 -0.32779023 0.19475825</leafValues>
     </_>
     <_>
      <internalNodes>1 2 80 0.007803655 0 -1 81 -0.05525206 -2 -3 82 0.0029130708</internalNodes>
      <leafValues>0.2809177 -0.22640668 -0.23306653 0.12257107</leafValues>
     </_>
     <_>
      <internalNodes>1 2 83 -0.004328471 0 -1 84 -0.0020167315 -2 -3 85 -0.023896897</internalNodes>
      <leafValues>0.30784056 -0.053047124 0.10252265 -0.17438859</leafValues>
     </_>
     <_>
      <internalNodes>1 2 86 0.0018250651 0 -1 87 0.02593907 -2 -3 88 0.0120918825</internalNodes>
      <leafValues>0.054792646 -0.57187015 -0.34864697 -0.77258605</leafValues>
     </_>
     <_>
      <internalNodes>1 2 89 0.0012533693 0 -1 90 0.00026765087 -2 -3 91 -0.0025956766</internalNodes>
      <leafValues>-0.03235425 -0.32199705 -0.37318683 0.18174645</leafValues>
     </_>
     <_>
      <internalNodes>1 2 92 0.004822058 0 -1 93 -0.006505563 -2 -3 94 0.001433148</internalNodes>
      <leafValues>-0.4077733 0.052027475 -0.58666986 -0.21603362</leafValues>
     </_>
     <_>
      <internalNodes>1 2 95 0.0033365898 0 -1 96 -0.0046232175 -2 -3 97 0.016984897</internalNodes>
      <leafValues>0.046178132 -0.18827875 0.27577963 -0.13247283</leafValues>
     </_>
     <_>
      <internalNodes>1 2 98 0.0035850205 0 -1 99 -0.0070041823 -2 -3 100 -0.0040464336</internalNodes>
      <leafValues>0.17349066 -0.13178928 -0.06457939 0.3356088</leafValues>
     </_>
     <_>
      <internalNodes>1 2 101 0.08641808 0 -1 102 -0.0049563227 -2 -3 103 0.0019243697</internalNodes>
      <leafValues>-0.4957425 0.05568795 -0.58016413 -0.12919153</leafValues>
     </_>
     <_>
      <internalNodes>1 2 104 0.0006605177 0 -1 105 -0.34755087 -2 -3 106 -0.0010421767</internalNodes>
      <leafValues>0.5393145 0.02986155 -0.45600888 -0.14499542</leafValues>
     </_>
     <_>
      <internalNodes>1 2 107 -0.039690055 0 -1 108 -0.04543846 -2 -3 109 0.0008860255</internalNodes>
      <leafValues>0.5037844 -0.7080399 -0.05281526 0.17266104</leafValues>
     </_>
     <_>
      <internalNodes>1 2 110 0.008837539 0 -1 111 -0.09531649 -2 -3 112 0.0063326117</internalNodes>
      <leafValues>-0.25767145 0.078677446 -0.32342446 0.015799586</leafValues>
     </_>
     <_>
      <internalNodes>1 2 113 0.0014542195 0 -1 114 -0.0017044418 -2 -3 115 -0.00089052063</internalNodes>
      <leafValues>0.061703753 -0.22774196 -0.18536118 0.22203502</leafValues>
     </_>
     <_>
      <internalNodes>1 2 116 0.007897338 0 -1 117 -0.01681057 -2 -3 118 -0.050360367</internalNodes>
      <leafValues>-0.36532503 0.03877823 0.32267734 -0.6474798</leafValues>
     </_>
     <_>
      <internalNodes>1 2 119 0.00941743 0 -1 120 -0.002971441 -2 -3 121 -0.0039336868</internalNodes>
      <leafValues>0.08062013 -0.15979083 -0.20351785 0.22091897</leafValues>
     </_>
     <_>
      <internalNodes>1 2 122 -0.005010817 0 -1 123 -0.002419244 -2 -3 124 0.0101627335</internalNodes>
      <leafValues>-0.6356806 -0.16206104 0.06581149 -0.30136836</leafValues>
     </_>
     <_>
      <internalNodes>1 2 125 0.036815472 0 -1 126 0.030928615 -2 -3 127 0.006948325</internalNodes>
      <leafValues>-0.017932491 -0.63619655 0.01994097 0.529914</leafValues>
     </_>
     <_>
      <internalNodes>1 2 128 0.000334692 0 -1 129 0.0003645449 -2 -3 130 -0.02599338</internalNodes>
      <leafValues>-0.0039323824 0.19699836 -0.50694335 -0.10085603</leafValues>
     </_>
     <_>
      <internalNodes>1 2 131 -0.0105244415 0 -1 132 -0.0022850838 -2 -3 133 -0.036285482</internalNodes>
      <leafValues>0.3647725 -0.09313907 -0.28614682 -0.0034492412</leafValues>
     </_>
     <_>
      <internalNodes>1 2 134 -0.009929647 0 -1 135 0.00081133447 -2 -3 136 0.04798387</internalNodes>
      <leafValues>-0.55860037 0.046471473 0.044505402 -0.2945533</leafValues>
     </_>
     <_>
      <internalNodes>1 2 137 0.0025892907 0 -1 138 -0.0010743754 -2 -3 139 0.2538243</internalNodes>
      <leafValues>0.1230293 -0.20790148 0.058697894 0.44704732</leafValues>
     </_>
     <_>
      <internalNodes>1 2 140 0.004529819 0 -1 141 0.05749859 -2 -3 142 -0.0072281235</internalNodes>
      <leafValues>-0.15318944 0.06160196 0.33217642 -0.029378003</leafValues>
     </_>
     <_>
      <internalNodes>1 2 143 -0.00095665804 0 -1 144 0.17906322 -2 -3 145 0.013580784</internalNodes>
      <leafValues>-0.29142588 0.5089657 -0.04493818 0.15548845</leafValues>
     </_>
     <_>
      <internalNodes>1 2 146 0.00017186144 0 -1 147 -0.0023234743 -2 -3 148 0.0033914377</internalNodes>
      <leafValues>0.07250118 -0.19852501 0.092022255 -0.56188715</leafValues>
     </_>
     <_>
      <internalNodes>1 2 149 -0.01488515 0 -1 150 0.0034793946 -2 -3 151 -0.0030312361</internalNodes>
      <leafValues>-0.7962537 -0.2158843 0.16321917 -0.037095055</leafValues>
     </_>
     <_>
      <internalNodes>1 2 152 -0.02736759 0 -1 153 -0.0020961785 -2 -3 154 0.1873389</internalNodes>
      <leafValues>0.36900958 -0.12381962 -0.009793699 -0.4277637</leafValues>
     </_>
     <_>
      <internalNodes>1 2 155 0.003497501 0 -1 156 -0.0017763964 -2 -3 157 0.0025778064</internalNodes>
      <leafValues>-0.4081711 -0.04699976 0.19497813 -0.30394474</leafValues>
     </_>
     <_>
      <internalNodes>1 2 158 0.0039333566 0 -1 159 -0.04664301 -2 -3 160 0.044020712</internalNodes>
      <leafValues>-0.5010453 0.031951856 -0.18361111 -0.68667173</leafValues>
     </_>
     <_>
      <internalNodes>1 2 161 -0.00205273 0 -1 162 -0.0104012955 -2 -3 163 -0.0011509669</internalNodes>
      <leafValues>0.1409817 -0.40873522 0.120845795 -0.067241</leafValues>
     </_>
     <_>
      <internalNodes>1 2 164 0.026272377 0 -1 165 0.01592176 -2 -3 166 0.04329367</internalNodes>
      <leafValues>-0.16945602 0.10696417 0.14924178 -0.34733805</leafValues>
     </_>
     <_>
      <internalNodes>1 2 167 -0.00070172164 0 -1 168 0.06037067 -2 -3 169 -0.017993081</internalNodes>
      <leafValues>-0.32351398 0.1980809 0.2584614 0.0047632363</leafValues>
     </_>
     <_>
      <internalNodes>1 2 170 0.0022512865 0 -1 171 -0.0306206 -2 -3 172 0.021121737</internalNodes>
      <leafValues>-0.14373352 0.04911351 -0.4463168 0.2884886</leafValues>
     </_>
     <_>
      <internalNodes>1 2 173 -0.0006670365 0 -1 174 -0.025064837 -2 -3 175 -5.261137e-05</internalNodes>
      <leafValues>-0.029502872 0.25943485 0.029404964 -0.20515603</leafValues>
     </_>
     <_>
      <internalNodes>1 2 176 -0.20660934 0 -1 177 -0.011919158 -2 -3 178 0.00038582063</internalNodes>
      <leafValues>0.0541573 -0.6130037 -0.06969358 0.096535765</leafValues>
     </_>
     <_>
      <internalNodes>1 2 179 0.003756404 0 -1 180 -0.01499809 -2 -3 181 0.009798123</internalNodes>
      <leafValues>-0.2802932 0.044153914 -0.41752228 0.14114928</leafValues>
     </_>
     <_>
      <internalNodes>1 2 182 0.012961067 0 -1 183 -0.01078016 -2 -3 184 0.028224641</internalNodes>
      <leafValues>0.12481726 -0.02999571 -0.55638695 0.25562033</leafValues>
     </_>
     <_>
      <internalNodes>1 2 185 0.0007822097 0 -1 186 0.0006458516 -2 -3 187 0.041862503</internalNodes>
      <leafValues>-0.0584251 0.14693417 -0.28638956 0.029571718</leafValues>
     </_>
     <_>
      <internalNodes>1 2 188 -0.003528014 0 -1 189 2.3115772e-05 -2 -3 190 -0.018266365</internalNodes>
      <leafValues>-0.48620114 -0.08068444 -0.55884403 0.049587138</leafValues>
     </_>
     <_>
      <internalNodes>1 2 191 -0.0049118428 0 -1 192 -0.37932658 -2 -3 193 0.011403081</internalNodes>
      <leafValues>0.23591407 -0.5187756 0.04623901 -0.34728017</leafValues>
     </_>
     <_>
      <internalNodes>1 2 194 0.0068869223 0 -1 195 4.3329233e-05 -2 -3 196 -0.09466632</internalNodes>
      <leafValues>-0.046909988 0.11718275 0.20299976 -0.3877403</leafValues>
     </_>
     <_>
      <internalNodes>1 2 197 -0.00073970284 0 -1 198 0.05621577 -2 -3 199 0.002142152</internalNodes>
      <leafValues>-0.31411794 0.22182798 0.062086005 -0.22905847</leafValues>
     </_>
     <_>
      <internalNodes>1 2 200 0.0039929054 0 -1 201 -0.012195211 -2 -3 202 0.055323817</internalNodes>
      <leafValues>0.1553995 -0.04393406 -0.48382786 0.14793684</leafValues>
     </_>
     <_>
      <internalNodes>1 2 203 -0.0024229437 0 -1 204 -0.0049718395 -2 -3 205 -0.0017958623</internalNodes>
      <leafValues>0.39893556 0.0068436507 0.10601753 -0.18061405</leafValues>
     </_>
     <_>
      <internalNodes>1 2 206 -0.008566992 0 -1 207 -0.002695289 -2 -3 208 -0.021595286</internalNodes>
      <leafValues>-0.065090425 0.389254 0.13830267 -0.095043376</leafValues>
     </_>
     <_>
      <internalNodes>1 2 209 0.25822544 0 -1 210 0.0008068776 -2 -3 211 0.011809455</internalNodes>
      <leafValues>-0.11698317 0.099345684 0.2883907 -0.7361646</leafValues>
     </_>
     <_>
      <internalNodes>1 2 212 -0.0016925733 0 -1 213 -0.0016948848 -2 -3 214 -0.00053350255</internalNodes>
      <leafValues>-0.29551637 0.14279127 0.10164228 -0.13489325</leafValues>
     </_>
     <_>
      <internalNodes>1 2 215 -0.0061065974 0 -1 216 -0.24208346 -2 -3 217 -0.10198212</internalNodes>
      <leafValues>0.7892773 -0.54937625 -0.23599966 0.036318216</leafValues>
     </_>
     <_>
      <internalNodes>1 2 218 -0.004008071 0 -1 219 -0.13529891 -2 -3 220 -0.008575572</internalNodes>
      <leafValues>-0.29104605 0.13501078 0.19409531 -0.12972414</leafValues>
     </_>
     <_>
      <internalNodes>1 2 221 -0.0018969185 0 -1 222 0.016941547 -2 -3 223 0.0032043504</internalNodes>
      <leafValues>-0.4270119 0.11508978 -0.018434241 0.28345683</leafValues>
     </_>
     <_>
      <internalNodes>1 2 224 0.0029639425 0 -1 225 -0.0027621589 -2 -3 226 -0.010052575</internalNodes>
      <leafValues>-0.2701009 0.03471629 0.0060302024 -0.6059073</leafValues>
     </_>
     <_>
      <internalNodes>1 2 227 0.00064753636 0 -1 228 -0.0018481049 -2 -3 229 0.03396944</internalNodes>
      <leafValues>0.11339265 -0.08068768 -0.29409066 0.26883355</leafValues>
     </_>
     <_>
      <internalNodes>1 2 230 0.00014413995 0 -1 231 -0.016886944 -2 -3 232 -0.012884483</internalNodes>
      <leafValues>0.3131543 0.026308263 0.18089145 -0.15722024</leafValues>
     </_>
     <_>
      <internalNodes>1 2 233 -0.0009860356 0 -1 234 -0.019011466 -2 -3 235 0.60460067</internalNodes>
      <leafValues>-0.34262457 0.16897008 -0.069134414 0.24582778</leafValues>
     </_>
     <_>
      <internalNodes>1 2 236 -0.004704512 0 -1 237 0.0041012364 -2 -3 238 0.00771866</internalNodes>
      <leafValues>-0.48998427 0.078187615 -0.03578567 0.1379852</leafValues>
     </_>
     <_>
      <internalNodes>1 2 239 0.012547683 0 -1 240 0.00340858 -2 -3 241 -0.10770629</internalNodes>
      <leafValues>-0.028104214 0.18820196 0.24826364 -0.5606114</leafValues>
     </_>
     <_>
      <internalNodes>1 2 242 0.016930517 0 -1 243 -0.0034261479 -2 -3 244 0.07762633</internalNodes>
      <leafValues>0.17508084 -0.02645215 -0.11116992 -0.723573</leafValues>
     </_>
     <_>
      <internalNodes>1 2 245 -0.004595534 0 -1 246 -0.02172624 -2 -3 247 0.0005130427</internalNodes>
      <leafValues>0.33138025 -0.4620505 -0.0666947 0.08684071</leafValues>
     </_>
     <_>
      <internalNodes>1 2 248 0.99210566 0 -1 249 0.26824343 -2 -3 250 0.1859784</internalNodes>
      <leafValues>-0.0068653547 -0.60225517 0.4485048 -0.5362995</leafValues>
     </_>
     <_>
      <internalNodes>1 2 251 0.0022492 0 -1 252 -0.13386181 -2 -3 253 0.0060309377</internalNodes>
      <leafValues>-0.5740638 0.040519085 -0.30331355 -0.860857</leafValues>
     </_>
     <_>
      <internalNodes>1 2 254 0.0010729788 0 -1 255 -0.0025543035 -2 -3 256 -0.0032779912</internalNodes>
      <leafValues>0.106850766 -0.16320509 0.28347963 0.015416574</leafValues>
     </_>
     <_>
      <internalNodes>1 2 257 0.3637037 0 -1 258 -0.031201273 -2 -3 259 -0.027788883</internalNodes>
      <leafValues>0.17864943 -0.054218713 0.033952903 0.5517278</leafValues>
     </_>
     <_>
      <internalNodes>1 2 260 0.052900642 0 -1 261 -0.014211373 -2 -3 262 -0.0028947508</internalNodes>
      <leafValues>-0.5256425 -0.008611926 -0.37696886 0.29414746</leafValues>
     </_>
     <_>
      <internalNodes>1 2 263 -0.04479293 0 -1 264 -0.055348497 -2 -3 265 -0.013547833</internalNodes>
      <leafValues>-0.7215451 -0.11849223 0.1199443 -0.04846802</leafValues>
     </_>
     <_>
      <internalNodes>1 2 266 0.0006091775 0 -1 267 0.004985946 -2 -3 268 -0.0010581976</internalNodes>
      <leafValues>0.06053294 -0.25183937 -0.5893989 -0.12067656</leafValues>
     </_>
     <_>
      <internalNodes>1 2 214 0.001480191 0 -1 269 -0.016022228 -2 -3 270 0.00023289787</internalNodes>
      <leafValues>0.066188015 -0.12355238 0.24228385 -0.0886196</leafValues>
     </_>
     <_>
      <internalNodes>1 2 271 0.0016411069 0 -1 272 0.00013368038 -2 -3 273 0.07499336</internalNodes>
      <leafValues>0.0845923 -0.10344583 -0.1556956 -0.64545953</leafValues>
     </_>
     <_>
      <internalNodes>1 2 274 -0.010337589 0 -1 275 -0.006378929 -2 -3 276 0.002744364</internalNodes>
      <leafValues>0.023105023 -0.4162557 -0.022228973 0.13062769</leafValues>
     </_>
     <_>
      <internalNodes>1 2 277 0.08861694 0 -1 278 0.0028379993 -2 -3 275 -0.0028637317</internalNodes>
      <leafValues>0.00665431 0.24618784 0.036067 -0.13585976</leafValues>
     </_>
     <_>
      <internalNodes>1 2 279 -0.0024475986 0 -1 280 -0.0064831795 -2 -3 281 0.00043218312</internalNodes>
      <leafValues>0.010940664 -0.21744712 -0.00470321 0.17084724</leafValues>
     </_>
     <_>
      <internalNodes>1 2 243 0.0046459464 0 -1 282 -0.019956313 -2 -3 283 -0.000212641</internalNodes>
      <leafValues>0.23178521 -0.07763404 0.27437973 -0.0908208</leafValues>
     </_>
     <_>
      <internalNodes>1 2 284 0.07047133 0 -1 285 0.036004454 -2 -3 286 -0.007436393</internalNodes>
      <leafValues>0.044081356 -0.20773599 0.18246947 -0.53680944</leafValues>
     </_>
     <_>
      <internalNodes>1 2 287 0.35683757 0 -1 288 -0.0009916954 -2 -3 289 -0.031803086</internalNodes>
      <leafValues>0.056839637 -0.095989436 -0.27705538 0.2806266</leafValues>
     </_>
     <_>
      <internalNodes>1 2 290 0.07026748 0 -1 291 0.004284827 -2 -3 292 0.048343584</internalNodes>
      <leafValues>-0.037546244 0.10198102 -0.506047 0.521565</leafValues>
     </_>
     <_>
      <internalNodes>1 2 293 0.0017215684 0 -1 294 -0.002171968 -2 -3 295 0.022628373</internalNodes>
      <leafValues>0.19107579 0.0006330339 -0.3674698 -0.024749616</leafValues>
     </_>
     <_>
      <internalNodes>1 2 296 -0.2367681 0 -1 297 -0.00691939 -2 -3 298 -0.005639581</internalNodes>
      <leafValues>0.4602031 -0.00060343323 0.07265783 -0.08080613</leafValues>
     </_>
     <_>
      <internalNodes>1 2 299 0.0019225553 0 -1 300 0.00230137 -2 -3 301 0.05298145</internalNodes>
      <leafValues>0.038577776 -0.2678174 -0.37549925 0.03838336</leafValues>
     </_>
     <_>
      <internalNodes>1 2 302 0.036280014 0 -1 303 -0.021886762 -2 -3 304 0.011630408</internalNodes>
      <leafValues>0.091494836 -0.094715215 0.026039438 0.3175764</leafValues>
     </_>
     <_>
      <internalNodes>1 2 305 0.0071402774 0 -1 306 -0.009696529 -2 -3 307 0.0020782477</internalNodes>
      <leafValues>0.07470608 -0.10685196 0.18945819 -0.083278514</leafValues>
     </_>
     <_>
      <internalNodes>1 2 308 -0.00060400023 0 -1 309 0.047086105 -2 -3 310 0.0077242358</internalNodes>
      <leafValues>0.0072317636 -0.3376892 0.061159868 -0.2904529</leafValues>
     </_>
     <_>
      <internalNodes>1 2 311 0.0008348846 0 -1 312 0.0006151551 -2 -3 313 0.008068589</internalNodes>
      <leafValues>-0.1589773 0.121190585 0.1703994 -0.12051466</leafValues>
     </_>
     <_>
      <internalNodes>1 2 314 -0.16355509 0 -1 315 -0.0013464268 -2 -3 316 0.005381313</internalNodes>
      <leafValues>-0.4183482 -0.011855491 -0.038308166 0.108085886</leafValues>
     </_>
     <_>
      <internalNodes>1 2 317 0.012825748 0 -1 318 -0.011698592 -2 -3 319 -0.016150555</internalNodes>
      <leafValues>-0.29776922 0.05387753 -0.92226404 -0.22475965</leafValues>
     </_>
     <_>
      <internalNodes>1 2 320 -0.0064693633 0 -1 321 -0.082718365 -2 -3 322 -0.11304353</internalNodes>
      <leafValues>0.08488318 -0.30853775 -0.40292943 0.047192477</leafValues>
     </_>
     <_>
      <internalNodes>1 2 323 0.0017382896 0 -1 324 0.003033963 -2 -3 325 0.000867437</internalNodes>
      <leafValues>-0.025851391 -0.7543924 -0.10741452 0.22262286</leafValues>
     </_>
     <_>
      <internalNodes>1 2 326 0.040780276 0 -1 327 -0.0022400946 -2 -3 328 0.010267062</internalNodes>
      <leafValues>-0.2637397 0.024153925 -0.64512587 0.48604843</leafValues>
     </_>
     <_>
      <internalNodes>1 2 329 -0.022325505 0 -1 330 0.009750407 -2 -3 331 0.0023956462</internalNodes>
      <leafValues>-0.6226395 0.007371694 -0.027016213 0.14810051</leafValues>
     </_>
     <_>
      <internalNodes>1 2 332 0.0012726497 0 -1 333 0.04937054 -2 -3 334 -0.029204948</internalNodes>
      <leafValues>-0.012916647 0.14493358 0.20821673 -0.23924488</leafValues>
     </_>
     <_>
      <internalNodes>1 2 335 0.004796039 0 -1 336 0.00406079 -2 -3 337 0.040311247</internalNodes>
      <leafValues>-0.12372049 0.08151393 0.22626318 -0.011400541</leafValues>
     </_>
     <_>
      <internalNodes>1 2 338 0.004281274 0 -1 339 -0.027909756 -2 -3 340 0.009312628</internalNodes>
      <leafValues>-0.17471747 0.034601398 -0.5384373 0.1615067</leafValues>
     </_>
     <_>
      <internalNodes>1 2 341 0.118410856 0 -1 342 0.006118715 -2 -3 343 0.58763564</internalNodes>
      <leafValues>0.025432128 -0.27015325 -0.75868607 -0.097356156</leafValues>
     </_>
     <_>
      <internalNodes>1 2 344 0.04096505 0 -1 345 -0.0182084 -2 -3 346 -0.0012228615</internalNodes>
      <leafValues>-0.32228947 -0.0053312536 0.5245948 0.10830363</leafValues>
     </_>
     <_>
      <internalNodes>1 2 347 -0.0025492278 0 -1 348 0.0010534147 -2 -3 349 -0.0010291308</internalNodes>
      <leafValues>0.036402885 0.29830003 0.11279447 -0.1703543</leafValues>
     </_>
     <_>
      <internalNodes>1 2 350 0.00088768254 0 -1 351 -0.04357069 -2 -3 352 0.019096714</internalNodes>
      <leafValues>-0.12063098 0.06429179 -0.4634978 -0.071205616</leafValues>
     </_>
     <_>
      <internalNodes>1 2 353 0.0020009312 0 -1 354 0.0025042463 -2 -3 355 -0.0145569015</internalNodes>
      <leafValues>-0.066986635 0.09203758 0.13232377 -0.3551447</leafValues>
     </_>
     <_>
      <internalNodes>1 2 356 -0.05221196 0 -1 357 -0.002241007 -2 -3 358 -4.0703955e-05</internalNodes>
      <leafValues>-0.11473277 0.523337 0.055419262 -0.09363036</leafValues>
     </_>
     <_>
      <internalNodes>1 2 359 0.01661044 0 -1 360 -0.0010386743 -2 -3 361 -0.00080818293</internalNodes>
      <leafValues>0.10024464 -0.06009854 0.63720125 -0.102126926</leafValues>
     </_>
     <_>
      <internalNodes>1 2 362 0.03496275 0 -1 363 -0.0045236535 -2 -3 364 0.0010252154</internalNodes>
      <leafValues>-0.10397386 0.04898048 -0.57528085 0.43735883</leafValues>
     </_>
     <_>
      <internalNodes>1 2 365 -0.004513856 0 -1 366 -0.021951262 -2 -3 367 0.44548118</internalNodes>
      <leafValues>0.18623415 -0.21233028 0.037872996 -0.3419362</leafValues>
     </_>
     <_>
      <internalNodes>1 2 368 0.0051337406 0 -1 369 0.00070118404 -2 -3 370 -0.02950471</internalNodes>
      <leafValues>0.025488863 -0.18262468 0.43611407 0.022192381</leafValues>
     </_>
     <_>
      <internalNodes>1 2 371 0.21042505 0 -1 372 0.10805035 -2 -3 373 0.38817775</internalNodes>
      <leafValues>0.008848594 -0.20895687 0.53036624 -0.20397307</leafValues>
     </_>
     <_>
      <internalNodes>1 2 374 0.0045988467 0 -1 375 0.0025334354 -2 -3 376 0.0022988878</internalNodes>
      <leafValues>-0.020965444 0.15820628 -0.38342386 0.09932983</leafValues>
     </_>
     <_>
      <internalNodes>1 2 377 0.0020955727 0 -1 378 0.21816462 -2 -3 379 0.013497473</internalNodes>
      <leafValues>-0.0323177 -0.3964479 0.019644603 0.38504085</leafValues>
     </_>
     <_>
      <internalNodes>1 2 380 -4.2339427e-05 0 -1 381 2.1414213e-05 -2 -3 382 5.256039e-05</internalNodes>
      <leafValues>-0.012572356 0.17163168 -0.27852306 0.0046010255</leafValues>
     </_>
     <_>
      <internalNodes>1 2 383 0.0028107478 0 -1 384 0.0003261704 -2 -3 385 0.002090435</internalNodes>
      <leafValues>-0.14992982 0.10584854 -0.0016620737 0.2580238</leafValues>
     </_>
     <_>
      <internalNodes>1 2 386 0.015360967 0 -1 387 -0.0019469047 -2 -3 388 0.006085724</internalNodes>
      <leafValues>0.08602691 -0.07969479 -0.27278316 0.40416414</leafValues>
     </_>
     <_>
      <internalNodes>1 2 389 -1.6389067e-05 0 -1 390 -0.0031245006 -2 -3 391 -0.013763405</internalNodes>
      <leafValues>0.28173554 -0.014828879 -0.38452718 -0.028961515</leafValues>
     </_>
     <_>
      <internalNodes>1 2 392 -0.07372257 0 -1 393 0.00839395 -2 -3 394 0.0009369856</internalNodes>
      <leafValues>-0.9402275 1.0 0.025930488 -0.23169936</leafValues>
     </_>
     <_>
      <internalNodes>1 2 395 -0.0020863977 0 -1 396 -0.004002751 -2 -3 397 -0.034362625</internalNodes>
      <leafValues>-0.26978314 0.1203461 0.065156244 -0.10729646</leafValues>
     </_>
     <_>
      <internalNodes>1 2 398 0.031561933 0 -1 399 -0.017687673 -2 -3 400 0.060850818</internalNodes>
      <leafValues>-0.116524994 0.057726476 -0.30280992 0.033730745</leafValues>
     </_>
     <_>
      <internalNodes>1 2 401 -0.10718617 0 -1 402 0.0143453935 -2 -3 403 -0.0049757063</internalNodes>
      <leafValues>-0.60433286 0.48550537 -0.09830352 0.04551277</leafValues>
     </_>
     <_>
      <internalNodes>1 2 404 0.00014855004 0 -1 405 0.056363784 -2 -3 406 0.0027554277</internalNodes>
      <leafValues>-0.2176832 -0.0033310954 0.15298328 -0.041103005</leafValues>
     </_>
     <_>
      <internalNodes>1 2 407 0.045883633 0 -1 408 0.022933768 -2 -3 409 -0.009602538</internalNodes>
      <leafValues>-0.042637333 -0.6099328 -0.30411682 0.13890527</leafValues>
     </_>
     <_>
      <internalNodes>1 2 410 0.19336618 0 -1 411 -0.003293824 -2 -3 412 -0.20095311</internalNodes>
      <leafValues>-0.1907886 0.055496726 0.16218229 -0.33815235</leafValues>
     </_>
     <_>
      <internalNodes>1 2 413 -0.0038075908 0 -1 414 -0.022022657 -2 -3 45 0.0024125916</internalNodes>
      <leafValues>0.09397604 -0.53495437 0.047600158 -0.17115906</leafValues>
     </_>
     <_>
      <internalNodes>1 2 415 -0.0076457704 0 -1 416 -0.043094695 -2 -3 417 -0.031050645</internalNodes>
      <leafValues>-0.80270183 -0.2169465 -0.2992544 0.03885695</leafValues>
     </_>
     <_>
      <internalNodes>1 2 418 0.01800057 0 -1 419 0.001455843 -2 -3 420 0.0014509369</internalNodes>
      <leafValues>-0.01127583 -0.33455715 0.028610865 0.2822808</leafValues>
     </_>
     <_>
      <internalNodes>1 2 421 0.0020115862 0 -1 422 0.00026130374 -2 -3 423 0.0077091027</internalNodes>
      <leafValues>0.058827233 -0.096854836 -0.37127563 0.2888191</leafValues>
     </_>
     <_>
      <internalNodes>1 2 424 -0.0019644275 0 -1 425 0.027685493 -2 -3 426 -0.00056259544</internalNodes>
      <leafValues>-0.2427276 0.23563159 0.09930019 -0.027589787</leafValues>
     </_>
     <_>
      <internalNodes>1 2 427 0.039912432 0 -1 428 -0.0025326028 -2 -3 429 -0.023334952</internalNodes>
      <leafValues>0.16251105 -0.018382777 0.18917474 -0.27114516</leafValues>
     </_>
     <_>
      <internalNodes>1 2 430 0.0029482585 0 -1 431 0.030028688 -2 -3 432 0.021888966</internalNodes>
      <leafValues>-0.008572388 0.17912939 -0.47999924 0.23770846</leafValues>
     </_>
     <_>
      <internalNodes>1 2 433 0.002234199 0 -1 434 0.0033349134 -2 -3 435 0.023165401</internalNodes>
      <leafValues>-0.05614547 0.08797737 -0.09932875 -0.7780021</leafValues>
     </_>
     <_>
      <internalNodes>1 2 436 -0.0019239192 0 -1 437 0.0076936623 -2 -3 438 -5.849975e-05</internalNodes>
      <leafValues>0.16471697 -0.19551352 0.069222264 -0.09947383</leafValues>
     </_>
     <_>
      <internalNodes>1 2 439 -0.000693381 0 -1 440 0.00019057066 -2 -3 441 1.0887071</internalNodes>
      <leafValues>-0.25202703 0.021848317 0.017983932 0.37653792</leafValues>
     </_>
     <_>
      <internalNodes>1 2 442 0.00056880474 0 -1 443 -0.015179284 -2 -3 444 -0.010951245</internalNodes>
      <leafValues>0.30723193 0.02075023 0.03164762 -0.13758686</leafValues>
     </_>
     <_>
      <internalNodes>1 2 445 0.3518394 0 -1 446 0.008980264 -2 -3 447 -0.054219417</internalNodes>
      <leafValues>-0.021168182 0.21591192 -0.5399544 0.7162621</leafValues>
     </_>
     <_>
      <internalNodes>1 2 448 -0.054615565 0 -1 449 -0.08943401 -2 -3 450 0.00046282992</internalNodes>
      <leafValues>-0.36268005 0.33340025 -0.07787102 0.07570321</leafValues>
     </_>
     <_>
      <internalNodes>1 2 451 0.009148687 0 -1 452 -0.0014639894 -2 -3 453 0.0018486982</internalNodes>
      <leafValues>-0.18207557 0.063163236 -0.002610897 -0.42781126</leafValues>
     </_>
     <_>
      <internalNodes>1 2 454 -0.0012545526 0 -1 455 0.013320666 -2 -3 456 -0.0007282707</internalNodes>
      <leafValues>0.14865328 -0.077428244 -0.23436134 -0.03164117</leafValues>
     </_>
     <_>
      <internalNodes>1 2 457 0.0174193 0 -1 458 -3.8736616e-05 -2 -3 459 0.01133763</internalNodes>
      <leafValues>0.077757105 -0.08156487 -0.11255218 -0.89317644</leafValues>
     </_>
     <_>
      <internalNodes>1 2 460 3.5256395e-05 0 -1 461 0.002112071 -2 -3 462 0.002915273</internalNodes>
      <leafValues>-0.19965719 0.048718266 -0.012383701 0.1949766</leafValues>
     </_>
     <_>
      <internalNodes>1 2 463 0.000108444576 0 -1 464 0.0037019225 -2 -3 465 -0.0074746525</internalNodes>
      <leafValues>0.008394611 0.3444743 0.1639553 -0.1413517</leafValues>
     </_>
     <_>
      <internalNodes>1 2 466 -0.023472898 0 -1 467 0.082168 -2 -3 468 -0.004018792</internalNodes>
      <leafValues>0.32987395 -0.7903141 0.17123657 -0.04765329</leafValues>
     </_>
     <_>
      <internalNodes>1 2 469 -0.08580999 0 -1 470 -0.28481504 -2 -3 471 -0.0031203742</internalNodes>
      <leafValues>0.7272246 -0.39291918 -0.20188119 0.02821884</leafValues>
     </_>
     <_>
      <internalNodes>1 2 472 0.016978094 0 -1 473 -0.099499315 -2 -3 474 0.03613875</internalNodes>
      <leafValues>-0.4013574 -0.012022015 0.16368814 -0.20395733</leafValues>
     </_>
     <_>
      <internalNodes>1 2 475 -0.006950262 0 -1 476 -0.0038865055 -2 -3 477 0.0010721564</internalNodes>
      <leafValues>-0.46091807 -0.0597682 -0.096730955 0.068481</leafValues>
     </_>
     <_>
      <internalNodes>1 2 478 -0.021940142 0 -1 479 0.003867643 -2 -3 480 0.001000876</internalNodes>
      <leafValues>0.21652862 -0.32545057 -0.08902346 0.05084264</leafValues>
     </_>
     <_>
      <internalNodes>1 2 481 0.0068367245 0 -1 482 0.12714571 -2 -3 483 -0.0053553134</internalNodes>
      <leafValues>-0.03479858 -0.31873313 0.2324725 -0.02123124</leafValues>
     </_>
     <_>
      <internalNodes>1 2 484 0.0042414404 0 -1 485 -0.15352303 -2 -3 486 -0.14552453</internalNodes>
      <leafValues>-0.12974232 0.030839797 0.5033716 -0.55911684</leafValues>
     </_>
     <_>
      <internalNodes>1 2 487 0.39384767 0 -1 488 0.0145924445 -2 -3 489 0.0032677567</internalNodes>
      <leafValues>-0.039886594 0.11975848 0.40681058 -0.42870095</leafValues>
     </_>
     <_>
      <internalNodes>1 2 490 0.007419495 0 -1 491 -0.0021029226 -2 -3 492 -0.00750886</internalNodes>
      <leafValues>-0.15035406 0.028783904 0.33566967 -0.06003058</leafValues>
     </_>
     <_>
      <internalNodes>1 2 493 -0.0018350862 0 -1 494 0.022861436 -2 -3 495 -0.00088204123</internalNodes>
      <leafValues>-0.4516819 0.5991117 -0.19839257 0.037033197</leafValues>
     </_>
     <_>
      <internalNodes>1 2 496 0.0034490544 0 -1 497 -0.098977566 -2 -3 498 -0.058710195</internalNodes>
      <leafValues>-0.43156245 0.030429484 -0.8256573 -0.08416479</leafValues>
     </_>
     <_>
      <internalNodes>1 2 499 -0.07437877 0 -1 500 -0.002336604 -2 -3 501 0.0020591966</internalNodes>
      <leafValues>0.053887814 -0.25959745 0.092324086 -0.12819149</leafValues>
     </_>
     <_>
      <internalNodes>1 2 502 3.4632678e-05 0 -1 503 -1.7656563e-05 -2 -3 504 0.0032123341</internalNodes>
      <leafValues>0.009582842 -0.2008474 -0.054843698 0.14125659</leafValues>
     </_>
     <_>
      <internalNodes>1 2 505 -0.3527909 0 -1 506 -0.004003851 -2 -3 507 0.00013668399</internalNodes>
      <leafValues>-0.71123546 0.7196502 0.06547379 -0.053821344</leafValues>
     </_>
     <_>
      <internalNodes>1 2 6 0.18098441 0 -1 508 0.02686872 -2 -3 509 -0.0059258193</internalNodes>
      <leafValues>-0.004397112 0.21229163 0.13092695 -0.15942994</leafValues>
     </_>
     <_>
      <internalNodes>1 2 510 0.00971132 0 -1 511 -0.05584524 -2 -3 512 -0.0023479313</internalNodes>
      <leafValues>-0.3141564 -0.028123958 0.26078328 -0.069729805</leafValues>
     </_>
     <_>
      <internalNodes>1 2 513 0.0037313658 0 -1 514 0.032826114 -2 -3 515 -0.03454081</internalNodes>
      <leafValues>-0.016297238 -0.27076247 -0.23669825 0.21411462</leafValues>
     </_>
     <_>
      <internalNodes>1 2 516 0.0011046847 0 -1 517 0.00034346033 -2 -3 518 0.060516175</internalNodes>
      <leafValues>-0.038200248 0.13404328 -0.14878507 0.34142685</leafValues>
     </_>
     <_>
      <internalNodes>1 2 519 0.0024692784 0 -1 520 0.00063361577 -2 -3 521 0.2933734</internalNodes>
      <leafValues>0.072026156 -0.14546499 -0.17936939 0.48862004</leafValues>
     </_>
     <_>
      <internalNodes>1 2 522 0.106900126 0 -1 523 0.0006384393 -2 -3 524 -0.01689164</internalNodes>
      <leafValues>0.07377147 -0.042958047 1.0 -0.84457445</leafValues>
     </_>
     <_>
      <internalNodes>1 2 525 0.021899316 0 -1 526 -0.04302513 -2 -3 527 0.0047720443</internalNodes>
      <leafValues>-0.5466624 -0.07927421 -0.0068690097 0.17601047</leafValues>
     </_>
     <_>
      <internalNodes>1 2 528 -0.22053383 0 -1 529 -0.036179114 -2 -3 530 0.00083205313</internalNodes>
      <leafValues>-0.069784984 -0.66873026 -0.035258736 0.11211778</leafValues>
     </_>
     <_>
      <internalNodes>1 2 531 0.0018969907 0 -1 532 3.1231186e-05 -2 -3 533 -0.005046186</internalNodes>
      <leafValues>-0.04664539 0.08431931 0.21182759 -0.46345788</leafValues>
     </_>
     <_>
      <internalNodes>1 2 534 0.0022966154 0 -1 201 0.014008777 -2 -3 535 -0.03186509</internalNodes>
      <leafValues>-0.093605004 0.091611184 0.35819173 0.015887786</leafValues>
     </_>
     <_>
      <internalNodes>1 2 536 0.006473394 0 -1 537 -0.0001384019 -2 -3 538 0.044614773</internalNodes>
      <leafValues>-0.06204854 0.13624579 -0.15098159 0.065362565</leafValues>
     </_>
     <_>
      <internalNodes>1 2 539 0.21579039 0 -1 540 -0.032377385 -2 -3 541 -0.010282874</internalNodes>
      <leafValues>-0.21137297 0.026971526 0.4562928 -0.324748</leafValues>
     </_>
     <_>
      <internalNodes>1 2 542 0.008059671 0 -1 543 0.0043284884 -2 -3 544 0.002295982</internalNodes>
      <leafValues>-0.052424625 0.17146023 -0.08507403 0.23888347</leafValues>
     </_>
     <_>
      <internalNodes>1 2 545 -0.06224096 0 -1 546 0.015566066 -2 -3 547 -0.0021457002</internalNodes>
      <leafValues>-0.44173262 0.7272509 -0.27521363 0.026592907</leafValues>
     </_>
     <_>
      <internalNodes>1 2 548 0.004708262 0 -1 549 -0.0070100604 -2 -3 550 0.11157243</internalNodes>
      <leafValues>0.058746945 -0.073290594 0.21123317 -0.34107497</leafValues>
     </_>
     <_>
      <internalNodes>1 2 551 -0.15055591 0 -1 552 0.019967848 -2 -3 553 0.014989426</internalNodes>
      <leafValues>-0.60230774 0.2378687 0.033934463 -0.13031322</leafValues>
     </_>
     <_>
      <internalNodes>1 2 554 -1.49574225e-05 0 -1 555 -3.6392878e-05 -2 -3 556 -0.11083178</internalNodes>
      <leafValues>0.1640602 -0.01509738 0.20742033 -0.12212114</leafValues>
     </_>
     <_>
      <internalNodes>1 2 557 0.03151028 0 -1 558 0.0070419014 -2 -3 559 -0.0009270801</internalNodes>
      <leafValues>-0.023839975 0.08102648 -0.101713866 -0.6966357</leafValues>
     </_>
     <_>
      <internalNodes>1 2 560 -0.03485581 0 -1 561 0.0018127016 -2 -3 562 -0.0031626252</internalNodes>
      <leafValues>-0.3488287 0.12466701 0.13554882 -0.031688973</leafValues>
     </_>
     <_>
      <internalNodes>1 2 563 -0.08635076 0 -1 564 -0.063613266 -2 -3 565 0.0067546554</internalNodes>
      <leafValues>0.5736457 -0.29427806 -0.065198265 0.0870617</leafValues>
     </_>
     <_>
      <internalNodes>1 2 566 -0.0071302145 0 -1 567 -0.038344607 -2 -3 568 0.010777099</internalNodes>
      <leafValues>0.3260183 -0.4567599 -0.026114475 0.1760048</leafValues>
     </_>
     <_>
      <internalNodes>1 2 569 -0.006639966 0 -1 570 0.10736187 -2 -3 571 -0.002603474</internalNodes>
      <leafValues>-0.10740393 -0.77538764 0.10145291 -0.039886177</leafValues>
     </_>
     <_>
      <internalNodes>1 2 572 -0.03311444 0 -1 573 0.05416543 -2 -3 574 0.017182522</internalNodes>
      <leafValues>-0.5507712 0.2707579 0.01999761 -0.26993388</leafValues>
     </_>
     <_>
      <internalNodes>1 2 575 0.04823599 0 -1 576 0.005476114 -2 -3 577 0.019120475</internalNodes>
      <leafValues>-0.030627327 0.08633966 -0.56032515 0.13418494</leafValues>
     </_>
     <_>
      <internalNodes>1 2 578 -0.012331181 0 -1 579 -0.0017342503 -2 -3 580 0.013427391</internalNodes>
      <leafValues>0.08764893 -0.4127034 0.030942429 -0.33705288</leafValues>
     </_>
     <_>
      <internalNodes>1 2 581 0.03927797 0 -1 582 -0.001080961 -2 -3 583 0.030352822</internalNodes>
      <leafValues>0.09581916 -0.045032036 0.52637607 -0.72648895</leafValues>
     </_>
     <_>
      <internalNodes>1 2 584 -0.002896744 0 -1 585 0.0007436868 -2 -3 586 0.4826079</internalNodes>
      <leafValues>-0.0894862 0.15864944 -0.016513253 -0.5400841</leafValues>
     </_>
     <_>
      <internalNodes>1 2 587 -0.00905817 0 -1 588 -0.0005206709 -2 -3 589 -3.9298076e-05</internalNodes>
      <leafValues>-0.2628033 0.31538147 0.06442315 -0.07134152</leafValues>
     </_>
     <_>
      <internalNodes>1 2 590 0.029733505 0 -1 591 -0.014546345 -2 -3 592 0.0020593</internalNodes>
      <leafValues>-0.28021955 0.048235007 0.022881161 -0.9274567</leafValues>
     </_>
     <_>
      <internalNodes>1 2 593 0.023189435 0 -1 594 -0.01256413 -2 -3 595 -0.09994288</internalNodes>
      <leafValues>-0.10925266 0.041921835 -0.8614549 -0.064483225</leafValues>
     </_>
     <_>
      <internalNodes>1 2 596 0.0008067993 0 -1 597 0.0182188 -2 -3 598 -0.073717885</internalNodes>
      <leafValues>0.043701824 -0.28926307 0.020460447 -0.35313657</leafValues>
     </_>
     <_>
      <internalNodes>1 2 599 0.018804124 0 -1 600 0.0058542276 -2 -3 601 -0.032814212</internalNodes>
      <leafValues>0.016825348 0.33539304 0.02564595 -0.23380032</leafValues>
     </_>
     <_>
      <internalNodes>1 2 602 0.026278555 0 -1 603 -0.0010492769 -2 -3 604 -0.011495916</internalNodes>
      <leafValues>0.06265749 -0.08426445 0.13261522 -0.8109329</leafValues>
     </_>
     <_>
      <internalNodes>1 2 605 0.004519339 0 -1 606 0.050873287 -2 -3 607 -0.009699819</internalNodes>
      <leafValues>0.028290588 -0.19721352 -0.034989476 -0.6658669</leafValues>
     </_>
     <_>
      <internalNodes>1 2 608 0.0033650144 0 -1 609 0.016949046 -2 -3 610 -0.0090944</internalNodes>
      <leafValues>0.019343205 0.18502405 -0.42781752 -0.0483035</leafValues>
     </_>
     <_>
      <internalNodes>1 2 611 0.00561235 0 -1 612 -3.3944678e-05 -2 -3 613 0.0010426193</internalNodes>
      <leafValues>0.066149235 -0.08049621 -0.13618404 0.32712626</leafValues>
     </_>
     <_>
      <internalNodes>1 2 614 -0.0017881915 0 -1 615 0.0040760976 -2 -3 616 0.11114702</internalNodes>
      <leafValues>0.21868399 -0.19030488 -0.011498054 -0.24640664</leafValues>
     </_>
     <_>
      <internalNodes>1 2 617 -0.0006290759 0 -1 618 -5.070429e-05 -2 -3 619 -0.0047169244</internalNodes>
      <leafValues>0.08510877 -0.2923902 -0.1004477 0.07382954</leafValues>
     </_>
     <_>
      <internalNodes>1 2 620 0.031059809 0 -1 621 -0.02812362 -2 -3 622 -0.00015564723</internalNodes>
      <leafValues>-0.20792013 -0.0145255225 0.24321592 -0.02926987</leafValues>
     </_>
     <_>
      <internalNodes>1 2 623 0.0005498022 0 -1 624 -0.0003168991 -2 -3 625 0.003377379</internalNodes>
      <leafValues>0.06813367 -0.108540304 -0.10442749 0.21897429</leafValues>
     </_>
     <_>
      <internalNodes>1 2 626 -0.0016906029 0 -1 627 -0.020106364 -2 -3 628 -0.0014485676</internalNodes>
      <leafValues>-0.2263451 0.19001725 0.04581016 -0.18428364</leafValues>
     </_>
     <_>
      <internalNodes>1 2 629 0.14787334 0 -1 630 0.0008388356 -2 -3 631 -0.0016268936</internalNodes>
      <leafValues>0.0540952 -0.13615946 0.4645828 -0.6762834</leafValues>
     </_>
     <_>
      <internalNodes>1 2 632 -0.0075120837 0 -1 633 0.021395009 -2 -3 634 -0.0286707</internalNodes>
      <leafValues>0.1511076 -0.053362116 0.08862535 -0.115475014</leafValues>
     </_>
     <_>
      <internalNodes>1 2 635 -0.0051466827 0 -1 636 -0.01470544 -2 -3 637 -0.01621306</internalNodes>
      <leafValues>-0.16712858 0.30648902 0.21027689 -0.041319396</leafValues>
     </_>
     <_>
      <internalNodes>1 2 638 -0.048136957 0 -1 639 0.023738673 -2 -3 640 -0.034746043</internalNodes>
      <leafValues>-0.0033757372 0.68517536 -0.62295187 -0.0023545886</leafValues>
     </_>
     <_>
      <internalNodes>1 2 641 0.019189693 0 -1 297 0.002157819 -2 -3 642 0.0011749386</internalNodes>
      <leafValues>-0.0077537415 0.15206599 -0.283517 0.03610062</leafValues>
     </_>
     <_>
      <internalNodes>1 2 643 -0.0035342174 0 -1 644 0.002477427 -2 -3 645 -0.0013156715</internalNodes>
      <leafValues>-0.05029841 -0.36433235 -0.11301727 0.07935094</leafValues>
     </_>
     <_>
      <internalNodes>1 2 646 -0.2540747 0 -1 647 -0.013780522 -2 -3 648 0.0013595422</internalNodes>
      <leafValues>-0.059867788 -0.75582516 0.025291685 -0.13937911</leafValues>
     </_>
     <_>
      <internalNodes>1 2 649 -0.0028565163 0 -1 650 0.11874511 -2 -3 651 -0.004917927</internalNodes>
      <leafValues>-0.5028952 0.97617084 -0.30307493 0.014651147</leafValues>
     </_>
     <_>
      <internalNodes>1 2 652 -0.0072977506 0 -1 653 0.031128727 -2 -3 654 -0.0011187005</internalNodes>
      <leafValues>0.18302093 -0.53254914 0.07419776 -0.104361</leafValues>
     </_>
     <_>
      <internalNodes>1 2 655 0.0007172611 0 -1 656 0.0021016002 -2 -3 657 0.012298241</internalNodes>
      <leafValues>0.16506815 -0.18897036 -0.15232073 0.070380226</leafValues>
     </_>
     <_>
      <internalNodes>1 2 658 0.05601743 0 -1 659 -0.0027821716 -2 -3 660 0.0018144617</internalNodes>
      <leafValues>-0.25156412 -0.002548081 0.23408748 -0.2191956</leafValues>
     </_>
     <_>
      <internalNodes>1 2 661 0.15268971 0 -1 662 -0.0020855176 -2 -3 663 -0.107170954</internalNodes>
      <leafValues>-0.1642458 0.021004848 -0.28544316 0.1658424</leafValues>
     </_>
     <_>
      <internalNodes>1 2 664 -0.0038993533 0 -1 665 0.012051536 -2 -3 666 -0.0027254003</internalNodes>
      <leafValues>-0.118678965 0.33004552 -0.4794987 -0.01336046</leafValues>
     </_>
     <_>
      <internalNodes>1 2 667 -0.001221068 0 -1 668 0.04896331 -2 -3 669 -0.036696825</internalNodes>
      <leafValues>-0.034511533 0.32711443 -0.54649097 -0.019682199</leafValues>
     </_>
     <_>
      <internalNodes>1 2 670 0.023527399 0 -1 671 -0.00020532384 -2 -3 672 -0.050635323</internalNodes>
      <leafValues>0.04591193 -0.10365902 0.4027513 0.032388218</leafValues>
     </_>
     <_>
      <internalNodes>1 2 673 -0.0035976847 0 -1 674 0.0045903036 -2 -3 675 -0.0028529232</internalNodes>
      <leafValues>0.28380594 -0.027830975 0.08493891 -0.07079873</leafValues>
     </_>
     <_>
      <internalNodes>1 2 676 -0.00064423087 0 -1 677 0.25491226 -2 -3 678 -0.020378834</internalNodes>
      <leafValues>-0.17033055 0.2389813 -0.17801599 0.04041844</leafValues>
     </_>
     <_>
      <internalNodes>1 2 679 -0.0045636864 0 -1 680 0.019873438 -2 -3 589 3.5310673e-05</internalNodes>
      <leafValues>0.017221913 -0.49192598 -0.04365182 0.09933772</leafValues>
     </_>
     <_>
      <internalNodes>1 2 681 0.055730157 0 -1 682 0.112133265 -2 -3 683 -0.003786296</internalNodes>
      <leafValues>0.00018605817 -0.24647507 0.5241661 -0.023088118</leafValues>
     </_>
     <_>
      <internalNodes>1 2 684 0.0030062033 0 -1 685 -0.041444834 -2 -3 686 0.0031342953</internalNodes>
      <leafValues>0.034959204 -0.11237104 -0.024774268 0.21576928</leafValues>
     </_>
     <_>
      <internalNodes>1 2 687 -0.011915542 0 -1 688 -0.022131745 -2 -3 689 -0.0015142588</internalNodes>
      <leafValues>0.41232035 -0.31376463 0.17430443 -0.011394717</leafValues>
     </_>
    </weakClassifiers>
   </_>
   <_>
    <maxWeakCount>269</maxWeakCount>
    <stageThreshold>4.8431277</stageThreshold>
    <weakClassifiers>
     <_>
      <internalNodes>1 2 0 0.017862739 0 -1 1 0.0042979917 -2 -3 2 0.07487184</internalNodes>
      <leafValues>-0.16612236 0.5718805 0.61189187 0.9271005</leafValues>
     </_>
     <_>
      <internalNodes>1 2 3 0.013459582 0 -1 4 0.13687044 -2 -3 5 0.013325939</internalNodes>
      <leafValues>-0.30774695 0.27369773 0.29517713 0.8118941</leafValues>
     </_>
     <_>
      <internalNodes>1 2 6 0.18022545 0 -1 7 0.0054596923 -2 -3 8 -0.016887236</internalNodes>
      <leafValues>-0.41585642 0.20795701 0.75624245 -0.15627971</leafValues>
     </_>
     <_>
      <internalNodes>1 2 9 -0.007344694 0 -1 10 -0.0011910708 -2 -3 11 0.023118146</internalNodes>
      <leafValues>-0.43381616 0.43477738 -0.33606532 0.09463012</leafValues>
     </_>
     <_>
      <internalNodes>1 2 12 0.023155164 0 -1 13 -0.18197799 -2 -3 14 0.009000819</internalNodes>
      <leafValues>0.3447541 -0.23000574 -0.018765632 0.5912199</leafValues>
     </_>
     <_>
      <internalNodes>1 2 15 -0.0050969077 0 -1 16 0.070245706 -2 -3 17 -0.10316191</internalNodes>
      <leafValues>-0.027307268 0.52155733 0.30390495 -0.26944762</leafValues>
     </_>
     <_>
      <internalNodes>1 2 18 -0.017279712 0 -1 19 -0.06593824 -2 -3 20 0.0029760501</internalNodes>
      <leafValues>-0.3575987 0.4033512 -0.24462196 0.1427325</leafValues>
     </_>
     <_>
      <internalNodes>1 2 21 0.039383553 0 -1 22 -0.0016756987 -2 -3 23 -0.0022355632</internalNodes>
      <leafValues>-0.7555439 -0.07817247 -0.4191664 0.32975182</leafValues>
     </_>
     <_>
      <internalNodes>1 2 24 0.0029526232 0 -1 25 0.0051905797 -2 -3 26 0.11187024</internalNodes>
      <leafValues>-0.31339765 0.026072044 0.047542464 0.42666438</leafValues>
     </_>
     <_>
      <internalNodes>1 2 27 -0.0010002337 0 -1 28 0.0015035605 -2 -3 29 0.0053522056</internalNodes>
      <leafValues>-0.09062351 0.4111304 -0.20548269 0.20636077</leafValues>
     </_>
     <_>
      <internalNodes>1 2 30 0.0015291322 0 -1 31 0.0541049 -2 -3 32 -0.014832317</internalNodes>
      <leafValues>-0.2334872 0.22347735 0.34334153 -0.044913027</leafValues>
     </_>
     <_>
      <internalNodes>1 2 22 0.0014122576 0 -1 33 -0.0033009336 -2 -3 34 0.006002157</internalNodes>
      <leafValues>-0.4607025 0.11475882 -0.57961047 -0.17140017</leafValues>
     </_>
     <_>
      <internalNodes>1 2 35 0.00064059347 0 -1 36 -0.026922747 -2 -3 37 0.036586523</internalNodes>
      <leafValues>-0.30126953 0.1747375 -0.28352892 0.2081238</leafValues>
     </_>
     <_>
      <internalNodes>1 2 38 -0.011470312 0 -1 39 0.031695165 -2 -3 40 -0.0027784887</internalNodes>
      <leafValues>-0.55685353 0.1645409 0.2580233 -0.059526894</leafValues>
     </_>
     <_>
      <internalNodes>1 2 41 -0.0016657778 0 -1 42 0.00070489984 -2 -3 42 -0.00093854195</internalNodes>
      <leafValues>-0.08603339 0.35515717 0.16240008 -0.20760766</leafValues>
     </_>
     <_>
      <internalNodes>1 2 43 0.0067154337 0 -1 44 0.006078244 -2 -3 45 0.011255886</internalNodes>
      <leafValues>0.06552554 -0.5729852 -0.36524403 -0.84723675</leafValues>
     </_>
     <_>
      <internalNodes>1 2 46 -0.015188009 0 -1 47 0.025968099 -2 -3 48 0.021708213</internalNodes>
      <leafValues>-0.61145556 -0.094941676 -0.02636209 0.3021076</leafValues>
     </_>
     <_>
      <internalNodes>1 2 49 0.0043549715 0 -1 50 -0.0011037355 -2 -3 51 -0.013352366</internalNodes>
      <leafValues>-0.3492497 0.07610644 0.14921981 -0.4674244</leafValues>
     </_>
     <_>
      <internalNodes>1 2 52 -0.05352458 0 -1 53 -0.012214404 -2 -3 54 0.021211028</internalNodes>
      <leafValues>-0.5231619 0.4530073 -0.1305062 0.16252506</leafValues>
     </_>
     <_>
      <internalNodes>1 2 55 -0.005317632 0 -1 56 -0.009163117 -2 -3 57 0.00031405102</internalNodes>
      <leafValues>-0.80716366 -0.30718073 0.10204224 -0.17344186</leafValues>
     </_>
     <_>
      <internalNodes>1 2 58 0.014280237 0 -1 59 0.0004208999 -2 -3 60 0.012064761</internalNodes>
      <leafValues>-0.1986903 0.047126137 -0.03383601 0.4067665</leafValues>
     </_>
     <_>
      <internalNodes>1 2 61 -0.0011546656 0 -1 62 0.0006926019 -2 -3 63 -0.0022986173</internalNodes>
      <leafValues>-0.11910081 0.30423042 0.14994286 -0.24986424</leafValues>
     </_>
     <_>
      <internalNodes>1 2 64 0.10143529 0 -1 65 0.0016170366 -2 -3 66 0.045119323</internalNodes>
      <leafValues>0.07980129 -0.3665091 -0.6083811 -0.13196611</leafValues>
     </_>
     <_>
      <internalNodes>1 2 65 -0.002277606 0 -1 67 0.048358776 -2 -3 68 -0.0016160025</internalNodes>
      <leafValues>-0.40672123 -0.91806006 0.22423592 -0.040689353</leafValues>
     </_>
     <_>
      <internalNodes>1 2 69 0.005128084 0 -1 70 -0.038970545 -2 -3 71 -0.057340153</internalNodes>
      <leafValues>0.4060791 -0.15268317 -0.22703014 0.19155627</leafValues>
     </_>
     <_>
      <internalNodes>1 2 72 0.006155649 0 -1 73 -0.004130932 -2 -3 74 0.0050103283</internalNodes>
      <leafValues>-0.392556 0.07195077 -0.6227024 -0.2970437</leafValues>
     </_>
     <_>
      <internalNodes>1 2 75 0.0014924286 0 -1 76 -0.04668925 -2 -3 77 -0.005048417</internalNodes>
      <leafValues>-0.47691646 0.042349517 -0.6095069 -0.13490371</leafValues>
     </_>
     <_>
      <internalNodes>1 2 78 0.004983821 0 -1 79 0.013760647 -2 -3 64 -0.071013674</internalNodes>
      <leafValues>-0.16454092 0.07713509 -0.32779023 0.19475825</leafValues>
     </_>
     <_>
      <internalNodes>1 2 80 0.007803655 0 -1 81 -0.05525206 -2 -3 82 0.0029130708</internalNodes>
      <leafValues>0.2809177 -0.22640668 -0.23306653 0.12257107</leafValues>
     </_>
     <_>
      <internalNodes>1 2 83 -0.004328471 0 -1 84 -0.0020167315 -2 -3 85 -0.023896897</internalNodes>
      <leafValues>0.30784056 -0.053047124 0.10252265 -0.17438859</leafValues>
     </_>
     <_>
      <internalNodes>1 2 86 0.0018250651 0 -1 87 0.02593907 -2 -3 88 0.0120918825</internalNodes>
      <leafValues>0.054792646 -0.57187015 -0.34864697 -0.77258605</leafValues>
     </_>
     <_>
      <internalNodes>1 2 89 0.0012533693 0 -1 90 0.00026765087 -2 -3 91 -0.0025956766</internalNodes>
      <leafValues>-0.03235425 -0.32199705 -0.37318683 0.18174645</leafValues>
     </_>
     <_>
      <internalNodes>1 2 92 0.004822058 0 -1 93 -0.006505563 -2 -3 94 0.001433148</internalNodes>
      <leafValues>-0.4077733 0.052027475 -0.58666986 -0.21603362</leafValues>
     </_>
     <_>
      <internalNodes>1 2 95 0.0033365898 0 -1 96 -0.0046232175 -2 -3 97 0.016984897</internalNodes>
      <leafValues>0.046178132 -0.18827875 0.27577963 -0.13247283</leafValues>
     </_>
     <_>
      <internalNodes>1 2 98 0.0035850205 0 -1 99 -0.0070041823 -2 -3 100 -0.0040464336</internalNodes>
      <leafValues>0.17349066 -0.13178928 -0.06457939 0.3356088</leafValues>
     </_>
     <_>
      <internalNodes>1 2 101 0.08641808 0 -1 102 -0.0049563227 -2 -3 103 0.0019243697</internalNodes>
      <leafValues>-0.4957425 0.05568795 -0.58016413 -0.12919153</leafValues>
     </_>
     <_>
      <internalNodes>1 2 104 0.0006605177 0 -1 105 -0.34755087 -2 -3 106 -0.0010421767</internalNodes>
      <leafValues>0.5393145 0.02986155 -0.45600888 -0.14499542</leafValues>
     </_>
     <_>
      <internalNodes>1 2 107 -0.039690055 0 -1 108 -0.04543846 -2 -3 109 0.0008860255</internalNodes>
      <leafValues>0.5037844 -0.7080399 -0.05281526 0.17266104</leafValues>
     </_>
     <_>
      <internalNodes>1 2 110 0.008837539 0 -1 111 -0.09531649 -2 -3 112 0.0063326117</internalNodes>
      <leafValues>-0.25767145 0.078677446 -0.32342446 0.015799586</leafValues>
     </_>
     <_>
      <internalNodes>1 2 113 0.0014542195 0 -1 114 -0.0017044418 -2 -3 115 -0.00089052063</internalNodes>
      <leafValues>0.061703753 -0.22774196 -0.18536118 0.22203502</leafValues>
     </_>
     <_>
      <internalNodes>1 2 116 0.007897338 0 -1 117 -0.01681057 -2 -3 118 -0.050360367</internalNodes>
      <leafValues>-0.36532503 0.03877823 0.32267734 -0.6474798</leafValues>
     </_>
     <_>
      <internalNodes>1 2 119 0.00941743 0 -1 120 -0.002971441 -2 -3 121 -0.0039336868</internalNodes>
      <leafValues>0.08062013 -0.15979083 -0.20351785 0.22091897</leafValues>
     </_>
     <_>
      <internalNodes>1 2 122 -0.005010817 0 -1 123 -0.002419244 -2 -3 124 0.0101627335</internalNodes>
      <leafValues>-0.6356806 -0.16206104 0.06581149 -0.30136836</leafValues>
     </_>
     <_>
      <internalNodes>1 2 125 0.036815472 0 -1 126 0.030928615 -2 -3 127 0.006948325</internalNodes>
      <leafValues>-0.017932491 -0.63619655 0.01994097 0.529914</leafValues>
     </_>
     <_>
      <internalNodes>1 2 128 0.000334692 0 -1 129 0.0003645449 -2 -3 130 -0.02599338</internalNodes>
      <leafValues>-0.0039323824 0.19699836 -0.50694335 -0.10085603</leafValues>
     </_>
     <_>
      <internalNodes>1 2 131 -0.0105244415 0 -1 132 -0.0022850838 -2 -3 133 -0.036285482</internalNodes>
      <leafValues>0.3647725 -0.09313907 -0.28614682 -0.0034492412</leafValues>
     </_>
     <_>
      <internalNodes>1 2 134 -0.009929647 0 -1 135 0.00081133447 -2 -3 136 0.04798387</internalNodes>
      <leafValues>-0.55860037 0.046471473 0.044505402 -0.2945533</leafValues>
     </_>
     <_>
      <internalNodes>1 2 137 0.0025892907 0 -1 138 -0.0010743754 -2 -3 139 0.2538243</internalNodes>
      <leafValues>0.1230293 -0.20790148 0.058697894 0.44704732</leafValues>
     </_>
     <_>
      <internalNodes>1 2 140 0.004529819 0 -1 141 0.05749859 -2 -3 142 -0.0072281235</internalNodes>
      <leafValues>-0.15318944 0.06160196 0.33217642 -0.029378003</leafValues>
     </_>
     <_>
      <internalNodes>1 2 143 -0.00095665804 0 -1 144 0.17906322 -2 -3 145 0.013580784</internalNodes>
      <leafValues>-0.29142588 0.5089657 -0.04493818 0.15548845</leafValues>
     </_>
     <_>
      <internalNodes>1 2 146 0.00017186144 0 -1 147 -0.0023234743 -2 -3 148 0.0033914377</internalNodes>
      <leafValues>0.07250118 -0.19852501 0.092022255 -0.56188715</leafValues>
     </_>
     <_>
      <internalNodes>1 2 149 -0.01488515 0 -1 150 0.0034793946 -2 -3 151 -0.0030312361</internalNodes>
      <leafValues>-0.7962537 -0.2158843 0.16321917 -0.037095055</leafValues>
     </_>
     <_>
      <internalNodes>1 2 152 -0.02736759 0 -1 153 -0.0020961785 -2 -3 154 0.1873389</internalNodes>
      <leafValues>0.36900958 -0.12381962 -0.009793699 -0.4277637</leafValues>
     </_>
     <_>
      <internalNodes>1 2 155 0.003497501 0 -1 156 -0.0017763964 -2 -3 157 0.0025778064</internalNodes>
      <leafValues>-0.4081711 -0.04699976 0.19497813 -0.30394474</leafValues>
     </_>
     <_>
      <internalNodes>1 2 158 0.0039333566 0 -1 159 -0.04664301 -2 -3 160 0.044020712</internalNodes>
      <leafValues>-0.5010453 0.031951856 -0.18361111 -0.68667173</leafValues>
     </_>
     <_>
      <internalNodes>1 2 161 -0.00205273 0 -1 162 -0.0104012955 -2 -3 163 -0.0011509669</internalNodes>
      <leafValues>0.1409817 -0.40873522 0.120845795 -0.067241</leafValues>
     </_>
     <_>
      <internalNodes>1 2 164 0.026272377 0 -1 165 0.01592176 -2 -3 166 0.04329367</internalNodes>
      <leafValues>-0.16945602 0.10696417 0.14924178 -0.34733805</leafValues>
     </_>
     <_>
      <internalNodes>1 2 167 -0.00070172164 0 -1 168 0.06037067 -2 -3 169 -0.017993081</internalNodes>
      <leafValues>-0.32351398 0.1980809 0.2584614 0.0047632363</leafValues>
     </_>
     <_>
      <internalNodes>1 2 170 0.0022512865 0 -1 171 -0.0306206 -2 -3 172 0.021121737</internalNodes>
      <leafValues>-0.14373352 0.04911351 -0.4463168 0.2884886</leafValues>
     </_>
     <_>
      <internalNodes>1 2 173 -0.0006670365 0 -1 174 -0.025064837 -2 -3 175 -5.261137e-05</internalNodes>
      <leafValues>-0.029502872 0.25943485 0.029404964 -0.20515603</leafValues>
     </_>
     <_>
      <internalNodes>1 2 176 -0.20660934 0 -1 177 -0.011919158 -2 -3 178 0.00038582063</internalNodes>
      <leafValues>0.0541573 -0.6130037 -0.06969358 0.096535765</leafValues>
     </_>
     <_>
      <internalNodes>1 2 179 0.003756404 0 -1 180 -0.01499809 -2 -3 181 0.009798123</internalNodes>
      <leafValues>-0.2802932 0.044153914 -0.41752228 0.14114928</leafValues>
     </_>
     <_>
      <internalNodes>1 2 182 0.012961067 0 -1 183 -0.01078016 -2 -3 184 0.028224641</internalNodes>
      <leafValues>0.12481726 -0.02999571 -0.55638695 0.25562033</leafValues>
     </_>
     <_>
      <internalNodes>1 2 185 0.0007822097 0 -1 186 0.0006458516 -2 -3 187 0.041862503</internalNodes>
      <leafValues>-0.0584251 0.14693417 -0.28638956 0.029571718</leafValues>
     </_>
     <_>
      <internalNodes>1 2 188 -0.003528014 0 -1 189 2.3115772e-05 -2 -3 190 -0.018266365</internalNodes>
      <leafValues>-0.48620114 -0.08068444 -0.55884403 0.049587138</leafValues>
     </_>
     <_>
      <internalNodes>1 2 191 -0.0049118428 0 -1 192 -0.37932658 -2 -3 193 0.011403081</internalNodes>
      <leafValues>0.23591407 -0.5187756 0.04623901 -0.34728017</leafValues>
     </_>
     <_>
      <internalNodes>1 2 194 0.0068869223 0 -1 195 4.3329233e-05 -2 -3 196 -0.09466632</internalNodes>
      <leafValues>-0.046909988 0.11718275 0.20299976 -0.3877403</leafValues>
     </_>
     <_>
      <internalNodes>1 2 197 -0.00073970284 0 -1 198 0.05621577 -2 -3 199 0.002142152</internalNodes>
      <leafValues>-0.31411794 0.22182798 0.062086005 -0.22905847</leafValues>
     </_>
     <_>
      <internalNodes>1 2 200 0.0039929054 0 -1 201 -0.012195211 -2 -3 202 0.055323817</internalNodes>
      <leafValues>0.1553995 -0.04393406 -0.48382786 0.14793684</leafValues>
     </_>
     <_>
      <internalNodes>1 2 203 -0.0024229437 0 -1 204 -0.0049718395 -2 -3 205 -0.0017958623</internalNodes>
      <leafValues>0.39893556 0.0068436507 0.10601753 -0.18061405</leafValues>
     </_>
     <_>
      <internalNodes>1 2 206 -0.008566992 0 -1 207 -0.002695289 -2 -3 208 -0.021595286</internalNodes>
      <leafValues>-0.065090425 0.389254 0.13830267 -0.095043376</leafValues>
     </_>
     <_>
      <internalNodes>1 2 209 0.25822544 0 -1 210 0.0008068776 -2 -3 211 0.011809455</internalNodes>
      <leafValues>-0.11698317 0.099345684 0.2883907 -0.7361646</leafValues>
     </_>
     <_>
      <internalNodes>1 2 212 -0.0016925733 0 -1 213 -0.0016948848 -2 -3 214 -0.00053350255</internalNodes>
      <leafValues>-0.29551637 0.14279127 0.10164228 -0.13489325</leafValues>
     </_>
     <_>
      <internalNodes>1 2 215 -0.0061065974 0 -1 216 -0.24208346 -2 -3 217 -0.10198212</internalNodes>
      <leafValues>0.7892773 -0.54937625 -0.23599966 0.036318216</leafValues>
     </_>
     <_>
      <internalNodes>1 2 218 -0.004008071 0 -1 219 -0.13529891 -2 -3 220 -0.008575572</internalNodes>
      <leafValues>-0.29104605 0.13501078 0.19409531 -0.12972414</leafValues>
     </_>
     <_>
      <internalNodes>1 2 221 -0.0018969185 0 -1 222 0.016941547 -2 -3 223 0.0032043504</internalNodes>
      <leafValues>-0.4270119 0.11508978 -0.018434241 0.28345683</leafValues>
     </_>
     <_>
      <internalNodes>1 2 224 0.0029639425 0 -1 225 -0.0027621589 -2 -3 226 -0.010052575</internalNodes>
      <leafValues>-0.2701009 0.03471629 0.0060302024 -0.6059073</leafValues>
     </_>
     <_>
      <internalNodes>1 2 227 0.00064753636 0 -1 228 -0.0018481049 -2 -3 229 0.03396944</internalNodes>
      <leafValues>0.11339265 -0.08068768 -0.29409066 0.26883355</leafValues>
     </_>
     <_>
      <internalNodes>1 2 230 0.00014413995 0 -1 231 -0.016886944 -2 -3 232 -0.012884483</internalNodes>
      <leafValues>0.3131543 0.026308263 0.18089145 -0.15722024</leafValues>
     </_>
     <_>
      <internalNodes>1 2 233 -0.0009860356 0 -1 234 -0.019011466 -2 -3 235 0.60460067</internalNodes>
      <leafValues>-0.34262457 0.16897008 -0.069134414 0.24582778</leafValues>
     </_>
     <_>
      <internalNodes>1 2 236 -0.004704512 0 -1 237 0.0041012364 -2 -3 238 0.00771866</internalNodes>
      <leafValues>-0.48998427 0.078187615 -0.03578567 0.1379852</leafValues>
     </_>
     <_>
      <internalNodes>1 2 239 0.012547683 0 -1 240 0.00340858 -2 -3 241 -0.10770629</internalNodes>
      <leafValues>-0.028104214 0.18820196 0.24826364 -0.5606114</leafValues>
     </_>
     <_>
      <internalNodes>1 2 242 0.016930517 0 -1 243 -0.0034261479 -2 -3 244 0.07762633</internalNodes>
      <leafValues>0.17508084 -0.02645215 -0.11116992 -0.723573</leafValues>
     </_>
     <_>
      <internalNodes>1 2 245 -0.004595534 0 -1 246 -0.02172624 -2 -3 247 0.0005130427</internalNodes>
      <leafValues>0.33138025 -0.4620505 -0.0666947 0.08684071</leafValues>
     </_>
     <_>
      <internalNodes>1 2 248 0.99210566 0 -1 249 0.26824343 -2 -3 250 0.1859784</internalNodes>
      <leafValues>-0.0068653547 -0.60225517 0.4485048 -0.5362995</leafValues>
     </_>
     <_>
      <internalNodes>1 2 251 0.0022492 0 -1 252 -0.13386181 -2 -3 253 0.0060309377</internalNodes>
      <leafValues>-0.5740638 0.040519085 -0.30331355 -0.860857</leafValues>
     </_>
     <_>
      <internalNodes>1 2 254 0.0010729788 0 -1 255 -0.0025543035 -2 -3 256 -0.0032779912</internalNodes>
      <leafValues>0.106850766 -0.16320509 0.28347963 0.015416574</leafValues>
     </_>
     <_>
      <internalNodes>1 2 257 0.3637037 0 -1 258 -0.031201273 -2 -3 259 -0.027788883</internalNodes>
      <leafValues>0.17864943 -0.054218713 0.033952903 0.5517278</leafValues>
     </_>
     <_>
      <internalNodes>1 2 260 0.052900642 0 -1 261 -0.014211373 -2 -3 262 -0.0028947508</internalNodes>
      <leafValues>-0.5256425 -0.008611926 -0.37696886 0.29414746</leafValues>
     </_>
     <_>
      <internalNodes>1 2 263 -0.04479293 0 -1 264 -0.055348497 -2 -3 265 -0.013547833</internalNodes>
      <leafValues>-0.7215451 -0.11849223 0.1199443 -0.04846802</leafValues>
     </_>
     <_>
      <internalNodes>1 2 266 0.0006091775 0 -1 267 0.004985946 -2 -3 268 -0.0010581976</internalNodes>
      <leafValues>0.06053294 -0.25183937 -0.5893989 -0.12067656</leafValues>
     </_>
     <_>
      <internalNodes>1 2 214 0.001480191 0 -1 269 -0.016022228 -2 -3 270 0.00023289787</internalNodes>
      <leafValues>0.066188015 -0.12355238 0.24228385 -0.0886196</leafValues>
     </_>
     <_>
      <internalNodes>1 2 271 0.0016411069 0 -1 272 0.00013368038 -2 -3 273 0.07499336</internalNodes>
      <leafValues>0.0845923 -0.10344583 -0.1556956 -0.64545953</leafValues>
     </_>
     <_>
      <internalNodes>1 2 274 -0.010337589 0 -1 275 -0.006378929 -2 -3 276 0.002744364</internalNodes>
      <leafValues>0.023105023 -0.4162557 -0.022228973 0.13062769</leafValues>
     </_>
     <_>
      <internalNodes>1 2 277 0.08861694 0 -1 278 0.0028379993 -2 -3 275 -0.0028637317</internalNodes>
      <leafValues>0.00665431 0.24618784 0.036067 -0.13585976</leafValues>
     </_>
     <_>
      <internalNodes>1 2 279 -0.0024475986 0 -1 280 -0.0064831795 -2 -3 281 0.00043218312</internalNodes>
      <leafValues>0.010940664 -0.21744712 -0.00470321 0.17084724</leafValues>
     </_>
     <_>
      <internalNodes>1 2 243 0.0046459464 0 -1 282 -0.019956313 -2 -3 283 -0.000212641</internalNodes>
      <leafValues>0.23178521 -0.07763404 0.27437973 -0.0908208</leafValues>
     </_>
     <_>
      <internalNodes>1 2 284 0.07047133 0 -1 285 0.036004454 -2 -3 286 -0.007436393</internalNodes>
      <leafValues>0.044081356 -0.20773599 0.18246947 -0.53680944</leafValues>
     </_>
     <_>
      <internalNodes>1 2 287 0.35683757 0 -1 288 -0.0009916954 -2 -3 289 -0.031803086</internalNodes>
      <leafValues>0.056839637 -0.095989436 -0.27705538 0.2806266</leafValues>
     </_>
     <_>
      <internalNodes>1 2 290 0.07026748 0 -1 291 0.004284827 -2 -3 292 0.048343584</internalNodes>
      <leafValues>-0.037546244 0.10198102 -0.506047 0.521565</leafValues>
     </_>
     <_>
      <internalNodes>1 2 293 0.0017215684 0 -1 294 -0.002171968 -2 -3 295 0.022628373</internalNodes>
      <leafValues>0.19107579 0.0006330339 -0.3674698 -0.024749616</leafValues>
     </_>
     <_>
      <internalNodes>1 2 296 -0.2367681 0 -1 297 -0.00691939 -2 -3 298 -0.005639581</internalNodes>
      <leafValues>0.4602031 -0.00060343323 0.07265783 -0.08080613</leafValues>
     </_>
     <_>
      <internalNodes>1 2 299 0.0019225553 0 -1 300 0.00230137 -2 -3 301 0.05298145</internalNodes>
      <leafValues>0.038577776 -0.2678174 -0.37549925 0.03838336</leafValues>
     </_>
     <_>
      <internalNodes>1 2 302 0.036280014 0 -1 303 -0.021886762 -2 -3 304 0.011630408</internalNodes>
      <leafValues>0.091494836 -0.094715215 0.026039438 0.3175764</leafValues>
     </_>
     <_>
      <internalNodes>1 2 305 0.0071402774 0 -1 306 -0.009696529 -2 -3 307 0.0020782477</internalNodes>
      <leafValues>0.07470608 -0.10685196 0.18945819 -0.083278514</leafValues>
     </_>
     <_>
      <internalNodes>1 2 308 -0.00060400023 0 -1 309 0.047086105 -2 -3 310 0.0077242358</internalNodes>
      <leafValues>0.0072317636 -0.3376892 0.061159868 -0.2904529</leafValues>
     </_>
     <_>
      <internalNodes>1 2 311 0.0008348846 0 -1 312 0.0006151551 -2 -3 313 0.008068589</internalNodes>
      <leafValues>-0.1589773 0.121190585 0.1703994 -0.12051466</leafValues>
     </_>
     <_>
      <internalNodes>1 2 314 -0.16355509 0 -1 315 -0.0013464268 -2 -3 316 0.005381313</internalNodes>
      <leafValues>-0.4183482 -0.011855491 -0.038308166 0.108085886</leafValues>
     </_>
     <_>
      <internalNodes>1 2 317 0.012825748 0 -1 318 -0.011698592 -2 -3 319 -0.016150555</internalNodes>
      <leafValues>-0.29776922 0.05387753 -0.92226404 -0.22475965</leafValues>
     </_>
     <_>
      <internalNodes>1 2 320 -0.0064693633 0 -1 321 -0.082718365 -2 -3 322 -0.11304353</internalNodes>
      <leafValues>0.08488318 -0.30853775 -0.40292943 0.047192477</leafValues>
     </_>
     <_>
      <internalNodes>1 2 323 0.0017382896 0 -1 324 0.003033963 -2 -3 325 0.000867437</internalNodes>
      <leafValues>-0.025851391 -0.7543924 -0.10741452 0.22262286</leafValues>
     </_>
     <_>
      <internalNodes>1 2 326 0.040780276 0 -1 327 -0.0022400946 -2 -3 328 0.010267062</internalNodes>
      <leafValues>-0.2637397 0.024153925 -0.64512587 0.48604843</leafValues>
     </_>
     <_>
      <internalNodes>1 2 329 -0.022325505 0 -1 330 0.009750407 -2 -3 331 0.0023956462</internalNodes>
      <leafValues>-0.6226395 0.007371694 -0.027016213 0.14810051</leafValues>
     </_>
     <_>
      <internalNodes>1 2 332 0.0012726497 0 -1 333 0.04937054 -2 -3 334 -0.029204948</internalNodes>
      <leafValues>-0.012916647 0.14493358 0.20821673 -0.23924488</leafValues>
     </_>
     <_>
      <internalNodes>1 2 335 0.004796039 0 -1 336 0.00406079 -2 -3 337 0.040311247</internalNodes>
      <leafValues>-0.12372049 0.08151393 0.22626318 -0.011400541</leafValues>
     </_>
     <_>
      <internalNodes>1 2 338 0.004281274 0 -1 339 -0.027909756 -2 -3 340 0.009312628</internalNodes>
      <leafValues>-0.17471747 0.034601398 -0.5384373 0.1615067</leafValues>
     </_>
     <_>
      <internalNodes>1 2 341 0.118410856 0 -1 342 0.006118715 -2 -3 343 0.58763564</internalNodes>
      <leafValues>0.025432128 -0.27015325 -0.75868607 -0.097356156</leafValues>
     </_>
     <_>
      <internalNodes>1 2 344 0.04096505 0 -1 345 -0.0182084 -2 -3 346 -0.0012228615</internalNodes>
      <leafValues>-0.32228947 -0.0053312536 0.5245948 0.10830363</leafValues>
     </_>
     <_>
      <internalNodes>1 2 347 -0.0025492278 0 -1 348 0.0010534147 -2 -3 349 -0.0010291308</internalNodes>
      <leafValues>0.036402885 0.29830003 0.11279447 -0.1703543</leafValues>
     </_>
     <_>
      <internalNodes>1 2 350 0.00088768254 0 -1 351 -0.04357069 -2 -3 352 0.019096714</internalNodes>
      <leafValues>-0.12063098 0.06429179 -0.4634978 -0.071205616</leafValues>
     </_>
     <_>
      <internalNodes>1 2 353 0.0020009312 0 -1 354 0.0025042463 -2 -3 355 -0.0145569015</internalNodes>
      <leafValues>-0.066986635 0.09203758 0.13232377 -0.3551447</leafValues>
     </_>
     <_>
      <internalNodes>1 2 356 -0.05221196 0 -1 357 -0.002241007 -2 -3 358 -4.0703955e-05</internalNodes>
      <leafValues>-0.11473277 0.523337 0.055419262 -0.09363036</leafValues>
     </_>
     <_>
      <internalNodes>1 2 359 0.01661044 0 -1 360 -0.0010386743 -2 -3 361 -0.00080818293</internalNodes>
      <leafValues>0.10024464 -0.06009854 0.63720125 -0.102126926</leafValues>
     </_>
     <_>
      <internalNodes>1 2 362 0.03496275 0 -1 363 -0.0045236535 -2 -3 364 0.0010252154</internalNodes>
      <leafValues>-0.10397386 0.04898048 -0.57528085 0.43735883</leafValues>
     </_>
     <_>
      <internalNodes>1 2 365 -0.004513856 0 -1 366 -0.021951262 -2 -3 367 0.44548118</internalNodes>
      <leafValues>0.18623415 -0.21233028 0.037872996 -0.3419362</leafValues>
     </_>
     <_>
      <internalNodes>1 2 368 0.0051337406 0 -1 369 0.00070118404 -2 -3 370 -0.02950471</internalNodes>
      <leafValues>0.025488863 -0.18262468 0.43611407 0.022192381</leafValues>
     </_>
     <_>
      <internalNodes>1 2 371 0.21042505 0 -1 372 0.10805035 -2 -3 373 0.38817775</internalNodes>
      <leafValues>0.008848594 -0.20895687 0.53036624 -0.20397307</leafValues>
     </_>
     <_>
      <internalNodes>1 2 374 0.0045988467 0 -1 375 0.0025334354 -2 -3 376 0.0022988878</internalNodes>
      <leafValues>-0.020965444 0.15820628 -0.38342386 0.09932983</leafValues>
     </_>
     <_>
      <internalNodes>1 2 377 0.0020955727 0 -1 378 0.21816462 -2 -3 379 0.013497473</internalNodes>
      <leafValues>-0.0323177 -0.3964479 0.019644603 0.38504085</leafValues>
     </_>
     <_>
      <internalNodes>1 2 380 -4.2339427e-05 0 -1 381 2.1414213e-05 -2 -3 382 5.256039e-05</internalNodes>
      <leafValues>-0.012572356 0.17163168 -0.27852306 0.0046010255</leafValues>
     </_>
     <_>
      <internalNodes>1 2 383 0.0028107478 0 -1 384 0.0003261704 -2 -3 385 0.002090435</internalNodes>
      <leafValues>-0.14992982 0.10584854 -0.0016620737 0.2580238</leafValues>
     </_>
     <_>
      <internalNodes>1 2 386 0.015360967 0 -1 387 -0.0019469047 -2 -3 388 0.006085724</internalNodes>
      <leafValues>0.08602691 -0.07969479 -0.27278316 0.40416414</leafValues>
     </_>
     <_>
      <internalNodes>1 2 389 -1.6389067e-05 0 -1 390 -0.0031245006 -2 -3 391 -0.013763405</internalNodes>
      <leafValues>0.28173554 -0.014828879 -0.38452718 -0.028961515</leafValues>
     </_>
     <_>
      <internalNodes>1 2 392 -0.07372257 0 -1 393 0.00839395 -2 -3 394 0.0009369856</internalNodes>
      <leafValues>-0.9402275 1.0 0.025930488 -0.23169936</leafValues>
     </_>
     <_>
      <internalNodes>1 2 395 -0.0020863977 0 -1 396 -0.004002751 -2 -3 397 -0.034362625</internalNodes>
      <leafValues>-0.26978314 0.1203461 0.065156244 -0.10729646</leafValues>
     </_>
     <_>
      <internalNodes>1 2 398 0.031561933 0 -1 399 -0.017687673 -2 -3 400 0.060850818</internalNodes>
      <leafValues>-0.116524994 0.057726476 -0.30280992 0.033730745</leafValues>
     </_>
     <_>
      <internalNodes>1 2 401 -0.10718617 0 -1 402 0.0143453935 -2 -3 403 -0.0049757063</internalNodes>
      <leafValues>-0.60433286 0.48550537 -0.09830352 0.04551277</leafValues>
     </_>
     <_>
      <internalNodes>1 2 404 0.00014855004 0 -1 405 0.056363784 -2 -3 406 0.0027554277</internalNodes>
      <leafValues>-0.2176832 -0.0033310954 0.15298328 -0.041103005</leafValues>
     </_>
     <_>
      <internalNodes>1 2 407 0.045883633 0 -1 408 0.022933768 -2 -3 409 -0.009602538</internalNodes>
      <leafValues>-0.042637333 -0.6099328 -0.30411682 0.13890527</leafValues>
     </_>
     <_>
      <internalNodes>1 2 410 0.19336618 0 -1 411 -0.003293824 -2 -3 412 -0.20095311</internalNodes>
      <leafValues>-0.1907886 0.055496726 0.16218229 -0.33815235</leafValues>
     </_>
     <_>
      <internalNodes>1 2 413 -0.0038075908 0 -1 414 -0.022022657 -2 -3 45 0.0024125916</internalNodes>
      <leafValues>0.09397604 -0.53495437 0.047600158 -0.17115906</leafValues>
     </_>
     <_>
      <internalNodes>1 2 415 -0.0076457704 0 -1 416 -0.043094695 -2 -3 417 -0.031050645</internalNodes>
      <leafValues>-0.80270183 -0.2169465 -0.2992544 0.03885695</leafValues>
     </_>
     <_>
      <internalNodes>1 2 418 0.01800057 0 -1 419 0.001455843 -2 -3 420 0.0014509369</internalNodes>
      <leafValues>-0.01127583 -0.33455715 0.028610865 0.2822808</leafValues>
     </_>
     <_>
      <internalNodes>1 2 421 0.0020115862 0 -1 422 0.00026130374 -2 -3 423 0.0077091027</internalNodes>
      <leafValues>0.058827233 -0.096854836 -0.37127563 0.2888191</leafValues>
     </_>
     <_>
      <internalNodes>1 2 424 -0.0019644275 0 -1 425 0.027685493 -2 -3 426 -0.00056259544</internalNodes>
      <leafValues>-0.2427276 0.23563159 0.09930019 -0.027589787</leafValues>
     </_>
     <_>
      <internalNodes>1 2 427 0.039912432 0 -1 428 -0.0025326028 -2 -3 429 -0.023334952</internalNodes>
      <leafValues>0.16251105 -0.018382777 0.18917474 -0.27114516</leafValues>
     </_>
     <_>
      <internalNodes>1 2 430 0.0029482585 0 -1 431 0.030028688 -2 -3 432 0.021888966</internalNodes>
      <leafValues>-0.008572388 0.17912939 -0.47999924 0.23770846</leafValues>
     </_>
     <_>
      <internalNodes>1 2 433 0.002234199 0 -1 434 0.0033349134 -2 -3 435 0.023165401</internalNodes>
      <leafValues>-0.05614547 0.08797737 -0.09932875 -0.7780021</leafValues>
     </_>
     <_>
      <internalNodes>1 2 436 -0.0019239192 0 -1 437 0.0076936623 -2 -3 438 -5.849975e-05</internalNodes>
      <leafValues>0.16471697 -0.19551352 0.069222264 -0.09947383</leafValues>
     </_>
     <_>
      <internalNodes>1 2 439 -0.000693381 0 -1 440 0.00019057066 -2 -3 441 1.0887071</internalNodes>
      <leafValues>-0.25202703 0.021848317 0.017983932 0.37653792</leafValues>
     </_>
     <_>
      <internalNodes>1 2 442 0.00056880474 0 -1 443 -0.015179284 -2 -3 444 -0.010951245</internalNodes>
      <leafValues>0.30723193 0.02075023 0.03164762 -0.13758686</leafValues>
     </_>
     <_>
      <internalNodes>1 2 445 0.3518394 0 -1 446 0.008980264 -2 -3 447 -0.054219417</internalNodes>
      <leafValues>-0.021168182 0.21591192 -0.5399544 0.7162621</leafValues>
     </_>
     <_>
      <internalNodes>1 2 448 -0.054615565 0 -1 449 -0.08943401 -2 -3 450 0.00046282992</internalNodes>
      <leafValues>-0.36268005 0.33340025 -0.07787102 0.07570321</leafValues>
     </_>
     <_>
      <internalNodes>1 2 451 0.009148687 0 -1 452 -0.0014639894 -2 -3 453 0.0018486982</internalNodes>
      <leafValues>-0.18207557 0.063163236 -0.002610897 -0.42781126</leafValues>
     </_>
     <_>
      <internalNodes>1 2 454 -0.0012545526 0 -1 455 0.013320666 -2 -3 456 -0.0007282707</internalNodes>
      <leafValues>0.14865328 -0.077428244 -0.23436134 -0.03164117</leafValues>
     </_>
     <_>
      <internalNodes>1 2 457 0.0174193 0 -1 458 -3.8736616e-05 -2 -3 459 0.01133763</internalNodes>
      <leafValues>0.077757105 -0.08156487 -0.11255218 -0.89317644</leafValues>
     </_>
     <_>
      <internalNodes>1 2 460 3.5256395e-05 0 -1 461 0.002112071 -2 -3 462 0.002915273</internalNodes>
      <leafValues>-0.19965719 0.048718266 -0.012383701 0.1949766</leafValues>
     </_>
     <_>
      <internalNodes>1 2 463 0.000108444576 0 -1 464 0.0037019225 -2 -3 465 -0.0074746525</internalNodes>
      <leafValues>0.008394611 0.3444743 0.1639553 -0.1413517</leafValues>
     </_>
     <_>
      <internalNodes>1 2 466 -0.023472898 0 -1 467 0.082168 -2 -3 468 -0.004018792</internalNodes>
      <leafValues>0.32987395 -0.7903141 0.17123657 -0.04765329</leafValues>
     </_>
     <_>
      <internalNodes>1 2 469 -0.08580999 0 -1 470 -0.28481504 -2 -3 471 -0.0031203742</internalNodes>
      <leafValues>0.7272246 -0.39291918 -0.20188119 0.02821884</leafValues>
     </_>
     <_>
      <internalNodes>1 2 472 0.016978094 0 -1 473 -0.099499315 -2 -3 474 0.03613875</internalNodes>
      <leafValues>-0.4013574 -0.012022015 0.16368814 -0.20395733</leafValues>
     </_>
     <_>
      <internalNodes>1 2 475 -0.006950262 0 -1 476 -0.0038865055 -2 -3 477 0.0010721564</internalNodes>
      <leafValues>-0.46091807 -0.0597682 -0.096730955 0.068481</leafValues>
     </_>
     <_>
      <internalNodes>1 2 478 -0.021940142 0 -1 479 0.003867643 -2 -3 480 0.001000876</internalNodes>
      <leafValues>0.21652862 -0.32545057 -0.08902346 0.05084264</leafValues>
     </_>
     <_>
      <internalNodes>1 2 481 0.0068367245 0 -1 482 0.12714571 -2 -3 483 -0.0053553134</internalNodes>
      <leafValues>-0.03479858 -0.31873313 0.2324725 -0.02123124</leafValues>
     </_>
     <_>
      <internalNodes>1 2 484 0.0042414404 0 -1 485 -0.15352303 -2 -3 486 -0.14552453</internalNodes>
      <leafValues>-0.12974232 0.030839797 0.5033716 -0.55911684</leafValues>
     </_>
     <_>
      <internalNodes>1 2 487 0.39384767 0 -1 488 0.0145924445 -2 -3 489 0.0032677567</internalNodes>
      <leafValues>-0.039886594 0.11975848 0.40681058 -0.42870095</leafValues>
     </_>
     <_>
      <internalNodes>1 2 490 0.007419495 0 -1 491 -0.0021029226 -2 -3 492 -0.00750886</internalNodes>
      <leafValues>-0.15035406 0.028783904 0.33566967 -0.06003058</leafValues>
     </_>
     <_>
      <internalNodes>1 2 493 -0.0018350862 0 -1 494 0.022861436 -2 -3 495 -0.00088204123</internalNodes>
      <leafValues>-0.4516819 0.5991117 -0.19839257 0.037033197</leafValues>
     </_>
     <_>
      <internalNodes>1 2 496 0.0034490544 0 -1 497 -0.098977566 -2 -3 498 -0.058710195</internalNodes>
      <leafValues>-0.43156245 0.030429484 -0.8256573 -0.08416479</leafValues>
     </_>
     <_>
      <internalNodes>1 2 499 -0.07437877 0 -1 500 -0.002336604 -2 -3 501 0.0020591966</internalNodes>
      <leafValues>0.053887814 -0.25959745 0.092324086 -0.12819149</leafValues>
     </_>
     <_>
      <internalNodes>1 2 502 3.4632678e-05 0 -1 503 -1.7656563e-05 -2 -3 504 0.0032123341</internalNodes>
      <leafValues>0.009582842 -0.2008474 -0.054843698 0.14125659</leafValues>
     </_>
     <_>
      <internalNodes>1 2 505 -0.3527909 0 -1 506 -0.004003851 -2 -3 507 0.00013668399</internalNodes>
      <leafValues>-0.71123546 0.7196502 0.06547379 -0.053821344</leafValues>
     </_>
     <_>
      <internalNodes>1 2 6 0.18098441 0 -1 508 0.02686872 -2 -3 509 -0.0059258193</internalNodes>
      <leafValues>-0.004397112 0.21229163 0.13092695 -0.15942994</leafValues>
     </_>
     <_>
      <internalNodes>1 2 510 0.00971132 0 -1 511 -0.05584524 -2 -3 512 -0.0023479313</internalNodes>
      <leafValues>-0.3141564 -0.028123958 0.26078328 -0.069729805</leafValues>
     </_>
     <_>
      <internalNodes>1 2 513 0.0037313658 0 -1 514 0.032826114 -2 -3 515 -0.03454081</internalNodes>
      <leafValues>-0.016297238 -0.27076247 -0.23669825 0.21411462</leafValues>
     </_>
     <_>
      <internalNodes>1 2 516 0.0011046847 0 -1 517 0.00034346033 -2 -3 518 0.060516175</internalNodes>
      <leafValues>-0.038200248 0.13404328 -0.14878507 0.34142685</leafValues>
     </_>
     <_>
      <internalNodes>1 2 519 0.0024692784 0 -1 520 0.00063361577 -2 -3 521 0.2933734</internalNodes>
      <leafValues>0.072026156 -0.14546499 -0.17936939 0.48862004</leafValues>
     </_>
     <_>
      <internalNodes>1 2 522 0.106900126 0 -1 523 0.0006384393 -2 -3 524 -0.01689164</internalNodes>
      <leafValues>0.07377147 -0.042958047 1.0 -0.84457445</leafValues>
     </_>
     <_>
      <internalNodes>1 2 525 0.021899316 0 -1 526 -0.04302513 -2 -3 527 0.0047720443</internalNodes>
      <leafValues>-0.5466624 -0.07927421 -0.0068690097 0.17601047</leafValues>
     </_>
     <_>
      <internalNodes>1 2 528 -0.22053383 0 -1 529 -0.036179114 -2 -3 530 0.00083205313</internalNodes>
      <leafValues>-0.069784984 -0.66873026 -0.035258736 0.11211778</leafValues>
     </_>
     <_>
      <internalNodes>1 2 531 0.0018969907 0 -1 532 3.1231186e-05 -2 -3 533 -0.005046186</internalNodes>
      <leafValues>-0.04664539 0.08431931 0.21182759 -0.46345788</leafValues>
     </_>
     <_>
      <internalNodes>1 2 534 0.0022966154 0 -1 201 0.014008777 -2 -3 535 -0.03186509</internalNodes>
      <leafValues>-0.093605004 0.091611184 0.35819173 0.015887786</leafValues>
     </_>
     <_>
      <internalNodes>1 2 536 0.006473394 0 -1 537 -0.0001384019 -2 -3 538 0.044614773</internalNodes>
      <leafValues>-0.06204854 0.13624579 -0.15098159 0.065362565</leafValues>
     </_>
     <_>
      <internalNodes>1 2 539 0.21579039 0 -1 540 -0.032377385 -2 -3 541 -0.010282874</internalNodes>
      <leafValues>-0.21137297 0.026971526 0.4562928 -0.324748</leafValues>
     </_>
     <_>
      <internalNodes>1 2 542 0.008059671 0 -1 543 0.0043284884 -2 -3 544 0.002295982</internalNodes>
      <leafValues>-0.052424625 0.17146023 -0.08507403 0.23888347</leafValues>
     </_>
     <_>
      <internalNodes>1 2 545 -0.06224096 0 -1 546 0.015566066 -2 -3 547 -0.0021457002</internalNodes>
      <leafValues>-0.44173262 0.7272509 -0.27521363 0.026592907</leafValues>
     </_>
     <_>
      <internalNodes>1 2 548 0.004708262 0 -1 549 -0.0070100604 -2 -3 550 0.11157243</internalNodes>
      <leafValues>0.058746945 -0.073290594 0.21123317 -0.34107497</leafValues>
     </_>
     <_>
      <internalNodes>1 2 551 -0.15055591 0 -1 552 0.019967848 -2 -3 553 0.014989426</internalNodes>
      <leafValues>-0.60230774 0.2378687 0.033934463 -0.13031322</leafValues>
     </_>
     <_>
      <internalNodes>1 2 554 -1.49574225e-05 0 -1 555 -3.6392878e-05 -2 -3 556 -0.11083178</internalNodes>
      <leafValues>0.1640602 -0.01509738 0.20742033 -0.12212114</leafValues>
     </_>
     <_>
      <internalNodes>1 2 557 0.03151028 0 -1 558 0.0070419014 -2 -3 559 -0.0009270801</internalNodes>
      <leafValues>-0.023839975 0.08102648 -0.101713866 -0.6966357</leafValues>
     </_>
     <_>
      <internalNodes>1 2 560 -0.03485581 0 -1 561 0.0018127016 -2 -3 562 -0.0031626252</internalNodes>
      <leafValues>-0.3488287 0.12466701 0.13554882 -0.031688973</leafValues>
     </_>
     <_>
      <internalNodes>1 2 563 -0.08635076 0 -1 564 -0.063613266 -2 -3 565 0.0067546554</internalNodes>
      <leafValues>0.5736457 -0.29427806 -0.065198265 0.0870617</leafValues>
     </_>
     <_>
      <internalNodes>1 2 566 -0.0071302145 0 -1 567 -0.038344607 -2 -3 568 0.010777099</internalNodes>
      <leafValues>0.3260183 -0.4567599 -0.026114475 0.1760048</leafValues>
     </_>
     <_>
      <internalNodes>1 2 569 -0.006639966 0 -1 570 0.10736187 -2 -3 571 -0.002603474</internalNodes>
      <leafValues>-0.10740393 -0.77538764 0.10145291 -0.039886177</leafValues>
     </_>
     <_>
      <internalNodes>1 2 572 -0.03311444 0 -1 573 0.05416543 -2 -3 574 0.017182522</internalNodes>
      <leafValues>-0.5507712 0.2707579 0.01999761 -0.26993388</leafValues>
     </_>
     <_>
      <internalNodes>1 2 575 0.04823599 0 -1 576 0.005476114 -2 -3 577 0.019120475</internalNodes>
      <leafValues>-0.030627327 0.08633966 -0.56032515 0.13418494</leafValues>
     </_>
     <_>
      <internalNodes>1 2 578 -0.012331181 0 -1 579 -0.0017342503 -2 -3 580 0.013427391</internalNodes>
      <leafValues>0.08764893 -0.4127034 0.030942429 -0.33705288</leafValues>
     </_>
     <_>
      <internalNodes>1 2 581 0.03927797 0 -1 582 -0.001080961 -2 -3 583 0.030352822</internalNodes>
      <leafValues>0.09581916 -0.045032036 0.52637607 -0.72648895</leafValues>
     </_>
     <_>
      <internalNodes>1 2 584 -0.002896744 0 -1 585 0.0007436868 -2 -3 586 0.4826079</internalNodes>
      <leafValues>-0.0894862 0.15864944 -0.016513253 -0.5400841</leafValues>
     </_>
     <_>
      <internalNodes>1 2 587 -0.00905817 0 -1 588 -0.0005206709 -2 -3 589 -3.9298076e-05</internalNodes>
      <leafValues>-0.2628033 0.31538147 0.06442315 -0.07134152</leafValues>
     </_>
     <_>
      <internalNodes>1 2 590 0.029733505 0 -1 591 -0.014546345 -2 -3 592 0.0020593</internalNodes>
      <leafValues>-0.28021955 0.048235007 0.022881161 -0.9274567</leafValues>
     </_>
     <_>
      <internalNodes>1 2 593 0.023189435 0 -1 594 -0.01256413 -2 -3 595 -0.09994288</internalNodes>
      <leafValues>-0.10925266 0.041921835 -0.8614549 -0.064483225</leafValues>
     </_>
     <_>
      <internalNodes>1 2 596 0.0008067993 0 -1 597 0.0182188 -2 -3 598 -0.073717885</internalNodes>
      <leafValues>0.043701824 -0.28926307 0.020460447 -0.35313657</leafValues>
     </_>
     <_>
      <internalNodes>1 2 599 0.018804124 0 -1 600 0.0058542276 -2 -3 601 -0.032814212</internalNodes>
      <leafValues>0.016825348 0.33539304 0.02564595 -0.23380032</leafValues>
     </_>
     <_>
      <internalNodes>1 2 602 0.026278555 0 -1 603 -0.0010492769 -2 -3 604 -0.011495916</internalNodes>
      <leafValues>0.06265749 -0.08426445 0.13261522 -0.8109329</leafValues>
     </_>
     <_>
      <internalNodes>1 2 605 0.004519339 0 -1 606 0.050873287 -2 -3 607 -0.009699819</internalNodes>
      <leafValues>0.028290588 -0.19721352 -0.034989476 -0.6658669</leafValues>
     </_>
     <_>
      <internalNodes>1 2 608 0.0033650144 0 -1 609 0.016949046 -2 -3 610 -0.0090944</internalNodes>
      <leafValues>0.019343205 0.18502405 -0.42781752 -0.0483035</leafValues>
     </_>
     <_>
      <internalNodes>1 2 611 0.00561235 0 -1 612 -3.3944678e-05 -2 -3 613 0.0010426193</internalNodes>
      <leafValues>0.066149235 -0.08049621 -0.13618404 0.32712626</leafValues>
     </_>
     <_>
      <internalNodes>1 2 614 -0.0017881915 0 -1 615 0.0040760976 -2 -3 616 0.11114702</internalNodes>
      <leafValues>0.21868399 -0.19030488 -0.011498054 -0.24640664</leafValues>
     </_>
     <_>
      <internalNodes>1 2 617 -0.0006290759 0 -1 618 -5.070429e-05 -2 -3 619 -0.0047169244</internalNodes>
      <leafValues>0.08510877 -0.2923902 -0.1004477 0.07382954</leafValues>
     </_>
     <_>
      <internalNodes>1 2 620 0.031059809 0 -1 621 -0.02812362 -2 -3 622 -0.00015564723</internalNodes>
      <leafValues>-0.20792013 -0.0145255225 0.24321592 -0.02926987</leafValues>
     </_>
     <_>
      <internalNodes>1 2 623 0.0005498022 0 -1 624 -0.0003168991 -2 -3 625 0.003377379</internalNodes>
      <leafValues>0.06813367 -0.108540304 -0.10442749 0.21897429</leafValues>
     </_>
     <_>
      <internalNodes>1 2 626 -0.0016906029 0 -1 627 -0.020106364 -2 -3 628 -0.0014485676</internalNodes>
      <leafValues>-0.2263451 0.19001725 0.04581016 -0.18428364</leafValues>
     </_>
     <_>
      <internalNodes>1 2 629 0.14787334 0 -1 630 0.0008388356 -2 -3 631 -0.0016268936</internalNodes>
      <leafValues>0.0540952 -0.13615946 0.4645828 -0.6762834</leafValues>
     </_>
     <_>
      <internalNodes>1 2 632 -0.0075120837 0 -1 633 0.021395009 -2 -3 634 -0.0286707</internalNodes>
      <leafValues>0.1511076 -0.053362116 0.08862535 -0.115475014</leafValues>
     </_>
     <_>
      <internalNodes>1 2 635 -0.0051466827 0 -1 636 -0.01470544 -2 -3 637 -0.01621306</internalNodes>
      <leafValues>-0.16712858 0.30648902 0.21027689 -0.041319396</leafValues>
     </_>
     <_>
      <internalNodes>1 2 638 -0.048136957 0 -1 639 0.023738673 -2 -3 640 -0.034746043</internalNodes>
      <leafValues>-0.0033757372 0.68517536 -0.62295187 -0.0023545886</leafValues>
     </_>
     <_>
      <internalNodes>1 2 641 0.019189693 0 -1 297 0.002157819 -2 -3 642 0.0011749386</internalNodes>
      <leafValues>-0.0077537415 0.15206599 -0.283517 0.03610062</leafValues>
     </_>
     <_>
      <internalNodes>1 2 643 -0.0035342174 0 -1 644 0.002477427 -2 -3 645 -0.0013156715</internalNodes>
      <leafValues>-0.05029841 -0.36433235 -0.11301727 0.07935094</leafValues>
     </_>
     <_>
      <internalNodes>1 2 646 -0.2540747 0 -1 647 -0.013780522 -2 -3 648 0.0013595422</internalNodes>
      <leafValues>-0.059867788 -0.75582516 0.025291685 -0.13937911</leafValues>
     </_>
     <_>
      <internalNodes>1 2 649 -0.0028565163 0 -1 650 0.11874511 -2 -3 651 -0.004917927</internalNodes>
      <leafValues>-0.5028952 0.97617084 -0.30307493 0.014651147</leafValues>
     </_>
     <_>
      <internalNodes>1 2 652 -0.0072977506 0 -1 653 0.031128727 -2 -3 654 -0.0011187005</internalNodes>
      <leafValues>0.18302093 -0.53254914 0.07419776 -0.104361</leafValues>
     </_>
     <_>
      <internalNodes>1 2 655 0.0007172611 0 -1 656 0.0021016002 -2 -3 657 0.012298241</internalNodes>
      <leafValues>0.16506815 -0.18897036 -0.15232073 0.070380226</leafValues>
     </_>
     <_>
      <internalNodes>1 2 658 0.05601743 0 -1 659 -0.0027821716 -2 -3 660 0.0018144617</internalNodes>
      <leafValues>-0.25156412 -0.002548081 0.23408748 -0.2191956</leafValues>
     </_>
     <_>
      <internalNodes>1 2 661 0.15268971 0 -1 662 -0.0020855176 -2 -3 663 -0.107170954</internalNodes>
      <leafValues>-0.1642458 0.021004848 -0.28544316 0.1658424</leafValues>
     </_>
     <_>
      <internalNodes>1 2 664 -0.0038993533 0 -1 665 0.012051536 -2 -3 666 -0.0027254003</internalNodes>
      <leafValues>-0.118678965 0.33004552 -0.4794987 -0.01336046</leafValues>
     </_>
     <_>
      <internalNodes>1 2 667 -0.001221068 0 -1 668 0.04896331 -2 -3 669 -0.036696825</internalNodes>
      <leafValues>-0.034511533 0.32711443 -0.54649097 -0.019682199</leafValues>
     </_>
     <_>
      <internalNodes>1 2 670 0.023527399 0 -1 671 -0.00020532384 -2 -3 672 -0.050635323</internalNodes>
      <leafValues>0.04591193 -0.10365902 0.4027513 0.032388218</leafValues>
     </_>
     <_>
      <internalNodes>1 2 673 -0.0035976847 0 -1 674 0.0045903036 -2 -3 675 -0.0028529232</internalNodes>
      <leafValues>0.28380594 -0.027830975 0.08493891 -0.07079873</leafValues>
     </_>
     <_>
      <internalNodes>1 2 676 -0.00064423087 0 -1 677 0.25491226 -2 -3 678 -0.020378834</internalNodes>
      <leafValues>-0.17033055 0.2389813 -0.17801599 0.04041844</leafValues>
     </_>
     <_>
      <internalNodes>1 2 679 -0.0045636864 0 -1 680 0.019873438 -2 -3 589 3.5310673e-05</internalNodes>
      <leafValues>0.017221913 -0.49192598 -0.04365182 0.09933772</leafValues>
     </_>
     <_>
      <internalNodes>1 2 681 0.055730157 0 -1 682 0.112133265 -2 -3 683 -0.003786296</internalNodes>
      <leafValues>0.00018605817 -0.24647507 0.5241661 -0.023088118</leafValues>
     </_>
     <_>
      <internalNodes>1 2 684 0.0030062033 0 -1 685 -0.041444834 -2 -3 686 0.0031342953</internalNodes>
      <leafValues>0.034959204 -0.11237104 -0.024774268 0.21576928</leafValues>
     </_>
     <_>
      <internalNodes>1 2 687 -0.011915542 0 -1 688 -0.022131745 -2 -3 689 -0.0015142588</internalNodes>
      <leafValues>0.41232035 -0.31376463 0.17430443 -0.011394717</leafValues>
     </_>
     <_>
      <internalNodes>1 2 690 0.04322908 0 -1 691 0.0020945345 -2 -3 692 0.033319727</internalNodes>
      <leafValues>0.08783794 -0.100297496 -0.06454289 -0.57292897</leafValues>
     </_>
     <_>
      <internalNodes>1 2 693 0.0040296502 0 -1 694 -0.000719817 -2 -3 695 0.10310982</internalNodes>
      <leafValues>-0.10910343 0.078678586 -0.14360619 -0.8858524</leafValues>
     </_>
     <_>
      <internalNodes>1 2 696 -0.004551472 0 -1 697 0.00055058626 -2 -3 698 0.027206324</internalNodes>
      <leafValues>0.19157872 -0.10302593 -0.12265156 0.038008947</leafValues>
     </_>
     <_>
      <internalNodes>1 2 699 -0.0034074283 0 -1 700 0.00036561373 -2 -3 701 0.0092700515</internalNodes>
      <leafValues>0.20094576 -0.12258806 -0.16400447 0.032197602</leafValues>
     </_>
     <_>
      <internalNodes>1 2 702 0.18962342 0 -1 703 0.010432871 -2 -3 704 0.06739324</internalNodes>
      <leafValues>0.08472479 -0.23178326 -0.2008562 0.019378878</leafValues>
     </_>
     <_>
      <internalNodes>1 2 705 -0.0038802638 0 -1 706 0.002969705 -2 -3 707 -0.033719532</internalNodes>
      <leafValues>-0.5776336 -0.03432646 -0.222737 0.04058345</leafValues>
     </_>
     <_>
      <internalNodes>1 2 708 -0.022359278 0 -1 709 -0.02255253 -2 -3 710 0.0024269698</internalNodes>
      <leafValues>-0.11510374 0.5288778 0.009108033 -0.24384212</leafValues>
     </_>
     <_>
      <internalNodes>1 2 484 0.0019045086 0 -1 711 0.0025768736 -2 -3 712 -0.011902925</internalNodes>
      <leafValues>0.067145094 -0.071982615 0.32025766 -0.2973563</leafValues>
     </_>
     <_>
      <internalNodes>1 2 713 0.0064830454 0 -1 714 -0.039870605 -2 -3 715 -0.0072233956</internalNodes>
      <leafValues>-0.2468514 0.029024452 0.41597024 -0.46825957</leafValues>
     </_>
     <_>
      <internalNodes>1 2 716 -0.018998787 0 -1 717 -0.086083636 -2 -3 718 -0.05901899</internalNodes>
      <leafValues>-0.4955014 0.24737918 0.5493174 -0.024462428</leafValues>
     </_>
     <_>
      <internalNodes>1 2 719 0.0017513297 0 -1 720 -0.05754514 -2 -3 721 -0.004080412</internalNodes>
      <leafValues>0.16579859 -0.10525808 0.31410804 0.042329952</leafValues>
     </_>
     <_>
      <internalNodes>1 2 722 9.454077e-05 0 -1 723 -0.002395763 -2 -3 724 0.008149734</internalNodes>
      <leafValues>0.14260705 -0.014745674 -0.068578556 -0.39410657</leafValues>
     </_>
     <_>
      <internalNodes>1 2 725 0.005782957 0 -1 726 -0.02190606 -2 -3 727 -0.08598414</internalNodes>
      <leafValues>-0.35380578 0.033465583 0.585127 -0.2571874</leafValues>
     </_>
     <_>
      <internalNodes>1 2 728 0.002637271 0 -1 729 -0.0001644727 -2 -3 730 -0.004548819</internalNodes>
      <leafValues>-0.06617886 0.11135224 0.08229454 -0.14604603</leafValues>
     </_>
     <_>
      <internalNodes>1 2 731 -0.18020602 0 -1 732 0.00521486 -2 -3 733 -0.3368444</internalNodes>
      <leafValues>-0.38190323 0.26766318 -0.4211913 0.025348779</leafValues>
     </_>
     <_>
      <internalNodes>1 2 734 -0.007684961 0 -1 735 0.021026988 -2 -3 736 0.27797082</internalNodes>
      <leafValues>0.19754933 -0.33347002 -0.018675637 -0.48183554</leafValues>
     </_>
     <_>
      <internalNodes>1 2 10 0.0005391934 0 -1 737 0.0050179535 -2 -3 738 -0.034851596</internalNodes>
      <leafValues>0.056717098 -0.17248987 -0.33889735 -0.055022534</leafValues>
     </_>
     <_>
      <internalNodes>1 2 739 -0.00652249 0 -1 740 0.013539268 -2 -3 741 0.005603185</internalNodes>
      <leafValues>-0.48664138 0.8586047 0.018147262 -0.2037817</leafValues>
     </_>
     <_>
      <internalNodes>1 2 742 0.1977825 0 -1 743 0.0191157 -2 -3 744 0.012210301</internalNodes>
      <leafValues>-0.08161584 0.0566745 -0.20701578 0.49153706</leafValues>
     </_>
     <_>
      <internalNodes>1 2 745 0.0007416073 0 -1 746 0.07213633 -2 -3 747 -0.024725895</internalNodes>
      <leafValues>-0.0013440691 0.1734187 0.14313583 -0.15877827</leafValues>
     </_>
     <_>
      <internalNodes>1 2 748 -0.019194812 0 -1 749 0.0062563596 -2 -3 750 0.0005309074</internalNodes>
      <leafValues>-0.43809533 0.7186329 0.040433656 -0.1258775</leafValues>
     </_>
     <_>
      <internalNodes>1 2 751 -5.8873266e-05 0 -1 752 0.13838014 -2 -3 753 -0.0009207034</internalNodes>
      <leafValues>0.09880637 -0.66528213 0.10644546 -0.12423984</leafValues>
     </_>
     <_>
      <internalNodes>1 2 754 -0.0073013194 0 -1 755 0.06749189 -2 -3 756 0.043800723</internalNodes>
      <leafValues>-0.36736962 -0.040818512 0.060004413 -0.19786085</leafValues>
     </_>
     <_>
      <internalNodes>1 2 757 -0.0063827257 0 -1 758 0.006163953 -2 -3 759 4.2256026e-05</internalNodes>
      <leafValues>0.042920984 0.3228101 0.002552472 -0.13360265</leafValues>
     </_>
     <_>
      <internalNodes>1 2 760 -0.060821086 0 -1 761 0.1502671 -2 -3 762 0.020277038</internalNodes>
      <leafValues>0.5117916 -0.5925992 -0.035999924 0.10139981</leafValues>
     </_>
     <_>
      <internalNodes>1 2 763 -0.020931877 0 -1 764 -0.011795524 -2 -3 765 0.017230716</internalNodes>
      <leafValues>-0.7542365 0.35657027 0.0013472177 -0.27397242</leafValues>
     </_>
     <_>
      <internalNodes>1 2 766 -0.00075129245 0 -1 767 0.01354113 -2 -3 768 0.09211679</internalNodes>
      <leafValues>-0.031117905 0.19568767 -0.045134727 0.6969734</leafValues>
     </_>
     <_>
      <internalNodes>1 2 769 0.0026643875 0 -1 770 0.0012121052 -2 -3 771 -0.0007514112</internalNodes>
      <leafValues>-0.003467194 -0.2353434 -0.13419506 0.21602577</leafValues>
     </_>
     <_>
      <internalNodes>1 2 772 0.029844828 0 -1 773 0.0022207913 -2 -3 774 -0.0022101705</internalNodes>
      <leafValues>-0.071366034 0.08090192 0.22046041 -0.04631634</leafValues>
     </_>
     <_>
      <internalNodes>1 2 775 -0.022778176 0 -1 776 0.08769972 -2 -3 777 0.05489817</internalNodes>
      <leafValues>-0.34210426 0.8305603 0.020607036 -0.42325947</leafValues>
     </_>
     <_>
      <internalNodes>1 2 778 -0.09181973 0 -1 779 0.0031217118 -2 -3 780 -0.000854495</internalNodes>
      <leafValues>-0.1717314 0.13316362 0.11719676 -0.041323107</leafValues>
     </_>
     <_>
      <internalNodes>1 2 781 0.002556655 0 -1 782 0.010993766 -2 -3 783 -0.0015631643</internalNodes>
      <leafValues>-0.12102598 0.11167182 -0.24203555 0.07804421</leafValues>
     </_>
     <_>
      <internalNodes>1 2 784 -0.0022700753 0 -1 785 0.24212542 -2 -3 10 -0.0005184132</internalNodes>
      <leafValues>0.23967452 -0.41499978 -0.22361887 -0.013014059</leafValues>
     </_>
     <_>
      <internalNodes>1 2 786 0.005124996 0 -1 787 0.029199634 -2 -3 788 0.0028660453</internalNodes>
      <leafValues>0.027651064 -0.30725017 -0.3914248 0.07308566</leafValues>
     </_>
     <_>
      <internalNodes>1 2 789 0.0012978679 0 -1 790 -4.031963e-05 -2 -3 791 -0.023855135</internalNodes>
      <leafValues>0.09708885 -0.032174427 0.60944664 -0.29384282</leafValues>
     </_>
    </weakClassifiers>
   </_>
   <_>
    <maxWeakCount>309</maxWeakCount>
    <stageThreshold>5.3323092</stageThreshold>
    <weakClassifiers>
     <_>
      <internalNodes>1 2 0 0.017862739 0 -1 1 0.0042979917 -2 -3 2 0.07487184</internalNodes>
      <leafValues>-0.16612236 0.5718805 0.61189187 0.9271005</leafValues>
     </_>
     <_>
      <internalNodes>1 2 3 0.013459582 0 -1 4 0.13687044 -2 -3 5 0.013325939</internalNodes>
      <leafValues>-0.30774695 0.27369773 0.29517713 0.8118941</leafValues>
     </_>
     <_>
      <internalNodes>1 2 6 0.18022545 0 -1 7 0.0054596923 -2 -3 8 -0.016887236</internalNodes>
      <leafValues>-0.41585642 0.20795701 0.75624245 -0.15627971</leafValues>
     </_>
     <_>
      <internalNodes>1 2 9 -0.007344694 0 -1 10 -0.0011910708 -2 -3 11 0.023118146</internalNodes>
      <leafValues>-0.43381616 0.43477738 -0.33606532 0.09463012</leafValues>
     </_>
     <_>
      <internalNodes>1 2 12 0.023155164 0 -1 13 -0.18197799 -2 -3 14 0.009000819</internalNodes>
      <leafValues>0.3447541 -0.23000574 -0.018765632 0.5912199</leafValues>
     </_>
     <_>
      <internalNodes>1 2 15 -0.0050969077 0 -1 16 0.070245706 -2 -3 17 -0.10316191</internalNodes>
      <leafValues>-0.027307268 0.52155733 0.30390495 -0.26944762</leafValues>
     </_>
     <_>
      <internalNodes>1 2 18 -0.017279712 0 -1 19 -0.06593824 -2 -3 20 0.0029760501</internalNodes>
      <leafValues>-0.3575987 0.4033512 -0.24462196 0.1427325</leafValues>
     </_>
     <_>
      <internalNodes>1 2 21 0.039383553 0 -1 22 -0.0016756987 -2 -3 23 -0.0022355632</internalNodes>
      <leafValues>-0.7555439 -0.07817247 -0.4191664 0.32975182</leafValues>
     </_>
     <_>
      <internalNodes>1 2 24 0.0029526232 0 -1 25 0.0051905797 -2 -3 26 0.11187024</internalNodes>
      <leafValues>-0.31339765 0.026072044 0.047542464 0.42666438</leafValues>
     </_>
     <_>
      <internalNodes>1 2 27 -0.0010002337 0 -1 28 0.0015035605 -2 -3 29 0.0053522056</internalNodes>
      <leafValues>-0.09062351 0.4111304 -0.20548269 0.20636077</leafValues>
     </_>
     <_>
      <internalNodes>1 2 30 0.0015291322 0 -1 31 0.0541049 -2 -3 32 -0.014832317</internalNodes>
      <leafValues>-0.2334872 0.22347735 0.34334153 -0.044913027</leafValues>
     </_>
     <_>
      <internalNodes>1 2 22 0.0014122576 0 -1 33 -0.0033009336 -2 -3 34 0.006002157</internalNodes>
      <leafValues>-0.4607025 0.11475882 -0.57961047 -0.17140017</leafValues>
     </_>
     <_>
      <internalNodes>1 2 35 0.00064059347 0 -1 36 -0.026922747 -2 -3 37 0.036586523</internalNodes>
      <leafValues>-0.30126953 0.1747375 -0.28352892 0.2081238</leafValues>
     </_>
     <_>
      <internalNodes>1 2 38 -0.011470312 0 -1 39 0.031695165 -2 -3 40 -0.0027784887</internalNodes>
      <leafValues>-0.55685353 0.1645409 0.2580233 -0.059526894</leafValues>
     </_>
     <_>
      <internalNodes>1 2 41 -0.0016657778 0 -1 42 0.00070489984 -2 -3 42 -0.00093854195</internalNodes>
      <leafValues>-0.08603339 0.35515717 0.16240008 -0.20760766</leafValues>
     </_>
     <_>
      <internalNodes>1 2 43 0.0067154337 0 -1 44 0.006078244 -2 -3 45 0.011255886</internalNodes>
      <leafValues>0.06552554 -0.5729852 -0.36524403 -0.84723675</leafValues>
     </_>
     <_>
      <internalNodes>1 2 46 -0.015188009 0 -1 47 0.025968099 -2 -3 48 0.021708213</internalNodes>
      <leafValues>-0.61145556 -0.094941676 -0.02636209 0.3021076</leafValues>
     </_>
     <_>
      <internalNodes>1 2 49 0.0043549715 0 -1 50 -0.0011037355 -2 -3 51 -0.013352366</internalNodes>
      <leafValues>-0.3492497 0.07610644 0.14921981 -0.4674244</leafValues>
     </_>
     <_>
      <internalNodes>1 2 52 -0.05352458 0 -1 53 -0.012214404 -2 -3 54 0.021211028</internalNodes>
      <leafValues>-0.5231619 0.4530073 -0.1305062 0.16252506</leafValues>
     </_>
     <_>
      <internalNodes>1 2 55 -0.005317632 0 -1 56 -0.009163117 -2 -3 57 0.00031405102</internalNodes>
      <leafValues>-0.80716366 -0.30718073 0.10204224 -0.17344186</leafValues>
     </_>
     <_>
      <internalNodes>1 2 58 0.014280237 0 -1 59 0.0004208999 -2 -3 60 0.012064761</internalNodes>
      <leafValues>-0.1986903 0.047126137 -0.03383601 0.4067665</leafValues>
     </_>
     <_>
      <internalNodes>1 2 61 -0.0011546656 0 -1 62 0.0006926019 -2 -3 63 -0.0022986173</internalNodes>
      <leafValues>-0.11910081 0.30423042 0.14994286 -0.24986424</leafValues>
     </_>
     <_>
      <internalNodes>1 2 64 0.10143529 0 -1 65 0.0016170366 -2 -3 66 0.045119323</internalNodes>
      <leafValues>0.07980129 -0.3665091 -0.6083811 -0.13196611</leafValues>
     </_>
     <_>
      <internalNodes>1 2 65 -0.002277606 0 -1 67 0.048358776 -2 -3 68 -0.0016160025</internalNodes>
      <leafValues>-0.40672123 -0.91806006 0.22423592 -0.040689353</leafValues>
     </_>
     <_>
      <internalNodes>1 2 69 0.005128084 0 -1 70 -0.038970545 -2 -3 71 -0.057340153</internalNodes>
      <leafValues>0.4060791 -0.15268317 -0.22703014 0.19155627</leafValues>
     </_>
     <_>
      <internalNodes>1 2 72 0.006155649 0 -1 73 -0.004130932 -2 -3 74 0.0050103283</internalNodes>
      <leafValues>-0.392556 0.07195077 -0.6227024 -0.2970437</leafValues>
     </_>
     <_>
      <internalNodes>1 2 75 0.0014924286 0 -1 76 -0.04668925 -2 -3 77 -0.005048417</internalNodes>
      <leafValues>-0.47691646 0.042349517 -0.6095069 -0.13490371</leafValues>
     </_>
     <_>
      <internalNodes>1 2 78 0.004983821 0 -1 79 0.013760647 -2 -3 64 -0.071013674</internalNodes>
      <leafValues>-0.16454092 0.07713509 -0.32779023 0.19475825</leafValues>
     </_>
     <_>
      <internalNodes>1 2 80 0.007803655 0 -1 81 -0.05525206 -2 -3 82 0.0029130708</internalNodes>
      <leafValues>0.2809177 -0.22640668 -0.23306653 0.12257107</leafValues>
     </_>
     <_>
      <internalNodes>1 2 83 -0.004328471 0 -1 84 -0.0020167315 -2 -3 85 -0.023896897</internalNodes>
      <leafValues>0.30784056 -0.053047124 0.10252265 -0.17438859</leafValues>
     </_>
     <_>
      <internalNodes>1 2 86 0.0018250651 0 -1 87 0.02593907 -2 -3 88 0.0120918825</internalNodes>
      <leafValues>0.054792646 -0.57187015 -0.34864697 -0.77258605</leafValues>
     </_>
     <_>
      <internalNodes>1 2 89 0.0012533693 0 -1 90 0.00026765087 -2 -3 91 -0.0025956766</internalNodes>
      <leafValues>-0.03235425 -0.32199705 -0.37318683 0.18174645</leafValues>
     </_>
     <_>
      <internalNodes>1 2 92 0.004822058 0 -1 93 -0.006505563 -2 -3 94 0.001433148</internalNodes>
      <leafValues>-0.4077733 0.052027475 -0.58666986 -0.21603362</leafValues>
     </_>
     <_>
      <internalNodes>1 2 95 0.0033365898 0 -1 96 -0.0046232175 -2 -3 97 0.016984897</internalNodes>
      <leafValues>0.046178132 -0.18827875 0.27577963 -0.13247283</leafValues>
     </_>
     <_>
      <internalNodes>1 2 98 0.0035850205 0 -1 99 -0.0070041823 -2 -3 100 -0.0040464336</internalNodes>
      <leafValues>0.17349066 -0.13178928 -0.06457939 0.3356088</leafValues>
     </_>
     <_>
      <internalNodes>1 2 101 0.08641808 0 -1 102 -0.0049563227 -2 -3 103 0.0019243697</internalNodes>
      <leafValues>-0.4957425 0.05568795 -0.58016413 -0.12919153</leafValues>
     </_>
     <_>
      <internalNodes>1 2 104 0.0006605177 0 -1 105 -0.34755087 -2 -3 106 -0.0010421767</internalNodes>
      <leafValues>0.5393145 0.02986155 -0.45600888 -0.14499542</leafValues>
     </_>
     <_>
      <internalNodes>1 2 107 -0.039690055 0 -1 108 -0.04543846 -2 -3 109 0.0008860255</internalNodes>
      <leafValues>0.5037844 -0.7080399 -0.05281526 0.17266104</leafValues>
     </_>
     <_>
      <internalNodes>1 2 110 0.008837539 0 -1 111 -0.09531649 -2 -3 112 0.0063326117</internalNodes>
      <leafValues>-0.25767145 0.078677446 -0.32342446 0.015799586</leafValues>
     </_>
     <_>
      <internalNodes>1 2 113 0.0014542195 0 -1 114 -0.0017044418 -2 -3 115 -0.00089052063</internalNodes>
      <leafValues>0.061703753 -0.22774196 -0.18536118 0.22203502</leafValues>
     </_>
     <_>
      <internalNodes>1 2 116 0.007897338 0 -1 117 -0.01681057 -2 -3 118 -0.050360367</internalNodes>
      <leafValues>-0.36532503 0.03877823 0.32267734 -0.6474798</leafValues>
     </_>
     <_>
      <internalNodes>1 2 119 0.00941743 0 -1 120 -0.002971441 -2 -3 121 -0.0039336868</internalNodes>
      <leafValues>0.08062013 -0.15979083 -0.20351785 0.22091897</leafValues>
     </_>
     <_>
      <internalNodes>1 2 122 -0.005010817 0 -1 123 -0.002419244 -2 -3 124 0.0101627335</internalNodes>
      <leafValues>-0.6356806 -0.16206104 0.06581149 -0.30136836</leafValues>
     </_>
     <_>
      <internalNodes>1 2 125 0.036815472 0 -1 126 0.030928615 -2 -3 127 0.006948325</internalNodes>
      <leafValues>-0.017932491 -0.63619655 0.01994097 0.529914</leafValues>
     </_>
     <_>
      <internalNodes>1 2 128 0.000334692 0 -1 129 0.0003645449 -2 -3 130 -0.02599338</internalNodes>
      <leafValues>-0.0039323824 0.19699836 -0.50694335 -0.10085603</leafValues>
     </_>
     <_>
      <internalNodes>1 2 131 -0.0105244415 0 -1 132 -0.0022850838 -2 -3 133 -0.036285482</internalNodes>
      <leafValues>0.3647725 -0.09313907 -0.28614682 -0.0034492412</leafValues>
     </_>
     <_>
      <internalNodes>1 2 134 -0.009929647 0 -1 135 0.00081133447 -2 -3 136 0.04798387</internalNodes>
      <leafValues>-0.55860037 0.046471473 0.044505402 -0.2945533</leafValues>
     </_>
     <_>
      <internalNodes>1 2 137 0.0025892907 0 -1 138 -0.0010743754 -2 -3 139 0.2538243</internalNodes>
      <leafValues>0.1230293 -0.20790148 0.058697894 0.44704732</leafValues>
     </_>
     <_>
      <internalNodes>1 2 140 0.004529819 0 -1 141 0.05749859 -2 -3 142 -0.0072281235</internalNodes>
      <leafValues>-0.15318944 0.06160196 0.33217642 -0.029378003</leafValues>
     </_>
     <_>
      <internalNodes>1 2 143 -0.00095665804 0 -1 144 0.17906322 -2 -3 145 0.013580784</internalNodes>
      <leafValues>-0.29142588 0.5089657 -0.04493818 0.15548845</leafValues>
     </_>
     <_>
      <internalNodes>1 2 146 0.00017186144 0 -1 147 -0.0023234743 -2 -3 148 0.0033914377</internalNodes>
      <leafValues>0.07250118 -0.19852501 0.092022255 -0.56188715</leafValues>
     </_>
     <_>
      <internalNodes>1 2 149 -0.01488515 0 -1 150 0.0034793946 -2 -3 151 -0.0030312361</internalNodes>
      <leafValues>-0.7962537 -0.2158843 0.16321917 -0.037095055</leafValues>
     </_>
     <_>
      <internalNodes>1 2 152 -0.02736759 0 -1 153 -0.0020961785 -2 -3 154 0.1873389</internalNodes>
      <leafValues>0.36900958 -0.12381962 -0.009793699 -0.4277637</leafValues>
     </_>
     <_>
      <internalNodes>1 2 155 0.003497501 0 -1 156 -0.0017763964 -2 -3 157 0.0025778064</internalNodes>
      <leafValues>-0.4081711 -0.04699976 0.19497813 -0.30394474</leafValues>
     </_>
     <_>
      <internalNodes>1 2 158 0.0039333566 0 -1 159 -0.04664301 -2 -3 160 0.044020712</internalNodes>
      <leafValues>-0.5010453 0.031951856 -0.18361111 -0.68667173</leafValues>
     </_>
     <_>
      <internalNodes>1 2 161 -0.00205273 0 -1 162 -0.0104012955 -2 -3 163 -0.0011509669</internalNodes>
      <leafValues>0.1409817 -0.40873522 0.120845795 -0.067241</leafValues>
     </_>
     <_>
      <internalNodes>1 2 164 0.026272377 0 -1 165 0.01592176 -2 -3 166 0.04329367</internalNodes>
      <leafValues>-0.16945602 0.10696417 0.14924178 -0.34733805</leafValues>
     </_>
     <_>
      <internalNodes>1 2 167 -0.00070172164 0 -1 168 0.06037067 -2 -3 169 -0.017993081</internalNodes>
      <leafValues>-0.32351398 0.1980809 0.2584614 0.0047632363</leafValues>
     </_>
     <_>
      <internalNodes>1 2 170 0.0022512865 0 -1 171 -0.0306206 -2 -3 172 0.021121737</internalNodes>
      <leafValues>-0.14373352 0.04911351 -0.4463168 0.2884886</leafValues>
     </_>
     <_>
      <internalNodes>1 2 173 -0.0006670365 0 -1 174 -0.025064837 -2 -3 175 -5.261137e-05</internalNodes>
      <leafValues>-0.029502872 0.25943485 0.029404964 -0.20515603</leafValues>
     </_>
     <_>
      <internalNodes>1 2 176 -0.20660934 0 -1 177 -0.011919158 -2 -3 178 0.00038582063</internalNodes>
      <leafValues>0.0541573 -0.6130037 -0.06969358 0.096535765</leafValues>
     </_>
     <_>
      <internalNodes>1 2 179 0.003756404 0 -1 180 -0.01499809 -2 -3 181 0.009798123</internalNodes>
      <leafValues>-0.2802932 0.044153914 -0.41752228 0.14114928</leafValues>
     </_>
     <_>
      <internalNodes>1 2 182 0.012961067 0 -1 183 -0.01078016 -2 -3 184 0.028224641</internalNodes>
      <leafValues>0.12481726 -0.02999571 -0.55638695 0.25562033</leafValues>
     </_>
     <_>
      <internalNodes>1 2 185 0.0007822097 0 -1 186 0.0006458516 -2 -3 187 0.041862503</internalNodes>
      <leafValues>-0.0584251 0.14693417 -0.28638956 0.029571718</leafValues>
     </_>
     <_>
      <internalNodes>1 2 188 -0.003528014 0 -1 189 2.3115772e-05 -2 -3 190 -0.018266365</internalNodes>
      <leafValues>-0.48620114 -0.08068444 -0.55884403 0.049587138</leafValues>
     </_>
     <_>
      <internalNodes>1 2 191 -0.0049118428 0 -1 192 -0.37932658 -2 -3 193 0.011403081</internalNodes>
      <leafValues>0.23591407 -0.5187756 0.04623901 -0.34728017</leafValues>
     </_>
     <_>
      <internalNodes>1 2 194 0.0068869223 0 -1 195 4.3329233e-05 -2 -3 196 -0.09466632</internalNodes>
      <leafValues>-0.046909988 0.11718275 0.20299976 -0.3877403</leafValues>
     </_>
     <_>
      <internalNodes>1 2 197 -0.00073970284 0 -1 198 0.05621577 -2 -3 199 0.002142152</internalNodes>
      <leafValues>-0.31411794 0.22182798 0.062086005 -0.22905847</leafValues>
     </_>
     <_>
      <internalNodes>1 2 200 0.0039929054 0 -1 201 -0.012195211 -2 -3 202 0.055323817</internalNodes>
      <leafValues>0.1553995 -0.04393406 -0.48382786 0.14793684</leafValues>
     </_>
     <_>
      <internalNodes>1 2 203 -0.0024229437 0 -1 204 -0.0049718395 -2 -3 205 -0.0017958623</internalNodes>
      <leafValues>0.39893556 0.0068436507 0.10601753 -0.18061405</leafValues>
     </_>
     <_>
      <internalNodes>1 2 206 -0.008566992 0 -1 207 -0.002695289 -2 -3 208 -0.021595286</internalNodes>
      <leafValues>-0.065090425 0.389254 0.13830267 -0.095043376</leafValues>
     </_>
     <_>
      <internalNodes>1 2 209 0.25822544 0 -1 210 0.0008068776 -2 -3 211 0.011809455</internalNodes>
      <leafValues>-0.11698317 0.099345684 0.2883907 -0.7361646</leafValues>
     </_>
     <_>
      <internalNodes>1 2 212 -0.0016925733 0 -1 213 -0.0016948848 -2 -3 214 -0.00053350255</internalNodes>
      <leafValues>-0.29551637 0.14279127 0.10164228 -0.13489325</leafValues>
     </_>
     <_>
      <internalNodes>1 2 215 -0.0061065974 0 -1 216 -0.24208346 -2 -3 217 -0.10198212</internalNodes>
      <leafValues>0.7892773 -0.54937625 -0.23599966 0.036318216</leafValues>
     </_>
     <_>
      <internalNodes>1 2 218 -0.004008071 0 -1 219 -0.13529891 -2 -3 220 -0.008575572</internalNodes>
      <leafValues>-0.29104605 0.13501078 0.19409531 -0.12972414</leafValues>
     </_>
     <_>
      <internalNodes>1 2 221 -0.0018969185 0 -1 222 0.016941547 -2 -3 223 0.0032043504</internalNodes>
      <leafValues>-0.4270119 0.11508978 -0.018434241 0.28345683</leafValues>
     </_>
     <_>
      <internalNodes>1 2 224 0.0029639425 0 -1 225 -0.0027621589 -2 -3 226 -0.010052575</internalNodes>
      <leafValues>-0.2701009 0.03471629 0.0060302024 -0.6059073</leafValues>
     </_>
     <_>
      <internalNodes>1 2 227 0.00064753636 0 -1 228 -0.0018481049 -2 -3 229 0.03396944</internalNodes>
      <leafValues>0.11339265 -0.08068768 -0.29409066 0.26883355</leafValues>
     </_>
     <_>
      <internalNodes>1 2 230 0.00014413995 0 -1 231 -0.016886944 -2 -3 232 -0.012884483</internalNodes>
      <leafValues>0.3131543 0.026308263 0.18089145 -0.15722024</leafValues>
     </_>
     <_>
      <internalNodes>1 2 233 -0.0009860356 0 -1 234 -0.019011466 -2 -3 235 0.60460067</internalNodes>
      <leafValues>-0.34262457 0.16897008 -0.069134414 0.24582778</leafValues>
     </_>
     <_>
      <internalNodes>1 2 236 -0.004704512 0 -1 237 0.0041012364 -2 -3 238 0.00771866</internalNodes>
      <leafValues>-0.48998427 0.078187615 -0.03578567 0.1379852</leafValues>
     </_>
     <_>
      <internalNodes>1 2 239 0.012547683 0 -1 240 0.00340858 -2 -3 241 -0.10770629</internalNodes>
      <leafValues>-0.028104214 0.18820196 0.24826364 -0.5606114</leafValues>
     </_>
     <_>
      <internalNodes>1 2 242 0.016930517 0 -1 243 -0.0034261479 -2 -3 244 0.07762633</internalNodes>
      <leafValues>0.17508084 -0.02645215 -0.11116992 -0.723573</leafValues>
     </_>
     <_>
      <internalNodes>1 2 245 -0.004595534 0 -1 246 -0.02172624 -2 -3 247 0.0005130427</internalNodes>
      <leafValues>0.33138025 -0.4620505 -0.0666947 0.08684071</leafValues>
     </_>
     <_>
      <internalNodes>1 2 248 0.99210566 0 -1 249 0.26824343 -2 -3 250 0.1859784</internalNodes>
      <leafValues>-0.0068653547 -0.60225517 0.4485048 -0.5362995</leafValues>
     </_>
     <_>
      <internalNodes>1 2 251 0.0022492 0 -1 252 -0.13386181 -2 -3 253 0.0060309377</internalNodes>
      <leafValues>-0.5740638 0.040519085 -0.30331355 -0.860857</leafValues>
     </_>
     <_>
      <internalNodes>1 2 254 0.0010729788 0 -1 255 -0.0025543035 -2 -3 256 -0.0032779912</internalNodes>
      <leafValues>0.106850766 -0.16320509 0.28347963 0.015416574</leafValues>
     </_>
     <_>
      <internalNodes>1 2 257 0.3637037 0 -1 258 -0.031201273 -2 -3 259 -0.027788883</internalNodes>
      <leafValues>0.17864943 -0.054218713 0.033952903 0.5517278</leafValues>
     </_>
     <_>
      <internalNodes>1 2 260 0.052900642 0 -1 261 -0.014211373 -2 -3 262 -0.0028947508</internalNodes>
      <leafValues>-0.5256425 -0.008611926 -0.37696886 0.29414746</leafValues>
     </_>
     <_>
      <internalNodes>1 2 263 -0.04479293 0 -1 264 -0.055348497 -2 -3 265 -0.013547833</internalNodes>
      <leafValues>-0.7215451 -0.11849223 0.1199443 -0.04846802</leafValues>
     </_>
     <_>
      <internalNodes>1 2 266 0.0006091775 0 -1 267 0.004985946 -2 -3 268 -0.0010581976</internalNodes>
      <leafValues>0.06053294 -0.25183937 -0.5893989 -0.12067656</leafValues>
     </_>
     <_>
      <internalNodes>1 2 214 0.001480191 0 -1 269 -0.016022228 -2 -3 270 0.00023289787</internalNodes>
      <leafValues>0.066188015 -0.12355238 0.24228385 -0.0886196</leafValues>
     </_>
     <_>
      <internalNodes>1 2 271 0.0016411069 0 -1 272 0.00013368038 -2 -3 273 0.07499336</internalNodes>
      <leafValues>0.0845923 -0.10344583 -0.1556956 -0.64545953</leafValues>
     </_>
     <_>
      <internalNodes>1 2 274 -0.010337589 0 -1 275 -0.006378929 -2 -3 276 0.002744364</internalNodes>
      <leafValues>0.023105023 -0.4162557 -0.022228973 0.13062769</leafValues>
     </_>
     <_>
      <internalNodes>1 2 277 0.08861694 0 -1 278 0.0028379993 -2 -3 275 -0.0028637317</internalNodes>
      <leafValues>0.00665431 0.24618784 0.036067 -0.13585976</leafValues>
     </_>
     <_>
      <internalNodes>1 2 279 -0.0024475986 0 -1 280 -0.0064831795 -2 -3 281 0.00043218312</internalNodes>
      <leafValues>0.010940664 -0.21744712 -0.00470321 0.17084724</leafValues>
     </_>
     <_>
      <internalNodes>1 2 243 0.0046459464 0 -1 282 -0.019956313 -2 -3 283 -0.000212641</internalNodes>
      <leafValues>0.23178521 -0.07763404 0.27437973 -0.0908208</leafValues>
     </_>
     <_>
      <internalNodes>1 2 284 0.07047133 0 -1 285 0.036004454 -2 -3 286 -0.007436393</internalNodes>
      <leafValues>0.044081356 -0.20773599 0.18246947 -0.53680944</leafValues>
     </_>
     <_>
      <internalNodes>1 2 287 0.35683757 0 -1 288 -0.0009916954 -2 -3 289 -0.031803086</internalNodes>
      <leafValues>0.056839637 -0.095989436 -0.27705538 0.2806266</leafValues>
     </_>
     <_>
      <internalNodes>1 2 290 0.07026748 0 -1 291 0.004284827 -2 -3 292 0.048343584</internalNodes>
      <leafValues>-0.037546244 0.10198102 -0.506047 0.521565</leafValues>
     </_>
     <_>
      <internalNodes>1 2 293 0.0017215684 0 -1 294 -0.002171968 -2 -3 295 0.022628373</internalNodes>
      <leafValues>0.19107579 0.0006330339 -0.3674698 -0.024749616</leafValues>
     </_>
     <_>
      <internalNodes>1 2 296 -0.2367681 0 -1 297 -0.00691939 -2 -3 298 -0.005639581</internalNodes>
      <leafValues>0.4602031 -0.00060343323 0.07265783 -0.08080613</leafValues>
     </_>
     <_>
      <internalNodes>1 2 299 0.0019225553 0 -1 300 0.00230137 -2 -3 301 0.05298145</internalNodes>
      <leafValues>0.038577776 -0.2678174 -0.37549925 0.03838336</leafValues>
     </_>
     <_>
      <internalNodes>1 2 302 0.036280014 0 -1 303 -0.021886762 -2 -3 304 0.011630408</internalNodes>
      <leafValues>0.091494836 -0.094715215 0.026039438 0.3175764</leafValues>
     </_>
     <_>
      <internalNodes>1 2 305 0.0071402774 0 -1 306 -0.009696529 -2 -3 307 0.0020782477</internalNodes>
      <leafValues>0.07470608 -0.10685196 0.18945819 -0.083278514</leafValues>
     </_>
     <_>
      <internalNodes>1 2 308 -0.00060400023 0 -1 309 0.047086105 -2 -3 310 0.0077242358</internalNodes>
      <leafValues>0.0072317636 -0.3376892 0.061159868 -0.2904529</leafValues>
     </_>
     <_>
      <internalNodes>1 2 311 0.0008348846 0 -1 312 0.0006151551 -2 -3 313 0.008068589</internalNodes>
      <leafValues>-0.1589773 0.121190585 0.1703994 -0.12051466</leafValues>
     </_>
     <_>
      <internalNodes>1 2 314 -0.16355509 0 -1 315 -0.0013464268 -2 -3 316 0.005381313</internalNodes>
      <leafValues>-0.4183482 -0.011855491 -0.038308166 0.108085886</leafValues>
     </_>
     <_>
      <internalNodes>1 2 317 0.012825748 0 -1 318 -0.011698592 -2 -3 319 -0.016150555</internalNodes>
      <leafValues>-0.29776922 0.05387753 -0.92226404 -0.22475965</leafValues>
     </_>
     <_>
      <internalNodes>1 2 320 -0.0064693633 0 -1 321 -0.082718365 -2 -3 322 -0.11304353</internalNodes>
      <leafValues>0.08488318 -0.30853775 -0.40292943 0.047192477</leafValues>
     </_>
     <_>
      <internalNodes>1 2 323 0.0017382896 0 -1 324 0.003033963 -2 -3 325 0.000867437</internalNodes>
      <leafValues>-0.025851391 -0.7543924 -0.10741452 0.22262286</leafValues>
     </_>
     <_>
      <internalNodes>1 2 326 0.040780276 0 -1 327 -0.0022400946 -2 -3 328 0.010267062</internalNodes>
      <leafValues>-0.2637397 0.024153925 -0.64512587 0.48604843</leafValues>
     </_>
     <_>
      <internalNodes>1 2 329 -0.022325505 0 -1 330 0.009750407 -2 -3 331 0.0023956462</internalNodes>
      <leafValues>-0.6226395 0.007371694 -0.027016213 0.14810051</leafValues>
     </_>
     <_>
      <internalNodes>1 2 332 0.0012726497 0 -1 333 0.04937054 -2 -3 334 -0.029204948</internalNodes>
      <leafValues>-0.012916647 0.14493358 0.20821673 -0.23924488</leafValues>
     </_>
     <_>
      <internalNodes>1 2 335 0.004796039 0 -1 336 0.00406079 -2 -3 337 0.040311247</internalNodes>
      <leafValues>-0.12372049 0.08151393 0.22626318 -0.011400541</leafValues>
     </_>
     <_>
      <internalNodes>1 2 338 0.004281274 0 -1 339 -0.027909756 -2 -3 340 0.009312628</internalNodes>
      <leafValues>-0.17471747 0.034601398 -0.5384373 0.1615067</leafValues>
     </_>
     <_>
      <internalNodes>1 2 341 0.118410856 0 -1 342 0.006118715 -2 -3 343 0.58763564</internalNodes>
      <leafValues>0.025432128 -0.27015325 -0.75868607 -0.097356156</leafValues>
     </_>
     <_>
      <internalNodes>1 2 344 0.04096505 0 -1 345 -0.0182084 -2 -3 346 -0.0012228615</internalNodes>
      <leafValues>-0.32228947 -0.0053312536 0.5245948 0.10830363</leafValues>
     </_>
     <_>
      <internalNodes>1 2 347 -0.0025492278 0 -1 348 0.0010534147 -2 -3 349 -0.0010291308</internalNodes>
      <leafValues>0.036402885 0.29830003 0.11279447 -0.1703543</leafValues>
     </_>
     <_>
      <internalNodes>1 2 350 0.00088768254 0 -1 351 -0.04357069 -2 -3 352 0.019096714</internalNodes>
      <leafValues>-0.12063098 0.06429179 -0.4634978 -0.071205616</leafValues>
     </_>
     <_>
      <internalNodes>1 2 353 0.0020009312 0 -1 354 0.0025042463 -2 -3 355 -0.0145569015</internalNodes>
      <leafValues>-0.066986635 0.09203758 0.13232377 -0.3551447</leafValues>
     </_>
     <_>
      <internalNodes>1 2 356 -0.05221196 0 -1 357 -0.002241007 -2 -3 358 -4.0703955e-05</internalNodes>
      <leafValues>-0.11473277 0.523337 0.055419262 -0.09363036</leafValues>
     </_>
     <_>
      <internalNodes>1 2 359 0.01661044 0 -1 360 -0.0010386743 -2 -3 361 -0.00080818293</internalNodes>
      <leafValues>0.10024464 -0.06009854 0.63720125 -0.102126926</leafValues>
     </_>
     <_>
      <internalNodes>1 2 362 0.03496275 0 -1 363 -0.0045236535 -2 -3 364 0.0010252154</internalNodes>
      <leafValues>-0.10397386 0.04898048 -0.57528085 0.43735883</leafValues>
     </_>
     <_>
      <internalNodes>1 2 365 -0.004513856 0 -1 366 -0.021951262 -2 -3 367 0.44548118</internalNodes>
      <leafValues>0.18623415 -0.21233028 0.037872996 -0.3419362</leafValues>
     </_>
     <_>
      <internalNodes>1 2 368 0.0051337406 0 -1 369 0.00070118404 -2 -3 370 -0.02950471</internalNodes>
      <leafValues>0.025488863 -0.18262468 0.43611407 0.022192381</leafValues>
     </_>
     <_>
      <internalNodes>1 2 371 0.21042505 0 -1 372 0.10805035 -2 -3 373 0.38817775</internalNodes>
      <leafValues>0.008848594 -0.20895687 0.53036624 -0.20397307</leafValues>
     </_>
     <_>
      <internalNodes>1 2 374 0.0045988467 0 -1 375 0.0025334354 -2 -3 376 0.0022988878</internalNodes>
      <leafValues>-0.020965444 0.15820628 -0.38342386 0.09932983</leafValues>
     </_>
     <_>
      <internalNodes>1 2 377 0.0020955727 0 -1 378 0.21816462 -2 -3 379 0.013497473</internalNodes>
      <leafValues>-0.0323177 -0.3964479 0.019644603 0.38504085</leafValues>
     </_>
     <_>
      <internalNodes>1 2 380 -4.2339427e-05 0 -1 381 2.1414213e-05 -2 -3 382 5.256039e-05</internalNodes>
      <leafValues>-0.012572356 0.17163168 -0.27852306 0.0046010255</leafValues>
     </_>
     <_>
      <internalNodes>1 2 383 0.0028107478 0 -1 384 0.0003261704 -2 -3 385 0.002090435</internalNodes>
      <leafValues>-0.14992982 0.10584854 -0.0016620737 0.2580238</leafValues>
     </_>
     <_>
      <internalNodes>1 2 386 0.015360967 0 -1 387 -0.0019469047 -2 -3 388 0.006085724</internalNodes>
      <leafValues>0.08602691 -0.07969479 -0.27278316 0.40416414</leafValues>
     </_>
     <_>
      <internalNodes>1 2 389 -1.6389067e-05 0 -1 390 -0.0031245006 -2 -3 391 -0.013763405</internalNodes>
      <leafValues>0.28173554 -0.014828879 -0.38452718 -0.028961515</leafValues>
     </_>
     <_>
      <internalNodes>1 2 392 -0.07372257 0 -1 393 0.00839395 -2 -3 394 0.0009369856</internalNodes>
      <leafValues>-0.9402275 1.0 0.025930488 -0.23169936</leafValues>
     </_>
     <_>
      <internalNodes>1 2 395 -0.0020863977 0 -1 396 -0.004002751 -2 -3 397 -0.034362625</internalNodes>
      <leafValues>-0.26978314 0.1203461 0.065156244 -0.10729646</leafValues>
     </_>
     <_>
      <internalNodes>1 2 398 0.031561933 0 -1 399 -0.017687673 -2 -3 400 0.060850818</internalNodes>
      <leafValues>-0.116524994 0.057726476 -0.30280992 0.033730745</leafValues>
     </_>
     <_>
      <internalNodes>1 2 401 -0.10718617 0 -1 402 0.0143453935 -2 -3 403 -0.0049757063</internalNodes>
      <leafValues>-0.60433286 0.48550537 -0.09830352 0.04551277</leafValues>
     </_>
     <_>
      <internalNodes>1 2 404 0.00014855004 0 -1 405 0.056363784 -2 -3 406 0.0027554277</internalNodes>
      <leafValues>-0.2176832 -0.0033310954 0.15298328 -0.041103005</leafValues>
     </_>
     <_>
      <internalNodes>1 2 407 0.045883633 0 -1 408 0.022933768 -2 -3 409 -0.009602538</internalNodes>
      <leafValues>-0.042637333 -0.6099328 -0.30411682 0.13890527</leafValues>
     </_>
     <_>
      <internalNodes>1 2 410 0.19336618 0 -1 411 -0.003293824 -2 -3 412 -0.20095311</internalNodes>
      <leafValues>-0.1907886 0.055496726 0.16218229 -0.33815235</leafValues>
     </_>
     <_>
      <internalNodes>1 2 413 -0.0038075908 0 -1 414 -0.022022657 -2 -3 45 0.0024125916</internalNodes>
      <leafValues>0.09397604 -0.53495437 0.047600158 -0.17115906</leafValues>
     </_>
     <_>
      <internalNodes>1 2 415 -0.0076457704 0 -1 416 -0.043094695 -2 -3 417 -0.031050645</internalNodes>
      <leafValues>-0.80270183 -0.2169465 -0.2992544 0.03885695</leafValues>
     </_>
     <_>
      <internalNodes>1 2 418 0.01800057 0 -1 419 0.001455843 -2 -3 420 0.0014509369</internalNodes>
      <leafValues>-0.01127583 -0.33455715 0.028610865 0.2822808</leafValues>
     </_>
     <_>
      <internalNodes>1 2 421 0.0020115862 0 -1 422 0.00026130374 -2 -3 423 0.0077091027</internalNodes>
      <leafValues>0.058827233 -0.096854836 -0.37127563 0.2888191</leafValues>
     </_>
     <_>
      <internalNodes>1 2 424 -0.0019644275 0 -1 425 0.027685493 -2 -3 426 -0.00056259544</internalNodes>
      <leafValues>-0.2427276 0.23563159 0.09930019 -0.027589787</leafValues>
     </_>
     <_>
      <internalNodes>1 2 427 0.039912432 0 -1 428 -0.0025326028 -2 -3 429 -0.023334952</internalNodes>
      <leafValues>0.16251105 -0.018382777 0.18917474 -0.27114516</leafValues>
     </_>
     <_>
      <internalNodes>1 2 430 0.0029482585 0 -1 431 0.030028688 -2 -3 432 0.021888966</internalNodes>
      <leafValues>-0.008572388 0.17912939 -0.47999924 0.23770846</leafValues>
     </_>
     <_>
      <internalNodes>1 2 433 0.002234199 0 -1 434 0.0033349134 -2 -3 435 0.023165401</internalNodes>
      <leafValues>-0.05614547 0.08797737 -0.09932875 -0.7780021</leafValues>
     </_>
     <_>
      <internalNodes>1 2 436 -0.0019239192 0 -1 437 0.0076936623 -2 -3 438 -5.849975e-05</internalNodes>
      <leafValues>0.16471697 -0.19551352 0.069222264 -0.09947383</leafValues>
     </_>
     <_>
      <internalNodes>1 2 439 -0.000693381 0 -1 440 0.00019057066 -2 -3 441 1.0887071</internalNodes>
      <leafValues>-0.25202703 0.021848317 0.017983932 0.37653792</leafValues>
     </_>
     <_>
      <internalNodes>1 2 442 0.00056880474 0 -1 443 -0.015179284 -2 -3 444 -0.010951245</internalNodes>
      <leafValues>0.30723193 0.02075023 0.03164762 -0.13758686</leafValues>
     </_>
     <_>
      <internalNodes>1 2 445 0.3518394 0 -1 446 0.008980264 -2 -3 447 -0.054219417</internalNodes>
      <leafValues>-0.021168182 0.21591192 -0.5399544 0.7162621</leafValues>
     </_>
     <_>
      <internalNodes>1 2 448 -0.054615565 0 -1 449 -0.08943401 -2 -3 450 0.00046282992</internalNodes>
      <leafValues>-0.36268005 0.33340025 -0.07787102 0.07570321</leafValues>
     </_>
     <_>
      <internalNodes>1 2 451 0.009148687 0 -1 452 -0.0014639894 -2 -3 453 0.0018486982</internalNodes>
      <leafValues>-0.18207557 0.063163236 -0.002610897 -0.42781126</leafValues>
     </_>
     <_>
      <internalNodes>1 2 454 -0.0012545526 0 -1 455 0.013320666 -2 -3 456 -0.0007282707</internalNodes>
      <leafValues>0.14865328 -0.077428244 -0.23436134 -0.03164117</leafValues>
     </_>
     <_>
      <internalNodes>1 2 457 0.0174193 0 -1 458 -3.8736616e-05 -2 -3 459 0.01133763</internalNodes>
      <leafValues>0.077757105 -0.08156487 -0.11255218 -0.89317644</leafValues>
     </_>
     <_>
      <internalNodes>1 2 460 3.5256395e-05 0 -1 461 0.002112071 -2 -3 462 0.002915273</internalNodes>
      <leafValues>-0.19965719 0.048718266 -0.012383701 0.1949766</leafValues>
     </_>
     <_>
      <internalNodes>1 2 463 0.000108444576 0 -1 464 0.0037019225 -2 -3 465 -0.0074746525</internalNodes>
      <leafValues>0.008394611 0.3444743 0.1639553 -0.1413517</leafValues>
     </_>
     <_>
      <internalNodes>1 2 466 -0.023472898 0 -1 467 0.082168 -2 -3 468 -0.004018792</internalNodes>
      <leafValues>0.32987395 -0.7903141 0.17123657 -0.04765329</leafValues>
     </_>
     <_>
      <internalNodes>1 2 469 -0.08580999 0 -1 470 -0.28481504 -2 -3 471 -0.0031203742</internalNodes>
      <leafValues>0.7272246 -0.39291918 -0.20188119 0.02821884</leafValues>
     </_>
     <_>
      <internalNodes>1 2 472 0.016978094 0 -1 473 -0.099499315 -2 -3 474 0.03613875</internalNodes>
      <leafValues>-0.4013574 -0.012022015 0.16368814 -0.20395733</leafValues>
     </_>
     <_>
      <internalNodes>1 2 475 -0.006950262 0 -1 476 -0.0038865055 -2 -3 477 0.0010721564</internalNodes>
      <leafValues>-0.46091807 -0.0597682 -0.096730955 0.068481</leafValues>
     </_>
     <_>
      <internalNodes>1 2 478 -0.021940142 0 -1 479 0.003867643 -2 -3 480 0.001000876</internalNodes>
      <leafValues>0.21652862 -0.32545057 -0.08902346 0.05084264</leafValues>
     </_>
     <_>
      <internalNodes>1 2 481 0.0068367245 0 -1 482 0.12714571 -2 -3 483 -0.0053553134</internalNodes>
      <leafValues>-0.03479858 -0.31873313 0.2324725 -0.02123124</leafValues>
     </_>
     <_>
      <internalNodes>1 2 484 0.0042414404 0 -1 485 -0.15352303 -2 -3 486 -0.14552453</internalNodes>
      <leafValues>-0.12974232 0.030839797 0.5033716 -0.55911684</leafValues>
     </_>
     <_>
      <internalNodes>1 2 487 0.39384767 0 -1 488 0.0145924445 -2 -3 489 0.0032677567</internalNodes>
      <leafValues>-0.039886594 0.11975848 0.40681058 -0.42870095</leafValues>
     </_>
     <_>
      <internalNodes>1 2 490 0.007419495 0 -1 491 -0.0021029226 -2 -3 492 -0.00750886</internalNodes>
      <leafValues>-0.15035406 0.028783904 0.33566967 -0.06003058</leafValues>
     </_>
     <_>
      <internalNodes>1 2 493 -0.0018350862 0 -1 494 0.022861436 -2 -3 495 -0.00088204123</internalNodes>
      <leafValues>-0.4516819 0.5991117 -0.19839257 0.037033197</leafValues>
     </_>
     <_>
      <internalNodes>1 2 496 0.0034490544 0 -1 497 -0.098977566 -2 -3 498 -0.058710195</internalNodes>
      <leafValues>-0.43156245 0.030429484 -0.8256573 -0.08416479</leafValues>
     </_>
     <_>
      <internalNodes>1 2 499 -0.07437877 0 -1 500 -0.002336604 -2 -3 501 0.0020591966</internalNodes>
      <leafValues>0.053887814 -0.25959745 0.092324086 -0.12819149</leafValues>
     </_>
     <_>
      <internalNodes>1 2 502 3.4632678e-05 0 -1 503 -1.7656563e-05 -2 -3 504 0.0032123341</internalNodes>
      <leafValues>0.009582842 -0.2008474 -0.054843698 0.14125659</leafValues>
     </_>
     <_>
      <internalNodes>1 2 505 -0.3527909 0 -1 506 -0.004003851 -2 -3 507 0.00013668399</internalNodes>
      <leafValues>-0.71123546 0.7196502 0.06547379 -0.053821344</leafValues>
     </_>
     <_>
      <internalNodes>1 2 6 0.18098441 0 -1 508 0.02686872 -2 -3 509 -0.0059258193</internalNodes>
      <leafValues>-0.004397112 0.21229163 0.13092695 -0.15942994</leafValues>
     </_>
     <_>
      <internalNodes>1 2 510 0.00971132 0 -1 511 -0.05584524 -2 -3 512 -0.0023479313</internalNodes>
      <leafValues>-0.3141564 -0.028123958 0.26078328 -0.069729805</leafValues>
     </_>
     <_>
      <internalNodes>1 2 513 0.0037313658 0 -1 514 0.032826114 -2 -3 515 -0.03454081</internalNodes>
      <leafValues>-0.016297238 -0.27076247 -0.23669825 0.21411462</leafValues>
     </_>
     <_>
      <internalNodes>1 2 516 0.0011046847 0 -1 517 0.00034346033 -2 -3 518 0.060516175</internalNodes>
      <leafValues>-0.038200248 0.13404328 -0.14878507 0.34142685</leafValues>
     </_>
     <_>
      <internalNodes>1 2 519 0.0024692784 0 -1 520 0.00063361577 -2 -3 521 0.2933734</internalNodes>
      <leafValues>0.072026156 -0.14546499 -0.17936939 0.48862004</leafValues>
     </_>
     <_>
      <internalNodes>1 2 522 0.106900126 0 -1 523 0.0006384393 -2 -3 524 -0.01689164</internalNodes>
      <leafValues>0.07377147 -0.042958047 1.0 -0.84457445</leafValues>
     </_>
     <_>
      <internalNodes>1 2 525 0.021899316 0 -1 526 -0.04302513 -2 -3 527 0.0047720443</internalNodes>
      <leafValues>-0.5466624 -0.07927421 -0.0068690097 0.17601047</leafValues>
     </_>
     <_>
      <internalNodes>1 2 528 -0.22053383 0 -1 529 -0.036179114 -2 -3 530 0.00083205313</internalNodes>
      <leafValues>-0.069784984 -0.66873026 -0.035258736 0.11211778</leafValues>
     </_>
     <_>
      <internalNodes>1 2 531 0.0018969907 0 -1 532 3.1231186e-05 -2 -3 533 -0.005046186</internalNodes>
      <leafValues>-0.04664539 0.08431931 0.21182759 -0.46345788</leafValues>
     </_>
     <_>
      <internalNodes>1 2 534 0.0022966154 0 -1 201 0.014008777 -2 -3 535 -0.03186509</internalNodes>
      <leafValues>-0.093605004 0.091611184 0.35819173 0.015887786</leafValues>
     </_>
     <_>
      <internalNodes>1 2 536 0.006473394 0 -1 537 -0.0001384019 -2 -3 538 0.044614773</internalNodes>
      <leafValues>-0.06204854 0.13624579 -0.15098159 0.065362565</leafValues>
     </_>
     <_>
      <internalNodes>1 2 539 0.21579039 0 -1 540 -0.032377385 -2 -3 541 -0.010282874</internalNodes>
      <leafValues>-0.21137297 0.026971526 0.4562928 -0.324748</leafValues>
     </_>
     <_>
      <internalNodes>1 2 542 0.008059671 0 -1 543 0.0043284884 -2 -3 544 0.002295982</internalNodes>
      <leafValues>-0.052424625 0.17146023 -0.08507403 0.23888347</leafValues>
     </_>
     <_>
      <internalNodes>1 2 545 -0.06224096 0 -1 546 0.015566066 -2 -3 547 -0.0021457002</internalNodes>
      <leafValues>-0.44173262 0.7272509 -0.27521363 0.026592907</leafValues>
     </_>
     <_>
      <internalNodes>1 2 548 0.004708262 0 -1 549 -0.0070100604 -2 -3 550 0.11157243</internalNodes>
      <leafValues>0.058746945 -0.073290594 0.21123317 -0.34107497</leafValues>
     </_>
     <_>
      <internalNodes>1 2 551 -0.15055591 0 -1 552 0.019967848 -2 -3 553 0.014989426</internalNodes>
      <leafValues>-0.60230774 0.2378687 0.033934463 -0.13031322</leafValues>
     </_>
     <_>
      <internalNodes>1 2 554 -1.49574225e-05 0 -1 555 -3.6392878e-05 -2 -3 556 -0.11083178</internalNodes>
      <leafValues>0.1640602 -0.01509738 0.20742033 -0.12212114</leafValues>
     </_>
     <_>
      <internalNodes>1 2 557 0.03151028 0 -1 558 0.0070419014 -2 -3 559 -0.0009270801</internalNodes>
      <leafValues>-0.023839975 0.08102648 -0.101713866 -0.6966357</leafValues>
     </_>
     <_>
      <internalNodes>1 2 560 -0.03485581 0 -1 561 0.0018127016 -2 -3 562 -0.0031626252</internalNodes>
      <leafValues>-0.3488287 0.12466701 0.13554882 -0.031688973</leafValues>
     </_>
     <_>
      <internalNodes>1 2 563 -0.08635076 0 -1 564 -0.063613266 -2 -3 565 0.0067546554</internalNodes>
      <leafValues>0.5736457 -0.29427806 -0.065198265 0.0870617</leafValues>
     </_>
     <_>
      <internalNodes>1 2 566 -0.0071302145 0 -1 567 -0.038344607 -2 -3 568 0.010777099</internalNodes>
      <leafValues>0.3260183 -0.4567599 -0.026114475 0.1760048</leafValues>
     </_>
     <_>
      <internalNodes>1 2 569 -0.006639966 0 -1 570 0.10736187 -2 -3 571 -0.002603474</internalNodes>
      <leafValues>-0.10740393 -0.77538764 0.10145291 -0.039886177</leafValues>
     </_>
     <_>
      <internalNodes>1 2 572 -0.03311444 0 -1 573 0.05416543 -2 -3 574 0.017182522</internalNodes>
      <leafValues>-0.5507712 0.2707579 0.01999761 -0.26993388</leafValues>
     </_>
     <_>
      <internalNodes>1 2 575 0.04823599 0 -1 576 0.005476114 -2 -3 577 0.019120475</internalNodes>
      <leafValues>-0.030627327 0.08633966 -0.56032515 0.13418494</leafValues>
     </_>
     <_>
      <internalNodes>1 2 578 -0.012331181 0 -1 579 -0.0017342503 -2 -3 580 0.013427391</internalNodes>
      <leafValues>0.08764893 -0.4127034 0.030942429 -0.33705288</leafValues>
     </_>
     <_>
      <internalNodes>1 2 581 0.03927797 0 -1 582 -0.001080961 -2 -3 583 0.030352822</internalNodes>
      <leafValues>0.09581916 -0.045032036 0.52637607 -0.72648895</leafValues>
     </_>
     <_>
      <internalNodes>1 2 584 -0.002896744 0 -1 585 0.0007436868 -2 -3 586 0.4826079</internalNodes>
      <leafValues>-0.0894862 0.15864944 -0.016513253 -0.5400841</leafValues>
     </_>
     <_>
      <internalNodes>1 2 587 -0.00905817 0 -1 588 -0.0005206709 -2 -3 589 -3.9298076e-05</internalNodes>
      <leafValues>-0.2628033 0.31538147 0.06442315 -0.07134152</leafValues>
     </_>
     <_>
      <internalNodes>1 2 590 0.029733505 0 -1 591 -0.014546345 -2 -3 592 0.0020593</internalNodes>
      <leafValues>-0.28021955 0.048235007 0.022881161 -0.9274567</leafValues>
     </_>
     <_>
      <internalNodes>1 2 593 0.023189435 0 -1 594 -0.01256413 -2 -3 595 -0.09994288</internalNodes>
      <leafValues>-0.10925266 0.041921835 -0.8614549 -0.064483225</leafValues>
     </_>
     <_>
      <internalNodes>1 2 596 0.0008067993 0 -1 597 0.0182188 -2 -3 598 -0.073717885</internalNodes>
      <leafValues>0.043701824 -0.28926307 0.020460447 -0.35313657</leafValues>
     </_>
     <_>
      <internalNodes>1 2 599 0.018804124 0 -1 600 0.0058542276 -2 -3 601 -0.032814212</internalNodes>
      <leafValues>0.016825348 0.33539304 0.02564595 -0.23380032</leafValues>
     </_>
     <_>
      <internalNodes>1 2 602 0.026278555 0 -1 603 -0.0010492769 -2 -3 604 -0.011495916</internalNodes>
      <leafValues>0.06265749 -0.08426445 0.13261522 -0.8109329</leafValues>
     </_>
     <_>
      <internalNodes>1 2 605 0.004519339 0 -1 606 0.050873287 -2 -3 607 -0.009699819</internalNodes>
      <leafValues>0.028290588 -0.19721352 -0.034989476 -0.6658669</leafValues>
     </_>
     <_>
      <internalNodes>1 2 608 0.0033650144 0 -1 609 0.016949046 -2 -3 610 -0.0090944</internalNodes>
      <leafValues>0.019343205 0.18502405 -0.42781752 -0.0483035</leafValues>
     </_>
     <_>
      <internalNodes>1 2 611 0.00561235 0 -1 612 -3.3944678e-05 -2 -3 613 0.0010426193</internalNodes>
      <leafValues>0.066149235 -0.08049621 -0.13618404 0.32712626</leafValues>
     </_>
     <_>
      <internalNodes>1 2 614 -0.0017881915 0 -1 615 0.0040760976 -2 -3 616 0.11114702</internalNodes>
      <leafValues>0.21868399 -0.19030488 -0.011498054 -0.24640664</leafValues>
     </_>
     <_>
      <internalNodes>1 2 617 -0.0006290759 0 -1 618 -5.070429e-05 -2 -3 619 -0.0047169244</internalNodes>
      <leafValues>0.08510877 -0.2923902 -0.1004477 0.07382954</leafValues>
     </_>
     <_>
      <internalNodes>1 2 620 0.031059809 0 -1 621 -0.02812362 -2 -3 622 -0.00015564723</internalNodes>
      <leafValues>-0.20792013 -0.0145255225 0.24321592 -0.02926987</leafValues>
     </_>
     <_>
      <internalNodes>1 2 623 0.0005498022 0 -1 624 -0.0003168991 -2 -3 625 0.003377379</internalNodes>
      <leafValues>0.06813367 -0.108540304 -0.10442749 0.21897429</leafValues>
     </_>
     <_>
      <internalNodes>1 2 626 -0.0016906029 0 -1 627 -0.020106364 -2 -3 628 -0.0014485676</internalNodes>
      <leafValues>-0.2263451 0.19001725 0.04581016 -0.18428364</leafValues>
     </_>
     <_>
      <internalNodes>1 2 629 0.14787334 0 -1 630 0.0008388356 -2 -3 631 -0.0016268936</internalNodes>
      <leafValues>0.0540952 -0.13615946 0.4645828 -0.6762834</leafValues>
     </_>
     <_>
      <internalNodes>1 2 632 -0.0075120837 0 -1 633 0.021395009 -2 -3 634 -0.0286707</internalNodes>
      <leafValues>0.1511076 -0.053362116 0.08862535 -0.115475014</leafValues>
     </_>
     <_>
      <internalNodes>1 2 635 -0.0051466827 0 -1 636 -0.01470544 -2 -3 637 -0.01621306</internalNodes>
      <leafValues>-0.16712858 0.30648902 0.21027689 -0.041319396</leafValues>
     </_>
     <_>
      <internalNodes>1 2 638 -0.048136957 0 -1 639 0.023738673 -2 -3 640 -0.034746043</internalNodes>
      <leafValues>-0.0033757372 0.68517536 -0.62295187 -0.0023545886</leafValues>
     </_>
     <_>
      <internalNodes>1 2 641 0.019189693 0 -1 297 0.002157819 -2 -3 642 0.0011749386</internalNodes>
      <leafValues>-0.0077537415 0.15206599 -0.283517 0.03610062</leafValues>
     </_>
     <_>
      <internalNodes>1 2 643 -0.0035342174 0 -1 644 0.002477427 -2 -3 645 -0.0013156715</internalNodes>
      <leafValues>-0.05029841 -0.36433235 -0.11301727 0.07935094</leafValues>
     </_>
     <_>
      <internalNodes>1 2 646 -0.2540747 0 -1 647 -0.013780522 -2 -3 648 0.0013595422</internalNodes>
      <leafValues>-0.059867788 -0.75582516 0.025291685 -0.13937911</leafValues>
     </_>
     <_>
      <internalNodes>1 2 649 -0.0028565163 0 -1 650 0.11874511 -2 -3 651 -0.004917927</internalNodes>
      <leafValues>-0.5028952 0.97617084 -0.30307493 0.014651147</leafValues>
     </_>
     <_>
      <internalNodes>1 2 652 -0.0072977506 0 -1 653 0.031128727 -2 -3 654 -0.0011187005</internalNodes>
      <leafValues>0.18302093 -0.53254914 0.07419776 -0.104361</leafValues>
     </_>
     <_>
      <internalNodes>1 2 655 0.0007172611 0 -1 656 0.0021016002 -2 -3 657 0.012298241</internalNodes>
      <leafValues>0.16506815 -0.18897036 -0.15232073 0.070380226</leafValues>
     </_>
     <_>
      <internalNodes>1 2 658 0.05601743 0 -1 659 -0.0027821716 -2 -3 660 0.0018144617</internalNodes>
      <leafValues>-0.25156412 -0.002548081 0.23408748 -0.2191956</leafValues>
     </_>
     <_>
      <internalNodes>1 2 661 0.15268971 0 -1 662 -0.0020855176 -2 -3 663 -0.107170954</internalNodes>
      <leafValues>-0.1642458 0.021004848 -0.28544316 0.1658424</leafValues>
     </_>
     <_>
      <internalNodes>1 2 664 -0.0038993533 0 -1 665 0.012051536 -2 -3 666 -0.0027254003</internalNodes>
      <leafValues>-0.118678965 0.33004552 -0.4794987 -0.01336046</leafValues>
     </_>
     <_>
      <internalNodes>1 2 667 -0.001221068 0 -1 668 0.04896331 -2 -3 669 -0.036696825</internalNodes>
      <leafValues>-0.034511533 0.32711443 -0.54649097 -0.019682199</leafValues>
     </_>
     <_>
      <internalNodes>1 2 670 0.023527399 0 -1 671 -0.00020532384 -2 -3 672 -0.050635323</internalNodes>
      <leafValues>0.04591193 -0.10365902 0.4027513 0.032388218</leafValues>
     </_>
     <_>
      <internalNodes>1 2 673 -0.0035976847 0 -1 674 0.0045903036 -2 -3 675 -0.0028529232</internalNodes>
      <leafValues>0.28380594 -0.027830975 0.08493891 -0.07079873</leafValues>
     </_>
     <_>
      <internalNodes>1 2 676 -0.00064423087 0 -1 677 0.25491226 -2 -3 678 -0.020378834</internalNodes>
      <leafValues>-0.17033055 0.2389813 -0.17801599 0.04041844</leafValues>
     </_>
     <_>
      <internalNodes>1 2 679 -0.0045636864 0 -1 680 0.019873438 -2 -3 589 3.5310673e-05</internalNodes>
      <leafValues>0.017221913 -0.49192598 -0.04365182 0.09933772</leafValues>
     </_>
     <_>
      <internalNodes>1 2 681 0.055730157 0 -1 682 0.112133265 -2 -3 683 -0.003786296</internalNodes>
      <leafValues>0.00018605817 -0.24647507 0.5241661 -0.023088118</leafValues>
     </_>
     <_>
      <internalNodes>1 2 684 0.0030062033 0 -1 685 -0.041444834 -2 -3 686 0.0031342953</internalNodes>
      <leafValues>0.034959204 -0.11237104 -0.024774268 0.21576928</leafValues>
     </_>
     <_>
      <internalNodes>1 2 687 -0.011915542 0 -1 688 -0.022131745 -2 -3 689 -0.0015142588</internalNodes>
      <leafValues>0.41232035 -0.31376463 0.17430443 -0.011394717</leafValues>
     </_>
     <_>
      <internalNodes>1 2 690 0.04322908 0 -1 691 0.0020945345 -2 -3 692 0.033319727</internalNodes>
      <leafValues>0.08783794 -0.100297496 -0.06454289 -0.57292897</leafValues>
     </_>
     <_>
      <internalNodes>1 2 693 0.0040296502 0 -1 694 -0.000719817 -2 -3 695 0.10310982</internalNodes>
      <leafValues>-0.10910343 0.078678586 -0.14360619 -0.8858524</leafValues>
     </_>
     <_>
      <internalNodes>1 2 696 -0.004551472 0 -1 697 0.00055058626 -2 -3 698 0.027206324</internalNodes>
      <leafValues>0.19157872 -0.10302593 -0.12265156 0.038008947</leafValues>
     </_>
     <_>
      <internalNodes>1 2 699 -0.0034074283 0 -1 700 0.00036561373 -2 -3 701 0.0092700515</internalNodes>
      <leafValues>0.20094576 -0.12258806 -0.16400447 0.032197602</leafValues>
     </_>
     <_>
      <internalNodes>1 2 702 0.18962342 0 -1 703 0.010432871 -2 -3 704 0.06739324</internalNodes>
      <leafValues>0.08472479 -0.23178326 -0.2008562 0.019378878</leafValues>
     </_>
     <_>
      <internalNodes>1 2 705 -0.0038802638 0 -1 706 0.002969705 -2 -3 707 -0.033719532</internalNodes>
      <leafValues>-0.5776336 -0.03432646 -0.222737 0.04058345</leafValues>
     </_>
     <_>
      <internalNodes>1 2 708 -0.022359278 0 -1 709 -0.02255253 -2 -3 710 0.0024269698</internalNodes>
      <leafValues>-0.11510374 0.5288778 0.009108033 -0.24384212</leafValues>
     </_>
     <_>
      <internalNodes>1 2 484 0.0019045086 0 -1 711 0.0025768736 -2 -3 712 -0.011902925</internalNodes>
      <leafValues>0.067145094 -0.071982615 0.32025766 -0.2973563</leafValues>
     </_>
     <_>
      <internalNodes>1 2 713 0.0064830454 0 -1 714 -0.039870605 -2 -3 715 -0.0072233956</internalNodes>
      <leafValues>-0.2468514 0.029024452 0.41597024 -0.46825957</leafValues>
     </_>
     <_>
      <internalNodes>1 2 716 -0.018998787 0 -1 717 -0.086083636 -2 -3 718 -0.05901899</internalNodes>
      <leafValues>-0.4955014 0.24737918 0.5493174 -0.024462428</leafValues>
     </_>
     <_>
      <internalNodes>1 2 719 0.0017513297 0 -1 720 -0.05754514 -2 -3 721 -0.004080412</internalNodes>
      <leafValues>0.16579859 -0.10525808 0.31410804 0.042329952</leafValues>
     </_>
     <_>
      <internalNodes>1 2 722 9.454077e-05 0 -1 723 -0.002395763 -2 -3 724 0.008149734</internalNodes>
      <leafValues>0.14260705 -0.014745674 -0.068578556 -0.39410657</leafValues>
     </_>
     <_>
      <internalNodes>1 2 725 0.005782957 0 -1 726 -0.02190606 -2 -3 727 -0.08598414</internalNodes>
      <leafValues>-0.35380578 0.033465583 0.585127 -0.2571874</leafValues>
     </_>
     <_>
      <internalNodes>1 2 728 0.002637271 0 -1 729 -0.0001644727 -2 -3 730 -0.004548819</internalNodes>
      <leafValues>-0.06617886 0.11135224 0.08229454 -0.14604603</leafValues>
     </_>
     <_>
      <internalNodes>1 2 731 -0.18020602 0 -1 732 0.00521486 -2 -3 733 -0.3368444</internalNodes>
      <leafValues>-0.38190323 0.26766318 -0.4211913 0.025348779</leafValues>
     </_>
     <_>
      <internalNodes>1 2 734 -0.007684961 0 -1 735 0.021026988 -2 -3 736 0.27797082</internalNodes>
      <leafValues>0.19754933 -0.33347002 -0.018675637 -0.48183554</leafValues>
     </_>
     <_>
      <internalNodes>1 2 10 0.0005391934 0 -1 737 0.0050179535 -2 -3 738 -0.034851596</internalNodes>
      <leafValues>0.056717098 -0.17248987 -0.33889735 -0.055022534</leafValues>
     </_>
     <_>
      <internalNodes>1 2 739 -0.00652249 0 -1 740 0.013539268 -2 -3 741 0.005603185</internalNodes>
      <leafValues>-0.48664138 0.8586047 0.018147262 -0.2037817</leafValues>
     </_>
     <_>
      <internalNodes>1 2 742 0.1977825 0 -1 743 0.0191157 -2 -3 744 0.012210301</internalNodes>
      <leafValues>-0.08161584 0.0566745 -0.20701578 0.49153706</leafValues>
     </_>
     <_>
      <internalNodes>1 2 745 0.0007416073 0 -1 746 0.07213633 -2 -3 747 -0.024725895</internalNodes>
      <leafValues>-0.0013440691 0.1734187 0.14313583 -0.15877827</leafValues>
     </_>
     <_>
      <internalNodes>1 2 748 -0.019194812 0 -1 749 0.0062563596 -2 -3 750 0.0005309074</internalNodes>
      <leafValues>-0.43809533 0.7186329 0.040433656 -0.1258775</leafValues>
     </_>
     <_>
      <internalNodes>1 2 751 -5.8873266e-05 0 -1 752 0.13838014 -2 -3 753 -0.0009207034</internalNodes>
      <leafValues>0.09880637 -0.66528213 0.10644546 -0.12423984</leafValues>
     </_>
     <_>
      <internalNodes>1 2 754 -0.0073013194 0 -1 755 0.06749189 -2 -3 756 0.043800723</internalNodes>
      <leafValues>-0.36736962 -0.040818512 0.060004413 -0.19786085</leafValues>
     </_>
     <_>
      <internalNodes>1 2 757 -0.0063827257 0 -1 758 0.006163953 -2 -3 759 4.2256026e-05</internalNodes>
      <leafValues>0.042920984 0.3228101 0.002552472 -0.13360265</leafValues>
     </_>
     <_>
      <internalNodes>1 2 760 -0.060821086 0 -1 761 0.1502671 -2 -3 762 0.020277038</internalNodes>
      <leafValues>0.5117916 -0.5925992 -0.035999924 0.10139981</leafValues>
     </_>
     <_>
      <internalNodes>1 2 763 -0.020931877 0 -1 764 -0.011795524 -2 -3 765 0.017230716</internalNodes>
      <leafValues>-0.7542365 0.35657027 0.0013472177 -0.27397242</leafValues>
     </_>
     <_>
      <internalNodes>1 2 766 -0.00075129245 0 -1 767 0.01354113 -2 -3 768 0.09211679</internalNodes>
      <leafValues>-0.031117905 0.19568767 -0.045134727 0.6969734</leafValues>
     </_>
     <_>
      <internalNodes>1 2 769 0.0026643875 0 -1 770 0.0012121052 -2 -3 771 -0.0007514112</internalNodes>
      <leafValues>-0.003467194 -0.2353434 -0.13419506 0.21602577</leafValues>
     </_>
     <_>
      <internalNodes>1 2 772 0.029844828 0 -1 773 0.0022207913 -2 -3 774 -0.0022101705</internalNodes>
      <leafValues>-0.071366034 0.08090192 0.22046041 -0.04631634</leafValues>
     </_>
     <_>
      <internalNodes>1 2 775 -0.022778176 0 -1 776 0.08769972 -2 -3 777 0.05489817</internalNodes>
      <leafValues>-0.34210426 0.8305603 0.020607036 -0.42325947</leafValues>
     </_>
     <_>
      <internalNodes>1 2 778 -0.09181973 0 -1 779 0.0031217118 -2 -3 780 -0.000854495</internalNodes>
      <leafValues>-0.1717314 0.13316362 0.11719676 -0.041323107</leafValues>
     </_>
     <_>
      <internalNodes>1 2 781 0.002556655 0 -1 782 0.010993766 -2 -3 783 -0.0015631643</internalNodes>
      <leafValues>-0.12102598 0.11167182 -0.24203555 0.07804421</leafValues>
     </_>
     <_>
      <internalNodes>1 2 784 -0.0022700753 0 -1 785 0.24212542 -2 -3 10 -0.0005184132</internalNodes>
      <leafValues>0.23967452 -0.41499978 -0.22361887 -0.013014059</leafValues>
     </_>
     <_>
      <internalNodes>1 2 786 0.005124996 0 -1 787 0.029199634 -2 -3 788 0.0028660453</internalNodes>
      <leafValues>0.027651064 -0.30725017 -0.3914248 0.07308566</leafValues>
     </_>
     <_>
      <internalNodes>1 2 789 0.0012978679 0 -1 790 -4.031963e-05 -2 -3 791 -0.023855135</internalNodes>
      <leafValues>0.09708885 -0.032174427 0.60944664 -0.29384282</leafValues>
     </_>
     <_>
      <internalNodes>1 2 792 0.031593524 0 -1 793 -0.0005685262 -2 -3 794 0.008104194</internalNodes>
      <leafValues>0.17208116 0.012842187 -0.15219049 -0.86269504</leafValues>
     </_>
     <_>
      <internalNodes>1 2 795 -0.038788475 0 -1 796 0.0019982767 -2 -3 797 0.0046672905</internalNodes>
      <leafValues>-0.16264214 0.23119882 0.091099255 -0.21768993</leafValues>
     </_>
     <_>
      <internalNodes>1 2 798 -0.31309944 0 -1 799 0.00482831 -2 -3 800 -0.027919095</internalNodes>
      <leafValues>-0.066837005 0.5889823 0.35851365 -0.021548519</leafValues>
     </_>
     <_>
      <internalNodes>1 2 801 -0.0360253 0 -1 802 0.014091531 -2 -3 803 -0.0018666685</internalNodes>
      <leafValues>-0.045457914 -0.45431834 -0.19404048 0.069162324</leafValues>
     </_>
     <_>
      <internalNodes>1 2 804 -0.0045010345 0 -1 805 -0.032103922 -2 -3 806 0.007422728</internalNodes>
      <leafValues>-0.525149 0.012955998 -0.0011876475 0.17642178</leafValues>
     </_>
     <_>
      <internalNodes>1 2 807 -0.0016889686 0 -1 808 0.0639945 -2 -3 809 -0.009988943</internalNodes>
      <leafValues>0.041492894 0.28054917 0.056859616 -0.16371374</leafValues>
     </_>
     <_>
      <internalNodes>1 2 810 0.036296632 0 -1 811 -3.727238e-05 -2 -3 812 0.0025260174</internalNodes>
      <leafValues>0.091088705 -0.054737564 -0.6124815 0.37129518</leafValues>
     </_>
     <_>
      <internalNodes>1 2 813 0.002960334 0 -1 814 0.040029414 -2 -3 815 0.0034232375</internalNodes>
      <leafValues>-0.013682747 -0.3337719 0.24174908 -0.47431183</leafValues>
     </_>
     <_>
      <internalNodes>1 2 816 -0.0074443393 0 -1 817 0.029487457 -2 -3 786 0.0019369501</internalNodes>
      <leafValues>0.064236626 0.5059257 0.016273795 -0.15311058</leafValues>
     </_>
     <_>
      <internalNodes>1 2 818 0.012578408 0 -1 819 0.013829904 -2 -3 820 0.064603694</internalNodes>
      <leafValues>0.0015542109 -0.17770769 0.4465243 -0.2581828</leafValues>
     </_>
     <_>
      <internalNodes>1 2 821 0.000974944 0 -1 822 -0.0027053335 -2 -3 823 -0.05159889</internalNodes>
      <leafValues>0.062400214 -0.09942813 -0.0708821 0.20770532</leafValues>
     </_>
     <_>
      <internalNodes>1 2 824 0.0030270233 0 -1 825 0.031153763 -2 -3 826 0.004535991</internalNodes>
      <leafValues>0.028578456 -0.20749433 -0.4711303 0.50104934</leafValues>
     </_>
     <_>
      <internalNodes>1 2 827 0.016233657 0 -1 828 -0.005493866 -2 -3 829 0.020262007</internalNodes>
      <leafValues>0.21348187 -0.015041646 -0.4325109 0.08275911</leafValues>
     </_>
     <_>
      <internalNodes>1 2 830 0.028813787 0 -1 300 -0.00076231285 -2 -3 831 -0.059203107</internalNodes>
      <leafValues>-0.11665293 0.039312508 -0.8744281 -0.09992726</leafValues>
     </_>
     <_>
      <internalNodes>1 2 832 0.0154566 0 -1 833 -0.0076449225 -2 -3 834 -0.037067585</internalNodes>
      <leafValues>-0.29866144 0.03174451 0.7018776 -0.24650168</leafValues>
     </_>
     <_>
      <internalNodes>1 2 835 5.7129128e-05 0 -1 836 -0.0009771748 -2 -3 837 4.7313028e-05</internalNodes>
      <leafValues>-0.027425624 0.14529012 -0.1928059 0.084122464</leafValues>
     </_>
     <_>
      <internalNodes>1 2 102 0.0047059124 0 -1 838 -0.010262804 -2 -3 839 -0.0060691545</internalNodes>
      <leafValues>-0.21782468 0.014699819 0.49529755 -0.6867324</leafValues>
     </_>
     <_>
      <internalNodes>1 2 420 0.004862248 0 -1 840 -0.0021329334 -2 -3 841 -0.0047417423</internalNodes>
      <leafValues>0.2043159 -0.03876174 0.47575524 0.000951768</leafValues>
     </_>
     <_>
      <internalNodes>1 2 842 0.033635285 0 -1 843 -0.008373316 -2 -3 844 -0.0007631935</internalNodes>
      <leafValues>-0.3556001 -0.00909092 0.33295426 0.0010775239</leafValues>
     </_>
     <_>
      <internalNodes>1 2 845 -0.0025339762 0 -1 846 0.005025263 -2 -3 847 -0.34945184</internalNodes>
      <leafValues>-0.05951583 0.15187164 0.80838895 -0.05886179</leafValues>
     </_>
     <_>
      <internalNodes>1 2 848 -0.0027223153 0 -1 849 0.0029988922 -2 -3 850 -0.0055911243</internalNodes>
      <leafValues>0.0027357643 0.29914972 -0.11875283 -0.008258328</leafValues>
     </_>
     <_>
      <internalNodes>1 2 851 0.00022622419 0 -1 852 -0.008888326 -2 -3 853 0.00041281077</internalNodes>
      <leafValues>0.2215907 0.014183839 -0.15335445 0.08329476</leafValues>
     </_>
     <_>
      <internalNodes>1 2 854 -0.00091952283 0 -1 855 -0.12811908 -2 -3 856 -0.032912083</internalNodes>
      <leafValues>-0.33122683 0.114910804 -0.18284929 0.016851014</leafValues>
     </_>
     <_>
      <internalNodes>1 2 350 3.8979982e-05 0 -1 857 0.0054671066 -2 -3 858 -0.005663853</internalNodes>
      <leafValues>-0.09736818 0.080376945 -0.07839438 0.1141877</leafValues>
     </_>
     <_>
      <internalNodes>1 2 859 -0.0014123159 0 -1 860 0.20514527 -2 -3 861 -0.005917926</internalNodes>
      <leafValues>-0.4003893 0.14843874 -0.19058909 0.03115009</leafValues>
     </_>
     <_>
      <internalNodes>1 2 862 0.006376903 0 -1 863 0.03864578 -2 -3 864 -0.0063265814</internalNodes>
      <leafValues>-0.012173064 -0.28935733 0.34142366 -0.091270015</leafValues>
     </_>
     <_>
      <internalNodes>1 2 865 -0.10725035 0 -1 866 0.019981151 -2 -3 867 0.046955682</internalNodes>
      <leafValues>-0.5194295 0.09636081 0.029704086 -0.18456528</leafValues>
     </_>
     <_>
      <internalNodes>1 2 868 0.3238934 0 -1 869 -0.0025747186 -2 -3 870 0.0014670389</internalNodes>
      <leafValues>-0.19402209 0.044982728 -0.26867497 0.19057958</leafValues>
     </_>
     <_>
      <internalNodes>1 2 871 0.035068832 0 -1 872 0.006079549 -2 -3 873 0.0066493605</internalNodes>
      <leafValues>-0.019635437 0.09429995 -0.19418421 0.0577831</leafValues>
     </_>
     <_>
      <internalNodes>1 2 874 0.013987494 0 -1 875 -0.00032053696 -2 -3 876 0.024831919</internalNodes>
      <leafValues>0.07916168 -0.062642515 0.07585403 0.62329304</leafValues>
     </_>
     <_>
      <internalNodes>1 2 877 -0.047446836 0 -1 878 -0.0148005225 -2 -3 879 -0.0031972406</internalNodes>
      <leafValues>1.0 -0.8616686 -0.09055067 0.03631459</leafValues>
     </_>
     <_>
      <internalNodes>1 2 880 -0.00088398927 0 -1 881 0.0008657743 -2 -3 882 -0.002047244</internalNodes>
      <leafValues>0.10403283 -0.15276362 -0.42536825 -0.030306108</leafValues>
     </_>
     <_>
      <internalNodes>1 2 883 -0.012166318 0 -1 884 0.03727735 -2 -3 885 -0.005281632</internalNodes>
      <leafValues>0.26708815 -0.693698 0.071574114 -0.043651715</leafValues>
     </_>
     <_>
      <internalNodes>1 2 886 -0.03546399 0 -1 887 0.024923392 -2 -3 888 -0.0033872463</internalNodes>
      <leafValues>-0.260215 0.31906596 0.1305385 -0.024287092</leafValues>
     </_>
     <_>
      <internalNodes>1 2 889 0.21104896 0 -1 890 0.0014975631 -2 -3 891 0.016557945</internalNodes>
      <leafValues>0.007834683 -0.31514367 0.27564272 -0.7179554</leafValues>
     </_>
     <_>
      <internalNodes>1 2 892 -0.04212936 0 -1 893 0.118671626 -2 -3 894 -3.536578e-05</internalNodes>
      <leafValues>-0.95127755 0.45550302 0.059078783 -0.064983055</leafValues>
     </_>
     <_>
      <internalNodes>1 2 895 0.005528966 0 -1 896 -0.0035693175 -2 -3 897 -0.0051388596</internalNodes>
      <leafValues>-0.2104376 0.035619583 0.3098923 -0.2891366</leafValues>
     </_>
     <_>
      <internalNodes>1 2 898 -0.0027897747 0 -1 899 -0.021967258 -2 -3 900 0.005644507</internalNodes>
      <leafValues>-0.28469485 0.056512553 -0.12773536 0.12816402</leafValues>
     </_>
     <_>
      <internalNodes>1 2 901 -0.00028134155 0 -1 902 -0.001615436 -2 -3 903 0.002304208</internalNodes>
      <leafValues>0.02829514 -0.16199793 -0.061683014 0.10802737</leafValues>
     </_>
     <_>
      <internalNodes>1 2 904 0.019774042 0 -1 905 -0.011913577 -2 -3 906 -0.008493276</internalNodes>
      <leafValues>0.06949831 -0.055719502 0.4058574 0.0144932205</leafValues>
     </_>
    </weakClassifiers>
   </_>
   <_>
    <maxWeakCount>349</maxWeakCount>
    <stageThreshold>5.8673987</stageThreshold>
    <weakClassifiers>
     <_>
      <internalNodes>1 2 0 0.017862739 0 -1 1 0.0042979917 -2 -3 2 0.07487184</internalNodes>
      <leafValues>-0.16612236 0.5718805 0.61189187 0.9271005</leafValues>
     </_>
     <_>
      <internalNodes>1 2 3 0.013459582 0 -1 4 0.13687044 -2 -3 5 0.013325939</internalNodes>
      <leafValues>-0.30774695 0.27369773 0.29517713 0.8118941</leafValues>
     </_>
     <_>
      <internalNodes>1 2 6 0.18022545 0 -1 7 0.0054596923 -2 -3 8 -0.016887236</internalNodes>
      <leafValues>-0.41585642 0.20795701 0.75624245 -0.15627971</leafValues>
     </_>
     <_>
      <internalNodes>1 2 9 -0.007344694 0 -1 10 -0.0011910708 -2 -3 11 0.023118146</internalNodes>
      <leafValues>-0.43381616 0.43477738 -0.33606532 0.09463012</leafValues>
     </_>
     <_>
      <internalNodes>1 2 12 0.023155164 0 -1 13 -0.18197799 -2 -3 14 0.009000819</internalNodes>
      <leafValues>0.3447541 -0.23000574 -0.018765632 0.5912199</leafValues>
     </_>
     <_>
      <internalNodes>1 2 15 -0.0050969077 0 -1 16 0.070245706 -2 -3 17 -0.10316191</internalNodes>
      <leafValues>-0.027307268 0.52155733 0.30390495 -0.26944762</leafValues>
     </_>
     <_>
      <internalNodes>1 2 18 -0.017279712 0 -1 19 -0.06593824 -2 -3 20 0.0029760501</internalNodes>
      <leafValues>-0.3575987 0.4033512 -0.24462196 0.1427325</leafValues>
     </_>
     <_>
      <internalNodes>1 2 21 0.039383553 0 -1 22 -0.0016756987 -2 -3 23 -0.0022355632</internalNodes>
      <leafValues>-0.7555439 -0.07817247 -0.4191664 0.32975182</leafValues>
     </_>
     <_>
      <internalNodes>1 2 24 0.0029526232 0 -1 25 0.0051905797 -2 -3 26 0.11187024</internalNodes>
      <leafValues>-0.31339765 0.026072044 0.047542464 0.42666438</leafValues>
     </_>
     <_>
      <internalNodes>1 2 27 -0.0010002337 0 -1 28 0.0015035605 -2 -3 29 0.0053522056</internalNodes>
      <leafValues>-0.09062351 0.4111304 -0.20548269 0.20636077</leafValues>
     </_>
     <_>
      <internalNodes>1 2 30 0.0015291322 0 -1 31 0.0541049 -2 -3 32 -0.014832317</internalNodes>
      <leafValues>-0.2334872 0.22347735 0.34334153 -0.044913027</leafValues>
     </_>
     <_>
      <internalNodes>1 2 22 0.0014122576 0 -1 33 -0.0033009336 -2 -3 34 0.006002157</internalNodes>
      <leafValues>-0.4607025 0.11475882 -0.57961047 -0.17140017</leafValues>
     </_>
     <_>
      <internalNodes>1 2 35 0.00064059347 0 -1 36 -0.026922747 -2 -3 37 0.036586523</internalNodes>
      <leafValues>-0.30126953 0.1747375 -0.28352892 0.2081238</leafValues>
     </_>
     <_>
      <internalNodes>1 2 38 -0.011470312 0 -1 39 0.031695165 -2 -3 40 -0.0027784887</internalNodes>
      <leafValues>-0.55685353 0.1645409 0.2580233 -0.059526894</leafValues>
     </_>
     <_>
      <internalNodes>1 2 41 -0.0016657778 0 -1 42 0.00070489984 -2 -3 42 -0.00093854195</internalNodes>
      <leafValues>-0.08603339 0.35515717 0.16240008 -0.20760766</leafValues>
     </_>
     <_>
      <internalNodes>1 2 43 0.0067154337 0 -1 44 0.006078244 -2 -3 45 0.011255886</internalNodes>
      <leafValues>0.06552554 -0.5729852 -0.36524403 -0.84723675</leafValues>
     </_>
     <_>
      <internalNodes>1 2 46 -0.015188009 0 -1 47 0.025968099 -2 -3 48 0.021708213</internalNodes>
      <leafValues>-0.61145556 -0.094941676 -0.02636209 0.3021076</leafValues>
     </_>
     <_>
      <internalNodes>1 2 49 0.0043549715 0 -1 50 -0.0011037355 -2 -3 51 -0.013352366</internalNodes>
      <leafValues>-0.3492497 0.07610644 0.14921981 -0.4674244</leafValues>
     </_>
     <_>
      <internalNodes>1 2 52 -0.05352458 0 -1 53 -0.012214404 -2 -3 54 0.021211028</internalNodes>
      <leafValues>-0.5231619 0.4530073 -0.1305062 0.16252506</leafValues>
     </_>
     <_>
      <internalNodes>1 2 55 -0.005317632 0 -1 56 -0.009163117 -2 -3 57 0.00031405102</internalNodes>
      <leafValues>-0.80716366 -0.30718073 0.10204224 -0.17344186</leafValues>
     </_>
     <_>
      <internalNodes>1 2 58 0.014280237 0 -1 59 0.0004208999 -2 -3 60 0.012064761</internalNodes>
      <leafValues>-0.1986903 0.047126137 -0.03383601 0.4067665</leafValues>
     </_>
     <_>
      <internalNodes>1 2 61 -0.0011546656 0 -1 62 0.0006926019 -2 -3 63 -0.0022986173</internalNodes>
      <leafValues>-0.11910081 0.30423042 0.14994286 -0.24986424</leafValues>
     </_>
     <_>
      <internalNodes>1 2 64 0.10143529 0 -1 65 0.0016170366 -2 -3 66 0.045119323</internalNodes>
      <leafValues>0.07980129 -0.3665091 -0.6083811 -0.13196611</leafValues>
     </_>
     <_>
      <internalNodes>1 2 65 -0.002277606 0 -1 67 0.048358776 -2 -3 68 -0.0016160025</internalNodes>
      <leafValues>-0.40672123 -0.91806006 0.22423592 -0.040689353</leafValues>
     </_>
     <_>
      <internalNodes>1 2 69 0.005128084 0 -1 70 -0.038970545 -2 -3 71 -0.057340153</internalNodes>
      <leafValues>0.4060791 -0.15268317 -0.22703014 0.19155627</leafValues>
     </_>
     <_>
      <internalNodes>1 2 72 0.006155649 0 -1 73 -0.004130932 -2 -3 74 0.0050103283</internalNodes>
      <leafValues>-0.392556 0.07195077 -0.6227024 -0.2970437</leafValues>
     </_>
     <_>
      <internalNodes>1 2 75 0.0014924286 0 -1 76 -0.04668925 -2 -3 77 -0.005048417</internalNodes>
      <leafValues>-0.47691646 0.042349517 -0.6095069 -0.13490371</leafValues>
     </_>
     <_>
      <internalNodes>1 2 78 0.004983821 0 -1 79 0.013760647 -2 -3 64 -0.071013674</internalNodes>
      <leafValues>-0.16454092 0.07713509 -0.32779023 0.19475825</leafValues>
     </_>
     <_>
      <internalNodes>1 2 80 0.007803655 0 -1 81 -0.05525206 -2 -3 82 0.0029130708</internalNodes>
      <leafValues>0.2809177 -0.22640668 -0.23306653 0.12257107</leafValues>
     </_>
     <_>
      <internalNodes>1 2 83 -0.004328471 0 -1 84 -0.0020167315 -2 -3 85 -0.023896897</internalNodes>
      <leafValues>0.30784056 -0.053047124 0.10252265 -0.17438859</leafValues>
     </_>
     <_>
      <internalNodes>1 2 86 0.0018250651 0 -1 87 0.02593907 -2 -3 88 0.0120918825</internalNodes>
      <leafValues>0.054792646 -0.57187015 -0.34864697 -0.77258605</leafValues>
     </_>
     <_>
      <internalNodes>1 2 89 0.0012533693 0 -1 90 0.00026765087 -2 -3 91 -0.0025956766</internalNodes>
      <leafValues>-0.03235425 -0.32199705 -0.37318683 0.18174645</leafValues>
     </_>
     <_>
      <internalNodes>1 2 92 0.004822058 0 -1 93 -0.006505563 -2 -3 94 0.001433148</internalNodes>
      <leafValues>-0.4077733 0.052027475 -0.58666986 -0.21603362</leafValues>
     </_>
     <_>
      <internalNodes>1 2 95 0.0033365898 0 -1 96 -0.0046232175 -2 -3 97 0.016984897</internalNodes>
      <leafValues>0.046178132 -0.18827875 0.27577963 -0.13247283</leafValues>
     </_>
     <_>
      <internalNodes>1 2 98 0.0035850205 0 -1 99 -0.0070041823 -2 -3 100 -0.0040464336</internalNodes>
      <leafValues>0.17349066 -0.13178928 -0.06457939 0.3356088</leafValues>
     </_>
     <_>
      <internalNodes>1 2 101 0.08641808 0 -1 102 -0.0049563227 -2 -3 103 0.0019243697</internalNodes>
      <leafValues>-0.4957425 0.05568795 -0.58016413 -0.12919153</leafValues>
     </_>
     <_>
      <internalNodes>1 2 104 0.0006605177 0 -1 105 -0.34755087 -2 -3 106 -0.0010421767</internalNodes>
      <leafValues>0.5393145 0.02986155 -0.45600888 -0.14499542</leafValues>
     </_>
     <_>
      <internalNodes>1 2 107 -0.039690055 0 -1 108 -0.04543846 -2 -3 109 0.0008860255</internalNodes>
      <leafValues>0.5037844 -0.7080399 -0.05281526 0.17266104</leafValues>
     </_>
     <_>
      <internalNodes>1 2 110 0.008837539 0 -1 111 -0.09531649 -2 -3 112 0.0063326117</internalNodes>
      <leafValues>-0.25767145 0.078677446 -0.32342446 0.015799586</leafValues>
     </_>
     <_>
      <internalNodes>1 2 113 0.0014542195 0 -1 114 -0.0017044418 -2 -3 115 -0.00089052063</internalNodes>
      <leafValues>0.061703753 -0.22774196 -0.18536118 0.22203502</leafValues>
     </_>
     <_>
      <internalNodes>1 2 116 0.007897338 0 -1 117 -0.01681057 -2 -3 118 -0.050360367</internalNodes>
      <leafValues>-0.36532503 0.03877823 0.32267734 -0.6474798</leafValues>
     </_>
     <_>
      <internalNodes>1 2 119 0.00941743 0 -1 120 -0.002971441 -2 -3 121 -0.0039336868</internalNodes>
      <leafValues>0.08062013 -0.15979083 -0.20351785 0.22091897</leafValues>
     </_>
     <_>
      <internalNodes>1 2 122 -0.005010817 0 -1 123 -0.002419244 -2 -3 124 0.0101627335</internalNodes>
      <leafValues>-0.6356806 -0.16206104 0.06581149 -0.30136836</leafValues>
     </_>
     <_>
      <internalNodes>1 2 125 0.036815472 0 -1 126 0.030928615 -2 -3 127 0.006948325</internalNodes>
      <leafValues>-0.017932491 -0.63619655 0.01994097 0.529914</leafValues>
     </_>
     <_>
      <internalNodes>1 2 128 0.000334692 0 -1 129 0.0003645449 -2 -3 130 -0.02599338</internalNodes>
      <leafValues>-0.0039323824 0.19699836 -0.50694335 -0.10085603</leafValues>
     </_>
     <_>
      <internalNodes>1 2 131 -0.0105244415 0 -1 132 -0.0022850838 -2 -3 133 -0.036285482</internalNodes>
      <leafValues>0.3647725 -0.09313907 -0.28614682 -0.0034492412</leafValues>
     </_>
     <_>
      <internalNodes>1 2 134 -0.009929647 0 -1 135 0.00081133447 -2 -3 136 0.04798387</internalNodes>
      <leafValues>-0.55860037 0.046471473 0.044505402 -0.2945533</leafValues>
     </_>
     <_>
      <internalNodes>1 2 137 0.0025892907 0 -1 138 -0.0010743754 -2 -3 139 0.2538243</internalNodes>
      <leafValues>0.1230293 -0.20790148 0.058697894 0.44704732</leafValues>
     </_>
     <_>
      <internalNodes>1 2 140 0.004529819 0 -1 141 0.05749859 -2 -3 142 -0.0072281235</internalNodes>
      <leafValues>-0.15318944 0.06160196 0.33217642 -0.029378003</leafValues>
     </_>
     <_>
      <internalNodes>1 2 143 -0.00095665804 0 -1 144 0.17906322 -2 -3 145 0.013580784</internalNodes>
      <leafValues>-0.29142588 0.5089657 -0.04493818 0.15548845</leafValues>
     </_>
     <_>
      <internalNodes>1 2 146 0.00017186144 0 -1 147 -0.0023234743 -2 -3 148 0.0033914377</internalNodes>
      <leafValues>0.07250118 -0.19852501 0.092022255 -0.56188715</leafValues>
     </_>
     <_>
      <internalNodes>1 2 149 -0.01488515 0 -1 150 0.0034793946 -2 -3 151 -0.0030312361</internalNodes>
      <leafValues>-0.7962537 -0.2158843 0.16321917 -0.037095055</leafValues>
     </_>
     <_>
      <internalNodes>1 2 152 -0.02736759 0 -1 153 -0.0020961785 -2 -3 154 0.1873389</internalNodes>
      <leafValues>0.36900958 -0.12381962 -0.009793699 -0.4277637</leafValues>
     </_>
     <_>
      <internalNodes>1 2 155 0.003497501 0 -1 156 -0.0017763964 -2 -3 157 0.0025778064</internalNodes>
      <leafValues>-0.4081711 -0.04699976 0.19497813 -0.30394474</leafValues>
     </_>
     <_>
      <internalNodes>1 2 158 0.0039333566 0 -1 159 -0.04664301 -2 -3 160 0.044020712</internalNodes>
      <leafValues>-0.5010453 0.031951856 -0.18361111 -0.68667173</leafValues>
     </_>
     <_>
      <internalNodes>1 2 161 -0.00205273 0 -1 162 -0.0104012955 -2 -3 163 -0.0011509669</internalNodes>
      <leafValues>0.1409817 -0.40873522 0.120845795 -0.067241</leafValues>
     </_>
     <_>
      <internalNodes>1 2 164 0.026272377 0 -1 165 0.01592176 -2 -3 166 0.04329367</internalNodes>
      <leafValues>-0.16945602 0.10696417 0.14924178 -0.34733805</leafValues>
     </_>
     <_>
      <internalNodes>1 2 167 -0.00070172164 0 -1 168 0.06037067 -2 -3 169 -0.017993081</internalNodes>
      <leafValues>-0.32351398 0.1980809 0.2584614 0.0047632363</leafValues>
     </_>
     <_>
      <internalNodes>1 2 170 0.0022512865 0 -1 171 -0.0306206 -2 -3 172 0.021121737</internalNodes>
      <leafValues>-0.14373352 0.04911351 -0.4463168 0.2884886</leafValues>
     </_>
     <_>
      <internalNodes>1 2 173 -0.0006670365 0 -1 174 -0.025064837 -2 -3 175 -5.261137e-05</internalNodes>
      <leafValues>-0.029502872 0.25943485 0.029404964 -0.20515603</leafValues>
     </_>
     <_>
      <internalNodes>1 2 176 -0.20660934 0 -1 177 -0.011919158 -2 -3 178 0.00038582063</internalNodes>
      <leafValues>0.0541573 -0.6130037 -0.06969358 0.096535765</leafValues>
     </_>
     <_>
      <internalNodes>1 2 179 0.003756404 0 -1 180 -0.01499809 -2 -3 181 0.009798123</internalNodes>
      <leafValues>-0.2802932 0.044153914 -0.41752228 0.14114928</leafValues>
     </_>
     <_>
      <internalNodes>1 2 182 0.012961067 0 -1 183 -0.01078016 -2 -3 184 0.028224641</internalNodes>
      <leafValues>0.12481726 -0.02999571 -0.55638695 0.25562033</leafValues>
     </_>
     <_>
      <internalNodes>1 2 185 0.0007822097 0 -1 186 0.0006458516 -2 -3 187 0.041862503</internalNodes>
      <leafValues>-0.0584251 0.14693417 -0.28638956 0.029571718</leafValues>
     </_>
     <_>
      <internalNodes>1 2 188 -0.003528014 0 -1 189 2.3115772e-05 -2 -3 190 -0.018266365</internalNodes>
      <leafValues>-0.48620114 -0.08068444 -0.55884403 0.049587138</leafValues>
     </_>
     <_>
      <internalNodes>1 2 191 -0.0049118428 0 -1 192 -0.37932658 -2 -3 193 0.011403081</internalNodes>
      <leafValues>0.23591407 -0.5187756 0.04623901 -0.34728017</leafValues>
     </_>
     <_>
      <internalNodes>1 2 194 0.0068869223 0 -1 195 4.3329233e-05 -2 -3 196 -0.09466632</internalNodes>
      <leafValues>-0.046909988 0.11718275 0.20299976 -0.3877403</leafValues>
     </_>
     <_>
      <internalNodes>1 2 197 -0.00073970284 0 -1 198 0.05621577 -2 -3 199 0.002142152</internalNodes>
      <leafValues>-0.31411794 0.22182798 0.062086005 -0.22905847</leafValues>
     </_>
     <_>
      <internalNodes>1 2 200 0.0039929054 0 -1 201 -0.012195211 -2 -3 202 0.055323817</internalNodes>
      <leafValues>0.1553995 -0.04393406 -0.48382786 0.14793684</leafValues>
     </_>
     <_>
      <internalNodes>1 2 203 -0.0024229437 0 -1 204 -0.0049718395 -2 -3 205 -0.0017958623</internalNodes>
      <leafValues>0.39893556 0.0068436507 0.10601753 -0.18061405</leafValues>
     </_>
     <_>
      <internalNodes>1 2 206 -0.008566992 0 -1 207 -0.002695289 -2 -3 208 -0.021595286</internalNodes>
      <leafValues>-0.065090425 0.389254 0.13830267 -0.095043376</leafValues>
     </_>
     <_>
      <internalNodes>1 2 209 0.25822544 0 -1 210 0.0008068776 -2 -3 211 0.011809455</internalNodes>
      <leafValues>-0.11698317 0.099345684 0.2883907 -0.7361646</leafValues>
     </_>
     <_>
      <internalNodes>1 2 212 -0.0016925733 0 -1 213 -0.0016948848 -2 -3 214 -0.00053350255</internalNodes>
      <leafValues>-0.29551637 0.14279127 0.10164228 -0.13489325</leafValues>
     </_>
     <_>
      <internalNodes>1 2 215 -0.0061065974 0 -1 216 -0.24208346 -2 -3 217 -0.10198212</internalNodes>
      <leafValues>0.7892773 -0.54937625 -0.23599966 0.036318216</leafValues>
     </_>
     <_>
      <internalNodes>1 2 218 -0.004008071 0 -1 219 -0.13529891 -2 -3 220 -0.008575572</internalNodes>
      <leafValues>-0.29104605 0.13501078 0.19409531 -0.12972414</leafValues>
     </_>
     <_>
      <internalNodes>1 2 221 -0.0018969185 0 -1 222 0.016941547 -2 -3 223 0.0032043504</internalNodes>
      <leafValues>-0.4270119 0.11508978 -0.018434241 0.28345683</leafValues>
     </_>
     <_>
      <internalNodes>1 2 224 0.0029639425 0 -1 225 -0.0027621589 -2 -3 226 -0.010052575</internalNodes>
      <leafValues>-0.2701009 0.03471629 0.0060302024 -0.6059073</leafValues>
     </_>
     <_>
      <internalNodes>1 2 227 0.00064753636 0 -1 228 -0.0018481049 -2 -3 229 0.03396944</internalNodes>
      <leafValues>0.11339265 -0.08068768 -0.29409066 0.26883355</leafValues>
     </_>
     <_>
      <internalNodes>1 2 230 0.00014413995 0 -1 231 -0.016886944 -2 -3 232 -0.012884483</internalNodes>
      <leafValues>0.3131543 0.026308263 0.18089145 -0.15722024</leafValues>
     </_>
     <_>
      <internalNodes>1 2 233 -0.0009860356 0 -1 234 -0.019011466 -2 -3 235 0.60460067</internalNodes>
      <leafValues>-0.34262457 0.16897008 -0.069134414 0.24582778</leafValues>
     </_>
     <_>
      <internalNodes>1 2 236 -0.004704512 0 -1 237 0.0041012364 -2 -3 238 0.00771866</internalNodes>
      <leafValues>-0.48998427 0.078187615 -0.03578567 0.1379852</leafValues>
     </_>
     <_>
      <internalNodes>1 2 239 0.012547683 0 -1 240 0.00340858 -2 -3 241 -0.10770629</internalNodes>
      <leafValues>-0.028104214 0.18820196 0.24826364 -0.5606114</leafValues>
     </_>
     <_>
      <internalNodes>1 2 242 0.016930517 0 -1 243 -0.0034261479 -2 -3 244 0.07762633</internalNodes>
      <leafValues>0.17508084 -0.02645215 -0.11116992 -0.723573</leafValues>
     </_>
     <_>
      <internalNodes>1 2 245 -0.004595534 0 -1 246 -0.02172624 -2 -3 247 0.0005130427</internalNodes>
      <leafValues>0.33138025 -0.4620505 -0.0666947 0.08684071</leafValues>
     </_>
     <_>
      <internalNodes>1 2 248 0.99210566 0 -1 249 0.26824343 -2 -3 250 0.1859784</internalNodes>
      <leafValues>-0.0068653547 -0.60225517 0.4485048 -0.5362995</leafValues>
     </_>
     <_>
      <internalNodes>1 2 251 0.0022492 0 -1 252 -0.13386181 -2 -3 253 0.0060309377</internalNodes>
      <leafValues>-0.5740638 0.040519085 -0.30331355 -0.860857</leafValues>
     </_>
     <_>
      <internalNodes>1 2 254 0.0010729788 0 -1 255 -0.0025543035 -2 -3 256 -0.0032779912</internalNodes>
      <leafValues>0.106850766 -0.16320509 0.28347963 0.015416574</leafValues>
     </_>
     <_>
      <internalNodes>1 2 257 0.3637037 0 -1 258 -0.031201273 -2 -3 259 -0.027788883</internalNodes>
      <leafValues>0.17864943 -0.054218713 0.033952903 0.5517278</leafValues>
     </_>
     <_>
      <internalNodes>1 2 260 0.052900642 0 -1 261 -0.014211373 -2 -3 262 -0.0028947508</internalNodes>
      <leafValues>-0.5256425 -0.008611926 -0.37696886 0.29414746</leafValues>
     </_>
     <_>
      <internalNodes>1 2 263 -0.04479293 0 -1 264 -0.055348497 -2 -3 265 -0.013547833</internalNodes>
      <leafValues>-0.7215451 -0.11849223 0.1199443 -0.04846802</leafValues>
     </_>
     <_>
      <internalNodes>1 2 266 0.0006091775 0 -1 267 0.004985946 -2 -3 268 -0.0010581976</internalNodes>
      <leafValues>0.06053294 -0.25183937 -0.5893989 -0.12067656</leafValues>
     </_>
     <_>
      <internalNodes>1 2 214 0.001480191 0 -1 269 -0.016022228 -2 -3 270 0.00023289787</internalNodes>
      <leafValues>0.066188015 -0.12355238 0.24228385 -0.0886196</leafValues>
     </_>
     <_>
      <internalNodes>1 2 271 0.0016411069 0 -1 272 0.00013368038 -2 -3 273 0.07499336</internalNodes>
      <leafValues>0.0845923 -0.10344583 -0.1556956 -0.64545953</leafValues>
     </_>
     <_>
      <internalNodes>1 2 274 -0.010337589 0 -1 275 -0.006378929 -2 -3 276 0.002744364</internalNodes>
      <leafValues>0.023105023 -0.4162557 -0.022228973 0.13062769</leafValues>
     </_>
     <_>
      <internalNodes>1 2 277 0.08861694 0 -1 278 0.0028379993 -2 -3 275 -0.0028637317</internalNodes>
      <leafValues>0.00665431 0.24618784 0.036067 -0.13585976</leafValues>
     </_>
     <_>
      <internalNodes>1 2 279 -0.0024475986 0 -1 280 -0.0064831795 -2 -3 281 0.00043218312</internalNodes>
      <leafValues>0.010940664 -0.21744712 -0.00470321 0.17084724</leafValues>
     </_>
     <_>
      <internalNodes>1 2 243 0.0046459464 0 -1 282 -0.019956313 -2 -3 283 -0.000212641</internalNodes>
      <leafValues>0.23178521 -0.07763404 0.27437973 -0.0908208</leafValues>
     </_>
     <_>
      <internalNodes>1 2 284 0.07047133 0 -1 285 0.036004454 -2 -3 286 -0.007436393</internalNodes>
      <leafValues>0.044081356 -0.20773599 0.18246947 -0.53680944</leafValues>
     </_>
     <_>
      <internalNodes>1 2 287 0.35683757 0 -1 288 -0.0009916954 -2 -3 289 -0.031803086</internalNodes>
      <leafValues>0.056839637 -0.095989436 -0.27705538 0.2806266</leafValues>
     </_>
     <_>
      <internalNodes>1 2 290 0.07026748 0 -1 291 0.004284827 -2 -3 292 0.048343584</internalNodes>
      <leafValues>-0.037546244 0.10198102 -0.506047 0.521565</leafValues>
     </_>
     <_>
      <internalNodes>1 2 293 0.0017215684 0 -1 294 -0.002171968 -2 -3 295 0.022628373</internalNodes>
      <leafValues>0.19107579 0.0006330339 -0.3674698 -0.024749616</leafValues>
     </_>
     <_>
      <internalNodes>1 2 296 -0.2367681 0 -1 297 -0.00691939 -2 -3 298 -0.005639581</internalNodes>
      <leafValues>0.4602031 -0.00060343323 0.07265783 -0.08080613</leafValues>
     </_>
     <_>
      <internalNodes>1 2 299 0.0019225553 0 -1 300 0.00230137 -2 -3 301 0.05298145</internalNodes>
      <leafValues>0.038577776 -0.2678174 -0.37549925 0.03838336</leafValues>
     </_>
     <_>
      <internalNodes>1 2 302 0.036280014 0 -1 303 -0.021886762 -2 -3 304 0.011630408</internalNodes>
      <leafValues>0.091494836 -0.094715215 0.026039438 0.3175764</leafValues>
     </_>
     <_>
      <internalNodes>1 2 305 0.0071402774 0 -1 306 -0.009696529 -2 -3 307 0.0020782477</internalNodes>
      <leafValues>0.07470608 -0.10685196 0.18945819 -0.083278514</leafValues>
     </_>
     <_>
      <internalNodes>1 2 308 -0.00060400023 0 -1 309 0.047086105 -2 -3 310 0.0077242358</internalNodes>
      <leafValues>0.0072317636 -0.3376892 0.061159868 -0.2904529</leafValues>
     </_>
     <_>
      <internalNodes>1 2 311 0.0008348846 0 -1 312 0.0006151551 -2 -3 313 0.008068589</internalNodes>
      <leafValues>-0.1589773 0.121190585 0.1703994 -0.12051466</leafValues>
     </_>
     <_>
      <internalNodes>1 2 314 -0.16355509 0 -1 315 -0.0013464268 -2 -3 316 0.005381313</internalNodes>
      <leafValues>-0.4183482 -0.011855491 -0.038308166 0.108085886</leafValues>
     </_>
     <_>
      <internalNodes>1 2 317 0.012825748 0 -1 318 -0.011698592 -2 -3 319 -0.016150555</internalNodes>
      <leafValues>-0.29776922 0.05387753 -0.92226404 -0.22475965</leafValues>
     </_>
     <_>
      <internalNodes>1 2 320 -0.0064693633 0 -1 321 -0.082718365 -2 -3 322 -0.11304353</internalNodes>
      <leafValues>0.08488318 -0.30853775 -0.40292943 0.047192477</leafValues>
     </_>
     <_>
      <internalNodes>1 2 323 0.0017382896 0 -1 324 0.003033963 -2 -3 325 0.000867437</internalNodes>
      <leafValues>-0.025851391 -0.7543924 -0.10741452 0.22262286</leafValues>
     </_>
     <_>
      <internalNodes>1 2 326 0.040780276 0 -1 327 -0.0022400946 -2 -3 328 0.010267062</internalNodes>
      <leafValues>-0.2637397 0.024153925 -0.64512587 0.48604843</leafValues>
     </_>
     <_>
      <internalNodes>1 2 329 -0.022325505 0 -1 330 0.009750407 -2 -3 331 0.0023956462</internalNodes>
      <leafValues>-0.6226395 0.007371694 -0.027016213 0.14810051</leafValues>
     </_>
     <_>
      <internalNodes>1 2 332 0.0012726497 0 -1 333 0.04937054 -2 -3 334 -0.029204948</internalNodes>
      <leafValues>-0.012916647 0.14493358 0.20821673 -0.23924488</leafValues>
     </_>
     <_>
      <internalNodes>1 2 335 0.004796039 0 -1 336 0.00406079 -2 -3 337 0.040311247</internalNodes>
      <leafValues>-0.12372049 0.08151393 0.22626318 -0.011400541</leafValues>
     </_>
     <_>
      <internalNodes>1 2 338 0.004281274 0 -1 339 -0.027909756 -2 -3 340 0.009312628</internalNodes>
      <leafValues>-0.17471747 0.034601398 -0.5384373 0.1615067</leafValues>
     </_>
     <_>
      <internalNodes>1 2 341 0.118410856 0 -1 342 0.006118715 -2 -3 343 0.58763564</internalNodes>
      <leafValues>0.025432128 -0.27015325 -0.75868607 -0.097356156</leafValues>
     </_>
     <_>
      <internalNodes>1 2 344 0.04096505 0 -1 345 -0.0182084 -2 -3 346 -0.0012228615</internalNodes>
      <leafValues>-0.32228947 -0.0053312536 0.5245948 0.10830363</leafValues>
     </_>
     <_>
      <internalNodes>1 2 347 -0.0025492278 0 -1 348 0.0010534147 -2 -3 349 -0.0010291308</internalNodes>
      <leafValues>0.036402885 0.29830003 0.11279447 -0.1703543</leafValues>
     </_>
     <_>
      <internalNodes>1 2 350 0.00088768254 0 -1 351 -0.04357069 -2 -3 352 0.019096714</internalNodes>
      <leafValues>-0.12063098 0.06429179 -0.4634978 -0.071205616</leafValues>
     </_>
     <_>
      <internalNodes>1 2 353 0.0020009312 0 -1 354 0.0025042463 -2 -3 355 -0.0145569015</internalNodes>
      <leafValues>-0.066986635 0.09203758 0.13232377 -0.3551447</leafValues>
     </_>
     <_>
      <internalNodes>1 2 356 -0.05221196 0 -1 357 -0.002241007 -2 -3 358 -4.0703955e-05</internalNodes>
      <leafValues>-0.11473277 0.523337 0.055419262 -0.09363036</leafValues>
     </_>
     <_>
      <internalNodes>1 2 359 0.01661044 0 -1 360 -0.0010386743 -2 -3 361 -0.00080818293</internalNodes>
      <leafValues>0.10024464 -0.06009854 0.63720125 -0.102126926</leafValues>
     </_>
     <_>
      <internalNodes>1 2 362 0.03496275 0 -1 363 -0.0045236535 -2 -3 364 0.0010252154</internalNodes>
      <leafValues>-0.10397386 0.04898048 -0.57528085 0.43735883</leafValues>
     </_>
     <_>
      <internalNodes>1 2 365 -0.004513856 0 -1 366 -0.021951262 -2 -3 367 0.44548118</internalNodes>
      <leafValues>0.18623415 -0.21233028 0.037872996 -0.3419362</leafValues>
     </_>
     <_>
      <internalNodes>1 2 368 0.0051337406 0 -1 369 0.00070118404 -2 -3 370 -0.02950471</internalNodes>
      <leafValues>0.025488863 -0.18262468 0.43611407 0.022192381</leafValues>
     </_>
     <_>
      <internalNodes>1 2 371 0.21042505 0 -1 372 0.10805035 -2 -3 373 0.38817775</internalNodes>
      <leafValues>0.008848594 -0.20895687 0.53036624 -0.20397307</leafValues>
     </_>
     <_>
      <internalNodes>1 2 374 0.0045988467 0 -1 375 0.0025334354 -2 -3 376 0.0022988878</internalNodes>
      <leafValues>-0.020965444 0.15820628 -0.38342386 0.09932983</leafValues>
     </_>
     <_>
      <internalNodes>1 2 377 0.0020955727 0 -1 378 0.21816462 -2 -3 379 0.013497473</internalNodes>
      <leafValues>-0.0323177 -0.3964479 0.019644603 0.38504085</leafValues>
     </_>
     <_>
      <internalNodes>1 2 380 -4.2339427e-05 0 -1 381 2.1414213e-05 -2 -3 382 5.256039e-05</internalNodes>
      <leafValues>-0.012572356 0.17163168 -0.27852306 0.0046010255</leafValues>
     </_>
     <_>
      <internalNodes>1 2 383 0.0028107478 0 -1 384 0.0003261704 -2 -3 385 0.002090435</internalNodes>
      <leafValues>-0.14992982 0.10584854 -0.0016620737 0.2580238</leafValues>
     </_>
     <_>
      <internalNodes>1 2 386 0.015360967 0 -1 387 -0.0019469047 -2 -3 388 0.006085724</internalNodes>
      <leafValues>0.08602691 -0.07969479 -0.27278316 0.40416414</leafValues>
     </_>
     <_>
      <internalNodes>1 2 389 -1.6389067e-05 0 -1 390 -0.0031245006 -2 -3 391 -0.013763405</internalNodes>
      <leafValues>0.28173554 -0.014828879 -0.38452718 -0.028961515</leafValues>
     </_>
     <_>
      <internalNodes>1 2 392 -0.07372257 0 -1 393 0.00839395 -2 -3 394 0.0009369856</internalNodes>
      <leafValues>-0.9402275 1.0 0.025930488 -0.23169936</leafValues>
     </_>
     <_>
      <internalNodes>1 2 395 -0.0020863977 0 -1 396 -0.004002751 -2 -3 397 -0.034362625</internalNodes>
      <leafValues>-0.26978314 0.1203461 0.065156244 -0.10729646</leafValues>
     </_>
     <_>
      <internalNodes>1 2 398 0.031561933 0 -1 399 -0.017687673 -2 -3 400 0.060850818</internalNodes>
      <leafValues>-0.116524994 0.057726476 -0.30280992 0.033730745</leafValues>
     </_>
     <_>
      <internalNodes>1 2 401 -0.10718617 0 -1 402 0.0143453935 -2 -3 403 -0.0049757063</internalNodes>
      <leafValues>-0.60433286 0.48550537 -0.09830352 0.04551277</leafValues>
     </_>
     <_>
      <internalNodes>1 2 404 0.00014855004 0 -1 405 0.056363784 -2 -3 406 0.0027554277</internalNodes>
      <leafValues>-0.2176832 -0.0033310954 0.15298328 -0.041103005</leafValues>
     </_>
     <_>
      <internalNodes>1 2 407 0.045883633 0 -1 408 0.022933768 -2 -3 409 -0.009602538</internalNodes>
      <leafValues>-0.042637333 -0.6099328 -0.30411682 0.13890527</leafValues>
     </_>
     <_>
      <internalNodes>1 2 410 0.19336618 0 -1 411 -0.003293824 -2 -3 412 -0.20095311</internalNodes>
      <leafValues>-0.1907886 0.055496726 0.16218229 -0.33815235</leafValues>
     </_>
     <_>
      <internalNodes>1 2 413 -0.0038075908 0 -1 414 -0.022022657 -2 -3 45 0.0024125916</internalNodes>
      <leafValues>0.09397604 -0.53495437 0.047600158 -0.17115906</leafValues>
     </_>
     <_>
      <internalNodes>1 2 415 -0.0076457704 0 -1 416 -0.043094695 -2 -3 417 -0.031050645</internalNodes>
      <leafValues>-0.80270183 -0.2169465 -0.2992544 0.03885695</leafValues>
     </_>
     <_>
      <internalNodes>1 2 418 0.01800057 0 -1 419 0.001455843 -2 -3 420 0.0014509369</internalNodes>
      <leafValues>-0.01127583 -0.33455715 0.028610865 0.2822808</leafValues>
     </_>
     <_>
      <internalNodes>1 2 421 0.0020115862 0 -1 422 0.00026130374 -2 -3 423 0.0077091027</internalNodes>
      <leafValues>0.058827233 -0.096854836 -0.37127563 0.2888191</leafValues>
     </_>
     <_>
      <internalNodes>1 2 424 -0.0019644275 0 -1 425 0.027685493 -2 -3 426 -0.00056259544</internalNodes>
      <leafValues>-0.2427276 0.23563159 0.09930019 -0.027589787</leafValues>
     </_>
     <_>
      <internalNodes>1 2 427 0.039912432 0 -1 428 -0.0025326028 -2 -3 429 -0.023334952</internalNodes>
      <leafValues>0.16251105 -0.018382777 0.18917474 -0.27114516</leafValues>
     </_>
     <_>
      <internalNodes>1 2 430 0.0029482585 0 -1 431 0.030028688 -2 -3 432 0.021888966</internalNodes>
      <leafValues>-0.008572388 0.17912939 -0.47999924 0.23770846</leafValues>
     </_>
     <_>
      <internalNodes>1 2 433 0.002234199 0 -1 434 0.0033349134 -2 -3 435 0.023165401</internalNodes>
      <leafValues>-0.05614547 0.08797737 -0.09932875 -0.7780021</leafValues>
     </_>
     <_>
      <internalNodes>1 2 436 -0.0019239192 0 -1 437 0.0076936623 -2 -3 438 -5.849975e-05</internalNodes>
      <leafValues>0.16471697 -0.19551352 0.069222264 -0.09947383</leafValues>
     </_>
     <_>
      <internalNodes>1 2 439 -0.000693381 0 -1 440 0.00019057066 -2 -3 441 1.0887071</internalNodes>
      <leafValues>-0.25202703 0.021848317 0.017983932 0.37653792</leafValues>
     </_>
     <_>
      <internalNodes>1 2 442 0.00056880474 0 -1 443 -0.015179284 -2 -3 444 -0.010951245</internalNodes>
      <leafValues>0.30723193 0.02075023 0.03164762 -0.13758686</leafValues>
     </_>
     <_>
      <internalNodes>1 2 445 0.3518394 0 -1 446 0.008980264 -2 -3 447 -0.054219417</internalNodes>
      <leafValues>-0.021168182 0.21591192 -0.5399544 0.7162621</leafValues>
     </_>
     <_>
      <internalNodes>1 2 448 -0.054615565 0 -1 449 -0.08943401 -2 -3 450 0.00046282992</internalNodes>
      <leafValues>-0.36268005 0.33340025 -0.07787102 0.07570321</leafValues>
     </_>
     <_>
      <internalNodes>1 2 451 0.009148687 0 -1 452 -0.0014639894 -2 -3 453 0.0018486982</internalNodes>
      <leafValues>-0.18207557 0.063163236 -0.002610897 -0.42781126</leafValues>
     </_>
     <_>
      <internalNodes>1 2 454 -0.0012545526 0 -1 455 0.013320666 -2 -3 456 -0.0007282707</internalNodes>
      <leafValues>0.14865328 -0.077428244 -0.23436134 -0.03164117</leafValues>
     </_>
     <_>
      <internalNodes>1 2 457 0.0174193 0 -1 458 -3.8736616e-05 -2 -3 459 0.01133763</internalNodes>
      <leafValues>0.077757105 -0.08156487 -0.11255218 -0.89317644</leafValues>
     </_>
     <_>
      <internalNodes>1 2 460 3.5256395e-05 0 -1 461 0.002112071 -2 -3 462 0.002915273</internalNodes>
      <leafValues>-0.19965719 0.048718266 -0.012383701 0.1949766</leafValues>
     </_>
     <_>
      <internalNodes>1 2 463 0.000108444576 0 -1 464 0.0037019225 -2 -3 465 -0.0074746525</internalNodes>
      <leafValues>0.008394611 0.3444743 0.1639553 -0.1413517</leafValues>
     </_>
     <_>
      <internalNodes>1 2 466 -0.023472898 0 -1 467 0.082168 -2 -3 468 -0.004018792</internalNodes>
      <leafValues>0.32987395 -0.7903141 0.17123657 -0.04765329</leafValues>
     </_>
     <_>
      <internalNodes>1 2 469 -0.08580999 0 -1 470 -0.28481504 -2 -3 471 -0.0031203742</internalNodes>
      <leafValues>0.7272246 -0.39291918 -0.20188119 0.02821884</leafValues>
     </_>
     <_>
      <internalNodes>1 2 472 0.016978094 0 -1 473 -0.099499315 -2 -3 474 0.03613875</internalNodes>
      <leafValues>-0.4013574 -0.012022015 0.16368814 -0.20395733</leafValues>
     </_>
     <_>
      <internalNodes>1 2 475 -0.006950262 0 -1 476 -0.0038865055 -2 -3 477 0.0010721564</internalNodes>
      <leafValues>-0.46091807 -0.0597682 -0.096730955 0.068481</leafValues>
     </_>
     <_>
      <internalNodes>1 2 478 -0.021940142 0 -1 479 0.003867643 -2 -3 480 0.001000876</internalNodes>
      <leafValues>0.21652862 -0.32545057 -0.08902346 0.05084264</leafValues>
     </_>
     <_>
      <internalNodes>1 2 481 0.0068367245 0 -1 482 0.12714571 -2 -3 483 -0.0053553134</internalNodes>
      <leafValues>-0.03479858 -0.31873313 0.2324725 -0.02123124</leafValues>
     </_>
     <_>
      <internalNodes>1 2 484 0.0042414404 0 -1 485 -0.15352303 -2 -3 486 -0.14552453</internalNodes>
      <leafValues>-0.12974232 0.030839797 0.5033716 -0.55911684</leafValues>
     </_>
     <_>
      <internalNodes>1 2 487 0.39384767 0 -1 488 0.0145924445 -2 -3 489 0.0032677567</internalNodes>
      <leafValues>-0.039886594 0.11975848 0.40681058 -0.42870095</leafValues>
     </_>
     <_>
      <internalNodes>1 2 490 0.007419495 0 -1 491 -0.0021029226 -2 -3 492 -0.00750886</internalNodes>
      <leafValues>-0.15035406 0.028783904 0.33566967 -0.06003058</leafValues>
     </_>
     <_>
      <internalNodes>1 2 493 -0.0018350862 0 -1 494 0.022861436 -2 -3 495 -0.00088204123</internalNodes>
      <leafValues>-0.4516819 0.5991117 -0.19839257 0.037033197</leafValues>
     </_>
     <_>
      <internalNodes>1 2 496 0.0034490544 0 -1 497 -0.098977566 -2 -3 498 -0.058710195</internalNodes>
      <leafValues>-0.43156245 0.030429484 -0.8256573 -0.08416479</leafValues>
     </_>
     <_>
      <internalNodes>1 2 499 -0.07437877 0 -1 500 -0.002336604 -2 -3 501 0.0020591966</internalNodes>
      <leafValues>0.053887814 -0.25959745 0.092324086 -0.12819149</leafValues>
     </_>
     <_>
      <internalNodes>1 2 502 3.4632678e-05 0 -1 503 -1.7656563e-05 -2 -3 504 0.0032123341</internalNodes>
      <leafValues>0.009582842 -0.2008474 -0.054843698 0.14125659</leafValues>
     </_>
     <_>
      <internalNodes>1 2 505 -0.3527909 0 -1 506 -0.004003851 -2 -3 507 0.00013668399</internalNodes>
      <leafValues>-0.71123546 0.7196502 0.06547379 -0.053821344</leafValues>
     </_>
     <_>
      <internalNodes>1 2 6 0.18098441 0 -1 508 0.02686872 -2 -3 509 -0.0059258193</internalNodes>
      <leafValues>-0.004397112 0.21229163 0.13092695 -0.15942994</leafValues>
     </_>
     <_>
      <internalNodes>1 2 510 0.00971132 0 -1 511 -0.05584524 -2 -3 512 -0.0023479313</internalNodes>
      <leafValues>-0.3141564 -0.028123958 0.26078328 -0.069729805</leafValues>
     </_>
     <_>
      <internalNodes>1 2 513 0.0037313658 0 -1 514 0.032826114 -2 -3 515 -0.03454081</internalNodes>
      <leafValues>-0.016297238 -0.27076247 -0.23669825 0.21411462</leafValues>
     </_>
     <_>
      <internalNodes>1 2 516 0.0011046847 0 -1 517 0.00034346033 -2 -3 518 0.060516175</internalNodes>
      <leafValues>-0.038200248 0.13404328 -0.14878507 0.34142685</leafValues>
     </_>
     <_>
      <internalNodes>1 2 519 0.0024692784 0 -1 520 0.00063361577 -2 -3 521 0.2933734</internalNodes>
      <leafValues>0.072026156 -0.14546499 -0.17936939 0.48862004</leafValues>
     </_>
     <_>
      <internalNodes>1 2 522 0.106900126 0 -1 523 0.0006384393 -2 -3 524 -0.01689164</internalNodes>
      <leafValues>0.07377147 -0.042958047 1.0 -0.84457445</leafValues>
     </_>
     <_>
      <internalNodes>1 2 525 0.021899316 0 -1 526 -0.04302513 -2 -3 527 0.0047720443</internalNodes>
      <leafValues>-0.5466624 -0.07927421 -0.0068690097 0.17601047</leafValues>
     </_>
     <_>
      <internalNodes>1 2 528 -0.22053383 0 -1 529 -0.036179114 -2 -3 530 0.00083205313</internalNodes>
      <leafValues>-0.069784984 -0.66873026 -0.035258736 0.11211778</leafValues>
     </_>
     <_>
      <internalNodes>1 2 531 0.0018969907 0 -1 532 3.1231186e-05 -2 -3 533 -0.005046186</internalNodes>
      <leafValues>-0.04664539 0.08431931 0.21182759 -0.46345788</leafValues>
     </_>
     <_>
      <internalNodes>1 2 534 0.0022966154 0 -1 201 0.014008777 -2 -3 535 -0.03186509</internalNodes>
      <leafValues>-0.093605004 0.091611184 0.35819173 0.015887786</leafValues>
     </_>
     <_>
      <internalNodes>1 2 536 0.006473394 0 -1 537 -0.0001384019 -2 -3 538 0.044614773</internalNodes>
      <leafValues>-0.06204854 0.13624579 -0.15098159 0.065362565</leafValues>
     </_>
     <_>
      <internalNodes>1 2 539 0.21579039 0 -1 540 -0.032377385 -2 -3 541 -0.010282874</internalNodes>
      <leafValues>-0.21137297 0.026971526 0.4562928 -0.324748</leafValues>
     </_>
     <_>
      <internalNodes>1 2 542 0.008059671 0 -1 543 0.0043284884 -2 -3 544 0.002295982</internalNodes>
      <leafValues>-0.052424625 0.17146023 -0.08507403 0.23888347</leafValues>
     </_>
     <_>
      <internalNodes>1 2 545 -0.06224096 0 -1 546 0.015566066 -2 -3 547 -0.0021457002</internalNodes>
      <leafValues>-0.44173262 0.7272509 -0.27521363 0.026592907</leafValues>
     </_>
     <_>
      <internalNodes>1 2 548 0.004708262 0 -1 549 -0.0070100604 -2 -3 550 0.11157243</internalNodes>
      <leafValues>0.058746945 -0.073290594 0.21123317 -0.34107497</leafValues>
     </_>
     <_>
      <internalNodes>1 2 551 -0.15055591 0 -1 552 0.019967848 -2 -3 553 0.014989426</internalNodes>
      <leafValues>-0.60230774 0.2378687 0.033934463 -0.13031322</leafValues>
     </_>
     <_>
      <internalNodes>1 2 554 -1.49574225e-05 0 -1 555 -3.6392878e-05 -2 -3 556 -0.11083178</internalNodes>
      <leafValues>0.1640602 -0.01509738 0.20742033 -0.12212114</leafValues>
     </_>
     <_>
      <internalNodes>1 2 557 0.03151028 0 -1 558 0.0070419014 -2 -3 559 -0.0009270801</internalNodes>
      <leafValues>-0.023839975 0.08102648 -0.101713866 -0.6966357</leafValues>
     </_>
     <_>
      <internalNodes>1 2 560 -0.03485581 0 -1 561 0.0018127016 -2 -3 562 -0.0031626252</internalNodes>
      <leafValues>-0.3488287 0.12466701 0.13554882 -0.031688973</leafValues>
     </_>
     <_>
      <internalNodes>1 2 563 -0.08635076 0 -1 564 -0.063613266 -2 -3 565 0.0067546554</internalNodes>
      <leafValues>0.5736457 -0.29427806 -0.065198265 0.0870617</leafValues>
     </_>
     <_>
      <internalNodes>1 2 566 -0.0071302145 0 -1 567 -0.038344607 -2 -3 568 0.010777099</internalNodes>
      <leafValues>0.3260183 -0.4567599 -0.026114475 0.1760048</leafValues>
     </_>
     <_>
      <internalNodes>1 2 569 -0.006639966 0 -1 570 0.10736187 -2 -3 571 -0.002603474</internalNodes>
      <leafValues>-0.10740393 -0.77538764 0.10145291 -0.039886177</leafValues>
     </_>
     <_>
      <internalNodes>1 2 572 -0.03311444 0 -1 573 0.05416543 -2 -3 574 0.017182522</internalNodes>
      <leafValues>-0.5507712 0.2707579 0.01999761 -0.26993388</leafValues>
     </_>
     <_>
      <internalNodes>1 2 575 0.04823599 0 -1 576 0.005476114 -2 -3 577 0.019120475</internalNodes>
      <leafValues>-0.030627327 0.08633966 -0.56032515 0.13418494</leafValues>
     </_>
     <_>
      <internalNodes>1 2 578 -0.012331181 0 -1 579 -0.0017342503 -2 -3 580 0.013427391</internalNodes>
      <leafValues>0.08764893 -0.4127034 0.030942429 -0.33705288</leafValues>
     </_>
     <_>
      <internalNodes>1 2 581 0.03927797 0 -1 582 -0.001080961 -2 -3 583 0.030352822</internalNodes>
      <leafValues>0.09581916 -0.045032036 0.52637607 -0.72648895</leafValues>
     </_>
     <_>
      <internalNodes>1 2 584 -0.002896744 0 -1 585 0.0007436868 -2 -3 586 0.4826079</internalNodes>
      <leafValues>-0.0894862 0.15864944 -0.016513253 -0.5400841</leafValues>
     </_>
     <_>
      <internalNodes>1 2 587 -0.00905817 0 -1 588 -0.0005206709 -2 -3 589 -3.9298076e-05</internalNodes>
      <leafValues>-0.2628033 0.31538147 0.06442315 -0.07134152</leafValues>
     </_>
     <_>
      <internalNodes>1 2 590 0.029733505 0 -1 591 -0.014546345 -2 -3 592 0.0020593</internalNodes>
      <leafValues>-0.28021955 0.048235007 0.022881161 -0.9274567</leafValues>
     </_>
     <_>
      <internalNodes>1 2 593 0.023189435 0 -1 594 -0.01256413 -2 -3 595 -0.09994288</internalNodes>
      <leafValues>-0.10925266 0.041921835 -0.8614549 -0.064483225</leafValues>
     </_>
     <_>
      <internalNodes>1 2 596 0.0008067993 0 -1 597 0.0182188 -2 -3 598 -0.073717885</internalNodes>
      <leafValues>0.043701824 -0.28926307 0.020460447 -0.35313657</leafValues>
     </_>
     <_>
      <internalNodes>1 2 599 0.018804124 0 -1 600 0.0058542276 -2 -3 601 -0.032814212</internalNodes>
      <leafValues>0.016825348 0.33539304 0.02564595 -0.23380032</leafValues>
     </_>
     <_>
      <internalNodes>1 2 602 0.026278555 0 -1 603 -0.0010492769 -2 -3 604 -0.011495916</internalNodes>
      <leafValues>0.06265749 -0.08426445 0.13261522 -0.8109329</leafValues>
     </_>
     <_>
      <internalNodes>1 2 605 0.004519339 0 -1 606 0.050873287 -2 -3 607 -0.009699819</internalNodes>
      <leafValues>0.028290588 -0.19721352 -0.034989476 -0.6658669</leafValues>
     </_>
     <_>
      <internalNodes>1 2 608 0.0033650144 0 -1 609 0.016949046 -2 -3 610 -0.0090944</internalNodes>
      <leafValues>0.019343205 0.18502405 -0.42781752 -0.0483035</leafValues>
     </_>
     <_>
      <internalNodes>1 2 611 0.00561235 0 -1 612 -3.3944678e-05 -2 -3 613 0.0010426193</internalNodes>
      <leafValues>0.066149235 -0.08049621 -0.13618404 0.32712626</leafValues>
     </_>
     <_>
      <internalNodes>1 2 614 -0.0017881915 0 -1 615 0.0040760976 -2 -3 616 0.11114702</internalNodes>
      <leafValues>0.21868399 -0.19030488 -0.011498054 -0.24640664</leafValues>
     </_>
     <_>
      <internalNodes>1 2 617 -0.0006290759 0 -1 618 -5.070429e-05 -2 -3 619 -0.0047169244</internalNodes>
      <leafValues>0.08510877 -0.2923902 -0.1004477 0.07382954</leafValues>
     </_>
     <_>
      <internalNodes>1 2 620 0.031059809 0 -1 621 -0.02812362 -2 -3 622 -0.00015564723</internalNodes>
      <leafValues>-0.20792013 -0.0145255225 0.24321592 -0.02926987</leafValues>
     </_>
     <_>
      <internalNodes>1 2 623 0.0005498022 0 -1 624 -0.0003168991 -2 -3 625 0.003377379</internalNodes>
      <leafValues>0.06813367 -0.108540304 -0.10442749 0.21897429</leafValues>
     </_>
     <_>
      <internalNodes>1 2 626 -0.0016906029 0 -1 627 -0.020106364 -2 -3 628 -0.0014485676</internalNodes>
      <leafValues>-0.2263451 0.19001725 0.04581016 -0.18428364</leafValues>
     </_>
     <_>
      <internalNodes>1 2 629 0.14787334 0 -1 630 0.0008388356 -2 -3 631 -0.0016268936</internalNodes>
      <leafValues>0.0540952 -0.13615946 0.4645828 -0.6762834</leafValues>
     </_>
     <_>
      <internalNodes>1 2 632 -0.0075120837 0 -1 633 0.021395009 -2 -3 634 -0.0286707</internalNodes>
      <leafValues>0.1511076 -0.053362116 0.08862535 -0.115475014</leafValues>
     </_>
     <_>
      <internalNodes>1 2 635 -0.0051466827 0 -1 636 -0.01470544 -2 -3 637 -0.01621306</internalNodes>
      <leafValues>-0.16712858 0.30648902 0.21027689 -0.041319396</leafValues>
     </_>
     <_>
      <internalNodes>1 2 638 -0.048136957 0 -1 639 0.023738673 -2 -3 640 -0.034746043</internalNodes>
      <leafValues>-0.0033757372 0.68517536 -0.62295187 -0.0023545886</leafValues>
     </_>
     <_>
      <internalNodes>1 2 641 0.019189693 0 -1 297 0.002157819 -2 -3 642 0.0011749386</internalNodes>
      <leafValues>-0.0077537415 0.15206599 -0.283517 0.03610062</leafValues>
     </_>
     <_>
      <internalNodes>1 2 643 -0.0035342174 0 -1 644 0.002477427 -2 -3 645 -0.0013156715</internalNodes>
      <leafValues>-0.05029841 -0.36433235 -0.11301727 0.07935094</leafValues>
     </_>
     <_>
      <internalNodes>1 2 646 -0.2540747 0 -1 647 -0.013780522 -2 -3 648 0.0013595422</internalNodes>
      <leafValues>-0.059867788 -0.75582516 0.025291685 -0.13937911</leafValues>
     </_>
     <_>
      <internalNodes>1 2 649 -0.0028565163 0 -1 650 0.11874511 -2 -3 651 -0.004917927</internalNodes>
      <leafValues>-0.5028952 0.97617084 -0.30307493 0.014651147</leafValues>
     </_>
     <_>
      <internalNodes>1 2 652 -0.0072977506 0 -1 653 0.031128727 -2 -3 654 -0.0011187005</internalNodes>
      <leafValues>0.18302093 -0.53254914 0.07419776 -0.104361</leafValues>
     </_>
     <_>
      <internalNodes>1 2 655 0.0007172611 0 -1 656 0.0021016002 -2 -3 657 0.012298241</internalNodes>
      <leafValues>0.16506815 -0.18897036 -0.15232073 0.070380226</leafValues>
     </_>
     <_>
      <internalNodes>1 2 658 0.05601743 0 -1 659 -0.0027821716 -2 -3 660 0.0018144617</internalNodes>
      <leafValues>-0.25156412 -0.002548081 0.23408748 -0.2191956</leafValues>
     </_>
     <_>
      <internalNodes>1 2 661 0.15268971 0 -1 662 -0.0020855176 -2 -3 663 -0.107170954</internalNodes>
      <leafValues>-0.1642458 0.021004848 -0.28544316 0.1658424</leafValues>
     </_>
     <_>
      <internalNodes>1 2 664 -0.0038993533 0 -1 665 0.012051536 -2 -3 666 -0.0027254003</internalNodes>
      <leafValues>-0.118678965 0.33004552 -0.4794987 -0.01336046</leafValues>
     </_>
     <_>
      <internalNodes>1 2 667 -0.001221068 0 -1 668 0.04896331 -2 -3 669 -0.036696825</internalNodes>
      <leafValues>-0.034511533 0.32711443 -0.54649097 -0.019682199</leafValues>
     </_>
     <_>
      <internalNodes>1 2 670 0.023527399 0 -1 671 -0.00020532384 -2 -3 672 -0.050635323</internalNodes>
      <leafValues>0.04591193 -0.10365902 0.4027513 0.032388218</leafValues>
     </_>
     <_>
      <internalNodes>1 2 673 -0.0035976847 0 -1 674 0.0045903036 -2 -3 675 -0.0028529232</internalNodes>
      <leafValues>0.28380594 -0.027830975 0.08493891 -0.07079873</leafValues>
     </_>
     <_>
      <internalNodes>1 2 676 -0.00064423087 0 -1 677 0.25491226 -2 -3 678 -0.020378834</internalNodes>
      <leafValues>-0.17033055 0.2389813 -0.17801599 0.04041844</leafValues>
     </_>
     <_>
      <internalNodes>1 2 679 -0.0045636864 0 -1 680 0.019873438 -2 -3 589 3.5310673e-05</internalNodes>
      <leafValues>0.017221913 -0.49192598 -0.04365182 0.09933772</leafValues>
     </_>
     <_>
      <internalNodes>1 2 681 0.055730157 0 -1 682 0.112133265 -2 -3 683 -0.003786296</internalNodes>
      <leafValues>0.00018605817 -0.24647507 0.5241661 -0.023088118</leafValues>
     </_>
     <_>
      <internalNodes>1 2 684 0.0030062033 0 -1 685 -0.041444834 -2 -3 686 0.0031342953</internalNodes>
      <leafValues>0.034959204 -0.11237104 -0.024774268 0.21576928</leafValues>
     </_>
     <_>
      <internalNodes>1 2 687 -0.011915542 0 -1 688 -0.022131745 -2 -3 689 -0.0015142588</internalNodes>
      <leafValues>0.41232035 -0.31376463 0.17430443 -0.011394717</leafValues>
     </_>
     <_>
      <internalNodes>1 2 690 0.04322908 0 -1 691 0.0020945345 -2 -3 692 0.033319727</internalNodes>
      <leafValues>0.08783794 -0.100297496 -0.06454289 -0.57292897</leafValues>
     </_>
     <_>
      <internalNodes>1 2 693 0.0040296502 0 -1 694 -0.000719817 -2 -3 695 0.10310982</internalNodes>
      <leafValues>-0.10910343 0.078678586 -0.14360619 -0.8858524</leafValues>
     </_>
     <_>
      <internalNodes>1 2 696 -0.004551472 0 -1 697 0.00055058626 -2 -3 698 0.027206324</internalNodes>
      <leafValues>0.19157872 -0.10302593 -0.12265156 0.038008947</leafValues>
     </_>
     <_>
      <internalNodes>1 2 699 -0.0034074283 0 -1 700 0.00036561373 -2 -3 701 0.0092700515</internalNodes>
      <leafValues>0.20094576 -0.12258806 -0.16400447 0.032197602</leafValues>
     </_>
     <_>
      <internalNodes>1 2 702 0.18962342 0 -1 703 0.010432871 -2 -3 704 0.06739324</internalNodes>
      <leafValues>0.08472479 -0.23178326 -0.2008562 0.019378878</leafValues>
     </_>
     <_>
      <internalNodes>1 2 705 -0.0038802638 0 -1 706 0.002969705 -2 -3 707 -0.033719532</internalNodes>
      <leafValues>-0.5776336 -0.03432646 -0.222737 0.04058345</leafValues>
     </_>
     <_>
      <internalNodes>1 2 708 -0.022359278 0 -1 709 -0.02255253 -2 -3 710 0.0024269698</internalNodes>
      <leafValues>-0.11510374 0.5288778 0.009108033 -0.24384212</leafValues>
     </_>
     <_>
      <internalNodes>1 2 484 0.0019045086 0 -1 711 0.0025768736 -2 -3 712 -0.011902925</internalNodes>
      <leafValues>0.067145094 -0.071982615 0.32025766 -0.2973563</leafValues>
     </_>
     <_>
      <internalNodes>1 2 713 0.0064830454 0 -1 714 -0.039870605 -2 -3 715 -0.0072233956</internalNodes>
      <leafValues>-0.2468514 0.029024452 0.41597024 -0.46825957</leafValues>
     </_>
     <_>
      <internalNodes>1 2 716 -0.018998787 0 -1 717 -0.086083636 -2 -3 718 -0.05901899</internalNodes>
      <leafValues>-0.4955014 0.24737918 0.5493174 -0.024462428</leafValues>
     </_>
     <_>
      <internalNodes>1 2 719 0.0017513297 0 -1 720 -0.05754514 -2 -3 721 -0.004080412</internalNodes>
      <leafValues>0.16579859 -0.10525808 0.31410804 0.042329952</leafValues>
     </_>
     <_>
      <internalNodes>1 2 722 9.454077e-05 0 -1 723 -0.002395763 -2 -3 724 0.008149734</internalNodes>
      <leafValues>0.14260705 -0.014745674 -0.068578556 -0.39410657</leafValues>
     </_>
     <_>
      <internalNodes>1 2 725 0.005782957 0 -1 726 -0.02190606 -2 -3 727 -0.08598414</internalNodes>
      <leafValues>-0.35380578 0.033465583 0.585127 -0.2571874</leafValues>
     </_>
     <_>
      <internalNodes>1 2 728 0.002637271 0 -1 729 -0.0001644727 -2 -3 730 -0.004548819</internalNodes>
      <leafValues>-0.06617886 0.11135224 0.08229454 -0.14604603</leafValues>
     </_>
     <_>
      <internalNodes>1 2 731 -0.18020602 0 -1 732 0.00521486 -2 -3 733 -0.3368444</internalNodes>
      <leafValues>-0.38190323 0.26766318 -0.4211913 0.025348779</leafValues>
     </_>
     <_>
      <internalNodes>1 2 734 -0.007684961 0 -1 735 0.021026988 -2 -3 736 0.27797082</internalNodes>
      <leafValues>0.19754933 -0.33347002 -0.018675637 -0.48183554</leafValues>
     </_>
     <_>
      <internalNodes>1 2 10 0.0005391934 0 -1 737 0.0050179535 -2 -3 738 -0.034851596</internalNodes>
      <leafValues>0.056717098 -0.17248987 -0.33889735 -0.055022534</leafValues>
     </_>
     <_>
      <internalNodes>1 2 739 -0.00652249 0 -1 740 0.013539268 -2 -3 741 0.005603185</internalNodes>
      <leafValues>-0.48664138 0.8586047 0.018147262 -0.2037817</leafValues>
     </_>
     <_>
      <internalNodes>1 2 742 0.1977825 0 -1 743 0.0191157 -2 -3 744 0.012210301</internalNodes>
      <leafValues>-0.08161584 0.0566745 -0.20701578 0.49153706</leafValues>
     </_>
     <_>
      <internalNodes>1 2 745 0.0007416073 0 -1 746 0.07213633 -2 -3 747 -0.024725895</internalNodes>
      <leafValues>-0.0013440691 0.1734187 0.14313583 -0.15877827</leafValues>
     </_>
     <_>
      <internalNodes>1 2 748 -0.019194812 0 -1 749 0.0062563596 -2 -3 750 0.0005309074</internalNodes>
      <leafValues>-0.43809533 0.7186329 0.040433656 -0.1258775</leafValues>
     </_>
     <_>
      <internalNodes>1 2 751 -5.8873266e-05 0 -1 752 0.13838014 -2 -3 753 -0.0009207034</internalNodes>
      <leafValues>0.09880637 -0.66528213 0.10644546 -0.12423984</leafValues>
     </_>
     <_>
      <internalNodes>1 2 754 -0.0073013194 0 -1 755 0.06749189 -2 -3 756 0.043800723</internalNodes>
      <leafValues>-0.36736962 -0.040818512 0.060004413 -0.19786085</leafValues>
     </_>
     <_>
      <internalNodes>1 2 757 -0.0063827257 0 -1 758 0.006163953 -2 -3 759 4.2256026e-05</internalNodes>
      <leafValues>0.042920984 0.3228101 0.002552472 -0.13360265</leafValues>
     </_>
     <_>
      <internalNodes>1 2 760 -0.060821086 0 -1 761 0.1502671 -2 -3 762 0.020277038</internalNodes>
      <leafValues>0.5117916 -0.5925992 -0.035999924 0.10139981</leafValues>
     </_>
     <_>
      <internalNodes>1 2 763 -0.020931877 0 -1 764 -0.011795524 -2 -3 765 0.017230716</internalNodes>
      <leafValues>-0.7542365 0.35657027 0.0013472177 -0.27397242</leafValues>
     </_>
     <_>
      <internalNodes>1 2 766 -0.00075129245 0 -1 767 0.01354113 -2 -3 768 0.09211679</internalNodes>
      <leafValues>-0.031117905 0.19568767 -0.045134727 0.6969734</leafValues>
     </_>
     <_>
      <internalNodes>1 2 769 0.0026643875 0 -1 770 0.0012121052 -2 -3 771 -0.0007514112</internalNodes>
      <leafValues>-0.003467194 -0.2353434 -0.13419506 0.21602577</leafValues>
     </_>
     <_>
      <internalNodes>1 2 772 0.029844828 0 -1 773 0.0022207913 -2 -3 774 -0.0022101705</internalNodes>
      <leafValues>-0.071366034 0.08090192 0.22046041 -0.04631634</leafValues>
     </_>
     <_>
      <internalNodes>1 2 775 -0.022778176 0 -1 776 0.08769972 -2 -3 777 0.05489817</internalNodes>
      <leafValues>-0.34210426 0.8305603 0.020607036 -0.42325947</leafValues>
     </_>
     <_>
      <internalNodes>1 2 778 -0.09181973 0 -1 779 0.0031217118 -2 -3 780 -0.000854495</internalNodes>
      <leafValues>-0.1717314 0.13316362 0.11719676 -0.041323107</leafValues>
     </_>
     <_>
      <internalNodes>1 2 781 0.002556655 0 -1 782 0.010993766 -2 -3 783 -0.0015631643</internalNodes>
      <leafValues>-0.12102598 0.11167182 -0.24203555 0.07804421</leafValues>
     </_>
     <_>
      <internalNodes>1 2 784 -0.0022700753 0 -1 785 0.24212542 -2 -3 10 -0.0005184132</internalNodes>
      <leafValues>0.23967452 -0.41499978 -0.22361887 -0.013014059</leafValues>
     </_>
     <_>
      <internalNodes>1 2 786 0.005124996 0 -1 787 0.029199634 -2 -3 788 0.0028660453</internalNodes>
      <leafValues>0.027651064 -0.30725017 -0.3914248 0.07308566</leafValues>
     </_>
     <_>
      <internalNodes>1 2 789 0.0012978679 0 -1 790 -4.031963e-05 -2 -3 791 -0.023855135</internalNodes>
      <leafValues>0.09708885 -0.032174427 0.60944664 -0.29384282</leafValues>
     </_>
     <_>
      <internalNodes>1 2 792 0.031593524 0 -1 793 -0.0005685262 -2 -3 794 0.008104194</internalNodes>
      <leafValues>0.17208116 0.012842187 -0.15219049 -0.86269504</leafValues>
     </_>
     <_>
      <internalNodes>1 2 795 -0.038788475 0 -1 796 0.0019982767 -2 -3 797 0.0046672905</internalNodes>
      <leafValues>-0.16264214 0.23119882 0.091099255 -0.21768993</leafValues>
     </_>
     <_>
      <internalNodes>1 2 798 -0.31309944 0 -1 799 0.00482831 -2 -3 800 -0.027919095</internalNodes>
      <leafValues>-0.066837005 0.5889823 0.35851365 -0.021548519</leafValues>
     </_>
     <_>
      <internalNodes>1 2 801 -0.0360253 0 -1 802 0.014091531 -2 -3 803 -0.0018666685</internalNodes>
      <leafValues>-0.045457914 -0.45431834 -0.19404048 0.069162324</leafValues>
     </_>
     <_>
      <internalNodes>1 2 804 -0.0045010345 0 -1 805 -0.032103922 -2 -3 806 0.007422728</internalNodes>
      <leafValues>-0.525149 0.012955998 -0.0011876475 0.17642178</leafValues>
     </_>
     <_>
      <internalNodes>1 2 807 -0.0016889686 0 -1 808 0.0639945 -2 -3 809 -0.009988943</internalNodes>
      <leafValues>0.041492894 0.28054917 0.056859616 -0.16371374</leafValues>
     </_>
     <_>
      <internalNodes>1 2 810 0.036296632 0 -1 811 -3.727238e-05 -2 -3 812 0.0025260174</internalNodes>
      <leafValues>0.091088705 -0.054737564 -0.6124815 0.37129518</leafValues>
     </_>
     <_>
      <internalNodes>1 2 813 0.002960334 0 -1 814 0.040029414 -2 -3 815 0.0034232375</internalNodes>
      <leafValues>-0.013682747 -0.3337719 0.24174908 -0.47431183</leafValues>
     </_>
     <_>
      <internalNodes>1 2 816 -0.0074443393 0 -1 817 0.029487457 -2 -3 786 0.0019369501</internalNodes>
      <leafValues>0.064236626 0.5059257 0.016273795 -0.15311058</leafValues>
     </_>
     <_>
      <internalNodes>1 2 818 0.012578408 0 -1 819 0.013829904 -2 -3 820 0.064603694</internalNodes>
      <leafValues>0.0015542109 -0.17770769 0.4465243 -0.2581828</leafValues>
     </_>
     <_>
      <internalNodes>1 2 821 0.000974944 0 -1 822 -0.0027053335 -2 -3 823 -0.05159889</internalNodes>
      <leafValues>0.062400214 -0.09942813 -0.0708821 0.20770532</leafValues>
     </_>
     <_>
      <internalNodes>1 2 824 0.0030270233 0 -1 825 0.031153763 -2 -3 826 0.004535991</internalNodes>
      <leafValues>0.028578456 -0.20749433 -0.4711303 0.50104934</leafValues>
     </_>
     <_>
      <internalNodes>1 2 827 0.016233657 0 -1 828 -0.005493866 -2 -3 829 0.020262007</internalNodes>
      <leafValues>0.21348187 -0.015041646 -0.4325109 0.08275911</leafValues>
     </_>
     <_>
      <internalNodes>1 2 830 0.028813787 0 -1 300 -0.00076231285 -2 -3 831 -0.059203107</internalNodes>
      <leafValues>-0.11665293 0.039312508 -0.8744281 -0.09992726</leafValues>
     </_>
     <_>
      <internalNodes>1 2 832 0.0154566 0 -1 833 -0.0076449225 -2 -3 834 -0.037067585</internalNodes>
      <leafValues>-0.29866144 0.03174451 0.7018776 -0.24650168</leafValues>
     </_>
     <_>
      <internalNodes>1 2 835 5.7129128e-05 0 -1 836 -0.0009771748 -2 -3 837 4.7313028e-05</internalNodes>
      <leafValues>-0.027425624 0.14529012 -0.1928059 0.084122464</leafValues>
     </_>
     <_>
      <internalNodes>1 2 102 0.0047059124 0 -1 838 -0.010262804 -2 -3 839 -0.0060691545</internalNodes>
      <leafValues>-0.21782468 0.014699819 0.49529755 -0.6867324</leafValues>
     </_>
     <_>
      <internalNodes>1 2 420 0.004862248 0 -1 840 -0.0021329334 -2 -3 841 -0.0047417423</internalNodes>
      <leafValues>0.2043159 -0.03876174 0.47575524 0.000951768</leafValues>
     </_>
     <_>
      <internalNodes>1 2 842 0.033635285 0 -1 843 -0.008373316 -2 -3 844 -0.0007631935</internalNodes>
      <leafValues>-0.3556001 -0.00909092 0.33295426 0.0010775239</leafValues>
     </_>
     <_>
      <internalNodes>1 2 845 -0.0025339762 0 -1 846 0.005025263 -2 -3 847 -0.34945184</internalNodes>
      <leafValues>-0.05951583 0.15187164 0.80838895 -0.05886179</leafValues>
     </_>
     <_>
      <internalNodes>1 2 848 -0.0027223153 0 -1 849 0.0029988922 -2 -3 850 -0.0055911243</internalNodes>
      <leafValues>0.0027357643 0.29914972 -0.11875283 -0.008258328</leafValues>
     </_>
     <_>
      <internalNodes>1 2 851 0.00022622419 0 -1 852 -0.008888326 -2 -3 853 0.00041281077</internalNodes>
      <leafValues>0.2215907 0.014183839 -0.15335445 0.08329476</leafValues>
     </_>
     <_>
      <internalNodes>1 2 854 -0.00091952283 0 -1 855 -0.12811908 -2 -3 856 -0.032912083</internalNodes>
      <leafValues>-0.33122683 0.114910804 -0.18284929 0.016851014</leafValues>
     </_>
     <_>
      <internalNodes>1 2 350 3.8979982e-05 0 -1 857 0.0054671066 -2 -3 858 -0.005663853</internalNodes>
      <leafValues>-0.09736818 0.080376945 -0.07839438 0.1141877</leafValues>
     </_>
     <_>
      <internalNodes>1 2 859 -0.0014123159 0 -1 860 0.20514527 -2 -3 861 -0.005917926</internalNodes>
      <leafValues>-0.4003893 0.14843874 -0.19058909 0.03115009</leafValues>
     </_>
     <_>
      <internalNodes>1 2 862 0.006376903 0 -1 863 0.03864578 -2 -3 864 -0.0063265814</internalNodes>
      <leafValues>-0.012173064 -0.28935733 0.34142366 -0.091270015</leafValues>
     </_>
     <_>
      <internalNodes>1 2 865 -0.10725035 0 -1 866 0.019981151 -2 -3 867 0.046955682</internalNodes>
      <leafValues>-0.5194295 0.09636081 0.029704086 -0.18456528</leafValues>
     </_>
     <_>
      <internalNodes>1 2 868 0.3238934 0 -1 869 -0.0025747186 -2 -3 870 0.0014670389</internalNodes>
      <leafValues>-0.19402209 0.044982728 -0.26867497 0.19057958</leafValues>
     </_>
     <_>
      <internalNodes>1 2 871 0.035068832 0 -1 872 0.006079549 -2 -3 873 0.0066493605</internalNodes>
      <leafValues>-0.019635437 0.09429995 -0.19418421 0.0577831</leafValues>
     </_>
     <_>
      <internalNodes>1 2 874 0.013987494 0 -1 875 -0.00032053696 -2 -3 876 0.024831919</internalNodes>
      <leafValues>0.07916168 -0.062642515 0.07585403 0.62329304</leafValues>
     </_>
     <_>
      <internalNodes>1 2 877 -0.047446836 0 -1 878 -0.0148005225 -2 -3 879 -0.0031972406</internalNodes>
      <leafValues>1.0 -0.8616686 -0.09055067 0.03631459</leafValues>
     </_>
     <_>
      <internalNodes>1 2 880 -0.00088398927 0 -1 881 0.0008657743 -2 -3 882 -0.002047244</internalNodes>
      <leafValues>0.10403283 -0.15276362 -0.42536825 -0.030306108</leafValues>
     </_>
     <_>
      <internalNodes>1 2 883 -0.012166318 0 -1 884 0.03727735 -2 -3 885 -0.005281632</internalNodes>
      <leafValues>0.26708815 -0.693698 0.071574114 -0.043651715</leafValues>
     </_>
     <_>
      <internalNodes>1 2 886 -0.03546399 0 -1 887 0.024923392 -2 -3 888 -0.0033872463</internalNodes>
      <leafValues>-0.260215 0.31906596 0.1305385 -0.024287092</leafValues>
     </_>
     <_>
      <internalNodes>1 2 889 0.21104896 0 -1 890 0.0014975631 -2 -3 891 0.016557945</internalNodes>
      <leafValues>0.007834683 -0.31514367 0.27564272 -0.7179554</leafValues>
     </_>
     <_>
      <internalNodes>1 2 892 -0.04212936 0 -1 893 0.118671626 -2 -3 894 -3.536578e-05</internalNodes>
      <leafValues>-0.95127755 0.45550302 0.059078783 -0.064983055</leafValues>
     </_>
     <_>
      <internalNodes>1 2 895 0.005528966 0 -1 896 -0.0035693175 -2 -3 897 -0.0051388596</internalNodes>
      <leafValues>-0.2104376 0.035619583 0.3098923 -0.2891366</leafValues>
     </_>
     <_>
      <internalNodes>1 2 898 -0.0027897747 0 -1 899 -0.021967258 -2 -3 900 0.005644507</internalNodes>
      <leafValues>-0.28469485 0.056512553 -0.12773536 0.12816402</leafValues>
     </_>
     <_>
      <internalNodes>1 2 901 -0.00028134155 0 -1 902 -0.001615436 -2 -3 903 0.002304208</internalNodes>
      <leafValues>0.02829514 -0.16199793 -0.061683014 0.10802737</leafValues>
     </_>
     <_>
      <internalNodes>1 2 904 0.019774042 0 -1 905 -0.011913577 -2 -3 906 -0.008493276</internalNodes>
      <leafValues>0.06949831 -0.055719502 0.4058574 0.0144932205</leafValues>
     </_>
     <_>
      <internalNodes>1 2 907 -0.044606067 0 -1 908 0.026002225 -2 -3 909 0.051665477</internalNodes>
      <leafValues>-0.20126234 -0.88626313 0.09513258 -0.2176697</leafValues>
     </_>
     <_>
      <internalNodes>1 2 910 0.041269436 0 -1 911 -0.007298788 -2 -3 912 -0.018088665</internalNodes>
      <leafValues>-0.27718496 0.036571298 0.18715833 -0.6214901</leafValues>
     </_>
     <_>
      <internalNodes>1 2 913 -0.00654665 0 -1 914 -0.002865267 -2 -3 915 -0.00057594007</internalNodes>
      <leafValues>0.28266123 -0.50705314 0.1588372 -0.052626718</leafValues>
     </_>
     <_>
      <internalNodes>1 2 916 0.053665593 0 -1 917 -0.37354863 -2 -3 918 -0.043433793</internalNodes>
      <leafValues>-0.8505663 0.09158629 -0.36077243 -0.022239728</leafValues>
     </_>
     <_>
      <internalNodes>1 2 919 -0.0012700452 0 -1 920 -0.00071947346 -2 -3 921 0.0052029686</internalNodes>
      <leafValues>-0.16869436 0.13978575 -0.03666579 -0.4129585</leafValues>
     </_>
     <_>
      <internalNodes>1 2 922 0.033123516 0 -1 923 0.04272958 -2 -3 924 0.010142613</internalNodes>
      <leafValues>-0.07079996 0.09688374 0.5027731 -0.4788709</leafValues>
     </_>
     <_>
      <internalNodes>1 2 925 -0.0026895641 0 -1 926 -0.0010664763 -2 -3 927 0.5171516</internalNodes>
      <leafValues>0.6333617 0.11673046 -0.005380479 -0.39390013</leafValues>
     </_>
     <_>
      <internalNodes>1 2 928 0.0027984024 0 -1 929 0.00054271304 -2 -3 930 0.03893757</internalNodes>
      <leafValues>0.06479734 -0.12009903 -0.74295443 0.5412107</leafValues>
     </_>
     <_>
      <internalNodes>1 2 931 0.0030644774 0 -1 932 0.04697094 -2 -3 933 -0.30758312</internalNodes>
      <leafValues>0.009758444 -0.1822321 -0.8275489 0.19711505</leafValues>
     </_>
     <_>
      <internalNodes>1 2 934 -0.0095815435 0 -1 935 -0.0037626196 -2 -3 936 -0.0012009584</internalNodes>
      <leafValues>0.07951043 -0.6193511 0.06282214 -0.09123317</leafValues>
     </_>
     <_>
      <internalNodes>1 2 937 0.19577345 0 -1 938 -0.0012445912 -2 -3 939 0.012717867</internalNodes>
      <leafValues>-0.08824266 0.03414998 -0.6521789 0.53200376</leafValues>
     </_>
     <_>
      <internalNodes>1 2 890 -0.002615508 0 -1 940 -0.033160277 -2 -3 941 0.1326589</internalNodes>
      <leafValues>0.029823424 -0.35340282 0.042854268 -0.30637935</leafValues>
     </_>
     <_>
      <internalNodes>1 2 942 -0.00045081583 0 -1 943 0.00105169 -2 -3 944 0.054229755</internalNodes>
      <leafValues>-0.108833514 0.1785308 0.0710814 -0.36866558</leafValues>
     </_>
     <_>
      <internalNodes>1 2 945 0.00071192684 0 -1 946 -0.05698307 -2 -3 947 0.004561322</internalNodes>
      <leafValues>-0.2090291 0.082326435 -0.00833265 -0.20835537</leafValues>
     </_>
     <_>
      <internalNodes>1 2 948 -0.13045776 0 -1 949 0.042120308 -2 -3 950 -8.019556e-05</internalNodes>
      <leafValues>0.075929254 0.6531001 -0.08255095 0.04156225</leafValues>
     </_>
     <_>
      <internalNodes>1 2 951 0.14629093 0 -1 952 -0.008621465 -2 -3 953 -0.06581201</internalNodes>
      <leafValues>0.34971008 -0.02447842 -0.6435225 0.2770958</leafValues>
     </_>
     <_>
      <internalNodes>1 2 954 0.027560499 0 -1 955 -0.0045263357 -2 -3 956 0.00247519</internalNodes>
      <leafValues>0.08863785 -0.086945444 0.17660272 -0.059120335</leafValues>
     </_>
     <_>
      <internalNodes>1 2 957 -0.00084025855 0 -1 958 -0.008440409 -2 -3 959 0.00032701873</internalNodes>
      <leafValues>-0.15709566 0.17487773 -0.0970867 0.03761401</leafValues>
     </_>
     <_>
      <internalNodes>1 2 960 0.006520089 0 -1 961 -0.0036340673 -2 -3 962 0.004148255</internalNodes>
      <leafValues>0.18384711 -0.00528013 -0.050401468 -0.6331546</leafValues>
     </_>
     <_>
      <internalNodes>1 2 963 -0.0032290295 0 -1 964 0.025684796 -2 -3 965 0.0009252209</internalNodes>
      <leafValues>-0.08923839 -0.61455965 0.05648366 -0.05311824</leafValues>
     </_>
     <_>
      <internalNodes>1 2 966 0.044932228 0 -1 967 -0.0059291753 -2 -3 968 0.20679164</internalNodes>
      <leafValues>-0.28542012 -0.028553309 0.03903539 0.3772156</leafValues>
     </_>
     <_>
      <internalNodes>1 2 969 -0.0824711 0 -1 970 0.019598302 -2 -3 971 -0.0023725135</internalNodes>
      <leafValues>0.015798748 -0.45231062 0.09771216 -0.019295143</leafValues>
     </_>
     <_>
      <internalNodes>1 2 972 -0.0015633365 0 -1 973 -0.0034780547 -2 -3 974 -0.0011389299</internalNodes>
      <leafValues>0.35130695 0.055763237 0.022946313 -0.11579748</leafValues>
     </_>
     <_>
      <internalNodes>1 2 975 0.0689719 0 -1 976 -0.0017813276 -2 -3 977 -0.008297889</internalNodes>
      <leafValues>-0.15658265 0.029858371 0.4821947 -0.504173</leafValues>
     </_>
     <_>
      <internalNodes>1 2 978 -0.107038304 0 -1 979 0.001400288 -2 -3 980 -0.00093360944</internalNodes>
      <leafValues>0.32485047 -0.4007476 0.10705955 -0.04476353</leafValues>
     </_>
     <_>
      <internalNodes>1 2 560 -0.021865156 0 -1 981 0.017926976 -2 -3 982 -0.012060225</internalNodes>
      <leafValues>-0.09873801 -0.64157134 -0.12063923 0.053670686</leafValues>
     </_>
     <_>
      <internalNodes>1 2 983 -0.01810756 0 -1 984 0.041994363 -2 -3 985 0.20044251</internalNodes>
      <leafValues>0.3327183 -0.45495582 -0.009853611 -0.62901604</leafValues>
     </_>
     <_>
      <internalNodes>1 2 986 0.00061420456 0 -1 987 0.00044110103 -2 -3 988 -0.0031988998</internalNodes>
      <leafValues>-0.10431413 0.061677855 -0.25664055 0.17674875</leafValues>
     </_>
     <_>
      <internalNodes>1 2 989 -0.021436077 0 -1 990 0.0034861332 -2 -3 991 0.2651873</internalNodes>
      <leafValues>-0.20798132 0.3917444 -0.045407176 0.04643633</leafValues>
     </_>
     <_>
      <internalNodes>1 2 992 3.4153454e-05 0 -1 993 -0.0013029111 -2 -3 994 0.2183032</internalNodes>
      <leafValues>-0.3447647 -0.03862485 0.108448595 -0.4144036</leafValues>
     </_>
     <_>
      <internalNodes>1 2 995 -0.010331899 0 -1 996 0.0013582985 -2 -3 997 0.0029653332</internalNodes>
      <leafValues>-0.23459457 0.36248952 0.025787627 -0.23005679</leafValues>
     </_>
     <_>
      <internalNodes>1 2 998 -0.0040492984 0 -1 999 0.00054817484 -2 -3 1000 0.0013750263</internalNodes>
      <leafValues>0.16398768 -0.10532514 -0.086229645 0.06564381</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1001 -0.062428497 0 -1 1002 -0.026548844 -2 -3 1003 0.00042444112</internalNodes>
      <leafValues>0.31834882 -0.53085953 0.03754086 -0.08640075</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1004 0.004655374 0 -1 1005 -0.3020247 -2 -3 1006 -0.006214873</internalNodes>
      <leafValues>0.3366654 -0.0016461061 0.92771035 -0.7053415</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1007 -0.002114168 0 -1 1008 0.064613834 -2 -3 1009 -3.874416e-05</internalNodes>
      <leafValues>0.16921516 -0.055319086 0.058516633 -0.12649801</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1010 -0.04841049 0 -1 1011 0.027957756 -2 -3 1012 0.007285957</internalNodes>
      <leafValues>0.2654781 -0.2275677 -0.06990676 0.051592343</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1013 0.014397565 0 -1 1014 0.0034059156 -2 -3 1015 0.03400775</internalNodes>
      <leafValues>0.012983933 -0.12029084 -0.042001847 0.3997193</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1016 0.0007464092 0 -1 1017 0.008444944 -2 -3 1018 0.056140546</internalNodes>
      <leafValues>-0.084516294 0.05610252 0.19519754 -0.06538493</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1019 0.032974757 0 -1 1020 -0.0007031769 -2 -3 1021 -0.028163042</internalNodes>
      <leafValues>0.044289086 -0.058757387 0.8541307 0.07843442</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1022 -0.003408334 0 -1 1023 0.0025181752 -2 -3 1024 0.008120015</internalNodes>
      <leafValues>-0.051106937 0.26106825 0.0007693825 -0.13024566</leafValues>
     </_>
    </weakClassifiers>
   </_>
   <_>
    <maxWeakCount>389</maxWeakCount>
    <stageThreshold>6.3672376</stageThreshold>
    <weakClassifiers>
     <_>
      <internalNodes>1 2 0 0.017862739 0 -1 1 0.0042979917 -2 -3 2 0.07487184</internalNodes>
      <leafValues>-0.16612236 0.5718805 0.61189187 0.9271005</leafValues>
     </_>
     <_>
      <internalNodes>1 2 3 0.013459582 0 -1 4 0.13687044 -2 -3 5 0.013325939</internalNodes>
      <leafValues>-0.30774695 0.27369773 0.29517713 0.8118941</leafValues>
     </_>
     <_>
      <internalNodes>1 2 6 0.18022545 0 -1 7 0.0054596923 -2 -3 8 -0.016887236</internalNodes>
      <leafValues>-0.41585642 0.20795701 0.75624245 -0.15627971</leafValues>
     </_>
     <_>
      <internalNodes>1 2 9 -0.007344694 0 -1 10 -0.0011910708 -2 -3 11 0.023118146</internalNodes>
      <leafValues>-0.43381616 0.43477738 -0.33606532 0.09463012</leafValues>
     </_>
     <_>
      <internalNodes>1 2 12 0.023155164 0 -1 13 -0.18197799 -2 -3 14 0.009000819</internalNodes>
      <leafValues>0.3447541 -0.23000574 -0.018765632 0.5912199</leafValues>
     </_>
     <_>
      <internalNodes>1 2 15 -0.0050969077 0 -1 16 0.070245706 -2 -3 17 -0.10316191</internalNodes>
      <leafValues>-0.027307268 0.52155733 0.30390495 -0.26944762</leafValues>
     </_>
     <_>
      <internalNodes>1 2 18 -0.017279712 0 -1 19 -0.06593824 -2 -3 20 0.0029760501</internalNodes>
      <leafValues>-0.3575987 0.4033512 -0.24462196 0.1427325</leafValues>
     </_>
     <_>
      <internalNodes>1 2 21 0.039383553 0 -1 22 -0.0016756987 -2 -3 23 -0.0022355632</internalNodes>
      <leafValues>-0.7555439 -0.07817247 -0.4191664 0.32975182</leafValues>
     </_>
     <_>
      <internalNodes>1 2 24 0.0029526232 0 -1 25 0.0051905797 -2 -3 26 0.11187024</internalNodes>
      <leafValues>-0.31339765 0.026072044 0.047542464 0.42666438</leafValues>
     </_>
     <_>
      <internalNodes>1 2 27 -0.0010002337 0 -1 28 0.0015035605 -2 -3 29 0.0053522056</internalNodes>
      <leafValues>-0.09062351 0.4111304 -0.20548269 0.20636077</leafValues>
     </_>
     <_>
      <internalNodes>1 2 30 0.0015291322 0 -1 31 0.0541049 -2 -3 32 -0.014832317</internalNodes>
      <leafValues>-0.2334872 0.22347735 0.34334153 -0.044913027</leafValues>
     </_>
     <_>
      <internalNodes>1 2 22 0.0014122576 0 -1 33 -0.0033009336 -2 -3 34 0.006002157</internalNodes>
      <leafValues>-0.4607025 0.11475882 -0.57961047 -0.17140017</leafValues>
     </_>
     <_>
      <internalNodes>1 2 35 0.00064059347 0 -1 36 -0.026922747 -2 -3 37 0.036586523</internalNodes>
      <leafValues>-0.30126953 0.1747375 -0.28352892 0.2081238</leafValues>
     </_>
     <_>
      <internalNodes>1 2 38 -0.011470312 0 -1 39 0.031695165 -2 -3 40 -0.0027784887</internalNodes>
      <leafValues>-0.55685353 0.1645409 0.2580233 -0.059526894</leafValues>
     </_>
     <_>
      <internalNodes>1 2 41 -0.0016657778 0 -1 42 0.00070489984 -2 -3 42 -0.00093854195</internalNodes>
      <leafValues>-0.08603339 0.35515717 0.16240008 -0.20760766</leafValues>
     </_>
     <_>
      <internalNodes>1 2 43 0.0067154337 0 -1 44 0.006078244 -2 -3 45 0.011255886</internalNodes>
      <leafValues>0.06552554 -0.5729852 -0.36524403 -0.84723675</leafValues>
     </_>
     <_>
      <internalNodes>1 2 46 -0.015188009 0 -1 47 0.025968099 -2 -3 48 0.021708213</internalNodes>
      <leafValues>-0.61145556 -0.094941676 -0.02636209 0.3021076</leafValues>
     </_>
     <_>
      <internalNodes>1 2 49 0.0043549715 0 -1 50 -0.0011037355 -2 -3 51 -0.013352366</internalNodes>
      <leafValues>-0.3492497 0.07610644 0.14921981 -0.4674244</leafValues>
     </_>
     <_>
      <internalNodes>1 2 52 -0.05352458 0 -1 53 -0.012214404 -2 -3 54 0.021211028</internalNodes>
      <leafValues>-0.5231619 0.4530073 -0.1305062 0.16252506</leafValues>
     </_>
     <_>
      <internalNodes>1 2 55 -0.005317632 0 -1 56 -0.009163117 -2 -3 57 0.00031405102</internalNodes>
      <leafValues>-0.80716366 -0.30718073 0.10204224 -0.17344186</leafValues>
     </_>
     <_>
      <internalNodes>1 2 58 0.014280237 0 -1 59 0.0004208999 -2 -3 60 0.012064761</internalNodes>
      <leafValues>-0.1986903 0.047126137 -0.03383601 0.4067665</leafValues>
     </_>
     <_>
      <internalNodes>1 2 61 -0.0011546656 0 -1 62 0.0006926019 -2 -3 63 -0.0022986173</internalNodes>
      <leafValues>-0.11910081 0.30423042 0.14994286 -0.24986424</leafValues>
     </_>
     <_>
      <internalNodes>1 2 64 0.10143529 0 -1 65 0.0016170366 -2 -3 66 0.045119323</internalNodes>
      <leafValues>0.07980129 -0.3665091 -0.6083811 -0.13196611</leafValues>
     </_>
     <_>
      <internalNodes>1 2 65 -0.002277606 0 -1 67 0.048358776 -2 -3 68 -0.0016160025</internalNodes>
      <leafValues>-0.40672123 -0.91806006 0.22423592 -0.040689353</leafValues>
     </_>
     <_>
      <internalNodes>1 2 69 0.005128084 0 -1 70 -0.038970545 -2 -3 71 -0.057340153</internalNodes>
      <leafValues>0.4060791 -0.15268317 -0.22703014 0.19155627</leafValues>
     </_>
     <_>
      <internalNodes>1 2 72 0.006155649 0 -1 73 -0.004130932 -2 -3 74 0.0050103283</internalNodes>
      <leafValues>-0.392556 0.07195077 -0.6227024 -0.2970437</leafValues>
     </_>
     <_>
      <internalNodes>1 2 75 0.0014924286 0 -1 76 -0.04668925 -2 -3 77 -0.005048417</internalNodes>
      <leafValues>-0.47691646 0.042349517 -0.6095069 -0.13490371</leafValues>
     </_>
     <_>
      <internalNodes>1 2 78 0.004983821 0 -1 79 0.013760647 -2 -3 64 -0.071013674</internalNodes>
      <leafValues>-0.16454092 0.07713509 -0.32779023 0.19475825</leafValues>
     </_>
     <_>
      <internalNodes>1 2 80 0.007803655 0 -1 81 -0.05525206 -2 -3 82 0.0029130708</internalNodes>
      <leafValues>0.2809177 -0.22640668 -0.23306653 0.12257107</leafValues>
     </_>
     <_>
      <internalNodes>1 2 83 -0.004328471 0 -1 84 -0.0020167315 -2 -3 85 -0.023896897</internalNodes>
      <leafValues>0.30784056 -0.053047124 0.10252265 -0.17438859</leafValues>
     </_>
     <_>
      <internalNodes>1 2 86 0.0018250651 0 -1 87 0.02593907 -2 -3 88 0.0120918825</internalNodes>
      <leafValues>0.054792646 -0.57187015 -0.34864697 -0.77258605</leafValues>
     </_>
     <_>
      <internalNodes>1 2 89 0.0012533693 0 -1 90 0.00026765087 -2 -3 91 -0.0025956766</internalNodes>
      <leafValues>-0.03235425 -0.32199705 -0.37318683 0.18174645</leafValues>
     </_>
     <_>
      <internalNodes>1 2 92 0.004822058 0 -1 93 -0.006505563 -2 -3 94 0.001433148</internalNodes>
      <leafValues>-0.4077733 0.052027475 -0.58666986 -0.21603362</leafValues>
     </_>
     <_>
      <internalNodes>1 2 95 0.0033365898 0 -1 96 -0.0046232175 -2 -3 97 0.016984897</internalNodes>
      <leafValues>0.046178132 -0.18827875 0.27577963 -0.13247283</leafValues>
     </_>
     <_>
      <internalNodes>1 2 98 0.0035850205 0 -1 99 -0.0070041823 -2 -3 100 -0.0040464336</internalNodes>
      <leafValues>0.17349066 -0.13178928 -0.06457939 0.3356088</leafValues>
     </_>
     <_>
      <internalNodes>1 2 101 0.08641808 0 -1 102 -0.0049563227 -2 -3 103 0.0019243697</internalNodes>
      <leafValues>-0.4957425 0.05568795 -0.58016413 -0.12919153</leafValues>
     </_>
     <_>
      <internalNodes>1 2 104 0.0006605177 0 -1 105 -0.34755087 -2 -3 106 -0.0010421767</internalNodes>
      <leafValues>0.5393145 0.02986155 -0.45600888 -0.14499542</leafValues>
     </_>
     <_>
      <internalNodes>1 2 107 -0.039690055 0 -1 108 -0.04543846 -2 -3 109 0.0008860255</internalNodes>
      <leafValues>0.5037844 -0.7080399 -0.05281526 0.17266104</leafValues>
     </_>
     <_>
      <internalNodes>1 2 110 0.008837539 0 -1 111 -0.09531649 -2 -3 112 0.0063326117</internalNodes>
      <leafValues>-0.25767145 0.078677446 -0.32342446 0.015799586</leafValues>
     </_>
     <_>
      <internalNodes>1 2 113 0.0014542195 0 -1 114 -0.0017044418 -2 -3 115 -0.00089052063</internalNodes>
      <leafValues>0.061703753 -0.22774196 -0.18536118 0.22203502</leafValues>
     </_>
     <_>
      <internalNodes>1 2 116 0.007897338 0 -1 117 -0.01681057 -2 -3 118 -0.050360367</internalNodes>
      <leafValues>-0.36532503 0.03877823 0.32267734 -0.6474798</leafValues>
     </_>
     <_>
      <internalNodes>1 2 119 0.00941743 0 -1 120 -0.002971441 -2 -3 121 -0.0039336868</internalNodes>
      <leafValues>0.08062013 -0.15979083 -0.20351785 0.22091897</leafValues>
     </_>
     <_>
      <internalNodes>1 2 122 -0.005010817 0 -1 123 -0.002419244 -2 -3 124 0.0101627335</internalNodes>
      <leafValues>-0.6356806 -0.16206104 0.06581149 -0.30136836</leafValues>
     </_>
     <_>
      <internalNodes>1 2 125 0.036815472 0 -1 126 0.030928615 -2 -3 127 0.006948325</internalNodes>
      <leafValues>-0.017932491 -0.63619655 0.01994097 0.529914</leafValues>
     </_>
     <_>
      <internalNodes>1 2 128 0.000334692 0 -1 129 0.0003645449 -2 -3 130 -0.02599338</internalNodes>
      <leafValues>-0.0039323824 0.19699836 -0.50694335 -0.10085603</leafValues>
     </_>
     <_>
      <internalNodes>1 2 131 -0.0105244415 0 -1 132 -0.0022850838 -2 -3 133 -0.036285482</internalNodes>
      <leafValues>0.3647725 -0.09313907 -0.28614682 -0.0034492412</leafValues>
     </_>
     <_>
      <internalNodes>1 2 134 -0.009929647 0 -1 135 0.00081133447 -2 -3 136 0.04798387</internalNodes>
      <leafValues>-0.55860037 0.046471473 0.044505402 -0.2945533</leafValues>
     </_>
     <_>
      <internalNodes>1 2 137 0.0025892907 0 -1 138 -0.0010743754 -2 -3 139 0.2538243</internalNodes>
      <leafValues>0.1230293 -0.20790148 0.058697894 0.44704732</leafValues>
     </_>
     <_>
      <internalNodes>1 2 140 0.004529819 0 -1 141 0.05749859 -2 -3 142 -0.0072281235</internalNodes>
      <leafValues>-0.15318944 0.06160196 0.33217642 -0.029378003</leafValues>
     </_>
     <_>
      <internalNodes>1 2 143 -0.00095665804 0 -1 144 0.17906322 -2 -3 145 0.013580784</internalNodes>
      <leafValues>-0.29142588 0.5089657 -0.04493818 0.15548845</leafValues>
     </_>
     <_>
      <internalNodes>1 2 146 0.00017186144 0 -1 147 -0.0023234743 -2 -3 148 0.0033914377</internalNodes>
      <leafValues>0.07250118 -0.19852501 0.092022255 -0.56188715</leafValues>
     </_>
     <_>
      <internalNodes>1 2 149 -0.01488515 0 -1 150 0.0034793946 -2 -3 151 -0.0030312361</internalNodes>
      <leafValues>-0.7962537 -0.2158843 0.16321917 -0.037095055</leafValues>
     </_>
     <_>
      <internalNodes>1 2 152 -0.02736759 0 -1 153 -0.0020961785 -2 -3 154 0.1873389</internalNodes>
      <leafValues>0.36900958 -0.12381962 -0.009793699 -0.4277637</leafValues>
     </_>
     <_>
      <internalNodes>1 2 155 0.003497501 0 -1 156 -0.0017763964 -2 -3 157 0.0025778064</internalNodes>
      <leafValues>-0.4081711 -0.04699976 0.19497813 -0.30394474</leafValues>
     </_>
     <_>
      <internalNodes>1 2 158 0.0039333566 0 -1 159 -0.04664301 -2 -3 160 0.044020712</internalNodes>
      <leafValues>-0.5010453 0.031951856 -0.18361111 -0.68667173</leafValues>
     </_>
     <_>
      <internalNodes>1 2 161 -0.00205273 0 -1 162 -0.0104012955 -2 -3 163 -0.0011509669</internalNodes>
      <leafValues>0.1409817 -0.40873522 0.120845795 -0.067241</leafValues>
     </_>
     <_>
      <internalNodes>1 2 164 0.026272377 0 -1 165 0.01592176 -2 -3 166 0.04329367</internalNodes>
      <leafValues>-0.16945602 0.10696417 0.14924178 -0.34733805</leafValues>
     </_>
     <_>
      <internalNodes>1 2 167 -0.00070172164 0 -1 168 0.06037067 -2 -3 169 -0.017993081</internalNodes>
      <leafValues>-0.32351398 0.1980809 0.2584614 0.0047632363</leafValues>
     </_>
     <_>
      <internalNodes>1 2 170 0.0022512865 0 -1 171 -0.0306206 -2 -3 172 0.021121737</internalNodes>
      <leafValues>-0.14373352 0.04911351 -0.4463168 0.2884886</leafValues>
     </_>
     <_>
      <internalNodes>1 2 173 -0.0006670365 0 -1 174 -0.025064837 -2 -3 175 -5.261137e-05</internalNodes>
      <leafValues>-0.029502872 0.25943485 0.029404964 -0.20515603</leafValues>
     </_>
     <_>
      <internalNodes>1 2 176 -0.20660934 0 -1 177 -0.011919158 -2 -3 178 0.00038582063</internalNodes>
      <leafValues>0.0541573 -0.6130037 -0.06969358 0.096535765</leafValues>
     </_>
     <_>
      <internalNodes>1 2 179 0.003756404 0 -1 180 -0.01499809 -2 -3 181 0.009798123</internalNodes>
      <leafValues>-0.2802932 0.044153914 -0.41752228 0.14114928</leafValues>
     </_>
     <_>
      <internalNodes>1 2 182 0.012961067 0 -1 183 -0.01078016 -2 -3 184 0.028224641</internalNodes>
      <leafValues>0.12481726 -0.02999571 -0.55638695 0.25562033</leafValues>
     </_>
     <_>
      <internalNodes>1 2 185 0.0007822097 0 -1 186 0.0006458516 -2 -3 187 0.041862503</internalNodes>
      <leafValues>-0.0584251 0.14693417 -0.28638956 0.029571718</leafValues>
     </_>
     <_>
      <internalNodes>1 2 188 -0.003528014 0 -1 189 2.3115772e-05 -2 -3 190 -0.018266365</internalNodes>
      <leafValues>-0.48620114 -0.08068444 -0.55884403 0.049587138</leafValues>
     </_>
     <_>
      <internalNodes>1 2 191 -0.0049118428 0 -1 192 -0.37932658 -2 -3 193 0.011403081</internalNodes>
      <leafValues>0.23591407 -0.5187756 0.04623901 -0.34728017</leafValues>
     </_>
     <_>
      <internalNodes>1 2 194 0.0068869223 0 -1 195 4.3329233e-05 -2 -3 196 -0.09466632</internalNodes>
      <leafValues>-0.046909988 0.11718275 0.20299976 -0.3877403</leafValues>
     </_>
     <_>
      <internalNodes>1 2 197 -0.00073970284 0 -1 198 0.05621577 -2 -3 199 0.002142152</internalNodes>
      <leafValues>-0.31411794 0.22182798 0.062086005 -0.22905847</leafValues>
     </_>
     <_>
      <internalNodes>1 2 200 0.0039929054 0 -1 201 -0.012195211 -2 -3 202 0.055323817</internalNodes>
      <leafValues>0.1553995 -0.04393406 -0.48382786 0.14793684</leafValues>
     </_>
     <_>
      <internalNodes>1 2 203 -0.0024229437 0 -1 204 -0.0049718395 -2 -3 205 -0.0017958623</internalNodes>
      <leafValues>0.39893556 0.0068436507 0.10601753 -0.18061405</leafValues>
     </_>
     <_>
      <internalNodes>1 2 206 -0.008566992 0 -1 207 -0.002695289 -2 -3 208 -0.021595286</internalNodes>
      <leafValues>-0.065090425 0.389254 0.13830267 -0.095043376</leafValues>
     </_>
     <_>
      <internalNodes>1 2 209 0.25822544 0 -1 210 0.0008068776 -2 -3 211 0.011809455</internalNodes>
      <leafValues>-0.11698317 0.099345684 0.2883907 -0.7361646</leafValues>
     </_>
     <_>
      <internalNodes>1 2 212 -0.0016925733 0 -1 213 -0.0016948848 -2 -3 214 -0.00053350255</internalNodes>
      <leafValues>-0.29551637 0.14279127 0.10164228 -0.13489325</leafValues>
     </_>
     <_>
      <internalNodes>1 2 215 -0.0061065974 0 -1 216 -0.24208346 -2 -3 217 -0.10198212</internalNodes>
      <leafValues>0.7892773 -0.54937625 -0.23599966 0.036318216</leafValues>
     </_>
     <_>
      <internalNodes>1 2 218 -0.004008071 0 -1 219 -0.13529891 -2 -3 220 -0.008575572</internalNodes>
      <leafValues>-0.29104605 0.13501078 0.19409531 -0.12972414</leafValues>
     </_>
     <_>
      <internalNodes>1 2 221 -0.0018969185 0 -1 222 0.016941547 -2 -3 223 0.0032043504</internalNodes>
      <leafValues>-0.4270119 0.11508978 -0.018434241 0.28345683</leafValues>
     </_>
     <_>
      <internalNodes>1 2 224 0.0029639425 0 -1 225 -0.0027621589 -2 -3 226 -0.010052575</internalNodes>
      <leafValues>-0.2701009 0.03471629 0.0060302024 -0.6059073</leafValues>
     </_>
     <_>
      <internalNodes>1 2 227 0.00064753636 0 -1 228 -0.0018481049 -2 -3 229 0.03396944</internalNodes>
      <leafValues>0.11339265 -0.08068768 -0.29409066 0.26883355</leafValues>
     </_>
     <_>
      <internalNodes>1 2 230 0.00014413995 0 -1 231 -0.016886944 -2 -3 232 -0.012884483</internalNodes>
      <leafValues>0.3131543 0.026308263 0.18089145 -0.15722024</leafValues>
     </_>
     <_>
      <internalNodes>1 2 233 -0.0009860356 0 -1 234 -0.019011466 -2 -3 235 0.60460067</internalNodes>
      <leafValues>-0.34262457 0.16897008 -0.069134414 0.24582778</leafValues>
     </_>
     <_>
      <internalNodes>1 2 236 -0.004704512 0 -1 237 0.0041012364 -2 -3 238 0.00771866</internalNodes>
      <leafValues>-0.48998427 0.078187615 -0.03578567 0.1379852</leafValues>
     </_>
     <_>
      <internalNodes>1 2 239 0.012547683 0 -1 240 0.00340858 -2 -3 241 -0.10770629</internalNodes>
      <leafValues>-0.028104214 0.18820196 0.24826364 -0.5606114</leafValues>
     </_>
     <_>
      <internalNodes>1 2 242 0.016930517 0 -1 243 -0.0034261479 -2 -3 244 0.07762633</internalNodes>
      <leafValues>0.17508084 -0.02645215 -0.11116992 -0.723573</leafValues>
     </_>
     <_>
      <internalNodes>1 2 245 -0.004595534 0 -1 246 -0.02172624 -2 -3 247 0.0005130427</internalNodes>
      <leafValues>0.33138025 -0.4620505 -0.0666947 0.08684071</leafValues>
     </_>
     <_>
      <internalNodes>1 2 248 0.99210566 0 -1 249 0.26824343 -2 -3 250 0.1859784</internalNodes>
      <leafValues>-0.0068653547 -0.60225517 0.4485048 -0.5362995</leafValues>
     </_>
     <_>
      <internalNodes>1 2 251 0.0022492 0 -1 252 -0.13386181 -2 -3 253 0.0060309377</internalNodes>
      <leafValues>-0.5740638 0.040519085 -0.30331355 -0.860857</leafValues>
     </_>
     <_>
      <internalNodes>1 2 254 0.0010729788 0 -1 255 -0.0025543035 -2 -3 256 -0.0032779912</internalNodes>
      <leafValues>0.106850766 -0.16320509 0.28347963 0.015416574</leafValues>
     </_>
     <_>
      <internalNodes>1 2 257 0.3637037 0 -1 258 -0.031201273 -2 -3 259 -0.027788883</internalNodes>
      <leafValues>0.17864943 -0.054218713 0.033952903 0.5517278</leafValues>
     </_>
     <_>
      <internalNodes>1 2 260 0.052900642 0 -1 261 -0.014211373 -2 -3 262 -0.0028947508</internalNodes>
      <leafValues>-0.5256425 -0.008611926 -0.37696886 0.29414746</leafValues>
     </_>
     <_>
      <internalNodes>1 2 263 -0.04479293 0 -1 264 -0.055348497 -2 -3 265 -0.013547833</internalNodes>
      <leafValues>-0.7215451 -0.11849223 0.1199443 -0.04846802</leafValues>
     </_>
     <_>
      <internalNodes>1 2 266 0.0006091775 0 -1 267 0.004985946 -2 -3 268 -0.0010581976</internalNodes>
      <leafValues>0.06053294 -0.25183937 -0.5893989 -0.12067656</leafValues>
     </_>
     <_>
      <internalNodes>1 2 214 0.001480191 0 -1 269 -0.016022228 -2 -3 270 0.00023289787</internalNodes>
      <leafValues>0.066188015 -0.12355238 0.24228385 -0.0886196</leafValues>
     </_>
     <_>
      <internalNodes>1 2 271 0.0016411069 0 -1 272 0.00013368038 -2 -3 273 0.07499336</internalNodes>
      <leafValues>0.0845923 -0.10344583 -0.1556956 -0.64545953</leafValues>
     </_>
     <_>
      <internalNodes>1 2 274 -0.010337589 0 -1 275 -0.006378929 -2 -3 276 0.002744364</internalNodes>
      <leafValues>0.023105023 -0.4162557 -0.022228973 0.13062769</leafValues>
     </_>
     <_>
      <internalNodes>1 2 277 0.08861694 0 -1 278 0.0028379993 -2 -3 275 -0.0028637317</internalNodes>
      <leafValues>0.00665431 0.24618784 0.036067 -0.13585976</leafValues>
     </_>
     <_>
      <internalNodes>1 2 279 -0.0024475986 0 -1 280 -0.0064831795 -2 -3 281 0.00043218312</internalNodes>
      <leafValues>0.010940664 -0.21744712 -0.00470321 0.17084724</leafValues>
     </_>
     <_>
      <internalNodes>1 2 243 0.0046459464 0 -1 282 -0.019956313 -2 -3 283 -0.000212641</internalNodes>
      <leafValues>0.23178521 -0.07763404 0.27437973 -0.0908208</leafValues>
     </_>
     <_>
      <internalNodes>1 2 284 0.07047133 0 -1 285 0.036004454 -2 -3 286 -0.007436393</internalNodes>
      <leafValues>0.044081356 -0.20773599 0.18246947 -0.53680944</leafValues>
     </_>
     <_>
      <internalNodes>1 2 287 0.35683757 0 -1 288 -0.0009916954 -2 -3 289 -0.031803086</internalNodes>
      <leafValues>0.056839637 -0.095989436 -0.27705538 0.2806266</leafValues>
     </_>
     <_>
      <internalNodes>1 2 290 0.07026748 0 -1 291 0.004284827 -2 -3 292 0.048343584</internalNodes>
      <leafValues>-0.037546244 0.10198102 -0.506047 0.521565</leafValues>
     </_>
     <_>
      <internalNodes>1 2 293 0.0017215684 0 -1 294 -0.002171968 -2 -3 295 0.022628373</internalNodes>
      <leafValues>0.19107579 0.0006330339 -0.3674698 -0.024749616</leafValues>
     </_>
     <_>
      <internalNodes>1 2 296 -0.2367681 0 -1 297 -0.00691939 -2 -3 298 -0.005639581</internalNodes>
      <leafValues>0.4602031 -0.00060343323 0.07265783 -0.08080613</leafValues>
     </_>
     <_>
      <internalNodes>1 2 299 0.0019225553 0 -1 300 0.00230137 -2 -3 301 0.05298145</internalNodes>
      <leafValues>0.038577776 -0.2678174 -0.37549925 0.03838336</leafValues>
     </_>
     <_>
      <internalNodes>1 2 302 0.036280014 0 -1 303 -0.021886762 -2 -3 304 0.011630408</internalNodes>
      <leafValues>0.091494836 -0.094715215 0.026039438 0.3175764</leafValues>
     </_>
     <_>
      <internalNodes>1 2 305 0.0071402774 0 -1 306 -0.009696529 -2 -3 307 0.0020782477</internalNodes>
      <leafValues>0.07470608 -0.10685196 0.18945819 -0.083278514</leafValues>
     </_>
     <_>
      <internalNodes>1 2 308 -0.00060400023 0 -1 309 0.047086105 -2 -3 310 0.0077242358</internalNodes>
      <leafValues>0.0072317636 -0.3376892 0.061159868 -0.2904529</leafValues>
     </_>
     <_>
      <internalNodes>1 2 311 0.0008348846 0 -1 312 0.0006151551 -2 -3 313 0.008068589</internalNodes>
      <leafValues>-0.1589773 0.121190585 0.1703994 -0.12051466</leafValues>
     </_>
     <_>
      <internalNodes>1 2 314 -0.16355509 0 -1 315 -0.0013464268 -2 -3 316 0.005381313</internalNodes>
      <leafValues>-0.4183482 -0.011855491 -0.038308166 0.108085886</leafValues>
     </_>
     <_>
      <internalNodes>1 2 317 0.012825748 0 -1 318 -0.011698592 -2 -3 319 -0.016150555</internalNodes>
      <leafValues>-0.29776922 0.05387753 -0.92226404 -0.22475965</leafValues>
     </_>
     <_>
      <internalNodes>1 2 320 -0.0064693633 0 -1 321 -0.082718365 -2 -3 322 -0.11304353</internalNodes>
      <leafValues>0.08488318 -0.30853775 -0.40292943 0.047192477</leafValues>
     </_>
     <_>
      <internalNodes>1 2 323 0.0017382896 0 -1 324 0.003033963 -2 -3 325 0.000867437</internalNodes>
      <leafValues>-0.025851391 -0.7543924 -0.10741452 0.22262286</leafValues>
     </_>
     <_>
      <internalNodes>1 2 326 0.040780276 0 -1 327 -0.0022400946 -2 -3 328 0.010267062</internalNodes>
      <leafValues>-0.2637397 0.024153925 -0.64512587 0.48604843</leafValues>
     </_>
     <_>
      <internalNodes>1 2 329 -0.022325505 0 -1 330 0.009750407 -2 -3 331 0.0023956462</internalNodes>
      <leafValues>-0.6226395 0.007371694 -0.027016213 0.14810051</leafValues>
     </_>
     <_>
      <internalNodes>1 2 332 0.0012726497 0 -1 333 0.04937054 -2 -3 334 -0.029204948</internalNodes>
      <leafValues>-0.012916647 0.14493358 0.20821673 -0.23924488</leafValues>
     </_>
     <_>
      <internalNodes>1 2 335 0.004796039 0 -1 336 0.00406079 -2 -3 337 0.040311247</internalNodes>
      <leafValues>-0.12372049 0.08151393 0.22626318 -0.011400541</leafValues>
     </_>
     <_>
      <internalNodes>1 2 338 0.004281274 0 -1 339 -0.027909756 -2 -3 340 0.009312628</internalNodes>
      <leafValues>-0.17471747 0.034601398 -0.5384373 0.1615067</leafValues>
     </_>
     <_>
      <internalNodes>1 2 341 0.118410856 0 -1 342 0.006118715 -2 -3 343 0.58763564</internalNodes>
      <leafValues>0.025432128 -0.27015325 -0.75868607 -0.097356156</leafValues>
     </_>
     <_>
      <internalNodes>1 2 344 0.04096505 0 -1 345 -0.0182084 -2 -3 346 -0.0012228615</internalNodes>
      <leafValues>-0.32228947 -0.0053312536 0.5245948 0.10830363</leafValues>
     </_>
     <_>
      <internalNodes>1 2 347 -0.0025492278 0 -1 348 0.0010534147 -2 -3 349 -0.0010291308</internalNodes>
      <leafValues>0.036402885 0.29830003 0.11279447 -0.1703543</leafValues>
     </_>
     <_>
      <internalNodes>1 2 350 0.00088768254 0 -1 351 -0.04357069 -2 -3 352 0.019096714</internalNodes>
      <leafValues>-0.12063098 0.06429179 -0.4634978 -0.071205616</leafValues>
     </_>
     <_>
      <internalNodes>1 2 353 0.0020009312 0 -1 354 0.0025042463 -2 -3 355 -0.0145569015</internalNodes>
      <leafValues>-0.066986635 0.09203758 0.13232377 -0.3551447</leafValues>
     </_>
     <_>
      <internalNodes>1 2 356 -0.05221196 0 -1 357 -0.002241007 -2 -3 358 -4.0703955e-05</internalNodes>
      <leafValues>-0.11473277 0.523337 0.055419262 -0.09363036</leafValues>
     </_>
     <_>
      <internalNodes>1 2 359 0.01661044 0 -1 360 -0.0010386743 -2 -3 361 -0.00080818293</internalNodes>
      <leafValues>0.10024464 -0.06009854 0.63720125 -0.102126926</leafValues>
     </_>
     <_>
      <internalNodes>1 2 362 0.03496275 0 -1 363 -0.0045236535 -2 -3 364 0.0010252154</internalNodes>
      <leafValues>-0.10397386 0.04898048 -0.57528085 0.43735883</leafValues>
     </_>
     <_>
      <internalNodes>1 2 365 -0.004513856 0 -1 366 -0.021951262 -2 -3 367 0.44548118</internalNodes>
      <leafValues>0.18623415 -0.21233028 0.037872996 -0.3419362</leafValues>
     </_>
     <_>
      <internalNodes>1 2 368 0.0051337406 0 -1 369 0.00070118404 -2 -3 370 -0.02950471</internalNodes>
      <leafValues>0.025488863 -0.18262468 0.43611407 0.022192381</leafValues>
     </_>
     <_>
      <internalNodes>1 2 371 0.21042505 0 -1 372 0.10805035 -2 -3 373 0.38817775</internalNodes>
      <leafValues>0.008848594 -0.20895687 0.53036624 -0.20397307</leafValues>
     </_>
     <_>
      <internalNodes>1 2 374 0.0045988467 0 -1 375 0.0025334354 -2 -3 376 0.0022988878</internalNodes>
      <leafValues>-0.020965444 0.15820628 -0.38342386 0.09932983</leafValues>
     </_>
     <_>
      <internalNodes>1 2 377 0.0020955727 0 -1 378 0.21816462 -2 -3 379 0.013497473</internalNodes>
      <leafValues>-0.0323177 -0.3964479 0.019644603 0.38504085</leafValues>
     </_>
     <_>
      <internalNodes>1 2 380 -4.2339427e-05 0 -1 381 2.1414213e-05 -2 -3 382 5.256039e-05</internalNodes>
      <leafValues>-0.012572356 0.17163168 -0.27852306 0.0046010255</leafValues>
     </_>
     <_>
      <internalNodes>1 2 383 0.0028107478 0 -1 384 0.0003261704 -2 -3 385 0.002090435</internalNodes>
      <leafValues>-0.14992982 0.10584854 -0.0016620737 0.2580238</leafValues>
     </_>
     <_>
      <internalNodes>1 2 386 0.015360967 0 -1 387 -0.0019469047 -2 -3 388 0.006085724</internalNodes>
      <leafValues>0.08602691 -0.07969479 -0.27278316 0.40416414</leafValues>
     </_>
     <_>
      <internalNodes>1 2 389 -1.6389067e-05 0 -1 390 -0.0031245006 -2 -3 391 -0.013763405</internalNodes>
      <leafValues>0.28173554 -0.014828879 -0.38452718 -0.028961515</leafValues>
     </_>
     <_>
      <internalNodes>1 2 392 -0.07372257 0 -1 393 0.00839395 -2 -3 394 0.0009369856</internalNodes>
      <leafValues>-0.9402275 1.0 0.025930488 -0.23169936</leafValues>
     </_>
     <_>
      <internalNodes>1 2 395 -0.0020863977 0 -1 396 -0.004002751 -2 -3 397 -0.034362625</internalNodes>
      <leafValues>-0.26978314 0.1203461 0.065156244 -0.10729646</leafValues>
     </_>
     <_>
      <internalNodes>1 2 398 0.031561933 0 -1 399 -0.017687673 -2 -3 400 0.060850818</internalNodes>
      <leafValues>-0.116524994 0.057726476 -0.30280992 0.033730745</leafValues>
     </_>
     <_>
      <internalNodes>1 2 401 -0.10718617 0 -1 402 0.0143453935 -2 -3 403 -0.0049757063</internalNodes>
      <leafValues>-0.60433286 0.48550537 -0.09830352 0.04551277</leafValues>
     </_>
     <_>
      <internalNodes>1 2 404 0.00014855004 0 -1 405 0.056363784 -2 -3 406 0.0027554277</internalNodes>
      <leafValues>-0.2176832 -0.0033310954 0.15298328 -0.041103005</leafValues>
     </_>
     <_>
      <internalNodes>1 2 407 0.045883633 0 -1 408 0.022933768 -2 -3 409 -0.009602538</internalNodes>
      <leafValues>-0.042637333 -0.6099328 -0.30411682 0.13890527</leafValues>
     </_>
     <_>
      <internalNodes>1 2 410 0.19336618 0 -1 411 -0.003293824 -2 -3 412 -0.20095311</internalNodes>
      <leafValues>-0.1907886 0.055496726 0.16218229 -0.33815235</leafValues>
     </_>
     <_>
      <internalNodes>1 2 413 -0.0038075908 0 -1 414 -0.022022657 -2 -3 45 0.0024125916</internalNodes>
      <leafValues>0.09397604 -0.53495437 0.047600158 -0.17115906</leafValues>
     </_>
     <_>
      <internalNodes>1 2 415 -0.0076457704 0 -1 416 -0.043094695 -2 -3 417 -0.031050645</internalNodes>
      <leafValues>-0.80270183 -0.2169465 -0.2992544 0.03885695</leafValues>
     </_>
     <_>
      <internalNodes>1 2 418 0.01800057 0 -1 419 0.001455843 -2 -3 420 0.0014509369</internalNodes>
      <leafValues>-0.01127583 -0.33455715 0.028610865 0.2822808</leafValues>
     </_>
     <_>
      <internalNodes>1 2 421 0.0020115862 0 -1 422 0.00026130374 -2 -3 423 0.0077091027</internalNodes>
      <leafValues>0.058827233 -0.096854836 -0.37127563 0.2888191</leafValues>
     </_>
     <_>
      <internalNodes>1 2 424 -0.0019644275 0 -1 425 0.027685493 -2 -3 426 -0.00056259544</internalNodes>
      <leafValues>-0.2427276 0.23563159 0.09930019 -0.027589787</leafValues>
     </_>
     <_>
      <internalNodes>1 2 427 0.039912432 0 -1 428 -0.0025326028 -2 -3 429 -0.023334952</internalNodes>
      <leafValues>0.16251105 -0.018382777 0.18917474 -0.27114516</leafValues>
     </_>
     <_>
      <internalNodes>1 2 430 0.0029482585 0 -1 431 0.030028688 -2 -3 432 0.021888966</internalNodes>
      <leafValues>-0.008572388 0.17912939 -0.47999924 0.23770846</leafValues>
     </_>
     <_>
      <internalNodes>1 2 433 0.002234199 0 -1 434 0.0033349134 -2 -3 435 0.023165401</internalNodes>
      <leafValues>-0.05614547 0.08797737 -0.09932875 -0.7780021</leafValues>
     </_>
     <_>
      <internalNodes>1 2 436 -0.0019239192 0 -1 437 0.0076936623 -2 -3 438 -5.849975e-05</internalNodes>
      <leafValues>0.16471697 -0.19551352 0.069222264 -0.09947383</leafValues>
     </_>
     <_>
      <internalNodes>1 2 439 -0.000693381 0 -1 440 0.00019057066 -2 -3 441 1.0887071</internalNodes>
      <leafValues>-0.25202703 0.021848317 0.017983932 0.37653792</leafValues>
     </_>
     <_>
      <internalNodes>1 2 442 0.00056880474 0 -1 443 -0.015179284 -2 -3 444 -0.010951245</internalNodes>
      <leafValues>0.30723193 0.02075023 0.03164762 -0.13758686</leafValues>
     </_>
     <_>
      <internalNodes>1 2 445 0.3518394 0 -1 446 0.008980264 -2 -3 447 -0.054219417</internalNodes>
      <leafValues>-0.021168182 0.21591192 -0.5399544 0.7162621</leafValues>
     </_>
     <_>
      <internalNodes>1 2 448 -0.054615565 0 -1 449 -0.08943401 -2 -3 450 0.00046282992</internalNodes>
      <leafValues>-0.36268005 0.33340025 -0.07787102 0.07570321</leafValues>
     </_>
     <_>
      <internalNodes>1 2 451 0.009148687 0 -1 452 -0.0014639894 -2 -3 453 0.0018486982</internalNodes>
      <leafValues>-0.18207557 0.063163236 -0.002610897 -0.42781126</leafValues>
     </_>
     <_>
      <internalNodes>1 2 454 -0.0012545526 0 -1 455 0.013320666 -2 -3 456 -0.0007282707</internalNodes>
      <leafValues>0.14865328 -0.077428244 -0.23436134 -0.03164117</leafValues>
     </_>
     <_>
      <internalNodes>1 2 457 0.0174193 0 -1 458 -3.8736616e-05 -2 -3 459 0.01133763</internalNodes>
      <leafValues>0.077757105 -0.08156487 -0.11255218 -0.89317644</leafValues>
     </_>
     <_>
      <internalNodes>1 2 460 3.5256395e-05 0 -1 461 0.002112071 -2 -3 462 0.002915273</internalNodes>
      <leafValues>-0.19965719 0.048718266 -0.012383701 0.1949766</leafValues>
     </_>
     <_>
      <internalNodes>1 2 463 0.000108444576 0 -1 464 0.0037019225 -2 -3 465 -0.0074746525</internalNodes>
      <leafValues>0.008394611 0.3444743 0.1639553 -0.1413517</leafValues>
     </_>
     <_>
      <internalNodes>1 2 466 -0.023472898 0 -1 467 0.082168 -2 -3 468 -0.004018792</internalNodes>
      <leafValues>0.32987395 -0.7903141 0.17123657 -0.04765329</leafValues>
     </_>
     <_>
      <internalNodes>1 2 469 -0.08580999 0 -1 470 -0.28481504 -2 -3 471 -0.0031203742</internalNodes>
      <leafValues>0.7272246 -0.39291918 -0.20188119 0.02821884</leafValues>
     </_>
     <_>
      <internalNodes>1 2 472 0.016978094 0 -1 473 -0.099499315 -2 -3 474 0.03613875</internalNodes>
      <leafValues>-0.4013574 -0.012022015 0.16368814 -0.20395733</leafValues>
     </_>
     <_>
      <internalNodes>1 2 475 -0.006950262 0 -1 476 -0.0038865055 -2 -3 477 0.0010721564</internalNodes>
      <leafValues>-0.46091807 -0.0597682 -0.096730955 0.068481</leafValues>
     </_>
     <_>
      <internalNodes>1 2 478 -0.021940142 0 -1 479 0.003867643 -2 -3 480 0.001000876</internalNodes>
      <leafValues>0.21652862 -0.32545057 -0.08902346 0.05084264</leafValues>
     </_>
     <_>
      <internalNodes>1 2 481 0.0068367245 0 -1 482 0.12714571 -2 -3 483 -0.0053553134</internalNodes>
      <leafValues>-0.03479858 -0.31873313 0.2324725 -0.02123124</leafValues>
     </_>
     <_>
      <internalNodes>1 2 484 0.0042414404 0 -1 485 -0.15352303 -2 -3 486 -0.14552453</internalNodes>
      <leafValues>-0.12974232 0.030839797 0.5033716 -0.55911684</leafValues>
     </_>
     <_>
      <internalNodes>1 2 487 0.39384767 0 -1 488 0.0145924445 -2 -3 489 0.0032677567</internalNodes>
      <leafValues>-0.039886594 0.11975848 0.40681058 -0.42870095</leafValues>
     </_>
     <_>
      <internalNodes>1 2 490 0.007419495 0 -1 491 -0.0021029226 -2 -3 492 -0.00750886</internalNodes>
      <leafValues>-0.15035406 0.028783904 0.33566967 -0.06003058</leafValues>
     </_>
     <_>
      <internalNodes>1 2 493 -0.0018350862 0 -1 494 0.022861436 -2 -3 495 -0.00088204123</internalNodes>
      <leafValues>-0.4516819 0.5991117 -0.19839257 0.037033197</leafValues>
     </_>
     <_>
      <internalNodes>1 2 496 0.0034490544 0 -1 497 -0.098977566 -2 -3 498 -0.058710195</internalNodes>
      <leafValues>-0.43156245 0.030429484 -0.8256573 -0.08416479</leafValues>
     </_>
     <_>
      <internalNodes>1 2 499 -0.07437877 0 -1 500 -0.002336604 -2 -3 501 0.0020591966</internalNodes>
      <leafValues>0.053887814 -0.25959745 0.092324086 -0.12819149</leafValues>
     </_>
     <_>
      <internalNodes>1 2 502 3.4632678e-05 0 -1 503 -1.7656563e-05 -2 -3 504 0.0032123341</internalNodes>
      <leafValues>0.009582842 -0.2008474 -0.054843698 0.14125659</leafValues>
     </_>
     <_>
      <internalNodes>1 2 505 -0.3527909 0 -1 506 -0.004003851 -2 -3 507 0.00013668399</internalNodes>
      <leafValues>-0.71123546 0.7196502 0.06547379 -0.053821344</leafValues>
     </_>
     <_>
      <internalNodes>1 2 6 0.18098441 0 -1 508 0.02686872 -2 -3 509 -0.0059258193</internalNodes>
      <leafValues>-0.004397112 0.21229163 0.13092695 -0.15942994</leafValues>
     </_>
     <_>
      <internalNodes>1 2 510 0.00971132 0 -1 511 -0.05584524 -2 -3 512 -0.0023479313</internalNodes>
      <leafValues>-0.3141564 -0.028123958 0.26078328 -0.069729805</leafValues>
     </_>
     <_>
      <internalNodes>1 2 513 0.0037313658 0 -1 514 0.032826114 -2 -3 515 -0.03454081</internalNodes>
      <leafValues>-0.016297238 -0.27076247 -0.23669825 0.21411462</leafValues>
     </_>
     <_>
      <internalNodes>1 2 516 0.0011046847 0 -1 517 0.00034346033 -2 -3 518 0.060516175</internalNodes>
      <leafValues>-0.038200248 0.13404328 -0.14878507 0.34142685</leafValues>
     </_>
     <_>
      <internalNodes>1 2 519 0.0024692784 0 -1 520 0.00063361577 -2 -3 521 0.2933734</internalNodes>
      <leafValues>0.072026156 -0.14546499 -0.17936939 0.48862004</leafValues>
     </_>
     <_>
      <internalNodes>1 2 522 0.106900126 0 -1 523 0.0006384393 -2 -3 524 -0.01689164</internalNodes>
      <leafValues>0.07377147 -0.042958047 1.0 -0.84457445</leafValues>
     </_>
     <_>
      <internalNodes>1 2 525 0.021899316 0 -1 526 -0.04302513 -2 -3 527 0.0047720443</internalNodes>
      <leafValues>-0.5466624 -0.07927421 -0.0068690097 0.17601047</leafValues>
     </_>
     <_>
      <internalNodes>1 2 528 -0.22053383 0 -1 529 -0.036179114 -2 -3 530 0.00083205313</internalNodes>
      <leafValues>-0.069784984 -0.66873026 -0.035258736 0.11211778</leafValues>
     </_>
     <_>
      <internalNodes>1 2 531 0.0018969907 0 -1 532 3.1231186e-05 -2 -3 533 -0.005046186</internalNodes>
      <leafValues>-0.04664539 0.08431931 0.21182759 -0.46345788</leafValues>
     </_>
     <_>
      <internalNodes>1 2 534 0.0022966154 0 -1 201 0.014008777 -2 -3 535 -0.03186509</internalNodes>
      <leafValues>-0.093605004 0.091611184 0.35819173 0.015887786</leafValues>
     </_>
     <_>
      <internalNodes>1 2 536 0.006473394 0 -1 537 -0.0001384019 -2 -3 538 0.044614773</internalNodes>
      <leafValues>-0.06204854 0.13624579 -0.15098159 0.065362565</leafValues>
     </_>
     <_>
      <internalNodes>1 2 539 0.21579039 0 -1 540 -0.032377385 -2 -3 541 -0.010282874</internalNodes>
      <leafValues>-0.21137297 0.026971526 0.4562928 -0.324748</leafValues>
     </_>
     <_>
      <internalNodes>1 2 542 0.008059671 0 -1 543 0.0043284884 -2 -3 544 0.002295982</internalNodes>
      <leafValues>-0.052424625 0.17146023 -0.08507403 0.23888347</leafValues>
     </_>
     <_>
      <internalNodes>1 2 545 -0.06224096 0 -1 546 0.015566066 -2 -3 547 -0.0021457002</internalNodes>
      <leafValues>-0.44173262 0.7272509 -0.27521363 0.026592907</leafValues>
     </_>
     <_>
      <internalNodes>1 2 548 0.004708262 0 -1 549 -0.0070100604 -2 -3 550 0.11157243</internalNodes>
      <leafValues>0.058746945 -0.073290594 0.21123317 -0.34107497</leafValues>
     </_>
     <_>
      <internalNodes>1 2 551 -0.15055591 0 -1 552 0.019967848 -2 -3 553 0.014989426</internalNodes>
      <leafValues>-0.60230774 0.2378687 0.033934463 -0.13031322</leafValues>
     </_>
     <_>
      <internalNodes>1 2 554 -1.49574225e-05 0 -1 555 -3.6392878e-05 -2 -3 556 -0.11083178</internalNodes>
      <leafValues>0.1640602 -0.01509738 0.20742033 -0.12212114</leafValues>
     </_>
     <_>
      <internalNodes>1 2 557 0.03151028 0 -1 558 0.0070419014 -2 -3 559 -0.0009270801</internalNodes>
      <leafValues>-0.023839975 0.08102648 -0.101713866 -0.6966357</leafValues>
     </_>
     <_>
      <internalNodes>1 2 560 -0.03485581 0 -1 561 0.0018127016 -2 -3 562 -0.0031626252</internalNodes>
      <leafValues>-0.3488287 0.12466701 0.13554882 -0.031688973</leafValues>
     </_>
     <_>
      <internalNodes>1 2 563 -0.08635076 0 -1 564 -0.063613266 -2 -3 565 0.0067546554</internalNodes>
      <leafValues>0.5736457 -0.29427806 -0.065198265 0.0870617</leafValues>
     </_>
     <_>
      <internalNodes>1 2 566 -0.0071302145 0 -1 567 -0.038344607 -2 -3 568 0.010777099</internalNodes>
      <leafValues>0.3260183 -0.4567599 -0.026114475 0.1760048</leafValues>
     </_>
     <_>
      <internalNodes>1 2 569 -0.006639966 0 -1 570 0.10736187 -2 -3 571 -0.002603474</internalNodes>
      <leafValues>-0.10740393 -0.77538764 0.10145291 -0.039886177</leafValues>
     </_>
     <_>
      <internalNodes>1 2 572 -0.03311444 0 -1 573 0.05416543 -2 -3 574 0.017182522</internalNodes>
      <leafValues>-0.5507712 0.2707579 0.01999761 -0.26993388</leafValues>
     </_>
     <_>
      <internalNodes>1 2 575 0.04823599 0 -1 576 0.005476114 -2 -3 577 0.019120475</internalNodes>
      <leafValues>-0.030627327 0.08633966 -0.56032515 0.13418494</leafValues>
     </_>
     <_>
      <internalNodes>1 2 578 -0.012331181 0 -1 579 -0.0017342503 -2 -3 580 0.013427391</internalNodes>
      <leafValues>0.08764893 -0.4127034 0.030942429 -0.33705288</leafValues>
     </_>
     <_>
      <internalNodes>1 2 581 0.03927797 0 -1 582 -0.001080961 -2 -3 583 0.030352822</internalNodes>
      <leafValues>0.09581916 -0.045032036 0.52637607 -0.72648895</leafValues>
     </_>
     <_>
      <internalNodes>1 2 584 -0.002896744 0 -1 585 0.0007436868 -2 -3 586 0.4826079</internalNodes>
      <leafValues>-0.0894862 0.15864944 -0.016513253 -0.5400841</leafValues>
     </_>
     <_>
      <internalNodes>1 2 587 -0.00905817 0 -1 588 -0.0005206709 -2 -3 589 -3.9298076e-05</internalNodes>
      <leafValues>-0.2628033 0.31538147 0.06442315 -0.07134152</leafValues>
     </_>
     <_>
      <internalNodes>1 2 590 0.029733505 0 -1 591 -0.014546345 -2 -3 592 0.0020593</internalNodes>
      <leafValues>-0.28021955 0.048235007 0.022881161 -0.9274567</leafValues>
     </_>
     <_>
      <internalNodes>1 2 593 0.023189435 0 -1 594 -0.01256413 -2 -3 595 -0.09994288</internalNodes>
      <leafValues>-0.10925266 0.041921835 -0.8614549 -0.064483225</leafValues>
     </_>
     <_>
      <internalNodes>1 2 596 0.0008067993 0 -1 597 0.0182188 -2 -3 598 -0.073717885</internalNodes>
      <leafValues>0.043701824 -0.28926307 0.020460447 -0.35313657</leafValues>
     </_>
     <_>
      <internalNodes>1 2 599 0.018804124 0 -1 600 0.0058542276 -2 -3 601 -0.032814212</internalNodes>
      <leafValues>0.016825348 0.33539304 0.02564595 -0.23380032</leafValues>
     </_>
     <_>
      <internalNodes>1 2 602 0.026278555 0 -1 603 -0.0010492769 -2 -3 604 -0.011495916</internalNodes>
      <leafValues>0.06265749 -0.08426445 0.13261522 -0.8109329</leafValues>
     </_>
     <_>
      <internalNodes>1 2 605 0.004519339 0 -1 606 0.050873287 -2 -3 607 -0.009699819</internalNodes>
      <leafValues>0.028290588 -0.19721352 -0.034989476 -0.6658669</leafValues>
     </_>
     <_>
      <internalNodes>1 2 608 0.0033650144 0 -1 609 0.016949046 -2 -3 610 -0.0090944</internalNodes>
      <leafValues>0.019343205 0.18502405 -0.42781752 -0.0483035</leafValues>
     </_>
     <_>
      <internalNodes>1 2 611 0.00561235 0 -1 612 -3.3944678e-05 -2 -3 613 0.0010426193</internalNodes>
      <leafValues>0.066149235 -0.08049621 -0.13618404 0.32712626</leafValues>
     </_>
     <_>
      <internalNodes>1 2 614 -0.0017881915 0 -1 615 0.0040760976 -2 -3 616 0.11114702</internalNodes>
      <leafValues>0.21868399 -0.19030488 -0.011498054 -0.24640664</leafValues>
     </_>
     <_>
      <internalNodes>1 2 617 -0.0006290759 0 -1 618 -5.070429e-05 -2 -3 619 -0.0047169244</internalNodes>
      <leafValues>0.08510877 -0.2923902 -0.1004477 0.07382954</leafValues>
     </_>
     <_>
      <internalNodes>1 2 620 0.031059809 0 -1 621 -0.02812362 -2 -3 622 -0.00015564723</internalNodes>
      <leafValues>-0.20792013 -0.0145255225 0.24321592 -0.02926987</leafValues>
     </_>
     <_>
      <internalNodes>1 2 623 0.0005498022 0 -1 624 -0.0003168991 -2 -3 625 0.003377379</internalNodes>
      <leafValues>0.06813367 -0.108540304 -0.10442749 0.21897429</leafValues>
     </_>
     <_>
      <internalNodes>1 2 626 -0.0016906029 0 -1 627 -0.020106364 -2 -3 628 -0.0014485676</internalNodes>
      <leafValues>-0.2263451 0.19001725 0.04581016 -0.18428364</leafValues>
     </_>
     <_>
      <internalNodes>1 2 629 0.14787334 0 -1 630 0.0008388356 -2 -3 631 -0.0016268936</internalNodes>
      <leafValues>0.0540952 -0.13615946 0.4645828 -0.6762834</leafValues>
     </_>
     <_>
      <internalNodes>1 2 632 -0.0075120837 0 -1 633 0.021395009 -2 -3 634 -0.0286707</internalNodes>
      <leafValues>0.1511076 -0.053362116 0.08862535 -0.115475014</leafValues>
     </_>
     <_>
      <internalNodes>1 2 635 -0.0051466827 0 -1 636 -0.01470544 -2 -3 637 -0.01621306</internalNodes>
      <leafValues>-0.16712858 0.30648902 0.21027689 -0.041319396</leafValues>
     </_>
     <_>
      <internalNodes>1 2 638 -0.048136957 0 -1 639 0.023738673 -2 -3 640 -0.034746043</internalNodes>
      <leafValues>-0.0033757372 0.68517536 -0.62295187 -0.0023545886</leafValues>
     </_>
     <_>
      <internalNodes>1 2 641 0.019189693 0 -1 297 0.002157819 -2 -3 642 0.0011749386</internalNodes>
      <leafValues>-0.0077537415 0.15206599 -0.283517 0.03610062</leafValues>
     </_>
     <_>
      <internalNodes>1 2 643 -0.0035342174 0 -1 644 0.002477427 -2 -3 645 -0.0013156715</internalNodes>
      <leafValues>-0.05029841 -0.36433235 -0.11301727 0.07935094</leafValues>
     </_>
     <_>
      <internalNodes>1 2 646 -0.2540747 0 -1 647 -0.013780522 -2 -3 648 0.0013595422</internalNodes>
      <leafValues>-0.059867788 -0.75582516 0.025291685 -0.13937911</leafValues>
     </_>
     <_>
      <internalNodes>1 2 649 -0.0028565163 0 -1 650 0.11874511 -2 -3 651 -0.004917927</internalNodes>
      <leafValues>-0.5028952 0.97617084 -0.30307493 0.014651147</leafValues>
     </_>
     <_>
      <internalNodes>1 2 652 -0.0072977506 0 -1 653 0.031128727 -2 -3 654 -0.0011187005</internalNodes>
      <leafValues>0.18302093 -0.53254914 0.07419776 -0.104361</leafValues>
     </_>
     <_>
      <internalNodes>1 2 655 0.0007172611 0 -1 656 0.0021016002 -2 -3 657 0.012298241</internalNodes>
      <leafValues>0.16506815 -0.18897036 -0.15232073 0.070380226</leafValues>
     </_>
     <_>
      <internalNodes>1 2 658 0.05601743 0 -1 659 -0.0027821716 -2 -3 660 0.0018144617</internalNodes>
      <leafValues>-0.25156412 -0.002548081 0.23408748 -0.2191956</leafValues>
     </_>
     <_>
      <internalNodes>1 2 661 0.15268971 0 -1 662 -0.0020855176 -2 -3 663 -0.107170954</internalNodes>
      <leafValues>-0.1642458 0.021004848 -0.28544316 0.1658424</leafValues>
     </_>
     <_>
      <internalNodes>1 2 664 -0.0038993533 0 -1 665 0.012051536 -2 -3 666 -0.0027254003</internalNodes>
      <leafValues>-0.118678965 0.33004552 -0.4794987 -0.01336046</leafValues>
     </_>
     <_>
      <internalNodes>1 2 667 -0.001221068 0 -1 668 0.04896331 -2 -3 669 -0.036696825</internalNodes>
      <leafValues>-0.034511533 0.32711443 -0.54649097 -0.019682199</leafValues>
     </_>
     <_>
      <internalNodes>1 2 670 0.023527399 0 -1 671 -0.00020532384 -2 -3 672 -0.050635323</internalNodes>
      <leafValues>0.04591193 -0.10365902 0.4027513 0.032388218</leafValues>
     </_>
     <_>
      <internalNodes>1 2 673 -0.0035976847 0 -1 674 0.0045903036 -2 -3 675 -0.0028529232</internalNodes>
      <leafValues>0.28380594 -0.027830975 0.08493891 -0.07079873</leafValues>
     </_>
     <_>
      <internalNodes>1 2 676 -0.00064423087 0 -1 677 0.25491226 -2 -3 678 -0.020378834</internalNodes>
      <leafValues>-0.17033055 0.2389813 -0.17801599 0.04041844</leafValues>
     </_>
     <_>
      <internalNodes>1 2 679 -0.0045636864 0 -1 680 0.019873438 -2 -3 589 3.5310673e-05</internalNodes>
      <leafValues>0.017221913 -0.49192598 -0.04365182 0.09933772</leafValues>
     </_>
     <_>
      <internalNodes>1 2 681 0.055730157 0 -1 682 0.112133265 -2 -3 683 -0.003786296</internalNodes>
      <leafValues>0.00018605817 -0.24647507 0.5241661 -0.023088118</leafValues>
     </_>
     <_>
      <internalNodes>1 2 684 0.0030062033 0 -1 685 -0.041444834 -2 -3 686 0.0031342953</internalNodes>
      <leafValues>0.034959204 -0.11237104 -0.024774268 0.21576928</leafValues>
     </_>
     <_>
      <internalNodes>1 2 687 -0.011915542 0 -1 688 -0.022131745 -2 -3 689 -0.0015142588</internalNodes>
      <leafValues>0.41232035 -0.31376463 0.17430443 -0.011394717</leafValues>
     </_>
     <_>
      <internalNodes>1 2 690 0.04322908 0 -1 691 0.0020945345 -2 -3 692 0.033319727</internalNodes>
      <leafValues>0.08783794 -0.100297496 -0.06454289 -0.57292897</leafValues>
     </_>
     <_>
      <internalNodes>1 2 693 0.0040296502 0 -1 694 -0.000719817 -2 -3 695 0.10310982</internalNodes>
      <leafValues>-0.10910343 0.078678586 -0.14360619 -0.8858524</leafValues>
     </_>
     <_>
      <internalNodes>1 2 696 -0.004551472 0 -1 697 0.00055058626 -2 -3 698 0.027206324</internalNodes>
      <leafValues>0.19157872 -0.10302593 -0.12265156 0.038008947</leafValues>
     </_>
     <_>
      <internalNodes>1 2 699 -0.0034074283 0 -1 700 0.00036561373 -2 -3 701 0.0092700515</internalNodes>
      <leafValues>0.20094576 -0.12258806 -0.16400447 0.032197602</leafValues>
     </_>
     <_>
      <internalNodes>1 2 702 0.18962342 0 -1 703 0.010432871 -2 -3 704 0.06739324</internalNodes>
      <leafValues>0.08472479 -0.23178326 -0.2008562 0.019378878</leafValues>
     </_>
     <_>
      <internalNodes>1 2 705 -0.0038802638 0 -1 706 0.002969705 -2 -3 707 -0.033719532</internalNodes>
      <leafValues>-0.5776336 -0.03432646 -0.222737 0.04058345</leafValues>
     </_>
     <_>
      <internalNodes>1 2 708 -0.022359278 0 -1 709 -0.02255253 -2 -3 710 0.0024269698</internalNodes>
      <leafValues>-0.11510374 0.5288778 0.009108033 -0.24384212</leafValues>
     </_>
     <_>
      <internalNodes>1 2 484 0.0019045086 0 -1 711 0.0025768736 -2 -3 712 -0.011902925</internalNodes>
      <leafValues>0.067145094 -0.071982615 0.32025766 -0.2973563</leafValues>
     </_>
     <_>
      <internalNodes>1 2 713 0.0064830454 0 -1 714 -0.039870605 -2 -3 715 -0.0072233956</internalNodes>
      <leafValues>-0.2468514 0.029024452 0.41597024 -0.46825957</leafValues>
     </_>
     <_>
      <internalNodes>1 2 716 -0.018998787 0 -1 717 -0.086083636 -2 -3 718 -0.05901899</internalNodes>
      <leafValues>-0.4955014 0.24737918 0.5493174 -0.024462428</leafValues>
     </_>
     <_>
      <internalNodes>1 2 719 0.0017513297 0 -1 720 -0.05754514 -2 -3 721 -0.004080412</internalNodes>
      <leafValues>0.16579859 -0.10525808 0.31410804 0.042329952</leafValues>
     </_>
     <_>
      <internalNodes>1 2 722 9.454077e-05 0 -1 723 -0.002395763 -2 -3 724 0.008149734</internalNodes>
      <leafValues>0.14260705 -0.014745674 -0.068578556 -0.39410657</leafValues>
     </_>
     <_>
      <internalNodes>1 2 725 0.005782957 0 -1 726 -0.02190606 -2 -3 727 -0.08598414</internalNodes>
      <leafValues>-0.35380578 0.033465583 0.585127 -0.2571874</leafValues>
     </_>
     <_>
      <internalNodes>1 2 728 0.002637271 0 -1 729 -0.0001644727 -2 -3 730 -0.004548819</internalNodes>
      <leafValues>-0.06617886 0.11135224 0.08229454 -0.14604603</leafValues>
     </_>
     <_>
      <internalNodes>1 2 731 -0.18020602 0 -1 732 0.00521486 -2 -3 733 -0.3368444</internalNodes>
      <leafValues>-0.38190323 0.26766318 -0.4211913 0.025348779</leafValues>
     </_>
     <_>
      <internalNodes>1 2 734 -0.007684961 0 -1 735 0.021026988 -2 -3 736 0.27797082</internalNodes>
      <leafValues>0.19754933 -0.33347002 -0.018675637 -0.48183554</leafValues>
     </_>
     <_>
      <internalNodes>1 2 10 0.0005391934 0 -1 737 0.0050179535 -2 -3 738 -0.034851596</internalNodes>
      <leafValues>0.056717098 -0.17248987 -0.33889735 -0.055022534</leafValues>
     </_>
     <_>
      <internalNodes>1 2 739 -0.00652249 0 -1 740 0.013539268 -2 -3 741 0.005603185</internalNodes>
      <leafValues>-0.48664138 0.8586047 0.018147262 -0.2037817</leafValues>
     </_>
     <_>
      <internalNodes>1 2 742 0.1977825 0 -1 743 0.0191157 -2 -3 744 0.012210301</internalNodes>
      <leafValues>-0.08161584 0.0566745 -0.20701578 0.49153706</leafValues>
     </_>
     <_>
      <internalNodes>1 2 745 0.0007416073 0 -1 746 0.07213633 -2 -3 747 -0.024725895</internalNodes>
      <leafValues>-0.0013440691 0.1734187 0.14313583 -0.15877827</leafValues>
     </_>
     <_>
      <internalNodes>1 2 748 -0.019194812 0 -1 749 0.0062563596 -2 -3 750 0.0005309074</internalNodes>
      <leafValues>-0.43809533 0.7186329 0.040433656 -0.1258775</leafValues>
     </_>
     <_>
      <internalNodes>1 2 751 -5.8873266e-05 0 -1 752 0.13838014 -2 -3 753 -0.0009207034</internalNodes>
      <leafValues>0.09880637 -0.66528213 0.10644546 -0.12423984</leafValues>
     </_>
     <_>
      <internalNodes>1 2 754 -0.0073013194 0 -1 755 0.06749189 -2 -3 756 0.043800723</internalNodes>
      <leafValues>-0.36736962 -0.040818512 0.060004413 -0.19786085</leafValues>
     </_>
     <_>
      <internalNodes>1 2 757 -0.0063827257 0 -1 758 0.006163953 -2 -3 759 4.2256026e-05</internalNodes>
      <leafValues>0.042920984 0.3228101 0.002552472 -0.13360265</leafValues>
     </_>
     <_>
      <internalNodes>1 2 760 -0.060821086 0 -1 761 0.1502671 -2 -3 762 0.020277038</internalNodes>
      <leafValues>0.5117916 -0.5925992 -0.035999924 0.10139981</leafValues>
     </_>
     <_>
      <internalNodes>1 2 763 -0.020931877 0 -1 764 -0.011795524 -2 -3 765 0.017230716</internalNodes>
      <leafValues>-0.7542365 0.35657027 0.0013472177 -0.27397242</leafValues>
     </_>
     <_>
      <internalNodes>1 2 766 -0.00075129245 0 -1 767 0.01354113 -2 -3 768 0.09211679</internalNodes>
      <leafValues>-0.031117905 0.19568767 -0.045134727 0.6969734</leafValues>
     </_>
     <_>
      <internalNodes>1 2 769 0.0026643875 0 -1 770 0.0012121052 -2 -3 771 -0.0007514112</internalNodes>
      <leafValues>-0.003467194 -0.2353434 -0.13419506 0.21602577</leafValues>
     </_>
     <_>
      <internalNodes>1 2 772 0.029844828 0 -1 773 0.0022207913 -2 -3 774 -0.0022101705</internalNodes>
      <leafValues>-0.071366034 0.08090192 0.22046041 -0.04631634</leafValues>
     </_>
     <_>
      <internalNodes>1 2 775 -0.022778176 0 -1 776 0.08769972 -2 -3 777 0.05489817</internalNodes>
      <leafValues>-0.34210426 0.8305603 0.020607036 -0.42325947</leafValues>
     </_>
     <_>
      <internalNodes>1 2 778 -0.09181973 0 -1 779 0.0031217118 -2 -3 780 -0.000854495</internalNodes>
      <leafValues>-0.1717314 0.13316362 0.11719676 -0.041323107</leafValues>
     </_>
     <_>
      <internalNodes>1 2 781 0.002556655 0 -1 782 0.010993766 -2 -3 783 -0.0015631643</internalNodes>
      <leafValues>-0.12102598 0.11167182 -0.24203555 0.07804421</leafValues>
     </_>
     <_>
      <internalNodes>1 2 784 -0.0022700753 0 -1 785 0.24212542 -2 -3 10 -0.0005184132</internalNodes>
      <leafValues>0.23967452 -0.41499978 -0.22361887 -0.013014059</leafValues>
     </_>
     <_>
      <internalNodes>1 2 786 0.005124996 0 -1 787 0.029199634 -2 -3 788 0.0028660453</internalNodes>
      <leafValues>0.027651064 -0.30725017 -0.3914248 0.07308566</leafValues>
     </_>
     <_>
      <internalNodes>1 2 789 0.0012978679 0 -1 790 -4.031963e-05 -2 -3 791 -0.023855135</internalNodes>
      <leafValues>0.09708885 -0.032174427 0.60944664 -0.29384282</leafValues>
     </_>
     <_>
      <internalNodes>1 2 792 0.031593524 0 -1 793 -0.0005685262 -2 -3 794 0.008104194</internalNodes>
      <leafValues>0.17208116 0.012842187 -0.15219049 -0.86269504</leafValues>
     </_>
     <_>
      <internalNodes>1 2 795 -0.038788475 0 -1 796 0.0019982767 -2 -3 797 0.0046672905</internalNodes>
      <leafValues>-0.16264214 0.23119882 0.091099255 -0.21768993</leafValues>
     </_>
     <_>
      <internalNodes>1 2 798 -0.31309944 0 -1 799 0.00482831 -2 -3 800 -0.027919095</internalNodes>
      <leafValues>-0.066837005 0.5889823 0.35851365 -0.021548519</leafValues>
     </_>
     <_>
      <internalNodes>1 2 801 -0.0360253 0 -1 802 0.014091531 -2 -3 803 -0.0018666685</internalNodes>
      <leafValues>-0.045457914 -0.45431834 -0.19404048 0.069162324</leafValues>
     </_>
     <_>
      <internalNodes>1 2 804 -0.0045010345 0 -1 805 -0.032103922 -2 -3 806 0.007422728</internalNodes>
      <leafValues>-0.525149 0.012955998 -0.0011876475 0.17642178</leafValues>
     </_>
     <_>
      <internalNodes>1 2 807 -0.0016889686 0 -1 808 0.0639945 -2 -3 809 -0.009988943</internalNodes>
      <leafValues>0.041492894 0.28054917 0.056859616 -0.16371374</leafValues>
     </_>
     <_>
      <internalNodes>1 2 810 0.036296632 0 -1 811 -3.727238e-05 -2 -3 812 0.0025260174</internalNodes>
      <leafValues>0.091088705 -0.054737564 -0.6124815 0.37129518</leafValues>
     </_>
     <_>
      <internalNodes>1 2 813 0.002960334 0 -1 814 0.040029414 -2 -3 815 0.0034232375</internalNodes>
      <leafValues>-0.013682747 -0.3337719 0.24174908 -0.47431183</leafValues>
     </_>
     <_>
      <internalNodes>1 2 816 -0.0074443393 0 -1 817 0.029487457 -2 -3 786 0.0019369501</internalNodes>
      <leafValues>0.064236626 0.5059257 0.016273795 -0.15311058</leafValues>
     </_>
     <_>
      <internalNodes>1 2 818 0.012578408 0 -1 819 0.013829904 -2 -3 820 0.064603694</internalNodes>
      <leafValues>0.0015542109 -0.17770769 0.4465243 -0.2581828</leafValues>
     </_>
     <_>
      <internalNodes>1 2 821 0.000974944 0 -1 822 -0.0027053335 -2 -3 823 -0.05159889</internalNodes>
      <leafValues>0.062400214 -0.09942813 -0.0708821 0.20770532</leafValues>
     </_>
     <_>
      <internalNodes>1 2 824 0.0030270233 0 -1 825 0.031153763 -2 -3 826 0.004535991</internalNodes>
      <leafValues>0.028578456 -0.20749433 -0.4711303 0.50104934</leafValues>
     </_>
     <_>
      <internalNodes>1 2 827 0.016233657 0 -1 828 -0.005493866 -2 -3 829 0.020262007</internalNodes>
      <leafValues>0.21348187 -0.015041646 -0.4325109 0.08275911</leafValues>
     </_>
     <_>
      <internalNodes>1 2 830 0.028813787 0 -1 300 -0.00076231285 -2 -3 831 -0.059203107</internalNodes>
      <leafValues>-0.11665293 0.039312508 -0.8744281 -0.09992726</leafValues>
     </_>
     <_>
      <internalNodes>1 2 832 0.0154566 0 -1 833 -0.0076449225 -2 -3 834 -0.037067585</internalNodes>
      <leafValues>-0.29866144 0.03174451 0.7018776 -0.24650168</leafValues>
     </_>
     <_>
      <internalNodes>1 2 835 5.7129128e-05 0 -1 836 -0.0009771748 -2 -3 837 4.7313028e-05</internalNodes>
      <leafValues>-0.027425624 0.14529012 -0.1928059 0.084122464</leafValues>
     </_>
     <_>
      <internalNodes>1 2 102 0.0047059124 0 -1 838 -0.010262804 -2 -3 839 -0.0060691545</internalNodes>
      <leafValues>-0.21782468 0.014699819 0.49529755 -0.6867324</leafValues>
     </_>
     <_>
      <internalNodes>1 2 420 0.004862248 0 -1 840 -0.0021329334 -2 -3 841 -0.0047417423</internalNodes>
      <leafValues>0.2043159 -0.03876174 0.47575524 0.000951768</leafValues>
     </_>
     <_>
      <internalNodes>1 2 842 0.033635285 0 -1 843 -0.008373316 -2 -3 844 -0.0007631935</internalNodes>
      <leafValues>-0.3556001 -0.00909092 0.33295426 0.0010775239</leafValues>
     </_>
     <_>
      <internalNodes>1 2 845 -0.0025339762 0 -1 846 0.005025263 -2 -3 847 -0.34945184</internalNodes>
      <leafValues>-0.05951583 0.15187164 0.80838895 -0.05886179</leafValues>
     </_>
     <_>
      <internalNodes>1 2 848 -0.0027223153 0 -1 849 0.0029988922 -2 -3 850 -0.0055911243</internalNodes>
      <leafValues>0.0027357643 0.29914972 -0.11875283 -0.008258328</leafValues>
     </_>
     <_>
      <internalNodes>1 2 851 0.00022622419 0 -1 852 -0.008888326 -2 -3 853 0.00041281077</internalNodes>
      <leafValues>0.2215907 0.014183839 -0.15335445 0.08329476</leafValues>
     </_>
     <_>
      <internalNodes>1 2 854 -0.00091952283 0 -1 855 -0.12811908 -2 -3 856 -0.032912083</internalNodes>
      <leafValues>-0.33122683 0.114910804 -0.18284929 0.016851014</leafValues>
     </_>
     <_>
      <internalNodes>1 2 350 3.8979982e-05 0 -1 857 0.0054671066 -2 -3 858 -0.005663853</internalNodes>
      <leafValues>-0.09736818 0.080376945 -0.07839438 0.1141877</leafValues>
     </_>
     <_>
      <internalNodes>1 2 859 -0.0014123159 0 -1 860 0.20514527 -2 -3 861 -0.005917926</internalNodes>
      <leafValues>-0.4003893 0.14843874 -0.19058909 0.03115009</leafValues>
     </_>
     <_>
      <internalNodes>1 2 862 0.006376903 0 -1 863 0.03864578 -2 -3 864 -0.0063265814</internalNodes>
      <leafValues>-0.012173064 -0.28935733 0.34142366 -0.091270015</leafValues>
     </_>
     <_>
      <internalNodes>1 2 865 -0.10725035 0 -1 866 0.019981151 -2 -3 867 0.046955682</internalNodes>
      <leafValues>-0.5194295 0.09636081 0.029704086 -0.18456528</leafValues>
     </_>
     <_>
      <internalNodes>1 2 868 0.3238934 0 -1 869 -0.0025747186 -2 -3 870 0.0014670389</internalNodes>
      <leafValues>-0.19402209 0.044982728 -0.26867497 0.19057958</leafValues>
     </_>
     <_>
      <internalNodes>1 2 871 0.035068832 0 -1 872 0.006079549 -2 -3 873 0.0066493605</internalNodes>
      <leafValues>-0.019635437 0.09429995 -0.19418421 0.0577831</leafValues>
     </_>
     <_>
      <internalNodes>1 2 874 0.013987494 0 -1 875 -0.00032053696 -2 -3 876 0.024831919</internalNodes>
      <leafValues>0.07916168 -0.062642515 0.07585403 0.62329304</leafValues>
     </_>
     <_>
      <internalNodes>1 2 877 -0.047446836 0 -1 878 -0.0148005225 -2 -3 879 -0.0031972406</internalNodes>
      <leafValues>1.0 -0.8616686 -0.09055067 0.03631459</leafValues>
     </_>
     <_>
      <internalNodes>1 2 880 -0.00088398927 0 -1 881 0.0008657743 -2 -3 882 -0.002047244</internalNodes>
      <leafValues>0.10403283 -0.15276362 -0.42536825 -0.030306108</leafValues>
     </_>
     <_>
      <internalNodes>1 2 883 -0.012166318 0 -1 884 0.03727735 -2 -3 885 -0.005281632</internalNodes>
      <leafValues>0.26708815 -0.693698 0.071574114 -0.043651715</leafValues>
     </_>
     <_>
      <internalNodes>1 2 886 -0.03546399 0 -1 887 0.024923392 -2 -3 888 -0.0033872463</internalNodes>
      <leafValues>-0.260215 0.31906596 0.1305385 -0.024287092</leafValues>
     </_>
     <_>
      <internalNodes>1 2 889 0.21104896 0 -1 890 0.0014975631 -2 -3 891 0.016557945</internalNodes>
      <leafValues>0.007834683 -0.31514367 0.27564272 -0.7179554</leafValues>
     </_>
     <_>
      <internalNodes>1 2 892 -0.04212936 0 -1 893 0.118671626 -2 -3 894 -3.536578e-05</internalNodes>
      <leafValues>-0.95127755 0.45550302 0.059078783 -0.064983055</leafValues>
     </_>
     <_>
      <internalNodes>1 2 895 0.005528966 0 -1 896 -0.0035693175 -2 -3 897 -0.0051388596</internalNodes>
      <leafValues>-0.2104376 0.035619583 0.3098923 -0.2891366</leafValues>
     </_>
     <_>
      <internalNodes>1 2 898 -0.0027897747 0 -1 899 -0.021967258 -2 -3 900 0.005644507</internalNodes>
      <leafValues>-0.28469485 0.056512553 -0.12773536 0.12816402</leafValues>
     </_>
     <_>
      <internalNodes>1 2 901 -0.00028134155 0 -1 902 -0.001615436 -2 -3 903 0.002304208</internalNodes>
      <leafValues>0.02829514 -0.16199793 -0.061683014 0.10802737</leafValues>
     </_>
     <_>
      <internalNodes>1 2 904 0.019774042 0 -1 905 -0.011913577 -2 -3 906 -0.008493276</internalNodes>
      <leafValues>0.06949831 -0.055719502 0.4058574 0.0144932205</leafValues>
     </_>
     <_>
      <internalNodes>1 2 907 -0.044606067 0 -1 908 0.026002225 -2 -3 909 0.051665477</internalNodes>
      <leafValues>-0.20126234 -0.88626313 0.09513258 -0.2176697</leafValues>
     </_>
     <_>
      <internalNodes>1 2 910 0.041269436 0 -1 911 -0.007298788 -2 -3 912 -0.018088665</internalNodes>
      <leafValues>-0.27718496 0.036571298 0.18715833 -0.6214901</leafValues>
     </_>
     <_>
      <internalNodes>1 2 913 -0.00654665 0 -1 914 -0.002865267 -2 -3 915 -0.00057594007</internalNodes>
      <leafValues>0.28266123 -0.50705314 0.1588372 -0.052626718</leafValues>
     </_>
     <_>
      <internalNodes>1 2 916 0.053665593 0 -1 917 -0.37354863 -2 -3 918 -0.043433793</internalNodes>
      <leafValues>-0.8505663 0.09158629 -0.36077243 -0.022239728</leafValues>
     </_>
     <_>
      <internalNodes>1 2 919 -0.0012700452 0 -1 920 -0.00071947346 -2 -3 921 0.0052029686</internalNodes>
      <leafValues>-0.16869436 0.13978575 -0.03666579 -0.4129585</leafValues>
     </_>
     <_>
      <internalNodes>1 2 922 0.033123516 0 -1 923 0.04272958 -2 -3 924 0.010142613</internalNodes>
      <leafValues>-0.07079996 0.09688374 0.5027731 -0.4788709</leafValues>
     </_>
     <_>
      <internalNodes>1 2 925 -0.0026895641 0 -1 926 -0.0010664763 -2 -3 927 0.5171516</internalNodes>
      <leafValues>0.6333617 0.11673046 -0.005380479 -0.39390013</leafValues>
     </_>
     <_>
      <internalNodes>1 2 928 0.0027984024 0 -1 929 0.00054271304 -2 -3 930 0.03893757</internalNodes>
      <leafValues>0.06479734 -0.12009903 -0.74295443 0.5412107</leafValues>
     </_>
     <_>
      <internalNodes>1 2 931 0.0030644774 0 -1 932 0.04697094 -2 -3 933 -0.30758312</internalNodes>
      <leafValues>0.009758444 -0.1822321 -0.8275489 0.19711505</leafValues>
     </_>
     <_>
      <internalNodes>1 2 934 -0.0095815435 0 -1 935 -0.0037626196 -2 -3 936 -0.0012009584</internalNodes>
      <leafValues>0.07951043 -0.6193511 0.06282214 -0.09123317</leafValues>
     </_>
     <_>
      <internalNodes>1 2 937 0.19577345 0 -1 938 -0.0012445912 -2 -3 939 0.012717867</internalNodes>
      <leafValues>-0.08824266 0.03414998 -0.6521789 0.53200376</leafValues>
     </_>
     <_>
      <internalNodes>1 2 890 -0.002615508 0 -1 940 -0.033160277 -2 -3 941 0.1326589</internalNodes>
      <leafValues>0.029823424 -0.35340282 0.042854268 -0.30637935</leafValues>
     </_>
     <_>
      <internalNodes>1 2 942 -0.00045081583 0 -1 943 0.00105169 -2 -3 944 0.054229755</internalNodes>
      <leafValues>-0.108833514 0.1785308 0.0710814 -0.36866558</leafValues>
     </_>
     <_>
      <internalNodes>1 2 945 0.00071192684 0 -1 946 -0.05698307 -2 -3 947 0.004561322</internalNodes>
      <leafValues>-0.2090291 0.082326435 -0.00833265 -0.20835537</leafValues>
     </_>
     <_>
      <internalNodes>1 2 948 -0.13045776 0 -1 949 0.042120308 -2 -3 950 -8.019556e-05</internalNodes>
      <leafValues>0.075929254 0.6531001 -0.08255095 0.04156225</leafValues>
     </_>
     <_>
      <internalNodes>1 2 951 0.14629093 0 -1 952 -0.008621465 -2 -3 953 -0.06581201</internalNodes>
      <leafValues>0.34971008 -0.02447842 -0.6435225 0.2770958</leafValues>
     </_>
     <_>
      <internalNodes>1 2 954 0.027560499 0 -1 955 -0.0045263357 -2 -3 956 0.00247519</internalNodes>
      <leafValues>0.08863785 -0.086945444 0.17660272 -0.059120335</leafValues>
     </_>
     <_>
      <internalNodes>1 2 957 -0.00084025855 0 -1 958 -0.008440409 -2 -3 959 0.00032701873</internalNodes>
      <leafValues>-0.15709566 0.17487773 -0.0970867 0.03761401</leafValues>
     </_>
     <_>
      <internalNodes>1 2 960 0.006520089 0 -1 961 -0.0036340673 -2 -3 962 0.004148255</internalNodes>
      <leafValues>0.18384711 -0.00528013 -0.050401468 -0.6331546</leafValues>
     </_>
     <_>
      <internalNodes>1 2 963 -0.0032290295 0 -1 964 0.025684796 -2 -3 965 0.0009252209</internalNodes>
      <leafValues>-0.08923839 -0.61455965 0.05648366 -0.05311824</leafValues>
     </_>
     <_>
      <internalNodes>1 2 966 0.044932228 0 -1 967 -0.0059291753 -2 -3 968 0.20679164</internalNodes>
      <leafValues>-0.28542012 -0.028553309 0.03903539 0.3772156</leafValues>
     </_>
     <_>
      <internalNodes>1 2 969 -0.0824711 0 -1 970 0.019598302 -2 -3 971 -0.0023725135</internalNodes>
      <leafValues>0.015798748 -0.45231062 0.09771216 -0.019295143</leafValues>
     </_>
     <_>
      <internalNodes>1 2 972 -0.0015633365 0 -1 973 -0.0034780547 -2 -3 974 -0.0011389299</internalNodes>
      <leafValues>0.35130695 0.055763237 0.022946313 -0.11579748</leafValues>
     </_>
     <_>
      <internalNodes>1 2 975 0.0689719 0 -1 976 -0.0017813276 -2 -3 977 -0.008297889</internalNodes>
      <leafValues>-0.15658265 0.029858371 0.4821947 -0.504173</leafValues>
     </_>
     <_>
      <internalNodes>1 2 978 -0.107038304 0 -1 979 0.001400288 -2 -3 980 -0.00093360944</internalNodes>
      <leafValues>0.32485047 -0.4007476 0.10705955 -0.04476353</leafValues>
     </_>
     <_>
      <internalNodes>1 2 560 -0.021865156 0 -1 981 0.017926976 -2 -3 982 -0.012060225</internalNodes>
      <leafValues>-0.09873801 -0.64157134 -0.12063923 0.053670686</leafValues>
     </_>
     <_>
      <internalNodes>1 2 983 -0.01810756 0 -1 984 0.041994363 -2 -3 985 0.20044251</internalNodes>
      <leafValues>0.3327183 -0.45495582 -0.009853611 -0.62901604</leafValues>
     </_>
     <_>
      <internalNodes>1 2 986 0.00061420456 0 -1 987 0.00044110103 -2 -3 988 -0.0031988998</internalNodes>
      <leafValues>-0.10431413 0.061677855 -0.25664055 0.17674875</leafValues>
     </_>
     <_>
      <internalNodes>1 2 989 -0.021436077 0 -1 990 0.0034861332 -2 -3 991 0.2651873</internalNodes>
      <leafValues>-0.20798132 0.3917444 -0.045407176 0.04643633</leafValues>
     </_>
     <_>
      <internalNodes>1 2 992 3.4153454e-05 0 -1 993 -0.0013029111 -2 -3 994 0.2183032</internalNodes>
      <leafValues>-0.3447647 -0.03862485 0.108448595 -0.4144036</leafValues>
     </_>
     <_>
      <internalNodes>1 2 995 -0.010331899 0 -1 996 0.0013582985 -2 -3 997 0.0029653332</internalNodes>
      <leafValues>-0.23459457 0.36248952 0.025787627 -0.23005679</leafValues>
     </_>
     <_>
      <internalNodes>1 2 998 -0.0040492984 0 -1 999 0.00054817484 -2 -3 1000 0.0013750263</internalNodes>
      <leafValues>0.16398768 -0.10532514 -0.086229645 0.06564381</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1001 -0.062428497 0 -1 1002 -0.026548844 -2 -3 1003 0.00042444112</internalNodes>
      <leafValues>0.31834882 -0.53085953 0.03754086 -0.08640075</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1004 0.004655374 0 -1 1005 -0.3020247 -2 -3 1006 -0.006214873</internalNodes>
      <leafValues>0.3366654 -0.0016461061 0.92771035 -0.7053415</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1007 -0.002114168 0 -1 1008 0.064613834 -2 -3 1009 -3.874416e-05</internalNodes>
      <leafValues>0.16921516 -0.055319086 0.058516633 -0.12649801</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1010 -0.04841049 0 -1 1011 0.027957756 -2 -3 1012 0.007285957</internalNodes>
      <leafValues>0.2654781 -0.2275677 -0.06990676 0.051592343</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1013 0.014397565 0 -1 1014 0.0034059156 -2 -3 1015 0.03400775</internalNodes>
      <leafValues>0.012983933 -0.12029084 -0.042001847 0.3997193</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1016 0.0007464092 0 -1 1017 0.008444944 -2 -3 1018 0.056140546</internalNodes>
      <leafValues>-0.084516294 0.05610252 0.19519754 -0.06538493</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1019 0.032974757 0 -1 1020 -0.0007031769 -2 -3 1021 -0.028163042</internalNodes>
      <leafValues>0.044289086 -0.058757387 0.8541307 0.07843442</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1022 -0.003408334 0 -1 1023 0.0025181752 -2 -3 1024 0.008120015</internalNodes>
      <leafValues>-0.051106937 0.26106825 0.0007693825 -0.13024566</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1025 -0.08935003 0 -1 1026 0.035860375 -2 -3 1027 -0.0044810874</internalNodes>
      <leafValues>-0.09343268 -0.8671777 -0.1658597 0.076313235</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1028 -0.2650826 0 -1 1029 0.019460984 -2 -3 1030 0.011317348</internalNodes>
      <leafValues>0.07714939 -0.9403846 0.04272226 -0.2657433</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1031 0.0027316837 0 -1 1032 -0.0067424695 -2 -3 1033 0.0003041843</internalNodes>
      <leafValues>-0.2958462 0.03349854 -0.092889056 -0.5725941</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1034 -0.005937891 0 -1 1035 0.0908035 -2 -3 1036 0.0005017615</internalNodes>
      <leafValues>-0.13116999 -0.7687245 0.07778183 -0.04817338</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1037 -0.013615267 0 -1 1038 0.015555631 -2 -3 1039 0.0024969475</internalNodes>
      <leafValues>-0.23524891 0.35619324 0.015581644 -0.20073877</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1040 -0.00070629513 0 -1 1041 0.17025527 -2 -3 1042 -0.0022157808</internalNodes>
      <leafValues>0.09757189 -0.3168641 -0.18356837 0.026173968</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1043 -0.0018471221 0 -1 343 0.5761286 -2 -3 1044 -0.00690635</internalNodes>
      <leafValues>-0.053110402 -0.4461758 0.16765705 -0.024351584</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1045 -0.0049512014 0 -1 1046 -0.0026034438 -2 -3 1047 0.00011652784</internalNodes>
      <leafValues>0.27633268 -0.6963898 0.08458672 -0.08361523</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1048 -0.007678183 0 -1 1049 -0.00741303 -2 -3 1050 -0.0040069735</internalNodes>
      <leafValues>0.15376607 -0.65495014 -0.1788951 0.029285904</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1051 0.0041853283 0 -1 1052 0.19652703 -2 -3 1053 -0.0008915609</internalNodes>
      <leafValues>-0.010749844 -0.42902195 -0.0019990916 0.3748635</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1054 -0.0006469899 0 -1 1055 -0.00034253992 -2 -3 1056 0.026434407</internalNodes>
      <leafValues>-0.06357084 -0.44250935 -0.023489878 0.17589635</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1057 0.0012643628 0 -1 1058 0.013904339 -2 -3 1059 0.043023877</internalNodes>
      <leafValues>-0.014853855 -0.22240801 0.06547592 0.53212047</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1060 -0.012628436 0 -1 1061 0.0013753556 -2 -3 1062 0.00064162887</internalNodes>
      <leafValues>0.27749604 -0.3254014 0.016773406 -0.13190274</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1063 -0.072891906 0 -1 1064 -0.011476339 -2 -3 1065 0.0016870305</internalNodes>
      <leafValues>-0.078405395 0.34152806 -0.075943775 0.051859546</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1066 0.001514727 0 -1 1067 -0.013587586 -2 -3 1068 0.01861522</internalNodes>
      <leafValues>-0.041430768 0.082822055 -0.06142358 -0.68465203</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1069 0.037100803 0 -1 1070 0.08662073 -2 -3 1071 -0.1764727</internalNodes>
      <leafValues>0.028522724 -0.07513023 0.9490421 -0.7809242</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1072 -0.0029002628 0 -1 1073 0.0015597732 -2 -3 1074 -0.15087742</internalNodes>
      <leafValues>0.007916471 0.31098935 0.40031564 -0.041611195</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1075 -0.00085977983 0 -1 197 -0.0009792905 -2 -3 1076 -0.012875959</internalNodes>
      <leafValues>-0.49077225 0.14911853 0.15590896 -0.052161116</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1077 -0.0046784184 0 -1 1078 -0.018672261 -2 -3 1079 1.728146e-05</internalNodes>
      <leafValues>0.15629041 -0.14843886 0.12323531 -0.04385113</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1080 -0.016756736 0 -1 1081 0.46502453 -2 -3 1082 0.0025162501</internalNodes>
      <leafValues>-0.066874035 -0.45935327 0.03645643 -0.33591047</leafValues>
     </_>
     <_>
      <internalNodes>1 2 684 -0.002261118 0 -1 1083 -0.0046822857 -2 -3 1084 -0.005910458</internalNodes>
      <leafValues>0.32213208 -0.0077075334 0.16137248 -0.06093216</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1085 -0.057020783 0 -1 1086 0.003158373 -2 -3 1087 -1.5278112e-05</internalNodes>
      <leafValues>0.01723727 -0.592507 0.09799879 -0.04491157</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1088 -0.0032491623 0 -1 1089 0.05164122 -2 -3 327 0.0036412147</internalNodes>
      <leafValues>0.04277272 -0.615631 0.019132508 -0.45803523</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1090 -0.0030749775 0 -1 1091 0.18850806 -2 -3 1092 0.013630041</internalNodes>
      <leafValues>0.096467495 -0.6899286 -0.047669493 0.16594361</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1093 -4.0378276e-05 0 -1 1094 -0.018654987 -2 -3 1095 0.0018697083</internalNodes>
      <leafValues>-0.28331462 -0.00096289325 -0.025968587 0.12879983</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1096 0.006288205 0 -1 1097 -5.770812e-05 -2 -3 1098 0.0071069794</internalNodes>
      <leafValues>-0.08349959 0.06655606 -0.17089479 0.14326835</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1099 0.0018119768 0 -1 1100 0.021193314 -2 -3 1101 -0.0105768815</internalNodes>
      <leafValues>-0.0016436725 0.24801286 0.21022587 -0.35756427</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1102 0.0129339695 0 -1 1103 0.016059052 -2 -3 1104 0.026853263</internalNodes>
      <leafValues>-0.007859872 0.14404662 -0.21196026 0.22750002</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1105 0.033070512 0 -1 1106 -0.055375807 -2 -3 1107 0.0007122966</internalNodes>
      <leafValues>-0.7503236 0.050488994 -0.18245175 0.021721875</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1108 -0.0024085455 0 -1 1109 -0.00082581735 -2 -3 1110 0.011387118</internalNodes>
      <leafValues>0.14081633 -0.22928663 -0.03500903 0.08808488</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1111 0.027475558 0 -1 1112 0.015195109 -2 -3 1113 0.02865785</internalNodes>
      <leafValues>-0.05534569 0.11100021 0.17878994 -0.4263357</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1114 0.12024361 0 -1 1115 0.03603082 -2 -3 1116 -0.07924813</internalNodes>
      <leafValues>0.0012312337 -0.18566051 -0.5608863 0.2728077</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1117 0.0018287479 0 -1 1118 -0.013005536 -2 -3 1119 0.031506993</internalNodes>
      <leafValues>0.13547538 -0.015020165 -0.58701503 0.16014034</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1120 0.0030857944 0 -1 1121 0.010850536 -2 -3 1122 0.34211457</internalNodes>
      <leafValues>-0.01584741 0.08590444 -0.32988822 0.2060314</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1123 -0.0019165264 0 -1 1124 0.11670094 -2 -3 1125 -0.00031971608</internalNodes>
      <leafValues>0.051315732 -0.6281824 0.03165855 -0.17225952</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1126 -0.0017129276 0 -1 1127 -0.00050763495 -2 -3 1128 0.012568779</internalNodes>
      <leafValues>-0.3030748 -0.009307656 0.05812738 -0.14406152</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1129 -0.38968465 0 -1 1130 -0.13582256 -2 -3 1131 0.015409535</internalNodes>
      <leafValues>-0.51668715 0.30821976 -0.03579459 0.097499</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1132 0.0012202614 0 -1 1133 -0.006699127 -2 -3 1134 -0.003897463</internalNodes>
      <leafValues>0.13830316 -0.014602682 0.25027335 -0.1349761</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1135 0.844357 0 -1 1136 -0.0020602029 -2 -3 1137 0.0068937577</internalNodes>
      <leafValues>0.01652006 -0.10522786 0.027351087 0.34392267</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1138 0.011710172 0 -1 1139 -0.045125235 -2 -3 1140 0.040045224</internalNodes>
      <leafValues>0.7203157 -0.028295975 0.10352713 -0.6561044</leafValues>
     </_>
    </weakClassifiers>
   </_>
   <_>
    <maxWeakCount>429</maxWeakCount>
    <stageThreshold>6.726451</stageThreshold>
    <weakClassifiers>
     <_>
      <internalNodes>1 2 0 0.017862739 0 -1 1 0.0042979917 -2 -3 2 0.07487184</internalNodes>
      <leafValues>-0.16612236 0.5718805 0.61189187 0.9271005</leafValues>
     </_>
     <_>
      <internalNodes>1 2 3 0.013459582 0 -1 4 0.13687044 -2 -3 5 0.013325939</internalNodes>
      <leafValues>-0.30774695 0.27369773 0.29517713 0.8118941</leafValues>
     </_>
     <_>
      <internalNodes>1 2 6 0.18022545 0 -1 7 0.0054596923 -2 -3 8 -0.016887236</internalNodes>
      <leafValues>-0.41585642 0.20795701 0.75624245 -0.15627971</leafValues>
     </_>
     <_>
      <internalNodes>1 2 9 -0.007344694 0 -1 10 -0.0011910708 -2 -3 11 0.023118146</internalNodes>
      <leafValues>-0.43381616 0.43477738 -0.33606532 0.09463012</leafValues>
     </_>
     <_>
      <internalNodes>1 2 12 0.023155164 0 -1 13 -0.18197799 -2 -3 14 0.009000819</internalNodes>
      <leafValues>0.3447541 -0.23000574 -0.018765632 0.5912199</leafValues>
     </_>
     <_>
      <internalNodes>1 2 15 -0.0050969077 0 -1 16 0.070245706 -2 -3 17 -0.10316191</internalNodes>
      <leafValues>-0.027307268 0.52155733 0.30390495 -0.26944762</leafValues>
     </_>
     <_>
      <internalNodes>1 2 18 -0.017279712 0 -1 19 -0.06593824 -2 -3 20 0.0029760501</internalNodes>
      <leafValues>-0.3575987 0.4033512 -0.24462196 0.1427325</leafValues>
     </_>
     <_>
      <internalNodes>1 2 21 0.039383553 0 -1 22 -0.0016756987 -2 -3 23 -0.0022355632</internalNodes>
      <leafValues>-0.7555439 -0.07817247 -0.4191664 0.32975182</leafValues>
     </_>
     <_>
      <internalNodes>1 2 24 0.0029526232 0 -1 25 0.0051905797 -2 -3 26 0.11187024</internalNodes>
      <leafValues>-0.31339765 0.026072044 0.047542464 0.42666438</leafValues>
     </_>
     <_>
      <internalNodes>1 2 27 -0.0010002337 0 -1 28 0.0015035605 -2 -3 29 0.0053522056</internalNodes>
      <leafValues>-0.09062351 0.4111304 -0.20548269 0.20636077</leafValues>
     </_>
     <_>
      <internalNodes>1 2 30 0.0015291322 0 -1 31 0.0541049 -2 -3 32 -0.014832317</internalNodes>
      <leafValues>-0.2334872 0.22347735 0.34334153 -0.044913027</leafValues>
     </_>
     <_>
      <internalNodes>1 2 22 0.0014122576 0 -1 33 -0.0033009336 -2 -3 34 0.006002157</internalNodes>
      <leafValues>-0.4607025 0.11475882 -0.57961047 -0.17140017</leafValues>
     </_>
     <_>
      <internalNodes>1 2 35 0.00064059347 0 -1 36 -0.026922747 -2 -3 37 0.036586523</internalNodes>
      <leafValues>-0.30126953 0.1747375 -0.28352892 0.2081238</leafValues>
     </_>
     <_>
      <internalNodes>1 2 38 -0.011470312 0 -1 39 0.031695165 -2 -3 40 -0.0027784887</internalNodes>
      <leafValues>-0.55685353 0.1645409 0.2580233 -0.059526894</leafValues>
     </_>
     <_>
      <internalNodes>1 2 41 -0.0016657778 0 -1 42 0.00070489984 -2 -3 42 -0.00093854195</internalNodes>
      <leafValues>-0.08603339 0.35515717 0.16240008 -0.20760766</leafValues>
     </_>
     <_>
      <internalNodes>1 2 43 0.0067154337 0 -1 44 0.006078244 -2 -3 45 0.011255886</internalNodes>
      <leafValues>0.06552554 -0.5729852 -0.36524403 -0.84723675</leafValues>
     </_>
     <_>
      <internalNodes>1 2 46 -0.015188009 0 -1 47 0.025968099 -2 -3 48 0.021708213</internalNodes>
      <leafValues>-0.61145556 -0.094941676 -0.02636209 0.3021076</leafValues>
     </_>
     <_>
      <internalNodes>1 2 49 0.0043549715 0 -1 50 -0.0011037355 -2 -3 51 -0.013352366</internalNodes>
      <leafValues>-0.3492497 0.07610644 0.14921981 -0.4674244</leafValues>
     </_>
     <_>
      <internalNodes>1 2 52 -0.05352458 0 -1 53 -0.012214404 -2 -3 54 0.021211028</internalNodes>
      <leafValues>-0.5231619 0.4530073 -0.1305062 0.16252506</leafValues>
     </_>
     <_>
      <internalNodes>1 2 55 -0.005317632 0 -1 56 -0.009163117 -2 -3 57 0.00031405102</internalNodes>
      <leafValues>-0.80716366 -0.30718073 0.10204224 -0.17344186</leafValues>
     </_>
     <_>
      <internalNodes>1 2 58 0.014280237 0 -1 59 0.0004208999 -2 -3 60 0.012064761</internalNodes>
      <leafValues>-0.1986903 0.047126137 -0.03383601 0.4067665</leafValues>
     </_>
     <_>
      <internalNodes>1 2 61 -0.0011546656 0 -1 62 0.0006926019 -2 -3 63 -0.0022986173</internalNodes>
      <leafValues>-0.11910081 0.30423042 0.14994286 -0.24986424</leafValues>
     </_>
     <_>
      <internalNodes>1 2 64 0.10143529 0 -1 65 0.0016170366 -2 -3 66 0.045119323</internalNodes>
      <leafValues>0.07980129 -0.3665091 -0.6083811 -0.13196611</leafValues>
     </_>
     <_>
      <internalNodes>1 2 65 -0.002277606 0 -1 67 0.048358776 -2 -3 68 -0.0016160025</internalNodes>
      <leafValues>-0.40672123 -0.91806006 0.22423592 -0.040689353</leafValues>
     </_>
     <_>
      <internalNodes>1 2 69 0.005128084 0 -1 70 -0.038970545 -2 -3 71 -0.057340153</internalNodes>
      <leafValues>0.4060791 -0.15268317 -0.22703014 0.19155627</leafValues>
     </_>
     <_>
      <internalNodes>1 2 72 0.006155649 0 -1 73 -0.004130932 -2 -3 74 0.0050103283</internalNodes>
      <leafValues>-0.392556 0.07195077 -0.6227024 -0.2970437</leafValues>
     </_>
     <_>
      <internalNodes>1 2 75 0.0014924286 0 -1 76 -0.04668925 -2 -3 77 -0.005048417</internalNodes>
      <leafValues>-0.47691646 0.042349517 -0.6095069 -0.13490371</leafValues>
     </_>
     <_>
      <internalNodes>1 2 78 0.004983821 0 -1 79 0.013760647 -2 -3 64 -0.071013674</internalNodes>
      <leafValues>-0.16454092 0.07713509 -0.32779023 0.19475825</leafValues>
     </_>
     <_>
      <internalNodes>1 2 80 0.007803655 0 -1 81 -0.05525206 -2 -3 82 0.0029130708</internalNodes>
      <leafValues>0.2809177 -0.22640668 -0.23306653 0.12257107</leafValues>
     </_>
     <_>
      <internalNodes>1 2 83 -0.004328471 0 -1 84 -0.0020167315 -2 -3 85 -0.023896897</internalNodes>
      <leafValues>0.30784056 -0.053047124 0.10252265 -0.17438859</leafValues>
     </_>
     <_>
      <internalNodes>1 2 86 0.0018250651 0 -1 87 0.02593907 -2 -3 88 0.0120918825</internalNodes>
      <leafValues>0.054792646 -0.57187015 -0.34864697 -0.77258605</leafValues>
     </_>
     <_>
      <internalNodes>1 2 89 0.0012533693 0 -1 90 0.00026765087 -2 -3 91 -0.0025956766</internalNodes>
      <leafValues>-0.03235425 -0.32199705 -0.37318683 0.18174645</leafValues>
     </_>
     <_>
      <internalNodes>1 2 92 0.004822058 0 -1 93 -0.006505563 -2 -3 94 0.001433148</internalNodes>
      <leafValues>-0.4077733 0.052027475 -0.58666986 -0.21603362</leafValues>
     </_>
     <_>
      <internalNodes>1 2 95 0.0033365898 0 -1 96 -0.0046232175 -2 -3 97 0.016984897</internalNodes>
      <leafValues>0.046178132 -0.18827875 0.27577963 -0.13247283</leafValues>
     </_>
     <_>
      <internalNodes>1 2 98 0.0035850205 0 -1 99 -0.0070041823 -2 -3 100 -0.0040464336</internalNodes>
      <leafValues>0.17349066 -0.13178928 -0.06457939 0.3356088</leafValues>
     </_>
     <_>
      <internalNodes>1 2 101 0.08641808 0 -1 102 -0.0049563227 -2 -3 103 0.0019243697</internalNodes>
      <leafValues>-0.4957425 0.05568795 -0.58016413 -0.12919153</leafValues>
     </_>
     <_>
      <internalNodes>1 2 104 0.0006605177 0 -1 105 -0.34755087 -2 -3 106 -0.0010421767</internalNodes>
      <leafValues>0.5393145 0.02986155 -0.45600888 -0.14499542</leafValues>
     </_>
     <_>
      <internalNodes>1 2 107 -0.039690055 0 -1 108 -0.04543846 -2 -3 109 0.0008860255</internalNodes>
      <leafValues>0.5037844 -0.7080399 -0.05281526 0.17266104</leafValues>
     </_>
     <_>
      <internalNodes>1 2 110 0.008837539 0 -1 111 -0.09531649 -2 -3 112 0.0063326117</internalNodes>
      <leafValues>-0.25767145 0.078677446 -0.32342446 0.015799586</leafValues>
     </_>
     <_>
      <internalNodes>1 2 113 0.0014542195 0 -1 114 -0.0017044418 -2 -3 115 -0.00089052063</internalNodes>
      <leafValues>0.061703753 -0.22774196 -0.18536118 0.22203502</leafValues>
     </_>
     <_>
      <internalNodes>1 2 116 0.007897338 0 -1 117 -0.01681057 -2 -3 118 -0.050360367</internalNodes>
      <leafValues>-0.36532503 0.03877823 0.32267734 -0.6474798</leafValues>
     </_>
     <_>
      <internalNodes>1 2 119 0.00941743 0 -1 120 -0.002971441 -2 -3 121 -0.0039336868</internalNodes>
      <leafValues>0.08062013 -0.15979083 -0.20351785 0.22091897</leafValues>
     </_>
     <_>
      <internalNodes>1 2 122 -0.005010817 0 -1 123 -0.002419244 -2 -3 124 0.0101627335</internalNodes>
      <leafValues>-0.6356806 -0.16206104 0.06581149 -0.30136836</leafValues>
     </_>
     <_>
      <internalNodes>1 2 125 0.036815472 0 -1 126 0.030928615 -2 -3 127 0.006948325</internalNodes>
      <leafValues>-0.017932491 -0.63619655 0.01994097 0.529914</leafValues>
     </_>
     <_>
      <internalNodes>1 2 128 0.000334692 0 -1 129 0.0003645449 -2 -3 130 -0.02599338</internalNodes>
      <leafValues>-0.0039323824 0.19699836 -0.50694335 -0.10085603</leafValues>
     </_>
     <_>
      <internalNodes>1 2 131 -0.0105244415 0 -1 132 -0.0022850838 -2 -3 133 -0.036285482</internalNodes>
      <leafValues>0.3647725 -0.09313907 -0.28614682 -0.0034492412</leafValues>
     </_>
     <_>
      <internalNodes>1 2 134 -0.009929647 0 -1 135 0.00081133447 -2 -3 136 0.04798387</internalNodes>
      <leafValues>-0.55860037 0.046471473 0.044505402 -0.2945533</leafValues>
     </_>
     <_>
      <internalNodes>1 2 137 0.0025892907 0 -1 138 -0.0010743754 -2 -3 139 0.2538243</internalNodes>
      <leafValues>0.1230293 -0.20790148 0.058697894 0.44704732</leafValues>
     </_>
     <_>
      <internalNodes>1 2 140 0.004529819 0 -1 141 0.05749859 -2 -3 142 -0.0072281235</internalNodes>
      <leafValues>-0.15318944 0.06160196 0.33217642 -0.029378003</leafValues>
     </_>
     <_>
      <internalNodes>1 2 143 -0.00095665804 0 -1 144 0.17906322 -2 -3 145 0.013580784</internalNodes>
      <leafValues>-0.29142588 0.5089657 -0.04493818 0.15548845</leafValues>
     </_>
     <_>
      <internalNodes>1 2 146 0.00017186144 0 -1 147 -0.0023234743 -2 -3 148 0.0033914377</internalNodes>
      <leafValues>0.07250118 -0.19852501 0.092022255 -0.56188715</leafValues>
     </_>
     <_>
      <internalNodes>1 2 149 -0.01488515 0 -1 150 0.0034793946 -2 -3 151 -0.0030312361</internalNodes>
      <leafValues>-0.7962537 -0.2158843 0.16321917 -0.037095055</leafValues>
     </_>
     <_>
      <internalNodes>1 2 152 -0.02736759 0 -1 153 -0.0020961785 -2 -3 154 0.1873389</internalNodes>
      <leafValues>0.36900958 -0.12381962 -0.009793699 -0.4277637</leafValues>
     </_>
     <_>
      <internalNodes>1 2 155 0.003497501 0 -1 156 -0.0017763964 -2 -3 157 0.0025778064</internalNodes>
      <leafValues>-0.4081711 -0.04699976 0.19497813 -0.30394474</leafValues>
     </_>
     <_>
      <internalNodes>1 2 158 0.0039333566 0 -1 159 -0.04664301 -2 -3 160 0.044020712</internalNodes>
      <leafValues>-0.5010453 0.031951856 -0.18361111 -0.68667173</leafValues>
     </_>
     <_>
      <internalNodes>1 2 161 -0.00205273 0 -1 162 -0.0104012955 -2 -3 163 -0.0011509669</internalNodes>
      <leafValues>0.1409817 -0.40873522 0.120845795 -0.067241</leafValues>
     </_>
     <_>
      <internalNodes>1 2 164 0.026272377 0 -1 165 0.01592176 -2 -3 166 0.04329367</internalNodes>
      <leafValues>-0.16945602 0.10696417 0.14924178 -0.34733805</leafValues>
     </_>
     <_>
      <internalNodes>1 2 167 -0.00070172164 0 -1 168 0.06037067 -2 -3 169 -0.017993081</internalNodes>
      <leafValues>-0.32351398 0.1980809 0.2584614 0.0047632363</leafValues>
     </_>
     <_>
      <internalNodes>1 2 170 0.0022512865 0 -1 171 -0.0306206 -2 -3 172 0.021121737</internalNodes>
      <leafValues>-0.14373352 0.04911351 -0.4463168 0.2884886</leafValues>
     </_>
     <_>
      <internalNodes>1 2 173 -0.0006670365 0 -1 174 -0.025064837 -2 -3 175 -5.261137e-05</internalNodes>
      <leafValues>-0.029502872 0.25943485 0.029404964 -0.20515603</leafValues>
     </_>
     <_>
      <internalNodes>1 2 176 -0.20660934 0 -1 177 -0.011919158 -2 -3 178 0.00038582063</internalNodes>
      <leafValues>0.0541573 -0.6130037 -0.06969358 0.096535765</leafValues>
     </_>
     <_>
      <internalNodes>1 2 179 0.003756404 0 -1 180 -0.01499809 -2 -3 181 0.009798123</internalNodes>
      <leafValues>-0.2802932 0.044153914 -0.41752228 0.14114928</leafValues>
     </_>
     <_>
      <internalNodes>1 2 182 0.012961067 0 -1 183 -0.01078016 -2 -3 184 0.028224641</internalNodes>
      <leafValues>0.12481726 -0.02999571 -0.55638695 0.25562033</leafValues>
     </_>
     <_>
      <internalNodes>1 2 185 0.0007822097 0 -1 186 0.0006458516 -2 -3 187 0.041862503</internalNodes>
      <leafValues>-0.0584251 0.14693417 -0.28638956 0.029571718</leafValues>
     </_>
     <_>
      <internalNodes>1 2 188 -0.003528014 0 -1 189 2.3115772e-05 -2 -3 190 -0.018266365</internalNodes>
      <leafValues>-0.48620114 -0.08068444 -0.55884403 0.049587138</leafValues>
     </_>
     <_>
      <internalNodes>1 2 191 -0.0049118428 0 -1 192 -0.37932658 -2 -3 193 0.011403081</internalNodes>
      <leafValues>0.23591407 -0.5187756 0.04623901 -0.34728017</leafValues>
     </_>
     <_>
      <internalNodes>1 2 194 0.0068869223 0 -1 195 4.3329233e-05 -2 -3 196 -0.09466632</internalNodes>
      <leafValues>-0.046909988 0.11718275 0.20299976 -0.3877403</leafValues>
     </_>
     <_>
      <internalNodes>1 2 197 -0.00073970284 0 -1 198 0.05621577 -2 -3 199 0.002142152</internalNodes>
      <leafValues>-0.31411794 0.22182798 0.062086005 -0.22905847</leafValues>
     </_>
     <_>
      <internalNodes>1 2 200 0.0039929054 0 -1 201 -0.012195211 -2 -3 202 0.055323817</internalNodes>
      <leafValues>0.1553995 -0.04393406 -0.48382786 0.14793684</leafValues>
     </_>
     <_>
      <internalNodes>1 2 203 -0.0024229437 0 -1 204 -0.0049718395 -2 -3 205 -0.0017958623</internalNodes>
      <leafValues>0.39893556 0.0068436507 0.10601753 -0.18061405</leafValues>
     </_>
     <_>
      <internalNodes>1 2 206 -0.008566992 0 -1 207 -0.002695289 -2 -3 208 -0.021595286</internalNodes>
      <leafValues>-0.065090425 0.389254 0.13830267 -0.095043376</leafValues>
     </_>
     <_>
      <internalNodes>1 2 209 0.25822544 0 -1 210 0.0008068776 -2 -3 211 0.011809455</internalNodes>
      <leafValues>-0.11698317 0.099345684 0.2883907 -0.7361646</leafValues>
     </_>
     <_>
      <internalNodes>1 2 212 -0.0016925733 0 -1 213 -0.0016948848 -2 -3 214 -0.00053350255</internalNodes>
      <leafValues>-0.29551637 0.14279127 0.10164228 -0.13489325</leafValues>
     </_>
     <_>
      <internalNodes>1 2 215 -0.0061065974 0 -1 216 -0.24208346 -2 -3 217 -0.10198212</internalNodes>
      <leafValues>0.7892773 -0.54937625 -0.23599966 0.036318216</leafValues>
     </_>
     <_>
      <internalNodes>1 2 218 -0.004008071 0 -1 219 -0.13529891 -2 -3 220 -0.008575572</internalNodes>
      <leafValues>-0.29104605 0.13501078 0.19409531 -0.12972414</leafValues>
     </_>
     <_>
      <internalNodes>1 2 221 -0.0018969185 0 -1 222 0.016941547 -2 -3 223 0.0032043504</internalNodes>
      <leafValues>-0.4270119 0.11508978 -0.018434241 0.28345683</leafValues>
     </_>
     <_>
      <internalNodes>1 2 224 0.0029639425 0 -1 225 -0.0027621589 -2 -3 226 -0.010052575</internalNodes>
      <leafValues>-0.2701009 0.03471629 0.0060302024 -0.6059073</leafValues>
     </_>
     <_>
      <internalNodes>1 2 227 0.00064753636 0 -1 228 -0.0018481049 -2 -3 229 0.03396944</internalNodes>
      <leafValues>0.11339265 -0.08068768 -0.29409066 0.26883355</leafValues>
     </_>
     <_>
      <internalNodes>1 2 230 0.00014413995 0 -1 231 -0.016886944 -2 -3 232 -0.012884483</internalNodes>
      <leafValues>0.3131543 0.026308263 0.18089145 -0.15722024</leafValues>
     </_>
     <_>
      <internalNodes>1 2 233 -0.0009860356 0 -1 234 -0.019011466 -2 -3 235 0.60460067</internalNodes>
      <leafValues>-0.34262457 0.16897008 -0.069134414 0.24582778</leafValues>
     </_>
     <_>
      <internalNodes>1 2 236 -0.004704512 0 -1 237 0.0041012364 -2 -3 238 0.00771866</internalNodes>
      <leafValues>-0.48998427 0.078187615 -0.03578567 0.1379852</leafValues>
     </_>
     <_>
      <internalNodes>1 2 239 0.012547683 0 -1 240 0.00340858 -2 -3 241 -0.10770629</internalNodes>
      <leafValues>-0.028104214 0.18820196 0.24826364 -0.5606114</leafValues>
     </_>
     <_>
      <internalNodes>1 2 242 0.016930517 0 -1 243 -0.0034261479 -2 -3 244 0.07762633</internalNodes>
      <leafValues>0.17508084 -0.02645215 -0.11116992 -0.723573</leafValues>
     </_>
     <_>
      <internalNodes>1 2 245 -0.004595534 0 -1 246 -0.02172624 -2 -3 247 0.0005130427</internalNodes>
      <leafValues>0.33138025 -0.4620505 -0.0666947 0.08684071</leafValues>
     </_>
     <_>
      <internalNodes>1 2 248 0.99210566 0 -1 249 0.26824343 -2 -3 250 0.1859784</internalNodes>
      <leafValues>-0.0068653547 -0.60225517 0.4485048 -0.5362995</leafValues>
     </_>
     <_>
      <internalNodes>1 2 251 0.0022492 0 -1 252 -0.13386181 -2 -3 253 0.0060309377</internalNodes>
      <leafValues>-0.5740638 0.040519085 -0.30331355 -0.860857</leafValues>
     </_>
     <_>
      <internalNodes>1 2 254 0.0010729788 0 -1 255 -0.0025543035 -2 -3 256 -0.0032779912</internalNodes>
      <leafValues>0.106850766 -0.16320509 0.28347963 0.015416574</leafValues>
     </_>
     <_>
      <internalNodes>1 2 257 0.3637037 0 -1 258 -0.031201273 -2 -3 259 -0.027788883</internalNodes>
      <leafValues>0.17864943 -0.054218713 0.033952903 0.5517278</leafValues>
     </_>
     <_>
      <internalNodes>1 2 260 0.052900642 0 -1 261 -0.014211373 -2 -3 262 -0.0028947508</internalNodes>
      <leafValues>-0.5256425 -0.008611926 -0.37696886 0.29414746</leafValues>
     </_>
     <_>
      <internalNodes>1 2 263 -0.04479293 0 -1 264 -0.055348497 -2 -3 265 -0.013547833</internalNodes>
      <leafValues>-0.7215451 -0.11849223 0.1199443 -0.04846802</leafValues>
     </_>
     <_>
      <internalNodes>1 2 266 0.0006091775 0 -1 267 0.004985946 -2 -3 268 -0.0010581976</internalNodes>
      <leafValues>0.06053294 -0.25183937 -0.5893989 -0.12067656</leafValues>
     </_>
     <_>
      <internalNodes>1 2 214 0.001480191 0 -1 269 -0.016022228 -2 -3 270 0.00023289787</internalNodes>
      <leafValues>0.066188015 -0.12355238 0.24228385 -0.0886196</leafValues>
     </_>
     <_>
      <internalNodes>1 2 271 0.0016411069 0 -1 272 0.00013368038 -2 -3 273 0.07499336</internalNodes>
      <leafValues>0.0845923 -0.10344583 -0.1556956 -0.64545953</leafValues>
     </_>
     <_>
      <internalNodes>1 2 274 -0.010337589 0 -1 275 -0.006378929 -2 -3 276 0.002744364</internalNodes>
      <leafValues>0.023105023 -0.4162557 -0.022228973 0.13062769</leafValues>
     </_>
     <_>
      <internalNodes>1 2 277 0.08861694 0 -1 278 0.0028379993 -2 -3 275 -0.0028637317</internalNodes>
      <leafValues>0.00665431 0.24618784 0.036067 -0.13585976</leafValues>
     </_>
     <_>
      <internalNodes>1 2 279 -0.0024475986 0 -1 280 -0.0064831795 -2 -3 281 0.00043218312</internalNodes>
      <leafValues>0.010940664 -0.21744712 -0.00470321 0.17084724</leafValues>
     </_>
     <_>
      <internalNodes>1 2 243 0.0046459464 0 -1 282 -0.019956313 -2 -3 283 -0.000212641</internalNodes>
      <leafValues>0.23178521 -0.07763404 0.27437973 -0.0908208</leafValues>
     </_>
     <_>
      <internalNodes>1 2 284 0.07047133 0 -1 285 0.036004454 -2 -3 286 -0.007436393</internalNodes>
      <leafValues>0.044081356 -0.20773599 0.18246947 -0.53680944</leafValues>
     </_>
     <_>
      <internalNodes>1 2 287 0.35683757 0 -1 288 -0.0009916954 -2 -3 289 -0.031803086</internalNodes>
      <leafValues>0.056839637 -0.095989436 -0.27705538 0.2806266</leafValues>
     </_>
     <_>
      <internalNodes>1 2 290 0.07026748 0 -1 291 0.004284827 -2 -3 292 0.048343584</internalNodes>
      <leafValues>-0.037546244 0.10198102 -0.506047 0.521565</leafValues>
     </_>
     <_>
      <internalNodes>1 2 293 0.0017215684 0 -1 294 -0.002171968 -2 -3 295 0.022628373</internalNodes>
      <leafValues>0.19107579 0.0006330339 -0.3674698 -0.024749616</leafValues>
     </_>
     <_>
      <internalNodes>1 2 296 -0.2367681 0 -1 297 -0.00691939 -2 -3 298 -0.005639581</internalNodes>
      <leafValues>0.4602031 -0.00060343323 0.07265783 -0.08080613</leafValues>
     </_>
     <_>
      <internalNodes>1 2 299 0.0019225553 0 -1 300 0.00230137 -2 -3 301 0.05298145</internalNodes>
      <leafValues>0.038577776 -0.2678174 -0.37549925 0.03838336</leafValues>
     </_>
     <_>
      <internalNodes>1 2 302 0.036280014 0 -1 303 -0.021886762 -2 -3 304 0.011630408</internalNodes>
      <leafValues>0.091494836 -0.094715215 0.026039438 0.3175764</leafValues>
     </_>
     <_>
      <internalNodes>1 2 305 0.0071402774 0 -1 306 -0.009696529 -2 -3 307 0.0020782477</internalNodes>
      <leafValues>0.07470608 -0.10685196 0.18945819 -0.083278514</leafValues>
     </_>
     <_>
      <internalNodes>1 2 308 -0.00060400023 0 -1 309 0.047086105 -2 -3 310 0.0077242358</internalNodes>
      <leafValues>0.0072317636 -0.3376892 0.061159868 -0.2904529</leafValues>
     </_>
     <_>
      <internalNodes>1 2 311 0.0008348846 0 -1 312 0.0006151551 -2 -3 313 0.008068589</internalNodes>
      <leafValues>-0.1589773 0.121190585 0.1703994 -0.12051466</leafValues>
     </_>
     <_>
      <internalNodes>1 2 314 -0.16355509 0 -1 315 -0.0013464268 -2 -3 316 0.005381313</internalNodes>
      <leafValues>-0.4183482 -0.011855491 -0.038308166 0.108085886</leafValues>
     </_>
     <_>
      <internalNodes>1 2 317 0.012825748 0 -1 318 -0.011698592 -2 -3 319 -0.016150555</internalNodes>
      <leafValues>-0.29776922 0.05387753 -0.92226404 -0.22475965</leafValues>
     </_>
     <_>
      <internalNodes>1 2 320 -0.0064693633 0 -1 321 -0.082718365 -2 -3 322 -0.11304353</internalNodes>
      <leafValues>0.08488318 -0.30853775 -0.40292943 0.047192477</leafValues>
     </_>
     <_>
      <internalNodes>1 2 323 0.0017382896 0 -1 324 0.003033963 -2 -3 325 0.000867437</internalNodes>
      <leafValues>-0.025851391 -0.7543924 -0.10741452 0.22262286</leafValues>
     </_>
     <_>
      <internalNodes>1 2 326 0.040780276 0 -1 327 -0.0022400946 -2 -3 328 0.010267062</internalNodes>
      <leafValues>-0.2637397 0.024153925 -0.64512587 0.48604843</leafValues>
     </_>
     <_>
      <internalNodes>1 2 329 -0.022325505 0 -1 330 0.009750407 -2 -3 331 0.0023956462</internalNodes>
      <leafValues>-0.6226395 0.007371694 -0.027016213 0.14810051</leafValues>
     </_>
     <_>
      <internalNodes>1 2 332 0.0012726497 0 -1 333 0.04937054 -2 -3 334 -0.029204948</internalNodes>
      <leafValues>-0.012916647 0.14493358 0.20821673 -0.23924488</leafValues>
     </_>
     <_>
      <internalNodes>1 2 335 0.004796039 0 -1 336 0.00406079 -2 -3 337 0.040311247</internalNodes>
      <leafValues>-0.12372049 0.08151393 0.22626318 -0.011400541</leafValues>
     </_>
     <_>
      <internalNodes>1 2 338 0.004281274 0 -1 339 -0.027909756 -2 -3 340 0.009312628</internalNodes>
      <leafValues>-0.17471747 0.034601398 -0.5384373 0.1615067</leafValues>
     </_>
     <_>
      <internalNodes>1 2 341 0.118410856 0 -1 342 0.006118715 -2 -3 343 0.58763564</internalNodes>
      <leafValues>0.025432128 -0.27015325 -0.75868607 -0.097356156</leafValues>
     </_>
     <_>
      <internalNodes>1 2 344 0.04096505 0 -1 345 -0.0182084 -2 -3 346 -0.0012228615</internalNodes>
      <leafValues>-0.32228947 -0.0053312536 0.5245948 0.10830363</leafValues>
     </_>
     <_>
      <internalNodes>1 2 347 -0.0025492278 0 -1 348 0.0010534147 -2 -3 349 -0.0010291308</internalNodes>
      <leafValues>0.036402885 0.29830003 0.11279447 -0.1703543</leafValues>
     </_>
     <_>
      <internalNodes>1 2 350 0.00088768254 0 -1 351 -0.04357069 -2 -3 352 0.019096714</internalNodes>
      <leafValues>-0.12063098 0.06429179 -0.4634978 -0.071205616</leafValues>
     </_>
     <_>
      <internalNodes>1 2 353 0.0020009312 0 -1 354 0.0025042463 -2 -3 355 -0.0145569015</internalNodes>
      <leafValues>-0.066986635 0.09203758 0.13232377 -0.3551447</leafValues>
     </_>
     <_>
      <internalNodes>1 2 356 -0.05221196 0 -1 357 -0.002241007 -2 -3 358 -4.0703955e-05</internalNodes>
      <leafValues>-0.11473277 0.523337 0.055419262 -0.09363036</leafValues>
     </_>
     <_>
      <internalNodes>1 2 359 0.01661044 0 -1 360 -0.0010386743 -2 -3 361 -0.00080818293</internalNodes>
      <leafValues>0.10024464 -0.06009854 0.63720125 -0.102126926</leafValues>
     </_>
     <_>
      <internalNodes>1 2 362 0.03496275 0 -1 363 -0.0045236535 -2 -3 364 0.0010252154</internalNodes>
      <leafValues>-0.10397386 0.04898048 -0.57528085 0.43735883</leafValues>
     </_>
     <_>
      <internalNodes>1 2 365 -0.004513856 0 -1 366 -0.021951262 -2 -3 367 0.44548118</internalNodes>
      <leafValues>0.18623415 -0.21233028 0.037872996 -0.3419362</leafValues>
     </_>
     <_>
      <internalNodes>1 2 368 0.0051337406 0 -1 369 0.00070118404 -2 -3 370 -0.02950471</internalNodes>
      <leafValues>0.025488863 -0.18262468 0.43611407 0.022192381</leafValues>
     </_>
     <_>
      <internalNodes>1 2 371 0.21042505 0 -1 372 0.10805035 -2 -3 373 0.38817775</internalNodes>
      <leafValues>0.008848594 -0.20895687 0.53036624 -0.20397307</leafValues>
     </_>
     <_>
      <internalNodes>1 2 374 0.0045988467 0 -1 375 0.0025334354 -2 -3 376 0.0022988878</internalNodes>
      <leafValues>-0.020965444 0.15820628 -0.38342386 0.09932983</leafValues>
     </_>
     <_>
      <internalNodes>1 2 377 0.0020955727 0 -1 378 0.21816462 -2 -3 379 0.013497473</internalNodes>
      <leafValues>-0.0323177 -0.3964479 0.019644603 0.38504085</leafValues>
     </_>
     <_>
      <internalNodes>1 2 380 -4.2339427e-05 0 -1 381 2.1414213e-05 -2 -3 382 5.256039e-05</internalNodes>
      <leafValues>-0.012572356 0.17163168 -0.27852306 0.0046010255</leafValues>
     </_>
     <_>
      <internalNodes>1 2 383 0.0028107478 0 -1 384 0.0003261704 -2 -3 385 0.002090435</internalNodes>
      <leafValues>-0.14992982 0.10584854 -0.0016620737 0.2580238</leafValues>
     </_>
     <_>
      <internalNodes>1 2 386 0.015360967 0 -1 387 -0.0019469047 -2 -3 388 0.006085724</internalNodes>
      <leafValues>0.08602691 -0.07969479 -0.27278316 0.40416414</leafValues>
     </_>
     <_>
      <internalNodes>1 2 389 -1.6389067e-05 0 -1 390 -0.0031245006 -2 -3 391 -0.013763405</internalNodes>
      <leafValues>0.28173554 -0.014828879 -0.38452718 -0.028961515</leafValues>
     </_>
     <_>
      <internalNodes>1 2 392 -0.07372257 0 -1 393 0.00839395 -2 -3 394 0.0009369856</internalNodes>
      <leafValues>-0.9402275 1.0 0.025930488 -0.23169936</leafValues>
     </_>
     <_>
      <internalNodes>1 2 395 -0.0020863977 0 -1 396 -0.004002751 -2 -3 397 -0.034362625</internalNodes>
      <leafValues>-0.26978314 0.1203461 0.065156244 -0.10729646</leafValues>
     </_>
     <_>
      <internalNodes>1 2 398 0.031561933 0 -1 399 -0.017687673 -2 -3 400 0.060850818</internalNodes>
      <leafValues>-0.116524994 0.057726476 -0.30280992 0.033730745</leafValues>
     </_>
     <_>
      <internalNodes>1 2 401 -0.10718617 0 -1 402 0.0143453935 -2 -3 403 -0.0049757063</internalNodes>
      <leafValues>-0.60433286 0.48550537 -0.09830352 0.04551277</leafValues>
     </_>
     <_>
      <internalNodes>1 2 404 0.00014855004 0 -1 405 0.056363784 -2 -3 406 0.0027554277</internalNodes>
      <leafValues>-0.2176832 -0.0033310954 0.15298328 -0.041103005</leafValues>
     </_>
     <_>
      <internalNodes>1 2 407 0.045883633 0 -1 408 0.022933768 -2 -3 409 -0.009602538</internalNodes>
      <leafValues>-0.042637333 -0.6099328 -0.30411682 0.13890527</leafValues>
     </_>
     <_>
      <internalNodes>1 2 410 0.19336618 0 -1 411 -0.003293824 -2 -3 412 -0.20095311</internalNodes>
      <leafValues>-0.1907886 0.055496726 0.16218229 -0.33815235</leafValues>
     </_>
     <_>
      <internalNodes>1 2 413 -0.0038075908 0 -1 414 -0.022022657 -2 -3 45 0.0024125916</internalNodes>
      <leafValues>0.09397604 -0.53495437 0.047600158 -0.17115906</leafValues>
     </_>
     <_>
      <internalNodes>1 2 415 -0.0076457704 0 -1 416 -0.043094695 -2 -3 417 -0.031050645</internalNodes>
      <leafValues>-0.80270183 -0.2169465 -0.2992544 0.03885695</leafValues>
     </_>
     <_>
      <internalNodes>1 2 418 0.01800057 0 -1 419 0.001455843 -2 -3 420 0.0014509369</internalNodes>
      <leafValues>-0.01127583 -0.33455715 0.028610865 0.2822808</leafValues>
     </_>
     <_>
      <internalNodes>1 2 421 0.0020115862 0 -1 422 0.00026130374 -2 -3 423 0.0077091027</internalNodes>
      <leafValues>0.058827233 -0.096854836 -0.37127563 0.2888191</leafValues>
     </_>
     <_>
      <internalNodes>1 2 424 -0.0019644275 0 -1 425 0.027685493 -2 -3 426 -0.00056259544</internalNodes>
      <leafValues>-0.2427276 0.23563159 0.09930019 -0.027589787</leafValues>
     </_>
     <_>
      <internalNodes>1 2 427 0.039912432 0 -1 428 -0.0025326028 -2 -3 429 -0.023334952</internalNodes>
      <leafValues>0.16251105 -0.018382777 0.18917474 -0.27114516</leafValues>
     </_>
     <_>
      <internalNodes>1 2 430 0.0029482585 0 -1 431 0.030028688 -2 -3 432 0.021888966</internalNodes>
      <leafValues>-0.008572388 0.17912939 -0.47999924 0.23770846</leafValues>
     </_>
     <_>
      <internalNodes>1 2 433 0.002234199 0 -1 434 0.0033349134 -2 -3 435 0.023165401</internalNodes>
      <leafValues>-0.05614547 0.08797737 -0.09932875 -0.7780021</leafValues>
     </_>
     <_>
      <internalNodes>1 2 436 -0.0019239192 0 -1 437 0.0076936623 -2 -3 438 -5.849975e-05</internalNodes>
      <leafValues>0.16471697 -0.19551352 0.069222264 -0.09947383</leafValues>
     </_>
     <_>
      <internalNodes>1 2 439 -0.000693381 0 -1 440 0.00019057066 -2 -3 441 1.0887071</internalNodes>
      <leafValues>-0.25202703 0.021848317 0.017983932 0.37653792</leafValues>
     </_>
     <_>
      <internalNodes>1 2 442 0.00056880474 0 -1 443 -0.015179284 -2 -3 444 -0.010951245</internalNodes>
      <leafValues>0.30723193 0.02075023 0.03164762 -0.13758686</leafValues>
     </_>
     <_>
      <internalNodes>1 2 445 0.3518394 0 -1 446 0.008980264 -2 -3 447 -0.054219417</internalNodes>
      <leafValues>-0.021168182 0.21591192 -0.5399544 0.7162621</leafValues>
     </_>
     <_>
      <internalNodes>1 2 448 -0.054615565 0 -1 449 -0.08943401 -2 -3 450 0.00046282992</internalNodes>
      <leafValues>-0.36268005 0.33340025 -0.07787102 0.07570321</leafValues>
     </_>
     <_>
      <internalNodes>1 2 451 0.009148687 0 -1 452 -0.0014639894 -2 -3 453 0.0018486982</internalNodes>
      <leafValues>-0.18207557 0.063163236 -0.002610897 -0.42781126</leafValues>
     </_>
     <_>
      <internalNodes>1 2 454 -0.0012545526 0 -1 455 0.013320666 -2 -3 456 -0.0007282707</internalNodes>
      <leafValues>0.14865328 -0.077428244 -0.23436134 -0.03164117</leafValues>
     </_>
     <_>
      <internalNodes>1 2 457 0.0174193 0 -1 458 -3.8736616e-05 -2 -3 459 0.01133763</internalNodes>
      <leafValues>0.077757105 -0.08156487 -0.11255218 -0.89317644</leafValues>
     </_>
     <_>
      <internalNodes>1 2 460 3.5256395e-05 0 -1 461 0.002112071 -2 -3 462 0.002915273</internalNodes>
      <leafValues>-0.19965719 0.048718266 -0.012383701 0.1949766</leafValues>
     </_>
     <_>
      <internalNodes>1 2 463 0.000108444576 0 -1 464 0.0037019225 -2 -3 465 -0.0074746525</internalNodes>
      <leafValues>0.008394611 0.3444743 0.1639553 -0.1413517</leafValues>
     </_>
     <_>
      <internalNodes>1 2 466 -0.023472898 0 -1 467 0.082168 -2 -3 468 -0.004018792</internalNodes>
      <leafValues>0.32987395 -0.7903141 0.17123657 -0.04765329</leafValues>
     </_>
     <_>
      <internalNodes>1 2 469 -0.08580999 0 -1 470 -0.28481504 -2 -3 471 -0.0031203742</internalNodes>
      <leafValues>0.7272246 -0.39291918 -0.20188119 0.02821884</leafValues>
     </_>
     <_>
      <internalNodes>1 2 472 0.016978094 0 -1 473 -0.099499315 -2 -3 474 0.03613875</internalNodes>
      <leafValues>-0.4013574 -0.012022015 0.16368814 -0.20395733</leafValues>
     </_>
     <_>
      <internalNodes>1 2 475 -0.006950262 0 -1 476 -0.0038865055 -2 -3 477 0.0010721564</internalNodes>
      <leafValues>-0.46091807 -0.0597682 -0.096730955 0.068481</leafValues>
     </_>
     <_>
      <internalNodes>1 2 478 -0.021940142 0 -1 479 0.003867643 -2 -3 480 0.001000876</internalNodes>
      <leafValues>0.21652862 -0.32545057 -0.08902346 0.05084264</leafValues>
     </_>
     <_>
      <internalNodes>1 2 481 0.0068367245 0 -1 482 0.12714571 -2 -3 483 -0.0053553134</internalNodes>
      <leafValues>-0.03479858 -0.31873313 0.2324725 -0.02123124</leafValues>
     </_>
     <_>
      <internalNodes>1 2 484 0.0042414404 0 -1 485 -0.15352303 -2 -3 486 -0.14552453</internalNodes>
      <leafValues>-0.12974232 0.030839797 0.5033716 -0.55911684</leafValues>
     </_>
     <_>
      <internalNodes>1 2 487 0.39384767 0 -1 488 0.0145924445 -2 -3 489 0.0032677567</internalNodes>
      <leafValues>-0.039886594 0.11975848 0.40681058 -0.42870095</leafValues>
     </_>
     <_>
      <internalNodes>1 2 490 0.007419495 0 -1 491 -0.0021029226 -2 -3 492 -0.00750886</internalNodes>
      <leafValues>-0.15035406 0.028783904 0.33566967 -0.06003058</leafValues>
     </_>
     <_>
      <internalNodes>1 2 493 -0.0018350862 0 -1 494 0.022861436 -2 -3 495 -0.00088204123</internalNodes>
      <leafValues>-0.4516819 0.5991117 -0.19839257 0.037033197</leafValues>
     </_>
     <_>
      <internalNodes>1 2 496 0.0034490544 0 -1 497 -0.098977566 -2 -3 498 -0.058710195</internalNodes>
      <leafValues>-0.43156245 0.030429484 -0.8256573 -0.08416479</leafValues>
     </_>
     <_>
      <internalNodes>1 2 499 -0.07437877 0 -1 500 -0.002336604 -2 -3 501 0.0020591966</internalNodes>
      <leafValues>0.053887814 -0.25959745 0.092324086 -0.12819149</leafValues>
     </_>
     <_>
      <internalNodes>1 2 502 3.4632678e-05 0 -1 503 -1.7656563e-05 -2 -3 504 0.0032123341</internalNodes>
      <leafValues>0.009582842 -0.2008474 -0.054843698 0.14125659</leafValues>
     </_>
     <_>
      <internalNodes>1 2 505 -0.3527909 0 -1 506 -0.004003851 -2 -3 507 0.00013668399</internalNodes>
      <leafValues>-0.71123546 0.7196502 0.06547379 -0.053821344</leafValues>
     </_>
     <_>
      <internalNodes>1 2 6 0.18098441 0 -1 508 0.02686872 -2 -3 509 -0.0059258193</internalNodes>
      <leafValues>-0.004397112 0.21229163 0.13092695 -0.15942994</leafValues>
     </_>
     <_>
      <internalNodes>1 2 510 0.00971132 0 -1 511 -0.05584524 -2 -3 512 -0.0023479313</internalNodes>
      <leafValues>-0.3141564 -0.028123958 0.26078328 -0.069729805</leafValues>
     </_>
     <_>
      <internalNodes>1 2 513 0.0037313658 0 -1 514 0.032826114 -2 -3 515 -0.03454081</internalNodes>
      <leafValues>-0.016297238 -0.27076247 -0.23669825 0.21411462</leafValues>
     </_>
     <_>
      <internalNodes>1 2 516 0.0011046847 0 -1 517 0.00034346033 -2 -3 518 0.060516175</internalNodes>
      <leafValues>-0.038200248 0.13404328 -0.14878507 0.34142685</leafValues>
     </_>
     <_>
      <internalNodes>1 2 519 0.0024692784 0 -1 520 0.00063361577 -2 -3 521 0.2933734</internalNodes>
      <leafValues>0.072026156 -0.14546499 -0.17936939 0.48862004</leafValues>
     </_>
     <_>
      <internalNodes>1 2 522 0.106900126 0 -1 523 0.0006384393 -2 -3 524 -0.01689164</internalNodes>
      <leafValues>0.07377147 -0.042958047 1.0 -0.84457445</leafValues>
     </_>
     <_>
      <internalNodes>1 2 525 0.021899316 0 -1 526 -0.04302513 -2 -3 527 0.0047720443</internalNodes>
      <leafValues>-0.5466624 -0.07927421 -0.0068690097 0.17601047</leafValues>
     </_>
     <_>
      <internalNodes>1 2 528 -0.22053383 0 -1 529 -0.036179114 -2 -3 530 0.00083205313</internalNodes>
      <leafValues>-0.069784984 -0.66873026 -0.035258736 0.11211778</leafValues>
     </_>
     <_>
      <internalNodes>1 2 531 0.0018969907 0 -1 532 3.1231186e-05 -2 -3 533 -0.005046186</internalNodes>
      <leafValues>-0.04664539 0.08431931 0.21182759 -0.46345788</leafValues>
     </_>
     <_>
      <internalNodes>1 2 534 0.0022966154 0 -1 201 0.014008777 -2 -3 535 -0.03186509</internalNodes>
      <leafValues>-0.093605004 0.091611184 0.35819173 0.015887786</leafValues>
     </_>
     <_>
      <internalNodes>1 2 536 0.006473394 0 -1 537 -0.0001384019 -2 -3 538 0.044614773</internalNodes>
      <leafValues>-0.06204854 0.13624579 -0.15098159 0.065362565</leafValues>
     </_>
     <_>
      <internalNodes>1 2 539 0.21579039 0 -1 540 -0.032377385 -2 -3 541 -0.010282874</internalNodes>
      <leafValues>-0.21137297 0.026971526 0.4562928 -0.324748</leafValues>
     </_>
     <_>
      <internalNodes>1 2 542 0.008059671 0 -1 543 0.0043284884 -2 -3 544 0.002295982</internalNodes>
      <leafValues>-0.052424625 0.17146023 -0.08507403 0.23888347</leafValues>
     </_>
     <_>
      <internalNodes>1 2 545 -0.06224096 0 -1 546 0.015566066 -2 -3 547 -0.0021457002</internalNodes>
      <leafValues>-0.44173262 0.7272509 -0.27521363 0.026592907</leafValues>
     </_>
     <_>
      <internalNodes>1 2 548 0.004708262 0 -1 549 -0.0070100604 -2 -3 550 0.11157243</internalNodes>
      <leafValues>0.058746945 -0.073290594 0.21123317 -0.34107497</leafValues>
     </_>
     <_>
      <internalNodes>1 2 551 -0.15055591 0 -1 552 0.019967848 -2 -3 553 0.014989426</internalNodes>
      <leafValues>-0.60230774 0.2378687 0.033934463 -0.13031322</leafValues>
     </_>
     <_>
      <internalNodes>1 2 554 -1.49574225e-05 0 -1 555 -3.6392878e-05 -2 -3 556 -0.11083178</internalNodes>
      <leafValues>0.1640602 -0.01509738 0.20742033 -0.12212114</leafValues>
     </_>
     <_>
      <internalNodes>1 2 557 0.03151028 0 -1 558 0.0070419014 -2 -3 559 -0.0009270801</internalNodes>
      <leafValues>-0.023839975 0.08102648 -0.101713866 -0.6966357</leafValues>
     </_>
     <_>
      <internalNodes>1 2 560 -0.03485581 0 -1 561 0.0018127016 -2 -3 562 -0.0031626252</internalNodes>
      <leafValues>-0.3488287 0.12466701 0.13554882 -0.031688973</leafValues>
     </_>
     <_>
      <internalNodes>1 2 563 -0.08635076 0 -1 564 -0.063613266 -2 -3 565 0.0067546554</internalNodes>
      <leafValues>0.5736457 -0.29427806 -0.065198265 0.0870617</leafValues>
     </_>
     <_>
      <internalNodes>1 2 566 -0.0071302145 0 -1 567 -0.038344607 -2 -3 568 0.010777099</internalNodes>
      <leafValues>0.3260183 -0.4567599 -0.026114475 0.1760048</leafValues>
     </_>
     <_>
      <internalNodes>1 2 569 -0.006639966 0 -1 570 0.10736187 -2 -3 571 -0.002603474</internalNodes>
      <leafValues>-0.10740393 -0.77538764 0.10145291 -0.039886177</leafValues>
     </_>
     <_>
      <internalNodes>1 2 572 -0.03311444 0 -1 573 0.05416543 -2 -3 574 0.017182522</internalNodes>
      <leafValues>-0.5507712 0.2707579 0.01999761 -0.26993388</leafValues>
     </_>
     <_>
      <internalNodes>1 2 575 0.04823599 0 -1 576 0.005476114 -2 -3 577 0.019120475</internalNodes>
      <leafValues>-0.030627327 0.08633966 -0.56032515 0.13418494</leafValues>
     </_>
     <_>
      <internalNodes>1 2 578 -0.012331181 0 -1 579 -0.0017342503 -2 -3 580 0.013427391</internalNodes>
      <leafValues>0.08764893 -0.4127034 0.030942429 -0.33705288</leafValues>
     </_>
     <_>
      <internalNodes>1 2 581 0.03927797 0 -1 582 -0.001080961 -2 -3 583 0.030352822</internalNodes>
      <leafValues>0.09581916 -0.045032036 0.52637607 -0.72648895</leafValues>
     </_>
     <_>
      <internalNodes>1 2 584 -0.002896744 0 -1 585 0.0007436868 -2 -3 586 0.4826079</internalNodes>
      <leafValues>-0.0894862 0.15864944 -0.016513253 -0.5400841</leafValues>
     </_>
     <_>
      <internalNodes>1 2 587 -0.00905817 0 -1 588 -0.0005206709 -2 -3 589 -3.9298076e-05</internalNodes>
      <leafValues>-0.2628033 0.31538147 0.06442315 -0.07134152</leafValues>
     </_>
     <_>
      <internalNodes>1 2 590 0.029733505 0 -1 591 -0.014546345 -2 -3 592 0.0020593</internalNodes>
      <leafValues>-0.28021955 0.048235007 0.022881161 -0.9274567</leafValues>
     </_>
     <_>
      <internalNodes>1 2 593 0.023189435 0 -1 594 -0.01256413 -2 -3 595 -0.09994288</internalNodes>
      <leafValues>-0.10925266 0.041921835 -0.8614549 -0.064483225</leafValues>
     </_>
     <_>
      <internalNodes>1 2 596 0.0008067993 0 -1 597 0.0182188 -2 -3 598 -0.073717885</internalNodes>
      <leafValues>0.043701824 -0.28926307 0.020460447 -0.35313657</leafValues>
     </_>
     <_>
      <internalNodes>1 2 599 0.018804124 0 -1 600 0.0058542276 -2 -3 601 -0.032814212</internalNodes>
      <leafValues>0.016825348 0.33539304 0.02564595 -0.23380032</leafValues>
     </_>
     <_>
      <internalNodes>1 2 602 0.026278555 0 -1 603 -0.0010492769 -2 -3 604 -0.011495916</internalNodes>
      <leafValues>0.06265749 -0.08426445 0.13261522 -0.8109329</leafValues>
     </_>
     <_>
      <internalNodes>1 2 605 0.004519339 0 -1 606 0.050873287 -2 -3 607 -0.009699819</internalNodes>
      <leafValues>0.028290588 -0.19721352 -0.034989476 -0.6658669</leafValues>
     </_>
     <_>
      <internalNodes>1 2 608 0.0033650144 0 -1 609 0.016949046 -2 -3 610 -0.0090944</internalNodes>
      <leafValues>0.019343205 0.18502405 -0.42781752 -0.0483035</leafValues>
     </_>
     <_>
      <internalNodes>1 2 611 0.00561235 0 -1 612 -3.3944678e-05 -2 -3 613 0.0010426193</internalNodes>
      <leafValues>0.066149235 -0.08049621 -0.13618404 0.32712626</leafValues>
     </_>
     <_>
      <internalNodes>1 2 614 -0.0017881915 0 -1 615 0.0040760976 -2 -3 616 0.11114702</internalNodes>
      <leafValues>0.21868399 -0.19030488 -0.011498054 -0.24640664</leafValues>
     </_>
     <_>
      <internalNodes>1 2 617 -0.0006290759 0 -1 618 -5.070429e-05 -2 -3 619 -0.0047169244</internalNodes>
      <leafValues>0.08510877 -0.2923902 -0.1004477 0.07382954</leafValues>
     </_>
     <_>
      <internalNodes>1 2 620 0.031059809 0 -1 621 -0.02812362 -2 -3 622 -0.00015564723</internalNodes>
      <leafValues>-0.20792013 -0.0145255225 0.24321592 -0.02926987</leafValues>
     </_>
     <_>
      <internalNodes>1 2 623 0.0005498022 0 -1 624 -0.0003168991 -2 -3 625 0.003377379</internalNodes>
      <leafValues>0.06813367 -0.108540304 -0.10442749 0.21897429</leafValues>
     </_>
     <_>
      <internalNodes>1 2 626 -0.0016906029 0 -1 627 -0.020106364 -2 -3 628 -0.0014485676</internalNodes>
      <leafValues>-0.2263451 0.19001725 0.04581016 -0.18428364</leafValues>
     </_>
     <_>
      <internalNodes>1 2 629 0.14787334 0 -1 630 0.0008388356 -2 -3 631 -0.0016268936</internalNodes>
      <leafValues>0.0540952 -0.13615946 0.4645828 -0.6762834</leafValues>
     </_>
     <_>
      <internalNodes>1 2 632 -0.0075120837 0 -1 633 0.021395009 -2 -3 634 -0.0286707</internalNodes>
      <leafValues>0.1511076 -0.053362116 0.08862535 -0.115475014</leafValues>
     </_>
     <_>
      <internalNodes>1 2 635 -0.0051466827 0 -1 636 -0.01470544 -2 -3 637 -0.01621306</internalNodes>
      <leafValues>-0.16712858 0.30648902 0.21027689 -0.041319396</leafValues>
     </_>
     <_>
      <internalNodes>1 2 638 -0.048136957 0 -1 639 0.023738673 -2 -3 640 -0.034746043</internalNodes>
      <leafValues>-0.0033757372 0.68517536 -0.62295187 -0.0023545886</leafValues>
     </_>
     <_>
      <internalNodes>1 2 641 0.019189693 0 -1 297 0.002157819 -2 -3 642 0.0011749386</internalNodes>
      <leafValues>-0.0077537415 0.15206599 -0.283517 0.03610062</leafValues>
     </_>
     <_>
      <internalNodes>1 2 643 -0.0035342174 0 -1 644 0.002477427 -2 -3 645 -0.0013156715</internalNodes>
      <leafValues>-0.05029841 -0.36433235 -0.11301727 0.07935094</leafValues>
     </_>
     <_>
      <internalNodes>1 2 646 -0.2540747 0 -1 647 -0.013780522 -2 -3 648 0.0013595422</internalNodes>
      <leafValues>-0.059867788 -0.75582516 0.025291685 -0.13937911</leafValues>
     </_>
     <_>
      <internalNodes>1 2 649 -0.0028565163 0 -1 650 0.11874511 -2 -3 651 -0.004917927</internalNodes>
      <leafValues>-0.5028952 0.97617084 -0.30307493 0.014651147</leafValues>
     </_>
     <_>
      <internalNodes>1 2 652 -0.0072977506 0 -1 653 0.031128727 -2 -3 654 -0.0011187005</internalNodes>
      <leafValues>0.18302093 -0.53254914 0.07419776 -0.104361</leafValues>
     </_>
     <_>
      <internalNodes>1 2 655 0.0007172611 0 -1 656 0.0021016002 -2 -3 657 0.012298241</internalNodes>
      <leafValues>0.16506815 -0.18897036 -0.15232073 0.070380226</leafValues>
     </_>
     <_>
      <internalNodes>1 2 658 0.05601743 0 -1 659 -0.0027821716 -2 -3 660 0.0018144617</internalNodes>
      <leafValues>-0.25156412 -0.002548081 0.23408748 -0.2191956</leafValues>
     </_>
     <_>
      <internalNodes>1 2 661 0.15268971 0 -1 662 -0.0020855176 -2 -3 663 -0.107170954</internalNodes>
      <leafValues>-0.1642458 0.021004848 -0.28544316 0.1658424</leafValues>
     </_>
     <_>
      <internalNodes>1 2 664 -0.0038993533 0 -1 665 0.012051536 -2 -3 666 -0.0027254003</internalNodes>
      <leafValues>-0.118678965 0.33004552 -0.4794987 -0.01336046</leafValues>
     </_>
     <_>
      <internalNodes>1 2 667 -0.001221068 0 -1 668 0.04896331 -2 -3 669 -0.036696825</internalNodes>
      <leafValues>-0.034511533 0.32711443 -0.54649097 -0.019682199</leafValues>
     </_>
     <_>
      <internalNodes>1 2 670 0.023527399 0 -1 671 -0.00020532384 -2 -3 672 -0.050635323</internalNodes>
      <leafValues>0.04591193 -0.10365902 0.4027513 0.032388218</leafValues>
     </_>
     <_>
      <internalNodes>1 2 673 -0.0035976847 0 -1 674 0.0045903036 -2 -3 675 -0.0028529232</internalNodes>
      <leafValues>0.28380594 -0.027830975 0.08493891 -0.07079873</leafValues>
     </_>
     <_>
      <internalNodes>1 2 676 -0.00064423087 0 -1 677 0.25491226 -2 -3 678 -0.020378834</internalNodes>
      <leafValues>-0.17033055 0.2389813 -0.17801599 0.04041844</leafValues>
     </_>
     <_>
      <internalNodes>1 2 679 -0.0045636864 0 -1 680 0.019873438 -2 -3 589 3.5310673e-05</internalNodes>
      <leafValues>0.017221913 -0.49192598 -0.04365182 0.09933772</leafValues>
     </_>
     <_>
      <internalNodes>1 2 681 0.055730157 0 -1 682 0.112133265 -2 -3 683 -0.003786296</internalNodes>
      <leafValues>0.00018605817 -0.24647507 0.5241661 -0.023088118</leafValues>
     </_>
     <_>
      <internalNodes>1 2 684 0.0030062033 0 -1 685 -0.041444834 -2 -3 686 0.0031342953</internalNodes>
      <leafValues>0.034959204 -0.11237104 -0.024774268 0.21576928</leafValues>
     </_>
     <_>
      <internalNodes>1 2 687 -0.011915542 0 -1 688 -0.022131745 -2 -3 689 -0.0015142588</internalNodes>
      <leafValues>0.41232035 -0.31376463 0.17430443 -0.011394717</leafValues>
     </_>
     <_>
      <internalNodes>1 2 690 0.04322908 0 -1 691 0.0020945345 -2 -3 692 0.033319727</internalNodes>
      <leafValues>0.08783794 -0.100297496 -0.06454289 -0.57292897</leafValues>
     </_>
     <_>
      <internalNodes>1 2 693 0.0040296502 0 -1 694 -0.000719817 -2 -3 695 0.10310982</internalNodes>
      <leafValues>-0.10910343 0.078678586 -0.14360619 -0.8858524</leafValues>
     </_>
     <_>
      <internalNodes>1 2 696 -0.004551472 0 -1 697 0.00055058626 -2 -3 698 0.027206324</internalNodes>
      <leafValues>0.19157872 -0.10302593 -0.12265156 0.038008947</leafValues>
     </_>
     <_>
      <internalNodes>1 2 699 -0.0034074283 0 -1 700 0.00036561373 -2 -3 701 0.0092700515</internalNodes>
      <leafValues>0.20094576 -0.12258806 -0.16400447 0.032197602</leafValues>
     </_>
     <_>
      <internalNodes>1 2 702 0.18962342 0 -1 703 0.010432871 -2 -3 704 0.06739324</internalNodes>
      <leafValues>0.08472479 -0.23178326 -0.2008562 0.019378878</leafValues>
     </_>
     <_>
      <internalNodes>1 2 705 -0.0038802638 0 -1 706 0.002969705 -2 -3 707 -0.033719532</internalNodes>
      <leafValues>-0.5776336 -0.03432646 -0.222737 0.04058345</leafValues>
     </_>
     <_>
      <internalNodes>1 2 708 -0.022359278 0 -1 709 -0.02255253 -2 -3 710 0.0024269698</internalNodes>
      <leafValues>-0.11510374 0.5288778 0.009108033 -0.24384212</leafValues>
     </_>
     <_>
      <internalNodes>1 2 484 0.0019045086 0 -1 711 0.0025768736 -2 -3 712 -0.011902925</internalNodes>
      <leafValues>0.067145094 -0.071982615 0.32025766 -0.2973563</leafValues>
     </_>
     <_>
      <internalNodes>1 2 713 0.0064830454 0 -1 714 -0.039870605 -2 -3 715 -0.0072233956</internalNodes>
      <leafValues>-0.2468514 0.029024452 0.41597024 -0.46825957</leafValues>
     </_>
     <_>
      <internalNodes>1 2 716 -0.018998787 0 -1 717 -0.086083636 -2 -3 718 -0.05901899</internalNodes>
      <leafValues>-0.4955014 0.24737918 0.5493174 -0.024462428</leafValues>
     </_>
     <_>
      <internalNodes>1 2 719 0.0017513297 0 -1 720 -0.05754514 -2 -3 721 -0.004080412</internalNodes>
      <leafValues>0.16579859 -0.10525808 0.31410804 0.042329952</leafValues>
     </_>
     <_>
      <internalNodes>1 2 722 9.454077e-05 0 -1 723 -0.002395763 -2 -3 724 0.008149734</internalNodes>
      <leafValues>0.14260705 -0.014745674 -0.068578556 -0.39410657</leafValues>
     </_>
     <_>
      <internalNodes>1 2 725 0.005782957 0 -1 726 -0.02190606 -2 -3 727 -0.08598414</internalNodes>
      <leafValues>-0.35380578 0.033465583 0.585127 -0.2571874</leafValues>
     </_>
     <_>
      <internalNodes>1 2 728 0.002637271 0 -1 729 -0.0001644727 -2 -3 730 -0.004548819</internalNodes>
      <leafValues>-0.06617886 0.11135224 0.08229454 -0.14604603</leafValues>
     </_>
     <_>
      <internalNodes>1 2 731 -0.18020602 0 -1 732 0.00521486 -2 -3 733 -0.3368444</internalNodes>
      <leafValues>-0.38190323 0.26766318 -0.4211913 0.025348779</leafValues>
     </_>
     <_>
      <internalNodes>1 2 734 -0.007684961 0 -1 735 0.021026988 -2 -3 736 0.27797082</internalNodes>
      <leafValues>0.19754933 -0.33347002 -0.018675637 -0.48183554</leafValues>
     </_>
     <_>
      <internalNodes>1 2 10 0.0005391934 0 -1 737 0.0050179535 -2 -3 738 -0.034851596</internalNodes>
      <leafValues>0.056717098 -0.17248987 -0.33889735 -0.055022534</leafValues>
     </_>
     <_>
      <internalNodes>1 2 739 -0.00652249 0 -1 740 0.013539268 -2 -3 741 0.005603185</internalNodes>
      <leafValues>-0.48664138 0.8586047 0.018147262 -0.2037817</leafValues>
     </_>
     <_>
      <internalNodes>1 2 742 0.1977825 0 -1 743 0.0191157 -2 -3 744 0.012210301</internalNodes>
      <leafValues>-0.08161584 0.0566745 -0.20701578 0.49153706</leafValues>
     </_>
     <_>
      <internalNodes>1 2 745 0.0007416073 0 -1 746 0.07213633 -2 -3 747 -0.024725895</internalNodes>
      <leafValues>-0.0013440691 0.1734187 0.14313583 -0.15877827</leafValues>
     </_>
     <_>
      <internalNodes>1 2 748 -0.019194812 0 -1 749 0.0062563596 -2 -3 750 0.0005309074</internalNodes>
      <leafValues>-0.43809533 0.7186329 0.040433656 -0.1258775</leafValues>
     </_>
     <_>
      <internalNodes>1 2 751 -5.8873266e-05 0 -1 752 0.13838014 -2 -3 753 -0.0009207034</internalNodes>
      <leafValues>0.09880637 -0.66528213 0.10644546 -0.12423984</leafValues>
     </_>
     <_>
      <internalNodes>1 2 754 -0.0073013194 0 -1 755 0.06749189 -2 -3 756 0.043800723</internalNodes>
      <leafValues>-0.36736962 -0.040818512 0.060004413 -0.19786085</leafValues>
     </_>
     <_>
      <internalNodes>1 2 757 -0.0063827257 0 -1 758 0.006163953 -2 -3 759 4.2256026e-05</internalNodes>
      <leafValues>0.042920984 0.3228101 0.002552472 -0.13360265</leafValues>
     </_>
     <_>
      <internalNodes>1 2 760 -0.060821086 0 -1 761 0.1502671 -2 -3 762 0.020277038</internalNodes>
      <leafValues>0.5117916 -0.5925992 -0.035999924 0.10139981</leafValues>
     </_>
     <_>
      <internalNodes>1 2 763 -0.020931877 0 -1 764 -0.011795524 -2 -3 765 0.017230716</internalNodes>
      <leafValues>-0.7542365 0.35657027 0.0013472177 -0.27397242</leafValues>
     </_>
     <_>
      <internalNodes>1 2 766 -0.00075129245 0 -1 767 0.01354113 -2 -3 768 0.09211679</internalNodes>
      <leafValues>-0.031117905 0.19568767 -0.045134727 0.6969734</leafValues>
     </_>
     <_>
      <internalNodes>1 2 769 0.0026643875 0 -1 770 0.0012121052 -2 -3 771 -0.0007514112</internalNodes>
      <leafValues>-0.003467194 -0.2353434 -0.13419506 0.21602577</leafValues>
     </_>
     <_>
      <internalNodes>1 2 772 0.029844828 0 -1 773 0.0022207913 -2 -3 774 -0.0022101705</internalNodes>
      <leafValues>-0.071366034 0.08090192 0.22046041 -0.04631634</leafValues>
     </_>
     <_>
      <internalNodes>1 2 775 -0.022778176 0 -1 776 0.08769972 -2 -3 777 0.05489817</internalNodes>
      <leafValues>-0.34210426 0.8305603 0.020607036 -0.42325947</leafValues>
     </_>
     <_>
      <internalNodes>1 2 778 -0.09181973 0 -1 779 0.0031217118 -2 -3 780 -0.000854495</internalNodes>
      <leafValues>-0.1717314 0.13316362 0.11719676 -0.041323107</leafValues>
     </_>
     <_>
      <internalNodes>1 2 781 0.002556655 0 -1 782 0.010993766 -2 -3 783 -0.0015631643</internalNodes>
      <leafValues>-0.12102598 0.11167182 -0.24203555 0.07804421</leafValues>
     </_>
     <_>
      <internalNodes>1 2 784 -0.0022700753 0 -1 785 0.24212542 -2 -3 10 -0.0005184132</internalNodes>
      <leafValues>0.23967452 -0.41499978 -0.22361887 -0.013014059</leafValues>
     </_>
     <_>
      <internalNodes>1 2 786 0.005124996 0 -1 787 0.029199634 -2 -3 788 0.0028660453</internalNodes>
      <leafValues>0.027651064 -0.30725017 -0.3914248 0.07308566</leafValues>
     </_>
     <_>
      <internalNodes>1 2 789 0.0012978679 0 -1 790 -4.031963e-05 -2 -3 791 -0.023855135</internalNodes>
      <leafValues>0.09708885 -0.032174427 0.60944664 -0.29384282</leafValues>
     </_>
     <_>
      <internalNodes>1 2 792 0.031593524 0 -1 793 -0.0005685262 -2 -3 794 0.008104194</internalNodes>
      <leafValues>0.17208116 0.012842187 -0.15219049 -0.86269504</leafValues>
     </_>
     <_>
      <internalNodes>1 2 795 -0.038788475 0 -1 796 0.0019982767 -2 -3 797 0.0046672905</internalNodes>
      <leafValues>-0.16264214 0.23119882 0.091099255 -0.21768993</leafValues>
     </_>
     <_>
      <internalNodes>1 2 798 -0.31309944 0 -1 799 0.00482831 -2 -3 800 -0.027919095</internalNodes>
      <leafValues>-0.066837005 0.5889823 0.35851365 -0.021548519</leafValues>
     </_>
     <_>
      <internalNodes>1 2 801 -0.0360253 0 -1 802 0.014091531 -2 -3 803 -0.0018666685</internalNodes>
      <leafValues>-0.045457914 -0.45431834 -0.19404048 0.069162324</leafValues>
     </_>
     <_>
      <internalNodes>1 2 804 -0.0045010345 0 -1 805 -0.032103922 -2 -3 806 0.007422728</internalNodes>
      <leafValues>-0.525149 0.012955998 -0.0011876475 0.17642178</leafValues>
     </_>
     <_>
      <internalNodes>1 2 807 -0.0016889686 0 -1 808 0.0639945 -2 -3 809 -0.009988943</internalNodes>
      <leafValues>0.041492894 0.28054917 0.056859616 -0.16371374</leafValues>
     </_>
     <_>
      <internalNodes>1 2 810 0.036296632 0 -1 811 -3.727238e-05 -2 -3 812 0.0025260174</internalNodes>
      <leafValues>0.091088705 -0.054737564 -0.6124815 0.37129518</leafValues>
     </_>
     <_>
      <internalNodes>1 2 813 0.002960334 0 -1 814 0.040029414 -2 -3 815 0.0034232375</internalNodes>
      <leafValues>-0.013682747 -0.3337719 0.24174908 -0.47431183</leafValues>
     </_>
     <_>
      <internalNodes>1 2 816 -0.0074443393 0 -1 817 0.029487457 -2 -3 786 0.0019369501</internalNodes>
      <leafValues>0.064236626 0.5059257 0.016273795 -0.15311058</leafValues>
     </_>
     <_>
      <internalNodes>1 2 818 0.012578408 0 -1 819 0.013829904 -2 -3 820 0.064603694</internalNodes>
      <leafValues>0.0015542109 -0.17770769 0.4465243 -0.2581828</leafValues>
     </_>
     <_>
      <internalNodes>1 2 821 0.000974944 0 -1 822 -0.0027053335 -2 -3 823 -0.05159889</internalNodes>
      <leafValues>0.062400214 -0.09942813 -0.0708821 0.20770532</leafValues>
     </_>
     <_>
      <internalNodes>1 2 824 0.0030270233 0 -1 825 0.031153763 -2 -3 826 0.004535991</internalNodes>
      <leafValues>0.028578456 -0.20749433 -0.4711303 0.50104934</leafValues>
     </_>
     <_>
      <internalNodes>1 2 827 0.016233657 0 -1 828 -0.005493866 -2 -3 829 0.020262007</internalNodes>
      <leafValues>0.21348187 -0.015041646 -0.4325109 0.08275911</leafValues>
     </_>
     <_>
      <internalNodes>1 2 830 0.028813787 0 -1 300 -0.00076231285 -2 -3 831 -0.059203107</internalNodes>
      <leafValues>-0.11665293 0.039312508 -0.8744281 -0.09992726</leafValues>
     </_>
     <_>
      <internalNodes>1 2 832 0.0154566 0 -1 833 -0.0076449225 -2 -3 834 -0.037067585</internalNodes>
      <leafValues>-0.29866144 0.03174451 0.7018776 -0.24650168</leafValues>
     </_>
     <_>
      <internalNodes>1 2 835 5.7129128e-05 0 -1 836 -0.0009771748 -2 -3 837 4.7313028e-05</internalNodes>
      <leafValues>-0.027425624 0.14529012 -0.1928059 0.084122464</leafValues>
     </_>
     <_>
      <internalNodes>1 2 102 0.0047059124 0 -1 838 -0.010262804 -2 -3 839 -0.0060691545</internalNodes>
      <leafValues>-0.21782468 0.014699819 0.49529755 -0.6867324</leafValues>
     </_>
     <_>
      <internalNodes>1 2 420 0.004862248 0 -1 840 -0.0021329334 -2 -3 841 -0.0047417423</internalNodes>
      <leafValues>0.2043159 -0.03876174 0.47575524 0.000951768</leafValues>
     </_>
     <_>
      <internalNodes>1 2 842 0.033635285 0 -1 843 -0.008373316 -2 -3 844 -0.0007631935</internalNodes>
      <leafValues>-0.3556001 -0.00909092 0.33295426 0.0010775239</leafValues>
     </_>
     <_>
      <internalNodes>1 2 845 -0.0025339762 0 -1 846 0.005025263 -2 -3 847 -0.34945184</internalNodes>
      <leafValues>-0.05951583 0.15187164 0.80838895 -0.05886179</leafValues>
     </_>
     <_>
      <internalNodes>1 2 848 -0.0027223153 0 -1 849 0.0029988922 -2 -3 850 -0.0055911243</internalNodes>
      <leafValues>0.0027357643 0.29914972 -0.11875283 -0.008258328</leafValues>
     </_>
     <_>
      <internalNodes>1 2 851 0.00022622419 0 -1 852 -0.008888326 -2 -3 853 0.00041281077</internalNodes>
      <leafValues>0.2215907 0.014183839 -0.15335445 0.08329476</leafValues>
     </_>
     <_>
      <internalNodes>1 2 854 -0.00091952283 0 -1 855 -0.12811908 -2 -3 856 -0.032912083</internalNodes>
      <leafValues>-0.33122683 0.114910804 -0.18284929 0.016851014</leafValues>
     </_>
     <_>
      <internalNodes>1 2 350 3.8979982e-05 0 -1 857 0.0054671066 -2 -3 858 -0.005663853</internalNodes>
      <leafValues>-0.09736818 0.080376945 -0.07839438 0.1141877</leafValues>
     </_>
     <_>
      <internalNodes>1 2 859 -0.0014123159 0 -1 860 0.20514527 -2 -3 861 -0.005917926</internalNodes>
      <leafValues>-0.4003893 0.14843874 -0.19058909 0.03115009</leafValues>
     </_>
     <_>
      <internalNodes>1 2 862 0.006376903 0 -1 863 0.03864578 -2 -3 864 -0.0063265814</internalNodes>
      <leafValues>-0.012173064 -0.28935733 0.34142366 -0.091270015</leafValues>
     </_>
     <_>
      <internalNodes>1 2 865 -0.10725035 0 -1 866 0.019981151 -2 -3 867 0.046955682</internalNodes>
      <leafValues>-0.5194295 0.09636081 0.029704086 -0.18456528</leafValues>
     </_>
     <_>
      <internalNodes>1 2 868 0.3238934 0 -1 869 -0.0025747186 -2 -3 870 0.0014670389</internalNodes>
      <leafValues>-0.19402209 0.044982728 -0.26867497 0.19057958</leafValues>
     </_>
     <_>
      <internalNodes>1 2 871 0.035068832 0 -1 872 0.006079549 -2 -3 873 0.0066493605</internalNodes>
      <leafValues>-0.019635437 0.09429995 -0.19418421 0.0577831</leafValues>
     </_>
     <_>
      <internalNodes>1 2 874 0.013987494 0 -1 875 -0.00032053696 -2 -3 876 0.024831919</internalNodes>
      <leafValues>0.07916168 -0.062642515 0.07585403 0.62329304</leafValues>
     </_>
     <_>
      <internalNodes>1 2 877 -0.047446836 0 -1 878 -0.0148005225 -2 -3 879 -0.0031972406</internalNodes>
      <leafValues>1.0 -0.8616686 -0.09055067 0.03631459</leafValues>
     </_>
     <_>
      <internalNodes>1 2 880 -0.00088398927 0 -1 881 0.0008657743 -2 -3 882 -0.002047244</internalNodes>
      <leafValues>0.10403283 -0.15276362 -0.42536825 -0.030306108</leafValues>
     </_>
     <_>
      <internalNodes>1 2 883 -0.012166318 0 -1 884 0.03727735 -2 -3 885 -0.005281632</internalNodes>
      <leafValues>0.26708815 -0.693698 0.071574114 -0.043651715</leafValues>
     </_>
     <_>
      <internalNodes>1 2 886 -0.03546399 0 -1 887 0.024923392 -2 -3 888 -0.0033872463</internalNodes>
      <leafValues>-0.260215 0.31906596 0.1305385 -0.024287092</leafValues>
     </_>
     <_>
      <internalNodes>1 2 889 0.21104896 0 -1 890 0.0014975631 -2 -3 891 0.016557945</internalNodes>
      <leafValues>0.007834683 -0.31514367 0.27564272 -0.7179554</leafValues>
     </_>
     <_>
      <internalNodes>1 2 892 -0.04212936 0 -1 893 0.118671626 -2 -3 894 -3.536578e-05</internalNodes>
      <leafValues>-0.95127755 0.45550302 0.059078783 -0.064983055</leafValues>
     </_>
     <_>
      <internalNodes>1 2 895 0.005528966 0 -1 896 -0.0035693175 -2 -3 897 -0.0051388596</internalNodes>
      <leafValues>-0.2104376 0.035619583 0.3098923 -0.2891366</leafValues>
     </_>
     <_>
      <internalNodes>1 2 898 -0.0027897747 0 -1 899 -0.021967258 -2 -3 900 0.005644507</internalNodes>
      <leafValues>-0.28469485 0.056512553 -0.12773536 0.12816402</leafValues>
     </_>
     <_>
      <internalNodes>1 2 901 -0.00028134155 0 -1 902 -0.001615436 -2 -3 903 0.002304208</internalNodes>
      <leafValues>0.02829514 -0.16199793 -0.061683014 0.10802737</leafValues>
     </_>
     <_>
      <internalNodes>1 2 904 0.019774042 0 -1 905 -0.011913577 -2 -3 906 -0.008493276</internalNodes>
      <leafValues>0.06949831 -0.055719502 0.4058574 0.0144932205</leafValues>
     </_>
     <_>
      <internalNodes>1 2 907 -0.044606067 0 -1 908 0.026002225 -2 -3 909 0.051665477</internalNodes>
      <leafValues>-0.20126234 -0.88626313 0.09513258 -0.2176697</leafValues>
     </_>
     <_>
      <internalNodes>1 2 910 0.041269436 0 -1 911 -0.007298788 -2 -3 912 -0.018088665</internalNodes>
      <leafValues>-0.27718496 0.036571298 0.18715833 -0.6214901</leafValues>
     </_>
     <_>
      <internalNodes>1 2 913 -0.00654665 0 -1 914 -0.002865267 -2 -3 915 -0.00057594007</internalNodes>
      <leafValues>0.28266123 -0.50705314 0.1588372 -0.052626718</leafValues>
     </_>
     <_>
      <internalNodes>1 2 916 0.053665593 0 -1 917 -0.37354863 -2 -3 918 -0.043433793</internalNodes>
      <leafValues>-0.8505663 0.09158629 -0.36077243 -0.022239728</leafValues>
     </_>
     <_>
      <internalNodes>1 2 919 -0.0012700452 0 -1 920 -0.00071947346 -2 -3 921 0.0052029686</internalNodes>
      <leafValues>-0.16869436 0.13978575 -0.03666579 -0.4129585</leafValues>
     </_>
     <_>
      <internalNodes>1 2 922 0.033123516 0 -1 923 0.04272958 -2 -3 924 0.010142613</internalNodes>
      <leafValues>-0.07079996 0.09688374 0.5027731 -0.4788709</leafValues>
     </_>
     <_>
      <internalNodes>1 2 925 -0.0026895641 0 -1 926 -0.0010664763 -2 -3 927 0.5171516</internalNodes>
      <leafValues>0.6333617 0.11673046 -0.005380479 -0.39390013</leafValues>
     </_>
     <_>
      <internalNodes>1 2 928 0.0027984024 0 -1 929 0.00054271304 -2 -3 930 0.03893757</internalNodes>
      <leafValues>0.06479734 -0.12009903 -0.74295443 0.5412107</leafValues>
     </_>
     <_>
      <internalNodes>1 2 931 0.0030644774 0 -1 932 0.04697094 -2 -3 933 -0.30758312</internalNodes>
      <leafValues>0.009758444 -0.1822321 -0.8275489 0.19711505</leafValues>
     </_>
     <_>
      <internalNodes>1 2 934 -0.0095815435 0 -1 935 -0.0037626196 -2 -3 936 -0.0012009584</internalNodes>
      <leafValues>0.07951043 -0.6193511 0.06282214 -0.09123317</leafValues>
     </_>
     <_>
      <internalNodes>1 2 937 0.19577345 0 -1 938 -0.0012445912 -2 -3 939 0.012717867</internalNodes>
      <leafValues>-0.08824266 0.03414998 -0.6521789 0.53200376</leafValues>
     </_>
     <_>
      <internalNodes>1 2 890 -0.002615508 0 -1 940 -0.033160277 -2 -3 941 0.1326589</internalNodes>
      <leafValues>0.029823424 -0.35340282 0.042854268 -0.30637935</leafValues>
     </_>
     <_>
      <internalNodes>1 2 942 -0.00045081583 0 -1 943 0.00105169 -2 -3 944 0.054229755</internalNodes>
      <leafValues>-0.108833514 0.1785308 0.0710814 -0.36866558</leafValues>
     </_>
     <_>
      <internalNodes>1 2 945 0.00071192684 0 -1 946 -0.05698307 -2 -3 947 0.004561322</internalNodes>
      <leafValues>-0.2090291 0.082326435 -0.00833265 -0.20835537</leafValues>
     </_>
     <_>
      <internalNodes>1 2 948 -0.13045776 0 -1 949 0.042120308 -2 -3 950 -8.019556e-05</internalNodes>
      <leafValues>0.075929254 0.6531001 -0.08255095 0.04156225</leafValues>
     </_>
     <_>
      <internalNodes>1 2 951 0.14629093 0 -1 952 -0.008621465 -2 -3 953 -0.06581201</internalNodes>
      <leafValues>0.34971008 -0.02447842 -0.6435225 0.2770958</leafValues>
     </_>
     <_>
      <internalNodes>1 2 954 0.027560499 0 -1 955 -0.0045263357 -2 -3 956 0.00247519</internalNodes>
      <leafValues>0.08863785 -0.086945444 0.17660272 -0.059120335</leafValues>
     </_>
     <_>
      <internalNodes>1 2 957 -0.00084025855 0 -1 958 -0.008440409 -2 -3 959 0.00032701873</internalNodes>
      <leafValues>-0.15709566 0.17487773 -0.0970867 0.03761401</leafValues>
     </_>
     <_>
      <internalNodes>1 2 960 0.006520089 0 -1 961 -0.0036340673 -2 -3 962 0.004148255</internalNodes>
      <leafValues>0.18384711 -0.00528013 -0.050401468 -0.6331546</leafValues>
     </_>
     <_>
      <internalNodes>1 2 963 -0.0032290295 0 -1 964 0.025684796 -2 -3 965 0.0009252209</internalNodes>
      <leafValues>-0.08923839 -0.61455965 0.05648366 -0.05311824</leafValues>
     </_>
     <_>
      <internalNodes>1 2 966 0.044932228 0 -1 967 -0.0059291753 -2 -3 968 0.20679164</internalNodes>
      <leafValues>-0.28542012 -0.028553309 0.03903539 0.3772156</leafValues>
     </_>
     <_>
      <internalNodes>1 2 969 -0.0824711 0 -1 970 0.019598302 -2 -3 971 -0.0023725135</internalNodes>
      <leafValues>0.015798748 -0.45231062 0.09771216 -0.019295143</leafValues>
     </_>
     <_>
      <internalNodes>1 2 972 -0.0015633365 0 -1 973 -0.0034780547 -2 -3 974 -0.0011389299</internalNodes>
      <leafValues>0.35130695 0.055763237 0.022946313 -0.11579748</leafValues>
     </_>
     <_>
      <internalNodes>1 2 975 0.0689719 0 -1 976 -0.0017813276 -2 -3 977 -0.008297889</internalNodes>
      <leafValues>-0.15658265 0.029858371 0.4821947 -0.504173</leafValues>
     </_>
     <_>
      <internalNodes>1 2 978 -0.107038304 0 -1 979 0.001400288 -2 -3 980 -0.00093360944</internalNodes>
      <leafValues>0.32485047 -0.4007476 0.10705955 -0.04476353</leafValues>
     </_>
     <_>
      <internalNodes>1 2 560 -0.021865156 0 -1 981 0.017926976 -2 -3 982 -0.012060225</internalNodes>
      <leafValues>-0.09873801 -0.64157134 -0.12063923 0.053670686</leafValues>
     </_>
     <_>
      <internalNodes>1 2 983 -0.01810756 0 -1 984 0.041994363 -2 -3 985 0.20044251</internalNodes>
      <leafValues>0.3327183 -0.45495582 -0.009853611 -0.62901604</leafValues>
     </_>
     <_>
      <internalNodes>1 2 986 0.00061420456 0 -1 987 0.00044110103 -2 -3 988 -0.0031988998</internalNodes>
      <leafValues>-0.10431413 0.061677855 -0.25664055 0.17674875</leafValues>
     </_>
     <_>
      <internalNodes>1 2 989 -0.021436077 0 -1 990 0.0034861332 -2 -3 991 0.2651873</internalNodes>
      <leafValues>-0.20798132 0.3917444 -0.045407176 0.04643633</leafValues>
     </_>
     <_>
      <internalNodes>1 2 992 3.4153454e-05 0 -1 993 -0.0013029111 -2 -3 994 0.2183032</internalNodes>
      <leafValues>-0.3447647 -0.03862485 0.108448595 -0.4144036</leafValues>
     </_>
     <_>
      <internalNodes>1 2 995 -0.010331899 0 -1 996 0.0013582985 -2 -3 997 0.0029653332</internalNodes>
      <leafValues>-0.23459457 0.36248952 0.025787627 -0.23005679</leafValues>
     </_>
     <_>
      <internalNodes>1 2 998 -0.0040492984 0 -1 999 0.00054817484 -2 -3 1000 0.0013750263</internalNodes>
      <leafValues>0.16398768 -0.10532514 -0.086229645 0.06564381</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1001 -0.062428497 0 -1 1002 -0.026548844 -2 -3 1003 0.00042444112</internalNodes>
      <leafValues>0.31834882 -0.53085953 0.03754086 -0.08640075</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1004 0.004655374 0 -1 1005 -0.3020247 -2 -3 1006 -0.006214873</internalNodes>
      <leafValues>0.3366654 -0.0016461061 0.92771035 -0.7053415</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1007 -0.002114168 0 -1 1008 0.064613834 -2 -3 1009 -3.874416e-05</internalNodes>
      <leafValues>0.16921516 -0.055319086 0.058516633 -0.12649801</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1010 -0.04841049 0 -1 1011 0.027957756 -2 -3 1012 0.007285957</internalNodes>
      <leafValues>0.2654781 -0.2275677 -0.06990676 0.051592343</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1013 0.014397565 0 -1 1014 0.0034059156 -2 -3 1015 0.03400775</internalNodes>
      <leafValues>0.012983933 -0.12029084 -0.042001847 0.3997193</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1016 0.0007464092 0 -1 1017 0.008444944 -2 -3 1018 0.056140546</internalNodes>
      <leafValues>-0.084516294 0.05610252 0.19519754 -0.06538493</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1019 0.032974757 0 -1 1020 -0.0007031769 -2 -3 1021 -0.028163042</internalNodes>
      <leafValues>0.044289086 -0.058757387 0.8541307 0.07843442</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1022 -0.003408334 0 -1 1023 0.0025181752 -2 -3 1024 0.008120015</internalNodes>
      <leafValues>-0.051106937 0.26106825 0.0007693825 -0.13024566</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1025 -0.08935003 0 -1 1026 0.035860375 -2 -3 1027 -0.0044810874</internalNodes>
      <leafValues>-0.09343268 -0.8671777 -0.1658597 0.076313235</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1028 -0.2650826 0 -1 1029 0.019460984 -2 -3 1030 0.011317348</internalNodes>
      <leafValues>0.07714939 -0.9403846 0.04272226 -0.2657433</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1031 0.0027316837 0 -1 1032 -0.0067424695 -2 -3 1033 0.0003041843</internalNodes>
      <leafValues>-0.2958462 0.03349854 -0.092889056 -0.5725941</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1034 -0.005937891 0 -1 1035 0.0908035 -2 -3 1036 0.0005017615</internalNodes>
      <leafValues>-0.13116999 -0.7687245 0.07778183 -0.04817338</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1037 -0.013615267 0 -1 1038 0.015555631 -2 -3 1039 0.0024969475</internalNodes>
      <leafValues>-0.23524891 0.35619324 0.015581644 -0.20073877</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1040 -0.00070629513 0 -1 1041 0.17025527 -2 -3 1042 -0.0022157808</internalNodes>
      <leafValues>0.09757189 -0.3168641 -0.18356837 0.026173968</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1043 -0.0018471221 0 -1 343 0.5761286 -2 -3 1044 -0.00690635</internalNodes>
      <leafValues>-0.053110402 -0.4461758 0.16765705 -0.024351584</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1045 -0.0049512014 0 -1 1046 -0.0026034438 -2 -3 1047 0.00011652784</internalNodes>
      <leafValues>0.27633268 -0.6963898 0.08458672 -0.08361523</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1048 -0.007678183 0 -1 1049 -0.00741303 -2 -3 1050 -0.0040069735</internalNodes>
      <leafValues>0.15376607 -0.65495014 -0.1788951 0.029285904</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1051 0.0041853283 0 -1 1052 0.19652703 -2 -3 1053 -0.0008915609</internalNodes>
      <leafValues>-0.010749844 -0.42902195 -0.0019990916 0.3748635</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1054 -0.0006469899 0 -1 1055 -0.00034253992 -2 -3 1056 0.026434407</internalNodes>
      <leafValues>-0.06357084 -0.44250935 -0.023489878 0.17589635</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1057 0.0012643628 0 -1 1058 0.013904339 -2 -3 1059 0.043023877</internalNodes>
      <leafValues>-0.014853855 -0.22240801 0.06547592 0.53212047</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1060 -0.012628436 0 -1 1061 0.0013753556 -2 -3 1062 0.00064162887</internalNodes>
      <leafValues>0.27749604 -0.3254014 0.016773406 -0.13190274</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1063 -0.072891906 0 -1 1064 -0.011476339 -2 -3 1065 0.0016870305</internalNodes>
      <leafValues>-0.078405395 0.34152806 -0.075943775 0.051859546</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1066 0.001514727 0 -1 1067 -0.013587586 -2 -3 1068 0.01861522</internalNodes>
      <leafValues>-0.041430768 0.082822055 -0.06142358 -0.68465203</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1069 0.037100803 0 -1 1070 0.08662073 -2 -3 1071 -0.1764727</internalNodes>
      <leafValues>0.028522724 -0.07513023 0.9490421 -0.7809242</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1072 -0.0029002628 0 -1 1073 0.0015597732 -2 -3 1074 -0.15087742</internalNodes>
      <leafValues>0.007916471 0.31098935 0.40031564 -0.041611195</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1075 -0.00085977983 0 -1 197 -0.0009792905 -2 -3 1076 -0.012875959</internalNodes>
      <leafValues>-0.49077225 0.14911853 0.15590896 -0.052161116</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1077 -0.0046784184 0 -1 1078 -0.018672261 -2 -3 1079 1.728146e-05</internalNodes>
      <leafValues>0.15629041 -0.14843886 0.12323531 -0.04385113</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1080 -0.016756736 0 -1 1081 0.46502453 -2 -3 1082 0.0025162501</internalNodes>
      <leafValues>-0.066874035 -0.45935327 0.03645643 -0.33591047</leafValues>
     </_>
     <_>
      <internalNodes>1 2 684 -0.002261118 0 -1 1083 -0.0046822857 -2 -3 1084 -0.005910458</internalNodes>
      <leafValues>0.32213208 -0.0077075334 0.16137248 -0.06093216</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1085 -0.057020783 0 -1 1086 0.003158373 -2 -3 1087 -1.5278112e-05</internalNodes>
      <leafValues>0.01723727 -0.592507 0.09799879 -0.04491157</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1088 -0.0032491623 0 -1 1089 0.05164122 -2 -3 327 0.0036412147</internalNodes>
      <leafValues>0.04277272 -0.615631 0.019132508 -0.45803523</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1090 -0.0030749775 0 -1 1091 0.18850806 -2 -3 1092 0.013630041</internalNodes>
      <leafValues>0.096467495 -0.6899286 -0.047669493 0.16594361</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1093 -4.0378276e-05 0 -1 1094 -0.018654987 -2 -3 1095 0.0018697083</internalNodes>
      <leafValues>-0.28331462 -0.00096289325 -0.025968587 0.12879983</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1096 0.006288205 0 -1 1097 -5.770812e-05 -2 -3 1098 0.0071069794</internalNodes>
      <leafValues>-0.08349959 0.06655606 -0.17089479 0.14326835</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1099 0.0018119768 0 -1 1100 0.021193314 -2 -3 1101 -0.0105768815</internalNodes>
      <leafValues>-0.0016436725 0.24801286 0.21022587 -0.35756427</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1102 0.0129339695 0 -1 1103 0.016059052 -2 -3 1104 0.026853263</internalNodes>
      <leafValues>-0.007859872 0.14404662 -0.21196026 0.22750002</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1105 0.033070512 0 -1 1106 -0.055375807 -2 -3 1107 0.0007122966</internalNodes>
      <leafValues>-0.7503236 0.050488994 -0.18245175 0.021721875</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1108 -0.0024085455 0 -1 1109 -0.00082581735 -2 -3 1110 0.011387118</internalNodes>
      <leafValues>0.14081633 -0.22928663 -0.03500903 0.08808488</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1111 0.027475558 0 -1 1112 0.015195109 -2 -3 1113 0.02865785</internalNodes>
      <leafValues>-0.05534569 0.11100021 0.17878994 -0.4263357</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1114 0.12024361 0 -1 1115 0.03603082 -2 -3 1116 -0.07924813</internalNodes>
      <leafValues>0.0012312337 -0.18566051 -0.5608863 0.2728077</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1117 0.0018287479 0 -1 1118 -0.013005536 -2 -3 1119 0.031506993</internalNodes>
      <leafValues>0.13547538 -0.015020165 -0.58701503 0.16014034</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1120 0.0030857944 0 -1 1121 0.010850536 -2 -3 1122 0.34211457</internalNodes>
      <leafValues>-0.01584741 0.08590444 -0.32988822 0.2060314</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1123 -0.0019165264 0 -1 1124 0.11670094 -2 -3 1125 -0.00031971608</internalNodes>
      <leafValues>0.051315732 -0.6281824 0.03165855 -0.17225952</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1126 -0.0017129276 0 -1 1127 -0.00050763495 -2 -3 1128 0.012568779</internalNodes>
      <leafValues>-0.3030748 -0.009307656 0.05812738 -0.14406152</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1129 -0.38968465 0 -1 1130 -0.13582256 -2 -3 1131 0.015409535</internalNodes>
      <leafValues>-0.51668715 0.30821976 -0.03579459 0.097499</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1132 0.0012202614 0 -1 1133 -0.006699127 -2 -3 1134 -0.003897463</internalNodes>
      <leafValues>0.13830316 -0.014602682 0.25027335 -0.1349761</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1135 0.844357 0 -1 1136 -0.0020602029 -2 -3 1137 0.0068937577</internalNodes>
      <leafValues>0.01652006 -0.10522786 0.027351087 0.34392267</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1138 0.011710172 0 -1 1139 -0.045125235 -2 -3 1140 0.040045224</internalNodes>
      <leafValues>0.7203157 -0.028295975 0.10352713 -0.6561044</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1141 -0.01393155 0 -1 1142 0.05889986 -2 -3 1143 -0.1012812</internalNodes>
      <leafValues>-0.22326837 -0.8990837 -0.32708365 -0.030824464</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1144 0.021458289 0 -1 1145 -0.00682363 -2 -3 1146 0.017719246</internalNodes>
      <leafValues>-0.16286545 0.085786566 -0.09561113 -0.71029973</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1147 -0.028602026 0 -1 1148 0.0032041743 -2 -3 723 0.008481279</internalNodes>
      <leafValues>0.3861379 -0.9372352 -0.01290171 0.19951995</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1149 0.004637474 0 -1 1150 -0.00028455578 -2 -3 1151 0.03379911</internalNodes>
      <leafValues>-0.09153661 0.09383941 -0.13464619 -0.91964555</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1152 -0.0044179745 0 -1 1153 0.0006404652 -2 -3 1154 7.3571086e-05</internalNodes>
      <leafValues>-0.29755148 0.1526149 0.097945444 -0.039714012</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1155 -0.011560878 0 -1 1156 0.004913617 -2 -3 1157 -0.035317943</internalNodes>
      <leafValues>0.6213745 -0.2614327 -0.10649051 0.02103213</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1158 0.053527307 0 -1 1159 0.05382818 -2 -3 1160 -0.050419338</internalNodes>
      <leafValues>0.033766463 -0.37902588 0.7065028 -0.3784059</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1161 -0.21819696 0 -1 1162 -0.026795667 -2 -3 1163 0.12989578</internalNodes>
      <leafValues>-0.9014343 0.32719398 0.038907412 -0.063084014</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1164 0.09151566 0 -1 1165 0.004920572 -2 -3 1166 -0.015470492</internalNodes>
      <leafValues>-0.034619614 0.11591054 -0.7632617 -0.07809125</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1167 9.909927e-05 0 -1 1168 0.007607784 -2 -3 534 0.0010966378</internalNodes>
      <leafValues>-0.04869466 0.08053748 -0.18747935 0.095270686</leafValues>
     </_>
     <_>
      <internalNodes>1 2 534 -0.0019657686 0 -1 1169 -0.010481536 -2 -3 1170 -0.020690028</internalNodes>
      <leafValues>-0.18366142 0.14337775 -0.38268927 -0.014792427</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1171 0.0034184996 0 -1 1172 0.084676035 -2 -3 1173 0.00075534795</internalNodes>
      <leafValues>-0.0038908285 -0.22064665 0.04881202 0.49637246</leafValues>
     </_>
     <_>
      <internalNodes>1 2 430 0.00073427556 0 -1 1174 -0.028583612 -2 -3 1175 -0.002639114</internalNodes>
      <leafValues>-0.22073627 0.037438452 0.16953093 -0.17869554</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1176 -0.008039809 0 -1 1177 0.0053387093 -2 -3 1178 -0.038631182</internalNodes>
      <leafValues>0.2994058 -0.058543857 0.25510758 -0.036725774</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1179 0.0039041257 0 -1 1180 -0.04763165 -2 -3 1181 -0.017855152</internalNodes>
      <leafValues>-0.12563413 0.014126013 -0.1560549 0.25285</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1182 0.0054992065 0 -1 1183 0.33831328 -2 -3 1184 0.0024312385</internalNodes>
      <leafValues>0.017970407 0.2708898 -0.20898023 0.15456456</leafValues>
     </_>
     <_>
      <internalNodes>1 2 360 0.0013614817 0 -1 1185 -0.0015468623 -2 -3 1186 -0.0006212875</internalNodes>
      <leafValues>0.035745397 -0.06648332 -0.12947546 0.238362</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1187 0.02300449 0 -1 1188 0.008958371 -2 -3 1189 -0.026876561</internalNodes>
      <leafValues>0.019735614 -0.27159217 0.5037655 -0.5881645</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1190 -0.0019513812 0 -1 1191 0.019540578 -2 -3 1192 0.041564733</internalNodes>
      <leafValues>0.303959 -0.17938596 0.00075935526 -0.14175728</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1193 -0.00036489754 0 -1 1194 -0.0050168666 -2 -3 1195 -0.013085179</internalNodes>
      <leafValues>0.19978192 -0.17714077 -0.09959424 0.062011484</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1196 0.020302355 0 -1 1197 0.005381559 -2 -3 1198 -0.0006001167</internalNodes>
      <leafValues>0.029950878 -0.39974588 0.015175106 -0.3285698</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1199 -0.26254997 0 -1 1200 0.014973614 -2 -3 1201 -0.017374687</internalNodes>
      <leafValues>-0.83808905 0.6070281 -0.3451222 0.0121855205</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1202 4.0207502e-05 0 -1 1203 0.004599268 -2 -3 1204 0.0066702203</internalNodes>
      <leafValues>-0.13019694 0.11114108 0.071998045 -0.29949662</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1205 0.0025529647 0 -1 1206 0.0030364823 -2 -3 1207 -0.013574112</internalNodes>
      <leafValues>-0.0978729 0.07864814 -0.30721545 0.16339342</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1208 0.0001920823 0 -1 1209 -0.009007669 -2 -3 1210 -0.0036727546</internalNodes>
      <leafValues>-0.072069906 0.069598764 0.10955755 -0.18962589</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1211 0.0050011687 0 -1 1212 -0.07269647 -2 -3 1213 -0.14449504</internalNodes>
      <leafValues>0.12768693 -0.05596271 -0.38908428 0.09756477</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1214 -0.0017537798 0 -1 1215 -0.03554348 -2 -3 1216 0.005344346</internalNodes>
      <leafValues>-0.27495942 0.1575386 -0.05627107 0.059099656</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1217 0.008263046 0 -1 1218 -0.11908029 -2 -3 1219 0.06348106</internalNodes>
      <leafValues>0.21246582 -0.001475525 -0.5343829 0.13104582</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1220 0.014225571 0 -1 1221 -0.0010999838 -2 -3 1222 0.0011721714</internalNodes>
      <leafValues>0.08016583 -0.06288774 0.5343889 -0.57138443</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1223 0.00010893573 0 -1 1224 -0.00499798 -2 -3 1225 -0.000947441</internalNodes>
      <leafValues>0.102236666 -0.13890122 0.12179383 -0.02218172</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1226 -0.0004397622 0 -1 1227 0.048594683 -2 -3 1228 0.008431276</internalNodes>
      <leafValues>-0.060959037 -0.5422164 0.045473848 -0.062217798</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1229 7.426563e-05 0 -1 1230 0.00034463973 -2 -3 1231 -0.029908344</internalNodes>
      <leafValues>-0.019928802 0.17492615 -0.266043 0.00851362</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1232 -0.014815746 0 -1 1233 -0.19420746 -2 -3 1234 0.02582683</internalNodes>
      <leafValues>0.2781368 -0.30378067 -0.014001509 0.12930408</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1235 -0.00040757057 0 -1 1236 6.0000988e-05 -2 -3 1237 -0.020418886</internalNodes>
      <leafValues>0.084197044 -0.2000264 0.2586483 0.0064977305</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1238 -0.00044093304 0 -1 1239 -0.0014634264 -2 -3 1240 -0.0014752808</internalNodes>
      <leafValues>0.0970739 -0.23088181 -0.16768776 0.062770285</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1241 0.17248636 0 -1 1242 -0.09998237 -2 -3 1243 -0.00517287</internalNodes>
      <leafValues>0.5203171 -0.0015766378 0.035061684 -0.7600449</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1244 -0.22838604 0 -1 1245 -0.007854164 -2 -3 1246 -0.0005141373</internalNodes>
      <leafValues>-0.35620022 0.37351665 0.033394635 -0.070216</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1247 -0.0025904165 0 -1 1248 0.028813262 -2 -3 1249 -0.0052244505</internalNodes>
      <leafValues>-0.040169828 -0.41651127 -0.27948454 0.04781648</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1250 0.063821845 0 -1 1251 0.022949208 -2 -3 1252 9.135141e-05</internalNodes>
      <leafValues>-0.056143496 0.2206775 0.2514389 -0.09139814</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1253 -0.01819675 0 -1 1254 0.45668256 -2 -3 1255 -5.2751224e-05</internalNodes>
      <leafValues>-0.16746776 0.11780934 0.11159412 -0.0120680565</leafValues>
     </_>
    </weakClassifiers>
   </_>
   <_>
    <maxWeakCount>469</maxWeakCount>
    <stageThreshold>6.9319987</stageThreshold>
    <weakClassifiers>
     <_>
      <internalNodes>1 2 0 0.017862739 0 -1 1 0.0042979917 -2 -3 2 0.07487184</internalNodes>
      <leafValues>-0.16612236 0.5718805 0.61189187 0.9271005</leafValues>
     </_>
     <_>
      <internalNodes>1 2 3 0.013459582 0 -1 4 0.13687044 -2 -3 5 0.013325939</internalNodes>
      <leafValues>-0.30774695 0.27369773 0.29517713 0.8118941</leafValues>
     </_>
     <_>
      <internalNodes>1 2 6 0.18022545 0 -1 7 0.0054596923 -2 -3 8 -0.016887236</internalNodes>
      <leafValues>-0.41585642 0.20795701 0.75624245 -0.15627971</leafValues>
     </_>
     <_>
      <internalNodes>1 2 9 -0.007344694 0 -1 10 -0.0011910708 -2 -3 11 0.023118146</internalNodes>
      <leafValues>-0.43381616 0.43477738 -0.33606532 0.09463012</leafValues>
     </_>
     <_>
      <internalNodes>1 2 12 0.023155164 0 -1 13 -0.18197799 -2 -3 14 0.009000819</internalNodes>
      <leafValues>0.3447541 -0.23000574 -0.018765632 0.5912199</leafValues>
     </_>
     <_>
      <internalNodes>1 2 15 -0.0050969077 0 -1 16 0.070245706 -2 -3 17 -0.10316191</internalNodes>
      <leafValues>-0.027307268 0.52155733 0.30390495 -0.26944762</leafValues>
     </_>
     <_>
      <internalNodes>1 2 18 -0.017279712 0 -1 19 -0.06593824 -2 -3 20 0.0029760501</internalNodes>
      <leafValues>-0.3575987 0.4033512 -0.24462196 0.1427325</leafValues>
     </_>
     <_>
      <internalNodes>1 2 21 0.039383553 0 -1 22 -0.0016756987 -2 -3 23 -0.0022355632</internalNodes>
      <leafValues>-0.7555439 -0.07817247 -0.4191664 0.32975182</leafValues>
     </_>
     <_>
      <internalNodes>1 2 24 0.0029526232 0 -1 25 0.0051905797 -2 -3 26 0.11187024</internalNodes>
      <leafValues>-0.31339765 0.026072044 0.047542464 0.42666438</leafValues>
     </_>
     <_>
      <internalNodes>1 2 27 -0.0010002337 0 -1 28 0.0015035605 -2 -3 29 0.0053522056</internalNodes>
      <leafValues>-0.09062351 0.4111304 -0.20548269 0.20636077</leafValues>
     </_>
     <_>
      <internalNodes>1 2 30 0.0015291322 0 -1 31 0.0541049 -2 -3 32 -0.014832317</internalNodes>
      <leafValues>-0.2334872 0.22347735 0.34334153 -0.044913027</leafValues>
     </_>
     <_>
      <internalNodes>1 2 22 0.0014122576 0 -1 33 -0.0033009336 -2 -3 34 0.006002157</internalNodes>
      <leafValues>-0.4607025 0.11475882 -0.57961047 -0.17140017</leafValues>
     </_>
     <_>
      <internalNodes>1 2 35 0.00064059347 0 -1 36 -0.026922747 -2 -3 37 0.036586523</internalNodes>
      <leafValues>-0.30126953 0.1747375 -0.28352892 0.2081238</leafValues>
     </_>
     <_>
      <internalNodes>1 2 38 -0.011470312 0 -1 39 0.031695165 -2 -3 40 -0.0027784887</internalNodes>
      <leafValues>-0.55685353 0.1645409 0.2580233 -0.059526894</leafValues>
     </_>
     <_>
      <internalNodes>1 2 41 -0.0016657778 0 -1 42 0.00070489984 -2 -3 42 -0.00093854195</internalNodes>
      <leafValues>-0.08603339 0.35515717 0.16240008 -0.20760766</leafValues>
     </_>
     <_>
      <internalNodes>1 2 43 0.0067154337 0 -1 44 0.006078244 -2 -3 45 0.011255886</internalNodes>
      <leafValues>0.06552554 -0.5729852 -0.36524403 -0.84723675</leafValues>
     </_>
     <_>
      <internalNodes>1 2 46 -0.015188009 0 -1 47 0.025968099 -2 -3 48 0.021708213</internalNodes>
      <leafValues>-0.61145556 -0.094941676 -0.02636209 0.3021076</leafValues>
     </_>
     <_>
      <internalNodes>1 2 49 0.0043549715 0 -1 50 -0.0011037355 -2 -3 51 -0.013352366</internalNodes>
      <leafValues>-0.3492497 0.07610644 0.14921981 -0.4674244</leafValues>
     </_>
     <_>
      <internalNodes>1 2 52 -0.05352458 0 -1 53 -0.012214404 -2 -3 54 0.021211028</internalNodes>
      <leafValues>-0.5231619 0.4530073 -0.1305062 0.16252506</leafValues>
     </_>
     <_>
      <internalNodes>1 2 55 -0.005317632 0 -1 56 -0.009163117 -2 -3 57 0.00031405102</internalNodes>
      <leafValues>-0.80716366 -0.30718073 0.10204224 -0.17344186</leafValues>
     </_>
     <_>
      <internalNodes>1 2 58 0.014280237 0 -1 59 0.0004208999 -2 -3 60 0.012064761</internalNodes>
      <leafValues>-0.1986903 0.047126137 -0.03383601 0.4067665</leafValues>
     </_>
     <_>
      <internalNodes>1 2 61 -0.0011546656 0 -1 62 0.0006926019 -2 -3 63 -0.0022986173</internalNodes>
      <leafValues>-0.11910081 0.30423042 0.14994286 -0.24986424</leafValues>
     </_>
     <_>
      <internalNodes>1 2 64 0.10143529 0 -1 65 0.0016170366 -2 -3 66 0.045119323</internalNodes>
      <leafValues>0.07980129 -0.3665091 -0.6083811 -0.13196611</leafValues>
     </_>
     <_>
      <internalNodes>1 2 65 -0.002277606 0 -1 67 0.048358776 -2 -3 68 -0.0016160025</internalNodes>
      <leafValues>-0.40672123 -0.91806006 0.22423592 -0.040689353</leafValues>
     </_>
     <_>
      <internalNodes>1 2 69 0.005128084 0 -1 70 -0.038970545 -2 -3 71 -0.057340153</internalNodes>
      <leafValues>0.4060791 -0.15268317 -0.22703014 0.19155627</leafValues>
     </_>
     <_>
      <internalNodes>1 2 72 0.006155649 0 -1 73 -0.004130932 -2 -3 74 0.0050103283</internalNodes>
      <leafValues>-0.392556 0.07195077 -0.6227024 -0.2970437</leafValues>
     </_>
     <_>
      <internalNodes>1 2 75 0.0014924286 0 -1 76 -0.04668925 -2 -3 77 -0.005048417</internalNodes>
      <leafValues>-0.47691646 0.042349517 -0.6095069 -0.13490371</leafValues>
     </_>
     <_>
      <internalNodes>1 2 78 0.004983821 0 -1 79 0.013760647 -2 -3 64 -0.071013674</internalNodes>
      <leafValues>-0.16454092 0.07713509 -0.32779023 0.19475825</leafValues>
     </_>
     <_>
      <internalNodes>1 2 80 0.007803655 0 -1 81 -0.05525206 -2 -3 82 0.0029130708</internalNodes>
      <leafValues>0.2809177 -0.22640668 -0.23306653 0.12257107</leafValues>
     </_>
     <_>
      <internalNodes>1 2 83 -0.004328471 0 -1 84 -0.0020167315 -2 -3 85 -0.023896897</internalNodes>
      <leafValues>0.30784056 -0.053047124 0.10252265 -0.17438859</leafValues>
     </_>
     <_>
      <internalNodes>1 2 86 0.0018250651 0 -1 87 0.02593907 -2 -3 88 0.0120918825</internalNodes>
      <leafValues>0.054792646 -0.57187015 -0.34864697 -0.77258605</leafValues>
     </_>
     <_>
      <internalNodes>1 2 89 0.0012533693 0 -1 90 0.00026765087 -2 -3 91 -0.0025956766</internalNodes>
      <leafValues>-0.03235425 -0.32199705 -0.37318683 0.18174645</leafValues>
     </_>
     <_>
      <internalNodes>1 2 92 0.004822058 0 -1 93 -0.006505563 -2 -3 94 0.001433148</internalNodes>
      <leafValues>-0.4077733 0.052027475 -0.58666986 -0.21603362</leafValues>
     </_>
     <_>
      <internalNodes>1 2 95 0.0033365898 0 -1 96 -0.0046232175 -2 -3 97 0.016984897</internalNodes>
      <leafValues>0.046178132 -0.18827875 0.27577963 -0.13247283</leafValues>
     </_>
     <_>
      <internalNodes>1 2 98 0.0035850205 0 -1 99 -0.0070041823 -2 -3 100 -0.0040464336</internalNodes>
      <leafValues>0.17349066 -0.13178928 -0.06457939 0.3356088</leafValues>
     </_>
     <_>
      <internalNodes>1 2 101 0.08641808 0 -1 102 -0.0049563227 -2 -3 103 0.0019243697</internalNodes>
      <leafValues>-0.4957425 0.05568795 -0.58016413 -0.12919153</leafValues>
     </_>
     <_>
      <internalNodes>1 2 104 0.0006605177 0 -1 105 -0.34755087 -2 -3 106 -0.0010421767</internalNodes>
      <leafValues>0.5393145 0.02986155 -0.45600888 -0.14499542</leafValues>
     </_>
     <_>
      <internalNodes>1 2 107 -0.039690055 0 -1 108 -0.04543846 -2 -3 109 0.0008860255</internalNodes>
      <leafValues>0.5037844 -0.7080399 -0.05281526 0.17266104</leafValues>
     </_>
     <_>
      <internalNodes>1 2 110 0.008837539 0 -1 111 -0.09531649 -2 -3 112 0.0063326117</internalNodes>
      <leafValues>-0.25767145 0.078677446 -0.32342446 0.015799586</leafValues>
     </_>
     <_>
      <internalNodes>1 2 113 0.0014542195 0 -1 114 -0.0017044418 -2 -3 115 -0.00089052063</internalNodes>
      <leafValues>0.061703753 -0.22774196 -0.18536118 0.22203502</leafValues>
     </_>
     <_>
      <internalNodes>1 2 116 0.007897338 0 -1 117 -0.01681057 -2 -3 118 -0.050360367</internalNodes>
      <leafValues>-0.36532503 0.03877823 0.32267734 -0.6474798</leafValues>
     </_>
     <_>
      <internalNodes>1 2 119 0.00941743 0 -1 120 -0.002971441 -2 -3 121 -0.0039336868</internalNodes>
      <leafValues>0.08062013 -0.15979083 -0.20351785 0.22091897</leafValues>
     </_>
     <_>
      <internalNodes>1 2 122 -0.005010817 0 -1 123 -0.002419244 -2 -3 124 0.0101627335</internalNodes>
      <leafValues>-0.6356806 -0.16206104 0.06581149 -0.30136836</leafValues>
     </_>
     <_>
      <internalNodes>1 2 125 0.036815472 0 -1 126 0.030928615 -2 -3 127 0.006948325</internalNodes>
      <leafValues>-0.017932491 -0.63619655 0.01994097 0.529914</leafValues>
     </_>
     <_>
      <internalNodes>1 2 128 0.000334692 0 -1 129 0.0003645449 -2 -3 130 -0.02599338</internalNodes>
      <leafValues>-0.0039323824 0.19699836 -0.50694335 -0.10085603</leafValues>
     </_>
     <_>
      <internalNodes>1 2 131 -0.0105244415 0 -1 132 -0.0022850838 -2 -3 133 -0.036285482</internalNodes>
      <leafValues>0.3647725 -0.09313907 -0.28614682 -0.0034492412</leafValues>
     </_>
     <_>
      <internalNodes>1 2 134 -0.009929647 0 -1 135 0.00081133447 -2 -3 136 0.04798387</internalNodes>
      <leafValues>-0.55860037 0.046471473 0.044505402 -0.2945533</leafValues>
     </_>
     <_>
      <internalNodes>1 2 137 0.0025892907 0 -1 138 -0.0010743754 -2 -3 139 0.2538243</internalNodes>
      <leafValues>0.1230293 -0.20790148 0.058697894 0.44704732</leafValues>
     </_>
     <_>
      <internalNodes>1 2 140 0.004529819 0 -1 141 0.05749859 -2 -3 142 -0.0072281235</internalNodes>
      <leafValues>-0.15318944 0.06160196 0.33217642 -0.029378003</leafValues>
     </_>
     <_>
      <internalNodes>1 2 143 -0.00095665804 0 -1 144 0.17906322 -2 -3 145 0.013580784</internalNodes>
      <leafValues>-0.29142588 0.5089657 -0.04493818 0.15548845</leafValues>
     </_>
     <_>
      <internalNodes>1 2 146 0.00017186144 0 -1 147 -0.0023234743 -2 -3 148 0.0033914377</internalNodes>
      <leafValues>0.07250118 -0.19852501 0.092022255 -0.56188715</leafValues>
     </_>
     <_>
      <internalNodes>1 2 149 -0.01488515 0 -1 150 0.0034793946 -2 -3 151 -0.0030312361</internalNodes>
      <leafValues>-0.7962537 -0.2158843 0.16321917 -0.037095055</leafValues>
     </_>
     <_>
      <internalNodes>1 2 152 -0.02736759 0 -1 153 -0.0020961785 -2 -3 154 0.1873389</internalNodes>
      <leafValues>0.36900958 -0.12381962 -0.009793699 -0.4277637</leafValues>
     </_>
     <_>
      <internalNodes>1 2 155 0.003497501 0 -1 156 -0.0017763964 -2 -3 157 0.0025778064</internalNodes>
      <leafValues>-0.4081711 -0.04699976 0.19497813 -0.30394474</leafValues>
     </_>
     <_>
      <internalNodes>1 2 158 0.0039333566 0 -1 159 -0.04664301 -2 -3 160 0.044020712</internalNodes>
      <leafValues>-0.5010453 0.031951856 -0.18361111 -0.68667173</leafValues>
     </_>
     <_>
      <internalNodes>1 2 161 -0.00205273 0 -1 162 -0.0104012955 -2 -3 163 -0.0011509669</internalNodes>
      <leafValues>0.1409817 -0.40873522 0.120845795 -0.067241</leafValues>
     </_>
     <_>
      <internalNodes>1 2 164 0.026272377 0 -1 165 0.01592176 -2 -3 166 0.04329367</internalNodes>
      <leafValues>-0.16945602 0.10696417 0.14924178 -0.34733805</leafValues>
     </_>
     <_>
      <internalNodes>1 2 167 -0.00070172164 0 -1 168 0.06037067 -2 -3 169 -0.017993081</internalNodes>
      <leafValues>-0.32351398 0.1980809 0.2584614 0.0047632363</leafValues>
     </_>
     <_>
      <internalNodes>1 2 170 0.0022512865 0 -1 171 -0.0306206 -2 -3 172 0.021121737</internalNodes>
      <leafValues>-0.14373352 0.04911351 -0.4463168 0.2884886</leafValues>
     </_>
     <_>
      <internalNodes>1 2 173 -0.0006670365 0 -1 174 -0.025064837 -2 -3 175 -5.261137e-05</internalNodes>
      <leafValues>-0.029502872 0.25943485 0.029404964 -0.20515603</leafValues>
     </_>
     <_>
      <internalNodes>1 2 176 -0.20660934 0 -1 177 -0.011919158 -2 -3 178 0.00038582063</internalNodes>
      <leafValues>0.0541573 -0.6130037 -0.06969358 0.096535765</leafValues>
     </_>
     <_>
      <internalNodes>1 2 179 0.003756404 0 -1 180 -0.01499809 -2 -3 181 0.009798123</internalNodes>
      <leafValues>-0.2802932 0.044153914 -0.41752228 0.14114928</leafValues>
     </_>
     <_>
      <internalNodes>1 2 182 0.012961067 0 -1 183 -0.01078016 -2 -3 184 0.028224641</internalNodes>
      <leafValues>0.12481726 -0.02999571 -0.55638695 0.25562033</leafValues>
     </_>
     <_>
      <internalNodes>1 2 185 0.0007822097 0 -1 186 0.0006458516 -2 -3 187 0.041862503</internalNodes>
      <leafValues>-0.0584251 0.14693417 -0.28638956 0.029571718</leafValues>
     </_>
     <_>
      <internalNodes>1 2 188 -0.003528014 0 -1 189 2.3115772e-05 -2 -3 190 -0.018266365</internalNodes>
      <leafValues>-0.48620114 -0.08068444 -0.55884403 0.049587138</leafValues>
     </_>
     <_>
      <internalNodes>1 2 191 -0.0049118428 0 -1 192 -0.37932658 -2 -3 193 0.011403081</internalNodes>
      <leafValues>0.23591407 -0.5187756 0.04623901 -0.34728017</leafValues>
     </_>
     <_>
      <internalNodes>1 2 194 0.0068869223 0 -1 195 4.3329233e-05 -2 -3 196 -0.09466632</internalNodes>
      <leafValues>-0.046909988 0.11718275 0.20299976 -0.3877403</leafValues>
     </_>
     <_>
      <internalNodes>1 2 197 -0.00073970284 0 -1 198 0.05621577 -2 -3 199 0.002142152</internalNodes>
      <leafValues>-0.31411794 0.22182798 0.062086005 -0.22905847</leafValues>
     </_>
     <_>
      <internalNodes>1 2 200 0.0039929054 0 -1 201 -0.012195211 -2 -3 202 0.055323817</internalNodes>
      <leafValues>0.1553995 -0.04393406 -0.48382786 0.14793684</leafValues>
     </_>
     <_>
      <internalNodes>1 2 203 -0.0024229437 0 -1 204 -0.0049718395 -2 -3 205 -0.0017958623</internalNodes>
      <leafValues>0.39893556 0.0068436507 0.10601753 -0.18061405</leafValues>
     </_>
     <_>
      <internalNodes>1 2 206 -0.008566992 0 -1 207 -0.002695289 -2 -3 208 -0.021595286</internalNodes>
      <leafValues>-0.065090425 0.389254 0.13830267 -0.095043376</leafValues>
     </_>
     <_>
      <internalNodes>1 2 209 0.25822544 0 -1 210 0.0008068776 -2 -3 211 0.011809455</internalNodes>
      <leafValues>-0.11698317 0.099345684 0.2883907 -0.7361646</leafValues>
     </_>
     <_>
      <internalNodes>1 2 212 -0.0016925733 0 -1 213 -0.0016948848 -2 -3 214 -0.00053350255</internalNodes>
      <leafValues>-0.29551637 0.14279127 0.10164228 -0.13489325</leafValues>
     </_>
     <_>
      <internalNodes>1 2 215 -0.0061065974 0 -1 216 -0.24208346 -2 -3 217 -0.10198212</internalNodes>
      <leafValues>0.7892773 -0.54937625 -0.23599966 0.036318216</leafValues>
     </_>
     <_>
      <internalNodes>1 2 218 -0.004008071 0 -1 219 -0.13529891 -2 -3 220 -0.008575572</internalNodes>
      <leafValues>-0.29104605 0.13501078 0.19409531 -0.12972414</leafValues>
     </_>
     <_>
      <internalNodes>1 2 221 -0.0018969185 0 -1 222 0.016941547 -2 -3 223 0.0032043504</internalNodes>
      <leafValues>-0.4270119 0.11508978 -0.018434241 0.28345683</leafValues>
     </_>
     <_>
      <internalNodes>1 2 224 0.0029639425 0 -1 225 -0.0027621589 -2 -3 226 -0.010052575</internalNodes>
      <leafValues>-0.2701009 0.03471629 0.0060302024 -0.6059073</leafValues>
     </_>
     <_>
      <internalNodes>1 2 227 0.00064753636 0 -1 228 -0.0018481049 -2 -3 229 0.03396944</internalNodes>
      <leafValues>0.11339265 -0.08068768 -0.29409066 0.26883355</leafValues>
     </_>
     <_>
      <internalNodes>1 2 230 0.00014413995 0 -1 231 -0.016886944 -2 -3 232 -0.012884483</internalNodes>
      <leafValues>0.3131543 0.026308263 0.18089145 -0.15722024</leafValues>
     </_>
     <_>
      <internalNodes>1 2 233 -0.0009860356 0 -1 234 -0.019011466 -2 -3 235 0.60460067</internalNodes>
      <leafValues>-0.34262457 0.16897008 -0.069134414 0.24582778</leafValues>
     </_>
     <_>
      <internalNodes>1 2 236 -0.004704512 0 -1 237 0.0041012364 -2 -3 238 0.00771866</internalNodes>
      <leafValues>-0.48998427 0.078187615 -0.03578567 0.1379852</leafValues>
     </_>
     <_>
      <internalNodes>1 2 239 0.012547683 0 -1 240 0.00340858 -2 -3 241 -0.10770629</internalNodes>
      <leafValues>-0.028104214 0.18820196 0.24826364 -0.5606114</leafValues>
     </_>
     <_>
      <internalNodes>1 2 242 0.016930517 0 -1 243 -0.0034261479 -2 -3 244 0.07762633</internalNodes>
      <leafValues>0.17508084 -0.02645215 -0.11116992 -0.723573</leafValues>
     </_>
     <_>
      <internalNodes>1 2 245 -0.004595534 0 -1 246 -0.02172624 -2 -3 247 0.0005130427</internalNodes>
      <leafValues>0.33138025 -0.4620505 -0.0666947 0.08684071</leafValues>
     </_>
     <_>
      <internalNodes>1 2 248 0.99210566 0 -1 249 0.26824343 -2 -3 250 0.1859784</internalNodes>
      <leafValues>-0.0068653547 -0.60225517 0.4485048 -0.5362995</leafValues>
     </_>
     <_>
      <internalNodes>1 2 251 0.0022492 0 -1 252 -0.13386181 -2 -3 253 0.0060309377</internalNodes>
      <leafValues>-0.5740638 0.040519085 -0.30331355 -0.860857</leafValues>
     </_>
     <_>
      <internalNodes>1 2 254 0.0010729788 0 -1 255 -0.0025543035 -2 -3 256 -0.0032779912</internalNodes>
      <leafValues>0.106850766 -0.16320509 0.28347963 0.015416574</leafValues>
     </_>
     <_>
      <internalNodes>1 2 257 0.3637037 0 -1 258 -0.031201273 -2 -3 259 -0.027788883</internalNodes>
      <leafValues>0.17864943 -0.054218713 0.033952903 0.5517278</leafValues>
     </_>
     <_>
      <internalNodes>1 2 260 0.052900642 0 -1 261 -0.014211373 -2 -3 262 -0.0028947508</internalNodes>
      <leafValues>-0.5256425 -0.008611926 -0.37696886 0.29414746</leafValues>
     </_>
     <_>
      <internalNodes>1 2 263 -0.04479293 0 -1 264 -0.055348497 -2 -3 265 -0.013547833</internalNodes>
      <leafValues>-0.7215451 -0.11849223 0.1199443 -0.04846802</leafValues>
     </_>
     <_>
      <internalNodes>1 2 266 0.0006091775 0 -1 267 0.004985946 -2 -3 268 -0.0010581976</internalNodes>
      <leafValues>0.06053294 -0.25183937 -0.5893989 -0.12067656</leafValues>
     </_>
     <_>
      <internalNodes>1 2 214 0.001480191 0 -1 269 -0.016022228 -2 -3 270 0.00023289787</internalNodes>
      <leafValues>0.066188015 -0.12355238 0.24228385 -0.0886196</leafValues>
     </_>
     <_>
      <internalNodes>1 2 271 0.0016411069 0 -1 272 0.00013368038 -2 -3 273 0.07499336</internalNodes>
      <leafValues>0.0845923 -0.10344583 -0.1556956 -0.64545953</leafValues>
     </_>
     <_>
      <internalNodes>1 2 274 -0.010337589 0 -1 275 -0.006378929 -2 -3 276 0.002744364</internalNodes>
      <leafValues>0.023105023 -0.4162557 -0.022228973 0.13062769</leafValues>
     </_>
     <_>
      <internalNodes>1 2 277 0.08861694 0 -1 278 0.0028379993 -2 -3 275 -0.0028637317</internalNodes>
      <leafValues>0.00665431 0.24618784 0.036067 -0.13585976</leafValues>
     </_>
     <_>
      <internalNodes>1 2 279 -0.0024475986 0 -1 280 -0.0064831795 -2 -3 281 0.00043218312</internalNodes>
      <leafValues>0.010940664 -0.21744712 -0.00470321 0.17084724</leafValues>
     </_>
     <_>
      <internalNodes>1 2 243 0.0046459464 0 -1 282 -0.019956313 -2 -3 283 -0.000212641</internalNodes>
      <leafValues>0.23178521 -0.07763404 0.27437973 -0.0908208</leafValues>
     </_>
     <_>
      <internalNodes>1 2 284 0.07047133 0 -1 285 0.036004454 -2 -3 286 -0.007436393</internalNodes>
      <leafValues>0.044081356 -0.20773599 0.18246947 -0.53680944</leafValues>
     </_>
     <_>
      <internalNodes>1 2 287 0.35683757 0 -1 288 -0.0009916954 -2 -3 289 -0.031803086</internalNodes>
      <leafValues>0.056839637 -0.095989436 -0.27705538 0.2806266</leafValues>
     </_>
     <_>
      <internalNodes>1 2 290 0.07026748 0 -1 291 0.004284827 -2 -3 292 0.048343584</internalNodes>
      <leafValues>-0.037546244 0.10198102 -0.506047 0.521565</leafValues>
     </_>
     <_>
      <internalNodes>1 2 293 0.0017215684 0 -1 294 -0.002171968 -2 -3 295 0.022628373</internalNodes>
      <leafValues>0.19107579 0.0006330339 -0.3674698 -0.024749616</leafValues>
     </_>
     <_>
      <internalNodes>1 2 296 -0.2367681 0 -1 297 -0.00691939 -2 -3 298 -0.005639581</internalNodes>
      <leafValues>0.4602031 -0.00060343323 0.07265783 -0.08080613</leafValues>
     </_>
     <_>
      <internalNodes>1 2 299 0.0019225553 0 -1 300 0.00230137 -2 -3 301 0.05298145</internalNodes>
      <leafValues>0.038577776 -0.2678174 -0.37549925 0.03838336</leafValues>
     </_>
     <_>
      <internalNodes>1 2 302 0.036280014 0 -1 303 -0.021886762 -2 -3 304 0.011630408</internalNodes>
      <leafValues>0.091494836 -0.094715215 0.026039438 0.3175764</leafValues>
     </_>
     <_>
      <internalNodes>1 2 305 0.0071402774 0 -1 306 -0.009696529 -2 -3 307 0.0020782477</internalNodes>
      <leafValues>0.07470608 -0.10685196 0.18945819 -0.083278514</leafValues>
     </_>
     <_>
      <internalNodes>1 2 308 -0.00060400023 0 -1 309 0.047086105 -2 -3 310 0.0077242358</internalNodes>
      <leafValues>0.0072317636 -0.3376892 0.061159868 -0.2904529</leafValues>
     </_>
     <_>
      <internalNodes>1 2 311 0.0008348846 0 -1 312 0.0006151551 -2 -3 313 0.008068589</internalNodes>
      <leafValues>-0.1589773 0.121190585 0.1703994 -0.12051466</leafValues>
     </_>
     <_>
      <internalNodes>1 2 314 -0.16355509 0 -1 315 -0.0013464268 -2 -3 316 0.005381313</internalNodes>
      <leafValues>-0.4183482 -0.011855491 -0.038308166 0.108085886</leafValues>
     </_>
     <_>
      <internalNodes>1 2 317 0.012825748 0 -1 318 -0.011698592 -2 -3 319 -0.016150555</internalNodes>
      <leafValues>-0.29776922 0.05387753 -0.92226404 -0.22475965</leafValues>
     </_>
     <_>
      <internalNodes>1 2 320 -0.0064693633 0 -1 321 -0.082718365 -2 -3 322 -0.11304353</internalNodes>
      <leafValues>0.08488318 -0.30853775 -0.40292943 0.047192477</leafValues>
     </_>
     <_>
      <internalNodes>1 2 323 0.0017382896 0 -1 324 0.003033963 -2 -3 325 0.000867437</internalNodes>
      <leafValues>-0.025851391 -0.7543924 -0.10741452 0.22262286</leafValues>
     </_>
     <_>
      <internalNodes>1 2 326 0.040780276 0 -1 327 -0.0022400946 -2 -3 328 0.010267062</internalNodes>
      <leafValues>-0.2637397 0.024153925 -0.64512587 0.48604843</leafValues>
     </_>
     <_>
      <internalNodes>1 2 329 -0.022325505 0 -1 330 0.009750407 -2 -3 331 0.0023956462</internalNodes>
      <leafValues>-0.6226395 0.007371694 -0.027016213 0.14810051</leafValues>
     </_>
     <_>
      <internalNodes>1 2 332 0.0012726497 0 -1 333 0.04937054 -2 -3 334 -0.029204948</internalNodes>
      <leafValues>-0.012916647 0.14493358 0.20821673 -0.23924488</leafValues>
     </_>
     <_>
      <internalNodes>1 2 335 0.004796039 0 -1 336 0.00406079 -2 -3 337 0.040311247</internalNodes>
      <leafValues>-0.12372049 0.08151393 0.22626318 -0.011400541</leafValues>
     </_>
     <_>
      <internalNodes>1 2 338 0.004281274 0 -1 339 -0.027909756 -2 -3 340 0.009312628</internalNodes>
      <leafValues>-0.17471747 0.034601398 -0.5384373 0.1615067</leafValues>
     </_>
     <_>
      <internalNodes>1 2 341 0.118410856 0 -1 342 0.006118715 -2 -3 343 0.58763564</internalNodes>
      <leafValues>0.025432128 -0.27015325 -0.75868607 -0.097356156</leafValues>
     </_>
     <_>
      <internalNodes>1 2 344 0.04096505 0 -1 345 -0.0182084 -2 -3 346 -0.0012228615</internalNodes>
      <leafValues>-0.32228947 -0.0053312536 0.5245948 0.10830363</leafValues>
     </_>
     <_>
      <internalNodes>1 2 347 -0.0025492278 0 -1 348 0.0010534147 -2 -3 349 -0.0010291308</internalNodes>
      <leafValues>0.036402885 0.29830003 0.11279447 -0.1703543</leafValues>
     </_>
     <_>
      <internalNodes>1 2 350 0.00088768254 0 -1 351 -0.04357069 -2 -3 352 0.019096714</internalNodes>
      <leafValues>-0.12063098 0.06429179 -0.4634978 -0.071205616</leafValues>
     </_>
     <_>
      <internalNodes>1 2 353 0.0020009312 0 -1 354 0.0025042463 -2 -3 355 -0.0145569015</internalNodes>
      <leafValues>-0.066986635 0.09203758 0.13232377 -0.3551447</leafValues>
     </_>
     <_>
      <internalNodes>1 2 356 -0.05221196 0 -1 357 -0.002241007 -2 -3 358 -4.0703955e-05</internalNodes>
      <leafValues>-0.11473277 0.523337 0.055419262 -0.09363036</leafValues>
     </_>
     <_>
      <internalNodes>1 2 359 0.01661044 0 -1 360 -0.0010386743 -2 -3 361 -0.00080818293</internalNodes>
      <leafValues>0.10024464 -0.06009854 0.63720125 -0.102126926</leafValues>
     </_>
     <_>
      <internalNodes>1 2 362 0.03496275 0 -1 363 -0.0045236535 -2 -3 364 0.0010252154</internalNodes>
      <leafValues>-0.10397386 0.04898048 -0.57528085 0.43735883</leafValues>
     </_>
     <_>
      <internalNodes>1 2 365 -0.004513856 0 -1 366 -0.021951262 -2 -3 367 0.44548118</internalNodes>
      <leafValues>0.18623415 -0.21233028 0.037872996 -0.3419362</leafValues>
     </_>
     <_>
      <internalNodes>1 2 368 0.0051337406 0 -1 369 0.00070118404 -2 -3 370 -0.02950471</internalNodes>
      <leafValues>0.025488863 -0.18262468 0.43611407 0.022192381</leafValues>
     </_>
     <_>
      <internalNodes>1 2 371 0.21042505 0 -1 372 0.10805035 -2 -3 373 0.38817775</internalNodes>
      <leafValues>0.008848594 -0.20895687 0.53036624 -0.20397307</leafValues>
     </_>
     <_>
      <internalNodes>1 2 374 0.0045988467 0 -1 375 0.0025334354 -2 -3 376 0.0022988878</internalNodes>
      <leafValues>-0.020965444 0.15820628 -0.38342386 0.09932983</leafValues>
     </_>
     <_>
      <internalNodes>1 2 377 0.0020955727 0 -1 378 0.21816462 -2 -3 379 0.013497473</internalNodes>
      <leafValues>-0.0323177 -0.3964479 0.019644603 0.38504085</leafValues>
     </_>
     <_>
      <internalNodes>1 2 380 -4.2339427e-05 0 -1 381 2.1414213e-05 -2 -3 382 5.256039e-05</internalNodes>
      <leafValues>-0.012572356 0.17163168 -0.27852306 0.0046010255</leafValues>
     </_>
     <_>
      <internalNodes>1 2 383 0.0028107478 0 -1 384 0.0003261704 -2 -3 385 0.002090435</internalNodes>
      <leafValues>-0.14992982 0.10584854 -0.0016620737 0.2580238</leafValues>
     </_>
     <_>
      <internalNodes>1 2 386 0.015360967 0 -1 387 -0.0019469047 -2 -3 388 0.006085724</internalNodes>
      <leafValues>0.08602691 -0.07969479 -0.27278316 0.40416414</leafValues>
     </_>
     <_>
      <internalNodes>1 2 389 -1.6389067e-05 0 -1 390 -0.0031245006 -2 -3 391 -0.013763405</internalNodes>
      <leafValues>0.28173554 -0.014828879 -0.38452718 -0.028961515</leafValues>
     </_>
     <_>
      <internalNodes>1 2 392 -0.07372257 0 -1 393 0.00839395 -2 -3 394 0.0009369856</internalNodes>
      <leafValues>-0.9402275 1.0 0.025930488 -0.23169936</leafValues>
     </_>
     <_>
      <internalNodes>1 2 395 -0.0020863977 0 -1 396 -0.004002751 -2 -3 397 -0.034362625</internalNodes>
      <leafValues>-0.26978314 0.1203461 0.065156244 -0.10729646</leafValues>
     </_>
     <_>
      <internalNodes>1 2 398 0.031561933 0 -1 399 -0.017687673 -2 -3 400 0.060850818</internalNodes>
      <leafValues>-0.116524994 0.057726476 -0.30280992 0.033730745</leafValues>
     </_>
     <_>
      <internalNodes>1 2 401 -0.10718617 0 -1 402 0.0143453935 -2 -3 403 -0.0049757063</internalNodes>
      <leafValues>-0.60433286 0.48550537 -0.09830352 0.04551277</leafValues>
     </_>
     <_>
      <internalNodes>1 2 404 0.00014855004 0 -1 405 0.056363784 -2 -3 406 0.0027554277</internalNodes>
      <leafValues>-0.2176832 -0.0033310954 0.15298328 -0.041103005</leafValues>
     </_>
     <_>
      <internalNodes>1 2 407 0.045883633 0 -1 408 0.022933768 -2 -3 409 -0.009602538</internalNodes>
      <leafValues>-0.042637333 -0.6099328 -0.30411682 0.13890527</leafValues>
     </_>
     <_>
      <internalNodes>1 2 410 0.19336618 0 -1 411 -0.003293824 -2 -3 412 -0.20095311</internalNodes>
      <leafValues>-0.1907886 0.055496726 0.16218229 -0.33815235</leafValues>
     </_>
     <_>
      <internalNodes>1 2 413 -0.0038075908 0 -1 414 -0.022022657 -2 -3 45 0.0024125916</internalNodes>
      <leafValues>0.09397604 -0.53495437 0.047600158 -0.17115906</leafValues>
     </_>
     <_>
      <internalNodes>1 2 415 -0.0076457704 0 -1 416 -0.043094695 -2 -3 417 -0.031050645</internalNodes>
      <leafValues>-0.80270183 -0.2169465 -0.2992544 0.03885695</leafValues>
     </_>
     <_>
      <internalNodes>1 2 418 0.01800057 0 -1 419 0.001455843 -2 -3 420 0.0014509369</internalNodes>
      <leafValues>-0.01127583 -0.33455715 0.028610865 0.2822808</leafValues>
     </_>
     <_>
      <internalNodes>1 2 421 0.0020115862 0 -1 422 0.00026130374 -2 -3 423 0.0077091027</internalNodes>
      <leafValues>0.058827233 -0.096854836 -0.37127563 0.2888191</leafValues>
     </_>
     <_>
      <internalNodes>1 2 424 -0.0019644275 0 -1 425 0.027685493 -2 -3 426 -0.00056259544</internalNodes>
      <leafValues>-0.2427276 0.23563159 0.09930019 -0.027589787</leafValues>
     </_>
     <_>
      <internalNodes>1 2 427 0.039912432 0 -1 428 -0.0025326028 -2 -3 429 -0.023334952</internalNodes>
      <leafValues>0.16251105 -0.018382777 0.18917474 -0.27114516</leafValues>
     </_>
     <_>
      <internalNodes>1 2 430 0.0029482585 0 -1 431 0.030028688 -2 -3 432 0.021888966</internalNodes>
      <leafValues>-0.008572388 0.17912939 -0.47999924 0.23770846</leafValues>
     </_>
     <_>
      <internalNodes>1 2 433 0.002234199 0 -1 434 0.0033349134 -2 -3 435 0.023165401</internalNodes>
      <leafValues>-0.05614547 0.08797737 -0.09932875 -0.7780021</leafValues>
     </_>
     <_>
      <internalNodes>1 2 436 -0.0019239192 0 -1 437 0.0076936623 -2 -3 438 -5.849975e-05</internalNodes>
      <leafValues>0.16471697 -0.19551352 0.069222264 -0.09947383</leafValues>
     </_>
     <_>
      <internalNodes>1 2 439 -0.000693381 0 -1 440 0.00019057066 -2 -3 441 1.0887071</internalNodes>
      <leafValues>-0.25202703 0.021848317 0.017983932 0.37653792</leafValues>
     </_>
     <_>
      <internalNodes>1 2 442 0.00056880474 0 -1 443 -0.015179284 -2 -3 444 -0.010951245</internalNodes>
      <leafValues>0.30723193 0.02075023 0.03164762 -0.13758686</leafValues>
     </_>
     <_>
      <internalNodes>1 2 445 0.3518394 0 -1 446 0.008980264 -2 -3 447 -0.054219417</internalNodes>
      <leafValues>-0.021168182 0.21591192 -0.5399544 0.7162621</leafValues>
     </_>
     <_>
      <internalNodes>1 2 448 -0.054615565 0 -1 449 -0.08943401 -2 -3 450 0.00046282992</internalNodes>
      <leafValues>-0.36268005 0.33340025 -0.07787102 0.07570321</leafValues>
     </_>
     <_>
      <internalNodes>1 2 451 0.009148687 0 -1 452 -0.0014639894 -2 -3 453 0.0018486982</internalNodes>
      <leafValues>-0.18207557 0.063163236 -0.002610897 -0.42781126</leafValues>
     </_>
     <_>
      <internalNodes>1 2 454 -0.0012545526 0 -1 455 0.013320666 -2 -3 456 -0.0007282707</internalNodes>
      <leafValues>0.14865328 -0.077428244 -0.23436134 -0.03164117</leafValues>
     </_>
     <_>
      <internalNodes>1 2 457 0.0174193 0 -1 458 -3.8736616e-05 -2 -3 459 0.01133763</internalNodes>
      <leafValues>0.077757105 -0.08156487 -0.11255218 -0.89317644</leafValues>
     </_>
     <_>
      <internalNodes>1 2 460 3.5256395e-05 0 -1 461 0.002112071 -2 -3 462 0.002915273</internalNodes>
      <leafValues>-0.19965719 0.048718266 -0.012383701 0.1949766</leafValues>
     </_>
     <_>
      <internalNodes>1 2 463 0.000108444576 0 -1 464 0.0037019225 -2 -3 465 -0.0074746525</internalNodes>
      <leafValues>0.008394611 0.3444743 0.1639553 -0.1413517</leafValues>
     </_>
     <_>
      <internalNodes>1 2 466 -0.023472898 0 -1 467 0.082168 -2 -3 468 -0.004018792</internalNodes>
      <leafValues>0.32987395 -0.7903141 0.17123657 -0.04765329</leafValues>
     </_>
     <_>
      <internalNodes>1 2 469 -0.08580999 0 -1 470 -0.28481504 -2 -3 471 -0.0031203742</internalNodes>
      <leafValues>0.7272246 -0.39291918 -0.20188119 0.02821884</leafValues>
     </_>
     <_>
      <internalNodes>1 2 472 0.016978094 0 -1 473 -0.099499315 -2 -3 474 0.03613875</internalNodes>
      <leafValues>-0.4013574 -0.012022015 0.16368814 -0.20395733</leafValues>
     </_>
     <_>
      <internalNodes>1 2 475 -0.006950262 0 -1 476 -0.0038865055 -2 -3 477 0.0010721564</internalNodes>
      <leafValues>-0.46091807 -0.0597682 -0.096730955 0.068481</leafValues>
     </_>
     <_>
      <internalNodes>1 2 478 -0.021940142 0 -1 479 0.003867643 -2 -3 480 0.001000876</internalNodes>
      <leafValues>0.21652862 -0.32545057 -0.08902346 0.05084264</leafValues>
     </_>
     <_>
      <internalNodes>1 2 481 0.0068367245 0 -1 482 0.12714571 -2 -3 483 -0.0053553134</internalNodes>
      <leafValues>-0.03479858 -0.31873313 0.2324725 -0.02123124</leafValues>
     </_>
     <_>
      <internalNodes>1 2 484 0.0042414404 0 -1 485 -0.15352303 -2 -3 486 -0.14552453</internalNodes>
      <leafValues>-0.12974232 0.030839797 0.5033716 -0.55911684</leafValues>
     </_>
     <_>
      <internalNodes>1 2 487 0.39384767 0 -1 488 0.0145924445 -2 -3 489 0.0032677567</internalNodes>
      <leafValues>-0.039886594 0.11975848 0.40681058 -0.42870095</leafValues>
     </_>
     <_>
      <internalNodes>1 2 490 0.007419495 0 -1 491 -0.0021029226 -2 -3 492 -0.00750886</internalNodes>
      <leafValues>-0.15035406 0.028783904 0.33566967 -0.06003058</leafValues>
     </_>
     <_>
      <internalNodes>1 2 493 -0.0018350862 0 -1 494 0.022861436 -2 -3 495 -0.00088204123</internalNodes>
      <leafValues>-0.4516819 0.5991117 -0.19839257 0.037033197</leafValues>
     </_>
     <_>
      <internalNodes>1 2 496 0.0034490544 0 -1 497 -0.098977566 -2 -3 498 -0.058710195</internalNodes>
      <leafValues>-0.43156245 0.030429484 -0.8256573 -0.08416479</leafValues>
     </_>
     <_>
      <internalNodes>1 2 499 -0.07437877 0 -1 500 -0.002336604 -2 -3 501 0.0020591966</internalNodes>
      <leafValues>0.053887814 -0.25959745 0.092324086 -0.12819149</leafValues>
     </_>
     <_>
      <internalNodes>1 2 502 3.4632678e-05 0 -1 503 -1.7656563e-05 -2 -3 504 0.0032123341</internalNodes>
      <leafValues>0.009582842 -0.2008474 -0.054843698 0.14125659</leafValues>
     </_>
     <_>
      <internalNodes>1 2 505 -0.3527909 0 -1 506 -0.004003851 -2 -3 507 0.00013668399</internalNodes>
      <leafValues>-0.71123546 0.7196502 0.06547379 -0.053821344</leafValues>
     </_>
     <_>
      <internalNodes>1 2 6 0.18098441 0 -1 508 0.02686872 -2 -3 509 -0.0059258193</internalNodes>
      <leafValues>-0.004397112 0.21229163 0.13092695 -0.15942994</leafValues>
     </_>
     <_>
      <internalNodes>1 2 510 0.00971132 0 -1 511 -0.05584524 -2 -3 512 -0.0023479313</internalNodes>
      <leafValues>-0.3141564 -0.028123958 0.26078328 -0.069729805</leafValues>
     </_>
     <_>
      <internalNodes>1 2 513 0.0037313658 0 -1 514 0.032826114 -2 -3 515 -0.03454081</internalNodes>
      <leafValues>-0.016297238 -0.27076247 -0.23669825 0.21411462</leafValues>
     </_>
     <_>
      <internalNodes>1 2 516 0.0011046847 0 -1 517 0.00034346033 -2 -3 518 0.060516175</internalNodes>
      <leafValues>-0.038200248 0.13404328 -0.14878507 0.34142685</leafValues>
     </_>
     <_>
      <internalNodes>1 2 519 0.0024692784 0 -1 520 0.00063361577 -2 -3 521 0.2933734</internalNodes>
      <leafValues>0.072026156 -0.14546499 -0.17936939 0.48862004</leafValues>
     </_>
     <_>
      <internalNodes>1 2 522 0.106900126 0 -1 523 0.0006384393 -2 -3 524 -0.01689164</internalNodes>
      <leafValues>0.07377147 -0.042958047 1.0 -0.84457445</leafValues>
     </_>
     <_>
      <internalNodes>1 2 525 0.021899316 0 -1 526 -0.04302513 -2 -3 527 0.0047720443</internalNodes>
      <leafValues>-0.5466624 -0.07927421 -0.0068690097 0.17601047</leafValues>
     </_>
     <_>
      <internalNodes>1 2 528 -0.22053383 0 -1 529 -0.036179114 -2 -3 530 0.00083205313</internalNodes>
      <leafValues>-0.069784984 -0.66873026 -0.035258736 0.11211778</leafValues>
     </_>
     <_>
      <internalNodes>1 2 531 0.0018969907 0 -1 532 3.1231186e-05 -2 -3 533 -0.005046186</internalNodes>
      <leafValues>-0.04664539 0.08431931 0.21182759 -0.46345788</leafValues>
     </_>
     <_>
      <internalNodes>1 2 534 0.0022966154 0 -1 201 0.014008777 -2 -3 535 -0.03186509</internalNodes>
      <leafValues>-0.093605004 0.091611184 0.35819173 0.015887786</leafValues>
     </_>
     <_>
      <internalNodes>1 2 536 0.006473394 0 -1 537 -0.0001384019 -2 -3 538 0.044614773</internalNodes>
      <leafValues>-0.06204854 0.13624579 -0.15098159 0.065362565</leafValues>
     </_>
     <_>
      <internalNodes>1 2 539 0.21579039 0 -1 540 -0.032377385 -2 -3 541 -0.010282874</internalNodes>
      <leafValues>-0.21137297 0.026971526 0.4562928 -0.324748</leafValues>
     </_>
     <_>
      <internalNodes>1 2 542 0.008059671 0 -1 543 0.0043284884 -2 -3 544 0.002295982</internalNodes>
      <leafValues>-0.052424625 0.17146023 -0.08507403 0.23888347</leafValues>
     </_>
     <_>
      <internalNodes>1 2 545 -0.06224096 0 -1 546 0.015566066 -2 -3 547 -0.0021457002</internalNodes>
      <leafValues>-0.44173262 0.7272509 -0.27521363 0.026592907</leafValues>
     </_>
     <_>
      <internalNodes>1 2 548 0.004708262 0 -1 549 -0.0070100604 -2 -3 550 0.11157243</internalNodes>
      <leafValues>0.058746945 -0.073290594 0.21123317 -0.34107497</leafValues>
     </_>
     <_>
      <internalNodes>1 2 551 -0.15055591 0 -1 552 0.019967848 -2 -3 553 0.014989426</internalNodes>
      <leafValues>-0.60230774 0.2378687 0.033934463 -0.13031322</leafValues>
     </_>
     <_>
      <internalNodes>1 2 554 -1.49574225e-05 0 -1 555 -3.6392878e-05 -2 -3 556 -0.11083178</internalNodes>
      <leafValues>0.1640602 -0.01509738 0.20742033 -0.12212114</leafValues>
     </_>
     <_>
      <internalNodes>1 2 557 0.03151028 0 -1 558 0.0070419014 -2 -3 559 -0.0009270801</internalNodes>
      <leafValues>-0.023839975 0.08102648 -0.101713866 -0.6966357</leafValues>
     </_>
     <_>
      <internalNodes>1 2 560 -0.03485581 0 -1 561 0.0018127016 -2 -3 562 -0.0031626252</internalNodes>
      <leafValues>-0.3488287 0.12466701 0.13554882 -0.031688973</leafValues>
     </_>
     <_>
      <internalNodes>1 2 563 -0.08635076 0 -1 564 -0.063613266 -2 -3 565 0.0067546554</internalNodes>
      <leafValues>0.5736457 -0.29427806 -0.065198265 0.0870617</leafValues>
     </_>
     <_>
      <internalNodes>1 2 566 -0.0071302145 0 -1 567 -0.038344607 -2 -3 568 0.010777099</internalNodes>
      <leafValues>0.3260183 -0.4567599 -0.026114475 0.1760048</leafValues>
     </_>
     <_>
      <internalNodes>1 2 569 -0.006639966 0 -1 570 0.10736187 -2 -3 571 -0.002603474</internalNodes>
      <leafValues>-0.10740393 -0.77538764 0.10145291 -0.039886177</leafValues>
     </_>
     <_>
      <internalNodes>1 2 572 -0.03311444 0 -1 573 0.05416543 -2 -3 574 0.017182522</internalNodes>
      <leafValues>-0.5507712 0.2707579 0.01999761 -0.26993388</leafValues>
     </_>
     <_>
      <internalNodes>1 2 575 0.04823599 0 -1 576 0.005476114 -2 -3 577 0.019120475</internalNodes>
      <leafValues>-0.030627327 0.08633966 -0.56032515 0.13418494</leafValues>
     </_>
     <_>
      <internalNodes>1 2 578 -0.012331181 0 -1 579 -0.0017342503 -2 -3 580 0.013427391</internalNodes>
      <leafValues>0.08764893 -0.4127034 0.030942429 -0.33705288</leafValues>
     </_>
     <_>
      <internalNodes>1 2 581 0.03927797 0 -1 582 -0.001080961 -2 -3 583 0.030352822</internalNodes>
      <leafValues>0.09581916 -0.045032036 0.52637607 -0.72648895</leafValues>
     </_>
     <_>
      <internalNodes>1 2 584 -0.002896744 0 -1 585 0.0007436868 -2 -3 586 0.4826079</internalNodes>
      <leafValues>-0.0894862 0.15864944 -0.016513253 -0.5400841</leafValues>
     </_>
     <_>
      <internalNodes>1 2 587 -0.00905817 0 -1 588 -0.0005206709 -2 -3 589 -3.9298076e-05</internalNodes>
      <leafValues>-0.2628033 0.31538147 0.06442315 -0.07134152</leafValues>
     </_>
     <_>
      <internalNodes>1 2 590 0.029733505 0 -1 591 -0.014546345 -2 -3 592 0.0020593</internalNodes>
      <leafValues>-0.28021955 0.048235007 0.022881161 -0.9274567</leafValues>
     </_>
     <_>
      <internalNodes>1 2 593 0.023189435 0 -1 594 -0.01256413 -2 -3 595 -0.09994288</internalNodes>
      <leafValues>-0.10925266 0.041921835 -0.8614549 -0.064483225</leafValues>
     </_>
     <_>
      <internalNodes>1 2 596 0.0008067993 0 -1 597 0.0182188 -2 -3 598 -0.073717885</internalNodes>
      <leafValues>0.043701824 -0.28926307 0.020460447 -0.35313657</leafValues>
     </_>
     <_>
      <internalNodes>1 2 599 0.018804124 0 -1 600 0.0058542276 -2 -3 601 -0.032814212</internalNodes>
      <leafValues>0.016825348 0.33539304 0.02564595 -0.23380032</leafValues>
     </_>
     <_>
      <internalNodes>1 2 602 0.026278555 0 -1 603 -0.0010492769 -2 -3 604 -0.011495916</internalNodes>
      <leafValues>0.06265749 -0.08426445 0.13261522 -0.8109329</leafValues>
     </_>
     <_>
      <internalNodes>1 2 605 0.004519339 0 -1 606 0.050873287 -2 -3 607 -0.009699819</internalNodes>
      <leafValues>0.028290588 -0.19721352 -0.034989476 -0.6658669</leafValues>
     </_>
     <_>
      <internalNodes>1 2 608 0.0033650144 0 -1 609 0.016949046 -2 -3 610 -0.0090944</internalNodes>
      <leafValues>0.019343205 0.18502405 -0.42781752 -0.0483035</leafValues>
     </_>
     <_>
      <internalNodes>1 2 611 0.00561235 0 -1 612 -3.3944678e-05 -2 -3 613 0.0010426193</internalNodes>
      <leafValues>0.066149235 -0.08049621 -0.13618404 0.32712626</leafValues>
     </_>
     <_>
      <internalNodes>1 2 614 -0.0017881915 0 -1 615 0.0040760976 -2 -3 616 0.11114702</internalNodes>
      <leafValues>0.21868399 -0.19030488 -0.011498054 -0.24640664</leafValues>
     </_>
     <_>
      <internalNodes>1 2 617 -0.0006290759 0 -1 618 -5.070429e-05 -2 -3 619 -0.0047169244</internalNodes>
      <leafValues>0.08510877 -0.2923902 -0.1004477 0.07382954</leafValues>
     </_>
     <_>
      <internalNodes>1 2 620 0.031059809 0 -1 621 -0.02812362 -2 -3 622 -0.00015564723</internalNodes>
      <leafValues>-0.20792013 -0.0145255225 0.24321592 -0.02926987</leafValues>
     </_>
     <_>
      <internalNodes>1 2 623 0.0005498022 0 -1 624 -0.0003168991 -2 -3 625 0.003377379</internalNodes>
      <leafValues>0.06813367 -0.108540304 -0.10442749 0.21897429</leafValues>
     </_>
     <_>
      <internalNodes>1 2 626 -0.0016906029 0 -1 627 -0.020106364 -2 -3 628 -0.0014485676</internalNodes>
      <leafValues>-0.2263451 0.19001725 0.04581016 -0.18428364</leafValues>
     </_>
     <_>
      <internalNodes>1 2 629 0.14787334 0 -1 630 0.0008388356 -2 -3 631 -0.0016268936</internalNodes>
      <leafValues>0.0540952 -0.13615946 0.4645828 -0.6762834</leafValues>
     </_>
     <_>
      <internalNodes>1 2 632 -0.0075120837 0 -1 633 0.021395009 -2 -3 634 -0.0286707</internalNodes>
      <leafValues>0.1511076 -0.053362116 0.08862535 -0.115475014</leafValues>
     </_>
     <_>
      <internalNodes>1 2 635 -0.0051466827 0 -1 636 -0.01470544 -2 -3 637 -0.01621306</internalNodes>
      <leafValues>-0.16712858 0.30648902 0.21027689 -0.041319396</leafValues>
     </_>
     <_>
      <internalNodes>1 2 638 -0.048136957 0 -1 639 0.023738673 -2 -3 640 -0.034746043</internalNodes>
      <leafValues>-0.0033757372 0.68517536 -0.62295187 -0.0023545886</leafValues>
     </_>
     <_>
      <internalNodes>1 2 641 0.019189693 0 -1 297 0.002157819 -2 -3 642 0.0011749386</internalNodes>
      <leafValues>-0.0077537415 0.15206599 -0.283517 0.03610062</leafValues>
     </_>
     <_>
      <internalNodes>1 2 643 -0.0035342174 0 -1 644 0.002477427 -2 -3 645 -0.0013156715</internalNodes>
      <leafValues>-0.05029841 -0.36433235 -0.11301727 0.07935094</leafValues>
     </_>
     <_>
      <internalNodes>1 2 646 -0.2540747 0 -1 647 -0.013780522 -2 -3 648 0.0013595422</internalNodes>
      <leafValues>-0.059867788 -0.75582516 0.025291685 -0.13937911</leafValues>
     </_>
     <_>
      <internalNodes>1 2 649 -0.0028565163 0 -1 650 0.11874511 -2 -3 651 -0.004917927</internalNodes>
      <leafValues>-0.5028952 0.97617084 -0.30307493 0.014651147</leafValues>
     </_>
     <_>
      <internalNodes>1 2 652 -0.0072977506 0 -1 653 0.031128727 -2 -3 654 -0.0011187005</internalNodes>
      <leafValues>0.18302093 -0.53254914 0.07419776 -0.104361</leafValues>
     </_>
     <_>
      <internalNodes>1 2 655 0.0007172611 0 -1 656 0.0021016002 -2 -3 657 0.012298241</internalNodes>
      <leafValues>0.16506815 -0.18897036 -0.15232073 0.070380226</leafValues>
     </_>
     <_>
      <internalNodes>1 2 658 0.05601743 0 -1 659 -0.0027821716 -2 -3 660 0.0018144617</internalNodes>
      <leafValues>-0.25156412 -0.002548081 0.23408748 -0.2191956</leafValues>
     </_>
     <_>
      <internalNodes>1 2 661 0.15268971 0 -1 662 -0.0020855176 -2 -3 663 -0.107170954</internalNodes>
      <leafValues>-0.1642458 0.021004848 -0.28544316 0.1658424</leafValues>
     </_>
     <_>
      <internalNodes>1 2 664 -0.0038993533 0 -1 665 0.012051536 -2 -3 666 -0.0027254003</internalNodes>
      <leafValues>-0.118678965 0.33004552 -0.4794987 -0.01336046</leafValues>
     </_>
     <_>
      <internalNodes>1 2 667 -0.001221068 0 -1 668 0.04896331 -2 -3 669 -0.036696825</internalNodes>
      <leafValues>-0.034511533 0.32711443 -0.54649097 -0.019682199</leafValues>
     </_>
     <_>
      <internalNodes>1 2 670 0.023527399 0 -1 671 -0.00020532384 -2 -3 672 -0.050635323</internalNodes>
      <leafValues>0.04591193 -0.10365902 0.4027513 0.032388218</leafValues>
     </_>
     <_>
      <internalNodes>1 2 673 -0.0035976847 0 -1 674 0.0045903036 -2 -3 675 -0.0028529232</internalNodes>
      <leafValues>0.28380594 -0.027830975 0.08493891 -0.07079873</leafValues>
     </_>
     <_>
      <internalNodes>1 2 676 -0.00064423087 0 -1 677 0.25491226 -2 -3 678 -0.020378834</internalNodes>
      <leafValues>-0.17033055 0.2389813 -0.17801599 0.04041844</leafValues>
     </_>
     <_>
      <internalNodes>1 2 679 -0.0045636864 0 -1 680 0.019873438 -2 -3 589 3.5310673e-05</internalNodes>
      <leafValues>0.017221913 -0.49192598 -0.04365182 0.09933772</leafValues>
     </_>
     <_>
      <internalNodes>1 2 681 0.055730157 0 -1 682 0.112133265 -2 -3 683 -0.003786296</internalNodes>
      <leafValues>0.00018605817 -0.24647507 0.5241661 -0.023088118</leafValues>
     </_>
     <_>
      <internalNodes>1 2 684 0.0030062033 0 -1 685 -0.041444834 -2 -3 686 0.0031342953</internalNodes>
      <leafValues>0.034959204 -0.11237104 -0.024774268 0.21576928</leafValues>
     </_>
     <_>
      <internalNodes>1 2 687 -0.011915542 0 -1 688 -0.022131745 -2 -3 689 -0.0015142588</internalNodes>
      <leafValues>0.41232035 -0.31376463 0.17430443 -0.011394717</leafValues>
     </_>
     <_>
      <internalNodes>1 2 690 0.04322908 0 -1 691 0.0020945345 -2 -3 692 0.033319727</internalNodes>
      <leafValues>0.08783794 -0.100297496 -0.06454289 -0.57292897</leafValues>
     </_>
     <_>
      <internalNodes>1 2 693 0.0040296502 0 -1 694 -0.000719817 -2 -3 695 0.10310982</internalNodes>
      <leafValues>-0.10910343 0.078678586 -0.14360619 -0.8858524</leafValues>
     </_>
     <_>
      <internalNodes>1 2 696 -0.004551472 0 -1 697 0.00055058626 -2 -3 698 0.027206324</internalNodes>
      <leafValues>0.19157872 -0.10302593 -0.12265156 0.038008947</leafValues>
     </_>
     <_>
      <internalNodes>1 2 699 -0.0034074283 0 -1 700 0.00036561373 -2 -3 701 0.0092700515</internalNodes>
      <leafValues>0.20094576 -0.12258806 -0.16400447 0.032197602</leafValues>
     </_>
     <_>
      <internalNodes>1 2 702 0.18962342 0 -1 703 0.010432871 -2 -3 704 0.06739324</internalNodes>
      <leafValues>0.08472479 -0.23178326 -0.2008562 0.019378878</leafValues>
     </_>
     <_>
      <internalNodes>1 2 705 -0.0038802638 0 -1 706 0.002969705 -2 -3 707 -0.033719532</internalNodes>
      <leafValues>-0.5776336 -0.03432646 -0.222737 0.04058345</leafValues>
     </_>
     <_>
      <internalNodes>1 2 708 -0.022359278 0 -1 709 -0.02255253 -2 -3 710 0.0024269698</internalNodes>
      <leafValues>-0.11510374 0.5288778 0.009108033 -0.24384212</leafValues>
     </_>
     <_>
      <internalNodes>1 2 484 0.0019045086 0 -1 711 0.0025768736 -2 -3 712 -0.011902925</internalNodes>
      <leafValues>0.067145094 -0.071982615 0.32025766 -0.2973563</leafValues>
     </_>
     <_>
      <internalNodes>1 2 713 0.0064830454 0 -1 714 -0.039870605 -2 -3 715 -0.0072233956</internalNodes>
      <leafValues>-0.2468514 0.029024452 0.41597024 -0.46825957</leafValues>
     </_>
     <_>
      <internalNodes>1 2 716 -0.018998787 0 -1 717 -0.086083636 -2 -3 718 -0.05901899</internalNodes>
      <leafValues>-0.4955014 0.24737918 0.5493174 -0.024462428</leafValues>
     </_>
     <_>
      <internalNodes>1 2 719 0.0017513297 0 -1 720 -0.05754514 -2 -3 721 -0.004080412</internalNodes>
      <leafValues>0.16579859 -0.10525808 0.31410804 0.042329952</leafValues>
     </_>
     <_>
      <internalNodes>1 2 722 9.454077e-05 0 -1 723 -0.002395763 -2 -3 724 0.008149734</internalNodes>
      <leafValues>0.14260705 -0.014745674 -0.068578556 -0.39410657</leafValues>
     </_>
     <_>
      <internalNodes>1 2 725 0.005782957 0 -1 726 -0.02190606 -2 -3 727 -0.08598414</internalNodes>
      <leafValues>-0.35380578 0.033465583 0.585127 -0.2571874</leafValues>
     </_>
     <_>
      <internalNodes>1 2 728 0.002637271 0 -1 729 -0.0001644727 -2 -3 730 -0.004548819</internalNodes>
      <leafValues>-0.06617886 0.11135224 0.08229454 -0.14604603</leafValues>
     </_>
     <_>
      <internalNodes>1 2 731 -0.18020602 0 -1 732 0.00521486 -2 -3 733 -0.3368444</internalNodes>
      <leafValues>-0.38190323 0.26766318 -0.4211913 0.025348779</leafValues>
     </_>
     <_>
      <internalNodes>1 2 734 -0.007684961 0 -1 735 0.021026988 -2 -3 736 0.27797082</internalNodes>
      <leafValues>0.19754933 -0.33347002 -0.018675637 -0.48183554</leafValues>
     </_>
     <_>
      <internalNodes>1 2 10 0.0005391934 0 -1 737 0.0050179535 -2 -3 738 -0.034851596</internalNodes>
      <leafValues>0.056717098 -0.17248987 -0.33889735 -0.055022534</leafValues>
     </_>
     <_>
      <internalNodes>1 2 739 -0.00652249 0 -1 740 0.013539268 -2 -3 741 0.005603185</internalNodes>
      <leafValues>-0.48664138 0.8586047 0.018147262 -0.2037817</leafValues>
     </_>
     <_>
      <internalNodes>1 2 742 0.1977825 0 -1 743 0.0191157 -2 -3 744 0.012210301</internalNodes>
      <leafValues>-0.08161584 0.0566745 -0.20701578 0.49153706</leafValues>
     </_>
     <_>
      <internalNodes>1 2 745 0.0007416073 0 -1 746 0.07213633 -2 -3 747 -0.024725895</internalNodes>
      <leafValues>-0.0013440691 0.1734187 0.14313583 -0.15877827</leafValues>
     </_>
     <_>
      <internalNodes>1 2 748 -0.019194812 0 -1 749 0.0062563596 -2 -3 750 0.0005309074</internalNodes>
      <leafValues>-0.43809533 0.7186329 0.040433656 -0.1258775</leafValues>
     </_>
     <_>
      <internalNodes>1 2 751 -5.8873266e-05 0 -1 752 0.13838014 -2 -3 753 -0.0009207034</internalNodes>
      <leafValues>0.09880637 -0.66528213 0.10644546 -0.12423984</leafValues>
     </_>
     <_>
      <internalNodes>1 2 754 -0.0073013194 0 -1 755 0.06749189 -2 -3 756 0.043800723</internalNodes>
      <leafValues>-0.36736962 -0.040818512 0.060004413 -0.19786085</leafValues>
     </_>
     <_>
      <internalNodes>1 2 757 -0.0063827257 0 -1 758 0.006163953 -2 -3 759 4.2256026e-05</internalNodes>
      <leafValues>0.042920984 0.3228101 0.002552472 -0.13360265</leafValues>
     </_>
     <_>
      <internalNodes>1 2 760 -0.060821086 0 -1 761 0.1502671 -2 -3 762 0.020277038</internalNodes>
      <leafValues>0.5117916 -0.5925992 -0.035999924 0.10139981</leafValues>
     </_>
     <_>
      <internalNodes>1 2 763 -0.020931877 0 -1 764 -0.011795524 -2 -3 765 0.017230716</internalNodes>
      <leafValues>-0.7542365 0.35657027 0.0013472177 -0.27397242</leafValues>
     </_>
     <_>
      <internalNodes>1 2 766 -0.00075129245 0 -1 767 0.01354113 -2 -3 768 0.09211679</internalNodes>
      <leafValues>-0.031117905 0.19568767 -0.045134727 0.6969734</leafValues>
     </_>
     <_>
      <internalNodes>1 2 769 0.0026643875 0 -1 770 0.0012121052 -2 -3 771 -0.0007514112</internalNodes>
      <leafValues>-0.003467194 -0.2353434 -0.13419506 0.21602577</leafValues>
     </_>
     <_>
      <internalNodes>1 2 772 0.029844828 0 -1 773 0.0022207913 -2 -3 774 -0.0022101705</internalNodes>
      <leafValues>-0.071366034 0.08090192 0.22046041 -0.04631634</leafValues>
     </_>
     <_>
      <internalNodes>1 2 775 -0.022778176 0 -1 776 0.08769972 -2 -3 777 0.05489817</internalNodes>
      <leafValues>-0.34210426 0.8305603 0.020607036 -0.42325947</leafValues>
     </_>
     <_>
      <internalNodes>1 2 778 -0.09181973 0 -1 779 0.0031217118 -2 -3 780 -0.000854495</internalNodes>
      <leafValues>-0.1717314 0.13316362 0.11719676 -0.041323107</leafValues>
     </_>
     <_>
      <internalNodes>1 2 781 0.002556655 0 -1 782 0.010993766 -2 -3 783 -0.0015631643</internalNodes>
      <leafValues>-0.12102598 0.11167182 -0.24203555 0.07804421</leafValues>
     </_>
     <_>
      <internalNodes>1 2 784 -0.0022700753 0 -1 785 0.24212542 -2 -3 10 -0.0005184132</internalNodes>
      <leafValues>0.23967452 -0.41499978 -0.22361887 -0.013014059</leafValues>
     </_>
     <_>
      <internalNodes>1 2 786 0.005124996 0 -1 787 0.029199634 -2 -3 788 0.0028660453</internalNodes>
      <leafValues>0.027651064 -0.30725017 -0.3914248 0.07308566</leafValues>
     </_>
     <_>
      <internalNodes>1 2 789 0.0012978679 0 -1 790 -4.031963e-05 -2 -3 791 -0.023855135</internalNodes>
      <leafValues>0.09708885 -0.032174427 0.60944664 -0.29384282</leafValues>
     </_>
     <_>
      <internalNodes>1 2 792 0.031593524 0 -1 793 -0.0005685262 -2 -3 794 0.008104194</internalNodes>
      <leafValues>0.17208116 0.012842187 -0.15219049 -0.86269504</leafValues>
     </_>
     <_>
      <internalNodes>1 2 795 -0.038788475 0 -1 796 0.0019982767 -2 -3 797 0.0046672905</internalNodes>
      <leafValues>-0.16264214 0.23119882 0.091099255 -0.21768993</leafValues>
     </_>
     <_>
      <internalNodes>1 2 798 -0.31309944 0 -1 799 0.00482831 -2 -3 800 -0.027919095</internalNodes>
      <leafValues>-0.066837005 0.5889823 0.35851365 -0.021548519</leafValues>
     </_>
     <_>
      <internalNodes>1 2 801 -0.0360253 0 -1 802 0.014091531 -2 -3 803 -0.0018666685</internalNodes>
      <leafValues>-0.045457914 -0.45431834 -0.19404048 0.069162324</leafValues>
     </_>
     <_>
      <internalNodes>1 2 804 -0.0045010345 0 -1 805 -0.032103922 -2 -3 806 0.007422728</internalNodes>
      <leafValues>-0.525149 0.012955998 -0.0011876475 0.17642178</leafValues>
     </_>
     <_>
      <internalNodes>1 2 807 -0.0016889686 0 -1 808 0.0639945 -2 -3 809 -0.009988943</internalNodes>
      <leafValues>0.041492894 0.28054917 0.056859616 -0.16371374</leafValues>
     </_>
     <_>
      <internalNodes>1 2 810 0.036296632 0 -1 811 -3.727238e-05 -2 -3 812 0.0025260174</internalNodes>
      <leafValues>0.091088705 -0.054737564 -0.6124815 0.37129518</leafValues>
     </_>
     <_>
      <internalNodes>1 2 813 0.002960334 0 -1 814 0.040029414 -2 -3 815 0.0034232375</internalNodes>
      <leafValues>-0.013682747 -0.3337719 0.24174908 -0.47431183</leafValues>
     </_>
     <_>
      <internalNodes>1 2 816 -0.0074443393 0 -1 817 0.029487457 -2 -3 786 0.0019369501</internalNodes>
      <leafValues>0.064236626 0.5059257 0.016273795 -0.15311058</leafValues>
     </_>
     <_>
      <internalNodes>1 2 818 0.012578408 0 -1 819 0.013829904 -2 -3 820 0.064603694</internalNodes>
      <leafValues>0.0015542109 -0.17770769 0.4465243 -0.2581828</leafValues>
     </_>
     <_>
      <internalNodes>1 2 821 0.000974944 0 -1 822 -0.0027053335 -2 -3 823 -0.05159889</internalNodes>
      <leafValues>0.062400214 -0.09942813 -0.0708821 0.20770532</leafValues>
     </_>
     <_>
      <internalNodes>1 2 824 0.0030270233 0 -1 825 0.031153763 -2 -3 826 0.004535991</internalNodes>
      <leafValues>0.028578456 -0.20749433 -0.4711303 0.50104934</leafValues>
     </_>
     <_>
      <internalNodes>1 2 827 0.016233657 0 -1 828 -0.005493866 -2 -3 829 0.020262007</internalNodes>
      <leafValues>0.21348187 -0.015041646 -0.4325109 0.08275911</leafValues>
     </_>
     <_>
      <internalNodes>1 2 830 0.028813787 0 -1 300 -0.00076231285 -2 -3 831 -0.059203107</internalNodes>
      <leafValues>-0.11665293 0.039312508 -0.8744281 -0.09992726</leafValues>
     </_>
     <_>
      <internalNodes>1 2 832 0.0154566 0 -1 833 -0.0076449225 -2 -3 834 -0.037067585</internalNodes>
      <leafValues>-0.29866144 0.03174451 0.7018776 -0.24650168</leafValues>
     </_>
     <_>
      <internalNodes>1 2 835 5.7129128e-05 0 -1 836 -0.0009771748 -2 -3 837 4.7313028e-05</internalNodes>
      <leafValues>-0.027425624 0.14529012 -0.1928059 0.084122464</leafValues>
     </_>
     <_>
      <internalNodes>1 2 102 0.0047059124 0 -1 838 -0.010262804 -2 -3 839 -0.0060691545</internalNodes>
      <leafValues>-0.21782468 0.014699819 0.49529755 -0.6867324</leafValues>
     </_>
     <_>
      <internalNodes>1 2 420 0.004862248 0 -1 840 -0.0021329334 -2 -3 841 -0.0047417423</internalNodes>
      <leafValues>0.2043159 -0.03876174 0.47575524 0.000951768</leafValues>
     </_>
     <_>
      <internalNodes>1 2 842 0.033635285 0 -1 843 -0.008373316 -2 -3 844 -0.0007631935</internalNodes>
      <leafValues>-0.3556001 -0.00909092 0.33295426 0.0010775239</leafValues>
     </_>
     <_>
      <internalNodes>1 2 845 -0.0025339762 0 -1 846 0.005025263 -2 -3 847 -0.34945184</internalNodes>
      <leafValues>-0.05951583 0.15187164 0.80838895 -0.05886179</leafValues>
     </_>
     <_>
      <internalNodes>1 2 848 -0.0027223153 0 -1 849 0.0029988922 -2 -3 850 -0.0055911243</internalNodes>
      <leafValues>0.0027357643 0.29914972 -0.11875283 -0.008258328</leafValues>
     </_>
     <_>
      <internalNodes>1 2 851 0.00022622419 0 -1 852 -0.008888326 -2 -3 853 0.00041281077</internalNodes>
      <leafValues>0.2215907 0.014183839 -0.15335445 0.08329476</leafValues>
     </_>
     <_>
      <internalNodes>1 2 854 -0.00091952283 0 -1 855 -0.12811908 -2 -3 856 -0.032912083</internalNodes>
      <leafValues>-0.33122683 0.114910804 -0.18284929 0.016851014</leafValues>
     </_>
     <_>
      <internalNodes>1 2 350 3.8979982e-05 0 -1 857 0.0054671066 -2 -3 858 -0.005663853</internalNodes>
      <leafValues>-0.09736818 0.080376945 -0.07839438 0.1141877</leafValues>
     </_>
     <_>
      <internalNodes>1 2 859 -0.0014123159 0 -1 860 0.20514527 -2 -3 861 -0.005917926</internalNodes>
      <leafValues>-0.4003893 0.14843874 -0.19058909 0.03115009</leafValues>
     </_>
     <_>
      <internalNodes>1 2 862 0.006376903 0 -1 863 0.03864578 -2 -3 864 -0.0063265814</internalNodes>
      <leafValues>-0.012173064 -0.28935733 0.34142366 -0.091270015</leafValues>
     </_>
     <_>
      <internalNodes>1 2 865 -0.10725035 0 -1 866 0.019981151 -2 -3 867 0.046955682</internalNodes>
      <leafValues>-0.5194295 0.09636081 0.029704086 -0.18456528</leafValues>
     </_>
     <_>
      <internalNodes>1 2 868 0.3238934 0 -1 869 -0.0025747186 -2 -3 870 0.0014670389</internalNodes>
      <leafValues>-0.19402209 0.044982728 -0.26867497 0.19057958</leafValues>
     </_>
     <_>
      <internalNodes>1 2 871 0.035068832 0 -1 872 0.006079549 -2 -3 873 0.0066493605</internalNodes>
      <leafValues>-0.019635437 0.09429995 -0.19418421 0.0577831</leafValues>
     </_>
     <_>
      <internalNodes>1 2 874 0.013987494 0 -1 875 -0.00032053696 -2 -3 876 0.024831919</internalNodes>
      <leafValues>0.07916168 -0.062642515 0.07585403 0.62329304</leafValues>
     </_>
     <_>
      <internalNodes>1 2 877 -0.047446836 0 -1 878 -0.0148005225 -2 -3 879 -0.0031972406</internalNodes>
      <leafValues>1.0 -0.8616686 -0.09055067 0.03631459</leafValues>
     </_>
     <_>
      <internalNodes>1 2 880 -0.00088398927 0 -1 881 0.0008657743 -2 -3 882 -0.002047244</internalNodes>
      <leafValues>0.10403283 -0.15276362 -0.42536825 -0.030306108</leafValues>
     </_>
     <_>
      <internalNodes>1 2 883 -0.012166318 0 -1 884 0.03727735 -2 -3 885 -0.005281632</internalNodes>
      <leafValues>0.26708815 -0.693698 0.071574114 -0.043651715</leafValues>
     </_>
     <_>
      <internalNodes>1 2 886 -0.03546399 0 -1 887 0.024923392 -2 -3 888 -0.0033872463</internalNodes>
      <leafValues>-0.260215 0.31906596 0.1305385 -0.024287092</leafValues>
     </_>
     <_>
      <internalNodes>1 2 889 0.21104896 0 -1 890 0.0014975631 -2 -3 891 0.016557945</internalNodes>
      <leafValues>0.007834683 -0.31514367 0.27564272 -0.7179554</leafValues>
     </_>
     <_>
      <internalNodes>1 2 892 -0.04212936 0 -1 893 0.118671626 -2 -3 894 -3.536578e-05</internalNodes>
      <leafValues>-0.95127755 0.45550302 0.059078783 -0.064983055</leafValues>
     </_>
     <_>
      <internalNodes>1 2 895 0.005528966 0 -1 896 -0.0035693175 -2 -3 897 -0.0051388596</internalNodes>
      <leafValues>-0.2104376 0.035619583 0.3098923 -0.2891366</leafValues>
     </_>
     <_>
      <internalNodes>1 2 898 -0.0027897747 0 -1 899 -0.021967258 -2 -3 900 0.005644507</internalNodes>
      <leafValues>-0.28469485 0.056512553 -0.12773536 0.12816402</leafValues>
     </_>
     <_>
      <internalNodes>1 2 901 -0.00028134155 0 -1 902 -0.001615436 -2 -3 903 0.002304208</internalNodes>
      <leafValues>0.02829514 -0.16199793 -0.061683014 0.10802737</leafValues>
     </_>
     <_>
      <internalNodes>1 2 904 0.019774042 0 -1 905 -0.011913577 -2 -3 906 -0.008493276</internalNodes>
      <leafValues>0.06949831 -0.055719502 0.4058574 0.0144932205</leafValues>
     </_>
     <_>
      <internalNodes>1 2 907 -0.044606067 0 -1 908 0.026002225 -2 -3 909 0.051665477</internalNodes>
      <leafValues>-0.20126234 -0.88626313 0.09513258 -0.2176697</leafValues>
     </_>
     <_>
      <internalNodes>1 2 910 0.041269436 0 -1 911 -0.007298788 -2 -3 912 -0.018088665</internalNodes>
      <leafValues>-0.27718496 0.036571298 0.18715833 -0.6214901</leafValues>
     </_>
     <_>
      <internalNodes>1 2 913 -0.00654665 0 -1 914 -0.002865267 -2 -3 915 -0.00057594007</internalNodes>
      <leafValues>0.28266123 -0.50705314 0.1588372 -0.052626718</leafValues>
     </_>
     <_>
      <internalNodes>1 2 916 0.053665593 0 -1 917 -0.37354863 -2 -3 918 -0.043433793</internalNodes>
      <leafValues>-0.8505663 0.09158629 -0.36077243 -0.022239728</leafValues>
     </_>
     <_>
      <internalNodes>1 2 919 -0.0012700452 0 -1 920 -0.00071947346 -2 -3 921 0.0052029686</internalNodes>
      <leafValues>-0.16869436 0.13978575 -0.03666579 -0.4129585</leafValues>
     </_>
     <_>
      <internalNodes>1 2 922 0.033123516 0 -1 923 0.04272958 -2 -3 924 0.010142613</internalNodes>
      <leafValues>-0.07079996 0.09688374 0.5027731 -0.4788709</leafValues>
     </_>
     <_>
      <internalNodes>1 2 925 -0.0026895641 0 -1 926 -0.0010664763 -2 -3 927 0.5171516</internalNodes>
      <leafValues>0.6333617 0.11673046 -0.005380479 -0.39390013</leafValues>
     </_>
     <_>
      <internalNodes>1 2 928 0.0027984024 0 -1 929 0.00054271304 -2 -3 930 0.03893757</internalNodes>
      <leafValues>0.06479734 -0.12009903 -0.74295443 0.5412107</leafValues>
     </_>
     <_>
      <internalNodes>1 2 931 0.0030644774 0 -1 932 0.04697094 -2 -3 933 -0.30758312</internalNodes>
      <leafValues>0.009758444 -0.1822321 -0.8275489 0.19711505</leafValues>
     </_>
     <_>
      <internalNodes>1 2 934 -0.0095815435 0 -1 935 -0.0037626196 -2 -3 936 -0.0012009584</internalNodes>
      <leafValues>0.07951043 -0.6193511 0.06282214 -0.09123317</leafValues>
     </_>
     <_>
      <internalNodes>1 2 937 0.19577345 0 -1 938 -0.0012445912 -2 -3 939 0.012717867</internalNodes>
      <leafValues>-0.08824266 0.03414998 -0.6521789 0.53200376</leafValues>
     </_>
     <_>
      <internalNodes>1 2 890 -0.002615508 0 -1 940 -0.033160277 -2 -3 941 0.1326589</internalNodes>
      <leafValues>0.029823424 -0.35340282 0.042854268 -0.30637935</leafValues>
     </_>
     <_>
      <internalNodes>1 2 942 -0.00045081583 0 -1 943 0.00105169 -2 -3 944 0.054229755</internalNodes>
      <leafValues>-0.108833514 0.1785308 0.0710814 -0.36866558</leafValues>
     </_>
     <_>
      <internalNodes>1 2 945 0.00071192684 0 -1 946 -0.05698307 -2 -3 947 0.004561322</internalNodes>
      <leafValues>-0.2090291 0.082326435 -0.00833265 -0.20835537</leafValues>
     </_>
     <_>
      <internalNodes>1 2 948 -0.13045776 0 -1 949 0.042120308 -2 -3 950 -8.019556e-05</internalNodes>
      <leafValues>0.075929254 0.6531001 -0.08255095 0.04156225</leafValues>
     </_>
     <_>
      <internalNodes>1 2 951 0.14629093 0 -1 952 -0.008621465 -2 -3 953 -0.06581201</internalNodes>
      <leafValues>0.34971008 -0.02447842 -0.6435225 0.2770958</leafValues>
     </_>
     <_>
      <internalNodes>1 2 954 0.027560499 0 -1 955 -0.0045263357 -2 -3 956 0.00247519</internalNodes>
      <leafValues>0.08863785 -0.086945444 0.17660272 -0.059120335</leafValues>
     </_>
     <_>
      <internalNodes>1 2 957 -0.00084025855 0 -1 958 -0.008440409 -2 -3 959 0.00032701873</internalNodes>
      <leafValues>-0.15709566 0.17487773 -0.0970867 0.03761401</leafValues>
     </_>
     <_>
      <internalNodes>1 2 960 0.006520089 0 -1 961 -0.0036340673 -2 -3 962 0.004148255</internalNodes>
      <leafValues>0.18384711 -0.00528013 -0.050401468 -0.6331546</leafValues>
     </_>
     <_>
      <internalNodes>1 2 963 -0.0032290295 0 -1 964 0.025684796 -2 -3 965 0.0009252209</internalNodes>
      <leafValues>-0.08923839 -0.61455965 0.05648366 -0.05311824</leafValues>
     </_>
     <_>
      <internalNodes>1 2 966 0.044932228 0 -1 967 -0.0059291753 -2 -3 968 0.20679164</internalNodes>
      <leafValues>-0.28542012 -0.028553309 0.03903539 0.3772156</leafValues>
     </_>
     <_>
      <internalNodes>1 2 969 -0.0824711 0 -1 970 0.019598302 -2 -3 971 -0.0023725135</internalNodes>
      <leafValues>0.015798748 -0.45231062 0.09771216 -0.019295143</leafValues>
     </_>
     <_>
      <internalNodes>1 2 972 -0.0015633365 0 -1 973 -0.0034780547 -2 -3 974 -0.0011389299</internalNodes>
      <leafValues>0.35130695 0.055763237 0.022946313 -0.11579748</leafValues>
     </_>
     <_>
      <internalNodes>1 2 975 0.0689719 0 -1 976 -0.0017813276 -2 -3 977 -0.008297889</internalNodes>
      <leafValues>-0.15658265 0.029858371 0.4821947 -0.504173</leafValues>
     </_>
     <_>
      <internalNodes>1 2 978 -0.107038304 0 -1 979 0.001400288 -2 -3 980 -0.00093360944</internalNodes>
      <leafValues>0.32485047 -0.4007476 0.10705955 -0.04476353</leafValues>
     </_>
     <_>
      <internalNodes>1 2 560 -0.021865156 0 -1 981 0.017926976 -2 -3 982 -0.012060225</internalNodes>
      <leafValues>-0.09873801 -0.64157134 -0.12063923 0.053670686</leafValues>
     </_>
     <_>
      <internalNodes>1 2 983 -0.01810756 0 -1 984 0.041994363 -2 -3 985 0.20044251</internalNodes>
      <leafValues>0.3327183 -0.45495582 -0.009853611 -0.62901604</leafValues>
     </_>
     <_>
      <internalNodes>1 2 986 0.00061420456 0 -1 987 0.00044110103 -2 -3 988 -0.0031988998</internalNodes>
      <leafValues>-0.10431413 0.061677855 -0.25664055 0.17674875</leafValues>
     </_>
     <_>
      <internalNodes>1 2 989 -0.021436077 0 -1 990 0.0034861332 -2 -3 991 0.2651873</internalNodes>
      <leafValues>-0.20798132 0.3917444 -0.045407176 0.04643633</leafValues>
     </_>
     <_>
      <internalNodes>1 2 992 3.4153454e-05 0 -1 993 -0.0013029111 -2 -3 994 0.2183032</internalNodes>
      <leafValues>-0.3447647 -0.03862485 0.108448595 -0.4144036</leafValues>
     </_>
     <_>
      <internalNodes>1 2 995 -0.010331899 0 -1 996 0.0013582985 -2 -3 997 0.0029653332</internalNodes>
      <leafValues>-0.23459457 0.36248952 0.025787627 -0.23005679</leafValues>
     </_>
     <_>
      <internalNodes>1 2 998 -0.0040492984 0 -1 999 0.00054817484 -2 -3 1000 0.0013750263</internalNodes>
      <leafValues>0.16398768 -0.10532514 -0.086229645 0.06564381</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1001 -0.062428497 0 -1 1002 -0.026548844 -2 -3 1003 0.00042444112</internalNodes>
      <leafValues>0.31834882 -0.53085953 0.03754086 -0.08640075</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1004 0.004655374 0 -1 1005 -0.3020247 -2 -3 1006 -0.006214873</internalNodes>
      <leafValues>0.3366654 -0.0016461061 0.92771035 -0.7053415</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1007 -0.002114168 0 -1 1008 0.064613834 -2 -3 1009 -3.874416e-05</internalNodes>
      <leafValues>0.16921516 -0.055319086 0.058516633 -0.12649801</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1010 -0.04841049 0 -1 1011 0.027957756 -2 -3 1012 0.007285957</internalNodes>
      <leafValues>0.2654781 -0.2275677 -0.06990676 0.051592343</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1013 0.014397565 0 -1 1014 0.0034059156 -2 -3 1015 0.03400775</internalNodes>
      <leafValues>0.012983933 -0.12029084 -0.042001847 0.3997193</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1016 0.0007464092 0 -1 1017 0.008444944 -2 -3 1018 0.056140546</internalNodes>
      <leafValues>-0.084516294 0.05610252 0.19519754 -0.06538493</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1019 0.032974757 0 -1 1020 -0.0007031769 -2 -3 1021 -0.028163042</internalNodes>
      <leafValues>0.044289086 -0.058757387 0.8541307 0.07843442</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1022 -0.003408334 0 -1 1023 0.0025181752 -2 -3 1024 0.008120015</internalNodes>
      <leafValues>-0.051106937 0.26106825 0.0007693825 -0.13024566</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1025 -0.08935003 0 -1 1026 0.035860375 -2 -3 1027 -0.0044810874</internalNodes>
      <leafValues>-0.09343268 -0.8671777 -0.1658597 0.076313235</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1028 -0.2650826 0 -1 1029 0.019460984 -2 -3 1030 0.011317348</internalNodes>
      <leafValues>0.07714939 -0.9403846 0.04272226 -0.2657433</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1031 0.0027316837 0 -1 1032 -0.0067424695 -2 -3 1033 0.0003041843</internalNodes>
      <leafValues>-0.2958462 0.03349854 -0.092889056 -0.5725941</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1034 -0.005937891 0 -1 1035 0.0908035 -2 -3 1036 0.0005017615</internalNodes>
      <leafValues>-0.13116999 -0.7687245 0.07778183 -0.04817338</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1037 -0.013615267 0 -1 1038 0.015555631 -2 -3 1039 0.0024969475</internalNodes>
      <leafValues>-0.23524891 0.35619324 0.015581644 -0.20073877</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1040 -0.00070629513 0 -1 1041 0.17025527 -2 -3 1042 -0.0022157808</internalNodes>
      <leafValues>0.09757189 -0.3168641 -0.18356837 0.026173968</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1043 -0.0018471221 0 -1 343 0.5761286 -2 -3 1044 -0.00690635</internalNodes>
      <leafValues>-0.053110402 -0.4461758 0.16765705 -0.024351584</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1045 -0.0049512014 0 -1 1046 -0.0026034438 -2 -3 1047 0.00011652784</internalNodes>
      <leafValues>0.27633268 -0.6963898 0.08458672 -0.08361523</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1048 -0.007678183 0 -1 1049 -0.00741303 -2 -3 1050 -0.0040069735</internalNodes>
      <leafValues>0.15376607 -0.65495014 -0.1788951 0.029285904</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1051 0.0041853283 0 -1 1052 0.19652703 -2 -3 1053 -0.0008915609</internalNodes>
      <leafValues>-0.010749844 -0.42902195 -0.0019990916 0.3748635</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1054 -0.0006469899 0 -1 1055 -0.00034253992 -2 -3 1056 0.026434407</internalNodes>
      <leafValues>-0.06357084 -0.44250935 -0.023489878 0.17589635</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1057 0.0012643628 0 -1 1058 0.013904339 -2 -3 1059 0.043023877</internalNodes>
      <leafValues>-0.014853855 -0.22240801 0.06547592 0.53212047</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1060 -0.012628436 0 -1 1061 0.0013753556 -2 -3 1062 0.00064162887</internalNodes>
      <leafValues>0.27749604 -0.3254014 0.016773406 -0.13190274</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1063 -0.072891906 0 -1 1064 -0.011476339 -2 -3 1065 0.0016870305</internalNodes>
      <leafValues>-0.078405395 0.34152806 -0.075943775 0.051859546</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1066 0.001514727 0 -1 1067 -0.013587586 -2 -3 1068 0.01861522</internalNodes>
      <leafValues>-0.041430768 0.082822055 -0.06142358 -0.68465203</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1069 0.037100803 0 -1 1070 0.08662073 -2 -3 1071 -0.1764727</internalNodes>
      <leafValues>0.028522724 -0.07513023 0.9490421 -0.7809242</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1072 -0.0029002628 0 -1 1073 0.0015597732 -2 -3 1074 -0.15087742</internalNodes>
      <leafValues>0.007916471 0.31098935 0.40031564 -0.041611195</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1075 -0.00085977983 0 -1 197 -0.0009792905 -2 -3 1076 -0.012875959</internalNodes>
      <leafValues>-0.49077225 0.14911853 0.15590896 -0.052161116</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1077 -0.0046784184 0 -1 1078 -0.018672261 -2 -3 1079 1.728146e-05</internalNodes>
      <leafValues>0.15629041 -0.14843886 0.12323531 -0.04385113</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1080 -0.016756736 0 -1 1081 0.46502453 -2 -3 1082 0.0025162501</internalNodes>
      <leafValues>-0.066874035 -0.45935327 0.03645643 -0.33591047</leafValues>
     </_>
     <_>
      <internalNodes>1 2 684 -0.002261118 0 -1 1083 -0.0046822857 -2 -3 1084 -0.005910458</internalNodes>
      <leafValues>0.32213208 -0.0077075334 0.16137248 -0.06093216</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1085 -0.057020783 0 -1 1086 0.003158373 -2 -3 1087 -1.5278112e-05</internalNodes>
      <leafValues>0.01723727 -0.592507 0.09799879 -0.04491157</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1088 -0.0032491623 0 -1 1089 0.05164122 -2 -3 327 0.0036412147</internalNodes>
      <leafValues>0.04277272 -0.615631 0.019132508 -0.45803523</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1090 -0.0030749775 0 -1 1091 0.18850806 -2 -3 1092 0.013630041</internalNodes>
      <leafValues>0.096467495 -0.6899286 -0.047669493 0.16594361</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1093 -4.0378276e-05 0 -1 1094 -0.018654987 -2 -3 1095 0.0018697083</internalNodes>
      <leafValues>-0.28331462 -0.00096289325 -0.025968587 0.12879983</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1096 0.006288205 0 -1 1097 -5.770812e-05 -2 -3 1098 0.0071069794</internalNodes>
      <leafValues>-0.08349959 0.06655606 -0.17089479 0.14326835</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1099 0.0018119768 0 -1 1100 0.021193314 -2 -3 1101 -0.0105768815</internalNodes>
      <leafValues>-0.0016436725 0.24801286 0.21022587 -0.35756427</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1102 0.0129339695 0 -1 1103 0.016059052 -2 -3 1104 0.026853263</internalNodes>
      <leafValues>-0.007859872 0.14404662 -0.21196026 0.22750002</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1105 0.033070512 0 -1 1106 -0.055375807 -2 -3 1107 0.0007122966</internalNodes>
      <leafValues>-0.7503236 0.050488994 -0.18245175 0.021721875</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1108 -0.0024085455 0 -1 1109 -0.00082581735 -2 -3 1110 0.011387118</internalNodes>
      <leafValues>0.14081633 -0.22928663 -0.03500903 0.08808488</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1111 0.027475558 0 -1 1112 0.015195109 -2 -3 1113 0.02865785</internalNodes>
      <leafValues>-0.05534569 0.11100021 0.17878994 -0.4263357</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1114 0.12024361 0 -1 1115 0.03603082 -2 -3 1116 -0.07924813</internalNodes>
      <leafValues>0.0012312337 -0.18566051 -0.5608863 0.2728077</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1117 0.0018287479 0 -1 1118 -0.013005536 -2 -3 1119 0.031506993</internalNodes>
      <leafValues>0.13547538 -0.015020165 -0.58701503 0.16014034</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1120 0.0030857944 0 -1 1121 0.010850536 -2 -3 1122 0.34211457</internalNodes>
      <leafValues>-0.01584741 0.08590444 -0.32988822 0.2060314</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1123 -0.0019165264 0 -1 1124 0.11670094 -2 -3 1125 -0.00031971608</internalNodes>
      <leafValues>0.051315732 -0.6281824 0.03165855 -0.17225952</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1126 -0.0017129276 0 -1 1127 -0.00050763495 -2 -3 1128 0.012568779</internalNodes>
      <leafValues>-0.3030748 -0.009307656 0.05812738 -0.14406152</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1129 -0.38968465 0 -1 1130 -0.13582256 -2 -3 1131 0.015409535</internalNodes>
      <leafValues>-0.51668715 0.30821976 -0.03579459 0.097499</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1132 0.0012202614 0 -1 1133 -0.006699127 -2 -3 1134 -0.003897463</internalNodes>
      <leafValues>0.13830316 -0.014602682 0.25027335 -0.1349761</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1135 0.844357 0 -1 1136 -0.0020602029 -2 -3 1137 0.0068937577</internalNodes>
      <leafValues>0.01652006 -0.10522786 0.027351087 0.34392267</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1138 0.011710172 0 -1 1139 -0.045125235 -2 -3 1140 0.040045224</internalNodes>
      <leafValues>0.7203157 -0.028295975 0.10352713 -0.6561044</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1141 -0.01393155 0 -1 1142 0.05889986 -2 -3 1143 -0.1012812</internalNodes>
      <leafValues>-0.22326837 -0.8990837 -0.32708365 -0.030824464</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1144 0.021458289 0 -1 1145 -0.00682363 -2 -3 1146 0.017719246</internalNodes>
      <leafValues>-0.16286545 0.085786566 -0.09561113 -0.71029973</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1147 -0.028602026 0 -1 1148 0.0032041743 -2 -3 723 0.008481279</internalNodes>
      <leafValues>0.3861379 -0.9372352 -0.01290171 0.19951995</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1149 0.004637474 0 -1 1150 -0.00028455578 -2 -3 1151 0.03379911</internalNodes>
      <leafValues>-0.09153661 0.09383941 -0.13464619 -0.91964555</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1152 -0.0044179745 0 -1 1153 0.0006404652 -2 -3 1154 7.3571086e-05</internalNodes>
      <leafValues>-0.29755148 0.1526149 0.097945444 -0.039714012</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1155 -0.011560878 0 -1 1156 0.004913617 -2 -3 1157 -0.035317943</internalNodes>
      <leafValues>0.6213745 -0.2614327 -0.10649051 0.02103213</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1158 0.053527307 0 -1 1159 0.05382818 -2 -3 1160 -0.050419338</internalNodes>
      <leafValues>0.033766463 -0.37902588 0.7065028 -0.3784059</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1161 -0.21819696 0 -1 1162 -0.026795667 -2 -3 1163 0.12989578</internalNodes>
      <leafValues>-0.9014343 0.32719398 0.038907412 -0.063084014</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1164 0.09151566 0 -1 1165 0.004920572 -2 -3 1166 -0.015470492</internalNodes>
      <leafValues>-0.034619614 0.11591054 -0.7632617 -0.07809125</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1167 9.909927e-05 0 -1 1168 0.007607784 -2 -3 534 0.0010966378</internalNodes>
      <leafValues>-0.04869466 0.08053748 -0.18747935 0.095270686</leafValues>
     </_>
     <_>
      <internalNodes>1 2 534 -0.0019657686 0 -1 1169 -0.010481536 -2 -3 1170 -0.020690028</internalNodes>
      <leafValues>-0.18366142 0.14337775 -0.38268927 -0.014792427</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1171 0.0034184996 0 -1 1172 0.084676035 -2 -3 1173 0.00075534795</internalNodes>
      <leafValues>-0.0038908285 -0.22064665 0.04881202 0.49637246</leafValues>
     </_>
     <_>
      <internalNodes>1 2 430 0.00073427556 0 -1 1174 -0.028583612 -2 -3 1175 -0.002639114</internalNodes>
      <leafValues>-0.22073627 0.037438452 0.16953093 -0.17869554</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1176 -0.008039809 0 -1 1177 0.0053387093 -2 -3 1178 -0.038631182</internalNodes>
      <leafValues>0.2994058 -0.058543857 0.25510758 -0.036725774</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1179 0.0039041257 0 -1 1180 -0.04763165 -2 -3 1181 -0.017855152</internalNodes>
      <leafValues>-0.12563413 0.014126013 -0.1560549 0.25285</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1182 0.0054992065 0 -1 1183 0.33831328 -2 -3 1184 0.0024312385</internalNodes>
      <leafValues>0.017970407 0.2708898 -0.20898023 0.15456456</leafValues>
     </_>
     <_>
      <internalNodes>1 2 360 0.0013614817 0 -1 1185 -0.0015468623 -2 -3 1186 -0.0006212875</internalNodes>
      <leafValues>0.035745397 -0.06648332 -0.12947546 0.238362</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1187 0.02300449 0 -1 1188 0.008958371 -2 -3 1189 -0.026876561</internalNodes>
      <leafValues>0.019735614 -0.27159217 0.5037655 -0.5881645</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1190 -0.0019513812 0 -1 1191 0.019540578 -2 -3 1192 0.041564733</internalNodes>
      <leafValues>0.303959 -0.17938596 0.00075935526 -0.14175728</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1193 -0.00036489754 0 -1 1194 -0.0050168666 -2 -3 1195 -0.013085179</internalNodes>
      <leafValues>0.19978192 -0.17714077 -0.09959424 0.062011484</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1196 0.020302355 0 -1 1197 0.005381559 -2 -3 1198 -0.0006001167</internalNodes>
      <leafValues>0.029950878 -0.39974588 0.015175106 -0.3285698</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1199 -0.26254997 0 -1 1200 0.014973614 -2 -3 1201 -0.017374687</internalNodes>
      <leafValues>-0.83808905 0.6070281 -0.3451222 0.0121855205</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1202 4.0207502e-05 0 -1 1203 0.004599268 -2 -3 1204 0.0066702203</internalNodes>
      <leafValues>-0.13019694 0.11114108 0.071998045 -0.29949662</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1205 0.0025529647 0 -1 1206 0.0030364823 -2 -3 1207 -0.013574112</internalNodes>
      <leafValues>-0.0978729 0.07864814 -0.30721545 0.16339342</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1208 0.0001920823 0 -1 1209 -0.009007669 -2 -3 1210 -0.0036727546</internalNodes>
      <leafValues>-0.072069906 0.069598764 0.10955755 -0.18962589</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1211 0.0050011687 0 -1 1212 -0.07269647 -2 -3 1213 -0.14449504</internalNodes>
      <leafValues>0.12768693 -0.05596271 -0.38908428 0.09756477</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1214 -0.0017537798 0 -1 1215 -0.03554348 -2 -3 1216 0.005344346</internalNodes>
      <leafValues>-0.27495942 0.1575386 -0.05627107 0.059099656</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1217 0.008263046 0 -1 1218 -0.11908029 -2 -3 1219 0.06348106</internalNodes>
      <leafValues>0.21246582 -0.001475525 -0.5343829 0.13104582</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1220 0.014225571 0 -1 1221 -0.0010999838 -2 -3 1222 0.0011721714</internalNodes>
      <leafValues>0.08016583 -0.06288774 0.5343889 -0.57138443</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1223 0.00010893573 0 -1 1224 -0.00499798 -2 -3 1225 -0.000947441</internalNodes>
      <leafValues>0.102236666 -0.13890122 0.12179383 -0.02218172</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1226 -0.0004397622 0 -1 1227 0.048594683 -2 -3 1228 0.008431276</internalNodes>
      <leafValues>-0.060959037 -0.5422164 0.045473848 -0.062217798</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1229 7.426563e-05 0 -1 1230 0.00034463973 -2 -3 1231 -0.029908344</internalNodes>
      <leafValues>-0.019928802 0.17492615 -0.266043 0.00851362</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1232 -0.014815746 0 -1 1233 -0.19420746 -2 -3 1234 0.02582683</internalNodes>
      <leafValues>0.2781368 -0.30378067 -0.014001509 0.12930408</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1235 -0.00040757057 0 -1 1236 6.0000988e-05 -2 -3 1237 -0.020418886</internalNodes>
      <leafValues>0.084197044 -0.2000264 0.2586483 0.0064977305</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1238 -0.00044093304 0 -1 1239 -0.0014634264 -2 -3 1240 -0.0014752808</internalNodes>
      <leafValues>0.0970739 -0.23088181 -0.16768776 0.062770285</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1241 0.17248636 0 -1 1242 -0.09998237 -2 -3 1243 -0.00517287</internalNodes>
      <leafValues>0.5203171 -0.0015766378 0.035061684 -0.7600449</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1244 -0.22838604 0 -1 1245 -0.007854164 -2 -3 1246 -0.0005141373</internalNodes>
      <leafValues>-0.35620022 0.37351665 0.033394635 -0.070216</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1247 -0.0025904165 0 -1 1248 0.028813262 -2 -3 1249 -0.0052244505</internalNodes>
      <leafValues>-0.040169828 -0.41651127 -0.27948454 0.04781648</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1250 0.063821845 0 -1 1251 0.022949208 -2 -3 1252 9.135141e-05</internalNodes>
      <leafValues>-0.056143496 0.2206775 0.2514389 -0.09139814</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1253 -0.01819675 0 -1 1254 0.45668256 -2 -3 1255 -5.2751224e-05</internalNodes>
      <leafValues>-0.16746776 0.11780934 0.11159412 -0.0120680565</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1256 0.037039127 0 -1 1257 0.114883944 -2 -3 1258 0.0043100277</internalNodes>
      <leafValues>-0.22883184 -0.8840455 -0.23755892 -0.92184</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1259 0.033598132 0 -1 1260 0.107510164 -2 -3 1261 -0.0057426635</internalNodes>
      <leafValues>0.07340559 -0.124271706 0.038132973 -0.86379325</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1262 0.009491652 0 -1 1263 -0.00808857 -2 -3 1264 0.028045509</internalNodes>
      <leafValues>-0.21401466 0.055791367 0.006825948 -0.6943275</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1265 0.12695327 0 -1 1266 0.046437502 -2 -3 1267 0.12028071</internalNodes>
      <leafValues>0.01754306 -0.7410193 0.067786515 -0.84852403</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1268 0.00025114376 0 -1 1269 0.0009051319 -2 -3 1270 -0.07143828</internalNodes>
      <leafValues>-0.09806521 0.11753573 -0.13730995 0.2332791</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1271 0.004428494 0 -1 1272 0.004481732 -2 -3 1273 0.145919</internalNodes>
      <leafValues>0.007742989 -0.24552868 0.09342959 -0.3215664</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1274 -0.5438164 0 -1 1275 -0.0018344808 -2 -3 1276 0.0050644185</internalNodes>
      <leafValues>0.5265838 -0.7661397 0.01693728 -0.34706563</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1277 0.010233991 0 -1 1278 0.022517193 -2 -3 1279 -0.2502457</internalNodes>
      <leafValues>0.0065430533 0.2152616 -0.7824991 -0.062739715</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1280 0.2802983 0 -1 1281 0.00026406534 -2 -3 1282 0.0071504205</internalNodes>
      <leafValues>0.0527011 -0.06267939 -0.97713214 1.0</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1283 0.21244699 0 -1 1284 0.002457656 -2 -3 1285 0.024152426</internalNodes>
      <leafValues>-0.018907335 0.117572404 -0.5797259 0.30307725</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1286 -0.00058616477 0 -1 970 -0.088942096 -2 -3 1287 0.22846001</internalNodes>
      <leafValues>-0.8091589 0.099716514 -0.027626572 -0.66488636</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1288 -0.03383323 0 -1 1289 0.0052545113 -2 -3 1290 0.0016653519</internalNodes>
      <leafValues>-0.15983923 0.16047885 0.09315084 -0.0913203</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1291 -0.0019246311 0 -1 1292 -0.0011020016 -2 -3 1293 0.023879685</internalNodes>
      <leafValues>0.30566883 -0.049867794 -0.075899675 0.06731248</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1294 -0.10671643 0 -1 1295 0.008006026 -2 -3 1296 -0.111543894</internalNodes>
      <leafValues>0.61071795 -0.97906804 0.50729585 -0.0122686885</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1297 0.07360184 0 -1 1298 0.039512713 -2 -3 1299 -0.028637702</internalNodes>
      <leafValues>0.022480153 -0.26178938 0.38507223 -0.48109013</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1300 -0.1936391 0 -1 1301 0.074816495 -2 -3 1302 0.0029559024</internalNodes>
      <leafValues>0.47658566 -0.4827965 -0.035681784 0.15423054</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1155 -0.007132495 0 -1 1303 -0.16430171 -2 -3 1304 0.42384773</internalNodes>
      <leafValues>-0.41022143 0.35821807 -0.018313318 0.2694058</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1305 0.0024599982 0 -1 1306 0.00061262905 -2 -3 1307 -0.0023499108</internalNodes>
      <leafValues>0.04066946 -0.1061073 0.11908029 -0.44385964</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1308 -0.06818406 0 -1 1309 0.03884706 -2 -3 1310 0.16827965</internalNodes>
      <leafValues>0.33625486 -0.41773155 0.040084735 -0.08226446</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1311 -0.00051866897 0 -1 1312 -0.0076831365 -2 -3 1313 0.007265115</internalNodes>
      <leafValues>-0.16666865 0.018110018 0.056720007 -0.5024705</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1314 -0.020612093 0 -1 1315 0.01008792 -2 -3 1316 -0.007946212</internalNodes>
      <leafValues>-0.17582607 0.055436675 0.19761802 -0.0066650487</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1205 -0.004255578 0 -1 1317 -0.03629134 -2 -3 1318 -0.009382084</internalNodes>
      <leafValues>-0.64394134 0.16723596 -0.25742528 -0.0033598216</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1319 -0.06868096 0 -1 1320 0.007186385 -2 -3 1321 0.017419368</internalNodes>
      <leafValues>-0.3211213 0.15463364 -0.04403946 0.07402926</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1322 0.043681078 0 -1 1323 -0.017820783 -2 -3 1324 -0.000931148</internalNodes>
      <leafValues>0.31194726 -0.042977236 0.1757919 -0.07061939</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1325 -0.0037781012 0 -1 1326 -0.030580066 -2 -3 1327 -0.008225115</internalNodes>
      <leafValues>0.07888935 -0.27191645 0.15560764 0.010452342</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1328 -0.020188252 0 -1 1329 0.00014143637 -2 -3 1330 -0.00068192324</internalNodes>
      <leafValues>-0.15358356 0.45569015 -0.10777435 0.032510385</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1331 -0.026546093 0 -1 1332 -0.1571595 -2 -3 1333 -0.0004739983</internalNodes>
      <leafValues>0.42664513 -0.14513326 -0.093004316 0.055602256</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1334 -0.003493297 0 -1 1335 -0.016996525 -2 -3 1336 -0.00030437717</internalNodes>
      <leafValues>0.63714725 -0.36136943 0.09185144 -0.030437946</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1337 0.020522533 0 -1 1338 0.019349273 -2 -3 1339 0.0071660904</internalNodes>
      <leafValues>0.040769007 -0.05591101 0.32029876 -0.18960536</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1340 0.04935143 0 -1 1341 0.036473215 -2 -3 1342 0.012515392</internalNodes>
      <leafValues>0.03551278 -0.13328244 -0.0030426122 -0.58432823</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1343 -0.0065201893 0 -1 1344 0.0049292427 -2 -3 1345 -0.0024973159</internalNodes>
      <leafValues>0.03560682 0.37277725 0.09210527 -0.04314108</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1346 -0.0013616362 0 -1 1347 -0.0012782617 -2 -3 1348 0.0441638</internalNodes>
      <leafValues>-0.08776979 0.19107834 -0.013171873 -0.24805473</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1349 -0.0006716921 0 -1 1350 -0.055076756 -2 -3 1351 0.016337547</internalNodes>
      <leafValues>0.32500002 -0.1813736 0.0023571001 0.2689312</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1352 0.00015442232 0 -1 1353 -0.00040739911 -2 -3 1354 0.0020152545</internalNodes>
      <leafValues>-0.17150865 0.047094695 -0.007962567 0.164988</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1355 0.028576117 0 -1 1356 0.0036891093 -2 -3 1357 0.036666807</internalNodes>
      <leafValues>-0.011483536 0.15079348 -0.13651556 -0.7890978</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1358 -0.00087880134 0 -1 1359 0.003714183 -2 -3 1360 -0.0002030434</internalNodes>
      <leafValues>-0.05255081 -0.6111587 -0.05476885 0.050554994</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1361 0.0005579246 0 -1 828 0.005513674 -2 -3 1362 0.058203455</internalNodes>
      <leafValues>-0.056786478 0.21182755 0.030442966 0.40819234</leafValues>
     </_>
     <_>
      <internalNodes>1 2 623 -0.0021619392 0 -1 1363 0.012996236 -2 -3 1364 0.008350403</internalNodes>
      <leafValues>0.15681665 -0.44971645 0.010224018 -0.17562322</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1365 -0.006799941 0 -1 1366 -0.0017733232 -2 -3 1367 0.0014797836</internalNodes>
      <leafValues>0.045284472 -0.26349607 -0.047458198 0.10217498</leafValues>
     </_>
     <_>
      <internalNodes>1 2 881 -0.00026240965 0 -1 1368 -0.021975897 -2 -3 1369 -0.0032847193</internalNodes>
      <leafValues>0.34029418 -0.13797563 -0.1331035 0.04841264</leafValues>
     </_>
    </weakClassifiers>
   </_>
   <_>
    <maxWeakCount>509</maxWeakCount>
    <stageThreshold>7.0581403</stageThreshold>
    <weakClassifiers>
     <_>
      <internalNodes>1 2 0 0.017862739 0 -1 1 0.0042979917 -2 -3 2 0.07487184</internalNodes>
      <leafValues>-0.16612236 0.5718805 0.61189187 0.9271005</leafValues>
     </_>
     <_>
      <internalNodes>1 2 3 0.013459582 0 -1 4 0.13687044 -2 -3 5 0.013325939</internalNodes>
      <leafValues>-0.30774695 0.27369773 0.29517713 0.8118941</leafValues>
     </_>
     <_>
      <internalNodes>1 2 6 0.18022545 0 -1 7 0.0054596923 -2 -3 8 -0.016887236</internalNodes>
      <leafValues>-0.41585642 0.20795701 0.75624245 -0.15627971</leafValues>
     </_>
     <_>
      <internalNodes>1 2 9 -0.007344694 0 -1 10 -0.0011910708 -2 -3 11 0.023118146</internalNodes>
      <leafValues>-0.43381616 0.43477738 -0.33606532 0.09463012</leafValues>
     </_>
     <_>
      <internalNodes>1 2 12 0.023155164 0 -1 13 -0.18197799 -2 -3 14 0.009000819</internalNodes>
      <leafValues>0.3447541 -0.23000574 -0.018765632 0.5912199</leafValues>
     </_>
     <_>
      <internalNodes>1 2 15 -0.0050969077 0 -1 16 0.070245706 -2 -3 17 -0.10316191</internalNodes>
      <leafValues>-0.027307268 0.52155733 0.30390495 -0.26944762</leafValues>
     </_>
     <_>
      <internalNodes>1 2 18 -0.017279712 0 -1 19 -0.06593824 -2 -3 20 0.0029760501</internalNodes>
      <leafValues>-0.3575987 0.4033512 -0.24462196 0.1427325</leafValues>
     </_>
     <_>
      <internalNodes>1 2 21 0.039383553 0 -1 22 -0.0016756987 -2 -3 23 -0.0022355632</internalNodes>
      <leafValues>-0.7555439 -0.07817247 -0.4191664 0.32975182</leafValues>
     </_>
     <_>
      <internalNodes>1 2 24 0.0029526232 0 -1 25 0.0051905797 -2 -3 26 0.11187024</internalNodes>
      <leafValues>-0.31339765 0.026072044 0.047542464 0.42666438</leafValues>
     </_>
     <_>
      <internalNodes>1 2 27 -0.0010002337 0 -1 28 0.0015035605 -2 -3 29 0.0053522056</internalNodes>
      <leafValues>-0.09062351 0.4111304 -0.20548269 0.20636077</leafValues>
     </_>
     <_>
      <internalNodes>1 2 30 0.0015291322 0 -1 31 0.0541049 -2 -3 32 -0.014832317</internalNodes>
      <leafValues>-0.2334872 0.22347735 0.34334153 -0.044913027</leafValues>
     </_>
     <_>
      <internalNodes>1 2 22 0.0014122576 0 -1 33 -0.0033009336 -2 -3 34 0.006002157</internalNodes>
      <leafValues>-0.4607025 0.11475882 -0.57961047 -0.17140017</leafValues>
     </_>
     <_>
      <internalNodes>1 2 35 0.00064059347 0 -1 36 -0.026922747 -2 -3 37 0.036586523</internalNodes>
      <leafValues>-0.30126953 0.1747375 -0.28352892 0.2081238</leafValues>
     </_>
     <_>
      <internalNodes>1 2 38 -0.011470312 0 -1 39 0.031695165 -2 -3 40 -0.0027784887</internalNodes>
      <leafValues>-0.55685353 0.1645409 0.2580233 -0.059526894</leafValues>
     </_>
     <_>
      <internalNodes>1 2 41 -0.0016657778 0 -1 42 0.00070489984 -2 -3 42 -0.00093854195</internalNodes>
      <leafValues>-0.08603339 0.35515717 0.16240008 -0.20760766</leafValues>
     </_>
     <_>
      <internalNodes>1 2 43 0.0067154337 0 -1 44 0.006078244 -2 -3 45 0.011255886</internalNodes>
      <leafValues>0.06552554 -0.5729852 -0.36524403 -0.84723675</leafValues>
     </_>
     <_>
      <internalNodes>1 2 46 -0.015188009 0 -1 47 0.025968099 -2 -3 48 0.021708213</internalNodes>
      <leafValues>-0.61145556 -0.094941676 -0.02636209 0.3021076</leafValues>
     </_>
     <_>
      <internalNodes>1 2 49 0.0043549715 0 -1 50 -0.0011037355 -2 -3 51 -0.013352366</internalNodes>
      <leafValues>-0.3492497 0.07610644 0.14921981 -0.4674244</leafValues>
     </_>
     <_>
      <internalNodes>1 2 52 -0.05352458 0 -1 53 -0.012214404 -2 -3 54 0.021211028</internalNodes>
      <leafValues>-0.5231619 0.4530073 -0.1305062 0.16252506</leafValues>
     </_>
     <_>
      <internalNodes>1 2 55 -0.005317632 0 -1 56 -0.009163117 -2 -3 57 0.00031405102</internalNodes>
      <leafValues>-0.80716366 -0.30718073 0.10204224 -0.17344186</leafValues>
     </_>
     <_>
      <internalNodes>1 2 58 0.014280237 0 -1 59 0.0004208999 -2 -3 60 0.012064761</internalNodes>
      <leafValues>-0.1986903 0.047126137 -0.03383601 0.4067665</leafValues>
     </_>
     <_>
      <internalNodes>1 2 61 -0.0011546656 0 -1 62 0.0006926019 -2 -3 63 -0.0022986173</internalNodes>
      <leafValues>-0.11910081 0.30423042 0.14994286 -0.24986424</leafValues>
     </_>
     <_>
      <internalNodes>1 2 64 0.10143529 0 -1 65 0.0016170366 -2 -3 66 0.045119323</internalNodes>
      <leafValues>0.07980129 -0.3665091 -0.6083811 -0.13196611</leafValues>
     </_>
     <_>
      <internalNodes>1 2 65 -0.002277606 0 -1 67 0.048358776 -2 -3 68 -0.0016160025</internalNodes>
      <leafValues>-0.40672123 -0.91806006 0.22423592 -0.040689353</leafValues>
     </_>
     <_>
      <internalNodes>1 2 69 0.005128084 0 -1 70 -0.038970545 -2 -3 71 -0.057340153</internalNodes>
      <leafValues>0.4060791 -0.15268317 -0.22703014 0.19155627</leafValues>
     </_>
     <_>
      <internalNodes>1 2 72 0.006155649 0 -1 73 -0.004130932 -2 -3 74 0.0050103283</internalNodes>
      <leafValues>-0.392556 0.07195077 -0.6227024 -0.2970437</leafValues>
     </_>
     <_>
      <internalNodes>1 2 75 0.0014924286 0 -1 76 -0.04668925 -2 -3 77 -0.005048417</internalNodes>
      <leafValues>-0.47691646 0.042349517 -0.6095069 -0.13490371</leafValues>
     </_>
     <_>
      <internalNodes>1 2 78 0.004983821 0 -1 79 0.013760647 -2 -3 64 -0.071013674</internalNodes>
      <leafValues>-0.16454092 0.07713509 -0.32779023 0.19475825</leafValues>
     </_>
     <_>
      <internalNodes>1 2 80 0.007803655 0 -1 81 -0.05525206 -2 -3 82 0.0029130708</internalNodes>
      <leafValues>0.2809177 -0.22640668 -0.23306653 0.12257107</leafValues>
     </_>
     <_>
      <internalNodes>1 2 83 -0.004328471 0 -1 84 -0.0020167315 -2 -3 85 -0.023896897</internalNodes>
      <leafValues>0.30784056 -0.053047124 0.10252265 -0.17438859</leafValues>
     </_>
     <_>
      <internalNodes>1 2 86 0.0018250651 0 -1 87 0.02593907 -2 -3 88 0.0120918825</internalNodes>
      <leafValues>0.054792646 -0.57187015 -0.34864697 -0.77258605</leafValues>
     </_>
     <_>
      <internalNodes>1 2 89 0.0012533693 0 -1 90 0.00026765087 -2 -3 91 -0.0025956766</internalNodes>
      <leafValues>-0.03235425 -0.32199705 -0.37318683 0.18174645</leafValues>
     </_>
     <_>
      <internalNodes>1 2 92 0.004822058 0 -1 93 -0.006505563 -2 -3 94 0.001433148</internalNodes>
      <leafValues>-0.4077733 0.052027475 -0.58666986 -0.21603362</leafValues>
     </_>
     <_>
      <internalNodes>1 2 95 0.0033365898 0 -1 96 -0.0046232175 -2 -3 97 0.016984897</internalNodes>
      <leafValues>0.046178132 -0.18827875 0.27577963 -0.13247283</leafValues>
     </_>
     <_>
      <internalNodes>1 2 98 0.0035850205 0 -1 99 -0.0070041823 -2 -3 100 -0.0040464336</internalNodes>
      <leafValues>0.17349066 -0.13178928 -0.06457939 0.3356088</leafValues>
     </_>
     <_>
      <internalNodes>1 2 101 0.08641808 0 -1 102 -0.0049563227 -2 -3 103 0.0019243697</internalNodes>
      <leafValues>-0.4957425 0.05568795 -0.58016413 -0.12919153</leafValues>
     </_>
     <_>
      <internalNodes>1 2 104 0.0006605177 0 -1 105 -0.34755087 -2 -3 106 -0.0010421767</internalNodes>
      <leafValues>0.5393145 0.02986155 -0.45600888 -0.14499542</leafValues>
     </_>
     <_>
      <internalNodes>1 2 107 -0.039690055 0 -1 108 -0.04543846 -2 -3 109 0.0008860255</internalNodes>
      <leafValues>0.5037844 -0.7080399 -0.05281526 0.17266104</leafValues>
     </_>
     <_>
      <internalNodes>1 2 110 0.008837539 0 -1 111 -0.09531649 -2 -3 112 0.0063326117</internalNodes>
      <leafValues>-0.25767145 0.078677446 -0.32342446 0.015799586</leafValues>
     </_>
     <_>
      <internalNodes>1 2 113 0.0014542195 0 -1 114 -0.0017044418 -2 -3 115 -0.00089052063</internalNodes>
      <leafValues>0.061703753 -0.22774196 -0.18536118 0.22203502</leafValues>
     </_>
     <_>
      <internalNodes>1 2 116 0.007897338 0 -1 117 -0.01681057 -2 -3 118 -0.050360367</internalNodes>
      <leafValues>-0.36532503 0.03877823 0.32267734 -0.6474798</leafValues>
     </_>
     <_>
      <internalNodes>1 2 119 0.00941743 0 -1 120 -0.002971441 -2 -3 121 -0.0039336868</internalNodes>
      <leafValues>0.08062013 -0.15979083 -0.20351785 0.22091897</leafValues>
     </_>
     <_>
      <internalNodes>1 2 122 -0.005010817 0 -1 123 -0.002419244 -2 -3 124 0.0101627335</internalNodes>
      <leafValues>-0.6356806 -0.16206104 0.06581149 -0.30136836</leafValues>
     </_>
     <_>
      <internalNodes>1 2 125 0.036815472 0 -1 126 0.030928615 -2 -3 127 0.006948325</internalNodes>
      <leafValues>-0.017932491 -0.63619655 0.01994097 0.529914</leafValues>
     </_>
     <_>
      <internalNodes>1 2 128 0.000334692 0 -1 129 0.0003645449 -2 -3 130 -0.02599338</internalNodes>
      <leafValues>-0.0039323824 0.19699836 -0.50694335 -0.10085603</leafValues>
     </_>
     <_>
      <internalNodes>1 2 131 -0.0105244415 0 -1 132 -0.0022850838 -2 -3 133 -0.036285482</internalNodes>
      <leafValues>0.3647725 -0.09313907 -0.28614682 -0.0034492412</leafValues>
     </_>
     <_>
      <internalNodes>1 2 134 -0.009929647 0 -1 135 0.00081133447 -2 -3 136 0.04798387</internalNodes>
      <leafValues>-0.55860037 0.046471473 0.044505402 -0.2945533</leafValues>
     </_>
     <_>
      <internalNodes>1 2 137 0.0025892907 0 -1 138 -0.0010743754 -2 -3 139 0.2538243</internalNodes>
      <leafValues>0.1230293 -0.20790148 0.058697894 0.44704732</leafValues>
     </_>
     <_>
      <internalNodes>1 2 140 0.004529819 0 -1 141 0.05749859 -2 -3 142 -0.0072281235</internalNodes>
      <leafValues>-0.15318944 0.06160196 0.33217642 -0.029378003</leafValues>
     </_>
     <_>
      <internalNodes>1 2 143 -0.00095665804 0 -1 144 0.17906322 -2 -3 145 0.013580784</internalNodes>
      <leafValues>-0.29142588 0.5089657 -0.04493818 0.15548845</leafValues>
     </_>
     <_>
      <internalNodes>1 2 146 0.00017186144 0 -1 147 -0.0023234743 -2 -3 148 0.0033914377</internalNodes>
      <leafValues>0.07250118 -0.19852501 0.092022255 -0.56188715</leafValues>
     </_>
     <_>
      <internalNodes>1 2 149 -0.01488515 0 -1 150 0.0034793946 -2 -3 151 -0.0030312361</internalNodes>
      <leafValues>-0.7962537 -0.2158843 0.16321917 -0.037095055</leafValues>
     </_>
     <_>
      <internalNodes>1 2 152 -0.02736759 0 -1 153 -0.0020961785 -2 -3 154 0.1873389</internalNodes>
      <leafValues>0.36900958 -0.12381962 -0.009793699 -0.4277637</leafValues>
     </_>
     <_>
      <internalNodes>1 2 155 0.003497501 0 -1 156 -0.0017763964 -2 -3 157 0.0025778064</internalNodes>
      <leafValues>-0.4081711 -0.04699976 0.19497813 -0.30394474</leafValues>
     </_>
     <_>
      <internalNodes>1 2 158 0.0039333566 0 -1 159 -0.04664301 -2 -3 160 0.044020712</internalNodes>
      <leafValues>-0.5010453 0.031951856 -0.18361111 -0.68667173</leafValues>
     </_>
     <_>
      <internalNodes>1 2 161 -0.00205273 0 -1 162 -0.0104012955 -2 -3 163 -0.0011509669</internalNodes>
      <leafValues>0.1409817 -0.40873522 0.120845795 -0.067241</leafValues>
     </_>
     <_>
      <internalNodes>1 2 164 0.026272377 0 -1 165 0.01592176 -2 -3 166 0.04329367</internalNodes>
      <leafValues>-0.16945602 0.10696417 0.14924178 -0.34733805</leafValues>
     </_>
     <_>
      <internalNodes>1 2 167 -0.00070172164 0 -1 168 0.06037067 -2 -3 169 -0.017993081</internalNodes>
      <leafValues>-0.32351398 0.1980809 0.2584614 0.0047632363</leafValues>
     </_>
     <_>
      <internalNodes>1 2 170 0.0022512865 0 -1 171 -0.0306206 -2 -3 172 0.021121737</internalNodes>
      <leafValues>-0.14373352 0.04911351 -0.4463168 0.2884886</leafValues>
     </_>
     <_>
      <internalNodes>1 2 173 -0.0006670365 0 -1 174 -0.025064837 -2 -3 175 -5.261137e-05</internalNodes>
      <leafValues>-0.029502872 0.25943485 0.029404964 -0.20515603</leafValues>
     </_>
     <_>
      <internalNodes>1 2 176 -0.20660934 0 -1 177 -0.011919158 -2 -3 178 0.00038582063</internalNodes>
      <leafValues>0.0541573 -0.6130037 -0.06969358 0.096535765</leafValues>
     </_>
     <_>
      <internalNodes>1 2 179 0.003756404 0 -1 180 -0.01499809 -2 -3 181 0.009798123</internalNodes>
      <leafValues>-0.2802932 0.044153914 -0.41752228 0.14114928</leafValues>
     </_>
     <_>
      <internalNodes>1 2 182 0.012961067 0 -1 183 -0.01078016 -2 -3 184 0.028224641</internalNodes>
      <leafValues>0.12481726 -0.02999571 -0.55638695 0.25562033</leafValues>
     </_>
     <_>
      <internalNodes>1 2 185 0.0007822097 0 -1 186 0.0006458516 -2 -3 187 0.041862503</internalNodes>
      <leafValues>-0.0584251 0.14693417 -0.28638956 0.029571718</leafValues>
     </_>
     <_>
      <internalNodes>1 2 188 -0.003528014 0 -1 189 2.3115772e-05 -2 -3 190 -0.018266365</internalNodes>
      <leafValues>-0.48620114 -0.08068444 -0.55884403 0.049587138</leafValues>
     </_>
     <_>
      <internalNodes>1 2 191 -0.0049118428 0 -1 192 -0.37932658 -2 -3 193 0.011403081</internalNodes>
      <leafValues>0.23591407 -0.5187756 0.04623901 -0.34728017</leafValues>
     </_>
     <_>
      <internalNodes>1 2 194 0.0068869223 0 -1 195 4.3329233e-05 -2 -3 196 -0.09466632</internalNodes>
      <leafValues>-0.046909988 0.11718275 0.20299976 -0.3877403</leafValues>
     </_>
     <_>
      <internalNodes>1 2 197 -0.00073970284 0 -1 198 0.05621577 -2 -3 199 0.002142152</internalNodes>
      <leafValues>-0.31411794 0.22182798 0.062086005 -0.22905847</leafValues>
     </_>
     <_>
      <internalNodes>1 2 200 0.0039929054 0 -1 201 -0.012195211 -2 -3 202 0.055323817</internalNodes>
      <leafValues>0.1553995 -0.04393406 -0.48382786 0.14793684</leafValues>
     </_>
     <_>
      <internalNodes>1 2 203 -0.0024229437 0 -1 204 -0.0049718395 -2 -3 205 -0.0017958623</internalNodes>
      <leafValues>0.39893556 0.0068436507 0.10601753 -0.18061405</leafValues>
     </_>
     <_>
      <internalNodes>1 2 206 -0.008566992 0 -1 207 -0.002695289 -2 -3 208 -0.021595286</internalNodes>
      <leafValues>-0.065090425 0.389254 0.13830267 -0.095043376</leafValues>
     </_>
     <_>
      <internalNodes>1 2 209 0.25822544 0 -1 210 0.0008068776 -2 -3 211 0.011809455</internalNodes>
      <leafValues>-0.11698317 0.099345684 0.2883907 -0.7361646</leafValues>
     </_>
     <_>
      <internalNodes>1 2 212 -0.0016925733 0 -1 213 -0.0016948848 -2 -3 214 -0.00053350255</internalNodes>
      <leafValues>-0.29551637 0.14279127 0.10164228 -0.13489325</leafValues>
     </_>
     <_>
      <internalNodes>1 2 215 -0.0061065974 0 -1 216 -0.24208346 -2 -3 217 -0.10198212</internalNodes>
      <leafValues>0.7892773 -0.54937625 -0.23599966 0.036318216</leafValues>
     </_>
     <_>
      <internalNodes>1 2 218 -0.004008071 0 -1 219 -0.13529891 -2 -3 220 -0.008575572</internalNodes>
      <leafValues>-0.29104605 0.13501078 0.19409531 -0.12972414</leafValues>
     </_>
     <_>
      <internalNodes>1 2 221 -0.0018969185 0 -1 222 0.016941547 -2 -3 223 0.0032043504</internalNodes>
      <leafValues>-0.4270119 0.11508978 -0.018434241 0.28345683</leafValues>
     </_>
     <_>
      <internalNodes>1 2 224 0.0029639425 0 -1 225 -0.0027621589 -2 -3 226 -0.010052575</internalNodes>
      <leafValues>-0.2701009 0.03471629 0.0060302024 -0.6059073</leafValues>
     </_>
     <_>
      <internalNodes>1 2 227 0.00064753636 0 -1 228 -0.0018481049 -2 -3 229 0.03396944</internalNodes>
      <leafValues>0.11339265 -0.08068768 -0.29409066 0.26883355</leafValues>
     </_>
     <_>
      <internalNodes>1 2 230 0.00014413995 0 -1 231 -0.016886944 -2 -3 232 -0.012884483</internalNodes>
      <leafValues>0.3131543 0.026308263 0.18089145 -0.15722024</leafValues>
     </_>
     <_>
      <internalNodes>1 2 233 -0.0009860356 0 -1 234 -0.019011466 -2 -3 235 0.60460067</internalNodes>
      <leafValues>-0.34262457 0.16897008 -0.069134414 0.24582778</leafValues>
     </_>
     <_>
      <internalNodes>1 2 236 -0.004704512 0 -1 237 0.0041012364 -2 -3 238 0.00771866</internalNodes>
      <leafValues>-0.48998427 0.078187615 -0.03578567 0.1379852</leafValues>
     </_>
     <_>
      <internalNodes>1 2 239 0.012547683 0 -1 240 0.00340858 -2 -3 241 -0.10770629</internalNodes>
      <leafValues>-0.028104214 0.18820196 0.24826364 -0.5606114</leafValues>
     </_>
     <_>
      <internalNodes>1 2 242 0.016930517 0 -1 243 -0.0034261479 -2 -3 244 0.07762633</internalNodes>
      <leafValues>0.17508084 -0.02645215 -0.11116992 -0.723573</leafValues>
     </_>
     <_>
      <internalNodes>1 2 245 -0.004595534 0 -1 246 -0.02172624 -2 -3 247 0.0005130427</internalNodes>
      <leafValues>0.33138025 -0.4620505 -0.0666947 0.08684071</leafValues>
     </_>
     <_>
      <internalNodes>1 2 248 0.99210566 0 -1 249 0.26824343 -2 -3 250 0.1859784</internalNodes>
      <leafValues>-0.0068653547 -0.60225517 0.4485048 -0.5362995</leafValues>
     </_>
     <_>
      <internalNodes>1 2 251 0.0022492 0 -1 252 -0.13386181 -2 -3 253 0.0060309377</internalNodes>
      <leafValues>-0.5740638 0.040519085 -0.30331355 -0.860857</leafValues>
     </_>
     <_>
      <internalNodes>1 2 254 0.0010729788 0 -1 255 -0.0025543035 -2 -3 256 -0.0032779912</internalNodes>
      <leafValues>0.106850766 -0.16320509 0.28347963 0.015416574</leafValues>
     </_>
     <_>
      <internalNodes>1 2 257 0.3637037 0 -1 258 -0.031201273 -2 -3 259 -0.027788883</internalNodes>
      <leafValues>0.17864943 -0.054218713 0.033952903 0.5517278</leafValues>
     </_>
     <_>
      <internalNodes>1 2 260 0.052900642 0 -1 261 -0.014211373 -2 -3 262 -0.0028947508</internalNodes>
      <leafValues>-0.5256425 -0.008611926 -0.37696886 0.29414746</leafValues>
     </_>
     <_>
      <internalNodes>1 2 263 -0.04479293 0 -1 264 -0.055348497 -2 -3 265 -0.013547833</internalNodes>
      <leafValues>-0.7215451 -0.11849223 0.1199443 -0.04846802</leafValues>
     </_>
     <_>
      <internalNodes>1 2 266 0.0006091775 0 -1 267 0.004985946 -2 -3 268 -0.0010581976</internalNodes>
      <leafValues>0.06053294 -0.25183937 -0.5893989 -0.12067656</leafValues>
     </_>
     <_>
      <internalNodes>1 2 214 0.001480191 0 -1 269 -0.016022228 -2 -3 270 0.00023289787</internalNodes>
      <leafValues>0.066188015 -0.12355238 0.24228385 -0.0886196</leafValues>
     </_>
     <_>
      <internalNodes>1 2 271 0.0016411069 0 -1 272 0.00013368038 -2 -3 273 0.07499336</internalNodes>
      <leafValues>0.0845923 -0.10344583 -0.1556956 -0.64545953</leafValues>
     </_>
     <_>
      <internalNodes>1 2 274 -0.010337589 0 -1 275 -0.006378929 -2 -3 276 0.002744364</internalNodes>
      <leafValues>0.023105023 -0.4162557 -0.022228973 0.13062769</leafValues>
     </_>
     <_>
      <internalNodes>1 2 277 0.08861694 0 -1 278 0.0028379993 -2 -3 275 -0.0028637317</internalNodes>
      <leafValues>0.00665431 0.24618784 0.036067 -0.13585976</leafValues>
     </_>
     <_>
      <internalNodes>1 2 279 -0.0024475986 0 -1 280 -0.0064831795 -2 -3 281 0.00043218312</internalNodes>
      <leafValues>0.010940664 -0.21744712 -0.00470321 0.17084724</leafValues>
     </_>
     <_>
      <internalNodes>1 2 243 0.0046459464 0 -1 282 -0.019956313 -2 -3 283 -0.000212641</internalNodes>
      <leafValues>0.23178521 -0.07763404 0.27437973 -0.0908208</leafValues>
     </_>
     <_>
      <internalNodes>1 2 284 0.07047133 0 -1 285 0.036004454 -2 -3 286 -0.007436393</internalNodes>
      <leafValues>0.044081356 -0.20773599 0.18246947 -0.53680944</leafValues>
     </_>
     <_>
      <internalNodes>1 2 287 0.35683757 0 -1 288 -0.0009916954 -2 -3 289 -0.031803086</internalNodes>
      <leafValues>0.056839637 -0.095989436 -0.27705538 0.2806266</leafValues>
     </_>
     <_>
      <internalNodes>1 2 290 0.07026748 0 -1 291 0.004284827 -2 -3 292 0.048343584</internalNodes>
      <leafValues>-0.037546244 0.10198102 -0.506047 0.521565</leafValues>
     </_>
     <_>
      <internalNodes>1 2 293 0.0017215684 0 -1 294 -0.002171968 -2 -3 295 0.022628373</internalNodes>
      <leafValues>0.19107579 0.0006330339 -0.3674698 -0.024749616</leafValues>
     </_>
     <_>
      <internalNodes>1 2 296 -0.2367681 0 -1 297 -0.00691939 -2 -3 298 -0.005639581</internalNodes>
      <leafValues>0.4602031 -0.00060343323 0.07265783 -0.08080613</leafValues>
     </_>
     <_>
      <internalNodes>1 2 299 0.0019225553 0 -1 300 0.00230137 -2 -3 301 0.05298145</internalNodes>
      <leafValues>0.038577776 -0.2678174 -0.37549925 0.03838336</leafValues>
     </_>
     <_>
      <internalNodes>1 2 302 0.036280014 0 -1 303 -0.021886762 -2 -3 304 0.011630408</internalNodes>
      <leafValues>0.091494836 -0.094715215 0.026039438 0.3175764</leafValues>
     </_>
     <_>
      <internalNodes>1 2 305 0.0071402774 0 -1 306 -0.009696529 -2 -3 307 0.0020782477</internalNodes>
      <leafValues>0.07470608 -0.10685196 0.18945819 -0.083278514</leafValues>
     </_>
     <_>
      <internalNodes>1 2 308 -0.00060400023 0 -1 309 0.047086105 -2 -3 310 0.0077242358</internalNodes>
      <leafValues>0.0072317636 -0.3376892 0.061159868 -0.2904529</leafValues>
     </_>
     <_>
      <internalNodes>1 2 311 0.0008348846 0 -1 312 0.0006151551 -2 -3 313 0.008068589</internalNodes>
      <leafValues>-0.1589773 0.121190585 0.1703994 -0.12051466</leafValues>
     </_>
     <_>
      <internalNodes>1 2 314 -0.16355509 0 -1 315 -0.0013464268 -2 -3 316 0.005381313</internalNodes>
      <leafValues>-0.4183482 -0.011855491 -0.038308166 0.108085886</leafValues>
     </_>
     <_>
      <internalNodes>1 2 317 0.012825748 0 -1 318 -0.011698592 -2 -3 319 -0.016150555</internalNodes>
      <leafValues>-0.29776922 0.05387753 -0.92226404 -0.22475965</leafValues>
     </_>
     <_>
      <internalNodes>1 2 320 -0.0064693633 0 -1 321 -0.082718365 -2 -3 322 -0.11304353</internalNodes>
      <leafValues>0.08488318 -0.30853775 -0.40292943 0.047192477</leafValues>
     </_>
     <_>
      <internalNodes>1 2 323 0.0017382896 0 -1 324 0.003033963 -2 -3 325 0.000867437</internalNodes>
      <leafValues>-0.025851391 -0.7543924 -0.10741452 0.22262286</leafValues>
     </_>
     <_>
      <internalNodes>1 2 326 0.040780276 0 -1 327 -0.0022400946 -2 -3 328 0.010267062</internalNodes>
      <leafValues>-0.2637397 0.024153925 -0.64512587 0.48604843</leafValues>
     </_>
     <_>
      <internalNodes>1 2 329 -0.022325505 0 -1 330 0.009750407 -2 -3 331 0.0023956462</internalNodes>
      <leafValues>-0.6226395 0.007371694 -0.027016213 0.14810051</leafValues>
     </_>
     <_>
      <internalNodes>1 2 332 0.0012726497 0 -1 333 0.04937054 -2 -3 334 -0.029204948</internalNodes>
      <leafValues>-0.012916647 0.14493358 0.20821673 -0.23924488</leafValues>
     </_>
     <_>
      <internalNodes>1 2 335 0.004796039 0 -1 336 0.00406079 -2 -3 337 0.040311247</internalNodes>
      <leafValues>-0.12372049 0.08151393 0.22626318 -0.011400541</leafValues>
     </_>
     <_>
      <internalNodes>1 2 338 0.004281274 0 -1 339 -0.027909756 -2 -3 340 0.009312628</internalNodes>
      <leafValues>-0.17471747 0.034601398 -0.5384373 0.1615067</leafValues>
     </_>
     <_>
      <internalNodes>1 2 341 0.118410856 0 -1 342 0.006118715 -2 -3 343 0.58763564</internalNodes>
      <leafValues>0.025432128 -0.27015325 -0.75868607 -0.097356156</leafValues>
     </_>
     <_>
      <internalNodes>1 2 344 0.04096505 0 -1 345 -0.0182084 -2 -3 346 -0.0012228615</internalNodes>
      <leafValues>-0.32228947 -0.0053312536 0.5245948 0.10830363</leafValues>
     </_>
     <_>
      <internalNodes>1 2 347 -0.0025492278 0 -1 348 0.0010534147 -2 -3 349 -0.0010291308</internalNodes>
      <leafValues>0.036402885 0.29830003 0.11279447 -0.1703543</leafValues>
     </_>
     <_>
      <internalNodes>1 2 350 0.00088768254 0 -1 351 -0.04357069 -2 -3 352 0.019096714</internalNodes>
      <leafValues>-0.12063098 0.06429179 -0.4634978 -0.071205616</leafValues>
     </_>
     <_>
      <internalNodes>1 2 353 0.0020009312 0 -1 354 0.0025042463 -2 -3 355 -0.0145569015</internalNodes>
      <leafValues>-0.066986635 0.09203758 0.13232377 -0.3551447</leafValues>
     </_>
     <_>
      <internalNodes>1 2 356 -0.05221196 0 -1 357 -0.002241007 -2 -3 358 -4.0703955e-05</internalNodes>
      <leafValues>-0.11473277 0.523337 0.055419262 -0.09363036</leafValues>
     </_>
     <_>
      <internalNodes>1 2 359 0.01661044 0 -1 360 -0.0010386743 -2 -3 361 -0.00080818293</internalNodes>
      <leafValues>0.10024464 -0.06009854 0.63720125 -0.102126926</leafValues>
     </_>
     <_>
      <internalNodes>1 2 362 0.03496275 0 -1 363 -0.0045236535 -2 -3 364 0.0010252154</internalNodes>
      <leafValues>-0.10397386 0.04898048 -0.57528085 0.43735883</leafValues>
     </_>
     <_>
      <internalNodes>1 2 365 -0.004513856 0 -1 366 -0.021951262 -2 -3 367 0.44548118</internalNodes>
      <leafValues>0.18623415 -0.21233028 0.037872996 -0.3419362</leafValues>
     </_>
     <_>
      <internalNodes>1 2 368 0.0051337406 0 -1 369 0.00070118404 -2 -3 370 -0.02950471</internalNodes>
      <leafValues>0.025488863 -0.18262468 0.43611407 0.022192381</leafValues>
     </_>
     <_>
      <internalNodes>1 2 371 0.21042505 0 -1 372 0.10805035 -2 -3 373 0.38817775</internalNodes>
      <leafValues>0.008848594 -0.20895687 0.53036624 -0.20397307</leafValues>
     </_>
     <_>
      <internalNodes>1 2 374 0.0045988467 0 -1 375 0.0025334354 -2 -3 376 0.0022988878</internalNodes>
      <leafValues>-0.020965444 0.15820628 -0.38342386 0.09932983</leafValues>
     </_>
     <_>
      <internalNodes>1 2 377 0.0020955727 0 -1 378 0.21816462 -2 -3 379 0.013497473</internalNodes>
      <leafValues>-0.0323177 -0.3964479 0.019644603 0.38504085</leafValues>
     </_>
     <_>
      <internalNodes>1 2 380 -4.2339427e-05 0 -1 381 2.1414213e-05 -2 -3 382 5.256039e-05</internalNodes>
      <leafValues>-0.012572356 0.17163168 -0.27852306 0.0046010255</leafValues>
     </_>
     <_>
      <internalNodes>1 2 383 0.0028107478 0 -1 384 0.0003261704 -2 -3 385 0.002090435</internalNodes>
      <leafValues>-0.14992982 0.10584854 -0.0016620737 0.2580238</leafValues>
     </_>
     <_>
      <internalNodes>1 2 386 0.015360967 0 -1 387 -0.0019469047 -2 -3 388 0.006085724</internalNodes>
      <leafValues>0.08602691 -0.07969479 -0.27278316 0.40416414</leafValues>
     </_>
     <_>
      <internalNodes>1 2 389 -1.6389067e-05 0 -1 390 -0.0031245006 -2 -3 391 -0.013763405</internalNodes>
      <leafValues>0.28173554 -0.014828879 -0.38452718 -0.028961515</leafValues>
     </_>
     <_>
      <internalNodes>1 2 392 -0.07372257 0 -1 393 0.00839395 -2 -3 394 0.0009369856</internalNodes>
      <leafValues>-0.9402275 1.0 0.025930488 -0.23169936</leafValues>
     </_>
     <_>
      <internalNodes>1 2 395 -0.0020863977 0 -1 396 -0.004002751 -2 -3 397 -0.034362625</internalNodes>
      <leafValues>-0.26978314 0.1203461 0.065156244 -0.10729646</leafValues>
     </_>
     <_>
      <internalNodes>1 2 398 0.031561933 0 -1 399 -0.017687673 -2 -3 400 0.060850818</internalNodes>
      <leafValues>-0.116524994 0.057726476 -0.30280992 0.033730745</leafValues>
     </_>
     <_>
      <internalNodes>1 2 401 -0.10718617 0 -1 402 0.0143453935 -2 -3 403 -0.0049757063</internalNodes>
      <leafValues>-0.60433286 0.48550537 -0.09830352 0.04551277</leafValues>
     </_>
     <_>
      <internalNodes>1 2 404 0.00014855004 0 -1 405 0.056363784 -2 -3 406 0.0027554277</internalNodes>
      <leafValues>-0.2176832 -0.0033310954 0.15298328 -0.041103005</leafValues>
     </_>
     <_>
      <internalNodes>1 2 407 0.045883633 0 -1 408 0.022933768 -2 -3 409 -0.009602538</internalNodes>
      <leafValues>-0.042637333 -0.6099328 -0.30411682 0.13890527</leafValues>
     </_>
     <_>
      <internalNodes>1 2 410 0.19336618 0 -1 411 -0.003293824 -2 -3 412 -0.20095311</internalNodes>
      <leafValues>-0.1907886 0.055496726 0.16218229 -0.33815235</leafValues>
     </_>
     <_>
      <internalNodes>1 2 413 -0.0038075908 0 -1 414 -0.022022657 -2 -3 45 0.0024125916</internalNodes>
      <leafValues>0.09397604 -0.53495437 0.047600158 -0.17115906</leafValues>
     </_>
     <_>
      <internalNodes>1 2 415 -0.0076457704 0 -1 416 -0.043094695 -2 -3 417 -0.031050645</internalNodes>
      <leafValues>-0.80270183 -0.2169465 -0.2992544 0.03885695</leafValues>
     </_>
     <_>
      <internalNodes>1 2 418 0.01800057 0 -1 419 0.001455843 -2 -3 420 0.0014509369</internalNodes>
      <leafValues>-0.01127583 -0.33455715 0.028610865 0.2822808</leafValues>
     </_>
     <_>
      <internalNodes>1 2 421 0.0020115862 0 -1 422 0.00026130374 -2 -3 423 0.0077091027</internalNodes>
      <leafValues>0.058827233 -0.096854836 -0.37127563 0.2888191</leafValues>
     </_>
     <_>
      <internalNodes>1 2 424 -0.0019644275 0 -1 425 0.027685493 -2 -3 426 -0.00056259544</internalNodes>
      <leafValues>-0.2427276 0.23563159 0.09930019 -0.027589787</leafValues>
     </_>
     <_>
      <internalNodes>1 2 427 0.039912432 0 -1 428 -0.0025326028 -2 -3 429 -0.023334952</internalNodes>
      <leafValues>0.16251105 -0.018382777 0.18917474 -0.27114516</leafValues>
     </_>
     <_>
      <internalNodes>1 2 430 0.0029482585 0 -1 431 0.030028688 -2 -3 432 0.021888966</internalNodes>
      <leafValues>-0.008572388 0.17912939 -0.47999924 0.23770846</leafValues>
     </_>
     <_>
      <internalNodes>1 2 433 0.002234199 0 -1 434 0.0033349134 -2 -3 435 0.023165401</internalNodes>
      <leafValues>-0.05614547 0.08797737 -0.09932875 -0.7780021</leafValues>
     </_>
     <_>
      <internalNodes>1 2 436 -0.0019239192 0 -1 437 0.0076936623 -2 -3 438 -5.849975e-05</internalNodes>
      <leafValues>0.16471697 -0.19551352 0.069222264 -0.09947383</leafValues>
     </_>
     <_>
      <internalNodes>1 2 439 -0.000693381 0 -1 440 0.00019057066 -2 -3 441 1.0887071</internalNodes>
      <leafValues>-0.25202703 0.021848317 0.017983932 0.37653792</leafValues>
     </_>
     <_>
      <internalNodes>1 2 442 0.00056880474 0 -1 443 -0.015179284 -2 -3 444 -0.010951245</internalNodes>
      <leafValues>0.30723193 0.02075023 0.03164762 -0.13758686</leafValues>
     </_>
     <_>
      <internalNodes>1 2 445 0.3518394 0 -1 446 0.008980264 -2 -3 447 -0.054219417</internalNodes>
      <leafValues>-0.021168182 0.21591192 -0.5399544 0.7162621</leafValues>
     </_>
     <_>
      <internalNodes>1 2 448 -0.054615565 0 -1 449 -0.08943401 -2 -3 450 0.00046282992</internalNodes>
      <leafValues>-0.36268005 0.33340025 -0.07787102 0.07570321</leafValues>
     </_>
     <_>
      <internalNodes>1 2 451 0.009148687 0 -1 452 -0.0014639894 -2 -3 453 0.0018486982</internalNodes>
      <leafValues>-0.18207557 0.063163236 -0.002610897 -0.42781126</leafValues>
     </_>
     <_>
      <internalNodes>1 2 454 -0.0012545526 0 -1 455 0.013320666 -2 -3 456 -0.0007282707</internalNodes>
      <leafValues>0.14865328 -0.077428244 -0.23436134 -0.03164117</leafValues>
     </_>
     <_>
      <internalNodes>1 2 457 0.0174193 0 -1 458 -3.8736616e-05 -2 -3 459 0.01133763</internalNodes>
      <leafValues>0.077757105 -0.08156487 -0.11255218 -0.89317644</leafValues>
     </_>
     <_>
      <internalNodes>1 2 460 3.5256395e-05 0 -1 461 0.002112071 -2 -3 462 0.002915273</internalNodes>
      <leafValues>-0.19965719 0.048718266 -0.012383701 0.1949766</leafValues>
     </_>
     <_>
      <internalNodes>1 2 463 0.000108444576 0 -1 464 0.0037019225 -2 -3 465 -0.0074746525</internalNodes>
      <leafValues>0.008394611 0.3444743 0.1639553 -0.1413517</leafValues>
     </_>
     <_>
      <internalNodes>1 2 466 -0.023472898 0 -1 467 0.082168 -2 -3 468 -0.004018792</internalNodes>
      <leafValues>0.32987395 -0.7903141 0.17123657 -0.04765329</leafValues>
     </_>
     <_>
      <internalNodes>1 2 469 -0.08580999 0 -1 470 -0.28481504 -2 -3 471 -0.0031203742</internalNodes>
      <leafValues>0.7272246 -0.39291918 -0.20188119 0.02821884</leafValues>
     </_>
     <_>
      <internalNodes>1 2 472 0.016978094 0 -1 473 -0.099499315 -2 -3 474 0.03613875</internalNodes>
      <leafValues>-0.4013574 -0.012022015 0.16368814 -0.20395733</leafValues>
     </_>
     <_>
      <internalNodes>1 2 475 -0.006950262 0 -1 476 -0.0038865055 -2 -3 477 0.0010721564</internalNodes>
      <leafValues>-0.46091807 -0.0597682 -0.096730955 0.068481</leafValues>
     </_>
     <_>
      <internalNodes>1 2 478 -0.021940142 0 -1 479 0.003867643 -2 -3 480 0.001000876</internalNodes>
      <leafValues>0.21652862 -0.32545057 -0.08902346 0.05084264</leafValues>
     </_>
     <_>
      <internalNodes>1 2 481 0.0068367245 0 -1 482 0.12714571 -2 -3 483 -0.0053553134</internalNodes>
      <leafValues>-0.03479858 -0.31873313 0.2324725 -0.02123124</leafValues>
     </_>
     <_>
      <internalNodes>1 2 484 0.0042414404 0 -1 485 -0.15352303 -2 -3 486 -0.14552453</internalNodes>
      <leafValues>-0.12974232 0.030839797 0.5033716 -0.55911684</leafValues>
     </_>
     <_>
      <internalNodes>1 2 487 0.39384767 0 -1 488 0.0145924445 -2 -3 489 0.0032677567</internalNodes>
      <leafValues>-0.039886594 0.11975848 0.40681058 -0.42870095</leafValues>
     </_>
     <_>
      <internalNodes>1 2 490 0.007419495 0 -1 491 -0.0021029226 -2 -3 492 -0.00750886</internalNodes>
      <leafValues>-0.15035406 0.028783904 0.33566967 -0.06003058</leafValues>
     </_>
     <_>
      <internalNodes>1 2 493 -0.0018350862 0 -1 494 0.022861436 -2 -3 495 -0.00088204123</internalNodes>
      <leafValues>-0.4516819 0.5991117 -0.19839257 0.037033197</leafValues>
     </_>
     <_>
      <internalNodes>1 2 496 0.0034490544 0 -1 497 -0.098977566 -2 -3 498 -0.058710195</internalNodes>
      <leafValues>-0.43156245 0.030429484 -0.8256573 -0.08416479</leafValues>
     </_>
     <_>
      <internalNodes>1 2 499 -0.07437877 0 -1 500 -0.002336604 -2 -3 501 0.0020591966</internalNodes>
      <leafValues>0.053887814 -0.25959745 0.092324086 -0.12819149</leafValues>
     </_>
     <_>
      <internalNodes>1 2 502 3.4632678e-05 0 -1 503 -1.7656563e-05 -2 -3 504 0.0032123341</internalNodes>
      <leafValues>0.009582842 -0.2008474 -0.054843698 0.14125659</leafValues>
     </_>
     <_>
      <internalNodes>1 2 505 -0.3527909 0 -1 506 -0.004003851 -2 -3 507 0.00013668399</internalNodes>
      <leafValues>-0.71123546 0.7196502 0.06547379 -0.053821344</leafValues>
     </_>
     <_>
      <internalNodes>1 2 6 0.18098441 0 -1 508 0.02686872 -2 -3 509 -0.0059258193</internalNodes>
      <leafValues>-0.004397112 0.21229163 0.13092695 -0.15942994</leafValues>
     </_>
     <_>
      <internalNodes>1 2 510 0.00971132 0 -1 511 -0.05584524 -2 -3 512 -0.0023479313</internalNodes>
      <leafValues>-0.3141564 -0.028123958 0.26078328 -0.069729805</leafValues>
     </_>
     <_>
      <internalNodes>1 2 513 0.0037313658 0 -1 514 0.032826114 -2 -3 515 -0.03454081</internalNodes>
      <leafValues>-0.016297238 -0.27076247 -0.23669825 0.21411462</leafValues>
     </_>
     <_>
      <internalNodes>1 2 516 0.0011046847 0 -1 517 0.00034346033 -2 -3 518 0.060516175</internalNodes>
      <leafValues>-0.038200248 0.13404328 -0.14878507 0.34142685</leafValues>
     </_>
     <_>
      <internalNodes>1 2 519 0.0024692784 0 -1 520 0.00063361577 -2 -3 521 0.2933734</internalNodes>
      <leafValues>0.072026156 -0.14546499 -0.17936939 0.48862004</leafValues>
     </_>
     <_>
      <internalNodes>1 2 522 0.106900126 0 -1 523 0.0006384393 -2 -3 524 -0.01689164</internalNodes>
      <leafValues>0.07377147 -0.042958047 1.0 -0.84457445</leafValues>
     </_>
     <_>
      <internalNodes>1 2 525 0.021899316 0 -1 526 -0.04302513 -2 -3 527 0.0047720443</internalNodes>
      <leafValues>-0.5466624 -0.07927421 -0.0068690097 0.17601047</leafValues>
     </_>
     <_>
      <internalNodes>1 2 528 -0.22053383 0 -1 529 -0.036179114 -2 -3 530 0.00083205313</internalNodes>
      <leafValues>-0.069784984 -0.66873026 -0.035258736 0.11211778</leafValues>
     </_>
     <_>
      <internalNodes>1 2 531 0.0018969907 0 -1 532 3.1231186e-05 -2 -3 533 -0.005046186</internalNodes>
      <leafValues>-0.04664539 0.08431931 0.21182759 -0.46345788</leafValues>
     </_>
     <_>
      <internalNodes>1 2 534 0.0022966154 0 -1 201 0.014008777 -2 -3 535 -0.03186509</internalNodes>
      <leafValues>-0.093605004 0.091611184 0.35819173 0.015887786</leafValues>
     </_>
     <_>
      <internalNodes>1 2 536 0.006473394 0 -1 537 -0.0001384019 -2 -3 538 0.044614773</internalNodes>
      <leafValues>-0.06204854 0.13624579 -0.15098159 0.065362565</leafValues>
     </_>
     <_>
      <internalNodes>1 2 539 0.21579039 0 -1 540 -0.032377385 -2 -3 541 -0.010282874</internalNodes>
      <leafValues>-0.21137297 0.026971526 0.4562928 -0.324748</leafValues>
     </_>
     <_>
      <internalNodes>1 2 542 0.008059671 0 -1 543 0.0043284884 -2 -3 544 0.002295982</internalNodes>
      <leafValues>-0.052424625 0.17146023 -0.08507403 0.23888347</leafValues>
     </_>
     <_>
      <internalNodes>1 2 545 -0.06224096 0 -1 546 0.015566066 -2 -3 547 -0.0021457002</internalNodes>
      <leafValues>-0.44173262 0.7272509 -0.27521363 0.026592907</leafValues>
     </_>
     <_>
      <internalNodes>1 2 548 0.004708262 0 -1 549 -0.0070100604 -2 -3 550 0.11157243</internalNodes>
      <leafValues>0.058746945 -0.073290594 0.21123317 -0.34107497</leafValues>
     </_>
     <_>
      <internalNodes>1 2 551 -0.15055591 0 -1 552 0.019967848 -2 -3 553 0.014989426</internalNodes>
      <leafValues>-0.60230774 0.2378687 0.033934463 -0.13031322</leafValues>
     </_>
     <_>
      <internalNodes>1 2 554 -1.49574225e-05 0 -1 555 -3.6392878e-05 -2 -3 556 -0.11083178</internalNodes>
      <leafValues>0.1640602 -0.01509738 0.20742033 -0.12212114</leafValues>
     </_>
     <_>
      <internalNodes>1 2 557 0.03151028 0 -1 558 0.0070419014 -2 -3 559 -0.0009270801</internalNodes>
      <leafValues>-0.023839975 0.08102648 -0.101713866 -0.6966357</leafValues>
     </_>
     <_>
      <internalNodes>1 2 560 -0.03485581 0 -1 561 0.0018127016 -2 -3 562 -0.0031626252</internalNodes>
      <leafValues>-0.3488287 0.12466701 0.13554882 -0.031688973</leafValues>
     </_>
     <_>
      <internalNodes>1 2 563 -0.08635076 0 -1 564 -0.063613266 -2 -3 565 0.0067546554</internalNodes>
      <leafValues>0.5736457 -0.29427806 -0.065198265 0.0870617</leafValues>
     </_>
     <_>
      <internalNodes>1 2 566 -0.0071302145 0 -1 567 -0.038344607 -2 -3 568 0.010777099</internalNodes>
      <leafValues>0.3260183 -0.4567599 -0.026114475 0.1760048</leafValues>
     </_>
     <_>
      <internalNodes>1 2 569 -0.006639966 0 -1 570 0.10736187 -2 -3 571 -0.002603474</internalNodes>
      <leafValues>-0.10740393 -0.77538764 0.10145291 -0.039886177</leafValues>
     </_>
     <_>
      <internalNodes>1 2 572 -0.03311444 0 -1 573 0.05416543 -2 -3 574 0.017182522</internalNodes>
      <leafValues>-0.5507712 0.2707579 0.01999761 -0.26993388</leafValues>
     </_>
     <_>
      <internalNodes>1 2 575 0.04823599 0 -1 576 0.005476114 -2 -3 577 0.019120475</internalNodes>
      <leafValues>-0.030627327 0.08633966 -0.56032515 0.13418494</leafValues>
     </_>
     <_>
      <internalNodes>1 2 578 -0.012331181 0 -1 579 -0.0017342503 -2 -3 580 0.013427391</internalNodes>
      <leafValues>0.08764893 -0.4127034 0.030942429 -0.33705288</leafValues>
     </_>
     <_>
      <internalNodes>1 2 581 0.03927797 0 -1 582 -0.001080961 -2 -3 583 0.030352822</internalNodes>
      <leafValues>0.09581916 -0.045032036 0.52637607 -0.72648895</leafValues>
     </_>
     <_>
      <internalNodes>1 2 584 -0.002896744 0 -1 585 0.0007436868 -2 -3 586 0.4826079</internalNodes>
      <leafValues>-0.0894862 0.15864944 -0.016513253 -0.5400841</leafValues>
     </_>
     <_>
      <internalNodes>1 2 587 -0.00905817 0 -1 588 -0.0005206709 -2 -3 589 -3.9298076e-05</internalNodes>
      <leafValues>-0.2628033 0.31538147 0.06442315 -0.07134152</leafValues>
     </_>
     <_>
      <internalNodes>1 2 590 0.029733505 0 -1 591 -0.014546345 -2 -3 592 0.0020593</internalNodes>
      <leafValues>-0.28021955 0.048235007 0.022881161 -0.9274567</leafValues>
     </_>
     <_>
      <internalNodes>1 2 593 0.023189435 0 -1 594 -0.01256413 -2 -3 595 -0.09994288</internalNodes>
      <leafValues>-0.10925266 0.041921835 -0.8614549 -0.064483225</leafValues>
     </_>
     <_>
      <internalNodes>1 2 596 0.0008067993 0 -1 597 0.0182188 -2 -3 598 -0.073717885</internalNodes>
      <leafValues>0.043701824 -0.28926307 0.020460447 -0.35313657</leafValues>
     </_>
     <_>
      <internalNodes>1 2 599 0.018804124 0 -1 600 0.0058542276 -2 -3 601 -0.032814212</internalNodes>
      <leafValues>0.016825348 0.33539304 0.02564595 -0.23380032</leafValues>
     </_>
     <_>
      <internalNodes>1 2 602 0.026278555 0 -1 603 -0.0010492769 -2 -3 604 -0.011495916</internalNodes>
      <leafValues>0.06265749 -0.08426445 0.13261522 -0.8109329</leafValues>
     </_>
     <_>
      <internalNodes>1 2 605 0.004519339 0 -1 606 0.050873287 -2 -3 607 -0.009699819</internalNodes>
      <leafValues>0.028290588 -0.19721352 -0.034989476 -0.6658669</leafValues>
     </_>
     <_>
      <internalNodes>1 2 608 0.0033650144 0 -1 609 0.016949046 -2 -3 610 -0.0090944</internalNodes>
      <leafValues>0.019343205 0.18502405 -0.42781752 -0.0483035</leafValues>
     </_>
     <_>
      <internalNodes>1 2 611 0.00561235 0 -1 612 -3.3944678e-05 -2 -3 613 0.0010426193</internalNodes>
      <leafValues>0.066149235 -0.08049621 -0.13618404 0.32712626</leafValues>
     </_>
     <_>
      <internalNodes>1 2 614 -0.0017881915 0 -1 615 0.0040760976 -2 -3 616 0.11114702</internalNodes>
      <leafValues>0.21868399 -0.19030488 -0.011498054 -0.24640664</leafValues>
     </_>
     <_>
      <internalNodes>1 2 617 -0.0006290759 0 -1 618 -5.070429e-05 -2 -3 619 -0.0047169244</internalNodes>
      <leafValues>0.08510877 -0.2923902 -0.1004477 0.07382954</leafValues>
     </_>
     <_>
      <internalNodes>1 2 620 0.031059809 0 -1 621 -0.02812362 -2 -3 622 -0.00015564723</internalNodes>
      <leafValues>-0.20792013 -0.0145255225 0.24321592 -0.02926987</leafValues>
     </_>
     <_>
      <internalNodes>1 2 623 0.0005498022 0 -1 624 -0.0003168991 -2 -3 625 0.003377379</internalNodes>
      <leafValues>0.06813367 -0.108540304 -0.10442749 0.21897429</leafValues>
     </_>
     <_>
      <internalNodes>1 2 626 -0.0016906029 0 -1 627 -0.020106364 -2 -3 628 -0.0014485676</internalNodes>
      <leafValues>-0.2263451 0.19001725 0.04581016 -0.18428364</leafValues>
     </_>
     <_>
      <internalNodes>1 2 629 0.14787334 0 -1 630 0.0008388356 -2 -3 631 -0.0016268936</internalNodes>
      <leafValues>0.0540952 -0.13615946 0.4645828 -0.6762834</leafValues>
     </_>
     <_>
      <internalNodes>1 2 632 -0.0075120837 0 -1 633 0.021395009 -2 -3 634 -0.0286707</internalNodes>
      <leafValues>0.1511076 -0.053362116 0.08862535 -0.115475014</leafValues>
     </_>
     <_>
      <internalNodes>1 2 635 -0.0051466827 0 -1 636 -0.01470544 -2 -3 637 -0.01621306</internalNodes>
      <leafValues>-0.16712858 0.30648902 0.21027689 -0.041319396</leafValues>
     </_>
     <_>
      <internalNodes>1 2 638 -0.048136957 0 -1 639 0.023738673 -2 -3 640 -0.034746043</internalNodes>
      <leafValues>-0.0033757372 0.68517536 -0.62295187 -0.0023545886</leafValues>
     </_>
     <_>
      <internalNodes>1 2 641 0.019189693 0 -1 297 0.002157819 -2 -3 642 0.0011749386</internalNodes>
      <leafValues>-0.0077537415 0.15206599 -0.283517 0.03610062</leafValues>
     </_>
     <_>
      <internalNodes>1 2 643 -0.0035342174 0 -1 644 0.002477427 -2 -3 645 -0.0013156715</internalNodes>
      <leafValues>-0.05029841 -0.36433235 -0.11301727 0.07935094</leafValues>
     </_>
     <_>
      <internalNodes>1 2 646 -0.2540747 0 -1 647 -0.013780522 -2 -3 648 0.0013595422</internalNodes>
      <leafValues>-0.059867788 -0.75582516 0.025291685 -0.13937911</leafValues>
     </_>
     <_>
      <internalNodes>1 2 649 -0.0028565163 0 -1 650 0.11874511 -2 -3 651 -0.004917927</internalNodes>
      <leafValues>-0.5028952 0.97617084 -0.30307493 0.014651147</leafValues>
     </_>
     <_>
      <internalNodes>1 2 652 -0.0072977506 0 -1 653 0.031128727 -2 -3 654 -0.0011187005</internalNodes>
      <leafValues>0.18302093 -0.53254914 0.07419776 -0.104361</leafValues>
     </_>
     <_>
      <internalNodes>1 2 655 0.0007172611 0 -1 656 0.0021016002 -2 -3 657 0.012298241</internalNodes>
      <leafValues>0.16506815 -0.18897036 -0.15232073 0.070380226</leafValues>
     </_>
     <_>
      <internalNodes>1 2 658 0.05601743 0 -1 659 -0.0027821716 -2 -3 660 0.0018144617</internalNodes>
      <leafValues>-0.25156412 -0.002548081 0.23408748 -0.2191956</leafValues>
     </_>
     <_>
      <internalNodes>1 2 661 0.15268971 0 -1 662 -0.0020855176 -2 -3 663 -0.107170954</internalNodes>
      <leafValues>-0.1642458 0.021004848 -0.28544316 0.1658424</leafValues>
     </_>
     <_>
      <internalNodes>1 2 664 -0.0038993533 0 -1 665 0.012051536 -2 -3 666 -0.0027254003</internalNodes>
      <leafValues>-0.118678965 0.33004552 -0.4794987 -0.01336046</leafValues>
     </_>
     <_>
      <internalNodes>1 2 667 -0.001221068 0 -1 668 0.04896331 -2 -3 669 -0.036696825</internalNodes>
      <leafValues>-0.034511533 0.32711443 -0.54649097 -0.019682199</leafValues>
     </_>
     <_>
      <internalNodes>1 2 670 0.023527399 0 -1 671 -0.00020532384 -2 -3 672 -0.050635323</internalNodes>
      <leafValues>0.04591193 -0.10365902 0.4027513 0.032388218</leafValues>
     </_>
     <_>
      <internalNodes>1 2 673 -0.0035976847 0 -1 674 0.0045903036 -2 -3 675 -0.0028529232</internalNodes>
      <leafValues>0.28380594 -0.027830975 0.08493891 -0.07079873</leafValues>
     </_>
     <_>
      <internalNodes>1 2 676 -0.00064423087 0 -1 677 0.25491226 -2 -3 678 -0.020378834</internalNodes>
      <leafValues>-0.17033055 0.2389813 -0.17801599 0.04041844</leafValues>
     </_>
     <_>
      <internalNodes>1 2 679 -0.0045636864 0 -1 680 0.019873438 -2 -3 589 3.5310673e-05</internalNodes>
      <leafValues>0.017221913 -0.49192598 -0.04365182 0.09933772</leafValues>
     </_>
     <_>
      <internalNodes>1 2 681 0.055730157 0 -1 682 0.112133265 -2 -3 683 -0.003786296</internalNodes>
      <leafValues>0.00018605817 -0.24647507 0.5241661 -0.023088118</leafValues>
     </_>
     <_>
      <internalNodes>1 2 684 0.0030062033 0 -1 685 -0.041444834 -2 -3 686 0.0031342953</internalNodes>
      <leafValues>0.034959204 -0.11237104 -0.024774268 0.21576928</leafValues>
     </_>
     <_>
      <internalNodes>1 2 687 -0.011915542 0 -1 688 -0.022131745 -2 -3 689 -0.0015142588</internalNodes>
      <leafValues>0.41232035 -0.31376463 0.17430443 -0.011394717</leafValues>
     </_>
     <_>
      <internalNodes>1 2 690 0.04322908 0 -1 691 0.0020945345 -2 -3 692 0.033319727</internalNodes>
      <leafValues>0.08783794 -0.100297496 -0.06454289 -0.57292897</leafValues>
     </_>
     <_>
      <internalNodes>1 2 693 0.0040296502 0 -1 694 -0.000719817 -2 -3 695 0.10310982</internalNodes>
      <leafValues>-0.10910343 0.078678586 -0.14360619 -0.8858524</leafValues>
     </_>
     <_>
      <internalNodes>1 2 696 -0.004551472 0 -1 697 0.00055058626 -2 -3 698 0.027206324</internalNodes>
      <leafValues>0.19157872 -0.10302593 -0.12265156 0.038008947</leafValues>
     </_>
     <_>
      <internalNodes>1 2 699 -0.0034074283 0 -1 700 0.00036561373 -2 -3 701 0.0092700515</internalNodes>
      <leafValues>0.20094576 -0.12258806 -0.16400447 0.032197602</leafValues>
     </_>
     <_>
      <internalNodes>1 2 702 0.18962342 0 -1 703 0.010432871 -2 -3 704 0.06739324</internalNodes>
      <leafValues>0.08472479 -0.23178326 -0.2008562 0.019378878</leafValues>
     </_>
     <_>
      <internalNodes>1 2 705 -0.0038802638 0 -1 706 0.002969705 -2 -3 707 -0.033719532</internalNodes>
      <leafValues>-0.5776336 -0.03432646 -0.222737 0.04058345</leafValues>
     </_>
     <_>
      <internalNodes>1 2 708 -0.022359278 0 -1 709 -0.02255253 -2 -3 710 0.0024269698</internalNodes>
      <leafValues>-0.11510374 0.5288778 0.009108033 -0.24384212</leafValues>
     </_>
     <_>
      <internalNodes>1 2 484 0.0019045086 0 -1 711 0.0025768736 -2 -3 712 -0.011902925</internalNodes>
      <leafValues>0.067145094 -0.071982615 0.32025766 -0.2973563</leafValues>
     </_>
     <_>
      <internalNodes>1 2 713 0.0064830454 0 -1 714 -0.039870605 -2 -3 715 -0.0072233956</internalNodes>
      <leafValues>-0.2468514 0.029024452 0.41597024 -0.46825957</leafValues>
     </_>
     <_>
      <internalNodes>1 2 716 -0.018998787 0 -1 717 -0.086083636 -2 -3 718 -0.05901899</internalNodes>
      <leafValues>-0.4955014 0.24737918 0.5493174 -0.024462428</leafValues>
     </_>
     <_>
      <internalNodes>1 2 719 0.0017513297 0 -1 720 -0.05754514 -2 -3 721 -0.004080412</internalNodes>
      <leafValues>0.16579859 -0.10525808 0.31410804 0.042329952</leafValues>
     </_>
     <_>
      <internalNodes>1 2 722 9.454077e-05 0 -1 723 -0.002395763 -2 -3 724 0.008149734</internalNodes>
      <leafValues>0.14260705 -0.014745674 -0.068578556 -0.39410657</leafValues>
     </_>
     <_>
      <internalNodes>1 2 725 0.005782957 0 -1 726 -0.02190606 -2 -3 727 -0.08598414</internalNodes>
      <leafValues>-0.35380578 0.033465583 0.585127 -0.2571874</leafValues>
     </_>
     <_>
      <internalNodes>1 2 728 0.002637271 0 -1 729 -0.0001644727 -2 -3 730 -0.004548819</internalNodes>
      <leafValues>-0.06617886 0.11135224 0.08229454 -0.14604603</leafValues>
     </_>
     <_>
      <internalNodes>1 2 731 -0.18020602 0 -1 732 0.00521486 -2 -3 733 -0.3368444</internalNodes>
      <leafValues>-0.38190323 0.26766318 -0.4211913 0.025348779</leafValues>
     </_>
     <_>
      <internalNodes>1 2 734 -0.007684961 0 -1 735 0.021026988 -2 -3 736 0.27797082</internalNodes>
      <leafValues>0.19754933 -0.33347002 -0.018675637 -0.48183554</leafValues>
     </_>
     <_>
      <internalNodes>1 2 10 0.0005391934 0 -1 737 0.0050179535 -2 -3 738 -0.034851596</internalNodes>
      <leafValues>0.056717098 -0.17248987 -0.33889735 -0.055022534</leafValues>
     </_>
     <_>
      <internalNodes>1 2 739 -0.00652249 0 -1 740 0.013539268 -2 -3 741 0.005603185</internalNodes>
      <leafValues>-0.48664138 0.8586047 0.018147262 -0.2037817</leafValues>
     </_>
     <_>
      <internalNodes>1 2 742 0.1977825 0 -1 743 0.0191157 -2 -3 744 0.012210301</internalNodes>
      <leafValues>-0.08161584 0.0566745 -0.20701578 0.49153706</leafValues>
     </_>
     <_>
      <internalNodes>1 2 745 0.0007416073 0 -1 746 0.07213633 -2 -3 747 -0.024725895</internalNodes>
      <leafValues>-0.0013440691 0.1734187 0.14313583 -0.15877827</leafValues>
     </_>
     <_>
      <internalNodes>1 2 748 -0.019194812 0 -1 749 0.0062563596 -2 -3 750 0.0005309074</internalNodes>
      <leafValues>-0.43809533 0.7186329 0.040433656 -0.1258775</leafValues>
     </_>
     <_>
      <internalNodes>1 2 751 -5.8873266e-05 0 -1 752 0.13838014 -2 -3 753 -0.0009207034</internalNodes>
      <leafValues>0.09880637 -0.66528213 0.10644546 -0.12423984</leafValues>
     </_>
     <_>
      <internalNodes>1 2 754 -0.0073013194 0 -1 755 0.06749189 -2 -3 756 0.043800723</internalNodes>
      <leafValues>-0.36736962 -0.040818512 0.060004413 -0.19786085</leafValues>
     </_>
     <_>
      <internalNodes>1 2 757 -0.0063827257 0 -1 758 0.006163953 -2 -3 759 4.2256026e-05</internalNodes>
      <leafValues>0.042920984 0.3228101 0.002552472 -0.13360265</leafValues>
     </_>
     <_>
      <internalNodes>1 2 760 -0.060821086 0 -1 761 0.1502671 -2 -3 762 0.020277038</internalNodes>
      <leafValues>0.5117916 -0.5925992 -0.035999924 0.10139981</leafValues>
     </_>
     <_>
      <internalNodes>1 2 763 -0.020931877 0 -1 764 -0.011795524 -2 -3 765 0.017230716</internalNodes>
      <leafValues>-0.7542365 0.35657027 0.0013472177 -0.27397242</leafValues>
     </_>
     <_>
      <internalNodes>1 2 766 -0.00075129245 0 -1 767 0.01354113 -2 -3 768 0.09211679</internalNodes>
      <leafValues>-0.031117905 0.19568767 -0.045134727 0.6969734</leafValues>
     </_>
     <_>
      <internalNodes>1 2 769 0.0026643875 0 -1 770 0.0012121052 -2 -3 771 -0.0007514112</internalNodes>
      <leafValues>-0.003467194 -0.2353434 -0.13419506 0.21602577</leafValues>
     </_>
     <_>
      <internalNodes>1 2 772 0.029844828 0 -1 773 0.0022207913 -2 -3 774 -0.0022101705</internalNodes>
      <leafValues>-0.071366034 0.08090192 0.22046041 -0.04631634</leafValues>
     </_>
     <_>
      <internalNodes>1 2 775 -0.022778176 0 -1 776 0.08769972 -2 -3 777 0.05489817</internalNodes>
      <leafValues>-0.34210426 0.8305603 0.020607036 -0.42325947</leafValues>
     </_>
     <_>
      <internalNodes>1 2 778 -0.09181973 0 -1 779 0.0031217118 -2 -3 780 -0.000854495</internalNodes>
      <leafValues>-0.1717314 0.13316362 0.11719676 -0.041323107</leafValues>
     </_>
     <_>
      <internalNodes>1 2 781 0.002556655 0 -1 782 0.010993766 -2 -3 783 -0.0015631643</internalNodes>
      <leafValues>-0.12102598 0.11167182 -0.24203555 0.07804421</leafValues>
     </_>
     <_>
      <internalNodes>1 2 784 -0.0022700753 0 -1 785 0.24212542 -2 -3 10 -0.0005184132</internalNodes>
      <leafValues>0.23967452 -0.41499978 -0.22361887 -0.013014059</leafValues>
     </_>
     <_>
      <internalNodes>1 2 786 0.005124996 0 -1 787 0.029199634 -2 -3 788 0.0028660453</internalNodes>
      <leafValues>0.027651064 -0.30725017 -0.3914248 0.07308566</leafValues>
     </_>
     <_>
      <internalNodes>1 2 789 0.0012978679 0 -1 790 -4.031963e-05 -2 -3 791 -0.023855135</internalNodes>
      <leafValues>0.09708885 -0.032174427 0.60944664 -0.29384282</leafValues>
     </_>
     <_>
      <internalNodes>1 2 792 0.031593524 0 -1 793 -0.0005685262 -2 -3 794 0.008104194</internalNodes>
      <leafValues>0.17208116 0.012842187 -0.15219049 -0.86269504</leafValues>
     </_>
     <_>
      <internalNodes>1 2 795 -0.038788475 0 -1 796 0.0019982767 -2 -3 797 0.0046672905</internalNodes>
      <leafValues>-0.16264214 0.23119882 0.091099255 -0.21768993</leafValues>
     </_>
     <_>
      <internalNodes>1 2 798 -0.31309944 0 -1 799 0.00482831 -2 -3 800 -0.027919095</internalNodes>
      <leafValues>-0.066837005 0.5889823 0.35851365 -0.021548519</leafValues>
     </_>
     <_>
      <internalNodes>1 2 801 -0.0360253 0 -1 802 0.014091531 -2 -3 803 -0.0018666685</internalNodes>
      <leafValues>-0.045457914 -0.45431834 -0.19404048 0.069162324</leafValues>
     </_>
     <_>
      <internalNodes>1 2 804 -0.0045010345 0 -1 805 -0.032103922 -2 -3 806 0.007422728</internalNodes>
      <leafValues>-0.525149 0.012955998 -0.0011876475 0.17642178</leafValues>
     </_>
     <_>
      <internalNodes>1 2 807 -0.0016889686 0 -1 808 0.0639945 -2 -3 809 -0.009988943</internalNodes>
      <leafValues>0.041492894 0.28054917 0.056859616 -0.16371374</leafValues>
     </_>
     <_>
      <internalNodes>1 2 810 0.036296632 0 -1 811 -3.727238e-05 -2 -3 812 0.0025260174</internalNodes>
      <leafValues>0.091088705 -0.054737564 -0.6124815 0.37129518</leafValues>
     </_>
     <_>
      <internalNodes>1 2 813 0.002960334 0 -1 814 0.040029414 -2 -3 815 0.0034232375</internalNodes>
      <leafValues>-0.013682747 -0.3337719 0.24174908 -0.47431183</leafValues>
     </_>
     <_>
      <internalNodes>1 2 816 -0.0074443393 0 -1 817 0.029487457 -2 -3 786 0.0019369501</internalNodes>
      <leafValues>0.064236626 0.5059257 0.016273795 -0.15311058</leafValues>
     </_>
     <_>
      <internalNodes>1 2 818 0.012578408 0 -1 819 0.013829904 -2 -3 820 0.064603694</internalNodes>
      <leafValues>0.0015542109 -0.17770769 0.4465243 -0.2581828</leafValues>
     </_>
     <_>
      <internalNodes>1 2 821 0.000974944 0 -1 822 -0.0027053335 -2 -3 823 -0.05159889</internalNodes>
      <leafValues>0.062400214 -0.09942813 -0.0708821 0.20770532</leafValues>
     </_>
     <_>
      <internalNodes>1 2 824 0.0030270233 0 -1 825 0.031153763 -2 -3 826 0.004535991</internalNodes>
      <leafValues>0.028578456 -0.20749433 -0.4711303 0.50104934</leafValues>
     </_>
     <_>
      <internalNodes>1 2 827 0.016233657 0 -1 828 -0.005493866 -2 -3 829 0.020262007</internalNodes>
      <leafValues>0.21348187 -0.015041646 -0.4325109 0.08275911</leafValues>
     </_>
     <_>
      <internalNodes>1 2 830 0.028813787 0 -1 300 -0.00076231285 -2 -3 831 -0.059203107</internalNodes>
      <leafValues>-0.11665293 0.039312508 -0.8744281 -0.09992726</leafValues>
     </_>
     <_>
      <internalNodes>1 2 832 0.0154566 0 -1 833 -0.0076449225 -2 -3 834 -0.037067585</internalNodes>
      <leafValues>-0.29866144 0.03174451 0.7018776 -0.24650168</leafValues>
     </_>
     <_>
      <internalNodes>1 2 835 5.7129128e-05 0 -1 836 -0.0009771748 -2 -3 837 4.7313028e-05</internalNodes>
      <leafValues>-0.027425624 0.14529012 -0.1928059 0.084122464</leafValues>
     </_>
     <_>
      <internalNodes>1 2 102 0.0047059124 0 -1 838 -0.010262804 -2 -3 839 -0.0060691545</internalNodes>
      <leafValues>-0.21782468 0.014699819 0.49529755 -0.6867324</leafValues>
     </_>
     <_>
      <internalNodes>1 2 420 0.004862248 0 -1 840 -0.0021329334 -2 -3 841 -0.0047417423</internalNodes>
      <leafValues>0.2043159 -0.03876174 0.47575524 0.000951768</leafValues>
     </_>
     <_>
      <internalNodes>1 2 842 0.033635285 0 -1 843 -0.008373316 -2 -3 844 -0.0007631935</internalNodes>
      <leafValues>-0.3556001 -0.00909092 0.33295426 0.0010775239</leafValues>
     </_>
     <_>
      <internalNodes>1 2 845 -0.0025339762 0 -1 846 0.005025263 -2 -3 847 -0.34945184</internalNodes>
      <leafValues>-0.05951583 0.15187164 0.80838895 -0.05886179</leafValues>
     </_>
     <_>
      <internalNodes>1 2 848 -0.0027223153 0 -1 849 0.0029988922 -2 -3 850 -0.0055911243</internalNodes>
      <leafValues>0.0027357643 0.29914972 -0.11875283 -0.008258328</leafValues>
     </_>
     <_>
      <internalNodes>1 2 851 0.00022622419 0 -1 852 -0.008888326 -2 -3 853 0.00041281077</internalNodes>
      <leafValues>0.2215907 0.014183839 -0.15335445 0.08329476</leafValues>
     </_>
     <_>
      <internalNodes>1 2 854 -0.00091952283 0 -1 855 -0.12811908 -2 -3 856 -0.032912083</internalNodes>
      <leafValues>-0.33122683 0.114910804 -0.18284929 0.016851014</leafValues>
     </_>
     <_>
      <internalNodes>1 2 350 3.8979982e-05 0 -1 857 0.0054671066 -2 -3 858 -0.005663853</internalNodes>
      <leafValues>-0.09736818 0.080376945 -0.07839438 0.1141877</leafValues>
     </_>
     <_>
      <internalNodes>1 2 859 -0.0014123159 0 -1 860 0.20514527 -2 -3 861 -0.005917926</internalNodes>
      <leafValues>-0.4003893 0.14843874 -0.19058909 0.03115009</leafValues>
     </_>
     <_>
      <internalNodes>1 2 862 0.006376903 0 -1 863 0.03864578 -2 -3 864 -0.0063265814</internalNodes>
      <leafValues>-0.012173064 -0.28935733 0.34142366 -0.091270015</leafValues>
     </_>
     <_>
      <internalNodes>1 2 865 -0.10725035 0 -1 866 0.019981151 -2 -3 867 0.046955682</internalNodes>
      <leafValues>-0.5194295 0.09636081 0.029704086 -0.18456528</leafValues>
     </_>
     <_>
      <internalNodes>1 2 868 0.3238934 0 -1 869 -0.0025747186 -2 -3 870 0.0014670389</internalNodes>
      <leafValues>-0.19402209 0.044982728 -0.26867497 0.19057958</leafValues>
     </_>
     <_>
      <internalNodes>1 2 871 0.035068832 0 -1 872 0.006079549 -2 -3 873 0.0066493605</internalNodes>
      <leafValues>-0.019635437 0.09429995 -0.19418421 0.0577831</leafValues>
     </_>
     <_>
      <internalNodes>1 2 874 0.013987494 0 -1 875 -0.00032053696 -2 -3 876 0.024831919</internalNodes>
      <leafValues>0.07916168 -0.062642515 0.07585403 0.62329304</leafValues>
     </_>
     <_>
      <internalNodes>1 2 877 -0.047446836 0 -1 878 -0.0148005225 -2 -3 879 -0.0031972406</internalNodes>
      <leafValues>1.0 -0.8616686 -0.09055067 0.03631459</leafValues>
     </_>
     <_>
      <internalNodes>1 2 880 -0.00088398927 0 -1 881 0.0008657743 -2 -3 882 -0.002047244</internalNodes>
      <leafValues>0.10403283 -0.15276362 -0.42536825 -0.030306108</leafValues>
     </_>
     <_>
      <internalNodes>1 2 883 -0.012166318 0 -1 884 0.03727735 -2 -3 885 -0.005281632</internalNodes>
      <leafValues>0.26708815 -0.693698 0.071574114 -0.043651715</leafValues>
     </_>
     <_>
      <internalNodes>1 2 886 -0.03546399 0 -1 887 0.024923392 -2 -3 888 -0.0033872463</internalNodes>
      <leafValues>-0.260215 0.31906596 0.1305385 -0.024287092</leafValues>
     </_>
     <_>
      <internalNodes>1 2 889 0.21104896 0 -1 890 0.0014975631 -2 -3 891 0.016557945</internalNodes>
      <leafValues>0.007834683 -0.31514367 0.27564272 -0.7179554</leafValues>
     </_>
     <_>
      <internalNodes>1 2 892 -0.04212936 0 -1 893 0.118671626 -2 -3 894 -3.536578e-05</internalNodes>
      <leafValues>-0.95127755 0.45550302 0.059078783 -0.064983055</leafValues>
     </_>
     <_>
      <internalNodes>1 2 895 0.005528966 0 -1 896 -0.0035693175 -2 -3 897 -0.0051388596</internalNodes>
      <leafValues>-0.2104376 0.035619583 0.3098923 -0.2891366</leafValues>
     </_>
     <_>
      <internalNodes>1 2 898 -0.0027897747 0 -1 899 -0.021967258 -2 -3 900 0.005644507</internalNodes>
      <leafValues>-0.28469485 0.056512553 -0.12773536 0.12816402</leafValues>
     </_>
     <_>
      <internalNodes>1 2 901 -0.00028134155 0 -1 902 -0.001615436 -2 -3 903 0.002304208</internalNodes>
      <leafValues>0.02829514 -0.16199793 -0.061683014 0.10802737</leafValues>
     </_>
     <_>
      <internalNodes>1 2 904 0.019774042 0 -1 905 -0.011913577 -2 -3 906 -0.008493276</internalNodes>
      <leafValues>0.06949831 -0.055719502 0.4058574 0.0144932205</leafValues>
     </_>
     <_>
      <internalNodes>1 2 907 -0.044606067 0 -1 908 0.026002225 -2 -3 909 0.051665477</internalNodes>
      <leafValues>-0.20126234 -0.88626313 0.09513258 -0.2176697</leafValues>
     </_>
     <_>
      <internalNodes>1 2 910 0.041269436 0 -1 911 -0.007298788 -2 -3 912 -0.018088665</internalNodes>
      <leafValues>-0.27718496 0.036571298 0.18715833 -0.6214901</leafValues>
     </_>
     <_>
      <internalNodes>1 2 913 -0.00654665 0 -1 914 -0.002865267 -2 -3 915 -0.00057594007</internalNodes>
      <leafValues>0.28266123 -0.50705314 0.1588372 -0.052626718</leafValues>
     </_>
     <_>
      <internalNodes>1 2 916 0.053665593 0 -1 917 -0.37354863 -2 -3 918 -0.043433793</internalNodes>
      <leafValues>-0.8505663 0.09158629 -0.36077243 -0.022239728</leafValues>
     </_>
     <_>
      <internalNodes>1 2 919 -0.0012700452 0 -1 920 -0.00071947346 -2 -3 921 0.0052029686</internalNodes>
      <leafValues>-0.16869436 0.13978575 -0.03666579 -0.4129585</leafValues>
     </_>
     <_>
      <internalNodes>1 2 922 0.033123516 0 -1 923 0.04272958 -2 -3 924 0.010142613</internalNodes>
      <leafValues>-0.07079996 0.09688374 0.5027731 -0.4788709</leafValues>
     </_>
     <_>
      <internalNodes>1 2 925 -0.0026895641 0 -1 926 -0.0010664763 -2 -3 927 0.5171516</internalNodes>
      <leafValues>0.6333617 0.11673046 -0.005380479 -0.39390013</leafValues>
     </_>
     <_>
      <internalNodes>1 2 928 0.0027984024 0 -1 929 0.00054271304 -2 -3 930 0.03893757</internalNodes>
      <leafValues>0.06479734 -0.12009903 -0.74295443 0.5412107</leafValues>
     </_>
     <_>
      <internalNodes>1 2 931 0.0030644774 0 -1 932 0.04697094 -2 -3 933 -0.30758312</internalNodes>
      <leafValues>0.009758444 -0.1822321 -0.8275489 0.19711505</leafValues>
     </_>
     <_>
      <internalNodes>1 2 934 -0.0095815435 0 -1 935 -0.0037626196 -2 -3 936 -0.0012009584</internalNodes>
      <leafValues>0.07951043 -0.6193511 0.06282214 -0.09123317</leafValues>
     </_>
     <_>
      <internalNodes>1 2 937 0.19577345 0 -1 938 -0.0012445912 -2 -3 939 0.012717867</internalNodes>
      <leafValues>-0.08824266 0.03414998 -0.6521789 0.53200376</leafValues>
     </_>
     <_>
      <internalNodes>1 2 890 -0.002615508 0 -1 940 -0.033160277 -2 -3 941 0.1326589</internalNodes>
      <leafValues>0.029823424 -0.35340282 0.042854268 -0.30637935</leafValues>
     </_>
     <_>
      <internalNodes>1 2 942 -0.00045081583 0 -1 943 0.00105169 -2 -3 944 0.054229755</internalNodes>
      <leafValues>-0.108833514 0.1785308 0.0710814 -0.36866558</leafValues>
     </_>
     <_>
      <internalNodes>1 2 945 0.00071192684 0 -1 946 -0.05698307 -2 -3 947 0.004561322</internalNodes>
      <leafValues>-0.2090291 0.082326435 -0.00833265 -0.20835537</leafValues>
     </_>
     <_>
      <internalNodes>1 2 948 -0.13045776 0 -1 949 0.042120308 -2 -3 950 -8.019556e-05</internalNodes>
      <leafValues>0.075929254 0.6531001 -0.08255095 0.04156225</leafValues>
     </_>
     <_>
      <internalNodes>1 2 951 0.14629093 0 -1 952 -0.008621465 -2 -3 953 -0.06581201</internalNodes>
      <leafValues>0.34971008 -0.02447842 -0.6435225 0.2770958</leafValues>
     </_>
     <_>
      <internalNodes>1 2 954 0.027560499 0 -1 955 -0.0045263357 -2 -3 956 0.00247519</internalNodes>
      <leafValues>0.08863785 -0.086945444 0.17660272 -0.059120335</leafValues>
     </_>
     <_>
      <internalNodes>1 2 957 -0.00084025855 0 -1 958 -0.008440409 -2 -3 959 0.00032701873</internalNodes>
      <leafValues>-0.15709566 0.17487773 -0.0970867 0.03761401</leafValues>
     </_>
     <_>
      <internalNodes>1 2 960 0.006520089 0 -1 961 -0.0036340673 -2 -3 962 0.004148255</internalNodes>
      <leafValues>0.18384711 -0.00528013 -0.050401468 -0.6331546</leafValues>
     </_>
     <_>
      <internalNodes>1 2 963 -0.0032290295 0 -1 964 0.025684796 -2 -3 965 0.0009252209</internalNodes>
      <leafValues>-0.08923839 -0.61455965 0.05648366 -0.05311824</leafValues>
     </_>
     <_>
      <internalNodes>1 2 966 0.044932228 0 -1 967 -0.0059291753 -2 -3 968 0.20679164</internalNodes>
      <leafValues>-0.28542012 -0.028553309 0.03903539 0.3772156</leafValues>
     </_>
     <_>
      <internalNodes>1 2 969 -0.0824711 0 -1 970 0.019598302 -2 -3 971 -0.0023725135</internalNodes>
      <leafValues>0.015798748 -0.45231062 0.09771216 -0.019295143</leafValues>
     </_>
     <_>
      <internalNodes>1 2 972 -0.0015633365 0 -1 973 -0.0034780547 -2 -3 974 -0.0011389299</internalNodes>
      <leafValues>0.35130695 0.055763237 0.022946313 -0.11579748</leafValues>
     </_>
     <_>
      <internalNodes>1 2 975 0.0689719 0 -1 976 -0.0017813276 -2 -3 977 -0.008297889</internalNodes>
      <leafValues>-0.15658265 0.029858371 0.4821947 -0.504173</leafValues>
     </_>
     <_>
      <internalNodes>1 2 978 -0.107038304 0 -1 979 0.001400288 -2 -3 980 -0.00093360944</internalNodes>
      <leafValues>0.32485047 -0.4007476 0.10705955 -0.04476353</leafValues>
     </_>
     <_>
      <internalNodes>1 2 560 -0.021865156 0 -1 981 0.017926976 -2 -3 982 -0.012060225</internalNodes>
      <leafValues>-0.09873801 -0.64157134 -0.12063923 0.053670686</leafValues>
     </_>
     <_>
      <internalNodes>1 2 983 -0.01810756 0 -1 984 0.041994363 -2 -3 985 0.20044251</internalNodes>
      <leafValues>0.3327183 -0.45495582 -0.009853611 -0.62901604</leafValues>
     </_>
     <_>
      <internalNodes>1 2 986 0.00061420456 0 -1 987 0.00044110103 -2 -3 988 -0.0031988998</internalNodes>
      <leafValues>-0.10431413 0.061677855 -0.25664055 0.17674875</leafValues>
     </_>
     <_>
      <internalNodes>1 2 989 -0.021436077 0 -1 990 0.0034861332 -2 -3 991 0.2651873</internalNodes>
      <leafValues>-0.20798132 0.3917444 -0.045407176 0.04643633</leafValues>
     </_>
     <_>
      <internalNodes>1 2 992 3.4153454e-05 0 -1 993 -0.0013029111 -2 -3 994 0.2183032</internalNodes>
      <leafValues>-0.3447647 -0.03862485 0.108448595 -0.4144036</leafValues>
     </_>
     <_>
      <internalNodes>1 2 995 -0.010331899 0 -1 996 0.0013582985 -2 -3 997 0.0029653332</internalNodes>
      <leafValues>-0.23459457 0.36248952 0.025787627 -0.23005679</leafValues>
     </_>
     <_>
      <internalNodes>1 2 998 -0.0040492984 0 -1 999 0.00054817484 -2 -3 1000 0.0013750263</internalNodes>
      <leafValues>0.16398768 -0.10532514 -0.086229645 0.06564381</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1001 -0.062428497 0 -1 1002 -0.026548844 -2 -3 1003 0.00042444112</internalNodes>
      <leafValues>0.31834882 -0.53085953 0.03754086 -0.08640075</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1004 0.004655374 0 -1 1005 -0.3020247 -2 -3 1006 -0.006214873</internalNodes>
      <leafValues>0.3366654 -0.0016461061 0.92771035 -0.7053415</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1007 -0.002114168 0 -1 1008 0.064613834 -2 -3 1009 -3.874416e-05</internalNodes>
      <leafValues>0.16921516 -0.055319086 0.058516633 -0.12649801</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1010 -0.04841049 0 -1 1011 0.027957756 -2 -3 1012 0.007285957</internalNodes>
      <leafValues>0.2654781 -0.2275677 -0.06990676 0.051592343</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1013 0.014397565 0 -1 1014 0.0034059156 -2 -3 1015 0.03400775</internalNodes>
      <leafValues>0.012983933 -0.12029084 -0.042001847 0.3997193</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1016 0.0007464092 0 -1 1017 0.008444944 -2 -3 1018 0.056140546</internalNodes>
      <leafValues>-0.084516294 0.05610252 0.19519754 -0.06538493</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1019 0.032974757 0 -1 1020 -0.0007031769 -2 -3 1021 -0.028163042</internalNodes>
      <leafValues>0.044289086 -0.058757387 0.8541307 0.07843442</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1022 -0.003408334 0 -1 1023 0.0025181752 -2 -3 1024 0.008120015</internalNodes>
      <leafValues>-0.051106937 0.26106825 0.0007693825 -0.13024566</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1025 -0.08935003 0 -1 1026 0.035860375 -2 -3 1027 -0.0044810874</internalNodes>
      <leafValues>-0.09343268 -0.8671777 -0.1658597 0.076313235</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1028 -0.2650826 0 -1 1029 0.019460984 -2 -3 1030 0.011317348</internalNodes>
      <leafValues>0.07714939 -0.9403846 0.04272226 -0.2657433</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1031 0.0027316837 0 -1 1032 -0.0067424695 -2 -3 1033 0.0003041843</internalNodes>
      <leafValues>-0.2958462 0.03349854 -0.092889056 -0.5725941</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1034 -0.005937891 0 -1 1035 0.0908035 -2 -3 1036 0.0005017615</internalNodes>
      <leafValues>-0.13116999 -0.7687245 0.07778183 -0.04817338</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1037 -0.013615267 0 -1 1038 0.015555631 -2 -3 1039 0.0024969475</internalNodes>
      <leafValues>-0.23524891 0.35619324 0.015581644 -0.20073877</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1040 -0.00070629513 0 -1 1041 0.17025527 -2 -3 1042 -0.0022157808</internalNodes>
      <leafValues>0.09757189 -0.3168641 -0.18356837 0.026173968</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1043 -0.0018471221 0 -1 343 0.5761286 -2 -3 1044 -0.00690635</internalNodes>
      <leafValues>-0.053110402 -0.4461758 0.16765705 -0.024351584</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1045 -0.0049512014 0 -1 1046 -0.0026034438 -2 -3 1047 0.00011652784</internalNodes>
      <leafValues>0.27633268 -0.6963898 0.08458672 -0.08361523</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1048 -0.007678183 0 -1 1049 -0.00741303 -2 -3 1050 -0.0040069735</internalNodes>
      <leafValues>0.15376607 -0.65495014 -0.1788951 0.029285904</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1051 0.0041853283 0 -1 1052 0.19652703 -2 -3 1053 -0.0008915609</internalNodes>
      <leafValues>-0.010749844 -0.42902195 -0.0019990916 0.3748635</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1054 -0.0006469899 0 -1 1055 -0.00034253992 -2 -3 1056 0.026434407</internalNodes>
      <leafValues>-0.06357084 -0.44250935 -0.023489878 0.17589635</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1057 0.0012643628 0 -1 1058 0.013904339 -2 -3 1059 0.043023877</internalNodes>
      <leafValues>-0.014853855 -0.22240801 0.06547592 0.53212047</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1060 -0.012628436 0 -1 1061 0.0013753556 -2 -3 1062 0.00064162887</internalNodes>
      <leafValues>0.27749604 -0.3254014 0.016773406 -0.13190274</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1063 -0.072891906 0 -1 1064 -0.011476339 -2 -3 1065 0.0016870305</internalNodes>
      <leafValues>-0.078405395 0.34152806 -0.075943775 0.051859546</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1066 0.001514727 0 -1 1067 -0.013587586 -2 -3 1068 0.01861522</internalNodes>
      <leafValues>-0.041430768 0.082822055 -0.06142358 -0.68465203</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1069 0.037100803 0 -1 1070 0.08662073 -2 -3 1071 -0.1764727</internalNodes>
      <leafValues>0.028522724 -0.07513023 0.9490421 -0.7809242</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1072 -0.0029002628 0 -1 1073 0.0015597732 -2 -3 1074 -0.15087742</internalNodes>
      <leafValues>0.007916471 0.31098935 0.40031564 -0.041611195</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1075 -0.00085977983 0 -1 197 -0.0009792905 -2 -3 1076 -0.012875959</internalNodes>
      <leafValues>-0.49077225 0.14911853 0.15590896 -0.052161116</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1077 -0.0046784184 0 -1 1078 -0.018672261 -2 -3 1079 1.728146e-05</internalNodes>
      <leafValues>0.15629041 -0.14843886 0.12323531 -0.04385113</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1080 -0.016756736 0 -1 1081 0.46502453 -2 -3 1082 0.0025162501</internalNodes>
      <leafValues>-0.066874035 -0.45935327 0.03645643 -0.33591047</leafValues>
     </_>
     <_>
      <internalNodes>1 2 684 -0.002261118 0 -1 1083 -0.0046822857 -2 -3 1084 -0.005910458</internalNodes>
      <leafValues>0.32213208 -0.0077075334 0.16137248 -0.06093216</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1085 -0.057020783 0 -1 1086 0.003158373 -2 -3 1087 -1.5278112e-05</internalNodes>
      <leafValues>0.01723727 -0.592507 0.09799879 -0.04491157</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1088 -0.0032491623 0 -1 1089 0.05164122 -2 -3 327 0.0036412147</internalNodes>
      <leafValues>0.04277272 -0.615631 0.019132508 -0.45803523</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1090 -0.0030749775 0 -1 1091 0.18850806 -2 -3 1092 0.013630041</internalNodes>
      <leafValues>0.096467495 -0.6899286 -0.047669493 0.16594361</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1093 -4.0378276e-05 0 -1 1094 -0.018654987 -2 -3 1095 0.0018697083</internalNodes>
      <leafValues>-0.28331462 -0.00096289325 -0.025968587 0.12879983</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1096 0.006288205 0 -1 1097 -5.770812e-05 -2 -3 1098 0.0071069794</internalNodes>
      <leafValues>-0.08349959 0.06655606 -0.17089479 0.14326835</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1099 0.0018119768 0 -1 1100 0.021193314 -2 -3 1101 -0.0105768815</internalNodes>
      <leafValues>-0.0016436725 0.24801286 0.21022587 -0.35756427</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1102 0.0129339695 0 -1 1103 0.016059052 -2 -3 1104 0.026853263</internalNodes>
      <leafValues>-0.007859872 0.14404662 -0.21196026 0.22750002</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1105 0.033070512 0 -1 1106 -0.055375807 -2 -3 1107 0.0007122966</internalNodes>
      <leafValues>-0.7503236 0.050488994 -0.18245175 0.021721875</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1108 -0.0024085455 0 -1 1109 -0.00082581735 -2 -3 1110 0.011387118</internalNodes>
      <leafValues>0.14081633 -0.22928663 -0.03500903 0.08808488</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1111 0.027475558 0 -1 1112 0.015195109 -2 -3 1113 0.02865785</internalNodes>
      <leafValues>-0.05534569 0.11100021 0.17878994 -0.4263357</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1114 0.12024361 0 -1 1115 0.03603082 -2 -3 1116 -0.07924813</internalNodes>
      <leafValues>0.0012312337 -0.18566051 -0.5608863 0.2728077</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1117 0.0018287479 0 -1 1118 -0.013005536 -2 -3 1119 0.031506993</internalNodes>
      <leafValues>0.13547538 -0.015020165 -0.58701503 0.16014034</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1120 0.0030857944 0 -1 1121 0.010850536 -2 -3 1122 0.34211457</internalNodes>
      <leafValues>-0.01584741 0.08590444 -0.32988822 0.2060314</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1123 -0.0019165264 0 -1 1124 0.11670094 -2 -3 1125 -0.00031971608</internalNodes>
      <leafValues>0.051315732 -0.6281824 0.03165855 -0.17225952</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1126 -0.0017129276 0 -1 1127 -0.00050763495 -2 -3 1128 0.012568779</internalNodes>
      <leafValues>-0.3030748 -0.009307656 0.05812738 -0.14406152</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1129 -0.38968465 0 -1 1130 -0.13582256 -2 -3 1131 0.015409535</internalNodes>
      <leafValues>-0.51668715 0.30821976 -0.03579459 0.097499</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1132 0.0012202614 0 -1 1133 -0.006699127 -2 -3 1134 -0.003897463</internalNodes>
      <leafValues>0.13830316 -0.014602682 0.25027335 -0.1349761</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1135 0.844357 0 -1 1136 -0.0020602029 -2 -3 1137 0.0068937577</internalNodes>
      <leafValues>0.01652006 -0.10522786 0.027351087 0.34392267</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1138 0.011710172 0 -1 1139 -0.045125235 -2 -3 1140 0.040045224</internalNodes>
      <leafValues>0.7203157 -0.028295975 0.10352713 -0.6561044</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1141 -0.01393155 0 -1 1142 0.05889986 -2 -3 1143 -0.1012812</internalNodes>
      <leafValues>-0.22326837 -0.8990837 -0.32708365 -0.030824464</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1144 0.021458289 0 -1 1145 -0.00682363 -2 -3 1146 0.017719246</internalNodes>
      <leafValues>-0.16286545 0.085786566 -0.09561113 -0.71029973</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1147 -0.028602026 0 -1 1148 0.0032041743 -2 -3 723 0.008481279</internalNodes>
      <leafValues>0.3861379 -0.9372352 -0.01290171 0.19951995</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1149 0.004637474 0 -1 1150 -0.00028455578 -2 -3 1151 0.03379911</internalNodes>
      <leafValues>-0.09153661 0.09383941 -0.13464619 -0.91964555</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1152 -0.0044179745 0 -1 1153 0.0006404652 -2 -3 1154 7.3571086e-05</internalNodes>
      <leafValues>-0.29755148 0.1526149 0.097945444 -0.039714012</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1155 -0.011560878 0 -1 1156 0.004913617 -2 -3 1157 -0.035317943</internalNodes>
      <leafValues>0.6213745 -0.2614327 -0.10649051 0.02103213</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1158 0.053527307 0 -1 1159 0.05382818 -2 -3 1160 -0.050419338</internalNodes>
      <leafValues>0.033766463 -0.37902588 0.7065028 -0.3784059</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1161 -0.21819696 0 -1 1162 -0.026795667 -2 -3 1163 0.12989578</internalNodes>
      <leafValues>-0.9014343 0.32719398 0.038907412 -0.063084014</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1164 0.09151566 0 -1 1165 0.004920572 -2 -3 1166 -0.015470492</internalNodes>
      <leafValues>-0.034619614 0.11591054 -0.7632617 -0.07809125</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1167 9.909927e-05 0 -1 1168 0.007607784 -2 -3 534 0.0010966378</internalNodes>
      <leafValues>-0.04869466 0.08053748 -0.18747935 0.095270686</leafValues>
     </_>
     <_>
      <internalNodes>1 2 534 -0.0019657686 0 -1 1169 -0.010481536 -2 -3 1170 -0.020690028</internalNodes>
      <leafValues>-0.18366142 0.14337775 -0.38268927 -0.014792427</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1171 0.0034184996 0 -1 1172 0.084676035 -2 -3 1173 0.00075534795</internalNodes>
      <leafValues>-0.0038908285 -0.22064665 0.04881202 0.49637246</leafValues>
     </_>
     <_>
      <internalNodes>1 2 430 0.00073427556 0 -1 1174 -0.028583612 -2 -3 1175 -0.002639114</internalNodes>
      <leafValues>-0.22073627 0.037438452 0.16953093 -0.17869554</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1176 -0.008039809 0 -1 1177 0.0053387093 -2 -3 1178 -0.038631182</internalNodes>
      <leafValues>0.2994058 -0.058543857 0.25510758 -0.036725774</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1179 0.0039041257 0 -1 1180 -0.04763165 -2 -3 1181 -0.017855152</internalNodes>
      <leafValues>-0.12563413 0.014126013 -0.1560549 0.25285</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1182 0.0054992065 0 -1 1183 0.33831328 -2 -3 1184 0.0024312385</internalNodes>
      <leafValues>0.017970407 0.2708898 -0.20898023 0.15456456</leafValues>
     </_>
     <_>
      <internalNodes>1 2 360 0.0013614817 0 -1 1185 -0.0015468623 -2 -3 1186 -0.0006212875</internalNodes>
      <leafValues>0.035745397 -0.06648332 -0.12947546 0.238362</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1187 0.02300449 0 -1 1188 0.008958371 -2 -3 1189 -0.026876561</internalNodes>
      <leafValues>0.019735614 -0.27159217 0.5037655 -0.5881645</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1190 -0.0019513812 0 -1 1191 0.019540578 -2 -3 1192 0.041564733</internalNodes>
      <leafValues>0.303959 -0.17938596 0.00075935526 -0.14175728</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1193 -0.00036489754 0 -1 1194 -0.0050168666 -2 -3 1195 -0.013085179</internalNodes>
      <leafValues>0.19978192 -0.17714077 -0.09959424 0.062011484</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1196 0.020302355 0 -1 1197 0.005381559 -2 -3 1198 -0.0006001167</internalNodes>
      <leafValues>0.029950878 -0.39974588 0.015175106 -0.3285698</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1199 -0.26254997 0 -1 1200 0.014973614 -2 -3 1201 -0.017374687</internalNodes>
      <leafValues>-0.83808905 0.6070281 -0.3451222 0.0121855205</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1202 4.0207502e-05 0 -1 1203 0.004599268 -2 -3 1204 0.0066702203</internalNodes>
      <leafValues>-0.13019694 0.11114108 0.071998045 -0.29949662</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1205 0.0025529647 0 -1 1206 0.0030364823 -2 -3 1207 -0.013574112</internalNodes>
      <leafValues>-0.0978729 0.07864814 -0.30721545 0.16339342</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1208 0.0001920823 0 -1 1209 -0.009007669 -2 -3 1210 -0.0036727546</internalNodes>
      <leafValues>-0.072069906 0.069598764 0.10955755 -0.18962589</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1211 0.0050011687 0 -1 1212 -0.07269647 -2 -3 1213 -0.14449504</internalNodes>
      <leafValues>0.12768693 -0.05596271 -0.38908428 0.09756477</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1214 -0.0017537798 0 -1 1215 -0.03554348 -2 -3 1216 0.005344346</internalNodes>
      <leafValues>-0.27495942 0.1575386 -0.05627107 0.059099656</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1217 0.008263046 0 -1 1218 -0.11908029 -2 -3 1219 0.06348106</internalNodes>
      <leafValues>0.21246582 -0.001475525 -0.5343829 0.13104582</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1220 0.014225571 0 -1 1221 -0.0010999838 -2 -3 1222 0.0011721714</internalNodes>
      <leafValues>0.08016583 -0.06288774 0.5343889 -0.57138443</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1223 0.00010893573 0 -1 1224 -0.00499798 -2 -3 1225 -0.000947441</internalNodes>
      <leafValues>0.102236666 -0.13890122 0.12179383 -0.02218172</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1226 -0.0004397622 0 -1 1227 0.048594683 -2 -3 1228 0.008431276</internalNodes>
      <leafValues>-0.060959037 -0.5422164 0.045473848 -0.062217798</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1229 7.426563e-05 0 -1 1230 0.00034463973 -2 -3 1231 -0.029908344</internalNodes>
      <leafValues>-0.019928802 0.17492615 -0.266043 0.00851362</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1232 -0.014815746 0 -1 1233 -0.19420746 -2 -3 1234 0.02582683</internalNodes>
      <leafValues>0.2781368 -0.30378067 -0.014001509 0.12930408</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1235 -0.00040757057 0 -1 1236 6.0000988e-05 -2 -3 1237 -0.020418886</internalNodes>
      <leafValues>0.084197044 -0.2000264 0.2586483 0.0064977305</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1238 -0.00044093304 0 -1 1239 -0.0014634264 -2 -3 1240 -0.0014752808</internalNodes>
      <leafValues>0.0970739 -0.23088181 -0.16768776 0.062770285</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1241 0.17248636 0 -1 1242 -0.09998237 -2 -3 1243 -0.00517287</internalNodes>
      <leafValues>0.5203171 -0.0015766378 0.035061684 -0.7600449</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1244 -0.22838604 0 -1 1245 -0.007854164 -2 -3 1246 -0.0005141373</internalNodes>
      <leafValues>-0.35620022 0.37351665 0.033394635 -0.070216</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1247 -0.0025904165 0 -1 1248 0.028813262 -2 -3 1249 -0.0052244505</internalNodes>
      <leafValues>-0.040169828 -0.41651127 -0.27948454 0.04781648</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1250 0.063821845 0 -1 1251 0.022949208 -2 -3 1252 9.135141e-05</internalNodes>
      <leafValues>-0.056143496 0.2206775 0.2514389 -0.09139814</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1253 -0.01819675 0 -1 1254 0.45668256 -2 -3 1255 -5.2751224e-05</internalNodes>
      <leafValues>-0.16746776 0.11780934 0.11159412 -0.0120680565</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1256 0.037039127 0 -1 1257 0.114883944 -2 -3 1258 0.0043100277</internalNodes>
      <leafValues>-0.22883184 -0.8840455 -0.23755892 -0.92184</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1259 0.033598132 0 -1 1260 0.107510164 -2 -3 1261 -0.0057426635</internalNodes>
      <leafValues>0.07340559 -0.124271706 0.038132973 -0.86379325</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1262 0.009491652 0 -1 1263 -0.00808857 -2 -3 1264 0.028045509</internalNodes>
      <leafValues>-0.21401466 0.055791367 0.006825948 -0.6943275</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1265 0.12695327 0 -1 1266 0.046437502 -2 -3 1267 0.12028071</internalNodes>
      <leafValues>0.01754306 -0.7410193 0.067786515 -0.84852403</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1268 0.00025114376 0 -1 1269 0.0009051319 -2 -3 1270 -0.07143828</internalNodes>
      <leafValues>-0.09806521 0.11753573 -0.13730995 0.2332791</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1271 0.004428494 0 -1 1272 0.004481732 -2 -3 1273 0.145919</internalNodes>
      <leafValues>0.007742989 -0.24552868 0.09342959 -0.3215664</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1274 -0.5438164 0 -1 1275 -0.0018344808 -2 -3 1276 0.0050644185</internalNodes>
      <leafValues>0.5265838 -0.7661397 0.01693728 -0.34706563</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1277 0.010233991 0 -1 1278 0.022517193 -2 -3 1279 -0.2502457</internalNodes>
      <leafValues>0.0065430533 0.2152616 -0.7824991 -0.062739715</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1280 0.2802983 0 -1 1281 0.00026406534 -2 -3 1282 0.0071504205</internalNodes>
      <leafValues>0.0527011 -0.06267939 -0.97713214 1.0</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1283 0.21244699 0 -1 1284 0.002457656 -2 -3 1285 0.024152426</internalNodes>
      <leafValues>-0.018907335 0.117572404 -0.5797259 0.30307725</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1286 -0.00058616477 0 -1 970 -0.088942096 -2 -3 1287 0.22846001</internalNodes>
      <leafValues>-0.8091589 0.099716514 -0.027626572 -0.66488636</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1288 -0.03383323 0 -1 1289 0.0052545113 -2 -3 1290 0.0016653519</internalNodes>
      <leafValues>-0.15983923 0.16047885 0.09315084 -0.0913203</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1291 -0.0019246311 0 -1 1292 -0.0011020016 -2 -3 1293 0.023879685</internalNodes>
      <leafValues>0.30566883 -0.049867794 -0.075899675 0.06731248</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1294 -0.10671643 0 -1 1295 0.008006026 -2 -3 1296 -0.111543894</internalNodes>
      <leafValues>0.61071795 -0.97906804 0.50729585 -0.0122686885</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1297 0.07360184 0 -1 1298 0.039512713 -2 -3 1299 -0.028637702</internalNodes>
      <leafValues>0.022480153 -0.26178938 0.38507223 -0.48109013</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1300 -0.1936391 0 -1 1301 0.074816495 -2 -3 1302 0.0029559024</internalNodes>
      <leafValues>0.47658566 -0.4827965 -0.035681784 0.15423054</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1155 -0.007132495 0 -1 1303 -0.16430171 -2 -3 1304 0.42384773</internalNodes>
      <leafValues>-0.41022143 0.35821807 -0.018313318 0.2694058</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1305 0.0024599982 0 -1 1306 0.00061262905 -2 -3 1307 -0.0023499108</internalNodes>
      <leafValues>0.04066946 -0.1061073 0.11908029 -0.44385964</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1308 -0.06818406 0 -1 1309 0.03884706 -2 -3 1310 0.16827965</internalNodes>
      <leafValues>0.33625486 -0.41773155 0.040084735 -0.08226446</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1311 -0.00051866897 0 -1 1312 -0.0076831365 -2 -3 1313 0.007265115</internalNodes>
      <leafValues>-0.16666865 0.018110018 0.056720007 -0.5024705</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1314 -0.020612093 0 -1 1315 0.01008792 -2 -3 1316 -0.007946212</internalNodes>
      <leafValues>-0.17582607 0.055436675 0.19761802 -0.0066650487</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1205 -0.004255578 0 -1 1317 -0.03629134 -2 -3 1318 -0.009382084</internalNodes>
      <leafValues>-0.64394134 0.16723596 -0.25742528 -0.0033598216</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1319 -0.06868096 0 -1 1320 0.007186385 -2 -3 1321 0.017419368</internalNodes>
      <leafValues>-0.3211213 0.15463364 -0.04403946 0.07402926</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1322 0.043681078 0 -1 1323 -0.017820783 -2 -3 1324 -0.000931148</internalNodes>
      <leafValues>0.31194726 -0.042977236 0.1757919 -0.07061939</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1325 -0.0037781012 0 -1 1326 -0.030580066 -2 -3 1327 -0.008225115</internalNodes>
      <leafValues>0.07888935 -0.27191645 0.15560764 0.010452342</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1328 -0.020188252 0 -1 1329 0.00014143637 -2 -3 1330 -0.00068192324</internalNodes>
      <leafValues>-0.15358356 0.45569015 -0.10777435 0.032510385</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1331 -0.026546093 0 -1 1332 -0.1571595 -2 -3 1333 -0.0004739983</internalNodes>
      <leafValues>0.42664513 -0.14513326 -0.093004316 0.055602256</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1334 -0.003493297 0 -1 1335 -0.016996525 -2 -3 1336 -0.00030437717</internalNodes>
      <leafValues>0.63714725 -0.36136943 0.09185144 -0.030437946</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1337 0.020522533 0 -1 1338 0.019349273 -2 -3 1339 0.0071660904</internalNodes>
      <leafValues>0.040769007 -0.05591101 0.32029876 -0.18960536</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1340 0.04935143 0 -1 1341 0.036473215 -2 -3 1342 0.012515392</internalNodes>
      <leafValues>0.03551278 -0.13328244 -0.0030426122 -0.58432823</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1343 -0.0065201893 0 -1 1344 0.0049292427 -2 -3 1345 -0.0024973159</internalNodes>
      <leafValues>0.03560682 0.37277725 0.09210527 -0.04314108</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1346 -0.0013616362 0 -1 1347 -0.0012782617 -2 -3 1348 0.0441638</internalNodes>
      <leafValues>-0.08776979 0.19107834 -0.013171873 -0.24805473</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1349 -0.0006716921 0 -1 1350 -0.055076756 -2 -3 1351 0.016337547</internalNodes>
      <leafValues>0.32500002 -0.1813736 0.0023571001 0.2689312</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1352 0.00015442232 0 -1 1353 -0.00040739911 -2 -3 1354 0.0020152545</internalNodes>
      <leafValues>-0.17150865 0.047094695 -0.007962567 0.164988</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1355 0.028576117 0 -1 1356 0.0036891093 -2 -3 1357 0.036666807</internalNodes>
      <leafValues>-0.011483536 0.15079348 -0.13651556 -0.7890978</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1358 -0.00087880134 0 -1 1359 0.003714183 -2 -3 1360 -0.0002030434</internalNodes>
      <leafValues>-0.05255081 -0.6111587 -0.05476885 0.050554994</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1361 0.0005579246 0 -1 828 0.005513674 -2 -3 1362 0.058203455</internalNodes>
      <leafValues>-0.056786478 0.21182755 0.030442966 0.40819234</leafValues>
     </_>
     <_>
      <internalNodes>1 2 623 -0.0021619392 0 -1 1363 0.012996236 -2 -3 1364 0.008350403</internalNodes>
      <leafValues>0.15681665 -0.44971645 0.010224018 -0.17562322</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1365 -0.006799941 0 -1 1366 -0.0017733232 -2 -3 1367 0.0014797836</internalNodes>
      <leafValues>0.045284472 -0.26349607 -0.047458198 0.10217498</leafValues>
     </_>
     <_>
      <internalNodes>1 2 881 -0.00026240965 0 -1 1368 -0.021975897 -2 -3 1369 -0.0032847193</internalNodes>
      <leafValues>0.34029418 -0.13797563 -0.1331035 0.04841264</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1370 -0.07072233 0 -1 1371 -0.11628504 -2 -3 1372 0.109625086</internalNodes>
      <leafValues>-0.998105 -0.39264044 -0.30190867 -0.67631257</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1373 -0.019314453 0 -1 434 0.014128646 -2 -3 1374 0.20927516</internalNodes>
      <leafValues>0.16300404 -0.9985659 -0.005773432 -0.8993541</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1375 -0.046980567 0 -1 1376 0.018179614 -2 -3 1377 0.076868154</internalNodes>
      <leafValues>0.14226915 -0.9989994 0.022846362 -0.3918671</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1378 0.24767503 0 -1 1379 -0.0037896773 -2 -3 1380 0.16142398</internalNodes>
      <leafValues>-0.23813188 0.033905927 0.048373453 -0.9828712</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1381 -0.042316534 0 -1 1382 0.0258367 -2 -3 1383 -0.015106821</internalNodes>
      <leafValues>0.2706258 -0.9867442 0.34779698 -0.020557787</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1384 0.032795377 0 -1 1385 -0.021885434 -2 -3 1386 0.32563466</internalNodes>
      <leafValues>-0.54533005 0.024731783 -0.017961629 -0.9056021</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1387 0.006964353 0 -1 1388 0.13685858 -2 -3 1389 0.13625512</internalNodes>
      <leafValues>0.07038638 -0.42800862 -0.033215374 -0.45841143</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1390 -0.042331055 0 -1 1391 0.060783826 -2 -3 1392 0.005049792</internalNodes>
      <leafValues>-0.11597275 -0.8335665 0.05641339 -0.17216012</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1393 -0.0009494289 0 -1 1394 -0.028060589 -2 -3 1395 0.038624562</internalNodes>
      <leafValues>-0.013571227 0.16947985 0.01797828 -0.19401489</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1396 -0.089565806 0 -1 1397 -0.31747812 -2 -3 1398 0.0008369154</internalNodes>
      <leafValues>-0.8580478 0.3107014 -0.04046015 0.111214064</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1399 -0.0025345192 0 -1 1400 0.06614728 -2 -3 1401 -0.035612375</internalNodes>
      <leafValues>0.3825479 -0.1487574 -0.29089975 0.006543613</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1402 -0.002682228 0 -1 1403 0.28678697 -2 -3 1404 -0.009381481</internalNodes>
      <leafValues>-0.08581383 -0.61455065 -0.2889012 0.07662269</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1405 0.0065726247 0 -1 1406 -0.07273047 -2 -3 1407 -0.038716346</internalNodes>
      <leafValues>0.4098454 0.029907718 -0.26535675 -0.021541944</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1408 -3.1356743e-05 0 -1 1409 0.015169264 -2 -3 1410 -0.01665432</internalNodes>
      <leafValues>0.096446685 -0.15463121 -0.4042709 -0.0475645</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1411 0.044607364 0 -1 1412 -0.019242216 -2 -3 1413 -0.022607762</internalNodes>
      <leafValues>-0.105860956 0.12031772 0.37587732 -0.092390895</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1414 0.024050236 0 -1 1415 -0.022349773 -2 -3 1416 0.027829181</internalNodes>
      <leafValues>-0.0929234 0.05825322 -0.049340703 -0.62142557</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1417 -0.0007068321 0 -1 1418 0.00072644174 -2 -3 1419 -0.0064185555</internalNodes>
      <leafValues>0.027081521 0.28763238 0.3330023 -0.05283756</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1420 0.0061257463 0 -1 1421 -0.0624127 -2 -3 1422 0.043308023</internalNodes>
      <leafValues>-0.16901265 0.048874054 -0.21008451 0.23525688</leafValues>
     </_>
     <_>
      <internalNodes>1 2 671 0.004552247 0 -1 1423 -0.011563916 -2 -3 1424 -0.003604807</internalNodes>
      <leafValues>0.14919473 -0.005991101 0.1380659 -0.45721114</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1425 0.017568309 0 -1 1426 0.0016438339 -2 -3 1427 -0.041436486</internalNodes>
      <leafValues>0.02045727 -0.14799505 0.77669555 0.056633938</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1428 -0.00011079758 0 -1 1429 -0.00062733167 -2 -3 1182 0.012934823</internalNodes>
      <leafValues>0.055718888 -0.18682662 0.07278836 -0.22467609</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1430 0.055402793 0 -1 1431 0.030813843 -2 -3 1432 -0.24086356</internalNodes>
      <leafValues>-0.03101602 0.17898212 -0.5633432 0.12727886</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1433 -0.24829254 0 -1 1434 -0.048932754 -2 -3 1435 0.057244822</internalNodes>
      <leafValues>0.8539997 -0.50987285 -0.003537489 0.19820718</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1436 0.06694019 0 -1 1437 0.01100816 -2 -3 1438 -0.003413496</internalNodes>
      <leafValues>-0.0025714452 0.17626876 0.0030299386 -0.27231246</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1439 0.01975765 0 -1 1440 0.012610685 -2 -3 1441 -0.058842167</internalNodes>
      <leafValues>-0.058284845 0.06538245 0.40738747 0.030375171</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1442 0.007439579 0 -1 1443 0.084317416 -2 -3 1444 0.099587515</internalNodes>
      <leafValues>-0.0030655703 -0.25261605 -0.021898355 0.4007562</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1445 0.03464792 0 -1 1446 -0.13322869 -2 -3 1447 -0.24169347</internalNodes>
      <leafValues>-0.516279 -0.011777476 0.43749404 0.0766009</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1448 0.0038542189 0 -1 1449 -0.0047702943 -2 -3 1450 -0.16023086</internalNodes>
      <leafValues>-0.381384 -0.04083407 -0.055136293 0.119918704</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1451 -0.00602544 0 -1 1452 0.0071296403 -2 -3 1453 0.0037911057</internalNodes>
      <leafValues>-0.20325659 0.7890551 0.04662971 -0.09906008</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1454 -0.013909711 0 -1 1455 0.0014037753 -2 -3 1456 -0.013159288</internalNodes>
      <leafValues>-0.07090322 0.39497742 0.13635902 -0.024509357</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1457 0.000808464 0 -1 1458 6.647217e-05 -2 -3 1459 -0.0012304652</internalNodes>
      <leafValues>0.008841682 -0.16885734 0.29428226 0.00227418</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1460 0.08410584 0 -1 1461 0.0044766185 -2 -3 1462 -0.000866235</internalNodes>
      <leafValues>-0.029416848 0.19975066 0.37490672 -0.05574543</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1463 0.0014211363 0 -1 1464 -1.57453e-05 -2 -3 1465 -0.032603502</internalNodes>
      <leafValues>0.050393447 -0.079571046 -0.028484324 0.26086476</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1466 -0.060147807 0 -1 1467 -0.0014065558 -2 -3 1463 -0.0027366402</internalNodes>
      <leafValues>-0.5935779 0.22169268 0.13315757 -0.015768075</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1468 0.0034403917 0 -1 457 0.009346793 -2 -3 1469 -0.007044387</internalNodes>
      <leafValues>0.040639367 -0.23900905 0.23128273 -0.113117814</leafValues>
     </_>
     <_>
      <internalNodes>1 2 600 0.017025575 0 -1 154 -0.30065712 -2 -3 1470 0.06162894</internalNodes>
      <leafValues>0.7680514 -0.0058798105 0.74301106 -0.6530765</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1471 -0.0005083552 0 -1 1472 -0.006220909 -2 -3 1473 -0.105557546</internalNodes>
      <leafValues>-0.31407213 0.0071825706 0.31191126 0.022255147</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1474 -0.0045153964 0 -1 1475 -0.0007151738 -2 -3 1476 -0.0035609533</internalNodes>
      <leafValues>0.037163574 -0.38500857 -0.15139274 0.04322685</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1477 6.592585e-05 0 -1 1478 0.013259768 -2 -3 1479 0.014752919</internalNodes>
      <leafValues>0.0055784667 -0.16169812 -0.019653795 0.14482756</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1480 -0.001443583 0 -1 1481 -0.011057339 -2 -3 1482 -0.012883851</internalNodes>
      <leafValues>0.27632082 -0.014111849 -0.3239825 -0.0123815695</leafValues>
     </_>
    </weakClassifiers>
   </_>
  </stages>
  <features>
   <_>
    <rects>
     <_>4 7 11 4 -1</_>
     <_>4 9 11 2 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 7 11 3 -1</_>
     <_>5 8 11 1 3</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 6 13 12 -1</_>
     <_>3 9 13 6 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 0 9 6 -1</_>
     <_>5 2 9 2 3</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 4 15 16 -1</_>
     <_>4 8 15 8 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 0 8 11 -1</_>
     <_>8 0 4 11 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 10 20 9 -1</_>
     <_>5 10 10 9 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>13 2 4 6 -1</_>
     <_>13 2 2 3 2</_>
     <_>15 5 2 3 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 14 14 6 -1</_>
     <_>3 17 14 3 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 1 4 8 -1</_>
     <_>3 1 2 4 2</_>
     <_>5 5 2 4 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 2 3 1 -1</_>
     <_>9 2 1 1 3</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 6 8 6 -1</_>
     <_>6 8 8 2 3</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 7 9 6 -1</_>
     <_>8 9 9 2 3</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 4 11 12 -1</_>
     <_>5 10 11 6 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 4 6 6 -1</_>
     <_>9 4 2 6 3</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 18 13 2 -1</_>
     <_>4 19 13 1 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 6 17 6 -1</_>
     <_>3 9 17 3 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 15 20 5 -1</_>
     <_>5 15 10 5 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>15 3 4 8 -1</_>
     <_>17 3 2 8 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 6 8 14 -1</_>
     <_>6 6 4 7 2</_>
     <_>10 13 4 7 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>16 5 4 5 -1</_>
     <_>17 5 2 5 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 1 6 13 -1</_>
     <_>3 1 3 13 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 2 3 1 -1</_>
     <_>10 2 1 1 3</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 2 3 2 -1</_>
     <_>8 2 1 2 3</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 3 8 4 -1</_>
     <_>7 4 8 2 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 6 3 4 -1</_>
     <_>5 8 3 2 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 0 12 20 -1</_>
     <_>3 10 12 10 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>11 5 3 5 -1</_>
     <_>12 5 1 5 3</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 4 2 7 -1</_>
     <_>9 4 1 7 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 5 4 4 -1</_>
     <_>10 5 2 4 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 0 16 4 -1</_>
     <_>2 2 16 2 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 0 12 8 -1</_>
     <_>4 4 12 4 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>11 1 8 3 -1</_>
     <_>15 1 4 3 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 0 3 4 -1</_>
     <_>10 0 1 4 3</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>13 2 1 6 -1</_>
     <_>13 5 1 3 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 11 6 4 -1</_>
     <_>7 13 6 2 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 10 2 8 -1</_>
     <_>9 14 2 4 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 9 8 4 -1</_>
     <_>6 11 8 2 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>16 5 4 4 -1</_>
     <_>16 6 4 2 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 3 10 2 -1</_>
     <_>15 3 5 2 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 4 4 7 -1</_>
     <_>10 4 2 7 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>11 4 2 5 -1</_>
     <_>12 4 1 5 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 6 2 2 -1</_>
     <_>9 6 1 2 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 11 3 5 -1</_>
     <_>10 11 1 5 3</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 0 3 3 -1</_>
     <_>9 0 1 3 3</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 13 3 4 -1</_>
     <_>10 13 1 4 3</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 0 18 3 -1</_>
     <_>1 1 18 1 3</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 1 9 6 -1</_>
     <_>3 4 9 3 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>16 6 4 12 -1</_>
     <_>18 6 2 12 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 12 3 4 -1</_>
     <_>8 12 1 4 3</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 1 3 1 -1</_>
     <_>9 1 1 1 3</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>11 7 4 4 -1</_>
     <_>11 9 4 2 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 2 4 14 -1</_>
     <_>2 2 2 14 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>11 0 3 8 -1</_>
     <_>12 0 1 8 3</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 1 6 13 -1</_>
     <_>2 1 2 13 3</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 10 3 4 -1</_>
     <_>7 10 1 4 3</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>11 6 3 5 -1</_>
     <_>12 6 1 5 3</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 13 1 4 -1</_>
     <_>9 15 1 2 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 18 16 1 -1</_>
     <_>6 18 8 1 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 2 2 3 -1</_>
     <_>8 3 2 1 3</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 11 9 6 -1</_>
     <_>13 11 3 6 3</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 6 2 3 -1</_>
     <_>11 6 1 3 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 4 2 4 -1</_>
     <_>8 4 1 4 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 4 4 7 -1</_>
     <_>8 4 2 7 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 6 12 5 -1</_>
     <_>8 6 4 5 3</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 1 1 3 -1</_>
     <_>0 2 1 1 3</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 6 10 6 -1</_>
     <_>5 8 10 2 3</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 6 8 6 -1</_>
     <_>10 6 4 6 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 4 3 5 -1</_>
     <_>10 4 1 5 3</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 8 6 4 -1</_>
     <_>4 9 6 2 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 7 8 4 -1</_>
     <_>5 9 8 2 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 4 10 8 -1</_>
     <_>5 4 5 4 2</_>
     <_>10 8 5 4 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>16 5 4 3 -1</_>
     <_>16 6 4 1 3</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>11 1 3 3 -1</_>
     <_>12 1 1 3 3</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 0 15 3 -1</_>
     <_>6 1 5 1 9</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>11 1 3 1 -1</_>
     <_>12 1 1 1 3</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 14 6 6 -1</_>
     <_>2 16 6 2 3</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 8 6 3 -1</_>
     <_>9 8 3 3 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>15 5 4 11 -1</_>
     <_>16 5 2 11 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 3 8 2 -1</_>
     <_>4 3 4 2 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 4 5 12 -1</_>
     <_>5 10 5 6 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 18 20 2 -1</_>
     <_>5 18 10 2 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>12 5 2 10 -1</_>
     <_>12 10 2 5 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 7 6 3 -1</_>
     <_>6 7 2 3 3</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 4 2 10 -1</_>
     <_>11 4 1 10 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 0 6 20 -1</_>
     <_>2 0 2 20 3</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 13 3 1 -1</_>
     <_>9 13 1 1 3</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 17 18 3 -1</_>
     <_>1 18 18 1 3</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 10 3 5 -1</_>
     <_>9 10 1 5 3</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 4 3 5 -1</_>
     <_>3 4 1 5 3</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>11 13 2 6 -1</_>
     <_>11 16 2 3 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 9 3 1 -1</_>
     <_>6 9 1 1 3</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>17 3 3 3 -1</_>
     <_>17 4 3 1 3</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 6 3 3 -1</_>
     <_>0 7 3 1 3</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 8 6 3 -1</_>
     <_>3 9 6 1 3</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 3 4 4 -1</_>
     <_>5 4 4 2 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 2 4 4 -1</_>
     <_>8 4 4 2 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 2 5 6 -1</_>
     <_>0 4 5 2 3</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 16 4 4 -1</_>
     <_>2 16 2 2 2</_>
     <_>4 18 2 2 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 17 6 3 -1</_>
     <_>3 17 2 3 3</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 13 2 4 -1</_>
     <_>4 15 2 2 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 4 10 12 -1</_>
     <_>6 4 5 6 2</_>
     <_>11 10 5 6 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 6 1 3 -1</_>
     <_>10 7 1 1 3</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>12 13 6 3 -1</_>
     <_>14 13 2 3 3</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>18 1 1 3 -1</_>
     <_>18 2 1 1 3</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 3 11 14 -1</_>
     <_>5 10 11 7 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 16 3 3 -1</_>
     <_>11 16 1 3 3</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 17 17 2 -1</_>
     <_>0 18 17 1 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>14 0 4 16 -1</_>
     <_>14 0 2 8 2</_>
     <_>16 8 2 8 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>14 17 4 2 -1</_>
     <_>14 17 2 1 2</_>
     <_>16 18 2 1 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 11 6 6 -1</_>
     <_>8 11 3 3 2</_>
     <_>11 14 3 3 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 10 20 8 -1</_>
     <_>0 10 10 4 2</_>
     <_>10 14 10 4 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>11 8 5 6 -1</_>
     <_>11 10 5 2 3</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>12 4 3 3 -1</_>
     <_>12 5 3 1 3</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 4 5 3 -1</_>
     <_>10 5 5 1 3</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>17 5 1 2 -1</_>
     <_>17 6 1 1 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 3 3 3 -1</_>
     <_>9 3 1 3 3</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 4 6 4 -1</_>
     <_>0 5 6 2 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 3 18 3 -1</_>
     <_>7 4 6 1 9</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 7 7 4 -1</_>
     <_>2 8 7 2 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 6 5 3 -1</_>
     <_>9 7 5 1 3</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 0 3 5 -1</_>
     <_>7 0 1 5 3</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 2 4 3 -1</_>
     <_>0 3 4 1 3</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 2 3 2 -1</_>
     <_>3 3 3 1 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 5 3 3 -1</_>
     <_>9 6 1 1 9</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>14 0 6 4 -1</_>
     <_>17 0 3 4 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>13 1 3 17 -1</_>
     <_>14 1 1 17 3</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 1 1 14 -1</_>
     <_>0 8 1 7 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 11 2 4 -1</_>
     <_>5 13 2 2 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 6 2 1 -1</_>
     <_>8 6 1 1 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 2 2 6 -1</_>
     <_>7 5 2 3 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 5 6 5 -1</_>
     <_>8 5 2 5 3</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>11 5 4 5 -1</_>
     <_>13 5 2 5 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>11 1 6 16 -1</_>
     <_>13 1 2 16 3</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>11 10 3 8 -1</_>
     <_>12 10 1 8 3</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>12 15 4 2 -1</_>
     <_>12 16 4 1 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 1 12 6 -1</_>
     <_>3 1 6 3 2</_>
     <_>9 4 6 3 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 17 6 2 -1</_>
     <_>3 17 2 2 3</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 19 8 1 -1</_>
     <_>4 19 4 1 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 1 8 18 -1</_>
     <_>4 10 8 9 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 4 4 5 -1</_>
     <_>1 4 2 5 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 5 8 13 -1</_>
     <_>4 5 4 13 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 1 4 8 -1</_>
     <_>1 1 2 4 2</_>
     <_>3 5 2 4 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 0 3 1 -1</_>
     <_>11 0 1 1 3</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 0 8 15 -1</_>
     <_>14 0 4 15 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>13 1 6 12 -1</_>
     <_>15 1 2 12 3</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 5 4 1 -1</_>
     <_>9 5 2 1 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 5 4 6 -1</_>
     <_>9 5 2 6 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>13 9 2 1 -1</_>
     <_>14 9 1 1 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 7 3 3 -1</_>
     <_>9 8 1 1 9</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 9 9 2 -1</_>
     <_>5 10 9 1 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>13 16 6 4 -1</_>
     <_>13 16 3 2 2</_>
     <_>16 18 3 2 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>11 0 9 3 -1</_>
     <_>14 0 3 3 3</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>11 0 8 2 -1</_>
     <_>11 0 4 1 2</_>
     <_>15 1 4 1 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 4 12 16 -1</_>
     <_>2 4 6 8 2</_>
     <_>8 12 6 8 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 18 12 2 -1</_>
     <_>8 18 6 1 2</_>
     <_>14 19 6 1 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 3 3 1 -1</_>
     <_>7 3 1 1 3</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 16 4 4 -1</_>
     <_>10 18 4 2 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>11 13 3 2 -1</_>
     <_>12 13 1 2 3</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 7 19 3 -1</_>
     <_>0 8 19 1 3</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 0 10 14 -1</_>
     <_>1 0 5 7 2</_>
     <_>6 7 5 7 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>18 11 1 3 -1</_>
     <_>18 12 1 1 3</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 4 10 2 -1</_>
     <_>7 5 10 1 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 5 3 4 -1</_>
     <_>7 5 1 4 3</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 8 7 6 -1</_>
     <_>8 10 7 2 3</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>11 6 5 6 -1</_>
     <_>11 8 5 2 3</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 12 13 6 -1</_>
     <_>4 14 13 2 3</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 3 3 1 -1</_>
     <_>9 3 1 1 3</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 2 10 6 -1</_>
     <_>2 5 10 3 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 7 12 6 -1</_>
     <_>2 9 12 2 3</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 13 3 1 -1</_>
     <_>7 13 1 1 3</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 6 12 4 -1</_>
     <_>8 6 6 4 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>11 5 4 6 -1</_>
     <_>11 7 4 2 3</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>11 18 6 2 -1</_>
     <_>11 18 3 1 2</_>
     <_>14 19 3 1 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>11 9 5 10 -1</_>
     <_>11 14 5 5 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>13 17 2 1 -1</_>
     <_>14 17 1 1 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>13 2 6 18 -1</_>
     <_>16 2 3 18 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>14 1 6 5 -1</_>
     <_>16 1 2 5 3</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>11 2 1 4 -1</_>
     <_>11 3 1 2 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 8 2 3 -1</_>
     <_>0 9 2 1 3</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 2 18 2 -1</_>
     <_>2 2 9 1 2</_>
     <_>11 3 9 1 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 6 4 2 -1</_>
     <_>3 6 2 2 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 7 3 2 -1</_>
     <_>8 8 3 1 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 4 6 4 -1</_>
     <_>11 4 2 4 3</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 6 9 2 -1</_>
     <_>3 6 3 2 3</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>11 13 2 4 -1</_>
     <_>11 15 2 2 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 0 18 2 -1</_>
     <_>2 1 18 1 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>12 1 8 16 -1</_>
     <_>14 1 4 16 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>17 1 3 2 -1</_>
     <_>17 2 3 1 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>17 2 2 1 -1</_>
     <_>18 2 1 1 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 17 8 3 -1</_>
     <_>1 18 8 1 3</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 4 2 3 -1</_>
     <_>0 5 2 1 3</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 0 13 15 -1</_>
     <_>4 5 13 5 3</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 3 3 3 -1</_>
     <_>10 4 1 1 9</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>12 8 3 6 -1</_>
     <_>13 8 1 6 3</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>12 0 2 2 -1</_>
     <_>12 0 1 1 2</_>
     <_>13 1 1 1 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 2 6 17 -1</_>
     <_>13 2 3 17 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 1 2 2 -1</_>
     <_>9 1 1 1 2</_>
     <_>10 2 1 1 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 2 16 2 -1</_>
     <_>8 2 8 2 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>18 2 2 3 -1</_>
     <_>18 3 2 1 3</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 10 2 4 -1</_>
     <_>5 10 1 2 2</_>
     <_>6 12 1 2 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 4 6 7 -1</_>
     <_>7 4 2 7 3</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 11 7 9 -1</_>
     <_>7 14 7 3 3</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 5 2 7 -1</_>
     <_>10 5 1 7 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 6 4 4 -1</_>
     <_>3 7 4 2 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 5 4 4 -1</_>
     <_>8 5 2 4 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 1 2 7 -1</_>
     <_>1 1 1 7 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 3 2 9 -1</_>
     <_>3 3 1 9 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>14 5 6 14 -1</_>
     <_>16 5 2 14 3</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 2 14 18 -1</_>
     <_>11 2 7 18 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 6 2 2 -1</_>
     <_>4 7 2 1 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 1 6 3 -1</_>
     <_>3 2 6 1 3</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>12 5 3 5 -1</_>
     <_>13 5 1 5 3</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>12 11 2 1 -1</_>
     <_>13 11 1 1 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 7 3 2 -1</_>
     <_>10 7 1 2 3</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 8 2 3 -1</_>
     <_>7 8 1 3 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 1 18 8 -1</_>
     <_>9 1 9 8 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 6 15 5 -1</_>
     <_>5 6 5 5 3</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 17 12 2 -1</_>
     <_>0 18 12 1 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 5 7 14 -1</_>
     <_>0 12 7 7 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 16 6 4 -1</_>
     <_>3 16 3 2 2</_>
     <_>6 18 3 2 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>17 7 1 3 -1</_>
     <_>17 8 1 1 3</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>14 3 6 8 -1</_>
     <_>14 3 3 4 2</_>
     <_>17 7 3 4 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 5 4 3 -1</_>
     <_>4 6 4 1 3</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 5 3 1 -1</_>
     <_>6 5 1 1 3</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 17 3 2 -1</_>
     <_>10 17 1 2 3</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>18 2 2 17 -1</_>
     <_>19 2 1 17 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 1 2 2 -1</_>
     <_>8 1 1 1 2</_>
     <_>9 2 1 1 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 5 5 3 -1</_>
     <_>6 6 5 1 3</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 1 12 4 -1</_>
     <_>1 1 6 2 2</_>
     <_>7 3 6 2 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 11 9 2 -1</_>
     <_>5 12 9 1 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 0 6 6 -1</_>
     <_>10 2 6 2 3</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 7 10 4 -1</_>
     <_>4 8 10 2 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 9 8 4 -1</_>
     <_>7 10 8 2 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 14 17 2 -1</_>
     <_>1 15 17 1 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 1 16 16 -1</_>
     <_>3 9 16 8 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 9 2 3 -1</_>
     <_>1 10 2 1 3</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>15 9 3 9 -1</_>
     <_>16 9 1 9 3</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 8 4 12 -1</_>
     <_>2 8 2 6 2</_>
     <_>4 14 2 6 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>14 15 5 3 -1</_>
     <_>14 16 5 1 3</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>12 6 4 3 -1</_>
     <_>12 7 4 1 3</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>14 2 6 15 -1</_>
     <_>16 7 2 5 9</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 0 17 3 -1</_>
     <_>3 1 17 1 3</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>15 16 4 4 -1</_>
     <_>15 16 2 2 2</_>
     <_>17 18 2 2 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 0 8 10 -1</_>
     <_>5 5 8 5 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 5 1 3 -1</_>
     <_>9 6 1 1 3</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 2 6 6 -1</_>
     <_>8 2 2 6 3</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 2 2 4 -1</_>
     <_>8 3 2 2 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 5 18 15 -1</_>
     <_>7 10 6 5 9</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>13 3 7 15 -1</_>
     <_>13 8 7 5 3</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 0 14 16 -1</_>
     <_>6 4 14 8 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 2 1 3 -1</_>
     <_>1 3 1 1 3</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 1 3 15 -1</_>
     <_>8 6 3 5 3</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 9 4 2 -1</_>
     <_>0 10 4 1 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 0 7 3 -1</_>
     <_>5 1 7 1 3</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>15 14 4 4 -1</_>
     <_>15 14 2 2 2</_>
     <_>17 16 2 2 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 0 6 4 -1</_>
     <_>3 0 3 2 2</_>
     <_>6 2 3 2 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 2 14 15 -1</_>
     <_>4 7 14 5 3</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 0 16 3 -1</_>
     <_>4 0 8 3 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 2 18 9 -1</_>
     <_>7 5 6 3 9</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 1 16 2 -1</_>
     <_>8 1 8 2 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 17 7 3 -1</_>
     <_>10 18 7 1 3</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>13 1 5 2 -1</_>
     <_>13 2 5 1 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 13 12 6 -1</_>
     <_>4 13 6 3 2</_>
     <_>10 16 6 3 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>18 3 2 16 -1</_>
     <_>18 11 2 8 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>13 14 4 6 -1</_>
     <_>13 17 4 3 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>11 3 2 1 -1</_>
     <_>12 3 1 1 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 2 3 4 -1</_>
     <_>11 2 1 4 3</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 1 4 1 -1</_>
     <_>11 1 2 1 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 8 8 11 -1</_>
     <_>2 8 4 11 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 1 3 14 -1</_>
     <_>8 1 1 14 3</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>15 10 2 2 -1</_>
     <_>15 10 1 1 2</_>
     <_>16 11 1 1 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>11 11 5 4 -1</_>
     <_>11 13 5 2 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 0 10 18 -1</_>
     <_>0 0 5 9 2</_>
     <_>5 9 5 9 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 1 3 16 -1</_>
     <_>8 1 1 16 3</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>11 6 6 3 -1</_>
     <_>11 7 6 1 3</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>12 0 1 6 -1</_>
     <_>12 3 1 3 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 0 20 18 -1</_>
     <_>0 6 20 6 3</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 1 8 1 -1</_>
     <_>2 1 4 1 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 0 1 18 -1</_>
     <_>0 9 1 9 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 4 7 6 -1</_>
     <_>1 6 7 2 3</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 17 4 2 -1</_>
     <_>4 17 2 1 2</_>
     <_>6 18 2 1 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 8 6 4 -1</_>
     <_>3 10 6 2 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>14 18 6 1 -1</_>
     <_>16 18 2 1 3</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 14 11 6 -1</_>
     <_>2 16 11 2 3</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 5 10 3 -1</_>
     <_>10 5 5 3 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 13 12 4 -1</_>
     <_>6 13 6 4 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 3 18 17 -1</_>
     <_>10 3 9 17 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 7 2 6 -1</_>
     <_>7 7 1 3 2</_>
     <_>8 10 1 3 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 3 7 4 -1</_>
     <_>3 5 7 2 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 0 1 20 -1</_>
     <_>0 10 1 10 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 6 7 2 -1</_>
     <_>2 7 7 1 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>16 0 4 18 -1</_>
     <_>18 0 2 18 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 17 2 3 -1</_>
     <_>10 17 1 3 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 17 4 2 -1</_>
     <_>3 17 2 1 2</_>
     <_>5 18 2 1 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 6 12 13 -1</_>
     <_>10 6 6 13 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 0 12 20 -1</_>
     <_>9 0 6 20 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 1 4 6 -1</_>
     <_>3 1 2 3 2</_>
     <_>5 4 2 3 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 6 10 4 -1</_>
     <_>1 7 10 2 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 9 1 3 -1</_>
     <_>2 10 1 1 3</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>17 4 1 3 -1</_>
     <_>17 5 1 1 3</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 5 7 9 -1</_>
     <_>9 8 7 3 3</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 0 9 18 -1</_>
     <_>3 0 3 18 3</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 3 9 6 -1</_>
     <_>10 3 3 6 3</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>11 16 6 4 -1</_>
     <_>11 16 3 2 2</_>
     <_>14 18 3 2 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>16 2 4 17 -1</_>
     <_>17 2 2 17 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>12 4 6 3 -1</_>
     <_>15 4 3 3 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>13 9 3 11 -1</_>
     <_>14 9 1 11 3</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 2 3 2 -1</_>
     <_>7 2 1 2 3</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 1 15 6 -1</_>
     <_>5 3 5 2 9</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 5 2 6 -1</_>
     <_>5 5 1 3 2</_>
     <_>6 8 1 3 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 2 1 4 -1</_>
     <_>6 3 1 2 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 4 1 3 -1</_>
     <_>6 5 1 1 3</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 1 7 4 -1</_>
     <_>1 2 7 2 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 1 14 16 -1</_>
     <_>0 1 7 8 2</_>
     <_>7 9 7 8 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 12 4 2 -1</_>
     <_>9 12 2 2 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>12 13 6 7 -1</_>
     <_>14 13 2 7 3</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 4 3 3 -1</_>
     <_>8 5 1 1 9</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>14 18 6 2 -1</_>
     <_>14 19 6 1 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>12 8 6 2 -1</_>
     <_>15 8 3 2 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 9 1 6 -1</_>
     <_>8 12 1 3 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 8 12 12 -1</_>
     <_>4 11 12 6 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 0 4 16 -1</_>
     <_>9 4 4 8 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>15 5 4 2 -1</_>
     <_>16 5 2 2 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 8 2 2 -1</_>
     <_>9 8 1 1 2</_>
     <_>10 9 1 1 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>15 2 4 6 -1</_>
     <_>15 2 2 3 2</_>
     <_>17 5 2 3 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 0 3 18 -1</_>
     <_>3 0 1 18 3</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 8 1 3 -1</_>
     <_>2 9 1 1 3</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 0 3 4 -1</_>
     <_>2 2 3 2 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 1 18 3 -1</_>
     <_>2 2 18 1 3</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 3 8 12 -1</_>
     <_>9 3 4 6 2</_>
     <_>13 9 4 6 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 6 5 3 -1</_>
     <_>3 7 5 1 3</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 14 6 4 -1</_>
     <_>7 16 6 2 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 8 16 6 -1</_>
     <_>1 10 16 2 3</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 11 9 8 -1</_>
     <_>8 11 3 8 3</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 11 4 8 -1</_>
     <_>0 11 2 4 2</_>
     <_>2 15 2 4 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 10 4 10 -1</_>
     <_>4 10 2 5 2</_>
     <_>6 15 2 5 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 5 14 10 -1</_>
     <_>0 5 7 5 2</_>
     <_>7 10 7 5 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 4 3 2 -1</_>
     <_>7 4 1 2 3</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 8 9 3 -1</_>
     <_>7 9 3 1 9</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 7 6 5 -1</_>
     <_>6 7 2 5 3</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>12 4 8 6 -1</_>
     <_>12 7 8 3 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 16 3 4 -1</_>
     <_>8 16 1 4 3</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 1 15 18 -1</_>
     <_>10 7 5 6 9</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>16 0 4 6 -1</_>
     <_>18 0 2 6 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 16 20 3 -1</_>
     <_>0 17 20 1 3</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>12 5 3 2 -1</_>
     <_>12 6 3 1 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 6 4 6 -1</_>
     <_>11 6 2 6 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>12 17 2 3 -1</_>
     <_>12 18 2 1 3</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 6 3 5 -1</_>
     <_>9 6 1 5 3</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>11 1 2 2 -1</_>
     <_>11 1 1 1 2</_>
     <_>12 2 1 1 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 4 20 4 -1</_>
     <_>0 6 20 2 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 6 3 10 -1</_>
     <_>5 11 3 5 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 3 3 2 -1</_>
     <_>6 3 1 2 3</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 6 12 6 -1</_>
     <_>7 6 6 6 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 0 4 8 -1</_>
     <_>5 0 2 4 2</_>
     <_>7 4 2 4 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 0 8 3 -1</_>
     <_>5 0 4 3 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>19 2 1 16 -1</_>
     <_>19 10 1 8 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>13 0 2 1 -1</_>
     <_>14 0 1 1 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>13 0 4 2 -1</_>
     <_>15 0 2 2 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 18 4 2 -1</_>
     <_>4 18 2 1 2</_>
     <_>6 19 2 1 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>12 0 4 2 -1</_>
     <_>12 0 2 1 2</_>
     <_>14 1 2 1 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>14 3 3 17 -1</_>
     <_>15 3 1 17 3</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>13 11 1 6 -1</_>
     <_>13 14 1 3 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 5 1 3 -1</_>
     <_>6 6 1 1 3</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 14 4 3 -1</_>
     <_>10 14 2 3 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>11 8 4 12 -1</_>
     <_>11 11 4 6 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 2 18 9 -1</_>
     <_>6 5 6 3 9</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 12 5 3 -1</_>
     <_>9 13 5 1 3</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 12 3 6 -1</_>
     <_>9 15 3 3 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 15 12 4 -1</_>
     <_>13 15 6 4 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 0 12 6 -1</_>
     <_>4 2 4 2 9</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 6 12 14 -1</_>
     <_>2 6 6 7 2</_>
     <_>8 13 6 7 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 0 10 20 -1</_>
     <_>5 0 5 20 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 0 2 3 -1</_>
     <_>9 1 2 1 3</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 10 3 3 -1</_>
     <_>9 11 3 1 3</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 15 11 3 -1</_>
     <_>2 16 11 1 3</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 7 2 3 -1</_>
     <_>5 8 2 1 3</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 0 12 14 -1</_>
     <_>8 0 6 7 2</_>
     <_>14 7 6 7 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 4 6 4 -1</_>
     <_>10 4 2 4 3</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 4 2 2 -1</_>
     <_>5 4 1 1 2</_>
     <_>6 5 1 1 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 1 10 8 -1</_>
     <_>5 3 10 4 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 4 4 2 -1</_>
     <_>4 4 2 1 2</_>
     <_>6 5 2 1 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>14 6 4 4 -1</_>
     <_>14 8 4 2 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>13 6 1 3 -1</_>
     <_>13 7 1 1 3</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>16 14 2 4 -1</_>
     <_>16 14 1 2 2</_>
     <_>17 16 1 2 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>16 2 3 11 -1</_>
     <_>17 2 1 11 3</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 3 3 4 -1</_>
     <_>9 5 3 2 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>12 5 4 3 -1</_>
     <_>12 6 4 1 3</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 10 1 2 -1</_>
     <_>10 11 1 1 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 3 4 6 -1</_>
     <_>10 3 2 6 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 3 18 2 -1</_>
     <_>1 3 9 1 2</_>
     <_>10 4 9 1 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 4 2 15 -1</_>
     <_>1 4 1 15 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>14 14 3 4 -1</_>
     <_>14 16 3 2 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>11 0 2 2 -1</_>
     <_>11 0 1 1 2</_>
     <_>12 1 1 1 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>12 5 4 4 -1</_>
     <_>13 5 2 4 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>12 4 2 2 -1</_>
     <_>13 4 1 2 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 0 10 6 -1</_>
     <_>11 0 5 6 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 5 8 10 -1</_>
     <_>6 5 4 5 2</_>
     <_>10 10 4 5 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 9 2 8 -1</_>
     <_>8 13 2 4 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 1 16 19 -1</_>
     <_>8 1 8 19 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 13 20 6 -1</_>
     <_>0 15 20 2 3</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>11 17 8 2 -1</_>
     <_>13 17 4 2 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 6 3 3 -1</_>
     <_>9 7 1 1 9</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>13 7 2 1 -1</_>
     <_>14 7 1 1 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 2 8 12 -1</_>
     <_>2 8 8 6 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 8 2 8 -1</_>
     <_>1 12 2 4 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 1 12 5 -1</_>
     <_>6 1 6 5 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>17 6 1 9 -1</_>
     <_>17 9 1 3 3</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 0 5 4 -1</_>
     <_>3 2 5 2 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 0 6 20 -1</_>
     <_>3 0 3 20 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>15 1 4 3 -1</_>
     <_>15 2 4 1 3</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 11 14 9 -1</_>
     <_>13 11 7 9 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 4 1 3 -1</_>
     <_>10 5 1 1 3</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>15 1 4 9 -1</_>
     <_>17 1 2 9 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 7 3 3 -1</_>
     <_>8 8 3 1 3</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 1 3 9 -1</_>
     <_>4 4 1 3 9</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 18 17 2 -1</_>
     <_>0 19 17 1 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 5 6 11 -1</_>
     <_>2 5 2 11 3</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 4 3 1 -1</_>
     <_>9 4 1 1 3</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>12 5 3 3 -1</_>
     <_>12 6 3 1 3</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>15 12 1 3 -1</_>
     <_>15 13 1 1 3</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>13 11 2 8 -1</_>
     <_>13 15 2 4 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>16 9 4 5 -1</_>
     <_>17 9 2 5 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 6 1 4 -1</_>
     <_>0 7 1 2 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 16 14 4 -1</_>
     <_>6 16 7 2 2</_>
     <_>13 18 7 2 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 16 2 4 -1</_>
     <_>2 16 1 2 2</_>
     <_>3 18 1 2 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 12 14 6 -1</_>
     <_>3 12 7 3 2</_>
     <_>10 15 7 3 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 16 6 2 -1</_>
     <_>3 16 3 1 2</_>
     <_>6 17 3 1 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 10 9 10 -1</_>
     <_>9 10 3 10 3</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 4 1 3 -1</_>
     <_>9 5 1 1 3</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 8 5 4 -1</_>
     <_>4 10 5 2 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 4 6 5 -1</_>
     <_>11 4 2 5 3</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>13 8 2 2 -1</_>
     <_>13 8 1 1 2</_>
     <_>14 9 1 1 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 0 9 4 -1</_>
     <_>6 1 9 2 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 0 3 12 -1</_>
     <_>8 6 3 6 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 1 9 3 -1</_>
     <_>7 2 9 1 3</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 0 6 2 -1</_>
     <_>9 0 3 2 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>15 18 2 2 -1</_>
     <_>15 18 1 1 2</_>
     <_>16 19 1 1 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 5 1 3 -1</_>
     <_>0 6 1 1 3</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 16 14 2 -1</_>
     <_>0 16 7 1 2</_>
     <_>7 17 7 1 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 4 18 15 -1</_>
     <_>6 9 6 5 9</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 7 1 12 -1</_>
     <_>9 10 1 6 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 0 12 16 -1</_>
     <_>5 4 12 8 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 5 10 6 -1</_>
     <_>10 7 10 2 3</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 0 16 10 -1</_>
     <_>11 0 8 10 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 5 4 4 -1</_>
     <_>7 5 2 4 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 1 9 7 -1</_>
     <_>4 1 3 7 3</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>13 0 6 10 -1</_>
     <_>13 0 3 5 2</_>
     <_>16 5 3 5 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 5 12 14 -1</_>
     <_>4 5 4 14 3</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>13 6 1 2 -1</_>
     <_>13 7 1 1 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 4 3 3 -1</_>
     <_>10 5 1 1 9</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>18 8 2 2 -1</_>
     <_>18 9 2 1 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 5 3 1 -1</_>
     <_>10 5 1 1 3</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 6 4 4 -1</_>
     <_>7 6 2 4 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 6 8 4 -1</_>
     <_>11 6 4 4 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 15 3 3 -1</_>
     <_>9 15 1 3 3</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 5 3 3 -1</_>
     <_>10 6 1 1 9</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>14 8 2 2 -1</_>
     <_>14 8 1 1 2</_>
     <_>15 9 1 1 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 1 1 16 -1</_>
     <_>10 9 1 8 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 0 2 1 -1</_>
     <_>8 0 1 1 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 0 8 2 -1</_>
     <_>4 0 4 2 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 1 2 8 -1</_>
     <_>5 1 1 8 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 11 2 4 -1</_>
     <_>4 13 2 2 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 5 4 3 -1</_>
     <_>5 6 4 1 3</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 7 5 6 -1</_>
     <_>10 9 5 2 3</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 0 6 2 -1</_>
     <_>3 0 3 2 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 2 6 12 -1</_>
     <_>5 2 2 12 3</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 6 4 3 -1</_>
     <_>9 6 2 3 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 5 12 7 -1</_>
     <_>8 5 4 7 3</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 1 20 8 -1</_>
     <_>10 1 10 8 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>16 2 2 2 -1</_>
     <_>16 3 2 1 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 11 6 5 -1</_>
     <_>3 11 2 5 3</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 4 12 10 -1</_>
     <_>3 4 6 5 2</_>
     <_>9 9 6 5 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 8 10 11 -1</_>
     <_>15 8 5 11 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 0 7 3 -1</_>
     <_>0 1 7 1 3</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 10 8 6 -1</_>
     <_>6 10 4 3 2</_>
     <_>10 13 4 3 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 7 3 2 -1</_>
     <_>7 8 3 1 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>15 8 3 12 -1</_>
     <_>15 11 3 6 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 8 2 4 -1</_>
     <_>6 8 1 4 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>12 15 6 4 -1</_>
     <_>12 16 6 2 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>12 12 8 4 -1</_>
     <_>14 12 4 4 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>12 5 8 8 -1</_>
     <_>12 9 8 4 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>11 12 8 6 -1</_>
     <_>11 12 4 3 2</_>
     <_>15 15 4 3 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 6 1 3 -1</_>
     <_>9 7 1 1 3</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>12 9 8 10 -1</_>
     <_>16 9 4 10 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 0 19 12 -1</_>
     <_>0 6 19 6 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 3 11 15 -1</_>
     <_>5 8 11 5 3</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 9 11 2 -1</_>
     <_>7 10 11 1 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>11 14 2 6 -1</_>
     <_>11 17 2 3 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 5 3 5 -1</_>
     <_>10 5 1 5 3</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 11 2 9 -1</_>
     <_>10 14 2 3 3</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 5 14 3 -1</_>
     <_>4 6 14 1 3</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 15 3 1 -1</_>
     <_>10 15 1 1 3</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 7 6 4 -1</_>
     <_>4 8 6 2 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 0 2 2 -1</_>
     <_>7 0 1 1 2</_>
     <_>8 1 1 1 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 3 3 2 -1</_>
     <_>10 3 1 2 3</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 1 18 6 -1</_>
     <_>1 1 9 3 2</_>
     <_>10 4 9 3 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 10 7 8 -1</_>
     <_>10 14 7 4 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 2 19 8 -1</_>
     <_>1 4 19 4 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 9 3 6 -1</_>
     <_>10 12 3 3 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 1 3 2 -1</_>
     <_>6 1 1 2 3</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 1 2 1 -1</_>
     <_>6 1 1 1 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 5 2 2 -1</_>
     <_>10 5 1 1 2</_>
     <_>11 6 1 1 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 0 3 6 -1</_>
     <_>5 2 3 2 3</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 3 10 16 -1</_>
     <_>13 3 5 16 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>17 2 2 9 -1</_>
     <_>18 2 1 9 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 0 2 4 -1</_>
     <_>7 2 2 2 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 11 18 3 -1</_>
     <_>7 12 6 1 9</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 3 12 1 -1</_>
     <_>4 3 4 1 3</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 0 8 6 -1</_>
     <_>0 0 4 3 2</_>
     <_>4 3 4 3 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 3 10 8 -1</_>
     <_>1 3 5 4 2</_>
     <_>6 7 5 4 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 0 3 6 -1</_>
     <_>4 2 1 2 9</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>18 6 2 5 -1</_>
     <_>19 6 1 5 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 7 15 1 -1</_>
     <_>7 7 5 1 3</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 1 12 10 -1</_>
     <_>8 1 6 10 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 15 2 3 -1</_>
     <_>8 15 1 3 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 2 6 1 -1</_>
     <_>4 2 2 1 3</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 14 6 5 -1</_>
     <_>8 14 3 5 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 7 1 2 -1</_>
     <_>9 8 1 1 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>19 0 1 2 -1</_>
     <_>19 1 1 1 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 4 7 15 -1</_>
     <_>9 9 7 5 3</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 6 3 9 -1</_>
     <_>5 9 1 3 9</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 8 6 7 -1</_>
     <_>10 8 2 7 3</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 0 8 1 -1</_>
     <_>11 0 4 1 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 6 19 4 -1</_>
     <_>1 8 19 2 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 6 8 4 -1</_>
     <_>10 6 4 4 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 12 16 3 -1</_>
     <_>1 13 16 1 3</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 2 15 6 -1</_>
     <_>7 4 5 2 9</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 4 14 6 -1</_>
     <_>5 6 14 2 3</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 6 3 1 -1</_>
     <_>9 6 1 1 3</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 0 3 1 -1</_>
     <_>8 0 1 1 3</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 16 2 2 -1</_>
     <_>6 16 1 1 2</_>
     <_>7 17 1 1 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 5 4 3 -1</_>
     <_>6 6 4 1 3</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 5 2 3 -1</_>
     <_>10 5 1 3 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 1 18 8 -1</_>
     <_>0 1 9 4 2</_>
     <_>9 5 9 4 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 9 6 6 -1</_>
     <_>9 11 2 2 9</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 15 4 2 -1</_>
     <_>9 15 2 2 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 2 2 14 -1</_>
     <_>8 9 2 7 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 5 19 6 -1</_>
     <_>0 8 19 3 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>12 11 7 4 -1</_>
     <_>12 13 7 2 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 0 4 6 -1</_>
     <_>0 0 2 3 2</_>
     <_>2 3 2 3 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>16 4 4 6 -1</_>
     <_>17 4 2 6 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 11 4 3 -1</_>
     <_>9 12 4 1 3</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>15 0 4 12 -1</_>
     <_>15 0 2 6 2</_>
     <_>17 6 2 6 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 4 14 4 -1</_>
     <_>2 4 7 2 2</_>
     <_>9 6 7 2 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 11 3 6 -1</_>
     <_>1 14 3 3 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>17 0 1 3 -1</_>
     <_>17 1 1 1 3</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 6 6 3 -1</_>
     <_>3 7 6 1 3</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 18 10 2 -1</_>
     <_>1 19 10 1 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 4 4 14 -1</_>
     <_>9 11 4 7 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 2 8 16 -1</_>
     <_>10 6 8 8 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 11 6 6 -1</_>
     <_>4 13 2 2 9</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 11 8 6 -1</_>
     <_>5 11 4 3 2</_>
     <_>9 14 4 3 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 14 1 2 -1</_>
     <_>4 15 1 1 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>12 12 2 2 -1</_>
     <_>12 12 1 1 2</_>
     <_>13 13 1 1 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 3 16 15 -1</_>
     <_>6 3 8 15 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 0 3 19 -1</_>
     <_>4 0 1 19 3</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 0 4 19 -1</_>
     <_>4 0 2 19 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>18 1 2 12 -1</_>
     <_>19 1 1 12 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 6 12 3 -1</_>
     <_>9 6 6 3 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>12 2 8 1 -1</_>
     <_>14 2 4 1 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 7 6 3 -1</_>
     <_>4 8 6 1 3</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 4 10 14 -1</_>
     <_>5 4 5 7 2</_>
     <_>10 11 5 7 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 11 8 3 -1</_>
     <_>12 11 4 3 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 0 4 6 -1</_>
     <_>10 2 4 2 3</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 0 3 6 -1</_>
     <_>8 0 1 6 3</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 1 4 11 -1</_>
     <_>7 1 2 11 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 14 6 6 -1</_>
     <_>0 14 3 3 2</_>
     <_>3 17 3 3 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 17 6 3 -1</_>
     <_>2 18 6 1 3</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>13 6 6 12 -1</_>
     <_>13 12 6 6 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 6 3 3 -1</_>
     <_>5 7 3 1 3</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>11 13 4 6 -1</_>
     <_>11 15 4 2 3</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 4 6 6 -1</_>
     <_>5 7 6 3 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 16 7 4 -1</_>
     <_>4 17 7 2 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 9 6 6 -1</_>
     <_>0 11 6 2 3</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>12 8 4 2 -1</_>
     <_>12 9 4 1 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 5 4 7 -1</_>
     <_>7 5 2 7 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>12 0 3 20 -1</_>
     <_>13 0 1 20 3</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 0 2 8 -1</_>
     <_>3 0 1 4 2</_>
     <_>4 4 1 4 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 3 3 3 -1</_>
     <_>8 4 1 1 9</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 8 14 1 -1</_>
     <_>9 8 7 1 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 18 4 2 -1</_>
     <_>6 18 2 1 2</_>
     <_>8 19 2 1 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 2 14 4 -1</_>
     <_>4 3 14 2 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>18 1 2 6 -1</_>
     <_>18 3 2 2 3</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>16 2 1 12 -1</_>
     <_>16 5 1 6 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 4 15 16 -1</_>
     <_>5 12 15 8 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 2 8 1 -1</_>
     <_>12 2 4 1 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>12 1 1 2 -1</_>
     <_>12 2 1 1 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>14 13 2 2 -1</_>
     <_>14 13 1 1 2</_>
     <_>15 14 1 1 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>14 0 3 18 -1</_>
     <_>15 0 1 18 3</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>14 0 3 8 -1</_>
     <_>15 0 1 8 3</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 8 2 5 -1</_>
     <_>6 8 1 5 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>14 7 4 5 -1</_>
     <_>15 7 2 5 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 12 6 3 -1</_>
     <_>13 12 3 3 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 3 18 15 -1</_>
     <_>10 3 9 15 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>11 17 2 1 -1</_>
     <_>12 17 1 1 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 1 11 3 -1</_>
     <_>3 2 11 1 3</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 0 10 12 -1</_>
     <_>4 3 10 6 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 0 10 11 -1</_>
     <_>13 0 5 11 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>11 5 5 3 -1</_>
     <_>11 6 5 1 3</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 1 20 17 -1</_>
     <_>5 1 10 17 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 14 2 6 -1</_>
     <_>1 14 1 6 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 5 4 3 -1</_>
     <_>9 6 4 1 3</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>12 10 4 10 -1</_>
     <_>12 10 2 5 2</_>
     <_>14 15 2 5 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>17 6 1 4 -1</_>
     <_>17 7 1 2 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 1 10 6 -1</_>
     <_>7 1 5 3 2</_>
     <_>12 4 5 3 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 8 18 4 -1</_>
     <_>0 8 9 2 2</_>
     <_>9 10 9 2 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 9 2 6 -1</_>
     <_>7 9 1 6 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>13 18 6 2 -1</_>
     <_>16 18 3 2 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 17 6 3 -1</_>
     <_>11 17 3 3 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 1 2 9 -1</_>
     <_>11 1 1 9 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 1 2 2 -1</_>
     <_>6 1 1 1 2</_>
     <_>7 2 1 1 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>12 0 2 8 -1</_>
     <_>12 2 2 4 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 3 3 3 -1</_>
     <_>6 4 3 1 3</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 0 5 3 -1</_>
     <_>4 1 5 1 3</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 4 3 15 -1</_>
     <_>3 9 3 5 3</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 3 3 1 -1</_>
     <_>6 3 1 1 3</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 0 7 4 -1</_>
     <_>0 2 7 2 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 1 1 8 -1</_>
     <_>5 3 1 4 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 15 18 1 -1</_>
     <_>7 15 6 1 3</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 1 2 16 -1</_>
     <_>9 5 2 8 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>14 0 2 7 -1</_>
     <_>15 0 1 7 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 16 4 2 -1</_>
     <_>3 16 2 1 2</_>
     <_>5 17 2 1 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 15 2 2 -1</_>
     <_>3 15 1 1 2</_>
     <_>4 16 1 1 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 14 6 6 -1</_>
     <_>4 16 2 2 9</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 4 4 5 -1</_>
     <_>9 4 2 5 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 2 4 18 -1</_>
     <_>7 2 2 18 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 3 6 9 -1</_>
     <_>6 3 2 9 3</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 5 4 15 -1</_>
     <_>2 5 2 15 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 13 4 4 -1</_>
     <_>5 15 4 2 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 16 1 4 -1</_>
     <_>0 17 1 2 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 3 6 7 -1</_>
     <_>11 3 2 7 3</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 5 12 6 -1</_>
     <_>4 5 4 6 3</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 1 12 4 -1</_>
     <_>12 1 4 4 3</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>13 8 4 4 -1</_>
     <_>13 9 4 2 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 9 18 3 -1</_>
     <_>2 10 18 1 3</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>15 14 4 6 -1</_>
     <_>15 14 2 3 2</_>
     <_>17 17 2 3 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 1 3 8 -1</_>
     <_>5 3 3 4 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>13 5 2 10 -1</_>
     <_>13 10 2 5 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 3 13 2 -1</_>
     <_>1 4 13 1 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>15 0 4 12 -1</_>
     <_>17 0 2 12 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 1 2 8 -1</_>
     <_>1 1 1 8 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 0 3 9 -1</_>
     <_>4 0 1 9 3</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 3 2 7 -1</_>
     <_>2 3 1 7 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 0 3 3 -1</_>
     <_>5 0 1 3 3</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 12 13 8 -1</_>
     <_>7 16 13 4 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>11 3 3 6 -1</_>
     <_>11 5 3 2 3</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 18 3 1 -1</_>
     <_>7 18 1 1 3</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 5 2 2 -1</_>
     <_>9 5 1 1 2</_>
     <_>10 6 1 1 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 4 4 14 -1</_>
     <_>2 4 2 14 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>17 10 2 3 -1</_>
     <_>17 11 2 1 3</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 4 4 11 -1</_>
     <_>8 4 2 11 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 12 6 3 -1</_>
     <_>5 12 2 3 3</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 6 3 4 -1</_>
     <_>11 6 1 4 3</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 9 7 2 -1</_>
     <_>6 10 7 1 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 9 4 1 -1</_>
     <_>8 9 2 1 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 8 9 4 -1</_>
     <_>8 8 3 4 3</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 0 15 2 -1</_>
     <_>9 0 5 2 3</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 9 2 4 -1</_>
     <_>5 9 1 2 2</_>
     <_>6 11 1 2 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 2 4 2 -1</_>
     <_>10 2 2 2 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 6 9 12 -1</_>
     <_>6 9 9 6 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 12 1 4 -1</_>
     <_>6 14 1 2 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 4 20 5 -1</_>
     <_>10 4 10 5 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>11 3 3 3 -1</_>
     <_>11 4 3 1 3</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 0 9 10 -1</_>
     <_>8 0 3 10 3</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 3 2 2 -1</_>
     <_>4 3 1 1 2</_>
     <_>5 4 1 1 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 8 3 2 -1</_>
     <_>9 8 1 2 3</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 6 8 12 -1</_>
     <_>8 12 8 6 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>18 5 2 10 -1</_>
     <_>19 5 1 10 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 0 5 6 -1</_>
     <_>10 3 5 3 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>12 4 2 3 -1</_>
     <_>13 4 1 3 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>14 1 6 12 -1</_>
     <_>14 1 3 6 2</_>
     <_>17 7 3 6 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 12 5 3 -1</_>
     <_>7 13 5 1 3</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 15 16 4 -1</_>
     <_>0 16 16 2 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>13 14 6 4 -1</_>
     <_>13 14 3 2 2</_>
     <_>16 16 3 2 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 16 3 1 -1</_>
     <_>8 16 1 1 3</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 6 9 12 -1</_>
     <_>7 10 3 4 9</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 11 12 4 -1</_>
     <_>2 11 6 2 2</_>
     <_>8 13 6 2 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>17 8 3 3 -1</_>
     <_>17 9 3 1 3</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>14 3 2 14 -1</_>
     <_>14 10 2 7 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 0 4 12 -1</_>
     <_>0 0 2 6 2</_>
     <_>2 6 2 6 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 6 12 6 -1</_>
     <_>10 6 4 6 3</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 6 4 3 -1</_>
     <_>12 6 2 3 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 3 7 3 -1</_>
     <_>10 4 7 1 3</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 14 10 5 -1</_>
     <_>15 14 5 5 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>14 4 6 2 -1</_>
     <_>16 4 2 2 3</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>12 15 8 2 -1</_>
     <_>12 16 8 1 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>15 0 2 15 -1</_>
     <_>16 0 1 15 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 13 2 3 -1</_>
     <_>8 14 2 1 3</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 13 18 6 -1</_>
     <_>1 15 18 2 3</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>12 0 2 16 -1</_>
     <_>13 0 1 16 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 1 4 16 -1</_>
     <_>5 5 4 8 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>11 16 6 3 -1</_>
     <_>11 17 6 1 3</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>11 1 4 1 -1</_>
     <_>12 1 2 1 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 4 4 8 -1</_>
     <_>0 8 4 4 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 19 12 1 -1</_>
     <_>3 19 6 1 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>11 10 3 2 -1</_>
     <_>11 11 3 1 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 9 12 8 -1</_>
     <_>3 9 6 8 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 19 12 1 -1</_>
     <_>10 19 6 1 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 16 8 1 -1</_>
     <_>12 16 4 1 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 12 12 6 -1</_>
     <_>11 12 6 6 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 9 18 10 -1</_>
     <_>8 9 6 10 3</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 2 3 16 -1</_>
     <_>7 2 1 16 3</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 8 18 7 -1</_>
     <_>9 8 9 7 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>17 2 2 3 -1</_>
     <_>17 3 2 1 3</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>14 4 4 4 -1</_>
     <_>14 4 2 2 2</_>
     <_>16 6 2 2 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 3 12 4 -1</_>
     <_>3 3 6 2 2</_>
     <_>9 5 6 2 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>15 6 2 8 -1</_>
     <_>16 6 1 8 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>16 7 4 13 -1</_>
     <_>17 7 2 13 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>15 10 3 1 -1</_>
     <_>16 10 1 1 3</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 2 10 4 -1</_>
     <_>3 2 5 2 2</_>
     <_>8 4 5 2 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 6 5 4 -1</_>
     <_>6 8 5 2 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 5 3 3 -1</_>
     <_>9 6 3 1 3</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 8 8 8 -1</_>
     <_>9 8 4 4 2</_>
     <_>13 12 4 4 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 4 4 4 -1</_>
     <_>9 4 2 4 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>18 0 2 16 -1</_>
     <_>18 0 1 8 2</_>
     <_>19 8 1 8 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 10 16 3 -1</_>
     <_>12 10 8 3 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>15 4 4 10 -1</_>
     <_>15 4 2 5 2</_>
     <_>17 9 2 5 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 0 2 8 -1</_>
     <_>7 0 1 8 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 0 8 8 -1</_>
     <_>0 0 4 4 2</_>
     <_>4 4 4 4 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 1 2 6 -1</_>
     <_>9 1 1 3 2</_>
     <_>10 4 1 3 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 14 1 6 -1</_>
     <_>8 17 1 3 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 19 6 1 -1</_>
     <_>13 19 3 1 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 10 17 4 -1</_>
     <_>0 12 17 2 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 12 3 8 -1</_>
     <_>11 12 1 8 3</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 18 10 2 -1</_>
     <_>0 19 10 1 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>13 5 4 15 -1</_>
     <_>13 10 4 5 3</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 3 2 14 -1</_>
     <_>4 3 1 14 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 0 3 14 -1</_>
     <_>2 0 1 14 3</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 5 6 8 -1</_>
     <_>7 5 2 8 3</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 3 19 12 -1</_>
     <_>1 6 19 6 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 7 2 8 -1</_>
     <_>2 7 1 4 2</_>
     <_>3 11 1 4 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 0 20 12 -1</_>
     <_>5 0 10 12 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 7 6 4 -1</_>
     <_>10 8 6 2 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>11 3 4 12 -1</_>
     <_>11 3 2 6 2</_>
     <_>13 9 2 6 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 13 18 5 -1</_>
     <_>8 13 6 5 3</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 5 3 2 -1</_>
     <_>2 6 3 1 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 5 20 2 -1</_>
     <_>10 5 10 2 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>16 3 2 3 -1</_>
     <_>16 4 2 1 3</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>13 16 3 4 -1</_>
     <_>13 18 3 2 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>12 9 4 2 -1</_>
     <_>13 9 2 2 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 7 16 9 -1</_>
     <_>0 10 16 3 3</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 2 8 16 -1</_>
     <_>6 10 8 8 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 6 3 10 -1</_>
     <_>9 6 1 10 3</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 11 5 4 -1</_>
     <_>10 13 5 2 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 0 9 6 -1</_>
     <_>6 2 3 2 9</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 8 6 8 -1</_>
     <_>7 10 6 4 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 3 6 2 -1</_>
     <_>7 4 6 1 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>17 0 2 8 -1</_>
     <_>17 0 1 4 2</_>
     <_>18 4 1 4 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 0 1 3 -1</_>
     <_>1 1 1 1 3</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>12 14 2 2 -1</_>
     <_>12 14 1 1 2</_>
     <_>13 15 1 1 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 0 4 10 -1</_>
     <_>1 5 4 5 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 14 4 3 -1</_>
     <_>10 15 4 1 3</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 11 4 4 -1</_>
     <_>10 13 4 2 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 6 14 9 -1</_>
     <_>4 9 14 3 3</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 2 10 6 -1</_>
     <_>6 2 5 3 2</_>
     <_>11 5 5 3 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>17 3 3 10 -1</_>
     <_>18 3 1 10 3</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 1 2 10 -1</_>
     <_>0 1 1 5 2</_>
     <_>1 6 1 5 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 11 2 6 -1</_>
     <_>7 14 2 3 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 9 2 10 -1</_>
     <_>5 14 2 5 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 7 9 6 -1</_>
     <_>4 9 3 2 9</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 8 13 12 -1</_>
     <_>2 14 13 6 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>14 0 3 13 -1</_>
     <_>15 0 1 13 3</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 12 2 8 -1</_>
     <_>3 12 1 8 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 0 2 11 -1</_>
     <_>7 0 1 11 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 7 3 6 -1</_>
     <_>10 7 1 6 3</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 0 11 6 -1</_>
     <_>1 2 11 2 3</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>12 3 4 14 -1</_>
     <_>14 3 2 14 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>16 2 4 3 -1</_>
     <_>17 2 2 3 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 2 1 3 -1</_>
     <_>2 3 1 1 3</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>15 0 3 2 -1</_>
     <_>16 0 1 2 3</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 7 8 13 -1</_>
     <_>9 7 4 13 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 11 2 6 -1</_>
     <_>0 11 1 3 2</_>
     <_>1 14 1 3 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 18 4 2 -1</_>
     <_>10 19 4 1 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 12 4 4 -1</_>
     <_>8 14 4 2 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>14 3 4 12 -1</_>
     <_>14 6 4 6 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>15 2 4 17 -1</_>
     <_>16 2 2 17 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 0 18 16 -1</_>
     <_>0 4 18 8 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 17 7 3 -1</_>
     <_>6 18 7 1 3</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 4 1 4 -1</_>
     <_>7 6 1 2 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 5 4 3 -1</_>
     <_>8 5 2 3 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 4 8 5 -1</_>
     <_>10 4 4 5 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 8 2 2 -1</_>
     <_>7 8 1 2 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 17 3 3 -1</_>
     <_>9 18 3 1 3</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 5 18 7 -1</_>
     <_>8 5 6 7 3</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 14 3 6 -1</_>
     <_>9 14 1 6 3</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>18 6 2 12 -1</_>
     <_>19 6 1 12 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 0 3 14 -1</_>
     <_>1 0 1 14 3</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 3 3 1 -1</_>
     <_>11 3 1 1 3</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>16 1 2 2 -1</_>
     <_>16 2 2 1 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 0 4 3 -1</_>
     <_>11 0 2 3 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 12 7 6 -1</_>
     <_>4 14 7 2 3</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 8 1 4 -1</_>
     <_>6 9 1 2 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 11 15 3 -1</_>
     <_>4 12 15 1 3</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 1 16 16 -1</_>
     <_>1 5 16 8 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 16 4 2 -1</_>
     <_>5 16 2 1 2</_>
     <_>7 17 2 1 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 16 3 4 -1</_>
     <_>3 17 3 2 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 1 12 9 -1</_>
     <_>9 4 4 3 9</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 8 10 1 -1</_>
     <_>7 8 5 1 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 1 4 4 -1</_>
     <_>5 1 2 4 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 5 8 4 -1</_>
     <_>12 5 4 4 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 10 5 8 -1</_>
     <_>5 12 5 4 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 0 3 2 -1</_>
     <_>6 0 1 2 3</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>11 0 4 3 -1</_>
     <_>11 1 4 1 3</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 1 8 15 -1</_>
     <_>10 6 8 5 3</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 7 4 2 -1</_>
     <_>6 7 2 2 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>11 5 2 9 -1</_>
     <_>12 5 1 9 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 3 16 2 -1</_>
     <_>8 3 8 2 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 4 6 6 -1</_>
     <_>10 4 2 6 3</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 4 3 16 -1</_>
     <_>2 4 1 16 3</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>12 17 2 2 -1</_>
     <_>12 17 1 1 2</_>
     <_>13 18 1 1 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 11 12 2 -1</_>
     <_>0 11 6 1 2</_>
     <_>6 12 6 1 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 14 3 3 -1</_>
     <_>8 15 3 1 3</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>15 5 2 9 -1</_>
     <_>15 8 2 3 3</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>14 6 2 4 -1</_>
     <_>14 6 1 2 2</_>
     <_>15 8 1 2 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 19 6 1 -1</_>
     <_>5 19 3 1 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>12 6 4 6 -1</_>
     <_>12 8 4 2 3</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 11 10 2 -1</_>
     <_>7 12 10 1 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 4 10 2 -1</_>
     <_>9 4 5 1 2</_>
     <_>14 5 5 1 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 0 3 15 -1</_>
     <_>2 5 1 5 9</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 15 2 4 -1</_>
     <_>4 15 1 2 2</_>
     <_>5 17 1 2 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 13 6 4 -1</_>
     <_>3 13 2 4 3</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 6 11 14 -1</_>
     <_>1 13 11 7 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 7 1 3 -1</_>
     <_>2 8 1 1 3</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>13 3 1 10 -1</_>
     <_>13 8 1 5 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>18 6 2 3 -1</_>
     <_>19 6 1 3 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>13 4 4 7 -1</_>
     <_>14 4 2 7 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 4 3 3 -1</_>
     <_>5 5 3 1 3</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 1 4 18 -1</_>
     <_>2 1 2 18 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 9 14 3 -1</_>
     <_>4 10 14 1 3</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 16 12 4 -1</_>
     <_>1 18 12 2 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 8 12 1 -1</_>
     <_>5 8 6 1 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>13 15 4 3 -1</_>
     <_>13 16 4 1 3</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 1 6 8 -1</_>
     <_>7 1 2 8 3</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>11 10 1 4 -1</_>
     <_>11 12 1 2 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 10 2 9 -1</_>
     <_>10 13 2 3 3</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 14 2 2 -1</_>
     <_>10 14 1 1 2</_>
     <_>11 15 1 1 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>11 2 2 10 -1</_>
     <_>11 2 1 5 2</_>
     <_>12 7 1 5 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 4 4 6 -1</_>
     <_>7 4 2 3 2</_>
     <_>9 7 2 3 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 4 2 1 -1</_>
     <_>3 4 1 1 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>11 6 7 3 -1</_>
     <_>11 7 7 1 3</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 9 8 6 -1</_>
     <_>9 11 8 2 3</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 13 7 3 -1</_>
     <_>0 14 7 1 3</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 8 6 6 -1</_>
     <_>7 8 2 6 3</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 4 4 12 -1</_>
     <_>11 4 2 12 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 4 12 4 -1</_>
     <_>7 4 6 2 2</_>
     <_>13 6 6 2 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 4 12 11 -1</_>
     <_>13 4 6 11 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>13 5 2 3 -1</_>
     <_>13 6 2 1 3</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>12 4 5 3 -1</_>
     <_>12 5 5 1 3</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 5 4 10 -1</_>
     <_>0 10 4 5 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 2 1 8 -1</_>
     <_>0 4 1 4 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>15 5 4 5 -1</_>
     <_>16 5 2 5 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 1 3 4 -1</_>
     <_>3 1 1 4 3</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 12 5 3 -1</_>
     <_>8 13 5 1 3</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 11 12 6 -1</_>
     <_>5 13 4 2 9</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 4 13 4 -1</_>
     <_>1 6 13 2 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>12 8 3 4 -1</_>
     <_>12 9 3 2 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 0 12 1 -1</_>
     <_>9 0 6 1 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 15 3 1 -1</_>
     <_>9 15 1 1 3</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 5 16 10 -1</_>
     <_>3 10 16 5 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 0 3 7 -1</_>
     <_>11 0 1 7 3</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>11 6 4 4 -1</_>
     <_>11 7 4 2 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 9 6 8 -1</_>
     <_>10 9 3 4 2</_>
     <_>13 13 3 4 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 6 4 6 -1</_>
     <_>6 6 2 3 2</_>
     <_>8 9 2 3 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 5 14 10 -1</_>
     <_>2 5 7 5 2</_>
     <_>9 10 7 5 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>11 6 3 6 -1</_>
     <_>11 8 3 2 3</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 1 12 6 -1</_>
     <_>4 1 6 3 2</_>
     <_>10 4 6 3 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 3 17 10 -1</_>
     <_>2 8 17 5 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>12 5 3 1 -1</_>
     <_>13 5 1 1 3</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 14 8 2 -1</_>
     <_>3 14 4 1 2</_>
     <_>7 15 4 1 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 11 6 9 -1</_>
     <_>9 14 2 3 9</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 7 8 2 -1</_>
     <_>1 8 8 1 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 16 6 3 -1</_>
     <_>8 16 2 3 3</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 3 2 16 -1</_>
     <_>1 3 1 8 2</_>
     <_>2 11 1 8 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>13 16 1 4 -1</_>
     <_>13 17 1 2 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 10 6 10 -1</_>
     <_>4 15 6 5 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 13 15 1 -1</_>
     <_>6 13 5 1 3</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>12 1 3 15 -1</_>
     <_>13 1 1 15 3</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 12 4 6 -1</_>
     <_>10 12 2 3 2</_>
     <_>12 15 2 3 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 2 3 11 -1</_>
     <_>8 2 1 11 3</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 2 3 1 -1</_>
     <_>11 2 1 1 3</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>11 9 3 1 -1</_>
     <_>12 9 1 1 3</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 2 2 5 -1</_>
     <_>1 2 1 5 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>12 2 1 12 -1</_>
     <_>12 8 1 6 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 0 20 1 -1</_>
     <_>5 0 10 1 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 1 10 6 -1</_>
     <_>5 1 5 3 2</_>
     <_>10 4 5 3 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 8 10 2 -1</_>
     <_>10 8 5 2 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>11 4 5 3 -1</_>
     <_>11 5 5 1 3</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 0 12 18 -1</_>
     <_>6 0 6 18 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 5 1 3 -1</_>
     <_>10 6 1 1 3</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>13 0 3 16 -1</_>
     <_>14 0 1 16 3</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 16 18 3 -1</_>
     <_>1 17 18 1 3</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 0 14 20 -1</_>
     <_>3 0 7 10 2</_>
     <_>10 10 7 10 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>14 0 2 1 -1</_>
     <_>15 0 1 1 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 7 2 3 -1</_>
     <_>9 8 2 1 3</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 1 3 3 -1</_>
     <_>1 2 3 1 3</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 4 2 6 -1</_>
     <_>9 4 1 6 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>13 7 6 6 -1</_>
     <_>13 7 3 3 2</_>
     <_>16 10 3 3 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 8 2 10 -1</_>
     <_>2 8 1 10 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 4 8 1 -1</_>
     <_>2 4 4 1 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 2 14 2 -1</_>
     <_>0 3 14 1 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>13 18 3 2 -1</_>
     <_>13 19 3 1 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 0 3 6 -1</_>
     <_>8 2 1 2 9</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 5 6 6 -1</_>
     <_>5 7 6 2 3</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 1 2 18 -1</_>
     <_>5 7 2 6 3</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>12 14 6 6 -1</_>
     <_>12 16 6 2 3</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>19 2 1 18 -1</_>
     <_>19 11 1 9 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>17 11 3 9 -1</_>
     <_>18 14 1 3 9</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 4 6 10 -1</_>
     <_>8 4 3 10 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 1 2 19 -1</_>
     <_>1 1 1 19 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 2 3 5 -1</_>
     <_>7 2 1 5 3</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 6 20 4 -1</_>
     <_>0 6 10 2 2</_>
     <_>10 8 10 2 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>15 4 3 3 -1</_>
     <_>15 5 3 1 3</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>15 13 4 4 -1</_>
     <_>15 13 2 2 2</_>
     <_>17 15 2 2 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>12 3 8 2 -1</_>
     <_>12 3 4 1 2</_>
     <_>16 4 4 1 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 15 16 4 -1</_>
     <_>6 15 8 4 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 7 17 12 -1</_>
     <_>3 11 17 4 3</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 4 6 6 -1</_>
     <_>3 6 6 2 3</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 4 3 9 -1</_>
     <_>11 4 1 9 3</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 7 4 2 -1</_>
     <_>8 8 4 1 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>12 1 3 6 -1</_>
     <_>13 1 1 6 3</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 0 6 4 -1</_>
     <_>11 0 3 4 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 15 14 5 -1</_>
     <_>9 15 7 5 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 5 1 8 -1</_>
     <_>2 7 1 4 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 3 2 3 -1</_>
     <_>5 4 2 1 3</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 5 1 2 -1</_>
     <_>6 6 1 1 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 8 20 11 -1</_>
     <_>5 8 10 11 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>11 9 2 1 -1</_>
     <_>12 9 1 1 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>11 13 2 6 -1</_>
     <_>11 13 1 3 2</_>
     <_>12 16 1 3 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 10 16 4 -1</_>
     <_>4 12 16 2 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 5 3 2 -1</_>
     <_>1 5 1 2 3</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 1 12 6 -1</_>
     <_>0 3 12 2 3</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 2 6 18 -1</_>
     <_>4 8 2 6 9</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>12 16 8 3 -1</_>
     <_>12 17 8 1 3</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 8 14 3 -1</_>
     <_>13 8 7 3 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 2 4 6 -1</_>
     <_>8 5 4 3 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 4 4 15 -1</_>
     <_>4 9 4 5 3</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 6 2 6 -1</_>
     <_>3 6 1 3 2</_>
     <_>4 9 1 3 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 7 4 10 -1</_>
     <_>6 7 2 5 2</_>
     <_>8 12 2 5 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 3 4 6 -1</_>
     <_>8 5 4 2 3</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 4 12 6 -1</_>
     <_>12 6 4 2 9</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 3 2 2 -1</_>
     <_>5 4 2 1 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>17 0 1 2 -1</_>
     <_>17 1 1 1 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 6 9 3 -1</_>
     <_>10 7 3 1 9</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 11 8 4 -1</_>
     <_>6 11 4 2 2</_>
     <_>10 13 4 2 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 10 10 6 -1</_>
     <_>1 13 10 3 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 7 6 9 -1</_>
     <_>13 7 3 9 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 3 6 6 -1</_>
     <_>7 5 2 2 9</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 4 6 7 -1</_>
     <_>9 4 2 7 3</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 0 11 3 -1</_>
     <_>5 1 11 1 3</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 1 12 7 -1</_>
     <_>8 1 4 7 3</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 12 4 3 -1</_>
     <_>8 13 4 1 3</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 3 5 6 -1</_>
     <_>7 6 5 3 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 0 2 18 -1</_>
     <_>8 6 2 6 3</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>13 15 6 2 -1</_>
     <_>15 15 2 2 3</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 0 2 12 -1</_>
     <_>4 0 1 6 2</_>
     <_>5 6 1 6 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>13 18 4 2 -1</_>
     <_>13 18 2 1 2</_>
     <_>15 19 2 1 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 14 8 4 -1</_>
     <_>10 14 4 2 2</_>
     <_>14 16 4 2 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>14 6 2 1 -1</_>
     <_>15 6 1 1 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 5 4 3 -1</_>
     <_>0 6 4 1 3</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 0 4 2 -1</_>
     <_>2 1 4 1 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 9 2 6 -1</_>
     <_>4 12 2 3 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>17 14 2 3 -1</_>
     <_>17 15 2 1 3</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 3 4 9 -1</_>
     <_>7 3 2 9 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>17 1 1 9 -1</_>
     <_>17 4 1 3 3</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 0 14 10 -1</_>
     <_>5 0 7 5 2</_>
     <_>12 5 7 5 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 1 3 7 -1</_>
     <_>11 1 1 7 3</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 6 20 8 -1</_>
     <_>5 6 10 8 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 1 8 14 -1</_>
     <_>2 1 4 7 2</_>
     <_>6 8 4 7 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 4 6 10 -1</_>
     <_>10 4 3 5 2</_>
     <_>13 9 3 5 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 14 1 4 -1</_>
     <_>3 16 1 2 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>13 6 2 2 -1</_>
     <_>13 7 2 1 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 6 2 4 -1</_>
     <_>7 6 1 4 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>11 5 2 3 -1</_>
     <_>11 6 2 1 3</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>19 0 1 18 -1</_>
     <_>19 9 1 9 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 17 2 2 -1</_>
     <_>11 17 1 2 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 4 2 12 -1</_>
     <_>7 4 1 6 2</_>
     <_>8 10 1 6 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 5 12 12 -1</_>
     <_>3 9 12 4 3</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 9 3 3 -1</_>
     <_>11 9 1 3 3</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 8 3 2 -1</_>
     <_>10 8 1 2 3</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>12 3 1 12 -1</_>
     <_>12 7 1 4 3</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 7 12 1 -1</_>
     <_>7 7 4 1 3</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 2 12 2 -1</_>
     <_>7 2 6 2 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>17 5 2 12 -1</_>
     <_>17 11 2 6 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 2 6 10 -1</_>
     <_>8 7 6 5 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>14 18 2 2 -1</_>
     <_>14 18 1 1 2</_>
     <_>15 19 1 1 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>12 18 4 2 -1</_>
     <_>13 18 2 2 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>13 10 3 5 -1</_>
     <_>14 10 1 5 3</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 14 4 5 -1</_>
     <_>12 14 2 5 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 1 3 18 -1</_>
     <_>2 7 1 6 9</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 4 17 12 -1</_>
     <_>3 10 17 6 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>13 0 2 2 -1</_>
     <_>13 0 1 1 2</_>
     <_>14 1 1 1 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 11 2 2 -1</_>
     <_>4 11 1 1 2</_>
     <_>5 12 1 1 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 2 5 18 -1</_>
     <_>6 11 5 9 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 17 3 3 -1</_>
     <_>1 18 1 1 9</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>14 5 1 3 -1</_>
     <_>14 6 1 1 3</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 0 3 2 -1</_>
     <_>9 0 1 2 3</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 10 5 6 -1</_>
     <_>1 12 5 2 3</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 9 1 6 -1</_>
     <_>1 11 1 2 3</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 12 5 4 -1</_>
     <_>7 13 5 2 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 14 10 6 -1</_>
     <_>7 16 10 2 3</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>12 16 8 4 -1</_>
     <_>12 16 4 2 2</_>
     <_>16 18 4 2 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 12 5 4 -1</_>
     <_>4 14 5 2 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>16 4 1 3 -1</_>
     <_>16 5 1 1 3</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 10 14 8 -1</_>
     <_>12 10 7 8 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 12 2 6 -1</_>
     <_>2 12 1 3 2</_>
     <_>3 15 1 3 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 5 2 3 -1</_>
     <_>11 5 1 3 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 7 9 12 -1</_>
     <_>10 11 9 4 3</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 5 3 1 -1</_>
     <_>9 5 1 1 3</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 10 12 5 -1</_>
     <_>3 10 6 5 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>14 0 4 19 -1</_>
     <_>16 0 2 19 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 7 7 2 -1</_>
     <_>3 8 7 1 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>12 13 6 2 -1</_>
     <_>15 13 3 2 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>11 0 7 3 -1</_>
     <_>11 1 7 1 3</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 13 18 5 -1</_>
     <_>9 13 9 5 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 18 4 2 -1</_>
     <_>5 18 2 1 2</_>
     <_>7 19 2 1 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 0 8 2 -1</_>
     <_>6 1 8 1 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 6 16 14 -1</_>
     <_>3 6 8 7 2</_>
     <_>11 13 8 7 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>15 4 1 14 -1</_>
     <_>15 11 1 7 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 18 10 2 -1</_>
     <_>3 18 5 1 2</_>
     <_>8 19 5 1 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 10 6 7 -1</_>
     <_>11 10 3 7 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>18 3 2 3 -1</_>
     <_>19 3 1 3 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>15 3 4 4 -1</_>
     <_>15 3 2 2 2</_>
     <_>17 5 2 2 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 14 10 4 -1</_>
     <_>5 14 5 2 2</_>
     <_>10 16 5 2 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>16 0 4 15 -1</_>
     <_>18 0 2 15 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 10 18 6 -1</_>
     <_>0 10 9 3 2</_>
     <_>9 13 9 3 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>13 9 4 1 -1</_>
     <_>15 9 2 1 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 4 13 9 -1</_>
     <_>1 7 13 3 3</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 5 18 3 -1</_>
     <_>8 6 6 1 9</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 6 8 1 -1</_>
     <_>9 6 4 1 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 3 3 2 -1</_>
     <_>8 3 1 2 3</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>17 16 2 4 -1</_>
     <_>17 17 2 2 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>16 1 2 2 -1</_>
     <_>17 1 1 2 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>14 11 2 4 -1</_>
     <_>14 13 2 2 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 3 10 12 -1</_>
     <_>6 3 5 6 2</_>
     <_>11 9 5 6 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 10 1 4 -1</_>
     <_>7 12 1 2 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>14 13 1 6 -1</_>
     <_>14 16 1 3 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 1 6 12 -1</_>
     <_>3 7 6 6 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 4 3 2 -1</_>
     <_>5 4 1 2 3</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 3 3 8 -1</_>
     <_>7 3 1 8 3</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 0 9 18 -1</_>
     <_>10 0 3 18 3</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 7 9 1 -1</_>
     <_>11 7 3 1 3</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 3 2 17 -1</_>
     <_>7 3 1 17 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>12 7 4 8 -1</_>
     <_>12 7 2 4 2</_>
     <_>14 11 2 4 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 7 1 3 -1</_>
     <_>10 8 1 1 3</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>19 2 1 6 -1</_>
     <_>19 5 1 3 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>18 0 1 4 -1</_>
     <_>18 2 1 2 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 4 2 3 -1</_>
     <_>8 5 2 1 3</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 4 4 12 -1</_>
     <_>8 4 2 6 2</_>
     <_>10 10 2 6 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 4 3 3 -1</_>
     <_>8 4 1 3 3</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 12 3 3 -1</_>
     <_>7 13 3 1 3</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 1 3 18 -1</_>
     <_>3 7 1 6 9</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 15 6 3 -1</_>
     <_>8 16 2 1 9</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 1 1 2 -1</_>
     <_>9 2 1 1 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 10 2 6 -1</_>
     <_>10 13 2 3 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 0 12 6 -1</_>
     <_>8 0 6 3 2</_>
     <_>14 3 6 3 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 6 2 4 -1</_>
     <_>10 6 1 4 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>13 8 6 5 -1</_>
     <_>16 8 3 5 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 1 3 6 -1</_>
     <_>2 4 3 3 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 4 2 8 -1</_>
     <_>1 4 1 8 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 12 2 1 -1</_>
     <_>6 12 1 1 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 12 9 4 -1</_>
     <_>5 14 9 2 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 0 12 16 -1</_>
     <_>9 0 6 16 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 12 14 4 -1</_>
     <_>5 14 14 2 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 11 8 2 -1</_>
     <_>2 11 4 2 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>12 10 3 5 -1</_>
     <_>13 10 1 5 3</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 3 4 4 -1</_>
     <_>9 5 4 2 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 14 6 4 -1</_>
     <_>4 14 3 2 2</_>
     <_>7 16 3 2 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>15 9 4 4 -1</_>
     <_>15 11 4 2 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>17 0 3 20 -1</_>
     <_>17 10 3 10 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 2 17 6 -1</_>
     <_>3 5 17 3 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>11 14 6 4 -1</_>
     <_>11 14 3 2 2</_>
     <_>14 16 3 2 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 12 2 3 -1</_>
     <_>8 13 2 1 3</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 9 12 6 -1</_>
     <_>4 12 12 3 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 7 4 3 -1</_>
     <_>9 7 2 3 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 8 14 2 -1</_>
     <_>3 8 7 1 2</_>
     <_>10 9 7 1 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 10 10 2 -1</_>
     <_>8 11 10 1 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>11 5 5 6 -1</_>
     <_>11 7 5 2 3</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 11 6 4 -1</_>
     <_>5 12 6 2 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 0 12 13 -1</_>
     <_>8 0 4 13 3</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 0 14 16 -1</_>
     <_>0 8 14 8 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>11 4 3 1 -1</_>
     <_>12 4 1 1 3</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>13 5 2 4 -1</_>
     <_>13 6 2 2 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>11 4 4 3 -1</_>
     <_>11 5 4 1 3</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 2 7 4 -1</_>
     <_>7 4 7 2 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 0 7 3 -1</_>
     <_>6 1 7 1 3</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 12 2 2 -1</_>
     <_>7 12 1 1 2</_>
     <_>8 13 1 1 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>11 8 1 3 -1</_>
     <_>11 9 1 1 3</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 7 18 5 -1</_>
     <_>7 7 6 5 3</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 5 3 5 -1</_>
     <_>11 5 1 5 3</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>13 6 7 12 -1</_>
     <_>13 10 7 4 3</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 3 14 2 -1</_>
     <_>4 4 14 1 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 12 6 3 -1</_>
     <_>11 13 2 1 9</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 2 8 6 -1</_>
     <_>7 2 4 3 2</_>
     <_>11 5 4 3 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>15 1 4 12 -1</_>
     <_>15 1 2 6 2</_>
     <_>17 7 2 6 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 9 6 6 -1</_>
     <_>7 9 3 3 2</_>
     <_>10 12 3 3 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>15 7 2 2 -1</_>
     <_>15 8 2 1 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>11 9 6 4 -1</_>
     <_>11 10 6 2 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 4 3 1 -1</_>
     <_>11 4 1 1 3</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>18 1 2 10 -1</_>
     <_>19 1 1 10 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>12 16 6 4 -1</_>
     <_>14 16 2 4 3</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>14 2 3 18 -1</_>
     <_>15 2 1 18 3</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 5 6 8 -1</_>
     <_>10 5 3 4 2</_>
     <_>13 9 3 4 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 7 14 2 -1</_>
     <_>11 7 7 2 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 8 18 5 -1</_>
     <_>9 8 9 5 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 0 10 4 -1</_>
     <_>3 0 5 2 2</_>
     <_>8 2 5 2 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 16 4 4 -1</_>
     <_>8 16 2 4 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>12 10 2 3 -1</_>
     <_>13 10 1 3 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 3 3 5 -1</_>
     <_>9 3 1 5 3</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 9 9 3 -1</_>
     <_>9 10 3 1 9</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 9 7 6 -1</_>
     <_>9 12 7 3 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 5 4 6 -1</_>
     <_>6 7 4 2 3</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>12 3 6 5 -1</_>
     <_>14 3 2 5 3</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 4 18 3 -1</_>
     <_>7 4 6 3 3</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 3 19 6 -1</_>
     <_>1 5 19 2 3</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>13 1 4 12 -1</_>
     <_>13 5 4 4 3</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>13 9 2 2 -1</_>
     <_>13 9 1 1 2</_>
     <_>14 10 1 1 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>16 2 4 6 -1</_>
     <_>16 2 2 3 2</_>
     <_>18 5 2 3 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 0 17 6 -1</_>
     <_>1 2 17 2 3</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 13 2 6 -1</_>
     <_>9 13 1 3 2</_>
     <_>10 16 1 3 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>11 3 9 2 -1</_>
     <_>14 3 3 2 3</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 5 9 15 -1</_>
     <_>8 10 3 5 9</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 6 9 3 -1</_>
     <_>3 7 9 1 3</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 11 4 9 -1</_>
     <_>2 11 2 9 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>11 5 2 1 -1</_>
     <_>12 5 1 1 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 3 2 9 -1</_>
     <_>2 3 1 9 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 10 6 2 -1</_>
     <_>6 10 3 2 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 12 4 5 -1</_>
     <_>8 12 2 5 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 7 18 12 -1</_>
     <_>7 11 6 4 9</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 2 12 12 -1</_>
     <_>8 6 4 4 9</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 7 2 11 -1</_>
     <_>1 7 1 11 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>12 9 3 2 -1</_>
     <_>13 9 1 2 3</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 4 2 16 -1</_>
     <_>1 4 1 16 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 4 3 6 -1</_>
     <_>10 4 1 6 3</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 4 18 15 -1</_>
     <_>7 9 6 5 9</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 6 4 3 -1</_>
     <_>11 6 2 3 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 0 14 2 -1</_>
     <_>3 1 14 1 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 6 6 10 -1</_>
     <_>11 6 3 10 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>11 1 2 8 -1</_>
     <_>11 3 2 4 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 5 3 6 -1</_>
     <_>2 7 1 2 9</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 12 3 4 -1</_>
     <_>9 14 3 2 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 16 10 4 -1</_>
     <_>8 16 5 4 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 12 7 8 -1</_>
     <_>1 16 7 4 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 13 15 6 -1</_>
     <_>2 15 15 2 3</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 1 20 2 -1</_>
     <_>0 2 20 1 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 1 7 2 -1</_>
     <_>7 2 7 1 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 13 6 2 -1</_>
     <_>8 13 3 2 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 9 10 3 -1</_>
     <_>8 10 10 1 3</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>12 0 3 9 -1</_>
     <_>13 0 1 9 3</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>12 0 4 1 -1</_>
     <_>13 0 2 1 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 4 1 12 -1</_>
     <_>3 8 1 4 3</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>11 0 3 7 -1</_>
     <_>12 0 1 7 3</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 5 1 3 -1</_>
     <_>5 6 1 1 3</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>18 5 2 3 -1</_>
     <_>18 6 2 1 3</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 11 3 3 -1</_>
     <_>8 12 3 1 3</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 5 2 11 -1</_>
     <_>6 5 1 11 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 2 20 4 -1</_>
     <_>0 4 20 2 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 5 10 8 -1</_>
     <_>6 5 5 4 2</_>
     <_>11 9 5 4 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 0 1 16 -1</_>
     <_>8 8 1 8 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 2 6 6 -1</_>
     <_>5 4 6 2 3</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 13 17 6 -1</_>
     <_>2 16 17 3 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>15 14 3 6 -1</_>
     <_>15 17 3 3 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 9 16 7 -1</_>
     <_>8 9 8 7 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 0 9 16 -1</_>
     <_>7 4 9 8 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 1 4 8 -1</_>
     <_>6 1 2 4 2</_>
     <_>8 5 2 4 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 17 14 3 -1</_>
     <_>2 18 14 1 3</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>14 13 2 4 -1</_>
     <_>14 15 2 2 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 12 12 2 -1</_>
     <_>12 12 4 2 3</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 5 2 14 -1</_>
     <_>2 5 1 14 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 8 4 8 -1</_>
     <_>6 8 2 4 2</_>
     <_>8 12 2 4 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 6 2 3 -1</_>
     <_>9 6 1 3 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 0 4 18 -1</_>
     <_>2 0 2 18 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 5 1 2 -1</_>
     <_>7 6 1 1 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 16 16 1 -1</_>
     <_>8 16 8 1 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 3 3 10 -1</_>
     <_>9 3 1 10 3</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 9 14 2 -1</_>
     <_>3 9 7 1 2</_>
     <_>10 10 7 1 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 3 6 10 -1</_>
     <_>1 3 3 5 2</_>
     <_>4 8 3 5 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 11 2 8 -1</_>
     <_>4 15 2 4 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>17 9 3 3 -1</_>
     <_>18 9 1 3 3</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 5 10 14 -1</_>
     <_>7 5 5 7 2</_>
     <_>12 12 5 7 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 12 18 3 -1</_>
     <_>10 12 9 3 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 12 8 4 -1</_>
     <_>6 12 4 2 2</_>
     <_>10 14 4 2 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 10 20 7 -1</_>
     <_>5 10 10 7 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 18 6 2 -1</_>
     <_>5 18 3 1 2</_>
     <_>8 19 3 1 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 3 2 8 -1</_>
     <_>9 3 1 4 2</_>
     <_>10 7 1 4 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 19 6 1 -1</_>
     <_>5 19 2 1 3</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 5 2 4 -1</_>
     <_>4 7 2 2 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 7 2 6 -1</_>
     <_>3 7 1 3 2</_>
     <_>4 10 1 3 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 4 6 5 -1</_>
     <_>10 4 3 5 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 7 2 2 -1</_>
     <_>6 8 2 1 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 4 10 8 -1</_>
     <_>3 6 10 4 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 9 16 6 -1</_>
     <_>3 9 8 3 2</_>
     <_>11 12 8 3 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 0 2 2 -1</_>
     <_>9 0 1 1 2</_>
     <_>10 1 1 1 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 0 2 10 -1</_>
     <_>7 0 1 5 2</_>
     <_>8 5 1 5 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 11 8 8 -1</_>
     <_>5 11 4 4 2</_>
     <_>9 15 4 4 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 9 17 2 -1</_>
     <_>0 10 17 1 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 5 2 2 -1</_>
     <_>6 5 1 2 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>11 11 1 6 -1</_>
     <_>11 14 1 3 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>12 2 8 18 -1</_>
     <_>14 2 4 18 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 15 8 3 -1</_>
     <_>2 15 4 3 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 1 3 17 -1</_>
     <_>8 1 1 17 3</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 2 2 2 -1</_>
     <_>1 2 1 1 2</_>
     <_>2 3 1 1 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 1 6 3 -1</_>
     <_>2 1 2 3 3</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 1 2 4 -1</_>
     <_>8 1 1 4 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 15 6 3 -1</_>
     <_>7 16 6 1 3</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>12 18 8 2 -1</_>
     <_>12 18 4 1 2</_>
     <_>16 19 4 1 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>11 17 6 2 -1</_>
     <_>11 18 6 1 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 11 2 6 -1</_>
     <_>6 14 2 3 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>14 12 4 4 -1</_>
     <_>14 14 4 2 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 9 6 3 -1</_>
     <_>11 9 2 3 3</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 10 8 4 -1</_>
     <_>7 11 8 2 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 3 16 15 -1</_>
     <_>8 3 8 15 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 0 16 12 -1</_>
     <_>2 6 16 6 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 7 4 7 -1</_>
     <_>9 7 2 7 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 0 8 16 -1</_>
     <_>8 0 4 16 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>12 10 7 4 -1</_>
     <_>12 11 7 2 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>13 8 2 6 -1</_>
     <_>14 8 1 6 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 7 6 12 -1</_>
     <_>4 11 2 4 9</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 4 8 16 -1</_>
     <_>11 4 4 16 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 17 6 1 -1</_>
     <_>5 17 2 1 3</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 6 3 4 -1</_>
     <_>8 6 1 4 3</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 10 2 2 -1</_>
     <_>0 10 1 1 2</_>
     <_>1 11 1 1 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 5 4 1 -1</_>
     <_>8 5 2 1 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>11 6 2 5 -1</_>
     <_>12 6 1 5 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 4 4 5 -1</_>
     <_>5 4 2 5 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 2 3 1 -1</_>
     <_>8 2 1 1 3</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 8 8 12 -1</_>
     <_>9 8 4 6 2</_>
     <_>13 14 4 6 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 5 2 14 -1</_>
     <_>4 5 1 7 2</_>
     <_>5 12 1 7 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 14 2 4 -1</_>
     <_>8 16 2 2 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 16 2 2 -1</_>
     <_>5 16 1 1 2</_>
     <_>6 17 1 1 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 4 13 16 -1</_>
     <_>6 12 13 8 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 8 20 3 -1</_>
     <_>0 9 20 1 3</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 1 18 12 -1</_>
     <_>2 7 18 6 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 9 10 8 -1</_>
     <_>12 9 5 8 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 2 4 2 -1</_>
     <_>5 3 4 1 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 0 10 2 -1</_>
     <_>3 0 5 1 2</_>
     <_>8 1 5 1 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 0 7 6 -1</_>
     <_>5 3 7 3 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 0 2 6 -1</_>
     <_>4 0 1 6 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 0 3 6 -1</_>
     <_>2 3 3 3 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 2 3 3 -1</_>
     <_>10 2 1 3 3</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 6 8 9 -1</_>
     <_>1 9 8 3 3</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 5 9 3 -1</_>
     <_>10 6 3 1 9</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>11 13 9 4 -1</_>
     <_>11 14 9 2 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 6 8 14 -1</_>
     <_>7 13 8 7 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 5 3 14 -1</_>
     <_>6 5 1 14 3</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 5 15 3 -1</_>
     <_>5 6 5 1 9</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 11 3 8 -1</_>
     <_>7 13 3 4 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 3 2 17 -1</_>
     <_>2 3 1 17 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>13 9 4 2 -1</_>
     <_>13 9 2 1 2</_>
     <_>15 10 2 1 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 0 11 8 -1</_>
     <_>3 4 11 4 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 0 17 2 -1</_>
     <_>1 1 17 1 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>15 0 4 2 -1</_>
     <_>15 1 4 1 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 2 10 6 -1</_>
     <_>10 4 10 2 3</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 3 12 15 -1</_>
     <_>10 8 4 5 9</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>12 18 2 2 -1</_>
     <_>12 18 1 1 2</_>
     <_>13 19 1 1 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>11 1 5 8 -1</_>
     <_>11 3 5 4 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 4 2 15 -1</_>
     <_>5 9 2 5 3</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 3 5 2 -1</_>
     <_>2 4 5 1 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 13 5 6 -1</_>
     <_>8 15 5 2 3</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 4 5 15 -1</_>
     <_>3 9 5 5 3</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 16 10 3 -1</_>
     <_>13 16 5 3 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 13 18 2 -1</_>
     <_>0 13 9 1 2</_>
     <_>9 14 9 1 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 16 11 3 -1</_>
     <_>7 17 11 1 3</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 0 8 6 -1</_>
     <_>6 3 8 3 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 0 20 4 -1</_>
     <_>0 2 20 2 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 4 15 4 -1</_>
     <_>3 5 15 2 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 8 16 12 -1</_>
     <_>0 12 16 4 3</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 12 2 2 -1</_>
     <_>9 12 1 1 2</_>
     <_>10 13 1 1 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 13 6 2 -1</_>
     <_>6 13 3 1 2</_>
     <_>9 14 3 1 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 1 20 16 -1</_>
     <_>0 9 20 8 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 13 8 6 -1</_>
     <_>8 13 4 6 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 12 6 3 -1</_>
     <_>7 12 3 3 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 5 9 13 -1</_>
     <_>8 5 3 13 3</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 2 15 15 -1</_>
     <_>9 7 5 5 9</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 12 7 2 -1</_>
     <_>6 13 7 1 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 0 1 4 -1</_>
     <_>8 1 1 2 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 10 4 9 -1</_>
     <_>9 13 4 3 3</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>11 0 9 4 -1</_>
     <_>14 0 3 4 3</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 0 14 18 -1</_>
     <_>0 0 7 9 2</_>
     <_>7 9 7 9 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 0 14 12 -1</_>
     <_>2 0 7 6 2</_>
     <_>9 6 7 6 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>14 11 2 6 -1</_>
     <_>14 11 1 3 2</_>
     <_>15 14 1 3 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 12 16 3 -1</_>
     <_>0 13 16 1 3</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 5 12 9 -1</_>
     <_>0 8 12 3 3</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 13 5 3 -1</_>
     <_>9 14 5 1 3</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 5 10 6 -1</_>
     <_>8 5 5 6 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>17 14 2 4 -1</_>
     <_>17 14 1 2 2</_>
     <_>18 16 1 2 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 0 10 13 -1</_>
     <_>10 0 5 13 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>11 4 7 6 -1</_>
     <_>11 6 7 2 3</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 8 6 1 -1</_>
     <_>8 8 2 1 3</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 0 3 4 -1</_>
     <_>8 0 1 4 3</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 13 4 3 -1</_>
     <_>9 14 4 1 3</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 15 13 2 -1</_>
     <_>3 16 13 1 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>16 1 1 16 -1</_>
     <_>16 9 1 8 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 4 13 4 -1</_>
     <_>6 6 13 2 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>19 7 1 4 -1</_>
     <_>19 9 1 2 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 4 14 6 -1</_>
     <_>4 4 7 3 2</_>
     <_>11 7 7 3 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 5 20 4 -1</_>
     <_>0 5 10 2 2</_>
     <_>10 7 10 2 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 12 12 2 -1</_>
     <_>13 12 6 2 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 2 4 13 -1</_>
     <_>11 2 2 13 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 0 8 20 -1</_>
     <_>10 0 4 10 2</_>
     <_>14 10 4 10 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>14 0 2 20 -1</_>
     <_>14 5 2 10 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>12 6 3 3 -1</_>
     <_>12 7 3 1 3</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 0 16 20 -1</_>
     <_>5 0 8 20 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 0 14 20 -1</_>
     <_>13 0 7 20 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>11 6 1 3 -1</_>
     <_>11 7 1 1 3</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 15 1 4 -1</_>
     <_>6 17 1 2 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 16 9 4 -1</_>
     <_>8 17 9 2 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>11 9 3 10 -1</_>
     <_>11 14 3 5 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 4 4 12 -1</_>
     <_>8 4 2 12 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 9 20 7 -1</_>
     <_>5 9 10 7 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 16 1 4 -1</_>
     <_>0 18 1 2 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 7 2 12 -1</_>
     <_>10 13 2 6 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>15 14 2 4 -1</_>
     <_>15 14 1 2 2</_>
     <_>16 16 1 2 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 4 12 10 -1</_>
     <_>5 4 6 5 2</_>
     <_>11 9 6 5 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 17 9 3 -1</_>
     <_>6 17 3 3 3</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 0 8 2 -1</_>
     <_>3 0 4 2 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 17 14 1 -1</_>
     <_>8 17 7 1 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 2 8 3 -1</_>
     <_>10 3 8 1 3</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 2 9 8 -1</_>
     <_>11 2 3 8 3</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 1 10 2 -1</_>
     <_>14 1 5 2 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 1 1 14 -1</_>
     <_>9 8 1 7 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 0 9 6 -1</_>
     <_>4 2 3 2 9</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 9 14 2 -1</_>
     <_>1 9 7 1 2</_>
     <_>8 10 7 1 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 5 2 5 -1</_>
     <_>5 5 1 5 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 0 16 2 -1</_>
     <_>0 0 8 1 2</_>
     <_>8 1 8 1 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 0 5 8 -1</_>
     <_>10 4 5 4 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 19 12 1 -1</_>
     <_>6 19 6 1 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>13 12 4 6 -1</_>
     <_>13 12 2 3 2</_>
     <_>15 15 2 3 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>17 16 2 3 -1</_>
     <_>18 16 1 3 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>12 10 3 7 -1</_>
     <_>13 10 1 7 3</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 5 14 2 -1</_>
     <_>8 5 7 2 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 14 19 6 -1</_>
     <_>0 17 19 3 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 11 3 2 -1</_>
     <_>6 11 1 2 3</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>13 18 1 2 -1</_>
     <_>13 19 1 1 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 0 14 4 -1</_>
     <_>6 1 14 2 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>11 6 2 2 -1</_>
     <_>11 6 1 1 2</_>
     <_>12 7 1 1 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 1 4 13 -1</_>
     <_>9 1 2 13 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 0 12 8 -1</_>
     <_>9 0 4 8 3</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>14 6 3 12 -1</_>
     <_>15 6 1 12 3</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>15 8 4 8 -1</_>
     <_>15 12 4 4 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 5 14 2 -1</_>
     <_>13 5 7 2 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 2 6 10 -1</_>
     <_>4 2 3 5 2</_>
     <_>7 7 3 5 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>16 1 2 8 -1</_>
     <_>16 1 1 4 2</_>
     <_>17 5 1 4 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 7 1 4 -1</_>
     <_>5 9 1 2 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 6 2 6 -1</_>
     <_>10 6 1 3 2</_>
     <_>11 9 1 3 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>13 16 4 2 -1</_>
     <_>13 16 2 1 2</_>
     <_>15 17 2 1 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>13 14 2 4 -1</_>
     <_>13 14 1 2 2</_>
     <_>14 16 1 2 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 4 9 3 -1</_>
     <_>11 5 3 1 9</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 18 2 1 -1</_>
     <_>9 18 1 1 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 1 12 17 -1</_>
     <_>5 1 6 17 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 19 8 1 -1</_>
     <_>14 19 4 1 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 4 4 1 -1</_>
     <_>9 4 2 1 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 4 4 10 -1</_>
     <_>6 4 2 5 2</_>
     <_>8 9 2 5 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 15 10 2 -1</_>
     <_>10 15 5 1 2</_>
     <_>15 16 5 1 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 14 14 4 -1</_>
     <_>5 14 7 2 2</_>
     <_>12 16 7 2 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 6 3 3 -1</_>
     <_>8 6 1 3 3</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 8 6 6 -1</_>
     <_>2 8 3 3 2</_>
     <_>5 11 3 3 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 1 2 2 -1</_>
     <_>10 1 1 1 2</_>
     <_>11 2 1 1 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 8 1 10 -1</_>
     <_>9 13 1 5 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 0 1 3 -1</_>
     <_>4 1 1 1 3</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 8 2 2 -1</_>
     <_>3 8 1 1 2</_>
     <_>4 9 1 1 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 1 16 4 -1</_>
     <_>3 3 16 2 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 2 3 12 -1</_>
     <_>7 2 1 12 3</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 4 6 4 -1</_>
     <_>8 4 3 2 2</_>
     <_>11 6 3 2 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>16 9 3 4 -1</_>
     <_>16 11 3 2 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>13 12 6 7 -1</_>
     <_>15 12 2 7 3</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 17 6 3 -1</_>
     <_>5 17 2 3 3</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 3 10 1 -1</_>
     <_>11 3 5 1 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 14 4 3 -1</_>
     <_>3 15 4 1 3</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 15 11 4 -1</_>
     <_>4 17 11 2 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 11 9 8 -1</_>
     <_>1 15 9 4 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>12 6 4 12 -1</_>
     <_>12 10 4 4 3</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>13 14 1 6 -1</_>
     <_>13 17 1 3 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>14 7 6 12 -1</_>
     <_>14 11 6 4 3</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>15 0 2 19 -1</_>
     <_>16 0 1 19 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 4 8 1 -1</_>
     <_>5 4 4 1 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 8 9 6 -1</_>
     <_>10 8 3 6 3</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 1 12 16 -1</_>
     <_>10 1 6 16 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 5 1 4 -1</_>
     <_>4 6 1 2 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 3 6 15 -1</_>
     <_>4 8 2 5 9</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>15 2 2 15 -1</_>
     <_>16 2 1 15 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 1 2 16 -1</_>
     <_>2 1 1 16 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 7 16 2 -1</_>
     <_>1 7 8 1 2</_>
     <_>9 8 8 1 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 13 8 3 -1</_>
     <_>12 13 4 3 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 13 8 4 -1</_>
     <_>2 14 8 2 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 1 12 17 -1</_>
     <_>7 1 6 17 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>14 1 5 8 -1</_>
     <_>14 3 5 4 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 13 12 6 -1</_>
     <_>13 13 6 6 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 6 6 12 -1</_>
     <_>2 10 2 4 9</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 12 12 6 -1</_>
     <_>0 12 6 3 2</_>
     <_>6 15 6 3 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 15 16 3 -1</_>
     <_>4 15 8 3 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 17 8 3 -1</_>
     <_>0 18 8 1 3</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 10 18 2 -1</_>
     <_>1 10 9 1 2</_>
     <_>10 11 9 1 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 6 14 12 -1</_>
     <_>2 6 7 6 2</_>
     <_>9 12 7 6 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 0 12 7 -1</_>
     <_>5 0 4 7 3</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 11 13 9 -1</_>
     <_>1 14 13 3 3</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 3 7 16 -1</_>
     <_>5 11 7 8 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>17 16 2 2 -1</_>
     <_>17 16 1 1 2</_>
     <_>18 17 1 1 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 17 1 3 -1</_>
     <_>1 18 1 1 3</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 0 2 16 -1</_>
     <_>5 8 2 8 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 4 6 6 -1</_>
     <_>0 4 3 3 2</_>
     <_>3 7 3 3 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>14 8 2 10 -1</_>
     <_>14 8 1 5 2</_>
     <_>15 13 1 5 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 4 8 15 -1</_>
     <_>4 4 4 15 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 1 10 2 -1</_>
     <_>5 1 5 1 2</_>
     <_>10 2 5 1 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 0 14 4 -1</_>
     <_>1 0 7 2 2</_>
     <_>8 2 7 2 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 4 3 9 -1</_>
     <_>7 7 1 3 9</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 6 9 5 -1</_>
     <_>5 6 3 5 3</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>12 17 2 1 -1</_>
     <_>13 17 1 1 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>16 3 4 10 -1</_>
     <_>17 3 2 10 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>19 2 1 9 -1</_>
     <_>19 5 1 3 3</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>13 1 3 18 -1</_>
     <_>14 7 1 6 9</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 1 16 6 -1</_>
     <_>3 1 8 3 2</_>
     <_>11 4 8 3 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>15 0 3 15 -1</_>
     <_>16 0 1 15 3</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 12 11 6 -1</_>
     <_>0 14 11 2 3</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 5 3 6 -1</_>
     <_>9 7 1 2 9</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 5 6 4 -1</_>
     <_>0 7 6 2 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 16 2 3 -1</_>
     <_>8 17 2 1 3</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 15 2 3 -1</_>
     <_>10 16 2 1 3</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 1 6 2 -1</_>
     <_>8 1 3 1 2</_>
     <_>11 2 3 1 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>11 6 2 10 -1</_>
     <_>11 6 1 5 2</_>
     <_>12 11 1 5 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>14 0 4 13 -1</_>
     <_>16 0 2 13 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 0 14 5 -1</_>
     <_>10 0 7 5 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>18 1 2 12 -1</_>
     <_>18 1 1 6 2</_>
     <_>19 7 1 6 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 4 9 3 -1</_>
     <_>6 5 9 1 3</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 5 4 5 -1</_>
     <_>10 5 2 5 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 9 3 3 -1</_>
     <_>6 9 1 3 3</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 6 14 4 -1</_>
     <_>6 6 7 2 2</_>
     <_>13 8 7 2 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 12 3 2 -1</_>
     <_>7 12 1 2 3</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 5 9 2 -1</_>
     <_>10 5 3 2 3</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 3 8 14 -1</_>
     <_>9 3 4 14 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 4 8 6 -1</_>
     <_>10 4 4 6 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 5 10 14 -1</_>
     <_>4 12 10 7 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 0 18 12 -1</_>
     <_>0 0 9 6 2</_>
     <_>9 6 9 6 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 0 10 2 -1</_>
     <_>14 0 5 2 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 7 6 7 -1</_>
     <_>2 7 2 7 3</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 6 12 6 -1</_>
     <_>8 6 4 6 3</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 1 8 2 -1</_>
     <_>5 1 4 2 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>11 5 3 4 -1</_>
     <_>11 6 3 2 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>11 15 6 3 -1</_>
     <_>13 16 2 1 9</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 0 3 8 -1</_>
     <_>5 4 3 4 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 16 16 4 -1</_>
     <_>4 18 16 2 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 3 5 3 -1</_>
     <_>5 4 5 1 3</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 1 6 12 -1</_>
     <_>6 5 2 4 9</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 1 15 6 -1</_>
     <_>8 1 5 6 3</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 7 3 6 -1</_>
     <_>9 9 1 2 9</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 1 6 8 -1</_>
     <_>8 5 6 4 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 1 10 12 -1</_>
     <_>4 5 10 4 3</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 0 8 4 -1</_>
     <_>6 1 8 2 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 0 4 3 -1</_>
     <_>1 1 4 1 3</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 1 15 12 -1</_>
     <_>4 4 15 6 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 17 10 2 -1</_>
     <_>4 17 5 1 2</_>
     <_>9 18 5 1 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>12 16 2 4 -1</_>
     <_>12 16 1 2 2</_>
     <_>13 18 1 2 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>14 4 2 6 -1</_>
     <_>14 6 2 2 3</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 8 16 2 -1</_>
     <_>0 8 8 1 2</_>
     <_>8 9 8 1 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 10 6 3 -1</_>
     <_>4 10 2 3 3</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 0 10 1 -1</_>
     <_>7 0 5 1 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 6 1 3 -1</_>
     <_>5 7 1 1 3</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 12 1 6 -1</_>
     <_>8 15 1 3 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>11 2 2 6 -1</_>
     <_>11 2 1 3 2</_>
     <_>12 5 1 3 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 1 9 12 -1</_>
     <_>8 4 9 6 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 9 3 4 -1</_>
     <_>10 9 1 4 3</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>12 12 8 1 -1</_>
     <_>14 12 4 1 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 18 4 2 -1</_>
     <_>2 18 2 1 2</_>
     <_>4 19 2 1 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 15 2 2 -1</_>
     <_>10 15 1 1 2</_>
     <_>11 16 1 1 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 9 9 10 -1</_>
     <_>1 14 9 5 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 5 7 6 -1</_>
     <_>8 8 7 3 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 9 2 2 -1</_>
     <_>9 10 2 1 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 1 5 2 -1</_>
     <_>3 2 5 1 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 0 4 3 -1</_>
     <_>10 0 2 3 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 7 12 12 -1</_>
     <_>8 7 6 6 2</_>
     <_>14 13 6 6 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>13 1 2 15 -1</_>
     <_>14 1 1 15 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 8 4 11 -1</_>
     <_>6 8 2 11 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 5 12 7 -1</_>
     <_>5 5 4 7 3</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 2 5 2 -1</_>
     <_>0 3 5 1 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 0 5 2 -1</_>
     <_>2 1 5 1 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>14 0 6 3 -1</_>
     <_>14 1 6 1 3</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 13 4 2 -1</_>
     <_>8 13 2 2 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 13 16 6 -1</_>
     <_>3 13 8 3 2</_>
     <_>11 16 8 3 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 6 8 6 -1</_>
     <_>1 8 8 2 3</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 3 5 3 -1</_>
     <_>10 4 5 1 3</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 5 15 3 -1</_>
     <_>2 6 15 1 3</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 4 8 4 -1</_>
     <_>10 4 4 2 2</_>
     <_>14 6 4 2 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
  </features>
 </cascade>
</opencv_storage>
