<?xml version="1.0"?>
<opencv_storage>
 <cascade>
  <stageType>BOOST</stageType>
  <featureType>HAAR</featureType>
  <height>20</height>
  <width>20</width>
  <stageParams>
   <maxWeakCount>240</maxWeakCount>
  </stageParams>
  <featureParams>
   <maxCatCount>0</maxCatCount>
   <featSize>1</featSize>
  </featureParams>
  <stageNum>14</stageNum>
  <stages>
   <_>
    <maxWeakCount>3</maxWeakCount>
    <stageThreshold>0.09466609</stageThreshold>
    <weakClassifiers>
     <_>
      <internalNodes>1 2 0 0.010465494 0 -1 1 0.02912428 -2 -3 2 -0.06142846</internalNodes>
      <leafValues>-0.9390919 0.4046602 -0.004043672 1.51017</leafValues>
     </_>
     <_>
      <internalNodes>1 2 3 0.0013491197 0 -1 4 0.00054389297 -2 -3 5 -0.09204097</internalNodes>
      <leafValues>-0.52578455 0.52122176 -0.8777206 0.89465487</leafValues>
     </_>
     <_>
      <internalNodes>1 2 6 0.023606237 0 -1 7 -0.0125044715 -2 -3 8 -0.12536094</internalNodes>
      <leafValues>0.14786418 -0.83121586 -1.4888097 0.60394657</leafValues>
     </_>
    </weakClassifiers>
   </_>
   <_>
    <maxWeakCount>7</maxWeakCount>
    <stageThreshold>0.4362677</stageThreshold>
    <weakClassifiers>
     <_>
      <internalNodes>1 2 0 0.010465494 0 -1 1 0.02912428 -2 -3 2 -0.06142846</internalNodes>
      <leafValues>-0.9390919 0.4046602 -0.004043672 1.51017</leafValues>
     </_>
     <_>
      <internalNodes>1 2 3 0.0013491197 0 -1 4 0.00054389297 -2 -3 5 -0.09204097</internalNodes>
      <leafValues>-0.52578455 0.52122176 -0.8777206 0.89465487</leafValues>
     </_>
     <_>
      <internalNodes>1 2 6 0.023606237 0 -1 7 -0.0125044715 -2 -3 8 -0.12536094</internalNodes>
      <leafValues>0.14786418 -0.83121586 -1.4888097 0.60394657</leafValues>
     </_>
     <_>
      <internalNodes>1 2 9 0.010373972 0 -1 10 0.044613823 -2 -3 11 -0.02418859</internalNodes>
      <leafValues>-0.87001556 0.30979216 0.98055524 0.060142744</leafValues>
     </_>
     <_>
      <internalNodes>1 2 12 -0.0050583174 0 -1 13 0.002517695 -2 -3 14 0.0076461267</internalNodes>
      <leafValues>-1.0779982 -2.1325488 0.2552584 -1.3783355</leafValues>
     </_>
     <_>
      <internalNodes>1 2 15 -0.018381014 0 -1 16 -0.0019568326 -2 -3 17 0.02022976</internalNodes>
      <leafValues>-1.1638172 0.6341987 -0.582842 0.40545332</leafValues>
     </_>
     <_>
      <internalNodes>1 2 18 0.0018264854 0 -1 19 0.001782319 -2 -3 20 0.0037124464</internalNodes>
      <leafValues>-0.77214617 0.35182518 0.59749514 -1.0870577</leafValues>
     </_>
    </weakClassifiers>
   </_>
   <_>
    <maxWeakCount>12</maxWeakCount>
    <stageThreshold>0.8054478</stageThreshold>
    <weakClassifiers>
     <_>
      <internalNodes>1 2 0 0.010465494 0 -1 1 0.02912428 -2 -3 2 -0.06142846</internalNodes>
      <leafValues>-0.9390919 0.4046602 -0.004043672 1.51017</leafValues>
     </_>
     <_>
      <internalNodes>1 2 3 0.0013491197 0 -1 4 0.00054389297 -2 -3 5 -0.09204097</internalNodes>
      <leafValues>-0.52578455 0.52122176 -0.8777206 0.89465487</leafValues>
     </_>
     <_>
      <internalNodes>1 2 6 0.023606237 0 -1 7 -0.0125044715 -2 -3 8 -0.12536094</internalNodes>
      <leafValues>0.14786418 -0.83121586 -1.4888097 0.60394657</leafValues>
     </_>
     <_>
      <internalNodes>1 2 9 0.010373972 0 -1 10 0.044613823 -2 -3 11 -0.02418859</internalNodes>
      <leafValues>-0.87001556 0.30979216 0.98055524 0.060142744</leafValues>
     </_>
     <_>
      <internalNodes>1 2 12 -0.0050583174 0 -1 13 0.002517695 -2 -3 14 0.0076461267</internalNodes>
      <leafValues>-1.0779982 -2.1325488 0.2552584 -1.3783355</leafValues>
     </_>
     <_>
      <internalNodes>1 2 15 -0.018381014 0 -1 16 -0.0019568326 -2 -3 17 0.02022976</internalNodes>
      <leafValues>-1.1638172 0.6341987 -0.582842 0.40545332</leafValues>
     </_>
     <_>
      <internalNodes>1 2 18 0.0018264854 0 -1 19 0.001782319 -2 -3 20 0.0037124464</internalNodes>
      <leafValues>-0.77214617 0.35182518 0.59749514 -1.0870577</leafValues>
     </_>
     <_>
      <internalNodes>1 2 21 -0.004296165 0 -1 22 0.00513514 -2 -3 23 0.025387991</internalNodes>
      <leafValues>0.56621796 -1.2046702 -0.5943874 0.41378462</leafValues>
     </_>
     <_>
      <internalNodes>1 2 24 -0.0016113862 0 -1 25 0.06403001 -2 -3 26 -0.003980917</internalNodes>
      <leafValues>-1.6507881 -0.48104408 0.5582013 -0.107587665</leafValues>
     </_>
     <_>
      <internalNodes>1 2 27 0.01453617 0 -1 28 -0.045418434 -2 -3 29 0.034943487</internalNodes>
      <leafValues>-1.093844 0.18999603 -1.0130006 0.08111247</leafValues>
     </_>
     <_>
      <internalNodes>1 2 30 0.026486767 0 -1 31 0.0025699444 -2 -3 32 0.015036745</internalNodes>
      <leafValues>-0.05463049 -1.283022 0.18004125 0.8877954</leafValues>
     </_>
     <_>
      <internalNodes>1 2 33 -0.0036927713 0 -1 34 -0.0034979687 -2 -3 35 -0.005216607</internalNodes>
      <leafValues>-0.7337448 0.57397956 0.2284951 -0.46944445</leafValues>
     </_>
    </weakClassifiers>
   </_>
   <_>
    <maxWeakCount>19</maxWeakCount>
    <stageThreshold>1.3663448</stageThreshold>
    <weakClassifiers>
     <_>
      <internalNodes>1 2 0 0.010465494 0 -1 1 0.02912428 -2 -3 2 -0.06142846</internalNodes>
      <leafValues>-0.9390919 0.4046602 -0.004043672 1.51017</leafValues>
     </_>
     <_>
      <internalNodes>1 2 3 0.0013491197 0 -1 4 0.00054389297 -2 -3 5 -0.09204097</internalNodes>
      <leafValues>-0.52578455 0.52122176 -0.8777206 0.89465487</leafValues>
     </_>
     <_>
      <internalNodes>1 2 6 0.023606237 0 -1 7 -0.0125044715 -2 -3 8 -0.12536094</internalNodes>
      <leafValues>0.14786418 -0.83121586 -1.4888097 0.60394657</leafValues>
     </_>
     <_>
      <internalNodes>1 2 9 0.010373972 0 -1 10 0.044613823 -2 -3 11 -0.02418859</internalNodes>
      <leafValues>-0.87001556 0.30979216 0.98055524 0.060142744</leafValues>
     </_>
     <_>
      <internalNodes>1 2 12 -0.0050583174 0 -1 13 0.002517695 -2 -3 14 0.0076461267</internalNodes>
      <leafValues>-1.0779982 -2.1325488 0.2552584 -1.3783355</leafValues>
     </_>
     <_>
      <internalNodes>1 2 15 -0.018381014 0 -1 16 -0.0019568326 -2 -3 17 0.02022976</internalNodes>
      <leafValues>-1.1638172 0.6341987 -0.582842 0.40545332</leafValues>
     </_>
     <_>
      <internalNodes>1 2 18 0.0018264854 0 -1 19 0.001782319 -2 -3 20 0.0037124464</internalNodes>
      <leafValues>-0.77214617 0.35182518 0.59749514 -1.0870577</leafValues>
     </_>
     <_>
      <internalNodes>1 2 21 -0.004296165 0 -1 22 0.00513514 -2 -3 23 0.025387991</internalNodes>
      <leafValues>0.56621796 -1.2046702 -0.5943874 0.41378462</leafValues>
     </_>
     <_>
      <internalNodes>1 2 24 -0.0016113862 0 -1 25 0.06403001 -2 -3 26 -0.003980917</internalNodes>
      <leafValues>-1.6507881 -0.48104408 0.5582013 -0.107587665</leafValues>
     </_>
     <_>
      <internalNodes>1 2 27 0.01453617 0 -1 28 -0.045418434 -2 -3 29 0.034943487</internalNodes>
      <leafValues>-1.093844 0.18999603 -1.0130006 0.08111247</leafValues>
     </_>
     <_>
      <internalNodes>1 2 30 0.026486767 0 -1 31 0.0025699444 -2 -3 32 0.015036745</internalNodes>
      <leafValues>-0.05463049 -1.283022 0.18004125 0.8877954</leafValues>
     </_>
     <_>
      <internalNodes>1 2 33 -0.0036927713 0 -1 34 -0.0034979687 -2 -3 35 -0.005216607</internalNodes>
      <leafValues>-0.7337448 0.57397956 0.2284951 -0.46944445</leafValues>
     </_>
     <_>
      <internalNodes>1 2 36 0.0026980082 0 -1 37 0.008384305 -2 -3 38 0.006773436</internalNodes>
      <leafValues>0.15349883 -1.160701 -0.9018398 -1.8131502</leafValues>
     </_>
     <_>
      <internalNodes>1 2 39 0.002083861 0 -1 40 0.0132477665 -2 -3 41 0.017849479</internalNodes>
      <leafValues>-0.69196665 0.02959192 0.29787713 -1.4394604</leafValues>
     </_>
     <_>
      <internalNodes>1 2 42 -0.0014593081 0 -1 43 -0.010537334 -2 -3 44 0.005837861</internalNodes>
      <leafValues>-1.318993 0.38384944 -0.40058097 0.25569186</leafValues>
     </_>
     <_>
      <internalNodes>1 2 45 0.0028983885 0 -1 46 0.0011580051 -2 -3 47 -0.008740998</internalNodes>
      <leafValues>-0.45776257 0.24655132 1.0581441 0.31476736</leafValues>
     </_>
     <_>
      <internalNodes>1 2 48 0.0017500804 0 -1 49 0.0038821555 -2 -3 50 -0.017936634</internalNodes>
      <leafValues>-0.090254925 0.3117238 -0.33437106 -1.2426437</leafValues>
     </_>
     <_>
      <internalNodes>1 2 51 -0.0002353831 0 -1 52 0.009537588 -2 -3 53 0.004240856</internalNodes>
      <leafValues>0.30390057 -1.0074245 -0.2338941 -1.2504911</leafValues>
     </_>
     <_>
      <internalNodes>1 2 54 0.0053321533 0 -1 55 0.0007506673 -2 -3 56 0.028819397</internalNodes>
      <leafValues>-0.10930453 0.40806594 -1.1216238 0.09324908</leafValues>
     </_>
    </weakClassifiers>
   </_>
   <_>
    <maxWeakCount>31</maxWeakCount>
    <stageThreshold>1.7720832</stageThreshold>
    <weakClassifiers>
     <_>
      <internalNodes>1 2 0 0.010465494 0 -1 1 0.02912428 -2 -3 2 -0.06142846</internalNodes>
      <leafValues>-0.9390919 0.4046602 -0.004043672 1.51017</leafValues>
     </_>
     <_>
      <internalNodes>1 2 3 0.0013491197 0 -1 4 0.00054389297 -2 -3 5 -0.09204097</internalNodes>
      <leafValues>-0.52578455 0.52122176 -0.8777206 0.89465487</leafValues>
     </_>
     <_>
      <internalNodes>1 2 6 0.023606237 0 -1 7 -0.0125044715 -2 -3 8 -0.12536094</internalNodes>
      <leafValues>0.14786418 -0.83121586 -1.4888097 0.60394657</leafValues>
     </_>
     <_>
      <internalNodes>1 2 9 0.010373972 0 -1 10 0.044613823 -2 -3 11 -0.02418859</internalNodes>
      <leafValues>-0.87001556 0.30979216 0.98055524 0.060142744</leafValues>
     </_>
     <_>
      <internalNodes>1 2 12 -0.0050583174 0 -1 13 0.002517695 -2 -3 14 0.0076461267</internalNodes>
      <leafValues>-1.0779982 -2.1325488 0.2552584 -1.3783355</leafValues>
     </_>
     <_>
      <internalNodes>1 2 15 -0.018381014 0 -1 16 -0.0019568326 -2 -3 17 0.02022976</internalNodes>
      <leafValues>-1.1638172 0.6341987 -0.582842 0.40545332</leafValues>
     </_>
     <_>
      <internalNodes>1 2 18 0.0018264854 0 -1 19 0.001782319 -2 -3 20 0.0037124464</internalNodes>
      <leafValues>-0.77214617 0.35182518 0.59749514 -1.0870577</leafValues>
     </_>
     <_>
      <internalNodes>1 2 21 -0.004296165 0 -1 22 0.00513514 -2 -3 23 0.025387991</internalNodes>
      <leafValues>0.56621796 -1.2046702 -0.5943874 0.41378462</leafValues>
     </_>
     <_>
      <internalNodes>1 2 24 -0.0016113862 0 -1 25 0.06403001 -2 -3 26 -0.003980917</internalNodes>
      <leafValues>-1.6507881 -0.48104408 0.5582013 -0.107587665</leafValues>
     </_>
     <_>
      <internalNodes>1 2 27 0.01453617 0 -1 28 -0.045418434 -2 -3 29 0.034943487</internalNodes>
      <leafValues>-1.093844 0.18999603 -1.0130006 0.08111247</leafValues>
     </_>
     <_>
      <internalNodes>1 2 30 0.026486767 0 -1 31 0.0025699444 -2 -3 32 0.015036745</internalNodes>
      <leafValues>-0.05463049 -1.283022 0.18004125 0.8877954</leafValues>
     </_>
     <_>
      <internalNodes>1 2 33 -0.0036927713 0 -1 34 -0.0034979687 -2 -3 35 -0.005216607</internalNodes>
      <leafValues>-0.7337448 0.57397956 0.2284951 -0.46944445</leafValues>
     </_>
     <_>
      <internalNodes>1 2 36 0.0026980082 0 -1 37 0.008384305 -2 -3 38 0.006773436</internalNodes>
      <leafValues>0.15349883 -1.160701 -0.9018398 -1.8131502</leafValues>
     </_>
     <_>
      <internalNodes>1 2 39 0.002083861 0 -1 40 0.0132477665 -2 -3 41 0.017849479</internalNodes>
      <leafValues>-0.69196665 0.02959192 0.29787713 -1.4394604</leafValues>
     </_>
     <_>
      <internalNodes>1 2 42 -0.0014593081 0 -1 43 -0.010537334 -2 -3 44 0.005837861</internalNodes>
      <leafValues>-1.318993 0.38384944 -0.40058097 0.25569186</leafValues>
     </_>
     <_>
      <internalNodes>1 2 45 0.0028983885 0 -1 46 0.0011580051 -2 -3 47 -0.008740998</internalNodes>
      <leafValues>-0.45776257 0.24655132 1.0581441 0.31476736</leafValues>
     </_>
     <_>
      <internalNodes>1 2 48 0.0017500804 0 -1 49 0.0038821555 -2 -3 50 -0.017936634</internalNodes>
      <leafValues>-0.090254925 0.3117238 -0.33437106 -1.2426437</leafValues>
     </_>
     <_>
      <internalNodes>1 2 51 -0.0002353831 0 -1 52 0.009537588 -2 -3 53 0.004240856</internalNodes>
      <leafValues>0.30390057 -1.0074245 -0.2338941 -1.2504911</leafValues>
     </_>
     <_>
      <internalNodes>1 2 54 0.0053321533 0 -1 55 0.0007506673 -2 -3 56 0.028819397</internalNodes>
      <leafValues>-0.10930453 0.40806594 -1.1216238 0.09324908</leafValues>
     </_>
     <_>
      <internalNodes>1 2 57 0.009176411 0 -1 58 0.007828434 -2 -3 59 0.2644722</internalNodes>
      <leafValues>0.119024836 -1.1026732 -1.486607 0.4739506</leafValues>
     </_>
     <_>
      <internalNodes>1 2 60 0.007223502 0 -1 61 -0.0016519679 -2 -3 62 -0.004605542</internalNodes>
      <leafValues>0.32093215 -0.17678376 -0.3617091 -1.5483254</leafValues>
     </_>
     <_>
      <internalNodes>1 2 63 0.005494527 0 -1 64 0.0007728477 -2 -3 65 0.086388856</internalNodes>
      <leafValues>-0.39147595 0.28392687 0.4281723 -0.85523754</leafValues>
     </_>
     <_>
      <internalNodes>1 2 66 0.0010407922 0 -1 67 0.0028879137 -2 -3 68 0.034573905</internalNodes>
      <leafValues>-0.40491697 0.18165755 0.110709324 0.76669365</leafValues>
     </_>
     <_>
      <internalNodes>1 2 69 -0.001791341 0 -1 70 -0.007844886 -2 -3 71 -0.006815196</internalNodes>
      <leafValues>-1.8978047 -0.74814624 0.46166816 -0.053318925</leafValues>
     </_>
     <_>
      <internalNodes>1 2 72 0.0014942891 0 -1 73 0.0016644108 -2 -3 74 -0.07921751</internalNodes>
      <leafValues>-0.33250275 0.21582806 -0.7386869 0.43570846</leafValues>
     </_>
     <_>
      <internalNodes>1 2 75 -0.0058798706 0 -1 76 0.012967818 -2 -3 77 -0.0044049285</internalNodes>
      <leafValues>-1.157869 -0.09081444 0.41609433 -0.05899702</leafValues>
     </_>
     <_>
      <internalNodes>1 2 78 0.0075553283 0 -1 79 0.0027958788 -2 -3 80 -0.0021156296</internalNodes>
      <leafValues>0.096304044 -1.0691893 -1.6685098 -0.5913298</leafValues>
     </_>
     <_>
      <internalNodes>1 2 58 -0.0041091163 0 -1 81 0.095860094 -2 -3 82 -0.14452907</internalNodes>
      <leafValues>-0.94264156 -0.04058363 -0.9226078 0.104976386</leafValues>
     </_>
     <_>
      <internalNodes>1 2 83 -0.002883179 0 -1 84 -0.10821746 -2 -3 85 -0.015645633</internalNodes>
      <leafValues>-0.69488096 0.4610937 0.17214105 -0.29781395</leafValues>
     </_>
     <_>
      <internalNodes>1 2 86 -0.00021793655 0 -1 87 -0.20252115 -2 -3 88 0.029952656</internalNodes>
      <leafValues>-0.9301615 0.284717 -0.2563367 0.38184282</leafValues>
     </_>
     <_>
      <internalNodes>1 2 89 0.0088118 0 -1 90 -0.008396806 -2 -3 91 0.02187746</internalNodes>
      <leafValues>-0.79021543 0.08518305 -1.012648 0.34434077</leafValues>
     </_>
    </weakClassifiers>
   </_>
   <_>
    <maxWeakCount>45</maxWeakCount>
    <stageThreshold>2.3043501</stageThreshold>
    <weakClassifiers>
     <_>
      <internalNodes>1 2 0 0.010465494 0 -1 1 0.02912428 -2 -3 2 -0.06142846</internalNodes>
      <leafValues>-0.9390919 0.4046602 -0.004043672 1.51017</leafValues>
     </_>
     <_>
      <internalNodes>1 2 3 0.0013491197 0 -1 4 0.00054389297 -2 -3 5 -0.09204097</internalNodes>
      <leafValues>-0.52578455 0.52122176 -0.8777206 0.89465487</leafValues>
     </_>
     <_>
      <internalNodes>1 2 6 0.023606237 0 -1 7 -0.0125044715 -2 -3 8 -0.12536094</internalNodes>
      <leafValues>0.14786418 -0.83121586 -1.4888097 0.60394657</leafValues>
     </_>
     <_>
      <internalNodes>1 2 9 0.010373972 0 -1 10 0.044613823 -2 -3 11 -0.02418859</internalNodes>
      <leafValues>-0.87001556 0.30979216 0.98055524 0.060142744</leafValues>
     </_>
     <_>
      <internalNodes>1 2 12 -0.0050583174 0 -1 13 0.002517695 -2 -3 14 0.0076461267</internalNodes>
      <leafValues>-1.0779982 -2.1325488 0.2552584 -1.3783355</leafValues>
     </_>
     <_>
      <internalNodes>1 2 15 -0.018381014 0 -1 16 -0.0019568326 -2 -3 17 0.02022976</internalNodes>
      <leafValues>-1.1638172 0.6341987 -0.582842 0.40545332</leafValues>
     </_>
     <_>
      <internalNodes>1 2 18 0.0018264854 0 -1 19 0.001782319 -2 -3 20 0.0037124464</internalNodes>
      <leafValues>-0.77214617 0.35182518 0.59749514 -1.0870577</leafValues>
     </_>
     <_>
      <internalNodes>1 2 21 -0.004296165 0 -1 22 0.00513514 -2 -3 23 0.025387991</internalNodes>
      <leafValues>0.56621796 -1.2046702 -0.5943874 0.41378462</leafValues>
     </_>
     <_>
      <internalNodes>1 2 24 -0.0016113862 0 -1 25 0.06403001 -2 -3 26 -0.003980917</internalNodes>
      <leafValues>-1.6507881 -0.48104408 0.5582013 -0.107587665</leafValues>
     </_>
     <_>
      <internalNodes>1 2 27 0.01453617 0 -1 28 -0.045418434 -2 -3 29 0.034943487</internalNodes>
      <leafValues>-1.093844 0.18999603 -1.0130006 0.08111247</leafValues>
     </_>
     <_>
      <internalNodes>1 2 30 0.026486767 0 -1 31 0.0025699444 -2 -3 32 0.015036745</internalNodes>
      <leafValues>-0.05463049 -1.283022 0.18004125 0.8877954</leafValues>
     </_>
     <_>
      <internalNodes>1 2 33 -0.0036927713 0 -1 34 -0.0034979687 -2 -3 35 -0.005216607</internalNodes>
      <leafValues>-0.7337448 0.57397956 0.2284951 -0.46944445</leafValues>
     </_>
     <_>
      <internalNodes>1 2 36 0.0026980082 0 -1 37 0.008384305 -2 -3 38 0.006773436</internalNodes>
      <leafValues>0.15349883 -1.160701 -0.9018398 -1.8131502</leafValues>
     </_>
     <_>
      <internalNodes>1 2 39 0.002083861 0 -1 40 0.0132477665 -2 -3 41 0.017849479</internalNodes>
      <leafValues>-0.69196665 0.02959192 0.29787713 -1.4394604</leafValues>
     </_>
     <_>
      <internalNodes>1 2 42 -0.0014593081 0 -1 43 -0.010537334 -2 -3 44 0.005837861</internalNodes>
      <leafValues>-1.318993 0.38384944 -0.40058097 0.25569186</leafValues>
     </_>
     <_>
      <internalNodes>1 2 45 0.0028983885 0 -1 46 0.0011580051 -2 -3 47 -0.008740998</internalNodes>
      <leafValues>-0.45776257 0.24655132 1.0581441 0.31476736</leafValues>
     </_>
     <_>
      <internalNodes>1 2 48 0.0017500804 0 -1 49 0.0038821555 -2 -3 50 -0.017936634</internalNodes>
      <leafValues>-0.090254925 0.3117238 -0.33437106 -1.2426437</leafValues>
     </_>
     <_>
      <internalNodes>1 2 51 -0.0002353831 0 -1 52 0.009537588 -2 -3 53 0.004240856</internalNodes>
      <leafValues>0.30390057 -1.0074245 -0.2338941 -1.2504911</leafValues>
     </_>
     <_>
      <internalNodes>1 2 54 0.0053321533 0 -1 55 0.0007506673 -2 -3 56 0.028819397</internalNodes>
      <leafValues>-0.10930453 0.40806594 -1.1216238 0.09324908</leafValues>
     </_>
     <_>
      <internalNodes>1 2 57 0.009176411 0 -1 58 0.007828434 -2 -3 59 0.2644722</internalNodes>
      <leafValues>0.119024836 -1.1026732 -1.486607 0.4739506</leafValues>
     </_>
     <_>
      <internalNodes>1 2 60 0.007223502 0 -1 61 -0.0016519679 -2 -3 62 -0.004605542</internalNodes>
      <leafValues>0.32093215 -0.17678376 -0.3617091 -1.5483254</leafValues>
     </_>
     <_>
      <internalNodes>1 2 63 0.005494527 0 -1 64 0.0007728477 -2 -3 65 0.086388856</internalNodes>
      <leafValues>-0.39147595 0.28392687 0.4281723 -0.85523754</leafValues>
     </_>
     <_>
      <internalNodes>1 2 66 0.0010407922 0 -1 67 0.0028879137 -2 -3 68 0.034573905</internalNodes>
      <leafValues>-0.40491697 0.18165755 0.110709324 0.76669365</leafValues>
     </_>
     <_>
      <internalNodes>1 2 69 -0.001791341 0 -1 70 -0.007844886 -2 -3 71 -0.006815196</internalNodes>
      <leafValues>-1.8978047 -0.74814624 0.46166816 -0.053318925</leafValues>
     </_>
     <_>
      <internalNodes>1 2 72 0.0014942891 0 -1 73 0.0016644108 -2 -3 74 -0.07921751</internalNodes>
      <leafValues>-0.33250275 0.21582806 -0.7386869 0.43570846</leafValues>
     </_>
     <_>
      <internalNodes>1 2 75 -0.0058798706 0 -1 76 0.012967818 -2 -3 77 -0.0044049285</internalNodes>
      <leafValues>-1.157869 -0.09081444 0.41609433 -0.05899702</leafValues>
     </_>
     <_>
      <internalNodes>1 2 78 0.0075553283 0 -1 79 0.0027958788 -2 -3 80 -0.0021156296</internalNodes>
      <leafValues>0.096304044 -1.0691893 -1.6685098 -0.5913298</leafValues>
     </_>
     <_>
      <internalNodes>1 2 58 -0.0041091163 0 -1 81 0.095860094 -2 -3 82 -0.14452907</internalNodes>
      <leafValues>-0.94264156 -0.04058363 -0.9226078 0.104976386</leafValues>
     </_>
     <_>
      <internalNodes>1 2 83 -0.002883179 0 -1 84 -0.10821746 -2 -3 85 -0.015645633</internalNodes>
      <leafValues>-0.69488096 0.4610937 0.17214105 -0.29781395</leafValues>
     </_>
     <_>
      <internalNodes>1 2 86 -0.00021793655 0 -1 87 -0.20252115 -2 -3 88 0.029952656</internalNodes>
      <leafValues>-0.9301615 0.284717 -0.2563367 0.38184282</leafValues>
     </_>
     <_>
      <internalNodes>1 2 89 0.0088118 0 -1 90 -0.008396806 -2 -3 91 0.02187746</internalNodes>
      <leafValues>-0.79021543 0.08518305 -1.012648 0.34434077</leafValues>
     </_>
     <_>
      <internalNodes>1 2 92 0.0021292046 0 -1 93 -0.035163447 -2 -3 94 -0.009305138</internalNodes>
      <leafValues>-1.4385506 0.060650196 0.02535393 -1.3945348</leafValues>
     </_>
     <_>
      <internalNodes>1 2 75 0.0058425968 0 -1 95 0.0073294127 -2 -3 96 -0.024925739</internalNodes>
      <leafValues>0.09542671 -0.87903774 -0.12826993 -0.957384</leafValues>
     </_>
     <_>
      <internalNodes>1 2 97 -0.004288395 0 -1 98 -0.0022293187 -2 -3 99 0.0016464383</internalNodes>
      <leafValues>0.5560171 -0.17665881 -0.40529272 0.16538894</leafValues>
     </_>
     <_>
      <internalNodes>1 2 100 -0.0017345593 0 -1 101 0.011758843 -2 -3 102 -0.030396212</internalNodes>
      <leafValues>-1.4774953 -0.20625773 -0.49522358 0.12604536</leafValues>
     </_>
     <_>
      <internalNodes>1 2 103 0.003681663 0 -1 104 0.022421591 -2 -3 105 -0.008785173</internalNodes>
      <leafValues>0.082752086 -1.0929588 0.25613832 -0.76433164</leafValues>
     </_>
     <_>
      <internalNodes>1 2 106 0.00087888975 0 -1 107 0.0035120752 -2 -3 108 -0.062603965</internalNodes>
      <leafValues>-0.32497704 0.28944382 -0.7114152 0.27327472</leafValues>
     </_>
     <_>
      <internalNodes>1 2 109 -0.006931171 0 -1 110 0.04491813 -2 -3 111 -0.0012967391</internalNodes>
      <leafValues>-1.2584118 0.24486083 -0.422891 0.10363124</leafValues>
     </_>
     <_>
      <internalNodes>1 2 112 0.010761568 0 -1 113 -0.0029712524 -2 -3 114 0.0070303</internalNodes>
      <leafValues>0.21806508 -0.34453586 0.034276057 0.69350356</leafValues>
     </_>
     <_>
      <internalNodes>1 2 115 -0.012547446 0 -1 116 0.01487552 -2 -3 117 0.006352012</internalNodes>
      <leafValues>0.27890447 -1.2244486 -0.056789573 -0.6874338</leafValues>
     </_>
     <_>
      <internalNodes>1 2 118 -0.0024861284 0 -1 119 -0.048185386 -2 -3 120 0.22733834</internalNodes>
      <leafValues>0.6192665 0.041118372 -0.07973983 -1.0647991</leafValues>
     </_>
     <_>
      <internalNodes>1 2 121 0.03823245 0 -1 122 -0.00087462727 -2 -3 123 0.0048712455</internalNodes>
      <leafValues>0.13818903 -0.25626034 0.5284321 -0.6553617</leafValues>
     </_>
     <_>
      <internalNodes>1 2 124 -0.00087368104 0 -1 125 0.030212607 -2 -3 126 -0.007826451</internalNodes>
      <leafValues>-0.9257504 0.036157914 -0.72627217 0.09023612</leafValues>
     </_>
     <_>
      <internalNodes>1 2 127 0.00046995294 0 -1 128 -0.010537533 -2 -3 129 -0.0005655051</internalNodes>
      <leafValues>0.27270937 -0.37917617 -0.44478297 0.30252522</leafValues>
     </_>
     <_>
      <internalNodes>1 2 130 0.0074503804 0 -1 131 -0.00457374 -2 -3 132 -0.07429651</internalNodes>
      <leafValues>0.16638069 -0.29168463 -0.46074057 0.44638023</leafValues>
     </_>
    </weakClassifiers>
   </_>
   <_>
    <maxWeakCount>64</maxWeakCount>
    <stageThreshold>2.799251</stageThreshold>
    <weakClassifiers>
     <_>
      <internalNodes>1 2 0 0.010465494 0 -1 1 0.02912428 -2 -3 2 -0.06142846</internalNodes>
      <leafValues>-0.9390919 0.4046602 -0.004043672 1.51017</leafValues>
     </_>
     <_>
      <internalNodes>1 2 3 0.0013491197 0 -1 4 0.00054389297 -2 -3 5 -0.09204097</internalNodes>
      <leafValues>-0.52578455 0.52122176 -0.8777206 0.89465487</leafValues>
     </_>
     <_>
      <internalNodes>1 2 6 0.023606237 0 -1 7 -0.0125044715 -2 -3 8 -0.12536094</internalNodes>
      <leafValues>0.14786418 -0.83121586 -1.4888097 0.60394657</leafValues>
     </_>
     <_>
      <internalNodes>1 2 9 0.010373972 0 -1 10 0.044613823 -2 -3 11 -0.02418859</internalNodes>
      <leafValues>-0.87001556 0.30979216 0.98055524 0.060142744</leafValues>
     </_>
     <_>
      <internalNodes>1 2 12 -0.0050583174 0 -1 13 0.002517695 -2 -3 14 0.0076461267</internalNodes>
      <leafValues>-1.0779982 -2.1325488 0.2552584 -1.3783355</leafValues>
     </_>
     <_>
      <internalNodes>1 2 15 -0.018381014 0 -1 16 -0.0019568326 -2 -3 17 0.02022976</internalNodes>
      <leafValues>-1.1638172 0.6341987 -0.582842 0.40545332</leafValues>
     </_>
     <_>
      <internalNodes>1 2 18 0.0018264854 0 -1 19 0.001782319 -2 -3 20 0.0037124464</internalNodes>
      <leafValues>-0.77214617 0.35182518 0.59749514 -1.0870577</leafValues>
     </_>
     <_>
      <internalNodes>1 2 21 -0.004296165 0 -1 22 0.00513514 -2 -3 23 0.025387991</internalNodes>
      <leafValues>0.56621796 -1.2046702 -0.5943874 0.41378462</leafValues>
     </_>
     <_>
      <internalNodes>1 2 24 -0.0016113862 0 -1 25 0.06403001 -2 -3 26 -0.003980917</internalNodes>
      <leafValues>-1.6507881 -0.48104408 0.5582013 -0.107587665</leafValues>
     </_>
     <_>
      <internalNodes>1 2 27 0.01453617 0 -1 28 -0.045418434 -2 -3 29 0.034943487</internalNodes>
      <leafValues>-1.093844 0.18999603 -1.0130006 0.08111247</leafValues>
     </_>
     <_>
      <internalNodes>1 2 30 0.026486767 0 -1 31 0.0025699444 -2 -3 32 0.015036745</internalNodes>
      <leafValues>-0.05463049 -1.283022 0.18004125 0.8877954</leafValues>
     </_>
     <_>
      <internalNodes>1 2 33 -0.0036927713 0 -1 34 -0.0034979687 -2 -3 35 -0.005216607</internalNodes>
      <leafValues>-0.7337448 0.57397956 0.2284951 -0.46944445</leafValues>
     </_>
     <_>
      <internalNodes>1 2 36 0.0026980082 0 -1 37 0.008384305 -2 -3 38 0.006773436</internalNodes>
      <leafValues>0.15349883 -1.160701 -0.9018398 -1.8131502</leafValues>
     </_>
     <_>
      <internalNodes>1 2 39 0.002083861 0 -1 40 0.0132477665 -2 -3 41 0.017849479</internalNodes>
      <leafValues>-0.69196665 0.02959192 0.29787713 -1.4394604</leafValues>
     </_>
     <_>
      <internalNodes>1 2 42 -0.0014593081 0 -1 43 -0.010537334 -2 -3 44 0.005837861</internalNodes>
      <leafValues>-1.318993 0.38384944 -0.40058097 0.25569186</leafValues>
     </_>
     <_>
      <internalNodes>1 2 45 0.0028983885 0 -1 46 0.0011580051 -2 -3 47 -0.008740998</internalNodes>
      <leafValues>-0.45776257 0.24655132 1.0581441 0.31476736</leafValues>
     </_>
     <_>
      <internalNodes>1 2 48 0.0017500804 0 -1 49 0.0038821555 -2 -3 50 -0.017936634</internalNodes>
      <leafValues>-0.090254925 0.3117238 -0.33437106 -1.2426437</leafValues>
     </_>
     <_>
      <internalNodes>1 2 51 -0.0002353831 0 -1 52 0.009537588 -2 -3 53 0.004240856</internalNodes>
      <leafValues>0.30390057 -1.0074245 -0.2338941 -1.2504911</leafValues>
     </_>
     <_>
      <internalNodes>1 2 54 0.0053321533 0 -1 55 0.0007506673 -2 -3 56 0.028819397</internalNodes>
      <leafValues>-0.10930453 0.40806594 -1.1216238 0.09324908</leafValues>
     </_>
     <_>
      <internalNodes>1 2 57 0.009176411 0 -1 58 0.007828434 -2 -3 59 0.2644722</internalNodes>
      <leafValues>0.119024836 -1.1026732 -1.486607 0.4739506</leafValues>
     </_>
     <_>
      <internalNodes>1 2 60 0.007223502 0 -1 61 -0.0016519679 -2 -3 62 -0.004605542</internalNodes>
      <leafValues>0.32093215 -0.17678376 -0.3617091 -1.5483254</leafValues>
     </_>
     <_>
      <internalNodes>1 2 63 0.005494527 0 -1 64 0.0007728477 -2 -3 65 0.086388856</internalNodes>
      <leafValues>-0.39147595 0.28392687 0.4281723 -0.85523754</leafValues>
     </_>
     <_>
      <internalNodes>1 2 66 0.0010407922 0 -1 67 0.0028879137 -2 -3 68 0.034573905</internalNodes>
      <leafValues>-0.40491697 0.18165755 0.110709324 0.76669365</leafValues>
     </_>
     <_>
      <internalNodes>1 2 69 -0.001791341 0 -1 70 -0.007844886 -2 -3 71 -0.006815196</internalNodes>
      <leafValues>-1.8978047 -0.74814624 0.46166816 -0.053318925</leafValues>
     </_>
     <_>
      <internalNodes>1 2 72 0.0014942891 0 -1 73 0.0016644108 -2 -3 74 -0.07921751</internalNodes>
      <leafValues>-0.33250275 0.21582806 -0.7386869 0.43570846</leafValues>
     </_>
     <_>
      <internalNodes>1 2 75 -0.0058798706 0 -1 76 0.012967818 -2 -3 77 -0.0044049285</internalNodes>
      <leafValues>-1.157869 -0.09081444 0.41609433 -0.05899702</leafValues>
     </_>
     <_>
      <internalNodes>1 2 78 0.0075553283 0 -1 79 0.0027958788 -2 -3 80 -0.0021156296</internalNodes>
      <leafValues>0.096304044 -1.0691893 -1.6685098 -0.5913298</leafValues>
     </_>
     <_>
      <internalNodes>1 2 58 -0.0041091163 0 -1 81 0.095860094 -2 -3 82 -0.14452907</internalNodes>
      <leafValues>-0.94264156 -0.04058363 -0.9226078 0.104976386</leafValues>
     </_>
     <_>
      <internalNodes>1 2 83 -0.002883179 0 -1 84 -0.10821746 -2 -3 85 -0.015645633</internalNodes>
      <leafValues>-0.69488096 0.4610937 0.17214105 -0.29781395</leafValues>
     </_>
     <_>
      <internalNodes>1 2 86 -0.00021793655 0 -1 87 -0.20252115 -2 -3 88 0.029952656</internalNodes>
      <leafValues>-0.9301615 0.284717 -0.2563367 0.38184282</leafValues>
     </_>
     <_>
      <internalNodes>1 2 89 0.0088118 0 -1 90 -0.008396806 -2 -3 91 0.02187746</internalNodes>
      <leafValues>-0.79021543 0.08518305 -1.012648 0.34434077</leafValues>
     </_>
     <_>
      <internalNodes>1 2 92 0.0021292046 0 -1 93 -0.035163447 -2 -3 94 -0.009305138</internalNodes>
      <leafValues>-1.4385506 0.060650196 0.02535393 -1.3945348</leafValues>
     </_>
     <_>
      <internalNodes>1 2 75 0.0058425968 0 -1 95 0.0073294127 -2 -3 96 -0.024925739</internalNodes>
      <leafValues>0.09542671 -0.87903774 -0.12826993 -0.957384</leafValues>
     </_>
     <_>
      <internalNodes>1 2 97 -0.004288395 0 -1 98 -0.0022293187 -2 -3 99 0.0016464383</internalNodes>
      <leafValues>0.5560171 -0.17665881 -0.40529272 0.16538894</leafValues>
     </_>
     <_>
      <internalNodes>1 2 100 -0.0017345593 0 -1 101 0.011758843 -2 -3 102 -0.030396212</internalNodes>
      <leafValues>-1.4774953 -0.20625773 -0.49522358 0.12604536</leafValues>
     </_>
     <_>
      <internalNodes>1 2 103 0.003681663 0 -1 104 0.022421591 -2 -3 105 -0.008785173</internalNodes>
      <leafValues>0.082752086 -1.0929588 0.25613832 -0.76433164</leafValues>
     </_>
     <_>
      <internalNodes>1 2 106 0.00087888975 0 -1 107 0.0035120752 -2 -3 108 -0.062603965</internalNodes>
      <leafValues>-0.32497704 0.28944382 -0.7114152 0.27327472</leafValues>
     </_>
     <_>
      <internalNodes>1 2 109 -0.006931171 0 -1 110 0.04491813 -2 -3 111 -0.0012967391</internalNodes>
      <leafValues>-1.2584118 0.24486083 -0.422891 0.10363124</leafValues>
     </_>
     <_>
      <internalNodes>1 2 112 0.010761568 0 -1 113 -0.0029712524 -2 -3 114 0.0070303</internalNodes>
      <leafValues>0.21806508 -0.34453586 0.034276057 0.69350356</leafValues>
     </_>
     <_>
      <internalNodes>1 2 115 -0.012547446 0 -1 116 0.01487552 -2 -3 117 0.006352012</internalNodes>
      <leafValues>0.27890447 -1.2244486 -0.056789573 -0.6874338</leafValues>
     </_>
     <_>
      <internalNodes>1 2 118 -0.0024861284 0 -1 119 -0.048185386 -2 -3 120 0.22733834</internalNodes>
      <leafValues>0.6192665 0.041118372 -0.07973983 -1.0647991</leafValues>
     </_>
     <_>
      <internalNodes>1 2 121 0.03823245 0 -1 122 -0.00087462727 -2 -3 123 0.0048712455</internalNodes>
      <leafValues>0.13818903 -0.25626034 0.5284321 -0.6553617</leafValues>
     </_>
     <_>
      <internalNodes>1 2 124 -0.00087368104 0 -1 125 0.030212607 -2 -3 126 -0.007826451</internalNodes>
      <leafValues>-0.9257504 0.036157914 -0.72627217 0.09023612</leafValues>
     </_>
     <_>
      <internalNodes>1 2 127 0.00046995294 0 -1 128 -0.010537533 -2 -3 129 -0.0005655051</internalNodes>
      <leafValues>0.27270937 -0.37917617 -0.44478297 0.30252522</leafValues>
     </_>
     <_>
      <internalNodes>1 2 130 0.0074503804 0 -1 131 -0.00457374 -2 -3 132 -0.07429651</internalNodes>
      <leafValues>0.16638069 -0.29168463 -0.46074057 0.44638023</leafValues>
     </_>
     <_>
      <internalNodes>1 2 133 0.028963422 0 -1 134 0.011367189 -2 -3 135 0.031425986</internalNodes>
      <leafValues>-0.048059393 -0.99948215 0.58250153 -0.78194064</leafValues>
     </_>
     <_>
      <internalNodes>1 2 136 -0.014802098 0 -1 137 -0.029424712 -2 -3 138 0.0023869236</internalNodes>
      <leafValues>-1.0505493 0.48112628 -0.30273235 0.108489215</leafValues>
     </_>
     <_>
      <internalNodes>1 2 139 0.0025685956 0 -1 140 -0.0026906487 -2 -3 141 0.03668198</internalNodes>
      <leafValues>-0.41220504 0.11199458 -1.4289098 -0.45159605</leafValues>
     </_>
     <_>
      <internalNodes>1 2 142 0.00055467756 0 -1 143 0.003068119 -2 -3 144 -0.013851366</internalNodes>
      <leafValues>-0.33857957 0.26037458 -1.1920316 0.27314383</leafValues>
     </_>
     <_>
      <internalNodes>1 2 145 0.004692205 0 -1 146 0.108896986 -2 -3 147 -0.002498468</internalNodes>
      <leafValues>0.12024875 -0.62989515 -0.95528436 -0.2077025</leafValues>
     </_>
     <_>
      <internalNodes>1 2 148 0.028974276 0 -1 149 -0.0018019266 -2 -3 150 0.041874412</internalNodes>
      <leafValues>0.21157627 -0.23946844 0.51495504 -1.2277493</leafValues>
     </_>
     <_>
      <internalNodes>1 2 151 -0.05994706 0 -1 152 -0.0005088651 -2 -3 153 0.0001242785</internalNodes>
      <leafValues>-0.10979739 -1.0055411 -0.13600884 0.19431378</leafValues>
     </_>
     <_>
      <internalNodes>1 2 154 -0.0024594655 0 -1 155 0.008592587 -2 -3 156 0.0070323367</internalNodes>
      <leafValues>-0.40983486 -1.1735399 0.08440073 -0.74480456</leafValues>
     </_>
     <_>
      <internalNodes>1 2 157 0.016494468 0 -1 158 -0.028238542 -2 -3 159 0.005395627</internalNodes>
      <leafValues>-0.22440642 0.1539648 -0.69728637 0.25239962</leafValues>
     </_>
     <_>
      <internalNodes>1 2 160 -0.015029132 0 -1 161 0.07507126 -2 -3 162 -0.0006678346</internalNodes>
      <leafValues>-1.0767918 1.7961817 0.27792594 -0.09994155</leafValues>
     </_>
     <_>
      <internalNodes>1 2 163 0.019502783 0 -1 164 -0.032003682 -2 -3 165 0.29664263</internalNodes>
      <leafValues>0.12814792 -0.4497195 0.2568104 -0.52349067</leafValues>
     </_>
     <_>
      <internalNodes>1 2 166 -0.011928771 0 -1 167 -0.013837859 -2 -3 168 0.0015318576</internalNodes>
      <leafValues>0.98926 -1.3605176 -0.0894021 0.33294532</leafValues>
     </_>
     <_>
      <internalNodes>1 2 169 -0.0032877265 0 -1 170 -0.03766509 -2 -3 171 -0.010450624</internalNodes>
      <leafValues>-0.010747584 -0.7093309 0.4440506 -0.008183836</leafValues>
     </_>
     <_>
      <internalNodes>1 2 172 0.0018116964 0 -1 173 -0.004422194 -2 -3 174 -0.0047087576</internalNodes>
      <leafValues>0.28585592 -0.16570437 0.46294883 -0.0025861398</leafValues>
     </_>
     <_>
      <internalNodes>1 2 175 -0.05113863 0 -1 176 0.011373971 -2 -3 177 -0.0018067547</internalNodes>
      <leafValues>-1.3003582 0.64722544 -0.83037204 0.06314809</leafValues>
     </_>
     <_>
      <internalNodes>1 2 178 0.0005180498 0 -1 179 -0.0032103339 -2 -3 180 -0.0071921158</internalNodes>
      <leafValues>0.3789844 -0.045172516 -1.2290052 -0.13499132</leafValues>
     </_>
     <_>
      <internalNodes>1 2 181 0.0016633731 0 -1 182 0.024033803 -2 -3 183 0.0020242778</internalNodes>
      <leafValues>-0.048210133 0.31103432 -0.8292862 0.08515203</leafValues>
     </_>
     <_>
      <internalNodes>1 2 184 -0.2627955 0 -1 185 -0.0005416879 -2 -3 186 0.021598965</internalNodes>
      <leafValues>-0.003507246 -1.7836093 0.031772837 -0.96102625</leafValues>
     </_>
     <_>
      <internalNodes>1 2 187 -0.02408768 0 -1 188 -0.010072688 -2 -3 189 0.00089846744</internalNodes>
      <leafValues>-0.5943365 0.32221177 0.067902125 -0.3570382</leafValues>
     </_>
    </weakClassifiers>
   </_>
   <_>
    <maxWeakCount>84</maxWeakCount>
    <stageThreshold>3.4620416</stageThreshold>
    <weakClassifiers>
     <_>
      <internalNodes>1 2 0 0.010465494 0 -1 1 0.02912428 -2 -3 2 -0.06142846</internalNodes>
      <leafValues>-0.9390919 0.4046602 -0.004043672 1.51017</leafValues>
     </_>
     <_>
      <internalNodes>1 2 3 0.0013491197 0 -1 4 0.00054389297 -2 -3 5 -0.09204097</internalNodes>
      <leafValues>-0.52578455 0.52122176 -0.8777206 0.89465487</leafValues>
     </_>
     <_>
      <internalNodes>1 2 6 0.023606237 0 -1 7 -0.0125044715 -2 -3 8 -0.12536094</internalNodes>
      <leafValues>0.14786418 -0.83121586 -1.4888097 0.60394657</leafValues>
     </_>
     <_>
      <internalNodes>1 2 9 0.010373972 0 -1 10 0.044613823 -2 -3 11 -0.02418859</internalNodes>
      <leafValues>-0.87001556 0.30979216 0.98055524 0.060142744</leafValues>
     </_>
     <_>
      <internalNodes>1 2 12 -0.0050583174 0 -1 13 0.002517695 -2 -3 14 0.0076461267</internalNodes>
      <leafValues>-1.0779982 -2.1325488 0.2552584 -1.3783355</leafValues>
     </_>
     <_>
      <internalNodes>1 2 15 -0.018381014 0 -1 16 -0.0019568326 -2 -3 17 0.02022976</internalNodes>
      <leafValues>-1.1638172 0.6341987 -0.582842 0.40545332</leafValues>
     </_>
     <_>
      <internalNodes>1 2 18 0.0018264854 0 -1 19 0.001782319 -2 -3 20 0.0037124464</internalNodes>
      <leafValues>-0.77214617 0.35182518 0.59749514 -1.0870577</leafValues>
     </_>
     <_>
      <internalNodes>1 2 21 -0.004296165 0 -1 22 0.00513514 -2 -3 23 0.025387991</internalNodes>
      <leafValues>0.56621796 -1.2046702 -0.5943874 0.41378462</leafValues>
     </_>
     <_>
      <internalNodes>1 2 24 -0.0016113862 0 -1 25 0.06403001 -2 -3 26 -0.003980917</internalNodes>
      <leafValues>-1.6507881 -0.48104408 0.5582013 -0.107587665</leafValues>
     </_>
     <_>
      <internalNodes>1 2 27 0.01453617 0 -1 28 -0.045418434 -2 -3 29 0.034943487</internalNodes>
      <leafValues>-1.093844 0.18999603 -1.0130006 0.08111247</leafValues>
     </_>
     <_>
      <internalNodes>1 2 30 0.026486767 0 -1 31 0.0025699444 -2 -3 32 0.015036745</internalNodes>
      <leafValues>-0.05463049 -1.283022 0.18004125 0.8877954</leafValues>
     </_>
     <_>
      <internalNodes>1 2 33 -0.0036927713 0 -1 34 -0.0034979687 -2 -3 35 -0.005216607</internalNodes>
      <leafValues>-0.7337448 0.57397956 0.2284951 -0.46944445</leafValues>
     </_>
     <_>
      <internalNodes>1 2 36 0.0026980082 0 -1 37 0.008384305 -2 -3 38 0.006773436</internalNodes>
      <leafValues>0.15349883 -1.160701 -0.9018398 -1.8131502</leafValues>
     </_>
     <_>
      <internalNodes>1 2 39 0.002083861 0 -1 40 0.0132477665 -2 -3 41 0.017849479</internalNodes>
      <leafValues>-0.69196665 0.02959192 0.29787713 -1.4394604</leafValues>
     </_>
     <_>
      <internalNodes>1 2 42 -0.0014593081 0 -1 43 -0.010537334 -2 -3 44 0.005837861</internalNodes>
      <leafValues>-1.318993 0.38384944 -0.40058097 0.25569186</leafValues>
     </_>
     <_>
      <internalNodes>1 2 45 0.0028983885 0 -1 46 0.0011580051 -2 -3 47 -0.008740998</internalNodes>
      <leafValues>-0.45776257 0.24655132 1.0581441 0.31476736</leafValues>
     </_>
     <_>
      <internalNodes>1 2 48 0.0017500804 0 -1 49 0.0038821555 -2 -3 50 -0.017936634</internalNodes>
      <leafValues>-0.090254925 0.3117238 -0.33437106 -1.2426437</leafValues>
     </_>
     <_>
      <internalNodes>1 2 51 -0.0002353831 0 -1 52 0.009537588 -2 -3 53 0.004240856</internalNodes>
      <leafValues>0.30390057 -1.0074245 -0.2338941 -1.2504911</leafValues>
     </_>
     <_>
      <internalNodes>1 2 54 0.0053321533 0 -1 55 0.0007506673 -2 -3 56 0.028819397</internalNodes>
      <leafValues>-0.10930453 0.40806594 -1.1216238 0.09324908</leafValues>
     </_>
     <_>
      <internalNodes>1 2 57 0.009176411 0 -1 58 0.007828434 -2 -3 59 0.2644722</internalNodes>
      <leafValues>0.119024836 -1.1026732 -1.486607 0.4739506</leafValues>
     </_>
     <_>
      <internalNodes>1 2 60 0.007223502 0 -1 61 -0.0016519679 -2 -3 62 -0.004605542</internalNodes>
      <leafValues>0.32093215 -0.17678376 -0.3617091 -1.5483254</leafValues>
     </_>
     <_>
      <internalNodes>1 2 63 0.005494527 0 -1 64 0.0007728477 -2 -3 65 0.086388856</internalNodes>
      <leafValues>-0.39147595 0.28392687 0.4281723 -0.85523754</leafValues>
     </_>
     <_>
      <internalNodes>1 2 66 0.0010407922 0 -1 67 0.0028879137 -2 -3 68 0.034573905</internalNodes>
      <leafValues>-0.40491697 0.18165755 0.110709324 0.76669365</leafValues>
     </_>
     <_>
      <internalNodes>1 2 69 -0.001791341 0 -1 70 -0.007844886 -2 -3 71 -0.006815196</internalNodes>
      <leafValues>-1.8978047 -0.74814624 0.46166816 -0.053318925</leafValues>
     </_>
     <_>
      <internalNodes>1 2 72 0.0014942891 0 -1 73 0.0016644108 -2 -3 74 -0.07921751</internalNodes>
      <leafValues>-0.33250275 0.21582806 -0.7386869 0.43570846</leafValues>
     </_>
     <_>
      <internalNodes>1 2 75 -0.0058798706 0 -1 76 0.012967818 -2 -3 77 -0.0044049285</internalNodes>
      <leafValues>-1.157869 -0.09081444 0.41609433 -0.05899702</leafValues>
     </_>
     <_>
      <internalNodes>1 2 78 0.0075553283 0 -1 79 0.0027958788 -2 -3 80 -0.0021156296</internalNodes>
      <leafValues>0.096304044 -1.0691893 -1.6685098 -0.5913298</leafValues>
     </_>
     <_>
      <internalNodes>1 2 58 -0.0041091163 0 -1 81 0.095860094 -2 -3 82 -0.14452907</internalNodes>
      <leafValues>-0.94264156 -0.04058363 -0.9226078 0.104976386</leafValues>
     </_>
     <_>
      <internalNodes>1 2 83 -0.002883179 0 -1 84 -0.10821746 -2 -3 85 -0.015645633</internalNodes>
      <leafValues>-0.69488096 0.4610937 0.17214105 -0.29781395</leafValues>
     </_>
     <_>
      <internalNodes>1 2 86 -0.00021793655 0 -1 87 -0.20252115 -2 -3 88 0.029952656</internalNodes>
      <leafValues>-0.9301615 0.284717 -0.2563367 0.38184282</leafValues>
     </_>
     <_>
      <internalNodes>1 2 89 0.0088118 0 -1 90 -0.008396806 -2 -3 91 0.02187746</internalNodes>
      <leafValues>-0.79021543 0.08518305 -1.012648 0.34434077</leafValues>
     </_>
     <_>
      <internalNodes>1 2 92 0.0021292046 0 -1 93 -0.035163447 -2 -3 94 -0.009305138</internalNodes>
      <leafValues>-1.4385506 0.060650196 0.02535393 -1.3945348</leafValues>
     </_>
     <_>
      <internalNodes>1 2 75 0.0058425968 0 -1 95 0.0073294127 -2 -3 96 -0.024925739</internalNodes>
      <leafValues>0.09542671 -0.87903774 -0.12826993 -0.957384</leafValues>
     </_>
     <_>
      <internalNodes>1 2 97 -0.004288395 0 -1 98 -0.0022293187 -2 -3 99 0.0016464383</internalNodes>
      <leafValues>0.5560171 -0.17665881 -0.40529272 0.16538894</leafValues>
     </_>
     <_>
      <internalNodes>1 2 100 -0.0017345593 0 -1 101 0.011758843 -2 -3 102 -0.030396212</internalNodes>
      <leafValues>-1.4774953 -0.20625773 -0.49522358 0.12604536</leafValues>
     </_>
     <_>
      <internalNodes>1 2 103 0.003681663 0 -1 104 0.022421591 -2 -3 105 -0.008785173</internalNodes>
      <leafValues>0.082752086 -1.0929588 0.25613832 -0.76433164</leafValues>
     </_>
     <_>
      <internalNodes>1 2 106 0.00087888975 0 -1 107 0.0035120752 -2 -3 108 -0.062603965</internalNodes>
      <leafValues>-0.32497704 0.28944382 -0.7114152 0.27327472</leafValues>
     </_>
     <_>
      <internalNodes>1 2 109 -0.006931171 0 -1 110 0.04491813 -2 -3 111 -0.0012967391</internalNodes>
      <leafValues>-1.2584118 0.24486083 -0.422891 0.10363124</leafValues>
     </_>
     <_>
      <internalNodes>1 2 112 0.010761568 0 -1 113 -0.0029712524 -2 -3 114 0.0070303</internalNodes>
      <leafValues>0.21806508 -0.34453586 0.034276057 0.69350356</leafValues>
     </_>
     <_>
      <internalNodes>1 2 115 -0.012547446 0 -1 116 0.01487552 -2 -3 117 0.006352012</internalNodes>
      <leafValues>0.27890447 -1.2244486 -0.056789573 -0.6874338</leafValues>
     </_>
     <_>
      <internalNodes>1 2 118 -0.0024861284 0 -1 119 -0.048185386 -2 -3 120 0.22733834</internalNodes>
      <leafValues>0.6192665 0.041118372 -0.07973983 -1.0647991</leafValues>
     </_>
     <_>
      <internalNodes>1 2 121 0.03823245 0 -1 122 -0.00087462727 -2 -3 123 0.0048712455</internalNodes>
      <leafValues>0.13818903 -0.25626034 0.5284321 -0.6553617</leafValues>
     </_>
     <_>
      <internalNodes>1 2 124 -0.00087368104 0 -1 125 0.030212607 -2 -3 126 -0.007826451</internalNodes>
      <leafValues>-0.9257504 0.036157914 -0.72627217 0.09023612</leafValues>
     </_>
     <_>
      <internalNodes>1 2 127 0.00046995294 0 -1 128 -0.010537533 -2 -3 129 -0.0005655051</internalNodes>
      <leafValues>0.27270937 -0.37917617 -0.44478297 0.30252522</leafValues>
     </_>
     <_>
      <internalNodes>1 2 130 0.0074503804 0 -1 131 -0.00457374 -2 -3 132 -0.07429651</internalNodes>
      <leafValues>0.16638069 -0.29168463 -0.46074057 0.44638023</leafValues>
     </_>
     <_>
      <internalNodes>1 2 133 0.028963422 0 -1 134 0.011367189 -2 -3 135 0.031425986</internalNodes>
      <leafValues>-0.048059393 -0.99948215 0.58250153 -0.78194064</leafValues>
     </_>
     <_>
      <internalNodes>1 2 136 -0.014802098 0 -1 137 -0.029424712 -2 -3 138 0.0023869236</internalNodes>
      <leafValues>-1.0505493 0.48112628 -0.30273235 0.108489215</leafValues>
     </_>
     <_>
      <internalNodes>1 2 139 0.0025685956 0 -1 140 -0.0026906487 -2 -3 141 0.03668198</internalNodes>
      <leafValues>-0.41220504 0.11199458 -1.4289098 -0.45159605</leafValues>
     </_>
     <_>
      <internalNodes>1 2 142 0.00055467756 0 -1 143 0.003068119 -2 -3 144 -0.013851366</internalNodes>
      <leafValues>-0.33857957 0.26037458 -1.1920316 0.27314383</leafValues>
     </_>
     <_>
      <internalNodes>1 2 145 0.004692205 0 -1 146 0.108896986 -2 -3 147 -0.002498468</internalNodes>
      <leafValues>0.12024875 -0.62989515 -0.95528436 -0.2077025</leafValues>
     </_>
     <_>
      <internalNodes>1 2 148 0.028974276 0 -1 149 -0.0018019266 -2 -3 150 0.041874412</internalNodes>
      <leafValues>0.21157627 -0.23946844 0.51495504 -1.2277493</leafValues>
     </_>
     <_>
      <internalNodes>1 2 151 -0.05994706 0 -1 152 -0.0005088651 -2 -3 153 0.0001242785</internalNodes>
      <leafValues>-0.10979739 -1.0055411 -0.13600884 0.19431378</leafValues>
     </_>
     <_>
      <internalNodes>1 2 154 -0.0024594655 0 -1 155 0.008592587 -2 -3 156 0.0070323367</internalNodes>
      <leafValues>-0.40983486 -1.1735399 0.08440073 -0.74480456</leafValues>
     </_>
     <_>
      <internalNodes>1 2 157 0.016494468 0 -1 158 -0.028238542 -2 -3 159 0.005395627</internalNodes>
      <leafValues>-0.22440642 0.1539648 -0.69728637 0.25239962</leafValues>
     </_>
     <_>
      <internalNodes>1 2 160 -0.015029132 0 -1 161 0.07507126 -2 -3 162 -0.0006678346</internalNodes>
      <leafValues>-1.0767918 1.7961817 0.27792594 -0.09994155</leafValues>
     </_>
     <_>
      <internalNodes>1 2 163 0.019502783 0 -1 164 -0.032003682 -2 -3 165 0.29664263</internalNodes>
      <leafValues>0.12814792 -0.4497195 0.2568104 -0.52349067</leafValues>
     </_>
     <_>
      <internalNodes>1 2 166 -0.011928771 0 -1 167 -0.013837859 -2 -3 168 0.0015318576</internalNodes>
      <leafValues>0.98926 -1.3605176 -0.0894021 0.33294532</leafValues>
     </_>
     <_>
      <internalNodes>1 2 169 -0.0032877265 0 -1 170 -0.03766509 -2 -3 171 -0.010450624</internalNodes>
      <leafValues>-0.010747584 -0.7093309 0.4440506 -0.008183836</leafValues>
     </_>
     <_>
      <internalNodes>1 2 172 0.0018116964 0 -1 173 -0.004422194 -2 -3 174 -0.0047087576</internalNodes>
      <leafValues>0.28585592 -0.16570437 0.46294883 -0.0025861398</leafValues>
     </_>
     <_>
      <internalNodes>1 2 175 -0.05113863 0 -1 176 0.011373971 -2 -3 177 -0.0018067547</internalNodes>
      <leafValues>-1.3003582 0.64722544 -0.83037204 0.06314809</leafValues>
     </_>
     <_>
      <internalNodes>1 2 178 0.0005180498 0 -1 179 -0.0032103339 -2 -3 180 -0.0071921158</internalNodes>
      <leafValues>0.3789844 -0.045172516 -1.2290052 -0.13499132</leafValues>
     </_>
     <_>
      <internalNodes>1 2 181 0.0016633731 0 -1 182 0.024033803 -2 -3 183 0.0020242778</internalNodes>
      <leafValues>-0.048210133 0.31103432 -0.8292862 0.08515203</leafValues>
     </_>
     <_>
      <internalNodes>1 2 184 -0.2627955 0 -1 185 -0.0005416879 -2 -3 186 0.021598965</internalNodes>
      <leafValues>-0.003507246 -1.7836093 0.031772837 -0.96102625</leafValues>
     </_>
     <_>
      <internalNodes>1 2 187 -0.02408768 0 -1 188 -0.010072688 -2 -3 189 0.00089846744</internalNodes>
      <leafValues>-0.5943365 0.32221177 0.067902125 -0.3570382</leafValues>
     </_>
     <_>
      <internalNodes>1 2 190 -0.0029272938 0 -1 191 -0.030023549 -2 -3 192 0.04705921</internalNodes>
      <leafValues>-0.5708876 0.3884488 -0.2358998 0.2441365</leafValues>
     </_>
     <_>
      <internalNodes>1 2 193 -0.023074124 0 -1 194 -0.0052073607 -2 -3 195 0.0046222224</internalNodes>
      <leafValues>-0.1375369 -1.337954 0.070360586 -0.5560579</leafValues>
     </_>
     <_>
      <internalNodes>1 2 196 -0.001170899 0 -1 197 0.0052068317 -2 -3 198 -0.0044786227</internalNodes>
      <leafValues>0.23917007 0.8815859 0.18707858 -0.2779505</leafValues>
     </_>
     <_>
      <internalNodes>1 2 199 -0.041410528 0 -1 200 0.008636594 -2 -3 147 -0.0055945925</internalNodes>
      <leafValues>-1.3576401 1.1876016 -0.5063494 0.057200924</leafValues>
     </_>
     <_>
      <internalNodes>1 2 201 0.0028655645 0 -1 202 0.003702793 -2 -3 203 -0.022962335</internalNodes>
      <leafValues>-0.042360216 0.27392915 -0.1649373 -1.098544</leafValues>
     </_>
     <_>
      <internalNodes>1 2 204 -0.0015150025 0 -1 205 0.41653478 -2 -3 206 -0.00029460673</internalNodes>
      <leafValues>-0.41489425 0.13077906 0.2776925 -0.05306914</leafValues>
     </_>
     <_>
      <internalNodes>1 2 207 -0.017168837 0 -1 208 0.026968844 -2 -3 209 0.0029658508</internalNodes>
      <leafValues>-0.019609123 0.98078704 -0.022470877 -0.91444767</leafValues>
     </_>
     <_>
      <internalNodes>1 2 210 -5.315164e-05 0 -1 124 0.0012595111 -2 -3 211 0.021287076</internalNodes>
      <leafValues>0.23006457 -0.4563382 -0.597547 -0.10386761</leafValues>
     </_>
     <_>
      <internalNodes>1 2 212 0.15352477 0 -1 213 -0.0017862008 -2 -3 214 0.1122181</internalNodes>
      <leafValues>-0.83299005 0.04532997 -1.2092223 2.269103</leafValues>
     </_>
     <_>
      <internalNodes>1 2 215 0.005486427 0 -1 216 0.017648216 -2 -3 217 0.093144596</internalNodes>
      <leafValues>-0.2890483 0.49878168 0.09667709 -0.9598278</leafValues>
     </_>
     <_>
      <internalNodes>1 2 218 0.00082748826 0 -1 219 0.0023597318 -2 -3 220 -0.002214744</internalNodes>
      <leafValues>-0.03241142 0.2717095 0.17432673 -0.43742964</leafValues>
     </_>
     <_>
      <internalNodes>1 2 221 -0.0026367533 0 -1 222 9.4694165e-05 -2 -3 223 0.0062318705</internalNodes>
      <leafValues>-0.1850349 0.37143475 -0.031386938 -0.6826014</leafValues>
     </_>
     <_>
      <internalNodes>1 2 224 -3.7081285e-05 0 -1 225 0.020330371 -2 -3 226 -0.003238271</internalNodes>
      <leafValues>0.0065038595 0.52946454 0.26760066 -0.3574689</leafValues>
     </_>
     <_>
      <internalNodes>1 2 227 -0.0025382778 0 -1 228 -0.012456996 -2 -3 229 -0.13693145</internalNodes>
      <leafValues>0.0473641 -1.1609633 -0.9018751 0.04319358</leafValues>
     </_>
     <_>
      <internalNodes>1 2 230 0.061748758 0 -1 231 -0.005978996 -2 -3 232 0.026571382</internalNodes>
      <leafValues>0.33256269 -0.07024732 -0.58587396 0.6928341</leafValues>
     </_>
     <_>
      <internalNodes>1 2 233 -0.0017918185 0 -1 234 0.00037467782 -2 -3 235 0.0017863603</internalNodes>
      <leafValues>-0.013985919 0.5030981 -0.22588786 0.13873562</leafValues>
     </_>
     <_>
      <internalNodes>1 2 236 -0.002338727 0 -1 237 -0.017414747 -2 -3 238 0.0011029518</internalNodes>
      <leafValues>0.7652719 -0.9157763 0.09394054 -0.44801834</leafValues>
     </_>
     <_>
      <internalNodes>1 2 239 0.008301675 0 -1 240 -0.0050242115 -2 -3 241 -0.03068143</internalNodes>
      <leafValues>0.15517902 -0.15573002 -0.69105804 0.42994273</leafValues>
     </_>
     <_>
      <internalNodes>1 2 242 -0.0009556133 0 -1 243 -0.00069999066 -2 -3 244 -0.003889123</internalNodes>
      <leafValues>-0.31083682 0.30025 -0.41817296 -0.010666689</leafValues>
     </_>
     <_>
      <internalNodes>1 2 245 0.0024646844 0 -1 246 0.024996692 -2 -3 247 0.00047525845</internalNodes>
      <leafValues>-0.18581553 0.30729315 0.35617107 -0.13107488</leafValues>
     </_>
    </weakClassifiers>
   </_>
   <_>
    <maxWeakCount>105</maxWeakCount>
    <stageThreshold>4.151635</stageThreshold>
    <weakClassifiers>
     <_>
      <internalNodes>1 2 0 0.010465494 0 -1 1 0.02912428 -2 -3 2 -0.06142846</internalNodes>
      <leafValues>-0.9390919 0.4046602 -0.004043672 1.51017</leafValues>
     </_>
     <_>
      <internalNodes>1 2 3 0.0013491197 0 -1 4 0.00054389297 -2 -3 5 -0.09204097</internalNodes>
      <leafValues>-0.52578455 0.52122176 -0.8777206 0.89465487</leafValues>
     </_>
     <_>
      <internalNodes>1 2 6 0.023606237 0 -1 7 -0.0125044715 -2 -3 8 -0.12536094</internalNodes>
      <leafValues>0.14786418 -0.83121586 -1.4888097 0.60394657</leafValues>
     </_>
     <_>
      <internalNodes>1 2 9 0.010373972 0 -1 10 0.044613823 -2 -3 11 -0.02418859</internalNodes>
      <leafValues>-0.87001556 0.30979216 0.98055524 0.060142744</leafValues>
     </_>
     <_>
      <internalNodes>1 2 12 -0.0050583174 0 -1 13 0.002517695 -2 -3 14 0.0076461267</internalNodes>
      <leafValues>-1.0779982 -2.1325488 0.2552584 -1.3783355</leafValues>
     </_>
     <_>
      <internalNodes>1 2 15 -0.018381014 0 -1 16 -0.0019568326 -2 -3 17 0.02022976</internalNodes>
      <leafValues>-1.1638172 0.6341987 -0.582842 0.40545332</leafValues>
     </_>
     <_>
      <internalNodes>1 2 18 0.0018264854 0 -1 19 0.001782319 -2 -3 20 0.0037124464</internalNodes>
      <leafValues>-0.77214617 0.35182518 0.59749514 -1.0870577</leafValues>
     </_>
     <_>
      <internalNodes>1 2 21 -0.004296165 0 -1 22 0.00513514 -2 -3 23 0.025387991</internalNodes>
      <leafValues>0.56621796 -1.2046702 -0.5943874 0.41378462</leafValues>
     </_>
     <_>
      <internalNodes>1 2 24 -0.0016113862 0 -1 25 0.06403001 -2 -3 26 -0.003980917</internalNodes>
      <leafValues>-1.6507881 -0.48104408 0.5582013 -0.107587665</leafValues>
     </_>
     <_>
      <internalNodes>1 2 27 0.01453617 0 -1 28 -0.045418434 -2 -3 29 0.034943487</internalNodes>
      <leafValues>-1.093844 0.18999603 -1.0130006 0.08111247</leafValues>
     </_>
     <_>
      <internalNodes>1 2 30 0.026486767 0 -1 31 0.0025699444 -2 -3 32 0.015036745</internalNodes>
      <leafValues>-0.05463049 -1.283022 0.18004125 0.8877954</leafValues>
     </_>
     <_>
      <internalNodes>1 2 33 -0.0036927713 0 -1 34 -0.0034979687 -2 -3 35 -0.005216607</internalNodes>
      <leafValues>-0.7337448 0.57397956 0.2284951 -0.46944445</leafValues>
     </_>
     <_>
      <internalNodes>1 2 36 0.0026980082 0 -1 37 0.008384305 -2 -3 38 0.006773436</internalNodes>
      <leafValues>0.15349883 -1.160701 -0.9018398 -1.8131502</leafValues>
     </_>
     <_>
      <internalNodes>1 2 39 0.002083861 0 -1 40 0.0132477665 -2 -3 41 0.017849479</internalNodes>
      <leafValues>-0.69196665 0.02959192 0.29787713 -1.4394604</leafValues>
     </_>
     <_>
      <internalNodes>1 2 42 -0.0014593081 0 -1 43 -0.010537334 -2 -3 44 0.005837861</internalNodes>
      <leafValues>-1.318993 0.38384944 -0.40058097 0.25569186</leafValues>
     </_>
     <_>
      <internalNodes>1 2 45 0.0028983885 0 -1 46 0.0011580051 -2 -3 47 -0.008740998</internalNodes>
      <leafValues>-0.45776257 0.24655132 1.0581441 0.31476736</leafValues>
     </_>
     <_>
      <internalNodes>1 2 48 0.0017500804 0 -1 49 0.0038821555 -2 -3 50 -0.017936634</internalNodes>
      <leafValues>-0.090254925 0.3117238 -0.33437106 -1.2426437</leafValues>
     </_>
     <_>
      <internalNodes>1 2 51 -0.0002353831 0 -1 52 0.009537588 -2 -3 53 0.004240856</internalNodes>
      <leafValues>0.30390057 -1.0074245 -0.2338941 -1.2504911</leafValues>
     </_>
     <_>
      <internalNodes>1 2 54 0.0053321533 0 -1 55 0.0007506673 -2 -3 56 0.028819397</internalNodes>
      <leafValues>-0.10930453 0.40806594 -1.1216238 0.09324908</leafValues>
     </_>
     <_>
      <internalNodes>1 2 57 0.009176411 0 -1 58 0.007828434 -2 -3 59 0.2644722</internalNodes>
      <leafValues>0.119024836 -1.1026732 -1.486607 0.4739506</leafValues>
     </_>
     <_>
      <internalNodes>1 2 60 0.007223502 0 -1 61 -0.0016519679 -2 -3 62 -0.004605542</internalNodes>
      <leafValues>0.32093215 -0.17678376 -0.3617091 -1.5483254</leafValues>
     </_>
     <_>
      <internalNodes>1 2 63 0.005494527 0 -1 64 0.0007728477 -2 -3 65 0.086388856</internalNodes>
      <leafValues>-0.39147595 0.28392687 0.4281723 -0.85523754</leafValues>
     </_>
     <_>
      <internalNodes>1 2 66 0.0010407922 0 -1 67 0.0028879137 -2 -3 68 0.034573905</internalNodes>
      <leafValues>-0.40491697 0.18165755 0.110709324 0.76669365</leafValues>
     </_>
     <_>
      <internalNodes>1 2 69 -0.001791341 0 -1 70 -0.007844886 -2 -3 71 -0.006815196</internalNodes>
      <leafValues>-1.8978047 -0.74814624 0.46166816 -0.053318925</leafValues>
     </_>
     <_>
      <internalNodes>1 2 72 0.0014942891 0 -1 73 0.0016644108 -2 -3 74 -0.07921751</internalNodes>
      <leafValues>-0.33250275 0.21582806 -0.7386869 0.43570846</leafValues>
     </_>
     <_>
      <internalNodes>1 2 75 -0.0058798706 0 -1 76 0.012967818 -2 -3 77 -0.0044049285</internalNodes>
      <leafValues>-1.157869 -0.09081444 0.41609433 -0.05899702</leafValues>
     </_>
     <_>
      <internalNodes>1 2 78 0.0075553283 0 -1 79 0.0027958788 -2 -3 80 -0.0021156296</internalNodes>
      <leafValues>0.096304044 -1.0691893 -1.6685098 -0.5913298</leafValues>
     </_>
     <_>
      <internalNodes>1 2 58 -0.0041091163 0 -1 81 0.095860094 -2 -3 82 -0.14452907</internalNodes>
      <leafValues>-0.94264156 -0.04058363 -0.9226078 0.104976386</leafValues>
     </_>
     <_>
      <internalNodes>1 2 83 -0.002883179 0 -1 84 -0.10821746 -2 -3 85 -0.015645633</internalNodes>
      <leafValues>-0.69488096 0.4610937 0.17214105 -0.29781395</leafValues>
     </_>
     <_>
      <internalNodes>1 2 86 -0.00021793655 0 -1 87 -0.20252115 -2 -3 88 0.029952656</internalNodes>
      <leafValues>-0.9301615 0.284717 -0.2563367 0.38184282</leafValues>
     </_>
     <_>
      <internalNodes>1 2 89 0.0088118 0 -1 90 -0.008396806 -2 -3 91 0.02187746</internalNodes>
      <leafValues>-0.79021543 0.08518305 -1.012648 0.34434077</leafValues>
     </_>
     <_>
      <internalNodes>1 2 92 0.0021292046 0 -1 93 -0.035163447 -2 -3 94 -0.009305138</internalNodes>
      <leafValues>-1.4385506 0.060650196 0.02535393 -1.3945348</leafValues>
     </_>
     <_>
      <internalNodes>1 2 75 0.0058425968 0 -1 95 0.0073294127 -2 -3 96 -0.024925739</internalNodes>
      <leafValues>0.09542671 -0.87903774 -0.12826993 -0.957384</leafValues>
     </_>
     <_>
      <internalNodes>1 2 97 -0.004288395 0 -1 98 -0.0022293187 -2 -3 99 0.0016464383</internalNodes>
      <leafValues>0.5560171 -0.17665881 -0.40529272 0.16538894</leafValues>
     </_>
     <_>
      <internalNodes>1 2 100 -0.0017345593 0 -1 101 0.011758843 -2 -3 102 -0.030396212</internalNodes>
      <leafValues>-1.4774953 -0.20625773 -0.49522358 0.12604536</leafValues>
     </_>
     <_>
      <internalNodes>1 2 103 0.003681663 0 -1 104 0.022421591 -2 -3 105 -0.008785173</internalNodes>
      <leafValues>0.082752086 -1.0929588 0.25613832 -0.76433164</leafValues>
     </_>
     <_>
      <internalNodes>1 2 106 0.00087888975 0 -1 107 0.0035120752 -2 -3 108 -0.062603965</internalNodes>
      <leafValues>-0.32497704 0.28944382 -0.7114152 0.27327472</leafValues>
     </_>
     <_>
      <internalNodes>1 2 109 -0.006931171 0 -1 110 0.04491813 -2 -3 111 -0.0012967391</internalNodes>
      <leafValues>-1.2584118 0.24486083 -0.422891 0.10363124</leafValues>
     </_>
     <_>
      <internalNodes>1 2 112 0.010761568 0 -1 113 -0.0029712524 -2 -3 114 0.0070303</internalNodes>
      <leafValues>0.21806508 -0.34453586 0.034276057 0.69350356</leafValues>
     </_>
     <_>
      <internalNodes>1 2 115 -0.012547446 0 -1 116 0.01487552 -2 -3 117 0.006352012</internalNodes>
      <leafValues>0.27890447 -1.2244486 -0.056789573 -0.6874338</leafValues>
     </_>
     <_>
      <internalNodes>1 2 118 -0.0024861284 0 -1 119 -0.048185386 -2 -3 120 0.22733834</internalNodes>
      <leafValues>0.6192665 0.041118372 -0.07973983 -1.0647991</leafValues>
     </_>
     <_>
      <internalNodes>1 2 121 0.03823245 0 -1 122 -0.00087462727 -2 -3 123 0.0048712455</internalNodes>
      <leafValues>0.13818903 -0.25626034 0.5284321 -0.6553617</leafValues>
     </_>
     <_>
      <internalNodes>1 2 124 -0.00087368104 0 -1 125 0.030212607 -2 -3 126 -0.007826451</internalNodes>
      <leafValues>-0.9257504 0.036157914 -0.72627217 0.09023612</leafValues>
     </_>
     <_>
      <internalNodes>1 2 127 0.00046995294 0 -1 128 -0.010537533 -2 -3 129 -0.0005655051</internalNodes>
      <leafValues>0.27270937 -0.37917617 -0.44478297 0.30252522</leafValues>
     </_>
     <_>
      <internalNodes>1 2 130 0.0074503804 0 -1 131 -0.00457374 -2 -3 132 -0.07429651</internalNodes>
      <leafValues>0.16638069 -0.29168463 -0.46074057 0.44638023</leafValues>
     </_>
     <_>
      <internalNodes>1 2 133 0.028963422 0 -1 134 0.011367189 -2 -3 135 0.031425986</internalNodes>
      <leafValues>-0.048059393 -0.99948215 0.58250153 -0.78194064</leafValues>
     </_>
     <_>
      <internalNodes>1 2 136 -0.014802098 0 -1 137 -0.029424712 -2 -3 138 0.0023869236</internalNodes>
      <leafValues>-1.0505493 0.48112628 -0.30273235 0.108489215</leafValues>
     </_>
     <_>
      <internalNodes>1 2 139 0.0025685956 0 -1 140 -0.0026906487 -2 -3 141 0.03668198</internalNodes>
      <leafValues>-0.41220504 0.11199458 -1.4289098 -0.45159605</leafValues>
     </_>
     <_>
      <internalNodes>1 2 142 0.00055467756 0 -1 143 0.003068119 -2 -3 144 -0.013851366</internalNodes>
      <leafValues>-0.33857957 0.26037458 -1.1920316 0.27314383</leafValues>
     </_>
     <_>
      <internalNodes>1 2 145 0.004692205 0 -1 146 0.108896986 -2 -3 147 -0.002498468</internalNodes>
      <leafValues>0.12024875 -0.62989515 -0.95528436 -0.2077025</leafValues>
     </_>
     <_>
      <internalNodes>1 2 148 0.028974276 0 -1 149 -0.0018019266 -2 -3 150 0.041874412</internalNodes>
      <leafValues>0.21157627 -0.23946844 0.51495504 -1.2277493</leafValues>
     </_>
     <_>
      <internalNodes>1 2 151 -0.05994706 0 -1 152 -0.0005088651 -2 -3 153 0.0001242785</internalNodes>
      <leafValues>-0.10979739 -1.0055411 -0.13600884 0.19431378</leafValues>
     </_>
     <_>
      <internalNodes>1 2 154 -0.0024594655 0 -1 155 0.008592587 -2 -3 156 0.0070323367</internalNodes>
      <leafValues>-0.40983486 -1.1735399 0.08440073 -0.74480456</leafValues>
     </_>
     <_>
      <internalNodes>1 2 157 0.016494468 0 -1 158 -0.028238542 -2 -3 159 0.005395627</internalNodes>
      <leafValues>-0.22440642 0.1539648 -0.69728637 0.25239962</leafValues>
     </_>
     <_>
      <internalNodes>1 2 160 -0.015029132 0 -1 161 0.07507126 -2 -3 162 -0.0006678346</internalNodes>
      <leafValues>-1.0767918 1.7961817 0.27792594 -0.09994155</leafValues>
     </_>
     <_>
      <internalNodes>1 2 163 0.019502783 0 -1 164 -0.032003682 -2 -3 165 0.29664263</internalNodes>
      <leafValues>0.12814792 -0.4497195 0.2568104 -0.52349067</leafValues>
     </_>
     <_>
      <internalNodes>1 2 166 -0.011928771 0 -1 167 -0.013837859 -2 -3 168 0.0015318576</internalNodes>
      <leafValues>0.98926 -1.3605176 -0.0894021 0.33294532</leafValues>
     </_>
     <_>
      <internalNodes>1 2 169 -0.0032877265 0 -1 170 -0.03766509 -2 -3 171 -0.010450624</internalNodes>
      <leafValues>-0.010747584 -0.7093309 0.4440506 -0.008183836</leafValues>
     </_>
     <_>
      <internalNodes>1 2 172 0.0018116964 0 -1 173 -0.004422194 -2 -3 174 -0.0047087576</internalNodes>
      <leafValues>0.28585592 -0.16570437 0.46294883 -0.0025861398</leafValues>
     </_>
     <_>
      <internalNodes>1 2 175 -0.05113863 0 -1 176 0.011373971 -2 -3 177 -0.0018067547</internalNodes>
      <leafValues>-1.3003582 0.64722544 -0.83037204 0.06314809</leafValues>
     </_>
     <_>
      <internalNodes>1 2 178 0.0005180498 0 -1 179 -0.0032103339 -2 -3 180 -0.0071921158</internalNodes>
      <leafValues>0.3789844 -0.045172516 -1.2290052 -0.13499132</leafValues>
     </_>
     <_>
      <internalNodes>1 2 181 0.0016633731 0 -1 182 0.024033803 -2 -3 183 0.0020242778</internalNodes>
      <leafValues>-0.048210133 0.31103432 -0.8292862 0.08515203</leafValues>
     </_>
     <_>
      <internalNodes>1 2 184 -0.2627955 0 -1 185 -0.0005416879 -2 -3 186 0.021598965</internalNodes>
      <leafValues>-0.003507246 -1.7836093 0.031772837 -0.96102625</leafValues>
     </_>
     <_>
      <internalNodes>1 2 187 -0.02408768 0 -1 188 -0.010072688 -2 -3 189 0.00089846744</internalNodes>
      <leafValues>-0.5943365 0.32221177 0.067902125 -0.3570382</leafValues>
     </_>
     <_>
      <internalNodes>1 2 190 -0.0029272938 0 -1 191 -0.030023549 -2 -3 192 0.04705921</internalNodes>
      <leafValues>-0.5708876 0.3884488 -0.2358998 0.2441365</leafValues>
     </_>
     <_>
      <internalNodes>1 2 193 -0.023074124 0 -1 194 -0.0052073607 -2 -3 195 0.0046222224</internalNodes>
      <leafValues>-0.1375369 -1.337954 0.070360586 -0.5560579</leafValues>
     </_>
     <_>
      <internalNodes>1 2 196 -0.001170899 0 -1 197 0.0052068317 -2 -3 198 -0.0044786227</internalNodes>
      <leafValues>0.23917007 0.8815859 0.18707858 -0.2779505</leafValues>
     </_>
     <_>
      <internalNodes>1 2 199 -0.041410528 0 -1 200 0.008636594 -2 -3 147 -0.0055945925</internalNodes>
      <leafValues>-1.3576401 1.1876016 -0.5063494 0.057200924</leafValues>
     </_>
     <_>
      <internalNodes>1 2 201 0.0028655645 0 -1 202 0.003702793 -2 -3 203 -0.022962335</internalNodes>
      <leafValues>-0.042360216 0.27392915 -0.1649373 -1.098544</leafValues>
     </_>
     <_>
      <internalNodes>1 2 204 -0.0015150025 0 -1 205 0.41653478 -2 -3 206 -0.00029460673</internalNodes>
      <leafValues>-0.41489425 0.13077906 0.2776925 -0.05306914</leafValues>
     </_>
     <_>
      <internalNodes>1 2 207 -0.017168837 0 -1 208 0.026968844 -2 -3 209 0.0029658508</internalNodes>
      <leafValues>-0.019609123 0.98078704 -0.022470877 -0.91444767</leafValues>
     </_>
     <_>
      <internalNodes>1 2 210 -5.315164e-05 0 -1 124 0.0012595111 -2 -3 211 0.021287076</internalNodes>
      <leafValues>0.23006457 -0.4563382 -0.597547 -0.10386761</leafValues>
     </_>
     <_>
      <internalNodes>1 2 212 0.15352477 0 -1 213 -0.0017862008 -2 -3 214 0.1122181</internalNodes>
      <leafValues>-0.83299005 0.04532997 -1.2092223 2.269103</leafValues>
     </_>
     <_>
      <internalNodes>1 2 215 0.005486427 0 -1 216 0.017648216 -2 -3 217 0.093144596</internalNodes>
      <leafValues>-0.2890483 0.49878168 0.09667709 -0.9598278</leafValues>
     </_>
     <_>
      <internalNodes>1 2 218 0.00082748826 0 -1 219 0.0023597318 -2 -3 220 -0.002214744</internalNodes>
      <leafValues>-0.03241142 0.2717095 0.17432673 -0.43742964</leafValues>
     </_>
     <_>
      <internalNodes>1 2 221 -0.0026367533 0 -1 222 9.4694165e-05 -2 -3 223 0.0062318705</internalNodes>
      <leafValues>-0.1850349 0.37143475 -0.031386938 -0.6826014</leafValues>
     </_>
     <_>
      <internalNodes>1 2 224 -3.7081285e-05 0 -1 225 0.020330371 -2 -3 226 -0.003238271</internalNodes>
      <leafValues>0.0065038595 0.52946454 0.26760066 -0.3574689</leafValues>
     </_>
     <_>
      <internalNodes>1 2 227 -0.0025382778 0 -1 228 -0.012456996 -2 -3 229 -0.13693145</internalNodes>
      <leafValues>0.0473641 -1.1609633 -0.9018751 0.04319358</leafValues>
     </_>
     <_>
      <internalNodes>1 2 230 0.061748758 0 -1 231 -0.005978996 -2 -3 232 0.026571382</internalNodes>
      <leafValues>0.33256269 -0.07024732 -0.58587396 0.6928341</leafValues>
     </_>
     <_>
      <internalNodes>1 2 233 -0.0017918185 0 -1 234 0.00037467782 -2 -3 235 0.0017863603</internalNodes>
      <leafValues>-0.013985919 0.5030981 -0.22588786 0.13873562</leafValues>
     </_>
     <_>
      <internalNodes>1 2 236 -0.002338727 0 -1 237 -0.017414747 -2 -3 238 0.0011029518</internalNodes>
      <leafValues>0.7652719 -0.9157763 0.09394054 -0.44801834</leafValues>
     </_>
     <_>
      <internalNodes>1 2 239 0.008301675 0 -1 240 -0.0050242115 -2 -3 241 -0.03068143</internalNodes>
      <leafValues>0.15517902 -0.15573002 -0.69105804 0.42994273</leafValues>
     </_>
     <_>
      <internalNodes>1 2 242 -0.0009556133 0 -1 243 -0.00069999066 -2 -3 244 -0.003889123</internalNodes>
      <leafValues>-0.31083682 0.30025 -0.41817296 -0.010666689</leafValues>
     </_>
     <_>
      <internalNodes>1 2 245 0.0024646844 0 -1 246 0.024996692 -2 -3 247 0.00047525845</internalNodes>
      <leafValues>-0.18581553 0.30729315 0.35617107 -0.13107488</leafValues>
     </_>
     <_>
      <internalNodes>1 2 248 -0.0030715289 0 -1 249 0.016969372 -2 -3 250 0.043879643</internalNodes>
      <leafValues>-0.1169903 0.58011955 -0.03294126 -1.537289</leafValues>
     </_>
     <_>
      <internalNodes>1 2 251 0.008131063 0 -1 252 0.0011158357 -2 -3 253 -0.047076263</internalNodes>
      <leafValues>0.09436236 -0.5051649 -0.06707694 -1.1135389</leafValues>
     </_>
     <_>
      <internalNodes>1 2 254 0.05579838 0 -1 255 -0.0018469816 -2 -3 256 -0.021974288</internalNodes>
      <leafValues>-0.66909856 0.055853367 0.4426048 -0.81618637</leafValues>
     </_>
     <_>
      <internalNodes>1 2 257 -0.012398267 0 -1 258 -0.007482351 -2 -3 259 0.028524347</internalNodes>
      <leafValues>0.59191996 0.0596301 -0.20252556 0.28430858</leafValues>
     </_>
     <_>
      <internalNodes>1 2 260 0.1626445 0 -1 261 0.0043988656 -2 -3 262 -0.0036762878</internalNodes>
      <leafValues>0.06268209 -0.56338507 0.74728715 -0.7797136</leafValues>
     </_>
     <_>
      <internalNodes>1 2 263 0.22838634 0 -1 264 -0.0022690212 -2 -3 265 -0.0023581055</internalNodes>
      <leafValues>0.24898112 -0.115175314 -1.1713324 1.0731257</leafValues>
     </_>
     <_>
      <internalNodes>1 2 266 0.001406128 0 -1 267 -0.0030076369 -2 -3 268 0.018088806</internalNodes>
      <leafValues>0.4013437 -0.032028794 -0.9942647 -0.08918204</leafValues>
     </_>
     <_>
      <internalNodes>1 2 269 -0.018409725 0 -1 270 -0.00043356573 -2 -3 271 0.027823132</internalNodes>
      <leafValues>-0.33573616 0.26750225 -0.20551658 0.16207182</leafValues>
     </_>
     <_>
      <internalNodes>1 2 272 -0.032371946 0 -1 273 0.0011317881 -2 -3 274 0.0047687073</internalNodes>
      <leafValues>-1.6402962 -0.44869527 -0.07426098 0.25438055</leafValues>
     </_>
     <_>
      <internalNodes>1 2 275 -0.0025076265 0 -1 276 0.06404344 -2 -3 277 0.0028238185</internalNodes>
      <leafValues>-1.061435 1.4688125 0.050511084 -0.7682907</leafValues>
     </_>
     <_>
      <internalNodes>1 2 278 -0.009567073 0 -1 279 -0.014686447 -2 -3 280 -0.0024373576</internalNodes>
      <leafValues>-0.12902826 -1.1038183 0.20231214 -0.06989536</leafValues>
     </_>
     <_>
      <internalNodes>1 2 281 -0.03619538 0 -1 282 0.005840065 -2 -3 283 0.0021796487</internalNodes>
      <leafValues>-1.1456275 1.8190017 0.09209184 -0.16319849</leafValues>
     </_>
     <_>
      <internalNodes>1 2 284 -0.10760095 0 -1 285 -0.083460316 -2 -3 286 -0.004971262</internalNodes>
      <leafValues>-1.2644231 -0.09529982 -0.51430833 0.05555957</leafValues>
     </_>
     <_>
      <internalNodes>1 2 287 -0.004675929 0 -1 288 -0.0032563205 -2 -3 289 -0.009708671</internalNodes>
      <leafValues>0.561201 0.05437658 0.25310105 -0.16332708</leafValues>
     </_>
     <_>
      <internalNodes>1 2 290 -0.016202126 0 -1 291 0.048772212 -2 -3 292 0.0014625252</internalNodes>
      <leafValues>-1.3832856 0.3530091 0.051362522 -0.5618347</leafValues>
     </_>
     <_>
      <internalNodes>1 2 293 0.012021188 0 -1 294 0.0038147825 -2 -3 295 0.047044955</internalNodes>
      <leafValues>-0.075576395 0.30487925 -1.1624289 0.06695242</leafValues>
     </_>
     <_>
      <internalNodes>1 2 296 -0.0007288008 0 -1 297 -0.025583997 -2 -3 298 0.007879523</internalNodes>
      <leafValues>0.09770685 -0.6465757 -0.024061965 0.3341859</leafValues>
     </_>
     <_>
      <internalNodes>1 2 299 4.889789e-05 0 -1 300 -0.00045543193 -2 -3 301 0.0024689264</internalNodes>
      <leafValues>0.055900745 -0.3867435 0.16385114 -0.634511</leafValues>
     </_>
     <_>
      <internalNodes>1 2 302 -0.006831176 0 -1 303 0.10761391 -2 -3 304 0.03447045</internalNodes>
      <leafValues>0.2997996 -0.5432314 -0.027357444 -0.3142684</leafValues>
     </_>
     <_>
      <internalNodes>1 2 305 0.10294677 0 -1 306 -0.00017757228 -2 -3 307 -0.003628008</internalNodes>
      <leafValues>0.15971938 -0.13268073 0.16326745 -1.2399248</leafValues>
     </_>
     <_>
      <internalNodes>1 2 308 0.0036091958 0 -1 309 0.00510132 -2 -3 310 0.29454252</internalNodes>
      <leafValues>-0.19220763 0.22813037 0.16977504 -0.45035645</leafValues>
     </_>
    </weakClassifiers>
   </_>
   <_>
    <maxWeakCount>128</maxWeakCount>
    <stageThreshold>4.7188063</stageThreshold>
    <weakClassifiers>
     <_>
      <internalNodes>1 2 0 0.010465494 0 -1 1 0.02912428 -2 -3 2 -0.06142846</internalNodes>
      <leafValues>-0.9390919 0.4046602 -0.004043672 1.51017</leafValues>
     </_>
     <_>
      <internalNodes>1 2 3 0.0013491197 0 -1 4 0.00054389297 -2 -3 5 -0.09204097</internalNodes>
      <leafValues>-0.52578455 0.52122176 -0.8777206 0.89465487</leafValues>
     </_>
     <_>
      <internalNodes>1 2 6 0.023606237 0 -1 7 -0.0125044715 -2 -3 8 -0.12536094</internalNodes>
      <leafValues>0.14786418 -0.83121586 -1.4888097 0.60394657</leafValues>
     </_>
     <_>
      <internalNodes>1 2 9 0.010373972 0 -1 10 0.044613823 -2 -3 11 -0.02418859</internalNodes>
      <leafValues>-0.87001556 0.30979216 0.98055524 0.060142744</leafValues>
     </_>
     <_>
      <internalNodes>1 2 12 -0.0050583174 0 -1 13 0.002517695 -2 -3 14 0.0076461267</internalNodes>
      <leafValues>-1.0779982 -2.1325488 0.2552584 -1.3783355</leafValues>
     </_>
     <_>
      <internalNodes>1 2 15 -0.018381014 0 -1 16 -0.0019568326 -2 -3 17 0.02022976</internalNodes>
      <leafValues>-1.1638172 0.6341987 -0.582842 0.40545332</leafValues>
     </_>
     <_>
      <internalNodes>1 2 18 0.0018264854 0 -1 19 0.001782319 -2 -3 20 0.0037124464</internalNodes>
      <leafValues>-0.77214617 0.35182518 0.59749514 -1.0870577</leafValues>
     </_>
     <_>
      <internalNodes>1 2 21 -0.004296165 0 -1 22 0.00513514 -2 -3 23 0.025387991</internalNodes>
      <leafValues>0.56621796 -1.2046702 -0.5943874 0.41378462</leafValues>
     </_>
     <_>
      <internalNodes>1 2 24 -0.0016113862 0 -1 25 0.06403001 -2 -3 26 -0.003980917</internalNodes>
      <leafValues>-1.6507881 -0.48104408 0.5582013 -0.107587665</leafValues>
     </_>
     <_>
      <internalNodes>1 2 27 0.01453617 0 -1 28 -0.045418434 -2 -3 29 0.034943487</internalNodes>
      <leafValues>-1.093844 0.18999603 -1.0130006 0.08111247</leafValues>
     </_>
     <_>
      <internalNodes>1 2 30 0.026486767 0 -1 31 0.0025699444 -2 -3 32 0.015036745</internalNodes>
      <leafValues>-0.05463049 -1.283022 0.18004125 0.8877954</leafValues>
     </_>
     <_>
      <internalNodes>1 2 33 -0.0036927713 0 -1 34 -0.0034979687 -2 -3 35 -0.005216607</internalNodes>
      <leafValues>-0.7337448 0.57397956 0.2284951 -0.46944445</leafValues>
     </_>
     <_>
      <internalNodes>1 2 36 0.0026980082 0 -1 37 0.008384305 -2 -3 38 0.006773436</internalNodes>
      <leafValues>0.15349883 -1.160701 -0.9018398 -1.8131502</leafValues>
     </_>
     <_>
      <internalNodes>1 2 39 0.002083861 0 -1 40 0.0132477665 -2 -3 41 0.017849479</internalNodes>
      <leafValues>-0.69196665 0.02959192 0.29787713 -1.4394604</leafValues>
     </_>
     <_>
      <internalNodes>1 2 42 -0.0014593081 0 -1 43 -0.010537334 -2 -3 44 0.005837861</internalNodes>
      <leafValues>-1.318993 0.38384944 -0.40058097 0.25569186</leafValues>
     </_>
     <_>
      <internalNodes>1 2 45 0.0028983885 0 -1 46 0.0011580051 -2 -3 47 -0.008740998</internalNodes>
      <leafValues>-0.45776257 0.24655132 1.0581441 0.31476736</leafValues>
     </_>
     <_>
      <internalNodes>1 2 48 0.0017500804 0 -1 49 0.0038821555 -2 -3 50 -0.017936634</internalNodes>
      <leafValues>-0.090254925 0.3117238 -0.33437106 -1.2426437</leafValues>
     </_>
     <_>
      <internalNodes>1 2 51 -0.0002353831 0 -1 52 0.009537588 -2 -3 53 0.004240856</internalNodes>
      <leafValues>0.30390057 -1.0074245 -0.2338941 -1.2504911</leafValues>
     </_>
     <_>
      <internalNodes>1 2 54 0.0053321533 0 -1 55 0.0007506673 -2 -3 56 0.028819397</internalNodes>
      <leafValues>-0.10930453 0.40806594 -1.1216238 0.09324908</leafValues>
     </_>
     <_>
      <internalNodes>1 2 57 0.009176411 0 -1 58 0.007828434 -2 -3 59 0.2644722</internalNodes>
      <leafValues>0.119024836 -1.1026732 -1.486607 0.4739506</leafValues>
     </_>
     <_>
      <internalNodes>1 2 60 0.007223502 0 -1 61 -0.0016519679 -2 -3 62 -0.004605542</internalNodes>
      <leafValues>0.32093215 -0.17678376 -0.3617091 -1.5483254</leafValues>
     </_>
     <_>
      <internalNodes>1 2 63 0.005494527 0 -1 64 0.0007728477 -2 -3 65 0.086388856</internalNodes>
      <leafValues>-0.39147595 0.28392687 0.4281723 -0.85523754</leafValues>
     </_>
     <_>
      <internalNodes>1 2 66 0.0010407922 0 -1 67 0.0028879137 -2 -3 68 0.034573905</internalNodes>
      <leafValues>-0.40491697 0.18165755 0.110709324 0.76669365</leafValues>
     </_>
     <_>
      <internalNodes>1 2 69 -0.001791341 0 -1 70 -0.007844886 -2 -3 71 -0.006815196</internalNodes>
      <leafValues>-1.8978047 -0.74814624 0.46166816 -0.053318925</leafValues>
     </_>
     <_>
      <internalNodes>1 2 72 0.0014942891 0 -1 73 0.0016644108 -2 -3 74 -0.07921751</internalNodes>
      <leafValues>-0.33250275 0.21582806 -0.7386869 0.43570846</leafValues>
     </_>
     <_>
      <internalNodes>1 2 75 -0.0058798706 0 -1 76 0.012967818 -2 -3 77 -0.0044049285</internalNodes>
      <leafValues>-1.157869 -0.09081444 0.41609433 -0.05899702</leafValues>
     </_>
     <_>
      <internalNodes>1 2 78 0.0075553283 0 -1 79 0.0027958788 -2 -3 80 -0.0021156296</internalNodes>
      <leafValues>0.096304044 -1.0691893 -1.6685098 -0.5913298</leafValues>
     </_>
     <_>
      <internalNodes>1 2 58 -0.0041091163 0 -1 81 0.095860094 -2 -3 82 -0.14452907</internalNodes>
      <leafValues>-0.94264156 -0.04058363 -0.9226078 0.104976386</leafValues>
     </_>
     <_>
      <internalNodes>1 2 83 -0.002883179 0 -1 84 -0.10821746 -2 -3 85 -0.015645633</internalNodes>
      <leafValues>-0.69488096 0.4610937 0.17214105 -0.29781395</leafValues>
     </_>
     <_>
      <internalNodes>1 2 86 -0.00021793655 0 -1 87 -0.20252115 -2 -3 88 0.029952656</internalNodes>
      <leafValues>-0.9301615 0.284717 -0.2563367 0.38184282</leafValues>
     </_>
     <_>
      <internalNodes>1 2 89 0.0088118 0 -1 90 -0.008396806 -2 -3 91 0.02187746</internalNodes>
      <leafValues>-0.79021543 0.08518305 -1.012648 0.34434077</leafValues>
     </_>
     <_>
      <internalNodes>1 2 92 0.0021292046 0 -1 93 -0.035163447 -2 -3 94 -0.009305138</internalNodes>
      <leafValues>-1.4385506 0.060650196 0.02535393 -1.3945348</leafValues>
     </_>
     <_>
      <internalNodes>1 2 75 0.0058425968 0 -1 95 0.0073294127 -2 -3 96 -0.024925739</internalNodes>
      <leafValues>0.09542671 -0.87903774 -0.12826993 -0.957384</leafValues>
     </_>
     <_>
      <internalNodes>1 2 97 -0.004288395 0 -1 98 -0.0022293187 -2 -3 99 0.0016464383</internalNodes>
      <leafValues>0.5560171 -0.17665881 -0.40529272 0.16538894</leafValues>
     </_>
     <_>
      <internalNodes>1 2 100 -0.0017345593 0 -1 101 0.011758843 -2 -3 102 -0.030396212</internalNodes>
      <leafValues>-1.4774953 -0.20625773 -0.49522358 0.12604536</leafValues>
     </_>
     <_>
      <internalNodes>1 2 103 0.003681663 0 -1 104 0.022421591 -2 -3 105 -0.008785173</internalNodes>
      <leafValues>0.082752086 -1.0929588 0.25613832 -0.76433164</leafValues>
     </_>
     <_>
      <internalNodes>1 2 106 0.00087888975 0 -1 107 0.0035120752 -2 -3 108 -0.062603965</internalNodes>
      <leafValues>-0.32497704 0.28944382 -0.7114152 0.27327472</leafValues>
     </_>
     <_>
      <internalNodes>1 2 109 -0.006931171 0 -1 110 0.04491813 -2 -3 111 -0.0012967391</internalNodes>
      <leafValues>-1.2584118 0.24486083 -0.422891 0.10363124</leafValues>
     </_>
     <_>
      <internalNodes>1 2 112 0.010761568 0 -1 113 -0.0029712524 -2 -3 114 0.0070303</internalNodes>
      <leafValues>0.21806508 -0.34453586 0.034276057 0.69350356</leafValues>
     </_>
     <_>
      <internalNodes>1 2 115 -0.012547446 0 -1 116 0.01487552 -2 -3 117 0.006352012</internalNodes>
      <leafValues>0.27890447 -1.2244486 -0.056789573 -0.6874338</leafValues>
     </_>
     <_>
      <internalNodes>1 2 118 -0.0024861284 0 -1 119 -0.048185386 -2 -3 120 0.22733834</internalNodes>
      <leafValues>0.6192665 0.041118372 -0.07973983 -1.0647991</leafValues>
     </_>
     <_>
      <internalNodes>1 2 121 0.03823245 0 -1 122 -0.00087462727 -2 -3 123 0.0048712455</internalNodes>
      <leafValues>0.13818903 -0.25626034 0.5284321 -0.6553617</leafValues>
     </_>
     <_>
      <internalNodes>1 2 124 -0.00087368104 0 -1 125 0.030212607 -2 -3 126 -0.007826451</internalNodes>
      <leafValues>-0.9257504 0.036157914 -0.72627217 0.09023612</leafValues>
     </_>
     <_>
      <internalNodes>1 2 127 0.00046995294 0 -1 128 -0.010537533 -2 -3 129 -0.0005655051</internalNodes>
      <leafValues>0.27270937 -0.37917617 -0.44478297 0.30252522</leafValues>
     </_>
     <_>
      <internalNodes>1 2 130 0.0074503804 0 -1 131 -0.00457374 -2 -3 132 -0.07429651</internalNodes>
      <leafValues>0.16638069 -0.29168463 -0.46074057 0.44638023</leafValues>
     </_>
     <_>
      <internalNodes>1 2 133 0.028963422 0 -1 134 0.011367189 -2 -3 135 0.031425986</internalNodes>
      <leafValues>-0.048059393 -0.99948215 0.58250153 -0.78194064</leafValues>
     </_>
     <_>
      <internalNodes>1 2 136 -0.014802098 0 -1 137 -0.029424712 -2 -3 138 0.0023869236</internalNodes>
      <leafValues>-1.0505493 0.48112628 -0.30273235 0.108489215</leafValues>
     </_>
     <_>
      <internalNodes>1 2 139 0.0025685956 0 -1 140 -0.0026906487 -2 -3 141 0.03668198</internalNodes>
      <leafValues>-0.41220504 0.11199458 -1.4289098 -0.45159605</leafValues>
     </_>
     <_>
      <internalNodes>1 2 142 0.00055467756 0 -1 143 0.003068119 -2 -3 144 -0.013851366</internalNodes>
      <leafValues>-0.33857957 0.26037458 -1.1920316 0.27314383</leafValues>
     </_>
     <_>
      <internalNodes>1 2 145 0.004692205 0 -1 146 0.108896986 -2 -3 147 -0.002498468</internalNodes>
      <leafValues>0.12024875 -0.62989515 -0.95528436 -0.2077025</leafValues>
     </_>
     <_>
      <internalNodes>1 2 148 0.028974276 0 -1 149 -0.0018019266 -2 -3 150 0.041874412</internalNodes>
      <leafValues>0.21157627 -0.23946844 0.51495504 -1.2277493</leafValues>
     </_>
     <_>
      <internalNodes>1 2 151 -0.05994706 0 -1 152 -0.0005088651 -2 -3 153 0.0001242785</internalNodes>
      <leafValues>-0.10979739 -1.0055411 -0.13600884 0.19431378</leafValues>
     </_>
     <_>
      <internalNodes>1 2 154 -0.0024594655 0 -1 155 0.008592587 -2 -3 156 0.0070323367</internalNodes>
      <leafValues>-0.40983486 -1.1735399 0.08440073 -0.74480456</leafValues>
     </_>
     <_>
      <internalNodes>1 2 157 0.016494468 0 -1 158 -0.028238542 -2 -3 159 0.005395627</internalNodes>
      <leafValues>-0.22440642 0.1539648 -0.69728637 0.25239962</leafValues>
     </_>
     <_>
      <internalNodes>1 2 160 -0.015029132 0 -1 161 0.07507126 -2 -3 162 -0.0006678346</internalNodes>
      <leafValues>-1.0767918 1.7961817 0.27792594 -0.09994155</leafValues>
     </_>
     <_>
      <internalNodes>1 2 163 0.019502783 0 -1 164 -0.032003682 -2 -3 165 0.29664263</internalNodes>
      <leafValues>0.12814792 -0.4497195 0.2568104 -0.52349067</leafValues>
     </_>
     <_>
      <internalNodes>1 2 166 -0.011928771 0 -1 167 -0.013837859 -2 -3 168 0.0015318576</internalNodes>
      <leafValues>0.98926 -1.3605176 -0.0894021 0.33294532</leafValues>
     </_>
     <_>
      <internalNodes>1 2 169 -0.0032877265 0 -1 170 -0.03766509 -2 -3 171 -0.010450624</internalNodes>
      <leafValues>-0.010747584 -0.7093309 0.4440506 -0.008183836</leafValues>
     </_>
     <_>
      <internalNodes>1 2 172 0.0018116964 0 -1 173 -0.004422194 -2 -3 174 -0.0047087576</internalNodes>
      <leafValues>0.28585592 -0.16570437 0.46294883 -0.0025861398</leafValues>
     </_>
     <_>
      <internalNodes>1 2 175 -0.05113863 0 -1 176 0.011373971 -2 -3 177 -0.0018067547</internalNodes>
      <leafValues>-1.3003582 0.64722544 -0.83037204 0.06314809</leafValues>
     </_>
     <_>
      <internalNodes>1 2 178 0.0005180498 0 -1 179 -0.0032103339 -2 -3 180 -0.0071921158</internalNodes>
      <leafValues>0.3789844 -0.045172516 -1.2290052 -0.13499132</leafValues>
     </_>
     <_>
      <internalNodes>1 2 181 0.0016633731 0 -1 182 0.024033803 -2 -3 183 0.0020242778</internalNodes>
      <leafValues>-0.048210133 0.31103432 -0.8292862 0.08515203</leafValues>
     </_>
     <_>
      <internalNodes>1 2 184 -0.2627955 0 -1 185 -0.0005416879 -2 -3 186 0.021598965</internalNodes>
      <leafValues>-0.003507246 -1.7836093 0.031772837 -0.96102625</leafValues>
     </_>
     <_>
      <internalNodes>1 2 187 -0.02408768 0 -1 188 -0.010072688 -2 -3 189 0.00089846744</internalNodes>
      <leafValues>-0.5943365 0.32221177 0.067902125 -0.3570382</leafValues>
     </_>
     <_>
      <internalNodes>1 2 190 -0.0029272938 0 -1 191 -0.030023549 -2 -3 192 0.04705921</internalNodes>
      <leafValues>-0.5708876 0.3884488 -0.2358998 0.2441365</leafValues>
     </_>
     <_>
      <internalNodes>1 2 193 -0.023074124 0 -1 194 -0.0052073607 -2 -3 195 0.0046222224</internalNodes>
      <leafValues>-0.1375369 -1.337954 0.070360586 -0.5560579</leafValues>
     </_>
     <_>
      <internalNodes>1 2 196 -0.001170899 0 -1 197 0.0052068317 -2 -3 198 -0.0044786227</internalNodes>
      <leafValues>0.23917007 0.8815859 0.18707858 -0.2779505</leafValues>
     </_>
     <_>
      <internalNodes>1 2 199 -0.041410528 0 -1 200 0.008636594 -2 -3 147 -0.0055945925</internalNodes>
      <leafValues>-1.3576401 1.1876016 -0.5063494 0.057200924</leafValues>
     </_>
     <_>
      <internalNodes>1 2 201 0.0028655645 0 -1 202 0.003702793 -2 -3 203 -0.022962335</internalNodes>
      <leafValues>-0.042360216 0.27392915 -0.1649373 -1.098544</leafValues>
     </_>
     <_>
      <internalNodes>1 2 204 -0.0015150025 0 -1 205 0.41653478 -2 -3 206 -0.00029460673</internalNodes>
      <leafValues>-0.41489425 0.13077906 0.2776925 -0.05306914</leafValues>
     </_>
     <_>
      <internalNodes>1 2 207 -0.017168837 0 -1 208 0.026968844 -2 -3 209 0.0029658508</internalNodes>
      <leafValues>-0.019609123 0.98078704 -0.022470877 -0.91444767</leafValues>
     </_>
     <_>
      <internalNodes>1 2 210 -5.315164e-05 0 -1 124 0.0012595111 -2 -3 211 0.021287076</internalNodes>
      <leafValues>0.23006457 -0.4563382 -0.597547 -0.10386761</leafValues>
     </_>
     <_>
      <internalNodes>1 2 212 0.15352477 0 -1 213 -0.0017862008 -2 -3 214 0.1122181</internalNodes>
      <leafValues>-0.83299005 0.04532997 -1.2092223 2.269103</leafValues>
     </_>
     <_>
      <internalNodes>1 2 215 0.005486427 0 -1 216 0.017648216 -2 -3 217 0.093144596</internalNodes>
      <leafValues>-0.2890483 0.49878168 0.09667709 -0.9598278</leafValues>
     </_>
     <_>
      <internalNodes>1 2 218 0.00082748826 0 -1 219 0.0023597318 -2 -3 220 -0.002214744</internalNodes>
      <leafValues>-0.03241142 0.2717095 0.17432673 -0.43742964</leafValues>
     </_>
     <_>
      <internalNodes>1 2 221 -0.0026367533 0 -1 222 9.4694165e-05 -2 -3 223 0.0062318705</internalNodes>
      <leafValues>-0.1850349 0.37143475 -0.031386938 -0.6826014</leafValues>
     </_>
     <_>
      <internalNodes>1 2 224 -3.7081285e-05 0 -1 225 0.020330371 -2 -3 226 -0.003238271</internalNodes>
      <leafValues>0.0065038595 0.52946454 0.26760066 -0.3574689</leafValues>
     </_>
     <_>
      <internalNodes>1 2 227 -0.0025382778 0 -1 228 -0.012456996 -2 -3 229 -0.13693145</internalNodes>
      <leafValues>0.0473641 -1.1609633 -0.9018751 0.04319358</leafValues>
     </_>
     <_>
      <internalNodes>1 2 230 0.061748758 0 -1 231 -0.005978996 -2 -3 232 0.026571382</internalNodes>
      <leafValues>0.33256269 -0.07024732 -0.58587396 0.6928341</leafValues>
     </_>
     <_>
      <internalNodes>1 2 233 -0.0017918185 0 -1 234 0.00037467782 -2 -3 235 0.0017863603</internalNodes>
      <leafValues>-0.013985919 0.5030981 -0.22588786 0.13873562</leafValues>
     </_>
     <_>
      <internalNodes>1 2 236 -0.002338727 0 -1 237 -0.017414747 -2 -3 238 0.0011029518</internalNodes>
      <leafValues>0.7652719 -0.9157763 0.09394054 -0.44801834</leafValues>
     </_>
     <_>
      <internalNodes>1 2 239 0.008301675 0 -1 240 -0.0050242115 -2 -3 241 -0.03068143</internalNodes>
      <leafValues>0.15517902 -0.15573002 -0.69105804 0.42994273</leafValues>
     </_>
     <_>
      <internalNodes>1 2 242 -0.0009556133 0 -1 243 -0.00069999066 -2 -3 244 -0.003889123</internalNodes>
      <leafValues>-0.31083682 0.30025 -0.41817296 -0.010666689</leafValues>
     </_>
     <_>
      <internalNodes>1 2 245 0.0024646844 0 -1 246 0.024996692 -2 -3 247 0.00047525845</internalNodes>
      <leafValues>-0.18581553 0.30729315 0.35617107 -0.13107488</leafValues>
     </_>
     <_>
      <internalNodes>1 2 248 -0.0030715289 0 -1 249 0.016969372 -2 -3 250 0.043879643</internalNodes>
      <leafValues>-0.1169903 0.58011955 -0.03294126 -1.537289</leafValues>
     </_>
     <_>
      <internalNodes>1 2 251 0.008131063 0 -1 252 0.0011158357 -2 -3 253 -0.047076263</internalNodes>
      <leafValues>0.09436236 -0.5051649 -0.06707694 -1.1135389</leafValues>
     </_>
     <_>
      <internalNodes>1 2 254 0.05579838 0 -1 255 -0.0018469816 -2 -3 256 -0.021974288</internalNodes>
      <leafValues>-0.66909856 0.055853367 0.4426048 -0.81618637</leafValues>
     </_>
     <_>
      <internalNodes>1 2 257 -0.012398267 0 -1 258 -0.007482351 -2 -3 259 0.028524347</internalNodes>
      <leafValues>0.59191996 0.0596301 -0.20252556 0.28430858</leafValues>
     </_>
     <_>
      <internalNodes>1 2 260 0.1626445 0 -1 261 0.0043988656 -2 -3 262 -0.0036762878</internalNodes>
      <leafValues>0.06268209 -0.56338507 0.74728715 -0.7797136</leafValues>
     </_>
     <_>
      <internalNodes>1 2 263 0.22838634 0 -1 264 -0.0022690212 -2 -3 265 -0.0023581055</internalNodes>
      <leafValues>0.24898112 -0.115175314 -1.1713324 1.0731257</leafValues>
     </_>
     <_>
      <internalNodes>1 2 266 0.001406128 0 -1 267 -0.0030076369 -2 -3 268 0.018088806</internalNodes>
      <leafValues>0.4013437 -0.032028794 -0.9942647 -0.08918204</leafValues>
     </_>
     <_>
      <internalNodes>1 2 269 -0.018409725 0 -1 270 -0.00043356573 -2 -3 271 0.027823132</internalNodes>
      <leafValues>-0.33573616 0.26750225 -0.20551658 0.16207182</leafValues>
     </_>
     <_>
      <internalNodes>1 2 272 -0.032371946 0 -1 273 0.0011317881 -2 -3 274 0.0047687073</internalNodes>
      <leafValues>-1.6402962 -0.44869527 -0.07426098 0.25438055</leafValues>
     </_>
     <_>
      <internalNodes>1 2 275 -0.0025076265 0 -1 276 0.06404344 -2 -3 277 0.0028238185</internalNodes>
      <leafValues>-1.061435 1.4688125 0.050511084 -0.7682907</leafValues>
     </_>
     <_>
      <internalNodes>1 2 278 -0.009567073 0 -1 279 -0.014686447 -2 -3 280 -0.0024373576</internalNodes>
      <leafValues>-0.12902826 -1.1038183 0.20231214 -0.06989536</leafValues>
     </_>
     <_>
      <internalNodes>1 2 281 -0.03619538 0 -1 282 0.005840065 -2 -3 283 0.0021796487</internalNodes>
      <leafValues>-1.1456275 1.8190017 0.09209184 -0.16319849</leafValues>
     </_>
     <_>
      <internalNodes>1 2 284 -0.10760095 0 -1 285 -0.083460316 -2 -3 286 -0.004971262</internalNodes>
      <leafValues>-1.2644231 -0.09529982 -0.51430833 0.05555957</leafValues>
     </_>
     <_>
      <internalNodes>1 2 287 -0.004675929 0 -1 288 -0.0032563205 -2 -3 289 -0.009708671</internalNodes>
      <leafValues>0.561201 0.05437658 0.25310105 -0.16332708</leafValues>
     </_>
     <_>
      <internalNodes>1 2 290 -0.016202126 0 -1 291 0.048772212 -2 -3 292 0.0014625252</internalNodes>
      <leafValues>-1.3832856 0.3530091 0.051362522 -0.5618347</leafValues>
     </_>
     <_>
      <internalNodes>1 2 293 0.012021188 0 -1 294 0.0038147825 -2 -3 295 0.047044955</internalNodes>
      <leafValues>-0.075576395 0.30487925 -1.1624289 0.06695242</leafValues>
     </_>
     <_>
      <internalNodes>1 2 296 -0.0007288008 0 -1 297 -0.025583997 -2 -3 298 0.007879523</internalNodes>
      <leafValues>0.09770685 -0.6465757 -0.024061965 0.3341859</leafValues>
     </_>
     <_>
      <internalNodes>1 2 299 4.889789e-05 0 -1 300 -0.00045543193 -2 -3 301 0.0024689264</internalNodes>
      <leafValues>0.055900745 -0.3867435 0.16385114 -0.634511</leafValues>
     </_>
     <_>
      <internalNodes>1 2 302 -0.006831176 0 -1 303 0.10761391 -2 -3 304 0.03447045</internalNodes>
      <leafValues>0.2997996 -0.5432314 -0.027357444 -0.3142684</leafValues>
     </_>
     <_>
      <internalNodes>1 2 305 0.10294677 0 -1 306 -0.00017757228 -2 -3 307 -0.003628008</internalNodes>
      <leafValues>0.15971938 -0.13268073 0.16326745 -1.2399248</leafValues>
     </_>
     <_>
      <internalNodes>1 2 308 0.0036091958 0 -1 309 0.00510132 -2 -3 310 0.29454252</internalNodes>
      <leafValues>-0.19220763 0.22813037 0.16977504 -0.45035645</leafValues>
     </_>
     <_>
      <internalNodes>1 2 311 0.13481039 0 -1 312 0.0015021147 -2 -3 313 0.0071698716</internalNodes>
      <leafValues>0.13684715 -0.1834953 -1.4853034 0.76035815</leafValues>
     </_>
     <_>
      <internalNodes>1 2 314 -0.0015062012 0 -1 315 -0.060247004 -2 -3 316 -0.0037061325</internalNodes>
      <leafValues>-0.6745692 0.22964095 0.15900789 -0.28758433</leafValues>
     </_>
     <_>
      <internalNodes>1 2 317 -0.0012269216 0 -1 318 -7.056357e-05 -2 -3 319 -0.001169571</internalNodes>
      <leafValues>0.5402069 -0.109070614 0.21118385 -0.20365886</leafValues>
     </_>
     <_>
      <internalNodes>1 2 320 -0.052882288 0 -1 321 -0.00095716957 -2 -3 322 -0.021549696</internalNodes>
      <leafValues>0.115399934 -0.96606266 -0.6270085 0.068234816</leafValues>
     </_>
     <_>
      <internalNodes>1 2 323 0.006900324 0 -1 324 0.008924384 -2 -3 325 -0.00511095</internalNodes>
      <leafValues>-0.22729681 0.24570987 0.4782616 -0.04022161</leafValues>
     </_>
     <_>
      <internalNodes>1 2 326 0.002822534 0 -1 14 0.003961793 -2 -3 327 0.05166482</internalNodes>
      <leafValues>0.0848025 -0.4004468 -0.9147536 0.59154963</leafValues>
     </_>
     <_>
      <internalNodes>1 2 328 -0.00065934984 0 -1 329 0.008377183 -2 -3 330 0.010520812</internalNodes>
      <leafValues>0.27896383 -0.60892063 -0.17744854 0.18947846</leafValues>
     </_>
     <_>
      <internalNodes>1 2 331 2.11085e-05 0 -1 332 0.025619928 -2 -3 333 -0.000552534</internalNodes>
      <leafValues>-0.30413815 0.17541228 -0.24150969 0.28199318</leafValues>
     </_>
     <_>
      <internalNodes>1 2 334 -0.022011481 0 -1 335 0.019909343 -2 -3 336 0.025032606</internalNodes>
      <leafValues>-0.74555 0.4789712 0.04803849 -0.99194205</leafValues>
     </_>
     <_>
      <internalNodes>1 2 129 0.00016220246 0 -1 337 0.004225252 -2 -3 338 5.6488192e-05</internalNodes>
      <leafValues>0.24568178 -0.45768365 -0.51905906 -0.033067968</leafValues>
     </_>
     <_>
      <internalNodes>1 2 339 -0.005422357 0 -1 340 0.004475332 -2 -3 341 -0.0017665494</internalNodes>
      <leafValues>0.0042536166 0.7449592 0.24833946 -0.24966526</leafValues>
     </_>
     <_>
      <internalNodes>1 2 342 0.0019221429 0 -1 343 -0.10074289 -2 -3 344 0.0003834061</internalNodes>
      <leafValues>-0.9590174 -0.04164225 -0.055036567 0.49177542</leafValues>
     </_>
     <_>
      <internalNodes>1 2 345 -0.038825653 0 -1 346 -0.011316399 -2 -3 223 -0.0073837545</internalNodes>
      <leafValues>-0.14661406 -1.2757473 -0.53401107 0.051717717</leafValues>
     </_>
     <_>
      <internalNodes>1 2 347 0.005791041 0 -1 348 0.0012875013 -2 -3 349 0.008510577</internalNodes>
      <leafValues>0.110278316 -0.15726206 -0.62246865 0.21226576</leafValues>
     </_>
     <_>
      <internalNodes>1 2 350 -0.002017601 0 -1 266 -0.00149343 -2 -3 351 0.002010608</internalNodes>
      <leafValues>-0.72326136 0.25563577 -0.1819373 0.20291111</leafValues>
     </_>
     <_>
      <internalNodes>1 2 352 0.005443317 0 -1 353 0.003350513 -2 -3 354 -0.015360002</internalNodes>
      <leafValues>0.07322044 -0.55563784 0.23006567 -0.61172837</leafValues>
     </_>
     <_>
      <internalNodes>1 2 355 -0.0006438272 0 -1 356 -0.0013129672 -2 -3 357 -0.016513195</internalNodes>
      <leafValues>-0.27731812 0.24072991 0.14832859 -0.19501358</leafValues>
     </_>
     <_>
      <internalNodes>1 2 358 -4.085119e-05 0 -1 359 0.20088343 -2 -3 360 -0.0066787694</internalNodes>
      <leafValues>0.10061117 1.0498569 0.15811037 -0.2470436</leafValues>
     </_>
     <_>
      <internalNodes>1 2 361 0.0013611785 0 -1 362 0.016032375 -2 -3 363 -0.08113031</internalNodes>
      <leafValues>0.045965467 -0.604266 -1.4600985 -0.32610443</leafValues>
     </_>
     <_>
      <internalNodes>1 2 364 0.0001029916 0 -1 365 0.0044574062 -2 -3 366 -0.0003675486</internalNodes>
      <leafValues>-0.32338312 0.12415502 -0.2592093 0.27540562</leafValues>
     </_>
     <_>
      <internalNodes>1 2 367 0.00048080212 0 -1 368 0.0018097309 -2 -3 369 0.0049907183</internalNodes>
      <leafValues>-0.058293696 0.26661882 -0.50165105 0.14550649</leafValues>
     </_>
     <_>
      <internalNodes>1 2 370 -0.00407118 0 -1 371 -0.025062956 -2 -3 372 -0.007203128</internalNodes>
      <leafValues>-0.23468694 0.3218296 -1.3145839 -0.084045455</leafValues>
     </_>
     <_>
      <internalNodes>1 2 373 -0.0038508894 0 -1 374 0.00035371346 -2 -3 375 -0.0017113156</internalNodes>
      <leafValues>0.45445213 -0.062403888 0.16565609 -0.20170008</leafValues>
     </_>
    </weakClassifiers>
   </_>
   <_>
    <maxWeakCount>157</maxWeakCount>
    <stageThreshold>5.432606</stageThreshold>
    <weakClassifiers>
     <_>
      <internalNodes>1 2 0 0.010465494 0 -1 1 0.02912428 -2 -3 2 -0.06142846</internalNodes>
      <leafValues>-0.9390919 0.4046602 -0.004043672 1.51017</leafValues>
     </_>
     <_>
      <internalNodes>1 2 3 0.0013491197 0 -1 4 0.00054389297 -2 -3 5 -0.09204097</internalNodes>
      <leafValues>-0.52578455 0.52122176 -0.8777206 0.89465487</leafValues>
     </_>
     <_>
      <internalNodes>1 2 6 0.023606237 0 -1 7 -0.0125044715 -2 -3 8 -0.12536094</internalNodes>
      <leafValues>0.14786418 -0.83121586 -1.4888097 0.60394657</leafValues>
     </_>
     <_>
      <internalNodes>1 2 9 0.010373972 0 -1 10 0.044613823 -2 -3 11 -0.02418859</internalNodes>
      <leafValues>-0.87001556 0.30979216 0.98055524 0.060142744</leafValues>
     </_>
     <_>
      <internalNodes>1 2 12 -0.0050583174 0 -1 13 0.002517695 -2 -3 14 0.0076461267</internalNodes>
      <leafValues>-1.0779982 -2.1325488 0.2552584 -1.3783355</leafValues>
     </_>
     <_>
      <internalNodes>1 2 15 -0.018381014 0 -1 16 -0.0019568326 -2 -3 17 0.02022976</internalNodes>
      <leafValues>-1.1638172 0.6341987 -0.582842 0.40545332</leafValues>
     </_>
     <_>
      <internalNodes>1 2 18 0.0018264854 0 -1 19 0.001782319 -2 -3 20 0.0037124464</internalNodes>
      <leafValues>-0.77214617 0.35182518 0.59749514 -1.0870577</leafValues>
     </_>
     <_>
      <internalNodes>1 2 21 -0.004296165 0 -1 22 0.00513514 -2 -3 23 0.025387991</internalNodes>
      <leafValues>0.56621796 -1.2046702 -0.5943874 0.41378462</leafValues>
     </_>
     <_>
      <internalNodes>1 2 24 -0.0016113862 0 -1 25 0.06403001 -2 -3 26 -0.003980917</internalNodes>
      <leafValues>-1.6507881 -0.48104408 0.5582013 -0.107587665</leafValues>
     </_>
     <_>
      <internalNodes>1 2 27 0.01453617 0 -1 28 -0.045418434 -2 -3 29 0.034943487</internalNodes>
      <leafValues>-1.093844 0.18999603 -1.0130006 0.08111247</leafValues>
     </_>
     <_>
      <internalNodes>1 2 30 0.026486767 0 -1 31 0.0025699444 -2 -3 32 0.015036745</internalNodes>
      <leafValues>-0.05463049 -1.283022 0.18004125 0.8877954</leafValues>
     </_>
     <_>
      <internalNodes>1 2 33 -0.0036927713 0 -1 34 -0.0034979687 -2 -3 35 -0.005216607</internalNodes>
      <leafValues>-0.7337448 0.57397956 0.2284951 -0.46944445</leafValues>
     </_>
     <_>
      <internalNodes>1 2 36 0.0026980082 0 -1 37 0.008384305 -2 -3 38 0.006773436</internalNodes>
      <leafValues>0.15349883 -1.160701 -0.9018398 -1.8131502</leafValues>
     </_>
     <_>
      <internalNodes>1 2 39 0.002083861 0 -1 40 0.0132477665 -2 -3 41 0.017849479</internalNodes>
      <leafValues>-0.69196665 0.02959192 0.29787713 -1.4394604</leafValues>
     </_>
     <_>
      <internalNodes>1 2 42 -0.0014593081 0 -1 43 -0.010537334 -2 -3 44 0.005837861</internalNodes>
      <leafValues>-1.318993 0.38384944 -0.40058097 0.25569186</leafValues>
     </_>
     <_>
      <internalNodes>1 2 45 0.0028983885 0 -1 46 0.0011580051 -2 -3 47 -0.008740998</internalNodes>
      <leafValues>-0.45776257 0.24655132 1.0581441 0.31476736</leafValues>
     </_>
     <_>
      <internalNodes>1 2 48 0.0017500804 0 -1 49 0.0038821555 -2 -3 50 -0.017936634</internalNodes>
      <leafValues>-0.090254925 0.3117238 -0.33437106 -1.2426437</leafValues>
     </_>
     <_>
      <internalNodes>1 2 51 -0.0002353831 0 -1 52 0.009537588 -2 -3 53 0.004240856</internalNodes>
      <leafValues>0.30390057 -1.0074245 -0.2338941 -1.2504911</leafValues>
     </_>
     <_>
      <internalNodes>1 2 54 0.0053321533 0 -1 55 0.0007506673 -2 -3 56 0.028819397</internalNodes>
      <leafValues>-0.10930453 0.40806594 -1.1216238 0.09324908</leafValues>
     </_>
     <_>
      <internalNodes>1 2 57 0.009176411 0 -1 58 0.007828434 -2 -3 59 0.2644722</internalNodes>
      <leafValues>0.119024836 -1.1026732 -1.486607 0.4739506</leafValues>
     </_>
     <_>
      <internalNodes>1 2 60 0.007223502 0 -1 61 -0.0016519679 -2 -3 62 -0.004605542</internalNodes>
      <leafValues>0.32093215 -0.17678376 -0.3617091 -1.5483254</leafValues>
     </_>
     <_>
      <internalNodes>1 2 63 0.005494527 0 -1 64 0.0007728477 -2 -3 65 0.086388856</internalNodes>
      <leafValues>-0.39147595 0.28392687 0.4281723 -0.85523754</leafValues>
     </_>
     <_>
      <internalNodes>1 2 66 0.0010407922 0 -1 67 0.0028879137 -2 -3 68 0.034573905</internalNodes>
      <leafValues>-0.40491697 0.18165755 0.110709324 0.76669365</leafValues>
     </_>
     <_>
      <internalNodes>1 2 69 -0.001791341 0 -1 70 -0.007844886 -2 -3 71 -0.006815196</internalNodes>
      <leafValues>-1.8978047 -0.74814624 0.46166816 -0.053318925</leafValues>
     </_>
     <_>
      <internalNodes>1 2 72 0.0014942891 0 -1 73 0.0016644108 -2 -3 74 -0.07921751</internalNodes>
      <leafValues>-0.33250275 0.21582806 -0.7386869 0.43570846</leafValues>
     </_>
     <_>
      <internalNodes>1 2 75 -0.0058798706 0 -1 76 0.012967818 -2 -3 77 -0.0044049285</internalNodes>
      <leafValues>-1.157869 -0.09081444 0.41609433 -0.05899702</leafValues>
     </_>
     <_>
      <internalNodes>1 2 78 0.0075553283 0 -1 79 0.0027958788 -2 -3 80 -0.0021156296</internalNodes>
      <leafValues>0.096304044 -1.0691893 -1.6685098 -0.5913298</leafValues>
     </_>
     <_>
      <internalNodes>1 2 58 -0.0041091163 0 -1 81 0.095860094 -2 -3 82 -0.14452907</internalNodes>
      <leafValues>-0.94264156 -0.04058363 -0.9226078 0.104976386</leafValues>
     </_>
     <_>
      <internalNodes>1 2 83 -0.002883179 0 -1 84 -0.10821746 -2 -3 85 -0.015645633</internalNodes>
      <leafValues>-0.69488096 0.4610937 0.17214105 -0.29781395</leafValues>
     </_>
     <_>
      <internalNodes>1 2 86 -0.00021793655 0 -1 87 -0.20252115 -2 -3 88 0.029952656</internalNodes>
      <leafValues>-0.9301615 0.284717 -0.2563367 0.38184282</leafValues>
     </_>
     <_>
      <internalNodes>1 2 89 0.0088118 0 -1 90 -0.008396806 -2 -3 91 0.02187746</internalNodes>
      <leafValues>-0.79021543 0.08518305 -1.012648 0.34434077</leafValues>
     </_>
     <_>
      <internalNodes>1 2 92 0.0021292046 0 -1 93 -0.035163447 -2 -3 94 -0.009305138</internalNodes>
      <leafValues>-1.4385506 0.060650196 0.02535393 -1.3945348</leafValues>
     </_>
     <_>
      <internalNodes>1 2 75 0.0058425968 0 -1 95 0.0073294127 -2 -3 96 -0.024925739</internalNodes>
      <leafValues>0.09542671 -0.87903774 -0.12826993 -0.957384</leafValues>
     </_>
     <_>
      <internalNodes>1 2 97 -0.004288395 0 -1 98 -0.0022293187 -2 -3 99 0.0016464383</internalNodes>
      <leafValues>0.5560171 -0.17665881 -0.40529272 0.16538894</leafValues>
     </_>
     <_>
      <internalNodes>1 2 100 -0.0017345593 0 -1 101 0.011758843 -2 -3 102 -0.030396212</internalNodes>
      <leafValues>-1.4774953 -0.20625773 -0.49522358 0.12604536</leafValues>
     </_>
     <_>
      <internalNodes>1 2 103 0.003681663 0 -1 104 0.022421591 -2 -3 105 -0.008785173</internalNodes>
      <leafValues>0.082752086 -1.0929588 0.25613832 -0.76433164</leafValues>
     </_>
     <_>
      <internalNodes>1 2 106 0.00087888975 0 -1 107 0.0035120752 -2 -3 108 -0.062603965</internalNodes>
      <leafValues>-0.32497704 0.28944382 -0.7114152 0.27327472</leafValues>
     </_>
     <_>
      <internalNodes>1 2 109 -0.006931171 0 -1 110 0.04491813 -2 -3 111 -0.0012967391</internalNodes>
      <leafValues>-1.2584118 0.24486083 -0.422891 0.10363124</leafValues>
     </_>
     <_>
      <internalNodes>1 2 112 0.010761568 0 -1 113 -0.0029712524 -2 -3 114 0.0070303</internalNodes>
      <leafValues>0.21806508 -0.34453586 0.034276057 0.69350356</leafValues>
     </_>
     <_>
      <internalNodes>1 2 115 -0.012547446 0 -1 116 0.01487552 -2 -3 117 0.006352012</internalNodes>
      <leafValues>0.27890447 -1.2244486 -0.056789573 -0.6874338</leafValues>
     </_>
     <_>
      <internalNodes>1 2 118 -0.0024861284 0 -1 119 -0.048185386 -2 -3 120 0.22733834</internalNodes>
      <leafValues>0.6192665 0.041118372 -0.07973983 -1.0647991</leafValues>
     </_>
     <_>
      <internalNodes>1 2 121 0.03823245 0 -1 122 -0.00087462727 -2 -3 123 0.0048712455</internalNodes>
      <leafValues>0.13818903 -0.25626034 0.5284321 -0.6553617</leafValues>
     </_>
     <_>
      <internalNodes>1 2 124 -0.00087368104 0 -1 125 0.030212607 -2 -3 126 -0.007826451</internalNodes>
      <leafValues>-0.9257504 0.036157914 -0.72627217 0.09023612</leafValues>
     </_>
     <_>
      <internalNodes>1 2 127 0.00046995294 0 -1 128 -0.010537533 -2 -3 129 -0.0005655051</internalNodes>
      <leafValues>0.27270937 -0.37917617 -0.44478297 0.30252522</leafValues>
     </_>
     <_>
      <internalNodes>1 2 130 0.0074503804 0 -1 131 -0.00457374 -2 -3 132 -0.07429651</internalNodes>
      <leafValues>0.16638069 -0.29168463 -0.46074057 0.44638023</leafValues>
     </_>
     <_>
      <internalNodes>1 2 133 0.028963422 0 -1 134 0.011367189 -2 -3 135 0.031425986</internalNodes>
      <leafValues>-0.048059393 -0.99948215 0.58250153 -0.78194064</leafValues>
     </_>
     <_>
      <internalNodes>1 2 136 -0.014802098 0 -1 137 -0.029424712 -2 -3 138 0.0023869236</internalNodes>
      <leafValues>-1.0505493 0.48112628 -0.30273235 0.108489215</leafValues>
     </_>
     <_>
      <internalNodes>1 2 139 0.0025685956 0 -1 140 -0.0026906487 -2 -3 141 0.03668198</internalNodes>
      <leafValues>-0.41220504 0.11199458 -1.4289098 -0.45159605</leafValues>
     </_>
     <_>
      <internalNodes>1 2 142 0.00055467756 0 -1 143 0.003068119 -2 -3 144 -0.013851366</internalNodes>
      <leafValues>-0.33857957 0.26037458 -1.1920316 0.27314383</leafValues>
     </_>
     <_>
      <internalNodes>1 2 145 0.004692205 0 -1 146 0.108896986 -2 -3 147 -0.002498468</internalNodes>
      <leafValues>0.12024875 -0.62989515 -0.95528436 -0.2077025</leafValues>
     </_>
     <_>
      <internalNodes>1 2 148 0.028974276 0 -1 149 -0.0018019266 -2 -3 150 0.041874412</internalNodes>
      <leafValues>0.21157627 -0.23946844 0.51495504 -1.2277493</leafValues>
     </_>
     <_>
      <internalNodes>1 2 151 -0.05994706 0 -1 152 -0.0005088651 -2 -3 153 0.0001242785</internalNodes>
      <leafValues>-0.10979739 -1.0055411 -0.13600884 0.19431378</leafValues>
     </_>
     <_>
      <internalNodes>1 2 154 -0.0024594655 0 -1 155 0.008592587 -2 -3 156 0.0070323367</internalNodes>
      <leafValues>-0.40983486 -1.1735399 0.08440073 -0.74480456</leafValues>
     </_>
     <_>
      <internalNodes>1 2 157 0.016494468 0 -1 158 -0.028238542 -2 -3 159 0.005395627</internalNodes>
      <leafValues>-0.22440642 0.1539648 -0.69728637 0.25239962</leafValues>
     </_>
     <_>
      <internalNodes>1 2 160 -0.015029132 0 -1 161 0.07507126 -2 -3 162 -0.0006678346</internalNodes>
      <leafValues>-1.0767918 1.7961817 0.27792594 -0.09994155</leafValues>
     </_>
     <_>
      <internalNodes>1 2 163 0.019502783 0 -1 164 -0.032003682 -2 -3 165 0.29664263</internalNodes>
      <leafValues>0.12814792 -0.4497195 0.2568104 -0.52349067</leafValues>
     </_>
     <_>
      <internalNodes>1 2 166 -0.011928771 0 -1 167 -0.013837859 -2 -3 168 0.0015318576</internalNodes>
      <leafValues>0.98926 -1.3605176 -0.0894021 0.33294532</leafValues>
     </_>
     <_>
      <internalNodes>1 2 169 -0.0032877265 0 -1 170 -0.03766509 -2 -3 171 -0.010450624</internalNodes>
      <leafValues>-0.010747584 -0.7093309 0.4440506 -0.008183836</leafValues>
     </_>
     <_>
      <internalNodes>1 2 172 0.0018116964 0 -1 173 -0.004422194 -2 -3 174 -0.0047087576</internalNodes>
      <leafValues>0.28585592 -0.16570437 0.46294883 -0.0025861398</leafValues>
     </_>
     <_>
      <internalNodes>1 2 175 -0.05113863 0 -1 176 0.011373971 -2 -3 177 -0.0018067547</internalNodes>
      <leafValues>-1.3003582 0.64722544 -0.83037204 0.06314809</leafValues>
     </_>
     <_>
      <internalNodes>1 2 178 0.0005180498 0 -1 179 -0.0032103339 -2 -3 180 -0.0071921158</internalNodes>
      <leafValues>0.3789844 -0.045172516 -1.2290052 -0.13499132</leafValues>
     </_>
     <_>
      <internalNodes>1 2 181 0.0016633731 0 -1 182 0.024033803 -2 -3 183 0.0020242778</internalNodes>
      <leafValues>-0.048210133 0.31103432 -0.8292862 0.08515203</leafValues>
     </_>
     <_>
      <internalNodes>1 2 184 -0.2627955 0 -1 185 -0.0005416879 -2 -3 186 0.021598965</internalNodes>
      <leafValues>-0.003507246 -1.7836093 0.031772837 -0.96102625</leafValues>
     </_>
     <_>
      <internalNodes>1 2 187 -0.02408768 0 -1 188 -0.010072688 -2 -3 189 0.00089846744</internalNodes>
      <leafValues>-0.5943365 0.32221177 0.067902125 -0.3570382</leafValues>
     </_>
     <_>
      <internalNodes>1 2 190 -0.0029272938 0 -1 191 -0.030023549 -2 -3 192 0.04705921</internalNodes>
      <leafValues>-0.5708876 0.3884488 -0.2358998 0.2441365</leafValues>
     </_>
     <_>
      <internalNodes>1 2 193 -0.023074124 0 -1 194 -0.0052073607 -2 -3 195 0.0046222224</internalNodes>
      <leafValues>-0.1375369 -1.337954 0.070360586 -0.5560579</leafValues>
     </_>
     <_>
      <internalNodes>1 2 196 -0.001170899 0 -1 197 0.0052068317 -2 -3 198 -0.0044786227</internalNodes>
      <leafValues>0.23917007 0.8815859 0.18707858 -0.2779505</leafValues>
     </_>
     <_>
      <internalNodes>1 2 199 -0.041410528 0 -1 200 0.008636594 -2 -3 147 -0.0055945925</internalNodes>
      <leafValues>-1.3576401 1.1876016 -0.5063494 0.057200924</leafValues>
     </_>
     <_>
      <internalNodes>1 2 201 0.0028655645 0 -1 202 0.003702793 -2 -3 203 -0.022962335</internalNodes>
      <leafValues>-0.042360216 0.27392915 -0.1649373 -1.098544</leafValues>
     </_>
     <_>
      <internalNodes>1 2 204 -0.0015150025 0 -1 205 0.41653478 -2 -3 206 -0.00029460673</internalNodes>
      <leafValues>-0.41489425 0.13077906 0.2776925 -0.05306914</leafValues>
     </_>
     <_>
      <internalNodes>1 2 207 -0.017168837 0 -1 208 0.026968844 -2 -3 209 0.0029658508</internalNodes>
      <leafValues>-0.019609123 0.98078704 -0.022470877 -0.91444767</leafValues>
     </_>
     <_>
      <internalNodes>1 2 210 -5.315164e-05 0 -1 124 0.0012595111 -2 -3 211 0.021287076</internalNodes>
      <leafValues>0.23006457 -0.4563382 -0.597547 -0.10386761</leafValues>
     </_>
     <_>
      <internalNodes>1 2 212 0.15352477 0 -1 213 -0.0017862008 -2 -3 214 0.1122181</internalNodes>
      <leafValues>-0.83299005 0.04532997 -1.2092223 2.269103</leafValues>
     </_>
     <_>
      <internalNodes>1 2 215 0.005486427 0 -1 216 0.017648216 -2 -3 217 0.093144596</internalNodes>
      <leafValues>-0.2890483 0.49878168 0.09667709 -0.9598278</leafValues>
     </_>
     <_>
      <internalNodes>1 2 218 0.00082748826 0 -1 219 0.0023597318 -2 -3 220 -0.002214744</internalNodes>
      <leafValues>-0.03241142 0.2717095 0.17432673 -0.43742964</leafValues>
     </_>
     <_>
      <internalNodes>1 2 221 -0.0026367533 0 -1 222 9.4694165e-05 -2 -3 223 0.0062318705</internalNodes>
      <leafValues>-0.1850349 0.37143475 -0.031386938 -0.6826014</leafValues>
     </_>
     <_>
      <internalNodes>1 2 224 -3.7081285e-05 0 -1 225 0.020330371 -2 -3 226 -0.003238271</internalNodes>
      <leafValues>0.0065038595 0.52946454 0.26760066 -0.3574689</leafValues>
     </_>
     <_>
      <internalNodes>1 2 227 -0.0025382778 0 -1 228 -0.012456996 -2 -3 229 -0.13693145</internalNodes>
      <leafValues>0.0473641 -1.1609633 -0.9018751 0.04319358</leafValues>
     </_>
     <_>
      <internalNodes>1 2 230 0.061748758 0 -1 231 -0.005978996 -2 -3 232 0.026571382</internalNodes>
      <leafValues>0.33256269 -0.07024732 -0.58587396 0.6928341</leafValues>
     </_>
     <_>
      <internalNodes>1 2 233 -0.0017918185 0 -1 234 0.00037467782 -2 -3 235 0.0017863603</internalNodes>
      <leafValues>-0.013985919 0.5030981 -0.22588786 0.13873562</leafValues>
     </_>
     <_>
      <internalNodes>1 2 236 -0.002338727 0 -1 237 -0.017414747 -2 -3 238 0.0011029518</internalNodes>
      <leafValues>0.7652719 -0.9157763 0.09394054 -0.44801834</leafValues>
     </_>
     <_>
      <internalNodes>1 2 239 0.008301675 0 -1 240 -0.0050242115 -2 -3 241 -0.03068143</internalNodes>
      <leafValues>0.15517902 -0.15573002 -0.69105804 0.42994273</leafValues>
     </_>
     <_>
      <internalNodes>1 2 242 -0.0009556133 0 -1 243 -0.00069999066 -2 -3 244 -0.003889123</internalNodes>
      <leafValues>-0.31083682 0.30025 -0.41817296 -0.010666689</leafValues>
     </_>
     <_>
      <internalNodes>1 2 245 0.0024646844 0 -1 246 0.024996692 -2 -3 247 0.00047525845</internalNodes>
      <leafValues>-0.18581553 0.30729315 0.35617107 -0.13107488</leafValues>
     </_>
     <_>
      <internalNodes>1 2 248 -0.0030715289 0 -1 249 0.016969372 -2 -3 250 0.043879643</internalNodes>
      <leafValues>-0.1169903 0.58011955 -0.03294126 -1.537289</leafValues>
     </_>
     <_>
      <internalNodes>1 2 251 0.008131063 0 -1 252 0.0011158357 -2 -3 253 -0.047076263</internalNodes>
      <leafValues>0.09436236 -0.5051649 -0.06707694 -1.1135389</leafValues>
     </_>
     <_>
      <internalNodes>1 2 254 0.05579838 0 -1 255 -0.0018469816 -2 -3 256 -0.021974288</internalNodes>
      <leafValues>-0.66909856 0.055853367 0.4426048 -0.81618637</leafValues>
     </_>
     <_>
      <internalNodes>1 2 257 -0.012398267 0 -1 258 -0.007482351 -2 -3 259 0.028524347</internalNodes>
      <leafValues>0.59191996 0.0596301 -0.20252556 0.28430858</leafValues>
     </_>
     <_>
      <internalNodes>1 2 260 0.1626445 0 -1 261 0.0043988656 -2 -3 262 -0.0036762878</internalNodes>
      <leafValues>0.06268209 -0.56338507 0.74728715 -0.7797136</leafValues>
     </_>
     <_>
      <internalNodes>1 2 263 0.22838634 0 -1 264 -0.0022690212 -2 -3 265 -0.0023581055</internalNodes>
      <leafValues>0.24898112 -0.115175314 -1.1713324 1.0731257</leafValues>
     </_>
     <_>
      <internalNodes>1 2 266 0.001406128 0 -1 267 -0.0030076369 -2 -3 268 0.018088806</internalNodes>
      <leafValues>0.4013437 -0.032028794 -0.9942647 -0.08918204</leafValues>
     </_>
     <_>
      <internalNodes>1 2 269 -0.018409725 0 -1 270 -0.00043356573 -2 -3 271 0.027823132</internalNodes>
      <leafValues>-0.33573616 0.26750225 -0.20551658 0.16207182</leafValues>
     </_>
     <_>
      <internalNodes>1 2 272 -0.032371946 0 -1 273 0.0011317881 -2 -3 274 0.0047687073</internalNodes>
      <leafValues>-1.6402962 -0.44869527 -0.07426098 0.25438055</leafValues>
     </_>
     <_>
      <internalNodes>1 2 275 -0.0025076265 0 -1 276 0.06404344 -2 -3 277 0.0028238185</internalNodes>
      <leafValues>-1.061435 1.4688125 0.050511084 -0.7682907</leafValues>
     </_>
     <_>
      <internalNodes>1 2 278 -0.009567073 0 -1 279 -0.014686447 -2 -3 280 -0.0024373576</internalNodes>
      <leafValues>-0.12902826 -1.1038183 0.20231214 -0.06989536</leafValues>
     </_>
     <_>
      <internalNodes>1 2 281 -0.03619538 0 -1 282 0.005840065 -2 -3 283 0.0021796487</internalNodes>
      <leafValues>-1.1456275 1.8190017 0.09209184 -0.16319849</leafValues>
     </_>
     <_>
      <internalNodes>1 2 284 -0.10760095 0 -1 285 -0.083460316 -2 -3 286 -0.004971262</internalNodes>
      <leafValues>-1.2644231 -0.09529982 -0.51430833 0.05555957</leafValues>
     </_>
     <_>
      <internalNodes>1 2 287 -0.004675929 0 -1 288 -0.0032563205 -2 -3 289 -0.009708671</internalNodes>
      <leafValues>0.561201 0.05437658 0.25310105 -0.16332708</leafValues>
     </_>
     <_>
      <internalNodes>1 2 290 -0.016202126 0 -1 291 0.048772212 -2 -3 292 0.0014625252</internalNodes>
      <leafValues>-1.3832856 0.3530091 0.051362522 -0.5618347</leafValues>
     </_>
     <_>
      <internalNodes>1 2 293 0.012021188 0 -1 294 0.0038147825 -2 -3 295 0.047044955</internalNodes>
      <leafValues>-0.075576395 0.30487925 -1.1624289 0.06695242</leafValues>
     </_>
     <_>
      <internalNodes>1 2 296 -0.0007288008 0 -1 297 -0.025583997 -2 -3 298 0.007879523</internalNodes>
      <leafValues>0.09770685 -0.6465757 -0.024061965 0.3341859</leafValues>
     </_>
     <_>
      <internalNodes>1 2 299 4.889789e-05 0 -1 300 -0.00045543193 -2 -3 301 0.0024689264</internalNodes>
      <leafValues>0.055900745 -0.3867435 0.16385114 -0.634511</leafValues>
     </_>
     <_>
      <internalNodes>1 2 302 -0.006831176 0 -1 303 0.10761391 -2 -3 304 0.03447045</internalNodes>
      <leafValues>0.2997996 -0.5432314 -0.027357444 -0.3142684</leafValues>
     </_>
     <_>
      <internalNodes>1 2 305 0.10294677 0 -1 306 -0.00017757228 -2 -3 307 -0.003628008</internalNodes>
      <leafValues>0.15971938 -0.13268073 0.16326745 -1.2399248</leafValues>
     </_>
     <_>
      <internalNodes>1 2 308 0.0036091958 0 -1 309 0.00510132 -2 -3 310 0.29454252</internalNodes>
      <leafValues>-0.19220763 0.22813037 0.16977504 -0.45035645</leafValues>
     </_>
     <_>
      <internalNodes>1 2 311 0.13481039 0 -1 312 0.0015021147 -2 -3 313 0.0071698716</internalNodes>
      <leafValues>0.13684715 -0.1834953 -1.4853034 0.76035815</leafValues>
     </_>
     <_>
      <internalNodes>1 2 314 -0.0015062012 0 -1 315 -0.060247004 -2 -3 316 -0.0037061325</internalNodes>
      <leafValues>-0.6745692 0.22964095 0.15900789 -0.28758433</leafValues>
     </_>
     <_>
      <internalNodes>1 2 317 -0.0012269216 0 -1 318 -7.056357e-05 -2 -3 319 -0.001169571</internalNodes>
      <leafValues>0.5402069 -0.109070614 0.21118385 -0.20365886</leafValues>
     </_>
     <_>
      <internalNodes>1 2 320 -0.052882288 0 -1 321 -0.00095716957 -2 -3 322 -0.021549696</internalNodes>
      <leafValues>0.115399934 -0.96606266 -0.6270085 0.068234816</leafValues>
     </_>
     <_>
      <internalNodes>1 2 323 0.006900324 0 -1 324 0.008924384 -2 -3 325 -0.00511095</internalNodes>
      <leafValues>-0.22729681 0.24570987 0.4782616 -0.04022161</leafValues>
     </_>
     <_>
      <internalNodes>1 2 326 0.002822534 0 -1 14 0.003961793 -2 -3 327 0.05166482</internalNodes>
      <leafValues>0.0848025 -0.4004468 -0.9147536 0.59154963</leafValues>
     </_>
     <_>
      <internalNodes>1 2 328 -0.00065934984 0 -1 329 0.008377183 -2 -3 330 0.010520812</internalNodes>
      <leafValues>0.27896383 -0.60892063 -0.17744854 0.18947846</leafValues>
     </_>
     <_>
      <internalNodes>1 2 331 2.11085e-05 0 -1 332 0.025619928 -2 -3 333 -0.000552534</internalNodes>
      <leafValues>-0.30413815 0.17541228 -0.24150969 0.28199318</leafValues>
     </_>
     <_>
      <internalNodes>1 2 334 -0.022011481 0 -1 335 0.019909343 -2 -3 336 0.025032606</internalNodes>
      <leafValues>-0.74555 0.4789712 0.04803849 -0.99194205</leafValues>
     </_>
     <_>
      <internalNodes>1 2 129 0.00016220246 0 -1 337 0.004225252 -2 -3 338 5.6488192e-05</internalNodes>
      <leafValues>0.24568178 -0.45768365 -0.51905906 -0.033067968</leafValues>
     </_>
     <_>
      <internalNodes>1 2 339 -0.005422357 0 -1 340 0.004475332 -2 -3 341 -0.0017665494</internalNodes>
      <leafValues>0.0042536166 0.7449592 0.24833946 -0.24966526</leafValues>
     </_>
     <_>
      <internalNodes>1 2 342 0.0019221429 0 -1 343 -0.10074289 -2 -3 344 0.0003834061</internalNodes>
      <leafValues>-0.9590174 -0.04164225 -0.055036567 0.49177542</leafValues>
     </_>
     <_>
      <internalNodes>1 2 345 -0.038825653 0 -1 346 -0.011316399 -2 -3 223 -0.0073837545</internalNodes>
      <leafValues>-0.14661406 -1.2757473 -0.53401107 0.051717717</leafValues>
     </_>
     <_>
      <internalNodes>1 2 347 0.005791041 0 -1 348 0.0012875013 -2 -3 349 0.008510577</internalNodes>
      <leafValues>0.110278316 -0.15726206 -0.62246865 0.21226576</leafValues>
     </_>
     <_>
      <internalNodes>1 2 350 -0.002017601 0 -1 266 -0.00149343 -2 -3 351 0.002010608</internalNodes>
      <leafValues>-0.72326136 0.25563577 -0.1819373 0.20291111</leafValues>
     </_>
     <_>
      <internalNodes>1 2 352 0.005443317 0 -1 353 0.003350513 -2 -3 354 -0.015360002</internalNodes>
      <leafValues>0.07322044 -0.55563784 0.23006567 -0.61172837</leafValues>
     </_>
     <_>
      <internalNodes>1 2 355 -0.0006438272 0 -1 356 -0.0013129672 -2 -3 357 -0.016513195</internalNodes>
      <leafValues>-0.27731812 0.24072991 0.14832859 -0.19501358</leafValues>
     </_>
     <_>
      <internalNodes>1 2 358 -4.085119e-05 0 -1 359 0.20088343 -2 -3 360 -0.0066787694</internalNodes>
      <leafValues>0.10061117 1.0498569 0.15811037 -0.2470436</leafValues>
     </_>
     <_>
      <internalNodes>1 2 361 0.0013611785 0 -1 362 0.016032375 -2 -3 363 -0.08113031</internalNodes>
      <leafValues>0.045965467 -0.604266 -1.4600985 -0.32610443</leafValues>
     </_>
     <_>
      <internalNodes>1 2 364 0.0001029916 0 -1 365 0.0044574062 -2 -3 366 -0.0003675486</internalNodes>
      <leafValues>-0.32338312 0.12415502 -0.2592093 0.27540562</leafValues>
     </_>
     <_>
      <internalNodes>1 2 367 0.00048080212 0 -1 368 0.0018097309 -2 -3 369 0.0049907183</internalNodes>
      <leafValues>-0.058293696 0.26661882 -0.50165105 0.14550649</leafValues>
     </_>
     <_>
      <internalNodes>1 2 370 -0.00407118 0 -1 371 -0.025062956 -2 -3 372 -0.007203128</internalNodes>
      <leafValues>-0.23468694 0.3218296 -1.3145839 -0.084045455</leafValues>
     </_>
     <_>
      <internalNodes>1 2 373 -0.0038508894 0 -1 374 0.00035371346 -2 -3 375 -0.0017113156</internalNodes>
      <leafValues>0.45445213 -0.062403888 0.16565609 -0.20170008</leafValues>
     </_>
     <_>
      <internalNodes>1 2 376 -0.07218024 0 -1 377 -0.07899713 -2 -3 378 -0.028576367</internalNodes>
      <leafValues>0.23249489 -1.2370396 -0.71577275 0.044339705</leafValues>
     </_>
     <_>
      <internalNodes>1 2 379 0.00015499612 0 -1 380 0.010715946 -2 -3 381 0.025972009</internalNodes>
      <leafValues>-0.18171455 0.52733725 0.13705161 -0.76919204</leafValues>
     </_>
     <_>
      <internalNodes>1 2 382 0.03858594 0 -1 383 -0.0037808008 -2 -3 384 -0.069965705</internalNodes>
      <leafValues>-0.41422865 0.046266537 0.5362366 -1.5124522</leafValues>
     </_>
     <_>
      <internalNodes>1 2 385 0.0062024537 0 -1 386 -0.058898285 -2 -3 387 -0.0017085322</internalNodes>
      <leafValues>-1.1045014 0.046629183 0.118376344 -0.7498511</leafValues>
     </_>
     <_>
      <internalNodes>1 2 388 -0.004733457 0 -1 389 -0.03917473 -2 -3 390 -0.012345662</internalNodes>
      <leafValues>-0.5609314 0.39057034 -0.36386302 0.0031408076</leafValues>
     </_>
     <_>
      <internalNodes>1 2 391 0.0382042 0 -1 392 -0.09165098 -2 -3 393 -0.04217364</internalNodes>
      <leafValues>-1.0135611 0.0337635 1.3464129 -0.6476883</leafValues>
     </_>
     <_>
      <internalNodes>1 2 394 -0.0008947748 0 -1 395 0.0010735461 -2 -3 396 -0.02534521</internalNodes>
      <leafValues>-0.05750764 0.5216151 -0.98834854 -0.053944822</leafValues>
     </_>
     <_>
      <internalNodes>1 2 397 -0.030009557 0 -1 398 -0.008479912 -2 -3 399 -0.030650165</internalNodes>
      <leafValues>0.5161491 -0.6871734 -0.6522119 0.044228576</leafValues>
     </_>
     <_>
      <internalNodes>1 2 400 -0.00046948585 0 -1 401 -0.0021390987 -2 -3 402 -0.045659915</internalNodes>
      <leafValues>0.083640955 -0.4912113 0.51605433 0.02403529</leafValues>
     </_>
     <_>
      <internalNodes>1 2 403 0.053844325 0 -1 404 0.00054133765 -2 -3 405 0.0096741095</internalNodes>
      <leafValues>0.103699185 -0.2133687 -3.5652077 -1.7073094</leafValues>
     </_>
     <_>
      <internalNodes>1 2 406 0.055420704 0 -1 407 0.0022116215 -2 -3 408 0.22773592</internalNodes>
      <leafValues>0.048226357 -0.6503093 -0.90294474 2.2276752</leafValues>
     </_>
     <_>
      <internalNodes>1 2 409 0.054167494 0 -1 410 -0.0069754724 -2 -3 212 -0.10517584</internalNodes>
      <leafValues>-0.36793593 0.047149505 0.87215775 -1.0061543</leafValues>
     </_>
     <_>
      <internalNodes>1 2 351 0.007269357 0 -1 411 -6.365997e-05 -2 -3 412 -0.008026065</internalNodes>
      <leafValues>0.09705722 -0.16562422 1.3359194 0.17496318</leafValues>
     </_>
     <_>
      <internalNodes>1 2 413 -5.308132e-05 0 -1 414 0.06820579 -2 -3 415 0.055596154</internalNodes>
      <leafValues>0.1556945 -0.8605093 -0.22686537 0.13537835</leafValues>
     </_>
     <_>
      <internalNodes>1 2 416 -0.037577678 0 -1 417 -0.008554789 -2 -3 418 -0.023111422</internalNodes>
      <leafValues>-0.30862698 0.5387072 -0.35818604 -0.018174207</leafValues>
     </_>
     <_>
      <internalNodes>1 2 419 0.037873015 0 -1 420 -0.0010162918 -2 -3 421 -0.00077690324</internalNodes>
      <leafValues>-0.41941652 -0.014239197 0.64106363 0.032777596</leafValues>
     </_>
     <_>
      <internalNodes>1 2 422 -0.0025864076 0 -1 423 0.03543143 -2 -3 424 0.0031296953</internalNodes>
      <leafValues>-0.11003105 -0.97717315 -0.014721199 0.29685012</leafValues>
     </_>
     <_>
      <internalNodes>1 2 425 -0.010247955 0 -1 426 0.047108278 -2 -3 427 0.002773078</internalNodes>
      <leafValues>-1.0284858 0.61529243 -0.08454795 0.16338256</leafValues>
     </_>
     <_>
      <internalNodes>1 2 428 -0.004824741 0 -1 429 0.007217657 -2 -3 430 -0.0020989035</internalNodes>
      <leafValues>0.056152623 0.6776441 0.14339948 -0.21117985</leafValues>
     </_>
     <_>
      <internalNodes>1 2 431 -0.027070649 0 -1 432 0.33956745 -2 -3 433 -0.0010646629</internalNodes>
      <leafValues>0.1372856 1.1512849 0.102977976 -0.16381223</leafValues>
     </_>
     <_>
      <internalNodes>1 2 434 0.012050872 0 -1 435 0.006945499 -2 -3 436 -0.055612914</internalNodes>
      <leafValues>-0.024822034 0.2720848 1.665451 -0.82419026</leafValues>
     </_>
     <_>
      <internalNodes>1 2 437 -0.024349231 0 -1 438 -0.0037798896 -2 -3 439 0.07418262</internalNodes>
      <leafValues>0.16130908 -0.516872 0.016485332 0.44907466</leafValues>
     </_>
     <_>
      <internalNodes>1 2 440 0.005219225 0 -1 441 0.38414577 -2 -3 442 -0.045150407</internalNodes>
      <leafValues>-0.09743611 0.40764338 -0.7642994 0.276035</leafValues>
     </_>
     <_>
      <internalNodes>1 2 443 0.02889999 0 -1 444 -0.009183371 -2 -3 445 0.011393353</internalNodes>
      <leafValues>0.1804259 -0.039014168 -0.9966809 1.146954</leafValues>
     </_>
     <_>
      <internalNodes>1 2 446 0.0028487325 0 -1 447 -0.0017151998 -2 -3 448 0.013684519</internalNodes>
      <leafValues>0.1294377 -0.21897657 0.3429115 -0.2523863</leafValues>
     </_>
     <_>
      <internalNodes>1 2 449 -0.0012145 0 -1 450 0.025554918 -2 -3 451 0.020221634</internalNodes>
      <leafValues>-0.65272385 0.44523063 -0.01679027 0.25025362</leafValues>
     </_>
     <_>
      <internalNodes>1 2 452 -0.009771544 0 -1 453 -0.024422405 -2 -3 454 -0.013481693</internalNodes>
      <leafValues>1.2698776 0.13996594 -0.7366893 -0.008316962</leafValues>
     </_>
     <_>
      <internalNodes>1 2 455 -0.07587403 0 -1 456 0.0075594494 -2 -3 457 -0.0023142856</internalNodes>
      <leafValues>-0.47150958 0.4218882 0.2954348 -0.018464109</leafValues>
     </_>
     <_>
      <internalNodes>1 2 458 0.003896621 0 -1 459 0.039222088 -2 -3 460 0.009625977</internalNodes>
      <leafValues>-0.058895133 -0.7983728 0.17209347 -0.5471697</leafValues>
     </_>
    </weakClassifiers>
   </_>
   <_>
    <maxWeakCount>180</maxWeakCount>
    <stageThreshold>6.1593766</stageThreshold>
    <weakClassifiers>
     <_>
      <internalNodes>1 2 0 0.010465494 0 -1 1 0.02912428 -2 -3 2 -0.06142846</internalNodes>
      <leafValues>-0.9390919 0.4046602 -0.004043672 1.51017</leafValues>
     </_>
     <_>
      <internalNodes>1 2 3 0.0013491197 0 -1 4 0.00054389297 -2 -3 5 -0.09204097</internalNodes>
      <leafValues>-0.52578455 0.52122176 -0.8777206 0.89465487</leafValues>
     </_>
     <_>
      <internalNodes>1 2 6 0.023606237 0 -1 7 -0.0125044715 -2 -3 8 -0.12536094</internalNodes>
      <leafValues>0.14786418 -0.83121586 -1.4888097 0.60394657</leafValues>
     </_>
     <_>
      <internalNodes>1 2 9 0.010373972 0 -1 10 0.044613823 -2 -3 11 -0.02418859</internalNodes>
      <leafValues>-0.87001556 0.30979216 0.98055524 0.060142744</leafValues>
     </_>
     <_>
      <internalNodes>1 2 12 -0.0050583174 0 -1 13 0.002517695 -2 -3 14 0.0076461267</internalNodes>
      <leafValues>-1.0779982 -2.1325488 0.2552584 -1.3783355</leafValues>
     </_>
     <_>
      <internalNodes>1 2 15 -0.018381014 0 -1 16 -0.0019568326 -2 -3 17 0.02022976</internalNodes>
      <leafValues>-1.1638172 0.6341987 -0.582842 0.40545332</leafValues>
     </_>
     <_>
      <internalNodes>1 2 18 0.0018264854 0 -1 19 0.001782319 -2 -3 20 0.0037124464</internalNodes>
      <leafValues>-0.77214617 0.35182518 0.59749514 -1.0870577</leafValues>
     </_>
     <_>
      <internalNodes>1 2 21 -0.004296165 0 -1 22 0.00513514 -2 -3 23 0.025387991</internalNodes>
      <leafValues>0.56621796 -1.2046702 -0.5943874 0.41378462</leafValues>
     </_>
     <_>
      <internalNodes>1 2 24 -0.0016113862 0 -1 25 0.06403001 -2 -3 26 -0.003980917</internalNodes>
      <leafValues>-1.6507881 -0.48104408 0.5582013 -0.107587665</leafValues>
     </_>
     <_>
      <internalNodes>1 2 27 0.01453617 0 -1 28 -0.045418434 -2 -3 29 0.034943487</internalNodes>
      <leafValues>-1.093844 0.18999603 -1.0130006 0.08111247</leafValues>
     </_>
     <_>
      <internalNodes>1 2 30 0.026486767 0 -1 31 0.0025699444 -2 -3 32 0.015036745</internalNodes>
      <leafValues>-0.05463049 -1.283022 0.18004125 0.8877954</leafValues>
     </_>
     <_>
      <internalNodes>1 2 33 -0.0036927713 0 -1 34 -0.0034979687 -2 -3 35 -0.005216607</internalNodes>
      <leafValues>-0.7337448 0.57397956 0.2284951 -0.46944445</leafValues>
     </_>
     <_>
      <internalNodes>1 2 36 0.0026980082 0 -1 37 0.008384305 -2 -3 38 0.006773436</internalNodes>
      <leafValues>0.15349883 -1.160701 -0.9018398 -1.8131502</leafValues>
     </_>
     <_>
      <internalNodes>1 2 39 0.002083861 0 -1 40 0.0132477665 -2 -3 41 0.017849479</internalNodes>
      <leafValues>-0.69196665 0.02959192 0.29787713 -1.4394604</leafValues>
     </_>
     <_>
      <internalNodes>1 2 42 -0.0014593081 0 -1 43 -0.010537334 -2 -3 44 0.005837861</internalNodes>
      <leafValues>-1.318993 0.38384944 -0.40058097 0.25569186</leafValues>
     </_>
     <_>
      <internalNodes>1 2 45 0.0028983885 0 -1 46 0.0011580051 -2 -3 47 -0.008740998</internalNodes>
      <leafValues>-0.45776257 0.24655132 1.0581441 0.31476736</leafValues>
     </_>
     <_>
      <internalNodes>1 2 48 0.0017500804 0 -1 49 0.0038821555 -2 -3 50 -0.017936634</internalNodes>
      <leafValues>-0.090254925 0.3117238 -0.33437106 -1.2426437</leafValues>
     </_>
     <_>
      <internalNodes>1 2 51 -0.0002353831 0 -1 52 0.009537588 -2 -3 53 0.004240856</internalNodes>
      <leafValues>0.30390057 -1.0074245 -0.2338941 -1.2504911</leafValues>
     </_>
     <_>
      <internalNodes>1 2 54 0.0053321533 0 -1 55 0.0007506673 -2 -3 56 0.028819397</internalNodes>
      <leafValues>-0.10930453 0.40806594 -1.1216238 0.09324908</leafValues>
     </_>
     <_>
      <internalNodes>1 2 57 0.009176411 0 -1 58 0.007828434 -2 -3 59 0.2644722</internalNodes>
      <leafValues>0.119024836 -1.1026732 -1.486607 0.4739506</leafValues>
     </_>
     <_>
      <internalNodes>1 2 60 0.007223502 0 -1 61 -0.0016519679 -2 -3 62 -0.004605542</internalNodes>
      <leafValues>0.32093215 -0.17678376 -0.3617091 -1.5483254</leafValues>
     </_>
     <_>
      <internalNodes>1 2 63 0.005494527 0 -1 64 0.0007728477 -2 -3 65 0.086388856</internalNodes>
      <leafValues>-0.39147595 0.28392687 0.4281723 -0.85523754</leafValues>
     </_>
     <_>
      <internalNodes>1 2 66 0.0010407922 0 -1 67 0.0028879137 -2 -3 68 0.034573905</internalNodes>
      <leafValues>-0.40491697 0.18165755 0.110709324 0.76669365</leafValues>
     </_>
     <_>
      <internalNodes>1 2 69 -0.001791341 0 -1 70 -0.007844886 -2 -3 71 -0.006815196</internalNodes>
      <leafValues>-1.8978047 -0.74814624 0.46166816 -0.053318925</leafValues>
     </_>
     <_>
      <internalNodes>1 2 72 0.0014942891 0 -1 73 0.0016644108 -2 -3 74 -0.07921751</internalNodes>
      <leafValues>-0.33250275 0.21582806 -0.7386869 0.43570846</leafValues>
     </_>
     <_>
      <internalNodes>1 2 75 -0.0058798706 0 -1 76 0.012967818 -2 -3 77 -0.0044049285</internalNodes>
      <leafValues>-1.157869 -0.09081444 0.41609433 -0.05899702</leafValues>
     </_>
     <_>
      <internalNodes>1 2 78 0.0075553283 0 -1 79 0.0027958788 -2 -3 80 -0.0021156296</internalNodes>
      <leafValues>0.096304044 -1.0691893 -1.6685098 -0.5913298</leafValues>
     </_>
     <_>
      <internalNodes>1 2 58 -0.0041091163 0 -1 81 0.095860094 -2 -3 82 -0.14452907</internalNodes>
      <leafValues>-0.94264156 -0.04058363 -0.9226078 0.104976386</leafValues>
     </_>
     <_>
      <internalNodes>1 2 83 -0.002883179 0 -1 84 -0.10821746 -2 -3 85 -0.015645633</internalNodes>
      <leafValues>-0.69488096 0.4610937 0.17214105 -0.29781395</leafValues>
     </_>
     <_>
      <internalNodes>1 2 86 -0.00021793655 0 -1 87 -0.20252115 -2 -3 88 0.029952656</internalNodes>
      <leafValues>-0.9301615 0.284717 -0.2563367 0.38184282</leafValues>
     </_>
     <_>
      <internalNodes>1 2 89 0.0088118 0 -1 90 -0.008396806 -2 -3 91 0.02187746</internalNodes>
      <leafValues>-0.79021543 0.08518305 -1.012648 0.34434077</leafValues>
     </_>
     <_>
      <internalNodes>1 2 92 0.0021292046 0 -1 93 -0.035163447 -2 -3 94 -0.009305138</internalNodes>
      <leafValues>-1.4385506 0.060650196 0.02535393 -1.3945348</leafValues>
     </_>
     <_>
      <internalNodes>1 2 75 0.0058425968 0 -1 95 0.0073294127 -2 -3 96 -0.024925739</internalNodes>
      <leafValues>0.09542671 -0.87903774 -0.12826993 -0.957384</leafValues>
     </_>
     <_>
      <internalNodes>1 2 97 -0.004288395 0 -1 98 -0.0022293187 -2 -3 99 0.0016464383</internalNodes>
      <leafValues>0.5560171 -0.17665881 -0.40529272 0.16538894</leafValues>
     </_>
     <_>
      <internalNodes>1 2 100 -0.0017345593 0 -1 101 0.011758843 -2 -3 102 -0.030396212</internalNodes>
      <leafValues>-1.4774953 -0.20625773 -0.49522358 0.12604536</leafValues>
     </_>
     <_>
      <internalNodes>1 2 103 0.003681663 0 -1 104 0.022421591 -2 -3 105 -0.008785173</internalNodes>
      <leafValues>0.082752086 -1.0929588 0.25613832 -0.76433164</leafValues>
     </_>
     <_>
      <internalNodes>1 2 106 0.00087888975 0 -1 107 0.0035120752 -2 -3 108 -0.062603965</internalNodes>
      <leafValues>-0.32497704 0.28944382 -0.7114152 0.27327472</leafValues>
     </_>
     <_>
      <internalNodes>1 2 109 -0.006931171 0 -1 110 0.04491813 -2 -3 111 -0.0012967391</internalNodes>
      <leafValues>-1.2584118 0.24486083 -0.422891 0.10363124</leafValues>
     </_>
     <_>
      <internalNodes>1 2 112 0.010761568 0 -1 113 -0.0029712524 -2 -3 114 0.0070303</internalNodes>
      <leafValues>0.21806508 -0.34453586 0.034276057 0.69350356</leafValues>
     </_>
     <_>
      <internalNodes>1 2 115 -0.012547446 0 -1 116 0.01487552 -2 -3 117 0.006352012</internalNodes>
      <leafValues>0.27890447 -1.2244486 -0.056789573 -0.6874338</leafValues>
     </_>
     <_>
      <internalNodes>1 2 118 -0.0024861284 0 -1 119 -0.048185386 -2 -3 120 0.22733834</internalNodes>
      <leafValues>0.6192665 0.041118372 -0.07973983 -1.0647991</leafValues>
     </_>
     <_>
      <internalNodes>1 2 121 0.03823245 0 -1 122 -0.00087462727 -2 -3 123 0.0048712455</internalNodes>
      <leafValues>0.13818903 -0.25626034 0.5284321 -0.6553617</leafValues>
     </_>
     <_>
      <internalNodes>1 2 124 -0.00087368104 0 -1 125 0.030212607 -2 -3 126 -0.007826451</internalNodes>
      <leafValues>-0.9257504 0.036157914 -0.72627217 0.09023612</leafValues>
     </_>
     <_>
      <internalNodes>1 2 127 0.00046995294 0 -1 128 -0.010537533 -2 -3 129 -0.0005655051</internalNodes>
      <leafValues>0.27270937 -0.37917617 -0.44478297 0.30252522</leafValues>
     </_>
     <_>
      <internalNodes>1 2 130 0.0074503804 0 -1 131 -0.00457374 -2 -3 132 -0.07429651</internalNodes>
      <leafValues>0.16638069 -0.29168463 -0.46074057 0.44638023</leafValues>
     </_>
     <_>
      <internalNodes>1 2 133 0.028963422 0 -1 134 0.011367189 -2 -3 135 0.031425986</internalNodes>
      <leafValues>-0.048059393 -0.99948215 0.58250153 -0.78194064</leafValues>
     </_>
     <_>
      <internalNodes>1 2 136 -0.014802098 0 -1 137 -0.029424712 -2 -3 138 0.0023869236</internalNodes>
      <leafValues>-1.0505493 0.48112628 -0.30273235 0.108489215</leafValues>
     </_>
     <_>
      <internalNodes>1 2 139 0.0025685956 0 -1 140 -0.0026906487 -2 -3 141 0.03668198</internalNodes>
      <leafValues>-0.41220504 0.11199458 -1.4289098 -0.45159605</leafValues>
     </_>
     <_>
      <internalNodes>1 2 142 0.00055467756 0 -1 143 0.003068119 -2 -3 144 -0.013851366</internalNodes>
      <leafValues>-0.33857957 0.26037458 -1.1920316 0.27314383</leafValues>
     </_>
     <_>
      <internalNodes>1 2 145 0.004692205 0 -1 146 0.108896986 -2 -3 147 -0.002498468</internalNodes>
      <leafValues>0.12024875 -0.62989515 -0.95528436 -0.2077025</leafValues>
     </_>
     <_>
      <internalNodes>1 2 148 0.028974276 0 -1 149 -0.0018019266 -2 -3 150 0.041874412</internalNodes>
      <leafValues>0.21157627 -0.23946844 0.51495504 -1.2277493</leafValues>
     </_>
     <_>
      <internalNodes>1 2 151 -0.05994706 0 -1 152 -0.0005088651 -2 -3 153 0.0001242785</internalNodes>
      <leafValues>-0.10979739 -1.0055411 -0.13600884 0.19431378</leafValues>
     </_>
     <_>
      <internalNodes>1 2 154 -0.0024594655 0 -1 155 0.008592587 -2 -3 156 0.0070323367</internalNodes>
      <leafValues>-0.40983486 -1.1735399 0.08440073 -0.74480456</leafValues>
     </_>
     <_>
      <internalNodes>1 2 157 0.016494468 0 -1 158 -0.028238542 -2 -3 159 0.005395627</internalNodes>
      <leafValues>-0.22440642 0.1539648 -0.69728637 0.25239962</leafValues>
     </_>
     <_>
      <internalNodes>1 2 160 -0.015029132 0 -1 161 0.07507126 -2 -3 162 -0.0006678346</internalNodes>
      <leafValues>-1.0767918 1.7961817 0.27792594 -0.09994155</leafValues>
     </_>
     <_>
      <internalNodes>1 2 163 0.019502783 0 -1 164 -0.032003682 -2 -3 165 0.29664263</internalNodes>
      <leafValues>0.12814792 -0.4497195 0.2568104 -0.52349067</leafValues>
     </_>
     <_>
      <internalNodes>1 2 166 -0.011928771 0 -1 167 -0.013837859 -2 -3 168 0.0015318576</internalNodes>
      <leafValues>0.98926 -1.3605176 -0.0894021 0.33294532</leafValues>
     </_>
     <_>
      <internalNodes>1 2 169 -0.0032877265 0 -1 170 -0.03766509 -2 -3 171 -0.010450624</internalNodes>
      <leafValues>-0.010747584 -0.7093309 0.4440506 -0.008183836</leafValues>
     </_>
     <_>
      <internalNodes>1 2 172 0.0018116964 0 -1 173 -0.004422194 -2 -3 174 -0.0047087576</internalNodes>
      <leafValues>0.28585592 -0.16570437 0.46294883 -0.0025861398</leafValues>
     </_>
     <_>
      <internalNodes>1 2 175 -0.05113863 0 -1 176 0.011373971 -2 -3 177 -0.0018067547</internalNodes>
      <leafValues>-1.3003582 0.64722544 -0.83037204 0.06314809</leafValues>
     </_>
     <_>
      <internalNodes>1 2 178 0.0005180498 0 -1 179 -0.0032103339 -2 -3 180 -0.0071921158</internalNodes>
      <leafValues>0.3789844 -0.045172516 -1.2290052 -0.13499132</leafValues>
     </_>
     <_>
      <internalNodes>1 2 181 0.0016633731 0 -1 182 0.024033803 -2 -3 183 0.0020242778</internalNodes>
      <leafValues>-0.048210133 0.31103432 -0.8292862 0.08515203</leafValues>
     </_>
     <_>
      <internalNodes>1 2 184 -0.2627955 0 -1 185 -0.0005416879 -2 -3 186 0.021598965</internalNodes>
      <leafValues>-0.003507246 -1.7836093 0.031772837 -0.96102625</leafValues>
     </_>
     <_>
      <internalNodes>1 2 187 -0.02408768 0 -1 188 -0.010072688 -2 -3 189 0.00089846744</internalNodes>
      <leafValues>-0.5943365 0.32221177 0.067902125 -0.3570382</leafValues>
     </_>
     <_>
      <internalNodes>1 2 190 -0.0029272938 0 -1 191 -0.030023549 -2 -3 192 0.04705921</internalNodes>
      <leafValues>-0.5708876 0.3884488 -0.2358998 0.2441365</leafValues>
     </_>
     <_>
      <internalNodes>1 2 193 -0.023074124 0 -1 194 -0.0052073607 -2 -3 195 0.0046222224</internalNodes>
      <leafValues>-0.1375369 -1.337954 0.070360586 -0.5560579</leafValues>
     </_>
     <_>
      <internalNodes>1 2 196 -0.001170899 0 -1 197 0.0052068317 -2 -3 198 -0.0044786227</internalNodes>
      <leafValues>0.23917007 0.8815859 0.18707858 -0.2779505</leafValues>
     </_>
     <_>
      <internalNodes>1 2 199 -0.041410528 0 -1 200 0.008636594 -2 -3 147 -0.0055945925</internalNodes>
      <leafValues>-1.3576401 1.1876016 -0.5063494 0.057200924</leafValues>
     </_>
     <_>
      <internalNodes>1 2 201 0.0028655645 0 -1 202 0.003702793 -2 -3 203 -0.022962335</internalNodes>
      <leafValues>-0.042360216 0.27392915 -0.1649373 -1.098544</leafValues>
     </_>
     <_>
      <internalNodes>1 2 204 -0.0015150025 0 -1 205 0.41653478 -2 -3 206 -0.00029460673</internalNodes>
      <leafValues>-0.41489425 0.13077906 0.2776925 -0.05306914</leafValues>
     </_>
     <_>
      <internalNodes>1 2 207 -0.017168837 0 -1 208 0.026968844 -2 -3 209 0.0029658508</internalNodes>
      <leafValues>-0.019609123 0.98078704 -0.022470877 -0.91444767</leafValues>
     </_>
     <_>
      <internalNodes>1 2 210 -5.315164e-05 0 -1 124 0.0012595111 -2 -3 211 0.021287076</internalNodes>
      <leafValues>0.23006457 -0.4563382 -0.597547 -0.10386761</leafValues>
     </_>
     <_>
      <internalNodes>1 2 212 0.15352477 0 -1 213 -0.0017862008 -2 -3 214 0.1122181</internalNodes>
      <leafValues>-0.83299005 0.04532997 -1.2092223 2.269103</leafValues>
     </_>
     <_>
      <internalNodes>1 2 215 0.005486427 0 -1 216 0.017648216 -2 -3 217 0.093144596</internalNodes>
      <leafValues>-0.2890483 0.49878168 0.09667709 -0.9598278</leafValues>
     </_>
     <_>
      <internalNodes>1 2 218 0.00082748826 0 -1 219 0.0023597318 -2 -3 220 -0.002214744</internalNodes>
      <leafValues>-0.03241142 0.2717095 0.17432673 -0.43742964</leafValues>
     </_>
     <_>
      <internalNodes>1 2 221 -0.0026367533 0 -1 222 9.4694165e-05 -2 -3 223 0.0062318705</internalNodes>
      <leafValues>-0.1850349 0.37143475 -0.031386938 -0.6826014</leafValues>
     </_>
     <_>
      <internalNodes>1 2 224 -3.7081285e-05 0 -1 225 0.020330371 -2 -3 226 -0.003238271</internalNodes>
      <leafValues>0.0065038595 0.52946454 0.26760066 -0.3574689</leafValues>
     </_>
     <_>
      <internalNodes>1 2 227 -0.0025382778 0 -1 228 -0.012456996 -2 -3 229 -0.13693145</internalNodes>
      <leafValues>0.0473641 -1.1609633 -0.9018751 0.04319358</leafValues>
     </_>
     <_>
      <internalNodes>1 2 230 0.061748758 0 -1 231 -0.005978996 -2 -3 232 0.026571382</internalNodes>
      <leafValues>0.33256269 -0.07024732 -0.58587396 0.6928341</leafValues>
     </_>
     <_>
      <internalNodes>1 2 233 -0.0017918185 0 -1 234 0.00037467782 -2 -3 235 0.0017863603</internalNodes>
      <leafValues>-0.013985919 0.5030981 -0.22588786 0.13873562</leafValues>
     </_>
     <_>
      <internalNodes>1 2 236 -0.002338727 0 -1 237 -0.017414747 -2 -3 238 0.0011029518</internalNodes>
      <leafValues>0.7652719 -0.9157763 0.09394054 -0.44801834</leafValues>
     </_>
     <_>
      <internalNodes>1 2 239 0.008301675 0 -1 240 -0.0050242115 -2 -3 241 -0.03068143</internalNodes>
      <leafValues>0.15517902 -0.15573002 -0.69105804 0.42994273</leafValues>
     </_>
     <_>
      <internalNodes>1 2 242 -0.0009556133 0 -1 243 -0.00069999066 -2 -3 244 -0.003889123</internalNodes>
      <leafValues>-0.31083682 0.30025 -0.41817296 -0.010666689</leafValues>
     </_>
     <_>
      <internalNodes>1 2 245 0.0024646844 0 -1 246 0.024996692 -2 -3 247 0.00047525845</internalNodes>
      <leafValues>-0.18581553 0.30729315 0.35617107 -0.13107488</leafValues>
     </_>
     <_>
      <internalNodes>1 2 248 -0.0030715289 0 -1 249 0.016969372 -2 -3 250 0.043879643</internalNodes>
      <leafValues>-0.1169903 0.58011955 -0.03294126 -1.537289</leafValues>
     </_>
     <_>
      <internalNodes>1 2 251 0.008131063 0 -1 252 0.0011158357 -2 -3 253 -0.047076263</internalNodes>
      <leafValues>0.09436236 -0.5051649 -0.06707694 -1.1135389</leafValues>
     </_>
     <_>
      <internalNodes>1 2 254 0.05579838 0 -1 255 -0.0018469816 -2 -3 256 -0.021974288</internalNodes>
      <leafValues>-0.66909856 0.055853367 0.4426048 -0.81618637</leafValues>
     </_>
     <_>
      <internalNodes>1 2 257 -0.012398267 0 -1 258 -0.007482351 -2 -3 259 0.028524347</internalNodes>
      <leafValues>0.59191996 0.0596301 -0.20252556 0.28430858</leafValues>
     </_>
     <_>
      <internalNodes>1 2 260 0.1626445 0 -1 261 0.0043988656 -2 -3 262 -0.0036762878</internalNodes>
      <leafValues>0.06268209 -0.56338507 0.74728715 -0.7797136</leafValues>
     </_>
     <_>
      <internalNodes>1 2 263 0.22838634 0 -1 264 -0.0022690212 -2 -3 265 -0.0023581055</internalNodes>
      <leafValues>0.24898112 -0.115175314 -1.1713324 1.0731257</leafValues>
     </_>
     <_>
      <internalNodes>1 2 266 0.001406128 0 -1 267 -0.0030076369 -2 -3 268 0.018088806</internalNodes>
      <leafValues>0.4013437 -0.032028794 -0.9942647 -0.08918204</leafValues>
     </_>
     <_>
      <internalNodes>1 2 269 -0.018409725 0 -1 270 -0.00043356573 -2 -3 271 0.027823132</internalNodes>
      <leafValues>-0.33573616 0.26750225 -0.20551658 0.16207182</leafValues>
     </_>
     <_>
      <internalNodes>1 2 272 -0.032371946 0 -1 273 0.0011317881 -2 -3 274 0.0047687073</internalNodes>
      <leafValues>-1.6402962 -0.44869527 -0.07426098 0.25438055</leafValues>
     </_>
     <_>
      <internalNodes>1 2 275 -0.0025076265 0 -1 276 0.06404344 -2 -3 277 0.0028238185</internalNodes>
      <leafValues>-1.061435 1.4688125 0.050511084 -0.7682907</leafValues>
     </_>
     <_>
      <internalNodes>1 2 278 -0.009567073 0 -1 279 -0.014686447 -2 -3 280 -0.0024373576</internalNodes>
      <leafValues>-0.12902826 -1.1038183 0.20231214 -0.06989536</leafValues>
     </_>
     <_>
      <internalNodes>1 2 281 -0.03619538 0 -1 282 0.005840065 -2 -3 283 0.0021796487</internalNodes>
      <leafValues>-1.1456275 1.8190017 0.09209184 -0.16319849</leafValues>
     </_>
     <_>
      <internalNodes>1 2 284 -0.10760095 0 -1 285 -0.083460316 -2 -3 286 -0.004971262</internalNodes>
      <leafValues>-1.2644231 -0.09529982 -0.51430833 0.05555957</leafValues>
     </_>
     <_>
      <internalNodes>1 2 287 -0.004675929 0 -1 288 -0.0032563205 -2 -3 289 -0.009708671</internalNodes>
      <leafValues>0.561201 0.05437658 0.25310105 -0.16332708</leafValues>
     </_>
     <_>
      <internalNodes>1 2 290 -0.016202126 0 -1 291 0.048772212 -2 -3 292 0.0014625252</internalNodes>
      <leafValues>-1.3832856 0.3530091 0.051362522 -0.5618347</leafValues>
     </_>
     <_>
      <internalNodes>1 2 293 0.012021188 0 -1 294 0.0038147825 -2 -3 295 0.047044955</internalNodes>
      <leafValues>-0.075576395 0.30487925 -1.1624289 0.06695242</leafValues>
     </_>
     <_>
      <internalNodes>1 2 296 -0.0007288008 0 -1 297 -0.025583997 -2 -3 298 0.007879523</internalNodes>
      <leafValues>0.09770685 -0.6465757 -0.024061965 0.3341859</leafValues>
     </_>
     <_>
      <internalNodes>1 2 299 4.889789e-05 0 -1 300 -0.00045543193 -2 -3 301 0.0024689264</internalNodes>
      <leafValues>0.055900745 -0.3867435 0.16385114 -0.634511</leafValues>
     </_>
     <_>
      <internalNodes>1 2 302 -0.006831176 0 -1 303 0.10761391 -2 -3 304 0.03447045</internalNodes>
      <leafValues>0.2997996 -0.5432314 -0.027357444 -0.3142684</leafValues>
     </_>
     <_>
      <internalNodes>1 2 305 0.10294677 0 -1 306 -0.00017757228 -2 -3 307 -0.003628008</internalNodes>
      <leafValues>0.15971938 -0.13268073 0.16326745 -1.2399248</leafValues>
     </_>
     <_>
      <internalNodes>1 2 308 0.0036091958 0 -1 309 0.00510132 -2 -3 310 0.29454252</internalNodes>
      <leafValues>-0.19220763 0.22813037 0.16977504 -0.45035645</leafValues>
     </_>
     <_>
      <internalNodes>1 2 311 0.13481039 0 -1 312 0.0015021147 -2 -3 313 0.0071698716</internalNodes>
      <leafValues>0.13684715 -0.1834953 -1.4853034 0.76035815</leafValues>
     </_>
     <_>
      <internalNodes>1 2 314 -0.0015062012 0 -1 315 -0.060247004 -2 -3 316 -0.0037061325</internalNodes>
      <leafValues>-0.6745692 0.22964095 0.15900789 -0.28758433</leafValues>
     </_>
     <_>
      <internalNodes>1 2 317 -0.0012269216 0 -1 318 -7.056357e-05 -2 -3 319 -0.001169571</internalNodes>
      <leafValues>0.5402069 -0.109070614 0.21118385 -0.20365886</leafValues>
     </_>
     <_>
      <internalNodes>1 2 320 -0.052882288 0 -1 321 -0.00095716957 -2 -3 322 -0.021549696</internalNodes>
      <leafValues>0.115399934 -0.96606266 -0.6270085 0.068234816</leafValues>
     </_>
     <_>
      <internalNodes>1 2 323 0.006900324 0 -1 324 0.008924384 -2 -3 325 -0.00511095</internalNodes>
      <leafValues>-0.22729681 0.24570987 0.4782616 -0.04022161</leafValues>
     </_>
     <_>
      <internalNodes>1 2 326 0.002822534 0 -1 14 0.003961793 -2 -3 327 0.05166482</internalNodes>
      <leafValues>0.0848025 -0.4004468 -0.9147536 0.59154963</leafValues>
     </_>
     <_>
      <internalNodes>1 2 328 -0.00065934984 0 -1 329 0.008377183 -2 -3 330 0.010520812</internalNodes>
      <leafValues>0.27896383 -0.60892063 -0.17744854 0.18947846</leafValues>
     </_>
     <_>
      <internalNodes>1 2 331 2.11085e-05 0 -1 332 0.025619928 -2 -3 333 -0.000552534</internalNodes>
      <leafValues>-0.30413815 0.17541228 -0.24150969 0.28199318</leafValues>
     </_>
     <_>
      <internalNodes>1 2 334 -0.022011481 0 -1 335 0.019909343 -2 -3 336 0.025032606</internalNodes>
      <leafValues>-0.74555 0.4789712 0.04803849 -0.99194205</leafValues>
     </_>
     <_>
      <internalNodes>1 2 129 0.00016220246 0 -1 337 0.004225252 -2 -3 338 5.6488192e-05</internalNodes>
      <leafValues>0.24568178 -0.45768365 -0.51905906 -0.033067968</leafValues>
     </_>
     <_>
      <internalNodes>1 2 339 -0.005422357 0 -1 340 0.004475332 -2 -3 341 -0.0017665494</internalNodes>
      <leafValues>0.0042536166 0.7449592 0.24833946 -0.24966526</leafValues>
     </_>
     <_>
      <internalNodes>1 2 342 0.0019221429 0 -1 343 -0.10074289 -2 -3 344 0.0003834061</internalNodes>
      <leafValues>-0.9590174 -0.04164225 -0.055036567 0.49177542</leafValues>
     </_>
     <_>
      <internalNodes>1 2 345 -0.038825653 0 -1 346 -0.011316399 -2 -3 223 -0.0073837545</internalNodes>
      <leafValues>-0.14661406 -1.2757473 -0.53401107 0.051717717</leafValues>
     </_>
     <_>
      <internalNodes>1 2 347 0.005791041 0 -1 348 0.0012875013 -2 -3 349 0.008510577</internalNodes>
      <leafValues>0.110278316 -0.15726206 -0.62246865 0.21226576</leafValues>
     </_>
     <_>
      <internalNodes>1 2 350 -0.002017601 0 -1 266 -0.00149343 -2 -3 351 0.002010608</internalNodes>
      <leafValues>-0.72326136 0.25563577 -0.1819373 0.20291111</leafValues>
     </_>
     <_>
      <internalNodes>1 2 352 0.005443317 0 -1 353 0.003350513 -2 -3 354 -0.015360002</internalNodes>
      <leafValues>0.07322044 -0.55563784 0.23006567 -0.61172837</leafValues>
     </_>
     <_>
      <internalNodes>1 2 355 -0.0006438272 0 -1 356 -0.0013129672 -2 -3 357 -0.016513195</internalNodes>
      <leafValues>-0.27731812 0.24072991 0.14832859 -0.19501358</leafValues>
     </_>
     <_>
      <internalNodes>1 2 358 -4.085119e-05 0 -1 359 0.20088343 -2 -3 360 -0.0066787694</internalNodes>
      <leafValues>0.10061117 1.0498569 0.15811037 -0.2470436</leafValues>
     </_>
     <_>
      <internalNodes>1 2 361 0.0013611785 0 -1 362 0.016032375 -2 -3 363 -0.08113031</internalNodes>
      <leafValues>0.045965467 -0.604266 -1.4600985 -0.32610443</leafValues>
     </_>
     <_>
      <internalNodes>1 2 364 0.0001029916 0 -1 365 0.0044574062 -2 -3 366 -0.0003675486</internalNodes>
      <leafValues>-0.32338312 0.12415502 -0.2592093 0.27540562</leafValues>
     </_>
     <_>
      <internalNodes>1 2 367 0.00048080212 0 -1 368 0.0018097309 -2 -3 369 0.0049907183</internalNodes>
      <leafValues>-0.058293696 0.26661882 -0.50165105 0.14550649</leafValues>
     </_>
     <_>
      <internalNodes>1 2 370 -0.00407118 0 -1 371 -0.025062956 -2 -3 372 -0.007203128</internalNodes>
      <leafValues>-0.23468694 0.3218296 -1.3145839 -0.084045455</leafValues>
     </_>
     <_>
      <internalNodes>1 2 373 -0.0038508894 0 -1 374 0.00035371346 -2 -3 375 -0.0017113156</internalNodes>
      <leafValues>0.45445213 -0.062403888 0.16565609 -0.20170008</leafValues>
     </_>
     <_>
      <internalNodes>1 2 376 -0.07218024 0 -1 377 -0.07899713 -2 -3 378 -0.028576367</internalNodes>
      <leafValues>0.23249489 -1.2370396 -0.71577275 0.044339705</leafValues>
     </_>
     <_>
      <internalNodes>1 2 379 0.00015499612 0 -1 380 0.010715946 -2 -3 381 0.025972009</internalNodes>
      <leafValues>-0.18171455 0.52733725 0.13705161 -0.76919204</leafValues>
     </_>
     <_>
      <internalNodes>1 2 382 0.03858594 0 -1 383 -0.0037808008 -2 -3 384 -0.069965705</internalNodes>
      <leafValues>-0.41422865 0.046266537 0.5362366 -1.5124522</leafValues>
     </_>
     <_>
      <internalNodes>1 2 385 0.0062024537 0 -1 386 -0.058898285 -2 -3 387 -0.0017085322</internalNodes>
      <leafValues>-1.1045014 0.046629183 0.118376344 -0.7498511</leafValues>
     </_>
     <_>
      <internalNodes>1 2 388 -0.004733457 0 -1 389 -0.03917473 -2 -3 390 -0.012345662</internalNodes>
      <leafValues>-0.5609314 0.39057034 -0.36386302 0.0031408076</leafValues>
     </_>
     <_>
      <internalNodes>1 2 391 0.0382042 0 -1 392 -0.09165098 -2 -3 393 -0.04217364</internalNodes>
      <leafValues>-1.0135611 0.0337635 1.3464129 -0.6476883</leafValues>
     </_>
     <_>
      <internalNodes>1 2 394 -0.0008947748 0 -1 395 0.0010735461 -2 -3 396 -0.02534521</internalNodes>
      <leafValues>-0.05750764 0.5216151 -0.98834854 -0.053944822</leafValues>
     </_>
     <_>
      <internalNodes>1 2 397 -0.030009557 0 -1 398 -0.008479912 -2 -3 399 -0.030650165</internalNodes>
      <leafValues>0.5161491 -0.6871734 -0.6522119 0.044228576</leafValues>
     </_>
     <_>
      <internalNodes>1 2 400 -0.00046948585 0 -1 401 -0.0021390987 -2 -3 402 -0.045659915</internalNodes>
      <leafValues>0.083640955 -0.4912113 0.51605433 0.02403529</leafValues>
     </_>
     <_>
      <internalNodes>1 2 403 0.053844325 0 -1 404 0.00054133765 -2 -3 405 0.0096741095</internalNodes>
      <leafValues>0.103699185 -0.2133687 -3.5652077 -1.7073094</leafValues>
     </_>
     <_>
      <internalNodes>1 2 406 0.055420704 0 -1 407 0.0022116215 -2 -3 408 0.22773592</internalNodes>
      <leafValues>0.048226357 -0.6503093 -0.90294474 2.2276752</leafValues>
     </_>
     <_>
      <internalNodes>1 2 409 0.054167494 0 -1 410 -0.0069754724 -2 -3 212 -0.10517584</internalNodes>
      <leafValues>-0.36793593 0.047149505 0.87215775 -1.0061543</leafValues>
     </_>
     <_>
      <internalNodes>1 2 351 0.007269357 0 -1 411 -6.365997e-05 -2 -3 412 -0.008026065</internalNodes>
      <leafValues>0.09705722 -0.16562422 1.3359194 0.17496318</leafValues>
     </_>
     <_>
      <internalNodes>1 2 413 -5.308132e-05 0 -1 414 0.06820579 -2 -3 415 0.055596154</internalNodes>
      <leafValues>0.1556945 -0.8605093 -0.22686537 0.13537835</leafValues>
     </_>
     <_>
      <internalNodes>1 2 416 -0.037577678 0 -1 417 -0.008554789 -2 -3 418 -0.023111422</internalNodes>
      <leafValues>-0.30862698 0.5387072 -0.35818604 -0.018174207</leafValues>
     </_>
     <_>
      <internalNodes>1 2 419 0.037873015 0 -1 420 -0.0010162918 -2 -3 421 -0.00077690324</internalNodes>
      <leafValues>-0.41941652 -0.014239197 0.64106363 0.032777596</leafValues>
     </_>
     <_>
      <internalNodes>1 2 422 -0.0025864076 0 -1 423 0.03543143 -2 -3 424 0.0031296953</internalNodes>
      <leafValues>-0.11003105 -0.97717315 -0.014721199 0.29685012</leafValues>
     </_>
     <_>
      <internalNodes>1 2 425 -0.010247955 0 -1 426 0.047108278 -2 -3 427 0.002773078</internalNodes>
      <leafValues>-1.0284858 0.61529243 -0.08454795 0.16338256</leafValues>
     </_>
     <_>
      <internalNodes>1 2 428 -0.004824741 0 -1 429 0.007217657 -2 -3 430 -0.0020989035</internalNodes>
      <leafValues>0.056152623 0.6776441 0.14339948 -0.21117985</leafValues>
     </_>
     <_>
      <internalNodes>1 2 431 -0.027070649 0 -1 432 0.33956745 -2 -3 433 -0.0010646629</internalNodes>
      <leafValues>0.1372856 1.1512849 0.102977976 -0.16381223</leafValues>
     </_>
     <_>
      <internalNodes>1 2 434 0.012050872 0 -1 435 0.006945499 -2 -3 436 -0.055612914</internalNodes>
      <leafValues>-0.024822034 0.2720848 1.665451 -0.82419026</leafValues>
     </_>
     <_>
      <internalNodes>1 2 437 -0.024349231 0 -1 438 -0.0037798896 -2 -3 439 0.07418262</internalNodes>
      <leafValues>0.16130908 -0.516872 0.016485332 0.44907466</leafValues>
     </_>
     <_>
      <internalNodes>1 2 440 0.005219225 0 -1 441 0.38414577 -2 -3 442 -0.045150407</internalNodes>
      <leafValues>-0.09743611 0.40764338 -0.7642994 0.276035</leafValues>
     </_>
     <_>
      <internalNodes>1 2 443 0.02889999 0 -1 444 -0.009183371 -2 -3 445 0.011393353</internalNodes>
      <leafValues>0.1804259 -0.039014168 -0.9966809 1.146954</leafValues>
     </_>
     <_>
      <internalNodes>1 2 446 0.0028487325 0 -1 447 -0.0017151998 -2 -3 448 0.013684519</internalNodes>
      <leafValues>0.1294377 -0.21897657 0.3429115 -0.2523863</leafValues>
     </_>
     <_>
      <internalNodes>1 2 449 -0.0012145 0 -1 450 0.025554918 -2 -3 451 0.020221634</internalNodes>
      <leafValues>-0.65272385 0.44523063 -0.01679027 0.25025362</leafValues>
     </_>
     <_>
      <internalNodes>1 2 452 -0.009771544 0 -1 453 -0.024422405 -2 -3 454 -0.013481693</internalNodes>
      <leafValues>1.2698776 0.13996594 -0.7366893 -0.008316962</leafValues>
     </_>
     <_>
      <internalNodes>1 2 455 -0.07587403 0 -1 456 0.0075594494 -2 -3 457 -0.0023142856</internalNodes>
      <leafValues>-0.47150958 0.4218882 0.2954348 -0.018464109</leafValues>
     </_>
     <_>
      <internalNodes>1 2 458 0.003896621 0 -1 459 0.039222088 -2 -3 460 0.009625977</internalNodes>
      <leafValues>-0.058895133 -0.7983728 0.17209347 -0.5471697</leafValues>
     </_>
     <_>
      <internalNodes>1 2 461 -0.00026301132 0 -1 462 -0.0025265678 -2 -3 463 0.0044621527</internalNodes>
      <leafValues>-0.13999595 0.32352746 -0.035602983 -0.51790327</leafValues>
     </_>
     <_>
      <internalNodes>1 2 464 -0.0019379525 0 -1 465 0.002244352 -2 -3 466 0.015365921</internalNodes>
      <leafValues>0.18706252 -0.23392253 -0.13804786 0.21287878</leafValues>
     </_>
     <_>
      <internalNodes>1 2 467 0.004446077 0 -1 468 0.048229653 -2 -3 469 0.013913225</internalNodes>
      <leafValues>-0.09965551 0.17091691 -0.14611748 0.5455356</leafValues>
     </_>
     <_>
      <internalNodes>1 2 470 -0.005868299 0 -1 471 0.0054837544 -2 -3 472 -0.015530132</internalNodes>
      <leafValues>-0.823688 0.82332575 0.52237576 -0.02126548</leafValues>
     </_>
     <_>
      <internalNodes>1 2 473 0.0016318301 0 -1 474 0.001029199 -2 -3 475 0.0072270357</internalNodes>
      <leafValues>0.19567299 -0.11476639 -0.5371204 0.22430664</leafValues>
     </_>
     <_>
      <internalNodes>1 2 476 0.085060656 0 -1 477 0.0031720577 -2 -3 478 0.16746219</internalNodes>
      <leafValues>-0.058799274 0.21612166 -0.7087255 2.3181045</leafValues>
     </_>
     <_>
      <internalNodes>1 2 479 0.31185782 0 -1 480 0.009622533 -2 -3 481 -0.19713481</internalNodes>
      <leafValues>0.049131084 -0.7571673 1.4380774 -0.49300775</leafValues>
     </_>
     <_>
      <internalNodes>1 2 482 -0.0017285527 0 -1 483 0.0013617213 -2 -3 484 -0.2670259</internalNodes>
      <leafValues>-0.047655746 0.4938852 0.37370935 -0.1282181</leafValues>
     </_>
     <_>
      <internalNodes>1 2 485 -0.048136722 0 -1 486 -0.020079337 -2 -3 487 -0.001882321</internalNodes>
      <leafValues>1.0080439 -1.3182948 -0.33341208 0.033661615</leafValues>
     </_>
     <_>
      <internalNodes>1 2 488 -0.008570802 0 -1 489 0.0010118671 -2 -3 490 -0.030320909</internalNodes>
      <leafValues>-0.10239459 0.4122948 -0.67274135 -0.034976687</leafValues>
     </_>
     <_>
      <internalNodes>1 2 491 -0.0006598374 0 -1 492 0.004176615 -2 -3 493 -0.0005840842</internalNodes>
      <leafValues>-0.698049 -0.04012009 0.17213777 -0.05715086</leafValues>
     </_>
     <_>
      <internalNodes>1 2 264 0.004513854 0 -1 494 0.0071268636 -2 -3 495 -0.025757983</internalNodes>
      <leafValues>0.059094273 -0.24827822 -0.34566158 0.4913795</leafValues>
     </_>
     <_>
      <internalNodes>1 2 496 0.005018876 0 -1 497 0.0007653097 -2 -3 498 0.02285844</internalNodes>
      <leafValues>-0.23350556 0.10223274 0.23183544 -0.41712397</leafValues>
     </_>
     <_>
      <internalNodes>1 2 499 0.00096900173 0 -1 500 0.0050339918 -2 -3 501 -0.005838405</internalNodes>
      <leafValues>0.11287744 -0.12830886 -0.06442968 -0.66438</leafValues>
     </_>
     <_>
      <internalNodes>1 2 347 -0.0059316484 0 -1 502 -0.026763972 -2 -3 503 -0.25144416</internalNodes>
      <leafValues>0.8777665 -0.85233486 -0.7014353 0.03794185</leafValues>
     </_>
     <_>
      <internalNodes>1 2 504 -0.036759123 0 -1 505 -0.035777733 -2 -3 506 -0.0005992289</internalNodes>
      <leafValues>1.8250048 -0.7094363 0.13832383 -0.07135233</leafValues>
     </_>
     <_>
      <internalNodes>1 2 507 -0.009652274 0 -1 508 -0.0067188255 -2 -3 509 -0.0016018876</internalNodes>
      <leafValues>0.5395952 -0.05169905 0.11150798 -0.17065239</leafValues>
     </_>
     <_>
      <internalNodes>1 2 510 0.0010695576 0 -1 511 -5.242526e-05 -2 -3 512 0.046019826</internalNodes>
      <leafValues>0.13821802 -0.12503484 -0.55268353 0.19157277</leafValues>
     </_>
     <_>
      <internalNodes>1 2 513 -0.001046386 0 -1 514 0.0046410514 -2 -3 515 -0.02561841</internalNodes>
      <leafValues>0.0019134219 0.36124745 -0.3709426 -0.005513338</leafValues>
     </_>
     <_>
      <internalNodes>1 2 516 -0.009165784 0 -1 517 0.007400075 -2 -3 518 -0.026322097</internalNodes>
      <leafValues>-0.12617472 0.52739483 0.38777652 -0.08256712</leafValues>
     </_>
     <_>
      <internalNodes>1 2 519 -0.002598644 0 -1 520 0.0010982612 -2 -3 521 -0.000980922</internalNodes>
      <leafValues>-0.098520786 0.37276623 0.17841347 -0.2345405</leafValues>
     </_>
     <_>
      <internalNodes>1 2 522 0.003944681 0 -1 523 -0.0006304345 -2 -3 524 -0.014166197</internalNodes>
      <leafValues>0.09936113 -0.2310389 0.6834806 0.07943565</leafValues>
     </_>
     <_>
      <internalNodes>1 2 525 0.000978431 0 -1 526 -0.018162396 -2 -3 527 0.008212478</internalNodes>
      <leafValues>-0.381639 0.07225858 -0.5013165 0.42679533</leafValues>
     </_>
    </weakClassifiers>
   </_>
   <_>
    <maxWeakCount>210</maxWeakCount>
    <stageThreshold>6.7373075</stageThreshold>
    <weakClassifiers>
     <_>
      <internalNodes>1 2 0 0.010465494 0 -1 1 0.02912428 -2 -3 2 -0.06142846</internalNodes>
      <leafValues>-0.9390919 0.4046602 -0.004043672 1.51017</leafValues>
     </_>
     <_>
      <internalNodes>1 2 3 0.0013491197 0 -1 4 0.00054389297 -2 -3 5 -0.09204097</internalNodes>
      <leafValues>-0.52578455 0.52122176 -0.8777206 0.89465487</leafValues>
     </_>
     <_>
      <internalNodes>1 2 6 0.023606237 0 -1 7 -0.0125044715 -2 -3 8 -0.12536094</internalNodes>
      <leafValues>0.14786418 -0.83121586 -1.4888097 0.60394657</leafValues>
     </_>
     <_>
      <internalNodes>1 2 9 0.010373972 0 -1 10 0.044613823 -2 -3 11 -0.02418859</internalNodes>
      <leafValues>-0.87001556 0.30979216 0.98055524 0.060142744</leafValues>
     </_>
     <_>
      <internalNodes>1 2 12 -0.0050583174 0 -1 13 0.002517695 -2 -3 14 0.0076461267</internalNodes>
      <leafValues>-1.0779982 -2.1325488 0.2552584 -1.3783355</leafValues>
     </_>
     <_>
      <internalNodes>1 2 15 -0.018381014 0 -1 16 -0.0019568326 -2 -3 17 0.02022976</internalNodes>
      <leafValues>-1.1638172 0.6341987 -0.582842 0.40545332</leafValues>
     </_>
     <_>
      <internalNodes>1 2 18 0.0018264854 0 -1 19 0.001782319 -2 -3 20 0.0037124464</internalNodes>
      <leafValues>-0.77214617 0.35182518 0.59749514 -1.0870577</leafValues>
     </_>
     <_>
      <internalNodes>1 2 21 -0.004296165 0 -1 22 0.00513514 -2 -3 23 0.025387991</internalNodes>
      <leafValues>0.56621796 -1.2046702 -0.5943874 0.41378462</leafValues>
     </_>
     <_>
      <internalNodes>1 2 24 -0.0016113862 0 -1 25 0.06403001 -2 -3 26 -0.003980917</internalNodes>
      <leafValues>-1.6507881 -0.48104408 0.5582013 -0.107587665</leafValues>
     </_>
     <_>
      <internalNodes>1 2 27 0.01453617 0 -1 28 -0.045418434 -2 -3 29 0.034943487</internalNodes>
      <leafValues>-1.093844 0.18999603 -1.0130006 0.08111247</leafValues>
     </_>
     <_>
      <internalNodes>1 2 30 0.026486767 0 -1 31 0.0025699444 -2 -3 32 0.015036745</internalNodes>
      <leafValues>-0.05463049 -1.283022 0.18004125 0.8877954</leafValues>
     </_>
     <_>
      <internalNodes>1 2 33 -0.0036927713 0 -1 34 -0.0034979687 -2 -3 35 -0.005216607</internalNodes>
      <leafValues>-0.7337448 0.57397956 0.2284951 -0.46944445</leafValues>
     </_>
     <_>
      <internalNodes>1 2 36 0.0026980082 0 -1 37 0.008384305 -2 -3 38 0.006773436</internalNodes>
      <leafValues>0.15349883 -1.160701 -0.9018398 -1.8131502</leafValues>
     </_>
     <_>
      <internalNodes>1 2 39 0.002083861 0 -1 40 0.0132477665 -2 -3 41 0.017849479</internalNodes>
      <leafValues>-0.69196665 0.02959192 0.29787713 -1.4394604</leafValues>
     </_>
     <_>
      <internalNodes>1 2 42 -0.0014593081 0 -1 43 -0.010537334 -2 -3 44 0.005837861</internalNodes>
      <leafValues>-1.318993 0.38384944 -0.40058097 0.25569186</leafValues>
     </_>
     <_>
      <internalNodes>1 2 45 0.0028983885 0 -1 46 0.0011580051 -2 -3 47 -0.008740998</internalNodes>
      <leafValues>-0.45776257 0.24655132 1.0581441 0.31476736</leafValues>
     </_>
     <_>
      <internalNodes>1 2 48 0.0017500804 0 -1 49 0.0038821555 -2 -3 50 -0.017936634</internalNodes>
      <leafValues>-0.090254925 0.3117238 -0.33437106 -1.2426437</leafValues>
     </_>
     <_>
      <internalNodes>1 2 51 -0.0002353831 0 -1 52 0.009537588 -2 -3 53 0.004240856</internalNodes>
      <leafValues>0.30390057 -1.0074245 -0.2338941 -1.2504911</leafValues>
     </_>
     <_>
      <internalNodes>1 2 54 0.0053321533 0 -1 55 0.0007506673 -2 -3 56 0.028819397</internalNodes>
      <leafValues>-0.10930453 0.40806594 -1.1216238 0.09324908</leafValues>
     </_>
     <_>
      <internalNodes>1 2 57 0.009176411 0 -1 58 0.007828434 -2 -3 59 0.2644722</internalNodes>
      <leafValues>0.119024836 -1.1026732 -1.486607 0.4739506</leafValues>
     </_>
     <_>
      <internalNodes>1 2 60 0.007223502 0 -1 61 -0.0016519679 -2 -3 62 -0.004605542</internalNodes>
      <leafValues>0.32093215 -0.17678376 -0.3617091 -1.5483254</leafValues>
     </_>
     <_>
      <internalNodes>1 2 63 0.005494527 0 -1 64 0.0007728477 -2 -3 65 0.086388856</internalNodes>
      <leafValues>-0.39147595 0.28392687 0.4281723 -0.85523754</leafValues>
     </_>
     <_>
      <internalNodes>1 2 66 0.0010407922 0 -1 67 0.0028879137 -2 -3 68 0.034573905</internalNodes>
      <leafValues>-0.40491697 0.18165755 0.110709324 0.76669365</leafValues>
     </_>
     <_>
      <internalNodes>1 2 69 -0.001791341 0 -1 70 -0.007844886 -2 -3 71 -0.006815196</internalNodes>
      <leafValues>-1.8978047 -0.74814624 0.46166816 -0.053318925</leafValues>
     </_>
     <_>
      <internalNodes>1 2 72 0.0014942891 0 -1 73 0.0016644108 -2 -3 74 -0.07921751</internalNodes>
      <leafValues>-0.33250275 0.21582806 -0.7386869 0.43570846</leafValues>
     </_>
     <_>
      <internalNodes>1 2 75 -0.0058798706 0 -1 76 0.012967818 -2 -3 77 -0.0044049285</internalNodes>
      <leafValues>-1.157869 -0.09081444 0.41609433 -0.05899702</leafValues>
     </_>
     <_>
      <internalNodes>1 2 78 0.0075553283 0 -1 79 0.0027958788 -2 -3 80 -0.0021156296</internalNodes>
      <leafValues>0.096304044 -1.0691893 -1.6685098 -0.5913298</leafValues>
     </_>
     <_>
      <internalNodes>1 2 58 -0.0041091163 0 -1 81 0.095860094 -2 -3 82 -0.14452907</internalNodes>
      <leafValues>-0.94264156 -0.04058363 -0.9226078 0.104976386</leafValues>
     </_>
     <_>
      <internalNodes>1 2 83 -0.002883179 0 -1 84 -0.10821746 -2 -3 85 -0.015645633</internalNodes>
      <leafValues>-0.69488096 0.4610937 0.17214105 -0.29781395</leafValues>
     </_>
     <_>
      <internalNodes>1 2 86 -0.00021793655 0 -1 87 -0.20252115 -2 -3 88 0.029952656</internalNodes>
      <leafValues>-0.9301615 0.284717 -0.2563367 0.38184282</leafValues>
     </_>
     <_>
      <internalNodes>1 2 89 0.0088118 0 -1 90 -0.008396806 -2 -3 91 0.02187746</internalNodes>
      <leafValues>-0.79021543 0.08518305 -1.012648 0.34434077</leafValues>
     </_>
     <_>
      <internalNodes>1 2 92 0.0021292046 0 -1 93 -0.035163447 -2 -3 94 -0.009305138</internalNodes>
      <leafValues>-1.4385506 0.060650196 0.02535393 -1.3945348</leafValues>
     </_>
     <_>
      <internalNodes>1 2 75 0.0058425968 0 -1 95 0.0073294127 -2 -3 96 -0.024925739</internalNodes>
      <leafValues>0.09542671 -0.87903774 -0.12826993 -0.957384</leafValues>
     </_>
     <_>
      <internalNodes>1 2 97 -0.004288395 0 -1 98 -0.0022293187 -2 -3 99 0.0016464383</internalNodes>
      <leafValues>0.5560171 -0.17665881 -0.40529272 0.16538894</leafValues>
     </_>
     <_>
      <internalNodes>1 2 100 -0.0017345593 0 -1 101 0.011758843 -2 -3 102 -0.030396212</internalNodes>
      <leafValues>-1.4774953 -0.20625773 -0.49522358 0.12604536</leafValues>
     </_>
     <_>
      <internalNodes>1 2 103 0.003681663 0 -1 104 0.022421591 -2 -3 105 -0.008785173</internalNodes>
      <leafValues>0.082752086 -1.0929588 0.25613832 -0.76433164</leafValues>
     </_>
     <_>
      <internalNodes>1 2 106 0.00087888975 0 -1 107 0.0035120752 -2 -3 108 -0.062603965</internalNodes>
      <leafValues>-0.32497704 0.28944382 -0.7114152 0.27327472</leafValues>
     </_>
     <_>
      <internalNodes>1 2 109 -0.006931171 0 -1 110 0.04491813 -2 -3 111 -0.0012967391</internalNodes>
      <leafValues>-1.2584118 0.24486083 -0.422891 0.10363124</leafValues>
     </_>
     <_>
      <internalNodes>1 2 112 0.010761568 0 -1 113 -0.0029712524 -2 -3 114 0.0070303</internalNodes>
      <leafValues>0.21806508 -0.34453586 0.034276057 0.69350356</leafValues>
     </_>
     <_>
      <internalNodes>1 2 115 -0.012547446 0 -1 116 0.01487552 -2 -3 117 0.006352012</internalNodes>
      <leafValues>0.27890447 -1.2244486 -0.056789573 -0.6874338</leafValues>
     </_>
     <_>
      <internalNodes>1 2 118 -0.0024861284 0 -1 119 -0.048185386 -2 -3 120 0.22733834</internalNodes>
      <leafValues>0.6192665 0.041118372 -0.07973983 -1.0647991</leafValues>
     </_>
     <_>
      <internalNodes>1 2 121 0.03823245 0 -1 122 -0.00087462727 -2 -3 123 0.0048712455</internalNodes>
      <leafValues>0.13818903 -0.25626034 0.5284321 -0.6553617</leafValues>
     </_>
     <_>
      <internalNodes>1 2 124 -0.00087368104 0 -1 125 0.030212607 -2 -3 126 -0.007826451</internalNodes>
      <leafValues>-0.9257504 0.036157914 -0.72627217 0.09023612</leafValues>
     </_>
     <_>
      <internalNodes>1 2 127 0.00046995294 0 -1 128 -0.010537533 -2 -3 129 -0.0005655051</internalNodes>
      <leafValues>0.27270937 -0.37917617 -0.44478297 0.30252522</leafValues>
     </_>
     <_>
      <internalNodes>1 2 130 0.0074503804 0 -1 131 -0.00457374 -2 -3 132 -0.07429651</internalNodes>
      <leafValues>0.16638069 -0.29168463 -0.46074057 0.44638023</leafValues>
     </_>
     <_>
      <internalNodes>1 2 133 0.028963422 0 -1 134 0.011367189 -2 -3 135 0.031425986</internalNodes>
      <leafValues>-0.048059393 -0.99948215 0.58250153 -0.78194064</leafValues>
     </_>
     <_>
      <internalNodes>1 2 136 -0.014802098 0 -1 137 -0.029424712 -2 -3 138 0.0023869236</internalNodes>
      <leafValues>-1.0505493 0.48112628 -0.30273235 0.108489215</leafValues>
     </_>
     <_>
      <internalNodes>1 2 139 0.0025685956 0 -1 140 -0.0026906487 -2 -3 141 0.03668198</internalNodes>
      <leafValues>-0.41220504 0.11199458 -1.4289098 -0.45159605</leafValues>
     </_>
     <_>
      <internalNodes>1 2 142 0.00055467756 0 -1 143 0.003068119 -2 -3 144 -0.013851366</internalNodes>
      <leafValues>-0.33857957 0.26037458 -1.1920316 0.27314383</leafValues>
     </_>
     <_>
      <internalNodes>1 2 145 0.004692205 0 -1 146 0.108896986 -2 -3 147 -0.002498468</internalNodes>
      <leafValues>0.12024875 -0.62989515 -0.95528436 -0.2077025</leafValues>
     </_>
     <_>
      <internalNodes>1 2 148 0.028974276 0 -1 149 -0.0018019266 -2 -3 150 0.041874412</internalNodes>
      <leafValues>0.21157627 -0.23946844 0.51495504 -1.2277493</leafValues>
     </_>
     <_>
      <internalNodes>1 2 151 -0.05994706 0 -1 152 -0.0005088651 -2 -3 153 0.0001242785</internalNodes>
      <leafValues>-0.10979739 -1.0055411 -0.13600884 0.19431378</leafValues>
     </_>
     <_>
      <internalNodes>1 2 154 -0.0024594655 0 -1 155 0.008592587 -2 -3 156 0.0070323367</internalNodes>
      <leafValues>-0.40983486 -1.1735399 0.08440073 -0.74480456</leafValues>
     </_>
     <_>
      <internalNodes>1 2 157 0.016494468 0 -1 158 -0.028238542 -2 -3 159 0.005395627</internalNodes>
      <leafValues>-0.22440642 0.1539648 -0.69728637 0.25239962</leafValues>
     </_>
     <_>
      <internalNodes>1 2 160 -0.015029132 0 -1 161 0.07507126 -2 -3 162 -0.0006678346</internalNodes>
      <leafValues>-1.0767918 1.7961817 0.27792594 -0.09994155</leafValues>
     </_>
     <_>
      <internalNodes>1 2 163 0.019502783 0 -1 164 -0.032003682 -2 -3 165 0.29664263</internalNodes>
      <leafValues>0.12814792 -0.4497195 0.2568104 -0.52349067</leafValues>
     </_>
     <_>
      <internalNodes>1 2 166 -0.011928771 0 -1 167 -0.013837859 -2 -3 168 0.0015318576</internalNodes>
      <leafValues>0.98926 -1.3605176 -0.0894021 0.33294532</leafValues>
     </_>
     <_>
      <internalNodes>1 2 169 -0.0032877265 0 -1 170 -0.03766509 -2 -3 171 -0.010450624</internalNodes>
      <leafValues>-0.010747584 -0.7093309 0.4440506 -0.008183836</leafValues>
     </_>
     <_>
      <internalNodes>1 2 172 0.0018116964 0 -1 173 -0.004422194 -2 -3 174 -0.0047087576</internalNodes>
      <leafValues>0.28585592 -0.16570437 0.46294883 -0.0025861398</leafValues>
     </_>
     <_>
      <internalNodes>1 2 175 -0.05113863 0 -1 176 0.011373971 -2 -3 177 -0.0018067547</internalNodes>
      <leafValues>-1.3003582 0.64722544 -0.83037204 0.06314809</leafValues>
     </_>
     <_>
      <internalNodes>1 2 178 0.0005180498 0 -1 179 -0.0032103339 -2 -3 180 -0.0071921158</internalNodes>
      <leafValues>0.3789844 -0.045172516 -1.2290052 -0.13499132</leafValues>
     </_>
     <_>
      <internalNodes>1 2 181 0.0016633731 0 -1 182 0.024033803 -2 -3 183 0.0020242778</internalNodes>
      <leafValues>-0.048210133 0.31103432 -0.8292862 0.08515203</leafValues>
     </_>
     <_>
      <internalNodes>1 2 184 -0.2627955 0 -1 185 -0.0005416879 -2 -3 186 0.021598965</internalNodes>
      <leafValues>-0.003507246 -1.7836093 0.031772837 -0.96102625</leafValues>
     </_>
     <_>
      <internalNodes>1 2 187 -0.02408768 0 -1 188 -0.010072688 -2 -3 189 0.00089846744</internalNodes>
      <leafValues>-0.5943365 0.32221177 0.067902125 -0.3570382</leafValues>
     </_>
     <_>
      <internalNodes>1 2 190 -0.0029272938 0 -1 191 -0.030023549 -2 -3 192 0.04705921</internalNodes>
      <leafValues>-0.5708876 0.3884488 -0.2358998 0.2441365</leafValues>
     </_>
     <_>
      <internalNodes>1 2 193 -0.023074124 0 -1 194 -0.0052073607 -2 -3 195 0.0046222224</internalNodes>
      <leafValues>-0.1375369 -1.337954 0.070360586 -0.5560579</leafValues>
     </_>
     <_>
      <internalNodes>1 2 196 -0.001170899 0 -1 197 0.0052068317 -2 -3 198 -0.0044786227</internalNodes>
      <leafValues>0.23917007 0.8815859 0.18707858 -0.2779505</leafValues>
     </_>
     <_>
      <internalNodes>1 2 199 -0.041410528 0 -1 200 0.008636594 -2 -3 147 -0.0055945925</internalNodes>
      <leafValues>-1.3576401 1.1876016 -0.5063494 0.057200924</leafValues>
     </_>
     <_>
      <internalNodes>1 2 201 0.0028655645 0 -1 202 0.003702793 -2 -3 203 -0.022962335</internalNodes>
      <leafValues>-0.042360216 0.27392915 -0.1649373 -1.098544</leafValues>
     </_>
     <_>
      <internalNodes>1 2 204 -0.0015150025 0 -1 205 0.41653478 -2 -3 206 -0.00029460673</internalNodes>
      <leafValues>-0.41489425 0.13077906 0.2776925 -0.05306914</leafValues>
     </_>
     <_>
      <internalNodes>1 2 207 -0.017168837 0 -1 208 0.026968844 -2 -3 209 0.0029658508</internalNodes>
      <leafValues>-0.019609123 0.98078704 -0.022470877 -0.91444767</leafValues>
     </_>
     <_>
      <internalNodes>1 2 210 -5.315164e-05 0 -1 124 0.0012595111 -2 -3 211 0.021287076</internalNodes>
      <leafValues>0.23006457 -0.4563382 -0.597547 -0.10386761</leafValues>
     </_>
     <_>
      <internalNodes>1 2 212 0.15352477 0 -1 213 -0.0017862008 -2 -3 214 0.1122181</internalNodes>
      <leafValues>-0.83299005 0.04532997 -1.2092223 2.269103</leafValues>
     </_>
     <_>
      <internalNodes>1 2 215 0.005486427 0 -1 216 0.017648216 -2 -3 217 0.093144596</internalNodes>
      <leafValues>-0.2890483 0.49878168 0.09667709 -0.9598278</leafValues>
     </_>
     <_>
      <internalNodes>1 2 218 0.00082748826 0 -1 219 0.0023597318 -2 -3 220 -0.002214744</internalNodes>
      <leafValues>-0.03241142 0.2717095 0.17432673 -0.43742964</leafValues>
     </_>
     <_>
      <internalNodes>1 2 221 -0.0026367533 0 -1 222 9.4694165e-05 -2 -3 223 0.0062318705</internalNodes>
      <leafValues>-0.1850349 0.37143475 -0.031386938 -0.6826014</leafValues>
     </_>
     <_>
      <internalNodes>1 2 224 -3.7081285e-05 0 -1 225 0.020330371 -2 -3 226 -0.003238271</internalNodes>
      <leafValues>0.0065038595 0.52946454 0.26760066 -0.3574689</leafValues>
     </_>
     <_>
      <internalNodes>1 2 227 -0.0025382778 0 -1 228 -0.012456996 -2 -3 229 -0.13693145</internalNodes>
      <leafValues>0.0473641 -1.1609633 -0.9018751 0.04319358</leafValues>
     </_>
     <_>
      <internalNodes>1 2 230 0.061748758 0 -1 231 -0.005978996 -2 -3 232 0.026571382</internalNodes>
      <leafValues>0.33256269 -0.07024732 -0.58587396 0.6928341</leafValues>
     </_>
     <_>
      <internalNodes>1 2 233 -0.0017918185 0 -1 234 0.00037467782 -2 -3 235 0.0017863603</internalNodes>
      <leafValues>-0.013985919 0.5030981 -0.22588786 0.13873562</leafValues>
     </_>
     <_>
      <internalNodes>1 2 236 -0.002338727 0 -1 237 -0.017414747 -2 -3 238 0.0011029518</internalNodes>
      <leafValues>0.7652719 -0.9157763 0.09394054 -0.44801834</leafValues>
     </_>
     <_>
      <internalNodes>1 2 239 0.008301675 0 -1 240 -0.0050242115 -2 -3 241 -0.03068143</internalNodes>
      <leafValues>0.15517902 -0.15573002 -0.69105804 0.42994273</leafValues>
     </_>
     <_>
      <internalNodes>1 2 242 -0.0009556133 0 -1 243 -0.00069999066 -2 -3 244 -0.003889123</internalNodes>
      <leafValues>-0.31083682 0.30025 -0.41817296 -0.010666689</leafValues>
     </_>
     <_>
      <internalNodes>1 2 245 0.0024646844 0 -1 246 0.024996692 -2 -3 247 0.00047525845</internalNodes>
      <leafValues>-0.18581553 0.30729315 0.35617107 -0.13107488</leafValues>
     </_>
     <_>
      <internalNodes>1 2 248 -0.0030715289 0 -1 249 0.016969372 -2 -3 250 0.043879643</internalNodes>
      <leafValues>-0.1169903 0.58011955 -0.03294126 -1.537289</leafValues>
     </_>
     <_>
      <internalNodes>1 2 251 0.008131063 0 -1 252 0.0011158357 -2 -3 253 -0.047076263</internalNodes>
      <leafValues>0.09436236 -0.5051649 -0.06707694 -1.1135389</leafValues>
     </_>
     <_>
      <internalNodes>1 2 254 0.05579838 0 -1 255 -0.0018469816 -2 -3 256 -0.021974288</internalNodes>
      <leafValues>-0.66909856 0.055853367 0.4426048 -0.81618637</leafValues>
     </_>
     <_>
      <internalNodes>1 2 257 -0.012398267 0 -1 258 -0.007482351 -2 -3 259 0.028524347</internalNodes>
      <leafValues>0.59191996 0.0596301 -0.20252556 0.28430858</leafValues>
     </_>
     <_>
      <internalNodes>1 2 260 0.1626445 0 -1 261 0.0043988656 -2 -3 262 -0.0036762878</internalNodes>
      <leafValues>0.06268209 -0.56338507 0.74728715 -0.7797136</leafValues>
     </_>
     <_>
      <internalNodes>1 2 263 0.22838634 0 -1 264 -0.0022690212 -2 -3 265 -0.0023581055</internalNodes>
      <leafValues>0.24898112 -0.115175314 -1.1713324 1.0731257</leafValues>
     </_>
     <_>
      <internalNodes>1 2 266 0.001406128 0 -1 267 -0.0030076369 -2 -3 268 0.018088806</internalNodes>
      <leafValues>0.4013437 -0.032028794 -0.9942647 -0.08918204</leafValues>
     </_>
     <_>
      <internalNodes>1 2 269 -0.018409725 0 -1 270 -0.00043356573 -2 -3 271 0.027823132</internalNodes>
      <leafValues>-0.33573616 0.26750225 -0.20551658 0.16207182</leafValues>
     </_>
     <_>
      <internalNodes>1 2 272 -0.032371946 0 -1 273 0.0011317881 -2 -3 274 0.0047687073</internalNodes>
      <leafValues>-1.6402962 -0.44869527 -0.07426098 0.25438055</leafValues>
     </_>
     <_>
      <internalNodes>1 2 275 -0.0025076265 0 -1 276 0.06404344 -2 -3 277 0.0028238185</internalNodes>
      <leafValues>-1.061435 1.4688125 0.050511084 -0.7682907</leafValues>
     </_>
     <_>
      <internalNodes>1 2 278 -0.009567073 0 -1 279 -0.014686447 -2 -3 280 -0.0024373576</internalNodes>
      <leafValues>-0.12902826 -1.1038183 0.20231214 -0.06989536</leafValues>
     </_>
     <_>
      <internalNodes>1 2 281 -0.03619538 0 -1 282 0.005840065 -2 -3 283 0.0021796487</internalNodes>
      <leafValues>-1.1456275 1.8190017 0.09209184 -0.16319849</leafValues>
     </_>
     <_>
      <internalNodes>1 2 284 -0.10760095 0 -1 285 -0.083460316 -2 -3 286 -0.004971262</internalNodes>
      <leafValues>-1.2644231 -0.09529982 -0.51430833 0.05555957</leafValues>
     </_>
     <_>
      <internalNodes>1 2 287 -0.004675929 0 -1 288 -0.0032563205 -2 -3 289 -0.009708671</internalNodes>
      <leafValues>0.561201 0.05437658 0.25310105 -0.16332708</leafValues>
     </_>
     <_>
      <internalNodes>1 2 290 -0.016202126 0 -1 291 0.048772212 -2 -3 292 0.0014625252</internalNodes>
      <leafValues>-1.3832856 0.3530091 0.051362522 -0.5618347</leafValues>
     </_>
     <_>
      <internalNodes>1 2 293 0.012021188 0 -1 294 0.0038147825 -2 -3 295 0.047044955</internalNodes>
      <leafValues>-0.075576395 0.30487925 -1.1624289 0.06695242</leafValues>
     </_>
     <_>
      <internalNodes>1 2 296 -0.0007288008 0 -1 297 -0.025583997 -2 -3 298 0.007879523</internalNodes>
      <leafValues>0.09770685 -0.6465757 -0.024061965 0.3341859</leafValues>
     </_>
     <_>
      <internalNodes>1 2 299 4.889789e-05 0 -1 300 -0.00045543193 -2 -3 301 0.0024689264</internalNodes>
      <leafValues>0.055900745 -0.3867435 0.16385114 -0.634511</leafValues>
     </_>
     <_>
      <internalNodes>1 2 302 -0.006831176 0 -1 303 0.10761391 -2 -3 304 0.03447045</internalNodes>
      <leafValues>0.2997996 -0.5432314 -0.027357444 -0.3142684</leafValues>
     </_>
     <_>
      <internalNodes>1 2 305 0.10294677 0 -1 306 -0.00017757228 -2 -3 307 -0.003628008</internalNodes>
      <leafValues>0.15971938 -0.13268073 0.16326745 -1.2399248</leafValues>
     </_>
     <_>
      <internalNodes>1 2 308 0.0036091958 0 -1 309 0.00510132 -2 -3 310 0.29454252</internalNodes>
      <leafValues>-0.19220763 0.22813037 0.16977504 -0.45035645</leafValues>
     </_>
     <_>
      <internalNodes>1 2 311 0.13481039 0 -1 312 0.0015021147 -2 -3 313 0.0071698716</internalNodes>
      <leafValues>0.13684715 -0.1834953 -1.4853034 0.76035815</leafValues>
     </_>
     <_>
      <internalNodes>1 2 314 -0.0015062012 0 -1 315 -0.060247004 -2 -3 316 -0.0037061325</internalNodes>
      <leafValues>-0.6745692 0.22964095 0.15900789 -0.28758433</leafValues>
     </_>
     <_>
      <internalNodes>1 2 317 -0.0012269216 0 -1 318 -7.056357e-05 -2 -3 319 -0.001169571</internalNodes>
      <leafValues>0.5402069 -0.109070614 0.21118385 -0.20365886</leafValues>
     </_>
     <_>
      <internalNodes>1 2 320 -0.052882288 0 -1 321 -0.00095716957 -2 -3 322 -0.021549696</internalNodes>
      <leafValues>0.115399934 -0.96606266 -0.6270085 0.068234816</leafValues>
     </_>
     <_>
      <internalNodes>1 2 323 0.006900324 0 -1 324 0.008924384 -2 -3 325 -0.00511095</internalNodes>
      <leafValues>-0.22729681 0.24570987 0.4782616 -0.04022161</leafValues>
     </_>
     <_>
      <internalNodes>1 2 326 0.002822534 0 -1 14 0.003961793 -2 -3 327 0.05166482</internalNodes>
      <leafValues>0.0848025 -0.4004468 -0.9147536 0.59154963</leafValues>
     </_>
     <_>
      <internalNodes>1 2 328 -0.00065934984 0 -1 329 0.008377183 -2 -3 330 0.010520812</internalNodes>
      <leafValues>0.27896383 -0.60892063 -0.17744854 0.18947846</leafValues>
     </_>
     <_>
      <internalNodes>1 2 331 2.11085e-05 0 -1 332 0.025619928 -2 -3 333 -0.000552534</internalNodes>
      <leafValues>-0.30413815 0.17541228 -0.24150969 0.28199318</leafValues>
     </_>
     <_>
      <internalNodes>1 2 334 -0.022011481 0 -1 335 0.019909343 -2 -3 336 0.025032606</internalNodes>
      <leafValues>-0.74555 0.4789712 0.04803849 -0.99194205</leafValues>
     </_>
     <_>
      <internalNodes>1 2 129 0.00016220246 0 -1 337 0.004225252 -2 -3 338 5.6488192e-05</internalNodes>
      <leafValues>0.24568178 -0.45768365 -0.51905906 -0.033067968</leafValues>
     </_>
     <_>
      <internalNodes>1 2 339 -0.005422357 0 -1 340 0.004475332 -2 -3 341 -0.0017665494</internalNodes>
      <leafValues>0.0042536166 0.7449592 0.24833946 -0.24966526</leafValues>
     </_>
     <_>
      <internalNodes>1 2 342 0.0019221429 0 -1 343 -0.10074289 -2 -3 344 0.0003834061</internalNodes>
      <leafValues>-0.9590174 -0.04164225 -0.055036567 0.49177542</leafValues>
     </_>
     <_>
      <internalNodes>1 2 345 -0.038825653 0 -1 346 -0.011316399 -2 -3 223 -0.0073837545</internalNodes>
      <leafValues>-0.14661406 -1.2757473 -0.53401107 0.051717717</leafValues>
     </_>
     <_>
      <internalNodes>1 2 347 0.005791041 0 -1 348 0.0012875013 -2 -3 349 0.008510577</internalNodes>
      <leafValues>0.110278316 -0.15726206 -0.62246865 0.21226576</leafValues>
     </_>
     <_>
      <internalNodes>1 2 350 -0.002017601 0 -1 266 -0.00149343 -2 -3 351 0.002010608</internalNodes>
      <leafValues>-0.72326136 0.25563577 -0.1819373 0.20291111</leafValues>
     </_>
     <_>
      <internalNodes>1 2 352 0.005443317 0 -1 353 0.003350513 -2 -3 354 -0.015360002</internalNodes>
      <leafValues>0.07322044 -0.55563784 0.23006567 -0.61172837</leafValues>
     </_>
     <_>
      <internalNodes>1 2 355 -0.0006438272 0 -1 356 -0.0013129672 -2 -3 357 -0.016513195</internalNodes>
      <leafValues>-0.27731812 0.24072991 0.14832859 -0.19501358</leafValues>
     </_>
     <_>
      <internalNodes>1 2 358 -4.085119e-05 0 -1 359 0.20088343 -2 -3 360 -0.0066787694</internalNodes>
      <leafValues>0.10061117 1.0498569 0.15811037 -0.2470436</leafValues>
     </_>
     <_>
      <internalNodes>1 2 361 0.0013611785 0 -1 362 0.016032375 -2 -3 363 -0.08113031</internalNodes>
      <leafValues>0.045965467 -0.604266 -1.4600985 -0.32610443</leafValues>
     </_>
     <_>
      <internalNodes>1 2 364 0.0001029916 0 -1 365 0.0044574062 -2 -3 366 -0.0003675486</internalNodes>
      <leafValues>-0.32338312 0.12415502 -0.2592093 0.27540562</leafValues>
     </_>
     <_>
      <internalNodes>1 2 367 0.00048080212 0 -1 368 0.0018097309 -2 -3 369 0.0049907183</internalNodes>
      <leafValues>-0.058293696 0.26661882 -0.50165105 0.14550649</leafValues>
     </_>
     <_>
      <internalNodes>1 2 370 -0.00407118 0 -1 371 -0.025062956 -2 -3 372 -0.007203128</internalNodes>
      <leafValues>-0.23468694 0.3218296 -1.3145839 -0.084045455</leafValues>
     </_>
     <_>
      <internalNodes>1 2 373 -0.0038508894 0 -1 374 0.00035371346 -2 -3 375 -0.0017113156</internalNodes>
      <leafValues>0.45445213 -0.062403888 0.16565609 -0.20170008</leafValues>
     </_>
     <_>
      <internalNodes>1 2 376 -0.07218024 0 -1 377 -0.07899713 -2 -3 378 -0.028576367</internalNodes>
      <leafValues>0.23249489 -1.2370396 -0.71577275 0.044339705</leafValues>
     </_>
     <_>
      <internalNodes>1 2 379 0.00015499612 0 -1 380 0.010715946 -2 -3 381 0.025972009</internalNodes>
      <leafValues>-0.18171455 0.52733725 0.13705161 -0.76919204</leafValues>
     </_>
     <_>
      <internalNodes>1 2 382 0.03858594 0 -1 383 -0.0037808008 -2 -3 384 -0.069965705</internalNodes>
      <leafValues>-0.41422865 0.046266537 0.5362366 -1.5124522</leafValues>
     </_>
     <_>
      <internalNodes>1 2 385 0.0062024537 0 -1 386 -0.058898285 -2 -3 387 -0.0017085322</internalNodes>
      <leafValues>-1.1045014 0.046629183 0.118376344 -0.7498511</leafValues>
     </_>
     <_>
      <internalNodes>1 2 388 -0.004733457 0 -1 389 -0.03917473 -2 -3 390 -0.012345662</internalNodes>
      <leafValues>-0.5609314 0.39057034 -0.36386302 0.0031408076</leafValues>
     </_>
     <_>
      <internalNodes>1 2 391 0.0382042 0 -1 392 -0.09165098 -2 -3 393 -0.04217364</internalNodes>
      <leafValues>-1.0135611 0.0337635 1.3464129 -0.6476883</leafValues>
     </_>
     <_>
      <internalNodes>1 2 394 -0.0008947748 0 -1 395 0.0010735461 -2 -3 396 -0.02534521</internalNodes>
      <leafValues>-0.05750764 0.5216151 -0.98834854 -0.053944822</leafValues>
     </_>
     <_>
      <internalNodes>1 2 397 -0.030009557 0 -1 398 -0.008479912 -2 -3 399 -0.030650165</internalNodes>
      <leafValues>0.5161491 -0.6871734 -0.6522119 0.044228576</leafValues>
     </_>
     <_>
      <internalNodes>1 2 400 -0.00046948585 0 -1 401 -0.0021390987 -2 -3 402 -0.045659915</internalNodes>
      <leafValues>0.083640955 -0.4912113 0.51605433 0.02403529</leafValues>
     </_>
     <_>
      <internalNodes>1 2 403 0.053844325 0 -1 404 0.00054133765 -2 -3 405 0.0096741095</internalNodes>
      <leafValues>0.103699185 -0.2133687 -3.5652077 -1.7073094</leafValues>
     </_>
     <_>
      <internalNodes>1 2 406 0.055420704 0 -1 407 0.0022116215 -2 -3 408 0.22773592</internalNodes>
      <leafValues>0.048226357 -0.6503093 -0.90294474 2.2276752</leafValues>
     </_>
     <_>
      <internalNodes>1 2 409 0.054167494 0 -1 410 -0.0069754724 -2 -3 212 -0.10517584</internalNodes>
      <leafValues>-0.36793593 0.047149505 0.87215775 -1.0061543</leafValues>
     </_>
     <_>
      <internalNodes>1 2 351 0.007269357 0 -1 411 -6.365997e-05 -2 -3 412 -0.008026065</internalNodes>
      <leafValues>0.09705722 -0.16562422 1.3359194 0.17496318</leafValues>
     </_>
     <_>
      <internalNodes>1 2 413 -5.308132e-05 0 -1 414 0.06820579 -2 -3 415 0.055596154</internalNodes>
      <leafValues>0.1556945 -0.8605093 -0.22686537 0.13537835</leafValues>
     </_>
     <_>
      <internalNodes>1 2 416 -0.037577678 0 -1 417 -0.008554789 -2 -3 418 -0.023111422</internalNodes>
      <leafValues>-0.30862698 0.5387072 -0.35818604 -0.018174207</leafValues>
     </_>
     <_>
      <internalNodes>1 2 419 0.037873015 0 -1 420 -0.0010162918 -2 -3 421 -0.00077690324</internalNodes>
      <leafValues>-0.41941652 -0.014239197 0.64106363 0.032777596</leafValues>
     </_>
     <_>
      <internalNodes>1 2 422 -0.0025864076 0 -1 423 0.03543143 -2 -3 424 0.0031296953</internalNodes>
      <leafValues>-0.11003105 -0.97717315 -0.014721199 0.29685012</leafValues>
     </_>
     <_>
      <internalNodes>1 2 425 -0.010247955 0 -1 426 0.047108278 -2 -3 427 0.002773078</internalNodes>
      <leafValues>-1.0284858 0.61529243 -0.08454795 0.16338256</leafValues>
     </_>
     <_>
      <internalNodes>1 2 428 -0.004824741 0 -1 429 0.007217657 -2 -3 430 -0.0020989035</internalNodes>
      <leafValues>0.056152623 0.6776441 0.14339948 -0.21117985</leafValues>
     </_>
     <_>
      <internalNodes>1 2 431 -0.027070649 0 -1 432 0.33956745 -2 -3 433 -0.0010646629</internalNodes>
      <leafValues>0.1372856 1.1512849 0.102977976 -0.16381223</leafValues>
     </_>
     <_>
      <internalNodes>1 2 434 0.012050872 0 -1 435 0.006945499 -2 -3 436 -0.055612914</internalNodes>
      <leafValues>-0.024822034 0.2720848 1.665451 -0.82419026</leafValues>
     </_>
     <_>
      <internalNodes>1 2 437 -0.024349231 0 -1 438 -0.0037798896 -2 -3 439 0.07418262</internalNodes>
      <leafValues>0.16130908 -0.516872 0.016485332 0.44907466</leafValues>
     </_>
     <_>
      <internalNodes>1 2 440 0.005219225 0 -1 441 0.38414577 -2 -3 442 -0.045150407</internalNodes>
      <leafValues>-0.09743611 0.40764338 -0.7642994 0.276035</leafValues>
     </_>
     <_>
      <internalNodes>1 2 443 0.02889999 0 -1 444 -0.009183371 -2 -3 445 0.011393353</internalNodes>
      <leafValues>0.1804259 -0.039014168 -0.9966809 1.146954</leafValues>
     </_>
     <_>
      <internalNodes>1 2 446 0.0028487325 0 -1 447 -0.0017151998 -2 -3 448 0.013684519</internalNodes>
      <leafValues>0.1294377 -0.21897657 0.3429115 -0.2523863</leafValues>
     </_>
     <_>
      <internalNodes>1 2 449 -0.0012145 0 -1 450 0.025554918 -2 -3 451 0.020221634</internalNodes>
      <leafValues>-0.65272385 0.44523063 -0.01679027 0.25025362</leafValues>
     </_>
     <_>
      <internalNodes>1 2 452 -0.009771544 0 -1 453 -0.024422405 -2 -3 454 -0.013481693</internalNodes>
      <leafValues>1.2698776 0.13996594 -0.7366893 -0.008316962</leafValues>
     </_>
     <_>
      <internalNodes>1 2 455 -0.07587403 0 -1 456 0.0075594494 -2 -3 457 -0.0023142856</internalNodes>
      <leafValues>-0.47150958 0.4218882 0.2954348 -0.018464109</leafValues>
     </_>
     <_>
      <internalNodes>1 2 458 0.003896621 0 -1 459 0.039222088 -2 -3 460 0.009625977</internalNodes>
      <leafValues>-0.058895133 -0.7983728 0.17209347 -0.5471697</leafValues>
     </_>
     <_>
      <internalNodes>1 2 461 -0.00026301132 0 -1 462 -0.0025265678 -2 -3 463 0.0044621527</internalNodes>
      <leafValues>-0.13999595 0.32352746 -0.035602983 -0.51790327</leafValues>
     </_>
     <_>
      <internalNodes>1 2 464 -0.0019379525 0 -1 465 0.002244352 -2 -3 466 0.015365921</internalNodes>
      <leafValues>0.18706252 -0.23392253 -0.13804786 0.21287878</leafValues>
     </_>
     <_>
      <internalNodes>1 2 467 0.004446077 0 -1 468 0.048229653 -2 -3 469 0.013913225</internalNodes>
      <leafValues>-0.09965551 0.17091691 -0.14611748 0.5455356</leafValues>
     </_>
     <_>
      <internalNodes>1 2 470 -0.005868299 0 -1 471 0.0054837544 -2 -3 472 -0.015530132</internalNodes>
      <leafValues>-0.823688 0.82332575 0.52237576 -0.02126548</leafValues>
     </_>
     <_>
      <internalNodes>1 2 473 0.0016318301 0 -1 474 0.001029199 -2 -3 475 0.0072270357</internalNodes>
      <leafValues>0.19567299 -0.11476639 -0.5371204 0.22430664</leafValues>
     </_>
     <_>
      <internalNodes>1 2 476 0.085060656 0 -1 477 0.0031720577 -2 -3 478 0.16746219</internalNodes>
      <leafValues>-0.058799274 0.21612166 -0.7087255 2.3181045</leafValues>
     </_>
     <_>
      <internalNodes>1 2 479 0.31185782 0 -1 480 0.009622533 -2 -3 481 -0.19713481</internalNodes>
      <leafValues>0.049131084 -0.7571673 1.4380774 -0.49300775</leafValues>
     </_>
     <_>
      <internalNodes>1 2 482 -0.0017285527 0 -1 483 0.0013617213 -2 -3 484 -0.2670259</internalNodes>
      <leafValues>-0.047655746 0.4938852 0.37370935 -0.1282181</leafValues>
     </_>
     <_>
      <internalNodes>1 2 485 -0.048136722 0 -1 486 -0.020079337 -2 -3 487 -0.001882321</internalNodes>
      <leafValues>1.0080439 -1.3182948 -0.33341208 0.033661615</leafValues>
     </_>
     <_>
      <internalNodes>1 2 488 -0.008570802 0 -1 489 0.0010118671 -2 -3 490 -0.030320909</internalNodes>
      <leafValues>-0.10239459 0.4122948 -0.67274135 -0.034976687</leafValues>
     </_>
     <_>
      <internalNodes>1 2 491 -0.0006598374 0 -1 492 0.004176615 -2 -3 493 -0.0005840842</internalNodes>
      <leafValues>-0.698049 -0.04012009 0.17213777 -0.05715086</leafValues>
     </_>
     <_>
      <internalNodes>1 2 264 0.004513854 0 -1 494 0.0071268636 -2 -3 495 -0.025757983</internalNodes>
      <leafValues>0.059094273 -0.24827822 -0.34566158 0.4913795</leafValues>
     </_>
     <_>
      <internalNodes>1 2 496 0.005018876 0 -1 497 0.0007653097 -2 -3 498 0.02285844</internalNodes>
      <leafValues>-0.23350556 0.10223274 0.23183544 -0.41712397</leafValues>
     </_>
     <_>
      <internalNodes>1 2 499 0.00096900173 0 -1 500 0.0050339918 -2 -3 501 -0.005838405</internalNodes>
      <leafValues>0.11287744 -0.12830886 -0.06442968 -0.66438</leafValues>
     </_>
     <_>
      <internalNodes>1 2 347 -0.0059316484 0 -1 502 -0.026763972 -2 -3 503 -0.25144416</internalNodes>
      <leafValues>0.8777665 -0.85233486 -0.7014353 0.03794185</leafValues>
     </_>
     <_>
      <internalNodes>1 2 504 -0.036759123 0 -1 505 -0.035777733 -2 -3 506 -0.0005992289</internalNodes>
      <leafValues>1.8250048 -0.7094363 0.13832383 -0.07135233</leafValues>
     </_>
     <_>
      <internalNodes>1 2 507 -0.009652274 0 -1 508 -0.0067188255 -2 -3 509 -0.0016018876</internalNodes>
      <leafValues>0.5395952 -0.05169905 0.11150798 -0.17065239</leafValues>
     </_>
     <_>
      <internalNodes>1 2 510 0.0010695576 0 -1 511 -5.242526e-05 -2 -3 512 0.046019826</internalNodes>
      <leafValues>0.13821802 -0.12503484 -0.55268353 0.19157277</leafValues>
     </_>
     <_>
      <internalNodes>1 2 513 -0.001046386 0 -1 514 0.0046410514 -2 -3 515 -0.02561841</internalNodes>
      <leafValues>0.0019134219 0.36124745 -0.3709426 -0.005513338</leafValues>
     </_>
     <_>
      <internalNodes>1 2 516 -0.009165784 0 -1 517 0.007400075 -2 -3 518 -0.026322097</internalNodes>
      <leafValues>-0.12617472 0.52739483 0.38777652 -0.08256712</leafValues>
     </_>
     <_>
      <internalNodes>1 2 519 -0.002598644 0 -1 520 0.0010982612 -2 -3 521 -0.000980922</internalNodes>
      <leafValues>-0.098520786 0.37276623 0.17841347 -0.2345405</leafValues>
     </_>
     <_>
      <internalNodes>1 2 522 0.003944681 0 -1 523 -0.0006304345 -2 -3 524 -0.014166197</internalNodes>
      <leafValues>0.09936113 -0.2310389 0.6834806 0.07943565</leafValues>
     </_>
     <_>
      <internalNodes>1 2 525 0.000978431 0 -1 526 -0.018162396 -2 -3 527 0.008212478</internalNodes>
      <leafValues>-0.381639 0.07225858 -0.5013165 0.42679533</leafValues>
     </_>
     <_>
      <internalNodes>1 2 528 0.240262 0 -1 529 0.109966934 -2 -3 530 0.00013666428</internalNodes>
      <leafValues>0.09061453 -0.38556358 -1.2279516 -0.2068827</leafValues>
     </_>
     <_>
      <internalNodes>1 2 531 0.0034945193 0 -1 532 -0.0007154756 -2 -3 533 0.0037128776</internalNodes>
      <leafValues>0.18538262 -0.22197016 0.2649705 -0.20581637</leafValues>
     </_>
     <_>
      <internalNodes>1 2 534 0.0013846501 0 -1 535 0.0029757738 -2 -3 536 0.0016319335</internalNodes>
      <leafValues>0.119379796 -0.22376093 -0.00716047 -0.6517571</leafValues>
     </_>
     <_>
      <internalNodes>1 2 537 -0.0021220827 0 -1 538 0.10597168 -2 -3 539 0.003043387</internalNodes>
      <leafValues>-0.8883631 0.8208532 -0.030615214 0.38203466</leafValues>
     </_>
     <_>
      <internalNodes>1 2 540 -0.0020685098 0 -1 541 5.4791817e-05 -2 -3 542 0.00092152006</internalNodes>
      <leafValues>-0.10242359 0.47193557 -0.1683851 0.10174686</leafValues>
     </_>
     <_>
      <internalNodes>1 2 543 0.019262448 0 -1 544 0.030653123 -2 -3 545 -0.0073460103</internalNodes>
      <leafValues>-0.10747526 0.3371644 0.50655335 -0.027901182</leafValues>
     </_>
     <_>
      <internalNodes>1 2 546 0.3055572 0 -1 547 -0.009317685 -2 -3 548 0.031752873</internalNodes>
      <leafValues>-0.3783116 0.0265208 -0.250531 0.6704877</leafValues>
     </_>
     <_>
      <internalNodes>1 2 549 0.118680894 0 -1 550 0.0025621406 -2 -3 551 -0.01416732</internalNodes>
      <leafValues>-0.09070303 0.13361028 -1.958359 0.62912995</leafValues>
     </_>
     <_>
      <internalNodes>1 2 552 -0.0031697764 0 -1 553 0.033692595 -2 -3 554 -0.0018495853</internalNodes>
      <leafValues>-0.08214612 -1.1871651 -0.4890297 0.048061233</leafValues>
     </_>
     <_>
      <internalNodes>1 2 555 -0.0057906834 0 -1 556 0.017470244 -2 -3 557 -0.007711488</internalNodes>
      <leafValues>-1.2094365 0.36086947 0.10114526 -0.05993878</leafValues>
     </_>
     <_>
      <internalNodes>1 2 558 -0.00016269466 0 -1 559 0.09794776 -2 -3 560 0.00010281075</internalNodes>
      <leafValues>-0.22632074 0.25825715 0.3046494 -0.15237418</leafValues>
     </_>
     <_>
      <internalNodes>1 2 561 -0.074236326 0 -1 562 -0.03826032 -2 -3 563 0.002225255</internalNodes>
      <leafValues>-0.7171762 0.49617225 0.021810744 -0.39135322</leafValues>
     </_>
     <_>
      <internalNodes>1 2 564 -0.001010301 0 -1 565 0.0060342774 -2 -3 566 0.20265089</internalNodes>
      <leafValues>-0.44012582 0.211067 0.009109088 0.4983872</leafValues>
     </_>
     <_>
      <internalNodes>1 2 567 -0.0006943345 0 -1 568 0.00037753023 -2 -3 569 -0.003361009</internalNodes>
      <leafValues>-0.17537977 -0.9321014 -0.46936837 0.056954123</leafValues>
     </_>
     <_>
      <internalNodes>1 2 570 -0.002552758 0 -1 571 -0.014016423 -2 -3 572 -0.008030653</internalNodes>
      <leafValues>0.6041716 0.043714534 -0.469087 -0.005315757</leafValues>
     </_>
     <_>
      <internalNodes>1 2 573 -0.0062577496 0 -1 574 0.024919726 -2 -3 575 -0.025625033</internalNodes>
      <leafValues>0.21136954 -0.57852274 -0.8003484 -0.03736675</leafValues>
     </_>
     <_>
      <internalNodes>1 2 351 0.0027123266 0 -1 576 0.15016156 -2 -3 577 -0.0089781005</internalNodes>
      <leafValues>-0.038817722 -1.6061077 1.060617 0.10907415</leafValues>
     </_>
     <_>
      <internalNodes>1 2 578 0.00035826553 0 -1 579 0.03535171 -2 -3 580 0.0062756278</internalNodes>
      <leafValues>0.10664716 -0.45819676 -0.24859071 0.54007214</leafValues>
     </_>
     <_>
      <internalNodes>1 2 581 -0.0061691487 0 -1 582 -0.00041467286 -2 -3 583 0.025864894</internalNodes>
      <leafValues>0.5553852 -0.17734161 -0.021205954 -0.28164056</leafValues>
     </_>
     <_>
      <internalNodes>1 2 584 -0.0121805705 0 -1 585 -0.02197015 -2 -3 586 -0.009933881</internalNodes>
      <leafValues>0.9954433 -0.87030584 0.3706878 -0.007231416</leafValues>
     </_>
     <_>
      <internalNodes>1 2 587 0.0050205532 0 -1 588 0.017328437 -2 -3 589 0.000170009</internalNodes>
      <leafValues>-0.041106075 -0.88991886 -0.08203653 0.3533544</leafValues>
     </_>
     <_>
      <internalNodes>1 2 590 0.0019967742 0 -1 591 0.2502789 -2 -3 592 0.037086844</internalNodes>
      <leafValues>-0.13801463 1.7743093 -0.032912243 0.32243887</leafValues>
     </_>
     <_>
      <internalNodes>1 2 593 0.0017496643 0 -1 594 0.041280996 -2 -3 595 0.01843042</internalNodes>
      <leafValues>-0.03743967 -0.6400989 0.00012890516 0.39513534</leafValues>
     </_>
     <_>
      <internalNodes>1 2 596 0.003272927 0 -1 597 -0.0003911948 -2 -3 598 -0.0011653525</internalNodes>
      <leafValues>0.16879809 -0.16950719 0.42771393 -0.15205382</leafValues>
     </_>
     <_>
      <internalNodes>1 2 599 -0.005561066 0 -1 600 -0.04138104 -2 -3 601 0.0012657433</internalNodes>
      <leafValues>-1.1504788 0.3857518 0.011912764 -0.21692008</leafValues>
     </_>
     <_>
      <internalNodes>1 2 602 0.0031335037 0 -1 603 -0.045267016 -2 -3 604 0.022755532</internalNodes>
      <leafValues>-0.8737835 -0.026815105 0.30483776 -0.63467634</leafValues>
     </_>
     <_>
      <internalNodes>1 2 605 6.936914e-05 0 -1 341 0.0017685879 -2 -3 606 -0.0091359485</internalNodes>
      <leafValues>-0.29584768 0.056760192 0.3528513 -0.0062602554</leafValues>
     </_>
     <_>
      <internalNodes>1 2 607 -0.001321403 0 -1 608 0.20110828 -2 -3 609 -0.0006442365</internalNodes>
      <leafValues>-0.14328781 -1.0276835 -0.2177539 0.088185824</leafValues>
     </_>
     <_>
      <internalNodes>1 2 610 0.0007969572 0 -1 611 0.049190693 -2 -3 612 0.18817529</internalNodes>
      <leafValues>0.07761287 -0.46487126 -0.29489547 0.30770448</leafValues>
     </_>
     <_>
      <internalNodes>1 2 613 -5.3298187e-05 0 -1 614 -0.0004912928 -2 -3 613 5.286916e-05</internalNodes>
      <leafValues>-0.10089428 0.2412821 -0.44113553 -0.0025055683</leafValues>
     </_>
    </weakClassifiers>
   </_>
   <_>
    <maxWeakCount>240</maxWeakCount>
    <stageThreshold>7.438862</stageThreshold>
    <weakClassifiers>
     <_>
      <internalNodes>1 2 0 0.010465494 0 -1 1 0.02912428 -2 -3 2 -0.06142846</internalNodes>
      <leafValues>-0.9390919 0.4046602 -0.004043672 1.51017</leafValues>
     </_>
     <_>
      <internalNodes>1 2 3 0.0013491197 0 -1 4 0.00054389297 -2 -3 5 -0.09204097</internalNodes>
      <leafValues>-0.52578455 0.52122176 -0.8777206 0.89465487</leafValues>
     </_>
     <_>
      <internalNodes>1 2 6 0.023606237 0 -1 7 -0.0125044715 -2 -3 8 -0.12536094</internalNodes>
      <leafValues>0.14786418 -0.83121586 -1.4888097 0.60394657</leafValues>
     </_>
     <_>
      <internalNodes>1 2 9 0.010373972 0 -1 10 0.044613823 -2 -3 11 -0.02418859</internalNodes>
      <leafValues>-0.87001556 0.30979216 0.98055524 0.060142744</leafValues>
     </_>
     <_>
      <internalNodes>1 2 12 -0.0050583174 0 -1 13 0.002517695 -2 -3 14 0.0076461267</internalNodes>
      <leafValues>-1.0779982 -2.1325488 0.2552584 -1.3783355</leafValues>
     </_>
     <_>
      <internalNodes>1 2 15 -0.018381014 0 -1 16 -0.0019568326 -2 -3 17 0.02022976</internalNodes>
      <leafValues>-1.1638172 0.6341987 -0.582842 0.40545332</leafValues>
     </_>
     <_>
      <internalNodes>1 2 18 0.0018264854 0 -1 19 0.001782319 -2 -3 20 0.0037124464</internalNodes>
      <leafValues>-0.77214617 0.35182518 0.59749514 -1.0870577</leafValues>
     </_>
     <_>
      <internalNodes>1 2 21 -0.004296165 0 -1 22 0.00513514 -2 -3 23 0.025387991</internalNodes>
      <leafValues>0.56621796 -1.2046702 -0.5943874 0.41378462</leafValues>
     </_>
     <_>
      <internalNodes>1 2 24 -0.0016113862 0 -1 25 0.06403001 -2 -3 26 -0.003980917</internalNodes>
      <leafValues>-1.6507881 -0.48104408 0.5582013 -0.107587665</leafValues>
     </_>
     <_>
      <internalNodes>1 2 27 0.01453617 0 -1 28 -0.045418434 -2 -3 29 0.034943487</internalNodes>
      <leafValues>-1.093844 0.18999603 -1.0130006 0.08111247</leafValues>
     </_>
     <_>
      <internalNodes>1 2 30 0.026486767 0 -1 31 0.0025699444 -2 -3 32 0.015036745</internalNodes>
      <leafValues>-0.05463049 -1.283022 0.18004125 0.8877954</leafValues>
     </_>
     <_>
      <internalNodes>1 2 33 -0.0036927713 0 -1 34 -0.0034979687 -2 -3 35 -0.005216607</internalNodes>
      <leafValues>-0.7337448 0.57397956 0.2284951 -0.46944445</leafValues>
     </_>
     <_>
      <internalNodes>1 2 36 0.0026980082 0 -1 37 0.008384305 -2 -3 38 0.006773436</internalNodes>
      <leafValues>0.15349883 -1.160701 -0.9018398 -1.8131502</leafValues>
     </_>
     <_>
      <internalNodes>1 2 39 0.002083861 0 -1 40 0.0132477665 -2 -3 41 0.017849479</internalNodes>
      <leafValues>-0.69196665 0.02959192 0.29787713 -1.4394604</leafValues>
     </_>
     <_>
      <internalNodes>1 2 42 -0.0014593081 0 -1 43 -0.010537334 -2 -3 44 0.005837861</internalNodes>
      <leafValues>-1.318993 0.38384944 -0.40058097 0.25569186</leafValues>
     </_>
     <_>
      <internalNodes>1 2 45 0.0028983885 0 -1 46 0.0011580051 -2 -3 47 -0.008740998</internalNodes>
      <leafValues>-0.45776257 0.24655132 1.0581441 0.31476736</leafValues>
     </_>
     <_>
      <internalNodes>1 2 48 0.0017500804 0 -1 49 0.0038821555 -2 -3 50 -0.017936634</internalNodes>
      <leafValues>-0.090254925 0.3117238 -0.33437106 -1.2426437</leafValues>
     </_>
     <_>
      <internalNodes>1 2 51 -0.0002353831 0 -1 52 0.009537588 -2 -3 53 0.004240856</internalNodes>
      <leafValues>0.30390057 -1.0074245 -0.2338941 -1.2504911</leafValues>
     </_>
     <_>
      <internalNodes>1 2 54 0.0053321533 0 -1 55 0.0007506673 -2 -3 56 0.028819397</internalNodes>
      <leafValues>-0.10930453 0.40806594 -1.1216238 0.09324908</leafValues>
     </_>
     <_>
      <internalNodes>1 2 57 0.009176411 0 -1 58 0.007828434 -2 -3 59 0.2644722</internalNodes>
      <leafValues>0.119024836 -1.1026732 -1.486607 0.4739506</leafValues>
     </_>
     <_>
      <internalNodes>1 2 60 0.007223502 0 -1 61 -0.0016519679 -2 -3 62 -0.004605542</internalNodes>
      <leafValues>0.32093215 -0.17678376 -0.3617091 -1.5483254</leafValues>
     </_>
     <_>
      <internalNodes>1 2 63 0.005494527 0 -1 64 0.0007728477 -2 -3 65 0.086388856</internalNodes>
      <leafValues>-0.39147595 0.28392687 0.4281723 -0.85523754</leafValues>
     </_>
     <_>
      <internalNodes>1 2 66 0.0010407922 0 -1 67 0.0028879137 -2 -3 68 0.034573905</internalNodes>
      <leafValues>-0.40491697 0.18165755 0.110709324 0.76669365</leafValues>
     </_>
     <_>
      <internalNodes>1 2 69 -0.001791341 0 -1 70 -0.007844886 -2 -3 71 -0.006815196</internalNodes>
      <leafValues>-1.8978047 -0.74814624 0.46166816 -0.053318925</leafValues>
     </_>
     <_>
      <internalNodes>1 2 72 0.0014942891 0 -1 73 0.0016644108 -2 -3 74 -0.07921751</internalNodes>
      <leafValues>-0.33250275 0.21582806 -0.7386869 0.43570846</leafValues>
     </_>
     <_>
      <internalNodes>1 2 75 -0.0058798706 0 -1 76 0.012967818 -2 -3 77 -0.0044049285</internalNodes>
      <leafValues>-1.157869 -0.09081444 0.41609433 -0.05899702</leafValues>
     </_>
     <_>
      <internalNodes>1 2 78 0.0075553283 0 -1 79 0.0027958788 -2 -3 80 -0.0021156296</internalNodes>
      <leafValues>0.096304044 -1.0691893 -1.6685098 -0.5913298</leafValues>
     </_>
     <_>
      <internalNodes>1 2 58 -0.0041091163 0 -1 81 0.095860094 -2 -3 82 -0.14452907</internalNodes>
      <leafValues>-0.94264156 -0.04058363 -0.9226078 0.104976386</leafValues>
     </_>
     <_>
      <internalNodes>1 2 83 -0.002883179 0 -1 84 -0.10821746 -2 -3 85 -0.015645633</internalNodes>
      <leafValues>-0.69488096 0.4610937 0.17214105 -0.29781395</leafValues>
     </_>
     <_>
      <internalNodes>1 2 86 -0.00021793655 0 -1 87 -0.20252115 -2 -3 88 0.029952656</internalNodes>
      <leafValues>-0.9301615 0.284717 -0.2563367 0.38184282</leafValues>
     </_>
     <_>
      <internalNodes>1 2 89 0.0088118 0 -1 90 -0.008396806 -2 -3 91 0.02187746</internalNodes>
      <leafValues>-0.79021543 0.08518305 -1.012648 0.34434077</leafValues>
     </_>
     <_>
      <internalNodes>1 2 92 0.0021292046 0 -1 93 -0.035163447 -2 -3 94 -0.009305138</internalNodes>
      <leafValues>-1.4385506 0.060650196 0.02535393 -1.3945348</leafValues>
     </_>
     <_>
      <internalNodes>1 2 75 0.0058425968 0 -1 95 0.0073294127 -2 -3 96 -0.024925739</internalNodes>
      <leafValues>0.09542671 -0.87903774 -0.12826993 -0.957384</leafValues>
     </_>
     <_>
      <internalNodes>1 2 97 -0.004288395 0 -1 98 -0.0022293187 -2 -3 99 0.0016464383</internalNodes>
      <leafValues>0.5560171 -0.17665881 -0.40529272 0.16538894</leafValues>
     </_>
     <_>
      <internalNodes>1 2 100 -0.0017345593 0 -1 101 0.011758843 -2 -3 102 -0.030396212</internalNodes>
      <leafValues>-1.4774953 -0.20625773 -0.49522358 0.12604536</leafValues>
     </_>
     <_>
      <internalNodes>1 2 103 0.003681663 0 -1 104 0.022421591 -2 -3 105 -0.008785173</internalNodes>
      <leafValues>0.082752086 -1.0929588 0.25613832 -0.76433164</leafValues>
     </_>
     <_>
      <internalNodes>1 2 106 0.00087888975 0 -1 107 0.0035120752 -2 -3 108 -0.062603965</internalNodes>
      <leafValues>-0.32497704 0.28944382 -0.7114152 0.27327472</leafValues>
     </_>
     <_>
      <internalNodes>1 2 109 -0.006931171 0 -1 110 0.04491813 -2 -3 111 -0.0012967391</internalNodes>
      <leafValues>-1.2584118 0.24486083 -0.422891 0.10363124</leafValues>
     </_>
     <_>
      <internalNodes>1 2 112 0.010761568 0 -1 113 -0.0029712524 -2 -3 114 0.0070303</internalNodes>
      <leafValues>0.21806508 -0.34453586 0.034276057 0.69350356</leafValues>
     </_>
     <_>
      <internalNodes>1 2 115 -0.012547446 0 -1 116 0.01487552 -2 -3 117 0.006352012</internalNodes>
      <leafValues>0.27890447 -1.2244486 -0.056789573 -0.6874338</leafValues>
     </_>
     <_>
      <internalNodes>1 2 118 -0.0024861284 0 -1 119 -0.048185386 -2 -3 120 0.22733834</internalNodes>
      <leafValues>0.6192665 0.041118372 -0.07973983 -1.0647991</leafValues>
     </_>
     <_>
      <internalNodes>1 2 121 0.03823245 0 -1 122 -0.00087462727 -2 -3 123 0.0048712455</internalNodes>
      <leafValues>0.13818903 -0.25626034 0.5284321 -0.6553617</leafValues>
     </_>
     <_>
      <internalNodes>1 2 124 -0.00087368104 0 -1 125 0.030212607 -2 -3 126 -0.007826451</internalNodes>
      <leafValues>-0.9257504 0.036157914 -0.72627217 0.09023612</leafValues>
     </_>
     <_>
      <internalNodes>1 2 127 0.00046995294 0 -1 128 -0.010537533 -2 -3 129 -0.0005655051</internalNodes>
      <leafValues>0.27270937 -0.37917617 -0.44478297 0.30252522</leafValues>
     </_>
     <_>
      <internalNodes>1 2 130 0.0074503804 0 -1 131 -0.00457374 -2 -3 132 -0.07429651</internalNodes>
      <leafValues>0.16638069 -0.29168463 -0.46074057 0.44638023</leafValues>
     </_>
     <_>
      <internalNodes>1 2 133 0.028963422 0 -1 134 0.011367189 -2 -3 135 0.031425986</internalNodes>
      <leafValues>-0.048059393 -0.99948215 0.58250153 -0.78194064</leafValues>
     </_>
     <_>
      <internalNodes>1 2 136 -0.014802098 0 -1 137 -0.029424712 -2 -3 138 0.0023869236</internalNodes>
      <leafValues>-1.0505493 0.48112628 -0.30273235 0.108489215</leafValues>
     </_>
     <_>
      <internalNodes>1 2 139 0.0025685956 0 -1 140 -0.0026906487 -2 -3 141 0.03668198</internalNodes>
      <leafValues>-0.41220504 0.11199458 -1.4289098 -0.45159605</leafValues>
     </_>
     <_>
      <internalNodes>1 2 142 0.00055467756 0 -1 143 0.003068119 -2 -3 144 -0.013851366</internalNodes>
      <leafValues>-0.33857957 0.26037458 -1.1920316 0.27314383</leafValues>
     </_>
     <_>
      <internalNodes>1 2 145 0.004692205 0 -1 146 0.108896986 -2 -3 147 -0.002498468</internalNodes>
      <leafValues>0.12024875 -0.62989515 -0.95528436 -0.2077025</leafValues>
     </_>
     <_>
      <internalNodes>1 2 148 0.028974276 0 -1 149 -0.0018019266 -2 -3 150 0.041874412</internalNodes>
      <leafValues>0.21157627 -0.23946844 0.51495504 -1.2277493</leafValues>
     </_>
     <_>
      <internalNodes>1 2 151 -0.05994706 0 -1 152 -0.0005088651 -2 -3 153 0.0001242785</internalNodes>
      <leafValues>-0.10979739 -1.0055411 -0.13600884 0.19431378</leafValues>
     </_>
     <_>
      <internalNodes>1 2 154 -0.0024594655 0 -1 155 0.008592587 -2 -3 156 0.0070323367</internalNodes>
      <leafValues>-0.40983486 -1.1735399 0.08440073 -0.74480456</leafValues>
     </_>
     <_>
      <internalNodes>1 2 157 0.016494468 0 -1 158 -0.028238542 -2 -3 159 0.005395627</internalNodes>
      <leafValues>-0.22440642 0.1539648 -0.69728637 0.25239962</leafValues>
     </_>
     <_>
      <internalNodes>1 2 160 -0.015029132 0 -1 161 0.07507126 -2 -3 162 -0.0006678346</internalNodes>
      <leafValues>-1.0767918 1.7961817 0.27792594 -0.09994155</leafValues>
     </_>
     <_>
      <internalNodes>1 2 163 0.019502783 0 -1 164 -0.032003682 -2 -3 165 0.29664263</internalNodes>
      <leafValues>0.12814792 -0.4497195 0.2568104 -0.52349067</leafValues>
     </_>
     <_>
      <internalNodes>1 2 166 -0.011928771 0 -1 167 -0.013837859 -2 -3 168 0.0015318576</internalNodes>
      <leafValues>0.98926 -1.3605176 -0.0894021 0.33294532</leafValues>
     </_>
     <_>
      <internalNodes>1 2 169 -0.0032877265 0 -1 170 -0.03766509 -2 -3 171 -0.010450624</internalNodes>
      <leafValues>-0.010747584 -0.7093309 0.4440506 -0.008183836</leafValues>
     </_>
     <_>
      <internalNodes>1 2 172 0.0018116964 0 -1 173 -0.004422194 -2 -3 174 -0.0047087576</internalNodes>
      <leafValues>0.28585592 -0.16570437 0.46294883 -0.0025861398</leafValues>
     </_>
     <_>
      <internalNodes>1 2 175 -0.05113863 0 -1 176 0.011373971 -2 -3 177 -0.0018067547</internalNodes>
      <leafValues>-1.3003582 0.64722544 -0.83037204 0.06314809</leafValues>
     </_>
     <_>
      <internalNodes>1 2 178 0.0005180498 0 -1 179 -0.0032103339 -2 -3 180 -0.0071921158</internalNodes>
      <leafValues>0.3789844 -0.045172516 -1.2290052 -0.13499132</leafValues>
     </_>
     <_>
      <internalNodes>1 2 181 0.0016633731 0 -1 182 0.024033803 -2 -3 183 0.0020242778</internalNodes>
      <leafValues>-0.048210133 0.31103432 -0.8292862 0.08515203</leafValues>
     </_>
     <_>
      <internalNodes>1 2 184 -0.2627955 0 -1 185 -0.0005416879 -2 -3 186 0.021598965</internalNodes>
      <leafValues>-0.003507246 -1.7836093 0.031772837 -0.96102625</leafValues>
     </_>
     <_>
      <internalNodes>1 2 187 -0.02408768 0 -1 188 -0.010072688 -2 -3 189 0.00089846744</internalNodes>
      <leafValues>-0.5943365 0.32221177 0.067902125 -0.3570382</leafValues>
     </_>
     <_>
      <internalNodes>1 2 190 -0.0029272938 0 -1 191 -0.030023549 -2 -3 192 0.04705921</internalNodes>
      <leafValues>-0.5708876 0.3884488 -0.2358998 0.2441365</leafValues>
     </_>
     <_>
      <internalNodes>1 2 193 -0.023074124 0 -1 194 -0.0052073607 -2 -3 195 0.0046222224</internalNodes>
      <leafValues>-0.1375369 -1.337954 0.070360586 -0.5560579</leafValues>
     </_>
     <_>
      <internalNodes>1 2 196 -0.001170899 0 -1 197 0.0052068317 -2 -3 198 -0.0044786227</internalNodes>
      <leafValues>0.23917007 0.8815859 0.18707858 -0.2779505</leafValues>
     </_>
     <_>
      <internalNodes>1 2 199 -0.041410528 0 -1 200 0.008636594 -2 -3 147 -0.0055945925</internalNodes>
      <leafValues>-1.3576401 1.1876016 -0.5063494 0.057200924</leafValues>
     </_>
     <_>
      <internalNodes>1 2 201 0.0028655645 0 -1 202 0.003702793 -2 -3 203 -0.022962335</internalNodes>
      <leafValues>-0.042360216 0.27392915 -0.1649373 -1.098544</leafValues>
     </_>
     <_>
      <internalNodes>1 2 204 -0.0015150025 0 -1 205 0.41653478 -2 -3 206 -0.00029460673</internalNodes>
      <leafValues>-0.41489425 0.13077906 0.2776925 -0.05306914</leafValues>
     </_>
     <_>
      <internalNodes>1 2 207 -0.017168837 0 -1 208 0.026968844 -2 -3 209 0.0029658508</internalNodes>
      <leafValues>-0.019609123 0.98078704 -0.022470877 -0.91444767</leafValues>
     </_>
     <_>
      <internalNodes>1 2 210 -5.315164e-05 0 -1 124 0.0012595111 -2 -3 211 0.021287076</internalNodes>
      <leafValues>0.23006457 -0.4563382 -0.597547 -0.10386761</leafValues>
     </_>
     <_>
      <internalNodes>1 2 212 0.15352477 0 -1 213 -0.0017862008 -2 -3 214 0.1122181</internalNodes>
      <leafValues>-0.83299005 0.04532997 -1.2092223 2.269103</leafValues>
     </_>
     <_>
      <internalNodes>1 2 215 0.005486427 0 -1 216 0.017648216 -2 -3 217 0.093144596</internalNodes>
      <leafValues>-0.2890483 0.49878168 0.09667709 -0.9598278</leafValues>
     </_>
     <_>
      <internalNodes>1 2 218 0.00082748826 0 -1 219 0.0023597318 -2 -3 220 -0.002214744</internalNodes>
      <leafValues>-0.03241142 0.2717095 0.17432673 -0.43742964</leafValues>
     </_>
     <_>
      <internalNodes>1 2 221 -0.0026367533 0 -1 222 9.4694165e-05 -2 -3 223 0.0062318705</internalNodes>
      <leafValues>-0.1850349 0.37143475 -0.031386938 -0.6826014</leafValues>
     </_>
     <_>
      <internalNodes>1 2 224 -3.7081285e-05 0 -1 225 0.020330371 -2 -3 226 -0.003238271</internalNodes>
      <leafValues>0.0065038595 0.52946454 0.26760066 -0.3574689</leafValues>
     </_>
     <_>
      <internalNodes>1 2 227 -0.0025382778 0 -1 228 -0.012456996 -2 -3 229 -0.13693145</internalNodes>
      <leafValues>0.0473641 -1.1609633 -0.9018751 0.04319358</leafValues>
     </_>
     <_>
      <internalNodes>1 2 230 0.061748758 0 -1 231 -0.005978996 -2 -3 232 0.026571382</internalNodes>
      <leafValues>0.33256269 -0.07024732 -0.58587396 0.6928341</leafValues>
     </_>
     <_>
      <internalNodes>1 2 233 -0.0017918185 0 -1 234 0.00037467782 -2 -3 235 0.0017863603</internalNodes>
      <leafValues>-0.013985919 0.5030981 -0.22588786 0.13873562</leafValues>
     </_>
     <_>
      <internalNodes>1 2 236 -0.002338727 0 -1 237 -0.017414747 -2 -3 238 0.0011029518</internalNodes>
      <leafValues>0.7652719 -0.9157763 0.09394054 -0.44801834</leafValues>
     </_>
     <_>
      <internalNodes>1 2 239 0.008301675 0 -1 240 -0.0050242115 -2 -3 241 -0.03068143</internalNodes>
      <leafValues>0.15517902 -0.15573002 -0.69105804 0.42994273</leafValues>
     </_>
     <_>
      <internalNodes>1 2 242 -0.0009556133 0 -1 243 -0.00069999066 -2 -3 244 -0.003889123</internalNodes>
      <leafValues>-0.31083682 0.30025 -0.41817296 -0.010666689</leafValues>
     </_>
     <_>
      <internalNodes>1 2 245 0.0024646844 0 -1 246 0.024996692 -2 -3 247 0.00047525845</internalNodes>
      <leafValues>-0.18581553 0.30729315 0.35617107 -0.13107488</leafValues>
     </_>
     <_>
      <internalNodes>1 2 248 -0.0030715289 0 -1 249 0.016969372 -2 -3 250 0.043879643</internalNodes>
      <leafValues>-0.1169903 0.58011955 -0.03294126 -1.537289</leafValues>
     </_>
     <_>
      <internalNodes>1 2 251 0.008131063 0 -1 252 0.0011158357 -2 -3 253 -0.047076263</internalNodes>
      <leafValues>0.09436236 -0.5051649 -0.06707694 -1.1135389</leafValues>
     </_>
     <_>
      <internalNodes>1 2 254 0.05579838 0 -1 255 -0.0018469816 -2 -3 256 -0.021974288</internalNodes>
      <leafValues>-0.66909856 0.055853367 0.4426048 -0.81618637</leafValues>
     </_>
     <_>
      <internalNodes>1 2 257 -0.012398267 0 -1 258 -0.007482351 -2 -3 259 0.028524347</internalNodes>
      <leafValues>0.59191996 0.0596301 -0.20252556 0.28430858</leafValues>
     </_>
     <_>
      <internalNodes>1 2 260 0.1626445 0 -1 261 0.0043988656 -2 -3 262 -0.0036762878</internalNodes>
      <leafValues>0.06268209 -0.56338507 0.74728715 -0.7797136</leafValues>
     </_>
     <_>
      <internalNodes>1 2 263 0.22838634 0 -1 264 -0.0022690212 -2 -3 265 -0.0023581055</internalNodes>
      <leafValues>0.24898112 -0.115175314 -1.1713324 1.0731257</leafValues>
     </_>
     <_>
      <internalNodes>1 2 266 0.001406128 0 -1 267 -0.0030076369 -2 -3 268 0.018088806</internalNodes>
      <leafValues>0.4013437 -0.032028794 -0.9942647 -0.08918204</leafValues>
     </_>
     <_>
      <internalNodes>1 2 269 -0.018409725 0 -1 270 -0.00043356573 -2 -3 271 0.027823132</internalNodes>
      <leafValues>-0.33573616 0.26750225 -0.20551658 0.16207182</leafValues>
     </_>
     <_>
      <internalNodes>1 2 272 -0.032371946 0 -1 273 0.0011317881 -2 -3 274 0.0047687073</internalNodes>
      <leafValues>-1.6402962 -0.44869527 -0.07426098 0.25438055</leafValues>
     </_>
     <_>
      <internalNodes>1 2 275 -0.0025076265 0 -1 276 0.06404344 -2 -3 277 0.0028238185</internalNodes>
      <leafValues>-1.061435 1.4688125 0.050511084 -0.7682907</leafValues>
     </_>
     <_>
      <internalNodes>1 2 278 -0.009567073 0 -1 279 -0.014686447 -2 -3 280 -0.0024373576</internalNodes>
      <leafValues>-0.12902826 -1.1038183 0.20231214 -0.06989536</leafValues>
     </_>
     <_>
      <internalNodes>1 2 281 -0.03619538 0 -1 282 0.005840065 -2 -3 283 0.0021796487</internalNodes>
      <leafValues>-1.1456275 1.8190017 0.09209184 -0.16319849</leafValues>
     </_>
     <_>
      <internalNodes>1 2 284 -0.10760095 0 -1 285 -0.083460316 -2 -3 286 -0.004971262</internalNodes>
      <leafValues>-1.2644231 -0.09529982 -0.51430833 0.05555957</leafValues>
     </_>
     <_>
      <internalNodes>1 2 287 -0.004675929 0 -1 288 -0.0032563205 -2 -3 289 -0.009708671</internalNodes>
      <leafValues>0.561201 0.05437658 0.25310105 -0.16332708</leafValues>
     </_>
     <_>
      <internalNodes>1 2 290 -0.016202126 0 -1 291 0.048772212 -2 -3 292 0.0014625252</internalNodes>
      <leafValues>-1.3832856 0.3530091 0.051362522 -0.5618347</leafValues>
     </_>
     <_>
      <internalNodes>1 2 293 0.012021188 0 -1 294 0.0038147825 -2 -3 295 0.047044955</internalNodes>
      <leafValues>-0.075576395 0.30487925 -1.1624289 0.06695242</leafValues>
     </_>
     <_>
      <internalNodes>1 2 296 -0.0007288008 0 -1 297 -0.025583997 -2 -3 298 0.007879523</internalNodes>
      <leafValues>0.09770685 -0.6465757 -0.024061965 0.3341859</leafValues>
     </_>
     <_>
      <internalNodes>1 2 299 4.889789e-05 0 -1 300 -0.00045543193 -2 -3 301 0.0024689264</internalNodes>
      <leafValues>0.055900745 -0.3867435 0.16385114 -0.634511</leafValues>
     </_>
     <_>
      <internalNodes>1 2 302 -0.006831176 0 -1 303 0.10761391 -2 -3 304 0.03447045</internalNodes>
      <leafValues>0.2997996 -0.5432314 -0.027357444 -0.3142684</leafValues>
     </_>
     <_>
      <internalNodes>1 2 305 0.10294677 0 -1 306 -0.00017757228 -2 -3 307 -0.003628008</internalNodes>
      <leafValues>0.15971938 -0.13268073 0.16326745 -1.2399248</leafValues>
     </_>
     <_>
      <internalNodes>1 2 308 0.0036091958 0 -1 309 0.00510132 -2 -3 310 0.29454252</internalNodes>
      <leafValues>-0.19220763 0.22813037 0.16977504 -0.45035645</leafValues>
     </_>
     <_>
      <internalNodes>1 2 311 0.13481039 0 -1 312 0.0015021147 -2 -3 313 0.0071698716</internalNodes>
      <leafValues>0.13684715 -0.1834953 -1.4853034 0.76035815</leafValues>
     </_>
     <_>
      <internalNodes>1 2 314 -0.0015062012 0 -1 315 -0.060247004 -2 -3 316 -0.0037061325</internalNodes>
      <leafValues>-0.6745692 0.22964095 0.15900789 -0.28758433</leafValues>
     </_>
     <_>
      <internalNodes>1 2 317 -0.0012269216 0 -1 318 -7.056357e-05 -2 -3 319 -0.001169571</internalNodes>
      <leafValues>0.5402069 -0.109070614 0.21118385 -0.20365886</leafValues>
     </_>
     <_>
      <internalNodes>1 2 320 -0.052882288 0 -1 321 -0.00095716957 -2 -3 322 -0.021549696</internalNodes>
      <leafValues>0.115399934 -0.96606266 -0.6270085 0.068234816</leafValues>
     </_>
     <_>
      <internalNodes>1 2 323 0.006900324 0 -1 324 0.008924384 -2 -3 325 -0.00511095</internalNodes>
      <leafValues>-0.22729681 0.24570987 0.4782616 -0.04022161</leafValues>
     </_>
     <_>
      <internalNodes>1 2 326 0.002822534 0 -1 14 0.003961793 -2 -3 327 0.05166482</internalNodes>
      <leafValues>0.0848025 -0.4004468 -0.9147536 0.59154963</leafValues>
     </_>
     <_>
      <internalNodes>1 2 328 -0.00065934984 0 -1 329 0.008377183 -2 -3 330 0.010520812</internalNodes>
      <leafValues>0.27896383 -0.60892063 -0.17744854 0.18947846</leafValues>
     </_>
     <_>
      <internalNodes>1 2 331 2.11085e-05 0 -1 332 0.025619928 -2 -3 333 -0.000552534</internalNodes>
      <leafValues>-0.30413815 0.17541228 -0.24150969 0.28199318</leafValues>
     </_>
     <_>
      <internalNodes>1 2 334 -0.022011481 0 -1 335 0.019909343 -2 -3 336 0.025032606</internalNodes>
      <leafValues>-0.74555 0.4789712 0.04803849 -0.99194205</leafValues>
     </_>
     <_>
      <internalNodes>1 2 129 0.00016220246 0 -1 337 0.004225252 -2 -3 338 5.6488192e-05</internalNodes>
      <leafValues>0.24568178 -0.45768365 -0.51905906 -0.033067968</leafValues>
     </_>
     <_>
      <internalNodes>1 2 339 -0.005422357 0 -1 340 0.004475332 -2 -3 341 -0.0017665494</internalNodes>
      <leafValues>0.0042536166 0.7449592 0.24833946 -0.24966526</leafValues>
     </_>
     <_>
      <internalNodes>1 2 342 0.0019221429 0 -1 343 -0.10074289 -2 -3 344 0.0003834061</internalNodes>
      <leafValues>-0.9590174 -0.04164225 -0.055036567 0.49177542</leafValues>
     </_>
     <_>
      <internalNodes>1 2 345 -0.038825653 0 -1 346 -0.011316399 -2 -3 223 -0.0073837545</internalNodes>
      <leafValues>-0.14661406 -1.2757473 -0.53401107 0.051717717</leafValues>
     </_>
     <_>
      <internalNodes>1 2 347 0.005791041 0 -1 348 0.0012875013 -2 -3 349 0.008510577</internalNodes>
      <leafValues>0.110278316 -0.15726206 -0.62246865 0.21226576</leafValues>
     </_>
     <_>
      <internalNodes>1 2 350 -0.002017601 0 -1 266 -0.00149343 -2 -3 351 0.002010608</internalNodes>
      <leafValues>-0.72326136 0.25563577 -0.1819373 0.20291111</leafValues>
     </_>
     <_>
      <internalNodes>1 2 352 0.005443317 0 -1 353 0.003350513 -2 -3 354 -0.015360002</internalNodes>
      <leafValues>0.07322044 -0.55563784 0.23006567 -0.61172837</leafValues>
     </_>
     <_>
      <internalNodes>1 2 355 -0.0006438272 0 -1 356 -0.0013129672 -2 -3 357 -0.016513195</internalNodes>
      <leafValues>-0.27731812 0.24072991 0.14832859 -0.19501358</leafValues>
     </_>
     <_>
      <internalNodes>1 2 358 -4.085119e-05 0 -1 359 0.20088343 -2 -3 360 -0.0066787694</internalNodes>
      <leafValues>0.10061117 1.0498569 0.15811037 -0.2470436</leafValues>
     </_>
     <_>
      <internalNodes>1 2 361 0.0013611785 0 -1 362 0.016032375 -2 -3 363 -0.08113031</internalNodes>
      <leafValues>0.045965467 -0.604266 -1.4600985 -0.32610443</leafValues>
     </_>
     <_>
      <internalNodes>1 2 364 0.0001029916 0 -1 365 0.0044574062 -2 -3 366 -0.0003675486</internalNodes>
      <leafValues>-0.32338312 0.12415502 -0.2592093 0.27540562</leafValues>
     </_>
     <_>
      <internalNodes>1 2 367 0.00048080212 0 -1 368 0.0018097309 -2 -3 369 0.0049907183</internalNodes>
      <leafValues>-0.058293696 0.26661882 -0.50165105 0.14550649</leafValues>
     </_>
     <_>
      <internalNodes>1 2 370 -0.00407118 0 -1 371 -0.025062956 -2 -3 372 -0.007203128</internalNodes>
      <leafValues>-0.23468694 0.3218296 -1.3145839 -0.084045455</leafValues>
     </_>
     <_>
      <internalNodes>1 2 373 -0.0038508894 0 -1 374 0.00035371346 -2 -3 375 -0.0017113156</internalNodes>
      <leafValues>0.45445213 -0.062403888 0.16565609 -0.20170008</leafValues>
     </_>
     <_>
      <internalNodes>1 2 376 -0.07218024 0 -1 377 -0.07899713 -2 -3 378 -0.028576367</internalNodes>
      <leafValues>0.23249489 -1.2370396 -0.71577275 0.044339705</leafValues>
     </_>
     <_>
      <internalNodes>1 2 379 0.00015499612 0 -1 380 0.010715946 -2 -3 381 0.025972009</internalNodes>
      <leafValues>-0.18171455 0.52733725 0.13705161 -0.76919204</leafValues>
     </_>
     <_>
      <internalNodes>1 2 382 0.03858594 0 -1 383 -0.0037808008 -2 -3 384 -0.069965705</internalNodes>
      <leafValues>-0.41422865 0.046266537 0.5362366 -1.5124522</leafValues>
     </_>
     <_>
      <internalNodes>1 2 385 0.0062024537 0 -1 386 -0.058898285 -2 -3 387 -0.0017085322</internalNodes>
      <leafValues>-1.1045014 0.046629183 0.118376344 -0.7498511</leafValues>
     </_>
     <_>
      <internalNodes>1 2 388 -0.004733457 0 -1 389 -0.03917473 -2 -3 390 -0.012345662</internalNodes>
      <leafValues>-0.5609314 0.39057034 -0.36386302 0.0031408076</leafValues>
     </_>
     <_>
      <internalNodes>1 2 391 0.0382042 0 -1 392 -0.09165098 -2 -3 393 -0.04217364</internalNodes>
      <leafValues>-1.0135611 0.0337635 1.3464129 -0.6476883</leafValues>
     </_>
     <_>
      <internalNodes>1 2 394 -0.0008947748 0 -1 395 0.0010735461 -2 -3 396 -0.02534521</internalNodes>
      <leafValues>-0.05750764 0.5216151 -0.98834854 -0.053944822</leafValues>
     </_>
     <_>
      <internalNodes>1 2 397 -0.030009557 0 -1 398 -0.008479912 -2 -3 399 -0.030650165</internalNodes>
      <leafValues>0.5161491 -0.6871734 -0.6522119 0.044228576</leafValues>
     </_>
     <_>
      <internalNodes>1 2 400 -0.00046948585 0 -1 401 -0.0021390987 -2 -3 402 -0.045659915</internalNodes>
      <leafValues>0.083640955 -0.4912113 0.51605433 0.02403529</leafValues>
     </_>
     <_>
      <internalNodes>1 2 403 0.053844325 0 -1 404 0.00054133765 -2 -3 405 0.0096741095</internalNodes>
      <leafValues>0.103699185 -0.2133687 -3.5652077 -1.7073094</leafValues>
     </_>
     <_>
      <internalNodes>1 2 406 0.055420704 0 -1 407 0.0022116215 -2 -3 408 0.22773592</internalNodes>
      <leafValues>0.048226357 -0.6503093 -0.90294474 2.2276752</leafValues>
     </_>
     <_>
      <internalNodes>1 2 409 0.054167494 0 -1 410 -0.0069754724 -2 -3 212 -0.10517584</internalNodes>
      <leafValues>-0.36793593 0.047149505 0.87215775 -1.0061543</leafValues>
     </_>
     <_>
      <internalNodes>1 2 351 0.007269357 0 -1 411 -6.365997e-05 -2 -3 412 -0.008026065</internalNodes>
      <leafValues>0.09705722 -0.16562422 1.3359194 0.17496318</leafValues>
     </_>
     <_>
      <internalNodes>1 2 413 -5.308132e-05 0 -1 414 0.06820579 -2 -3 415 0.055596154</internalNodes>
      <leafValues>0.1556945 -0.8605093 -0.22686537 0.13537835</leafValues>
     </_>
     <_>
      <internalNodes>1 2 416 -0.037577678 0 -1 417 -0.008554789 -2 -3 418 -0.023111422</internalNodes>
      <leafValues>-0.30862698 0.5387072 -0.35818604 -0.018174207</leafValues>
     </_>
     <_>
      <internalNodes>1 2 419 0.037873015 0 -1 420 -0.0010162918 -2 -3 421 -0.00077690324</internalNodes>
      <leafValues>-0.41941652 -0.014239197 0.64106363 0.032777596</leafValues>
     </_>
     <_>
      <internalNodes>1 2 422 -0.0025864076 0 -1 423 0.03543143 -2 -3 424 0.0031296953</internalNodes>
      <leafValues>-0.11003105 -0.97717315 -0.014721199 0.29685012</leafValues>
     </_>
     <_>
      <internalNodes>1 2 425 -0.010247955 0 -1 426 0.047108278 -2 -3 427 0.002773078</internalNodes>
      <leafValues>-1.0284858 0.61529243 -0.08454795 0.16338256</leafValues>
     </_>
     <_>
      <internalNodes>1 2 428 -0.004824741 0 -1 429 0.007217657 -2 -3 430 -0.0020989035</internalNodes>
      <leafValues>0.056152623 0.6776441 0.14339948 -0.21117985</leafValues>
     </_>
     <_>
      <internalNodes>1 2 431 -0.027070649 0 -1 432 0.33956745 -2 -3 433 -0.0010646629</internalNodes>
      <leafValues>0.1372856 1.1512849 0.102977976 -0.16381223</leafValues>
     </_>
     <_>
      <internalNodes>1 2 434 0.012050872 0 -1 435 0.006945499 -2 -3 436 -0.055612914</internalNodes>
      <leafValues>-0.024822034 0.2720848 1.665451 -0.82419026</leafValues>
     </_>
     <_>
      <internalNodes>1 2 437 -0.024349231 0 -1 438 -0.0037798896 -2 -3 439 0.07418262</internalNodes>
      <leafValues>0.16130908 -0.516872 0.016485332 0.44907466</leafValues>
     </_>
     <_>
      <internalNodes>1 2 440 0.005219225 0 -1 441 0.38414577 -2 -3 442 -0.045150407</internalNodes>
      <leafValues>-0.09743611 0.40764338 -0.7642994 0.276035</leafValues>
     </_>
     <_>
      <internalNodes>1 2 443 0.02889999 0 -1 444 -0.009183371 -2 -3 445 0.011393353</internalNodes>
      <leafValues>0.1804259 -0.039014168 -0.9966809 1.146954</leafValues>
     </_>
     <_>
      <internalNodes>1 2 446 0.0028487325 0 -1 447 -0.0017151998 -2 -3 448 0.013684519</internalNodes>
      <leafValues>0.1294377 -0.21897657 0.3429115 -0.2523863</leafValues>
     </_>
     <_>
      <internalNodes>1 2 449 -0.0012145 0 -1 450 0.025554918 -2 -3 451 0.020221634</internalNodes>
      <leafValues>-0.65272385 0.44523063 -0.01679027 0.25025362</leafValues>
     </_>
     <_>
      <internalNodes>1 2 452 -0.009771544 0 -1 453 -0.024422405 -2 -3 454 -0.013481693</internalNodes>
      <leafValues>1.2698776 0.13996594 -0.7366893 -0.008316962</leafValues>
     </_>
     <_>
      <internalNodes>1 2 455 -0.07587403 0 -1 456 0.0075594494 -2 -3 457 -0.0023142856</internalNodes>
      <leafValues>-0.47150958 0.4218882 0.2954348 -0.018464109</leafValues>
     </_>
     <_>
      <internalNodes>1 2 458 0.003896621 0 -1 459 0.039222088 -2 -3 460 0.009625977</internalNodes>
      <leafValues>-0.058895133 -0.7983728 0.17209347 -0.5471697</leafValues>
     </_>
     <_>
      <internalNodes>1 2 461 -0.00026301132 0 -1 462 -0.0025265678 -2 -3 463 0.0044621527</internalNodes>
      <leafValues>-0.13999595 0.32352746 -0.035602983 -0.51790327</leafValues>
     </_>
     <_>
      <internalNodes>1 2 464 -0.0019379525 0 -1 465 0.002244352 -2 -3 466 0.015365921</internalNodes>
      <leafValues>0.18706252 -0.23392253 -0.13804786 0.21287878</leafValues>
     </_>
     <_>
      <internalNodes>1 2 467 0.004446077 0 -1 468 0.048229653 -2 -3 469 0.013913225</internalNodes>
      <leafValues>-0.09965551 0.17091691 -0.14611748 0.5455356</leafValues>
     </_>
     <_>
      <internalNodes>1 2 470 -0.005868299 0 -1 471 0.0054837544 -2 -3 472 -0.015530132</internalNodes>
      <leafValues>-0.823688 0.82332575 0.52237576 -0.02126548</leafValues>
     </_>
     <_>
      <internalNodes>1 2 473 0.0016318301 0 -1 474 0.001029199 -2 -3 475 0.0072270357</internalNodes>
      <leafValues>0.19567299 -0.11476639 -0.5371204 0.22430664</leafValues>
     </_>
     <_>
      <internalNodes>1 2 476 0.085060656 0 -1 477 0.0031720577 -2 -3 478 0.16746219</internalNodes>
      <leafValues>-0.058799274 0.21612166 -0.7087255 2.3181045</leafValues>
     </_>
     <_>
      <internalNodes>1 2 479 0.31185782 0 -1 480 0.009622533 -2 -3 481 -0.19713481</internalNodes>
      <leafValues>0.049131084 -0.7571673 1.4380774 -0.49300775</leafValues>
     </_>
     <_>
      <internalNodes>1 2 482 -0.0017285527 0 -1 483 0.0013617213 -2 -3 484 -0.2670259</internalNodes>
      <leafValues>-0.047655746 0.4938852 0.37370935 -0.1282181</leafValues>
     </_>
     <_>
      <internalNodes>1 2 485 -0.048136722 0 -1 486 -0.020079337 -2 -3 487 -0.001882321</internalNodes>
      <leafValues>1.0080439 -1.3182948 -0.33341208 0.033661615</leafValues>
     </_>
     <_>
      <internalNodes>1 2 488 -0.008570802 0 -1 489 0.0010118671 -2 -3 490 -0.030320909</internalNodes>
      <leafValues>-0.10239459 0.4122948 -0.67274135 -0.034976687</leafValues>
     </_>
     <_>
      <internalNodes>1 2 491 -0.0006598374 0 -1 492 0.004176615 -2 -3 493 -0.0005840842</internalNodes>
      <leafValues>-0.698049 -0.04012009 0.17213777 -0.05715086</leafValues>
     </_>
     <_>
      <internalNodes>1 2 264 0.004513854 0 -1 494 0.0071268636 -2 -3 495 -0.025757983</internalNodes>
      <leafValues>0.059094273 -0.24827822 -0.34566158 0.4913795</leafValues>
     </_>
     <_>
      <internalNodes>1 2 496 0.005018876 0 -1 497 0.0007653097 -2 -3 498 0.02285844</internalNodes>
      <leafValues>-0.23350556 0.10223274 0.23183544 -0.41712397</leafValues>
     </_>
     <_>
      <internalNodes>1 2 499 0.00096900173 0 -1 500 0.0050339918 -2 -3 501 -0.005838405</internalNodes>
      <leafValues>0.11287744 -0.12830886 -0.06442968 -0.66438</leafValues>
     </_>
     <_>
      <internalNodes>1 2 347 -0.0059316484 0 -1 502 -0.026763972 -2 -3 503 -0.25144416</internalNodes>
      <leafValues>0.8777665 -0.85233486 -0.7014353 0.03794185</leafValues>
     </_>
     <_>
      <internalNodes>1 2 504 -0.036759123 0 -1 505 -0.035777733 -2 -3 506 -0.0005992289</internalNodes>
      <leafValues>1.8250048 -0.7094363 0.13832383 -0.07135233</leafValues>
     </_>
     <_>
      <internalNodes>1 2 507 -0.009652274 0 -1 508 -0.0067188255 -2 -3 509 -0.0016018876</internalNodes>
      <leafValues>0.5395952 -0.05169905 0.11150798 -0.17065239</leafValues>
     </_>
     <_>
      <internalNodes>1 2 510 0.0010695576 0 -1 511 -5.242526e-05 -2 -3 512 0.046019826</internalNodes>
      <leafValues>0.13821802 -0.12503484 -0.55268353 0.19157277</leafValues>
     </_>
     <_>
      <internalNodes>1 2 513 -0.001046386 0 -1 514 0.0046410514 -2 -3 515 -0.02561841</internalNodes>
      <leafValues>0.0019134219 0.36124745 -0.3709426 -0.005513338</leafValues>
     </_>
     <_>
      <internalNodes>1 2 516 -0.009165784 0 -1 517 0.007400075 -2 -3 518 -0.026322097</internalNodes>
      <leafValues>-0.12617472 0.52739483 0.38777652 -0.08256712</leafValues>
     </_>
     <_>
      <internalNodes>1 2 519 -0.002598644 0 -1 520 0.0010982612 -2 -3 521 -0.000980922</internalNodes>
      <leafValues>-0.098520786 0.37276623 0.17841347 -0.2345405</leafValues>
     </_>
     <_>
      <internalNodes>1 2 522 0.003944681 0 -1 523 -0.0006304345 -2 -3 524 -0.014166197</internalNodes>
      <leafValues>0.09936113 -0.2310389 0.6834806 0.07943565</leafValues>
     </_>
     <_>
      <internalNodes>1 2 525 0.000978431 0 -1 526 -0.018162396 -2 -3 527 0.008212478</internalNodes>
      <leafValues>-0.381639 0.07225858 -0.5013165 0.42679533</leafValues>
     </_>
     <_>
      <internalNodes>1 2 528 0.240262 0 -1 529 0.109966934 -2 -3 530 0.00013666428</internalNodes>
      <leafValues>0.09061453 -0.38556358 -1.2279516 -0.2068827</leafValues>
     </_>
     <_>
      <internalNodes>1 2 531 0.0034945193 0 -1 532 -0.0007154756 -2 -3 533 0.0037128776</internalNodes>
      <leafValues>0.18538262 -0.22197016 0.2649705 -0.20581637</leafValues>
     </_>
     <_>
      <internalNodes>1 2 534 0.0013846501 0 -1 535 0.0029757738 -2 -3 536 0.0016319335</internalNodes>
      <leafValues>0.119379796 -0.22376093 -0.00716047 -0.6517571</leafValues>
     </_>
     <_>
      <internalNodes>1 2 537 -0.0021220827 0 -1 538 0.10597168 -2 -3 539 0.003043387</internalNodes>
      <leafValues>-0.8883631 0.8208532 -0.030615214 0.38203466</leafValues>
     </_>
     <_>
      <internalNodes>1 2 540 -0.0020685098 0 -1 541 5.4791817e-05 -2 -3 542 0.00092152006</internalNodes>
      <leafValues>-0.10242359 0.47193557 -0.1683851 0.10174686</leafValues>
     </_>
     <_>
      <internalNodes>1 2 543 0.019262448 0 -1 544 0.030653123 -2 -3 545 -0.0073460103</internalNodes>
      <leafValues>-0.10747526 0.3371644 0.50655335 -0.027901182</leafValues>
     </_>
     <_>
      <internalNodes>1 2 546 0.3055572 0 -1 547 -0.009317685 -2 -3 548 0.031752873</internalNodes>
      <leafValues>-0.3783116 0.0265208 -0.250531 0.6704877</leafValues>
     </_>
     <_>
      <internalNodes>1 2 549 0.118680894 0 -1 550 0.0025621406 -2 -3 551 -0.01416732</internalNodes>
      <leafValues>-0.09070303 0.13361028 -1.958359 0.62912995</leafValues>
     </_>
     <_>
      <internalNodes>1 2 552 -0.0031697764 0 -1 553 0.033692595 -2 -3 554 -0.0018495853</internalNodes>
      <leafValues>-0.08214612 -1.1871651 -0.4890297 0.048061233</leafValues>
     </_>
     <_>
      <internalNodes>1 2 555 -0.0057906834 0 -1 556 0.017470244 -2 -3 557 -0.007711488</internalNodes>
      <leafValues>-1.2094365 0.36086947 0.10114526 -0.05993878</leafValues>
     </_>
     <_>
      <internalNodes>1 2 558 -0.00016269466 0 -1 559 0.09794776 -2 -3 560 0.00010281075</internalNodes>
      <leafValues>-0.22632074 0.25825715 0.3046494 -0.15237418</leafValues>
     </_>
     <_>
      <internalNodes>1 2 561 -0.074236326 0 -1 562 -0.03826032 -2 -3 563 0.002225255</internalNodes>
      <leafValues>-0.7171762 0.49617225 0.021810744 -0.39135322</leafValues>
     </_>
     <_>
      <internalNodes>1 2 564 -0.001010301 0 -1 565 0.0060342774 -2 -3 566 0.20265089</internalNodes>
      <leafValues>-0.44012582 0.211067 0.009109088 0.4983872</leafValues>
     </_>
     <_>
      <internalNodes>1 2 567 -0.0006943345 0 -1 568 0.00037753023 -2 -3 569 -0.003361009</internalNodes>
      <leafValues>-0.17537977 -0.9321014 -0.46936837 0.056954123</leafValues>
     </_>
     <_>
      <internalNodes>1 2 570 -0.002552758 0 -1 571 -0.014016423 -2 -3 572 -0.008030653</internalNodes>
      <leafValues>0.6041716 0.043714534 -0.469087 -0.005315757</leafValues>
     </_>
     <_>
      <internalNodes>1 2 573 -0.0062577496 0 -1 574 0.024919726 -2 -3 575 -0.025625033</internalNodes>
      <leafValues>0.21136954 -0.57852274 -0.8003484 -0.03736675</leafValues>
     </_>
     <_>
      <internalNodes>1 2 351 0.0027123266 0 -1 576 0.15016156 -2 -3 577 -0.0089781005</internalNodes>
      <leafValues>-0.038817722 -1.6061077 1.060617 0.10907415</leafValues>
     </_>
     <_>
      <internalNodes>1 2 578 0.00035826553 0 -1 579 0.03535171 -2 -3 580 0.0062756278</internalNodes>
      <leafValues>0.10664716 -0.45819676 -0.24859071 0.54007214</leafValues>
     </_>
     <_>
      <internalNodes>1 2 581 -0.0061691487 0 -1 582 -0.00041467286 -2 -3 583 0.025864894</internalNodes>
      <leafValues>0.5553852 -0.17734161 -0.021205954 -0.28164056</leafValues>
     </_>
     <_>
      <internalNodes>1 2 584 -0.0121805705 0 -1 585 -0.02197015 -2 -3 586 -0.009933881</internalNodes>
      <leafValues>0.9954433 -0.87030584 0.3706878 -0.007231416</leafValues>
     </_>
     <_>
      <internalNodes>1 2 587 0.0050205532 0 -1 588 0.017328437 -2 -3 589 0.000170009</internalNodes>
      <leafValues>-0.041106075 -0.88991886 -0.08203653 0.3533544</leafValues>
     </_>
     <_>
      <internalNodes>1 2 590 0.0019967742 0 -1 591 0.2502789 -2 -3 592 0.037086844</internalNodes>
      <leafValues>-0.13801463 1.7743093 -0.032912243 0.32243887</leafValues>
     </_>
     <_>
      <internalNodes>1 2 593 0.0017496643 0 -1 594 0.041280996 -2 -3 595 0.01843042</internalNodes>
      <leafValues>-0.03743967 -0.6400989 0.00012890516 0.39513534</leafValues>
     </_>
     <_>
      <internalNodes>1 2 596 0.003272927 0 -1 597 -0.0003911948 -2 -3 598 -0.0011653525</internalNodes>
      <leafValues>0.16879809 -0.16950719 0.42771393 -0.15205382</leafValues>
     </_>
     <_>
      <internalNodes>1 2 599 -0.005561066 0 -1 600 -0.04138104 -2 -3 601 0.0012657433</internalNodes>
      <leafValues>-1.1504788 0.3857518 0.011912764 -0.21692008</leafValues>
     </_>
     <_>
      <internalNodes>1 2 602 0.0031335037 0 -1 603 -0.045267016 -2 -3 604 0.022755532</internalNodes>
      <leafValues>-0.8737835 -0.026815105 0.30483776 -0.63467634</leafValues>
     </_>
     <_>
      <internalNodes>1 2 605 6.936914e-05 0 -1 341 0.0017685879 -2 -3 606 -0.0091359485</internalNodes>
      <leafValues>-0.29584768 0.056760192 0.3528513 -0.0062602554</leafValues>
     </_>
     <_>
      <internalNodes>1 2 607 -0.001321403 0 -1 608 0.20110828 -2 -3 609 -0.0006442365</internalNodes>
      <leafValues>-0.14328781 -1.0276835 -0.2177539 0.088185824</leafValues>
     </_>
     <_>
      <internalNodes>1 2 610 0.0007969572 0 -1 611 0.049190693 -2 -3 612 0.18817529</internalNodes>
      <leafValues>0.07761287 -0.46487126 -0.29489547 0.30770448</leafValues>
     </_>
     <_>
      <internalNodes>1 2 613 -5.3298187e-05 0 -1 614 -0.0004912928 -2 -3 613 5.286916e-05</internalNodes>
      <leafValues>-0.10089428 0.2412821 -0.44113553 -0.0025055683</leafValues>
     </_>
     <_>
      <internalNodes>1 2 615 0.00391039 0 -1 616 -0.019724697 -2 -3 617 0.05681424</internalNodes>
      <leafValues>-0.25348186 0.060475655 -0.7928198 0.2924531</leafValues>
     </_>
     <_>
      <internalNodes>1 2 618 -0.04700905 0 -1 619 0.0024838708 -2 -3 620 -0.017634358</internalNodes>
      <leafValues>-0.5511979 0.31009 0.30539668 0.005877389</leafValues>
     </_>
     <_>
      <internalNodes>1 2 621 -0.010052947 0 -1 622 0.013432512 -2 -3 623 0.0022879248</internalNodes>
      <leafValues>-0.4654857 0.13296378 0.10738648 -0.31595114</leafValues>
     </_>
     <_>
      <internalNodes>1 2 624 0.0166261 0 -1 625 -0.060023367 -2 -3 626 0.02160744</internalNodes>
      <leafValues>-0.5723044 0.019523444 -1.3935965 0.45471123</leafValues>
     </_>
     <_>
      <internalNodes>1 2 627 0.0015575143 0 -1 628 -0.17127769 -2 -3 629 -0.026239872</internalNodes>
      <leafValues>-0.7759399 0.05503986 0.651845 -0.2854003</leafValues>
     </_>
     <_>
      <internalNodes>1 2 630 0.0031375608 0 -1 631 0.011887107 -2 -3 632 -0.0041399864</internalNodes>
      <leafValues>-0.15264064 0.096051864 0.38513488 -0.056129526</leafValues>
     </_>
     <_>
      <internalNodes>1 2 633 -0.09491517 0 -1 634 0.009840512 -2 -3 635 -0.058869608</internalNodes>
      <leafValues>-0.84263265 0.4525799 -0.48439395 0.038836423</leafValues>
     </_>
     <_>
      <internalNodes>1 2 636 0.024180058 0 -1 637 0.00047177752 -2 -3 638 -0.0048553213</internalNodes>
      <leafValues>0.07444804 -0.19693416 0.472471 -0.7383503</leafValues>
     </_>
     <_>
      <internalNodes>1 2 639 -0.04318044 0 -1 640 0.0789655 -2 -3 641 -0.024802733</internalNodes>
      <leafValues>-0.04142612 -1.1362263 -1.2553397 0.034738608</leafValues>
     </_>
     <_>
      <internalNodes>1 2 642 -0.0005635412 0 -1 643 0.00013970406 -2 -3 644 0.038268473</internalNodes>
      <leafValues>0.28127268 -0.1321312 -0.07223831 -1.4775605</leafValues>
     </_>
     <_>
      <internalNodes>1 2 645 0.011361839 0 -1 646 -0.004130627 -2 -3 647 -0.024555989</internalNodes>
      <leafValues>-0.5167378 0.024063902 0.8711948 -0.9052821</leafValues>
     </_>
     <_>
      <internalNodes>1 2 648 0.002820285 0 -1 649 -0.0031652683 -2 -3 650 -0.036014363</internalNodes>
      <leafValues>-0.25328964 0.0036981218 -0.12086009 0.3495481</leafValues>
     </_>
     <_>
      <internalNodes>1 2 651 -0.0041347053 0 -1 652 -0.000971147 -2 -3 653 0.000202864</internalNodes>
      <leafValues>-0.3851102 0.30669242 0.11133309 -0.20684989</leafValues>
     </_>
     <_>
      <internalNodes>1 2 654 0.04689112 0 -1 655 -0.010105219 -2 -3 656 0.09062877</internalNodes>
      <leafValues>-0.66989416 0.039407536 -0.59612286 0.613822</leafValues>
     </_>
     <_>
      <internalNodes>1 2 657 -0.0025505405 0 -1 658 -0.009274103 -2 -3 659 0.00081247214</internalNodes>
      <leafValues>-0.9051659 -0.16732885 0.099486776 -0.20967111</leafValues>
     </_>
     <_>
      <internalNodes>1 2 660 -0.0006031042 0 -1 661 -0.0021583356 -2 -3 662 0.012064699</internalNodes>
      <leafValues>0.4359877 -0.2727545 0.00707172 0.4010942</leafValues>
     </_>
     <_>
      <internalNodes>1 2 663 -0.013993565 0 -1 664 0.001225885 -2 -3 665 -0.0010385578</internalNodes>
      <leafValues>0.5230639 -0.48300678 0.14227563 -0.12508018</leafValues>
     </_>
     <_>
      <internalNodes>1 2 666 -0.00015072573 0 -1 667 0.004829965 -2 -3 668 -0.042834092</internalNodes>
      <leafValues>-0.03699 0.50699544 -0.65846145 -0.03371117</leafValues>
     </_>
     <_>
      <internalNodes>1 2 669 0.09384757 0 -1 670 -0.091679156 -2 -3 671 0.0014511194</internalNodes>
      <leafValues>-0.874146 0.010494611 -1.5696994 -4.0</leafValues>
     </_>
     <_>
      <internalNodes>1 2 672 -0.0034254487 0 -1 673 -0.03160294 -2 -3 674 0.0049508763</internalNodes>
      <leafValues>-0.9924644 0.2954417 -0.22428921 0.014854362</leafValues>
     </_>
     <_>
      <internalNodes>1 2 675 -0.0076616528 0 -1 676 -0.007891305 -2 -3 677 0.012354558</internalNodes>
      <leafValues>0.66373795 -1.1925108 0.02556933 -1.0765296</leafValues>
     </_>
     <_>
      <internalNodes>1 2 678 0.0037771887 0 -1 679 -0.012690303 -2 -3 680 0.006067279</internalNodes>
      <leafValues>-0.29709768 0.029642705 -1.3864187 0.5811888</leafValues>
     </_>
     <_>
      <internalNodes>1 2 681 -0.002657909 0 -1 682 0.02479636 -2 -3 683 0.0012604189</internalNodes>
      <leafValues>-0.22945951 -1.3040733 0.059598032 -0.28891608</leafValues>
     </_>
     <_>
      <internalNodes>1 2 684 -0.011709312 0 -1 685 -0.02207224 -2 -3 686 0.08983964</internalNodes>
      <leafValues>-1.0056503 -0.045624726 0.038629927 -0.7218045</leafValues>
     </_>
     <_>
      <internalNodes>1 2 687 0.09436326 0 -1 688 0.10794787 -2 -3 689 -0.011456691</internalNodes>
      <leafValues>-0.008623739 -0.5808875 -0.19652228 0.7472736</leafValues>
     </_>
     <_>
      <internalNodes>1 2 690 0.009769716 0 -1 691 -0.0028600842 -2 -3 692 0.0002439971</internalNodes>
      <leafValues>0.118967235 -0.13729823 0.39275482 -0.10635161</leafValues>
     </_>
     <_>
      <internalNodes>1 2 693 -0.023773633 0 -1 694 0.0025557731 -2 -3 695 0.0040438697</internalNodes>
      <leafValues>-0.4856559 0.8676347 -0.045539714 0.1607222</leafValues>
     </_>
     <_>
      <internalNodes>1 2 696 -0.007156277 0 -1 697 -0.08052714 -2 -3 698 -0.01146769</internalNodes>
      <leafValues>-1.4574324 0.30959073 -0.99426967 -0.03643764</leafValues>
     </_>
     <_>
      <internalNodes>1 2 699 0.0039403276 0 -1 700 -0.0022623644 -2 -3 701 0.0070147915</internalNodes>
      <leafValues>-1.1522231 -0.046421997 0.099780984 0.7693268</leafValues>
     </_>
     <_>
      <internalNodes>1 2 702 -0.0002227948 0 -1 567 0.0010395126 -2 -3 703 -0.0012449154</internalNodes>
      <leafValues>0.15061897 -0.4313544 0.12452858 -0.24544062</leafValues>
     </_>
    </weakClassifiers>
   </_>
  </stages>
  <features>
   <_>
    <rects>
     <_>5 3 5 15 -1.0</_>
     <_>5 8 5 5 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 0 16 17 -1.0</_>
     <_>8 0 8 17 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 0 12 17 -1.0</_>
     <_>7 0 6 17 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>11 9 4 3 -1.0</_>
     <_>11 10 4 1 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>14 10 2 1 -1.0</_>
     <_>15 10 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 6 13 8 -1.0</_>
     <_>5 10 13 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 0 5 12 -1.0</_>
     <_>3 6 5 6 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 2 11 9 -1.0</_>
     <_>5 5 11 3 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 2 8 14 -1.0</_>
     <_>6 2 4 14 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 3 10 4 -1.0</_>
     <_>7 3 5 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 10 10 4 -1.0</_>
     <_>15 10 5 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>13 7 4 7 -1.0</_>
     <_>15 7 2 7 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 11 3 3 -1.0</_>
     <_>6 12 1 1 9.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 9 1 4 -1.0</_>
     <_>5 10 1 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 10 3 3 -1.0</_>
     <_>6 11 1 1 9.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>14 2 6 11 -1.0</_>
     <_>16 2 2 11 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 0 3 1 -1.0</_>
     <_>7 0 1 1 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>14 3 4 10 -1.0</_>
     <_>16 3 2 10 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 10 5 3 -1.0</_>
     <_>10 11 5 1 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 8 5 3 -1.0</_>
     <_>10 9 5 1 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 11 2 3 -1.0</_>
     <_>5 12 2 1 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 15 6 4 -1.0</_>
     <_>3 15 3 2 2.0</_>
     <_>6 17 3 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 11 2 4 -1.0</_>
     <_>5 12 2 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 12 6 5 -1.0</_>
     <_>13 12 3 5 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 10 1 3 -1.0</_>
     <_>6 11 1 1 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 3 6 12 -1.0</_>
     <_>4 3 3 12 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 7 2 12 -1.0</_>
     <_>0 7 1 6 2.0</_>
     <_>1 13 1 6 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 5 1 12 -1.0</_>
     <_>8 11 1 6 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 3 2 14 -1.0</_>
     <_>10 10 2 7 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 10 4 10 -1.0</_>
     <_>0 15 4 5 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 0 3 9 -1.0</_>
     <_>10 3 3 3 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 0 3 2 -1.0</_>
     <_>8 0 1 2 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 7 12 3 -1.0</_>
     <_>5 7 4 3 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 17 10 2 -1.0</_>
     <_>4 17 5 1 2.0</_>
     <_>9 18 5 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 12 2 4 -1.0</_>
     <_>6 13 2 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 15 8 5 -1.0</_>
     <_>3 15 4 5 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 0 3 2 -1.0</_>
     <_>7 0 1 2 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 11 3 6 -1.0</_>
     <_>7 11 1 6 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 0 3 3 -1.0</_>
     <_>7 0 1 3 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 0 2 13 -1.0</_>
     <_>7 0 1 13 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 4 9 6 -1.0</_>
     <_>4 4 3 6 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 3 3 10 -1.0</_>
     <_>8 3 1 10 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 7 4 5 -1.0</_>
     <_>11 7 2 5 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 1 3 12 -1.0</_>
     <_>8 1 1 12 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>14 7 2 10 -1.0</_>
     <_>15 7 1 10 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>11 6 3 4 -1.0</_>
     <_>11 7 3 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>11 4 5 3 -1.0</_>
     <_>11 5 5 1 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>13 8 6 1 -1.0</_>
     <_>16 8 3 1 2.0</_>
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
     <_>10 3 4 5 -1.0</_>
     <_>12 3 2 5 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>11 9 6 6 -1.0</_>
     <_>14 9 3 6 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 14 3 2 -1.0</_>
     <_>5 15 3 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 13 8 3 -1.0</_>
     <_>2 14 8 1 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>15 0 3 3 -1.0</_>
     <_>15 1 3 1 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 0 3 5 -1.0</_>
     <_>6 0 1 5 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 5 2 3 -1.0</_>
     <_>10 6 2 1 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 0 13 4 -1.0</_>
     <_>3 2 13 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 0 3 6 -1.0</_>
     <_>10 0 1 6 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 12 3 3 -1.0</_>
     <_>6 13 1 1 9.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 2 14 9 -1.0</_>
     <_>7 2 7 9 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 8 4 3 -1.0</_>
     <_>4 9 4 1 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 1 2 10 -1.0</_>
     <_>8 1 1 5 2.0</_>
     <_>9 6 1 5 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 14 3 4 -1.0</_>
     <_>6 16 3 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 8 6 4 -1.0</_>
     <_>8 9 6 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>11 6 1 4 -1.0</_>
     <_>11 7 1 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 6 6 8 -1.0</_>
     <_>10 10 6 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 18 6 2 -1.0</_>
     <_>2 19 6 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 18 10 2 -1.0</_>
     <_>4 18 5 1 2.0</_>
     <_>9 19 5 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 16 10 2 -1.0</_>
     <_>11 16 5 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 8 1 3 -1.0</_>
     <_>5 9 1 1 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 11 3 6 -1.0</_>
     <_>7 13 3 2 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>14 2 2 12 -1.0</_>
     <_>14 2 1 6 2.0</_>
     <_>15 8 1 6 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>12 11 3 3 -1.0</_>
     <_>12 12 3 1 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>13 12 2 2 -1.0</_>
     <_>14 12 1 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 9 15 5 -1.0</_>
     <_>6 9 5 5 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 11 3 3 -1.0</_>
     <_>5 12 1 1 9.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 7 2 10 -1.0</_>
     <_>3 12 2 5 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>13 9 3 5 -1.0</_>
     <_>14 9 1 5 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>19 1 1 6 -1.0</_>
     <_>19 3 1 2 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 0 3 1 -1.0</_>
     <_>11 0 1 1 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 12 2 3 -1.0</_>
     <_>6 13 2 1 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 4 10 9 -1.0</_>
     <_>7 4 5 9 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 8 15 6 -1.0</_>
     <_>7 10 5 2 9.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>13 9 2 8 -1.0</_>
     <_>13 9 1 4 2.0</_>
     <_>14 13 1 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 10 15 6 -1.0</_>
     <_>10 10 5 6 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 0 10 6 -1.0</_>
     <_>10 0 5 3 2.0</_>
     <_>15 3 5 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 17 1 3 -1.0</_>
     <_>8 18 1 1 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 12 13 8 -1.0</_>
     <_>4 16 13 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 12 4 8 -1.0</_>
     <_>7 16 4 4 2.0</_>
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
     <_>8 1 4 4 -1.0</_>
     <_>9 1 2 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>15 4 4 4 -1.0</_>
     <_>17 4 2 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 11 1 3 -1.0</_>
     <_>8 12 1 1 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 16 12 3 -1.0</_>
     <_>0 17 12 1 3.0</_>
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
     <_>14 1 3 3 -1.0</_>
     <_>14 2 3 1 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>13 3 6 10 -1.0</_>
     <_>15 3 2 10 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 6 7 4 -1.0</_>
     <_>10 7 7 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 10 5 4 -1.0</_>
     <_>9 12 5 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 7 3 3 -1.0</_>
     <_>10 8 3 1 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 9 1 3 -1.0</_>
     <_>6 10 1 1 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 8 7 8 -1.0</_>
     <_>2 12 7 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 4 3 12 -1.0</_>
     <_>10 10 3 6 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>17 4 3 3 -1.0</_>
     <_>17 5 3 1 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 8 2 12 -1.0</_>
     <_>8 8 1 12 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>14 5 2 10 -1.0</_>
     <_>14 5 1 5 2.0</_>
     <_>15 10 1 5 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>11 3 4 3 -1.0</_>
     <_>11 4 4 1 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 5 6 3 -1.0</_>
     <_>9 6 6 1 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>14 0 6 8 -1.0</_>
     <_>14 4 6 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 12 3 4 -1.0</_>
     <_>8 12 1 4 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>13 5 6 14 -1.0</_>
     <_>13 5 3 7 2.0</_>
     <_>16 12 3 7 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 0 4 1 -1.0</_>
     <_>6 0 2 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 5 6 5 -1.0</_>
     <_>6 5 2 5 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>11 7 4 5 -1.0</_>
     <_>12 7 2 5 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 6 6 4 -1.0</_>
     <_>12 6 2 4 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 5 8 15 -1.0</_>
     <_>4 5 4 15 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 4 3 7 -1.0</_>
     <_>9 4 1 7 3.0</_>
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
     <_>14 9 3 4 -1.0</_>
     <_>15 9 1 4 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 9 8 10 -1.0</_>
     <_>9 14 8 5 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 5 11 12 -1.0</_>
     <_>9 9 11 4 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>14 3 6 4 -1.0</_>
     <_>17 3 3 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>15 1 4 5 -1.0</_>
     <_>17 1 2 5 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>18 8 2 4 -1.0</_>
     <_>19 8 1 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 10 1 3 -1.0</_>
     <_>5 11 1 1 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 7 10 8 -1.0</_>
     <_>2 11 10 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 11 3 3 -1.0</_>
     <_>4 12 1 1 9.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 1 8 2 -1.0</_>
     <_>10 1 4 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 0 16 1 -1.0</_>
     <_>4 0 8 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>12 0 3 2 -1.0</_>
     <_>12 1 3 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 6 4 3 -1.0</_>
     <_>8 6 2 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 6 6 4 -1.0</_>
     <_>9 6 2 4 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 8 12 8 -1.0</_>
     <_>3 8 6 8 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 17 8 2 -1.0</_>
     <_>12 17 4 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 6 7 3 -1.0</_>
     <_>0 7 7 1 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 9 6 5 -1.0</_>
     <_>11 9 3 5 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 4 4 10 -1.0</_>
     <_>0 4 2 5 2.0</_>
     <_>2 9 2 5 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 8 4 7 -1.0</_>
     <_>2 8 2 7 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 3 2 9 -1.0</_>
     <_>6 3 1 9 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 3 3 1 -1.0</_>
     <_>7 3 1 1 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 12 3 3 -1.0</_>
     <_>5 13 1 1 9.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 0 3 16 -1.0</_>
     <_>5 4 3 8 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 7 3 2 -1.0</_>
     <_>9 7 1 2 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 4 4 7 -1.0</_>
     <_>5 4 2 7 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 0 3 10 -1.0</_>
     <_>10 0 1 10 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 12 6 3 -1.0</_>
     <_>3 13 6 1 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 10 15 4 -1.0</_>
     <_>5 10 5 4 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 12 1 4 -1.0</_>
     <_>7 14 1 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 6 6 6 -1.0</_>
     <_>9 8 6 2 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>12 7 2 4 -1.0</_>
     <_>12 8 2 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>11 1 1 15 -1.0</_>
     <_>11 6 1 5 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 4 6 10 -1.0</_>
     <_>10 9 6 5 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>14 0 2 3 -1.0</_>
     <_>15 0 1 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 1 6 1 -1.0</_>
     <_>4 1 3 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>17 12 3 1 -1.0</_>
     <_>18 12 1 1 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 2 9 2 -1.0</_>
     <_>10 2 3 2 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>16 5 4 3 -1.0</_>
     <_>16 6 4 1 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 0 12 2 -1.0</_>
     <_>9 0 4 2 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 9 8 4 -1.0</_>
     <_>11 9 4 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>12 0 2 6 -1.0</_>
     <_>12 2 2 2 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>11 6 2 7 -1.0</_>
     <_>12 6 1 7 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 2 9 6 -1.0</_>
     <_>6 2 3 6 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>12 10 3 1 -1.0</_>
     <_>13 10 1 1 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 3 8 6 -1.0</_>
     <_>0 6 8 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 1 9 12 -1.0</_>
     <_>1 5 9 4 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 1 9 16 -1.0</_>
     <_>2 9 9 8 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 0 3 6 -1.0</_>
     <_>11 0 1 6 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 0 2 18 -1.0</_>
     <_>4 0 1 9 2.0</_>
     <_>5 9 1 9 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>11 12 4 2 -1.0</_>
     <_>11 12 2 1 2.0</_>
     <_>13 13 2 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 11 3 3 -1.0</_>
     <_>7 12 1 1 9.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>13 4 4 13 -1.0</_>
     <_>15 4 2 13 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 14 8 4 -1.0</_>
     <_>6 14 4 2 2.0</_>
     <_>10 16 4 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>14 9 2 4 -1.0</_>
     <_>14 9 1 2 2.0</_>
     <_>15 11 1 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>13 8 4 4 -1.0</_>
     <_>13 9 4 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 10 4 10 -1.0</_>
     <_>4 10 2 5 2.0</_>
     <_>6 15 2 5 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 6 4 8 -1.0</_>
     <_>6 10 4 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 1 2 4 -1.0</_>
     <_>6 3 2 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 4 3 1 -1.0</_>
     <_>9 4 1 1 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>19 2 1 4 -1.0</_>
     <_>19 4 1 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>11 5 3 8 -1.0</_>
     <_>12 5 1 8 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 0 3 3 -1.0</_>
     <_>0 1 3 1 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 0 4 1 -1.0</_>
     <_>5 0 2 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 1 10 4 -1.0</_>
     <_>4 3 10 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 0 3 3 -1.0</_>
     <_>4 1 3 1 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 1 14 12 -1.0</_>
     <_>4 1 7 6 2.0</_>
     <_>11 7 7 6 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>14 10 1 6 -1.0</_>
     <_>14 13 1 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 7 11 3 -1.0</_>
     <_>2 8 11 1 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>14 0 6 9 -1.0</_>
     <_>16 0 2 9 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>17 6 3 8 -1.0</_>
     <_>18 6 1 8 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>18 3 1 6 -1.0</_>
     <_>18 6 1 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 7 4 4 -1.0</_>
     <_>10 7 2 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 0 1 18 -1.0</_>
     <_>10 6 1 6 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>12 7 6 6 -1.0</_>
     <_>15 7 3 6 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 0 3 18 -1.0</_>
     <_>11 0 1 18 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>13 3 4 10 -1.0</_>
     <_>14 3 2 10 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 9 4 3 -1.0</_>
     <_>3 10 4 1 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 18 1 2 -1.0</_>
     <_>9 19 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 4 2 10 -1.0</_>
     <_>0 4 1 5 2.0</_>
     <_>1 9 1 5 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 16 8 4 -1.0</_>
     <_>5 17 8 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 17 19 3 -1.0</_>
     <_>1 18 19 1 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>15 3 4 2 -1.0</_>
     <_>16 3 2 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>16 2 1 3 -1.0</_>
     <_>16 3 1 1 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 4 3 8 -1.0</_>
     <_>1 4 1 8 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 3 16 2 -1.0</_>
     <_>5 3 8 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>16 14 4 1 -1.0</_>
     <_>18 14 2 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 1 18 17 -1.0</_>
     <_>9 1 9 17 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 9 3 2 -1.0</_>
     <_>1 9 1 2 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 4 6 6 -1.0</_>
     <_>7 4 2 6 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 4 6 6 -1.0</_>
     <_>6 7 6 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 5 1 3 -1.0</_>
     <_>4 6 1 1 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 12 1 2 -1.0</_>
     <_>5 13 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 6 14 11 -1.0</_>
     <_>7 6 7 11 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 11 12 9 -1.0</_>
     <_>4 14 12 3 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 10 3 1 -1.0</_>
     <_>8 10 1 1 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 3 12 12 -1.0</_>
     <_>4 3 6 6 2.0</_>
     <_>10 9 6 6 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 6 6 9 -1.0</_>
     <_>6 9 6 3 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 13 3 6 -1.0</_>
     <_>5 16 3 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 6 12 8 -1.0</_>
     <_>2 6 6 4 2.0</_>
     <_>8 10 6 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>17 13 2 2 -1.0</_>
     <_>18 13 1 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 15 16 2 -1.0</_>
     <_>1 15 8 1 2.0</_>
     <_>9 16 8 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>11 16 1 4 -1.0</_>
     <_>11 18 1 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>11 5 4 3 -1.0</_>
     <_>11 6 4 1 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 1 4 1 -1.0</_>
     <_>7 1 2 1 2.0</_>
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
     <_>15 0 4 2 -1.0</_>
     <_>15 1 4 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>14 0 2 10 -1.0</_>
     <_>14 5 2 5 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>15 0 4 3 -1.0</_>
     <_>17 0 2 3 2.0</_>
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
     <_>3 18 10 1 -1.0</_>
     <_>8 18 5 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 11 8 9 -1.0</_>
     <_>7 14 8 3 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 10 15 8 -1.0</_>
     <_>0 12 15 4 2.0</_>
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
     <_>1 16 6 4 -1.0</_>
     <_>4 16 3 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>13 11 3 2 -1.0</_>
     <_>14 11 1 2 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>11 9 2 5 -1.0</_>
     <_>12 9 1 5 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>12 13 4 2 -1.0</_>
     <_>13 13 2 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 5 2 2 -1.0</_>
     <_>10 5 1 1 2.0</_>
     <_>11 6 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 17 18 2 -1.0</_>
     <_>0 17 9 1 2.0</_>
     <_>9 18 9 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 0 4 1 -1.0</_>
     <_>8 0 2 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 15 6 4 -1.0</_>
     <_>0 15 3 2 2.0</_>
     <_>3 17 3 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 15 4 3 -1.0</_>
     <_>3 15 2 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 11 4 6 -1.0</_>
     <_>1 14 4 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>13 12 2 3 -1.0</_>
     <_>13 13 2 1 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 12 1 3 -1.0</_>
     <_>7 13 1 1 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>14 14 6 1 -1.0</_>
     <_>17 14 3 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 14 6 1 -1.0</_>
     <_>3 14 3 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 3 9 7 -1.0</_>
     <_>3 3 3 7 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>17 1 1 4 -1.0</_>
     <_>17 3 1 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 7 9 2 -1.0</_>
     <_>6 8 9 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 9 7 6 -1.0</_>
     <_>7 11 7 2 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>12 0 3 13 -1.0</_>
     <_>13 0 1 13 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 11 3 7 -1.0</_>
     <_>8 11 1 7 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 13 1 3 -1.0</_>
     <_>5 14 1 1 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 3 16 8 -1.0</_>
     <_>4 3 8 4 2.0</_>
     <_>12 7 8 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 10 9 5 -1.0</_>
     <_>4 10 3 5 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 0 3 1 -1.0</_>
     <_>6 0 1 1 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 16 5 4 -1.0</_>
     <_>7 18 5 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 0 6 6 -1.0</_>
     <_>7 2 6 2 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 6 4 4 -1.0</_>
     <_>10 6 2 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 0 10 4 -1.0</_>
     <_>6 2 10 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 1 5 15 -1.0</_>
     <_>6 6 5 5 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>18 6 2 3 -1.0</_>
     <_>18 7 2 1 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 3 2 3 -1.0</_>
     <_>5 3 1 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 1 18 4 -1.0</_>
     <_>7 1 6 4 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>12 11 4 3 -1.0</_>
     <_>12 12 4 1 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 0 3 2 -1.0</_>
     <_>3 0 1 2 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 14 3 1 -1.0</_>
     <_>6 14 1 1 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>12 9 5 3 -1.0</_>
     <_>12 10 5 1 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 4 4 9 -1.0</_>
     <_>5 7 4 3 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 0 6 9 -1.0</_>
     <_>6 3 6 3 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 0 1 3 -1.0</_>
     <_>8 1 1 1 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>13 3 6 15 -1.0</_>
     <_>15 3 2 15 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 11 14 4 -1.0</_>
     <_>3 12 14 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 0 12 1 -1.0</_>
     <_>7 0 4 1 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 9 5 3 -1.0</_>
     <_>10 10 5 1 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 1 3 1 -1.0</_>
     <_>10 1 1 1 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 2 6 4 -1.0</_>
     <_>11 2 3 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 7 1 3 -1.0</_>
     <_>7 8 1 1 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>11 0 3 7 -1.0</_>
     <_>12 0 1 7 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 4 4 16 -1.0</_>
     <_>4 4 2 8 2.0</_>
     <_>6 12 2 8 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>11 3 3 13 -1.0</_>
     <_>12 3 1 13 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>12 0 3 17 -1.0</_>
     <_>13 0 1 17 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 13 3 2 -1.0</_>
     <_>1 14 3 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 15 6 3 -1.0</_>
     <_>5 16 2 1 9.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 7 6 12 -1.0</_>
     <_>8 11 6 4 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 7 10 12 -1.0</_>
     <_>9 11 10 4 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>16 8 2 3 -1.0</_>
     <_>16 9 2 1 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>13 7 4 4 -1.0</_>
     <_>13 7 2 2 2.0</_>
     <_>15 9 2 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 6 2 6 -1.0</_>
     <_>2 8 2 2 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 16 6 4 -1.0</_>
     <_>9 16 3 2 2.0</_>
     <_>12 18 3 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>15 6 5 3 -1.0</_>
     <_>15 7 5 1 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 0 6 16 -1.0</_>
     <_>7 0 2 16 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 12 1 3 -1.0</_>
     <_>5 13 1 1 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 4 6 3 -1.0</_>
     <_>2 5 6 1 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>11 7 3 4 -1.0</_>
     <_>11 8 3 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 12 12 8 -1.0</_>
     <_>6 12 6 8 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 9 1 3 -1.0</_>
     <_>4 10 1 1 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 3 4 12 -1.0</_>
     <_>1 7 4 4 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>16 0 4 8 -1.0</_>
     <_>17 0 2 8 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 0 2 1 -1.0</_>
     <_>8 0 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 13 2 2 -1.0</_>
     <_>4 14 2 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>17 3 1 3 -1.0</_>
     <_>17 4 1 1 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>16 1 4 11 -1.0</_>
     <_>17 1 2 11 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>11 4 8 13 -1.0</_>
     <_>13 4 4 13 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>18 0 2 18 -1.0</_>
     <_>18 9 2 9 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 5 3 12 -1.0</_>
     <_>10 9 1 4 9.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 15 1 2 -1.0</_>
     <_>6 16 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>11 11 3 3 -1.0</_>
     <_>12 11 1 3 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 9 9 3 -1.0</_>
     <_>9 10 9 1 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 10 7 3 -1.0</_>
     <_>10 11 7 1 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 5 17 12 -1.0</_>
     <_>1 9 17 4 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 0 6 10 -1.0</_>
     <_>3 0 3 10 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>17 11 3 3 -1.0</_>
     <_>18 12 1 1 9.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 3 4 6 -1.0</_>
     <_>8 3 2 3 2.0</_>
     <_>10 6 2 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>12 2 3 9 -1.0</_>
     <_>13 2 1 9 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 6 8 4 -1.0</_>
     <_>11 6 4 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 5 4 10 -1.0</_>
     <_>10 5 2 10 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 18 2 2 -1.0</_>
     <_>7 19 2 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 17 3 3 -1.0</_>
     <_>5 18 1 1 9.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>12 13 3 2 -1.0</_>
     <_>13 13 1 2 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>11 1 2 15 -1.0</_>
     <_>11 6 2 5 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 13 5 3 -1.0</_>
     <_>8 14 5 1 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>13 10 2 6 -1.0</_>
     <_>13 12 2 2 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 0 4 20 -1.0</_>
     <_>0 0 2 10 2.0</_>
     <_>2 10 2 10 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 9 2 6 -1.0</_>
     <_>0 12 2 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 0 1 12 -1.0</_>
     <_>1 3 1 6 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 6 1 3 -1.0</_>
     <_>6 7 1 1 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 1 6 18 -1.0</_>
     <_>2 1 2 18 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>15 8 2 2 -1.0</_>
     <_>15 8 1 1 2.0</_>
     <_>16 9 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>14 1 6 3 -1.0</_>
     <_>14 2 6 1 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>15 8 4 3 -1.0</_>
     <_>17 8 2 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 3 8 1 -1.0</_>
     <_>10 3 4 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 0 4 8 -1.0</_>
     <_>4 4 4 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 2 10 2 -1.0</_>
     <_>6 2 5 1 2.0</_>
     <_>11 3 5 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 11 2 6 -1.0</_>
     <_>9 14 2 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 2 6 18 -1.0</_>
     <_>3 2 3 9 2.0</_>
     <_>6 11 3 9 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>12 8 2 10 -1.0</_>
     <_>13 8 1 10 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 0 9 1 -1.0</_>
     <_>8 0 3 1 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 1 16 2 -1.0</_>
     <_>2 2 16 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 3 6 6 -1.0</_>
     <_>5 3 2 6 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 4 2 6 -1.0</_>
     <_>1 4 1 6 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 7 4 3 -1.0</_>
     <_>8 7 2 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>14 7 2 4 -1.0</_>
     <_>14 7 1 2 2.0</_>
     <_>15 9 1 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 0 6 20 -1.0</_>
     <_>4 0 2 20 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 5 4 8 -1.0</_>
     <_>8 5 2 4 2.0</_>
     <_>10 9 2 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>13 0 3 18 -1.0</_>
     <_>14 0 1 18 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 5 6 12 -1.0</_>
     <_>3 5 3 6 2.0</_>
     <_>6 11 3 6 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 9 3 3 -1.0</_>
     <_>7 10 1 1 9.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>17 14 3 3 -1.0</_>
     <_>18 14 1 3 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 5 4 4 -1.0</_>
     <_>10 5 2 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 7 3 6 -1.0</_>
     <_>2 7 1 6 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>11 12 3 3 -1.0</_>
     <_>11 13 3 1 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 8 3 3 -1.0</_>
     <_>5 9 1 1 9.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>19 1 1 4 -1.0</_>
     <_>19 2 1 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 2 8 7 -1.0</_>
     <_>11 2 4 7 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 11 3 3 -1.0</_>
     <_>11 11 1 3 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>18 11 2 2 -1.0</_>
     <_>19 11 1 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 15 9 4 -1.0</_>
     <_>13 15 3 4 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 19 2 1 -1.0</_>
     <_>7 19 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 1 12 6 -1.0</_>
     <_>6 3 4 2 9.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 12 2 8 -1.0</_>
     <_>8 14 2 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 3 2 2 -1.0</_>
     <_>10 3 1 1 2.0</_>
     <_>11 4 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 5 3 11 -1.0</_>
     <_>10 5 1 11 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 3 12 12 -1.0</_>
     <_>9 7 4 4 9.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 0 8 1 -1.0</_>
     <_>9 0 4 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>13 2 6 1 -1.0</_>
     <_>16 2 3 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>12 0 2 3 -1.0</_>
     <_>12 1 2 1 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 11 1 6 -1.0</_>
     <_>9 14 1 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 4 3 6 -1.0</_>
     <_>7 4 1 6 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 1 3 12 -1.0</_>
     <_>4 4 3 6 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>11 5 3 10 -1.0</_>
     <_>12 5 1 10 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 8 8 5 -1.0</_>
     <_>9 8 4 5 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 4 2 4 -1.0</_>
     <_>8 4 1 2 2.0</_>
     <_>9 6 1 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 6 4 4 -1.0</_>
     <_>8 6 2 2 2.0</_>
     <_>10 8 2 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 11 10 4 -1.0</_>
     <_>4 11 5 2 2.0</_>
     <_>9 13 5 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 10 9 3 -1.0</_>
     <_>8 11 9 1 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 4 20 2 -1.0</_>
     <_>5 4 10 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 0 9 15 -1.0</_>
     <_>3 5 3 5 9.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 15 20 3 -1.0</_>
     <_>0 16 20 1 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 5 1 2 -1.0</_>
     <_>5 6 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 19 6 1 -1.0</_>
     <_>4 19 3 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 4 3 6 -1.0</_>
     <_>5 6 3 2 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 16 19 3 -1.0</_>
     <_>1 17 19 1 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 1 3 4 -1.0</_>
     <_>11 1 1 4 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 5 10 5 -1.0</_>
     <_>13 5 5 5 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 14 3 3 -1.0</_>
     <_>5 15 1 1 9.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>14 6 4 13 -1.0</_>
     <_>15 6 2 13 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>12 12 2 4 -1.0</_>
     <_>13 12 1 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 12 7 3 -1.0</_>
     <_>8 13 7 1 3.0</_>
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
     <_>0 0 18 4 -1.0</_>
     <_>0 0 9 2 2.0</_>
     <_>9 2 9 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>11 3 2 12 -1.0</_>
     <_>11 6 2 6 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 3 5 12 -1.0</_>
     <_>4 9 5 6 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 1 6 8 -1.0</_>
     <_>7 1 2 8 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 5 4 2 -1.0</_>
     <_>0 5 2 1 2.0</_>
     <_>2 6 2 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 0 12 1 -1.0</_>
     <_>6 0 4 1 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 13 10 4 -1.0</_>
     <_>6 14 10 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 13 8 5 -1.0</_>
     <_>6 13 4 5 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 5 18 14 -1.0</_>
     <_>11 5 9 14 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 5 19 3 -1.0</_>
     <_>1 6 19 1 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 0 2 2 -1.0</_>
     <_>4 0 1 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 0 7 4 -1.0</_>
     <_>2 1 7 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 4 9 5 -1.0</_>
     <_>5 4 3 5 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 1 10 1 -1.0</_>
     <_>15 1 5 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>18 12 2 2 -1.0</_>
     <_>19 12 1 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>12 4 8 2 -1.0</_>
     <_>16 4 4 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>11 0 4 14 -1.0</_>
     <_>11 0 2 7 2.0</_>
     <_>13 7 2 7 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 5 3 1 -1.0</_>
     <_>9 5 1 1 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 1 8 19 -1.0</_>
     <_>5 1 4 19 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 8 8 6 -1.0</_>
     <_>8 8 4 3 2.0</_>
     <_>12 11 4 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 14 1 4 -1.0</_>
     <_>7 16 1 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 13 1 2 -1.0</_>
     <_>3 14 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 4 6 5 -1.0</_>
     <_>10 4 3 5 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 3 1 4 -1.0</_>
     <_>1 5 1 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 5 8 12 -1.0</_>
     <_>3 5 4 6 2.0</_>
     <_>7 11 4 6 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 0 5 15 -1.0</_>
     <_>2 5 5 5 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 11 8 8 -1.0</_>
     <_>10 11 4 4 2.0</_>
     <_>14 15 4 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 7 5 6 -1.0</_>
     <_>10 10 5 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 7 8 12 -1.0</_>
     <_>4 10 8 6 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 9 16 2 -1.0</_>
     <_>8 9 8 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 4 3 1 -1.0</_>
     <_>8 4 1 1 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>13 12 2 2 -1.0</_>
     <_>13 12 1 1 2.0</_>
     <_>14 13 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 3 3 2 -1.0</_>
     <_>10 3 1 2 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>11 0 8 10 -1.0</_>
     <_>15 0 4 10 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 5 3 3 -1.0</_>
     <_>2 5 1 3 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 17 3 3 -1.0</_>
     <_>0 18 3 1 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 13 3 6 -1.0</_>
     <_>1 15 1 2 9.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 13 2 6 -1.0</_>
     <_>2 16 2 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 14 2 6 -1.0</_>
     <_>9 16 2 2 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 18 4 2 -1.0</_>
     <_>6 18 2 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 16 6 2 -1.0</_>
     <_>4 17 6 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>12 9 6 6 -1.0</_>
     <_>14 9 2 6 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 8 14 11 -1.0</_>
     <_>13 8 7 11 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>12 10 3 3 -1.0</_>
     <_>13 10 1 3 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 3 8 3 -1.0</_>
     <_>0 4 8 1 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>12 8 3 5 -1.0</_>
     <_>13 8 1 5 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 14 9 4 -1.0</_>
     <_>7 14 3 4 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 6 6 8 -1.0</_>
     <_>11 6 3 8 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 11 12 2 -1.0</_>
     <_>2 12 12 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 0 2 20 -1.0</_>
     <_>9 10 2 10 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>11 16 4 4 -1.0</_>
     <_>11 16 2 2 2.0</_>
     <_>13 18 2 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 0 16 11 -1.0</_>
     <_>10 0 8 11 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>11 8 3 9 -1.0</_>
     <_>12 11 1 3 9.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>18 7 2 13 -1.0</_>
     <_>19 7 1 13 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>13 4 2 6 -1.0</_>
     <_>13 6 2 2 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 8 4 2 -1.0</_>
     <_>7 8 2 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 6 7 3 -1.0</_>
     <_>9 7 7 1 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>11 4 1 4 -1.0</_>
     <_>11 6 1 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 9 12 1 -1.0</_>
     <_>10 9 4 1 3.0</_>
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
     <_>4 5 8 3 -1.0</_>
     <_>6 5 4 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 14 14 6 -1.0</_>
     <_>1 16 14 2 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 4 6 2 -1.0</_>
     <_>9 4 3 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 8 13 4 -1.0</_>
     <_>0 10 13 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>12 3 8 3 -1.0</_>
     <_>12 4 8 1 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>12 2 7 12 -1.0</_>
     <_>12 8 7 6 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>15 1 4 9 -1.0</_>
     <_>16 1 2 9 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>11 9 3 3 -1.0</_>
     <_>11 10 3 1 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 5 6 3 -1.0</_>
     <_>8 6 2 1 9.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 8 8 8 -1.0</_>
     <_>4 8 4 4 2.0</_>
     <_>8 12 4 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 6 3 7 -1.0</_>
     <_>9 6 1 7 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 11 2 2 -1.0</_>
     <_>2 11 1 1 2.0</_>
     <_>3 12 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 10 1 9 -1.0</_>
     <_>7 13 1 3 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 14 6 3 -1.0</_>
     <_>3 15 6 1 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 3 2 6 -1.0</_>
     <_>1 5 2 2 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 13 3 5 -1.0</_>
     <_>7 13 1 5 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 1 4 10 -1.0</_>
     <_>5 1 2 5 2.0</_>
     <_>7 6 2 5 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 4 4 3 -1.0</_>
     <_>10 5 4 1 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 1 16 6 -1.0</_>
     <_>2 3 16 2 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 3 12 12 -1.0</_>
     <_>2 7 12 4 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 14 4 2 -1.0</_>
     <_>8 14 2 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 14 8 2 -1.0</_>
     <_>3 14 4 1 2.0</_>
     <_>7 15 4 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 6 6 4 -1.0</_>
     <_>7 6 2 4 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 1 8 1 -1.0</_>
     <_>6 1 4 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 0 9 2 -1.0</_>
     <_>6 1 9 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 0 6 6 -1.0</_>
     <_>4 2 6 2 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 4 6 12 -1.0</_>
     <_>10 4 3 6 2.0</_>
     <_>13 10 3 6 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>11 5 6 3 -1.0</_>
     <_>11 6 6 1 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>18 0 2 20 -1.0</_>
     <_>18 10 2 10 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 4 9 15 -1.0</_>
     <_>4 9 3 5 9.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 7 5 3 -1.0</_>
     <_>2 8 5 1 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 0 14 15 -1.0</_>
     <_>9 0 7 15 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 6 2 4 -1.0</_>
     <_>9 6 1 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 6 2 7 -1.0</_>
     <_>11 6 1 7 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 2 15 18 -1.0</_>
     <_>8 8 5 6 9.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>15 10 4 9 -1.0</_>
     <_>16 10 2 9 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 0 2 16 -1.0</_>
     <_>0 8 2 8 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 15 4 1 -1.0</_>
     <_>7 15 2 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>15 0 3 19 -1.0</_>
     <_>16 0 1 19 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 0 12 2 -1.0</_>
     <_>6 0 6 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 5 5 8 -1.0</_>
     <_>9 9 5 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 10 1 3 -1.0</_>
     <_>7 11 1 1 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 0 12 3 -1.0</_>
     <_>7 1 4 1 9.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 12 3 5 -1.0</_>
     <_>3 12 1 5 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 6 3 8 -1.0</_>
     <_>7 10 3 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>12 11 4 6 -1.0</_>
     <_>12 13 4 2 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 2 2 10 -1.0</_>
     <_>8 2 1 10 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>11 14 4 2 -1.0</_>
     <_>11 15 4 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 13 12 1 -1.0</_>
     <_>12 13 6 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 13 3 1 -1.0</_>
     <_>6 13 1 1 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 1 12 1 -1.0</_>
     <_>8 1 4 1 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>12 6 2 14 -1.0</_>
     <_>12 13 2 7 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 6 3 9 -1.0</_>
     <_>8 9 1 3 9.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 0 9 18 -1.0</_>
     <_>12 0 3 18 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 2 4 14 -1.0</_>
     <_>4 2 2 14 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 3 8 4 -1.0</_>
     <_>7 3 4 2 2.0</_>
     <_>11 5 4 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 16 4 4 -1.0</_>
     <_>8 16 2 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>16 1 4 10 -1.0</_>
     <_>17 1 2 10 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>15 5 5 6 -1.0</_>
     <_>15 7 5 2 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 3 3 9 -1.0</_>
     <_>4 3 1 9 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 2 1 3 -1.0</_>
     <_>0 3 1 1 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 15 1 2 -1.0</_>
     <_>7 16 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 1 5 12 -1.0</_>
     <_>3 5 5 4 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 14 2 6 -1.0</_>
     <_>0 14 1 3 2.0</_>
     <_>1 17 1 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 7 9 2 -1.0</_>
     <_>5 8 9 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 6 6 9 -1.0</_>
     <_>3 9 2 3 9.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 5 6 4 -1.0</_>
     <_>8 5 2 4 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 7 16 10 -1.0</_>
     <_>4 7 8 10 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 9 20 1 -1.0</_>
     <_>5 9 10 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 4 3 7 -1.0</_>
     <_>11 4 1 7 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>12 7 3 5 -1.0</_>
     <_>13 7 1 5 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>11 8 4 1 -1.0</_>
     <_>12 8 2 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 16 7 4 -1.0</_>
     <_>6 17 7 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 17 2 3 -1.0</_>
     <_>9 18 2 1 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 7 12 6 -1.0</_>
     <_>8 9 12 2 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 11 3 1 -1.0</_>
     <_>7 11 1 1 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 12 18 2 -1.0</_>
     <_>1 13 18 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 6 4 6 -1.0</_>
     <_>11 6 2 6 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>11 1 6 15 -1.0</_>
     <_>13 6 2 5 9.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 8 10 12 -1.0</_>
     <_>6 12 10 4 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 8 6 5 -1.0</_>
     <_>3 8 3 5 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 9 6 3 -1.0</_>
     <_>8 9 2 3 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 11 2 2 -1.0</_>
     <_>1 11 1 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>11 9 2 8 -1.0</_>
     <_>11 13 2 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 0 2 2 -1.0</_>
     <_>0 1 2 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 0 6 3 -1.0</_>
     <_>4 0 2 3 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 7 14 2 -1.0</_>
     <_>13 7 7 2 2.0</_>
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
     <_>3 1 14 9 -1.0</_>
     <_>3 4 14 3 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>11 13 2 3 -1.0</_>
     <_>11 14 2 1 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 6 3 4 -1.0</_>
     <_>3 6 1 4 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 2 2 1 -1.0</_>
     <_>3 2 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 7 4 2 -1.0</_>
     <_>2 7 2 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>14 2 6 7 -1.0</_>
     <_>16 2 2 7 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 19 12 1 -1.0</_>
     <_>10 19 6 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>14 0 3 8 -1.0</_>
     <_>14 4 3 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 2 13 18 -1.0</_>
     <_>5 11 13 9 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>15 3 4 4 -1.0</_>
     <_>15 5 4 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 4 8 14 -1.0</_>
     <_>12 4 4 14 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 3 10 5 -1.0</_>
     <_>10 3 5 5 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 5 2 14 -1.0</_>
     <_>0 5 1 7 2.0</_>
     <_>1 12 1 7 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 6 3 8 -1.0</_>
     <_>1 6 1 8 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>11 1 3 2 -1.0</_>
     <_>12 1 1 2 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 7 18 8 -1.0</_>
     <_>1 7 9 4 2.0</_>
     <_>10 11 9 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 7 1 3 -1.0</_>
     <_>5 8 1 1 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 3 2 4 -1.0</_>
     <_>7 3 1 2 2.0</_>
     <_>8 5 1 2 2.0</_>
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
     <_>2 2 6 13 -1.0</_>
     <_>4 2 2 13 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 0 6 3 -1.0</_>
     <_>9 1 2 1 9.0</_>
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
     <_>16 3 1 4 -1.0</_>
     <_>16 5 1 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>16 5 3 12 -1.0</_>
     <_>16 11 3 6 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 3 4 8 -1.0</_>
     <_>10 7 4 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 10 3 2 -1.0</_>
     <_>8 10 1 2 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 5 7 6 -1.0</_>
     <_>2 8 7 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 1 4 6 -1.0</_>
     <_>4 3 4 2 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 0 9 9 -1.0</_>
     <_>11 3 3 3 9.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 9 1 3 -1.0</_>
     <_>5 10 1 1 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 13 1 4 -1.0</_>
     <_>9 15 1 2 2.0</_>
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
     <_>0 4 2 8 -1.0</_>
     <_>0 4 1 4 2.0</_>
     <_>1 8 1 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 5 18 4 -1.0</_>
     <_>10 5 9 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 11 1 6 -1.0</_>
     <_>10 14 1 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 15 6 3 -1.0</_>
     <_>12 15 2 3 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>11 9 4 5 -1.0</_>
     <_>13 9 2 5 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 18 19 2 -1.0</_>
     <_>0 19 19 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 0 4 10 -1.0</_>
     <_>1 5 4 5 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 4 10 3 -1.0</_>
     <_>7 4 5 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 16 3 2 -1.0</_>
     <_>7 16 1 2 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 8 12 2 -1.0</_>
     <_>5 8 6 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 15 4 4 -1.0</_>
     <_>5 15 2 2 2.0</_>
     <_>7 17 2 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 16 6 3 -1.0</_>
     <_>8 17 6 1 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 9 2 4 -1.0</_>
     <_>9 11 2 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 2 9 3 -1.0</_>
     <_>5 3 3 1 9.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>15 7 5 3 -1.0</_>
     <_>15 8 5 1 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 3 9 2 -1.0</_>
     <_>8 3 3 2 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 7 4 4 -1.0</_>
     <_>8 8 4 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>14 6 3 12 -1.0</_>
     <_>15 6 1 12 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 2 9 3 -1.0</_>
     <_>10 3 9 1 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>12 14 1 2 -1.0</_>
     <_>12 15 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 5 3 4 -1.0</_>
     <_>3 7 3 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 5 8 14 -1.0</_>
     <_>2 12 8 7 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 14 14 2 -1.0</_>
     <_>13 14 7 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 12 8 2 -1.0</_>
     <_>7 12 4 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 6 10 6 -1.0</_>
     <_>9 6 5 6 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 4 4 14 -1.0</_>
     <_>0 4 2 7 2.0</_>
     <_>2 11 2 7 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>12 5 2 6 -1.0</_>
     <_>12 5 1 3 2.0</_>
     <_>13 8 1 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 9 4 2 -1.0</_>
     <_>6 9 2 1 2.0</_>
     <_>8 10 2 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 3 2 8 -1.0</_>
     <_>10 3 1 4 2.0</_>
     <_>11 7 1 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>12 9 5 4 -1.0</_>
     <_>12 10 5 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>11 9 4 6 -1.0</_>
     <_>11 11 4 2 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 11 12 2 -1.0</_>
     <_>4 11 6 1 2.0</_>
     <_>10 12 6 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 5 3 5 -1.0</_>
     <_>4 5 1 5 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 6 16 2 -1.0</_>
     <_>5 6 8 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 0 3 19 -1.0</_>
     <_>4 0 1 19 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 3 4 1 -1.0</_>
     <_>5 3 2 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 16 4 4 -1.0</_>
     <_>5 16 2 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 7 2 2 -1.0</_>
     <_>6 7 1 1 2.0</_>
     <_>7 8 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 2 15 12 -1.0</_>
     <_>10 6 5 4 9.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>17 11 3 1 -1.0</_>
     <_>18 11 1 1 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 9 2 6 -1.0</_>
     <_>7 12 2 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 12 12 2 -1.0</_>
     <_>9 12 6 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 2 6 18 -1.0</_>
     <_>10 8 2 6 9.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 5 2 2 -1.0</_>
     <_>1 5 1 1 2.0</_>
     <_>2 6 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 1 6 2 -1.0</_>
     <_>6 1 3 1 2.0</_>
     <_>9 2 3 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 5 3 2 -1.0</_>
     <_>8 5 1 2 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 12 6 3 -1.0</_>
     <_>11 12 3 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 4 11 9 -1.0</_>
     <_>3 7 11 3 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 13 6 6 -1.0</_>
     <_>9 15 2 2 9.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 16 8 1 -1.0</_>
     <_>6 16 4 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>18 0 2 20 -1.0</_>
     <_>18 0 1 10 2.0</_>
     <_>19 10 1 10 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 6 6 8 -1.0</_>
     <_>8 10 6 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 6 6 6 -1.0</_>
     <_>10 8 2 2 9.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 14 2 2 -1.0</_>
     <_>8 14 1 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>12 7 5 2 -1.0</_>
     <_>12 8 5 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 3 8 8 -1.0</_>
     <_>7 3 4 8 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 10 8 2 -1.0</_>
     <_>6 10 4 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 11 3 3 -1.0</_>
     <_>4 12 3 1 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 8 9 11 -1.0</_>
     <_>11 8 3 11 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 3 6 5 -1.0</_>
     <_>10 3 3 5 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 5 9 3 -1.0</_>
     <_>6 6 9 1 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 1 5 6 -1.0</_>
     <_>7 3 5 2 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 5 4 4 -1.0</_>
     <_>7 5 2 2 2.0</_>
     <_>9 7 2 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 4 6 12 -1.0</_>
     <_>2 4 2 12 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 4 14 4 -1.0</_>
     <_>1 5 14 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 0 18 3 -1.0</_>
     <_>9 0 9 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 3 18 3 -1.0</_>
     <_>2 4 18 1 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>18 17 1 2 -1.0</_>
     <_>18 18 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>15 1 1 8 -1.0</_>
     <_>15 3 1 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 11 3 8 -1.0</_>
     <_>9 15 3 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 12 12 6 -1.0</_>
     <_>11 12 6 6 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>12 1 8 3 -1.0</_>
     <_>12 2 8 1 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 13 2 2 -1.0</_>
     <_>1 13 1 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 12 4 4 -1.0</_>
     <_>2 14 4 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 10 3 8 -1.0</_>
     <_>1 10 1 8 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 1 6 3 -1.0</_>
     <_>0 2 6 1 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>16 19 2 1 -1.0</_>
     <_>17 19 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 0 4 4 -1.0</_>
     <_>5 2 4 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>13 10 3 3 -1.0</_>
     <_>13 11 3 1 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 11 3 6 -1.0</_>
     <_>7 13 1 2 9.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 5 12 15 -1.0</_>
     <_>11 5 4 15 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>13 2 6 1 -1.0</_>
     <_>15 2 2 1 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>14 1 2 2 -1.0</_>
     <_>14 2 2 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>13 1 2 4 -1.0</_>
     <_>13 3 2 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>11 5 3 10 -1.0</_>
     <_>11 10 3 5 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 17 3 2 -1.0</_>
     <_>1 17 1 2 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 2 8 13 -1.0</_>
     <_>12 2 4 13 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>18 12 2 3 -1.0</_>
     <_>19 12 1 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 7 12 3 -1.0</_>
     <_>5 7 6 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 0 2 1 -1.0</_>
     <_>9 0 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 1 4 2 -1.0</_>
     <_>4 1 2 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 0 2 4 -1.0</_>
     <_>1 0 1 2 2.0</_>
     <_>2 2 1 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 0 5 8 -1.0</_>
     <_>1 2 5 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>12 2 6 2 -1.0</_>
     <_>14 2 2 2 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>11 0 4 2 -1.0</_>
     <_>12 0 2 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>12 13 4 2 -1.0</_>
     <_>12 13 2 1 2.0</_>
     <_>14 14 2 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 6 2 3 -1.0</_>
     <_>4 6 1 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 3 2 8 -1.0</_>
     <_>7 5 2 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 4 6 12 -1.0</_>
     <_>8 7 6 6 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>17 1 2 19 -1.0</_>
     <_>18 1 1 19 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 8 3 12 -1.0</_>
     <_>3 12 3 4 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 6 2 4 -1.0</_>
     <_>4 6 1 2 2.0</_>
     <_>5 8 1 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>13 10 5 3 -1.0</_>
     <_>13 11 5 1 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>14 9 3 4 -1.0</_>
     <_>14 11 3 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 9 8 3 -1.0</_>
     <_>4 9 4 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>17 11 2 4 -1.0</_>
     <_>17 11 1 2 2.0</_>
     <_>18 13 1 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 5 4 4 -1.0</_>
     <_>8 6 4 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>11 11 2 4 -1.0</_>
     <_>12 11 1 4 2.0</_>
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
     <_>12 7 1 9 -1.0</_>
     <_>12 10 1 3 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 12 12 3 -1.0</_>
     <_>5 13 12 1 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>17 4 2 3 -1.0</_>
     <_>17 5 2 1 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>18 5 1 12 -1.0</_>
     <_>18 11 1 6 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 14 1 3 -1.0</_>
     <_>6 15 1 1 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 0 2 13 -1.0</_>
     <_>3 0 1 13 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 5 8 12 -1.0</_>
     <_>5 5 4 6 2.0</_>
     <_>9 11 4 6 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 0 4 14 -1.0</_>
     <_>2 0 2 14 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 2 3 18 -1.0</_>
     <_>6 11 3 9 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 7 13 10 -1.0</_>
     <_>1 12 13 5 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 9 4 9 -1.0</_>
     <_>12 9 2 9 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 0 19 2 -1.0</_>
     <_>1 1 19 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 4 3 16 -1.0</_>
     <_>4 4 1 16 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>17 0 3 4 -1.0</_>
     <_>17 1 3 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 1 3 6 -1.0</_>
     <_>1 3 3 2 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>11 12 2 3 -1.0</_>
     <_>11 13 2 1 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 4 1 9 -1.0</_>
     <_>1 7 1 3 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 16 4 2 -1.0</_>
     <_>5 16 2 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 18 8 2 -1.0</_>
     <_>5 18 4 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>11 12 3 3 -1.0</_>
     <_>12 12 1 3 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>11 5 4 4 -1.0</_>
     <_>11 6 4 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 9 2 2 -1.0</_>
     <_>6 9 1 1 2.0</_>
     <_>7 10 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 13 6 4 -1.0</_>
     <_>3 13 3 2 2.0</_>
     <_>6 15 3 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>12 3 3 4 -1.0</_>
     <_>12 5 3 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 0 12 2 -1.0</_>
     <_>8 1 12 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
  </features>
 </cascade>
</opencv_storage>
