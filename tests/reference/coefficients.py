"""The spec's coefficients, each list from the constant up."""


def numbers(text):
    return [float.fromhex(word) for word in text.split()]


LOG_F32 = numbers("0x1.55557ap-1 0x1.995ed6p-2 0x1.31e096p-2")
LOG_F64 = numbers("""
    0x1.5555555555592p-1 0x1.999999997ff2bp-2 0x1.24924941e082ap-2 0x1.c71c52148103dp-3
    0x1.74663d045e55p-3 0x1.39a1e2da1a237p-3 0x1.2f041b9804a66p-3
""")
SIN_F32 = numbers("-0x1.555546p-3 0x1.11077ap-7 -0x1.9954e8p-13")
SIN_F64 = numbers("""
    -0x1.5555555555548p-3 0x1.111111110f76p-7 -0x1.a01a019bf2b7ap-13 0x1.71de355fa46d5p-19
    -0x1.ae5e54ffce7d1p-26 0x1.5d8e6226d35a7p-33
""")
COS_F32 = numbers("0x1.55554ap-5 -0x1.6c0c2ap-10 0x1.99e914p-16")
COS_F64 = numbers("""
    0x1.555555555554bp-5 -0x1.6c16c16c15018p-10 0x1.a01a019c8f942p-16 -0x1.27e4f7f1ee40dp-22
    0x1.1ee9dc126f59fp-29 -0x1.8fa6a86831e75p-37
""")
EXP_F64 = numbers("""
    0x1.0000000000005p-1 0x1.555555555553bp-3 0x1.555555555210dp-5 0x1.1111111118825p-7
    0x1.6c16c17f2ec26p-10 0x1.a01a0177fa81fp-13 0x1.a019a6a281447p-16 0x1.71de80ed258bcp-19
    0x1.28a28e332456dp-22 0x1.ae77b57545171p-26
""")
ATAN_F64 = numbers("""
    -0x1.5555555555516p-2 0x1.9999999991142p-3 -0x1.249249215de3bp-3 0x1.c71c7090e8ec7p-4
    -0x1.745cf4cb39789p-4 0x1.3b113dc14f3cdp-4 -0x1.10f31f1dac3ebp-4 0x1.dfe977c6dc21ep-5
    -0x1.a39864e5a4c39p-5 0x1.56f5c027c5b34p-5 -0x1.c17fb6ad560d1p-6 0x1.4b83dcb5d9702p-7
""")
ERFINV_CENTRE_F32_P = numbers("0x1.44a77ap1 0x1.eeed38p7 0x1.c4f4fcp11 0x1.584c6cp13 0x1.55525cp12")
ERFINV_CENTRE_F32_Q = numbers("""
    0x1p0 0x1.15e562p7 0x1.6e186p11 0x1.cda4dap13 0x1.3316bap14 0x1.8dd534p12
""")
ERFINV_CENTRE_F64_P = numbers("""
    0x1.76a9a7102eb64p1 0x1.97b3c1355e25ap10 0x1.7cc842cfe101dp17 0x1.f3259b3b3f678p22
    0x1.15bd6c4eb855ep27 0x1.1decc67ed5f9dp30 0x1.186a7b0e2ac87p32 0x1.01c5fc67bb2d1p33
    0x1.9cd18aa43bc7fp32 0x1.e2fb3d2fb5677p30 0x1.1b61bd9dc9b73p27
""")
ERFINV_CENTRE_F64_Q = numbers("""
    0x1p0 0x1.5f02619e9ed23p9 0x1.87e58c03a8289p16 0x1.30bf0d24bfccdp22 0x1.967c4d29d007cp26
    0x1.011a3237baba1p30 0x1.43d0cfebb3bb5p32 0x1.9c7478e6d646cp33 0x1.061186b49fd94p34
    0x1.3a1bf88743f7dp33 0x1.2fc8437de427ap31 0x1.41eee8d6414dep27
""")
ERFINV_TAIL_F32_P = numbers("0x1.14be9ap0 -0x1.14197ep2 -0x1.343f1ep-1")
ERFINV_TAIL_F32_Q = numbers("0x1p0 0x1.4ea73ap2 0x1.09edeep2 0x1.ecbaap-3")
ERFINV_TAIL_F64_P = numbers("""
    0x1.5c076fff7fd04p-3 -0x1.046674621d2c2p1 -0x1.4c58e4e25d26ap1 -0x1.4f83363c8000fp3
    -0x1.5d5fbc696b31cp2 -0x1.38fbb2a5bec2ep-1 -0x1.cbf22a1ece84p-7 -0x1.b22bc585cf155p-17
""")
ERFINV_TAIL_F64_Q = numbers("""
    0x1p0 0x1.8f2ac973e902p2 0x1.86ac47455f574p3 0x1.1a73a418c78b3p4 0x1.029f2028e23bap4
    0x1.139e22a47fe7dp2 0x1.426d65b21c417p-2 0x1.3dd088963bcebp-8
""")
ERFCX_P = numbers("""
    0x1p0 0x1.33598011863bbp1 0x1.6cf5279d1cbedp1 0x1.157f9ac783e4ep1 0x1.28b932554cb7p0
    0x1.d062326b874f5p-2 0x1.0d1a7a772603ep-3 0x1.c8f4dec02ad9p-6 0x1.114455f6cb21cp-8
    0x1.a3365df4c745cp-12 0x1.3dd8c54ccd6dap-16
""")
ERFCX_Q = numbers("""
    0x1p0 0x1.c3c83a939b175p1 0x1.755e9defcc0f9p2 0x1.7e4e07f669d8ap2 0x1.0e1f8bcda3fe2p2
    0x1.1566ee8f4de2ap1 0x1.a805e6d5284d1p-1 0x1.e481cd9dec791p-3 0x1.97dea1a66389cp-5
    0x1.e5740fa69ba6cp-8 0x1.73846d2b8757p-11 0x1.19af320b82a6p-15
""")
LGAMMA_P = numbers("""
    0x1.2788cfc6fb619p-1 0x1.ecfa0444edfa4p0 0x1.48a3a80e82e47p1 0x1.c1286ebb7b1a3p0
    0x1.501ea07b2e32dp-1 0x1.117ee391b0478p-3 0x1.c5764182b9c76p-7 0x1.4adf9ddee3647p-11
    0x1.2f49c6f2acd0cp-17 0x1.167113d6e6dfcp-27
""")
LGAMMA_Q = numbers("""
    0x1p0 0x1.e16a553efaf16p1 0x1.71b73d06f6732p2 0x1.2b928f91f329ap2 0x1.149caa2fb9e89p1
    0x1.26197b772ea9bp-1 0x1.5bd1e47a9becbp-4 0x1.a46e3d8e22df8p-8 0x1.b63dd732fd3p-13
    0x1.0881b1a73eb5dp-19
""")
STIRLING_P = numbers("""
    0x1.5555555555556p-4 0x1.c20d3f89a257p-2 0x1.4919407a326afp0 0x1.129d16ad6b2f1p1
    0x1.1a3e82e0e6085p1 0x1.4701e54dc4385p0 0x1.6ee6a9b48b72p-2 0x1.410ad0dce9fdap-6
    -0x1.16d48831adcf6p-15
""")
STIRLING_Q = numbers("""
    0x1p0 0x1.5189efa739c65p2 0x1.eeb6f1c85b045p3 0x1.9ebbb736ce672p4 0x1.af758a25785a2p4
    0x1.0246be550e3c1p4 0x1.43bcb450aa8dap2 0x1.20d21a1436b74p-1 0x1.6ce33e3cd9934p-7
""")
