<?xml version="1.0"?>
<opencv_storage>
 <cascade>
  <stageType>BOOST</stageType>
  <featureType>HAAR</featureType>
  <height>20</height>
  <width>20</width>
  <stageParams>
   <maxWeakCount>515</maxWeakCount>
  </stageParams>
  <featureParams>
   <maxCatCount>0</maxCatCount>
   <featSize>1</featSize>
  </featureParams>
  <stageNum>20</stageNum>
  <stages>
   <_>
    <maxWeakCount>1</maxWeakCount>
    <stageThreshold>0.44526705</stageThreshold>
    <weakClassifiers>
     <_>
      <internalNodes>1 2 0 0.021794785 0 -1 1 -0.062402956 -2 -3 2 -0.013160417</internalNodes>
      <leafValues>0.44526705 -1.1022056 1.8581517 0.60610723</leafValues>
     </_>
    </weakClassifiers>
   </_>
   <_>
    <maxWeakCount>4</maxWeakCount>
    <stageThreshold>-0.791451</stageThreshold>
    <weakClassifiers>
     <_>
      <internalNodes>1 2 0 0.021794785 0 -1 1 -0.062402956 -2 -3 2 -0.013160417</internalNodes>
      <leafValues>0.44526705 -1.1022056 1.8581517 0.60610723</leafValues>
     </_>
     <_>
      <internalNodes>1 2 3 0.009359221 0 -1 4 0.004588536 -2 -3 5 -0.0064327433</internalNodes>
      <leafValues>-1.6578242 -0.07759767 0.8955035 -0.823056</leafValues>
     </_>
     <_>
      <internalNodes>1 2 6 0.0021167006 0 -1 7 0.09885903 -2 -3 8 0.0036063187</internalNodes>
      <leafValues>-0.8700535 0.50516224 0.09474327 1.0445552</leafValues>
     </_>
     <_>
      <internalNodes>1 2 9 -0.0034712339 0 -1 10 0.0025377446 -2 -3 11 0.007219806</internalNodes>
      <leafValues>0.2955513 0.9739873 -0.86494374 0.13993609</leafValues>
     </_>
    </weakClassifiers>
   </_>
   <_>
    <maxWeakCount>7</maxWeakCount>
    <stageThreshold>-0.014600873</stageThreshold>
    <weakClassifiers>
     <_>
      <internalNodes>1 2 0 0.021794785 0 -1 1 -0.062402956 -2 -3 2 -0.013160417</internalNodes>
      <leafValues>0.44526705 -1.1022056 1.8581517 0.60610723</leafValues>
     </_>
     <_>
      <internalNodes>1 2 3 0.009359221 0 -1 4 0.004588536 -2 -3 5 -0.0064327433</internalNodes>
      <leafValues>-1.6578242 -0.07759767 0.8955035 -0.823056</leafValues>
     </_>
     <_>
      <internalNodes>1 2 6 0.0021167006 0 -1 7 0.09885903 -2 -3 8 0.0036063187</internalNodes>
      <leafValues>-0.8700535 0.50516224 0.09474327 1.0445552</leafValues>
     </_>
     <_>
      <internalNodes>1 2 9 -0.0034712339 0 -1 10 0.0025377446 -2 -3 11 0.007219806</internalNodes>
      <leafValues>0.2955513 0.9739873 -0.86494374 0.13993609</leafValues>
     </_>
     <_>
      <internalNodes>1 2 12 0.19930667 0 -1 13 -0.0021394934 -2 -3 14 0.03994468</internalNodes>
      <leafValues>0.14097337 -1.0539969 -0.046181574 0.9219897</leafValues>
     </_>
     <_>
      <internalNodes>1 2 15 -0.075864494 0 -1 16 0.09557753 -2 -3 17 0.020231595</internalNodes>
      <leafValues>-1.5570955 -0.25067765 0.3231322 -0.6815939</leafValues>
     </_>
     <_>
      <internalNodes>1 2 18 -0.007769415 0 -1 19 0.011947373 -2 -3 20 0.010082713</internalNodes>
      <leafValues>-0.17431742 0.711761 -0.68242925 0.089599736</leafValues>
     </_>
    </weakClassifiers>
   </_>
   <_>
    <maxWeakCount>13</maxWeakCount>
    <stageThreshold>0.31517088</stageThreshold>
    <weakClassifiers>
     <_>
      <internalNodes>1 2 0 0.021794785 0 -1 1 -0.062402956 -2 -3 2 -0.013160417</internalNodes>
      <leafValues>0.44526705 -1.1022056 1.8581517 0.60610723</leafValues>
     </_>
     <_>
      <internalNodes>1 2 3 0.009359221 0 -1 4 0.004588536 -2 -3 5 -0.0064327433</internalNodes>
      <leafValues>-1.6578242 -0.07759767 0.8955035 -0.823056</leafValues>
     </_>
     <_>
      <internalNodes>1 2 6 0.0021167006 0 -1 7 0.09885903 -2 -3 8 0.0036063187</internalNodes>
      <leafValues>-0.8700535 0.50516224 0.09474327 1.0445552</leafValues>
     </_>
     <_>
      <internalNodes>1 2 9 -0.0034712339 0 -1 10 0.0025377446 -2 -3 11 0.007219806</internalNodes>
      <leafValues>0.2955513 0.9739873 -0.86494374 0.13993609</leafValues>
     </_>
     <_>
      <internalNodes>1 2 12 0.19930667 0 -1 13 -0.0021394934 -2 -3 14 0.03994468</internalNodes>
      <leafValues>0.14097337 -1.0539969 -0.046181574 0.9219897</leafValues>
     </_>
     <_>
      <internalNodes>1 2 15 -0.075864494 0 -1 16 0.09557753 -2 -3 17 0.020231595</internalNodes>
      <leafValues>-1.5570955 -0.25067765 0.3231322 -0.6815939</leafValues>
     </_>
     <_>
      <internalNodes>1 2 18 -0.007769415 0 -1 19 0.011947373 -2 -3 20 0.010082713</internalNodes>
      <leafValues>-0.17431742 0.711761 -0.68242925 0.089599736</leafValues>
     </_>
     <_>
      <internalNodes>1 2 21 0.002765059 0 -1 22 -0.07825127 -2 -3 23 -0.019504603</internalNodes>
      <leafValues>0.08622666 -0.9466421 0.81411785 -0.0061509046</leafValues>
     </_>
     <_>
      <internalNodes>1 2 24 -0.01626787 0 -1 25 -0.0014174446 -2 -3 26 0.0065921694</internalNodes>
      <leafValues>-1.0987855 0.579267 -0.66372705 0.042234674</leafValues>
     </_>
     <_>
      <internalNodes>1 2 27 0.0027411706 0 -1 28 -0.0024126824 -2 -3 29 0.093886726</internalNodes>
      <leafValues>-1.248607 -0.17260909 0.5126074 -0.87825185</leafValues>
     </_>
     <_>
      <internalNodes>1 2 30 -0.0004032139 0 -1 31 -0.0016197944 -2 -3 32 -0.0003016037</internalNodes>
      <leafValues>0.5240578 -0.18707897 -0.22396165 -0.9546754</leafValues>
     </_>
     <_>
      <internalNodes>1 2 33 -0.003306148 0 -1 34 0.018768985 -2 -3 35 0.0033348743</internalNodes>
      <leafValues>-1.0736492 0.21712595 -0.1469815 0.40212768</leafValues>
     </_>
     <_>
      <internalNodes>1 2 36 0.0012064478 0 -1 37 0.001988804 -2 -3 38 -0.0010575325</internalNodes>
      <leafValues>-0.6072565 0.42283893 0.6011022 -0.5467887</leafValues>
     </_>
    </weakClassifiers>
   </_>
   <_>
    <maxWeakCount>21</maxWeakCount>
    <stageThreshold>0.9682133</stageThreshold>
    <weakClassifiers>
     <_>
      <internalNodes>1 2 0 0.021794785 0 -1 1 -0.062402956 -2 -3 2 -0.013160417</internalNodes>
      <leafValues>0.44526705 -1.1022056 1.8581517 0.60610723</leafValues>
     </_>
     <_>
      <internalNodes>1 2 3 0.009359221 0 -1 4 0.004588536 -2 -3 5 -0.0064327433</internalNodes>
      <leafValues>-1.6578242 -0.07759767 0.8955035 -0.823056</leafValues>
     </_>
     <_>
      <internalNodes>1 2 6 0.0021167006 0 -1 7 0.09885903 -2 -3 8 0.0036063187</internalNodes>
      <leafValues>-0.8700535 0.50516224 0.09474327 1.0445552</leafValues>
     </_>
     <_>
      <internalNodes>1 2 9 -0.0034712339 0 -1 10 0.0025377446 -2 -3 11 0.007219806</internalNodes>
      <leafValues>0.2955513 0.9739873 -0.86494374 0.13993609</leafValues>
     </_>
     <_>
      <internalNodes>1 2 12 0.19930667 0 -1 13 -0.0021394934 -2 -3 14 0.03994468</internalNodes>
      <leafValues>0.14097337 -1.0539969 -0.046181574 0.9219897</leafValues>
     </_>
     <_>
      <internalNodes>1 2 15 -0.075864494 0 -1 16 0.09557753 -2 -3 17 0.020231595</internalNodes>
      <leafValues>-1.5570955 -0.25067765 0.3231322 -0.6815939</leafValues>
     </_>
     <_>
      <internalNodes>1 2 18 -0.007769415 0 -1 19 0.011947373 -2 -3 20 0.010082713</internalNodes>
      <leafValues>-0.17431742 0.711761 -0.68242925 0.089599736</leafValues>
     </_>
     <_>
      <internalNodes>1 2 21 0.002765059 0 -1 22 -0.07825127 -2 -3 23 -0.019504603</internalNodes>
      <leafValues>0.08622666 -0.9466421 0.81411785 -0.0061509046</leafValues>
     </_>
     <_>
      <internalNodes>1 2 24 -0.01626787 0 -1 25 -0.0014174446 -2 -3 26 0.0065921694</internalNodes>
      <leafValues>-1.0987855 0.579267 -0.66372705 0.042234674</leafValues>
     </_>
     <_>
      <internalNodes>1 2 27 0.0027411706 0 -1 28 -0.0024126824 -2 -3 29 0.093886726</internalNodes>
      <leafValues>-1.248607 -0.17260909 0.5126074 -0.87825185</leafValues>
     </_>
     <_>
      <internalNodes>1 2 30 -0.0004032139 0 -1 31 -0.0016197944 -2 -3 32 -0.0003016037</internalNodes>
      <leafValues>0.5240578 -0.18707897 -0.22396165 -0.9546754</leafValues>
     </_>
     <_>
      <internalNodes>1 2 33 -0.003306148 0 -1 34 0.018768985 -2 -3 35 0.0033348743</internalNodes>
      <leafValues>-1.0736492 0.21712595 -0.1469815 0.40212768</leafValues>
     </_>
     <_>
      <internalNodes>1 2 36 0.0012064478 0 -1 37 0.001988804 -2 -3 38 -0.0010575325</internalNodes>
      <leafValues>-0.6072565 0.42283893 0.6011022 -0.5467887</leafValues>
     </_>
     <_>
      <internalNodes>1 2 39 -0.0014024334 0 -1 40 0.01620736 -2 -3 41 0.0035624094</internalNodes>
      <leafValues>-1.298007 -0.39869443 0.18500744 -0.8602237</leafValues>
     </_>
     <_>
      <internalNodes>1 2 42 0.0072542303 0 -1 43 0.016283613 -2 -3 44 0.03371483</internalNodes>
      <leafValues>-0.24054688 0.35033864 -1.404658 0.005529156</leafValues>
     </_>
     <_>
      <internalNodes>1 2 45 0.0028963545 0 -1 46 0.02159959 -2 -3 47 -0.00626993</internalNodes>
      <leafValues>-0.5205832 0.35627058 -0.9467902 0.3359706</leafValues>
     </_>
     <_>
      <internalNodes>1 2 48 0.0071661705 0 -1 49 -4.808556e-05 -2 -3 50 -0.0004675291</internalNodes>
      <leafValues>0.0596341 -0.5665188 0.6301824 -0.18599118</leafValues>
     </_>
     <_>
      <internalNodes>1 2 51 0.0014292236 0 -1 52 0.0020253803 -2 -3 53 -0.019704714</internalNodes>
      <leafValues>-0.47342873 0.11644983 -0.46577367 0.52792865</leafValues>
     </_>
     <_>
      <internalNodes>1 2 54 -0.0028519304 0 -1 55 0.057382323 -2 -3 56 0.005108267</internalNodes>
      <leafValues>-1.1909713 0.28043553 0.13660137 -0.8236268</leafValues>
     </_>
     <_>
      <internalNodes>1 2 57 -0.08697328 0 -1 58 0.02431864 -2 -3 59 0.0024040497</internalNodes>
      <leafValues>-0.99741745 0.092475824 0.12989418 -0.9260177</leafValues>
     </_>
     <_>
      <internalNodes>1 2 60 -0.08428061 0 -1 61 -0.00991181 -2 -3 62 -0.22713315</internalNodes>
      <leafValues>0.05604376 -1.0380591 0.74937916 -0.016554378</leafValues>
     </_>
    </weakClassifiers>
   </_>
   <_>
    <maxWeakCount>29</maxWeakCount>
    <stageThreshold>1.5585628</stageThreshold>
    <weakClassifiers>
     <_>
      <internalNodes>1 2 0 0.021794785 0 -1 1 -0.062402956 -2 -3 2 -0.013160417</internalNodes>
      <leafValues>0.44526705 -1.1022056 1.8581517 0.60610723</leafValues>
     </_>
     <_>
      <internalNodes>1 2 3 0.009359221 0 -1 4 0.004588536 -2 -3 5 -0.0064327433</internalNodes>
      <leafValues>-1.6578242 -0.07759767 0.8955035 -0.823056</leafValues>
     </_>
     <_>
      <internalNodes>1 2 6 0.0021167006 0 -1 7 0.09885903 -2 -3 8 0.0036063187</internalNodes>
      <leafValues>-0.8700535 0.50516224 0.09474327 1.0445552</leafValues>
     </_>
     <_>
      <internalNodes>1 2 9 -0.0034712339 0 -1 10 0.0025377446 -2 -3 11 0.007219806</internalNodes>
      <leafValues>0.2955513 0.9739873 -0.86494374 0.13993609</leafValues>
     </_>
     <_>
      <internalNodes>1 2 12 0.19930667 0 -1 13 -0.0021394934 -2 -3 14 0.03994468</internalNodes>
      <leafValues>0.14097337 -1.0539969 -0.046181574 0.9219897</leafValues>
     </_>
     <_>
      <internalNodes>1 2 15 -0.075864494 0 -1 16 0.09557753 -2 -3 17 0.020231595</internalNodes>
      <leafValues>-1.5570955 -0.25067765 0.3231322 -0.6815939</leafValues>
     </_>
     <_>
      <internalNodes>1 2 18 -0.007769415 0 -1 19 0.011947373 -2 -3 20 0.010082713</internalNodes>
      <leafValues>-0.17431742 0.711761 -0.68242925 0.089599736</leafValues>
     </_>
     <_>
      <internalNodes>1 2 21 0.002765059 0 -1 22 -0.07825127 -2 -3 23 -0.019504603</internalNodes>
      <leafValues>0.08622666 -0.9466421 0.81411785 -0.0061509046</leafValues>
     </_>
     <_>
      <internalNodes>1 2 24 -0.01626787 0 -1 25 -0.0014174446 -2 -3 26 0.0065921694</internalNodes>
      <leafValues>-1.0987855 0.579267 -0.66372705 0.042234674</leafValues>
     </_>
     <_>
      <internalNodes>1 2 27 0.0027411706 0 -1 28 -0.0024126824 -2 -3 29 0.093886726</internalNodes>
      <leafValues>-1.248607 -0.17260909 0.5126074 -0.87825185</leafValues>
     </_>
     <_>
      <internalNodes>1 2 30 -0.0004032139 0 -1 31 -0.0016197944 -2 -3 32 -0.0003016037</internalNodes>
      <leafValues>0.5240578 -0.18707897 -0.22396165 -0.9546754</leafValues>
     </_>
     <_>
      <internalNodes>1 2 33 -0.003306148 0 -1 34 0.018768985 -2 -3 35 0.0033348743</internalNodes>
      <leafValues>-1.0736492 0.21712595 -0.1469815 0.40212768</leafValues>
     </_>
     <_>
      <internalNodes>1 2 36 0.0012064478 0 -1 37 0.001988804 -2 -3 38 -0.0010575325</internalNodes>
      <leafValues>-0.6072565 0.42283893 0.6011022 -0.5467887</leafValues>
     </_>
     <_>
      <internalNodes>1 2 39 -0.0014024334 0 -1 40 0.01620736 -2 -3 41 0.0035624094</internalNodes>
      <leafValues>-1.298007 -0.39869443 0.18500744 -0.8602237</leafValues>
     </_>
     <_>
      <internalNodes>1 2 42 0.0072542303 0 -1 43 0.016283613 -2 -3 44 0.03371483</internalNodes>
      <leafValues>-0.24054688 0.35033864 -1.404658 0.005529156</leafValues>
     </_>
     <_>
      <internalNodes>1 2 45 0.0028963545 0 -1 46 0.02159959 -2 -3 47 -0.00626993</internalNodes>
      <leafValues>-0.5205832 0.35627058 -0.9467902 0.3359706</leafValues>
     </_>
     <_>
      <internalNodes>1 2 48 0.0071661705 0 -1 49 -4.808556e-05 -2 -3 50 -0.0004675291</internalNodes>
      <leafValues>0.0596341 -0.5665188 0.6301824 -0.18599118</leafValues>
     </_>
     <_>
      <internalNodes>1 2 51 0.0014292236 0 -1 52 0.0020253803 -2 -3 53 -0.019704714</internalNodes>
      <leafValues>-0.47342873 0.11644983 -0.46577367 0.52792865</leafValues>
     </_>
     <_>
      <internalNodes>1 2 54 -0.0028519304 0 -1 55 0.057382323 -2 -3 56 0.005108267</internalNodes>
      <leafValues>-1.1909713 0.28043553 0.13660137 -0.8236268</leafValues>
     </_>
     <_>
      <internalNodes>1 2 57 -0.08697328 0 -1 58 0.02431864 -2 -3 59 0.0024040497</internalNodes>
      <leafValues>-0.99741745 0.092475824 0.12989418 -0.9260177</leafValues>
     </_>
     <_>
      <internalNodes>1 2 60 -0.08428061 0 -1 61 -0.00991181 -2 -3 62 -0.22713315</internalNodes>
      <leafValues>0.05604376 -1.0380591 0.74937916 -0.016554378</leafValues>
     </_>
     <_>
      <internalNodes>1 2 63 -0.004860673 0 -1 64 -0.022486567 -2 -3 65 -0.009379005</internalNodes>
      <leafValues>-1.0122292 0.6299884 0.2435999 -0.49657857</leafValues>
     </_>
     <_>
      <internalNodes>1 2 66 -0.009759228 0 -1 67 4.027922e-05 -2 -3 68 0.058095112</internalNodes>
      <leafValues>-0.2798644 0.61212665 -0.42690238 0.45877263</leafValues>
     </_>
     <_>
      <internalNodes>1 2 69 0.0013799755 0 -1 70 -0.02275483 -2 -3 71 0.0061359135</internalNodes>
      <leafValues>0.6340543 -0.49041328 0.28378892 -0.8809488</leafValues>
     </_>
     <_>
      <internalNodes>1 2 72 -0.0023394288 0 -1 73 0.04900007 -2 -3 74 -0.008814576</internalNodes>
      <leafValues>-1.1932569 -0.15971121 -0.9268354 0.12302498</leafValues>
     </_>
     <_>
      <internalNodes>1 2 75 0.003605173 0 -1 76 0.03452534 -2 -3 77 0.052781228</internalNodes>
      <leafValues>-0.3023206 0.20760457 0.8030784 -0.6684938</leafValues>
     </_>
     <_>
      <internalNodes>1 2 78 0.0021337792 0 -1 79 -0.009840314 -2 -3 80 -0.20143774</internalNodes>
      <leafValues>0.3702817 -0.11633565 1.0563015 -1.065679</leafValues>
     </_>
     <_>
      <internalNodes>1 2 81 -0.0061203525 0 -1 82 0.06181227 -2 -3 83 0.002379185</internalNodes>
      <leafValues>-1.005927 0.19724676 0.105804704 -0.9198693</leafValues>
     </_>
     <_>
      <internalNodes>1 2 84 -0.00047322415 0 -1 85 -0.034485653 -2 -3 86 -0.06890075</internalNodes>
      <leafValues>-0.4615388 0.36908662 0.6219685 -0.25044307</leafValues>
     </_>
    </weakClassifiers>
   </_>
   <_>
    <maxWeakCount>42</maxWeakCount>
    <stageThreshold>2.131304</stageThreshold>
    <weakClassifiers>
     <_>
      <internalNodes>1 2 0 0.021794785 0 -1 1 -0.062402956 -2 -3 2 -0.013160417</internalNodes>
      <leafValues>0.44526705 -1.1022056 1.8581517 0.60610723</leafValues>
     </_>
     <_>
      <internalNodes>1 2 3 0.009359221 0 -1 4 0.004588536 -2 -3 5 -0.0064327433</internalNodes>
      <leafValues>-1.6578242 -0.07759767 0.8955035 -0.823056</leafValues>
     </_>
     <_>
      <internalNodes>1 2 6 0.0021167006 0 -1 7 0.09885903 -2 -3 8 0.0036063187</internalNodes>
      <leafValues>-0.8700535 0.50516224 0.09474327 1.0445552</leafValues>
     </_>
     <_>
      <internalNodes>1 2 9 -0.0034712339 0 -1 10 0.0025377446 -2 -3 11 0.007219806</internalNodes>
      <leafValues>0.2955513 0.9739873 -0.86494374 0.13993609</leafValues>
     </_>
     <_>
      <internalNodes>1 2 12 0.19930667 0 -1 13 -0.0021394934 -2 -3 14 0.03994468</internalNodes>
      <leafValues>0.14097337 -1.0539969 -0.046181574 0.9219897</leafValues>
     </_>
     <_>
      <internalNodes>1 2 15 -0.075864494 0 -1 16 0.09557753 -2 -3 17 0.020231595</internalNodes>
      <leafValues>-1.5570955 -0.25067765 0.3231322 -0.6815939</leafValues>
     </_>
     <_>
      <internalNodes>1 2 18 -0.007769415 0 -1 19 0.011947373 -2 -3 20 0.010082713</internalNodes>
      <leafValues>-0.17431742 0.711761 -0.68242925 0.089599736</leafValues>
     </_>
     <_>
      <internalNodes>1 2 21 0.002765059 0 -1 22 -0.07825127 -2 -3 23 -0.019504603</internalNodes>
      <leafValues>0.08622666 -0.9466421 0.81411785 -0.0061509046</leafValues>
     </_>
     <_>
      <internalNodes>1 2 24 -0.01626787 0 -1 25 -0.0014174446 -2 -3 26 0.0065921694</internalNodes>
      <leafValues>-1.0987855 0.579267 -0.66372705 0.042234674</leafValues>
     </_>
     <_>
      <internalNodes>1 2 27 0.0027411706 0 -1 28 -0.0024126824 -2 -3 29 0.093886726</internalNodes>
      <leafValues>-1.248607 -0.17260909 0.5126074 -0.87825185</leafValues>
     </_>
     <_>
      <internalNodes>1 2 30 -0.0004032139 0 -1 31 -0.0016197944 -2 -3 32 -0.0003016037</internalNodes>
      <leafValues>0.5240578 -0.18707897 -0.22396165 -0.9546754</leafValues>
     </_>
     <_>
      <internalNodes>1 2 33 -0.003306148 0 -1 34 0.018768985 -2 -3 35 0.0033348743</internalNodes>
      <leafValues>-1.0736492 0.21712595 -0.1469815 0.40212768</leafValues>
     </_>
     <_>
      <internalNodes>1 2 36 0.0012064478 0 -1 37 0.001988804 -2 -3 38 -0.0010575325</internalNodes>
      <leafValues>-0.6072565 0.42283893 0.6011022 -0.5467887</leafValues>
     </_>
     <_>
      <internalNodes>1 2 39 -0.0014024334 0 -1 40 0.01620736 -2 -3 41 0.0035624094</internalNodes>
      <leafValues>-1.298007 -0.39869443 0.18500744 -0.8602237</leafValues>
     </_>
     <_>
      <internalNodes>1 2 42 0.0072542303 0 -1 43 0.016283613 -2 -3 44 0.03371483</internalNodes>
      <leafValues>-0.24054688 0.35033864 -1.404658 0.005529156</leafValues>
     </_>
     <_>
      <internalNodes>1 2 45 0.0028963545 0 -1 46 0.02159959 -2 -3 47 -0.00626993</internalNodes>
      <leafValues>-0.5205832 0.35627058 -0.9467902 0.3359706</leafValues>
     </_>
     <_>
      <internalNodes>1 2 48 0.0071661705 0 -1 49 -4.808556e-05 -2 -3 50 -0.0004675291</internalNodes>
      <leafValues>0.0596341 -0.5665188 0.6301824 -0.18599118</leafValues>
     </_>
     <_>
      <internalNodes>1 2 51 0.0014292236 0 -1 52 0.0020253803 -2 -3 53 -0.019704714</internalNodes>
      <leafValues>-0.47342873 0.11644983 -0.46577367 0.52792865</leafValues>
     </_>
     <_>
      <internalNodes>1 2 54 -0.0028519304 0 -1 55 0.057382323 -2 -3 56 0.005108267</internalNodes>
      <leafValues>-1.1909713 0.28043553 0.13660137 -0.8236268</leafValues>
     </_>
     <_>
      <internalNodes>1 2 57 -0.08697328 0 -1 58 0.02431864 -2 -3 59 0.0024040497</internalNodes>
      <leafValues>-0.99741745 0.092475824 0.12989418 -0.9260177</leafValues>
     </_>
     <_>
      <internalNodes>1 2 60 -0.08428061 0 -1 61 -0.00991181 -2 -3 62 -0.22713315</internalNodes>
      <leafValues>0.05604376 -1.0380591 0.74937916 -0.016554378</leafValues>
     </_>
     <_>
      <internalNodes>1 2 63 -0.004860673 0 -1 64 -0.022486567 -2 -3 65 -0.009379005</internalNodes>
      <leafValues>-1.0122292 0.6299884 0.2435999 -0.49657857</leafValues>
     </_>
     <_>
      <internalNodes>1 2 66 -0.009759228 0 -1 67 4.027922e-05 -2 -3 68 0.058095112</internalNodes>
      <leafValues>-0.2798644 0.61212665 -0.42690238 0.45877263</leafValues>
     </_>
     <_>
      <internalNodes>1 2 69 0.0013799755 0 -1 70 -0.02275483 -2 -3 71 0.0061359135</internalNodes>
      <leafValues>0.6340543 -0.49041328 0.28378892 -0.8809488</leafValues>
     </_>
     <_>
      <internalNodes>1 2 72 -0.0023394288 0 -1 73 0.04900007 -2 -3 74 -0.008814576</internalNodes>
      <leafValues>-1.1932569 -0.15971121 -0.9268354 0.12302498</leafValues>
     </_>
     <_>
      <internalNodes>1 2 75 0.003605173 0 -1 76 0.03452534 -2 -3 77 0.052781228</internalNodes>
      <leafValues>-0.3023206 0.20760457 0.8030784 -0.6684938</leafValues>
     </_>
     <_>
      <internalNodes>1 2 78 0.0021337792 0 -1 79 -0.009840314 -2 -3 80 -0.20143774</internalNodes>
      <leafValues>0.3702817 -0.11633565 1.0563015 -1.065679</leafValues>
     </_>
     <_>
      <internalNodes>1 2 81 -0.0061203525 0 -1 82 0.06181227 -2 -3 83 0.002379185</internalNodes>
      <leafValues>-1.005927 0.19724676 0.105804704 -0.9198693</leafValues>
     </_>
     <_>
      <internalNodes>1 2 84 -0.00047322415 0 -1 85 -0.034485653 -2 -3 86 -0.06890075</internalNodes>
      <leafValues>-0.4615388 0.36908662 0.6219685 -0.25044307</leafValues>
     </_>
     <_>
      <internalNodes>1 2 87 -0.0017459316 0 -1 88 0.00501951 -2 -3 89 -0.0012099522</internalNodes>
      <leafValues>-0.6755729 0.3012765 -0.6108387 0.18341717</leafValues>
     </_>
     <_>
      <internalNodes>1 2 90 0.053852126 0 -1 91 0.55566907 -2 -3 92 -0.025676893</internalNodes>
      <leafValues>-0.15268742 0.59510666 -1.9984658 0.90693027</leafValues>
     </_>
     <_>
      <internalNodes>1 2 93 -0.0033382396 0 -1 94 0.0062471554 -2 -3 25 0.0021361897</internalNodes>
      <leafValues>-1.0042486 0.021217609 0.13133678 -0.8328681</leafValues>
     </_>
     <_>
      <internalNodes>1 2 95 0.0033217678 0 -1 96 -0.0018957775 -2 -3 97 -0.04794488</internalNodes>
      <leafValues>0.11986235 -0.46997744 -0.57841843 0.61120397</leafValues>
     </_>
     <_>
      <internalNodes>1 2 98 0.0013924639 0 -1 99 -0.016362738 -2 -3 100 0.026542723</internalNodes>
      <leafValues>0.30775857 -0.45362976 0.2871243 -0.77980685</leafValues>
     </_>
     <_>
      <internalNodes>1 2 101 0.007324951 0 -1 102 -0.005151153 -2 -3 103 0.012157567</internalNodes>
      <leafValues>0.35514638 -0.09120279 -1.2037091 0.9446969</leafValues>
     </_>
     <_>
      <internalNodes>1 2 104 0.0020839083 0 -1 105 -0.0019245921 -2 -3 106 0.0077424026</internalNodes>
      <leafValues>-0.9251388 -0.043258693 0.56599015 -0.71323985</leafValues>
     </_>
     <_>
      <internalNodes>1 2 107 0.002678698 0 -1 108 -0.0036147542 -2 -3 109 0.013497302</internalNodes>
      <leafValues>0.57855815 -0.06426216 -1.0613915 0.19091491</leafValues>
     </_>
     <_>
      <internalNodes>1 2 110 -0.007752316 0 -1 111 -0.00024766132 -2 -3 112 0.010281477</internalNodes>
      <leafValues>-0.48559153 0.521452 -0.4589087 0.04440704</leafValues>
     </_>
     <_>
      <internalNodes>1 2 113 0.08626287 0 -1 114 0.00013752043 -2 -3 115 -0.050334908</internalNodes>
      <leafValues>-0.2168223 0.24520603 0.85452276 -0.825976</leafValues>
     </_>
     <_>
      <internalNodes>1 2 116 0.0057345177 0 -1 117 -0.18882641 -2 -3 118 -0.001966903</internalNodes>
      <leafValues>-0.6986103 0.10163178 0.0078033693 -1.2021296</leafValues>
     </_>
     <_>
      <internalNodes>1 2 119 0.01446783 0 -1 120 0.048994366 -2 -3 121 -0.033971287</internalNodes>
      <leafValues>0.0888527 -0.52445644 -0.6339418 -1.5527754</leafValues>
     </_>
     <_>
      <internalNodes>1 2 122 -0.00324312 0 -1 123 0.007042759 -2 -3 124 -0.007493585</internalNodes>
      <leafValues>-0.8498535 0.014051499 -0.62298524 0.12400752</leafValues>
     </_>
    </weakClassifiers>
   </_>
   <_>
    <maxWeakCount>57</maxWeakCount>
    <stageThreshold>2.6663675</stageThreshold>
    <weakClassifiers>
     <_>
      <internalNodes>1 2 0 0.021794785 0 -1 1 -0.062402956 -2 -3 2 -0.013160417</internalNodes>
      <leafValues>0.44526705 -1.1022056 1.8581517 0.60610723</leafValues>
     </_>
     <_>
      <internalNodes>1 2 3 0.009359221 0 -1 4 0.004588536 -2 -3 5 -0.0064327433</internalNodes>
      <leafValues>-1.6578242 -0.07759767 0.8955035 -0.823056</leafValues>
     </_>
     <_>
      <internalNodes>1 2 6 0.0021167006 0 -1 7 0.09885903 -2 -3 8 0.0036063187</internalNodes>
      <leafValues>-0.8700535 0.50516224 0.09474327 1.0445552</leafValues>
     </_>
     <_>
      <internalNodes>1 2 9 -0.0034712339 0 -1 10 0.0025377446 -2 -3 11 0.007219806</internalNodes>
      <leafValues>0.2955513 0.9739873 -0.86494374 0.13993609</leafValues>
     </_>
     <_>
      <internalNodes>1 2 12 0.19930667 0 -1 13 -0.0021394934 -2 -3 14 0.03994468</internalNodes>
      <leafValues>0.14097337 -1.0539969 -0.046181574 0.9219897</leafValues>
     </_>
     <_>
      <internalNodes>1 2 15 -0.075864494 0 -1 16 0.09557753 -2 -3 17 0.020231595</internalNodes>
      <leafValues>-1.5570955 -0.25067765 0.3231322 -0.6815939</leafValues>
     </_>
     <_>
      <internalNodes>1 2 18 -0.007769415 0 -1 19 0.011947373 -2 -3 20 0.010082713</internalNodes>
      <leafValues>-0.17431742 0.711761 -0.68242925 0.089599736</leafValues>
     </_>
     <_>
      <internalNodes>1 2 21 0.002765059 0 -1 22 -0.07825127 -2 -3 23 -0.019504603</internalNodes>
      <leafValues>0.08622666 -0.9466421 0.81411785 -0.0061509046</leafValues>
     </_>
     <_>
      <internalNodes>1 2 24 -0.01626787 0 -1 25 -0.0014174446 -2 -3 26 0.0065921694</internalNodes>
      <leafValues>-1.0987855 0.579267 -0.66372705 0.042234674</leafValues>
     </_>
     <_>
      <internalNodes>1 2 27 0.0027411706 0 -1 28 -0.0024126824 -2 -3 29 0.093886726</internalNodes>
      <leafValues>-1.248607 -0.17260909 0.5126074 -0.87825185</leafValues>
     </_>
     <_>
      <internalNodes>1 2 30 -0.0004032139 0 -1 31 -0.0016197944 -2 -3 32 -0.0003016037</internalNodes>
      <leafValues>0.5240578 -0.18707897 -0.22396165 -0.9546754</leafValues>
     </_>
     <_>
      <internalNodes>1 2 33 -0.003306148 0 -1 34 0.018768985 -2 -3 35 0.0033348743</internalNodes>
      <leafValues>-1.0736492 0.21712595 -0.1469815 0.40212768</leafValues>
     </_>
     <_>
      <internalNodes>1 2 36 0.0012064478 0 -1 37 0.001988804 -2 -3 38 -0.0010575325</internalNodes>
      <leafValues>-0.6072565 0.42283893 0.6011022 -0.5467887</leafValues>
     </_>
     <_>
      <internalNodes>1 2 39 -0.0014024334 0 -1 40 0.01620736 -2 -3 41 0.0035624094</internalNodes>
      <leafValues>-1.298007 -0.39869443 0.18500744 -0.8602237</leafValues>
     </_>
     <_>
      <internalNodes>1 2 42 0.0072542303 0 -1 43 0.016283613 -2 -3 44 0.03371483</internalNodes>
      <leafValues>-0.24054688 0.35033864 -1.404658 0.005529156</leafValues>
     </_>
     <_>
      <internalNodes>1 2 45 0.0028963545 0 -1 46 0.02159959 -2 -3 47 -0.00626993</internalNodes>
      <leafValues>-0.5205832 0.35627058 -0.9467902 0.3359706</leafValues>
     </_>
     <_>
      <internalNodes>1 2 48 0.0071661705 0 -1 49 -4.808556e-05 -2 -3 50 -0.0004675291</internalNodes>
      <leafValues>0.0596341 -0.5665188 0.6301824 -0.18599118</leafValues>
     </_>
     <_>
      <internalNodes>1 2 51 0.0014292236 0 -1 52 0.0020253803 -2 -3 53 -0.019704714</internalNodes>
      <leafValues>-0.47342873 0.11644983 -0.46577367 0.52792865</leafValues>
     </_>
     <_>
      <internalNodes>1 2 54 -0.0028519304 0 -1 55 0.057382323 -2 -3 56 0.005108267</internalNodes>
      <leafValues>-1.1909713 0.28043553 0.13660137 -0.8236268</leafValues>
     </_>
     <_>
      <internalNodes>1 2 57 -0.08697328 0 -1 58 0.02431864 -2 -3 59 0.0024040497</internalNodes>
      <leafValues>-0.99741745 0.092475824 0.12989418 -0.9260177</leafValues>
     </_>
     <_>
      <internalNodes>1 2 60 -0.08428061 0 -1 61 -0.00991181 -2 -3 62 -0.22713315</internalNodes>
      <leafValues>0.05604376 -1.0380591 0.74937916 -0.016554378</leafValues>
     </_>
     <_>
      <internalNodes>1 2 63 -0.004860673 0 -1 64 -0.022486567 -2 -3 65 -0.009379005</internalNodes>
      <leafValues>-1.0122292 0.6299884 0.2435999 -0.49657857</leafValues>
     </_>
     <_>
      <internalNodes>1 2 66 -0.009759228 0 -1 67 4.027922e-05 -2 -3 68 0.058095112</internalNodes>
      <leafValues>-0.2798644 0.61212665 -0.42690238 0.45877263</leafValues>
     </_>
     <_>
      <internalNodes>1 2 69 0.0013799755 0 -1 70 -0.02275483 -2 -3 71 0.0061359135</internalNodes>
      <leafValues>0.6340543 -0.49041328 0.28378892 -0.8809488</leafValues>
     </_>
     <_>
      <internalNodes>1 2 72 -0.0023394288 0 -1 73 0.04900007 -2 -3 74 -0.008814576</internalNodes>
      <leafValues>-1.1932569 -0.15971121 -0.9268354 0.12302498</leafValues>
     </_>
     <_>
      <internalNodes>1 2 75 0.003605173 0 -1 76 0.03452534 -2 -3 77 0.052781228</internalNodes>
      <leafValues>-0.3023206 0.20760457 0.8030784 -0.6684938</leafValues>
     </_>
     <_>
      <internalNodes>1 2 78 0.0021337792 0 -1 79 -0.009840314 -2 -3 80 -0.20143774</internalNodes>
      <leafValues>0.3702817 -0.11633565 1.0563015 -1.065679</leafValues>
     </_>
     <_>
      <internalNodes>1 2 81 -0.0061203525 0 -1 82 0.06181227 -2 -3 83 0.002379185</internalNodes>
      <leafValues>-1.005927 0.19724676 0.105804704 -0.9198693</leafValues>
     </_>
     <_>
      <internalNodes>1 2 84 -0.00047322415 0 -1 85 -0.034485653 -2 -3 86 -0.06890075</internalNodes>
      <leafValues>-0.4615388 0.36908662 0.6219685 -0.25044307</leafValues>
     </_>
     <_>
      <internalNodes>1 2 87 -0.0017459316 0 -1 88 0.00501951 -2 -3 89 -0.0012099522</internalNodes>
      <leafValues>-0.6755729 0.3012765 -0.6108387 0.18341717</leafValues>
     </_>
     <_>
      <internalNodes>1 2 90 0.053852126 0 -1 91 0.55566907 -2 -3 92 -0.025676893</internalNodes>
      <leafValues>-0.15268742 0.59510666 -1.9984658 0.90693027</leafValues>
     </_>
     <_>
      <internalNodes>1 2 93 -0.0033382396 0 -1 94 0.0062471554 -2 -3 25 0.0021361897</internalNodes>
      <leafValues>-1.0042486 0.021217609 0.13133678 -0.8328681</leafValues>
     </_>
     <_>
      <internalNodes>1 2 95 0.0033217678 0 -1 96 -0.0018957775 -2 -3 97 -0.04794488</internalNodes>
      <leafValues>0.11986235 -0.46997744 -0.57841843 0.61120397</leafValues>
     </_>
     <_>
      <internalNodes>1 2 98 0.0013924639 0 -1 99 -0.016362738 -2 -3 100 0.026542723</internalNodes>
      <leafValues>0.30775857 -0.45362976 0.2871243 -0.77980685</leafValues>
     </_>
     <_>
      <internalNodes>1 2 101 0.007324951 0 -1 102 -0.005151153 -2 -3 103 0.012157567</internalNodes>
      <leafValues>0.35514638 -0.09120279 -1.2037091 0.9446969</leafValues>
     </_>
     <_>
      <internalNodes>1 2 104 0.0020839083 0 -1 105 -0.0019245921 -2 -3 106 0.0077424026</internalNodes>
      <leafValues>-0.9251388 -0.043258693 0.56599015 -0.71323985</leafValues>
     </_>
     <_>
      <internalNodes>1 2 107 0.002678698 0 -1 108 -0.0036147542 -2 -3 109 0.013497302</internalNodes>
      <leafValues>0.57855815 -0.06426216 -1.0613915 0.19091491</leafValues>
     </_>
     <_>
      <internalNodes>1 2 110 -0.007752316 0 -1 111 -0.00024766132 -2 -3 112 0.010281477</internalNodes>
      <leafValues>-0.48559153 0.521452 -0.4589087 0.04440704</leafValues>
     </_>
     <_>
      <internalNodes>1 2 113 0.08626287 0 -1 114 0.00013752043 -2 -3 115 -0.050334908</internalNodes>
      <leafValues>-0.2168223 0.24520603 0.85452276 -0.825976</leafValues>
     </_>
     <_>
      <internalNodes>1 2 116 0.0057345177 0 -1 117 -0.18882641 -2 -3 118 -0.001966903</internalNodes>
      <leafValues>-0.6986103 0.10163178 0.0078033693 -1.2021296</leafValues>
     </_>
     <_>
      <internalNodes>1 2 119 0.01446783 0 -1 120 0.048994366 -2 -3 121 -0.033971287</internalNodes>
      <leafValues>0.0888527 -0.52445644 -0.6339418 -1.5527754</leafValues>
     </_>
     <_>
      <internalNodes>1 2 122 -0.00324312 0 -1 123 0.007042759 -2 -3 124 -0.007493585</internalNodes>
      <leafValues>-0.8498535 0.014051499 -0.62298524 0.12400752</leafValues>
     </_>
     <_>
      <internalNodes>1 2 125 0.0017113357 0 -1 126 0.0023265625 -2 -3 127 0.0046552997</internalNodes>
      <leafValues>-0.0547016 0.4193854 -0.8488357 -0.14299637</leafValues>
     </_>
     <_>
      <internalNodes>1 2 128 0.030395772 0 -1 129 0.0010859657 -2 -3 130 -0.009161885</internalNodes>
      <leafValues>-0.09059185 0.28492826 0.122791454 -0.72091734</leafValues>
     </_>
     <_>
      <internalNodes>1 2 131 0.01145462 0 -1 132 0.025795735 -2 -3 133 0.009539265</internalNodes>
      <leafValues>-0.20854224 0.46893182 0.43068466 -0.66188014</leafValues>
     </_>
     <_>
      <internalNodes>1 2 134 0.0068595326 0 -1 135 -0.00230029 -2 -3 136 0.2579457</internalNodes>
      <leafValues>0.35646605 -0.09536901 -1.1712021 0.16518778</leafValues>
     </_>
     <_>
      <internalNodes>1 2 137 -0.0011631921 0 -1 138 -0.10968829 -2 -3 139 0.0047025685</internalNodes>
      <leafValues>0.6416973 -0.69448835 -0.106978215 0.23562674</leafValues>
     </_>
     <_>
      <internalNodes>1 2 140 -0.003903609 0 -1 141 0.045945354 -2 -3 142 -0.016333992</internalNodes>
      <leafValues>-0.80554503 0.58760273 0.45457476 -0.059494246</leafValues>
     </_>
     <_>
      <internalNodes>1 2 143 -0.028198829 0 -1 144 -0.012647424 -2 -3 145 -0.11104317</internalNodes>
      <leafValues>0.1289818 -0.9091246 0.575364 0.0047071315</leafValues>
     </_>
     <_>
      <internalNodes>1 2 146 -0.0031509264 0 -1 147 0.0010914279 -2 -3 148 -0.0028964386</internalNodes>
      <leafValues>-0.2196338 0.54210323 0.34511533 -0.40632382</leafValues>
     </_>
     <_>
      <internalNodes>1 2 149 -0.0033967493 0 -1 150 -0.03178511 -2 -3 151 0.01157512</internalNodes>
      <leafValues>-0.20018102 -1.3633873 -0.11377028 0.27601552</leafValues>
     </_>
     <_>
      <internalNodes>1 2 152 -0.0016449959 0 -1 153 0.040445317 -2 -3 154 -0.0036338535</internalNodes>
      <leafValues>-0.87008005 0.20426331 -0.6681092 0.10548407</leafValues>
     </_>
     <_>
      <internalNodes>1 2 155 0.0073371925 0 -1 156 0.08274733 -2 -3 157 0.004032858</internalNodes>
      <leafValues>-0.41559795 0.5090559 0.005498549 0.581399</leafValues>
     </_>
     <_>
      <internalNodes>1 2 158 0.0035857982 0 -1 159 -0.0012504698 -2 -3 160 0.00015174199</internalNodes>
      <leafValues>0.10656021 -0.32621112 -0.21002334 0.47690356</leafValues>
     </_>
     <_>
      <internalNodes>1 2 161 -0.0016049108 0 -1 162 0.009314382 -2 -3 163 -0.0018111456</internalNodes>
      <leafValues>0.45872834 -0.28307134 0.32693705 -0.43293488</leafValues>
     </_>
     <_>
      <internalNodes>1 2 164 -0.03869222 0 -1 165 -0.0075675067 -2 -3 166 -0.006296748</internalNodes>
      <leafValues>0.20135958 -0.978122 -0.5901419 0.07923786</leafValues>
     </_>
     <_>
      <internalNodes>1 2 167 -0.0006273495 0 -1 168 0.01978625 -2 -3 169 -0.007471948</internalNodes>
      <leafValues>-1.0475072 -0.3346333 -0.88914627 0.13056985</leafValues>
     </_>
    </weakClassifiers>
   </_>
   <_>
    <maxWeakCount>82</maxWeakCount>
    <stageThreshold>3.0688918</stageThreshold>
    <weakClassifiers>
     <_>
      <internalNodes>1 2 0 0.021794785 0 -1 1 -0.062402956 -2 -3 2 -0.013160417</internalNodes>
      <leafValues>0.44526705 -1.1022056 1.8581517 0.60610723</leafValues>
     </_>
     <_>
      <internalNodes>1 2 3 0.009359221 0 -1 4 0.004588536 -2 -3 5 -0.0064327433</internalNodes>
      <leafValues>-1.6578242 -0.07759767 0.8955035 -0.823056</leafValues>
     </_>
     <_>
      <internalNodes>1 2 6 0.0021167006 0 -1 7 0.09885903 -2 -3 8 0.0036063187</internalNodes>
      <leafValues>-0.8700535 0.50516224 0.09474327 1.0445552</leafValues>
     </_>
     <_>
      <internalNodes>1 2 9 -0.0034712339 0 -1 10 0.0025377446 -2 -3 11 0.007219806</internalNodes>
      <leafValues>0.2955513 0.9739873 -0.86494374 0.13993609</leafValues>
     </_>
     <_>
      <internalNodes>1 2 12 0.19930667 0 -1 13 -0.0021394934 -2 -3 14 0.03994468</internalNodes>
      <leafValues>0.14097337 -1.0539969 -0.046181574 0.9219897</leafValues>
     </_>
     <_>
      <internalNodes>1 2 15 -0.075864494 0 -1 16 0.09557753 -2 -3 17 0.020231595</internalNodes>
      <leafValues>-1.5570955 -0.25067765 0.3231322 -0.6815939</leafValues>
     </_>
     <_>
      <internalNodes>1 2 18 -0.007769415 0 -1 19 0.011947373 -2 -3 20 0.010082713</internalNodes>
      <leafValues>-0.17431742 0.711761 -0.68242925 0.089599736</leafValues>
     </_>
     <_>
      <internalNodes>1 2 21 0.002765059 0 -1 22 -0.07825127 -2 -3 23 -0.019504603</internalNodes>
      <leafValues>0.08622666 -0.9466421 0.81411785 -0.0061509046</leafValues>
     </_>
     <_>
      <internalNodes>1 2 24 -0.01626787 0 -1 25 -0.0014174446 -2 -3 26 0.0065921694</internalNodes>
      <leafValues>-1.0987855 0.579267 -0.66372705 0.042234674</leafValues>
     </_>
     <_>
      <internalNodes>1 2 27 0.0027411706 0 -1 28 -0.0024126824 -2 -3 29 0.093886726</internalNodes>
      <leafValues>-1.248607 -0.17260909 0.5126074 -0.87825185</leafValues>
     </_>
     <_>
      <internalNodes>1 2 30 -0.0004032139 0 -1 31 -0.0016197944 -2 -3 32 -0.0003016037</internalNodes>
      <leafValues>0.5240578 -0.18707897 -0.22396165 -0.9546754</leafValues>
     </_>
     <_>
      <internalNodes>1 2 33 -0.003306148 0 -1 34 0.018768985 -2 -3 35 0.0033348743</internalNodes>
      <leafValues>-1.0736492 0.21712595 -0.1469815 0.40212768</leafValues>
     </_>
     <_>
      <internalNodes>1 2 36 0.0012064478 0 -1 37 0.001988804 -2 -3 38 -0.0010575325</internalNodes>
      <leafValues>-0.6072565 0.42283893 0.6011022 -0.5467887</leafValues>
     </_>
     <_>
      <internalNodes>1 2 39 -0.0014024334 0 -1 40 0.01620736 -2 -3 41 0.0035624094</internalNodes>
      <leafValues>-1.298007 -0.39869443 0.18500744 -0.8602237</leafValues>
     </_>
     <_>
      <internalNodes>1 2 42 0.0072542303 0 -1 43 0.016283613 -2 -3 44 0.03371483</internalNodes>
      <leafValues>-0.24054688 0.35033864 -1.404658 0.005529156</leafValues>
     </_>
     <_>
      <internalNodes>1 2 45 0.0028963545 0 -1 46 0.02159959 -2 -3 47 -0.00626993</internalNodes>
      <leafValues>-0.5205832 0.35627058 -0.9467902 0.3359706</leafValues>
     </_>
     <_>
      <internalNodes>1 2 48 0.0071661705 0 -1 49 -4.808556e-05 -2 -3 50 -0.0004675291</internalNodes>
      <leafValues>0.0596341 -0.5665188 0.6301824 -0.18599118</leafValues>
     </_>
     <_>
      <internalNodes>1 2 51 0.0014292236 0 -1 52 0.0020253803 -2 -3 53 -0.019704714</internalNodes>
      <leafValues>-0.47342873 0.11644983 -0.46577367 0.52792865</leafValues>
     </_>
     <_>
      <internalNodes>1 2 54 -0.0028519304 0 -1 55 0.057382323 -2 -3 56 0.005108267</internalNodes>
      <leafValues>-1.1909713 0.28043553 0.13660137 -0.8236268</leafValues>
     </_>
     <_>
      <internalNodes>1 2 57 -0.08697328 0 -1 58 0.02431864 -2 -3 59 0.0024040497</internalNodes>
      <leafValues>-0.99741745 0.092475824 0.12989418 -0.9260177</leafValues>
     </_>
     <_>
      <internalNodes>1 2 60 -0.08428061 0 -1 61 -0.00991181 -2 -3 62 -0.22713315</internalNodes>
      <leafValues>0.05604376 -1.0380591 0.74937916 -0.016554378</leafValues>
     </_>
     <_>
      <internalNodes>1 2 63 -0.004860673 0 -1 64 -0.022486567 -2 -3 65 -0.009379005</internalNodes>
      <leafValues>-1.0122292 0.6299884 0.2435999 -0.49657857</leafValues>
     </_>
     <_>
      <internalNodes>1 2 66 -0.009759228 0 -1 67 4.027922e-05 -2 -3 68 0.058095112</internalNodes>
      <leafValues>-0.2798644 0.61212665 -0.42690238 0.45877263</leafValues>
     </_>
     <_>
      <internalNodes>1 2 69 0.0013799755 0 -1 70 -0.02275483 -2 -3 71 0.0061359135</internalNodes>
      <leafValues>0.6340543 -0.49041328 0.28378892 -0.8809488</leafValues>
     </_>
     <_>
      <internalNodes>1 2 72 -0.0023394288 0 -1 73 0.04900007 -2 -3 74 -0.008814576</internalNodes>
      <leafValues>-1.1932569 -0.15971121 -0.9268354 0.12302498</leafValues>
     </_>
     <_>
      <internalNodes>1 2 75 0.003605173 0 -1 76 0.03452534 -2 -3 77 0.052781228</internalNodes>
      <leafValues>-0.3023206 0.20760457 0.8030784 -0.6684938</leafValues>
     </_>
     <_>
      <internalNodes>1 2 78 0.0021337792 0 -1 79 -0.009840314 -2 -3 80 -0.20143774</internalNodes>
      <leafValues>0.3702817 -0.11633565 1.0563015 -1.065679</leafValues>
     </_>
     <_>
      <internalNodes>1 2 81 -0.0061203525 0 -1 82 0.06181227 -2 -3 83 0.002379185</internalNodes>
      <leafValues>-1.005927 0.19724676 0.105804704 -0.9198693</leafValues>
     </_>
     <_>
      <internalNodes>1 2 84 -0.00047322415 0 -1 85 -0.034485653 -2 -3 86 -0.06890075</internalNodes>
      <leafValues>-0.4615388 0.36908662 0.6219685 -0.25044307</leafValues>
     </_>
     <_>
      <internalNodes>1 2 87 -0.0017459316 0 -1 88 0.00501951 -2 -3 89 -0.0012099522</internalNodes>
      <leafValues>-0.6755729 0.3012765 -0.6108387 0.18341717</leafValues>
     </_>
     <_>
      <internalNodes>1 2 90 0.053852126 0 -1 91 0.55566907 -2 -3 92 -0.025676893</internalNodes>
      <leafValues>-0.15268742 0.59510666 -1.9984658 0.90693027</leafValues>
     </_>
     <_>
      <internalNodes>1 2 93 -0.0033382396 0 -1 94 0.0062471554 -2 -3 25 0.0021361897</internalNodes>
      <leafValues>-1.0042486 0.021217609 0.13133678 -0.8328681</leafValues>
     </_>
     <_>
      <internalNodes>1 2 95 0.0033217678 0 -1 96 -0.0018957775 -2 -3 97 -0.04794488</internalNodes>
      <leafValues>0.11986235 -0.46997744 -0.57841843 0.61120397</leafValues>
     </_>
     <_>
      <internalNodes>1 2 98 0.0013924639 0 -1 99 -0.016362738 -2 -3 100 0.026542723</internalNodes>
      <leafValues>0.30775857 -0.45362976 0.2871243 -0.77980685</leafValues>
     </_>
     <_>
      <internalNodes>1 2 101 0.007324951 0 -1 102 -0.005151153 -2 -3 103 0.012157567</internalNodes>
      <leafValues>0.35514638 -0.09120279 -1.2037091 0.9446969</leafValues>
     </_>
     <_>
      <internalNodes>1 2 104 0.0020839083 0 -1 105 -0.0019245921 -2 -3 106 0.0077424026</internalNodes>
      <leafValues>-0.9251388 -0.043258693 0.56599015 -0.71323985</leafValues>
     </_>
     <_>
      <internalNodes>1 2 107 0.002678698 0 -1 108 -0.0036147542 -2 -3 109 0.013497302</internalNodes>
      <leafValues>0.57855815 -0.06426216 -1.0613915 0.19091491</leafValues>
     </_>
     <_>
      <internalNodes>1 2 110 -0.007752316 0 -1 111 -0.00024766132 -2 -3 112 0.010281477</internalNodes>
      <leafValues>-0.48559153 0.521452 -0.4589087 0.04440704</leafValues>
     </_>
     <_>
      <internalNodes>1 2 113 0.08626287 0 -1 114 0.00013752043 -2 -3 115 -0.050334908</internalNodes>
      <leafValues>-0.2168223 0.24520603 0.85452276 -0.825976</leafValues>
     </_>
     <_>
      <internalNodes>1 2 116 0.0057345177 0 -1 117 -0.18882641 -2 -3 118 -0.001966903</internalNodes>
      <leafValues>-0.6986103 0.10163178 0.0078033693 -1.2021296</leafValues>
     </_>
     <_>
      <internalNodes>1 2 119 0.01446783 0 -1 120 0.048994366 -2 -3 121 -0.033971287</internalNodes>
      <leafValues>0.0888527 -0.52445644 -0.6339418 -1.5527754</leafValues>
     </_>
     <_>
      <internalNodes>1 2 122 -0.00324312 0 -1 123 0.007042759 -2 -3 124 -0.007493585</internalNodes>
      <leafValues>-0.8498535 0.014051499 -0.62298524 0.12400752</leafValues>
     </_>
     <_>
      <internalNodes>1 2 125 0.0017113357 0 -1 126 0.0023265625 -2 -3 127 0.0046552997</internalNodes>
      <leafValues>-0.0547016 0.4193854 -0.8488357 -0.14299637</leafValues>
     </_>
     <_>
      <internalNodes>1 2 128 0.030395772 0 -1 129 0.0010859657 -2 -3 130 -0.009161885</internalNodes>
      <leafValues>-0.09059185 0.28492826 0.122791454 -0.72091734</leafValues>
     </_>
     <_>
      <internalNodes>1 2 131 0.01145462 0 -1 132 0.025795735 -2 -3 133 0.009539265</internalNodes>
      <leafValues>-0.20854224 0.46893182 0.43068466 -0.66188014</leafValues>
     </_>
     <_>
      <internalNodes>1 2 134 0.0068595326 0 -1 135 -0.00230029 -2 -3 136 0.2579457</internalNodes>
      <leafValues>0.35646605 -0.09536901 -1.1712021 0.16518778</leafValues>
     </_>
     <_>
      <internalNodes>1 2 137 -0.0011631921 0 -1 138 -0.10968829 -2 -3 139 0.0047025685</internalNodes>
      <leafValues>0.6416973 -0.69448835 -0.106978215 0.23562674</leafValues>
     </_>
     <_>
      <internalNodes>1 2 140 -0.003903609 0 -1 141 0.045945354 -2 -3 142 -0.016333992</internalNodes>
      <leafValues>-0.80554503 0.58760273 0.45457476 -0.059494246</leafValues>
     </_>
     <_>
      <internalNodes>1 2 143 -0.028198829 0 -1 144 -0.012647424 -2 -3 145 -0.11104317</internalNodes>
      <leafValues>0.1289818 -0.9091246 0.575364 0.0047071315</leafValues>
     </_>
     <_>
      <internalNodes>1 2 146 -0.0031509264 0 -1 147 0.0010914279 -2 -3 148 -0.0028964386</internalNodes>
      <leafValues>-0.2196338 0.54210323 0.34511533 -0.40632382</leafValues>
     </_>
     <_>
      <internalNodes>1 2 149 -0.0033967493 0 -1 150 -0.03178511 -2 -3 151 0.01157512</internalNodes>
      <leafValues>-0.20018102 -1.3633873 -0.11377028 0.27601552</leafValues>
     </_>
     <_>
      <internalNodes>1 2 152 -0.0016449959 0 -1 153 0.040445317 -2 -3 154 -0.0036338535</internalNodes>
      <leafValues>-0.87008005 0.20426331 -0.6681092 0.10548407</leafValues>
     </_>
     <_>
      <internalNodes>1 2 155 0.0073371925 0 -1 156 0.08274733 -2 -3 157 0.004032858</internalNodes>
      <leafValues>-0.41559795 0.5090559 0.005498549 0.581399</leafValues>
     </_>
     <_>
      <internalNodes>1 2 158 0.0035857982 0 -1 159 -0.0012504698 -2 -3 160 0.00015174199</internalNodes>
      <leafValues>0.10656021 -0.32621112 -0.21002334 0.47690356</leafValues>
     </_>
     <_>
      <internalNodes>1 2 161 -0.0016049108 0 -1 162 0.009314382 -2 -3 163 -0.0018111456</internalNodes>
      <leafValues>0.45872834 -0.28307134 0.32693705 -0.43293488</leafValues>
     </_>
     <_>
      <internalNodes>1 2 164 -0.03869222 0 -1 165 -0.0075675067 -2 -3 166 -0.006296748</internalNodes>
      <leafValues>0.20135958 -0.978122 -0.5901419 0.07923786</leafValues>
     </_>
     <_>
      <internalNodes>1 2 167 -0.0006273495 0 -1 168 0.01978625 -2 -3 169 -0.007471948</internalNodes>
      <leafValues>-1.0475072 -0.3346333 -0.88914627 0.13056985</leafValues>
     </_>
     <_>
      <internalNodes>1 2 170 0.002978922 0 -1 171 0.0057103103 -2 -3 172 -0.30358195</internalNodes>
      <leafValues>-0.35065106 0.06430008 -1.0345141 0.3523966</leafValues>
     </_>
     <_>
      <internalNodes>1 2 173 -0.0010918651 0 -1 174 0.015417393 -2 -3 175 -0.00596846</internalNodes>
      <leafValues>-0.08811932 0.47724327 0.18333733 -0.38857514</leafValues>
     </_>
     <_>
      <internalNodes>1 2 176 0.0035055438 0 -1 177 -0.0440831 -2 -3 178 -0.037607964</internalNodes>
      <leafValues>0.64375293 0.006423176 -1.0128567 -0.36818883</leafValues>
     </_>
     <_>
      <internalNodes>1 2 179 0.002012271 0 -1 180 0.003014383 -2 -3 181 -0.006847791</internalNodes>
      <leafValues>-0.052879147 0.3319283 0.32689416 -0.72099245</leafValues>
     </_>
     <_>
      <internalNodes>1 2 182 -0.0030952184 0 -1 183 -0.003426822 -2 -3 184 0.037194014</internalNodes>
      <leafValues>-0.6890232 0.25802678 -0.23115928 0.42240432</leafValues>
     </_>
     <_>
      <internalNodes>1 2 185 0.0036394808 0 -1 186 0.010571957 -2 -3 187 -0.17582819</internalNodes>
      <leafValues>0.07037687 -0.8811482 0.32380924 -0.8737274</leafValues>
     </_>
     <_>
      <internalNodes>1 2 188 0.002107612 0 -1 189 0.0024105026 -2 -3 190 0.0042948467</internalNodes>
      <leafValues>-0.097200245 -0.9154033 -0.23552607 0.42443484</leafValues>
     </_>
     <_>
      <internalNodes>1 2 191 -0.0017169248 0 -1 192 0.005836224 -2 -3 193 -0.0014021154</internalNodes>
      <leafValues>-0.07997655 0.4405549 0.18115152 -0.40462828</leafValues>
     </_>
     <_>
      <internalNodes>1 2 194 -0.0052715633 0 -1 195 0.00023443754 -2 -3 196 0.00019091924</internalNodes>
      <leafValues>-1.0058675 -0.19010077 -0.16659729 0.21288171</leafValues>
     </_>
     <_>
      <internalNodes>1 2 197 0.0016885487 0 -1 198 0.16035654 -2 -3 199 -0.018066462</internalNodes>
      <leafValues>0.10322329 -0.37995225 0.32964763 -0.7530708</leafValues>
     </_>
     <_>
      <internalNodes>1 2 200 0.044483744 0 -1 201 -0.0025171172 -2 -3 202 -0.4916854</internalNodes>
      <leafValues>-0.54849666 0.0982233 1.0588908 -0.58689755</leafValues>
     </_>
     <_>
      <internalNodes>1 2 203 0.0061739055 0 -1 204 0.1898725 -2 -3 205 0.0039226795</internalNodes>
      <leafValues>0.07546987 -0.7124415 -0.9651406 -0.074000396</leafValues>
     </_>
     <_>
      <internalNodes>1 2 206 0.022094041 0 -1 207 0.0018678103 -2 -3 208 0.014920467</internalNodes>
      <leafValues>0.08746786 -0.5185853 -0.6159598 0.28462273</leafValues>
     </_>
     <_>
      <internalNodes>1 2 209 0.00595951 0 -1 210 -0.079612315 -2 -3 211 -0.37834513</internalNodes>
      <leafValues>-0.56510144 -0.04816963 1.0838028 0.24446759</leafValues>
     </_>
     <_>
      <internalNodes>1 2 212 0.0004779963 0 -1 213 -0.0022879106 -2 -3 214 0.002292518</internalNodes>
      <leafValues>0.45144513 0.004779209 -0.34518558 0.5551273</leafValues>
     </_>
     <_>
      <internalNodes>1 2 215 -0.037823204 0 -1 216 0.030100856 -2 -3 217 0.010777423</internalNodes>
      <leafValues>-1.4484563 2.012737 -0.07989471 0.2348464</leafValues>
     </_>
     <_>
      <internalNodes>1 2 218 -0.0029016319 0 -1 219 0.023821658 -2 -3 220 -0.002798745</internalNodes>
      <leafValues>0.032641526 0.69852215 0.13708717 -0.25343707</leafValues>
     </_>
     <_>
      <internalNodes>1 2 221 0.010064083 0 -1 222 0.0029003373 -2 -3 223 0.02401087</internalNodes>
      <leafValues>0.05856725 -1.0091016 -0.8684678 0.3017728</leafValues>
     </_>
     <_>
      <internalNodes>1 2 224 0.0020019957 0 -1 225 0.020407822 -2 -3 226 -0.029155377</internalNodes>
      <leafValues>0.061575502 -0.86540174 0.20192203 -0.7701539</leafValues>
     </_>
     <_>
      <internalNodes>1 2 227 -0.03478442 0 -1 228 -0.014558217 -2 -3 229 -0.016819637</internalNodes>
      <leafValues>0.32078218 -0.48638132 0.53013265 -0.025329692</leafValues>
     </_>
     <_>
      <internalNodes>1 2 230 -0.0025501528 0 -1 231 0.0032835656 -2 -3 232 -0.04050217</internalNodes>
      <leafValues>-0.14325401 0.62139964 -0.57412744 -0.024101669</leafValues>
     </_>
     <_>
      <internalNodes>1 2 233 0.0034229339 0 -1 234 0.003872882 -2 -3 235 0.048564825</internalNodes>
      <leafValues>0.0572264 -0.76646507 -1.2352836 0.62506276</leafValues>
     </_>
     <_>
      <internalNodes>1 2 236 -0.0020543886 0 -1 237 -0.04836842 -2 -3 238 0.17709406</internalNodes>
      <leafValues>0.26068467 -1.007044 0.019183442 1.1461118</leafValues>
     </_>
     <_>
      <internalNodes>1 2 239 0.0028553735 0 -1 240 -0.0025076172 -2 -3 241 -0.00635094</internalNodes>
      <leafValues>0.065818675 -0.38601908 0.6573741 -0.050835084</leafValues>
     </_>
     <_>
      <internalNodes>1 2 242 0.001930515 0 -1 243 -0.08440703 -2 -3 244 0.020620275</internalNodes>
      <leafValues>-0.38331223 0.090308115 -0.94392604 0.16714902</leafValues>
     </_>
    </weakClassifiers>
   </_>
   <_>
    <maxWeakCount>101</maxWeakCount>
    <stageThreshold>3.8515606</stageThreshold>
    <weakClassifiers>
     <_>
      <internalNodes>1 2 0 0.021794785 0 -1 1 -0.062402956 -2 -3 2 -0.013160417</internalNodes>
      <leafValues>0.44526705 -1.1022056 1.8581517 0.60610723</leafValues>
     </_>
     <_>
      <internalNodes>1 2 3 0.009359221 0 -1 4 0.004588536 -2 -3 5 -0.0064327433</internalNodes>
      <leafValues>-1.6578242 -0.07759767 0.8955035 -0.823056</leafValues>
     </_>
     <_>
      <internalNodes>1 2 6 0.0021167006 0 -1 7 0.09885903 -2 -3 8 0.0036063187</internalNodes>
      <leafValues>-0.8700535 0.50516224 0.09474327 1.0445552</leafValues>
     </_>
     <_>
      <internalNodes>1 2 9 -0.0034712339 0 -1 10 0.0025377446 -2 -3 11 0.007219806</internalNodes>
      <leafValues>0.2955513 0.9739873 -0.86494374 0.13993609</leafValues>
     </_>
     <_>
      <internalNodes>1 2 12 0.19930667 0 -1 13 -0.0021394934 -2 -3 14 0.03994468</internalNodes>
      <leafValues>0.14097337 -1.0539969 -0.046181574 0.9219897</leafValues>
     </_>
     <_>
      <internalNodes>1 2 15 -0.075864494 0 -1 16 0.09557753 -2 -3 17 0.020231595</internalNodes>
      <leafValues>-1.5570955 -0.25067765 0.3231322 -0.6815939</leafValues>
     </_>
     <_>
      <internalNodes>1 2 18 -0.007769415 0 -1 19 0.011947373 -2 -3 20 0.010082713</internalNodes>
      <leafValues>-0.17431742 0.711761 -0.68242925 0.089599736</leafValues>
     </_>
     <_>
      <internalNodes>1 2 21 0.002765059 0 -1 22 -0.07825127 -2 -3 23 -0.019504603</internalNodes>
      <leafValues>0.08622666 -0.9466421 0.81411785 -0.0061509046</leafValues>
     </_>
     <_>
      <internalNodes>1 2 24 -0.01626787 0 -1 25 -0.0014174446 -2 -3 26 0.0065921694</internalNodes>
      <leafValues>-1.0987855 0.579267 -0.66372705 0.042234674</leafValues>
     </_>
     <_>
      <internalNodes>1 2 27 0.0027411706 0 -1 28 -0.0024126824 -2 -3 29 0.093886726</internalNodes>
      <leafValues>-1.248607 -0.17260909 0.5126074 -0.87825185</leafValues>
     </_>
     <_>
      <internalNodes>1 2 30 -0.0004032139 0 -1 31 -0.0016197944 -2 -3 32 -0.0003016037</internalNodes>
      <leafValues>0.5240578 -0.18707897 -0.22396165 -0.9546754</leafValues>
     </_>
     <_>
      <internalNodes>1 2 33 -0.003306148 0 -1 34 0.018768985 -2 -3 35 0.0033348743</internalNodes>
      <leafValues>-1.0736492 0.21712595 -0.1469815 0.40212768</leafValues>
     </_>
     <_>
      <internalNodes>1 2 36 0.0012064478 0 -1 37 0.001988804 -2 -3 38 -0.0010575325</internalNodes>
      <leafValues>-0.6072565 0.42283893 0.6011022 -0.5467887</leafValues>
     </_>
     <_>
      <internalNodes>1 2 39 -0.0014024334 0 -1 40 0.01620736 -2 -3 41 0.0035624094</internalNodes>
      <leafValues>-1.298007 -0.39869443 0.18500744 -0.8602237</leafValues>
     </_>
     <_>
      <internalNodes>1 2 42 0.0072542303 0 -1 43 0.016283613 -2 -3 44 0.03371483</internalNodes>
      <leafValues>-0.24054688 0.35033864 -1.404658 0.005529156</leafValues>
     </_>
     <_>
      <internalNodes>1 2 45 0.0028963545 0 -1 46 0.02159959 -2 -3 47 -0.00626993</internalNodes>
      <leafValues>-0.5205832 0.35627058 -0.9467902 0.3359706</leafValues>
     </_>
     <_>
      <internalNodes>1 2 48 0.0071661705 0 -1 49 -4.808556e-05 -2 -3 50 -0.0004675291</internalNodes>
      <leafValues>0.0596341 -0.5665188 0.6301824 -0.18599118</leafValues>
     </_>
     <_>
      <internalNodes>1 2 51 0.0014292236 0 -1 52 0.0020253803 -2 -3 53 -0.019704714</internalNodes>
      <leafValues>-0.47342873 0.11644983 -0.46577367 0.52792865</leafValues>
     </_>
     <_>
      <internalNodes>1 2 54 -0.0028519304 0 -1 55 0.057382323 -2 -3 56 0.005108267</internalNodes>
      <leafValues>-1.1909713 0.28043553 0.13660137 -0.8236268</leafValues>
     </_>
     <_>
      <internalNodes>1 2 57 -0.08697328 0 -1 58 0.02431864 -2 -3 59 0.0024040497</internalNodes>
      <leafValues>-0.99741745 0.092475824 0.12989418 -0.9260177</leafValues>
     </_>
     <_>
      <internalNodes>1 2 60 -0.08428061 0 -1 61 -0.00991181 -2 -3 62 -0.22713315</internalNodes>
      <leafValues>0.05604376 -1.0380591 0.74937916 -0.016554378</leafValues>
     </_>
     <_>
      <internalNodes>1 2 63 -0.004860673 0 -1 64 -0.022486567 -2 -3 65 -0.009379005</internalNodes>
      <leafValues>-1.0122292 0.6299884 0.2435999 -0.49657857</leafValues>
     </_>
     <_>
      <internalNodes>1 2 66 -0.009759228 0 -1 67 4.027922e-05 -2 -3 68 0.058095112</internalNodes>
      <leafValues>-0.2798644 0.61212665 -0.42690238 0.45877263</leafValues>
     </_>
     <_>
      <internalNodes>1 2 69 0.0013799755 0 -1 70 -0.02275483 -2 -3 71 0.0061359135</internalNodes>
      <leafValues>0.6340543 -0.49041328 0.28378892 -0.8809488</leafValues>
     </_>
     <_>
      <internalNodes>1 2 72 -0.0023394288 0 -1 73 0.04900007 -2 -3 74 -0.008814576</internalNodes>
      <leafValues>-1.1932569 -0.15971121 -0.9268354 0.12302498</leafValues>
     </_>
     <_>
      <internalNodes>1 2 75 0.003605173 0 -1 76 0.03452534 -2 -3 77 0.052781228</internalNodes>
      <leafValues>-0.3023206 0.20760457 0.8030784 -0.6684938</leafValues>
     </_>
     <_>
      <internalNodes>1 2 78 0.0021337792 0 -1 79 -0.009840314 -2 -3 80 -0.20143774</internalNodes>
      <leafValues>0.3702817 -0.11633565 1.0563015 -1.065679</leafValues>
     </_>
     <_>
      <internalNodes>1 2 81 -0.0061203525 0 -1 82 0.06181227 -2 -3 83 0.002379185</internalNodes>
      <leafValues>-1.005927 0.19724676 0.105804704 -0.9198693</leafValues>
     </_>
     <_>
      <internalNodes>1 2 84 -0.00047322415 0 -1 85 -0.034485653 -2 -3 86 -0.06890075</internalNodes>
      <leafValues>-0.4615388 0.36908662 0.6219685 -0.25044307</leafValues>
     </_>
     <_>
      <internalNodes>1 2 87 -0.0017459316 0 -1 88 0.00501951 -2 -3 89 -0.0012099522</internalNodes>
      <leafValues>-0.6755729 0.3012765 -0.6108387 0.18341717</leafValues>
     </_>
     <_>
      <internalNodes>1 2 90 0.053852126 0 -1 91 0.55566907 -2 -3 92 -0.025676893</internalNodes>
      <leafValues>-0.15268742 0.59510666 -1.9984658 0.90693027</leafValues>
     </_>
     <_>
      <internalNodes>1 2 93 -0.0033382396 0 -1 94 0.0062471554 -2 -3 25 0.0021361897</internalNodes>
      <leafValues>-1.0042486 0.021217609 0.13133678 -0.8328681</leafValues>
     </_>
     <_>
      <internalNodes>1 2 95 0.0033217678 0 -1 96 -0.0018957775 -2 -3 97 -0.04794488</internalNodes>
      <leafValues>0.11986235 -0.46997744 -0.57841843 0.61120397</leafValues>
     </_>
     <_>
      <internalNodes>1 2 98 0.0013924639 0 -1 99 -0.016362738 -2 -3 100 0.026542723</internalNodes>
      <leafValues>0.30775857 -0.45362976 0.2871243 -0.77980685</leafValues>
     </_>
     <_>
      <internalNodes>1 2 101 0.007324951 0 -1 102 -0.005151153 -2 -3 103 0.012157567</internalNodes>
      <leafValues>0.35514638 -0.09120279 -1.2037091 0.9446969</leafValues>
     </_>
     <_>
      <internalNodes>1 2 104 0.0020839083 0 -1 105 -0.0019245921 -2 -3 106 0.0077424026</internalNodes>
      <leafValues>-0.9251388 -0.043258693 0.56599015 -0.71323985</leafValues>
     </_>
     <_>
      <internalNodes>1 2 107 0.002678698 0 -1 108 -0.0036147542 -2 -3 109 0.013497302</internalNodes>
      <leafValues>0.57855815 -0.06426216 -1.0613915 0.19091491</leafValues>
     </_>
     <_>
      <internalNodes>1 2 110 -0.007752316 0 -1 111 -0.00024766132 -2 -3 112 0.010281477</internalNodes>
      <leafValues>-0.48559153 0.521452 -0.4589087 0.04440704</leafValues>
     </_>
     <_>
      <internalNodes>1 2 113 0.08626287 0 -1 114 0.00013752043 -2 -3 115 -0.050334908</internalNodes>
      <leafValues>-0.2168223 0.24520603 0.85452276 -0.825976</leafValues>
     </_>
     <_>
      <internalNodes>1 2 116 0.0057345177 0 -1 117 -0.18882641 -2 -3 118 -0.001966903</internalNodes>
      <leafValues>-0.6986103 0.10163178 0.0078033693 -1.2021296</leafValues>
     </_>
     <_>
      <internalNodes>1 2 119 0.01446783 0 -1 120 0.048994366 -2 -3 121 -0.033971287</internalNodes>
      <leafValues>0.0888527 -0.52445644 -0.6339418 -1.5527754</leafValues>
     </_>
     <_>
      <internalNodes>1 2 122 -0.00324312 0 -1 123 0.007042759 -2 -3 124 -0.007493585</internalNodes>
      <leafValues>-0.8498535 0.014051499 -0.62298524 0.12400752</leafValues>
     </_>
     <_>
      <internalNodes>1 2 125 0.0017113357 0 -1 126 0.0023265625 -2 -3 127 0.0046552997</internalNodes>
      <leafValues>-0.0547016 0.4193854 -0.8488357 -0.14299637</leafValues>
     </_>
     <_>
      <internalNodes>1 2 128 0.030395772 0 -1 129 0.0010859657 -2 -3 130 -0.009161885</internalNodes>
      <leafValues>-0.09059185 0.28492826 0.122791454 -0.72091734</leafValues>
     </_>
     <_>
      <internalNodes>1 2 131 0.01145462 0 -1 132 0.025795735 -2 -3 133 0.009539265</internalNodes>
      <leafValues>-0.20854224 0.46893182 0.43068466 -0.66188014</leafValues>
     </_>
     <_>
      <internalNodes>1 2 134 0.0068595326 0 -1 135 -0.00230029 -2 -3 136 0.2579457</internalNodes>
      <leafValues>0.35646605 -0.09536901 -1.1712021 0.16518778</leafValues>
     </_>
     <_>
      <internalNodes>1 2 137 -0.0011631921 0 -1 138 -0.10968829 -2 -3 139 0.0047025685</internalNodes>
      <leafValues>0.6416973 -0.69448835 -0.106978215 0.23562674</leafValues>
     </_>
     <_>
      <internalNodes>1 2 140 -0.003903609 0 -1 141 0.045945354 -2 -3 142 -0.016333992</internalNodes>
      <leafValues>-0.80554503 0.58760273 0.45457476 -0.059494246</leafValues>
     </_>
     <_>
      <internalNodes>1 2 143 -0.028198829 0 -1 144 -0.012647424 -2 -3 145 -0.11104317</internalNodes>
      <leafValues>0.1289818 -0.9091246 0.575364 0.0047071315</leafValues>
     </_>
     <_>
      <internalNodes>1 2 146 -0.0031509264 0 -1 147 0.0010914279 -2 -3 148 -0.0028964386</internalNodes>
      <leafValues>-0.2196338 0.54210323 0.34511533 -0.40632382</leafValues>
     </_>
     <_>
      <internalNodes>1 2 149 -0.0033967493 0 -1 150 -0.03178511 -2 -3 151 0.01157512</internalNodes>
      <leafValues>-0.20018102 -1.3633873 -0.11377028 0.27601552</leafValues>
     </_>
     <_>
      <internalNodes>1 2 152 -0.0016449959 0 -1 153 0.040445317 -2 -3 154 -0.0036338535</internalNodes>
      <leafValues>-0.87008005 0.20426331 -0.6681092 0.10548407</leafValues>
     </_>
     <_>
      <internalNodes>1 2 155 0.0073371925 0 -1 156 0.08274733 -2 -3 157 0.004032858</internalNodes>
      <leafValues>-0.41559795 0.5090559 0.005498549 0.581399</leafValues>
     </_>
     <_>
      <internalNodes>1 2 158 0.0035857982 0 -1 159 -0.0012504698 -2 -3 160 0.00015174199</internalNodes>
      <leafValues>0.10656021 -0.32621112 -0.21002334 0.47690356</leafValues>
     </_>
     <_>
      <internalNodes>1 2 161 -0.0016049108 0 -1 162 0.009314382 -2 -3 163 -0.0018111456</internalNodes>
      <leafValues>0.45872834 -0.28307134 0.32693705 -0.43293488</leafValues>
     </_>
     <_>
      <internalNodes>1 2 164 -0.03869222 0 -1 165 -0.0075675067 -2 -3 166 -0.006296748</internalNodes>
      <leafValues>0.20135958 -0.978122 -0.5901419 0.07923786</leafValues>
     </_>
     <_>
      <internalNodes>1 2 167 -0.0006273495 0 -1 168 0.01978625 -2 -3 169 -0.007471948</internalNodes>
      <leafValues>-1.0475072 -0.3346333 -0.88914627 0.13056985</leafValues>
     </_>
     <_>
      <internalNodes>1 2 170 0.002978922 0 -1 171 0.0057103103 -2 -3 172 -0.30358195</internalNodes>
      <leafValues>-0.35065106 0.06430008 -1.0345141 0.3523966</leafValues>
     </_>
     <_>
      <internalNodes>1 2 173 -0.0010918651 0 -1 174 0.015417393 -2 -3 175 -0.00596846</internalNodes>
      <leafValues>-0.08811932 0.47724327 0.18333733 -0.38857514</leafValues>
     </_>
     <_>
      <internalNodes>1 2 176 0.0035055438 0 -1 177 -0.0440831 -2 -3 178 -0.037607964</internalNodes>
      <leafValues>0.64375293 0.006423176 -1.0128567 -0.36818883</leafValues>
     </_>
     <_>
      <internalNodes>1 2 179 0.002012271 0 -1 180 0.003014383 -2 -3 181 -0.006847791</internalNodes>
      <leafValues>-0.052879147 0.3319283 0.32689416 -0.72099245</leafValues>
     </_>
     <_>
      <internalNodes>1 2 182 -0.0030952184 0 -1 183 -0.003426822 -2 -3 184 0.037194014</internalNodes>
      <leafValues>-0.6890232 0.25802678 -0.23115928 0.42240432</leafValues>
     </_>
     <_>
      <internalNodes>1 2 185 0.0036394808 0 -1 186 0.010571957 -2 -3 187 -0.17582819</internalNodes>
      <leafValues>0.07037687 -0.8811482 0.32380924 -0.8737274</leafValues>
     </_>
     <_>
      <internalNodes>1 2 188 0.002107612 0 -1 189 0.0024105026 -2 -3 190 0.0042948467</internalNodes>
      <leafValues>-0.097200245 -0.9154033 -0.23552607 0.42443484</leafValues>
     </_>
     <_>
      <internalNodes>1 2 191 -0.0017169248 0 -1 192 0.005836224 -2 -3 193 -0.0014021154</internalNodes>
      <leafValues>-0.07997655 0.4405549 0.18115152 -0.40462828</leafValues>
     </_>
     <_>
      <internalNodes>1 2 194 -0.0052715633 0 -1 195 0.00023443754 -2 -3 196 0.00019091924</internalNodes>
      <leafValues>-1.0058675 -0.19010077 -0.16659729 0.21288171</leafValues>
     </_>
     <_>
      <internalNodes>1 2 197 0.0016885487 0 -1 198 0.16035654 -2 -3 199 -0.018066462</internalNodes>
      <leafValues>0.10322329 -0.37995225 0.32964763 -0.7530708</leafValues>
     </_>
     <_>
      <internalNodes>1 2 200 0.044483744 0 -1 201 -0.0025171172 -2 -3 202 -0.4916854</internalNodes>
      <leafValues>-0.54849666 0.0982233 1.0588908 -0.58689755</leafValues>
     </_>
     <_>
      <internalNodes>1 2 203 0.0061739055 0 -1 204 0.1898725 -2 -3 205 0.0039226795</internalNodes>
      <leafValues>0.07546987 -0.7124415 -0.9651406 -0.074000396</leafValues>
     </_>
     <_>
      <internalNodes>1 2 206 0.022094041 0 -1 207 0.0018678103 -2 -3 208 0.014920467</internalNodes>
      <leafValues>0.08746786 -0.5185853 -0.6159598 0.28462273</leafValues>
     </_>
     <_>
      <internalNodes>1 2 209 0.00595951 0 -1 210 -0.079612315 -2 -3 211 -0.37834513</internalNodes>
      <leafValues>-0.56510144 -0.04816963 1.0838028 0.24446759</leafValues>
     </_>
     <_>
      <internalNodes>1 2 212 0.0004779963 0 -1 213 -0.0022879106 -2 -3 214 0.002292518</internalNodes>
      <leafValues>0.45144513 0.004779209 -0.34518558 0.5551273</leafValues>
     </_>
     <_>
      <internalNodes>1 2 215 -0.037823204 0 -1 216 0.030100856 -2 -3 217 0.010777423</internalNodes>
      <leafValues>-1.4484563 2.012737 -0.07989471 0.2348464</leafValues>
     </_>
     <_>
      <internalNodes>1 2 218 -0.0029016319 0 -1 219 0.023821658 -2 -3 220 -0.002798745</internalNodes>
      <leafValues>0.032641526 0.69852215 0.13708717 -0.25343707</leafValues>
     </_>
     <_>
      <internalNodes>1 2 221 0.010064083 0 -1 222 0.0029003373 -2 -3 223 0.02401087</internalNodes>
      <leafValues>0.05856725 -1.0091016 -0.8684678 0.3017728</leafValues>
     </_>
     <_>
      <internalNodes>1 2 224 0.0020019957 0 -1 225 0.020407822 -2 -3 226 -0.029155377</internalNodes>
      <leafValues>0.061575502 -0.86540174 0.20192203 -0.7701539</leafValues>
     </_>
     <_>
      <internalNodes>1 2 227 -0.03478442 0 -1 228 -0.014558217 -2 -3 229 -0.016819637</internalNodes>
      <leafValues>0.32078218 -0.48638132 0.53013265 -0.025329692</leafValues>
     </_>
     <_>
      <internalNodes>1 2 230 -0.0025501528 0 -1 231 0.0032835656 -2 -3 232 -0.04050217</internalNodes>
      <leafValues>-0.14325401 0.62139964 -0.57412744 -0.024101669</leafValues>
     </_>
     <_>
      <internalNodes>1 2 233 0.0034229339 0 -1 234 0.003872882 -2 -3 235 0.048564825</internalNodes>
      <leafValues>0.0572264 -0.76646507 -1.2352836 0.62506276</leafValues>
     </_>
     <_>
      <internalNodes>1 2 236 -0.0020543886 0 -1 237 -0.04836842 -2 -3 238 0.17709406</internalNodes>
      <leafValues>0.26068467 -1.007044 0.019183442 1.1461118</leafValues>
     </_>
     <_>
      <internalNodes>1 2 239 0.0028553735 0 -1 240 -0.0025076172 -2 -3 241 -0.00635094</internalNodes>
      <leafValues>0.065818675 -0.38601908 0.6573741 -0.050835084</leafValues>
     </_>
     <_>
      <internalNodes>1 2 242 0.001930515 0 -1 243 -0.08440703 -2 -3 244 0.020620275</internalNodes>
      <leafValues>-0.38331223 0.090308115 -0.94392604 0.16714902</leafValues>
     </_>
     <_>
      <internalNodes>1 2 245 0.0011066382 0 -1 246 0.027919892 -2 -3 247 -0.004992221</internalNodes>
      <leafValues>0.019853812 0.52090347 0.19145688 -0.59937114</leafValues>
     </_>
     <_>
      <internalNodes>1 2 248 0.0070335353 0 -1 249 0.0019618594 -2 -3 250 0.024947464</internalNodes>
      <leafValues>0.06112788 -0.6443371 -0.96641475 1.5105356</leafValues>
     </_>
     <_>
      <internalNodes>1 2 251 -0.00254056 0 -1 252 -0.0036839852 -2 -3 253 0.0025918952</internalNodes>
      <leafValues>0.7722188 0.016794778 -0.27561423 0.20677231</leafValues>
     </_>
     <_>
      <internalNodes>1 2 254 -0.009992108 0 -1 255 0.015126316 -2 -3 256 -0.0026794402</internalNodes>
      <leafValues>-0.25340533 -1.1097988 -0.31331447 0.109268256</leafValues>
     </_>
     <_>
      <internalNodes>1 2 257 0.0030832607 0 -1 258 -0.00393295 -2 -3 259 0.011340458</internalNodes>
      <leafValues>0.20878409 -0.14559487 0.08092237 0.7352988</leafValues>
     </_>
     <_>
      <internalNodes>1 2 260 -0.0016447664 0 -1 261 0.046101086 -2 -3 262 0.09940918</internalNodes>
      <leafValues>-0.14924282 -0.9075278 0.088848315 -0.38909265</leafValues>
     </_>
     <_>
      <internalNodes>1 2 263 0.11435023 0 -1 264 -0.0016329256 -2 -3 265 0.03076998</internalNodes>
      <leafValues>-0.58427554 0.055211887 -1.0558846 0.77883416</leafValues>
     </_>
     <_>
      <internalNodes>1 2 266 -0.0021087136 0 -1 267 0.023698574 -2 -3 268 0.0027306979</internalNodes>
      <leafValues>-0.5119499 0.2899391 0.08159492 -0.6984493</leafValues>
     </_>
     <_>
      <internalNodes>1 2 269 -0.013934469 0 -1 270 0.0027309956 -2 -3 271 0.006981696</internalNodes>
      <leafValues>-0.14935194 0.45847657 -0.20385084 0.3549893</leafValues>
     </_>
     <_>
      <internalNodes>1 2 272 0.00507552 0 -1 273 -0.0019731724 -2 -3 274 0.003152337</internalNodes>
      <leafValues>-0.4821993 -0.023541218 0.3058886 -0.24894275</leafValues>
     </_>
     <_>
      <internalNodes>1 2 275 0.18300992 0 -1 276 -0.015688833 -2 -3 277 -0.0010378081</internalNodes>
      <leafValues>-0.69698673 0.071651556 -0.2546898 -1.3111452</leafValues>
     </_>
     <_>
      <internalNodes>1 2 278 0.019146547 0 -1 279 0.00020823826 -2 -3 280 0.0032650945</internalNodes>
      <leafValues>-0.28901052 0.107898995 0.015548463 0.61613876</leafValues>
     </_>
     <_>
      <internalNodes>1 2 281 -0.0011415157 0 -1 282 -0.035403706 -2 -3 283 -0.0034969083</internalNodes>
      <leafValues>0.27976087 -0.60351306 0.4694783 -0.03174033</leafValues>
     </_>
     <_>
      <internalNodes>1 2 284 -0.00093496125 0 -1 285 0.027898487 -2 -3 286 0.0012945011</internalNodes>
      <leafValues>-0.797471 -0.04277436 -0.028198337 0.29385066</leafValues>
     </_>
     <_>
      <internalNodes>1 2 287 -0.017662473 0 -1 288 -0.010321988 -2 -3 289 0.0033450928</internalNodes>
      <leafValues>0.18177043 -0.7318251 -0.050399233 0.42303842</leafValues>
     </_>
     <_>
      <internalNodes>1 2 290 0.0011803526 0 -1 291 0.023533426 -2 -3 292 -0.006485139</internalNodes>
      <leafValues>-0.07332587 -0.6787898 -0.23403174 0.438838</leafValues>
     </_>
     <_>
      <internalNodes>1 2 293 0.00014070969 0 -1 294 0.007366644 -2 -3 295 0.0154714985</internalNodes>
      <leafValues>0.116953194 -0.6045977 -0.44920358 0.1432966</leafValues>
     </_>
     <_>
      <internalNodes>1 2 296 0.011879502 0 -1 297 -0.005650691 -2 -3 298 -0.044294193</internalNodes>
      <leafValues>0.20249507 -0.077118434 0.31843492 -0.68255144</leafValues>
     </_>
     <_>
      <internalNodes>1 2 299 -5.5892655e-05 0 -1 300 0.01425264 -2 -3 301 0.0038440796</internalNodes>
      <leafValues>-0.04214111 0.3908855 -0.34543937 0.21096084</leafValues>
     </_>
    </weakClassifiers>
   </_>
   <_>
    <maxWeakCount>126</maxWeakCount>
    <stageThreshold>4.502664</stageThreshold>
    <weakClassifiers>
     <_>
      <internalNodes>1 2 0 0.021794785 0 -1 1 -0.062402956 -2 -3 2 -0.013160417</internalNodes>
      <leafValues>0.44526705 -1.1022056 1.8581517 0.60610723</leafValues>
     </_>
     <_>
      <internalNodes>1 2 3 0.009359221 0 -1 4 0.004588536 -2 -3 5 -0.0064327433</internalNodes>
      <leafValues>-1.6578242 -0.07759767 0.8955035 -0.823056</leafValues>
     </_>
     <_>
      <internalNodes>1 2 6 0.0021167006 0 -1 7 0.09885903 -2 -3 8 0.0036063187</internalNodes>
      <leafValues>-0.8700535 0.50516224 0.09474327 1.0445552</leafValues>
     </_>
     <_>
      <internalNodes>1 2 9 -0.0034712339 0 -1 10 0.0025377446 -2 -3 11 0.007219806</internalNodes>
      <leafValues>0.2955513 0.9739873 -0.86494374 0.13993609</leafValues>
     </_>
     <_>
      <internalNodes>1 2 12 0.19930667 0 -1 13 -0.0021394934 -2 -3 14 0.03994468</internalNodes>
      <leafValues>0.14097337 -1.0539969 -0.046181574 0.9219897</leafValues>
     </_>
     <_>
      <internalNodes>1 2 15 -0.075864494 0 -1 16 0.09557753 -2 -3 17 0.020231595</internalNodes>
      <leafValues>-1.5570955 -0.25067765 0.3231322 -0.6815939</leafValues>
     </_>
     <_>
      <internalNodes>1 2 18 -0.007769415 0 -1 19 0.011947373 -2 -3 20 0.010082713</internalNodes>
      <leafValues>-0.17431742 0.711761 -0.68242925 0.089599736</leafValues>
     </_>
     <_>
      <internalNodes>1 2 21 0.002765059 0 -1 22 -0.07825127 -2 -3 23 -0.019504603</internalNodes>
      <leafValues>0.08622666 -0.9466421 0.81411785 -0.0061509046</leafValues>
     </_>
     <_>
      <internalNodes>1 2 24 -0.01626787 0 -1 25 -0.0014174446 -2 -3 26 0.0065921694</internalNodes>
      <leafValues>-1.0987855 0.579267 -0.66372705 0.042234674</leafValues>
     </_>
     <_>
      <internalNodes>1 2 27 0.0027411706 0 -1 28 -0.0024126824 -2 -3 29 0.093886726</internalNodes>
      <leafValues>-1.248607 -0.17260909 0.5126074 -0.87825185</leafValues>
     </_>
     <_>
      <internalNodes>1 2 30 -0.0004032139 0 -1 31 -0.0016197944 -2 -3 32 -0.0003016037</internalNodes>
      <leafValues>0.5240578 -0.18707897 -0.22396165 -0.9546754</leafValues>
     </_>
     <_>
      <internalNodes>1 2 33 -0.003306148 0 -1 34 0.018768985 -2 -3 35 0.0033348743</internalNodes>
      <leafValues>-1.0736492 0.21712595 -0.1469815 0.40212768</leafValues>
     </_>
     <_>
      <internalNodes>1 2 36 0.0012064478 0 -1 37 0.001988804 -2 -3 38 -0.0010575325</internalNodes>
      <leafValues>-0.6072565 0.42283893 0.6011022 -0.5467887</leafValues>
     </_>
     <_>
      <internalNodes>1 2 39 -0.0014024334 0 -1 40 0.01620736 -2 -3 41 0.0035624094</internalNodes>
      <leafValues>-1.298007 -0.39869443 0.18500744 -0.8602237</leafValues>
     </_>
     <_>
      <internalNodes>1 2 42 0.0072542303 0 -1 43 0.016283613 -2 -3 44 0.03371483</internalNodes>
      <leafValues>-0.24054688 0.35033864 -1.404658 0.005529156</leafValues>
     </_>
     <_>
      <internalNodes>1 2 45 0.0028963545 0 -1 46 0.02159959 -2 -3 47 -0.00626993</internalNodes>
      <leafValues>-0.5205832 0.35627058 -0.9467902 0.3359706</leafValues>
     </_>
     <_>
      <internalNodes>1 2 48 0.0071661705 0 -1 49 -4.808556e-05 -2 -3 50 -0.0004675291</internalNodes>
      <leafValues>0.0596341 -0.5665188 0.6301824 -0.18599118</leafValues>
     </_>
     <_>
      <internalNodes>1 2 51 0.0014292236 0 -1 52 0.0020253803 -2 -3 53 -0.019704714</internalNodes>
      <leafValues>-0.47342873 0.11644983 -0.46577367 0.52792865</leafValues>
     </_>
     <_>
      <internalNodes>1 2 54 -0.0028519304 0 -1 55 0.057382323 -2 -3 56 0.005108267</internalNodes>
      <leafValues>-1.1909713 0.28043553 0.13660137 -0.8236268</leafValues>
     </_>
     <_>
      <internalNodes>1 2 57 -0.08697328 0 -1 58 0.02431864 -2 -3 59 0.0024040497</internalNodes>
      <leafValues>-0.99741745 0.092475824 0.12989418 -0.9260177</leafValues>
     </_>
     <_>
      <internalNodes>1 2 60 -0.08428061 0 -1 61 -0.00991181 -2 -3 62 -0.22713315</internalNodes>
      <leafValues>0.05604376 -1.0380591 0.74937916 -0.016554378</leafValues>
     </_>
     <_>
      <internalNodes>1 2 63 -0.004860673 0 -1 64 -0.022486567 -2 -3 65 -0.009379005</internalNodes>
      <leafValues>-1.0122292 0.6299884 0.2435999 -0.49657857</leafValues>
     </_>
     <_>
      <internalNodes>1 2 66 -0.009759228 0 -1 67 4.027922e-05 -2 -3 68 0.058095112</internalNodes>
      <leafValues>-0.2798644 0.61212665 -0.42690238 0.45877263</leafValues>
     </_>
     <_>
      <internalNodes>1 2 69 0.0013799755 0 -1 70 -0.02275483 -2 -3 71 0.0061359135</internalNodes>
      <leafValues>0.6340543 -0.49041328 0.28378892 -0.8809488</leafValues>
     </_>
     <_>
      <internalNodes>1 2 72 -0.0023394288 0 -1 73 0.04900007 -2 -3 74 -0.008814576</internalNodes>
      <leafValues>-1.1932569 -0.15971121 -0.9268354 0.12302498</leafValues>
     </_>
     <_>
      <internalNodes>1 2 75 0.003605173 0 -1 76 0.03452534 -2 -3 77 0.052781228</internalNodes>
      <leafValues>-0.3023206 0.20760457 0.8030784 -0.6684938</leafValues>
     </_>
     <_>
      <internalNodes>1 2 78 0.0021337792 0 -1 79 -0.009840314 -2 -3 80 -0.20143774</internalNodes>
      <leafValues>0.3702817 -0.11633565 1.0563015 -1.065679</leafValues>
     </_>
     <_>
      <internalNodes>1 2 81 -0.0061203525 0 -1 82 0.06181227 -2 -3 83 0.002379185</internalNodes>
      <leafValues>-1.005927 0.19724676 0.105804704 -0.9198693</leafValues>
     </_>
     <_>
      <internalNodes>1 2 84 -0.00047322415 0 -1 85 -0.034485653 -2 -3 86 -0.06890075</internalNodes>
      <leafValues>-0.4615388 0.36908662 0.6219685 -0.25044307</leafValues>
     </_>
     <_>
      <internalNodes>1 2 87 -0.0017459316 0 -1 88 0.00501951 -2 -3 89 -0.0012099522</internalNodes>
      <leafValues>-0.6755729 0.3012765 -0.6108387 0.18341717</leafValues>
     </_>
     <_>
      <internalNodes>1 2 90 0.053852126 0 -1 91 0.55566907 -2 -3 92 -0.025676893</internalNodes>
      <leafValues>-0.15268742 0.59510666 -1.9984658 0.90693027</leafValues>
     </_>
     <_>
      <internalNodes>1 2 93 -0.0033382396 0 -1 94 0.0062471554 -2 -3 25 0.0021361897</internalNodes>
      <leafValues>-1.0042486 0.021217609 0.13133678 -0.8328681</leafValues>
     </_>
     <_>
      <internalNodes>1 2 95 0.0033217678 0 -1 96 -0.0018957775 -2 -3 97 -0.04794488</internalNodes>
      <leafValues>0.11986235 -0.46997744 -0.57841843 0.61120397</leafValues>
     </_>
     <_>
      <internalNodes>1 2 98 0.0013924639 0 -1 99 -0.016362738 -2 -3 100 0.026542723</internalNodes>
      <leafValues>0.30775857 -0.45362976 0.2871243 -0.77980685</leafValues>
     </_>
     <_>
      <internalNodes>1 2 101 0.007324951 0 -1 102 -0.005151153 -2 -3 103 0.012157567</internalNodes>
      <leafValues>0.35514638 -0.09120279 -1.2037091 0.9446969</leafValues>
     </_>
     <_>
      <internalNodes>1 2 104 0.0020839083 0 -1 105 -0.0019245921 -2 -3 106 0.0077424026</internalNodes>
      <leafValues>-0.9251388 -0.043258693 0.56599015 -0.71323985</leafValues>
     </_>
     <_>
      <internalNodes>1 2 107 0.002678698 0 -1 108 -0.0036147542 -2 -3 109 0.013497302</internalNodes>
      <leafValues>0.57855815 -0.06426216 -1.0613915 0.19091491</leafValues>
     </_>
     <_>
      <internalNodes>1 2 110 -0.007752316 0 -1 111 -0.00024766132 -2 -3 112 0.010281477</internalNodes>
      <leafValues>-0.48559153 0.521452 -0.4589087 0.04440704</leafValues>
     </_>
     <_>
      <internalNodes>1 2 113 0.08626287 0 -1 114 0.00013752043 -2 -3 115 -0.050334908</internalNodes>
      <leafValues>-0.2168223 0.24520603 0.85452276 -0.825976</leafValues>
     </_>
     <_>
      <internalNodes>1 2 116 0.0057345177 0 -1 117 -0.18882641 -2 -3 118 -0.001966903</internalNodes>
      <leafValues>-0.6986103 0.10163178 0.0078033693 -1.2021296</leafValues>
     </_>
     <_>
      <internalNodes>1 2 119 0.01446783 0 -1 120 0.048994366 -2 -3 121 -0.033971287</internalNodes>
      <leafValues>0.0888527 -0.52445644 -0.6339418 -1.5527754</leafValues>
     </_>
     <_>
      <internalNodes>1 2 122 -0.00324312 0 -1 123 0.007042759 -2 -3 124 -0.007493585</internalNodes>
      <leafValues>-0.8498535 0.014051499 -0.62298524 0.12400752</leafValues>
     </_>
     <_>
      <internalNodes>1 2 125 0.0017113357 0 -1 126 0.0023265625 -2 -3 127 0.0046552997</internalNodes>
      <leafValues>-0.0547016 0.4193854 -0.8488357 -0.14299637</leafValues>
     </_>
     <_>
      <internalNodes>1 2 128 0.030395772 0 -1 129 0.0010859657 -2 -3 130 -0.009161885</internalNodes>
      <leafValues>-0.09059185 0.28492826 0.122791454 -0.72091734</leafValues>
     </_>
     <_>
      <internalNodes>1 2 131 0.01145462 0 -1 132 0.025795735 -2 -3 133 0.009539265</internalNodes>
      <leafValues>-0.20854224 0.46893182 0.43068466 -0.66188014</leafValues>
     </_>
     <_>
      <internalNodes>1 2 134 0.0068595326 0 -1 135 -0.00230029 -2 -3 136 0.2579457</internalNodes>
      <leafValues>0.35646605 -0.09536901 -1.1712021 0.16518778</leafValues>
     </_>
     <_>
      <internalNodes>1 2 137 -0.0011631921 0 -1 138 -0.10968829 -2 -3 139 0.0047025685</internalNodes>
      <leafValues>0.6416973 -0.69448835 -0.106978215 0.23562674</leafValues>
     </_>
     <_>
      <internalNodes>1 2 140 -0.003903609 0 -1 141 0.045945354 -2 -3 142 -0.016333992</internalNodes>
      <leafValues>-0.80554503 0.58760273 0.45457476 -0.059494246</leafValues>
     </_>
     <_>
      <internalNodes>1 2 143 -0.028198829 0 -1 144 -0.012647424 -2 -3 145 -0.11104317</internalNodes>
      <leafValues>0.1289818 -0.9091246 0.575364 0.0047071315</leafValues>
     </_>
     <_>
      <internalNodes>1 2 146 -0.0031509264 0 -1 147 0.0010914279 -2 -3 148 -0.0028964386</internalNodes>
      <leafValues>-0.2196338 0.54210323 0.34511533 -0.40632382</leafValues>
     </_>
     <_>
      <internalNodes>1 2 149 -0.0033967493 0 -1 150 -0.03178511 -2 -3 151 0.01157512</internalNodes>
      <leafValues>-0.20018102 -1.3633873 -0.11377028 0.27601552</leafValues>
     </_>
     <_>
      <internalNodes>1 2 152 -0.0016449959 0 -1 153 0.040445317 -2 -3 154 -0.0036338535</internalNodes>
      <leafValues>-0.87008005 0.20426331 -0.6681092 0.10548407</leafValues>
     </_>
     <_>
      <internalNodes>1 2 155 0.0073371925 0 -1 156 0.08274733 -2 -3 157 0.004032858</internalNodes>
      <leafValues>-0.41559795 0.5090559 0.005498549 0.581399</leafValues>
     </_>
     <_>
      <internalNodes>1 2 158 0.0035857982 0 -1 159 -0.0012504698 -2 -3 160 0.00015174199</internalNodes>
      <leafValues>0.10656021 -0.32621112 -0.21002334 0.47690356</leafValues>
     </_>
     <_>
      <internalNodes>1 2 161 -0.0016049108 0 -1 162 0.009314382 -2 -3 163 -0.0018111456</internalNodes>
      <leafValues>0.45872834 -0.28307134 0.32693705 -0.43293488</leafValues>
     </_>
     <_>
      <internalNodes>1 2 164 -0.03869222 0 -1 165 -0.0075675067 -2 -3 166 -0.006296748</internalNodes>
      <leafValues>0.20135958 -0.978122 -0.5901419 0.07923786</leafValues>
     </_>
     <_>
      <internalNodes>1 2 167 -0.0006273495 0 -1 168 0.01978625 -2 -3 169 -0.007471948</internalNodes>
      <leafValues>-1.0475072 -0.3346333 -0.88914627 0.13056985</leafValues>
     </_>
     <_>
      <internalNodes>1 2 170 0.002978922 0 -1 171 0.0057103103 -2 -3 172 -0.30358195</internalNodes>
      <leafValues>-0.35065106 0.06430008 -1.0345141 0.3523966</leafValues>
     </_>
     <_>
      <internalNodes>1 2 173 -0.0010918651 0 -1 174 0.015417393 -2 -3 175 -0.00596846</internalNodes>
      <leafValues>-0.08811932 0.47724327 0.18333733 -0.38857514</leafValues>
     </_>
     <_>
      <internalNodes>1 2 176 0.0035055438 0 -1 177 -0.0440831 -2 -3 178 -0.037607964</internalNodes>
      <leafValues>0.64375293 0.006423176 -1.0128567 -0.36818883</leafValues>
     </_>
     <_>
      <internalNodes>1 2 179 0.002012271 0 -1 180 0.003014383 -2 -3 181 -0.006847791</internalNodes>
      <leafValues>-0.052879147 0.3319283 0.32689416 -0.72099245</leafValues>
     </_>
     <_>
      <internalNodes>1 2 182 -0.0030952184 0 -1 183 -0.003426822 -2 -3 184 0.037194014</internalNodes>
      <leafValues>-0.6890232 0.25802678 -0.23115928 0.42240432</leafValues>
     </_>
     <_>
      <internalNodes>1 2 185 0.0036394808 0 -1 186 0.010571957 -2 -3 187 -0.17582819</internalNodes>
      <leafValues>0.07037687 -0.8811482 0.32380924 -0.8737274</leafValues>
     </_>
     <_>
      <internalNodes>1 2 188 0.002107612 0 -1 189 0.0024105026 -2 -3 190 0.0042948467</internalNodes>
      <leafValues>-0.097200245 -0.9154033 -0.23552607 0.42443484</leafValues>
     </_>
     <_>
      <internalNodes>1 2 191 -0.0017169248 0 -1 192 0.005836224 -2 -3 193 -0.0014021154</internalNodes>
      <leafValues>-0.07997655 0.4405549 0.18115152 -0.40462828</leafValues>
     </_>
     <_>
      <internalNodes>1 2 194 -0.0052715633 0 -1 195 0.00023443754 -2 -3 196 0.00019091924</internalNodes>
      <leafValues>-1.0058675 -0.19010077 -0.16659729 0.21288171</leafValues>
     </_>
     <_>
      <internalNodes>1 2 197 0.0016885487 0 -1 198 0.16035654 -2 -3 199 -0.018066462</internalNodes>
      <leafValues>0.10322329 -0.37995225 0.32964763 -0.7530708</leafValues>
     </_>
     <_>
      <internalNodes>1 2 200 0.044483744 0 -1 201 -0.0025171172 -2 -3 202 -0.4916854</internalNodes>
      <leafValues>-0.54849666 0.0982233 1.0588908 -0.58689755</leafValues>
     </_>
     <_>
      <internalNodes>1 2 203 0.0061739055 0 -1 204 0.1898725 -2 -3 205 0.0039226795</internalNodes>
      <leafValues>0.07546987 -0.7124415 -0.9651406 -0.074000396</leafValues>
     </_>
     <_>
      <internalNodes>1 2 206 0.022094041 0 -1 207 0.0018678103 -2 -3 208 0.014920467</internalNodes>
      <leafValues>0.08746786 -0.5185853 -0.6159598 0.28462273</leafValues>
     </_>
     <_>
      <internalNodes>1 2 209 0.00595951 0 -1 210 -0.079612315 -2 -3 211 -0.37834513</internalNodes>
      <leafValues>-0.56510144 -0.04816963 1.0838028 0.24446759</leafValues>
     </_>
     <_>
      <internalNodes>1 2 212 0.0004779963 0 -1 213 -0.0022879106 -2 -3 214 0.002292518</internalNodes>
      <leafValues>0.45144513 0.004779209 -0.34518558 0.5551273</leafValues>
     </_>
     <_>
      <internalNodes>1 2 215 -0.037823204 0 -1 216 0.030100856 -2 -3 217 0.010777423</internalNodes>
      <leafValues>-1.4484563 2.012737 -0.07989471 0.2348464</leafValues>
     </_>
     <_>
      <internalNodes>1 2 218 -0.0029016319 0 -1 219 0.023821658 -2 -3 220 -0.002798745</internalNodes>
      <leafValues>0.032641526 0.69852215 0.13708717 -0.25343707</leafValues>
     </_>
     <_>
      <internalNodes>1 2 221 0.010064083 0 -1 222 0.0029003373 -2 -3 223 0.02401087</internalNodes>
      <leafValues>0.05856725 -1.0091016 -0.8684678 0.3017728</leafValues>
     </_>
     <_>
      <internalNodes>1 2 224 0.0020019957 0 -1 225 0.020407822 -2 -3 226 -0.029155377</internalNodes>
      <leafValues>0.061575502 -0.86540174 0.20192203 -0.7701539</leafValues>
     </_>
     <_>
      <internalNodes>1 2 227 -0.03478442 0 -1 228 -0.014558217 -2 -3 229 -0.016819637</internalNodes>
      <leafValues>0.32078218 -0.48638132 0.53013265 -0.025329692</leafValues>
     </_>
     <_>
      <internalNodes>1 2 230 -0.0025501528 0 -1 231 0.0032835656 -2 -3 232 -0.04050217</internalNodes>
      <leafValues>-0.14325401 0.62139964 -0.57412744 -0.024101669</leafValues>
     </_>
     <_>
      <internalNodes>1 2 233 0.0034229339 0 -1 234 0.003872882 -2 -3 235 0.048564825</internalNodes>
      <leafValues>0.0572264 -0.76646507 -1.2352836 0.62506276</leafValues>
     </_>
     <_>
      <internalNodes>1 2 236 -0.0020543886 0 -1 237 -0.04836842 -2 -3 238 0.17709406</internalNodes>
      <leafValues>0.26068467 -1.007044 0.019183442 1.1461118</leafValues>
     </_>
     <_>
      <internalNodes>1 2 239 0.0028553735 0 -1 240 -0.0025076172 -2 -3 241 -0.00635094</internalNodes>
      <leafValues>0.065818675 -0.38601908 0.6573741 -0.050835084</leafValues>
     </_>
     <_>
      <internalNodes>1 2 242 0.001930515 0 -1 243 -0.08440703 -2 -3 244 0.020620275</internalNodes>
      <leafValues>-0.38331223 0.090308115 -0.94392604 0.16714902</leafValues>
     </_>
     <_>
      <internalNodes>1 2 245 0.0011066382 0 -1 246 0.027919892 -2 -3 247 -0.004992221</internalNodes>
      <leafValues>0.019853812 0.52090347 0.19145688 -0.59937114</leafValues>
     </_>
     <_>
      <internalNodes>1 2 248 0.0070335353 0 -1 249 0.0019618594 -2 -3 250 0.024947464</internalNodes>
      <leafValues>0.06112788 -0.6443371 -0.96641475 1.5105356</leafValues>
     </_>
     <_>
      <internalNodes>1 2 251 -0.00254056 0 -1 252 -0.0036839852 -2 -3 253 0.0025918952</internalNodes>
      <leafValues>0.7722188 0.016794778 -0.27561423 0.20677231</leafValues>
     </_>
     <_>
      <internalNodes>1 2 254 -0.009992108 0 -1 255 0.015126316 -2 -3 256 -0.0026794402</internalNodes>
      <leafValues>-0.25340533 -1.1097988 -0.31331447 0.109268256</leafValues>
     </_>
     <_>
      <internalNodes>1 2 257 0.0030832607 0 -1 258 -0.00393295 -2 -3 259 0.011340458</internalNodes>
      <leafValues>0.20878409 -0.14559487 0.08092237 0.7352988</leafValues>
     </_>
     <_>
      <internalNodes>1 2 260 -0.0016447664 0 -1 261 0.046101086 -2 -3 262 0.09940918</internalNodes>
      <leafValues>-0.14924282 -0.9075278 0.088848315 -0.38909265</leafValues>
     </_>
     <_>
      <internalNodes>1 2 263 0.11435023 0 -1 264 -0.0016329256 -2 -3 265 0.03076998</internalNodes>
      <leafValues>-0.58427554 0.055211887 -1.0558846 0.77883416</leafValues>
     </_>
     <_>
      <internalNodes>1 2 266 -0.0021087136 0 -1 267 0.023698574 -2 -3 268 0.0027306979</internalNodes>
      <leafValues>-0.5119499 0.2899391 0.08159492 -0.6984493</leafValues>
     </_>
     <_>
      <internalNodes>1 2 269 -0.013934469 0 -1 270 0.0027309956 -2 -3 271 0.006981696</internalNodes>
      <leafValues>-0.14935194 0.45847657 -0.20385084 0.3549893</leafValues>
     </_>
     <_>
      <internalNodes>1 2 272 0.00507552 0 -1 273 -0.0019731724 -2 -3 274 0.003152337</internalNodes>
      <leafValues>-0.4821993 -0.023541218 0.3058886 -0.24894275</leafValues>
     </_>
     <_>
      <internalNodes>1 2 275 0.18300992 0 -1 276 -0.015688833 -2 -3 277 -0.0010378081</internalNodes>
      <leafValues>-0.69698673 0.071651556 -0.2546898 -1.3111452</leafValues>
     </_>
     <_>
      <internalNodes>1 2 278 0.019146547 0 -1 279 0.00020823826 -2 -3 280 0.0032650945</internalNodes>
      <leafValues>-0.28901052 0.107898995 0.015548463 0.61613876</leafValues>
     </_>
     <_>
      <internalNodes>1 2 281 -0.0011415157 0 -1 282 -0.035403706 -2 -3 283 -0.0034969083</internalNodes>
      <leafValues>0.27976087 -0.60351306 0.4694783 -0.03174033</leafValues>
     </_>
     <_>
      <internalNodes>1 2 284 -0.00093496125 0 -1 285 0.027898487 -2 -3 286 0.0012945011</internalNodes>
      <leafValues>-0.797471 -0.04277436 -0.028198337 0.29385066</leafValues>
     </_>
     <_>
      <internalNodes>1 2 287 -0.017662473 0 -1 288 -0.010321988 -2 -3 289 0.0033450928</internalNodes>
      <leafValues>0.18177043 -0.7318251 -0.050399233 0.42303842</leafValues>
     </_>
     <_>
      <internalNodes>1 2 290 0.0011803526 0 -1 291 0.023533426 -2 -3 292 -0.006485139</internalNodes>
      <leafValues>-0.07332587 -0.6787898 -0.23403174 0.438838</leafValues>
     </_>
     <_>
      <internalNodes>1 2 293 0.00014070969 0 -1 294 0.007366644 -2 -3 295 0.0154714985</internalNodes>
      <leafValues>0.116953194 -0.6045977 -0.44920358 0.1432966</leafValues>
     </_>
     <_>
      <internalNodes>1 2 296 0.011879502 0 -1 297 -0.005650691 -2 -3 298 -0.044294193</internalNodes>
      <leafValues>0.20249507 -0.077118434 0.31843492 -0.68255144</leafValues>
     </_>
     <_>
      <internalNodes>1 2 299 -5.5892655e-05 0 -1 300 0.01425264 -2 -3 301 0.0038440796</internalNodes>
      <leafValues>-0.04214111 0.3908855 -0.34543937 0.21096084</leafValues>
     </_>
     <_>
      <internalNodes>1 2 302 -0.105773315 0 -1 303 0.011677703 -2 -3 304 0.009948753</internalNodes>
      <leafValues>-0.6541227 0.6481212 0.05624398 -0.6373063</leafValues>
     </_>
     <_>
      <internalNodes>1 2 305 0.10981995 0 -1 306 0.009579822 -2 -3 307 0.20480919</internalNodes>
      <leafValues>-0.051030282 0.21620601 -0.50552 0.77502304</leafValues>
     </_>
     <_>
      <internalNodes>1 2 308 0.009420998 0 -1 309 0.0012947891 -2 -3 310 -0.0029854507</internalNodes>
      <leafValues>-0.09570544 0.3309416 0.12372257 -0.6401436</leafValues>
     </_>
     <_>
      <internalNodes>1 2 311 0.0023110514 0 -1 312 0.015005998 -2 -3 313 0.020520996</internalNodes>
      <leafValues>-0.07571731 0.17970619 -0.76688546 -0.08398344</leafValues>
     </_>
     <_>
      <internalNodes>1 2 314 0.0147353 0 -1 315 0.0009523971 -2 -3 316 0.030447785</internalNodes>
      <leafValues>0.09810966 -0.27795407 -1.0166411 -0.2564265</leafValues>
     </_>
     <_>
      <internalNodes>1 2 317 6.7529414e-05 0 -1 318 -0.0038904273 -2 -3 319 0.0021989977</internalNodes>
      <leafValues>0.10515705 -0.2801656 -0.075396515 0.34640938</leafValues>
     </_>
     <_>
      <internalNodes>1 2 320 -0.098048866 0 -1 321 -0.04066203 -2 -3 211 0.64175844</internalNodes>
      <leafValues>-1.2300501 0.6173039 -0.036271706 1.4102415</leafValues>
     </_>
     <_>
      <internalNodes>1 2 322 -0.00091613317 0 -1 323 0.0027994171 -2 -3 324 -0.014758222</internalNodes>
      <leafValues>-0.6947452 0.24419871 0.4032676 -0.0040412215</leafValues>
     </_>
     <_>
      <internalNodes>1 2 325 0.0233263 0 -1 326 -0.042710893 -2 -3 327 -0.018930394</internalNodes>
      <leafValues>-0.34443274 0.116568685 0.46725017 -0.42231834</leafValues>
     </_>
     <_>
      <internalNodes>1 2 328 0.06116419 0 -1 329 -0.012316549 -2 -3 330 0.03366527</internalNodes>
      <leafValues>-0.40074244 0.12170853 -0.38873163 0.47559416</leafValues>
     </_>
     <_>
      <internalNodes>1 2 331 0.11123418 0 -1 332 0.0017256242 -2 -3 333 0.22412592</internalNodes>
      <leafValues>0.09898957 -0.3128724 -0.9104773 0.48841235</leafValues>
     </_>
     <_>
      <internalNodes>1 2 334 -0.004232375 0 -1 335 0.019581493 -2 -3 336 0.0017470552</internalNodes>
      <leafValues>0.24204502 1.29643 -0.265427 0.062104132</leafValues>
     </_>
     <_>
      <internalNodes>1 2 337 -0.0021684405 0 -1 338 0.0703798 -2 -3 339 0.036841646</internalNodes>
      <leafValues>-0.30986997 -1.5265968 0.07485304 -0.4796197</leafValues>
     </_>
     <_>
      <internalNodes>1 2 340 0.006049984 0 -1 341 -0.022831267 -2 -3 342 -0.0031341305</internalNodes>
      <leafValues>-0.17793396 0.08741123 0.386338 -0.7986841</leafValues>
     </_>
     <_>
      <internalNodes>1 2 343 0.032247297 0 -1 344 0.008522964 -2 -3 345 0.050217863</internalNodes>
      <leafValues>-0.0452563 0.32843348 -0.9027234 0.8124072</leafValues>
     </_>
     <_>
      <internalNodes>1 2 346 0.0022577997 0 -1 347 -0.0048531275 -2 -3 348 0.0049259868</internalNodes>
      <leafValues>0.037194137 -0.27921435 0.17150748 0.86200374</leafValues>
     </_>
     <_>
      <internalNodes>1 2 349 0.0028290804 0 -1 349 -0.0016483751 -2 -3 350 0.018439077</internalNodes>
      <leafValues>0.17994715 -0.19176985 0.106583305 0.8737609</leafValues>
     </_>
     <_>
      <internalNodes>1 2 351 0.0019854011 0 -1 352 0.004312667 -2 -3 353 0.08685428</internalNodes>
      <leafValues>0.09447564 -0.38272294 -0.6381826 0.9805611</leafValues>
     </_>
     <_>
      <internalNodes>1 2 354 0.007646242 0 -1 355 0.0011780444 -2 -3 356 -0.049760126</internalNodes>
      <leafValues>-0.09186473 0.19377527 0.83555716 -1.227619</leafValues>
     </_>
     <_>
      <internalNodes>1 2 357 -0.05086215 0 -1 358 -0.014432936 -2 -3 359 0.044672854</internalNodes>
      <leafValues>0.31013352 -0.6648044 0.11331172 -0.32667875</leafValues>
     </_>
     <_>
      <internalNodes>1 2 360 -0.0028390102 0 -1 361 -0.006777925 -2 -3 362 0.0018577764</internalNodes>
      <leafValues>-1.1666471 0.20219164 -0.23576792 0.06895092</leafValues>
     </_>
     <_>
      <internalNodes>1 2 363 0.07923803 0 -1 364 0.013035847 -2 -3 365 0.02389054</internalNodes>
      <leafValues>0.07204449 -0.86492926 -0.36163148 0.5542316</leafValues>
     </_>
     <_>
      <internalNodes>1 2 366 0.00013412879 0 -1 367 0.11233901 -2 -3 368 0.0003319087</internalNodes>
      <leafValues>-0.18187127 1.1052022 0.25097594 -0.24237308</leafValues>
     </_>
     <_>
      <internalNodes>1 2 369 -0.0017593255 0 -1 370 0.030589046 -2 -3 371 -0.29014182</internalNodes>
      <leafValues>-0.6476458 0.18799147 -0.54822475 0.05559913</leafValues>
     </_>
     <_>
      <internalNodes>1 2 372 0.0019665258 0 -1 373 0.003409821 -2 -3 374 -0.00018973302</internalNodes>
      <leafValues>-0.07728605 -0.7370521 -0.0961625 0.28269228</leafValues>
     </_>
    </weakClassifiers>
   </_>
   <_>
    <maxWeakCount>156</maxWeakCount>
    <stageThreshold>5.1835055</stageThreshold>
    <weakClassifiers>
     <_>
      <internalNodes>1 2 0 0.021794785 0 -1 1 -0.062402956 -2 -3 2 -0.013160417</internalNodes>
      <leafValues>0.44526705 -1.1022056 1.8581517 0.60610723</leafValues>
     </_>
     <_>
      <internalNodes>1 2 3 0.009359221 0 -1 4 0.004588536 -2 -3 5 -0.0064327433</internalNodes>
      <leafValues>-1.6578242 -0.07759767 0.8955035 -0.823056</leafValues>
     </_>
     <_>
      <internalNodes>1 2 6 0.0021167006 0 -1 7 0.09885903 -2 -3 8 0.0036063187</internalNodes>
      <leafValues>-0.8700535 0.50516224 0.09474327 1.0445552</leafValues>
     </_>
     <_>
      <internalNodes>1 2 9 -0.0034712339 0 -1 10 0.0025377446 -2 -3 11 0.007219806</internalNodes>
      <leafValues>0.2955513 0.9739873 -0.86494374 0.13993609</leafValues>
     </_>
     <_>
      <internalNodes>1 2 12 0.19930667 0 -1 13 -0.0021394934 -2 -3 14 0.03994468</internalNodes>
      <leafValues>0.14097337 -1.0539969 -0.046181574 0.9219897</leafValues>
     </_>
     <_>
      <internalNodes>1 2 15 -0.075864494 0 -1 16 0.09557753 -2 -3 17 0.020231595</internalNodes>
      <leafValues>-1.5570955 -0.25067765 0.3231322 -0.6815939</leafValues>
     </_>
     <_>
      <internalNodes>1 2 18 -0.007769415 0 -1 19 0.011947373 -2 -3 20 0.010082713</internalNodes>
      <leafValues>-0.17431742 0.711761 -0.68242925 0.089599736</leafValues>
     </_>
     <_>
      <internalNodes>1 2 21 0.002765059 0 -1 22 -0.07825127 -2 -3 23 -0.019504603</internalNodes>
      <leafValues>0.08622666 -0.9466421 0.81411785 -0.0061509046</leafValues>
     </_>
     <_>
      <internalNodes>1 2 24 -0.01626787 0 -1 25 -0.0014174446 -2 -3 26 0.0065921694</internalNodes>
      <leafValues>-1.0987855 0.579267 -0.66372705 0.042234674</leafValues>
     </_>
     <_>
      <internalNodes>1 2 27 0.0027411706 0 -1 28 -0.0024126824 -2 -3 29 0.093886726</internalNodes>
      <leafValues>-1.248607 -0.17260909 0.5126074 -0.87825185</leafValues>
     </_>
     <_>
      <internalNodes>1 2 30 -0.0004032139 0 -1 31 -0.0016197944 -2 -3 32 -0.0003016037</internalNodes>
      <leafValues>0.5240578 -0.18707897 -0.22396165 -0.9546754</leafValues>
     </_>
     <_>
      <internalNodes>1 2 33 -0.003306148 0 -1 34 0.018768985 -2 -3 35 0.0033348743</internalNodes>
      <leafValues>-1.0736492 0.21712595 -0.1469815 0.40212768</leafValues>
     </_>
     <_>
      <internalNodes>1 2 36 0.0012064478 0 -1 37 0.001988804 -2 -3 38 -0.0010575325</internalNodes>
      <leafValues>-0.6072565 0.42283893 0.6011022 -0.5467887</leafValues>
     </_>
     <_>
      <internalNodes>1 2 39 -0.0014024334 0 -1 40 0.01620736 -2 -3 41 0.0035624094</internalNodes>
      <leafValues>-1.298007 -0.39869443 0.18500744 -0.8602237</leafValues>
     </_>
     <_>
      <internalNodes>1 2 42 0.0072542303 0 -1 43 0.016283613 -2 -3 44 0.03371483</internalNodes>
      <leafValues>-0.24054688 0.35033864 -1.404658 0.005529156</leafValues>
     </_>
     <_>
      <internalNodes>1 2 45 0.0028963545 0 -1 46 0.02159959 -2 -3 47 -0.00626993</internalNodes>
      <leafValues>-0.5205832 0.35627058 -0.9467902 0.3359706</leafValues>
     </_>
     <_>
      <internalNodes>1 2 48 0.0071661705 0 -1 49 -4.808556e-05 -2 -3 50 -0.0004675291</internalNodes>
      <leafValues>0.0596341 -0.5665188 0.6301824 -0.18599118</leafValues>
     </_>
     <_>
      <internalNodes>1 2 51 0.0014292236 0 -1 52 0.0020253803 -2 -3 53 -0.019704714</internalNodes>
      <leafValues>-0.47342873 0.11644983 -0.46577367 0.52792865</leafValues>
     </_>
     <_>
      <internalNodes>1 2 54 -0.0028519304 0 -1 55 0.057382323 -2 -3 56 0.005108267</internalNodes>
      <leafValues>-1.1909713 0.28043553 0.13660137 -0.8236268</leafValues>
     </_>
     <_>
      <internalNodes>1 2 57 -0.08697328 0 -1 58 0.02431864 -2 -3 59 0.0024040497</internalNodes>
      <leafValues>-0.99741745 0.092475824 0.12989418 -0.9260177</leafValues>
     </_>
     <_>
      <internalNodes>1 2 60 -0.08428061 0 -1 61 -0.00991181 -2 -3 62 -0.22713315</internalNodes>
      <leafValues>0.05604376 -1.0380591 0.74937916 -0.016554378</leafValues>
     </_>
     <_>
      <internalNodes>1 2 63 -0.004860673 0 -1 64 -0.022486567 -2 -3 65 -0.009379005</internalNodes>
      <leafValues>-1.0122292 0.6299884 0.2435999 -0.49657857</leafValues>
     </_>
     <_>
      <internalNodes>1 2 66 -0.009759228 0 -1 67 4.027922e-05 -2 -3 68 0.058095112</internalNodes>
      <leafValues>-0.2798644 0.61212665 -0.42690238 0.45877263</leafValues>
     </_>
     <_>
      <internalNodes>1 2 69 0.0013799755 0 -1 70 -0.02275483 -2 -3 71 0.0061359135</internalNodes>
      <leafValues>0.6340543 -0.49041328 0.28378892 -0.8809488</leafValues>
     </_>
     <_>
      <internalNodes>1 2 72 -0.0023394288 0 -1 73 0.04900007 -2 -3 74 -0.008814576</internalNodes>
      <leafValues>-1.1932569 -0.15971121 -0.9268354 0.12302498</leafValues>
     </_>
     <_>
      <internalNodes>1 2 75 0.003605173 0 -1 76 0.03452534 -2 -3 77 0.052781228</internalNodes>
      <leafValues>-0.3023206 0.20760457 0.8030784 -0.6684938</leafValues>
     </_>
     <_>
      <internalNodes>1 2 78 0.0021337792 0 -1 79 -0.009840314 -2 -3 80 -0.20143774</internalNodes>
      <leafValues>0.3702817 -0.11633565 1.0563015 -1.065679</leafValues>
     </_>
     <_>
      <internalNodes>1 2 81 -0.0061203525 0 -1 82 0.06181227 -2 -3 83 0.002379185</internalNodes>
      <leafValues>-1.005927 0.19724676 0.105804704 -0.9198693</leafValues>
     </_>
     <_>
      <internalNodes>1 2 84 -0.00047322415 0 -1 85 -0.034485653 -2 -3 86 -0.06890075</internalNodes>
      <leafValues>-0.4615388 0.36908662 0.6219685 -0.25044307</leafValues>
     </_>
     <_>
      <internalNodes>1 2 87 -0.0017459316 0 -1 88 0.00501951 -2 -3 89 -0.0012099522</internalNodes>
      <leafValues>-0.6755729 0.3012765 -0.6108387 0.18341717</leafValues>
     </_>
     <_>
      <internalNodes>1 2 90 0.053852126 0 -1 91 0.55566907 -2 -3 92 -0.025676893</internalNodes>
      <leafValues>-0.15268742 0.59510666 -1.9984658 0.90693027</leafValues>
     </_>
     <_>
      <internalNodes>1 2 93 -0.0033382396 0 -1 94 0.0062471554 -2 -3 25 0.0021361897</internalNodes>
      <leafValues>-1.0042486 0.021217609 0.13133678 -0.8328681</leafValues>
     </_>
     <_>
      <internalNodes>1 2 95 0.0033217678 0 -1 96 -0.0018957775 -2 -3 97 -0.04794488</internalNodes>
      <leafValues>0.11986235 -0.46997744 -0.57841843 0.61120397</leafValues>
     </_>
     <_>
      <internalNodes>1 2 98 0.0013924639 0 -1 99 -0.016362738 -2 -3 100 0.026542723</internalNodes>
      <leafValues>0.30775857 -0.45362976 0.2871243 -0.77980685</leafValues>
     </_>
     <_>
      <internalNodes>1 2 101 0.007324951 0 -1 102 -0.005151153 -2 -3 103 0.012157567</internalNodes>
      <leafValues>0.35514638 -0.09120279 -1.2037091 0.9446969</leafValues>
     </_>
     <_>
      <internalNodes>1 2 104 0.0020839083 0 -1 105 -0.0019245921 -2 -3 106 0.0077424026</internalNodes>
      <leafValues>-0.9251388 -0.043258693 0.56599015 -0.71323985</leafValues>
     </_>
     <_>
      <internalNodes>1 2 107 0.002678698 0 -1 108 -0.0036147542 -2 -3 109 0.013497302</internalNodes>
      <leafValues>0.57855815 -0.06426216 -1.0613915 0.19091491</leafValues>
     </_>
     <_>
      <internalNodes>1 2 110 -0.007752316 0 -1 111 -0.00024766132 -2 -3 112 0.010281477</internalNodes>
      <leafValues>-0.48559153 0.521452 -0.4589087 0.04440704</leafValues>
     </_>
     <_>
      <internalNodes>1 2 113 0.08626287 0 -1 114 0.00013752043 -2 -3 115 -0.050334908</internalNodes>
      <leafValues>-0.2168223 0.24520603 0.85452276 -0.825976</leafValues>
     </_>
     <_>
      <internalNodes>1 2 116 0.0057345177 0 -1 117 -0.18882641 -2 -3 118 -0.001966903</internalNodes>
      <leafValues>-0.6986103 0.10163178 0.0078033693 -1.2021296</leafValues>
     </_>
     <_>
      <internalNodes>1 2 119 0.01446783 0 -1 120 0.048994366 -2 -3 121 -0.033971287</internalNodes>
      <leafValues>0.0888527 -0.52445644 -0.6339418 -1.5527754</leafValues>
     </_>
     <_>
      <internalNodes>1 2 122 -0.00324312 0 -1 123 0.007042759 -2 -3 124 -0.007493585</internalNodes>
      <leafValues>-0.8498535 0.014051499 -0.62298524 0.12400752</leafValues>
     </_>
     <_>
      <internalNodes>1 2 125 0.0017113357 0 -1 126 0.0023265625 -2 -3 127 0.0046552997</internalNodes>
      <leafValues>-0.0547016 0.4193854 -0.8488357 -0.14299637</leafValues>
     </_>
     <_>
      <internalNodes>1 2 128 0.030395772 0 -1 129 0.0010859657 -2 -3 130 -0.009161885</internalNodes>
      <leafValues>-0.09059185 0.28492826 0.122791454 -0.72091734</leafValues>
     </_>
     <_>
      <internalNodes>1 2 131 0.01145462 0 -1 132 0.025795735 -2 -3 133 0.009539265</internalNodes>
      <leafValues>-0.20854224 0.46893182 0.43068466 -0.66188014</leafValues>
     </_>
     <_>
      <internalNodes>1 2 134 0.0068595326 0 -1 135 -0.00230029 -2 -3 136 0.2579457</internalNodes>
      <leafValues>0.35646605 -0.09536901 -1.1712021 0.16518778</leafValues>
     </_>
     <_>
      <internalNodes>1 2 137 -0.0011631921 0 -1 138 -0.10968829 -2 -3 139 0.0047025685</internalNodes>
      <leafValues>0.6416973 -0.69448835 -0.106978215 0.23562674</leafValues>
     </_>
     <_>
      <internalNodes>1 2 140 -0.003903609 0 -1 141 0.045945354 -2 -3 142 -0.016333992</internalNodes>
      <leafValues>-0.80554503 0.58760273 0.45457476 -0.059494246</leafValues>
     </_>
     <_>
      <internalNodes>1 2 143 -0.028198829 0 -1 144 -0.012647424 -2 -3 145 -0.11104317</internalNodes>
      <leafValues>0.1289818 -0.9091246 0.575364 0.0047071315</leafValues>
     </_>
     <_>
      <internalNodes>1 2 146 -0.0031509264 0 -1 147 0.0010914279 -2 -3 148 -0.0028964386</internalNodes>
      <leafValues>-0.2196338 0.54210323 0.34511533 -0.40632382</leafValues>
     </_>
     <_>
      <internalNodes>1 2 149 -0.0033967493 0 -1 150 -0.03178511 -2 -3 151 0.01157512</internalNodes>
      <leafValues>-0.20018102 -1.3633873 -0.11377028 0.27601552</leafValues>
     </_>
     <_>
      <internalNodes>1 2 152 -0.0016449959 0 -1 153 0.040445317 -2 -3 154 -0.0036338535</internalNodes>
      <leafValues>-0.87008005 0.20426331 -0.6681092 0.10548407</leafValues>
     </_>
     <_>
      <internalNodes>1 2 155 0.0073371925 0 -1 156 0.08274733 -2 -3 157 0.004032858</internalNodes>
      <leafValues>-0.41559795 0.5090559 0.005498549 0.581399</leafValues>
     </_>
     <_>
      <internalNodes>1 2 158 0.0035857982 0 -1 159 -0.0012504698 -2 -3 160 0.00015174199</internalNodes>
      <leafValues>0.10656021 -0.32621112 -0.21002334 0.47690356</leafValues>
     </_>
     <_>
      <internalNodes>1 2 161 -0.0016049108 0 -1 162 0.009314382 -2 -3 163 -0.0018111456</internalNodes>
      <leafValues>0.45872834 -0.28307134 0.32693705 -0.43293488</leafValues>
     </_>
     <_>
      <internalNodes>1 2 164 -0.03869222 0 -1 165 -0.0075675067 -2 -3 166 -0.006296748</internalNodes>
      <leafValues>0.20135958 -0.978122 -0.5901419 0.07923786</leafValues>
     </_>
     <_>
      <internalNodes>1 2 167 -0.0006273495 0 -1 168 0.01978625 -2 -3 169 -0.007471948</internalNodes>
      <leafValues>-1.0475072 -0.3346333 -0.88914627 0.13056985</leafValues>
     </_>
     <_>
      <internalNodes>1 2 170 0.002978922 0 -1 171 0.0057103103 -2 -3 172 -0.30358195</internalNodes>
      <leafValues>-0.35065106 0.06430008 -1.0345141 0.3523966</leafValues>
     </_>
     <_>
      <internalNodes>1 2 173 -0.0010918651 0 -1 174 0.015417393 -2 -3 175 -0.00596846</internalNodes>
      <leafValues>-0.08811932 0.47724327 0.18333733 -0.38857514</leafValues>
     </_>
     <_>
      <internalNodes>1 2 176 0.0035055438 0 -1 177 -0.0440831 -2 -3 178 -0.037607964</internalNodes>
      <leafValues>0.64375293 0.006423176 -1.0128567 -0.36818883</leafValues>
     </_>
     <_>
      <internalNodes>1 2 179 0.002012271 0 -1 180 0.003014383 -2 -3 181 -0.006847791</internalNodes>
      <leafValues>-0.052879147 0.3319283 0.32689416 -0.72099245</leafValues>
     </_>
     <_>
      <internalNodes>1 2 182 -0.0030952184 0 -1 183 -0.003426822 -2 -3 184 0.037194014</internalNodes>
      <leafValues>-0.6890232 0.25802678 -0.23115928 0.42240432</leafValues>
     </_>
     <_>
      <internalNodes>1 2 185 0.0036394808 0 -1 186 0.010571957 -2 -3 187 -0.17582819</internalNodes>
      <leafValues>0.07037687 -0.8811482 0.32380924 -0.8737274</leafValues>
     </_>
     <_>
      <internalNodes>1 2 188 0.002107612 0 -1 189 0.0024105026 -2 -3 190 0.0042948467</internalNodes>
      <leafValues>-0.097200245 -0.9154033 -0.23552607 0.42443484</leafValues>
     </_>
     <_>
      <internalNodes>1 2 191 -0.0017169248 0 -1 192 0.005836224 -2 -3 193 -0.0014021154</internalNodes>
      <leafValues>-0.07997655 0.4405549 0.18115152 -0.40462828</leafValues>
     </_>
     <_>
      <internalNodes>1 2 194 -0.0052715633 0 -1 195 0.00023443754 -2 -3 196 0.00019091924</internalNodes>
      <leafValues>-1.0058675 -0.19010077 -0.16659729 0.21288171</leafValues>
     </_>
     <_>
      <internalNodes>1 2 197 0.0016885487 0 -1 198 0.16035654 -2 -3 199 -0.018066462</internalNodes>
      <leafValues>0.10322329 -0.37995225 0.32964763 -0.7530708</leafValues>
     </_>
     <_>
      <internalNodes>1 2 200 0.044483744 0 -1 201 -0.0025171172 -2 -3 202 -0.4916854</internalNodes>
      <leafValues>-0.54849666 0.0982233 1.0588908 -0.58689755</leafValues>
     </_>
     <_>
      <internalNodes>1 2 203 0.0061739055 0 -1 204 0.1898725 -2 -3 205 0.0039226795</internalNodes>
      <leafValues>0.07546987 -0.7124415 -0.9651406 -0.074000396</leafValues>
     </_>
     <_>
      <internalNodes>1 2 206 0.022094041 0 -1 207 0.0018678103 -2 -3 208 0.014920467</internalNodes>
      <leafValues>0.08746786 -0.5185853 -0.6159598 0.28462273</leafValues>
     </_>
     <_>
      <internalNodes>1 2 209 0.00595951 0 -1 210 -0.079612315 -2 -3 211 -0.37834513</internalNodes>
      <leafValues>-0.56510144 -0.04816963 1.0838028 0.24446759</leafValues>
     </_>
     <_>
      <internalNodes>1 2 212 0.0004779963 0 -1 213 -0.0022879106 -2 -3 214 0.002292518</internalNodes>
      <leafValues>0.45144513 0.004779209 -0.34518558 0.5551273</leafValues>
     </_>
     <_>
      <internalNodes>1 2 215 -0.037823204 0 -1 216 0.030100856 -2 -3 217 0.010777423</internalNodes>
      <leafValues>-1.4484563 2.012737 -0.07989471 0.2348464</leafValues>
     </_>
     <_>
      <internalNodes>1 2 218 -0.0029016319 0 -1 219 0.023821658 -2 -3 220 -0.002798745</internalNodes>
      <leafValues>0.032641526 0.69852215 0.13708717 -0.25343707</leafValues>
     </_>
     <_>
      <internalNodes>1 2 221 0.010064083 0 -1 222 0.0029003373 -2 -3 223 0.02401087</internalNodes>
      <leafValues>0.05856725 -1.0091016 -0.8684678 0.3017728</leafValues>
     </_>
     <_>
      <internalNodes>1 2 224 0.0020019957 0 -1 225 0.020407822 -2 -3 226 -0.029155377</internalNodes>
      <leafValues>0.061575502 -0.86540174 0.20192203 -0.7701539</leafValues>
     </_>
     <_>
      <internalNodes>1 2 227 -0.03478442 0 -1 228 -0.014558217 -2 -3 229 -0.016819637</internalNodes>
      <leafValues>0.32078218 -0.48638132 0.53013265 -0.025329692</leafValues>
     </_>
     <_>
      <internalNodes>1 2 230 -0.0025501528 0 -1 231 0.0032835656 -2 -3 232 -0.04050217</internalNodes>
      <leafValues>-0.14325401 0.62139964 -0.57412744 -0.024101669</leafValues>
     </_>
     <_>
      <internalNodes>1 2 233 0.0034229339 0 -1 234 0.003872882 -2 -3 235 0.048564825</internalNodes>
      <leafValues>0.0572264 -0.76646507 -1.2352836 0.62506276</leafValues>
     </_>
     <_>
      <internalNodes>1 2 236 -0.0020543886 0 -1 237 -0.04836842 -2 -3 238 0.17709406</internalNodes>
      <leafValues>0.26068467 -1.007044 0.019183442 1.1461118</leafValues>
     </_>
     <_>
      <internalNodes>1 2 239 0.0028553735 0 -1 240 -0.0025076172 -2 -3 241 -0.00635094</internalNodes>
      <leafValues>0.065818675 -0.38601908 0.6573741 -0.050835084</leafValues>
     </_>
     <_>
      <internalNodes>1 2 242 0.001930515 0 -1 243 -0.08440703 -2 -3 244 0.020620275</internalNodes>
      <leafValues>-0.38331223 0.090308115 -0.94392604 0.16714902</leafValues>
     </_>
     <_>
      <internalNodes>1 2 245 0.0011066382 0 -1 246 0.027919892 -2 -3 247 -0.004992221</internalNodes>
      <leafValues>0.019853812 0.52090347 0.19145688 -0.59937114</leafValues>
     </_>
     <_>
      <internalNodes>1 2 248 0.0070335353 0 -1 249 0.0019618594 -2 -3 250 0.024947464</internalNodes>
      <leafValues>0.06112788 -0.6443371 -0.96641475 1.5105356</leafValues>
     </_>
     <_>
      <internalNodes>1 2 251 -0.00254056 0 -1 252 -0.0036839852 -2 -3 253 0.0025918952</internalNodes>
      <leafValues>0.7722188 0.016794778 -0.27561423 0.20677231</leafValues>
     </_>
     <_>
      <internalNodes>1 2 254 -0.009992108 0 -1 255 0.015126316 -2 -3 256 -0.0026794402</internalNodes>
      <leafValues>-0.25340533 -1.1097988 -0.31331447 0.109268256</leafValues>
     </_>
     <_>
      <internalNodes>1 2 257 0.0030832607 0 -1 258 -0.00393295 -2 -3 259 0.011340458</internalNodes>
      <leafValues>0.20878409 -0.14559487 0.08092237 0.7352988</leafValues>
     </_>
     <_>
      <internalNodes>1 2 260 -0.0016447664 0 -1 261 0.046101086 -2 -3 262 0.09940918</internalNodes>
      <leafValues>-0.14924282 -0.9075278 0.088848315 -0.38909265</leafValues>
     </_>
     <_>
      <internalNodes>1 2 263 0.11435023 0 -1 264 -0.0016329256 -2 -3 265 0.03076998</internalNodes>
      <leafValues>-0.58427554 0.055211887 -1.0558846 0.77883416</leafValues>
     </_>
     <_>
      <internalNodes>1 2 266 -0.0021087136 0 -1 267 0.023698574 -2 -3 268 0.0027306979</internalNodes>
      <leafValues>-0.5119499 0.2899391 0.08159492 -0.6984493</leafValues>
     </_>
     <_>
      <internalNodes>1 2 269 -0.013934469 0 -1 270 0.0027309956 -2 -3 271 0.006981696</internalNodes>
      <leafValues>-0.14935194 0.45847657 -0.20385084 0.3549893</leafValues>
     </_>
     <_>
      <internalNodes>1 2 272 0.00507552 0 -1 273 -0.0019731724 -2 -3 274 0.003152337</internalNodes>
      <leafValues>-0.4821993 -0.023541218 0.3058886 -0.24894275</leafValues>
     </_>
     <_>
      <internalNodes>1 2 275 0.18300992 0 -1 276 -0.015688833 -2 -3 277 -0.0010378081</internalNodes>
      <leafValues>-0.69698673 0.071651556 -0.2546898 -1.3111452</leafValues>
     </_>
     <_>
      <internalNodes>1 2 278 0.019146547 0 -1 279 0.00020823826 -2 -3 280 0.0032650945</internalNodes>
      <leafValues>-0.28901052 0.107898995 0.015548463 0.61613876</leafValues>
     </_>
     <_>
      <internalNodes>1 2 281 -0.0011415157 0 -1 282 -0.035403706 -2 -3 283 -0.0034969083</internalNodes>
      <leafValues>0.27976087 -0.60351306 0.4694783 -0.03174033</leafValues>
     </_>
     <_>
      <internalNodes>1 2 284 -0.00093496125 0 -1 285 0.027898487 -2 -3 286 0.0012945011</internalNodes>
      <leafValues>-0.797471 -0.04277436 -0.028198337 0.29385066</leafValues>
     </_>
     <_>
      <internalNodes>1 2 287 -0.017662473 0 -1 288 -0.010321988 -2 -3 289 0.0033450928</internalNodes>
      <leafValues>0.18177043 -0.7318251 -0.050399233 0.42303842</leafValues>
     </_>
     <_>
      <internalNodes>1 2 290 0.0011803526 0 -1 291 0.023533426 -2 -3 292 -0.006485139</internalNodes>
      <leafValues>-0.07332587 -0.6787898 -0.23403174 0.438838</leafValues>
     </_>
     <_>
      <internalNodes>1 2 293 0.00014070969 0 -1 294 0.007366644 -2 -3 295 0.0154714985</internalNodes>
      <leafValues>0.116953194 -0.6045977 -0.44920358 0.1432966</leafValues>
     </_>
     <_>
      <internalNodes>1 2 296 0.011879502 0 -1 297 -0.005650691 -2 -3 298 -0.044294193</internalNodes>
      <leafValues>0.20249507 -0.077118434 0.31843492 -0.68255144</leafValues>
     </_>
     <_>
      <internalNodes>1 2 299 -5.5892655e-05 0 -1 300 0.01425264 -2 -3 301 0.0038440796</internalNodes>
      <leafValues>-0.04214111 0.3908855 -0.34543937 0.21096084</leafValues>
     </_>
     <_>
      <internalNodes>1 2 302 -0.105773315 0 -1 303 0.011677703 -2 -3 304 0.009948753</internalNodes>
      <leafValues>-0.6541227 0.6481212 0.05624398 -0.6373063</leafValues>
     </_>
     <_>
      <internalNodes>1 2 305 0.10981995 0 -1 306 0.009579822 -2 -3 307 0.20480919</internalNodes>
      <leafValues>-0.051030282 0.21620601 -0.50552 0.77502304</leafValues>
     </_>
     <_>
      <internalNodes>1 2 308 0.009420998 0 -1 309 0.0012947891 -2 -3 310 -0.0029854507</internalNodes>
      <leafValues>-0.09570544 0.3309416 0.12372257 -0.6401436</leafValues>
     </_>
     <_>
      <internalNodes>1 2 311 0.0023110514 0 -1 312 0.015005998 -2 -3 313 0.020520996</internalNodes>
      <leafValues>-0.07571731 0.17970619 -0.76688546 -0.08398344</leafValues>
     </_>
     <_>
      <internalNodes>1 2 314 0.0147353 0 -1 315 0.0009523971 -2 -3 316 0.030447785</internalNodes>
      <leafValues>0.09810966 -0.27795407 -1.0166411 -0.2564265</leafValues>
     </_>
     <_>
      <internalNodes>1 2 317 6.7529414e-05 0 -1 318 -0.0038904273 -2 -3 319 0.0021989977</internalNodes>
      <leafValues>0.10515705 -0.2801656 -0.075396515 0.34640938</leafValues>
     </_>
     <_>
      <internalNodes>1 2 320 -0.098048866 0 -1 321 -0.04066203 -2 -3 211 0.64175844</internalNodes>
      <leafValues>-1.2300501 0.6173039 -0.036271706 1.4102415</leafValues>
     </_>
     <_>
      <internalNodes>1 2 322 -0.00091613317 0 -1 323 0.0027994171 -2 -3 324 -0.014758222</internalNodes>
      <leafValues>-0.6947452 0.24419871 0.4032676 -0.0040412215</leafValues>
     </_>
     <_>
      <internalNodes>1 2 325 0.0233263 0 -1 326 -0.042710893 -2 -3 327 -0.018930394</internalNodes>
      <leafValues>-0.34443274 0.116568685 0.46725017 -0.42231834</leafValues>
     </_>
     <_>
      <internalNodes>1 2 328 0.06116419 0 -1 329 -0.012316549 -2 -3 330 0.03366527</internalNodes>
      <leafValues>-0.40074244 0.12170853 -0.38873163 0.47559416</leafValues>
     </_>
     <_>
      <internalNodes>1 2 331 0.11123418 0 -1 332 0.0017256242 -2 -3 333 0.22412592</internalNodes>
      <leafValues>0.09898957 -0.3128724 -0.9104773 0.48841235</leafValues>
     </_>
     <_>
      <internalNodes>1 2 334 -0.004232375 0 -1 335 0.019581493 -2 -3 336 0.0017470552</internalNodes>
      <leafValues>0.24204502 1.29643 -0.265427 0.062104132</leafValues>
     </_>
     <_>
      <internalNodes>1 2 337 -0.0021684405 0 -1 338 0.0703798 -2 -3 339 0.036841646</internalNodes>
      <leafValues>-0.30986997 -1.5265968 0.07485304 -0.4796197</leafValues>
     </_>
     <_>
      <internalNodes>1 2 340 0.006049984 0 -1 341 -0.022831267 -2 -3 342 -0.0031341305</internalNodes>
      <leafValues>-0.17793396 0.08741123 0.386338 -0.7986841</leafValues>
     </_>
     <_>
      <internalNodes>1 2 343 0.032247297 0 -1 344 0.008522964 -2 -3 345 0.050217863</internalNodes>
      <leafValues>-0.0452563 0.32843348 -0.9027234 0.8124072</leafValues>
     </_>
     <_>
      <internalNodes>1 2 346 0.0022577997 0 -1 347 -0.0048531275 -2 -3 348 0.0049259868</internalNodes>
      <leafValues>0.037194137 -0.27921435 0.17150748 0.86200374</leafValues>
     </_>
     <_>
      <internalNodes>1 2 349 0.0028290804 0 -1 349 -0.0016483751 -2 -3 350 0.018439077</internalNodes>
      <leafValues>0.17994715 -0.19176985 0.106583305 0.8737609</leafValues>
     </_>
     <_>
      <internalNodes>1 2 351 0.0019854011 0 -1 352 0.004312667 -2 -3 353 0.08685428</internalNodes>
      <leafValues>0.09447564 -0.38272294 -0.6381826 0.9805611</leafValues>
     </_>
     <_>
      <internalNodes>1 2 354 0.007646242 0 -1 355 0.0011780444 -2 -3 356 -0.049760126</internalNodes>
      <leafValues>-0.09186473 0.19377527 0.83555716 -1.227619</leafValues>
     </_>
     <_>
      <internalNodes>1 2 357 -0.05086215 0 -1 358 -0.014432936 -2 -3 359 0.044672854</internalNodes>
      <leafValues>0.31013352 -0.6648044 0.11331172 -0.32667875</leafValues>
     </_>
     <_>
      <internalNodes>1 2 360 -0.0028390102 0 -1 361 -0.006777925 -2 -3 362 0.0018577764</internalNodes>
      <leafValues>-1.1666471 0.20219164 -0.23576792 0.06895092</leafValues>
     </_>
     <_>
      <internalNodes>1 2 363 0.07923803 0 -1 364 0.013035847 -2 -3 365 0.02389054</internalNodes>
      <leafValues>0.07204449 -0.86492926 -0.36163148 0.5542316</leafValues>
     </_>
     <_>
      <internalNodes>1 2 366 0.00013412879 0 -1 367 0.11233901 -2 -3 368 0.0003319087</internalNodes>
      <leafValues>-0.18187127 1.1052022 0.25097594 -0.24237308</leafValues>
     </_>
     <_>
      <internalNodes>1 2 369 -0.0017593255 0 -1 370 0.030589046 -2 -3 371 -0.29014182</internalNodes>
      <leafValues>-0.6476458 0.18799147 -0.54822475 0.05559913</leafValues>
     </_>
     <_>
      <internalNodes>1 2 372 0.0019665258 0 -1 373 0.003409821 -2 -3 374 -0.00018973302</internalNodes>
      <leafValues>-0.07728605 -0.7370521 -0.0961625 0.28269228</leafValues>
     </_>
     <_>
      <internalNodes>1 2 16 0.12660578 0 -1 375 0.036242403 -2 -3 376 0.00050827814</internalNodes>
      <leafValues>-0.008473984 -0.37304363 -0.32778063 0.4679806</leafValues>
     </_>
     <_>
      <internalNodes>1 2 377 -0.0045505874 0 -1 378 0.0016988304 -2 -3 379 0.01295953</internalNodes>
      <leafValues>0.010135738 0.42203254 -0.04169806 -0.60174054</leafValues>
     </_>
     <_>
      <internalNodes>1 2 380 -0.03594292 0 -1 381 0.0016608138 -2 -3 382 0.008395385</internalNodes>
      <leafValues>-0.25729296 -1.6842045 0.041579492 -0.44124135</leafValues>
     </_>
     <_>
      <internalNodes>1 2 383 -4.3861335e-05 0 -1 384 0.2427038 -2 -3 385 -0.017272009</internalNodes>
      <leafValues>0.057612848 0.57222617 0.36886102 -0.3145109</leafValues>
     </_>
     <_>
      <internalNodes>1 2 386 0.0032462731 0 -1 387 0.0025968598 -2 -3 388 -0.00075741415</internalNodes>
      <leafValues>-0.39530852 0.020043185 0.39609227 -0.09269608</leafValues>
     </_>
     <_>
      <internalNodes>1 2 389 0.001263812 0 -1 390 -0.11206315 -2 -3 391 0.0160584</internalNodes>
      <leafValues>0.7015748 0.026757594 -0.4805555 0.69230723</leafValues>
     </_>
     <_>
      <internalNodes>1 2 392 0.02334642 0 -1 393 0.00081549486 -2 -3 394 0.009781984</internalNodes>
      <leafValues>0.055049323 -0.27586567 0.94896144 -1.1523615</leafValues>
     </_>
     <_>
      <internalNodes>1 2 395 0.0048690783 0 -1 396 0.43002966 -2 -3 397 0.03270726</internalNodes>
      <leafValues>0.06274526 -0.92761046 -0.6059452 0.08225759</leafValues>
     </_>
     <_>
      <internalNodes>1 2 398 -0.0030882433 0 -1 399 0.025743231 -2 -3 400 -0.07549599</internalNodes>
      <leafValues>-0.7520831 0.5333852 1.1218306 0.009612046</leafValues>
     </_>
     <_>
      <internalNodes>1 2 401 -0.0029275918 0 -1 402 0.0063879658 -2 -3 403 0.0068965144</internalNodes>
      <leafValues>-0.6360059 -0.02118172 0.10187417 -0.45677722</leafValues>
     </_>
     <_>
      <internalNodes>1 2 404 -0.060143314 0 -1 405 -0.0073013413 -2 -3 406 -0.01088377</internalNodes>
      <leafValues>0.58210003 -0.41787 0.48561177 -0.012760556</leafValues>
     </_>
     <_>
      <internalNodes>1 2 407 -0.030830316 0 -1 408 0.006257011 -2 -3 409 0.24924959</internalNodes>
      <leafValues>0.005280957 0.5976571 -0.10524605 0.3519614</leafValues>
     </_>
     <_>
      <internalNodes>1 2 410 0.004222462 0 -1 411 -0.010504941 -2 -3 412 0.009905875</internalNodes>
      <leafValues>0.33420712 -0.25202888 -0.12977028 0.25576827</leafValues>
     </_>
     <_>
      <internalNodes>1 2 413 0.16060264 0 -1 414 -0.0014664575 -2 -3 415 -0.011478085</internalNodes>
      <leafValues>-0.19710526 0.09002358 0.32809606 -0.5385142</leafValues>
     </_>
     <_>
      <internalNodes>1 2 416 0.03360547 0 -1 417 0.027955428 -2 -3 418 -0.058182277</internalNodes>
      <leafValues>-0.011741261 0.48675418 0.5752219 -0.4916057</leafValues>
     </_>
     <_>
      <internalNodes>1 2 101 0.003435092 0 -1 419 1.688661e-05 -2 -3 420 -0.005533411</internalNodes>
      <leafValues>-0.10779391 0.17735669 0.43115452 -0.43254623</leafValues>
     </_>
     <_>
      <internalNodes>1 2 421 0.0027694409 0 -1 422 -0.0027033668 -2 -3 423 0.019552942</internalNodes>
      <leafValues>0.2785677 -0.24652572 0.22501785 -0.4326314</leafValues>
     </_>
     <_>
      <internalNodes>1 2 424 0.016162803 0 -1 425 -0.07694727 -2 -3 426 -0.0059681553</internalNodes>
      <leafValues>-0.52504855 0.04761854 -0.089386076 -1.1322792</leafValues>
     </_>
     <_>
      <internalNodes>1 2 427 -0.00035934034 0 -1 428 -0.0018651934 -2 -3 429 0.0043987576</internalNodes>
      <leafValues>0.45461646 -0.05210009 -0.22923946 0.34241948</leafValues>
     </_>
     <_>
      <internalNodes>1 2 430 0.0896518 0 -1 431 0.011464298 -2 -3 432 0.022878822</internalNodes>
      <leafValues>-0.009102329 0.61561894 -0.664428 1.2598445</leafValues>
     </_>
     <_>
      <internalNodes>1 2 433 -0.0028991546 0 -1 434 -0.009207922 -2 -3 435 0.07745345</internalNodes>
      <leafValues>-0.078180976 -1.0807933 0.08347242 -0.4001507</leafValues>
     </_>
     <_>
      <internalNodes>1 2 436 0.005465625 0 -1 437 0.011032669 -2 -3 438 0.08934348</internalNodes>
      <leafValues>0.13245335 -0.25829563 -0.21655154 1.0821446</leafValues>
     </_>
     <_>
      <internalNodes>1 2 439 0.013076951 0 -1 440 0.0060903174 -2 -3 441 0.02622382</internalNodes>
      <leafValues>0.14089872 -0.25751486 -0.3090307 0.15148316</leafValues>
     </_>
     <_>
      <internalNodes>1 2 442 0.0031975843 0 -1 382 -0.0036772517 -2 -3 443 -0.006855823</internalNodes>
      <leafValues>-0.3260292 0.012122709 -0.7834146 0.48374268</leafValues>
     </_>
     <_>
      <internalNodes>1 2 444 0.0023116928 0 -1 445 0.01126493 -2 -3 446 -0.07641748</internalNodes>
      <leafValues>0.059938364 -0.3384548 -1.231407 -0.38901263</leafValues>
     </_>
     <_>
      <internalNodes>1 2 447 0.0028148645 0 -1 448 0.016784597 -2 -3 449 0.022582088</internalNodes>
      <leafValues>-0.026053188 0.30976582 -0.67520803 0.46420065</leafValues>
     </_>
     <_>
      <internalNodes>1 2 450 -0.061819114 0 -1 451 0.018315434 -2 -3 452 0.0056214775</internalNodes>
      <leafValues>-0.46718985 1.0059611 -0.06886757 0.18804513</leafValues>
     </_>
     <_>
      <internalNodes>1 2 453 0.0034244491 0 -1 454 0.09972228 -2 -3 455 -0.07624246</internalNodes>
      <leafValues>-0.31238952 0.16809255 0.3887783 0.050888587</leafValues>
     </_>
     <_>
      <internalNodes>1 2 456 -0.040941715 0 -1 457 -0.009928131 -2 -3 458 -0.14746612</internalNodes>
      <leafValues>-0.59852004 0.7396215 -1.100998 -0.012672077</leafValues>
     </_>
     <_>
      <internalNodes>1 2 230 0.003413496 0 -1 459 -0.0033874833 -2 -3 460 -0.0039277184</internalNodes>
      <leafValues>0.2215021 -0.16746698 0.8020477 0.056171335</leafValues>
     </_>
    </weakClassifiers>
   </_>
   <_>
    <maxWeakCount>191</maxWeakCount>
    <stageThreshold>5.9442525</stageThreshold>
    <weakClassifiers>
     <_>
      <internalNodes>1 2 0 0.021794785 0 -1 1 -0.062402956 -2 -3 2 -0.013160417</internalNodes>
      <leafValues>0.44526705 -1.1022056 1.8581517 0.60610723</leafValues>
     </_>
     <_>
      <internalNodes>1 2 3 0.009359221 0 -1 4 0.004588536 -2 -3 5 -0.0064327433</internalNodes>
      <leafValues>-1.6578242 -0.07759767 0.8955035 -0.823056</leafValues>
     </_>
     <_>
      <internalNodes>1 2 6 0.0021167006 0 -1 7 0.09885903 -2 -3 8 0.0036063187</internalNodes>
      <leafValues>-0.8700535 0.50516224 0.09474327 1.0445552</leafValues>
     </_>
     <_>
      <internalNodes>1 2 9 -0.0034712339 0 -1 10 0.0025377446 -2 -3 11 0.007219806</internalNodes>
      <leafValues>0.2955513 0.9739873 -0.86494374 0.13993609</leafValues>
     </_>
     <_>
      <internalNodes>1 2 12 0.19930667 0 -1 13 -0.0021394934 -2 -3 14 0.03994468</internalNodes>
      <leafValues>0.14097337 -1.0539969 -0.046181574 0.9219897</leafValues>
     </_>
     <_>
      <internalNodes>1 2 15 -0.075864494 0 -1 16 0.09557753 -2 -3 17 0.020231595</internalNodes>
      <leafValues>-1.5570955 -0.25067765 0.3231322 -0.6815939</leafValues>
     </_>
     <_>
      <internalNodes>1 2 18 -0.007769415 0 -1 19 0.011947373 -2 -3 20 0.010082713</internalNodes>
      <leafValues>-0.17431742 0.711761 -0.68242925 0.089599736</leafValues>
     </_>
     <_>
      <internalNodes>1 2 21 0.002765059 0 -1 22 -0.07825127 -2 -3 23 -0.019504603</internalNodes>
      <leafValues>0.08622666 -0.9466421 0.81411785 -0.0061509046</leafValues>
     </_>
     <_>
      <internalNodes>1 2 24 -0.01626787 0 -1 25 -0.0014174446 -2 -3 26 0.0065921694</internalNodes>
      <leafValues>-1.0987855 0.579267 -0.66372705 0.042234674</leafValues>
     </_>
     <_>
      <internalNodes>1 2 27 0.0027411706 0 -1 28 -0.0024126824 -2 -3 29 0.093886726</internalNodes>
      <leafValues>-1.248607 -0.17260909 0.5126074 -0.87825185</leafValues>
     </_>
     <_>
      <internalNodes>1 2 30 -0.0004032139 0 -1 31 -0.0016197944 -2 -3 32 -0.0003016037</internalNodes>
      <leafValues>0.5240578 -0.18707897 -0.22396165 -0.9546754</leafValues>
     </_>
     <_>
      <internalNodes>1 2 33 -0.003306148 0 -1 34 0.018768985 -2 -3 35 0.0033348743</internalNodes>
      <leafValues>-1.0736492 0.21712595 -0.1469815 0.40212768</leafValues>
     </_>
     <_>
      <internalNodes>1 2 36 0.0012064478 0 -1 37 0.001988804 -2 -3 38 -0.0010575325</internalNodes>
      <leafValues>-0.6072565 0.42283893 0.6011022 -0.5467887</leafValues>
     </_>
     <_>
      <internalNodes>1 2 39 -0.0014024334 0 -1 40 0.01620736 -2 -3 41 0.0035624094</internalNodes>
      <leafValues>-1.298007 -0.39869443 0.18500744 -0.8602237</leafValues>
     </_>
     <_>
      <internalNodes>1 2 42 0.0072542303 0 -1 43 0.016283613 -2 -3 44 0.03371483</internalNodes>
      <leafValues>-0.24054688 0.35033864 -1.404658 0.005529156</leafValues>
     </_>
     <_>
      <internalNodes>1 2 45 0.0028963545 0 -1 46 0.02159959 -2 -3 47 -0.00626993</internalNodes>
      <leafValues>-0.5205832 0.35627058 -0.9467902 0.3359706</leafValues>
     </_>
     <_>
      <internalNodes>1 2 48 0.0071661705 0 -1 49 -4.808556e-05 -2 -3 50 -0.0004675291</internalNodes>
      <leafValues>0.0596341 -0.5665188 0.6301824 -0.18599118</leafValues>
     </_>
     <_>
      <internalNodes>1 2 51 0.0014292236 0 -1 52 0.0020253803 -2 -3 53 -0.019704714</internalNodes>
      <leafValues>-0.47342873 0.11644983 -0.46577367 0.52792865</leafValues>
     </_>
     <_>
      <internalNodes>1 2 54 -0.0028519304 0 -1 55 0.057382323 -2 -3 56 0.005108267</internalNodes>
      <leafValues>-1.1909713 0.28043553 0.13660137 -0.8236268</leafValues>
     </_>
     <_>
      <internalNodes>1 2 57 -0.08697328 0 -1 58 0.02431864 -2 -3 59 0.0024040497</internalNodes>
      <leafValues>-0.99741745 0.092475824 0.12989418 -0.9260177</leafValues>
     </_>
     <_>
      <internalNodes>1 2 60 -0.08428061 0 -1 61 -0.00991181 -2 -3 62 -0.22713315</internalNodes>
      <leafValues>0.05604376 -1.0380591 0.74937916 -0.016554378</leafValues>
     </_>
     <_>
      <internalNodes>1 2 63 -0.004860673 0 -1 64 -0.022486567 -2 -3 65 -0.009379005</internalNodes>
      <leafValues>-1.0122292 0.6299884 0.2435999 -0.49657857</leafValues>
     </_>
     <_>
      <internalNodes>1 2 66 -0.009759228 0 -1 67 4.027922e-05 -2 -3 68 0.058095112</internalNodes>
      <leafValues>-0.2798644 0.61212665 -0.42690238 0.45877263</leafValues>
     </_>
     <_>
      <internalNodes>1 2 69 0.0013799755 0 -1 70 -0.02275483 -2 -3 71 0.0061359135</internalNodes>
      <leafValues>0.6340543 -0.49041328 0.28378892 -0.8809488</leafValues>
     </_>
     <_>
      <internalNodes>1 2 72 -0.0023394288 0 -1 73 0.04900007 -2 -3 74 -0.008814576</internalNodes>
      <leafValues>-1.1932569 -0.15971121 -0.9268354 0.12302498</leafValues>
     </_>
     <_>
      <internalNodes>1 2 75 0.003605173 0 -1 76 0.03452534 -2 -3 77 0.052781228</internalNodes>
      <leafValues>-0.3023206 0.20760457 0.8030784 -0.6684938</leafValues>
     </_>
     <_>
      <internalNodes>1 2 78 0.0021337792 0 -1 79 -0.009840314 -2 -3 80 -0.20143774</internalNodes>
      <leafValues>0.3702817 -0.11633565 1.0563015 -1.065679</leafValues>
     </_>
     <_>
      <internalNodes>1 2 81 -0.0061203525 0 -1 82 0.06181227 -2 -3 83 0.002379185</internalNodes>
      <leafValues>-1.005927 0.19724676 0.105804704 -0.9198693</leafValues>
     </_>
     <_>
      <internalNodes>1 2 84 -0.00047322415 0 -1 85 -0.034485653 -2 -3 86 -0.06890075</internalNodes>
      <leafValues>-0.4615388 0.36908662 0.6219685 -0.25044307</leafValues>
     </_>
     <_>
      <internalNodes>1 2 87 -0.0017459316 0 -1 88 0.00501951 -2 -3 89 -0.0012099522</internalNodes>
      <leafValues>-0.6755729 0.3012765 -0.6108387 0.18341717</leafValues>
     </_>
     <_>
      <internalNodes>1 2 90 0.053852126 0 -1 91 0.55566907 -2 -3 92 -0.025676893</internalNodes>
      <leafValues>-0.15268742 0.59510666 -1.9984658 0.90693027</leafValues>
     </_>
     <_>
      <internalNodes>1 2 93 -0.0033382396 0 -1 94 0.0062471554 -2 -3 25 0.0021361897</internalNodes>
      <leafValues>-1.0042486 0.021217609 0.13133678 -0.8328681</leafValues>
     </_>
     <_>
      <internalNodes>1 2 95 0.0033217678 0 -1 96 -0.0018957775 -2 -3 97 -0.04794488</internalNodes>
      <leafValues>0.11986235 -0.46997744 -0.57841843 0.61120397</leafValues>
     </_>
     <_>
      <internalNodes>1 2 98 0.0013924639 0 -1 99 -0.016362738 -2 -3 100 0.026542723</internalNodes>
      <leafValues>0.30775857 -0.45362976 0.2871243 -0.77980685</leafValues>
     </_>
     <_>
      <internalNodes>1 2 101 0.007324951 0 -1 102 -0.005151153 -2 -3 103 0.012157567</internalNodes>
      <leafValues>0.35514638 -0.09120279 -1.2037091 0.9446969</leafValues>
     </_>
     <_>
      <internalNodes>1 2 104 0.0020839083 0 -1 105 -0.0019245921 -2 -3 106 0.0077424026</internalNodes>
      <leafValues>-0.9251388 -0.043258693 0.56599015 -0.71323985</leafValues>
     </_>
     <_>
      <internalNodes>1 2 107 0.002678698 0 -1 108 -0.0036147542 -2 -3 109 0.013497302</internalNodes>
      <leafValues>0.57855815 -0.06426216 -1.0613915 0.19091491</leafValues>
     </_>
     <_>
      <internalNodes>1 2 110 -0.007752316 0 -1 111 -0.00024766132 -2 -3 112 0.010281477</internalNodes>
      <leafValues>-0.48559153 0.521452 -0.4589087 0.04440704</leafValues>
     </_>
     <_>
      <internalNodes>1 2 113 0.08626287 0 -1 114 0.00013752043 -2 -3 115 -0.050334908</internalNodes>
      <leafValues>-0.2168223 0.24520603 0.85452276 -0.825976</leafValues>
     </_>
     <_>
      <internalNodes>1 2 116 0.0057345177 0 -1 117 -0.18882641 -2 -3 118 -0.001966903</internalNodes>
      <leafValues>-0.6986103 0.10163178 0.0078033693 -1.2021296</leafValues>
     </_>
     <_>
      <internalNodes>1 2 119 0.01446783 0 -1 120 0.048994366 -2 -3 121 -0.033971287</internalNodes>
      <leafValues>0.0888527 -0.52445644 -0.6339418 -1.5527754</leafValues>
     </_>
     <_>
      <internalNodes>1 2 122 -0.00324312 0 -1 123 0.007042759 -2 -3 124 -0.007493585</internalNodes>
      <leafValues>-0.8498535 0.014051499 -0.62298524 0.12400752</leafValues>
     </_>
     <_>
      <internalNodes>1 2 125 0.0017113357 0 -1 126 0.0023265625 -2 -3 127 0.0046552997</internalNodes>
      <leafValues>-0.0547016 0.4193854 -0.8488357 -0.14299637</leafValues>
     </_>
     <_>
      <internalNodes>1 2 128 0.030395772 0 -1 129 0.0010859657 -2 -3 130 -0.009161885</internalNodes>
      <leafValues>-0.09059185 0.28492826 0.122791454 -0.72091734</leafValues>
     </_>
     <_>
      <internalNodes>1 2 131 0.01145462 0 -1 132 0.025795735 -2 -3 133 0.009539265</internalNodes>
      <leafValues>-0.20854224 0.46893182 0.43068466 -0.66188014</leafValues>
     </_>
     <_>
      <internalNodes>1 2 134 0.0068595326 0 -1 135 -0.00230029 -2 -3 136 0.2579457</internalNodes>
      <leafValues>0.35646605 -0.09536901 -1.1712021 0.16518778</leafValues>
     </_>
     <_>
      <internalNodes>1 2 137 -0.0011631921 0 -1 138 -0.10968829 -2 -3 139 0.0047025685</internalNodes>
      <leafValues>0.6416973 -0.69448835 -0.106978215 0.23562674</leafValues>
     </_>
     <_>
      <internalNodes>1 2 140 -0.003903609 0 -1 141 0.045945354 -2 -3 142 -0.016333992</internalNodes>
      <leafValues>-0.80554503 0.58760273 0.45457476 -0.059494246</leafValues>
     </_>
     <_>
      <internalNodes>1 2 143 -0.028198829 0 -1 144 -0.012647424 -2 -3 145 -0.11104317</internalNodes>
      <leafValues>0.1289818 -0.9091246 0.575364 0.0047071315</leafValues>
     </_>
     <_>
      <internalNodes>1 2 146 -0.0031509264 0 -1 147 0.0010914279 -2 -3 148 -0.0028964386</internalNodes>
      <leafValues>-0.2196338 0.54210323 0.34511533 -0.40632382</leafValues>
     </_>
     <_>
      <internalNodes>1 2 149 -0.0033967493 0 -1 150 -0.03178511 -2 -3 151 0.01157512</internalNodes>
      <leafValues>-0.20018102 -1.3633873 -0.11377028 0.27601552</leafValues>
     </_>
     <_>
      <internalNodes>1 2 152 -0.0016449959 0 -1 153 0.040445317 -2 -3 154 -0.0036338535</internalNodes>
      <leafValues>-0.87008005 0.20426331 -0.6681092 0.10548407</leafValues>
     </_>
     <_>
      <internalNodes>1 2 155 0.0073371925 0 -1 156 0.08274733 -2 -3 157 0.004032858</internalNodes>
      <leafValues>-0.41559795 0.5090559 0.005498549 0.581399</leafValues>
     </_>
     <_>
      <internalNodes>1 2 158 0.0035857982 0 -1 159 -0.0012504698 -2 -3 160 0.00015174199</internalNodes>
      <leafValues>0.10656021 -0.32621112 -0.21002334 0.47690356</leafValues>
     </_>
     <_>
      <internalNodes>1 2 161 -0.0016049108 0 -1 162 0.009314382 -2 -3 163 -0.0018111456</internalNodes>
      <leafValues>0.45872834 -0.28307134 0.32693705 -0.43293488</leafValues>
     </_>
     <_>
      <internalNodes>1 2 164 -0.03869222 0 -1 165 -0.0075675067 -2 -3 166 -0.006296748</internalNodes>
      <leafValues>0.20135958 -0.978122 -0.5901419 0.07923786</leafValues>
     </_>
     <_>
      <internalNodes>1 2 167 -0.0006273495 0 -1 168 0.01978625 -2 -3 169 -0.007471948</internalNodes>
      <leafValues>-1.0475072 -0.3346333 -0.88914627 0.13056985</leafValues>
     </_>
     <_>
      <internalNodes>1 2 170 0.002978922 0 -1 171 0.0057103103 -2 -3 172 -0.30358195</internalNodes>
      <leafValues>-0.35065106 0.06430008 -1.0345141 0.3523966</leafValues>
     </_>
     <_>
      <internalNodes>1 2 173 -0.0010918651 0 -1 174 0.015417393 -2 -3 175 -0.00596846</internalNodes>
      <leafValues>-0.08811932 0.47724327 0.18333733 -0.38857514</leafValues>
     </_>
     <_>
      <internalNodes>1 2 176 0.0035055438 0 -1 177 -0.0440831 -2 -3 178 -0.037607964</internalNodes>
      <leafValues>0.64375293 0.006423176 -1.0128567 -0.36818883</leafValues>
     </_>
     <_>
      <internalNodes>1 2 179 0.002012271 0 -1 180 0.003014383 -2 -3 181 -0.006847791</internalNodes>
      <leafValues>-0.052879147 0.3319283 0.32689416 -0.72099245</leafValues>
     </_>
     <_>
      <internalNodes>1 2 182 -0.0030952184 0 -1 183 -0.003426822 -2 -3 184 0.037194014</internalNodes>
      <leafValues>-0.6890232 0.25802678 -0.23115928 0.42240432</leafValues>
     </_>
     <_>
      <internalNodes>1 2 185 0.0036394808 0 -1 186 0.010571957 -2 -3 187 -0.17582819</internalNodes>
      <leafValues>0.07037687 -0.8811482 0.32380924 -0.8737274</leafValues>
     </_>
     <_>
      <internalNodes>1 2 188 0.002107612 0 -1 189 0.0024105026 -2 -3 190 0.0042948467</internalNodes>
      <leafValues>-0.097200245 -0.9154033 -0.23552607 0.42443484</leafValues>
     </_>
     <_>
      <internalNodes>1 2 191 -0.0017169248 0 -1 192 0.005836224 -2 -3 193 -0.0014021154</internalNodes>
      <leafValues>-0.07997655 0.4405549 0.18115152 -0.40462828</leafValues>
     </_>
     <_>
      <internalNodes>1 2 194 -0.0052715633 0 -1 195 0.00023443754 -2 -3 196 0.00019091924</internalNodes>
      <leafValues>-1.0058675 -0.19010077 -0.16659729 0.21288171</leafValues>
     </_>
     <_>
      <internalNodes>1 2 197 0.0016885487 0 -1 198 0.16035654 -2 -3 199 -0.018066462</internalNodes>
      <leafValues>0.10322329 -0.37995225 0.32964763 -0.7530708</leafValues>
     </_>
     <_>
      <internalNodes>1 2 200 0.044483744 0 -1 201 -0.0025171172 -2 -3 202 -0.4916854</internalNodes>
      <leafValues>-0.54849666 0.0982233 1.0588908 -0.58689755</leafValues>
     </_>
     <_>
      <internalNodes>1 2 203 0.0061739055 0 -1 204 0.1898725 -2 -3 205 0.0039226795</internalNodes>
      <leafValues>0.07546987 -0.7124415 -0.9651406 -0.074000396</leafValues>
     </_>
     <_>
      <internalNodes>1 2 206 0.022094041 0 -1 207 0.0018678103 -2 -3 208 0.014920467</internalNodes>
      <leafValues>0.08746786 -0.5185853 -0.6159598 0.28462273</leafValues>
     </_>
     <_>
      <internalNodes>1 2 209 0.00595951 0 -1 210 -0.079612315 -2 -3 211 -0.37834513</internalNodes>
      <leafValues>-0.56510144 -0.04816963 1.0838028 0.24446759</leafValues>
     </_>
     <_>
      <internalNodes>1 2 212 0.0004779963 0 -1 213 -0.0022879106 -2 -3 214 0.002292518</internalNodes>
      <leafValues>0.45144513 0.004779209 -0.34518558 0.5551273</leafValues>
     </_>
     <_>
      <internalNodes>1 2 215 -0.037823204 0 -1 216 0.030100856 -2 -3 217 0.010777423</internalNodes>
      <leafValues>-1.4484563 2.012737 -0.07989471 0.2348464</leafValues>
     </_>
     <_>
      <internalNodes>1 2 218 -0.0029016319 0 -1 219 0.023821658 -2 -3 220 -0.002798745</internalNodes>
      <leafValues>0.032641526 0.69852215 0.13708717 -0.25343707</leafValues>
     </_>
     <_>
      <internalNodes>1 2 221 0.010064083 0 -1 222 0.0029003373 -2 -3 223 0.02401087</internalNodes>
      <leafValues>0.05856725 -1.0091016 -0.8684678 0.3017728</leafValues>
     </_>
     <_>
      <internalNodes>1 2 224 0.0020019957 0 -1 225 0.020407822 -2 -3 226 -0.029155377</internalNodes>
      <leafValues>0.061575502 -0.86540174 0.20192203 -0.7701539</leafValues>
     </_>
     <_>
      <internalNodes>1 2 227 -0.03478442 0 -1 228 -0.014558217 -2 -3 229 -0.016819637</internalNodes>
      <leafValues>0.32078218 -0.48638132 0.53013265 -0.025329692</leafValues>
     </_>
     <_>
      <internalNodes>1 2 230 -0.0025501528 0 -1 231 0.0032835656 -2 -3 232 -0.04050217</internalNodes>
      <leafValues>-0.14325401 0.62139964 -0.57412744 -0.024101669</leafValues>
     </_>
     <_>
      <internalNodes>1 2 233 0.0034229339 0 -1 234 0.003872882 -2 -3 235 0.048564825</internalNodes>
      <leafValues>0.0572264 -0.76646507 -1.2352836 0.62506276</leafValues>
     </_>
     <_>
      <internalNodes>1 2 236 -0.0020543886 0 -1 237 -0.04836842 -2 -3 238 0.17709406</internalNodes>
      <leafValues>0.26068467 -1.007044 0.019183442 1.1461118</leafValues>
     </_>
     <_>
      <internalNodes>1 2 239 0.0028553735 0 -1 240 -0.0025076172 -2 -3 241 -0.00635094</internalNodes>
      <leafValues>0.065818675 -0.38601908 0.6573741 -0.050835084</leafValues>
     </_>
     <_>
      <internalNodes>1 2 242 0.001930515 0 -1 243 -0.08440703 -2 -3 244 0.020620275</internalNodes>
      <leafValues>-0.38331223 0.090308115 -0.94392604 0.16714902</leafValues>
     </_>
     <_>
      <internalNodes>1 2 245 0.0011066382 0 -1 246 0.027919892 -2 -3 247 -0.004992221</internalNodes>
      <leafValues>0.019853812 0.52090347 0.19145688 -0.59937114</leafValues>
     </_>
     <_>
      <internalNodes>1 2 248 0.0070335353 0 -1 249 0.0019618594 -2 -3 250 0.024947464</internalNodes>
      <leafValues>0.06112788 -0.6443371 -0.96641475 1.5105356</leafValues>
     </_>
     <_>
      <internalNodes>1 2 251 -0.00254056 0 -1 252 -0.0036839852 -2 -3 253 0.0025918952</internalNodes>
      <leafValues>0.7722188 0.016794778 -0.27561423 0.20677231</leafValues>
     </_>
     <_>
      <internalNodes>1 2 254 -0.009992108 0 -1 255 0.015126316 -2 -3 256 -0.0026794402</internalNodes>
      <leafValues>-0.25340533 -1.1097988 -0.31331447 0.109268256</leafValues>
     </_>
     <_>
      <internalNodes>1 2 257 0.0030832607 0 -1 258 -0.00393295 -2 -3 259 0.011340458</internalNodes>
      <leafValues>0.20878409 -0.14559487 0.08092237 0.7352988</leafValues>
     </_>
     <_>
      <internalNodes>1 2 260 -0.0016447664 0 -1 261 0.046101086 -2 -3 262 0.09940918</internalNodes>
      <leafValues>-0.14924282 -0.9075278 0.088848315 -0.38909265</leafValues>
     </_>
     <_>
      <internalNodes>1 2 263 0.11435023 0 -1 264 -0.0016329256 -2 -3 265 0.03076998</internalNodes>
      <leafValues>-0.58427554 0.055211887 -1.0558846 0.77883416</leafValues>
     </_>
     <_>
      <internalNodes>1 2 266 -0.0021087136 0 -1 267 0.023698574 -2 -3 268 0.0027306979</internalNodes>
      <leafValues>-0.5119499 0.2899391 0.08159492 -0.6984493</leafValues>
     </_>
     <_>
      <internalNodes>1 2 269 -0.013934469 0 -1 270 0.0027309956 -2 -3 271 0.006981696</internalNodes>
      <leafValues>-0.14935194 0.45847657 -0.20385084 0.3549893</leafValues>
     </_>
     <_>
      <internalNodes>1 2 272 0.00507552 0 -1 273 -0.0019731724 -2 -3 274 0.003152337</internalNodes>
      <leafValues>-0.4821993 -0.023541218 0.3058886 -0.24894275</leafValues>
     </_>
     <_>
      <internalNodes>1 2 275 0.18300992 0 -1 276 -0.015688833 -2 -3 277 -0.0010378081</internalNodes>
      <leafValues>-0.69698673 0.071651556 -0.2546898 -1.3111452</leafValues>
     </_>
     <_>
      <internalNodes>1 2 278 0.019146547 0 -1 279 0.00020823826 -2 -3 280 0.0032650945</internalNodes>
      <leafValues>-0.28901052 0.107898995 0.015548463 0.61613876</leafValues>
     </_>
     <_>
      <internalNodes>1 2 281 -0.0011415157 0 -1 282 -0.035403706 -2 -3 283 -0.0034969083</internalNodes>
      <leafValues>0.27976087 -0.60351306 0.4694783 -0.03174033</leafValues>
     </_>
     <_>
      <internalNodes>1 2 284 -0.00093496125 0 -1 285 0.027898487 -2 -3 286 0.0012945011</internalNodes>
      <leafValues>-0.797471 -0.04277436 -0.028198337 0.29385066</leafValues>
     </_>
     <_>
      <internalNodes>1 2 287 -0.017662473 0 -1 288 -0.010321988 -2 -3 289 0.0033450928</internalNodes>
      <leafValues>0.18177043 -0.7318251 -0.050399233 0.42303842</leafValues>
     </_>
     <_>
      <internalNodes>1 2 290 0.0011803526 0 -1 291 0.023533426 -2 -3 292 -0.006485139</internalNodes>
      <leafValues>-0.07332587 -0.6787898 -0.23403174 0.438838</leafValues>
     </_>
     <_>
      <internalNodes>1 2 293 0.00014070969 0 -1 294 0.007366644 -2 -3 295 0.0154714985</internalNodes>
      <leafValues>0.116953194 -0.6045977 -0.44920358 0.1432966</leafValues>
     </_>
     <_>
      <internalNodes>1 2 296 0.011879502 0 -1 297 -0.005650691 -2 -3 298 -0.044294193</internalNodes>
      <leafValues>0.20249507 -0.077118434 0.31843492 -0.68255144</leafValues>
     </_>
     <_>
      <internalNodes>1 2 299 -5.5892655e-05 0 -1 300 0.01425264 -2 -3 301 0.0038440796</internalNodes>
      <leafValues>-0.04214111 0.3908855 -0.34543937 0.21096084</leafValues>
     </_>
     <_>
      <internalNodes>1 2 302 -0.105773315 0 -1 303 0.011677703 -2 -3 304 0.009948753</internalNodes>
      <leafValues>-0.6541227 0.6481212 0.05624398 -0.6373063</leafValues>
     </_>
     <_>
      <internalNodes>1 2 305 0.10981995 0 -1 306 0.009579822 -2 -3 307 0.20480919</internalNodes>
      <leafValues>-0.051030282 0.21620601 -0.50552 0.77502304</leafValues>
     </_>
     <_>
      <internalNodes>1 2 308 0.009420998 0 -1 309 0.0012947891 -2 -3 310 -0.0029854507</internalNodes>
      <leafValues>-0.09570544 0.3309416 0.12372257 -0.6401436</leafValues>
     </_>
     <_>
      <internalNodes>1 2 311 0.0023110514 0 -1 312 0.015005998 -2 -3 313 0.020520996</internalNodes>
      <leafValues>-0.07571731 0.17970619 -0.76688546 -0.08398344</leafValues>
     </_>
     <_>
      <internalNodes>1 2 314 0.0147353 0 -1 315 0.0009523971 -2 -3 316 0.030447785</internalNodes>
      <leafValues>0.09810966 -0.27795407 -1.0166411 -0.2564265</leafValues>
     </_>
     <_>
      <internalNodes>1 2 317 6.7529414e-05 0 -1 318 -0.0038904273 -2 -3 319 0.0021989977</internalNodes>
      <leafValues>0.10515705 -0.2801656 -0.075396515 0.34640938</leafValues>
     </_>
     <_>
      <internalNodes>1 2 320 -0.098048866 0 -1 321 -0.04066203 -2 -3 211 0.64175844</internalNodes>
      <leafValues>-1.2300501 0.6173039 -0.036271706 1.4102415</leafValues>
     </_>
     <_>
      <internalNodes>1 2 322 -0.00091613317 0 -1 323 0.0027994171 -2 -3 324 -0.014758222</internalNodes>
      <leafValues>-0.6947452 0.24419871 0.4032676 -0.0040412215</leafValues>
     </_>
     <_>
      <internalNodes>1 2 325 0.0233263 0 -1 326 -0.042710893 -2 -3 327 -0.018930394</internalNodes>
      <leafValues>-0.34443274 0.116568685 0.46725017 -0.42231834</leafValues>
     </_>
     <_>
      <internalNodes>1 2 328 0.06116419 0 -1 329 -0.012316549 -2 -3 330 0.03366527</internalNodes>
      <leafValues>-0.40074244 0.12170853 -0.38873163 0.47559416</leafValues>
     </_>
     <_>
      <internalNodes>1 2 331 0.11123418 0 -1 332 0.0017256242 -2 -3 333 0.22412592</internalNodes>
      <leafValues>0.09898957 -0.3128724 -0.9104773 0.48841235</leafValues>
     </_>
     <_>
      <internalNodes>1 2 334 -0.004232375 0 -1 335 0.019581493 -2 -3 336 0.0017470552</internalNodes>
      <leafValues>0.24204502 1.29643 -0.265427 0.062104132</leafValues>
     </_>
     <_>
      <internalNodes>1 2 337 -0.0021684405 0 -1 338 0.0703798 -2 -3 339 0.036841646</internalNodes>
      <leafValues>-0.30986997 -1.5265968 0.07485304 -0.4796197</leafValues>
     </_>
     <_>
      <internalNodes>1 2 340 0.006049984 0 -1 341 -0.022831267 -2 -3 342 -0.0031341305</internalNodes>
      <leafValues>-0.17793396 0.08741123 0.386338 -0.7986841</leafValues>
     </_>
     <_>
      <internalNodes>1 2 343 0.032247297 0 -1 344 0.008522964 -2 -3 345 0.050217863</internalNodes>
      <leafValues>-0.0452563 0.32843348 -0.9027234 0.8124072</leafValues>
     </_>
     <_>
      <internalNodes>1 2 346 0.0022577997 0 -1 347 -0.0048531275 -2 -3 348 0.0049259868</internalNodes>
      <leafValues>0.037194137 -0.27921435 0.17150748 0.86200374</leafValues>
     </_>
     <_>
      <internalNodes>1 2 349 0.0028290804 0 -1 349 -0.0016483751 -2 -3 350 0.018439077</internalNodes>
      <leafValues>0.17994715 -0.19176985 0.106583305 0.8737609</leafValues>
     </_>
     <_>
      <internalNodes>1 2 351 0.0019854011 0 -1 352 0.004312667 -2 -3 353 0.08685428</internalNodes>
      <leafValues>0.09447564 -0.38272294 -0.6381826 0.9805611</leafValues>
     </_>
     <_>
      <internalNodes>1 2 354 0.007646242 0 -1 355 0.0011780444 -2 -3 356 -0.049760126</internalNodes>
      <leafValues>-0.09186473 0.19377527 0.83555716 -1.227619</leafValues>
     </_>
     <_>
      <internalNodes>1 2 357 -0.05086215 0 -1 358 -0.014432936 -2 -3 359 0.044672854</internalNodes>
      <leafValues>0.31013352 -0.6648044 0.11331172 -0.32667875</leafValues>
     </_>
     <_>
      <internalNodes>1 2 360 -0.0028390102 0 -1 361 -0.006777925 -2 -3 362 0.0018577764</internalNodes>
      <leafValues>-1.1666471 0.20219164 -0.23576792 0.06895092</leafValues>
     </_>
     <_>
      <internalNodes>1 2 363 0.07923803 0 -1 364 0.013035847 -2 -3 365 0.02389054</internalNodes>
      <leafValues>0.07204449 -0.86492926 -0.36163148 0.5542316</leafValues>
     </_>
     <_>
      <internalNodes>1 2 366 0.00013412879 0 -1 367 0.11233901 -2 -3 368 0.0003319087</internalNodes>
      <leafValues>-0.18187127 1.1052022 0.25097594 -0.24237308</leafValues>
     </_>
     <_>
      <internalNodes>1 2 369 -0.0017593255 0 -1 370 0.030589046 -2 -3 371 -0.29014182</internalNodes>
      <leafValues>-0.6476458 0.18799147 -0.54822475 0.05559913</leafValues>
     </_>
     <_>
      <internalNodes>1 2 372 0.0019665258 0 -1 373 0.003409821 -2 -3 374 -0.00018973302</internalNodes>
      <leafValues>-0.07728605 -0.7370521 -0.0961625 0.28269228</leafValues>
     </_>
     <_>
      <internalNodes>1 2 16 0.12660578 0 -1 375 0.036242403 -2 -3 376 0.00050827814</internalNodes>
      <leafValues>-0.008473984 -0.37304363 -0.32778063 0.4679806</leafValues>
     </_>
     <_>
      <internalNodes>1 2 377 -0.0045505874 0 -1 378 0.0016988304 -2 -3 379 0.01295953</internalNodes>
      <leafValues>0.010135738 0.42203254 -0.04169806 -0.60174054</leafValues>
     </_>
     <_>
      <internalNodes>1 2 380 -0.03594292 0 -1 381 0.0016608138 -2 -3 382 0.008395385</internalNodes>
      <leafValues>-0.25729296 -1.6842045 0.041579492 -0.44124135</leafValues>
     </_>
     <_>
      <internalNodes>1 2 383 -4.3861335e-05 0 -1 384 0.2427038 -2 -3 385 -0.017272009</internalNodes>
      <leafValues>0.057612848 0.57222617 0.36886102 -0.3145109</leafValues>
     </_>
     <_>
      <internalNodes>1 2 386 0.0032462731 0 -1 387 0.0025968598 -2 -3 388 -0.00075741415</internalNodes>
      <leafValues>-0.39530852 0.020043185 0.39609227 -0.09269608</leafValues>
     </_>
     <_>
      <internalNodes>1 2 389 0.001263812 0 -1 390 -0.11206315 -2 -3 391 0.0160584</internalNodes>
      <leafValues>0.7015748 0.026757594 -0.4805555 0.69230723</leafValues>
     </_>
     <_>
      <internalNodes>1 2 392 0.02334642 0 -1 393 0.00081549486 -2 -3 394 0.009781984</internalNodes>
      <leafValues>0.055049323 -0.27586567 0.94896144 -1.1523615</leafValues>
     </_>
     <_>
      <internalNodes>1 2 395 0.0048690783 0 -1 396 0.43002966 -2 -3 397 0.03270726</internalNodes>
      <leafValues>0.06274526 -0.92761046 -0.6059452 0.08225759</leafValues>
     </_>
     <_>
      <internalNodes>1 2 398 -0.0030882433 0 -1 399 0.025743231 -2 -3 400 -0.07549599</internalNodes>
      <leafValues>-0.7520831 0.5333852 1.1218306 0.009612046</leafValues>
     </_>
     <_>
      <internalNodes>1 2 401 -0.0029275918 0 -1 402 0.0063879658 -2 -3 403 0.0068965144</internalNodes>
      <leafValues>-0.6360059 -0.02118172 0.10187417 -0.45677722</leafValues>
     </_>
     <_>
      <internalNodes>1 2 404 -0.060143314 0 -1 405 -0.0073013413 -2 -3 406 -0.01088377</internalNodes>
      <leafValues>0.58210003 -0.41787 0.48561177 -0.012760556</leafValues>
     </_>
     <_>
      <internalNodes>1 2 407 -0.030830316 0 -1 408 0.006257011 -2 -3 409 0.24924959</internalNodes>
      <leafValues>0.005280957 0.5976571 -0.10524605 0.3519614</leafValues>
     </_>
     <_>
      <internalNodes>1 2 410 0.004222462 0 -1 411 -0.010504941 -2 -3 412 0.009905875</internalNodes>
      <leafValues>0.33420712 -0.25202888 -0.12977028 0.25576827</leafValues>
     </_>
     <_>
      <internalNodes>1 2 413 0.16060264 0 -1 414 -0.0014664575 -2 -3 415 -0.011478085</internalNodes>
      <leafValues>-0.19710526 0.09002358 0.32809606 -0.5385142</leafValues>
     </_>
     <_>
      <internalNodes>1 2 416 0.03360547 0 -1 417 0.027955428 -2 -3 418 -0.058182277</internalNodes>
      <leafValues>-0.011741261 0.48675418 0.5752219 -0.4916057</leafValues>
     </_>
     <_>
      <internalNodes>1 2 101 0.003435092 0 -1 419 1.688661e-05 -2 -3 420 -0.005533411</internalNodes>
      <leafValues>-0.10779391 0.17735669 0.43115452 -0.43254623</leafValues>
     </_>
     <_>
      <internalNodes>1 2 421 0.0027694409 0 -1 422 -0.0027033668 -2 -3 423 0.019552942</internalNodes>
      <leafValues>0.2785677 -0.24652572 0.22501785 -0.4326314</leafValues>
     </_>
     <_>
      <internalNodes>1 2 424 0.016162803 0 -1 425 -0.07694727 -2 -3 426 -0.0059681553</internalNodes>
      <leafValues>-0.52504855 0.04761854 -0.089386076 -1.1322792</leafValues>
     </_>
     <_>
      <internalNodes>1 2 427 -0.00035934034 0 -1 428 -0.0018651934 -2 -3 429 0.0043987576</internalNodes>
      <leafValues>0.45461646 -0.05210009 -0.22923946 0.34241948</leafValues>
     </_>
     <_>
      <internalNodes>1 2 430 0.0896518 0 -1 431 0.011464298 -2 -3 432 0.022878822</internalNodes>
      <leafValues>-0.009102329 0.61561894 -0.664428 1.2598445</leafValues>
     </_>
     <_>
      <internalNodes>1 2 433 -0.0028991546 0 -1 434 -0.009207922 -2 -3 435 0.07745345</internalNodes>
      <leafValues>-0.078180976 -1.0807933 0.08347242 -0.4001507</leafValues>
     </_>
     <_>
      <internalNodes>1 2 436 0.005465625 0 -1 437 0.011032669 -2 -3 438 0.08934348</internalNodes>
      <leafValues>0.13245335 -0.25829563 -0.21655154 1.0821446</leafValues>
     </_>
     <_>
      <internalNodes>1 2 439 0.013076951 0 -1 440 0.0060903174 -2 -3 441 0.02622382</internalNodes>
      <leafValues>0.14089872 -0.25751486 -0.3090307 0.15148316</leafValues>
     </_>
     <_>
      <internalNodes>1 2 442 0.0031975843 0 -1 382 -0.0036772517 -2 -3 443 -0.006855823</internalNodes>
      <leafValues>-0.3260292 0.012122709 -0.7834146 0.48374268</leafValues>
     </_>
     <_>
      <internalNodes>1 2 444 0.0023116928 0 -1 445 0.01126493 -2 -3 446 -0.07641748</internalNodes>
      <leafValues>0.059938364 -0.3384548 -1.231407 -0.38901263</leafValues>
     </_>
     <_>
      <internalNodes>1 2 447 0.0028148645 0 -1 448 0.016784597 -2 -3 449 0.022582088</internalNodes>
      <leafValues>-0.026053188 0.30976582 -0.67520803 0.46420065</leafValues>
     </_>
     <_>
      <internalNodes>1 2 450 -0.061819114 0 -1 451 0.018315434 -2 -3 452 0.0056214775</internalNodes>
      <leafValues>-0.46718985 1.0059611 -0.06886757 0.18804513</leafValues>
     </_>
     <_>
      <internalNodes>1 2 453 0.0034244491 0 -1 454 0.09972228 -2 -3 455 -0.07624246</internalNodes>
      <leafValues>-0.31238952 0.16809255 0.3887783 0.050888587</leafValues>
     </_>
     <_>
      <internalNodes>1 2 456 -0.040941715 0 -1 457 -0.009928131 -2 -3 458 -0.14746612</internalNodes>
      <leafValues>-0.59852004 0.7396215 -1.100998 -0.012672077</leafValues>
     </_>
     <_>
      <internalNodes>1 2 230 0.003413496 0 -1 459 -0.0033874833 -2 -3 460 -0.0039277184</internalNodes>
      <leafValues>0.2215021 -0.16746698 0.8020477 0.056171335</leafValues>
     </_>
     <_>
      <internalNodes>1 2 461 -0.3083681 0 -1 462 0.0143585075 -2 -3 463 0.044607654</internalNodes>
      <leafValues>0.8832681 -0.83697516 -0.11388739 0.16904326</leafValues>
     </_>
     <_>
      <internalNodes>1 2 464 -0.0030233902 0 -1 465 -0.05664333 -2 -3 466 -0.0012357892</internalNodes>
      <leafValues>1.4024585 -0.8070159 0.32730117 -0.065987624</leafValues>
     </_>
     <_>
      <internalNodes>1 2 467 0.025992446 0 -1 468 0.024341602 -2 -3 469 0.0018382038</internalNodes>
      <leafValues>-0.16393171 0.21243647 0.25422892 -0.30926937</leafValues>
     </_>
     <_>
      <internalNodes>1 2 470 -0.015137833 0 -1 471 -0.0006131502 -2 -3 472 0.036174938</internalNodes>
      <leafValues>-1.3477876 -0.353827 0.041032318 -1.246904</leafValues>
     </_>
     <_>
      <internalNodes>1 2 473 0.02081859 0 -1 474 -0.00050504046 -2 -3 475 0.0018995403</internalNodes>
      <leafValues>-0.3167471 0.02164299 0.13362338 0.961711</leafValues>
     </_>
     <_>
      <internalNodes>1 2 245 -0.0024018316 0 -1 476 0.022674505 -2 -3 477 -0.026429825</internalNodes>
      <leafValues>-0.7549823 1.8379676 0.76413804 0.0050982134</leafValues>
     </_>
     <_>
      <internalNodes>1 2 478 -0.1391371 0 -1 479 0.07892196 -2 -3 480 -0.0006345201</internalNodes>
      <leafValues>-0.72274303 1.802765 0.18962 -0.0679834</leafValues>
     </_>
     <_>
      <internalNodes>1 2 481 0.018174075 0 -1 482 0.0009758647 -2 -3 483 -0.0388214</internalNodes>
      <leafValues>-0.072334364 0.1918973 1.2651708 -1.0023478</leafValues>
     </_>
     <_>
      <internalNodes>1 2 484 0.0021909792 0 -1 485 0.018062957 -2 -3 486 0.1690045</internalNodes>
      <leafValues>-0.07963052 0.2928298 -0.4465169 0.24651591</leafValues>
     </_>
     <_>
      <internalNodes>1 2 487 0.072195515 0 -1 182 0.011614991 -2 -3 488 -0.01932035</internalNodes>
      <leafValues>-0.04817376 0.21027066 0.7430409 -1.2879148</leafValues>
     </_>
     <_>
      <internalNodes>1 2 489 -0.01152673 0 -1 490 -0.035212487 -2 -3 491 0.008397404</internalNodes>
      <leafValues>0.5964062 -1.009268 0.049529515 -0.67970127</leafValues>
     </_>
     <_>
      <internalNodes>1 2 492 0.0033947001 0 -1 493 0.00038009643 -2 -3 494 -0.006366258</internalNodes>
      <leafValues>-0.083993554 0.15268403 0.58155245 -0.5725309</leafValues>
     </_>
     <_>
      <internalNodes>1 2 495 6.175758e-05 0 -1 496 0.049526244 -2 -3 497 0.0001346553</internalNodes>
      <leafValues>-0.19806783 0.5317924 0.33032295 -0.0650996</leafValues>
     </_>
     <_>
      <internalNodes>1 2 233 0.0013665924 0 -1 498 -0.0073184073 -2 -3 499 0.014975686</internalNodes>
      <leafValues>-0.6367313 0.06584026 -0.47311345 0.6436765</leafValues>
     </_>
     <_>
      <internalNodes>1 2 500 0.0013561173 0 -1 501 0.023465127 -2 -3 502 0.0007592572</internalNodes>
      <leafValues>-0.0035767942 0.43938568 -0.59008366 0.107254766</leafValues>
     </_>
     <_>
      <internalNodes>1 2 503 0.0011863338 0 -1 504 0.00051186595 -2 -3 505 0.002419617</internalNodes>
      <leafValues>-0.057832 0.19611442 -0.46462825 0.20317927</leafValues>
     </_>
     <_>
      <internalNodes>1 2 506 -0.0007422807 0 -1 133 -0.005047052 -2 -3 507 0.00048179406</internalNodes>
      <leafValues>-0.46377757 0.28727043 -0.17951928 0.1766057</leafValues>
     </_>
     <_>
      <internalNodes>1 2 508 0.006574007 0 -1 509 -0.0017061098 -2 -3 510 0.031226937</internalNodes>
      <leafValues>-0.56398535 0.042412955 -0.6061492 1.2010938</leafValues>
     </_>
     <_>
      <internalNodes>1 2 511 0.041516617 0 -1 512 -0.03603839 -2 -3 513 0.06815621</internalNodes>
      <leafValues>-0.5090083 0.04574213 -0.05338673 -1.0568049</leafValues>
     </_>
     <_>
      <internalNodes>1 2 514 0.0018158165 0 -1 515 0.011869174 -2 -3 516 0.028631577</internalNodes>
      <leafValues>-0.26859736 0.23606773 0.13383427 -0.33799767</leafValues>
     </_>
     <_>
      <internalNodes>1 2 517 0.024437074 0 -1 75 -0.010289803 -2 -3 518 -0.026870549</internalNodes>
      <leafValues>0.53600246 -0.01623007 0.5748912 -1.339964</leafValues>
     </_>
     <_>
      <internalNodes>1 2 519 -0.001606409 0 -1 520 0.0058699935 -2 -3 521 0.0015538011</internalNodes>
      <leafValues>-0.09918503 0.40557647 -0.24124636 0.028764525</leafValues>
     </_>
     <_>
      <internalNodes>1 2 522 -0.008206688 0 -1 523 0.037134744 -2 -3 524 0.048385754</internalNodes>
      <leafValues>-0.6470164 0.09252261 0.05099281 -0.9360326</leafValues>
     </_>
     <_>
      <internalNodes>1 2 525 0.008489318 0 -1 526 0.07085947 -2 -3 527 0.067331925</internalNodes>
      <leafValues>0.07091622 -0.3530331 -0.6723044 1.6000512</leafValues>
     </_>
     <_>
      <internalNodes>1 2 528 -0.0021767353 0 -1 529 0.0036573706 -2 -3 530 0.04778848</internalNodes>
      <leafValues>0.20675746 -0.23218817 -0.19812408 0.25663993</leafValues>
     </_>
     <_>
      <internalNodes>1 2 95 -0.0055643218 0 -1 531 0.050293177 -2 -3 532 0.5986054</internalNodes>
      <leafValues>0.005627701 0.61207384 -0.07670904 0.61976904</leafValues>
     </_>
     <_>
      <internalNodes>1 2 533 -0.01105387 0 -1 534 0.0016685631 -2 -3 535 -0.001344007</internalNodes>
      <leafValues>-0.02281104 0.5247586 0.17416929 -0.14405547</leafValues>
     </_>
     <_>
      <internalNodes>1 2 536 0.0024421737 0 -1 537 -0.20091197 -2 -3 538 -0.046744764</internalNodes>
      <leafValues>-0.8149365 0.025611112 0.61502296 -0.72110015</leafValues>
     </_>
     <_>
      <internalNodes>1 2 539 -0.0035513728 0 -1 540 0.004945181 -2 -3 541 0.0048363074</internalNodes>
      <leafValues>1.4450072 -2.064011 0.098036945 -0.16914237</leafValues>
     </_>
     <_>
      <internalNodes>1 2 542 -0.0008462735 0 -1 543 0.014208385 -2 -3 544 -0.009866003</internalNodes>
      <leafValues>0.31875554 -0.58378553 -0.6718298 -0.029012945</leafValues>
     </_>
     <_>
      <internalNodes>1 2 545 -0.046545137 0 -1 546 0.0031674504 -2 -3 547 -0.021222128</internalNodes>
      <leafValues>-0.65402555 0.3818419 -0.18366005 0.106160074</leafValues>
     </_>
     <_>
      <internalNodes>1 2 548 0.0019575062 0 -1 549 -0.0009349855 -2 -3 550 -0.00085337524</internalNodes>
      <leafValues>-0.38343838 -0.011982255 -0.12051602 0.26969957</leafValues>
     </_>
     <_>
      <internalNodes>1 2 551 0.0027409603 0 -1 552 -0.0005915172 -2 -3 553 -0.04776808</internalNodes>
      <leafValues>-0.23944336 0.11878105 0.67808896 -0.44410035</leafValues>
     </_>
     <_>
      <internalNodes>1 2 554 -0.32194704 0 -1 555 0.36401063 -2 -3 556 -0.00061944703</internalNodes>
      <leafValues>-0.026202511 0.65006757 0.03815202 -0.14917853</leafValues>
     </_>
     <_>
      <internalNodes>1 2 557 -0.0019032978 0 -1 558 -0.010084333 -2 -3 559 0.004905262</internalNodes>
      <leafValues>0.60024524 -0.586458 -0.051476847 0.2768997</leafValues>
     </_>
    </weakClassifiers>
   </_>
   <_>
    <maxWeakCount>224</maxWeakCount>
    <stageThreshold>6.7537875</stageThreshold>
    <weakClassifiers>
     <_>
      <internalNodes>1 2 0 0.021794785 0 -1 1 -0.062402956 -2 -3 2 -0.013160417</internalNodes>
      <leafValues>0.44526705 -1.1022056 1.8581517 0.60610723</leafValues>
     </_>
     <_>
      <internalNodes>1 2 3 0.009359221 0 -1 4 0.004588536 -2 -3 5 -0.0064327433</internalNodes>
      <leafValues>-1.6578242 -0.07759767 0.8955035 -0.823056</leafValues>
     </_>
     <_>
      <internalNodes>1 2 6 0.0021167006 0 -1 7 0.09885903 -2 -3 8 0.0036063187</internalNodes>
      <leafValues>-0.8700535 0.50516224 0.09474327 1.0445552</leafValues>
     </_>
     <_>
      <internalNodes>1 2 9 -0.0034712339 0 -1 10 0.0025377446 -2 -3 11 0.007219806</internalNodes>
      <leafValues>0.2955513 0.9739873 -0.86494374 0.13993609</leafValues>
     </_>
     <_>
      <internalNodes>1 2 12 0.19930667 0 -1 13 -0.0021394934 -2 -3 14 0.03994468</internalNodes>
      <leafValues>0.14097337 -1.0539969 -0.046181574 0.9219897</leafValues>
     </_>
     <_>
      <internalNodes>1 2 15 -0.075864494 0 -1 16 0.09557753 -2 -3 17 0.020231595</internalNodes>
      <leafValues>-1.5570955 -0.25067765 0.3231322 -0.6815939</leafValues>
     </_>
     <_>
      <internalNodes>1 2 18 -0.007769415 0 -1 19 0.011947373 -2 -3 20 0.010082713</internalNodes>
      <leafValues>-0.17431742 0.711761 -0.68242925 0.089599736</leafValues>
     </_>
     <_>
      <internalNodes>1 2 21 0.002765059 0 -1 22 -0.07825127 -2 -3 23 -0.019504603</internalNodes>
      <leafValues>0.08622666 -0.9466421 0.81411785 -0.0061509046</leafValues>
     </_>
     <_>
      <internalNodes>1 2 24 -0.01626787 0 -1 25 -0.0014174446 -2 -3 26 0.0065921694</internalNodes>
      <leafValues>-1.0987855 0.579267 -0.66372705 0.042234674</leafValues>
     </_>
     <_>
      <internalNodes>1 2 27 0.0027411706 0 -1 28 -0.0024126824 -2 -3 29 0.093886726</internalNodes>
      <leafValues>-1.248607 -0.17260909 0.5126074 -0.87825185</leafValues>
     </_>
     <_>
      <internalNodes>1 2 30 -0.0004032139 0 -1 31 -0.0016197944 -2 -3 32 -0.0003016037</internalNodes>
      <leafValues>0.5240578 -0.18707897 -0.22396165 -0.9546754</leafValues>
     </_>
     <_>
      <internalNodes>1 2 33 -0.003306148 0 -1 34 0.018768985 -2 -3 35 0.0033348743</internalNodes>
      <leafValues>-1.0736492 0.21712595 -0.1469815 0.40212768</leafValues>
     </_>
     <_>
      <internalNodes>1 2 36 0.0012064478 0 -1 37 0.001988804 -2 -3 38 -0.0010575325</internalNodes>
      <leafValues>-0.6072565 0.42283893 0.6011022 -0.5467887</leafValues>
     </_>
     <_>
      <internalNodes>1 2 39 -0.0014024334 0 -1 40 0.01620736 -2 -3 41 0.0035624094</internalNodes>
      <leafValues>-1.298007 -0.39869443 0.18500744 -0.8602237</leafValues>
     </_>
     <_>
      <internalNodes>1 2 42 0.0072542303 0 -1 43 0.016283613 -2 -3 44 0.03371483</internalNodes>
      <leafValues>-0.24054688 0.35033864 -1.404658 0.005529156</leafValues>
     </_>
     <_>
      <internalNodes>1 2 45 0.0028963545 0 -1 46 0.02159959 -2 -3 47 -0.00626993</internalNodes>
      <leafValues>-0.5205832 0.35627058 -0.9467902 0.3359706</leafValues>
     </_>
     <_>
      <internalNodes>1 2 48 0.0071661705 0 -1 49 -4.808556e-05 -2 -3 50 -0.0004675291</internalNodes>
      <leafValues>0.0596341 -0.5665188 0.6301824 -0.18599118</leafValues>
     </_>
     <_>
      <internalNodes>1 2 51 0.0014292236 0 -1 52 0.0020253803 -2 -3 53 -0.019704714</internalNodes>
      <leafValues>-0.47342873 0.11644983 -0.46577367 0.52792865</leafValues>
     </_>
     <_>
      <internalNodes>1 2 54 -0.0028519304 0 -1 55 0.057382323 -2 -3 56 0.005108267</internalNodes>
      <leafValues>-1.1909713 0.28043553 0.13660137 -0.8236268</leafValues>
     </_>
     <_>
      <internalNodes>1 2 57 -0.08697328 0 -1 58 0.02431864 -2 -3 59 0.0024040497</internalNodes>
      <leafValues>-0.99741745 0.092475824 0.12989418 -0.9260177</leafValues>
     </_>
     <_>
      <internalNodes>1 2 60 -0.08428061 0 -1 61 -0.00991181 -2 -3 62 -0.22713315</internalNodes>
      <leafValues>0.05604376 -1.0380591 0.74937916 -0.016554378</leafValues>
     </_>
     <_>
      <internalNodes>1 2 63 -0.004860673 0 -1 64 -0.022486567 -2 -3 65 -0.009379005</internalNodes>
      <leafValues>-1.0122292 0.6299884 0.2435999 -0.49657857</leafValues>
     </_>
     <_>
      <internalNodes>1 2 66 -0.009759228 0 -1 67 4.027922e-05 -2 -3 68 0.058095112</internalNodes>
      <leafValues>-0.2798644 0.61212665 -0.42690238 0.45877263</leafValues>
     </_>
     <_>
      <internalNodes>1 2 69 0.0013799755 0 -1 70 -0.02275483 -2 -3 71 0.0061359135</internalNodes>
      <leafValues>0.6340543 -0.49041328 0.28378892 -0.8809488</leafValues>
     </_>
     <_>
      <internalNodes>1 2 72 -0.0023394288 0 -1 73 0.04900007 -2 -3 74 -0.008814576</internalNodes>
      <leafValues>-1.1932569 -0.15971121 -0.9268354 0.12302498</leafValues>
     </_>
     <_>
      <internalNodes>1 2 75 0.003605173 0 -1 76 0.03452534 -2 -3 77 0.052781228</internalNodes>
      <leafValues>-0.3023206 0.20760457 0.8030784 -0.6684938</leafValues>
     </_>
     <_>
      <internalNodes>1 2 78 0.0021337792 0 -1 79 -0.009840314 -2 -3 80 -0.20143774</internalNodes>
      <leafValues>0.3702817 -0.11633565 1.0563015 -1.065679</leafValues>
     </_>
     <_>
      <internalNodes>1 2 81 -0.0061203525 0 -1 82 0.06181227 -2 -3 83 0.002379185</internalNodes>
      <leafValues>-1.005927 0.19724676 0.105804704 -0.9198693</leafValues>
     </_>
     <_>
      <internalNodes>1 2 84 -0.00047322415 0 -1 85 -0.034485653 -2 -3 86 -0.06890075</internalNodes>
      <leafValues>-0.4615388 0.36908662 0.6219685 -0.25044307</leafValues>
     </_>
     <_>
      <internalNodes>1 2 87 -0.0017459316 0 -1 88 0.00501951 -2 -3 89 -0.0012099522</internalNodes>
      <leafValues>-0.6755729 0.3012765 -0.6108387 0.18341717</leafValues>
     </_>
     <_>
      <internalNodes>1 2 90 0.053852126 0 -1 91 0.55566907 -2 -3 92 -0.025676893</internalNodes>
      <leafValues>-0.15268742 0.59510666 -1.9984658 0.90693027</leafValues>
     </_>
     <_>
      <internalNodes>1 2 93 -0.0033382396 0 -1 94 0.0062471554 -2 -3 25 0.0021361897</internalNodes>
      <leafValues>-1.0042486 0.021217609 0.13133678 -0.8328681</leafValues>
     </_>
     <_>
      <internalNodes>1 2 95 0.0033217678 0 -1 96 -0.0018957775 -2 -3 97 -0.04794488</internalNodes>
      <leafValues>0.11986235 -0.46997744 -0.57841843 0.61120397</leafValues>
     </_>
     <_>
      <internalNodes>1 2 98 0.0013924639 0 -1 99 -0.016362738 -2 -3 100 0.026542723</internalNodes>
      <leafValues>0.30775857 -0.45362976 0.2871243 -0.77980685</leafValues>
     </_>
     <_>
      <internalNodes>1 2 101 0.007324951 0 -1 102 -0.005151153 -2 -3 103 0.012157567</internalNodes>
      <leafValues>0.35514638 -0.09120279 -1.2037091 0.9446969</leafValues>
     </_>
     <_>
      <internalNodes>1 2 104 0.0020839083 0 -1 105 -0.0019245921 -2 -3 106 0.0077424026</internalNodes>
      <leafValues>-0.9251388 -0.043258693 0.56599015 -0.71323985</leafValues>
     </_>
     <_>
      <internalNodes>1 2 107 0.002678698 0 -1 108 -0.0036147542 -2 -3 109 0.013497302</internalNodes>
      <leafValues>0.57855815 -0.06426216 -1.0613915 0.19091491</leafValues>
     </_>
     <_>
      <internalNodes>1 2 110 -0.007752316 0 -1 111 -0.00024766132 -2 -3 112 0.010281477</internalNodes>
      <leafValues>-0.48559153 0.521452 -0.4589087 0.04440704</leafValues>
     </_>
     <_>
      <internalNodes>1 2 113 0.08626287 0 -1 114 0.00013752043 -2 -3 115 -0.050334908</internalNodes>
      <leafValues>-0.2168223 0.24520603 0.85452276 -0.825976</leafValues>
     </_>
     <_>
      <internalNodes>1 2 116 0.0057345177 0 -1 117 -0.18882641 -2 -3 118 -0.001966903</internalNodes>
      <leafValues>-0.6986103 0.10163178 0.0078033693 -1.2021296</leafValues>
     </_>
     <_>
      <internalNodes>1 2 119 0.01446783 0 -1 120 0.048994366 -2 -3 121 -0.033971287</internalNodes>
      <leafValues>0.0888527 -0.52445644 -0.6339418 -1.5527754</leafValues>
     </_>
     <_>
      <internalNodes>1 2 122 -0.00324312 0 -1 123 0.007042759 -2 -3 124 -0.007493585</internalNodes>
      <leafValues>-0.8498535 0.014051499 -0.62298524 0.12400752</leafValues>
     </_>
     <_>
      <internalNodes>1 2 125 0.0017113357 0 -1 126 0.0023265625 -2 -3 127 0.0046552997</internalNodes>
      <leafValues>-0.0547016 0.4193854 -0.8488357 -0.14299637</leafValues>
     </_>
     <_>
      <internalNodes>1 2 128 0.030395772 0 -1 129 0.0010859657 -2 -3 130 -0.009161885</internalNodes>
      <leafValues>-0.09059185 0.28492826 0.122791454 -0.72091734</leafValues>
     </_>
     <_>
      <internalNodes>1 2 131 0.01145462 0 -1 132 0.025795735 -2 -3 133 0.009539265</internalNodes>
      <leafValues>-0.20854224 0.46893182 0.43068466 -0.66188014</leafValues>
     </_>
     <_>
      <internalNodes>1 2 134 0.0068595326 0 -1 135 -0.00230029 -2 -3 136 0.2579457</internalNodes>
      <leafValues>0.35646605 -0.09536901 -1.1712021 0.16518778</leafValues>
     </_>
     <_>
      <internalNodes>1 2 137 -0.0011631921 0 -1 138 -0.10968829 -2 -3 139 0.0047025685</internalNodes>
      <leafValues>0.6416973 -0.69448835 -0.106978215 0.23562674</leafValues>
     </_>
     <_>
      <internalNodes>1 2 140 -0.003903609 0 -1 141 0.045945354 -2 -3 142 -0.016333992</internalNodes>
      <leafValues>-0.80554503 0.58760273 0.45457476 -0.059494246</leafValues>
     </_>
     <_>
      <internalNodes>1 2 143 -0.028198829 0 -1 144 -0.012647424 -2 -3 145 -0.11104317</internalNodes>
      <leafValues>0.1289818 -0.9091246 0.575364 0.0047071315</leafValues>
     </_>
     <_>
      <internalNodes>1 2 146 -0.0031509264 0 -1 147 0.0010914279 -2 -3 148 -0.0028964386</internalNodes>
      <leafValues>-0.2196338 0.54210323 0.34511533 -0.40632382</leafValues>
     </_>
     <_>
      <internalNodes>1 2 149 -0.0033967493 0 -1 150 -0.03178511 -2 -3 151 0.01157512</internalNodes>
      <leafValues>-0.20018102 -1.3633873 -0.11377028 0.27601552</leafValues>
     </_>
     <_>
      <internalNodes>1 2 152 -0.0016449959 0 -1 153 0.040445317 -2 -3 154 -0.0036338535</internalNodes>
      <leafValues>-0.87008005 0.20426331 -0.6681092 0.10548407</leafValues>
     </_>
     <_>
      <internalNodes>1 2 155 0.0073371925 0 -1 156 0.08274733 -2 -3 157 0.004032858</internalNodes>
      <leafValues>-0.41559795 0.5090559 0.005498549 0.581399</leafValues>
     </_>
     <_>
      <internalNodes>1 2 158 0.0035857982 0 -1 159 -0.0012504698 -2 -3 160 0.00015174199</internalNodes>
      <leafValues>0.10656021 -0.32621112 -0.21002334 0.47690356</leafValues>
     </_>
     <_>
      <internalNodes>1 2 161 -0.0016049108 0 -1 162 0.009314382 -2 -3 163 -0.0018111456</internalNodes>
      <leafValues>0.45872834 -0.28307134 0.32693705 -0.43293488</leafValues>
     </_>
     <_>
      <internalNodes>1 2 164 -0.03869222 0 -1 165 -0.0075675067 -2 -3 166 -0.006296748</internalNodes>
      <leafValues>0.20135958 -0.978122 -0.5901419 0.07923786</leafValues>
     </_>
     <_>
      <internalNodes>1 2 167 -0.0006273495 0 -1 168 0.01978625 -2 -3 169 -0.007471948</internalNodes>
      <leafValues>-1.0475072 -0.3346333 -0.88914627 0.13056985</leafValues>
     </_>
     <_>
      <internalNodes>1 2 170 0.002978922 0 -1 171 0.0057103103 -2 -3 172 -0.30358195</internalNodes>
      <leafValues>-0.35065106 0.06430008 -1.0345141 0.3523966</leafValues>
     </_>
     <_>
      <internalNodes>1 2 173 -0.0010918651 0 -1 174 0.015417393 -2 -3 175 -0.00596846</internalNodes>
      <leafValues>-0.08811932 0.47724327 0.18333733 -0.38857514</leafValues>
     </_>
     <_>
      <internalNodes>1 2 176 0.0035055438 0 -1 177 -0.0440831 -2 -3 178 -0.037607964</internalNodes>
      <leafValues>0.64375293 0.006423176 -1.0128567 -0.36818883</leafValues>
     </_>
     <_>
      <internalNodes>1 2 179 0.002012271 0 -1 180 0.003014383 -2 -3 181 -0.006847791</internalNodes>
      <leafValues>-0.052879147 0.3319283 0.32689416 -0.72099245</leafValues>
     </_>
     <_>
      <internalNodes>1 2 182 -0.0030952184 0 -1 183 -0.003426822 -2 -3 184 0.037194014</internalNodes>
      <leafValues>-0.6890232 0.25802678 -0.23115928 0.42240432</leafValues>
     </_>
     <_>
      <internalNodes>1 2 185 0.0036394808 0 -1 186 0.010571957 -2 -3 187 -0.17582819</internalNodes>
      <leafValues>0.07037687 -0.8811482 0.32380924 -0.8737274</leafValues>
     </_>
     <_>
      <internalNodes>1 2 188 0.002107612 0 -1 189 0.0024105026 -2 -3 190 0.0042948467</internalNodes>
      <leafValues>-0.097200245 -0.9154033 -0.23552607 0.42443484</leafValues>
     </_>
     <_>
      <internalNodes>1 2 191 -0.0017169248 0 -1 192 0.005836224 -2 -3 193 -0.0014021154</internalNodes>
      <leafValues>-0.07997655 0.4405549 0.18115152 -0.40462828</leafValues>
     </_>
     <_>
      <internalNodes>1 2 194 -0.0052715633 0 -1 195 0.00023443754 -2 -3 196 0.00019091924</internalNodes>
      <leafValues>-1.0058675 -0.19010077 -0.16659729 0.21288171</leafValues>
     </_>
     <_>
      <internalNodes>1 2 197 0.0016885487 0 -1 198 0.16035654 -2 -3 199 -0.018066462</internalNodes>
      <leafValues>0.10322329 -0.37995225 0.32964763 -0.7530708</leafValues>
     </_>
     <_>
      <internalNodes>1 2 200 0.044483744 0 -1 201 -0.0025171172 -2 -3 202 -0.4916854</internalNodes>
      <leafValues>-0.54849666 0.0982233 1.0588908 -0.58689755</leafValues>
     </_>
     <_>
      <internalNodes>1 2 203 0.0061739055 0 -1 204 0.1898725 -2 -3 205 0.0039226795</internalNodes>
      <leafValues>0.07546987 -0.7124415 -0.9651406 -0.074000396</leafValues>
     </_>
     <_>
      <internalNodes>1 2 206 0.022094041 0 -1 207 0.0018678103 -2 -3 208 0.014920467</internalNodes>
      <leafValues>0.08746786 -0.5185853 -0.6159598 0.28462273</leafValues>
     </_>
     <_>
      <internalNodes>1 2 209 0.00595951 0 -1 210 -0.079612315 -2 -3 211 -0.37834513</internalNodes>
      <leafValues>-0.56510144 -0.04816963 1.0838028 0.24446759</leafValues>
     </_>
     <_>
      <internalNodes>1 2 212 0.0004779963 0 -1 213 -0.0022879106 -2 -3 214 0.002292518</internalNodes>
      <leafValues>0.45144513 0.004779209 -0.34518558 0.5551273</leafValues>
     </_>
     <_>
      <internalNodes>1 2 215 -0.037823204 0 -1 216 0.030100856 -2 -3 217 0.010777423</internalNodes>
      <leafValues>-1.4484563 2.012737 -0.07989471 0.2348464</leafValues>
     </_>
     <_>
      <internalNodes>1 2 218 -0.0029016319 0 -1 219 0.023821658 -2 -3 220 -0.002798745</internalNodes>
      <leafValues>0.032641526 0.69852215 0.13708717 -0.25343707</leafValues>
     </_>
     <_>
      <internalNodes>1 2 221 0.010064083 0 -1 222 0.0029003373 -2 -3 223 0.02401087</internalNodes>
      <leafValues>0.05856725 -1.0091016 -0.8684678 0.3017728</leafValues>
     </_>
     <_>
      <internalNodes>1 2 224 0.0020019957 0 -1 225 0.020407822 -2 -3 226 -0.029155377</internalNodes>
      <leafValues>0.061575502 -0.86540174 0.20192203 -0.7701539</leafValues>
     </_>
     <_>
      <internalNodes>1 2 227 -0.03478442 0 -1 228 -0.014558217 -2 -3 229 -0.016819637</internalNodes>
      <leafValues>0.32078218 -0.48638132 0.53013265 -0.025329692</leafValues>
     </_>
     <_>
      <internalNodes>1 2 230 -0.0025501528 0 -1 231 0.0032835656 -2 -3 232 -0.04050217</internalNodes>
      <leafValues>-0.14325401 0.62139964 -0.57412744 -0.024101669</leafValues>
     </_>
     <_>
      <internalNodes>1 2 233 0.0034229339 0 -1 234 0.003872882 -2 -3 235 0.048564825</internalNodes>
      <leafValues>0.0572264 -0.76646507 -1.2352836 0.62506276</leafValues>
     </_>
     <_>
      <internalNodes>1 2 236 -0.0020543886 0 -1 237 -0.04836842 -2 -3 238 0.17709406</internalNodes>
      <leafValues>0.26068467 -1.007044 0.019183442 1.1461118</leafValues>
     </_>
     <_>
      <internalNodes>1 2 239 0.0028553735 0 -1 240 -0.0025076172 -2 -3 241 -0.00635094</internalNodes>
      <leafValues>0.065818675 -0.38601908 0.6573741 -0.050835084</leafValues>
     </_>
     <_>
      <internalNodes>1 2 242 0.001930515 0 -1 243 -0.08440703 -2 -3 244 0.020620275</internalNodes>
      <leafValues>-0.38331223 0.090308115 -0.94392604 0.16714902</leafValues>
     </_>
     <_>
      <internalNodes>1 2 245 0.0011066382 0 -1 246 0.027919892 -2 -3 247 -0.004992221</internalNodes>
      <leafValues>0.019853812 0.52090347 0.19145688 -0.59937114</leafValues>
     </_>
     <_>
      <internalNodes>1 2 248 0.0070335353 0 -1 249 0.0019618594 -2 -3 250 0.024947464</internalNodes>
      <leafValues>0.06112788 -0.6443371 -0.96641475 1.5105356</leafValues>
     </_>
     <_>
      <internalNodes>1 2 251 -0.00254056 0 -1 252 -0.0036839852 -2 -3 253 0.0025918952</internalNodes>
      <leafValues>0.7722188 0.016794778 -0.27561423 0.20677231</leafValues>
     </_>
     <_>
      <internalNodes>1 2 254 -0.009992108 0 -1 255 0.015126316 -2 -3 256 -0.0026794402</internalNodes>
      <leafValues>-0.25340533 -1.1097988 -0.31331447 0.109268256</leafValues>
     </_>
     <_>
      <internalNodes>1 2 257 0.0030832607 0 -1 258 -0.00393295 -2 -3 259 0.011340458</internalNodes>
      <leafValues>0.20878409 -0.14559487 0.08092237 0.7352988</leafValues>
     </_>
     <_>
      <internalNodes>1 2 260 -0.0016447664 0 -1 261 0.046101086 -2 -3 262 0.09940918</internalNodes>
      <leafValues>-0.14924282 -0.9075278 0.088848315 -0.38909265</leafValues>
     </_>
     <_>
      <internalNodes>1 2 263 0.11435023 0 -1 264 -0.0016329256 -2 -3 265 0.03076998</internalNodes>
      <leafValues>-0.58427554 0.055211887 -1.0558846 0.77883416</leafValues>
     </_>
     <_>
      <internalNodes>1 2 266 -0.0021087136 0 -1 267 0.023698574 -2 -3 268 0.0027306979</internalNodes>
      <leafValues>-0.5119499 0.2899391 0.08159492 -0.6984493</leafValues>
     </_>
     <_>
      <internalNodes>1 2 269 -0.013934469 0 -1 270 0.0027309956 -2 -3 271 0.006981696</internalNodes>
      <leafValues>-0.14935194 0.45847657 -0.20385084 0.3549893</leafValues>
     </_>
     <_>
      <internalNodes>1 2 272 0.00507552 0 -1 273 -0.0019731724 -2 -3 274 0.003152337</internalNodes>
      <leafValues>-0.4821993 -0.023541218 0.3058886 -0.24894275</leafValues>
     </_>
     <_>
      <internalNodes>1 2 275 0.18300992 0 -1 276 -0.015688833 -2 -3 277 -0.0010378081</internalNodes>
      <leafValues>-0.69698673 0.071651556 -0.2546898 -1.3111452</leafValues>
     </_>
     <_>
      <internalNodes>1 2 278 0.019146547 0 -1 279 0.00020823826 -2 -3 280 0.0032650945</internalNodes>
      <leafValues>-0.28901052 0.107898995 0.015548463 0.61613876</leafValues>
     </_>
     <_>
      <internalNodes>1 2 281 -0.0011415157 0 -1 282 -0.035403706 -2 -3 283 -0.0034969083</internalNodes>
      <leafValues>0.27976087 -0.60351306 0.4694783 -0.03174033</leafValues>
     </_>
     <_>
      <internalNodes>1 2 284 -0.00093496125 0 -1 285 0.027898487 -2 -3 286 0.0012945011</internalNodes>
      <leafValues>-0.797471 -0.04277436 -0.028198337 0.29385066</leafValues>
     </_>
     <_>
      <internalNodes>1 2 287 -0.017662473 0 -1 288 -0.010321988 -2 -3 289 0.0033450928</internalNodes>
      <leafValues>0.18177043 -0.7318251 -0.050399233 0.42303842</leafValues>
     </_>
     <_>
      <internalNodes>1 2 290 0.0011803526 0 -1 291 0.023533426 -2 -3 292 -0.006485139</internalNodes>
      <leafValues>-0.07332587 -0.6787898 -0.23403174 0.438838</leafValues>
     </_>
     <_>
      <internalNodes>1 2 293 0.00014070969 0 -1 294 0.007366644 -2 -3 295 0.0154714985</internalNodes>
      <leafValues>0.116953194 -0.6045977 -0.44920358 0.1432966</leafValues>
     </_>
     <_>
      <internalNodes>1 2 296 0.011879502 0 -1 297 -0.005650691 -2 -3 298 -0.044294193</internalNodes>
      <leafValues>0.20249507 -0.077118434 0.31843492 -0.68255144</leafValues>
     </_>
     <_>
      <internalNodes>1 2 299 -5.5892655e-05 0 -1 300 0.01425264 -2 -3 301 0.0038440796</internalNodes>
      <leafValues>-0.04214111 0.3908855 -0.34543937 0.21096084</leafValues>
     </_>
     <_>
      <internalNodes>1 2 302 -0.105773315 0 -1 303 0.011677703 -2 -3 304 0.009948753</internalNodes>
      <leafValues>-0.6541227 0.6481212 0.05624398 -0.6373063</leafValues>
     </_>
     <_>
      <internalNodes>1 2 305 0.10981995 0 -1 306 0.009579822 -2 -3 307 0.20480919</internalNodes>
      <leafValues>-0.051030282 0.21620601 -0.50552 0.77502304</leafValues>
     </_>
     <_>
      <internalNodes>1 2 308 0.009420998 0 -1 309 0.0012947891 -2 -3 310 -0.0029854507</internalNodes>
      <leafValues>-0.09570544 0.3309416 0.12372257 -0.6401436</leafValues>
     </_>
     <_>
      <internalNodes>1 2 311 0.0023110514 0 -1 312 0.015005998 -2 -3 313 0.020520996</internalNodes>
      <leafValues>-0.07571731 0.17970619 -0.76688546 -0.08398344</leafValues>
     </_>
     <_>
      <internalNodes>1 2 314 0.0147353 0 -1 315 0.0009523971 -2 -3 316 0.030447785</internalNodes>
      <leafValues>0.09810966 -0.27795407 -1.0166411 -0.2564265</leafValues>
     </_>
     <_>
      <internalNodes>1 2 317 6.7529414e-05 0 -1 318 -0.0038904273 -2 -3 319 0.0021989977</internalNodes>
      <leafValues>0.10515705 -0.2801656 -0.075396515 0.34640938</leafValues>
     </_>
     <_>
      <internalNodes>1 2 320 -0.098048866 0 -1 321 -0.04066203 -2 -3 211 0.64175844</internalNodes>
      <leafValues>-1.2300501 0.6173039 -0.036271706 1.4102415</leafValues>
     </_>
     <_>
      <internalNodes>1 2 322 -0.00091613317 0 -1 323 0.0027994171 -2 -3 324 -0.014758222</internalNodes>
      <leafValues>-0.6947452 0.24419871 0.4032676 -0.0040412215</leafValues>
     </_>
     <_>
      <internalNodes>1 2 325 0.0233263 0 -1 326 -0.042710893 -2 -3 327 -0.018930394</internalNodes>
      <leafValues>-0.34443274 0.116568685 0.46725017 -0.42231834</leafValues>
     </_>
     <_>
      <internalNodes>1 2 328 0.06116419 0 -1 329 -0.012316549 -2 -3 330 0.03366527</internalNodes>
      <leafValues>-0.40074244 0.12170853 -0.38873163 0.47559416</leafValues>
     </_>
     <_>
      <internalNodes>1 2 331 0.11123418 0 -1 332 0.0017256242 -2 -3 333 0.22412592</internalNodes>
      <leafValues>0.09898957 -0.3128724 -0.9104773 0.48841235</leafValues>
     </_>
     <_>
      <internalNodes>1 2 334 -0.004232375 0 -1 335 0.019581493 -2 -3 336 0.0017470552</internalNodes>
      <leafValues>0.24204502 1.29643 -0.265427 0.062104132</leafValues>
     </_>
     <_>
      <internalNodes>1 2 337 -0.0021684405 0 -1 338 0.0703798 -2 -3 339 0.036841646</internalNodes>
      <leafValues>-0.30986997 -1.5265968 0.07485304 -0.4796197</leafValues>
     </_>
     <_>
      <internalNodes>1 2 340 0.006049984 0 -1 341 -0.022831267 -2 -3 342 -0.0031341305</internalNodes>
      <leafValues>-0.17793396 0.08741123 0.386338 -0.7986841</leafValues>
     </_>
     <_>
      <internalNodes>1 2 343 0.032247297 0 -1 344 0.008522964 -2 -3 345 0.050217863</internalNodes>
      <leafValues>-0.0452563 0.32843348 -0.9027234 0.8124072</leafValues>
     </_>
     <_>
      <internalNodes>1 2 346 0.0022577997 0 -1 347 -0.0048531275 -2 -3 348 0.0049259868</internalNodes>
      <leafValues>0.037194137 -0.27921435 0.17150748 0.86200374</leafValues>
     </_>
     <_>
      <internalNodes>1 2 349 0.0028290804 0 -1 349 -0.0016483751 -2 -3 350 0.018439077</internalNodes>
      <leafValues>0.17994715 -0.19176985 0.106583305 0.8737609</leafValues>
     </_>
     <_>
      <internalNodes>1 2 351 0.0019854011 0 -1 352 0.004312667 -2 -3 353 0.08685428</internalNodes>
      <leafValues>0.09447564 -0.38272294 -0.6381826 0.9805611</leafValues>
     </_>
     <_>
      <internalNodes>1 2 354 0.007646242 0 -1 355 0.0011780444 -2 -3 356 -0.049760126</internalNodes>
      <leafValues>-0.09186473 0.19377527 0.83555716 -1.227619</leafValues>
     </_>
     <_>
      <internalNodes>1 2 357 -0.05086215 0 -1 358 -0.014432936 -2 -3 359 0.044672854</internalNodes>
      <leafValues>0.31013352 -0.6648044 0.11331172 -0.32667875</leafValues>
     </_>
     <_>
      <internalNodes>1 2 360 -0.0028390102 0 -1 361 -0.006777925 -2 -3 362 0.0018577764</internalNodes>
      <leafValues>-1.1666471 0.20219164 -0.23576792 0.06895092</leafValues>
     </_>
     <_>
      <internalNodes>1 2 363 0.07923803 0 -1 364 0.013035847 -2 -3 365 0.02389054</internalNodes>
      <leafValues>0.07204449 -0.86492926 -0.36163148 0.5542316</leafValues>
     </_>
     <_>
      <internalNodes>1 2 366 0.00013412879 0 -1 367 0.11233901 -2 -3 368 0.0003319087</internalNodes>
      <leafValues>-0.18187127 1.1052022 0.25097594 -0.24237308</leafValues>
     </_>
     <_>
      <internalNodes>1 2 369 -0.0017593255 0 -1 370 0.030589046 -2 -3 371 -0.29014182</internalNodes>
      <leafValues>-0.6476458 0.18799147 -0.54822475 0.05559913</leafValues>
     </_>
     <_>
      <internalNodes>1 2 372 0.0019665258 0 -1 373 0.003409821 -2 -3 374 -0.00018973302</internalNodes>
      <leafValues>-0.07728605 -0.7370521 -0.0961625 0.28269228</leafValues>
     </_>
     <_>
      <internalNodes>1 2 16 0.12660578 0 -1 375 0.036242403 -2 -3 376 0.00050827814</internalNodes>
      <leafValues>-0.008473984 -0.37304363 -0.32778063 0.4679806</leafValues>
     </_>
     <_>
      <internalNodes>1 2 377 -0.0045505874 0 -1 378 0.0016988304 -2 -3 379 0.01295953</internalNodes>
      <leafValues>0.010135738 0.42203254 -0.04169806 -0.60174054</leafValues>
     </_>
     <_>
      <internalNodes>1 2 380 -0.03594292 0 -1 381 0.0016608138 -2 -3 382 0.008395385</internalNodes>
      <leafValues>-0.25729296 -1.6842045 0.041579492 -0.44124135</leafValues>
     </_>
     <_>
      <internalNodes>1 2 383 -4.3861335e-05 0 -1 384 0.2427038 -2 -3 385 -0.017272009</internalNodes>
      <leafValues>0.057612848 0.57222617 0.36886102 -0.3145109</leafValues>
     </_>
     <_>
      <internalNodes>1 2 386 0.0032462731 0 -1 387 0.0025968598 -2 -3 388 -0.00075741415</internalNodes>
      <leafValues>-0.39530852 0.020043185 0.39609227 -0.09269608</leafValues>
     </_>
     <_>
      <internalNodes>1 2 389 0.001263812 0 -1 390 -0.11206315 -2 -3 391 0.0160584</internalNodes>
      <leafValues>0.7015748 0.026757594 -0.4805555 0.69230723</leafValues>
     </_>
     <_>
      <internalNodes>1 2 392 0.02334642 0 -1 393 0.00081549486 -2 -3 394 0.009781984</internalNodes>
      <leafValues>0.055049323 -0.27586567 0.94896144 -1.1523615</leafValues>
     </_>
     <_>
      <internalNodes>1 2 395 0.0048690783 0 -1 396 0.43002966 -2 -3 397 0.03270726</internalNodes>
      <leafValues>0.06274526 -0.92761046 -0.6059452 0.08225759</leafValues>
     </_>
     <_>
      <internalNodes>1 2 398 -0.0030882433 0 -1 399 0.025743231 -2 -3 400 -0.07549599</internalNodes>
      <leafValues>-0.7520831 0.5333852 1.1218306 0.009612046</leafValues>
     </_>
     <_>
      <internalNodes>1 2 401 -0.0029275918 0 -1 402 0.0063879658 -2 -3 403 0.0068965144</internalNodes>
      <leafValues>-0.6360059 -0.02118172 0.10187417 -0.45677722</leafValues>
     </_>
     <_>
      <internalNodes>1 2 404 -0.060143314 0 -1 405 -0.0073013413 -2 -3 406 -0.01088377</internalNodes>
      <leafValues>0.58210003 -0.41787 0.48561177 -0.012760556</leafValues>
     </_>
     <_>
      <internalNodes>1 2 407 -0.030830316 0 -1 408 0.006257011 -2 -3 409 0.24924959</internalNodes>
      <leafValues>0.005280957 0.5976571 -0.10524605 0.3519614</leafValues>
     </_>
     <_>
      <internalNodes>1 2 410 0.004222462 0 -1 411 -0.010504941 -2 -3 412 0.009905875</internalNodes>
      <leafValues>0.33420712 -0.25202888 -0.12977028 0.25576827</leafValues>
     </_>
     <_>
      <internalNodes>1 2 413 0.16060264 0 -1 414 -0.0014664575 -2 -3 415 -0.011478085</internalNodes>
      <leafValues>-0.19710526 0.09002358 0.32809606 -0.5385142</leafValues>
     </_>
     <_>
      <internalNodes>1 2 416 0.03360547 0 -1 417 0.027955428 -2 -3 418 -0.058182277</internalNodes>
      <leafValues>-0.011741261 0.48675418 0.5752219 -0.4916057</leafValues>
     </_>
     <_>
      <internalNodes>1 2 101 0.003435092 0 -1 419 1.688661e-05 -2 -3 420 -0.005533411</internalNodes>
      <leafValues>-0.10779391 0.17735669 0.43115452 -0.43254623</leafValues>
     </_>
     <_>
      <internalNodes>1 2 421 0.0027694409 0 -1 422 -0.0027033668 -2 -3 423 0.019552942</internalNodes>
      <leafValues>0.2785677 -0.24652572 0.22501785 -0.4326314</leafValues>
     </_>
     <_>
      <internalNodes>1 2 424 0.016162803 0 -1 425 -0.07694727 -2 -3 426 -0.0059681553</internalNodes>
      <leafValues>-0.52504855 0.04761854 -0.089386076 -1.1322792</leafValues>
     </_>
     <_>
      <internalNodes>1 2 427 -0.00035934034 0 -1 428 -0.0018651934 -2 -3 429 0.0043987576</internalNodes>
      <leafValues>0.45461646 -0.05210009 -0.22923946 0.34241948</leafValues>
     </_>
     <_>
      <internalNodes>1 2 430 0.0896518 0 -1 431 0.011464298 -2 -3 432 0.022878822</internalNodes>
      <leafValues>-0.009102329 0.61561894 -0.664428 1.2598445</leafValues>
     </_>
     <_>
      <internalNodes>1 2 433 -0.0028991546 0 -1 434 -0.009207922 -2 -3 435 0.07745345</internalNodes>
      <leafValues>-0.078180976 -1.0807933 0.08347242 -0.4001507</leafValues>
     </_>
     <_>
      <internalNodes>1 2 436 0.005465625 0 -1 437 0.011032669 -2 -3 438 0.08934348</internalNodes>
      <leafValues>0.13245335 -0.25829563 -0.21655154 1.0821446</leafValues>
     </_>
     <_>
      <internalNodes>1 2 439 0.013076951 0 -1 440 0.0060903174 -2 -3 441 0.02622382</internalNodes>
      <leafValues>0.14089872 -0.25751486 -0.3090307 0.15148316</leafValues>
     </_>
     <_>
      <internalNodes>1 2 442 0.0031975843 0 -1 382 -0.0036772517 -2 -3 443 -0.006855823</internalNodes>
      <leafValues>-0.3260292 0.012122709 -0.7834146 0.48374268</leafValues>
     </_>
     <_>
      <internalNodes>1 2 444 0.0023116928 0 -1 445 0.01126493 -2 -3 446 -0.07641748</internalNodes>
      <leafValues>0.059938364 -0.3384548 -1.231407 -0.38901263</leafValues>
     </_>
     <_>
      <internalNodes>1 2 447 0.0028148645 0 -1 448 0.016784597 -2 -3 449 0.022582088</internalNodes>
      <leafValues>-0.026053188 0.30976582 -0.67520803 0.46420065</leafValues>
     </_>
     <_>
      <internalNodes>1 2 450 -0.061819114 0 -1 451 0.018315434 -2 -3 452 0.0056214775</internalNodes>
      <leafValues>-0.46718985 1.0059611 -0.06886757 0.18804513</leafValues>
     </_>
     <_>
      <internalNodes>1 2 453 0.0034244491 0 -1 454 0.09972228 -2 -3 455 -0.07624246</internalNodes>
      <leafValues>-0.31238952 0.16809255 0.3887783 0.050888587</leafValues>
     </_>
     <_>
      <internalNodes>1 2 456 -0.040941715 0 -1 457 -0.009928131 -2 -3 458 -0.14746612</internalNodes>
      <leafValues>-0.59852004 0.7396215 -1.100998 -0.012672077</leafValues>
     </_>
     <_>
      <internalNodes>1 2 230 0.003413496 0 -1 459 -0.0033874833 -2 -3 460 -0.0039277184</internalNodes>
      <leafValues>0.2215021 -0.16746698 0.8020477 0.056171335</leafValues>
     </_>
     <_>
      <internalNodes>1 2 461 -0.3083681 0 -1 462 0.0143585075 -2 -3 463 0.044607654</internalNodes>
      <leafValues>0.8832681 -0.83697516 -0.11388739 0.16904326</leafValues>
     </_>
     <_>
      <internalNodes>1 2 464 -0.0030233902 0 -1 465 -0.05664333 -2 -3 466 -0.0012357892</internalNodes>
      <leafValues>1.4024585 -0.8070159 0.32730117 -0.065987624</leafValues>
     </_>
     <_>
      <internalNodes>1 2 467 0.025992446 0 -1 468 0.024341602 -2 -3 469 0.0018382038</internalNodes>
      <leafValues>-0.16393171 0.21243647 0.25422892 -0.30926937</leafValues>
     </_>
     <_>
      <internalNodes>1 2 470 -0.015137833 0 -1 471 -0.0006131502 -2 -3 472 0.036174938</internalNodes>
      <leafValues>-1.3477876 -0.353827 0.041032318 -1.246904</leafValues>
     </_>
     <_>
      <internalNodes>1 2 473 0.02081859 0 -1 474 -0.00050504046 -2 -3 475 0.0018995403</internalNodes>
      <leafValues>-0.3167471 0.02164299 0.13362338 0.961711</leafValues>
     </_>
     <_>
      <internalNodes>1 2 245 -0.0024018316 0 -1 476 0.022674505 -2 -3 477 -0.026429825</internalNodes>
      <leafValues>-0.7549823 1.8379676 0.76413804 0.0050982134</leafValues>
     </_>
     <_>
      <internalNodes>1 2 478 -0.1391371 0 -1 479 0.07892196 -2 -3 480 -0.0006345201</internalNodes>
      <leafValues>-0.72274303 1.802765 0.18962 -0.0679834</leafValues>
     </_>
     <_>
      <internalNodes>1 2 481 0.018174075 0 -1 482 0.0009758647 -2 -3 483 -0.0388214</internalNodes>
      <leafValues>-0.072334364 0.1918973 1.2651708 -1.0023478</leafValues>
     </_>
     <_>
      <internalNodes>1 2 484 0.0021909792 0 -1 485 0.018062957 -2 -3 486 0.1690045</internalNodes>
      <leafValues>-0.07963052 0.2928298 -0.4465169 0.24651591</leafValues>
     </_>
     <_>
      <internalNodes>1 2 487 0.072195515 0 -1 182 0.011614991 -2 -3 488 -0.01932035</internalNodes>
      <leafValues>-0.04817376 0.21027066 0.7430409 -1.2879148</leafValues>
     </_>
     <_>
      <internalNodes>1 2 489 -0.01152673 0 -1 490 -0.035212487 -2 -3 491 0.008397404</internalNodes>
      <leafValues>0.5964062 -1.009268 0.049529515 -0.67970127</leafValues>
     </_>
     <_>
      <internalNodes>1 2 492 0.0033947001 0 -1 493 0.00038009643 -2 -3 494 -0.006366258</internalNodes>
      <leafValues>-0.083993554 0.15268403 0.58155245 -0.5725309</leafValues>
     </_>
     <_>
      <internalNodes>1 2 495 6.175758e-05 0 -1 496 0.049526244 -2 -3 497 0.0001346553</internalNodes>
      <leafValues>-0.19806783 0.5317924 0.33032295 -0.0650996</leafValues>
     </_>
     <_>
      <internalNodes>1 2 233 0.0013665924 0 -1 498 -0.0073184073 -2 -3 499 0.014975686</internalNodes>
      <leafValues>-0.6367313 0.06584026 -0.47311345 0.6436765</leafValues>
     </_>
     <_>
      <internalNodes>1 2 500 0.0013561173 0 -1 501 0.023465127 -2 -3 502 0.0007592572</internalNodes>
      <leafValues>-0.0035767942 0.43938568 -0.59008366 0.107254766</leafValues>
     </_>
     <_>
      <internalNodes>1 2 503 0.0011863338 0 -1 504 0.00051186595 -2 -3 505 0.002419617</internalNodes>
      <leafValues>-0.057832 0.19611442 -0.46462825 0.20317927</leafValues>
     </_>
     <_>
      <internalNodes>1 2 506 -0.0007422807 0 -1 133 -0.005047052 -2 -3 507 0.00048179406</internalNodes>
      <leafValues>-0.46377757 0.28727043 -0.17951928 0.1766057</leafValues>
     </_>
     <_>
      <internalNodes>1 2 508 0.006574007 0 -1 509 -0.0017061098 -2 -3 510 0.031226937</internalNodes>
      <leafValues>-0.56398535 0.042412955 -0.6061492 1.2010938</leafValues>
     </_>
     <_>
      <internalNodes>1 2 511 0.041516617 0 -1 512 -0.03603839 -2 -3 513 0.06815621</internalNodes>
      <leafValues>-0.5090083 0.04574213 -0.05338673 -1.0568049</leafValues>
     </_>
     <_>
      <internalNodes>1 2 514 0.0018158165 0 -1 515 0.011869174 -2 -3 516 0.028631577</internalNodes>
      <leafValues>-0.26859736 0.23606773 0.13383427 -0.33799767</leafValues>
     </_>
     <_>
      <internalNodes>1 2 517 0.024437074 0 -1 75 -0.010289803 -2 -3 518 -0.026870549</internalNodes>
      <leafValues>0.53600246 -0.01623007 0.5748912 -1.339964</leafValues>
     </_>
     <_>
      <internalNodes>1 2 519 -0.001606409 0 -1 520 0.0058699935 -2 -3 521 0.0015538011</internalNodes>
      <leafValues>-0.09918503 0.40557647 -0.24124636 0.028764525</leafValues>
     </_>
     <_>
      <internalNodes>1 2 522 -0.008206688 0 -1 523 0.037134744 -2 -3 524 0.048385754</internalNodes>
      <leafValues>-0.6470164 0.09252261 0.05099281 -0.9360326</leafValues>
     </_>
     <_>
      <internalNodes>1 2 525 0.008489318 0 -1 526 0.07085947 -2 -3 527 0.067331925</internalNodes>
      <leafValues>0.07091622 -0.3530331 -0.6723044 1.6000512</leafValues>
     </_>
     <_>
      <internalNodes>1 2 528 -0.0021767353 0 -1 529 0.0036573706 -2 -3 530 0.04778848</internalNodes>
      <leafValues>0.20675746 -0.23218817 -0.19812408 0.25663993</leafValues>
     </_>
     <_>
      <internalNodes>1 2 95 -0.0055643218 0 -1 531 0.050293177 -2 -3 532 0.5986054</internalNodes>
      <leafValues>0.005627701 0.61207384 -0.07670904 0.61976904</leafValues>
     </_>
     <_>
      <internalNodes>1 2 533 -0.01105387 0 -1 534 0.0016685631 -2 -3 535 -0.001344007</internalNodes>
      <leafValues>-0.02281104 0.5247586 0.17416929 -0.14405547</leafValues>
     </_>
     <_>
      <internalNodes>1 2 536 0.0024421737 0 -1 537 -0.20091197 -2 -3 538 -0.046744764</internalNodes>
      <leafValues>-0.8149365 0.025611112 0.61502296 -0.72110015</leafValues>
     </_>
     <_>
      <internalNodes>1 2 539 -0.0035513728 0 -1 540 0.004945181 -2 -3 541 0.0048363074</internalNodes>
      <leafValues>1.4450072 -2.064011 0.098036945 -0.16914237</leafValues>
     </_>
     <_>
      <internalNodes>1 2 542 -0.0008462735 0 -1 543 0.014208385 -2 -3 544 -0.009866003</internalNodes>
      <leafValues>0.31875554 -0.58378553 -0.6718298 -0.029012945</leafValues>
     </_>
     <_>
      <internalNodes>1 2 545 -0.046545137 0 -1 546 0.0031674504 -2 -3 547 -0.021222128</internalNodes>
      <leafValues>-0.65402555 0.3818419 -0.18366005 0.106160074</leafValues>
     </_>
     <_>
      <internalNodes>1 2 548 0.0019575062 0 -1 549 -0.0009349855 -2 -3 550 -0.00085337524</internalNodes>
      <leafValues>-0.38343838 -0.011982255 -0.12051602 0.26969957</leafValues>
     </_>
     <_>
      <internalNodes>1 2 551 0.0027409603 0 -1 552 -0.0005915172 -2 -3 553 -0.04776808</internalNodes>
      <leafValues>-0.23944336 0.11878105 0.67808896 -0.44410035</leafValues>
     </_>
     <_>
      <internalNodes>1 2 554 -0.32194704 0 -1 555 0.36401063 -2 -3 556 -0.00061944703</internalNodes>
      <leafValues>-0.026202511 0.65006757 0.03815202 -0.14917853</leafValues>
     </_>
     <_>
      <internalNodes>1 2 557 -0.0019032978 0 -1 558 -0.010084333 -2 -3 559 0.004905262</internalNodes>
      <leafValues>0.60024524 -0.586458 -0.051476847 0.2768997</leafValues>
     </_>
     <_>
      <internalNodes>1 2 560 0.01658759 0 -1 561 0.009436679 -2 -3 562 0.084404714</internalNodes>
      <leafValues>-0.1472116 0.080199994 -0.21242718 0.8918011</leafValues>
     </_>
     <_>
      <internalNodes>1 2 563 -0.0014273631 0 -1 564 -0.060928386 -2 -3 565 -0.054947615</internalNodes>
      <leafValues>0.5454231 -0.47191262 -0.45555577 0.08839558</leafValues>
     </_>
     <_>
      <internalNodes>1 2 566 -0.0012252901 0 -1 567 -0.007055358 -2 -3 568 -0.0045255013</internalNodes>
      <leafValues>-0.12178109 0.46258178 0.056407075 -0.25366765</leafValues>
     </_>
     <_>
      <internalNodes>1 2 569 -3.35651e-05 0 -1 570 0.012043354 -2 -3 571 -0.0009178591</internalNodes>
      <leafValues>0.12126924 -0.4592971 -0.37417388 -0.022796007</leafValues>
     </_>
     <_>
      <internalNodes>1 2 385 0.010750603 0 -1 572 -0.013979407 -2 -3 573 -0.09086749</internalNodes>
      <leafValues>-0.3199669 0.018741457 0.7993168 0.090118244</leafValues>
     </_>
     <_>
      <internalNodes>1 2 574 -0.0006586656 0 -1 575 0.004202077 -2 -3 576 -0.0013033596</internalNodes>
      <leafValues>0.0026618917 0.4148877 0.25172666 -0.21884161</leafValues>
     </_>
     <_>
      <internalNodes>1 2 577 0.0020756656 0 -1 578 -0.030107766 -2 -3 579 -0.020288117</internalNodes>
      <leafValues>-0.30494437 0.047282275 0.6008271 -0.68479353</leafValues>
     </_>
     <_>
      <internalNodes>1 2 294 -0.015814606 0 -1 580 -0.023342997 -2 -3 429 0.007740911</internalNodes>
      <leafValues>1.1057522 -1.4071393 -0.025195222 0.56703645</leafValues>
     </_>
     <_>
      <internalNodes>1 2 581 0.008771909 0 -1 582 -0.008139655 -2 -3 583 -0.010571172</internalNodes>
      <leafValues>0.49845722 0.001245635 0.14440103 -0.6687362</leafValues>
     </_>
     <_>
      <internalNodes>1 2 584 0.0011702796 0 -1 585 0.0017494031 -2 -3 586 0.017449941</internalNodes>
      <leafValues>-0.019913642 -0.3616262 -0.08765505 0.3835036</leafValues>
     </_>
     <_>
      <internalNodes>1 2 587 -0.09224889 0 -1 588 0.014220901 -2 -3 589 -0.00055367494</internalNodes>
      <leafValues>-0.6002218 0.53540415 -0.16829467 0.12651728</leafValues>
     </_>
     <_>
      <internalNodes>1 2 503 -0.0011582351 0 -1 590 -0.0073424466 -2 -3 591 -0.0011290275</internalNodes>
      <leafValues>0.4671306 -0.39209685 -0.34956637 0.06939813</leafValues>
     </_>
     <_>
      <internalNodes>1 2 592 -0.0023717291 0 -1 593 0.02916428 -2 -3 594 -0.0032618328</internalNodes>
      <leafValues>-0.6150476 0.7179775 0.08286515 -0.082519025</leafValues>
     </_>
     <_>
      <internalNodes>1 2 595 -0.030411096 0 -1 596 -0.0057501486 -2 -3 597 -0.0059550386</internalNodes>
      <leafValues>0.9801035 -0.7968482 0.18574718 -0.0551182</leafValues>
     </_>
     <_>
      <internalNodes>1 2 598 0.0076337196 0 -1 599 -0.00082220754 -2 -3 600 -0.0010569147</internalNodes>
      <leafValues>0.21733455 -0.07485269 0.15773807 -0.27181944</leafValues>
     </_>
     <_>
      <internalNodes>1 2 601 -0.0020427427 0 -1 602 -0.00019139779 -2 -3 603 0.031030728</internalNodes>
      <leafValues>0.4597145 -0.12108334 -0.028103441 -0.5816884</leafValues>
     </_>
     <_>
      <internalNodes>1 2 604 0.055352278 0 -1 605 0.15593925 -2 -3 606 0.040688217</internalNodes>
      <leafValues>0.0591668 -0.64088476 -0.19314347 -1.1502286</leafValues>
     </_>
     <_>
      <internalNodes>1 2 607 0.0009721323 0 -1 608 0.0051434813 -2 -3 609 0.08413332</internalNodes>
      <leafValues>-0.28208375 0.015440982 0.05049312 0.5399247</leafValues>
     </_>
     <_>
      <internalNodes>1 2 610 -0.0012250214 0 -1 611 0.014006816 -2 -3 612 0.0019178957</internalNodes>
      <leafValues>-0.15794201 -0.97132134 0.105240695 -0.32130972</leafValues>
     </_>
     <_>
      <internalNodes>1 2 613 0.026066568 0 -1 614 -0.038906462 -2 -3 615 -0.047212355</internalNodes>
      <leafValues>-0.23390517 0.068439126 1.7433978 -0.7189131</leafValues>
     </_>
     <_>
      <internalNodes>1 2 616 -0.022765514 0 -1 617 0.022838276 -2 -3 618 0.00091463793</internalNodes>
      <leafValues>-0.23613968 0.6621696 -0.11609423 0.110374674</leafValues>
     </_>
     <_>
      <internalNodes>1 2 619 0.002389912 0 -1 620 0.036043525 -2 -3 621 0.061837737</internalNodes>
      <leafValues>0.05297672 -0.7423075 -0.5945963 0.31399968</leafValues>
     </_>
     <_>
      <internalNodes>1 2 622 0.001636876 0 -1 623 -0.00017582523 -2 -3 624 -0.015395267</internalNodes>
      <leafValues>0.11516774 -0.21652013 -1.9550532 0.19273563</leafValues>
     </_>
     <_>
      <internalNodes>1 2 625 -0.065890424 0 -1 626 0.08367585 -2 -3 627 -0.00090187625</internalNodes>
      <leafValues>0.70567465 -0.10150894 -0.33621618 -0.007928474</leafValues>
     </_>
     <_>
      <internalNodes>1 2 628 0.012650179 0 -1 629 -0.08119024 -2 -3 630 0.021819267</internalNodes>
      <leafValues>0.4846039 -0.10921292 0.4484063 -0.19787197</leafValues>
     </_>
     <_>
      <internalNodes>1 2 631 -0.009760719 0 -1 632 -0.0047670742 -2 -3 633 0.103914484</internalNodes>
      <leafValues>0.44882149 -0.20701039 -0.006326227 0.4184568</leafValues>
     </_>
     <_>
      <internalNodes>1 2 634 0.008703092 0 -1 635 -0.0048514465 -2 -3 636 0.005413328</internalNodes>
      <leafValues>0.38895646 -0.025686385 -0.4889252 0.77333736</leafValues>
     </_>
     <_>
      <internalNodes>1 2 637 0.0010441956 0 -1 638 -0.19591008 -2 -3 639 0.0008874426</internalNodes>
      <leafValues>-0.5512844 0.07936981 -0.54815274 0.07887286</leafValues>
     </_>
     <_>
      <internalNodes>1 2 640 -0.0036056852 0 -1 641 0.0002289913 -2 -3 642 0.0016346956</internalNodes>
      <leafValues>-0.07736542 0.19108896 -0.3981408 0.06859095</leafValues>
     </_>
     <_>
      <internalNodes>1 2 643 -0.004615476 0 -1 644 0.0015872353 -2 -3 645 -0.0012295608</internalNodes>
      <leafValues>-0.8533586 0.18770856 0.17865892 -0.06895637</leafValues>
     </_>
     <_>
      <internalNodes>1 2 646 0.03868773 0 -1 647 0.030260358 -2 -3 648 0.024887435</internalNodes>
      <leafValues>-0.20326707 0.2012227 0.0061289864 0.38730618</leafValues>
     </_>
     <_>
      <internalNodes>1 2 649 0.050377376 0 -1 650 0.028846331 -2 -3 651 0.040295146</internalNodes>
      <leafValues>-0.0013274398 -0.6264014 0.8689016 -0.7795864</leafValues>
     </_>
     <_>
      <internalNodes>1 2 652 5.2395382e-05 0 -1 653 0.01087933 -2 -3 654 -0.010965658</internalNodes>
      <leafValues>-0.21694165 0.090202406 -0.36511192 0.17231798</leafValues>
     </_>
    </weakClassifiers>
   </_>
   <_>
    <maxWeakCount>252</maxWeakCount>
    <stageThreshold>7.657339</stageThreshold>
    <weakClassifiers>
     <_>
      <internalNodes>1 2 0 0.021794785 0 -1 1 -0.062402956 -2 -3 2 -0.013160417</internalNodes>
      <leafValues>0.44526705 -1.1022056 1.8581517 0.60610723</leafValues>
     </_>
     <_>
      <internalNodes>1 2 3 0.009359221 0 -1 4 0.004588536 -2 -3 5 -0.0064327433</internalNodes>
      <leafValues>-1.6578242 -0.07759767 0.8955035 -0.823056</leafValues>
     </_>
     <_>
      <internalNodes>1 2 6 0.0021167006 0 -1 7 0.09885903 -2 -3 8 0.0036063187</internalNodes>
      <leafValues>-0.8700535 0.50516224 0.09474327 1.0445552</leafValues>
     </_>
     <_>
      <internalNodes>1 2 9 -0.0034712339 0 -1 10 0.0025377446 -2 -3 11 0.007219806</internalNodes>
      <leafValues>0.2955513 0.9739873 -0.86494374 0.13993609</leafValues>
     </_>
     <_>
      <internalNodes>1 2 12 0.19930667 0 -1 13 -0.0021394934 -2 -3 14 0.03994468</internalNodes>
      <leafValues>0.14097337 -1.0539969 -0.046181574 0.9219897</leafValues>
     </_>
     <_>
      <internalNodes>1 2 15 -0.075864494 0 -1 16 0.09557753 -2 -3 17 0.020231595</internalNodes>
      <leafValues>-1.5570955 -0.25067765 0.3231322 -0.6815939</leafValues>
     </_>
     <_>
      <internalNodes>1 2 18 -0.007769415 0 -1 19 0.011947373 -2 -3 20 0.010082713</internalNodes>
      <leafValues>-0.17431742 0.711761 -0.68242925 0.089599736</leafValues>
     </_>
     <_>
      <internalNodes>1 2 21 0.002765059 0 -1 22 -0.07825127 -2 -3 23 -0.019504603</internalNodes>
      <leafValues>0.08622666 -0.9466421 0.81411785 -0.0061509046</leafValues>
     </_>
     <_>
      <internalNodes>1 2 24 -0.01626787 0 -1 25 -0.0014174446 -2 -3 26 0.0065921694</internalNodes>
      <leafValues>-1.0987855 0.579267 -0.66372705 0.042234674</leafValues>
     </_>
     <_>
      <internalNodes>1 2 27 0.0027411706 0 -1 28 -0.0024126824 -2 -3 29 0.093886726</internalNodes>
      <leafValues>-1.248607 -0.17260909 0.5126074 -0.87825185</leafValues>
     </_>
     <_>
      <internalNodes>1 2 30 -0.0004032139 0 -1 31 -0.0016197944 -2 -3 32 -0.0003016037</internalNodes>
      <leafValues>0.5240578 -0.18707897 -0.22396165 -0.9546754</leafValues>
     </_>
     <_>
      <internalNodes>1 2 33 -0.003306148 0 -1 34 0.018768985 -2 -3 35 0.0033348743</internalNodes>
      <leafValues>-1.0736492 0.21712595 -0.1469815 0.40212768</leafValues>
     </_>
     <_>
      <internalNodes>1 2 36 0.0012064478 0 -1 37 0.001988804 -2 -3 38 -0.0010575325</internalNodes>
      <leafValues>-0.6072565 0.42283893 0.6011022 -0.5467887</leafValues>
     </_>
     <_>
      <internalNodes>1 2 39 -0.0014024334 0 -1 40 0.01620736 -2 -3 41 0.0035624094</internalNodes>
      <leafValues>-1.298007 -0.39869443 0.18500744 -0.8602237</leafValues>
     </_>
     <_>
      <internalNodes>1 2 42 0.0072542303 0 -1 43 0.016283613 -2 -3 44 0.03371483</internalNodes>
      <leafValues>-0.24054688 0.35033864 -1.404658 0.005529156</leafValues>
     </_>
     <_>
      <internalNodes>1 2 45 0.0028963545 0 -1 46 0.02159959 -2 -3 47 -0.00626993</internalNodes>
      <leafValues>-0.5205832 0.35627058 -0.9467902 0.3359706</leafValues>
     </_>
     <_>
      <internalNodes>1 2 48 0.0071661705 0 -1 49 -4.808556e-05 -2 -3 50 -0.0004675291</internalNodes>
      <leafValues>0.0596341 -0.5665188 0.6301824 -0.18599118</leafValues>
     </_>
     <_>
      <internalNodes>1 2 51 0.0014292236 0 -1 52 0.0020253803 -2 -3 53 -0.019704714</internalNodes>
      <leafValues>-0.47342873 0.11644983 -0.46577367 0.52792865</leafValues>
     </_>
     <_>
      <internalNodes>1 2 54 -0.0028519304 0 -1 55 0.057382323 -2 -3 56 0.005108267</internalNodes>
      <leafValues>-1.1909713 0.28043553 0.13660137 -0.8236268</leafValues>
     </_>
     <_>
      <internalNodes>1 2 57 -0.08697328 0 -1 58 0.02431864 -2 -3 59 0.0024040497</internalNodes>
      <leafValues>-0.99741745 0.092475824 0.12989418 -0.9260177</leafValues>
     </_>
     <_>
      <internalNodes>1 2 60 -0.08428061 0 -1 61 -0.00991181 -2 -3 62 -0.22713315</internalNodes>
      <leafValues>0.05604376 -1.0380591 0.74937916 -0.016554378</leafValues>
     </_>
     <_>
      <internalNodes>1 2 63 -0.004860673 0 -1 64 -0.022486567 -2 -3 65 -0.009379005</internalNodes>
      <leafValues>-1.0122292 0.6299884 0.2435999 -0.49657857</leafValues>
     </_>
     <_>
      <internalNodes>1 2 66 -0.009759228 0 -1 67 4.027922e-05 -2 -3 68 0.058095112</internalNodes>
      <leafValues>-0.2798644 0.61212665 -0.42690238 0.45877263</leafValues>
     </_>
     <_>
      <internalNodes>1 2 69 0.0013799755 0 -1 70 -0.02275483 -2 -3 71 0.0061359135</internalNodes>
      <leafValues>0.6340543 -0.49041328 0.28378892 -0.8809488</leafValues>
     </_>
     <_>
      <internalNodes>1 2 72 -0.0023394288 0 -1 73 0.04900007 -2 -3 74 -0.008814576</internalNodes>
      <leafValues>-1.1932569 -0.15971121 -0.9268354 0.12302498</leafValues>
     </_>
     <_>
      <internalNodes>1 2 75 0.003605173 0 -1 76 0.03452534 -2 -3 77 0.052781228</internalNodes>
      <leafValues>-0.3023206 0.20760457 0.8030784 -0.6684938</leafValues>
     </_>
     <_>
      <internalNodes>1 2 78 0.0021337792 0 -1 79 -0.009840314 -2 -3 80 -0.20143774</internalNodes>
      <leafValues>0.3702817 -0.11633565 1.0563015 -1.065679</leafValues>
     </_>
     <_>
      <internalNodes>1 2 81 -0.0061203525 0 -1 82 0.06181227 -2 -3 83 0.002379185</internalNodes>
      <leafValues>-1.005927 0.19724676 0.105804704 -0.9198693</leafValues>
     </_>
     <_>
      <internalNodes>1 2 84 -0.00047322415 0 -1 85 -0.034485653 -2 -3 86 -0.06890075</internalNodes>
      <leafValues>-0.4615388 0.36908662 0.6219685 -0.25044307</leafValues>
     </_>
     <_>
      <internalNodes>1 2 87 -0.0017459316 0 -1 88 0.00501951 -2 -3 89 -0.0012099522</internalNodes>
      <leafValues>-0.6755729 0.3012765 -0.6108387 0.18341717</leafValues>
     </_>
     <_>
      <internalNodes>1 2 90 0.053852126 0 -1 91 0.55566907 -2 -3 92 -0.025676893</internalNodes>
      <leafValues>-0.15268742 0.59510666 -1.9984658 0.90693027</leafValues>
     </_>
     <_>
      <internalNodes>1 2 93 -0.0033382396 0 -1 94 0.0062471554 -2 -3 25 0.0021361897</internalNodes>
      <leafValues>-1.0042486 0.021217609 0.13133678 -0.8328681</leafValues>
     </_>
     <_>
      <internalNodes>1 2 95 0.0033217678 0 -1 96 -0.0018957775 -2 -3 97 -0.04794488</internalNodes>
      <leafValues>0.11986235 -0.46997744 -0.57841843 0.61120397</leafValues>
     </_>
     <_>
      <internalNodes>1 2 98 0.0013924639 0 -1 99 -0.016362738 -2 -3 100 0.026542723</internalNodes>
      <leafValues>0.30775857 -0.45362976 0.2871243 -0.77980685</leafValues>
     </_>
     <_>
      <internalNodes>1 2 101 0.007324951 0 -1 102 -0.005151153 -2 -3 103 0.012157567</internalNodes>
      <leafValues>0.35514638 -0.09120279 -1.2037091 0.9446969</leafValues>
     </_>
     <_>
      <internalNodes>1 2 104 0.0020839083 0 -1 105 -0.0019245921 -2 -3 106 0.0077424026</internalNodes>
      <leafValues>-0.9251388 -0.043258693 0.56599015 -0.71323985</leafValues>
     </_>
     <_>
      <internalNodes>1 2 107 0.002678698 0 -1 108 -0.0036147542 -2 -3 109 0.013497302</internalNodes>
      <leafValues>0.57855815 -0.06426216 -1.0613915 0.19091491</leafValues>
     </_>
     <_>
      <internalNodes>1 2 110 -0.007752316 0 -1 111 -0.00024766132 -2 -3 112 0.010281477</internalNodes>
      <leafValues>-0.48559153 0.521452 -0.4589087 0.04440704</leafValues>
     </_>
     <_>
      <internalNodes>1 2 113 0.08626287 0 -1 114 0.00013752043 -2 -3 115 -0.050334908</internalNodes>
      <leafValues>-0.2168223 0.24520603 0.85452276 -0.825976</leafValues>
     </_>
     <_>
      <internalNodes>1 2 116 0.0057345177 0 -1 117 -0.18882641 -2 -3 118 -0.001966903</internalNodes>
      <leafValues>-0.6986103 0.10163178 0.0078033693 -1.2021296</leafValues>
     </_>
     <_>
      <internalNodes>1 2 119 0.01446783 0 -1 120 0.048994366 -2 -3 121 -0.033971287</internalNodes>
      <leafValues>0.0888527 -0.52445644 -0.6339418 -1.5527754</leafValues>
     </_>
     <_>
      <internalNodes>1 2 122 -0.00324312 0 -1 123 0.007042759 -2 -3 124 -0.007493585</internalNodes>
      <leafValues>-0.8498535 0.014051499 -0.62298524 0.12400752</leafValues>
     </_>
     <_>
      <internalNodes>1 2 125 0.0017113357 0 -1 126 0.0023265625 -2 -3 127 0.0046552997</internalNodes>
      <leafValues>-0.0547016 0.4193854 -0.8488357 -0.14299637</leafValues>
     </_>
     <_>
      <internalNodes>1 2 128 0.030395772 0 -1 129 0.0010859657 -2 -3 130 -0.009161885</internalNodes>
      <leafValues>-0.09059185 0.28492826 0.122791454 -0.72091734</leafValues>
     </_>
     <_>
      <internalNodes>1 2 131 0.01145462 0 -1 132 0.025795735 -2 -3 133 0.009539265</internalNodes>
      <leafValues>-0.20854224 0.46893182 0.43068466 -0.66188014</leafValues>
     </_>
     <_>
      <internalNodes>1 2 134 0.0068595326 0 -1 135 -0.00230029 -2 -3 136 0.2579457</internalNodes>
      <leafValues>0.35646605 -0.09536901 -1.1712021 0.16518778</leafValues>
     </_>
     <_>
      <internalNodes>1 2 137 -0.0011631921 0 -1 138 -0.10968829 -2 -3 139 0.0047025685</internalNodes>
      <leafValues>0.6416973 -0.69448835 -0.106978215 0.23562674</leafValues>
     </_>
     <_>
      <internalNodes>1 2 140 -0.003903609 0 -1 141 0.045945354 -2 -3 142 -0.016333992</internalNodes>
      <leafValues>-0.80554503 0.58760273 0.45457476 -0.059494246</leafValues>
     </_>
     <_>
      <internalNodes>1 2 143 -0.028198829 0 -1 144 -0.012647424 -2 -3 145 -0.11104317</internalNodes>
      <leafValues>0.1289818 -0.9091246 0.575364 0.0047071315</leafValues>
     </_>
     <_>
      <internalNodes>1 2 146 -0.0031509264 0 -1 147 0.0010914279 -2 -3 148 -0.0028964386</internalNodes>
      <leafValues>-0.2196338 0.54210323 0.34511533 -0.40632382</leafValues>
     </_>
     <_>
      <internalNodes>1 2 149 -0.0033967493 0 -1 150 -0.03178511 -2 -3 151 0.01157512</internalNodes>
      <leafValues>-0.20018102 -1.3633873 -0.11377028 0.27601552</leafValues>
     </_>
     <_>
      <internalNodes>1 2 152 -0.0016449959 0 -1 153 0.040445317 -2 -3 154 -0.0036338535</internalNodes>
      <leafValues>-0.87008005 0.20426331 -0.6681092 0.10548407</leafValues>
     </_>
     <_>
      <internalNodes>1 2 155 0.0073371925 0 -1 156 0.08274733 -2 -3 157 0.004032858</internalNodes>
      <leafValues>-0.41559795 0.5090559 0.005498549 0.581399</leafValues>
     </_>
     <_>
      <internalNodes>1 2 158 0.0035857982 0 -1 159 -0.0012504698 -2 -3 160 0.00015174199</internalNodes>
      <leafValues>0.10656021 -0.32621112 -0.21002334 0.47690356</leafValues>
     </_>
     <_>
      <internalNodes>1 2 161 -0.0016049108 0 -1 162 0.009314382 -2 -3 163 -0.0018111456</internalNodes>
      <leafValues>0.45872834 -0.28307134 0.32693705 -0.43293488</leafValues>
     </_>
     <_>
      <internalNodes>1 2 164 -0.03869222 0 -1 165 -0.0075675067 -2 -3 166 -0.006296748</internalNodes>
      <leafValues>0.20135958 -0.978122 -0.5901419 0.07923786</leafValues>
     </_>
     <_>
      <internalNodes>1 2 167 -0.0006273495 0 -1 168 0.01978625 -2 -3 169 -0.007471948</internalNodes>
      <leafValues>-1.0475072 -0.3346333 -0.88914627 0.13056985</leafValues>
     </_>
     <_>
      <internalNodes>1 2 170 0.002978922 0 -1 171 0.0057103103 -2 -3 172 -0.30358195</internalNodes>
      <leafValues>-0.35065106 0.06430008 -1.0345141 0.3523966</leafValues>
     </_>
     <_>
      <internalNodes>1 2 173 -0.0010918651 0 -1 174 0.015417393 -2 -3 175 -0.00596846</internalNodes>
      <leafValues>-0.08811932 0.47724327 0.18333733 -0.38857514</leafValues>
     </_>
     <_>
      <internalNodes>1 2 176 0.0035055438 0 -1 177 -0.0440831 -2 -3 178 -0.037607964</internalNodes>
      <leafValues>0.64375293 0.006423176 -1.0128567 -0.36818883</leafValues>
     </_>
     <_>
      <internalNodes>1 2 179 0.002012271 0 -1 180 0.003014383 -2 -3 181 -0.006847791</internalNodes>
      <leafValues>-0.052879147 0.3319283 0.32689416 -0.72099245</leafValues>
     </_>
     <_>
      <internalNodes>1 2 182 -0.0030952184 0 -1 183 -0.003426822 -2 -3 184 0.037194014</internalNodes>
      <leafValues>-0.6890232 0.25802678 -0.23115928 0.42240432</leafValues>
     </_>
     <_>
      <internalNodes>1 2 185 0.0036394808 0 -1 186 0.010571957 -2 -3 187 -0.17582819</internalNodes>
      <leafValues>0.07037687 -0.8811482 0.32380924 -0.8737274</leafValues>
     </_>
     <_>
      <internalNodes>1 2 188 0.002107612 0 -1 189 0.0024105026 -2 -3 190 0.0042948467</internalNodes>
      <leafValues>-0.097200245 -0.9154033 -0.23552607 0.42443484</leafValues>
     </_>
     <_>
      <internalNodes>1 2 191 -0.0017169248 0 -1 192 0.005836224 -2 -3 193 -0.0014021154</internalNodes>
      <leafValues>-0.07997655 0.4405549 0.18115152 -0.40462828</leafValues>
     </_>
     <_>
      <internalNodes>1 2 194 -0.0052715633 0 -1 195 0.00023443754 -2 -3 196 0.00019091924</internalNodes>
      <leafValues>-1.0058675 -0.19010077 -0.16659729 0.21288171</leafValues>
     </_>
     <_>
      <internalNodes>1 2 197 0.0016885487 0 -1 198 0.16035654 -2 -3 199 -0.018066462</internalNodes>
      <leafValues>0.10322329 -0.37995225 0.32964763 -0.7530708</leafValues>
     </_>
     <_>
      <internalNodes>1 2 200 0.044483744 0 -1 201 -0.0025171172 -2 -3 202 -0.4916854</internalNodes>
      <leafValues>-0.54849666 0.0982233 1.0588908 -0.58689755</leafValues>
     </_>
     <_>
      <internalNodes>1 2 203 0.0061739055 0 -1 204 0.1898725 -2 -3 205 0.0039226795</internalNodes>
      <leafValues>0.07546987 -0.7124415 -0.9651406 -0.074000396</leafValues>
     </_>
     <_>
      <internalNodes>1 2 206 0.022094041 0 -1 207 0.0018678103 -2 -3 208 0.014920467</internalNodes>
      <leafValues>0.08746786 -0.5185853 -0.6159598 0.28462273</leafValues>
     </_>
     <_>
      <internalNodes>1 2 209 0.00595951 0 -1 210 -0.079612315 -2 -3 211 -0.37834513</internalNodes>
      <leafValues>-0.56510144 -0.04816963 1.0838028 0.24446759</leafValues>
     </_>
     <_>
      <internalNodes>1 2 212 0.0004779963 0 -1 213 -0.0022879106 -2 -3 214 0.002292518</internalNodes>
      <leafValues>0.45144513 0.004779209 -0.34518558 0.5551273</leafValues>
     </_>
     <_>
      <internalNodes>1 2 215 -0.037823204 0 -1 216 0.030100856 -2 -3 217 0.010777423</internalNodes>
      <leafValues>-1.4484563 2.012737 -0.07989471 0.2348464</leafValues>
     </_>
     <_>
      <internalNodes>1 2 218 -0.0029016319 0 -1 219 0.023821658 -2 -3 220 -0.002798745</internalNodes>
      <leafValues>0.032641526 0.69852215 0.13708717 -0.25343707</leafValues>
     </_>
     <_>
      <internalNodes>1 2 221 0.010064083 0 -1 222 0.0029003373 -2 -3 223 0.02401087</internalNodes>
      <leafValues>0.05856725 -1.0091016 -0.8684678 0.3017728</leafValues>
     </_>
     <_>
      <internalNodes>1 2 224 0.0020019957 0 -1 225 0.020407822 -2 -3 226 -0.029155377</internalNodes>
      <leafValues>0.061575502 -0.86540174 0.20192203 -0.7701539</leafValues>
     </_>
     <_>
      <internalNodes>1 2 227 -0.03478442 0 -1 228 -0.014558217 -2 -3 229 -0.016819637</internalNodes>
      <leafValues>0.32078218 -0.48638132 0.53013265 -0.025329692</leafValues>
     </_>
     <_>
      <internalNodes>1 2 230 -0.0025501528 0 -1 231 0.0032835656 -2 -3 232 -0.04050217</internalNodes>
      <leafValues>-0.14325401 0.62139964 -0.57412744 -0.024101669</leafValues>
     </_>
     <_>
      <internalNodes>1 2 233 0.0034229339 0 -1 234 0.003872882 -2 -3 235 0.048564825</internalNodes>
      <leafValues>0.0572264 -0.76646507 -1.2352836 0.62506276</leafValues>
     </_>
     <_>
      <internalNodes>1 2 236 -0.0020543886 0 -1 237 -0.04836842 -2 -3 238 0.17709406</internalNodes>
      <leafValues>0.26068467 -1.007044 0.019183442 1.1461118</leafValues>
     </_>
     <_>
      <internalNodes>1 2 239 0.0028553735 0 -1 240 -0.0025076172 -2 -3 241 -0.00635094</internalNodes>
      <leafValues>0.065818675 -0.38601908 0.6573741 -0.050835084</leafValues>
     </_>
     <_>
      <internalNodes>1 2 242 0.001930515 0 -1 243 -0.08440703 -2 -3 244 0.020620275</internalNodes>
      <leafValues>-0.38331223 0.090308115 -0.94392604 0.16714902</leafValues>
     </_>
     <_>
      <internalNodes>1 2 245 0.0011066382 0 -1 246 0.027919892 -2 -3 247 -0.004992221</internalNodes>
      <leafValues>0.019853812 0.52090347 0.19145688 -0.59937114</leafValues>
     </_>
     <_>
      <internalNodes>1 2 248 0.0070335353 0 -1 249 0.0019618594 -2 -3 250 0.024947464</internalNodes>
      <leafValues>0.06112788 -0.6443371 -0.96641475 1.5105356</leafValues>
     </_>
     <_>
      <internalNodes>1 2 251 -0.00254056 0 -1 252 -0.0036839852 -2 -3 253 0.0025918952</internalNodes>
      <leafValues>0.7722188 0.016794778 -0.27561423 0.20677231</leafValues>
     </_>
     <_>
      <internalNodes>1 2 254 -0.009992108 0 -1 255 0.015126316 -2 -3 256 -0.0026794402</internalNodes>
      <leafValues>-0.25340533 -1.1097988 -0.31331447 0.109268256</leafValues>
     </_>
     <_>
      <internalNodes>1 2 257 0.0030832607 0 -1 258 -0.00393295 -2 -3 259 0.011340458</internalNodes>
      <leafValues>0.20878409 -0.14559487 0.08092237 0.7352988</leafValues>
     </_>
     <_>
      <internalNodes>1 2 260 -0.0016447664 0 -1 261 0.046101086 -2 -3 262 0.09940918</internalNodes>
      <leafValues>-0.14924282 -0.9075278 0.088848315 -0.38909265</leafValues>
     </_>
     <_>
      <internalNodes>1 2 263 0.11435023 0 -1 264 -0.0016329256 -2 -3 265 0.03076998</internalNodes>
      <leafValues>-0.58427554 0.055211887 -1.0558846 0.77883416</leafValues>
     </_>
     <_>
      <internalNodes>1 2 266 -0.0021087136 0 -1 267 0.023698574 -2 -3 268 0.0027306979</internalNodes>
      <leafValues>-0.5119499 0.2899391 0.08159492 -0.6984493</leafValues>
     </_>
     <_>
      <internalNodes>1 2 269 -0.013934469 0 -1 270 0.0027309956 -2 -3 271 0.006981696</internalNodes>
      <leafValues>-0.14935194 0.45847657 -0.20385084 0.3549893</leafValues>
     </_>
     <_>
      <internalNodes>1 2 272 0.00507552 0 -1 273 -0.0019731724 -2 -3 274 0.003152337</internalNodes>
      <leafValues>-0.4821993 -0.023541218 0.3058886 -0.24894275</leafValues>
     </_>
     <_>
      <internalNodes>1 2 275 0.18300992 0 -1 276 -0.015688833 -2 -3 277 -0.0010378081</internalNodes>
      <leafValues>-0.69698673 0.071651556 -0.2546898 -1.3111452</leafValues>
     </_>
     <_>
      <internalNodes>1 2 278 0.019146547 0 -1 279 0.00020823826 -2 -3 280 0.0032650945</internalNodes>
      <leafValues>-0.28901052 0.107898995 0.015548463 0.61613876</leafValues>
     </_>
     <_>
      <internalNodes>1 2 281 -0.0011415157 0 -1 282 -0.035403706 -2 -3 283 -0.0034969083</internalNodes>
      <leafValues>0.27976087 -0.60351306 0.4694783 -0.03174033</leafValues>
     </_>
     <_>
      <internalNodes>1 2 284 -0.00093496125 0 -1 285 0.027898487 -2 -3 286 0.0012945011</internalNodes>
      <leafValues>-0.797471 -0.04277436 -0.028198337 0.29385066</leafValues>
     </_>
     <_>
      <internalNodes>1 2 287 -0.017662473 0 -1 288 -0.010321988 -2 -3 289 0.0033450928</internalNodes>
      <leafValues>0.18177043 -0.7318251 -0.050399233 0.42303842</leafValues>
     </_>
     <_>
      <internalNodes>1 2 290 0.0011803526 0 -1 291 0.023533426 -2 -3 292 -0.006485139</internalNodes>
      <leafValues>-0.07332587 -0.6787898 -0.23403174 0.438838</leafValues>
     </_>
     <_>
      <internalNodes>1 2 293 0.00014070969 0 -1 294 0.007366644 -2 -3 295 0.0154714985</internalNodes>
      <leafValues>0.116953194 -0.6045977 -0.44920358 0.1432966</leafValues>
     </_>
     <_>
      <internalNodes>1 2 296 0.011879502 0 -1 297 -0.005650691 -2 -3 298 -0.044294193</internalNodes>
      <leafValues>0.20249507 -0.077118434 0.31843492 -0.68255144</leafValues>
     </_>
     <_>
      <internalNodes>1 2 299 -5.5892655e-05 0 -1 300 0.01425264 -2 -3 301 0.0038440796</internalNodes>
      <leafValues>-0.04214111 0.3908855 -0.34543937 0.21096084</leafValues>
     </_>
     <_>
      <internalNodes>1 2 302 -0.105773315 0 -1 303 0.011677703 -2 -3 304 0.009948753</internalNodes>
      <leafValues>-0.6541227 0.6481212 0.05624398 -0.6373063</leafValues>
     </_>
     <_>
      <internalNodes>1 2 305 0.10981995 0 -1 306 0.009579822 -2 -3 307 0.20480919</internalNodes>
      <leafValues>-0.051030282 0.21620601 -0.50552 0.77502304</leafValues>
     </_>
     <_>
      <internalNodes>1 2 308 0.009420998 0 -1 309 0.0012947891 -2 -3 310 -0.0029854507</internalNodes>
      <leafValues>-0.09570544 0.3309416 0.12372257 -0.6401436</leafValues>
     </_>
     <_>
      <internalNodes>1 2 311 0.0023110514 0 -1 312 0.015005998 -2 -3 313 0.020520996</internalNodes>
      <leafValues>-0.07571731 0.17970619 -0.76688546 -0.08398344</leafValues>
     </_>
     <_>
      <internalNodes>1 2 314 0.0147353 0 -1 315 0.0009523971 -2 -3 316 0.030447785</internalNodes>
      <leafValues>0.09810966 -0.27795407 -1.0166411 -0.2564265</leafValues>
     </_>
     <_>
      <internalNodes>1 2 317 6.7529414e-05 0 -1 318 -0.0038904273 -2 -3 319 0.0021989977</internalNodes>
      <leafValues>0.10515705 -0.2801656 -0.075396515 0.34640938</leafValues>
     </_>
     <_>
      <internalNodes>1 2 320 -0.098048866 0 -1 321 -0.04066203 -2 -3 211 0.64175844</internalNodes>
      <leafValues>-1.2300501 0.6173039 -0.036271706 1.4102415</leafValues>
     </_>
     <_>
      <internalNodes>1 2 322 -0.00091613317 0 -1 323 0.0027994171 -2 -3 324 -0.014758222</internalNodes>
      <leafValues>-0.6947452 0.24419871 0.4032676 -0.0040412215</leafValues>
     </_>
     <_>
      <internalNodes>1 2 325 0.0233263 0 -1 326 -0.042710893 -2 -3 327 -0.018930394</internalNodes>
      <leafValues>-0.34443274 0.116568685 0.46725017 -0.42231834</leafValues>
     </_>
     <_>
      <internalNodes>1 2 328 0.06116419 0 -1 329 -0.012316549 -2 -3 330 0.03366527</internalNodes>
      <leafValues>-0.40074244 0.12170853 -0.38873163 0.47559416</leafValues>
     </_>
     <_>
      <internalNodes>1 2 331 0.11123418 0 -1 332 0.0017256242 -2 -3 333 0.22412592</internalNodes>
      <leafValues>0.09898957 -0.3128724 -0.9104773 0.48841235</leafValues>
     </_>
     <_>
      <internalNodes>1 2 334 -0.004232375 0 -1 335 0.019581493 -2 -3 336 0.0017470552</internalNodes>
      <leafValues>0.24204502 1.29643 -0.265427 0.062104132</leafValues>
     </_>
     <_>
      <internalNodes>1 2 337 -0.0021684405 0 -1 338 0.0703798 -2 -3 339 0.036841646</internalNodes>
      <leafValues>-0.30986997 -1.5265968 0.07485304 -0.4796197</leafValues>
     </_>
     <_>
      <internalNodes>1 2 340 0.006049984 0 -1 341 -0.022831267 -2 -3 342 -0.0031341305</internalNodes>
      <leafValues>-0.17793396 0.08741123 0.386338 -0.7986841</leafValues>
     </_>
     <_>
      <internalNodes>1 2 343 0.032247297 0 -1 344 0.008522964 -2 -3 345 0.050217863</internalNodes>
      <leafValues>-0.0452563 0.32843348 -0.9027234 0.8124072</leafValues>
     </_>
     <_>
      <internalNodes>1 2 346 0.0022577997 0 -1 347 -0.0048531275 -2 -3 348 0.0049259868</internalNodes>
      <leafValues>0.037194137 -0.27921435 0.17150748 0.86200374</leafValues>
     </_>
     <_>
      <internalNodes>1 2 349 0.0028290804 0 -1 349 -0.0016483751 -2 -3 350 0.018439077</internalNodes>
      <leafValues>0.17994715 -0.19176985 0.106583305 0.8737609</leafValues>
     </_>
     <_>
      <internalNodes>1 2 351 0.0019854011 0 -1 352 0.004312667 -2 -3 353 0.08685428</internalNodes>
      <leafValues>0.09447564 -0.38272294 -0.6381826 0.9805611</leafValues>
     </_>
     <_>
      <internalNodes>1 2 354 0.007646242 0 -1 355 0.0011780444 -2 -3 356 -0.049760126</internalNodes>
      <leafValues>-0.09186473 0.19377527 0.83555716 -1.227619</leafValues>
     </_>
     <_>
      <internalNodes>1 2 357 -0.05086215 0 -1 358 -0.014432936 -2 -3 359 0.044672854</internalNodes>
      <leafValues>0.31013352 -0.6648044 0.11331172 -0.32667875</leafValues>
     </_>
     <_>
      <internalNodes>1 2 360 -0.0028390102 0 -1 361 -0.006777925 -2 -3 362 0.0018577764</internalNodes>
      <leafValues>-1.1666471 0.20219164 -0.23576792 0.06895092</leafValues>
     </_>
     <_>
      <internalNodes>1 2 363 0.07923803 0 -1 364 0.013035847 -2 -3 365 0.02389054</internalNodes>
      <leafValues>0.07204449 -0.86492926 -0.36163148 0.5542316</leafValues>
     </_>
     <_>
      <internalNodes>1 2 366 0.00013412879 0 -1 367 0.11233901 -2 -3 368 0.0003319087</internalNodes>
      <leafValues>-0.18187127 1.1052022 0.25097594 -0.24237308</leafValues>
     </_>
     <_>
      <internalNodes>1 2 369 -0.0017593255 0 -1 370 0.030589046 -2 -3 371 -0.29014182</internalNodes>
      <leafValues>-0.6476458 0.18799147 -0.54822475 0.05559913</leafValues>
     </_>
     <_>
      <internalNodes>1 2 372 0.0019665258 0 -1 373 0.003409821 -2 -3 374 -0.00018973302</internalNodes>
      <leafValues>-0.07728605 -0.7370521 -0.0961625 0.28269228</leafValues>
     </_>
     <_>
      <internalNodes>1 2 16 0.12660578 0 -1 375 0.036242403 -2 -3 376 0.00050827814</internalNodes>
      <leafValues>-0.008473984 -0.37304363 -0.32778063 0.4679806</leafValues>
     </_>
     <_>
      <internalNodes>1 2 377 -0.0045505874 0 -1 378 0.0016988304 -2 -3 379 0.01295953</internalNodes>
      <leafValues>0.010135738 0.42203254 -0.04169806 -0.60174054</leafValues>
     </_>
     <_>
      <internalNodes>1 2 380 -0.03594292 0 -1 381 0.0016608138 -2 -3 382 0.008395385</internalNodes>
      <leafValues>-0.25729296 -1.6842045 0.041579492 -0.44124135</leafValues>
     </_>
     <_>
      <internalNodes>1 2 383 -4.3861335e-05 0 -1 384 0.2427038 -2 -3 385 -0.017272009</internalNodes>
      <leafValues>0.057612848 0.57222617 0.36886102 -0.3145109</leafValues>
     </_>
     <_>
      <internalNodes>1 2 386 0.0032462731 0 -1 387 0.0025968598 -2 -3 388 -0.00075741415</internalNodes>
      <leafValues>-0.39530852 0.020043185 0.39609227 -0.09269608</leafValues>
     </_>
     <_>
      <internalNodes>1 2 389 0.001263812 0 -1 390 -0.11206315 -2 -3 391 0.0160584</internalNodes>
      <leafValues>0.7015748 0.026757594 -0.4805555 0.69230723</leafValues>
     </_>
     <_>
      <internalNodes>1 2 392 0.02334642 0 -1 393 0.00081549486 -2 -3 394 0.009781984</internalNodes>
      <leafValues>0.055049323 -0.27586567 0.94896144 -1.1523615</leafValues>
     </_>
     <_>
      <internalNodes>1 2 395 0.0048690783 0 -1 396 0.43002966 -2 -3 397 0.03270726</internalNodes>
      <leafValues>0.06274526 -0.92761046 -0.6059452 0.08225759</leafValues>
     </_>
     <_>
      <internalNodes>1 2 398 -0.0030882433 0 -1 399 0.025743231 -2 -3 400 -0.07549599</internalNodes>
      <leafValues>-0.7520831 0.5333852 1.1218306 0.009612046</leafValues>
     </_>
     <_>
      <internalNodes>1 2 401 -0.0029275918 0 -1 402 0.0063879658 -2 -3 403 0.0068965144</internalNodes>
      <leafValues>-0.6360059 -0.02118172 0.10187417 -0.45677722</leafValues>
     </_>
     <_>
      <internalNodes>1 2 404 -0.060143314 0 -1 405 -0.0073013413 -2 -3 406 -0.01088377</internalNodes>
      <leafValues>0.58210003 -0.41787 0.48561177 -0.012760556</leafValues>
     </_>
     <_>
      <internalNodes>1 2 407 -0.030830316 0 -1 408 0.006257011 -2 -3 409 0.24924959</internalNodes>
      <leafValues>0.005280957 0.5976571 -0.10524605 0.3519614</leafValues>
     </_>
     <_>
      <internalNodes>1 2 410 0.004222462 0 -1 411 -0.010504941 -2 -3 412 0.009905875</internalNodes>
      <leafValues>0.33420712 -0.25202888 -0.12977028 0.25576827</leafValues>
     </_>
     <_>
      <internalNodes>1 2 413 0.16060264 0 -1 414 -0.0014664575 -2 -3 415 -0.011478085</internalNodes>
      <leafValues>-0.19710526 0.09002358 0.32809606 -0.5385142</leafValues>
     </_>
     <_>
      <internalNodes>1 2 416 0.03360547 0 -1 417 0.027955428 -2 -3 418 -0.058182277</internalNodes>
      <leafValues>-0.011741261 0.48675418 0.5752219 -0.4916057</leafValues>
     </_>
     <_>
      <internalNodes>1 2 101 0.003435092 0 -1 419 1.688661e-05 -2 -3 420 -0.005533411</internalNodes>
      <leafValues>-0.10779391 0.17735669 0.43115452 -0.43254623</leafValues>
     </_>
     <_>
      <internalNodes>1 2 421 0.0027694409 0 -1 422 -0.0027033668 -2 -3 423 0.019552942</internalNodes>
      <leafValues>0.2785677 -0.24652572 0.22501785 -0.4326314</leafValues>
     </_>
     <_>
      <internalNodes>1 2 424 0.016162803 0 -1 425 -0.07694727 -2 -3 426 -0.0059681553</internalNodes>
      <leafValues>-0.52504855 0.04761854 -0.089386076 -1.1322792</leafValues>
     </_>
     <_>
      <internalNodes>1 2 427 -0.00035934034 0 -1 428 -0.0018651934 -2 -3 429 0.0043987576</internalNodes>
      <leafValues>0.45461646 -0.05210009 -0.22923946 0.34241948</leafValues>
     </_>
     <_>
      <internalNodes>1 2 430 0.0896518 0 -1 431 0.011464298 -2 -3 432 0.022878822</internalNodes>
      <leafValues>-0.009102329 0.61561894 -0.664428 1.2598445</leafValues>
     </_>
     <_>
      <internalNodes>1 2 433 -0.0028991546 0 -1 434 -0.009207922 -2 -3 435 0.07745345</internalNodes>
      <leafValues>-0.078180976 -1.0807933 0.08347242 -0.4001507</leafValues>
     </_>
     <_>
      <internalNodes>1 2 436 0.005465625 0 -1 437 0.011032669 -2 -3 438 0.08934348</internalNodes>
      <leafValues>0.13245335 -0.25829563 -0.21655154 1.0821446</leafValues>
     </_>
     <_>
      <internalNodes>1 2 439 0.013076951 0 -1 440 0.0060903174 -2 -3 441 0.02622382</internalNodes>
      <leafValues>0.14089872 -0.25751486 -0.3090307 0.15148316</leafValues>
     </_>
     <_>
      <internalNodes>1 2 442 0.0031975843 0 -1 382 -0.0036772517 -2 -3 443 -0.006855823</internalNodes>
      <leafValues>-0.3260292 0.012122709 -0.7834146 0.48374268</leafValues>
     </_>
     <_>
      <internalNodes>1 2 444 0.0023116928 0 -1 445 0.01126493 -2 -3 446 -0.07641748</internalNodes>
      <leafValues>0.059938364 -0.3384548 -1.231407 -0.38901263</leafValues>
     </_>
     <_>
      <internalNodes>1 2 447 0.0028148645 0 -1 448 0.016784597 -2 -3 449 0.022582088</internalNodes>
      <leafValues>-0.026053188 0.30976582 -0.67520803 0.46420065</leafValues>
     </_>
     <_>
      <internalNodes>1 2 450 -0.061819114 0 -1 451 0.018315434 -2 -3 452 0.0056214775</internalNodes>
      <leafValues>-0.46718985 1.0059611 -0.06886757 0.18804513</leafValues>
     </_>
     <_>
      <internalNodes>1 2 453 0.0034244491 0 -1 454 0.09972228 -2 -3 455 -0.07624246</internalNodes>
      <leafValues>-0.31238952 0.16809255 0.3887783 0.050888587</leafValues>
     </_>
     <_>
      <internalNodes>1 2 456 -0.040941715 0 -1 457 -0.009928131 -2 -3 458 -0.14746612</internalNodes>
      <leafValues>-0.59852004 0.7396215 -1.100998 -0.012672077</leafValues>
     </_>
     <_>
      <internalNodes>1 2 230 0.003413496 0 -1 459 -0.0033874833 -2 -3 460 -0.0039277184</internalNodes>
      <leafValues>0.2215021 -0.16746698 0.8020477 0.056171335</leafValues>
     </_>
     <_>
      <internalNodes>1 2 461 -0.3083681 0 -1 462 0.0143585075 -2 -3 463 0.044607654</internalNodes>
      <leafValues>0.8832681 -0.83697516 -0.11388739 0.16904326</leafValues>
     </_>
     <_>
      <internalNodes>1 2 464 -0.0030233902 0 -1 465 -0.05664333 -2 -3 466 -0.0012357892</internalNodes>
      <leafValues>1.4024585 -0.8070159 0.32730117 -0.065987624</leafValues>
     </_>
     <_>
      <internalNodes>1 2 467 0.025992446 0 -1 468 0.024341602 -2 -3 469 0.0018382038</internalNodes>
      <leafValues>-0.16393171 0.21243647 0.25422892 -0.30926937</leafValues>
     </_>
     <_>
      <internalNodes>1 2 470 -0.015137833 0 -1 471 -0.0006131502 -2 -3 472 0.036174938</internalNodes>
      <leafValues>-1.3477876 -0.353827 0.041032318 -1.246904</leafValues>
     </_>
     <_>
      <internalNodes>1 2 473 0.02081859 0 -1 474 -0.00050504046 -2 -3 475 0.0018995403</internalNodes>
      <leafValues>-0.3167471 0.02164299 0.13362338 0.961711</leafValues>
     </_>
     <_>
      <internalNodes>1 2 245 -0.0024018316 0 -1 476 0.022674505 -2 -3 477 -0.026429825</internalNodes>
      <leafValues>-0.7549823 1.8379676 0.76413804 0.0050982134</leafValues>
     </_>
     <_>
      <internalNodes>1 2 478 -0.1391371 0 -1 479 0.07892196 -2 -3 480 -0.0006345201</internalNodes>
      <leafValues>-0.72274303 1.802765 0.18962 -0.0679834</leafValues>
     </_>
     <_>
      <internalNodes>1 2 481 0.018174075 0 -1 482 0.0009758647 -2 -3 483 -0.0388214</internalNodes>
      <leafValues>-0.072334364 0.1918973 1.2651708 -1.0023478</leafValues>
     </_>
     <_>
      <internalNodes>1 2 484 0.0021909792 0 -1 485 0.018062957 -2 -3 486 0.1690045</internalNodes>
      <leafValues>-0.07963052 0.2928298 -0.4465169 0.24651591</leafValues>
     </_>
     <_>
      <internalNodes>1 2 487 0.072195515 0 -1 182 0.011614991 -2 -3 488 -0.01932035</internalNodes>
      <leafValues>-0.04817376 0.21027066 0.7430409 -1.2879148</leafValues>
     </_>
     <_>
      <internalNodes>1 2 489 -0.01152673 0 -1 490 -0.035212487 -2 -3 491 0.008397404</internalNodes>
      <leafValues>0.5964062 -1.009268 0.049529515 -0.67970127</leafValues>
     </_>
     <_>
      <internalNodes>1 2 492 0.0033947001 0 -1 493 0.00038009643 -2 -3 494 -0.006366258</internalNodes>
      <leafValues>-0.083993554 0.15268403 0.58155245 -0.5725309</leafValues>
     </_>
     <_>
      <internalNodes>1 2 495 6.175758e-05 0 -1 496 0.049526244 -2 -3 497 0.0001346553</internalNodes>
      <leafValues>-0.19806783 0.5317924 0.33032295 -0.0650996</leafValues>
     </_>
     <_>
      <internalNodes>1 2 233 0.0013665924 0 -1 498 -0.0073184073 -2 -3 499 0.014975686</internalNodes>
      <leafValues>-0.6367313 0.06584026 -0.47311345 0.6436765</leafValues>
     </_>
     <_>
      <internalNodes>1 2 500 0.0013561173 0 -1 501 0.023465127 -2 -3 502 0.0007592572</internalNodes>
      <leafValues>-0.0035767942 0.43938568 -0.59008366 0.107254766</leafValues>
     </_>
     <_>
      <internalNodes>1 2 503 0.0011863338 0 -1 504 0.00051186595 -2 -3 505 0.002419617</internalNodes>
      <leafValues>-0.057832 0.19611442 -0.46462825 0.20317927</leafValues>
     </_>
     <_>
      <internalNodes>1 2 506 -0.0007422807 0 -1 133 -0.005047052 -2 -3 507 0.00048179406</internalNodes>
      <leafValues>-0.46377757 0.28727043 -0.17951928 0.1766057</leafValues>
     </_>
     <_>
      <internalNodes>1 2 508 0.006574007 0 -1 509 -0.0017061098 -2 -3 510 0.031226937</internalNodes>
      <leafValues>-0.56398535 0.042412955 -0.6061492 1.2010938</leafValues>
     </_>
     <_>
      <internalNodes>1 2 511 0.041516617 0 -1 512 -0.03603839 -2 -3 513 0.06815621</internalNodes>
      <leafValues>-0.5090083 0.04574213 -0.05338673 -1.0568049</leafValues>
     </_>
     <_>
      <internalNodes>1 2 514 0.0018158165 0 -1 515 0.011869174 -2 -3 516 0.028631577</internalNodes>
      <leafValues>-0.26859736 0.23606773 0.13383427 -0.33799767</leafValues>
     </_>
     <_>
      <internalNodes>1 2 517 0.024437074 0 -1 75 -0.010289803 -2 -3 518 -0.026870549</internalNodes>
      <leafValues>0.53600246 -0.01623007 0.5748912 -1.339964</leafValues>
     </_>
     <_>
      <internalNodes>1 2 519 -0.001606409 0 -1 520 0.0058699935 -2 -3 521 0.0015538011</internalNodes>
      <leafValues>-0.09918503 0.40557647 -0.24124636 0.028764525</leafValues>
     </_>
     <_>
      <internalNodes>1 2 522 -0.008206688 0 -1 523 0.037134744 -2 -3 524 0.048385754</internalNodes>
      <leafValues>-0.6470164 0.09252261 0.05099281 -0.9360326</leafValues>
     </_>
     <_>
      <internalNodes>1 2 525 0.008489318 0 -1 526 0.07085947 -2 -3 527 0.067331925</internalNodes>
      <leafValues>0.07091622 -0.3530331 -0.6723044 1.6000512</leafValues>
     </_>
     <_>
      <internalNodes>1 2 528 -0.0021767353 0 -1 529 0.0036573706 -2 -3 530 0.04778848</internalNodes>
      <leafValues>0.20675746 -0.23218817 -0.19812408 0.25663993</leafValues>
     </_>
     <_>
      <internalNodes>1 2 95 -0.0055643218 0 -1 531 0.050293177 -2 -3 532 0.5986054</internalNodes>
      <leafValues>0.005627701 0.61207384 -0.07670904 0.61976904</leafValues>
     </_>
     <_>
      <internalNodes>1 2 533 -0.01105387 0 -1 534 0.0016685631 -2 -3 535 -0.001344007</internalNodes>
      <leafValues>-0.02281104 0.5247586 0.17416929 -0.14405547</leafValues>
     </_>
     <_>
      <internalNodes>1 2 536 0.0024421737 0 -1 537 -0.20091197 -2 -3 538 -0.046744764</internalNodes>
      <leafValues>-0.8149365 0.025611112 0.61502296 -0.72110015</leafValues>
     </_>
     <_>
      <internalNodes>1 2 539 -0.0035513728 0 -1 540 0.004945181 -2 -3 541 0.0048363074</internalNodes>
      <leafValues>1.4450072 -2.064011 0.098036945 -0.16914237</leafValues>
     </_>
     <_>
      <internalNodes>1 2 542 -0.0008462735 0 -1 543 0.014208385 -2 -3 544 -0.009866003</internalNodes>
      <leafValues>0.31875554 -0.58378553 -0.6718298 -0.029012945</leafValues>
     </_>
     <_>
      <internalNodes>1 2 545 -0.046545137 0 -1 546 0.0031674504 -2 -3 547 -0.021222128</internalNodes>
      <leafValues>-0.65402555 0.3818419 -0.18366005 0.106160074</leafValues>
     </_>
     <_>
      <internalNodes>1 2 548 0.0019575062 0 -1 549 -0.0009349855 -2 -3 550 -0.00085337524</internalNodes>
      <leafValues>-0.38343838 -0.011982255 -0.12051602 0.26969957</leafValues>
     </_>
     <_>
      <internalNodes>1 2 551 0.0027409603 0 -1 552 -0.0005915172 -2 -3 553 -0.04776808</internalNodes>
      <leafValues>-0.23944336 0.11878105 0.67808896 -0.44410035</leafValues>
     </_>
     <_>
      <internalNodes>1 2 554 -0.32194704 0 -1 555 0.36401063 -2 -3 556 -0.00061944703</internalNodes>
      <leafValues>-0.026202511 0.65006757 0.03815202 -0.14917853</leafValues>
     </_>
     <_>
      <internalNodes>1 2 557 -0.0019032978 0 -1 558 -0.010084333 -2 -3 559 0.004905262</internalNodes>
      <leafValues>0.60024524 -0.586458 -0.051476847 0.2768997</leafValues>
     </_>
     <_>
      <internalNodes>1 2 560 0.01658759 0 -1 561 0.009436679 -2 -3 562 0.084404714</internalNodes>
      <leafValues>-0.1472116 0.080199994 -0.21242718 0.8918011</leafValues>
     </_>
     <_>
      <internalNodes>1 2 563 -0.0014273631 0 -1 564 -0.060928386 -2 -3 565 -0.054947615</internalNodes>
      <leafValues>0.5454231 -0.47191262 -0.45555577 0.08839558</leafValues>
     </_>
     <_>
      <internalNodes>1 2 566 -0.0012252901 0 -1 567 -0.007055358 -2 -3 568 -0.0045255013</internalNodes>
      <leafValues>-0.12178109 0.46258178 0.056407075 -0.25366765</leafValues>
     </_>
     <_>
      <internalNodes>1 2 569 -3.35651e-05 0 -1 570 0.012043354 -2 -3 571 -0.0009178591</internalNodes>
      <leafValues>0.12126924 -0.4592971 -0.37417388 -0.022796007</leafValues>
     </_>
     <_>
      <internalNodes>1 2 385 0.010750603 0 -1 572 -0.013979407 -2 -3 573 -0.09086749</internalNodes>
      <leafValues>-0.3199669 0.018741457 0.7993168 0.090118244</leafValues>
     </_>
     <_>
      <internalNodes>1 2 574 -0.0006586656 0 -1 575 0.004202077 -2 -3 576 -0.0013033596</internalNodes>
      <leafValues>0.0026618917 0.4148877 0.25172666 -0.21884161</leafValues>
     </_>
     <_>
      <internalNodes>1 2 577 0.0020756656 0 -1 578 -0.030107766 -2 -3 579 -0.020288117</internalNodes>
      <leafValues>-0.30494437 0.047282275 0.6008271 -0.68479353</leafValues>
     </_>
     <_>
      <internalNodes>1 2 294 -0.015814606 0 -1 580 -0.023342997 -2 -3 429 0.007740911</internalNodes>
      <leafValues>1.1057522 -1.4071393 -0.025195222 0.56703645</leafValues>
     </_>
     <_>
      <internalNodes>1 2 581 0.008771909 0 -1 582 -0.008139655 -2 -3 583 -0.010571172</internalNodes>
      <leafValues>0.49845722 0.001245635 0.14440103 -0.6687362</leafValues>
     </_>
     <_>
      <internalNodes>1 2 584 0.0011702796 0 -1 585 0.0017494031 -2 -3 586 0.017449941</internalNodes>
      <leafValues>-0.019913642 -0.3616262 -0.08765505 0.3835036</leafValues>
     </_>
     <_>
      <internalNodes>1 2 587 -0.09224889 0 -1 588 0.014220901 -2 -3 589 -0.00055367494</internalNodes>
      <leafValues>-0.6002218 0.53540415 -0.16829467 0.12651728</leafValues>
     </_>
     <_>
      <internalNodes>1 2 503 -0.0011582351 0 -1 590 -0.0073424466 -2 -3 591 -0.0011290275</internalNodes>
      <leafValues>0.4671306 -0.39209685 -0.34956637 0.06939813</leafValues>
     </_>
     <_>
      <internalNodes>1 2 592 -0.0023717291 0 -1 593 0.02916428 -2 -3 594 -0.0032618328</internalNodes>
      <leafValues>-0.6150476 0.7179775 0.08286515 -0.082519025</leafValues>
     </_>
     <_>
      <internalNodes>1 2 595 -0.030411096 0 -1 596 -0.0057501486 -2 -3 597 -0.0059550386</internalNodes>
      <leafValues>0.9801035 -0.7968482 0.18574718 -0.0551182</leafValues>
     </_>
     <_>
      <internalNodes>1 2 598 0.0076337196 0 -1 599 -0.00082220754 -2 -3 600 -0.0010569147</internalNodes>
      <leafValues>0.21733455 -0.07485269 0.15773807 -0.27181944</leafValues>
     </_>
     <_>
      <internalNodes>1 2 601 -0.0020427427 0 -1 602 -0.00019139779 -2 -3 603 0.031030728</internalNodes>
      <leafValues>0.4597145 -0.12108334 -0.028103441 -0.5816884</leafValues>
     </_>
     <_>
      <internalNodes>1 2 604 0.055352278 0 -1 605 0.15593925 -2 -3 606 0.040688217</internalNodes>
      <leafValues>0.0591668 -0.64088476 -0.19314347 -1.1502286</leafValues>
     </_>
     <_>
      <internalNodes>1 2 607 0.0009721323 0 -1 608 0.0051434813 -2 -3 609 0.08413332</internalNodes>
      <leafValues>-0.28208375 0.015440982 0.05049312 0.5399247</leafValues>
     </_>
     <_>
      <internalNodes>1 2 610 -0.0012250214 0 -1 611 0.014006816 -2 -3 612 0.0019178957</internalNodes>
      <leafValues>-0.15794201 -0.97132134 0.105240695 -0.32130972</leafValues>
     </_>
     <_>
      <internalNodes>1 2 613 0.026066568 0 -1 614 -0.038906462 -2 -3 615 -0.047212355</internalNodes>
      <leafValues>-0.23390517 0.068439126 1.7433978 -0.7189131</leafValues>
     </_>
     <_>
      <internalNodes>1 2 616 -0.022765514 0 -1 617 0.022838276 -2 -3 618 0.00091463793</internalNodes>
      <leafValues>-0.23613968 0.6621696 -0.11609423 0.110374674</leafValues>
     </_>
     <_>
      <internalNodes>1 2 619 0.002389912 0 -1 620 0.036043525 -2 -3 621 0.061837737</internalNodes>
      <leafValues>0.05297672 -0.7423075 -0.5945963 0.31399968</leafValues>
     </_>
     <_>
      <internalNodes>1 2 622 0.001636876 0 -1 623 -0.00017582523 -2 -3 624 -0.015395267</internalNodes>
      <leafValues>0.11516774 -0.21652013 -1.9550532 0.19273563</leafValues>
     </_>
     <_>
      <internalNodes>1 2 625 -0.065890424 0 -1 626 0.08367585 -2 -3 627 -0.00090187625</internalNodes>
      <leafValues>0.70567465 -0.10150894 -0.33621618 -0.007928474</leafValues>
     </_>
     <_>
      <internalNodes>1 2 628 0.012650179 0 -1 629 -0.08119024 -2 -3 630 0.021819267</internalNodes>
      <leafValues>0.4846039 -0.10921292 0.4484063 -0.19787197</leafValues>
     </_>
     <_>
      <internalNodes>1 2 631 -0.009760719 0 -1 632 -0.0047670742 -2 -3 633 0.103914484</internalNodes>
      <leafValues>0.44882149 -0.20701039 -0.006326227 0.4184568</leafValues>
     </_>
     <_>
      <internalNodes>1 2 634 0.008703092 0 -1 635 -0.0048514465 -2 -3 636 0.005413328</internalNodes>
      <leafValues>0.38895646 -0.025686385 -0.4889252 0.77333736</leafValues>
     </_>
     <_>
      <internalNodes>1 2 637 0.0010441956 0 -1 638 -0.19591008 -2 -3 639 0.0008874426</internalNodes>
      <leafValues>-0.5512844 0.07936981 -0.54815274 0.07887286</leafValues>
     </_>
     <_>
      <internalNodes>1 2 640 -0.0036056852 0 -1 641 0.0002289913 -2 -3 642 0.0016346956</internalNodes>
      <leafValues>-0.07736542 0.19108896 -0.3981408 0.06859095</leafValues>
     </_>
     <_>
      <internalNodes>1 2 643 -0.004615476 0 -1 644 0.0015872353 -2 -3 645 -0.0012295608</internalNodes>
      <leafValues>-0.8533586 0.18770856 0.17865892 -0.06895637</leafValues>
     </_>
     <_>
      <internalNodes>1 2 646 0.03868773 0 -1 647 0.030260358 -2 -3 648 0.024887435</internalNodes>
      <leafValues>-0.20326707 0.2012227 0.0061289864 0.38730618</leafValues>
     </_>
     <_>
      <internalNodes>1 2 649 0.050377376 0 -1 650 0.028846331 -2 -3 651 0.040295146</internalNodes>
      <leafValues>-0.0013274398 -0.6264014 0.8689016 -0.7795864</leafValues>
     </_>
     <_>
      <internalNodes>1 2 652 5.2395382e-05 0 -1 653 0.01087933 -2 -3 654 -0.010965658</internalNodes>
      <leafValues>-0.21694165 0.090202406 -0.36511192 0.17231798</leafValues>
     </_>
     <_>
      <internalNodes>1 2 643 0.0040458776 0 -1 655 0.15229468 -2 -3 656 0.0040930854</internalNodes>
      <leafValues>0.03759203 -1.2590734 -0.7932887 0.29980686</leafValues>
     </_>
     <_>
      <internalNodes>1 2 657 0.031573527 0 -1 658 0.16700086 -2 -3 659 0.02359578</internalNodes>
      <leafValues>0.048961148 -0.94949174 -0.4539588 0.6487408</leafValues>
     </_>
     <_>
      <internalNodes>1 2 660 0.002229664 0 -1 661 0.0037505655 -2 -3 662 -0.018421557</internalNodes>
      <leafValues>-0.4978137 0.16751449 0.4106084 0.015509943</leafValues>
     </_>
     <_>
      <internalNodes>1 2 663 -0.0055593643 0 -1 664 0.019473255 -2 -3 665 -4.478939e-05</internalNodes>
      <leafValues>-0.04846936 0.4417468 0.14037184 -0.23659366</leafValues>
     </_>
     <_>
      <internalNodes>1 2 666 0.0029245717 0 -1 667 0.050402783 -2 -3 668 0.1797851</internalNodes>
      <leafValues>-0.044610023 0.18443064 -0.24954386 -1.1867306</leafValues>
     </_>
     <_>
      <internalNodes>1 2 669 0.00092918205 0 -1 670 -0.0041695423 -2 -3 671 0.01723238</internalNodes>
      <leafValues>-0.25626305 0.26203823 -0.21809979 0.18674049</leafValues>
     </_>
     <_>
      <internalNodes>1 2 672 0.00063931127 0 -1 673 -0.030492835 -2 -3 674 0.015949475</internalNodes>
      <leafValues>-0.75931716 0.06698505 -0.2218828 -1.0175862</leafValues>
     </_>
     <_>
      <internalNodes>1 2 675 0.004144457 0 -1 676 -0.0024489602 -2 -3 677 0.10813987</internalNodes>
      <leafValues>0.31015402 -0.02374799 -0.23969212 -1.2780665</leafValues>
     </_>
     <_>
      <internalNodes>1 2 678 -0.064493805 0 -1 679 -0.20735636 -2 -3 680 0.0016763982</internalNodes>
      <leafValues>2.0422907 -1.1827414 0.0379459 -0.5040022</leafValues>
     </_>
     <_>
      <internalNodes>1 2 681 0.015446329 0 -1 682 -0.0037269304 -2 -3 683 -0.08732436</internalNodes>
      <leafValues>0.12199387 -0.26652855 -0.47593883 0.16366048</leafValues>
     </_>
     <_>
      <internalNodes>1 2 2 -0.012781494 0 -1 684 -0.0010573389 -2 -3 685 0.0072677294</internalNodes>
      <leafValues>0.10963974 -0.16697693 0.51925516 -0.4168391</leafValues>
     </_>
     <_>
      <internalNodes>1 2 686 0.02895623 0 -1 687 -0.019201472 -2 -3 688 -0.0010634977</internalNodes>
      <leafValues>-0.36279786 0.062127773 0.049467728 -0.6316192</leafValues>
     </_>
     <_>
      <internalNodes>1 2 689 -0.0038166633 0 -1 690 0.26985127 -2 -3 691 0.0015090605</internalNodes>
      <leafValues>0.12629856 -0.5188301 -0.38011238 0.15606181</leafValues>
     </_>
     <_>
      <internalNodes>1 2 692 0.020144932 0 -1 693 0.004505836 -2 -3 694 -0.12096013</internalNodes>
      <leafValues>0.0010341147 -0.38267764 -0.98987675 0.98831826</leafValues>
     </_>
     <_>
      <internalNodes>1 2 695 -0.0008050789 0 -1 696 0.018435571 -2 -3 697 -0.00424027</internalNodes>
      <leafValues>-0.33922753 0.5723273 -0.35883638 0.0692929</leafValues>
     </_>
     <_>
      <internalNodes>1 2 698 -0.031109434 0 -1 699 0.015698487 -2 -3 700 0.002724192</internalNodes>
      <leafValues>-1.0520812 0.40140176 -0.061266165 0.17049968</leafValues>
     </_>
     <_>
      <internalNodes>1 2 701 0.005265086 0 -1 702 0.0014014095 -2 -3 703 -0.0070337607</internalNodes>
      <leafValues>0.067781515 -0.3334707 0.62344724 -0.6618608</leafValues>
     </_>
     <_>
      <internalNodes>1 2 704 -0.030957973 0 -1 705 0.0013246394 -2 -3 706 0.0012735308</internalNodes>
      <leafValues>-0.07600925 0.7664278 -0.20346281 0.0744678</leafValues>
     </_>
     <_>
      <internalNodes>1 2 707 -0.02941754 0 -1 708 0.031500798 -2 -3 709 -0.018672256</internalNodes>
      <leafValues>-0.06364843 -1.0863692 0.30134863 -0.021829555</leafValues>
     </_>
     <_>
      <internalNodes>1 2 710 0.006032815 0 -1 711 -0.00032039726 -2 -3 712 -0.005361706</internalNodes>
      <leafValues>0.06417107 -0.20323902 0.3798574 0.009385757</leafValues>
     </_>
     <_>
      <internalNodes>1 2 713 0.062423594 0 -1 714 -0.0073221005 -2 -3 715 0.51373756</internalNodes>
      <leafValues>-0.46238422 0.04548404 -0.60583943 1.7132667</leafValues>
     </_>
     <_>
      <internalNodes>1 2 716 0.005994289 0 -1 717 -0.049838398 -2 -3 718 -0.0016029906</internalNodes>
      <leafValues>-0.85253453 0.05456631 -0.4682247 0.098606355</leafValues>
     </_>
     <_>
      <internalNodes>1 2 719 -0.003237667 0 -1 720 0.0101539865 -2 -3 721 -0.0017199768</internalNodes>
      <leafValues>0.11731296 0.86388946 -0.2918988 -0.010866649</leafValues>
     </_>
     <_>
      <internalNodes>1 2 722 0.12079173 0 -1 723 0.011758891 -2 -3 724 -0.23812494</internalNodes>
      <leafValues>-0.018407626 0.21510547 1.451024 -1.798792</leafValues>
     </_>
     <_>
      <internalNodes>1 2 725 -0.004793075 0 -1 726 0.092224725 -2 -3 727 0.007911887</internalNodes>
      <leafValues>-0.5235483 1.9629021 -0.035023768 0.12764642</leafValues>
     </_>
     <_>
      <internalNodes>1 2 728 -0.100792095 0 -1 729 -0.007745284 -2 -3 730 0.013818175</internalNodes>
      <leafValues>0.20472117 -0.50430334 -0.016971761 0.43742913</leafValues>
     </_>
     <_>
      <internalNodes>1 2 731 0.030134104 0 -1 732 0.016716419 -2 -3 733 0.059363402</internalNodes>
      <leafValues>0.018437788 -0.3357834 0.58567405 -1.049072</leafValues>
     </_>
     <_>
      <internalNodes>1 2 734 -0.09334939 0 -1 735 -0.027473718 -2 -3 736 0.054580934</internalNodes>
      <leafValues>-0.51050496 0.9914342 -0.037592884 0.83954453</leafValues>
     </_>
    </weakClassifiers>
   </_>
   <_>
    <maxWeakCount>308</maxWeakCount>
    <stageThreshold>8.218362</stageThreshold>
    <weakClassifiers>
     <_>
      <internalNodes>1 2 0 0.021794785 0 -1 1 -0.062402956 -2 -3 2 -0.013160417</internalNodes>
      <leafValues>0.44526705 -1.1022056 1.8581517 0.60610723</leafValues>
     </_>
     <_>
      <internalNodes>1 2 3 0.009359221 0 -1 4 0.004588536 -2 -3 5 -0.0064327433</internalNodes>
      <leafValues>-1.6578242 -0.07759767 0.8955035 -0.823056</leafValues>
     </_>
     <_>
      <internalNodes>1 2 6 0.0021167006 0 -1 7 0.09885903 -2 -3 8 0.0036063187</internalNodes>
      <leafValues>-0.8700535 0.50516224 0.09474327 1.0445552</leafValues>
     </_>
     <_>
      <internalNodes>1 2 9 -0.0034712339 0 -1 10 0.0025377446 -2 -3 11 0.007219806</internalNodes>
      <leafValues>0.2955513 0.9739873 -0.86494374 0.13993609</leafValues>
     </_>
     <_>
      <internalNodes>1 2 12 0.19930667 0 -1 13 -0.0021394934 -2 -3 14 0.03994468</internalNodes>
      <leafValues>0.14097337 -1.0539969 -0.046181574 0.9219897</leafValues>
     </_>
     <_>
      <internalNodes>1 2 15 -0.075864494 0 -1 16 0.09557753 -2 -3 17 0.020231595</internalNodes>
      <leafValues>-1.5570955 -0.25067765 0.3231322 -0.6815939</leafValues>
     </_>
     <_>
      <internalNodes>1 2 18 -0.007769415 0 -1 19 0.011947373 -2 -3 20 0.010082713</internalNodes>
      <leafValues>-0.17431742 0.711761 -0.68242925 0.089599736</leafValues>
     </_>
     <_>
      <internalNodes>1 2 21 0.002765059 0 -1 22 -0.07825127 -2 -3 23 -0.019504603</internalNodes>
      <leafValues>0.08622666 -0.9466421 0.81411785 -0.0061509046</leafValues>
     </_>
     <_>
      <internalNodes>1 2 24 -0.01626787 0 -1 25 -0.0014174446 -2 -3 26 0.0065921694</internalNodes>
      <leafValues>-1.0987855 0.579267 -0.66372705 0.042234674</leafValues>
     </_>
     <_>
      <internalNodes>1 2 27 0.0027411706 0 -1 28 -0.0024126824 -2 -3 29 0.093886726</internalNodes>
      <leafValues>-1.248607 -0.17260909 0.5126074 -0.87825185</leafValues>
     </_>
     <_>
      <internalNodes>1 2 30 -0.0004032139 0 -1 31 -0.0016197944 -2 -3 32 -0.0003016037</internalNodes>
      <leafValues>0.5240578 -0.18707897 -0.22396165 -0.9546754</leafValues>
     </_>
     <_>
      <internalNodes>1 2 33 -0.003306148 0 -1 34 0.018768985 -2 -3 35 0.0033348743</internalNodes>
      <leafValues>-1.0736492 0.21712595 -0.1469815 0.40212768</leafValues>
     </_>
     <_>
      <internalNodes>1 2 36 0.0012064478 0 -1 37 0.001988804 -2 -3 38 -0.0010575325</internalNodes>
      <leafValues>-0.6072565 0.42283893 0.6011022 -0.5467887</leafValues>
     </_>
     <_>
      <internalNodes>1 2 39 -0.0014024334 0 -1 40 0.01620736 -2 -3 41 0.0035624094</internalNodes>
      <leafValues>-1.298007 -0.39869443 0.18500744 -0.8602237</leafValues>
     </_>
     <_>
      <internalNodes>1 2 42 0.0072542303 0 -1 43 0.016283613 -2 -3 44 0.03371483</internalNodes>
      <leafValues>-0.24054688 0.35033864 -1.404658 0.005529156</leafValues>
     </_>
     <_>
      <internalNodes>1 2 45 0.0028963545 0 -1 46 0.02159959 -2 -3 47 -0.00626993</internalNodes>
      <leafValues>-0.5205832 0.35627058 -0.9467902 0.3359706</leafValues>
     </_>
     <_>
      <internalNodes>1 2 48 0.0071661705 0 -1 49 -4.808556e-05 -2 -3 50 -0.0004675291</internalNodes>
      <leafValues>0.0596341 -0.5665188 0.6301824 -0.18599118</leafValues>
     </_>
     <_>
      <internalNodes>1 2 51 0.0014292236 0 -1 52 0.0020253803 -2 -3 53 -0.019704714</internalNodes>
      <leafValues>-0.47342873 0.11644983 -0.46577367 0.52792865</leafValues>
     </_>
     <_>
      <internalNodes>1 2 54 -0.0028519304 0 -1 55 0.057382323 -2 -3 56 0.005108267</internalNodes>
      <leafValues>-1.1909713 0.28043553 0.13660137 -0.8236268</leafValues>
     </_>
     <_>
      <internalNodes>1 2 57 -0.08697328 0 -1 58 0.02431864 -2 -3 59 0.0024040497</internalNodes>
      <leafValues>-0.99741745 0.092475824 0.12989418 -0.9260177</leafValues>
     </_>
     <_>
      <internalNodes>1 2 60 -0.08428061 0 -1 61 -0.00991181 -2 -3 62 -0.22713315</internalNodes>
      <leafValues>0.05604376 -1.0380591 0.74937916 -0.016554378</leafValues>
     </_>
     <_>
      <internalNodes>1 2 63 -0.004860673 0 -1 64 -0.022486567 -2 -3 65 -0.009379005</internalNodes>
      <leafValues>-1.0122292 0.6299884 0.2435999 -0.49657857</leafValues>
     </_>
     <_>
      <internalNodes>1 2 66 -0.009759228 0 -1 67 4.027922e-05 -2 -3 68 0.058095112</internalNodes>
      <leafValues>-0.2798644 0.61212665 -0.42690238 0.45877263</leafValues>
     </_>
     <_>
      <internalNodes>1 2 69 0.0013799755 0 -1 70 -0.02275483 -2 -3 71 0.0061359135</internalNodes>
      <leafValues>0.6340543 -0.49041328 0.28378892 -0.8809488</leafValues>
     </_>
     <_>
      <internalNodes>1 2 72 -0.0023394288 0 -1 73 0.04900007 -2 -3 74 -0.008814576</internalNodes>
      <leafValues>-1.1932569 -0.15971121 -0.9268354 0.12302498</leafValues>
     </_>
     <_>
      <internalNodes>1 2 75 0.003605173 0 -1 76 0.03452534 -2 -3 77 0.052781228</internalNodes>
      <leafValues>-0.3023206 0.20760457 0.8030784 -0.6684938</leafValues>
     </_>
     <_>
      <internalNodes>1 2 78 0.0021337792 0 -1 79 -0.009840314 -2 -3 80 -0.20143774</internalNodes>
      <leafValues>0.3702817 -0.11633565 1.0563015 -1.065679</leafValues>
     </_>
     <_>
      <internalNodes>1 2 81 -0.0061203525 0 -1 82 0.06181227 -2 -3 83 0.002379185</internalNodes>
      <leafValues>-1.005927 0.19724676 0.105804704 -0.9198693</leafValues>
     </_>
     <_>
      <internalNodes>1 2 84 -0.00047322415 0 -1 85 -0.034485653 -2 -3 86 -0.06890075</internalNodes>
      <leafValues>-0.4615388 0.36908662 0.6219685 -0.25044307</leafValues>
     </_>
     <_>
      <internalNodes>1 2 87 -0.0017459316 0 -1 88 0.00501951 -2 -3 89 -0.0012099522</internalNodes>
      <leafValues>-0.6755729 0.3012765 -0.6108387 0.18341717</leafValues>
     </_>
     <_>
      <internalNodes>1 2 90 0.053852126 0 -1 91 0.55566907 -2 -3 92 -0.025676893</internalNodes>
      <leafValues>-0.15268742 0.59510666 -1.9984658 0.90693027</leafValues>
     </_>
     <_>
      <internalNodes>1 2 93 -0.0033382396 0 -1 94 0.0062471554 -2 -3 25 0.0021361897</internalNodes>
      <leafValues>-1.0042486 0.021217609 0.13133678 -0.8328681</leafValues>
     </_>
     <_>
      <internalNodes>1 2 95 0.0033217678 0 -1 96 -0.0018957775 -2 -3 97 -0.04794488</internalNodes>
      <leafValues>0.11986235 -0.46997744 -0.57841843 0.61120397</leafValues>
     </_>
     <_>
      <internalNodes>1 2 98 0.0013924639 0 -1 99 -0.016362738 -2 -3 100 0.026542723</internalNodes>
      <leafValues>0.30775857 -0.45362976 0.2871243 -0.77980685</leafValues>
     </_>
     <_>
      <internalNodes>1 2 101 0.007324951 0 -1 102 -0.005151153 -2 -3 103 0.012157567</internalNodes>
      <leafValues>0.35514638 -0.09120279 -1.2037091 0.9446969</leafValues>
     </_>
     <_>
      <internalNodes>1 2 104 0.0020839083 0 -1 105 -0.0019245921 -2 -3 106 0.0077424026</internalNodes>
      <leafValues>-0.9251388 -0.043258693 0.56599015 -0.71323985</leafValues>
     </_>
     <_>
      <internalNodes>1 2 107 0.002678698 0 -1 108 -0.0036147542 -2 -3 109 0.013497302</internalNodes>
      <leafValues>0.57855815 -0.06426216 -1.0613915 0.19091491</leafValues>
     </_>
     <_>
      <internalNodes>1 2 110 -0.007752316 0 -1 111 -0.00024766132 -2 -3 112 0.010281477</internalNodes>
      <leafValues>-0.48559153 0.521452 -0.4589087 0.04440704</leafValues>
     </_>
     <_>
      <internalNodes>1 2 113 0.08626287 0 -1 114 0.00013752043 -2 -3 115 -0.050334908</internalNodes>
      <leafValues>-0.2168223 0.24520603 0.85452276 -0.825976</leafValues>
     </_>
     <_>
      <internalNodes>1 2 116 0.0057345177 0 -1 117 -0.18882641 -2 -3 118 -0.001966903</internalNodes>
      <leafValues>-0.6986103 0.10163178 0.0078033693 -1.2021296</leafValues>
     </_>
     <_>
      <internalNodes>1 2 119 0.01446783 0 -1 120 0.048994366 -2 -3 121 -0.033971287</internalNodes>
      <leafValues>0.0888527 -0.52445644 -0.6339418 -1.5527754</leafValues>
     </_>
     <_>
      <internalNodes>1 2 122 -0.00324312 0 -1 123 0.007042759 -2 -3 124 -0.007493585</internalNodes>
      <leafValues>-0.8498535 0.014051499 -0.62298524 0.12400752</leafValues>
     </_>
     <_>
      <internalNodes>1 2 125 0.0017113357 0 -1 126 0.0023265625 -2 -3 127 0.0046552997</internalNodes>
      <leafValues>-0.0547016 0.4193854 -0.8488357 -0.14299637</leafValues>
     </_>
     <_>
      <internalNodes>1 2 128 0.030395772 0 -1 129 0.0010859657 -2 -3 130 -0.009161885</internalNodes>
      <leafValues>-0.09059185 0.28492826 0.122791454 -0.72091734</leafValues>
     </_>
     <_>
      <internalNodes>1 2 131 0.01145462 0 -1 132 0.025795735 -2 -3 133 0.009539265</internalNodes>
      <leafValues>-0.20854224 0.46893182 0.43068466 -0.66188014</leafValues>
     </_>
     <_>
      <internalNodes>1 2 134 0.0068595326 0 -1 135 -0.00230029 -2 -3 136 0.2579457</internalNodes>
      <leafValues>0.35646605 -0.09536901 -1.1712021 0.16518778</leafValues>
     </_>
     <_>
      <internalNodes>1 2 137 -0.0011631921 0 -1 138 -0.10968829 -2 -3 139 0.0047025685</internalNodes>
      <leafValues>0.6416973 -0.69448835 -0.106978215 0.23562674</leafValues>
     </_>
     <_>
      <internalNodes>1 2 140 -0.003903609 0 -1 141 0.045945354 -2 -3 142 -0.016333992</internalNodes>
      <leafValues>-0.80554503 0.58760273 0.45457476 -0.059494246</leafValues>
     </_>
     <_>
      <internalNodes>1 2 143 -0.028198829 0 -1 144 -0.012647424 -2 -3 145 -0.11104317</internalNodes>
      <leafValues>0.1289818 -0.9091246 0.575364 0.0047071315</leafValues>
     </_>
     <_>
      <internalNodes>1 2 146 -0.0031509264 0 -1 147 0.0010914279 -2 -3 148 -0.0028964386</internalNodes>
      <leafValues>-0.2196338 0.54210323 0.34511533 -0.40632382</leafValues>
     </_>
     <_>
      <internalNodes>1 2 149 -0.0033967493 0 -1 150 -0.03178511 -2 -3 151 0.01157512</internalNodes>
      <leafValues>-0.20018102 -1.3633873 -0.11377028 0.27601552</leafValues>
     </_>
     <_>
      <internalNodes>1 2 152 -0.0016449959 0 -1 153 0.040445317 -2 -3 154 -0.0036338535</internalNodes>
      <leafValues>-0.87008005 0.20426331 -0.6681092 0.10548407</leafValues>
     </_>
     <_>
      <internalNodes>1 2 155 0.0073371925 0 -1 156 0.08274733 -2 -3 157 0.004032858</internalNodes>
      <leafValues>-0.41559795 0.5090559 0.005498549 0.581399</leafValues>
     </_>
     <_>
      <internalNodes>1 2 158 0.0035857982 0 -1 159 -0.0012504698 -2 -3 160 0.00015174199</internalNodes>
      <leafValues>0.10656021 -0.32621112 -0.21002334 0.47690356</leafValues>
     </_>
     <_>
      <internalNodes>1 2 161 -0.0016049108 0 -1 162 0.009314382 -2 -3 163 -0.0018111456</internalNodes>
      <leafValues>0.45872834 -0.28307134 0.32693705 -0.43293488</leafValues>
     </_>
     <_>
      <internalNodes>1 2 164 -0.03869222 0 -1 165 -0.0075675067 -2 -3 166 -0.006296748</internalNodes>
      <leafValues>0.20135958 -0.978122 -0.5901419 0.07923786</leafValues>
     </_>
     <_>
      <internalNodes>1 2 167 -0.0006273495 0 -1 168 0.01978625 -2 -3 169 -0.007471948</internalNodes>
      <leafValues>-1.0475072 -0.3346333 -0.88914627 0.13056985</leafValues>
     </_>
     <_>
      <internalNodes>1 2 170 0.002978922 0 -1 171 0.0057103103 -2 -3 172 -0.30358195</internalNodes>
      <leafValues>-0.35065106 0.06430008 -1.0345141 0.3523966</leafValues>
     </_>
     <_>
      <internalNodes>1 2 173 -0.0010918651 0 -1 174 0.015417393 -2 -3 175 -0.00596846</internalNodes>
      <leafValues>-0.08811932 0.47724327 0.18333733 -0.38857514</leafValues>
     </_>
     <_>
      <internalNodes>1 2 176 0.0035055438 0 -1 177 -0.0440831 -2 -3 178 -0.037607964</internalNodes>
      <leafValues>0.64375293 0.006423176 -1.0128567 -0.36818883</leafValues>
     </_>
     <_>
      <internalNodes>1 2 179 0.002012271 0 -1 180 0.003014383 -2 -3 181 -0.006847791</internalNodes>
      <leafValues>-0.052879147 0.3319283 0.32689416 -0.72099245</leafValues>
     </_>
     <_>
      <internalNodes>1 2 182 -0.0030952184 0 -1 183 -0.003426822 -2 -3 184 0.037194014</internalNodes>
      <leafValues>-0.6890232 0.25802678 -0.23115928 0.42240432</leafValues>
     </_>
     <_>
      <internalNodes>1 2 185 0.0036394808 0 -1 186 0.010571957 -2 -3 187 -0.17582819</internalNodes>
      <leafValues>0.07037687 -0.8811482 0.32380924 -0.8737274</leafValues>
     </_>
     <_>
      <internalNodes>1 2 188 0.002107612 0 -1 189 0.0024105026 -2 -3 190 0.0042948467</internalNodes>
      <leafValues>-0.097200245 -0.9154033 -0.23552607 0.42443484</leafValues>
     </_>
     <_>
      <internalNodes>1 2 191 -0.0017169248 0 -1 192 0.005836224 -2 -3 193 -0.0014021154</internalNodes>
      <leafValues>-0.07997655 0.4405549 0.18115152 -0.40462828</leafValues>
     </_>
     <_>
      <internalNodes>1 2 194 -0.0052715633 0 -1 195 0.00023443754 -2 -3 196 0.00019091924</internalNodes>
      <leafValues>-1.0058675 -0.19010077 -0.16659729 0.21288171</leafValues>
     </_>
     <_>
      <internalNodes>1 2 197 0.0016885487 0 -1 198 0.16035654 -2 -3 199 -0.018066462</internalNodes>
      <leafValues>0.10322329 -0.37995225 0.32964763 -0.7530708</leafValues>
     </_>
     <_>
      <internalNodes>1 2 200 0.044483744 0 -1 201 -0.0025171172 -2 -3 202 -0.4916854</internalNodes>
      <leafValues>-0.54849666 0.0982233 1.0588908 -0.58689755</leafValues>
     </_>
     <_>
      <internalNodes>1 2 203 0.0061739055 0 -1 204 0.1898725 -2 -3 205 0.0039226795</internalNodes>
      <leafValues>0.07546987 -0.7124415 -0.9651406 -0.074000396</leafValues>
     </_>
     <_>
      <internalNodes>1 2 206 0.022094041 0 -1 207 0.0018678103 -2 -3 208 0.014920467</internalNodes>
      <leafValues>0.08746786 -0.5185853 -0.6159598 0.28462273</leafValues>
     </_>
     <_>
      <internalNodes>1 2 209 0.00595951 0 -1 210 -0.079612315 -2 -3 211 -0.37834513</internalNodes>
      <leafValues>-0.56510144 -0.04816963 1.0838028 0.24446759</leafValues>
     </_>
     <_>
      <internalNodes>1 2 212 0.0004779963 0 -1 213 -0.0022879106 -2 -3 214 0.002292518</internalNodes>
      <leafValues>0.45144513 0.004779209 -0.34518558 0.5551273</leafValues>
     </_>
     <_>
      <internalNodes>1 2 215 -0.037823204 0 -1 216 0.030100856 -2 -3 217 0.010777423</internalNodes>
      <leafValues>-1.4484563 2.012737 -0.07989471 0.2348464</leafValues>
     </_>
     <_>
      <internalNodes>1 2 218 -0.0029016319 0 -1 219 0.023821658 -2 -3 220 -0.002798745</internalNodes>
      <leafValues>0.032641526 0.69852215 0.13708717 -0.25343707</leafValues>
     </_>
     <_>
      <internalNodes>1 2 221 0.010064083 0 -1 222 0.0029003373 -2 -3 223 0.02401087</internalNodes>
      <leafValues>0.05856725 -1.0091016 -0.8684678 0.3017728</leafValues>
     </_>
     <_>
      <internalNodes>1 2 224 0.0020019957 0 -1 225 0.020407822 -2 -3 226 -0.029155377</internalNodes>
      <leafValues>0.061575502 -0.86540174 0.20192203 -0.7701539</leafValues>
     </_>
     <_>
      <internalNodes>1 2 227 -0.03478442 0 -1 228 -0.014558217 -2 -3 229 -0.016819637</internalNodes>
      <leafValues>0.32078218 -0.48638132 0.53013265 -0.025329692</leafValues>
     </_>
     <_>
      <internalNodes>1 2 230 -0.0025501528 0 -1 231 0.0032835656 -2 -3 232 -0.04050217</internalNodes>
      <leafValues>-0.14325401 0.62139964 -0.57412744 -0.024101669</leafValues>
     </_>
     <_>
      <internalNodes>1 2 233 0.0034229339 0 -1 234 0.003872882 -2 -3 235 0.048564825</internalNodes>
      <leafValues>0.0572264 -0.76646507 -1.2352836 0.62506276</leafValues>
     </_>
     <_>
      <internalNodes>1 2 236 -0.0020543886 0 -1 237 -0.04836842 -2 -3 238 0.17709406</internalNodes>
      <leafValues>0.26068467 -1.007044 0.019183442 1.1461118</leafValues>
     </_>
     <_>
      <internalNodes>1 2 239 0.0028553735 0 -1 240 -0.0025076172 -2 -3 241 -0.00635094</internalNodes>
      <leafValues>0.065818675 -0.38601908 0.6573741 -0.050835084</leafValues>
     </_>
     <_>
      <internalNodes>1 2 242 0.001930515 0 -1 243 -0.08440703 -2 -3 244 0.020620275</internalNodes>
      <leafValues>-0.38331223 0.090308115 -0.94392604 0.16714902</leafValues>
     </_>
     <_>
      <internalNodes>1 2 245 0.0011066382 0 -1 246 0.027919892 -2 -3 247 -0.004992221</internalNodes>
      <leafValues>0.019853812 0.52090347 0.19145688 -0.59937114</leafValues>
     </_>
     <_>
      <internalNodes>1 2 248 0.0070335353 0 -1 249 0.0019618594 -2 -3 250 0.024947464</internalNodes>
      <leafValues>0.06112788 -0.6443371 -0.96641475 1.5105356</leafValues>
     </_>
     <_>
      <internalNodes>1 2 251 -0.00254056 0 -1 252 -0.0036839852 -2 -3 253 0.0025918952</internalNodes>
      <leafValues>0.7722188 0.016794778 -0.27561423 0.20677231</leafValues>
     </_>
     <_>
      <internalNodes>1 2 254 -0.009992108 0 -1 255 0.015126316 -2 -3 256 -0.0026794402</internalNodes>
      <leafValues>-0.25340533 -1.1097988 -0.31331447 0.109268256</leafValues>
     </_>
     <_>
      <internalNodes>1 2 257 0.0030832607 0 -1 258 -0.00393295 -2 -3 259 0.011340458</internalNodes>
      <leafValues>0.20878409 -0.14559487 0.08092237 0.7352988</leafValues>
     </_>
     <_>
      <internalNodes>1 2 260 -0.0016447664 0 -1 261 0.046101086 -2 -3 262 0.09940918</internalNodes>
      <leafValues>-0.14924282 -0.9075278 0.088848315 -0.38909265</leafValues>
     </_>
     <_>
      <internalNodes>1 2 263 0.11435023 0 -1 264 -0.0016329256 -2 -3 265 0.03076998</internalNodes>
      <leafValues>-0.58427554 0.055211887 -1.0558846 0.77883416</leafValues>
     </_>
     <_>
      <internalNodes>1 2 266 -0.0021087136 0 -1 267 0.023698574 -2 -3 268 0.0027306979</internalNodes>
      <leafValues>-0.5119499 0.2899391 0.08159492 -0.6984493</leafValues>
     </_>
     <_>
      <internalNodes>1 2 269 -0.013934469 0 -1 270 0.0027309956 -2 -3 271 0.006981696</internalNodes>
      <leafValues>-0.14935194 0.45847657 -0.20385084 0.3549893</leafValues>
     </_>
     <_>
      <internalNodes>1 2 272 0.00507552 0 -1 273 -0.0019731724 -2 -3 274 0.003152337</internalNodes>
      <leafValues>-0.4821993 -0.023541218 0.3058886 -0.24894275</leafValues>
     </_>
     <_>
      <internalNodes>1 2 275 0.18300992 0 -1 276 -0.015688833 -2 -3 277 -0.0010378081</internalNodes>
      <leafValues>-0.69698673 0.071651556 -0.2546898 -1.3111452</leafValues>
     </_>
     <_>
      <internalNodes>1 2 278 0.019146547 0 -1 279 0.00020823826 -2 -3 280 0.0032650945</internalNodes>
      <leafValues>-0.28901052 0.107898995 0.015548463 0.61613876</leafValues>
     </_>
     <_>
      <internalNodes>1 2 281 -0.0011415157 0 -1 282 -0.035403706 -2 -3 283 -0.0034969083</internalNodes>
      <leafValues>0.27976087 -0.60351306 0.4694783 -0.03174033</leafValues>
     </_>
     <_>
      <internalNodes>1 2 284 -0.00093496125 0 -1 285 0.027898487 -2 -3 286 0.0012945011</internalNodes>
      <leafValues>-0.797471 -0.04277436 -0.028198337 0.29385066</leafValues>
     </_>
     <_>
      <internalNodes>1 2 287 -0.017662473 0 -1 288 -0.010321988 -2 -3 289 0.0033450928</internalNodes>
      <leafValues>0.18177043 -0.7318251 -0.050399233 0.42303842</leafValues>
     </_>
     <_>
      <internalNodes>1 2 290 0.0011803526 0 -1 291 0.023533426 -2 -3 292 -0.006485139</internalNodes>
      <leafValues>-0.07332587 -0.6787898 -0.23403174 0.438838</leafValues>
     </_>
     <_>
      <internalNodes>1 2 293 0.00014070969 0 -1 294 0.007366644 -2 -3 295 0.0154714985</internalNodes>
      <leafValues>0.116953194 -0.6045977 -0.44920358 0.1432966</leafValues>
     </_>
     <_>
      <internalNodes>1 2 296 0.011879502 0 -1 297 -0.005650691 -2 -3 298 -0.044294193</internalNodes>
      <leafValues>0.20249507 -0.077118434 0.31843492 -0.68255144</leafValues>
     </_>
     <_>
      <internalNodes>1 2 299 -5.5892655e-05 0 -1 300 0.01425264 -2 -3 301 0.0038440796</internalNodes>
      <leafValues>-0.04214111 0.3908855 -0.34543937 0.21096084</leafValues>
     </_>
     <_>
      <internalNodes>1 2 302 -0.105773315 0 -1 303 0.011677703 -2 -3 304 0.009948753</internalNodes>
      <leafValues>-0.6541227 0.6481212 0.05624398 -0.6373063</leafValues>
     </_>
     <_>
      <internalNodes>1 2 305 0.10981995 0 -1 306 0.009579822 -2 -3 307 0.20480919</internalNodes>
      <leafValues>-0.051030282 0.21620601 -0.50552 0.77502304</leafValues>
     </_>
     <_>
      <internalNodes>1 2 308 0.009420998 0 -1 309 0.0012947891 -2 -3 310 -0.0029854507</internalNodes>
      <leafValues>-0.09570544 0.3309416 0.12372257 -0.6401436</leafValues>
     </_>
     <_>
      <internalNodes>1 2 311 0.0023110514 0 -1 312 0.015005998 -2 -3 313 0.020520996</internalNodes>
      <leafValues>-0.07571731 0.17970619 -0.76688546 -0.08398344</leafValues>
     </_>
     <_>
      <internalNodes>1 2 314 0.0147353 0 -1 315 0.0009523971 -2 -3 316 0.030447785</internalNodes>
      <leafValues>0.09810966 -0.27795407 -1.0166411 -0.2564265</leafValues>
     </_>
     <_>
      <internalNodes>1 2 317 6.7529414e-05 0 -1 318 -0.0038904273 -2 -3 319 0.0021989977</internalNodes>
      <leafValues>0.10515705 -0.2801656 -0.075396515 0.34640938</leafValues>
     </_>
     <_>
      <internalNodes>1 2 320 -0.098048866 0 -1 321 -0.04066203 -2 -3 211 0.64175844</internalNodes>
      <leafValues>-1.2300501 0.6173039 -0.036271706 1.4102415</leafValues>
     </_>
     <_>
      <internalNodes>1 2 322 -0.00091613317 0 -1 323 0.0027994171 -2 -3 324 -0.014758222</internalNodes>
      <leafValues>-0.6947452 0.24419871 0.4032676 -0.0040412215</leafValues>
     </_>
     <_>
      <internalNodes>1 2 325 0.0233263 0 -1 326 -0.042710893 -2 -3 327 -0.018930394</internalNodes>
      <leafValues>-0.34443274 0.116568685 0.46725017 -0.42231834</leafValues>
     </_>
     <_>
      <internalNodes>1 2 328 0.06116419 0 -1 329 -0.012316549 -2 -3 330 0.03366527</internalNodes>
      <leafValues>-0.40074244 0.12170853 -0.38873163 0.47559416</leafValues>
     </_>
     <_>
      <internalNodes>1 2 331 0.11123418 0 -1 332 0.0017256242 -2 -3 333 0.22412592</internalNodes>
      <leafValues>0.09898957 -0.3128724 -0.9104773 0.48841235</leafValues>
     </_>
     <_>
      <internalNodes>1 2 334 -0.004232375 0 -1 335 0.019581493 -2 -3 336 0.0017470552</internalNodes>
      <leafValues>0.24204502 1.29643 -0.265427 0.062104132</leafValues>
     </_>
     <_>
      <internalNodes>1 2 337 -0.0021684405 0 -1 338 0.0703798 -2 -3 339 0.036841646</internalNodes>
      <leafValues>-0.30986997 -1.5265968 0.07485304 -0.4796197</leafValues>
     </_>
     <_>
      <internalNodes>1 2 340 0.006049984 0 -1 341 -0.022831267 -2 -3 342 -0.0031341305</internalNodes>
      <leafValues>-0.17793396 0.08741123 0.386338 -0.7986841</leafValues>
     </_>
     <_>
      <internalNodes>1 2 343 0.032247297 0 -1 344 0.008522964 -2 -3 345 0.050217863</internalNodes>
      <leafValues>-0.0452563 0.32843348 -0.9027234 0.8124072</leafValues>
     </_>
     <_>
      <internalNodes>1 2 346 0.0022577997 0 -1 347 -0.0048531275 -2 -3 348 0.0049259868</internalNodes>
      <leafValues>0.037194137 -0.27921435 0.17150748 0.86200374</leafValues>
     </_>
     <_>
      <internalNodes>1 2 349 0.0028290804 0 -1 349 -0.0016483751 -2 -3 350 0.018439077</internalNodes>
      <leafValues>0.17994715 -0.19176985 0.106583305 0.8737609</leafValues>
     </_>
     <_>
      <internalNodes>1 2 351 0.0019854011 0 -1 352 0.004312667 -2 -3 353 0.08685428</internalNodes>
      <leafValues>0.09447564 -0.38272294 -0.6381826 0.9805611</leafValues>
     </_>
     <_>
      <internalNodes>1 2 354 0.007646242 0 -1 355 0.0011780444 -2 -3 356 -0.049760126</internalNodes>
      <leafValues>-0.09186473 0.19377527 0.83555716 -1.227619</leafValues>
     </_>
     <_>
      <internalNodes>1 2 357 -0.05086215 0 -1 358 -0.014432936 -2 -3 359 0.044672854</internalNodes>
      <leafValues>0.31013352 -0.6648044 0.11331172 -0.32667875</leafValues>
     </_>
     <_>
      <internalNodes>1 2 360 -0.0028390102 0 -1 361 -0.006777925 -2 -3 362 0.0018577764</internalNodes>
      <leafValues>-1.1666471 0.20219164 -0.23576792 0.06895092</leafValues>
     </_>
     <_>
      <internalNodes>1 2 363 0.07923803 0 -1 364 0.013035847 -2 -3 365 0.02389054</internalNodes>
      <leafValues>0.07204449 -0.86492926 -0.36163148 0.5542316</leafValues>
     </_>
     <_>
      <internalNodes>1 2 366 0.00013412879 0 -1 367 0.11233901 -2 -3 368 0.0003319087</internalNodes>
      <leafValues>-0.18187127 1.1052022 0.25097594 -0.24237308</leafValues>
     </_>
     <_>
      <internalNodes>1 2 369 -0.0017593255 0 -1 370 0.030589046 -2 -3 371 -0.29014182</internalNodes>
      <leafValues>-0.6476458 0.18799147 -0.54822475 0.05559913</leafValues>
     </_>
     <_>
      <internalNodes>1 2 372 0.0019665258 0 -1 373 0.003409821 -2 -3 374 -0.00018973302</internalNodes>
      <leafValues>-0.07728605 -0.7370521 -0.0961625 0.28269228</leafValues>
     </_>
     <_>
      <internalNodes>1 2 16 0.12660578 0 -1 375 0.036242403 -2 -3 376 0.00050827814</internalNodes>
      <leafValues>-0.008473984 -0.37304363 -0.32778063 0.4679806</leafValues>
     </_>
     <_>
      <internalNodes>1 2 377 -0.0045505874 0 -1 378 0.0016988304 -2 -3 379 0.01295953</internalNodes>
      <leafValues>0.010135738 0.42203254 -0.04169806 -0.60174054</leafValues>
     </_>
     <_>
      <internalNodes>1 2 380 -0.03594292 0 -1 381 0.0016608138 -2 -3 382 0.008395385</internalNodes>
      <leafValues>-0.25729296 -1.6842045 0.041579492 -0.44124135</leafValues>
     </_>
     <_>
      <internalNodes>1 2 383 -4.3861335e-05 0 -1 384 0.2427038 -2 -3 385 -0.017272009</internalNodes>
      <leafValues>0.057612848 0.57222617 0.36886102 -0.3145109</leafValues>
     </_>
     <_>
      <internalNodes>1 2 386 0.0032462731 0 -1 387 0.0025968598 -2 -3 388 -0.00075741415</internalNodes>
      <leafValues>-0.39530852 0.020043185 0.39609227 -0.09269608</leafValues>
     </_>
     <_>
      <internalNodes>1 2 389 0.001263812 0 -1 390 -0.11206315 -2 -3 391 0.0160584</internalNodes>
      <leafValues>0.7015748 0.026757594 -0.4805555 0.69230723</leafValues>
     </_>
     <_>
      <internalNodes>1 2 392 0.02334642 0 -1 393 0.00081549486 -2 -3 394 0.009781984</internalNodes>
      <leafValues>0.055049323 -0.27586567 0.94896144 -1.1523615</leafValues>
     </_>
     <_>
      <internalNodes>1 2 395 0.0048690783 0 -1 396 0.43002966 -2 -3 397 0.03270726</internalNodes>
      <leafValues>0.06274526 -0.92761046 -0.6059452 0.08225759</leafValues>
     </_>
     <_>
      <internalNodes>1 2 398 -0.0030882433 0 -1 399 0.025743231 -2 -3 400 -0.07549599</internalNodes>
      <leafValues>-0.7520831 0.5333852 1.1218306 0.009612046</leafValues>
     </_>
     <_>
      <internalNodes>1 2 401 -0.0029275918 0 -1 402 0.0063879658 -2 -3 403 0.0068965144</internalNodes>
      <leafValues>-0.6360059 -0.02118172 0.10187417 -0.45677722</leafValues>
     </_>
     <_>
      <internalNodes>1 2 404 -0.060143314 0 -1 405 -0.0073013413 -2 -3 406 -0.01088377</internalNodes>
      <leafValues>0.58210003 -0.41787 0.48561177 -0.012760556</leafValues>
     </_>
     <_>
      <internalNodes>1 2 407 -0.030830316 0 -1 408 0.006257011 -2 -3 409 0.24924959</internalNodes>
      <leafValues>0.005280957 0.5976571 -0.10524605 0.3519614</leafValues>
     </_>
     <_>
      <internalNodes>1 2 410 0.004222462 0 -1 411 -0.010504941 -2 -3 412 0.009905875</internalNodes>
      <leafValues>0.33420712 -0.25202888 -0.12977028 0.25576827</leafValues>
     </_>
     <_>
      <internalNodes>1 2 413 0.16060264 0 -1 414 -0.0014664575 -2 -3 415 -0.011478085</internalNodes>
      <leafValues>-0.19710526 0.09002358 0.32809606 -0.5385142</leafValues>
     </_>
     <_>
      <internalNodes>1 2 416 0.03360547 0 -1 417 0.027955428 -2 -3 418 -0.058182277</internalNodes>
      <leafValues>-0.011741261 0.48675418 0.5752219 -0.4916057</leafValues>
     </_>
     <_>
      <internalNodes>1 2 101 0.003435092 0 -1 419 1.688661e-05 -2 -3 420 -0.005533411</internalNodes>
      <leafValues>-0.10779391 0.17735669 0.43115452 -0.43254623</leafValues>
     </_>
     <_>
      <internalNodes>1 2 421 0.0027694409 0 -1 422 -0.0027033668 -2 -3 423 0.019552942</internalNodes>
      <leafValues>0.2785677 -0.24652572 0.22501785 -0.4326314</leafValues>
     </_>
     <_>
      <internalNodes>1 2 424 0.016162803 0 -1 425 -0.07694727 -2 -3 426 -0.0059681553</internalNodes>
      <leafValues>-0.52504855 0.04761854 -0.089386076 -1.1322792</leafValues>
     </_>
     <_>
      <internalNodes>1 2 427 -0.00035934034 0 -1 428 -0.0018651934 -2 -3 429 0.0043987576</internalNodes>
      <leafValues>0.45461646 -0.05210009 -0.22923946 0.34241948</leafValues>
     </_>
     <_>
      <internalNodes>1 2 430 0.0896518 0 -1 431 0.011464298 -2 -3 432 0.022878822</internalNodes>
      <leafValues>-0.009102329 0.61561894 -0.664428 1.2598445</leafValues>
     </_>
     <_>
      <internalNodes>1 2 433 -0.0028991546 0 -1 434 -0.009207922 -2 -3 435 0.07745345</internalNodes>
      <leafValues>-0.078180976 -1.0807933 0.08347242 -0.4001507</leafValues>
     </_>
     <_>
      <internalNodes>1 2 436 0.005465625 0 -1 437 0.011032669 -2 -3 438 0.08934348</internalNodes>
      <leafValues>0.13245335 -0.25829563 -0.21655154 1.0821446</leafValues>
     </_>
     <_>
      <internalNodes>1 2 439 0.013076951 0 -1 440 0.0060903174 -2 -3 441 0.02622382</internalNodes>
      <leafValues>0.14089872 -0.25751486 -0.3090307 0.15148316</leafValues>
     </_>
     <_>
      <internalNodes>1 2 442 0.0031975843 0 -1 382 -0.0036772517 -2 -3 443 -0.006855823</internalNodes>
      <leafValues>-0.3260292 0.012122709 -0.7834146 0.48374268</leafValues>
     </_>
     <_>
      <internalNodes>1 2 444 0.0023116928 0 -1 445 0.01126493 -2 -3 446 -0.07641748</internalNodes>
      <leafValues>0.059938364 -0.3384548 -1.231407 -0.38901263</leafValues>
     </_>
     <_>
      <internalNodes>1 2 447 0.0028148645 0 -1 448 0.016784597 -2 -3 449 0.022582088</internalNodes>
      <leafValues>-0.026053188 0.30976582 -0.67520803 0.46420065</leafValues>
     </_>
     <_>
      <internalNodes>1 2 450 -0.061819114 0 -1 451 0.018315434 -2 -3 452 0.0056214775</internalNodes>
      <leafValues>-0.46718985 1.0059611 -0.06886757 0.18804513</leafValues>
     </_>
     <_>
      <internalNodes>1 2 453 0.0034244491 0 -1 454 0.09972228 -2 -3 455 -0.07624246</internalNodes>
      <leafValues>-0.31238952 0.16809255 0.3887783 0.050888587</leafValues>
     </_>
     <_>
      <internalNodes>1 2 456 -0.040941715 0 -1 457 -0.009928131 -2 -3 458 -0.14746612</internalNodes>
      <leafValues>-0.59852004 0.7396215 -1.100998 -0.012672077</leafValues>
     </_>
     <_>
      <internalNodes>1 2 230 0.003413496 0 -1 459 -0.0033874833 -2 -3 460 -0.0039277184</internalNodes>
      <leafValues>0.2215021 -0.16746698 0.8020477 0.056171335</leafValues>
     </_>
     <_>
      <internalNodes>1 2 461 -0.3083681 0 -1 462 0.0143585075 -2 -3 463 0.044607654</internalNodes>
      <leafValues>0.8832681 -0.83697516 -0.11388739 0.16904326</leafValues>
     </_>
     <_>
      <internalNodes>1 2 464 -0.0030233902 0 -1 465 -0.05664333 -2 -3 466 -0.0012357892</internalNodes>
      <leafValues>1.4024585 -0.8070159 0.32730117 -0.065987624</leafValues>
     </_>
     <_>
      <internalNodes>1 2 467 0.025992446 0 -1 468 0.024341602 -2 -3 469 0.0018382038</internalNodes>
      <leafValues>-0.16393171 0.21243647 0.25422892 -0.30926937</leafValues>
     </_>
     <_>
      <internalNodes>1 2 470 -0.015137833 0 -1 471 -0.0006131502 -2 -3 472 0.036174938</internalNodes>
      <leafValues>-1.3477876 -0.353827 0.041032318 -1.246904</leafValues>
     </_>
     <_>
      <internalNodes>1 2 473 0.02081859 0 -1 474 -0.00050504046 -2 -3 475 0.0018995403</internalNodes>
      <leafValues>-0.3167471 0.02164299 0.13362338 0.961711</leafValues>
     </_>
     <_>
      <internalNodes>1 2 245 -0.0024018316 0 -1 476 0.022674505 -2 -3 477 -0.026429825</internalNodes>
      <leafValues>-0.7549823 1.8379676 0.76413804 0.0050982134</leafValues>
     </_>
     <_>
      <internalNodes>1 2 478 -0.1391371 0 -1 479 0.07892196 -2 -3 480 -0.0006345201</internalNodes>
      <leafValues>-0.72274303 1.802765 0.18962 -0.0679834</leafValues>
     </_>
     <_>
      <internalNodes>1 2 481 0.018174075 0 -1 482 0.0009758647 -2 -3 483 -0.0388214</internalNodes>
      <leafValues>-0.072334364 0.1918973 1.2651708 -1.0023478</leafValues>
     </_>
     <_>
      <internalNodes>1 2 484 0.0021909792 0 -1 485 0.018062957 -2 -3 486 0.1690045</internalNodes>
      <leafValues>-0.07963052 0.2928298 -0.4465169 0.24651591</leafValues>
     </_>
     <_>
      <internalNodes>1 2 487 0.072195515 0 -1 182 0.011614991 -2 -3 488 -0.01932035</internalNodes>
      <leafValues>-0.04817376 0.21027066 0.7430409 -1.2879148</leafValues>
     </_>
     <_>
      <internalNodes>1 2 489 -0.01152673 0 -1 490 -0.035212487 -2 -3 491 0.008397404</internalNodes>
      <leafValues>0.5964062 -1.009268 0.049529515 -0.67970127</leafValues>
     </_>
     <_>
      <internalNodes>1 2 492 0.0033947001 0 -1 493 0.00038009643 -2 -3 494 -0.006366258</internalNodes>
      <leafValues>-0.083993554 0.15268403 0.58155245 -0.5725309</leafValues>
     </_>
     <_>
      <internalNodes>1 2 495 6.175758e-05 0 -1 496 0.049526244 -2 -3 497 0.0001346553</internalNodes>
      <leafValues>-0.19806783 0.5317924 0.33032295 -0.0650996</leafValues>
     </_>
     <_>
      <internalNodes>1 2 233 0.0013665924 0 -1 498 -0.0073184073 -2 -3 499 0.014975686</internalNodes>
      <leafValues>-0.6367313 0.06584026 -0.47311345 0.6436765</leafValues>
     </_>
     <_>
      <internalNodes>1 2 500 0.0013561173 0 -1 501 0.023465127 -2 -3 502 0.0007592572</internalNodes>
      <leafValues>-0.0035767942 0.43938568 -0.59008366 0.107254766</leafValues>
     </_>
     <_>
      <internalNodes>1 2 503 0.0011863338 0 -1 504 0.00051186595 -2 -3 505 0.002419617</internalNodes>
      <leafValues>-0.057832 0.19611442 -0.46462825 0.20317927</leafValues>
     </_>
     <_>
      <internalNodes>1 2 506 -0.0007422807 0 -1 133 -0.005047052 -2 -3 507 0.00048179406</internalNodes>
      <leafValues>-0.46377757 0.28727043 -0.17951928 0.1766057</leafValues>
     </_>
     <_>
      <internalNodes>1 2 508 0.006574007 0 -1 509 -0.0017061098 -2 -3 510 0.031226937</internalNodes>
      <leafValues>-0.56398535 0.042412955 -0.6061492 1.2010938</leafValues>
     </_>
     <_>
      <internalNodes>1 2 511 0.041516617 0 -1 512 -0.03603839 -2 -3 513 0.06815621</internalNodes>
      <leafValues>-0.5090083 0.04574213 -0.05338673 -1.0568049</leafValues>
     </_>
     <_>
      <internalNodes>1 2 514 0.0018158165 0 -1 515 0.011869174 -2 -3 516 0.028631577</internalNodes>
      <leafValues>-0.26859736 0.23606773 0.13383427 -0.33799767</leafValues>
     </_>
     <_>
      <internalNodes>1 2 517 0.024437074 0 -1 75 -0.010289803 -2 -3 518 -0.026870549</internalNodes>
      <leafValues>0.53600246 -0.01623007 0.5748912 -1.339964</leafValues>
     </_>
     <_>
      <internalNodes>1 2 519 -0.001606409 0 -1 520 0.0058699935 -2 -3 521 0.0015538011</internalNodes>
      <leafValues>-0.09918503 0.40557647 -0.24124636 0.028764525</leafValues>
     </_>
     <_>
      <internalNodes>1 2 522 -0.008206688 0 -1 523 0.037134744 -2 -3 524 0.048385754</internalNodes>
      <leafValues>-0.6470164 0.09252261 0.05099281 -0.9360326</leafValues>
     </_>
     <_>
      <internalNodes>1 2 525 0.008489318 0 -1 526 0.07085947 -2 -3 527 0.067331925</internalNodes>
      <leafValues>0.07091622 -0.3530331 -0.6723044 1.6000512</leafValues>
     </_>
     <_>
      <internalNodes>1 2 528 -0.0021767353 0 -1 529 0.0036573706 -2 -3 530 0.04778848</internalNodes>
      <leafValues>0.20675746 -0.23218817 -0.19812408 0.25663993</leafValues>
     </_>
     <_>
      <internalNodes>1 2 95 -0.0055643218 0 -1 531 0.050293177 -2 -3 532 0.5986054</internalNodes>
      <leafValues>0.005627701 0.61207384 -0.07670904 0.61976904</leafValues>
     </_>
     <_>
      <internalNodes>1 2 533 -0.01105387 0 -1 534 0.0016685631 -2 -3 535 -0.001344007</internalNodes>
      <leafValues>-0.02281104 0.5247586 0.17416929 -0.14405547</leafValues>
     </_>
     <_>
      <internalNodes>1 2 536 0.0024421737 0 -1 537 -0.20091197 -2 -3 538 -0.046744764</internalNodes>
      <leafValues>-0.8149365 0.025611112 0.61502296 -0.72110015</leafValues>
     </_>
     <_>
      <internalNodes>1 2 539 -0.0035513728 0 -1 540 0.004945181 -2 -3 541 0.0048363074</internalNodes>
      <leafValues>1.4450072 -2.064011 0.098036945 -0.16914237</leafValues>
     </_>
     <_>
      <internalNodes>1 2 542 -0.0008462735 0 -1 543 0.014208385 -2 -3 544 -0.009866003</internalNodes>
      <leafValues>0.31875554 -0.58378553 -0.6718298 -0.029012945</leafValues>
     </_>
     <_>
      <internalNodes>1 2 545 -0.046545137 0 -1 546 0.0031674504 -2 -3 547 -0.021222128</internalNodes>
      <leafValues>-0.65402555 0.3818419 -0.18366005 0.106160074</leafValues>
     </_>
     <_>
      <internalNodes>1 2 548 0.0019575062 0 -1 549 -0.0009349855 -2 -3 550 -0.00085337524</internalNodes>
      <leafValues>-0.38343838 -0.011982255 -0.12051602 0.26969957</leafValues>
     </_>
     <_>
      <internalNodes>1 2 551 0.0027409603 0 -1 552 -0.0005915172 -2 -3 553 -0.04776808</internalNodes>
      <leafValues>-0.23944336 0.11878105 0.67808896 -0.44410035</leafValues>
     </_>
     <_>
      <internalNodes>1 2 554 -0.32194704 0 -1 555 0.36401063 -2 -3 556 -0.00061944703</internalNodes>
      <leafValues>-0.026202511 0.65006757 0.03815202 -0.14917853</leafValues>
     </_>
     <_>
      <internalNodes>1 2 557 -0.0019032978 0 -1 558 -0.010084333 -2 -3 559 0.004905262</internalNodes>
      <leafValues>0.60024524 -0.586458 -0.051476847 0.2768997</leafValues>
     </_>
     <_>
      <internalNodes>1 2 560 0.01658759 0 -1 561 0.009436679 -2 -3 562 0.084404714</internalNodes>
      <leafValues>-0.1472116 0.080199994 -0.21242718 0.8918011</leafValues>
     </_>
     <_>
      <internalNodes>1 2 563 -0.0014273631 0 -1 564 -0.060928386 -2 -3 565 -0.054947615</internalNodes>
      <leafValues>0.5454231 -0.47191262 -0.45555577 0.08839558</leafValues>
     </_>
     <_>
      <internalNodes>1 2 566 -0.0012252901 0 -1 567 -0.007055358 -2 -3 568 -0.0045255013</internalNodes>
      <leafValues>-0.12178109 0.46258178 0.056407075 -0.25366765</leafValues>
     </_>
     <_>
      <internalNodes>1 2 569 -3.35651e-05 0 -1 570 0.012043354 -2 -3 571 -0.0009178591</internalNodes>
      <leafValues>0.12126924 -0.4592971 -0.37417388 -0.022796007</leafValues>
     </_>
     <_>
      <internalNodes>1 2 385 0.010750603 0 -1 572 -0.013979407 -2 -3 573 -0.09086749</internalNodes>
      <leafValues>-0.3199669 0.018741457 0.7993168 0.090118244</leafValues>
     </_>
     <_>
      <internalNodes>1 2 574 -0.0006586656 0 -1 575 0.004202077 -2 -3 576 -0.0013033596</internalNodes>
      <leafValues>0.0026618917 0.4148877 0.25172666 -0.21884161</leafValues>
     </_>
     <_>
      <internalNodes>1 2 577 0.0020756656 0 -1 578 -0.030107766 -2 -3 579 -0.020288117</internalNodes>
      <leafValues>-0.30494437 0.047282275 0.6008271 -0.68479353</leafValues>
     </_>
     <_>
      <internalNodes>1 2 294 -0.015814606 0 -1 580 -0.023342997 -2 -3 429 0.007740911</internalNodes>
      <leafValues>1.1057522 -1.4071393 -0.025195222 0.56703645</leafValues>
     </_>
     <_>
      <internalNodes>1 2 581 0.008771909 0 -1 582 -0.008139655 -2 -3 583 -0.010571172</internalNodes>
      <leafValues>0.49845722 0.001245635 0.14440103 -0.6687362</leafValues>
     </_>
     <_>
      <internalNodes>1 2 584 0.0011702796 0 -1 585 0.0017494031 -2 -3 586 0.017449941</internalNodes>
      <leafValues>-0.019913642 -0.3616262 -0.08765505 0.3835036</leafValues>
     </_>
     <_>
      <internalNodes>1 2 587 -0.09224889 0 -1 588 0.014220901 -2 -3 589 -0.00055367494</internalNodes>
      <leafValues>-0.6002218 0.53540415 -0.16829467 0.12651728</leafValues>
     </_>
     <_>
      <internalNodes>1 2 503 -0.0011582351 0 -1 590 -0.0073424466 -2 -3 591 -0.0011290275</internalNodes>
      <leafValues>0.4671306 -0.39209685 -0.34956637 0.06939813</leafValues>
     </_>
     <_>
      <internalNodes>1 2 592 -0.0023717291 0 -1 593 0.02916428 -2 -3 594 -0.0032618328</internalNodes>
      <leafValues>-0.6150476 0.7179775 0.08286515 -0.082519025</leafValues>
     </_>
     <_>
      <internalNodes>1 2 595 -0.030411096 0 -1 596 -0.0057501486 -2 -3 597 -0.0059550386</internalNodes>
      <leafValues>0.9801035 -0.7968482 0.18574718 -0.0551182</leafValues>
     </_>
     <_>
      <internalNodes>1 2 598 0.0076337196 0 -1 599 -0.00082220754 -2 -3 600 -0.0010569147</internalNodes>
      <leafValues>0.21733455 -0.07485269 0.15773807 -0.27181944</leafValues>
     </_>
     <_>
      <internalNodes>1 2 601 -0.0020427427 0 -1 602 -0.00019139779 -2 -3 603 0.031030728</internalNodes>
      <leafValues>0.4597145 -0.12108334 -0.028103441 -0.5816884</leafValues>
     </_>
     <_>
      <internalNodes>1 2 604 0.055352278 0 -1 605 0.15593925 -2 -3 606 0.040688217</internalNodes>
      <leafValues>0.0591668 -0.64088476 -0.19314347 -1.1502286</leafValues>
     </_>
     <_>
      <internalNodes>1 2 607 0.0009721323 0 -1 608 0.0051434813 -2 -3 609 0.08413332</internalNodes>
      <leafValues>-0.28208375 0.015440982 0.05049312 0.5399247</leafValues>
     </_>
     <_>
      <internalNodes>1 2 610 -0.0012250214 0 -1 611 0.014006816 -2 -3 612 0.0019178957</internalNodes>
      <leafValues>-0.15794201 -0.97132134 0.105240695 -0.32130972</leafValues>
     </_>
     <_>
      <internalNodes>1 2 613 0.026066568 0 -1 614 -0.038906462 -2 -3 615 -0.047212355</internalNodes>
      <leafValues>-0.23390517 0.068439126 1.7433978 -0.7189131</leafValues>
     </_>
     <_>
      <internalNodes>1 2 616 -0.022765514 0 -1 617 0.022838276 -2 -3 618 0.00091463793</internalNodes>
      <leafValues>-0.23613968 0.6621696 -0.11609423 0.110374674</leafValues>
     </_>
     <_>
      <internalNodes>1 2 619 0.002389912 0 -1 620 0.036043525 -2 -3 621 0.061837737</internalNodes>
      <leafValues>0.05297672 -0.7423075 -0.5945963 0.31399968</leafValues>
     </_>
     <_>
      <internalNodes>1 2 622 0.001636876 0 -1 623 -0.00017582523 -2 -3 624 -0.015395267</internalNodes>
      <leafValues>0.11516774 -0.21652013 -1.9550532 0.19273563</leafValues>
     </_>
     <_>
      <internalNodes>1 2 625 -0.065890424 0 -1 626 0.08367585 -2 -3 627 -0.00090187625</internalNodes>
      <leafValues>0.70567465 -0.10150894 -0.33621618 -0.007928474</leafValues>
     </_>
     <_>
      <internalNodes>1 2 628 0.012650179 0 -1 629 -0.08119024 -2 -3 630 0.021819267</internalNodes>
      <leafValues>0.4846039 -0.10921292 0.4484063 -0.19787197</leafValues>
     </_>
     <_>
      <internalNodes>1 2 631 -0.009760719 0 -1 632 -0.0047670742 -2 -3 633 0.103914484</internalNodes>
      <leafValues>0.44882149 -0.20701039 -0.006326227 0.4184568</leafValues>
     </_>
     <_>
      <internalNodes>1 2 634 0.008703092 0 -1 635 -0.0048514465 -2 -3 636 0.005413328</internalNodes>
      <leafValues>0.38895646 -0.025686385 -0.4889252 0.77333736</leafValues>
     </_>
     <_>
      <internalNodes>1 2 637 0.0010441956 0 -1 638 -0.19591008 -2 -3 639 0.0008874426</internalNodes>
      <leafValues>-0.5512844 0.07936981 -0.54815274 0.07887286</leafValues>
     </_>
     <_>
      <internalNodes>1 2 640 -0.0036056852 0 -1 641 0.0002289913 -2 -3 642 0.0016346956</internalNodes>
      <leafValues>-0.07736542 0.19108896 -0.3981408 0.06859095</leafValues>
     </_>
     <_>
      <internalNodes>1 2 643 -0.004615476 0 -1 644 0.0015872353 -2 -3 645 -0.0012295608</internalNodes>
      <leafValues>-0.8533586 0.18770856 0.17865892 -0.06895637</leafValues>
     </_>
     <_>
      <internalNodes>1 2 646 0.03868773 0 -1 647 0.030260358 -2 -3 648 0.024887435</internalNodes>
      <leafValues>-0.20326707 0.2012227 0.0061289864 0.38730618</leafValues>
     </_>
     <_>
      <internalNodes>1 2 649 0.050377376 0 -1 650 0.028846331 -2 -3 651 0.040295146</internalNodes>
      <leafValues>-0.0013274398 -0.6264014 0.8689016 -0.7795864</leafValues>
     </_>
     <_>
      <internalNodes>1 2 652 5.2395382e-05 0 -1 653 0.01087933 -2 -3 654 -0.010965658</internalNodes>
      <leafValues>-0.21694165 0.090202406 -0.36511192 0.17231798</leafValues>
     </_>
     <_>
      <internalNodes>1 2 643 0.0040458776 0 -1 655 0.15229468 -2 -3 656 0.0040930854</internalNodes>
      <leafValues>0.03759203 -1.2590734 -0.7932887 0.29980686</leafValues>
     </_>
     <_>
      <internalNodes>1 2 657 0.031573527 0 -1 658 0.16700086 -2 -3 659 0.02359578</internalNodes>
      <leafValues>0.048961148 -0.94949174 -0.4539588 0.6487408</leafValues>
     </_>
     <_>
      <internalNodes>1 2 660 0.002229664 0 -1 661 0.0037505655 -2 -3 662 -0.018421557</internalNodes>
      <leafValues>-0.4978137 0.16751449 0.4106084 0.015509943</leafValues>
     </_>
     <_>
      <internalNodes>1 2 663 -0.0055593643 0 -1 664 0.019473255 -2 -3 665 -4.478939e-05</internalNodes>
      <leafValues>-0.04846936 0.4417468 0.14037184 -0.23659366</leafValues>
     </_>
     <_>
      <internalNodes>1 2 666 0.0029245717 0 -1 667 0.050402783 -2 -3 668 0.1797851</internalNodes>
      <leafValues>-0.044610023 0.18443064 -0.24954386 -1.1867306</leafValues>
     </_>
     <_>
      <internalNodes>1 2 669 0.00092918205 0 -1 670 -0.0041695423 -2 -3 671 0.01723238</internalNodes>
      <leafValues>-0.25626305 0.26203823 -0.21809979 0.18674049</leafValues>
     </_>
     <_>
      <internalNodes>1 2 672 0.00063931127 0 -1 673 -0.030492835 -2 -3 674 0.015949475</internalNodes>
      <leafValues>-0.75931716 0.06698505 -0.2218828 -1.0175862</leafValues>
     </_>
     <_>
      <internalNodes>1 2 675 0.004144457 0 -1 676 -0.0024489602 -2 -3 677 0.10813987</internalNodes>
      <leafValues>0.31015402 -0.02374799 -0.23969212 -1.2780665</leafValues>
     </_>
     <_>
      <internalNodes>1 2 678 -0.064493805 0 -1 679 -0.20735636 -2 -3 680 0.0016763982</internalNodes>
      <leafValues>2.0422907 -1.1827414 0.0379459 -0.5040022</leafValues>
     </_>
     <_>
      <internalNodes>1 2 681 0.015446329 0 -1 682 -0.0037269304 -2 -3 683 -0.08732436</internalNodes>
      <leafValues>0.12199387 -0.26652855 -0.47593883 0.16366048</leafValues>
     </_>
     <_>
      <internalNodes>1 2 2 -0.012781494 0 -1 684 -0.0010573389 -2 -3 685 0.0072677294</internalNodes>
      <leafValues>0.10963974 -0.16697693 0.51925516 -0.4168391</leafValues>
     </_>
     <_>
      <internalNodes>1 2 686 0.02895623 0 -1 687 -0.019201472 -2 -3 688 -0.0010634977</internalNodes>
      <leafValues>-0.36279786 0.062127773 0.049467728 -0.6316192</leafValues>
     </_>
     <_>
      <internalNodes>1 2 689 -0.0038166633 0 -1 690 0.26985127 -2 -3 691 0.0015090605</internalNodes>
      <leafValues>0.12629856 -0.5188301 -0.38011238 0.15606181</leafValues>
     </_>
     <_>
      <internalNodes>1 2 692 0.020144932 0 -1 693 0.004505836 -2 -3 694 -0.12096013</internalNodes>
      <leafValues>0.0010341147 -0.38267764 -0.98987675 0.98831826</leafValues>
     </_>
     <_>
      <internalNodes>1 2 695 -0.0008050789 0 -1 696 0.018435571 -2 -3 697 -0.00424027</internalNodes>
      <leafValues>-0.33922753 0.5723273 -0.35883638 0.0692929</leafValues>
     </_>
     <_>
      <internalNodes>1 2 698 -0.031109434 0 -1 699 0.015698487 -2 -3 700 0.002724192</internalNodes>
      <leafValues>-1.0520812 0.40140176 -0.061266165 0.17049968</leafValues>
     </_>
     <_>
      <internalNodes>1 2 701 0.005265086 0 -1 702 0.0014014095 -2 -3 703 -0.0070337607</internalNodes>
      <leafValues>0.067781515 -0.3334707 0.62344724 -0.6618608</leafValues>
     </_>
     <_>
      <internalNodes>1 2 704 -0.030957973 0 -1 705 0.0013246394 -2 -3 706 0.0012735308</internalNodes>
      <leafValues>-0.07600925 0.7664278 -0.20346281 0.0744678</leafValues>
     </_>
     <_>
      <internalNodes>1 2 707 -0.02941754 0 -1 708 0.031500798 -2 -3 709 -0.018672256</internalNodes>
      <leafValues>-0.06364843 -1.0863692 0.30134863 -0.021829555</leafValues>
     </_>
     <_>
      <internalNodes>1 2 710 0.006032815 0 -1 711 -0.00032039726 -2 -3 712 -0.005361706</internalNodes>
      <leafValues>0.06417107 -0.20323902 0.3798574 0.009385757</leafValues>
     </_>
     <_>
      <internalNodes>1 2 713 0.062423594 0 -1 714 -0.0073221005 -2 -3 715 0.51373756</internalNodes>
      <leafValues>-0.46238422 0.04548404 -0.60583943 1.7132667</leafValues>
     </_>
     <_>
      <internalNodes>1 2 716 0.005994289 0 -1 717 -0.049838398 -2 -3 718 -0.0016029906</internalNodes>
      <leafValues>-0.85253453 0.05456631 -0.4682247 0.098606355</leafValues>
     </_>
     <_>
      <internalNodes>1 2 719 -0.003237667 0 -1 720 0.0101539865 -2 -3 721 -0.0017199768</internalNodes>
      <leafValues>0.11731296 0.86388946 -0.2918988 -0.010866649</leafValues>
     </_>
     <_>
      <internalNodes>1 2 722 0.12079173 0 -1 723 0.011758891 -2 -3 724 -0.23812494</internalNodes>
      <leafValues>-0.018407626 0.21510547 1.451024 -1.798792</leafValues>
     </_>
     <_>
      <internalNodes>1 2 725 -0.004793075 0 -1 726 0.092224725 -2 -3 727 0.007911887</internalNodes>
      <leafValues>-0.5235483 1.9629021 -0.035023768 0.12764642</leafValues>
     </_>
     <_>
      <internalNodes>1 2 728 -0.100792095 0 -1 729 -0.007745284 -2 -3 730 0.013818175</internalNodes>
      <leafValues>0.20472117 -0.50430334 -0.016971761 0.43742913</leafValues>
     </_>
     <_>
      <internalNodes>1 2 731 0.030134104 0 -1 732 0.016716419 -2 -3 733 0.059363402</internalNodes>
      <leafValues>0.018437788 -0.3357834 0.58567405 -1.049072</leafValues>
     </_>
     <_>
      <internalNodes>1 2 734 -0.09334939 0 -1 735 -0.027473718 -2 -3 736 0.054580934</internalNodes>
      <leafValues>-0.51050496 0.9914342 -0.037592884 0.83954453</leafValues>
     </_>
     <_>
      <internalNodes>1 2 737 0.0053845113 0 -1 738 0.012454202 -2 -3 739 0.00028817554</internalNodes>
      <leafValues>-0.087671 0.9328017 -0.021270389 0.5133993</leafValues>
     </_>
     <_>
      <internalNodes>1 2 740 0.06986053 0 -1 741 -0.028146671 -2 -3 742 0.008069109</internalNodes>
      <leafValues>-0.505292 0.0604291 -0.679634 0.2863859</leafValues>
     </_>
     <_>
      <internalNodes>1 2 743 -0.00028204836 0 -1 744 0.0012023328 -2 -3 745 0.009588215</internalNodes>
      <leafValues>-0.06558847 -0.5440915 0.03609009 0.45075396</leafValues>
     </_>
     <_>
      <internalNodes>1 2 746 -0.0015746027 0 -1 747 -0.018962888 -2 -3 507 0.0036273808</internalNodes>
      <leafValues>0.24181646 -0.4083799 0.0021310695 0.6334525</leafValues>
     </_>
     <_>
      <internalNodes>1 2 748 -0.00092316815 0 -1 749 -0.0015857539 -2 -3 750 0.0115852645</internalNodes>
      <leafValues>0.051820546 -0.5670688 0.09719997 -0.32624507</leafValues>
     </_>
     <_>
      <internalNodes>1 2 751 0.1275849 0 -1 752 -0.0052449517 -2 -3 753 -0.00577634</internalNodes>
      <leafValues>-0.10529499 0.0872155 -0.8621802 0.099559784</leafValues>
     </_>
     <_>
      <internalNodes>1 2 754 0.025039008 0 -1 755 0.19929625 -2 -3 756 0.2711115</internalNodes>
      <leafValues>-0.002732242 -0.2912297 0.37613937 1.6810982</leafValues>
     </_>
     <_>
      <internalNodes>1 2 757 -0.086273775 0 -1 758 0.3090885 -2 -3 170 -0.0023456241</internalNodes>
      <leafValues>0.6417247 -1.252518 0.1739259 -0.08649195</leafValues>
     </_>
     <_>
      <internalNodes>1 2 759 0.04052751 0 -1 760 0.008475568 -2 -3 761 -0.0041520954</internalNodes>
      <leafValues>-0.01597212 0.3053387 -0.74433124 -0.06903278</leafValues>
     </_>
     <_>
      <internalNodes>1 2 762 -0.012385079 0 -1 763 0.018885091 -2 -3 126 0.0050429353</internalNodes>
      <leafValues>-0.23592354 1.1979653 -0.07606661 0.30313975</leafValues>
     </_>
     <_>
      <internalNodes>1 2 764 0.005466832 0 -1 765 0.048547644 -2 -3 766 -6.2513405e-05</internalNodes>
      <leafValues>-0.120911665 0.19273771 0.3709641 -0.13759634</leafValues>
     </_>
     <_>
      <internalNodes>1 2 767 -0.0004828464 0 -1 768 -0.0020146242 -2 -3 769 -0.04164342</internalNodes>
      <leafValues>0.18767501 -0.37647054 -0.48757902 0.08883055</leafValues>
     </_>
     <_>
      <internalNodes>1 2 770 0.029124267 0 -1 236 -0.00063019467 -2 -3 771 0.021306336</internalNodes>
      <leafValues>-0.28323016 0.09626398 -0.05161769 -0.63515073</leafValues>
     </_>
     <_>
      <internalNodes>1 2 772 -0.009677345 0 -1 773 0.1867077 -2 -3 774 -0.0032316877</internalNodes>
      <leafValues>0.08340289 0.7552725 -0.34862122 0.0052182875</leafValues>
     </_>
     <_>
      <internalNodes>1 2 775 0.030660331 0 -1 776 0.14911243 -2 -3 777 0.04845285</internalNodes>
      <leafValues>-0.03226762 -0.906019 0.39692023 -0.6361113</leafValues>
     </_>
     <_>
      <internalNodes>1 2 778 0.00045290706 0 -1 779 0.07901196 -2 -3 780 -0.0028096524</internalNodes>
      <leafValues>-0.087918386 1.328909 0.2851012 -0.07493487</leafValues>
     </_>
     <_>
      <internalNodes>1 2 781 0.009716501 0 -1 782 0.0048185596 -2 -3 783 -0.038149163</internalNodes>
      <leafValues>0.0076055117 -0.29577807 0.6396365 -0.038288258</leafValues>
     </_>
     <_>
      <internalNodes>1 2 784 -0.050849184 0 -1 785 0.0058921957 -2 -3 786 0.07110008</internalNodes>
      <leafValues>-0.53689206 0.21051516 0.058529176 -1.1144053</leafValues>
     </_>
     <_>
      <internalNodes>1 2 787 4.369455e-05 0 -1 788 -0.016145214 -2 -3 789 -0.02085974</internalNodes>
      <leafValues>0.47998556 -0.16105717 -0.28661072 0.12732224</leafValues>
     </_>
     <_>
      <internalNodes>1 2 790 -0.017877586 0 -1 791 0.0187038 -2 -3 792 -0.017264236</internalNodes>
      <leafValues>-0.40240082 1.4179584 0.30248764 -0.014726297</leafValues>
     </_>
     <_>
      <internalNodes>1 2 793 0.016964905 0 -1 794 -0.0020469083 -2 -3 795 -0.06966178</internalNodes>
      <leafValues>-0.48429474 -0.017153729 -0.20667171 0.49925488</leafValues>
     </_>
     <_>
      <internalNodes>1 2 796 -0.11247784 0 -1 797 -0.24814412 -2 -3 798 -0.01055309</internalNodes>
      <leafValues>1.7271185 0.081225336 0.43826342 -0.0395724</leafValues>
     </_>
     <_>
      <internalNodes>1 2 799 -4.9255235e-05 0 -1 800 0.005874373 -2 -3 801 0.00018742467</internalNodes>
      <leafValues>-0.07443427 0.2756235 0.00061213353 -0.3482467</leafValues>
     </_>
     <_>
      <internalNodes>1 2 802 0.023054846 0 -1 803 -0.00059545884 -2 -3 804 0.07662964</internalNodes>
      <leafValues>-0.118650876 0.10225424 -0.47773537 0.9107179</leafValues>
     </_>
     <_>
      <internalNodes>1 2 805 0.029938295 0 -1 806 -0.038809277 -2 -3 807 -0.019353384</internalNodes>
      <leafValues>0.878528 0.00046087144 0.82920873 -1.2266788</leafValues>
     </_>
     <_>
      <internalNodes>1 2 808 -0.004313959 0 -1 809 -0.012323702 -2 -3 810 0.01865026</internalNodes>
      <leafValues>-0.96821415 -0.0008465521 -0.0011130768 0.5472412</leafValues>
     </_>
     <_>
      <internalNodes>1 2 811 0.01950391 0 -1 812 0.0048278607 -2 -3 813 0.112179995</internalNodes>
      <leafValues>0.009148997 -0.49924308 0.66179466 -0.6808871</leafValues>
     </_>
     <_>
      <internalNodes>1 2 814 0.0011940311 0 -1 815 -0.061044812 -2 -3 816 0.00053662155</internalNodes>
      <leafValues>-0.6120884 -0.024463726 -0.03930598 0.2892843</leafValues>
     </_>
     <_>
      <internalNodes>1 2 817 -0.027433868 0 -1 818 0.32753173 -2 -3 819 -0.002723814</internalNodes>
      <leafValues>-0.45576325 3.3094976 0.0906747 -0.043249</leafValues>
     </_>
     <_>
      <internalNodes>1 2 820 0.038394645 0 -1 821 -0.0021837698 -2 -3 822 -0.013311071</internalNodes>
      <leafValues>0.33877754 -0.10502373 -0.45774835 0.104053475</leafValues>
     </_>
     <_>
      <internalNodes>1 2 823 0.007075172 0 -1 824 0.00096538174 -2 -3 825 -0.026157625</internalNodes>
      <leafValues>-0.026267301 0.26286218 0.4369741 -0.61663187</leafValues>
     </_>
     <_>
      <internalNodes>1 2 826 -0.000371136 0 -1 827 -0.003630377 -2 -3 828 0.0009902522</internalNodes>
      <leafValues>0.092162326 -0.38926306 -0.05176418 0.18189183</leafValues>
     </_>
     <_>
      <internalNodes>1 2 829 -0.0010886176 0 -1 830 0.0026862775 -2 -3 831 -0.008178733</internalNodes>
      <leafValues>0.2414721 -0.1883236 -0.34830722 0.0124494415</leafValues>
     </_>
     <_>
      <internalNodes>1 2 832 -0.0582456 0 -1 833 -0.023070613 -2 -3 834 0.38739565</internalNodes>
      <leafValues>-1.1266719 0.49574345 -0.0036137765 -0.8108922</leafValues>
     </_>
     <_>
      <internalNodes>1 2 835 0.043148987 0 -1 140 -0.0013325141 -2 -3 836 -0.11457163</internalNodes>
      <leafValues>-0.1984195 0.06626463 -1.1577322 -0.17200015</leafValues>
     </_>
     <_>
      <internalNodes>1 2 837 0.013702542 0 -1 838 0.0074890098 -2 -3 46 0.00733178</internalNodes>
      <leafValues>-0.022635948 0.31987506 -0.7153571 0.5072637</leafValues>
     </_>
     <_>
      <internalNodes>1 2 839 -0.012736468 0 -1 840 0.013304647 -2 -3 841 0.003506281</internalNodes>
      <leafValues>0.20062089 -0.3910261 -0.28456196 0.118764624</leafValues>
     </_>
     <_>
      <internalNodes>1 2 842 -0.0016488445 0 -1 843 0.0062058275 -2 -3 844 0.0947437</internalNodes>
      <leafValues>-0.5948888 0.38437155 0.01367414 0.70815605</leafValues>
     </_>
     <_>
      <internalNodes>1 2 845 -0.0061244974 0 -1 846 -0.0012778526 -2 -3 847 -0.009800907</internalNodes>
      <leafValues>-0.8466606 -0.06827877 -0.3452589 0.064110786</leafValues>
     </_>
     <_>
      <internalNodes>1 2 848 -0.049296223 0 -1 849 0.19746429 -2 -3 850 -0.004096943</internalNodes>
      <leafValues>-0.75349545 2.0812576 0.26192477 -0.028222926</leafValues>
     </_>
     <_>
      <internalNodes>1 2 851 -0.00028444477 0 -1 852 0.009721258 -2 -3 853 -0.009428075</internalNodes>
      <leafValues>-0.07855947 0.2432654 0.17928798 -0.19370604</leafValues>
     </_>
     <_>
      <internalNodes>1 2 854 0.0029501715 0 -1 855 5.501105e-05 -2 -3 856 0.028839847</internalNodes>
      <leafValues>-0.2276403 0.07139248 0.42714617 -0.10765067</leafValues>
     </_>
     <_>
      <internalNodes>1 2 857 -0.14473817 0 -1 858 0.023287665 -2 -3 859 -0.031130562</internalNodes>
      <leafValues>-0.38685104 0.42990035 0.65097296 0.029984847</leafValues>
     </_>
     <_>
      <internalNodes>1 2 860 0.09507263 0 -1 861 -0.008207826 -2 -3 862 0.014798796</internalNodes>
      <leafValues>-0.445924 -0.0011839813 0.7981442 -0.09176932</leafValues>
     </_>
     <_>
      <internalNodes>1 2 863 -0.0053389063 0 -1 864 0.103164166 -2 -3 865 0.002989571</internalNodes>
      <leafValues>-0.4504973 1.9049302 0.06367064 -0.23638187</leafValues>
     </_>
     <_>
      <internalNodes>1 2 866 -0.00046534743 0 -1 867 0.17220074 -2 -3 868 0.0017312046</internalNodes>
      <leafValues>-0.052881364 -0.5964718 -0.011608623 0.21737963</leafValues>
     </_>
     <_>
      <internalNodes>1 2 869 -0.0018510134 0 -1 870 -0.025838094 -2 -3 871 0.11049547</internalNodes>
      <leafValues>0.6536757 -0.5377423 0.030525329 -1.4308718</leafValues>
     </_>
     <_>
      <internalNodes>1 2 872 0.016230542 0 -1 873 -0.0058946637 -2 -3 874 -0.0216751</internalNodes>
      <leafValues>-0.6312759 -0.017692907 0.49575114 -0.0069786063</leafValues>
     </_>
     <_>
      <internalNodes>1 2 875 0.00059978524 0 -1 274 0.003852431 -2 -3 876 -0.032150716</internalNodes>
      <leafValues>0.1125936 -0.45235962 0.23460197 -0.21150309</leafValues>
     </_>
     <_>
      <internalNodes>1 2 877 -0.0020298671 0 -1 878 -0.010678054 -2 -3 879 -0.0027480787</internalNodes>
      <leafValues>-0.07064053 0.3122432 0.22071795 -0.11026889</leafValues>
     </_>
     <_>
      <internalNodes>1 2 880 0.04247915 0 -1 881 0.09942016 -2 -3 882 0.0005643999</internalNodes>
      <leafValues>-0.06548534 0.88688815 -0.095059104 0.35119477</leafValues>
     </_>
     <_>
      <internalNodes>1 2 883 -0.00032177332 0 -1 884 0.013509429 -2 -3 885 -0.02662465</internalNodes>
      <leafValues>-0.11087641 0.262215 0.26859814 -0.13330553</leafValues>
     </_>
     <_>
      <internalNodes>1 2 886 -0.036652513 0 -1 887 0.008417073 -2 -3 888 -0.004081851</internalNodes>
      <leafValues>-0.60863185 1.4467365 0.23663145 -0.017935159</leafValues>
     </_>
     <_>
      <internalNodes>1 2 889 -0.0068585426 0 -1 890 0.007977187 -2 -3 891 0.114819124</internalNodes>
      <leafValues>-1.1729393 -0.2133434 0.007303283 0.38665813</leafValues>
     </_>
     <_>
      <internalNodes>1 2 892 -0.0064448626 0 -1 893 0.0034525157 -2 -3 894 0.014759063</internalNodes>
      <leafValues>0.04806841 1.2937641 -0.011543632 -1.2242466</leafValues>
     </_>
     <_>
      <internalNodes>1 2 895 0.008456498 0 -1 896 0.0058532227 -2 -3 897 -0.01851695</internalNodes>
      <leafValues>0.12121618 -0.31423646 0.17846206 -0.28623796</leafValues>
     </_>
    </weakClassifiers>
   </_>
   <_>
    <maxWeakCount>344</maxWeakCount>
    <stageThreshold>9.170178</stageThreshold>
    <weakClassifiers>
     <_>
      <internalNodes>1 2 0 0.021794785 0 -1 1 -0.062402956 -2 -3 2 -0.013160417</internalNodes>
      <leafValues>0.44526705 -1.1022056 1.8581517 0.60610723</leafValues>
     </_>
     <_>
      <internalNodes>1 2 3 0.009359221 0 -1 4 0.004588536 -2 -3 5 -0.0064327433</internalNodes>
      <leafValues>-1.6578242 -0.07759767 0.8955035 -0.823056</leafValues>
     </_>
     <_>
      <internalNodes>1 2 6 0.0021167006 0 -1 7 0.09885903 -2 -3 8 0.0036063187</internalNodes>
      <leafValues>-0.8700535 0.50516224 0.09474327 1.0445552</leafValues>
     </_>
     <_>
      <internalNodes>1 2 9 -0.0034712339 0 -1 10 0.0025377446 -2 -3 11 0.007219806</internalNodes>
      <leafValues>0.2955513 0.9739873 -0.86494374 0.13993609</leafValues>
     </_>
     <_>
      <internalNodes>1 2 12 0.19930667 0 -1 13 -0.0021394934 -2 -3 14 0.03994468</internalNodes>
      <leafValues>0.14097337 -1.0539969 -0.046181574 0.9219897</leafValues>
     </_>
     <_>
      <internalNodes>1 2 15 -0.075864494 0 -1 16 0.09557753 -2 -3 17 0.020231595</internalNodes>
      <leafValues>-1.5570955 -0.25067765 0.3231322 -0.6815939</leafValues>
     </_>
     <_>
      <internalNodes>1 2 18 -0.007769415 0 -1 19 0.011947373 -2 -3 20 0.010082713</internalNodes>
      <leafValues>-0.17431742 0.711761 -0.68242925 0.089599736</leafValues>
     </_>
     <_>
      <internalNodes>1 2 21 0.002765059 0 -1 22 -0.07825127 -2 -3 23 -0.019504603</internalNodes>
      <leafValues>0.08622666 -0.9466421 0.81411785 -0.0061509046</leafValues>
     </_>
     <_>
      <internalNodes>1 2 24 -0.01626787 0 -1 25 -0.0014174446 -2 -3 26 0.0065921694</internalNodes>
      <leafValues>-1.0987855 0.579267 -0.66372705 0.042234674</leafValues>
     </_>
     <_>
      <internalNodes>1 2 27 0.0027411706 0 -1 28 -0.0024126824 -2 -3 29 0.093886726</internalNodes>
      <leafValues>-1.248607 -0.17260909 0.5126074 -0.87825185</leafValues>
     </_>
     <_>
      <internalNodes>1 2 30 -0.0004032139 0 -1 31 -0.0016197944 -2 -3 32 -0.0003016037</internalNodes>
      <leafValues>0.5240578 -0.18707897 -0.22396165 -0.9546754</leafValues>
     </_>
     <_>
      <internalNodes>1 2 33 -0.003306148 0 -1 34 0.018768985 -2 -3 35 0.0033348743</internalNodes>
      <leafValues>-1.0736492 0.21712595 -0.1469815 0.40212768</leafValues>
     </_>
     <_>
      <internalNodes>1 2 36 0.0012064478 0 -1 37 0.001988804 -2 -3 38 -0.0010575325</internalNodes>
      <leafValues>-0.6072565 0.42283893 0.6011022 -0.5467887</leafValues>
     </_>
     <_>
      <internalNodes>1 2 39 -0.0014024334 0 -1 40 0.01620736 -2 -3 41 0.0035624094</internalNodes>
      <leafValues>-1.298007 -0.39869443 0.18500744 -0.8602237</leafValues>
     </_>
     <_>
      <internalNodes>1 2 42 0.0072542303 0 -1 43 0.016283613 -2 -3 44 0.03371483</internalNodes>
      <leafValues>-0.24054688 0.35033864 -1.404658 0.005529156</leafValues>
     </_>
     <_>
      <internalNodes>1 2 45 0.0028963545 0 -1 46 0.02159959 -2 -3 47 -0.00626993</internalNodes>
      <leafValues>-0.5205832 0.35627058 -0.9467902 0.3359706</leafValues>
     </_>
     <_>
      <internalNodes>1 2 48 0.0071661705 0 -1 49 -4.808556e-05 -2 -3 50 -0.0004675291</internalNodes>
      <leafValues>0.0596341 -0.5665188 0.6301824 -0.18599118</leafValues>
     </_>
     <_>
      <internalNodes>1 2 51 0.0014292236 0 -1 52 0.0020253803 -2 -3 53 -0.019704714</internalNodes>
      <leafValues>-0.47342873 0.11644983 -0.46577367 0.52792865</leafValues>
     </_>
     <_>
      <internalNodes>1 2 54 -0.0028519304 0 -1 55 0.057382323 -2 -3 56 0.005108267</internalNodes>
      <leafValues>-1.1909713 0.28043553 0.13660137 -0.8236268</leafValues>
     </_>
     <_>
      <internalNodes>1 2 57 -0.08697328 0 -1 58 0.02431864 -2 -3 59 0.0024040497</internalNodes>
      <leafValues>-0.99741745 0.092475824 0.12989418 -0.9260177</leafValues>
     </_>
     <_>
      <internalNodes>1 2 60 -0.08428061 0 -1 61 -0.00991181 -2 -3 62 -0.22713315</internalNodes>
      <leafValues>0.05604376 -1.0380591 0.74937916 -0.016554378</leafValues>
     </_>
     <_>
      <internalNodes>1 2 63 -0.004860673 0 -1 64 -0.022486567 -2 -3 65 -0.009379005</internalNodes>
      <leafValues>-1.0122292 0.6299884 0.2435999 -0.49657857</leafValues>
     </_>
     <_>
      <internalNodes>1 2 66 -0.009759228 0 -1 67 4.027922e-05 -2 -3 68 0.058095112</internalNodes>
      <leafValues>-0.2798644 0.61212665 -0.42690238 0.45877263</leafValues>
     </_>
     <_>
      <internalNodes>1 2 69 0.0013799755 0 -1 70 -0.02275483 -2 -3 71 0.0061359135</internalNodes>
      <leafValues>0.6340543 -0.49041328 0.28378892 -0.8809488</leafValues>
     </_>
     <_>
      <internalNodes>1 2 72 -0.0023394288 0 -1 73 0.04900007 -2 -3 74 -0.008814576</internalNodes>
      <leafValues>-1.1932569 -0.15971121 -0.9268354 0.12302498</leafValues>
     </_>
     <_>
      <internalNodes>1 2 75 0.003605173 0 -1 76 0.03452534 -2 -3 77 0.052781228</internalNodes>
      <leafValues>-0.3023206 0.20760457 0.8030784 -0.6684938</leafValues>
     </_>
     <_>
      <internalNodes>1 2 78 0.0021337792 0 -1 79 -0.009840314 -2 -3 80 -0.20143774</internalNodes>
      <leafValues>0.3702817 -0.11633565 1.0563015 -1.065679</leafValues>
     </_>
     <_>
      <internalNodes>1 2 81 -0.0061203525 0 -1 82 0.06181227 -2 -3 83 0.002379185</internalNodes>
      <leafValues>-1.005927 0.19724676 0.105804704 -0.9198693</leafValues>
     </_>
     <_>
      <internalNodes>1 2 84 -0.00047322415 0 -1 85 -0.034485653 -2 -3 86 -0.06890075</internalNodes>
      <leafValues>-0.4615388 0.36908662 0.6219685 -0.25044307</leafValues>
     </_>
     <_>
      <internalNodes>1 2 87 -0.0017459316 0 -1 88 0.00501951 -2 -3 89 -0.0012099522</internalNodes>
      <leafValues>-0.6755729 0.3012765 -0.6108387 0.18341717</leafValues>
     </_>
     <_>
      <internalNodes>1 2 90 0.053852126 0 -1 91 0.55566907 -2 -3 92 -0.025676893</internalNodes>
      <leafValues>-0.15268742 0.59510666 -1.9984658 0.90693027</leafValues>
     </_>
     <_>
      <internalNodes>1 2 93 -0.0033382396 0 -1 94 0.0062471554 -2 -3 25 0.0021361897</internalNodes>
      <leafValues>-1.0042486 0.021217609 0.13133678 -0.8328681</leafValues>
     </_>
     <_>
      <internalNodes>1 2 95 0.0033217678 0 -1 96 -0.0018957775 -2 -3 97 -0.04794488</internalNodes>
      <leafValues>0.11986235 -0.46997744 -0.57841843 0.61120397</leafValues>
     </_>
     <_>
      <internalNodes>1 2 98 0.0013924639 0 -1 99 -0.016362738 -2 -3 100 0.026542723</internalNodes>
      <leafValues>0.30775857 -0.45362976 0.2871243 -0.77980685</leafValues>
     </_>
     <_>
      <internalNodes>1 2 101 0.007324951 0 -1 102 -0.005151153 -2 -3 103 0.012157567</internalNodes>
      <leafValues>0.35514638 -0.09120279 -1.2037091 0.9446969</leafValues>
     </_>
     <_>
      <internalNodes>1 2 104 0.0020839083 0 -1 105 -0.0019245921 -2 -3 106 0.0077424026</internalNodes>
      <leafValues>-0.9251388 -0.043258693 0.56599015 -0.71323985</leafValues>
     </_>
     <_>
      <internalNodes>1 2 107 0.002678698 0 -1 108 -0.0036147542 -2 -3 109 0.013497302</internalNodes>
      <leafValues>0.57855815 -0.06426216 -1.0613915 0.19091491</leafValues>
     </_>
     <_>
      <internalNodes>1 2 110 -0.007752316 0 -1 111 -0.00024766132 -2 -3 112 0.010281477</internalNodes>
      <leafValues>-0.48559153 0.521452 -0.4589087 0.04440704</leafValues>
     </_>
     <_>
      <internalNodes>1 2 113 0.08626287 0 -1 114 0.00013752043 -2 -3 115 -0.050334908</internalNodes>
      <leafValues>-0.2168223 0.24520603 0.85452276 -0.825976</leafValues>
     </_>
     <_>
      <internalNodes>1 2 116 0.0057345177 0 -1 117 -0.18882641 -2 -3 118 -0.001966903</internalNodes>
      <leafValues>-0.6986103 0.10163178 0.0078033693 -1.2021296</leafValues>
     </_>
     <_>
      <internalNodes>1 2 119 0.01446783 0 -1 120 0.048994366 -2 -3 121 -0.033971287</internalNodes>
      <leafValues>0.0888527 -0.52445644 -0.6339418 -1.5527754</leafValues>
     </_>
     <_>
      <internalNodes>1 2 122 -0.00324312 0 -1 123 0.007042759 -2 -3 124 -0.007493585</internalNodes>
      <leafValues>-0.8498535 0.014051499 -0.62298524 0.12400752</leafValues>
     </_>
     <_>
      <internalNodes>1 2 125 0.0017113357 0 -1 126 0.0023265625 -2 -3 127 0.0046552997</internalNodes>
      <leafValues>-0.0547016 0.4193854 -0.8488357 -0.14299637</leafValues>
     </_>
     <_>
      <internalNodes>1 2 128 0.030395772 0 -1 129 0.0010859657 -2 -3 130 -0.009161885</internalNodes>
      <leafValues>-0.09059185 0.28492826 0.122791454 -0.72091734</leafValues>
     </_>
     <_>
      <internalNodes>1 2 131 0.01145462 0 -1 132 0.025795735 -2 -3 133 0.009539265</internalNodes>
      <leafValues>-0.20854224 0.46893182 0.43068466 -0.66188014</leafValues>
     </_>
     <_>
      <internalNodes>1 2 134 0.0068595326 0 -1 135 -0.00230029 -2 -3 136 0.2579457</internalNodes>
      <leafValues>0.35646605 -0.09536901 -1.1712021 0.16518778</leafValues>
     </_>
     <_>
      <internalNodes>1 2 137 -0.0011631921 0 -1 138 -0.10968829 -2 -3 139 0.0047025685</internalNodes>
      <leafValues>0.6416973 -0.69448835 -0.106978215 0.23562674</leafValues>
     </_>
     <_>
      <internalNodes>1 2 140 -0.003903609 0 -1 141 0.045945354 -2 -3 142 -0.016333992</internalNodes>
      <leafValues>-0.80554503 0.58760273 0.45457476 -0.059494246</leafValues>
     </_>
     <_>
      <internalNodes>1 2 143 -0.028198829 0 -1 144 -0.012647424 -2 -3 145 -0.11104317</internalNodes>
      <leafValues>0.1289818 -0.9091246 0.575364 0.0047071315</leafValues>
     </_>
     <_>
      <internalNodes>1 2 146 -0.0031509264 0 -1 147 0.0010914279 -2 -3 148 -0.0028964386</internalNodes>
      <leafValues>-0.2196338 0.54210323 0.34511533 -0.40632382</leafValues>
     </_>
     <_>
      <internalNodes>1 2 149 -0.0033967493 0 -1 150 -0.03178511 -2 -3 151 0.01157512</internalNodes>
      <leafValues>-0.20018102 -1.3633873 -0.11377028 0.27601552</leafValues>
     </_>
     <_>
      <internalNodes>1 2 152 -0.0016449959 0 -1 153 0.040445317 -2 -3 154 -0.0036338535</internalNodes>
      <leafValues>-0.87008005 0.20426331 -0.6681092 0.10548407</leafValues>
     </_>
     <_>
      <internalNodes>1 2 155 0.0073371925 0 -1 156 0.08274733 -2 -3 157 0.004032858</internalNodes>
      <leafValues>-0.41559795 0.5090559 0.005498549 0.581399</leafValues>
     </_>
     <_>
      <internalNodes>1 2 158 0.0035857982 0 -1 159 -0.0012504698 -2 -3 160 0.00015174199</internalNodes>
      <leafValues>0.10656021 -0.32621112 -0.21002334 0.47690356</leafValues>
     </_>
     <_>
      <internalNodes>1 2 161 -0.0016049108 0 -1 162 0.009314382 -2 -3 163 -0.0018111456</internalNodes>
      <leafValues>0.45872834 -0.28307134 0.32693705 -0.43293488</leafValues>
     </_>
     <_>
      <internalNodes>1 2 164 -0.03869222 0 -1 165 -0.0075675067 -2 -3 166 -0.006296748</internalNodes>
      <leafValues>0.20135958 -0.978122 -0.5901419 0.07923786</leafValues>
     </_>
     <_>
      <internalNodes>1 2 167 -0.0006273495 0 -1 168 0.01978625 -2 -3 169 -0.007471948</internalNodes>
      <leafValues>-1.0475072 -0.3346333 -0.88914627 0.13056985</leafValues>
     </_>
     <_>
      <internalNodes>1 2 170 0.002978922 0 -1 171 0.0057103103 -2 -3 172 -0.30358195</internalNodes>
      <leafValues>-0.35065106 0.06430008 -1.0345141 0.3523966</leafValues>
     </_>
     <_>
      <internalNodes>1 2 173 -0.0010918651 0 -1 174 0.015417393 -2 -3 175 -0.00596846</internalNodes>
      <leafValues>-0.08811932 0.47724327 0.18333733 -0.38857514</leafValues>
     </_>
     <_>
      <internalNodes>1 2 176 0.0035055438 0 -1 177 -0.0440831 -2 -3 178 -0.037607964</internalNodes>
      <leafValues>0.64375293 0.006423176 -1.0128567 -0.36818883</leafValues>
     </_>
     <_>
      <internalNodes>1 2 179 0.002012271 0 -1 180 0.003014383 -2 -3 181 -0.006847791</internalNodes>
      <leafValues>-0.052879147 0.3319283 0.32689416 -0.72099245</leafValues>
     </_>
     <_>
      <internalNodes>1 2 182 -0.0030952184 0 -1 183 -0.003426822 -2 -3 184 0.037194014</internalNodes>
      <leafValues>-0.6890232 0.25802678 -0.23115928 0.42240432</leafValues>
     </_>
     <_>
      <internalNodes>1 2 185 0.0036394808 0 -1 186 0.010571957 -2 -3 187 -0.17582819</internalNodes>
      <leafValues>0.07037687 -0.8811482 0.32380924 -0.8737274</leafValues>
     </_>
     <_>
      <internalNodes>1 2 188 0.002107612 0 -1 189 0.0024105026 -2 -3 190 0.0042948467</internalNodes>
      <leafValues>-0.097200245 -0.9154033 -0.23552607 0.42443484</leafValues>
     </_>
     <_>
      <internalNodes>1 2 191 -0.0017169248 0 -1 192 0.005836224 -2 -3 193 -0.0014021154</internalNodes>
      <leafValues>-0.07997655 0.4405549 0.18115152 -0.40462828</leafValues>
     </_>
     <_>
      <internalNodes>1 2 194 -0.0052715633 0 -1 195 0.00023443754 -2 -3 196 0.00019091924</internalNodes>
      <leafValues>-1.0058675 -0.19010077 -0.16659729 0.21288171</leafValues>
     </_>
     <_>
      <internalNodes>1 2 197 0.0016885487 0 -1 198 0.16035654 -2 -3 199 -0.018066462</internalNodes>
      <leafValues>0.10322329 -0.37995225 0.32964763 -0.7530708</leafValues>
     </_>
     <_>
      <internalNodes>1 2 200 0.044483744 0 -1 201 -0.0025171172 -2 -3 202 -0.4916854</internalNodes>
      <leafValues>-0.54849666 0.0982233 1.0588908 -0.58689755</leafValues>
     </_>
     <_>
      <internalNodes>1 2 203 0.0061739055 0 -1 204 0.1898725 -2 -3 205 0.0039226795</internalNodes>
      <leafValues>0.07546987 -0.7124415 -0.9651406 -0.074000396</leafValues>
     </_>
     <_>
      <internalNodes>1 2 206 0.022094041 0 -1 207 0.0018678103 -2 -3 208 0.014920467</internalNodes>
      <leafValues>0.08746786 -0.5185853 -0.6159598 0.28462273</leafValues>
     </_>
     <_>
      <internalNodes>1 2 209 0.00595951 0 -1 210 -0.079612315 -2 -3 211 -0.37834513</internalNodes>
      <leafValues>-0.56510144 -0.04816963 1.0838028 0.24446759</leafValues>
     </_>
     <_>
      <internalNodes>1 2 212 0.0004779963 0 -1 213 -0.0022879106 -2 -3 214 0.002292518</internalNodes>
      <leafValues>0.45144513 0.004779209 -0.34518558 0.5551273</leafValues>
     </_>
     <_>
      <internalNodes>1 2 215 -0.037823204 0 -1 216 0.030100856 -2 -3 217 0.010777423</internalNodes>
      <leafValues>-1.4484563 2.012737 -0.07989471 0.2348464</leafValues>
     </_>
     <_>
      <internalNodes>1 2 218 -0.0029016319 0 -1 219 0.023821658 -2 -3 220 -0.002798745</internalNodes>
      <leafValues>0.032641526 0.69852215 0.13708717 -0.25343707</leafValues>
     </_>
     <_>
      <internalNodes>1 2 221 0.010064083 0 -1 222 0.0029003373 -2 -3 223 0.02401087</internalNodes>
      <leafValues>0.05856725 -1.0091016 -0.8684678 0.3017728</leafValues>
     </_>
     <_>
      <internalNodes>1 2 224 0.0020019957 0 -1 225 0.020407822 -2 -3 226 -0.029155377</internalNodes>
      <leafValues>0.061575502 -0.86540174 0.20192203 -0.7701539</leafValues>
     </_>
     <_>
      <internalNodes>1 2 227 -0.03478442 0 -1 228 -0.014558217 -2 -3 229 -0.016819637</internalNodes>
      <leafValues>0.32078218 -0.48638132 0.53013265 -0.025329692</leafValues>
     </_>
     <_>
      <internalNodes>1 2 230 -0.0025501528 0 -1 231 0.0032835656 -2 -3 232 -0.04050217</internalNodes>
      <leafValues>-0.14325401 0.62139964 -0.57412744 -0.024101669</leafValues>
     </_>
     <_>
      <internalNodes>1 2 233 0.0034229339 0 -1 234 0.003872882 -2 -3 235 0.048564825</internalNodes>
      <leafValues>0.0572264 -0.76646507 -1.2352836 0.62506276</leafValues>
     </_>
     <_>
      <internalNodes>1 2 236 -0.0020543886 0 -1 237 -0.04836842 -2 -3 238 0.17709406</internalNodes>
      <leafValues>0.26068467 -1.007044 0.019183442 1.1461118</leafValues>
     </_>
     <_>
      <internalNodes>1 2 239 0.0028553735 0 -1 240 -0.0025076172 -2 -3 241 -0.00635094</internalNodes>
      <leafValues>0.065818675 -0.38601908 0.6573741 -0.050835084</leafValues>
     </_>
     <_>
      <internalNodes>1 2 242 0.001930515 0 -1 243 -0.08440703 -2 -3 244 0.020620275</internalNodes>
      <leafValues>-0.38331223 0.090308115 -0.94392604 0.16714902</leafValues>
     </_>
     <_>
      <internalNodes>1 2 245 0.0011066382 0 -1 246 0.027919892 -2 -3 247 -0.004992221</internalNodes>
      <leafValues>0.019853812 0.52090347 0.19145688 -0.59937114</leafValues>
     </_>
     <_>
      <internalNodes>1 2 248 0.0070335353 0 -1 249 0.0019618594 -2 -3 250 0.024947464</internalNodes>
      <leafValues>0.06112788 -0.6443371 -0.96641475 1.5105356</leafValues>
     </_>
     <_>
      <internalNodes>1 2 251 -0.00254056 0 -1 252 -0.0036839852 -2 -3 253 0.0025918952</internalNodes>
      <leafValues>0.7722188 0.016794778 -0.27561423 0.20677231</leafValues>
     </_>
     <_>
      <internalNodes>1 2 254 -0.009992108 0 -1 255 0.015126316 -2 -3 256 -0.0026794402</internalNodes>
      <leafValues>-0.25340533 -1.1097988 -0.31331447 0.109268256</leafValues>
     </_>
     <_>
      <internalNodes>1 2 257 0.0030832607 0 -1 258 -0.00393295 -2 -3 259 0.011340458</internalNodes>
      <leafValues>0.20878409 -0.14559487 0.08092237 0.7352988</leafValues>
     </_>
     <_>
      <internalNodes>1 2 260 -0.0016447664 0 -1 261 0.046101086 -2 -3 262 0.09940918</internalNodes>
      <leafValues>-0.14924282 -0.9075278 0.088848315 -0.38909265</leafValues>
     </_>
     <_>
      <internalNodes>1 2 263 0.11435023 0 -1 264 -0.0016329256 -2 -3 265 0.03076998</internalNodes>
      <leafValues>-0.58427554 0.055211887 -1.0558846 0.77883416</leafValues>
     </_>
     <_>
      <internalNodes>1 2 266 -0.0021087136 0 -1 267 0.023698574 -2 -3 268 0.0027306979</internalNodes>
      <leafValues>-0.5119499 0.2899391 0.08159492 -0.6984493</leafValues>
     </_>
     <_>
      <internalNodes>1 2 269 -0.013934469 0 -1 270 0.0027309956 -2 -3 271 0.006981696</internalNodes>
      <leafValues>-0.14935194 0.45847657 -0.20385084 0.3549893</leafValues>
     </_>
     <_>
      <internalNodes>1 2 272 0.00507552 0 -1 273 -0.0019731724 -2 -3 274 0.003152337</internalNodes>
      <leafValues>-0.4821993 -0.023541218 0.3058886 -0.24894275</leafValues>
     </_>
     <_>
      <internalNodes>1 2 275 0.18300992 0 -1 276 -0.015688833 -2 -3 277 -0.0010378081</internalNodes>
      <leafValues>-0.69698673 0.071651556 -0.2546898 -1.3111452</leafValues>
     </_>
     <_>
      <internalNodes>1 2 278 0.019146547 0 -1 279 0.00020823826 -2 -3 280 0.0032650945</internalNodes>
      <leafValues>-0.28901052 0.107898995 0.015548463 0.61613876</leafValues>
     </_>
     <_>
      <internalNodes>1 2 281 -0.0011415157 0 -1 282 -0.035403706 -2 -3 283 -0.0034969083</internalNodes>
      <leafValues>0.27976087 -0.60351306 0.4694783 -0.03174033</leafValues>
     </_>
     <_>
      <internalNodes>1 2 284 -0.00093496125 0 -1 285 0.027898487 -2 -3 286 0.0012945011</internalNodes>
      <leafValues>-0.797471 -0.04277436 -0.028198337 0.29385066</leafValues>
     </_>
     <_>
      <internalNodes>1 2 287 -0.017662473 0 -1 288 -0.010321988 -2 -3 289 0.0033450928</internalNodes>
      <leafValues>0.18177043 -0.7318251 -0.050399233 0.42303842</leafValues>
     </_>
     <_>
      <internalNodes>1 2 290 0.0011803526 0 -1 291 0.023533426 -2 -3 292 -0.006485139</internalNodes>
      <leafValues>-0.07332587 -0.6787898 -0.23403174 0.438838</leafValues>
     </_>
     <_>
      <internalNodes>1 2 293 0.00014070969 0 -1 294 0.007366644 -2 -3 295 0.0154714985</internalNodes>
      <leafValues>0.116953194 -0.6045977 -0.44920358 0.1432966</leafValues>
     </_>
     <_>
      <internalNodes>1 2 296 0.011879502 0 -1 297 -0.005650691 -2 -3 298 -0.044294193</internalNodes>
      <leafValues>0.20249507 -0.077118434 0.31843492 -0.68255144</leafValues>
     </_>
     <_>
      <internalNodes>1 2 299 -5.5892655e-05 0 -1 300 0.01425264 -2 -3 301 0.0038440796</internalNodes>
      <leafValues>-0.04214111 0.3908855 -0.34543937 0.21096084</leafValues>
     </_>
     <_>
      <internalNodes>1 2 302 -0.105773315 0 -1 303 0.011677703 -2 -3 304 0.009948753</internalNodes>
      <leafValues>-0.6541227 0.6481212 0.05624398 -0.6373063</leafValues>
     </_>
     <_>
      <internalNodes>1 2 305 0.10981995 0 -1 306 0.009579822 -2 -3 307 0.20480919</internalNodes>
      <leafValues>-0.051030282 0.21620601 -0.50552 0.77502304</leafValues>
     </_>
     <_>
      <internalNodes>1 2 308 0.009420998 0 -1 309 0.0012947891 -2 -3 310 -0.0029854507</internalNodes>
      <leafValues>-0.09570544 0.3309416 0.12372257 -0.6401436</leafValues>
     </_>
     <_>
      <internalNodes>1 2 311 0.0023110514 0 -1 312 0.015005998 -2 -3 313 0.020520996</internalNodes>
      <leafValues>-0.07571731 0.17970619 -0.76688546 -0.08398344</leafValues>
     </_>
     <_>
      <internalNodes>1 2 314 0.0147353 0 -1 315 0.0009523971 -2 -3 316 0.030447785</internalNodes>
      <leafValues>0.09810966 -0.27795407 -1.0166411 -0.2564265</leafValues>
     </_>
     <_>
      <internalNodes>1 2 317 6.7529414e-05 0 -1 318 -0.0038904273 -2 -3 319 0.0021989977</internalNodes>
      <leafValues>0.10515705 -0.2801656 -0.075396515 0.34640938</leafValues>
     </_>
     <_>
      <internalNodes>1 2 320 -0.098048866 0 -1 321 -0.04066203 -2 -3 211 0.64175844</internalNodes>
      <leafValues>-1.2300501 0.6173039 -0.036271706 1.4102415</leafValues>
     </_>
     <_>
      <internalNodes>1 2 322 -0.00091613317 0 -1 323 0.0027994171 -2 -3 324 -0.014758222</internalNodes>
      <leafValues>-0.6947452 0.24419871 0.4032676 -0.0040412215</leafValues>
     </_>
     <_>
      <internalNodes>1 2 325 0.0233263 0 -1 326 -0.042710893 -2 -3 327 -0.018930394</internalNodes>
      <leafValues>-0.34443274 0.116568685 0.46725017 -0.42231834</leafValues>
     </_>
     <_>
      <internalNodes>1 2 328 0.06116419 0 -1 329 -0.012316549 -2 -3 330 0.03366527</internalNodes>
      <leafValues>-0.40074244 0.12170853 -0.38873163 0.47559416</leafValues>
     </_>
     <_>
      <internalNodes>1 2 331 0.11123418 0 -1 332 0.0017256242 -2 -3 333 0.22412592</internalNodes>
      <leafValues>0.09898957 -0.3128724 -0.9104773 0.48841235</leafValues>
     </_>
     <_>
      <internalNodes>1 2 334 -0.004232375 0 -1 335 0.019581493 -2 -3 336 0.0017470552</internalNodes>
      <leafValues>0.24204502 1.29643 -0.265427 0.062104132</leafValues>
     </_>
     <_>
      <internalNodes>1 2 337 -0.0021684405 0 -1 338 0.0703798 -2 -3 339 0.036841646</internalNodes>
      <leafValues>-0.30986997 -1.5265968 0.07485304 -0.4796197</leafValues>
     </_>
     <_>
      <internalNodes>1 2 340 0.006049984 0 -1 341 -0.022831267 -2 -3 342 -0.0031341305</internalNodes>
      <leafValues>-0.17793396 0.08741123 0.386338 -0.7986841</leafValues>
     </_>
     <_>
      <internalNodes>1 2 343 0.032247297 0 -1 344 0.008522964 -2 -3 345 0.050217863</internalNodes>
      <leafValues>-0.0452563 0.32843348 -0.9027234 0.8124072</leafValues>
     </_>
     <_>
      <internalNodes>1 2 346 0.0022577997 0 -1 347 -0.0048531275 -2 -3 348 0.0049259868</internalNodes>
      <leafValues>0.037194137 -0.27921435 0.17150748 0.86200374</leafValues>
     </_>
     <_>
      <internalNodes>1 2 349 0.0028290804 0 -1 349 -0.0016483751 -2 -3 350 0.018439077</internalNodes>
      <leafValues>0.17994715 -0.19176985 0.106583305 0.8737609</leafValues>
     </_>
     <_>
      <internalNodes>1 2 351 0.0019854011 0 -1 352 0.004312667 -2 -3 353 0.08685428</internalNodes>
      <leafValues>0.09447564 -0.38272294 -0.6381826 0.9805611</leafValues>
     </_>
     <_>
      <internalNodes>1 2 354 0.007646242 0 -1 355 0.0011780444 -2 -3 356 -0.049760126</internalNodes>
      <leafValues>-0.09186473 0.19377527 0.83555716 -1.227619</leafValues>
     </_>
     <_>
      <internalNodes>1 2 357 -0.05086215 0 -1 358 -0.014432936 -2 -3 359 0.044672854</internalNodes>
      <leafValues>0.31013352 -0.6648044 0.11331172 -0.32667875</leafValues>
     </_>
     <_>
      <internalNodes>1 2 360 -0.0028390102 0 -1 361 -0.006777925 -2 -3 362 0.0018577764</internalNodes>
      <leafValues>-1.1666471 0.20219164 -0.23576792 0.06895092</leafValues>
     </_>
     <_>
      <internalNodes>1 2 363 0.07923803 0 -1 364 0.013035847 -2 -3 365 0.02389054</internalNodes>
      <leafValues>0.07204449 -0.86492926 -0.36163148 0.5542316</leafValues>
     </_>
     <_>
      <internalNodes>1 2 366 0.00013412879 0 -1 367 0.11233901 -2 -3 368 0.0003319087</internalNodes>
      <leafValues>-0.18187127 1.1052022 0.25097594 -0.24237308</leafValues>
     </_>
     <_>
      <internalNodes>1 2 369 -0.0017593255 0 -1 370 0.030589046 -2 -3 371 -0.29014182</internalNodes>
      <leafValues>-0.6476458 0.18799147 -0.54822475 0.05559913</leafValues>
     </_>
     <_>
      <internalNodes>1 2 372 0.0019665258 0 -1 373 0.003409821 -2 -3 374 -0.00018973302</internalNodes>
      <leafValues>-0.07728605 -0.7370521 -0.0961625 0.28269228</leafValues>
     </_>
     <_>
      <internalNodes>1 2 16 0.12660578 0 -1 375 0.036242403 -2 -3 376 0.00050827814</internalNodes>
      <leafValues>-0.008473984 -0.37304363 -0.32778063 0.4679806</leafValues>
     </_>
     <_>
      <internalNodes>1 2 377 -0.0045505874 0 -1 378 0.0016988304 -2 -3 379 0.01295953</internalNodes>
      <leafValues>0.010135738 0.42203254 -0.04169806 -0.60174054</leafValues>
     </_>
     <_>
      <internalNodes>1 2 380 -0.03594292 0 -1 381 0.0016608138 -2 -3 382 0.008395385</internalNodes>
      <leafValues>-0.25729296 -1.6842045 0.041579492 -0.44124135</leafValues>
     </_>
     <_>
      <internalNodes>1 2 383 -4.3861335e-05 0 -1 384 0.2427038 -2 -3 385 -0.017272009</internalNodes>
      <leafValues>0.057612848 0.57222617 0.36886102 -0.3145109</leafValues>
     </_>
     <_>
      <internalNodes>1 2 386 0.0032462731 0 -1 387 0.0025968598 -2 -3 388 -0.00075741415</internalNodes>
      <leafValues>-0.39530852 0.020043185 0.39609227 -0.09269608</leafValues>
     </_>
     <_>
      <internalNodes>1 2 389 0.001263812 0 -1 390 -0.11206315 -2 -3 391 0.0160584</internalNodes>
      <leafValues>0.7015748 0.026757594 -0.4805555 0.69230723</leafValues>
     </_>
     <_>
      <internalNodes>1 2 392 0.02334642 0 -1 393 0.00081549486 -2 -3 394 0.009781984</internalNodes>
      <leafValues>0.055049323 -0.27586567 0.94896144 -1.1523615</leafValues>
     </_>
     <_>
      <internalNodes>1 2 395 0.0048690783 0 -1 396 0.43002966 -2 -3 397 0.03270726</internalNodes>
      <leafValues>0.06274526 -0.92761046 -0.6059452 0.08225759</leafValues>
     </_>
     <_>
      <internalNodes>1 2 398 -0.0030882433 0 -1 399 0.025743231 -2 -3 400 -0.07549599</internalNodes>
      <leafValues>-0.7520831 0.5333852 1.1218306 0.009612046</leafValues>
     </_>
     <_>
      <internalNodes>1 2 401 -0.0029275918 0 -1 402 0.0063879658 -2 -3 403 0.0068965144</internalNodes>
      <leafValues>-0.6360059 -0.02118172 0.10187417 -0.45677722</leafValues>
     </_>
     <_>
      <internalNodes>1 2 404 -0.060143314 0 -1 405 -0.0073013413 -2 -3 406 -0.01088377</internalNodes>
      <leafValues>0.58210003 -0.41787 0.48561177 -0.012760556</leafValues>
     </_>
     <_>
      <internalNodes>1 2 407 -0.030830316 0 -1 408 0.006257011 -2 -3 409 0.24924959</internalNodes>
      <leafValues>0.005280957 0.5976571 -0.10524605 0.3519614</leafValues>
     </_>
     <_>
      <internalNodes>1 2 410 0.004222462 0 -1 411 -0.010504941 -2 -3 412 0.009905875</internalNodes>
      <leafValues>0.33420712 -0.25202888 -0.12977028 0.25576827</leafValues>
     </_>
     <_>
      <internalNodes>1 2 413 0.16060264 0 -1 414 -0.0014664575 -2 -3 415 -0.011478085</internalNodes>
      <leafValues>-0.19710526 0.09002358 0.32809606 -0.5385142</leafValues>
     </_>
     <_>
      <internalNodes>1 2 416 0.03360547 0 -1 417 0.027955428 -2 -3 418 -0.058182277</internalNodes>
      <leafValues>-0.011741261 0.48675418 0.5752219 -0.4916057</leafValues>
     </_>
     <_>
      <internalNodes>1 2 101 0.003435092 0 -1 419 1.688661e-05 -2 -3 420 -0.005533411</internalNodes>
      <leafValues>-0.10779391 0.17735669 0.43115452 -0.43254623</leafValues>
     </_>
     <_>
      <internalNodes>1 2 421 0.0027694409 0 -1 422 -0.0027033668 -2 -3 423 0.019552942</internalNodes>
      <leafValues>0.2785677 -0.24652572 0.22501785 -0.4326314</leafValues>
     </_>
     <_>
      <internalNodes>1 2 424 0.016162803 0 -1 425 -0.07694727 -2 -3 426 -0.0059681553</internalNodes>
      <leafValues>-0.52504855 0.04761854 -0.089386076 -1.1322792</leafValues>
     </_>
     <_>
      <internalNodes>1 2 427 -0.00035934034 0 -1 428 -0.0018651934 -2 -3 429 0.0043987576</internalNodes>
      <leafValues>0.45461646 -0.05210009 -0.22923946 0.34241948</leafValues>
     </_>
     <_>
      <internalNodes>1 2 430 0.0896518 0 -1 431 0.011464298 -2 -3 432 0.022878822</internalNodes>
      <leafValues>-0.009102329 0.61561894 -0.664428 1.2598445</leafValues>
     </_>
     <_>
      <internalNodes>1 2 433 -0.0028991546 0 -1 434 -0.009207922 -2 -3 435 0.07745345</internalNodes>
      <leafValues>-0.078180976 -1.0807933 0.08347242 -0.4001507</leafValues>
     </_>
     <_>
      <internalNodes>1 2 436 0.005465625 0 -1 437 0.011032669 -2 -3 438 0.08934348</internalNodes>
      <leafValues>0.13245335 -0.25829563 -0.21655154 1.0821446</leafValues>
     </_>
     <_>
      <internalNodes>1 2 439 0.013076951 0 -1 440 0.0060903174 -2 -3 441 0.02622382</internalNodes>
      <leafValues>0.14089872 -0.25751486 -0.3090307 0.15148316</leafValues>
     </_>
     <_>
      <internalNodes>1 2 442 0.0031975843 0 -1 382 -0.0036772517 -2 -3 443 -0.006855823</internalNodes>
      <leafValues>-0.3260292 0.012122709 -0.7834146 0.48374268</leafValues>
     </_>
     <_>
      <internalNodes>1 2 444 0.0023116928 0 -1 445 0.01126493 -2 -3 446 -0.07641748</internalNodes>
      <leafValues>0.059938364 -0.3384548 -1.231407 -0.38901263</leafValues>
     </_>
     <_>
      <internalNodes>1 2 447 0.0028148645 0 -1 448 0.016784597 -2 -3 449 0.022582088</internalNodes>
      <leafValues>-0.026053188 0.30976582 -0.67520803 0.46420065</leafValues>
     </_>
     <_>
      <internalNodes>1 2 450 -0.061819114 0 -1 451 0.018315434 -2 -3 452 0.0056214775</internalNodes>
      <leafValues>-0.46718985 1.0059611 -0.06886757 0.18804513</leafValues>
     </_>
     <_>
      <internalNodes>1 2 453 0.0034244491 0 -1 454 0.09972228 -2 -3 455 -0.07624246</internalNodes>
      <leafValues>-0.31238952 0.16809255 0.3887783 0.050888587</leafValues>
     </_>
     <_>
      <internalNodes>1 2 456 -0.040941715 0 -1 457 -0.009928131 -2 -3 458 -0.14746612</internalNodes>
      <leafValues>-0.59852004 0.7396215 -1.100998 -0.012672077</leafValues>
     </_>
     <_>
      <internalNodes>1 2 230 0.003413496 0 -1 459 -0.0033874833 -2 -3 460 -0.0039277184</internalNodes>
      <leafValues>0.2215021 -0.16746698 0.8020477 0.056171335</leafValues>
     </_>
     <_>
      <internalNodes>1 2 461 -0.3083681 0 -1 462 0.0143585075 -2 -3 463 0.044607654</internalNodes>
      <leafValues>0.8832681 -0.83697516 -0.11388739 0.16904326</leafValues>
     </_>
     <_>
      <internalNodes>1 2 464 -0.0030233902 0 -1 465 -0.05664333 -2 -3 466 -0.0012357892</internalNodes>
      <leafValues>1.4024585 -0.8070159 0.32730117 -0.065987624</leafValues>
     </_>
     <_>
      <internalNodes>1 2 467 0.025992446 0 -1 468 0.024341602 -2 -3 469 0.0018382038</internalNodes>
      <leafValues>-0.16393171 0.21243647 0.25422892 -0.30926937</leafValues>
     </_>
     <_>
      <internalNodes>1 2 470 -0.015137833 0 -1 471 -0.0006131502 -2 -3 472 0.036174938</internalNodes>
      <leafValues>-1.3477876 -0.353827 0.041032318 -1.246904</leafValues>
     </_>
     <_>
      <internalNodes>1 2 473 0.02081859 0 -1 474 -0.00050504046 -2 -3 475 0.0018995403</internalNodes>
      <leafValues>-0.3167471 0.02164299 0.13362338 0.961711</leafValues>
     </_>
     <_>
      <internalNodes>1 2 245 -0.0024018316 0 -1 476 0.022674505 -2 -3 477 -0.026429825</internalNodes>
      <leafValues>-0.7549823 1.8379676 0.76413804 0.0050982134</leafValues>
     </_>
     <_>
      <internalNodes>1 2 478 -0.1391371 0 -1 479 0.07892196 -2 -3 480 -0.0006345201</internalNodes>
      <leafValues>-0.72274303 1.802765 0.18962 -0.0679834</leafValues>
     </_>
     <_>
      <internalNodes>1 2 481 0.018174075 0 -1 482 0.0009758647 -2 -3 483 -0.0388214</internalNodes>
      <leafValues>-0.072334364 0.1918973 1.2651708 -1.0023478</leafValues>
     </_>
     <_>
      <internalNodes>1 2 484 0.0021909792 0 -1 485 0.018062957 -2 -3 486 0.1690045</internalNodes>
      <leafValues>-0.07963052 0.2928298 -0.4465169 0.24651591</leafValues>
     </_>
     <_>
      <internalNodes>1 2 487 0.072195515 0 -1 182 0.011614991 -2 -3 488 -0.01932035</internalNodes>
      <leafValues>-0.04817376 0.21027066 0.7430409 -1.2879148</leafValues>
     </_>
     <_>
      <internalNodes>1 2 489 -0.01152673 0 -1 490 -0.035212487 -2 -3 491 0.008397404</internalNodes>
      <leafValues>0.5964062 -1.009268 0.049529515 -0.67970127</leafValues>
     </_>
     <_>
      <internalNodes>1 2 492 0.0033947001 0 -1 493 0.00038009643 -2 -3 494 -0.006366258</internalNodes>
      <leafValues>-0.083993554 0.15268403 0.58155245 -0.5725309</leafValues>
     </_>
     <_>
      <internalNodes>1 2 495 6.175758e-05 0 -1 496 0.049526244 -2 -3 497 0.0001346553</internalNodes>
      <leafValues>-0.19806783 0.5317924 0.33032295 -0.0650996</leafValues>
     </_>
     <_>
      <internalNodes>1 2 233 0.0013665924 0 -1 498 -0.0073184073 -2 -3 499 0.014975686</internalNodes>
      <leafValues>-0.6367313 0.06584026 -0.47311345 0.6436765</leafValues>
     </_>
     <_>
      <internalNodes>1 2 500 0.0013561173 0 -1 501 0.023465127 -2 -3 502 0.0007592572</internalNodes>
      <leafValues>-0.0035767942 0.43938568 -0.59008366 0.107254766</leafValues>
     </_>
     <_>
      <internalNodes>1 2 503 0.0011863338 0 -1 504 0.00051186595 -2 -3 505 0.002419617</internalNodes>
      <leafValues>-0.057832 0.19611442 -0.46462825 0.20317927</leafValues>
     </_>
     <_>
      <internalNodes>1 2 506 -0.0007422807 0 -1 133 -0.005047052 -2 -3 507 0.00048179406</internalNodes>
      <leafValues>-0.46377757 0.28727043 -0.17951928 0.1766057</leafValues>
     </_>
     <_>
      <internalNodes>1 2 508 0.006574007 0 -1 509 -0.0017061098 -2 -3 510 0.031226937</internalNodes>
      <leafValues>-0.56398535 0.042412955 -0.6061492 1.2010938</leafValues>
     </_>
     <_>
      <internalNodes>1 2 511 0.041516617 0 -1 512 -0.03603839 -2 -3 513 0.06815621</internalNodes>
      <leafValues>-0.5090083 0.04574213 -0.05338673 -1.0568049</leafValues>
     </_>
     <_>
      <internalNodes>1 2 514 0.0018158165 0 -1 515 0.011869174 -2 -3 516 0.028631577</internalNodes>
      <leafValues>-0.26859736 0.23606773 0.13383427 -0.33799767</leafValues>
     </_>
     <_>
      <internalNodes>1 2 517 0.024437074 0 -1 75 -0.010289803 -2 -3 518 -0.026870549</internalNodes>
      <leafValues>0.53600246 -0.01623007 0.5748912 -1.339964</leafValues>
     </_>
     <_>
      <internalNodes>1 2 519 -0.001606409 0 -1 520 0.0058699935 -2 -3 521 0.0015538011</internalNodes>
      <leafValues>-0.09918503 0.40557647 -0.24124636 0.028764525</leafValues>
     </_>
     <_>
      <internalNodes>1 2 522 -0.008206688 0 -1 523 0.037134744 -2 -3 524 0.048385754</internalNodes>
      <leafValues>-0.6470164 0.09252261 0.05099281 -0.9360326</leafValues>
     </_>
     <_>
      <internalNodes>1 2 525 0.008489318 0 -1 526 0.07085947 -2 -3 527 0.067331925</internalNodes>
      <leafValues>0.07091622 -0.3530331 -0.6723044 1.6000512</leafValues>
     </_>
     <_>
      <internalNodes>1 2 528 -0.0021767353 0 -1 529 0.0036573706 -2 -3 530 0.04778848</internalNodes>
      <leafValues>0.20675746 -0.23218817 -0.19812408 0.25663993</leafValues>
     </_>
     <_>
      <internalNodes>1 2 95 -0.0055643218 0 -1 531 0.050293177 -2 -3 532 0.5986054</internalNodes>
      <leafValues>0.005627701 0.61207384 -0.07670904 0.61976904</leafValues>
     </_>
     <_>
      <internalNodes>1 2 533 -0.01105387 0 -1 534 0.0016685631 -2 -3 535 -0.001344007</internalNodes>
      <leafValues>-0.02281104 0.5247586 0.17416929 -0.14405547</leafValues>
     </_>
     <_>
      <internalNodes>1 2 536 0.0024421737 0 -1 537 -0.20091197 -2 -3 538 -0.046744764</internalNodes>
      <leafValues>-0.8149365 0.025611112 0.61502296 -0.72110015</leafValues>
     </_>
     <_>
      <internalNodes>1 2 539 -0.0035513728 0 -1 540 0.004945181 -2 -3 541 0.0048363074</internalNodes>
      <leafValues>1.4450072 -2.064011 0.098036945 -0.16914237</leafValues>
     </_>
     <_>
      <internalNodes>1 2 542 -0.0008462735 0 -1 543 0.014208385 -2 -3 544 -0.009866003</internalNodes>
      <leafValues>0.31875554 -0.58378553 -0.6718298 -0.029012945</leafValues>
     </_>
     <_>
      <internalNodes>1 2 545 -0.046545137 0 -1 546 0.0031674504 -2 -3 547 -0.021222128</internalNodes>
      <leafValues>-0.65402555 0.3818419 -0.18366005 0.106160074</leafValues>
     </_>
     <_>
      <internalNodes>1 2 548 0.0019575062 0 -1 549 -0.0009349855 -2 -3 550 -0.00085337524</internalNodes>
      <leafValues>-0.38343838 -0.011982255 -0.12051602 0.26969957</leafValues>
     </_>
     <_>
      <internalNodes>1 2 551 0.0027409603 0 -1 552 -0.0005915172 -2 -3 553 -0.04776808</internalNodes>
      <leafValues>-0.23944336 0.11878105 0.67808896 -0.44410035</leafValues>
     </_>
     <_>
      <internalNodes>1 2 554 -0.32194704 0 -1 555 0.36401063 -2 -3 556 -0.00061944703</internalNodes>
      <leafValues>-0.026202511 0.65006757 0.03815202 -0.14917853</leafValues>
     </_>
     <_>
      <internalNodes>1 2 557 -0.0019032978 0 -1 558 -0.010084333 -2 -3 559 0.004905262</internalNodes>
      <leafValues>0.60024524 -0.586458 -0.051476847 0.2768997</leafValues>
     </_>
     <_>
      <internalNodes>1 2 560 0.01658759 0 -1 561 0.009436679 -2 -3 562 0.084404714</internalNodes>
      <leafValues>-0.1472116 0.080199994 -0.21242718 0.8918011</leafValues>
     </_>
     <_>
      <internalNodes>1 2 563 -0.0014273631 0 -1 564 -0.060928386 -2 -3 565 -0.054947615</internalNodes>
      <leafValues>0.5454231 -0.47191262 -0.45555577 0.08839558</leafValues>
     </_>
     <_>
      <internalNodes>1 2 566 -0.0012252901 0 -1 567 -0.007055358 -2 -3 568 -0.0045255013</internalNodes>
      <leafValues>-0.12178109 0.46258178 0.056407075 -0.25366765</leafValues>
     </_>
     <_>
      <internalNodes>1 2 569 -3.35651e-05 0 -1 570 0.012043354 -2 -3 571 -0.0009178591</internalNodes>
      <leafValues>0.12126924 -0.4592971 -0.37417388 -0.022796007</leafValues>
     </_>
     <_>
      <internalNodes>1 2 385 0.010750603 0 -1 572 -0.013979407 -2 -3 573 -0.09086749</internalNodes>
      <leafValues>-0.3199669 0.018741457 0.7993168 0.090118244</leafValues>
     </_>
     <_>
      <internalNodes>1 2 574 -0.0006586656 0 -1 575 0.004202077 -2 -3 576 -0.0013033596</internalNodes>
      <leafValues>0.0026618917 0.4148877 0.25172666 -0.21884161</leafValues>
     </_>
     <_>
      <internalNodes>1 2 577 0.0020756656 0 -1 578 -0.030107766 -2 -3 579 -0.020288117</internalNodes>
      <leafValues>-0.30494437 0.047282275 0.6008271 -0.68479353</leafValues>
     </_>
     <_>
      <internalNodes>1 2 294 -0.015814606 0 -1 580 -0.023342997 -2 -3 429 0.007740911</internalNodes>
      <leafValues>1.1057522 -1.4071393 -0.025195222 0.56703645</leafValues>
     </_>
     <_>
      <internalNodes>1 2 581 0.008771909 0 -1 582 -0.008139655 -2 -3 583 -0.010571172</internalNodes>
      <leafValues>0.49845722 0.001245635 0.14440103 -0.6687362</leafValues>
     </_>
     <_>
      <internalNodes>1 2 584 0.0011702796 0 -1 585 0.0017494031 -2 -3 586 0.017449941</internalNodes>
      <leafValues>-0.019913642 -0.3616262 -0.08765505 0.3835036</leafValues>
     </_>
     <_>
      <internalNodes>1 2 587 -0.09224889 0 -1 588 0.014220901 -2 -3 589 -0.00055367494</internalNodes>
      <leafValues>-0.6002218 0.53540415 -0.16829467 0.12651728</leafValues>
     </_>
     <_>
      <internalNodes>1 2 503 -0.0011582351 0 -1 590 -0.0073424466 -2 -3 591 -0.0011290275</internalNodes>
      <leafValues>0.4671306 -0.39209685 -0.34956637 0.06939813</leafValues>
     </_>
     <_>
      <internalNodes>1 2 592 -0.0023717291 0 -1 593 0.02916428 -2 -3 594 -0.0032618328</internalNodes>
      <leafValues>-0.6150476 0.7179775 0.08286515 -0.082519025</leafValues>
     </_>
     <_>
      <internalNodes>1 2 595 -0.030411096 0 -1 596 -0.0057501486 -2 -3 597 -0.0059550386</internalNodes>
      <leafValues>0.9801035 -0.7968482 0.18574718 -0.0551182</leafValues>
     </_>
     <_>
      <internalNodes>1 2 598 0.0076337196 0 -1 599 -0.00082220754 -2 -3 600 -0.0010569147</internalNodes>
      <leafValues>0.21733455 -0.07485269 0.15773807 -0.27181944</leafValues>
     </_>
     <_>
      <internalNodes>1 2 601 -0.0020427427 0 -1 602 -0.00019139779 -2 -3 603 0.031030728</internalNodes>
      <leafValues>0.4597145 -0.12108334 -0.028103441 -0.5816884</leafValues>
     </_>
     <_>
      <internalNodes>1 2 604 0.055352278 0 -1 605 0.15593925 -2 -3 606 0.040688217</internalNodes>
      <leafValues>0.0591668 -0.64088476 -0.19314347 -1.1502286</leafValues>
     </_>
     <_>
      <internalNodes>1 2 607 0.0009721323 0 -1 608 0.0051434813 -2 -3 609 0.08413332</internalNodes>
      <leafValues>-0.28208375 0.015440982 0.05049312 0.5399247</leafValues>
     </_>
     <_>
      <internalNodes>1 2 610 -0.0012250214 0 -1 611 0.014006816 -2 -3 612 0.0019178957</internalNodes>
      <leafValues>-0.15794201 -0.97132134 0.105240695 -0.32130972</leafValues>
     </_>
     <_>
      <internalNodes>1 2 613 0.026066568 0 -1 614 -0.038906462 -2 -3 615 -0.047212355</internalNodes>
      <leafValues>-0.23390517 0.068439126 1.7433978 -0.7189131</leafValues>
     </_>
     <_>
      <internalNodes>1 2 616 -0.022765514 0 -1 617 0.022838276 -2 -3 618 0.00091463793</internalNodes>
      <leafValues>-0.23613968 0.6621696 -0.11609423 0.110374674</leafValues>
     </_>
     <_>
      <internalNodes>1 2 619 0.002389912 0 -1 620 0.036043525 -2 -3 621 0.061837737</internalNodes>
      <leafValues>0.05297672 -0.7423075 -0.5945963 0.31399968</leafValues>
     </_>
     <_>
      <internalNodes>1 2 622 0.001636876 0 -1 623 -0.00017582523 -2 -3 624 -0.015395267</internalNodes>
      <leafValues>0.11516774 -0.21652013 -1.9550532 0.19273563</leafValues>
     </_>
     <_>
      <internalNodes>1 2 625 -0.065890424 0 -1 626 0.08367585 -2 -3 627 -0.00090187625</internalNodes>
      <leafValues>0.70567465 -0.10150894 -0.33621618 -0.007928474</leafValues>
     </_>
     <_>
      <internalNodes>1 2 628 0.012650179 0 -1 629 -0.08119024 -2 -3 630 0.021819267</internalNodes>
      <leafValues>0.4846039 -0.10921292 0.4484063 -0.19787197</leafValues>
     </_>
     <_>
      <internalNodes>1 2 631 -0.009760719 0 -1 632 -0.0047670742 -2 -3 633 0.103914484</internalNodes>
      <leafValues>0.44882149 -0.20701039 -0.006326227 0.4184568</leafValues>
     </_>
     <_>
      <internalNodes>1 2 634 0.008703092 0 -1 635 -0.0048514465 -2 -3 636 0.005413328</internalNodes>
      <leafValues>0.38895646 -0.025686385 -0.4889252 0.77333736</leafValues>
     </_>
     <_>
      <internalNodes>1 2 637 0.0010441956 0 -1 638 -0.19591008 -2 -3 639 0.0008874426</internalNodes>
      <leafValues>-0.5512844 0.07936981 -0.54815274 0.07887286</leafValues>
     </_>
     <_>
      <internalNodes>1 2 640 -0.0036056852 0 -1 641 0.0002289913 -2 -3 642 0.0016346956</internalNodes>
      <leafValues>-0.07736542 0.19108896 -0.3981408 0.06859095</leafValues>
     </_>
     <_>
      <internalNodes>1 2 643 -0.004615476 0 -1 644 0.0015872353 -2 -3 645 -0.0012295608</internalNodes>
      <leafValues>-0.8533586 0.18770856 0.17865892 -0.06895637</leafValues>
     </_>
     <_>
      <internalNodes>1 2 646 0.03868773 0 -1 647 0.030260358 -2 -3 648 0.024887435</internalNodes>
      <leafValues>-0.20326707 0.2012227 0.0061289864 0.38730618</leafValues>
     </_>
     <_>
      <internalNodes>1 2 649 0.050377376 0 -1 650 0.028846331 -2 -3 651 0.040295146</internalNodes>
      <leafValues>-0.0013274398 -0.6264014 0.8689016 -0.7795864</leafValues>
     </_>
     <_>
      <internalNodes>1 2 652 5.2395382e-05 0 -1 653 0.01087933 -2 -3 654 -0.010965658</internalNodes>
      <leafValues>-0.21694165 0.090202406 -0.36511192 0.17231798</leafValues>
     </_>
     <_>
      <internalNodes>1 2 643 0.0040458776 0 -1 655 0.15229468 -2 -3 656 0.0040930854</internalNodes>
      <leafValues>0.03759203 -1.2590734 -0.7932887 0.29980686</leafValues>
     </_>
     <_>
      <internalNodes>1 2 657 0.031573527 0 -1 658 0.16700086 -2 -3 659 0.02359578</internalNodes>
      <leafValues>0.048961148 -0.94949174 -0.4539588 0.6487408</leafValues>
     </_>
     <_>
      <internalNodes>1 2 660 0.002229664 0 -1 661 0.0037505655 -2 -3 662 -0.018421557</internalNodes>
      <leafValues>-0.4978137 0.16751449 0.4106084 0.015509943</leafValues>
     </_>
     <_>
      <internalNodes>1 2 663 -0.0055593643 0 -1 664 0.019473255 -2 -3 665 -4.478939e-05</internalNodes>
      <leafValues>-0.04846936 0.4417468 0.14037184 -0.23659366</leafValues>
     </_>
     <_>
      <internalNodes>1 2 666 0.0029245717 0 -1 667 0.050402783 -2 -3 668 0.1797851</internalNodes>
      <leafValues>-0.044610023 0.18443064 -0.24954386 -1.1867306</leafValues>
     </_>
     <_>
      <internalNodes>1 2 669 0.00092918205 0 -1 670 -0.0041695423 -2 -3 671 0.01723238</internalNodes>
      <leafValues>-0.25626305 0.26203823 -0.21809979 0.18674049</leafValues>
     </_>
     <_>
      <internalNodes>1 2 672 0.00063931127 0 -1 673 -0.030492835 -2 -3 674 0.015949475</internalNodes>
      <leafValues>-0.75931716 0.06698505 -0.2218828 -1.0175862</leafValues>
     </_>
     <_>
      <internalNodes>1 2 675 0.004144457 0 -1 676 -0.0024489602 -2 -3 677 0.10813987</internalNodes>
      <leafValues>0.31015402 -0.02374799 -0.23969212 -1.2780665</leafValues>
     </_>
     <_>
      <internalNodes>1 2 678 -0.064493805 0 -1 679 -0.20735636 -2 -3 680 0.0016763982</internalNodes>
      <leafValues>2.0422907 -1.1827414 0.0379459 -0.5040022</leafValues>
     </_>
     <_>
      <internalNodes>1 2 681 0.015446329 0 -1 682 -0.0037269304 -2 -3 683 -0.08732436</internalNodes>
      <leafValues>0.12199387 -0.26652855 -0.47593883 0.16366048</leafValues>
     </_>
     <_>
      <internalNodes>1 2 2 -0.012781494 0 -1 684 -0.0010573389 -2 -3 685 0.0072677294</internalNodes>
      <leafValues>0.10963974 -0.16697693 0.51925516 -0.4168391</leafValues>
     </_>
     <_>
      <internalNodes>1 2 686 0.02895623 0 -1 687 -0.019201472 -2 -3 688 -0.0010634977</internalNodes>
      <leafValues>-0.36279786 0.062127773 0.049467728 -0.6316192</leafValues>
     </_>
     <_>
      <internalNodes>1 2 689 -0.0038166633 0 -1 690 0.26985127 -2 -3 691 0.0015090605</internalNodes>
      <leafValues>0.12629856 -0.5188301 -0.38011238 0.15606181</leafValues>
     </_>
     <_>
      <internalNodes>1 2 692 0.020144932 0 -1 693 0.004505836 -2 -3 694 -0.12096013</internalNodes>
      <leafValues>0.0010341147 -0.38267764 -0.98987675 0.98831826</leafValues>
     </_>
     <_>
      <internalNodes>1 2 695 -0.0008050789 0 -1 696 0.018435571 -2 -3 697 -0.00424027</internalNodes>
      <leafValues>-0.33922753 0.5723273 -0.35883638 0.0692929</leafValues>
     </_>
     <_>
      <internalNodes>1 2 698 -0.031109434 0 -1 699 0.015698487 -2 -3 700 0.002724192</internalNodes>
      <leafValues>-1.0520812 0.40140176 -0.061266165 0.17049968</leafValues>
     </_>
     <_>
      <internalNodes>1 2 701 0.005265086 0 -1 702 0.0014014095 -2 -3 703 -0.0070337607</internalNodes>
      <leafValues>0.067781515 -0.3334707 0.62344724 -0.6618608</leafValues>
     </_>
     <_>
      <internalNodes>1 2 704 -0.030957973 0 -1 705 0.0013246394 -2 -3 706 0.0012735308</internalNodes>
      <leafValues>-0.07600925 0.7664278 -0.20346281 0.0744678</leafValues>
     </_>
     <_>
      <internalNodes>1 2 707 -0.02941754 0 -1 708 0.031500798 -2 -3 709 -0.018672256</internalNodes>
      <leafValues>-0.06364843 -1.0863692 0.30134863 -0.021829555</leafValues>
     </_>
     <_>
      <internalNodes>1 2 710 0.006032815 0 -1 711 -0.00032039726 -2 -3 712 -0.005361706</internalNodes>
      <leafValues>0.06417107 -0.20323902 0.3798574 0.009385757</leafValues>
     </_>
     <_>
      <internalNodes>1 2 713 0.062423594 0 -1 714 -0.0073221005 -2 -3 715 0.51373756</internalNodes>
      <leafValues>-0.46238422 0.04548404 -0.60583943 1.7132667</leafValues>
     </_>
     <_>
      <internalNodes>1 2 716 0.005994289 0 -1 717 -0.049838398 -2 -3 718 -0.0016029906</internalNodes>
      <leafValues>-0.85253453 0.05456631 -0.4682247 0.098606355</leafValues>
     </_>
     <_>
      <internalNodes>1 2 719 -0.003237667 0 -1 720 0.0101539865 -2 -3 721 -0.0017199768</internalNodes>
      <leafValues>0.11731296 0.86388946 -0.2918988 -0.010866649</leafValues>
     </_>
     <_>
      <internalNodes>1 2 722 0.12079173 0 -1 723 0.011758891 -2 -3 724 -0.23812494</internalNodes>
      <leafValues>-0.018407626 0.21510547 1.451024 -1.798792</leafValues>
     </_>
     <_>
      <internalNodes>1 2 725 -0.004793075 0 -1 726 0.092224725 -2 -3 727 0.007911887</internalNodes>
      <leafValues>-0.5235483 1.9629021 -0.035023768 0.12764642</leafValues>
     </_>
     <_>
      <internalNodes>1 2 728 -0.100792095 0 -1 729 -0.007745284 -2 -3 730 0.013818175</internalNodes>
      <leafValues>0.20472117 -0.50430334 -0.016971761 0.43742913</leafValues>
     </_>
     <_>
      <internalNodes>1 2 731 0.030134104 0 -1 732 0.016716419 -2 -3 733 0.059363402</internalNodes>
      <leafValues>0.018437788 -0.3357834 0.58567405 -1.049072</leafValues>
     </_>
     <_>
      <internalNodes>1 2 734 -0.09334939 0 -1 735 -0.027473718 -2 -3 736 0.054580934</internalNodes>
      <leafValues>-0.51050496 0.9914342 -0.037592884 0.83954453</leafValues>
     </_>
     <_>
      <internalNodes>1 2 737 0.0053845113 0 -1 738 0.012454202 -2 -3 739 0.00028817554</internalNodes>
      <leafValues>-0.087671 0.9328017 -0.021270389 0.5133993</leafValues>
     </_>
     <_>
      <internalNodes>1 2 740 0.06986053 0 -1 741 -0.028146671 -2 -3 742 0.008069109</internalNodes>
      <leafValues>-0.505292 0.0604291 -0.679634 0.2863859</leafValues>
     </_>
     <_>
      <internalNodes>1 2 743 -0.00028204836 0 -1 744 0.0012023328 -2 -3 745 0.009588215</internalNodes>
      <leafValues>-0.06558847 -0.5440915 0.03609009 0.45075396</leafValues>
     </_>
     <_>
      <internalNodes>1 2 746 -0.0015746027 0 -1 747 -0.018962888 -2 -3 507 0.0036273808</internalNodes>
      <leafValues>0.24181646 -0.4083799 0.0021310695 0.6334525</leafValues>
     </_>
     <_>
      <internalNodes>1 2 748 -0.00092316815 0 -1 749 -0.0015857539 -2 -3 750 0.0115852645</internalNodes>
      <leafValues>0.051820546 -0.5670688 0.09719997 -0.32624507</leafValues>
     </_>
     <_>
      <internalNodes>1 2 751 0.1275849 0 -1 752 -0.0052449517 -2 -3 753 -0.00577634</internalNodes>
      <leafValues>-0.10529499 0.0872155 -0.8621802 0.099559784</leafValues>
     </_>
     <_>
      <internalNodes>1 2 754 0.025039008 0 -1 755 0.19929625 -2 -3 756 0.2711115</internalNodes>
      <leafValues>-0.002732242 -0.2912297 0.37613937 1.6810982</leafValues>
     </_>
     <_>
      <internalNodes>1 2 757 -0.086273775 0 -1 758 0.3090885 -2 -3 170 -0.0023456241</internalNodes>
      <leafValues>0.6417247 -1.252518 0.1739259 -0.08649195</leafValues>
     </_>
     <_>
      <internalNodes>1 2 759 0.04052751 0 -1 760 0.008475568 -2 -3 761 -0.0041520954</internalNodes>
      <leafValues>-0.01597212 0.3053387 -0.74433124 -0.06903278</leafValues>
     </_>
     <_>
      <internalNodes>1 2 762 -0.012385079 0 -1 763 0.018885091 -2 -3 126 0.0050429353</internalNodes>
      <leafValues>-0.23592354 1.1979653 -0.07606661 0.30313975</leafValues>
     </_>
     <_>
      <internalNodes>1 2 764 0.005466832 0 -1 765 0.048547644 -2 -3 766 -6.2513405e-05</internalNodes>
      <leafValues>-0.120911665 0.19273771 0.3709641 -0.13759634</leafValues>
     </_>
     <_>
      <internalNodes>1 2 767 -0.0004828464 0 -1 768 -0.0020146242 -2 -3 769 -0.04164342</internalNodes>
      <leafValues>0.18767501 -0.37647054 -0.48757902 0.08883055</leafValues>
     </_>
     <_>
      <internalNodes>1 2 770 0.029124267 0 -1 236 -0.00063019467 -2 -3 771 0.021306336</internalNodes>
      <leafValues>-0.28323016 0.09626398 -0.05161769 -0.63515073</leafValues>
     </_>
     <_>
      <internalNodes>1 2 772 -0.009677345 0 -1 773 0.1867077 -2 -3 774 -0.0032316877</internalNodes>
      <leafValues>0.08340289 0.7552725 -0.34862122 0.0052182875</leafValues>
     </_>
     <_>
      <internalNodes>1 2 775 0.030660331 0 -1 776 0.14911243 -2 -3 777 0.04845285</internalNodes>
      <leafValues>-0.03226762 -0.906019 0.39692023 -0.6361113</leafValues>
     </_>
     <_>
      <internalNodes>1 2 778 0.00045290706 0 -1 779 0.07901196 -2 -3 780 -0.0028096524</internalNodes>
      <leafValues>-0.087918386 1.328909 0.2851012 -0.07493487</leafValues>
     </_>
     <_>
      <internalNodes>1 2 781 0.009716501 0 -1 782 0.0048185596 -2 -3 783 -0.038149163</internalNodes>
      <leafValues>0.0076055117 -0.29577807 0.6396365 -0.038288258</leafValues>
     </_>
     <_>
      <internalNodes>1 2 784 -0.050849184 0 -1 785 0.0058921957 -2 -3 786 0.07110008</internalNodes>
      <leafValues>-0.53689206 0.21051516 0.058529176 -1.1144053</leafValues>
     </_>
     <_>
      <internalNodes>1 2 787 4.369455e-05 0 -1 788 -0.016145214 -2 -3 789 -0.02085974</internalNodes>
      <leafValues>0.47998556 -0.16105717 -0.28661072 0.12732224</leafValues>
     </_>
     <_>
      <internalNodes>1 2 790 -0.017877586 0 -1 791 0.0187038 -2 -3 792 -0.017264236</internalNodes>
      <leafValues>-0.40240082 1.4179584 0.30248764 -0.014726297</leafValues>
     </_>
     <_>
      <internalNodes>1 2 793 0.016964905 0 -1 794 -0.0020469083 -2 -3 795 -0.06966178</internalNodes>
      <leafValues>-0.48429474 -0.017153729 -0.20667171 0.49925488</leafValues>
     </_>
     <_>
      <internalNodes>1 2 796 -0.11247784 0 -1 797 -0.24814412 -2 -3 798 -0.01055309</internalNodes>
      <leafValues>1.7271185 0.081225336 0.43826342 -0.0395724</leafValues>
     </_>
     <_>
      <internalNodes>1 2 799 -4.9255235e-05 0 -1 800 0.005874373 -2 -3 801 0.00018742467</internalNodes>
      <leafValues>-0.07443427 0.2756235 0.00061213353 -0.3482467</leafValues>
     </_>
     <_>
      <internalNodes>1 2 802 0.023054846 0 -1 803 -0.00059545884 -2 -3 804 0.07662964</internalNodes>
      <leafValues>-0.118650876 0.10225424 -0.47773537 0.9107179</leafValues>
     </_>
     <_>
      <internalNodes>1 2 805 0.029938295 0 -1 806 -0.038809277 -2 -3 807 -0.019353384</internalNodes>
      <leafValues>0.878528 0.00046087144 0.82920873 -1.2266788</leafValues>
     </_>
     <_>
      <internalNodes>1 2 808 -0.004313959 0 -1 809 -0.012323702 -2 -3 810 0.01865026</internalNodes>
      <leafValues>-0.96821415 -0.0008465521 -0.0011130768 0.5472412</leafValues>
     </_>
     <_>
      <internalNodes>1 2 811 0.01950391 0 -1 812 0.0048278607 -2 -3 813 0.112179995</internalNodes>
      <leafValues>0.009148997 -0.49924308 0.66179466 -0.6808871</leafValues>
     </_>
     <_>
      <internalNodes>1 2 814 0.0011940311 0 -1 815 -0.061044812 -2 -3 816 0.00053662155</internalNodes>
      <leafValues>-0.6120884 -0.024463726 -0.03930598 0.2892843</leafValues>
     </_>
     <_>
      <internalNodes>1 2 817 -0.027433868 0 -1 818 0.32753173 -2 -3 819 -0.002723814</internalNodes>
      <leafValues>-0.45576325 3.3094976 0.0906747 -0.043249</leafValues>
     </_>
     <_>
      <internalNodes>1 2 820 0.038394645 0 -1 821 -0.0021837698 -2 -3 822 -0.013311071</internalNodes>
      <leafValues>0.33877754 -0.10502373 -0.45774835 0.104053475</leafValues>
     </_>
     <_>
      <internalNodes>1 2 823 0.007075172 0 -1 824 0.00096538174 -2 -3 825 -0.026157625</internalNodes>
      <leafValues>-0.026267301 0.26286218 0.4369741 -0.61663187</leafValues>
     </_>
     <_>
      <internalNodes>1 2 826 -0.000371136 0 -1 827 -0.003630377 -2 -3 828 0.0009902522</internalNodes>
      <leafValues>0.092162326 -0.38926306 -0.05176418 0.18189183</leafValues>
     </_>
     <_>
      <internalNodes>1 2 829 -0.0010886176 0 -1 830 0.0026862775 -2 -3 831 -0.008178733</internalNodes>
      <leafValues>0.2414721 -0.1883236 -0.34830722 0.0124494415</leafValues>
     </_>
     <_>
      <internalNodes>1 2 832 -0.0582456 0 -1 833 -0.023070613 -2 -3 834 0.38739565</internalNodes>
      <leafValues>-1.1266719 0.49574345 -0.0036137765 -0.8108922</leafValues>
     </_>
     <_>
      <internalNodes>1 2 835 0.043148987 0 -1 140 -0.0013325141 -2 -3 836 -0.11457163</internalNodes>
      <leafValues>-0.1984195 0.06626463 -1.1577322 -0.17200015</leafValues>
     </_>
     <_>
      <internalNodes>1 2 837 0.013702542 0 -1 838 0.0074890098 -2 -3 46 0.00733178</internalNodes>
      <leafValues>-0.022635948 0.31987506 -0.7153571 0.5072637</leafValues>
     </_>
     <_>
      <internalNodes>1 2 839 -0.012736468 0 -1 840 0.013304647 -2 -3 841 0.003506281</internalNodes>
      <leafValues>0.20062089 -0.3910261 -0.28456196 0.118764624</leafValues>
     </_>
     <_>
      <internalNodes>1 2 842 -0.0016488445 0 -1 843 0.0062058275 -2 -3 844 0.0947437</internalNodes>
      <leafValues>-0.5948888 0.38437155 0.01367414 0.70815605</leafValues>
     </_>
     <_>
      <internalNodes>1 2 845 -0.0061244974 0 -1 846 -0.0012778526 -2 -3 847 -0.009800907</internalNodes>
      <leafValues>-0.8466606 -0.06827877 -0.3452589 0.064110786</leafValues>
     </_>
     <_>
      <internalNodes>1 2 848 -0.049296223 0 -1 849 0.19746429 -2 -3 850 -0.004096943</internalNodes>
      <leafValues>-0.75349545 2.0812576 0.26192477 -0.028222926</leafValues>
     </_>
     <_>
      <internalNodes>1 2 851 -0.00028444477 0 -1 852 0.009721258 -2 -3 853 -0.009428075</internalNodes>
      <leafValues>-0.07855947 0.2432654 0.17928798 -0.19370604</leafValues>
     </_>
     <_>
      <internalNodes>1 2 854 0.0029501715 0 -1 855 5.501105e-05 -2 -3 856 0.028839847</internalNodes>
      <leafValues>-0.2276403 0.07139248 0.42714617 -0.10765067</leafValues>
     </_>
     <_>
      <internalNodes>1 2 857 -0.14473817 0 -1 858 0.023287665 -2 -3 859 -0.031130562</internalNodes>
      <leafValues>-0.38685104 0.42990035 0.65097296 0.029984847</leafValues>
     </_>
     <_>
      <internalNodes>1 2 860 0.09507263 0 -1 861 -0.008207826 -2 -3 862 0.014798796</internalNodes>
      <leafValues>-0.445924 -0.0011839813 0.7981442 -0.09176932</leafValues>
     </_>
     <_>
      <internalNodes>1 2 863 -0.0053389063 0 -1 864 0.103164166 -2 -3 865 0.002989571</internalNodes>
      <leafValues>-0.4504973 1.9049302 0.06367064 -0.23638187</leafValues>
     </_>
     <_>
      <internalNodes>1 2 866 -0.00046534743 0 -1 867 0.17220074 -2 -3 868 0.0017312046</internalNodes>
      <leafValues>-0.052881364 -0.5964718 -0.011608623 0.21737963</leafValues>
     </_>
     <_>
      <internalNodes>1 2 869 -0.0018510134 0 -1 870 -0.025838094 -2 -3 871 0.11049547</internalNodes>
      <leafValues>0.6536757 -0.5377423 0.030525329 -1.4308718</leafValues>
     </_>
     <_>
      <internalNodes>1 2 872 0.016230542 0 -1 873 -0.0058946637 -2 -3 874 -0.0216751</internalNodes>
      <leafValues>-0.6312759 -0.017692907 0.49575114 -0.0069786063</leafValues>
     </_>
     <_>
      <internalNodes>1 2 875 0.00059978524 0 -1 274 0.003852431 -2 -3 876 -0.032150716</internalNodes>
      <leafValues>0.1125936 -0.45235962 0.23460197 -0.21150309</leafValues>
     </_>
     <_>
      <internalNodes>1 2 877 -0.0020298671 0 -1 878 -0.010678054 -2 -3 879 -0.0027480787</internalNodes>
      <leafValues>-0.07064053 0.3122432 0.22071795 -0.11026889</leafValues>
     </_>
     <_>
      <internalNodes>1 2 880 0.04247915 0 -1 881 0.09942016 -2 -3 882 0.0005643999</internalNodes>
      <leafValues>-0.06548534 0.88688815 -0.095059104 0.35119477</leafValues>
     </_>
     <_>
      <internalNodes>1 2 883 -0.00032177332 0 -1 884 0.013509429 -2 -3 885 -0.02662465</internalNodes>
      <leafValues>-0.11087641 0.262215 0.26859814 -0.13330553</leafValues>
     </_>
     <_>
      <internalNodes>1 2 886 -0.036652513 0 -1 887 0.008417073 -2 -3 888 -0.004081851</internalNodes>
      <leafValues>-0.60863185 1.4467365 0.23663145 -0.017935159</leafValues>
     </_>
     <_>
      <internalNodes>1 2 889 -0.0068585426 0 -1 890 0.007977187 -2 -3 891 0.114819124</internalNodes>
      <leafValues>-1.1729393 -0.2133434 0.007303283 0.38665813</leafValues>
     </_>
     <_>
      <internalNodes>1 2 892 -0.0064448626 0 -1 893 0.0034525157 -2 -3 894 0.014759063</internalNodes>
      <leafValues>0.04806841 1.2937641 -0.011543632 -1.2242466</leafValues>
     </_>
     <_>
      <internalNodes>1 2 895 0.008456498 0 -1 896 0.0058532227 -2 -3 897 -0.01851695</internalNodes>
      <leafValues>0.12121618 -0.31423646 0.17846206 -0.28623796</leafValues>
     </_>
     <_>
      <internalNodes>1 2 898 -0.029303107 0 -1 899 -0.0011649571 -2 -3 900 -0.0001708778</internalNodes>
      <leafValues>0.19242953 -0.49108112 0.1495454 -0.10364479</leafValues>
     </_>
     <_>
      <internalNodes>1 2 901 -0.002591671 0 -1 902 0.00027124927 -2 -3 903 -0.11256473</internalNodes>
      <leafValues>-0.06077655 0.3278098 -0.37391868 0.010327199</leafValues>
     </_>
     <_>
      <internalNodes>1 2 904 -0.00010622978 0 -1 905 -0.0011231916 -2 -3 906 -0.081083685</internalNodes>
      <leafValues>0.103411764 -0.14416926 -0.24954863 0.24821217</leafValues>
     </_>
     <_>
      <internalNodes>1 2 907 0.01801729 0 -1 908 0.2013221 -2 -3 909 0.29988867</internalNodes>
      <leafValues>-0.021756606 -1.1568223 0.5286594 -0.57458156</leafValues>
     </_>
     <_>
      <internalNodes>1 2 910 0.012595015 0 -1 911 0.025194343 -2 -3 912 -0.005418188</internalNodes>
      <leafValues>0.0011740584 0.34214085 -0.45573953 0.08130762</leafValues>
     </_>
     <_>
      <internalNodes>1 2 913 0.013539425 0 -1 914 0.024108052 -2 -3 915 0.06909771</internalNodes>
      <leafValues>0.07493746 -0.4492721 -0.16608337 -1.5928334</leafValues>
     </_>
     <_>
      <internalNodes>1 2 916 0.0042572306 0 -1 917 -0.043503262 -2 -3 918 0.0010032919</internalNodes>
      <leafValues>0.2827802 -0.22653273 0.137209 -0.33401635</leafValues>
     </_>
     <_>
      <internalNodes>1 2 919 0.014550242 0 -1 920 -0.0010189969 -2 -3 921 0.039445538</internalNodes>
      <leafValues>-0.25099578 0.06734387 -0.41162303 0.95509326</leafValues>
     </_>
     <_>
      <internalNodes>1 2 922 -6.780382e-05 0 -1 923 -0.086575076 -2 -3 924 0.0017849933</internalNodes>
      <leafValues>-0.20747912 0.16976926 -0.1641515 0.15605341</leafValues>
     </_>
     <_>
      <internalNodes>1 2 925 0.020552106 0 -1 926 0.0041804165 -2 -3 927 0.0016016855</internalNodes>
      <leafValues>-0.056168273 0.09038456 -0.18154654 -1.2385877</leafValues>
     </_>
     <_>
      <internalNodes>1 2 928 -0.0045528114 0 -1 929 -0.0005466477 -2 -3 930 0.002427008</internalNodes>
      <leafValues>0.42522562 -0.050877623 -0.16725709 0.23257655</leafValues>
     </_>
     <_>
      <internalNodes>1 2 931 4.165597e-05 0 -1 932 -0.009992497 -2 -3 933 0.00035046937</internalNodes>
      <leafValues>-0.36236712 -0.020254223 -0.12125003 0.17783475</leafValues>
     </_>
     <_>
      <internalNodes>1 2 934 -0.069717616 0 -1 935 0.040476665 -2 -3 936 -0.07646704</internalNodes>
      <leafValues>-0.8649696 0.52346414 -0.09274637 0.1140974</leafValues>
     </_>
     <_>
      <internalNodes>1 2 937 -0.0031668167 0 -1 938 0.034471676 -2 -3 939 -0.0071257297</internalNodes>
      <leafValues>0.069021985 -0.67396814 -0.34191117 0.05203584</leafValues>
     </_>
     <_>
      <internalNodes>1 2 940 -0.038668647 0 -1 941 -0.018513173 -2 -3 942 0.0123877</internalNodes>
      <leafValues>0.7318207 -0.6262026 -0.1619071 0.04298218</leafValues>
     </_>
     <_>
      <internalNodes>1 2 943 -0.0036173067 0 -1 944 -0.012914816 -2 -3 945 0.021438273</internalNodes>
      <leafValues>1.4847986 -0.9020481 0.01775094 -0.6897019</leafValues>
     </_>
     <_>
      <internalNodes>1 2 946 0.01393204 0 -1 947 0.022094965 -2 -3 948 0.00063486747</internalNodes>
      <leafValues>0.18551774 -0.052758694 -0.30571222 0.37558845</leafValues>
     </_>
     <_>
      <internalNodes>1 2 949 0.002032679 0 -1 950 0.00022850416 -2 -3 951 0.009770358</internalNodes>
      <leafValues>0.10562461 -0.14636175 -0.6541417 0.15864256</leafValues>
     </_>
     <_>
      <internalNodes>1 2 952 0.039783824 0 -1 953 0.003678706 -2 -3 954 -0.08664127</internalNodes>
      <leafValues>-0.08597132 0.1736425 -0.7900956 0.49945226</leafValues>
     </_>
     <_>
      <internalNodes>1 2 955 0.0014533291 0 -1 956 -0.005196466 -2 -3 957 0.0048598126</internalNodes>
      <leafValues>-0.16817038 0.0954601 -0.4200819 0.1456011</leafValues>
     </_>
     <_>
      <internalNodes>1 2 958 0.02861948 0 -1 959 0.19103628 -2 -3 960 0.008186431</internalNodes>
      <leafValues>0.0034899812 0.427146 -0.7286634 0.41521114</leafValues>
     </_>
     <_>
      <internalNodes>1 2 961 0.0009754203 0 -1 962 0.22493757 -2 -3 963 -0.060129046</internalNodes>
      <leafValues>-0.082474194 0.6094729 1.0231689 0.11395164</leafValues>
     </_>
     <_>
      <internalNodes>1 2 964 0.018808322 0 -1 965 0.008655356 -2 -3 966 -0.045219414</internalNodes>
      <leafValues>0.008229379 0.7939748 1.8081694 -0.33172137</leafValues>
     </_>
     <_>
      <internalNodes>1 2 967 0.030441018 0 -1 968 -0.1244943 -2 -3 969 -0.1932342</internalNodes>
      <leafValues>-0.98917377 -0.02273566 -1.0424378 0.43280113</leafValues>
     </_>
     <_>
      <internalNodes>1 2 970 -0.00066839065 0 -1 971 0.20672095 -2 -3 972 0.0070720743</internalNodes>
      <leafValues>-0.18041894 -1.3161507 0.11603869 -0.11710156</leafValues>
     </_>
     <_>
      <internalNodes>1 2 973 -0.0435154 0 -1 974 0.0014646065 -2 -3 975 -0.0027557537</internalNodes>
      <leafValues>0.027193615 -0.92817396 -0.25302938 0.048080537</leafValues>
     </_>
     <_>
      <internalNodes>1 2 976 -0.00026554152 0 -1 977 -0.002764321 -2 -3 978 -0.009692424</internalNodes>
      <leafValues>0.3138945 -0.02768041 0.19777319 -0.29553106</leafValues>
     </_>
     <_>
      <internalNodes>1 2 979 0.018140022 0 -1 980 -0.1640688 -2 -3 981 -0.009330862</internalNodes>
      <leafValues>-0.60707676 0.041413087 0.3858706 -0.5358641</leafValues>
     </_>
     <_>
      <internalNodes>1 2 982 -0.045095596 0 -1 983 -0.0031329843 -2 -3 984 -0.0072170356</internalNodes>
      <leafValues>-0.74021524 1.835767 -0.21229127 0.03168962</leafValues>
     </_>
     <_>
      <internalNodes>1 2 985 -0.016833633 0 -1 986 -0.01351862 -2 -3 987 -0.16668253</internalNodes>
      <leafValues>1.069931 0.048360318 -0.61054003 -0.0037780707</leafValues>
     </_>
     <_>
      <internalNodes>1 2 988 0.0016446924 0 -1 989 -0.0017824592 -2 -3 990 -0.0006901913</internalNodes>
      <leafValues>-0.5959441 -0.038552172 0.4215747 -0.107987456</leafValues>
     </_>
     <_>
      <internalNodes>1 2 991 0.0176179 0 -1 992 -0.019684378 -2 -3 993 0.022508778</internalNodes>
      <leafValues>-0.13124207 0.09675646 -0.1721432 1.2625334</leafValues>
     </_>
     <_>
      <internalNodes>1 2 994 0.020448912 0 -1 995 -0.023249999 -2 -3 996 -0.03136246</internalNodes>
      <leafValues>0.19562452 -0.06399431 1.1811826 0.18317604</leafValues>
     </_>
     <_>
      <internalNodes>1 2 997 0.004639346 0 -1 998 -0.0059635993 -2 -3 999 -0.0040199235</internalNodes>
      <leafValues>-0.46198517 -0.020081582 -0.02995623 0.4311261</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1000 -0.012992842 0 -1 1001 -0.026557833 -2 -3 1002 0.006178518</internalNodes>
      <leafValues>-0.6187617 -0.042013947 0.032585677 0.7384921</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1003 -0.001533713 0 -1 1004 0.0015934589 -2 -3 1005 0.024464231</internalNodes>
      <leafValues>0.16059719 -0.5341244 -0.20426457 0.19849847</leafValues>
     </_>
    </weakClassifiers>
   </_>
   <_>
    <maxWeakCount>396</maxWeakCount>
    <stageThreshold>9.950772</stageThreshold>
    <weakClassifiers>
     <_>
      <internalNodes>1 2 0 0.021794785 0 -1 1 -0.062402956 -2 -3 2 -0.013160417</internalNodes>
      <leafValues>0.44526705 -1.1022056 1.8581517 0.60610723</leafValues>
     </_>
     <_>
      <internalNodes>1 2 3 0.009359221 0 -1 4 0.004588536 -2 -3 5 -0.0064327433</internalNodes>
      <leafValues>-1.6578242 -0.07759767 0.8955035 -0.823056</leafValues>
     </_>
     <_>
      <internalNodes>1 2 6 0.0021167006 0 -1 7 0.09885903 -2 -3 8 0.0036063187</internalNodes>
      <leafValues>-0.8700535 0.50516224 0.09474327 1.0445552</leafValues>
     </_>
     <_>
      <internalNodes>1 2 9 -0.0034712339 0 -1 10 0.0025377446 -2 -3 11 0.007219806</internalNodes>
      <leafValues>0.2955513 0.9739873 -0.86494374 0.13993609</leafValues>
     </_>
     <_>
      <internalNodes>1 2 12 0.19930667 0 -1 13 -0.0021394934 -2 -3 14 0.03994468</internalNodes>
      <leafValues>0.14097337 -1.0539969 -0.046181574 0.9219897</leafValues>
     </_>
     <_>
      <internalNodes>1 2 15 -0.075864494 0 -1 16 0.09557753 -2 -3 17 0.020231595</internalNodes>
      <leafValues>-1.5570955 -0.25067765 0.3231322 -0.6815939</leafValues>
     </_>
     <_>
      <internalNodes>1 2 18 -0.007769415 0 -1 19 0.011947373 -2 -3 20 0.010082713</internalNodes>
      <leafValues>-0.17431742 0.711761 -0.68242925 0.089599736</leafValues>
     </_>
     <_>
      <internalNodes>1 2 21 0.002765059 0 -1 22 -0.07825127 -2 -3 23 -0.019504603</internalNodes>
      <leafValues>0.08622666 -0.9466421 0.81411785 -0.0061509046</leafValues>
     </_>
     <_>
      <internalNodes>1 2 24 -0.01626787 0 -1 25 -0.0014174446 -2 -3 26 0.0065921694</internalNodes>
      <leafValues>-1.0987855 0.579267 -0.66372705 0.042234674</leafValues>
     </_>
     <_>
      <internalNodes>1 2 27 0.0027411706 0 -1 28 -0.0024126824 -2 -3 29 0.093886726</internalNodes>
      <leafValues>-1.248607 -0.17260909 0.5126074 -0.87825185</leafValues>
     </_>
     <_>
      <internalNodes>1 2 30 -0.0004032139 0 -1 31 -0.0016197944 -2 -3 32 -0.0003016037</internalNodes>
      <leafValues>0.5240578 -0.18707897 -0.22396165 -0.9546754</leafValues>
     </_>
     <_>
      <internalNodes>1 2 33 -0.003306148 0 -1 34 0.018768985 -2 -3 35 0.0033348743</internalNodes>
      <leafValues>-1.0736492 0.21712595 -0.1469815 0.40212768</leafValues>
     </_>
     <_>
      <internalNodes>1 2 36 0.0012064478 0 -1 37 0.001988804 -2 -3 38 -0.0010575325</internalNodes>
      <leafValues>-0.6072565 0.42283893 0.6011022 -0.5467887</leafValues>
     </_>
     <_>
      <internalNodes>1 2 39 -0.0014024334 0 -1 40 0.01620736 -2 -3 41 0.0035624094</internalNodes>
      <leafValues>-1.298007 -0.39869443 0.18500744 -0.8602237</leafValues>
     </_>
     <_>
      <internalNodes>1 2 42 0.0072542303 0 -1 43 0.016283613 -2 -3 44 0.03371483</internalNodes>
      <leafValues>-0.24054688 0.35033864 -1.404658 0.005529156</leafValues>
     </_>
     <_>
      <internalNodes>1 2 45 0.0028963545 0 -1 46 0.02159959 -2 -3 47 -0.00626993</internalNodes>
      <leafValues>-0.5205832 0.35627058 -0.9467902 0.3359706</leafValues>
     </_>
     <_>
      <internalNodes>1 2 48 0.0071661705 0 -1 49 -4.808556e-05 -2 -3 50 -0.0004675291</internalNodes>
      <leafValues>0.0596341 -0.5665188 0.6301824 -0.18599118</leafValues>
     </_>
     <_>
      <internalNodes>1 2 51 0.0014292236 0 -1 52 0.0020253803 -2 -3 53 -0.019704714</internalNodes>
      <leafValues>-0.47342873 0.11644983 -0.46577367 0.52792865</leafValues>
     </_>
     <_>
      <internalNodes>1 2 54 -0.0028519304 0 -1 55 0.057382323 -2 -3 56 0.005108267</internalNodes>
      <leafValues>-1.1909713 0.28043553 0.13660137 -0.8236268</leafValues>
     </_>
     <_>
      <internalNodes>1 2 57 -0.08697328 0 -1 58 0.02431864 -2 -3 59 0.0024040497</internalNodes>
      <leafValues>-0.99741745 0.092475824 0.12989418 -0.9260177</leafValues>
     </_>
     <_>
      <internalNodes>1 2 60 -0.08428061 0 -1 61 -0.00991181 -2 -3 62 -0.22713315</internalNodes>
      <leafValues>0.05604376 -1.0380591 0.74937916 -0.016554378</leafValues>
     </_>
     <_>
      <internalNodes>1 2 63 -0.004860673 0 -1 64 -0.022486567 -2 -3 65 -0.009379005</internalNodes>
      <leafValues>-1.0122292 0.6299884 0.2435999 -0.49657857</leafValues>
     </_>
     <_>
      <internalNodes>1 2 66 -0.009759228 0 -1 67 4.027922e-05 -2 -3 68 0.058095112</internalNodes>
      <leafValues>-0.2798644 0.61212665 -0.42690238 0.45877263</leafValues>
     </_>
     <_>
      <internalNodes>1 2 69 0.0013799755 0 -1 70 -0.02275483 -2 -3 71 0.0061359135</internalNodes>
      <leafValues>0.6340543 -0.49041328 0.28378892 -0.8809488</leafValues>
     </_>
     <_>
      <internalNodes>1 2 72 -0.0023394288 0 -1 73 0.04900007 -2 -3 74 -0.008814576</internalNodes>
      <leafValues>-1.1932569 -0.15971121 -0.9268354 0.12302498</leafValues>
     </_>
     <_>
      <internalNodes>1 2 75 0.003605173 0 -1 76 0.03452534 -2 -3 77 0.052781228</internalNodes>
      <leafValues>-0.3023206 0.20760457 0.8030784 -0.6684938</leafValues>
     </_>
     <_>
      <internalNodes>1 2 78 0.0021337792 0 -1 79 -0.009840314 -2 -3 80 -0.20143774</internalNodes>
      <leafValues>0.3702817 -0.11633565 1.0563015 -1.065679</leafValues>
     </_>
     <_>
      <internalNodes>1 2 81 -0.0061203525 0 -1 82 0.06181227 -2 -3 83 0.002379185</internalNodes>
      <leafValues>-1.005927 0.19724676 0.105804704 -0.9198693</leafValues>
     </_>
     <_>
      <internalNodes>1 2 84 -0.00047322415 0 -1 85 -0.034485653 -2 -3 86 -0.06890075</internalNodes>
      <leafValues>-0.4615388 0.36908662 0.6219685 -0.25044307</leafValues>
     </_>
     <_>
      <internalNodes>1 2 87 -0.0017459316 0 -1 88 0.00501951 -2 -3 89 -0.0012099522</internalNodes>
      <leafValues>-0.6755729 0.3012765 -0.6108387 0.18341717</leafValues>
     </_>
     <_>
      <internalNodes>1 2 90 0.053852126 0 -1 91 0.55566907 -2 -3 92 -0.025676893</internalNodes>
      <leafValues>-0.15268742 0.59510666 -1.9984658 0.90693027</leafValues>
     </_>
     <_>
      <internalNodes>1 2 93 -0.0033382396 0 -1 94 0.0062471554 -2 -3 25 0.0021361897</internalNodes>
      <leafValues>-1.0042486 0.021217609 0.13133678 -0.8328681</leafValues>
     </_>
     <_>
      <internalNodes>1 2 95 0.0033217678 0 -1 96 -0.0018957775 -2 -3 97 -0.04794488</internalNodes>
      <leafValues>0.11986235 -0.46997744 -0.57841843 0.61120397</leafValues>
     </_>
     <_>
      <internalNodes>1 2 98 0.0013924639 0 -1 99 -0.016362738 -2 -3 100 0.026542723</internalNodes>
      <leafValues>0.30775857 -0.45362976 0.2871243 -0.77980685</leafValues>
     </_>
     <_>
      <internalNodes>1 2 101 0.007324951 0 -1 102 -0.005151153 -2 -3 103 0.012157567</internalNodes>
      <leafValues>0.35514638 -0.09120279 -1.2037091 0.9446969</leafValues>
     </_>
     <_>
      <internalNodes>1 2 104 0.0020839083 0 -1 105 -0.0019245921 -2 -3 106 0.0077424026</internalNodes>
      <leafValues>-0.9251388 -0.043258693 0.56599015 -0.71323985</leafValues>
     </_>
     <_>
      <internalNodes>1 2 107 0.002678698 0 -1 108 -0.0036147542 -2 -3 109 0.013497302</internalNodes>
      <leafValues>0.57855815 -0.06426216 -1.0613915 0.19091491</leafValues>
     </_>
     <_>
      <internalNodes>1 2 110 -0.007752316 0 -1 111 -0.00024766132 -2 -3 112 0.010281477</internalNodes>
      <leafValues>-0.48559153 0.521452 -0.4589087 0.04440704</leafValues>
     </_>
     <_>
      <internalNodes>1 2 113 0.08626287 0 -1 114 0.00013752043 -2 -3 115 -0.050334908</internalNodes>
      <leafValues>-0.2168223 0.24520603 0.85452276 -0.825976</leafValues>
     </_>
     <_>
      <internalNodes>1 2 116 0.0057345177 0 -1 117 -0.18882641 -2 -3 118 -0.001966903</internalNodes>
      <leafValues>-0.6986103 0.10163178 0.0078033693 -1.2021296</leafValues>
     </_>
     <_>
      <internalNodes>1 2 119 0.01446783 0 -1 120 0.048994366 -2 -3 121 -0.033971287</internalNodes>
      <leafValues>0.0888527 -0.52445644 -0.6339418 -1.5527754</leafValues>
     </_>
     <_>
      <internalNodes>1 2 122 -0.00324312 0 -1 123 0.007042759 -2 -3 124 -0.007493585</internalNodes>
      <leafValues>-0.8498535 0.014051499 -0.62298524 0.12400752</leafValues>
     </_>
     <_>
      <internalNodes>1 2 125 0.0017113357 0 -1 126 0.0023265625 -2 -3 127 0.0046552997</internalNodes>
      <leafValues>-0.0547016 0.4193854 -0.8488357 -0.14299637</leafValues>
     </_>
     <_>
      <internalNodes>1 2 128 0.030395772 0 -1 129 0.0010859657 -2 -3 130 -0.009161885</internalNodes>
      <leafValues>-0.09059185 0.28492826 0.122791454 -0.72091734</leafValues>
     </_>
     <_>
      <internalNodes>1 2 131 0.01145462 0 -1 132 0.025795735 -2 -3 133 0.009539265</internalNodes>
      <leafValues>-0.20854224 0.46893182 0.43068466 -0.66188014</leafValues>
     </_>
     <_>
      <internalNodes>1 2 134 0.0068595326 0 -1 135 -0.00230029 -2 -3 136 0.2579457</internalNodes>
      <leafValues>0.35646605 -0.09536901 -1.1712021 0.16518778</leafValues>
     </_>
     <_>
      <internalNodes>1 2 137 -0.0011631921 0 -1 138 -0.10968829 -2 -3 139 0.0047025685</internalNodes>
      <leafValues>0.6416973 -0.69448835 -0.106978215 0.23562674</leafValues>
     </_>
     <_>
      <internalNodes>1 2 140 -0.003903609 0 -1 141 0.045945354 -2 -3 142 -0.016333992</internalNodes>
      <leafValues>-0.80554503 0.58760273 0.45457476 -0.059494246</leafValues>
     </_>
     <_>
      <internalNodes>1 2 143 -0.028198829 0 -1 144 -0.012647424 -2 -3 145 -0.11104317</internalNodes>
      <leafValues>0.1289818 -0.9091246 0.575364 0.0047071315</leafValues>
     </_>
     <_>
      <internalNodes>1 2 146 -0.0031509264 0 -1 147 0.0010914279 -2 -3 148 -0.0028964386</internalNodes>
      <leafValues>-0.2196338 0.54210323 0.34511533 -0.40632382</leafValues>
     </_>
     <_>
      <internalNodes>1 2 149 -0.0033967493 0 -1 150 -0.03178511 -2 -3 151 0.01157512</internalNodes>
      <leafValues>-0.20018102 -1.3633873 -0.11377028 0.27601552</leafValues>
     </_>
     <_>
      <internalNodes>1 2 152 -0.0016449959 0 -1 153 0.040445317 -2 -3 154 -0.0036338535</internalNodes>
      <leafValues>-0.87008005 0.20426331 -0.6681092 0.10548407</leafValues>
     </_>
     <_>
      <internalNodes>1 2 155 0.0073371925 0 -1 156 0.08274733 -2 -3 157 0.004032858</internalNodes>
      <leafValues>-0.41559795 0.5090559 0.005498549 0.581399</leafValues>
     </_>
     <_>
      <internalNodes>1 2 158 0.0035857982 0 -1 159 -0.0012504698 -2 -3 160 0.00015174199</internalNodes>
      <leafValues>0.10656021 -0.32621112 -0.21002334 0.47690356</leafValues>
     </_>
     <_>
      <internalNodes>1 2 161 -0.0016049108 0 -1 162 0.009314382 -2 -3 163 -0.0018111456</internalNodes>
      <leafValues>0.45872834 -0.28307134 0.32693705 -0.43293488</leafValues>
     </_>
     <_>
      <internalNodes>1 2 164 -0.03869222 0 -1 165 -0.0075675067 -2 -3 166 -0.006296748</internalNodes>
      <leafValues>0.20135958 -0.978122 -0.5901419 0.07923786</leafValues>
     </_>
     <_>
      <internalNodes>1 2 167 -0.0006273495 0 -1 168 0.01978625 -2 -3 169 -0.007471948</internalNodes>
      <leafValues>-1.0475072 -0.3346333 -0.88914627 0.13056985</leafValues>
     </_>
     <_>
      <internalNodes>1 2 170 0.002978922 0 -1 171 0.0057103103 -2 -3 172 -0.30358195</internalNodes>
      <leafValues>-0.35065106 0.06430008 -1.0345141 0.3523966</leafValues>
     </_>
     <_>
      <internalNodes>1 2 173 -0.0010918651 0 -1 174 0.015417393 -2 -3 175 -0.00596846</internalNodes>
      <leafValues>-0.08811932 0.47724327 0.18333733 -0.38857514</leafValues>
     </_>
     <_>
      <internalNodes>1 2 176 0.0035055438 0 -1 177 -0.0440831 -2 -3 178 -0.037607964</internalNodes>
      <leafValues>0.64375293 0.006423176 -1.0128567 -0.36818883</leafValues>
     </_>
     <_>
      <internalNodes>1 2 179 0.002012271 0 -1 180 0.003014383 -2 -3 181 -0.006847791</internalNodes>
      <leafValues>-0.052879147 0.3319283 0.32689416 -0.72099245</leafValues>
     </_>
     <_>
      <internalNodes>1 2 182 -0.0030952184 0 -1 183 -0.003426822 -2 -3 184 0.037194014</internalNodes>
      <leafValues>-0.6890232 0.25802678 -0.23115928 0.42240432</leafValues>
     </_>
     <_>
      <internalNodes>1 2 185 0.0036394808 0 -1 186 0.010571957 -2 -3 187 -0.17582819</internalNodes>
      <leafValues>0.07037687 -0.8811482 0.32380924 -0.8737274</leafValues>
     </_>
     <_>
      <internalNodes>1 2 188 0.002107612 0 -1 189 0.0024105026 -2 -3 190 0.0042948467</internalNodes>
      <leafValues>-0.097200245 -0.9154033 -0.23552607 0.42443484</leafValues>
     </_>
     <_>
      <internalNodes>1 2 191 -0.0017169248 0 -1 192 0.005836224 -2 -3 193 -0.0014021154</internalNodes>
      <leafValues>-0.07997655 0.4405549 0.18115152 -0.40462828</leafValues>
     </_>
     <_>
      <internalNodes>1 2 194 -0.0052715633 0 -1 195 0.00023443754 -2 -3 196 0.00019091924</internalNodes>
      <leafValues>-1.0058675 -0.19010077 -0.16659729 0.21288171</leafValues>
     </_>
     <_>
      <internalNodes>1 2 197 0.0016885487 0 -1 198 0.16035654 -2 -3 199 -0.018066462</internalNodes>
      <leafValues>0.10322329 -0.37995225 0.32964763 -0.7530708</leafValues>
     </_>
     <_>
      <internalNodes>1 2 200 0.044483744 0 -1 201 -0.0025171172 -2 -3 202 -0.4916854</internalNodes>
      <leafValues>-0.54849666 0.0982233 1.0588908 -0.58689755</leafValues>
     </_>
     <_>
      <internalNodes>1 2 203 0.0061739055 0 -1 204 0.1898725 -2 -3 205 0.0039226795</internalNodes>
      <leafValues>0.07546987 -0.7124415 -0.9651406 -0.074000396</leafValues>
     </_>
     <_>
      <internalNodes>1 2 206 0.022094041 0 -1 207 0.0018678103 -2 -3 208 0.014920467</internalNodes>
      <leafValues>0.08746786 -0.5185853 -0.6159598 0.28462273</leafValues>
     </_>
     <_>
      <internalNodes>1 2 209 0.00595951 0 -1 210 -0.079612315 -2 -3 211 -0.37834513</internalNodes>
      <leafValues>-0.56510144 -0.04816963 1.0838028 0.24446759</leafValues>
     </_>
     <_>
      <internalNodes>1 2 212 0.0004779963 0 -1 213 -0.0022879106 -2 -3 214 0.002292518</internalNodes>
      <leafValues>0.45144513 0.004779209 -0.34518558 0.5551273</leafValues>
     </_>
     <_>
      <internalNodes>1 2 215 -0.037823204 0 -1 216 0.030100856 -2 -3 217 0.010777423</internalNodes>
      <leafValues>-1.4484563 2.012737 -0.07989471 0.2348464</leafValues>
     </_>
     <_>
      <internalNodes>1 2 218 -0.0029016319 0 -1 219 0.023821658 -2 -3 220 -0.002798745</internalNodes>
      <leafValues>0.032641526 0.69852215 0.13708717 -0.25343707</leafValues>
     </_>
     <_>
      <internalNodes>1 2 221 0.010064083 0 -1 222 0.0029003373 -2 -3 223 0.02401087</internalNodes>
      <leafValues>0.05856725 -1.0091016 -0.8684678 0.3017728</leafValues>
     </_>
     <_>
      <internalNodes>1 2 224 0.0020019957 0 -1 225 0.020407822 -2 -3 226 -0.029155377</internalNodes>
      <leafValues>0.061575502 -0.86540174 0.20192203 -0.7701539</leafValues>
     </_>
     <_>
      <internalNodes>1 2 227 -0.03478442 0 -1 228 -0.014558217 -2 -3 229 -0.016819637</internalNodes>
      <leafValues>0.32078218 -0.48638132 0.53013265 -0.025329692</leafValues>
     </_>
     <_>
      <internalNodes>1 2 230 -0.0025501528 0 -1 231 0.0032835656 -2 -3 232 -0.04050217</internalNodes>
      <leafValues>-0.14325401 0.62139964 -0.57412744 -0.024101669</leafValues>
     </_>
     <_>
      <internalNodes>1 2 233 0.0034229339 0 -1 234 0.003872882 -2 -3 235 0.048564825</internalNodes>
      <leafValues>0.0572264 -0.76646507 -1.2352836 0.62506276</leafValues>
     </_>
     <_>
      <internalNodes>1 2 236 -0.0020543886 0 -1 237 -0.04836842 -2 -3 238 0.17709406</internalNodes>
      <leafValues>0.26068467 -1.007044 0.019183442 1.1461118</leafValues>
     </_>
     <_>
      <internalNodes>1 2 239 0.0028553735 0 -1 240 -0.0025076172 -2 -3 241 -0.00635094</internalNodes>
      <leafValues>0.065818675 -0.38601908 0.6573741 -0.050835084</leafValues>
     </_>
     <_>
      <internalNodes>1 2 242 0.001930515 0 -1 243 -0.08440703 -2 -3 244 0.020620275</internalNodes>
      <leafValues>-0.38331223 0.090308115 -0.94392604 0.16714902</leafValues>
     </_>
     <_>
      <internalNodes>1 2 245 0.0011066382 0 -1 246 0.027919892 -2 -3 247 -0.004992221</internalNodes>
      <leafValues>0.019853812 0.52090347 0.19145688 -0.59937114</leafValues>
     </_>
     <_>
      <internalNodes>1 2 248 0.0070335353 0 -1 249 0.0019618594 -2 -3 250 0.024947464</internalNodes>
      <leafValues>0.06112788 -0.6443371 -0.96641475 1.5105356</leafValues>
     </_>
     <_>
      <internalNodes>1 2 251 -0.00254056 0 -1 252 -0.0036839852 -2 -3 253 0.0025918952</internalNodes>
      <leafValues>0.7722188 0.016794778 -0.27561423 0.20677231</leafValues>
     </_>
     <_>
      <internalNodes>1 2 254 -0.009992108 0 -1 255 0.015126316 -2 -3 256 -0.0026794402</internalNodes>
      <leafValues>-0.25340533 -1.1097988 -0.31331447 0.109268256</leafValues>
     </_>
     <_>
      <internalNodes>1 2 257 0.0030832607 0 -1 258 -0.00393295 -2 -3 259 0.011340458</internalNodes>
      <leafValues>0.20878409 -0.14559487 0.08092237 0.7352988</leafValues>
     </_>
     <_>
      <internalNodes>1 2 260 -0.0016447664 0 -1 261 0.046101086 -2 -3 262 0.09940918</internalNodes>
      <leafValues>-0.14924282 -0.9075278 0.088848315 -0.38909265</leafValues>
     </_>
     <_>
      <internalNodes>1 2 263 0.11435023 0 -1 264 -0.0016329256 -2 -3 265 0.03076998</internalNodes>
      <leafValues>-0.58427554 0.055211887 -1.0558846 0.77883416</leafValues>
     </_>
     <_>
      <internalNodes>1 2 266 -0.0021087136 0 -1 267 0.023698574 -2 -3 268 0.0027306979</internalNodes>
      <leafValues>-0.5119499 0.2899391 0.08159492 -0.6984493</leafValues>
     </_>
     <_>
      <internalNodes>1 2 269 -0.013934469 0 -1 270 0.0027309956 -2 -3 271 0.006981696</internalNodes>
      <leafValues>-0.14935194 0.45847657 -0.20385084 0.3549893</leafValues>
     </_>
     <_>
      <internalNodes>1 2 272 0.00507552 0 -1 273 -0.0019731724 -2 -3 274 0.003152337</internalNodes>
      <leafValues>-0.4821993 -0.023541218 0.3058886 -0.24894275</leafValues>
     </_>
     <_>
      <internalNodes>1 2 275 0.18300992 0 -1 276 -0.015688833 -2 -3 277 -0.0010378081</internalNodes>
      <leafValues>-0.69698673 0.071651556 -0.2546898 -1.3111452</leafValues>
     </_>
     <_>
      <internalNodes>1 2 278 0.019146547 0 -1 279 0.00020823826 -2 -3 280 0.0032650945</internalNodes>
      <leafValues>-0.28901052 0.107898995 0.015548463 0.61613876</leafValues>
     </_>
     <_>
      <internalNodes>1 2 281 -0.0011415157 0 -1 282 -0.035403706 -2 -3 283 -0.0034969083</internalNodes>
      <leafValues>0.27976087 -0.60351306 0.4694783 -0.03174033</leafValues>
     </_>
     <_>
      <internalNodes>1 2 284 -0.00093496125 0 -1 285 0.027898487 -2 -3 286 0.0012945011</internalNodes>
      <leafValues>-0.797471 -0.04277436 -0.028198337 0.29385066</leafValues>
     </_>
     <_>
      <internalNodes>1 2 287 -0.017662473 0 -1 288 -0.010321988 -2 -3 289 0.0033450928</internalNodes>
      <leafValues>0.18177043 -0.7318251 -0.050399233 0.42303842</leafValues>
     </_>
     <_>
      <internalNodes>1 2 290 0.0011803526 0 -1 291 0.023533426 -2 -3 292 -0.006485139</internalNodes>
      <leafValues>-0.07332587 -0.6787898 -0.23403174 0.438838</leafValues>
     </_>
     <_>
      <internalNodes>1 2 293 0.00014070969 0 -1 294 0.007366644 -2 -3 295 0.0154714985</internalNodes>
      <leafValues>0.116953194 -0.6045977 -0.44920358 0.1432966</leafValues>
     </_>
     <_>
      <internalNodes>1 2 296 0.011879502 0 -1 297 -0.005650691 -2 -3 298 -0.044294193</internalNodes>
      <leafValues>0.20249507 -0.077118434 0.31843492 -0.68255144</leafValues>
     </_>
     <_>
      <internalNodes>1 2 299 -5.5892655e-05 0 -1 300 0.01425264 -2 -3 301 0.0038440796</internalNodes>
      <leafValues>-0.04214111 0.3908855 -0.34543937 0.21096084</leafValues>
     </_>
     <_>
      <internalNodes>1 2 302 -0.105773315 0 -1 303 0.011677703 -2 -3 304 0.009948753</internalNodes>
      <leafValues>-0.6541227 0.6481212 0.05624398 -0.6373063</leafValues>
     </_>
     <_>
      <internalNodes>1 2 305 0.10981995 0 -1 306 0.009579822 -2 -3 307 0.20480919</internalNodes>
      <leafValues>-0.051030282 0.21620601 -0.50552 0.77502304</leafValues>
     </_>
     <_>
      <internalNodes>1 2 308 0.009420998 0 -1 309 0.0012947891 -2 -3 310 -0.0029854507</internalNodes>
      <leafValues>-0.09570544 0.3309416 0.12372257 -0.6401436</leafValues>
     </_>
     <_>
      <internalNodes>1 2 311 0.0023110514 0 -1 312 0.015005998 -2 -3 313 0.020520996</internalNodes>
      <leafValues>-0.07571731 0.17970619 -0.76688546 -0.08398344</leafValues>
     </_>
     <_>
      <internalNodes>1 2 314 0.0147353 0 -1 315 0.0009523971 -2 -3 316 0.030447785</internalNodes>
      <leafValues>0.09810966 -0.27795407 -1.0166411 -0.2564265</leafValues>
     </_>
     <_>
      <internalNodes>1 2 317 6.7529414e-05 0 -1 318 -0.0038904273 -2 -3 319 0.0021989977</internalNodes>
      <leafValues>0.10515705 -0.2801656 -0.075396515 0.34640938</leafValues>
     </_>
     <_>
      <internalNodes>1 2 320 -0.098048866 0 -1 321 -0.04066203 -2 -3 211 0.64175844</internalNodes>
      <leafValues>-1.2300501 0.6173039 -0.036271706 1.4102415</leafValues>
     </_>
     <_>
      <internalNodes>1 2 322 -0.00091613317 0 -1 323 0.0027994171 -2 -3 324 -0.014758222</internalNodes>
      <leafValues>-0.6947452 0.24419871 0.4032676 -0.0040412215</leafValues>
     </_>
     <_>
      <internalNodes>1 2 325 0.0233263 0 -1 326 -0.042710893 -2 -3 327 -0.018930394</internalNodes>
      <leafValues>-0.34443274 0.116568685 0.46725017 -0.42231834</leafValues>
     </_>
     <_>
      <internalNodes>1 2 328 0.06116419 0 -1 329 -0.012316549 -2 -3 330 0.03366527</internalNodes>
      <leafValues>-0.40074244 0.12170853 -0.38873163 0.47559416</leafValues>
     </_>
     <_>
      <internalNodes>1 2 331 0.11123418 0 -1 332 0.0017256242 -2 -3 333 0.22412592</internalNodes>
      <leafValues>0.09898957 -0.3128724 -0.9104773 0.48841235</leafValues>
     </_>
     <_>
      <internalNodes>1 2 334 -0.004232375 0 -1 335 0.019581493 -2 -3 336 0.0017470552</internalNodes>
      <leafValues>0.24204502 1.29643 -0.265427 0.062104132</leafValues>
     </_>
     <_>
      <internalNodes>1 2 337 -0.0021684405 0 -1 338 0.0703798 -2 -3 339 0.036841646</internalNodes>
      <leafValues>-0.30986997 -1.5265968 0.07485304 -0.4796197</leafValues>
     </_>
     <_>
      <internalNodes>1 2 340 0.006049984 0 -1 341 -0.022831267 -2 -3 342 -0.0031341305</internalNodes>
      <leafValues>-0.17793396 0.08741123 0.386338 -0.7986841</leafValues>
     </_>
     <_>
      <internalNodes>1 2 343 0.032247297 0 -1 344 0.008522964 -2 -3 345 0.050217863</internalNodes>
      <leafValues>-0.0452563 0.32843348 -0.9027234 0.8124072</leafValues>
     </_>
     <_>
      <internalNodes>1 2 346 0.0022577997 0 -1 347 -0.0048531275 -2 -3 348 0.0049259868</internalNodes>
      <leafValues>0.037194137 -0.27921435 0.17150748 0.86200374</leafValues>
     </_>
     <_>
      <internalNodes>1 2 349 0.0028290804 0 -1 349 -0.0016483751 -2 -3 350 0.018439077</internalNodes>
      <leafValues>0.17994715 -0.19176985 0.106583305 0.8737609</leafValues>
     </_>
     <_>
      <internalNodes>1 2 351 0.0019854011 0 -1 352 0.004312667 -2 -3 353 0.08685428</internalNodes>
      <leafValues>0.09447564 -0.38272294 -0.6381826 0.9805611</leafValues>
     </_>
     <_>
      <internalNodes>1 2 354 0.007646242 0 -1 355 0.0011780444 -2 -3 356 -0.049760126</internalNodes>
      <leafValues>-0.09186473 0.19377527 0.83555716 -1.227619</leafValues>
     </_>
     <_>
      <internalNodes>1 2 357 -0.05086215 0 -1 358 -0.014432936 -2 -3 359 0.044672854</internalNodes>
      <leafValues>0.31013352 -0.6648044 0.11331172 -0.32667875</leafValues>
     </_>
     <_>
      <internalNodes>1 2 360 -0.0028390102 0 -1 361 -0.006777925 -2 -3 362 0.0018577764</internalNodes>
      <leafValues>-1.1666471 0.20219164 -0.23576792 0.06895092</leafValues>
     </_>
     <_>
      <internalNodes>1 2 363 0.07923803 0 -1 364 0.013035847 -2 -3 365 0.02389054</internalNodes>
      <leafValues>0.07204449 -0.86492926 -0.36163148 0.5542316</leafValues>
     </_>
     <_>
      <internalNodes>1 2 366 0.00013412879 0 -1 367 0.11233901 -2 -3 368 0.0003319087</internalNodes>
      <leafValues>-0.18187127 1.1052022 0.25097594 -0.24237308</leafValues>
     </_>
     <_>
      <internalNodes>1 2 369 -0.0017593255 0 -1 370 0.030589046 -2 -3 371 -0.29014182</internalNodes>
      <leafValues>-0.6476458 0.18799147 -0.54822475 0.05559913</leafValues>
     </_>
     <_>
      <internalNodes>1 2 372 0.0019665258 0 -1 373 0.003409821 -2 -3 374 -0.00018973302</internalNodes>
      <leafValues>-0.07728605 -0.7370521 -0.0961625 0.28269228</leafValues>
     </_>
     <_>
      <internalNodes>1 2 16 0.12660578 0 -1 375 0.036242403 -2 -3 376 0.00050827814</internalNodes>
      <leafValues>-0.008473984 -0.37304363 -0.32778063 0.4679806</leafValues>
     </_>
     <_>
      <internalNodes>1 2 377 -0.0045505874 0 -1 378 0.0016988304 -2 -3 379 0.01295953</internalNodes>
      <leafValues>0.010135738 0.42203254 -0.04169806 -0.60174054</leafValues>
     </_>
     <_>
      <internalNodes>1 2 380 -0.03594292 0 -1 381 0.0016608138 -2 -3 382 0.008395385</internalNodes>
      <leafValues>-0.25729296 -1.6842045 0.041579492 -0.44124135</leafValues>
     </_>
     <_>
      <internalNodes>1 2 383 -4.3861335e-05 0 -1 384 0.2427038 -2 -3 385 -0.017272009</internalNodes>
      <leafValues>0.057612848 0.57222617 0.36886102 -0.3145109</leafValues>
     </_>
     <_>
      <internalNodes>1 2 386 0.0032462731 0 -1 387 0.0025968598 -2 -3 388 -0.00075741415</internalNodes>
      <leafValues>-0.39530852 0.020043185 0.39609227 -0.09269608</leafValues>
     </_>
     <_>
      <internalNodes>1 2 389 0.001263812 0 -1 390 -0.11206315 -2 -3 391 0.0160584</internalNodes>
      <leafValues>0.7015748 0.026757594 -0.4805555 0.69230723</leafValues>
     </_>
     <_>
      <internalNodes>1 2 392 0.02334642 0 -1 393 0.00081549486 -2 -3 394 0.009781984</internalNodes>
      <leafValues>0.055049323 -0.27586567 0.94896144 -1.1523615</leafValues>
     </_>
     <_>
      <internalNodes>1 2 395 0.0048690783 0 -1 396 0.43002966 -2 -3 397 0.03270726</internalNodes>
      <leafValues>0.06274526 -0.92761046 -0.6059452 0.08225759</leafValues>
     </_>
     <_>
      <internalNodes>1 2 398 -0.0030882433 0 -1 399 0.025743231 -2 -3 400 -0.07549599</internalNodes>
      <leafValues>-0.7520831 0.5333852 1.1218306 0.009612046</leafValues>
     </_>
     <_>
      <internalNodes>1 2 401 -0.0029275918 0 -1 402 0.0063879658 -2 -3 403 0.0068965144</internalNodes>
      <leafValues>-0.6360059 -0.02118172 0.10187417 -0.45677722</leafValues>
     </_>
     <_>
      <internalNodes>1 2 404 -0.060143314 0 -1 405 -0.0073013413 -2 -3 406 -0.01088377</internalNodes>
      <leafValues>0.58210003 -0.41787 0.48561177 -0.012760556</leafValues>
     </_>
     <_>
      <internalNodes>1 2 407 -0.030830316 0 -1 408 0.006257011 -2 -3 409 0.24924959</internalNodes>
      <leafValues>0.005280957 0.5976571 -0.10524605 0.3519614</leafValues>
     </_>
     <_>
      <internalNodes>1 2 410 0.004222462 0 -1 411 -0.010504941 -2 -3 412 0.009905875</internalNodes>
      <leafValues>0.33420712 -0.25202888 -0.12977028 0.25576827</leafValues>
     </_>
     <_>
      <internalNodes>1 2 413 0.16060264 0 -1 414 -0.0014664575 -2 -3 415 -0.011478085</internalNodes>
      <leafValues>-0.19710526 0.09002358 0.32809606 -0.5385142</leafValues>
     </_>
     <_>
      <internalNodes>1 2 416 0.03360547 0 -1 417 0.027955428 -2 -3 418 -0.058182277</internalNodes>
      <leafValues>-0.011741261 0.48675418 0.5752219 -0.4916057</leafValues>
     </_>
     <_>
      <internalNodes>1 2 101 0.003435092 0 -1 419 1.688661e-05 -2 -3 420 -0.005533411</internalNodes>
      <leafValues>-0.10779391 0.17735669 0.43115452 -0.43254623</leafValues>
     </_>
     <_>
      <internalNodes>1 2 421 0.0027694409 0 -1 422 -0.0027033668 -2 -3 423 0.019552942</internalNodes>
      <leafValues>0.2785677 -0.24652572 0.22501785 -0.4326314</leafValues>
     </_>
     <_>
      <internalNodes>1 2 424 0.016162803 0 -1 425 -0.07694727 -2 -3 426 -0.0059681553</internalNodes>
      <leafValues>-0.52504855 0.04761854 -0.089386076 -1.1322792</leafValues>
     </_>
     <_>
      <internalNodes>1 2 427 -0.00035934034 0 -1 428 -0.0018651934 -2 -3 429 0.0043987576</internalNodes>
      <leafValues>0.45461646 -0.05210009 -0.22923946 0.34241948</leafValues>
     </_>
     <_>
      <internalNodes>1 2 430 0.0896518 0 -1 431 0.011464298 -2 -3 432 0.022878822</internalNodes>
      <leafValues>-0.009102329 0.61561894 -0.664428 1.2598445</leafValues>
     </_>
     <_>
      <internalNodes>1 2 433 -0.0028991546 0 -1 434 -0.009207922 -2 -3 435 0.07745345</internalNodes>
      <leafValues>-0.078180976 -1.0807933 0.08347242 -0.4001507</leafValues>
     </_>
     <_>
      <internalNodes>1 2 436 0.005465625 0 -1 437 0.011032669 -2 -3 438 0.08934348</internalNodes>
      <leafValues>0.13245335 -0.25829563 -0.21655154 1.0821446</leafValues>
     </_>
     <_>
      <internalNodes>1 2 439 0.013076951 0 -1 440 0.0060903174 -2 -3 441 0.02622382</internalNodes>
      <leafValues>0.14089872 -0.25751486 -0.3090307 0.15148316</leafValues>
     </_>
     <_>
      <internalNodes>1 2 442 0.0031975843 0 -1 382 -0.0036772517 -2 -3 443 -0.006855823</internalNodes>
      <leafValues>-0.3260292 0.012122709 -0.7834146 0.48374268</leafValues>
     </_>
     <_>
      <internalNodes>1 2 444 0.0023116928 0 -1 445 0.01126493 -2 -3 446 -0.07641748</internalNodes>
      <leafValues>0.059938364 -0.3384548 -1.231407 -0.38901263</leafValues>
     </_>
     <_>
      <internalNodes>1 2 447 0.0028148645 0 -1 448 0.016784597 -2 -3 449 0.022582088</internalNodes>
      <leafValues>-0.026053188 0.30976582 -0.67520803 0.46420065</leafValues>
     </_>
     <_>
      <internalNodes>1 2 450 -0.061819114 0 -1 451 0.018315434 -2 -3 452 0.0056214775</internalNodes>
      <leafValues>-0.46718985 1.0059611 -0.06886757 0.18804513</leafValues>
     </_>
     <_>
      <internalNodes>1 2 453 0.0034244491 0 -1 454 0.09972228 -2 -3 455 -0.07624246</internalNodes>
      <leafValues>-0.31238952 0.16809255 0.3887783 0.050888587</leafValues>
     </_>
     <_>
      <internalNodes>1 2 456 -0.040941715 0 -1 457 -0.009928131 -2 -3 458 -0.14746612</internalNodes>
      <leafValues>-0.59852004 0.7396215 -1.100998 -0.012672077</leafValues>
     </_>
     <_>
      <internalNodes>1 2 230 0.003413496 0 -1 459 -0.0033874833 -2 -3 460 -0.0039277184</internalNodes>
      <leafValues>0.2215021 -0.16746698 0.8020477 0.056171335</leafValues>
     </_>
     <_>
      <internalNodes>1 2 461 -0.3083681 0 -1 462 0.0143585075 -2 -3 463 0.044607654</internalNodes>
      <leafValues>0.8832681 -0.83697516 -0.11388739 0.16904326</leafValues>
     </_>
     <_>
      <internalNodes>1 2 464 -0.0030233902 0 -1 465 -0.05664333 -2 -3 466 -0.0012357892</internalNodes>
      <leafValues>1.4024585 -0.8070159 0.32730117 -0.065987624</leafValues>
     </_>
     <_>
      <internalNodes>1 2 467 0.025992446 0 -1 468 0.024341602 -2 -3 469 0.0018382038</internalNodes>
      <leafValues>-0.16393171 0.21243647 0.25422892 -0.30926937</leafValues>
     </_>
     <_>
      <internalNodes>1 2 470 -0.015137833 0 -1 471 -0.0006131502 -2 -3 472 0.036174938</internalNodes>
      <leafValues>-1.3477876 -0.353827 0.041032318 -1.246904</leafValues>
     </_>
     <_>
      <internalNodes>1 2 473 0.02081859 0 -1 474 -0.00050504046 -2 -3 475 0.0018995403</internalNodes>
      <leafValues>-0.3167471 0.02164299 0.13362338 0.961711</leafValues>
     </_>
     <_>
      <internalNodes>1 2 245 -0.0024018316 0 -1 476 0.022674505 -2 -3 477 -0.026429825</internalNodes>
      <leafValues>-0.7549823 1.8379676 0.76413804 0.0050982134</leafValues>
     </_>
     <_>
      <internalNodes>1 2 478 -0.1391371 0 -1 479 0.07892196 -2 -3 480 -0.0006345201</internalNodes>
      <leafValues>-0.72274303 1.802765 0.18962 -0.0679834</leafValues>
     </_>
     <_>
      <internalNodes>1 2 481 0.018174075 0 -1 482 0.0009758647 -2 -3 483 -0.0388214</internalNodes>
      <leafValues>-0.072334364 0.1918973 1.2651708 -1.0023478</leafValues>
     </_>
     <_>
      <internalNodes>1 2 484 0.0021909792 0 -1 485 0.018062957 -2 -3 486 0.1690045</internalNodes>
      <leafValues>-0.07963052 0.2928298 -0.4465169 0.24651591</leafValues>
     </_>
     <_>
      <internalNodes>1 2 487 0.072195515 0 -1 182 0.011614991 -2 -3 488 -0.01932035</internalNodes>
      <leafValues>-0.04817376 0.21027066 0.7430409 -1.2879148</leafValues>
     </_>
     <_>
      <internalNodes>1 2 489 -0.01152673 0 -1 490 -0.035212487 -2 -3 491 0.008397404</internalNodes>
      <leafValues>0.5964062 -1.009268 0.049529515 -0.67970127</leafValues>
     </_>
     <_>
      <internalNodes>1 2 492 0.0033947001 0 -1 493 0.00038009643 -2 -3 494 -0.006366258</internalNodes>
      <leafValues>-0.083993554 0.15268403 0.58155245 -0.5725309</leafValues>
     </_>
     <_>
      <internalNodes>1 2 495 6.175758e-05 0 -1 496 0.049526244 -2 -3 497 0.0001346553</internalNodes>
      <leafValues>-0.19806783 0.5317924 0.33032295 -0.0650996</leafValues>
     </_>
     <_>
      <internalNodes>1 2 233 0.0013665924 0 -1 498 -0.0073184073 -2 -3 499 0.014975686</internalNodes>
      <leafValues>-0.6367313 0.06584026 -0.47311345 0.6436765</leafValues>
     </_>
     <_>
      <internalNodes>1 2 500 0.0013561173 0 -1 501 0.023465127 -2 -3 502 0.0007592572</internalNodes>
      <leafValues>-0.0035767942 0.43938568 -0.59008366 0.107254766</leafValues>
     </_>
     <_>
      <internalNodes>1 2 503 0.0011863338 0 -1 504 0.00051186595 -2 -3 505 0.002419617</internalNodes>
      <leafValues>-0.057832 0.19611442 -0.46462825 0.20317927</leafValues>
     </_>
     <_>
      <internalNodes>1 2 506 -0.0007422807 0 -1 133 -0.005047052 -2 -3 507 0.00048179406</internalNodes>
      <leafValues>-0.46377757 0.28727043 -0.17951928 0.1766057</leafValues>
     </_>
     <_>
      <internalNodes>1 2 508 0.006574007 0 -1 509 -0.0017061098 -2 -3 510 0.031226937</internalNodes>
      <leafValues>-0.56398535 0.042412955 -0.6061492 1.2010938</leafValues>
     </_>
     <_>
      <internalNodes>1 2 511 0.041516617 0 -1 512 -0.03603839 -2 -3 513 0.06815621</internalNodes>
      <leafValues>-0.5090083 0.04574213 -0.05338673 -1.0568049</leafValues>
     </_>
     <_>
      <internalNodes>1 2 514 0.0018158165 0 -1 515 0.011869174 -2 -3 516 0.028631577</internalNodes>
      <leafValues>-0.26859736 0.23606773 0.13383427 -0.33799767</leafValues>
     </_>
     <_>
      <internalNodes>1 2 517 0.024437074 0 -1 75 -0.010289803 -2 -3 518 -0.026870549</internalNodes>
      <leafValues>0.53600246 -0.01623007 0.5748912 -1.339964</leafValues>
     </_>
     <_>
      <internalNodes>1 2 519 -0.001606409 0 -1 520 0.0058699935 -2 -3 521 0.0015538011</internalNodes>
      <leafValues>-0.09918503 0.40557647 -0.24124636 0.028764525</leafValues>
     </_>
     <_>
      <internalNodes>1 2 522 -0.008206688 0 -1 523 0.037134744 -2 -3 524 0.048385754</internalNodes>
      <leafValues>-0.6470164 0.09252261 0.05099281 -0.9360326</leafValues>
     </_>
     <_>
      <internalNodes>1 2 525 0.008489318 0 -1 526 0.07085947 -2 -3 527 0.067331925</internalNodes>
      <leafValues>0.07091622 -0.3530331 -0.6723044 1.6000512</leafValues>
     </_>
     <_>
      <internalNodes>1 2 528 -0.0021767353 0 -1 529 0.0036573706 -2 -3 530 0.04778848</internalNodes>
      <leafValues>0.20675746 -0.23218817 -0.19812408 0.25663993</leafValues>
     </_>
     <_>
      <internalNodes>1 2 95 -0.0055643218 0 -1 531 0.050293177 -2 -3 532 0.5986054</internalNodes>
      <leafValues>0.005627701 0.61207384 -0.07670904 0.61976904</leafValues>
     </_>
     <_>
      <internalNodes>1 2 533 -0.01105387 0 -1 534 0.0016685631 -2 -3 535 -0.001344007</internalNodes>
      <leafValues>-0.02281104 0.5247586 0.17416929 -0.14405547</leafValues>
     </_>
     <_>
      <internalNodes>1 2 536 0.0024421737 0 -1 537 -0.20091197 -2 -3 538 -0.046744764</internalNodes>
      <leafValues>-0.8149365 0.025611112 0.61502296 -0.72110015</leafValues>
     </_>
     <_>
      <internalNodes>1 2 539 -0.0035513728 0 -1 540 0.004945181 -2 -3 541 0.0048363074</internalNodes>
      <leafValues>1.4450072 -2.064011 0.098036945 -0.16914237</leafValues>
     </_>
     <_>
      <internalNodes>1 2 542 -0.0008462735 0 -1 543 0.014208385 -2 -3 544 -0.009866003</internalNodes>
      <leafValues>0.31875554 -0.58378553 -0.6718298 -0.029012945</leafValues>
     </_>
     <_>
      <internalNodes>1 2 545 -0.046545137 0 -1 546 0.0031674504 -2 -3 547 -0.021222128</internalNodes>
      <leafValues>-0.65402555 0.3818419 -0.18366005 0.106160074</leafValues>
     </_>
     <_>
      <internalNodes>1 2 548 0.0019575062 0 -1 549 -0.0009349855 -2 -3 550 -0.00085337524</internalNodes>
      <leafValues>-0.38343838 -0.011982255 -0.12051602 0.26969957</leafValues>
     </_>
     <_>
      <internalNodes>1 2 551 0.0027409603 0 -1 552 -0.0005915172 -2 -3 553 -0.04776808</internalNodes>
      <leafValues>-0.23944336 0.11878105 0.67808896 -0.44410035</leafValues>
     </_>
     <_>
      <internalNodes>1 2 554 -0.32194704 0 -1 555 0.36401063 -2 -3 556 -0.00061944703</internalNodes>
      <leafValues>-0.026202511 0.65006757 0.03815202 -0.14917853</leafValues>
     </_>
     <_>
      <internalNodes>1 2 557 -0.0019032978 0 -1 558 -0.010084333 -2 -3 559 0.004905262</internalNodes>
      <leafValues>0.60024524 -0.586458 -0.051476847 0.2768997</leafValues>
     </_>
     <_>
      <internalNodes>1 2 560 0.01658759 0 -1 561 0.009436679 -2 -3 562 0.084404714</internalNodes>
      <leafValues>-0.1472116 0.080199994 -0.21242718 0.8918011</leafValues>
     </_>
     <_>
      <internalNodes>1 2 563 -0.0014273631 0 -1 564 -0.060928386 -2 -3 565 -0.054947615</internalNodes>
      <leafValues>0.5454231 -0.47191262 -0.45555577 0.08839558</leafValues>
     </_>
     <_>
      <internalNodes>1 2 566 -0.0012252901 0 -1 567 -0.007055358 -2 -3 568 -0.0045255013</internalNodes>
      <leafValues>-0.12178109 0.46258178 0.056407075 -0.25366765</leafValues>
     </_>
     <_>
      <internalNodes>1 2 569 -3.35651e-05 0 -1 570 0.012043354 -2 -3 571 -0.0009178591</internalNodes>
      <leafValues>0.12126924 -0.4592971 -0.37417388 -0.022796007</leafValues>
     </_>
     <_>
      <internalNodes>1 2 385 0.010750603 0 -1 572 -0.013979407 -2 -3 573 -0.09086749</internalNodes>
      <leafValues>-0.3199669 0.018741457 0.7993168 0.090118244</leafValues>
     </_>
     <_>
      <internalNodes>1 2 574 -0.0006586656 0 -1 575 0.004202077 -2 -3 576 -0.0013033596</internalNodes>
      <leafValues>0.0026618917 0.4148877 0.25172666 -0.21884161</leafValues>
     </_>
     <_>
      <internalNodes>1 2 577 0.0020756656 0 -1 578 -0.030107766 -2 -3 579 -0.020288117</internalNodes>
      <leafValues>-0.30494437 0.047282275 0.6008271 -0.68479353</leafValues>
     </_>
     <_>
      <internalNodes>1 2 294 -0.015814606 0 -1 580 -0.023342997 -2 -3 429 0.007740911</internalNodes>
      <leafValues>1.1057522 -1.4071393 -0.025195222 0.56703645</leafValues>
     </_>
     <_>
      <internalNodes>1 2 581 0.008771909 0 -1 582 -0.008139655 -2 -3 583 -0.010571172</internalNodes>
      <leafValues>0.49845722 0.001245635 0.14440103 -0.6687362</leafValues>
     </_>
     <_>
      <internalNodes>1 2 584 0.0011702796 0 -1 585 0.0017494031 -2 -3 586 0.017449941</internalNodes>
      <leafValues>-0.019913642 -0.3616262 -0.08765505 0.3835036</leafValues>
     </_>
     <_>
      <internalNodes>1 2 587 -0.09224889 0 -1 588 0.014220901 -2 -3 589 -0.00055367494</internalNodes>
      <leafValues>-0.6002218 0.53540415 -0.16829467 0.12651728</leafValues>
     </_>
     <_>
      <internalNodes>1 2 503 -0.0011582351 0 -1 590 -0.0073424466 -2 -3 591 -0.0011290275</internalNodes>
      <leafValues>0.4671306 -0.39209685 -0.34956637 0.06939813</leafValues>
     </_>
     <_>
      <internalNodes>1 2 592 -0.0023717291 0 -1 593 0.02916428 -2 -3 594 -0.0032618328</internalNodes>
      <leafValues>-0.6150476 0.7179775 0.08286515 -0.082519025</leafValues>
     </_>
     <_>
      <internalNodes>1 2 595 -0.030411096 0 -1 596 -0.0057501486 -2 -3 597 -0.0059550386</internalNodes>
      <leafValues>0.9801035 -0.7968482 0.18574718 -0.0551182</leafValues>
     </_>
     <_>
      <internalNodes>1 2 598 0.0076337196 0 -1 599 -0.00082220754 -2 -3 600 -0.0010569147</internalNodes>
      <leafValues>0.21733455 -0.07485269 0.15773807 -0.27181944</leafValues>
     </_>
     <_>
      <internalNodes>1 2 601 -0.0020427427 0 -1 602 -0.00019139779 -2 -3 603 0.031030728</internalNodes>
      <leafValues>0.4597145 -0.12108334 -0.028103441 -0.5816884</leafValues>
     </_>
     <_>
      <internalNodes>1 2 604 0.055352278 0 -1 605 0.15593925 -2 -3 606 0.040688217</internalNodes>
      <leafValues>0.0591668 -0.64088476 -0.19314347 -1.1502286</leafValues>
     </_>
     <_>
      <internalNodes>1 2 607 0.0009721323 0 -1 608 0.0051434813 -2 -3 609 0.08413332</internalNodes>
      <leafValues>-0.28208375 0.015440982 0.05049312 0.5399247</leafValues>
     </_>
     <_>
      <internalNodes>1 2 610 -0.0012250214 0 -1 611 0.014006816 -2 -3 612 0.0019178957</internalNodes>
      <leafValues>-0.15794201 -0.97132134 0.105240695 -0.32130972</leafValues>
     </_>
     <_>
      <internalNodes>1 2 613 0.026066568 0 -1 614 -0.038906462 -2 -3 615 -0.047212355</internalNodes>
      <leafValues>-0.23390517 0.068439126 1.7433978 -0.7189131</leafValues>
     </_>
     <_>
      <internalNodes>1 2 616 -0.022765514 0 -1 617 0.022838276 -2 -3 618 0.00091463793</internalNodes>
      <leafValues>-0.23613968 0.6621696 -0.11609423 0.110374674</leafValues>
     </_>
     <_>
      <internalNodes>1 2 619 0.002389912 0 -1 620 0.036043525 -2 -3 621 0.061837737</internalNodes>
      <leafValues>0.05297672 -0.7423075 -0.5945963 0.31399968</leafValues>
     </_>
     <_>
      <internalNodes>1 2 622 0.001636876 0 -1 623 -0.00017582523 -2 -3 624 -0.015395267</internalNodes>
      <leafValues>0.11516774 -0.21652013 -1.9550532 0.19273563</leafValues>
     </_>
     <_>
      <internalNodes>1 2 625 -0.065890424 0 -1 626 0.08367585 -2 -3 627 -0.00090187625</internalNodes>
      <leafValues>0.70567465 -0.10150894 -0.33621618 -0.007928474</leafValues>
     </_>
     <_>
      <internalNodes>1 2 628 0.012650179 0 -1 629 -0.08119024 -2 -3 630 0.021819267</internalNodes>
      <leafValues>0.4846039 -0.10921292 0.4484063 -0.19787197</leafValues>
     </_>
     <_>
      <internalNodes>1 2 631 -0.009760719 0 -1 632 -0.0047670742 -2 -3 633 0.103914484</internalNodes>
      <leafValues>0.44882149 -0.20701039 -0.006326227 0.4184568</leafValues>
     </_>
     <_>
      <internalNodes>1 2 634 0.008703092 0 -1 635 -0.0048514465 -2 -3 636 0.005413328</internalNodes>
      <leafValues>0.38895646 -0.025686385 -0.4889252 0.77333736</leafValues>
     </_>
     <_>
      <internalNodes>1 2 637 0.0010441956 0 -1 638 -0.19591008 -2 -3 639 0.0008874426</internalNodes>
      <leafValues>-0.5512844 0.07936981 -0.54815274 0.07887286</leafValues>
     </_>
     <_>
      <internalNodes>1 2 640 -0.0036056852 0 -1 641 0.0002289913 -2 -3 642 0.0016346956</internalNodes>
      <leafValues>-0.07736542 0.19108896 -0.3981408 0.06859095</leafValues>
     </_>
     <_>
      <internalNodes>1 2 643 -0.004615476 0 -1 644 0.0015872353 -2 -3 645 -0.0012295608</internalNodes>
      <leafValues>-0.8533586 0.18770856 0.17865892 -0.06895637</leafValues>
     </_>
     <_>
      <internalNodes>1 2 646 0.03868773 0 -1 647 0.030260358 -2 -3 648 0.024887435</internalNodes>
      <leafValues>-0.20326707 0.2012227 0.0061289864 0.38730618</leafValues>
     </_>
     <_>
      <internalNodes>1 2 649 0.050377376 0 -1 650 0.028846331 -2 -3 651 0.040295146</internalNodes>
      <leafValues>-0.0013274398 -0.6264014 0.8689016 -0.7795864</leafValues>
     </_>
     <_>
      <internalNodes>1 2 652 5.2395382e-05 0 -1 653 0.01087933 -2 -3 654 -0.010965658</internalNodes>
      <leafValues>-0.21694165 0.090202406 -0.36511192 0.17231798</leafValues>
     </_>
     <_>
      <internalNodes>1 2 643 0.0040458776 0 -1 655 0.15229468 -2 -3 656 0.0040930854</internalNodes>
      <leafValues>0.03759203 -1.2590734 -0.7932887 0.29980686</leafValues>
     </_>
     <_>
      <internalNodes>1 2 657 0.031573527 0 -1 658 0.16700086 -2 -3 659 0.02359578</internalNodes>
      <leafValues>0.048961148 -0.94949174 -0.4539588 0.6487408</leafValues>
     </_>
     <_>
      <internalNodes>1 2 660 0.002229664 0 -1 661 0.0037505655 -2 -3 662 -0.018421557</internalNodes>
      <leafValues>-0.4978137 0.16751449 0.4106084 0.015509943</leafValues>
     </_>
     <_>
      <internalNodes>1 2 663 -0.0055593643 0 -1 664 0.019473255 -2 -3 665 -4.478939e-05</internalNodes>
      <leafValues>-0.04846936 0.4417468 0.14037184 -0.23659366</leafValues>
     </_>
     <_>
      <internalNodes>1 2 666 0.0029245717 0 -1 667 0.050402783 -2 -3 668 0.1797851</internalNodes>
      <leafValues>-0.044610023 0.18443064 -0.24954386 -1.1867306</leafValues>
     </_>
     <_>
      <internalNodes>1 2 669 0.00092918205 0 -1 670 -0.0041695423 -2 -3 671 0.01723238</internalNodes>
      <leafValues>-0.25626305 0.26203823 -0.21809979 0.18674049</leafValues>
     </_>
     <_>
      <internalNodes>1 2 672 0.00063931127 0 -1 673 -0.030492835 -2 -3 674 0.015949475</internalNodes>
      <leafValues>-0.75931716 0.06698505 -0.2218828 -1.0175862</leafValues>
     </_>
     <_>
      <internalNodes>1 2 675 0.004144457 0 -1 676 -0.0024489602 -2 -3 677 0.10813987</internalNodes>
      <leafValues>0.31015402 -0.02374799 -0.23969212 -1.2780665</leafValues>
     </_>
     <_>
      <internalNodes>1 2 678 -0.064493805 0 -1 679 -0.20735636 -2 -3 680 0.0016763982</internalNodes>
      <leafValues>2.0422907 -1.1827414 0.0379459 -0.5040022</leafValues>
     </_>
     <_>
      <internalNodes>1 2 681 0.015446329 0 -1 682 -0.0037269304 -2 -3 683 -0.08732436</internalNodes>
      <leafValues>0.12199387 -0.26652855 -0.47593883 0.16366048</leafValues>
     </_>
     <_>
      <internalNodes>1 2 2 -0.012781494 0 -1 684 -0.0010573389 -2 -3 685 0.0072677294</internalNodes>
      <leafValues>0.10963974 -0.16697693 0.51925516 -0.4168391</leafValues>
     </_>
     <_>
      <internalNodes>1 2 686 0.02895623 0 -1 687 -0.019201472 -2 -3 688 -0.0010634977</internalNodes>
      <leafValues>-0.36279786 0.062127773 0.049467728 -0.6316192</leafValues>
     </_>
     <_>
      <internalNodes>1 2 689 -0.0038166633 0 -1 690 0.26985127 -2 -3 691 0.0015090605</internalNodes>
      <leafValues>0.12629856 -0.5188301 -0.38011238 0.15606181</leafValues>
     </_>
     <_>
      <internalNodes>1 2 692 0.020144932 0 -1 693 0.004505836 -2 -3 694 -0.12096013</internalNodes>
      <leafValues>0.0010341147 -0.38267764 -0.98987675 0.98831826</leafValues>
     </_>
     <_>
      <internalNodes>1 2 695 -0.0008050789 0 -1 696 0.018435571 -2 -3 697 -0.00424027</internalNodes>
      <leafValues>-0.33922753 0.5723273 -0.35883638 0.0692929</leafValues>
     </_>
     <_>
      <internalNodes>1 2 698 -0.031109434 0 -1 699 0.015698487 -2 -3 700 0.002724192</internalNodes>
      <leafValues>-1.0520812 0.40140176 -0.061266165 0.17049968</leafValues>
     </_>
     <_>
      <internalNodes>1 2 701 0.005265086 0 -1 702 0.0014014095 -2 -3 703 -0.0070337607</internalNodes>
      <leafValues>0.067781515 -0.3334707 0.62344724 -0.6618608</leafValues>
     </_>
     <_>
      <internalNodes>1 2 704 -0.030957973 0 -1 705 0.0013246394 -2 -3 706 0.0012735308</internalNodes>
      <leafValues>-0.07600925 0.7664278 -0.20346281 0.0744678</leafValues>
     </_>
     <_>
      <internalNodes>1 2 707 -0.02941754 0 -1 708 0.031500798 -2 -3 709 -0.018672256</internalNodes>
      <leafValues>-0.06364843 -1.0863692 0.30134863 -0.021829555</leafValues>
     </_>
     <_>
      <internalNodes>1 2 710 0.006032815 0 -1 711 -0.00032039726 -2 -3 712 -0.005361706</internalNodes>
      <leafValues>0.06417107 -0.20323902 0.3798574 0.009385757</leafValues>
     </_>
     <_>
      <internalNodes>1 2 713 0.062423594 0 -1 714 -0.0073221005 -2 -3 715 0.51373756</internalNodes>
      <leafValues>-0.46238422 0.04548404 -0.60583943 1.7132667</leafValues>
     </_>
     <_>
      <internalNodes>1 2 716 0.005994289 0 -1 717 -0.049838398 -2 -3 718 -0.0016029906</internalNodes>
      <leafValues>-0.85253453 0.05456631 -0.4682247 0.098606355</leafValues>
     </_>
     <_>
      <internalNodes>1 2 719 -0.003237667 0 -1 720 0.0101539865 -2 -3 721 -0.0017199768</internalNodes>
      <leafValues>0.11731296 0.86388946 -0.2918988 -0.010866649</leafValues>
     </_>
     <_>
      <internalNodes>1 2 722 0.12079173 0 -1 723 0.011758891 -2 -3 724 -0.23812494</internalNodes>
      <leafValues>-0.018407626 0.21510547 1.451024 -1.798792</leafValues>
     </_>
     <_>
      <internalNodes>1 2 725 -0.004793075 0 -1 726 0.092224725 -2 -3 727 0.007911887</internalNodes>
      <leafValues>-0.5235483 1.9629021 -0.035023768 0.12764642</leafValues>
     </_>
     <_>
      <internalNodes>1 2 728 -0.100792095 0 -1 729 -0.007745284 -2 -3 730 0.013818175</internalNodes>
      <leafValues>0.20472117 -0.50430334 -0.016971761 0.43742913</leafValues>
     </_>
     <_>
      <internalNodes>1 2 731 0.030134104 0 -1 732 0.016716419 -2 -3 733 0.059363402</internalNodes>
      <leafValues>0.018437788 -0.3357834 0.58567405 -1.049072</leafValues>
     </_>
     <_>
      <internalNodes>1 2 734 -0.09334939 0 -1 735 -0.027473718 -2 -3 736 0.054580934</internalNodes>
      <leafValues>-0.51050496 0.9914342 -0.037592884 0.83954453</leafValues>
     </_>
     <_>
      <internalNodes>1 2 737 0.0053845113 0 -1 738 0.012454202 -2 -3 739 0.00028817554</internalNodes>
      <leafValues>-0.087671 0.9328017 -0.021270389 0.5133993</leafValues>
     </_>
     <_>
      <internalNodes>1 2 740 0.06986053 0 -1 741 -0.028146671 -2 -3 742 0.008069109</internalNodes>
      <leafValues>-0.505292 0.0604291 -0.679634 0.2863859</leafValues>
     </_>
     <_>
      <internalNodes>1 2 743 -0.00028204836 0 -1 744 0.0012023328 -2 -3 745 0.009588215</internalNodes>
      <leafValues>-0.06558847 -0.5440915 0.03609009 0.45075396</leafValues>
     </_>
     <_>
      <internalNodes>1 2 746 -0.0015746027 0 -1 747 -0.018962888 -2 -3 507 0.0036273808</internalNodes>
      <leafValues>0.24181646 -0.4083799 0.0021310695 0.6334525</leafValues>
     </_>
     <_>
      <internalNodes>1 2 748 -0.00092316815 0 -1 749 -0.0015857539 -2 -3 750 0.0115852645</internalNodes>
      <leafValues>0.051820546 -0.5670688 0.09719997 -0.32624507</leafValues>
     </_>
     <_>
      <internalNodes>1 2 751 0.1275849 0 -1 752 -0.0052449517 -2 -3 753 -0.00577634</internalNodes>
      <leafValues>-0.10529499 0.0872155 -0.8621802 0.099559784</leafValues>
     </_>
     <_>
      <internalNodes>1 2 754 0.025039008 0 -1 755 0.19929625 -2 -3 756 0.2711115</internalNodes>
      <leafValues>-0.002732242 -0.2912297 0.37613937 1.6810982</leafValues>
     </_>
     <_>
      <internalNodes>1 2 757 -0.086273775 0 -1 758 0.3090885 -2 -3 170 -0.0023456241</internalNodes>
      <leafValues>0.6417247 -1.252518 0.1739259 -0.08649195</leafValues>
     </_>
     <_>
      <internalNodes>1 2 759 0.04052751 0 -1 760 0.008475568 -2 -3 761 -0.0041520954</internalNodes>
      <leafValues>-0.01597212 0.3053387 -0.74433124 -0.06903278</leafValues>
     </_>
     <_>
      <internalNodes>1 2 762 -0.012385079 0 -1 763 0.018885091 -2 -3 126 0.0050429353</internalNodes>
      <leafValues>-0.23592354 1.1979653 -0.07606661 0.30313975</leafValues>
     </_>
     <_>
      <internalNodes>1 2 764 0.005466832 0 -1 765 0.048547644 -2 -3 766 -6.2513405e-05</internalNodes>
      <leafValues>-0.120911665 0.19273771 0.3709641 -0.13759634</leafValues>
     </_>
     <_>
      <internalNodes>1 2 767 -0.0004828464 0 -1 768 -0.0020146242 -2 -3 769 -0.04164342</internalNodes>
      <leafValues>0.18767501 -0.37647054 -0.48757902 0.08883055</leafValues>
     </_>
     <_>
      <internalNodes>1 2 770 0.029124267 0 -1 236 -0.00063019467 -2 -3 771 0.021306336</internalNodes>
      <leafValues>-0.28323016 0.09626398 -0.05161769 -0.63515073</leafValues>
     </_>
     <_>
      <internalNodes>1 2 772 -0.009677345 0 -1 773 0.1867077 -2 -3 774 -0.0032316877</internalNodes>
      <leafValues>0.08340289 0.7552725 -0.34862122 0.0052182875</leafValues>
     </_>
     <_>
      <internalNodes>1 2 775 0.030660331 0 -1 776 0.14911243 -2 -3 777 0.04845285</internalNodes>
      <leafValues>-0.03226762 -0.906019 0.39692023 -0.6361113</leafValues>
     </_>
     <_>
      <internalNodes>1 2 778 0.00045290706 0 -1 779 0.07901196 -2 -3 780 -0.0028096524</internalNodes>
      <leafValues>-0.087918386 1.328909 0.2851012 -0.07493487</leafValues>
     </_>
     <_>
      <internalNodes>1 2 781 0.009716501 0 -1 782 0.0048185596 -2 -3 783 -0.038149163</internalNodes>
      <leafValues>0.0076055117 -0.29577807 0.6396365 -0.038288258</leafValues>
     </_>
     <_>
      <internalNodes>1 2 784 -0.050849184 0 -1 785 0.0058921957 -2 -3 786 0.07110008</internalNodes>
      <leafValues>-0.53689206 0.21051516 0.058529176 -1.1144053</leafValues>
     </_>
     <_>
      <internalNodes>1 2 787 4.369455e-05 0 -1 788 -0.016145214 -2 -3 789 -0.02085974</internalNodes>
      <leafValues>0.47998556 -0.16105717 -0.28661072 0.12732224</leafValues>
     </_>
     <_>
      <internalNodes>1 2 790 -0.017877586 0 -1 791 0.0187038 -2 -3 792 -0.017264236</internalNodes>
      <leafValues>-0.40240082 1.4179584 0.30248764 -0.014726297</leafValues>
     </_>
     <_>
      <internalNodes>1 2 793 0.016964905 0 -1 794 -0.0020469083 -2 -3 795 -0.06966178</internalNodes>
      <leafValues>-0.48429474 -0.017153729 -0.20667171 0.49925488</leafValues>
     </_>
     <_>
      <internalNodes>1 2 796 -0.11247784 0 -1 797 -0.24814412 -2 -3 798 -0.01055309</internalNodes>
      <leafValues>1.7271185 0.081225336 0.43826342 -0.0395724</leafValues>
     </_>
     <_>
      <internalNodes>1 2 799 -4.9255235e-05 0 -1 800 0.005874373 -2 -3 801 0.00018742467</internalNodes>
      <leafValues>-0.07443427 0.2756235 0.00061213353 -0.3482467</leafValues>
     </_>
     <_>
      <internalNodes>1 2 802 0.023054846 0 -1 803 -0.00059545884 -2 -3 804 0.07662964</internalNodes>
      <leafValues>-0.118650876 0.10225424 -0.47773537 0.9107179</leafValues>
     </_>
     <_>
      <internalNodes>1 2 805 0.029938295 0 -1 806 -0.038809277 -2 -3 807 -0.019353384</internalNodes>
      <leafValues>0.878528 0.00046087144 0.82920873 -1.2266788</leafValues>
     </_>
     <_>
      <internalNodes>1 2 808 -0.004313959 0 -1 809 -0.012323702 -2 -3 810 0.01865026</internalNodes>
      <leafValues>-0.96821415 -0.0008465521 -0.0011130768 0.5472412</leafValues>
     </_>
     <_>
      <internalNodes>1 2 811 0.01950391 0 -1 812 0.0048278607 -2 -3 813 0.112179995</internalNodes>
      <leafValues>0.009148997 -0.49924308 0.66179466 -0.6808871</leafValues>
     </_>
     <_>
      <internalNodes>1 2 814 0.0011940311 0 -1 815 -0.061044812 -2 -3 816 0.00053662155</internalNodes>
      <leafValues>-0.6120884 -0.024463726 -0.03930598 0.2892843</leafValues>
     </_>
     <_>
      <internalNodes>1 2 817 -0.027433868 0 -1 818 0.32753173 -2 -3 819 -0.002723814</internalNodes>
      <leafValues>-0.45576325 3.3094976 0.0906747 -0.043249</leafValues>
     </_>
     <_>
      <internalNodes>1 2 820 0.038394645 0 -1 821 -0.0021837698 -2 -3 822 -0.013311071</internalNodes>
      <leafValues>0.33877754 -0.10502373 -0.45774835 0.104053475</leafValues>
     </_>
     <_>
      <internalNodes>1 2 823 0.007075172 0 -1 824 0.00096538174 -2 -3 825 -0.026157625</internalNodes>
      <leafValues>-0.026267301 0.26286218 0.4369741 -0.61663187</leafValues>
     </_>
     <_>
      <internalNodes>1 2 826 -0.000371136 0 -1 827 -0.003630377 -2 -3 828 0.0009902522</internalNodes>
      <leafValues>0.092162326 -0.38926306 -0.05176418 0.18189183</leafValues>
     </_>
     <_>
      <internalNodes>1 2 829 -0.0010886176 0 -1 830 0.0026862775 -2 -3 831 -0.008178733</internalNodes>
      <leafValues>0.2414721 -0.1883236 -0.34830722 0.0124494415</leafValues>
     </_>
     <_>
      <internalNodes>1 2 832 -0.0582456 0 -1 833 -0.023070613 -2 -3 834 0.38739565</internalNodes>
      <leafValues>-1.1266719 0.49574345 -0.0036137765 -0.8108922</leafValues>
     </_>
     <_>
      <internalNodes>1 2 835 0.043148987 0 -1 140 -0.0013325141 -2 -3 836 -0.11457163</internalNodes>
      <leafValues>-0.1984195 0.06626463 -1.1577322 -0.17200015</leafValues>
     </_>
     <_>
      <internalNodes>1 2 837 0.013702542 0 -1 838 0.0074890098 -2 -3 46 0.00733178</internalNodes>
      <leafValues>-0.022635948 0.31987506 -0.7153571 0.5072637</leafValues>
     </_>
     <_>
      <internalNodes>1 2 839 -0.012736468 0 -1 840 0.013304647 -2 -3 841 0.003506281</internalNodes>
      <leafValues>0.20062089 -0.3910261 -0.28456196 0.118764624</leafValues>
     </_>
     <_>
      <internalNodes>1 2 842 -0.0016488445 0 -1 843 0.0062058275 -2 -3 844 0.0947437</internalNodes>
      <leafValues>-0.5948888 0.38437155 0.01367414 0.70815605</leafValues>
     </_>
     <_>
      <internalNodes>1 2 845 -0.0061244974 0 -1 846 -0.0012778526 -2 -3 847 -0.009800907</internalNodes>
      <leafValues>-0.8466606 -0.06827877 -0.3452589 0.064110786</leafValues>
     </_>
     <_>
      <internalNodes>1 2 848 -0.049296223 0 -1 849 0.19746429 -2 -3 850 -0.004096943</internalNodes>
      <leafValues>-0.75349545 2.0812576 0.26192477 -0.028222926</leafValues>
     </_>
     <_>
      <internalNodes>1 2 851 -0.00028444477 0 -1 852 0.009721258 -2 -3 853 -0.009428075</internalNodes>
      <leafValues>-0.07855947 0.2432654 0.17928798 -0.19370604</leafValues>
     </_>
     <_>
      <internalNodes>1 2 854 0.0029501715 0 -1 855 5.501105e-05 -2 -3 856 0.028839847</internalNodes>
      <leafValues>-0.2276403 0.07139248 0.42714617 -0.10765067</leafValues>
     </_>
     <_>
      <internalNodes>1 2 857 -0.14473817 0 -1 858 0.023287665 -2 -3 859 -0.031130562</internalNodes>
      <leafValues>-0.38685104 0.42990035 0.65097296 0.029984847</leafValues>
     </_>
     <_>
      <internalNodes>1 2 860 0.09507263 0 -1 861 -0.008207826 -2 -3 862 0.014798796</internalNodes>
      <leafValues>-0.445924 -0.0011839813 0.7981442 -0.09176932</leafValues>
     </_>
     <_>
      <internalNodes>1 2 863 -0.0053389063 0 -1 864 0.103164166 -2 -3 865 0.002989571</internalNodes>
      <leafValues>-0.4504973 1.9049302 0.06367064 -0.23638187</leafValues>
     </_>
     <_>
      <internalNodes>1 2 866 -0.00046534743 0 -1 867 0.17220074 -2 -3 868 0.0017312046</internalNodes>
      <leafValues>-0.052881364 -0.5964718 -0.011608623 0.21737963</leafValues>
     </_>
     <_>
      <internalNodes>1 2 869 -0.0018510134 0 -1 870 -0.025838094 -2 -3 871 0.11049547</internalNodes>
      <leafValues>0.6536757 -0.5377423 0.030525329 -1.4308718</leafValues>
     </_>
     <_>
      <internalNodes>1 2 872 0.016230542 0 -1 873 -0.0058946637 -2 -3 874 -0.0216751</internalNodes>
      <leafValues>-0.6312759 -0.017692907 0.49575114 -0.0069786063</leafValues>
     </_>
     <_>
      <internalNodes>1 2 875 0.00059978524 0 -1 274 0.003852431 -2 -3 876 -0.032150716</internalNodes>
      <leafValues>0.1125936 -0.45235962 0.23460197 -0.21150309</leafValues>
     </_>
     <_>
      <internalNodes>1 2 877 -0.0020298671 0 -1 878 -0.010678054 -2 -3 879 -0.0027480787</internalNodes>
      <leafValues>-0.07064053 0.3122432 0.22071795 -0.11026889</leafValues>
     </_>
     <_>
      <internalNodes>1 2 880 0.04247915 0 -1 881 0.09942016 -2 -3 882 0.0005643999</internalNodes>
      <leafValues>-0.06548534 0.88688815 -0.095059104 0.35119477</leafValues>
     </_>
     <_>
      <internalNodes>1 2 883 -0.00032177332 0 -1 884 0.013509429 -2 -3 885 -0.02662465</internalNodes>
      <leafValues>-0.11087641 0.262215 0.26859814 -0.13330553</leafValues>
     </_>
     <_>
      <internalNodes>1 2 886 -0.036652513 0 -1 887 0.008417073 -2 -3 888 -0.004081851</internalNodes>
      <leafValues>-0.60863185 1.4467365 0.23663145 -0.017935159</leafValues>
     </_>
     <_>
      <internalNodes>1 2 889 -0.0068585426 0 -1 890 0.007977187 -2 -3 891 0.114819124</internalNodes>
      <leafValues>-1.1729393 -0.2133434 0.007303283 0.38665813</leafValues>
     </_>
     <_>
      <internalNodes>1 2 892 -0.0064448626 0 -1 893 0.0034525157 -2 -3 894 0.014759063</internalNodes>
      <leafValues>0.04806841 1.2937641 -0.011543632 -1.2242466</leafValues>
     </_>
     <_>
      <internalNodes>1 2 895 0.008456498 0 -1 896 0.0058532227 -2 -3 897 -0.01851695</internalNodes>
      <leafValues>0.12121618 -0.31423646 0.17846206 -0.28623796</leafValues>
     </_>
     <_>
      <internalNodes>1 2 898 -0.029303107 0 -1 899 -0.0011649571 -2 -3 900 -0.0001708778</internalNodes>
      <leafValues>0.19242953 -0.49108112 0.1495454 -0.10364479</leafValues>
     </_>
     <_>
      <internalNodes>1 2 901 -0.002591671 0 -1 902 0.00027124927 -2 -3 903 -0.11256473</internalNodes>
      <leafValues>-0.06077655 0.3278098 -0.37391868 0.010327199</leafValues>
     </_>
     <_>
      <internalNodes>1 2 904 -0.00010622978 0 -1 905 -0.0011231916 -2 -3 906 -0.081083685</internalNodes>
      <leafValues>0.103411764 -0.14416926 -0.24954863 0.24821217</leafValues>
     </_>
     <_>
      <internalNodes>1 2 907 0.01801729 0 -1 908 0.2013221 -2 -3 909 0.29988867</internalNodes>
      <leafValues>-0.021756606 -1.1568223 0.5286594 -0.57458156</leafValues>
     </_>
     <_>
      <internalNodes>1 2 910 0.012595015 0 -1 911 0.025194343 -2 -3 912 -0.005418188</internalNodes>
      <leafValues>0.0011740584 0.34214085 -0.45573953 0.08130762</leafValues>
     </_>
     <_>
      <internalNodes>1 2 913 0.013539425 0 -1 914 0.024108052 -2 -3 915 0.06909771</internalNodes>
      <leafValues>0.07493746 -0.4492721 -0.16608337 -1.5928334</leafValues>
     </_>
     <_>
      <internalNodes>1 2 916 0.0042572306 0 -1 917 -0.043503262 -2 -3 918 0.0010032919</internalNodes>
      <leafValues>0.2827802 -0.22653273 0.137209 -0.33401635</leafValues>
     </_>
     <_>
      <internalNodes>1 2 919 0.014550242 0 -1 920 -0.0010189969 -2 -3 921 0.039445538</internalNodes>
      <leafValues>-0.25099578 0.06734387 -0.41162303 0.95509326</leafValues>
     </_>
     <_>
      <internalNodes>1 2 922 -6.780382e-05 0 -1 923 -0.086575076 -2 -3 924 0.0017849933</internalNodes>
      <leafValues>-0.20747912 0.16976926 -0.1641515 0.15605341</leafValues>
     </_>
     <_>
      <internalNodes>1 2 925 0.020552106 0 -1 926 0.0041804165 -2 -3 927 0.0016016855</internalNodes>
      <leafValues>-0.056168273 0.09038456 -0.18154654 -1.2385877</leafValues>
     </_>
     <_>
      <internalNodes>1 2 928 -0.0045528114 0 -1 929 -0.0005466477 -2 -3 930 0.002427008</internalNodes>
      <leafValues>0.42522562 -0.050877623 -0.16725709 0.23257655</leafValues>
     </_>
     <_>
      <internalNodes>1 2 931 4.165597e-05 0 -1 932 -0.009992497 -2 -3 933 0.00035046937</internalNodes>
      <leafValues>-0.36236712 -0.020254223 -0.12125003 0.17783475</leafValues>
     </_>
     <_>
      <internalNodes>1 2 934 -0.069717616 0 -1 935 0.040476665 -2 -3 936 -0.07646704</internalNodes>
      <leafValues>-0.8649696 0.52346414 -0.09274637 0.1140974</leafValues>
     </_>
     <_>
      <internalNodes>1 2 937 -0.0031668167 0 -1 938 0.034471676 -2 -3 939 -0.0071257297</internalNodes>
      <leafValues>0.069021985 -0.67396814 -0.34191117 0.05203584</leafValues>
     </_>
     <_>
      <internalNodes>1 2 940 -0.038668647 0 -1 941 -0.018513173 -2 -3 942 0.0123877</internalNodes>
      <leafValues>0.7318207 -0.6262026 -0.1619071 0.04298218</leafValues>
     </_>
     <_>
      <internalNodes>1 2 943 -0.0036173067 0 -1 944 -0.012914816 -2 -3 945 0.021438273</internalNodes>
      <leafValues>1.4847986 -0.9020481 0.01775094 -0.6897019</leafValues>
     </_>
     <_>
      <internalNodes>1 2 946 0.01393204 0 -1 947 0.022094965 -2 -3 948 0.00063486747</internalNodes>
      <leafValues>0.18551774 -0.052758694 -0.30571222 0.37558845</leafValues>
     </_>
     <_>
      <internalNodes>1 2 949 0.002032679 0 -1 950 0.00022850416 -2 -3 951 0.009770358</internalNodes>
      <leafValues>0.10562461 -0.14636175 -0.6541417 0.15864256</leafValues>
     </_>
     <_>
      <internalNodes>1 2 952 0.039783824 0 -1 953 0.003678706 -2 -3 954 -0.08664127</internalNodes>
      <leafValues>-0.08597132 0.1736425 -0.7900956 0.49945226</leafValues>
     </_>
     <_>
      <internalNodes>1 2 955 0.0014533291 0 -1 956 -0.005196466 -2 -3 957 0.0048598126</internalNodes>
      <leafValues>-0.16817038 0.0954601 -0.4200819 0.1456011</leafValues>
     </_>
     <_>
      <internalNodes>1 2 958 0.02861948 0 -1 959 0.19103628 -2 -3 960 0.008186431</internalNodes>
      <leafValues>0.0034899812 0.427146 -0.7286634 0.41521114</leafValues>
     </_>
     <_>
      <internalNodes>1 2 961 0.0009754203 0 -1 962 0.22493757 -2 -3 963 -0.060129046</internalNodes>
      <leafValues>-0.082474194 0.6094729 1.0231689 0.11395164</leafValues>
     </_>
     <_>
      <internalNodes>1 2 964 0.018808322 0 -1 965 0.008655356 -2 -3 966 -0.045219414</internalNodes>
      <leafValues>0.008229379 0.7939748 1.8081694 -0.33172137</leafValues>
     </_>
     <_>
      <internalNodes>1 2 967 0.030441018 0 -1 968 -0.1244943 -2 -3 969 -0.1932342</internalNodes>
      <leafValues>-0.98917377 -0.02273566 -1.0424378 0.43280113</leafValues>
     </_>
     <_>
      <internalNodes>1 2 970 -0.00066839065 0 -1 971 0.20672095 -2 -3 972 0.0070720743</internalNodes>
      <leafValues>-0.18041894 -1.3161507 0.11603869 -0.11710156</leafValues>
     </_>
     <_>
      <internalNodes>1 2 973 -0.0435154 0 -1 974 0.0014646065 -2 -3 975 -0.0027557537</internalNodes>
      <leafValues>0.027193615 -0.92817396 -0.25302938 0.048080537</leafValues>
     </_>
     <_>
      <internalNodes>1 2 976 -0.00026554152 0 -1 977 -0.002764321 -2 -3 978 -0.009692424</internalNodes>
      <leafValues>0.3138945 -0.02768041 0.19777319 -0.29553106</leafValues>
     </_>
     <_>
      <internalNodes>1 2 979 0.018140022 0 -1 980 -0.1640688 -2 -3 981 -0.009330862</internalNodes>
      <leafValues>-0.60707676 0.041413087 0.3858706 -0.5358641</leafValues>
     </_>
     <_>
      <internalNodes>1 2 982 -0.045095596 0 -1 983 -0.0031329843 -2 -3 984 -0.0072170356</internalNodes>
      <leafValues>-0.74021524 1.835767 -0.21229127 0.03168962</leafValues>
     </_>
     <_>
      <internalNodes>1 2 985 -0.016833633 0 -1 986 -0.01351862 -2 -3 987 -0.16668253</internalNodes>
      <leafValues>1.069931 0.048360318 -0.61054003 -0.0037780707</leafValues>
     </_>
     <_>
      <internalNodes>1 2 988 0.0016446924 0 -1 989 -0.0017824592 -2 -3 990 -0.0006901913</internalNodes>
      <leafValues>-0.5959441 -0.038552172 0.4215747 -0.107987456</leafValues>
     </_>
     <_>
      <internalNodes>1 2 991 0.0176179 0 -1 992 -0.019684378 -2 -3 993 0.022508778</internalNodes>
      <leafValues>-0.13124207 0.09675646 -0.1721432 1.2625334</leafValues>
     </_>
     <_>
      <internalNodes>1 2 994 0.020448912 0 -1 995 -0.023249999 -2 -3 996 -0.03136246</internalNodes>
      <leafValues>0.19562452 -0.06399431 1.1811826 0.18317604</leafValues>
     </_>
     <_>
      <internalNodes>1 2 997 0.004639346 0 -1 998 -0.0059635993 -2 -3 999 -0.0040199235</internalNodes>
      <leafValues>-0.46198517 -0.020081582 -0.02995623 0.4311261</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1000 -0.012992842 0 -1 1001 -0.026557833 -2 -3 1002 0.006178518</internalNodes>
      <leafValues>-0.6187617 -0.042013947 0.032585677 0.7384921</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1003 -0.001533713 0 -1 1004 0.0015934589 -2 -3 1005 0.024464231</internalNodes>
      <leafValues>0.16059719 -0.5341244 -0.20426457 0.19849847</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1006 -0.01251763 0 -1 1007 -0.004624754 -2 -3 1008 0.0002656459</internalNodes>
      <leafValues>0.74305964 0.07386083 -0.14134829 0.22628413</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1009 0.00013477627 0 -1 1010 0.011360714 -2 -3 1011 0.0045382213</internalNodes>
      <leafValues>0.116707355 -0.33310688 -0.25333136 0.17720468</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1012 0.06522137 0 -1 1013 -0.0017130998 -2 -3 1014 0.017919792</internalNodes>
      <leafValues>0.29042 -0.056559302 -0.64311284 1.1544011</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1015 -0.22760233 0 -1 1016 -0.121695995 -2 -3 1017 -0.0053022993</internalNodes>
      <leafValues>-0.7174556 0.54645145 0.4218504 -0.059701223</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1018 -0.0023360273 0 -1 1019 0.026273698 -2 -3 1020 0.001409038</internalNodes>
      <leafValues>0.3668654 -0.42389238 0.010521683 -0.5353398</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1021 0.03350764 0 -1 1022 0.00017436974 -2 -3 905 0.006588756</internalNodes>
      <leafValues>-0.18191667 0.2577033 -0.121068954 0.46724573</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1023 0.00479478 0 -1 1024 -0.01996008 -2 -3 1025 0.016514312</internalNodes>
      <leafValues>-0.36157912 0.004775846 0.29122338 -0.15012704</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1026 0.08479014 0 -1 1027 -0.0062296917 -2 -3 1028 -0.00068149983</internalNodes>
      <leafValues>-0.35167265 0.08900318 0.23608147 -0.44052634</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1029 -0.021848708 0 -1 1030 0.016707512 -2 -3 1031 -0.1487636</internalNodes>
      <leafValues>0.34147498 -0.61633265 0.35419083 -0.052484047</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1032 -0.21491167 0 -1 1033 -0.019493738 -2 -3 1034 0.004333563</internalNodes>
      <leafValues>1.7996602 -0.77777845 0.049462136 -0.2757728</leafValues>
     </_>
     <_>
      <internalNodes>1 2 289 0.006263924 0 -1 1035 -0.0017126556 -2 -3 1036 -0.13555995</internalNodes>
      <leafValues>0.07942197 -0.1450565 -0.79947555 0.44264245</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1037 -0.002279237 0 -1 1038 0.014604794 -2 -3 1039 0.00015530862</internalNodes>
      <leafValues>-0.069924474 -0.679355 0.11596679 -0.23538499</leafValues>
     </_>
     <_>
      <internalNodes>1 2 948 -0.0012196982 0 -1 1040 0.009157648 -2 -3 1041 0.5733161</internalNodes>
      <leafValues>0.35495248 -0.35532874 -0.07894377 0.49432528</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1042 0.0015248795 0 -1 1043 0.0019684075 -2 -3 1044 0.07946445</internalNodes>
      <leafValues>-0.0053285314 0.32339567 -0.14115293 -1.0374188</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1045 -0.010362834 0 -1 1046 -0.0006414368 -2 -3 1047 0.03229717</internalNodes>
      <leafValues>0.53452504 -0.27535772 -0.009543917 -0.58941996</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1048 0.25272325 0 -1 1049 -0.016294673 -2 -3 1050 -0.0077160327</internalNodes>
      <leafValues>-0.17121814 0.083476335 -1.215157 0.0029922363</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1051 0.004008686 0 -1 1052 -0.003973182 -2 -3 1053 0.00506582</internalNodes>
      <leafValues>-0.28995878 -0.022347672 0.12550215 0.662191</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1054 0.01879616 0 -1 1055 0.0036831775 -2 -3 1056 -0.015424033</internalNodes>
      <leafValues>0.056062195 -0.2900165 0.32620874 -0.46241894</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1057 -0.08134146 0 -1 1058 -0.2903291 -2 -3 1059 -0.013414734</internalNodes>
      <leafValues>-1.0329576 0.95455474 -0.35435137 0.009670717</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1060 0.00039348222 0 -1 1061 0.0024713003 -2 -3 1062 -0.00064847386</internalNodes>
      <leafValues>-0.024111843 -0.4723114 -0.09341677 0.380338</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1063 0.0024151658 0 -1 1064 -0.14525804 -2 -3 1065 -0.009302485</internalNodes>
      <leafValues>-0.82232565 -0.046340086 -0.20567833 0.20986512</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1066 0.012089428 0 -1 1067 0.0110222045 -2 -3 1068 0.013761351</internalNodes>
      <leafValues>-0.011603903 -0.3456104 -0.13504252 0.6039352</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1069 0.005502195 0 -1 1070 -0.056781743 -2 -3 1071 0.0025264304</internalNodes>
      <leafValues>-0.86546975 0.021909414 -0.7260462 0.4071778</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1072 0.0030890235 0 -1 1073 0.009360567 -2 -3 1074 0.002774598</internalNodes>
      <leafValues>0.01142629 -0.2800924 0.042073276 0.6703658</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1075 0.554445 0 -1 1076 0.0006710838 -2 -3 1077 -7.364554e-05</internalNodes>
      <leafValues>0.071889386 -0.13909605 -1.7278824 1.2916903</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1078 0.009413069 0 -1 1079 -0.110934116 -2 -3 1080 0.07089415</internalNodes>
      <leafValues>-0.9944596 0.07381328 -0.05309983 -0.76750666</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1081 -0.00027546124 0 -1 1082 0.022502638 -2 -3 1083 0.00090406707</internalNodes>
      <leafValues>0.25776482 -0.31609482 -0.16600722 0.12586124</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1084 0.29755738 0 -1 1085 -0.0013163362 -2 -3 1086 0.3076469</internalNodes>
      <leafValues>0.13498051 -0.06862524 -1.5632181 1.0475538</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1087 0.0048998864 0 -1 1088 -0.002361827 -2 -3 1089 0.02287521</internalNodes>
      <leafValues>-0.23515281 0.04378564 0.029100863 -0.794728</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1090 -0.65365434 0 -1 1091 -0.0013725101 -2 -3 1092 0.002253089</internalNodes>
      <leafValues>-1.4119952 2.0711963 -0.054178886 0.23688102</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1093 0.00627002 0 -1 1094 -0.00510203 -2 -3 1095 0.001557593</internalNodes>
      <leafValues>-0.58678734 -0.03829321 0.41649812 -0.02940667</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1096 -0.026758801 0 -1 1097 -0.026403561 -2 -3 1098 0.008691736</internalNodes>
      <leafValues>-0.30333897 0.29007217 -0.28632784 0.05254308</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1099 0.19493055 0 -1 1100 -0.5387634 -2 -3 1101 0.074537046</internalNodes>
      <leafValues>-0.52713346 -0.005749656 0.6060131 -1.5923136</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1102 0.006035305 0 -1 1103 -0.01783771 -2 -3 1104 0.004857382</internalNodes>
      <leafValues>-0.18443684 0.06890202 0.005557363 0.5290461</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1105 -0.010332552 0 -1 1106 -0.041780017 -2 -3 1107 -0.0033137628</internalNodes>
      <leafValues>0.13807523 -0.2773364 -0.29795924 0.110891424</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1108 -0.0036396754 0 -1 1109 -0.0007808533 -2 -3 1110 -0.10392258</internalNodes>
      <leafValues>-0.023457967 0.48776686 1.1168065 -0.07440896</leafValues>
     </_>
     <_>
      <internalNodes>1 2 286 0.007057327 0 -1 1111 -6.6085784e-05 -2 -3 1112 -0.20643187</internalNodes>
      <leafValues>0.044758353 -0.120546535 -1.7590139 0.74271005</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1113 -0.023769114 0 -1 1114 -0.03288211 -2 -3 1115 -0.013566041</internalNodes>
      <leafValues>1.2088647 -0.008801495 0.32444552 -0.028309485</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1116 -0.0024744729 0 -1 1117 -0.001240622 -2 -3 1118 0.008195581</internalNodes>
      <leafValues>0.33788356 -0.48545423 0.05454649 -0.3242331</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1119 -0.0025557368 0 -1 1120 -0.028135495 -2 -3 1121 -0.009722764</internalNodes>
      <leafValues>-1.3902194 0.57762015 -0.34988293 -0.0031778107</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1122 0.15207133 0 -1 1123 -0.051567383 -2 -3 1124 0.046368264</internalNodes>
      <leafValues>0.88355255 -0.0015342858 -2.029721 0.034072798</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1125 -0.000998753 0 -1 1126 -0.035455994 -2 -3 1127 0.011489972</internalNodes>
      <leafValues>0.81148696 -0.25361103 0.092556044 -0.1413967</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1128 -0.0003964047 0 -1 1129 -0.00036760297 -2 -3 1130 0.05756381</internalNodes>
      <leafValues>0.32122394 -0.10522643 0.01382912 -0.25290948</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1131 0.31010866 0 -1 1132 0.0022786004 -2 -3 1133 0.007858594</internalNodes>
      <leafValues>0.03091774 -0.21933478 -1.2626636 1.6448809</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1134 -0.00019606424 0 -1 704 -0.01415422 -2 -3 1135 0.03577532</internalNodes>
      <leafValues>0.07532904 -0.34961614 0.03824593 0.28031588</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1136 -0.0008064584 0 -1 1137 -0.0244152 -2 -3 1138 -0.027411805</internalNodes>
      <leafValues>0.0876282 -0.53603446 0.3762021 0.028332153</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1139 -0.0005381354 0 -1 1140 0.017755875 -2 -3 1141 5.587712e-05</internalNodes>
      <leafValues>-0.35122892 0.09972108 -0.06867507 0.16859421</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1142 -0.004359972 0 -1 1143 -0.01662793 -2 -3 1144 -0.020316076</internalNodes>
      <leafValues>0.29066807 -0.5724954 0.20474897 -0.023437934</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1145 0.0033057216 0 -1 1146 0.001988017 -2 -3 1147 0.03542866</internalNodes>
      <leafValues>-0.03342593 0.15639144 -0.36888245 1.9754486</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1148 0.0025784094 0 -1 1149 -0.012620535 -2 -3 1150 -0.0014756462</internalNodes>
      <leafValues>0.23627044 -0.067470536 0.6583877 -0.016022839</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1151 -0.009082182 0 -1 1152 -0.00021555705 -2 -3 1153 -0.00015903788</internalNodes>
      <leafValues>0.5847573 -0.35520142 -0.13091159 0.049388953</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1154 -0.0010021979 0 -1 1155 -0.020119647 -2 -3 1156 0.0012564308</internalNodes>
      <leafValues>1.0968889 -0.41441587 -0.04032859 0.12254353</leafValues>
     </_>
    </weakClassifiers>
   </_>
   <_>
    <maxWeakCount>455</maxWeakCount>
    <stageThreshold>10.753705</stageThreshold>
    <weakClassifiers>
     <_>
      <internalNodes>1 2 0 0.021794785 0 -1 1 -0.062402956 -2 -3 2 -0.013160417</internalNodes>
      <leafValues>0.44526705 -1.1022056 1.8581517 0.60610723</leafValues>
     </_>
     <_>
      <internalNodes>1 2 3 0.009359221 0 -1 4 0.004588536 -2 -3 5 -0.0064327433</internalNodes>
      <leafValues>-1.6578242 -0.07759767 0.8955035 -0.823056</leafValues>
     </_>
     <_>
      <internalNodes>1 2 6 0.0021167006 0 -1 7 0.09885903 -2 -3 8 0.0036063187</internalNodes>
      <leafValues>-0.8700535 0.50516224 0.09474327 1.0445552</leafValues>
     </_>
     <_>
      <internalNodes>1 2 9 -0.0034712339 0 -1 10 0.0025377446 -2 -3 11 0.007219806</internalNodes>
      <leafValues>0.2955513 0.9739873 -0.86494374 0.13993609</leafValues>
     </_>
     <_>
      <internalNodes>1 2 12 0.19930667 0 -1 13 -0.0021394934 -2 -3 14 0.03994468</internalNodes>
      <leafValues>0.14097337 -1.0539969 -0.046181574 0.9219897</leafValues>
     </_>
     <_>
      <internalNodes>1 2 15 -0.075864494 0 -1 16 0.09557753 -2 -3 17 0.020231595</internalNodes>
      <leafValues>-1.5570955 -0.25067765 0.3231322 -0.6815939</leafValues>
     </_>
     <_>
      <internalNodes>1 2 18 -0.007769415 0 -1 19 0.011947373 -2 -3 20 0.010082713</internalNodes>
      <leafValues>-0.17431742 0.711761 -0.68242925 0.089599736</leafValues>
     </_>
     <_>
      <internalNodes>1 2 21 0.002765059 0 -1 22 -0.07825127 -2 -3 23 -0.019504603</internalNodes>
      <leafValues>0.08622666 -0.9466421 0.81411785 -0.0061509046</leafValues>
     </_>
     <_>
      <internalNodes>1 2 24 -0.01626787 0 -1 25 -0.0014174446 -2 -3 26 0.0065921694</internalNodes>
      <leafValues>-1.0987855 0.579267 -0.66372705 0.042234674</leafValues>
     </_>
     <_>
      <internalNodes>1 2 27 0.0027411706 0 -1 28 -0.0024126824 -2 -3 29 0.093886726</internalNodes>
      <leafValues>-1.248607 -0.17260909 0.5126074 -0.87825185</leafValues>
     </_>
     <_>
      <internalNodes>1 2 30 -0.0004032139 0 -1 31 -0.0016197944 -2 -3 32 -0.0003016037</internalNodes>
      <leafValues>0.5240578 -0.18707897 -0.22396165 -0.9546754</leafValues>
     </_>
     <_>
      <internalNodes>1 2 33 -0.003306148 0 -1 34 0.018768985 -2 -3 35 0.0033348743</internalNodes>
      <leafValues>-1.0736492 0.21712595 -0.1469815 0.40212768</leafValues>
     </_>
     <_>
      <internalNodes>1 2 36 0.0012064478 0 -1 37 0.001988804 -2 -3 38 -0.0010575325</internalNodes>
      <leafValues>-0.6072565 0.42283893 0.6011022 -0.5467887</leafValues>
     </_>
     <_>
      <internalNodes>1 2 39 -0.0014024334 0 -1 40 0.01620736 -2 -3 41 0.0035624094</internalNodes>
      <leafValues>-1.298007 -0.39869443 0.18500744 -0.8602237</leafValues>
     </_>
     <_>
      <internalNodes>1 2 42 0.0072542303 0 -1 43 0.016283613 -2 -3 44 0.03371483</internalNodes>
      <leafValues>-0.24054688 0.35033864 -1.404658 0.005529156</leafValues>
     </_>
     <_>
      <internalNodes>1 2 45 0.0028963545 0 -1 46 0.02159959 -2 -3 47 -0.00626993</internalNodes>
      <leafValues>-0.5205832 0.35627058 -0.9467902 0.3359706</leafValues>
     </_>
     <_>
      <internalNodes>1 2 48 0.0071661705 0 -1 49 -4.808556e-05 -2 -3 50 -0.0004675291</internalNodes>
      <leafValues>0.0596341 -0.5665188 0.6301824 -0.18599118</leafValues>
     </_>
     <_>
      <internalNodes>1 2 51 0.0014292236 0 -1 52 0.0020253803 -2 -3 53 -0.019704714</internalNodes>
      <leafValues>-0.47342873 0.11644983 -0.46577367 0.52792865</leafValues>
     </_>
     <_>
      <internalNodes>1 2 54 -0.0028519304 0 -1 55 0.057382323 -2 -3 56 0.005108267</internalNodes>
      <leafValues>-1.1909713 0.28043553 0.13660137 -0.8236268</leafValues>
     </_>
     <_>
      <internalNodes>1 2 57 -0.08697328 0 -1 58 0.02431864 -2 -3 59 0.0024040497</internalNodes>
      <leafValues>-0.99741745 0.092475824 0.12989418 -0.9260177</leafValues>
     </_>
     <_>
      <internalNodes>1 2 60 -0.08428061 0 -1 61 -0.00991181 -2 -3 62 -0.22713315</internalNodes>
      <leafValues>0.05604376 -1.0380591 0.74937916 -0.016554378</leafValues>
     </_>
     <_>
      <internalNodes>1 2 63 -0.004860673 0 -1 64 -0.022486567 -2 -3 65 -0.009379005</internalNodes>
      <leafValues>-1.0122292 0.6299884 0.2435999 -0.49657857</leafValues>
     </_>
     <_>
      <internalNodes>1 2 66 -0.009759228 0 -1 67 4.027922e-05 -2 -3 68 0.058095112</internalNodes>
      <leafValues>-0.2798644 0.61212665 -0.42690238 0.45877263</leafValues>
     </_>
     <_>
      <internalNodes>1 2 69 0.0013799755 0 -1 70 -0.02275483 -2 -3 71 0.0061359135</internalNodes>
      <leafValues>0.6340543 -0.49041328 0.28378892 -0.8809488</leafValues>
     </_>
     <_>
      <internalNodes>1 2 72 -0.0023394288 0 -1 73 0.04900007 -2 -3 74 -0.008814576</internalNodes>
      <leafValues>-1.1932569 -0.15971121 -0.9268354 0.12302498</leafValues>
     </_>
     <_>
      <internalNodes>1 2 75 0.003605173 0 -1 76 0.03452534 -2 -3 77 0.052781228</internalNodes>
      <leafValues>-0.3023206 0.20760457 0.8030784 -0.6684938</leafValues>
     </_>
     <_>
      <internalNodes>1 2 78 0.0021337792 0 -1 79 -0.009840314 -2 -3 80 -0.20143774</internalNodes>
      <leafValues>0.3702817 -0.11633565 1.0563015 -1.065679</leafValues>
     </_>
     <_>
      <internalNodes>1 2 81 -0.0061203525 0 -1 82 0.06181227 -2 -3 83 0.002379185</internalNodes>
      <leafValues>-1.005927 0.19724676 0.105804704 -0.9198693</leafValues>
     </_>
     <_>
      <internalNodes>1 2 84 -0.00047322415 0 -1 85 -0.034485653 -2 -3 86 -0.06890075</internalNodes>
      <leafValues>-0.4615388 0.36908662 0.6219685 -0.25044307</leafValues>
     </_>
     <_>
      <internalNodes>1 2 87 -0.0017459316 0 -1 88 0.00501951 -2 -3 89 -0.0012099522</internalNodes>
      <leafValues>-0.6755729 0.3012765 -0.6108387 0.18341717</leafValues>
     </_>
     <_>
      <internalNodes>1 2 90 0.053852126 0 -1 91 0.55566907 -2 -3 92 -0.025676893</internalNodes>
      <leafValues>-0.15268742 0.59510666 -1.9984658 0.90693027</leafValues>
     </_>
     <_>
      <internalNodes>1 2 93 -0.0033382396 0 -1 94 0.0062471554 -2 -3 25 0.0021361897</internalNodes>
      <leafValues>-1.0042486 0.021217609 0.13133678 -0.8328681</leafValues>
     </_>
     <_>
      <internalNodes>1 2 95 0.0033217678 0 -1 96 -0.0018957775 -2 -3 97 -0.04794488</internalNodes>
      <leafValues>0.11986235 -0.46997744 -0.57841843 0.61120397</leafValues>
     </_>
     <_>
      <internalNodes>1 2 98 0.0013924639 0 -1 99 -0.016362738 -2 -3 100 0.026542723</internalNodes>
      <leafValues>0.30775857 -0.45362976 0.2871243 -0.77980685</leafValues>
     </_>
     <_>
      <internalNodes>1 2 101 0.007324951 0 -1 102 -0.005151153 -2 -3 103 0.012157567</internalNodes>
      <leafValues>0.35514638 -0.09120279 -1.2037091 0.9446969</leafValues>
     </_>
     <_>
      <internalNodes>1 2 104 0.0020839083 0 -1 105 -0.0019245921 -2 -3 106 0.0077424026</internalNodes>
      <leafValues>-0.9251388 -0.043258693 0.56599015 -0.71323985</leafValues>
     </_>
     <_>
      <internalNodes>1 2 107 0.002678698 0 -1 108 -0.0036147542 -2 -3 109 0.013497302</internalNodes>
      <leafValues>0.57855815 -0.06426216 -1.0613915 0.19091491</leafValues>
     </_>
     <_>
      <internalNodes>1 2 110 -0.007752316 0 -1 111 -0.00024766132 -2 -3 112 0.010281477</internalNodes>
      <leafValues>-0.48559153 0.521452 -0.4589087 0.04440704</leafValues>
     </_>
     <_>
      <internalNodes>1 2 113 0.08626287 0 -1 114 0.00013752043 -2 -3 115 -0.050334908</internalNodes>
      <leafValues>-0.2168223 0.24520603 0.85452276 -0.825976</leafValues>
     </_>
     <_>
      <internalNodes>1 2 116 0.0057345177 0 -1 117 -0.18882641 -2 -3 118 -0.001966903</internalNodes>
      <leafValues>-0.6986103 0.10163178 0.0078033693 -1.2021296</leafValues>
     </_>
     <_>
      <internalNodes>1 2 119 0.01446783 0 -1 120 0.048994366 -2 -3 121 -0.033971287</internalNodes>
      <leafValues>0.0888527 -0.52445644 -0.6339418 -1.5527754</leafValues>
     </_>
     <_>
      <internalNodes>1 2 122 -0.00324312 0 -1 123 0.007042759 -2 -3 124 -0.007493585</internalNodes>
      <leafValues>-0.8498535 0.014051499 -0.62298524 0.12400752</leafValues>
     </_>
     <_>
      <internalNodes>1 2 125 0.0017113357 0 -1 126 0.0023265625 -2 -3 127 0.0046552997</internalNodes>
      <leafValues>-0.0547016 0.4193854 -0.8488357 -0.14299637</leafValues>
     </_>
     <_>
      <internalNodes>1 2 128 0.030395772 0 -1 129 0.0010859657 -2 -3 130 -0.009161885</internalNodes>
      <leafValues>-0.09059185 0.28492826 0.122791454 -0.72091734</leafValues>
     </_>
     <_>
      <internalNodes>1 2 131 0.01145462 0 -1 132 0.025795735 -2 -3 133 0.009539265</internalNodes>
      <leafValues>-0.20854224 0.46893182 0.43068466 -0.66188014</leafValues>
     </_>
     <_>
      <internalNodes>1 2 134 0.0068595326 0 -1 135 -0.00230029 -2 -3 136 0.2579457</internalNodes>
      <leafValues>0.35646605 -0.09536901 -1.1712021 0.16518778</leafValues>
     </_>
     <_>
      <internalNodes>1 2 137 -0.0011631921 0 -1 138 -0.10968829 -2 -3 139 0.0047025685</internalNodes>
      <leafValues>0.6416973 -0.69448835 -0.106978215 0.23562674</leafValues>
     </_>
     <_>
      <internalNodes>1 2 140 -0.003903609 0 -1 141 0.045945354 -2 -3 142 -0.016333992</internalNodes>
      <leafValues>-0.80554503 0.58760273 0.45457476 -0.059494246</leafValues>
     </_>
     <_>
      <internalNodes>1 2 143 -0.028198829 0 -1 144 -0.012647424 -2 -3 145 -0.11104317</internalNodes>
      <leafValues>0.1289818 -0.9091246 0.575364 0.0047071315</leafValues>
     </_>
     <_>
      <internalNodes>1 2 146 -0.0031509264 0 -1 147 0.0010914279 -2 -3 148 -0.0028964386</internalNodes>
      <leafValues>-0.2196338 0.54210323 0.34511533 -0.40632382</leafValues>
     </_>
     <_>
      <internalNodes>1 2 149 -0.0033967493 0 -1 150 -0.03178511 -2 -3 151 0.01157512</internalNodes>
      <leafValues>-0.20018102 -1.3633873 -0.11377028 0.27601552</leafValues>
     </_>
     <_>
      <internalNodes>1 2 152 -0.0016449959 0 -1 153 0.040445317 -2 -3 154 -0.0036338535</internalNodes>
      <leafValues>-0.87008005 0.20426331 -0.6681092 0.10548407</leafValues>
     </_>
     <_>
      <internalNodes>1 2 155 0.0073371925 0 -1 156 0.08274733 -2 -3 157 0.004032858</internalNodes>
      <leafValues>-0.41559795 0.5090559 0.005498549 0.581399</leafValues>
     </_>
     <_>
      <internalNodes>1 2 158 0.0035857982 0 -1 159 -0.0012504698 -2 -3 160 0.00015174199</internalNodes>
      <leafValues>0.10656021 -0.32621112 -0.21002334 0.47690356</leafValues>
     </_>
     <_>
      <internalNodes>1 2 161 -0.0016049108 0 -1 162 0.009314382 -2 -3 163 -0.0018111456</internalNodes>
      <leafValues>0.45872834 -0.28307134 0.32693705 -0.43293488</leafValues>
     </_>
     <_>
      <internalNodes>1 2 164 -0.03869222 0 -1 165 -0.0075675067 -2 -3 166 -0.006296748</internalNodes>
      <leafValues>0.20135958 -0.978122 -0.5901419 0.07923786</leafValues>
     </_>
     <_>
      <internalNodes>1 2 167 -0.0006273495 0 -1 168 0.01978625 -2 -3 169 -0.007471948</internalNodes>
      <leafValues>-1.0475072 -0.3346333 -0.88914627 0.13056985</leafValues>
     </_>
     <_>
      <internalNodes>1 2 170 0.002978922 0 -1 171 0.0057103103 -2 -3 172 -0.30358195</internalNodes>
      <leafValues>-0.35065106 0.06430008 -1.0345141 0.3523966</leafValues>
     </_>
     <_>
      <internalNodes>1 2 173 -0.0010918651 0 -1 174 0.015417393 -2 -3 175 -0.00596846</internalNodes>
      <leafValues>-0.08811932 0.47724327 0.18333733 -0.38857514</leafValues>
     </_>
     <_>
      <internalNodes>1 2 176 0.0035055438 0 -1 177 -0.0440831 -2 -3 178 -0.037607964</internalNodes>
      <leafValues>0.64375293 0.006423176 -1.0128567 -0.36818883</leafValues>
     </_>
     <_>
      <internalNodes>1 2 179 0.002012271 0 -1 180 0.003014383 -2 -3 181 -0.006847791</internalNodes>
      <leafValues>-0.052879147 0.3319283 0.32689416 -0.72099245</leafValues>
     </_>
     <_>
      <internalNodes>1 2 182 -0.0030952184 0 -1 183 -0.003426822 -2 -3 184 0.037194014</internalNodes>
      <leafValues>-0.6890232 0.25802678 -0.23115928 0.42240432</leafValues>
     </_>
     <_>
      <internalNodes>1 2 185 0.0036394808 0 -1 186 0.010571957 -2 -3 187 -0.17582819</internalNodes>
      <leafValues>0.07037687 -0.8811482 0.32380924 -0.8737274</leafValues>
     </_>
     <_>
      <internalNodes>1 2 188 0.002107612 0 -1 189 0.0024105026 -2 -3 190 0.0042948467</internalNodes>
      <leafValues>-0.097200245 -0.9154033 -0.23552607 0.42443484</leafValues>
     </_>
     <_>
      <internalNodes>1 2 191 -0.0017169248 0 -1 192 0.005836224 -2 -3 193 -0.0014021154</internalNodes>
      <leafValues>-0.07997655 0.4405549 0.18115152 -0.40462828</leafValues>
     </_>
     <_>
      <internalNodes>1 2 194 -0.0052715633 0 -1 195 0.00023443754 -2 -3 196 0.00019091924</internalNodes>
      <leafValues>-1.0058675 -0.19010077 -0.16659729 0.21288171</leafValues>
     </_>
     <_>
      <internalNodes>1 2 197 0.0016885487 0 -1 198 0.16035654 -2 -3 199 -0.018066462</internalNodes>
      <leafValues>0.10322329 -0.37995225 0.32964763 -0.7530708</leafValues>
     </_>
     <_>
      <internalNodes>1 2 200 0.044483744 0 -1 201 -0.0025171172 -2 -3 202 -0.4916854</internalNodes>
      <leafValues>-0.54849666 0.0982233 1.0588908 -0.58689755</leafValues>
     </_>
     <_>
      <internalNodes>1 2 203 0.0061739055 0 -1 204 0.1898725 -2 -3 205 0.0039226795</internalNodes>
      <leafValues>0.07546987 -0.7124415 -0.9651406 -0.074000396</leafValues>
     </_>
     <_>
      <internalNodes>1 2 206 0.022094041 0 -1 207 0.0018678103 -2 -3 208 0.014920467</internalNodes>
      <leafValues>0.08746786 -0.5185853 -0.6159598 0.28462273</leafValues>
     </_>
     <_>
      <internalNodes>1 2 209 0.00595951 0 -1 210 -0.079612315 -2 -3 211 -0.37834513</internalNodes>
      <leafValues>-0.56510144 -0.04816963 1.0838028 0.24446759</leafValues>
     </_>
     <_>
      <internalNodes>1 2 212 0.0004779963 0 -1 213 -0.0022879106 -2 -3 214 0.002292518</internalNodes>
      <leafValues>0.45144513 0.004779209 -0.34518558 0.5551273</leafValues>
     </_>
     <_>
      <internalNodes>1 2 215 -0.037823204 0 -1 216 0.030100856 -2 -3 217 0.010777423</internalNodes>
      <leafValues>-1.4484563 2.012737 -0.07989471 0.2348464</leafValues>
     </_>
     <_>
      <internalNodes>1 2 218 -0.0029016319 0 -1 219 0.023821658 -2 -3 220 -0.002798745</internalNodes>
      <leafValues>0.032641526 0.69852215 0.13708717 -0.25343707</leafValues>
     </_>
     <_>
      <internalNodes>1 2 221 0.010064083 0 -1 222 0.0029003373 -2 -3 223 0.02401087</internalNodes>
      <leafValues>0.05856725 -1.0091016 -0.8684678 0.3017728</leafValues>
     </_>
     <_>
      <internalNodes>1 2 224 0.0020019957 0 -1 225 0.020407822 -2 -3 226 -0.029155377</internalNodes>
      <leafValues>0.061575502 -0.86540174 0.20192203 -0.7701539</leafValues>
     </_>
     <_>
      <internalNodes>1 2 227 -0.03478442 0 -1 228 -0.014558217 -2 -3 229 -0.016819637</internalNodes>
      <leafValues>0.32078218 -0.48638132 0.53013265 -0.025329692</leafValues>
     </_>
     <_>
      <internalNodes>1 2 230 -0.0025501528 0 -1 231 0.0032835656 -2 -3 232 -0.04050217</internalNodes>
      <leafValues>-0.14325401 0.62139964 -0.57412744 -0.024101669</leafValues>
     </_>
     <_>
      <internalNodes>1 2 233 0.0034229339 0 -1 234 0.003872882 -2 -3 235 0.048564825</internalNodes>
      <leafValues>0.0572264 -0.76646507 -1.2352836 0.62506276</leafValues>
     </_>
     <_>
      <internalNodes>1 2 236 -0.0020543886 0 -1 237 -0.04836842 -2 -3 238 0.17709406</internalNodes>
      <leafValues>0.26068467 -1.007044 0.019183442 1.1461118</leafValues>
     </_>
     <_>
      <internalNodes>1 2 239 0.0028553735 0 -1 240 -0.0025076172 -2 -3 241 -0.00635094</internalNodes>
      <leafValues>0.065818675 -0.38601908 0.6573741 -0.050835084</leafValues>
     </_>
     <_>
      <internalNodes>1 2 242 0.001930515 0 -1 243 -0.08440703 -2 -3 244 0.020620275</internalNodes>
      <leafValues>-0.38331223 0.090308115 -0.94392604 0.16714902</leafValues>
     </_>
     <_>
      <internalNodes>1 2 245 0.0011066382 0 -1 246 0.027919892 -2 -3 247 -0.004992221</internalNodes>
      <leafValues>0.019853812 0.52090347 0.19145688 -0.59937114</leafValues>
     </_>
     <_>
      <internalNodes>1 2 248 0.0070335353 0 -1 249 0.0019618594 -2 -3 250 0.024947464</internalNodes>
      <leafValues>0.06112788 -0.6443371 -0.96641475 1.5105356</leafValues>
     </_>
     <_>
      <internalNodes>1 2 251 -0.00254056 0 -1 252 -0.0036839852 -2 -3 253 0.0025918952</internalNodes>
      <leafValues>0.7722188 0.016794778 -0.27561423 0.20677231</leafValues>
     </_>
     <_>
      <internalNodes>1 2 254 -0.009992108 0 -1 255 0.015126316 -2 -3 256 -0.0026794402</internalNodes>
      <leafValues>-0.25340533 -1.1097988 -0.31331447 0.109268256</leafValues>
     </_>
     <_>
      <internalNodes>1 2 257 0.0030832607 0 -1 258 -0.00393295 -2 -3 259 0.011340458</internalNodes>
      <leafValues>0.20878409 -0.14559487 0.08092237 0.7352988</leafValues>
     </_>
     <_>
      <internalNodes>1 2 260 -0.0016447664 0 -1 261 0.046101086 -2 -3 262 0.09940918</internalNodes>
      <leafValues>-0.14924282 -0.9075278 0.088848315 -0.38909265</leafValues>
     </_>
     <_>
      <internalNodes>1 2 263 0.11435023 0 -1 264 -0.0016329256 -2 -3 265 0.03076998</internalNodes>
      <leafValues>-0.58427554 0.055211887 -1.0558846 0.77883416</leafValues>
     </_>
     <_>
      <internalNodes>1 2 266 -0.0021087136 0 -1 267 0.023698574 -2 -3 268 0.0027306979</internalNodes>
      <leafValues>-0.5119499 0.2899391 0.08159492 -0.6984493</leafValues>
     </_>
     <_>
      <internalNodes>1 2 269 -0.013934469 0 -1 270 0.0027309956 -2 -3 271 0.006981696</internalNodes>
      <leafValues>-0.14935194 0.45847657 -0.20385084 0.3549893</leafValues>
     </_>
     <_>
      <internalNodes>1 2 272 0.00507552 0 -1 273 -0.0019731724 -2 -3 274 0.003152337</internalNodes>
      <leafValues>-0.4821993 -0.023541218 0.3058886 -0.24894275</leafValues>
     </_>
     <_>
      <internalNodes>1 2 275 0.18300992 0 -1 276 -0.015688833 -2 -3 277 -0.0010378081</internalNodes>
      <leafValues>-0.69698673 0.071651556 -0.2546898 -1.3111452</leafValues>
     </_>
     <_>
      <internalNodes>1 2 278 0.019146547 0 -1 279 0.00020823826 -2 -3 280 0.0032650945</internalNodes>
      <leafValues>-0.28901052 0.107898995 0.015548463 0.61613876</leafValues>
     </_>
     <_>
      <internalNodes>1 2 281 -0.0011415157 0 -1 282 -0.035403706 -2 -3 283 -0.0034969083</internalNodes>
      <leafValues>0.27976087 -0.60351306 0.4694783 -0.03174033</leafValues>
     </_>
     <_>
      <internalNodes>1 2 284 -0.00093496125 0 -1 285 0.027898487 -2 -3 286 0.0012945011</internalNodes>
      <leafValues>-0.797471 -0.04277436 -0.028198337 0.29385066</leafValues>
     </_>
     <_>
      <internalNodes>1 2 287 -0.017662473 0 -1 288 -0.010321988 -2 -3 289 0.0033450928</internalNodes>
      <leafValues>0.18177043 -0.7318251 -0.050399233 0.42303842</leafValues>
     </_>
     <_>
      <internalNodes>1 2 290 0.0011803526 0 -1 291 0.023533426 -2 -3 292 -0.006485139</internalNodes>
      <leafValues>-0.07332587 -0.6787898 -0.23403174 0.438838</leafValues>
     </_>
     <_>
      <internalNodes>1 2 293 0.00014070969 0 -1 294 0.007366644 -2 -3 295 0.0154714985</internalNodes>
      <leafValues>0.116953194 -0.6045977 -0.44920358 0.1432966</leafValues>
     </_>
     <_>
      <internalNodes>1 2 296 0.011879502 0 -1 297 -0.005650691 -2 -3 298 -0.044294193</internalNodes>
      <leafValues>0.20249507 -0.077118434 0.31843492 -0.68255144</leafValues>
     </_>
     <_>
      <internalNodes>1 2 299 -5.5892655e-05 0 -1 300 0.01425264 -2 -3 301 0.0038440796</internalNodes>
      <leafValues>-0.04214111 0.3908855 -0.34543937 0.21096084</leafValues>
     </_>
     <_>
      <internalNodes>1 2 302 -0.105773315 0 -1 303 0.011677703 -2 -3 304 0.009948753</internalNodes>
      <leafValues>-0.6541227 0.6481212 0.05624398 -0.6373063</leafValues>
     </_>
     <_>
      <internalNodes>1 2 305 0.10981995 0 -1 306 0.009579822 -2 -3 307 0.20480919</internalNodes>
      <leafValues>-0.051030282 0.21620601 -0.50552 0.77502304</leafValues>
     </_>
     <_>
      <internalNodes>1 2 308 0.009420998 0 -1 309 0.0012947891 -2 -3 310 -0.0029854507</internalNodes>
      <leafValues>-0.09570544 0.3309416 0.12372257 -0.6401436</leafValues>
     </_>
     <_>
      <internalNodes>1 2 311 0.0023110514 0 -1 312 0.015005998 -2 -3 313 0.020520996</internalNodes>
      <leafValues>-0.07571731 0.17970619 -0.76688546 -0.08398344</leafValues>
     </_>
     <_>
      <internalNodes>1 2 314 0.0147353 0 -1 315 0.0009523971 -2 -3 316 0.030447785</internalNodes>
      <leafValues>0.09810966 -0.27795407 -1.0166411 -0.2564265</leafValues>
     </_>
     <_>
      <internalNodes>1 2 317 6.7529414e-05 0 -1 318 -0.0038904273 -2 -3 319 0.0021989977</internalNodes>
      <leafValues>0.10515705 -0.2801656 -0.075396515 0.34640938</leafValues>
     </_>
     <_>
      <internalNodes>1 2 320 -0.098048866 0 -1 321 -0.04066203 -2 -3 211 0.64175844</internalNodes>
      <leafValues>-1.2300501 0.6173039 -0.036271706 1.4102415</leafValues>
     </_>
     <_>
      <internalNodes>1 2 322 -0.00091613317 0 -1 323 0.0027994171 -2 -3 324 -0.014758222</internalNodes>
      <leafValues>-0.6947452 0.24419871 0.4032676 -0.0040412215</leafValues>
     </_>
     <_>
      <internalNodes>1 2 325 0.0233263 0 -1 326 -0.042710893 -2 -3 327 -0.018930394</internalNodes>
      <leafValues>-0.34443274 0.116568685 0.46725017 -0.42231834</leafValues>
     </_>
     <_>
      <internalNodes>1 2 328 0.06116419 0 -1 329 -0.012316549 -2 -3 330 0.03366527</internalNodes>
      <leafValues>-0.40074244 0.12170853 -0.38873163 0.47559416</leafValues>
     </_>
     <_>
      <internalNodes>1 2 331 0.11123418 0 -1 332 0.0017256242 -2 -3 333 0.22412592</internalNodes>
      <leafValues>0.09898957 -0.3128724 -0.9104773 0.48841235</leafValues>
     </_>
     <_>
      <internalNodes>1 2 334 -0.004232375 0 -1 335 0.019581493 -2 -3 336 0.0017470552</internalNodes>
      <leafValues>0.24204502 1.29643 -0.265427 0.062104132</leafValues>
     </_>
     <_>
      <internalNodes>1 2 337 -0.0021684405 0 -1 338 0.0703798 -2 -3 339 0.036841646</internalNodes>
      <leafValues>-0.30986997 -1.5265968 0.07485304 -0.4796197</leafValues>
     </_>
     <_>
      <internalNodes>1 2 340 0.006049984 0 -1 341 -0.022831267 -2 -3 342 -0.0031341305</internalNodes>
      <leafValues>-0.17793396 0.08741123 0.386338 -0.7986841</leafValues>
     </_>
     <_>
      <internalNodes>1 2 343 0.032247297 0 -1 344 0.008522964 -2 -3 345 0.050217863</internalNodes>
      <leafValues>-0.0452563 0.32843348 -0.9027234 0.8124072</leafValues>
     </_>
     <_>
      <internalNodes>1 2 346 0.0022577997 0 -1 347 -0.0048531275 -2 -3 348 0.0049259868</internalNodes>
      <leafValues>0.037194137 -0.27921435 0.17150748 0.86200374</leafValues>
     </_>
     <_>
      <internalNodes>1 2 349 0.0028290804 0 -1 349 -0.0016483751 -2 -3 350 0.018439077</internalNodes>
      <leafValues>0.17994715 -0.19176985 0.106583305 0.8737609</leafValues>
     </_>
     <_>
      <internalNodes>1 2 351 0.0019854011 0 -1 352 0.004312667 -2 -3 353 0.08685428</internalNodes>
      <leafValues>0.09447564 -0.38272294 -0.6381826 0.9805611</leafValues>
     </_>
     <_>
      <internalNodes>1 2 354 0.007646242 0 -1 355 0.0011780444 -2 -3 356 -0.049760126</internalNodes>
      <leafValues>-0.09186473 0.19377527 0.83555716 -1.227619</leafValues>
     </_>
     <_>
      <internalNodes>1 2 357 -0.05086215 0 -1 358 -0.014432936 -2 -3 359 0.044672854</internalNodes>
      <leafValues>0.31013352 -0.6648044 0.11331172 -0.32667875</leafValues>
     </_>
     <_>
      <internalNodes>1 2 360 -0.0028390102 0 -1 361 -0.006777925 -2 -3 362 0.0018577764</internalNodes>
      <leafValues>-1.1666471 0.20219164 -0.23576792 0.06895092</leafValues>
     </_>
     <_>
      <internalNodes>1 2 363 0.07923803 0 -1 364 0.013035847 -2 -3 365 0.02389054</internalNodes>
      <leafValues>0.07204449 -0.86492926 -0.36163148 0.5542316</leafValues>
     </_>
     <_>
      <internalNodes>1 2 366 0.00013412879 0 -1 367 0.11233901 -2 -3 368 0.0003319087</internalNodes>
      <leafValues>-0.18187127 1.1052022 0.25097594 -0.24237308</leafValues>
     </_>
     <_>
      <internalNodes>1 2 369 -0.0017593255 0 -1 370 0.030589046 -2 -3 371 -0.29014182</internalNodes>
      <leafValues>-0.6476458 0.18799147 -0.54822475 0.05559913</leafValues>
     </_>
     <_>
      <internalNodes>1 2 372 0.0019665258 0 -1 373 0.003409821 -2 -3 374 -0.00018973302</internalNodes>
      <leafValues>-0.07728605 -0.7370521 -0.0961625 0.28269228</leafValues>
     </_>
     <_>
      <internalNodes>1 2 16 0.12660578 0 -1 375 0.036242403 -2 -3 376 0.00050827814</internalNodes>
      <leafValues>-0.008473984 -0.37304363 -0.32778063 0.4679806</leafValues>
     </_>
     <_>
      <internalNodes>1 2 377 -0.0045505874 0 -1 378 0.0016988304 -2 -3 379 0.01295953</internalNodes>
      <leafValues>0.010135738 0.42203254 -0.04169806 -0.60174054</leafValues>
     </_>
     <_>
      <internalNodes>1 2 380 -0.03594292 0 -1 381 0.0016608138 -2 -3 382 0.008395385</internalNodes>
      <leafValues>-0.25729296 -1.6842045 0.041579492 -0.44124135</leafValues>
     </_>
     <_>
      <internalNodes>1 2 383 -4.3861335e-05 0 -1 384 0.2427038 -2 -3 385 -0.017272009</internalNodes>
      <leafValues>0.057612848 0.57222617 0.36886102 -0.3145109</leafValues>
     </_>
     <_>
      <internalNodes>1 2 386 0.0032462731 0 -1 387 0.0025968598 -2 -3 388 -0.00075741415</internalNodes>
      <leafValues>-0.39530852 0.020043185 0.39609227 -0.09269608</leafValues>
     </_>
     <_>
      <internalNodes>1 2 389 0.001263812 0 -1 390 -0.11206315 -2 -3 391 0.0160584</internalNodes>
      <leafValues>0.7015748 0.026757594 -0.4805555 0.69230723</leafValues>
     </_>
     <_>
      <internalNodes>1 2 392 0.02334642 0 -1 393 0.00081549486 -2 -3 394 0.009781984</internalNodes>
      <leafValues>0.055049323 -0.27586567 0.94896144 -1.1523615</leafValues>
     </_>
     <_>
      <internalNodes>1 2 395 0.0048690783 0 -1 396 0.43002966 -2 -3 397 0.03270726</internalNodes>
      <leafValues>0.06274526 -0.92761046 -0.6059452 0.08225759</leafValues>
     </_>
     <_>
      <internalNodes>1 2 398 -0.0030882433 0 -1 399 0.025743231 -2 -3 400 -0.07549599</internalNodes>
      <leafValues>-0.7520831 0.5333852 1.1218306 0.009612046</leafValues>
     </_>
     <_>
      <internalNodes>1 2 401 -0.0029275918 0 -1 402 0.0063879658 -2 -3 403 0.0068965144</internalNodes>
      <leafValues>-0.6360059 -0.02118172 0.10187417 -0.45677722</leafValues>
     </_>
     <_>
      <internalNodes>1 2 404 -0.060143314 0 -1 405 -0.0073013413 -2 -3 406 -0.01088377</internalNodes>
      <leafValues>0.58210003 -0.41787 0.48561177 -0.012760556</leafValues>
     </_>
     <_>
      <internalNodes>1 2 407 -0.030830316 0 -1 408 0.006257011 -2 -3 409 0.24924959</internalNodes>
      <leafValues>0.005280957 0.5976571 -0.10524605 0.3519614</leafValues>
     </_>
     <_>
      <internalNodes>1 2 410 0.004222462 0 -1 411 -0.010504941 -2 -3 412 0.009905875</internalNodes>
      <leafValues>0.33420712 -0.25202888 -0.12977028 0.25576827</leafValues>
     </_>
     <_>
      <internalNodes>1 2 413 0.16060264 0 -1 414 -0.0014664575 -2 -3 415 -0.011478085</internalNodes>
      <leafValues>-0.19710526 0.09002358 0.32809606 -0.5385142</leafValues>
     </_>
     <_>
      <internalNodes>1 2 416 0.03360547 0 -1 417 0.027955428 -2 -3 418 -0.058182277</internalNodes>
      <leafValues>-0.011741261 0.48675418 0.5752219 -0.4916057</leafValues>
     </_>
     <_>
      <internalNodes>1 2 101 0.003435092 0 -1 419 1.688661e-05 -2 -3 420 -0.005533411</internalNodes>
      <leafValues>-0.10779391 0.17735669 0.43115452 -0.43254623</leafValues>
     </_>
     <_>
      <internalNodes>1 2 421 0.0027694409 0 -1 422 -0.0027033668 -2 -3 423 0.019552942</internalNodes>
      <leafValues>0.2785677 -0.24652572 0.22501785 -0.4326314</leafValues>
     </_>
     <_>
      <internalNodes>1 2 424 0.016162803 0 -1 425 -0.07694727 -2 -3 426 -0.0059681553</internalNodes>
      <leafValues>-0.52504855 0.04761854 -0.089386076 -1.1322792</leafValues>
     </_>
     <_>
      <internalNodes>1 2 427 -0.00035934034 0 -1 428 -0.0018651934 -2 -3 429 0.0043987576</internalNodes>
      <leafValues>0.45461646 -0.05210009 -0.22923946 0.34241948</leafValues>
     </_>
     <_>
      <internalNodes>1 2 430 0.0896518 0 -1 431 0.011464298 -2 -3 432 0.022878822</internalNodes>
      <leafValues>-0.009102329 0.61561894 -0.664428 1.2598445</leafValues>
     </_>
     <_>
      <internalNodes>1 2 433 -0.0028991546 0 -1 434 -0.009207922 -2 -3 435 0.07745345</internalNodes>
      <leafValues>-0.078180976 -1.0807933 0.08347242 -0.4001507</leafValues>
     </_>
     <_>
      <internalNodes>1 2 436 0.005465625 0 -1 437 0.011032669 -2 -3 438 0.08934348</internalNodes>
      <leafValues>0.13245335 -0.25829563 -0.21655154 1.0821446</leafValues>
     </_>
     <_>
      <internalNodes>1 2 439 0.013076951 0 -1 440 0.0060903174 -2 -3 441 0.02622382</internalNodes>
      <leafValues>0.14089872 -0.25751486 -0.3090307 0.15148316</leafValues>
     </_>
     <_>
      <internalNodes>1 2 442 0.0031975843 0 -1 382 -0.0036772517 -2 -3 443 -0.006855823</internalNodes>
      <leafValues>-0.3260292 0.012122709 -0.7834146 0.48374268</leafValues>
     </_>
     <_>
      <internalNodes>1 2 444 0.0023116928 0 -1 445 0.01126493 -2 -3 446 -0.07641748</internalNodes>
      <leafValues>0.059938364 -0.3384548 -1.231407 -0.38901263</leafValues>
     </_>
     <_>
      <internalNodes>1 2 447 0.0028148645 0 -1 448 0.016784597 -2 -3 449 0.022582088</internalNodes>
      <leafValues>-0.026053188 0.30976582 -0.67520803 0.46420065</leafValues>
     </_>
     <_>
      <internalNodes>1 2 450 -0.061819114 0 -1 451 0.018315434 -2 -3 452 0.0056214775</internalNodes>
      <leafValues>-0.46718985 1.0059611 -0.06886757 0.18804513</leafValues>
     </_>
     <_>
      <internalNodes>1 2 453 0.0034244491 0 -1 454 0.09972228 -2 -3 455 -0.07624246</internalNodes>
      <leafValues>-0.31238952 0.16809255 0.3887783 0.050888587</leafValues>
     </_>
     <_>
      <internalNodes>1 2 456 -0.040941715 0 -1 457 -0.009928131 -2 -3 458 -0.14746612</internalNodes>
      <leafValues>-0.59852004 0.7396215 -1.100998 -0.012672077</leafValues>
     </_>
     <_>
      <internalNodes>1 2 230 0.003413496 0 -1 459 -0.0033874833 -2 -3 460 -0.0039277184</internalNodes>
      <leafValues>0.2215021 -0.16746698 0.8020477 0.056171335</leafValues>
     </_>
     <_>
      <internalNodes>1 2 461 -0.3083681 0 -1 462 0.0143585075 -2 -3 463 0.044607654</internalNodes>
      <leafValues>0.8832681 -0.83697516 -0.11388739 0.16904326</leafValues>
     </_>
     <_>
      <internalNodes>1 2 464 -0.0030233902 0 -1 465 -0.05664333 -2 -3 466 -0.0012357892</internalNodes>
      <leafValues>1.4024585 -0.8070159 0.32730117 -0.065987624</leafValues>
     </_>
     <_>
      <internalNodes>1 2 467 0.025992446 0 -1 468 0.024341602 -2 -3 469 0.0018382038</internalNodes>
      <leafValues>-0.16393171 0.21243647 0.25422892 -0.30926937</leafValues>
     </_>
     <_>
      <internalNodes>1 2 470 -0.015137833 0 -1 471 -0.0006131502 -2 -3 472 0.036174938</internalNodes>
      <leafValues>-1.3477876 -0.353827 0.041032318 -1.246904</leafValues>
     </_>
     <_>
      <internalNodes>1 2 473 0.02081859 0 -1 474 -0.00050504046 -2 -3 475 0.0018995403</internalNodes>
      <leafValues>-0.3167471 0.02164299 0.13362338 0.961711</leafValues>
     </_>
     <_>
      <internalNodes>1 2 245 -0.0024018316 0 -1 476 0.022674505 -2 -3 477 -0.026429825</internalNodes>
      <leafValues>-0.7549823 1.8379676 0.76413804 0.0050982134</leafValues>
     </_>
     <_>
      <internalNodes>1 2 478 -0.1391371 0 -1 479 0.07892196 -2 -3 480 -0.0006345201</internalNodes>
      <leafValues>-0.72274303 1.802765 0.18962 -0.0679834</leafValues>
     </_>
     <_>
      <internalNodes>1 2 481 0.018174075 0 -1 482 0.0009758647 -2 -3 483 -0.0388214</internalNodes>
      <leafValues>-0.072334364 0.1918973 1.2651708 -1.0023478</leafValues>
     </_>
     <_>
      <internalNodes>1 2 484 0.0021909792 0 -1 485 0.018062957 -2 -3 486 0.1690045</internalNodes>
      <leafValues>-0.07963052 0.2928298 -0.4465169 0.24651591</leafValues>
     </_>
     <_>
      <internalNodes>1 2 487 0.072195515 0 -1 182 0.011614991 -2 -3 488 -0.01932035</internalNodes>
      <leafValues>-0.04817376 0.21027066 0.7430409 -1.2879148</leafValues>
     </_>
     <_>
      <internalNodes>1 2 489 -0.01152673 0 -1 490 -0.035212487 -2 -3 491 0.008397404</internalNodes>
      <leafValues>0.5964062 -1.009268 0.049529515 -0.67970127</leafValues>
     </_>
     <_>
      <internalNodes>1 2 492 0.0033947001 0 -1 493 0.00038009643 -2 -3 494 -0.006366258</internalNodes>
      <leafValues>-0.083993554 0.15268403 0.58155245 -0.5725309</leafValues>
     </_>
     <_>
      <internalNodes>1 2 495 6.175758e-05 0 -1 496 0.049526244 -2 -3 497 0.0001346553</internalNodes>
      <leafValues>-0.19806783 0.5317924 0.33032295 -0.0650996</leafValues>
     </_>
     <_>
      <internalNodes>1 2 233 0.0013665924 0 -1 498 -0.0073184073 -2 -3 499 0.014975686</internalNodes>
      <leafValues>-0.6367313 0.06584026 -0.47311345 0.6436765</leafValues>
     </_>
     <_>
      <internalNodes>1 2 500 0.0013561173 0 -1 501 0.023465127 -2 -3 502 0.0007592572</internalNodes>
      <leafValues>-0.0035767942 0.43938568 -0.59008366 0.107254766</leafValues>
     </_>
     <_>
      <internalNodes>1 2 503 0.0011863338 0 -1 504 0.00051186595 -2 -3 505 0.002419617</internalNodes>
      <leafValues>-0.057832 0.19611442 -0.46462825 0.20317927</leafValues>
     </_>
     <_>
      <internalNodes>1 2 506 -0.0007422807 0 -1 133 -0.005047052 -2 -3 507 0.00048179406</internalNodes>
      <leafValues>-0.46377757 0.28727043 -0.17951928 0.1766057</leafValues>
     </_>
     <_>
      <internalNodes>1 2 508 0.006574007 0 -1 509 -0.0017061098 -2 -3 510 0.031226937</internalNodes>
      <leafValues>-0.56398535 0.042412955 -0.6061492 1.2010938</leafValues>
     </_>
     <_>
      <internalNodes>1 2 511 0.041516617 0 -1 512 -0.03603839 -2 -3 513 0.06815621</internalNodes>
      <leafValues>-0.5090083 0.04574213 -0.05338673 -1.0568049</leafValues>
     </_>
     <_>
      <internalNodes>1 2 514 0.0018158165 0 -1 515 0.011869174 -2 -3 516 0.028631577</internalNodes>
      <leafValues>-0.26859736 0.23606773 0.13383427 -0.33799767</leafValues>
     </_>
     <_>
      <internalNodes>1 2 517 0.024437074 0 -1 75 -0.010289803 -2 -3 518 -0.026870549</internalNodes>
      <leafValues>0.53600246 -0.01623007 0.5748912 -1.339964</leafValues>
     </_>
     <_>
      <internalNodes>1 2 519 -0.001606409 0 -1 520 0.0058699935 -2 -3 521 0.0015538011</internalNodes>
      <leafValues>-0.09918503 0.40557647 -0.24124636 0.028764525</leafValues>
     </_>
     <_>
      <internalNodes>1 2 522 -0.008206688 0 -1 523 0.037134744 -2 -3 524 0.048385754</internalNodes>
      <leafValues>-0.6470164 0.09252261 0.05099281 -0.9360326</leafValues>
     </_>
     <_>
      <internalNodes>1 2 525 0.008489318 0 -1 526 0.07085947 -2 -3 527 0.067331925</internalNodes>
      <leafValues>0.07091622 -0.3530331 -0.6723044 1.6000512</leafValues>
     </_>
     <_>
      <internalNodes>1 2 528 -0.0021767353 0 -1 529 0.0036573706 -2 -3 530 0.04778848</internalNodes>
      <leafValues>0.20675746 -0.23218817 -0.19812408 0.25663993</leafValues>
     </_>
     <_>
      <internalNodes>1 2 95 -0.0055643218 0 -1 531 0.050293177 -2 -3 532 0.5986054</internalNodes>
      <leafValues>0.005627701 0.61207384 -0.07670904 0.61976904</leafValues>
     </_>
     <_>
      <internalNodes>1 2 533 -0.01105387 0 -1 534 0.0016685631 -2 -3 535 -0.001344007</internalNodes>
      <leafValues>-0.02281104 0.5247586 0.17416929 -0.14405547</leafValues>
     </_>
     <_>
      <internalNodes>1 2 536 0.0024421737 0 -1 537 -0.20091197 -2 -3 538 -0.046744764</internalNodes>
      <leafValues>-0.8149365 0.025611112 0.61502296 -0.72110015</leafValues>
     </_>
     <_>
      <internalNodes>1 2 539 -0.0035513728 0 -1 540 0.004945181 -2 -3 541 0.0048363074</internalNodes>
      <leafValues>1.4450072 -2.064011 0.098036945 -0.16914237</leafValues>
     </_>
     <_>
      <internalNodes>1 2 542 -0.0008462735 0 -1 543 0.014208385 -2 -3 544 -0.009866003</internalNodes>
      <leafValues>0.31875554 -0.58378553 -0.6718298 -0.029012945</leafValues>
     </_>
     <_>
      <internalNodes>1 2 545 -0.046545137 0 -1 546 0.0031674504 -2 -3 547 -0.021222128</internalNodes>
      <leafValues>-0.65402555 0.3818419 -0.18366005 0.106160074</leafValues>
     </_>
     <_>
      <internalNodes>1 2 548 0.0019575062 0 -1 549 -0.0009349855 -2 -3 550 -0.00085337524</internalNodes>
      <leafValues>-0.38343838 -0.011982255 -0.12051602 0.26969957</leafValues>
     </_>
     <_>
      <internalNodes>1 2 551 0.0027409603 0 -1 552 -0.0005915172 -2 -3 553 -0.04776808</internalNodes>
      <leafValues>-0.23944336 0.11878105 0.67808896 -0.44410035</leafValues>
     </_>
     <_>
      <internalNodes>1 2 554 -0.32194704 0 -1 555 0.36401063 -2 -3 556 -0.00061944703</internalNodes>
      <leafValues>-0.026202511 0.65006757 0.03815202 -0.14917853</leafValues>
     </_>
     <_>
      <internalNodes>1 2 557 -0.0019032978 0 -1 558 -0.010084333 -2 -3 559 0.004905262</internalNodes>
      <leafValues>0.60024524 -0.586458 -0.051476847 0.2768997</leafValues>
     </_>
     <_>
      <internalNodes>1 2 560 0.01658759 0 -1 561 0.009436679 -2 -3 562 0.084404714</internalNodes>
      <leafValues>-0.1472116 0.080199994 -0.21242718 0.8918011</leafValues>
     </_>
     <_>
      <internalNodes>1 2 563 -0.0014273631 0 -1 564 -0.060928386 -2 -3 565 -0.054947615</internalNodes>
      <leafValues>0.5454231 -0.47191262 -0.45555577 0.08839558</leafValues>
     </_>
     <_>
      <internalNodes>1 2 566 -0.0012252901 0 -1 567 -0.007055358 -2 -3 568 -0.0045255013</internalNodes>
      <leafValues>-0.12178109 0.46258178 0.056407075 -0.25366765</leafValues>
     </_>
     <_>
      <internalNodes>1 2 569 -3.35651e-05 0 -1 570 0.012043354 -2 -3 571 -0.0009178591</internalNodes>
      <leafValues>0.12126924 -0.4592971 -0.37417388 -0.022796007</leafValues>
     </_>
     <_>
      <internalNodes>1 2 385 0.010750603 0 -1 572 -0.013979407 -2 -3 573 -0.09086749</internalNodes>
      <leafValues>-0.3199669 0.018741457 0.7993168 0.090118244</leafValues>
     </_>
     <_>
      <internalNodes>1 2 574 -0.0006586656 0 -1 575 0.004202077 -2 -3 576 -0.0013033596</internalNodes>
      <leafValues>0.0026618917 0.4148877 0.25172666 -0.21884161</leafValues>
     </_>
     <_>
      <internalNodes>1 2 577 0.0020756656 0 -1 578 -0.030107766 -2 -3 579 -0.020288117</internalNodes>
      <leafValues>-0.30494437 0.047282275 0.6008271 -0.68479353</leafValues>
     </_>
     <_>
      <internalNodes>1 2 294 -0.015814606 0 -1 580 -0.023342997 -2 -3 429 0.007740911</internalNodes>
      <leafValues>1.1057522 -1.4071393 -0.025195222 0.56703645</leafValues>
     </_>
     <_>
      <internalNodes>1 2 581 0.008771909 0 -1 582 -0.008139655 -2 -3 583 -0.010571172</internalNodes>
      <leafValues>0.49845722 0.001245635 0.14440103 -0.6687362</leafValues>
     </_>
     <_>
      <internalNodes>1 2 584 0.0011702796 0 -1 585 0.0017494031 -2 -3 586 0.017449941</internalNodes>
      <leafValues>-0.019913642 -0.3616262 -0.08765505 0.3835036</leafValues>
     </_>
     <_>
      <internalNodes>1 2 587 -0.09224889 0 -1 588 0.014220901 -2 -3 589 -0.00055367494</internalNodes>
      <leafValues>-0.6002218 0.53540415 -0.16829467 0.12651728</leafValues>
     </_>
     <_>
      <internalNodes>1 2 503 -0.0011582351 0 -1 590 -0.0073424466 -2 -3 591 -0.0011290275</internalNodes>
      <leafValues>0.4671306 -0.39209685 -0.34956637 0.06939813</leafValues>
     </_>
     <_>
      <internalNodes>1 2 592 -0.0023717291 0 -1 593 0.02916428 -2 -3 594 -0.0032618328</internalNodes>
      <leafValues>-0.6150476 0.7179775 0.08286515 -0.082519025</leafValues>
     </_>
     <_>
      <internalNodes>1 2 595 -0.030411096 0 -1 596 -0.0057501486 -2 -3 597 -0.0059550386</internalNodes>
      <leafValues>0.9801035 -0.7968482 0.18574718 -0.0551182</leafValues>
     </_>
     <_>
      <internalNodes>1 2 598 0.0076337196 0 -1 599 -0.00082220754 -2 -3 600 -0.0010569147</internalNodes>
      <leafValues>0.21733455 -0.07485269 0.15773807 -0.27181944</leafValues>
     </_>
     <_>
      <internalNodes>1 2 601 -0.0020427427 0 -1 602 -0.00019139779 -2 -3 603 0.031030728</internalNodes>
      <leafValues>0.4597145 -0.12108334 -0.028103441 -0.5816884</leafValues>
     </_>
     <_>
      <internalNodes>1 2 604 0.055352278 0 -1 605 0.15593925 -2 -3 606 0.040688217</internalNodes>
      <leafValues>0.0591668 -0.64088476 -0.19314347 -1.1502286</leafValues>
     </_>
     <_>
      <internalNodes>1 2 607 0.0009721323 0 -1 608 0.0051434813 -2 -3 609 0.08413332</internalNodes>
      <leafValues>-0.28208375 0.015440982 0.05049312 0.5399247</leafValues>
     </_>
     <_>
      <internalNodes>1 2 610 -0.0012250214 0 -1 611 0.014006816 -2 -3 612 0.0019178957</internalNodes>
      <leafValues>-0.15794201 -0.97132134 0.105240695 -0.32130972</leafValues>
     </_>
     <_>
      <internalNodes>1 2 613 0.026066568 0 -1 614 -0.038906462 -2 -3 615 -0.047212355</internalNodes>
      <leafValues>-0.23390517 0.068439126 1.7433978 -0.7189131</leafValues>
     </_>
     <_>
      <internalNodes>1 2 616 -0.022765514 0 -1 617 0.022838276 -2 -3 618 0.00091463793</internalNodes>
      <leafValues>-0.23613968 0.6621696 -0.11609423 0.110374674</leafValues>
     </_>
     <_>
      <internalNodes>1 2 619 0.002389912 0 -1 620 0.036043525 -2 -3 621 0.061837737</internalNodes>
      <leafValues>0.05297672 -0.7423075 -0.5945963 0.31399968</leafValues>
     </_>
     <_>
      <internalNodes>1 2 622 0.001636876 0 -1 623 -0.00017582523 -2 -3 624 -0.015395267</internalNodes>
      <leafValues>0.11516774 -0.21652013 -1.9550532 0.19273563</leafValues>
     </_>
     <_>
      <internalNodes>1 2 625 -0.065890424 0 -1 626 0.08367585 -2 -3 627 -0.00090187625</internalNodes>
      <leafValues>0.70567465 -0.10150894 -0.33621618 -0.007928474</leafValues>
     </_>
     <_>
      <internalNodes>1 2 628 0.012650179 0 -1 629 -0.08119024 -2 -3 630 0.021819267</internalNodes>
      <leafValues>0.4846039 -0.10921292 0.4484063 -0.19787197</leafValues>
     </_>
     <_>
      <internalNodes>1 2 631 -0.009760719 0 -1 632 -0.0047670742 -2 -3 633 0.103914484</internalNodes>
      <leafValues>0.44882149 -0.20701039 -0.006326227 0.4184568</leafValues>
     </_>
     <_>
      <internalNodes>1 2 634 0.008703092 0 -1 635 -0.0048514465 -2 -3 636 0.005413328</internalNodes>
      <leafValues>0.38895646 -0.025686385 -0.4889252 0.77333736</leafValues>
     </_>
     <_>
      <internalNodes>1 2 637 0.0010441956 0 -1 638 -0.19591008 -2 -3 639 0.0008874426</internalNodes>
      <leafValues>-0.5512844 0.07936981 -0.54815274 0.07887286</leafValues>
     </_>
     <_>
      <internalNodes>1 2 640 -0.0036056852 0 -1 641 0.0002289913 -2 -3 642 0.0016346956</internalNodes>
      <leafValues>-0.07736542 0.19108896 -0.3981408 0.06859095</leafValues>
     </_>
     <_>
      <internalNodes>1 2 643 -0.004615476 0 -1 644 0.0015872353 -2 -3 645 -0.0012295608</internalNodes>
      <leafValues>-0.8533586 0.18770856 0.17865892 -0.06895637</leafValues>
     </_>
     <_>
      <internalNodes>1 2 646 0.03868773 0 -1 647 0.030260358 -2 -3 648 0.024887435</internalNodes>
      <leafValues>-0.20326707 0.2012227 0.0061289864 0.38730618</leafValues>
     </_>
     <_>
      <internalNodes>1 2 649 0.050377376 0 -1 650 0.028846331 -2 -3 651 0.040295146</internalNodes>
      <leafValues>-0.0013274398 -0.6264014 0.8689016 -0.7795864</leafValues>
     </_>
     <_>
      <internalNodes>1 2 652 5.2395382e-05 0 -1 653 0.01087933 -2 -3 654 -0.010965658</internalNodes>
      <leafValues>-0.21694165 0.090202406 -0.36511192 0.17231798</leafValues>
     </_>
     <_>
      <internalNodes>1 2 643 0.0040458776 0 -1 655 0.15229468 -2 -3 656 0.0040930854</internalNodes>
      <leafValues>0.03759203 -1.2590734 -0.7932887 0.29980686</leafValues>
     </_>
     <_>
      <internalNodes>1 2 657 0.031573527 0 -1 658 0.16700086 -2 -3 659 0.02359578</internalNodes>
      <leafValues>0.048961148 -0.94949174 -0.4539588 0.6487408</leafValues>
     </_>
     <_>
      <internalNodes>1 2 660 0.002229664 0 -1 661 0.0037505655 -2 -3 662 -0.018421557</internalNodes>
      <leafValues>-0.4978137 0.16751449 0.4106084 0.015509943</leafValues>
     </_>
     <_>
      <internalNodes>1 2 663 -0.0055593643 0 -1 664 0.019473255 -2 -3 665 -4.478939e-05</internalNodes>
      <leafValues>-0.04846936 0.4417468 0.14037184 -0.23659366</leafValues>
     </_>
     <_>
      <internalNodes>1 2 666 0.0029245717 0 -1 667 0.050402783 -2 -3 668 0.1797851</internalNodes>
      <leafValues>-0.044610023 0.18443064 -0.24954386 -1.1867306</leafValues>
     </_>
     <_>
      <internalNodes>1 2 669 0.00092918205 0 -1 670 -0.0041695423 -2 -3 671 0.01723238</internalNodes>
      <leafValues>-0.25626305 0.26203823 -0.21809979 0.18674049</leafValues>
     </_>
     <_>
      <internalNodes>1 2 672 0.00063931127 0 -1 673 -0.030492835 -2 -3 674 0.015949475</internalNodes>
      <leafValues>-0.75931716 0.06698505 -0.2218828 -1.0175862</leafValues>
     </_>
     <_>
      <internalNodes>1 2 675 0.004144457 0 -1 676 -0.0024489602 -2 -3 677 0.10813987</internalNodes>
      <leafValues>0.31015402 -0.02374799 -0.23969212 -1.2780665</leafValues>
     </_>
     <_>
      <internalNodes>1 2 678 -0.064493805 0 -1 679 -0.20735636 -2 -3 680 0.0016763982</internalNodes>
      <leafValues>2.0422907 -1.1827414 0.0379459 -0.5040022</leafValues>
     </_>
     <_>
      <internalNodes>1 2 681 0.015446329 0 -1 682 -0.0037269304 -2 -3 683 -0.08732436</internalNodes>
      <leafValues>0.12199387 -0.26652855 -0.47593883 0.16366048</leafValues>
     </_>
     <_>
      <internalNodes>1 2 2 -0.012781494 0 -1 684 -0.0010573389 -2 -3 685 0.0072677294</internalNodes>
      <leafValues>0.10963974 -0.16697693 0.51925516 -0.4168391</leafValues>
     </_>
     <_>
      <internalNodes>1 2 686 0.02895623 0 -1 687 -0.019201472 -2 -3 688 -0.0010634977</internalNodes>
      <leafValues>-0.36279786 0.062127773 0.049467728 -0.6316192</leafValues>
     </_>
     <_>
      <internalNodes>1 2 689 -0.0038166633 0 -1 690 0.26985127 -2 -3 691 0.0015090605</internalNodes>
      <leafValues>0.12629856 -0.5188301 -0.38011238 0.15606181</leafValues>
     </_>
     <_>
      <internalNodes>1 2 692 0.020144932 0 -1 693 0.004505836 -2 -3 694 -0.12096013</internalNodes>
      <leafValues>0.0010341147 -0.38267764 -0.98987675 0.98831826</leafValues>
     </_>
     <_>
      <internalNodes>1 2 695 -0.0008050789 0 -1 696 0.018435571 -2 -3 697 -0.00424027</internalNodes>
      <leafValues>-0.33922753 0.5723273 -0.35883638 0.0692929</leafValues>
     </_>
     <_>
      <internalNodes>1 2 698 -0.031109434 0 -1 699 0.015698487 -2 -3 700 0.002724192</internalNodes>
      <leafValues>-1.0520812 0.40140176 -0.061266165 0.17049968</leafValues>
     </_>
     <_>
      <internalNodes>1 2 701 0.005265086 0 -1 702 0.0014014095 -2 -3 703 -0.0070337607</internalNodes>
      <leafValues>0.067781515 -0.3334707 0.62344724 -0.6618608</leafValues>
     </_>
     <_>
      <internalNodes>1 2 704 -0.030957973 0 -1 705 0.0013246394 -2 -3 706 0.0012735308</internalNodes>
      <leafValues>-0.07600925 0.7664278 -0.20346281 0.0744678</leafValues>
     </_>
     <_>
      <internalNodes>1 2 707 -0.02941754 0 -1 708 0.031500798 -2 -3 709 -0.018672256</internalNodes>
      <leafValues>-0.06364843 -1.0863692 0.30134863 -0.021829555</leafValues>
     </_>
     <_>
      <internalNodes>1 2 710 0.006032815 0 -1 711 -0.00032039726 -2 -3 712 -0.005361706</internalNodes>
      <leafValues>0.06417107 -0.20323902 0.3798574 0.009385757</leafValues>
     </_>
     <_>
      <internalNodes>1 2 713 0.062423594 0 -1 714 -0.0073221005 -2 -3 715 0.51373756</internalNodes>
      <leafValues>-0.46238422 0.04548404 -0.60583943 1.7132667</leafValues>
     </_>
     <_>
      <internalNodes>1 2 716 0.005994289 0 -1 717 -0.049838398 -2 -3 718 -0.0016029906</internalNodes>
      <leafValues>-0.85253453 0.05456631 -0.4682247 0.098606355</leafValues>
     </_>
     <_>
      <internalNodes>1 2 719 -0.003237667 0 -1 720 0.0101539865 -2 -3 721 -0.0017199768</internalNodes>
      <leafValues>0.11731296 0.86388946 -0.2918988 -0.010866649</leafValues>
     </_>
     <_>
      <internalNodes>1 2 722 0.12079173 0 -1 723 0.011758891 -2 -3 724 -0.23812494</internalNodes>
      <leafValues>-0.018407626 0.21510547 1.451024 -1.798792</leafValues>
     </_>
     <_>
      <internalNodes>1 2 725 -0.004793075 0 -1 726 0.092224725 -2 -3 727 0.007911887</internalNodes>
      <leafValues>-0.5235483 1.9629021 -0.035023768 0.12764642</leafValues>
     </_>
     <_>
      <internalNodes>1 2 728 -0.100792095 0 -1 729 -0.007745284 -2 -3 730 0.013818175</internalNodes>
      <leafValues>0.20472117 -0.50430334 -0.016971761 0.43742913</leafValues>
     </_>
     <_>
      <internalNodes>1 2 731 0.030134104 0 -1 732 0.016716419 -2 -3 733 0.059363402</internalNodes>
      <leafValues>0.018437788 -0.3357834 0.58567405 -1.049072</leafValues>
     </_>
     <_>
      <internalNodes>1 2 734 -0.09334939 0 -1 735 -0.027473718 -2 -3 736 0.054580934</internalNodes>
      <leafValues>-0.51050496 0.9914342 -0.037592884 0.83954453</leafValues>
     </_>
     <_>
      <internalNodes>1 2 737 0.0053845113 0 -1 738 0.012454202 -2 -3 739 0.00028817554</internalNodes>
      <leafValues>-0.087671 0.9328017 -0.021270389 0.5133993</leafValues>
     </_>
     <_>
      <internalNodes>1 2 740 0.06986053 0 -1 741 -0.028146671 -2 -3 742 0.008069109</internalNodes>
      <leafValues>-0.505292 0.0604291 -0.679634 0.2863859</leafValues>
     </_>
     <_>
      <internalNodes>1 2 743 -0.00028204836 0 -1 744 0.0012023328 -2 -3 745 0.009588215</internalNodes>
      <leafValues>-0.06558847 -0.5440915 0.03609009 0.45075396</leafValues>
     </_>
     <_>
      <internalNodes>1 2 746 -0.0015746027 0 -1 747 -0.018962888 -2 -3 507 0.0036273808</internalNodes>
      <leafValues>0.24181646 -0.4083799 0.0021310695 0.6334525</leafValues>
     </_>
     <_>
      <internalNodes>1 2 748 -0.00092316815 0 -1 749 -0.0015857539 -2 -3 750 0.0115852645</internalNodes>
      <leafValues>0.051820546 -0.5670688 0.09719997 -0.32624507</leafValues>
     </_>
     <_>
      <internalNodes>1 2 751 0.1275849 0 -1 752 -0.0052449517 -2 -3 753 -0.00577634</internalNodes>
      <leafValues>-0.10529499 0.0872155 -0.8621802 0.099559784</leafValues>
     </_>
     <_>
      <internalNodes>1 2 754 0.025039008 0 -1 755 0.19929625 -2 -3 756 0.2711115</internalNodes>
      <leafValues>-0.002732242 -0.2912297 0.37613937 1.6810982</leafValues>
     </_>
     <_>
      <internalNodes>1 2 757 -0.086273775 0 -1 758 0.3090885 -2 -3 170 -0.0023456241</internalNodes>
      <leafValues>0.6417247 -1.252518 0.1739259 -0.08649195</leafValues>
     </_>
     <_>
      <internalNodes>1 2 759 0.04052751 0 -1 760 0.008475568 -2 -3 761 -0.0041520954</internalNodes>
      <leafValues>-0.01597212 0.3053387 -0.74433124 -0.06903278</leafValues>
     </_>
     <_>
      <internalNodes>1 2 762 -0.012385079 0 -1 763 0.018885091 -2 -3 126 0.0050429353</internalNodes>
      <leafValues>-0.23592354 1.1979653 -0.07606661 0.30313975</leafValues>
     </_>
     <_>
      <internalNodes>1 2 764 0.005466832 0 -1 765 0.048547644 -2 -3 766 -6.2513405e-05</internalNodes>
      <leafValues>-0.120911665 0.19273771 0.3709641 -0.13759634</leafValues>
     </_>
     <_>
      <internalNodes>1 2 767 -0.0004828464 0 -1 768 -0.0020146242 -2 -3 769 -0.04164342</internalNodes>
      <leafValues>0.18767501 -0.37647054 -0.48757902 0.08883055</leafValues>
     </_>
     <_>
      <internalNodes>1 2 770 0.029124267 0 -1 236 -0.00063019467 -2 -3 771 0.021306336</internalNodes>
      <leafValues>-0.28323016 0.09626398 -0.05161769 -0.63515073</leafValues>
     </_>
     <_>
      <internalNodes>1 2 772 -0.009677345 0 -1 773 0.1867077 -2 -3 774 -0.0032316877</internalNodes>
      <leafValues>0.08340289 0.7552725 -0.34862122 0.0052182875</leafValues>
     </_>
     <_>
      <internalNodes>1 2 775 0.030660331 0 -1 776 0.14911243 -2 -3 777 0.04845285</internalNodes>
      <leafValues>-0.03226762 -0.906019 0.39692023 -0.6361113</leafValues>
     </_>
     <_>
      <internalNodes>1 2 778 0.00045290706 0 -1 779 0.07901196 -2 -3 780 -0.0028096524</internalNodes>
      <leafValues>-0.087918386 1.328909 0.2851012 -0.07493487</leafValues>
     </_>
     <_>
      <internalNodes>1 2 781 0.009716501 0 -1 782 0.0048185596 -2 -3 783 -0.038149163</internalNodes>
      <leafValues>0.0076055117 -0.29577807 0.6396365 -0.038288258</leafValues>
     </_>
     <_>
      <internalNodes>1 2 784 -0.050849184 0 -1 785 0.0058921957 -2 -3 786 0.07110008</internalNodes>
      <leafValues>-0.53689206 0.21051516 0.058529176 -1.1144053</leafValues>
     </_>
     <_>
      <internalNodes>1 2 787 4.369455e-05 0 -1 788 -0.016145214 -2 -3 789 -0.02085974</internalNodes>
      <leafValues>0.47998556 -0.16105717 -0.28661072 0.12732224</leafValues>
     </_>
     <_>
      <internalNodes>1 2 790 -0.017877586 0 -1 791 0.0187038 -2 -3 792 -0.017264236</internalNodes>
      <leafValues>-0.40240082 1.4179584 0.30248764 -0.014726297</leafValues>
     </_>
     <_>
      <internalNodes>1 2 793 0.016964905 0 -1 794 -0.0020469083 -2 -3 795 -0.06966178</internalNodes>
      <leafValues>-0.48429474 -0.017153729 -0.20667171 0.49925488</leafValues>
     </_>
     <_>
      <internalNodes>1 2 796 -0.11247784 0 -1 797 -0.24814412 -2 -3 798 -0.01055309</internalNodes>
      <leafValues>1.7271185 0.081225336 0.43826342 -0.0395724</leafValues>
     </_>
     <_>
      <internalNodes>1 2 799 -4.9255235e-05 0 -1 800 0.005874373 -2 -3 801 0.00018742467</internalNodes>
      <leafValues>-0.07443427 0.2756235 0.00061213353 -0.3482467</leafValues>
     </_>
     <_>
      <internalNodes>1 2 802 0.023054846 0 -1 803 -0.00059545884 -2 -3 804 0.07662964</internalNodes>
      <leafValues>-0.118650876 0.10225424 -0.47773537 0.9107179</leafValues>
     </_>
     <_>
      <internalNodes>1 2 805 0.029938295 0 -1 806 -0.038809277 -2 -3 807 -0.019353384</internalNodes>
      <leafValues>0.878528 0.00046087144 0.82920873 -1.2266788</leafValues>
     </_>
     <_>
      <internalNodes>1 2 808 -0.004313959 0 -1 809 -0.012323702 -2 -3 810 0.01865026</internalNodes>
      <leafValues>-0.96821415 -0.0008465521 -0.0011130768 0.5472412</leafValues>
     </_>
     <_>
      <internalNodes>1 2 811 0.01950391 0 -1 812 0.0048278607 -2 -3 813 0.112179995</internalNodes>
      <leafValues>0.009148997 -0.49924308 0.66179466 -0.6808871</leafValues>
     </_>
     <_>
      <internalNodes>1 2 814 0.0011940311 0 -1 815 -0.061044812 -2 -3 816 0.00053662155</internalNodes>
      <leafValues>-0.6120884 -0.024463726 -0.03930598 0.2892843</leafValues>
     </_>
     <_>
      <internalNodes>1 2 817 -0.027433868 0 -1 818 0.32753173 -2 -3 819 -0.002723814</internalNodes>
      <leafValues>-0.45576325 3.3094976 0.0906747 -0.043249</leafValues>
     </_>
     <_>
      <internalNodes>1 2 820 0.038394645 0 -1 821 -0.0021837698 -2 -3 822 -0.013311071</internalNodes>
      <leafValues>0.33877754 -0.10502373 -0.45774835 0.104053475</leafValues>
     </_>
     <_>
      <internalNodes>1 2 823 0.007075172 0 -1 824 0.00096538174 -2 -3 825 -0.026157625</internalNodes>
      <leafValues>-0.026267301 0.26286218 0.4369741 -0.61663187</leafValues>
     </_>
     <_>
      <internalNodes>1 2 826 -0.000371136 0 -1 827 -0.003630377 -2 -3 828 0.0009902522</internalNodes>
      <leafValues>0.092162326 -0.38926306 -0.05176418 0.18189183</leafValues>
     </_>
     <_>
      <internalNodes>1 2 829 -0.0010886176 0 -1 830 0.0026862775 -2 -3 831 -0.008178733</internalNodes>
      <leafValues>0.2414721 -0.1883236 -0.34830722 0.0124494415</leafValues>
     </_>
     <_>
      <internalNodes>1 2 832 -0.0582456 0 -1 833 -0.023070613 -2 -3 834 0.38739565</internalNodes>
      <leafValues>-1.1266719 0.49574345 -0.0036137765 -0.8108922</leafValues>
     </_>
     <_>
      <internalNodes>1 2 835 0.043148987 0 -1 140 -0.0013325141 -2 -3 836 -0.11457163</internalNodes>
      <leafValues>-0.1984195 0.06626463 -1.1577322 -0.17200015</leafValues>
     </_>
     <_>
      <internalNodes>1 2 837 0.013702542 0 -1 838 0.0074890098 -2 -3 46 0.00733178</internalNodes>
      <leafValues>-0.022635948 0.31987506 -0.7153571 0.5072637</leafValues>
     </_>
     <_>
      <internalNodes>1 2 839 -0.012736468 0 -1 840 0.013304647 -2 -3 841 0.003506281</internalNodes>
      <leafValues>0.20062089 -0.3910261 -0.28456196 0.118764624</leafValues>
     </_>
     <_>
      <internalNodes>1 2 842 -0.0016488445 0 -1 843 0.0062058275 -2 -3 844 0.0947437</internalNodes>
      <leafValues>-0.5948888 0.38437155 0.01367414 0.70815605</leafValues>
     </_>
     <_>
      <internalNodes>1 2 845 -0.0061244974 0 -1 846 -0.0012778526 -2 -3 847 -0.009800907</internalNodes>
      <leafValues>-0.8466606 -0.06827877 -0.3452589 0.064110786</leafValues>
     </_>
     <_>
      <internalNodes>1 2 848 -0.049296223 0 -1 849 0.19746429 -2 -3 850 -0.004096943</internalNodes>
      <leafValues>-0.75349545 2.0812576 0.26192477 -0.028222926</leafValues>
     </_>
     <_>
      <internalNodes>1 2 851 -0.00028444477 0 -1 852 0.009721258 -2 -3 853 -0.009428075</internalNodes>
      <leafValues>-0.07855947 0.2432654 0.17928798 -0.19370604</leafValues>
     </_>
     <_>
      <internalNodes>1 2 854 0.0029501715 0 -1 855 5.501105e-05 -2 -3 856 0.028839847</internalNodes>
      <leafValues>-0.2276403 0.07139248 0.42714617 -0.10765067</leafValues>
     </_>
     <_>
      <internalNodes>1 2 857 -0.14473817 0 -1 858 0.023287665 -2 -3 859 -0.031130562</internalNodes>
      <leafValues>-0.38685104 0.42990035 0.65097296 0.029984847</leafValues>
     </_>
     <_>
      <internalNodes>1 2 860 0.09507263 0 -1 861 -0.008207826 -2 -3 862 0.014798796</internalNodes>
      <leafValues>-0.445924 -0.0011839813 0.7981442 -0.09176932</leafValues>
     </_>
     <_>
      <internalNodes>1 2 863 -0.0053389063 0 -1 864 0.103164166 -2 -3 865 0.002989571</internalNodes>
      <leafValues>-0.4504973 1.9049302 0.06367064 -0.23638187</leafValues>
     </_>
     <_>
      <internalNodes>1 2 866 -0.00046534743 0 -1 867 0.17220074 -2 -3 868 0.0017312046</internalNodes>
      <leafValues>-0.052881364 -0.5964718 -0.011608623 0.21737963</leafValues>
     </_>
     <_>
      <internalNodes>1 2 869 -0.0018510134 0 -1 870 -0.025838094 -2 -3 871 0.11049547</internalNodes>
      <leafValues>0.6536757 -0.5377423 0.030525329 -1.4308718</leafValues>
     </_>
     <_>
      <internalNodes>1 2 872 0.016230542 0 -1 873 -0.0058946637 -2 -3 874 -0.0216751</internalNodes>
      <leafValues>-0.6312759 -0.017692907 0.49575114 -0.0069786063</leafValues>
     </_>
     <_>
      <internalNodes>1 2 875 0.00059978524 0 -1 274 0.003852431 -2 -3 876 -0.032150716</internalNodes>
      <leafValues>0.1125936 -0.45235962 0.23460197 -0.21150309</leafValues>
     </_>
     <_>
      <internalNodes>1 2 877 -0.0020298671 0 -1 878 -0.010678054 -2 -3 879 -0.0027480787</internalNodes>
      <leafValues>-0.07064053 0.3122432 0.22071795 -0.11026889</leafValues>
     </_>
     <_>
      <internalNodes>1 2 880 0.04247915 0 -1 881 0.09942016 -2 -3 882 0.0005643999</internalNodes>
      <leafValues>-0.06548534 0.88688815 -0.095059104 0.35119477</leafValues>
     </_>
     <_>
      <internalNodes>1 2 883 -0.00032177332 0 -1 884 0.013509429 -2 -3 885 -0.02662465</internalNodes>
      <leafValues>-0.11087641 0.262215 0.26859814 -0.13330553</leafValues>
     </_>
     <_>
      <internalNodes>1 2 886 -0.036652513 0 -1 887 0.008417073 -2 -3 888 -0.004081851</internalNodes>
      <leafValues>-0.60863185 1.4467365 0.23663145 -0.017935159</leafValues>
     </_>
     <_>
      <internalNodes>1 2 889 -0.0068585426 0 -1 890 0.007977187 -2 -3 891 0.114819124</internalNodes>
      <leafValues>-1.1729393 -0.2133434 0.007303283 0.38665813</leafValues>
     </_>
     <_>
      <internalNodes>1 2 892 -0.0064448626 0 -1 893 0.0034525157 -2 -3 894 0.014759063</internalNodes>
      <leafValues>0.04806841 1.2937641 -0.011543632 -1.2242466</leafValues>
     </_>
     <_>
      <internalNodes>1 2 895 0.008456498 0 -1 896 0.0058532227 -2 -3 897 -0.01851695</internalNodes>
      <leafValues>0.12121618 -0.31423646 0.17846206 -0.28623796</leafValues>
     </_>
     <_>
      <internalNodes>1 2 898 -0.029303107 0 -1 899 -0.0011649571 -2 -3 900 -0.0001708778</internalNodes>
      <leafValues>0.19242953 -0.49108112 0.1495454 -0.10364479</leafValues>
     </_>
     <_>
      <internalNodes>1 2 901 -0.002591671 0 -1 902 0.00027124927 -2 -3 903 -0.11256473</internalNodes>
      <leafValues>-0.06077655 0.3278098 -0.37391868 0.010327199</leafValues>
     </_>
     <_>
      <internalNodes>1 2 904 -0.00010622978 0 -1 905 -0.0011231916 -2 -3 906 -0.081083685</internalNodes>
      <leafValues>0.103411764 -0.14416926 -0.24954863 0.24821217</leafValues>
     </_>
     <_>
      <internalNodes>1 2 907 0.01801729 0 -1 908 0.2013221 -2 -3 909 0.29988867</internalNodes>
      <leafValues>-0.021756606 -1.1568223 0.5286594 -0.57458156</leafValues>
     </_>
     <_>
      <internalNodes>1 2 910 0.012595015 0 -1 911 0.025194343 -2 -3 912 -0.005418188</internalNodes>
      <leafValues>0.0011740584 0.34214085 -0.45573953 0.08130762</leafValues>
     </_>
     <_>
      <internalNodes>1 2 913 0.013539425 0 -1 914 0.024108052 -2 -3 915 0.06909771</internalNodes>
      <leafValues>0.07493746 -0.4492721 -0.16608337 -1.5928334</leafValues>
     </_>
     <_>
      <internalNodes>1 2 916 0.0042572306 0 -1 917 -0.043503262 -2 -3 918 0.0010032919</internalNodes>
      <leafValues>0.2827802 -0.22653273 0.137209 -0.33401635</leafValues>
     </_>
     <_>
      <internalNodes>1 2 919 0.014550242 0 -1 920 -0.0010189969 -2 -3 921 0.039445538</internalNodes>
      <leafValues>-0.25099578 0.06734387 -0.41162303 0.95509326</leafValues>
     </_>
     <_>
      <internalNodes>1 2 922 -6.780382e-05 0 -1 923 -0.086575076 -2 -3 924 0.0017849933</internalNodes>
      <leafValues>-0.20747912 0.16976926 -0.1641515 0.15605341</leafValues>
     </_>
     <_>
      <internalNodes>1 2 925 0.020552106 0 -1 926 0.0041804165 -2 -3 927 0.0016016855</internalNodes>
      <leafValues>-0.056168273 0.09038456 -0.18154654 -1.2385877</leafValues>
     </_>
     <_>
      <internalNodes>1 2 928 -0.0045528114 0 -1 929 -0.0005466477 -2 -3 930 0.002427008</internalNodes>
      <leafValues>0.42522562 -0.050877623 -0.16725709 0.23257655</leafValues>
     </_>
     <_>
      <internalNodes>1 2 931 4.165597e-05 0 -1 932 -0.009992497 -2 -3 933 0.00035046937</internalNodes>
      <leafValues>-0.36236712 -0.020254223 -0.12125003 0.17783475</leafValues>
     </_>
     <_>
      <internalNodes>1 2 934 -0.069717616 0 -1 935 0.040476665 -2 -3 936 -0.07646704</internalNodes>
      <leafValues>-0.8649696 0.52346414 -0.09274637 0.1140974</leafValues>
     </_>
     <_>
      <internalNodes>1 2 937 -0.0031668167 0 -1 938 0.034471676 -2 -3 939 -0.0071257297</internalNodes>
      <leafValues>0.069021985 -0.67396814 -0.34191117 0.05203584</leafValues>
     </_>
     <_>
      <internalNodes>1 2 940 -0.038668647 0 -1 941 -0.018513173 -2 -3 942 0.0123877</internalNodes>
      <leafValues>0.7318207 -0.6262026 -0.1619071 0.04298218</leafValues>
     </_>
     <_>
      <internalNodes>1 2 943 -0.0036173067 0 -1 944 -0.012914816 -2 -3 945 0.021438273</internalNodes>
      <leafValues>1.4847986 -0.9020481 0.01775094 -0.6897019</leafValues>
     </_>
     <_>
      <internalNodes>1 2 946 0.01393204 0 -1 947 0.022094965 -2 -3 948 0.00063486747</internalNodes>
      <leafValues>0.18551774 -0.052758694 -0.30571222 0.37558845</leafValues>
     </_>
     <_>
      <internalNodes>1 2 949 0.002032679 0 -1 950 0.00022850416 -2 -3 951 0.009770358</internalNodes>
      <leafValues>0.10562461 -0.14636175 -0.6541417 0.15864256</leafValues>
     </_>
     <_>
      <internalNodes>1 2 952 0.039783824 0 -1 953 0.003678706 -2 -3 954 -0.08664127</internalNodes>
      <leafValues>-0.08597132 0.1736425 -0.7900956 0.49945226</leafValues>
     </_>
     <_>
      <internalNodes>1 2 955 0.0014533291 0 -1 956 -0.005196466 -2 -3 957 0.0048598126</internalNodes>
      <leafValues>-0.16817038 0.0954601 -0.4200819 0.1456011</leafValues>
     </_>
     <_>
      <internalNodes>1 2 958 0.02861948 0 -1 959 0.19103628 -2 -3 960 0.008186431</internalNodes>
      <leafValues>0.0034899812 0.427146 -0.7286634 0.41521114</leafValues>
     </_>
     <_>
      <internalNodes>1 2 961 0.0009754203 0 -1 962 0.22493757 -2 -3 963 -0.060129046</internalNodes>
      <leafValues>-0.082474194 0.6094729 1.0231689 0.11395164</leafValues>
     </_>
     <_>
      <internalNodes>1 2 964 0.018808322 0 -1 965 0.008655356 -2 -3 966 -0.045219414</internalNodes>
      <leafValues>0.008229379 0.7939748 1.8081694 -0.33172137</leafValues>
     </_>
     <_>
      <internalNodes>1 2 967 0.030441018 0 -1 968 -0.1244943 -2 -3 969 -0.1932342</internalNodes>
      <leafValues>-0.98917377 -0.02273566 -1.0424378 0.43280113</leafValues>
     </_>
     <_>
      <internalNodes>1 2 970 -0.00066839065 0 -1 971 0.20672095 -2 -3 972 0.0070720743</internalNodes>
      <leafValues>-0.18041894 -1.3161507 0.11603869 -0.11710156</leafValues>
     </_>
     <_>
      <internalNodes>1 2 973 -0.0435154 0 -1 974 0.0014646065 -2 -3 975 -0.0027557537</internalNodes>
      <leafValues>0.027193615 -0.92817396 -0.25302938 0.048080537</leafValues>
     </_>
     <_>
      <internalNodes>1 2 976 -0.00026554152 0 -1 977 -0.002764321 -2 -3 978 -0.009692424</internalNodes>
      <leafValues>0.3138945 -0.02768041 0.19777319 -0.29553106</leafValues>
     </_>
     <_>
      <internalNodes>1 2 979 0.018140022 0 -1 980 -0.1640688 -2 -3 981 -0.009330862</internalNodes>
      <leafValues>-0.60707676 0.041413087 0.3858706 -0.5358641</leafValues>
     </_>
     <_>
      <internalNodes>1 2 982 -0.045095596 0 -1 983 -0.0031329843 -2 -3 984 -0.0072170356</internalNodes>
      <leafValues>-0.74021524 1.835767 -0.21229127 0.03168962</leafValues>
     </_>
     <_>
      <internalNodes>1 2 985 -0.016833633 0 -1 986 -0.01351862 -2 -3 987 -0.16668253</internalNodes>
      <leafValues>1.069931 0.048360318 -0.61054003 -0.0037780707</leafValues>
     </_>
     <_>
      <internalNodes>1 2 988 0.0016446924 0 -1 989 -0.0017824592 -2 -3 990 -0.0006901913</internalNodes>
      <leafValues>-0.5959441 -0.038552172 0.4215747 -0.107987456</leafValues>
     </_>
     <_>
      <internalNodes>1 2 991 0.0176179 0 -1 992 -0.019684378 -2 -3 993 0.022508778</internalNodes>
      <leafValues>-0.13124207 0.09675646 -0.1721432 1.2625334</leafValues>
     </_>
     <_>
      <internalNodes>1 2 994 0.020448912 0 -1 995 -0.023249999 -2 -3 996 -0.03136246</internalNodes>
      <leafValues>0.19562452 -0.06399431 1.1811826 0.18317604</leafValues>
     </_>
     <_>
      <internalNodes>1 2 997 0.004639346 0 -1 998 -0.0059635993 -2 -3 999 -0.0040199235</internalNodes>
      <leafValues>-0.46198517 -0.020081582 -0.02995623 0.4311261</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1000 -0.012992842 0 -1 1001 -0.026557833 -2 -3 1002 0.006178518</internalNodes>
      <leafValues>-0.6187617 -0.042013947 0.032585677 0.7384921</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1003 -0.001533713 0 -1 1004 0.0015934589 -2 -3 1005 0.024464231</internalNodes>
      <leafValues>0.16059719 -0.5341244 -0.20426457 0.19849847</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1006 -0.01251763 0 -1 1007 -0.004624754 -2 -3 1008 0.0002656459</internalNodes>
      <leafValues>0.74305964 0.07386083 -0.14134829 0.22628413</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1009 0.00013477627 0 -1 1010 0.011360714 -2 -3 1011 0.0045382213</internalNodes>
      <leafValues>0.116707355 -0.33310688 -0.25333136 0.17720468</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1012 0.06522137 0 -1 1013 -0.0017130998 -2 -3 1014 0.017919792</internalNodes>
      <leafValues>0.29042 -0.056559302 -0.64311284 1.1544011</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1015 -0.22760233 0 -1 1016 -0.121695995 -2 -3 1017 -0.0053022993</internalNodes>
      <leafValues>-0.7174556 0.54645145 0.4218504 -0.059701223</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1018 -0.0023360273 0 -1 1019 0.026273698 -2 -3 1020 0.001409038</internalNodes>
      <leafValues>0.3668654 -0.42389238 0.010521683 -0.5353398</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1021 0.03350764 0 -1 1022 0.00017436974 -2 -3 905 0.006588756</internalNodes>
      <leafValues>-0.18191667 0.2577033 -0.121068954 0.46724573</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1023 0.00479478 0 -1 1024 -0.01996008 -2 -3 1025 0.016514312</internalNodes>
      <leafValues>-0.36157912 0.004775846 0.29122338 -0.15012704</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1026 0.08479014 0 -1 1027 -0.0062296917 -2 -3 1028 -0.00068149983</internalNodes>
      <leafValues>-0.35167265 0.08900318 0.23608147 -0.44052634</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1029 -0.021848708 0 -1 1030 0.016707512 -2 -3 1031 -0.1487636</internalNodes>
      <leafValues>0.34147498 -0.61633265 0.35419083 -0.052484047</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1032 -0.21491167 0 -1 1033 -0.019493738 -2 -3 1034 0.004333563</internalNodes>
      <leafValues>1.7996602 -0.77777845 0.049462136 -0.2757728</leafValues>
     </_>
     <_>
      <internalNodes>1 2 289 0.006263924 0 -1 1035 -0.0017126556 -2 -3 1036 -0.13555995</internalNodes>
      <leafValues>0.07942197 -0.1450565 -0.79947555 0.44264245</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1037 -0.002279237 0 -1 1038 0.014604794 -2 -3 1039 0.00015530862</internalNodes>
      <leafValues>-0.069924474 -0.679355 0.11596679 -0.23538499</leafValues>
     </_>
     <_>
      <internalNodes>1 2 948 -0.0012196982 0 -1 1040 0.009157648 -2 -3 1041 0.5733161</internalNodes>
      <leafValues>0.35495248 -0.35532874 -0.07894377 0.49432528</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1042 0.0015248795 0 -1 1043 0.0019684075 -2 -3 1044 0.07946445</internalNodes>
      <leafValues>-0.0053285314 0.32339567 -0.14115293 -1.0374188</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1045 -0.010362834 0 -1 1046 -0.0006414368 -2 -3 1047 0.03229717</internalNodes>
      <leafValues>0.53452504 -0.27535772 -0.009543917 -0.58941996</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1048 0.25272325 0 -1 1049 -0.016294673 -2 -3 1050 -0.0077160327</internalNodes>
      <leafValues>-0.17121814 0.083476335 -1.215157 0.0029922363</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1051 0.004008686 0 -1 1052 -0.003973182 -2 -3 1053 0.00506582</internalNodes>
      <leafValues>-0.28995878 -0.022347672 0.12550215 0.662191</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1054 0.01879616 0 -1 1055 0.0036831775 -2 -3 1056 -0.015424033</internalNodes>
      <leafValues>0.056062195 -0.2900165 0.32620874 -0.46241894</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1057 -0.08134146 0 -1 1058 -0.2903291 -2 -3 1059 -0.013414734</internalNodes>
      <leafValues>-1.0329576 0.95455474 -0.35435137 0.009670717</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1060 0.00039348222 0 -1 1061 0.0024713003 -2 -3 1062 -0.00064847386</internalNodes>
      <leafValues>-0.024111843 -0.4723114 -0.09341677 0.380338</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1063 0.0024151658 0 -1 1064 -0.14525804 -2 -3 1065 -0.009302485</internalNodes>
      <leafValues>-0.82232565 -0.046340086 -0.20567833 0.20986512</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1066 0.012089428 0 -1 1067 0.0110222045 -2 -3 1068 0.013761351</internalNodes>
      <leafValues>-0.011603903 -0.3456104 -0.13504252 0.6039352</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1069 0.005502195 0 -1 1070 -0.056781743 -2 -3 1071 0.0025264304</internalNodes>
      <leafValues>-0.86546975 0.021909414 -0.7260462 0.4071778</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1072 0.0030890235 0 -1 1073 0.009360567 -2 -3 1074 0.002774598</internalNodes>
      <leafValues>0.01142629 -0.2800924 0.042073276 0.6703658</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1075 0.554445 0 -1 1076 0.0006710838 -2 -3 1077 -7.364554e-05</internalNodes>
      <leafValues>0.071889386 -0.13909605 -1.7278824 1.2916903</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1078 0.009413069 0 -1 1079 -0.110934116 -2 -3 1080 0.07089415</internalNodes>
      <leafValues>-0.9944596 0.07381328 -0.05309983 -0.76750666</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1081 -0.00027546124 0 -1 1082 0.022502638 -2 -3 1083 0.00090406707</internalNodes>
      <leafValues>0.25776482 -0.31609482 -0.16600722 0.12586124</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1084 0.29755738 0 -1 1085 -0.0013163362 -2 -3 1086 0.3076469</internalNodes>
      <leafValues>0.13498051 -0.06862524 -1.5632181 1.0475538</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1087 0.0048998864 0 -1 1088 -0.002361827 -2 -3 1089 0.02287521</internalNodes>
      <leafValues>-0.23515281 0.04378564 0.029100863 -0.794728</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1090 -0.65365434 0 -1 1091 -0.0013725101 -2 -3 1092 0.002253089</internalNodes>
      <leafValues>-1.4119952 2.0711963 -0.054178886 0.23688102</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1093 0.00627002 0 -1 1094 -0.00510203 -2 -3 1095 0.001557593</internalNodes>
      <leafValues>-0.58678734 -0.03829321 0.41649812 -0.02940667</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1096 -0.026758801 0 -1 1097 -0.026403561 -2 -3 1098 0.008691736</internalNodes>
      <leafValues>-0.30333897 0.29007217 -0.28632784 0.05254308</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1099 0.19493055 0 -1 1100 -0.5387634 -2 -3 1101 0.074537046</internalNodes>
      <leafValues>-0.52713346 -0.005749656 0.6060131 -1.5923136</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1102 0.006035305 0 -1 1103 -0.01783771 -2 -3 1104 0.004857382</internalNodes>
      <leafValues>-0.18443684 0.06890202 0.005557363 0.5290461</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1105 -0.010332552 0 -1 1106 -0.041780017 -2 -3 1107 -0.0033137628</internalNodes>
      <leafValues>0.13807523 -0.2773364 -0.29795924 0.110891424</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1108 -0.0036396754 0 -1 1109 -0.0007808533 -2 -3 1110 -0.10392258</internalNodes>
      <leafValues>-0.023457967 0.48776686 1.1168065 -0.07440896</leafValues>
     </_>
     <_>
      <internalNodes>1 2 286 0.007057327 0 -1 1111 -6.6085784e-05 -2 -3 1112 -0.20643187</internalNodes>
      <leafValues>0.044758353 -0.120546535 -1.7590139 0.74271005</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1113 -0.023769114 0 -1 1114 -0.03288211 -2 -3 1115 -0.013566041</internalNodes>
      <leafValues>1.2088647 -0.008801495 0.32444552 -0.028309485</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1116 -0.0024744729 0 -1 1117 -0.001240622 -2 -3 1118 0.008195581</internalNodes>
      <leafValues>0.33788356 -0.48545423 0.05454649 -0.3242331</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1119 -0.0025557368 0 -1 1120 -0.028135495 -2 -3 1121 -0.009722764</internalNodes>
      <leafValues>-1.3902194 0.57762015 -0.34988293 -0.0031778107</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1122 0.15207133 0 -1 1123 -0.051567383 -2 -3 1124 0.046368264</internalNodes>
      <leafValues>0.88355255 -0.0015342858 -2.029721 0.034072798</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1125 -0.000998753 0 -1 1126 -0.035455994 -2 -3 1127 0.011489972</internalNodes>
      <leafValues>0.81148696 -0.25361103 0.092556044 -0.1413967</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1128 -0.0003964047 0 -1 1129 -0.00036760297 -2 -3 1130 0.05756381</internalNodes>
      <leafValues>0.32122394 -0.10522643 0.01382912 -0.25290948</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1131 0.31010866 0 -1 1132 0.0022786004 -2 -3 1133 0.007858594</internalNodes>
      <leafValues>0.03091774 -0.21933478 -1.2626636 1.6448809</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1134 -0.00019606424 0 -1 704 -0.01415422 -2 -3 1135 0.03577532</internalNodes>
      <leafValues>0.07532904 -0.34961614 0.03824593 0.28031588</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1136 -0.0008064584 0 -1 1137 -0.0244152 -2 -3 1138 -0.027411805</internalNodes>
      <leafValues>0.0876282 -0.53603446 0.3762021 0.028332153</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1139 -0.0005381354 0 -1 1140 0.017755875 -2 -3 1141 5.587712e-05</internalNodes>
      <leafValues>-0.35122892 0.09972108 -0.06867507 0.16859421</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1142 -0.004359972 0 -1 1143 -0.01662793 -2 -3 1144 -0.020316076</internalNodes>
      <leafValues>0.29066807 -0.5724954 0.20474897 -0.023437934</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1145 0.0033057216 0 -1 1146 0.001988017 -2 -3 1147 0.03542866</internalNodes>
      <leafValues>-0.03342593 0.15639144 -0.36888245 1.9754486</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1148 0.0025784094 0 -1 1149 -0.012620535 -2 -3 1150 -0.0014756462</internalNodes>
      <leafValues>0.23627044 -0.067470536 0.6583877 -0.016022839</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1151 -0.009082182 0 -1 1152 -0.00021555705 -2 -3 1153 -0.00015903788</internalNodes>
      <leafValues>0.5847573 -0.35520142 -0.13091159 0.049388953</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1154 -0.0010021979 0 -1 1155 -0.020119647 -2 -3 1156 0.0012564308</internalNodes>
      <leafValues>1.0968889 -0.41441587 -0.04032859 0.12254353</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1157 0.12042529 0 -1 1158 -0.07225424 -2 -3 1159 0.009083684</internalNodes>
      <leafValues>0.14014089 -0.031075703 -0.9479705 0.47595868</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1160 -0.02455784 0 -1 1161 0.0238364 -2 -3 1162 0.07883674</internalNodes>
      <leafValues>-0.30118364 0.613293 0.041401334 -1.1493568</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1163 -0.062111378 0 -1 1164 0.031716604 -2 -3 1165 0.014242655</internalNodes>
      <leafValues>-0.098050654 -1.023069 0.068289876 -0.16394635</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1166 0.046762634 0 -1 1167 -0.0036618295 -2 -3 1168 -0.014490354</internalNodes>
      <leafValues>-0.20160381 0.037347328 1.5296595 -0.29375678</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1169 0.0050279293 0 -1 1170 -0.018672982 -2 -3 1171 0.0938597</internalNodes>
      <leafValues>-0.28859565 0.006782594 -0.09845209 0.7706841</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1172 0.08875605 0 -1 1173 -0.029116612 -2 -3 1174 0.096494704</internalNodes>
      <leafValues>-0.32905495 0.026010001 -1.1753737 2.1763306</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1175 0.0038086944 0 -1 1176 0.008811872 -2 -3 1177 -0.007878076</internalNodes>
      <leafValues>-0.05660645 0.61311656 0.7172206 0.07670105</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1178 -0.0003005722 0 -1 1179 0.0011824251 -2 -3 1180 -0.021247063</internalNodes>
      <leafValues>-0.14737067 0.31210804 0.10489527 -0.16965313</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1181 0.0014239 0 -1 1182 0.0037933928 -2 -3 1183 0.021147972</internalNodes>
      <leafValues>-0.01096387 -0.38466987 0.28861824 -0.6407678</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1184 -0.017413437 0 -1 1185 0.00086449116 -2 -3 1186 -0.0023531045</internalNodes>
      <leafValues>-0.05733052 -0.8608274 -0.07651462 0.0892852</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1187 0.010938086 0 -1 1188 0.0034947344 -2 -3 1189 -0.004536886</internalNodes>
      <leafValues>0.102160394 -0.38755718 0.21642375 -0.26017466</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1190 -0.26925433 0 -1 1191 0.06633313 -2 -3 1192 -0.002598493</internalNodes>
      <leafValues>-0.9884608 0.22169614 -0.27353442 0.054192156</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1193 0.0012673244 0 -1 1194 -0.001396075 -2 -3 701 0.0030718339</internalNodes>
      <leafValues>0.20544457 -0.12492062 0.18849583 -0.3697774</leafValues>
     </_>
     <_>
      <internalNodes>1 2 489 -0.0009838189 0 -1 1195 -0.00040924345 -2 -3 1196 -0.0045037093</internalNodes>
      <leafValues>0.25862285 -0.079712145 -0.21154475 0.07050846</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1197 0.045120552 0 -1 1198 -0.009932514 -2 -3 1199 0.030094113</internalNodes>
      <leafValues>0.46056512 -0.0012377815 -1.3961533 -0.36401212</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1200 0.0031150149 0 -1 1201 -0.027135435 -2 -3 1202 -0.0024743811</internalNodes>
      <leafValues>-0.3147216 0.00064099295 0.40272757 -0.1261877</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1203 0.14549525 0 -1 1204 0.07945417 -2 -3 1205 0.10496995</internalNodes>
      <leafValues>0.06655659 -0.17256121 -0.05040292 0.40302995</leafValues>
     </_>
     <_>
      <internalNodes>1 2 702 0.00067120115 0 -1 1206 -0.00047351094 -2 -3 1207 0.027476208</internalNodes>
      <leafValues>0.15031783 -0.07877778 -0.3743124 0.30289957</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1208 0.2517468 0 -1 1209 0.16299783 -2 -3 1210 0.013587261</internalNodes>
      <leafValues>-0.05941576 0.13058275 0.49842814 -0.8751712</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1211 0.0012703415 0 -1 1212 0.039252944 -2 -3 1213 -0.012629758</internalNodes>
      <leafValues>0.025154555 -0.18201496 -0.3693939 0.3650424</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1214 0.11356659 0 -1 1215 -0.013559017 -2 -3 1216 0.0019127959</internalNodes>
      <leafValues>-0.20875171 0.030475214 0.18360023 -0.5451711</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1217 0.16627398 0 -1 1218 0.04810717 -2 -3 1219 0.1561476</internalNodes>
      <leafValues>0.00095741363 -0.83466023 1.871269 -0.61687297</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1220 -0.00050883135 0 -1 1221 -0.09938873 -2 -3 1222 0.039441697</internalNodes>
      <leafValues>0.30234855 -0.24309479 0.11195137 -0.25189987</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1223 0.017223153 0 -1 1224 -0.13216507 -2 -3 1225 0.0032978575</internalNodes>
      <leafValues>-0.25562334 0.079782784 -0.30478352 0.28542566</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1226 0.38015074 0 -1 1227 0.007916892 -2 -3 1228 0.016189545</internalNodes>
      <leafValues>0.020894064 -0.45383498 -1.3793576 2.1701026</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1229 0.27070752 0 -1 1230 -0.004738873 -2 -3 1231 -0.054489464</internalNodes>
      <leafValues>-0.20477617 0.071621016 0.7342302 -0.43674314</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1232 4.867273e-05 0 -1 1233 -0.0017637252 -2 -3 1234 0.00023827462</internalNodes>
      <leafValues>0.14079599 -0.21438196 -0.15767126 0.2602724</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1235 -0.0010993589 0 -1 1236 -0.016475104 -2 -3 1237 -0.004710366</internalNodes>
      <leafValues>1.7832114 -0.31755644 1.0111867 0.025681006</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1238 -0.05708576 0 -1 1239 0.00097116013 -2 -3 1240 0.011648477</internalNodes>
      <leafValues>0.4549616 -0.46611193 -0.05975808 0.2453368</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1241 0.001931342 0 -1 1242 0.27462643 -2 -3 1243 0.0028093439</internalNodes>
      <leafValues>0.035687987 0.4271238 0.072468065 -0.4700564</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1244 -0.42142493 0 -1 1245 -0.005812237 -2 -3 1246 0.00033337015</internalNodes>
      <leafValues>2.0762916 -1.2151763 -0.07837446 0.071041875</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1247 0.0030995659 0 -1 1248 0.0056493687 -2 -3 1249 -0.00019610285</internalNodes>
      <leafValues>-0.11720814 0.053004462 0.62652856 -0.0064962003</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1250 -9.6508586e-05 0 -1 1251 0.0138902 -2 -3 1252 -0.00724384</internalNodes>
      <leafValues>-0.027297799 -0.53424263 0.2512569 -0.04729243</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1253 -0.018083643 0 -1 1254 -0.052260146 -2 -3 1255 -0.0014860916</internalNodes>
      <leafValues>1.272894 -0.6824736 -0.1792324 0.060727935</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1256 -0.019414347 0 -1 1257 0.0007311152 -2 -3 1258 0.019361</internalNodes>
      <leafValues>0.20281778 -1.1817583 0.022677694 -0.6371456</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1259 -0.29384586 0 -1 1260 -0.0049475553 -2 -3 1261 -0.0009685932</internalNodes>
      <leafValues>1.2479881 -1.2588698 0.22489743 -0.035499606</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1262 0.022318196 0 -1 1263 3.9548722e-05 -2 -3 1264 -0.16719659</internalNodes>
      <leafValues>-0.08209886 0.13934594 1.7443091 -0.9715686</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1265 -0.008185316 0 -1 1266 0.030107155 -2 -3 1267 0.02929489</internalNodes>
      <leafValues>0.0881845 0.8640822 -0.00853792 -0.3792659</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1268 0.008919362 0 -1 1269 0.15568514 -2 -3 1270 0.02012881</internalNodes>
      <leafValues>0.009715364 0.7047467 -0.4291058 0.30878404</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1271 0.015647657 0 -1 1272 0.024676755 -2 -3 1273 0.00021733789</internalNodes>
      <leafValues>0.018312644 1.2383069 -1.0092695 0.003815882</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1274 0.03666033 0 -1 1275 0.03385858 -2 -3 1276 -0.07073726</internalNodes>
      <leafValues>-0.0027611551 1.5415668 1.8366437 -2.0445282</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1277 -0.091700055 0 -1 1278 -0.006910808 -2 -3 1279 0.0038141827</internalNodes>
      <leafValues>-1.530742 1.7142813 -0.054988332 0.103422195</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1280 -0.0063473317 0 -1 1281 0.015438011 -2 -3 1282 0.0032336304</internalNodes>
      <leafValues>-0.5731631 1.3177489 -0.016808184 0.21231276</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1283 -0.00038191245 0 -1 1284 0.014692874 -2 -3 1285 -0.0101735</internalNodes>
      <leafValues>0.28003973 -0.04927816 -0.63256717 -0.05670444</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1286 -0.0028981806 0 -1 1287 -0.048001584 -2 -3 1288 0.038360268</internalNodes>
      <leafValues>0.26359892 -0.5283787 0.04168109 -0.71312934</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1289 0.002662017 0 -1 1290 -0.0367583 -2 -3 1291 0.027829245</internalNodes>
      <leafValues>-0.11087649 0.074969806 -0.6568018 0.2716291</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1292 -0.0130107235 0 -1 1293 -0.005130898 -2 -3 1294 0.011276761</internalNodes>
      <leafValues>-0.07386597 0.680746 0.02294575 -0.19104668</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1295 0.0013186485 0 -1 1296 -0.014577735 -2 -3 1297 0.0016201488</internalNodes>
      <leafValues>-0.7388752 -0.060313113 -0.053706482 0.2884948</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1298 -0.0062838905 0 -1 279 0.0002634963 -2 -3 1299 0.114552796</internalNodes>
      <leafValues>-0.070580535 0.394681 -0.07079555 0.23364152</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1300 -0.07789736 0 -1 1301 0.0010695329 -2 -3 1302 0.0124130845</internalNodes>
      <leafValues>-0.053589307 -0.8729515 0.075975426 -0.101722695</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1303 5.4608936e-05 0 -1 1304 -0.014081501 -2 -3 1305 -0.00091267703</internalNodes>
      <leafValues>0.28339586 -0.12618689 -0.3011427 0.17815654</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1306 -0.14804824 0 -1 1307 0.018593103 -2 -3 1308 -0.0070280954</internalNodes>
      <leafValues>-1.6602172 1.3063874 -0.24843974 0.0318868</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1309 -0.0022633588 0 -1 1310 0.036731344 -2 -3 1311 -0.09136973</internalNodes>
      <leafValues>0.035824955 0.43992344 -0.5195538 -0.03620304</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1312 0.0008190704 0 -1 1313 -0.0019011043 -2 -3 1314 0.00049346715</internalNodes>
      <leafValues>0.19343233 -0.040568814 -0.30923098 0.12851839</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1315 -0.0013088027 0 -1 1316 -0.033591654 -2 -3 1317 0.00063735014</internalNodes>
      <leafValues>0.4059935 -0.006696681 -0.2626921 0.04060233</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1318 0.022707362 0 -1 1319 -0.0042381 -2 -3 1320 -0.0049558748</internalNodes>
      <leafValues>0.20343043 -0.048547473 -0.6224811 0.6241549</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1321 0.007450084 0 -1 1322 -0.009965739 -2 -3 1323 -0.027740914</internalNodes>
      <leafValues>-0.2799596 0.09193429 -0.5805966 -0.04970657</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1253 0.021657724 0 -1 1324 0.051935703 -2 -3 1325 0.011571581</internalNodes>
      <leafValues>0.005346059 1.3173996 -0.98502356 0.1301344</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1326 -0.0071633095 0 -1 1327 0.028778773 -2 -3 1328 -0.0022661136</internalNodes>
      <leafValues>-0.28179678 0.55138296 0.21936941 -0.027484594</leafValues>
     </_>
    </weakClassifiers>
   </_>
   <_>
    <maxWeakCount>515</maxWeakCount>
    <stageThreshold>11.53194</stageThreshold>
    <weakClassifiers>
     <_>
      <internalNodes>1 2 0 0.021794785 0 -1 1 -0.062402956 -2 -3 2 -0.013160417</internalNodes>
      <leafValues>0.44526705 -1.1022056 1.8581517 0.60610723</leafValues>
     </_>
     <_>
      <internalNodes>1 2 3 0.009359221 0 -1 4 0.004588536 -2 -3 5 -0.0064327433</internalNodes>
      <leafValues>-1.6578242 -0.07759767 0.8955035 -0.823056</leafValues>
     </_>
     <_>
      <internalNodes>1 2 6 0.0021167006 0 -1 7 0.09885903 -2 -3 8 0.0036063187</internalNodes>
      <leafValues>-0.8700535 0.50516224 0.09474327 1.0445552</leafValues>
     </_>
     <_>
      <internalNodes>1 2 9 -0.0034712339 0 -1 10 0.0025377446 -2 -3 11 0.007219806</internalNodes>
      <leafValues>0.2955513 0.9739873 -0.86494374 0.13993609</leafValues>
     </_>
     <_>
      <internalNodes>1 2 12 0.19930667 0 -1 13 -0.0021394934 -2 -3 14 0.03994468</internalNodes>
      <leafValues>0.14097337 -1.0539969 -0.046181574 0.9219897</leafValues>
     </_>
     <_>
      <internalNodes>1 2 15 -0.075864494 0 -1 16 0.09557753 -2 -3 17 0.020231595</internalNodes>
      <leafValues>-1.5570955 -0.25067765 0.3231322 -0.6815939</leafValues>
     </_>
     <_>
      <internalNodes>1 2 18 -0.007769415 0 -1 19 0.011947373 -2 -3 20 0.010082713</internalNodes>
      <leafValues>-0.17431742 0.711761 -0.68242925 0.089599736</leafValues>
     </_>
     <_>
      <internalNodes>1 2 21 0.002765059 0 -1 22 -0.07825127 -2 -3 23 -0.019504603</internalNodes>
      <leafValues>0.08622666 -0.9466421 0.81411785 -0.0061509046</leafValues>
     </_>
     <_>
      <internalNodes>1 2 24 -0.01626787 0 -1 25 -0.0014174446 -2 -3 26 0.0065921694</internalNodes>
      <leafValues>-1.0987855 0.579267 -0.66372705 0.042234674</leafValues>
     </_>
     <_>
      <internalNodes>1 2 27 0.0027411706 0 -1 28 -0.0024126824 -2 -3 29 0.093886726</internalNodes>
      <leafValues>-1.248607 -0.17260909 0.5126074 -0.87825185</leafValues>
     </_>
     <_>
      <internalNodes>1 2 30 -0.0004032139 0 -1 31 -0.0016197944 -2 -3 32 -0.0003016037</internalNodes>
      <leafValues>0.5240578 -0.18707897 -0.22396165 -0.9546754</leafValues>
     </_>
     <_>
      <internalNodes>1 2 33 -0.003306148 0 -1 34 0.018768985 -2 -3 35 0.0033348743</internalNodes>
      <leafValues>-1.0736492 0.21712595 -0.1469815 0.40212768</leafValues>
     </_>
     <_>
      <internalNodes>1 2 36 0.0012064478 0 -1 37 0.001988804 -2 -3 38 -0.0010575325</internalNodes>
      <leafValues>-0.6072565 0.42283893 0.6011022 -0.5467887</leafValues>
     </_>
     <_>
      <internalNodes>1 2 39 -0.0014024334 0 -1 40 0.01620736 -2 -3 41 0.0035624094</internalNodes>
      <leafValues>-1.298007 -0.39869443 0.18500744 -0.8602237</leafValues>
     </_>
     <_>
      <internalNodes>1 2 42 0.0072542303 0 -1 43 0.016283613 -2 -3 44 0.03371483</internalNodes>
      <leafValues>-0.24054688 0.35033864 -1.404658 0.005529156</leafValues>
     </_>
     <_>
      <internalNodes>1 2 45 0.0028963545 0 -1 46 0.02159959 -2 -3 47 -0.00626993</internalNodes>
      <leafValues>-0.5205832 0.35627058 -0.9467902 0.3359706</leafValues>
     </_>
     <_>
      <internalNodes>1 2 48 0.0071661705 0 -1 49 -4.808556e-05 -2 -3 50 -0.0004675291</internalNodes>
      <leafValues>0.0596341 -0.5665188 0.6301824 -0.18599118</leafValues>
     </_>
     <_>
      <internalNodes>1 2 51 0.0014292236 0 -1 52 0.0020253803 -2 -3 53 -0.019704714</internalNodes>
      <leafValues>-0.47342873 0.11644983 -0.46577367 0.52792865</leafValues>
     </_>
     <_>
      <internalNodes>1 2 54 -0.0028519304 0 -1 55 0.057382323 -2 -3 56 0.005108267</internalNodes>
      <leafValues>-1.1909713 0.28043553 0.13660137 -0.8236268</leafValues>
     </_>
     <_>
      <internalNodes>1 2 57 -0.08697328 0 -1 58 0.02431864 -2 -3 59 0.0024040497</internalNodes>
      <leafValues>-0.99741745 0.092475824 0.12989418 -0.9260177</leafValues>
     </_>
     <_>
      <internalNodes>1 2 60 -0.08428061 0 -1 61 -0.00991181 -2 -3 62 -0.22713315</internalNodes>
      <leafValues>0.05604376 -1.0380591 0.74937916 -0.016554378</leafValues>
     </_>
     <_>
      <internalNodes>1 2 63 -0.004860673 0 -1 64 -0.022486567 -2 -3 65 -0.009379005</internalNodes>
      <leafValues>-1.0122292 0.6299884 0.2435999 -0.49657857</leafValues>
     </_>
     <_>
      <internalNodes>1 2 66 -0.009759228 0 -1 67 4.027922e-05 -2 -3 68 0.058095112</internalNodes>
      <leafValues>-0.2798644 0.61212665 -0.42690238 0.45877263</leafValues>
     </_>
     <_>
      <internalNodes>1 2 69 0.0013799755 0 -1 70 -0.02275483 -2 -3 71 0.0061359135</internalNodes>
      <leafValues>0.6340543 -0.49041328 0.28378892 -0.8809488</leafValues>
     </_>
     <_>
      <internalNodes>1 2 72 -0.0023394288 0 -1 73 0.04900007 -2 -3 74 -0.008814576</internalNodes>
      <leafValues>-1.1932569 -0.15971121 -0.9268354 0.12302498</leafValues>
     </_>
     <_>
      <internalNodes>1 2 75 0.003605173 0 -1 76 0.03452534 -2 -3 77 0.052781228</internalNodes>
      <leafValues>-0.3023206 0.20760457 0.8030784 -0.6684938</leafValues>
     </_>
     <_>
      <internalNodes>1 2 78 0.0021337792 0 -1 79 -0.009840314 -2 -3 80 -0.20143774</internalNodes>
      <leafValues>0.3702817 -0.11633565 1.0563015 -1.065679</leafValues>
     </_>
     <_>
      <internalNodes>1 2 81 -0.0061203525 0 -1 82 0.06181227 -2 -3 83 0.002379185</internalNodes>
      <leafValues>-1.005927 0.19724676 0.105804704 -0.9198693</leafValues>
     </_>
     <_>
      <internalNodes>1 2 84 -0.00047322415 0 -1 85 -0.034485653 -2 -3 86 -0.06890075</internalNodes>
      <leafValues>-0.4615388 0.36908662 0.6219685 -0.25044307</leafValues>
     </_>
     <_>
      <internalNodes>1 2 87 -0.0017459316 0 -1 88 0.00501951 -2 -3 89 -0.0012099522</internalNodes>
      <leafValues>-0.6755729 0.3012765 -0.6108387 0.18341717</leafValues>
     </_>
     <_>
      <internalNodes>1 2 90 0.053852126 0 -1 91 0.55566907 -2 -3 92 -0.025676893</internalNodes>
      <leafValues>-0.15268742 0.59510666 -1.9984658 0.90693027</leafValues>
     </_>
     <_>
      <internalNodes>1 2 93 -0.0033382396 0 -1 94 0.0062471554 -2 -3 25 0.0021361897</internalNodes>
      <leafValues>-1.0042486 0.021217609 0.13133678 -0.8328681</leafValues>
     </_>
     <_>
      <internalNodes>1 2 95 0.0033217678 0 -1 96 -0.0018957775 -2 -3 97 -0.04794488</internalNodes>
      <leafValues>0.11986235 -0.46997744 -0.57841843 0.61120397</leafValues>
     </_>
     <_>
      <internalNodes>1 2 98 0.0013924639 0 -1 99 -0.016362738 -2 -3 100 0.026542723</internalNodes>
      <leafValues>0.30775857 -0.45362976 0.2871243 -0.77980685</leafValues>
     </_>
     <_>
      <internalNodes>1 2 101 0.007324951 0 -1 102 -0.005151153 -2 -3 103 0.012157567</internalNodes>
      <leafValues>0.35514638 -0.09120279 -1.2037091 0.9446969</leafValues>
     </_>
     <_>
      <internalNodes>1 2 104 0.0020839083 0 -1 105 -0.0019245921 -2 -3 106 0.0077424026</internalNodes>
      <leafValues>-0.9251388 -0.043258693 0.56599015 -0.71323985</leafValues>
     </_>
     <_>
      <internalNodes>1 2 107 0.002678698 0 -1 108 -0.0036147542 -2 -3 109 0.013497302</internalNodes>
      <leafValues>0.57855815 -0.06426216 -1.0613915 0.19091491</leafValues>
     </_>
     <_>
      <internalNodes>1 2 110 -0.007752316 0 -1 111 -0.00024766132 -2 -3 112 0.010281477</internalNodes>
      <leafValues>-0.48559153 0.521452 -0.4589087 0.04440704</leafValues>
     </_>
     <_>
      <internalNodes>1 2 113 0.08626287 0 -1 114 0.00013752043 -2 -3 115 -0.050334908</internalNodes>
      <leafValues>-0.2168223 0.24520603 0.85452276 -0.825976</leafValues>
     </_>
     <_>
      <internalNodes>1 2 116 0.0057345177 0 -1 117 -0.18882641 -2 -3 118 -0.001966903</internalNodes>
      <leafValues>-0.6986103 0.10163178 0.0078033693 -1.2021296</leafValues>
     </_>
     <_>
      <internalNodes>1 2 119 0.01446783 0 -1 120 0.048994366 -2 -3 121 -0.033971287</internalNodes>
      <leafValues>0.0888527 -0.52445644 -0.6339418 -1.5527754</leafValues>
     </_>
     <_>
      <internalNodes>1 2 122 -0.00324312 0 -1 123 0.007042759 -2 -3 124 -0.007493585</internalNodes>
      <leafValues>-0.8498535 0.014051499 -0.62298524 0.12400752</leafValues>
     </_>
     <_>
      <internalNodes>1 2 125 0.0017113357 0 -1 126 0.0023265625 -2 -3 127 0.0046552997</internalNodes>
      <leafValues>-0.0547016 0.4193854 -0.8488357 -0.14299637</leafValues>
     </_>
     <_>
      <internalNodes>1 2 128 0.030395772 0 -1 129 0.0010859657 -2 -3 130 -0.009161885</internalNodes>
      <leafValues>-0.09059185 0.28492826 0.122791454 -0.72091734</leafValues>
     </_>
     <_>
      <internalNodes>1 2 131 0.01145462 0 -1 132 0.025795735 -2 -3 133 0.009539265</internalNodes>
      <leafValues>-0.20854224 0.46893182 0.43068466 -0.66188014</leafValues>
     </_>
     <_>
      <internalNodes>1 2 134 0.0068595326 0 -1 135 -0.00230029 -2 -3 136 0.2579457</internalNodes>
      <leafValues>0.35646605 -0.09536901 -1.1712021 0.16518778</leafValues>
     </_>
     <_>
      <internalNodes>1 2 137 -0.0011631921 0 -1 138 -0.10968829 -2 -3 139 0.0047025685</internalNodes>
      <leafValues>0.6416973 -0.69448835 -0.106978215 0.23562674</leafValues>
     </_>
     <_>
      <internalNodes>1 2 140 -0.003903609 0 -1 141 0.045945354 -2 -3 142 -0.016333992</internalNodes>
      <leafValues>-0.80554503 0.58760273 0.45457476 -0.059494246</leafValues>
     </_>
     <_>
      <internalNodes>1 2 143 -0.028198829 0 -1 144 -0.012647424 -2 -3 145 -0.11104317</internalNodes>
      <leafValues>0.1289818 -0.9091246 0.575364 0.0047071315</leafValues>
     </_>
     <_>
      <internalNodes>1 2 146 -0.0031509264 0 -1 147 0.0010914279 -2 -3 148 -0.0028964386</internalNodes>
      <leafValues>-0.2196338 0.54210323 0.34511533 -0.40632382</leafValues>
     </_>
     <_>
      <internalNodes>1 2 149 -0.0033967493 0 -1 150 -0.03178511 -2 -3 151 0.01157512</internalNodes>
      <leafValues>-0.20018102 -1.3633873 -0.11377028 0.27601552</leafValues>
     </_>
     <_>
      <internalNodes>1 2 152 -0.0016449959 0 -1 153 0.040445317 -2 -3 154 -0.0036338535</internalNodes>
      <leafValues>-0.87008005 0.20426331 -0.6681092 0.10548407</leafValues>
     </_>
     <_>
      <internalNodes>1 2 155 0.0073371925 0 -1 156 0.08274733 -2 -3 157 0.004032858</internalNodes>
      <leafValues>-0.41559795 0.5090559 0.005498549 0.581399</leafValues>
     </_>
     <_>
      <internalNodes>1 2 158 0.0035857982 0 -1 159 -0.0012504698 -2 -3 160 0.00015174199</internalNodes>
      <leafValues>0.10656021 -0.32621112 -0.21002334 0.47690356</leafValues>
     </_>
     <_>
      <internalNodes>1 2 161 -0.0016049108 0 -1 162 0.009314382 -2 -3 163 -0.0018111456</internalNodes>
      <leafValues>0.45872834 -0.28307134 0.32693705 -0.43293488</leafValues>
     </_>
     <_>
      <internalNodes>1 2 164 -0.03869222 0 -1 165 -0.0075675067 -2 -3 166 -0.006296748</internalNodes>
      <leafValues>0.20135958 -0.978122 -0.5901419 0.07923786</leafValues>
     </_>
     <_>
      <internalNodes>1 2 167 -0.0006273495 0 -1 168 0.01978625 -2 -3 169 -0.007471948</internalNodes>
      <leafValues>-1.0475072 -0.3346333 -0.88914627 0.13056985</leafValues>
     </_>
     <_>
      <internalNodes>1 2 170 0.002978922 0 -1 171 0.0057103103 -2 -3 172 -0.30358195</internalNodes>
      <leafValues>-0.35065106 0.06430008 -1.0345141 0.3523966</leafValues>
     </_>
     <_>
      <internalNodes>1 2 173 -0.0010918651 0 -1 174 0.015417393 -2 -3 175 -0.00596846</internalNodes>
      <leafValues>-0.08811932 0.47724327 0.18333733 -0.38857514</leafValues>
     </_>
     <_>
      <internalNodes>1 2 176 0.0035055438 0 -1 177 -0.0440831 -2 -3 178 -0.037607964</internalNodes>
      <leafValues>0.64375293 0.006423176 -1.0128567 -0.36818883</leafValues>
     </_>
     <_>
      <internalNodes>1 2 179 0.002012271 0 -1 180 0.003014383 -2 -3 181 -0.006847791</internalNodes>
      <leafValues>-0.052879147 0.3319283 0.32689416 -0.72099245</leafValues>
     </_>
     <_>
      <internalNodes>1 2 182 -0.0030952184 0 -1 183 -0.003426822 -2 -3 184 0.037194014</internalNodes>
      <leafValues>-0.6890232 0.25802678 -0.23115928 0.42240432</leafValues>
     </_>
     <_>
      <internalNodes>1 2 185 0.0036394808 0 -1 186 0.010571957 -2 -3 187 -0.17582819</internalNodes>
      <leafValues>0.07037687 -0.8811482 0.32380924 -0.8737274</leafValues>
     </_>
     <_>
      <internalNodes>1 2 188 0.002107612 0 -1 189 0.0024105026 -2 -3 190 0.0042948467</internalNodes>
      <leafValues>-0.097200245 -0.9154033 -0.23552607 0.42443484</leafValues>
     </_>
     <_>
      <internalNodes>1 2 191 -0.0017169248 0 -1 192 0.005836224 -2 -3 193 -0.0014021154</internalNodes>
      <leafValues>-0.07997655 0.4405549 0.18115152 -0.40462828</leafValues>
     </_>
     <_>
      <internalNodes>1 2 194 -0.0052715633 0 -1 195 0.00023443754 -2 -3 196 0.00019091924</internalNodes>
      <leafValues>-1.0058675 -0.19010077 -0.16659729 0.21288171</leafValues>
     </_>
     <_>
      <internalNodes>1 2 197 0.0016885487 0 -1 198 0.16035654 -2 -3 199 -0.018066462</internalNodes>
      <leafValues>0.10322329 -0.37995225 0.32964763 -0.7530708</leafValues>
     </_>
     <_>
      <internalNodes>1 2 200 0.044483744 0 -1 201 -0.0025171172 -2 -3 202 -0.4916854</internalNodes>
      <leafValues>-0.54849666 0.0982233 1.0588908 -0.58689755</leafValues>
     </_>
     <_>
      <internalNodes>1 2 203 0.0061739055 0 -1 204 0.1898725 -2 -3 205 0.0039226795</internalNodes>
      <leafValues>0.07546987 -0.7124415 -0.9651406 -0.074000396</leafValues>
     </_>
     <_>
      <internalNodes>1 2 206 0.022094041 0 -1 207 0.0018678103 -2 -3 208 0.014920467</internalNodes>
      <leafValues>0.08746786 -0.5185853 -0.6159598 0.28462273</leafValues>
     </_>
     <_>
      <internalNodes>1 2 209 0.00595951 0 -1 210 -0.079612315 -2 -3 211 -0.37834513</internalNodes>
      <leafValues>-0.56510144 -0.04816963 1.0838028 0.24446759</leafValues>
     </_>
     <_>
      <internalNodes>1 2 212 0.0004779963 0 -1 213 -0.0022879106 -2 -3 214 0.002292518</internalNodes>
      <leafValues>0.45144513 0.004779209 -0.34518558 0.5551273</leafValues>
     </_>
     <_>
      <internalNodes>1 2 215 -0.037823204 0 -1 216 0.030100856 -2 -3 217 0.010777423</internalNodes>
      <leafValues>-1.4484563 2.012737 -0.07989471 0.2348464</leafValues>
     </_>
     <_>
      <internalNodes>1 2 218 -0.0029016319 0 -1 219 0.023821658 -2 -3 220 -0.002798745</internalNodes>
      <leafValues>0.032641526 0.69852215 0.13708717 -0.25343707</leafValues>
     </_>
     <_>
      <internalNodes>1 2 221 0.010064083 0 -1 222 0.0029003373 -2 -3 223 0.02401087</internalNodes>
      <leafValues>0.05856725 -1.0091016 -0.8684678 0.3017728</leafValues>
     </_>
     <_>
      <internalNodes>1 2 224 0.0020019957 0 -1 225 0.020407822 -2 -3 226 -0.029155377</internalNodes>
      <leafValues>0.061575502 -0.86540174 0.20192203 -0.7701539</leafValues>
     </_>
     <_>
      <internalNodes>1 2 227 -0.03478442 0 -1 228 -0.014558217 -2 -3 229 -0.016819637</internalNodes>
      <leafValues>0.32078218 -0.48638132 0.53013265 -0.025329692</leafValues>
     </_>
     <_>
      <internalNodes>1 2 230 -0.0025501528 0 -1 231 0.0032835656 -2 -3 232 -0.04050217</internalNodes>
      <leafValues>-0.14325401 0.62139964 -0.57412744 -0.024101669</leafValues>
     </_>
     <_>
      <internalNodes>1 2 233 0.0034229339 0 -1 234 0.003872882 -2 -3 235 0.048564825</internalNodes>
      <leafValues>0.0572264 -0.76646507 -1.2352836 0.62506276</leafValues>
     </_>
     <_>
      <internalNodes>1 2 236 -0.0020543886 0 -1 237 -0.04836842 -2 -3 238 0.17709406</internalNodes>
      <leafValues>0.26068467 -1.007044 0.019183442 1.1461118</leafValues>
     </_>
     <_>
      <internalNodes>1 2 239 0.0028553735 0 -1 240 -0.0025076172 -2 -3 241 -0.00635094</internalNodes>
      <leafValues>0.065818675 -0.38601908 0.6573741 -0.050835084</leafValues>
     </_>
     <_>
      <internalNodes>1 2 242 0.001930515 0 -1 243 -0.08440703 -2 -3 244 0.020620275</internalNodes>
      <leafValues>-0.38331223 0.090308115 -0.94392604 0.16714902</leafValues>
     </_>
     <_>
      <internalNodes>1 2 245 0.0011066382 0 -1 246 0.027919892 -2 -3 247 -0.004992221</internalNodes>
      <leafValues>0.019853812 0.52090347 0.19145688 -0.59937114</leafValues>
     </_>
     <_>
      <internalNodes>1 2 248 0.0070335353 0 -1 249 0.0019618594 -2 -3 250 0.024947464</internalNodes>
      <leafValues>0.06112788 -0.6443371 -0.96641475 1.5105356</leafValues>
     </_>
     <_>
      <internalNodes>1 2 251 -0.00254056 0 -1 252 -0.0036839852 -2 -3 253 0.0025918952</internalNodes>
      <leafValues>0.7722188 0.016794778 -0.27561423 0.20677231</leafValues>
     </_>
     <_>
      <internalNodes>1 2 254 -0.009992108 0 -1 255 0.015126316 -2 -3 256 -0.0026794402</internalNodes>
      <leafValues>-0.25340533 -1.1097988 -0.31331447 0.109268256</leafValues>
     </_>
     <_>
      <internalNodes>1 2 257 0.0030832607 0 -1 258 -0.00393295 -2 -3 259 0.011340458</internalNodes>
      <leafValues>0.20878409 -0.14559487 0.08092237 0.7352988</leafValues>
     </_>
     <_>
      <internalNodes>1 2 260 -0.0016447664 0 -1 261 0.046101086 -2 -3 262 0.09940918</internalNodes>
      <leafValues>-0.14924282 -0.9075278 0.088848315 -0.38909265</leafValues>
     </_>
     <_>
      <internalNodes>1 2 263 0.11435023 0 -1 264 -0.0016329256 -2 -3 265 0.03076998</internalNodes>
      <leafValues>-0.58427554 0.055211887 -1.0558846 0.77883416</leafValues>
     </_>
     <_>
      <internalNodes>1 2 266 -0.0021087136 0 -1 267 0.023698574 -2 -3 268 0.0027306979</internalNodes>
      <leafValues>-0.5119499 0.2899391 0.08159492 -0.6984493</leafValues>
     </_>
     <_>
      <internalNodes>1 2 269 -0.013934469 0 -1 270 0.0027309956 -2 -3 271 0.006981696</internalNodes>
      <leafValues>-0.14935194 0.45847657 -0.20385084 0.3549893</leafValues>
     </_>
     <_>
      <internalNodes>1 2 272 0.00507552 0 -1 273 -0.0019731724 -2 -3 274 0.003152337</internalNodes>
      <leafValues>-0.4821993 -0.023541218 0.3058886 -0.24894275</leafValues>
     </_>
     <_>
      <internalNodes>1 2 275 0.18300992 0 -1 276 -0.015688833 -2 -3 277 -0.0010378081</internalNodes>
      <leafValues>-0.69698673 0.071651556 -0.2546898 -1.3111452</leafValues>
     </_>
     <_>
      <internalNodes>1 2 278 0.019146547 0 -1 279 0.00020823826 -2 -3 280 0.0032650945</internalNodes>
      <leafValues>-0.28901052 0.107898995 0.015548463 0.61613876</leafValues>
     </_>
     <_>
      <internalNodes>1 2 281 -0.0011415157 0 -1 282 -0.035403706 -2 -3 283 -0.0034969083</internalNodes>
      <leafValues>0.27976087 -0.60351306 0.4694783 -0.03174033</leafValues>
     </_>
     <_>
      <internalNodes>1 2 284 -0.00093496125 0 -1 285 0.027898487 -2 -3 286 0.0012945011</internalNodes>
      <leafValues>-0.797471 -0.04277436 -0.028198337 0.29385066</leafValues>
     </_>
     <_>
      <internalNodes>1 2 287 -0.017662473 0 -1 288 -0.010321988 -2 -3 289 0.0033450928</internalNodes>
      <leafValues>0.18177043 -0.7318251 -0.050399233 0.42303842</leafValues>
     </_>
     <_>
      <internalNodes>1 2 290 0.0011803526 0 -1 291 0.023533426 -2 -3 292 -0.006485139</internalNodes>
      <leafValues>-0.07332587 -0.6787898 -0.23403174 0.438838</leafValues>
     </_>
     <_>
      <internalNodes>1 2 293 0.00014070969 0 -1 294 0.007366644 -2 -3 295 0.0154714985</internalNodes>
      <leafValues>0.116953194 -0.6045977 -0.44920358 0.1432966</leafValues>
     </_>
     <_>
      <internalNodes>1 2 296 0.011879502 0 -1 297 -0.005650691 -2 -3 298 -0.044294193</internalNodes>
      <leafValues>0.20249507 -0.077118434 0.31843492 -0.68255144</leafValues>
     </_>
     <_>
      <internalNodes>1 2 299 -5.5892655e-05 0 -1 300 0.01425264 -2 -3 301 0.0038440796</internalNodes>
      <leafValues>-0.04214111 0.3908855 -0.34543937 0.21096084</leafValues>
     </_>
     <_>
      <internalNodes>1 2 302 -0.105773315 0 -1 303 0.011677703 -2 -3 304 0.009948753</internalNodes>
      <leafValues>-0.6541227 0.6481212 0.05624398 -0.6373063</leafValues>
     </_>
     <_>
      <internalNodes>1 2 305 0.10981995 0 -1 306 0.009579822 -2 -3 307 0.20480919</internalNodes>
      <leafValues>-0.051030282 0.21620601 -0.50552 0.77502304</leafValues>
     </_>
     <_>
      <internalNodes>1 2 308 0.009420998 0 -1 309 0.0012947891 -2 -3 310 -0.0029854507</internalNodes>
      <leafValues>-0.09570544 0.3309416 0.12372257 -0.6401436</leafValues>
     </_>
     <_>
      <internalNodes>1 2 311 0.0023110514 0 -1 312 0.015005998 -2 -3 313 0.020520996</internalNodes>
      <leafValues>-0.07571731 0.17970619 -0.76688546 -0.08398344</leafValues>
     </_>
     <_>
      <internalNodes>1 2 314 0.0147353 0 -1 315 0.0009523971 -2 -3 316 0.030447785</internalNodes>
      <leafValues>0.09810966 -0.27795407 -1.0166411 -0.2564265</leafValues>
     </_>
     <_>
      <internalNodes>1 2 317 6.7529414e-05 0 -1 318 -0.0038904273 -2 -3 319 0.0021989977</internalNodes>
      <leafValues>0.10515705 -0.2801656 -0.075396515 0.34640938</leafValues>
     </_>
     <_>
      <internalNodes>1 2 320 -0.098048866 0 -1 321 -0.04066203 -2 -3 211 0.64175844</internalNodes>
      <leafValues>-1.2300501 0.6173039 -0.036271706 1.4102415</leafValues>
     </_>
     <_>
      <internalNodes>1 2 322 -0.00091613317 0 -1 323 0.0027994171 -2 -3 324 -0.014758222</internalNodes>
      <leafValues>-0.6947452 0.24419871 0.4032676 -0.0040412215</leafValues>
     </_>
     <_>
      <internalNodes>1 2 325 0.0233263 0 -1 326 -0.042710893 -2 -3 327 -0.018930394</internalNodes>
      <leafValues>-0.34443274 0.116568685 0.46725017 -0.42231834</leafValues>
     </_>
     <_>
      <internalNodes>1 2 328 0.06116419 0 -1 329 -0.012316549 -2 -3 330 0.03366527</internalNodes>
      <leafValues>-0.40074244 0.12170853 -0.38873163 0.47559416</leafValues>
     </_>
     <_>
      <internalNodes>1 2 331 0.11123418 0 -1 332 0.0017256242 -2 -3 333 0.22412592</internalNodes>
      <leafValues>0.09898957 -0.3128724 -0.9104773 0.48841235</leafValues>
     </_>
     <_>
      <internalNodes>1 2 334 -0.004232375 0 -1 335 0.019581493 -2 -3 336 0.0017470552</internalNodes>
      <leafValues>0.24204502 1.29643 -0.265427 0.062104132</leafValues>
     </_>
     <_>
      <internalNodes>1 2 337 -0.0021684405 0 -1 338 0.0703798 -2 -3 339 0.036841646</internalNodes>
      <leafValues>-0.30986997 -1.5265968 0.07485304 -0.4796197</leafValues>
     </_>
     <_>
      <internalNodes>1 2 340 0.006049984 0 -1 341 -0.022831267 -2 -3 342 -0.0031341305</internalNodes>
      <leafValues>-0.17793396 0.08741123 0.386338 -0.7986841</leafValues>
     </_>
     <_>
      <internalNodes>1 2 343 0.032247297 0 -1 344 0.008522964 -2 -3 345 0.050217863</internalNodes>
      <leafValues>-0.0452563 0.32843348 -0.9027234 0.8124072</leafValues>
     </_>
     <_>
      <internalNodes>1 2 346 0.0022577997 0 -1 347 -0.0048531275 -2 -3 348 0.0049259868</internalNodes>
      <leafValues>0.037194137 -0.27921435 0.17150748 0.86200374</leafValues>
     </_>
     <_>
      <internalNodes>1 2 349 0.0028290804 0 -1 349 -0.0016483751 -2 -3 350 0.018439077</internalNodes>
      <leafValues>0.17994715 -0.19176985 0.106583305 0.8737609</leafValues>
     </_>
     <_>
      <internalNodes>1 2 351 0.0019854011 0 -1 352 0.004312667 -2 -3 353 0.08685428</internalNodes>
      <leafValues>0.09447564 -0.38272294 -0.6381826 0.9805611</leafValues>
     </_>
     <_>
      <internalNodes>1 2 354 0.007646242 0 -1 355 0.0011780444 -2 -3 356 -0.049760126</internalNodes>
      <leafValues>-0.09186473 0.19377527 0.83555716 -1.227619</leafValues>
     </_>
     <_>
      <internalNodes>1 2 357 -0.05086215 0 -1 358 -0.014432936 -2 -3 359 0.044672854</internalNodes>
      <leafValues>0.31013352 -0.6648044 0.11331172 -0.32667875</leafValues>
     </_>
     <_>
      <internalNodes>1 2 360 -0.0028390102 0 -1 361 -0.006777925 -2 -3 362 0.0018577764</internalNodes>
      <leafValues>-1.1666471 0.20219164 -0.23576792 0.06895092</leafValues>
     </_>
     <_>
      <internalNodes>1 2 363 0.07923803 0 -1 364 0.013035847 -2 -3 365 0.02389054</internalNodes>
      <leafValues>0.07204449 -0.86492926 -0.36163148 0.5542316</leafValues>
     </_>
     <_>
      <internalNodes>1 2 366 0.00013412879 0 -1 367 0.11233901 -2 -3 368 0.0003319087</internalNodes>
      <leafValues>-0.18187127 1.1052022 0.25097594 -0.24237308</leafValues>
     </_>
     <_>
      <internalNodes>1 2 369 -0.0017593255 0 -1 370 0.030589046 -2 -3 371 -0.29014182</internalNodes>
      <leafValues>-0.6476458 0.18799147 -0.54822475 0.05559913</leafValues>
     </_>
     <_>
      <internalNodes>1 2 372 0.0019665258 0 -1 373 0.003409821 -2 -3 374 -0.00018973302</internalNodes>
      <leafValues>-0.07728605 -0.7370521 -0.0961625 0.28269228</leafValues>
     </_>
     <_>
      <internalNodes>1 2 16 0.12660578 0 -1 375 0.036242403 -2 -3 376 0.00050827814</internalNodes>
      <leafValues>-0.008473984 -0.37304363 -0.32778063 0.4679806</leafValues>
     </_>
     <_>
      <internalNodes>1 2 377 -0.0045505874 0 -1 378 0.0016988304 -2 -3 379 0.01295953</internalNodes>
      <leafValues>0.010135738 0.42203254 -0.04169806 -0.60174054</leafValues>
     </_>
     <_>
      <internalNodes>1 2 380 -0.03594292 0 -1 381 0.0016608138 -2 -3 382 0.008395385</internalNodes>
      <leafValues>-0.25729296 -1.6842045 0.041579492 -0.44124135</leafValues>
     </_>
     <_>
      <internalNodes>1 2 383 -4.3861335e-05 0 -1 384 0.2427038 -2 -3 385 -0.017272009</internalNodes>
      <leafValues>0.057612848 0.57222617 0.36886102 -0.3145109</leafValues>
     </_>
     <_>
      <internalNodes>1 2 386 0.0032462731 0 -1 387 0.0025968598 -2 -3 388 -0.00075741415</internalNodes>
      <leafValues>-0.39530852 0.020043185 0.39609227 -0.09269608</leafValues>
     </_>
     <_>
      <internalNodes>1 2 389 0.001263812 0 -1 390 -0.11206315 -2 -3 391 0.0160584</internalNodes>
      <leafValues>0.7015748 0.026757594 -0.4805555 0.69230723</leafValues>
     </_>
     <_>
      <internalNodes>1 2 392 0.02334642 0 -1 393 0.00081549486 -2 -3 394 0.009781984</internalNodes>
      <leafValues>0.055049323 -0.27586567 0.94896144 -1.1523615</leafValues>
     </_>
     <_>
      <internalNodes>1 2 395 0.0048690783 0 -1 396 0.43002966 -2 -3 397 0.03270726</internalNodes>
      <leafValues>0.06274526 -0.92761046 -0.6059452 0.08225759</leafValues>
     </_>
     <_>
      <internalNodes>1 2 398 -0.0030882433 0 -1 399 0.025743231 -2 -3 400 -0.07549599</internalNodes>
      <leafValues>-0.7520831 0.5333852 1.1218306 0.009612046</leafValues>
     </_>
     <_>
      <internalNodes>1 2 401 -0.0029275918 0 -1 402 0.0063879658 -2 -3 403 0.0068965144</internalNodes>
      <leafValues>-0.6360059 -0.02118172 0.10187417 -0.45677722</leafValues>
     </_>
     <_>
      <internalNodes>1 2 404 -0.060143314 0 -1 405 -0.0073013413 -2 -3 406 -0.01088377</internalNodes>
      <leafValues>0.58210003 -0.41787 0.48561177 -0.012760556</leafValues>
     </_>
     <_>
      <internalNodes>1 2 407 -0.030830316 0 -1 408 0.006257011 -2 -3 409 0.24924959</internalNodes>
      <leafValues>0.005280957 0.5976571 -0.10524605 0.3519614</leafValues>
     </_>
     <_>
      <internalNodes>1 2 410 0.004222462 0 -1 411 -0.010504941 -2 -3 412 0.009905875</internalNodes>
      <leafValues>0.33420712 -0.25202888 -0.12977028 0.25576827</leafValues>
     </_>
     <_>
      <internalNodes>1 2 413 0.16060264 0 -1 414 -0.0014664575 -2 -3 415 -0.011478085</internalNodes>
      <leafValues>-0.19710526 0.09002358 0.32809606 -0.5385142</leafValues>
     </_>
     <_>
      <internalNodes>1 2 416 0.03360547 0 -1 417 0.027955428 -2 -3 418 -0.058182277</internalNodes>
      <leafValues>-0.011741261 0.48675418 0.5752219 -0.4916057</leafValues>
     </_>
     <_>
      <internalNodes>1 2 101 0.003435092 0 -1 419 1.688661e-05 -2 -3 420 -0.005533411</internalNodes>
      <leafValues>-0.10779391 0.17735669 0.43115452 -0.43254623</leafValues>
     </_>
     <_>
      <internalNodes>1 2 421 0.0027694409 0 -1 422 -0.0027033668 -2 -3 423 0.019552942</internalNodes>
      <leafValues>0.2785677 -0.24652572 0.22501785 -0.4326314</leafValues>
     </_>
     <_>
      <internalNodes>1 2 424 0.016162803 0 -1 425 -0.07694727 -2 -3 426 -0.0059681553</internalNodes>
      <leafValues>-0.52504855 0.04761854 -0.089386076 -1.1322792</leafValues>
     </_>
     <_>
      <internalNodes>1 2 427 -0.00035934034 0 -1 428 -0.0018651934 -2 -3 429 0.0043987576</internalNodes>
      <leafValues>0.45461646 -0.05210009 -0.22923946 0.34241948</leafValues>
     </_>
     <_>
      <internalNodes>1 2 430 0.0896518 0 -1 431 0.011464298 -2 -3 432 0.022878822</internalNodes>
      <leafValues>-0.009102329 0.61561894 -0.664428 1.2598445</leafValues>
     </_>
     <_>
      <internalNodes>1 2 433 -0.0028991546 0 -1 434 -0.009207922 -2 -3 435 0.07745345</internalNodes>
      <leafValues>-0.078180976 -1.0807933 0.08347242 -0.4001507</leafValues>
     </_>
     <_>
      <internalNodes>1 2 436 0.005465625 0 -1 437 0.011032669 -2 -3 438 0.08934348</internalNodes>
      <leafValues>0.13245335 -0.25829563 -0.21655154 1.0821446</leafValues>
     </_>
     <_>
      <internalNodes>1 2 439 0.013076951 0 -1 440 0.0060903174 -2 -3 441 0.02622382</internalNodes>
      <leafValues>0.14089872 -0.25751486 -0.3090307 0.15148316</leafValues>
     </_>
     <_>
      <internalNodes>1 2 442 0.0031975843 0 -1 382 -0.0036772517 -2 -3 443 -0.006855823</internalNodes>
      <leafValues>-0.3260292 0.012122709 -0.7834146 0.48374268</leafValues>
     </_>
     <_>
      <internalNodes>1 2 444 0.0023116928 0 -1 445 0.01126493 -2 -3 446 -0.07641748</internalNodes>
      <leafValues>0.059938364 -0.3384548 -1.231407 -0.38901263</leafValues>
     </_>
     <_>
      <internalNodes>1 2 447 0.0028148645 0 -1 448 0.016784597 -2 -3 449 0.022582088</internalNodes>
      <leafValues>-0.026053188 0.30976582 -0.67520803 0.46420065</leafValues>
     </_>
     <_>
      <internalNodes>1 2 450 -0.061819114 0 -1 451 0.018315434 -2 -3 452 0.0056214775</internalNodes>
      <leafValues>-0.46718985 1.0059611 -0.06886757 0.18804513</leafValues>
     </_>
     <_>
      <internalNodes>1 2 453 0.0034244491 0 -1 454 0.09972228 -2 -3 455 -0.07624246</internalNodes>
      <leafValues>-0.31238952 0.16809255 0.3887783 0.050888587</leafValues>
     </_>
     <_>
      <internalNodes>1 2 456 -0.040941715 0 -1 457 -0.009928131 -2 -3 458 -0.14746612</internalNodes>
      <leafValues>-0.59852004 0.7396215 -1.100998 -0.012672077</leafValues>
     </_>
     <_>
      <internalNodes>1 2 230 0.003413496 0 -1 459 -0.0033874833 -2 -3 460 -0.0039277184</internalNodes>
      <leafValues>0.2215021 -0.16746698 0.8020477 0.056171335</leafValues>
     </_>
     <_>
      <internalNodes>1 2 461 -0.3083681 0 -1 462 0.0143585075 -2 -3 463 0.044607654</internalNodes>
      <leafValues>0.8832681 -0.83697516 -0.11388739 0.16904326</leafValues>
     </_>
     <_>
      <internalNodes>1 2 464 -0.0030233902 0 -1 465 -0.05664333 -2 -3 466 -0.0012357892</internalNodes>
      <leafValues>1.4024585 -0.8070159 0.32730117 -0.065987624</leafValues>
     </_>
     <_>
      <internalNodes>1 2 467 0.025992446 0 -1 468 0.024341602 -2 -3 469 0.0018382038</internalNodes>
      <leafValues>-0.16393171 0.21243647 0.25422892 -0.30926937</leafValues>
     </_>
     <_>
      <internalNodes>1 2 470 -0.015137833 0 -1 471 -0.0006131502 -2 -3 472 0.036174938</internalNodes>
      <leafValues>-1.3477876 -0.353827 0.041032318 -1.246904</leafValues>
     </_>
     <_>
      <internalNodes>1 2 473 0.02081859 0 -1 474 -0.00050504046 -2 -3 475 0.0018995403</internalNodes>
      <leafValues>-0.3167471 0.02164299 0.13362338 0.961711</leafValues>
     </_>
     <_>
      <internalNodes>1 2 245 -0.0024018316 0 -1 476 0.022674505 -2 -3 477 -0.026429825</internalNodes>
      <leafValues>-0.7549823 1.8379676 0.76413804 0.0050982134</leafValues>
     </_>
     <_>
      <internalNodes>1 2 478 -0.1391371 0 -1 479 0.07892196 -2 -3 480 -0.0006345201</internalNodes>
      <leafValues>-0.72274303 1.802765 0.18962 -0.0679834</leafValues>
     </_>
     <_>
      <internalNodes>1 2 481 0.018174075 0 -1 482 0.0009758647 -2 -3 483 -0.0388214</internalNodes>
      <leafValues>-0.072334364 0.1918973 1.2651708 -1.0023478</leafValues>
     </_>
     <_>
      <internalNodes>1 2 484 0.0021909792 0 -1 485 0.018062957 -2 -3 486 0.1690045</internalNodes>
      <leafValues>-0.07963052 0.2928298 -0.4465169 0.24651591</leafValues>
     </_>
     <_>
      <internalNodes>1 2 487 0.072195515 0 -1 182 0.011614991 -2 -3 488 -0.01932035</internalNodes>
      <leafValues>-0.04817376 0.21027066 0.7430409 -1.2879148</leafValues>
     </_>
     <_>
      <internalNodes>1 2 489 -0.01152673 0 -1 490 -0.035212487 -2 -3 491 0.008397404</internalNodes>
      <leafValues>0.5964062 -1.009268 0.049529515 -0.67970127</leafValues>
     </_>
     <_>
      <internalNodes>1 2 492 0.0033947001 0 -1 493 0.00038009643 -2 -3 494 -0.006366258</internalNodes>
      <leafValues>-0.083993554 0.15268403 0.58155245 -0.5725309</leafValues>
     </_>
     <_>
      <internalNodes>1 2 495 6.175758e-05 0 -1 496 0.049526244 -2 -3 497 0.0001346553</internalNodes>
      <leafValues>-0.19806783 0.5317924 0.33032295 -0.0650996</leafValues>
     </_>
     <_>
      <internalNodes>1 2 233 0.0013665924 0 -1 498 -0.0073184073 -2 -3 499 0.014975686</internalNodes>
      <leafValues>-0.6367313 0.06584026 -0.47311345 0.6436765</leafValues>
     </_>
     <_>
      <internalNodes>1 2 500 0.0013561173 0 -1 501 0.023465127 -2 -3 502 0.0007592572</internalNodes>
      <leafValues>-0.0035767942 0.43938568 -0.59008366 0.107254766</leafValues>
     </_>
     <_>
      <internalNodes>1 2 503 0.0011863338 0 -1 504 0.00051186595 -2 -3 505 0.002419617</internalNodes>
      <leafValues>-0.057832 0.19611442 -0.46462825 0.20317927</leafValues>
     </_>
     <_>
      <internalNodes>1 2 506 -0.0007422807 0 -1 133 -0.005047052 -2 -3 507 0.00048179406</internalNodes>
      <leafValues>-0.46377757 0.28727043 -0.17951928 0.1766057</leafValues>
     </_>
     <_>
      <internalNodes>1 2 508 0.006574007 0 -1 509 -0.0017061098 -2 -3 510 0.031226937</internalNodes>
      <leafValues>-0.56398535 0.042412955 -0.6061492 1.2010938</leafValues>
     </_>
     <_>
      <internalNodes>1 2 511 0.041516617 0 -1 512 -0.03603839 -2 -3 513 0.06815621</internalNodes>
      <leafValues>-0.5090083 0.04574213 -0.05338673 -1.0568049</leafValues>
     </_>
     <_>
      <internalNodes>1 2 514 0.0018158165 0 -1 515 0.011869174 -2 -3 516 0.028631577</internalNodes>
      <leafValues>-0.26859736 0.23606773 0.13383427 -0.33799767</leafValues>
     </_>
     <_>
      <internalNodes>1 2 517 0.024437074 0 -1 75 -0.010289803 -2 -3 518 -0.026870549</internalNodes>
      <leafValues>0.53600246 -0.01623007 0.5748912 -1.339964</leafValues>
     </_>
     <_>
      <internalNodes>1 2 519 -0.001606409 0 -1 520 0.0058699935 -2 -3 521 0.0015538011</internalNodes>
      <leafValues>-0.09918503 0.40557647 -0.24124636 0.028764525</leafValues>
     </_>
     <_>
      <internalNodes>1 2 522 -0.008206688 0 -1 523 0.037134744 -2 -3 524 0.048385754</internalNodes>
      <leafValues>-0.6470164 0.09252261 0.05099281 -0.9360326</leafValues>
     </_>
     <_>
      <internalNodes>1 2 525 0.008489318 0 -1 526 0.07085947 -2 -3 527 0.067331925</internalNodes>
      <leafValues>0.07091622 -0.3530331 -0.6723044 1.6000512</leafValues>
     </_>
     <_>
      <internalNodes>1 2 528 -0.0021767353 0 -1 529 0.0036573706 -2 -3 530 0.04778848</internalNodes>
      <leafValues>0.20675746 -0.23218817 -0.19812408 0.25663993</leafValues>
     </_>
     <_>
      <internalNodes>1 2 95 -0.0055643218 0 -1 531 0.050293177 -2 -3 532 0.5986054</internalNodes>
      <leafValues>0.005627701 0.61207384 -0.07670904 0.61976904</leafValues>
     </_>
     <_>
      <internalNodes>1 2 533 -0.01105387 0 -1 534 0.0016685631 -2 -3 535 -0.001344007</internalNodes>
      <leafValues>-0.02281104 0.5247586 0.17416929 -0.14405547</leafValues>
     </_>
     <_>
      <internalNodes>1 2 536 0.0024421737 0 -1 537 -0.20091197 -2 -3 538 -0.046744764</internalNodes>
      <leafValues>-0.8149365 0.025611112 0.61502296 -0.72110015</leafValues>
     </_>
     <_>
      <internalNodes>1 2 539 -0.0035513728 0 -1 540 0.004945181 -2 -3 541 0.0048363074</internalNodes>
      <leafValues>1.4450072 -2.064011 0.098036945 -0.16914237</leafValues>
     </_>
     <_>
      <internalNodes>1 2 542 -0.0008462735 0 -1 543 0.014208385 -2 -3 544 -0.009866003</internalNodes>
      <leafValues>0.31875554 -0.58378553 -0.6718298 -0.029012945</leafValues>
     </_>
     <_>
      <internalNodes>1 2 545 -0.046545137 0 -1 546 0.0031674504 -2 -3 547 -0.021222128</internalNodes>
      <leafValues>-0.65402555 0.3818419 -0.18366005 0.106160074</leafValues>
     </_>
     <_>
      <internalNodes>1 2 548 0.0019575062 0 -1 549 -0.0009349855 -2 -3 550 -0.00085337524</internalNodes>
      <leafValues>-0.38343838 -0.011982255 -0.12051602 0.26969957</leafValues>
     </_>
     <_>
      <internalNodes>1 2 551 0.0027409603 0 -1 552 -0.0005915172 -2 -3 553 -0.04776808</internalNodes>
      <leafValues>-0.23944336 0.11878105 0.67808896 -0.44410035</leafValues>
     </_>
     <_>
      <internalNodes>1 2 554 -0.32194704 0 -1 555 0.36401063 -2 -3 556 -0.00061944703</internalNodes>
      <leafValues>-0.026202511 0.65006757 0.03815202 -0.14917853</leafValues>
     </_>
     <_>
      <internalNodes>1 2 557 -0.0019032978 0 -1 558 -0.010084333 -2 -3 559 0.004905262</internalNodes>
      <leafValues>0.60024524 -0.586458 -0.051476847 0.2768997</leafValues>
     </_>
     <_>
      <internalNodes>1 2 560 0.01658759 0 -1 561 0.009436679 -2 -3 562 0.084404714</internalNodes>
      <leafValues>-0.1472116 0.080199994 -0.21242718 0.8918011</leafValues>
     </_>
     <_>
      <internalNodes>1 2 563 -0.0014273631 0 -1 564 -0.060928386 -2 -3 565 -0.054947615</internalNodes>
      <leafValues>0.5454231 -0.47191262 -0.45555577 0.08839558</leafValues>
     </_>
     <_>
      <internalNodes>1 2 566 -0.0012252901 0 -1 567 -0.007055358 -2 -3 568 -0.0045255013</internalNodes>
      <leafValues>-0.12178109 0.46258178 0.056407075 -0.25366765</leafValues>
     </_>
     <_>
      <internalNodes>1 2 569 -3.35651e-05 0 -1 570 0.012043354 -2 -3 571 -0.0009178591</internalNodes>
      <leafValues>0.12126924 -0.4592971 -0.37417388 -0.022796007</leafValues>
     </_>
     <_>
      <internalNodes>1 2 385 0.010750603 0 -1 572 -0.013979407 -2 -3 573 -0.09086749</internalNodes>
      <leafValues>-0.3199669 0.018741457 0.7993168 0.090118244</leafValues>
     </_>
     <_>
      <internalNodes>1 2 574 -0.0006586656 0 -1 575 0.004202077 -2 -3 576 -0.0013033596</internalNodes>
      <leafValues>0.0026618917 0.4148877 0.25172666 -0.21884161</leafValues>
     </_>
     <_>
      <internalNodes>1 2 577 0.0020756656 0 -1 578 -0.030107766 -2 -3 579 -0.020288117</internalNodes>
      <leafValues>-0.30494437 0.047282275 0.6008271 -0.68479353</leafValues>
     </_>
     <_>
      <internalNodes>1 2 294 -0.015814606 0 -1 580 -0.023342997 -2 -3 429 0.007740911</internalNodes>
      <leafValues>1.1057522 -1.4071393 -0.025195222 0.56703645</leafValues>
     </_>
     <_>
      <internalNodes>1 2 581 0.008771909 0 -1 582 -0.008139655 -2 -3 583 -0.010571172</internalNodes>
      <leafValues>0.49845722 0.001245635 0.14440103 -0.6687362</leafValues>
     </_>
     <_>
      <internalNodes>1 2 584 0.0011702796 0 -1 585 0.0017494031 -2 -3 586 0.017449941</internalNodes>
      <leafValues>-0.019913642 -0.3616262 -0.08765505 0.3835036</leafValues>
     </_>
     <_>
      <internalNodes>1 2 587 -0.09224889 0 -1 588 0.014220901 -2 -3 589 -0.00055367494</internalNodes>
      <leafValues>-0.6002218 0.53540415 -0.16829467 0.12651728</leafValues>
     </_>
     <_>
      <internalNodes>1 2 503 -0.0011582351 0 -1 590 -0.0073424466 -2 -3 591 -0.0011290275</internalNodes>
      <leafValues>0.4671306 -0.39209685 -0.34956637 0.06939813</leafValues>
     </_>
     <_>
      <internalNodes>1 2 592 -0.0023717291 0 -1 593 0.02916428 -2 -3 594 -0.0032618328</internalNodes>
      <leafValues>-0.6150476 0.7179775 0.08286515 -0.082519025</leafValues>
     </_>
     <_>
      <internalNodes>1 2 595 -0.030411096 0 -1 596 -0.0057501486 -2 -3 597 -0.0059550386</internalNodes>
      <leafValues>0.9801035 -0.7968482 0.18574718 -0.0551182</leafValues>
     </_>
     <_>
      <internalNodes>1 2 598 0.0076337196 0 -1 599 -0.00082220754 -2 -3 600 -0.0010569147</internalNodes>
      <leafValues>0.21733455 -0.07485269 0.15773807 -0.27181944</leafValues>
     </_>
     <_>
      <internalNodes>1 2 601 -0.0020427427 0 -1 602 -0.00019139779 -2 -3 603 0.031030728</internalNodes>
      <leafValues>0.4597145 -0.12108334 -0.028103441 -0.5816884</leafValues>
     </_>
     <_>
      <internalNodes>1 2 604 0.055352278 0 -1 605 0.15593925 -2 -3 606 0.040688217</internalNodes>
      <leafValues>0.0591668 -0.64088476 -0.19314347 -1.1502286</leafValues>
     </_>
     <_>
      <internalNodes>1 2 607 0.0009721323 0 -1 608 0.0051434813 -2 -3 609 0.08413332</internalNodes>
      <leafValues>-0.28208375 0.015440982 0.05049312 0.5399247</leafValues>
     </_>
     <_>
      <internalNodes>1 2 610 -0.0012250214 0 -1 611 0.014006816 -2 -3 612 0.0019178957</internalNodes>
      <leafValues>-0.15794201 -0.97132134 0.105240695 -0.32130972</leafValues>
     </_>
     <_>
      <internalNodes>1 2 613 0.026066568 0 -1 614 -0.038906462 -2 -3 615 -0.047212355</internalNodes>
      <leafValues>-0.23390517 0.068439126 1.7433978 -0.7189131</leafValues>
     </_>
     <_>
      <internalNodes>1 2 616 -0.022765514 0 -1 617 0.022838276 -2 -3 618 0.00091463793</internalNodes>
      <leafValues>-0.23613968 0.6621696 -0.11609423 0.110374674</leafValues>
     </_>
     <_>
      <internalNodes>1 2 619 0.002389912 0 -1 620 0.036043525 -2 -3 621 0.061837737</internalNodes>
      <leafValues>0.05297672 -0.7423075 -0.5945963 0.31399968</leafValues>
     </_>
     <_>
      <internalNodes>1 2 622 0.001636876 0 -1 623 -0.00017582523 -2 -3 624 -0.015395267</internalNodes>
      <leafValues>0.11516774 -0.21652013 -1.9550532 0.19273563</leafValues>
     </_>
     <_>
      <internalNodes>1 2 625 -0.065890424 0 -1 626 0.08367585 -2 -3 627 -0.00090187625</internalNodes>
      <leafValues>0.70567465 -0.10150894 -0.33621618 -0.007928474</leafValues>
     </_>
     <_>
      <internalNodes>1 2 628 0.012650179 0 -1 629 -0.08119024 -2 -3 630 0.021819267</internalNodes>
      <leafValues>0.4846039 -0.10921292 0.4484063 -0.19787197</leafValues>
     </_>
     <_>
      <internalNodes>1 2 631 -0.009760719 0 -1 632 -0.0047670742 -2 -3 633 0.103914484</internalNodes>
      <leafValues>0.44882149 -0.20701039 -0.006326227 0.4184568</leafValues>
     </_>
     <_>
      <internalNodes>1 2 634 0.008703092 0 -1 635 -0.0048514465 -2 -3 636 0.005413328</internalNodes>
      <leafValues>0.38895646 -0.025686385 -0.4889252 0.77333736</leafValues>
     </_>
     <_>
      <internalNodes>1 2 637 0.0010441956 0 -1 638 -0.19591008 -2 -3 639 0.0008874426</internalNodes>
      <leafValues>-0.5512844 0.07936981 -0.54815274 0.07887286</leafValues>
     </_>
     <_>
      <internalNodes>1 2 640 -0.0036056852 0 -1 641 0.0002289913 -2 -3 642 0.0016346956</internalNodes>
      <leafValues>-0.07736542 0.19108896 -0.3981408 0.06859095</leafValues>
     </_>
     <_>
      <internalNodes>1 2 643 -0.004615476 0 -1 644 0.0015872353 -2 -3 645 -0.0012295608</internalNodes>
      <leafValues>-0.8533586 0.18770856 0.17865892 -0.06895637</leafValues>
     </_>
     <_>
      <internalNodes>1 2 646 0.03868773 0 -1 647 0.030260358 -2 -3 648 0.024887435</internalNodes>
      <leafValues>-0.20326707 0.2012227 0.0061289864 0.38730618</leafValues>
     </_>
     <_>
      <internalNodes>1 2 649 0.050377376 0 -1 650 0.028846331 -2 -3 651 0.040295146</internalNodes>
      <leafValues>-0.0013274398 -0.6264014 0.8689016 -0.7795864</leafValues>
     </_>
     <_>
      <internalNodes>1 2 652 5.2395382e-05 0 -1 653 0.01087933 -2 -3 654 -0.010965658</internalNodes>
      <leafValues>-0.21694165 0.090202406 -0.36511192 0.17231798</leafValues>
     </_>
     <_>
      <internalNodes>1 2 643 0.0040458776 0 -1 655 0.15229468 -2 -3 656 0.0040930854</internalNodes>
      <leafValues>0.03759203 -1.2590734 -0.7932887 0.29980686</leafValues>
     </_>
     <_>
      <internalNodes>1 2 657 0.031573527 0 -1 658 0.16700086 -2 -3 659 0.02359578</internalNodes>
      <leafValues>0.048961148 -0.94949174 -0.4539588 0.6487408</leafValues>
     </_>
     <_>
      <internalNodes>1 2 660 0.002229664 0 -1 661 0.0037505655 -2 -3 662 -0.018421557</internalNodes>
      <leafValues>-0.4978137 0.16751449 0.4106084 0.015509943</leafValues>
     </_>
     <_>
      <internalNodes>1 2 663 -0.0055593643 0 -1 664 0.019473255 -2 -3 665 -4.478939e-05</internalNodes>
      <leafValues>-0.04846936 0.4417468 0.14037184 -0.23659366</leafValues>
     </_>
     <_>
      <internalNodes>1 2 666 0.0029245717 0 -1 667 0.050402783 -2 -3 668 0.1797851</internalNodes>
      <leafValues>-0.044610023 0.18443064 -0.24954386 -1.1867306</leafValues>
     </_>
     <_>
      <internalNodes>1 2 669 0.00092918205 0 -1 670 -0.0041695423 -2 -3 671 0.01723238</internalNodes>
      <leafValues>-0.25626305 0.26203823 -0.21809979 0.18674049</leafValues>
     </_>
     <_>
      <internalNodes>1 2 672 0.00063931127 0 -1 673 -0.030492835 -2 -3 674 0.015949475</internalNodes>
      <leafValues>-0.75931716 0.06698505 -0.2218828 -1.0175862</leafValues>
     </_>
     <_>
      <internalNodes>1 2 675 0.004144457 0 -1 676 -0.0024489602 -2 -3 677 0.10813987</internalNodes>
      <leafValues>0.31015402 -0.02374799 -0.23969212 -1.2780665</leafValues>
     </_>
     <_>
      <internalNodes>1 2 678 -0.064493805 0 -1 679 -0.20735636 -2 -3 680 0.0016763982</internalNodes>
      <leafValues>2.0422907 -1.1827414 0.0379459 -0.5040022</leafValues>
     </_>
     <_>
      <internalNodes>1 2 681 0.015446329 0 -1 682 -0.0037269304 -2 -3 683 -0.08732436</internalNodes>
      <leafValues>0.12199387 -0.26652855 -0.47593883 0.16366048</leafValues>
     </_>
     <_>
      <internalNodes>1 2 2 -0.012781494 0 -1 684 -0.0010573389 -2 -3 685 0.0072677294</internalNodes>
      <leafValues>0.10963974 -0.16697693 0.51925516 -0.4168391</leafValues>
     </_>
     <_>
      <internalNodes>1 2 686 0.02895623 0 -1 687 -0.019201472 -2 -3 688 -0.0010634977</internalNodes>
      <leafValues>-0.36279786 0.062127773 0.049467728 -0.6316192</leafValues>
     </_>
     <_>
      <internalNodes>1 2 689 -0.0038166633 0 -1 690 0.26985127 -2 -3 691 0.0015090605</internalNodes>
      <leafValues>0.12629856 -0.5188301 -0.38011238 0.15606181</leafValues>
     </_>
     <_>
      <internalNodes>1 2 692 0.020144932 0 -1 693 0.004505836 -2 -3 694 -0.12096013</internalNodes>
      <leafValues>0.0010341147 -0.38267764 -0.98987675 0.98831826</leafValues>
     </_>
     <_>
      <internalNodes>1 2 695 -0.0008050789 0 -1 696 0.018435571 -2 -3 697 -0.00424027</internalNodes>
      <leafValues>-0.33922753 0.5723273 -0.35883638 0.0692929</leafValues>
     </_>
     <_>
      <internalNodes>1 2 698 -0.031109434 0 -1 699 0.015698487 -2 -3 700 0.002724192</internalNodes>
      <leafValues>-1.0520812 0.40140176 -0.061266165 0.17049968</leafValues>
     </_>
     <_>
      <internalNodes>1 2 701 0.005265086 0 -1 702 0.0014014095 -2 -3 703 -0.0070337607</internalNodes>
      <leafValues>0.067781515 -0.3334707 0.62344724 -0.6618608</leafValues>
     </_>
     <_>
      <internalNodes>1 2 704 -0.030957973 0 -1 705 0.0013246394 -2 -3 706 0.0012735308</internalNodes>
      <leafValues>-0.07600925 0.7664278 -0.20346281 0.0744678</leafValues>
     </_>
     <_>
      <internalNodes>1 2 707 -0.02941754 0 -1 708 0.031500798 -2 -3 709 -0.018672256</internalNodes>
      <leafValues>-0.06364843 -1.0863692 0.30134863 -0.021829555</leafValues>
     </_>
     <_>
      <internalNodes>1 2 710 0.006032815 0 -1 711 -0.00032039726 -2 -3 712 -0.005361706</internalNodes>
      <leafValues>0.06417107 -0.20323902 0.3798574 0.009385757</leafValues>
     </_>
     <_>
      <internalNodes>1 2 713 0.062423594 0 -1 714 -0.0073221005 -2 -3 715 0.51373756</internalNodes>
      <leafValues>-0.46238422 0.04548404 -0.60583943 1.7132667</leafValues>
     </_>
     <_>
      <internalNodes>1 2 716 0.005994289 0 -1 717 -0.049838398 -2 -3 718 -0.0016029906</internalNodes>
      <leafValues>-0.85253453 0.05456631 -0.4682247 0.098606355</leafValues>
     </_>
     <_>
      <internalNodes>1 2 719 -0.003237667 0 -1 720 0.0101539865 -2 -3 721 -0.0017199768</internalNodes>
      <leafValues>0.11731296 0.86388946 -0.2918988 -0.010866649</leafValues>
     </_>
     <_>
      <internalNodes>1 2 722 0.12079173 0 -1 723 0.011758891 -2 -3 724 -0.23812494</internalNodes>
      <leafValues>-0.018407626 0.21510547 1.451024 -1.798792</leafValues>
     </_>
     <_>
      <internalNodes>1 2 725 -0.004793075 0 -1 726 0.092224725 -2 -3 727 0.007911887</internalNodes>
      <leafValues>-0.5235483 1.9629021 -0.035023768 0.12764642</leafValues>
     </_>
     <_>
      <internalNodes>1 2 728 -0.100792095 0 -1 729 -0.007745284 -2 -3 730 0.013818175</internalNodes>
      <leafValues>0.20472117 -0.50430334 -0.016971761 0.43742913</leafValues>
     </_>
     <_>
      <internalNodes>1 2 731 0.030134104 0 -1 732 0.016716419 -2 -3 733 0.059363402</internalNodes>
      <leafValues>0.018437788 -0.3357834 0.58567405 -1.049072</leafValues>
     </_>
     <_>
      <internalNodes>1 2 734 -0.09334939 0 -1 735 -0.027473718 -2 -3 736 0.054580934</internalNodes>
      <leafValues>-0.51050496 0.9914342 -0.037592884 0.83954453</leafValues>
     </_>
     <_>
      <internalNodes>1 2 737 0.0053845113 0 -1 738 0.012454202 -2 -3 739 0.00028817554</internalNodes>
      <leafValues>-0.087671 0.9328017 -0.021270389 0.5133993</leafValues>
     </_>
     <_>
      <internalNodes>1 2 740 0.06986053 0 -1 741 -0.028146671 -2 -3 742 0.008069109</internalNodes>
      <leafValues>-0.505292 0.0604291 -0.679634 0.2863859</leafValues>
     </_>
     <_>
      <internalNodes>1 2 743 -0.00028204836 0 -1 744 0.0012023328 -2 -3 745 0.009588215</internalNodes>
      <leafValues>-0.06558847 -0.5440915 0.03609009 0.45075396</leafValues>
     </_>
     <_>
      <internalNodes>1 2 746 -0.0015746027 0 -1 747 -0.018962888 -2 -3 507 0.0036273808</internalNodes>
      <leafValues>0.24181646 -0.4083799 0.0021310695 0.6334525</leafValues>
     </_>
     <_>
      <internalNodes>1 2 748 -0.00092316815 0 -1 749 -0.0015857539 -2 -3 750 0.0115852645</internalNodes>
      <leafValues>0.051820546 -0.5670688 0.09719997 -0.32624507</leafValues>
     </_>
     <_>
      <internalNodes>1 2 751 0.1275849 0 -1 752 -0.0052449517 -2 -3 753 -0.00577634</internalNodes>
      <leafValues>-0.10529499 0.0872155 -0.8621802 0.099559784</leafValues>
     </_>
     <_>
      <internalNodes>1 2 754 0.025039008 0 -1 755 0.19929625 -2 -3 756 0.2711115</internalNodes>
      <leafValues>-0.002732242 -0.2912297 0.37613937 1.6810982</leafValues>
     </_>
     <_>
      <internalNodes>1 2 757 -0.086273775 0 -1 758 0.3090885 -2 -3 170 -0.0023456241</internalNodes>
      <leafValues>0.6417247 -1.252518 0.1739259 -0.08649195</leafValues>
     </_>
     <_>
      <internalNodes>1 2 759 0.04052751 0 -1 760 0.008475568 -2 -3 761 -0.0041520954</internalNodes>
      <leafValues>-0.01597212 0.3053387 -0.74433124 -0.06903278</leafValues>
     </_>
     <_>
      <internalNodes>1 2 762 -0.012385079 0 -1 763 0.018885091 -2 -3 126 0.0050429353</internalNodes>
      <leafValues>-0.23592354 1.1979653 -0.07606661 0.30313975</leafValues>
     </_>
     <_>
      <internalNodes>1 2 764 0.005466832 0 -1 765 0.048547644 -2 -3 766 -6.2513405e-05</internalNodes>
      <leafValues>-0.120911665 0.19273771 0.3709641 -0.13759634</leafValues>
     </_>
     <_>
      <internalNodes>1 2 767 -0.0004828464 0 -1 768 -0.0020146242 -2 -3 769 -0.04164342</internalNodes>
      <leafValues>0.18767501 -0.37647054 -0.48757902 0.08883055</leafValues>
     </_>
     <_>
      <internalNodes>1 2 770 0.029124267 0 -1 236 -0.00063019467 -2 -3 771 0.021306336</internalNodes>
      <leafValues>-0.28323016 0.09626398 -0.05161769 -0.63515073</leafValues>
     </_>
     <_>
      <internalNodes>1 2 772 -0.009677345 0 -1 773 0.1867077 -2 -3 774 -0.0032316877</internalNodes>
      <leafValues>0.08340289 0.7552725 -0.34862122 0.0052182875</leafValues>
     </_>
     <_>
      <internalNodes>1 2 775 0.030660331 0 -1 776 0.14911243 -2 -3 777 0.04845285</internalNodes>
      <leafValues>-0.03226762 -0.906019 0.39692023 -0.6361113</leafValues>
     </_>
     <_>
      <internalNodes>1 2 778 0.00045290706 0 -1 779 0.07901196 -2 -3 780 -0.0028096524</internalNodes>
      <leafValues>-0.087918386 1.328909 0.2851012 -0.07493487</leafValues>
     </_>
     <_>
      <internalNodes>1 2 781 0.009716501 0 -1 782 0.0048185596 -2 -3 783 -0.038149163</internalNodes>
      <leafValues>0.0076055117 -0.29577807 0.6396365 -0.038288258</leafValues>
     </_>
     <_>
      <internalNodes>1 2 784 -0.050849184 0 -1 785 0.0058921957 -2 -3 786 0.07110008</internalNodes>
      <leafValues>-0.53689206 0.21051516 0.058529176 -1.1144053</leafValues>
     </_>
     <_>
      <internalNodes>1 2 787 4.369455e-05 0 -1 788 -0.016145214 -2 -3 789 -0.02085974</internalNodes>
      <leafValues>0.47998556 -0.16105717 -0.28661072 0.12732224</leafValues>
     </_>
     <_>
      <internalNodes>1 2 790 -0.017877586 0 -1 791 0.0187038 -2 -3 792 -0.017264236</internalNodes>
      <leafValues>-0.40240082 1.4179584 0.30248764 -0.014726297</leafValues>
     </_>
     <_>
      <internalNodes>1 2 793 0.016964905 0 -1 794 -0.0020469083 -2 -3 795 -0.06966178</internalNodes>
      <leafValues>-0.48429474 -0.017153729 -0.20667171 0.49925488</leafValues>
     </_>
     <_>
      <internalNodes>1 2 796 -0.11247784 0 -1 797 -0.24814412 -2 -3 798 -0.01055309</internalNodes>
      <leafValues>1.7271185 0.081225336 0.43826342 -0.0395724</leafValues>
     </_>
     <_>
      <internalNodes>1 2 799 -4.9255235e-05 0 -1 800 0.005874373 -2 -3 801 0.00018742467</internalNodes>
      <leafValues>-0.07443427 0.2756235 0.00061213353 -0.3482467</leafValues>
     </_>
     <_>
      <internalNodes>1 2 802 0.023054846 0 -1 803 -0.00059545884 -2 -3 804 0.07662964</internalNodes>
      <leafValues>-0.118650876 0.10225424 -0.47773537 0.9107179</leafValues>
     </_>
     <_>
      <internalNodes>1 2 805 0.029938295 0 -1 806 -0.038809277 -2 -3 807 -0.019353384</internalNodes>
      <leafValues>0.878528 0.00046087144 0.82920873 -1.2266788</leafValues>
     </_>
     <_>
      <internalNodes>1 2 808 -0.004313959 0 -1 809 -0.012323702 -2 -3 810 0.01865026</internalNodes>
      <leafValues>-0.96821415 -0.0008465521 -0.0011130768 0.5472412</leafValues>
     </_>
     <_>
      <internalNodes>1 2 811 0.01950391 0 -1 812 0.0048278607 -2 -3 813 0.112179995</internalNodes>
      <leafValues>0.009148997 -0.49924308 0.66179466 -0.6808871</leafValues>
     </_>
     <_>
      <internalNodes>1 2 814 0.0011940311 0 -1 815 -0.061044812 -2 -3 816 0.00053662155</internalNodes>
      <leafValues>-0.6120884 -0.024463726 -0.03930598 0.2892843</leafValues>
     </_>
     <_>
      <internalNodes>1 2 817 -0.027433868 0 -1 818 0.32753173 -2 -3 819 -0.002723814</internalNodes>
      <leafValues>-0.45576325 3.3094976 0.0906747 -0.043249</leafValues>
     </_>
     <_>
      <internalNodes>1 2 820 0.038394645 0 -1 821 -0.0021837698 -2 -3 822 -0.013311071</internalNodes>
      <leafValues>0.33877754 -0.10502373 -0.45774835 0.104053475</leafValues>
     </_>
     <_>
      <internalNodes>1 2 823 0.007075172 0 -1 824 0.00096538174 -2 -3 825 -0.026157625</internalNodes>
      <leafValues>-0.026267301 0.26286218 0.4369741 -0.61663187</leafValues>
     </_>
     <_>
      <internalNodes>1 2 826 -0.000371136 0 -1 827 -0.003630377 -2 -3 828 0.0009902522</internalNodes>
      <leafValues>0.092162326 -0.38926306 -0.05176418 0.18189183</leafValues>
     </_>
     <_>
      <internalNodes>1 2 829 -0.0010886176 0 -1 830 0.0026862775 -2 -3 831 -0.008178733</internalNodes>
      <leafValues>0.2414721 -0.1883236 -0.34830722 0.0124494415</leafValues>
     </_>
     <_>
      <internalNodes>1 2 832 -0.0582456 0 -1 833 -0.023070613 -2 -3 834 0.38739565</internalNodes>
      <leafValues>-1.1266719 0.49574345 -0.0036137765 -0.8108922</leafValues>
     </_>
     <_>
      <internalNodes>1 2 835 0.043148987 0 -1 140 -0.0013325141 -2 -3 836 -0.11457163</internalNodes>
      <leafValues>-0.1984195 0.06626463 -1.1577322 -0.17200015</leafValues>
     </_>
     <_>
      <internalNodes>1 2 837 0.013702542 0 -1 838 0.0074890098 -2 -3 46 0.00733178</internalNodes>
      <leafValues>-0.022635948 0.31987506 -0.7153571 0.5072637</leafValues>
     </_>
     <_>
      <internalNodes>1 2 839 -0.012736468 0 -1 840 0.013304647 -2 -3 841 0.003506281</internalNodes>
      <leafValues>0.20062089 -0.3910261 -0.28456196 0.118764624</leafValues>
     </_>
     <_>
      <internalNodes>1 2 842 -0.0016488445 0 -1 843 0.0062058275 -2 -3 844 0.0947437</internalNodes>
      <leafValues>-0.5948888 0.38437155 0.01367414 0.70815605</leafValues>
     </_>
     <_>
      <internalNodes>1 2 845 -0.0061244974 0 -1 846 -0.0012778526 -2 -3 847 -0.009800907</internalNodes>
      <leafValues>-0.8466606 -0.06827877 -0.3452589 0.064110786</leafValues>
     </_>
     <_>
      <internalNodes>1 2 848 -0.049296223 0 -1 849 0.19746429 -2 -3 850 -0.004096943</internalNodes>
      <leafValues>-0.75349545 2.0812576 0.26192477 -0.028222926</leafValues>
     </_>
     <_>
      <internalNodes>1 2 851 -0.00028444477 0 -1 852 0.009721258 -2 -3 853 -0.009428075</internalNodes>
      <leafValues>-0.07855947 0.2432654 0.17928798 -0.19370604</leafValues>
     </_>
     <_>
      <internalNodes>1 2 854 0.0029501715 0 -1 855 5.501105e-05 -2 -3 856 0.028839847</internalNodes>
      <leafValues>-0.2276403 0.07139248 0.42714617 -0.10765067</leafValues>
     </_>
     <_>
      <internalNodes>1 2 857 -0.14473817 0 -1 858 0.023287665 -2 -3 859 -0.031130562</internalNodes>
      <leafValues>-0.38685104 0.42990035 0.65097296 0.029984847</leafValues>
     </_>
     <_>
      <internalNodes>1 2 860 0.09507263 0 -1 861 -0.008207826 -2 -3 862 0.014798796</internalNodes>
      <leafValues>-0.445924 -0.0011839813 0.7981442 -0.09176932</leafValues>
     </_>
     <_>
      <internalNodes>1 2 863 -0.0053389063 0 -1 864 0.103164166 -2 -3 865 0.002989571</internalNodes>
      <leafValues>-0.4504973 1.9049302 0.06367064 -0.23638187</leafValues>
     </_>
     <_>
      <internalNodes>1 2 866 -0.00046534743 0 -1 867 0.17220074 -2 -3 868 0.0017312046</internalNodes>
      <leafValues>-0.052881364 -0.5964718 -0.011608623 0.21737963</leafValues>
     </_>
     <_>
      <internalNodes>1 2 869 -0.0018510134 0 -1 870 -0.025838094 -2 -3 871 0.11049547</internalNodes>
      <leafValues>0.6536757 -0.5377423 0.030525329 -1.4308718</leafValues>
     </_>
     <_>
      <internalNodes>1 2 872 0.016230542 0 -1 873 -0.0058946637 -2 -3 874 -0.0216751</internalNodes>
      <leafValues>-0.6312759 -0.017692907 0.49575114 -0.0069786063</leafValues>
     </_>
     <_>
      <internalNodes>1 2 875 0.00059978524 0 -1 274 0.003852431 -2 -3 876 -0.032150716</internalNodes>
      <leafValues>0.1125936 -0.45235962 0.23460197 -0.21150309</leafValues>
     </_>
     <_>
      <internalNodes>1 2 877 -0.0020298671 0 -1 878 -0.010678054 -2 -3 879 -0.0027480787</internalNodes>
      <leafValues>-0.07064053 0.3122432 0.22071795 -0.11026889</leafValues>
     </_>
     <_>
      <internalNodes>1 2 880 0.04247915 0 -1 881 0.09942016 -2 -3 882 0.0005643999</internalNodes>
      <leafValues>-0.06548534 0.88688815 -0.095059104 0.35119477</leafValues>
     </_>
     <_>
      <internalNodes>1 2 883 -0.00032177332 0 -1 884 0.013509429 -2 -3 885 -0.02662465</internalNodes>
      <leafValues>-0.11087641 0.262215 0.26859814 -0.13330553</leafValues>
     </_>
     <_>
      <internalNodes>1 2 886 -0.036652513 0 -1 887 0.008417073 -2 -3 888 -0.004081851</internalNodes>
      <leafValues>-0.60863185 1.4467365 0.23663145 -0.017935159</leafValues>
     </_>
     <_>
      <internalNodes>1 2 889 -0.0068585426 0 -1 890 0.007977187 -2 -3 891 0.114819124</internalNodes>
      <leafValues>-1.1729393 -0.2133434 0.007303283 0.38665813</leafValues>
     </_>
     <_>
      <internalNodes>1 2 892 -0.0064448626 0 -1 893 0.0034525157 -2 -3 894 0.014759063</internalNodes>
      <leafValues>0.04806841 1.2937641 -0.011543632 -1.2242466</leafValues>
     </_>
     <_>
      <internalNodes>1 2 895 0.008456498 0 -1 896 0.0058532227 -2 -3 897 -0.01851695</internalNodes>
      <leafValues>0.12121618 -0.31423646 0.17846206 -0.28623796</leafValues>
     </_>
     <_>
      <internalNodes>1 2 898 -0.029303107 0 -1 899 -0.0011649571 -2 -3 900 -0.0001708778</internalNodes>
      <leafValues>0.19242953 -0.49108112 0.1495454 -0.10364479</leafValues>
     </_>
     <_>
      <internalNodes>1 2 901 -0.002591671 0 -1 902 0.00027124927 -2 -3 903 -0.11256473</internalNodes>
      <leafValues>-0.06077655 0.3278098 -0.37391868 0.010327199</leafValues>
     </_>
     <_>
      <internalNodes>1 2 904 -0.00010622978 0 -1 905 -0.0011231916 -2 -3 906 -0.081083685</internalNodes>
      <leafValues>0.103411764 -0.14416926 -0.24954863 0.24821217</leafValues>
     </_>
     <_>
      <internalNodes>1 2 907 0.01801729 0 -1 908 0.2013221 -2 -3 909 0.29988867</internalNodes>
      <leafValues>-0.021756606 -1.1568223 0.5286594 -0.57458156</leafValues>
     </_>
     <_>
      <internalNodes>1 2 910 0.012595015 0 -1 911 0.025194343 -2 -3 912 -0.005418188</internalNodes>
      <leafValues>0.0011740584 0.34214085 -0.45573953 0.08130762</leafValues>
     </_>
     <_>
      <internalNodes>1 2 913 0.013539425 0 -1 914 0.024108052 -2 -3 915 0.06909771</internalNodes>
      <leafValues>0.07493746 -0.4492721 -0.16608337 -1.5928334</leafValues>
     </_>
     <_>
      <internalNodes>1 2 916 0.0042572306 0 -1 917 -0.043503262 -2 -3 918 0.0010032919</internalNodes>
      <leafValues>0.2827802 -0.22653273 0.137209 -0.33401635</leafValues>
     </_>
     <_>
      <internalNodes>1 2 919 0.014550242 0 -1 920 -0.0010189969 -2 -3 921 0.039445538</internalNodes>
      <leafValues>-0.25099578 0.06734387 -0.41162303 0.95509326</leafValues>
     </_>
     <_>
      <internalNodes>1 2 922 -6.780382e-05 0 -1 923 -0.086575076 -2 -3 924 0.0017849933</internalNodes>
      <leafValues>-0.20747912 0.16976926 -0.1641515 0.15605341</leafValues>
     </_>
     <_>
      <internalNodes>1 2 925 0.020552106 0 -1 926 0.0041804165 -2 -3 927 0.0016016855</internalNodes>
      <leafValues>-0.056168273 0.09038456 -0.18154654 -1.2385877</leafValues>
     </_>
     <_>
      <internalNodes>1 2 928 -0.0045528114 0 -1 929 -0.0005466477 -2 -3 930 0.002427008</internalNodes>
      <leafValues>0.42522562 -0.050877623 -0.16725709 0.23257655</leafValues>
     </_>
     <_>
      <internalNodes>1 2 931 4.165597e-05 0 -1 932 -0.009992497 -2 -3 933 0.00035046937</internalNodes>
      <leafValues>-0.36236712 -0.020254223 -0.12125003 0.17783475</leafValues>
     </_>
     <_>
      <internalNodes>1 2 934 -0.069717616 0 -1 935 0.040476665 -2 -3 936 -0.07646704</internalNodes>
      <leafValues>-0.8649696 0.52346414 -0.09274637 0.1140974</leafValues>
     </_>
     <_>
      <internalNodes>1 2 937 -0.0031668167 0 -1 938 0.034471676 -2 -3 939 -0.0071257297</internalNodes>
      <leafValues>0.069021985 -0.67396814 -0.34191117 0.05203584</leafValues>
     </_>
     <_>
      <internalNodes>1 2 940 -0.038668647 0 -1 941 -0.018513173 -2 -3 942 0.0123877</internalNodes>
      <leafValues>0.7318207 -0.6262026 -0.1619071 0.04298218</leafValues>
     </_>
     <_>
      <internalNodes>1 2 943 -0.0036173067 0 -1 944 -0.012914816 -2 -3 945 0.021438273</internalNodes>
      <leafValues>1.4847986 -0.9020481 0.01775094 -0.6897019</leafValues>
     </_>
     <_>
      <internalNodes>1 2 946 0.01393204 0 -1 947 0.022094965 -2 -3 948 0.00063486747</internalNodes>
      <leafValues>0.18551774 -0.052758694 -0.30571222 0.37558845</leafValues>
     </_>
     <_>
      <internalNodes>1 2 949 0.002032679 0 -1 950 0.00022850416 -2 -3 951 0.009770358</internalNodes>
      <leafValues>0.10562461 -0.14636175 -0.6541417 0.15864256</leafValues>
     </_>
     <_>
      <internalNodes>1 2 952 0.039783824 0 -1 953 0.003678706 -2 -3 954 -0.08664127</internalNodes>
      <leafValues>-0.08597132 0.1736425 -0.7900956 0.49945226</leafValues>
     </_>
     <_>
      <internalNodes>1 2 955 0.0014533291 0 -1 956 -0.005196466 -2 -3 957 0.0048598126</internalNodes>
      <leafValues>-0.16817038 0.0954601 -0.4200819 0.1456011</leafValues>
     </_>
     <_>
      <internalNodes>1 2 958 0.02861948 0 -1 959 0.19103628 -2 -3 960 0.008186431</internalNodes>
      <leafValues>0.0034899812 0.427146 -0.7286634 0.41521114</leafValues>
     </_>
     <_>
      <internalNodes>1 2 961 0.0009754203 0 -1 962 0.22493757 -2 -3 963 -0.060129046</internalNodes>
      <leafValues>-0.082474194 0.6094729 1.0231689 0.11395164</leafValues>
     </_>
     <_>
      <internalNodes>1 2 964 0.018808322 0 -1 965 0.008655356 -2 -3 966 -0.045219414</internalNodes>
      <leafValues>0.008229379 0.7939748 1.8081694 -0.33172137</leafValues>
     </_>
     <_>
      <internalNodes>1 2 967 0.030441018 0 -1 968 -0.1244943 -2 -3 969 -0.1932342</internalNodes>
      <leafValues>-0.98917377 -0.02273566 -1.0424378 0.43280113</leafValues>
     </_>
     <_>
      <internalNodes>1 2 970 -0.00066839065 0 -1 971 0.20672095 -2 -3 972 0.0070720743</internalNodes>
      <leafValues>-0.18041894 -1.3161507 0.11603869 -0.11710156</leafValues>
     </_>
     <_>
      <internalNodes>1 2 973 -0.0435154 0 -1 974 0.0014646065 -2 -3 975 -0.0027557537</internalNodes>
      <leafValues>0.027193615 -0.92817396 -0.25302938 0.048080537</leafValues>
     </_>
     <_>
      <internalNodes>1 2 976 -0.00026554152 0 -1 977 -0.002764321 -2 -3 978 -0.009692424</internalNodes>
      <leafValues>0.3138945 -0.02768041 0.19777319 -0.29553106</leafValues>
     </_>
     <_>
      <internalNodes>1 2 979 0.018140022 0 -1 980 -0.1640688 -2 -3 981 -0.009330862</internalNodes>
      <leafValues>-0.60707676 0.041413087 0.3858706 -0.5358641</leafValues>
     </_>
     <_>
      <internalNodes>1 2 982 -0.045095596 0 -1 983 -0.0031329843 -2 -3 984 -0.0072170356</internalNodes>
      <leafValues>-0.74021524 1.835767 -0.21229127 0.03168962</leafValues>
     </_>
     <_>
      <internalNodes>1 2 985 -0.016833633 0 -1 986 -0.01351862 -2 -3 987 -0.16668253</internalNodes>
      <leafValues>1.069931 0.048360318 -0.61054003 -0.0037780707</leafValues>
     </_>
     <_>
      <internalNodes>1 2 988 0.0016446924 0 -1 989 -0.0017824592 -2 -3 990 -0.0006901913</internalNodes>
      <leafValues>-0.5959441 -0.038552172 0.4215747 -0.107987456</leafValues>
     </_>
     <_>
      <internalNodes>1 2 991 0.0176179 0 -1 992 -0.019684378 -2 -3 993 0.022508778</internalNodes>
      <leafValues>-0.13124207 0.09675646 -0.1721432 1.2625334</leafValues>
     </_>
     <_>
      <internalNodes>1 2 994 0.020448912 0 -1 995 -0.023249999 -2 -3 996 -0.03136246</internalNodes>
      <leafValues>0.19562452 -0.06399431 1.1811826 0.18317604</leafValues>
     </_>
     <_>
      <internalNodes>1 2 997 0.004639346 0 -1 998 -0.0059635993 -2 -3 999 -0.0040199235</internalNodes>
      <leafValues>-0.46198517 -0.020081582 -0.02995623 0.4311261</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1000 -0.012992842 0 -1 1001 -0.026557833 -2 -3 1002 0.006178518</internalNodes>
      <leafValues>-0.6187617 -0.042013947 0.032585677 0.7384921</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1003 -0.001533713 0 -1 1004 0.0015934589 -2 -3 1005 0.024464231</internalNodes>
      <leafValues>0.16059719 -0.5341244 -0.20426457 0.19849847</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1006 -0.01251763 0 -1 1007 -0.004624754 -2 -3 1008 0.0002656459</internalNodes>
      <leafValues>0.74305964 0.07386083 -0.14134829 0.22628413</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1009 0.00013477627 0 -1 1010 0.011360714 -2 -3 1011 0.0045382213</internalNodes>
      <leafValues>0.116707355 -0.33310688 -0.25333136 0.17720468</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1012 0.06522137 0 -1 1013 -0.0017130998 -2 -3 1014 0.017919792</internalNodes>
      <leafValues>0.29042 -0.056559302 -0.64311284 1.1544011</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1015 -0.22760233 0 -1 1016 -0.121695995 -2 -3 1017 -0.0053022993</internalNodes>
      <leafValues>-0.7174556 0.54645145 0.4218504 -0.059701223</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1018 -0.0023360273 0 -1 1019 0.026273698 -2 -3 1020 0.001409038</internalNodes>
      <leafValues>0.3668654 -0.42389238 0.010521683 -0.5353398</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1021 0.03350764 0 -1 1022 0.00017436974 -2 -3 905 0.006588756</internalNodes>
      <leafValues>-0.18191667 0.2577033 -0.121068954 0.46724573</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1023 0.00479478 0 -1 1024 -0.01996008 -2 -3 1025 0.016514312</internalNodes>
      <leafValues>-0.36157912 0.004775846 0.29122338 -0.15012704</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1026 0.08479014 0 -1 1027 -0.0062296917 -2 -3 1028 -0.00068149983</internalNodes>
      <leafValues>-0.35167265 0.08900318 0.23608147 -0.44052634</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1029 -0.021848708 0 -1 1030 0.016707512 -2 -3 1031 -0.1487636</internalNodes>
      <leafValues>0.34147498 -0.61633265 0.35419083 -0.052484047</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1032 -0.21491167 0 -1 1033 -0.019493738 -2 -3 1034 0.004333563</internalNodes>
      <leafValues>1.7996602 -0.77777845 0.049462136 -0.2757728</leafValues>
     </_>
     <_>
      <internalNodes>1 2 289 0.006263924 0 -1 1035 -0.0017126556 -2 -3 1036 -0.13555995</internalNodes>
      <leafValues>0.07942197 -0.1450565 -0.79947555 0.44264245</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1037 -0.002279237 0 -1 1038 0.014604794 -2 -3 1039 0.00015530862</internalNodes>
      <leafValues>-0.069924474 -0.679355 0.11596679 -0.23538499</leafValues>
     </_>
     <_>
      <internalNodes>1 2 948 -0.0012196982 0 -1 1040 0.009157648 -2 -3 1041 0.5733161</internalNodes>
      <leafValues>0.35495248 -0.35532874 -0.07894377 0.49432528</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1042 0.0015248795 0 -1 1043 0.0019684075 -2 -3 1044 0.07946445</internalNodes>
      <leafValues>-0.0053285314 0.32339567 -0.14115293 -1.0374188</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1045 -0.010362834 0 -1 1046 -0.0006414368 -2 -3 1047 0.03229717</internalNodes>
      <leafValues>0.53452504 -0.27535772 -0.009543917 -0.58941996</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1048 0.25272325 0 -1 1049 -0.016294673 -2 -3 1050 -0.0077160327</internalNodes>
      <leafValues>-0.17121814 0.083476335 -1.215157 0.0029922363</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1051 0.004008686 0 -1 1052 -0.003973182 -2 -3 1053 0.00506582</internalNodes>
      <leafValues>-0.28995878 -0.022347672 0.12550215 0.662191</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1054 0.01879616 0 -1 1055 0.0036831775 -2 -3 1056 -0.015424033</internalNodes>
      <leafValues>0.056062195 -0.2900165 0.32620874 -0.46241894</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1057 -0.08134146 0 -1 1058 -0.2903291 -2 -3 1059 -0.013414734</internalNodes>
      <leafValues>-1.0329576 0.95455474 -0.35435137 0.009670717</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1060 0.00039348222 0 -1 1061 0.0024713003 -2 -3 1062 -0.00064847386</internalNodes>
      <leafValues>-0.024111843 -0.4723114 -0.09341677 0.380338</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1063 0.0024151658 0 -1 1064 -0.14525804 -2 -3 1065 -0.009302485</internalNodes>
      <leafValues>-0.82232565 -0.046340086 -0.20567833 0.20986512</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1066 0.012089428 0 -1 1067 0.0110222045 -2 -3 1068 0.013761351</internalNodes>
      <leafValues>-0.011603903 -0.3456104 -0.13504252 0.6039352</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1069 0.005502195 0 -1 1070 -0.056781743 -2 -3 1071 0.0025264304</internalNodes>
      <leafValues>-0.86546975 0.021909414 -0.7260462 0.4071778</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1072 0.0030890235 0 -1 1073 0.009360567 -2 -3 1074 0.002774598</internalNodes>
      <leafValues>0.01142629 -0.2800924 0.042073276 0.6703658</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1075 0.554445 0 -1 1076 0.0006710838 -2 -3 1077 -7.364554e-05</internalNodes>
      <leafValues>0.071889386 -0.13909605 -1.7278824 1.2916903</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1078 0.009413069 0 -1 1079 -0.110934116 -2 -3 1080 0.07089415</internalNodes>
      <leafValues>-0.9944596 0.07381328 -0.05309983 -0.76750666</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1081 -0.00027546124 0 -1 1082 0.022502638 -2 -3 1083 0.00090406707</internalNodes>
      <leafValues>0.25776482 -0.31609482 -0.16600722 0.12586124</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1084 0.29755738 0 -1 1085 -0.0013163362 -2 -3 1086 0.3076469</internalNodes>
      <leafValues>0.13498051 -0.06862524 -1.5632181 1.0475538</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1087 0.0048998864 0 -1 1088 -0.002361827 -2 -3 1089 0.02287521</internalNodes>
      <leafValues>-0.23515281 0.04378564 0.029100863 -0.794728</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1090 -0.65365434 0 -1 1091 -0.0013725101 -2 -3 1092 0.002253089</internalNodes>
      <leafValues>-1.4119952 2.0711963 -0.054178886 0.23688102</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1093 0.00627002 0 -1 1094 -0.00510203 -2 -3 1095 0.001557593</internalNodes>
      <leafValues>-0.58678734 -0.03829321 0.41649812 -0.02940667</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1096 -0.026758801 0 -1 1097 -0.026403561 -2 -3 1098 0.008691736</internalNodes>
      <leafValues>-0.30333897 0.29007217 -0.28632784 0.05254308</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1099 0.19493055 0 -1 1100 -0.5387634 -2 -3 1101 0.074537046</internalNodes>
      <leafValues>-0.52713346 -0.005749656 0.6060131 -1.5923136</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1102 0.006035305 0 -1 1103 -0.01783771 -2 -3 1104 0.004857382</internalNodes>
      <leafValues>-0.18443684 0.06890202 0.005557363 0.5290461</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1105 -0.010332552 0 -1 1106 -0.041780017 -2 -3 1107 -0.0033137628</internalNodes>
      <leafValues>0.13807523 -0.2773364 -0.29795924 0.110891424</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1108 -0.0036396754 0 -1 1109 -0.0007808533 -2 -3 1110 -0.10392258</internalNodes>
      <leafValues>-0.023457967 0.48776686 1.1168065 -0.07440896</leafValues>
     </_>
     <_>
      <internalNodes>1 2 286 0.007057327 0 -1 1111 -6.6085784e-05 -2 -3 1112 -0.20643187</internalNodes>
      <leafValues>0.044758353 -0.120546535 -1.7590139 0.74271005</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1113 -0.023769114 0 -1 1114 -0.03288211 -2 -3 1115 -0.013566041</internalNodes>
      <leafValues>1.2088647 -0.008801495 0.32444552 -0.028309485</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1116 -0.0024744729 0 -1 1117 -0.001240622 -2 -3 1118 0.008195581</internalNodes>
      <leafValues>0.33788356 -0.48545423 0.05454649 -0.3242331</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1119 -0.0025557368 0 -1 1120 -0.028135495 -2 -3 1121 -0.009722764</internalNodes>
      <leafValues>-1.3902194 0.57762015 -0.34988293 -0.0031778107</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1122 0.15207133 0 -1 1123 -0.051567383 -2 -3 1124 0.046368264</internalNodes>
      <leafValues>0.88355255 -0.0015342858 -2.029721 0.034072798</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1125 -0.000998753 0 -1 1126 -0.035455994 -2 -3 1127 0.011489972</internalNodes>
      <leafValues>0.81148696 -0.25361103 0.092556044 -0.1413967</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1128 -0.0003964047 0 -1 1129 -0.00036760297 -2 -3 1130 0.05756381</internalNodes>
      <leafValues>0.32122394 -0.10522643 0.01382912 -0.25290948</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1131 0.31010866 0 -1 1132 0.0022786004 -2 -3 1133 0.007858594</internalNodes>
      <leafValues>0.03091774 -0.21933478 -1.2626636 1.6448809</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1134 -0.00019606424 0 -1 704 -0.01415422 -2 -3 1135 0.03577532</internalNodes>
      <leafValues>0.07532904 -0.34961614 0.03824593 0.28031588</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1136 -0.0008064584 0 -1 1137 -0.0244152 -2 -3 1138 -0.027411805</internalNodes>
      <leafValues>0.0876282 -0.53603446 0.3762021 0.028332153</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1139 -0.0005381354 0 -1 1140 0.017755875 -2 -3 1141 5.587712e-05</internalNodes>
      <leafValues>-0.35122892 0.09972108 -0.06867507 0.16859421</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1142 -0.004359972 0 -1 1143 -0.01662793 -2 -3 1144 -0.020316076</internalNodes>
      <leafValues>0.29066807 -0.5724954 0.20474897 -0.023437934</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1145 0.0033057216 0 -1 1146 0.001988017 -2 -3 1147 0.03542866</internalNodes>
      <leafValues>-0.03342593 0.15639144 -0.36888245 1.9754486</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1148 0.0025784094 0 -1 1149 -0.012620535 -2 -3 1150 -0.0014756462</internalNodes>
      <leafValues>0.23627044 -0.067470536 0.6583877 -0.016022839</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1151 -0.009082182 0 -1 1152 -0.00021555705 -2 -3 1153 -0.00015903788</internalNodes>
      <leafValues>0.5847573 -0.35520142 -0.13091159 0.049388953</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1154 -0.0010021979 0 -1 1155 -0.020119647 -2 -3 1156 0.0012564308</internalNodes>
      <leafValues>1.0968889 -0.41441587 -0.04032859 0.12254353</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1157 0.12042529 0 -1 1158 -0.07225424 -2 -3 1159 0.009083684</internalNodes>
      <leafValues>0.14014089 -0.031075703 -0.9479705 0.47595868</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1160 -0.02455784 0 -1 1161 0.0238364 -2 -3 1162 0.07883674</internalNodes>
      <leafValues>-0.30118364 0.613293 0.041401334 -1.1493568</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1163 -0.062111378 0 -1 1164 0.031716604 -2 -3 1165 0.014242655</internalNodes>
      <leafValues>-0.098050654 -1.023069 0.068289876 -0.16394635</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1166 0.046762634 0 -1 1167 -0.0036618295 -2 -3 1168 -0.014490354</internalNodes>
      <leafValues>-0.20160381 0.037347328 1.5296595 -0.29375678</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1169 0.0050279293 0 -1 1170 -0.018672982 -2 -3 1171 0.0938597</internalNodes>
      <leafValues>-0.28859565 0.006782594 -0.09845209 0.7706841</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1172 0.08875605 0 -1 1173 -0.029116612 -2 -3 1174 0.096494704</internalNodes>
      <leafValues>-0.32905495 0.026010001 -1.1753737 2.1763306</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1175 0.0038086944 0 -1 1176 0.008811872 -2 -3 1177 -0.007878076</internalNodes>
      <leafValues>-0.05660645 0.61311656 0.7172206 0.07670105</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1178 -0.0003005722 0 -1 1179 0.0011824251 -2 -3 1180 -0.021247063</internalNodes>
      <leafValues>-0.14737067 0.31210804 0.10489527 -0.16965313</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1181 0.0014239 0 -1 1182 0.0037933928 -2 -3 1183 0.021147972</internalNodes>
      <leafValues>-0.01096387 -0.38466987 0.28861824 -0.6407678</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1184 -0.017413437 0 -1 1185 0.00086449116 -2 -3 1186 -0.0023531045</internalNodes>
      <leafValues>-0.05733052 -0.8608274 -0.07651462 0.0892852</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1187 0.010938086 0 -1 1188 0.0034947344 -2 -3 1189 -0.004536886</internalNodes>
      <leafValues>0.102160394 -0.38755718 0.21642375 -0.26017466</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1190 -0.26925433 0 -1 1191 0.06633313 -2 -3 1192 -0.002598493</internalNodes>
      <leafValues>-0.9884608 0.22169614 -0.27353442 0.054192156</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1193 0.0012673244 0 -1 1194 -0.001396075 -2 -3 701 0.0030718339</internalNodes>
      <leafValues>0.20544457 -0.12492062 0.18849583 -0.3697774</leafValues>
     </_>
     <_>
      <internalNodes>1 2 489 -0.0009838189 0 -1 1195 -0.00040924345 -2 -3 1196 -0.0045037093</internalNodes>
      <leafValues>0.25862285 -0.079712145 -0.21154475 0.07050846</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1197 0.045120552 0 -1 1198 -0.009932514 -2 -3 1199 0.030094113</internalNodes>
      <leafValues>0.46056512 -0.0012377815 -1.3961533 -0.36401212</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1200 0.0031150149 0 -1 1201 -0.027135435 -2 -3 1202 -0.0024743811</internalNodes>
      <leafValues>-0.3147216 0.00064099295 0.40272757 -0.1261877</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1203 0.14549525 0 -1 1204 0.07945417 -2 -3 1205 0.10496995</internalNodes>
      <leafValues>0.06655659 -0.17256121 -0.05040292 0.40302995</leafValues>
     </_>
     <_>
      <internalNodes>1 2 702 0.00067120115 0 -1 1206 -0.00047351094 -2 -3 1207 0.027476208</internalNodes>
      <leafValues>0.15031783 -0.07877778 -0.3743124 0.30289957</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1208 0.2517468 0 -1 1209 0.16299783 -2 -3 1210 0.013587261</internalNodes>
      <leafValues>-0.05941576 0.13058275 0.49842814 -0.8751712</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1211 0.0012703415 0 -1 1212 0.039252944 -2 -3 1213 -0.012629758</internalNodes>
      <leafValues>0.025154555 -0.18201496 -0.3693939 0.3650424</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1214 0.11356659 0 -1 1215 -0.013559017 -2 -3 1216 0.0019127959</internalNodes>
      <leafValues>-0.20875171 0.030475214 0.18360023 -0.5451711</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1217 0.16627398 0 -1 1218 0.04810717 -2 -3 1219 0.1561476</internalNodes>
      <leafValues>0.00095741363 -0.83466023 1.871269 -0.61687297</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1220 -0.00050883135 0 -1 1221 -0.09938873 -2 -3 1222 0.039441697</internalNodes>
      <leafValues>0.30234855 -0.24309479 0.11195137 -0.25189987</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1223 0.017223153 0 -1 1224 -0.13216507 -2 -3 1225 0.0032978575</internalNodes>
      <leafValues>-0.25562334 0.079782784 -0.30478352 0.28542566</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1226 0.38015074 0 -1 1227 0.007916892 -2 -3 1228 0.016189545</internalNodes>
      <leafValues>0.020894064 -0.45383498 -1.3793576 2.1701026</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1229 0.27070752 0 -1 1230 -0.004738873 -2 -3 1231 -0.054489464</internalNodes>
      <leafValues>-0.20477617 0.071621016 0.7342302 -0.43674314</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1232 4.867273e-05 0 -1 1233 -0.0017637252 -2 -3 1234 0.00023827462</internalNodes>
      <leafValues>0.14079599 -0.21438196 -0.15767126 0.2602724</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1235 -0.0010993589 0 -1 1236 -0.016475104 -2 -3 1237 -0.004710366</internalNodes>
      <leafValues>1.7832114 -0.31755644 1.0111867 0.025681006</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1238 -0.05708576 0 -1 1239 0.00097116013 -2 -3 1240 0.011648477</internalNodes>
      <leafValues>0.4549616 -0.46611193 -0.05975808 0.2453368</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1241 0.001931342 0 -1 1242 0.27462643 -2 -3 1243 0.0028093439</internalNodes>
      <leafValues>0.035687987 0.4271238 0.072468065 -0.4700564</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1244 -0.42142493 0 -1 1245 -0.005812237 -2 -3 1246 0.00033337015</internalNodes>
      <leafValues>2.0762916 -1.2151763 -0.07837446 0.071041875</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1247 0.0030995659 0 -1 1248 0.0056493687 -2 -3 1249 -0.00019610285</internalNodes>
      <leafValues>-0.11720814 0.053004462 0.62652856 -0.0064962003</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1250 -9.6508586e-05 0 -1 1251 0.0138902 -2 -3 1252 -0.00724384</internalNodes>
      <leafValues>-0.027297799 -0.53424263 0.2512569 -0.04729243</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1253 -0.018083643 0 -1 1254 -0.052260146 -2 -3 1255 -0.0014860916</internalNodes>
      <leafValues>1.272894 -0.6824736 -0.1792324 0.060727935</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1256 -0.019414347 0 -1 1257 0.0007311152 -2 -3 1258 0.019361</internalNodes>
      <leafValues>0.20281778 -1.1817583 0.022677694 -0.6371456</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1259 -0.29384586 0 -1 1260 -0.0049475553 -2 -3 1261 -0.0009685932</internalNodes>
      <leafValues>1.2479881 -1.2588698 0.22489743 -0.035499606</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1262 0.022318196 0 -1 1263 3.9548722e-05 -2 -3 1264 -0.16719659</internalNodes>
      <leafValues>-0.08209886 0.13934594 1.7443091 -0.9715686</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1265 -0.008185316 0 -1 1266 0.030107155 -2 -3 1267 0.02929489</internalNodes>
      <leafValues>0.0881845 0.8640822 -0.00853792 -0.3792659</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1268 0.008919362 0 -1 1269 0.15568514 -2 -3 1270 0.02012881</internalNodes>
      <leafValues>0.009715364 0.7047467 -0.4291058 0.30878404</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1271 0.015647657 0 -1 1272 0.024676755 -2 -3 1273 0.00021733789</internalNodes>
      <leafValues>0.018312644 1.2383069 -1.0092695 0.003815882</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1274 0.03666033 0 -1 1275 0.03385858 -2 -3 1276 -0.07073726</internalNodes>
      <leafValues>-0.0027611551 1.5415668 1.8366437 -2.0445282</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1277 -0.091700055 0 -1 1278 -0.006910808 -2 -3 1279 0.0038141827</internalNodes>
      <leafValues>-1.530742 1.7142813 -0.054988332 0.103422195</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1280 -0.0063473317 0 -1 1281 0.015438011 -2 -3 1282 0.0032336304</internalNodes>
      <leafValues>-0.5731631 1.3177489 -0.016808184 0.21231276</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1283 -0.00038191245 0 -1 1284 0.014692874 -2 -3 1285 -0.0101735</internalNodes>
      <leafValues>0.28003973 -0.04927816 -0.63256717 -0.05670444</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1286 -0.0028981806 0 -1 1287 -0.048001584 -2 -3 1288 0.038360268</internalNodes>
      <leafValues>0.26359892 -0.5283787 0.04168109 -0.71312934</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1289 0.002662017 0 -1 1290 -0.0367583 -2 -3 1291 0.027829245</internalNodes>
      <leafValues>-0.11087649 0.074969806 -0.6568018 0.2716291</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1292 -0.0130107235 0 -1 1293 -0.005130898 -2 -3 1294 0.011276761</internalNodes>
      <leafValues>-0.07386597 0.680746 0.02294575 -0.19104668</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1295 0.0013186485 0 -1 1296 -0.014577735 -2 -3 1297 0.0016201488</internalNodes>
      <leafValues>-0.7388752 -0.060313113 -0.053706482 0.2884948</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1298 -0.0062838905 0 -1 279 0.0002634963 -2 -3 1299 0.114552796</internalNodes>
      <leafValues>-0.070580535 0.394681 -0.07079555 0.23364152</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1300 -0.07789736 0 -1 1301 0.0010695329 -2 -3 1302 0.0124130845</internalNodes>
      <leafValues>-0.053589307 -0.8729515 0.075975426 -0.101722695</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1303 5.4608936e-05 0 -1 1304 -0.014081501 -2 -3 1305 -0.00091267703</internalNodes>
      <leafValues>0.28339586 -0.12618689 -0.3011427 0.17815654</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1306 -0.14804824 0 -1 1307 0.018593103 -2 -3 1308 -0.0070280954</internalNodes>
      <leafValues>-1.6602172 1.3063874 -0.24843974 0.0318868</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1309 -0.0022633588 0 -1 1310 0.036731344 -2 -3 1311 -0.09136973</internalNodes>
      <leafValues>0.035824955 0.43992344 -0.5195538 -0.03620304</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1312 0.0008190704 0 -1 1313 -0.0019011043 -2 -3 1314 0.00049346715</internalNodes>
      <leafValues>0.19343233 -0.040568814 -0.30923098 0.12851839</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1315 -0.0013088027 0 -1 1316 -0.033591654 -2 -3 1317 0.00063735014</internalNodes>
      <leafValues>0.4059935 -0.006696681 -0.2626921 0.04060233</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1318 0.022707362 0 -1 1319 -0.0042381 -2 -3 1320 -0.0049558748</internalNodes>
      <leafValues>0.20343043 -0.048547473 -0.6224811 0.6241549</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1321 0.007450084 0 -1 1322 -0.009965739 -2 -3 1323 -0.027740914</internalNodes>
      <leafValues>-0.2799596 0.09193429 -0.5805966 -0.04970657</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1253 0.021657724 0 -1 1324 0.051935703 -2 -3 1325 0.011571581</internalNodes>
      <leafValues>0.005346059 1.3173996 -0.98502356 0.1301344</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1326 -0.0071633095 0 -1 1327 0.028778773 -2 -3 1328 -0.0022661136</internalNodes>
      <leafValues>-0.28179678 0.55138296 0.21936941 -0.027484594</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1329 -0.0018461386 0 -1 1330 0.019700063 -2 -3 480 0.001272646</internalNodes>
      <leafValues>0.45361757 -1.4055758 -0.110653214 0.13363163</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1331 0.019232038 0 -1 1332 -0.001138116 -2 -3 1333 -0.0032947767</internalNodes>
      <leafValues>-0.14807887 0.117181346 0.22375153 -0.320492</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1334 0.02777662 0 -1 913 -0.0120336395 -2 -3 1335 -0.003727321</internalNodes>
      <leafValues>-0.16090582 0.08081005 0.2644333 -1.4618175</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1336 0.000110835535 0 -1 1337 -0.00020905318 -2 -3 1338 0.0028243745</internalNodes>
      <leafValues>-0.12554319 0.15940036 0.0589609 -0.22507873</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1339 0.0013759374 0 -1 1340 -0.011871566 -2 -3 1341 -0.005557368</internalNodes>
      <leafValues>-0.2089747 0.074254446 0.27826744 -0.4168087</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1342 0.0153888 0 -1 1343 0.0011363281 -2 -3 1344 -0.0036248919</internalNodes>
      <leafValues>-0.20379874 0.1367963 0.43941933 -0.007991624</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1345 -0.013717356 0 -1 1346 -0.09196041 -2 -3 1347 0.00764162</internalNodes>
      <leafValues>-1.2000363 0.41196734 -0.033685673 0.20833354</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1348 -0.035646364 0 -1 1349 -0.00838919 -2 -3 1350 -0.0391708</internalNodes>
      <leafValues>0.30909404 -0.75327337 0.3525695 -0.013073214</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1351 0.022285637 0 -1 1352 -0.0033601504 -2 -3 1353 0.016029015</internalNodes>
      <leafValues>0.09498088 -0.074984 0.1494681 1.4622262</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1354 -0.0052771876 0 -1 1355 0.06966047 -2 -3 1356 0.004613338</internalNodes>
      <leafValues>-0.82879627 0.89397055 -0.026296325 0.37091586</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1357 0.076579966 0 -1 1358 0.010411372 -2 -3 1359 0.0033163624</internalNodes>
      <leafValues>0.089083955 -0.24198529 -0.0035608707 -0.7539576</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1360 -0.032407265 0 -1 1361 0.032787487 -2 -3 1362 -0.0008434558</internalNodes>
      <leafValues>0.65544224 -2.5501173 -0.19426487 0.017303629</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1363 -0.003620864 0 -1 1364 -0.27834606 -2 -3 1365 0.0012004159</internalNodes>
      <leafValues>-0.88184714 -0.051068097 0.09925015 -0.26127848</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1366 0.039550275 0 -1 1367 -0.053425595 -2 -3 1368 -0.0092176385</internalNodes>
      <leafValues>-0.32636252 0.053427167 0.80724716 -0.36808708</leafValues>
     </_>
     <_>
      <internalNodes>1 2 484 0.0026520337 0 -1 1369 -0.0012577565 -2 -3 1370 -0.014119415</internalNodes>
      <leafValues>0.26234493 -0.019627083 0.36347696 -0.39163</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1371 -0.01989923 0 -1 1372 -0.000121674035 -2 -3 1373 -0.016487913</internalNodes>
      <leafValues>1.6617069 -0.9494125 0.99479026 -0.018680325</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1374 -0.0004375591 0 -1 1375 0.00220636 -2 -3 1376 0.0036811032</internalNodes>
      <leafValues>0.22779894 -0.20380464 -0.12359523 0.23355585</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1377 0.056426153 0 -1 1378 0.07276662 -2 -3 1379 -0.0026763892</internalNodes>
      <leafValues>0.0058641764 -0.36912054 -0.6804972 1.7554194</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1380 0.0034910482 0 -1 1381 0.017450694 -2 -3 1382 0.003103137</internalNodes>
      <leafValues>-0.106413655 0.4850827 0.21580298 -0.16053535</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1383 -0.005448116 0 -1 1384 -0.01330817 -2 -3 1385 0.00041813814</internalNodes>
      <leafValues>0.47840625 -0.5439607 0.08930336 -0.14734793</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1386 0.87492645 0 -1 1387 -0.023197047 -2 -3 1388 -0.00013473484</internalNodes>
      <leafValues>0.3600958 -0.029386522 -0.6277883 1.622395</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1389 -0.025688875 0 -1 1390 0.013146974 -2 -3 1391 -0.0001942623</internalNodes>
      <leafValues>-0.4232504 0.37818283 -0.24722005 0.08256466</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1392 0.03592336 0 -1 189 0.0010999439 -2 -3 1393 -0.005698351</internalNodes>
      <leafValues>0.017765941 -0.20465173 -1.2273272 1.3971962</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1394 -0.003318114 0 -1 1395 -0.062392294 -2 -3 1396 -0.008803148</internalNodes>
      <leafValues>0.15611246 -0.6407497 -0.2617847 0.052320838</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1397 -0.0042378437 0 -1 1398 0.004201645 -2 -3 1399 -0.02088102</internalNodes>
      <leafValues>-0.21864374 0.62720263 0.04319954 -0.15890393</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1400 0.0074569695 0 -1 1401 0.020185485 -2 -3 1402 0.0062356424</internalNodes>
      <leafValues>0.08559606 -0.03543272 -0.4624396 1.859845</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1403 -0.016010683 0 -1 1404 0.015994502 -2 -3 1405 0.019288912</internalNodes>
      <leafValues>-0.3108262 0.9829627 -0.05985055 0.21601835</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1406 0.0013925376 0 -1 1407 0.0039877524 -2 -3 1408 0.037439823</internalNodes>
      <leafValues>-0.007860274 -0.380971 -0.09304165 0.39487082</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1409 0.14025062 0 -1 1410 -0.0013173964 -2 -3 1411 0.0073560276</internalNodes>
      <leafValues>-0.37021098 0.03205512 -0.11058779 -1.1979322</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1412 -0.011965083 0 -1 1413 -0.0071671065 -2 -3 1414 -0.0021367883</internalNodes>
      <leafValues>-1.4082999 1.1260111 0.12612256 -0.04404674</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1415 0.019368999 0 -1 1416 -0.0040040174 -2 -3 1417 0.14200842</internalNodes>
      <leafValues>0.51059467 -0.07931969 0.18939537 -0.18804298</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1418 -0.0043373834 0 -1 1419 -0.011908849 -2 -3 1420 -0.08167456</internalNodes>
      <leafValues>0.1846399 -0.33885118 -0.526567 0.053744536</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1421 -0.006323508 0 -1 1422 -0.0071677817 -2 -3 1423 0.027102247</internalNodes>
      <leafValues>-0.7722008 -0.045928944 0.08980044 -0.17560007</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1424 0.0024497043 0 -1 1425 0.004038306 -2 -3 1081 0.0010443558</internalNodes>
      <leafValues>-0.21827896 0.40395156 0.014270945 0.31870458</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1426 -0.06860438 0 -1 1427 0.004204887 -2 -3 1428 0.0013729807</internalNodes>
      <leafValues>1.5288261 -0.92328954 0.024698943 -0.2294384</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1429 -0.0005219991 0 -1 3 0.0093645565 -2 -3 1430 -0.013665343</internalNodes>
      <leafValues>0.49067107 0.008961944 -0.5971262 -0.04593261</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1431 0.21006873 0 -1 1432 0.0044282824 -2 -3 1433 0.06684099</internalNodes>
      <leafValues>-0.05049879 0.12528 -0.9996275 1.1440402</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1434 0.0022674263 0 -1 1435 0.0037357057 -2 -3 1436 0.04075801</internalNodes>
      <leafValues>-0.021652075 0.14647211 -0.3891342 0.28989354</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1437 0.0009484624 0 -1 1438 0.03235615 -2 -3 1439 0.018850442</internalNodes>
      <leafValues>-0.060210288 0.46918088 0.34264177 -0.66932815</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1440 0.01747771 0 -1 1441 -0.013330426 -2 -3 1442 0.12794988</internalNodes>
      <leafValues>-0.6302014 0.004686598 0.8168019 -2.0467768</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1443 -0.20042825 0 -1 1444 -0.007150331 -2 -3 1445 0.08648056</internalNodes>
      <leafValues>-0.7424335 1.5585114 -0.014393034 0.7243046</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1446 -0.0010252683 0 -1 1447 0.049630433 -2 -3 1448 -0.002739743</internalNodes>
      <leafValues>0.26276535 -0.18782476 0.12682 -0.16528057</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1449 -0.012645905 0 -1 1450 0.0689495 -2 -3 1451 -0.0033221138</internalNodes>
      <leafValues>-0.6867577 0.3598554 0.10032239 -0.059604302</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1452 0.023015969 0 -1 1453 0.009197529 -2 -3 1454 0.00090669905</internalNodes>
      <leafValues>-0.055704266 0.34833783 0.5539073 -0.34444085</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1455 5.3506545e-05 0 -1 1456 0.011867809 -2 -3 1457 0.008405836</internalNodes>
      <leafValues>-0.03803469 -0.3235988 0.22453517 -0.18397014</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1458 -0.010425839 0 -1 1160 0.008251776 -2 -3 1459 -0.0010986177</internalNodes>
      <leafValues>0.15218344 -0.67231315 0.11637652 -0.07409524</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1460 0.0011741645 0 -1 1461 -0.0018982969 -2 -3 1462 0.061636485</internalNodes>
      <leafValues>-0.22134821 0.027117228 0.06289461 0.6536917</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1463 0.0014875906 0 -1 869 0.0013090922 -2 -3 171 -0.004322431</internalNodes>
      <leafValues>0.063021936 -0.27824196 0.5379216 -0.39974397</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1464 0.008649073 0 -1 1465 -0.05789189 -2 -3 1466 0.012313451</internalNodes>
      <leafValues>-0.3618724 -0.0023663717 0.1999385 1.3485999</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1467 -0.0001874191 0 -1 1468 -0.0010757328 -2 -3 1469 -0.0011923402</internalNodes>
      <leafValues>0.081028715 -0.27011454 -0.27214184 0.12929328</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1470 0.0023882273 0 -1 1471 0.0062459037 -2 -3 1472 -0.00074205175</internalNodes>
      <leafValues>0.052379135 -0.22774413 -0.0408843 -1.0974439</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1473 -0.03410185 0 -1 1474 -0.0018360927 -2 -3 1475 0.051292554</internalNodes>
      <leafValues>-0.8493225 -0.10527345 0.048645854 -0.685485</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1476 -5.3200616e-05 0 -1 1477 0.015138035 -2 -3 1478 -0.00018001371</internalNodes>
      <leafValues>0.13638575 -0.22120379 -0.20017815 0.08504052</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1479 -0.061278526 0 -1 1480 0.023005467 -2 -3 1481 -0.022253254</internalNodes>
      <leafValues>0.092350185 -0.3165223 0.50974005 -0.1402795</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1482 -0.009906232 0 -1 1483 -0.003925056 -2 -3 1484 -0.00029265022</internalNodes>
      <leafValues>-0.73338056 -0.03395416 0.11217329 -0.08889745</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1485 -0.2953107 0 -1 1486 -0.00813264 -2 -3 1487 0.0058250064</internalNodes>
      <leafValues>0.04587461 -0.9672363 0.03220427 -0.19239473</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1488 0.031889796 0 -1 1489 -0.020610582 -2 -3 597 0.009794844</internalNodes>
      <leafValues>0.25751185 -0.012636211 -1.0290987 0.9563911</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1490 0.06825483 0 -1 1491 -0.06356937 -2 -3 1492 0.09536203</internalNodes>
      <leafValues>-0.22996484 0.011262978 -1.3742719 -3.7456238</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1493 -0.008385988 0 -1 1494 -0.0045365673 -2 -3 1495 0.0045903595</internalNodes>
      <leafValues>0.22646087 -0.40247425 0.00067540974 0.30110088</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1496 0.00824997 0 -1 1497 -0.22245528 -2 -3 1498 0.0042923633</internalNodes>
      <leafValues>0.4024492 -0.045205772 -0.06753314 0.5726791</leafValues>
     </_>
    </weakClassifiers>
   </_>
  </stages>
  <features>
   <_>
    <rects>
     <_>5 6 11 9 -1</_>
     <_>5 9 11 3 3</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>14 2 6 14 -1</_>
     <_>17 2 3 14 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 4 10 6 -1</_>
     <_>5 6 10 2 3</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 1 9 6 -1</_>
     <_>5 3 9 2 3</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 0 10 4 -1</_>
     <_>6 1 10 2 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 4 8 6 -1</_>
     <_>6 6 8 2 3</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 5 4 4 -1</_>
     <_>9 5 2 4 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 0 8 19 -1</_>
     <_>4 0 4 19 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 5 2 8 -1</_>
     <_>5 9 2 4 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 18 8 2 -1</_>
     <_>6 19 8 1 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 8 9 3 -1</_>
     <_>6 9 9 1 3</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>12 2 6 6 -1</_>
     <_>12 2 3 3 2</_>
     <_>15 5 3 3 2</_>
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
     <_>9 9 2 4 -1</_>
     <_>9 11 2 2 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 6 9 9 -1</_>
     <_>4 9 3 3 9</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 3 7 12 -1</_>
     <_>8 9 7 6 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 0 18 3 -1</_>
     <_>7 0 6 3 3</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 4 2 12 -1</_>
     <_>9 10 2 6 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 12 6 8 -1</_>
     <_>10 12 3 4 2</_>
     <_>13 16 3 4 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 4 7 15 -1</_>
     <_>2 9 7 5 3</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 5 6 8 -1</_>
     <_>3 5 2 8 3</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 7 7 2 -1</_>
     <_>7 8 7 1 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>13 3 6 15 -1</_>
     <_>16 3 3 15 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>16 2 4 9 -1</_>
     <_>18 2 2 9 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 0 6 10 -1</_>
     <_>2 0 3 5 2</_>
     <_>5 5 3 5 2</_>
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
     <_>4 3 8 2 -1</_>
     <_>8 3 4 2 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 15 5 4 -1</_>
     <_>8 16 5 2 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 0 3 2 -1</_>
     <_>10 0 1 2 3</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 12 19 6 -1</_>
     <_>0 15 19 3 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>12 10 3 6 -1</_>
     <_>12 13 3 3 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>11 1 2 8 -1</_>
     <_>12 1 1 8 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 9 6 6 -1</_>
     <_>5 12 6 3 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 0 3 3 -1</_>
     <_>8 0 1 3 3</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 4 6 4 -1</_>
     <_>5 6 6 2 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>14 4 4 9 -1</_>
     <_>15 4 2 9 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 5 2 4 -1</_>
     <_>8 5 1 4 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 5 2 4 -1</_>
     <_>10 5 1 4 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 4 4 5 -1</_>
     <_>11 4 2 5 2</_>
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
     <_>1 15 12 4 -1</_>
     <_>1 15 6 2 2</_>
     <_>7 17 6 2 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>14 12 3 3 -1</_>
     <_>14 13 3 1 3</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 1 3 4 -1</_>
     <_>10 1 1 4 3</_>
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
     <_>5 4 12 4 -1</_>
     <_>5 6 12 2 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 9 9 3 -1</_>
     <_>4 10 9 1 3</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 5 7 6 -1</_>
     <_>5 7 7 2 3</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 11 4 3 -1</_>
     <_>2 12 4 1 3</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 16 8 2 -1</_>
     <_>12 16 4 2 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 11 4 2 -1</_>
     <_>3 12 4 1 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>13 14 4 4 -1</_>
     <_>13 14 2 2 2</_>
     <_>15 16 2 2 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 16 8 2 -1</_>
     <_>3 16 4 1 2</_>
     <_>7 17 4 1 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 14 3 4 -1</_>
     <_>8 15 3 2 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 14 6 6 -1</_>
     <_>6 16 2 2 9</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>16 11 1 4 -1</_>
     <_>16 12 1 2 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>12 10 6 10 -1</_>
     <_>12 10 3 5 2</_>
     <_>15 15 3 5 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>16 2 3 3 -1</_>
     <_>16 3 3 1 3</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 5 16 8 -1</_>
     <_>2 5 8 4 2</_>
     <_>10 9 8 4 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 5 6 8 -1</_>
     <_>2 5 2 8 3</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>18 4 1 3 -1</_>
     <_>18 5 1 1 3</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 4 7 12 -1</_>
     <_>4 10 7 6 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 2 3 4 -1</_>
     <_>7 4 3 2 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 6 20 13 -1</_>
     <_>5 6 10 13 2</_>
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
     <_>10 1 3 12 -1</_>
     <_>11 1 1 12 3</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 4 6 8 -1</_>
     <_>7 4 2 8 3</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>11 0 8 2 -1</_>
     <_>15 0 4 2 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>15 0 1 2 -1</_>
     <_>15 1 1 1 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 0 9 8 -1</_>
     <_>6 4 9 4 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 8 7 3 -1</_>
     <_>10 9 7 1 3</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>11 5 6 4 -1</_>
     <_>11 7 6 2 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 1 3 4 -1</_>
     <_>8 1 1 4 3</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 17 3 1 -1</_>
     <_>9 17 1 1 3</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>11 0 8 10 -1</_>
     <_>11 0 4 5 2</_>
     <_>15 5 4 5 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 5 3 4 -1</_>
     <_>0 6 3 2 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 12 3 3 -1</_>
     <_>9 13 3 1 3</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 1 4 14 -1</_>
     <_>3 1 2 14 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 8 6 9 -1</_>
     <_>8 11 6 3 3</_>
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
     <_>9 6 6 6 -1</_>
     <_>11 6 2 6 3</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 0 12 6 -1</_>
     <_>11 0 6 6 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>11 1 3 4 -1</_>
     <_>12 1 1 4 3</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 3 14 6 -1</_>
     <_>2 3 7 3 2</_>
     <_>9 6 7 3 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>11 3 3 1 -1</_>
     <_>12 3 1 1 3</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 11 2 2 -1</_>
     <_>8 11 1 2 2</_>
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
     <_>0 0 4 17 -1</_>
     <_>2 0 2 17 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 5 7 8 -1</_>
     <_>9 9 7 4 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>11 5 2 4 -1</_>
     <_>11 7 2 2 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>16 9 1 3 -1</_>
     <_>16 10 1 1 3</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>16 1 4 11 -1</_>
     <_>18 1 2 11 2</_>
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
     <_>2 11 12 1 -1</_>
     <_>6 11 4 1 3</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>17 7 2 3 -1</_>
     <_>17 8 2 1 3</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 6 4 4 -1</_>
     <_>10 6 2 4 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 11 4 3 -1</_>
     <_>8 12 4 1 3</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 11 8 2 -1</_>
     <_>9 12 8 1 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 11 9 4 -1</_>
     <_>4 13 9 2 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 8 7 3 -1</_>
     <_>2 9 7 1 3</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 5 6 4 -1</_>
     <_>3 7 6 2 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 8 13 3 -1</_>
     <_>0 9 13 1 3</_>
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
     <_>0 19 9 1 -1</_>
     <_>3 19 3 1 3</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 6 4 4 -1</_>
     <_>11 6 2 4 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 13 2 3 -1</_>
     <_>9 14 2 1 3</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 7 1 3 -1</_>
     <_>9 8 1 1 3</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>13 13 6 3 -1</_>
     <_>13 14 6 1 3</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 5 1 3 -1</_>
     <_>2 6 1 1 3</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 4 4 6 -1</_>
     <_>9 4 2 6 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>18 4 2 14 -1</_>
     <_>18 4 1 7 2</_>
     <_>19 11 1 7 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 5 6 5 -1</_>
     <_>12 5 2 5 3</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 5 4 7 -1</_>
     <_>9 5 2 7 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>11 9 6 8 -1</_>
     <_>13 9 2 8 3</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 12 11 8 -1</_>
     <_>6 16 11 4 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 0 12 3 -1</_>
     <_>6 1 12 1 3</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 17 18 2 -1</_>
     <_>7 17 6 2 3</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 11 3 3 -1</_>
     <_>3 12 3 1 3</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 12 17 8 -1</_>
     <_>1 16 17 4 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 6 4 1 -1</_>
     <_>10 6 2 1 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 13 3 7 -1</_>
     <_>9 13 1 7 3</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 4 8 10 -1</_>
     <_>6 4 4 5 2</_>
     <_>10 9 4 5 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 1 5 12 -1</_>
     <_>7 5 5 4 3</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>15 10 3 3 -1</_>
     <_>15 11 3 1 3</_>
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
     <_>9 14 3 6 -1</_>
     <_>10 14 1 6 3</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>18 3 1 3 -1</_>
     <_>18 4 1 1 3</_>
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
     <_>16 4 4 3 -1</_>
     <_>17 4 2 3 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 6 4 10 -1</_>
     <_>6 11 4 5 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>15 3 3 5 -1</_>
     <_>16 3 1 5 3</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 3 4 5 -1</_>
     <_>11 3 2 5 2</_>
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
     <_>14 12 6 3 -1</_>
     <_>17 12 3 3 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>12 15 6 3 -1</_>
     <_>12 16 6 1 3</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 14 3 3 -1</_>
     <_>10 14 1 3 3</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 13 3 3 -1</_>
     <_>9 14 3 1 3</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 1 18 6 -1</_>
     <_>7 3 6 2 9</_>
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
     <_>2 3 6 9 -1</_>
     <_>2 6 6 3 3</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 2 8 4 -1</_>
     <_>9 3 8 2 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 14 2 3 -1</_>
     <_>4 15 2 1 3</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 17 9 3 -1</_>
     <_>3 17 3 3 3</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 16 8 4 -1</_>
     <_>1 16 4 2 2</_>
     <_>5 18 4 2 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>12 11 5 4 -1</_>
     <_>12 13 5 2 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>14 1 1 10 -1</_>
     <_>14 6 1 5 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 16 14 4 -1</_>
     <_>9 16 7 4 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 4 4 5 -1</_>
     <_>11 4 2 5 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 7 4 1 -1</_>
     <_>8 7 2 1 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 4 3 8 -1</_>
     <_>9 4 1 8 3</_>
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
     <_>5 2 7 6 -1</_>
     <_>5 5 7 3 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 2 4 6 -1</_>
     <_>2 2 2 6 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 10 1 3 -1</_>
     <_>3 11 1 1 3</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 10 3 8 -1</_>
     <_>1 14 3 4 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 13 2 3 -1</_>
     <_>3 14 2 1 3</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>13 4 2 15 -1</_>
     <_>13 9 2 5 3</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 14 14 4 -1</_>
     <_>11 14 7 4 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 13 4 3 -1</_>
     <_>7 14 4 1 3</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 14 7 3 -1</_>
     <_>6 15 7 1 3</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 13 5 4 -1</_>
     <_>5 14 5 2 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 14 1 2 -1</_>
     <_>9 15 1 1 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 6 3 5 -1</_>
     <_>8 6 1 5 3</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 4 6 6 -1</_>
     <_>12 4 3 6 2</_>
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
     <_>6 9 8 6 -1</_>
     <_>6 9 4 3 2</_>
     <_>10 12 4 3 2</_>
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
     <_>7 16 3 4 -1</_>
     <_>8 16 1 4 3</_>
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
     <_>10 6 5 9 -1</_>
     <_>10 9 5 3 3</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 11 3 2 -1</_>
     <_>4 12 3 1 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 17 6 3 -1</_>
     <_>7 18 6 1 3</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 0 15 2 -1</_>
     <_>2 1 15 1 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 8 13 12 -1</_>
     <_>7 14 13 6 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 4 3 7 -1</_>
     <_>7 4 1 7 3</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 6 5 6 -1</_>
     <_>4 8 5 2 3</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 5 4 8 -1</_>
     <_>5 5 2 4 2</_>
     <_>7 9 2 4 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 3 2 3 -1</_>
     <_>1 4 2 1 3</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 0 4 8 -1</_>
     <_>2 0 2 8 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 2 7 18 -1</_>
     <_>3 11 7 9 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 14 1 3 -1</_>
     <_>4 15 1 1 3</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 12 8 3 -1</_>
     <_>5 13 8 1 3</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 4 2 4 -1</_>
     <_>4 4 1 4 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 19 12 1 -1</_>
     <_>4 19 4 1 3</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 8 2 2 -1</_>
     <_>6 8 1 2 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 19 18 1 -1</_>
     <_>7 19 6 1 3</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 8 1 3 -1</_>
     <_>10 9 1 1 3</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>12 16 4 3 -1</_>
     <_>12 17 4 1 3</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 1 9 9 -1</_>
     <_>10 4 3 3 9</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 4 4 3 -1</_>
     <_>5 5 4 1 3</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 4 3 1 -1</_>
     <_>6 4 1 1 3</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 5 13 8 -1</_>
     <_>5 9 13 4 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 5 3 5 -1</_>
     <_>8 5 1 5 3</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 7 4 6 -1</_>
     <_>10 7 2 3 2</_>
     <_>12 10 2 3 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 6 3 4 -1</_>
     <_>6 6 1 4 3</_>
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
     <_>15 7 4 3 -1</_>
     <_>16 7 2 3 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 0 2 2 -1</_>
     <_>5 0 1 2 2</_>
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
     <_>10 5 9 12 -1</_>
     <_>10 9 9 4 3</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 0 4 8 -1</_>
     <_>6 0 2 4 2</_>
     <_>8 4 2 4 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 7 5 12 -1</_>
     <_>6 13 5 6 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>16 8 2 3 -1</_>
     <_>16 9 2 1 3</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 0 18 19 -1</_>
     <_>10 0 9 19 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>15 0 3 3 -1</_>
     <_>15 1 3 1 3</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 5 15 6 -1</_>
     <_>8 5 5 6 3</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 4 2 9 -1</_>
     <_>10 4 1 9 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 10 8 8 -1</_>
     <_>9 12 8 4 2</_>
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
     <_>6 1 12 1 -1</_>
     <_>10 1 4 1 3</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 4 4 7 -1</_>
     <_>1 4 2 7 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 11 10 9 -1</_>
     <_>6 14 10 3 3</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 1 16 17 -1</_>
     <_>9 1 8 17 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>15 8 2 10 -1</_>
     <_>15 13 2 5 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>18 3 2 2 -1</_>
     <_>19 3 1 2 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 6 2 2 -1</_>
     <_>11 6 1 2 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>12 1 3 19 -1</_>
     <_>13 1 1 19 3</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 16 9 4 -1</_>
     <_>4 17 9 2 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 5 6 3 -1</_>
     <_>10 5 2 3 3</_>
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
     <_>10 6 5 6 -1</_>
     <_>10 8 5 2 3</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>12 4 2 5 -1</_>
     <_>13 4 1 5 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>12 17 4 3 -1</_>
     <_>12 18 4 1 3</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>12 9 2 1 -1</_>
     <_>13 9 1 1 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 3 4 16 -1</_>
     <_>3 3 2 8 2</_>
     <_>5 11 2 8 2</_>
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
     <_>8 3 2 8 -1</_>
     <_>9 3 1 8 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>14 2 6 14 -1</_>
     <_>16 2 2 14 3</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 2 20 4 -1</_>
     <_>0 2 10 2 2</_>
     <_>10 4 10 2 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 2 6 9 -1</_>
     <_>8 2 2 9 3</_>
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
     <_>9 10 3 3 -1</_>
     <_>9 11 3 1 3</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 6 12 2 -1</_>
     <_>7 7 12 1 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 5 10 8 -1</_>
     <_>5 5 5 4 2</_>
     <_>10 9 5 4 2</_>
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
     <_>13 9 3 1 -1</_>
     <_>14 9 1 1 3</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 0 18 1 -1</_>
     <_>8 0 6 1 3</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 0 3 1 -1</_>
     <_>9 0 1 1 3</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 3 8 6 -1</_>
     <_>8 6 8 3 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 1 10 7 -1</_>
     <_>14 1 5 7 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>12 6 5 4 -1</_>
     <_>12 7 5 2 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 6 7 4 -1</_>
     <_>10 7 7 2 2</_>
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
     <_>9 5 1 3 -1</_>
     <_>9 6 1 1 3</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 5 6 12 -1</_>
     <_>6 11 6 6 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 4 9 6 -1</_>
     <_>11 6 3 2 9</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>15 11 1 3 -1</_>
     <_>15 12 1 1 3</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>16 1 4 5 -1</_>
     <_>18 1 2 5 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 4 4 6 -1</_>
     <_>8 4 2 6 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>13 10 2 3 -1</_>
     <_>13 11 2 1 3</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 12 1 3 -1</_>
     <_>5 13 1 1 3</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 5 2 12 -1</_>
     <_>8 11 2 6 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 14 4 2 -1</_>
     <_>8 15 4 1 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 11 8 3 -1</_>
     <_>5 12 8 1 3</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 18 8 2 -1</_>
     <_>9 18 4 1 2</_>
     <_>13 19 4 1 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 9 12 1 -1</_>
     <_>6 9 6 1 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>14 3 1 12 -1</_>
     <_>14 7 1 4 3</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>11 0 3 5 -1</_>
     <_>12 0 1 5 3</_>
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
     <_>9 12 4 3 -1</_>
     <_>9 13 4 1 3</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 2 8 10 -1</_>
     <_>9 2 4 5 2</_>
     <_>13 7 4 5 2</_>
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
     <_>2 0 12 7 -1</_>
     <_>6 0 4 7 3</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 5 10 6 -1</_>
     <_>1 8 10 3 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 12 15 8 -1</_>
     <_>0 14 15 4 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 9 2 2 -1</_>
     <_>4 9 1 1 2</_>
     <_>5 10 1 1 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 5 6 4 -1</_>
     <_>10 5 2 4 3</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 7 2 3 -1</_>
     <_>0 8 2 1 3</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 11 6 8 -1</_>
     <_>4 11 2 8 3</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 18 3 1 -1</_>
     <_>10 18 1 1 3</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 4 6 7 -1</_>
     <_>11 4 2 7 3</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 4 2 7 -1</_>
     <_>8 4 1 7 2</_>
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
     <_>16 14 4 6 -1</_>
     <_>16 14 2 3 2</_>
     <_>18 17 2 3 2</_>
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
     <_>15 14 3 3 -1</_>
     <_>15 15 3 1 3</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 0 10 16 -1</_>
     <_>8 0 5 8 2</_>
     <_>13 8 5 8 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 0 3 10 -1</_>
     <_>6 0 1 10 3</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>14 3 4 3 -1</_>
     <_>16 3 2 3 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 3 6 7 -1</_>
     <_>3 3 2 7 3</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 1 2 1 -1</_>
     <_>7 1 1 1 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 6 4 4 -1</_>
     <_>4 7 4 2 2</_>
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
     <_>4 5 7 6 -1</_>
     <_>4 7 7 2 3</_>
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
     <_>9 8 1 3 -1</_>
     <_>9 9 1 1 3</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 16 12 4 -1</_>
     <_>6 16 4 4 3</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 11 2 3 -1</_>
     <_>9 12 2 1 3</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>13 1 3 18 -1</_>
     <_>14 1 1 18 3</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>15 0 2 16 -1</_>
     <_>15 4 2 8 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 10 3 3 -1</_>
     <_>8 11 3 1 3</_>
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
     <_>8 14 4 4 -1</_>
     <_>8 16 4 2 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 11 1 6 -1</_>
     <_>9 14 1 3 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 10 4 6 -1</_>
     <_>6 13 4 3 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 12 3 5 -1</_>
     <_>9 12 1 5 3</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 4 3 9 -1</_>
     <_>6 7 1 3 9</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>12 1 8 3 -1</_>
     <_>12 2 8 1 3</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 7 6 2 -1</_>
     <_>6 7 2 2 3</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 1 4 8 -1</_>
     <_>9 3 4 4 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>13 1 2 1 -1</_>
     <_>14 1 1 1 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>11 1 6 11 -1</_>
     <_>13 1 2 11 3</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>13 0 6 4 -1</_>
     <_>13 0 3 2 2</_>
     <_>16 2 3 2 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 5 9 12 -1</_>
     <_>10 9 3 4 9</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 14 11 2 -1</_>
     <_>5 15 11 1 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 10 5 3 -1</_>
     <_>1 11 5 1 3</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 9 15 5 -1</_>
     <_>8 9 5 5 3</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 0 18 2 -1</_>
     <_>0 1 18 1 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 0 16 5 -1</_>
     <_>8 0 8 5 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 7 8 1 -1</_>
     <_>10 7 4 1 2</_>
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
     <_>11 4 3 5 -1</_>
     <_>12 4 1 5 3</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>15 13 2 3 -1</_>
     <_>15 14 2 1 3</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 10 9 6 -1</_>
     <_>5 10 3 6 3</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 0 12 6 -1</_>
     <_>3 0 6 6 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 2 20 2 -1</_>
     <_>0 2 10 1 2</_>
     <_>10 3 10 1 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 11 1 3 -1</_>
     <_>2 12 1 1 3</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 3 13 10 -1</_>
     <_>7 8 13 5 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 15 2 2 -1</_>
     <_>6 15 1 1 2</_>
     <_>7 16 1 1 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 16 6 4 -1</_>
     <_>10 16 3 2 2</_>
     <_>13 18 3 2 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 15 8 3 -1</_>
     <_>5 16 8 1 3</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 1 10 5 -1</_>
     <_>10 1 5 5 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 0 10 4 -1</_>
     <_>5 0 5 2 2</_>
     <_>10 2 5 2 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 3 3 1 -1</_>
     <_>8 3 1 1 3</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 4 1 8 -1</_>
     <_>7 6 1 4 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 0 2 19 -1</_>
     <_>1 0 1 19 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 7 8 4 -1</_>
     <_>11 7 4 4 2</_>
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
     <_>11 3 6 11 -1</_>
     <_>13 3 2 11 3</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 2 20 12 -1</_>
     <_>0 5 20 6 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 1 16 2 -1</_>
     <_>2 1 8 1 2</_>
     <_>10 2 8 1 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 2 7 4 -1</_>
     <_>5 4 7 2 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 5 12 6 -1</_>
     <_>3 5 6 6 2</_>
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
     <_>2 1 18 9 -1</_>
     <_>8 1 6 9 3</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 7 6 2 -1</_>
     <_>4 8 6 1 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 11 12 8 -1</_>
     <_>5 11 6 4 2</_>
     <_>11 15 6 4 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 8 7 3 -1</_>
     <_>5 9 7 1 3</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>19 0 1 3 -1</_>
     <_>19 1 1 1 3</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 0 3 14 -1</_>
     <_>5 7 3 7 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 10 10 6 -1</_>
     <_>5 10 5 3 2</_>
     <_>10 13 5 3 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 13 4 3 -1</_>
     <_>3 14 4 1 3</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 5 6 10 -1</_>
     <_>8 10 6 5 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 5 2 4 -1</_>
     <_>9 5 1 2 2</_>
     <_>10 7 1 2 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 5 4 6 -1</_>
     <_>1 7 4 2 3</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 13 4 6 -1</_>
     <_>2 13 2 3 2</_>
     <_>4 16 2 3 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 1 10 4 -1</_>
     <_>6 3 10 2 2</_>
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
     <_>5 5 10 3 -1</_>
     <_>5 6 10 1 3</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 5 4 6 -1</_>
     <_>10 5 2 3 2</_>
     <_>12 8 2 3 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 6 2 2 -1</_>
     <_>10 6 1 2 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 2 6 6 -1</_>
     <_>10 4 6 2 3</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 4 1 3 -1</_>
     <_>2 5 1 1 3</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 15 4 3 -1</_>
     <_>2 16 4 1 3</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>13 0 6 10 -1</_>
     <_>16 0 3 10 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 14 3 2 -1</_>
     <_>11 14 1 2 3</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>11 11 4 1 -1</_>
     <_>13 11 2 1 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>11 11 4 8 -1</_>
     <_>11 15 4 4 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 2 4 12 -1</_>
     <_>9 5 4 6 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 6 4 12 -1</_>
     <_>6 6 2 6 2</_>
     <_>8 12 2 6 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 5 6 7 -1</_>
     <_>8 5 3 7 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 6 4 3 -1</_>
     <_>7 6 2 3 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 9 2 2 -1</_>
     <_>7 9 1 2 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 5 3 4 -1</_>
     <_>8 5 1 4 3</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 4 16 12 -1</_>
     <_>2 4 8 6 2</_>
     <_>10 10 8 6 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 13 3 6 -1</_>
     <_>8 13 1 6 3</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 18 10 1 -1</_>
     <_>9 18 5 1 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 5 2 1 -1</_>
     <_>3 5 1 1 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 8 5 12 -1</_>
     <_>2 14 5 6 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 10 2 4 -1</_>
     <_>5 12 2 2 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>19 4 1 3 -1</_>
     <_>19 5 1 1 3</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>14 6 6 12 -1</_>
     <_>16 6 2 12 3</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 0 14 18 -1</_>
     <_>1 0 7 9 2</_>
     <_>8 9 7 9 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 1 3 4 -1</_>
     <_>10 2 3 2 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>13 3 4 2 -1</_>
     <_>13 3 2 1 2</_>
     <_>15 4 2 1 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>14 0 6 16 -1</_>
     <_>14 8 6 8 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 10 11 10 -1</_>
     <_>3 15 11 5 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 0 9 2 -1</_>
     <_>1 1 9 1 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 5 7 2 -1</_>
     <_>9 6 7 1 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 17 6 2 -1</_>
     <_>4 17 3 1 2</_>
     <_>7 18 3 1 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 8 2 9 -1</_>
     <_>10 11 2 3 3</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>11 2 3 17 -1</_>
     <_>12 2 1 17 3</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 1 8 15 -1</_>
     <_>6 1 4 15 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 0 5 3 -1</_>
     <_>2 1 5 1 3</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>13 12 3 2 -1</_>
     <_>13 13 3 1 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 1 12 13 -1</_>
     <_>9 1 6 13 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>13 12 4 8 -1</_>
     <_>13 12 2 4 2</_>
     <_>15 16 2 4 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 6 5 2 -1</_>
     <_>10 7 5 1 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>11 7 3 6 -1</_>
     <_>11 10 3 3 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>13 10 3 2 -1</_>
     <_>13 11 3 1 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>17 8 1 3 -1</_>
     <_>17 9 1 1 3</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 1 6 12 -1</_>
     <_>5 1 3 12 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>12 14 4 6 -1</_>
     <_>12 14 2 3 2</_>
     <_>14 17 2 3 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 10 1 10 -1</_>
     <_>3 15 1 5 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 9 7 10 -1</_>
     <_>1 14 7 5 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>12 1 3 14 -1</_>
     <_>13 1 1 14 3</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>12 0 3 6 -1</_>
     <_>13 0 1 6 3</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 0 19 15 -1</_>
     <_>0 5 19 5 3</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 1 10 6 -1</_>
     <_>4 3 10 2 3</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>15 12 1 4 -1</_>
     <_>15 13 1 2 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>14 5 4 12 -1</_>
     <_>14 5 2 6 2</_>
     <_>16 11 2 6 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 0 12 4 -1</_>
     <_>3 2 12 2 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>12 1 3 4 -1</_>
     <_>13 1 1 4 3</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 3 10 6 -1</_>
     <_>4 3 5 3 2</_>
     <_>9 6 5 3 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 1 5 3 -1</_>
     <_>0 2 5 1 3</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 2 5 12 -1</_>
     <_>0 8 5 6 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 0 4 2 -1</_>
     <_>5 0 2 2 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 13 5 3 -1</_>
     <_>7 14 5 1 3</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>14 4 6 14 -1</_>
     <_>14 4 3 7 2</_>
     <_>17 11 3 7 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 2 3 17 -1</_>
     <_>1 2 1 17 3</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 1 15 6 -1</_>
     <_>8 3 5 2 9</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 5 9 2 -1</_>
     <_>9 5 3 2 3</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 6 8 6 -1</_>
     <_>2 8 8 2 3</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 6 6 6 -1</_>
     <_>4 8 6 2 3</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 4 6 15 -1</_>
     <_>4 9 6 5 3</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 3 3 2 -1</_>
     <_>5 3 1 2 3</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>16 2 4 13 -1</_>
     <_>17 2 2 13 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 14 15 4 -1</_>
     <_>3 16 15 2 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 1 8 6 -1</_>
     <_>0 1 4 3 2</_>
     <_>4 4 4 3 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 16 15 3 -1</_>
     <_>8 16 5 3 3</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 11 3 1 -1</_>
     <_>5 11 1 1 3</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 2 4 6 -1</_>
     <_>9 2 2 6 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 9 4 3 -1</_>
     <_>7 10 4 1 3</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 12 4 3 -1</_>
     <_>6 13 4 1 3</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 12 2 8 -1</_>
     <_>7 14 2 4 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 4 3 3 -1</_>
     <_>9 5 1 1 9</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 11 11 6 -1</_>
     <_>4 13 11 2 3</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 11 12 2 -1</_>
     <_>1 11 6 1 2</_>
     <_>7 12 6 1 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 12 4 2 -1</_>
     <_>10 12 2 1 2</_>
     <_>12 13 2 1 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 13 4 4 -1</_>
     <_>8 14 4 2 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 11 3 3 -1</_>
     <_>9 12 3 1 3</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 4 12 10 -1</_>
     <_>4 4 6 5 2</_>
     <_>10 9 6 5 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 14 5 3 -1</_>
     <_>8 15 5 1 3</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 5 3 6 -1</_>
     <_>5 7 3 2 3</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 7 2 3 -1</_>
     <_>8 8 2 1 3</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 4 4 6 -1</_>
     <_>6 7 4 3 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 0 18 6 -1</_>
     <_>1 0 9 3 2</_>
     <_>10 3 9 3 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>17 5 1 10 -1</_>
     <_>17 10 1 5 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 1 2 12 -1</_>
     <_>8 4 2 6 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>15 7 3 12 -1</_>
     <_>15 13 3 6 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 8 3 9 -1</_>
     <_>10 11 1 3 9</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 11 1 8 -1</_>
     <_>10 15 1 4 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 5 10 12 -1</_>
     <_>13 5 5 12 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 14 2 4 -1</_>
     <_>0 14 1 2 2</_>
     <_>1 16 1 2 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>13 7 2 5 -1</_>
     <_>14 7 1 5 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 0 1 3 -1</_>
     <_>0 1 1 1 3</_>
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
     <_>5 4 14 5 -1</_>
     <_>12 4 7 5 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 10 3 1 -1</_>
     <_>5 10 1 1 3</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 4 4 8 -1</_>
     <_>9 4 2 8 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 17 10 1 -1</_>
     <_>8 17 5 1 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 11 10 8 -1</_>
     <_>3 13 10 4 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>12 2 2 16 -1</_>
     <_>12 2 1 8 2</_>
     <_>13 10 1 8 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 16 9 4 -1</_>
     <_>6 17 9 2 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>13 7 2 6 -1</_>
     <_>13 9 2 2 3</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 0 9 12 -1</_>
     <_>13 4 3 4 9</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 6 9 12 -1</_>
     <_>3 6 3 12 3</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>15 0 4 10 -1</_>
     <_>15 0 2 5 2</_>
     <_>17 5 2 5 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 5 8 8 -1</_>
     <_>8 5 4 8 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>16 0 4 11 -1</_>
     <_>18 0 2 11 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 17 10 3 -1</_>
     <_>4 18 10 1 3</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 9 4 4 -1</_>
     <_>11 9 2 4 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 8 14 11 -1</_>
     <_>11 8 7 11 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 12 10 4 -1</_>
     <_>0 14 10 2 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 10 9 7 -1</_>
     <_>3 10 3 7 3</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 8 2 1 -1</_>
     <_>7 8 1 1 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 12 9 3 -1</_>
     <_>6 13 3 1 9</_>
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
     <_>1 17 14 2 -1</_>
     <_>8 17 7 2 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>15 7 4 11 -1</_>
     <_>17 7 2 11 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 15 2 2 -1</_>
     <_>1 15 1 2 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>12 2 3 7 -1</_>
     <_>13 2 1 7 3</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 8 6 3 -1</_>
     <_>11 9 2 1 9</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 9 3 10 -1</_>
     <_>4 9 1 10 3</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>15 12 2 8 -1</_>
     <_>15 16 2 4 2</_>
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
     <_>0 3 2 4 -1</_>
     <_>1 3 1 4 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 10 12 4 -1</_>
     <_>7 12 12 2 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 13 4 6 -1</_>
     <_>3 13 2 3 2</_>
     <_>5 16 2 3 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 2 12 10 -1</_>
     <_>4 7 12 5 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 0 16 20 -1</_>
     <_>1 10 16 10 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 10 3 2 -1</_>
     <_>10 10 1 2 3</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 11 3 8 -1</_>
     <_>7 11 1 8 3</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 12 4 2 -1</_>
     <_>6 12 2 1 2</_>
     <_>8 13 2 1 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 3 3 8 -1</_>
     <_>3 7 3 4 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>12 3 3 3 -1</_>
     <_>13 3 1 3 3</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>13 0 6 12 -1</_>
     <_>13 0 3 6 2</_>
     <_>16 6 3 6 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>11 2 6 15 -1</_>
     <_>13 7 2 5 9</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 2 4 16 -1</_>
     <_>2 2 2 16 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 0 4 8 -1</_>
     <_>1 0 2 4 2</_>
     <_>3 4 2 4 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 12 4 3 -1</_>
     <_>10 12 2 3 2</_>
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
     <_>16 5 4 3 -1</_>
     <_>16 6 4 1 3</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>15 15 2 3 -1</_>
     <_>15 16 2 1 3</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>13 3 1 3 -1</_>
     <_>13 4 1 1 3</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 9 17 4 -1</_>
     <_>3 10 17 2 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 0 2 1 -1</_>
     <_>3 0 1 1 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 0 4 12 -1</_>
     <_>1 0 2 6 2</_>
     <_>3 6 2 6 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 0 14 2 -1</_>
     <_>1 0 7 1 2</_>
     <_>8 1 7 1 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 12 3 3 -1</_>
     <_>2 13 3 1 3</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 8 18 2 -1</_>
     <_>1 8 9 1 2</_>
     <_>10 9 9 1 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>16 1 1 3 -1</_>
     <_>16 2 1 1 3</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 3 6 9 -1</_>
     <_>4 6 6 3 3</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 15 4 2 -1</_>
     <_>4 15 2 1 2</_>
     <_>6 16 2 1 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>15 14 1 3 -1</_>
     <_>15 15 1 1 3</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>12 14 3 3 -1</_>
     <_>12 15 3 1 3</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>14 1 6 1 -1</_>
     <_>16 1 2 1 3</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 14 1 4 -1</_>
     <_>10 15 1 2 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 12 1 3 -1</_>
     <_>10 13 1 1 3</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 10 3 2 -1</_>
     <_>3 10 1 2 3</_>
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
     <_>1 16 7 4 -1</_>
     <_>1 18 7 2 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>14 5 6 4 -1</_>
     <_>14 7 6 2 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 14 7 4 -1</_>
     <_>1 16 7 2 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>16 2 4 12 -1</_>
     <_>16 6 4 4 3</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 8 3 4 -1</_>
     <_>5 9 3 2 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 4 2 9 -1</_>
     <_>5 7 2 3 3</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 8 3 12 -1</_>
     <_>10 12 1 4 9</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 3 5 3 -1</_>
     <_>7 4 5 1 3</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 4 4 14 -1</_>
     <_>1 4 2 7 2</_>
     <_>3 11 2 7 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 3 2 6 -1</_>
     <_>2 3 1 3 2</_>
     <_>3 6 1 3 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 4 6 12 -1</_>
     <_>2 4 2 12 3</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 11 6 3 -1</_>
     <_>12 11 3 3 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 4 2 10 -1</_>
     <_>8 4 1 10 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 1 10 6 -1</_>
     <_>5 3 10 2 3</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 3 6 6 -1</_>
     <_>0 5 6 2 3</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 15 3 5 -1</_>
     <_>11 15 1 5 3</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 1 18 6 -1</_>
     <_>2 1 9 3 2</_>
     <_>11 4 9 3 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 14 12 2 -1</_>
     <_>9 14 4 2 3</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>11 1 3 11 -1</_>
     <_>12 1 1 11 3</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>12 7 3 5 -1</_>
     <_>13 7 1 5 3</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 1 8 14 -1</_>
     <_>6 1 4 14 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 6 14 8 -1</_>
     <_>0 10 14 4 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 0 18 9 -1</_>
     <_>8 3 6 3 9</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 16 8 4 -1</_>
     <_>3 16 4 2 2</_>
     <_>7 18 4 2 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 18 8 2 -1</_>
     <_>0 18 4 1 2</_>
     <_>4 19 4 1 2</_>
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
     <_>10 4 3 1 -1</_>
     <_>11 4 1 1 3</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 0 14 10 -1</_>
     <_>3 0 7 5 2</_>
     <_>10 5 7 5 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 0 7 9 -1</_>
     <_>4 3 7 3 3</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>13 7 1 2 -1</_>
     <_>13 8 1 1 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>12 2 2 4 -1</_>
     <_>13 2 1 4 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 9 6 6 -1</_>
     <_>7 9 3 6 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 6 4 1 -1</_>
     <_>9 6 2 1 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>14 3 3 16 -1</_>
     <_>15 3 1 16 3</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 12 4 2 -1</_>
     <_>5 13 4 1 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 5 8 5 -1</_>
     <_>10 5 4 5 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 7 2 3 -1</_>
     <_>8 7 1 3 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 5 12 7 -1</_>
     <_>6 5 6 7 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 7 7 3 -1</_>
     <_>10 8 7 1 3</_>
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
     <_>11 8 4 1 -1</_>
     <_>13 8 2 1 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 13 3 3 -1</_>
     <_>2 14 3 1 3</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 2 3 1 -1</_>
     <_>6 2 1 1 3</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 1 10 3 -1</_>
     <_>5 1 5 3 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 2 14 17 -1</_>
     <_>11 2 7 17 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 1 15 18 -1</_>
     <_>8 7 5 6 9</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 12 4 6 -1</_>
     <_>10 14 4 2 3</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 8 2 3 -1</_>
     <_>8 9 2 1 3</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 3 8 4 -1</_>
     <_>8 4 8 2 2</_>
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
     <_>7 6 4 5 -1</_>
     <_>8 6 2 5 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>12 2 8 8 -1</_>
     <_>12 2 4 4 2</_>
     <_>16 6 4 4 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 6 9 9 -1</_>
     <_>5 9 9 3 3</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 9 2 3 -1</_>
     <_>2 10 2 1 3</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 2 4 18 -1</_>
     <_>1 2 2 9 2</_>
     <_>3 11 2 9 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 3 6 8 -1</_>
     <_>0 5 6 4 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>18 5 2 1 -1</_>
     <_>19 5 1 1 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 9 10 1 -1</_>
     <_>14 9 5 1 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 4 14 1 -1</_>
     <_>13 4 7 1 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 12 1 2 -1</_>
     <_>6 13 1 1 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 6 2 14 -1</_>
     <_>6 6 1 7 2</_>
     <_>7 13 1 7 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>11 10 1 2 -1</_>
     <_>11 11 1 1 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 11 4 4 -1</_>
     <_>8 13 4 2 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 2 18 8 -1</_>
     <_>1 2 9 4 2</_>
     <_>10 6 9 4 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 9 4 2 -1</_>
     <_>7 9 2 2 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 10 6 2 -1</_>
     <_>9 10 2 2 3</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 10 4 1 -1</_>
     <_>8 10 2 1 2</_>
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
     <_>1 2 5 6 -1</_>
     <_>1 4 5 2 3</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 0 8 2 -1</_>
     <_>12 0 4 2 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>11 5 3 3 -1</_>
     <_>12 6 1 1 9</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>12 17 8 3 -1</_>
     <_>12 18 8 1 3</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 0 6 1 -1</_>
     <_>5 0 3 1 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 17 18 1 -1</_>
     <_>6 17 6 1 3</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 10 3 2 -1</_>
     <_>8 10 1 2 3</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 2 2 3 -1</_>
     <_>0 3 2 1 3</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 0 13 6 -1</_>
     <_>1 2 13 2 3</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 4 12 10 -1</_>
     <_>0 4 6 5 2</_>
     <_>6 9 6 5 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 2 11 2 -1</_>
     <_>6 3 11 1 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>11 0 2 4 -1</_>
     <_>11 0 1 2 2</_>
     <_>12 2 1 2 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>14 14 4 2 -1</_>
     <_>15 14 2 2 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 0 3 1 -1</_>
     <_>10 0 1 1 3</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>18 6 1 3 -1</_>
     <_>18 7 1 1 3</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 15 12 4 -1</_>
     <_>6 17 12 2 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 3 4 6 -1</_>
     <_>12 3 2 6 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>12 10 3 6 -1</_>
     <_>12 12 3 2 3</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>18 1 2 3 -1</_>
     <_>19 1 1 3 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 4 8 3 -1</_>
     <_>8 5 8 1 3</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 0 2 19 -1</_>
     <_>8 0 1 19 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 7 2 2 -1</_>
     <_>6 7 1 2 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 2 4 9 -1</_>
     <_>10 2 2 9 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>12 16 4 2 -1</_>
     <_>12 16 2 1 2</_>
     <_>14 17 2 1 2</_>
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
     <_>9 10 3 10 -1</_>
     <_>9 15 3 5 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 10 15 2 -1</_>
     <_>5 10 5 2 3</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 1 10 4 -1</_>
     <_>5 1 5 4 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 14 4 6 -1</_>
     <_>2 14 2 6 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 0 13 3 -1</_>
     <_>0 1 13 1 3</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 13 6 6 -1</_>
     <_>3 13 3 3 2</_>
     <_>6 16 3 3 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 14 10 6 -1</_>
     <_>9 14 5 6 2</_>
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
     <_>5 4 11 6 -1</_>
     <_>5 7 11 3 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>14 9 3 1 -1</_>
     <_>15 9 1 1 3</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 10 12 4 -1</_>
     <_>2 10 6 2 2</_>
     <_>8 12 6 2 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 11 7 6 -1</_>
     <_>7 13 7 2 3</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 4 2 12 -1</_>
     <_>10 10 2 6 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>16 1 4 11 -1</_>
     <_>17 1 2 11 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>15 0 2 18 -1</_>
     <_>15 6 2 6 3</_>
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
     <_>3 12 2 3 -1</_>
     <_>3 13 2 1 3</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 6 15 2 -1</_>
     <_>0 7 15 1 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 10 9 8 -1</_>
     <_>6 10 3 8 3</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 14 4 3 -1</_>
     <_>7 15 4 1 3</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 11 2 2 -1</_>
     <_>8 11 1 1 2</_>
     <_>9 12 1 1 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 16 3 3 -1</_>
     <_>5 17 3 1 3</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 4 16 6 -1</_>
     <_>2 4 8 3 2</_>
     <_>10 7 8 3 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 3 10 10 -1</_>
     <_>2 8 10 5 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>15 9 1 3 -1</_>
     <_>15 10 1 1 3</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 0 2 16 -1</_>
     <_>1 0 1 16 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 2 6 16 -1</_>
     <_>1 2 3 8 2</_>
     <_>4 10 3 8 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 6 8 3 -1</_>
     <_>4 6 4 3 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 10 2 6 -1</_>
     <_>9 13 2 3 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 10 4 3 -1</_>
     <_>7 11 4 1 3</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 4 16 6 -1</_>
     <_>6 4 8 6 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 6 3 2 -1</_>
     <_>9 7 3 1 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 11 2 3 -1</_>
     <_>10 12 2 1 3</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 1 2 4 -1</_>
     <_>4 2 2 2 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>18 10 1 3 -1</_>
     <_>18 11 1 1 3</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>14 2 6 12 -1</_>
     <_>17 2 3 12 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 14 2 4 -1</_>
     <_>4 14 1 2 2</_>
     <_>5 16 1 2 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 10 6 8 -1</_>
     <_>6 12 6 4 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 7 3 3 -1</_>
     <_>4 8 3 1 3</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 14 8 4 -1</_>
     <_>7 14 4 4 2</_>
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
     <_>7 5 4 2 -1</_>
     <_>7 6 4 1 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 6 3 3 -1</_>
     <_>11 6 1 3 3</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>11 2 9 17 -1</_>
     <_>14 2 3 17 3</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>12 6 6 14 -1</_>
     <_>12 6 3 7 2</_>
     <_>15 13 3 7 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 18 12 2 -1</_>
     <_>11 18 6 2 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>14 0 6 3 -1</_>
     <_>17 0 3 3 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>12 3 4 8 -1</_>
     <_>12 3 2 4 2</_>
     <_>14 7 2 4 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 2 10 14 -1</_>
     <_>2 2 5 7 2</_>
     <_>7 9 5 7 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>11 14 2 2 -1</_>
     <_>11 14 1 1 2</_>
     <_>12 15 1 1 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 13 12 2 -1</_>
     <_>3 13 6 2 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 2 2 16 -1</_>
     <_>7 2 1 16 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 8 12 5 -1</_>
     <_>7 8 4 5 3</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 6 3 2 -1</_>
     <_>7 7 3 1 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 0 4 18 -1</_>
     <_>12 0 2 18 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 7 12 7 -1</_>
     <_>9 7 4 7 3</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>11 6 4 3 -1</_>
     <_>13 6 2 3 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 7 3 9 -1</_>
     <_>6 10 3 3 3</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 6 4 2 -1</_>
     <_>5 7 4 1 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 1 4 8 -1</_>
     <_>0 1 2 4 2</_>
     <_>2 5 2 4 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 6 4 4 -1</_>
     <_>5 7 4 2 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>13 3 3 12 -1</_>
     <_>13 7 3 4 3</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 7 4 1 -1</_>
     <_>8 7 2 1 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 17 3 3 -1</_>
     <_>8 17 1 3 3</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 10 12 7 -1</_>
     <_>12 10 4 7 3</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 5 9 15 -1</_>
     <_>13 5 3 15 3</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 9 6 3 -1</_>
     <_>11 10 2 1 9</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>11 6 3 9 -1</_>
     <_>12 9 1 3 9</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 8 6 4 -1</_>
     <_>10 8 2 4 3</_>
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
     <_>7 12 6 3 -1</_>
     <_>9 12 2 3 3</_>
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
     <_>13 15 3 3 -1</_>
     <_>13 16 3 1 3</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 7 4 4 -1</_>
     <_>9 7 2 4 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 10 8 9 -1</_>
     <_>6 10 4 9 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 0 2 12 -1</_>
     <_>9 6 2 6 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 0 6 10 -1</_>
     <_>10 5 6 5 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>13 10 2 2 -1</_>
     <_>13 10 1 1 2</_>
     <_>14 11 1 1 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>15 6 4 12 -1</_>
     <_>15 10 4 4 3</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 6 4 3 -1</_>
     <_>4 7 4 1 3</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 16 19 4 -1</_>
     <_>1 18 19 2 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>12 7 3 2 -1</_>
     <_>13 7 1 2 3</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>11 7 8 3 -1</_>
     <_>15 7 4 3 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 7 6 6 -1</_>
     <_>13 7 3 6 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 12 8 4 -1</_>
     <_>10 13 8 2 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 7 4 5 -1</_>
     <_>6 7 2 5 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 5 9 3 -1</_>
     <_>3 6 9 1 3</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 10 10 10 -1</_>
     <_>5 10 5 10 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 5 3 3 -1</_>
     <_>4 6 3 1 3</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 12 7 3 -1</_>
     <_>7 13 7 1 3</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 15 2 3 -1</_>
     <_>5 16 2 1 3</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 8 10 8 -1</_>
     <_>15 8 5 8 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>17 9 1 3 -1</_>
     <_>17 10 1 1 3</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>15 6 2 14 -1</_>
     <_>15 6 1 7 2</_>
     <_>16 13 1 7 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>14 1 3 3 -1</_>
     <_>14 2 3 1 3</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>15 3 4 4 -1</_>
     <_>15 5 4 2 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 0 4 3 -1</_>
     <_>4 0 2 3 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 6 2 10 -1</_>
     <_>9 6 1 5 2</_>
     <_>10 11 1 5 2</_>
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
     <_>10 1 3 1 -1</_>
     <_>11 1 1 1 3</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 5 6 1 -1</_>
     <_>8 5 3 1 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 3 6 8 -1</_>
     <_>8 3 3 4 2</_>
     <_>11 7 3 4 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 7 4 6 -1</_>
     <_>5 7 2 3 2</_>
     <_>7 10 2 3 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 6 8 2 -1</_>
     <_>7 6 4 2 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 7 15 1 -1</_>
     <_>8 7 5 1 3</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 1 2 18 -1</_>
     <_>6 7 2 6 3</_>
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
     <_>6 18 9 2 -1</_>
     <_>9 18 3 2 3</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 5 2 2 -1</_>
     <_>4 5 1 1 2</_>
     <_>5 6 1 1 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 13 4 3 -1</_>
     <_>8 14 4 1 3</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 6 8 7 -1</_>
     <_>7 6 4 7 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 12 2 8 -1</_>
     <_>9 12 1 4 2</_>
     <_>10 16 1 4 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 3 20 14 -1</_>
     <_>10 3 10 14 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 16 3 3 -1</_>
     <_>4 17 1 1 9</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>14 1 2 18 -1</_>
     <_>15 1 1 18 2</_>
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
     <_>9 6 3 4 -1</_>
     <_>10 6 1 4 3</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 3 4 8 -1</_>
     <_>7 3 2 4 2</_>
     <_>9 7 2 4 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 0 3 4 -1</_>
     <_>11 0 1 4 3</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 14 4 6 -1</_>
     <_>0 17 4 3 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>15 17 4 2 -1</_>
     <_>17 17 2 2 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 4 15 16 -1</_>
     <_>7 4 5 16 3</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>16 11 3 3 -1</_>
     <_>16 12 3 1 3</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>12 9 6 9 -1</_>
     <_>14 9 2 9 3</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 3 4 3 -1</_>
     <_>5 3 2 3 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 5 14 12 -1</_>
     <_>0 5 7 6 2</_>
     <_>7 11 7 6 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 0 8 20 -1</_>
     <_>4 0 4 20 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>11 19 9 1 -1</_>
     <_>14 19 3 1 3</_>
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
     <_>8 9 3 9 -1</_>
     <_>9 12 1 3 9</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 2 4 14 -1</_>
     <_>9 9 4 7 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 1 8 8 -1</_>
     <_>7 1 4 8 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>13 0 6 9 -1</_>
     <_>13 3 6 3 3</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 0 10 2 -1</_>
     <_>11 0 5 2 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 3 4 3 -1</_>
     <_>4 4 4 1 3</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 13 3 3 -1</_>
     <_>8 14 3 1 3</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 3 2 3 -1</_>
     <_>8 3 1 3 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 4 10 14 -1</_>
     <_>4 4 5 7 2</_>
     <_>9 11 5 7 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>18 4 2 9 -1</_>
     <_>19 4 1 9 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 7 14 2 -1</_>
     <_>10 7 7 2 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 1 3 2 -1</_>
     <_>7 1 1 2 3</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 2 3 3 -1</_>
     <_>6 2 1 3 3</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 16 4 4 -1</_>
     <_>5 16 2 2 2</_>
     <_>7 18 2 2 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>14 14 2 3 -1</_>
     <_>14 15 2 1 3</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 5 6 5 -1</_>
     <_>7 5 2 5 3</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 11 1 2 -1</_>
     <_>2 12 1 1 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 4 2 4 -1</_>
     <_>11 4 1 4 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 0 3 11 -1</_>
     <_>5 0 1 11 3</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 5 12 7 -1</_>
     <_>11 5 4 7 3</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>12 9 1 6 -1</_>
     <_>12 12 1 3 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>17 8 2 9 -1</_>
     <_>18 8 1 9 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 14 4 6 -1</_>
     <_>0 14 2 3 2</_>
     <_>2 17 2 3 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 7 15 7 -1</_>
     <_>5 7 5 7 3</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 1 18 9 -1</_>
     <_>7 4 6 3 9</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 9 6 10 -1</_>
     <_>0 9 3 5 2</_>
     <_>3 14 3 5 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 0 18 6 -1</_>
     <_>8 0 6 6 3</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 5 6 10 -1</_>
     <_>7 5 3 10 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 10 6 5 -1</_>
     <_>8 10 2 5 3</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>12 8 3 7 -1</_>
     <_>13 8 1 7 3</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 7 7 4 -1</_>
     <_>9 9 7 2 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>11 5 3 9 -1</_>
     <_>11 8 3 3 3</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 17 7 3 -1</_>
     <_>8 18 7 1 3</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 0 18 1 -1</_>
     <_>6 0 6 1 3</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 17 4 2 -1</_>
     <_>10 17 2 1 2</_>
     <_>12 18 2 1 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 2 3 1 -1</_>
     <_>5 2 1 1 3</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 0 2 4 -1</_>
     <_>3 2 2 2 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 9 4 9 -1</_>
     <_>7 9 2 9 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 9 16 6 -1</_>
     <_>2 9 8 3 2</_>
     <_>10 12 8 3 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>12 9 6 5 -1</_>
     <_>14 9 2 5 3</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 16 4 4 -1</_>
     <_>1 16 2 2 2</_>
     <_>3 18 2 2 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 0 15 6 -1</_>
     <_>5 2 5 2 9</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>11 5 1 3 -1</_>
     <_>11 6 1 1 3</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 2 10 3 -1</_>
     <_>11 2 5 3 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 2 19 6 -1</_>
     <_>0 4 19 2 3</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 10 14 8 -1</_>
     <_>5 10 7 4 2</_>
     <_>12 14 7 4 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>11 15 1 3 -1</_>
     <_>11 16 1 1 3</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 13 15 4 -1</_>
     <_>0 15 15 2 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 15 10 2 -1</_>
     <_>7 15 5 1 2</_>
     <_>12 16 5 1 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 6 3 5 -1</_>
     <_>10 6 1 5 3</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 13 5 4 -1</_>
     <_>3 14 5 2 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 3 4 9 -1</_>
     <_>8 6 4 3 3</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 1 4 16 -1</_>
     <_>6 5 4 8 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 2 8 2 -1</_>
     <_>2 2 4 2 2</_>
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
     <_>14 4 2 2 -1</_>
     <_>14 4 1 1 2</_>
     <_>15 5 1 1 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>12 0 4 6 -1</_>
     <_>12 0 2 3 2</_>
     <_>14 3 2 3 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>15 1 2 9 -1</_>
     <_>15 4 2 3 3</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 12 3 8 -1</_>
     <_>9 14 3 4 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 13 8 3 -1</_>
     <_>4 14 8 1 3</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 14 15 6 -1</_>
     <_>3 16 15 2 3</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>16 0 4 8 -1</_>
     <_>16 0 2 4 2</_>
     <_>18 4 2 4 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 10 1 2 -1</_>
     <_>4 11 1 1 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 3 12 7 -1</_>
     <_>13 3 6 7 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 3 6 10 -1</_>
     <_>13 3 3 10 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 9 18 6 -1</_>
     <_>11 9 9 6 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 10 4 3 -1</_>
     <_>9 11 4 1 3</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>18 4 2 2 -1</_>
     <_>18 4 1 1 2</_>
     <_>19 5 1 1 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>13 6 3 4 -1</_>
     <_>13 8 3 2 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 1 2 2 -1</_>
     <_>7 1 1 1 2</_>
     <_>8 2 1 1 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 10 3 9 -1</_>
     <_>8 13 3 3 3</_>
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
     <_>5 13 9 6 -1</_>
     <_>8 13 3 6 3</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 7 9 2 -1</_>
     <_>9 8 9 1 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 5 4 12 -1</_>
     <_>9 5 2 6 2</_>
     <_>11 11 2 6 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 3 7 8 -1</_>
     <_>10 7 7 4 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 0 2 3 -1</_>
     <_>1 1 2 1 3</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 4 18 10 -1</_>
     <_>2 4 9 5 2</_>
     <_>11 9 9 5 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>17 11 1 9 -1</_>
     <_>17 14 1 3 3</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 9 1 9 -1</_>
     <_>0 12 1 3 3</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>13 3 3 2 -1</_>
     <_>14 3 1 2 3</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 6 14 8 -1</_>
     <_>2 10 14 4 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>16 16 2 4 -1</_>
     <_>16 16 1 2 2</_>
     <_>17 18 1 2 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>16 9 4 7 -1</_>
     <_>18 9 2 7 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 9 4 8 -1</_>
     <_>11 9 2 8 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 9 8 6 -1</_>
     <_>10 9 4 3 2</_>
     <_>14 12 4 3 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 12 18 5 -1</_>
     <_>8 12 6 5 3</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 11 4 5 -1</_>
     <_>8 11 2 5 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 12 12 6 -1</_>
     <_>5 12 4 6 3</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 7 4 2 -1</_>
     <_>9 7 2 2 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 1 3 15 -1</_>
     <_>8 1 1 15 3</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 7 3 3 -1</_>
     <_>10 8 3 1 3</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 13 1 3 -1</_>
     <_>8 14 1 1 3</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 3 9 4 -1</_>
     <_>10 3 3 4 3</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 1 3 1 -1</_>
     <_>10 1 1 1 3</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 10 10 4 -1</_>
     <_>4 11 10 2 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>13 7 3 3 -1</_>
     <_>13 8 3 1 3</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 6 3 2 -1</_>
     <_>7 6 1 2 3</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 9 4 10 -1</_>
     <_>7 14 4 5 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 8 1 12 -1</_>
     <_>10 12 1 4 3</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>17 4 2 15 -1</_>
     <_>17 9 2 5 3</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 5 6 8 -1</_>
     <_>9 5 3 8 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>12 2 8 18 -1</_>
     <_>12 8 8 6 3</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>14 2 6 6 -1</_>
     <_>14 4 6 2 3</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 7 20 13 -1</_>
     <_>10 7 10 13 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 6 4 4 -1</_>
     <_>10 6 2 2 2</_>
     <_>12 8 2 2 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 7 3 3 -1</_>
     <_>9 7 1 3 3</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 5 10 6 -1</_>
     <_>9 7 10 2 3</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 13 6 4 -1</_>
     <_>10 15 6 2 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 5 6 6 -1</_>
     <_>7 5 3 3 2</_>
     <_>10 8 3 3 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 9 2 2 -1</_>
     <_>8 9 1 1 2</_>
     <_>9 10 1 1 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>12 2 8 3 -1</_>
     <_>12 3 8 1 3</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 11 8 8 -1</_>
     <_>5 15 8 4 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 4 2 6 -1</_>
     <_>5 4 1 3 2</_>
     <_>6 7 1 3 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 0 10 6 -1</_>
     <_>0 0 5 3 2</_>
     <_>5 3 5 3 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 1 3 9 -1</_>
     <_>6 1 1 9 3</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 11 8 6 -1</_>
     <_>4 11 4 3 2</_>
     <_>8 14 4 3 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 4 5 16 -1</_>
     <_>3 12 5 8 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 3 4 3 -1</_>
     <_>5 4 4 1 3</_>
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
     <_>0 4 7 6 -1</_>
     <_>0 7 7 3 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 7 6 3 -1</_>
     <_>5 7 2 3 3</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>12 6 5 3 -1</_>
     <_>12 7 5 1 3</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>14 5 2 2 -1</_>
     <_>14 5 1 1 2</_>
     <_>15 6 1 1 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>13 5 4 6 -1</_>
     <_>13 8 4 3 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 8 8 12 -1</_>
     <_>10 14 8 6 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 10 6 7 -1</_>
     <_>11 10 2 7 3</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>12 17 6 2 -1</_>
     <_>14 17 2 2 3</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 11 8 4 -1</_>
     <_>4 11 4 4 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 13 1 4 -1</_>
     <_>3 15 1 2 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 5 11 6 -1</_>
     <_>1 8 11 3 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 16 2 3 -1</_>
     <_>3 17 2 1 3</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 2 6 16 -1</_>
     <_>10 2 3 8 2</_>
     <_>13 10 3 8 2</_>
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
     <_>13 2 2 2 -1</_>
     <_>13 2 1 1 2</_>
     <_>14 3 1 1 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 1 10 14 -1</_>
     <_>6 1 5 14 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>14 7 1 2 -1</_>
     <_>14 8 1 1 2</_>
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
     <_>15 5 4 10 -1</_>
     <_>15 5 2 5 2</_>
     <_>17 10 2 5 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>16 10 4 7 -1</_>
     <_>18 10 2 7 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 12 10 6 -1</_>
     <_>0 12 5 3 2</_>
     <_>5 15 5 3 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 1 3 6 -1</_>
     <_>9 1 1 6 3</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 4 6 4 -1</_>
     <_>7 4 2 4 3</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>17 7 2 12 -1</_>
     <_>17 13 2 6 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>13 2 6 13 -1</_>
     <_>15 2 2 13 3</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 14 2 6 -1</_>
     <_>0 14 1 3 2</_>
     <_>1 17 1 3 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 9 20 8 -1</_>
     <_>0 9 10 4 2</_>
     <_>10 13 10 4 2</_>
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
     <_>5 0 8 6 -1</_>
     <_>5 2 8 2 3</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 8 8 4 -1</_>
     <_>6 8 4 4 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 2 11 2 -1</_>
     <_>0 3 11 1 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>11 16 2 2 -1</_>
     <_>11 16 1 1 2</_>
     <_>12 17 1 1 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>11 4 7 8 -1</_>
     <_>11 8 7 4 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>12 14 8 6 -1</_>
     <_>12 14 4 3 2</_>
     <_>16 17 4 3 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 12 5 6 -1</_>
     <_>4 14 5 2 3</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 14 2 3 -1</_>
     <_>1 14 1 3 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 2 12 1 -1</_>
     <_>8 2 4 1 3</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 0 3 6 -1</_>
     <_>7 0 1 6 3</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>13 6 5 12 -1</_>
     <_>13 9 5 6 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 3 4 14 -1</_>
     <_>2 10 4 7 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 0 2 2 -1</_>
     <_>2 0 1 2 2</_>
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
     <_>9 11 3 5 -1</_>
     <_>10 11 1 5 3</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 0 4 12 -1</_>
     <_>9 6 4 6 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 0 3 6 -1</_>
     <_>9 0 1 6 3</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 0 10 6 -1</_>
     <_>9 0 5 3 2</_>
     <_>14 3 5 3 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 3 4 12 -1</_>
     <_>12 3 2 12 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 8 2 6 -1</_>
     <_>9 8 1 3 2</_>
     <_>10 11 1 3 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>15 0 2 2 -1</_>
     <_>16 0 1 2 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 6 2 7 -1</_>
     <_>11 6 1 7 2</_>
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
     <_>4 3 14 9 -1</_>
     <_>4 6 14 3 3</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 10 11 2 -1</_>
     <_>4 11 11 1 2</_>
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
     <_>2 0 15 16 -1</_>
     <_>2 4 15 8 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 12 2 6 -1</_>
     <_>1 15 2 3 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 2 12 12 -1</_>
     <_>7 2 6 6 2</_>
     <_>13 8 6 6 2</_>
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
     <_>2 2 3 18 -1</_>
     <_>3 2 1 18 3</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 1 4 14 -1</_>
     <_>8 1 2 7 2</_>
     <_>10 8 2 7 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>11 7 2 10 -1</_>
     <_>11 12 2 5 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 3 4 6 -1</_>
     <_>2 5 4 2 3</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 9 3 9 -1</_>
     <_>8 12 1 3 9</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 5 12 3 -1</_>
     <_>10 6 4 1 9</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 5 6 8 -1</_>
     <_>2 5 3 4 2</_>
     <_>5 9 3 4 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 18 14 2 -1</_>
     <_>7 18 7 2 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 1 2 2 -1</_>
     <_>4 1 1 1 2</_>
     <_>5 2 1 1 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 12 2 6 -1</_>
     <_>8 15 2 3 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 8 1 2 -1</_>
     <_>1 9 1 1 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 7 14 4 -1</_>
     <_>3 8 14 2 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 4 2 2 -1</_>
     <_>10 4 1 1 2</_>
     <_>11 5 1 1 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 0 16 16 -1</_>
     <_>4 0 8 8 2</_>
     <_>12 8 8 8 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 13 3 3 -1</_>
     <_>10 14 3 1 3</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 2 3 16 -1</_>
     <_>6 2 1 16 3</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 9 8 3 -1</_>
     <_>8 10 8 1 3</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>17 3 2 16 -1</_>
     <_>18 3 1 16 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 13 8 3 -1</_>
     <_>7 14 8 1 3</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 10 5 4 -1</_>
     <_>9 11 5 2 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 10 4 4 -1</_>
     <_>9 11 4 2 2</_>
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
     <_>2 7 12 4 -1</_>
     <_>6 7 4 4 3</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>12 7 1 2 -1</_>
     <_>12 8 1 1 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 0 12 6 -1</_>
     <_>5 0 6 3 2</_>
     <_>11 3 6 3 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 7 9 6 -1</_>
     <_>1 10 9 3 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 1 6 12 -1</_>
     <_>11 5 2 4 9</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 16 3 2 -1</_>
     <_>10 16 1 2 3</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>12 1 6 18 -1</_>
     <_>12 7 6 6 3</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 1 7 2 -1</_>
     <_>1 2 7 1 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>12 6 5 6 -1</_>
     <_>12 8 5 2 3</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 6 10 4 -1</_>
     <_>6 6 5 2 2</_>
     <_>11 8 5 2 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>11 5 4 6 -1</_>
     <_>11 8 4 3 2</_>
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
     <_>5 6 6 1 -1</_>
     <_>8 6 3 1 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>13 10 7 4 -1</_>
     <_>13 11 7 2 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 14 4 6 -1</_>
     <_>7 17 4 3 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 7 6 6 -1</_>
     <_>10 9 2 2 9</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 14 1 3 -1</_>
     <_>9 15 1 1 3</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 1 3 2 -1</_>
     <_>9 1 1 2 3</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 2 1 4 -1</_>
     <_>10 4 1 2 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 0 4 4 -1</_>
     <_>7 2 4 2 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 19 15 1 -1</_>
     <_>7 19 5 1 3</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>13 6 6 2 -1</_>
     <_>13 6 3 1 2</_>
     <_>16 7 3 1 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>12 5 6 12 -1</_>
     <_>12 11 6 6 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 15 2 3 -1</_>
     <_>1 16 2 1 3</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 1 14 2 -1</_>
     <_>3 1 7 1 2</_>
     <_>10 2 7 1 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 14 1 6 -1</_>
     <_>0 16 1 2 3</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 6 6 4 -1</_>
     <_>3 6 3 2 2</_>
     <_>6 8 3 2 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>12 0 6 20 -1</_>
     <_>15 0 3 20 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 9 7 3 -1</_>
     <_>10 10 7 1 3</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 6 2 3 -1</_>
     <_>5 7 2 1 3</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 1 8 14 -1</_>
     <_>3 8 8 7 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 8 16 6 -1</_>
     <_>1 8 8 3 2</_>
     <_>9 11 8 3 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 11 7 6 -1</_>
     <_>2 13 7 2 3</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 14 2 3 -1</_>
     <_>9 15 2 1 3</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 0 1 18 -1</_>
     <_>4 9 1 9 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>16 14 4 6 -1</_>
     <_>16 17 4 3 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 5 12 5 -1</_>
     <_>7 5 4 5 3</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 16 18 4 -1</_>
     <_>8 16 6 4 3</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>16 13 1 3 -1</_>
     <_>16 14 1 1 3</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 5 12 10 -1</_>
     <_>8 5 6 10 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>13 11 3 6 -1</_>
     <_>14 13 1 2 9</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 4 14 4 -1</_>
     <_>0 5 14 2 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 5 20 3 -1</_>
     <_>5 5 10 3 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>14 10 3 2 -1</_>
     <_>15 10 1 2 3</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 0 2 10 -1</_>
     <_>4 0 1 5 2</_>
     <_>5 5 1 5 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 8 4 3 -1</_>
     <_>8 8 2 3 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 3 9 2 -1</_>
     <_>3 3 3 2 3</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 0 19 3 -1</_>
     <_>1 1 19 1 3</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 2 4 18 -1</_>
     <_>2 2 2 18 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 14 6 2 -1</_>
     <_>8 14 2 2 3</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>15 10 1 10 -1</_>
     <_>15 15 1 5 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 12 2 6 -1</_>
     <_>6 15 2 3 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 2 3 11 -1</_>
     <_>4 2 1 11 3</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 1 13 4 -1</_>
     <_>3 2 13 2 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 0 4 10 -1</_>
     <_>0 5 4 5 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>15 1 4 18 -1</_>
     <_>17 1 2 18 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 4 4 2 -1</_>
     <_>1 4 2 2 2</_>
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
     <_>1 0 2 8 -1</_>
     <_>1 0 1 4 2</_>
     <_>2 4 1 4 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 1 14 4 -1</_>
     <_>4 1 7 2 2</_>
     <_>11 3 7 2 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 8 8 7 -1</_>
     <_>6 8 4 7 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>15 6 4 2 -1</_>
     <_>17 6 2 2 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>16 12 4 6 -1</_>
     <_>16 12 2 3 2</_>
     <_>18 15 2 3 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 17 12 2 -1</_>
     <_>7 17 4 2 3</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>14 4 6 8 -1</_>
     <_>16 4 2 8 3</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 13 8 3 -1</_>
     <_>5 14 8 1 3</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 13 3 4 -1</_>
     <_>9 13 1 4 3</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 10 4 4 -1</_>
     <_>7 11 4 2 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 7 3 9 -1</_>
     <_>2 10 1 3 9</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>12 3 4 15 -1</_>
     <_>14 3 2 15 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 10 4 2 -1</_>
     <_>4 11 4 1 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>12 0 2 7 -1</_>
     <_>13 0 1 7 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>12 0 3 1 -1</_>
     <_>13 0 1 1 3</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>16 5 4 12 -1</_>
     <_>16 5 2 6 2</_>
     <_>18 11 2 6 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 0 16 2 -1</_>
     <_>4 0 8 2 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 13 6 1 -1</_>
     <_>6 13 2 1 3</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>13 5 1 3 -1</_>
     <_>13 6 1 1 3</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 10 4 2 -1</_>
     <_>2 11 4 1 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 5 3 8 -1</_>
     <_>4 5 1 8 3</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 3 2 16 -1</_>
     <_>9 3 1 8 2</_>
     <_>10 11 1 8 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 1 10 6 -1</_>
     <_>6 1 5 3 2</_>
     <_>11 4 5 3 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 5 3 3 -1</_>
     <_>9 5 1 3 3</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>15 4 4 7 -1</_>
     <_>16 4 2 7 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 2 11 9 -1</_>
     <_>5 5 11 3 3</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 3 10 16 -1</_>
     <_>6 3 5 16 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 0 2 2 -1</_>
     <_>1 0 1 2 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 13 4 2 -1</_>
     <_>6 13 2 1 2</_>
     <_>8 14 2 1 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 7 2 9 -1</_>
     <_>9 10 2 3 3</_>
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
     <_>4 7 11 6 -1</_>
     <_>4 9 11 2 3</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 1 11 3 -1</_>
     <_>1 2 11 1 3</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 6 3 3 -1</_>
     <_>9 6 1 3 3</_>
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
     <_>11 9 8 8 -1</_>
     <_>11 11 8 4 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 4 10 10 -1</_>
     <_>8 9 10 5 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 12 5 2 -1</_>
     <_>1 13 5 1 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>12 13 1 4 -1</_>
     <_>12 14 1 2 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 5 10 4 -1</_>
     <_>1 7 10 2 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 3 10 4 -1</_>
     <_>5 3 5 2 2</_>
     <_>10 5 5 2 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 0 8 18 -1</_>
     <_>8 0 4 18 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 4 12 9 -1</_>
     <_>8 7 4 3 9</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>12 5 7 2 -1</_>
     <_>12 6 7 1 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>15 16 4 3 -1</_>
     <_>15 17 4 1 3</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>11 5 3 6 -1</_>
     <_>12 5 1 6 3</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>12 10 8 7 -1</_>
     <_>16 10 4 7 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 4 2 12 -1</_>
     <_>3 7 2 6 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 8 4 4 -1</_>
     <_>2 8 2 4 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 10 3 4 -1</_>
     <_>5 12 3 2 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 16 6 3 -1</_>
     <_>5 17 6 1 3</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 3 20 13 -1</_>
     <_>5 3 10 13 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 16 4 3 -1</_>
     <_>0 17 4 1 3</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 14 2 3 -1</_>
     <_>8 15 2 1 3</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 8 8 7 -1</_>
     <_>14 8 4 7 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>14 2 4 6 -1</_>
     <_>14 2 2 3 2</_>
     <_>16 5 2 3 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>14 4 2 2 -1</_>
     <_>15 4 1 2 2</_>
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
     <_>6 1 12 12 -1</_>
     <_>10 5 4 4 9</_>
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
     <_>10 9 2 4 -1</_>
     <_>10 11 2 2 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 4 5 3 -1</_>
     <_>2 5 5 1 3</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 15 7 3 -1</_>
     <_>1 16 7 1 3</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 5 5 4 -1</_>
     <_>2 7 5 2 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 13 7 4 -1</_>
     <_>3 15 7 2 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 9 2 2 -1</_>
     <_>6 9 1 2 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 0 1 20 -1</_>
     <_>1 5 1 10 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 0 3 8 -1</_>
     <_>6 4 3 4 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 5 20 13 -1</_>
     <_>5 5 10 13 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 7 15 4 -1</_>
     <_>3 8 15 2 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 12 2 2 -1</_>
     <_>6 12 1 1 2</_>
     <_>7 13 1 1 2</_>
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
     <_>9 9 3 2 -1</_>
     <_>9 10 3 1 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>16 2 3 10 -1</_>
     <_>17 2 1 10 3</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 2 13 10 -1</_>
     <_>6 7 13 5 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>11 0 2 16 -1</_>
     <_>12 0 1 16 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 6 4 5 -1</_>
     <_>10 6 2 5 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 9 3 11 -1</_>
     <_>1 9 1 11 3</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 6 4 4 -1</_>
     <_>9 8 4 2 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 6 3 3 -1</_>
     <_>9 7 3 1 3</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 1 14 1 -1</_>
     <_>11 1 7 1 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>11 6 2 13 -1</_>
     <_>12 6 1 13 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 5 5 2 -1</_>
     <_>5 6 5 1 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 3 6 2 -1</_>
     <_>9 3 2 2 3</_>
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
     <_>1 2 16 14 -1</_>
     <_>9 2 8 14 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 12 6 2 -1</_>
     <_>8 12 3 2 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 5 6 15 -1</_>
     <_>9 10 6 5 3</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 13 6 6 -1</_>
     <_>2 15 6 2 3</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 13 16 3 -1</_>
     <_>5 13 8 3 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 14 12 3 -1</_>
     <_>5 14 4 3 3</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>11 11 2 2 -1</_>
     <_>11 11 1 1 2</_>
     <_>12 12 1 1 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 6 6 3 -1</_>
     <_>4 6 2 3 3</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 11 3 2 -1</_>
     <_>11 11 1 2 3</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 0 8 12 -1</_>
     <_>0 6 8 6 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 2 2 6 -1</_>
     <_>2 2 1 3 2</_>
     <_>3 5 1 3 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 4 15 9 -1</_>
     <_>9 7 5 3 9</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>14 7 2 2 -1</_>
     <_>15 7 1 2 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 0 3 5 -1</_>
     <_>10 0 1 5 3</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 1 16 19 -1</_>
     <_>6 1 8 19 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 5 18 15 -1</_>
     <_>9 5 9 15 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>12 2 3 16 -1</_>
     <_>13 2 1 16 3</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 5 6 3 -1</_>
     <_>10 6 6 1 3</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 16 13 3 -1</_>
     <_>6 17 13 1 3</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>17 5 3 3 -1</_>
     <_>17 6 3 1 3</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>13 16 6 3 -1</_>
     <_>13 17 6 1 3</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>12 5 8 6 -1</_>
     <_>12 7 8 2 3</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 12 4 8 -1</_>
     <_>5 16 4 4 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>11 6 8 6 -1</_>
     <_>11 8 8 2 3</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 2 12 11 -1</_>
     <_>4 2 6 11 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 3 18 9 -1</_>
     <_>8 6 6 3 9</_>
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
     <_>8 9 4 3 -1</_>
     <_>8 10 4 1 3</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 2 3 9 -1</_>
     <_>10 5 1 3 9</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 9 6 1 -1</_>
     <_>9 9 2 1 3</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 10 2 8 -1</_>
     <_>9 12 2 4 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 3 8 4 -1</_>
     <_>6 5 8 2 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 3 3 2 -1</_>
     <_>1 4 3 1 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>15 16 2 4 -1</_>
     <_>15 18 2 2 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>11 15 5 4 -1</_>
     <_>11 17 5 2 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 2 6 10 -1</_>
     <_>4 2 2 10 3</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>16 4 2 1 -1</_>
     <_>17 4 1 1 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>12 0 8 20 -1</_>
     <_>14 0 4 20 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 2 9 2 -1</_>
     <_>9 2 3 2 3</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 0 10 18 -1</_>
     <_>7 0 5 9 2</_>
     <_>12 9 5 9 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 6 7 2 -1</_>
     <_>4 7 7 1 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 7 2 3 -1</_>
     <_>10 8 2 1 3</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 9 3 1 -1</_>
     <_>11 9 1 1 3</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 6 2 6 -1</_>
     <_>4 6 1 3 2</_>
     <_>5 9 1 3 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>13 7 2 2 -1</_>
     <_>13 8 2 1 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 2 2 10 -1</_>
     <_>5 7 2 5 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 17 7 3 -1</_>
     <_>1 18 7 1 3</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 0 10 3 -1</_>
     <_>5 0 5 3 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 9 4 8 -1</_>
     <_>2 9 2 4 2</_>
     <_>4 13 2 4 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 0 6 11 -1</_>
     <_>5 0 2 11 3</_>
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
     <_>11 6 5 12 -1</_>
     <_>11 9 5 6 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 13 3 6 -1</_>
     <_>9 16 3 3 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 9 3 2 -1</_>
     <_>11 9 1 2 3</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>12 1 2 9 -1</_>
     <_>13 1 1 9 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 6 6 9 -1</_>
     <_>8 9 2 3 9</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 4 12 14 -1</_>
     <_>8 4 4 14 3</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 10 2 2 -1</_>
     <_>0 11 2 1 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 8 6 4 -1</_>
     <_>6 8 3 2 2</_>
     <_>9 10 3 2 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 2 3 3 -1</_>
     <_>9 2 1 3 3</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 8 14 2 -1</_>
     <_>10 8 7 2 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 9 1 2 -1</_>
     <_>10 10 1 1 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 1 3 9 -1</_>
     <_>9 4 3 3 3</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 2 15 3 -1</_>
     <_>6 3 5 1 9</_>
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
     <_>7 3 13 6 -1</_>
     <_>7 6 13 3 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 7 2 2 -1</_>
     <_>10 7 1 1 2</_>
     <_>11 8 1 1 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>12 5 3 2 -1</_>
     <_>13 5 1 2 3</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 0 4 20 -1</_>
     <_>0 0 2 10 2</_>
     <_>2 10 2 10 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 2 15 5 -1</_>
     <_>9 2 5 5 3</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 6 2 3 -1</_>
     <_>0 7 2 1 3</_>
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
     <_>1 4 2 10 -1</_>
     <_>2 4 1 10 2</_>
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
     <_>4 0 16 1 -1</_>
     <_>8 0 8 1 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 13 6 6 -1</_>
     <_>4 13 3 3 2</_>
     <_>7 16 3 3 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>12 3 3 2 -1</_>
     <_>12 4 3 1 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>12 4 3 1 -1</_>
     <_>13 4 1 1 3</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 9 3 1 -1</_>
     <_>5 9 1 1 3</_>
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
     <_>4 1 14 2 -1</_>
     <_>4 1 7 1 2</_>
     <_>11 2 7 1 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 7 4 3 -1</_>
     <_>2 8 4 1 3</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>11 4 8 9 -1</_>
     <_>11 7 8 3 3</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 3 18 14 -1</_>
     <_>2 10 18 7 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 4 3 4 -1</_>
     <_>9 4 1 4 3</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 7 8 5 -1</_>
     <_>7 7 4 5 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 3 6 3 -1</_>
     <_>5 4 2 1 9</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 3 9 3 -1</_>
     <_>7 3 3 3 3</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 6 10 12 -1</_>
     <_>4 6 5 6 2</_>
     <_>9 12 5 6 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 1 8 6 -1</_>
     <_>4 1 4 3 2</_>
     <_>8 4 4 3 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 13 10 4 -1</_>
     <_>5 13 5 2 2</_>
     <_>10 15 5 2 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 3 1 14 -1</_>
     <_>2 10 1 7 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 0 4 11 -1</_>
     <_>8 0 2 11 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 10 8 8 -1</_>
     <_>2 10 4 4 2</_>
     <_>6 14 4 4 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>13 4 2 3 -1</_>
     <_>13 5 2 1 3</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>14 1 3 8 -1</_>
     <_>14 3 3 4 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 4 15 12 -1</_>
     <_>1 8 15 4 3</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 4 9 3 -1</_>
     <_>9 5 3 1 9</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 2 4 17 -1</_>
     <_>6 2 2 17 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>11 5 6 6 -1</_>
     <_>11 8 6 3 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 14 3 2 -1</_>
     <_>9 15 3 1 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>17 13 1 4 -1</_>
     <_>17 15 1 2 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>11 2 2 7 -1</_>
     <_>12 2 1 7 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 13 2 2 -1</_>
     <_>6 13 1 1 2</_>
     <_>7 14 1 1 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 8 3 3 -1</_>
     <_>6 9 3 1 3</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 5 9 6 -1</_>
     <_>0 7 9 2 3</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 13 1 3 -1</_>
     <_>9 14 1 1 3</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 3 3 4 -1</_>
     <_>6 3 1 4 3</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 12 4 4 -1</_>
     <_>10 14 4 2 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 0 4 10 -1</_>
     <_>5 0 2 10 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>13 1 6 5 -1</_>
     <_>16 1 3 5 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 1 4 19 -1</_>
     <_>3 1 2 19 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 0 16 4 -1</_>
     <_>1 0 8 2 2</_>
     <_>9 2 8 2 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 14 3 3 -1</_>
     <_>1 15 3 1 3</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 0 15 1 -1</_>
     <_>5 0 5 1 3</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 11 10 9 -1</_>
     <_>15 11 5 9 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 1 12 7 -1</_>
     <_>8 1 6 7 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>16 10 2 4 -1</_>
     <_>16 11 2 2 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>18 3 2 6 -1</_>
     <_>18 3 1 3 2</_>
     <_>19 6 1 3 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 9 4 2 -1</_>
     <_>9 9 2 2 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>14 12 2 2 -1</_>
     <_>15 12 1 2 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 10 10 2 -1</_>
     <_>13 10 5 2 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 0 1 18 -1</_>
     <_>8 6 1 6 3</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 16 1 4 -1</_>
     <_>2 18 1 2 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 6 11 4 -1</_>
     <_>7 8 11 2 2</_>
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
     <_>5 2 12 6 -1</_>
     <_>5 2 6 3 2</_>
     <_>11 5 6 3 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 4 12 3 -1</_>
     <_>14 4 6 3 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 4 12 16 -1</_>
     <_>8 4 4 16 3</_>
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
     <_>1 6 14 12 -1</_>
     <_>1 10 14 4 3</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>12 3 3 6 -1</_>
     <_>13 3 1 6 3</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 7 5 6 -1</_>
     <_>3 10 5 3 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 1 16 10 -1</_>
     <_>1 6 16 5 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 2 12 17 -1</_>
     <_>10 2 6 17 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 0 15 2 -1</_>
     <_>5 1 15 1 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 11 1 3 -1</_>
     <_>10 12 1 1 3</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 1 8 12 -1</_>
     <_>7 7 8 6 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 13 4 6 -1</_>
     <_>9 15 4 2 3</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 7 12 6 -1</_>
     <_>8 9 4 2 9</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 6 10 8 -1</_>
     <_>9 6 5 4 2</_>
     <_>14 10 5 4 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 10 1 6 -1</_>
     <_>9 13 1 3 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>15 6 4 12 -1</_>
     <_>15 12 4 6 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 3 5 6 -1</_>
     <_>0 5 5 2 3</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>11 5 9 15 -1</_>
     <_>14 10 3 5 9</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>14 0 2 12 -1</_>
     <_>14 0 1 6 2</_>
     <_>15 6 1 6 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 2 8 13 -1</_>
     <_>12 2 4 13 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 6 12 4 -1</_>
     <_>7 6 6 4 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>13 14 3 6 -1</_>
     <_>14 16 1 2 9</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 2 15 8 -1</_>
     <_>3 6 15 4 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>18 2 2 5 -1</_>
     <_>19 2 1 5 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 3 12 16 -1</_>
     <_>3 3 6 16 2</_>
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
     <_>6 1 4 8 -1</_>
     <_>6 1 2 4 2</_>
     <_>8 5 2 4 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 1 20 18 -1</_>
     <_>0 1 10 9 2</_>
     <_>10 10 10 9 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>16 3 4 4 -1</_>
     <_>16 4 4 2 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 4 9 10 -1</_>
     <_>3 4 3 10 3</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 0 2 2 -1</_>
     <_>1 0 1 1 2</_>
     <_>2 1 1 1 2</_>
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
     <_>3 0 2 2 -1</_>
     <_>4 0 1 2 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 18 3 1 -1</_>
     <_>9 18 1 1 3</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 0 9 2 -1</_>
     <_>2 1 9 1 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>12 15 1 3 -1</_>
     <_>12 16 1 1 3</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 3 15 3 -1</_>
     <_>6 4 5 1 9</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>13 16 2 1 -1</_>
     <_>14 16 1 1 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 4 2 14 -1</_>
     <_>0 4 1 7 2</_>
     <_>1 11 1 7 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 9 12 4 -1</_>
     <_>6 11 12 2 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 4 11 15 -1</_>
     <_>8 9 11 5 3</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 8 12 3 -1</_>
     <_>6 9 12 1 3</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 0 12 10 -1</_>
     <_>5 5 12 5 2</_>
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
     <_>11 9 4 2 -1</_>
     <_>11 9 2 1 2</_>
     <_>13 10 2 1 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 15 2 3 -1</_>
     <_>9 16 2 1 3</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 0 6 3 -1</_>
     <_>8 1 2 1 9</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 14 2 2 -1</_>
     <_>8 14 1 1 2</_>
     <_>9 15 1 1 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 5 3 10 -1</_>
     <_>10 10 3 5 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 7 3 12 -1</_>
     <_>4 13 3 6 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 8 6 3 -1</_>
     <_>6 8 2 3 3</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>12 1 2 18 -1</_>
     <_>12 1 1 9 2</_>
     <_>13 10 1 9 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 11 12 7 -1</_>
     <_>10 11 4 7 3</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 12 2 3 -1</_>
     <_>4 13 2 1 3</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 18 7 2 -1</_>
     <_>1 19 7 1 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 17 4 1 -1</_>
     <_>3 17 2 1 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 9 4 5 -1</_>
     <_>9 9 2 5 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 9 16 10 -1</_>
     <_>7 9 8 10 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 3 2 12 -1</_>
     <_>0 3 1 6 2</_>
     <_>1 9 1 6 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>11 12 2 2 -1</_>
     <_>11 12 1 1 2</_>
     <_>12 13 1 1 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 13 9 1 -1</_>
     <_>10 13 3 1 3</_>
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
     <_>6 0 10 20 -1</_>
     <_>6 0 5 10 2</_>
     <_>11 10 5 10 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 16 8 4 -1</_>
     <_>9 16 4 2 2</_>
     <_>13 18 4 2 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 4 4 13 -1</_>
     <_>4 4 2 13 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 1 4 4 -1</_>
     <_>4 1 2 4 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>16 11 3 3 -1</_>
     <_>17 12 1 1 9</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 2 6 13 -1</_>
     <_>7 2 3 13 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 0 4 5 -1</_>
     <_>2 0 2 5 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 1 6 3 -1</_>
     <_>9 1 2 3 3</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>14 1 3 4 -1</_>
     <_>15 1 1 4 3</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 0 5 2 -1</_>
     <_>8 1 5 1 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 3 14 2 -1</_>
     <_>5 3 7 1 2</_>
     <_>12 4 7 1 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 12 8 1 -1</_>
     <_>5 12 4 1 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 0 6 18 -1</_>
     <_>12 0 3 18 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 16 12 3 -1</_>
     <_>5 16 6 3 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 18 4 2 -1</_>
     <_>5 18 2 2 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 14 4 4 -1</_>
     <_>5 14 2 2 2</_>
     <_>7 16 2 2 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 14 3 2 -1</_>
     <_>4 15 3 1 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>16 3 3 8 -1</_>
     <_>17 3 1 8 3</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 8 3 2 -1</_>
     <_>11 8 1 2 3</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>13 14 2 2 -1</_>
     <_>13 14 1 1 2</_>
     <_>14 15 1 1 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 9 6 10 -1</_>
     <_>7 9 3 10 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 13 4 3 -1</_>
     <_>11 13 2 3 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>13 15 2 2 -1</_>
     <_>13 16 2 1 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 2 12 16 -1</_>
     <_>5 2 6 8 2</_>
     <_>11 10 6 8 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 9 16 3 -1</_>
     <_>1 10 16 1 3</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 7 1 3 -1</_>
     <_>8 8 1 1 3</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 10 5 9 -1</_>
     <_>9 13 5 3 3</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 5 6 4 -1</_>
     <_>9 5 2 4 3</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 14 6 4 -1</_>
     <_>3 14 3 2 2</_>
     <_>6 16 3 2 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 14 6 6 -1</_>
     <_>8 16 2 2 9</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 13 8 2 -1</_>
     <_>7 13 4 2 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 17 11 3 -1</_>
     <_>5 18 11 1 3</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 8 4 6 -1</_>
     <_>6 8 2 6 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 17 6 2 -1</_>
     <_>5 17 3 1 2</_>
     <_>8 18 3 1 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 4 4 8 -1</_>
     <_>8 4 2 8 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 15 12 5 -1</_>
     <_>10 15 6 5 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 6 10 12 -1</_>
     <_>6 6 5 6 2</_>
     <_>11 12 5 6 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 16 12 2 -1</_>
     <_>3 17 12 1 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>13 1 4 17 -1</_>
     <_>14 1 2 17 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 1 2 1 -1</_>
     <_>1 1 1 1 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>18 1 2 18 -1</_>
     <_>18 1 1 9 2</_>
     <_>19 10 1 9 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 0 2 2 -1</_>
     <_>0 1 2 1 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 11 12 4 -1</_>
     <_>7 11 4 4 3</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 1 12 1 -1</_>
     <_>7 1 6 1 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 16 8 3 -1</_>
     <_>0 17 8 1 3</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 10 4 5 -1</_>
     <_>6 10 2 5 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 9 12 11 -1</_>
     <_>5 9 4 11 3</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 5 12 5 -1</_>
     <_>5 5 4 5 3</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>14 11 1 4 -1</_>
     <_>14 12 1 2 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 10 13 3 -1</_>
     <_>7 11 13 1 3</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 13 5 3 -1</_>
     <_>8 14 5 1 3</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 6 4 3 -1</_>
     <_>10 6 2 3 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 1 8 12 -1</_>
     <_>1 7 8 6 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 3 2 4 -1</_>
     <_>9 3 1 4 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 19 9 1 -1</_>
     <_>13 19 3 1 3</_>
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
     <_>10 18 5 2 -1</_>
     <_>10 19 5 1 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 0 3 15 -1</_>
     <_>5 0 1 15 3</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 6 8 1 -1</_>
     <_>10 6 4 1 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>11 8 8 10 -1</_>
     <_>13 8 4 10 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 11 11 4 -1</_>
     <_>9 13 11 2 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 2 2 16 -1</_>
     <_>1 6 2 8 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 1 18 2 -1</_>
     <_>2 1 9 1 2</_>
     <_>11 2 9 1 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>13 11 4 9 -1</_>
     <_>15 11 2 9 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 12 3 3 -1</_>
     <_>8 13 3 1 3</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>12 3 1 3 -1</_>
     <_>12 4 1 1 3</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 5 15 4 -1</_>
     <_>1 6 15 2 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>11 1 4 19 -1</_>
     <_>13 1 2 19 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>13 8 3 3 -1</_>
     <_>14 9 1 1 9</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 6 3 2 -1</_>
     <_>5 7 3 1 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 7 12 1 -1</_>
     <_>3 7 6 1 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 4 6 12 -1</_>
     <_>6 4 3 6 2</_>
     <_>9 10 3 6 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 1 1 4 -1</_>
     <_>1 2 1 2 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 2 1 2 -1</_>
     <_>9 3 1 1 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>14 2 4 8 -1</_>
     <_>15 2 2 8 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 11 3 2 -1</_>
     <_>1 12 3 1 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 13 6 4 -1</_>
     <_>6 13 3 2 2</_>
     <_>9 15 3 2 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 9 2 8 -1</_>
     <_>2 9 1 8 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 2 6 6 -1</_>
     <_>6 4 6 2 3</_>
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
     <_>13 1 2 4 -1</_>
     <_>14 1 1 4 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 13 2 3 -1</_>
     <_>2 13 1 3 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 11 8 8 -1</_>
     <_>4 11 4 8 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 12 11 3 -1</_>
     <_>3 13 11 1 3</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 7 8 8 -1</_>
     <_>8 7 4 4 2</_>
     <_>12 11 4 4 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>11 12 2 6 -1</_>
     <_>12 12 1 6 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 14 18 1 -1</_>
     <_>8 14 6 1 3</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>16 4 2 14 -1</_>
     <_>16 4 1 7 2</_>
     <_>17 11 1 7 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 5 4 2 -1</_>
     <_>10 5 2 2 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>12 9 4 9 -1</_>
     <_>14 9 2 9 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 3 3 3 -1</_>
     <_>10 3 1 3 3</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 11 10 6 -1</_>
     <_>10 11 5 6 2</_>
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
     <_>10 2 7 14 -1</_>
     <_>10 9 7 7 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 1 4 12 -1</_>
     <_>8 4 4 6 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 7 4 2 -1</_>
     <_>12 7 2 2 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 0 4 7 -1</_>
     <_>7 0 2 7 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>15 3 5 6 -1</_>
     <_>15 5 5 2 3</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>19 6 1 3 -1</_>
     <_>19 7 1 1 3</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 1 6 17 -1</_>
     <_>4 1 3 17 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 5 14 13 -1</_>
     <_>13 5 7 13 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 11 3 2 -1</_>
     <_>3 12 3 1 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 9 10 10 -1</_>
     <_>9 14 10 5 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 0 2 18 -1</_>
     <_>7 9 2 9 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>14 11 3 4 -1</_>
     <_>14 12 3 2 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 6 3 2 -1</_>
     <_>9 6 1 2 3</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>11 1 4 2 -1</_>
     <_>13 1 2 2 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>12 1 3 3 -1</_>
     <_>13 2 1 1 9</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 3 1 6 -1</_>
     <_>6 6 1 3 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 9 6 2 -1</_>
     <_>6 10 6 1 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>12 13 1 3 -1</_>
     <_>12 14 1 1 3</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>12 15 6 2 -1</_>
     <_>12 16 6 1 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 4 2 3 -1</_>
     <_>5 5 2 1 3</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 0 4 10 -1</_>
     <_>3 0 2 5 2</_>
     <_>5 5 2 5 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 7 10 10 -1</_>
     <_>2 7 5 5 2</_>
     <_>7 12 5 5 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>16 3 2 8 -1</_>
     <_>16 3 1 4 2</_>
     <_>17 7 1 4 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 8 4 4 -1</_>
     <_>2 8 2 2 2</_>
     <_>4 10 2 2 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 9 2 8 -1</_>
     <_>3 13 2 4 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>11 14 3 5 -1</_>
     <_>12 14 1 5 3</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 6 2 3 -1</_>
     <_>8 7 2 1 3</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 2 4 8 -1</_>
     <_>10 2 2 4 2</_>
     <_>12 6 2 4 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 12 3 2 -1</_>
     <_>2 13 3 1 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 4 15 15 -1</_>
     <_>10 9 5 5 9</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 6 2 12 -1</_>
     <_>4 10 2 4 3</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 17 6 2 -1</_>
     <_>7 17 3 2 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 1 6 6 -1</_>
     <_>7 1 2 6 3</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 5 3 6 -1</_>
     <_>9 7 3 2 3</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 8 1 2 -1</_>
     <_>8 9 1 1 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 12 6 2 -1</_>
     <_>3 12 2 2 3</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 3 12 1 -1</_>
     <_>10 3 6 1 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 8 4 2 -1</_>
     <_>8 8 2 1 2</_>
     <_>10 9 2 1 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 3 4 9 -1</_>
     <_>7 6 4 3 3</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 10 1 6 -1</_>
     <_>7 12 1 2 3</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 3 2 3 -1</_>
     <_>6 4 2 1 3</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>14 5 1 8 -1</_>
     <_>14 9 1 4 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>11 0 8 19 -1</_>
     <_>15 0 4 19 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 6 5 3 -1</_>
     <_>0 7 5 1 3</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 2 20 1 -1</_>
     <_>5 2 10 1 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 10 2 3 -1</_>
     <_>7 11 2 1 3</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>15 0 2 10 -1</_>
     <_>15 0 1 5 2</_>
     <_>16 5 1 5 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 7 7 9 -1</_>
     <_>1 10 7 3 3</_>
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
     <_>7 12 2 3 -1</_>
     <_>7 13 2 1 3</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 15 1 4 -1</_>
     <_>9 17 1 2 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 6 9 8 -1</_>
     <_>3 8 9 4 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 0 4 15 -1</_>
     <_>2 0 2 15 2</_>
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
     <_>6 2 13 3 -1</_>
     <_>6 3 13 1 3</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 12 3 3 -1</_>
     <_>5 13 3 1 3</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 3 2 17 -1</_>
     <_>9 3 1 17 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 7 2 3 -1</_>
     <_>4 8 2 1 3</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 5 8 8 -1</_>
     <_>4 5 4 8 2</_>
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
     <_>0 6 6 12 -1</_>
     <_>3 6 3 12 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 11 1 4 -1</_>
     <_>8 13 1 2 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 5 6 3 -1</_>
     <_>4 6 6 1 3</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>11 1 3 14 -1</_>
     <_>11 8 3 7 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>14 0 3 17 -1</_>
     <_>15 0 1 17 3</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 4 3 16 -1</_>
     <_>4 4 1 16 3</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 8 9 3 -1</_>
     <_>11 9 3 1 9</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 1 4 6 -1</_>
     <_>4 3 4 2 3</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 3 8 2 -1</_>
     <_>2 3 4 1 2</_>
     <_>6 4 4 1 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 1 4 8 -1</_>
     <_>6 1 2 8 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>12 0 1 18 -1</_>
     <_>12 6 1 6 3</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>15 12 2 3 -1</_>
     <_>15 13 2 1 3</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>13 5 1 2 -1</_>
     <_>13 6 1 1 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 13 6 4 -1</_>
     <_>8 13 3 2 2</_>
     <_>11 15 3 2 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 0 16 8 -1</_>
     <_>1 2 16 4 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 3 6 3 -1</_>
     <_>11 3 2 3 3</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 1 6 18 -1</_>
     <_>9 1 2 18 3</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 17 3 2 -1</_>
     <_>9 17 1 2 3</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 16 5 3 -1</_>
     <_>8 17 5 1 3</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 5 12 6 -1</_>
     <_>1 5 6 3 2</_>
     <_>7 8 6 3 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 11 2 2 -1</_>
     <_>7 11 1 1 2</_>
     <_>8 12 1 1 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 8 2 12 -1</_>
     <_>4 14 2 6 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 3 16 6 -1</_>
     <_>4 5 16 2 3</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>11 4 3 9 -1</_>
     <_>12 4 1 9 3</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>12 4 2 6 -1</_>
     <_>13 4 1 6 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>12 0 4 20 -1</_>
     <_>12 5 4 10 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>15 10 5 10 -1</_>
     <_>15 15 5 5 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>14 17 3 2 -1</_>
     <_>14 18 3 1 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 7 6 6 -1</_>
     <_>3 7 2 6 3</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>11 18 4 2 -1</_>
     <_>11 18 2 1 2</_>
     <_>13 19 2 1 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 2 6 12 -1</_>
     <_>6 8 6 6 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 19 9 1 -1</_>
     <_>11 19 3 1 3</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 16 14 2 -1</_>
     <_>3 16 7 1 2</_>
     <_>10 17 7 1 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 11 18 5 -1</_>
     <_>8 11 6 5 3</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>11 3 4 12 -1</_>
     <_>13 3 2 12 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>11 0 1 14 -1</_>
     <_>11 7 1 7 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 10 3 3 -1</_>
     <_>9 11 1 1 9</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>12 0 8 2 -1</_>
     <_>12 1 8 1 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 4 2 2 -1</_>
     <_>6 4 1 1 2</_>
     <_>7 5 1 1 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 12 10 4 -1</_>
     <_>6 14 10 2 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 2 10 4 -1</_>
     <_>2 2 5 2 2</_>
     <_>7 4 5 2 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 10 3 10 -1</_>
     <_>11 10 1 10 3</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 3 2 6 -1</_>
     <_>3 3 1 3 2</_>
     <_>4 6 1 3 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 3 3 2 -1</_>
     <_>2 3 1 2 3</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 3 4 2 -1</_>
     <_>3 4 4 1 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 4 10 3 -1</_>
     <_>5 4 5 3 2</_>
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
     <_>8 7 2 2 -1</_>
     <_>9 7 1 2 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 14 13 6 -1</_>
     <_>1 16 13 2 3</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 10 12 4 -1</_>
     <_>7 10 6 2 2</_>
     <_>13 12 6 2 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 13 1 3 -1</_>
     <_>4 14 1 1 3</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 15 6 1 -1</_>
     <_>5 15 2 1 3</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 10 1 2 -1</_>
     <_>2 11 1 1 2</_>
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
     <_>4 2 1 6 -1</_>
     <_>4 4 1 2 3</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 12 6 2 -1</_>
     <_>2 12 3 1 2</_>
     <_>5 13 3 1 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 11 18 1 -1</_>
     <_>11 11 9 1 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>13 0 6 3 -1</_>
     <_>13 1 6 1 3</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 11 6 6 -1</_>
     <_>4 14 6 3 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>15 15 2 2 -1</_>
     <_>15 15 1 1 2</_>
     <_>16 16 1 1 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>13 12 3 6 -1</_>
     <_>14 14 1 2 9</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>14 16 3 4 -1</_>
     <_>14 18 3 2 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 0 12 16 -1</_>
     <_>14 0 6 16 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 6 12 1 -1</_>
     <_>4 6 4 1 3</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>19 12 1 8 -1</_>
     <_>19 16 1 4 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>13 1 2 16 -1</_>
     <_>13 1 1 8 2</_>
     <_>14 9 1 8 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 1 3 12 -1</_>
     <_>5 1 1 12 3</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>11 2 3 7 -1</_>
     <_>12 2 1 7 3</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 0 14 18 -1</_>
     <_>0 6 14 6 3</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>14 0 2 16 -1</_>
     <_>14 4 2 8 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 3 1 6 -1</_>
     <_>1 5 1 2 3</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 12 9 2 -1</_>
     <_>9 12 3 2 3</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>11 10 6 5 -1</_>
     <_>13 10 2 5 3</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>17 14 2 6 -1</_>
     <_>17 17 2 3 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 1 8 4 -1</_>
     <_>10 1 4 4 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 2 8 12 -1</_>
     <_>6 2 4 12 2</_>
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
     <_>15 0 1 20 -1</_>
     <_>15 5 1 10 2</_>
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
     <_>17 17 3 3 -1</_>
     <_>18 18 1 1 9</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>14 0 6 18 -1</_>
     <_>14 9 6 9 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 5 10 9 -1</_>
     <_>11 5 5 9 2</_>
    </rects>
    <tilted>0</tilted>
   </_>
  </features>
 </cascade>
</opencv_storage>
