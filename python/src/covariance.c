/* For multivariate_normal's `check_valid`, `tol` and `factor`. */

/* Room for a matrix of f64 from each covariance. */
static PyObject *matrices_like(PyObject *matrix, array_layout *layout, sdraw_param *cov) {
    return lay_out_array(matrix, layout, cov)
               ? new_array(SDRAW_F64, Py_MIN(cov->rank, SDRAW_MAX_RANK), layout->shape)
               : NULL;
}

static PyObject *semidefinite_part(PyObject *Py_UNUSED(module), PyObject *args) {
    PyObject *matrix;
    double tolerance;
    array_layout layout;
    sdraw_param cov;
    if (!PyArg_ParseTuple(args, "Od", &matrix, &tolerance)) {
        return NULL;
    }
    PyObject *mended = matrices_like(matrix, &layout, &cov);
    if (mended && !LONG_WORK(sdraw_semidefinite_part(&cov, tolerance, data_of(mended)))) {
        Py_CLEAR(mended);
    }
    return mended;
}

static PyObject *cholesky(PyObject *Py_UNUSED(module), PyObject *matrix) {
    array_layout layout;
    sdraw_param cov;
    PyObject *factor = matrices_like(matrix, &layout, &cov);
    if (factor && !LONG_WORK(sdraw_cholesky(&cov, data_of(factor)))) {
        Py_CLEAR(factor);
    }
    return factor;
}
