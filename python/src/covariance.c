/* For multivariate_normal's `check_valid` and `tol`. */

static PyObject *semidefinite_part(PyObject *Py_UNUSED(module), PyObject *args) {
    PyObject *matrix;
    double tolerance;
    array_layout layout;
    sdraw_param cov;
    if (!PyArg_ParseTuple(args, "Od", &matrix, &tolerance) ||
        !lay_out_array(matrix, &layout, &cov)) {
        return NULL;
    }
    PyObject *mended = new_array(SDRAW_F64, Py_MIN(cov.rank, SDRAW_MAX_RANK), layout.shape);
    if (mended && !LONG_WORK(sdraw_semidefinite_part(&cov, tolerance, data_of(mended)))) {
        Py_CLEAR(mended);
    }
    return mended;
}
